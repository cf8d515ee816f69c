# These dialogues share one list of loans, which starts empty.
dialogues:
  - name: both dates at once
    now: &monday 2027-01-04T09:00
    turns:
      - user: can i borrow the projector from tues till thurs
        expect: {slots: {item: projector, start: 2027-01-05, end: 2027-01-07}}
      - user: sam@example.com
        expect: {says: Shall I reserve it, actions: []}
      - user: yes
        expect: {actions: lend_equipment, says: L1001}

  - name: the only projector is out
    now: *monday
    turns:
      - user: need a projector on thursday
        expect: {slots: {item: projector, start: 2027-01-07}}
      - user: friday
        expect: {slots: {end: 2027-01-08}}
      - user: jo@example.com
      - user: yes
        expect: {says: No projector is free on Thursday}
      - user: friday then
        expect: {slots: {start: 2027-01-08, end: 2027-01-08}}
      - user: yes
        expect: {actions: lend_equipment, says: L1002}

  - name: an end before the start, then a correction
    now: *monday
    turns:
      - user: could i get a loan labtop
        expect: {slots: {item: laptop}}
      - user: 12 jan
        expect: {slots: {start: 2027-01-12}}
      - user: 8 jan
        expect: {slots: {end: null}}
      - user: 18 jan
        expect: {slots: {start: 2027-01-12, end: 2027-01-18}}
      - user: kit@example.com
      - user: no, until the 20th
        expect: {slots: {start: 2027-01-12, end: 2027-01-20}, actions: []}
      - user: yes
        expect: {actions: lend_equipment}

  - name: a loan of one day
    now: *monday
    turns:
      - user: lend me a headset tomorrow
      - user: same day
        expect: {slots: {start: 2027-01-05, end: 2027-01-05}}
