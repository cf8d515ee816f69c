name: Aldersyke Savings Bank
tasks:
  move_once:
    description: make a one-off transfer into savings
    examples: ["move money to savings", "transfer 100 to my saver", "make a deposit"]
    slots:
      amount: {type: number, ask: "How much?"}
      account: {type: choice, values: [easy access, holiday pot, junior], ask: "Into which account?"}
  regular_saving:
    description: set up a repeating transfer into savings
    examples: ["set up a standing order", "save every month", "start a regular transfer"]
    slots:
      amount: {type: number, ask: "How much each time?"}
      often: {type: choice, values: [weekly, monthly, quarterly], ask: "How often?"}
      first: {type: date, ask: "When should the first one go?"}
  interest_certificate:
    description: send a certificate of interest earned
    examples: ["interest certificate", "I need an annual interest statement", "send my tax certificate"]
    slots:
      send_to: {type: email, ask: "Which email address?"}
      closed: {type: bool, ask: "Include accounts you have closed?"}
faq:
  - {ask: ["what is the easy access rate", "interest on instant savings"], answer: easy_rate}
  - {ask: ["what is the fixed bond rate", "fixed term rates"], answer: fixed_rate}
  - {ask: ["what is the children's rate"], answer: junior_rate}
  - {ask: ["when is interest paid"], answer: interest_when}
  - {ask: ["is interest taxed"], answer: interest_tax}
  - {ask: ["what is the minimum deposit"], answer: minimum}
  - {ask: ["what is the maximum balance"], answer: maximum}
  - {ask: ["can I withdraw from a bond early", "early access penalty"], answer: bond_early}
  - {ask: ["what happens when my bond matures"], answer: bond_end}
  - {ask: ["are my savings protected"], answer: protected}
messages:
  move_once: ["got a bonus and want it out of my current account before i spend it", "stick 250 in the holiday pot", "nan gave Ellie forty quid for her birthday, can it go over from mine to hers", "tranfer to saver pls", "Hello, I sold the caravan and the money is just sitting there. Please shift 3000 across.", "one off top up, 75"]
  regular_saving: ["i never remember to put anything by, can it just happen on its own", "20 a week into savings starting friday", "skim a bit off each payday for me", "standng order to my saver", "Hi, our new year plan is to tuck away the same sum on the 1st from now on", "autosave on pls"]
  interest_certificate: ["accountant wants a paper showing what my savings earned", "doing my return and need last years interest in writing", "intrest cert", "The benefits office has asked for proof of the interest you paid me. Could you email something?", "yearly summary of earnings on my accounts pls"]
  easy_rate: ["what do you pay on the one i can dip into", "variable saver aer?", "how much does it earn if its not tied up"]
  fixed_rate: ["what would i get locking it away for two years", "1yr bond %", "best return if i promise not to touch it"]
  junior_rate: ["what does a kids account earn", "is the percentage better for under 18s"]
  interest_when: ["do you add the interest monthly or yearly", "what date do my earnings get credited"]
  interest_tax: ["does hmrc take a cut of what it earns", "paid gross or net?"]
  minimum: ["is a fiver enough to start", "least i can put in"]
  maximum: ["is there a ceiling on what i can hold with you", "would you take as much as 400k"]
  bond_early: ["what if the boiler goes and its all locked up", "cost of breaking a fix halfway"]
  bond_end: ["my fix runs out in may, then what", "does it roll over at the end of the term"]
  protected: ["if you went bust would i lose it all", "fscs?"]
  other_request: ["transfer my mortgage to you", "order me a cheque book", "i need a copy of my birth certificate", "buy some premium bonds for me", "close the junior account"]
  other_question: ["whats the euro rate today", "will the bank of england cut next month", "does the branch have a coin machine", "what interest do you charge on overdrafts"]
  chat: ["my first savings were in a china pig", "saving for a rainy day and it never stops raining", "my son has no interest in anything but football", "just repainted the hall"]
answers:
  easy_rate: "Easy access and holiday pots pay 3.1% AER, variable."
  fixed_rate: "Bonds pay 4.2% for one year or 4.0% a year for two."
  junior_rate: "Junior accounts pay 3.8% AER until the 18th birthday."
  interest_when: "Interest is added once a year, on 31 March."
  interest_tax: "We take no tax off. You may owe some if you go over your savings allowance."
  minimum: "You can start with £1, or £500 for a bond."
  maximum: "You can hold up to £250,000 with us in total."
  bond_early: "You can close a bond early, but you lose 90 days of interest."
  bond_end: "At maturity the money moves to easy access unless you choose a new bond."
  protected: "Yes, your deposits are covered by the national compensation scheme up to its limit."
