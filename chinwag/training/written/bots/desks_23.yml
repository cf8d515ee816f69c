name: Merritt District Court Jury Office
tasks:
  postpone_service:
    description: Defer jury service to a later date.
    examples: ["Postpone my jury duty", "I need a different date", "Defer my service", "Can I serve later"]
    slots:
      juror: {type: pattern, regex: 'J\d{7}', ask: "Juror number?"}
      available: {type: date, ask: "When could you serve?"}
  request_excusal:
    description: Ask to be excused altogether.
    examples: ["I want to be excused", "I cannot serve at all", "Request an exemption"]
    slots:
      reason: {type: choice, values: [medical, caregiver, age, moved away], ask: "On what grounds?"}
  attendance_proof:
    description: Get a certificate of attendance.
    examples: ["Proof of jury service", "I need a letter for my employer", "Attendance certificate"]
    slots:
      juror_name: {type: name, ask: "Your name?"}
      email: {type: email, ask: "Where should we send it?"}
faq:
  - {ask: ["How much are jurors paid", "Daily rate"], answer: pay}
  - {ask: ["What should I wear", "Dress code"], answer: dress}
  - {ask: ["Where do I park"], answer: parking}
  - {ask: ["How long does service last"], answer: length}
  - {ask: ["Can I bring a phone", "What can I bring"], answer: items}
  - {ask: ["What happens if I don't show up"], answer: penalty}
  - {ask: ["How was I selected"], answer: selection}
  - {ask: ["Is lunch provided"], answer: lunch}
messages:
  postpone_service: ["need to postpone jury duty", "I've got a cruise booked that week, could I do October", "J4410382, any time after June 1", "Hello, my summons falls right in the middle of my finals. I'm glad to serve, just not then.", "deferral", "can u push it back a couple months", "harvest is on, winter would be much better"]
  request_excusal: ["please excuse me from jury service", "I'm 84 and housebound, take me off the list", "I don't live in the state anymore", "Hi, I'm the only carer for my disabled son, day and night. There's no date when I could do this.", "medical exemption", "my doctor says i'm permanently unfit to sit", "need to get out of this entirely"]
  attendance_proof: ["need proof I served", "boss doesn't believe I was at court tuesday", "HR wants something showing the days I was there", "Hello, I finished on the 14th and forgot to collect the slip for work. Could you email one?", "work note", "certificate of attendence for Lee Barros", "can I get it in writing that I turned up"]
  pay: ["do we get money for this", "what's the per diem", "how much a day for jurors"]
  dress: ["are jeans ok", "do I need a tie", "can i wear shorts"]
  parking: ["is there a juror lot", "where can I leave my car all day"]
  length: ["is it one day or two weeks", "how many days should I expect to be there"]
  items: ["laptops allowed in the waiting room?", "will security let my knitting through"]
  penalty: ["is there a fine for ignoring a summons", "can you be arrested for skipping it"]
  selection: ["where did you get my name from", "is it random who gets picked"]
  lunch: ["do you feed us", "should I pack a sandwich or are meals laid on"]
  other_request: ["postpone my divorce hearing", "get me a lawyer", "I need proof of address for my bank", "excuse my son from gym class", "pay my speeding fine", "I want to sue my landlord"]
  other_question: ["how much are judges paid", "why do British barristers wear wigs", "why are there twelve on a jury", "when was the courthouse built", "is the post office still on Elm"]
  chat: ["served years ago and found it fascinating", "been watching courtroom dramas all week", "my wife's jealous, she's never been called", "that courthouse ceiling is something else", "first frost this morning", "just baked banana bread"]
answers:
  pay: "Jurors get $40 a day plus mileage, paid by check within three weeks."
  dress: "Wear business casual. No shorts, tank tops or hats."
  parking: "Park free in the county garage on 3rd Street and bring your ticket to be validated."
  length: "Service is one day or one trial. Most trials last two to four days."
  items: "You can bring a phone, laptop, book and snacks. Devices must be off in the courtroom, and no sharp objects are allowed."
  penalty: "If you don't appear you can be fined up to $500 and summoned again."
  selection: "Jurors are picked at random from voter and driver's license records."
  lunch: "Lunch is provided only during deliberations. Otherwise there's an hour's break and a cafe downstairs."
