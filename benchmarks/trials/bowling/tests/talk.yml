dialogues:
  - name: ordinary lane
    now: 2027-01-04T09:00
    turns:
      - user: hiya can i get a lane booked please
        expect: {task: book_lane}
      - user: saturday
        expect: {slots: {day: 2027-01-09}}
      - user: 2pm
        expect: {slots: {time: "14:00"}}
      - user: theres 5 of us
        expect: {slots: {players: 5}}
      - user: yes please
        expect: {slots: {bumpers: true}}
      - user: Maren Tolliver
        expect: {slots: {customer: Maren Tolliver}, actions: []}
      - user: "yes"
        expect: {task: null, actions: book_lane, arguments: {day: 2027-01-09, time: "14:00", players: 5, bumpers: true}}
  - name: ordinary cancellation
    now: 2027-01-04T09:00
    turns:
      - user: sorry but we're all down with flu so wont be coming tomorrow, need to call it off
        expect: {task: cancel_booking}
      - user: PL2284
        expect: {slots: {reference: PL2284}}
      - user: under Okonby
        expect: {slots: {customer: Okonby}}
      - user: yes cancel it
        expect: {task: null, actions: cancel_booking, arguments: {reference: PL2284, customer: Okonby}}
  - name: ordinary lost property
    now: 2027-01-04T09:00
    turns:
      - user: think my son left some of his stuff at your place
        expect: {task: lost_property}
      - user: navy hoodie with a fox on the back
        expect: {slots: {item: navy hoodie with a fox on the back}}
      - user: saturday
        expect: {slots: {day: 2027-01-02}}
      - user: dilys.farrant@example.org
        expect: {slots: {email: dilys.farrant@example.org}}
      - user: please do
        expect: {task: null, actions: report_lost, arguments: {day: 2027-01-02, email: dilys.farrant@example.org}}
  - name: ordinary party
    now: 2027-01-04T09:00
    turns:
      - user: Hi, do you do birthdays? I'd like to organise one
        expect: {task: book_party}
      - user: its for children
        expect: {slots: {age_group: kids}}
      - user: 12 quid each tops
        expect: {slots: {budget: 12}, says: Little Skittles}
      - user: yes that sounds good
        expect: {task: book_party, actions: []}
      - user: 6th of feb
        expect: {slots: {day: 2027-02-06}}
      - user: "10"
        expect: {slots: {guests: 10}}
      - user: 07700 900345
        expect: {slots: {phone: "07700900345"}}
      - user: yes thanks
        expect: {task: null, actions: book_party, arguments: {name: Little Skittles, day: 2027-02-06, guests: 10}}
  - name: ordinary lane with details up front
    now: 2027-01-04T09:00
    turns:
      - user: any lanes free tomorrow at half 6 for 3 people
        expect: {task: book_lane, slots: {day: 2027-01-05, time: "18:30", players: 3}}
      - user: no thanks
        expect: {task: book_lane, slots: {bumpers: false}}
      - user: its joss penhale
        expect: {slots: {customer: Joss Penhale}}
      - user: perfect
        expect: {task: null, actions: book_lane, arguments: {time: "18:30", players: 3, bumpers: false, customer: Joss Penhale}}
  - name: just questions
    now: 2027-01-04T09:00
    turns:
      - user: how late are you open til on fridays
        expect: {says: 11pm, actions: []}
      - user: whats it cost per person
        expect: {says: £8}
      - user: my dad cant manage stairs, he's in a wheelchair. will he be ok
        expect: {says: step-free}
      - user: great thank you
        expect: {task: null, actions: []}
  - name: ordinary cancellation with the reference
    now: 2027-01-04T09:00
    turns:
      - user: pls cancle pl9031
        expect: {task: cancel_booking, slots: {reference: PL9031}}
      - user: Tamsin Orrell
        expect: {slots: {customer: Tamsin Orrell}}
      - user: yeah
        expect: {task: null, actions: cancel_booking, arguments: {reference: PL9031}}
  - name: corrections
    now: 2027-01-04T09:00
    turns:
      - user: me and 3 mates wanna bowl fri 8pm
        expect: {task: book_lane, slots: {players: 4, day: 2027-01-08, time: "20:00"}}
      - user: lol no we're not that bad
        expect: {slots: {bumpers: false}}
      - user: oh wait my brothers coming too so 5
        expect: {slots: {players: 5, customer: null}}
      - user: put it under Kavi
        expect: {slots: {customer: Kavi}}
      - user: could we do 8.30 instead
        expect: {slots: {time: "20:30", players: 5}, actions: []}
      - user: sound, book it
        expect: {task: null, actions: book_lane, arguments: {day: 2027-01-08, time: "20:30", players: 5, customer: Kavi}}
  - name: questions in the middle
    now: 2027-01-04T09:00
    turns:
      - user: want to take the grandkids bowlign on sunday
        expect: {task: book_lane, slots: {day: 2027-01-10}}
      - user: is there somewhere to leave the car
        expect: {task: book_lane, says: free car park}
      - user: lovely. 11 in the morning, four of us
        expect: {slots: {time: "11:00", players: 4}}
      - user: oh yes they'll need those
        expect: {slots: {bumpers: true}}
      - user: are trainers ok or do we have to wear your ones
        expect: {task: book_lane, says: Shoe hire is free, slots: {customer: null}}
      - user: Edwina Crale
        expect: {slots: {customer: Edwina Crale}}
      - user: that's all correct dear
        expect: {task: null, actions: book_lane, arguments: {day: 2027-01-10, time: "11:00", players: 4, bumpers: true}}
  - name: party search with questions
    now: 2027-01-04T09:00
    turns:
      - user: looking for a party for teenagers, no more than £20 each
        expect: {task: book_party, slots: {age_group: teens, budget: 20}, says: Glow Bowl}
      - user: what food do they get with that
        expect: {task: book_party, says: nachos}
      - user: and how long does it go on for
        expect: {says: 2 hours}
      - user: ok we'll take it
        expect: {task: book_party, actions: []}
      - user: jan 23rd, 14 guests
        expect: {slots: {day: 2027-01-23, guests: 14}}
      - user: my mobile is 07700 900778
        expect: {slots: {phone: "07700900778"}}
      - user: go for it
        expect: {task: null, actions: book_party, arguments: {name: Glow Bowl, day: 2027-01-23, guests: 14}}
  - name: lane becomes a party, then gives up
    now: 2027-01-04T09:00
    turns:
      - user: need to reserve some bowling
        expect: {task: book_lane}
      - user: the 29th
        expect: {slots: {day: 2027-01-29}}
      - user: actually its for an office leaving do, have you got a package for adults instead
        expect: {task: book_party, slots: {age_group: adults}}
      - user: whats the cheapest one
        expect: {task: book_party, says: Happy Strikers}
      - user: hmm boss wont pay that, forget the whole thing
        expect: {task: null, actions: []}
  - name: not offered
    now: 2027-01-04T09:00
    turns:
      - user: can i buy a gift voucher for my nephew
        expect: {task: null, actions: []}
      - user: ok. also do you have any jobs going
        expect: {task: null, actions: []}
      - user: is there a human i can ask
        expect: {says: 01632 960733}
  - name: small talk and a mistyped address
    now: 2027-01-04T09:00
    turns:
      - user: ive lost something and i reckon it was at yours yesterday
        expect: {task: lost_property, slots: {day: 2027-01-03}}
      - user: silver bracelet with 3 charms
        expect: {slots: {item: silver bracelet with 3 charms}}
      - user: am i talking to a robot btw
        expect: {task: lost_property, slots: {email: null}}
      - user: ha ok. nia.vosepr@example.org
        expect: {slots: {email: nia.vosepr@example.org}}
      - user: typo sorry nia.vosper@example.org
        expect: {slots: {email: nia.vosper@example.org}, actions: []}
      - user: yep send it
        expect: {task: null, actions: report_lost, arguments: {email: nia.vosper@example.org, day: 2027-01-03}}
  - name: gives up on a lane
    now: 2027-01-04T09:00
    turns:
      - user: fancy a game tonight, 2 of us
        expect: {task: book_lane, slots: {day: 2027-01-04, players: 2}}
      - user: 7ish
        expect: {slots: {time: "19:00"}}
      - user: can you get a pint there
        expect: {task: book_lane, says: diner and bar}
      - user: ah shes just texted, shes working late. never mind
        expect: {task: null, actions: []}
