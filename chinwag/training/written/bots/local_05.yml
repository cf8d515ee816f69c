name: Larkfield Primary School
tasks:
  report_absence:
    description: tell us your child is absent
    examples: ["my child is off today", "report an absence", "she won't be in school"]
    slots:
      child: {type: name, ask: "Child's name?"}
      reason: {type: choice, values: ["illness", "appointment", "bereavement", "religious observance"], ask: "What is the reason for the absence?"}
  book_club:
    description: book wraparound care
    examples: ["book breakfast club", "I need after school club on Monday", "book a club place"]
    slots:
      club: {type: choice, values: ["breakfast", "after school"], ask: "Which club?"}
      day: {type: date, ask: "For which day?"}
      allergies: {type: bool, ask: "Any food allergies?"}
  note_teacher:
    description: send a note to the class teacher
    examples: ["message the teacher", "send a note to Mrs Cole", "pass this on to his teacher"]
    slots:
      note: {type: text, ask: "What should the note say?"}
faq:
  - {ask: ["term dates", "when is half term"], answer: terms}
  - {ask: ["how much are the clubs"], answer: clubcost}
  - {ask: ["how long must they stay off after being sick", "48 hour rule"], answer: exclusion}
  - {ask: ["where do I buy uniform"], answer: uniform}
messages:
  report_absence: ["Alfie wont be in today", "maya was up all night with a temperature", "keeping him home, chickenpox", "absence", "Morning, sorry for the short notice but we're at my dad's funeral on Friday so both girls will miss school.", "can u mark zara off sick", "he's covered in spots and still in bed"]
  book_club: ["after school club thurs pls", "my shift now starts at 7 and ive nobody to have him before the bell", "any space in brekkie club tomorrow", "stuck at work til half five on weds and no one can collect", "wraparound booking", "could you keep ella on late this friday"]
  note_teacher: ["can you pass a message to mr dunn", "his teacher ought to know he's nervous about the spelling test", "note for year 3 teacher", "tell miss khan the reading book is in her bag", "mrs cole doesnt know yet that he's got new glasses for the board", "id like to drop her class teacher a line"]
  terms: ["when do they break up", "first day back in january?", "need the holiday dates for work"]
  clubcost: ["what does breakfast club cost", "price per session after school", "is wraparound free"]
  exclusion: ["whats the rule on coming back after a tummy bug", "is it 24 or 48 hours after vomiting"]
  uniform: ["who sells the logo jumpers", "need a stockist for the pe kit", "uniform shop?"]
  other_request: ["send me his school report", "book a parents evening slot", "i want to apply for a reception place", "top up dinner money", "book the hall for my karate club", "i need a letter for her passport application", "change our home address", "two nativity tickets please"]
  other_question: ["how many children are in a class", "is there a chess club", "who's teaching year 4 next year", "whats the school's absence rate", "what's for lunch today", "when was your last ofsted", "are scooters allowed"]
  chat: ["she loved the farm trip", "sports day was a hoot", "he's lost his first tooth", "i went to this school myself in the 90s", "they grow up so fast", "traffic was mad this morning", "we're getting a new kitchen"]
answers:
  terms: "Term ends on 19 December and restarts on 6 January. Half term is the last week of October."
  clubcost: "Breakfast club is £4 and after school club is £10 a session."
  exclusion: "Keep them home for 48 hours after the last sickness or diarrhoea."
  uniform: "Logo items are sold at Stitch Corner on Market Street."
