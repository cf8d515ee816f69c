name: Millbrook Motors
tasks:
  book_mot:
    description: book an MOT test
    examples: ["book an MOT", "my MOT is due", "MOT on Monday"]
    slots:
      reg: {type: pattern, regex: '[A-Z]{2}\d{2} ?[A-Z]{3}', ask: "Registration?"}
      day: {type: date, ask: "Which day?"}
  book_service:
    description: book a routine service
    examples: ["book a service", "my car needs an oil change", "annual service"]
    slots:
      level: {type: choice, values: [interim, full, major], ask: "Which service?"}
      day: {type: date, ask: "Which day?"}
  diagnose_fault:
    description: have a fault looked at
    examples: ["my car is making a noise", "warning light is on", "something is wrong with my car"]
    slots:
      symptom: {type: text, ask: "What is it doing?"}
      drivable: {type: bool, ask: "Can it be driven?"}
  order_tyres:
    description: order and fit tyres
    examples: ["I need new tyres", "order two tyres", "tyre fitting"]
    slots:
      count: {type: number, ask: "How many?"}
  job_progress:
    description: check on a car in the workshop
    examples: ["is my car ready", "any update on my car", "when can I collect"]
  approve_work:
    description: approve an estimate we sent
    examples: ["go ahead with the work", "I accept the quote", "approve the repair"]
    slots:
      name: {type: name, ask: "Name on the estimate?"}
  reserve_courtesy_car:
    description: reserve a courtesy car
    examples: ["I need a courtesy car", "reserve a loan car", "can I borrow a car"]
faq:
  - {ask: ["how much is an MOT"], answer: motprice}
  - {ask: ["what is included in a service", "interim vs full service"], answer: checklist}
  - {ask: ["can I drop off early", "key drop"], answer: keydrop}
messages:
  book_mot: ["mot runs out on the 20th", "can you do an MOT friday", "LK18 XRT mot pls", "Just had the government text saying my test certificate expires next week. Got any slots?", "m.o.t"]
  book_service: ["full service for my golf please", "coming up to 60k miles and the book says its due", "oil and filter", "its been a year since the last one and i want another stamp in the service book", "interim servce next tues?"]
  diagnose_fault: ["grinding when i brake", "engine light came on on the motorway", "Morning, the Fiesta judders in second and there's a burning smell. Could one of the lads take a look?", "puddle of green stuff under the car every morning", "keeps stalling at lights"]
  order_tyres: ["two front tyres pls", "rears are nearly bald", "4x 205/55 r16 fitted", "want a set of winter tires", "hit a pothole and shredded a tyre, need a replacement"]
  job_progress: ["car ready yet?", "did it pass", "left the blue astra with you at 8, hows it going", "will mine be done before the school run", "have you found out whats wrong with it yet"]
  approve_work: ["yes go ahead with the brakes", "got your text, 340 is fine, crack on", "happy with the estimate", "Spoke to my wife and we'll have the clutch done at the price you said.", "you have my ok for the extra work"]
  reserve_courtesy_car: ["courtesy car for thursday pls", "ill need something to drive while mine is in", "can u put a loaner aside for me", "im stuck without wheels when you have it on the 5th, can you lend me one", "loan car, automatic if poss"]
  motprice: ["what do you charge for an mot", "mot cost?"]
  checklist: ["does the full service include spark plugs", "what do you actually check in an interim"]
  keydrop: ["can i leave it the night before", "is there a box for keys if youre not open yet"]
  other_request: ["book my driving test", "service my boiler", "i want to sell you my car", "order me a child seat", "sort my road tax for me", "please stop parking across my drive"]
  other_question: ["what does MOT stand for", "which used car is most reliable", "where do old tyres end up", "is old Ken retired now", "have you got a coffee machine"]
  chat: ["she just ticked over 200,000 miles", "my first car was a mini metro", "petrol prices are a joke", "runs like a dream now", "off fishing this weekend", "my neighbour has a new puppy"]
answers:
  motprice: "An MOT is £45, or £30 with a service, and a retest within ten working days is free."
  checklist: "An interim is oil, filter and a 25-point check. A full adds air and cabin filters and a brake inspection, and a major adds plugs and brake fluid."
  keydrop: "You can leave the car any time and post the keys in the secure box by reception."
