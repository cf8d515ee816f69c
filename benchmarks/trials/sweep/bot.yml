name: Tolliver Chimney Sweeps
timezone: Europe/London
contact: Ring Maud in the office on 01632 960482, or write to office@example.org.
tasks:
  book_sweep:
    description: book a chimney sweep
    examples:
      - I'd like to book a sweep
      - my chimney needs cleaning
      - can you come and sweep our wood burner
      - annual sweep please
    slots:
      appliance:
        type: choice
        values: {open fire: [fireplace, coal fire], stove: [wood burner, log burner, multifuel], range: [cooker]}
        ask: Is it an open fire, a stove or a range?
      chimneys: {type: number, min: 1, max: 6, ask: "How many chimneys need sweeping?"}
      day: {type: date, min: tomorrow, ask: "Which day suits you?"}
      postcode: &postcode
        type: pattern
        regex: '[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}'
        ask: What is your postcode?
      customer: {type: name, ask: "And your name?"}
    confirm: "{appliance}, {chimneys} to sweep, on {day} at {postcode}, for {customer}. Shall I book it?"
    action: book_sweep
    reply: Booked. Your job number is {job}.
  cowl_quote:
    description: send a quote for a cowl or bird guard
    examples:
      - I need a cowl fitted
      - quote for a bird guard
      - can you put a cap on my chimney
    slots:
      fitting:
        type: choice
        values: {bird guard: [cage, mesh], rain cap: [rain cover], spinning cowl: [spinner, anti-downdraught]}
        ask: A bird guard, a rain cap or a spinning cowl?
      storeys: {type: number, min: 1, max: 4, ask: "How many storeys has the house?"}
      email: {type: email, ask: "Which email address shall we send the quote to?"}
    confirm: "A quote for a {fitting} on a {storeys}-storey house, to {email}. Is that right?"
    action: send_quote
    reply: Thanks. You will have it within two days.
  move_visit:
    description: move an appointment
    examples:
      - I need to change my appointment
      - can we rearrange the visit
      - move my booking to another day
    slots:
      job: {type: pattern, regex: 'TS\d{4}', label: job number, ask: "What is the job number? It starts with TS."}
      day: {type: date, min: tomorrow, ask: "Which day would you like instead?"}
    confirm: "Move job {job} to {day}?"
    action: move_visit
    reply: That's moved.
  copy_certificate:
    description: send a copy of your sweeping certificate
    examples:
      - I've lost my certificate
      - can you resend the certificate
      - my insurer wants proof the chimney was swept
    slots:
      postcode: *postcode
      email: {type: email, ask: "Which email address shall I send it to?"}
    confirm: "The latest certificate for {postcode}, to {email}. Shall I send it?"
    action: send_certificate
    reply: It's on its way.
faq:
  - ask: [how much is a sweep, what do you charge]
    answer: A sweep is £65, and each extra chimney is £45.
  - ask: [will it make a mess, does soot get everywhere]
    answer: No mess. We use dust sheets and an industrial vacuum.
  - ask: [how often should a chimney be swept]
    answer: At least once a year, and twice if you burn wood daily.
  - ask: [what should I do before you come, how do I prepare]
    answer: Leave the fire unlit for 24 hours and clear the hearth.
  - ask: [how can I pay, do you take cards]
    answer: Cash, card or bank transfer on the day.
  - ask: [how long does a sweep take]
    answer: About 45 minutes for each chimney.
