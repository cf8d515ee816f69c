name: Kettle Corner Cafe
tasks:
  order_drink:
    description: order hot drinks to collect
    examples: ["I'd like a coffee", "can I order a latte", "one tea please", "order drinks for pickup"]
    slots:
      drink: {type: choice, values: [flat white, latte, americano, tea, hot chocolate], ask: "Which drink?"}
      milk: {type: choice, values: [dairy, oat, soya], ask: "Which milk?"}
      cups: {type: number, ask: "How many?"}
      pickup: {type: time, ask: "What time will you collect?"}
  order_food:
    description: order something to eat
    examples: ["I want something to eat", "can I get a toastie", "order a cake", "what food have you got"]
    slots:
      item: {type: choice, values: [scone, brownie, croissant, toastie, soup], ask: "What would you like to eat?"}
      eat_in: {type: bool, ask: "Are you eating in?"}
  book_table:
    description: reserve a table
    examples: ["book a table", "table for four on Saturday", "can I reserve"]
    slots:
      people: {type: number, ask: "For how many?"}
      day: {type: date, ask: "Which day?"}
      at: {type: time, ask: "What time?"}
  wrong_order:
    description: report a mistake in an order
    examples: ["my order was wrong", "something is missing", "you gave me the wrong drink"]
    slots:
      receipt: {type: pattern, regex: 'K\d{3}', ask: "What's the number on your receipt?"}
faq:
  - {ask: ["when are you open", "opening times"], answer: hours}
  - {ask: ["how much is a coffee", "what are your prices"], answer: prices}
  - {ask: ["do you have wifi"], answer: wifi}
  - {ask: ["are dogs allowed", "can I bring my dog"], answer: dogs}
  - {ask: ["allergen information", "does it contain nuts or gluten"], answer: allergens}
messages:
  order_drink: ["2 flat whites", "oat latte pls", "could i order an americano for 8.15", "barely slept and im in desperate need of caffeine", "hot choc x3", "morning! train gets in at ten to nine, any chance of two teas waiting on the counter", "been stood in the rain an hour and im gasping for a cuppa", "plus a latte for my sister"]
  order_food: ["oh and a scone", "soup and a toastie", "skipped breakfast and my stomach is growling", "any brownies left?", "can i order some lunch", "croisant", "im starving and only get 20 mins for lunch"]
  book_table: ["table for 6 sunday at 11", "my book group needs somewhere to sit on thursday, theres eight of us", "can u save us the spot by the window tmrw", "reservation pls", "mum and my two aunts are coming saturday and none of them can stand about waiting for a seat", "got room for 4 at noon?"]
  wrong_order: ["asked for oat and this is definitely cows milk", "paid for two brownies, only one in the bag", "order K218 was wrong", "this says Dave on the cup. i am not dave", "you mixed up my order"]
  hours: ["what time do u shut", "open bank holiday monday?", "not sure if youre open as early as 7"]
  prices: ["how much are your lattes these days", "price list", "whats a toastie cost"]
  wifi: ["need internet for a zoom call while im there", "wifi password?"]
  dogs: ["ive got a spaniel with me, hope thats ok", "dog friendly?"]
  allergens: ["son has a nut allergy so i need to know whats in things", "is there gluten in the soup"]
  other_request: ["order me a taxi to the station", "can you fix my coffee machine", "i want to buy one of your old tables", "book me on a barista course", "please put our poster up", "id like to apply for a saturday job"]
  other_question: ["where are your coffee beans grown", "are the cups compostable", "who gave you the scone recipe", "is there a cash machine nearby", "who owns the building"]
  chat: ["that brownie yesterday was unreal", "i never drank coffee till i was 30", "jam first then cream, i will die on this hill", "my nan used to run a tea room", "blowing a gale out there", "nearly friday eh"]
answers:
  hours: "We're open 7 to 4 on weekdays and 9 to 3 at weekends and bank holidays."
  prices: "Drinks are £2.40 to £3.60, cakes £3, and toasties and soup £6. Plant milk costs nothing extra."
  wifi: "Wifi is free. The password is on the blackboard."
  dogs: "Dogs are welcome inside, and there's a water bowl by the door."
  allergens: "The brownie has walnuts, and everything baked has gluten. The soup is free of both."
