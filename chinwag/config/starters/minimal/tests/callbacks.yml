# Each dialogue is a new conversation. Only what `expect` names is checked.
dialogues:
  - name: a request, with a change of mind
    now: 2027-01-04T09:00  # a Monday, so that "tomorrow" always means the same day
    turns:
      - user: could somebody phone me back tomorrow
        expect: {task: request_callback, slots: {day: 2027-01-05}, says: your name}
      - user: its Sam
        expect: {slots: {caller: Sam}}
      - user: 01632 960123
        expect: {says: Is that right, actions: []}
      - user: yes but make it wednesday
        expect: {slots: {day: 2027-01-06}, says: Is that right, actions: []}
      - user: yep
        expect: {actions: book, says: Your reference is}
