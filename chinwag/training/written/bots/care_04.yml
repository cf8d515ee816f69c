name: Sedge Moor Medical Practice
tasks:
  see_doctor:
    description: book an appointment with a doctor
    examples: ["book a GP appointment", "I need to see a doctor", "appointment with the doctor please", "I feel unwell"]
    slots:
      patient: {type: name, ask: "Who is the patient?"}
      how: {type: choice, values: [in person, phone, video], ask: "In person, by phone or by video?"}
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
  book_blood_test:
    description: book a blood test
    examples: ["book a blood test", "I need bloods taken", "blood test appointment"]
    slots:
      day: {type: date, ask: "Which day would you like to come?"}
      fasting: {type: bool, ask: "Were you told to fast?"}
  get_results:
    description: ask for test results
    examples: ["are my results back", "blood test results", "get my x-ray result"]
    slots:
      patient_number: {type: pattern, regex: 'SM\d{5}', ask: "What's your patient number?"}
  fit_note:
    description: request a sick note for work
    examples: ["I need a sick note", "request a fit note", "extend my sick note"]
    slots:
      start: {type: date, ask: "From which date?"}
      length: {type: duration, ask: "How long should it cover?"}
      send_to: {type: email, ask: "Where shall we email it?"}
faq:
  - {ask: ["when is the surgery open", "opening hours"], answer: hours}
  - {ask: ["who do I call when you are closed", "out of hours doctor"], answer: out_of_hours}
  - {ask: ["is there parking"], answer: parking}
  - {ask: ["can I bring someone with me", "do you offer chaperones"], answer: chaperone}
  - {ask: ["which areas do you cover"], answer: catchment}
messages:
  see_doctor: ["had this cough five weeks now and its not shifting", "any gp free thurs", "Good morning. My husband has a mole on his shoulder that has changed shape and I've finally persuaded him to have it looked at.", "docter appt pls", "my 6 year old has been up all night with earache", "could Dr Rao ring me tomorrow about my headaches", "the new tablets are making me dizzy, want to talk it over with someone"]
  book_blood_test: ["dr said to get my thyroid levels checked", "phlebotomy slot monday?", "got a text saying my yearly cholesterol is due", "The hospital gave me a form and three little tubes and said your nurse would draw the sample", "blod test", "need my iron redone before the next review"]
  get_results: ["had bloods last tuesday and ive heard nothing", "anything from the lab for SM40218", "did my urine sample show anything", "Hello, I had a chest scan a fortnight ago and I'm getting a bit anxious waiting. Has the report reached you?", "reslts please", "what did my cholesterol come out at"]
  fit_note: ["boss wants something from the doctor as ive been off over a week", "sign me off for 2 more weeks", "my certificate runs out friday and im still not right", "Hi, I had my hernia done on the 3rd and HR won't pay me without paperwork saying I can't work", "sicknote", "need a line for my employer"]
  hours: ["u open saturdays", "what time does reception shut", "are the doors locked at lunch"]
  out_of_hours: ["what do we do if she gets worse overnight", "is there a number for bank holidays", "who covers for you on sundays"]
  parking: ["anywhere to leave the car", "do you have blue badge bays"]
  chaperone: ["is my daughter allowed in the room", "would there be a second person present for an examination", "ok if a friend sits in?"]
  catchment: ["is Withy End inside your boundary", "we're moving two miles out, does that put us outside your patch"]
  other_request: ["book me in with a dentist", "get me last night's football results", "send a thank you note to nurse Amy", "update my home address", "i want to donate blood", "countersign my passport photo"]
  other_question: ["how many years does it take to become a gp", "why is blood red", "where did Dr Ellis retire to", "are you hiring receptionists", "who picks the waiting room music"]
  chat: ["my niece just got into medical school", "an apple a day hasnt worked has it", "the fish tank in reception is lovely", "been with this surgery since i was born", "chucking it down out there"]
answers:
  hours: "We're open 8am to 6.30pm, Monday to Friday, including lunchtime."
  out_of_hours: "When we're closed, call 111. In an emergency, call 999."
  parking: "There are twelve free spaces behind the surgery, two of them for Blue Badge holders."
  chaperone: "You're welcome to bring someone, or we can provide a trained chaperone."
  catchment: "We cover Sedge Moor, Withy End and Upper Reed."
