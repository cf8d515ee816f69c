# Model-written messages to task bots, with each value marked as [words](slot).
- task: buy a coach ticket
  slots: {origin: "Where are you leaving from?", destination: "Where are you going?", out_date: "What day do you travel?", return_date: "And when are you coming back?", pax: "How many passengers?"}
  free: []
  requests: ["need a coach ticket", "hiya can i buy bus tickets through this", "my train's been cancelled so i guess im taking the coach", "[leeds](origin) to [bristol](destination) [friday](out_date)", "i want to get to [Milton Keynes](destination) from [swansea](origin)", "[2](pax) returns to [glasgow](destination), out on the [14th](out_date) back on the [19th](return_date)", "anything leaving [port authority](origin) [tomorrow](out_date)?", "stuck in [albany](origin) with no car and gotta be in [boston](destination), its [3](pax) of us", "coach to [heathrow terminal 5](destination) pls", "[cardiff](destination) return please", "coming home [sunday](return_date), going [thursday](out_date), [one](pax) ticket"]
  answers:
    origin: ["[nottingham](origin)", "we'd get on at [digbeth](origin)", "from [hull](origin), heading for [newcastle upon tyne](destination)"]
    destination: ["[st ives](destination)", "down to [plymouth](destination) to see my nan", "[philly](destination), leaving out of [baltimore](origin) on [monday](out_date)"]
    out_date: ["[3 march](out_date)", "probably [next wednesday](out_date) i think", "[june 6](out_date) there and [june 9](return_date) back"]
    return_date: ["[22/08](return_date)", "i have to be home by [tuesday](return_date)", "the [30th](return_date), for all [four](pax) of us"]
    pax: ["[1](pax)", "there's [six](pax) travelling", "[2](pax) people, both boarding at [derby](origin)"]
  corrections: ["sorry other way round, from [bristol](origin) to [leeds](destination)", "not [glasgow](~destination), [edinburgh](destination)", "yes but come back on the [21st](return_date)", "change the outward from [friday](~out_date) to [saturday](out_date)", "my mate dropped out so [2](pax) seats not [3](~pax)", "can i get on at [coventry](origin) instead", "any day but [sunday](~return_date) for the way home", "no, i'm going to [Newport](destination)", "oops i meant leaving [april 3](out_date)"]
  questions: ["is there a toilet on board?", "can i bring 2 suitcases", "does the manchester one have wifi?"]
  chat: ["once spent 14 hours on a bus to berlin, never again", "i always fall asleep on coaches", "my uncle derek drove one for years"]

- task: order a taxi
  slots: {pickup: "Where should we pick you up?", dropoff: "Where to?", pickup_time: "What time?", passenger: "What name should the driver ask for?", mobile: "What's your mobile number?", driver_note: "Any message for the driver?"}
  free: [driver_note]
  requests: ["taxi please", "can u send a cab", "evening, i'd like to book a car if you have any free", "cab from [14 Alder Road](pickup) to [the station](dropoff) at [7.15](pickup_time)", "im outside [the red lion](pickup) can someone come get me", "need a ride to [JFK](dropoff) at [4:30am](pickup_time), name's [darnell](passenger)", "this is [Mrs Adeyemi](passenger), I need collecting from [Queen's Hospital](pickup)", "taxi for [oksana](passenger) [asap](pickup_time), [07700 900412](mobile)", "going to [88 pine st](dropoff) from [union square](pickup)", "get me a car for [half six](pickup_time) and tell the driver [i've got a folding pram](driver_note)", "could you take my mum [bernadette](passenger) from [3 the crescent](pickup) over to [morrisons](dropoff) at [noon](pickup_time)"]
  answers:
    pickup: ["[27b harbour view](pickup)", "i'm at [the hilton on deansgate](pickup)", "[king street](pickup), going to [the o2](dropoff)"]
    dropoff: ["[gatwick south](dropoff)", "just drop me at [410 W 23rd St](dropoff) thanks", "[city college](dropoff), collect me at [8](pickup_time)"]
    pickup_time: ["[11pm](pickup_time)", "about [quarter to nine](pickup_time) would do", "[18:20](pickup_time) from [the library](pickup)"]
    passenger: ["[kwabena](passenger)", "ask for [Mr Lindqvist](passenger)", "its [jo](passenger)", "[farida haidari](passenger), number is [07700 900871](mobile)", "it's for my boss, [Hiroshi Maeda](passenger)"]
    mobile: ["[07700900233](mobile)", "text me on [(415) 555-0142](mobile)", "[212-555-0177](mobile) and im [cass](passenger)"]
    driver_note: ["[don't beep, baby asleep](driver_note)", "[we have 3 big cases and a guitar](driver_note)", "just say [i'll be by the side door in a yellow coat](driver_note)", "[my flight is at 10 so please avoid the M25](driver_note)", "[if im not outside knock at number 6, Pat will get me](driver_note)"]
  corrections: ["make it [7.45](pickup_time), running late", "pick up from [the back of the town hall](pickup) rather than [king street](~pickup)", "no its [LaGuardia](dropoff) not [JFK](~dropoff)", "yes but the driver should ask for [ngozi](passenger)", "wrong number sorry, [07700 900418](mobile)", "change the message to [wait by the bins, gate is broken](driver_note)", "[10pm](~pickup_time) is too early, say [10:30](pickup_time)", "it's [Shaun](passenger), you've put [Sean](~passenger)", "we're not going to [the station](~dropoff) any more"]
  questions: ["do your drivers take card?", "is it more expensive after midnight", "roughly what do you charge for 5 miles?"]
  chat: ["had a lovely driver called mo last time", "its absolutely chucking it down", "i failed my driving test 3 times lol"]

- task: book a courier
  slots: {sender_name: "Who is it from?", recipient_name: "Who is it going to?", collect_addr: "Where do we collect?", deliver_addr: "What's the delivery address?", weight: "How heavy is it?", contents: "What's in the parcel?"}
  free: [contents]
  requests: ["i need something couriered", "want to send a parcel", "hello do you have a bike free, got a package that has to go out", "send a box to [marisol vega](recipient_name) at [19 Canal Street](deliver_addr)", "collection from [unit 4, mill lane](collect_addr), about [6kg](weight)", "[Thandiwe](sender_name) here, i've got a parcel for [gustavo](recipient_name)", "can you take a [12 lb](weight) package from [200 Elm Ave](collect_addr) to [55 Front St](deliver_addr)", "I need [two signed contracts](contents) biked over to [Harlow & Finch](recipient_name)", "parcel to [ewan](recipient_name) from [aunty roz](sender_name)", "deliver to [7 quay parade](deliver_addr), pick up at [31 hope st](collect_addr), sender is [bluebell ceramics](sender_name)", "got a [2.5 kilo](weight) thing to ship"]
  answers:
    sender_name: ["[anselm](sender_name)", "from me, [yuki tanabe](sender_name)", "put [Northgate Dental](sender_name) as the sender", "[ibrahim](sender_name), and its for [celeste](recipient_name)", "i'm [Rhona McAteer](sender_name) at [9 glebe road](collect_addr)"]
    recipient_name: ["[dr. banerjee](recipient_name)", "my sister [ilse](recipient_name)", "address it to [Paulo dos Santos](recipient_name) please", "[wanjiru](recipient_name), she's at [flat 2, 60 york way](deliver_addr)", "[acme tooling ltd](recipient_name)"]
    collect_addr: ["[102 Station Rd, Luton](collect_addr)", "come to [5 orchard close](collect_addr)", "its sitting at [77 Market St](collect_addr) and needs to get to [1 Bay Plaza](deliver_addr)"]
    deliver_addr: ["[48 rue lane, LS6 2AB](deliver_addr)", "he lives at [930 Sunset Dr apt 12](deliver_addr)", "[the old forge, tetbury](deliver_addr), care of [hamish](recipient_name)"]
    weight: ["[800g](weight)", "dunno maybe [ten pounds](weight)", "[3 kg](weight), it's just [paperbacks](contents)"]
    contents: ["[a laptop and charger](contents)", "[6 jars of homemade jam](contents)", "it's [a wedding dress that has to be kept flat](contents)", "[keys that Martin left here on sunday](contents)", "[samples](contents)"]
  corrections: ["send it to [noor](recipient_name) instead of [ewan](~recipient_name)", "just weighed it, [7.2kg](weight) not [6kg](~weight)", "the collection is [13 hope st](collect_addr), i typed it backwards", "yes but say it's from [The Okonkwo Family](sender_name)", "she's moved, not [19 Canal Street](~deliver_addr), use [4 Weir Walk](deliver_addr)", "change the contents to [3 framed prints, glass fronts](contents)", "take [ibrahim](~sender_name) off as sender", "no, [leopold](sender_name) is sending and [mina](recipient_name) is receiving", "deliver to [suite 300, 18 state st](deliver_addr) actually"]
  questions: ["is it insured?", "what happens if nobody's in", "is there a surcharge over 20kg?"]
  chat: ["the last lot left my parcel in a hedge", "took me 40 minutes to wrap this thing", "our postman kevin retires on friday"]

