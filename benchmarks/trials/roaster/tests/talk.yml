dialogues:
  - name: an ordinary order
    now: 2027-01-04T09:00
    turns:
      - user: "hi im running low and need some more coffee"
        expect: {task: buy_coffee}
      - user: "medium"
        expect: {slots: {roast: medium}}
      - user: "yes that sounds nice"
        expect: {task: buy_coffee, actions: []}
      - user: "for a french press"
        expect: {slots: {grind: cafetiere}}
      - user: "2 please"
        expect: {slots: {bags: 2}}
      - user: "nell.osgood@example.org"
        expect: {slots: {email: nell.osgood@example.org}}
      - user: "yes"
        expect: {task: null, actions: [place_order], arguments: {grind: cafetiere, bags: 2, email: nell.osgood@example.org}}
  - name: an ordinary subscription
    now: 2027-01-04T09:00
    turns:
      - user: "I'd like to join your coffee club so it just turns up automatically"
        expect: {task: subscribe}
      - user: "once a month"
        expect: {slots: {frequency: monthly}}
      - user: "no"
        expect: {slots: {decaf: false}}
      - user: "1st of feb"
        expect: {slots: {start: 2027-02-01}}
      - user: "tobias.renn@example.org"
        expect: {slots: {email: tobias.renn@example.org}}
      - user: "yes please"
        expect: {task: null, actions: [subscribe], arguments: {frequency: monthly, decaf: false, start: 2027-02-01}}
  - name: ordinary tracking
    now: 2027-01-04T09:00
    turns:
      - user: "ordered last week, any idea when it'll get here?"
        expect: {task: track_order}
      - user: "PL18842"
        expect: {task: null, actions: [track_order], arguments: {order: PL18842}}
      - user: "cheers"
        expect: {task: null, actions: []}
  - name: an ordinary complaint
    now: 2027-01-04T09:00
    turns:
      - user: "opened the box and one of the bags had burst"
        expect: {task: report_problem}
      - user: "its PL19007"
        expect: {slots: {order: PL19007}}
      - user: "a replacement would be great"
        expect: {slots: {remedy: replacement}}
      - user: "split along the bottom seam, beans all over the box"
        expect: {slots: {note: "split along the bottom seam, beans all over the box"}}
      - user: "yes send it"
        expect: {task: null, actions: [report_problem], arguments: {order: PL19007, remedy: replacement}}
  - name: only questions
    now: 2027-01-04T09:00
    turns:
      - user: "whats the p&p"
        expect: {says: £3.20}
      - user: "can you post to my sister in spain"
        expect: {says: within the UK}
      - user: "should i be keeping beans in the fridge?"
        expect: {says: cool cupboard, actions: []}
  - name: an ordinary search with a budget
    now: 2027-01-04T09:00
    turns:
      - user: "looking for a dark roast, no more than a tenner"
        expect: {task: buy_coffee, slots: {roast: dark, budget: 10}, says: Old Anvil}
      - user: "ill take it"
        expect: {task: buy_coffee, actions: []}
      - user: "espresso"
        expect: {slots: {grind: espresso}}
      - user: "three"
        expect: {slots: {bags: 3}}
      - user: "k.marchetti@example.org"
        expect: {slots: {email: k.marchetti@example.org}}
      - user: "yep"
        expect: {task: null, actions: [place_order], arguments: {name: Old Anvil, grind: espresso, bags: 3}}
  - name: an ordinary decaf subscription
    now: 2027-01-04T09:00
    turns:
      - user: "Can I subscribe please"
        expect: {task: subscribe}
      - user: "Fortnightly"
        expect: {slots: {frequency: fortnightly}}
      - user: "Yes, caffeine keeps me up"
        expect: {slots: {decaf: true}}
      - user: "This Friday"
        expect: {slots: {start: 2027-01-08}}
      - user: "It's wilma.strand@example.org"
        expect: {slots: {email: wilma.strand@example.org}}
      - user: "All correct"
        expect: {task: null, actions: [subscribe], arguments: {frequency: fortnightly, decaf: true, start: 2027-01-08}}
  - name: questions about a coffee and a correction
    now: 2027-01-04T09:00
    turns:
      - user: "any light roasts under 11 quid"
        expect: {task: buy_coffee, slots: {roast: light, budget: 11}, says: Paper Kite}
      - user: "whats it taste like"
        expect: {task: buy_coffee, says: blackcurrant}
      - user: "how many grams do you get"
        expect: {task: buy_coffee, says: 250g}
      - user: "go on then, 2 bags whole bean"
        expect: {slots: {bags: 2, grind: whole bean}}
      - user: "jude.akerman@example.org"
        expect: {slots: {email: jude.akerman@example.org}}
      - user: "actually make it 3 bags"
        expect: {slots: {bags: 3}, actions: []}
      - user: "ye"
        expect: {task: null, actions: [place_order], arguments: {name: Paper Kite, bags: 3, grind: whole bean}}
  - name: many values and typos
    now: 2027-01-04T09:00
    turns:
      - user: "weekly subscripton pls, decaf, starting 11th jan"
        expect: {task: subscribe, slots: {frequency: weekly, decaf: true, start: 2027-01-11}}
      - user: "sam.oduya@example.org"
        expect: {slots: {email: sam.oduya@example.org}}
      - user: "hmm weekly is too much, every two weeks"
        expect: {slots: {frequency: fortnightly, start: 2027-01-11}, actions: []}
      - user: "thats better, go ahead"
        expect: {task: null, actions: [subscribe], arguments: {frequency: fortnightly, decaf: true}}
  - name: an annoyed customer
    now: 2027-01-04T09:00
    turns:
      - user: "order pl19533 came ground and i asked for beans. want my money back"
        expect: {task: report_problem, slots: {order: PL19533, remedy: refund}}
      - user: "nope"
        expect: {task: report_problem, slots: {note: null}, actions: []}
      - user: "yes obviously"
        expect: {task: null, actions: [report_problem], arguments: {order: PL19533, remedy: refund}}
  - name: a change of task
    now: 2027-01-04T09:00
    turns:
      - user: "wanna order a couple bags of coffee"
        expect: {task: buy_coffee, slots: {bags: 2}}
      - user: "wait first can you check where my last one's got to"
        expect: {task: track_order}
      - user: "PL18120"
        expect: {actions: [track_order], arguments: {order: PL18120}}
      - user: "ok good. dark roast then"
        expect: {task: buy_coffee, slots: {roast: dark}}
  - name: giving up
    now: 2027-01-04T09:00
    turns:
      - user: "thinking of getting a monthly delivery set up"
        expect: {task: subscribe, slots: {frequency: monthly}}
      - user: "can the bags go in the recycling btw"
        expect: {task: subscribe, says: soft plastics, slots: {decaf: null}}
      - user: "no normal coffee"
        expect: {slots: {decaf: false}}
      - user: "you know what ill leave it till after payday"
        expect: {task: null, actions: []}
  - name: something not offered
    now: 2027-01-04T09:00
    turns:
      - user: "can you repair my espresso machine, its leaking"
        expect: {task: null, actions: []}
      - user: "ok nvm. has PL19760 been dispatched"
        expect: {task: null, actions: [track_order], arguments: {order: PL19760}}
  - name: small talk and the wrong number
    now: 2027-01-04T09:00
    turns:
      - user: "morning! paid for 3 bags and only 2 in the box"
        expect: {task: report_problem}
      - user: "am i talking to a real person"
        expect: {task: report_problem, slots: {order: null}}
      - user: "fair enough. PL19214"
        expect: {slots: {order: PL19214}}
      - user: "sorry misread it, PL19241"
        expect: {slots: {order: PL19241, remedy: null}}
      - user: "just resend it"
        expect: {slots: {remedy: replacement}}
      - user: "the Towpath was the one left out"
        expect: {slots: {note: the Towpath was the one left out}}
      - user: "ok thanks"
        expect: {task: null, actions: [report_problem], arguments: {order: PL19241, remedy: replacement}}
