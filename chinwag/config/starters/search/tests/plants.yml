# Each dialogue is a new conversation. Only what `expect` names is checked.
dialogues:
  - name: narrowing down
    turns:
      - user: need a plant for my flat
        expect: {task: find_plant, says: sunny or shady}
      - user: its pretty dark
        expect: {slots: {light: shady}}
      - user: small
        expect: {says: Spider Plant}
      - user: got another one?
        expect: {says: Prayer Plant}
      - user: how often do i water it
        expect: {says: twice a week}

  - name: nothing fits
    turns:
      - user: a big plant for under 20 quid
        expect: {slots: {size: large, price: 20}, says: nothing fits}
      - user: ok up to £40
        expect: {says: Yucca}

  - name: a plant by name
    turns:
      - user: how much is the snake plant
        expect: {says: £18}
