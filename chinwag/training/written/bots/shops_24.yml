name: Crossway Auto Parts
tasks:
  FIND_PART:
    description: look up and order a part for a vehicle
    examples: ["need a part", "brake pads for a Civic", "do you have an alternator", "order a headlight", "part lookup", "price on a radiator"]
    slots:
      vehicle: {type: text, ask: "Year, make and model?"}
      part: {type: text, ask: "Which part?"}
  ORDER_STATUS:
    description: check a special order
    examples: ["is my part in", "order status", "did my order arrive"]
    slots:
      order: {type: pattern, regex: 'CW\d{5}', ask: "Order number?"}
  RETURN_PART:
    description: return an unused or wrong part
    examples: ["return a part", "this part doesn't fit", "I bought the wrong one"]
    slots:
      opened: {type: bool, ask: "Has the box been opened?"}
  BATTERY_TEST:
    description: book a free battery test
    examples: ["test my battery", "book a battery check", "check my charging system"]
    slots:
      time: {type: time, ask: "What time?"}
  TRADE_ACCOUNT:
    description: open a commercial account
    examples: ["open a trade account", "commercial account", "set up my shop for net 30"]
    slots:
      business: {type: name, ask: "Business name?"}
      phone: {type: phone, ask: "Phone?"}
faq:
  - {ask: ["what is a core charge"], answer: core}
  - {ask: ["do you take used oil", "oil recycling"], answer: oil}
  - {ask: ["OEM or aftermarket", "are parts genuine"], answer: oem}
  - {ask: ["where do I find my VIN"], answer: vin}
  - {ask: ["hours"], answer: hours}
messages:
  FIND_PART: ["need rotors for a 2015 camry", "09 f150 5.4 starter", "Somebody clipped my wing mirror outside the school. It's a 2018 Fiesta, passenger side, can you get one?", "wiper blades?", "how much is a water pump for an 06 accord", "u got a serp belt for a jeep tj", "spark plugs x4 mazda 3"]
  ORDER_STATUS: ["has my part come in", "CW30418", "You said the strut would be on Tuesday's truck. The car's up on stands, is it there yet?", "any word on that backordered sensor", "still waiting on the gasket i ordered last wk", "eta on my clutch kit"]
  RETURN_PART: ["need to return these pads", "bolt holes dont line up, want my money back", "Turned out to be just a fuse, so I never opened the fuel pump. Can I bring it back?", "got a left and needed a right, taking it back", "refund unused filter", "bought 2 by mistake only need 1"]
  BATTERY_TEST: ["can you test my battery today", "slow crank on cold mornings, could you put a meter on it", "I've needed a jump twice this week. Before I buy anything, can someone check whether it's holding a charge?", "batt check 3pm", "red battery light came on, can i swing by and have it looked at", "load test pls"]
  TRADE_ACCOUNT: ["want to open a commercial account", "i run a 3 bay garage and want to buy on terms", "We look after a fleet of 20 vans and are tired of paying by card every time. Can you set us up with monthly billing?", "trade signup", "mobile mechanic here, how do i get on your pro pricing"]
  core: ["whats this extra $18 core thing", "why is there a deposit on alternators", "how do core fees work"]
  oil: ["got 5 quarts of old 5w30, can i dump it with you", "where do i get rid of drained engine oil", "waste oil drop off?"]
  oem: ["is your stuff factory original or pattern", "are these the same parts the dealer sells"]
  vin: ["wheres the chassis number on a car", "is the vin on the door or the dash"]
  hours: ["open sunday?", "what time does the counter close", "you there at 7am"]
  other_request: ["book my driving test", "install a new transmission for me", "i need a part for my dishwasher", "open a savings account", "tow my car off the highway", "sponsor my kid's little league team"]
  other_question: ["are electric cars worth it", "how are old batteries actually recycled", "any part time jobs", "is there a restroom", "how many branches do you have"]
  chat: ["old truck just rolled past 300k", "lost another 10mm socket", "did my own brakes for the first time, feeling proud", "they dont build cars like they used to", "going fishing this weekend", "long day man"]
answers:
  core: "A core charge is a deposit on rebuildable parts like batteries and alternators. You get it back when you bring in the old one."
  oil: "We take up to five gallons of used oil a day for free, in a sealed container."
  oem: "We sell both OEM and quality aftermarket parts, and every quote says which it is."
  vin: "It's on the driver's side of the dash by the windshield, on the door jamb sticker and on your registration."
  hours: "We're open 7am to 8pm Monday to Saturday, and 9 to 5 on Sunday."
