# One task and no Python: the least that makes a bot.
name: Callback Desk

tasks:
  request_callback:
    description: take a request for a call back  # completes "I can ..."
    examples:  # a few ways to ask for it; the bot learns the others
      - please call me back
      - can someone ring me tomorrow
      - I'd like to request a callback
      - give me a call
    slots:  # asked in this order, unless already given
      caller: {type: name, label: name, ask: "What's your name?"}
      phone: {type: phone, ask: "Which number should we ring?"}
      day: {type: date, ask: "What day suits you?"}
    confirm: "A call to {caller} on {phone}, {day}. Is that right?"
    # The built-in `book` keeps the slots in the `actions` table of the bot's store, and returns a
    # reference. To send them elsewhere, name a function in actions.py or an HTTP call instead.
    action: book
    reply: "Thank you. Your reference is {reference}."
