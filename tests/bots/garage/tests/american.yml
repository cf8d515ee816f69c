dialogues:
  - name: the month comes first, and the clock has twelve hours
    now: &monday 2027-01-04T09:00
    turns:
      - user: oil change for my 2015 honda accord on 1/8 at 2pm
        expect: {slots: {vehicle: 2015 Honda Accord, day: 2027-01-08, time: "14:00"}}
      - {user: Al Reyes, expect: {says: "Friday, January 8 at 2:00 PM"}}
      - {user: make it 11pm, expect: {says: between 7:30 AM and 5:00 PM}}
      - {user: "yes, name's Jo Reyes", expect: {actions: [], slots: {customer: Jo Reyes}}}
      - {user: that's wrong}
      - {user: the day, expect: {says: What day}}

  - name: a refused change can be tried again, and an order to cancel is one
    now: *monday
    turns:
      - {user: oil change for my 2015 honda accord on saturday at 10am}
      - {user: Oliver Grant}
      - {user: "yes", expect: {actions: record}}
      - {user: can we do 8pm instead, expect: {says: [has to be between, What time]}}
      - {user: 4pm obviously, expect: {says: [4:00 PM, Shall I change it]}}
      - {user: "no"}
      - user: he has football in the morning. can we do 3 instead
        expect: {slots: {time: "15:00"}}
      - {user: "no"}
      - user: can you move olivers appointment to 2pm
        expect: {slots: {time: "14:00", customer: Oliver Grant}}
      - {user: "no"}
      - {user: "have you booked it?", expect: {acts: status}}
      - {user: the truck died so we better cancel the visit, expect: {says: Shall I cancel that}}

  - name: words that only look like a day
    now: *monday
    turns:
      - user: the light came on this morning, wed like to schedule my car for service
        expect: {task: service}
      - {user: alignment}
      - {user: 2015 honda accord, expect: {says: What day}}
