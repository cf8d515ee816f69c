name: Ridgeway Firewood
tasks:
  order_logs:
    description: order firewood
    examples: ["order logs", "I need a load of firewood", "a bag of kindling please", "buy a crate of ash"]
    slots:
      amount: {type: choice, values: [nets, bulk bag, crate, full load], ask: "How much?"}
      day: {type: date, ask: "Which day?"}
      phone: {type: phone, ask: "Phone?"}
  drop_instructions:
    description: tell the driver where to leave an order
    examples: ["leave it on the drive", "add a note for the driver", "delivery instructions"]
    slots:
      note: {type: text, ask: "What should the driver know?"}
  bad_load:
    description: report wet or short wood
    examples: ["the logs are wet", "my load was short", "problem with the wood"]
faq:
  - {ask: ["kiln dried or seasoned", "what is the moisture content"], answer: dryness}
  - {ask: ["how long are the logs", "log size"], answer: length}
  - {ask: ["how should I store logs"], answer: storing}
  - {ask: ["do you stack", "stacking service"], answer: stacking}
  - {ask: ["what areas do you cover", "how far do you go"], answer: area}
  - {ask: ["how do I pay", "can I pay the driver"], answer: payment}
  - {ask: ["where is the wood from", "is it sustainable"], answer: source}
messages:
  order_logs: ["id like to order some logs", "2 bulk bags + 3 kindling, friday", "Morning, we're down to the last few sticks and there's a cold snap coming. Could you bring the usual?", "half a cord of oak", "woodshed's empty, fill er up", "any chance of a crate before christmas?", "more firewod pls", "need ten nets for a campsite this weekend"]
  drop_instructions: ["please leave them by the garage", "gate code is 4471", "I'll be out when you come tomorrow. Tip it on the gravel to the left and mind the flowerbed.", "tell the driver to use the back lane", "dont block next doors car when you unload", "note for thursday, ring the bell twice and watch for the dog", "put my bag under the carport if poss"]
  bad_load: ["these logs are soaking", "last lot just hisses and smokes", "paid for two bags and only one was left", "Stacked yesterday's delivery and half of it is covered in white mould. That's not what I paid for.", "meter reads 34% on the wood you brought", "i asked for hardwood and this is all pine", "crate was a third empty"]
  dryness: ["is your wood ready to burn straight away", "under 20% moisture?", "air dried or kiln"]
  length: ["will they fit a small stove", "cut to 10 inch or 16?", "how big are the pieces"]
  storing: ["is a tarp over the pile ok", "garage or outside for keeping wood", "should they be kept off the ground"]
  stacking: ["do your lads pile it in the shed or just tip it", "is stacking extra", "is there an option to have it stacked"]
  area: ["do you come as far as Ludlow", "is SY8 on your patch", "delivery radius?"]
  payment: ["cash on delivery ok?", "do you take bank transfer", "does the driver carry a card reader"]
  source: ["are the trees replanted", "british timber or imported", "fsc certified?"]
  other_request: ["install a wood burner for me", "build me a log cabin", "i need some 2x4 wood for a deck", "i cant log in, reset my password", "sweep my chimney", "lend me your trailer for the day"]
  other_question: ["are wood stoves going to be banned", "is wood ash good for the garden", "what log splitter do you use", "do you need any drivers", "how long have you been going"]
  chat: ["first fire of the year tonight", "cat hasnt left the hearth since october", "love the smell of woodsmoke", "chopping kindling is my therapy", "roadworks everywhere this week", "having a roast later"]
answers:
  dryness: "All our logs are kiln dried to under 18% moisture and ready to burn."
  length: "Logs are cut to 25cm, about 10 inches, which fits most stoves."
  storing: "Keep them off the ground and under a roof, with the sides open to the air."
  stacking: "We can stack for £20 a cubic metre. Otherwise we leave them on the drive."
  area: "We deliver within 25 miles of Wantage."
  payment: "Pay the driver by cash or card, or by bank transfer beforehand."
  source: "It's ash and oak thinned from managed woodland in Oxfordshire, all replanted."