- task: get a removals quote
  slots: {old_postcode: "What's the postcode you're moving from?", new_postcode: "And the one you're moving to?", move_date: "When is the move?", bedrooms: "How many bedrooms?", customer: "Can I take your name?", awkward_items: "Anything large or awkward?"}
  free: [awkward_items]
  requests: ["we're moving house and need a quote", "looking for movers", "finally exchanged!! can you price up a removal for us", "[3](bedrooms) bed house, [BS7 8NP](old_postcode) to [BA2 3QL](new_postcode)", "need a van and crew on [28 october](move_date)", "Hello, my name is [Gwendolyn Achterberg](customer) and I am moving on [May 1st](move_date).", "moving to [60614](new_postcode) from [53703](old_postcode), [two](bedrooms) bedroom apartment, [aug 15](move_date)", "quote for a [1](bedrooms) bed flat pls", "we get the keys to [ng7 1aa](new_postcode) [next friday](move_date)", "can you move us out of [SE15](old_postcode)? only tricky bit is [an upright piano](awkward_items)", "[tariq](customer) again, after a price for clearing [4](bedrooms) bedrooms out of [m20 6rt](old_postcode)"]
  answers:
    old_postcode: ["[CF11 9LJ](old_postcode)", "currently in [97214](old_postcode)", "[e17 4qh](old_postcode) now, new place is [cm1 2ab](new_postcode)"]
    new_postcode: ["[yo24 1ep](new_postcode)", "i think the zip there is [30307](new_postcode)", "[EH6 5JA](new_postcode), we complete on the [12th](move_date)"]
    move_date: ["[9th jan](move_date)", "lease ends so it has to be [september 30](move_date)", "[saturday](move_date), only [2](bedrooms) bedrooms worth"]
    bedrooms: ["[five](bedrooms)", "[3](bedrooms) if you count the box room", "[2](bedrooms), plus [a chest freezer in the garage](awkward_items)"]
    customer: ["[dmitri volkov](customer)", "sure, [Aoife](customer)", "we're the [castellanos](customer) family", "[sunita rao](customer), moving [july 7](move_date)", "surname [o'dwyer](customer)"]
    awkward_items: ["[american fridge](awkward_items)", "[2 wardrobes that don't come apart and a 6ft mirror](awkward_items)", "yeah there's [a pool table in the basement](awkward_items)", "[grandad Bill's clock, its from 1890 and very fragile](awkward_items)", "[sofa had to come in through the window last march so it'll need to go out that way](awkward_items)"]
  corrections: ["completion slipped from [28 october](~move_date) to [4 november](move_date)", "it's [4](bedrooms) bedrooms really, forgot the loft", "new address is [BA2 3QJ](new_postcode) not [BA2 3QL](~new_postcode)", "yes but put it in my wife's name, [henrike](customer)", "we've sold [the piano](~awkward_items) so leave that off", "for awkward stuff put [a treadmill and about 15 big plant pots](awkward_items)", "no we're leaving from [53704](old_postcode)", "call me [dima](customer)", "can't do the [12th](~move_date) after all"]
  questions: ["do you supply boxes?", "are fridays dearer than midweek?", "would you take beds apart for us"]
  chat: ["11 years in this house, feels weird", "i hate packing so much", "our neighbour sheila cried when we told her"]

- task: reserve a campsite pitch
  slots: {arrive: "What date do you arrive?", depart: "What date do you leave?", pitchType: "Tent, caravan or campervan?", campers: "How many people?", dogs: "How many dogs?", bookingName: "Name for the booking?"}
  free: []
  requests: ["id like to book a pitch", "got any space for camping", "hi we stayed before and loved it, want to come again", "[tent](pitchType) pitch [fri](arrive) to [sun](depart)", "[4](campers) people and [1](dogs) dog in a [campervan](pitchType)", "can we bring the [caravan](pitchType) from [2 august](arrive) until [9 august](depart)? name is [pemberton](bookingName)", "site for [two](campers) starting [july 3rd](arrive)", "hey its [maeve](bookingName), room for an [RV](pitchType) [tonight](arrive)?", "want to camp till [monday](depart), bringing [2](dogs) spaniels", "[6](campers) of us, [10th](arrive)-[13th](depart)", "book a spot under [Joaquin Reyes](bookingName)"]
  answers:
    arrive: ["[good friday](arrive)", "we'll roll in on [may 24](arrive)", "[thursday](arrive) and off again [saturday](depart)"]
    depart: ["[17/7](depart)", "packing up on the [5th](depart)", "leave [wednesday](depart), get there [monday](arrive)"]
    pitchType: ["[motorhome](pitchType)", "only a little [tent](pitchType)", "[caravan](pitchType), [3](campers) sleeping in it"]
    campers: ["[5](campers)", "we're a family of [four](campers)", "[2](campers) humans [3](dogs) dogs"]
    dogs: ["[0](dogs)", "just the [one](dogs), he's very old", "[two](dogs) labs and there'll be [seven](campers) people"]
    bookingName: ["[szymanski](bookingName)", "stick it under [big al](bookingName)", "[Ingrid Solheim](bookingName) thanks", "[tevita](bookingName), arriving the [8th](arrive)", "use my partners name which is [lucan](bookingName)"]
  corrections: ["can we stay on to [tuesday](depart)", "we're bringing the [campervan](pitchType) now, not the [tent](~pitchType)", "[5](campers) people rather than [4](~campers)", "yep but it's [2](dogs) dogs", "move arrival from the [10th](~arrive) to the [11th](arrive)", "thats [Szymańska](bookingName) with an a", "no, leaving [8 august](depart) not [9 august](~depart)", "forget the [caravan](~pitchType)", "sorry [three](campers) campers and [one](dogs) dog, i mixed them up"]
  questions: ["are campfires allowed?", "how far's the nearest pub", "do the showers still need 50p coins?"]
  chat: ["our tent blew away in cornwall in 2018", "nothing beats bacon outdoors", "my daughter elsie is scared of moths"]

- task: hire a car
  slots: {pickup_branch: "Where do you want to collect the car?", return_branch: "Where will you return it?", start_date: "From what date?", hire_length: "For how long?", car_class: "What sort of car?", driver: "Who's the main driver?"}
  free: []
  requests: ["car hire please", "i need to rent a vehicle", "mine's in the garage so im after something to get around in", "[suv](car_class) for [a week](hire_length) from [denver airport](pickup_branch)", "one way rental, [inverness](pickup_branch) to [perth](return_branch)", "can i get an [estate](car_class) on [saturday](start_date) for [3 days](hire_length)", "landing in [malaga](pickup_branch) on [12 june](start_date), need wheels for [10 days](hire_length), driver is [colm feeney](driver)", "cheapest [compact](car_class) you have", "I'm [Annika Rask](driver) and I'd like a car from [tomorrow](start_date)", "want to drop off in [san diego](return_branch) after picking up at [LAX](pickup_branch)", "rent a car for [48 hrs](hire_length)"]
  answers:
    pickup_branch: ["[stansted](pickup_branch)", "your [downtown austin](pickup_branch) office", "get it in [cork](pickup_branch) and leave it in [dublin](return_branch)"]
    return_branch: ["[reading](return_branch)", "i'll hand it back at [orlando airport](return_branch)", "[lyon](return_branch), after [five days](hire_length)"]
    start_date: ["[nov 20](start_date)", "starting [this thursday](start_date) ideally", "the [2nd](start_date) for [a fortnight](hire_length)"]
    hire_length: ["[4 days](hire_length)", "should only need it [one day](hire_length)", "[2 weeks](hire_length), a [convertible](car_class) if poss"]
    car_class: ["[minivan](car_class)", "a [hatchback](car_class) is fine", "[saloon](car_class), and [zoltan](driver) will be driving"]
    driver: ["[chidi nwosu](driver)", "that'd be me, [Leilani Kahale](driver)", "my husband [rainer](driver)", "licence says [Nguyen Thi Hoa](driver)", "[b. marchetti](driver), collecting at [pisa](pickup_branch)"]
  corrections: ["extend it to [9 days](hire_length)", "swap the [compact](~car_class) for a [7 seater](car_class)", "returning to [aberdeen](return_branch) now instead of [perth](~return_branch)", "flight changed, i need it from [13 june](start_date)", "anything but a [minivan](~car_class)", "ok but [soraya](driver) is driving, not [rainer](~driver)", "no collect at [luton](pickup_branch)", "[3 days](~hire_length) won't be enough, [5 days](hire_length)", "pickup shouldn't be [LAX](~pickup_branch), should be [burbank](pickup_branch)"]
  questions: ["can you rent at 23?", "is mileage unlimited", "am i allowed to take it into france?"]
  chat: ["driving on the other side terrifies me", "my first car was a 1998 fiesta", "greg always hogs the playlist on road trips"]

