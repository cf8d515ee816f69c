name: Dunmore College Registrar
tasks:
  order_transcript:
    description: Order an official transcript
    examples: ["I need a transcript", "Order my transcript", "Send my grades to another school"]
    slots:
      delivery: {type: choice, values: [electronic, mail, pickup], ask: "How should it be delivered?"}
      copies: {type: number, ask: "How many copies?"}
  add_class:
    description: Register for a class
    examples: ["Add a class", "Register for a course", "Enroll me in BIO 101"]
    slots:
      course: {type: pattern, regex: '[A-Z]{3,4} ?\d{3}', ask: "Course code?"}
  drop_class:
    description: Drop a class
    examples: ["Drop a class", "Withdraw from a course", "Remove a class from my schedule"]
    slots:
      course: {type: pattern, regex: '[A-Z]{3,4} ?\d{3}', ask: "Course code?"}
  change_major:
    description: Declare or change a major
    examples: ["Change my major", "Declare a major", "Switch programs"]
    slots:
      major: {type: text, ask: "Which major?"}
  update_name:
    description: Change the name on a student record
    examples: ["Update my name", "My name is wrong on my record", "Legal name change"]
    slots:
      new_name: {type: name, ask: "What should it be?"}
faq:
  - {ask: ["When is the add/drop deadline", "Last day to drop"], answer: deadline}
  - {ask: ["How much is a transcript"], answer: fee}
  - {ask: ["When is graduation", "Commencement date"], answer: commencement}
  - {ask: ["How many credits is full time"], answer: fulltime}
  - {ask: ["When are grades posted"], answer: grades}
messages:
  order_transcript: ["official transcript please", "grad school wants my full academic record", "2 sealed copies of my grades by mail", "Hi, I finished in 2014 and a new employer is asking for a list of my courses and marks. Can you send it?", "transcipt", "need my records sent to State"]
  add_class: ["add CHEM 210", "can i get into intro psych", "sign me up for the tuesday ceramics section", "Hello, I'm three credits short for spring. I'd like to pick up Spanish 1.", "any seats in MATH 140? I want one", "course registration"]
  drop_class: ["drop HIST 220", "get me out of organic chem", "i'm failing stats and want to take the W", "Hi, my work hours changed and I can't make the 8am any more. Please take it off my timetable.", "quitting french", "five classes is too many, need to lose one"]
  change_major: ["switch my major to economics", "nursing isnt for me, I want to do social work instead", "I'm undeclared and ready to pick biology", "Hey, I've talked it over with my advisor. I'm moving from the English degree to journalism.", "major change form"]
  update_name: ["need to change my last name", "got married, I'm now Elena Ruiz", "you've spelled me Jonh on the portal", "Hi, my court order came through last week. The college still has me under my old name.", "surname correction"]
  deadline: ["how late can you drop without a W", "whats the cutoff for adding classes", "when does add drop end"]
  fee: ["are transcripts free", "cost per official copy?"]
  commencement: ["what day is the ceremony in May", "when do seniors walk"]
  fulltime: ["does 11 credits count as full time", "minimum load to not be part time"]
  grades: ["when do fall results come out", "how long after finals till marks show up"]
  other_request: ["add money to my meal card", "I want to change my dorm room", "register my car for campus parking", "transcribe this lecture recording", "book me a counseling session", "order my textbooks"]
  other_question: ["which major makes the most money", "is Professor Hale's class hard", "who was the college named after", "when does the gym open", "is there a chess club"]
  chat: ["got an A in calculus!!", "can't believe I'm a senior already", "my anthropology class is so interesting", "this semester has flown by", "squirrel just stole my bagel", "so sleepy today"]
answers:
  deadline: "You can add or drop without penalty until September 12. The last day to withdraw is November 1."
  fee: "Transcripts are $10 a copy, plus $3 if mailed."
  commencement: "Commencement is Saturday, May 17, at 10am on the main quad."
  fulltime: "Full time is 12 credits or more for undergraduates."
  grades: "Final grades are posted five days after the last exam."
