name: Quillon Driving School Learner Desk
tasks:
  book_lesson:
    description: book a driving lesson
    examples: ["book a lesson", "I want driving lessons", "can I get a lesson on Saturday"]
    slots:
      gearbox: {type: choice, values: [manual, automatic], ask: "Manual or automatic?"}
      day: {type: date, ask: "Which day?"}
      length: {type: duration, ask: "How long?"}
  move_lesson:
    description: reschedule a lesson
    examples: ["move my lesson", "reschedule", "change my lesson time"]
    slots:
      day: {type: date, ask: "New day?"}
      at: {type: time, ask: "New time?"}
  cancel_lesson:
    description: cancel a lesson
    examples: ["cancel my lesson", "I can't come to my lesson", "call off tomorrow"]
    slots:
      day: {type: date, ask: "Which lesson?"}
  change_instructor:
    description: switch to another instructor
    examples: ["change instructor", "I want a different instructor", "swap my teacher"]
  theory_access:
    description: fix access to the theory practice app
    examples: ["can't log in to the theory app", "theory code not working", "resend my app login"]
    slots:
      email: {type: email, ask: "Which email did you sign up with?"}
faq:
  - {ask: ["how much are lessons", "block prices"], answer: prices}
  - {ask: ["what is the cancellation policy", "is there a fee for cancelling"], answer: policy}
  - {ask: ["what is your pass rate"], answer: passrate}
  - {ask: ["which areas do you cover"], answer: areas}
messages:
  book_lesson: ["wanna book a lesson", "2 hrs automatic on the 12th", "just turned 17 and got my provisional, when can i start", "Hi, I haven't been behind a wheel for ten years. I'd like a refresher some time next week.", "got anything sunday morning?", "one extra session before my test pls"]
  move_lesson: ["move my lesson to friday", "can we do 5 instead of 3", "push tomorrow's back an hour?", "Hiya, college has put an exam right on my usual slot. Could I have Wednesday instead that week?", "reshedule", "any chance of bringing saturday's forward"]
  cancel_lesson: ["cancel thursday", "broke my wrist so monday's off", "tell Raj not to come tomorrow", "Hello, I passed this morning so I won't be needing the one booked for next week. Please take it out.", "scrap my 4pm", "cant make it, dont want to rebook"]
  change_instructor: ["can I change instructors", "me and Keith just don't click", "I'd be more comfortable with a woman teaching me from now on", "Hi, my daughter comes home upset because he snaps at her. Is there someone else she could go with?", "new instructor pls", "put me with whoever taught my brother instead"]
  theory_access: ["theory app won't let me in", "activation code says invalid", "never got the email for the hazard perception thing", "Hey, I got a new phone and now the practice questions want a password. No idea what it is.", "locked out of mock tests online"]
  prices: ["hourly rate?", "how much for a block of ten", "is automatic dearer"]
  policy: ["how much notice do you need to not charge", "do people lose their money for late cancellations", "whats the no show rule"]
  passrate: ["how many of your pupils pass first time", "success rate?"]
  areas: ["do you come out to Ashby", "is LE12 in your patch", "how far will you travel for pickups"]
  other_request: ["book me a swimming lesson", "cancel my car insurance", "move my car, it's blocking a gate", "change a tyre for me", "I'd like to buy one of your old cars", "give me a lift to the airport"]
  other_question: ["what's a good first car", "how much do instructors earn", "what's the driving age in Canada", "is the bypass shut tonight", "who owns the company"]
  chat: ["nailed a parallel park today", "only stalled once lol", "my mum grips the door handle whenever I drive", "roundabouts haunt my dreams", "just had the best burrito", "new series starts tonight, can't wait"]
answers:
  prices: "Lessons are £36 an hour in a manual and £38 in an automatic. A block of ten saves you £20."
  policy: "Cancelling or moving is free with 48 hours' notice. After that the full lesson is charged."
  passrate: "Last year 71% of our learners passed first time."
  areas: "We pick up anywhere in Quillon, Eastby, Marden and the villages within eight miles."