- task: book a vet appointment
  slots: {owner: "What's your name?", pet_name: "What's your pet called?", species: "What kind of animal?", appt_day: "Which day suits?", symptoms: "What seems to be the trouble?"}
  free: [symptoms]
  requests: ["i need to see the vet", "can i get an appointment for my pet", "hi, bit worried, any chance of being fitted in", "my [cat](species) [biscuit](pet_name) needs to be seen [today](appt_day)", "appointment for [Waffles](pet_name) please", "it's [helen abara](owner), can i bring [monty](pet_name) in on [thursday](appt_day)", "our [rabbit](species) [hasn't eaten since last night](symptoms)", "[pickle](pet_name) is [limping on his back leg](symptoms), anything [tomorrow](appt_day)?", "vet visit for a [tortoise](species), owner [Raúl Ibarra](owner)", "this is [siobhan](owner), [luna](pet_name)'s mum. need to book her in", "[dog](species) called [sir barksalot](pet_name), [monday](appt_day), under [whitlock](owner)"]
  answers:
    owner: ["[meera pillai](owner)", "i'm [Anders](owner)", "[fenwick](owner), and the [parrot](species) is [captain](pet_name)", "we're registered under [Delacroix](owner)", "mine? [toyin](owner)"]
    pet_name: ["[mochi](pet_name)", "her name's [Mrs Tiggy](pet_name)", "we call him [dave](pet_name)", "[ziggy](pet_name), he's a [ferret](species)", "she's [olive](pet_name) and i'm [katarzyna](owner)"]
    species: ["[guinea pig](species)", "he's a [bearded dragon](species)", "a [kitten](species) named [sprout](pet_name)"]
    appt_day: ["[weds](appt_day)", "i'm off work on the [16th](appt_day) so then", "[friday](appt_day) if you can fit [bruno](pet_name) in"]
    symptoms: ["[keeps scratching her ears](symptoms)", "[been sick 4 times since sunday and won't drink](symptoms)", "well [he ate half of Jamie's easter egg](symptoms)", "[small lump on the belly, about 2cm](symptoms)", "[got in a fight with next door's cat and his eye is swollen](symptoms)"]
  corrections: ["its [nacho](pet_name) im bringing, not [mochi](~pet_name)", "no [otis](pet_name) is the pet, i'm [gareth](owner)", "could we do [saturday](appt_day) instead of [thursday](~appt_day)", "she's a [hamster](species) not a [gerbil](~species)", "yes but my surname is spelt [Whitlocke](owner)", "change the reason to [coughing for 3 days and off his food](symptoms)", "not [monday](~appt_day), i'm away", "sorry autocorrect, [Pixel](pet_name)", "put [renaud](owner) as the owner rather than [siobhan](~owner)"]
  questions: ["how much is a consultation?", "do you treat snakes at all", "does Dr Patel still work tuesdays?"]
  chat: ["he knows when the carrier comes out lol", "i had a goldfish called elvis as a kid", "pets cost more than children i swear"]

- task: book a clinic appointment
  slots: {patient_name: "What's the patient's full name?", dob: "Date of birth?", clinician: "Who would you like to see?", date: "What day would you like?", time: "And what time?", reason: "Briefly, what's it about?"}
  free: [reason]
  requests: ["i need a doctors appointment", "can i see someone please", "been on hold forever so trying here, want to book in", "appointment with [dr rahman](clinician) on [tuesday](date)", "[Yolanda Pruitt](patient_name), dob [04/11/1968](dob), need to be seen [today](date)", "anything at [8.30](time) [tomorrow](date)?", "can my son [idris](patient_name) see [Dr Kowal](clinician)", "id like to come in about [a mole that's changed shape](reason)", "book [sanjay mistry](patient_name) with [nurse bell](clinician) [march 12](date) at [2pm](time)", "born [9 june 1991](dob), name [elodie marchand](patient_name), want a checkup slot", "is [doctor osei](clinician) free around [4](time)? i'd like to book"]
  answers:
    patient_name: ["[arturo benavides](patient_name)", "it's for me, [Kim Soo-jin](patient_name)", "my mother, [edith crane](patient_name)", "[Malachi Boateng](patient_name) [23/02/2015](dob)", "im [freya](patient_name) and i usually see [dr lowe](clinician)"]
    dob: ["[1979-12-01](dob)", "she was born on [3rd of may 1944](dob)", "[7/19/85](dob), and [friday](date) would be best"]
    clinician: ["[Dr Fitzgerald](clinician)", "[dr. amin](clinician) if she's in", "i'd prefer [nurse tomasz](clinician)", "[hargreaves](clinician), on [monday](date)", "last time it was [Dr Yeo](clinician) so him again"]
    date: ["[the day after tomorrow](date)", "could do [oct 8](date)", "[thurs](date) at [ten past nine](time)"]
    time: ["[11:40](time)", "after the school run, say [9.30](time)", "[5pm](time) with [dr sandhu](clinician)"]
    reason: ["[back pain](reason)", "[headaches every morning for about 3 weeks](reason)", "it's about [my blood results from the 6th](reason)", "[Dr Moss at the hospital said to get my stitches out after 10 days](reason)", "[cant sleep, awake at 4am most nights](reason)"]
  corrections: ["birth year's wrong, it's [04/11/1986](dob)", "can i have [3.15](time) rather than [2pm](~time)", "anyone but [dr lowe](~clinician)", "the patient is [amara](patient_name), not [freya](~patient_name)", "yes but on [wednesday](date)", "switch me from [dr rahman](~clinician) to [dr quigley](clinician)", "make the reason [follow up on the inhaler i started in january](reason)", "no [march 12](~date) is no good, [march 14](date) at [10](time)", "i was born [june 19 1991](dob) not [9 june 1991](~dob)"]
  questions: ["do you do phone consultations?", "are you open saturdays", "has dr whitaker retired?"]
  chat: ["everyone at work has this cold", "my niece zara wants to be a doctor", "turned 50 and everything started creaking"]

- task: request a repeat prescription
  slots: {medication: "Which medicine do you need?", strength: "What strength?", qty: "How many tablets?", pharmacy: "Which pharmacy should it go to?", patient: "Who is it for?", rx_number: "What's the prescription number?"}
  free: []
  requests: ["repeat prescription please", "need a refill", "i'm nearly out of my tablets and going away soon", "more [sertraline](medication) [50mg](strength) please", "refill [RX-448210](rx_number) and send to [walgreens](pharmacy)", "can i order [56](qty) [metformin](medication) for [harjit gill](patient)", "[Doreen Platt](patient) needs her [ramipril](medication) again", "send my usual to [boots on the high street](pharmacy)", "[levothyroxine](medication) [75 mcg](strength) x[28](qty) to [well pharmacy](pharmacy)", "hi im [teo](patient), reordering script [7730215](rx_number)", "ive run out of [omeprazole](medication) and [naproxen](medication)"]
  answers:
    medication: ["[atorvastatin](medication)", "the little white ones, [amlodipine](medication)", "[folic acid](medication), the [5mg](strength)"]
    strength: ["[20mg](strength)", "box says [500 milligrams](strength)", "[2.5 mg](strength) and i get [84](qty) at a time"]
    qty: ["[30](qty)", "usually [sixty](qty) tablets", "[90](qty) of the [10mg](strength) ones"]
    pharmacy: ["[CVS](pharmacy)", "i collect from [rowlands](pharmacy)", "[Day Lewis](pharmacy) as always", "[superdrug](pharmacy), my neighbour will fetch it", "[kamsons](pharmacy) and it's for [winston](patient)"]
    patient: ["[lucia ferraro](patient)", "for my dad, [Abdullah Karimi](patient)", "myself, [neve](patient)", "[o. adebayo](patient), ref [P99041](rx_number)", "[Clifford Tran](patient) is the name on the label"]
    rx_number: ["[5561-209](rx_number)", "hang on... [rx0038812](rx_number)", "[A47K22](rx_number), its the [losartan](medication)"]
  corrections: ["dose went up from [50mg](~strength) to [100mg](strength)", "add [cetirizine](medication) too", "without the [naproxen](~medication), still got loads", "not [walgreens](~pharmacy), use [rite aid](pharmacy)", "can i get [56](qty) instead of [28](~qty)", "yes but it's for [bartek](patient)", "misread it, the number's [RX-448270](rx_number)", "i meant [citalopram](medication) not [sertraline](~medication)", "no send it to [tesco pharmacy](pharmacy) this time"]
  questions: ["how long till it's ready?", "is it free if you're over 60", "can you take ibuprofen with other things or should i ask the pharmacist?"]
  chat: ["i rattle when i walk these days", "who comes up with these drug names", "my wife carol never forgets hers"]

