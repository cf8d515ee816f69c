name: Ashcombe Town Council
tasks:
  report_problem:
    description: report a problem in a street
    examples: ["report a pothole", "a street light is out", "there is graffiti on the wall", "someone has dumped rubbish", "report a problem"]
    slots:
      kind: {type: choice, values: ["pothole", "street light", "graffiti", "fly tipping"], ask: "What sort of problem is it?"}
      location: {type: text, ask: "Describe where it is."}
      updates: {type: bool, ask: "Would you like updates?"}
  track_report:
    description: check on an earlier report
    examples: ["check my report", "any update on my report", "status of AT-10442"]
    slots:
      ref: {type: pattern, regex: 'AT-\d{5}', ask: "What is the report number?"}
faq:
  - {ask: ["how long do repairs usually take", "what are your target times"], answer: timescale}
  - {ask: ["can I stay anonymous", "will my name be shared"], answer: anonymous}
  - {ask: ["town hall opening hours"], answer: hours}
  - {ask: ["when is the next council meeting", "can the public attend meetings"], answer: meetings}
  - {ask: ["can I send a photo"], answer: photos}
messages:
  report_problem: ["want to report a pothole on mill lane", "lamp outside no 14 has been dark all week", "theres a mattress and a fridge in the layby", "someones sprayed all over the underpass", "flytipping", "Good morning, I walk to the surgery daily and the hole in Bridge Road is now enormous. Could you send someone?", "who do i tell about a broken streetlite", "nearly came off my bike in a crater by the co-op"]
  track_report: ["update on AT-20931 pls", "told you about a lamp three weeks ago and heard nothing", "has anyone looked at the thing i logged", "chasing my report", "whats happening with my case", "i have a reference from last month and it still says received", "Hi, I reported some dumped tyres on Monday. Where has that got to?"]
  timescale: ["typical turnaround for potholes?", "how quick do you normally fix things", "curious what your standard response time is"]
  anonymous: ["dont want the neighbours knowing it came from me", "are reports confidential", "do i have to give my name"]
  hours: ["is the office open saturday", "what time does reception shut", "town hall times"]
  meetings: ["when do councillors next sit", "date of full council", "can anyone come and watch a meeting"]
  photos: ["where do i send pictures", "ive got a pic if thats any use", "do you accept photos"]
  other_request: ["report my passport stolen", "send me the annual accounts report", "i want to close our street for a party", "check my council tax balance", "renew my parking permit", "book the town hall for a wedding", "register a birth", "apply for a market stall", "can you fix my kitchen light"]
  other_question: ["how many street lights does the town have", "why is it called gallows road", "whats the roads budget this year", "who is the mayor", "when are the christmas lights switched on", "where's the nearest public toilet", "is there a bus to the hospital", "which town are we twinned with"]
  chat: ["the hanging baskets look lovely this year", "i've lived on this street for 50 years", "my dad used to work on the roads", "high street was heaving today", "the new mayor seems nice", "off to my sisters later", "bit nippy out", "just finished a jigsaw"]
answers:
  timescale: "Dangerous faults are made safe in 24 hours; most others are fixed in 20 working days."
  anonymous: "You needn't give a name, and we never share who made a report."
  hours: "The town hall is open 9 to 4, Monday to Friday."
  meetings: "Council meets in public at 7pm on the first Tuesday of each month."
  photos: "Yes, email photos to streets@ashcombe.example with your report number."
