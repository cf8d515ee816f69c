dialogues:
  - name: a closed day, and questions in the middle
    now: &monday 2027-01-04T09:00
    turns:
      - user: apointment for my puppy on sunday
        expect: {slots: {animal: dog, day: null}, says: closed on Sundays}
      - user: saturday then
        expect: {slots: {day: 2027-01-09}}
      - user: how much will it cost?
        expect: {says: £42, slots: {pet: null}}
      - user: Noodle
        expect: {slots: {pet: Noodle}}
      - user: first vaccinations
      - user: what times have you got
        expect: {says: "11:30", never_says: "14:00"}
      - user: the first one
        expect: {slots: {time: "09:00"}}
      - user: forget it
        expect: {task: null, actions: []}

  - name: yes, but
    now: *monday
    turns:
      - user: book my guinea pig in for tuesday at 11am
        expect: {slots: {animal: guinea pig, day: 2027-01-05}}
      - user: Toast
      - user: sore foot
      - user: my name is Kit and my number is 01632 960114
        expect: {slots: {owner: Kit}, says: Shall I book it}
      - user: yes but wednesday not tuesday
        expect: {slots: {day: 2027-01-06, time: "11:00"}, actions: []}
      - user: thats right
        expect: {actions: book_appointment}

  - name: an animal that is not on the list
    now: *monday
    turns:
      - user: i need an appointment
        expect: {task: book_appointment}
      - user: snake
        expect: {slots: {animal: null}, says: rabbit}
      - user: can i speak to someone
        expect: {says: 01632 960200}

  - name: naming a detail is not a yes
    now: 2027-01-04T09:00
    turns:
      - user: I need a repeat prescription, put Tango for the pet's name
        expect: {slots: {pet: Tango, owner: null}}
      - user: thyroid tablets
      - user: Ann Cole
      - user: 01632 960208
      - user: the pet
        expect: {actions: []}
      - user: Mango
      - user: my name
        expect: {actions: [], slots: {pet: Mango}}
