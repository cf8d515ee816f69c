# Quillmouth is invented. Its tables and the chat replies are model-written.
name: the Quillmouth concierge
about: >-
  I'm the concierge bot for Quillmouth, an invented seaside town. Its places and trains are made
  up, so bookings are stored but nobody will be expecting you.
greeting: >-
  Hello! I'm the concierge bot for Quillmouth, an invented seaside town. Ask me for a restaurant,
  a hotel, a sight, a train or a taxi, or just chat.

chat:
  replies: replies
  corpora: true

phrases:
  resume: &resume "Back to the {task}: {question}"
  next_task: *resume
  no_match: Sorry, no {task} fits all of that ({wishes}).
  relax: Could you try a different {labels}?
  no_row: I don't have “{words}” on my {task} list.
  plain_yes: I need a plain yes before I book, or tell me what to change.
  declined: All right, I haven't booked it. Tell me what to change, or say “cancel”.
  wait: No rush, it isn't booked yet. Tell me when you're ready.
  not_done: This {task} isn't booked yet.
  nothing_done: Nothing is booked yet.
  left_undone: The {task} isn't booked.
  cancelled: All right, I've dropped the {task} request.
  earlier_stands: What you booked earlier still stands.
  cannot_cancel: Sorry, I can't cancel a booking once it's made. {receipt}

