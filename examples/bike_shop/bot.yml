# An invented shop, with invented bikes.
name: Wobble and Spoke Cycles
greeting: >-
  Hello! I'm the bot for Wobble and Spoke Cycles. I can find and reserve a bike, book a repair or
  tell you how one is going.
contact: Ring the shop on 01632 960300, or write to bikes@example.com.
timezone: Europe/London

tasks:
  find_bike:
    description: find and reserve a bike
    examples:
      - I'm looking for a new bike
      - do you have any road bikes under £800
      - what electric bikes are in stock
      - I want to buy a mountain bike in a large
      - something for commuting, about 500 pounds at most
      - can you put a bike aside for me
      - how much is the Puddlejumper
    table: stock.csv
    slots:
      kind:
        type: choice
        optional: true
        ask: "What kind of bike: road, mountain, hybrid, electric or folding?"
        synonyms:
          road: [racer, racing]
          mountain: [mtb, off road]
          hybrid: [commuter, commuting, city]
          electric: [ebike, e-bike]
          folding: [foldable, fold up]
      size: {type: choice, optional: true, ask: "Which frame size: small, medium or large?"}
      price:
        type: money
        currency: £
        match: at_most
        optional: true
        ask: What's the most you'd like to spend?
      name: {type: choice, label: model, optional: true}
      customer: &customer {type: name, label: name, ask: "What's your name?", remember: true}
      phone: &phone {type: phone, ask: "What's your phone number?", remember: true}
    offer: "The {name} is a {colour} {kind} bike with a {size} frame, at {price}."
    details:
      price: "The {name} costs {price}."
      weight: "The {name} weighs {weight}."
      gears: "The {name} has {gears} gears."
      colour: "The {name} is {colour}."
    propose: Would you like to reserve it?
    confirm: "The {name} at {price}, for {customer} on {phone}. Shall I hold it?"
    action: reserve_bike
    reply: "The {name} is held for you until {until}, as {reference}. You pay in the shop."
    cancel:
      action: release_bike
      confirm: Shall I cancel your hold on the {name}?
      reply: "I've cancelled {reference}."

  book_repair:
    description: book a repair
    examples:
      - I'd like to book a repair
      - my bike needs fixing
      - I've got a puncture
      - can you look at my brakes and gears on Thursday
      - book my bike in for a service
      - the chain keeps coming off
    slots:
      jobs:
        type: choice
        many: true
        ask: "What needs doing: a puncture, brakes, gears, chain, wheels or a service?"
        values:
          puncture: [flat, flat tyre, inner tube]
          brakes: [brake, brake pads]
          gears: [gear, derailleur]
          chain: []
          wheels: [wheel, spoke, spokes]
          service: [servicing, tune up]
      day: {type: date, ask: "What day shall we work on it?", validator: check_day}
      collect: {type: bool, label: collection, ask: "Shall we collect the bike, for £10?"}
      address: {type: text, when: {collect: true}, ask: "What address shall we collect it from?"}
      customer: *customer
      phone: *phone
    confirm: >-
      A repair ({jobs}) {day}[, collected from {address}], for {customer} on {phone}.
      Shall I book it?
    action: book_repair
    reply: "Booked as {ticket}. It comes to £{estimate}, plus any parts."
    cancel:
      action: cancel_repair
      confirm: Shall I cancel repair {ticket}?
      reply: "I've cancelled {ticket}."

  repair_status:
    description: check on a repair
    examples:
      - is my bike ready yet
      - how is my repair going
      - any news on R1042
      - can I pick my bike up
      - what's the status of my repair
    slots:
      ticket: {type: pattern, regex: 'R\d{4,}', ask: "What's the ticket number? It's like R1042."}
    action: repair_status
    reply: "Repair {ticket} is {status}."

faq:
  - ask: [when are you open, what are your hours, are you open on Sunday]
    answer: We open from 9 to 5:30, Tuesday to Saturday.
  - ask: [where is the shop, what is your address]
    answer: We are at 3 Example Road, opposite the station.
  - ask: [how much is a service, what do repairs cost, what do you charge for a puncture]
    answer: >-
      Labour is £12 for a puncture, £15 for a chain, £20 for brakes or gears, £25 for wheels and £60
      for a service. Parts are extra.
  - ask: [can I test ride a bike, can I try it before I buy]
    answer: Yes. Bring photo ID, and we'll lend you a helmet.
  - ask: [is there a warranty, what guarantee do I get]
    answer: New bikes have a two-year warranty, and repairs have three months.
