name: Alderbrook Library
tasks:
  search_catalogue:
    description: Search the catalogue
    examples: ["find a book", "do you have any crime novels", "search the catalogue", "I'm looking for an audiobook", "recommend something to read"]
    slots:
      section: {type: choice, values: [crime, science fiction, history, cookery, children, travel], ask: "Which section?"}
      format: {type: choice, values: [paperback, large print, audiobook, ebook], ask: "In what format?"}
  renew_loan:
    description: Renew borrowed items
    examples: ["renew my books", "extend my loan", "can I keep it longer"]
    slots:
      card: {type: pattern, regex: 'A\d{6}', ask: "What is your card number?"}
      weeks: {type: number, ask: "For how many more weeks?"}
  book_computer:
    description: Book a public computer
    examples: ["book a computer", "I need to use a PC", "reserve a computer for tomorrow"]
    slots:
      day: {type: date, ask: "Which day?"}
      start: {type: time, ask: "From what time?"}
      length: {type: duration, ask: "For how long?"}
  join_library:
    description: Become a member
    examples: ["I want to join", "get a library card", "sign me up"]
    slots:
      member: {type: name, ask: "Your name?"}
      email: {type: email, ask: "Your email?"}
      resident: {type: bool, ask: "Do you live in the county?"}
faq:
  - {ask: ["opening hours", "when do you close"], answer: hours}
  - {ask: ["how much are late fees", "do you charge fines"], answer: fines}
  - {ask: ["how many books can I borrow", "how long is a loan"], answer: limits}
  - {ask: ["can I print", "printing cost"], answer: printing}
  - {ask: ["where do I return books", "is there a drop box"], answer: returns}
messages:
  search_catalogue: ["any agatha christie?", "large print westerns", "finished my last book and ive got nothing for the holiday", "do you have it as an audiobook", "my 7 year old is obsessed with dinosaurs and has read everything we own", "looking for a book on the tudors", "hello, im off to portugal in may and wondered if theres a guide on your shelves", "oh and something on sourdough"]
  renew_loan: ["its due tomorrow and im only on chapter 4", "renew pls", "can i hang on to these another fortnight", "im stuck in spain till the 20th and my books are due back before then", "extend loans on A482910"]
  book_computer: ["laptop died and ive got a job application to do online", "any pcs free at 2?", "computer for an hour friday", "no internet at home and i have to fill in my benefits form", "id like to resrve a desktop"]
  join_library: ["just moved here and havent got a card", "id like to become a member", "register my daughter please", "never been a member but ive retired and have time to read now", "new membership"]
  hours: ["open sat afternoon?", "hoping youre still open when i finish at 6"]
  fines: ["whats the penalty for bringing one back late", "worried about how big overdue charges get", "fines per day?"]
  limits: ["is there a max i can take out at once", "how many weeks do you normally get"]
  printing: ["got a boarding pass that needs printing", "how much per page for colour"]
  returns: ["can i drop books back when youre shut", "not sure where finished books go"]
  other_request: ["renew my bus pass", "can you repair my computer", "i want to sell you my old books", "sign me up for swimming lessons", "my bins werent collected, send someone", "witness my signature please"]
  other_question: ["whats your most borrowed book ever", "what do you do with old computers", "how many members have you got", "is the post office still on king street", "who is the statue outside"]
  chat: ["stayed up till 3 finishing that thriller", "nothing beats the smell of old books", "i practically lived in the library as a kid", "never could get on with dickens", "the daffodils are out", "my knee is playing up again"]
answers:
  hours: "We're open 9 to 7 on weekdays and 10 to 4 on Saturdays."
  fines: "Late items cost 15p a day, up to £5 each. Children pay no fines."
  limits: "You can borrow 12 items at a time, for three weeks."
  printing: "Printing is 10p a page, or 40p in colour."
  returns: "Return items at the desk, or in the drop box by the side door at any hour."
