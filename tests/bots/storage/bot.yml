name: Boxwell Storage and Vans
timezone: Europe/London
greeting: Hello, this is Boxwell. I can help with storage units, van hire and packing supplies.
about: Boxwell has self-storage at Northgate and Riverside, and hires vans from Northgate.
contact: Ring us on 01632 960444, 8 to 6, Monday to Saturday.
tasks:
  rent_unit:
    description: find and reserve a storage unit
    examples:
      - I need a storage unit
      - have you got 50 sq ft at Riverside
      - somewhere to keep my furniture for a few months
      - I want to rent some storage space
      - what units do you have under £30 a week
      - how much is storage
    table: units.csv
    key: name
    slots:
      site: {type: choice, optional: true, ask: "Which site, Northgate or Riverside?"}
      size: {type: number, optional: true, match: at_least, min: 1, label: size in square feet, ask: "How many square feet? A studio needs about 35, a one bed flat 50, a three bed house 150."}
      budget: {type: money, currency: £, optional: true, column: price, match: at_most}
      move_in: {type: date, min: today, max: in 90 days, label: move-in date, ask: "What day will you move in?"}
      customer: {type: name, remember: true, label: name, ask: "What name is it under?"}
      phone: {type: phone, remember: true, ask: "What's your phone number?", why: We text you the gate code.}
    offer: "{name} at {site} is {size} sq ft, at £{price} a week."
    details: {floor: "{name} is {floor}.", fits: "{name} fits {fits}."}
    propose: Shall I reserve it?
    confirm: "{name} at {site}, £{price} a week from {move_in}, for {customer}, {phone}. Is that right?"
    action: reserve_unit
    reply: Reserved. Your reference is {ref}. Bring photo ID on the day.
    cancel: {action: cancel_booking, confirm: "Shall I cancel reservation {ref}?", reply: It's cancelled.}
  hire_van:
    description: hire a van
    examples:
      - I'd like to hire a van
      - can I get a Luton on Saturday
      - need a transit for 2 days
      - book a van for my house move
      - have you any vans free tomorrow
    slots:
      van:
        type: choice
        values: {small: [caddy, little], medium: [transit, swb], Luton: [large, big, box van, tail lift]}
        ask: Which van, small, medium or Luton?
      day: {type: date, min: today, ask: "What day will you pick it up?"}
      time: {type: time, min: "08:00", max: "17:00", ask: "What time will you pick it up?"}
      days: {type: number, min: 1, max: 14, label: number of days, say: {1: 1 day, other: "{} days"}, ask: "For how many days?"}
      age: {type: number, min: 21, max: 79, label: driver's age, ask: "How old is the driver?", why: Our insurer covers drivers from 21 to 79.}
      waiver: {type: bool, label: excess waiver, say: {true: with the excess waiver, false: without the excess waiver}, ask: "Would you like the excess waiver, at £12 a day?"}
      customer: {type: name, remember: true, label: name, ask: "What name is it under?"}
      phone: {type: phone, remember: true, ask: "What's your phone number?", why: In case the van is delayed.}
    confirm: "A {van} van from {day} at {time} for {days}, {waiver}. Driver aged {age}, under {customer}, {phone}. Shall I book it?"
    action: book_van
    reply: Booked. Your reference is {ref}, and the total is £{total}.
    change: change_van
    cancel: {action: cancel_booking, confirm: "Shall I cancel van booking {ref}?", reply: It's cancelled.}
  order_boxes:
    description: order packing boxes
    examples: [I need some boxes, can I buy 20 large boxes, do you sell packing materials, order boxes and tape for delivery]
    slots:
      box: {type: choice, values: [small, large, wardrobe], label: box size, ask: "Small, large or wardrobe boxes?"}
      quantity: {type: number, min: 1, max: 100, ask: "How many boxes?"}
      extras: {type: choice, many: true, optional: true, values: {tape: [], bubble wrap: [], padlock: [lock]}, ask: "Any tape, bubble wrap or a padlock?"}
      method: {type: choice, values: {collection: [collect, pick up], delivery: [deliver, delivered]}, ask: "Collection or delivery?"}
      address: {type: text, when: {method: delivery}, ask: "To what address?"}
      customer: {type: name, remember: true, label: name, ask: "What name is it under?"}
    confirm: "{quantity} {box} boxes[ with {extras}], for {method}[ to {address}], under {customer}. Shall I order them?"
    action: order_boxes
    reply: Ordered. Your reference is {ref}, and the total is £{total}.
  give_notice:
    description: give notice on your unit
    examples: [I want to give notice, I'm moving out of my unit, I don't need my storage any more, end my storage contract]
    slots:
      unit: {type: pattern, regex: "[NR]\\d{3}", label: unit number, ask: "What's your unit number? It looks like N123 or R123."}
      leaving: {type: date, min: in 7 days, label: move-out date, ask: "What day will you move out? We need 7 days' notice."}
      email: {type: email, ask: "What email shall I send the final bill to?"}
    confirm: "Notice on unit {unit}, moving out on {leaving}, final bill to {email}. Shall I send it?"
    action: give_notice
    reply: Notice received. Your reference is {ref}.
faq:
  - ask: [when are you open, what are your hours, when can I get to my unit]
    answer: Reception is open 8 to 6, Monday to Saturday. Units can be reached from 6am to 10pm every day.
  - ask: [how much is a van, what are your van prices, what does a Luton cost]
    answer: A small van is £40 a day, a medium £55 and a Luton £80, with 150 miles a day included.
  - ask: [how much are boxes, what do boxes cost, how much is delivery]
    answer: Small boxes are £2, large £3 and wardrobe £9. Extras are £5 each, and delivery is £6.
  - ask: [is there a deposit, do I pay anything up front]
    answer: Vans need a £200 deposit on a card. Units need none.
  - ask: [what ID do I need, what should I bring, can I drive it on a normal licence]
    answer: Bring photo ID and proof of address. An ordinary car licence covers all our vans.
  - ask: [what is the excess waiver, what is the insurance excess]
    answer: The waiver cuts the van's damage excess from £1,000 to £150.
  - ask: [is it secure, do you have CCTV, are my things insured]
    answer: Both sites have CCTV and alarmed units. Cover up to £2,000 is included.
  - ask: [where are you, what's your address, where do I collect the van]
    answer: Northgate is at 4 Mill Lane, where the vans and boxes are. Riverside is at 20 Quay Road.
  - ask: [what can't I store, can I store petrol or paint, are any items banned]
    answer: No food, fuel, gas, paint, weapons or anything living.
  - ask: [is there a minimum stay, how long is the contract]
    answer: The minimum is two weeks, and after that it's 7 days' notice.
  - ask: [I'm locked out, my gate code doesn't work, the van has broken down]
    answer: If you're locked out or broken down, ring 01632 960999 at any hour.
    urgent: true
