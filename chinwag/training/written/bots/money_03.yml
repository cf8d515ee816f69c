name: Pennyhop
tasks:
  send_money:
    description: pay someone
    examples: ["send money", "pay a friend", "send $20 to Alex"]
    slots:
      recipient: {type: name, ask: "Who are you paying?"}
      amount: {type: money, ask: "How much?"}
      source: {type: choice, values: [balance, debit card, bank account], ask: "Pay from where?"}
  request_money:
    description: ask someone to pay you
    examples: ["request money", "ask Sam for $10", "send a payment request"]
    slots:
      payer: {type: name, ask: "Who owes you?"}
      amount: {type: money, ask: "How much do they owe?"}
  wrong_recipient:
    description: recover money sent to the wrong person
    examples: ["I paid the wrong person", "sent money to the wrong account", "wrong username"]
  charged_twice:
    description: report a duplicate payment
    examples: ["I was charged twice", "duplicate payment", "payment went out two times"]
    slots:
      day: {type: date, ask: "When did it happen?"}
      contacted: {type: bool, ask: "Have you contacted the seller?"}
  payment_not_received:
    description: trace money someone sent you
    examples: ["I didn't get a payment", "money sent to me is missing", "incoming payment not showing"]
  cash_out:
    description: move your balance to your bank
    examples: ["cash out", "withdraw my balance", "transfer to my bank"]
    slots:
      speed: {type: choice, values: [instant, standard], ask: "Instant or standard?"}
      amount: {type: money, ask: "How much do you want to move?"}
  add_funds:
    description: load money into the app
    examples: ["add money", "load my wallet", "top up my balance from my bank"]
  locked_out:
    description: get back into your account
    examples: ["can't log in", "reset my password", "account locked"]
faq:
  - {ask: ["what are your fees", "is it free"], answer: fees}
  - {ask: ["is there a limit", "how much can I send per week"], answer: limits}
  - {ask: ["who can see my payments", "are transactions public"], answer: privacy}
messages:
  send_money: ["i owe Dana 18 bucks for pizza", "shoot marcus $40", "pay somebody", "babysitter's at the door and i have no cash for her", "hey can you get 600 over to my landlord, rent is due today"]
  request_money: ["Tyler still owes me for the concert tickets", "bill jess 25 for gas", "request $12 from Omar", "i covered dinner and my roommate hasnt paid her half", "can u nudge my brother for the fifty he borrowed"]
  wrong_recipient: ["there are two Mike Chens and i picked the wrong one", "oh no. $200 just went to a total stranger, typo in the handle", "paid wrong person", "meant to pay my sister but tapped my ex, can you pull it back", "sent it to the wrong number help"]
  charged_twice: ["one burrito, two charges", "double charged", "app froze so i hit pay again and now both went thru", "same $34.10 shows up back to back from the same store", "please refund the duplicate from friday"]
  payment_not_received: ["mom says she sent 100 yesterday and my balance is still zero", "wheres the money kev sent me", "Hi, a client showed me a screenshot saying paid but there's nothing on my end.", "didnt recieve a payment", "can you trace a transfer that was supposed to come to me"]
  cash_out: ["got $300 sitting in here and i need it in checking", "cashout", "put it all in my bank pls", "my rent comes out of my bank tonight but the money's all in the app", "withdraw 75"]
  add_funds: ["wallet's empty, pull 50 from checking", "add cash", "my pennyhop balance is too low for the weekend", "id like to load $100", "down to 2 dollars in the app, needs refilling"]
  locked_out: ["it says too many attempts", "forgot pasword", "new phone and the sign in code goes to my old one", "let me back in my account", "keeps kicking me to the login screen saying details incorrect"]
  fees: ["do yall take a cut", "trying to work out what this app costs"]
  limits: ["whats the weekly max", "sending cap"]
  privacy: ["can my friends see who i pay", "not keen on my transactions being visible to people"]
  other_request: ["send a birthday card to my aunt", "buy $50 of bitcoin", "request a credit limit for me", "add dark mode", "delete my account", "i need my tax form"]
  other_question: ["does my balance earn interest", "can you send money to canada", "which stores take pennyhop", "who owns this company", "is there a watch app"]
  chat: ["nobody in my friend group carries cash anymore", "love the little coin sound", "splitting bills used to be such a pain", "payday is the best day", "my cat is sitting on the keyboard", "so hot out today"]
answers:
  fees: "Sending and requesting are free. Instant cash-outs cost 1.5%."
  limits: "You can send or cash out up to $3,000 a week."
  privacy: "Only you and the other person can see a payment or request."
