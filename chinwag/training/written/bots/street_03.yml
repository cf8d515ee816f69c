name: Ridgeway Auto Care
tasks:
  schedule_service:
    description: schedule maintenance or a repair
    examples: ["schedule an oil change", "my car needs repair", "make a service appointment", "I need my brakes checked"]
    slots:
      service: {type: choice, values: [oil change, brakes, alignment, air conditioning, inspection], ask: "What does it need?"}
      day: {type: date, ask: "What day?"}
      time: {type: time, ask: "What time will you drop it off?"}
      loaner: {type: bool, ask: "Do you need a loaner?"}
  repair_status:
    description: check on a car in the shop
    examples: ["is my car ready", "repair status", "any update on my vehicle"]
    slots:
      ticket: {type: pattern, regex: 'RO\d{4}', ask: "What's the repair order number?"}
  request_tow:
    description: send the tow truck
    examples: ["I need a tow", "my car broke down", "send a tow truck"]
    slots:
      location: {type: text, ask: "Where is the vehicle?"}
      phone: {type: phone, ask: "Best number for the driver?"}
  find_tires:
    description: search tires in stock
    examples: ["do you have tires in stock", "I'm looking for tires", "search snow tires"]
    slots:
      kind: {type: choice, values: [all season, winter, off road], ask: "What type of tire?"}
      count: {type: number, ask: "How many?"}
  cancel_service:
    description: cancel a service appointment
    examples: ["cancel my appointment", "I'm not bringing the car in", "cancel service"]
faq:
  - {ask: ["shop hours", "are you open Saturday"], answer: hours}
  - {ask: ["what is your labor rate", "how much is an oil change", "what does towing cost"], answer: rates}
  - {ask: ["do you guarantee your work", "warranty"], answer: warranty}
  - {ask: ["can I drop off after hours", "key drop"], answer: dropbox}
messages:
  schedule_service: ["need to set up an oil change", "theres a grinding noise every time i stop", "truck pulls hard to the right", "got anything thursday am for a state inspection", "Hi, we're driving to Florida next week and the van's way overdue. Could you guys look it over first?", "tune up", "ac only blows hot"]
  repair_status: ["is the civic done", "dropped my jeep off monday and havent heard a peep", "RO4412", "did the part for mine ever come in", "you've had my camry since 8 and im still waiting on that call", "can i come get her yet"]
  request_tow: ["need a tow asap", "stuck on the shoulder of route 9, smoke coming out the hood", "slid into a ditch, im fine but the car aint moving", "can u come haul my truck in, its dead at the walmart", "wrecker pls", "engine died at the light and im blocking a lane"]
  find_tires: ["got any 225/65r17 in stock", "mine are bald and i need a new set before winter", "what michelins do u carry", "snow tires", "in the market for four all terrains for a tacoma", "tread's worn to the cords on both fronts"]
  cancel_service: ["cancel tuesdays oil change", "sold the car so that appointment is pointless now", "take me off the schedule for tmrw", "my brother in law already did the brakes i had booked for friday", "wont be coming in at 2, no need to rebook"]
  hours: ["what time yall open", "open sundays?", "need to know when you close today"]
  rates: ["whats ur hourly", "how much per mile to tow", "just pricing out synthetic oil changes"]
  warranty: ["how long are repairs covered", "want to be sure you stand behind the work"]
  dropbox: ["somewhere i can leave keys at night?", "id have to leave it before you open"]
  other_request: ["schedule a full detail and wax", "i want to sell you my old tires", "can you repair my lawn mower", "cancel my car insurance", "renew my registration for me", "sponsor our little league team"]
  other_question: ["are your mechanics ase certified", "what brand of oil do you use", "how much can an f150 tow", "is there coffee in the waiting room", "are you hiring"]
  chat: ["just hit 200k on the old corolla", "my dad had a 69 chevelle", "gas prices are nuts", "cars these days are all computers", "happy friday", "its my anniversary today"]
answers:
  hours: "We're open 7:30 to 6 weekdays and 8 to noon Saturday."
  rates: "Labor is $120 an hour and an oil change is $59. Towing is $75 plus $4 a mile."
  warranty: "Parts, tires and labor are covered for 24 months or 24,000 miles."
  dropbox: "Park in the side lot any time and put your keys in the slot by bay one."
