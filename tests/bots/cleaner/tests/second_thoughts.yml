dialogues:
  - name: adding to a finished booking changes it
    now: &monday 2027-01-04T09:00
    turns:
      - &begin {user: "can you collect 2 suits and 3 shirts on friday", expect: {slots: {items: 5}}}
      - &window {user: after 5 pls, expect: {slots: {window: evening}}}
      - &phone {user: 07700 900456, expect: {acts: confirm}}
      - &agree {user: "yes thats right, 5", expect: {actions: record}}
      - {user: oh can i add 2 more shirts, expect: {slots: {items: 7}, says: Shall I change it}}

  - name: a second booking that was meant as a change
    now: *monday
    turns:
      - *begin
      - *window
      - *phone
      - *agree
      - {user: book a collection}
      - user: no not a new one, add them to the one i just booked. so 7
        expect: {slots: {items: 7, window: evening}, says: Shall I change it}

  - name: a yes with another value books nothing
    now: *monday
    turns:
      - *begin
      - *window
      - *phone
      - {user: "yes thats right, 6", expect: {actions: [], slots: {items: 6}}}

  - name: a part of a phone number
    now: *monday
    turns:
      - *begin
      - *window
      - *phone
      - {user: sorry number ends 465 not 456, expect: {slots: {phone: "07700900465", items: 5}}}
      - {user: no the phone number is wrong, expect: {says: mobile number}}

  - name: a booking from outside the conversation stands
    turns:
      - user: i need to cancel my collection tomorrow, booked it on the phone last week
        expect: {task: null, says: [still stands, 01632 960482]}
      - {user: so how do i cancel it, expect: {acts: cancel}}

  - name: a wrong guess, and the right task named
    now: *monday
    turns:
      - {user: can you deliver on wednesday, expect: {task: deliver}}
      - {user: no i want you to collect, expect: {task: collect, slots: {day: 2027-01-06}}}

  - name: an answer and a second request
    now: *monday
    turns:
      - *begin
      - *window
      - user: 07700 900456, and can you deliver my order T1001 as well
        expect: {task: collect, slots: {phone: "07700900456"}}
      - {user: yh, expect: {actions: record, says: Which day shall we deliver}}

  - name: a step from the old value changes the finished booking
    now: *monday
    turns:
      - *begin
      - *window
      - *phone
      - *agree
      - user: oh damn ive got a seminar then, can we do a day later
        expect: {slots: {day: 2027-01-09}, says: Shall I change it}

  - name: a second booking is called one, and can become a change
    now: *monday
    turns:
      - *begin
      - *window
      - *phone
      - *agree
      - &second
        user: book a collection of 2 items on saturday morning, 07700 900456
        expect: {says: as well as the one you already have}
      - user: no, instead of the first one
        expect: {slots: {day: 2027-01-09, items: 2}, says: Shall I change it}

  - name: the earlier of two bookings is changed, and each is cancelled
    now: *monday
    turns:
      - *begin
      - *window
      - *phone
      - *agree
      - *second
      - {user: "yes", expect: {actions: record}}
      - {user: change the friday one to 6 items, expect: {says: [6 items on Friday, change it]}}
      - {user: "yes", expect: {arguments: {day: 2027-01-08, items: 6}}}
      - {user: cancel the saturday one, expect: {says: 2 items on Saturday}}
      - {user: "yes", expect: {arguments: {day: 2027-01-09}}}
      - {user: cancel my collection, expect: {says: 6 items on Friday}}

  - name: a weekday stays in the week, a digit is mended, and a polite order cancels
    now: *monday
    turns:
      - user: can you collect 4 shirts on the 19th after lunch, 07700 900459
        expect: {slots: {day: 2027-01-19, window: afternoon}}
      - {user: sorry make it the wednesday, expect: {slots: {day: 2027-01-20}}}
      - {user: last digit is 8 not 9, expect: {slots: {phone: "07700900458"}}}
      - user: yes and the same time for 2 coats
        expect: {arguments: {items: 4}, says: 2 items on Wednesday 20 January}
      - {user: "yes"}
      - {user: "can you cancel it, do we get charged?", expect: {says: Shall I cancel that}}
