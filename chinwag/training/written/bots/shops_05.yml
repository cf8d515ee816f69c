name: Northlight Coffee Roasters
tasks:
  subscribe:
    description: start a coffee subscription
    examples: ["start a subscription", "sign me up", "I want coffee every month"]
    slots:
      bags: {type: number, ask: "How many bags each time?"}
      email: {type: email, ask: "Email?"}
  pause:
    description: pause or skip shipments
    examples: ["pause my subscription", "skip next shipment", "put my coffee on hold"]
    slots:
      length: {type: duration, ask: "For how long?"}
  cancel_order:
    description: end the subscription
    examples: ["cancel my subscription", "stop my plan", "end my membership"]
  change_grind:
    description: change the grind
    examples: ["change my grind", "switch to whole bean", "I need espresso grind"]
    slots:
      grind: {type: choice, values: [whole bean, espresso, filter, french press], ask: "Which grind?"}
  update_address:
    description: change shipping address
    examples: ["update my address", "I moved", "ship somewhere else"]
    slots:
      address: {type: text, ask: "New address?"}
  update_payment:
    description: change the payment card
    examples: ["update my card", "change payment method", "my payment failed"]
  wholesale:
    description: open a wholesale account
    examples: ["wholesale account", "I want your coffee for my cafe", "bulk pricing for a business"]
    slots:
      business: {type: name, ask: "Business name?"}
      phone: {type: phone, ask: "Phone?"}
faq:
  - {ask: ["how fresh is the coffee", "when do you roast"], answer: freshness}
  - {ask: ["is it fair trade", "do you pay farmers fairly"], answer: ethics}
  - {ask: ["how should I store beans"], answer: storage}
messages:
  subscribe: ["id like to subscribe", "2 bags monthly, jo@example.com", "Tried your Ethiopian at a friend's and can't stop thinking about it. I'd like it turning up at my door regularly.", "new here, get me on the plan", "sick of running out, can you just send some every couple weeks automatically?"]
  pause: ["skip this month pls", "drowning in beans, give me a few weeks to catch up", "We're in Portugal all of August. Don't send anything until we're back.", "hold 6 weeks", "can i take a break without losing my plan"]
  cancel_order: ["cancel my plan", "doctor says no more caffeine so im done for good", "stop charging me and close it down", "It's been lovely but money is tight and we're cutting all our subscriptions. Please make that the last bag.", "how do i quit this thing"]
  change_grind: ["whole bean from now on please", "got an aeropress so i need it finer", "My grinder died this morning. Could you send the next ones already ground?", "too powdery for my cafetiere, go coarser next time", "grind setting change"]
  update_address: ["new address", "send it to 14 Birch Ave apt 3 going forward", "We close on our house Friday and I don't want the next box going to the old apartment.", "can it come to my office rather than home", "youve got my zip code wrong"]
  update_payment: ["need to put a new card on", "visa expired", "got an email saying the charge was declined", "Lost my wallet and the bank replaced everything, so the number you have won't work any more.", "bill my paypal instead"]
  wholesale: ["want to set up a trade account", "opening a bakery in may and looking for a bean supplier", "we go through 20kg a week across two restaurants, can we talk", "I manage a small hotel and we'd like to serve your blend at breakfast. Who do I speak to?", "wholsale"]
  freshness: ["how long between roasting and shipping", "is it roasted to order", "will the beans have been sitting in a warehouse for months"]
  ethics: ["do the growers get a decent price", "fairtrade certified?", "is your coffee ethically sourced"]
  storage: ["fridge or cupboard for an open bag?", "is it ok to keep beans in the freezer"]
  other_request: ["fix my coffee grinder", "bring a flat white to my desk", "pause my gym membership", "sign me up for a barista course", "send me your logo for a blog post", "i want to come and film in your building"]
  other_question: ["how much caffeine is in a cup", "are the coffee bags recyclable", "can used grounds go on the garden", "are you hiring", "who drew your labels"]
  chat: ["not human until my second cup", "kitchen smells amazing right now", "finally poured a decent latte heart", "my dad still swears by instant", "snowing here", "three meetings down two to go"]
answers:
  freshness: "We roast every Monday and Thursday and ship within 24 hours. The roast date is on each bag."
  ethics: "We buy directly from eleven farms and pay at least 40% above the Fairtrade minimum."
  storage: "Keep the bag sealed in a cool, dark cupboard, not the fridge, and use it within six weeks."
