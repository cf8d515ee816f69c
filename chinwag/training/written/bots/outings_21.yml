name: Kerbside Car Club
tasks:
  reserve_car:
    description: reserve a shared car
    examples: ["reserve a car", "I need a car for 2 hours", "book the van on Saturday"]
    slots:
      start: {type: time, ask: "From when?"}
      length: {type: duration, ask: "How long for?"}
  extend_trip:
    description: keep the car longer
    examples: ["extend my booking", "I'm running late", "need another hour"]
    slots:
      extra: {type: duration, ask: "How much longer?"}
  unlock_car:
    description: unlock a car remotely
    examples: ["unlock the car", "my card won't open the door", "I can't get in"]
    slots:
      plate: {type: text, ask: "Number plate?"}
  report_damage:
    description: report damage to a car
    examples: ["report damage", "there's a scratch on the car", "I had an accident"]
    slots:
      details: {type: text, ask: "What's damaged?"}
      drivable: {type: bool, ask: "Is it safe to drive?"}
  dispute_charge:
    description: query a charge
    examples: ["I was overcharged", "dispute a fee", "my bill is wrong"]
    slots:
      amount: {type: money, ask: "Which amount?"}
  join:
    description: become a member
    examples: ["join the club", "sign up", "become a member"]
    slots:
      email: {type: email, ask: "Email?"}
faq:
  - {ask: [who pays for fuel, how does the fuel card work], answer: fuel}
  - {ask: [is insurance included, what is the excess], answer: insurance}
  - {ask: [what is the late fee], answer: latefee}
  - {ask: [where do I return the car, can I do one way trips], answer: returning}
messages:
  reserve_car: ["book a car tomorrow 9 to 12", "ikea run on sunday, need something with a big boot", "is the yaris on elm st free tonight?", "Hi, my mum's coming out of hospital on Friday and I want to fetch her. I'd need wheels from about two.", "van sat 4hrs", "need a motor"]
  extend_trip: ["extend by 30 mins pls", "m6 is at a standstill, no way ill have it back for 5", "can i hang on to it till morning", "Lunch has overrun badly. Add a couple of hours if no one's after me.", "more time"]
  unlock_car: ["please unlock the car", "tapping the windscreen and nothing's happening", "app just spins and the doors are still shut", "stood next to it with my shopping, wont let me in", "open it remotely pls"]
  report_damage: ["reporting a dent in the rear door", "reversed into a bollard, so sorry", "wing mirror was hanging off when i got here, wasnt me", "A stone flew up on the bypass and now there's a crack across the windshield.", "fender bender"]
  dispute_charge: ["you overcharged me", "billed for 200 miles and i did about 20", "whats this £35 penalty, i was back on time", "Same trip has come out of my account twice. Please put that right.", "refund the cleaning fee, it was spotless"]
  join: ["id like to join", "just sold my car and want to start using yours, set me up", "new account", "My neighbour swears by you. How do I get myself a membership?", "sing me up"]
  fuel: ["do i pay for petrol myself", "tank's low, how do i fill up on your account"]
  insurance: ["am i covered or do i need my own policy", "whats the deductible"]
  latefee: ["how much do you fine people for overrunning", "is there a penalty for late returns in general"]
  returning: ["does it have to go back to the same bay", "can i drop it in another city"]
  other_request: ["I want to buy one of your old cars", "unlock my phone", "can you repair the dent in my own car", "renew my driving licence", "take the bay outside my house away", "id like to invest in the company"]
  other_question: ["how many cars are in the fleet", "why are all the cars green", "how many members have you got", "are you a co-op", "where's your head office"]
  chat: ["dont miss owning a car one bit", "that little electric one is nippy", "nailed a parallel park first go today", "great drive to the coast yesterday", "alright", "ive got a stinking cold"]
answers:
  fuel: "We pay for fuel. Use the card in the glovebox and leave at least a quarter of a tank."
  insurance: "Comprehensive insurance is included, with a £500 excess."
  latefee: "Late returns cost £20 plus the hourly rate, unless you extend before your time is up."
  returning: "Bring the car back to the bay you took it from. We don't offer one way trips."
