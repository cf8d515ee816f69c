name: Wattlebird Prepaid
tasks:
  recharge:
    description: add credit once
    examples: ["recharge my phone", "add credit", "top up $20"]
    slots:
      mobile: {type: pattern, regex: '04\d{8}', ask: "Which mobile number?"}
      amount: {type: number, ask: "How many dollars?"}
      saved_card: {type: bool, ask: "Use your saved card?"}
  auto_recharge:
    description: set up automatic recharges
    examples: ["set up auto recharge", "top up automatically", "recurring recharge"]
    slots:
      amount: {type: number, ask: "How much each time?"}
      trigger: {type: choice, values: [low balance, weekly, monthly], ask: "When should it recharge?"}
  missing_recharge:
    description: trace a recharge that was paid for but did not arrive
    examples: ["my recharge didn't work", "I paid but have no credit", "missing top up"]
    slots:
      day: {type: date, ask: "When did you pay?"}
      method: {type: choice, values: [voucher, app, website], ask: "How did you recharge?"}
  replace_sim:
    description: get a replacement SIM
    examples: ["replace my SIM", "I lost my SIM card", "new SIM, same number"]
    slots:
      holder: {type: name, ask: "Whose name is the service in?"}
      kind: {type: choice, values: [physical, esim], ask: "Physical SIM or eSIM?"}
faq:
  - {ask: ["when does credit expire"], answer: expiry}
  - {ask: ["how do I check my balance"], answer: balance}
  - {ask: ["where can I buy vouchers"], answer: stores}
  - {ask: ["what is your coverage like", "which network do you use"], answer: coverage}
  - {ask: ["how much are calls and texts"], answer: rates}
messages:
  recharge: ["lady's voice says i have insufficient funds to make this call", "chuck 30 on 0491570156", "my daughter's at camp with zero on her phone", "rechrage", "G'day, I'm down to forty cents and expecting to be on hold to Centrelink all arvo.", "need credit just this once"]
  auto_recharge: ["dad keeps forgetting and then we cant reach him, can it refill itself", "sick of doing this by hand every month", "auto topup on", "Could you take twenty off my card whenever it gets close to empty?", "set and forget option pls", "make it reccuring"]
  missing_recharge: ["bank shows $30 gone, phone shows nothing", "typed in the code from the servo and balance didnt budge", "wheres the credit i bought", "payed but no topup", "I got a receipt by email last night yet I still can't ring out this morning.", "you took my money and im still on zero"]
  replace_sim: ["phone's at the bottom of the murray, need my number on a new one", "keeps saying no sim inserted", "new handset has no slot for the little card", "sim replacment", "I tried trimming it to fit with scissors and I think I've killed it."]
  expiry: ["how long does a twenty last if i barely use it", "do i lose whats left after a month", "validity?"]
  balance: ["whats the code to see how much is left", "where do i look up my remaining dollars"]
  stores: ["does the post office sell your top ups", "anywhere i can pay with cash"]
  coverage: ["any signal out past dubbo", "whose towers are you on", "does it work in tassie"]
  rates: ["cents per minute?", "whats an sms cost"]
  other_request: ["top up my opal card", "replace my phone battery", "i want to apply for a credit card", "find my missing phone", "change my voicemail greeting"]
  other_question: ["why wont my phone hold its charge", "what does SIM stand for", "what do wattlebirds eat", "is the sims on mobile"]
  chat: ["off to the coast to recharge the batteries", "still rocking a flip phone", "credit where its due, your ads are funny", "41 degrees here today"]
answers:
  expiry: "Credit lasts 90 days, and any recharge restarts the clock."
  balance: "Dial *100# or open the app."
  stores: "Vouchers are sold at post offices, supermarkets and most petrol stations."
  coverage: "Our partner 4G network reaches 98% of Australians. Remote areas can be patchy."
  rates: "Calls are 12c a minute and texts 8c."