during:
  schedule_service:
    - ["day", "whats that gonna run me", "rates"]
    - ["time", "could i just leave it the night before", "dropbox"]
    - ["time", "how early do u open", "hours"]
    - ["confirm", "and if it acts up again is that covered", "warranty"]
    - ["day", "welp now it wont even start, you'll have to come get it", "request_tow"]
    - ["loaner", "btw is my wifes subaru finished yet", "repair_status"]
    - ["loaner", "what make is the loaner", "other_question"]
    - ["day", "this car's been through two kids and a deer", "chat"]
    - ["service", "pads and rotors", "= brakes"]
    - ["service", "vents blow warm even on max cold", "= air conditioning"]
    - ["service", "state sticker expires this month", "= inspection"]
    - ["service", "new windshield", "= none"]
    - ["day", "im off [wednesday](day), could be there by [8](time)", "answer"]
    - ["service", "prob an [alignment](service), i nailed a pothole", "answer"]
    - ["time", "is [7:45](time) too early", "answer"]
    - ["loaner", "wait [tuesday](~day) is no good, do [thursday](day)", "change"]
    - ["confirm", "can i come at [10](time) instead, got a meeting", "change"]
    - ["loaner", "my coworker's giving me a ride", "no"]
    - ["loaner", "id be stranded without one", "yes"]
    - ["day", "nvm the dealer will do it free", "cancel"]
    - ["day", "payday is Thursday so [Friday](day)", "answer"]
    - ["time", "I clock in at 9, so [7:30](time)", "answer"]
    - ["service", "[breaks](service), [wednesday](day) around [10](time)", "answer"]
    - ["service", "it just blows hot out the vents", "= air conditioning"]
    - ["loaner", "I've got no other way to get to work", "yes"]
    - ["loaner", "my son is picking me up", "no"]
    - ["confirm", "nix the [loaner](~loaner), ill uber", "change"]
    - ["time", "I said [Tuesday](~day) but I was looking at the wrong month, [the 12th](day)", "change"]
    - ["confirm", "yep. ok to leave it the night before?", "yes + dropbox"]
    - ["confirm", "sounds good if the loaner fits a car seat, does it?", "other_question"]
    - ["loaner", "do I have to refill the gas in it", "other_question"]
    - ["day", "my brother in law says he can do it so never mind", "cancel"]
    - ["done", "appreciate it, also price me some snow tires", "thanks + find_tires"]
  repair_status:
    - ["ticket", "til when are you guys there", "hours"]
    - ["ticket", "oh and scrap the appointment i made for my other car next week", "cancel_service"]
    - ["ticket", "while its there can u tint the windows", "other_request"]
    - ["ticket", "pink slip here says [RO7731](ticket)", "answer"]
    - ["confirm", "read it wrong, [RO7737](ticket)", "change"]
    - ["ticket", "dont have it on me, can we skip that", "skip"]
    - ["ticket", "where would I find that", "help"]
  request_tow:
    - ["location", "how much is this gonna be", "rates"]
    - ["confirm", "if we get there and ur closed where do the keys go", "dropbox"]
    - ["phone", "can my dog ride in the cab", "other_question"]
    - ["phone", "of course this happens on my birthday", "chat"]
    - ["location", "im at [the shell on 5th and main](location) by the air pump", "answer"]
    - ["phone", "call [614-555-0119](phone), thats my sons he's with the car", "answer"]
    - ["confirm", "we pushed it to [the kroger lot](location) so send him there", "change"]
    - ["confirm", "please, its freezing out here", "yes"]
    - ["phone", "sorry trucks going by, say again", "repeat"]
    - ["location", "was headed to Denver but I'm stuck at [5th and Main](location)", "answer"]
    - ["location", "[behind the shell on oak ave](location), call [555-017-3308](phone)", "answer"]
    - ["done", "this phones dying, have him use [555-012-9001](phone)", "change"]
    - ["phone", "how much per mile?", "rates"]
  find_tires:
    - ["count", "do they come with any guarantee", "warranty"]
    - ["kind", "whats labor per hour on top", "rates"]
    - ["count", "also put me down for an oil change", "schedule_service"]
    - ["kind", "something for snow and ice", "= winter"]
    - ["kind", "knobby ones for mud and trails", "= off road"]
    - ["kind", "drag slicks", "= none"]
    - ["count", "just the fronts so [2](count)", "answer"]
    - ["kind", "[all season](kind) is fine, ill want [four](count)", "answer"]
    - ["confirm", "better make it [5](count), spare's shot too", "change"]
    - ["kind", "what are my options", "list"]
    - ["count", "[4](count), and are they guaranteed", "answer + warranty"]
    - ["kind", "do winter tires hurt gas mileage", "other_question"]
openings:
  schedule_service: ["tags expire on the 30th, need an [inspection](service) [thursday](day)", "[oil change](service) [tmrw](day) [8am](time) no [loaner](~loaner)", "you did my brakes in May, now it needs an [alignment](service)", "I'd like the [air conditioning](service) looked at [Monday](day), dropping off at [7:45](time), and I'll need a [loaner](loaner).", "hey so were driving to my daughters in Tulsa on the 18th and my wife says theres a squeal when we stop and I cant hear it but shes usually right so can you do the [brakes](service) on [the 15th](day)", "2014 civic with 130k on it, want to get it on your schedule"]
  request_tow: ["car died, im at [the walmart lot on route 9](location), cell [555-010-4472](phone)", "left home at 5 and broke down on [i-80 east by exit 42](location) need a tow"]
  find_tires: ["2 are still good so just [2](count) [all seasons](kind), got any"]
  repair_status: ["dropped my truck off tuesday, is it done or what"]
  cancel_service: ["sold the car so I wont be in friday"]
following:
  - ["how much is an oil change", "rates", "ok put me down for an [oil change](service) [saturday](day)", "schedule_service"]
  - ["how late are you open", "hours", "saturday too?", "hours"]
  - ["is the work warrantied", "warranty", "better than the dealer gave me", "chat"]
