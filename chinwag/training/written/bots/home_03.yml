name: Brightfen Energy
tasks:
  submit_reading:
    description: give a meter reading
    examples: ["submit a meter reading", "here is my gas reading", "update my meter"]
    slots:
      fuel: {type: choice, values: [gas, electricity], ask: "Which meter is it?"}
      reading: {type: number, ask: "What does it read?"}
  change_direct_debit:
    description: change the monthly Direct Debit
    examples: ["change my direct debit", "lower my monthly payment", "change my payment date", "increase my direct debit"]
    slots:
      amount: {type: money, ask: "How much each month?"}
      start: {type: date, ask: "From what date?"}
  dispute_bill:
    description: query a bill
    examples: ["my bill is wrong", "I've been overcharged", "query my bill"]
    slots:
      problem: {type: choice, values: [estimated reading, charged twice, wrong tariff], ask: "What looks wrong?"}
      email: {type: email, ask: "Where should we email our findings?"}
  moving_home:
    description: tell us you are moving out
    examples: ["I'm moving house", "close my account at this address", "moving out"]
    slots:
      leave_date: {type: date, ask: "When do you leave?"}
      stay: {type: bool, ask: "Do you want us to supply the new home?"}
  book_smart_meter:
    description: book a smart meter installation
    examples: ["I want a smart meter", "book smart meter install", "upgrade my meter"]
    slots:
      day: {type: date, ask: "Which day?"}
      window: {type: choice, values: [morning, afternoon, evening], ask: "What part of the day?"}
  check_balance:
    description: see the account balance
    examples: ["what's my balance", "how much do I owe", "am I in credit"]
faq:
  - {ask: ["how do I read my meter", "which numbers do I write down"], answer: howtoread}
  - {ask: ["are there exit fees", "does it cost to leave"], answer: exitfees}
  - {ask: ["are smart meters free"], answer: smartcost}
  - {ask: ["how long does an installation take", "will the power be off during fitting"], answer: fitting}
  - {ask: ["what is the standing charge"], answer: standing}
messages:
  submit_reading: ["want to give you my readings", "leccy meter says 40218", "just been in the cupboard with a torch and got the numbers for you", "gas 7731", "you texted asking for this months figures, ive got them here"]
  change_direct_debit: ["can i change my dd to 95", "the monthly amount is more than i can manage now my hours are cut", "payday's moved to the 28th and you take yours on the 20th", "id like to put a bit more in each month before winter", "ammend direct debit"]
  dispute_bill: ["this bill cant be right", "£640 for a month when we were in spain for three weeks of it", "the same period is on my statement two times", "Hi, I signed up to the fixed deal but you've billed me on the variable. Can someone look into it?", "overcharged"]
  moving_home: ["moving out on the 6th", "we hand the keys back at the end of the month", "house is sold, new owners are in from friday", "need a final bill as im leaving the flat", "change of address"]
  book_smart_meter: ["can i get a smart meter put in", "still got the ancient spinny dial meter and im ready for the new kind", "any install slots next week?", "got your letter saying its our turn for the smart upgrade", "id love one of those meters that sends readings by itself"]
  check_balance: ["balance pls", "no idea if im ahead or behind with you", "lost track of whats left owing", "how much credit have i built up", "where does my account stand"]
  howtoread: ["do i include the red digits", "confused by all the dials on this meter", "which button shows the reading"]
  exitfees: ["is there a penalty for switching supplier", "early exit charge?"]
  smartcost: ["do you charge to fit a smart meter", "mum thinks smart meters cost extra"]
  fitting: ["how many hours is the engineer there for a meter swap", "concerned about the power going off during an install"]
  standing: ["why is there a daily charge even when i use nothing", "standing charge per day"]
  other_request: ["change the direct debit for my tv licence", "can you read my water meter", "book a boiler service", "i want a smart thermostat installed", "sign me up for the priority register", "quote for solar panels"]
  other_question: ["who manufactures your smart meters", "is there vat on energy bills", "how much of your electricity is from wind", "do you have a refer a friend scheme", "wheres your head office"]
  chat: ["held out til november before putting the heating on", "kids leave every light on, its like blackpool", "air fryer is the best thing i ever bought", "massive spider lives in our meter box", "evening all", "what a match last night"]
answers:
  howtoread: "Read left to right and ignore red digits or anything after the point. On a digital meter, press A first."
  exitfees: "Fixed tariffs have a £50 exit fee per fuel, waived if you're moving home."
  smartcost: "The smart meter and its installation are both free."
  fitting: "Fitting takes about two hours, with the power off for around 30 minutes."
  standing: "It's a fixed daily cost for your connection: 54p for electricity and 31p for gas."
