dialogues:
  - name: a car is one name, a price picks a choice, and an expiry is no wish
    now: &monday 2027-01-04T09:00
    turns:
      - user: schedule my car for service, the tire warranty expires on the 15th
        expect: {says: Oil change ($60)}
      - {user: the 90 one, expect: {slots: {job: alignment}}}
      - user: silver 2011 nissan altima
        expect: {slots: {vehicle: Silver 2011 Nissan Altima}, says: What day}

  - name: a choice from the question before
    now: *monday
    turns:
      - {user: how much is an alignment, expect: {says: $60}}
      - {user: ok schedule my car for one on friday, expect: {slots: {job: alignment}}}

  - name: a price for each, a question on a row, and a bool's synonym
    turns:
      - {user: I need new tires that are good on ice, expect: {says: Glacier}}
      - {user: is it snow, expect: {says: "For snow: yes"}}
      - {user: anything around 200 a tire, expect: {slots: {budget: 200}}}

  - name: an offer is taken, with another request
    turns:
      - {user: I need new tires under $200}
      - user: that works. also I need an oil change
        expect: {task: tires, says: [First, How many]}

  - name: a whole address, and more for a note
    turns:
      - user: I need a tow from my work, Quay Dental, 5 Queen Street Ashby
        expect: {slots: {address: "Quay Dental, 5 Queen Street Ashby"}}
      - {user: the keys are at the desk}
      - user: 417 555 0114 oh and its 7 not 5
        expect: {slots: {phone: "4175550114", address: "Quay Dental, 7 Queen Street Ashby"}}
      - user: add "ask for Sam" to the note
        expect: {slots: {note: "the keys are at the desk, ask for Sam"}}

  - name: thanks begin no task
    turns:
      - {user: ok thanks be there by 5, expect: {task: null}}
      - {user: cool ta, expect: {acts: thanks}}
