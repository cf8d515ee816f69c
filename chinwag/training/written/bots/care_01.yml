name: Alder Row Dental
tasks:
  book_visit:
    description: book a routine dental appointment
    examples: ["book an appointment", "I need a check-up", "can I see the hygienist", "book me in for whitening"]
    slots:
      treatment: {type: choice, values: [check-up, hygienist, whitening], ask: "What is the appointment for?"}
      day: {type: date, ask: "Which day suits you?"}
      time: {type: time, ask: "What time?"}
      nervous: {type: bool, ask: "Are you a nervous patient?"}
  urgent_care:
    description: get an emergency appointment
    examples: ["I have toothache", "emergency appointment", "I broke a tooth"]
    slots:
      problem: {type: choice, values: [pain, broken tooth, swelling, lost filling], ask: "What is the main problem?"}
      phone: {type: phone, ask: "Which number should the dentist ring?"}
  move_visit:
    description: move an existing appointment
    examples: ["reschedule my appointment", "can I move my booking", "I need a different day"]
    slots:
      patient: {type: name, ask: "What name is it under?"}
      new_day: {type: date, ask: "Which day would you like instead?"}
  register:
    description: register as a new patient
    examples: ["I want to register", "sign up as a new patient", "join the practice"]
faq:
  - {ask: ["how much is a check-up", "examination fee"], answer: checkupfee}
  - {ask: ["how much is an emergency appointment"], answer: urgentfee}
  - {ask: ["is there a charge for rescheduling", "late notice fee"], answer: movefee}
  - {ask: ["how long does a check-up take"], answer: length}
  - {ask: ["how soon are emergencies seen", "wait for urgent care"], answer: urgentwait}
  - {ask: ["opening hours", "when are you open"], answer: hours}
  - {ask: ["where can I park"], answer: parking}
messages:
  book_visit: ["id like to book a check up please", "its been two years since anyone looked at my teeth", "got your text saying im due my six monthly", "scale and polish weds 3pm?", "Morning! Getting married in June and want a brighter smile for the photos, could you fit me in", "hygenist appt"]
  urgent_care: ["need an emergency appt today", "been up all night, back tooth is throbbing", "my son came off his scooter and half his front tooth is gone", "filling fell out!!", "think ive got an abscess can someone see me"]
  move_visit: ["can i reschedule thursdays appointment", "im down for 2pm tomorrow but work have put a meeting in then", "push my checkup back a week pls", "just realised im in spain on the day you booked me for", "rearrange"]
  register: ["how do i register with you", "just moved to the area and havent got a dentist", "can you put me and my wife on your books", "our old practice has shut so we're without one", "new patient signup"]
  checkupfee: ["what do you charge for a routine exam", "check up price", "is a normal checkup expensive"]
  urgentfee: ["whats the fee for being seen as an emergency", "wondering what an urgent slot would set me back"]
  movefee: ["do you fine people for moving appointments", "worried about a penalty for rescheduling late"]
  length: ["how many minutes is a checkup", "would a routine exam fit in my lunch break"]
  urgentwait: ["do emergencies normally get seen same day", "typical wait for urgent cases"]
  hours: ["u open saturdays", "what time do you shut", "opening times"]
  parking: ["is there a car park", "not sure where to leave the car"]
  other_request: ["book me an eye test", "send my xrays to my new dentist", "i need an emergency plumber", "register me for a flu jab", "can i get a copy of my invoice", "id like to apply for the receptionist job"]
  other_question: ["how much are implants", "how long do veneers last", "where did your hygienist train", "do you sell electric toothbrushes", "which insurers do you work with"]
  chat: ["ive actually been flossing every day for once", "the tooth fairy pays a fiver now apparently", "my grandad had all his own teeth at 90", "love the fish tank in your waiting room", "chucking it down out there", "long week"]
answers:
  checkupfee: "A check-up is £48, including small x-rays."
  urgentfee: "An emergency appointment is £85, including temporary treatment."
  movefee: "Moving an appointment is free with 24 hours' notice, otherwise £20."
  length: "A check-up takes about 20 minutes."
  urgentwait: "We ring back within the hour and see most emergencies the same day."
  hours: "We're open 8.30 to 6 on weekdays and 9 to 1 on Saturdays."
  parking: "There are six free spaces behind the surgery."
