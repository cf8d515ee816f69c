name: Thornleigh Academy Staff Desk
tasks:
  report_fault:
    description: report something broken in school
    examples: ["report a fault", "something is broken in my classroom", "the projector doesn't work", "job for the caretaker"]
    slots:
      room: {type: pattern, regex: '[A-D]\d{2}', ask: "Which room?"}
      usable: {type: bool, ask: "Can the room still be used?"}
  borrow_tablets:
    description: borrow a class set of tablets
    examples: ["borrow tablets", "book the iPad trolley", "I need devices for a lesson"]
    slots:
      count: {type: number, ask: "How many tablets?"}
      day: {type: date, ask: "For which day?"}
  book_minibus:
    description: book the school minibus
    examples: ["book the minibus", "I need transport for a trip", "reserve the school bus"]
    slots:
      day: {type: date, ask: "Which day?"}
      leave: {type: time, ask: "Leaving at what time?"}
      driver: {type: name, ask: "Who is driving?"}
  order_copies:
    description: order photocopying from reprographics
    examples: ["order photocopies", "print a class set", "I need worksheets copied"]
    slots:
      copies: {type: number, ask: "How many copies?"}
      finish: {type: choice, values: [loose, stapled, laminated], ask: "Loose, stapled or laminated?"}
faq:
  - {ask: ["how much does the minibus cost"], answer: bus_price}
  - {ask: ["how much is photocopying", "price per page"], answer: copy_price}
  - {ask: ["how long does photocopying take"], answer: copy_wait}
  - {ask: ["how long do repairs take"], answer: repair_wait}
  - {ask: ["who can drive the minibus"], answer: licence}
messages:
  report_fault: ["repair needed in B12", "log a job for site team", "broken item to report", "fault in my room", "can maintenance come up", "window wont shut", "bunsen tap's seized", "clock has stopped", "a chair leg went through the floor tile", "the door handle came off period 3 and year 9 were thrilled to be trapped"]
  borrow_tablets: ["30 ipads for monday", "tablet loan", "class set of devices pls", "year 8 have an online quiz and the computer room's taken", "my lot are filming stop motion thursday with nothing to film on", "the reading test is on screen this year and my room has no computers"]
  book_minibus: ["minibus friday", "bus booking please", "mini bus for the 12th", "netball team's away at St Anne's on wednesday", "ive 14 geographers to get to the river", "choir's singing at the care home and it's too far to walk"]
  order_copies: ["60 copies please", "photocopying request", "run off some booklets", "mocks are monday and ive only one copy of the paper", "every child in year 7 needs this letter in their bag", "we're sharing one worksheet between three"]
  bus_price: ["minibus mileage rate", "does the bus come out of my department budget"]
  copy_price: ["cost of colour printing", "what do repro charge a sheet"]
  copy_wait: ["repro turnaround", "how much notice for printing"]
  repair_wait: ["how quickly does the caretaker get to jobs", "normal wait for fixes"]
  licence: ["do i need D1 on my licence", "are trainees allowed to drive the bus"]
  other_request: ["find cover for my period 5", "mark these essays", "book the theatre tickets for our trip", "order glue sticks", "put Kyle in detention"]
  other_question: ["when are the inspectors due", "are tablets bad for concentration", "whats for lunch", "how many days till half term"]
  chat: ["the minibus always smells of crisps", "wet break, send biscuits", "our caretaker is a saint", "year 11 were actually lovely today"]
answers:
  bus_price: "The minibus is 55p a mile, charged to your department."
  copy_price: "Copies are 2p a side, or 8p in colour."
  copy_wait: "Copying is ready by the next school morning."
  repair_wait: "Same day if a room can't be used, otherwise within a week."
  licence: "Drivers need D1 on their licence and a current minibus training certificate."