during:
  FIND_PART:
    - ["vehicle", "where on the car is that 17 digit number", "vin"]
    - ["confirm", "is that a real honda one or a knockoff", "oem"]
    - ["confirm", "whats this extra core thing on the price", "core"]
    - ["part", "do you carry factory stuff or just aftermarket", "oem"]
    - ["part", "also has my special order from last week come in", "ORDER_STATUS"]
    - ["confirm", "can yall check my battery when i come by", "BATTERY_TEST"]
    - ["confirm", "what do i torque it to", "other_question"]
    - ["part", "this truck is gonna outlive me i swear", "chat"]
    - ["vehicle", "its my daughters [2014 corolla](vehicle), needs [front rotors](part)", "answer"]
    - ["part", "shes overheating so im guessing the [thermostat](part)", "answer"]
    - ["vehicle", "you got anything for a [98 jeep cherokee](vehicle)?", "answer"]
    - ["part", "its a [2012 f150](vehicle) not a [2011](~vehicle), just checked the title", "change"]
    - ["confirm", "mechanic says [starter](part), not the [alternator](~part)", "change"]
    - ["confirm", "order it, i need the car for work", "yes"]
    - ["part", "forget it my buddy found one at the junkyard", "cancel"]
    - ["vehicle", "hang on lemme run out and look", "unsure"]
    - ["vehicle", "bought it in 2020 but its a [2016 Mazda 3](vehicle)", "answer"]
    - ["part", "battery checked out fine so the [starter](part)", "answer"]
    - ["vehicle", "[2011 jeep wrangler](vehicle), need a [radiator cap](part)", "answer"]
    - ["part", "my bad its not a [2012 Accord](~vehicle) its a [2013 Accord](vehicle)", "change"]
    - ["part", "[brake caliper](part) and whats this core thing about", "answer + core"]
    - ["confirm", "yeah if it comes with a warranty, does it", "other_question"]
    - ["confirm", "genuine or knockoff?", "oem"]
    - ["vehicle", "lemme run out and look", "unsure"]
    - ["part", "ill try the junkyard first, forget it", "cancel"]
    - ["confirm", "yessir. got an old one to return too", "yes + RETURN_PART"]
  ORDER_STATUS:
    - ["order", "receipts got grease on it but i think [CW40918](order)", "answer"]
    - ["order", "is it [CW77302](order)? guy wrote it on a business card", "answer"]
    - ["confirm", "that 8 is a 3, [CW40913](order)", "change"]
    - ["order", "how late can i come get it", "hours"]
    - ["order", "while im at it i need wipers for my civic", "FIND_PART"]
    - ["order", "just let me talk to someone at the counter", "person"]
    - ["order", "just get me someone at the counter", "person"]
  RETURN_PART:
    - ["opened", "still got the factory tape on it", "no"]
    - ["opened", "had to, thats how i found out it was wrong", "yes"]
    - ["opened", "do i get the deposit back if i bring the old unit in", "core"]
    - ["confirm", "can i dump my old 5w30 with you on the same trip", "oil"]
    - ["opened", "what difference does that make, why ask", "why"]
    - ["opened", "third weekend in a row ive spent under this thing", "chat"]
    - ["opened", "still shrink wrapped", "no"]
    - ["opened", "had to cut the tape to see it was wrong", "yes"]
    - ["confirm", "I misspoke, it hasn't been [opened](~opened)", "change"]
    - ["opened", "nope. how late are you there today", "no + hours"]
  BATTERY_TEST:
    - ["time", "could i swing by at [5:30](time) after my shift?", "answer"]
    - ["time", "if it even starts ill be there by [9am](time)", "answer"]
    - ["confirm", "make it [noon](time), gotta wait for a jump", "change"]
    - ["time", "when do you open in the morning", "hours"]
    - ["time", "oh and i gotta bring back some pads that dont fit", "RETURN_PART"]
    - ["time", "send a tow truck to my house", "other_request"]
    - ["confirm", "nope ill be at work then", "no"]
    - ["time", "off work at 5 so [5:45](time)", "answer"]
    - ["done", "push that to [6pm](time) boss is keeping me", "change"]
    - ["time", "do you take used antifreeze", "other_question"]
  TRADE_ACCOUNT:
    - ["business", "we go by [Delgado Brothers Auto](business), shop line is [602 555 0134](phone)", "answer"]
    - ["phone", "nobody picks up the desk so use my cell [480-555-0188](phone)", "answer"]
    - ["phone", "put [Ace Mobile Repair LLC](business), thats the legal name", "change"]
    - ["confirm", "can you use [623 555 0150](phone)? [623 555 0105](~phone) is the fax", "change"]
    - ["phone", "we go through a lot of oil, do you take the used stuff", "oil"]
    - ["phone", "are you guys a franchise", "other_question"]
    - ["confirm", "set it up, we're sick of our current supplier", "yes"]
    - ["business", "[Dell's Towing](business), [555 880 1426](phone)", "answer"]
    - ["phone", "do commercial accounts get net 30", "other_question"]
openings:
  FIND_PART: ["[2014 ford f150](vehicle) [alternator](part)", "did the pads last month now i need [front rotors](part) for my [09 camry](vehicle)", "sold the Civic, got a [2018 Subaru Outback](vehicle) now, need [wiper blades](part)", "So my truck started leaking green stuff all over the driveway and my brother in law looked at it and says it's the [water pump](part), it's a [2006 Silverado 1500](vehicle) with like 210 thousand on it", "yall got a [serpentine belt](part)"]
  ORDER_STATUS: ["you said 3 days, its been 8. [CW55102](order)"]
  RETURN_PART: ["wrong filter, never [opened](~opened) it, want to bring it back", "bought 2 struts saturday and they dont fit, already [opened](opened)"]
  BATTERY_TEST: ["car barely started at 6 this morning, can you test the battery at [4:30](time)"]
  TRADE_ACCOUNT: ["Hector here from [ortega auto repair](business), want a commercial acct, [555-301-7742](phone)", "we run 12 vans and want a trade account"]
following:
  - ["what time do you close", "hours", "sunday too?", "hours"]
  - ["do you carry oem", "oem", "cool i need an [o2 sensor](part) for a [2015 altima](vehicle)", "FIND_PART"]
  - ["can i drop off old oil", "oil", "been sitting in my garage forever", "chat"]
