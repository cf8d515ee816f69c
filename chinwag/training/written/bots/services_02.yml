name: Willowbank Dental
tasks:
  book_checkup:
    description: Book a routine examination
    examples: ["I'd like a check-up", "Book a dental exam", "I am due for my six month appointment"]
    slots:
      patient: {type: name, ask: "Who is the appointment for?"}
      day: {type: date, ask: "Which day?"}
  book_hygienist:
    description: Book a cleaning with the hygienist
    examples: ["Book the hygienist", "I need a scale and polish", "I want my teeth cleaned"]
    slots:
      day: {type: date, ask: "Which day?"}
  urgent_appointment:
    description: Same-day appointment for pain or injury
    examples: ["I have toothache", "I broke a tooth", "Emergency appointment", "My filling fell out"]
    slots:
      phone: {type: phone, ask: "What number can the nurse call?"}
  move_appointment:
    description: Move an existing appointment
    examples: ["Change my appointment", "Can I reschedule", "Move my check-up to another day"]
    slots:
      new_day: {type: date, ask: "What day would be better?"}
      new_time: {type: time, ask: "And what time?"}
  cancel_appointment:
    description: Cancel an appointment
    examples: ["Cancel my appointment", "I want to cancel", "Please cancel my hygienist visit"]
  register_patient:
    description: Register as a new patient
    examples: ["I want to register", "Join the practice", "Sign up as a new patient"]
    slots:
      name: {type: name, ask: "Your full name?"}
      born: {type: date, ask: "Date of birth?"}
      email: {type: email, ask: "Email address?"}
faq:
  - {ask: ["How much is a check-up", "Price list", "What are your fees"], answer: fees}
  - {ask: ["Is there a cancellation fee", "What if I miss an appointment"], answer: policy}
  - {ask: ["Where can I park"], answer: parking}
  - {ask: ["Do you offer sedation", "Do you treat nervous patients"], answer: nervous}
messages:
  book_checkup: ["need to book my check up", "got your reminder card saying its been 6 months", "routine exam for Leo Marsh, 12 March if poss", "Hello, nothing hurts but I haven't had my teeth looked at since last spring. Has Dr Rao got anything next week?", "chekup"]
  book_hygienist: ["hygenist appt please", "lots of tartar behind my bottom teeth, want it scraped off", "any cleanings open friday?", "scale n polish", "dentist said I should see the lady who does the gums and plaque"]
  urgent_appointment: ["been up all night, back tooth is throbbing", "my son came off his scooter and half his front tooth is gone", "filling came out and it kills", "face swollen think its an abscess", "can anyone see me today im in agony", "crown just fell off"]
  move_appointment: ["can i reschedule tuesday", "I'm down for 10 but a meeting's come up, could it be the afternoon instead", "push my cleaning back a week pls", "swap the 4th for the 11th", "need a different day for the checkup i booked"]
  cancel_appointment: ["please cancel thursday", "wont be coming on the 9th and dont want to rebook", "give my slot to someone else, ive moved away", "cancel", "scrap my sons appointment tomorrow"]
  register_patient: ["id like to register with you", "just moved to the area and looking to get on a dentists books", "can you add my wife as a patient, shes never been to you", "new patient signup", "I want to transfer over from my old practice"]
  fees: ["how much do fillings cost", "whats the damage for an exam and xrays", "prices?"]
  policy: ["do you charge for no shows", "how much notice do you need to avoid a fee"]
  parking: ["is there a car park", "anywhere to leave the car nearby"]
  nervous: ["are you good with people who are terrified of dentists", "can you be put to sleep for treatment there", "do u have laughing gas"]
  other_request: ["book my dog in to have his teeth cleaned", "I need an eye exam", "register me to vote", "cancel my gym membership", "send my xrays to my insurer", "id like to order two electric toothbrush heads"]
  other_question: ["what age do baby teeth fall out", "where did the hygienist train", "is charcoal toothpaste any good", "is there wifi in the waiting room", "are you hiring receptionists"]
  chat: ["my daughter got two pounds off the tooth fairy", "flossed every day this month, quite proud", "the fish tank in your waiting room is lovely", "teeth feel so smooth after yesterday", "what a match last night", "im on the bus lol"]
answers:
  fees: "A check-up is £48, a new patient exam £70, the hygienist £62 and an urgent appointment £85."
  policy: "Please give us 24 hours' notice. Late cancellations and missed appointments cost £30."
  parking: "There are six free spaces behind the surgery, and a pay and display on Willow Road."
  nervous: "We see lots of nervous patients and go at your pace. Gas and air or IV sedation is available."
