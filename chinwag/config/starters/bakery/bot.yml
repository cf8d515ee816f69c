# A bakery that takes cake orders and answers questions.
name: Corner Bakery
greeting: Hello! I'm Corner Bakery's bot. I can take a cake order or tell you when we're open.

tasks:
  order_cake:
    description: order a cake for pickup  # completes "I can ..."
    examples:  # a few ways to ask for it; the bot learns the others
      - I'd like to order a cake
      - can I get a lemon cake for Friday
      - I need a birthday cake
      - do you make chocolate cakes to order
      - a carrot cake for 10 people please
    slots:  # asked in this order, unless already given
      flavour: {type: choice, values: [chocolate, lemon, carrot], ask: "Which flavour?"}
      servings: {type: number, min: 4, max: 40, ask: "For how many people?"}
      pickup: {type: date, ask: "What day will you pick it up?"}
      message: {type: text, optional: true, ask: "Any words on the cake?"}
    confirm: "A {flavour} cake for {servings}, ready {pickup}. Shall I order it?"
    action: place_order  # a function in actions.py, run after a yes
    reply: "Ordered. Your number is {order_id}."  # may name slots and what the action returns

faq:  # answered at any point, even in the middle of an order
  - ask: [when are you open, what are your hours]
    answer: We open from 7 to 6, every day but Monday.
