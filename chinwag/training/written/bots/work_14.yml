name: Northgate Student Money Office
tasks:
  pay_fees:
    description: pay the university
    examples: ["pay my tuition", "make a payment", "pay my halls rent"]
    slots:
      bill: {type: choice, values: [tuition, accommodation, field trip], ask: "What are you paying for?"}
      amount: {type: money, ask: "How much?"}
  instalments:
    description: set up a payment plan
    examples: ["set up a payment plan", "pay in instalments", "split my fees"]
    slots:
      parts: {type: number, ask: "How many instalments?"}
      first: {type: date, ask: "When should the first be taken?"}
  hardship_fund:
    description: apply for emergency help
    examples: ["apply for the hardship fund", "I need emergency money", "I can't afford to live"]
    slots:
      need: {type: choice, values: [rent, food, travel, childcare], ask: "What do you most need help with?"}
      amount: {type: money, ask: "How much do you need?"}
      working: {type: bool, ask: "Do you have a job at the moment?"}
  refund:
    description: get an overpayment back
    examples: ["request a refund", "I overpaid", "get my money back"]
    slots:
      student_id: {type: pattern, regex: 'N\d{7}', ask: "Your student ID?"}
  see_adviser:
    description: book a money advice appointment
    examples: ["book a money adviser", "budgeting appointment", "I want debt advice"]
    slots:
      day: {type: date, ask: "Which day?"}
      at: {type: time, ask: "What time?"}
faq:
  - {ask: ["when are fees due", "payment deadline"], answer: deadline}
  - {ask: ["do I have to repay hardship money", "is it a grant or a loan"], answer: repay}
  - {ask: ["is there interest on a payment plan"], answer: interest}
  - {ask: ["how long do refunds and awards take"], answer: wait}
  - {ask: ["where is the office", "when are you open"], answer: visit}
  - {ask: ["will my tutor or parents be told"], answer: private}
messages:
  pay_fees: ["wanna pay my tuition", "got an invoice for halls and the money's ready in my account", "pay 180 for the geology trip", "Hello, my sponsor has now transferred this term's money to me. I would like to settle the bill today", "pay fees", "portal says i still owe 300 and ive got my card here"]
  instalments: ["can i set up instalments", "i can cover the fees just not all in one go", "could i pay tuition monthly", "my salary comes in bit by bit so a 4k lump sum wont work", "payment plan", "spread the cost over the year pls"]
  hardship_fund: ["apply for hardship", "ive got £3 to last till the end of the month and no food in", "lost my job and landlord is threatening to kick me out", "is there any emergency cash i can get, im desperate", "crisis grant", "hi sorry to ask, my mum cant support me any more and i cant afford the bus to placement. need some help"]
  refund: ["i need a refund", "youve taken my tuition twice", "student finance paid you after id already paid myself", "my account is 450 in credit, can i have it", "overpaid halls, want it bak", "reimburse me for the trip that got cancelled"]
  see_adviser: ["book me in with a money adviser", "could i sit down with someone about my credit cards", "i earn enough but have no idea how to budget and it all vanishes", "any advice slots thursday?", "budgeting appt", "ive got three overdrafts and cant work out which to tackle first"]
  deadline: ["when do i have to pay by", "term 2 due date", "dad keeps asking when fees are due"]
  repay: ["is the hardship fund a loan", "do u have to give the emergency money back"]
  interest: ["does paying in bits cost more", "any extra charge for instalments"]
  wait: ["how many days do refunds usually take", "typical wait for hardship money to arrive"]
  visit: ["which building are you in", "open on fridays?"]
  private: ["will my parents find out", "dont want my department knowing about my money stuff"]
  other_request: ["pay my phone bill", "refund my train ticket home", "book me in with a careers adviser", "apply for a parking permit", "send me my transcript", "reset my uni password"]
  other_question: ["what does the uni spend our tuition on", "how much does the vice chancellor get paid", "which bank gives students the best freebies", "when do exams start", "is the union bar open tonight"]
  chat: ["got a whole weeks shop for 14 quid, so proud", "my dad went to uni for free, alright for some", "loan day feels like winning the lottery", "my flatmate spent his entire bursary on a guitar", "9am lectures should be illegal", "got a first on my essay"]
answers:
  deadline: "Fees are due on 15 October, 15 January and 30 April."
  repay: "Hardship awards are grants and you don't repay them."
  interest: "Payment plans carry no interest or fees."
  wait: "Refunds and awards usually reach your bank in five working days."
  visit: "We're on the ground floor of the Hub, 9 to 5 on weekdays."
  private: "No. We don't tell tutors or family without your consent."
