dialogues:
  - name: a request that tells the whole story is not asked for it
    turns:
      - user: &story my suit T1001 came back damaged, the lining is torn right down
        expect: {slots: {problem: *story, ticket: T1001}, acts: confirm}
      - user: no, the problem is a tear in the left sleeve
        expect: {slots: {problem: a tear in the left sleeve}}

  - name: one that only announces it is
    turns:
      - user: hello, I would like to make a complaint about an order please
        expect: {says: What went wrong}
      - user: &told two buttons are missing. it was T1002
        expect: {slots: {problem: *told, ticket: T1002}, acts: confirm}
