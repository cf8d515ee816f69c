name: Dunmore & Pike Tax Preparers
tasks:
  new_return:
    description: book a session to prepare a tax return
    examples: ["do my taxes", "book a tax appointment", "file my return"]
    slots:
      status: {type: choice, values: [single, joint, head of household], ask: "How are you filing?"}
      self_employed: {type: bool, ask: "Any self-employment income?"}
      day: {type: date, ask: "Which day suits you?"}
      at: {type: time, ask: "What time?"}
  amend_return:
    description: correct a return already filed
    examples: ["amend my return", "fix a mistake on my taxes", "file a correction"]
    slots:
      year: {type: number, ask: "Which tax year?"}
      part: {type: choice, values: [income, deductions, dependents], ask: "What needs correcting?"}
  file_extension:
    description: ask for more time to file
    examples: ["file an extension", "I need more time", "extend my deadline"]
    slots:
      client: {type: name, ask: "Your full name?"}
      email: {type: email, ask: "Where should the confirmation go?"}
  notice_help:
    description: get help with a letter from the IRS
    examples: ["I got an IRS letter", "help with a tax notice", "respond to a notice"]
    slots:
      notice: {type: pattern, regex: 'CP\d{2,4}', ask: "What's the notice number, top right?"}
      due: {type: date, ask: "When do they want a reply?"}
faq:
  - {ask: ["how much do you charge", "prices"], answer: prices}
  - {ask: ["what should I bring"], answer: bring}
  - {ask: ["when is the filing deadline"], answer: deadline}
  - {ask: ["how long do refunds take"], answer: refunds}
  - {ask: ["how long should I keep records"], answer: records}
messages:
  new_return: ["w2s are all here, when can i come in", "started driving uber and turbotax is beyond me now", "need my 1040 done", "tax apointment sat?", "Hi, my late husband always handled this and I don't know where to begin for this year.", "ive got a shoebox of receipts and no clue"]
  amend_return: ["a 1099 showed up after we already sent everything in", "forgot to claim the baby last year", "1040x", "I was rereading what we submitted and the mortgage interest isn't on it anywhere.", "need to redo 2022, numbers were off", "ammend taxes"]
  file_extension: ["no way ill be ready by the 15th", "still waiting on a k-1, buy me some months", "push me to october", "extention pls", "I'm deployed until summer and can't get to my paperwork. Can you hold them off?"]
  notice_help: ["scary envelope from the government says i owe 2300", "got a CP2000 what do i do", "think im being audited", "irs leter came", "They've written to say their figures don't match mine and I have thirty days to answer."]
  prices: ["whats a simple one cost", "ballpark for a couple with a side business", "is a correction extra"]
  bring: ["what paperwork do you need from me", "should i have last years copy with me", "checklist?"]
  deadline: ["when's tax day this year", "last date to get it in"]
  refunds: ["how fast does the money usually come back", "weeks til direct deposit after e-file?"]
  records: ["ok to shred stuff from 2015?", "how many years of receipts do i hang on to"]
  other_request: ["return these shoes for me", "file for divorce", "get a permit for my kitchen extension", "run payroll for my shop", "pick some stocks for me"]
  other_question: ["which state has the lowest sales tax", "is Mr Pike still alive", "whats the fifth amendment", "are you hiring for the season"]
  chat: ["bet you dont sleep in april", "last refund went straight on a hot tub", "math was never my subject", "this pollen is taxing"]
answers:
  prices: "A basic return is $140, or $260 with self-employment. Amendments are $90 and extensions are free."
  bring: "Bring photo ID, last year's return, all W-2s and 1099s, and receipts for deductions."
  deadline: "April 15, or October 15 with an extension. Any tax owed is still due in April."
  refunds: "Most e-filed refunds arrive within 21 days."
  records: "Keep returns and supporting papers for seven years."
