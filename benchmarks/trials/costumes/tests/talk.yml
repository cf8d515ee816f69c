dialogues:
  - name: plain hire
    now: 2027-01-04T09:00
    turns:
      - user: hiya, after an outfit for my mates 40th
        expect: {task: hire_costume}
      - user: its a disco do
        expect: {slots: {theme: disco}, says: Glitter Jumpsuit}
      - user: yeah thatll do
        expect: {task: hire_costume, actions: []}
      - user: large
        expect: {slots: {size: large}}
      - user: friday
        expect: {slots: {pickup: 2027-01-08}}
      - user: Colin Brathby
        expect: {slots: {customer: Colin Brathby}}
      - user: "yes"
        expect: {task: null, actions: [reserve], arguments: {costume: Glitter Jumpsuit, size: large, pickup: 2027-01-08}}
  - name: plain fitting
    now: 2027-01-04T09:00
    turns:
      - user: Good morning, could I make an appointment to try a few costumes on?
        expect: {task: book_fitting}
      - user: Wednesday please
        expect: {slots: {day: 2027-01-06}}
      - user: "2.30"
        expect: {slots: {time: "14:30"}}
      - user: Two of us
        expect: {slots: {people: 2}}
      - user: Maureen Ashgrove
        expect: {slots: {customer: Maureen Ashgrove}}
      - user: Yes, thank you
        expect: {task: null, actions: [book_fitting], arguments: {day: 2027-01-06, time: "14:30", people: 2}}
  - name: plain extension
    now: 2027-01-04T09:00
    turns:
      - user: any chance i can hang on to the knight outfit a bit longer
        expect: {task: extend_hire}
      - user: ms2210
        expect: {slots: {ticket: MS2210}}
      - user: "3"
        expect: {slots: {extra_days: 3}}
      - user: yep
        expect: {task: null, actions: [extend], arguments: {ticket: MS2210, extra_days: 3}}
  - name: plain damage
    now: 2027-01-04T09:00
    turns:
      - user: really sorry but i ripped the dress i got from you at new year
        expect: {task: report_damage}
      - user: its MS3057
        expect: {slots: {ticket: MS3057}}
      - user: side seam has split about 4 inches
        expect: {slots: {damage: side seam has split about 4 inches}}
      - user: 07700 900314
        expect: {slots: {phone: "07700900314"}}
      - user: yes please
        expect: {task: null, actions: [log_damage], arguments: {ticket: MS3057}}
  - name: hire on a budget
    now: 2027-01-04T09:00
    turns:
      - user: got anything scary for 25 quid or less
        expect: {task: hire_costume, slots: {theme: horror, budget: 25}, says: Swamp Witch}
      - user: ok
        expect: {task: hire_costume, actions: []}
      - user: im a small
        expect: {slots: {size: small}}
      - user: tomorrow
        expect: {slots: {pickup: 2027-01-05}}
      - user: tamsin orrell
        expect: {slots: {customer: Tamsin Orrell}}
      - user: thats right
        expect: {task: null, actions: [reserve], arguments: {costume: Swamp Witch, size: small}}
  - name: just questions
    now: 2027-01-04T09:00
    turns:
      - user: what time do you shut today
        expect: {task: null, says: 10 to 6}
      - user: anywhere to leave the car?
        expect: {task: null, says: free parking}
      - user: and would you have anything to fit a 7 year old
        expect: {says: adult sizes only}
  - name: fitting in one breath
    now: 2027-01-04T09:00
    turns:
      - user: fitting for 3 of us sat at 11 pls
        expect: {task: book_fitting, slots: {people: 3, day: 2027-01-09, time: "11:00"}}
      - user: put it under Desai
        expect: {slots: {customer: Desai}}
      - user: perfect
        expect: {task: null, actions: [book_fitting], arguments: {people: 3, day: 2027-01-09, time: "11:00"}}
  - name: hire with questions
    now: 2027-01-04T09:00
    turns:
      - user: need a priate costume, max £30
        expect: {task: hire_costume, slots: {theme: pirate, budget: 30}, says: Deckhand}
      - user: what does it come with
        expect: {says: bandana}
      - user: go on then
        expect: {task: hire_costume, actions: []}
      - user: medium, ill grab it thurs
        expect: {slots: {size: medium, pickup: 2027-01-07}}
      - user: do i need to leave any money as security
        expect: {task: hire_costume, says: £25 deposit, slots: {budget: 30, customer: null}}
      - user: fair enough. names Owen Tarrick
        expect: {slots: {customer: Owen Tarrick}}
      - user: ye
        expect: {task: null, actions: [reserve], arguments: {costume: Deckhand, size: medium, customer: Owen Tarrick}}
  - name: fitting corrected
    now: 2027-01-04T09:00
    turns:
      - user: can me and 3 friends pop in to try stuff on thursday
        expect: {task: book_fitting, slots: {people: 4, day: 2027-01-07}}
      - user: 4ish
        expect: {slots: {time: "16:00", people: 4}}
      - user: oh hang on were all working thursday, friday
        expect: {slots: {day: 2027-01-08}}
      - user: Jess Halloway
        expect: {slots: {customer: Jess Halloway}}
      - user: yes but theres 5 of us now
        expect: {slots: {people: 5, time: "16:00"}, actions: []}
      - user: book it
        expect: {task: null, actions: [book_fitting], arguments: {day: 2027-01-08, people: 5}}
  - name: extension with the wrong ticket
    now: 2027-01-04T09:00
    turns:
      - user: need 2 more days on MS7741, party got moved
        expect: {task: extend_hire, slots: {ticket: MS7741, extra_days: 2}}
      - user: oops misread it, MS7714
        expect: {slots: {ticket: MS7714, extra_days: 2}, actions: []}
      - user: should i stick it in the washing machine before it comes back
        expect: {task: extend_hire, says: Cleaning is included, actions: []}
      - user: cool, yes extend it
        expect: {task: null, actions: [extend], arguments: {ticket: MS7714, extra_days: 2}}
  - name: hire becomes a fitting
    now: 2027-01-04T09:00
    turns:
      - user: looking for a gatsby type outfit
        expect: {task: hire_costume, slots: {theme: twenties}}
      - user: hmm forget reserving, id rather come in and try them on first
        expect: {task: book_fitting, actions: []}
      - user: tomorow at half ten
        expect: {slots: {day: 2027-01-05, time: "10:30"}}
      - user: only me
        expect: {slots: {people: 1}}
      - user: Lena Voskuil
        expect: {slots: {customer: Lena Voskuil}}
      - user: yes thanks
        expect: {actions: [book_fitting], arguments: {day: 2027-01-05, people: 1}}
  - name: gives up on an extension
    now: 2027-01-04T09:00
    turns:
      - user: wont be able to get the costume back to you on time, can you add a few days
        expect: {task: extend_hire}
      - user: hang on let me find it
        expect: {task: extend_hire, slots: {ticket: null}}
      - user: cant find it. dont worry ill just drop it back today
        expect: {task: null, actions: []}
  - name: not offered
    now: 2027-01-04T09:00
    turns:
      - user: can i book a face painter for a birthday
        expect: {task: null, actions: []}
      - user: shame. what about renting some medieval gear then
        expect: {task: hire_costume, slots: {theme: medieval}}
      - user: whichever ones cheapest
        expect: {says: Court Jester}
      - user: how many nights do i get it for
        expect: {task: hire_costume, says: three nights}
      - user: nah ill leave it for now ta
        expect: {task: null, actions: []}
  - name: damage with chat
    now: 2027-01-04T09:00
    turns:
      - user: somone spilt red wine all over the cape, ticket MS1189
        expect: {task: report_damage, slots: {ticket: MS1189}}
      - user: big wine stain down the back
        expect: {task: report_damage, actions: []}
      - user: what do you want my number for
        expect: {says: seamstress, slots: {phone: null}}
      - user: am i talking to a robot btw
        expect: {task: report_damage, slots: {phone: null}}
      - user: lol ok 07700900862
        expect: {slots: {phone: "07700900862"}}
      - user: send it
        expect: {task: null, actions: [log_damage], arguments: {ticket: MS1189, phone: "07700900862"}}
