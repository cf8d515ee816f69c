# These dialogues share one list of tickets, which starts empty.
dialogues:
  - name: a ticket at the default urgency
    now: &monday 2027-01-04T09:00
    turns:
      - user: i need to report a problem
        expect: {task: raise_ticket, slots: {urgency: normal}}
      - user: Excel says "error 0x800" when I save, since Friday
        expect: {slots: {problem: 'Excel says "error 0x800" when I save, since Friday'}}
      - user: sam@example.com
        expect: {says: [normal urgency, Shall I raise it], actions: []}
      - user: yes
        expect: {actions: raise_ticket, says: [T1001, one working day]}

  - name: an urgent ticket that is withdrawn
    now: *monday
    turns:
      - user: URGENT my screen has gone black
        expect: {task: raise_ticket, slots: {urgency: high}}
      - user: nothing shows, even after a restart
      - user: its jo@example.com
        expect: {says: Shall I raise it}
      - user: yep
        expect: {actions: raise_ticket, says: [T1002, an hour]}
      - user: oh its working now, cancel that
        expect: {says: Shall I withdraw T1002}
      - user: yes
        expect: {actions: withdraw_ticket}

  - name: urgency raised at the confirmation
    now: *monday
    turns:
      - user: raise a ticket pls
      - user: the printer on floor 2 keeps jamming
        expect: {slots: {problem: the printer on floor 2 keeps jamming}}
      - user: kit@example.com
      - user: yes but make it high priority
        expect: {slots: {urgency: high}, actions: []}
      - user: yes
        expect: {actions: raise_ticket}

  - name: the word cancel is not a problem report
    now: *monday
    turns:
      - user: i want to report a fault
        expect: {task: raise_ticket}
      - user: cancel
        expect: {task: null, actions: []}

  - name: a problem report may hold the word cancel
    now: *monday
    turns:
      - user: i want to report a fault
        expect: {task: raise_ticket}
      - user: I can't cancel meetings in my calendar
        expect: {slots: {problem: I can't cancel meetings in my calendar}}

  - name: status
    now: *monday
    turns:
      - user: whats happening with t1001
        expect: {says: T1001 is open}
      - user: and T1002?
        expect: {says: T1002 is withdrawn}
      - user: status of T9999
        expect: {says: no ticket T9999}