during:
  search_catalogue:
    - [section, "a good whodunnit", "= crime"]
    - [section, "spaceships and aliens", "= science fiction"]
    - [section, "recipes, curries mainly", "= cookery"]
    - [format, "one i can listen to in the car", "= audiobook"]
    - [format, "big letters, my eyes arent what they were", "= large print"]
    - [section, "poetry", "= none"]
    - [format, "braille", "= none"]
    - [format, "how long would i get to keep it", "limits"]
    - [confirm, "can i take several at once", "limits"]
    - [section, "its for my dad, he only reads [history](section), [paperback](format) if poss", "answer"]
    - [format, "would there be an [ebook](format)? cant get in this week", "answer"]
    - [format, "try [travel](section) rather than [history](~section)", "change"]
    - [confirm, "do you have it in [large print](format) instead", "change"]
    - [format, "oh and the ones ive got at home need extending", "renew_loan"]
    - [confirm, "i suppose i need a card first, set me up with one", "join_library"]
    - [section, "what sections have you got", "list"]
    - [format, "i always peek at the last page, terrible habit", "chat"]
    - [section, "do authors get paid when i borrow", "other_question"]
    - ["section", "whodunnits", "= crime"]
    - ["format", "do the ebooks work on a kindle", "other_question"]
  renew_loan:
    - [card, "its two days over already, what will that cost me", "fines"]
    - [weeks, "where do i put them when im done", "returns"]
    - [confirm, "and if im late after that is there a charge", "fines"]
    - [card, "got it here somewhere... [A771204](card)", "answer"]
    - [weeks, "[2](weeks) should do it, im a slow reader", "answer"]
    - [confirm, "better say [3](weeks), its 900 pages", "change"]
    - [confirm, "also anything by ian rankin?", "search_catalogue"]
    - [weeks, "dont bother, ill finish it tonight", "cancel"]
    - [confirm, "please do, saves me a trip", "yes"]
    - [weeks, "its a cracking story so far", "chat"]
    - ["weeks", "away for 10 days so [3](weeks) to be safe", "answer"]
    - ["confirm", "yes please and id like to book a computer", "yes + book_computer"]
    - ["weeks", "and if im late with it?", "fines"]
    - ["card", "what do you charge for a book that got dropped in the bath", "other_question"]
  book_computer:
    - [start, "how late are you there", "hours"]
    - [length, "can i print from it", "printing"]
    - [day, "are you even open saturdays", "hours"]
    - [confirm, "how much a sheet if i run off my cv", "printing"]
    - [day, "[wednesday](day) after the school run, so [9.30](start)", "answer"]
    - [length, "i type with one finger so [two hours](length)", "answer"]
    - [confirm, "bus doesnt get in till later, can it be [11am](start)", "change"]
    - [length, "i meant [tuesday](day) sorry", "change"]
    - [start, "could someone write my cover letter for me", "other_request"]
    - [length, "what make are the monitors", "other_question"]
    - [confirm, "say that again?", "repeat"]
    - ["start", "bus gets in at 9.40 so [10](start)", "answer"]
    - ["length", "the test is 45 mins but give me [an hour and a half](length)", "answer"]
    - ["day", "[monday](day) at [3](start) for [30 min](length)", "answer"]
    - ["length", "pardon me, I had the days muddled, it is [Thursday](day) I want", "change"]
    - ["done", "that wont be long enough will it, stretch it to [2 hours](length)", "change"]
    - ["start", "[1.30](start) and can i print from it", "answer + printing"]
    - ["confirm", "ok so long as it has a webcam, does it", "other_question"]
    - ["day", "laptop's come back to life, panic over", "cancel"]
  join_library:
    - [member, "put it under [Nadia Brooks](member), thats my married name", "answer"]
    - [email, "use [nb44@example.com](email), i check that one most", "answer"]
    - [email, "rather not give that", "skip"]
    - [resident, "born and bred", "yes"]
    - [resident, "just over the border, i only work here", "no"]
    - [confirm, "can i get on a pc this afternoon as well", "book_computer"]
    - ["member", "[Ines Duarte](member), email [ines.d@gmail.com](email)", "answer"]
    - ["confirm", "turns out our side of the road isnt [in the county](~resident), amend that", "change"]
    - ["resident", "born and bred", "yes"]
    - ["resident", "just over the border sadly", "no"]
    - ["resident", "yes. how many can i take out at a time", "yes + limits"]
    - ["email", "I have never had one of those", "skip"]
openings:
  book_computer: ["form has to be in by the 30th so i need a pc on [the 28th](day) at [10](start)", "computer [tues](day) [2pm](start) [1hr](length)", "My grandson set me up with the email last Christmas but my machine at home has given up the ghost and I must write to the pension people, so might I use one of yours on [Friday](day) from [eleven](start) for about [two hours](length)", "was on number 6 yesterday, can i get a computer again [tomorrow](day)"]
  search_catalogue: ["mum is 91 and loves [crime](section), anything in [large print](format)", "read all your history, what [sci fi](section) have u got"]
  renew_loan: ["3 books due on the 9th, need [2](weeks) more weeks, card [A551902](card)", "only halfway thru it can i keep it longer"]
  join_library: ["join pls [farah siddiqui](member) [farah.s@yahoo.com](email) i [live in the county](resident)", "im [owen price](member), dont [live in the county](~resident) but work here, want a card", "My wife Sheila is a member and I would like to become one too"]
following:
  - ["whats the late fee", "fines", "better renew then, [A208814](card)", "renew_loan"]
  - ["how much are fines", "fines", "for kids as well?", "fines"]
  - ["where do i drop books back", "returns", "ta very much", "thanks"]
