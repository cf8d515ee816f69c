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
