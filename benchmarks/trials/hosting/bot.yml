name: Larkstack Hosting Support
timezone: Europe/London
contact: Email support@example.org or ring 01632 960528.

tasks:
  report_fault:
    description: raise a support ticket for a fault
    examples:
      - my website is down
      - email isn't working
      - I want to open a ticket
      - I'm getting an error on my site
    slots:
      domain: {type: pattern, regex: '(?<![@\w.-])(?:[a-z0-9-]+\.)+(?:org|com|net|uk)\b(?!@)', ask: "Which domain is it?"}
      problem: {type: text, ask: "Please describe what you're seeing."}
      priority: {type: choice, values: {low: [no rush], normal: [medium], urgent: [high, critical]}, ask: "Is it low, normal or urgent priority?"}
      email: {type: email, ask: "Which email address shall we reply to?", why: "The engineer sends updates there."}
    confirm: "A ticket for {domain}, {priority} priority: {problem}. Replies go to {email}. Shall I raise it?"
    action: open_ticket
    reply: Ticket {ticket} is open.
  restore_backup:
    description: restore your site from a backup
    examples:
      - restore a backup
      - can you roll my site back to yesterday
      - I deleted my files by mistake
    slots:
      domain: {type: pattern, regex: '(?<![@\w.-])(?:[a-z0-9-]+\.)+(?:org|com|net|uk)\b(?!@)', ask: "Which domain is it?"}
      backup_day: {type: date, max: today, ask: "Which day's backup do you want?"}
      database: {type: bool, ask: "Shall we restore the database too?"}
    confirm: "Restore {domain} to {backup_day}, database: {database}. This overwrites what is there. Go ahead?"
    action: restore_backup
    reply: The restore has started.
  change_plan:
    description: change your hosting plan
    examples:
      - upgrade my hosting
      - I want to switch to the Business plan
      - downgrade my package
      - I need more disk space
    slots:
      account: {type: pattern, regex: 'LS\d{5}', label: account number, ask: "What's your account number? It looks like LS12345."}
      plan: {type: choice, values: {Starter: [basic], Business: [], Pro: [professional]}, ask: "Which plan: Starter, Business or Pro?"}
      billing: {type: choice, values: {monthly: [every month], yearly: [annual, annually]}, ask: "Billed monthly or yearly?"}
    confirm: "Move {account} to {plan}, billed {billing}?"
    action: change_plan
    reply: You're now on {plan}.
  renew_domain:
    description: renew a domain name
    examples:
      - renew my domain
      - my domain is about to expire
      - extend my domain registration for 2 years
    slots:
      domain: {type: pattern, regex: '(?<![@\w.-])(?:[a-z0-9-]+\.)+(?:org|com|net|uk)\b(?!@)', ask: "Which domain is it?"}
      years: {type: number, min: 1, max: 10, ask: "For how many years?"}
    confirm: "Renew {domain} for {years} years at £12 a year?"
    action: renew_domain
    reply: Renewed. We've charged £{cost} to your card.

faq:
  - ask: [how much are your plans, what does hosting cost]
    answer: Starter is £4 a month, Business £11 and Pro £25. Pay yearly and get two months free.
  - ask: [what are your nameservers, where do I point my DNS]
    answer: Use ns1.example.org and ns2.example.org.
  - ask: [is SSL included, how do I get https]
    answer: Every plan has a free SSL certificate, which renews by itself.
  - ask: how long do you keep backups
    answer: We back up every night and keep each copy for 30 days.
  - ask: [I forgot my password, I can't log in to the control panel]
    answer: Use the reset link at panel.example.org. It emails you within five minutes.
  - ask: [how quickly do you answer tickets, what are your support hours]
    answer: We work round the clock. Urgent tickets are answered within an hour, others within a day.