during:
  postpone_service:
    - ["available", "how many days should i block out for it", "length"]
    - ["juror", "what if i just dont turn up", "penalty"]
    - ["available", "do i get paid for it", "pay"]
    - ["confirm", "when i do come where do i leave the car", "parking"]
    - ["confirm", "are jeans ok for it", "dress"]
    - ["available", "can i have my laptop with me while i wait", "items"]
    - ["available", "honestly no date will work, can i be let off entirely", "request_excusal"]
    - ["confirm", "my boss also wants a letter for the day i already came in", "attendance_proof"]
    - ["available", "what kind of case is it", "other_question"]
    - ["juror", "this summons came at the worst time", "chat"]
    - ["juror", "under the barcode it says [J4402918](juror)", "answer"]
    - ["available", "im a teacher so [july 8](available) once school's out", "answer"]
    - ["juror", "im [J1187350](juror) and id be free from [march 3rd](available)", "answer"]
    - ["available", "would [october 14](available) be too far off?", "answer"]
    - ["available", "misread my number its [J4402981](juror)", "change"]
    - ["confirm", "can we say [august 5](available), we're away on [july 8](~available)", "change"]
    - ["juror", "hang on the summons is on the fridge", "unsure"]
    - ["available", "never mind, trip got cancelled so ill come as planned", "cancel"]
    - ["confirm", "that works, move it", "yes"]
    - ["available", "finals end may 12 so [may 19](available)", "answer"]
    - ["juror", "group 14, juror number [J5583107](juror)", "answer"]
    - ["juror", "[j2290461](juror) and [january 6](available) would work", "answer"]
    - ["confirm", "shoot thats our vacation. [august 18](available)", "change"]
    - ["available", "last digit was off, its [J5583109](juror)", "change"]
    - ["available", "[nov 3](available). how many days am i in for", "answer + length"]
    - ["confirm", "works for me and my boss", "yes"]
    - ["confirm", "yes unless i cant postpone again after. can i?", "other_question"]
    - ["available", "does my employer have to pay me on top of the $40", "other_question"]
    - ["available", "ugh ill just come on the original day and get it over with", "cancel"]
    - ["juror", "where on this paper am i meant to look, im lost", "help"]
    - ["done", "laptop ok there?", "items"]
  request_excusal:
    - ["reason", "im in the middle of chemo", "= medical"]
    - ["reason", "i look after my mom full time, she cant be left alone", "= caregiver"]
    - ["reason", "im 82", "= age"]
    - ["reason", "i live in another state now", "= moved away"]
    - ["reason", "my doctor says my back wont take the sitting", "= medical"]
    - ["reason", "religious beliefs", "= none"]
    - ["reason", "cant afford to close my shop", "= none"]
    - ["reason", "how did you even get my name", "selection"]
    - ["confirm", "is there a fine if its refused and i stay home", "penalty"]
    - ["reason", "could i just push it back a few months instead", "postpone_service"]
    - ["confirm", "take me off the voter roll too", "other_request"]
    - ["reason", "which grounds count", "list"]
    - ["reason", "id be a [caregiver](reason) i guess, ive got my disabled son at home", "answer"]
    - ["confirm", "put [medical](reason) rather than [age](~reason), i have a doctors note", "change"]
    - ["confirm", "please send it in, i really cant manage it", "yes"]
    - ["reason", "its private, can i talk to a clerk", "person"]
    - ["reason", "not my age, its [medical](reason)", "answer"]
    - ["reason", "im on dialysis three times a week", "= medical"]
    - ["reason", "[caregiver](reason). what if i just dont show", "answer + penalty"]
    - ["confirm", "that is not the reason I gave", "no"]
    - ["reason", "can felons serve on a jury", "other_question"]
  attendance_proof:
    - ["email", "hr is asking whether you fed us, is lunch included", "lunch"]
    - ["confirm", "also got summoned again for june and need to defer that", "postpone_service"]
    - ["email", "am i allowed to talk about the trial now", "other_question"]
    - ["juror_name", "was more interesting than i expected tbh", "chat"]
    - ["juror_name", "summons had me as [Robert Kane](juror_name), i served last week", "answer"]
    - ["email", "can it go right to hr? [people@dalton.example](email)", "answer"]
    - ["juror_name", "[Nia Brooks](juror_name), and [nia.b@example.com](email) is fine for it", "answer"]
    - ["email", "work knows me as [Maria Delgado](juror_name) so use that name instead", "change"]
    - ["confirm", "send it to me at [rkane@example.net](email) instead and ill forward it", "change"]
    - ["confirm", "dont send yet, im back in court tomorrow", "no"]
    - ["juror_name", "[Luis Ortega](juror_name), send to [lortega@acmefab.com](email)", "answer"]
    - ["done", "locked out of that inbox, use [luis.o77@gmail.com](email)", "change"]
    - ["confirm", "correct. and when does my check come", "yes + pay"]
openings:
  postpone_service: ["summoned for march 3 but im out of state, could serve [april 14](available)", "defer [J4410923](juror) to [sept 8](available)", "I teach 4th grade and that's testing week, can I do it later on", "I'm honestly happy to do my civic duty, I've always kind of wanted to, but my daughter is due the very week you picked and I promised to be in Denver for it, I'd be free from [October 20](available), juror number [J7002815](juror)", "cant come on the 11th need new date"]
  request_excusal: ["I am 84 years old and ask to be excused on account of my [age](reason).", "im the only [caregiver](reason) for my mom, her medical stuff is 24/7, i cant serve at all", "got a summons but i [moved away](reason) in 2022"]
  attendance_proof: ["my boss Rick wants proof i was there, [tanya brooks](juror_name) [tbrooks@yahoo.com](email)", "served 3 days last week need the certificate for HR", "Kindly issue attendance letter for [venkat subramanian](juror_name)"]
following:
  - ["what if i dont show up", "penalty", "yikes ok push mine to [july 7](available) then", "postpone_service"]
  - ["whats the dress code", "dress", "so no ball cap?", "dress"]
  - ["why was i picked", "selection", "never win the lottery but i win this", "chat"]
