name: Blue Door Backpackers
tasks:
  book_bed:
    description: book a bed or room
    examples: ["book a bed", "dorm for 3 nights", "got a private room?", "need somewhere to stay tonight"]
    slots:
      room: {type: choice, values: [mixed dorm, female dorm, private], ask: "Dorm or private?"}
      arrive: {type: date, ask: "When do you get here?"}
      nights: {type: number, ask: "How many nights?"}
  late_arrival:
    description: tell us you will check in late
    examples: ["I'll be arriving late", "late check in", "getting there after midnight"]
    slots:
      eta: {type: time, ask: "Roughly when?"}
  switch_bed:
    description: move to another bed or dorm
    examples: ["can I change rooms", "move me to another dorm", "I want a bottom bunk instead"]
    slots:
      why: {type: text, ask: "What's up with this one?"}
  join_crawl:
    description: join the pub crawl
    examples: ["join the pub crawl", "sign up for the bar crawl", "put me on tonight's crawl"]
    slots:
      name: {type: name, ask: "Name?"}
faq:
  - {ask: ["is breakfast included", "when's breakfast"], answer: breakfast}
  - {ask: ["can I leave my bags", "luggage storage"], answer: luggage}
  - {ask: ["are towels and sheets provided"], answer: linen}
  - {ask: ["is there an age limit"], answer: age}
  - {ask: ["can I cook", "guest kitchen"], answer: kitchen}
  - {ask: ["how do I get there from the station"], answer: directions}
messages:
  book_bed: ["1 bed female dorm fri to mon", "any bunks left 2nite", "Hey guys, me and a mate are interrailing and roll into town on the 8th. Could we crash with you for a couple nights?", "cheapest thing you have for tomorrow, ill take it", "id like to book a private room", "reservation for 3 pls"]
  late_arrival: ["ill be checking in late, about 1am", "bus broke down, dont give my bed away", "flight delayed 4 hrs so wont reach you till after reception shuts", "Hi, booked under Silva for tonight. I said 6pm but it's looking more like 11.30.", "running way behind, still coming tho", "late arival"]
  switch_bed: ["can i switch dorms", "guy in bunk 4 snores like a chainsaw, put me anywhere else", "bad knee, cant do the ladder, is there a lower one i could move to", "my friends are in room 6 and im in 2, can i go in with them", "room swap", "I'm right over the bar and can't sleep. Anything quieter I could shift to?"]
  join_crawl: ["sign me up for the pub crawl", "3 of us are in for the bars tonight", "heard you take people out drinking on fridays, count me in", "still spots on the crawl?", "travelling solo and want to come on the night out thing"]
  breakfast: ["free brekkie?", "do we get fed in the morning", "what time does breakfast end"]
  luggage: ["train's not till 9pm, somewhere to stash my backpack?", "do you hold bags after checkout"]
  linen: ["need my own sleeping bag?", "do u give towels"]
  age: ["im 47, too old to stay?", "do you accept 17 year olds"]
  kitchen: ["is there a stove guests can use", "anywhere to make my own pasta", "shared fridge?"]
  directions: ["just got off the train, which way do i walk", "what tram goes from central to you"]
  other_request: ["book me a bus to Prague", "can you change some dollars for me", "I want to buy your old bunk beds", "sign me up for a language course", "print my boarding pass", "id like to work for you in exchange for board"]
  other_question: ["whats the oldest pub in town", "do the dorms have air con", "do you have hostels in other cities", "is the tap water ok to drink", "whats the cat called"]
  chat: ["met the best people in your common room", "my head after last nights crawl omg", "month five of living out of a backpack", "slept like a baby in that bunk", "hola", "miss my dog"]
answers:
  breakfast: "Toast, cereal and coffee are free from 7.30 to 10 every morning."
  luggage: "You can leave bags in our locked store for free on the day you arrive or leave."
  linen: "Sheets are included, and towels are £2 to hire."
  age: "Dorms are for 18 and over. Under 18s can stay in a private room with an adult."
  kitchen: "The guest kitchen is open 7am to 11pm, with hobs, pans and fridge space."
  directions: "Turn left out of the station and walk 8 minutes down Quay Street to the blue door."