- task: call out a plumber
  slots: {problem: "What's the problem?", address: "What's the address?", earliest: "What's the earliest we can come?", latest: "And the latest?", contact: "Who should we ask for?", tel: "Best number to reach you?"}
  free: [problem]
  requests: ["need a plumber", "can you send somebody out", "hello my landlord said to contact you lot for repairs", "[kitchen tap won't stop dripping](problem), can someone come", "plumber to [16 Larch Avenue](address) between [9](earliest) and [12](latest)", "this is [vusi](contact) at [flat 8 marlowe house](address), [the toilet is overflowing](problem)", "need a callout, ring me on [01632 960554](tel)", "someone to come after [2pm](earliest) please, ask for [Mrs Dhillon](contact)", "help [water coming through the ceiling](problem) [2204 Birch Ln](address) [555-0163](tel)", "book a visit, has to be before [5](latest)", "im home [10am](earliest) til [3pm](latest) if a plumber's free"]
  answers:
    problem: ["[blocked drain](problem)", "[no hot water since tuesday and the boiler shows F22](problem)", "basically [2 radiators upstairs stay stone cold](problem)", "[my husband Terry drilled through a pipe](problem)", "[loud banging at about 6 every morning when the heating starts](problem)"]
    address: ["[3 Wren Court](address)", "we're at [1180 county road 9](address)", "[42 albion terrace](address), any time from [8](earliest)"]
    earliest: ["[7:30](earliest)", "nobody's up until [nine](earliest)", "[1pm](earliest) through to [6pm](latest)"]
    latest: ["[4.30](latest)", "i go to work at [midday](latest) so by then", "up to [7](latest), but no sooner than [3](earliest)"]
    contact: ["[milos](contact)", "the tenant, [Adaeze](contact)", "[jean-luc](contact) will let you in", "me, [patrice holloway](contact), on [07700 900640](tel)", "just ask for [bev](contact)"]
    tel: ["[0113 496 0821](tel)", "my cell is [303 555 0118](tel)", "[+44 7700 900095](tel), that's [kostas](contact)"]
  corrections: ["its [61 Larch Avenue](address) not [16 Larch Avenue](~address)", "push the earliest back to [11](earliest)", "latest is [4](latest) now, not [5](~latest)", "[milos](~contact) won't be in, ask for [ruta](contact)", "don't use [01632 960554](~tel), try [07700 900302](tel)", "update the problem to [leak has spread to the hall, filling a bucket every 20 mins](problem)", "yes but between [12](earliest) and [2](latest)", "call me [Trish](contact)", "no sorry the job's at my mum's, [9 Kiln Row](address)"]
  questions: ["is there a callout fee?", "are you gas safe registered", "someone told me it's £80 an hour, is that right?"]
  chat: ["should've learned a trade honestly", "this house was built in 1930 and it shows", "my mate steve reckons he can fix anything"]

- task: set a heating schedule
  slots: {zone: "Which room?", target_temp: "What temperature do you want?", setback_temp: "And what should it drop to the rest of the time?", on_at: "When should it come on?", off_at: "When should it go off?"}
  free: []
  requests: ["set up the heating", "i want to change the thermostat schedule", "its freezing in here every morning can we sort a timer", "[living room](zone) to [21](target_temp)", "heat on at [6:30](on_at) off at [9](off_at)", "keep the [nursery](zone) at [19.5](target_temp) from [7pm](on_at) to [7am](off_at)", "[70](target_temp) when we're home and [62](setback_temp) when we're not", "warm up the [office](zone) starting [8am](on_at)", "let it fall to [15](setback_temp) degrees after it shuts off at [11pm](off_at)", "schedule [bathroom](zone) and [landing](zone) for [22](target_temp) degrees", "have the heating stop at [midnight](off_at)"]
  answers:
    zone: ["[kitchen](zone)", "do the [master bedroom](zone) first", "[upstairs](zone), at [18](target_temp)"]
    target_temp: ["[20](target_temp)", "about [sixty eight](target_temp) is comfy", "[23](target_temp) while its on and [17](setback_temp) otherwise"]
    setback_temp: ["[16](setback_temp)", "dont let it get under [58](setback_temp) degrees", "[14](setback_temp), then back up to [20](target_temp) at [6](on_at)"]
    on_at: ["[5.45am](on_at)", "fire it up at [half five](on_at)", "[16:00](on_at) until [22:00](off_at)"]
    off_at: ["[10pm](off_at)", "we leave at [8:15](off_at) so then", "off by [ten](off_at), on from [seven](on_at)"]
  corrections: ["[21](~target_temp) is too warm, try [19](target_temp)", "i meant the [den](zone) not the [kitchen](~zone)", "include the [hallway](zone) as well", "start at [6](on_at) instead", "change the off time from [9](~off_at) to [9:30](off_at)", "yes but the low should be [13](setback_temp)", "leave out the [landing](~zone)", "no, on at [5pm](on_at), not [5am](~on_at)", "setback [60](setback_temp) rather than [62](~setback_temp)"]
  questions: ["does it still work if the wifi drops?", "is 18 degrees warm enough for most people", "is it cheaper to leave it on low all day?"]
  chat: ["my gas bill was 240 last month", "dad would just say put a jumper on", "they're forecasting snow for thursday"]

- task: set a reminder
  slots: {text: "What should I remind you about?", remind_on: "On what day?", remind_at: "At what time?", repeat: "How often should it repeat?", channel: "By text, email or notification?"}
  free: [text]
  requests: ["set a reminder", "can you remind me about something", "i'm going to forget this unless you nag me", "remind me to [put the bins out](text) on [tuesday](remind_on)", "[tomorrow](remind_on) at [9](remind_at) remind me to [ring Gloria about the 2 spare tickets](text)", "[daily](repeat) reminder at [8pm](remind_at)", "ping me by [text](channel) on [1 dec](remind_on)", "dont let me forget to [defrost the chicken](text)", "new reminder: [pay rent](text), [monthly](repeat), starting the [28th](remind_on), via [email](channel)", "i need a nudge at [quarter past three](remind_at)", "reminder for [6.45am](remind_at) [monday](remind_on) saying [PE kit](text)"]
  answers:
    text: ["[water the plants](text)", "[buy a card for Anil's 40th on saturday](text)", "to [cancel the free trial before they charge me 9.99](text)", "[move the 3pm meeting](text)", "have it say [take the blue folder to work](text), at [7:50](remind_at)"]
    remind_on: ["[sunday](remind_on)", "lets go with [feb 13](remind_on)", "[today](remind_on), [5ish](remind_at)"]
    remind_at: ["[07:00](remind_at)", "make it go off at [noon](remind_at)", "[10.30](remind_at) and then [weekly](repeat)"]
    repeat: ["[every weekday](repeat)", "just [once](repeat) thanks", "[fortnightly](repeat), as a [notification](channel)"]
    channel: ["[sms](channel)", "an [email](channel) is harder to ignore", "[push notification](channel) at [6](remind_at) please"]
  corrections: ["[8](remind_at) not [9](~remind_at)", "change the wording to [bins out, it's the green one this week](text)", "move it from [tuesday](~remind_on) to [wednesday](remind_on)", "not by [email](~channel), i never check it", "yes but [every other day](repeat)", "[text](channel) me as well", "[daily](~repeat) is overkill, go [weekly](repeat)", "no it should say [call the dentist](text) instead of [call the doctor](~text)", "sorry i meant [tonight](remind_on) at [11](remind_at)"]
  questions: ["will it go off if my phone's on silent?", "can i have more than 10 of these", "is there a snooze?"]
  chat: ["memory like a sieve", "forgot lorna's birthday two years running", "i used to write everything on my hand"]

- task: book a gym class
  slots: {class_name: "Which class?", instructor: "Which instructor?", day: "What day?", session_time: "Which session time?", member_name: "What's your name?", member_no: "And your membership number?"}
  free: []
  requests: ["book a class", "wanna sign up for a workout", "right, new year new me, get me into something", "[spin](class_name) [tomorrow](day) [6.15am](session_time)", "put me in [carmen](instructor)'s [zumba](class_name) class", "any room in [body pump](class_name) on [thursday](day)? member [204817](member_no)", "hey its [lachlan](member_name), i'd like the [7pm](session_time) with [dee](instructor)", "can you add [Fatou Diallo](member_name) to [hot yoga](class_name)", "i want whatever [marek](instructor) is teaching [saturday](day)", "[GX-5512](member_no) [boxfit](class_name) [mon](day) [12:30](session_time)", "id love to try [legs bums and tums](class_name)"]
  answers:
    class_name: ["[pilates](class_name)", "the [aqua aerobics](class_name) one", "[HIIT](class_name) with [tyrese](instructor)"]
    instructor: ["[bex](instructor)", "i like [Anouk](instructor) best", "the tall guy, [rui](instructor)", "[coach ramirez](instructor), the [6pm](session_time)", "with [shanice](instructor) please, i'm [odile](member_name)"]
    day: ["[fri](day)", "i can only make [sunday](day)", "[tonight](day) at [8](session_time)"]
    session_time: ["[9:45](session_time)", "the [half seven](session_time) one", "[1pm](session_time) on the [21st](day)"]
    member_name: ["[emeka obi](member_name)", "name's [Tamsin](member_name)", "[jun park](member_name), number [77310](member_no)", "should be under [al-sayed](member_name)", "[wren](member_name) like the bird"]
    member_no: ["[0091442](member_no)", "my fob says [m3381](member_no)", "[618 220](member_no), [Petra Horvat](member_name)"]
  corrections: ["swap [spin](~class_name) for [kettlebells](class_name)", "anyone except [marek](~instructor), he nearly killed me", "too early, do the [7.30](session_time)", "yeah but [wednesday](day) not [thursday](~day)", "last digit's wrong, [204818](member_no)", "book [stretch and flex](class_name) too", "no [imogen](member_name) is me, [saul](instructor) is the teacher", "i go by [Lockie](member_name) not [lachlan](~member_name)", "from the [6pm](~session_time) to the [5pm](session_time) pls"]
  questions: ["do i need my own mat?", "is barre ok for total beginners", "what if i'm 5 minutes late?"]
  chat: ["still can't walk after monday", "lost 4 pounds since christmas", "my flatmate jess basically lives at the gym"]

