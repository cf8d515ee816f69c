name: Harrow Vale Energy
tasks:
  give_reading:
    description: submit a meter reading
    examples: ["submit a reading", "here's my meter reading", "give a gas reading"]
    slots:
      fuel: {type: choice, values: [gas, electricity], ask: "Which meter?"}
      reading: {type: number, ask: "What does it show?"}
  dispute_bill:
    description: query a bill that looks wrong
    examples: ["my bill is wrong", "why is my bill so high", "dispute a charge"]
  pay_bill:
    description: make a one-off payment
    examples: ["pay my bill", "make a payment", "pay my balance"]
    slots:
      amount: {type: money, ask: "How much would you like to pay?"}
  payment_help:
    description: arrange instalments for arrears
    examples: ["I can't pay my bill", "set up a payment plan", "help with my debt"]
  change_debit:
    description: change the monthly direct debit
    examples: ["change my direct debit", "lower my monthly payment", "move my payment date"]
    slots:
      amount: {type: money, ask: "How much a month?"}
      start: {type: date, ask: "From what date?"}
  refund_credit:
    description: pay back a credit balance
    examples: ["refund my credit", "withdraw my balance", "I've overpaid"]
  switch_tariff:
    description: change tariff
    examples: ["change my tariff", "fix my prices", "move to a different rate"]
    slots:
      tariff: {type: choice, values: [fixed, variable, overnight], ask: "Which tariff?"}
  move_out:
    description: close the account at an address
    examples: ["I'm moving out", "final bill", "leaving my property"]
  move_in:
    description: open an account at an address
    examples: ["I've just moved in", "new tenant", "open an account for my new home"]
  book_smart_meter:
    description: book a smart meter fitting
    examples: ["I want a smart meter", "book a meter installation", "upgrade my meter"]
    slots:
      day: {type: date, ask: "Which day?"}
      place: {type: choice, values: [indoors, outdoors, communal room], ask: "Where is the current meter?"}
      parking: {type: bool, ask: "Is there parking?"}
  meter_fault:
    description: report a broken meter
    examples: ["my meter is faulty", "meter screen is blank", "meter has stopped"]
faq:
  - {ask: ["what are your unit rates", "standing charge"], answer: rates}
  - {ask: ["are there exit fees"], answer: exit}
  - {ask: ["how long does a meter fitting take", "are smart meters free", "will the power go off during fitting"], answer: visit}
  - {ask: ["which cards do you take", "is there a card fee"], answer: cards}
messages:
  give_reading: ["elec is 48211 today", "meter read", "got a text saying my numbers are due", "can i give you this months gas figure"]
  dispute_bill: ["£410 for a month when we were away, that cant be right", "bill's wrong", "youve charged me for october twice", "Hi, could someone check my statement? The usage is triple what it normally is."]
  pay_bill: ["id like to settle up", "pay 85 now", "got my card here ready for the latest bill", "reminder came, totally forgot, ive got the money"]
  payment_help: ["lost my job and theres no way i can find £600", "can i spread what i owe", "its heating or eating at this point, im so behind", "instalment plan"]
  change_debit: ["dd goes out on the 1st but i get paid on the 5th", "put my monthly up to 140", "amend direct debit", "my monthly amount is set higher than i need"]
  refund_credit: ["youre sitting on £380 of my money", "credit refund", "can the surplus go back in my bank", "account's way in credit and i could use that cash"]
  switch_tariff: ["my fix ends next month", "change tarrif", "put me on the cheap night rate", "got an ev now and the plan im on doesnt suit"]
  move_out: ["handing the keys back on the 28th", "moving out", "house is sold, we leave friday", "pls close things off at the old flat and send a last bill"]
  move_in: ["got the keys today and apparently you supply this place", "new occupier", "letter came addressed to the occupant, thats me as of monday", "set me up, just bought 6 elm road"]
  book_smart_meter: ["still got the old spinning dial type and fancy a modern one", "smart meter pls", "any install slots next week?", "sick of reading it myself, neighbours have one that does it for them"]
  meter_fault: ["numbers havent moved in three weeks", "broken meter", "the meter's showing ERROR and beeping", "can someone look at my meter, display's dead"]
  rates: ["price per kwh", "whats the daily standing charge"]
  exit: ["any penalty for leaving a fix early", "wondering about exit fees"]
  visit: ["do you charge for smart meters", "how long is the leccy off when they swap a meter"]
  cards: ["do u accept amex", "any surcharge on credit cards"]
  other_request: ["pay my water bill", "book a boiler service", "find me a removals van for moving day", "top up a parking meter", "quote me for solar panels", "i need a plumber"]
  other_question: ["how much of your electricity is from wind", "who manufactures your meters", "does an air fryer use less electricity than an oven", "how many customers have you got", "do you do apprenticeships"]
  chat: ["not putting the heating on til november", "kids leave every light on", "my electric blanket is the best thing i own", "remember putting 50p in the meter as a kid", "off to bingo tonight", "what a week"]
answers:
  rates: "Electricity is 24p a kWh and gas 6p, plus 55p a day. Overnight electricity is 9p."
  exit: "Leaving a fixed tariff early costs £50 a fuel. Other tariffs have no exit fee."
  visit: "Fitting is free and takes two hours, with the power off for about 30 minutes."
  cards: "We take Visa and Mastercard with no fee, but not Amex."
