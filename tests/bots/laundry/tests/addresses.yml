dialogues:
  - name: a later day answers the question, and an address ends with its sentence
    now: &monday 2027-01-04T09:00
    turns:
      - &begin {user: book a wash for 2 bags tomorrow morning}
      - &later {user: 2 days later, expect: {slots: {day: 2027-01-05, back: 2027-01-07}}}
      - &deliver {user: deliver}
      - user: 12 High St. name is Raj Patel
        expect: {slots: {address: 12 High St, customer: Raj Patel}, acts: confirm}
      - user: yes
      - user: oh no I'm out tomorrow morning, can you do the afternoon instead
        expect: {slots: {window: afternoon}, says: Shall I change it, never_says: Shall I book it}

  - name: an address that comes unasked keeps its town and postcode
    now: *monday
    turns:
      - *begin
      - *later
      - user: deliver pls to 9 Elm Grove, Leeds LS6 2AB
        expect: {slots: {address: "9 Elm Grove, Leeds LS6 2AB"}}

  - name: a change of mind is no address
    now: *monday
    turns:
      - *begin
      - *later
      - *deliver
      - user: actually ill pick them up, im in town anyway
        expect: {slots: {handover: collect, address: null}}