during:
  order_drink:
    - [drink, "just a long black", "= americano"]
    - [drink, "earl grey if youve got it", "= tea"]
    - [drink, "cocoa for the little one", "= hot chocolate"]
    - [milk, "normal semi skimmed", "= dairy"]
    - [drink, "a mango smoothie", "= none"]
    - [milk, "coconut", "= none"]
    - [milk, "is oat extra?", "prices"]
    - [confirm, "whats that come to", "prices"]
    - [pickup, "how early are you there", "hours"]
    - [confirm, "oh and a scone", "order_food"]
    - [pickup, "stick a croissant in too", "order_food"]
    - [drink, "go on then [two](cups) [lattes](drink), its been that sort of morning", "answer"]
    - [pickup, "could you do [8.40ish](pickup)?", "answer"]
    - [cups, "me plus the lads so [4](cups), ill be by at [10am](pickup)", "answer"]
    - [milk, "[soya](milk) ta, [dairy](~milk) doesnt agree with me", "answer"]
    - [confirm, "make it [3](cups), boss just walked in", "change"]
    - [pickup, "sorry [americano](drink) not [latte](~drink)", "change"]
    - [milk, "which ones have you got", "list"]
    - [cups, "hang on im asking round the office", "unsure"]
    - [pickup, "forget it someones already done a coffee run", "cancel"]
    - [confirm, "lovely, get the machine going", "yes"]
    - [cups, "what temperature do you steam it to", "other_question"]
    - ["milk", "oat upsets me so [soya](milk)", "answer"]
    - ["pickup", "start at 9 so [quarter to nine](pickup)", "answer"]
    - ["drink", "[americano](drink), [three](cups), [10am](pickup)", "answer"]
    - ["milk", "just normal cows", "= dairy"]
    - ["milk", "is oat more?", "prices"]
    - ["pickup", "boss wants one too so [3](cups)", "change"]
    - ["drink", "can you do the latte decaf", "other_question"]
    - ["confirm", "yes and something to eat", "yes + order_food"]
    - ["cups", "no time now, ill grab one at work", "cancel"]
  order_food:
    - [item, "the hot cheese sandwich thing", "= toastie"]
    - [eat_in, "any nuts in that?", "allergens"]
    - [item, "im coeliac, is any of it safe", "allergens"]
    - [eat_in, "depends, can the dog come in", "dogs"]
    - [confirm, "and a flat white to go with it", "order_drink"]
    - [item, "i shouldnt but ill have the [brownie](item)", "answer"]
    - [confirm, "can i swap to the [soup](item), its freezing out", "change"]
    - [eat_in, "ive got to dash back to work so takeaway", "no"]
    - [item, "always smells amazing walking past you", "chat"]
    - ["eat_in", "ill grab the window seat", "yes"]
    - ["eat_in", "in a bag please", "no"]
    - ["confirm", "cant [eat in](~eat_in) after all, meter's running out", "change"]
    - ["item", "[soup](item), is there gluten in it", "answer + allergens"]
    - ["item", "what's todays soup", "other_question"]
  book_table:
    - [at, "when do you close that day", "hours"]
    - [people, "we'll all have laptops, can we get online", "wifi"]
    - [confirm, "ok if one of us brings a puppy", "dogs"]
    - [day, "before i forget, this mornings bag was missing a scone", "wrong_order"]
    - [people, "should be [five](people) of us, on [saturday](day)", "answer"]
    - [at, "swimming finishes at eleven so say [11.30](at)", "answer"]
    - [at, "oops its [sunday](day) theyre coming, not [saturday](~day)", "change"]
    - [confirm, "we're up to [7](people) now", "change"]
    - [confirm, "thats the one, see you then", "yes"]
    - [at, "could you get some balloons in for us", "other_request"]
    - [day, "havent seen these girls since uni", "chat"]
    - [people, "how old is the building", "other_question"]
    - ["people", "booked 8 last time, only [5](people) now", "answer"]
    - ["day", "[sunday](day) at [10.30](at)", "answer"]
    - ["at", "[noon](at), can the spaniel come", "answer + dogs"]
    - ["confirm", "lovely if you've a highchair, have you?", "other_question"]
    - ["done", "could we creep that forward to [9.45](at)", "change"]
  wrong_order:
    - [receipt, "its a bit soggy but looks like [K407](receipt)", "answer"]
    - [receipt, "id rather speak to the manager", "person"]
    - ["receipt", "didnt take one", "skip"]
openings:
  order_drink: ["[2](cups) [oat](milk) [lattes](drink) [8.15](pickup)", "train's at 7.50 so a [flat white](drink) for [7.35](pickup)", "6 in the office but only [4](cups) want [tea](drink)", "normally have soya but [dairy](milk) today, [one](cups) [hot choc](drink)"]
  order_food: ["[toastie](item) to [eat in](eat_in)", "yesterdays brownie was unreal, ill try a [scone](item), not [eating in](~eat_in)"]
  book_table: ["table [4](people) [sat](day) [11](at)", "It's Jean's 90th and we'd like a table for [six](people) on [Wednesday](day)", "Our book group has been turfed out of the library because of the roof, so we are rather homeless, and I wondered if you could fit [seven](people) of us in on [the 14th](day) at about [half past two](at)"]
  wrong_order: ["asked for 2 teas got 2 coffees, [K318](receipt)", "this isnt what i ordered"]
following:
  - ["when do you close", "hours", "bank hols?", "hours"]
  - ["is there wifi", "wifi", "great, table for [1](people) [tomorrow](day)", "book_table"]
  - ["dogs ok?", "dogs", "he'll be after the crumbs", "chat"]
