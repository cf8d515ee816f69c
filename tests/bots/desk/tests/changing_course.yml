dialogues:
  - name: two requests in one message are done in turn, each with its own values
    now: &monday 2027-01-04T09:00
    turns:
      - user: reserve a meeting room for tomorrow and order a large pizza with ham
        expect: {task: room, slots: {day: 2027-01-05}, says: [meeting room, pizza]}
      - user: 2pm to 3pm
      - user: skip
      - user: yes
        expect: {arguments: {start: "14:00"}, task: pizza, slots: {size: large, toppings: [ham]}, says: Which fruit}

  - name: the second request never runs without a word from the user
    turns:
      - user: order a pizza with ham and plums, then set the heating to 20
      - user: yes
        expect: {actions: record, task: heating, says: Shall I go ahead, never_says: is set to}

  - name: a list of values is one request
    turns:
      - user: order a pizza with ham and olives and peppers
        expect: {slots: {toppings: [ham, olives, peppers]}, never_says: and then}

  - name: no to a task that the bot came back to drops it
    turns:
      - user: book a train from Leeds to York and also reserve a meeting room
      - user: cancel
        expect: {task: room, says: You also wanted}
      - user: no
        expect: {task: null}

  - name: a dropped request comes back whole
    turns:
      - user: order a pizza with ham and olives
      - user: cancel
        expect: {task: null}
      - user: oops, I didn't mean that
        expect: {task: pizza, slots: {toppings: [ham, olives]}}

  - name: but not its secret, and it is confirmed again
    turns:
      - user: pay 40 pounds on my credit card
      - user: "482913"
        expect: {acts: confirm}
      - user: cancel
      - user: undo that
        expect: {task: pay_card, slots: {amount: 40, pin: null}, actions: []}

  - name: a new request after a dropped one starts empty
    turns:
      - user: order a pizza with ham and olives
      - user: cancel
      - user: I'd like a pizza
        expect: {slots: {toppings: null}}

  - name: no need skips an optional question, and drops nothing
    now: *monday
    turns:
      - user: reserve a meeting room tomorrow from 2pm to 3pm
      - user: no need
        expect: {task: room, acts: confirm}

  - name: no and another request replace a task that has just begun
    turns:
      - user: pay my credit card
      - user: no, I want to send money to a friend
        expect: {task: transfer}
      - user: cancel
        expect: {task: null}

  - name: a mended piece of an email address
    turns:
      - user: I want to report a problem
      - user: Ann Lee
      - user: the printer is jammed
      - user: ann.lee@exmaple.com
      - user: oops typo its example.com not exmaple
        expect: {slots: {email: ann.lee@example.com}}

  - name: a correction that changes nothing is not passed over in silence
    turns:
      - user: order a pizza with ham and plums
      - user: plums
        expect: {says: haven't changed anything, acts: confirm}
      - user: I'll get it another time
        expect: {task: null, actions: []}
