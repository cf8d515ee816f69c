name: Tor Hill Sports Physio
tasks:
  first_assessment:
    description: book a first assessment for a new problem
    examples: ["book an assessment", "I'm a new patient", "I have a new injury", "first physio appointment"]
    slots:
      area: {type: choice, values: [back, neck, shoulder, knee, ankle], ask: "Where is the problem?"}
      how_long: {type: duration, ask: "How long have you had it?"}
      day: {type: date, ask: "Which day suits?"}
      insured: {type: bool, ask: "Are you claiming on insurance?"}
  follow_up:
    description: book the next session of ongoing treatment
    examples: ["book a follow-up", "I need my next session", "see my physio again"]
    slots:
      patient: {type: name, ask: "Your name?"}
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
  sports_massage:
    description: book a sports massage
    examples: ["book a massage", "sports massage please", "I want a deep tissue massage"]
    slots:
      length: {type: duration, ask: "How long a massage?"}
      day: {type: date, ask: "On which day?"}
  resend_exercises:
    description: send the home exercise plan again
    examples: ["send my exercises", "I lost my exercise sheet", "resend my rehab plan"]
    slots:
      send_to: {type: email, ask: "Which email address?"}
faq:
  - {ask: ["how much is a session", "prices"], answer: prices}
  - {ask: ["do I need a GP referral"], answer: referral}
  - {ask: ["what should I wear", "do I need to undress"], answer: clothing}
  - {ask: ["is it normal to be sore after treatment"], answer: soreness}
  - {ask: ["what is your cancellation policy"], answer: late_fee}
  - {ask: ["is there step-free access", "do you have a lift"], answer: access}
messages:
  first_assessment: ["rolled my ankle at netball and its still puffy", "never been to you before, got a dodgy knee", "Hi, I lifted a paving slab about three weeks ago and haven't been able to put my socks on since. Could somebody work out what I've done?", "inital consult friday?", "cant raise my arm above my head", "something went twang on my run", "woke up and my neck wont turn left"]
  follow_up: ["Gareth said come back in a fortnight", "session 4 of 6 needs booking", "same time next week with Priya?", "I've done the band work like she told me and I think I'm ready to be checked and moved on to the next stage", "folow up tues 5pm", "forgot to rebook at the desk on my way out"]
  sports_massage: ["legs are like concrete after the marathon, need a rub down", "60 min massage sat", "not injured just full of knots", "I've a triathlon on the 18th and would like my calves loosened off a few days before", "masage", "can someone get their elbows into my tight shoulders for half an hour"]
  resend_exercises: ["dog ate the printout with my stretches", "link to the videos has expired", "cant remember what im meant to do at home or how many reps", "Priya said she'd email my programme but there's nothing, even in junk", "another copy of my rehab pls", "new phone and the pdf with my drills is gone"]
  prices: ["whats the damage for a first visit", "cost of an hour massage", "are repeat visits cheaper"]
  referral: ["can i just come without seeing my doctor", "self refer ok?", "do you want a letter from the surgery first"]
  clothing: ["shorts or leggings", "im coming straight from the office, is a suit a problem"]
  soreness: ["achier today than before i came, is that expected", "how long does the bruised feeling last afterwards", "will i be stiff the next day"]
  late_fee: ["do you charge for no shows", "how much warning do you need if i cant make it"]
  access: ["im on crutches, are there stairs", "wheelchair friendly?"]
  other_request: ["book me an mri", "enter me for the tor hill 10k", "send me a diet plan", "i want to buy a foam roller", "i need a tax assessment", "can i get a receipt for march"]
  other_question: ["which football clubs have you worked with", "how many bones in the foot", "whats the best running watch", "do you take work experience students", "is the skeleton in room 2 real"]
  chat: ["got a parkrun pb on saturday!", "my mate calls you lot physioterrorists", "getting old is rubbish", "the rugby was brutal yesterday", "my exercise bike is a great clothes horse"]
answers:
  prices: "An assessment is £62 and follow-ups are £48. Massage is £1 a minute."
  referral: "You don't need a referral, though some insurers ask for one."
  clothing: "Wear or bring shorts and a loose top. There's a changing room."
  soreness: "Mild aching for a day or two is common. Ring us if it's severe or getting worse."
  late_fee: "Give us 24 hours' notice and there's no charge. Otherwise it's half the fee."
  access: "All our rooms are on the ground floor, with a ramp at the door."
