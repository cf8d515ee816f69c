name: Curlew Reach Marina
timezone: Europe/London
contact: Ring the harbour office on 01632 960735, or call us on VHF 80.
tasks:
  visitor_berth:
    description: book a visitor berth
    examples:
      - I'd like to book a berth
      - have you got a mooring for the weekend
      - we need somewhere to tie up overnight
      - visitor berth for 2 nights
    slots:
      arrival: {type: date, min: today, ask: "Which day do you arrive?"}
      nights: {type: number, min: 1, max: 28, ask: "For how many nights?"}
      length: {type: number, min: 4, max: 20, ask: "How long is the boat, in metres?", why: Berths are sized and charged by length.}
      boat: {type: name, label: boat name, ask: "What is the boat called?"}
      power: {type: bool, label: shore power, ask: "Do you want shore power?"}
    confirm: "{boat}, {length} m, from {arrival} for {nights} nights, shore power: {power}. Shall I book it?"
    action: book_berth
    reply: Booked. You are on berth {berth}.
  lift_out:
    description: book a lift-out with the hoist
    examples:
      - I need my boat lifted out
      - book the hoist
      - can you haul her out for antifouling
    slots:
      boat: {type: name, label: boat name, ask: "What is the boat called?"}
      day: {type: date, min: tomorrow, ask: "Which day?"}
      time: {type: time, min: "08:00", max: "16:00", ask: "What time, between 8 and 4?"}
      wash: {type: bool, label: pressure wash, ask: "Shall we pressure wash the hull?"}
    confirm: "Lift {boat} on {day} at {time}, pressure wash: {wash}. Shall I book it?"
    action: book_lift
    reply: The hoist is booked.
  report_fault:
    description: report a fault on the pontoons
    examples:
      - something is broken on my pontoon
      - the water tap isn't working
      - I want to report a fault
    slots:
      berth: {type: pattern, regex: '[A-F]\d{1,2}', ask: "Which berth is it at, for example B12?"}
      details: {type: text, ask: "Please describe it for the dockmaster."}
    confirm: "At berth {berth}: {details}. Shall I pass that on?"
    action: report_fault
    reply: Thanks, the dockmaster has it.
  waiting_list:
    description: put you on the waiting list for an annual berth
    examples:
      - I want a permanent berth
      - add me to the waiting list
      - can I keep my boat with you all year
    slots:
      kind:
        type: choice
        values: {sailing yacht: [yacht, sailboat], motorboat: [motor cruiser, powerboat], catamaran: [cat, multihull]}
        ask: Is it a sailing yacht, a motorboat or a catamaran?
      length: {type: number, min: 4, max: 20, ask: "How long is the boat, in metres?"}
      owner: {type: name, ask: "What is your name?"}
      phone: {type: phone, ask: "And your phone number?"}
    confirm: "{owner}, {phone}, with a {length} m {kind}. Shall I add you?"
    action: join_list
    reply: You are number {place} on the list.
faq:
  - ask: [what are your visitor rates, how much is a night]
    answer: Visitors pay £3.40 per metre per night.
  - ask: [do you sell fuel, when is the fuel dock open]
    answer: The fuel dock has diesel and petrol from 8 to 5 daily.
  - ask: [are there showers, do you have a laundry, where are the toilets]
    answer: Showers, toilets and a laundry are behind the harbour office, open all hours.
  - ask: [how deep is the entrance, can I get in at low tide]
    answer: The channel has 2.2 metres at the lowest tide.
  - ask: [what VHF channel do you use]
    answer: Call Curlew Reach on channel 80.
  - ask: [are dogs allowed]
    answer: Dogs are welcome on a lead.
