name: Tollgate Community Credit Union
tasks:
  apply_loan:
    description: apply for a new loan
    examples: ["I want a loan", "apply for a loan", "can I borrow some money"]
    slots:
      purpose: {type: choice, values: [car, home improvement, holiday, debts], ask: "What is the loan for?"}
      amount: {type: money, ask: "How much would you like?"}
      term: {type: duration, ask: "Over how long?"}
  top_up_loan:
    description: borrow more on an existing loan
    examples: ["top up my loan", "add to my current loan", "increase my loan"]
    slots:
      amount: {type: money, ask: "How much extra?"}
      employed: {type: bool, ask: "Are you still in the same job?"}
  loan_decision:
    description: check on a loan application
    examples: ["has my loan been approved", "check my application", "any decision on my loan"]
    slots:
      ref: {type: pattern, regex: 'LA\d{5}', ask: "What's the application reference?"}
  settle_loan:
    description: pay off a loan early
    examples: ["pay off my loan", "settlement figure", "clear my loan early"]
  payment_break:
    description: ask for a pause in repayments
    examples: ["I can't make my repayment", "payment holiday", "pause my loan payments", "struggling to pay"]
  withdraw_savings:
    description: take money out of savings
    examples: ["withdraw from my savings", "take out some of my shares", "send my savings to my bank"]
    slots:
      account: {type: choice, values: [regular, christmas, junior], ask: "From which account?"}
      amount: {type: money, ask: "How much?"}
      day: {type: date, ask: "When do you need it?"}
faq:
  - {ask: ["what is your interest rate", "loan APR"], answer: rates}
  - {ask: ["do you do a credit check", "will it affect my credit score"], answer: credit_check}
  - {ask: ["who can join", "am I eligible for membership"], answer: joining}
  - {ask: ["how long do transfers take"], answer: transfer_time}
messages:
  apply_loan: ["boiler's packed in and i havent got the two grand", "loan please", "Hiya, never borrowed from you before but I could do with £1500 over 2 years for a car", "daughters wedding is in may and im about 3k short", "could you lend me 500"]
  top_up_loan: ["the 2000 you lent me hasnt covered the kitchen, im 600 short", "top up", "can i stick another 300 on what i already owe", "builder went over budget so my existing loan isnt going to stretch", "id like to increse the loan ive got"]
  loan_decision: ["sent the forms in monday and not heard a peep", "LA20418 any news", "did i get it? the loan", "garage is holding the car and im still waiting on your yes or no", "has the committee looked at my application yet"]
  settle_loan: ["come into some money and dont want this loan hanging over me", "early settlement", "what would it take to clear the lot today", "want to pay my loan off in one go", "my bonus has landed and its enough to wipe out what i owe you"]
  payment_break: ["been laid off and theres no way i can manage fridays instalment", "can i skip a month", "Sorry to ask. I'm on sick pay until March, could the repayments be frozen till then?", "repayment holiday pls", "hours got cut, its the loan or the gas bill this month"]
  withdraw_savings: ["need 200 out of my shares", "withdrawal", "time to raid the christmas pot", "school trip is due and the money's sat in my savings with you", "can you move £80 of what ive saved over to my bank tmrw"]
  rates: ["what apr do you charge", "wondering how your interest compares with the bank"]
  credit_check: ["do you run a hard search", "worried about a mark on my credit file"]
  joining: ["can you be a member if you live outside the borough", "membership criteria"]
  transfer_time: ["do payouts hit the bank same day", "how fast are your transfers"]
  other_request: ["top up my gas meter", "i want to apply for the cashier job", "pay off my parking ticket for me", "can i borrow your hall for a meeting", "update my surname", "sell me some euros"]
  other_question: ["how many loans did you give out last year", "what dividend did savings get", "is my loan written off if i die", "when is the AGM", "is the office wheelchair friendly"]
  chat: ["credit unions beat the big banks any day", "my dad was one of your first members", "feels good having a bit put by", "those payday lenders are sharks", "kids are back at school at last", "what a match last night"]
answers:
  rates: "Loans are 12.7% APR, with no arrangement fee."
  credit_check: "We run a soft search only, which doesn't affect your score."
  joining: "Anyone who lives or works in Tollgate borough can join."
  transfer_time: "Money sent before 3pm reaches your bank the same day."
