# The IT desk of an invented firm.
name: Widgetwick IT Desk
greeting: >-
  Hello! I'm the Widgetwick IT Desk bot. I can raise or check a ticket, unlock your account, lend
  you equipment or answer IT questions.
contact: Ring the desk on 01632 960400, or write to it@example.com.
timezone: Europe/London
chat: false
expire_after_minutes: 60

tasks:
  raise_ticket:
    description: raise a ticket
    examples:
      - I'd like to raise a ticket
      - I want to report a problem
      - my laptop won't turn on
      - the printer is broken
      - my email keeps crashing and it's urgent
      - something is wrong with my computer
      - log a fault
    slots:
      problem: {type: text, ask: "Please describe the problem, with any error message."}
      urgency:
        type: choice
        default: normal
        values:
          low: [no rush, not urgent]
          normal: [medium]
          high: [urgent, urgently, asap, critical]
      email: &email
        type: email
        ask: What's your work email?
        why: It tells us whose request this is, and where to reply.
        remember: true
    confirm: "“{problem}”, at {urgency} urgency, from {email}. Shall I raise it?"
    action: raise_ticket
    reply: "Your ticket is {ticket}. We'll reply within {wait}."
    cancel:
      action: withdraw_ticket
      confirm: Shall I withdraw {ticket}?
      reply: "I've withdrawn {ticket}."

  ticket_status:
    description: check a ticket
    examples:
      - what's the status of my ticket
      - any update on T1042
      - has anyone looked at my ticket yet
      - I'm chasing a problem I reported
      - is my ticket still open
    slots:
      ticket: {type: pattern, regex: 'T\d{4,}', ask: "What's the ticket number? It's like T1042."}
    action: ticket_status
    reply: "Ticket {ticket} is {status}."

  unlock_account:
    description: unlock your account
    examples:
      - I'm locked out of my account
      - unlock my account
      - it says my account is locked
      - I typed the wrong password too many times
      - I can't log in
    slots:
      email: *email
      code:
        type: pattern
        regex: '\d{8}'
        label: recovery code
        ask: What's your 8-digit recovery code?
        why: It shows that the account is yours. It's on the card you got with your laptop.
        secret: true
        validator: check_code
    confirm: Shall I unlock {email}?
    action: unlock_account
    reply: "I've sent the unlock for {email}. Try signing in again in a few minutes."

  borrow_equipment:
    description: lend you equipment
    examples:
      - can I borrow a laptop
      - I need a projector from Tuesday until Thursday
      - do you have a spare headset I could use
      - I'd like to book a loan monitor for next week
      - lend me a webcam
    slots:
      item:
        type: choice
        ask: "What do you need: a laptop, projector, monitor, headset or webcam?"
        values:
          laptop: [notebook]
          projector: []
          monitor: [screen]
          headset: [headphones]
          webcam: [camera]
      start: {type: date, label: first day, ask: "From what day?"}
      end: {type: date, label: last day, after: start, ask: "Until what day?"}
      email: *email
    confirm: "A {item} from {start} until {end}, for {email}. Shall I reserve it?"
    action: lend_equipment
    reply: "Reserved as {loan}. Collect the {item} from the desk."
    cancel:
      action: cancel_loan
      confirm: Shall I cancel the loan of the {item}?
      reply: "I've cancelled {loan}."

faq:
  - ask: [when is the desk open, what are your hours]
    answer: The desk is staffed from 8 to 6 on weekdays.
  - ask: [where is the IT desk, where do I collect equipment]
    answer: We are on the ground floor, behind reception.
  - ask: [I've lost my recovery code, I don't have a recovery code, where do I find my code]
    answer: It's on the card you got with your laptop. For a new one, bring your pass to the desk.
  - ask: [my laptop was stolen, I've lost my work phone, I clicked a link in a phishing email]
    answer: Ring 01632 960499 now, at any hour, so that we can protect your account.

docs: docs
