name: Corvane Logistics Payroll Desk
tasks:
  missing_pay:
    description: report hours that were not paid
    examples: ["my pay is short", "missing hours", "my overtime wasn't paid"]
    slots:
      staff_no: {type: pattern, regex: 'CV\d{4}', ask: "Your staff number?"}
      kind: {type: choice, values: [basic, overtime, holiday], ask: "Which kind of pay is missing?"}
      hours: {type: number, ask: "How many hours?"}
  query_deduction:
    description: query something taken off your pay
    examples: ["query a deduction", "something was taken from my pay", "wrong deduction on my payslip"]
    slots:
      line: {type: choice, values: [tax, pension, student loan, uniform], ask: "Which deduction?"}
      amount: {type: number, ask: "How much was taken?"}
  pay_advance:
    description: ask for wages in advance
    examples: ["request an advance", "can I be paid early", "salary advance"]
    slots:
      amount: {type: number, ask: "How much do you need?"}
      needed: {type: date, ask: "By when?"}
      split: {type: bool, ask: "Repay it over two pay runs?"}
  copy_payslip:
    description: send copies of payslips
    examples: ["send my payslip", "copy of my payslips", "I lost my wage slip"]
    slots:
      period: {type: duration, ask: "Going back how far?"}
      send_to: {type: email, ask: "To which email?"}
faq:
  - {ask: ["when is the timesheet deadline", "payroll cut-off"], answer: cutoff}
  - {ask: ["what is the overtime rate"], answer: ot_rate}
  - {ask: ["when do I get my P60"], answer: p60}
  - {ask: ["what does my tax code mean"], answer: tax_code}
  - {ask: ["when are we paid"], answer: payday}
messages:
  missing_pay: ["did 46 hrs got paid for 38", "wheres my saturday shift", "the week i was in tenerife has come through as zero", "underpayed again", "Hi, the clocking machine was down on the 6th and it looks like that whole day's been left off.", "stayed late three nights and none of its on here"]
  query_deduction: ["whats this 35 quid coming off", "i finished my student loan last year and youre still taking it", "charged for a hi vis i never got", "deducton wrong", "My gross is right but the tax has doubled since last month. Can someone look into it?", "opted out of the pension but its still being docked"]
  pay_advance: ["any chance of a sub til payday", "car's died and i cant wait til the 25th", "need 200 upfront out of next months", "advnce pls", "I only started last week and rent is due before my first wages. Can some be released sooner?"]
  copy_payslip: ["letting agent wants 3 months proof of earnings", "cant open the portal, can you email my last wage statement", "pay stubs pls", "The mortgage broker is asking for everything since January.", "resend payslp"]
  cutoff: ["last day to get hours in?", "how late can my supervisor sign off the sheet"]
  ot_rate: ["is sunday double time", "what do we get over 40 hours", "time and a half or flat?"]
  p60: ["when do the end of year certificates come out", "p60s out yet?"]
  tax_code: ["what is 1257L", "what do the letters BR stand for"]
  payday: ["what day does the money land", "25th is a sunday so when does it go in"]
  other_request: ["put me down for overtime this weekend", "order me a bigger uniform", "pay my speeding ticket", "report a missing pallet", "book my forklift refresher"]
  other_question: ["what do the drivers at the other depot earn", "how many hours can i drive without a break", "who's the new finance director", "is the christmas do paid for"]
  chat: ["payday comes and goes in about an hour", "you lot in payroll are the only ones who answer", "freezing in bay 4 today", "nearly slipped on the yard ice lol"]
answers:
  cutoff: "Approved timesheets must reach us by noon on the 17th."
  ot_rate: "Time and a half above 40 hours a week, and double time on Sundays."
  p60: "P60s go out by 31 May."
  tax_code: "The code sets your tax-free pay. 1257L is standard, and BR taxes everything at basic rate."
  payday: "The 25th, or the working day before."
