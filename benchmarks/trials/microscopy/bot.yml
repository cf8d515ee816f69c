name: Fennimore Microscopy Suite
timezone: Europe/London
contact: Email imaging@example.org or ring 01632 960739.

tasks:
  book_scope:
    description: book time on a microscope
    examples:
      - book the confocal
      - I need the SEM tomorrow at 10
      - reserve a microscope for two hours
      - can I get an imaging session
    slots:
      instrument:
        type: choice
        values: &scopes
          confocal: []
          widefield: [epifluorescence]
          light sheet: [lightsheet]
          SEM: [scanning electron]
          TEM: [transmission electron]
        ask: Which microscope?
      day: {type: date, ask: "Which day?"}
      start: {type: time, min: "08:00", max: "19:00", ask: "Starting at what time?"}
      length: {type: duration, min: 30 minutes, max: 8 hours, ask: "For how many hours?"}
      grant: {type: pattern, regex: 'G\d{5}', ask: "Which grant code? It looks like G12345.", why: Sessions are recharged to your grant each month.}
    confirm: "The {instrument} on {day} at {start} for {length}, charged to {grant}. Shall I book it?"
    action: book_scope
    reply: Booked. Please sign the log book when you arrive.
  request_training:
    description: arrange training on a microscope
    examples:
      - I need training
      - can someone teach me to use the TEM
      - sign me up for an induction
    slots:
      instrument: {type: choice, values: *scopes, ask: "Which microscope do you want to learn?"}
      experience: {type: bool, ask: "Have you used one before?"}
      trainee: {type: name, ask: "What's your name?"}
      email: {type: email, ask: "And your email?"}
    confirm: "Training on the {instrument} for {trainee}, {email}. Used one before: {experience}. Send the request?"
    action: request_training
    reply: Sent. A trainer will write within a week.
  report_fault:
    description: report a fault
    examples:
      - the confocal is broken
      - I want to report a problem
      - the laser won't come on
      - something is wrong with the microscope
    slots:
      instrument: {type: choice, values: *scopes, ask: "Which microscope has the fault?"}
      problem: {type: text, ask: "Describe the fault for the engineer."}
      reporter: {type: name, ask: "What's your name?"}
    confirm: "Fault on the {instrument}: {problem}. Reported by {reporter}. Shall I log it?"
    action: report_fault
    reply: Logged. Please leave a note on the door.
  sample_prep:
    description: have samples prepared by a technician
    examples:
      - I need some samples prepared
      - can you section my blocks
      - submit specimens for coating
    slots:
      service:
        type: choice
        values: {sectioning: [section, sectioned], coating: [coated, sputter], staining: [stain, stained]}
        ask: Sectioning, coating or staining?
      samples: {type: number, min: 1, max: 40, ask: "How many samples?"}
      needed_by: {type: date, ask: "When do you need them by?"}
      email: {type: email, ask: "Which email shall we tell when they're done?"}
    confirm: "{samples} samples for {service} by {needed_by}, telling {email}. Submit it?"
    action: submit_samples
    reply: Submitted. Leave them in the fridge by the hatch.

faq:
  - ask: [what are your rates, how much is the confocal per hour]
    answer: Light microscopes are £24 an hour and electron microscopes £55.
  - ask: [when are you open, can I come in at the weekend]
    answer: We are open 8 to 8 on weekdays. Weekends need an out-of-hours pass.
  - ask: [where is the suite]
    answer: Room B14, in the basement of the Fennimore Building.
  - ask: [how do I get my images, where is my data stored, can I use a USB stick]
    answer: Images go to the imaging server and are kept for 30 days. No USB sticks.
  - ask: [can I bring live cells, what biosafety level are you]
    answer: Live samples up to containment level 2 are fine, in sealed dishes.
  - ask: [how do I acknowledge you in a paper]
    answer: Please thank the Fennimore Microscopy Suite in your acknowledgements.
