name: Cedar Hollow Water District
tasks:
  start_service:
    description: Open a water account
    examples: ["Start water service", "Set up a new account", "Turn on water at my new home"]
    slots:
      address: {type: text, ask: "What is the service address?"}
      start: {type: date, ask: "When should service begin?"}
      owner: {type: bool, ask: "Do you own the property?"}
  stop_service:
    description: Close a water account
    examples: ["Stop water service", "Close my account", "I am moving out"]
    slots:
      stop: {type: date, ask: "What is the last day of service?"}
      email: {type: email, ask: "Where should we email the final bill?"}
  report_problem:
    description: Report a water problem
    examples: ["Report a leak", "I have no water", "My water looks dirty", "Low water pressure"]
    slots:
      problem: {type: choice, values: [leak, outage, low pressure, discoloration], ask: "What is the problem?"}
      phone: {type: phone, ask: "What number can the crew call?"}
  pay_bill:
    description: Pay a water bill
    examples: ["Pay my water bill", "Make a payment", "Pay my balance"]
    slots:
      amount: {type: money, ask: "How much are you paying?"}
  payment_plan:
    description: Spread an overdue balance
    examples: ["Set up a payment plan", "I cannot pay my bill", "Pay in installments"]
    slots:
      amount: {type: money, ask: "How much can you pay each time?"}
      frequency: {type: choice, values: [weekly, biweekly, monthly], ask: "How often?"}
faq:
  - {ask: ["Is there a connection fee", "Do new customers pay a deposit"], answer: setupfee}
  - {ask: ["What are the watering restrictions", "When can I run sprinklers"], answer: watering}
  - {ask: ["Who is responsible for the pipes", "Who pays to fix a leak"], answer: responsibility}
  - {ask: ["Is there a fee for card payments"], answer: cardfee}
  - {ask: ["When do you shut off for nonpayment"], answer: shutoff}
messages:
  start_service: ["need to start service at 41 Pine Ct", "we close on a house in your district friday", "new landlord says water has to be in my name", "new customer", "Hi, we're relocating from Ohio on the 1st and I'm working through the utilities. Can you get us hooked up?"]
  stop_service: ["stop my service on the 15th", "sold the house, we're leaving the state", "my lease is up sunday and i wont be living there anymore", "take my name off 9 Birch Ave", "final bill and disconnect pls"]
  report_problem: ["want to report a leak on Main", "theres water bubbling up through the sidewalk", "turned on the faucet and got nothing but a cough", "bath came out the color of iced tea", "shower's been a dribble since tuesday, neighbors too", "hydrant gushing!!"]
  pay_bill: ["pay water bill", "bill came today, 74.20, got my card out", "just realized i never sent you march's money", "can i knock out my balance real quick", "take 60 bucks off my debit"]
  payment_plan: ["can i get on a payment plan", "got laid off and theres no way i can cover 410 at once", "im three bills behind and only have a little each payday", "could we split it over a few months", "installments"]
  setupfee: ["whats the charge to open an account", "wondering about deposits for renters"]
  watering: ["which days can odd addresses water", "hoa is asking about the sprinkler rules", "are we still under drought limits"]
  responsibility: ["is the line from meter to house mine or yours", "where does the districts pipe end"]
  cardfee: ["do you tack on extra for visa", "convenience fee amount"]
  shutoff: ["how far behind before people get cut off", "disconnection policy"]
  other_request: ["pay my electric bill", "start trash pickup at my house", "install a new water heater for me", "report a streetlight out", "book a plant tour for my 4th graders", "sign me up to speak at the board meeting"]
  other_question: ["is there fluoride in the water", "where does our water come from", "why is sewer on the same bill", "when is the next board election", "can you fish at the reservoir"]
  chat: ["best tasting tap water ive had anywhere", "my teenager takes 40 minute showers", "reservoir looked real pretty this morning", "your crew waved at my toddler, made his day", "tgif", "im making chili"]
answers:
  setupfee: "There is a $35 connection fee. Renters also pay a refundable $100 deposit."
  watering: "Odd addresses water Tuesday and Saturday, even addresses Wednesday and Sunday, before 10am."
  responsibility: "We repair everything up to and including the meter at no charge. Pipes past the meter are the owner's."
  cardfee: "Card payments carry a $1.95 fee. E-checks are free."
  shutoff: "Service may be shut off 45 days after the due date, but not while you keep to a payment plan."
