dialogues:
  - name: ordinary fault
    now: 2027-01-04T09:00
    turns:
      - user: hi our site wont load this morning
        expect: {task: report_fault}
      - user: bakery.example.org
        expect: {slots: {domain: bakery.example.org}}
      - user: white page that says 502 bad gateway
        expect: {slots: {problem: white page that says 502 bad gateway}}
      - user: urgent
        expect: {slots: {priority: urgent}}
      - user: orla@example.org
        expect: {slots: {email: orla@example.org, domain: bakery.example.org}, actions: []}
      - user: yes please
        expect: {task: null, actions: open_ticket, arguments: {domain: bakery.example.org, priority: urgent, email: orla@example.org}}
  - name: ordinary restore
    now: 2027-01-04T09:00
    turns:
      - user: ive made a right mess of my site, can you put it back how it was
        expect: {task: restore_backup}
      - user: its pottery.example.org
        expect: {slots: {domain: pottery.example.org}}
      - user: last friday
        expect: {slots: {backup_day: 2027-01-01}}
      - user: "yes"
        expect: {slots: {database: true}, actions: []}
      - user: go ahead
        expect: {task: null, actions: restore_backup, arguments: {domain: pottery.example.org, backup_day: 2027-01-01, database: true}}
  - name: ordinary upgrade
    now: 2027-01-04T09:00
    turns:
      - user: We've outgrown our current package and would like a bigger one
        expect: {task: change_plan}
      - user: LS48213
        expect: {slots: {account: LS48213}}
      - user: Pro please
        expect: {slots: {plan: Pro}}
      - user: Annually
        expect: {slots: {billing: yearly}}
      - user: Confirmed
        expect: {task: null, actions: change_plan, arguments: {account: LS48213, plan: Pro, billing: yearly}}
  - name: ordinary renewal
    now: 2027-01-04T09:00
    turns:
      - user: got a reminder saying my web address runs out soon, want to keep it
        expect: {task: renew_domain}
      - user: choir.example.org
        expect: {slots: {domain: choir.example.org}}
      - user: just the one
        expect: {slots: {years: 1}}
      - user: ok
        expect: {task: null, actions: renew_domain, arguments: {domain: choir.example.org, years: 1}}
  - name: ordinary mail fault
    now: 2027-01-04T09:00
    turns:
      - user: none of the mailboxes on joinery.example.org are recieving anything
        expect: {task: report_fault, slots: {domain: joinery.example.org}}
      - user: people get a bounce back saying relay denied, started on saturday
        expect: {slots: {problem: "people get a bounce back saying relay denied, started on saturday"}}
      - user: normal i guess
        expect: {slots: {priority: normal}}
      - user: use bram.tessel@example.org
        expect: {slots: {email: bram.tessel@example.org}}
      - user: yep
        expect: {task: null, actions: open_ticket, arguments: {domain: joinery.example.org, priority: normal}}
  - name: just questions
    now: 2027-01-04T09:00
    turns:
      - user: my registrar is asking for your name servers
        expect: {says: ns1.example.org, actions: []}
      - user: do i have to pay extra for an ssl cert
        expect: {says: free SSL}
      - user: also cant remember my login pasword
        expect: {says: reset link}
      - user: ta thats everything
        expect: {task: null, actions: []}
  - name: ordinary downgrade
    now: 2027-01-04T09:00
    turns:
      - user: can you drop me down to starter, account is ls70456
        expect: {task: change_plan, slots: {account: LS70456, plan: Starter}}
      - user: monthly
        expect: {slots: {billing: monthly}}
      - user: yes do it
        expect: {task: null, actions: change_plan, arguments: {account: LS70456, plan: Starter, billing: monthly}}
  - name: restore with a question and a correction
    now: 2027-01-04T09:00
    turns:
      - user: need shop.example.org reverting to yesterdays copy
        expect: {task: restore_backup, slots: {domain: shop.example.org, backup_day: 2027-01-03}}
      - user: no just the files, dont want to lose orders
        expect: {task: restore_backup, slots: {database: false}, actions: []}
      - user: wait how far back do your backups go
        expect: {task: restore_backup, says: 30 days, actions: []}
      - user: use the one from 28th december then
        expect: {slots: {backup_day: 2026-12-28, database: false}, actions: []}
      - user: yes thats the one
        expect: {task: null, actions: restore_backup, arguments: {backup_day: 2026-12-28, database: false}}
  - name: upset customer with questions
    now: 2027-01-04T09:00
    turns:
      - user: SITE IS OFFLINE AGAIN!!! third time this month
        expect: {task: report_fault}
      - user: tickets.example.org
        expect: {slots: {domain: tickets.example.org}}
      - user: it just spins then times out
        expect: {slots: {problem: it just spins then times out}}
      - user: critical obviously, we're losing sales
        expect: {slots: {priority: urgent}}
      - user: how long before someone actually looks at it
        expect: {task: report_fault, says: within an hour}
      - user: fine. ilse@example.org
        expect: {slots: {email: ilse@example.org}}
      - user: no send it to ops@example.org, im out all day
        expect: {slots: {email: ops@example.org, domain: tickets.example.org}, actions: []}
      - user: YES
        expect: {task: null, actions: open_ticket, arguments: {priority: urgent, email: ops@example.org}}
  - name: plan with prices and second thoughts
    now: 2027-01-04T09:00
    turns:
      - user: keep running out of storage, think i need to upgarde
        expect: {task: change_plan}
      - user: hold on let me find it
        expect: {task: change_plan, slots: {account: null}}
      - user: LS30988
        expect: {slots: {account: LS30988}}
      - user: what do they each cost
        expect: {task: change_plan, says: £11}
      - user: buisness, and ill pay yearly
        expect: {slots: {plan: Business, billing: yearly}}
      - user: hmm actually moneys tight, make it monthly
        expect: {slots: {plan: Business, billing: monthly}, actions: []}
      - user: looks good
        expect: {task: null, actions: change_plan, arguments: {account: LS30988, plan: Business, billing: monthly}}
  - name: fault becomes a restore
    now: 2027-01-04T09:00
    turns:
      - user: somethings broken on my wordpress
        expect: {task: report_fault}
      - user: tell you what, dont bother with a ticket, just restore it from a backup
        expect: {task: restore_backup, actions: []}
      - user: walks.example.org from 2 days ago
        expect: {slots: {domain: walks.example.org, backup_day: 2027-01-02}}
      - user: yeah everything
        expect: {slots: {database: true}, actions: []}
      - user: do it
        expect: {actions: restore_backup, arguments: {domain: walks.example.org, backup_day: 2027-01-02, database: true}}
  - name: gives up on a renewal
    now: 2027-01-04T09:00
    turns:
      - user: domain renewal pls
        expect: {task: renew_domain}
      - user: quiz.example.org
        expect: {slots: {domain: quiz.example.org}}
      - user: "3"
        expect: {slots: {years: 3}, actions: []}
      - user: oh hang on my colleague says she already paid it. ignore me
        expect: {task: null, actions: []}
  - name: not offered
    now: 2027-01-04T09:00
    turns:
      - user: could you design me a new logo
        expect: {task: null, actions: []}
      - user: what about getting me higher up on search engines
        expect: {task: null, actions: []}
      - user: id rather speak to an actual person tbh
        expect: {says: 01632 960528}
  - name: small talk, two values, a correction
    now: 2027-01-04T09:00
    turns:
      - user: morning! hows it going
        expect: {task: null}
      - user: can u renwe allotments.example.org for 2 yrs
        expect: {task: renew_domain, slots: {domain: allotments.example.org, years: 2}, actions: []}
      - user: might as well do 5 actually
        expect: {slots: {years: 5}, actions: []}
      - user: sure
        expect: {task: null, actions: renew_domain, arguments: {domain: allotments.example.org, years: 5}}
      - user: youre a star, bye
        expect: {task: null, actions: []}
