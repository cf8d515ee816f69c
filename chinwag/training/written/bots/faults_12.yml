name: Redgate Depot Fleet Workshop
tasks:
  report_defect:
    description: report a fault on a company vehicle
    examples: ["report a defect", "my van has a fault", "the brakes aren't working properly", "something is wrong with my vehicle"]
    slots:
      vehicle: {type: pattern, regex: 'V\d{3}', ask: "What's the fleet number?"}
      drivable: {type: bool, ask: "Is it safe to drive?"}
  book_service:
    description: book a routine service
    examples: ["book a service", "my van is due a service", "schedule an oil change"]
    slots:
      mileage: {type: number, ask: "What's the mileage?"}
      day: {type: date, ask: "Which day can you bring it?"}
      drop_off: {type: time, ask: "At what time?"}
  borrow_vehicle:
    description: borrow a pool vehicle
    examples: ["borrow a pool car", "I need a spare van", "vehicle loan"]
    slots:
      kind: {type: choice, values: [car, van, pickup], ask: "Car, van or pickup?"}
      day: {type: date, ask: "Which day?"}
      length: {type: duration, ask: "For how long?"}
  insurance_copy:
    description: get a copy of the motor insurance certificate
    examples: ["insurance certificate", "send proof of insurance", "copy of the motor policy"]
    slots:
      driver: {type: name, ask: "Which driver is it for?"}
      send_to: {type: email, ask: "Where shall I email it?"}
faq:
  - {ask: ["how long does a service take"], answer: service_wait}
  - {ask: ["how long do repairs take", "wait for a defect to be fixed"], answer: repair_wait}
  - {ask: ["how much is a pool vehicle"], answer: pool_price}
  - {ask: ["what does a service cost my team"], answer: service_price}
  - {ask: ["can I use a work vehicle privately"], answer: private_use}
messages:
  report_defect: ["defect on V214", "log a van fault", "need a mechanic", "vehicle repair pls", "reporting a problem with my truck", "wipers have died", "side door wont latch", "crack across the windscreen", "horn's gone", "it pulls hard left over forty and theres a knocking from underneath on roundabouts"]
  book_service: ["service please", "van service next week", "book annual servce", "just ticked over 30000 since its last one", "dash says maintenance due in 200 miles", "nothing wrong with it but the sticker says you should see it by june"]
  borrow_vehicle: ["pool car tomorrow", "spare van please", "lend me a pickup", "ive a site visit in Hexham and no wheels", "got a generator to shift and it wont go in my hatchback", "agency lad starts monday and theres nothing for him to drive"]
  insurance_copy: ["insurance cert pls", "email the cover note", "need our motor insurance doc", "police gave me seven days to show im covered", "site security wont let me through without seeing the policy", "the insurance paper in my glovebox is last year's"]
  service_wait: ["is a service a while you wait job", "how many hours for routine servicing"]
  repair_wait: ["how long are vans usually off the road with faults", "defect turnaround"]
  pool_price: ["pool car day rate", "do spare vans get recharged"]
  service_price: ["price of a routine service", "what gets billed to us for an oil change"]
  private_use: ["am i allowed the van at weekends", "ok to do the school run in a pool car?"]
  other_request: ["order me a new fuel card", "pay this speeding fine", "quote me for home insurance", "plan my route for today", "sell me one of the old vans"]
  other_question: ["when are we going electric", "whats the oldest van on the fleet", "wheres diesel cheapest", "who had the most prangs this year"]
  chat: ["ive named my van Brenda", "ring road was a car park today", "your mechanics make a good cuppa", "twelve years and not one point on my licence"]
answers:
  service_wait: "A service takes about three hours."
  repair_wait: "Most defects are fixed within two working days."
  pool_price: "Pool vehicles are £30 a day, charged to your team."
  service_price: "A service is a flat £140 to your team's budget."
  private_use: "Work vehicles are for business and commuting only."
