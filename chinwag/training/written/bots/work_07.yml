name: Kestrel Lane Safety Training
tasks:
  enrol:
    description: book places on a course
    examples: ["book a course", "enrol two staff on first aid", "I need fire marshal training", "sign up for a class"]
    slots:
      course: {type: choice, values: [first aid, fire marshal, food hygiene, manual handling], ask: "Which course?"}
      places: {type: number, ask: "How many places?"}
      day: {type: date, ask: "Which date?"}
  transfer:
    description: move a booking to another date
    examples: ["move my course date", "reschedule my training", "transfer to a later course"]
    slots:
      ref: {type: pattern, regex: 'KL\d{4}', ask: "Booking reference?"}
      day: {type: date, ask: "What date would you like instead?"}
  withdraw:
    description: cancel a course booking
    examples: ["cancel my course", "withdraw a delegate", "we no longer need the places"]
  copy_certificate:
    description: send a copy of a certificate
    examples: ["resend my certificate", "I lost my certificate", "need a duplicate cert"]
    slots:
      learner: {type: name, ask: "What name is on it?"}
      send_by: {type: choice, values: [email, post], ask: "How should we send it?"}
      passed_here: {type: bool, ask: "Was the course at our own centre?"}
faq:
  - {ask: ["how much are courses", "price per person"], answer: price}
  - {ask: ["how long is the course", "what time does it finish"], answer: length}
  - {ask: ["how long is a certificate valid"], answer: validity}
  - {ask: ["what should I bring", "what do I wear"], answer: bring}
  - {ask: ["is there an exam"], answer: exam}
  - {ask: ["where is the training centre", "directions"], answer: venue}
  - {ask: ["is lunch included"], answer: lunch}
messages:
  enrol: ["book 3 on first aid please", "our only first aider has just left the company", "any spaces on food hygiene next week?", "Hello, we had an audit and got pulled up because nobody in the warehouse is trained in lifting. Need to get six lads through it", "fire warden course", "starting in a cafe monday and they say i need my level 2"]
  transfer: ["need to move my course to another day", "im booked for the 9th but ive been put on shift, the 16th im free", "can u swap me onto a later date", "Dave's off sick for tomorrows session but he still needs to do it at some point", "postpone training", "any way to do mine a week earlier than booked"]
  withdraw: ["cancel our booking", "the woman we booked on for friday has quit so the seat's no use to us", "take me off the course, not rebooking", "head office trained everyone in house so our 4 places are surplus", "pull out of course", "we wont be sending anybody after all"]
  copy_certificate: ["can you resend my cert", "new employer wants proof i passed and i cant find it", "our certificates got ruined when the office flooded", "replacment certificate", "hi did fire marshal with you in may, could i get the pdf again? deleted it by accident", "another copy of my hygiene award pls"]
  price: ["how much is first aid", "need a per head cost for my budget", "course fees"]
  length: ["is it a full day", "what time would i be done by"]
  validity: ["do the certs expire", "how many years does the qualification last"]
  bring: ["do i need ID on the day", "not sure what to wear for it", "kit list"]
  exam: ["is there a test at the end", "one of my guys is nervous about being assessed"]
  venue: ["whats your address", "sat nav postcode"]
  lunch: ["do you feed us", "staff are asking about lunch"]
  other_request: ["book a round at the golf course", "i need a copy of my birth certificate", "sell me a first aid kit", "come and service our fire extinguishers", "send me an application form to work for you", "do our year end accounts"]
  other_question: ["who makes the dummies you train on", "are any of your trainers ex firefighters", "which course is your most popular", "are you a family business", "do you have an instagram"]
  chat: ["had stayin alive stuck in my head since the cpr class", "Trish was a brilliant trainer", "i lift with my knees now, proud of myself", "my nan was a st johns volunteer", "freezing out today", "new puppy kept me up all night"]
answers:
  price: "First aid is £95 a person and the other courses are £65."
  length: "Every course is one day, from 9am to 4pm."
  validity: "Certificates last three years."
  bring: "Bring photo ID and wear clothes you can kneel in."
  exam: "There's a short multiple-choice test and a practical check."
  venue: "We're at 12 Kestrel Lane, Norbury, NB4 2QT, behind the bus station."
  lunch: "A sandwich lunch and hot drinks are included."
