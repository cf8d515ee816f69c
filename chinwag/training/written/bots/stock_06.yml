name: Brindle Tool Hire
tasks:
  hire_tool:
    description: hire a tool or machine
    examples: ["hire a mixer", "I need to rent a sander", "what tools do you have", "is a digger available Monday"]
    slots:
      tool: {type: choice, values: [mini digger, cement mixer, floor sander, pressure washer, dehumidifier, breaker], ask: "What do you need?"}
      from_day: {type: date, ask: "From when?"}
      period: {type: duration, ask: "For how long?"}
      deliver: {type: bool, ask: "Do you want it delivered?"}
  buy_supplies:
    description: buy consumables
    examples: ["buy sandpaper", "I need gloves", "add safety goggles"]
    slots:
      item: {type: choice, values: [sandpaper, gloves, goggles, dust masks], ask: "Which item?"}
      packs: {type: number, ask: "How many packs?"}
  extend_hire:
    description: keep equipment longer
    examples: ["extend my hire", "keep it another day", "I need it longer"]
    slots:
      contract: {type: pattern, regex: 'H\d{5}', ask: "Contract number?"}
      until: {type: date, ask: "Until when?"}
  off_hire:
    description: have equipment collected
    examples: ["collect the digger", "I've finished with it", "off hire"]
    slots:
      day: {type: date, ask: "When can we collect?"}
  report_fault:
    description: report broken equipment
    examples: ["the machine is broken", "it won't start", "report a fault"]
faq:
  - {ask: ["what are your rates", "how much per day"], answer: rates}
  - {ask: ["do I need a deposit", "what ID do I need"], answer: deposit}
  - {ask: ["do I need training", "will you show me how to use it"], answer: training}
  - {ask: ["do I have to clean it"], answer: cleaning}
messages:
  hire_tool: ["mixer and a breaker", "got a wacker plate?", "patio has gone green and the hose isnt touching it", "ive 20 metres of trench to dig and only a spade", "floor sander for the weekend please", "morning, had a leak and the plaster is sodden. have you something to dry the room out", "jetwash sat"]
  buy_supplies: ["oh and some gloves", "3 packs of 80 grit", "ive run out of sanding sheets halfway across the lounge", "dust masks x2", "got nothing to protect my eyes", "can i buy goggles off you"]
  extend_hire: ["rain stopped play so the job wont be done by friday", "can i hang onto the mixer til tues", "extend H20417", "its due back tonight and im only half way", "another week on the dehumidifier pls"]
  off_hire: ["all done with the digger", "come and get your mixer", "jobs finished and your machine is blocking my drive", "offhire from today", "can your driver fetch it back thursday"]
  report_fault: ["theres oil pouring out of the digger", "sander keeps cutting out", "your washer has no pressure at all", "drum stopped turning with a full load in", "faulty breaker"]
  rates: ["whats the day rate on a digger", "after a rough idea of hire prices"]
  deposit: ["how much do you hold on my card", "ive only got a passport for id"]
  training: ["do u need a ticket to drive the digger", "never used one before so id want a demo"]
  cleaning: ["does it need washing before it comes back", "is there a charge if its returned muddy"]
  other_request: ["i want to hire a bricklayer", "can you fix my own lawnmower", "collect my old fridge", "quote me for an extension", "send me last years vat invoices", "need a wedding car"]
  other_question: ["how old are your diggers", "who makes the best cordless drill", "do i need planning permission for a patio", "is the ring road still shut", "any jobs going in the yard"]
  chat: ["driving that digger was the best fun ive had all year", "diy always takes three times as long", "my dad had a shed full of tools he never used", "floor came up beautiful", "off to tenerife next week", "brass monkeys this morning"]
answers:
  rates: "Small tools are £25 to £45 a day and the digger is £95. A week costs the same as three days."
  deposit: "We hold £100 on a card, or £500 for the digger, and need one photo ID."
  training: "No licence is needed. We give you a ten-minute demonstration at handover."
  cleaning: "Please hose it down first, or there's a £30 cleaning charge."