during:
  submit_reading:
    - ["fuel", "the leccy", "= electricity"]
    - ["fuel", "one with the yellow pipe, measures cubic metres", "= gas"]
    - ["fuel", "water", "= none"]
    - ["reading", "do you want the bit after the dot", "howtoread"]
    - ["reading", "screens blank, what do i press", "howtoread"]
    - ["reading", "hard to see but looks like [18842](reading)", "answer"]
    - ["fuel", "[gas](fuel) and its on [5120](reading) as of just now", "answer"]
    - ["confirm", "fat fingers, [18824](reading) not [18842](~reading)", "change"]
    - ["reading", "sorry im looking at the [electricity](fuel) one not [gas](~fuel)", "change"]
    - ["confirm", "and how much do i owe at the mo", "check_balance"]
    - ["reading", "hang on need to find a torch", "unsure"]
    - ["fuel", "sick of doing this, book me in for a smart meter", "book_smart_meter"]
    - ["reading", "was 10388 last time, now its [10651](reading)", "answer"]
    - ["fuel", "[gas](fuel) and it shows [03377](reading)", "answer"]
    - ["done", "had my glasses off, its [5861](reading) rather than [5361](~reading)", "change"]
    - ["reading", "the red ones too?", "howtoread"]
    - ["confirm", "yes send it. whats my balance now", "yes + check_balance"]
    - ["reading", "bear with, need to find a torch", "unsure"]
  change_direct_debit:
    - ["amount", "would [£90](amount) be ok? things are tight", "answer"]
    - ["start", "from [1st feb](start) as thats after payday", "answer"]
    - ["amount", "how much of it is that fixed daily charge", "standing"]
    - ["confirm", "better say [£105](amount) with winter coming", "change"]
    - ["start", "does this affect my credit score", "other_question"]
    - ["amount", "everything's gone up hasnt it", "chat"]
    - ["confirm", "thats the one, put it through", "yes"]
    - ["start", "oh i have a meter reading for you too", "submit_reading"]
    - ["amount", "you suggest 130 but [£110](amount) is all i can manage", "answer"]
    - ["amount", "[85 pounds](amount) starting [1st feb](start)", "answer"]
    - ["start", "on second thoughts round it up to [£100](amount)", "change"]
    - ["confirm", "happy with that if it wont put me in debt by spring, will it?", "other_question"]
    - ["amount", "ach it can stay as it is, doesnt matter", "cancel"]
  dispute_bill:
    - ["problem", "you just guessed what i used, nobody looked at the meter", "= estimated reading"]
    - ["problem", "same amount is on there two times", "= charged twice"]
    - ["problem", "my surname is misspelt", "= none"]
    - ["email", "use [pat.okoro@example.com](email), i check that one most", "answer"]
    - ["problem", "whats this 54p a day line", "standing"]
    - ["email", "what would it cost me to just leave you", "exitfees"]
    - ["email", "get me a human please", "person"]
    - ["problem", "same payment has gone out two times", "= charged twice"]
    - ["email", "is the standing charge going up in april", "other_question"]
  moving_home:
    - ["leave_date", "van's booked for [the 22nd](leave_date) so then", "answer"]
    - ["stay", "do i get penalised if i dont", "exitfees"]
    - ["stay", "bills are included at the new place so wont need it", "no"]
    - ["stay", "may as well, you've been alright", "yes"]
    - ["confirm", "can you put [the 24th](leave_date)? landlord gave us extra time", "change"]
    - ["leave_date", "could you tell the council im going as well", "other_request"]
    - ["stay", "also my last bill was way too high, i want it checked", "dispute_bill"]
    - ["leave_date", "tenancy runs to the 31st but were out on [the 27th](leave_date)", "answer"]
    - ["stay", "bills are included in the rent there", "no"]
    - ["stay", "may as well, better the devil you know", "yes"]
    - ["confirm", "take off [supplying the new home](~stay), partner has signed with someone else", "change"]
    - ["stay", "no thanks. will i get stung with an exit fee", "no + exitfees"]
  book_smart_meter:
    - ["window", "first thing, before the school run", "= morning"]
    - ["day", "its free yeah?", "smartcost"]
    - ["window", "how long will he be here", "fitting"]
    - ["confirm", "does everything get switched off while they do it", "fitting"]
    - ["day", "got anything [weds](day) [afternoon](window)?", "answer"]
    - ["window", "im on nights so [evening](window) is the only time im up", "answer"]
    - ["confirm", "[thursday](day) suits better than [weds](~day), dentist", "change"]
    - ["day", "does it need wifi", "other_question"]
    - ["window", "my sister stares at her little display all day", "chat"]
    - ["day", "forget it, landlord says we're not allowed", "cancel"]
    - ["window", "sorry what was the question", "repeat"]
    - ["day", "[next tuesday](day), does it work with solar panels", "answer + other_question"]
    - ["window", "can the fitter move the meter 2 feet while hes here", "other_question"]
openings:
  submit_reading: ["[elec](fuel) [48213](reading)", "You estimated 7300 but I've just looked and the [gas](fuel) meter says [7142](reading)", "got your text on the 2nd asking for a reading"]
  change_direct_debit: ["im paying £140 and way in credit, drop the dd to [£95](amount) from [1 november](start)", "my pension now comes on the 28th and I should like to alter my monthly payment"]
  dispute_bill: ["youve [charged me twice](problem) for september!! [k.osei@mail.com](email)", "I have been with you for nine years and never had cause to write but this bill for £412 cannot be right as I was at my daughter's for most of the quarter, and I see in the small print it is an [estimated reading](problem), so would someone look into it"]
  moving_home: ["moving out [30 june](leave_date), want you to [supply the new place](stay)", "we exchange on the 5th and leave on [the 19th](leave_date), dont need you to [supply the new home](~stay)"]
  book_smart_meter: ["smart meter fit [thurs](day) [evening](window)"]
  check_balance: ["paid 60 quid last week where does that leave me"]
following:
  - ["do smart meters cost anything", "smartcost", "in that case [friday](day) [morning](window) please", "book_smart_meter"]
  - ["whats the standing charge on electric", "standing", "and gas", "standing"]
  - ["how long is the power off for", "fitting", "freezer will survive that", "chat"]
