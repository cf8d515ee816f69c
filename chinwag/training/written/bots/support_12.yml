name: Moorline Broadband
tasks:
  line_down:
    description: no connection at all
    examples: ["internet is down", "no connection", "broadband not working"]
    slots:
      light: {type: choice, values: [red, amber, unlit], ask: "What's the router light doing?"}
      since: {type: time, ask: "What time did it go?"}
  slow_speed:
    description: connection slower than promised
    examples: ["internet is slow", "poor speeds", "not getting the speed I pay for"]
  weak_wifi:
    description: order a booster for dead spots
    examples: ["wifi doesn't reach upstairs", "I need a booster", "weak signal in one room"]
    slots:
      count: {type: number, ask: "How many boosters?"}
      home: {type: choice, values: [flat, house, bungalow], ask: "What kind of home is it?"}
  change_package:
    description: move to another speed
    examples: ["upgrade my package", "get a faster plan", "downgrade my broadband"]
    slots:
      package: {type: choice, values: [basic, fast, gigabit], ask: "Which package?"}
  book_engineer:
    description: book a visit
    examples: ["book an engineer", "send a technician", "I need someone to move my socket"]
    slots:
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
      adult: {type: bool, ask: "Will someone over 18 be in?"}
  move_engineer:
    description: rearrange a visit
    examples: ["change my engineer appointment", "rebook my visit", "move the installation date"]
    slots:
      day: {type: date, ask: "Which day instead?"}
  cancel_engineer:
    description: call off a visit
    examples: ["cancel the engineer", "I don't need the visit", "cancel my appointment"]
  missed_visit:
    description: report an engineer no-show
    examples: ["engineer didn't turn up", "missed appointment", "nobody came"]
  outage_credit:
    description: compensation for past downtime
    examples: ["compensation for an outage", "credit for days without service", "refund for downtime"]
  move_home:
    description: take the service to a new address
    examples: ["I'm moving house", "transfer my broadband", "take my service with me"]
  leave:
    description: end the contract
    examples: ["cancel my broadband", "end my contract", "I want to leave"]
  return_router:
    description: get a returns bag for equipment
    examples: ["return my router", "send back equipment", "I need a returns bag"]
faq:
  - {ask: ["how much are your packages", "booster price"], answer: prices}
  - {ask: ["how long is the contract", "early exit fee"], answer: term}
  - {ask: ["do engineer visits cost anything", "how long does a visit take"], answer: visits}
messages:
  line_down: ["router's flashing red and nothing in the house will connect", "no internet", "everything went offline mid meeting and hasnt come back", "pls get us back on, been dead since breakfast"]
  slow_speed: ["paying for 500 and getting 12 even on a cable", "sooo slow", "netflix buffers every evening right next to the router", "can you check my line, downloads are crawling"]
  weak_wifi: ["great in the lounge, one bar in the loft", "wifi extender pls", "signal dies as soon as i step in the kitchen", "can i get something to reach the back bedroom"]
  change_package: ["put me on gigabit", "we're on the top tier and really dont need it", "four of us wfh now, we've outgrown the basic plan", "cheaper package?"]
  book_engineer: ["the fibre box is in the hall and we need it in the study", "engineer visit", "anyone free to come out thursday?", "your cable's hanging off the front wall, still works but needs clipping back"]
  move_engineer: ["technician's due tuesday but ive been called into work", "rebook engineer", "can the install be a week later", "ill be at a funeral when your man's meant to come, day after is fine"]
  cancel_engineer: ["its fixed itself so no point anyone coming tomorrow", "cancel technician", "call off fridays visit, dont rebook", "sorted the socket myself, the appointment's not needed"]
  missed_visit: ["waited in 8 til 1 and not a soul", "engineer no show", "took a day off for your guy and he never came", "want to complain that yesterdays appointment wasnt kept"]
  outage_credit: ["its back now but we had five days of nothing and a full bill", "outage compensation", "do i get money off for last week's blackout", "im being charged for the weekend it was down"]
  move_home: ["we complete on the new place on the 12th and want to keep you", "home move", "can my broadband come with me to the new flat", "changing address next month and ill need internet there"]
  leave: ["going with another provider", "terminate contract", "moving abroad so wont need broadband at all", "Hello, please take this as my 30 days notice."]
  return_router: ["account's closed and ive still got your box", "returns bag", "where do i post the old hub", "new router came so the old ones just sat here"]
  prices: ["whats gigabit a month", "price list pls"]
  term: ["is it a 12 or 18 month minimum", "curious what the early termination charge is"]
  visits: ["is there a callout charge", "how long are engineers usually in the house"]
  other_request: ["book a gas engineer", "speed up my old laptop", "cancel my netflix", "hire me a van for the house move", "build me a website", "i want to advertise in your newsletter"]
  other_question: ["who makes your routers", "how do i train as an engineer", "what does wifi stand for", "do you sponsor the rugby club", "how big is the company"]
  chat: ["remember the dial up noise lol", "kids think wifi is a human right", "named our network pretty fly for a wifi", "the cat sleeps on the router for warmth", "blowing a gale here", "just made a cracking sandwich"]
answers:
  prices: "Basic is £24 a month, Fast £32 and Gigabit £45. Boosters are £4 a month each."
  term: "Contracts run 18 months and don't restart when you make changes. Leaving early is £10 per month left."
  visits: "Visits and rebooking are free. Most take about 90 minutes."
