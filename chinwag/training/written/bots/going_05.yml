name: Corn Hall Playhouse
tasks:
  buy-tickets:
    description: buy tickets for a performance
    examples: ["buy tickets", "two seats for Saturday", "book the panto", "I want to see the show"]
    slots:
      date: {type: date, ask: "Which date?"}
      seats: {type: number, ask: "How many seats?"}
      area: {type: choice, values: ["stalls", "circle", "box"], ask: "Where would you like to sit?"}
  whats-on:
    description: search the programme
    examples: ["what's on", "show me upcoming events", "any comedy next month"]
    slots:
      genre: {type: choice, values: ["comedy", "drama", "musical", "dance"], ask: "What kind of show?"}
  exchange:
    description: swap tickets for another performance
    examples: ["exchange my tickets", "swap to another night", "change performance"]
    slots:
      order: {type: pattern, regex: "CH[0-9]{5}", ask: "Order number?"}
      date: {type: date, ask: "Which date would you like instead?"}
  resend:
    description: resend e-tickets
    examples: ["resend my tickets", "I lost my tickets", "tickets did not arrive"]
    slots:
      email: {type: email, ask: "Which email address?"}
  interval-drinks:
    description: pre-order interval drinks
    examples: ["order interval drinks", "pre-order wine", "drinks for the break"]
    slots:
      drink: {type: choice, values: ["wine", "beer", "soft drink"], ask: "What would you like?"}
      name: {type: name, ask: "What name shall we put on it?"}
      member: {type: bool, ask: "Are you a member?"}
faq:
  - {ask: ["do you do concessions", "student discount"], answer: concessions}
  - {ask: ["is there wheelchair access", "do you have a lift", "hearing loop"], answer: access}
  - {ask: ["where can I park"], answer: parking}
  - {ask: ["how long is the show", "what time does it finish"], answer: runtime}
  - {ask: ["what if I arrive late"], answer: latecomers}
messages:
  buy-tickets: ["4 in the stalls for friday pls", "my wife is desperate to see blithe spirit and its her birthday on the 9th", "any seats left tonight?", "promised the grandkids id take them to aladdin", "tix for saturdays matinee", "id like to book for macbeth"]
  whats-on: ["whats playing in march", "in town next weekend and at a loose end in the evenings", "got any ballet coming up", "listings", "we fancy a night at the theatre but no idea what you're showing"]
  exchange: ["can we go thursday rather than wednesday", "babysitter cant do the night we booked", "bought the matinee by mistake, meant the evening", "swap CH20981 to the 14th", "Hello, I've tickets for the 6th but am now having my knee done that day. Could they be moved?"]
  resend: ["paid yesterday and nothing in my inbox", "deleted the email with the barcodes, doh", "send my etickets again pls", "cant find our tickets anywhere", "new phone and the tickets were on the old one"]
  interval-drinks: ["two merlots for the interval please", "last time we spent the whole break queuing at the bar and id like to avoid that tonight", "can you have a pint waiting at half time", "preorder drinks", "we'll be gasping for a glass of something between acts"]
  concessions: ["cheaper for pensioners?", "im a student, wondering if that gets me anything off"]
  access: ["mum cant manage stairs", "is the building step free", "do you have a loop for hearing aids"]
  parking: ["nearest car park?", "we're driving in and dont know where to leave it"]
  runtime: ["will we be out for the 10.20 train", "running time"]
  latecomers: ["do you let people in once its started", "stuck in traffic, going to miss curtain up"]
  other_request: ["i want to audition for the panto", "two tickets for the new bond at the odeon", "can i hire the stage for our dance school", "order a case of wine to my house", "please read my script", "id like to volunteer"]
  other_question: ["how many seats does the theatre have", "who directed last years panto", "is the wine at the bar vegan", "when was the hall built", "is there a dress code"]
  chat: ["still humming the songs from last week", "i played a tree in the school play", "cried my eyes out at act two", "love the smell of an old theatre", "nights are drawing in", "just got back from the allotment"]
answers:
  concessions: "Students, under 16s and over 65s get £4 off every seat."
  access: "The stalls are step free, there's a lift to the circle, and a hearing loop throughout."
  parking: "Market Square car park is two minutes away and free after 6pm."
  runtime: "Most shows last two and a half hours with the interval, ending by 10pm."
  latecomers: "We seat latecomers at the first suitable pause."