during:
  first_assessment:
    - ["area", "does my gp have to send me", "referral"]
    - ["insured", "what would it be if i paid myself", "prices"]
    - ["day", "i really cant manage steps at the moment, have you got any", "access"]
    - ["confirm", "should i bring gym kit", "clothing"]
    - ["day", "actually this is the same thing gareth is already treating, i just need my next one", "follow_up"]
    - ["area", "base of the spine", "= back"]
    - ["area", "they think its my acl", "= knee"]
    - ["area", "rotator cuff", "= shoulder"]
    - ["area", "my thumb", "= none"]
    - ["area", "left [ankle](area), going on [6 weeks](how_long) now", "answer"]
    - ["how_long", "on and off for about [two months](how_long)", "answer"]
    - ["day", "working from home [thursday](day) so thats easiest", "answer"]
    - ["how_long", "its more the [neck](area) than the [shoulder](~area) really", "change"]
    - ["insured", "got bupa through work", "yes"]
    - ["insured", "its coming out of my own pocket", "no"]
    - ["insured", "hmm id have to dig out the policy", "unsure"]
    - ["how_long", "serves me right for racing a nine year old", "chat"]
    - ["how_long", "can we move past this question", "skip"]
    - ["area", "pain shoots into my shoulder but it starts in the [neck](area)", "answer"]
    - ["how_long", "worse the last 2 days but [six weeks](how_long) all told", "answer"]
    - ["area", "lower [back](area), going on [a year](how_long), could do [weds](day)", "answer"]
    - ["insured", "its coming out of my own pocket", "no"]
    - ["insured", "bupa are picking up the bill", "yes"]
    - ["confirm", "drop the [insurance](~insured), the excess is more than the session", "change"]
    - ["day", "thinking about it its nearer [3 months](how_long) than [one month](~how_long)", "change"]
    - ["insured", "yes, do i need a letter off the GP", "yes + referral"]
    - ["confirm", "fine as long as its a female physio, is it?", "other_question"]
    - ["area", "elbow", "= none"]
    - ["day", "ill rest it and see how it goes, forget the appointment", "cancel"]
    - ["day", "should i ice it for 20 mins in the meantime", "other_question"]
  follow_up:
    - ["day", "i ached for two days after the last one, that normal?", "soreness"]
    - ["confirm", "if work calls me in that morning do i lose my money", "late_fee"]
    - ["time", "ive mislaid my stretch sheet as well", "resend_exercises"]
    - ["patient", "my wife hurt her hip skiing and wants seeing, shes not been before", "first_assessment"]
    - ["patient", "[Owen Tudor-Price](patient), the hamstring one", "answer"]
    - ["time", "i finish at [5](~time) so say [5.45](time)", "answer"]
    - ["confirm", "push it to [the 21st](day), im away before that", "change"]
    - ["confirm", "spot on see you then", "yes"]
    - ["time", "no the day i said is fine, dont move it", "keep"]
    - ["day", "where did priya train", "other_question"]
    - ["time", "i clock off at 4 so [4.45](time)", "answer"]
    - ["patient", "[Owen Baptiste](patient), [monday](day) at [8am](time) if poss", "answer"]
    - ["done", "just seen ive a meeting, nudge it to [2pm](time)", "change"]
    - ["confirm", "perfect and could you resend my exercises", "yes + resend_exercises"]
    - ["day", "is there a deal if i pay for 6 sessions", "other_question"]
  sports_massage:
    - ["length", "how much for the hour", "prices"]
    - ["length", "[45 mins](length) should do, just legs", "answer"]
    - ["day", "race is [sunday](~day) so id like [wednesday](day)", "answer"]
    - ["confirm", "go on then make it [an hour](length)", "change"]
    - ["day", "could you restring my racket while im in", "other_request"]
    - ["day", "scrap it, club has a free one at the finish", "cancel"]
    - ["length", "[an hour](length). is there parking", "answer + other_question"]
    - ["day", "and thats how much?", "prices"]
    - ["done", "cheers my calves will be grateful", "thanks"]
  resend_exercises:
    - ["send_to", "try [runs.late@example.org](send_to)", "answer"]
    - ["confirm", "typo, should be [runslate@example.org](send_to)", "change"]
    - ["send_to", "quads could do with a good pummelling too, any slots", "sports_massage"]
    - ["send_to", "can one of the physios just speak to me", "person"]
openings:
  first_assessment: ["[knee](area), [3 wks](how_long), [fri](day), no [insurance](~insured)", "I've had a stiff [neck](area) for [two months](how_long) and would like to be seen on [Tuesday](day), through my [insurance](insured)", "marathon is in 6 weeks and ive done something to my [ankle](area), need it looking at", "you sorted my back in 2021, now its the [sholder](area), been bad [ten days](how_long)", "so i went back to five a side at 47 which everyone told me was stupid and they were right because i twisted going for a ball i was never getting and my [knee](area) has been clicking for [a month](how_long) now, can someone assess it", "fell off my bike on sunday, never been to you before, can i get seen"]
  follow_up: ["[gareth pugh](patient) next session [thurs](day) [5.30](time)", "Hannah said to come back in a fortnight, its [mei lin](patient)"]
  sports_massage: ["racing saturday so [45 min](length) massage on [monday](day) to recover", "legs are wrecked need a rub down"]
  resend_exercises: ["lost the sheet with my 4 stretches, [d.kerr@mail.com](send_to)"]
following:
  - ["do i need referring", "referral", "good, book me in for my [ankle](area) [tomorrow](day)", "first_assessment"]
  - ["how much is the first appointment", "prices", "and after that?", "prices"]
  - ["what do i wear", "clothing", "nobody has seen these legs since august", "chat"]
