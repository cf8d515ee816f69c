name: Station Road Cars
tasks:
  book_taxi:
    description: book a cab
    examples: ["book a taxi", "i need a cab", "taxi to the airport", "can you pick me up"]
    slots:
      pickup: {type: text, ask: "Where from?"}
      dropoff: {type: text, ask: "Where to?"}
      time: {type: time, ask: "What time?"}
      vehicle: {type: choice, values: [saloon, estate, minibus, wheelchair], ask: "What sort of vehicle?"}
  wheres_my_taxi:
    description: chase a booked cab
    examples: ["where is my taxi", "my cab is late", "how far away is the driver"]
    slots:
      ref: {type: pattern, regex: '\d{5}', ask: "Booking number?"}
  cancel_taxi:
    description: cancel a cab
    examples: ["cancel my taxi", "dont need the cab now", "cancel booking"]
    slots:
      ref: {type: pattern, regex: '\d{5}', ask: "Which booking number?"}
  lost_property:
    description: report something left in a cab
    examples: ["i left something in the taxi", "lost property", "did the driver find my phone"]
    slots:
      item: {type: choice, values: [phone, wallet, keys, bag, clothing], ask: "What did you leave?"}
      day: {type: date, ask: "When did you travel?"}
      drop_back: {type: bool, ask: "Want it brought to you if we find it?"}
faq:
  - {ask: ["how much is the fare", "what are your rates", "airport prices"], answer: fares}
  - {ask: ["can i pay by card"], answer: card}
  - {ask: ["do you take dogs", "pets"], answer: pets}
  - {ask: ["do you run all night", "office hours"], answer: hours}
messages:
  book_taxi: ["cab from the red lion pls", "missed the last train and im stranded at the station", "got a 6am flight saturday and no way of getting there", "anyone free to run me to the hospital for 2", "Evening. There's seven of us going into town for a birthday, would want collecting about eight.", "taxi", "14 elm close to asda asap"]
  wheres_my_taxi: ["wheres the cab i booked", "been stood outside 20 mins and no sign", "it was meant to be here at quarter past", "eta 40318", "is he nearly here ive a train to catch", "text says arrived but the street's empty"]
  cancel_taxi: ["cancel the 7.30 pls", "got a lift off my sister now so the car's not needed", "the party's off so we wont be using tonights booking", "dont send him", "scrub 55102 mate"]
  lost_property: ["think i left my brolly in one of ur cars", "got out the cab last night and my purse didnt", "my lad's teddy is still on your back seat", "anything handed in from saturday?", "Hi, your driver dropped us at the church at noon. I've not been able to find my glasses since."]
  fares: ["roughly how much to gatwick", "whats it per mile", "just after a price into town"]
  card: ["do drivers take contactless", "no cash on me, hope thats not a problem"]
  pets: ["is a cat in a carrier allowed", "wondering if greyhounds are ok in your cars"]
  hours: ["u 24hr?", "do you operate christmas day"]
  other_request: ["book me a train ticket to leeds", "i want to hire a car to drive myself", "id like to become a driver for you", "cancel my bus pass", "send me a vat receipt for march", "can you move my sofa and wardrobe"]
  other_question: ["are your taxis electric", "are the drivers dbs checked", "how many cabs have you got", "whats a good pub round here", "who does your website"]
  chat: ["driver yesterday was a right laugh", "my uncle drove a black cab for 30 years", "ring road's been dug up again i see", "never did pass my driving test", "what a night lol", "bit nippy today"]
answers:
  fares: "It's £3.50 plus £2 a mile. The airport is a fixed £55."
  card: "Every car takes cards and contactless."
  pets: "Pets are welcome at no extra charge."
  hours: "The cars and the office run 24 hours, every day of the year."
