name: Marlbeck Borough Council
tasks:
  report_street_fault:
    description: report something broken in a street or park
    examples: ["report a fault", "report a pothole", "a street light is out", "something is damaged in my road"]
    slots:
      place: {type: choice, values: [road, pavement, park, car park], ask: "What sort of place is it in?"}
      dangerous: {type: bool, ask: "Is it dangerous right now?"}
  missed_bin:
    description: report a bin that was not emptied
    examples: ["missed bin", "my bin wasn't collected", "report a missed collection"]
    slots:
      bin: {type: choice, values: [rubbish, recycling, garden, food], ask: "Which bin?"}
      due: {type: date, ask: "When should it have been emptied?"}
  book_bulky:
    description: book a collection of large items
    examples: ["book a bulky collection", "collect my old sofa", "large item pickup"]
    slots:
      items: {type: number, ask: "How many items?"}
      day: {type: date, ask: "Which day would you like?"}
  copy_certificate:
    description: order a copy of a birth, marriage or death certificate
    examples: ["order a certificate", "copy of a birth certificate", "replace my marriage certificate"]
    slots:
      kind: {type: choice, values: [birth, marriage, death], ask: "Which kind of certificate?"}
      subject: {type: name, ask: "Whose name is on it?"}
faq:
  - {ask: ["how much is a bulky collection"], answer: bulky_price}
  - {ask: ["how much is a certificate", "certificate fee"], answer: certificate_price}
  - {ask: ["how long do certificates take"], answer: certificate_wait}
  - {ask: ["how long do street repairs take"], answer: repair_wait}
  - {ask: ["what time should bins go out"], answer: bin_time}
messages:
  report_street_fault: ["street repair needed", "report damage", "highways fault", "id like to report a problem in the park", "log a defect", "swing's hanging by one chain", "drain cover's missing", "traffic lights stuck on red", "bus shelter glass is smashed", "My neighbour's 84 and she's gone over twice now on the slab sticking up outside the chemist"]
  missed_bin: ["bin not emptied", "missed recyling", "you skipped my bin", "lorry drove straight past us", "whole street got done except number 9", "its been on the kerb since tuesday, still full, and the foxes have found it"]
  book_bulky: ["bulky waste please", "pick up a fridge", "book furniture removal", "old mattress wont fit in my car", "new suite comes friday and the old one has to go", "theres a dead washing machine sat in my yard and i cant lift it"]
  copy_certificate: ["birth cert please", "duplicate death certificate", "need a marriage cert", "passport office wants proof of where i was born", "our wedding lines went missing in the move", "dad's pension people need the official record that he died"]
  bulky_price: ["cost to take away a bed", "is large item pickup free"]
  certificate_price: ["price of a duplicate birth cert", "what do the registrars charge for copies"]
  certificate_wait: ["cert delivery time", "how many days for a copy from the register office"]
  repair_wait: ["how soon do potholes get filled", "usual wait to fix a lamp post"]
  bin_time: ["how early do the binmen come", "can bins go out the night before"]
  other_request: ["appeal my parking ticket", "book a wedding at the town hall", "pay council tax", "i want an allotment", "register me to vote"]
  other_question: ["who is the mayor", "where does the recycling end up", "how many potholes are there in the borough", "whats the most popular baby name"]
  chat: ["our binmen always wave to my toddler", "park looked gorgeous this morning", "born and bred here", "had that sofa since 1994"]
answers:
  bulky_price: "It's £28 for up to three items, then £7 for each extra one."
  certificate_price: "Each copy is £12.50."
  certificate_wait: "Certificates are posted within ten working days."
  repair_wait: "Dangers are made safe within a day. Other repairs take up to 28 days."
  bin_time: "Put bins out by 6.30am, or after 7pm the evening before."