during:
  reserve_car:
    - ["length", "do i have to fill it up out of my own pocket", "fuel"]
    - ["start", "can i leave it at the other end", "returning"]
    - ["confirm", "am i covered if i prang it", "insurance"]
    - ["length", "what do you sting me if i go over", "latefee"]
    - ["confirm", "oh and theres a charge on last months bill thats wrong", "dispute_charge"]
    - ["start", "wait im not a member yet, need to sign up", "join"]
    - ["length", "is it an automatic", "other_question"]
    - ["start", "selling my own car was the best thing i ever did", "chat"]
    - ["start", "doing an ikea run so [10am](start) for about [3 hours](length)", "answer"]
    - ["length", "only going to the tip, [an hour](length) is loads", "answer"]
    - ["start", "is there one free from [half 5](start)? i finish work then", "answer"]
    - ["length", "start it at [2pm](start) not [1pm](~start), meeting's overrunning", "change"]
    - ["confirm", "can i have [4 hours](length), the ring road is shut", "change"]
    - ["confirm", "spot on, reserve it", "yes"]
    - ["length", "ditch that, borrowing my sisters instead", "cancel"]
    - ["start", "appointment is at 2 so from [1.15](start)", "answer"]
    - ["length", "its 30 mins each way, call it [2 hours](length)", "answer"]
    - ["start", "[8am](start), [half a day](length)", "answer"]
    - ["length", "wind the start back to [9](start), [10](~start) is cutting it fine", "change"]
    - ["confirm", "yep. who pays for petrol", "yes + fuel"]
    - ["confirm", "ok if its an automatic, is it?", "other_question"]
    - ["length", "[4 hours](length), can i leave it at the station after", "answer + returning"]
    - ["start", "trains are running again so im sorted", "cancel"]
    - ["confirm", "grab it before someone else does", "yes"]
    - ["length", "can my partner drive for 1 of the hours", "other_question"]
  extend_trip:
    - ["extra", "whats the fine if i just bring it back late", "latefee"]
    - ["confirm", "does it have to go back in the same bay", "returning"]
    - ["extra", "its on the red, how do i use the card for petrol", "fuel"]
    - ["extra", "also someones clipped the mirror while it was parked, need to log that", "report_damage"]
    - ["extra", "motorway is basically a car park rn", "chat"]
    - ["extra", "satnav reckons i need another [45 mins](extra)", "answer"]
    - ["confirm", "[2 hours](extra) to be safe, nothing's moving", "change"]
    - ["extra", "roads cleared, leave my end time as it is", "keep"]
    - ["extra", "and if i just turn up late?", "latefee"]
    - ["done", "traffic's worse, top that up to [an hour](extra)", "change"]
  unlock_car:
    - ["plate", "lost ages stood here so i need more time added to my booking", "extend_trip"]
    - ["plate", "its the white yaris in front of me, [LB21 UOP](plate)", "answer"]
    - ["confirm", "i was reading the one next to it, mines [LB21 VNE](plate)", "change"]
    - ["plate", "i want a human being on this now", "person"]
    - ["plate", "bay 12, reg is [YD71 MKP](plate)", "answer"]
    - ["plate", "get me a real person now", "person"]
  report_damage:
    - ["details", "how much of the repair will i be liable for", "insurance"]
    - ["drivable", "will this put points on my licence", "other_question"]
    - ["details", "reversed into a bollard and now [the rear bumper is cracked](details), so sorry", "answer"]
    - ["drivable", "its the [passenger door](details) i meant, not the [drivers door](~details)", "change"]
    - ["drivable", "runs fine, its only cosmetic", "yes"]
    - ["drivable", "wouldnt risk it, the wheels at a funny angle", "no"]
    - ["drivable", "hang on ill get out and look", "unsure"]
    - ["details", "[front tyre is shredded](details), not [drivable](~drivable)", "answer"]
    - ["drivable", "theres coolant all over the road and it wont steer", "no"]
    - ["confirm", "i take it back, its not [safe to drive](~drivable), bumper is dragging", "change"]
    - ["drivable", "can i pay to reduce the £500 excess", "other_question"]
    - ["confirm", "yes, and theres a charge i want to query", "yes + dispute_charge"]
  dispute_charge:
    - ["amount", "theres a random [£27.50](amount) on there i dont recognise", "answer"]
    - ["confirm", "can you get me a residents parking permit as well", "other_request"]
    - ["amount", "cant see the figure, my banking app is down", "skip"]
  join:
    - ["email", "do i need my own policy or is that part of it", "insurance"]
    - ["email", "use my personal one [farah.k@example.com](email), work blocks everything", "answer"]
openings:
  reserve_car: ["car [3pm](start) [2hrs](length)", "flight lands at 6 so need a car from [4.30](start) for [three hours](length)", "had one for 5 hours last week, only need [90 mins](length) today", "my mum has decided today is the day we take everything to the charity shop and theres about 14 bags and no way am i doing that on the bus so can i get a car at [11](start) for [a couple of hours](length)"]
  extend_trip: ["due back at 5, not gonna make it, add [40 mins](extra)"]
  unlock_car: ["stood here 10 mins, app wont open [ka22 xrt](plate)", "locked out!! kids in the rain"]
  report_damage: ["[wing mirror hanging off](details), still [safe to drive](drivable)", "picked it up at 9 and [theres a dent in the boot lid](details), wasnt me"]
  dispute_charge: ["trip should have been £18, why have you taken [£38](amount)"]
  join: ["my flatmate Jo is a member, sign me up too [r.akhtar@example.com](email)"]
following:
  - ["whats the late fee", "latefee", "yikes give me another [30 minutes](extra)", "extend_trip"]
  - ["do i pay for petrol", "fuel", "and insurance?", "insurance"]
  - ["where do i bring it back", "returning", "shame, but makes sense", "chat"]
