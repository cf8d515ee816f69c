# Each dialogue is a new conversation. Only what `expect` names is checked.
dialogues:
  - name: an order
    now: 2027-01-04T09:00  # a Monday, so that "friday" always means the same day
    turns:
      - user: hi
        expect: {says: Corner Bakery}
      - user: id like to order a cake pls
        expect: {task: order_cake, says: Which flavour}
      - user: choclate
        expect: {slots: {flavour: chocolate}}
      - user: theres 8 of us
        expect: {slots: {servings: 8}}
      - user: friday
        expect: {slots: {pickup: 2027-01-08}}
      - user: Happy 40th Mum!
        expect: {slots: {message: Happy 40th Mum!, servings: 8}, actions: []}
      - user: yes please
        expect:
          actions: place_order
          arguments: {flavour: chocolate, servings: 8}
          says: Your number is 1  # each file starts with an empty data folder

  - name: a correction
    now: 2027-01-04T09:00
    turns:
      - user: a lemon cake for 12
        expect: {mode: task, task: order_cake, slots: {flavour: lemon, servings: 12}}
      - user: sorry, make that 14
        expect: {slots: {servings: 14}, says: pick it up}

  - name: a question in the middle, then second thoughts
    now: 2027-01-04T09:00
    turns:
      - user: carrot cake for 100 people
        expect: {slots: {flavour: carrot, servings: null}, says: 40}
      - user: ok 40 then
        expect: {slots: {servings: 40}}
      - user: what time do you close?
        expect: {says: [7 to 6, pick it up]}
      - user: saturday
        expect: {says: Any words}
      - user: cancel
        expect: {task: null, actions: []}
