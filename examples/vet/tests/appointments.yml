# These dialogues share one diary, which starts empty.
dialogues:
  - name: a booking, a question at a time
    now: &monday 2027-01-04T09:00
    turns:
      - user: hi, can i book an appointment
        expect: {task: book_appointment, says: kind of animal}
      - user: a dog
        expect: {slots: {animal: dog}}
      - user: Biscuit
        expect: {slots: {pet: Biscuit}}
      - user: he keeps scratching his ear
        expect: {slots: {reason: he keeps scratching his ear}}
      - user: thursday
        expect: {slots: {day: 2027-01-07}}
      - user: half ten
        expect: {slots: {time: "10:30"}}
      - user: Sam
        expect: {slots: {owner: Sam}}
      - user: 01632 960111
        expect: {says: Shall I book it, actions: []}
      - user: yes please
        expect: {actions: book_appointment, says: V1001}

  - name: a time that is taken, then a change and a cancellation
    now: *monday
    turns:
      - user: my cat needs her jabs, thursday if poss
        expect: {slots: {animal: cat, day: 2027-01-07}}
      - user: shes called Pickle
        expect: {slots: {pet: Pickle}}
      - user: booster
      - user: 10:30
        expect: {slots: {time: null}, says: isn't available}
      - user: 2pm then
        expect: {slots: {time: "14:00"}}
      - user: im Jo
        expect: {slots: {owner: Jo}}
      - user: "01632960112"
      - user: yep
        expect: {actions: book_appointment, says: V1002}
      - user: oh no sorry can we move it to 3pm
        expect: {slots: {time: "15:00"}, says: Shall I change it, actions: []}
      - user: yes
        expect: {actions: change_appointment}
      - user: never mind, scrap that
        expect: {says: Shall I cancel, actions: []}
      - user: yes
        expect: {actions: cancel_appointment, says: V1002}

  - name: a cancellation in a later chat needs the right phone number
    now: *monday
    turns:
      - user: i need to cancel my appointment, ref is v1001
        expect: {task: cancel_by_reference, slots: {reference: V1001}}
      - user: 01632 960555
        expect: {says: Shall I cancel V1001}
      - user: yes
        expect: {says: no booking}
      - user: V1001
      - user: sorry my number is 01632 960111
        expect: {says: Shall I cancel V1001}
      - user: yes
        expect: {actions: cancel_by_reference, says: I've cancelled V1001}

  - name: a prescription, and then a booking that knows the owner
    now: *monday
    turns:
      - user: need more of my dogs tablets
        expect: {task: repeat_prescription}
      - user: Waffle
        expect: {slots: {pet: Waffle}}
      - user: thyroid tablets 200mcg
        expect: {slots: {medicine: thyroid tablets 200mcg}}
      - user: Alex
      - user: why do you need my number?
        expect: {says: We ring you, slots: {phone: null}}
      - user: ok its 01632 960113
        expect: {says: Shall I ask the vet}
      - user: go ahead
        expect: {actions: request_prescription, says: P1001}
      - user: can the vet also see my rabbit on friday at 10am
        expect: {task: book_appointment, slots: {animal: rabbit, owner: Alex}}
      - user: Clover
      - user: nail trim
        expect: {says: [Clover, Alex, Shall I book it]}
      - user: yeah
        expect: {actions: book_appointment}
