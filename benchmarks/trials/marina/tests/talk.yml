dialogues:
  - name: an ordinary visitor
    now: 2027-01-04T09:00
    turns:
      - user: "Hello, we're sailing down the coast and would like to stop with you for a bit"
        expect: {task: visitor_berth}
      - user: "Saturday"
        expect: {slots: {arrival: 2027-01-09}}
      - user: "3 nights"
        expect: {slots: {nights: 3}}
      - user: "10.5m"
        expect: {slots: {length: 10.5}}
      - user: "She's called Morning Tansy"
        expect: {slots: {boat: Morning Tansy}}
      - user: "yes"
        expect: {slots: {power: true}, actions: []}
      - user: "yes please"
        expect: {task: null, actions: [book_berth], arguments: {arrival: 2027-01-09, nights: 3, length: 10.5, boat: Morning Tansy, power: true}}
  - name: an ordinary lift
    now: 2027-01-04T09:00
    turns:
      - user: "need to get the boat out of the water for a survey"
        expect: {task: lift_out}
      - user: "Pipistrelle"
        expect: {slots: {boat: Pipistrelle}}
      - user: "14th jan"
        expect: {slots: {day: 2027-01-14}}
      - user: "half nine"
        expect: {slots: {time: "09:30"}}
      - user: "no thanks"
        expect: {task: lift_out, slots: {wash: false}}
      - user: "yep book it"
        expect: {task: null, actions: [book_lift], arguments: {boat: Pipistrelle, day: 2027-01-14, time: "09:30", wash: false}}
  - name: an ordinary fault
    now: 2027-01-04T09:00
    turns:
      - user: "theres a loose plank next to my boat"
        expect: {task: report_fault}
      - user: "C14"
        expect: {slots: {berth: C14}}
      - user: "third board from the end is rotten and tips when you step on it"
        expect: {slots: {details: third board from the end is rotten and tips when you step on it}}
      - user: "yes"
        expect: {task: null, actions: [report_fault], arguments: {berth: C14}}
  - name: an ordinary waiting list
    now: 2027-01-04T09:00
    turns:
      - user: "we're moving to the area and want a long term home for our boat"
        expect: {task: waiting_list}
      - user: "motor cruiser"
        expect: {slots: {kind: motorboat}}
      - user: "about 9 metres"
        expect: {slots: {length: 9}}
      - user: "Gareth Lindqvist"
        expect: {slots: {owner: Gareth Lindqvist}}
      - user: "07700 900314"
        expect: {slots: {phone: "07700900314"}}
      - user: "please do"
        expect: {task: null, actions: [join_list], arguments: {kind: motorboat, length: 9, owner: Gareth Lindqvist}}
  - name: only questions
    now: 2027-01-04T09:00
    turns:
      - user: "we draw 1.8, will we get in ok at low water"
        expect: {says: 2.2 metres}
      - user: "can i top up with diesel there"
        expect: {says: fuel dock}
      - user: "what do we call you on, on the radio"
        expect: {says: channel 80, actions: []}
  - name: an ordinary night
    now: 2027-01-04T09:00
    turns:
      - user: "any space for a visiting boat tonight"
        expect: {task: visitor_berth, slots: {arrival: 2027-01-04}}
      - user: "just the one"
        expect: {slots: {nights: 1}}
      - user: "8"
        expect: {slots: {length: 8}}
      - user: "dabchick"
        expect: {slots: {boat: Dabchick}}
      - user: "dont need it"
        expect: {task: visitor_berth, slots: {power: false}}
      - user: "thats fine"
        expect: {task: null, actions: [book_berth], arguments: {arrival: 2027-01-04, nights: 1, length: 8, power: false}}
  - name: an ordinary haul-out
    now: 2027-01-04T09:00
    turns:
      - user: "Could I arrange a haul out on Friday please"
        expect: {task: lift_out, slots: {day: 2027-01-08}}
      - user: "The boat is Silver Whimbrel"
        expect: {slots: {boat: Silver Whimbrel}}
      - user: "2pm"
        expect: {slots: {time: "14:00"}}
      - user: "Yes, she's covered in weed"
        expect: {slots: {wash: true}, actions: []}
      - user: "Confirmed"
        expect: {task: null, actions: [book_lift], arguments: {boat: Silver Whimbrel, time: "14:00", wash: true}}
  - name: many values and a correction
    now: 2027-01-04T09:00
    turns:
      - user: "need a birth for a 12m yacht, arriving thurs for 2 nights"
        expect: {task: visitor_berth, slots: {length: 12, arrival: 2027-01-07, nights: 2}}
      - user: "Halcyon Jo"
        expect: {slots: {boat: Halcyon Jo}}
      - user: "yeah we'll need to plug in"
        expect: {slots: {power: true}}
      - user: "forecast looks grim actually, make it 4 nights"
        expect: {slots: {nights: 4, length: 12}, actions: []}
      - user: "spot on"
        expect: {task: null, actions: [book_berth], arguments: {nights: 4, length: 12, arrival: 2027-01-07}}
  - name: questions in the middle
    now: 2027-01-04T09:00
    turns:
      - user: "want to moor up with you from the 20th for 5 nights"
        expect: {task: visitor_berth, slots: {arrival: 2027-01-20, nights: 5}}
      - user: "whats that going to cost me"
        expect: {task: visitor_berth, says: £3.40}
      - user: "ok shes 11.2"
        expect: {slots: {length: 11.2}}
      - user: "oh and we've got a spaniel aboard is that alright"
        expect: {task: visitor_berth, says: on a lead, slots: {boat: null}}
      - user: "boats name is Tern Again"
        expect: {slots: {boat: Tern Again}}
      - user: "nope"
        expect: {slots: {power: false}}
      - user: "go for it"
        expect: {task: null, actions: [book_berth], arguments: {length: 11.2, boat: Tern Again, power: false}}
  - name: a change of task
    now: 2027-01-04T09:00
    turns:
      - user: "can i book the crane"
        expect: {task: lift_out}
      - user: "oh before i forget, the electric post on b7 is dead"
        expect: {task: report_fault, slots: {berth: B7}}
      - user: "no lights on it and the trip wont reset"
        expect: {slots: {details: no lights on it and the trip wont reset}}
      - user: "yes pass it on"
        expect: {actions: [report_fault], arguments: {berth: B7}}
      - user: "right, the lift. boat is Marigold"
        expect: {task: lift_out, slots: {boat: Marigold}}
  - name: giving up
    now: 2027-01-04T09:00
    turns:
      - user: "id like to put my name down for a yearly mooring"
        expect: {task: waiting_list}
      - user: "catamaren"
        expect: {slots: {kind: catamaran}}
      - user: "tbh i havent even bought her yet, forget it for now"
        expect: {task: null, actions: []}
  - name: something not offered
    now: 2027-01-04T09:00
    turns:
      - user: "do you hire out jet skis"
        expect: {task: null, actions: []}
      - user: "what about sailing lessons for kids"
        expect: {task: null, actions: []}
      - user: "ok. is there anywhere to wash clothes at least"
        expect: {says: behind the harbour office}
  - name: small talk and a wrong digit
    now: 2027-01-04T09:00
    turns:
      - user: "hiya, waitng list for an annual berth pls, 10m sailing yacht"
        expect: {task: waiting_list, slots: {kind: sailing yacht, length: 10}}
      - user: "hows your day going anyway"
        expect: {task: waiting_list, slots: {owner: null}}
      - user: "Im Roisin Calloway, 07700 900851"
        expect: {slots: {owner: Roisin Calloway, phone: "07700900851"}}
      - user: "numbers wrong sorry, 07700 900815"
        expect: {slots: {phone: "07700900815", length: 10}, actions: []}
      - user: "ya"
        expect: {task: null, actions: [join_list], arguments: {owner: Roisin Calloway, phone: "07700900815"}}
  - name: a yes with a change
    now: 2027-01-04T09:00
    turns:
      - user: "lift out weds 10am with a pressure wash"
        expect: {task: lift_out, slots: {day: 2027-01-06, time: "10:00", wash: true}}
      - user: "bramble two"
        expect: {slots: {boat: Bramble Two}}
      - user: "yes but can we do 11 instead"
        expect: {task: lift_out, slots: {time: "11:00", day: 2027-01-06}, actions: []}
      - user: "ideal, thanks"
        expect: {task: null, actions: [book_lift], arguments: {time: "11:00", day: 2027-01-06, wash: true}}
