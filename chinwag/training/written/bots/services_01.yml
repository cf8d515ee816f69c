name: Harlow Lane Plumbing
tasks:
  emergency_callout:
    description: send a plumber out right away
    examples: ["I have an emergency", "burst pipe", "I need a plumber now", "my house is flooding"]
    slots:
      address: {type: text, ask: "What is the address?"}
      phone: {type: phone, ask: "Best number for the plumber to ring?"}
  book_repair:
    description: book a routine plumbing repair
    examples: ["book a plumber", "my tap is dripping", "can someone fix my toilet next week", "I need a repair"]
    slots:
      problem: {type: text, ask: "What is the trouble?"}
      day: {type: date, ask: "Which day suits?"}
  installation_quote:
    description: get a quote for new work
    examples: ["I want a quote", "quote for a new bathroom", "how much to install a shower"]
    slots:
      work: {type: text, ask: "What would you like fitted?"}
      email: {type: email, ask: "Where should we send the quote?"}
  cancel_visit:
    description: cancel a booked visit
    examples: ["cancel my appointment", "I don't need the plumber any more", "cancel the visit"]
    slots:
      name: {type: name, ask: "What name is it under?"}
  pay_invoice:
    description: pay an invoice
    examples: ["pay my invoice", "I want to pay my bill", "make a payment"]
    slots:
      invoice: {type: pattern, regex: 'HL\d{4}', ask: "Invoice number?"}
      amount: {type: money, ask: "How much are you paying?"}
faq:
  - {ask: ["what is your call out charge", "hourly rate"], answer: rates}
  - {ask: ["which areas do you cover", "do you come to my town"], answer: area}
  - {ask: ["is your work guaranteed"], answer: guarantee}
  - {ask: ["where is my stopcock", "how do I turn off the water"], answer: stopcock}
messages:
  emergency_callout: ["water pouring through the kitchen ceiling HELP", "pipe has burst need someone now", "urgent!!", "sewage coming up thru the shower and its all over the floor, we cant wait", "drilled into a pipe and its spraying everywhere, 14 Alder Rd, 07700 900312", "how fast can u get here, basement is filling up"]
  book_repair: ["kitchen tap drips all night, no rush but id like it sorted", "can i book a plumber for weds", "Morning! The downstairs loo keeps running after you flush it. I work from home Thursdays and Fridays if anyone is free.", "slow draining sink", "got anyone spare next tues for a stiff radiator valve?", "garbage disposal is jammed, sometime next week is fine"]
  installation_quote: ["could i get a quote for an outside tap", "thinking of ripping out the bath and having a walk in shower, what would we be looking at", "estimate pls", "We're converting the garage and want a toilet and basin put in. Could you price it up?", "ballpark for supplying and fitting a water softener?"]
  cancel_visit: ["need to cancel tomorrows visit", "husband managed to fix it so no need to come", "pls take us off friday, landlord is sending his own guy", "cancle appt, name is Okafor", "call off the plumber"]
  pay_invoice: ["id like to pay invoice HL2291", "I owe you 85 quid for last week", "settle up", "sorry just found your bill under a pile of post, can I do it now by card", "paying for the job dave did monday"]
  rates: ["whats the callout fee", "what do you guys charge per hour", "is there a minimum charge just for turning up"]
  area: ["do you cover Epping", "how far out do you travel", "is CM19 on your patch"]
  guarantee: ["do repairs come with a warranty", "if it fails again in a month am i covered?"]
  stopcock: ["where would the main shutoff valve normally be", "going on holiday, how do i switch the water off at the mains", "cant find the stop tap"]
  other_request: ["I need an electrician to fix a socket", "quote for a new roof please", "i want to pay my council tax", "cancel my broadband", "please take me on as an apprentice", "can you write me a reference for my mortgage"]
  other_question: ["is the tap water hard round here", "do your plumbers have DBS checks", "which brand of shower is most reliable", "who owns the company", "do you sponsor kids football teams"]
  chat: ["my grandad was a plumber for forty years", "loving the new shower btw", "funny how pipes only ever go at christmas", "saw one of your vans by the station", "freezing out today", "just made a cracking cup of tea"]
answers:
  rates: "The call-out is £65 and covers the first hour, then it's £45 an hour. Nights and weekends are £110 for the first hour."
  area: "We cover Harlow, Epping, Bishop's Stortford and anywhere within 15 miles of our yard."
  guarantee: "All our workmanship is guaranteed for 12 months, and parts carry the maker's warranty."
  stopcock: "The stopcock is usually under the kitchen sink or near the front door. Turn it clockwise to shut the water off."
