name: Keystone Self Storage
tasks:
  rent_unit:
    description: reserve a storage unit
    examples: ["rent a unit", "i need storage", "reserve a 10x10", "any units available"]
    slots:
      size: {type: choice, values: [locker, small, medium, large], ask: "What size?"}
      start: {type: date, ask: "Move-in date?"}
      length: {type: duration, ask: "For how long?"}
      climate: {type: bool, ask: "Need climate control?"}
  pay_bill:
    description: pay storage rent
    examples: ["pay my bill", "make a payment", "pay for my unit"]
    slots:
      amount: {type: money, ask: "How much?"}
      method: {type: choice, values: [credit card, bank account, paypal], ask: "Pay with?"}
  vacate:
    description: schedule a move-out
    examples: ["move out of my unit", "cancel my storage", "end my lease"]
    slots:
      unit: {type: pattern, regex: "[A-F]\\d{2,3}", ask: "Unit number?"}
      day: {type: date, ask: "When will it be empty?"}
  reset_code:
    description: get a new gate code
    examples: ["reset my gate code", "forgot my code", "gate code not working"]
    slots:
      phone: {type: phone, ask: "What number should we text it to?"}
faq:
  - {ask: ["how much are units", "monthly rates"], answer: rates}
  - {ask: ["gate hours", "when can i get to my unit"], answer: hours}
  - {ask: ["what can't i store", "prohibited items"], answer: prohibited}
  - {ask: ["is it secure", "do you have cameras"], answer: security}
  - {ask: ["is there a late fee"], answer: late}
  - {ask: ["do you refund unused days", "do you prorate"], answer: prorate}
messages:
  rent_unit: ["id like to rent a small unit", "sold our house and the new one isnt ready til fall, furniture has nowhere to go", "dorm closes in may and i cant fly home with a futon", "got a 10x15 open starting saturday?", "Hi, we're clearing out my late mom's place and need somewhere to keep it all for six months or so.", "need space asap"]
  pay_bill: ["wanna pay this month", "got a text that my rent is past due", "autopay bounced so i still owe you for june", "heres $129 for B14", "payment", "let me square up before you lock me out"]
  vacate: ["moving out of C22 on the 30th", "finally have a garage so the unit's no use to me now", "took the last box out this morning and swept up", "close my acct", "done storing, stop the rental", "Hey, wanted to let you know we won't be keeping the space after this month."]
  reset_code: ["need a new gate code", "keypad keeps flashing denied", "im at the entrance and my mind's gone blank on the number", "my ex knows my pin, change it pls", "lost passcode", "cant remeber what to punch in"]
  rates: ["whats a 10x10 go for", "comparing prices around town", "cheapest monthly rate?"]
  hours: ["is it 24 hr access", "how late can i get in on sundays", "access times"]
  prohibited: ["are propane tanks allowed", "not sure on the rules about storing paint"]
  security: ["is anyone watching the place at night", "wife is asking about alarms and cameras"]
  late: ["how many days grace before a penalty", "whats the charge for paying late"]
  prorate: ["do people get money back if they leave mid month", "partial month refund policy"]
  other_request: ["rent a moving truck", "upgrade my icloud storage", "i want to bid in the unit auction", "come reprogram my garage door code at home", "sign for a fedex package for me", "email me a copy of my lease"]
  other_question: ["how tall is the gate", "do units have power outlets", "what do you pay your site managers", "is there a restroom", "do you sell boxes"]
  chat: ["found my old baseball cards in there yesterday", "we have way too much junk", "been binging storage wars", "packed that unit like tetris, so proud", "traffic was nuts today", "howdy"]
answers:
  rates: "Lockers are $29 a month, small units $65, medium $129 and large $189. Climate control adds $20."
  hours: "The gate works from 6am to 10pm every day."
  prohibited: "No food, fuel, paint, firearms or anything living."
  security: "We have 24-hour cameras, an alarm on every door and a manager living on site."
  late: "There's a five-day grace period, then a $20 late fee."
  prorate: "We refund unused whole weeks when you move out."
