name: Withy Brook Stables
timezone: Europe/London
contact: Ring the yard on 01632 960527, or email yard@example.org.

tasks:
  book_lesson:
    description: book a riding lesson
    examples:
      - I'd like a riding lesson
      - book a lesson for my daughter on Saturday
      - I want to learn to ride
      - can I get some time with an instructor
    slots:
      level:
        type: choice
        values: {beginner: [novice, never ridden], intermediate: [], advanced: [experienced]}
        ask: Is the rider a beginner, intermediate or advanced?
      day: {type: date, ask: "Which day?"}
      time: {type: time, min: "09:00", max: "18:00", ask: "What time?"}
      rider: {type: name, ask: "What is the rider's name?"}
      hat: {type: bool, ask: "Do you need to borrow a hat?"}
    confirm: "A lesson at {level} level for {rider} on {day} at {time}. Hat: {hat}. Shall I book it?"
    action: book_lesson
    reply: Booked. Please come 15 minutes early.
  book_hack:
    description: book a hack in the countryside
    examples:
      - we'd like to go on a hack
      - book a trek for four people
      - can we ride out on Sunday
      - pony trekking
    slots:
      route:
        type: choice
        values: {woodland: [woods, forest], moor: [moorland], beach: [sands, coast]}
        ask: Woodland, moor or beach?
      riders: {type: number, min: 1, max: 8, ask: "How many riders?"}
      day: {type: date, ask: "Which day?"}
      phone: {type: phone, ask: "What's your phone number?", why: We ring if the weather turns bad.}
    confirm: "The {route} hack for {riders} on {day}, phone {phone}. Shall I book it?"
    action: book_hack
    reply: Booked. Hacks leave the yard at 10.
  cancel_ride:
    description: cancel a ride you have booked
    examples:
      - cancel my lesson
      - we can't make our hack
      - I need to call off a booking
    slots:
      reference: {type: pattern, regex: 'WB\d{3}', ask: "What's the booking reference? It looks like WB123."}
      customer: {type: name, ask: "What name is it under?"}
    confirm: "Cancel {reference} for {customer}?"
    action: cancel_ride
    reply: That ride is off the diary.
  loan_horse:
    description: find a horse or pony to loan
    examples:
      - have you any horses for loan
      - I'm looking for a pony to share
      - part loan under £150 a month
    table: horses.csv
    key: name
    slots:
      kind: {type: choice, ask: "A horse or a pony?"}
      budget: {type: money, column: price, match: at_most, ask: "What's the most you'd pay a month?"}
      customer: {type: name, ask: "What's your name?"}
    offer: "{name} is a {colour} {kind}, at {price} a month."
    details:
      age: "{name} is {age} years old."
      height: "{name} stands {height}."
    propose: Would you like a trial ride?
    confirm: "A trial ride on {name}, for {customer}. Is that right?"
    action: request_trial
    reply: Lovely. Drop in any afternoon this week.

faq:
  - ask: [how much are lessons, what does a hack cost, prices]
    answer: Lessons are £35 and hacks are £50 a rider.
  - ask: [what should I wear, do I need riding boots]
    answer: Long trousers and boots with a small heel.
  - ask: [is there a weight limit]
    answer: Our horses carry up to 95 kg.
  - ask: [how old do children have to be, minimum age]
    answer: Children can ride from five years old.
  - ask: [what happens if it rains, do you ride in bad weather]
    answer: Lessons move to the indoor school. Hacks go out unless it is icy or stormy.
  - ask: [where are you, is there parking]
    answer: We are at the end of Farthing Drove, with free parking by the barn.
