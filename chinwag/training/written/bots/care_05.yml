name: Okafor's Corner Drugstore
tasks:
  refill:
    description: refill a prescription
    examples: ["refill my prescription", "I need a refill", "reorder my medication", "refill RX204815"]
    slots:
      rx: {type: pattern, regex: 'RX\d{6}', ask: "What's the Rx number on the label?"}
      supply: {type: number, ask: "How many days' supply?"}
      handover: {type: choice, values: [counter, drive through, delivery], ask: "Counter, drive through or delivery?"}
  check_ready:
    description: check whether a prescription is ready
    examples: ["is my prescription ready", "prescription status", "has my refill been filled"]
    slots:
      patient: {type: name, ask: "What name is it under?"}
  transfer_in:
    description: move prescriptions here from another pharmacy
    examples: ["transfer my prescription", "switch to your pharmacy", "move my medications here"]
    slots:
      patient: {type: name, ask: "Your full name?"}
      needed_by: {type: date, ask: "When do you next need a fill?"}
      auto_refill: {type: bool, ask: "Would you like automatic refills?"}
  book_shot:
    description: book a vaccination
    examples: ["book a flu shot", "I want a vaccine", "schedule a vaccination"]
    slots:
      vaccine: {type: choice, values: [flu, shingles, tetanus], ask: "Which vaccine?"}
      day: {type: date, ask: "What day?"}
      time: {type: time, ask: "What time?"}
faq:
  - {ask: ["what insurance do you take", "do you accept Medicare"], answer: insurance}
  - {ask: ["how much is delivery", "how far do you deliver"], answer: delivery_fee}
  - {ask: ["can someone else pick up for me"], answer: proxy}
  - {ask: ["how do I dispose of old medicine", "do you take back needles"], answer: disposal}
  - {ask: ["are generics the same as the brand"], answer: generics}
  - {ask: ["what are your hours"], answer: hours}
messages:
  refill: ["down to my last three lisinopril", "RX550192 again pls", "inhaler counter is on zero", "Hi, we leave for Arizona on Saturday and my thyroid pills won't last the trip. Can you do another bottle?", "refil", "need 90 more days of the metformin", "same as last month for my eye drops"]
  check_ready: ["doctor sent something over an hour ago, can i come get it", "anything waiting for Luis Ortega", "you said you'd text when it was filled and i got nothing", "I don't want to drive all the way in for nothing. Is my wife's antibiotic bagged up yet?", "r my meds done", "ordered monday, whats the holdup"]
  transfer_in: ["the chain on Elm is closing and all my scripts are there", "just moved to town, my meds are still on file in Dayton", "tranfer rx", "I'm fed up of standing in line at the supermarket. I'd like you folks to handle everything from now on.", "can you pull my refills over from the mail order place", "want to make you my regular drugstore"]
  book_shot: ["flu jab friday at 2?", "turned 50 and my doctor keeps nagging about shingles", "work says i have to be immunized by nov 1", "Hello, I garden a lot and realized my last tetanus booster was in 2009. Could you fit me in?", "vacine appt", "need my yearly shot before the grandkids visit"]
  insurance: ["are you in network with blue cross", "medicaid ok?", "my plan changed in january, do you work with aetna"]
  delivery_fee: ["is there a charge to bring it to the house", "does your driver go out past the lake", "delivery cost"]
  proxy: ["is my neighbor allowed to collect", "what would my son need to show to get my pills"]
  disposal: ["got a drawer full of expired stuff, where does it go", "sharps drop off?", "is it bad to flush leftover tablets"]
  generics: ["is the off brand just as good", "any real difference with the cheaper version"]
  hours: ["open sunday?", "how late is the counter staffed", "when do yall close"]
  other_request: ["refill my printer cartridge", "transfer 50 dollars to my daughter", "print my vacation photos", "i need a passport headshot", "set aside two boxes of diapers", "make me a doctors appointment"]
  other_question: ["why are pill bottles orange", "who comes up with drug names", "do you sell stamps", "is Mr Okafor the original owner", "what does a pharmacy tech earn"]
  chat: ["i rattle when i walk these days", "how you read doctors handwriting ill never know", "your window display is so cute", "my grandpa ran a drugstore with a soda fountain", "first snow this morning"]
answers:
  insurance: "We take Medicare Part D, Medicaid and most major plans, including Blue Cross and Aetna."
  delivery_fee: "Delivery is free within five miles and $6 up to fifteen."
  proxy: "Another adult can pick up with their own ID and your date of birth."
  disposal: "Please don't flush medicine. Use our take-back bin, and bring needles in a sealed sharps box."
  generics: "Generics have the same active ingredient and strength. Ask the pharmacist before switching."
  hours: "We're open 8am to 8pm on weekdays and 9am to 2pm on weekends."