during:
  give_reading:
    - ["fuel", "the leccy", "= electricity"]
    - ["fuel", "water", "= none"]
    - ["fuel", "[gas](fuel), and its on [7732](reading)", "answer"]
    - ["reading", "looks like [48211](reading), bit dark under here", "answer"]
    - ["confirm", "that 1 was a 7, so [48217](reading)", "change"]
    - ["reading", "hold on getting a torch", "unsure"]
    - ["reading", "so many spiders in this cupboard", "chat"]
    - ["confirm", "what am i paying per unit", "rates"]
    - ["fuel", "and i want to challenge last months bill, its way out", "dispute_bill"]
    - ["reading", "serial ends 4471 and the dials say [20816](reading)", "answer"]
    - ["fuel", "[electricity](fuel), [55902](reading)", "answer"]
    - ["done", "that was the [gas](fuel) one sorry, not [electricity](~fuel)", "change"]
    - ["confirm", "yes then id like to make a payment", "yes + pay_bill"]
    - ["reading", "hold on its behind the hoover", "unsure"]
  pay_bill:
    - ["amount", "ill do [£90](amount) today", "answer"]
    - ["amount", "is amex ok", "cards"]
    - ["confirm", "you dont add anything on for a credit card do you", "cards"]
    - ["confirm", "make it [£120](amount), may as well clear it", "change"]
    - ["amount", "truth is i cant afford any of it, i need some kind of plan", "payment_help"]
    - ["confirm", "take it before i spend it", "yes"]
    - ["amount", "[£85](amount), is amex ok", "answer + cards"]
  change_debit:
    - ["amount", "would [£110](amount) be alright?", "answer"]
    - ["start", "from [1st november](start) as thats after payday", "answer"]
    - ["start", "[£100](amount) rather than [£110](~amount), things are tight", "change"]
    - ["amount", "what do my neighbours pay on average", "other_question"]
    - ["confirm", "can i have the credit thats built up paid back too", "refund_credit"]
    - ["start", "scrap this, my wife already sorted it", "cancel"]
    - ["start", "paid on the 25th so from [the 27th](start)", "answer"]
    - ["start", "thats too ambitious, knock it down to [£90](amount)", "change"]
    - ["amount", "is 70 a month normal for two people", "other_question"]
  switch_tariff:
    - ["tariff", "the one where the price is locked for a year", "= fixed"]
    - ["tariff", "cheap while we sleep, for charging the car", "= overnight"]
    - ["tariff", "prepayment key", "= none"]
    - ["tariff", "how much per kwh are they", "rates"]
    - ["confirm", "what if i want out early, any charge", "exit"]
    - ["tariff", "would i get stung for leaving it", "exit"]
    - ["tariff", "ill chance [variable](tariff), prices might drop", "answer"]
    - ["confirm", "lost my nerve, [fixed](tariff) please", "change"]
    - ["tariff", "run through them for me", "list"]
    - ["confirm", "not yet, want to compare first", "no"]
    - ["tariff", "variable's giving me ulcers, [fixed](tariff)", "answer"]
    - ["tariff", "penalty if i leave?", "exit"]
    - ["confirm", "ok if the cheap hours start by midnight, do they?", "other_question"]
    - ["tariff", "ill sit tight and see what prices do", "cancel"]
  book_smart_meter:
    - ["place", "cupboard under my stairs", "= indoors"]
    - ["place", "white box on the garden side of the wall, out in the rain", "= outdoors"]
    - ["day", "[thursday](day)s good, meter is [outdoors](place) so easy to get at", "answer"]
    - ["day", "have you got [next monday](day)?", "answer"]
    - ["parking", "sorry can it be [friday](day), forgot im away [thursday](~day)", "change"]
    - ["parking", "its all double yellows round here", "no"]
    - ["day", "is it free?", "visit"]
    - ["confirm", "will i lose power, i work from home", "visit"]
    - ["place", "how long are they here for", "visit"]
    - ["parking", "have him put in an extra socket too", "other_request"]
    - ["place", "what brand are the new ones", "other_question"]
    - ["day", "my dad swears by his", "chat"]
    - ["day", "let me give you todays reading first", "give_reading"]
    - ["parking", "whats that got to do with it", "why"]
    - ["day", "[friday](day), its [indoors](place) under the stairs", "answer"]
    - ["parking", "double yellows all the way down", "no"]
    - ["parking", "he can have the drive", "yes"]
    - ["confirm", "cross off [parking](~parking), theres a skip there that week", "change"]
    - ["parking", "yes. how long will the power be off", "yes + visit"]
    - ["place", "in a box on the side wall by the bins", "= outdoors"]
    - ["place", "does a smart meter need wifi", "other_question"]
openings:
  give_reading: ["[gas](fuel) reading [6204](reading)", "bill has 31900 but the [electric](fuel) actually shows [31455](reading)"]
  dispute_bill: ["£600 for a 1 bed flat?? thats got to be wrong"]
  pay_bill: ["i owe 212, can pay [£100](amount) now"]
  payment_help: ["lost my job in january and im 3 months behind, can i pay it off bit by bit"]
  change_debit: ["dd to [£120](amount) from [1 march](start)"]
  switch_tariff: ["got an electric car on the 5th so take me off variable and onto [overnight](tariff)"]
  book_smart_meter: ["smart meter [tues](day), meters [outdoors](place), [parking](parking) available", "You have written to me four times about a smart meter and I have ignored you four times but I can no longer get down to read the thing, it's in the [communal room](place) in the basement, so come on [the 14th](day), and I warn you there is no [parking](~parking)"]
  move_in: ["got the keys friday and apparently youre the supplier here"]
  refund_credit: ["youre sitting on £340 of mine, send it back"]
following:
  - ["whats the night rate", "rates", "put me on [overnight](tariff) then", "switch_tariff"]
  - ["how much is electric per unit", "rates", "gas?", "rates"]
  - ["do you take amex", "cards", "nobody ever does", "chat"]
