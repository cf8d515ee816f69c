dialogues:
  - name: a correction
    now: 2027-01-04T09:00
    turns:
      - user: a lemon cake for 12
        expect: {mode: task, task: order_cake, slots: {flavour: lemon, servings: 12}}
      - user: sorry, make that 14
        expect: {slots: {servings: 14}, says: pick it up}
