# Each dialogue is a new conversation. Only what `expect` names is checked.
dialogues:
  - name: answers from the spreadsheet
    turns:
      - user: r u open saturdays
        expect: {says: 9 to 6}
      - user: i want to become a member
        expect: {says: Joining is free}

  - name: answers from the documents
    turns:
      - user: whats the fine if my book is late?
        expect: {says: [10p a day, borrowing]}
      - user: how much is it to print in colour
        expect: {says: 40p}

  - name: anything else
    turns:
      - user: who won the football last night
        expect: {acts: out_of_scope}
      - user: can i talk to a human
        expect: {says: 01632 960101}
