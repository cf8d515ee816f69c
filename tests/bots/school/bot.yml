# Tasks that people come back to in one conversation, so that one can point at another.
name: Quay Driving School
timezone: Europe/London
faq:
  - ask: [how much is a lesson, what are your prices, what do lessons cost]
    answer: A lesson is £35 an hour.
  - ask: [do you do automatics, do you have an automatic car]
    answer: We have two automatics.
tasks:
  lesson:
    description: book a lesson
    examples: [book a driving lesson, I'd like a lesson on Friday, can I get two hours of driving]
    slots:
      day: {type: date, min: tomorrow, ask: "Which day?"}
      start: {type: time, ask: "What time?"}
      hours: {type: number, min: 1, max: 4, decimals: true, ask: "For how many hours?"}
      address: {type: text, ask: "What address shall we pick you up from?"}
      phone: {type: phone, ask: "Your phone number?"}
    confirm: "{hours} hours on {day} at {start}, from {address}. Shall I book it?"
    action: record
    reply: Booked.
  call:
    description: arrange a call
    examples: [please ring me back, can an instructor call me, I'd like a phone call]
    slots:
      when: {type: choice, values: [morning, afternoon, evening], ask: "Morning, afternoon or evening?"}
      mobile: {type: phone, ask: "What number shall we ring?"}
    confirm: "We will ring {mobile} in the {when}. Is that right?"
    action: record
    reply: We will ring you.
  shop:
    description: order study materials
    examples: [I want to buy a handbook, order some plates, can I buy study materials]
    slots:
      goods: {type: choice, many: true, values: [handbooks, plates, mirrors], ask: "What would you like?"}
      items: {type: number, min: 1, ask: "How many items in all?"}
    confirm: "{items} items: {goods}. Shall I order them?"
    action: record
    reply: Ordered.
  complain:
    description: make a complaint
    examples: [I want to complain, I have a complaint, I'm unhappy with my instructor]
    slots:
      problem: {type: text, ask: "What went wrong?"}
    confirm: "You said: {problem}. Shall I send it?"
    action: record
    reply: Sent.
  cancel_lesson:
    description: cancel a lesson
    examples: [cancel my lesson, I can't make my lesson, call off a booking]
    slots:
      reference: {type: pattern, regex: "Q\\d{4}", ask: "What is the reference?"}
    confirm: "Shall I cancel {reference}?"
    action: record
    reply: "{reference} is cancelled."