- task: book a sports court
  slots: {sport: "Which sport?", play_date: "What date?", start: "Starting when?", finish: "Until when?", booker: "Who's booking?", opponent: "Who are you playing?"}
  free: []
  requests: ["i'd like a court", "any courts going", "want to reserve somewhere for a game", "[squash](sport) [6](start) till [7](finish) [tonight](play_date)", "[tennis](sport) court for [sunday](play_date) please", "[nikhil](booker) here, playing [esteban](opponent) on [friday](play_date)", "can i get [badminton](sport) from [19:00](start) to [20:30](finish)", "ladder match against [Wei Ling Chua](opponent), need a court at [10am](start)", "reserve [pickleball](sport) under [Marge Dunleavy](booker)", "me and [kofi](opponent) fancy some [padel](sport) [tomorrow](play_date)", "need a court on [april 18](play_date), must be done by [4](finish)"]
  answers:
    sport: ["[table tennis](sport)", "we're playing [racquetball](sport)", "[netball](sport), on the [9th](play_date)"]
    play_date: ["[sat](play_date)", "how about [next monday](play_date)", "[6/14](play_date), [2](start)-[4pm](finish)"]
    start: ["[5.20](start)", "we can be there for [eight](start)", "[11](start), finishing at [1](finish)"]
    finish: ["[9pm](finish)", "we'll be knackered by [half 3](finish)", "to [12:15](finish), from [11:30](start)"]
    booker: ["[alasdair](booker)", "I am, [Mariam Touré](booker)", "put [kuznetsov](booker)", "[bianca](booker), versus [hye-won](opponent)", "it's on my account, [rex tolliver](booker)"]
    opponent: ["[femi](opponent)", "against my brother in law [Stellan](opponent)", "[d. papadakis](opponent) from division 2", "i'm up against [roisin](opponent), and i'm [tadhg](booker)", "[Yusuf Demir](opponent), he can start at [7](start)"]
  corrections: ["[esteban](~opponent) is injured, im playing [lorcan](opponent)", "keep it until [8](finish) actually", "start [6.30](start) instead of [6](~start)", "no not [tennis](~sport), [table tennis](sport)", "fine but on [saturday](play_date)", "change the booker from [bianca](~booker) to [giulia](booker)", "shift it to [3](start) to [5](finish)", "[sunday](~play_date) is out", "end time should be [21:00](finish), you have [20:30](~finish)"]
  questions: ["can we borrow rackets?", "is court 3 still being resurfaced", "do the floodlights cost extra?"]
  chat: ["lost 6-0 last week, humiliating", "federer made it look so easy", "my knees aren't what they were"]

- task: buy event tickets
  slots: {event: "Which show?", show_date: "Which date?", n_full: "How many full price tickets?", n_concession: "How many concessions?", section: "Where would you like to sit?", email: "Where shall I email the tickets?"}
  free: []
  requests: ["i want to buy tickets", "can i book seats here", "looking to get my wife a night out for her birthday", "[2](n_full) for [hamlet](event) on [saturday](show_date)", "tickets for [The Lantern Keepers](event) please", "[three](n_full) adults and [one](n_concession) student for [swan lake](event), [stalls](section)", "anything left in the [balcony](section) [tonight](show_date)?", "id like to see [an evening with nina farrow](event), send them to [jmoss@example.com](email)", "[4](n_concession) senior tickets for [dec 19](show_date)", "get me into [jack and the beanstalk](event) on [boxing day](show_date), [dress circle](section) if you can", "[paper tigers](event) gig x[5](n_full) full price"]
  answers:
    event: ["[carmina burana](event)", "the new one, [Death on the Pier](event)", "[comedy night](event) on [friday](show_date)", "we want to see [a christmas carol](event)", "[wicked](event), [2](n_full) standard tickets"]
    show_date: ["[march 7th](show_date)", "the [11th](show_date) works for everyone", "[thursday](show_date), in the [mezzanine](section)"]
    n_full: ["[6](n_full)", "only [one](n_full) at full price", "[2](n_full) and then [3](n_concession) reduced"]
    n_concession: ["[zero](n_concession)", "[2](n_concession), they're both pensioners", "[1](n_concession) concession, the other [4](n_full) are regular"]
    section: ["[upper circle](section)", "somewhere in the [orchestra](section)", "[front row](section), mail them to [t.oyelaran@example.com](email)"]
    email: ["[bea_k@example.com](email)", "use my work one [lars.n@example.com](email)", "[showfan88@example.com](email) and thats for the [23rd](show_date)"]
  corrections: ["[3](n_full) full price not [2](~n_full)", "wrong show! i wanted [macbeth](event)", "anywhere but the [balcony](~section)", "yes but email [jmoss2@example.com](email) instead", "bump the concessions from [1](~n_concession) to [2](n_concession)", "can we go [sunday](show_date) rather than [saturday](~show_date)", "scrap [swan lake](~event), we'll do [the nutcracker](event)", "no, a [box](section)", "[bea_k@example.com](~email) is my old address, its [beak@example.com](email) now"]
  questions: ["is there an interval?", "would les mis be too much for a 7 year old", "can i get a refund if i can't go?"]
  chat: ["i played a tree in the school play", "saw cats in 1995 and still don't get it", "auntie pam always sings along, its mortifying"]

- task: report a school absence
  slots: {pupil: "What's your child's name?", class_group: "Which class are they in?", parent: "And your name?", first_day: "What's the first day they'll be off?", back_on: "When do you expect them back?", absence_reason: "What's the reason?"}
  free: [absence_reason]
  requests: ["i need to report an absence", "my daughter won't be in", "morning, is this where i call my kid in sick", "[alfie](pupil) in [4B](class_group) is off [today](first_day)", "This is [Nasreen Akhtar](parent), [Zayn](pupil) will be absent [tomorrow](first_day).", "keeping [poppy](pupil) home, [she's got a temperature](absence_reason)", "[mateo ruiz](pupil) out from [monday](first_day), back [thursday](back_on)", "absence for [ayaan](pupil), [year 9](class_group), because of [an orthodontist appointment](absence_reason)", "hi its [dorota](parent), [kacper](pupil)'s mum, he's staying home", "my son won't be back until the [15th](back_on)", "please excuse [Harper Quinn](pupil), [3rd grade](class_group), on [oct 2](first_day). thanks, [Dale](parent)"]
  answers:
    pupil: ["[isla mcbride](pupil)", "it's [Chinonso](pupil)", "[ravi](pupil) from [oak class](class_group)", "the twins, [eli](pupil) and [asa](pupil)", "[minh](pupil), im his dad [quang](parent)"]
    class_group: ["[7JH](class_group)", "she's just started [reception](class_group)", "[kindergarten](class_group), should be back [friday](back_on)"]
    parent: ["[joanne tickell](parent)", "i'm her grandmother, [Mrs Obuya](parent)", "[stavros](parent)", "[Camille Roux](parent), mother of [theo](pupil)", "dad here, [benedikt](parent)"]
    first_day: ["[this morning](first_day)", "he'll be off from [wednesday](first_day)", "[5 feb](first_day), returning [10 feb](back_on)"]
    back_on: ["[next tuesday](back_on)", "hopefully [tomorrow](back_on) if she perks up", "back in on the [20th](back_on), off from the [17th](first_day)"]
    absence_reason: ["[chickenpox](absence_reason)", "[threw up at 3am so the 48 hour rule applies](absence_reason)", "[we're travelling to Lagos for his uncle Dayo's funeral](absence_reason)", "afraid [she sprained her ankle at football on saturday](absence_reason)", "[grade 5 piano exam](absence_reason)"]
  corrections: ["sorry its [archie](pupil) who's ill, not [alfie](~pupil)", "he's in [5B](class_group) now, not [4B](~class_group)", "doctor says [monday](back_on) for going back instead of [thursday](~back_on)", "add her sister [lottie](pupil) too", "change the reason to [tonsillitis, on antibiotics for 7 days](absence_reason)", "yes but i'm [Ms Farouk](parent)", "no the absence starts [tuesday](first_day)", "[sunniva](pupil) is the child, [eirik](parent) is me", "take [asa](~pupil) off, he's gone in after all"]
  questions: ["do you need a doctor's note?", "will mr davies send work home", "do we get fined after 5 days?"]
  chat: ["the whole house has had it", "roll on half term", "my eldest, connor, never missed a day in 6 years"]

