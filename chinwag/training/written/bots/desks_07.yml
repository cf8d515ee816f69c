name: Pine Hollow Credit Union
tasks:
  check_balance:
    description: hear an account balance
    examples: ["check my balance", "how much is in my account", "savings balance"]
    slots:
      account: {type: choice, values: [checking, savings], ask: "Which account?"}
  transfer_funds:
    description: move money between own accounts
    examples: ["transfer money", "move $100 to savings", "make a transfer"]
    slots:
      amount: {type: money, ask: "How much?"}
      to: {type: choice, values: [checking, savings], ask: "Into which account?"}
  lost_card:
    description: block a lost or stolen card
    examples: ["I lost my card", "my card was stolen", "freeze my debit card"]
    slots:
      last_four: {type: pattern, regex: '\d{4}', ask: "Last four digits?"}
  dispute_charge:
    description: dispute a transaction
    examples: ["dispute a charge", "I don't recognize this transaction", "I was charged the wrong amount"]
    slots:
      merchant: {type: text, ask: "Which merchant?"}
      amount: {type: money, ask: "How much?"}
  apply_loan:
    description: start a loan application
    examples: ["apply for a loan", "I want to borrow money", "I need a car loan"]
    slots:
      amount: {type: money, ask: "How much?"}
      term: {type: duration, ask: "Over how long?"}
  travel_notice:
    description: tell us the card will be used abroad
    examples: ["set a travel notice", "I'm going abroad", "I'll be using my card overseas"]
    slots:
      country: {type: text, ask: "Where to?"}
      leaving: {type: date, ask: "When do you leave?"}
  order_checks:
    description: order a checkbook
    examples: ["order checks", "new checkbook", "I need more checks"]
faq:
  - {ask: ["what is the routing number"], answer: routing}
  - {ask: ["what are your loan rates", "current APR"], answer: rates}
  - {ask: ["who can join", "membership eligibility"], answer: eligibility}
  - {ask: ["branch hours", "when are you open"], answer: hours}
messages:
  check_balance: ["balance", "how much have I got left in checking", "am i overdrawn", "Hi, rent comes out tomorrow and I'm nervous. What's sitting in there right now?", "whats my savings at"]
  transfer_funds: ["transfer 250 to checking", "stick fifty bucks in my savings", "Just got my bonus and don't trust myself. Shift $800 of it over to the rainy day account.", "xfer", "can you top up checking from savings"]
  lost_card: ["lost my debit card", "wallet got nicked on the train", "block the one ending 4471 now", "Hi, I think I left my card at a gas station and they say it isn't there. Please kill it.", "cant find my visa anywhere"]
  dispute_charge: ["want to dispute a payment", "there's $89 to some place called ZipMart and that wasn't me", "restaurant ran my bill twice", "chargeback", "Hello, I paid for a sofa in May and the shop has vanished without delivering. Can you claw it back?"]
  apply_loan: ["loan application", "$8000 over 3 years", "can you lend me enough for a new roof", "Hey, my truck finally died and I've found a used one. I'd like to finance it through you.", "id like to aply for a personal loan"]
  travel_notice: ["add a travel notice", "off to Mexico on the 6th, don't block me", "heads up you'll see purchases from Japan next month", "Hi, we're cruising round Italy for two weeks. Could you note that on the account so nothing gets declined?", "vacation alert for my card"]
  order_checks: ["reorder checks", "down to my last cheque", "send me another box of personal checks", "My landlord only takes paper and the book's empty. Can you mail a new one?", "chequebook pls"]
  routing: ["routing #?", "payroll wants your ABA number", "what's the nine digit bank code for direct deposit"]
  rates: ["what interest do you charge on auto loans", "lowest apr right now?"]
  eligibility: ["do I have to live in the county to be a member", "is my brother eligible to join"]
  hours: ["open saturday?", "what time does the lobby close"]
  other_request: ["check my credit score", "transfer my car title to my son", "replace my lost library card", "book my travel to Lisbon", "notarize a document for me", "buy me 10 shares of an index fund"]
  other_question: ["do I need a visa to travel to Vietnam", "what's the card made of, is it recyclable", "will student loans be forgiven", "is there a coin counter in the lobby", "who is your CEO"]
  chat: ["made my last car payment, feels amazing", "been a member since 1988", "the teller on Main St always remembers my name", "money just doesn't go as far these days", "leaves are turning already", "go Tigers"]
answers:
  routing: "Our routing number is 271900453."
  rates: "Auto loans start at 5.9% APR and personal loans at 9.4%, depending on credit and term."
  eligibility: "Anyone who lives, works or studies in Pine County can join, and so can their family."
  hours: "Branches are open 9 to 5 on weekdays and 9 to noon on Saturday."
