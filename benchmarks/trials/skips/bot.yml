name: Tadwick Skips
timezone: Europe/London
contact: Ring the yard on 01632 960412 or email yard@example.org.

tasks:
  hire_skip:
    description: book a skip
    examples:
      - I need a skip
      - can I hire a midi skip for Friday
      - order a skip for my house clearance
      - get a builders skip delivered
    slots:
      size:
        type: choice
        values: {mini: [2 yard, smallest], midi: [4 yard, medium], builders: [8 yard], maxi: [12 yard, biggest]}
        ask: "Which size: mini, midi, builders or maxi?"
      day: {type: date, min: tomorrow, ask: "What day do you want it delivered?"}
      postcode: {type: pattern, regex: '[A-Z]{1,2}\d{1,2} ?\d[A-Z]{2}', ask: "What's the postcode?"}
      on_road: {type: bool, label: on the road, ask: "Will it be on the road?", why: "Skips on the road need a council permit."}
      phone: {type: phone, ask: "What's your mobile number?", why: "The driver rings when he is on his way."}
    confirm: "A {size} skip to {postcode} on {day}. On the road: {on_road}. We'll ring {phone}. Shall I book it?"
    action: book_skip
    reply: Booked. Your job number is {job}.
  collect_skip:
    description: arrange for your skip to be collected
    examples:
      - my skip is ready for collection
      - please pick up the skip
      - can you take the skip away on Monday
      - we've finished with the skip
    slots:
      job: {type: pattern, regex: 'SK\d{4}', label: job number, ask: "What's the job number? It looks like SK1234."}
      day: {type: date, min: tomorrow, ask: "What day shall we collect it?"}
    confirm: "Collect {job} on {day}?"
    action: book_collection
    reply: We'll collect it on {day}.
  extend_hire:
    description: extend your hire
    examples:
      - can I keep the skip longer
      - extend my hire by 3 days
      - I need more time with the skip
    slots:
      job: {type: pattern, regex: 'SK\d{4}', label: job number, ask: "What's the job number? It looks like SK1234."}
      extra_days: {type: number, min: 1, max: 21, ask: "How many extra days?"}
    confirm: "Keep {job} for {extra_days} more days at £4 a day?"
    action: extend_hire
    reply: Extended. That adds £{cost}.
  order_aggregate:
    description: order bulk bags of sand, gravel or topsoil
    examples:
      - I want to order topsoil
      - can you deliver 2 bags of gravel
      - a bulk bag of sand please
    slots:
      material: {type: choice, values: {sand: [], gravel: [shingle], topsoil: [soil]}, ask: "Sand, gravel or topsoil?"}
      bags: {type: number, min: 1, max: 10, ask: "How many bulk bags?"}
      day: {type: date, min: tomorrow, ask: "What day do you want it?"}
      address: {type: text, ask: "What's the delivery address?"}
    confirm: "{bags} bags of {material} to {address} on {day}. Shall I order that?"
    action: order_bags
    reply: Ordered. Pay the driver on the day.

faq:
  - ask: [how much is a skip, what are your prices]
    answer: A mini is £110, a midi £165, a builders £260 and a maxi £345, including VAT.
  - ask: [what can't go in a skip, can I put a fridge in, do you take mattresses]
    answer: We can't take asbestos, fridges, tyres, paint, batteries or mattresses. Most other things are fine.
  - ask: [do I need a permit, how much is a road permit]
    answer: Only if the skip is on the road. We get the council permit for you, for £45.
  - ask: how long is the hire period
    answer: The price includes 14 days. After that it is £4 a day.
  - ask: [how do I pay, do you take cards]
    answer: Pay the driver by cash or card on delivery.
  - ask: [how high can I fill it]
    answer: Level with the sides only. We can't lift an overloaded skip.
