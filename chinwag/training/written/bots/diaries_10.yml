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
    - ["bedrooms", "its a 4 bed but only do [3](bedrooms), teenager's is a lost cause", "answer"]
    - ["day", "party's saturday so [monday](day) for the aftermath", "answer"]
    - ["kind", "[standard](kind), [two](bedrooms) bedrooms, [weds](day)", "answer"]
    - ["pets", "only a very hairy retriever", "yes"]
    - ["pets", "landlord wont allow them", "no"]
    - ["confirm", "cat will be at my mums so put no [pets](~pets)", "change"]
    - ["day", "just looked in the oven, upgrade that to [deep](kind)", "change"]
    - ["pets", "no. do i need to get bleach and stuff in", "no + supplies"]
    - ["confirm", "great yes, stick some ironing on too", "yes + add_ironing"]
    - ["confirm", "ok if its the same cleaner as last time, will it be?", "other_question"]
    - ["kind", "were moving out and want our deposit back", "= end of tenancy"]
    - ["bedrooms", "does a deep clean include inside the fridge", "other_question"]
    - ["day", "ill just roll my sleeves up and do it myself", "cancel"]
  cancel_visit:
    - ["day", "am i in time to avoid a fee", "notice"]
    - ["confirm", "id like a deep clean once we're back though", "book_clean"]
    - ["client", "[Farah Siddiqui](client), its [tuesday](day)s one", "answer"]
    - ["day", "just [the 17th](day)", "answer"]
    - ["confirm", "i meant [the 24th](day)", "change"]
    - ["confirm", "actually let her come, we can go out", "keep"]
    - ["confirm", "correct", "yes"]
    - ["day", "which week are we away now, hang on", "unsure"]
    - ["day", "keep the 5th, its [the 19th](day) im away", "answer"]
    - ["client", "[Joan Pryce](client), [this friday](day)s one", "answer"]
    - ["day", "[tomorrow](day), will i be charged", "answer + notice"]
  cleaner_eta:
    - ["account", "tell you what just cancel today", "cancel_visit"]
    - ["account", "[LL5076](account) according to the bill", "answer"]
    - ["confirm", "[LL5076](~account) was the old house, its [LL6410](account)", "change"]
    - ["account", "third time this has happened, i want a manager", "person"]
    - ["account", "are there roadworks on the bypass", "other_question"]
    - ["account", "why cant you just go by my address", "why"]
  add_ironing:
    - ["length", "whats it cost roughly", "ironing_price"]
    - ["confirm", "how much does that put on the bill", "ironing_price"]
    - ["length", "[an hour](length) should make a dent", "answer"]
    - ["day", "when shes here [wednesday](day)", "answer"]
    - ["day", "found another pile, make it [2 hours](length)", "change"]
    - ["confirm", "can she collect my prescription on the way", "other_request"]
    - ["length", "no leave it, ill do it in front of the telly", "cancel"]
    - ["done", "found another basket, [2 hours](length) is more like it", "change"]
    - ["length", "whats that add to the bill?", "ironing_price"]
    - ["length", "can she iron silk", "other_question"]
openings:
  book_clean: ["[deep](kind) clean [3](bedrooms) bed [fri](day) no [pets](~pets)", "keys go back on the 31st so [end of tenancy](kind) on [the 29th](day), [2](bedrooms) bed flat", "2 bathrooms and [4](bedrooms) bedrooms, we have [pets](pets), need a cleaner", "had a deep one in january, [standard](kind) will do this time", "ok dont judge me but ive been on nights for six weeks and the place has got away from me completely and my mother in law has just announced shes coming sunday so please can somebody do a [deep](kind) clean on [saturday](day)", "builders left dust everywhere help"]
  cancel_visit: ["[nisha patel](client) here, skip [tuesday](day) weve all got covid", "tell Magda not to come on [the 12th](day), its [colin webb](client)"]
  cleaner_eta: ["she was due at 9 its nearly 10, [LL3821](account)"]
  add_ironing: ["ive 15 shirts piled up, add [90 minutes](length) ironing on [thursday](day)", "can the lady also do iron"]
following:
  - ["whats a deep clean cost", "clean_price", "book me one for [the 8th](day), [3](bedrooms) bedrooms", "book_clean"]
  - ["must i be in", "access", "key safe ok?", "access"]
  - ["what if something gets broken", "insurance", "nothing here worth 2 million", "chat"]