during:
  report_street_fault:
    - ["dangerous", "how long does it take you", "repair_wait"]
    - ["confirm", "and when does that sort of thing get done", "repair_wait"]
    - ["confirm", "my green bin got left as well", "missed_bin"]
    - ["place", "on the footpath", "= pavement"]
    - ["place", "middle of the carriageway", "= road"]
    - ["place", "the rec, near the duck pond", "= park"]
    - ["place", "inside the supermarket", "= none"]
    - ["place", "the [car park](place) behind the library", "answer"]
    - ["dangerous", "somebody's going to break their neck", "yes"]
    - ["dangerous", "more of an eyesore", "no"]
    - ["dangerous", "put me through to an officer", "person"]
    - ["dangerous", "theres live wires hanging out of it", "yes"]
    - ["dangerous", "more of an eyesore really", "no"]
    - ["confirm", "someone's coned it off now so downgrade it from [dangerous](~dangerous)", "change"]
    - ["place", "the [park](place), and its [dangerous](dangerous) for kids", "answer"]
    - ["dangerous", "no. how long till its mended", "no + repair_wait"]
    - ["place", "can i claim for my burst tyre", "other_question"]
  missed_bin:
    - ["due", "i put it out at 8, is that too late", "bin_time"]
    - ["confirm", "ive a wardrobe that needs taking too", "book_bulky"]
    - ["bin", "cans and cardboard", "= recycling"]
    - ["bin", "the one with grass cuttings", "= garden"]
    - ["bin", "little caddy for peelings", "= food"]
    - ["due", "shouldve been [yesterday](due)", "answer"]
    - ["confirm", "no its [rubbish](bin), they took the [recycling](~bin)", "change"]
    - ["due", "oh hang on theyre here now, forget it", "cancel"]
    - ["due", "usually thursday but with the bank holiday it was [friday](due)", "answer"]
    - ["bin", "food went fine, its the [rubbish](bin)", "answer"]
    - ["bin", "the one for grass cuttings", "= garden"]
    - ["confirm", "yes and i want a mattress collecting", "yes + book_bulky"]
    - ["due", "I want to speak to an officer of the council", "person"]
  book_bulky:
    - ["items", "how much is it", "bulky_price"]
    - ["confirm", "do you charge for that", "bulky_price"]
    - ["items", "[3](items) bits, [next tuesday](day) if poss", "answer"]
    - ["confirm", "make it [4](items), the armchair can go too", "change"]
    - ["day", "amazing what piles up in a garage", "chat"]
    - ["day", "can they trim my hedge while theyre at it", "other_request"]
    - ["items", "wait ill go and count", "unsure"]
    - ["items", "[3](items), on [wednesday](day) ideally", "answer"]
    - ["day", "chuck the freezer in too, so [5](items)", "change"]
    - ["done", "nobody to help me lift on [the 8th](~day), do [the 15th](day)", "change"]
    - ["confirm", "alright if theyll fetch it from upstairs, will they?", "other_question"]
    - ["items", "whats the damage?", "bulky_price"]
    - ["items", "does a bed and mattress count as 2", "other_question"]
    - ["day", "someone off facebook is having it now so youre alright", "cancel"]
  copy_certificate:
    - ["subject", "how much is it", "certificate_price"]
    - ["kind", "is there a fee for it", "certificate_price"]
    - ["confirm", "how long will that take", "certificate_wait"]
    - ["kind", "from our wedding", "= marriage"]
    - ["kind", "my gcse one", "= none"]
    - ["subject", "my father, [Dennis Albright](subject)", "answer"]
    - ["subject", "why do you ask", "why"]
    - ["confirm", "whats the oldest record you hold", "other_question"]
    - ["subject", "shes Mrs Dunn now but on it shes [Carol Ann Peake](subject)", "answer"]
    - ["kind", "[marriage](kind), how long will it take to come", "answer + certificate_wait"]
openings:
  report_street_fault: ["massive pothole in the [road](place), its [dangerous](dangerous), a cyclist nearly came off", "bench slat broken in the [park](place), not [dangerous](~dangerous) just annoying", "I parked in the car park and walked round, and it's the [pavement](place) that has a slab sticking up", "told you about this streetlight 3 weeks ago and its still out"]
  missed_bin: ["[recycling](bin) missed [tues](due)", "they took the rubbish but left the [garden](bin) one [yesterday](due)", "I pay nearly two thousand a year in council tax and I put it out at six as instructed and I watched from the window as the lorry drove straight past number 14, so my [food](bin) bin from [Monday](due) is still sitting there attracting foxes"]
  book_bulky: ["new sofa comes on the 12th, take the old [2](items) on [the 11th](day)", "bulky waste [4](items) items [fri](day)"]
  copy_certificate: ["need [birth](kind) cert for [amelia rose hart](subject), born 2009", "I am Peter Lyle and require a copy of the [death](kind) certificate of my mother, [Edith Lyle](subject)"]
following:
  - ["what do you charge to take furniture", "bulky_price", "ok [three](items) things on [monday](day)", "book_bulky"]
  - ["when do bins have to be out", "bin_time", "night before ok?", "bin_time"]
  - ["how long to fix a pothole", "repair_wait", "itll have ducks on it by then", "chat"]
