name: Little Heron Cafe
tasks:
  order_drink:
    description: order a drink to collect
    examples: ["order a coffee", "order ahead", "a latte to collect", "I want a drink to take away"]
    slots:
      drink: {type: choice, values: [flat white, latte, espresso, hot chocolate], ask: "What would you like?"}
      pickup: {type: time, ask: "What time will you collect?"}
      own_cup: {type: bool, ask: "Bringing your own cup?"}
  check_ticket:
    description: see if an order is ready
    examples: ["is my order ready", "order status", "check ticket H42"]
    slots:
      ticket: {type: pattern, regex: 'H\d{2}', ask: "What's your ticket number?"}
  complain:
    description: report a problem with an order
    examples: ["report a problem", "my drink was wrong", "I was overcharged"]
    slots:
      issue: {type: choice, values: [wrong drink, overcharged, stale food], ask: "What was the trouble?"}
      visited: {type: date, ask: "When were you in?"}
  hire_cart:
    description: hire the coffee cart for an event
    examples: ["hire the coffee cart", "coffee for an event", "book a barista"]
    slots:
      day: {type: date, ask: "What date is the event?"}
      length: {type: duration, ask: "How long do you want the cart?"}
      email: {type: email, ask: "Which email for the booking?"}
faq:
  - {ask: ["how much is a coffee", "drink prices"], answer: drink_price}
  - {ask: ["how much is the coffee cart", "cart hire rates"], answer: cart_price}
  - {ask: ["do you have oat milk", "dairy free options"], answer: milks}
  - {ask: ["are dogs allowed"], answer: dogs}
  - {ask: ["what are your opening hours"], answer: hours}
messages:
  order_drink: ["can i have a flat white", "espresso pls", "one hot choc", "id like a cofee", "baby was up four times and i need caffeine waiting when i walk past", "my train gets in 8.10, be lovely if a latte was on the counter", "no time to queue today but i wont survive the meeting without one", "Morning! Frozen solid from the school run, something warm with froth on would save me"]
  check_ticket: ["is my latte done", "H17 ready?", "how long for my coffee", "is mine up yet", "paid ten mins ago and nobodys called my name", "im parked on a yellow line, dont want to come in till its made", "people who ordered after me are leaving with theirs", "had headphones in so might have missed you shouting my number"]
  complain: ["this isnt what i ordered", "you charged me twice", "my croissant was stale", "got a complaint", "got to my desk, took a sip and its somebody elses mocha", "bank app shows 38.00 for one flat white", "could have broken a window with yesterdays scone", "Hate to moan as I'm a regular, but I asked for soya and that was definitely cow"]
  hire_cart: ["id like the cart", "can i rent your coffee van", "need a barista for a wedding", "cart for june 6 please", "200 delegates coming and the venue only has an urn", "would love proper espresso at the finish line of our fun run", "boss wants to treat the staff, could you set up in our car park for a morning", "saw your little trailer at the fete and thought it would be perfect for our open day"]
  drink_price: ["whats a flat white cost", "latte price", "is a cappuccino under four quid"]
  cart_price: ["what do you charge for events", "barista hourly rate", "is the cart expensive to have"]
  milks: ["do u do soya", "im lactose intolerant, what are my choices"]
  dogs: ["can my spaniel come inside", "pet friendly?"]
  hours: ["how early do you open", "you there on sundays", "when do you close"]
  other_request: ["fix my espresso machine", "hire me a golf cart", "buy me a train ticket", "teach me latte art", "display my paintings on your wall"]
  other_question: ["is coffee bad for blood pressure", "who invented the flat white", "why a heron", "what was this building before"]
  chat: ["im not human before my first cup", "my gran drank instant all her life", "your barista has great tattoos", "mondays eh"]
answers:
  drink_price: "Espresso is £2.60. All other drinks are £3.60."
  cart_price: "The cart is £95 an hour with a barista and all drinks."
  milks: "Oat, soya and coconut milk are available at no extra charge."
  dogs: "Dogs are welcome inside and out."
  hours: "We're open 7am to 4pm every day."
