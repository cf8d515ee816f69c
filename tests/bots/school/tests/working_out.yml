dialogues:
  - name: a period gives a start and a length
    now: &monday 2027-01-04T09:00
    turns:
      - user: book a lesson on thursday 2-4pm
        expect: {slots: {start: "14:00", hours: 2}}

  - name: minutes for a slot of hours
    now: *monday
    turns:
      - user: book a lesson on thursday at 3pm
      - user: 90 minutes
        expect: {slots: {hours: 1.5}}

  - name: today's weekday, where today is too soon
    now: *monday
    turns:
      - user: book a driving lesson
      - user: monday
        expect: {slots: {day: 2027-01-11}}

  - name: a clock time picks a part of the day, and a greeting does not
    now: *monday
    turns:
      - user: good afternoon, please ring me back
        expect: {task: call, slots: {when: null}}
      - user: about 9am
        expect: {slots: {when: morning}}

  - name: counts are added up
    now: *monday
    turns:
      - user: I want to buy 2 handbooks and 4 plates
        expect: {slots: {goods: [handbooks, plates], items: 6}}

  - name: an address and a question
    now: *monday
    turns:
      - user: book a lesson on thursday at 3pm for 1 hour
      - user: 12 Ferry Road. Do you do automatics?
        expect: {slots: {address: 12 Ferry Road}, says: two automatics}

  - name: a complaint is not a correction
    now: *monday
    turns:
      - user: I want to complain
      - user: he turned up at 11 instead of 10 and never apologised
        expect: {slots: {problem: he turned up at 11 instead of 10 and never apologised}}

  - name: moving an old booking is not cancelling it
    turns:
      - user: i need to move my lesson from weds to friday
        expect: {task: null, says: still stands}