during:
  order_transcript:
    - ["delivery", "just a pdf is fine", "= electronic"]
    - ["delivery", "ill swing by the office and grab it", "= pickup"]
    - ["delivery", "usps to my house", "= mail"]
    - ["delivery", "pop it in the post", "= mail"]
    - ["delivery", "ill collect in person", "= pickup"]
    - ["delivery", "fax", "= none"]
    - ["delivery", "can you read it out over the phone", "= none"]
    - ["copies", "how much is each one", "fee"]
    - ["confirm", "wait is there a charge for this", "fee"]
    - ["delivery", "when do this semesters marks go up, i want them on it", "grades"]
    - ["copies", "my last name is misspelled in your system btw, need that fixed", "update_name"]
    - ["copies", "does it show class rank", "other_question"]
    - ["copies", "grad school apps are killing me", "chat"]
    - ["delivery", "what ways can you send it", "list"]
    - ["delivery", "they only accept [electronic](delivery) so that, just [1](copies)", "answer"]
    - ["copies", "applying to a bunch of places so [4](copies) i guess", "answer"]
    - ["copies", "can i do [pickup](delivery) instead, [mail](~delivery) takes forever", "change"]
    - ["confirm", "make it [3](copies), want a spare", "change"]
    - ["confirm", "all good, order em", "yes"]
    - ["copies", "I have 1 already so just [2](copies) more", "answer"]
    - ["delivery", "[mail](delivery), [four](copies) of them", "answer"]
    - ["copies", "[1](copies), [electronic](delivery) is fine", "answer"]
    - ["delivery", "I'll swing by the office and grab it", "= pickup"]
    - ["copies", "wait nix the [mail](~delivery), they want it [electronic](delivery)", "change"]
    - ["confirm", "is it per copy?", "fee"]
    - ["confirm", "ok but only if my fall grades show on it, do they", "other_question"]
    - ["delivery", "does mail go to india also", "other_question"]
    - ["confirm", "yep. also gotta fix my last name on file", "yes + update_name"]
  add_class:
    - ["course", "am i too late to get in", "deadline"]
    - ["course", "how many credits do i need to count as full time for aid", "fulltime"]
    - ["confirm", "and take me out of my chem class", "drop_class"]
    - ["confirm", "who teaches it", "other_question"]
    - ["course", "my advisor said take [PSY 210](course) so that one", "answer"]
    - ["course", "could u get me into [MATH 152](course)?", "answer"]
    - ["confirm", "[HIST 204](course) not [HIST 240](~course), fat fingers", "change"]
    - ["course", "one sec pulling up the catalog", "unsure"]
    - ["course", "my roommate has ENG 201 but i want [ENG 215](course)", "answer"]
    - ["confirm", "lock it in", "yes"]
    - ["course", "[HIST 110](course) and whens the last day to back out", "answer + deadline"]
    - ["done", "ugh typo, meant [BIO 221](course) rather than [BIO 212](~course)", "change"]
    - ["course", "one sec pulling up the catalog", "unsure"]
  drop_class:
    - ["course", "whats the last day i can do this without a penalty", "deadline"]
    - ["confirm", "id be down to 11 credits, is that still full time", "fulltime"]
    - ["confirm", "i wanna switch majors too while im at it", "change_major"]
    - ["course", "8am lectures should be illegal", "chat"]
    - ["course", "[CHEM 301](course), it clashes with my job", "answer"]
    - ["confirm", "i meant [ECON 102](course), im keeping [ECON 101](~course)", "change"]
    - ["course", "yknow what forget it, ill tough it out", "cancel"]
    - ["confirm", "hold off, gotta check with financial aid first", "no"]
    - ["course", "keeping ECON 101, its [STAT 200](course) thats killing me", "answer"]
    - ["confirm", "thats not what i asked for at all", "no"]
    - ["course", "will dropping put my scholarship at risk", "other_question"]
    - ["course", "eh maybe ill just tough it out", "cancel"]
  change_major:
    - ["major", "what date is the ceremony in may btw", "commencement"]
    - ["confirm", "ill need an official transcript after this too", "order_transcript"]
    - ["major", "can you move me to a different dorm", "other_request"]
    - ["major", "thought about it all summer and its [nursing](major)", "answer"]
    - ["major", "id love to get into [computer science](major) if theres room", "answer"]
    - ["confirm", "could you put [marine biology](major) rather than plain [biology](~major)", "change"]
    - ["major", "id rather discuss this with someone on staff", "person"]
    - ["confirm", "[Art](~major) is only half of it, the major is [Art History](major)", "change"]
    - ["major", "[nursing](major). can u get me a parking pass too", "answer + other_request"]
  update_name:
    - ["new_name", "want it right before i walk, when is graduation again", "commencement"]
    - ["new_name", "got married in june so im [Dana Whitfield](new_name) now", "answer"]
    - ["confirm", "finally spelled right, save it", "yes"]
openings:
  order_transcript: ["applying to 5 grad schools, need [3](copies) official transcripts [mailed](delivery)", "graduated in 2014 and my new employer wants a transcript", "transcript x[2](copies) [pickup](delivery)", "Respected sir, I completed four semesters at your college before shifting to Toronto and now the evaluation agency is asking again and again for my records, so kindly issue [one](copies) [electronic](delivery) transcript at the earliest"]
  add_class: ["passed CHEM 101 last spring so put me in [CHEM 102](course)", "a seat just opened in [psy210](course) grab it for me"]
  drop_class: ["got a 41 on the midterm. get me out of [MATH 240](course)"]
  change_major: ["im in biology rn but wanna switch to [public health](major)", "finally declaring, [film and media studies](major)"]
  update_name: ["got married, records still say Dana Kessler, should be [dana ruiz](new_name)", "my name is spelled wrong on my student record"]
following:
  - ["last day to add a class?", "deadline", "phew ok sign me up for [SPAN 102](course)", "add_class"]
  - ["when's commencement", "commencement", "where tho", "commencement"]
  - ["how many credits for full time", "fulltime", "and for grad students?", "other_question"]