during:
  book_checkup:
    - ["day", "what will it set me back", "fees"]
    - ["confirm", "is there somewhere to leave the car while im in", "parking"]
    - ["patient", "hes absolutely petrified of dentists, are you ok with that", "nervous"]
    - ["day", "and i want a scale n polish booked too", "book_hygienist"]
    - ["patient", "hm im not on your books yet, sign me up first", "register_patient"]
    - ["day", "been about three years, im a bit ashamed tbh", "chat"]
    - ["patient", "its for my lad [Alfie Marsh](patient), hes off school [friday](day) so then ideally", "answer"]
    - ["day", "dont suppose youve got anything [next tuesday](day)", "answer"]
    - ["day", "sorry its [Grace Okoro](patient) that needs it, [Ben](~patient) had his last month", "change"]
    - ["confirm", "go for it, long overdue", "yes"]
    - ["day", "forget it, just found a card saying ive already got one booked", "cancel"]
    - ["patient", "im booking for my mum, [Shirley Boyd](patient)", "answer"]
    - ["day", "term ends on the 19th so [the 22nd](day)", "answer"]
    - ["patient", "[ollie frost](patient), [tuesday](day) if you can", "answer"]
    - ["day", "wrong twin! its [Ruby](patient) who's due", "change"]
    - ["confirm", "yes and a hygienist visit while im at it", "yes + book_hygienist"]
    - ["day", "[monday](day). im terrified, do you do sedation", "answer + nervous"]
    - ["confirm", "yes provided its on the NHS, is it", "other_question"]
    - ["day", "how much is a filling", "other_question"]
  book_hygienist:
    - ["day", "is she dearer than seeing the dentist", "fees"]
    - ["confirm", "what happens if i cant make it on the day, do i get charged", "policy"]
    - ["day", "are electric toothbrushes really any better", "other_question"]
    - ["day", "too much coffee and red wine, thats my trouble", "chat"]
    - ["day", "got a wedding coming up so [the 12th](day) would be perfect", "answer"]
    - ["confirm", "could it be [thursday](day)? forgot im in london [wednesday](~day)", "change"]
  urgent_appointment:
    - ["phone", "can you knock me out for it, i cant cope with needles", "nervous"]
    - ["phone", "how much is it to be seen same day", "fees"]
    - ["phone", "im at work so try [07700 900264](phone), might take a few rings", "answer"]
    - ["confirm", "she should call [01632 960118](phone), no signal on the mobile in here", "change"]
    - ["confirm", "please do im in agony", "yes"]
    - ["phone", "one sec its a new sim i need to look it up", "unsure"]
  move_appointment:
    - ["new_day", "will i be fined for moving it this late", "policy"]
    - ["new_time", "do you have your own car park", "parking"]
    - ["new_day", "you know what dont move it, just cancel the appointment outright", "cancel_appointment"]
    - ["new_day", "[monday](new_day) is clear for me, about [half 3](new_time) once ive got the kids", "answer"]
    - ["new_time", "could you squeeze me in at [8.30](new_time) before work?", "answer"]
    - ["new_time", "oops i said [the 9th](~new_day) but i meant [the 19th](new_day)", "change"]
    - ["confirm", "nope that clashes with something", "no"]
    - ["new_time", "one sec checking the bus times", "unsure"]
    - ["new_time", "nursery pickup is at 1 so [11.30](new_time)", "answer"]
    - ["new_day", "[the 6th](new_day) at [ten to nine](new_time)", "answer"]
    - ["done", "boss has vetoed that, [5pm](new_time) is the earliest i can do", "change"]
    - ["confirm", "much better, that suits", "yes"]
    - ["new_day", "you know what ill make the original work somehow", "cancel"]
  register_patient:
    - ["email", "this can wait, ive just cracked a molar and need seeing today", "urgent_appointment"]
    - ["name", "do you do invisalign there", "other_question"]
    - ["email", "please send my old xrays on to my orthodontist", "other_request"]
    - ["name", "im [Helen Varga](name), born [4 june 1979](born), just moved to the area", "answer"]
    - ["born", "showing my age here but [22/11/1958](born)", "answer"]
    - ["confirm", "typo in the email, should be [hvarga@example.org](email)", "change"]
    - ["born", "why does my age matter", "why"]
    - ["email", "havent got one, can we leave that blank", "skip"]
    - ["confirm", "you've aged me ten years, its [9 May 1988](born)", "change"]
    - ["name", "[Tomasz Wrona](name) and is there parking", "answer + parking"]
    - ["born", "what has my age got to do with it", "why"]
    - ["email", "is the car park ok for a 7 foot high van", "other_question"]
  cancel_appointment:
    - ["confirm", "any charge if i do?", "policy"]
    - ["confirm", "hmm i'd rather hang on to it", "no"]
openings:
  book_checkup: ["its Joanne, need a check up for my son [lewis carr](patient) on [the 17th](day)", "checkup [imran qureshi](patient) [weds](day)", "your reminder came on the 2nd saying im due an exam"]
  register_patient: ["new patient [grace liu](name) [12/08/1991](born) [gliu91@gmail.com](email)", "I should like to join the practice. [Arthur Pemberton](name), born [3 June 1946](born), email [apemberton@btinternet.com](email).", "My old dentist Mr Shah retired in April after 30 years and the place has been taken over by some chain that keeps trying to sell me veneers, so I'd like to sign up with you instead, I'm [Paula Dunne](name)"]
  move_appointment: ["got 9am monday but need [thursday](new_day) at [4](new_time)", "cant make my slot can we shift it"]
  book_hygienist: ["last clean was january, hygienist on [friday](day) pls"]
  urgent_appointment: ["my 8 year old came off her scooter and chipped a front tooth [07700 900935](phone)"]
  cancel_appointment: ["wont be coming tomorrow and dont want to rebook"]
following:
  - ["how much is the hygienist", "fees", "ok get me in with her [thursday](day)", "book_hygienist"]
  - ["what does a check up cost", "fees", "and for a new patient", "fees"]
  - ["can i be sedated", "nervous", "im such a baby about teeth", "chat"]
