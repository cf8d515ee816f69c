name: Penny Ledger Payroll
tasks:
  add_starter:
    description: put a new employee on payroll
    examples: ["add a new employee", "new hire", "set someone up on payroll"]
    slots:
      employee: {type: name, ask: "What's their name?"}
      start: {type: date, ask: "When do they start?"}
      frequency: {type: choice, values: [weekly, fortnightly, monthly], ask: "How often are they paid?"}
      salary: {type: money, ask: "What's the annual pay?"}
  process_leaver:
    description: take an employee off payroll
    examples: ["remove an employee", "process a leaver", "someone has resigned"]
    slots:
      employee: {type: name, ask: "Who is leaving?"}
      last_day: {type: date, ask: "What's their last day?"}
      holiday_owed: {type: bool, ask: "Are they owed any holiday pay?"}
  pay_error:
    description: query incorrect pay
    examples: ["my pay is wrong", "I was underpaid", "mistake in this month's wages", "overtime is missing"]
    slots:
      part: {type: choice, values: [overtime, tax, pension, bonus], ask: "Which part looks wrong?"}
      amount: {type: money, ask: "By roughly how much?"}
  get_payslip:
    description: send a copy payslip
    examples: ["send my payslip", "copy of a pay stub", "I need old payslips"]
    slots:
      email: {type: email, ask: "What email do we hold for you?"}
  change_bank:
    description: update the account wages go to
    examples: ["change my bank details", "update direct deposit", "pay me into a different account"]
faq:
  - {ask: ["when is payday", "what day do we get paid"], answer: payday}
  - {ask: ["deadline for payroll changes", "when is the cut-off"], answer: cutoff}
  - {ask: ["what do you charge", "cost per employee"], answer: fees}
  - {ask: ["how does pension auto-enrolment work"], answer: enrolment}
  - {ask: ["how much is sick pay", "sick pay rules"], answer: sickpay}
messages:
  add_starter: ["got a new hire to add", "we've taken on an apprentice, she begins monday", "pls put Jamal Reed on the books from 1 may, 28k", "Hi Penny team, finally filled the receptionist job! What do you need from me to get him paid", "new starter", "a second mechanic joins us next week and he's not in your system"]
  process_leaver: ["need to process a leaver", "Karen handed her notice in this morning", "our driver retires on the 30th", "take Luis off the payroll, we let him go friday", "final pay for someone quitting", "offboard employe"]
  pay_error: ["my wages are wrong", "did 12 extra hours and none of its on there", "im 200 quid down on what i normally get", "why have i been taxed double this month", "think youve paid me too much lol", "underpaid again!!"]
  get_payslip: ["can i get my march payslip", "mortgage broker wants three months proof of earnings", "paystub copy", "landlord is asking to see my last wage slip and i binned it", "hiya could you email over my slips for this year, cant find them anywhere", "resend payslp"]
  change_bank: ["update my bank details", "ive switched to monzo", "the account my salary goes into is being closed", "can my check go to my credit union from now on", "new sort code", "want wages sent to our joint account instead"]
  payday: ["when do we get paid in december", "what date does the money land", "pay date"]
  cutoff: ["how late can i send in changes for this run", "need to know the timesheet deadline"]
  fees: ["how much for a firm of 12", "comparing payroll bureau prices", "whats your monthly fee"]
  enrolment: ["do staff get put in the pension automatically", "confused about auto enrolment", "who qualifies for the workplace pension"]
  sickpay: ["do i get paid if im off ill", "ssp rate"]
  other_request: ["find me a new employee for the shop", "negotiate a pay rise for me", "open a business bank account for us", "remove a bad review an ex employee left", "file my vat return", "book the staff christmas party"]
  other_question: ["whats the average salary for a plumber", "which bank has the best savings rate", "what software do you make the payslips in", "how long have you been trading", "is your office wheelchair accessible"]
  chat: ["payday is the best day of the month", "wages go out as fast as they come in", "remember getting paid cash in a brown envelope", "our team has doubled in a year, mad", "just back from the dentist", "happy friday all"]
answers:
  payday: "Monthly pay lands on the 28th, or the working day before. Other staff are paid on Fridays."
  cutoff: "Send changes and timesheets by noon, four working days before payday."
  fees: "It's £25 a month plus £4 per employee. Starters and leavers are included."
  enrolment: "Staff aged 22 or over who earn above £10,000 are enrolled automatically and may opt out."
  sickpay: "Eligible staff get the statutory weekly rate for up to 28 weeks, plus anything in their contract."
