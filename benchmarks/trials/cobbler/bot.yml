name: Tolliver's Shoe Repairs
timezone: Europe/London
contact: Ring the shop on 01632 960418 or write to bench@example.org.

tasks:
  book_repair:
    description: book in a shoe repair
    examples:
      - I need my shoes repaired
      - can you reheel a pair of boots
      - book in a resole
      - the zip on my boot is broken
    slots:
      job:
        type: choice
        values:
          heels: [heel, reheel, reheeled, reheeling]
          soles: [sole, resole, resoled, resoling]
          zip: [zipper]
          stitching: [restitch, seam]
        ask: What needs doing - heels, soles, zip or stitching?
      pairs: {type: number, min: 1, max: 6, ask: "How many pairs?"}
      drop_off: {type: date, ask: "Which day will you bring them in?"}
      express: {type: bool, ask: "Do you want the express service, for £6 extra?"}
      customer: {type: name, ask: "What name for the ticket?"}
    confirm: "Job: {job}. Pairs: {pairs}. Coming in on {drop_off}, express: {express}, for {customer}. Shall I book it in?"
    action: book_repair
    reply: Booked in. Your ticket is {ticket}.
  repair_status:
    description: check whether a repair is ready
    examples:
      - are my shoes ready
      - check on my repair
      - can I collect my boots yet
    slots:
      ticket: {type: pattern, regex: 'T\d{4}', ask: "What's the number on your ticket? It looks like T1234."}
      customer: {type: name, ask: "And what name is it under?"}
    action: repair_status
    reply: "Ticket {ticket} is {state}."
  home_collection:
    description: collect shoes from your home
    examples:
      - can you pick my shoes up
      - book a home collection
      - send the van round to my house
      - I can't get to the shop, can you come to me
    slots:
      address: {type: text, ask: "What address shall we collect from?"}
      day: {type: date, ask: "Which day?"}
      window: {type: choice, values: [morning, afternoon], ask: "Morning or afternoon?"}
      phone: {type: phone, ask: "What number can the driver ring?", why: The driver rings ten minutes before he arrives.}
    confirm: "Collection from {address} on {day}, in the {window}, ringing {phone}. Is that right?"
    action: book_collection
    reply: The van is booked.
  gift_voucher:
    description: sell you a gift voucher
    examples:
      - I'd like a gift voucher
      - buy a £20 gift card
      - can I give someone a repair as a present
    slots:
      amount: {type: money, currency: GBP, min: 10, max: 150, ask: "How much should it be for?"}
      recipient: {type: name, ask: "Who is it for?"}
      email: {type: email, ask: "Which email shall I send the payment link to?"}
    confirm: "A voucher of {amount} for {recipient}, link to {email}. Go ahead?"
    action: sell_voucher
    reply: Done. The link is on its way.

faq:
  - ask: [what are your opening hours, when do you close]
    answer: We open 8.30 to 5.30, Monday to Saturday.
  - ask: [how much does a repair cost, price list, what do you charge for heels]
    answer: Heels are £14, soles £38, zips £22 and stitching from £8.
  - ask: [how long do repairs take, what is the turnaround]
    answer: Four working days, or the next day with express.
  - ask: [where is the shop]
    answer: We are at 6 Awl Passage, behind the corn exchange.
  - ask: [do you take cards, how can I pay]
    answer: Cash or card, when you collect.
  - ask: [is the work guaranteed, what if the repair fails]
    answer: All work is guaranteed for six months.