during:
  order_logs:
    - ["amount", "will they fit a little stove, how big are they cut", "length"]
    - ["day", "can i burn them straight away or do they need to dry out", "dryness"]
    - ["day", "will he put them in the shed for me, my hips bad", "stacking"]
    - ["phone", "do you come out as far as swindon", "area"]
    - ["confirm", "is cash on the day alright", "payment"]
    - ["amount", "is it british timber or imported", "source"]
    - ["confirm", "will they be ok outside under a tarp", "storing"]
    - ["phone", "oh i need to tell the driver where to put it", "drop_instructions"]
    - ["amount", "before i do, the last lot were sopping and just hissed", "bad_load"]
    - ["day", "my previous delivery was well short by the way, want that looked at", "bad_load"]
    - ["confirm", "can you add a note about our gate for whoever brings it", "drop_instructions"]
    - ["day", "is the ash any good on the garden afterwards", "other_question"]
    - ["phone", "do log burners need a permit now", "other_question"]
    - ["day", "can you send someone to sweep the chimney", "other_request"]
    - ["amount", "its perishing here this week", "chat"]
    - ["phone", "the dog never moves from in front of that fire", "chat"]
    - ["amount", "just a few of the small mesh sacks", "= nets"]
    - ["amount", "one of them big builders dumpy sacks", "= bulk bag"]
    - ["amount", "the slatted wooden box on a pallet", "= crate"]
    - ["amount", "the whole tipper truck, as much as it holds", "= full load"]
    - ["amount", "a tonne sack", "= bulk bag"]
    - ["amount", "a wheelbarrow's worth", "= none"]
    - ["amount", "one single log for carving", "= none"]
    - ["amount", "its our only heating so a [full load](amount), [thursday](day) if you can", "answer"]
    - ["day", "any hope of [tomorrow](day)? down to the last basket", "answer"]
    - ["phone", "no signal up here so landline, [01632 960447](phone)", "answer"]
    - ["amount", "a [crate](amount) saw us through last year so same again", "answer"]
    - ["day", "im wfh [monday](day), get him to ring [07700 900192](phone) when hes close", "answer"]
    - ["amount", "could i just have [nets](amount)? only for the firepit", "answer"]
    - ["day", "make it a [bulk bag](amount), a [crate](~amount) wont go through the gate", "change"]
    - ["phone", "can we say [friday](day), lanes closed [wednesday](~day)", "change"]
    - ["confirm", "ring [07700 900635](phone) instead, ill be out and she'll be in", "change"]
    - ["confirm", "neighbours going halves so [full load](amount)", "change"]
    - ["confirm", "aye, before the cold snap hits", "yes"]
    - ["confirm", "no somethings not right with that", "no"]
    - ["day", "scrub that, farmer next door has a tree down we can have", "cancel"]
    - ["amount", "what quantities do you sell it in", "list"]
    - ["phone", "what dyou need to ring me for", "why"]
    - ["amount", "the nets went in a week so a [crate](amount) this time", "answer"]
    - ["day", "bin lorry blocks us in on thursdays so [friday](day)", "answer"]
    - ["phone", "the one ending 220 is dead, use [07700 900764](phone)", "answer"]
    - ["amount", "[bulk bag](amount) for [monday](day)", "answer"]
    - ["day", "[the 2nd](day), ring [01632 960115](phone)", "answer"]
    - ["amount", "as much as the truck will hold", "= full load"]
    - ["phone", "cold snap coming, upgrade me from [nets](~amount) to a [crate](amount)", "change"]
    - ["done", "hubby says [tuesday](~day) is hopeless, [thursday](day)", "change"]
    - ["confirm", "aye. does he take card", "yes + payment"]
    - ["day", "[tomorrow](day), will they fit a small stove", "answer + length"]
    - ["confirm", "yes and i need to tell him where to drop it", "yes + drop_instructions"]
    - ["confirm", "ok as long as he can get under a 7ft arch, can he?", "other_question"]
    - ["amount", "how much is a crate", "other_question"]
    - ["day", "do you take the empty bag back", "other_question"]
    - ["confirm", "stacked as well?", "stacking"]
    - ["day", "neighbour's just felled a tree so ill hold off", "cancel"]
    - ["confirm", "send them over, we're freezing", "yes"]
    - ["phone", "what do you want my number for", "why"]
  drop_instructions:
    - ["note", "could he [tip it left of the garage](note)? need to get the car out", "answer"]
    - ["note", "just tell him [gate code is 4412 and the dog is friendly](note) cheers", "answer"]
    - ["confirm", "[by the side gate](note) rather than [on the drive](~note), builders are coming", "change"]
    - ["note", "how much extra to have them piled up neatly", "stacking"]
    - ["confirm", "does he carry a card machine", "payment"]
    - ["note", "hang on ill ask the wife where she wants them", "unsure"]
    - ["confirm", "thats it, he cant miss it", "yes"]
    - ["confirm", "cancel [by the porch](~note), make it [in the carport](note)", "change"]
    - ["confirm", "he'll never find it from that", "no"]
openings:
  order_logs: ["[crate](amount) [weds](day) [07700 900318](phone)", "had a full load in october, just a [bulk bag](amount) to top up", "Please deliver a [full load](amount) on [4 November](day). My telephone is [01632 960882](phone).", "away till the 10th, logs on [the 11th](day) pls", "got 2 stoves and 3 days of wood left, help", "we only moved in last month and never had a burner before and the chap who swept the chimney gave us your name so maybe just some [nets](amount) to start [saturday](day) and my number is [07700 900541](phone)"]
  drop_instructions: ["for fridays delivery, [tip it by the green shed](note)", "last time he blocked the lane. tell the driver [reverse in and keep off the lawn](note)", "need to get a message to your driver about where to put it"]
  bad_load: ["logs from tuesday just hiss, meter says 30%", "paid for a full load and got about half"]
following:
  - ["are they dry", "dryness", "champion, a [bulk bag](amount) on [friday](day) then", "order_logs"]
  - ["do you deliver to didcot", "area", "faringdon?", "area"]
  - ["where's the wood from", "source", "nice that its local", "chat"]