during:
  move_once:
    - ["amount", "is there a top limit, its an inheritance", "maximum"]
    - ["account", "whats the instant one paying at the mo", "easy_rate"]
    - ["account", "and what percent does my daughters get", "junior_rate"]
    - ["amount", "would a bond earn me more, whats that on", "fixed_rate"]
    - ["confirm", "its safe if the bank collapses right", "protected"]
    - ["confirm", "id also like something going in by itself every month", "regular_saving"]
    - ["account", "the one for our spain trip", "= holiday pot"]
    - ["account", "my little boys", "= junior"]
    - ["account", "the one i can take out of whenever", "= easy access"]
    - ["account", "my pension", "= none"]
    - ["amount", "can spare [320](amount) after the rent", "answer"]
    - ["amount", "[60](amount) and put it in the [junior](account)", "answer"]
    - ["confirm", "[300](amount) not [320](~amount), forgot the window cleaner", "change"]
    - ["confirm", "yep shift it", "yes"]
    - ["amount", "hang on seeing whats left", "unsure"]
    - ["account", "leave it, the car's just failed its mot", "cancel"]
    - ["amount", "theres 900 in current, move [400](amount)", "answer"]
    - ["account", "holiday pot is full enough, [easy access](account)", "answer"]
    - ["amount", "[75](amount) to [junior](account)", "answer"]
    - ["account", "the one we're saving for Spain in", "= holiday pot"]
    - ["account", "steady on, i typed 5000, i meant [500](amount)", "change"]
    - ["confirm", "yes. what rate does that get", "yes + easy_rate"]
    - ["confirm", "ok so long as it shows up today, will it?", "other_question"]
    - ["amount", "just remembered the MOT, better not", "cancel"]
    - ["confirm", "do that and then set up a monthly one", "yes + regular_saving"]
  regular_saving:
    - ["amount", "how small can it be", "minimum"]
    - ["first", "when would i see the first lot of interest", "interest_when"]
    - ["often", "if i fixed some could i get it back before the term's up", "bond_early"]
    - ["first", "can you bung a lump in today as well, just the once", "move_once"]
    - ["often", "every seven days", "= weekly"]
    - ["often", "twelve times a year like my salary", "= monthly"]
    - ["often", "daily", "= none"]
    - ["first", "wages land the day before so [28 march](first)", "answer"]
    - ["amount", "lets try [45](amount) [monthly](often) and see how i go", "answer"]
    - ["first", "[weekly](~often) is too much actually, do [monthly](often)", "change"]
    - ["confirm", "push the start to [2 may](first)", "change"]
    - ["confirm", "nah dont alter the amount after all", "keep"]
    - ["often", "look at me being a grown up", "chat"]
    - ["amount", "what do most people my age have saved", "other_question"]
    - ["first", "rent leaves on the 1st so [the 3rd](first)", "answer"]
    - ["amount", "[40](amount), [weekly](often)", "answer"]
    - ["amount", "is there a smallest amount?", "minimum"]
    - ["done", "[weekly](~often) is a bit ambitious, ease off to [monthly](often)", "change"]
    - ["first", "[monday](first), and when does interest get added", "answer + interest_when"]
    - ["often", "what happens if theres not enough in my account one month", "other_question"]
    - ["amount", "what will 100 a month be worth in 5 years", "other_question"]
  interest_certificate:
    - ["send_to", "have you already taken tax off it", "interest_tax"]
    - ["closed", "my bond finishes next week, where does that money go", "bond_end"]
    - ["send_to", "to my bookkeeper, [ruth@tallyup.example](send_to)", "answer"]
    - ["closed", "i shut one in june so better had", "yes"]
    - ["closed", "only the live ones", "no"]
    - ["closed", "what difference does that make to you", "why"]
    - ["confirm", "could you fill in my return while youre at it", "other_request"]
    - ["send_to", "id like someone at the branch to deal with this", "person"]
    - ["closed", "i shut a bond in june so that needs to be on it", "yes"]
    - ["closed", "only the live ones", "no"]
    - ["confirm", "on reflection omit the [closed accounts](~closed)", "change"]
    - ["send_to", "go back a step", "back"]
openings:
  move_once: ["[200](amount) into [holiday pot](account)", "got a 1500 bonus, put [1000](amount) of it in [easy access](account)", "My grandson is 7 today. Please pay [50](amount) into the [junior](account) account.", "want to shift a bit into savings before i spend it"]
  regular_saving: ["[25](amount) [weekly](often) from [friday](first)", "paid on the 28th so [150](amount) [monthly](often) starting [the 1st](first)", "Kindly set up [600](amount) [quarterly](often), first debit on [5 January](first).", "ive just finished paying off the car which was 240 a month and i know if i leave it there itll go on takeaways so can you put [200](amount) away [every month](often) automatically"]
  interest_certificate: ["interest cert to [p.hume@example.com](send_to) incl [closed accounts](closed)", "tax return due 31 jan, need the statement of interest", "accountant wants my interest certificate, leave out the [closed ones](~closed)"]
following:
  - ["whats the junior rate", "junior_rate", "nice, put [100](amount) in [junior](account)", "move_once"]
  - ["what does easy access pay", "easy_rate", "and the 2 year fix?", "fixed_rate"]
  - ["is my money protected", "protected", "better than under the mattress then", "chat"]