during:
  new_return:
    - ["self_employed", "does that make your fee go up", "prices"]
    - ["at", "what do i need to have with me", "bring"]
    - ["day", "how long have i got before its late", "deadline"]
    - ["confirm", "how soon after would i get paid out", "refunds"]
    - ["day", "last years has an error too that needs fixing", "amend_return"]
    - ["status", "me and my wife together", "= joint"]
    - ["status", "unmarried, no kids, just me", "= single"]
    - ["status", "im raising two kids alone and pay for the home", "= head of household"]
    - ["status", "as a corporation", "= none"]
    - ["self_employed", "i sell a fair bit on etsy", "yes"]
    - ["self_employed", "just my paycheck from the hospital", "no"]
    - ["day", "im off [saturday](day), [10am](at) if you have it", "answer"]
    - ["at", "not before [5:30pm](at), i work", "answer"]
    - ["confirm", "kid has a game at [10am](~at), can we do [1pm](at)", "change"]
    - ["status", "the wedding was in december, so much fun", "chat"]
    - ["day", "checking with my husband brb", "unsure"]
    - ["confirm", "perfect see you then", "yes"]
    - ["status", "was single till october, [joint](status) now", "answer"]
    - ["at", "off work at 4 so [4:45](at)", "answer"]
    - ["day", "[the 12th](day) at [noon](at)", "answer"]
    - ["self_employed", "i drive for lyft on weekends", "yes"]
    - ["self_employed", "just my paycheck", "no"]
    - ["confirm", "strike the [self-employment](~self_employed), that was the year before", "change"]
    - ["done", "wife cant make [monday](~day), lets go [wednesday](day)", "change"]
    - ["at", "[2](at). what paperwork do i need with me", "answer + bring"]
    - ["confirm", "yes, and I need to correct an older return", "yes + amend_return"]
    - ["confirm", "ok if the fee can come out of my refund, can it?", "other_question"]
    - ["self_employed", "does that cost more?", "prices"]
    - ["status", "me and my husband together on one", "= joint"]
    - ["day", "ill take one more crack at it myself", "cancel"]
  amend_return:
    - ["year", "how far back am i supposed to save the paperwork", "records"]
    - ["year", "pretty sure its [2023](year)", "answer"]
    - ["part", "left off a second job", "= income"]
    - ["part", "my mom lives with us and wasnt listed", "= dependents"]
    - ["part", "never wrote off my charity giving", "= deductions"]
    - ["part", "my zip code", "= none"]
    - ["part", "they've mailed me something about it that i need help answering", "notice_help"]
    - ["confirm", "[2022](year), not [2023](~year), sorry", "change"]
    - ["part", "oh its on there after all. never mind", "cancel"]
    - ["year", "filed it in 2024 but its for [2023](year)", "answer"]
    - ["year", "[2022](year), the [deductions](part)", "answer"]
    - ["part", "off by one, tax year [2021](year)", "change"]
    - ["part", "will amending get me audited", "other_question"]
  file_extension:
    - ["client", "[Marcus Bell](client), email is [mbell@example.net](email)", "answer"]
    - ["email", "is there a charge for this", "prices"]
    - ["email", "what do you use my email for", "why"]
    - ["email", "lets pass on that", "skip"]
    - ["confirm", "and get me on the calendar to actually do the thing", "new_return"]
    - ["confirm", "no edits, that address is good after all", "keep"]
    - ["client", "can you renew my plates too", "other_request"]
    - ["email", "[d.moss@post.net](email) so when would it be due then", "answer + deadline"]
  notice_help:
    - ["notice", "corner says [CP2000](notice) and they want it by [june 6](due)", "answer"]
    - ["confirm", "had my glasses off, its [june 16](due)", "change"]
    - ["due", "how many people work at the irs anyway", "other_question"]
    - ["notice", "im panicking, is Ms Dunmore there", "person"]
    - ["due", "can i pay the 1900 in installments", "other_question"]
    - ["notice", "letter's at home and im at work", "skip"]
openings:
  new_return: ["[joint](status) return [sat](day) [10am](at) no [self employment](~self_employed)", "I'm filing [single](status), have some [self-employment](self_employed) income, and could come [Tuesday](day).", "filed joint last year but divorced now so [head of household](status), need an appointment", "got 3 W-2s and no idea what im doing, can someone do my taxes", "I've always done it myself with the software but this year I started selling pottery online so now theres [self employed](self_employed) income and it keeps asking me about depreciation and I nearly threw the laptop, can I come in [thursday](day) at [5:30](at)"]
  amend_return: ["just found a 1099 for 4200 i left off, need to fix [income](part) on my [2023](year) return", "2022 was fine but [2021](year) has the wrong [dependants](part)"]
  file_extension: ["extension pls [andre fuller](client) [afuller@mail.com](email)", "no way ill make april 15, need more time. [mei chen](client)"]
  notice_help: ["IRS letter dated march 3, its a [CP2000](notice), they want an answer by [april 2](due)", "irs says i owe 1900 and im freaking out"]
following:
  - ["is an extension free", "prices", "then file one for [tom becker](client)", "file_extension"]
  - ["whats the deadline", "deadline", "with an extension?", "deadline"]
  - ["how long do i keep this stuff", "records", "my garage is already full of it", "chat"]