during:
  see_doctor:
    - ["time", "how late do you go on in the evening", "hours"]
    - ["day", "and if it flares up at 2am who do i ring", "out_of_hours"]
    - ["confirm", "can my wife come in too, i forget what they tell me", "chaperone"]
    - ["day", "work are asking for a certificate as well", "fit_note"]
    - ["time", "while im here has my swab come back", "get_results"]
    - ["how", "id rather come down so they can actually feel the lump", "= in person"]
    - ["how", "just give me a ring", "= phone"]
    - ["how", "the one where they see me on the laptop", "= video"]
    - ["how", "by letter", "= none"]
    - ["patient", "its for my son [Kofi Mensah](patient)", "answer"]
    - ["day", "cant do [monday](~day), but [wednesday](day) around [4pm](time) would work", "answer"]
    - ["time", "school run's done by [9.30](time)", "answer"]
    - ["confirm", "switch it to [phone](how), the car wont start", "change"]
    - ["time", "sorry [friday](day) not [thursday](~day)", "change"]
    - ["confirm", "thats the one, ta", "yes"]
    - ["patient", "why do you have to have a name", "why"]
    - ["day", "id sooner explain this to a receptionist", "person"]
    - ["time", "i never used to get ill you know", "chat"]
    - ["patient", "im her husband Ken, its for [Sheila Ward](patient)", "answer"]
    - ["time", "drop the kids at 9 so [9.40](time)", "answer"]
    - ["how", "[video](how), [wednesday](day) after lunch say [2](time)", "answer"]
    - ["how", "i want to come down and be looked at properly", "= in person"]
    - ["time", "car wont start so itll have to be [phone](how) not [in person](~how)", "change"]
    - ["done", "carer comes then, could it be [3.30](time)", "change"]
    - ["confirm", "yes. can my sister come in with me", "yes + chaperone"]
    - ["confirm", "alright if its a lady doctor, is it?", "other_question"]
    - ["day", "its easing off so ill see how i go", "cancel"]
    - ["confirm", "that's right and i need bloods doing too", "yes + book_blood_test"]
  book_blood_test:
    - ["day", "will i get a space if i drive", "parking"]
    - ["fasting", "did the last lot ever come back btw", "get_results"]
    - ["confirm", "i want a gp to look at my knee too", "see_doctor"]
    - ["day", "im off work on [the 14th](day)", "answer"]
    - ["fasting", "she said only water after midnight", "yes"]
    - ["fasting", "was told i can eat as normal", "no"]
    - ["fasting", "erm let me find the form", "unsure"]
    - ["confirm", "could it be [next tuesday](day) instead", "change"]
    - ["fasting", "my veins go into hiding when they see a nurse", "chat"]
    - ["day", "dont bother, the hospital say theyll do it there", "cancel"]
    - ["fasting", "nurse said nothing after midnight", "yes"]
    - ["fasting", "doctor said eat as normal", "no"]
    - ["confirm", "reread the form, [fasting](~fasting) isnt ticked", "change"]
    - ["day", "[thursday](day), anywhere to park?", "answer + parking"]
    - ["fasting", "can i still take my 8am tablets", "other_question"]
    - ["day", "you open saturdays?", "hours"]
  get_results:
    - ["patient_number", "top of the letter says [SM77103](patient_number)", "answer"]
    - ["confirm", "[SM77103](~patient_number) is my wifes, mine is [SM77130](patient_number)", "change"]
    - ["patient_number", "im meant to have them taken again this month, can we fix that up", "book_blood_test"]
    - ["patient_number", "which city is the lab in", "other_question"]
    - ["confirm", "when does the desk open tomorrow", "hours"]
    - ["patient_number", "wouldnt know where to begin looking for that", "skip"]
  fit_note:
    - ["start", "first shift i missed was [2 march](start)", "answer"]
    - ["length", "surgeon reckoned [3 weeks](length)", "answer"]
    - ["send_to", "not my work one, use [d.prosser@example.com](send_to)", "answer"]
    - ["confirm", "better make it [10 days](length)", "change"]
    - ["confirm", "no dont alter the dates, they were right", "keep"]
    - ["send_to", "pass on that for now", "skip"]
    - ["length", "can you phone my manager and explain", "other_request"]
    - ["start", "im living in Upper Reed now, is that still your area", "catchment"]
    - ["length", "been off 5 days, want it to cover [3 weeks](length)", "answer"]
    - ["start", "[last friday](start), for [10 days](length)", "answer"]
    - ["send_to", "is there a charge for the note", "other_question"]
openings:
  see_doctor: ["[joan pike](patient) [phone](how) [tues](day) [10am](time)", "Its for my son [oscar hale](patient), hes 4, had a cough since sunday, can he be seen [tomorrow](day)", "I saw Dr Mehta on the 3rd and she said to come back. [Arthur Gill](patient), [in person](how), [Friday](day) please.", "ive been trying since 8 to get through, need a gp", "i dont like to make a fuss but this knee has been going on since about easter and my daughter says if i dont book she will so its [maureen stott](patient) and [thursday](day) is best about [11](time) as the bus is free then"]
  book_blood_test: ["[fasting](fasting) bloods [mon](day)", "my review is on the 20th so need a blood test [the 13th](day), not [fasting](~fasting)"]
  get_results: ["had bloods 6 days ago, anything back? [SM204817](patient_number)"]
  fit_note: ["sick note from [monday](start) [2 weeks](length) [a.bose@example.com](send_to)", "old note ends the 14th, need another from [the 15th](start)", "work want a doctors note for my back"]
following:
  - ["when are you open", "hours", "ok appointment for [liam doyle](patient) on [monday](day)", "see_doctor"]
  - ["what time do you shut", "hours", "and if im ill after that?", "out_of_hours"]
  - ["is there parking", "parking", "always full when i come", "chat"]
