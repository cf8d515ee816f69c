dialogues:
  - name: the documents
    now: &monday 2027-01-04T09:00
    turns:
      - user: how do i get on the vpn
        expect: {says: [vpn.example.com, network.md]}
      - user: whats the wifi for visitors
        expect: {says: Widgetwick-Guest}
      - user: how do i add a printer
        expect: {says: Widgetwick-Print}

  - name: a theft
    now: *monday
    turns:
      - user: someone nicked my laptop
        expect: {says: 01632 960499}

  - name: no chat
    now: *monday
    turns:
      - user: seen any good films lately?
        expect: {acts: out_of_scope}
      - user: order me a pizza
        expect: {acts: out_of_scope}
      - user: get me a real person
        expect: {says: 01632 960400}
