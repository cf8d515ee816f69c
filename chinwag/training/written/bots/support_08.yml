name: Tallybook Invoicing
tasks:
  add_seats:
    description: buy more user licences
    examples: ["add seats", "buy another licence", "we need more users"]
    slots:
      count: {type: number, ask: "How many extra seats?"}
      start: {type: date, ask: "From when?"}
  remove_user:
    description: take someone off the workspace
    examples: ["remove a user", "revoke access", "deactivate a team member"]
  change_role:
    description: change a member's permissions
    examples: ["change permissions", "make someone an admin", "change a user's role"]
    slots:
      who: {type: name, ask: "Whose role?"}
      role: {type: choice, values: [admin, editor, viewer], ask: "Which role?"}
  export_data:
    description: get data out
    examples: ["export my data", "download all invoices", "I need a backup"]
    slots:
      format: {type: choice, values: [spreadsheet, pdf], ask: "Which format?"}
      email: {type: email, ask: "Where should we send it?"}
  import_data:
    description: bring data in
    examples: ["import customers", "upload a CSV", "migrate from another app"]
  fix_bank_feed:
    description: bank transactions not syncing
    examples: ["bank feed is broken", "transactions aren't syncing", "reconnect my bank"]
    slots:
      since: {type: date, ask: "When did it last work?"}
      changed: {type: bool, ask: "Has your bank login changed?"}
  undelivered_invoice:
    description: invoice emails not reaching clients
    examples: ["my client didn't get the invoice", "invoices go to spam", "invoice email bounced"]
  our_receipt:
    description: receipt for the Tallybook subscription
    examples: ["I need a receipt for my subscription", "send your VAT invoice", "billing history"]
  billing_cycle:
    description: change how often you pay us
    examples: ["switch to annual billing", "pay monthly instead", "change billing period"]
    slots:
      cycle: {type: choice, values: [monthly, quarterly, annual], ask: "How often would you like to pay?"}
  extend_trial:
    description: more time on the free trial
    examples: ["extend my trial", "need more time to test", "trial expired"]
faq:
  - {ask: ["how much is a seat", "pricing", "is annual cheaper"], answer: pricing}
  - {ask: ["what can each role do"], answer: roles}
  - {ask: ["is my data secure", "where is data stored"], answer: security}
  - {ask: ["which banks do you support"], answer: banks}
messages:
  add_seats: ["two new starters monday and we're at our user limit", "3 more licences pls", "says no seats left when i invite the bookkeeper", "can you bump us from 5 people to 8"]
  remove_user: ["karen left last week and can still log in", "delete user", "we've parted ways with our accountant, lock him out", "our intern's finished but shes still on the team list"]
  change_role: ["raj can see invoices but it wont let him edit", "make lucy admin", "the temp has way more rights than she should", "knock ben down to read only"]
  export_data: ["accountant wants everything from last tax year in a file", "csv export", "how do i pull all my records out", "being audited and they need copies of every invoice ive raised"]
  import_data: ["ive got 400 clients sat in an excel sheet and none in here", "import help", "coming over from quickbooks, can my history come too", "all our old invoices are still in the previous system"]
  fix_bank_feed: ["nothing from barclays has shown up since the 3rd", "bank sync broken", "theres a red connection expired banner on my checking account", "could you get my transactions flowing again"]
  undelivered_invoice: ["customer swears she never got it but it shows as sent", "invoices bouncing", "everything i send lands in peoples junk", "can you find out why invoice 1042 didnt reach my client"]
  our_receipt: ["need a vat receipt for what i pay you", "theres a £36 tallybook charge and i have no paperwork for it", "subscription receipts for 2024 pls", "finance wont reimburse my plan without proof of payment"]
  billing_cycle: ["id sooner pay for the whole year in one go", "go monthly", "the yearly lump sum is killing our cash flow", "can you bill us every quarter"]
  extend_trial: ["was off sick for most of my 14 days", "trial extension?", "free period ends tomorrow and my boss hasnt looked yet", "any chance of another week before i commit"]
  pricing: ["cost per user?", "how much do you save paying yearly"]
  roles: ["difference between editor and admin", "not clear what viewers are allowed to do"]
  security: ["is everything encrypted", "our IT guy wants to know where your servers are"]
  banks: ["do you work with monzo", "list of supported banks"]
  other_request: ["file my tax return", "take my client to court over an unpaid invoice", "open a business bank account for me", "reserve two seats on the 9.15 to leeds", "design me a logo", "run payroll"]
  other_question: ["whats the import duty on goods from china", "should i register for vat", "how many users do you have worldwide", "are you going to the expo in june", "who founded the company"]
  chat: ["a client paid early, im in shock", "year end is my least favourite season", "used to keep receipts in a shoebox", "just sent my 100th invoice", "office coffee machine died", "happy friday"]
answers:
  pricing: "Seats are £12 a month each, with 20% off when billed annually."
  roles: "Admins control everything, editors raise invoices and viewers can only read."
  security: "Data, exports and bank links are encrypted and stored in Ireland."
  banks: "We connect to all major UK and US banks, plus Monzo and Starling."
