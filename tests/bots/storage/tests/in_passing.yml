dialogues:
  - name: an answer among remarks
    now: &monday 2027-01-04T09:00
    turns:
      - user: luton van friday at 10 for 2 days
      - user: "19"
      - user: oh. my dad can drive, hes 52
        expect: {slots: {age: 52}}

  - name: a remark about today moves no date
    now: *monday
    turns:
      - user: i need Medium C from 20 jan
      - user: Helen Brandt. sorry im all over the place today
        expect: {slots: {move_in: 2027-01-20, customer: Helen Brandt}}

  - name: asking what a thing is does not order it
    now: *monday
    turns:
      - user: luton van friday at 10 for 2 days
      - user: "40"
      - user: whats that
        expect: {says: "£150", slots: {waiver: null}}
      - user: the waiver, what is it
        expect: {says: "£150", slots: {waiver: null}}

  - name: they are the choices on offer
    now: *monday
    turns:
      - user: need a van for saturday
      - user: not sure, how much are they?
        expect: {says: "£40 a day"}
      - user: medium then, pick up at 10 just for the day
        expect: {slots: {van: medium, days: 1, time: "10:00"}}

  - name: the value that is settled on wins
    now: *monday
    turns:
      - user: a small van on friday
      - user: any time after 11, say 11.30
        expect: {slots: {time: "11:30"}}

  - name: so does one that comes with its reason
    now: *monday
    turns:
      - user: give notice on N123 for 31 january
      - user: sandra.k@example.com oh and can you make it the 30th, 31st is a sunday
        expect: {slots: {leaving: 2027-01-30, email: sandra.k@example.com}}

  - name: bedrooms are not square feet
    turns:
      - user: hi how much is storage for a 1 bed flat
        expect: {task: rent_unit, slots: {size: null}}

  - name: the cheapest opens a search
    turns:
      - user: whats ur cheapest unit
        expect: {says: Locker A}

  - name: a cheaper row is no question about prices
    turns:
      - user: i need a unit at riverside, about 100 sq ft
      - user: anything cheaper?
        expect: {task: rent_unit, skill: tasks}

  - name: a question about the row comes with an answer
    now: *monday
    turns:
      - user: need storage at riverside about 100 sqft from the 15th
      - user: Tom Okafor. is it ground floor?
        expect: {says: is ground floor, slots: {customer: Tom Okafor}}

  - name: a choice as a verb
    turns:
      - user: 10 small boxes with tape
      - user: ill pick them up. names Gaz
        expect: {slots: {method: collection}}
      - user: "yes"
      - user: now the same again but 5 large
        expect: {slots: {quantity: 5, box: large, method: collection}}

  - name: a correction in the author's own words has no label
    now: *monday
    turns:
      - user: luton van friday at 10 for 2 days
      - user: make it 3 days
        expect: {says: "OK, 3 days instead of 2 days."}

  - name: a cancellation with a question behind it
    turns:
      - user: I'd like to hire a van
      - user: just cancel the van, my unit is still on yeah?
        expect: {task: null}
