name: Brindle Foods People Team
tasks:
  book_leave:
    description: request annual leave
    examples: ["book holiday", "I want to take leave", "request time off next week", "put in a vacation day"]
    slots:
      start: {type: date, ask: "First day off?"}
      days: {type: number, ask: "How many days?"}
  cancel_leave:
    description: cancel leave already booked
    examples: ["cancel my holiday", "I don't need my day off", "withdraw a leave request"]
    slots:
      start: {type: date, ask: "When was it due to start?"}
  report_sick:
    description: report a sickness absence
    examples: ["I'm off sick", "report sickness", "I am ill and can't come in"]
    slots:
      employee: {type: name, ask: "Your name?"}
      shift: {type: choice, values: [early, late, night], ask: "Which shift?"}
  employment_letter:
    description: get a letter confirming employment
    examples: ["I need proof of employment", "employment letter", "letter confirming my salary"]
    slots:
      show_salary: {type: bool, ask: "Should it show your salary?"}
      send_to: {type: email, ask: "Where shall we send it?"}
faq:
  - {ask: ["when is payday", "what date are we paid"], answer: payday}
  - {ask: ["do I get sick pay", "sick pay policy"], answer: sickpay}
  - {ask: ["can I carry over holiday", "what happens to unused leave"], answer: carryover}
  - {ask: ["maternity leave policy", "how long is paternity leave"], answer: parental}
  - {ask: ["what is my notice period"], answer: notice}
messages:
  book_leave: ["id like to book some holiday", "5 days from 12 August", "any chance I could have friday off?", "Hi there, my sister's getting married in Cork on the 9th. I'd need that day and the one after.", "PTO request", "put me down as away for half term", "wanna use up 3 of my days next wk"]
  cancel_leave: ["please cancel my leave on the 4th", "trip's fallen through so I'll work that week after all", "can I have my days back for June, not going anymore", "unbook friday", "Hello, I asked for Monday off but the builder's let me down. Take it out of the system please.", "scrap my vacation request"]
  report_sick: ["calling in sick", "been throwing up all night, won't make the early", "Dana Petrov, night shift, flu", "migraine. not coming in", "Sorry for the short notice, I've done my back in and can't stand up. Can you let the line lead know?", "poorly today staying in bed", "temp of 102 so im out today"]
  employment_letter: ["can I get an employment verification letter", "my landlord wants something in writing saying I work here", "mortgage people need my job title and pay on headed paper", "proof of employmnet", "Hi, I'm applying for a visa and the embassy wants confirmation from my employer. Could you do one?", "need a doc showing how long i've been on staff"]
  payday: ["when do wages go in", "are we paid early in december", "next pay date?"]
  sickpay: ["do we still get paid if we're off ill", "how many weeks of company sick pay are there", "is sickness full pay or just statutory"]
  carryover: ["do leftover days roll into next year", "is holiday use it or lose it", "max vacation carryover?"]
  parental: ["how much time do new dads get", "whats the maternity package", "is there adoption leave for new parents"]
  notice: ["how much notice would I have to give", "if I quit how long do I have to keep working"]
  other_request: ["book me a flight for my holiday", "cancel my gym membership", "I need to report a broken forklift", "write me a cover letter for another job", "order me new safety boots", "change my locker code"]
  other_question: ["where's good to go on holiday in March", "how many people are off sick on nights", "what does my manager get paid", "what's in the canteen today", "is there a bus to the north site"]
  chat: ["had a brilliant holiday, came back lobster red", "touch wood I haven't had a cold in years", "ten years with the firm today!", "the new HR lady is really nice", "what a match last night", "my cat has learned to open doors"]
answers:
  payday: "Pay goes in on the 26th of each month, or the Friday before if that's a weekend."
  sickpay: "After probation you get full pay for up to 15 sick days a year, then statutory sick pay."
  carryover: "You can carry five unused days into next year. They must be taken by 31 March."
  parental: "Maternity leave is up to 52 weeks, 16 on full pay. Paternity leave is three weeks on full pay."
  notice: "Notice is one month for most staff and three months for managers."