during:
  refill:
    - ["handover", "whats it cost to have it brought out", "delivery_fee"]
    - ["handover", "would you hand it to my sister if she stops by", "proxy"]
    - ["supply", "last batch was the no name kind, does that work as well", "generics"]
    - ["rx", "also is the cream from tuesday done yet", "check_ready"]
    - ["supply", "my other two are still at the mall pharmacy, can you take those over", "transfer_in"]
    - ["handover", "ill come inside, need shampoo anyway", "= counter"]
    - ["handover", "id like to stay in the car", "= drive through"]
    - ["handover", "bring it to the house, im laid up", "= delivery"]
    - ["handover", "put it in an amazon locker", "= none"]
    - ["rx", "labels smudged but i think [RX381146](rx)", "answer"]
    - ["supply", "plan lets me have [90](supply), and [delivery](handover) please", "answer"]
    - ["confirm", "just [30](supply) not [90](~supply), dose might be changing", "change"]
    - ["supply", "oops wrong bottle, its [RX381190](rx)", "change"]
    - ["rx", "hang on its upstairs in the bathroom", "unsure"]
    - ["supply", "never mind, found a full one in my purse", "cancel"]
    - ["rx", "these childproof caps are me proof", "chat"]
    - ["confirm", "yep go ahead and fill it", "yes"]
    - ["supply", "got 30 last time but im traveling so [90](supply)", "answer"]
    - ["rx", "[RX730461](rx), [60](supply) days, ill get it at the [counter](handover)", "answer"]
    - ["confirm", "car's in the shop, nix the [drive through](~handover) and do [delivery](handover)", "change"]
    - ["handover", "I'd like to stay in my car", "= drive through"]
    - ["handover", "[counter](handover). can my daughter grab it for me", "answer + proxy"]
    - ["handover", "any charge to bring it?", "delivery_fee"]
    - ["confirm", "ok if my copay is still $10, is it?", "other_question"]
    - ["rx", "label's all rubbed off", "skip"]
    - ["rx", "oh I found a full bottle in the drawer, never mind then", "cancel"]
  check_ready:
    - ["patient", "should be under [Doreen Platt](patient)", "answer"]
    - ["confirm", "try my married name, [Doreen Vance](patient)", "change"]
    - ["patient", "will you still be there at 7:30", "hours"]
    - ["patient", "im nearly out of the statin too so put that through", "refill"]
    - ["patient", "let me talk to the pharmacist", "person"]
  transfer_in:
    - ["patient", "before we start, do you take my medicare plan", "insurance"]
    - ["auto_refill", "what should i do with the ones i dont take anymore", "disposal"]
    - ["needed_by", "got enough to last till [the 22nd](needed_by)", "answer"]
    - ["patient", "[Tran Minh Chau](patient), and i run out [thursday](needed_by)", "answer"]
    - ["auto_refill", "please, i always forget", "yes"]
    - ["auto_refill", "id rather ask when i need them", "no"]
    - ["auto_refill", "leave that one blank", "skip"]
    - ["needed_by", "what does that matter", "why"]
    - ["confirm", "can you move my store points across too", "other_request"]
    - ["needed_by", "filled it on the 2nd so ill be out by [the 30th](needed_by)", "answer"]
    - ["auto_refill", "id only forget otherwise", "yes"]
    - ["auto_refill", "I like to call them in myself", "no"]
    - ["done", "kill the [automatic refills](~auto_refill), my dose keeps changing", "change"]
    - ["confirm", "yes and set me up for a flu shot too", "yes + book_shot"]
    - ["needed_by", "is the generic in stock in 20mg", "other_question"]
  book_shot:
    - ["vaccine", "the one everybody gets each fall", "= flu"]
    - ["vaccine", "for lockjaw", "= tetanus"]
    - ["vaccine", "the zoster one", "= shingles"]
    - ["vaccine", "yellow fever", "= none"]
    - ["day", "[saturday](day) about [10:15](time) if thats open", "answer"]
    - ["confirm", "[11](time) is better than [10:15](~time)", "change"]
    - ["confirm", "actually stick with the time i gave you", "keep"]
    - ["time", "im with aetna, are they accepted", "insurance"]
    - ["day", "who invented vaccines anyway", "other_question"]
    - ["time", "shift starts at 11 so [9:30](time)", "answer"]
    - ["vaccine", "[tetanus](vaccine), [tomorrow](day) around [noon](time)", "answer"]
    - ["time", "shoot [monday](~day) is a holiday, [wednesday](day) then", "change"]
    - ["day", "[friday](day), will my arm be sore after", "answer + other_question"]
    - ["vaccine", "can you get flu and shingles the same day", "other_question"]
openings:
  refill: ["[RX408216](rx) [90](supply) days [drive thru](handover)", "only 4 pills left, need a [30](supply) day refill on [RX551093](rx)", "I usually come to the counter but I've broken my foot, so please refill my water pills for [delivery](handover)", "bottle says 2 refills remaining can i get one"]
  transfer_in: ["this is [marcus bell](patient), moving my meds over to you, next fill due [the 18th](needed_by), want [auto refills](auto_refill)", "The big chain on Route 9 has kept me standing in line 40 minutes for the last time, and my neighbor Doris says you folks still know people by name, so I would like to bring everything over, I'm [Eleanor Voss](patient) and I run out [next Friday](needed_by)"]
  book_shot: ["[flu](vaccine) shot [tues](day) [4pm](time)", "turned 50 on march 3 and doc says get the [shingles](vaccine) one, [saturday](day) ok?", "last vaccine i had was 2014, need to book one"]
  check_ready: ["Dr Patel called something in for [rosa delgado](patient) is it done", "my medicine is ready or not yet"]
following:
  - ["is delivery free", "delivery_fee", "then refill [RX219774](rx) for [delivery](handover)", "refill"]
  - ["do you take aetna", "insurance", "medicaid?", "insurance"]
  - ["what do i do with expired pills", "disposal", "I've got a whole shoebox of them, ha", "chat"]