during:
  missing_pay:
    - ["hours", "what should sundays be paid at anyway", "ot_rate"]
    - ["kind", "maybe my sheet went in late, whens it have to be in", "cutoff"]
    - ["hours", "theres also 20 quid docked that i dont recognise", "query_deduction"]
    - ["confirm", "can i get a sub to tide me over meanwhile", "pay_advance"]
    - ["kind", "the extra i did after my shift ended", "= overtime"]
    - ["kind", "my normal contracted days", "= basic"]
    - ["kind", "my week of annual leave", "= holiday"]
    - ["kind", "mileage", "= none"]
    - ["staff_no", "badge says [CV2187](staff_no)", "answer"]
    - ["kind", "[overtime](kind), [11](hours) hours of it", "answer"]
    - ["confirm", "counted again its [13](hours) not [11](~hours)", "change"]
    - ["hours", "2 mins its written in my cab", "unsure"]
    - ["staff_no", "third month running. get me someone real", "person"]
    - ["hours", "oh wait its on page two, ignore all this", "cancel"]
    - ["kind", "basic is right, its the [overtime](kind)", "answer"]
    - ["hours", "2 shifts so [18](hours)", "answer"]
    - ["staff_no", "[C55091](staff_no), its [7](hours) hours of [basic](kind)", "answer"]
    - ["kind", "my week of annual leave", "= holiday"]
    - ["confirm", "counted again and its [10](hours), sold myself short with [9](~hours)", "change"]
    - ["confirm", "yes. whats the rate for sundays", "yes + ot_rate"]
    - ["staff_no", "left my badge in the cab", "skip"]
  query_deduction:
    - ["line", "the PAYE bit", "= tax"]
    - ["line", "for boots and a jacket", "= uniform"]
    - ["line", "my uni repayments", "= student loan"]
    - ["line", "the lottery syndicate", "= none"]
    - ["amount", "it says 0T next to it, whats that code", "tax_code"]
    - ["amount", "im a shift short on there as well", "missing_pay"]
    - ["amount", "they had [86](amount) off me", "answer"]
    - ["amount", "havent got it in front of me, move on", "skip"]
    - ["confirm", "its the [pension](line) line, i misread it as [tax](~line)", "change"]
    - ["confirm", "what does the government even spend it on", "other_question"]
    - ["line", "[pension](line), [96](amount) quid", "answer"]
    - ["amount", "[410](amount). what does BR mean", "answer + tax_code"]
    - ["line", "how do i opt out of the pension", "other_question"]
  pay_advance:
    - ["needed", "when's the normal run this month", "payday"]
    - ["amount", "garage wants [280](amount) by [thursday](needed)", "answer"]
    - ["split", "half and half would really help", "yes"]
    - ["split", "take it all in one, get it over with", "no"]
    - ["needed", "why do you need a date", "why"]
    - ["confirm", "they found another fault, [350](amount)", "change"]
    - ["split", "always the clutch isnt it", "chat"]
    - ["confirm", "spot on ta", "yes"]
    - ["needed", "bailiffs letter says the 20th so [the 18th](needed)", "answer"]
    - ["split", "one hit would wipe me out", "yes"]
    - ["split", "take it all next month and be done", "no"]
    - ["confirm", "dont bother with [two pay runs](~split), ill clear it in one", "change"]
    - ["split", "garage rang, quote dropped, only need [220](amount)", "change"]
    - ["confirm", "ok as long as my manager doesnt get told, does he?", "other_question"]
    - ["amount", "is there interest on 500", "other_question"]
    - ["needed", "mum says shell lend it me so ignore this", "cancel"]
  copy_payslip:
    - ["period", "they want the yearly tax summary too, when's that issued", "p60"]
    - ["period", "the last [3 months](period) is what they asked for", "answer"]
    - ["send_to", "home one pls [dez.m@example.com](send_to)", "answer"]
    - ["confirm", "thought i needed more but leave it how it is", "keep"]
    - ["send_to", "can you write me a character reference too", "other_request"]
    - ["confirm", "thats it, and i want to query a deduction", "yes + query_deduction"]
    - ["send_to", "and the p60, when?", "p60"]
openings:
  missing_pay: ["[12](hours) hrs [overtime](kind) missing, staff no [C40218](staff_no)", "worked 48 got paid 40, im [8](hours) hours short", "Sir my [holiday](kind) pay is not given, [16](hours) hours, number [C11873](staff_no)", "so i covered for Mick on the night trunk on the 6th and 7th and the supervisor swore hed put it through and surprise surprise its not on my slip, thats [22](hours) hours [overtime](kind) and ive got rent to pay"]
  query_deduction: ["[tax](line) was 210 last month now its [385](amount) why", "whats this [25](amount) off for [uniform](line), been here 4 years"]
  pay_advance: ["advance [300](amount) by [fri](needed) over [two pay runs](split)", "payday is the 25th but my car bill is due [the 14th](needed), can i get [450](amount) early", "boilers packed in, any chance of a sub"]
  copy_payslip: ["last [3 months](period) payslips to [d.kowal@example.com](send_to)", "applying for a 25 year mortgage, they want [6 months](period) of payslips"]
following:
  - ["when is payday", "payday", "cant last till then, i need [150](amount) up front", "pay_advance"]
  - ["whats the overtime rate", "ot_rate", "sundays?", "ot_rate"]
  - ["when are timesheets due", "cutoff", "my gaffer always leaves it late", "chat"]