during:
  send_money:
    - ["source", "whatever i already have sitting in the app", "= balance"]
    - ["source", "pull it from checking", "= bank account"]
    - ["source", "the visa ending 4410", "= debit card"]
    - ["source", "a starbucks gift voucher", "= none"]
    - ["source", "does any of those cost extra", "fees"]
    - ["amount", "how high can i go", "limits"]
    - ["confirm", "will other people see this", "privacy"]
    - ["recipient", "my dog walker [Priya Nair](recipient), she gets [$45](amount)", "answer"]
    - ["amount", "call it [30 bucks](amount) with the tip", "answer"]
    - ["source", "can i use my [debit card](source) for this one?", "answer"]
    - ["confirm", "whoa [$15](amount) not [$150](~amount)", "change"]
    - ["amount", "send it to [Luis](recipient) instead, he's the one who paid", "change"]
    - ["source", "first i gotta load some money into my wallet", "add_funds"]
    - ["confirm", "looks good fire away", "yes"]
    - ["amount", "nvm she just said its her treat", "cancel"]
    - ["amount", "those tacos were so worth it", "chat"]
    - ["recipient", "its for Lily's piano lessons so pay [Mrs Horvath](recipient)", "answer"]
    - ["amount", "he said 40 but make it [45](amount) for gas", "answer"]
    - ["recipient", "[omar](recipient), [$12](amount), off my [debit card](source)", "answer"]
    - ["source", "whatever's already sitting in the app", "= balance"]
    - ["confirm", "yikes extra zero. [$20](amount), def not [$200](~amount)", "change"]
    - ["source", "wrong brother lol it goes to [Nate](recipient)", "change"]
    - ["confirm", "send it. can my friends see this", "yes + privacy"]
    - ["confirm", "ok but only if i can undo it after, can i?", "other_question"]
    - ["amount", "eh ill just hand her cash tonight", "cancel"]
  request_money:
    - ["payer", "that would be [Ben Ortiz](payer), as usual", "answer"]
    - ["amount", "his share came to [$62.50](amount)", "answer"]
    - ["confirm", "is this gonna show up on some public feed", "privacy"]
    - ["amount", "does he get charged anything on top", "fees"]
    - ["confirm", "bump it to [$70](amount), forgot parking", "change"]
    - ["payer", "oh also the 20 my aunt sent me never showed", "payment_not_received"]
    - ["confirm", "do requests expire", "other_question"]
    - ["amount", "lemme find the receipt", "unsure"]
    - ["amount", "he's the worst at paying people back lol", "chat"]
    - ["payer", "[Bea Santos](payer) for [$33.50](amount)", "answer"]
    - ["amount", "can she pay the $90 in two parts", "other_question"]
    - ["confirm", "yup and then cash me out", "yes + cash_out"]
  charged_twice:
    - ["day", "pretty sure it was [last thursday](day) at lunch", "answer"]
    - ["contacted", "called them twice and they told me to ask you", "yes"]
    - ["contacted", "havent had the chance", "no"]
    - ["contacted", "oops it was [wednesday](day), i was off [thursday](~day)", "change"]
    - ["confirm", "do you charge me for looking into it", "fees"]
    - ["day", "and another thing, i sent 40 to the wrong guy this morning", "wrong_recipient"]
    - ["contacted", "can you leave them a one star review for me", "other_request"]
    - ["contacted", "why does that matter", "why"]
    - ["day", "statement came friday but the charges are from [the 2nd](day)", "answer"]
    - ["contacted", "called them twice and they blew me off", "yes"]
    - ["contacted", "came straight to you guys", "no"]
    - ["done", "i never actually [contacted the seller](~contacted), the email was stuck in drafts. update that", "change"]
  cash_out:
    - ["speed", "need it right this second", "= instant"]
    - ["speed", "no rush, few days is fine", "= standard"]
    - ["speed", "mail me a paper check", "= none"]
    - ["speed", "how much is the fast one", "fees"]
    - ["amount", "is there a max", "limits"]
    - ["confirm", "how much can i move in one week anyway", "limits"]
    - ["amount", "lets do [200](amount) and keep the rest here", "answer"]
    - ["speed", "[standard](speed) works, all [$318](amount) of it", "answer"]
    - ["confirm", "can you make it [instant](speed)? bill hits tonight", "change"]
    - ["amount", "before that, ask Nina for the 30 she owes me", "request_money"]
    - ["speed", "what bank do you guys hold the money at", "other_question"]
    - ["amount", "start over pls", "restart"]
    - ["speed", "does the fast one cost?", "fees"]
    - ["speed", "[standard](speed), and whats the max i can pull", "answer + limits"]
    - ["amount", "do you report anything over $600 to the IRS", "other_question"]
    - ["amount", "one sec checking what rent is", "unsure"]
openings:
  send_money: ["dinner was $120 for 4, send [marcus](recipient) my [$30](amount)", "[$75](amount) [jen wu](recipient) [debit](source)", "Please transfer [$200](amount) to [Anil Kapadia](recipient) from my [bank account](source).", "my nephew turns 16 tomorrow, wanna send him some cash", "ok so my roommate covered the electric while i was at my moms and she keeps saying dont worry about it but i feel bad so shoot [tasha green](recipient) [64 bucks](amount) out of my [balance](source)"]
  request_money: ["Kyle already paid up but [devon](payer) still owes me [$18](amount), nudge him"]
  charged_twice: ["noticed today that the gas station hit me twice on [sunday](day)", "double charged [the 4th](day), already [contacted the seller](contacted)"]
  cash_out: ["got 340 sitting there, move [300](amount) to my bank [instant](speed)"]
  wrong_recipient: ["meant to pay Sam R and it went to some other Sam omg"]
  payment_not_received: ["my aunt says she sent 50 on monday and theres nothing here"]
following:
  - ["is there a fee to send", "fees", "cool, [$15](amount) to [rosa](recipient) then", "send_money"]
  - ["whats the sending limit", "limits", "same for withdrawals?", "limits"]
  - ["are my payments public", "privacy", "good my ex is nosy", "chat"]