during:
  buy-tickets:
    - ["seats", "anything off for over 65s", "concessions"]
    - ["area", "can you get upstairs without steps", "access"]
    - ["date", "when does it let out", "runtime"]
    - ["confirm", "is there somewhere close for the car", "parking"]
    - ["confirm", "coming straight from work, would they still seat us ten mins in", "latecomers"]
    - ["area", "can i get some drinks lined up for the break too", "interval-drinks"]
    - ["seats", "does it have strobe lighting", "other_question"]
    - ["date", "saw it in london years ago and adored it", "chat"]
    - ["area", "ground floor close to the stage", "= stalls"]
    - ["area", "up on the balcony", "= circle"]
    - ["area", "standing room", "= none"]
    - ["date", "have you got [the 12th](date)? there'd be [3](seats) of us", "answer"]
    - ["seats", "me and my sister so [two](seats)", "answer"]
    - ["area", "go on lets have a [box](area), its a big birthday", "answer"]
    - ["area", "make that [5](seats), jans tagging along", "change"]
    - ["confirm", "could we have [circle](area) rather than [stalls](~area), im only short", "change"]
    - ["confirm", "lovely, grab them before they go", "yes"]
    - ["seats", "stop, turns out my daughters already bought us some", "cancel"]
    - ["seats", "we were 6 but now [5](seats)", "answer"]
    - ["area", "couldnt see from the circle last time so [stalls](area)", "answer"]
    - ["date", "[thursday](date), [4](seats) in the [circle](area)", "answer"]
    - ["area", "downstairs near the stage", "= stalls"]
    - ["area", "babysitter can only do [Saturday](date), use that", "change"]
    - ["seats", "[2](seats), anything off for students", "answer + concessions"]
    - ["confirm", "Yes, so long as there's no strobe lighting. Is there?", "other_question"]
    - ["confirm", "out by ten?", "runtime"]
    - ["area", "how much is a box", "other_question"]
    - ["date", "I'll wait for the reviews I think", "cancel"]
    - ["confirm", "splendid, and we'll want drinks at the interval", "yes + interval-drinks"]
  whats-on:
    - ["genre", "stand up, something to make us laugh", "= comedy"]
    - ["genre", "swan lake type of thing", "= dance"]
    - ["genre", "wrestling", "= none"]
    - ["genre", "do students get a deal on all of them", "concessions"]
    - ["genre", "while im here my tickets for friday never came through", "resend"]
    - ["genre", "hes more of a [drama](genre) man really", "answer"]
    - ["genre", "what categories have you got", "list"]
    - ["genre", "what sorts do you have", "list"]
  exchange:
    - ["date", "how long does it go on for", "runtime"]
    - ["date", "what else have you got on that month", "whats-on"]
    - ["order", "is the understudy on that week", "other_question"]
    - ["order", "think this is it [CH55120](order)", "answer"]
    - ["date", "[next tuesday](date) suits as im off wednesday", "answer"]
    - ["confirm", "sorry the [19th](date), not the [18th](~date)", "change"]
    - ["date", "on reflection we'll stick with the night we've got", "keep"]
    - ["date", "we're away till the 18th so [the 20th](date)", "answer"]
    - ["order", "is there a fee for swapping", "other_question"]
  resend:
    - ["email", "wheres best to park on the night", "parking"]
    - ["email", "i need to buy one more seat as well", "buy-tickets"]
    - ["email", "try [pam.r@example.com](email), the other ones full", "answer"]
    - ["confirm", "missed a letter, its [pam.rs@example.com](email)", "change"]
    - ["done", "missed a dot, its [r.hale@sky.com](email)", "change"]
  interval-drinks:
    - ["name", "can a wheelchair get to the bar ok", "access"]
    - ["name", "could you get the cast to sign a programme for me", "other_request"]
    - ["drink", "the intervals my favourite bit lol", "chat"]
    - ["drink", "large sauvignon blanc", "= wine"]
    - ["name", "stick it under [Hargreaves](name)", "answer"]
    - ["confirm", "im driving so swap the [beer](~drink) for a [soft drink](drink)", "change"]
    - ["member", "let it lapse last year", "no"]
    - ["member", "have been since 2009", "yes"]
    - ["member", "why does that matter", "why"]
    - ["drink", "[soft drink](drink), name of [patterson](name)", "answer"]
    - ["member", "paid up since 2009", "yes"]
    - ["member", "keep meaning to join", "no"]
    - ["confirm", "my [membership](~member) lapsed actually, untick it", "change"]
    - ["member", "I am. Where's best to park?", "yes + parking"]
openings:
  buy-tickets: ["[2](seats) [stalls](area) [sat](date)", "Our anniversary is the 12th but we'd like [two](seats) seats in the [circle](area) on [the 14th](date)", "taking my 8 year old, [3](seats) tickets for [friday](date)", "My mother has always wanted to sit in a [box](area) and never has, and she's coming down from Carlisle for the week, so I thought I'd surprise her on [6 November](date), there would be [four](seats) of us altogether"]
  whats-on: ["saw a drama last month, fancy a [comedy](genre) now", "any [musicals](genre) coming up"]
  exchange: ["got tickets for the 3rd but need [the 10th](date), [CH20871](order)"]
  resend: ["show's at 7.30 and i cant find my tickets!! [bea.k@gmail.com](email)"]
  interval-drinks: ["interval [wine](drink), [ferguson](name), [member](member)", "[beer](drink) at half time for [ade coker](name), not a [member](~member)", "can i order drinks ahead to dodge the queue"]
following:
  - ["do you do concessions", "concessions", "pensioners too?", "concessions"]
  - ["is it step free", "access", "then [2](seats) in the [stalls](area) please", "buy-tickets"]
  - ["what if we're late", "latecomers", "my husband always is", "chat"]