during:
  book_mot:
    - ["reg", "what are you charging for it this year", "motprice"]
    - ["day", "is it still 45 quid", "motprice"]
    - ["confirm", "do i pay again for the retest if it fails", "motprice"]
    - ["day", "could i leave it with you the night before", "keydrop"]
    - ["day", "ill need something to drive while its in, put a loaner aside for me", "reserve_courtesy_car"]
    - ["confirm", "fronts are nearly bald so i best order a pair too", "order_tyres"]
    - ["day", "fingers crossed the old girl scrapes through", "chat"]
    - ["reg", "its the blue corsa [KT17 XRB](reg), runs out soon so [friday](day) if you can", "answer"]
    - ["day", "you got a gap [tomorrow](day)? only just seen the reminder", "answer"]
    - ["day", "thats the wifes plate sorry, mines [LM66 PDA](reg)", "change"]
    - ["confirm", "[thursday](day) would be easier than [wednesday](~day) if thats ok", "change"]
    - ["reg", "hang about ill go look at the plate", "unsure"]
    - ["reg", "old one was LK09 PPA, new car is [MV21 HJD](reg)", "answer"]
    - ["reg", "[SN66 TRE](reg) for [friday](day)", "answer"]
    - ["day", "[tuesday](day), can i leave it before you open", "answer + keydrop"]
    - ["confirm", "retest extra?", "motprice"]
    - ["day", "will a chipped windscreen fail it", "other_question"]
    - ["done", "wife needs the car that day, bung it on [the 22nd](day)", "change"]
    - ["confirm", "aye. ill want a loan car too", "yes + reserve_courtesy_car"]
  book_service:
    - ["level", "whats the difference between them", "checklist"]
    - ["day", "does that one include brake fluid", "checklist"]
    - ["confirm", "what do you actually check on it", "checklist"]
    - ["day", "i start work at 6, is there a box for the keys", "keydrop"]
    - ["day", "test is due next month as well so book me an mot", "book_mot"]
    - ["level", "can i spread the cost over a few months", "other_question"]
    - ["level", "just the basic oil and filter one", "= interim"]
    - ["level", "the little six monthly in between one", "= interim"]
    - ["level", "biggest one you do, plugs fluids the lot", "= major"]
    - ["level", "the middle one of the three, standard yearly", "= full"]
    - ["level", "top tier, the really big one it gets every few years", "= major"]
    - ["level", "aircon regas", "= none"]
    - ["level", "a valet inside and out", "= none"]
    - ["level", "handbook reckons its due a [major](level) and im off [monday](day)", "answer"]
    - ["day", "driving to cornwall after so [the 18th](day) ideally", "answer"]
    - ["day", "drop it to an [interim](level), cant afford the [full](~level) right now", "change"]
    - ["level", "what levels are there", "list"]
    - ["day", "paid on the 25th so [the 26th](day)", "answer"]
    - ["level", "[full](level), [next weds](day)", "answer"]
    - ["level", "just the basic oil and filter one", "= interim"]
    - ["day", "drop it down from [major](~level) to [full](level)", "change"]
    - ["level", "whats a major service cost", "other_question"]
    - ["confirm", "yeah so long as its done by 3, will it be", "other_question"]
  diagnose_fault:
    - ["confirm", "can i dump it on your forecourt before you open", "keydrop"]
    - ["symptom", "while i think of it hows my van getting on, its been with you since monday", "job_progress"]
    - ["drivable", "honestly this car is a money pit", "chat"]
    - ["symptom", "theres a [grinding noise when i brake](symptom), started on the way home", "answer"]
    - ["symptom", "no idea about cars but [it judders at about 50](symptom)", "answer"]
    - ["drivable", "tell a lie its [a squeal when i steer](symptom) rather than [a knock](~symptom)", "change"]
    - ["drivable", "wont even turn over, itd need towing", "no"]
    - ["drivable", "got me to work this morning so it'll make it to you", "yes"]
    - ["drivable", "got me to work this morning", "yes"]
    - ["drivable", "it'd need towing", "no"]
    - ["confirm", "just tried it again and its not [drivable](~drivable) after all", "change"]
    - ["drivable", "no. can you send a recovery truck", "no + other_request"]
    - ["symptom", "lights gone off by itself now so ill leave it", "cancel"]
  order_tyres:
    - ["count", "are michelins worth the extra", "other_question"]
    - ["count", "both rears so [2](count), they were an advisory last time", "answer"]
    - ["confirm", "may as well do all [4](count) while its on the ramp", "change"]
    - ["count", "dont worry about it, found them cheaper online", "cancel"]
    - ["count", "did 2 last month so just the [one](count)", "answer"]
  approve_work:
    - ["name", "list my old car for sale on your website will you", "other_request"]
    - ["name", "should be under my dad, [Keith Mallory](name), hes paying", "answer"]
    - ["confirm", "crack on, it needs doing", "yes"]
    - ["confirm", "i want a word with the mechanic himself first", "person"]
    - ["name", "I want to talk to the mechanic himself", "person"]
openings:
  book_mot: ["certificate expires 9 June, test on [5 June](day) please, [YH17 KLM](reg)", "mot [ro65wxa](reg) [mon](day)"]
  book_service: ["had an interim in january so its the [major](level) this time, [thursday](day)?", "just ticked over 60000 miles, due a service"]
  diagnose_fault: ["[white smoke from the exhaust](symptom), still [drivable](drivable)", "I was coming back from Tesco on Sunday, same as always, and it was fine until the roundabout and now [the clutch goes straight to the floor](symptom) so it can't be [driven](~drivable) and it's sat outside number 12"]
  order_tyres: ["all 4 were checked and [2](count) tyres need replacing"]
  job_progress: ["dropped the fiesta at 8, hows it looking"]
  approve_work: ["Kev rang about the £340 for brakes, go ahead. [sandra pike](name)", "estimate for [yusuf demir](name) is fine crack on"]
  reserve_courtesy_car: ["ill need something to drive while youve got mine"]
following:
  - ["whats in an interim", "checklist", "and the major?", "checklist"]
  - ["mot price", "motprice", "not bad, do [saturday](day)", "book_mot"]
  - ["can i drop it at 6am", "keydrop", "handy, im on earlies", "chat"]