during:
  book_lesson:
    - ["gearbox", "stick shift", "= manual"]
    - ["gearbox", "the kind with no clutch", "= automatic"]
    - ["gearbox", "i want to learn to do the gears myself", "= manual"]
    - ["gearbox", "just two pedals pls, stop and go", "= automatic"]
    - ["gearbox", "three pedals like my dads car", "= manual"]
    - ["gearbox", "a motorbike", "= none"]
    - ["gearbox", "hgv", "= none"]
    - ["length", "whats it per hour", "prices"]
    - ["confirm", "is it cheaper if i buy ten", "prices"]
    - ["day", "do you come out as far as marden", "areas"]
    - ["gearbox", "how many of your learners get through first go", "passrate"]
    - ["confirm", "if something comes up do i lose my money", "policy"]
    - ["day", "oh also the theory app wont let me in", "theory_access"]
    - ["length", "what make of car is it", "other_question"]
    - ["day", "lowkey terrified of roundabouts", "chat"]
    - ["gearbox", "[automatic](gearbox) cos thats what mum has, [saturday](day) if poss", "answer"]
    - ["day", "no college on [wednesday](day) so then", "answer"]
    - ["length", "could i do [90 mins](length)? an hour flies by", "answer"]
    - ["day", "switch me to [manual](gearbox), dad says [automatic](~gearbox) limits my licence", "change"]
    - ["confirm", "can it be [2 hours](length), tests coming up", "change"]
    - ["confirm", "sweet book it", "yes"]
    - ["day", "wait lemme check my shifts", "unsure"]
    - ["gearbox", "mums car is auto but i want to learn [manual](gearbox)", "answer"]
    - ["length", "2 hours fried my brain, just [an hour](length)", "answer"]
    - ["gearbox", "[automatic](gearbox), [sunday](day), [hour and a half](length)", "answer"]
    - ["length", "nah wait not [manual](~gearbox), [auto](gearbox)", "change"]
    - ["done", "nan's paying so bump it to [2 hours](length)", "change"]
    - ["day", "[the 5th](day). do you pick up in eastby", "answer + areas"]
    - ["confirm", "bring it on", "yes"]
    - ["confirm", "yeah if i can have a woman instructor, can i", "other_question"]
    - ["gearbox", "stick shift", "= manual"]
    - ["gearbox", "auto dearer?", "prices"]
    - ["length", "will 10 lessons be enough to pass", "other_question"]
    - ["day", "gonna wait till ive saved up a bit", "cancel"]
  move_lesson:
    - ["day", "do i get charged for shifting it", "policy"]
    - ["at", "ill be at my nans in eastby, do you pick up there", "areas"]
    - ["at", "and can i have someone other than gary from now on", "change_instructor"]
    - ["confirm", "id like an extra lesson on top of that one too", "book_lesson"]
    - ["at", "work keeps messing my hours about", "chat"]
    - ["day", "any chance of [friday](day) at [4](at)?", "answer"]
    - ["at", "i finish at half four so [5pm](at) is safest", "answer"]
    - ["at", "[tuesday](day) not [monday](~day) soz, got the dentist", "change"]
    - ["confirm", "bit early that, [10.30](at) instead?", "change"]
    - ["day", "ykw just leave it where it was", "keep"]
    - ["at", "last class ends 3.15 so [4](at)", "answer"]
    - ["day", "[monday](day) at [10](at)", "answer"]
    - ["confirm", "[10](~at) is too early who am i kidding, [noon](at)", "change"]
    - ["confirm", "yh and my theory app is broken too", "yes + theory_access"]
    - ["day", "can i use your car for my test on the 18th", "other_question"]
  cancel_lesson:
    - ["day", "how much notice do you need for it to be free", "policy"]
    - ["confirm", "whats one lesson cost anyway", "prices"]
    - ["day", "could i just shift it to another day rather than lose it", "move_lesson"]
    - ["day", "the one [tomorrow](day), ive done my ankle in", "answer"]
    - ["day", "im away so [the 18th](day) has to go", "answer"]
    - ["confirm", "wrong one! its [thursday](day) i cant do", "change"]
    - ["confirm", "afraid so, no way i can make it", "yes"]
    - ["day", "can i ring the office and talk to someone", "person"]
    - ["day", "[tomorrow](day)s, do i still pay", "answer + policy"]
    - ["confirm", "thats the wrong lesson", "no"]
  theory_access:
    - ["email", "whats the pass mark on hazard perception", "other_question"]
    - ["confirm", "can you apply for my provisional for me", "other_request"]
    - ["email", "prob my old one lol [kez2006@example.com](email)", "answer"]
    - ["email", "oh its working now, dw about it", "cancel"]
    - ["confirm", "dont send it, i cant get in that inbox", "no"]
    - ["email", "ive got like 4 emails lemme look", "unsure"]
openings:
  book_lesson: ["[auto](gearbox) [weds](day) [2hrs](length)", "Could my daughter have a [manual](gearbox) lesson on [Saturday](day) for [90 minutes](length)?", "test is on the 24th so want a lesson on [the 22nd](day)", "failed twice in a manual, giving [automatic](gearbox) a go, book me in", "im 17 next week!! need lessons", "I am 46 and never learned because we always lived in the city but now we have moved out here and there is one bus a day and I am tired of begging lifts, so I would like to try [one hour](length) on [Monday](day), [automatic](gearbox) please"]
  move_lesson: ["got college at 2 now, can my lesson be [friday](day) [4.30](at)", "cant do tues anymore need to swap it"]
  cancel_lesson: ["sprained my wrist saturday so call off [thursday](day)"]
  change_instructor: ["6 lessons with Keith and he just sighs at me, i want someone else"]
  theory_access: ["theory app wont let me in, [jaydenx@mail.com](email)"]
following:
  - ["whats your pass rate", "passrate", "go on then, [manual](gearbox) on [friday](day)", "book_lesson"]
  - ["do you cover marden", "areas", "eastby too?", "areas"]
  - ["how much an hour", "prices", "there goes my wages lol", "chat"]