during:
  book_leave:
    - ["days", "if i dont use them all do they roll into next year", "carryover"]
    - ["start", "its for when our baby arrives, how much do dads get off", "parental"]
    - ["days", "will wages be in before i go, what date do they land", "payday"]
    - ["days", "oh and i need a letter saying i work here for the visa", "employment_letter"]
    - ["start", "first can you take off the week i already booked in may", "cancel_leave"]
    - ["days", "who else on my line is off that week", "other_question"]
    - ["start", "honestly cant wait for a bit of sun", "chat"]
    - ["start", "we fly on [12 august](start) so then, [10](days) days altogether", "answer"]
    - ["days", "could i get away with [4](days)? its my sisters wedding", "answer"]
    - ["start", "kids break up [next friday](start) so from there pls", "answer"]
    - ["days", "start it [tuesday](start) not [monday](~start), im covering for dave", "change"]
    - ["confirm", "can we make that [6](days) days, flight back is later than i thought", "change"]
    - ["confirm", "bang on, send it to my manager", "yes"]
    - ["days", "forget it the trips just fallen through", "cancel"]
    - ["start", "2 secs checking the rota", "unsure"]
    - ["days", "away 9 nights but only [6](days) are work days", "answer"]
    - ["start", "last shift is thursday so off from [friday](start)", "answer"]
    - ["start", "[2 sept](start) for [4](days) days", "answer"]
    - ["days", "hang on push the first day to [the 16th](start)", "change"]
    - ["done", "counted the bank holiday by mistake, its [4](days) not [5](~days)", "change"]
    - ["days", "[2](days). can whats left go into next year", "answer + carryover"]
    - ["confirm", "yes unless Maria's already off that week, is she?", "other_question"]
    - ["confirm", "suitcase is already packed, go for it", "yes"]
    - ["start", "better check with my supervisor first, drop it for now", "cancel"]
    - ["days", "can i buy 3 extra days", "other_question"]
  cancel_leave:
    - ["start", "do i lose those days if theyre not taken by december", "carryover"]
    - ["confirm", "im thinking of resigning tbh, how much warning do i have to give", "notice"]
    - ["start", "also i wont be in tonight, got a stomach bug", "report_sick"]
    - ["start", "pretty sure i put it in for [3rd of june](start)", "answer"]
    - ["confirm", "wrong one, i meant the leave starting [july 17](start)", "change"]
    - ["confirm", "on second thoughts leave my booking as it was", "keep"]
    - ["start", "let me check the rota", "unsure"]
  report_sick:
    - ["shift", "the 6am start", "= early"]
    - ["shift", "graveyard", "= night"]
    - ["shift", "im on 2 till 10", "= late"]
    - ["shift", "10pm through to 6 in the morning", "= night"]
    - ["shift", "first one of the day, crack of dawn", "= early"]
    - ["shift", "i do office hours, 9 to 5", "= none"]
    - ["shift", "im on a split", "= none"]
    - ["shift", "will i still get paid for it", "sickpay"]
    - ["confirm", "how many days of this before my money drops to statutory", "sickpay"]
    - ["employee", "this cold is going round the whole factory", "chat"]
    - ["confirm", "can you swap my saturday with someone", "other_request"]
    - ["employee", "its [Marta Kowal](employee) from packing, meant to be on [early](shift)", "answer"]
    - ["shift", "supposed to be doing the [night](shift) one but i can barely stand", "answer"]
    - ["confirm", "misread the rota im on [late](shift) not [early](~shift)", "change"]
    - ["shift", "normally earlies but i swapped, im on [late](shift)", "answer"]
    - ["employee", "[Femi Ade](employee), [night](shift) shift", "answer"]
    - ["shift", "paid for it?", "sickpay"]
    - ["employee", "do i need a doctors note for 2 days", "other_question"]
    - ["confirm", "yeah and cancel my holiday next week too", "yes + cancel_leave"]
  employment_letter:
    - ["send_to", "lender's asking what day of the month i get paid?", "payday"]
    - ["show_salary", "they also want to know how much notice im on", "notice"]
    - ["send_to", "before i forget i want a few days off at easter", "book_leave"]
    - ["send_to", "will it be signed by hand", "other_question"]
    - ["show_salary", "it has to, the mortgage people insist", "yes"]
    - ["show_salary", "rather my landlord didnt see what i earn", "no"]
    - ["send_to", "can it go to my personal one, [jo.whit88@example.com](send_to)?", "answer"]
    - ["send_to", "straight to the broker is easiest hes [ian@keyloans.example](send_to)", "answer"]
    - ["confirm", "use [sam.oke@example.net](send_to) instead, other inbox is full", "change"]
    - ["show_salary", "what do you need to know that for", "why"]
    - ["show_salary", "what i earn is none of their business", "no"]
    - ["confirm", "leave my [salary](~show_salary) out of it on reflection", "change"]
    - ["show_salary", "yes, send to [hbrooks@mail.com](send_to)", "yes + answer"]
    - ["send_to", "can i get an actual human in HR", "person"]
openings:
  book_leave: ["a/l [14 july](start) [5](days) days", "ive got 12 days left, want to take [3](days) from [monday](start)", "sisters wedding is on the 22nd so need leave from [the 20th](start)", "Respected team, my parents are shifting house and there is nobody else to help them as my brother is abroad till December, so I request you to kindly grant [ten](days) days leave starting [6 October](start), I will complete all pending work before", "not had a day off since feb, need to book some"]
  cancel_leave: ["flight got pulled so give me back the week i booked from [9 june](start)"]
  report_sick: ["[kasia nowak](employee) sick cant do [nights](shift)", "already told Steve but been throwing up since 4am, wont make the [early](shift), its [liam doherty](employee)", "i have fever not coming"]
  employment_letter: ["mortgage people need proof i work here with [salary](show_salary) on, [t.boyle@mail.com](send_to)", "employment letter for visa, no [salary](~show_salary), to [wei.z@post.net](send_to)"]
following:
  - ["do unused days roll over", "carryover", "better use [2](days) from [next thursday](start) then", "book_leave"]
  - ["whats maternity pay", "parental", "for dads?", "parental"]
  - ["when do we get paid", "payday", "beans on toast till then", "chat"]
