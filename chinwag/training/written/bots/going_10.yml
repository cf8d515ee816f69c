name: Dalesway Buses
tasks:
  next_bus:
    description: look up departures from a stop
    examples: ["next bus", "when is the bus to town", "times from the square"]
    slots:
      stop: {type: text, ask: "Which stop?"}
      after: {type: time, ask: "Leaving after what time?"}
  buy_pass:
    description: buy or renew a pass
    examples: ["buy a pass", "renew my monthly", "I want a season ticket"]
    slots:
      period: {type: choice, values: ["weekly", "monthly", "annual"], ask: "How long for?"}
      holder: {type: choice, values: ["adult", "child", "student"], ask: "Which type of passenger?"}
      start: {type: date, ask: "From what date?"}
  replace_pass:
    description: replace a lost or faulty pass
    examples: ["replace my pass", "lost my bus pass", "my card doesn't scan"]
    slots:
      name: {type: name, ask: "Name on the pass?"}
      post: {type: bool, ask: "Shall we post it?"}
  complain:
    description: complain about a journey
    examples: ["make a complaint", "the bus was late", "rude driver", "bus didn't stop"]
    slots:
      about: {type: choice, values: ["punctuality", "driver", "cleanliness"], ask: "What's it about?"}
      route: {type: number, ask: "Which route number?"}
  lost_property:
    description: report belongings left on a bus
    examples: ["left my bag on the bus", "lost property", "has my phone been handed in"]
    slots:
      item: {type: text, ask: "What was it?"}
      route: {type: number, ask: "Which route number?"}
faq:
  - {ask: ["fares", "how much is a single", "what do passes cost"], answer: fares}
  - {ask: ["can I pay contactless"], answer: contactless}
  - {ask: ["can I take a pushchair or wheelchair"], answer: access}
  - {ask: ["where is the depot", "depot opening hours"], answer: depot}
messages:
  next_bus: ["whens the next one from the green", "im at the hospital stop and need to be in town by 3", "anything to kirkby after 6?", "last bus home tonight", "cars in the garage and i start work in town at 8", "42 times"]
  buy_pass: ["monthly pass from the 1st please", "my season ticket runs out friday", "daughter starts college in sept and will be on your bus every day", "can i get a weekly", "renewal"]
  replace_pass: ["my pass has been through the wash", "reader keeps rejecting my card and theres months left on it", "need a duplicate, son's lost his again", "pass snapped in half", "can you reissue my smartcard"]
  complain: ["8.10 never showed, third time this week", "driver sailed straight past me with my hand out", "seats were filthy and it stank", "who do i shout at about the 42", "Good afternoon. I wish to complain about how my mother was spoken to yesterday."]
  lost_property: ["got off and my umbrella didnt", "anyone found a pe kit on the school run", "think my glasses are still on the back seat", "can u check if a purse was handed in", "left me shopping on the 17"]
  fares: ["how much into town", "whats a day return these days", "child fare?"]
  contactless: ["can i tap my phone", "no change on me, only a debit card"]
  access: ["will a double buggy fit", "dad uses a wheelchair so wondering about ramps", "are they low floor"]
  depot: ["what time does the depot office shut", "need the address of your garage"]
  other_request: ["hire a bus for our wedding", "renew my railcard", "i need to replace my passport", "can we advertise on the side of your buses", "i want to train as a driver", "book me a taxi"]
  other_question: ["why are the buses green", "are you getting electric buses", "how much do your drivers earn", "is the library open today", "who owns dalesway"]
  chat: ["front seat on the top deck is still the best", "met my husband on the number 9", "lovely run over the moor this morning", "i get all my reading done on the bus", "bit parky out", "made a cracking crumble today"]
answers:
  fares: "A single is £2.50. Adult passes are £18 a week, £62 a month or £620 a year, and children and students pay half."
  contactless: "Every bus takes contactless cards and phones."
  access: "All buses are low floor, with a ramp and a bay for a wheelchair or two pushchairs."
  depot: "The depot is on Canal Road, open 8 to 5 on weekdays."
