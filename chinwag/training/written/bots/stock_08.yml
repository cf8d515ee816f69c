name: Fifth Street Bagels
tasks:
  order_bagels:
    description: order bagels
    examples: ["order bagels", "a dozen plain", "sesame with cream cheese"]
    slots:
      bagel: {type: choice, values: [plain, sesame, everything, cinnamon raisin, pumpernickel], ask: "Which bagel?"}
      topping: {type: choice, values: [cream cheese, lox, butter, egg], ask: "What on it?"}
      count: {type: number, ask: "How many?"}
      toasted: {type: bool, ask: "Toasted?"}
  add_drink:
    description: order a drink
    examples: ["add a coffee", "I want a drink", "large juice"]
    slots:
      drink: {type: choice, values: [drip coffee, cold brew, orange juice, seltzer], ask: "Which drink?"}
      size: {type: choice, values: [small, large], ask: "What size?"}
  catering:
    description: book catering platters
    examples: ["catering order", "platter for the office", "breakfast for 30 people"]
    slots:
      guests: {type: number, ask: "How many people?"}
      day: {type: date, ask: "What date?"}
      at: {type: time, ask: "What time?"}
      phone: {type: phone, ask: "Contact number?"}
  cancel_order:
    description: cancel an order already placed
    examples: ["cancel my order", "I don't need my order anymore", "cancel 212"]
    slots:
      ticket: {type: pattern, regex: '\d{3}', ask: "Ticket number?"}
faq:
  - {ask: ["what time do you open", "hours"], answer: hours}
  - {ask: ["prices", "how much is a dozen"], answer: prices}
  - {ask: ["are you kosher"], answer: kosher}
  - {ask: ["do you take cards", "cash only?"], answer: payment}
  - {ask: ["how long do bagels keep", "can I freeze them"], answer: storage}
messages:
  order_bagels: ["2 everything w lox", "half dozen sesame", "woke up starving and theres nothing in the fridge", "lemme get an egg on plain, toasted", "any pumpernickel left?", "id like to place a bagel order", "hungover and craving something with a big schmear", "oh and one cinnamon raisin"]
  add_drink: ["oh and an oj", "cold brew", "two large coffees", "im gonna need something to wash that down", "throw in a seltzer", "cant keep my eyes open, havent had my caffeine yet"]
  catering: ["ive got 45 people at a morning meeting thursday and nothing to feed them", "platters for a baby shower", "can you cater sunday brunch for 25", "boss put me in charge of the all-staff breakfast", "hi! our pta is hosting teachers on the 9th and we'd love a big spread from you"]
  cancel_order: ["pls cancel 348", "got called in to work, cant pick up what i ordered", "my husband and i both ordered by mistake so mine isnt needed", "kill that order i just sent", "scrap my pickup"]
  hours: ["u open at 6?", "wondering if youre still open this late", "sunday hours"]
  prices: ["whats a lox bagel run", "how much for six"]
  kosher: ["my in-laws keep kosher", "do you have a hechsher"]
  payment: ["apple pay?", "i dont have any cash on me"]
  storage: ["will they still be good tomorrow", "best way to stop them going stale"]
  other_request: ["order me a pepperoni pizza", "teach me to make bagels", "cancel my gym membership", "i want to rent your kitchen for my catering company", "validate my parking", "mail me a job application"]
  other_question: ["why do bagels have holes", "who roasts your coffee", "how many bagels do you bake a day", "is the L train running", "whos the guy in the mural"]
  chat: ["montreal bagels are overrated", "my grandpa ate a bialy every day of his life", "got poppy seeds in my teeth all through my interview lol", "the line was around the block sunday", "mets blew it again", "so humid today"]
answers:
  hours: "We're open 6am to 2pm every day."
  prices: "Bagels are $1.75 or $17 a dozen, toppings $2 to $8, and drinks $2 to $5. Platters are $9 a head."
  kosher: "Yes, everything is certified kosher dairy."
  payment: "We take cash, cards and phone payments."
  storage: "They're best the same day. Slice and freeze them for up to three months."
