name: Marlwick Borough Waste Services
tasks:
  missed_bin:
    description: report a missed collection
    examples: ["my bin wasn't collected", "missed collection", "you didn't empty my recycling", "report a missed bin"]
    slots:
      bin: {type: choice, values: [general, recycling, garden, food], ask: "Which bin?"}
      address: {type: text, ask: "What's the address?"}
  replace_bin:
    description: order a replacement bin
    examples: ["I need a new bin", "my bin is damaged", "my bin was stolen"]
    slots:
      bin: {type: choice, values: [general, recycling, garden, food], ask: "Which bin?"}
  bulky_collection:
    description: book collection of large items
    examples: ["book a bulky waste collection", "collect my old sofa", "I have a large item to get rid of"]
    slots:
      items: {type: text, ask: "What are the items?"}
      day: {type: date, ask: "Which day?"}
  report_flytipping:
    description: report dumped rubbish
    examples: ["report fly tipping", "someone has dumped rubbish", "illegal dumping"]
    slots:
      place: {type: text, ask: "Where is it?"}
      saw_it: {type: bool, ask: "Did you see who did it?"}
faq:
  - {ask: ["when is bin day", "collection calendar"], answer: calendar}
  - {ask: ["what can I recycle", "what goes in the blue bin"], answer: sorting}
  - {ask: ["when is the tip open", "recycling centre hours"], answer: tip}
  - {ask: ["how much is bulky collection"], answer: charges}
  - {ask: ["how do I dispose of batteries", "what do I do with paint and chemicals"], answer: hazardous}
messages:
  missed_bin: ["bin not emptied", "lorry did the whole street except us", "garden, 14 Holt Close, still full", "Hello, I had it out by six as always and it's now gone teatime. Nobody's been.", "you skipped our trash again", "can the crew come back, they drove straight past mine", "recyling missed"]
  replace_bin: ["new food caddy please", "lid's snapped off", "wheelie bin has vanished from outside the house", "Hi, my husband reversed into the green one and it's split right down the side. Could we have another?", "wheel came off my garbage can", "replacment blue bin"]
  bulky_collection: ["bulky pickup please", "can you take away my old mattress", "fridge and 2 wardrobes, next tuesday", "Morning, we're clearing Mum's flat and there's a three piece suite that won't go in the car. Could you come for it?", "need shot of a washing machine", "any slots friday for my couch?"]
  report_flytipping: ["flytipping on Quarry Lane", "some charmer's left a load of tyres in the layby", "just watched a van tip rubble into the woods", "Hi, a pile of black bags and a toilet has appeared in the alley overnight. No idea whose.", "dumped mattress by the canal", "strangers keep unloading junk behind the park"]
  calendar: ["is it black or blue this week", "what day do you come after the bank holiday", "when's trash day"]
  sorting: ["are pizza boxes recyclable", "which bin for yoghurt pots", "can foil go in with the cans"]
  tip: ["dump open sunday?", "what time does the recycling centre shut", "tip hours"]
  charges: ["what do you charge for large items", "is furniture pickup free or is there a fee"]
  hazardous: ["where do half used tins of gloss go", "safe way to get rid of weedkiller?", "what about old car batteries"]
  other_request: ["I missed my parcel, can you redeliver", "order me a new sofa", "report a pothole on Church St", "come and jet wash my bin", "register me to vote", "I need to pay my council tax"]
  other_question: ["how much do bin men get paid", "what percent of the borough's waste gets recycled", "are the bin lorries electric", "when's the library open", "who is my councillor"]
  chat: ["my toddler waves at the bin lorry every week", "we've halved our rubbish since we started composting", "street looks so tidy lately", "wouldn't fancy your crews' job in this heat", "just put the kettle on", "it's my birthday tomorrow"]
answers:
  calendar: "Food and recycling go every Tuesday. General and garden waste go on alternate Thursdays. Put bins out by 7am."
  sorting: "The blue bin takes paper, card, cans, glass and plastic bottles. No film, nappies or polystyrene."
  tip: "The recycling centre on Gas Lane is open 8 to 4 every day except Wednesday."
  charges: "Bulky collection is £28 for up to three items, then £7 for each extra one."
  hazardous: "Take batteries, paint and chemicals to the hazardous bay at the recycling centre. Never put them in a bin."
