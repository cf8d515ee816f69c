name: Alder Vale Housing Association
tasks:
  report_repair:
    description: report a repair in your home
    examples: ["I need to report a repair", "something is broken in my flat", "my tap is leaking", "can you send someone to fix this"]
    slots:
      trade: {type: choice, values: [plumbing, electrical, heating, joinery, roofing], ask: "What kind of repair is it?"}
      day: {type: date, ask: "Which day can you be in?"}
      pets: {type: bool, ask: "Are there any pets at home?"}
  move_repair:
    description: change a repair appointment
    examples: ["change my repair appointment", "rebook the repair", "can the plumber come another day"]
    slots:
      job_ref: {type: pattern, regex: "R\\d{5}", ask: "What's the job number?"}
      day: {type: date, ask: "Which day would be better?"}
  pay_rent:
    description: make a rent payment
    examples: ["pay my rent", "I want to make a payment", "pay off my arrears"]
    slots:
      amount: {type: money, ask: "How much would you like to pay?"}
      method: {type: choice, values: [card, bank transfer, cash], ask: "How will you pay?"}
  report_neighbour:
    description: report antisocial behaviour
    examples: ["report antisocial behaviour", "complain about my neighbour", "next door are too loud", "report a nuisance"]
    slots:
      issue: {type: choice, values: [noise, rubbish, threats, drugs], ask: "What sort of problem is it?"}
      since: {type: date, ask: "When did it start?"}
faq:
  - {ask: ["how long do repairs take", "when will someone come out"], answer: timescales}
  - {ask: ["do I have to pay for repairs", "will I be charged"], answer: charges}
  - {ask: ["when is rent due"], answer: due}
  - {ask: ["are complaints confidential", "can I stay anonymous"], answer: anonymous}
  - {ask: ["can I decorate", "am I allowed to paint my home"], answer: decorating}
messages:
  report_repair: ["need to log a repair pls", "theres a brown patch spreading across the bathroom ceiling", "rads are stone cold and ive got a 3 month old", "Hello, sorry to bother you. The back door has swollen and I can't get it to lock, could somebody take a look Tuesday?", "loo wont flush", "can u send a sparky, hall light keeps tripping everything"]
  move_repair: ["need to change the day of my repair", "your man is due wednesday but ive been put on shift", "R48213 to friday please", "any chance the joiner could come next week instead", "ive got a hospital appt the same morning as the boiler guy", "reschedule visit"]
  pay_rent: ["id like to pay this weeks rent", "wages just landed and i owe you two weeks", "put 120 on my account", "got a letter saying im £85 behind, have my card here", "rent payment", "can i settle what i owe now"]
  report_neighbour: ["want to make a complaint about flat 9", "upstairs had music going til 4am AGAIN", "the man opposite screams abuse at my kids whenever they go past", "asb", "Hi, I've put up with it for months but the people next door keep dumping bags on the landing and I want it on record.", "pretty sure theyre dealing out of number 12"]
  timescales: ["whats the usual wait for a non urgent repair", "how quick are you meant to respond to emergencies", "wondering about your repair target times"]
  charges: ["are repairs free for tenants", "who pays if the damage was my fault", "worried about getting billed for a call out"]
  due: ["what day does the rent have to be in by", "rent due date"]
  anonymous: ["would the neighbours find out who reported them", "dont want my name given out if i ever complain"]
  decorating: ["do i need permission to wallpaper", "daughter wants to know if purple walls are allowed"]
  other_request: ["i want to pay my council tax", "can you repair my mobility scooter", "i need to rent one of your garages", "report a pothole on the high street", "add my partner to the tenancy", "send me an application for a mutual exchange"]
  other_question: ["why did the rent go up in april", "do your repair team take apprentices", "how many neighbours are on the residents panel", "do i have the right to buy", "is there a lift at birch court"]
  chat: ["been in this flat 22 years today", "the new bathroom looks smashing", "my neighbour baked me a cake, bless her", "nice to see the stairwell freshly painted", "chucking it down here", "just back from the school run"]
answers:
  timescales: "Emergencies are seen within 24 hours, and routine repairs within 20 working days."
  charges: "Repairs are free unless you or a visitor caused the damage, when we charge from £45."
  due: "Rent is due every Monday, a week in advance."
  anonymous: "Reports are confidential. We never tell a neighbour who contacted us."
  decorating: "You can paint and paper indoors without asking. Tiling and hard flooring need written permission."