during:
  book_bed:
    - ["room", "is brekkie thrown in with either", "breakfast"]
    - ["arrive", "bus gets in at dawn, can i dump my pack before check in", "luggage"]
    - ["nights", "do i need my own sleeping bag or is there bedding", "linen"]
    - ["room", "my brothers 17 is he allowed to stay", "age"]
    - ["confirm", "anywhere i can make my own food", "kitchen"]
    - ["confirm", "heads up i wont get in till way after midnight, can u note that", "late_arrival"]
    - ["nights", "ooh and stick me on the bar crawl", "join_crawl"]
    - ["nights", "does it have aircon", "other_question"]
    - ["arrive", "3 months on the road and my feet are dead", "chat"]
    - ["room", "the girls only one", "= female dorm"]
    - ["room", "a room to myself, im done with snorers", "= private"]
    - ["room", "co-ed bunks are fine", "= mixed dorm"]
    - ["room", "double just for me and my bf", "= private"]
    - ["room", "shared with guys and girls, whatever", "= mixed dorm"]
    - ["room", "a pitch for my tent", "= none"]
    - ["room", "hammock on the roof", "= none"]
    - ["room", "travelling solo so [female dorm](room), from [friday](arrive) for [3](nights) nights", "answer"]
    - ["arrive", "is [tonight](arrive) too short notice?", "answer"]
    - ["nights", "lets say [2](nights) and see how i like the place", "answer"]
    - ["arrive", "checked my bank lol, [mixed dorm](room) not [private](~room)", "change"]
    - ["confirm", "can i do [4](nights) nights, just found a gig i wanna stay for", "change"]
    - ["confirm", "sweet, sounds good to me", "yes"]
    - ["room", "what room types u got", "list"]
    - ["nights", "all good nvm, found a couch to crash on", "cancel"]
    - ["nights", "in town 6 nights but only [2](nights) with you", "answer"]
    - ["arrive", "leave sydney on the 4th, get to you [the 5th](arrive)", "answer"]
    - ["room", "[mixed](room), from [sunday](arrive)", "answer"]
    - ["arrive", "[12 aug](arrive) for [one](nights) night", "answer"]
    - ["room", "girls only pls", "= female dorm"]
    - ["nights", "actually i need sleep, bump me to [private](room)", "change"]
    - ["nights", "[3](nights). do i need my own towel", "answer + linen"]
    - ["confirm", "with brekkie?", "breakfast"]
    - ["confirm", "ok if i get a bottom bunk, can i?", "other_question"]
    - ["room", "how many beds in the mixed dorm", "other_question"]
    - ["arrive", "mate just offered me his couch, all good", "cancel"]
    - ["confirm", "ya and sign me up for the pub crawl", "yes + join_crawl"]
    - ["done", "gonna stay longer, [5](nights) nights", "change"]
  late_arrival:
    - ["eta", "how do i find you once im off the train", "directions"]
    - ["confirm", "will i still be able to cook some noodles when i get in", "kitchen"]
    - ["eta", "also need to book a bed for my mate whos coming with", "book_bed"]
    - ["confirm", "could you order me a pizza for when i arrive", "other_request"]
    - ["eta", "flights delayed so prob [1am](eta) by the time im through", "answer"]
    - ["eta", "would [11.30pm](eta) be alright? last coach", "answer"]
    - ["confirm", "missed my connection, more like [2am](eta) now", "change"]
    - ["confirm", "yh pls dont want to be locked out", "yes"]
    - ["eta", "sec, looking up the train", "unsure"]
    - ["eta", "land at 10 so about [midnight](eta)", "answer"]
    - ["eta", "[9.30](eta), how do i find you from the train", "answer + directions"]
    - ["confirm", "missed the connection, [1am](eta) now", "change"]
  switch_bed:
    - ["why", "do i get fresh sheets on the new one", "linen"]
    - ["why", "no offence to anyone but [the guy above me snores like a tractor](why)", "answer"]
    - ["confirm", "its really more [the street noise](why) than [the heat](~why)", "change"]
    - ["confirm", "nah ill stick it out, only one more night", "no"]
    - ["why", "rather not say tbh", "skip"]
    - ["confirm", "cant move soon enough", "yes"]
    - ["why", "sorry my english, say again?", "repeat"]
  join_crawl:
    - ["name", "how late does breakfast go, gonna be hanging", "breakfast"]
    - ["confirm", "oh and can i swap to a bottom bunk, no way im climbing up after", "switch_bed"]
    - ["name", "how many bars does it go to", "other_question"]
    - ["name", "my liver hates this city already", "chat"]
    - ["name", "[Lotte de Vries](name), the tall dutch one at reception earlier", "answer"]
    - ["name", "everyone calls me [Mateo](name) so put that", "answer"]
    - ["confirm", "lol fat thumbs, [Josh](name) not [Jish](~name)", "change"]
    - ["name", "what time does the crawl leave", "other_question"]
    - ["confirm", "thats so not my name lol", "no"]
openings:
  book_bed: ["[female dorm](room) [fri](arrive) [3](nights) nights", "im in dublin til the 9th then need a bed from [the 10th](arrive)", "we are 2 persons, want [private](room) for [four](nights) nights", "Hola, I am travelling since 3 months and my friend stayed with you in June and says is the best hostel, so I would like one bed in [mixed dorm](room) from [tomorrow](arrive), I think [5](nights) nights", "any beds [tonite](arrive)"]
  late_arrival: ["said 6 but bus broke down, more like [11pm](eta)", "flight delayed dont give my bed away"]
  switch_bed: ["need to move, [guy above me snores like a tractor](why)", "im in bed 7 and [the ladder is broken](why) can i swap"]
  join_crawl: ["put [lars nygaard](name) down for the crawl", "Mia at reception said to sign up for the pub thing here, im [tash](name)"]
following:
  - ["can i leave my bag", "luggage", "after checkout too?", "luggage"]
  - ["is there an age limit", "age", "my son is 15 so a [private](room) please", "book_bed"]
  - ["can i cook", "kitchen", "pasta again it is", "chat"]
