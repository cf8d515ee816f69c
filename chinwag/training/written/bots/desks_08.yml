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
  report_flytipping:
    - ["place", "after this i need my own old bed taking away", "bulky_collection"]
    - ["saw_it", "can you put a camera up there", "other_request"]
    - ["place", "some people have no shame", "chat"]
    - ["place", "walked past it this morning, [the layby on Marsh Lane](place)", "answer"]
    - ["place", "you cant miss it, its all piled [behind the scout hut](place)", "answer"]
    - ["saw_it", "it was already there when i got up", "no"]
    - ["saw_it", "got the bloke and his van on my doorbell cam", "yes"]
    - ["saw_it", "why does that matter", "why"]
