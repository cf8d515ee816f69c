name: Stepwell Foot Clinic
tasks:
  new_appointment:
    description: Book a podiatry appointment
    examples: ["Book an appointment", "I need to see a podiatrist", "Can someone look at my foot", "I have a verruca"]
    slots:
      treatment: {type: choice, values: ["nail cutting", "verruca", "corns and callus", "orthotics"], ask: "What is the appointment for?"}
      date: {type: date, ask: "What date would you like?"}
      time: {type: time, ask: "What time?"}
      diabetic: {type: bool, ask: "Do you have diabetes?"}
  move_appointment:
    description: Move an existing appointment
    examples: ["Reschedule my appointment", "Change my booking to another day", "Can I come at a different time"]
    slots:
      name: {type: name, ask: "What name is it under?"}
      date: {type: date, ask: "Which date would you like instead?"}
faq:
  - {ask: ["What are your fees", "How much is a visit"], answer: fees}
  - {ask: ["Does treatment hurt"], answer: pain}
  - {ask: ["Is there parking", "Where can I park"], answer: parking}
  - {ask: ["Do I need a GP referral"], answer: referral}
  - {ask: ["Is there wheelchair access", "Are there stairs"], answer: access}
messages:
  new_appointment: ["id like to see the chiropodist", "cant reach my toenails anymore and theyre getting long", "its like walking on a pebble under my little toe", "anything free thursday am?", "veruca appt", "Hello, I've taken up running and my arches are killing me. Could somebody assess me for insoles?", "get my feet done", "new patient, want to come in next week"]
  move_appointment: ["need to rearrange tuesday", "im down for 10 tomorrow but the hospital's given me the same slot", "can we push mine back a week", "resched pls", "ive realised ill be in spain on the day im booked", "Hi it's Mrs Oakes, my lift has let me down for Friday. Could I come Monday instead?", "bring my appointment forward if you can"]
  fees: ["price list", "what do you charge for nails", "wondering what a first visit comes to"]
  pain: ["is it painful having a corn out", "im a wimp and scared it'll sting", "will i feel anything"]
  parking: ["got a car park?", "somewhere to leave the car", "is it pay and display outside"]
  referral: ["can i self refer", "does my doctor have to write to you", "not sure if a gp letter is required"]
  access: ["mum's in a wheelchair", "are you ground floor", "step free?"]
  other_request: ["book a manicure with gel nails", "i need to see a dentist", "change my repeat prescription", "can someone look at my shoulder", "resole my walking boots", "email my records to my solicitor", "i need a receipt for my insurer", "order me some foot cream", "write me a sick note"]
  other_question: ["whats the difference between a podiatrist and a chiropodist", "are crocs bad for feet", "how many bones are in a foot", "do you sell slippers", "do you take work experience students", "who owns the clinic", "is there a cafe nearby", "how do you sterilise your tools"]
  chat: ["felt like walking on air after last time", "dont know how you look at feet all day", "did 20,000 steps yesterday", "ive got my mothers toes", "sandal weather at last", "grandson's coming for tea", "my tomatoes have finally ripened", "that new detective series is good"]
answers:
  fees: "A first visit is £52, follow-ups £42 and nail cutting £28."
  pain: "Most treatment is painless, and we can numb the area if needed."
  parking: "There are four free spaces behind the clinic."
  referral: "No referral is needed."
  access: "We are on the ground floor, with a ramp and wide doors."