during:
  check_balance:
    - ["account", "the one my debit card comes out of", "= checking"]
    - ["account", "my rainy day fund", "= savings"]
    - ["account", "current account, the everyday one", "= checking"]
    - ["account", "my IRA", "= none"]
    - ["account", "payroll wants your routing number, what is it", "routing"]
    - ["account", "oh and im down to my last check, send a new book", "order_checks"]
    - ["account", "just [checking](account), wanna see if rent cleared", "answer"]
    - ["account", "kinda scared to look after this weekend", "chat"]
    - ["account", "which ones can i pick from", "list"]
  transfer_funds:
    - ["to", "the nest egg", "= savings"]
    - ["to", "the one i pay bills and do my daily spending from", "= checking"]
    - ["to", "my brokerage", "= none"]
    - ["amount", "wait how much have i got in there right now", "check_balance"]
    - ["confirm", "whats the aba number for you guys", "routing"]
    - ["amount", "can u do [$250](amount) over to [savings](to)?", "answer"]
    - ["to", "only [$80](amount), not [$100](~amount), forgot about gas", "change"]
    - ["confirm", "other way round, into [checking](to)", "change"]
    - ["confirm", "do it before i spend it lol", "yes"]
    - ["amount", "rent's 1200 and im short [$275](amount) so that much", "answer"]
    - ["to", "out of checking into [savings](to)", "answer"]
    - ["amount", "[$60](amount) to [checking](to)", "answer"]
    - ["confirm", "other way around, it goes to [savings](to)", "change"]
    - ["confirm", "yes then tell me my balance", "yes + check_balance"]
    - ["confirm", "ok if it posts today. will it?", "other_question"]
    - ["done", "is the money over there now", "status"]
  lost_card:
    - ["last_four", "how late are you open if i come in for a new one", "hours"]
    - ["confirm", "theres also a charge on there that wasnt me", "dispute_charge"]
    - ["last_four", "pretty sure it ends [4471](last_four) but i dont have it obviously", "answer"]
    - ["confirm", "thats my husbands, mine is [9023](last_four)", "change"]
    - ["last_four", "omg its in my coat. disregard", "cancel"]
    - ["confirm", "asap, somebody could be using it", "yes"]
    - ["confirm", "shut that thing down", "yes"]
    - ["last_four", "how would i know, i dont have the card", "skip"]
  dispute_charge:
    - ["amount", "is the branch open saturday, i could bring the receipt", "hours"]
    - ["merchant", "shows up as [QuikMart Online](merchant) for [$64.99](amount), never heard of em", "answer"]
    - ["amount", "they took [$212](amount) which is insane", "answer"]
    - ["amount", "looked at the wrong line, its [Shell](merchant) not [Target](~merchant)", "change"]
    - ["confirm", "how long do these investigations take", "other_question"]
    - ["merchant", "i need a live agent for this", "person"]
    - ["confirm", "you have the wrong charge there", "no"]
  apply_loan:
    - ["amount", "whats the interest on it", "rates"]
    - ["term", "what apr would i be looking at", "rates"]
    - ["amount", "im not a member yet, would i qualify to join", "eligibility"]
    - ["confirm", "can my sister become a member too, she works in the county", "eligibility"]
    - ["term", "is there a penalty for paying it off early", "other_question"]
    - ["amount", "truck's listed at [$14,000](amount) so that, over [4 years](term) ideally", "answer"]
    - ["term", "would [36 months](term) be possible?", "answer"]
    - ["confirm", "could we go [5 years](term) instead to get the payment down", "change"]
    - ["confirm", "not yet, i want to run it by my wife", "no"]
    - ["term", "hmm let me do the math", "unsure"]
    - ["term", "i retire in 6 years so [4 years](term)", "answer"]
    - ["term", "contractor upped the quote, i need [$12,000](amount)", "change"]
    - ["amount", "[$9000](amount). what apr am i looking at", "answer + rates"]
    - ["amount", "what are you paying on a 12 month CD", "other_question"]
    - ["term", "i should probably just save up instead", "cancel"]
  travel_notice:
    - ["leaving", "what time do you open, want to stop by before my flight", "hours"]
    - ["confirm", "also shift some money from savings for the trip", "transfer_funds"]
    - ["leaving", "order me some euros too", "other_request"]
    - ["leaving", "first vacation in six years!", "chat"]
    - ["country", "visiting my son in [Portugal](country), flying out [the 14th](leaving)", "answer"]
    - ["country", "[italy and greece](country), flying out [saturday](leaving)", "answer"]
    - ["done", "airline rebooked us, now its [june 2](leaving)", "change"]
    - ["leaving", "[the 15th](leaving) and are you open saturday", "answer + hours"]
    - ["leaving", "till noon saturdays right?", "hours"]
    - ["country", "whats your swift code for wires", "other_question"]
openings:
  transfer_funds: ["theres 2000 in savings, move [$350](amount) of it to [checking](to)", "[500](amount) into [savings](to)"]
  dispute_charge: ["[planet fitness](merchant) took [$49.99](amount) and i quit on the 1st", "dinner was 38 but [olive garden](merchant) charged me [$83](amount), i want to dispute it"]
  apply_loan: ["truck costs 24k, i have 6 down, need to borrow [18k](amount) over [5 years](term)", "So our furnace finally quit after 27 winters and the guy says there's no saving it, and I'd rather not put it on a credit card, so I was hoping you all could lend us [$7,500](amount) for maybe [36 months](term)"]
  travel_notice: ["going [portugal](country) [may 9](leaving) dont block my card", "just back from Canada and off to [south korea](country) on [the 21st](leaving), put a note on my card"]
  lost_card: ["left my card at a bar, ends [4417](last_four)"]
  check_balance: ["did my paycheck hit, whats in [checking](account)"]
  order_checks: ["I have only 2 checks remaining in my book."]
following:
  - ["what are auto loan rates", "rates", "not bad, lets do [$15,000](amount) for [48 months](term)", "apply_loan"]
  - ["who can be a member", "eligibility", "my wife too?", "eligibility"]
  - ["routing number", "routing", "appreciate ya", "thanks"]
