dialogues:
  - name: plain session
    now: 2027-01-04T09:00
    turns:
      - user: Hello, we'd like to come in and have some nice pictures taken
        expect: {task: book_session}
      - user: Family
        expect: {slots: {session: family}}
      - user: Saturday the 16th
        expect: {slots: {day: 2027-01-16}}
      - user: 10 o'clock
        expect: {slots: {time: "10:00"}}
      - user: Helen Okoro
        expect: {slots: {customer: Helen Okoro}}
      - user: Yes please
        expect: {task: null, actions: [book_session], arguments: {session: family, day: 2027-01-16, time: "10:00"}}
  - name: plain prints
    now: 2027-01-04T09:00
    turns:
      - user: id like to get one of the pics from our shoot printed
        expect: {task: order_prints}
      - user: LL482
        expect: {slots: {gallery: LL482}}
      - user: medium
        expect: {slots: {size: medium}}
      - user: three please
        expect: {slots: {copies: 3}}
      - user: no thanks
        expect: {slots: {framed: false}}
      - user: "yes"
        expect: {task: null, actions: [order_prints], arguments: {gallery: LL482, size: medium, copies: 3, framed: false}}
  - name: plain wedding
    now: 2027-01-04T09:00
    turns:
      - user: were getting married this summer and still need someone to do the photos
        expect: {task: wedding_quote}
      - user: 17th july
        expect: {slots: {day: 2027-07-17}}
      - user: Harrowmere Barn
        expect: {slots: {venue: Harrowmere Barn}}
      - user: probably 8
        expect: {slots: {hours: 8}}
      - user: amyandraj@example.org
        expect: {slots: {email: amyandraj@example.org}}
      - user: yes send it
        expect: {task: null, actions: [request_quote], arguments: {day: 2027-07-17, hours: 8}}
  - name: plain voucher
    now: 2027-01-04T09:00
    turns:
      - user: can i get a voucher for someones birthday
        expect: {task: gift_voucher}
      - user: £100
        expect: {slots: {amount: 100}}
      - user: my mum, Doreen Platt
        expect: {slots: {recipient: Doreen Platt}}
      - user: Happy 70th, love from all of us
        expect: {slots: {message: "Happy 70th, love from all of us", amount: 100}}
      - user: lovely, yes
        expect: {task: null, actions: [make_voucher], arguments: {amount: 100, recipient: Doreen Platt}}
  - name: quick passport
    now: 2027-01-04T09:00
    turns:
      - user: pasport pics tomorrow 9.15 any good?
        expect: {task: book_session, slots: {session: passport, day: 2027-01-05, time: "09:15"}}
      - user: marek zielny
        expect: {slots: {customer: Marek Zielny}}
      - user: yep
        expect: {task: null, actions: [book_session], arguments: {session: passport, time: "09:15"}}
  - name: just questions
    now: 2027-01-04T09:00
    turns:
      - user: we came in last week, how long til we can see the pictures
        expect: {task: null, says: within ten days}
      - user: ok and what do you charge these days, my friend was asking
        expect: {task: null, says: £85}
      - user: cheers bye
        expect: {task: null, actions: []}
  - name: voucher with no message
    now: 2027-01-04T09:00
    turns:
      - user: 50 pound gift card please
        expect: {task: gift_voucher, slots: {amount: 50}}
      - user: Callum
        expect: {slots: {recipient: Callum}}
      - user: nah leave it blank
        expect: {task: gift_voucher, slots: {message: null}}
      - user: sounds good
        expect: {task: null, actions: [make_voucher], arguments: {amount: 50, recipient: Callum}}
  - name: headshot with questions
    now: 2027-01-04T09:00
    turns:
      - user: my linkedin photo is 10 years old, need a new one doing
        expect: {task: book_session, slots: {session: headshot}}
      - user: whats that going to cost me
        expect: {task: book_session, says: £85}
      - user: fine. thurs at 1
        expect: {slots: {day: 2027-01-07, time: "13:00"}}
      - user: is a stripy shirt ok or should i put on something else
        expect: {task: book_session, says: Plain colours, slots: {customer: null}}
      - user: Its for Anil Verrall
        expect: {slots: {customer: Anil Verrall}}
      - user: can we do an hour later actually
        expect: {slots: {time: "14:00"}, actions: []}
      - user: spot on
        expect: {task: null, actions: [book_session], arguments: {session: headshot, day: 2027-01-07, time: "14:00"}}
  - name: prints corrected
    now: 2027-01-04T09:00
    turns:
      - user: 2 framed 10x8s from ll307 please
        expect: {task: order_prints, slots: {gallery: LL307, size: medium, copies: 2, framed: true}}
      - user: hmm no go for the large ones
        expect: {slots: {size: large, copies: 2}, actions: []}
      - user: and one more copy for nan
        expect: {slots: {copies: 3}, actions: []}
      - user: thats everything, order them
        expect: {task: null, actions: [order_prints], arguments: {size: large, copies: 3, framed: true}}
  - name: excited couple
    now: 2027-01-04T09:00
    turns:
      - user: how much would 6 hours be for a weding on 11 september
        expect: {task: wedding_quote, slots: {hours: 6, day: 2027-09-11}}
      - user: its at oxcombe manor
        expect: {slots: {venue: Oxcombe Manor}}
      - user: only got engaged at new year, so excited!!
        expect: {task: wedding_quote, slots: {day: 2027-09-11, email: null}}
      - user: bex.w@example.org
        expect: {slots: {email: bex.w@example.org}}
      - user: sorry its the 18th not the 11th
        expect: {slots: {day: 2027-09-18, hours: 6}, actions: []}
      - user: yes!!
        expect: {task: null, actions: [request_quote], arguments: {day: 2027-09-18, venue: Oxcombe Manor}}
  - name: session becomes a voucher
    now: 2027-01-04T09:00
    turns:
      - user: want to book a newborn shoot for my sister
        expect: {task: book_session, slots: {session: newborn}}
      - user: no idea when shes free tbh, ill get her a voucher instead
        expect: {task: gift_voucher, actions: []}
      - user: "85"
        expect: {slots: {amount: 85}}
      - user: Niamh Corrin
        expect: {slots: {recipient: Niamh Corrin}}
      - user: congrats sis xx
        expect: {slots: {message: congrats sis xx}}
      - user: yes ta
        expect: {actions: [make_voucher], arguments: {amount: 85, recipient: Niamh Corrin}}
  - name: too dear
    now: 2027-01-04T09:00
    turns:
      - user: could you photograph my dog on friday
        expect: {task: book_session, slots: {session: pet, day: 2027-01-08}}
      - user: wait how much is it
        expect: {task: book_session, says: £85}
      - user: oof bit steep for me, ill give it a miss
        expect: {task: null, actions: []}
  - name: not offered
    now: 2027-01-04T09:00
    turns:
      - user: do you fix cameras? my lens is jammed
        expect: {task: null, actions: []}
      - user: can you put old vhs tapes onto a usb
        expect: {task: null, actions: []}
      - user: ok no worries. whereabouts are you anyway
        expect: {task: null, says: 3 Larkspur Lane}
  - name: wrong day at the read-back
    now: 2027-01-04T09:00
    turns:
      - user: hi its Paula Denholm, can you fit us in for family pics wednesday 4pm
        expect: {task: book_session, slots: {customer: Paula Denholm, session: family, day: 2027-01-06, time: "16:00"}}
      - user: what happens if one of the kids is poorly
        expect: {task: book_session, says: 24 hours, actions: []}
      - user: oh ive given you the wrong day
        expect: {task: book_session, actions: []}
      - user: 13 jan
        expect: {slots: {day: 2027-01-13, time: "16:00"}}
      - user: thats the one
        expect: {task: null, actions: [book_session], arguments: {day: 2027-01-13, customer: Paula Denholm}}
