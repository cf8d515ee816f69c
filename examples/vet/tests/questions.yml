dialogues:
  - name: poison
    now: &monday 2027-01-04T09:00
    turns:
      - user: HELP my dog just ate a whole box of chocolates
        expect: {says: 01632 960999}

  - name: breathing
    now: *monday
    turns:
      - user: my cat is struggling to breathe
        expect: {says: 01632 960999}

  - name: an accident
    now: *monday
    turns:
      - user: our puppy got run over
        expect: {says: 01632 960999}

  - name: an emergency in place of a name
    now: *monday
    turns:
      - user: i want an appointment for my dog
        expect: {task: book_appointment}
      - user: omg hes just collapsed
        expect: {says: 01632 960999, slots: {pet: null}}

  - name: an emergency in place of the reason for a visit
    now: *monday
    turns:
      - user: i want an appointment for my dog
      - user: Biscuit
      - user: he ate rat poison an hour ago
        expect: {says: [01632 960999, What day]}

  - name: an emergency inside a request
    now: *monday
    turns:
      - user: can the vet see my dog today, he's been hit by a car
        expect: {says: 01632 960999}

  - name: everyday questions
    now: *monday
    turns:
      - user: u open sat?
        expect: {says: 9 to 12}
      - user: where can i park
        expect: {says: free parking}

  - name: the care sheets
    now: *monday
    turns:
      - user: when do the stitches come out
        expect: {says: [10 to 14 days, after-surgery.md]}
      - user: how do i get a tick off
        expect: {says: tick hook}
      - user: can my cat eat before her operation
        expect: {says: no food after 10 pm}
      - user: how often should i worm my dog
        expect: {says: every three months}