- task: make a donation
  slots: {amount: "How much would you like to give?", frequency: "One-off, monthly or yearly?", fund: "Which appeal is it for?", donor_name: "What's your name?", in_memory_of: "Who is it in memory of?", tribute: "What message should go on the tribute page?"}
  free: [tribute]
  requests: ["i'd like to donate", "how do i give you some money", "saw your advert and want to help", "[£20](amount) to the [winter appeal](fund)", "set up [5 quid](amount) [a month](frequency)", "I wish to give [$250](amount) in memory of [Harold Eastwick](in_memory_of)", "[one off](frequency) gift from [the patel family](donor_name)", "my name is [solveig](donor_name) and id like to donate for my late friend [marguerite](in_memory_of)", "[annual](frequency) donation, [100 dollars](amount), [clean water](fund), from [Jerome Baptiste](donor_name)", "can i put something toward the [hospice garden](fund)", "give [50](amount) for [nana jean](in_memory_of) with the message [miss you every day](tribute)"]
  answers:
    amount: ["[€15](amount)", "i can manage [thirty pounds](amount)", "[$10](amount), [monthly](frequency)"]
    frequency: ["[yearly](frequency)", "just a [one time](frequency) thing for now", "[every month](frequency), to [night nurses](fund)"]
    fund: ["[general fund](fund)", "the [Light Up a Life](fund) one", "[flood relief](fund), [£75](amount)"]
    donor_name: ["[akira mori](donor_name)", "say it's from [Brightside Bakery](donor_name)", "[philippa](donor_name)", "im [osman](donor_name), [leyla](in_memory_of) was my wife", "[Mr and Mrs Thackeray](donor_name) please"]
    in_memory_of: ["[giuseppe conti](in_memory_of)", "my mum, [Eunice](in_memory_of)", "we lost [baby noah](in_memory_of) last spring", "[uncle ferdie](in_memory_of), from [delphine](donor_name)", "it's for [Rev. Amos Kiplagat](in_memory_of)"]
    tribute: ["[forever in our hearts](tribute)", "[52 years wasn't long enough. all my love, Ken](tribute)", "please write [sundays aren't the same without you](tribute)", "[thank you to everyone on ward 9 who looked after him](tribute)", "[sleep tight grandad x](tribute)"]
  corrections: ["go on, make it [£40](amount)", "[one-off](frequency) not [monthly](~frequency)!", "lower it from [$250](~amount) to [$200](amount)", "his name was [Harald](in_memory_of), not [Harold](~in_memory_of)", "yes but show me as [pip](donor_name)", "put it to [children's research](fund) instead of the [general fund](~fund)", "i'd rather the message read [gone fishing, 1941 to 2023](tribute)", "also in memory of [agnes](in_memory_of)", "remove [Brightside Bakery](~donor_name), it's personal"]
  questions: ["how much goes on admin?", "is there a minimum, like £2?", "will i get a tax receipt"]
  chat: ["you all do such wonderful work", "my colleague anya ran 26 miles for you once", "it's been a hard year"]

- task: change a flight
  slots: {pnr: "What's your booking reference?", surname: "Passenger's last name?", current_date: "What date are you flying at the moment?", new_date: "What date would you like instead?", cabin: "Which cabin?"}
  free: []
  requests: ["need to change my flight", "can i rebook", "work's messed up my plans and i have to fly a different day", "move booking [X7K2PQ](pnr) to [friday](new_date)", "i'm on the [june 4](current_date) flight and want [june 8](new_date)", "change flight, ref [hh93ld](pnr), last name [abubakar](surname)", "can i fly [tomorrow](new_date) in [business](cabin)", "i can't make my flight on the [19th](current_date)", "[Lindgren](surname), [QZ48MN](pnr), from [2 Sept](current_date) to [5 Sept](new_date)", "rebook me in [premium economy](cabin) pls", "passenger [de la cruz](surname) needs to go on [monday](new_date), ticket is for [sunday](current_date)"]
  answers:
    pnr: ["[B4TT9E](pnr)", "the email says [lk20vw](pnr)", "[RR71CJ](pnr) under [moreau](surname)"]
    surname: ["[takahashi](surname)", "it's [Ní Bhriain](surname)", "[smith-okoro](surname) with a hyphen", "last name [petrosyan](surname), confirmation [9DFE2A](pnr)", "booked in my maiden name, [Vance](surname)"]
    current_date: ["[14 jan](current_date)", "right now it's [this saturday](current_date)", "the [3rd](current_date), but i need the [6th](new_date)"]
    new_date: ["[11/22](new_date)", "[christmas eve](new_date) if there's seats", "[next thursday](new_date), [economy](cabin) is fine"]
    cabin: ["[first](cabin)", "keep me in [coach](cabin)", "[business class](cabin) on [may 30](new_date)"]
  corrections: ["make the new date [june 9](new_date), not [june 8](~new_date)", "the ref ends in O, [X7K2PO](pnr)", "ouch no, [economy](cabin) instead of [business](~cabin)", "my original flight is actually the [18th](current_date)", "spelled [Lindgreen](surname) on the ticket", "yes but fly me out [tuesday](new_date)", "not [hh93ld](~pnr) thats the hotel, its [mw55ta](pnr)", "i don't want [basic economy](~cabin)", "the existing booking is [1 Sept](current_date), i said [2 Sept](~current_date) by mistake"]
  questions: ["is there a change fee?", "does my 23kg bag carry over", "is the lisbon route usually on time?"]
  chat: ["airports stress me out", "got stuck in doha for 9 hours once", "my cousin rafa is training as a pilot"]

- task: book airport parking
  slots: {reg: "What's the car's registration?", vehicle: "Make and model?", entry_time: "What time will you drop it off?", entry_date: "On what date?", exit_date: "What date do you collect it?", product: "Long stay, short stay or valet?"}
  free: []
  requests: ["airport parking", "need somewhere to leave the car while we're away", "can i prebook a space", "[long stay](product) from [3 july](entry_date) to [17 july](exit_date)", "parking for [KT19 XRD](reg) [tomorrow](entry_date)", "dropping off a [ford focus](vehicle) at [5am](entry_time) on [sunday](entry_date)", "i want [valet](product) for my [tesla model y](vehicle)", "we land back on the [26th](exit_date), fly out the [20th](entry_date), need a space", "plate [7ABC219](reg), [honda civic](vehicle), in [tues](entry_date) out [fri](exit_date)", "[meet and greet](product) at [13:30](entry_time) please", "space until [new year's day](exit_date)"]
  answers:
    reg: ["[yd68 wnp](reg)", "i think its [LM21FZE](reg)", "[HJK-4410](reg), a [subaru outback](vehicle)"]
    vehicle: ["[vw golf](vehicle)", "it's a battered old [Nissan Micra](vehicle)", "[kia sportage](vehicle) reg [sn70 tvo](reg)"]
    entry_time: ["[04:15](entry_time)", "should get there for [six thirty](entry_time)", "[9pm](entry_time) on the [1st](entry_date)"]
    entry_date: ["[aug 11](entry_date)", "we set off [next saturday](entry_date)", "[10/3](entry_date) through [10/9](exit_date)"]
    exit_date: ["[25 april](exit_date)", "home again on [wednesday](exit_date)", "the [14th](exit_date), and [short stay](product) please"]
    product: ["[short stay](product)", "the [park and ride](product) will do", "[valet](product), be there at [7](entry_time)"]
  corrections: ["taking the other car, [BV17 OLA](reg)", "its the [skoda octavia](vehicle) not the [ford focus](~vehicle)", "collect on [18 july](exit_date) rather than [17 july](~exit_date)", "[5am](~entry_time) is cutting it fine, put [4.15](entry_time)", "not [valet](~product), i dont want anyone driving it", "yes but we drop off [saturday](entry_date)", "upgrade from [long stay](~product) to [meet and greet](product)", "typo, [KT19 XRB](reg) not [KT19 XRD](~reg)", "no, in on the [21st](entry_date) and out on the [27th](exit_date)"]
  questions: ["how often is the shuttle?", "will a 2.1m van fit under the barrier", "what if our flight's delayed?"]
  chat: ["parking costs more than the flights these days", "12 sleeps till tenerife", "last year nigel forgot which row we were in"]

- task: book a house clean
  slots: {clean_type: "Regular, deep or end of tenancy?", hours: "How long should we book?", numBedrooms: "How many bedrooms?", numBathrooms: "How many bathrooms?", cleaner: "Which cleaner would you like?", access: "How do we get in?"}
  free: [access]
  requests: ["i need a cleaner", "book a clean", "in laws are coming and the place is a tip, help", "[deep](clean_type) clean for a [3](numBedrooms) bed [2](numBathrooms) bath", "can i have [graça](cleaner) for [3 hours](hours)", "[end of tenancy](clean_type) please", "[two hours](hours) of [regular](clean_type) cleaning, [one](numBedrooms) bedroom flat", "send [Ilinca](cleaner) again, [key is under the blue pot](access)", "house with [4](numBathrooms) bathrooms and [5](numBedrooms) bedrooms needs doing", "[move out](clean_type) clean, [2](numBedrooms)br, [4 hrs](hours), with [yesenia](cleaner) if she's around", "could someone pop round for [90 minutes](hours)"]
  answers:
    clean_type: ["[standard](clean_type)", "it needs a proper [deep](clean_type) one", "[regular](clean_type), [2.5 hours](hours)"]
    hours: ["[5 hours](hours)", "i reckon [an hour and a half](hours)", "[3h](hours), theres only [1](numBathrooms) bathroom"]
    numBedrooms: ["[4](numBedrooms)", "[three](numBedrooms) but they're small", "[2](numBedrooms), and [2](numBathrooms) baths"]
    numBathrooms: ["[one](numBathrooms)", "[3](numBathrooms) including the ensuite", "[1.5](numBathrooms) bathrooms to [3](numBedrooms) bedrooms"]
    cleaner: ["[blessing](cleaner)", "we had [Ondřej](cleaner) before and he was great", "is [maribel](cleaner) available? her please", "[tuyet](cleaner) for [four hours](hours)", "my friend recommended [Shauna K](cleaner)"]
    access: ["[i'll be home](access)", "[lockbox by the gate, code 4471](access)", "[Maureen at number 12 has a spare, she's in till 2](access)", "you can [buzz flat 3 and the concierge will let you up](access)", "[back door is open, dont let the cat out](access)"]
  corrections: ["better make it [4 hours](hours) not [3 hours](~hours)", "just [regular](clean_type), i don't need [deep](~clean_type)", "anybody but [blessing](~cleaner) please", "its [2](numBathrooms) bathrooms, forgot the downstairs one", "only do [2](numBedrooms) bedrooms instead of [3](~numBedrooms)", "change the entry instructions to [keypad on the garage, 9090 then hash](access)", "yes but with [zofia](cleaner)", "replace [Ilinca](~cleaner) with [comfort](cleaner)", "no thats [1](numBedrooms) bed and [2](numBathrooms) bath"]
  questions: ["do they bring their own products?", "is the oven included in a deep clean?", "are your staff background checked"]
  chat: ["i always tidy before the cleaner comes, silly really", "3 kids and a husky, say no more", "marie kondo would faint in here"]

