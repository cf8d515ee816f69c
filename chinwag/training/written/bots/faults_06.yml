name: Fellside Fibre
tasks:
  report_fault:
    description: report a fault with your service
    examples: ["report a fault", "my internet is down", "the line isn't working", "I have a technical problem"]
    slots:
      service: {type: choice, values: [broadband, phone, tv], ask: "Which service is affected?"}
      since: {type: date, ask: "When did it start?"}
      restarted: {type: bool, ask: "Have you restarted the router?"}
  move_socket:
    description: book an engineer to move the fibre socket
    examples: ["move my socket", "I want the router in another room", "relocate the fibre box"]
    slots:
      day: {type: date, ask: "Which day suits?"}
      window: {type: choice, values: [morning, afternoon], ask: "Morning or afternoon?"}
  borrow_hub:
    description: borrow a portable 4G hub
    examples: ["borrow a 4G hub", "I need temporary internet", "loan a mobile router"]
    slots:
      start: {type: date, ask: "From when?"}
      weeks: {type: number, ask: "For how many weeks?"}
  copy_bill:
    description: get a copy of a bill
    examples: ["copy of my bill", "send an invoice", "I need an old statement"]
    slots:
      account: {type: pattern, regex: 'FF\d{6}', ask: "Your account number?"}
      send_to: {type: email, ask: "Which email address?"}
faq:
  - {ask: ["how much to move a socket"], answer: socket_price}
  - {ask: ["how much is the 4G hub", "hub loan price"], answer: hub_price}
  - {ask: ["how long do faults take to fix"], answer: fault_wait}
  - {ask: ["do I get compensation for an outage"], answer: compensation}
  - {ask: ["do I need to be home for the engineer"], answer: be_home}
messages:
  report_fault: ["log a fault", "fault on my line", "need tech support", "report an outage", "please fix my connection", "no dial tone", "red light on the box", "channels are all pixelated", "a tractor's pulled the wire off our pole", "every evening about eight everything starts buffering and the kids go spare"]
  move_socket: ["socket move please", "book a router relocation", "shift the fibre point upstairs", "the wall your box is on is getting knocked down", "installer put it in the porch and my office is in the attic", "the white box is right where the new wardrobe has to go"]
  borrow_hub: ["4g hub please", "lend me a dongle", "portable wifi for 2 weeks", "we're living in a caravan while the roof's done and i still have to work", "staying at my mums for a month and shes not online", "running a stall at the show and need something for the card reader to connect to"]
  copy_bill: ["march bill please", "resend my invoice", "bill as a pdf", "accountant wants to see what i paid you last year", "bank needs a utility letter with my address on", "deleted the email with my statement in"]
  socket_price: ["charge for relocating the box?", "is moving the fibre point free"]
  hub_price: ["weekly cost of the portable router", "what do you charge for a loan dongle"]
  fault_wait: ["average repair time", "how long do outages normally last"]
  compensation: ["is there money back for downtime", "do you credit days without service"]
  be_home: ["does someone have to be in for visits", "can my teenager let the engineer in"]
  other_request: ["upgrade me to gigabit", "change my direct debit date", "cancel my contract", "block a nuisance caller", "move my piano upstairs"]
  other_question: ["how does light carry data", "whats on telly tonight", "how many villages do you cover", "who owns fellside"]
  chat: ["remember the dial up noise", "saw your van stuck behind sheep", "i spend far too long online", "snow on the tops this morning"]
answers:
  socket_price: "Moving the socket is £65."
  hub_price: "A 4G hub is £7 a week, or free while you have an open fault."
  fault_wait: "Most faults are fixed within two working days."
  compensation: "We credit £8 for each day without service after the second."
  be_home: "Someone over 18 must be home for any visit."
during:
  report_fault:
    - ["restarted", "how long will it take", "fault_wait"]
    - ["confirm", "do i get anything off my bill for this", "compensation"]
    - ["since", "can you lend me something to get online till then", "borrow_hub"]
    - ["service", "the landline", "= phone"]
    - ["service", "cant load any websites", "= broadband"]
    - ["service", "the telly", "= tv"]
    - ["service", "my gas", "= none"]
    - ["service", "[broadband](service), since [sunday](since)", "answer"]
    - ["confirm", "wife says it went [saturday](since) not [sunday](~since)", "change"]
    - ["restarted", "three times already", "yes"]
    - ["restarted", "havent touched it", "no"]
    - ["since", "cant remember, next question", "skip"]
    - ["restarted", "give me a real person", "person"]
  move_socket:
    - ["day", "how much is it", "socket_price"]
    - ["confirm", "is that chargeable", "socket_price"]
    - ["window", "must i be there myself", "be_home"]
    - ["window", "before lunch", "= morning"]
    - ["window", "any time after 2", "= afternoon"]
    - ["window", "9 at night", "= none"]
    - ["day", "[the 19th](day), [morning](window) ideally", "answer"]
    - ["confirm", "swap to [afternoon](window) sorry", "change"]
    - ["confirm", "could he hang my tv while hes here", "other_request"]
    - ["day", "hang on ill ask the builder", "unsure"]
  borrow_hub:
    - ["weeks", "what does it cost", "hub_price"]
    - ["start", "is that free", "hub_price"]
    - ["start", "from [next friday](start) for [3](weeks) weeks", "answer"]
    - ["confirm", "roofer now says [5](weeks)", "change"]
    - ["weeks", "never again am i renovating", "chat"]
    - ["weeks", "leave it, ill tether off my mobile", "cancel"]
  copy_bill:
    - ["account", "the phone's gone crackly too", "report_fault"]
    - ["account", "its [FF204981](account)", "answer"]
    - ["send_to", "[books@highfold.example](send_to) please", "answer"]
    - ["send_to", "can i claim broadband against tax", "other_question"]
    - ["confirm", "spot on", "yes"]