during:
  report_repair:
    - ["trade", "water's dripping out from under the sink", "= plumbing"]
    - ["trade", "half the sockets are dead", "= electrical"]
    - ["trade", "slates came off in the wind", "= roofing"]
    - ["trade", "pest control, its mice", "= none"]
    - ["day", "is this going to cost me anything", "charges"]
    - ["confirm", "hang on will i get a bill after", "charges"]
    - ["day", "how long do people normally wait", "timescales"]
    - ["pets", "also am i ok to repaint the room myself", "decorating"]
    - ["day", "oh and i need to pay this weeks rent too", "pay_rent"]
    - ["pets", "will he be wearing id?", "other_question"]
    - ["day", "these old houses eh, always something", "chat"]
    - ["day", "im off work [thursday](day) so thats easiest", "answer"]
    - ["trade", "its the [heating](trade), could someone do [tomorrow](day)?", "answer"]
    - ["confirm", "sorry [monday](day) not [thursday](~day), forgot im at my mums", "change"]
    - ["pets", "husband says its [electrical](trade) rather than [plumbing](~trade)", "change"]
    - ["pets", "just an old spaniel, ill shut him in the bedroom", "yes"]
    - ["day", "dont bother, my brother's just sorted it", "cancel"]
    - ["pets", "what do you need to know that for", "why"]
    - ["trade", "electrics are ok, its the [heating](trade)", "answer"]
    - ["day", "dialysis monday so [tuesday](day)", "answer"]
    - ["trade", "[plumbing](trade), any time [tomorrow](day)", "answer"]
    - ["trade", "kitchen cupboard door has come off its hinges", "= joinery"]
    - ["pets", "just a soppy old staffie", "yes"]
    - ["pets", "not since the cat died", "no"]
    - ["confirm", "dog will be at my sisters so put no [pets](~pets)", "change"]
    - ["pets", "[thursday](~day) is out, ive got jobcentre. [friday](day)", "change"]
    - ["confirm", "yes, will i be charged", "yes + charges"]
    - ["confirm", "ok as long as they ring before they come, do they?", "other_question"]
    - ["day", "my son reckons he can sort it so leave it", "cancel"]
  move_repair:
    - ["job_ref", "text you sent says [R20476](job_ref) i think", "answer"]
    - ["day", "would [the 14th](day) work? kids are back at school by then", "answer"]
    - ["day", "do you charge for this", "charges"]
    - ["job_ref", "whats the longest a routine job is meant to take", "timescales"]
    - ["day", "read it wrong, its [R20467](job_ref)", "change"]
    - ["confirm", "ive got a new fault to report as well, the bedroom window's jammed", "report_repair"]
    - ["job_ref", "one sec its on the fridge", "unsure"]
    - ["job_ref", "[AV-41176](job_ref) to [next monday](day)", "answer"]
    - ["job_ref", "never got given one", "skip"]
  pay_rent:
    - ["method", "visa debit", "= card"]
    - ["method", "can i post a cheque", "= none"]
    - ["amount", "can only manage [£60](amount) til i get paid", "answer"]
    - ["amount", "ill do [110 quid](amount) by [bank transfer](method) if thats alright", "answer"]
    - ["amount", "when does it have to be in by", "due"]
    - ["confirm", "what day is the next lot due", "due"]
    - ["confirm", "make it [£75](amount), might as well clear it", "change"]
    - ["method", "while im here can fridays plumber be pushed back a week", "move_repair"]
    - ["method", "can you write me a reference for a new landlord", "other_request"]
    - ["confirm", "go on then before i spend it", "yes"]
    - ["amount", "before i forget i want to complain about next doors parties", "report_neighbour"]
    - ["amount", "its normally 98 but ill do [£120](amount)", "answer"]
    - ["done", "that should of been [£80](amount)", "change"]
    - ["confirm", "take it, and i need to report a repair", "yes + report_repair"]
    - ["method", "is the rent going up in april", "other_question"]
  report_neighbour:
    - ["issue", "drum and bass through the wall all night", "= noise"]
    - ["since", "will they know it was me", "anonymous"]
    - ["confirm", "my name stays out of it right?", "anonymous"]
    - ["since", "pretty much from the day they moved in, [3rd of march](since)", "answer"]
    - ["issue", "mostly [rubbish](issue), been piling up since [last friday](since)", "answer"]
    - ["confirm", "could you put it down as [threats](issue)? thats the worse part", "change"]
    - ["since", "are they tenants or do they own it", "other_question"]
    - ["issue", "used to be such a lovely street", "chat"]
    - ["confirm", "best not, some of those details are wrong", "no"]
    - ["issue", "id rather talk to my housing officer", "person"]
    - ["issue", "[rubbish](issue) in the stairwell. will they know it was me", "answer + anonymous"]
    - ["since", "stays between us?", "anonymous"]
    - ["since", "can they be evicted after 3 complaints", "other_question"]
openings:
  report_repair: ["[heating](trade) broke, in [thurs](day), no [pets](~pets)", "your man came on the 2nd and its still leaking, [plumbing](trade), im home [friday](day)", "I require an [electrical](trade) repair. I am at home on [Monday](day) and I do have [pets](pets).", "theres been a brown patch on the bedroom ceiling since the storm and now its actually dripping and ive got a bucket under it and 2 kids sleeping in my room so i need [roofing](trade) out, im off [wednesday](day)", "flat 6 here, got something needs fixing"]
  move_repair: ["[AV-30218](job_ref) is down for tuesday, can it be [the 19th](day)"]
  pay_rent: ["im £240 behind, can pay [£60](amount) today by [card](method)", "[£112.50](amount) rent [bank transfer](method)"]
  report_neighbour: ["[noise](issue) from number 9 till 3am every night since [the 1st](since)", "lived here 12 years never complained but upstairs are making [threats](issue)", "think next door is dealing [drugs](issue)"]
following:
  - ["are repairs free", "charges", "good, need [joinery](trade) on [the 8th](day)", "report_repair"]
  - ["can i paint the lounge", "decorating", "laminate?", "decorating"]
  - ["when is rent due", "due", "comes round quick dont it", "chat"]