- task: submit a meter reading
  slots: {acct: "What's your account number?", holder: "Whose name is on the bill?", day_reading: "What's the day rate reading?", night_reading: "And the night rate reading?", read_on: "When did you read the meter?"}
  free: []
  requests: ["meter reading", "i want to send in my readings", "your estimate is way off so here i am with the real numbers", "day [45210](day_reading) night [18773](night_reading)", "reading for account [8800 4412 07](acct)", "[Bronwen Pugh](holder) here with a reading from [yesterday](read_on)", "took it on [1 march](read_on), night was [09921](night_reading) and day was [30118](day_reading)", "acct [A-71F3C9](acct), name [mbeki](holder), peak [7742](day_reading), off peak [3105](night_reading)", "submitting for my father [Lajos Tóth](holder)", "my day meter says [61877](day_reading)", "i read the meter [this morning](read_on), can you log it"]
  answers:
    acct: ["[30055128](acct)", "top of the bill it says [EL-209-774](acct)", "[5512090](acct) in the name of [ferreira](holder)"]
    holder: ["[gillian stroud](holder)", "mine, [Tenzin Dorje](holder)", "still my ex's, [callum reid](holder)", "[Corner Cafe Ltd](holder), account [441870](acct)", "[mr s iqbal](holder)"]
    day_reading: ["[22904](day_reading)", "looks like [50388](day_reading) kwh", "[13560](day_reading) and the other one is [8841](night_reading)"]
    night_reading: ["[004517](night_reading)", "the bottom row shows [27730](night_reading)", "[6619](night_reading) as of [sunday](read_on)"]
    read_on: ["[today](read_on)", "i took a photo on the [29th](read_on)", "[last friday](read_on), day was [70452](day_reading) then"]
  corrections: ["got them backwards, night is [45210](night_reading) and day is [18773](day_reading)", "day should be [22940](day_reading) not [22904](~day_reading)", "it was [saturday](read_on) i read it, not [sunday](~read_on)", "wrong account, use [30055182](acct)", "yes but the bill's under [Stroud-Hale](holder)", "ignore [6619](~night_reading), i misread the dial", "change night from [3105](~night_reading) to [3150](night_reading)", "[callum reid](~holder) came off the account, it's [nia](holder) now", "no the date was [2 march](read_on)"]
  questions: ["do i include the red digits?", "does the night rate start at 11 or midnight", "can i get a smart meter?"]
  chat: ["there's a huge spider in that cupboard", "prices have doubled since 2021", "had to borrow a torch off ron next door"]

- task: book a babysitter
  slots: {kids: "What are the children called?", sitter: "Which sitter would you like?", when: "Which date?", from_time: "From what time?", until: "What time will you be home?", max_rate: "What's the most you'd pay an hour?"}
  free: []
  requests: ["need a babysitter", "can you find me childcare for an evening", "we haven't been out in months, pls find us a sitter", "sitter for [saturday](when) [7](from_time) to [11](until)", "can [abigail](sitter) look after [rafferty](kids) on [friday](when)", "someone to watch [suki](kids) and [ren](kids) [tonight](when)", "looking for a sitter, up to [£12](max_rate) an hour", "book [Miss Temi](sitter) from [5:30pm](from_time)", "[feb 14](when), till [midnight](until), [$20](max_rate) max, for [juniper](kids)", "[ezra](kids) needs minding from [3](from_time) while im at work", "id like [noemi](sitter) again [next thursday](when)"]
  answers:
    kids: ["[matilda](kids)", "[Omar](kids) and [Salma](kids)", "just the baby, [koa](kids)", "my son's name is [Bodhi](kids), he loves [paloma](sitter) so her if poss", "theres [effie](kids), [gus](kids) and little [bram](kids)"]
    sitter: ["[keisha](sitter)", "we usually get [Liesel](sitter)", "try [anjali m](sitter) first", "[declan](sitter), from [6](from_time)", "[Hana](sitter) was lovely with [wilf](kids), her please"]
    when: ["[tomorrow](when)", "the party's on the [27th](when)", "[new years eve](when), [8pm](from_time) until [1am](until)"]
    from_time: ["[6.45](from_time)", "we need to leave so [half past six](from_time)", "[2pm](from_time) and i'm back at [5](until)"]
    until: ["[10:30](until)", "no later than [eleven](until), promise", "[9ish](until), happy to pay [15 pounds](max_rate)"]
    max_rate: ["[$18](max_rate)", "can't really go over [ten quid](max_rate)", "[22 bucks](max_rate) if its [marlene](sitter)"]
  corrections: ["add [tobias](kids) too, his sleepover's off", "we'll be back at [12](until) not [11](~until)", "not [declan](~sitter), can we have [yara](sitter)", "[ren](~kids) is at his gran's so leave him out", "ok but starting [6:15](from_time)", "raise it from [£12](~max_rate) to [£14](max_rate)", "sorry it's [sunday](when), i said [saturday](~when)", "no [cleo](kids) is my daughter, the sitter is [mirela](sitter)", "come at [4](from_time) instead of [3](~from_time)"]
  questions: ["are they first aid trained?", "do you take babies under 6 months", "am i meant to leave them dinner?"]
  chat: ["we'll probably just talk about the kids all night", "i used to babysit for 2 quid an hour", "it's our anniversary month"]

- task: report lost property
  slots: {item_desc: "What did you lose?", boarded_at: "Where did you get on?", alighted_at: "Where did you get off?", lost_date: "What day was this?", full_name: "What's your name?", contact_email: "What email can we reach you on?"}
  free: [item_desc]
  requests: ["i left something on the train", "lost property please", "oh god i think ive lost it, who do i report it to", "left [a black north face rucksack](item_desc) on the train [yesterday](lost_date)", "lost something between [crewe](boarded_at) and [euston](alighted_at)", "i got off at [clapham junction](alighted_at) without my [glasses](item_desc)", "My name is [Ottoline Marsh](full_name), I mislaid an item on [Tuesday](lost_date)", "[green umbrella](item_desc), [york](boarded_at) to [durham](alighted_at), [5 nov](lost_date)", "want to file a lost item report, reach me at [dpark@example.com](contact_email)", "forgot my stuff on the train out of [penn station](boarded_at) [last night](lost_date)", "[sipho](full_name) here, has anyone handed in [a set of keys on a red lanyard](item_desc)"]
  answers:
    item_desc: ["[wallet](item_desc)", "[iphone 13 with a cracked corner and a photo of a pug on the back](item_desc)", "it's [a child's toy rabbit with Mabel sewn on the ear](item_desc)", "[brown envelope with 2 passports and about £60](item_desc)", "my [grey wool scarf](item_desc), on [monday](lost_date)"]
    boarded_at: ["[bath spa](boarded_at)", "i caught it at [New Haven](boarded_at)", "[stockport](boarded_at), and rode to [sheffield](alighted_at)"]
    alighted_at: ["[king's cross](alighted_at)", "jumped off at [trenton](alighted_at) in a rush", "[ely](alighted_at), having come from [norwich](boarded_at)"]
    lost_date: ["[today](lost_date)", "must have been [last wednesday](lost_date)", "the [8th](lost_date), on the way to [brighton](alighted_at)"]
    full_name: ["[valentina rossi](full_name)", "its [Kareem Haddad](full_name)", "[ng mei fong](full_name), [mfng@example.com](contact_email)", "you can put [j. thistlewood](full_name)", "[Aroha Ngata](full_name) is my name"]
    contact_email: ["[val.r@example.com](contact_email)", "best is [kh1990@example.com](contact_email)", "[lostagain@example.com](contact_email), im [piet](full_name)"]
  corrections: ["i got on at [stafford](boarded_at) not [crewe](~boarded_at)", "thinking about it, it was [thursday](lost_date)", "change the description to [navy rucksack with 3 library books inside](item_desc)", "no i left the train at [watford](alighted_at)", "email is [d.park@example.com](contact_email), not [dpark@example.com](~contact_email)", "yes but my full name is [Pieter Claassen](full_name)", "found the [glasses](~item_desc), its only the [case](item_desc) thats missing", "wasn't [yesterday](~lost_date) sorry", "swap [durham](~alighted_at) for [darlington](alighted_at)"]
  questions: ["how long do you keep things?", "is the office at paddington open sundays", "can you post it if it turns up?"]
  chat: ["i'd lose my head if it wasn't screwed on", "third time this year", "my friend becca once left a cello on a bus"]