during:
  pay_fees:
    - ["amount", "when does it all have to be in by", "deadline"]
    - ["amount", "thats a lot, can i set up a plan and split it", "instalments"]
    - ["bill", "my room in halls", "= accommodation"]
    - ["bill", "the course itself, the teaching", "= tuition"]
    - ["bill", "the week in snowdonia looking at rocks", "= field trip"]
    - ["bill", "gym membership", "= none"]
    - ["amount", "ill do [£1,500](amount) now while its there", "answer"]
    - ["bill", "[tuition](bill), the last [£620](amount) of it", "answer"]
    - ["confirm", "put it on [accommodation](bill) not [tuition](~bill), thats more overdue", "change"]
    - ["confirm", "painful but go ahead", "yes"]
    - ["amount", "there goes my summer wages lol", "chat"]
    - ["amount", "is tuition going up next year", "other_question"]
    - ["amount", "go back a step", "back"]
  instalments:
    - ["parts", "does it cost more if i pick more", "interest"]
    - ["first", "whats the normal due date", "deadline"]
    - ["first", "also you charged me twice for halls, i want that back", "refund"]
    - ["parts", "could i stretch it to [6](parts)?", "answer"]
    - ["first", "i get paid the day before so [1 november](first)", "answer"]
    - ["confirm", "[8](parts) would be easier than [6](~parts) tbh", "change"]
    - ["parts", "no need now, nan's paying it all bless her", "cancel"]
    - ["first", "what percent of students do this", "other_question"]
    - ["parts", "[4](parts) with the first on [28 jan](first)", "answer"]
    - ["first", "paid on the 25th so [the 26th](first)", "answer"]
    - ["parts", "[five](parts), any interest on that", "answer + interest"]
    - ["first", "what happens if i miss the january one", "other_question"]
    - ["parts", "nan's offered to cover it so im good", "cancel"]
  hardship_fund:
    - ["amount", "would i need to pay it back", "repay"]
    - ["confirm", "how soon would it come through", "wait"]
    - ["working", "my tutor wont hear about this right", "private"]
    - ["working", "can i also book to see someone about budgeting", "see_adviser"]
    - ["need", "fridge is empty, just groceries", "= food"]
    - ["need", "nursery fees for my little boy", "= childcare"]
    - ["need", "a new laptop", "= none"]
    - ["amount", "[£250](amount) would get me to next term", "answer"]
    - ["need", "mostly [rent](need), im [£400](amount) behind", "answer"]
    - ["working", "can i say [£300](amount) instead, forgot a bill", "change"]
    - ["working", "cafe let me go last month", "no"]
    - ["working", "two shifts a week at the cinema", "yes"]
    - ["working", "why do you ask", "why"]
    - ["confirm", "could you ring my landlord for me", "other_request"]
    - ["need", "rent's covered its [food](need) i cant manage", "answer"]
    - ["amount", "owe 520 and ive got 200 so [£320](amount)", "answer"]
    - ["need", "[rent](need), about [£400](amount)", "answer"]
    - ["confirm", "literally just got let go so the [job](~working) bit is out of date", "change"]
    - ["working", "landlord's added a late charge, its [£375](amount) now", "change"]
    - ["working", "12 hrs a week at greggs", "yes"]
    - ["working", "applied for 30 and not one reply", "no"]
    - ["working", "no. will my parents find out about this", "no + private"]
    - ["amount", "its not a loan?", "repay"]
    - ["confirm", "ok only if it wont affect my visa. will it", "other_question"]
    - ["need", "nursery fees for my little girl", "= childcare"]
  refund:
    - ["confirm", "how long till its in my bank", "wait"]
    - ["student_id", "oh and i still need to pay for the field trip", "pay_fees"]
    - ["student_id", "lanyard says [N2381190](student_id)", "answer"]
    - ["confirm", "fat fingers, its [N2381109](student_id)", "change"]
    - ["student_id", "hang on my card's in my other coat", "unsure"]
  see_adviser:
    - ["at", "where do i go for it", "visit"]
    - ["day", "is it kept from my family", "private"]
    - ["day", "no lectures [wednesday](day) so then, [2pm](at) maybe", "answer"]
    - ["confirm", "is [4](at) ok instead? seminar got moved", "change"]
    - ["at", "maths was never my strong point", "chat"]
    - ["day", "were the advisers students here themselves", "other_question"]
    - ["at", "huh? ask me again", "repeat"]
    - ["done", "seminar got moved onto that slot, [11.30](at) instead?", "change"]
    - ["confirm", "yes and can i apply for the hardship thing meanwhile", "yes + hardship_fund"]
openings:
  hardship_fund: ["loan doesnt come till the 24th and im [£300](amount) short on [rent](need)", "hardship [food](need) [£80](amount) no [job](~working)", "I have [part time job](working) but it is not enough, I need [450 pounds](amount) for [childcare](need) of my son", "really didnt want to ask but my dad lost his work in october so nothing's coming from home and my placement is 2 buses away and ive been walking it, if there's any help with [travel](need) even [£60](amount) would get me through", "got 11 quid to last 3 weeks pls help"]
  pay_fees: ["tuition's paid already, need to do [£1450](amount) for [accomodation](bill)", "paying for the iceland [field trip](bill)"]
  instalments: ["cant do 3000 in one go, split in [6](parts) starting [1 nov](first)?"]
  refund: ["me and my mum both paid the same bill, want one back. [N4410297](student_id)"]
  see_adviser: ["lectures till 2 so could i see a money adviser at [3](at) on [weds](day)", "my overdraft is scaring me can i book to talk it through w someone"]
following:
  - ["do i pay hardship money back", "repay", "oh ok then i need [£150](amount) for [food](need)", "hardship_fund"]
  - ["how long do refunds take", "wait", "hardship awards the same?", "wait"]
  - ["when are fees due", "deadline", "15 jan is my birthday, what a present", "chat"]
