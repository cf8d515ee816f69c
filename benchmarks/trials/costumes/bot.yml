name: Moth & Sequin Costume Hire
timezone: Europe/London
contact: Ring the shop on 01632 960482 or write to shop@example.org.
tasks:
  hire_costume:
    description: find and reserve a costume
    examples:
      - I want to hire a costume
      - have you got any pirate outfits
      - show me fancy dress under 30 pounds
      - I need something to wear to a themed party
    table: stock.csv
    key: costume
    slots:
      theme:
        type: choice
        synonyms: {twenties: [1920s, gatsby], horror: [scary, halloween], disco: [70s, seventies]}
        ask: Which theme?
      budget: {type: money, optional: true, column: price, match: at_most}
      size: {type: choice, values: [small, medium, large], ask: "Small, medium or large?"}
      pickup: {type: date, ask: "Which day will you collect it?"}
      customer: {type: name, ask: "What name shall I put it under?"}
    offer: "The {costume} is a {theme} costume at {price}."
    details: {includes: "The {costume} comes with {includes}."}
    propose: Shall I reserve that one?
    confirm: "The {costume} in {size}, collected on {pickup} by {customer}. Is that right?"
    action: reserve
    reply: Reserved. Your ticket is {ticket}.
  book_fitting:
    description: book a fitting
    examples: [book a fitting, can I come in and try things on, I'd like a fitting appointment on Thursday]
    slots:
      day: {type: date, ask: "Which day suits you?"}
      time: {type: time, min: "10:00", max: "17:30", ask: "What time?"}
      people: {type: number, min: 1, max: 6, ask: "How many people are trying on?"}
      customer: {type: name, ask: "And your name?"}
    confirm: "A fitting for {people} on {day} at {time}, under {customer}. Shall I book it?"
    action: book_fitting
    reply: Booked, see you then.
  extend_hire:
    description: extend a hire
    examples: [extend my hire, can I keep the costume longer, I need to bring it back later]
    slots:
      ticket: {type: pattern, regex: 'MS\d{4}', ask: "What's your ticket number? It looks like MS1234."}
      extra_days: {type: number, min: 1, max: 14, ask: "How many extra days?"}
    confirm: "Extend {ticket} by {extra_days} days at £4 a day?"
    action: extend
    reply: Extended. Pay the extra when you bring it back.
  report_damage:
    description: take a report of a damaged costume
    examples: [I've damaged the costume, the outfit got torn, there's a stain on the one I hired]
    slots:
      ticket: {type: pattern, regex: 'MS\d{4}', ask: "What's your ticket number?"}
      damage: {type: text, ask: "What is the damage?"}
      phone: {type: phone, ask: "What number can we ring you on?", why: Our seamstress will ring you about the repair.}
    confirm: "Ticket {ticket}: {damage}. We'll ring {phone}. Shall I send that?"
    action: log_damage
    reply: Thanks for telling us. We'll ring you within a day.
faq:
  - ask: [when are you open, what are your hours]
    answer: We open Monday to Saturday, 10 to 6.
  - ask: [is there a deposit, how much is the deposit]
    answer: We take a £25 deposit per costume, refunded on return.
  - ask: [do I have to wash it]
    answer: Please don't wash it. Cleaning is included in the price.
  - ask: [where are you, what's the address, where can I park]
    answer: We're at 9 Thimble Yard, with free parking behind the shop.
  - ask: [how long is the hire, when do I have to return it]
    answer: A standard hire is three nights.
  - ask: [do you do children's costumes]
    answer: Sorry, we stock adult sizes only.
