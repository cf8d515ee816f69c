dialogues:
  - name: plain parcel
    now: 2027-01-04T09:00
    turns:
      - user: hi my benefits have been stopped and the cupboards are empty can you help
        expect: {task: request_parcel}
      - user: just me
        expect: {slots: {adults: 1}}
      - user: "2"
        expect: {slots: {children: 2, adults: 1}}
      - user: "no"
        expect: {task: request_parcel, slots: {diet: null}}
      - user: today if poss
        expect: {slots: {day: 2027-01-04}}
      - user: kerry maddock
        expect: {slots: {client: Kerry Maddock}}
      - user: yes thank you so much
        expect: {task: null, actions: [book_parcel], arguments: {adults: 1, children: 2, day: 2027-01-04}}
  - name: plain drop-off
    now: 2027-01-04T09:00
    turns:
      - user: We've a lot of unopened food left from Christmas that I'd like to give you
        expect: {task: donate_food}
      - user: About four
        expect: {slots: {bags: 4}}
      - user: Thursday
        expect: {slots: {day: 2027-01-07}}
      - user: 11am
        expect: {slots: {time: "11:00"}}
      - user: Please do
        expect: {task: null, actions: [book_dropoff], arguments: {bags: 4, day: 2027-01-07, time: "11:00"}}
  - name: plain volunteer
    now: 2027-01-04T09:00
    turns:
      - user: just retired and id like to lend a hand a few hours a week
        expect: {task: volunteer}
      - user: sorting i think
        expect: {slots: {role: sorting}}
      - user: afraid not
        expect: {slots: {first_aid: false}}
      - user: Graham Pellow
        expect: {slots: {volunteer_name: Graham Pellow}}
      - user: g.pellow@example.org
        expect: {slots: {email: g.pellow@example.org}}
      - user: "yes"
        expect: {task: null, actions: [add_volunteer], arguments: {role: sorting, first_aid: false}}
  - name: plain gift
    now: 2027-01-04T09:00
    turns:
      - user: id like to support you financially
        expect: {task: give_money}
      - user: "25"
        expect: {slots: {amount: 25}}
      - user: yes you can
        expect: {slots: {gift_aid: true}}
      - user: noor.h@example.org
        expect: {slots: {email: noor.h@example.org}}
      - user: ok
        expect: {task: null, actions: [send_link], arguments: {amount: 25, gift_aid: true}}
  - name: parcel with the household up front
    now: 2027-01-04T09:00
    turns:
      - user: need food for 2 adults 3 kids please
        expect: {task: request_parcel, slots: {adults: 2, children: 3}}
      - user: we only eat halal
        expect: {slots: {diet: halal}}
      - user: wednesday
        expect: {slots: {day: 2027-01-06}}
      - user: my name is Samira Haddane
        expect: {slots: {client: Samira Haddane}}
      - user: correct
        expect: {task: null, actions: [book_parcel], arguments: {adults: 2, children: 3, diet: halal}}
  - name: just questions
    now: 2027-01-04T09:00
    turns:
      - user: does my gp have to refer me or can i just turn up
        expect: {task: null, says: no referral}
      - user: which bus goes to you
        expect: {task: null, says: 14 bus}
      - user: r u open saturdays
        expect: {task: null, says: Monday to Friday}
  - name: drop-off in one breath
    now: 2027-01-04T09:00
    turns:
      - user: our school collected 12 bags of tins, ok to bring them round fri at 2?
        expect: {task: donate_food, slots: {bags: 12, day: 2027-01-08, time: "14:00"}}
      - user: yep great
        expect: {task: null, actions: [book_dropoff], arguments: {bags: 12, time: "14:00"}}
  - name: nervous first-timer
    now: 2027-01-04T09:00
    turns:
      - user: never done this before but i cant afford any shopping til payday
        expect: {task: request_parcel}
      - user: me and my husband, no kids
        expect: {slots: {adults: 2, children: 0}}
      - user: will i have to pay for it
        expect: {task: request_parcel, says: completely free}
      - user: ok good. were both vegitarian
        expect: {slots: {diet: vegetarian}}
      - user: tmrw
        expect: {slots: {day: 2027-01-05}}
      - user: why do u need to know my name
        expect: {says: right person, slots: {client: null}}
      - user: oh ok its Bev
        expect: {slots: {client: Bev}}
      - user: yeah
        expect: {task: null, actions: [book_parcel], arguments: {adults: 2, children: 0, diet: vegetarian, client: Bev}}
  - name: drop-off corrected
    now: 2027-01-04T09:00
    turns:
      - user: got 3 bags of grocerys to donate
        expect: {task: donate_food, slots: {bags: 3}}
      - user: anything youre running low on? im off to the shops
        expect: {task: donate_food, says: long-life milk}
      - user: right better call it 5 bags then
        expect: {slots: {bags: 5}}
      - user: weds about half 9
        expect: {slots: {day: 2027-01-06, time: "09:30"}}
      - user: no wait ive got the dentist, 3pm
        expect: {slots: {time: "15:00", bags: 5}, actions: []}
      - user: thats it
        expect: {task: null, actions: [book_dropoff], arguments: {bags: 5, day: 2027-01-06, time: "15:00"}}
  - name: volunteer with an email typo
    now: 2027-01-04T09:00
    turns:
      - user: are you looking for volenteer drivers
        expect: {task: volunteer, slots: {role: driving}}
      - user: i do, did it through work last year
        expect: {slots: {first_aid: true}}
      - user: Tobias Renn, tobais@example.org
        expect: {slots: {volunteer_name: Tobias Renn, email: tobais@example.org}}
      - user: cant even spell my own name, tobias@example.org
        expect: {slots: {volunteer_name: Tobias Renn, email: tobias@example.org}, actions: []}
      - user: sign me up
        expect: {task: null, actions: [add_volunteer], arguments: {role: driving, email: tobias@example.org}}
  - name: food becomes money
    now: 2027-01-04T09:00
    turns:
      - user: wanted to drop some pasta and stuff in for you
        expect: {task: donate_food}
      - user: actually scrap that, easier if i just send you 20 quid
        expect: {task: give_money, slots: {amount: 20}}
      - user: no i dont pay tax
        expect: {slots: {gift_aid: false}}
      - user: send it to milo88@example.org
        expect: {slots: {email: milo88@example.org}}
      - user: go for it
        expect: {actions: [send_link], arguments: {amount: 20, gift_aid: false}}
  - name: no longer needed
    now: 2027-01-04T09:00
    turns:
      - user: could i pick up a box of food on thursday
        expect: {task: request_parcel, slots: {day: 2027-01-07}}
      - user: what sort of stuff do you get in it
        expect: {task: request_parcel, says: three days}
      - user: 1 adult
        expect: {slots: {adults: 1}}
      - user: sorry my sister just said shes doing a shop for me so i wont need it
        expect: {task: null, actions: []}
  - name: not offered
    now: 2027-01-04T09:00
    turns:
      - user: can you top up my electric meter
        expect: {task: null, actions: []}
      - user: do you know how i appeal a housing decision
        expect: {task: null, actions: []}
      - user: is there someone i can actually speak to
        expect: {says: 01632 960735}
  - name: gift with chat
    now: 2027-01-04T09:00
    turns:
      - user: happy new year! want to chip in a tenner
        expect: {task: give_money, slots: {amount: 10}}
      - user: sure
        expect: {slots: {gift_aid: true}}
      - user: you lot do an amazing job by the way
        expect: {task: give_money, slots: {email: null}}
      - user: Ffion.Rees@example.org
        expect: {slots: {email: ffion.rees@example.org}}
      - user: oh go on make it 15
        expect: {slots: {amount: 15}, actions: []}
      - user: yes pls
        expect: {task: null, actions: [send_link], arguments: {amount: 15, email: ffion.rees@example.org}}
