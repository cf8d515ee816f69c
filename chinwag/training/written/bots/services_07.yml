name: Stride Physiotherapy
tasks:
  first_assessment:
    description: book an initial assessment for a new problem
    examples: ["I need to see a physio", "book an initial assessment", "I've hurt my back", "new injury"]
    slots:
      area: {type: choice, values: [back, neck, shoulder, knee, ankle, other], ask: "Where is the problem?"}
      day: {type: date, ask: "Which day?"}
  follow_up:
    description: book the next session in a course of treatment
    examples: ["book a follow up", "I need my next session", "another appointment with my physio"]
    slots:
      physio: {type: name, ask: "Who have you been seeing?"}
      day: {type: date, ask: "Which day?"}
  cancel_session:
    description: cancel a session
    examples: ["cancel my session", "I can't come tomorrow", "cancel physio"]
  resend_exercises:
    description: send the home exercise plan again
    examples: ["send my exercises", "I lost my exercise sheet", "resend my plan"]
    slots:
      email: {type: email, ask: "Which email?"}
  get_receipt:
    description: get a receipt for treatment
    examples: ["I need a receipt", "send an invoice for my insurer", "proof of payment"]
    slots:
      date: {type: date, ask: "For which session?"}
faq:
  - {ask: ["do I need a referral", "can I self refer"], answer: referral}
  - {ask: ["what should I wear"], answer: clothing}
  - {ask: ["do you accept insurance", "which insurers do you work with"], answer: insurers}
  - {ask: ["how long is a session"], answer: length}
  - {ask: ["how much is a session", "prices"], answer: prices}
messages:
  first_assessment: ["rolled my ankle at netball, never been to you before", "initial assesment please", "Hi there, I've had a nagging shoulder for months and can't lift my arm past my ear. Think it's time somebody looked at it.", "sciatica", "knee clicks and hurts on stairs, anything this week?", "done my back in lifting a sofa"]
  follow_up: ["follow up with tom pls", "Anna said to come back in two weeks", "need to get session 4 in the diary", "same again next thursday?", "saw you last week about my hip and forgot to book the next one on the way out", "review appt"]
  cancel_session: ["have to cancel friday", "got covid so wont be in today", "feeling fine now, you can drop my last appointment", "take me out of the diary for the 14th", "cant make 3pm sorry, just cancel it"]
  resend_exercises: ["can you resend my exercises", "link to my rehab videos has stopped working", "dog ate the printout with my stretches", "never got the home programme tom said hed email", "exercise sheet to kim@example.org pls"]
  get_receipt: ["receipt for tuesday please", "my health plan wants something showing what i paid", "need a superbill", "could i have an itemised statement of all my march sessions so i can claim it back", "reciept"]
  referral: ["does my gp have to send me", "is a doctors letter required"]
  clothing: ["should i bring shorts", "are jeans ok for the appointment", "do i need gym kit"]
  insurers: ["do you take bupa", "are you in network with aetna"]
  length: ["how many minutes is an appointment", "will i be in and out within the hour"]
  prices: ["what do you charge", "cost of first visit?", "how much if im paying myself"]
  other_request: ["book an MRI scan for me", "i need my next prescription of codeine", "cancel my car insurance", "send me a diet plan", "id like to rent a room in your building", "can my son do work experience with you"]
  other_question: ["whats the difference between a physio and a chiropractor", "which running shoes are best", "is tom the physio for the rugby club too", "is there a cafe nearby", "do you have a lift"]
  chat: ["ran 5k with no pain today!!", "foam rollers are instruments of torture", "my cat joins in when i do my stretches", "half the england squad seems to be injured", "kids are back at school thank god", "nice and sunny for once"]
answers:
  referral: "You can book directly with no referral, though some insurers ask for a GP letter."
  clothing: "Wear something loose, with shorts for leg problems or a vest top for the neck and shoulders."
  insurers: "We work with Bupa, AXA, Aviva and Vitality. Bring your authorisation code."
  length: "A first assessment takes 45 minutes and follow-ups take 30."
  prices: "A first assessment is £60 and follow-ups are £45."