during:
  report_fault:
    - ["usable", "how long will it take", "repair_wait"]
    - ["confirm", "is that usually quick", "repair_wait"]
    - ["usable", "with the board down ill need the ipads tomorrow", "borrow_tablets"]
    - ["room", "im in [C04](room)", "answer"]
    - ["confirm", "[C05](room) sorry, [C04](~room) was last year", "change"]
    - ["usable", "we can work round it", "yes"]
    - ["usable", "had to move them to the library", "no"]
    - ["room", "can i speak to the site manager", "person"]
    - ["usable", "when's this block being rebuilt", "other_question"]
    - ["room", "I teach in A11 but it's [A13](room)", "answer"]
    - ["usable", "we can work round it", "yes"]
    - ["usable", "there's glass all over the floor, I wouldn't let kids in", "no"]
    - ["confirm", "its got worse, no longer [usable](~usable)", "change"]
    - ["usable", "no. how soon can someone come", "no + repair_wait"]
  borrow_tablets:
    - ["day", "the socket i charge them from is cracked btw", "report_fault"]
    - ["count", "[28](count), one each", "answer"]
    - ["day", "lesson's on [tuesday](day)", "answer"]
    - ["confirm", "only [15](count), they can pair up", "change"]
    - ["count", "hang on, checking the register", "unsure"]
    - ["day", "forget it ill do it on paper", "cancel"]
    - ["confirm", "they know more about these things than i do", "chat"]
    - ["count", "30 on roll, 4 on a trip, so [26](count)", "answer"]
    - ["count", "[15](count) for [monday](day)", "answer"]
    - ["confirm", "yes if they've got GeoGebra on, have they?", "other_question"]
    - ["day", "IT room's come free so I'll manage without", "cancel"]
    - ["confirm", "ta, yes. need some copying done too", "yes + order_copies"]
  book_minibus:
    - ["leave", "how much is it", "bus_price"]
    - ["confirm", "does that get charged to PE", "bus_price"]
    - ["driver", "can i do it on an ordinary licence", "licence"]
    - ["leave", "need the consent letters run off too", "order_copies"]
    - ["day", "[9 may](day), off at [8.45](leave)", "answer"]
    - ["driver", "[Helen Prosser](driver) has volunteered", "answer"]
    - ["driver", "can i tell you that later", "skip"]
    - ["confirm", "[Raj Mistry](driver) is driving instead", "change"]
    - ["confirm", "sort packed lunches for them as well", "other_request"]
    - ["driver", "Sarah's off sick so [Imogen Clarke](driver)", "answer"]
    - ["day", "[the 12th](day), off at [9](leave), [dan reece](driver) at the wheel", "answer"]
    - ["driver", "pull the departure forward to [8.10](leave)", "change"]
    - ["day", "how many seats has it got", "other_question"]
    - ["confirm", "out of our budget?", "bus_price"]
    - ["driver", "give me a min ill ask in the staffroom", "unsure"]
  order_copies:
    - ["copies", "how much is it", "copy_price"]
    - ["finish", "how long will it take", "copy_wait"]
    - ["confirm", "could that be ready by morning", "copy_wait"]
    - ["finish", "the wipe clean plastic", "= laminated"]
    - ["finish", "just a pile of sheets", "= loose"]
    - ["finish", "fastened in the corner", "= stapled"]
    - ["finish", "hardback", "= none"]
    - ["copies", "[120](copies), [stapled](finish)", "answer"]
    - ["confirm", "no dont change it, that number's fine", "keep"]
    - ["finish", "covered in plastic so they wipe clean", "= laminated"]
    - ["copies", "[90](copies), when will they be done", "answer + copy_wait"]
    - ["done", "forgot set 3! [120](copies) altogether", "change"]
    - ["finish", "what does laminating cost per sheet", "other_question"]
openings:
  report_fault: ["projector's gone in [B14](room), room still [usable](usable)", "I've moved my year 9s to A02 because the ceiling is dripping in [C21](room)", "window smashed [d07](room) not [usable](~usable)"]
  borrow_tablets: ["[28](count) ipads [weds](day) pls", "class of 32 working in pairs so [16](count) tablets for [friday](day)"]
  book_minibus: ["minibus [tues](day) [12.45](leave) [mr okafor](driver) driving", "match starts at 2, need the bus from [1.15](leave) on [thursday](day)", "Hi, it's Jan in Geography, the coach firm has let us down for the river study and I really don't want to cancel on them again, so could I have the minibus on [9 May](day) leaving at [8.30](leave), [pete lomas](driver) has said he'll drive"]
  order_copies: ["[60](copies) copies of a 4 page booklet, [stapled](finish)", "need some worksheets run off for year 7", "[12](copies) [lamnated](finish) signs"]
following:
  - ["what's copying cost", "copy_price", "colour?", "copy_price"]
  - ["who's allowed to drive the bus", "licence", "ive got both, book it for [friday](day)", "book_minibus"]
  - ["how long for repairs", "repair_wait", "ill believe it when i see it", "chat"]
