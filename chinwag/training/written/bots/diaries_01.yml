name: Abacus Lane Tutors
tasks:
  book_lesson:
    description: book a one to one lesson
    examples: ["book a lesson", "I need a tutor", "arrange some maths tuition", "can my son have a session"]
    slots:
      subject: {type: choice, values: [maths, english, science, french], ask: "Which subject?"}
      day: {type: date, ask: "Which day would you like?"}
      start: {type: time, ask: "What time?"}
      online: {type: bool, ask: "Would you like it online?"}
  move_lesson:
    description: move a lesson to another day
    examples: ["move my lesson", "reschedule a session", "change the day of our lesson"]
    slots:
      pupil: {type: name, ask: "What's the pupil's name?"}
      new_day: {type: date, ask: "Which day shall we move it to?"}
  check_credits:
    description: check how many prepaid lessons are left
    examples: ["how many lessons do I have left", "check my balance", "lessons remaining"]
    slots:
      account: {type: pattern, regex: 'AB\d{4}', ask: "What's your account number?"}
  order_mock:
    description: order a marked mock exam
    examples: ["order a mock exam", "I want a practice paper marked", "send us a mock"]
    slots:
      papers: {type: number, ask: "How many mock papers?"}
      send_to: {type: email, ask: "Where shall we email them?"}
faq:
  - {ask: ["how much is a lesson", "tuition fees"], answer: lesson_price}
  - {ask: ["how much is a mock exam", "price of a marked paper"], answer: mock_price}
  - {ask: ["are your tutors DBS checked", "are tutors qualified"], answer: vetting}
  - {ask: ["how much notice to move a lesson"], answer: notice}
  - {ask: ["what ages do you teach"], answer: ages}
  - {ask: ["do prepaid lessons expire"], answer: expiry}
messages:
  book_lesson: ["maths tuesday at 5 please", "1 hour of french on the 12th", "english tutor for saturday", "lesson tmrw 4pm", "my daughter is in tears over fractions every night", "parents evening was a shock, he's two grades behind in chemistry and we cant help him ourselves", "got a resit in november and no clue how to write an essay", "could do with someone to sit with her and go over her verbs"]
  move_lesson: ["move wednesday to friday", "can we do thursday instead", "rearrange my 4.30", "push Ollie's lesson back 2 days", "cant make it after all, is later in the week any good", "she's been picked for netball and the match is right when Mr Dunn comes", "we'll still be on the motorway when his session starts", "ive double booked us with the dentist, sorry"]
  check_credits: ["balance on AB2207", "how many of our 10 are left", "credits left?", "sessions remaining as of today pls", "ive lost count of what we've used since easter", "not sure if we're paid up to half term or about to run out", "bought a block in january, is there anything still in the pot", "husband reckons we've had them all but i make it two to go"]
  order_mock: ["2 mock papers please", "mock exam for friday", "one marked practise test", "need 3 mocks", "we've no idea what grade she'd get if she sat it tomorrow", "he's never done a whole paper against the clock and id like an examiner to look at one", "school scrapped their trial exams so we need our own", "want a dry run of the real thing with a score at the end"]
  lesson_price: ["hourly rate?", "what do your tutors charge", "trying to work out if we can afford an hour a week"]
  mock_price: ["cost per mock", "what do you charge for marking a practice test", "are the mock papers expensive"]
  vetting: ["have they had police checks", "are they proper teachers or just students"]
  notice: ["whats the cutoff for rearranging", "do you lose a lesson if you change on the day"]
  ages: ["is 6 too young", "do you take adults", "which school years do you cover"]
  expiry: ["how long does a block stay valid", "is there a use by date on credits"]
  other_request: ["write my english essay for me", "book a driving lesson tuesday", "move my son to a different school", "check my bank balance", "order 2 calculators", "id like to apply to be a tutor"]
  other_question: ["when is gcse results day", "whats 15 percent of 80", "which grammar school is best", "who invented algebra", "how many pupils have you got"]
  chat: ["i was hopeless at maths myself", "she got a 7 in her mock, so proud", "they teach division all differently now", "roll on the summer holidays", "kettle's just packed in"]
answers:
  lesson_price: "Lessons are £36 an hour, or £330 for a block of ten."
  mock_price: "A mock paper is £22, including marking and written feedback."
  vetting: "Every tutor is a qualified teacher with an enhanced DBS check."
  notice: "Give us 24 hours and we'll move a lesson without using a credit."
  ages: "We teach pupils from 7 to 18."
  expiry: "Prepaid lessons last twelve months."
