name: Tolland Van Hire
tasks:
  hire:
    description: hire a van
    examples: ["hire a van", "need a van saturday", "rent a luton", "van for a house move"]
    slots:
      van: {type: choice, values: ["small", "transit", "luton", "tipper"], ask: "Which van?"}
      from: {type: date, ask: "From when?"}
      length: {type: duration, ask: "For how long?"}
      waiver: {type: bool, ask: "Add the excess waiver?"}
  extend:
    description: keep a hired van longer
    examples: ["extend my hire", "keep the van longer", "one more day"]
    slots:
      extra: {type: duration, ask: "How much longer?"}
  breakdown:
    description: get roadside help
    examples: ["van broke down", "van won't start", "need recovery"]
    slots:
      fault: {type: choice, values: ["tyre", "battery", "engine", "lockout"], ask: "What's wrong?"}
      where: {type: text, ask: "Where are you?"}
      phone: {type: phone, ask: "Best number to ring?"}
  add_driver:
    description: add a second driver
    examples: ["add a driver", "second driver", "put my partner on the hire"]
    slots:
      driver: {type: name, ask: "Driver's name?"}
      age: {type: number, ask: "How old are they?"}
  cancel_hire:
    description: cancel a reservation
    examples: ["cancel my van", "cancel hire", "don't need the van now"]
    slots:
      ref: {type: pattern, regex: "TV[0-9]{4}", ask: "Reservation number?"}
faq:
  - {ask: ["rates", "how much per day"], answer: rates}
  - {ask: ["what documents do I need", "what ID to bring"], answer: documents}
  - {ask: ["fuel policy"], answer: fuel}
  - {ask: ["is mileage unlimited"], answer: mileage}
  - {ask: ["minimum age", "how old to hire"], answer: minage}
messages:
  hire: ["transit for 2 days from friday", "bought a sofa on ebay and it wont go in the car", "owt free this weekend?", "moving flat on the 30th and ive a lot of stuff", "van rental", "hi, clearing my late aunts bungalow next week so after something big for a day"]
  extend: ["can i hang on to it till monday", "move's taking way longer than planned and its due back at 5", "another 24 hrs pls", "we've still two loads to go and the hire ends today", "extention on my rental"]
  breakdown: ["on the hard shoulder with smoke coming out the bonnet", "turn the key and it just clicks", "send someone out, got a flat", "ive shut the keys in the back", "your van has conked out"]
  add_driver: ["can my brother go on the insurance too", "my mate's going to be sharing the driving", "extra named driver pls", "done my wrist in so the wife will have to take the wheel", "add tom reid to my booking"]
  cancel_hire: ["cancel TV3318", "house sale collapsed so saturdays van is no use to me", "call off my reservation", "borrowed my uncles in the end, wont be collecting yours", "pls unbook the luton"]
  rates: ["whats a luton cost for a day", "weekend prices", "just pricing up at the moment"]
  documents: ["do you need a utility bill", "not sure what paperwork to bring"]
  fuel: ["does it have to come back full", "is diesel included"]
  mileage: ["is there a cap on miles", "its a 600 mile round trip so worried about per mile charges"]
  minage: ["im 22, is that old enough", "age limit?"]
  other_request: ["i want to buy one of your old vans", "hire a cement mixer", "can you mot my own van", "need two blokes to carry a piano", "got a storage unit i can have", "put me on your newsletter"]
  other_question: ["do the vans have bluetooth", "what colour are the vans", "how often do you replace the fleet", "is there a cafe near the yard", "is old mr tolland still about"]
  chat: ["feel like king of the road in a van", "moving house is the worst", "never knew i owned so much junk", "reversed it first go, well proud", "sun's out for once", "off for a curry later"]
answers:
  rates: "A day is £42 for a small van, £58 for a transit and £85 for a luton or tipper. The waiver and extra drivers are £10 a day each."
  documents: "Every driver needs a photo licence, a DVLA check code and a recent proof of address."
  fuel: "Vans go out full and must come back full."
  mileage: "You get 250 miles a day, then it's 18p a mile."
  minage: "Drivers must be 23 or over and have held a licence for two years."
