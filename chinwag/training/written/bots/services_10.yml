name: Clearwater Opticians
tasks:
  eye_test:
    description: Book an eye test.
    examples: ["I would like an eye test.", "Book an eye exam.", "I need my eyes checked."]
    slots:
      name: {type: name, ask: "Who is it for?"}
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
  reorder_lenses:
    description: Reorder contact lenses.
    examples: ["Reorder my contact lenses.", "I need more contacts.", "Order three months of lenses."]
    slots:
      boxes: {type: number, ask: "How many boxes?"}
      post: {type: bool, ask: "Shall we post them?"}
  track_glasses:
    description: Find out whether ordered glasses have arrived.
    examples: ["Are my glasses ready?", "Track my order.", "Have my new glasses come in?"]
    slots:
      name: {type: name, ask: "Name on the order?"}
  repair_glasses:
    description: Repair or adjust glasses.
    examples: ["My glasses are broken.", "I need my frames adjusted.", "Repair my glasses."]
  prescription_copy:
    description: Send a copy of a prescription.
    examples: ["Send me my prescription.", "I need a copy of my prescription.", "Email my test results."]
    slots:
      email: {type: email, ask: "Which email address?"}
faq:
  - {ask: ["How much is an eye test?", "Are eye tests free?"], answer: testcost}
  - {ask: ["How often should I have a test?"], answer: frequency}
  - {ask: ["Can I drive after eye drops?", "Can I drive home afterwards?"], answer: driving}
  - {ask: ["Can I recycle old glasses?"], answer: recycling}
  - {ask: ["Is the shop wheelchair accessible?"], answer: access}
messages:
  eye_test: ["eye test saturday?", "having to hold menus at arms length lately", "Hello, the teacher says my daughter is squinting at the board. Could the optometrist see her after school one day?", "book exam for Sam Reilly 3rd may 10am", "sight test", "road signs are getting blurry, better get checked"]
  reorder_lenses: ["need more contacts", "down to my last pair of dailies", "2 boxes of the usual acuvue pls", "going travelling and want to stock up on my monthlies", "lense refill", "can you post me another 90 days worth"]
  track_glasses: ["are my specs in", "you said 7 to 10 days and its been two weeks", "any sign of the varifocals i ordered", "chose some frames on the 2nd, are they back from the lab", "glasses ready? name is Whitlock"]
  repair_glasses: ["sat on my glasses", "little screw fell out and the arm came off", "they keep sliding down my nose can you tighten them", "lens popped out", "baby grabbed my specs and now theyre all wonky", "nose pad missing, can u fix"]
  prescription_copy: ["can i get a copy of my prescription", "want to buy some goggles online and its asking for sph and cyl, can you send mine", "lost the card with my numbers on from the last test", "email my rx to dan@example.com", "the laser clinic wants my latest prescription in writing"]
  testcost: ["what do you charge for an exam", "do over 60s pay for the test", "price of sight test"]
  frequency: ["is it every year or every two", "how regularly should kids eyes be checked"]
  driving: ["ok to drive after being dilated?", "will i need a lift home after the drops"]
  recycling: ["do you take unwanted specs for charity", "is there a bin for old frames"]
  access: ["any steps to get in", "will a mobility scooter fit through the door"]
  other_request: ["book me a blood test", "order a lens for my canon camera", "repair the glass in my front door", "i need a prescription for antibiotics", "could someone give a careers talk at our school", "take me off your mailing list"]
  other_question: ["do carrots really help your eyes", "what shape glasses suit a round face", "what are contact lenses made of", "how long have you been on the high street", "do any staff speak polish"]
  chat: ["i can see individual leaves on trees now!", "spent ten minutes looking for my glasses, they were on my head", "everyone in my family is short sighted", "that puff of air always makes me jump", "making soup today", "clocks go back this weekend"]
answers:
  testcost: "An eye test is £28, and free on the NHS for under-16s, over-60s and people with diabetes."
  frequency: "Most people need a test every two years, or yearly for children and over-70s."
  driving: "You can drive after a standard test. If we use dilating drops, don't drive for four to six hours."
  recycling: "Drop old glasses in the box by our door and we'll send them to a sight charity."
  access: "The shop is step-free, with an automatic door and a ground-floor test room that fits a wheelchair."
