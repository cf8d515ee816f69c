# These dialogues share one diary, which starts empty.
dialogues:
  - name: two jobs, then a third, with collection
    now: &monday 2027-01-04T09:00
    turns:
      - user: need my brakes and a flat tyre fixed
        expect: {task: book_repair, slots: {jobs: [brakes, puncture]}}
      - user: wednesday
        expect: {slots: {day: 2027-01-06}}
      - user: oh and the gears too
        expect: {slots: {jobs: [brakes, puncture, gears]}}
      - user: yes please
        expect: {slots: {collect: true}, says: What address}
      - user: Flat 2, 14 Example Street
        expect: {slots: {address: "Flat 2, 14 Example Street"}}
      - user: Sam
      - user: 01632 960124
        expect: {says: Shall I book it, actions: []}
      - user: yes
        expect: {actions: book_repair, says: [R1001, £62]}

  - name: a closed day, and no address without collection
    now: *monday
    turns:
      - user: id like my bike booked in for a service next monday
        expect: {slots: {jobs: [service], day: null}, says: closed on Mondays}
      - user: tues
        expect: {slots: {day: 2027-01-05}}
      - user: nah ill bring it in
        expect: {slots: {collect: false}, says: your name}
      - user: Jo
      - user: 01632 960125
        expect: {says: Shall I book it, never_says: collected}
      - user: ok
        expect: {actions: book_repair, says: [R1002, £60]}
      - user: is my bike ready
        expect: {task: repair_status}
      - user: R1002
        expect: {says: booked in}

  - name: a change of mind about collection
    now: *monday
    turns:
      - user: chain and gears need fixing on friday
        expect: {slots: {jobs: [chain, gears], day: 2027-01-08}}
      - user: yes
      - user: 3 Example Close
      - user: Kit
      - user: 01632 960126
        expect: {says: collected from 3 Example Close}
      - user: no collection actually
        expect: {slots: {collect: false, address: null}, actions: []}
      - user: yes
        expect: {actions: book_repair, says: £35}
      - user: cancel the repair
        expect: {says: Shall I cancel repair R1003}
      - user: yes
        expect: {actions: cancel_repair}

  - name: a mistyped ticket number
    now: *monday
    turns:
      - user: hi is my bike done yet
        expect: {task: repair_status}
      - user: dunno
        expect: {slots: {ticket: null}, actions: []}
      - user: r1010
        expect: {says: no repair R1010}
      - user: sorry r1001
        expect: {actions: repair_status, says: R1001 is booked in}

  - name: a ticket number in the first message
    now: *monday
    turns:
      - user: any update on R1001?
        expect: {actions: repair_status, says: booked in}