during:
  hire_tool:
    - [tool, "a karcher for the drive", "= pressure washer"]
    - [tool, "little excavator", "= mini digger"]
    - [tool, "jackhammer, got a slab to smash up", "= breaker"]
    - [tool, "the thing that sucks damp out the air", "= dehumidifier"]
    - [tool, "scaffold tower", "= none"]
    - [period, "is a week much dearer", "rates"]
    - [confirm, "do you take anything up front as security", "deposit"]
    - [from_day, "will someone run me through the controls", "training"]
    - [deliver, "can a total novice work it", "training"]
    - [deliver, "what do i need to show to prove who i am", "deposit"]
    - [tool, "just the [cement mixer](tool), [monday](from_day) for [3 days](period)", "answer"]
    - [from_day, "any chance of [tomorrow](from_day)? weathers turning", "answer"]
    - [period, "knowing me better say [a week](period)", "answer"]
    - [confirm, "start it [wednesday](from_day), sand isnt coming [tuesday](~from_day) now", "change"]
    - [deliver, "[two days](period) is plenty thinking about it", "change"]
    - [deliver, "wont fit in my fiesta so youd better", "yes"]
    - [deliver, "ive got a van, ill fetch it", "no"]
    - [confirm, "oh and a box of dust masks", "buy_supplies"]
    - [from_day, "also the mixer ive already got has packed up", "report_fault"]
    - [tool, "what have you got", "list"]
    - [period, "scrap it, neighbours lending me his", "cancel"]
    - [period, "been putting this job off since easter", "chat"]
    - [confirm, "how many decibels is it", "other_question"]
    - [deliver, "send a bloke to lay the patio as well", "other_request"]
    - ["from_day", "skip arrives tuesday so [wednesday](from_day)", "answer"]
    - ["period", "should take two days but call it [4 days](period) in case it rains", "answer"]
    - ["tool", "[breaker](tool) from [thurs](from_day) for [48 hours](period)", "answer"]
    - ["confirm", "knock the [delivery](~deliver) off, brother in law has a trailer", "change"]
    - ["deliver", "hang on stretch that to [a fortnight](period)", "change"]
    - ["done", "ground's still frozen, start it [the 15th](from_day) instead", "change"]
    - ["deliver", "well it wont go in a fiesta", "yes"]
    - ["deliver", "im only round the corner ill fetch it", "no"]
    - ["deliver", "yes please. what do you hold as deposit", "yes + deposit"]
    - ["confirm", "spot on, chuck in some goggles too", "yes + buy_supplies"]
    - ["confirm", "ok provided it fits through a 75cm gate, does it?", "other_question"]
    - ["period", "cheaper by the week?", "rates"]
    - ["tool", "the thing for smashing up concrete", "= breaker"]
    - ["tool", "scaffold tower", "= none"]
    - ["from_day", "might just borrow next doors, dont worry about it", "cancel"]
  buy_supplies:
    - [item, "eye protection", "= goggles"]
    - [item, "wood glue", "= none"]
    - [item, "[gloves](item), my hands are in ribbons. [2](packs) packs", "answer"]
    - [packs, "its a big room so [five](packs)", "answer"]
    - [confirm, "only [3](packs), found some in the shed", "change"]
    - [packs, "and a floor sander for saturday", "hire_tool"]
    - [packs, "where are they made", "other_question"]
    - ["item", "[gloves](item), [2](packs) packs", "answer"]
    - ["packs", "is the sandpaper 80 grit", "other_question"]
  extend_hire:
    - [until, "whats each extra day cost", "rates"]
    - [confirm, "how much will that add", "rates"]
    - [contract, "sticker on the side says [H31882](contract)", "answer"]
    - [until, "could i have it til [friday](until)?", "answer"]
    - [confirm, "typo, its [H31828](contract)", "change"]
    - [contract, "bear with, paperworks in the van", "unsure"]
    - [until, "this clay is like concrete", "chat"]
    - ["until", "plasterer cant come before the 10th so [the 12th](until)", "answer"]
  off_hire:
    - [day, "its caked in mud, does that matter", "cleaning"]
    - [confirm, "should i rinse it out first", "cleaning"]
    - [day, "im in all day [thursday](day) so then", "answer"]
    - [confirm, "can he come [saturday](day) instead, been called into work", "change"]
    - [day, "the other one i need for a few more days though, can you extend that", "extend_hire"]
    - [confirm, "aye take it away", "yes"]
    - [confirm, "did that go through yet", "status"]
    - ["day", "[friday](day). does it need washing off first", "answer + cleaning"]
    - ["day", "have i got to fill the tank back up", "other_question"]
openings:
  hire_tool: ["[digger](tool) [mon](from_day) [3 days](period) [delivered](deliver)", "Need a [floor sander](tool) from [the 8th](from_day) for [a week](period), no [delivery](~deliver) as I've a van", "had your breaker in may, this time its the [cement mixer](tool) im after", "pipe burst on sunday and the walls are wringing, [dehumidifer](tool) from [tomorrow](from_day) for [2 weeks](period)", "got 40 square metres of patio to do and need to hire something", "so the wife's family are all coming on the 20th and ive been promising to sort the drive since we moved in and its gone green and frankly its a death trap so can i have a [pressure washer](tool) on [saturday](from_day) just for [one day](period)"]
  buy_supplies: ["6 lads on site, need [3](packs) packs of [dust masks](item)"]
  extend_hire: ["[H30482](contract) due back weds, can i hang on to it till [friday](until)"]
  off_hire: ["finished with the mixer 2 days early come get it [tomoz](day)", "job is complete, please take back your machine"]
  report_fault: ["this thing ran 10 mins and now its smoking"]
following:
  - ["do i need a ticket for the digger", "training", "sound, ill take the [mini digger](tool) on [friday](from_day)", "hire_tool"]
  - ["whats the deposit", "deposit", "same for the digger?", "deposit"]
  - ["how much a day", "rates", "beats doing it with a spade", "chat"]
