name: Lantern Playhouse
tasks:
  buy_tickets:
    description: buy tickets for a performance
    examples: ["buy tickets", "two seats for Friday", "I want to see the panto", "book the matinee"]
    slots:
      show: {type: text, ask: "Which show?"}
      date: {type: date, ask: "Which performance?"}
      seats: {type: number, ask: "How many seats?"}
  exchange_tickets:
    description: swap tickets to another performance
    examples: ["exchange my tickets", "swap to another night", "change the date of my tickets"]
    slots:
      order: {type: pattern, regex: 'LP-\d{4}', ask: "What's the order number?"}
      date: {type: date, ask: "Which date would you prefer?"}
  resend_tickets:
    description: email the tickets again
    examples: ["resend my tickets", "I didn't get my e-tickets", "lost my confirmation email"]
    slots:
      email: {type: email, ask: "Which email did you use?"}
  audition:
    description: sign up for an audition
    examples: ["I want to audition", "book an audition slot", "sign up for casting"]
    slots:
      name: {type: name, ask: "What's your name?"}
      role: {type: text, ask: "Which part interests you?"}
faq:
  - {ask: ["what's on", "upcoming shows"], answer: programme}
  - {ask: ["is there wheelchair access", "do you have a hearing loop"], answer: access}
  - {ask: ["how long is the show", "what time does it finish"], answer: runtime}
  - {ask: ["what if I'm late"], answer: latecomers}
  - {ask: ["is there a bar", "can I take drinks in"], answer: bar}
  - {ask: ["where can I park"], answer: parking}
messages:
  buy_tickets: ["2 tickets for saturday night please", "anything left in the stalls for Blithe Spirit?", "Hello, it's Mum's 80th and she adores Agatha Christie. We'd like to bring her on the 14th, five of us in all.", "aladdin 23 dec 2 adults 3 kids", "need tix", "id like to come to opening night"]
  exchange_tickets: ["can I exchange my tickets for thursday", "babysitter fell through, could we come next week instead", "LP-3381 move to the matinee", "bought the 6th but meant the 16th, oops", "we've got seats tonight but hubby's ill, any way to switch to a later performance", "date swap"]
  resend_tickets: ["pls resend my tickets", "paid an hour ago and nothing in my inbox", "deleted the email with the qr code like an idiot", "New phone and I can't find the booking anywhere. Could you send it through again?", "tickets never arived", "another copy to jo.marsh@example.com please"]
  audition: ["id like to audition for the spring musical", "I'd love to read for Lady Bracknell", "tryouts - put my name down", "Did a lot of am dram at uni and I miss it. Can I come and be seen for the next production?", "baritone, 34, keen to be in the cast", "any audtion times left on sunday?"]
  programme: ["whats playing in november", "what are you putting on next season", "which panto is it this year"]
  access: ["dad cant manage stairs, is there a lift", "does it work with hearing aids", "step free?"]
  runtime: ["will we be out by 10", "running time incl interval?"]
  latecomers: ["if we miss curtain up will you still let us in", "do you admit people after it starts"]
  bar: ["can you get a glass of wine at the interval", "are pints allowed in the auditorium"]
  parking: ["nearest car park?", "anywhere to leave the car"]
  other_request: ["I want to buy the costumes from your last show", "get me tickets for the football", "exchange this t-shirt for a large", "book a rehearsal room for my band", "please read the script I've written", "call me a cab for after"]
  other_question: ["who directed last year's panto", "how many seats does the theatre have", "do the actors get paid?", "is the building haunted", "are you council funded"]
  chat: ["cried my eyes out in act two", "I was a sheep in my school nativity, peak of my career", "still humming that finale", "the set last night was stunning", "ta very much", "just got in from work"]
answers:
  programme: "This season we have Blithe Spirit, Macbeth and our panto, Aladdin."
  access: "The stalls are step-free with four wheelchair spaces, and there is a hearing loop throughout."
  runtime: "Most shows last about 2 hours 20 with an interval, so evenings finish just before 10."
  latecomers: "We seat latecomers at the first suitable break."
  bar: "The bar opens an hour before curtain up, and you can take drinks in using plastic cups."
  parking: "Chapel Street car park is two minutes away and free after 6pm."
