name: Pellow and Finch IT Helpdesk
tasks:
  report_fault:
    description: report a problem with equipment or software
    examples: ["report a fault", "my computer is broken", "raise a ticket", "the printer isn't working"]
    slots:
      asset: {type: pattern, regex: 'PF\d{4}', ask: "What's the asset tag on your machine?"}
      blocked: {type: bool, ask: "Is it stopping you working?"}
  reset_password:
    description: reset a password or unlock an account
    examples: ["reset my password", "I'm locked out", "unlock my account"]
    slots:
      system: {type: choice, values: [windows, email, payroll], ask: "Which login is it?"}
      user: {type: name, ask: "Your full name?"}
  borrow_kit:
    description: borrow equipment for a few days
    examples: ["borrow a laptop", "equipment loan", "can I have a projector for a day"]
    slots:
      item: {type: choice, values: [laptop, projector, headset, hotspot], ask: "What would you like to borrow?"}
      collect: {type: date, ask: "When will you collect it?"}
      days: {type: number, ask: "For how many days?"}
  new_starter:
    description: set up accounts for a new colleague
    examples: ["set up a new starter", "create an account for a new hire", "new user request"]
    slots:
      starter: {type: name, ask: "What's their name?"}
      first_day: {type: date, ask: "When do they start?"}
faq:
  - {ask: ["how long do faults take to fix", "ticket response time"], answer: fault_wait}
  - {ask: ["how long does a new account take", "lead time for new starters"], answer: starter_wait}
  - {ask: ["what are the password rules"], answer: password_rules}
  - {ask: ["can I take loan kit abroad"], answer: abroad}
  - {ask: ["where is the helpdesk"], answer: location}
messages:
  report_fault: ["log a ticket", "IT problem", "need to report an issue", "tech fault pls", "can someone fix my pc", "mouse is dead", "second screen keeps going black", "excel freezes on save", "the e key has come off", "nobody on my calls can hear me since yesterday's update, I just sit there waving"]
  reset_password: ["password reset", "new pasword please", "unlock me", "it says too many attempts", "back from two weeks off and my mind's blank on my login", "payroll says my credentials have expired"]
  borrow_kit: ["loan laptop please", "need a headset for tuesday", "lend me a projector", "left my laptop at home", "presenting in a village hall with nothing to show slides on", "im on site all next week and theres no internet out there"]
  new_starter: ["new joiner setup", "accounts for a new employee", "onboard Leah Sandhu", "we've a graduate arriving monday", "just hired a temp and she isnt on any systems", "my new assistant begins on the 3rd and will want email"]
  fault_wait: ["whats your SLA on tickets", "how quickly do broken things get seen to", "usual wait for an engineer"]
  starter_wait: ["how much notice do you need for a joiner", "how many days to create a user"]
  password_rules: ["minimum password length?", "do passwords need a symbol"]
  abroad: ["are borrowed laptops allowed overseas", "is pool kit insured outside the uk"]
  location: ["which floor are you on", "where do i find IT"]
  other_request: ["sell me one of the old laptops", "write a formula for my spreadsheet", "close the account of someone who left", "book my train to Bristol", "order printer paper"]
  other_question: ["which laptop should i buy my son", "how many tickets do you get a day", "mac or pc, whats better", "who chose this printer"]
  chat: ["computers hate me", "i remember floppy disks", "our new starter brought in doughnuts", "raining again"]
answers:
  fault_wait: "If you can't work we respond within an hour, otherwise within two days."
  starter_wait: "New accounts take five working days."
  password_rules: "Use at least 14 characters. Symbols are optional."
  abroad: "Loan kit may go abroad with your manager's approval."
  location: "We're on the second floor, beside the post room."
