dialogues:
  - name: a row whose key is a code
    turns:
      - {user: "is my order ready? ticket t1002", expect: {says: being cleaned}}
      - {user: ah ok. can i pay by card when i get it, expect: {says: By card or cash}}

  - name: a look-up with only a reply
    turns:
      - {user: how much do I owe on T1002, expect: {says: You owe £24}}

  - name: a look-up does not hold up the open task
    turns:
      - {user: book a collection}
      - {user: hang on how much is a skirt, expect: {says: [£7, How many items], task: collect}}
      - {user: "and shirts?", expect: {says: [£3.50, How many items], task: collect}}
      - {user: ok 3, expect: {slots: {items: 3}}}

  - name: a remark with an "and" in it is not two requests
    turns:
      - user: dropped a coat and dress off last wk, are they ready
        expect: {task: status}

  - name: a code that is not in the table is asked for again
    turns:
      - {user: how much do I owe on T1020, expect: {says: [T1020, ticket number], acts: no_match}}
      - {user: oops T1002, expect: {says: You owe £24}}