during:
  report_problem:
    - ["kind", "great big crater in the tarmac", "= pothole"]
    - ["kind", "lamppost keeps flickering then goes dark", "= street light"]
    - ["kind", "kids have tagged the bus shelter", "= graffiti"]
    - ["kind", "a van dumped a sofa and ten bin bags", "= fly tipping"]
    - ["kind", "rude words in spray paint", "= graffiti"]
    - ["kind", "chunk of road surface gone, burst my tyre", "= pothole"]
    - ["kind", "builders rubble left on the verge overnight", "= fly tipping"]
    - ["kind", "a wasps nest", "= none"]
    - ["kind", "blocked drain", "= none"]
    - ["kind", "loud music next door", "= none"]
    - ["kind", "tree branch hanging loose", "= none"]
    - ["updates", "how soon will it get sorted", "timescale"]
    - ["location", "they wont find out it was me will they", "anonymous"]
    - ["location", "would a picture help", "photos"]
    - ["confirm", "are we talking days or months", "timescale"]
    - ["kind", "what time are you open till if i come in", "hours"]
    - ["confirm", "whens the next public meeting", "meetings"]
    - ["updates", "also whats happened to the one i reported in march", "track_report"]
    - ["kind", "before that can you look up AT-11873", "track_report"]
    - ["confirm", "which contractor do you use", "other_question"]
    - ["updates", "is there cctv along there", "other_question"]
    - ["confirm", "i want you to pay for my new tyre as well", "other_request"]
    - ["kind", "order me a new green bin", "other_request"]
    - ["updates", "this town used to be spotless", "chat"]
    - ["confirm", "my wife says i've become a right busybody", "chat"]
    - ["location", "its [outside the chip shop on Quay Street](location)", "answer"]
    - ["location", "[halfway down the lane behind the school, by the green gate](location)", "answer"]
    - ["location", "you know [the corner of Elm Road and Park Row](location)? there", "answer"]
    - ["kind", "a [pothole](kind), [right by the zebra crossing on Station Road](location)", "answer"]
    - ["kind", "id call it [fly tipping](kind) tbh", "answer"]
    - ["updates", "sorry its [Elm Close](location) not [Elm Road](~location)", "change"]
    - ["confirm", "can you put it under [graffiti](kind)? picked the wrong one", "change"]
    - ["confirm", "the place should read [opposite the library steps](location)", "change"]
    - ["updates", "keep me posted", "yes"]
    - ["updates", "i get enough emails as it is", "no"]
    - ["confirm", "get it logged", "yes"]
    - ["confirm", "no that isnt what i said", "no"]
    - ["location", "oh forget it, your van's just pulled up", "cancel"]
    - ["updates", "drop it, neighbour says she's already told you", "cancel"]
    - ["kind", "what categories have you got", "list"]
    - ["kind", "not a pothole this time, a [street light](kind)", "answer"]
    - ["location", "i saw it driving to Tesco, its [outside 40 Victoria Road](location)", "answer"]
    - ["kind", "[pothole](kind), [corner of high st and bell lane](location)", "answer"]
    - ["location", "[the rec car park](location) and do send [updates](updates)", "answer"]
    - ["kind", "someone has dumped a mattress and a fridge", "= fly tipping"]
    - ["kind", "blocked drain", "= none"]
    - ["updates", "keep me in the loop", "yes"]
    - ["updates", "just fix it, i get enough emails", "no"]
    - ["confirm", "spare me the [updates](~updates) on reflection", "change"]
    - ["updates", "got my roads crossed, its [Elm Avenue](location) not [Elm Close](~location)", "change"]
    - ["done", "went past again and its really [outside number 62](location)", "change"]
    - ["confirm", "yes. how soon will it be done", "yes + timescale"]
    - ["location", "[side wall of the library](location), can i send a pic", "answer + photos"]
    - ["confirm", "submit it, then i want to chase an older one", "yes + track_report"]
    - ["confirm", "alright, but first, my neighbour wont find out it was me?", "anonymous"]
    - ["location", "can i claim for my damaged wheel", "other_question"]
    - ["location", "looks like a van is there clearing it now so never mind", "cancel"]
  track_report:
    - ["ref", "wrote it on the calendar, [AT-30418](ref)", "answer"]
    - ["ref", "try [AT-55102](ref)", "answer"]
    - ["confirm", "misread it, [AT-30413](ref)", "change"]
    - ["ref", "whats the normal wait for these", "timescale"]
    - ["ref", "can i still add a photo to it", "photos"]
    - ["ref", "another lamp's gone out too, need to log that", "report_problem"]
    - ["confirm", "and ive got a new pothole for you", "report_problem"]
    - ["confirm", "thats the one", "yes"]
    - ["ref", "no need to check, i can see them mending it", "cancel"]
    - ["ref", "put me through to the clerk", "person"]
    - ["ref", "first one AC-10022 got closed, the live one is [AC-10458](ref)", "answer"]
    - ["ref", "can the public ask questions at the tuesday meeting", "other_question"]
    - ["ref", "with a picture too?", "photos"]
openings:
  report_problem: ["[pothole](kind) [mill lane by the school](location) want [updates](updates)", "i live on Park Road but the [graffiti](kind) is on [the station underpass](location)", "I wish to report a [street light](kind) out [opposite 14 Church Walk](location). No [updates](~updates) needed.", "you fixed the light in january thanks, now theres [fly tipping](kind) in [the layby on ash hill](location)", "hit it twice this week, £90 for a tyre, sort this [pot hole](kind) out", "i walk the dog every morning about 6 and for a fortnight ive been thinking somebody else will report it but obviously nobody has so there is [flytipping](kind) [behind the allotments on green lane](location) and id like [updates](updates) please", "im 82 and nearly went over, something needs doing in our street", "[grafitti](kind) all over [the bus shelter in market sq](location)"]
  track_report: ["reported it on the 3rd, ref [AC-20931](ref), anything happening", "3 weeks and still no one has been, where is my report up to", "status [AC-11874](ref)"]
following:
  - ["do i have to give my name", "anonymous", "in that case theres [fly tipping](kind) on [quarry track](location)", "report_problem"]
  - ["when is the town hall open", "hours", "weekends?", "hours"]
  - ["how long do repairs take", "timescale", "ill believe it when i see it", "chat"]
