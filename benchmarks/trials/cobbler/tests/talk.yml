dialogues:
  - name: ordinary repair
    now: 2027-01-04T09:00
    turns:
      - user: morning, my work shoes are falling to bits and need fixing
        expect: {task: book_repair}
      - user: the soles
        expect: {slots: {job: soles}}
      - user: just the one pair
        expect: {slots: {pairs: 1}}
      - user: wednesday
        expect: {slots: {drop_off: 2027-01-06}}
      - user: no theres no rush
        expect: {slots: {express: false}}
      - user: Denholm Askey
        expect: {slots: {customer: Denholm Askey}, actions: []}
      - user: "yes"
        expect: {task: null, actions: [book_repair], arguments: {job: soles, pairs: 1, drop_off: 2027-01-06, express: false, customer: Denholm Askey}}
  - name: ordinary status
    now: 2027-01-04T09:00
    turns:
      - user: left some brogues with you last week, have they been done
        expect: {task: repair_status}
      - user: T4417
        expect: {slots: {ticket: T4417}}
      - user: Marchbank
        expect: {task: null, actions: [repair_status], arguments: {ticket: T4417, customer: Marchbank}}
  - name: ordinary collection
    now: 2027-01-04T09:00
    turns:
      - user: could someone fetch some shoes from my flat
        expect: {task: home_collection}
      - user: Flat 3, 18 Quillet Road
        expect: {slots: {address: "Flat 3, 18 Quillet Road"}}
      - user: thursday please
        expect: {slots: {day: 2027-01-07}}
      - user: afternoon
        expect: {slots: {window: afternoon}}
      - user: 07700 900312
        expect: {slots: {phone: "07700900312"}}
      - user: thats right
        expect: {task: null, actions: [book_collection], arguments: {day: 2027-01-07, window: afternoon}}
  - name: ordinary voucher
    now: 2027-01-04T09:00
    turns:
      - user: hi do you sell vouchers? id like to get one
        expect: {task: gift_voucher}
      - user: 40 quid
        expect: {slots: {amount: 40}}
      - user: my dad, Osric Penhale
        expect: {slots: {recipient: Osric Penhale}}
      - user: tamsin.p@example.org
        expect: {slots: {email: tamsin.p@example.org}}
      - user: go ahead
        expect: {task: null, actions: [sell_voucher], arguments: {amount: 40, recipient: Osric Penhale}}
  - name: ordinary questions
    now: 2027-01-04T09:00
    turns:
      - user: u open saturdays?
        expect: {task: null, says: Monday to Saturday}
      - user: and whereabouts are you
        expect: {task: null, says: Awl Passage}
      - user: is contactless ok
        expect: {says: Cash or card}
      - user: lovely ta
        expect: {task: null, actions: []}
  - name: ordinary zip
    now: 2027-01-04T09:00
    turns:
      - user: zipper's gone on my knee highs, can you put a new one in
        expect: {task: book_repair, slots: {job: zip}}
      - user: "1"
        expect: {slots: {pairs: 1}}
      - user: I can pop in tomorrow
        expect: {slots: {drop_off: 2027-01-05}}
      - user: yes please
        expect: {slots: {express: true}, actions: []}
      - user: its nerys oakhill
        expect: {slots: {customer: Nerys Oakhill}}
      - user: yep
        expect: {task: null, actions: [book_repair], arguments: {job: zip, express: true}}
  - name: ordinary status with the ticket up front
    now: 2027-01-04T09:00
    turns:
      - user: any news on ticket t2290
        expect: {task: repair_status, slots: {ticket: T2290}}
      - user: should be under Farida Quelch
        expect: {task: null, actions: [repair_status], arguments: {ticket: T2290, customer: Farida Quelch}}
      - user: ok cheers
        expect: {task: null, actions: []}
  - name: several values and a correction
    now: 2027-01-04T09:00
    turns:
      - user: need 2 pairs reheeled, can drop them off friday
        expect: {task: book_repair, slots: {job: heels, pairs: 2, drop_off: 2027-01-08}}
      - user: oh hang on its 3, forgot the wifes
        expect: {slots: {pairs: 3, drop_off: 2027-01-08}}
      - user: nah normal is fine
        expect: {slots: {express: false}}
      - user: Col Brathay
        expect: {slots: {customer: Col Brathay}}
      - user: yeah but saturday instead
        expect: {slots: {drop_off: 2027-01-09}, actions: []}
      - user: perfect
        expect: {task: null, actions: [book_repair], arguments: {job: heels, pairs: 3, drop_off: 2027-01-09}}
  - name: typos and questions in the middle
    now: 2027-01-04T09:00
    turns:
      - user: can i get my walkng boots resolled
        expect: {task: book_repair, slots: {job: soles}}
      - user: whats that going to set me back
        expect: {task: book_repair, says: "£38"}
      - user: ok one pair
        expect: {slots: {pairs: 1}}
      - user: the 12th. how soon would i get them back?
        expect: {slots: {drop_off: 2027-01-12}, says: Four working days}
      - user: go on then, express
        expect: {slots: {express: true}}
      - user: Ilse Varnham
        expect: {slots: {customer: Ilse Varnham}}
      - user: yes book it
        expect: {task: null, actions: [book_repair], arguments: {job: soles, drop_off: 2027-01-12, express: true}}
  - name: change of task
    now: 2027-01-04T09:00
    turns:
      - user: got a pair of loafers where the stitching has come apart
        expect: {task: book_repair, slots: {job: stitching}}
      - user: before i forget, is my other lot finished? T3105
        expect: {task: repair_status, slots: {ticket: T3105}}
      - user: Yusuf Tredgold
        expect: {task: book_repair, actions: [repair_status], arguments: {ticket: T3105, customer: Yusuf Tredgold}}
      - user: one pair, ill bring them thurs
        expect: {task: book_repair, slots: {job: stitching, pairs: 1, drop_off: 2027-01-07}}
  - name: giving up
    now: 2027-01-04T09:00
    turns:
      - user: want to book my stilettos in for new heels
        expect: {task: book_repair, slots: {job: heels}}
      - user: how much tho
        expect: {task: book_repair, says: "£14"}
      - user: they only cost a tenner lol, dont bother
        expect: {task: null, actions: []}
  - name: not offered
    now: 2027-01-04T09:00
    turns:
      - user: can you put a new battery in my watch
        expect: {task: null, actions: []}
      - user: what about passport photos
        expect: {task: null, actions: []}
      - user: ok. the heel you did has come loose already, is there a warranty
        expect: {says: six months, actions: []}
  - name: collection with chat and a wrong number
    now: 2027-01-04T09:00
    turns:
      - user: im housebound at the mo, could your driver call for my shoes tomorow morning
        expect: {task: home_collection, slots: {day: 2027-01-05, window: morning}}
      - user: 7 Larkspit Close
        expect: {slots: {address: 7 Larkspit Close}}
      - user: what do you want my number for
        expect: {task: home_collection, says: ten minutes before}
      - user: fair enough 01632 960774
        expect: {slots: {phone: "01632960774"}}
      - user: no sorry use my mobile 07700 900845
        expect: {slots: {phone: "07700900845"}, actions: []}
      - user: all good
        expect: {task: null, actions: [book_collection], arguments: {phone: "07700900845", day: 2027-01-05, window: morning}}
  - name: voucher with small talk
    now: 2027-01-04T09:00
    turns:
      - user: £25 gift vocher for Maud please
        expect: {task: gift_voucher, slots: {amount: 25, recipient: Maud}}
      - user: happy new year by the way!
        expect: {task: gift_voucher, slots: {amount: 25, recipient: Maud, email: null}}
      - user: send it to rafe77@example.org and make it 30 actually
        expect: {slots: {email: rafe77@example.org, amount: 30}, actions: []}
      - user: ok
        expect: {task: null, actions: [sell_voucher], arguments: {amount: 30, recipient: Maud, email: rafe77@example.org}}
