name: Prairie Spoke Teachers Credit Union
tasks:
  order_checks:
    description: order personal checkbooks
    examples: ["order checks", "I need a new checkbook", "reorder my checks"]
    slots:
      boxes: {type: number, ask: "How many boxes?"}
      shipping: {type: choice, values: [standard, overnight, pickup], ask: "How do you want to get them?"}
      duplicates: {type: bool, ask: "Do you want carbon duplicates?"}
  cashiers_check:
    description: get a cashier's check
    examples: ["I need a cashier's check", "get an official check", "bank check please"]
    slots:
      payee: {type: name, ask: "Who is it payable to?"}
      amount: {type: number, ask: "For how much?"}
      day: {type: date, ask: "Which day will you collect it?"}
  stop_check:
    description: stop payment on a check you wrote
    examples: ["stop a check", "stop payment", "cancel a check I wrote"]
    slots:
      check: {type: pattern, regex: '\d{4}', ask: "What's the four-digit check number?"}
      reason: {type: choice, values: [lost, mistake, dispute], ask: "What's the reason?"}
  book_notary:
    description: book time with the notary
    examples: ["book the notary", "I need something notarized", "notary appointment"]
    slots:
      day: {type: date, ask: "Which day?"}
      at: {type: time, ask: "What time?"}
faq:
  - {ask: ["what is your routing number"], answer: routing}
  - {ask: ["who can join", "membership eligibility"], answer: eligibility}
  - {ask: ["what are your fees", "how much is a stop payment"], answer: fees}
  - {ask: ["how long do deposits take to clear"], answer: holds}
  - {ask: ["when are you open"], answer: hours}
messages:
  order_checks: ["down to my last two blanks", "2 boxes of checks, ship overnight", "Hi, the piano teacher won't take cards and I just tore the final one out of the book.", "chekbook refill", "the dog chewed up my whole pad of unused checks", "never got starter checks, can you send me some"]
  cashiers_check: ["guy selling the truck wants guaranteed funds", "closing on the house thursday and the title company wont accept a personal one", "casheirs check 1800", "My new landlord says the deposit has to be drawn on the credit union itself. How do I get that done?", "need a teller check made out to Ana Ruiz", "certified funds for an auction saturday"]
  stop_check: ["dont let 2281 go through", "roofer took my check and vanished, he hasnt cashed it yet", "mailed the rent 3 weeks ago and it never got there, kill that one", "stop pymt", "Oh no, I wrote 900 instead of 90 and it's already in the mailbox. Can you block it?", "void the one i gave the daycare"]
  book_notary: ["need someone official to watch me sign", "moms power of attorney needs a stamp and seal", "notery friday at 4?", "I'm selling my car and the DMV says the title signature must be witnessed. Can I come in?", "got an affidavit to swear"]
  routing: ["aba #", "district payroll wants the nine digit bank code", "what number identifies you guys for direct deposit"]
  eligibility: ["im a school bus driver, do i count", "can my husband get an account if he doesnt teach", "retired educators ok?"]
  fees: ["do you charge for official checks", "whats a box run these days", "is notarizing free"]
  holds: ["when can i spend a check i put in today", "how long is the hold on mobile deposit"]
  hours: ["open saturdays?", "i cant leave school til 4, will you still be there"]
  other_request: ["check my credit score", "stop sending me paper statements", "order a new debit card", "book a sub for my class", "refinance my auto loan"]
  other_question: ["when does the teachers union vote", "who sits on your board", "how do i become a notary", "why do we spell it check and not cheque"]
  chat: ["my students have never seen a checkbook", "grading papers all weekend ugh", "your teller Bev is a treasure", "nine days til summer break"]
answers:
  routing: "Our routing number is 000417726. It is also at the bottom left of your checks."
  eligibility: "Any current or retired school employee in the county can join, and so can their family."
  fees: "Checks are $18 a box, cashier's checks $5 and stop payments $20. The notary is free."
  holds: "The first $300 is available next business day and the rest within three."
  hours: "Weekdays 9 to 6 and Saturdays 9 to noon."
