dialogues:
  - name: a wrong code, then the right one
    now: &monday 2027-01-04T09:00
    turns:
      - user: im locked out
        expect: {task: unlock_account}
      - user: demo@example.com
        expect: {says: recovery code}
      - user: where do i find that
        expect: {says: card}
      - user: "12345678"
        expect: {says: doesn't match, never_says: 12345678}
      - user: oops its 40417788
        expect: {says: Shall I unlock demo@example.com, never_says: 40417788}
      - user: yes
        expect: {actions: unlock_account}

  - name: a code does not unlock another account
    now: *monday
    turns:
      - user: unlock my account, demo@example.com
      - user: "40417788"
        expect: {says: Shall I unlock}
      - user: actually its for boss@example.com
        expect: {says: doesn't match, actions: []}
      - user: yes
        expect: {actions: []}
