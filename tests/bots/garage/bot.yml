# An American shop, whose cars have numbers in their names.
name: Quay Tire and Auto
language: en-US
explanations: false
chat: {generator: false}
faq:
  - ask: [how much is an oil change, what do you charge for an alignment, what are your prices]
    answer: Any service is $60.
tasks:
  service:
    description: book a service appointment
    examples: [I need an oil change, can you look at my brakes on Thursday, schedule my car for service]
    slots:
      job:
        type: choice
        values: [oil change, tire rotation, alignment]
        ask: Oil change ($60), tire rotation ($25) or alignment ($90)?
      vehicle: {type: name, ask: "What's the year, make and model?"}
      day: {type: date, ask: "What day?"}
      time: {type: time, min: "07:30", max: "17:00", ask: "What time?"}
      customer: {type: name, ask: "What's your name?"}
    confirm: "{job} for the {vehicle} on {day} at {time}, for {customer}. Should I book it?"
    action: record
    change: record
    cancel: record
  tires:
    description: find tires
    examples: [I need new tires, do you have all-terrain tires, looking for a set of tires]
    table: tires.csv
    slots:
      budget: {type: money, currency: $, optional: true, column: price, match: at_most}
      snow: {type: bool, optional: true, synonyms: {yes: [good on ice]}}
      quantity: {type: number, min: 1, max: 6, ask: "How many tires?"}
    offer: The {name} is {price}.
    details: {snow: "For snow: {snow}."}
    propose: Want me to hold some?
    confirm: Hold {quantity} of the {name}?
    action: record
  tow:
    description: send a tow truck
    examples: [I need a tow, my car broke down, can you send a truck]
    slots:
      address: {type: text, ask: "What address is it at?"}
      note: {type: text, ask: "Any note for the driver?"}
      phone: {type: phone, ask: "What's your number?"}
    confirm: "From {address}. Note: {note}. Should I send it?"
    action: record
