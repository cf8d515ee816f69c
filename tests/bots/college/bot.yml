name: Ashby College IT Desk
timezone: Europe/London
greeting: Hello, this is the Ashby College IT desk. I can log a fault, lend equipment, request software or check a ticket.
contact: Ring the desk on 01632 960400, or come to the library ground floor, weekdays 8:30 to 5.
tasks:
  report_fault:
    description: report a fault
    examples:
      - I want to report a fault
      - the projector in B12 isn't working
      - my computer won't turn on
      - the printer is jammed
      - wifi keeps dropping out
      - something is broken, can someone come and fix it
      - there's no sound from the speakers
    slots:
      device:
        type: choice
        values: {computer: [pc, desktop, laptop, monitor], projector: [smartboard, whiteboard], printer: [photocopier, copier], wifi: [internet, network, eduroam], other: [something else]}
        ask: What is faulty? A computer, projector, printer, wifi or other?
      room: {type: pattern, regex: '[A-D]\d{1,3}', ask: "Which room is it in? For example B12.", why: So the technician can find it.}
      problem: {type: text, ask: "Briefly, what is it doing?"}
      urgent: {type: bool, ask: "Is it stopping a class or exam right now?"}
      email: {type: email, remember: true, ask: "What's your college email?", why: We send updates there.}
    confirm: "Fault: {device} in {room}, \"{problem}\". Urgent: {urgent}. Updates to {email}. Shall I log it?"
    action: log_fault
    reply: Logged as {ticket}. A technician will look at it {eta}.
    cancel: {action: close_ticket, confirm: "Shall I withdraw ticket {ticket}?", reply: It's withdrawn.}
  borrow:
    description: lend you equipment
    examples:
      - I'd like to borrow some equipment
      - can I borrow a laptop for 3 days
      - I need a camera on Friday
      - do you lend out chargers
      - book a microphone
      - equipment loan
    slots:
      item:
        type: choice
        values: {laptop: [notebook, chromebook], tablet: [ipad], camera: [dslr, camcorder], microphone: [mic], charger: [power supply]}
        ask: What would you like to borrow?
      pickup: {type: date, min: today, max: in 60 days, ask: "What day will you collect it?"}
      days: {type: number, min: 1, max: 14, say: {1: 1 day, other: "{} days"}, ask: "For how many days?"}
      borrower: {type: name, remember: true, ask: "What's your name?"}
      email: {type: email, remember: true, ask: "What's your college email?", why: We send a return reminder.}
    confirm: "A {item} from {pickup} for {days}, for {borrower} ({email}). Shall I reserve it?"
    action: reserve
    reply: Reserved, loan {loan}. Bring your college card to the desk.
    change: change_loan
    cancel: {action: cancel_loan, confirm: "Shall I cancel loan {loan}?", reply: The loan is cancelled.}
  software:
    description: request software
    examples:
      - I need some software installed
      - can I get MATLAB
      - please install Photoshop on my pc
      - I need a licence for SPSS
      - what software do you have
    table: software.csv
    key: package
    slots:
      package: {type: choice, ask: "Which software do you need?", synonyms: {Photoshop: [adobe], Office: [word, excel, powerpoint], AutoCAD: [cad]}}
      asset: {type: pattern, regex: 'AC-?\d{4}', label: asset tag, ask: "What's the computer's asset tag? It's on a sticker, like AC1234.", why: We install it remotely on that machine.}
      email: {type: email, remember: true, ask: "What's your college email?"}
    offer: "We have {package}. It is {cost}."
    details: {platform: "{package} runs on {platform}.", wait: "{package} takes {wait} to install."}
    propose: Shall I request it?
    confirm: "{package} on {asset}, for {email}. Shall I send the request?"
    action: request_software
    reply: Requested as {ticket}.
  ticket_status:
    description: check a ticket
    examples: [check my ticket, any update on IT1001, what's happening with the fault I reported, has my request been done yet]
    slots:
      reference: {type: pattern, regex: 'IT-?\d{4}', label: ticket number, ask: "What's the ticket number? It looks like IT1001."}
    action: status
    reply: "{reference} is {progress}."
  cancel_old:
    description: cancel an earlier loan
    examples: [I need to cancel a loan from last week, cancel loan LN1234, I don't need it any more]
    slots:
      loan: {type: pattern, regex: 'LN\d{4}', ask: "What's the loan's number?"}
    confirm: "Shall I cancel loan {loan}?"
    action: cancel_loan
faq:
  - ask: [when are you open, what time do you close, are you open at weekends]
    answer: The desk is open weekdays, 8:30 to 5.
  - ask: [where is the help desk, where do I collect it, where do I return equipment]
    answer: We're on the library ground floor.
  - ask: [I forgot my password, how do I reset my password, I'm locked out of my account]
    answer: Reset it at password.ashby.example, or bring your college card to the desk.
  - ask: [how do I connect to the wifi, what's the wifi password]
    answer: Join eduroam with your college email and password.
  - ask: [do loans cost anything, is there a deposit, what if I return it late]
    answer: Loans are free, with no deposit. Late returns are £2 a day.
  - ask: [how do I add print credit, how much is printing]
    answer: Printing is 5p a page. Top up at print.ashby.example.
  - ask: [I clicked a suspicious link, I got a phishing email, I think I've been hacked]
    answer: If you may have been phished, change your password now and ring 01632 960400.
    urgent: true
