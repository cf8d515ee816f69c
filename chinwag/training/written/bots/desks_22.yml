name: Eastwick Ferry Parking Office
tasks:
  pay_ticket:
    description: pay a parking fine
    examples: ["pay a parking ticket", "pay my fine", "pay citation"]
    slots:
      ticket: {type: pattern, regex: 'EF\d{6}', ask: "Ticket number?"}
  appeal_ticket:
    description: challenge a parking fine
    examples: ["appeal a ticket", "this fine is unfair", "contest my citation"]
    slots:
      ticket: {type: pattern, regex: 'EF\d{6}', ask: "Ticket number?"}
      grounds: {type: text, ask: "Why is it wrong?"}
  resident_permit:
    description: apply for a resident permit
    examples: ["apply for a resident permit", "I need a parking permit", "permit for my street"]
    slots:
      street: {type: text, ask: "Which street?"}
  visitor_pass:
    description: get a short-term pass for a guest
    examples: ["visitor pass", "guest parking permit", "I have someone visiting"]
    slots:
      day: {type: date, ask: "From when?"}
      length: {type: duration, ask: "For how long?"}
  change_vehicle:
    description: put a different car on a permit
    examples: ["change the car on my permit", "update my plate", "I have a new car"]
    slots:
      plate: {type: text, ask: "New plate?"}
  broken_meter:
    description: report a faulty pay machine
    examples: ["meter is broken", "ticket machine not working", "machine took my money"]
  find_towed:
    description: locate a towed vehicle
    examples: ["my car was towed", "find my towed car", "is my car in the pound"]
faq:
  - {ask: ["how much is a permit"], answer: cost}
  - {ask: ["when is parking free", "enforcement hours"], answer: hours}
  - {ask: ["where can disabled drivers park", "blue badge rules"], answer: disabled}
messages:
  pay_ticket: ["pay EF204816", "fair cop, I overstayed. take my money", "want to settle this before it doubles", "Hi, found a yellow envelope under my wiper yesterday. I'd like to clear it by card.", "pay pcn"]
  appeal_ticket: ["I want to appeal", "got fined even though I'd paid on the app", "not paying this, the sign was behind a hedge", "Hello, I was ticketed while helping my mother into the surgery. Please reconsider it.", "fight a citation"]
  resident_permit: ["residents permit please", "just moved to Albion St and need to park outside", "how about a yearly sticker for zone C, I live there", "Hi, they've made our road permit only from next month. I'd like to get mine sorted.", "apply for home parking permitt"]
  visitor_pass: ["guest pass for saturday", "in-laws are driving up for 3 days and need to leave the car on our road", "plumber's van will be outside tomorrow, need a day permit", "visitor scratchcards", "Hey, my friend is staying over Friday. Can I get something so she isn't fined?"]
  change_vehicle: ["swap my permit to a new car", "new reg is KP21 XTD", "traded in the Honda, permit still shows the old plate", "Hi, mine's in the body shop and I have a courtesy car. Can the permit go on that?", "update vehicle"]
  broken_meter: ["meter on Dock St is out of order", "it ate my quarters and gave no time", "pay station screen's blank", "Hello, the machine by the market spits every coin back out. There's a queue of us here.", "card slot jammed on machine 12"]
  find_towed: ["did you tow my car", "left it by the pier in a loading zone and it's been hauled off", "impound", "Hi, a shopkeeper says your truck took my blue Fiesta an hour ago. Where has it gone?", "need my van back from the pound"]
  cost: ["yearly price for residents?", "is a second car's permit dearer", "what do permits cost"]
  hours: ["do I have to pay on sundays", "what time do the meters stop", "free after 6?"]
  disabled: ["any accessible bays near the ferry", "do handicap placard holders pay"]
  other_request: ["buy two ferry tickets", "appeal my planning refusal", "I need a permit for a street party", "my gas meter is broken", "book my car in for a wash", "report a noisy neighbour"]
  other_question: ["how many tickets do wardens write a day", "which new car is easiest to park", "what's there for visitors to do in town", "when's high tide", "is the pool open"]
  chat: ["got a space right outside for once", "my parallel parking is a work of art", "the warden on our road always says good morning", "cars are so much wider than they used to be", "seagull nicked my chips", "bit foggy out"]
answers:
  cost: "A resident permit is £65 a year. Visitor passes are £2 a day."
  hours: "Parking is enforced 8am to 6pm, Monday to Saturday. It's free in the evenings and on Sundays."
  disabled: "Blue badge holders park free in any marked bay, and for up to three hours on single yellow lines."
