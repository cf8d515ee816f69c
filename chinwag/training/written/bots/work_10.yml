name: Millrace Business Lending
tasks:
  apply:
    description: apply for a business loan
    examples: ["apply for a loan", "I need business finance", "borrow 20k", "start an application"]
    slots:
      amount: {type: money, ask: "How much do you want to borrow?"}
      purpose: {type: choice, values: [equipment, vehicle, stock, premises], ask: "What is it for?"}
      term: {type: duration, ask: "Over how long?"}
      limited: {type: bool, ask: "Are you a limited company?"}
  application_status:
    description: check an application
    examples: ["check my application", "have I been approved", "application status"]
    slots:
      ref: {type: pattern, regex: 'ML\d{6}', ask: "Your application reference?"}
  make_payment:
    description: make a one-off repayment
    examples: ["make a payment", "pay my instalment", "pay extra off my loan"]
    slots:
      amount: {type: money, ask: "How much?"}
      method: {type: choice, values: [card, bank transfer], ask: "How will you pay?"}
  move_due_date:
    description: change the monthly repayment day
    examples: ["change my payment date", "move my direct debit", "collect on a different day"]
    slots:
      day: {type: date, ask: "When should the next one be taken?"}
  hardship:
    description: get help when unable to repay
    examples: ["I can't afford my repayments", "request a payment holiday", "we're in financial difficulty"]
  get_balance:
    description: see what is left to pay
    examples: ["what's my balance", "how much do I owe", "outstanding amount"]
faq:
  - {ask: ["what are your interest rates", "APR"], answer: interest}
  - {ask: ["who can apply", "do you lend to startups"], answer: eligibility}
  - {ask: ["is there an early repayment fee"], answer: early}
  - {ask: ["will it affect my credit score"], answer: credit}
  - {ask: ["how long does a decision take", "how fast is the money paid out"], answer: speed}
messages:
  apply: ["want to apply for 15k", "bakery oven has died and we havent got the cash for a new one", "could you lend us 30 grand over 3 yrs", "Hi, the unit next door has come up and we'd love to expand into it. Looking for funding to make it happen", "biz loan", "won a huge contract but cant fund the materials up front"]
  application_status: ["status of ML204518", "sent all my forms last tuesday and its been silence", "did we get approved or not", "underwriter said id hear by today and i havent", "any word on our aplication"]
  make_payment: ["id like to make a payment", "had a good month and theres a spare 2k to go against the loan", "pay £450 now", "direct debit bounced yesterday but the money's in there now", "overpay", "can i chuck a bit extra at it today"]
  move_due_date: ["change my repayment date", "you collect on the 1st but my clients dont pay me til the 10th", "could the dd come out end of month instead", "the instalment always lands the same day as payroll, awful timing", "switch due date to 15th"]
  hardship: ["cant make the repayments any more", "our biggest customer went bust and theres nothing in the account for you", "can we pause for three months", "shop flooded, no takings since june, im really struggling with this loan", "payment holiday"]
  get_balance: ["how much is left on my loan", "accountant needs the figure we still owe you", "balance", "ive lost track of how much there is to go", "whats outstanding as of today"]
  interest: ["what rate do you charge", "typical apr", "shopping around on interest rates"]
  eligibility: ["do sole traders qualify", "only been trading 8 months, not sure youd consider us"]
  early: ["any penalty for clearing it ahead of time", "early settlement charges"]
  credit: ["is it a hard search", "dont want a mark on my credit file just for asking"]
  speed: ["how quick do you usually decide", "how soon do funds arrive after approval"]
  other_request: ["apply for a passport", "can i borrow a van for the weekend", "pay my electricity bill", "check on my planning application with the council", "write me a business plan", "change 500 quid into euros"]
  other_question: ["whats the biggest loan youve ever made", "where do you get the money you lend", "will the bank of england cut next month", "do you have jobs going", "who's your chief exec"]
  chat: ["the van we bought with your loan is running great", "never thought id be running my own firm", "my grandad never borrowed a penny in his life", "best quarter we've ever had", "kids are back at school thank god", "bit foggy this morning"]
answers:
  interest: "Rates are fixed, from 8.9% to 16.9% APR."
  eligibility: "Any UK business, including a sole trader, that has traded for 12 months can apply."
  early: "There's no fee for overpaying or settling early."
  credit: "Applying is a soft search. We only run a hard one if you accept an offer."
  speed: "We decide in two working days and pay out the day after you sign."