during:
  recharge:
    - ["amount", "how long before it runs out of date", "expiry"]
    - ["amount", "how can i see whats on there now", "balance"]
    - ["saved_card", "which shops do it if id rather use cash", "stores"]
    - ["confirm", "can this happen by itself in future", "auto_recharge"]
    - ["amount", "hang on the one i paid for tuesday never showed", "missing_recharge"]
    - ["mobile", "its my sons, [0491570156](mobile)", "answer"]
    - ["mobile", "[0491570157](mobile) and whack [30](amount) on it", "answer"]
    - ["saved_card", "yeah same visa as always", "yes"]
    - ["saved_card", "yeah nah that one's expired", "no"]
    - ["confirm", "only [20](amount), [30](~amount) is a stretch this week", "change"]
    - ["mobile", "never know my own number, tick", "unsure"]
    - ["amount", "he only ever rings when he wants a lift", "chat"]
    - ["saved_card", "dont worry his nan just did it", "cancel"]
    - ["amount", "usually 40 but im skint so [10](amount)", "answer"]
    - ["mobile", "[0455720183](mobile) and make it [25](amount)", "answer"]
    - ["saved_card", "that one got cancelled by the bank", "no"]
    - ["saved_card", "same as always mate", "yes"]
    - ["confirm", "keep your hands off the [saved card](~saved_card), ill use another", "change"]
    - ["amount", "[20](amount), how long's that good for", "answer + expiry"]
    - ["amount", "how much data does 30 get me", "other_question"]
    - ["confirm", "yep do it then set it up to happen by itself from now on", "yes + auto_recharge"]
    - ["done", "so has that gone on?", "status"]
    - ["mobile", "actually payday's not till thurs, it can wait", "cancel"]
  auto_recharge:
    - ["amount", "depends what a minute costs", "rates"]
    - ["trigger", "whenever its nearly empty", "= low balance"]
    - ["trigger", "each monday", "= weekly"]
    - ["trigger", "first of every month", "= monthly"]
    - ["trigger", "once a year", "= none"]
    - ["amount", "[15](amount) is plenty, [monthly](trigger)", "answer"]
    - ["trigger", "put a tenner on right now too, hes got none", "recharge"]
    - ["confirm", "do it on [low balance](trigger) instead", "change"]
    - ["confirm", "actually its right how you had it", "keep"]
    - ["confirm", "and remind him to take his tablets", "other_request"]
    - ["confirm", "beauty, lock it in", "yes"]
    - ["trigger", "whenever im about to run dry", "= low balance"]
    - ["trigger", "hmm bump the amount to [35](amount)", "change"]
    - ["confirm", "sure, so long as I can switch it off any time?", "other_question"]
  missing_recharge:
    - ["method", "paper docket from the newsagent", "= voucher"]
    - ["method", "in the browser on my laptop", "= website"]
    - ["method", "tapped your bird icon on my phone", "= app"]
    - ["method", "posted a cheque", "= none"]
    - ["day", "[yesterday](day) around tea time, in the [app](method)", "answer"]
    - ["method", "bank says [monday](day) actually, not [yesterday](~day)", "change"]
    - ["method", "wife did it so cant tell you, next question", "skip"]
    - ["day", "had enough of the robot, real person thanks", "person"]
    - ["day", "noticed today but paid [last friday](day)", "answer"]
    - ["method", "app wouldnt load so used the [website](method)", "answer"]
    - ["day", "[monday](day), with a [voucher](method) from coles", "answer"]
  replace_sim:
    - ["kind", "the downloadable sort with a qr code", "= esim"]
    - ["kind", "little plastic one in the mail", "= physical"]
    - ["holder", "should be under [Noeline Tran](holder)", "answer"]
    - ["holder", "why's the name matter", "why"]
    - ["kind", "moving to broome soon, will i get bars there", "coverage"]
    - ["confirm", "phone's too old for [esim](~kind), send a [physical](kind)", "change"]
    - ["kind", "does the rice trick really work on a wet phone", "other_question"]
    - ["kind", "[physical](kind). will it work out bush", "answer + coverage"]
    - ["kind", "does esim work in Bali", "other_question"]
    - ["done", "turns out my phone cant take [esim](~kind), gotta be [physical](kind)", "change"]
    - ["confirm", "and calls are what a minute?", "rates"]
openings:
  recharge: ["[0412338907](mobile) $[30](amount) [saved card](saved_card)", "down to 2 bucks, chuck [20](amount) on", "Please put [50](amount) dollars on my son's phone [0498112264](mobile), not from the [saved card](~saved_card)", "credit runs out on the 9th need to top up"]
  auto_recharge: ["sick of running out, do [15](amount) automatically on [low balance](trigger)", "been topping up 10 weekly by hand, set up [40](amount) [monthly](trigger) auto"]
  missing_recharge: ["paid $30 on the [app](method) [yesterday](day) and NOTHING", "I bought a [voucher](method) at the servo on [Sunday](day) on the way back from my daughter's and typed in all those numbers and it said thank you but today I still can't ring anybody and there's no credit showing"]
  replace_sim: ["phone fell off the boat. new [esim](kind) for [liam gallo](holder)", "Kylie here, my mum [noreen walsh](holder) has lost her sim", "my sim is 8 yrs old and stopped reading"]
following:
  - ["what do calls cost", "rates", "texts?", "rates"]
  - ["when does my credit run out", "expiry", "better whack [10](amount) on then", "recharge"]
  - ["how do i see my balance", "balance", "too easy cheers", "thanks"]