during:
  subscribe:
    - ["bags", "how old is it by the time it gets to me", "freshness"]
    - ["bags", "if i get a few should the spare ones go in the freezer", "storage"]
    - ["confirm", "before i commit, do the growers get a decent cut", "ethics"]
    - ["email", "is it roasted to order", "freshness"]
    - ["email", "oh and i run a bakery, can we get trade prices there", "wholesale"]
    - ["bags", "how much caffeine is in a cup of it", "other_question"]
    - ["email", "im basically not human before my first cup", "chat"]
    - ["bags", "we both wfh and go thru it fast so [3](bags)", "answer"]
    - ["bags", "could i start with just [one](bags)? send stuff to [tess.m@example.com](email)", "answer"]
    - ["email", "ugh use [dkim88@example.org](email) my other inbox is a dumpster fire", "answer"]
    - ["email", "make that [2](bags), [4](~bags) is overkill for one guy", "change"]
    - ["confirm", "typo sorry, [joanna@example.com](email) not [joana@example.com](~email)", "change"]
    - ["confirm", "hit it, im down to my last scoop", "yes"]
    - ["email", "can we start over from the top", "restart"]
    - ["bags", "one lasts 10 days so [3](bags)", "answer"]
    - ["bags", "[two](bags), email is [k.b@example.com](email)", "answer"]
    - ["email", "being greedy, trim it to [1](bags)", "change"]
    - ["confirm", "yes. how recently is it roasted", "yes + freshness"]
    - ["confirm", "ok if theres a decaf option, is there?", "other_question"]
    - ["bags", "how big is 1 bag", "other_question"]
    - ["email", "money's tight, maybe in the new year", "cancel"]
    - ["confirm", "caffeinate me", "yes"]
  pause:
    - ["length", "we're in portugal for [3 weeks](length) so that long", "answer"]
    - ["length", "is [two months](length) allowed? got a huge backlog", "answer"]
    - ["length", "whats the best way to keep the ones i have from going stale", "storage"]
    - ["confirm", "trip got extended, [6 weeks](length)", "change"]
    - ["confirm", "also the card you have on file expired, need to put a new one on", "update_payment"]
    - ["length", "hmm lemme check my flights", "unsure"]
    - ["confirm", "no thats not the length i wanted", "no"]
    - ["length", "away 2 weeks but make it [3 weeks](length)", "answer"]
    - ["done", "trip's been cut short, just [10 days](length)", "change"]
    - ["length", "[a fortnight](length), will the open bag keep that long", "answer + storage"]
  change_grind:
    - ["grind", "unground, i just bought a burr mill", "= whole bean"]
    - ["grind", "its for a cafetiere", "= french press"]
    - ["grind", "v60 pour over", "= filter"]
    - ["grind", "fine enough to pull shots on my gaggia", "= espresso"]
    - ["grind", "regular mr coffee drip machine", "= filter"]
    - ["grind", "nespresso pods", "= none"]
    - ["grind", "instant granules", "= none"]
    - ["grind", "got a machine for xmas so [espresso](grind) from now on", "answer"]
    - ["confirm", "can you do [filter](grind) instead? i just smashed the [french press](~grind)", "change"]
    - ["grind", "does it need to go in an airtight tin", "storage"]
    - ["confirm", "what day will that batch be roasted", "freshness"]
    - ["grind", "which ones can i choose between", "list"]
    - ["grind", "and i need to skip next months shipment too", "pause"]
    - ["grind", "my old grinder sounded like a jet engine lol", "chat"]
    - ["grind", "ive been getting filter, need [espresso](grind)", "answer"]
    - ["grind", "coarse, for a cafetiere", "= french press"]
    - ["confirm", "yep and my address has changed too", "yes + update_address"]
    - ["grind", "which is best for an aeropress", "other_question"]
  update_address:
    - ["address", "just moved in with my partner, its [48 Alder St Apt 3, Portland OR 97205](address)", "answer"]
    - ["confirm", "its [92 Birch Ave](address), i typed [29 Birch Ave](~address) like an idiot", "change"]
    - ["address", "never mind the move fell through, keep the old one", "keep"]
    - ["confirm", "oh also switch how my beans are ground", "change_grind"]
    - ["confirm", "thats the place", "yes"]
    - ["confirm", "missed off the flat, its [Flat 2, 19 Albion St](address)", "change"]
    - ["confirm", "thats the place i moved out of", "no"]
  wholesale:
    - ["business", "we're a little brunch spot called [Egg and Ember](business), ring [503 555 0166](phone)", "answer"]
    - ["phone", "our customers will ask, is it ethically sourced", "ethics"]
    - ["business", "do the people picking it get a living wage", "ethics"]
    - ["phone", "what brand of roaster do you guys use", "other_question"]
    - ["phone", "send a tech out to fix our steam wand", "other_request"]
    - ["business", "[Dock Street Deli](business), on [07700 900168](phone)", "answer"]
    - ["business", "all fairly traded?", "ethics"]
    - ["phone", "what dyou need a number for", "why"]
openings:
  subscribe: ["sign me up [2](bags) bags [t.ng@example.com](email)", "4 coffee drinkers in the house, start us on [3](bags) bags a time", "Had your coffee at a friend's on Sunday and would like to subscribe, [one](bags) bag, [marian.f@example.com](email)"]
  pause: ["still have 3 bags unopened, hold it for [a month](length)", "so im off to stay with my sister who only drinks instant god help me and i dont want it piling up on the step telling everyone the house is empty so can you stop sending for [six weeks](length)"]
  change_grind: ["my french press broke, switch me to [filter](grind)", "got a grinder for my 40th so [whole beans](grind) from now on"]
  update_address: ["left 4 Kent Rd, now at [19 albion st, leeds ls1 6hd](address)"]
  update_payment: ["card expires 09/26, need to put the new one on"]
  wholesale: ["we're [little owl cafe](business), 30 seats, want trade prices. [01632 960733](phone)"]
  cancel_order: ["doctor says no caffeine, end it please"]
following:
  - ["is it fair trade", "ethics", "sold, sign me up for [2](bags) bags", "subscribe"]
  - ["how do i store beans", "storage", "not the fridge?", "storage"]
  - ["how fresh is it", "freshness", "beats the supermarket", "chat"]
