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
    - ["since", "we got back friday and it was ok then, went off [saturday](since)", "answer"]
    - ["service", "[tv](service), from [monday](since), already [restarted](restarted) everything", "answer"]
    - ["confirm", "tell a lie, he says he never [restarted](~restarted) it", "change"]
    - ["restarted", "till im blue in the face", "yes"]
    - ["restarted", "I wouldn't know where the switch is, dear, so I've left it alone", "no"]
    - ["restarted", "yes. do i get money back for the days its off", "yes + compensation"]
    - ["confirm", "yep log it and can i borrow a 4g hub meanwhile", "yes + borrow_hub"]
    - ["service", "is anyone else in the village off", "other_question"]
    - ["service", "no websites will load on anything", "= broadband"]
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
    - ["window", "school run eats my mornings so [afternoon](window)", "answer"]
    - ["day", "[weds](day) [morning](window) if hes free", "answer"]
    - ["done", "argh im in the office [tuesday](~day), shunt it to [friday](day)", "change"]
    - ["confirm", "ok but only if he doesnt drill the outside wall, will he?", "other_question"]
    - ["day", "chargeable is it?", "socket_price"]
    - ["day", "we can live with it where it is for now", "cancel"]
  borrow_hub:
    - ["weeks", "what does it cost", "hub_price"]
    - ["start", "is that free", "hub_price"]
    - ["start", "from [next friday](start) for [3](weeks) weeks", "answer"]
    - ["confirm", "roofer now says [5](weeks)", "change"]
    - ["weeks", "never again am i renovating", "chat"]
    - ["weeks", "leave it, ill tether off my mobile", "cancel"]
    - ["weeks", "builder says 4 but knowing him put [6](weeks)", "answer"]
    - ["weeks", "sorry that start date should read [the 18th](start)", "change"]
    - ["start", "[tomorrow](start). is there a data cap on it", "answer + other_question"]
    - ["weeks", "would it cope with 5 devices at once", "other_question"]
  copy_bill:
    - ["account", "the phone's gone crackly too", "report_fault"]
    - ["account", "its [FF204981](account)", "answer"]
    - ["send_to", "[books@highfold.example](send_to) please", "answer"]
    - ["send_to", "can i claim broadband against tax", "other_question"]
    - ["confirm", "spot on", "yes"]
    - ["account", "what do you need that for", "why"]
openings:
  report_fault: ["[broadband](service) dead since [sunday](since), [restarted](restarted) it twice", "[tv](service) down [yesterday](since) not [restarted](~restarted) yet", "The telly is fine but the [phone](service) has no dialling tone whatsoever", "only had it put in on 3 march and its packed up already", "right this is getting silly, ive got two kids revising and a husband working from the spare room and weve all been tethering off one mobile because the [brodband](service) has been dropping out since [last thursday](since) and yes before you ask i have [restarted the router](restarted)"]
  borrow_hub: ["4g hub from [monday](start) for [3](weeks) weeks", "there'll be 4 of us at the caravan, could we borrow one of those portable hubs for [2](weeks) weeks"]
  move_socket: ["plasterer comes on the 9th so i need the fibre socket shifted on [the 7th](day), [morning](window) ideally", "Please arrange engineer for shifting the socket to other room [tomorrow](day) [afternoon](window)"]
  copy_bill: ["accountant wants my april bill, acct [FF204918](account), send to [jo.birkett@mail.com](send_to)", "cant find last months bill anywhere can u resend"]
following:
  - ["whats the hub cost", "hub_price", "go on then, [2](weeks) weeks from [saturday](start)", "borrow_hub"]
  - ["do i have to wait in", "be_home", "would my 16 year old do?", "be_home"]
  - ["how long till faults get fixed", "fault_wait", "ill believe that when i see it", "chat"]
