name: Bridgeway Cabs
tasks:
  BookRide:
    description: book a taxi
    examples: ["I need a taxi", "book a cab", "taxi to the station at 8", "can I get a car tomorrow"]
    slots:
      pickup: {type: text, ask: "Where from?"}
      dest: {type: text, ask: "Where to?"}
      when: {type: time, ask: "What time?"}
      car: {type: choice, values: ["saloon", "minibus", "wheelchair", "executive"], ask: "What kind of car?"}
  WhereIsCab:
    description: find out where a booked cab is
    examples: ["where is my taxi", "my cab is late", "track my driver"]
    slots:
      phone: {type: phone, ask: "Which number did you book with?"}
  CancelRide:
    description: cancel a booked taxi
    examples: ["cancel my taxi", "cancel the cab", "I no longer need the ride"]
    slots:
      booked_time: {type: time, ask: "What time was it booked for?"}
  LostItem:
    description: report something left in a cab
    examples: ["I left something in the taxi", "lost property", "did the driver find my bag"]
    slots:
      item: {type: choice, values: ["phone", "wallet", "bag", "clothing"], ask: "What did you leave?"}
      day: {type: date, ask: "Which day did you travel?"}
  GetReceipt:
    description: email a receipt
    examples: ["send me a receipt", "I need an invoice for my ride", "receipt please"]
    slots:
      email: {type: email, ask: "Which email?"}
      vat: {type: bool, ask: "Do you need VAT shown?"}
faq:
  - {ask: ["what are your fares", "how much per mile"], answer: fares}
  - {ask: ["can I pay by card", "payment methods"], answer: payment}
  - {ask: ["do you take dogs"], answer: pets}
  - {ask: ["do you have child seats", "baby seat"], answer: childseats}
  - {ask: ["is there a cancellation fee", "do you charge for cancelling"], answer: cancelfee}
messages:
  BookRide: ["cab from the red lion to mill st asap", "missed the last train and im stranded in town", "anyone free about half 5?", "Morning, mum has the hospital at 10 tomorrow and no way of getting there", "taxi pls", "6 of us goin to the races sat, need takin there"]
  WhereIsCab: ["booked for 7.15 and its now half past", "been stood outside 20 mins, no sign of him", "eta on my driver?", "is the car i ordered nearly here", "wheres my cab mate"]
  CancelRide: ["scrap the 9pm pickup", "got a lift now so dont send him", "meetings been called off, wont be needing tomorrows car", "cancle my cab", "I booked for six but we've decided to stay in"]
  LostItem: ["think my phone slid down the back seat last night", "has anyone handed in a green scarf", "driver went off with my suitcase still in the boot", "lost property pls", "had my wallet when i got in your cab and havent seen it since"]
  GetReceipt: ["can u email a receipt for tuesday", "work wont reimburse my fare without paperwork", "vat invoice", "driver had run out of receipts and my expenses are due", "need proof of what i paid for the airport run"]
  fares: ["whats the minimum charge", "is it dearer after midnight", "your rates pls"]
  payment: ["apple pay ok?", "ive got no cash on me", "do the drivers have card machines"]
  pets: ["is a spaniel allowed in the car", "wondering about your rules on animals"]
  childseats: ["can you supply a booster", "not sure what you do about seats for toddlers"]
  cancelfee: ["would i be charged if i called one off last minute", "cancellation policy"]
  other_request: ["book me a train to leeds", "I want to rent a car and drive it myself", "cancel my bus pass", "track my amazon parcel", "can you sponsor our under 9s", "id like to drive for you, send me a form"]
  other_question: ["how many taxis do you have", "do your drivers wear uniform", "are any of the cabs electric", "what time does the kebab shop shut", "how long have you been going"]
  chat: ["my grandad drove a black cab for 30 years", "cabbies always know the best gossip", "ring road was murder this morning", "your man dave is a legend", "its chucking it down", "happy friday all"]
answers:
  fares: "It's £3.80 to start and £2 a mile, with half as much again after midnight."
  payment: "All drivers take cash, cards and phone payments."
  pets: "Dogs on leads and pets in carriers ride free."
  childseats: "We have boosters and baby seats on request at no charge."
  cancelfee: "Cancelling is free until the driver sets off, then £4."