during:
  report_defect:
    - ["drivable", "how long will it take", "repair_wait"]
    - ["confirm", "is that a long job normally", "repair_wait"]
    - ["confirm", "ill need something else to drive meanwhile", "borrow_vehicle"]
    - ["vehicle", "says [V087](vehicle) on the door", "answer"]
    - ["confirm", "im in [V091](vehicle) today, not [V087](~vehicle)", "change"]
    - ["drivable", "it goes and stops fine", "yes"]
    - ["drivable", "i wouldnt risk it", "no"]
    - ["vehicle", "hang on ill walk round and look", "unsure"]
    - ["drivable", "let me talk to the foreman", "person"]
    - ["vehicle", "usually im in V019 but this is [V204](vehicle)", "answer"]
    - ["drivable", "i wouldnt take it out of the yard", "no"]
    - ["drivable", "did 60 miles in it today, handles fine", "yes"]
    - ["confirm", "take back what i said, its not [safe to drive](~drivable), steering just locked", "change"]
    - ["confirm", "yeah log it. ill want a pool van meanwhile", "yes + borrow_vehicle"]
  book_service:
    - ["drop_off", "how long will it take", "service_wait"]
    - ["day", "is that an all day thing", "service_wait"]
    - ["confirm", "how much is it", "service_price"]
    - ["day", "the heater only blows cold as well", "report_defect"]
    - ["mileage", "clock shows [61250](mileage)", "answer"]
    - ["day", "[wednesday](day), ill be there [7.30](drop_off)", "answer"]
    - ["confirm", "[thursday](day) is better than [wednesday](~day)", "change"]
    - ["mileage", "not near the van, can i leave that blank", "skip"]
    - ["drop_off", "give it a valet too would you", "other_request"]
    - ["mileage", "shes been a good old bus", "chat"]
    - ["mileage", "sticker says due at 70000, its showing [71840](mileage)", "answer"]
    - ["mileage", "[45020](mileage), can bring it [thurs](day) [half 7](drop_off)", "answer"]
    - ["drop_off", "shift starts at 9 so [8](drop_off)", "answer"]
    - ["day", "[friday](day) - how long will you have it", "answer + service_wait"]
    - ["drop_off", "fat fingers, mileage should read [63900](mileage)", "change"]
    - ["confirm", "sound, as long as someone can run me back to site after?", "other_question"]
    - ["day", "does the service include new wiper blades", "other_question"]
    - ["done", "so im down for thursday yeah", "status"]
  borrow_vehicle:
    - ["length", "how much is it", "pool_price"]
    - ["confirm", "does that come off our budget", "pool_price"]
    - ["length", "could i nip to ikea in it after work", "private_use"]
    - ["kind", "a transit or similar", "= van"]
    - ["kind", "something with an open back", "= pickup"]
    - ["kind", "any little hatchback", "= car"]
    - ["kind", "motorbike", "= none"]
    - ["day", "[tomorrow](day) for [4 hours](length)", "answer"]
    - ["confirm", "better have the [van](kind), it wont fit in a [car](~kind)", "change"]
    - ["day", "visit's off, dont need it", "cancel"]
    - ["confirm", "no leave it how it is", "keep"]
    - ["kind", "a [van](kind) for [2 days](length) from [the 9th](day)", "answer"]
    - ["kind", "something with an open back for rubble", "= pickup"]
    - ["length", "does my team get charged?", "pool_price"]
    - ["done", "load has shrunk, downgrade me from the [van](~kind) to a [car](kind)", "change"]
    - ["day", "dont worry, dave says i can go in with him", "cancel"]
    - ["kind", "has the pickup got a towbar", "other_question"]
  insurance_copy:
    - ["send_to", "and get mine booked in for its yearly", "book_service"]
    - ["driver", "me, [Craig Dunmore](driver)", "answer"]
    - ["send_to", "[gate@northquay.example](send_to) is the one they gave me", "answer"]
    - ["driver", "why does it matter who", "why"]
    - ["send_to", "what does the firm pay in premiums", "other_question"]
    - ["confirm", "thats right, ta. can i use the van for a tip run at the weekend", "yes + private_use"]
openings:
  report_defect: ["[V112](vehicle) has a cracked mirror, still [safe to drive](drivable)", "swapped out of V040 this morning and now [V073](vehicle) has a warning light on", "brakes gone spongy, 3rd time this month, reporting it"]
  book_service: ["last one was at 40000, its on [52300](mileage) now so service please", "service [tues](day) [7am](drop_off) [88410](mileage) miles", "Good morning. My van has done [30,150](mileage) and I could leave it for servicing on [6 October](day) at [8.15](drop_off)."]
  borrow_vehicle: ["my van is off the road till friday so i need a pool [car](kind) [tomorrow](day)", "[pickup](kind) [weds](day) [5 hrs](length)", "right so theyve put me on the job out at the reservoir with 2 apprentices and all the pipe and theres no way thats going in my own motor so can i borrow a [van](kind) [monday](day) for [three days](length)"]
  insurance_copy: ["need the insurance cert for [gary pugh](driver) sent to [gpugh@redgate.example](send_to)", "Sandra on the gate wants to see motor insurance for [imran sheikh](driver)"]
following:
  - ["what do pool vehicles cost", "pool_price", "ok put me down for a [car](kind) on [friday](day)", "borrow_vehicle"]
  - ["how long is a service", "service_wait", "and fixing a fault?", "repair_wait"]
  - ["can i take the van on holiday", "private_use", "worth a try lol", "chat"]
