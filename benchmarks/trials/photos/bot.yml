name: Larkspur Lane Photography
timezone: Europe/London
contact: Ring Imogen on 01632 960257 or write to studio@example.org.
tasks:
  book_session:
    description: book a studio session
    examples:
      - I'd like to book a photo shoot
      - can I get some headshots done
      - book a family portrait for Saturday
      - I need a passport photo
    slots:
      session:
        type: choice
        values: {family: [], headshot: [linkedin, corporate], newborn: [baby], pet: [dog, cat], passport: [visa]}
        ask: Is it a family, headshot, newborn, pet or passport session?
      day: {type: date, ask: "Which day would you like?"}
      time: {type: time, min: "09:00", max: "17:00", ask: "What time?"}
      customer: {type: name, ask: "What name is it for?"}
    confirm: "A {session} session on {day} at {time} for {customer}. Shall I book it?"
    action: book_session
    reply: You're booked in. Please come ten minutes early.
  order_prints:
    description: order prints
    examples: [I want to order prints, can I get copies of my photos, order two large prints from my gallery]
    slots:
      gallery: {type: pattern, regex: 'LL-?\d{3}', ask: "What's your gallery code? It looks like LL123."}
      size: {type: choice, values: {small: [6x4], medium: [10x8], large: [A3]}, ask: "Small, medium or large?"}
      copies: {type: number, min: 1, max: 40, ask: "How many copies?"}
      framed: {type: bool, ask: "Would you like them framed?"}
    confirm: "{copies} {size} prints of your starred photo in {gallery}, framed: {framed}. Shall I order them?"
    action: order_prints
    reply: Ordered. They'll be ready in five days.
  wedding_quote:
    description: get you a wedding quote
    examples: [I need a wedding photographer, quote for our wedding, are you free to shoot a wedding in June]
    slots:
      day: {type: date, ask: "What's the date of the wedding?"}
      venue: {type: name, ask: "Which venue?"}
      hours: {type: number, min: 2, max: 12, ask: "How many hours of coverage?"}
      email: {type: email, ask: "Where shall I email the quote?"}
    confirm: "{hours} hours at {venue} on {day}, with the quote to {email}. Send the enquiry?"
    action: request_quote
    reply: Sent. Imogen will reply within two days.
  gift_voucher:
    description: sell you a gift voucher
    examples: [buy a gift voucher, do you do gift cards, I want to give a shoot as a present]
    slots:
      amount: {type: money, min: 20, max: 500, ask: "For how much?"}
      recipient: {type: name, ask: "Who is it for?"}
      message: {type: text, optional: true, ask: "Any message to go on it?"}
    confirm: "A voucher worth {amount} for {recipient}[, saying {message}]. Shall I make it up?"
    action: make_voucher
    reply: It's ready to collect and pay for at the studio.
faq:
  - ask: [how much is a session, what are your prices]
    answer: Sessions are £85, and passport photos are £12.
  - ask: [when will my photos be ready, how long does editing take]
    answer: Your online gallery is ready within ten days of the shoot.
  - ask: [what should I wear]
    answer: Plain colours work best. Avoid logos and fine stripes.
  - ask: [where is the studio, is there parking]
    answer: We're at 3 Larkspur Lane, with two parking spaces at the front.
  - ask: [what is your cancellation policy, can I reschedule, what if we are ill]
    answer: You can move or cancel for free with 24 hours' notice.
