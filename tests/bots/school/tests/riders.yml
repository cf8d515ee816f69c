dialogues:
  - name: a yes and a question
    now: &monday 2027-01-04T09:00
    turns:
      - &begin {user: book a lesson on wednesday at 10am for 2 hours}
      - &address {user: 4 Mill Lane}
      - &phone {user: 07700 900123, expect: {acts: confirm}}
      - user: yeah go on. how much does it cost?
        expect: {actions: record, says: ["£35", Booked]}

  - name: a yes and another task
    now: *monday
    turns:
      - *begin
      - *address
      - *phone
      - user: yes please, and I want to buy 2 handbooks
        expect: {actions: record, arguments: {day: 2027-01-06}, says: [Booked, Shall I order them]}
      - user: yes
        expect: {arguments: {goods: [handbooks], items: 2}}

  - name: a yes that waits for an answer books nothing
    now: *monday
    turns:
      - *begin
      - *address
      - *phone
      - {user: "yes as long as it's an automatic, do you have one?", expect: {actions: []}}
      - {user: "yes, but how much is it first?", expect: {actions: []}}
      - {user: ok how much is it, expect: {actions: [], says: "£35"}}
      - {user: "great. do you do automatics?", expect: {actions: []}}
      - {user: "yes, can my dog come?", expect: {actions: []}}
      - user: yes and can we do 11am
        expect: {actions: [], slots: {start: "11:00"}, acts: confirm}
      - {user: "book it from my office, and I want to buy a handbook", expect: {actions: []}}

  - name: a yes and a second of the same task
    now: *monday
    turns:
      - user: can an instructor call me in the morning on 07700 900123
      - user: yes. and I also need an evening call
        expect: {actions: record, arguments: {when: morning}, slots: {when: evening}}

  - name: a day that is only mentioned
    now: *monday
    turns:
      - user: my test is on the 20th so I need a lesson
        expect: {says: Which day}
      - user: I work on Tuesday, so Thursday
        expect: {slots: {day: 2027-01-07}}

  - name: two questions in one message
    turns:
      - user: how much is a lesson and do you have an automatic?
        expect: {says: ["£35", two automatics]}

  - name: a no to a cancellation ends it
    turns:
      - user: cancel my lesson Q1234
      - {user: "no, keep it", expect: {actions: [], says: dropped}}