during:
  report_fault:
    - ["blocked", "how long will it take", "fault_wait"]
    - ["confirm", "whats the wait on that", "fault_wait"]
    - ["asset", "i could bring it to you, where do you sit", "location"]
    - ["blocked", "can i borrow a spare meanwhile", "borrow_kit"]
    - ["asset", "sticker says [PF2290](asset)", "answer"]
    - ["confirm", "its [PF2296](asset), the [PF2290](~asset) one is my neighbours", "change"]
    - ["asset", "sticker's rubbed off, can we leave that", "skip"]
    - ["blocked", "cant do a thing", "yes"]
    - ["blocked", "i can limp along", "no"]
    - ["blocked", "oh its come back to life, never mind", "cancel"]
    - ["asset", "desk is 214, sticker says [PF0876](asset)", "answer"]
    - ["confirm", "downgrade it, im not [blocked](~blocked) now the web version works", "change"]
    - ["blocked", "been sat here twiddling my thumbs since 9", "yes"]
    - ["blocked", "i can limp along", "no"]
    - ["blocked", "YES. how long till someone looks at it", "yes + fault_wait"]
    - ["asset", "dont get what you want me to do here", "help"]
  reset_password:
    - ["user", "how long does it have to be, 8 characters?", "password_rules"]
    - ["system", "the first screen when i switch on", "= windows"]
    - ["system", "outlook", "= email"]
    - ["system", "where i see my payslips", "= payroll"]
    - ["system", "my netflix", "= none"]
    - ["user", "im [Gareth Ibe](user)", "answer"]
    - ["user", "why do you need my name", "why"]
    - ["confirm", "just get me a technician", "person"]
    - ["system", "[email](system), im [Chris Doyle](user)", "answer"]
    - ["user", "how often do passwords expire here", "other_question"]
  borrow_kit:
    - ["days", "ok if it comes to dublin with me?", "abroad"]
    - ["collect", "my own one's got a cracked screen btw, can you log that", "report_fault"]
    - ["item", "thing that throws slides on a wall", "= projector"]
    - ["item", "earphones with a mic", "= headset"]
    - ["item", "a drone", "= none"]
    - ["item", "a [hotspot](item) for [4](days) days", "answer"]
    - ["collect", "ill pop by [tomorrow](collect)", "answer"]
    - ["confirm", "need it [7](days) days now", "change"]
    - ["days", "one sec checking my diary", "unsure"]
    - ["days", "dreading this presentation", "chat"]
    - ["days", "course is 2 days plus travel so [4](days)", "answer"]
    - ["collect", "wfh tomorrow so itll be [friday](collect)", "answer"]
    - ["item", "[laptop](item) for [ten](days) days from [the 6th](collect)", "answer"]
    - ["days", "room's got a screen apparently so not the [projector](~item), a [laptop](item)", "change"]
    - ["collect", "[wednesday](collect). which floor are you on", "answer + location"]
    - ["confirm", "fine assuming it has hdmi, does it", "other_question"]
    - ["days", "ok to take to Spain?", "abroad"]
    - ["item", "the little box that gives you internet on the train", "= hotspot"]
    - ["collect", "someone on my team has a spare so no need", "cancel"]
  new_starter:
    - ["first_day", "how long does that take", "starter_wait"]
    - ["starter", "is it a quick thing or days", "starter_wait"]
    - ["confirm", "can you find her a desk as well", "other_request"]
    - ["starter", "[Omar Haddad](starter), joins [next monday](first_day)", "answer"]
    - ["confirm", "hes been put back to [the 22nd](first_day)", "change"]
    - ["first_day", "how many people have joined this year", "other_question"]
    - ["confirm", "yep thats him", "yes"]
    - ["done", "HR got it wrong, her first day is really [the 17th](first_day)", "change"]
    - ["confirm", "correct, and ill need to borrow a headset", "yes + borrow_kit"]
    - ["first_day", "do new accounts come with adobe", "other_question"]
openings:
  borrow_kit: ["conference is on the 12th so id grab a [projector](item) on [the 11th](collect) for [3](days) days", "[hotspot](item) [mon](collect) [5](days) days", "got my laptop but left my [headset](item) at home, lend us one [today](collect)?", "Hi team, I'm being sent up to the Leeds office at no notice and my desktop obviously isn't coming on the train with me, so could I take a [laptop](item) from [Thursday](collect), I'd think [four](days) days will cover it"]
  report_fault: ["[PF2291](asset) blue screen 3 times since 9, [cant work](blocked)", "second monitor flickers, not [stopping me working](~blocked) just annoying"]
  reset_password: ["windows is fine but im locked out of [payroll](system), [nadia hussain](user)", "my manager Greg said to ask you, [email](system) password has expired"]
  new_starter: ["[tom okafor](starter) is replacing Julie who leaves on the 28th, he starts [3 march](first_day)", "New joinee is coming in my team, please do the needful for her logins", "signed her contract on friday, need accounts for [Lena Vogt](starter)"]
following:
  - ["how long to set up a new account", "starter_wait", "better start now then, [priya nair](starter) joins on [the 20th](first_day)", "new_starter"]
  - ["how long must my password be", "password_rules", "need symbols?", "password_rules"]
  - ["where do you sit", "location", "6 years here and i never knew that", "chat"]
