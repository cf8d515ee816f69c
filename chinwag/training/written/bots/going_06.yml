name: Inchmore Sound Ferries
tasks:
  book_crossing:
    description: Book a ferry crossing
    examples: ["Book a ferry", "I want to take my car to the island", "Reserve a crossing for Monday", "Ferry tickets"]
    slots:
      vehicle: {type: choice, values: ["car", "motorbike", "motorhome", "foot"], ask: "How are you travelling?"}
      day: {type: date, ask: "Which day?"}
      passengers: {type: number, ask: "How many passengers?"}
      coming_back: {type: bool, ask: "Do you need a return?"}
  change_sailing:
    description: Move to a different sailing
    examples: ["Change my sailing", "Move me to a later boat", "Amend my crossing"]
    slots:
      ref: {type: pattern, regex: "IS[0-9]{4}", ask: "Booking reference?"}
      time: {type: time, ask: "Which sailing time?"}
  service_status:
    description: Check for delays and disruption today
    examples: ["Is the ferry running", "Any delays today", "Service status"]
  refund:
    description: Refund an unused ticket
    examples: ["Refund my ticket", "I want my money back", "Claim for an unused crossing"]
    slots:
      ref: {type: pattern, regex: "IS[0-9]{4}", ask: "Booking reference?"}
      reason: {type: choice, values: ["weather", "illness", "duplicate"], ask: "Why wasn't it used?"}
faq:
  - {ask: ["How long is the crossing"], answer: duration}
  - {ask: ["How early should I check in", "When does boarding close"], answer: checkin}
  - {ask: ["Is there food on board", "Cafe"], answer: cafe}
  - {ask: ["What are the fares", "Ticket prices"], answer: fares}
  - {ask: ["Can I bring a dog"], answer: dogs}
  - {ask: ["Do bicycles go free", "Can I bring my bike"], answer: bikes}
messages:
  book_crossing: ["car and 2 adults over on the 5th", "we've a cottage on the island from saturday and havent sorted getting there", "any space for a camper friday?", "ive a funeral over on inchmore on tuesday", "book ferry", "hiya, three foot passengers tomorrow morning if you can fit us on"]
  change_sailing: ["road's shut, we're never making the 2 oclock we booked", "can i get on an earlier boat than the one im booked on", "switch IS4410 to the 17.30", "finished the job early and my ticket isnt till six", "need to alter my crossing time"]
  service_status: ["boats going today?", "its blowing a hoolie out here, wondering about the afternoon boat", "stood on the pier and no ferry in sight", "is the 9.15 on time", "heard the ramp's broken again and everythings off", "disruption?"]
  refund: ["you called off sundays boat and im 48 quid down", "money back for IS2087 pls", "ive paid twice for the same crossing", "never travelled in the end, can i be reimbursed", "refnd"]
  duration: ["how many mins is it across", "i get seasick so hoping its a short trip"]
  checkin: ["how long before do we need to be at the slip", "last check in for cars?"]
  cafe: ["can you get a coffee on the boat", "kids will want feeding on the way over"]
  fares: ["how much for a car", "whats a foot passenger pay", "price of a return"]
  dogs: ["are dogs allowed in the lounge", "the collie comes everywhere with us, hope thats ok"]
  bikes: ["any charge for a pushbike", "wondering if theres room for cycles on board"]
  other_request: ["book me a b&b on the island", "i want to charter the ferry for a wedding", "refund my train ticket to oban", "change my hire car to a bigger one", "sign me up for sailing lessons", "send me a calendar"]
  other_question: ["how old is the ferry", "whats the captain called", "is there a petrol station on the island", "are you hiring deckhands", "what bank do you use"]
  chat: ["saw dolphins off the bow last time", "my dad worked the boats all his life", "love standing on deck in the wind", "island looks bonny this morning", "ive a stew on", "thats me retired as of today"]
answers:
  duration: "The crossing takes 45 minutes."
  checkin: "Vehicles check in 30 minutes before sailing and foot passengers 10."
  cafe: "The cafe serves hot drinks, rolls and soup on every sailing."
  fares: "Each way it's £5 a person, £8 a motorbike, £19 a car and £34 a motorhome."
  dogs: "Dogs travel free on deck or in the aft lounge."
  bikes: "Bicycles go free and there are racks for twenty."