during:
  add_seats:
    - ["count", "[3](count) should do, they start [monday](start)", "answer"]
    - ["start", "can they be live [today](start)?", "answer"]
    - ["count", "how much is each", "pricing"]
    - ["confirm", "whats that add to the bill", "pricing"]
    - ["confirm", "only [2](count), one of them turned the job down", "change"]
    - ["start", "also mike's left so take him off", "remove_user"]
    - ["count", "we're growing like mad this year", "chat"]
    - ["count", "ignore me, found a spare one", "cancel"]
    - ["start", "find me a bookkeeper to hire while youre at it", "other_request"]
    - ["count", "hiring 5 but only [4](count) need access", "answer"]
    - ["count", "[six](count), from [monday](start)", "answer"]
    - ["start", "one's turned the job down, so [2](count)", "change"]
    - ["confirm", "each?", "pricing"]
    - ["confirm", "Approved if it's charged pro rata this month. Is it?", "other_question"]
    - ["start", "finance haven't signed off, shelve it", "cancel"]
    - ["confirm", "yes, and I need a receipt for our subscription", "yes + our_receipt"]
  change_role:
    - ["role", "look but not touch", "= viewer"]
    - ["role", "full control of everything same as me", "= admin"]
    - ["role", "payroll approver", "= none"]
    - ["role", "whats the difference between them", "roles"]
    - ["confirm", "will she be able to raise invoices with that", "roles"]
    - ["who", "[Lucy Tran](who) in accounts, she needs [editor](role)", "answer"]
    - ["who", "its for our new guy [Omar](who)", "answer"]
    - ["role", "wrong lucy, i meant [Lucy Marsh](who)", "change"]
    - ["confirm", "[viewer](role) is safer than [admin](~role), go with that", "change"]
    - ["confirm", "yep boss has signed it off", "yes"]
    - ["who", "not Tom Reid, the other one, [Tom Askew](who)", "answer"]
    - ["who", "[lena vogel](who), to [editor](role)", "answer"]
    - ["role", "look but not touch", "= viewer"]
    - ["done", "[admin](~role) was overkill, dial it back to [editor](role)", "change"]
    - ["role", "will they get an email about the change", "other_question"]
  export_data:
    - ["format", "something i can open in excel", "= spreadsheet"]
    - ["format", "the adobe acrobat kind", "= pdf"]
    - ["format", "raw sql dump", "= none"]
    - ["email", "straight to my accountant, [books@example.com](email)", "answer"]
    - ["format", "[pdf](format) is fine, shes only printing them", "answer"]
    - ["confirm", "could it go to [me@example.org](email) instead", "change"]
    - ["email", "is it encrypted", "security"]
    - ["email", "how many years does the taxman make you keep records", "other_question"]
    - ["format", "i need the receipt for my own subscription as well", "our_receipt"]
    - ["email", "remind me what ive picked", "status"]
    - ["format", "[pdf](format). is it encrypted", "answer + security"]
    - ["format", "does the spreadsheet include attachments", "other_question"]
  fix_bank_feed:
    - ["since", "last one through was [friday](since) i think", "answer"]
    - ["changed", "they made me pick a new password last week", "yes"]
    - ["changed", "same as its always been", "no"]
    - ["changed", "is starling even one you support", "banks"]
    - ["confirm", "are my bank details safe with you", "security"]
    - ["since", "reconciling is the bane of my life", "chat"]
    - ["since", "other thing, my invoices keep going to clients spam", "undelivered_invoice"]
    - ["changed", "put me through to support staff please", "person"]
    - ["since", "noticed on the 10th, last sync was [the 2nd](since)", "answer"]
    - ["changed", "they made me reset the password last week", "yes"]
    - ["changed", "same one for years", "no"]
    - ["confirm", "my mistake, the [login change](~changed) was on a different account", "change"]
    - ["changed", "no. you do still support starling?", "no + banks"]
  billing_cycle:
    - ["cycle", "every three months", "= quarterly"]
    - ["cycle", "is it cheaper if i pay upfront", "pricing"]
    - ["confirm", "how much a head does that work out", "pricing"]
    - ["cycle", "lets go [annual](cycle), theres budget left", "answer"]
    - ["confirm", "finance say [monthly](cycle), sorry", "change"]
    - ["cycle", "are you likely to get bought out", "other_question"]
    - ["confirm", "we need two more licences too", "add_seats"]
    - ["cycle", "gimme a min to ask my partner", "unsure"]
    - ["cycle", "what are my options", "list"]
openings:
  add_seats: ["we're on 8 seats, need [3](count) more from [1 Feb](start)", "+[2](count) licences [today](start)"]
  remove_user: ["Greg left on Friday and can still log in, get him off"]
  change_role: ["Anita here. make [joe fenwick](who) an [admin](role)", "[priya](who) is an editor at the mo, should only be a [viewer](role)"]
  export_data: ["year end is 5 April, accountant wants everything as a [spreadsheet](format), [accounts@hbell.co.uk](email)"]
  fix_bank_feed: ["I went to do the reconciling this morning as I do every month and there's about 40 transactions not there, the last one that came through was on [the 6th](since), and before you ask no my [login hasn't changed](~changed)", "feed dead since [tuesday](since), bank gave me a [new login](changed)"]
  undelivered_invoice: ["3 clients say they never got my invoice"]
  billing_cycle: ["paying monthly is a faff, go [annual](cycle)"]
  extend_trial: ["trial ends tomorrow and ive barely looked at it"]
following:
  - ["what can editors do", "roles", "viewers?", "roles"]
  - ["price per seat", "pricing", "20% is worth having, switch us to [annual](cycle)", "billing_cycle"]
  - ["where's our data held", "security", "that'll keep compliance quiet", "chat"]
