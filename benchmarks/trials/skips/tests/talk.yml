dialogues:
  - name: ordinary hire
    now: 2027-01-04T09:00
    turns:
      - user: morning, looking to get a skip dropped off at mine
        expect: {task: hire_skip}
      - user: midi should do it
        expect: {slots: {size: midi}}
      - user: thursday
        expect: {slots: {day: 2027-01-07}}
      - user: TW9 4QZ
        expect: {slots: {postcode: TW9 4QZ}}
      - user: "no"
        expect: {slots: {on_road: false}}
      - user: 07700 900231
        expect: {slots: {phone: "07700900231"}, actions: []}
      - user: yes please
        expect: {task: null, actions: book_skip, arguments: {size: midi, day: 2027-01-07, on_road: false}}
  - name: ordinary collection
    now: 2027-01-04T09:00
    turns:
      - user: hi the skips full now, can someone come and get it
        expect: {task: collect_skip}
      - user: SK4417
        expect: {slots: {job: SK4417}}
      - user: wednesday if poss
        expect: {slots: {day: 2027-01-06}}
      - user: yep
        expect: {task: null, actions: book_collection, arguments: {job: SK4417, day: 2027-01-06}}
  - name: ordinary extension
    now: 2027-01-04T09:00
    turns:
      - user: builders are running behind, ok if we hang on to the skip a bit longer?
        expect: {task: extend_hire}
      - user: its sk2093
        expect: {slots: {job: SK2093}}
      - user: another 5
        expect: {slots: {extra_days: 5}}
      - user: thats fine
        expect: {task: null, actions: extend_hire, arguments: {job: SK2093, extra_days: 5}}
  - name: ordinary topsoil
    now: 2027-01-04T09:00
    turns:
      - user: after some top soil for my raised beds
        expect: {task: order_aggregate, slots: {material: topsoil}}
      - user: three
        expect: {slots: {bags: 3}}
      - user: 15th jan
        expect: {slots: {day: 2027-01-15}}
      - user: 22 Pellam Close, Tadwick
        expect: {slots: {address: "22 Pellam Close, Tadwick"}}
      - user: "yes"
        expect: {task: null, actions: order_bags, arguments: {material: topsoil, bags: 3, day: 2027-01-15}}
  - name: price then an ordinary hire
    now: 2027-01-04T09:00
    turns:
      - user: what do you charge for your skips
        expect: {says: £165, actions: []}
      - user: ok ill have a mini one then
        expect: {task: hire_skip, slots: {size: mini}}
      - user: this saturday
        expect: {slots: {day: 2027-01-09}}
      - user: postcode is GU3 7XB
        expect: {slots: {postcode: GU3 7XB}}
      - user: yeah we havent got a drive
        expect: {slots: {on_road: true}}
      - user: "07700900884"
        expect: {slots: {phone: "07700900884"}}
      - user: go ahead
        expect: {task: null, actions: book_skip, arguments: {size: mini, day: 2027-01-09, on_road: true}}
  - name: collection in one go
    now: 2027-01-04T09:00
    turns:
      - user: Please could you collect SK8120 tomorrow, we are all done.
        expect: {task: collect_skip, slots: {job: SK8120, day: 2027-01-05}, actions: []}
      - user: Yes, thank you.
        expect: {task: null, actions: book_collection, arguments: {job: SK8120, day: 2027-01-05}}
  - name: just questions
    now: 2027-01-04T09:00
    turns:
      - user: ive got some old tyres and tins of paint, are they allowed
        expect: {says: asbestos, actions: []}
      - user: and is it ok to heap it up over the top
        expect: {says: Level with the sides}
      - user: how many days do you get it for
        expect: {says: includes 14 days}
      - user: cheers mate
        expect: {task: null, actions: []}
  - name: several values and a correction
    now: 2027-01-04T09:00
    turns:
      - user: need an 8 yard skp friday at RG7 2LN
        expect: {task: hire_skip, slots: {size: builders, day: 2027-01-08, postcode: RG7 2LN}}
      - user: nah its going on the driveway
        expect: {slots: {on_road: false}}
      - user: 07700 900 517
        expect: {slots: {phone: "07700900517"}}
      - user: hang on, theres more rubbish than i thought. better make it the maxi
        expect: {task: hire_skip, slots: {size: maxi, day: 2027-01-08}, actions: []}
      - user: ye book it
        expect: {task: null, actions: book_skip, arguments: {size: maxi, day: 2027-01-08, postcode: RG7 2LN}}
  - name: questions in the middle
    now: 2027-01-04T09:00
    turns:
      - user: ripping out the bathroom so we'll be wanting a medium skip
        expect: {task: hire_skip, slots: {size: midi}}
      - user: can an old matress go in it too?
        expect: {task: hire_skip, says: can't take}
      - user: shame. the 12th then
        expect: {slots: {day: 2027-01-12}}
      - user: SL6 9ZD
        expect: {slots: {postcode: SL6 9ZD}}
      - user: would i have to ask the council for that
        expect: {task: hire_skip, says: £45, slots: {on_road: null}}
      - user: ok yes on the road
        expect: {slots: {on_road: true}}
      - user: what do you want my number for
        expect: {says: driver rings, slots: {phone: null}}
      - user: fair enough 07700 900662
        expect: {slots: {phone: "07700900662"}}
      - user: all correct
        expect: {task: null, actions: book_skip, arguments: {size: midi, day: 2027-01-12, on_road: true}}
  - name: collection becomes extension
    now: 2027-01-04T09:00
    turns:
      - user: want to sort out getting my skip picked up
        expect: {task: collect_skip}
      - user: SK3356
        expect: {slots: {job: SK3356}}
      - user: actually scrap that, wife says we're not done. can we keep SK3356 for longer instead
        expect: {task: extend_hire, slots: {job: SK3356}, actions: []}
      - user: a week
        expect: {slots: {extra_days: 7}}
      - user: ok
        expect: {actions: extend_hire, arguments: {job: SK3356, extra_days: 7}}
  - name: gives up on price
    now: 2027-01-04T09:00
    turns:
      - user: skip hire please
        expect: {task: hire_skip}
      - user: the biggest youve got
        expect: {slots: {size: maxi}}
      - user: whats that going to cost me
        expect: {task: hire_skip, says: £345}
      - user: blimey. no dont bother, ill take it to the tip myself
        expect: {task: null, actions: []}
  - name: not offered, then gravel
    now: 2027-01-04T09:00
    turns:
      - user: do you rent out cement mixers
        expect: {task: null, actions: []}
      - user: no worries. can i get 4 bags of gravle for wednesday
        expect: {task: order_aggregate, slots: {material: gravel, bags: 4, day: 2027-01-06}}
      - user: Unit 3, Harbin Farm, Osk Lane
        expect: {slots: {address: "Unit 3, Harbin Farm, Osk Lane", bags: 4}}
      - user: sorry 5 bags not 4
        expect: {slots: {bags: 5}, actions: []}
      - user: thats it
        expect: {task: null, actions: order_bags, arguments: {material: gravel, bags: 5, day: 2027-01-06}}
  - name: small talk and a wrong number
    now: 2027-01-04T09:00
    turns:
      - user: your skip is still sat outside my house, need it gone
        expect: {task: collect_skip}
      - user: one sec just finding the paperwork
        expect: {task: collect_skip, slots: {job: null}}
      - user: here we go SK6671
        expect: {slots: {job: SK6671}}
      - user: happy new year by the way
        expect: {task: collect_skip, slots: {day: null}}
      - user: tomorow
        expect: {slots: {day: 2027-01-05}}
      - user: oops misread it, its SK6617
        expect: {slots: {job: SK6617, day: 2027-01-05}, actions: []}
      - user: yes ta
        expect: {task: null, actions: book_collection, arguments: {job: SK6617, day: 2027-01-05}}
  - name: ordinary sand
    now: 2027-01-04T09:00
    turns:
      - user: Hello, I'd like two bags of sand bringing round
        expect: {task: order_aggregate, slots: {material: sand, bags: 2}}
      - user: Friday would be good
        expect: {slots: {day: 2027-01-08}}
      - user: 9 Quillon Road
        expect: {slots: {address: 9 Quillon Road}}
      - user: Yes that's right
        expect: {task: null, actions: order_bags, arguments: {material: sand, bags: 2, day: 2027-01-08}}
      - user: is cash alright on the day?
        expect: {says: cash or card, actions: []}
