# The bot that serving.py times. form_rasa.py makes Rasa's project from this same file.
name: Benchmark Tables
timezone: Europe/London
tasks:
  table:
    description: book a table
    examples:
      - I'd like to book a table
      - find me a restaurant
      - can we get a table for [4](people)
      - we need somewhere to eat
      - reserve a table at a [Thai](cuisine) place
      - table for [two](people) please
      - could you get us into a restaurant
      - I want to go out for [Greek](cuisine) food
      - book dinner for [6](people) people
      - is there a table free anywhere
      - make a restaurant reservation
      - I'm after a good [Italian](cuisine) restaurant
      - sort out a table for lunch
      - we fancy eating out
      - get me a table for [three](people) at a [Mexican](cuisine) restaurant
      - help me book a meal
      - I need a reservation for dinner
      - any [Indian](cuisine) restaurants with a free table
      - we are [8](people) and looking for a place to eat
      - hold a table for us
    slots:
      cuisine:
        type: choice
        ask: What kind of food would you like?
        values: [Italian, Thai, Greek, Indian, Mexican, French, Japanese, Lebanese, Turkish, Korean]
      people: {type: number, ask: "For how many people?"}
      seating: {type: choice, values: [indoors, terrace, garden], ask: "Where would you like to sit?"}
      guest: {type: name, label: name, ask: "What name is it under?"}
      notes: {type: text, ask: "What should the restaurant know beforehand?"}
    confirm: "{cuisine} for {people}, {seating}, under {guest} ({notes}). Shall I book it?"
    action: book_table
    reply: "Booked: {cuisine} for {people}, {seating}. Your reference is {reference}."
faq:
  - ask: [when are you open, what are the opening hours, how late do they serve, what time do they close,
          are they open on Sundays, when does the kitchen shut, do they open on bank holidays, how early do they open]
    answer: All our restaurants serve from noon to eleven, every day.
  - ask: [is there parking, where can I park, do they have a car park, can I leave the car nearby,
          is parking free, how much does it cost to park, is it easy to park there, is there space for a van]
    answer: Each has free parking within a short walk.
  - ask: [can I bring my dog, are dogs allowed, is it dog friendly, do they let pets in,
          what about guide dogs, may my puppy come, are animals welcome, is there a rule about dogs]
    answer: Dogs on a lead are welcome.
  - ask: [do they take cards, can I pay in cash, how do I pay, is there a deposit,
          do they accept Amex, can we split the bill, do I pay up front, is contactless all right]
    answer: You pay on the day, by card or in cash.
  - ask: [is there a dress code, what should I wear, do I need a jacket, are jeans all right,
          can I wear trainers, how smart is it, do we have to dress up, are shorts allowed]
    answer: Come as you are.
