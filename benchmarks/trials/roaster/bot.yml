name: Pipit Lane Roasters
timezone: Europe/London
contact: Email hello@example.org and one of us will reply within a day.
tasks:
  buy_coffee:
    description: find and order a coffee
    examples:
      - I'd like to buy some coffee
      - what beans have you got
      - show me a dark roast
      - have you got a light roast under £12
    table: coffees.csv
    key: name
    slots:
      roast: {type: choice, ask: "Light, medium or dark roast?"}
      budget: {type: money, optional: true, column: price, match: at_most}
      grind:
        type: choice
        values: {whole bean: [unground, whole], espresso: [fine], filter: [pour over, drip], cafetiere: [french press, coarse]}
        ask: Whole bean, or ground for espresso, filter or cafetiere?
      bags: {type: number, min: 1, max: 12, ask: "How many bags?"}
      email: {type: email, ask: "Which email address shall I send the payment link to?"}
    offer: "{name} is a {roast} roast from {origin}, at £{price} a bag."
    details:
      taste: "{name} tastes of {taste}."
      origin: "{name} is grown in {origin}."
    propose: Would you like that one?
    confirm: "{bags} x {name}, {grind}, with the link sent to {email}. Shall I order it?"
    action: place_order
    reply: Ordered. Your order number is {order}.
  subscribe:
    description: start a coffee subscription
    examples:
      - I want a subscription
      - sign me up for regular deliveries
      - can you send me coffee every month
    slots:
      frequency:
        type: choice
        values: {weekly: [every week], fortnightly: [every two weeks], monthly: [every month]}
        ask: Weekly, fortnightly or monthly?
      decaf: {type: bool, ask: "Would you like decaf?"}
      start: {type: date, min: tomorrow, ask: "When should it start?"}
      email: {type: email, ask: "What is your email address?"}
    confirm: "A {frequency} subscription from {start}, decaf: {decaf}, for {email}. Shall I set it up?"
    action: subscribe
    reply: You're subscribed. Look out for our email.
  track_order:
    description: track an order
    examples:
      - where is my order
      - has my coffee shipped yet
      - track my parcel
    slots:
      order: {type: pattern, regex: 'PL\d{5}', label: order number, ask: "What is the order number? It starts with PL."}
    action: track_order
    reply: "Order {order} is {status}."
  report_problem:
    description: report a problem with an order
    examples:
      - my order arrived damaged
      - you sent the wrong coffee
      - something is missing from my parcel
      - I want to complain
    slots:
      order: {type: pattern, regex: 'PL\d{5}', label: order number, ask: "Sorry about that. What is the order number?"}
      remedy:
        type: choice
        values: {refund: [money back], replacement: [replace, resend]}
        ask: Would you like a refund or a replacement?
      note: {type: text, optional: true, ask: "Any details for our packing team?"}
    confirm: "A {remedy} for order {order}. Shall I send that request?"
    action: report_problem
    reply: Sent. We'll sort it out by tomorrow.
faq:
  - ask: [how much is delivery, is shipping free]
    answer: Postage is £3.20, and free over £25.
  - ask: [do you ship abroad]
    answer: We only ship within the UK.
  - ask: [how should I store my coffee, how long does it stay fresh]
    answer: Keep it sealed in a cool cupboard, not the fridge, and drink it within six weeks.
  - ask: [how big are the bags]
    answer: Every bag holds 250g, about 15 cups.
  - ask: [is your packaging recyclable, can I compost the bags]
    answer: Our bags can be recycled with soft plastics.
  - ask: [when do you roast, how fresh is it when you send it]
    answer: We roast on Mondays and Thursdays and post the next day.
