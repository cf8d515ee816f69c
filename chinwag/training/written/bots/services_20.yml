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
