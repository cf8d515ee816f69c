name: Keystone Appliance Repair
tasks:
  schedule_repair:
    description: schedule a technician
    examples: ["schedule a repair", "my washer is broken", "fridge not cooling", "need a technician"]
    slots:
      appliance: {type: choice, values: [washer, dryer, fridge, oven, dishwasher], ask: "Which appliance?"}
      brand: {type: text, ask: "Brand?"}
      day: {type: date, ask: "Preferred day?"}
  tech_eta:
    description: find out when today's technician arrives
    examples: ["where is my technician", "what time is he coming", "ETA"]
    slots:
      phone: {type: phone, ask: "Phone number on the job?"}
  reschedule:
    description: move a service call
    examples: ["reschedule my repair", "change the appointment", "pick another day"]
    slots:
      day: {type: date, ask: "New day?"}
  order_part:
    description: buy a spare part
    examples: ["order a part", "I need a replacement filter", "buy a dryer belt"]
    slots:
      model: {type: pattern, regex: '[A-Z0-9]{6,14}', ask: "Model number?"}
      part: {type: text, ask: "Which part?"}
  haul_away:
    description: remove an old appliance
    examples: ["haul away my old fridge", "appliance removal", "recycle my washer"]
faq:
  - {ask: ["service call fee", "how much is the diagnostic"], answer: diagnostic}
  - {ask: ["what brands do you service"], answer: brands}
  - {ask: ["where is the model number"], answer: modelplate}
  - {ask: ["can I return a part", "parts return policy"], answer: returns}
messages:
  schedule_repair: ["dryer runs but no heat", "need someone to look at my dishwasher", "washing machine is full of water and flashing E21", "Hi, our oven quit and I've got twelve people coming Sunday. Can you get anybody out before then?", "freezer's warm, ice cream is soup", "whirlpool washer wont spin, thursday works", "stove repair"]
  tech_eta: ["wheres the tech", "window was 8 to 12 and its 12:30", "am i next on his route", "do i have time to run to the store before your guy shows up", "eta pls", "is the engineer on his way"]
  reschedule: ["need to reschedule tomorrow", "nobody will be home tuesday after all, can he come wed", "push my service call to next week", "could we swap the morning slot for an afternoon one", "booked the wrong date by mistake, meant the 19th"]
  order_part: ["need a door gasket for WRF535SWHZ", "can u sell me just the heating element, ill fit it myself", "replacement knob", "crisper drawer cracked and i want to buy another", "two water filters shipped to me please", "order a drain pump"]
  haul_away: ["come take my old dryer", "dead chest freezer in the garage that i want gone", "new range came and the old one is sitting on the porch, can you get rid of it", "fridge disposal", "not worth fixing, just cart it off for scrap"]
  diagnostic: ["what do you charge just to come out", "is there a trip fee", "how much to diagnose"]
  brands: ["do you work on LG", "is miele one of your makes", "which manufacturers do you cover"]
  modelplate: ["cant find the model sticker on my dishwasher", "where do they hide the model and serial"]
  returns: ["if the part doesnt fit can i send it back", "is there a restocking fee on parts"]
  other_request: ["schedule a repair for my garage door", "order a part for my honda civic", "haul away a pile of tree branches", "i want to buy a new tv", "can you finance a kitchen remodel", "remove my review from your site"]
  other_question: ["how long can milk last in the fridge", "what oven temp for a turkey", "do your technicians get commission", "how long have you been in business", "do you have a store in canada"]
  chat: ["my moms maytag lasted 30 years", "did dishes by hand all week, never again", "why a fridge needs wifi ill never know", "the dryer has eaten another sock", "kids have a snow day", "just got back from the gym"]
answers:
  diagnostic: "The service call is $89, and we put it toward the repair if you go ahead."
  brands: "We service Whirlpool, GE, Maytag, Frigidaire, Samsung, LG, Bosch and most other major brands."
  modelplate: "Look for a sticker inside the door frame on washers, dryers, ovens and dishwashers, or on the inside wall of a fridge."
  returns: "Unused parts can be returned within 30 days in the original packaging. Installed electrical parts can't."