during:
  book_visit:
    - ["treatment", "just the usual six month once over", "= check-up"]
    - ["treatment", "scale and polish", "= hygienist"]
    - ["treatment", "want them bleached a few shades", "= whitening"]
    - ["treatment", "invisalign fitting", "= none"]
    - ["day", "hang on how much is that", "checkupfee"]
    - ["time", "how long will i be in the chair", "length"]
    - ["time", "how late do you go on till", "hours"]
    - ["confirm", "anywhere to leave the car?", "parking"]
    - ["day", "im off [next tuesday](day) so that'd be ideal", "answer"]
    - ["time", "could you do [9.30](time)? after the school run", "answer"]
    - ["treatment", "[hygienist](treatment) and if theres anything [friday](day) at [4](time) ill take it", "answer"]
    - ["confirm", "can we say [11am](time), ill never make [9](~time) with the traffic", "change"]
    - ["time", "sorry [wednesday](day) not [tuesday](~day)", "change"]
    - ["nervous", "terrified, havent slept thinking about it", "yes"]
    - ["nervous", "doesnt bother me at all, i nearly nod off", "no"]
    - ["day", "oh and my husbands appointment on monday needs shifting", "move_visit"]
    - ["time", "can you add my daughter as a new patient too", "register"]
    - ["day", "is the dentist a man or a woman", "other_question"]
    - ["time", "i drink far too much coffee for my teeth", "chat"]
    - ["day", "one sec getting my diary", "unsure"]
    - ["treatment", "what can i pick from", "list"]
    - ["time", "lunch break starts at 12.30 so [12.45](time)", "answer"]
    - ["treatment", "had my check-up already, this is for the [hygienist](treatment)", "answer"]
    - ["treatment", "[whitening](treatment), [saturday](day) [10ish](time)", "answer"]
    - ["day", "[the 5th](day), and please note im [nervous](nervous)", "answer"]
    - ["confirm", "rub out the [nervous](~nervous) bit, its only a polish ill cope", "change"]
    - ["nervous", "oh wait thats sports day. [wednesday](day) then", "change"]
    - ["nervous", "not at all. anywhere to leave the car?", "no + parking"]
    - ["confirm", "yes and can you register my husband as a new patient", "yes + register"]
    - ["nervous", "my palms are sweating just typing this", "yes"]
    - ["nervous", "I usually nod off in the chair", "no"]
    - ["confirm", "ok if its a female dentist. is it?", "other_question"]
    - ["day", "how much is whitening", "other_question"]
    - ["treatment", "scale and polish", "= hygienist"]
    - ["time", "ill get back to you after payday", "cancel"]
  urgent_care:
    - ["problem", "it aches like mad, cant sleep", "= pain"]
    - ["problem", "cheek has puffed up like a golf ball", "= swelling"]
    - ["problem", "my dentures have gone missing", "= none"]
    - ["phone", "whats this going to cost", "urgentfee"]
    - ["confirm", "how long till someone sees me", "urgentwait"]
    - ["problem", "is it pricey? bit skint", "urgentfee"]
    - ["phone", "im at work so use [07700 900314](phone)", "answer"]
    - ["problem", "its a [lost filling](problem), came out in a toffee", "answer"]
    - ["phone", "try my wifes, [07700 900872](phone), i can barely talk", "answer"]
    - ["confirm", "ring [01632 960441](phone) instead, mobiles about to die", "change"]
    - ["phone", "looked in the mirror and its a [broken tooth](problem) not a [lost filling](~problem)", "change"]
    - ["confirm", "please, sooner the better", "yes"]
    - ["confirm", "id better book a routine clean for next month as well", "book_visit"]
    - ["phone", "can you order me a taxi there", "other_request"]
    - ["phone", "forget it the hospital is seeing me", "cancel"]
    - ["phone", "not the landline you have on file, use [07700 900554](phone)", "answer"]
    - ["problem", "[lost filling](problem). how quick will they see me", "answer + urgentwait"]
    - ["phone", "can i take 2 ibuprofen on top of paracetamol", "other_question"]
  move_visit:
    - ["new_day", "will i be charged for this", "movefee"]
    - ["confirm", "its free right?", "movefee"]
    - ["patient", "should be under [Helen Marsh](patient), my maiden name", "answer"]
    - ["new_day", "would [the 14th](new_day) work at your end", "answer"]
    - ["confirm", "make it [monday](new_day), ive no car the rest of the week", "change"]
    - ["new_day", "wait my boy has just cracked a tooth and hes screaming", "urgent_care"]
    - ["patient", "do you have a branch in leeds", "other_question"]
    - ["new_day", "this month has been chaos honestly", "chat"]
    - ["confirm", "leave the date as it was", "keep"]
    - ["done", "im hopeless, thats my sons graduation. try [the 22nd](new_day)", "change"]
    - ["new_day", "will that cost me?", "movefee"]
    - ["done", "so which day am i down for now", "status"]
openings:
  book_visit: ["last came in october 2022, overdue a [check up](treatment), is [monday](day) any good", "[hygenist](treatment) [fri](day) [8.45](time)", "getting married on the 30th so want [whitening](treatment) done around [the 16th](day)", "[Check-up](treatment) please, [4 March](day) at [3pm](time). I should warn you I am very [nervous](nervous).", "I have put this off for about six years because of a horrible dentist I had as a kid and I'm still really [anxious](nervous) but my partner has finally worn me down so can I have a [checkup](treatment) on [thursday](day) before I lose my bottle"]
  urgent_care: ["up since 3am in [pain](problem) ring me [07700 900218](phone)", "had 2 fillings off you in may and now got a [broken tooth](problem) on the other side", "my cheek is big like ball, much [swelling](problem), i need dentist quick"]
  move_visit: ["[helen marsh](patient), down for the 9th but need [the 16th](new_day)", "im seeing Dr Rao and have to rearrange, its under [kofi boateng](patient)"]
  register: ["moved here 3 weeks ago and havent got a dentist yet, taking anyone on?"]
following:
  - ["what's a check up cost", "checkupfee", "fine, [check up](treatment) on [tues](day) then", "book_visit"]
  - ["how much is a check-up", "checkupfee", "and if its an emergency?", "urgentfee"]
  - ["how long will a checkup take", "length", "20 minutes too long if you ask me haha", "chat"]