during:
  first_assessment:
    - ["area", "dont i need a letter off my gp first", "referral"]
    - ["confirm", "shall i come in shorts", "clothing"]
    - ["day", "how much time should i block out for it", "length"]
    - ["day", "can it go through bupa", "insurers"]
    - ["confirm", "and what do i pay for this first one", "prices"]
    - ["day", "oh i still need an invoice for the sessions i had last year", "get_receipt"]
    - ["area", "getting old is no fun is it", "chat"]
    - ["day", "should i be putting ice or heat on it meanwhile", "other_question"]
    - ["area", "lower spine, round the lumbar bit", "= back"]
    - ["area", "rotator cuff i think", "= shoulder"]
    - ["area", "did my acl playing five a side", "= knee"]
    - ["area", "whiplash, cant turn my head", "= neck"]
    - ["area", "the joint just above my foot, rolled it off a kerb", "= ankle"]
    - ["area", "torn meniscus", "= knee"]
    - ["area", "its my wrist", "= other"]
    - ["area", "left [knee](area) gives way on the stairs, could come [tuesday](day) if you have owt", "answer"]
    - ["day", "can barely sit so is [tomorrow](day) possible", "answer"]
    - ["area", "been painting ceilings all weekend and now my [shoulder](area) is killing", "answer"]
    - ["day", "its more the [neck](area) than the [shoulder](~area) now i think about it", "change"]
    - ["confirm", "could we say [the 8th](day), ive no lift on [the 6th](~day)", "change"]
    - ["confirm", "book it before i seize up completely", "yes"]
    - ["day", "scratch this, nhs have just rung with a slot", "cancel"]
    - ["area", "thought it was my shoulder but GP says [neck](area)", "answer"]
    - ["day", "im on nights till wednesday so [thursday](day)", "answer"]
    - ["area", "left [knee](area), [tomorrow](day) if theres a gap", "answer"]
    - ["day", "come to think of it the [ankle](area) is worse, put that down", "change"]
    - ["area", "my wrist", "= other"]
    - ["day", "[monday](day). are you with axa", "answer + insurers"]
    - ["confirm", "sooner the better, im in agony", "yes"]
    - ["confirm", "ok if i get treated the same day not just looked at. do i?", "other_question"]
    - ["day", "shorts?", "clothing"]
    - ["area", "should i get an xray first", "other_question"]
    - ["day", "nhs appointment has just come through so ill go with that", "cancel"]
  follow_up:
    - ["day", "are these ones shorter than the first", "length"]
    - ["physio", "is it cheaper second time round", "prices"]
    - ["day", "btw ive lost the sheet with my stretches, can you email it again", "resend_exercises"]
    - ["day", "ive also gone and done my other ankle, need that assessing as a new thing", "first_assessment"]
    - ["day", "those clamshells are torture lol", "chat"]
    - ["physio", "the tall scottish one, [Euan](physio) i think", "answer"]
    - ["day", "she said leave it a bit so [next friday](day) would be about right", "answer"]
    - ["day", "got them muddled, i see [Hannah](physio) not [Anna](~physio)", "change"]
    - ["confirm", "hmm no thats not gonna work for me", "no"]
    - ["physio", "cant for the life of me remember, can we skip that one", "skip"]
    - ["physio", "started with Joe but lately [Fiona Grant](physio)", "answer"]
    - ["physio", "[sunita](physio), and [the 8th](day) please", "answer"]
    - ["done", "car's in for service [tuesday](~day), swap me to [friday](day)", "change"]
    - ["confirm", "yes and a receipt for last time please", "yes + get_receipt"]
    - ["physio", "tall chap, name escapes me", "skip"]
    - ["day", "[weds](day), how many more will i need", "answer + other_question"]
  resend_exercises:
    - ["email", "and i cant make thursdays session so pls cancel that", "cancel_session"]
    - ["email", "where can i buy one of those resistance bands", "other_question"]
    - ["email", "last one went to junk so try [pete.h@example.com](email)", "answer"]
    - ["confirm", "use [p.hale@example.org](email) instead, work blocks attachments", "change"]
    - ["confirm", "fire it over", "yes"]
    - ["email", "no need now, found it stuck on the fridge", "cancel"]
    - ["confirm", "that address is dead", "no"]
  get_receipt:
    - ["date", "are you recognised by axa", "insurers"]
    - ["confirm", "will i need a doctors note to carry on coming", "referral"]
    - ["date", "write to my boss saying i need a standing desk", "other_request"]
    - ["date", "the one i had on [3 march](date), insurer is chasing me for it", "answer"]
    - ["date", "i came in [yesterday](date) and walked out without one", "answer"]
    - ["confirm", "bank statement says [10 march](date) so that one please", "change"]
    - ["date", "hold on ill scroll back thru my calendar", "unsure"]
    - ["confirm", "im a week out, it was [the 13th](date)", "change"]
    - ["date", "can all 4 sessions go on one receipt", "other_question"]
openings:
  first_assessment: ["new patient [back](area) [tues](day)", "had my knee replaced in 2020 thats fine, its my [shoulder](area) now, can i be assessed", "went over on my [ankel](area) on sunday, could someone see it [thursday](day)", "I only bent down to pick up a sock, I wasn't even doing anything, and something went and I've been walking round like a question mark for nine days, my wife says stop moaning and get the [back](area) seen to, so [Friday](day) if you can", "im 71 and getting very stiff, never had physio before, id like to be seen"]
  follow_up: ["next session with [tom reilly](physio) [mon](day) pls", "It's Brenda Shaw, I need my fourth session with [Anita](physio) on [the 19th](day)", "need book again with [marek](physio)"]
  cancel_session: ["stuck on the M6, not going to make my 3.30"]
  resend_exercises: ["can only remember 2 of the 5 exercises, send again to [l.quinn@mail.com](email)"]
  get_receipt: ["claim has to be in by the 30th, need a receipt for [6 march](date)"]
following:
  - ["can i come without seeing my gp", "referral", "book me for my [neck](area) then", "first_assessment"]
  - ["how long is the first one", "length", "and the rest?", "length"]
  - ["whats it cost", "prices", "worth it if i can put my socks on again", "chat"]