during:
  start_service:
    - ["address", "its [118 Quarry Road](address), we get keys [monday](start)", "answer"]
    - ["start", "can it be on by [the 3rd](start)? movers are coming", "answer"]
    - ["start", "does it cost anything to set up", "setupfee"]
    - ["owner", "is there a deposit if i dont", "setupfee"]
    - ["confirm", "what days will i be allowed to water the lawn", "watering"]
    - ["owner", "just renting for now", "no"]
    - ["owner", "me and the bank, as of last week", "yes"]
    - ["owner", "typo, [181 Quarry Road](address)", "change"]
    - ["confirm", "push it to [the 5th](start), closing got delayed", "change"]
    - ["start", "i need to shut off the old place too", "stop_service"]
    - ["address", "is the water hard out there", "other_question"]
    - ["start", "first house, we're so excited", "chat"]
    - ["owner", "how is that relevant", "why"]
    - ["address", "mail goes to a PO box but the house is [26 Quarry Rd](address)", "answer"]
    - ["start", "movers come Saturday so [Friday](start)", "answer"]
    - ["address", "[900 Alder Way](address), starting [tomorrow](start), im the [owner](owner)", "answer"]
    - ["owner", "my name's on the deed", "yes"]
    - ["owner", "we just lease the place", "no"]
    - ["confirm", "you have me as [owner](~owner), thats my landlord, fix that", "change"]
    - ["confirm", "Yes ma'am. Is there anything to pay up front?", "yes + setupfee"]
    - ["confirm", "sure, but will somebody have to be home for the turn on?", "other_question"]
    - ["owner", "whoops transposed it, [162 Pine](address) not [126 Pine](~address)", "change"]
  stop_service:
    - ["stop", "we pull out [june 30](stop) so end it then", "answer"]
    - ["email", "work one is going away so [dlopez@example.net](email)", "answer"]
    - ["confirm", "could you leave it on through [july 2](stop) not [june 30](~stop)? cleaners need it", "change"]
    - ["email", "let me pay what i owe now while im at it", "pay_bill"]
    - ["stop", "can you stop my gas too", "other_request"]
    - ["email", "forget this, the sale just fell apart", "cancel"]
    - ["stop", "[March 3](stop), send it to [lou.b@example.com](email)", "answer"]
    - ["done", "buyers pushed closing so keep it running through [the 20th](stop)", "change"]
    - ["stop", "hold off, the sale might be falling through", "cancel"]
  report_problem:
    - ["problem", "its coming out rusty brown", "= discoloration"]
    - ["problem", "not a drop from any faucet", "= outage"]
    - ["problem", "pipe is spraying all over by the curb", "= leak"]
    - ["problem", "it smells like chlorine", "= none"]
    - ["phone", "try my husband [555-012-7745](phone), hes home", "answer"]
    - ["problem", "id call it [low pressure](problem), im at [555-016-3001](phone) if they need me", "answer"]
    - ["phone", "am i on the hook for fixing it", "responsibility"]
    - ["confirm", "if its in my yard whose problem is it", "responsibility"]
    - ["confirm", "its a full [outage](problem) now, not just [low pressure](~problem)", "change"]
    - ["phone", "how old are the mains on this street", "other_question"]
    - ["phone", "the dog is having the time of his life in it", "chat"]
    - ["confirm", "send em, its getting worse", "yes"]
    - ["problem", "its coming out the color of iced tea", "= discoloration"]
    - ["phone", "[555-019-8830](phone). am I on the hook if its in my yard", "answer + responsibility"]
    - ["phone", "is it safe for the baby's bottles", "other_question"]
  pay_bill:
    - ["amount", "all of it, [$88.40](amount) i believe", "answer"]
    - ["amount", "is it extra if i use my card", "cardfee"]
    - ["confirm", "any processing charge on top?", "cardfee"]
    - ["amount", "honestly i cant do it all, can i spread it out", "payment_plan"]
    - ["confirm", "oh and the meter box out front is leaking", "report_problem"]
    - ["amount", "hold on grabbing the bill", "unsure"]
    - ["amount", "any surcharge on visa?", "cardfee"]
    - ["amount", "why was last month $210 when we were away", "other_question"]
    - ["confirm", "run it, then I want to spread out the rest", "yes + payment_plan"]
  payment_plan:
    - ["frequency", "every other friday when i get paid", "= biweekly"]
    - ["frequency", "twelve times a year, when my social security lands", "= monthly"]
    - ["frequency", "quarterly", "= none"]
    - ["amount", "would [$40](amount) [monthly](frequency) be enough", "answer"]
    - ["amount", "will i get cut off in the meantime", "shutoff"]
    - ["frequency", "how long do i have before you turn it off", "shutoff"]
    - ["confirm", "[$30](amount) is more realistic with rent", "change"]
    - ["confirm", "thank you for being so kind about it", "thanks"]
    - ["amount", "I only clear 400 a week so [$25](amount)", "answer"]
    - ["frequency", "what are my options there", "list"]
openings:
  start_service: ["we close on the 12th but need water on [the 15th](start)", "new acct [418 juniper ct](address) [june 1](start) [owner](owner)", "moving out of 9 Elm St in Dayton and into [77 cedar hollow rd apt 2](address), need to set up water", "I do not [own](~owner) it, only renting. Please open water at [1503 Birch Lane](address) from [Monday](start)."]
  stop_service: ["lease ends the 31st but shut the account [the 28th](stop), final bill to [kmoss@example.com](email)", "been a customer 22 years and we're moving to Arizona, close us out"]
  report_problem: ["so I went out to get the paper and the whole sidewalk is wet and I figured it was the neighbors sprinklers but he's been gone since Tuesday and it's bubbling up by the curb so you've got a [leak](problem) call me on [555-014-2291](phone)", "[low presure](problem) since 6am, 2 showers barely dribbling"]
  pay_bill: ["bill says $142.60, I can put [$90](amount) on it today"]
  payment_plan: ["im $480 behind, could i do [$40](amount) [biweekly](frequency)", "cant pay it all at once, can we split it up"]
following:
  - ["when do you cut people off", "shutoff", "then set me up on [$60](amount) [monthly](frequency)", "payment_plan"]
  - ["what days can I water", "watering", "and for even numbers?", "watering"]
  - ["do you charge for cards", "cardfee", "everybody wants their two bucks huh", "chat"]
