# An invented practice. The advice here and in care/ is model-written: have a vet review it.
name: Wagglethorpe Vets
greeting: >-
  Hello! I'm the bot for Wagglethorpe Vets. I can book an appointment, take a repeat prescription
  request or answer questions. In an emergency, ring 01632 960999 now.
contact: Ring reception on 01632 960200, or write to vets@example.com.
timezone: Europe/London

tasks:
  book_appointment:
    description: book an appointment
    examples:
      - I'd like to book an appointment
      - can the vet see my dog on Friday
      - my cat needs her booster
      - have you got any slots tomorrow morning
      - I need to bring my rabbit in for a check-up
      - my dog has been limping and I'd like someone to look at him
      - book my puppy in for his vaccinations
    slots:
      animal:
        type: choice
        ask: What kind of animal is it?
        values:
          dog: [puppy, pup]
          cat: [kitten]
          rabbit: [bunny]
          guinea pig: []
          hamster: []
      pet: &pet {type: name, label: pet's name, ask: "What's your pet's name?"}
      reason: {type: text, ask: "What is the visit for?"}
      day: {type: date, ask: "What day would you like?", validator: check_day}
      time: {type: time, ask: "What time suits you?", values_from: free_times}
      owner: &owner {type: name, label: your name, ask: "What's your name?", remember: true}
      phone: &phone
        type: phone
        ask: What's your phone number?
        why: We ring you if the vet is called away or has a question.
        remember: true
    confirm: >-
      {pet} the {animal} ({reason}), {day} at {time}, for {owner} on {phone}. Shall I book it?
    action: book_appointment
    reply: >-
      Booked for {day} at {time}. Your reference is {reference}. If it can't wait, ring
      01632 960999.
    change:
      action: change_appointment
      confirm: "That would be {pet}, {day} at {time}, for {owner} on {phone}. Shall I change it?"
      reply: "Changed. {reference} is now {day} at {time}."
    cancel:
      action: cancel_appointment
      confirm: "Shall I cancel {pet}'s appointment, {day} at {time}?"
      reply: "I've cancelled {reference}."

  # `cancel` above serves the chat that made the booking. This serves any other.
  cancel_by_reference:
    description: cancel an appointment by its reference
    examples:
      - I need to cancel an appointment I made last week
      - cancel booking V1042
      - we can't make our appointment
      - please call off my dog's appointment
      - I have a booking reference and want to cancel
    slots:
      reference: {type: pattern, regex: 'V\d{4,}', ask: "What's the reference? It's like V1042."}
      phone: *phone
    confirm: Shall I cancel {reference}?
    action: cancel_by_reference
    reply: "I've cancelled {reference}."

  repeat_prescription:
    description: request a repeat prescription
    examples:
      - I need a repeat prescription
      - we're running out of my dog's tablets
      - can I order more of my cat's medication
      - refill her thyroid pills please
      - he needs more of his flea treatment
      - reorder medicine
    slots:
      pet: *pet
      medicine: {type: text, ask: "Which medicine is it? Copy the name from the label."}
      owner: *owner
      phone: *phone
    confirm: "More “{medicine}” for {pet}, for {owner} on {phone}. Shall I ask the vet?"
    action: request_prescription
    reply: >-
      Your request is {reference}. A vet checks it, and we ring you when it's ready, usually within
      two working days.

faq:
  - ask:
      - this is an emergency
      - my dog has eaten chocolate
      - I think my cat has been poisoned
      - my pet was hit by a car
      - he can't breathe properly
      - she has collapsed
      - he is having a fit
      - the bleeding won't stop
      - my rabbit has stopped eating
      - who do I call out of hours
    answer: >-
      If it's urgent, ring our emergency line on 01632 960999 now. A vet answers day and night. Don't wait
      for an appointment, and don't give any medicine or make your pet sick unless the vet says so.
    urgent: true  # said first, even in the middle of a booking
  - ask: [when are you open, what are your hours, are you open at the weekend]
    answer: We open from 9 to 5 on weekdays, and from 9 to 12 on Saturdays.
  - ask: [how much is a consultation, what do you charge, what does a booster cost]
    answer: A consultation is £42, and a yearly booster with a health check is £58.
  - ask: [where are you, what is your address, is there parking]
    answer: We are at 2 Example Lane, with free parking behind the surgery.
  - ask: [do you take pet insurance, can you claim from my insurer]
    answer: You pay us on the day, and we fill in your insurer's claim form free of charge.

docs: care

small_talk:
  emergency: >-
    For an animal, ring our emergency line on 01632 960999 now. For a person, ring 999.