during:
  missed_bin:
    - ["bin", "the blue one with the cans and cardboard", "= recycling"]
    - ["bin", "little kitchen caddy for peelings", "= food"]
    - ["bin", "normal black bag rubbish", "= general"]
    - ["bin", "my clinical sharps box", "= none"]
    - ["bin", "hang on which day are they meant to come", "calendar"]
    - ["confirm", "when's the next regular round", "calendar"]
    - ["address", "there was polystyrene in it, is that allowed in the blue", "sorting"]
    - ["address", "the lids split as well so i need a new one", "replace_bin"]
    - ["address", "the foxes are having a field day", "chat"]
    - ["bin", "[garden](bin) again, second time this month, we're at [9 Holly Close](address)", "answer"]
    - ["address", "its [27 Station Road](address), down the side by the chippy", "answer"]
    - ["address", "sorry they did take the [general](~bin), its [recycling](bin) they left", "change"]
    - ["confirm", "its [14b Park View](address) not [14 Park View](~address), we're upstairs", "change"]
    - ["address", "oh the lorrys just turned up, ignore this", "cancel"]
    - ["confirm", "if you would, its starting to stink", "yes"]
    - ["bin", "garden went fine, its the [food](bin) one", "answer"]
    - ["bin", "[recycling](bin) at [flat 3, 60 north st](address)", "answer"]
    - ["address", "im writing for mum, shes at [7 Orchard Way](address)", "answer"]
    - ["bin", "the black one for ordinary rubbish", "= general"]
    - ["confirm", "typo there, we're [41 Holt Road](address) not [14](~address)", "change"]
    - ["confirm", "yes, and its cracked so i need a new one", "yes + replace_bin"]
    - ["address", "oh wait i can hear the lorry now, no need", "cancel"]
  replace_bin:
    - ["bin", "the one for grass and hedge clippings", "= garden"]
    - ["bin", "landfill one, where everything else goes", "= general"]
    - ["bin", "the grit bin on the corner", "= none"]
    - ["bin", "what sorts are there", "list"]
    - ["confirm", "can glass go in it", "sorting"]
    - ["confirm", "oh and nobody emptied my other one on tuesday", "missed_bin"]
    - ["bin", "can i get a bigger size", "other_question"]
    - ["bin", "someones walked off with our [food](bin) one would you believe", "answer"]
    - ["confirm", "can you make that [garden](bin), picked the wrong one", "change"]
    - ["done", "wrong one sorry, the broken one's [food](bin)", "change"]
    - ["bin", "is there a charge for a new bin", "other_question"]
  bulky_collection:
    - ["items", "is it free?", "charges"]
    - ["day", "what do i pay for that lot", "charges"]
    - ["items", "what about half used tins of gloss, how do i get rid of those", "hazardous"]
    - ["day", "might run it down the dump myself, when's it open", "tip"]
    - ["day", "also someones ditched a load of tyres in our alley", "report_flytipping"]
    - ["confirm", "do i have to be home when they come", "other_question"]
    - ["items", "clearing mums flat so [a wardrobe and two mattresses](items)", "answer"]
    - ["day", "could they do [friday](day)? new one arrives the day after", "answer"]
    - ["items", "just [a dead fridge](items), [next monday](day) if theres a slot", "answer"]
    - ["day", "we're keeping [the sofa](~items), its [the armchair](items) thats going", "change"]
    - ["confirm", "any chance of [the 20th](day) instead, im away before that", "change"]
    - ["day", "bear with, need to ask my husband", "unsure"]
    - ["items", "[a sofa](items), [next wednesday](day)", "answer"]
    - ["day", "im at work thursday so [friday](day)", "answer"]
    - ["day", "the [wardrobe](~items) has found a home, its only [a washing machine](items) now", "change"]
    - ["items", "whats the damage for that?", "charges"]
    - ["confirm", "fine if theyll carry it down from the 2nd floor, will they?", "other_question"]
    - ["confirm", "yes. what do i do with old paint", "yes + hazardous"]
    - ["day", "do i need a permit to take a van to the tip", "other_question"]
  report_flytipping:
    - ["place", "after this i need my own old bed taking away", "bulky_collection"]
    - ["saw_it", "can you put a camera up there", "other_request"]
    - ["place", "some people have no shame", "chat"]
    - ["place", "walked past it this morning, [the layby on Marsh Lane](place)", "answer"]
    - ["place", "you cant miss it, its all piled [behind the scout hut](place)", "answer"]
    - ["saw_it", "it was already there when i got up", "no"]
    - ["saw_it", "got the bloke and his van on my doorbell cam", "yes"]
    - ["saw_it", "why does that matter", "why"]
    - ["saw_it", "watched two blokes chuck it off a flatbed", "yes"]
    - ["saw_it", "it was already there when i woke up", "no"]
    - ["place", "[gas lane verge](place), what time does the tip shut btw", "answer + tip"]
    - ["saw_it", "why does that matter", "why"]
openings:
  missed_bin: ["they took the food bin but left my [recycling](bin), [22 holt road](address)", "[garden](bin) bin missed [5 abbey close](address)", "No. 12 got emptied and we didnt. [general](bin) waste, [14 Station Terrace](address)", "this is the third time since easter, i had it out at half 6, i watched the lorry go straight past from the bedroom window and now ive got a full [genral](bin) bin at [9 weir lane](address) and foxes"]
  replace_bin: ["had it 11 years and the lid has split, new [garden](bin) bin pls", "someones nicked my wheelie bin"]
  bulky_collection: ["new bed comes on the 6th so take the [old mattress and frame](items) on [the 7th](day)", "[fridge freezer](items) pickup [fri](day)", "I should be grateful if you would collect [two armchairs and a sideboard](items) on [Monday](day)."]
  report_flytipping: ["about 20 tyres dumped on [the towpath by the lock](place), i [saw who did it](saw_it)", "rubble left in [the alley behind kings parade](place), didnt [see who](~saw_it)"]
following:
  - ["how much to take a sofa", "charges", "ok collect [a 3 seater sofa](items) [tuesday](day)", "bulky_collection"]
  - ["what day is recycling", "calendar", "and garden?", "calendar"]
  - ["can polystyrene go in the blue bin", "sorting", "ive been doing it wrong for years", "chat"]
