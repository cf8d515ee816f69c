dialogues:
  - name: an ordinary sweep
    now: 2027-01-04T09:00
    turns:
      - user: "hi, could someone come out and do our chimney"
        expect: {task: book_sweep}
      - user: "its a log burner"
        expect: {slots: {appliance: stove}}
      - user: "just the one"
        expect: {slots: {chimneys: 1}}
      - user: "thursday would be good"
        expect: {slots: {day: 2027-01-07}}
      - user: "ZE4 7QT"
        expect: {slots: {postcode: ZE4 7QT}}
      - user: "Hilary Penhallow"
        expect: {slots: {customer: Hilary Penhallow}, actions: []}
      - user: "yes"
        expect: {task: null, actions: [book_sweep], arguments: {appliance: stove, chimneys: 1, day: 2027-01-07, postcode: ZE4 7QT, customer: Hilary Penhallow}}
  - name: an ordinary quote
    now: 2027-01-04T09:00
    turns:
      - user: "Jackdaws keep getting down the pot, I'd like something fitted to keep them out"
        expect: {task: cowl_quote}
      - user: "bird guard please"
        expect: {slots: {fitting: bird guard}}
      - user: "two"
        expect: {slots: {storeys: 2}}
      - user: "r.ashgrove@example.org"
        expect: {slots: {email: r.ashgrove@example.org}}
      - user: "Yes that's right"
        expect: {task: null, actions: [send_quote], arguments: {fitting: bird guard, storeys: 2, email: r.ashgrove@example.org}}
  - name: an ordinary move
    now: 2027-01-04T09:00
    turns:
      - user: "youre meant to be coming wednesday but i wont be in, can we do a different date"
        expect: {task: move_visit}
      - user: "TS2281"
        expect: {slots: {job: TS2281}}
      - user: "the 15th"
        expect: {slots: {day: 2027-01-15}}
      - user: "yep"
        expect: {task: null, actions: [move_visit], arguments: {job: TS2281, day: 2027-01-15}}
  - name: an ordinary certificate
    now: 2027-01-04T09:00
    turns:
      - user: "selling the house and the solicitor is after the paperwork from your last visit"
        expect: {task: copy_certificate}
      - user: "it's ZE6 2LD"
        expect: {slots: {postcode: ZE6 2LD}}
      - user: "send it to imogen.farr@example.org"
        expect: {slots: {email: imogen.farr@example.org}}
      - user: "please do"
        expect: {task: null, actions: [send_certificate], arguments: {postcode: ZE6 2LD, email: imogen.farr@example.org}}
  - name: a price and then a booking
    now: 2027-01-04T09:00
    turns:
      - user: "whats it cost to get one chimney done"
        expect: {says: £65}
      - user: "ok id like to get booked in then"
        expect: {task: book_sweep}
      - user: "open fire"
        expect: {slots: {appliance: open fire}}
      - user: "1"
        expect: {slots: {chimneys: 1}}
      - user: "12 jan"
        expect: {slots: {day: 2027-01-12}}
      - user: "ze5 9ab"
        expect: {slots: {postcode: ZE5 9AB}}
      - user: "its dermot quill"
        expect: {slots: {customer: Dermot Quill}}
      - user: "go ahead"
        expect: {task: null, actions: [book_sweep], arguments: {day: 2027-01-12, customer: Dermot Quill}}
  - name: only questions
    now: 2027-01-04T09:00
    turns:
      - user: "we had it done 18 months ago, is it due again?"
        expect: {says: once a year}
      - user: "can i have the fire going the night before you come"
        expect: {says: unlit for 24 hours}
      - user: "great ta"
        expect: {task: null, actions: []}
  - name: an ordinary rain cap
    now: 2027-01-04T09:00
    turns:
      - user: "Good morning. Could you price up a rain cap for us?"
        expect: {task: cowl_quote, slots: {fitting: rain cap}}
      - user: "3 floors"
        expect: {slots: {storeys: 3}}
      - user: "My email is thewinslades@example.org"
        expect: {slots: {email: thewinslades@example.org}}
      - user: "Correct, thank you"
        expect: {task: null, actions: [send_quote], arguments: {fitting: rain cap, storeys: 3}}
  - name: many values and a correction
    now: 2027-01-04T09:00
    turns:
      - user: "need 2 chimnies swept friday, both open fires, we're at ZE7 1RW"
        expect: {task: book_sweep, slots: {appliance: open fire, chimneys: 2, day: 2027-01-08, postcode: ZE7 1RW}}
      - user: "Anouk Brightwell"
        expect: {slots: {customer: Anouk Brightwell}}
      - user: "oh hang on im working friday, saturday instead"
        expect: {task: book_sweep, slots: {day: 2027-01-09, chimneys: 2}, actions: []}
      - user: "thats it yes"
        expect: {task: null, actions: [book_sweep], arguments: {day: 2027-01-09, chimneys: 2, customer: Anouk Brightwell}}
  - name: questions in the middle
    now: 2027-01-04T09:00
    turns:
      - user: "woodburner flue needs a good clean"
        expect: {task: book_sweep, slots: {appliance: stove}}
      - user: "we've got new cream carpets, are they going to get filthy?"
        expect: {task: book_sweep, says: dust sheets}
      - user: "ok good. one chimney"
        expect: {slots: {chimneys: 1}}
      - user: "tomorow if poss"
        expect: {slots: {day: 2027-01-05}}
      - user: "is cash ok"
        expect: {task: book_sweep, says: bank transfer, slots: {postcode: null}}
      - user: "ZE8 4HN, name's Colm Hartigan"
        expect: {slots: {postcode: ZE8 4HN, customer: Colm Hartigan}}
      - user: "yeah book it"
        expect: {task: null, actions: [book_sweep], arguments: {appliance: stove, day: 2027-01-05, customer: Colm Hartigan}}
  - name: a change of task
    now: 2027-01-04T09:00
    turns:
      - user: "can i get a sweep booked"
        expect: {task: book_sweep}
      - user: "actually my wife says she already booked one, i just need to shift the date"
        expect: {task: move_visit}
      - user: "ref is ts3094"
        expect: {slots: {job: TS3094}}
      - user: "monday 18th"
        expect: {slots: {day: 2027-01-18}}
      - user: "yes pls"
        expect: {actions: [move_visit], arguments: {job: TS3094, day: 2027-01-18}}
  - name: giving up
    now: 2027-01-04T09:00
    turns:
      - user: "after a quote for one of them spinning cowls"
        expect: {task: cowl_quote, slots: {fitting: spinning cowl}}
      - user: "2 storey"
        expect: {slots: {storeys: 2}}
      - user: "nah dont bother, i should ask the landlord first"
        expect: {task: null, actions: []}
  - name: something not offered
    now: 2027-01-04T09:00
    turns:
      - user: "do you lot service gas boilers"
        expect: {task: null, actions: []}
      - user: "shame. well i do need last years certificate sending again"
        expect: {task: copy_certificate}
      - user: "ZE9 3PX and my emails o.tandy@example.org"
        expect: {slots: {postcode: ZE9 3PX, email: o.tandy@example.org}}
      - user: "ok"
        expect: {task: null, actions: [send_certificate], arguments: {email: o.tandy@example.org}}
  - name: a mistyped email
    now: 2027-01-04T09:00
    turns:
      - user: "cant find my sweep cert anywhere, postcode ZE4 8JJ"
        expect: {task: copy_certificate, slots: {postcode: ZE4 8JJ}}
      - user: "bryony.vael@example.org"
        expect: {slots: {email: bryony.vael@example.org}}
      - user: "oops typo its bryony.vale@example.org"
        expect: {slots: {email: bryony.vale@example.org}, actions: []}
      - user: "perfect"
        expect: {task: null, actions: [send_certificate], arguments: {email: bryony.vale@example.org, postcode: ZE4 8JJ}}
  - name: small talk and a second thought
    now: 2027-01-04T09:00
    turns:
      - user: "happy new year! need to reshedule TS1750"
        expect: {task: move_visit, slots: {job: TS1750}}
      - user: "bitter cold today isnt it"
        expect: {task: move_visit, slots: {day: null}, actions: []}
      - user: "lets say wednesday"
        expect: {slots: {day: 2027-01-06}}
      - user: "no sorry the 13th not the 6th"
        expect: {slots: {day: 2027-01-13}, actions: []}
      - user: "lovely, yes"
        expect: {task: null, actions: [move_visit], arguments: {job: TS1750, day: 2027-01-13}}