during:
  book_crossing:
    - ["vehicle", "how much dearer is it to bring the car", "fares"]
    - ["confirm", "what does that come to", "fares"]
    - ["day", "how long does it take", "duration"]
    - ["passengers", "does the dog need a ticket", "dogs"]
    - ["coming_back", "can we get breakfast on it", "cafe"]
    - ["passengers", "are our pushbikes extra", "bikes"]
    - ["day", "are they even sailing today in this wind", "service_status"]
    - ["coming_back", "oh and i want my money back for last weeks one", "refund"]
    - ["day", "are the puffins there yet", "other_question"]
    - ["coming_back", "could you order us a taxi at the other side", "other_request"]
    - ["passengers", "not been over since i was wee", "chat"]
    - ["vehicle", "just walking on with a rucksack", "= foot"]
    - ["vehicle", "ford fiesta", "= car"]
    - ["vehicle", "ill be on the harley", "= motorbike"]
    - ["vehicle", "6 berth camper", "= motorhome"]
    - ["vehicle", "tractor and a slurry tanker", "= none"]
    - ["vehicle", "taking the [car](vehicle), [4](passengers) of us, [friday](day)", "answer"]
    - ["day", "would [the 22nd](day) have room?", "answer"]
    - ["passengers", "[three](passengers) now that my brothers pulled out", "answer"]
    - ["day", "wedding's the day after so [june 6th](day)", "answer"]
    - ["passengers", "we'll go on [foot](vehicle) instead, the [car](~vehicle) failed its mot", "change"]
    - ["confirm", "should be [sunday](day) not [saturday](~day)", "change"]
    - ["coming_back", "can you make it [5](passengers), forgot to count myself", "change"]
    - ["coming_back", "one way, we're moving there for good", "no"]
    - ["coming_back", "aye we've to be home for work", "yes"]
    - ["day", "och dont bother, cousins taking us in his boat", "cancel"]
    - ["passengers", "what have you got down so far", "status"]
    - ["passengers", "was 6 but two dropped out so [4](passengers)", "answer"]
    - ["vehicle", "leaving the car at the pier, going on [foot](vehicle)", "answer"]
    - ["vehicle", "[car](vehicle) with [five](passengers) in it, [friday](day)", "answer"]
    - ["confirm", "ditch the [return](~coming_back), we're driving round by the bridge after", "change"]
    - ["coming_back", "oh and granny's coming too which makes [3](passengers)", "change"]
    - ["done", "cottage isnt ready till [monday](day), shift us to then", "change"]
    - ["coming_back", "yes we do. is the spaniel allowed on", "yes + dogs"]
    - ["confirm", "grand aye. any delays today btw", "yes + service_status"]
    - ["coming_back", "well we're not planning to live there", "yes"]
    - ["coming_back", "flying home from the other side", "no"]
    - ["confirm", "Seems fine, but first, is there a lift from the car deck?", "other_question"]
    - ["day", "does the cafe do gluten free", "other_question"]
    - ["passengers", "how much a head?", "fares"]
    - ["vehicle", "a tractor and trailer", "= none"]
  change_sailing:
    - ["time", "how far ahead do i have to be in the queue", "checkin"]
    - ["confirm", "and its how long till we dock", "duration"]
    - ["ref", "is the later boat running to time today", "service_status"]
    - ["time", "which side has the best view", "other_question"]
    - ["ref", "caravans all the way up this road, typical", "chat"]
    - ["time", "the [4.15](time) would give us breathing room", "answer"]
    - ["ref", "wife says [IS7731](ref), and we're after the [6pm](time)", "answer"]
    - ["confirm", "could it be the [7.30](time) instead, traffics got worse", "change"]
    - ["confirm", "grand, swap us over", "yes"]
    - ["ref", "two ticks its in the glovebox", "unsure"]
    - ["time", "funeral finishes at 2 so the [4pm](time)", "answer"]
    - ["ref", "[IS7731](ref), onto the [18:45](time)", "answer"]
    - ["time", "[9.20](time). how early do we need to be there", "answer + checkin"]
    - ["time", "is the 7am usually full", "other_question"]
    - ["ref", "traffic's cleared, we'll make ours after all", "cancel"]
  refund:
    - ["reason", "whats a normal car fare these days anyway", "fares"]
    - ["ref", "i need to book a fresh crossing for next week too", "book_crossing"]
    - ["reason", "whole house was down with norovirus", "= illness"]
    - ["reason", "just couldnt be bothered going", "= none"]
    - ["reason", "down to the [weather](reason), nothing sailed all day", "answer"]
    - ["ref", "on the stub it has [IS0954](ref)", "answer"]
    - ["confirm", "read it wrong, [IS0964](ref)", "change"]
    - ["reason", "can i talk to someone in the office", "person"]
    - ["reason", "the site froze and i ended up paying twice", "= duplicate"]
openings:
  book_crossing: ["wedding is on the 16th so we need to get over on [the 15th](day) with the [car](vehicle)", "[foot](vehicle) x[2](passengers) [sunday](day) [return](coming_back)", "We are [4](passengers) persons with [motorhome](vehicle), we like to cross [12 July](day), no [return](~coming_back)", "need a ferry for [3](passengers) of us plus 2 dogs", "Hello, my wife and I last came across in 1998 on our honeymoon and we thought we'd do it again before my knees give out altogether, so that's [two](passengers) of us on the [motorbike](vehicle), [next Wednesday](day) if there's room", "came over by car last time, want tickets again for [saturday](day)"]
  change_sailing: ["not gonna make the 10.15, put us on the [1.30](time), ref [IS4482](ref)", "roadworks on the a82, need a later boat"]
  refund: ["[is2290](ref) never used it cos of the [weather](reason) on the 3rd, want my money back", "paid 43 quid for a crossing we never took"]
  service_status: ["blowing a hoolie here are yous still sailing"]
following:
  - ["whats it cost with a campervan", "fares", "right, one [motorhome](vehicle) [2](passengers) adults for [the 8th](day) then", "book_crossing"]
  - ["when do cars have to check in", "checkin", "and if we're walking on", "checkin"]
  - ["how long does it take", "duration", "is there wifi for that time", "other_question"]