during:
  order_bagels:
    - [bagel, "the one with all the seeds and garlic and onion", "= everything"]
    - [bagel, "that dark rye one", "= pumpernickel"]
    - [topping, "smoked salmon", "= lox"]
    - [topping, "philly", "= cream cheese"]
    - [bagel, "blueberry", "= none"]
    - [topping, "bacon", "= none"]
    - [count, "is it cheaper if i get twelve", "prices"]
    - [count, "do the extras freeze ok", "storage"]
    - [confirm, "can i tap my phone when i get there", "payment"]
    - [toasted, "will they last til monday", "storage"]
    - [bagel, "gimme [3](count) [sesame](bagel), kids wont eat anything else", "answer"]
    - [topping, "could i get just [butter](topping)?", "answer"]
    - [count, "one each so [four](count)", "answer"]
    - [confirm, "make it [6](count), neighbors are coming by", "change"]
    - [toasted, "wait [egg](topping) not [lox](~topping)", "change"]
    - [toasted, "burn it, i like em crunchy", "yes"]
    - [toasted, "never, thats a crime against a fresh bagel", "no"]
    - [confirm, "oh and a cold brew", "add_drink"]
    - [toasted, "plus two ojs", "add_drink"]
    - [bagel, "what kinds are there", "list"]
    - [topping, "been dreaming about this all week", "chat"]
    - [count, "do you boil them in tap water", "other_question"]
    - ["count", "one each for 4 kids plus me so [5](count)", "answer"]
    - ["topping", "had lox yesterday, [egg](topping)", "answer"]
    - ["bagel", "[pumpernickel](bagel), [butter](topping), [two](count)", "answer"]
    - ["topping", "the smoked salmon", "= lox"]
    - ["toasted", "practically burnt", "yes"]
    - ["toasted", "toasting a fresh bagel is a crime", "no"]
    - ["confirm", "86 the [toasting](~toasted)", "change"]
    - ["count", "she wants [sesame](bagel) now, forget [plain](~bagel)", "change"]
    - ["confirm", "yeah and a coffee", "yes + add_drink"]
    - ["toasted", "nah. apple pay ok?", "no + payment"]
    - ["bagel", "is the plain one vegan", "other_question"]
    - ["count", "cheaper by the dozen?", "prices"]
    - ["topping", "my train's here, next time", "cancel"]
  add_drink:
    - [drink, "regular hot cup of joe", "= drip coffee"]
    - [size, "whats the big one cost", "prices"]
    - [drink, "its hot out so [cold brew](drink), [large](size)", "answer"]
    - [size, "[small](size) or ill be bouncing off the walls", "answer"]
    - [confirm, "can i switch to [seltzer](drink)", "change"]
    - [confirm, "and a plain with butter", "order_bagels"]
    - [size, "nah skip the drink altogether, theres some at work", "cancel"]
    - ["drink", "oat latte", "= none"]
  catering:
    - [guests, "whats it per head", "prices"]
    - [at, "how early are you guys in", "hours"]
    - [confirm, "a few guests are observant, is it all certified", "kosher"]
    - [phone, "company amex ok?", "payment"]
    - [guests, "figure [35](guests) with the interns, on [tuesday](day)", "answer"]
    - [at, "meetings at nine so could you do [8:30](at)", "answer"]
    - [phone, "my cell is best, [212-555-0147](phone)", "answer"]
    - [confirm, "they moved it to [wednesday](day) ugh", "change"]
    - [phone, "headcount dropped, [28](guests) not [35](~guests)", "change"]
    - [confirm, "looks good, lock it in", "yes"]
    - [day, "also cancel the pickup i put in this morning", "cancel_order"]
    - [confirm, "can you rent us some folding chairs", "other_request"]
    - [day, "nobody shows up to these things unless theres food", "chat"]
    - [guests, "whats the biggest event youve done", "other_question"]
    - ["guests", "office of 40 but only [25](guests) come in fridays", "answer"]
    - ["day", "[dec 3](day) at [7:30](at)", "answer"]
    - ["phone", "[646-555-0191](phone) and its all kosher right", "answer + kosher"]
    - ["confirm", "good as long as plates and knives come with it, do they", "other_question"]
    - ["done", "meeting got pushed, [10:30](at) now", "change"]
    - ["at", "do you deliver platters to brooklyn", "other_question"]
  cancel_order:
    - [ticket, "the text said [417](ticket)", "answer"]
    - [ticket, "can i talk to someone at the counter", "person"]
    - [confirm, "sorry what was that", "repeat"]
openings:
  order_bagels: ["[2](count) [everything](bagel) [lox](topping) [toasted](toasted)", "lemme get a [sesame](bagel) with [butter](topping) not [toasted](~toasted)", "there's 5 of us but just [3](count) [plain](bagel) bagels", "usually do pumpernickel but today [cinnamon raisin](bagel) w [cream cheese](topping)"]
  add_drink: ["[lg](size) [cold brew](drink)", "already had 2 coffees so just a [seltzer](drink)"]
  catering: ["platters [30](guests) ppl [nov 4](day) [8am](at) [212-555-0148](phone)", "bris starts at 10 on [Sunday](day), we'd need platters at [9](at)", "Hi so my boss just told me I'm doing breakfast for the board meeting, which was supposed to be Kevin's job, anyway it's [eighteen](guests) people on [Thursday](day) and I have no idea what I'm doing"]
  cancel_order: ["ordered 10 min ago, cant make it, kill [417](ticket)", "put the order in twice by accident cancel one"]
following:
  - ["when do you open", "hours", "weekends too?", "hours"]
  - ["can i freeze them", "storage", "then gimme [12](count) [everything](bagel)", "order_bagels"]
  - ["are you kosher", "kosher", "my bubbe will be pleased", "chat"]