during:
  order_drink:
    - ["pickup", "how much is that", "drink_price"]
    - ["own_cup", "what does it come to", "drink_price"]
    - ["confirm", "can it be made with oat", "milks"]
    - ["pickup", "are you even open at 7", "hours"]
    - ["pickup", "also want your cart at our school fair", "hire_cart"]
    - ["drink", "just a short black shot", "= espresso"]
    - ["drink", "cocoa for the little one", "= hot chocolate"]
    - ["drink", "the tall really milky coffee", "= latte"]
    - ["drink", "orange juice", "= none"]
    - ["drink", "[flat white](drink) for [8.30](pickup) ta", "answer"]
    - ["pickup", "bus should drop me at [9:15](pickup)", "answer"]
    - ["own_cup", "actually [espresso](drink) rather than [latte](~drink)", "change"]
    - ["own_cup", "got my flask right here", "yes"]
    - ["own_cup", "left it in the dishwasher", "no"]
    - ["confirm", "never mind, trains cancelled so im staying home", "cancel"]
    - ["pickup", "i can smell your place from the bridge", "chat"]
    - ["pickup", "meeting ends at 10 so [ten past](pickup)", "answer"]
    - ["drink", "off the lattes, ill have an [espresso](drink)", "answer"]
    - ["drink", "[flat white](drink) at [7.40](pickup) in [my own cup](own_cup)", "answer"]
    - ["confirm", "left my [keep cup](~own_cup) on the bus so cross that out", "change"]
    - ["done", "running behind!! [8.50](pickup) ok", "change"]
    - ["own_cup", "yep. got soya?", "yes + milks"]
    - ["own_cup", "got my flask right here", "yes"]
    - ["own_cup", "a paper one will have to do", "no"]
    - ["confirm", "yeah as long as it can be decaf, can it", "other_question"]
    - ["own_cup", "is there 20p off if i do", "other_question"]
    - ["drink", "chai", "= none"]
    - ["pickup", "someone's just put the kettle on here so dont worry", "cancel"]
  check_ticket:
    - ["ticket", "slip has [H58](ticket) on it", "answer"]
    - ["confirm", "had it upside down, [H91](ticket) not [H16](~ticket)", "change"]
    - ["ticket", "can i bring the dog in while i wait", "dogs"]
    - ["ticket", "my mate wants a latte too", "order_drink"]
    - ["ticket", "wait its in one of these pockets", "unsure"]
  complain:
    - ["issue", "card got hit for double", "= overcharged"]
    - ["issue", "muffin was rock hard", "= stale food"]
    - ["issue", "asked for a latte and got an americano", "= wrong drink"]
    - ["issue", "music was too loud", "= none"]
    - ["visited", "popped in [yesterday](visited) after the gym", "answer"]
    - ["confirm", "it was [tuesday](visited) come to think of it", "change"]
    - ["visited", "whats a latte meant to cost anyway", "drink_price"]
    - ["visited", "is there a manager i can talk to", "person"]
    - ["visited", "rather skip that one", "skip"]
    - ["visited", "[saturday](visited). what time do you shut btw", "answer + hours"]
    - ["issue", "the croissant was like a rock, days old", "= stale food"]
  hire_cart:
    - ["day", "how much is that", "cart_price"]
    - ["length", "depends, what does it cost", "cart_price"]
    - ["email", "lots of vegans coming, do you carry plant milk", "milks"]
    - ["length", "how heavy is the trailer", "other_question"]
    - ["day", "[14 september](day), about [3 hours](length)", "answer"]
    - ["email", "events inbox is best, [fairs@oakfield.example](email)", "answer"]
    - ["confirm", "stretch it to [4 hours](length) please", "change"]
    - ["email", "what will you use my address for", "why"]
    - ["confirm", "can you sort us a marquee as well", "other_request"]
    - ["confirm", "actually dont alter it, what i said first stands", "keep"]
    - ["length", "do runs 6 hours but we only want coffee for [2 hours](length)", "answer"]
    - ["day", "[8 august](day) for [five hours](length)", "answer"]
    - ["email", "venue's just corrected me, it's [the 9th](day)", "change"]
    - ["length", "hourly rate being?", "cart_price"]
    - ["day", "does the cart need a power socket", "other_question"]
    - ["confirm", "perfect, and can i order a latte while im here", "yes + order_drink"]
openings:
  order_drink: ["train's at 8.20 so [flat white](drink) for [8.05](pickup)", "[latte](drink) [9:30](pickup) [own cup](own_cup)", "usually have an espresso but its freezing so [hot choc](drink) pls", "One [espresso](drink) for [quarter to eleven](pickup) please, I have forgotten [my cup](~own_cup) today", "3 hours sleep. need caffeine. can i order ahead"]
  hire_cart: ["coffee cart [12 sept](day) [4 hrs](length) [events@brightlane.co.uk](email)", "saw your cart at a wedding on the 3rd, could we have it [19 july](day)", "Hello! I'm on the PTA at St Luke's and last year the urn blew up halfway through the fair and there was nearly a riot among the dads, so this time we'd like your cart for [three hours](length) on [21 June](day)"]
  complain: ["only just checked my bank today and i was [overcharged](issue) on [tuesday](visited)", "asked for a latte [yesterday](visited) and got handed the [wrong drink](issue)"]
  check_ticket: ["been stood here 10 mins is [H42](ticket) up yet"]
following:
  - ["do you do oat", "milks", "ace, a [latte](drink) for [11](pickup) then", "order_drink"]
  - ["how much is an espresso", "drink_price", "hot chocolate?", "drink_price"]
  - ["can dogs come in", "dogs", "Biscuit will be delighted", "chat"]
