name: Counterpane Till Software
tasks:
  printer_trouble:
    description: receipt printer not working
    examples: ["printer not printing", "no receipts", "kitchen printer offline"]
    slots:
      which: {type: choice, values: [receipt, kitchen], ask: "Which printer?"}
  reader_trouble:
    description: card reader not working
    examples: ["card reader not working", "can't take cards", "terminal won't connect"]
    slots:
      restarted: {type: bool, ask: "Tried restarting it?"}
  missing_payout:
    description: takings have not reached the bank
    examples: ["payout missing", "where is my deposit", "haven't received my takings"]
    slots:
      day: {type: date, ask: "Which trading day?"}
      amount: {type: money, ask: "How much?"}
  add_staff:
    description: create a staff login
    examples: ["add staff member", "new cashier login", "add a user"]
    slots:
      person: {type: name, ask: "Name?"}
      role: {type: choice, values: [cashier, manager], ask: "Role?"}
  remove_staff:
    description: delete a staff login
    examples: ["remove staff member", "delete a user", "employee has left"]
    slots:
      person: {type: name, ask: "Name?"}
  order_rolls:
    description: order receipt paper
    examples: ["order till rolls", "need receipt paper", "buy more rolls"]
    slots:
      boxes: {type: number, ask: "How many boxes?"}
faq:
  - {ask: ["what are the transaction fees"], answer: fees}
  - {ask: ["does it work offline", "what if the internet goes down"], answer: offline}
  - {ask: ["which cards can I accept"], answer: cards}
messages:
  printer_trouble: ["receipt printer's dead", "orders aren't coming out in the kitchen", "slips are coming out totally blank", "Hi, middle of lunch rush and the printer's just blinking red at me. It's got paper in.", "dockets printing gibberish", "printr jam"]
  reader_trouble: ["card machine down", "every tap gets a connection error", "we're cash only right now, pin pad frozen", "Hello, the little white terminal did an update overnight. Now it won't pair with the iPad.", "contactless stopped working", "chip slot wont read anything"]
  missing_payout: ["no payout today", "saturday's £1,280 never hit my bank", "where's my money from the weekend", "Hi, funds normally land by Tuesday and it's Thursday. I've got wages to pay.", "deposit late", "dashboard says settled but my account's empty"]
  add_staff: ["add Maya Chen as a cashier", "new barista starts monday, needs a PIN", "can you put my nephew on the till system", "Hey, we've hired an assistant manager. He'll want his own sign-in.", "extra staff login", "just took on two waiters, set them up pls"]
  remove_staff: ["remove Dan from the staff list", "had to fire someone, kill her PIN", "our summer lad's gone back to uni, take him off", "Hi, an ex employee still shows on the sign-in screen. I'd like that gone.", "deactivate user", "revoke Kim's access"]
  order_rolls: ["2 boxes of till rolls", "down to our last roll", "can you ship more thermal paper", "Morning, Christmas market's coming up and we'll fly through receipt paper. Send a case please.", "rolls pls"]
  fees: ["what % do you take per sale", "processing rate?", "is there a per swipe charge"]
  offline: ["can I use it at a festival with no wifi", "is there an offline mode", "would sales still go through with no signal"]
  cards: ["do you support amex", "can customers use apple pay", "is Discover accepted"]
  other_request: ["order 200 bread rolls for tomorrow", "find me some weekend staff", "print me 500 flyers", "remove a bad review of my cafe", "fix my espresso machine", "I need a business loan"]
  other_question: ["what should I pay a new cashier", "how much cash float do most cafes keep", "who invented the credit card", "do I need a licence to play music in my shop", "where's your head office"]
  chat: ["record takings yesterday!", "hardly anyone pays cash now", "staff picked up the new till in five minutes", "I kind of miss the ding of the old register", "my feet are killing me", "sun's out at last"]
answers:
  fees: "It's 1.6% per card transaction, with no minimum and no payout fee."
  offline: "The till keeps working without internet and stores card payments for up to 24 hours."
  cards: "You can take Visa, Mastercard, Amex, Discover, Apple Pay and Google Pay."