during:
  emergency_callout:
    - ["address", "how do i stop it gushing til he gets here", "stopcock"]
    - ["phone", "cant find the tap that shuts the mains off where would it be", "stopcock"]
    - ["confirm", "wait whats he gonna charge just for turning up", "rates"]
    - ["address", "we're a fair way out in the sticks, do you go that far", "area"]
    - ["phone", "oh god the carpet is ruined", "chat"]
    - ["confirm", "will my home insurance pay for the ceiling", "other_question"]
    - ["address", "its [14 Orchard Croft](address) please hurry, ring [07700 900412](phone) when hes outside", "answer"]
    - ["phone", "mines nearly flat so use my wifes [07700 900873](phone)", "answer"]
    - ["phone", "sorry panicking, its [41 Mill Lane](address) not [14 Mill Lane](~address)", "change"]
    - ["confirm", "get him to ring [01279 496021](phone) instead, just dropped my mobile in the water", "change"]
    - ["confirm", "quick as you can its coming through the light fitting", "yes"]
    - ["phone", "dont bother, next door is a plumber and hes just capped it", "cancel"]
    - ["phone", "mine's on 2% so ring [07700 900918](phone)", "answer"]
    - ["address", "[flat 3, 60 high st](address), [01279 555012](phone)", "answer"]
    - ["address", "[8 Orchard Way](address) how do i turn the water off", "answer + stopcock"]
    - ["confirm", "just get him here", "yes"]
    - ["phone", "panicking sorry its [18 Orchard Way](address)", "change"]
    - ["confirm", "more at night?", "rates"]
  book_repair:
    - ["day", "how much an hour is that gonna be", "rates"]
    - ["confirm", "and if it starts leaking again after am i covered", "guarantee"]
    - ["problem", "before i go into it do you lot even do epping", "area"]
    - ["day", "oh i still owe you for last time, let me settle that first", "pay_invoice"]
    - ["day", "omg the pipe just went completely, water everywhere, send someone NOW", "emergency_callout"]
    - ["confirm", "could you also price up a new ensuite for us", "installation_quote"]
    - ["day", "my husband tried fixing it himself, you can imagine how that went", "chat"]
    - ["problem", "well [the loo keeps running after you flush](problem) and im home [weds](day) if thats any good", "answer"]
    - ["day", "any chance of [friday](day)? only day i work from home", "answer"]
    - ["confirm", "can he come [monday](day) rather than [tuesday](~day), got the dentist", "change"]
    - ["day", "hang on let me dig out my shift rota", "unsure"]
    - ["day", "in the office monday so [tuesday](day)", "answer"]
    - ["problem", "[slow drain in the bath](problem), [thursday](day) if you can", "answer"]
    - ["confirm", "yes provided he's gas safe registered, is he?", "other_question"]
    - ["day", "its stopped dripping so ill see how it goes", "cancel"]
    - ["done", "somethings come up, [the 15th](day) instead of [the 13th](~day)", "change"]
    - ["confirm", "yes and while he's here quote me for a new shower", "yes + installation_quote"]
    - ["day", "do you give a time slot or is it all day", "other_question"]
  installation_quote:
    - ["email", "does the fitting come with any sort of warranty", "guarantee"]
    - ["work", "do you take on apprentices at all", "other_question"]
    - ["email", "also that visit i had booked for thurs, call it off would you", "cancel_visit"]
    - ["work", "we were thinking [an outside tap](work) so i can do the garden without trailing a hose thru the kitchen", "answer"]
    - ["email", "send it to my other half, [r.dunne@example.com](email), he holds the purse strings", "answer"]
    - ["email", "make that [a walk in shower](work), wife doesnt want [a bath](~work) after all", "change"]
    - ["email", "what do you need my email for exactly", "why"]
    - ["work", "keeping the bath, just [a new toilet and basin](work)", "answer"]
    - ["email", "[s.boyd@talktalk.net](email). is the work guaranteed", "answer + guarantee"]
    - ["work", "can i supply my own taps", "other_question"]
  cancel_visit:
    - ["name", "think my partner booked it so probably [Colin Reeve](name)", "answer"]
    - ["confirm", "yep take it out the diary, landlords sending his own guy", "yes"]
    - ["name", "id rather just ring through to someone in the office", "person"]
    - ["name", "me or my wife, let me ask her", "unsure"]
    - ["confirm", "wait, I still want him to come", "no"]
  pay_invoice:
    - ["amount", "remind me what your labour rate is, this seems steep", "rates"]
    - ["invoice", "can you recommend me a decent electrician and pass my details on", "other_request"]
    - ["invoice", "top corner says [HL4471](invoice) and im paying the whole [£185](amount)", "answer"]
    - ["confirm", "only put [£60](amount) through for now, payday isnt til next week", "change"]
    - ["confirm", "no dont, those details look wrong to me", "no"]
    - ["confirm", "left off the pence, [£110.50](amount)", "change"]
    - ["invoice", "where do i find that", "help"]
openings:
  emergency_callout: ["BURST PIPE [19 tanyard close](address) [07700 900604](phone)", "I'm at work in Epping but water's pouring through mum's ceiling at [4 Rectory Lane](address), send someone now", "kitchen flooding need someone right now"]
  book_repair: ["[toilet keeps running](problem) since sunday, can you come [weds](day)", "It's not urgent and I've had a bowl under it for about 3 weeks, but my daughter saw it and told me off, [the trap under the basin drips](problem), and I'm generally in on a [Friday](day)", "you did our shower in 2022, now [the hot tap is stiff](problem)"]
  installation_quote: ["price for [an outside tap](work) pls [gav.h@gmail.com](email)", "been quoted 900 elsewhere for [a water softener](work), what would you charge"]
  cancel_visit: ["fixed it myself, no need for tomorrow. [nadia petrov](name)"]
  pay_invoice: ["[HL2093](invoice) paying [£155](amount)", "bill's 480, ill pay [£200](amount) of it today"]
following:
  - ["do you cover harlow", "area", "epping?", "area"]
  - ["whats the call out", "rates", "ok, [my radiator valve leaks](problem), come [monday](day)", "book_repair"]
  - ["where's the stopcock", "stopcock", "found it behind the bleach", "chat"]
