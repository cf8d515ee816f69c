name: Norcott Engineering Accounts Payable
tasks:
  submit_invoice:
    description: supplier sends in an invoice
    examples: ["submit an invoice", "I have a new invoice", "send you our bill"]
    slots:
      po: {type: pattern, regex: 'PO\d{5}', ask: "PO number?"}
      total: {type: money, ask: "Invoice total?"}
  chase_payment:
    description: supplier asks about an unpaid invoice
    examples: ["when will my invoice be paid", "invoice overdue", "payment status"]
    slots:
      invoice: {type: text, ask: "Invoice number?"}
  remittance_copy:
    description: send a remittance advice
    examples: ["send remittance advice", "copy of remittance", "what was this payment for"]
    slots:
      paid_on: {type: date, ask: "Payment date?"}
      email: {type: email, ask: "Send it where?"}
  update_supplier:
    description: change an existing supplier's details
    examples: ["update our details", "we changed bank", "new company address"]
    slots:
      what: {type: choice, values: [bank, address, contact], ask: "What has changed?"}
      callback: {type: phone, ask: "Number for our verification call?"}
  new_supplier:
    description: onboard a new supplier
    examples: ["register as a supplier", "new vendor setup", "add us to your system"]
faq:
  - {ask: ["what are your payment terms"], answer: terms}
  - {ask: ["do I need a PO number", "what must be on an invoice"], answer: requirements}
  - {ask: ["what is your VAT number"], answer: vat}
messages:
  submit_invoice: ["new invoice for you", "£2,340 against PO55102", "job's finished so I'd like to bill you", "Hi, we delivered the castings on Tuesday. I've got the invoice here ready to go in.", "upload inv", "here's our October bill", "can I put through my hours for last month's welding"]
  chase_payment: ["invoice 8841 is overdue", "where's our money", "it's been 70 days and nothing in the bank", "Good morning, I'm calling round our aged debtors and you have two outstanding from May. Could I get a date?", "are we on this week's pay run?", "still not been paid", "has INV-207 been approved yet"]
  remittance_copy: ["remittance please", "we got £5,118 from you and can't tell which invoices it covers", "need a breakdown of friday's BACS", "Hello, thanks for the transfer on the 28th. The advice slip never reached us, could you resend?", "remitance for march", "can't allocate your last payment, send the detail"]
  update_supplier: ["our bank details have changed", "we've moved to Unit 9, Ferry Road", "Sheila's retired, make Tom the contact on our account", "Hi, we're closing the old current account at month end. You'll need the new sort code on file.", "amend vendor record", "you have an old phone number for us"]
  new_supplier: ["need to be set up as a vendor", "first time working with you, your buyer said to get on the books", "supplier onboarding", "Hello, we've just won the cleaning contract and don't have an account with you. Can we get one opened?", "send me the new supplier form", "we're not in your system yet"]
  terms: ["are you net 30 or net 60", "standard credit period?", "how many days do you normally take to pay suppliers"]
  requirements: ["will you accept invoices with no purchase order", "what info do you want shown on the bill", "is a PO ref mandatory"]
  vat: ["vat reg no?", "what's Norcott's tax ID"]
  other_request: ["chase my other customer for me, they owe us too", "submit my CV for the machinist job", "update the drawing for part 114", "recommend us a steel supplier and get a quote from them", "book a delivery slot at goods in", "I'd like to buy 200 brackets"]
  other_question: ["which invoicing app is best for a sole trader", "what do you pay your apprentices", "who's your biggest supplier", "does the factory run nights", "are you exhibiting at the trade show"]
  chat: ["month end is the bane of my life", "you're one of our nicest customers", "twenty years we've been supplying you now", "reconciled to the penny first go today", "motorway was solid this morning", "roll on the weekend"]
answers:
  terms: "We pay 45 days from the invoice date, in a run every Thursday."
  requirements: "Every invoice must show a valid PO number, your VAT number, the date and itemised lines."
  vat: "Our VAT number is GB 412 7783 05."