tasks:
  restaurant:
    description: find a restaurant
    engine: neural
    table: tables/restaurants.csv
    slots:
      food:
        type: choice
        optional: true
        ask: What kind of food would you like?
        synonyms:
          Italian: [pizza, pizzeria, pasta]
          Indian: [curry]
          Spanish: [tapas]
          British: [english]
          American: [burger]
          North American: [american]
          Asian Oriental: [asian, oriental]
          seafood: [fish]
          vegetarian: [veggie, vegan]
          gastropub: [pub]
      area: &area
        type: choice
        optional: true
        ask: Which part of town?
        values:
          centre: [center, central, downtown]
          north: [northern]
          south: [southern]
          east: [eastern]
          west: [western]
      pricerange: &pricerange
        type: choice
        label: price
        optional: true
        ask: Any price range?
        values:
          cheap: [inexpensive, cheaper, cheaply]
          moderate: [moderately, mid range]
          expensive: [upscale, pricey, expensively]
        say: {moderate: moderately priced}
      name: &name {type: choice, optional: true}
      bookpeople: &people
        type: number
        label: people
        min: 1
        max: 20
        ask: For how many people?
      bookday: {type: date, label: day, ask: "Which day?"}
      booktime:
        type: time
        label: time
        usually_after: "10:00"
        within: openhours
        ask: At what time?
    offer: "{name} serves {food} food in the {area}, and is {pricerange}."
    details:
      address: &address "{name} is at {address}."
      postcode: &postcode "The postcode for {name} is {postcode}."
      phone: &phone "The number for {name} is {phone}."
      openhours: &openhours "{name} is open {openhours}."
      food: "{name} serves {food} food."
      area: &where "{name} is in the {area}."
      pricerange: &how_dear "{name} is {pricerange}."
    propose: Shall I book a table?
    confirm: A table for {bookpeople} at {name}, {bookday} at {booktime}. Shall I book it?
    action: book
    reply: Your table at {name} is booked for {bookday} at {booktime}. Your reference is {reference}.

  hotel:
    description: find a hotel
    engine: neural
    table: tables/hotels.csv
    slots:
      area: *area
      pricerange: *pricerange
      type:
        type: choice
        optional: true
        values: {hotel: [], guesthouse: [b&b, bed and breakfast]}
      stars: {type: number, optional: true, min: 0, max: 5}
      parking:
        type: choice
        optional: true
        values: ["yes", "no"]
        say: {"yes": free parking, "no": no parking}
      internet:
        type: choice
        label: wifi
        optional: true
        values: ["yes", "no"]
        say: {"yes": free wifi, "no": no wifi}
      name: *name
      bookpeople: *people
      bookday: {type: date, label: day, ask: "Which day do you arrive?"}
      bookstay:
        type: number
        label: nights
        min: 1
        max: 30
        ask: For how many nights?
        say: {1: 1 night, other: "{} nights"}
    offer: "{name} is a {pricerange} {stars}-star {type} in the {area}."
    details:
      address: *address
      postcode: *postcode
      phone: *phone
      price: "{name} costs {price}."
      area: *where
      pricerange: *how_dear
      type: "{name} is a {type}."
      stars: "{name} has {stars} stars."
      parking: "{name} has {parking}."
      internet: "{name} has {internet}."
    propose: Shall I book a room?
    confirm: "{name} for {bookpeople}, {bookstay} from {bookday}. Shall I book it?"
    action: book
    reply: Your stay at {name} is booked, {bookstay} from {bookday}. Your reference is {reference}.

  attraction:
    description: suggest something to see
    engine: neural
    table: tables/attractions.csv
    slots:
      type:
        type: choice
        optional: true
        ask: "What sort of thing: a museum, a park, a theatre?"
        synonyms:
          theatre: [theater]
          cinema: [movies]
          nightclub: [club]
          swimming pool: [pool, swimming]
          boat: [boating]
          mutliple sports: [sports, multiple sports]  # as MultiWOZ's database spells it
        say:
          architecture: historic building
          boat: boat trip
          sports: sports venue
          mutliple sports: sports venue
          entertainment: entertainment venue
      area: *area
      name: *name
    offer: "{name} is a {type} in the {area}."
    details:
      address: *address
      postcode: *postcode
      phone: *phone
      entrancefee: "Entry to {name} is {entrancefee}."
      openhours: *openhours
      area: *where
      type: "{name} is a {type}."

  train:
    description: look up a train
    engine: neural
    table: tables/trains.csv
    key: trainid
    slots:
      destination:
        type: choice
        ask: Where are you going?
        synonyms: &stations {Quillmouth: [here, town]}
      departure:
        type: choice
        label: origin
        ask: Which station are you leaving from?
        synonyms: *stations
      day: {type: date, ask: "Which day?"}
      leaveat:
        type: time
        label: departure
        match: at_least
        usually_after: &first_trains "05:00"
        optional: true
        unless: arriveby
        ask: When would you like to leave?
      arriveby:
        {type: time, label: arrival, match: at_most, optional: true, usually_after: *first_trains}
      bookpeople: {<<: *people, ask: "How many tickets?", say: {1: 1 ticket, other: "{} tickets"}}
    offer: "{trainid} leaves {departure} at {leaveat} and reaches {destination} at {arriveby}."
    details:
      price: "A ticket on {trainid} is {price}."
      duration: "{trainid} takes {duration}."
      leaveat: "{trainid} leaves at {leaveat}."
      arriveby: "{trainid} arrives at {arriveby}."
      trainid: The train is {trainid}.
    propose: Shall I book it?
    confirm: >-
      {bookpeople} on {trainid}, {departure} to {destination}, {day} at {leaveat}, {price} each.
      Shall I book that?
    action: book
    reply: "I've booked {bookpeople} on {trainid}, {day} at {leaveat}. Your reference is {reference}."

  taxi:
    description: book a taxi
    engine: neural
    table: tables/taxis.csv
    slots:
      departure: {type: text, label: origin, ask: "Where should it pick you up?"}
      destination: {type: text, ask: "Where are you going?"}
      leaveat:
        type: time
        label: departure
        usually_after: *first_trains
        unless: arriveby
        ask: When would you like to leave?
      arriveby: {type: time, label: arrival, optional: true, usually_after: *first_trains}
    details:
      phone: *phone
    confirm: >-
      A taxi from {departure} to {destination}[, leaving at {leaveat}][, arriving by {arriveby}].
      Shall I book it?
    action: book
    reply: Your taxi is booked with {name}, on {phone}. Your reference is {reference}.
