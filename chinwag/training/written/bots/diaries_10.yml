name: Lemon and Linen Cleaners
tasks:
  book_clean:
    description: book a house clean
    examples: ["book a clean", "I need a cleaner", "arrange a deep clean", "clean my flat"]
    slots:
      kind: {type: choice, values: [standard, deep, end of tenancy], ask: "What kind of clean?"}
      bedrooms: {type: number, ask: "How many bedrooms?"}
      day: {type: date, ask: "Which day?"}
      pets: {type: bool, ask: "Any pets at home?"}
  cancel_visit:
    description: cancel a cleaning visit
    examples: ["cancel my clean", "cancel this week's visit", "don't send the cleaner"]
    slots:
      client: {type: name, ask: "What's your name?"}
      day: {type: date, ask: "Which day's visit?"}
  cleaner_eta:
    description: find out when the cleaner will arrive
    examples: ["where is my cleaner", "what time is the cleaner coming", "is she on her way"]
    slots:
      account: {type: pattern, regex: 'LL\d{4}', ask: "What's your customer number?"}
  add_ironing:
    description: add ironing to a visit
    examples: ["add ironing", "can the cleaner iron too", "I need some shirts ironed"]
    slots:
      length: {type: duration, ask: "How much ironing time shall we add?"}
      day: {type: date, ask: "On which visit?"}
faq:
  - {ask: ["how much is a clean", "cleaning prices"], answer: clean_price}
  - {ask: ["how much is ironing"], answer: ironing_price}
  - {ask: ["do you bring your own products", "do I need a hoover"], answer: supplies}
  - {ask: ["do I need to be home", "can you hold a key"], answer: access}
  - {ask: ["are you insured"], answer: insurance}
  - {ask: ["how much notice to cancel"], answer: notice}
messages:
  book_clean: ["deep clean friday please", "cleaner for a 2 bed on the 30th", "3 hours cleaning monday", "end of tenancy 1st june", "mother in law lands on saturday and the place is a tip", "handing the keys back soon and i really want my deposit", "plasterers have gone and theres dust in places i didnt know we had", "with the twins and work we just cant keep on top of the house any more"]
  cancel_visit: ["cancel tuesday", "no clean on the 17th thanks", "cancel tomorrows 9am", "call off my next 1 please", "we've all got a sick bug, best nobody comes in", "away that week so there'll be nothing to tidy", "water's going to be off all day so itd be a wasted trip for her", "bit skint this month, will have to do this one myself"]
  cleaner_eta: ["eta for today?", "what time on thursday", "is Ana still coming at 10", "arrival time for LL2290", "been sat here since nine and no knock at the door", "need to nip to the shops but dont want to miss her", "shes normally here by now", "trying to fit the baby's nap around the hoovering and dont know when to expect you"]
  add_ironing: ["1 hour ironing on tuesday", "add 10 shirts to friday", "ironing tomorrow too pls", "extra 30 mins for ironning", "the basket of creased stuff is taller than me, could she tackle it while shes here", "husband starts a new job and hasnt a wearable shirt", "school uniforms all look slept in and ive no time", "with my wrist in plaster i cant press a thing"]
  clean_price: ["hourly rate for a cleaner", "whats a move out clean cost for a 3 bed", "is a deep one much dearer"]
  ironing_price: ["what do you charge to press shirts", "ironing rates", "is doing the ironing pile extra"]
  supplies: ["should i buy bleach and cloths", "do they come with a mop"]
  access: ["im at work all day, how would they get in", "ok to use a key safe?"]
  insurance: ["what if something gets broken", "got liability cover?"]
  notice: ["is there a late cancellation fee", "whats the deadline for calling off a visit"]
  other_request: ["clean my car on friday", "clear the gutters", "cancel my window cleaner, hes another firm", "mow the lawn while youre here", "take up 2 pairs of trousers", "clean up my laptop its so slow"]
  other_question: ["how do i get red wine out of a rug", "which iron should i buy", "whats the filthiest house youve seen", "does vinegar really work", "how many staff have you got"]
  chat: ["i always tidy before the cleaner comes lol", "nothing beats fresh sheets", "kitchen was gleaming last week", "life's too short for ironing", "train's delayed again"]
answers:
  clean_price: "Standard cleans are £19 an hour and deep cleans £25. End of tenancy starts at £150."
  ironing_price: "Ironing is £8 per half hour, about six shirts."
  supplies: "We bring all products and equipment."
  access: "You needn't be in. We can hold a key or use a key safe."
  insurance: "We're insured for breakages and have £2m public liability."
  notice: "Cancel by noon the day before and there's nothing to pay."
during:
  book_clean:
    - ["bedrooms", "how much is that likely to be", "clean_price"]
    - ["day", "whats it cost roughly", "clean_price"]
    - ["day", "does someone have to be in", "access"]
    - ["pets", "my hoovers broken, do they bring one", "supplies"]
    - ["confirm", "we have some antiques, are you covered for damage", "insurance"]
    - ["confirm", "could they iron a few bits too", "add_ironing"]
    - ["kind", "we're moving out and the agent's inspecting", "= end of tenancy"]
    - ["kind", "just the usual dust and hoover", "= standard"]
    - ["kind", "top to bottom, behind everything", "= deep"]
    - ["kind", "pressure washing the drive", "= none"]
    - ["bedrooms", "[3](bedrooms) if you count the box room", "answer"]
    - ["kind", "[deep](kind), [2](bedrooms) beds, [friday](day)", "answer"]
    - ["confirm", "[thursday](day) not [friday](~day), theyre arriving early", "change"]
    - ["pets", "two cats and a lot of fluff", "yes"]
    - ["pets", "only teenagers", "no"]
    - ["pets", "how is that relevant", "why"]
    - ["day", "im honestly embarrassed by the state of it", "chat"]
  cancel_visit:
    - ["day", "am i in time to avoid a fee", "notice"]
    - ["confirm", "id like a deep clean once we're back though", "book_clean"]
    - ["client", "[Farah Siddiqui](client), its [tuesday](day)s one", "answer"]
    - ["day", "just [the 17th](day)", "answer"]
    - ["confirm", "i meant [the 24th](day)", "change"]
    - ["confirm", "actually let her come, we can go out", "keep"]
    - ["confirm", "correct", "yes"]
    - ["day", "which week are we away now, hang on", "unsure"]
  cleaner_eta:
    - ["account", "tell you what just cancel today", "cancel_visit"]
    - ["account", "[LL5076](account) according to the bill", "answer"]
    - ["confirm", "[LL5076](~account) was the old house, its [LL6410](account)", "change"]
    - ["account", "third time this has happened, i want a manager", "person"]
    - ["account", "are there roadworks on the bypass", "other_question"]
  add_ironing:
    - ["length", "whats it cost roughly", "ironing_price"]
    - ["confirm", "how much does that put on the bill", "ironing_price"]
    - ["length", "[an hour](length) should make a dent", "answer"]
    - ["day", "when shes here [wednesday](day)", "answer"]
    - ["day", "found another pile, make it [2 hours](length)", "change"]
    - ["confirm", "can she collect my prescription on the way", "other_request"]
    - ["length", "no leave it, ill do it in front of the telly", "cancel"]