during:
  schedule_repair:
    - ["day", "whats it cost just to have him come look", "diagnostic"]
    - ["brand", "do you even work on the korean makes", "brands"]
    - ["confirm", "do i still owe the trip fee if he cant fix it", "diagnostic"]
    - ["appliance", "is there any manufacturer you wont touch", "brands"]
    - ["day", "ive also got a dead freezer in the garage i need taken away", "haul_away"]
    - ["brand", "know what, ill fix it myself, just sell me the part", "order_part"]
    - ["brand", "they dont build em like they used to", "chat"]
    - ["day", "how many years should one of these last", "other_question"]
    - ["appliance", "the refrigerator", "= fridge"]
    - ["appliance", "front loader that does our laundry, its stuck full of soapy water", "= washer"]
    - ["appliance", "the thing tumbles but theres no heat, clothes stay damp", "= dryer"]
    - ["appliance", "the one i bake in, wont get past 200", "= oven"]
    - ["appliance", "machine that cleans the plates and glasses", "= dishwasher"]
    - ["appliance", "window ac unit", "= none"]
    - ["appliance", "garbage disposal", "= none"]
    - ["appliance", "its our [whirlpool](brand) [dryer](appliance), squeals like crazy", "answer"]
    - ["brand", "came with the house, badge says [Kenmore](brand)", "answer"]
    - ["day", "foods spoiling so can he come [tomorrow](day)?", "answer"]
    - ["brand", "[LG](brand), and im teleworking [thursday](day) if that helps", "answer"]
    - ["brand", "meant [dishwasher](appliance), not [washer](~appliance)", "change"]
    - ["day", "went and looked, its a [Maytag](brand) not [GE](~brand)", "change"]
    - ["confirm", "can we bump it to [friday](day), kid has a game", "change"]
    - ["confirm", "works for me, get him out here", "yes"]
    - ["day", "lol it was just unplugged, no need for anyone", "cancel"]
    - ["appliance", "what all can i choose", "list"]
    - ["appliance", "washer's fine, it's the [dryer](appliance)", "answer"]
    - ["brand", "bought it at Sears but its a [GE](brand)", "answer"]
    - ["appliance", "[bosch](brand) [dishwaser](appliance), [monday](day) is best", "answer"]
    - ["appliance", "the thing that keeps the food cold", "= fridge"]
    - ["appliance", "microwave", "= none"]
    - ["day", "just looked and the badge says [Kenmore](brand), I told you [LG](~brand)", "change"]
    - ["confirm", "yes. what's the charge to come out", "yes + diagnostic"]
    - ["confirm", "okay if he'll have the part on the truck, will he?", "other_question"]
    - ["day", "huh it just kicked back on, lets hold off", "cancel"]
    - ["confirm", "send him on over", "yes"]
    - ["brand", "[Frigidaire](brand), do you guys work on those", "answer + brands"]
    - ["day", "is it worth fixing at 15 years old", "other_question"]
  tech_eta:
    - ["phone", "how much should i have ready for the visit itself", "diagnostic"]
    - ["phone", "i cant wait around any longer, move it to another day", "reschedule"]
    - ["phone", "took the whole morning off for this", "chat"]
    - ["phone", "my husband booked so its probably [717-555-0126](phone)", "answer"]
    - ["confirm", "look under the house line [717-555-0183](phone) instead", "change"]
    - ["phone", "connect me to a live dispatcher", "person"]
  reschedule:
    - ["day", "does he need the model number, where do i look for it", "modelplate"]
    - ["day", "jury duty came up, is [next monday](day) open", "answer"]
    - ["confirm", "no thats no good either", "no"]
    - ["day", "ugh fine just stick with the original appointment", "keep"]
    - ["day", "not back from Ohio till the 6th so [the 7th](day)", "answer"]
    - ["done", "sorry one more shuffle, [Friday](day)", "change"]
  order_part:
    - ["model", "where would i find that", "modelplate"]
    - ["model", "is the sticker on the back or inside the door", "modelplate"]
    - ["confirm", "if it doesnt fit can i send it back", "returns"]
    - ["part", "this is over my head, id better book a tech to come out", "schedule_repair"]
    - ["part", "what size wrench do i need to put it in", "other_question"]
    - ["model", "register my new stove with the manufacturer for me", "other_request"]
    - ["model", "tag reads [WTW5000DW1](model) and i need the [drain pump](part)", "answer"]
    - ["part", "that rubber thing, the [door gasket](part), mines all moldy", "answer"]
    - ["part", "last digit is off, should be [GTD42EASJ2](model)", "change"]
    - ["confirm", "yup ship it", "yes"]
    - ["model", "where's that printed?", "modelplate"]
    - ["model", "[MVW6230H](model), need the [drain pump](part)", "answer"]
    - ["confirm", "its the [upper element](part) that burned out, take off the [lower element](~part)", "change"]
    - ["confirm", "thats it, and I have an old freezer for you to cart off", "yes + haul_away"]
    - ["part", "how much is shipping on a part", "other_question"]
    - ["confirm", "that would never fit mine", "no"]
openings:
  schedule_repair: ["[whirlpool](brand) [dryer](appliance) no heat [tues](day)", "you fixed our oven in April, now the [dishwasher](appliance) quit", "Our [Maytag](brand) [washer](appliance) is 11 years old and will not spin. Could someone come [Friday](day)?", "got 14 people coming on the 27th and the [oven](appliance) died, need a tech [tomorrow](day)", "so I come downstairs and theres a puddle and the ice cream is soup and I just did a 300 dollar Costco run of course so I need somebody to look at this [fridge](appliance) its a [samsung](brand) and Im home all day [thursday](day)"]
  tech_eta: ["window was 8 to 12 and its 12:40, where is he? [555-014-6621](phone)"]
  reschedule: ["you have me Monday but I got jury duty, [Wednesday](day)?"]
  order_part: ["[door gasket](part) for [WRF535SW](model)", "already replaced the belt, now I need [an idler pulley](part)", "do u sell [the bottom rack wheels](part), model [GDF510PS](model)"]
  haul_away: ["new one came saturday, can you get the dead one out of my garage"]
following:
  - ["do you work on LG", "brands", "great, my [LG](brand) [washer](appliance) is leaking, send someone", "schedule_repair"]
  - ["can I return a part", "returns", "even if I installed it?", "returns"]
  - ["whats the service call", "diagnostic", "other place wanted 120", "chat"]
