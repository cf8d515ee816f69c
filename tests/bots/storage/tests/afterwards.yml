dialogues:
  - name: thanks after a reference, then a move that names the thing and not the task
    now: &monday 2027-01-04T09:00
    turns:
      - &van {user: "a medium van friday at 10am for 2 days, im 34"}
      - {user: "no"}
      - {user: Jo Park}
      - {user: 07700 900123}
      - {user: "yes", expect: {actions: book_van}}
      - {user: thanks!, expect: {says: welcome}}
      - {user: 10 large boxes for collection}
      - {user: "no"}
      - {user: "yes", expect: {actions: order_boxes}}
      - user: can i move the medium to 3pm
        expect: {task: hire_van, slots: {van: medium, time: "15:00"}, says: Shall I change it}

  - name: a second booking that was meant in place of the first
    now: *monday
    turns:
      - *van
      - {user: "no"}
      - {user: Jo Park}
      - {user: 07700 900123}
      - {user: "yes"}
      - user: book another medium van saturday at 10am for 2 days, im 34, no waiver
        expect: {says: as well as}
      - {user: cancel the friday one, expect: {slots: {day: 2027-01-09}, says: Shall I change it}}
      - {user: "yes", expect: {actions: change_van}}

  - name: a new search after a booking
    now: *monday
    turns:
      - {user: "a unit at riverside, 50 sq ft"}
      - {user: could i take that one from friday, expect: {says: What name}}
      - {user: Jo Park}
      - {user: 07700 900123}
      - {user: "yes", expect: {actions: reserve_unit}}
      - {user: "any at northgate under 30 quid?", expect: {says: [a second one, Locker A]}}

  - name: a value that is given in terms of a refused one
    now: *monday
    turns:
      - {user: a small van on sunday, expect: {acts: refuse}}
      - {user: the day before then, expect: {slots: {day: 2027-01-09}}}
      - {user: 6pm, expect: {acts: refuse}}
      - {user: two hours earlier then, expect: {slots: {time: "16:00"}}}

  - name: a lukewarm no rules a choice out
    now: *monday
    turns:
      - {user: a unit of 50 sq ft, expect: {says: site}}
      - {user: not keen on riverside, expect: {says: Northgate is, never_says: Riverside}}

  - name: asking to have a detail takes no row
    now: *monday
    turns:
      - {user: "a unit at riverside, 50 sq ft"}
      - {user: "can i get that floor number?", expect: {says: first floor}}