during:
  line_down:
    - ["light", "orangey yellow", "= amber"]
    - ["light", "completely dark, nothing on at all", "= unlit"]
    - ["light", "purple", "= none"]
    - ["light", "solid [red](light), has been since [7am](since)", "answer"]
    - ["since", "went about [half 9](since) in the middle of a call", "answer"]
    - ["since", "its more [amber](light) than [red](~light) on second look", "change"]
    - ["confirm", "if you have to send someone do i pay", "visits"]
    - ["light", "oh we're back on, never mind", "cancel"]
    - ["confirm", "i want money off for last months outage too", "outage_credit"]
    - ["since", "kids have resorted to reading books", "chat"]
    - ["light", "was green this morning, now [red](light)", "answer"]
    - ["light", "[amber](light), has been since about [6pm](since)", "answer"]
    - ["light", "nothing lit up on it whatsoever", "= unlit"]
    - ["since", "i noticed at 9 but my son says it dropped at [8.15](since)", "answer"]
    - ["confirm", "yes. and i want compensating for the last time it went", "yes + outage_credit"]
    - ["light", "oh hang about its come back, ignore me", "cancel"]
  weak_wifi:
    - ["home", "third floor apartment", "= flat"]
    - ["home", "three bed semi over two floors", "= house"]
    - ["home", "narrowboat", "= none"]
    - ["count", "[2](count) i think, its a long [bungalow](home)", "answer"]
    - ["count", "how much are they each", "prices"]
    - ["confirm", "does adding these restart my contract", "term"]
    - ["confirm", "can i have [3](count), forgot the garage", "change"]
    - ["home", "why do you need to know", "why"]
    - ["count", "do they come in black", "other_question"]
    - ["home", "ive also got an old router to send back", "return_router"]
    - ["count", "[one](count), its only a [bungalow](home)", "answer"]
    - ["count", "are they free?", "prices"]
    - ["home", "greedy of me, [2](count) will do rather than [3](~count)", "change"]
    - ["count", "will 1 booster reach a garden office", "other_question"]
  change_package:
    - ["package", "the cheapest slowest one, i only do email", "= basic"]
    - ["package", "what do they go for", "prices"]
    - ["confirm", "how long am i tied in", "term"]
    - ["confirm", "so whats my monthly going to be", "prices"]
    - ["package", "may as well go [gigabit](package), lad's a gamer", "answer"]
    - ["confirm", "[fast](package) will do, [gigabit](~package) is overkill", "change"]
    - ["package", "tell me which there are", "list"]
    - ["confirm", "not till ive run it past my husband", "no"]
    - ["package", "we're moving in june as well and need it transferred", "move_home"]
    - ["package", "[fast](package) please. does that start my 18 months again", "answer + term"]
    - ["confirm", "yes if i keep the same router, do i?", "other_question"]
    - ["package", "whichever you reckon", "pick"]
  book_engineer:
    - ["day", "[thursday](day), say [2pm](time), im off that afternoon", "answer"]
    - ["time", "is [8am](time) too early?", "answer"]
    - ["adult", "my mum will be here all day", "yes"]
    - ["adult", "only my 15 year old", "no"]
    - ["adult", "can we say [3pm](time), school run", "change"]
    - ["time", "how long will it take", "visits"]
    - ["day", "is this free", "visits"]
    - ["time", "ask him to wall mount my telly too", "other_request"]
    - ["adult", "does he take his shoes off", "other_question"]
    - ["day", "better tidy up before anyone sees this place", "chat"]
    - ["time", "school run till 9 so [10](time) onwards", "answer"]
    - ["adult", "my dad will be here, hes 74", "yes"]
    - ["adult", "only my 15 year old", "no"]
    - ["confirm", "wifes been called into work so there wont be an [adult](~adult) in after all", "change"]
    - ["done", "could he slide to [4pm](time), [2](~time) is tight", "change"]
    - ["confirm", "go ahead, is there a callout charge", "yes + visits"]
    - ["day", "will the engineer need to drill", "other_question"]
  move_engineer:
    - ["day", "[next wednesday](day) if theres room", "answer"]
    - ["day", "got nothing on [the 18th](day) so then", "answer"]
    - ["confirm", "ugh [the 19th](day), read the calendar wrong", "change"]
    - ["day", "do you charge for shifting it", "visits"]
    - ["day", "checking my rota, one sec", "unsure"]
    - ["day", "and i want a booster for the loft, no signal up there", "weak_wifi"]
openings:
  line_down: ["no internet since [7.30](since), [red](light) light, got a call at 10", "was fine at midnight now nothing at all, router light [amber](light)"]
  weak_wifi: ["3 bed [house](home), no signal upstairs, send [2](count) boosters"]
  change_package: ["been on basic 2 yrs, bump me up to [gigabit](package)"]
  book_engineer: ["engineer [thurs](day) [2pm](time) [adult](adult) home", "Please send technician on [the 11th](day) at [9 am](time), [someone over 18](adult) will be there.", "ive rung 4 times since the 3rd and done the turning it off and on and changed the little filter thing and im frankly sick of it so i want an actual engineer out [monday](day)"]
  move_engineer: ["hes due wednesday but im in hospital, can he come [friday](day)"]
  missed_visit: ["sat in from 8 till 1 and nobody showed"]
  outage_credit: ["we were off 3 days last week, back now, i want money off"]
  slow_speed: ["paying for 500 getting 40"]
following:
  - ["what do the packages cost", "prices", "stick me on [fast](package)", "change_package"]
  - ["is the engineer free", "visits", "and if i have to rearrange?", "visits"]
  - ["how long am i tied in", "term", "feels like forever", "chat"]