during:
  rent_unit:
    - ["size", "biggest you got, its a whole 4 bedroom house", "= large"]
    - ["size", "one of those little cubbies, its one suitcase", "= locker"]
    - ["size", "the in between one", "= medium"]
    - ["size", "outdoor rv parking spot", "= none"]
    - ["size", "what do they run", "rates"]
    - ["climate", "how much more is that", "rates"]
    - ["start", "how early can i get in", "hours"]
    - ["length", "ok if theres a gas can in with it?", "prohibited"]
    - ["confirm", "my stuff's safe there right", "security"]
    - ["start", "truck is booked for [saturday](start) so then i guess", "answer"]
    - ["length", "contractor says [3 months](length), we'll see", "answer"]
    - ["size", "could i get a [medium](size) from [june 1](start) for [a year](length)", "answer"]
    - ["start", "go [large](size) instead of [medium](~size), forgot the piano", "change"]
    - ["confirm", "can it start [friday](start)? closing moved up", "change"]
    - ["climate", "its guitars and photos so i better", "yes"]
    - ["climate", "its just patio furniture, itll survive", "no"]
    - ["start", "do you have dollies there", "other_question"]
    - ["length", "never remodel a kitchen, thats my advice", "chat"]
    - ["climate", "also gotta pay on the unit i already have", "pay_bill"]
    - ["length", "never mind my uncle says we can use his barn", "cancel"]
    - ["size", "run me through the sizes", "list"]
    - ["size", "small looked tight so [medium](size)", "answer"]
    - ["length", "deployment is 9 months so [10 months](length) to be safe", "answer"]
    - ["size", "[large](size), from [saturday](start), [8 weeks](length)", "answer"]
    - ["confirm", "its only tools, axe the [climate control](~climate)", "change"]
    - ["climate", "truck rental changed, move in is [the 5th](start) now", "change"]
    - ["climate", "its all photos and vinyl so i better", "yes"]
    - ["climate", "lawn chairs dont care about the heat", "no"]
    - ["climate", "how much on top?", "rates"]
    - ["climate", "yes. do you have cameras", "yes + security"]
    - ["confirm", "sure as long as its ground level, is it", "other_question"]
    - ["size", "will a queen mattress fit in a small", "other_question"]
    - ["start", "think ill just have a yard sale instead", "cancel"]
  pay_bill:
    - ["method", "my amex", "= credit card"]
    - ["method", "pull it from checking, ach", "= bank account"]
    - ["method", "bitcoin", "= none"]
    - ["amount", "the whole [$258](amount), get it over with", "answer"]
    - ["method", "is [paypal](method) ok? wallet's in the car", "answer"]
    - ["amount", "do i get dinged for being 3 days behind", "late"]
    - ["confirm", "whats the penalty if i wait til next week", "late"]
    - ["confirm", "only do [$129](amount), cant swing [$258](~amount) yet", "change"]
    - ["confirm", "run it, money's in there", "yes"]
    - ["method", "oh and my gate code quit working", "reset_code"]
    - ["amount", "i also want to give up the unit end of month", "vacate"]
    - ["amount", "pretty sure ive paid more than the couch is worth", "chat"]
    - ["method", "card's maxed so [bank account](method)", "answer"]
    - ["amount", "[$189](amount) with [paypal](method)", "answer"]
    - ["confirm", "yep and i need a new gate code", "yes + reset_code"]
    - ["method", "bitcoin", "= none"]
  vacate:
    - ["unit", "[D108](unit), back row by the fence", "answer"]
    - ["day", "should have it cleared by [the 18th](day) if my buddy shows", "answer"]
    - ["day", "do i get the rest of the month back", "prorate"]
    - ["confirm", "any refund for going early", "prorate"]
    - ["day", "whoops its [D180](unit)", "change"]
    - ["confirm", "can you guys donate whats left to goodwill for me", "other_request"]
    - ["day", "id like to reserve a locker for the few things im keeping", "rent_unit"]
    - ["unit", "say that again?", "repeat"]
    - ["done", "helpers fell through, wont be cleared until [sunday](day)", "change"]
    - ["day", "[the 12th](day), do i get the rest of the month back", "answer + prorate"]
    - ["day", "can i leave an old couch in your dumpster", "other_question"]
    - ["unit", "sec, its written on my keychain", "unsure"]
  reset_code:
    - ["phone", "shoot it to [555-017-8834](phone), im parked outside", "answer"]
    - ["confirm", "that ones dead, use [555-019-4410](phone)", "change"]
    - ["phone", "how many digits will it be", "other_question"]
    - ["phone", "is there a real person in the office i can talk to", "person"]
openings:
  rent_unit: ["lease is up the 31st, need a [medium](size) unit starting [the 29th](start)", "[locker](size) [may 10](start) [3 months](length) no [climate control](~climate)", "got 2 bedrooms worth of stuff to store for [6 months](length)", "I need [small](size) storage with [climate control](climate) for my guitars from [Monday](start)", "We're selling Mom's house and none of us four kids can agree on who gets what, so it's all going in storage until we're speaking again, figure a [large](size) for [a year](length) from [June 1](start)"]
  pay_bill: ["owe 258 for two months, paying [$129](amount) by [paypal](method)", "pay rent [65](amount) [credit card](method)"]
  vacate: ["paid thru the 30th but [C114](unit) will be empty [the 18th](day)", "done with my unit wanna move out"]
  reset_code: ["punched it in 3 times and gate wont open, text a new one to [555-906-2214](phone)", "my ex knows my gate code"]
following:
  - ["how much is a small", "rates", "ok ill take a [small](size) from [friday](start)", "rent_unit"]
  - ["what cant i keep there", "prohibited", "not even paint?", "prohibited"]
  - ["is there a late fee", "late", "oof let me pay [$65](amount) right now", "pay_bill"]