during:
  submit_invoice:
    - ["po", "does it have to have one of those", "requirements"]
    - ["total", "anything else you need shown on it", "requirements"]
    - ["confirm", "how many days do you normally take to pay", "terms"]
    - ["total", "whats your vat reg so i can add it", "vat"]
    - ["total", "while im here last months one is still unpaid", "chase_payment"]
    - ["po", "dont think we're set up on your system yet, can we register", "new_supplier"]
    - ["confirm", "who signs it off your end", "other_question"]
    - ["po", "month end, dont you just love it", "chat"]
    - ["po", "your buyer gave us [PO44812](po), its for [£3,240](total)", "answer"]
    - ["total", "with carriage it comes to [£1,186.40](total)", "answer"]
    - ["total", "that was the old order, use [PO44907](po)", "change"]
    - ["confirm", "left the vat off, should be [£960](total) not [£800](~total)", "change"]
    - ["po", "bear with me its on the delivery note", "unsure"]
    - ["total", "scrap this, my colleague sent it in yesterday", "cancel"]
    - ["confirm", "figures match, put it through", "yes"]
    - ["po", "our ref is 5521, yours is [PO-310076](po)", "answer"]
    - ["total", "£2,000 net so [£2,400](total) with VAT", "answer"]
    - ["po", "[PO-902214](po) for [£615](total)", "answer"]
    - ["po", "is that compulsory?", "requirements"]
    - ["confirm", "left off the carriage, revise to [£658](total)", "change"]
    - ["total", "I quoted the closed order. Use [PO-310089](po)", "change"]
    - ["confirm", "Correct. When can we expect payment?", "yes + terms"]
    - ["confirm", "ok provided you accept it in euros, do you?", "other_question"]
    - ["total", "spotted an error on it, ill reissue and come back next week", "cancel"]
    - ["confirm", "all tallies, put it through", "yes"]
  chase_payment:
    - ["invoice", "are you 30 days or 60", "terms"]
    - ["confirm", "what has to be on them for you to accept them, in case we missed something", "requirements"]
    - ["confirm", "we've changed banks too so you'll need the new details", "update_supplier"]
    - ["invoice", "my boss is on my back about this one", "chat"]
    - ["invoice", "the one outstanding is [INV-2291](invoice), from back in jan", "answer"]
    - ["invoice", "could you look at [7745A](invoice) for me?", "answer"]
    - ["confirm", "sorry [INV-2219](invoice), you already paid [INV-2291](~invoice)", "change"]
    - ["invoice", "put me through to someone in accounts", "person"]
    - ["invoice", "[A-7745](invoice), and whats your VAT no", "answer + vat"]
    - ["invoice", "would you pay in 14 days for a 2% discount", "other_question"]
    - ["invoice", "I want to speak to your finance manager", "person"]
  remittance_copy:
    - ["paid_on", "remind me what your standard terms are", "terms"]
    - ["email", "our auditor wants norcotts vat no. as well", "vat"]
    - ["email", "got a new invoice to send you after this", "submit_invoice"]
    - ["confirm", "can you get us on the next tender list", "other_request"]
    - ["paid_on", "it hit our account [last thursday](paid_on) with no reference", "answer"]
    - ["email", "best send it to the shared box [ar@deltafix.example](email)", "answer"]
    - ["email", "make that [6 feb](paid_on), i read the wrong line of the statement", "change"]
    - ["confirm", "fire away, need it to reconcile", "yes"]
    - ["paid_on", "invoice was dated 1 March, you paid [17 April](paid_on)", "answer"]
    - ["paid_on", "[last thursday](paid_on), to [credit@voss.example](email)", "answer"]
    - ["done", "that mailbox is full, redirect to [j.voss@voss.example](email)", "change"]
    - ["confirm", "yes and theres another invoice i need to chase", "yes + chase_payment"]
  update_supplier:
    - ["what", "new sort code and account number", "= bank"]
    - ["what", "we've moved premises", "= address"]
    - ["what", "sandra's retired, you should deal with phil now", "= contact"]
    - ["what", "switched from barclays to hsbc", "= bank"]
    - ["what", "different unit and postcode", "= address"]
    - ["what", "our price list", "= none"]
    - ["what", "the company logo", "= none"]
    - ["callback", "updating our records too, whats your tax registration number", "vat"]
    - ["callback", "do you have a supplier portal", "other_question"]
    - ["callback", "what do you need to ring me for", "why"]
    - ["what", "just the [address](what), you can get me on [01632 960118](callback)", "answer"]
    - ["callback", "switchboard's useless so try my direct line [01632 960774](callback)", "answer"]
    - ["confirm", "can you call [07700 900561](callback) instead, im wfh today", "change"]
    - ["confirm", "not yet, the change doesnt take effect til next month", "no"]
    - ["what", "we've moved premises", "= address"]
    - ["confirm", "those arent our details", "no"]
    - ["callback", "what is your company registration number", "other_question"]
openings:
  submit_invoice: ["invoice for [PO-448120](po), [£3,480](total)", "quote was £900 but final invoice comes to [£1,045.50](total), submitting now", "Dear team, please find our invoice against [PO-771903](po) for [£12,600](total). Kindly do the needful."]
  chase_payment: ["[INV-2291](invoice) is 60 days old, where is our money", "you paid 1187 but [1188](invoice) is still outstanding", "hi its Debbie from Harlow Fasteners again, i spoke to someone on the 4th who said it would be in the next run and it wasnt and my MD is now talking about putting you on stop so can you look at [hf/0932](invoice)"]
  remittance_copy: ["remit for [12 june](paid_on) to [ar@brindle.example](email)", "£7,210 hit our bank [thursday](paid_on) and we cant allocate it, need the remittance"]
  update_supplier: ["same address but new [bank](what), verify on [01632 960377](callback)", "Our [contact](what) Mr Hale retired in May, please amend your records"]
  new_supplier: ["your buyer Tom said we need setting up on your system before we can bill"]
following:
  - ["what are your terms", "terms", "then [INV-5530](invoice) is overdue, please check", "chase_payment"]
  - ["when do you pay", "terms", "which day of the week?", "terms"]
  - ["what has to be on the invoice", "requirements", "same as everyone then", "chat"]