during:
  next_bus:
    - ["after", "whats it cost one way", "fares"]
    - ["stop", "can i just tap on", "contactless"]
    - ["after", "will there be room for the pram", "access"]
    - ["after", "may as well buy a weekly while im here", "buy_pass"]
    - ["stop", "is there a shelter there", "other_question"]
    - ["stop", "not caught a bus in twenty years", "chat"]
    - ["stop", "the one outside [the co-op](stop), any time after [2](after)", "answer"]
    - ["after", "dont finish till [5.30](after) so then", "answer"]
    - ["after", "ill walk up to [church lane](stop) instead, its drier", "change"]
    - ["after", "dont matter, got a lift", "cancel"]
    - ["stop", "[the infirmary](stop), can i get a buggy on", "answer + access"]
    - ["after", "does the 14 have wifi", "other_question"]
  buy_pass:
    - ["period", "how much is each", "fares"]
    - ["holder", "is it cheaper for kids", "fares"]
    - ["start", "till it comes can i use my bank card on board", "contactless"]
    - ["start", "also my sons one has stopped scanning", "replace_pass"]
    - ["holder", "can you add a train ticket to leeds", "other_request"]
    - ["period", "just seven days", "= weekly"]
    - ["period", "the whole year", "= annual"]
    - ["holder", "shes nine", "= child"]
    - ["period", "lifetime", "= none"]
    - ["period", "[monthly](period) i think, im a [student](holder)", "answer"]
    - ["start", "can it run from [monday](start)? new job", "answer"]
    - ["start", "go [annual](period) rather than [monthly](~period), saves faffing", "change"]
    - ["confirm", "old one lasts till then so start it [the 8th](start)", "change"]
    - ["confirm", "thatll do nicely", "yes"]
    - ["holder", "what types are there", "list"]
    - ["period", "weekly keeps catching me out so [monthly](period)", "answer"]
    - ["holder", "im 34 but back at uni so [student](holder)", "answer"]
    - ["period", "[annual](period), [adult](holder), from [1 jan](start)", "answer"]
    - ["start", "cant afford the [annual](~period) really, drop to [monthly](period)", "change"]
    - ["done", "job starts later than i thought, begin it [the 17th](start)", "change"]
    - ["confirm", "yes if it works on the night buses too, does it?", "other_question"]
    - ["holder", "pensioner", "= none"]
    - ["holder", "less for kids?", "fares"]
    - ["start", "think ill cycle instead while its dry", "cancel"]
    - ["period", "can i get a refund on an annual if i move", "other_question"]
  replace_pass:
    - ["post", "where would i have to go to collect it", "depot"]
    - ["name", "whats a single while im without it", "fares"]
    - ["post", "and whens the next bus into town", "next_bus"]
    - ["name", "its my lads, [Owen Firth](name)", "answer"]
    - ["confirm", "spelt [Owain Firth](name) sorry", "change"]
    - ["post", "ill nip in for it, quicker", "no"]
    - ["post", "please do, i cant get over there", "yes"]
    - ["post", "ill swing by for it myself", "no"]
    - ["post", "letterbox is easiest for me", "yes"]
    - ["confirm", "dont [post](~post) it, our mail keeps going missing", "change"]
    - ["post", "no ill collect, wheres the depot", "no + depot"]
  complain:
    - ["about", "turned up 35 mins after it should have", "= punctuality"]
    - ["about", "gum on the seats and rubbish all over the floor", "= cleanliness"]
    - ["about", "the website", "= none"]
    - ["route", "and to top it off i left my gloves on it", "lost_property"]
    - ["route", "how many complaints do you get a week", "other_question"]
    - ["about", "the [driver](about) on the [17](route), he swore at me", "answer"]
    - ["confirm", "it was the [71](route) not the [17](~route)", "change"]
    - ["route", "im not telling a robot, get me someone", "person"]
    - ["route", "normally get the 5 but this was the [15](route)", "answer"]
    - ["about", "[cleanliness](about), on the [22](route)", "answer"]
    - ["confirm", "yes send it, and i left my scarf on there too", "yes + lost_property"]
  lost_property:
    - ["confirm", "what hours is the office open for fetching it", "depot"]
    - ["route", "id forget my head if it wasnt screwed on", "chat"]
    - ["item", "a [red rucksack](item) and it had all my notes in", "answer"]
    - ["route", "fairly sure it was the [42](route)", "answer"]
    - ["route", "no clue which one, can we leave that blank", "skip"]
    - ["route", "didnt look at the number", "skip"]
openings:
  next_bus: ["just missed the 8.05, whats leaving [market cross](stop) after [8.15](after)", "buses from [church lane](stop) after [6pm](after)"]
  buy_pass: ["[student](holder) [monthly](period) from [mon](start)", "my son is 11 and starts secondary, need an [annual](period) [child](holder) pass from [4 september](start)", "current pass runs out on the 30th, renew from [the 1st](start) please", "I am wanting one [weekly](period) pass for [adult](holder) starting [tomorrow](start)"]
  replace_pass: ["pass snapped in half, [jordan leigh](name), pls [post](post) a new one"]
  complain: ["the [36](route) was 25 minutes late AGAIN, your [punctuality](about) is a joke", "I have used your buses for fifty years and I have never been spoken to as I was this morning, I only asked whether he stopped at the library and the [driver](about) on the [7](route) rolled his eyes and pulled off before I had sat down"]
  lost_property: ["left a [green umbrella with a duck handle](item) on the [12](route) about 4 oclock", "daughter's [pe kit](item) is still on one of your buses"]
following:
  - ["what do passes cost", "fares", "ill take an [adult](holder) [weekly](period)", "buy_pass"]
  - ["where is your depot", "depot", "open till when", "depot"]
  - ["can i tap my card", "contactless", "no more hunting for change, hooray", "chat"]
