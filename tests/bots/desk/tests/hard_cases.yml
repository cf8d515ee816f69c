# Faults that users of other frameworks have reported.
dialogues:
  - name: small talk is not stored as a name or as free text
    now: &monday 2027-01-04T09:00
    turns:
      - user: I want to report a problem
      - user: how's your day going?
        expect: {mode: chat, slots: {customer: null}, says: Your name?}
      - user: it's ada okoye
        expect: {slots: {customer: Ada Okoye}}
      - user: how's your day going?
        expect: {mode: chat, slots: {problem: null}, says: What is the problem?}
      - user: The "Cancel" button does NOTHING since Friday, 3 times now
        expect: {slots: {problem: 'The "Cancel" button does NOTHING since Friday, 3 times now'}}

  - name: a form can be left
    now: *monday
    turns:
      - user: any update on my ticket?
        expect: {says: Ticket number?}
      - user: stop
        expect: {task: null, acts: cancel}
      - user: "no"
        expect: {task: null, never_says: engineer}

  - name: free text never swallows cancel
    now: *monday
    turns:
      - user: raise a ticket
      - user: Ada
      - user: cancel
        expect: {task: null, actions: []}

  - name: a second task, and back to the first
    now: *monday
    turns:
      - user: pay my credit card
      - user: I'd rather send money to someone
        expect: {task: transfer, says: Who is it for?}
      - user: Ben
      - user: "20 quid"
      - user: "yes"
        expect: {actions: record, task: pay_card, says: [Sent, How much will you pay]}
      - user: "50"
        expect: {task: pay_card, slots: {amount: 50}}

  - name: a refused correction keeps the old value
    now: *monday
    turns:
      - user: pay 200 off my credit card
        expect: {slots: {amount: 200}}
      - user: make it 900
        expect: {slots: {amount: 200}, says: £500}
      - user: leave it then
        expect: {slots: {amount: 200}}
      - user: actually make it 250
        expect: {slots: {amount: 250}, says: £250 instead of £200}

  - name: an addition extends a list
    now: *monday
    turns:
      - user: a pizza with ham and olives
        expect: {slots: {toppings: [ham, olives], size: medium}}
      - user: add onion too
        expect: {slots: {toppings: [ham, olives, onion]}}
      - user: actually no olives
        expect: {slots: {toppings: [ham, onion]}}
      - user: make it a large
        expect: {slots: {toppings: [ham, onion], size: large}}
      - user: just peppers instead
        expect: {slots: {toppings: [peppers]}}

  - name: a negation applies to its own value
    now: *monday
    turns:
      - user: find a restaurant somewhere in the north, but not Italian
        expect: {slots: {area: north, cuisine: null}, never_says: Casa Orlo}

  - name: decimals, however they are written
    now: *monday
    turns:
      - user: heating to 19 point 5
        expect: {slots: {degrees: 19.5}, says: set to 19.5.}
      - user: set the heating
      - user: "19,5"
        expect: {slots: {degrees: 19.5}}
      - user: set the heating
      - user: "21°"
        expect: {slots: {degrees: 21}, says: set to 21.}

  - name: times are in the bot's zone
    now: 2027-03-04T07:30+00:00
    turns:
      - user: I need a meeting room tomorrow at 9
        expect: {slots: {day: 2027-03-04, start: "09:00", end: null}}

  - name: an interval ends when the user says
    now: *monday
    turns:
      - user: a meeting room on friday from 6pm until 9pm
        expect: {slots: {start: "18:00", end: "21:00"}}
      - user: make the end 5pm
        expect: {slots: {end: "21:00"}, says: "can't be before 18:00"}
      - user: skip
        expect: {says: 18:00 to 21:00. Shall I}

  - name: one value fills one slot
    now: *monday
    turns:
      - user: a train to Leeds
        expect: {slots: {destination: Leeds, origin: null}, says: Where from?}
      - user: start over
        expect: {slots: {destination: null}}
      - user: to Leeds from York
        expect: {slots: {destination: Leeds, origin: York}}
      - user: "3 kids and 2 adults"
        expect: {slots: {children: 3, adults: 2}}

  - name: a single slot asks which of two values
    now: *monday
    turns:
      - user: a pizza with ham
      - user: pears and plums
        expect: {slots: {dessert: null}, says: pears or plums?}
      - user: the second
        expect: {slots: {dessert: plums}, acts: confirm}

  - name: skip is not yes
    now: *monday
    turns:
      - user: a pizza with ham, and pears
      - user: skip
        expect: {actions: [], task: pizza}
