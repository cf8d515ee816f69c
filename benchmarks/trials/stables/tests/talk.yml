dialogues:
  - name: ordinary lesson
    now: 2027-01-04T09:00
    turns:
      - user: Hello, I was hoping to arrange some riding tuition
        expect: {task: book_lesson}
      - user: complete beginner
        expect: {slots: {level: beginner}}
      - user: Saturday
        expect: {slots: {day: 2027-01-09}}
      - user: 11am
        expect: {slots: {time: "11:00"}}
      - user: Henrietta Voss
        expect: {slots: {rider: Henrietta Voss}}
      - user: "yes"
        expect: {slots: {hat: true}, actions: []}
      - user: Yes please
        expect: {task: null, actions: [book_lesson], arguments: {level: beginner, day: 2027-01-09, time: "11:00", rider: Henrietta Voss, hat: true}}
  - name: ordinary hack
    now: 2027-01-04T09:00
    turns:
      - user: a few of us fancy a trail ride
        expect: {task: book_hack}
      - user: through the woods sounds nice
        expect: {slots: {route: woodland}}
      - user: there's 3 of us
        expect: {slots: {riders: 3}}
      - user: 16th jan
        expect: {slots: {day: 2027-01-16}}
      - user: "07700900158"
        expect: {slots: {phone: "07700900158"}}
      - user: yes thanks
        expect: {task: null, actions: [book_hack], arguments: {route: woodland, riders: 3, day: 2027-01-16}}
  - name: ordinary cancellation
    now: 2027-01-04T09:00
    turns:
      - user: my son's poorly so he wont be coming to his lesson
        expect: {task: cancel_ride}
      - user: WB482
        expect: {slots: {reference: WB482}}
      - user: Anneke Drury
        expect: {slots: {customer: Anneke Drury}}
      - user: yes cancel it
        expect: {task: null, actions: [cancel_ride], arguments: {reference: WB482, customer: Anneke Drury}}
  - name: ordinary loan
    now: 2027-01-04T09:00
    turns:
      - user: do you have anything available to lease a few days a week
        expect: {task: loan_horse}
      - user: a pony
        expect: {slots: {kind: pony}}
      - user: about £100
        expect: {says: Bramble}
      - user: yes id love to
        expect: {task: loan_horse, actions: []}
      - user: Posy Landrake
        expect: {slots: {customer: Posy Landrake}}
      - user: correct
        expect: {task: null, actions: [request_trial], arguments: {name: Bramble, customer: Posy Landrake}}
  - name: ordinary questions
    now: 2027-01-04T09:00
    turns:
      - user: my little girl is 4, is she too young
        expect: {task: null, says: from five}
      - user: im 16 stone, is that too heavy
        expect: {task: null, says: 95 kg}
      - user: ok thanks anyway
        expect: {task: null, actions: []}
  - name: ordinary lesson with a day
    now: 2027-01-04T09:00
    turns:
      - user: any chance of a lesson thursday
        expect: {task: book_lesson, slots: {day: 2027-01-07}}
      - user: intermediate i suppose
        expect: {slots: {level: intermediate}}
      - user: half 4
        expect: {slots: {time: "16:30"}}
      - user: its for me, Jonah Eskdale
        expect: {slots: {rider: Jonah Eskdale}}
      - user: got my own
        expect: {slots: {hat: false}}
      - user: great
        expect: {task: null, actions: [book_lesson], arguments: {time: "16:30", rider: Jonah Eskdale, hat: false}}
  - name: ordinary beach ride
    now: 2027-01-04T09:00
    turns:
      - user: Could I book the beach ride for two on Sunday?
        expect: {task: book_hack, slots: {route: beach, riders: 2, day: 2027-01-10}}
      - user: It's 01632 960233
        expect: {slots: {phone: "01632960233"}}
      - user: Please do
        expect: {task: null, actions: [book_hack], arguments: {route: beach, riders: 2, day: 2027-01-10}}
  - name: lesson all at once then corrected
    now: 2027-01-04T09:00
    turns:
      - user: begginer leson for Effie weds at 4pm
        expect: {task: book_lesson, slots: {level: beginner, rider: Effie, day: 2027-01-06, time: "16:00"}}
      - user: wait she has swimming, can we do 5
        expect: {slots: {time: "17:00", day: 2027-01-06, rider: Effie}}
      - user: yeah she'll need one
        expect: {slots: {hat: true}}
      - user: are leggings and wellies alright?
        expect: {task: book_lesson, says: Long trousers, actions: []}
      - user: ok book it
        expect: {task: null, actions: [book_lesson], arguments: {rider: Effie, time: "17:00", hat: true}}
  - name: hack with questions and one more rider
    now: 2027-01-04T09:00
    turns:
      - user: me and 3 mates want to go treking up on the moor
        expect: {task: book_hack, slots: {route: moor, riders: 4}}
      - user: does it still go ahead if its chucking it down
        expect: {task: book_hack, says: icy or stormy}
      - user: sat 23rd then, number is 07700 900671
        expect: {slots: {day: 2027-01-23, phone: "07700900671", riders: 4}}
      - user: oh my sister wants to come too so 5
        expect: {slots: {riders: 5}, actions: []}
      - user: yup
        expect: {task: null, actions: [book_hack], arguments: {route: moor, riders: 5, day: 2027-01-23}}
  - name: loan with questions about the horse
    now: 2027-01-04T09:00
    turns:
      - user: after a horse on loan, cant go over 180 a month
        expect: {task: loan_horse, slots: {kind: horse}, says: Marlowe}
      - user: how old is he
        expect: {task: loan_horse, says: 16 years}
      - user: and how tall?
        expect: {says: 15.2 hands}
      - user: yeah go on ill try him
        expect: {task: loan_horse, actions: []}
      - user: bex allardyce
        expect: {slots: {customer: Bex Allardyce}}
      - user: thats it
        expect: {task: null, actions: [request_trial], arguments: {name: Marlowe, customer: Bex Allardyce}}
  - name: change of task
    now: 2027-01-04T09:00
    turns:
      - user: looking to get a lesson in
        expect: {task: book_lesson}
      - user: actually scrap the lesson, id rather just go out for a hack
        expect: {task: book_hack}
      - user: forest, just me, friday
        expect: {slots: {route: woodland, riders: 1, day: 2027-01-08}}
      - user: 07700 900904
        expect: {slots: {phone: "07700900904"}}
      - user: "yes"
        expect: {task: null, actions: [book_hack], arguments: {route: woodland, riders: 1, day: 2027-01-08}}
  - name: giving up
    now: 2027-01-04T09:00
    turns:
      - user: hack for 6 ppl pls
        expect: {task: book_hack, slots: {riders: 6}}
      - user: whats it cost each
        expect: {task: book_hack, says: "£50"}
      - user: ouch. too dear for us, we'll leave it
        expect: {task: null, actions: []}
  - name: not offered
    now: 2027-01-04T09:00
    turns:
      - user: do you hire out a carriage for weddings
        expect: {task: null, actions: []}
      - user: can i buy some manure for the allotment then
        expect: {task: null, actions: []}
      - user: is there an actual person i can ring
        expect: {says: "01632 960527"}
  - name: cancellation with a wrong reference and chat
    now: 2027-01-04T09:00
    turns:
      - user: need to cancle wb219 sorry
        expect: {task: cancel_ride, slots: {reference: WB219}}
      - user: am i talking to a robot btw
        expect: {task: cancel_ride, slots: {customer: null}}
      - user: ha ok. Gideon Thrale
        expect: {slots: {customer: Gideon Thrale}}
      - user: no wait i misread it, WB291
        expect: {slots: {reference: WB291}, actions: []}
      - user: yes that one
        expect: {task: null, actions: [cancel_ride], arguments: {reference: WB291, customer: Gideon Thrale}}