during:
  apply_loan:
    - ["purpose", "second hand fiesta", "= car"]
    - ["purpose", "new bathroom and some plastering", "= home improvement"]
    - ["purpose", "fortnight in tenerife", "= holiday"]
    - ["purpose", "vet bills", "= none"]
    - ["amount", "whats the interest on it", "rates"]
    - ["confirm", "wait does this go on my credit file", "credit_check"]
    - ["term", "what apr would i be looking at", "rates"]
    - ["purpose", "can my brother become a member too, hes in the next town", "joining"]
    - ["amount", "would [£2500](amount) be pushing it? over [3 years](term)", "answer"]
    - ["term", "[18 months](term) i reckon, want it gone quick", "answer"]
    - ["purpose", "its to sort my [debts](purpose), about [4000](amount) all in", "answer"]
    - ["confirm", "could we do [2 years](term) rather than [3 years](~term)", "change"]
    - ["term", "garage just knocked a bit off so [£1800](amount) will do", "change"]
    - ["amount", "forget it, mum says she'll lend me it", "cancel"]
    - ["purpose", "what can i pick from", "list"]
    - ["term", "never thought id be borrowing at my age", "chat"]
    - ["amount", "its 6500 less 1000 for my old one so [£5500](amount)", "answer"]
    - ["term", "5 years is too long to be owing, [2 years](term)", "answer"]
    - ["purpose", "[holiday](purpose), [£1500](amount), [12 months](term)", "answer"]
    - ["term", "best add a bit for the insurance, call it [£6000](amount)", "change"]
    - ["amount", "[3000](amount). will this hurt my credit score", "answer + credit_check"]
    - ["term", "at what rate?", "rates"]
    - ["confirm", "yes so long as theres no penalty for overpaying, is there", "other_question"]
    - ["purpose", "new bathroom", "= home improvement"]
    - ["amount", "would a ccj from 2020 stop me getting one", "other_question"]
    - ["term", "getting cold feet, ill do without", "cancel"]
  top_up_loan:
    - ["amount", "another [400](amount) should see me right", "answer"]
    - ["employed", "still there, ten years in june", "yes"]
    - ["employed", "left in the spring, im at the hospital now", "no"]
    - ["employed", "will you be searching my credit again", "credit_check"]
    - ["amount", "is it the same rate on the extra", "rates"]
    - ["confirm", "how soon would it be in my bank", "transfer_time"]
    - ["confirm", "better say [£550](amount) to be safe", "change"]
    - ["amount", "thinking about it id rather clear the whole loan, whats the figure", "settle_loan"]
    - ["employed", "do you ring my employer", "other_question"]
    - ["confirm", "i should say i start somewhere new monday so not the [same job](~employed)", "change"]
    - ["employed", "same desk for 15 years", "yes"]
    - ["employed", "got made redundant at easter", "no"]
    - ["employed", "yes. how fast does money reach my bank", "yes + transfer_time"]
  loan_decision:
    - ["ref", "text says [LA33091](ref) if thats the one", "answer"]
    - ["ref", "one sec its in my emails", "unsure"]
    - ["confirm", "typo sorry, [LA33019](ref)", "change"]
    - ["ref", "meantime can i take 50 out my savings", "withdraw_savings"]
    - ["ref", "who sits on the loans committee", "other_question"]
    - ["ref", "wasnt given one that i know of", "skip"]
  withdraw_savings:
    - ["account", "the one i opened for my little boy", "= junior"]
    - ["account", "the xmas club", "= christmas"]
    - ["account", "my ISA", "= none"]
    - ["day", "how long does it take to come through", "transfer_time"]
    - ["confirm", "is it instant", "transfer_time"]
    - ["amount", "just [sixty quid](amount), leave the rest", "answer"]
    - ["day", "any chance of [tomorrow](day)? plumbers coming", "answer"]
    - ["account", "[regular](account) one please, [£150](amount) for [friday](day)", "answer"]
    - ["confirm", "take it from [christmas](account), dont touch the [regular](~account)", "change"]
    - ["amount", "also i wont be able to pay the loan this month", "payment_break"]
    - ["day", "while im here was my loan application approved", "loan_decision"]
    - ["day", "can you post me a new passbook", "other_request"]
    - ["amount", "took me all year to save that", "chat"]
    - ["confirm", "aye send it over", "yes"]
    - ["confirm", "sorry read that again", "repeat"]
    - ["account", "leave the christmas one alone, [regular](account)", "answer"]
    - ["amount", "[£150](amount) for [tomorrow](day)", "answer"]
    - ["done", "garage wants paying sooner, bring it forward to [today](day)", "change"]
    - ["confirm", "yes and check on my loan application pls", "yes + loan_decision"]
    - ["amount", "what dividend did savings get last year", "other_question"]
openings:
  apply_loan: ["[car](purpose) loan [£4500](amount) [3 yrs](term)", "kitchen's 8k, ive saved 3, want to borrow [5k](amount) for [home improvements](purpose)", "been a member 12 years and never borrowed, could i have [£1,200](amount) over [18 months](term)", "I've got three store cards and a catalogue all going out on different days and I lie awake adding them up, my sister said come to you and roll the [debts](purpose) into one, it'd be about [£3800](amount) and I could manage it over [four years](term)"]
  top_up_loan: ["900 left on my loan, can i add [£500](amount), still in the [same job](employed)", "need bit more on top of existing loan, not in [same job](~employed) now"]
  withdraw_savings: ["[£200](amount) out of [xmas](account) acct by [friday](day)", "his school trip is on the 15th so i need [£90](amount) from the [junior](account) account on [the 10th](day)"]
  loan_decision: ["applied on the 4th for 2 grand, any word? [LA30562](ref)"]
  payment_break: ["off sick for 6 weeks cant make the repayments"]
  settle_loan: ["came into a bit of money and want shot of the loan"]
following:
  - ["whats your apr", "rates", "better than the bank. [£2000](amount) for a [car](purpose) please", "apply_loan"]
  - ["can anyone join", "joining", "if i only work there?", "joining"]
  - ["do you credit check", "credit_check", "mine's seen better days haha", "chat"]