during:
  enrol:
    - ["places", "whats it each", "price"]
    - ["day", "will they be out the whole day", "length"]
    - ["confirm", "do they need to take anything with them", "bring"]
    - ["course", "do you have to sit a test for it", "exam"]
    - ["confirm", "should they pack sandwiches", "lunch"]
    - ["day", "oh and i need a duplicate of my own cert from last year", "copy_certificate"]
    - ["places", "also Raj's existing booking needs shifting to june", "transfer"]
    - ["course", "the cpr and bandages one", "= first aid"]
    - ["course", "how to lift boxes without doing your back in", "= manual handling"]
    - ["course", "evacuations and using extinguishers", "= fire marshal"]
    - ["course", "the one kitchen staff need so they dont poison anyone", "= food hygiene"]
    - ["course", "scaffolding", "= none"]
    - ["places", "me plus the saturday girl so [2](places)", "answer"]
    - ["day", "got anything on [the 21st](day)? its our quiet day", "answer"]
    - ["course", "[first aid](course) for [five](places) of the night shift", "answer"]
    - ["confirm", "[6](places) not [5](~places), the boss wants in", "change"]
    - ["day", "sorry its [fire marshal](course) theyre missing, [first aid](~course) is still in date", "change"]
    - ["confirm", "lovely get them booked", "yes"]
    - ["places", "has anyone ever fainted in one", "other_question"]
    - ["day", "im terrible with blood me", "chat"]
    - ["course", "which do you run", "list"]
    - ["places", "leave it, budget's just been frozen", "cancel"]
    - ["places", "2 from each of 4 shops so [8](places)", "answer"]
    - ["course", "they've all got first aid, its [fire marshal](course) we lack", "answer"]
    - ["course", "[food hygiene](course), [5](places) places, [the 14th](day)", "answer"]
    - ["day", "count me in as well, so [6](places)", "change"]
    - ["day", "[friday](day). is lunch laid on", "answer + lunch"]
    - ["confirm", "yes and i need an old certificate resending", "yes + copy_certificate"]
    - ["confirm", "Approved, provided you can invoice us. Can you?", "other_question"]
    - ["places", "each one costs?", "price"]
    - ["course", "the lifting boxes one", "= manual handling"]
    - ["course", "does first aid cover babies", "other_question"]
    - ["day", "whats the pass mark on the test", "other_question"]
    - ["places", "need sign off from finance first so ill come back another time", "cancel"]
  transfer:
    - ["day", "whereabouts is it held again", "venue"]
    - ["confirm", "when does it wrap up, ive got the school run", "length"]
    - ["ref", "and my colleague's place wants cancelling outright, she's left", "withdraw"]
    - ["ref", "confirmation says [KL4471](ref) at the top", "answer"]
    - ["day", "back off holiday by then so [12 june](day)", "answer"]
    - ["ref", "its [KL0932](ref) and id like [next friday](day) if theres room", "answer"]
    - ["confirm", "could it be [19 june](day)? just remembered the dentist", "change"]
    - ["day", "gave you the wrong ref, [KL4417](ref)", "change"]
    - ["day", "stick with the original date, ive swapped my shift", "keep"]
    - ["confirm", "can you book my train there as well", "other_request"]
    - ["ref", "work's been bonkers lately", "chat"]
    - ["day", "stocktake's on the 10th so [the 17th](day)", "answer"]
    - ["done", "thats half term, my mistake. [3 march](day)", "change"]
    - ["ref", "it was booked by someone who's left, i havent got it", "skip"]
  copy_certificate:
    - ["learner", "would it even still be in date, how long do they last", "validity"]
    - ["send_by", "what would a fresh course cost me", "price"]
    - ["passed_here", "id like to put two new starters on food hygiene too", "enrol"]
    - ["send_by", "paper copy through the letterbox", "= post"]
    - ["send_by", "fax it", "= none"]
    - ["learner", "wouldve been my maiden name, [Carla Dunne](learner)", "answer"]
    - ["send_by", "[email](send_by) is quickest, they want it today", "answer"]
    - ["confirm", "[post](send_by) it instead, they want an original on the wall", "change"]
    - ["passed_here", "your trainer came out to our factory", "no"]
    - ["passed_here", "yeah upstairs at your place", "yes"]
    - ["send_by", "whose signature goes on them", "other_question"]
    - ["passed_here", "how come you need that", "why"]
    - ["learner", "[Paul Nkosi](learner), by [email](send_by) is fine", "answer"]
    - ["confirm", "come to think of it the trainer came to us so it wasnt [at your centre](~passed_here)", "change"]
    - ["passed_here", "i remember it was behind the bus station, your place", "yes"]
    - ["passed_here", "it was in our own canteen", "no"]
    - ["passed_here", "yes. how long is it valid for", "yes + validity"]
openings:
  enrol: ["[first aid](course) x[3](places) [12 nov](day)", "my ticket runs out 30 april so need [fire marshall](course) on [the 22nd](day)", "we have 25 staff and [6](places) need [manual handling](course)", "I open a takeaway soon, need [food hygiene](course) for [2](places) person on [Monday](day)", "We had an inspector round last week and it turns out our only first aider left in 2021 and nobody noticed, so I've been told to sort it sharpish, can I get [four](places) on [first aid](course), [next Thursday](day) if there's space"]
  transfer: ["[KL2087](ref) is for the 5th, shift to [the 19th](day) pls", "2 of our lot are on nights that week can we move it"]
  withdraw: ["the lad we booked has quit so cancel his place"]
  copy_certificate: ["Its Donna in HR, need a copy of the cert for [kieran moss](learner) by [email](send_by)", "lost certificate [anita desai](learner) [post](send_by) it, did it [at your centre](passed_here)", "need my cert again, course was at our depot not [your centre](~passed_here)"]
following:
  - ["how long does a cert last", "validity", "mine's lapsed then, [one](places) place on [first aid](course)", "enrol"]
  - ["how much is first aid", "price", "and food hygiene", "price"]
  - ["is there a test", "exam", "havent sat one since 1994", "chat"]