during:
  book_taxi:
    - ["time", "whats the damage gonna be", "fares"]
    - ["confirm", "has he got a card machine", "card"]
    - ["vehicle", "ok if the spaniel comes?", "pets"]
    - ["time", "are you still going at 4 in the morning", "hours"]
    - ["vehicle", "is the bigger one dearer", "fares"]
    - ["time", "btw i left a scarf in one of yours last week", "lost_property"]
    - ["dropoff", "and the one i booked for my mum hasnt shown, can you chase it", "wheres_my_taxi"]
    - ["confirm", "can i eat my chips in it", "other_question"]
    - ["time", "first night out since the baby!", "chat"]
    - ["vehicle", "theres eight of us so the big van thing", "= minibus"]
    - ["vehicle", "one with a ramp, dad stays in his chair", "= wheelchair"]
    - ["vehicle", "just a normal car", "= saloon"]
    - ["vehicle", "stretch limo", "= none"]
    - ["pickup", "im outside [the co-op on mill st](pickup) going to [the infirmary](dropoff)", "answer"]
    - ["dropoff", "[terminal 2](dropoff) please, off on us hols", "answer"]
    - ["time", "can he be here for [7.15](time)?", "answer"]
    - ["vehicle", "best be an [estate](vehicle) weve loads of cases", "answer"]
    - ["time", "weve moved on, get us from [the crown](pickup) not [the swan](~pickup)", "change"]
    - ["confirm", "bit tight that, [6.45](time) instead", "change"]
    - ["confirm", "aye send him", "yes"]
    - ["time", "oh theres a bus, forget it", "cancel"]
    - ["confirm", "what have you got down so far", "status"]
    - ["time", "film finishes 10.20 so [10.35](time)", "answer"]
    - ["vehicle", "saloon was a squeeze last time, [estate](vehicle)", "answer"]
    - ["pickup", "[the library](pickup), to [32 park view](dropoff), [6ish](time)", "answer"]
    - ["time", "wait were going to [jens on albert street](dropoff) now not [the station](~dropoff)", "change"]
    - ["done", "two more tagging along, better send the [minibus](vehicle)", "change"]
    - ["dropoff", "[the vets on high st](dropoff), ok with a dog?", "answer + pets"]
    - ["confirm", "yep. how much is it to the airport btw", "yes + fares"]
    - ["confirm", "well be waiting out front", "yes"]
    - ["confirm", "fine if he can stop at a cashpoint on the way, can he", "other_question"]
    - ["vehicle", "just a normal car", "= saloon"]
    - ["time", "even at 3am?", "hours"]
    - ["vehicle", "does the minibus take 9", "other_question"]
    - ["time", "its stopped raining, ill walk", "cancel"]
  wheres_my_taxi:
    - ["ref", "can i tap when he gets here", "card"]
    - ["ref", "sod it cancel the cab ill walk", "cancel_taxi"]
    - ["ref", "ring my work and tell them im late", "other_request"]
    - ["ref", "[60412](ref) and im getting soaked", "answer"]
    - ["confirm", "thats last weeks, todays is [60977](ref)", "change"]
    - ["ref", "put me through to the controller", "person"]
    - ["ref", "never got given one", "skip"]
  cancel_taxi:
    - ["confirm", "youre about all night if i change my mind yeah?", "hours"]
    - ["confirm", "i do need one sunday to the station tho", "book_taxi"]
    - ["ref", "pretty sure its [33871](ref)", "answer"]
    - ["confirm", "not [33871](~ref) thats the return, [33870](ref)", "change"]
    - ["confirm", "hold fire, my lift's just fallen through", "no"]
  lost_property:
    - ["drop_back", "when's the office open if i come in", "hours"]
    - ["drop_back", "whats your mileage rate", "fares"]
    - ["day", "do the cars have cctv", "other_question"]
    - ["day", "id lose my head if it wasnt screwed on", "chat"]
    - ["item", "my samsung", "= phone"]
    - ["item", "grey north face fleece", "= clothing"]
    - ["item", "a trumpet", "= none"]
    - ["day", "it was [friday](day), coming back from the races", "answer"]
    - ["item", "my [keys](item), must have slid out [yesterday](day)", "answer"]
    - ["drop_back", "tell a lie it was [thursday](day)", "change"]
    - ["drop_back", "ill fetch it myself im only round the corner", "no"]
    - ["day", "honestly cant remember, next question", "skip"]
    - ["day", "i rang you monday but the ride was [sunday](day)", "answer"]
    - ["item", "my [phone](item), [last night](day)", "answer"]
    - ["drop_back", "i pass your office every day, ill pop in", "no"]
    - ["confirm", "dont bother [bringing it over](~drop_back), ill collect", "change"]
    - ["drop_back", "yes and i need a cab for later too", "yes + book_taxi"]
    - ["drop_back", "is there a charge for bringing it", "other_question"]
openings:
  book_taxi: ["[minibus](vehicle) [rugby club](pickup) to [town](dropoff) [10pm](time)", "flight's at 9 so [5.30am](time) from [6 Orchard Way](pickup) to [the airport](dropoff), [estate](vehicle) for the cases", "7 of us at [the red lion](pickup) need getting home", "Hello it's about my mother, she is 91 and has a lunch at one o'clock with her old colleagues and she won't hear of missing it, she'd need the [wheelchair](vehicle) car from [Beech House](pickup) at [half past twelve](time) going to [the Crown Hotel](dropoff)", "cab from [asda](pickup) to [flat 2 mill rd](dropoff) at [4](time) ta", "the 11.05 bus never came can you send a car"]
  lost_property: ["left my [wallet](item) in your cab [friday](day), can you [bring it to me](drop_back)", "only noticed today but my [keys](item) must have fallen out in the taxi on [saturday](day)", "i forget something in your car"]
  wheres_my_taxi: ["[48213](ref) was meant to be here 15 mins ago"]
  cancel_taxi: ["meeting's off, bin the 3pm, booking [70942](ref)"]
following:
  - ["whats the airport cost", "fares", "ok [4am](time) from [18 kiln lane](pickup)", "book_taxi"]
  - ["are you running late tonight after midnight", "hours", "christmas day?", "hours"]
  - ["can my dog come", "pets", "hes better behaved than my husband", "chat"]
