# Look-ups beside a booking that can be changed.
name: Quay Cleaners
explanations: false
chat: {generator: false}
contact: Ring us on 01632 960482.
faq:
  - ask: [how do I pay, do you take card, can I pay cash]
    answer: By card or cash, when you get your clothes back.
  - ask: [is there a minimum order, do you charge for collection]
    answer: Collection is free.
tasks:
  collect:
    description: book a collection
    examples: [I'd like to book a collection, can you pick up my dry cleaning on Thursday, I have some shirts that need collecting]
    slots:
      items: {type: number, min: 1, max: 40, label: number of items, ask: "How many items are there?"}
      day: {type: date, ask: "Which day shall we collect?"}
      window: {type: choice, values: [morning, afternoon, evening], ask: "Morning, afternoon or evening?"}
      phone: {type: phone, ask: "What's your mobile number?"}
    confirm: "{items} items on {day} in the {window}, for {phone}. Shall I book it?"
    action: record
    reply: Booked.
    change: record
    cancel: record
  deliver:
    description: deliver a finished order
    examples: [can you deliver my order, please drop my clothes back on Friday]
    slots:
      ticket: {type: pattern, regex: 'T\d{4}', ask: "What's your ticket number?"}
      day: {type: date, ask: "Which day shall we deliver?"}
    confirm: "Shall I deliver {ticket} on {day}?"
    action: record
  complain:
    description: report a problem
    examples: [I want to make a complaint, my shirt came back damaged, the stain is still there]
    slots:
      problem: {type: text, ask: "What went wrong?"}
      ticket: {type: pattern, regex: 'T\d{4}', ask: "What's your ticket number?"}
    confirm: "{ticket}: “{problem}”. Shall I send it?"
    action: record
  status:
    description: check on an order
    examples: [is my order ready, can you check ticket T1001, has my suit been done yet]
    table: orders.csv
    key: ticket
    slots:
      ticket: {type: pattern, regex: 'T\d{4}', ask: "What's your ticket number?"}
    offer: "Order {ticket} is {state}. To pay: {balance}."
  price:
    description: look up a price
    examples: [how much is a suit, what do you charge for shirts, what are your prices]
    table: prices.csv
    key: garment
    slots:
      garment: {type: choice, ask: "Which kind of item?"}
    offer: "{garment}: {price}."
  balance:
    description: tell you what you owe
    examples: [how much do I owe, what's left to pay on my ticket]
    table: orders.csv
    key: ticket
    slots:
      ticket: {type: pattern, regex: 'T\d{4}', ask: "What's your ticket number?"}
    reply: You owe {balance}.
