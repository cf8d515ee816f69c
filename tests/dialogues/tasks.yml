dialogues:
  - name: chat leads into a task
    now: &monday 2027-01-04T09:00
    turns:
      - user: I spent last summer in Naples and I still dream about the food
        expect: {mode: chat, task: null}
      - user: pizza, obviously. could you find me somewhere like that in the centre?
        expect: {task: restaurant, slots: {food: Italian, area: centre}, says: ["3", price]}
      - user: cheap. my feet are killing me, by the way
        expect: {slots: {pricerange: cheap}, says: [Sorry to hear, Forno Piccolo, book a table]}

  - name: the task depends on an earlier turn
    turns:
      - user: I've been craving sushi all week
        expect: {mode: chat}
      - user: can you find me a place for that?
        expect: {task: restaurant, says: "Japanese food?"}
      - user: "yes"
        expect: {slots: {food: Japanese}}

  - name: typos, spoken times, a correction and a taxi afterwards
    now: *monday
    turns:
      - user: tabel for four at forno picolo firday half seven
        expect:
          slots: {name: Forno Piccolo, bookpeople: 4, bookday: 2027-01-08, booktime: "19:30"}
          acts: confirm
      - user: yes but make it 5 people
        expect: {slots: {bookpeople: 5}, acts: confirm, actions: []}
      - user: go on then
        expect: {actions: book, says: reference}
      - user: and a taxi from the restaurant to the station at 10pm
        expect: {task: taxi, slots: {departure: Forno Piccolo, leaveat: "22:00"}, acts: confirm}

  - name: chat in the middle of a task
    now: *monday
    turns:
      - user: I need a train from Quillmouth to Wexcombe
        expect: {task: train, says: day}
      - user: my sister lives there, she just had a baby
        expect: {mode: chat, task: train, says: "Which day?"}
      - user: tomorrow, leaving after 9am
        expect: {slots: {day: 2027-01-05, leaveat: "09:00"}, acts: offer}
      - user: how much is it?
        expect: {says: £12.40}

  - name: options, and picking one
    turns:
      - user: italian restaurants in the centre
      - user: what are they?
        expect: {says: [Forno Piccolo, Trattoria Gabbiano]}
      - user: the second one
        expect: {slots: {name: Trattoria Gabbiano}}
      - user: phone number?
        expect: {says: 01632 960972}

  - name: a hotel
    now: *monday
    turns:
      - user: I need a cheap guesthouse in the centre with wifi
        expect: {slots: {pricerange: cheap, type: guesthouse, internet: "yes"}, acts: offer}
      - user: book it for 2 people, 3 nights from saturday
        expect: {slots: {bookpeople: 2, bookstay: 3, bookday: 2027-01-09}, acts: confirm}
      - user: never mind
        expect: {task: null, actions: [], acts: cancel}

  - name: what cannot be done is refused, and the old value stays
    now: *monday
    turns:
      - user: book Forno Piccolo for 2 people on friday at 7pm
      - user: make it 50 people
        expect: {slots: {bookpeople: 2}, says: "20"}
      - user: can we do 3am instead
        expect: {says: is open, slots: {booktime: "19:00"}}
      - user: I also need to renew my car insurance
        expect: {acts: out_of_scope, task: restaurant}

  - name: nothing is made up
    turns:
      - user: is there an ethiopian restaurant?
        expect: {acts: no_match}
      - user: what's my booking reference?
        expect: {says: Nothing is booked}
      - user: I'd like to see a museum in the south
        expect: {task: attraction, says: Wreckers' Hoard Museum}
      - user: is it wheelchair accessible?
        expect: {says: don't have that detail}

  - name: what is ruled out is neither stored nor offered
    turns:
      - user: a cheap restaurant in the centre, but not italian
        expect: {slots: {area: centre, food: null}}
      - user: you choose
        expect: {acts: offer, never_says: Italian}

  - name: a bare number in a correction counts the people
    now: 2027-01-04T09:00
    turns:
      - user: book a table at Kamome Tei for 2 on friday at 7pm
      - user: scratch that, 4
        expect: {slots: {bookpeople: 4, booktime: "19:00"}}
      - user: no, at 8
        expect: {slots: {bookpeople: 4, booktime: "20:00"}}

  - name: a wish that no row can meet is not held against the next message
    turns:
      - user: I want a Martian restaurant
        expect: {says: martian}
      - user: just somewhere cheap then
        expect: {slots: {food: null, pricerange: cheap}, never_says: martian}

  - name: a yes with another request books first
    now: *monday
    turns:
      - {user: table for 2 at forno piccolo friday 7pm, expect: {acts: confirm}}
      - user: yes please, and i also need a taxi
        expect: {actions: book, says: [reference, taxi]}

  - name: a task that is not wanted is dropped
    now: *monday
    turns:
      - {user: i need a train}
      - {user: "I don't need a train. My sister rang this morning.", expect: {acts: cancel}}

  - name: a misspelt request is still one, and another business's is not
    now: *monday
    turns:
      - {user: book me a flight to rome, expect: {acts: out_of_scope}}
      - {user: need a hotle for 2 nites, expect: {task: hotel}}