during:
  add_starter:
    - ["start", "am i in time for this months run, whens the deadline", "cutoff"]
    - ["confirm", "how much does one more person add to our bill", "fees"]
    - ["salary", "will she go into the pension automatically", "enrolment"]
    - ["frequency", "what date would the money reach him", "payday"]
    - ["start", "oh and the guy shes replacing needs taking off", "process_leaver"]
    - ["frequency", "every friday", "= weekly"]
    - ["frequency", "every other thursday", "= fortnightly"]
    - ["frequency", "twelve times a year like the managers", "= monthly"]
    - ["frequency", "once a quarter", "= none"]
    - ["employee", "lovely lad called [Theo Marsh](employee), in from [monday](start)", "answer"]
    - ["salary", "we settled on [£31,500](salary) after some haggling", "answer"]
    - ["start", "has to work her notice so [3rd april](start)", "answer"]
    - ["confirm", "offer letter says [£32,000](salary), not [£31,500](~salary)", "change"]
    - ["salary", "can he go on [weekly](frequency) instead, he's asked", "change"]
    - ["employee", "took us four months to find anyone decent", "chat"]
    - ["salary", "can you draft her contract as well", "other_request"]
    - ["start", "oh stop, he's just texted that he took another job", "cancel"]
    - ["salary", "bear with, digging out the offer", "unsure"]
    - ["start", "induction is the 5th but paid from [the 8th](start)", "answer"]
    - ["salary", "advertised at 30 but we agreed [£32,500](salary)", "answer"]
    - ["employee", "[Tom Iqbal](employee), from [next monday](start)", "answer"]
    - ["frequency", "[monthly](frequency) on [£36k](salary)", "answer"]
    - ["frequency", "every other friday", "= fortnightly"]
    - ["salary", "his old firm wont release him, start slips to [the 22nd](start)", "change"]
    - ["done", "she haggled, amend to [£29,000](salary)", "change"]
    - ["confirm", "correct. will she be put in the pension", "yes + enrolment"]
    - ["confirm", "ok but can you do it without his P45?", "other_question"]
    - ["start", "hes just taken another job, unbelievable. scrap it", "cancel"]
    - ["employee", "do we pay extra to add one?", "fees"]
    - ["salary", "whats minimum wage for a 19 year old", "other_question"]
  process_leaver:
    - ["confirm", "is there a charge for doing this", "fees"]
    - ["last_day", "shes off ill for her notice, what does she get for that", "sickpay"]
    - ["holiday_owed", "ive also got a new hire to set up", "add_starter"]
    - ["employee", "sadly its [Bev Coles](employee), finishing [the 30th](last_day)", "answer"]
    - ["last_day", "we agreed [this friday](last_day) in the end", "answer"]
    - ["confirm", "shes staying on till [the 7th](last_day) now to hand over", "change"]
    - ["last_day", "wrong brother! [Sam Patel](employee) not [Nik Patel](~employee)", "change"]
    - ["holiday_owed", "used every last day of it in august", "no"]
    - ["holiday_owed", "still has four days untaken", "yes"]
    - ["last_day", "whats a good leaving present", "other_question"]
    - ["holiday_owed", "place wont be the same without her", "chat"]
    - ["employee", "Sue is staying after all, its [Martin Kerr](employee) going", "answer"]
    - ["holiday_owed", "4 days untaken", "yes"]
    - ["holiday_owed", "used every last day in august", "no"]
    - ["confirm", "checked the planner, nil [holiday pay](~holiday_owed) due", "change"]
    - ["confirm", "yes and i need to add his replacement", "yes + add_starter"]
    - ["last_day", "[the 19th](last_day), whens the cutoff for changes", "answer + cutoff"]
    - ["holiday_owed", "how is redundancy pay taxed", "other_question"]
  pay_error:
    - ["confirm", "whens the next pay date", "payday"]
    - ["part", "i was off with flu 3 days, how does pay work for that", "sickpay"]
    - ["amount", "can you send me last months slip too", "get_payslip"]
    - ["part", "the extra saturdays i worked on top of my hours", "= overtime"]
    - ["part", "hmrc's cut is way too big", "= tax"]
    - ["part", "my mileage expenses", "= none"]
    - ["amount", "i make it about [£140](amount) short", "answer"]
    - ["part", "the [bonus](part), its [£250](amount) less than promised", "answer"]
    - ["confirm", "redid my sums, more like [£165](amount)", "change"]
    - ["confirm", "please do, rent's due", "yes"]
    - ["amount", "i want to speak to whoever ran it", "person"]
    - ["amount", "couldnt tell you, it just looks low", "skip"]
  get_payslip:
    - ["email", "when do changes have to be in by each month", "cutoff"]
    - ["email", "also ive moved banks so that needs updating", "change_bank"]
    - ["email", "should be my personal one [kat.b@mail.example](email)", "answer"]
    - ["confirm", "how many companies do you do these for", "other_question"]
    - ["email", "say that again?", "repeat"]
openings:
  add_starter: ["new hire [josh platt](employee) [monday](start) [monthly](frequency) [28k](salary)", "[amira haddad](employee) is replacing Claire, starts [the 3rd](start), put her on payroll", "Please add Mr [Vikram Rao](employee), joining on [1 September](start) at [£41,500](salary) per annum.", "taken on an apprentice, hes 17, need him on the books", "we finally found someone for the kitchen after 4 months of interviews and she signed on friday and im terrified shell change her mind so can we get [lucy tran](employee) set up, [weekly](frequency) pay, [£24,000](salary)"]
  process_leaver: ["[dean moss](employee) gave notice on the 2nd, finishes [the 30th](last_day)", "[kat](employee) leaving [fri](last_day) no [holiday pay](~holiday_owed)"]
  pay_error: ["did 14 extra hours and my [overtime](part) is about [£90](amount) short", "[bonus](part) looks wrong this month"]
  get_payslip: ["need my march payslip, [o.dunn@example.com](email)"]
  change_bank: ["left barclays, wages need to go somewhere new"]
following:
  - ["are starters included", "fees", "good, add [ella ford](employee) from [tuesday](start)", "add_starter"]
  - ["when is payday", "payday", "for the weekly lot?", "payday"]
  - ["how much is sick pay", "sickpay", "not a lot to live on", "chat"]