during:
  book_lesson:
    - ["day", "how much is it", "lesson_price"]
    - ["confirm", "and what will that set me back", "lesson_price"]
    - ["online", "whoever comes has been background checked right", "vetting"]
    - ["subject", "shes only in year 3, do you go that young", "ages"]
    - ["start", "id like a mock paper for him as well", "order_mock"]
    - ["subject", "algebra and trig mostly", "= maths"]
    - ["subject", "its the physics thats sinking him", "= science"]
    - ["subject", "macbeth and the poetry", "= english"]
    - ["subject", "geography", "= none"]
    - ["day", "[thursday](day) at [5](start) if poss", "answer"]
    - ["start", "bus gets in at 4 so say [4.45](start)", "answer"]
    - ["confirm", "[wednesday](day) not [thursday](~day), forgot scouts", "change"]
    - ["online", "zoom suits us better", "yes"]
    - ["online", "he just wanders off from a screen", "no"]
    - ["day", "leave it, his uncle's offered to help", "cancel"]
    - ["start", "never thought id be revising again at 44", "chat"]
    - ["day", "swimming on tuesdays so [wednesday](day)", "answer"]
    - ["start", "home from school at 4, so [4.45](start)", "answer"]
    - ["subject", "[english](subject), [sunday](day) at [10](start)", "answer"]
    - ["subject", "algebra and fractions mainly", "= maths"]
    - ["subject", "spanish", "= none"]
    - ["online", "zoom would save me the drive", "yes"]
    - ["online", "he needs someone sat next to him", "no"]
    - ["confirm", "our wifi is hopeless so take off [online](~online)", "change"]
    - ["online", "[5](~start) is teatime, nudge to [6.15](start)", "change"]
    - ["confirm", "yes. are the tutors police checked", "yes + vetting"]
    - ["confirm", "ok if its the same tutor as last time, is it?", "other_question"]
    - ["subject", "is 6 too young?", "ages"]
    - ["day", "shes refusing point blank so we'll leave it for now", "cancel"]
  move_lesson:
    - ["new_day", "is this too late to switch without losing it", "notice"]
    - ["confirm", "how many have we got left after this one", "check_credits"]
    - ["pupil", "its for [Imogen Tate](pupil)", "answer"]
    - ["pupil", "[Kofi Mensah](pupil), and [saturday](new_day) would be ideal", "answer"]
    - ["confirm", "make it [the 19th](new_day) sorry", "change"]
    - ["new_day", "match is off so we'll stick with the usual day", "keep"]
    - ["new_day", "let me look at the fridge calendar", "unsure"]
    - ["confirm", "can you tell her school too", "other_request"]
    - ["pupil", "[Harry Nunn](pupil), to [the 14th](new_day)", "answer"]
    - ["new_day", "[monday](new_day), do we lose a credit", "answer + notice"]
    - ["done", "my mistake it was [Ella](pupil)'s lesson, not her brother's", "change"]
  check_credits:
    - ["account", "do they run out if we take the summer off", "expiry"]
    - ["account", "if we need another block how much is that", "lesson_price"]
    - ["account", "receipt says [AB3914](account)", "answer"]
    - ["confirm", "[AB3914](~account) is her brothers, try [AB3915](account)", "change"]
    - ["account", "id rather talk to whoever runs the office", "person"]
    - ["account", "can my 2 children share one block", "other_question"]
  order_mock:
    - ["papers", "how much is it", "mock_price"]
    - ["send_to", "what does that cost with the marking", "mock_price"]
    - ["confirm", "can we get an hour with a tutor on monday too", "book_lesson"]
    - ["papers", "start with [2](papers) and see how he copes", "answer"]
    - ["send_to", "mine not his, [r.tate@example.com](send_to)", "answer"]
    - ["confirm", "go on make it [4](papers)", "change"]
    - ["send_to", "why do you want my email", "why"]
    - ["papers", "what do you think will come up this year", "other_question"]
    - ["confirm", "yep fire them over", "yes"]
    - ["papers", "theres 3 in the real exam but just [1](papers) for now", "answer"]
    - ["confirm", "right, and book her a lesson to go over it", "yes + book_lesson"]
    - ["send_to", "which exam board are they", "other_question"]
openings:
  book_lesson: ["[maths](subject) [weds](day) [4.30](start) [online](online)", "shes 15, exam on 12 may, need a [science](subject) lesson [saturday](day)", "Kindly arrange [English](subject) tuition on [Tuesday](day) at [5 pm](start), not [online](~online).", "his maths is fine now thanks, its [french](subject) he needs", "parents evening was a bit of a shock to be honest, apparently he has done nothing since september and i cant help because they do division differently now so could we have [maths](subject) on [thursday](day) at [6](start)"]
  move_lesson: ["[poppy](pupil) has a school trip monday, can she do [friday](new_day)", "Its Mrs Khan, need to shift [zain khan](pupil)'s lesson"]
  check_credits: ["bought 10 in january, how many left? [AL-4402](account)"]
  order_mock: ["[3](papers) mocks to [s.reid@example.com](send_to)", "year 11, wants [two](papers) practice papers marked", "can we get a mock exam before the real thing"]
following:
  - ["how much is a lesson", "lesson_price", "ok [french](subject) on [friday](day) please", "book_lesson"]
  - ["what do lessons cost", "lesson_price", "and mocks?", "mock_price"]
  - ["do credits expire", "expiry", "he'll get through them well before that", "chat"]
