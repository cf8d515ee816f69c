dialogues:
  - name: a misspelt choice in a complaint
    turns:
      - user: hi the projecter in B14 wont turn on and ive got a class in there now
        expect: {slots: {device: projector, room: B14}}

  - name: a choice of two letters
    turns:
      - user: my pc in C3 keeps freezing
        expect: {slots: {device: computer}}

  - name: an urgent entry does not hide a far better one
    turns:
      - user: cant log in, think i forgot my pasword
        expect: {says: Reset it, never_says: phished}

  - name: a no and an email address
    turns:
      - user: report a fault with the wifi in B14
      - user: it drops out all the time
      - user: no. email is kb404@example.org
        expect: {slots: {urgent: false, email: kb404@example.org}, never_says: phished}

  - name: things are not days
    now: &monday 2027-01-04T09:00
    turns:
      - user: need 2 mics for a podcast on friday
        expect: {slots: {item: microphone, days: null}}
      - user: just today
        expect: {slots: {days: 1, pickup: 2027-01-08}}

  - name: a period gives a first day and a count, and a second item is a second request
    now: *monday
    turns:
      - user: could I reserve an iPad for 11th to 15th Jan?
        expect: {slots: {pickup: 2027-01-11, days: 5}}
      - user: Ann and Bob
        expect: {slots: {borrower: Ann and Bob}}
      - user: ann@example.org
      - user: "yes"
      - user: Sorry, could I have a camera as well for the same dates?
        expect: {slots: {item: camera, days: 5}, says: Shall I reserve it}

  - name: another row, and an answer with a question about it
    turns:
      - user: i need photoshop
      - user: oof 60 quid. nah what about autocad
        expect: {slots: {package: AutoCAD}}
      - user: "yes"
      - user: AC1234
      - user: li@example.org how long will it take?
        expect: {slots: {email: li@example.org}, says: to install}

  - name: cancelling drops the open request before it starts the task for old ones
    turns:
      - user: can I borrow a laptop
      - user: no cancel it for now
        expect: {task: null}

  - name: one task, not the other
    turns:
      - user: I want to report a fault
      - user: i want to borrow a laptop not report a fault
        expect: {task: borrow, says: dropped}