during:
  apply:
    - ["term", "what sort of rate would it be", "interest"]
    - ["confirm", "does this show up on my credit report", "credit"]
    - ["limited", "do you have to be one to qualify", "eligibility"]
    - ["term", "if i clear it sooner do i get stung", "early"]
    - ["amount", "how quickly would i have it", "speed"]
    - ["amount", "first, whats left on my current one", "get_balance"]
    - ["purpose", "a second hand transit", "= vehicle"]
    - ["purpose", "new lathe and a compressor", "= equipment"]
    - ["purpose", "filling the shelves with goods before christmas", "= stock"]
    - ["purpose", "buying the building we trade from", "= premises"]
    - ["purpose", "paying a tax bill", "= none"]
    - ["amount", "quote came in at [£18,000](amount) so that", "answer"]
    - ["term", "could we spread it over [4 years](term)?", "answer"]
    - ["amount", "[25k](amount) for [equipment](purpose), [36 months](term) ideally", "answer"]
    - ["confirm", "better say [£22,000](amount), forgot the vat", "change"]
    - ["limited", "[5 years](term) rather than [4](~term), keeps the monthlies down", "change"]
    - ["limited", "just me, self employed", "no"]
    - ["limited", "been on companies house since 2019", "yes"]
    - ["term", "everything costs double what it used to", "chat"]
    - ["purpose", "could you sort the insurance for it too", "other_request"]
    - ["term", "going to drop this, my uncle's offered the money", "cancel"]
    - ["confirm", "read me back what ive told you", "status"]
    - ["amount", "bank offered 10 but we need [£22,000](amount)", "answer"]
    - ["term", "lease has 7 years to run so [5 years](term)", "answer"]
    - ["purpose", "already have the van, this is for [equipment](purpose)", "answer"]
    - ["amount", "[£40k](amount) for [stock](purpose) over [18 months](term)", "answer"]
    - ["limited", "sole trader, just me", "no"]
    - ["limited", "incorporated in 2019", "yes"]
    - ["confirm", "accountant says were not [limited](~limited) till april, amend pls", "change"]
    - ["term", "forgot the vat, top it up to [£30,000](amount)", "change"]
    - ["limited", "yes. will this show on my credit file", "yes + credit"]
    - ["confirm", "go ahead provided theres no personal guarantee. is there?", "other_question"]
    - ["purpose", "a transit van", "= vehicle"]
    - ["term", "at what sort of apr?", "interest"]
    - ["term", "is there an arrangement fee on 20k", "other_question"]
    - ["purpose", "not sure we should take on debt right now, park it", "cancel"]
  application_status:
    - ["ref", "how long do they generally take", "speed"]
    - ["ref", "meanwhile let me pay this months on the old loan", "make_payment"]
    - ["ref", "text you sent says [ML771204](ref)", "answer"]
    - ["confirm", "misread it, [ML771264](ref)", "change"]
    - ["ref", "how many applications do you get a week", "other_question"]
    - ["ref", "2 secs, finding the email", "unsure"]
    - ["ref", "cant find the email with it on", "skip"]
  make_payment:
    - ["amount", "no fee for paying over is there", "early"]
    - ["confirm", "what aprs are you offering these days", "interest"]
    - ["method", "and can the regular one come out later in the month from now on", "move_due_date"]
    - ["method", "my visa", "= card"]
    - ["method", "cash in an envelope", "= none"]
    - ["amount", "lets knock [£1,000](amount) off while ive got it", "answer"]
    - ["method", "[bank transfer](method) is easier for the bookkeeper", "answer"]
    - ["confirm", "only [£800](amount) sorry, [£1,000](~amount) leaves me tight", "change"]
    - ["confirm", "take it before i spend it", "yes"]
    - ["amount", "feels good watching it shrink", "chat"]
    - ["amount", "[£750](amount) by [bank transfer](method)", "answer"]
    - ["method", "[card](method), any penalty for overpaying", "answer + early"]
    - ["confirm", "yes then tell me whats left owing", "yes + get_balance"]
    - ["method", "do you accept amex", "other_question"]
  move_due_date:
    - ["confirm", "this wont hurt my score will it", "credit"]
    - ["day", "truth is we cant afford it on any date, we need a break from paying", "hardship"]
    - ["day", "invoices clear by then so [the 20th](day)", "answer"]
    - ["day", "would [28 march](day) be allowed?", "answer"]
    - ["confirm", "go [the 25th](day), bit more breathing room", "change"]
    - ["day", "which date do most of your customers pick", "other_question"]
    - ["day", "id prefer to talk to a real person", "person"]
    - ["done", "invoices land later than i said, [the 25th](day) is safer", "change"]
openings:
  apply: ["[£25k](amount) [equipment](purpose) [3 yrs](term) [ltd](limited)", "We turn over £400,000 and wish to borrow [£60,000](amount) for [premises](purpose) over [five years](term).", "been trading 4 years, not a [limited company](~limited), need a loan for a [vehicle](purpose)", "oven costs 18k, ive got 6, so looking for [12k](amount)", "Christmas is when we make all our money and last year we sold out by the 10th of December and I stood there turning people away, I am not doing that again, so I want [£15,000](amount) for [stock](purpose) and I'd pay it back over [12 months](term)"]
  application_status: ["applied on the 3rd, any news on [ML208841](ref)"]
  make_payment: ["usual is 450 but want to pay an extra [£2000](amount) by [card](method)"]
  move_due_date: ["the 1st is killing my cashflow, take the next one on [the 15th](day)"]
  hardship: ["biggest client went bust owing us 30 grand and i cant make this month", "business is very slow sir i am not able to pay EMI"]
  get_balance: ["18 payments in, whats left"]
following:
  - ["can sole traders apply", "eligibility", "great id like [£8000](amount) for [equipment](purpose)", "apply"]
  - ["how fast do you decide", "speed", "and the money?", "speed"]
  - ["any fee to settle early", "early", "my bank could learn from you", "chat"]