during:
  printer_trouble:
    - ["which", "the one the chefs get their tickets from", "= kitchen"]
    - ["which", "front counter, prints the customers bill", "= receipt"]
    - ["which", "back of house by the grill", "= kitchen"]
    - ["which", "the barcode label one", "= none"]
    - ["which", "wifi's been dodgy, does the till carry on without it", "offline"]
    - ["confirm", "nearly out of paper as well, send us some", "order_rolls"]
    - ["which", "always on a friday night innit", "chat"]
    - ["which", "its the [kitchen](which) one, we're shouting orders through the hatch", "answer"]
    - ["confirm", "my bad its [receipt](which) thats down not [kitchen](~which)", "change"]
    - ["which", "ha it was unplugged, dont need this now", "cancel"]
    - ["which", "the one by the chefs", "= kitchen"]
    - ["which", "[receipt](which), and we need more paper too", "answer + order_rolls"]
  reader_trouble:
    - ["restarted", "it was an amex, do we even take those", "cards"]
    - ["restarted", "can it still take payments with the broadband down", "offline"]
    - ["confirm", "is it meant to do apple pay", "cards"]
    - ["confirm", "and the printer's packed up too", "printer_trouble"]
    - ["restarted", "off and on three times already", "yes"]
    - ["restarted", "havent had a chance, queue's out the door", "no"]
    - ["restarted", "i need a real person now pls", "person"]
    - ["restarted", "held the button till it went off and on, same thing", "yes"]
    - ["restarted", "didnt know you could", "no"]
    - ["confirm", "my colleague says she never [restarted](~restarted) it actually", "change"]
    - ["restarted", "oh its just taken a payment, panic over", "cancel"]
    - ["restarted", "will it still work with the wifi down?", "offline"]
  missing_payout:
    - ["amount", "what cut do you take off each sale", "fees"]
    - ["confirm", "do you charge for paying it out", "fees"]
    - ["day", "we lost internet that afternoon, what happens to sales then", "offline"]
    - ["amount", "is there a way to link it to xero", "other_question"]
    - ["day", "nothing's come through for [saturday](day), should be [£1,420](amount)", "answer"]
    - ["amount", "z report says [£783.50](amount) give or take", "answer"]
    - ["amount", "its [sunday](day) thats missing, [saturday](~day) has landed", "change"]
    - ["confirm", "can you put [£910](amount), forgot the tips", "change"]
    - ["amount", "hang about, running the report", "unsure"]
    - ["confirm", "chase it, ive got wages to pay", "yes"]
    - ["day", "noticed tuesday but its [sunday](day)s trade", "answer"]
    - ["amount", "900 total but 200 was cash so [£700](amount)", "answer"]
    - ["day", "[the 4th](day), [£530](amount)", "answer"]
    - ["amount", "was reading the wrong z report, its [the 5th](day)", "change"]
    - ["confirm", "yes. what percent do you take anyway", "yes + fees"]
    - ["amount", "do payouts run on bank holidays", "other_question"]
  add_staff:
    - ["role", "she'll just be ringing up sales", "= cashier"]
    - ["role", "he runs the place when im away, full access", "= manager"]
    - ["role", "kitchen porter", "= none"]
    - ["role", "what roles are there", "list"]
    - ["role", "she's asking which cards we accept", "cards"]
    - ["person", "need to take off the lad who quit as well", "remove_staff"]
    - ["role", "is there a limit on how many logins we get", "other_question"]
    - ["person", "new saturday girl [Mia Torres](person), just a [cashier](role)", "answer"]
    - ["role", "better be [manager](role) so he can do refunds", "answer"]
    - ["role", "he goes by [Sam Ellis](person), not [Samuel Ellis](~person)", "change"]
    - ["person", "[Leah Boyd](person), as a [cashier](role)", "answer"]
    - ["done", "promote that one to [manager](role), she does the cashing up", "change"]
    - ["confirm", "yep and take an old one off", "yes + remove_staff"]
    - ["role", "can a cashier do refunds over £50", "other_question"]
  remove_staff:
    - ["person", "then set up a login for her replacement", "add_staff"]
    - ["person", "cant keep staff for love nor money", "chat"]
    - ["person", "[Josh Keane](person), walked out mid shift", "answer"]
    - ["confirm", "ok but only if his sales history stays, does it?", "other_question"]
  order_rolls:
    - ["boxes", "while im here whats the percentage per tap these days", "fees"]
    - ["confirm", "can you build us a website too", "other_request"]
    - ["boxes", "busy month coming so [6](boxes) i reckon", "answer"]
    - ["boxes", "can i get just [2](boxes)? no room to store em", "answer"]
    - ["confirm", "go [10](boxes) instead, other shop needs some", "change"]
    - ["boxes", "2 never lasts so [5](boxes)", "answer"]
    - ["boxes", "whatever people usually get", "pick"]
openings:
  printer_trouble: ["receipt one is ok but [kitchen](which) printer has stopped, 30 covers in"]
  reader_trouble: ["card machine frozen, [restarted](restarted) it twice, queue out the door", "reader wont connect, havent [restarted](~restarted) it yet"]
  missing_payout: ["[sat](day) takings [£1,240](amount) not in bank", "fridays money came but not [thursday](day)s, about [£860](amount)", "i do the books on a monday and ive been through the statement 3 times and got my husband to look as well and there is definitely nothing for [the 9th](day) which was our best day all month, [£2,115.40](amount), and ive wages to pay"]
  add_staff: ["add [mia chen](person) [cashier](role)", "Im the manager, need a login for new starter [rob tully](person)", "Please create a [manager](role) login for [Farhan Ali](person), who takes over from Denise."]
  remove_staff: ["[jake](person) walked out after 2 shifts, kill his login"]
  order_rolls: ["down to 4 rolls, send [3](boxes) boxes"]
following:
  - ["does it work without internet", "offline", "ok so its the card reader thats broken then", "reader_trouble"]
  - ["can i take amex", "cards", "apple pay?", "cards"]
  - ["whats the fee per card", "fees", "better than my last lot", "chat"]