during:
  order_checks:
    - ["boxes", "how much apiece", "fees"]
    - ["shipping", "how late is the lobby open", "hours"]
    - ["duplicates", "one from the old book went missing, i need it blocked", "stop_check"]
    - ["boxes", "i also need one of the guaranteed kind for a car dealer", "cashiers_check"]
    - ["shipping", "ill swing by and grab them", "= pickup"]
    - ["shipping", "gotta have them by morning", "= overnight"]
    - ["shipping", "regular mail, no rush", "= standard"]
    - ["shipping", "fax", "= none"]
    - ["boxes", "[2](boxes) should last me til retirement", "answer"]
    - ["duplicates", "id never balance the thing without them", "yes"]
    - ["duplicates", "singles are fine", "no"]
    - ["confirm", "[overnight](~shipping) is overkill, go [standard](shipping)", "change"]
    - ["shipping", "my handwriting is worse than my third graders", "chat"]
    - ["confirm", "do they still come with lighthouses on", "other_question"]
    - ["boxes", "one only lasted till spring so [3](boxes)", "answer"]
    - ["boxes", "[two](boxes), [standard](shipping) is fine", "answer"]
    - ["duplicates", "I'd never balance my book without them", "yes"]
    - ["duplicates", "waste of paper if you ask me", "no"]
    - ["confirm", "hold the [duplicates](~duplicates) after all", "change"]
    - ["shipping", "ill come get them at the branch", "= pickup"]
    - ["duplicates", "no. whats your routing number by the way", "no + routing"]
    - ["shipping", "can they start at number 3001", "other_question"]
  cashiers_check:
    - ["amount", "i deposited some yesterday, when does that free up", "holds"]
    - ["day", "are you there on the weekend", "hours"]
    - ["confirm", "the bill of sale has to be notarized too, set that up", "book_notary"]
    - ["payee", "seller is [Dwight Okafor](payee), we agreed on [6400](amount)", "answer"]
    - ["day", "i have a free period [wednesday](day)", "answer"]
    - ["day", "talked him down! [6100](amount) instead of [6400](~amount)", "change"]
    - ["confirm", "title's in his wifes name so put [Lena Okafor](payee)", "change"]
    - ["payee", "texting him for the spelling, one min", "unsure"]
    - ["amount", "never mind he sold it to someone else", "cancel"]
    - ["confirm", "looks right, print it", "yes"]
    - ["payee", "Linda's the agent but it goes to [Howard Kim](payee)", "answer"]
    - ["payee", "[carla ruiz](payee), [1250](amount), ill come [monday](day)", "answer"]
    - ["day", "he came down on the price, [3800](amount) now not [4000](~amount)", "change"]
    - ["confirm", "yes and I'll need the notary too", "yes + book_notary"]
    - ["confirm", "Fine, if my husband can collect it for me. Can he?", "other_question"]
    - ["day", "turns out they take zelle so dont bother", "cancel"]
  stop_check:
    - ["check", "does this cost me anything", "fees"]
    - ["reason", "it never showed up at their end", "= lost"]
    - ["reason", "i put the wrong name on it", "= mistake"]
    - ["reason", "he didnt finish the job and we're fighting about it", "= dispute"]
    - ["check", "stub says [2281](check)", "answer"]
    - ["confirm", "its [2282](check), [2281](~check) was the church", "change"]
    - ["reason", "why does the credit union need to know", "why"]
    - ["reason", "id prefer to leave that blank", "skip"]
    - ["check", "get me a live teller", "person"]
    - ["check", "1042 cleared fine, its [1043](check)", "answer"]
    - ["reason", "and this'll run me what?", "fees"]
    - ["reason", "[dispute](reason). will he be told i stopped it", "answer + other_question"]
    - ["check", "let me dig out my register", "unsure"]
  book_notary:
    - ["day", "my sister's coming along, could she become a member", "eligibility"]
    - ["at", "the form has a box for your routing no, what is it", "routing"]
    - ["day", "[monday](day) after the bell, say [3:45pm](at)", "answer"]
    - ["confirm", "ugh staff meeting. [5pm](at)?", "change"]
    - ["confirm", "meeting's off, the time i had is fine", "keep"]
    - ["at", "can you draft the will for me too", "other_request"]
    - ["done", "ugh staff meeting, bump it to [5:15](at)", "change"]
    - ["day", "do i need to bring 2 witnesses", "other_question"]
openings:
  order_checks: ["[2](boxes) boxes checks [overnight](shipping) w/ [duplicates](duplicates)", "I'm down to 3 checks. Please order [one](boxes) box for [pickup](shipping), no [carbons](~duplicates).", "last ordered checkbooks in 2020 and finally ran out"]
  cashiers_check: ["cashiers check to [dale hutchins](payee) for [4500](amount) picking up [fri](day)", "car is 9000, already put 1000 down, so I need a cashier's check for $[8000](amount)", "We close on the lake cabin on the 20th after thirty one years of teaching seventh grade and I don't want anything going wrong, so I'd like to come in on [the 18th](day) for a cashier's check made out to the seller, [Ruth Ann Meyer](payee)"]
  stop_check: ["stop check [2217](check), it was for 1500 and got [lost](reason) in the mail", "dont let the roofer cash that check!!"]
  book_notary: ["have 3 documents to notarize, [tuesday](day) at [4:15](at)?", "school lets out at 3 so could the notary see me at [3:45](at)", "need signature witnessed and stamped for [tomorrow](day)"]
following:
  - ["how much are checks", "fees", "ok send [2](boxes) boxes [standard](shipping)", "order_checks"]
  - ["can retired teachers join", "eligibility", "their spouse too?", "eligibility"]
  - ["open saturday?", "hours", "good, weekdays are a zoo for me", "chat"]