- task: get travel insurance
  slots: {countries: "Where are you travelling to?", cover_start: "When should cover begin?", cover_end: "When should it end?", oldest_age: "How old is the oldest traveller?", excess: "What excess would you like?", conditions: "Any medical conditions to declare?"}
  free: [conditions]
  requests: ["travel insurance quote please", "i need cover for a holiday", "flying soon and just realised im not insured", "insurance for [spain](countries), [4 may](cover_start) to [18 may](cover_end)", "im [67](oldest_age) and off to [new zealand](countries)", "cover me from [tomorrow](cover_start) with a [£100](excess) excess", "backpacking round [vietnam](countries) and [laos](countries) until [march 30](cover_end)", "need a policy that covers [type 2 diabetes](conditions), going to [the US](countries)", "[japan](countries) [oct 1](cover_start)-[oct 15](cover_end) age [34](oldest_age)", "want a plan with a [$250](excess) deductible", "taking my [81](oldest_age) year old mother to [portugal](countries) on the [6th](cover_start), need us insured"]
  answers:
    countries: ["[morocco](countries)", "mainly [italy](countries) with a few days in [slovenia](countries)", "[costa rica](countries), leaving [jan 9](cover_start)"]
    cover_start: ["[21st june](cover_start)", "we sail on [friday](cover_start)", "from [12/20](cover_start) up to [1/3](cover_end)"]
    cover_end: ["[2 sept](cover_end)", "we fly home [easter monday](cover_end)", "the [28th](cover_end), thats when we leave [turkey](countries)"]
    oldest_age: ["[45](oldest_age)", "my husband, he's [seventy two](oldest_age)", "[58](oldest_age), and he has [high blood pressure](conditions)"]
    excess: ["[£50](excess)", "i'd go up to [500 dollars](excess) if it's cheaper", "[150](excess), starting [monday](cover_start)"]
    conditions: ["[asthma](conditions)", "[had a hip replaced in 2020, no trouble since](conditions)", "only [mild epilepsy, last seizure was 6 years ago](conditions)", "[i'll be 24 weeks pregnant](conditions)", "[Geoff had a stent fitted in april and takes 2 tablets a day for it](conditions)"]
  corrections: ["add [cambodia](countries) too", "we're skipping [laos](~countries)", "end it on [20 may](cover_end) instead of [18 may](~cover_end)", "he's [73](oldest_age) actually, not [seventy two](~oldest_age)", "drop the excess from [£100](~excess) to [£75](excess)", "yes but begin on [3 may](cover_start)", "under medical put [angina, diagnosed 2 years ago and stable](conditions)", "its [austria](countries) not [australia](~countries)!", "no, cover from [oct 2](cover_start) through [oct 16](cover_end)"]
  questions: ["is skiing covered?", "does egypt count as europe for you", "would a phone worth £900 be included?"]
  chat: ["never claimed once in 30 years", "can't wait for some sun", "my pal dougie broke his leg on day one in the alps"]

- task: reserve a library book
  slots: {title: "What's the title?", author: "Who's it by?", format: "Hardback, paperback, large print or audiobook?", branch: "Which branch will you collect from?", card_no: "What's your library card number?"}
  free: []
  requests: ["i'd like to reserve a book", "can you put something on hold for me", "book club picked a new one and im not paying for it", "reserve [middlemarch](title) please", "hold on [Half of a Yellow Sun](title) by [chimamanda ngozi adichie](author)", "anything by [terry pratchett](author) on [audiobook](format)", "can you send [the hobbit](title) to [central](branch), card [2100458833](card_no)", "[large print](format) copy of [gone girl](title) for pickup at [eastside](branch)", "i want the new [ishiguro](author)", "card [L-88213](card_no), [toni morrison](author)'s [beloved](title), [paperback](format)", "order a book in to [chapel allerton](branch) for me"]
  answers:
    title: ["[dune](title)", "its called [We Need to Talk About Kevin](title)", "[1984](title), the [orwell](author) one", "i think its [the thursday murder club](title)", "[a man called ove](title) in [hardback](format)"]
    author: ["[agatha christie](author)", "someone called [Murakami](author)", "written by [ursula k le guin](author)", "[zadie smith](author), its [white teeth](title)", "[garcía márquez](author) i believe"]
    format: ["[ebook](format)", "[large print](format), my eyes are going", "[hardcover](format), and i'll get it from [riverside](branch)"]
    branch: ["[kentish town](branch)", "[oak park](branch) is nearest to me", "[main street](branch), my card is [99310276](card_no)"]
    card_no: ["[2100 7765 14](card_no)", "under the barcode it has [D4409128](card_no)", "[550183](card_no), collecting at [headingley](branch)"]
  corrections: ["not [dune](~title), the sequel, [dune messiah](title)", "[audiobook](format) rather than [paperback](~format)", "change pickup from [central](~branch) to [northfield](branch)", "it's by [anne bronte](author), not [emily bronte](~author)", "add [small things like these](title) too", "that was my son's card, mine is [2100458901](card_no)", "anything but [ebook](~format)", "yes but i'll collect at [west end](branch)", "sorry i meant [The Two Towers](title)"]
  questions: ["how long can i keep it?", "are fines still 20p a day", "do you have a printer i could use?"]
  chat: ["i've read 31 books this year", "could never get on with dickens", "love the smell of an old library"]

- task: book a kennel stay
  slots: {dog_name: "What's your dog's name?", breed: "What breed?", owner_name: "And your own name?", drop_off: "What day are you dropping off?", pick_up: "What day will you collect?", care_notes: "Anything we should know about feeding or care?"}
  free: [care_notes]
  requests: ["i need to board my dog", "kennel booking", "our dog sitter just let us down, can you help", "can [rufus](dog_name) stay [friday](drop_off) to [monday](pick_up)", "space for a [border collie](breed) from [aug 3](drop_off)?", "hi its [Marit Jansen](owner_name), booking [Pepper](dog_name) in again", "[tank](dog_name) the [chihuahua](breed), in on the [12th](drop_off) out on the [19th](pick_up)", "boarding until [new year](pick_up) under [achebe](owner_name)", "im [lamar](owner_name) and i need somewhere for my [lurcher](breed)", "book [noodle](dog_name) in please, [she needs her ear drops twice a day](care_notes)", "want to leave [mr bojangles](dog_name) with you [tomorrow](drop_off)"]
  answers:
    dog_name: ["[bramble](dog_name)", "he answers to [Chewie](dog_name)", "[frank](dog_name), a [dachshund](breed)", "this one's [Kiki](dog_name) and i'm [rosalind](owner_name)", "[tofu](dog_name) lol the kids picked it"]
    breed: ["[cockapoo](breed)", "mostly [german shepherd](breed) we think", "[beagle](breed), coming in [thursday](drop_off)"]
    owner_name: ["[efua mensah](owner_name)", "i'm [Torsten](owner_name)", "you'll have us as [villanueva](owner_name)", "[shirin](owner_name), [baxter](dog_name)'s owner", "[Col Brannigan](owner_name), collecting on the [9th](pick_up)"]
    drop_off: ["[sat](drop_off)", "i'll bring her on [22 june](drop_off)", "[wednesday](drop_off) and fetch him [sunday](pick_up)"]
    pick_up: ["[july 2](pick_up)", "we're home [next tuesday](pick_up)", "the [30th](pick_up), having dropped off the [24th](drop_off)"]
    care_notes: ["[no chicken](care_notes)", "[2 scoops at 7am and 1 at teatime](care_notes)", "just that [he's scared of men in hats](care_notes)", "[doesn't get on with Rolo who was there at easter](care_notes)", "[worming tablet due on monday, hide it in cheese](care_notes)"]
  corrections: ["collecting [tuesday](pick_up) now, not [monday](~pick_up)", "add [smudge](dog_name) too, they can share", "no [hugo](dog_name) is the dog! i'm [annelise](owner_name)", "she's a [whippet](breed) not a [greyhound](~breed)", "yes but drop off on [aug 2](drop_off)", "change the care notes to [short walks only, had an op 3 weeks ago](care_notes)", "call me [Roz](owner_name)", "[Pepper](~dog_name) is staying with my sister after all", "bring the start forward from the [12th](~drop_off) to the [10th](drop_off)"]
  questions: ["do they need the kennel cough jab?", "do they get 2 walks a day", "can i look round first?"]
  chat: ["i'll miss him more than he misses me", "she ate 3 socks last month", "my grandad had a terrier called patch"]