during:
  new_appointment:
    - ["treatment", "just a trim, theyre catching on my socks", "= nail cutting"]
    - ["treatment", "plantar wart i picked up at the pool", "= verruca"]
    - ["treatment", "thick hard yellow skin on my heels", "= corns and callus"]
    - ["treatment", "custom insoles", "= orthotics"]
    - ["treatment", "need them clipped, cant bend down", "= nail cutting"]
    - ["treatment", "arch supports made for my work shoes", "= orthotics"]
    - ["treatment", "warty thing with black dots, bazuka didnt shift it", "= verruca"]
    - ["treatment", "ear wax removal", "= none"]
    - ["treatment", "reflexology", "= none"]
    - ["treatment", "an ankle x-ray", "= none"]
    - ["date", "how much will that be", "fees"]
    - ["time", "is it going to hurt", "pain"]
    - ["confirm", "can i park at yours", "parking"]
    - ["treatment", "should i have gone via my doctor first", "referral"]
    - ["diabetic", "will my mobility scooter get in", "access"]
    - ["confirm", "it wont be sore will it", "pain"]
    - ["date", "oh and my husband's appointment needs shifting", "move_appointment"]
    - ["treatment", "wait ive already got one booked, can i just move that", "move_appointment"]
    - ["time", "is the podiatrist a man or a woman", "other_question"]
    - ["confirm", "is there wifi in the waiting room", "other_question"]
    - ["confirm", "order me a cab for it too", "other_request"]
    - ["date", "post me a pair of those gel socks", "other_request"]
    - ["time", "forty years as a postie, these feet have seen some miles", "chat"]
    - ["date", "getting old is no fun", "chat"]
    - ["treatment", "[nail cutting](treatment) please, [friday](date) if theres room", "answer"]
    - ["date", "im in town on [the 8th](date) anyway, about [2pm](time)", "answer"]
    - ["time", "is [half ten](time) any good? bus pass doesnt work early", "answer"]
    - ["time", "finish work at four so [4.45](time)", "answer"]
    - ["diabetic", "can it be [11](time) not [9](~time), im slow in the mornings", "change"]
    - ["confirm", "its for [orthotics](treatment), i said the wrong thing", "change"]
    - ["time", "[wednesday](date) would suit better come to think of it", "change"]
    - ["diabetic", "type 2, on metformin", "yes"]
    - ["diabetic", "tested last month and all clear", "no"]
    - ["confirm", "that'll do nicely", "yes"]
    - ["date", "leave it, the nhs one has just come through", "cancel"]
    - ["time", "ive lost my nerve, dont book anything", "cancel"]
    - ["diabetic", "whats that got to do with feet", "why"]
    - ["date", "working mon to weds so [thursday](date)", "answer"]
    - ["time", "my lift can't come before 2, so [2.40](time)", "answer"]
    - ["treatment", "[nails](treatment), on [the 17th](date) at [noon](time)", "answer"]
    - ["treatment", "those insole things for fallen arches", "= orthotics"]
    - ["diabetic", "on metformin for it since 2016", "yes"]
    - ["diabetic", "sugars were all normal at my last check", "no"]
    - ["confirm", "it's my wife who is [diabetic](~diabetic), take that off mine", "change"]
    - ["time", "looked again and its a [corn](treatment) rather than a [verruca](~treatment)", "change"]
    - ["diabetic", "No I don't. Is there somewhere to leave the car?", "no + parking"]
    - ["confirm", "lovely. and my husbands appointment needs moving", "yes + move_appointment"]
    - ["confirm", "alright but will I be able to drive straight after?", "other_question"]
    - ["treatment", "can i claim orthotics on bupa", "other_question"]
    - ["time", "how long does the appointment last", "other_question"]
    - ["confirm", "painful?", "pain"]
    - ["date", "I'll give the pumice another go and see, dont bother", "cancel"]
    - ["diabetic", "whats that got to do with feet", "why"]
  move_appointment:
    - ["name", "should be under [Doreen Oakes](name)", "answer"]
    - ["date", "have you got [next monday](date)?", "answer"]
    - ["name", "[Raj Mehta](name), and id like [june 4](date) if poss", "answer"]
    - ["confirm", "not [monday](~date), its the bank holiday, [tuesday](date)", "change"]
    - ["date", "might be in my maiden name, [Doreen Firth](name)", "change"]
    - ["date", "is it still step free with the building work", "access"]
    - ["confirm", "ill be driving this time, where do i put the car", "parking"]
    - ["date", "can you book my sister in as a new patient too", "new_appointment"]
    - ["confirm", "i also want an extra visit for my verruca", "new_appointment"]
    - ["confirm", "much better, do it", "yes"]
    - ["confirm", "no i cant make that either", "no"]
    - ["date", "need to ask my daughter, bear with", "unsure"]
    - ["name", "what have you got down so far", "status"]
    - ["name", "I'm Mrs Hale now but it'll be under [Joan Pickering](name)", "answer"]
    - ["name", "[tom adeyemi](name) and id like [friday](date)", "answer"]
    - ["date", "[23rd](date) please, will my wheelchair get in", "answer + access"]
    - ["done", "read the calendar wrong, [the 24th](date) is what I wanted", "change"]
openings:
  new_appointment: ["[verucca](treatment) [fri](date) [10am](time)", "I am 84 and can no longer reach my toes. [Nail cutting](treatment) on [Tuesday](date), please.", "had corns done with you in april, now i need [orthotics](treatment)", "I'm [diabetic](diabetic) and need my [callus](treatment) seen to, [6 October](date) at [2.15](time)", "running a half marathon on the 21st, can someone look at my feet [tomorrow](date)", "foot's been sore 3 weeks need to see someone", "hello yes ive had this thing on my heel since the swimming baths and ive tried the stuff from the chemist and it did nothing so i think its a [verruca](treatment) im not [diabetic](~diabetic) or anything could you do [next wednesday](date)", "any slots [monday](date) for [corns](treatment)"]
  move_appointment: ["[raj malhotra](name), booked for the 4th but need [the 11th](date)", "This is Anne ringing for my dad [stanley cope](name), he needs a different day", "cant do thursday anymore can u rearrange"]
following:
  - ["how much is a first visit", "fees", "and just toenails?", "fees"]
  - ["does the doctor have to send me", "referral", "oh good then [Monday](date) for my [corns](treatment)", "new_appointment"]
  - ["have you got a car park", "parking", "which bus stops nearest", "other_question"]