during:
  hire:
    - ["van", "whats the big one cost", "rates"]
    - ["waiver", "how much does that add", "rates"]
    - ["length", "can i go as far as i like in it", "mileage"]
    - ["confirm", "what do i need to show when i collect", "documents"]
    - ["from", "do i have to top it up after", "fuel"]
    - ["waiver", "need my dad down to drive it too", "add_driver"]
    - ["van", "have they got reversing cameras", "other_question"]
    - ["length", "can you sell me some packing boxes", "other_request"]
    - ["from", "third move in two years, sick of it", "chat"]
    - ["van", "the big box one with the tail lift", "= luton"]
    - ["van", "tiniest youve got, berlingo sort of size", "= small"]
    - ["van", "open back that lifts up to dump rubble", "= tipper"]
    - ["van", "17 seat minibus", "= none"]
    - ["from", "get the keys [friday](from) so from then for [two days](length)", "answer"]
    - ["length", "reckon [3 days](length) should cover it", "answer"]
    - ["van", "would a [transit](van) be free? its only a bed and some boxes", "answer"]
    - ["length", "just measured the wardrobe, [luton](van) not [transit](~van)", "change"]
    - ["confirm", "can it start [the 28th](from), completion's moved", "change"]
    - ["waiver", "knowing my parking id better", "yes"]
    - ["waiver", "ive got my own excess cover thanks", "no"]
    - ["van", "what sizes do you do", "list"]
    - ["from", "dont worry, seller says he'll deliver it", "cancel"]
    - ["from", "get the keys thursday but cant move till [saturday](from)", "answer"]
    - ["van", "luton won't fit down our lane so [transit](van)", "answer"]
    - ["van", "[tipper](van) from [monday](from) for [3 days](length)", "answer"]
    - ["confirm", "chop the [waiver](~waiver), my own insurance covers it", "change"]
    - ["waiver", "just seen how much is in the loft. upgrade me to a [luton](van)", "change"]
    - ["waiver", "the way i reverse id be daft not to", "yes"]
    - ["waiver", "ill take my chances", "no"]
    - ["waiver", "whats it add?", "rates"]
    - ["length", "[48 hours](length), is there a mileage cap", "answer + mileage"]
    - ["confirm", "yes and add my mate as a driver", "yes + add_driver"]
    - ["confirm", "yeah if it has a tail lift, does it", "other_question"]
    - ["van", "is the transit diesel or petrol", "other_question"]
    - ["from", "brother in law's lending me his so im sorted", "cancel"]
  extend:
    - ["extra", "do i get more miles with it", "mileage"]
    - ["confirm", "whats the day rate again", "rates"]
    - ["extra", "oh great now it wont start", "breakdown"]
    - ["extra", "my back is in bits", "chat"]
    - ["extra", "could i get another [48 hours](extra)", "answer"]
    - ["confirm", "[one day](extra) will do, we've sped up", "change"]
    - ["done", "who was i kidding, better be [4 days](extra)", "change"]
  breakdown:
    - ["fault", "ran over a nail and the front left is flat", "= tyre"]
    - ["fault", "keys are on the seat and the doors have shut on me", "= lockout"]
    - ["fault", "wiper blade flew off", "= none"]
    - ["phone", "ill need to keep it an extra day after all this", "extend"]
    - ["where", "pulled into [the layby on the A38 past Tewkesbury](where)", "answer"]
    - ["phone", "mines dying so use [07700 900233](phone)", "answer"]
    - ["confirm", "we're at [strensham services](where) now, limped it along", "change"]
    - ["where", "i need an actual person on the phone", "person"]
    - ["fault", "[engine](fault), smoke everywhere, im on [the m5 hard shoulder near j9](where)", "answer"]
    - ["fault", "keys are inside and the doors have shut on me", "= lockout"]
    - ["phone", "just put me through to someone", "person"]
  add_driver:
    - ["age", "whats the youngest you allow", "minage"]
    - ["driver", "does she have to bring her licence in", "documents"]
    - ["driver", "is there a middle seat in the front", "other_question"]
    - ["driver", "my partner [Asha Nair](driver), shes [31](age)", "answer"]
    - ["confirm", "shes [32](age) sorry, birthday last week", "change"]
    - ["age", "whats it matter how old she is", "why"]
    - ["age", "driving 8 years, she's [31](age)", "answer"]
    - ["driver", "[Callum Reid](driver), what does he need to bring", "answer + documents"]
    - ["age", "do 6 points on his licence matter", "other_question"]
  cancel_hire:
    - ["ref", "ill want to book one for next month though", "hire"]
    - ["ref", "wrote it on my hand, [TV8042](ref)", "answer"]
    - ["confirm", "go for it, no use to me now", "yes"]
openings:
  hire: ["moving out of a 2 bed on the 28th, want a [luton](van) from [the 27th](from)", "[transit](van) [sat](from) [2 days](length) + [waiver](waiver)", "had the small one last time and it took 5 trips, need a [tipper](van) for [a week](length)", "I have bought a Welsh dresser on eBay without measuring anything, as my wife keeps reminding me, and it is in Carlisle, so I need a [small](van) van on [Friday](from) for [one day](length), and I shan't bother with the [waiver](~waiver)"]
  extend: ["due back at 5 but need it another [2 days](extra)", "job's overrun can i hang onto the van"]
  breakdown: ["flat [tyre](fault) [a38 layby just past burton](where) [07700 900763](phone)", "van is not starting, i think [battery](fault), i am at [ikea car park wednesbury](where)"]
  add_driver: ["im 45, want to add my son [jordan pike](driver) whos [26](age)", "put [marta kowal](driver) on as second driver"]
  cancel_hire: ["house sale fell thru, dont need van on the 12th. [TV3391](ref)"]
following:
  - ["how much for a luton", "rates", "go on, [luton](van) for [2 days](length) from [friday](from)", "hire"]
  - ["how old do you have to be", "minage", "so 22 is a no?", "minage"]
  - ["do i fill it up", "fuel", "at these prices ill need a mortgage", "chat"]
