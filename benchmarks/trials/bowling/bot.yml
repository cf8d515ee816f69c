name: Pinfold Lanes
timezone: Europe/London
contact: Call the front desk on 01632 960733 or email desk@example.org.

tasks:
  book_lane:
    description: book a bowling lane
    examples:
      - I'd like to book a lane
      - can we come bowling on Saturday
      - bowling for 4 people at 7pm
      - reserve a game for tonight
    slots:
      day: {type: date, min: today, ask: "Which day?"}
      time: {type: time, min: "10:00", max: "21:30", ask: "What time?"}
      players: {type: number, min: 1, max: 12, ask: "How many players?"}
      bumpers: {type: bool, ask: "Do you want the bumpers up?"}
      customer: {type: name, ask: "What name is the booking under?"}
    confirm: "{players} players on {day} at {time}, bumpers: {bumpers}, under {customer}. Shall I book it?"
    action: book_lane
    reply: Booked. Your reference is {reference}.
  book_party:
    description: find and book a party package
    examples:
      - what party packages do you have
      - I want to book a birthday party
      - a kids party for under £15 a head
      - we're planning a work do
    table: parties.csv
    key: name
    slots:
      age_group:
        type: choice
        synonyms: {kids: [children, little ones], teens: [teenagers], adults: [grown ups]}
        ask: "Is it for kids, teens or adults?"
      budget: {type: money, optional: true, column: price, match: at_most, ask: "What's your budget per head?"}
      day: {type: date, min: tomorrow, ask: "What date is the party?"}
      guests: {type: number, min: 6, max: 40, ask: "How many guests?"}
      phone: {type: phone, ask: "What number can our party host call you on?"}
    offer: "The {name} is for {age_group}, at {price} a head."
    details:
      food: "The {name} comes with {food}."
      length: "The {name} lasts {length}."
    propose: Would you like to book it?
    confirm: "The {name} for {guests} guests on {day}, phone {phone}. Shall I book it?"
    action: book_party
    reply: Your party is booked. Our host will ring you.
  cancel_booking:
    description: cancel a booking
    examples:
      - cancel my booking
      - we can't make it any more
      - I need to cancel our lane
    slots:
      reference: {type: pattern, regex: 'PL\d{4}', ask: "What's the booking reference? It looks like PL1234."}
      customer: {type: name, ask: "What name was it under?"}
    confirm: "Cancel {reference}, under {customer}?"
    action: cancel_booking
    reply: That's cancelled.
  lost_property:
    description: report lost property
    examples:
      - I left something at the alley
      - has anyone handed in my coat
      - lost property
    slots:
      item: {type: text, ask: "Please describe what you lost."}
      day: {type: date, max: today, ask: "Which day were you here?"}
      email: {type: email, ask: "What's your email address?"}
    confirm: "Lost on {day}: {item}. We'll write to {email}. Shall I send the report?"
    action: report_lost
    reply: Thanks, we'll have a look.

faq:
  - ask: [how much is a game, what are your prices]
    answer: A game is £8 for adults and £6 for under 16s.
  - ask: [when are you open, what time do you close]
    answer: We're open from 10am to 11pm every day.
  - ask: [do I need bowling shoes, can I wear my own shoes]
    answer: Shoe hire is free, or you can wear your own flat trainers.
  - ask: is there parking
    answer: There's a free car park behind the building.
  - ask: [is there a bar, can we get something to eat]
    answer: Our diner and bar serve burgers, pizza and drinks until 10pm.
  - ask: [are you wheelchair accessible]
    answer: Yes, all lanes are step-free and we have ball ramps.