during:
  eye_test:
    - ["day", "im 64 do i have to pay", "testcost"]
    - ["confirm", "how much will that be on the day", "testcost"]
    - ["time", "will i be ok to get behind the wheel straight after", "driving"]
    - ["name", "mum uses a wheelchair, can she get in alright", "access"]
    - ["day", "had one 18 months ago, is it too soon for another", "frequency"]
    - ["time", "should i get a lift in case you put those drops in", "driving"]
    - ["time", "oh im down to my last few dailies, need to order more", "reorder_lenses"]
    - ["confirm", "the arms come off my specs too, can you mend them", "repair_glasses"]
    - ["day", "im holding menus at arms length these days", "chat"]
    - ["time", "do you stock ray bans", "other_question"]
    - ["name", "my son [Owen Pryce](name), teacher says hes squinting at the board", "answer"]
    - ["day", "how about [saturday](day) around [10](time)?", "answer"]
    - ["time", "has to be my lunch break so [1.15](time)", "answer"]
    - ["name", "just me, [Farah Siddiqui](name), and [wednesday](day) is my half day", "answer"]
    - ["time", "wait [friday](day) is better, plumbers coming [thursday](~day)", "change"]
    - ["confirm", "is [4pm](time) free instead? [3pm](~time) is school run", "change"]
    - ["day", "its spelt [Catherine Mead](name) with a c", "change"]
    - ["confirm", "thats all spot on", "yes"]
    - ["day", "ill leave it, turns out work has a deal with another optician", "cancel"]
    - ["time", "which day did i say again", "status"]
    - ["name", "not me, my husband [Colin Reeve](name)", "answer"]
    - ["time", "bus pass only works after 9.30 so [10.15](time)", "answer"]
    - ["name", "[hana yusuf](name) on [friday](day) at [4](time)", "answer"]
    - ["time", "[Tuesday](~day) clashes with bowls, put [Wednesday](day)", "change"]
    - ["done", "can we inch that later, say [2.40](time)", "change"]
    - ["day", "[the 9th](day), will i be ok to drive home", "answer + driving"]
    - ["confirm", "yes and my old frames need tightening", "yes + repair_glasses"]
    - ["day", "free at 65?", "testcost"]
    - ["confirm", "fine if it includes the retina scan, does it", "other_question"]
    - ["day", "how much are varifocal lenses", "other_question"]
    - ["day", "think ill make do with the pound shop readers a bit longer", "cancel"]
  reorder_lenses:
    - ["boxes", "how regularly am i meant to get my eyes looked at", "frequency"]
    - ["post", "if i collect are there steps, im on a mobility scooter", "access"]
    - ["post", "can you email me a copy of my prescription as well", "prescription_copy"]
    - ["boxes", "is it bad to nap in them", "other_question"]
    - ["boxes", "off travelling so i better stock up, [6](boxes)", "answer"]
    - ["boxes", "one for each eye so [2](boxes) altogether", "answer"]
    - ["post", "can i up that to [4](boxes)", "change"]
    - ["post", "ill pop in for them, i work round the corner", "no"]
    - ["post", "stick em in the mail, cant get into town", "yes"]
    - ["boxes", "away for 3 months so [6](boxes)", "answer"]
    - ["boxes", "[two](boxes) by [post](post)", "answer"]
    - ["confirm", "dog eats the mail so forget [posting](~post)", "change"]
    - ["post", "i cant get into town so that would help", "yes"]
    - ["post", "I walk past you every day", "no"]
    - ["post", "no ill come in. can i drop off old specs for recycling", "no + recycling"]
    - ["boxes", "can i swim in dailies", "other_question"]
  track_glasses:
    - ["name", "can i hand in my old pairs when i pick these up", "recycling"]
    - ["name", "and my husband needs a sight test booking", "eye_test"]
    - ["name", "so excited, first new frames in ten years", "chat"]
    - ["name", "probably my maiden name, [Lucy Tennant](name)", "answer"]
    - ["confirm", "oh theyll be under [Lucy Boyd](name), i changed it with you", "change"]
    - ["name", "ignore me, the text just came through saying theyre in", "cancel"]
    - ["name", "I'd prefer to speak to whoever is in the shop", "person"]
  prescription_copy:
    - ["email", "fill in my dvla form for me and send it off", "other_request"]
    - ["email", "can it go to [gwen.r@example.com](email)? need it for swimming goggles", "answer"]
    - ["email", "half a mo, need to check how my new address is spelt", "unsure"]
    - ["done", "has it actually been sent", "status"]
openings:
  eye_test: ["eye test [martin oduya](name) [sat](day) [10.30](time)", "driving test is on the 25th so want my eyes checked [the 18th](day)", "Her teacher Mrs Cole says [Freya](name) is squinting at the board, she's 7, can you test her", "Please give appointment for sight test, [Lakshmi Iyer](name), [Thursday](day) at [3 pm](time)", "I've reached the stage of holding menus at arm's length and last night I ordered what I thought was lamb and got lentils, so I suppose it's time, could you fit me in [Monday](day) around [11](time)"]
  reorder_lenses: ["down to my last 3 pairs, [2](boxes) boxes pls and [post](post) them", "[4](boxes) boxes of my usual contacts dont [post](~post) ill collect"]
  track_glasses: ["Sam said 10 days and its been 14, specs for [d. whitlock](name)", "are my varifocals in"]
  repair_glasses: ["sat on my glasses, one arm's pointing at the ceiling"]
  prescription_copy: ["had a test on 4 feb, email the prescription to [r.bains@live.co.uk](email)"]
following:
  - ["how often should i get tested", "frequency", "oops its been 5. book [jake moss](name) for [saturday](day)", "eye_test"]
  - ["how often do i need a test", "frequency", "and kids?", "frequency"]
  - ["can you get a wheelchair in", "access", "is there a disabled loo as well", "other_question"]