during:
  buy_tickets:
    - ["show", "dunno yet what have you got coming up", "programme"]
    - ["date", "when does it let out, last bus is 10.20", "runtime"]
    - ["seats", "one of us is in a wheelchair is that a problem", "access"]
    - ["confirm", "can we get a glass of wine at the interval", "bar"]
    - ["confirm", "wheres best to leave the car", "parking"]
    - ["seats", "btw the etickets for my other booking never came, can you send em again", "resend_tickets"]
    - ["confirm", "also id love to try out for your next production", "audition"]
    - ["seats", "is there strobe lighting in it", "other_question"]
    - ["date", "cant beat live theatre can you", "chat"]
    - ["show", "kids have been nagging about [aladdin](show) so that, [4](seats) seats", "answer"]
    - ["date", "is there anything left for [friday](date)? its our anniversary", "answer"]
    - ["seats", "better get [six](seats), the in laws want to come", "answer"]
    - ["date", "no wait [blithe spirit](show), she's already seen [macbeth](~show)", "change"]
    - ["confirm", "can you bump it to [3](seats) seats, mums tagging along", "change"]
    - ["confirm", "grab them before someone else does", "yes"]
    - ["seats", "scrub that, cant get a babysitter", "cancel"]
    - ["show", "kids are too young for macbeth so [the panto](show)", "answer"]
    - ["seats", "5 of us but one has hers already, [4](seats)", "answer"]
    - ["date", "away till the 10th so [the 12th](date)", "answer"]
    - ["show", "[blithe spirit](show), [thursday](date), [2](seats) seats", "answer"]
    - ["seats", "[saturday](date) rather, [friday](~date) is my late shift", "change"]
    - ["done", "auntie wants in, so [5](seats) altogether", "change"]
    - ["confirm", "yes. what time does it finish", "yes + runtime"]
    - ["confirm", "yes if theyre all together, are they?", "other_question"]
    - ["seats", "[2](seats), one of us uses a wheelchair is that ok", "answer + access"]
    - ["date", "is macbeth suitable for a 12 year old", "other_question"]
    - ["date", "ill have to ask around and come back another day", "cancel"]
    - ["confirm", "snap them up", "yes"]
    - ["show", "remind me whats playing?", "programme"]
  exchange_tickets:
    - ["date", "id be coming straight from work, will they let me in if its started", "latecomers"]
    - ["date", "is it a long one", "runtime"]
    - ["confirm", "and i want to buy a couple for the panto while im at it", "buy_tickets"]
    - ["order", "can you put a scarf i left last week to one side for me", "other_request"]
    - ["order", "think its this one [LP-3382](order), we'd like [the 12th](date) if poss", "answer"]
    - ["date", "we should all be over the flu by [next saturday](date)", "answer"]
    - ["date", "misread it, order's [LP-6619](order) not [LP-6616](~order)", "change"]
    - ["confirm", "hmm no, need to run it past my sister", "no"]
    - ["date", "let me just go look at the calendar", "unsure"]
    - ["order", "[LP-22870](order) to [the 19th](date)", "answer"]
    - ["date", "is there a fee to swap", "other_question"]
    - ["confirm", "thats the night we cant do", "no"]
  resend_tickets:
    - ["email", "will it work with my hearing aid in there, is there a loop", "access"]
    - ["email", "just noticed theyre for a night im away, can i swap to another", "exchange_tickets"]
    - ["email", "wouldve been my work one [h.lowe@example.com](email)", "answer"]
    - ["confirm", "typo sorry, [carys.p@example.net](email)", "change"]
    - ["email", "oh theyve just landed, cheers for that", "thanks"]
    - ["confirm", "yep, and wheres best to park", "yes + parking"]
    - ["email", "could be one of three, let me look", "unsure"]
  audition:
    - ["role", "which plays are you putting on this season", "programme"]
    - ["role", "do i have to prepare a monologue", "other_question"]
    - ["name", "havent been on a stage since school eek", "chat"]
    - ["name", "[Owen Pryce](name) here, got my eye on [banquo](role)", "answer"]
    - ["role", "would i be mad to go for [lady macbeth](role)?", "answer"]
    - ["confirm", "put me down for [the genie](role) instead, too many lines for [the dame](~role)", "change"]
    - ["confirm", "deep breath, do it", "yes"]
    - ["role", "can we pass on that bit for now", "skip"]
    - ["confirm", "im being realistic, [second witch](role) instead of [lady macbeth](~role)", "change"]
    - ["role", "anything, ill be a tree", "skip"]
openings:
  buy_tickets: ["[2](seats) for [macbeth](show) [sat](date)", "saw Blithe Spirit last week, now want [4](seats) for [aladdin](show)", "mums 80 on the 3rd, want to take her to [blithe spirit](show) on [the 5th](date)", "I should like [three](seats) seats for [Macbeth](show) on [14 November](date), please.", "every year we say well book the panto early and every year we end up behind a pillar so this time im organised, [Aladdin](show), [23 december](date), its 2 grandparents 2 of us and the kids so [seven](seats)"]
  exchange_tickets: ["have tickets for friday but need [sunday](date), order [LP-40912](order)", "babysitter cancelled, can we swap nights"]
  resend_tickets: ["show is in 1 hour and i cant find the tickets!! [cj.may@example.com](email)"]
  audition: ["[dev malhotra](name), would like to read for [banquo](role)", "I played Elvira in 1998 and would love to audition for [Madame Arcati](role)", "my friend Sal said youre auditioning, put me down"]
following:
  - ["whats on", "programme", "ooh [2](seats) for [blithe spirit](show)", "buy_tickets"]
  - ["is there a bar", "bar", "can we take them in with us?", "bar"]
  - ["what if im late", "latecomers", "my husband always is", "chat"]
