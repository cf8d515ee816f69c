# A bakery that takes cake orders and answers questions.
name: Corner Bakery
tasks:
  order_cake:
    description: order a cake for pickup
    examples:
      - I'd like to order a cake
      - can I get a lemon cake for Friday
      - I need a birthday cake
    slots:
      flavour: {type: choice, values: [chocolate, lemon, carrot], ask: "Which flavour?"}
      servings: {type: number, min: 4, max: 40, ask: "For how many people?"}
      pickup: {type: date, ask: "What day will you pick it up?"}
      message: {type: text, optional: true, ask: "Any words on the cake?"}
    confirm: "A {flavour} cake for {servings}, ready {pickup}. Shall I order it?"
    action: place_order
    reply: "Ordered. Your number is {order_id}."
faq:
  - ask: [when are you open, what are your hours]
    answer: We open from 7 to 6, every day but Monday.
