dialogues:
  - name: the same again on another day
    now: &monday 2027-01-04T09:00
    turns:
      - &begin {user: book a lesson on wednesday at 10am for 2 hours}
      - &address {user: 4 Mill Lane}
      - &phone {user: 07700 900123, expect: {acts: confirm}}
      - &agree {user: yes, expect: {actions: record}}
      - user: same again on friday
        expect: {slots: {day: 2027-01-08, start: "10:00", hours: 2, address: 4 Mill Lane}, acts: confirm, actions: []}

  - name: a yes that asks for another is confirmed again
    now: *monday
    turns:
      - *begin
      - *address
      - *phone
      - user: yes, and the same again the following week
        expect: {actions: record, arguments: {day: 2027-01-06}, slots: {day: 2027-01-13}, says: [Booked, Shall I book it]}
      - user: yes
        expect: {arguments: {day: 2027-01-13, hours: 2}}

  - name: a number that was given to another task
    now: *monday
    turns:
      - *begin
      - *address
      - *phone
      - *agree
      - user: can an instructor call me in the evening
      - user: the same one I gave you
        expect: {says: "900123", acts: confirm}

  - name: the same address, named
    now: *monday
    turns:
      - *begin
      - *address
      - *phone
      - *agree
      - user: book a lesson on saturday at 2pm for 1 hour, same address
        expect: {slots: {address: 4 Mill Lane, hours: 1}}

  - name: whether it is booked, before and after
    now: *monday
    turns:
      - *begin
      - *address
      - *phone
      - user: so am I booked in for wednesday?
        expect: {actions: [], says: Shall I book it}
      - *agree
      - user: did that go through?
        expect: {actions: [], acts: status}

  - name: dropping a request does not undo a cancellation
    now: *monday
    turns:
      - user: cancel my lesson Q1234
      - user: ok yes, cancel it
        expect: {actions: record}
      - user: book a driving lesson
      - user: sorry I was only asking
        expect: {task: null, never_says: still stands}

  - name: taking up what a question named
    now: *monday
    turns:
      - user: how much is a lesson?
      - user: ok book it then
      - user: yes
        expect: {task: lesson}

  - name: not this but that
    now: *monday
    turns:
      - user: book a driving lesson
      - user: no not a lesson, please ring me back
        expect: {task: call}
