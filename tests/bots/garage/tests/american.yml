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