during:
  report_absence:
    - ["reason", "throwing up since 3am", "= illness"]
    - ["reason", "she's seeing the orthodontist", "= appointment"]
    - ["reason", "his nan passed away last night", "= bereavement"]
    - ["reason", "its eid", "= religious observance"]
    - ["reason", "stinking cold and a fever", "= illness"]
    - ["reason", "we'll be at synagogue for yom kippur", "= religious observance"]
    - ["reason", "we're going to disneyland", "= none"]
    - ["reason", "car wont start", "= none"]
    - ["reason", "he's filming a tv advert", "= none"]
    - ["confirm", "how long do i have to keep her off after she's been sick", "exclusion"]
    - ["child", "when does term finish btw", "terms"]
    - ["confirm", "also need breakfast club for his sister", "book_club"]
    - ["reason", "can i send his teacher a note as well", "note_teacher"]
    - ["confirm", "are many others off at the moment", "other_question"]
    - ["confirm", "post his worksheets to the house please", "other_request"]
    - ["child", "what a week we're having", "chat"]
    - ["child", "its [Noah Baines](child) in year 2, [illness](reason) again", "answer"]
    - ["child", "my youngest, [Isla Grant](child)", "answer"]
    - ["reason", "wrong twin! [Evie](child) not [Edie](~child)", "change"]
    - ["confirm", "put [appointment](reason) as we got in at the gp", "change"]
    - ["confirm", "thats it, mark him off", "yes"]
    - ["reason", "ignore this, she's perked up and im bringing her in", "cancel"]
    - ["child", "im his dad Mike, hes [Oliver Nash](child)", "answer"]
    - ["child", "[ava kowalski](child), dentist [appointment](reason)", "answer"]
    - ["reason", "wrong twin sorry, its [Erin Boyd](child) not [Cara Boyd](~child)", "change"]
    - ["reason", "temperature and a rotten cough", "= illness"]
    - ["reason", "[illness](reason), she was sick at 5am, when can she come back", "answer + exclusion"]
    - ["confirm", "yes and can i leave a message for his teacher", "yes + note_teacher"]
    - ["reason", "will this take her attendance under 95%", "other_question"]
    - ["child", "hes perked up and wants to go in, so ignore this", "cancel"]
  book_club:
    - ["club", "the early one before lessons", "= breakfast"]
    - ["club", "from home time til 6", "= after school"]
    - ["club", "7.30 drop off with toast", "= breakfast"]
    - ["club", "the summer holiday camp", "= none"]
    - ["day", "how much is it a go", "clubcost"]
    - ["allergies", "do i pay for this", "clubcost"]
    - ["day", "which week is half term again", "terms"]
    - ["confirm", "oh where can i get another cardigan", "uniform"]
    - ["day", "meant to say her brother is off poorly today", "report_absence"]
    - ["allergies", "which staff run it", "other_question"]
    - ["day", "put her down for violin lessons too", "other_request"]
    - ["confirm", "he'd live there if he could", "chat"]
    - ["day", "could you have him [tomorrow](day)? boss sprang a meeting on me", "answer"]
    - ["club", "[after school](club) on [the 12th](day) ta", "answer"]
    - ["allergies", "[tuesday](day) sorry, not [monday](~day), rota changed", "change"]
    - ["confirm", "can we swap to [breakfast](club), grandma can do pickup", "change"]
    - ["allergies", "peanuts, she carries an epipen", "yes"]
    - ["allergies", "he can eat anything", "no"]
    - ["confirm", "no, thats all wrong", "no"]
    - ["day", "dont need it now, his dad's free", "cancel"]
    - ["day", "monday's covered by nan, just [tuesday](day)", "answer"]
    - ["club", "i can do the after school pickup, its [breakfast](club) i need", "answer"]
    - ["club", "[after school](club) on [the 14th](day), no [allergies](~allergies)", "answer"]
    - ["allergies", "eats anything that isnt nailed down", "no"]
    - ["allergies", "carries an epipen for sesame", "yes"]
    - ["confirm", "remove the [allergy](~allergies), hes been cleared for egg now", "change"]
    - ["done", "shifts got swapped, [thursday](day) rather than [wednesday](~day)", "change"]
    - ["confirm", "fine if i can collect as late as 6.15, can i?", "other_question"]
    - ["day", "how much a go?", "clubcost"]
    - ["allergies", "no. when do they break up btw", "no + terms"]
    - ["club", "is there a sibling discount for 2", "other_question"]
  note_teacher:
    - ["note", "[Sam did his homework but the printer broke](note)", "answer"]
    - ["note", "just that [her hamster died so she may be teary](note)", "answer"]
    - ["note", "can you say [please could he sit nearer the front](note)", "answer"]
    - ["confirm", "reword it to [he will bring the project on Monday](note)", "change"]
    - ["confirm", "separately, what do you charge for after school", "clubcost"]
    - ["confirm", "and i need to log an absence for tomorrow", "report_absence"]
    - ["confirm", "perfect, off it goes", "yes"]
    - ["note", "skip the whole thing, ill catch her at the gate", "cancel"]
    - ["note", "hmm let me think how to word it", "unsure"]
    - ["confirm", "sorry say that again", "repeat"]
    - ["note", "Could I talk to someone in the office instead", "person"]
openings:
  report_absence: ["[isla mcbride](child) yr 3 off today [illness](reason)", "This is Mrs Ahmed, [Zayn Ahmed](child) will be absent for [religious observance](reason)", "Ruby is in as normal but her brother [harvey stone](child) has an [appointment](reason)", "my son not come school today", "Sorry for the late message, we were up half the night and I've only just found my phone under the washing, [Nell Foster](child) won't be in, there's been a [bereavement](reason) in the family and we're driving to Wales"]
  book_club: ["[brekfast](club) club [tues](day) no [allergies](~allergies)", "Please book [after school](club) club for [Thursday](day), she has a nut [allergy](allergies)", "im working till 6 on [friday](day) and need him in a club", "she did breakfast club monday, can she do [after school](club) on [weds](day)"]
  note_teacher: ["tell miss patel [grandad is collecting today](note)", "note for year 2 teacher: [reading book is lost, we are looking](note)"]
following:
  - ["what does breakfast club cost", "clubcost", "put her in [breakfast](club) on [monday](day) then", "book_club"]
  - ["when does term finish", "terms", "and back when?", "terms"]
  - ["where do i get the jumpers", "uniform", "third one hes lost this year", "chat"]
