# One bot with a task for each kind of slot and repair.
name: Tern Services
timezone: America/Los_Angeles
contact: Ring us on 01632 960222.
docs: handbook
faq:
  - ask: [when are you open, what are your hours]
    answer: We are open from 9 to 5.
  - ask: [tell me a joke]
    answer: We leave the jokes to our customers.
tasks:
  ticket:
    description: report a problem
    examples: [I want to report a problem, something is broken, raise a ticket]
    slots:
      customer: {type: name, remember: true, ask: "Your name?"}
      problem: {type: text, ask: "What is the problem?"}
      email: {type: email, ask: "Your email address?", why: We send updates there.}
      urgent: {type: bool, ask: "Is it urgent?"}
      phone: {type: phone, when: {urgent: true}, ask: "What number can we ring?"}
    confirm: "A ticket for {customer}: {problem}. Shall I raise it?"
    action: record
    reply: Raised as {number}.
  status:
    description: check on a ticket
    examples: [what is happening with my ticket, any update on my ticket, ticket status]
    slots:
      ticket: {type: pattern, regex: "T-\\d{4}", ask: "Ticket number?"}
    reply: "{ticket} is with an engineer."
  pay_card:
    description: pay off your card
    examples: [pay my credit card, I want to pay off my card, make a card payment]
    slots:
      amount: {type: money, currency: £, max: 500, ask: "How much will you pay on the card?"}
      pin: {type: pattern, regex: "\\d{6}", secret: true, ask: "Your six-digit code?"}
    confirm: "{amount} on your card, with code {pin}. Shall I pay it?"
    action: pay
    reply: Paid.
  transfer:
    description: send money to someone
    examples: [send money to a friend, transfer some cash, pay someone]
    slots:
      recipient: {type: name, ask: "Who is it for?"}
      amount: {type: money, currency: £, ask: "How much?"}
    confirm: "{amount} to {recipient}. Shall I send it?"
    action: record
    reply: Sent.
  pizza:
    description: order a pizza
    examples: [I'd like a pizza, order a pizza with ham, can I get a large pizza]
    slots:
      toppings: {type: choice, many: true, values: [ham, olives, onion, peppers], ask: "Which toppings?"}
      dessert: {type: choice, values: [pears, plums], ask: "Which fruit for dessert?"}
      size: {type: choice, values: [small, medium, large], default: medium}
    confirm: "A {size} pizza with {toppings}, and {dessert}. Shall I order it?"
    action: record
    reply: Ordered as {number}.
  train:
    description: book a train
    examples: [I need a train, book train tickets, a train to London tomorrow]
    slots:
      origin: {type: choice, values: &cities [Leeds, York, London], ask: "Where from?"}
      destination: {type: choice, values: *cities, ask: "Where to?"}
      adults: {type: number, min: 1, max: 9, ask: "How many adults?"}
      children: {type: number, max: 9, ask: "How many children?"}
    confirm: "{origin} to {destination} for {adults} and {children}. Shall I book it?"
    action: record
    reply: Booked as {number}.
    change: record
    cancel: {action: withdraw, reply: "{number} is cancelled."}
  heating:
    description: set the heating
    examples: [set the heating, turn the thermostat to 20, make it warmer in here]
    slots:
      degrees: {type: number, min: 5, max: 30, ask: "To what temperature?"}
    reply: The heating is set to {degrees}.
  room:
    description: reserve a meeting room
    examples: [reserve a meeting room, I need a room for a meeting, book the boardroom]
    slots:
      day: {type: date, ask: "Which day?"}
      start: {type: time, ask: "From when?"}
      end: {type: time, ask: "Until when?"}
      setup: {type: duration, optional: true, ask: "How many minutes do you need to set up?"}
    confirm: "{day}, {start} to {end}[, with {setup} to set up]. Shall I reserve it?"
    action: record
    reply: Reserved.
  haircut:
    description: book a haircut
    examples: [I need a haircut, book me in for a trim, hair appointment]
    slots:
      customer: {type: name, remember: true, ask: "Your name?"}
      day: {type: date, ask: "Which day?"}
      time: {type: choice, values_from: free_times, ask: "What time?"}
    confirm: "{customer}, {day} at {time}. Shall I book it?"
    action: record
    reply: Booked.
  eat:
    description: find a restaurant
    examples: [find me a restaurant, somewhere to eat, I'm looking for Thai food]
    table: restaurants.csv
    slots:
      area: {type: choice, optional: true, ask: "Which area?"}
      cuisine: {type: choice, optional: true, ask: "What kind of food?"}
      budget: {type: money, optional: true, column: price, match: at_most}
    offer: "{name} serves {cuisine} food in the {area}, at {price} a head."
    details: {phone: "The number for {name} is {phone}."}
