# A small bot for the servers' tests. Its actions do as the word in the note tells them.
name: Counter
contact: Ring us on 01632 960222.
action_timeout: 8
tasks:
  order:
    description: order a cake
    examples: [I'd like to order a cake, order a cake, can I get a lemon cake]
    slots:
      flavour: {type: choice, values: [lemon, carrot, chocolate], ask: "Which flavour?"}
      servings: {type: number, min: 1, max: 9999, ask: "For how many people?"}
      note: {type: text, ask: "What should we write on it?"}
    confirm: "A {flavour} cake for {servings}, saying {note}. Shall I order it?"
    action: place_order
    reply: Ordered. Your number is {order}.
  menu:
    description: show the menu
    examples: [show me the menu, what is on the menu]
    action: show_menu
  pay:
    description: pay a bill
    examples: [pay my bill, I want to make a payment]
    slots:
      pin: {type: pattern, regex: '\d{6}', secret: true, ask: "Your six-digit code?"}
      amount: {type: money, currency: £, ask: "How much?"}
    confirm: "Pay {amount}?"
    reply: Paid.
faq:
  - ask: [when are you open, what are your hours]
    answer: We are open from 9 to 5.