during:
  pay_ticket:
    - ["ticket", "so i dont get another, what time do the wardens knock off", "hours"]
    - ["confirm", "what would a permit cost me, this is my third fine", "cost"]
    - ["ticket", "thinking about it this isnt fair, i want to contest it", "appeal_ticket"]
    - ["confirm", "the machine on quay street is out of order by the way", "broken_meter"]
    - ["ticket", "most expensive loaf of bread ever", "chat"]
    - ["ticket", "its a bit soggy but i think [EF204816](ticket)", "answer"]
    - ["confirm", "last digit's wrong, [EF204818](ticket)", "change"]
    - ["ticket", "2 mins its in the glovebox", "unsure"]
    - ["ticket", "leave it, turns out my husband paid already", "cancel"]
    - ["confirm", "go on then, lets get it over with", "yes"]
    - ["done", "so im all square now?", "status"]
  appeal_ticket:
    - ["grounds", "isnt it meant to be free on sundays?", "hours"]
    - ["ticket", "what are the rules for a blue badge on yellow lines", "disabled"]
    - ["confirm", "who decides these, is it the council", "other_question"]
    - ["ticket", "[EF771302](ticket) and im appealing cos [the sign was covered by a hedge](grounds)", "answer"]
    - ["grounds", "well for a start [i had paid on the app](grounds)", "answer"]
    - ["grounds", "hang on i gave you the one i paid, its [EF771455](ticket)", "change"]
    - ["confirm", "not yet, i want to get photos first", "no"]
    - ["grounds", "id rather explain this to a person", "person"]
    - ["ticket", "[EF650184](ticket) and [the machine was out of order](grounds)", "answer"]
    - ["ticket", "[EF118276](ticket). where can i park with a blue badge anyway", "answer + disabled"]
    - ["confirm", "send it and let them try and argue", "yes"]
    - ["grounds", "will the fine go up to £70 while i wait", "other_question"]
    - ["ticket", "rain turned it to mush cant read the number", "skip"]
  resident_permit:
    - ["street", "how much is it for the year", "cost"]
    - ["confirm", "what hours would i actually need it", "hours"]
    - ["street", "my wife is disabled, where's she allowed to park", "disabled"]
    - ["confirm", "ill need a guest pass for my mum too", "visitor_pass"]
    - ["street", "never a space round here since the flats went up", "chat"]
    - ["street", "just moved onto [Harbour Terrace](street), the ferry end", "answer"]
    - ["confirm", "its [Albert Road](street) not [Albert Street](~street), everyone mixes them up", "change"]
    - ["confirm", "can you paint a bay outside my house", "other_request"]
    - ["street", "flat's on the corner of High St but the door is on [Netloft Road](street)", "answer"]
    - ["street", "[albion terrace](street), what hours do the wardens work", "answer + hours"]
  visitor_pass:
    - ["length", "whats it cost per day", "cost"]
    - ["day", "dad has a badge, can he use any bay with that", "disabled"]
    - ["length", "also ive swapped cars so my own permit needs the new reg", "change_vehicle"]
    - ["day", "in laws turn up [friday](day) and theyre staying [a week](length), god help me", "answer"]
    - ["length", "could i get [3 days](length)? builder reckons thats enough", "answer"]
    - ["day", "she's driving down [tomorrow](day) so from then", "answer"]
    - ["length", "theyre coming [saturday](day) now, not [friday](~day)", "change"]
    - ["confirm", "can you extend that to [two weeks](length)", "change"]
    - ["confirm", "thatll do nicely", "yes"]
    - ["day", "she lands on the 10th but drives down [the 11th](day)", "answer"]
    - ["length", "he says 2 days but knowing him [5 days](length)", "answer"]
    - ["day", "[tomorrow](day) for [a fortnight](length)", "answer"]
    - ["length", "theyve put it back, now arriving [sunday](day)", "change"]
    - ["done", "mother in law is staying on god help me. [10 days](length)", "change"]
    - ["length", "per day its what?", "cost"]
    - ["confirm", "yes and my own permit needs swapping to the new car", "yes + change_vehicle"]
    - ["confirm", "ok but does it cover a van? only if so", "other_question"]
    - ["day", "is parking free on bank holidays", "other_question"]
    - ["day", "next door says they can use her drive so we're sorted", "cancel"]
  change_vehicle:
    - ["plate", "are there any ev chargers in town", "other_question"]
    - ["plate", "picked it up today, [KT24 WXB](plate)", "answer"]
    - ["plate", "keep the old car on it for now", "keep"]
    - ["confirm", "letters are back to front, its [LD21 KPV](plate)", "change"]
    - ["confirm", "that isn't my reg", "no"]
openings:
  appeal_ticket: ["not paying [EF204918](ticket), [the sign was completely hidden by a tree](grounds)", "got done on the 6th but [i had a valid permit in the windscreen](grounds)", "I have lived in this town for forty years and never had so much as a library fine, and now I find ticket [EF771035](ticket) on my car when [I was only unloading my wife's wheelchair](grounds), and I intend to contest it"]
  visitor_pass: ["my 2 sisters are coming in one car, need a pass from [friday](day) for [3 days](length)", "guest pass [23 dec](day) [1 week](length)", "plumber came monday and needs to park here again [thursday](day)"]
  resident_permit: ["just moved from Mill Lane to [chandlers wharf](street) and need a permit"]
  change_vehicle: ["sold BK15 TRX, permit needs to go on [ye72 mho](plate)"]
  pay_ticket: ["fine, take your 35 quid. [ef309922](ticket)"]
  find_towed: ["parked on quay st at 9 and my car is GONE, have you lot taken it"]
  broken_meter: ["machine by the slipway swallowed £3 and gave no ticket"]
following:
  - ["how much is a residents permit", "cost", "ok ill have one for [ropewalk](street)", "resident_permit"]
  - ["when can i park for free", "hours", "saturday afternoon?", "hours"]
  - ["what do visitor passes cost", "cost", "everything's a money grab in this town", "chat"]