during:
  BookRide:
    - ["dest", "roughly what do you charge a mile", "fares"]
    - ["when", "does it go up late at night", "fares"]
    - ["confirm", "will he take contactless", "payment"]
    - ["car", "is my labrador ok in any of them", "pets"]
    - ["car", "can one come with a seat for a 2 yr old", "childseats"]
    - ["confirm", "if plans fall through do i still owe anything", "cancelfee"]
    - ["when", "oh and i left my brolly in one of yours monday", "LostItem"]
    - ["car", "do the cars have wifi", "other_question"]
    - ["dest", "can you ring the restaurant and get us a table", "other_request"]
    - ["when", "havent had a night out in months", "chat"]
    - ["car", "something with eight seats", "= minibus"]
    - ["car", "a merc or similar, its for a client", "= executive"]
    - ["car", "needs a ramp, dad stays in his chair", "= wheelchair"]
    - ["car", "horse and carriage", "= none"]
    - ["pickup", "im outside [tesco on bath road](pickup) heading to [the station](dest)", "answer"]
    - ["when", "could he do [quarter to 8](when)? train's just after", "answer"]
    - ["dest", "just home to [14 alder close](dest) ta", "answer"]
    - ["car", "only me so a [saloon](car) does", "answer"]
    - ["confirm", "make it [6.30](when), [7](~when) is cutting it fine", "change"]
    - ["car", "we've wandered on, get us from [the kings head](pickup) instead", "change"]
    - ["confirm", "spot on send him over", "yes"]
    - ["when", "nvm a bus just turned up", "cancel"]
    - ["confirm", "thats all muddled, start from scratch", "restart"]
    - ["when", "appointments at 10 so [9.20](when)", "answer"]
    - ["dest", "was going to be the station but take me straight to [elm park school](dest)", "answer"]
    - ["pickup", "[4 tanners row](pickup) to [the marina](dest) for [7pm](when)", "answer"]
    - ["car", "soz get me from [the side gate on Hope St](pickup), not [the main entrance](~pickup)", "change"]
    - ["done", "speeches are dragging on, knock it back to [11.45](when)", "change"]
    - ["car", "[saloon](car), with a baby seat if you have them", "answer + childseats"]
    - ["confirm", "ill be on the kerb", "yes"]
    - ["confirm", "alright as long as its a lady driver, can you do that?", "other_question"]
    - ["when", "dearer after midnight?", "fares"]
    - ["car", "something posh, its for a client", "= executive"]
    - ["car", "would a bike go in the minibus", "other_question"]
    - ["dest", "mates just offered to drop me, all sorted", "cancel"]
  WhereIsCab:
    - ["phone", "will he have a card reader when he does get here", "payment"]
    - ["phone", "too late now, cancel the cab im walking", "CancelRide"]
    - ["phone", "my feet are like ice", "chat"]
    - ["phone", "it was off my husbands, [07700 900412](phone)", "answer"]
    - ["phone", "what do you need my number for", "why"]
  CancelRide:
    - ["confirm", "is this gonna cost me", "cancelfee"]
    - ["booked_time", "id like to order one for sunday as well", "BookRide"]
    - ["booked_time", "think we said [10pm](booked_time)", "answer"]
    - ["confirm", "its the [4pm](booked_time) im dropping not the [9am](~booked_time)", "change"]
    - ["confirm", "oh leave it booked as it was, hes let me down again", "keep"]
    - ["booked_time", "keep the 11 oclock, its the [7.15](booked_time) to go", "answer"]
    - ["confirm", "yes. am i charged for that", "yes + cancelfee"]
  LostItem:
    - ["item", "my samsung galaxy", "= phone"]
    - ["item", "navy puffer jacket", "= clothing"]
    - ["item", "my false teeth", "= none"]
    - ["day", "could you email me a receipt for that trip too", "GetReceipt"]
    - ["day", "what happens to stuff nobody claims", "other_question"]
    - ["day", "wouldve been [saturday](day), coming back from the wedding", "answer"]
    - ["confirm", "tell a lie it was [friday](day)", "change"]
    - ["item", "[wallet](item), [saturday](day)", "answer"]
    - ["item", "my false teeth", "= none"]
    - ["day", "how long do you hang on to lost stuff", "other_question"]
  GetReceipt:
    - ["email", "is the per mile rate the same at weekends btw", "fares"]
    - ["email", "work one is best, [j.oakes@example.com](email)", "answer"]
    - ["confirm", "can it go to [accounts@example.org](email) instead", "change"]
    - ["vat", "finance will bounce it without", "yes"]
    - ["vat", "dont bother im not registered", "no"]
    - ["vat", "im not registered so plain is fine", "no"]
    - ["confirm", "lose the [VAT](~vat) line", "change"]
    - ["confirm", "yep and book me a car for tonight", "yes + BookRide"]
openings:
  BookRide: ["[exec](car) car [hilton](pickup) > [conference centre](dest) [8.15](when)", "kick off is 3 so [minibus](car) at [1.30](when) from [the white hart](pickup) to [the ground](dest)", "5 of us outside [nandos](pickup) how soon can you get here", "Please send one taxi to [27 Weaver Street](pickup), I have to reach [city hospital](dest)", "right so my car failed its MOT this morning on about nine things and ive still got to get the twins from nursery before they start fining me so can i have a cab from [kwik fit on station rd](pickup) to [little acorns](dest) at [5](when)"]
  WhereIsCab: ["text said 4 mins that was 20 mins ago [07700 900642](phone)"]
  CancelRide: ["rang you at 2 to book the [6.30](booked_time), dont need it now"]
  LostItem: ["ive got my phone but my [bag](item) is still in the cab from [last night](day)", "left something on your back seat"]
  GetReceipt: ["receipt with [vat](vat) to [a.shaw@lindenlaw.com](email)", "paid £23 on monday, email me a receipt, no need for [VAT](~vat)"]
following:
  - ["can i bring a cat in a carrier", "pets", "ok from [8 ash close](pickup) to [the vets](dest) please", "BookRide"]
  - ["do drivers take card", "payment", "google pay?", "payment"]
  - ["how much a mile", "fares", "everything's going up isnt it", "chat"]
