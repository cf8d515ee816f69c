name: Three Bridges Half Marathon
tasks:
  enter_race:
    description: enter the race
    examples: ["enter the race", "sign up for the half", "I want to run", "register"]
    slots:
      name: {type: name, ask: "Runner's name?"}
      target: {type: duration, ask: "Expected finish time?"}
  transfer_entry:
    description: pass an entry to another runner
    examples: ["transfer my entry", "give my place to a friend", "change the runner on my bib"]
    slots:
      new_runner: {type: name, ask: "Who's taking it?"}
      email: {type: email, ask: "Their email?"}
  defer_entry:
    description: move an entry to next year
    examples: ["defer my entry", "move my place to next year", "I want to run next year instead"]
    slots:
      bib: {type: number, ask: "Bib number?"}
  find_result:
    description: look up a finish time
    examples: ["what was my time", "find my result", "results for bib 212"]
    slots:
      bib: {type: number, ask: "Bib number?"}
  marshal:
    description: volunteer on race day
    examples: ["volunteer as a marshal", "help on race day", "I can do a water station"]
    slots:
      phone: {type: phone, ask: "Mobile number?"}
faq:
  - {ask: [what time is the start], answer: start}
  - {ask: [course map, is it hilly], answer: route}
  - {ask: [is there a time limit, cut off time], answer: cutoff}
  - {ask: [are headphones allowed], answer: headphones}
  - {ask: [is there a bag drop], answer: bags}
  - {ask: [which roads are closed], answer: closures}
messages:
  enter_race: ["id like to enter the half", "any places left? want one", "Turning 40 and I've told everyone I'm doing 13 miles. Better make it official!", "Priya Nair, aiming for 1:55, put me in", "registraton", "get me on the start list"]
  transfer_entry: ["transfer my entry to my brother", "cant run but a clubmate wants my number", "put Sam Lee on my spot instead of me", "I'm away that weekend and my wife is keen. Can she race in my place?", "bib swap to someone else"]
  defer_entry: ["please defer my entry", "shin splints. can you hold my place over to next years race", "Just found out I'm pregnant so this spring is out. I'd love to keep it for the one after.", "deferral", "nowhere near fit enough, roll me over 12 months"]
  find_result: ["whats my official time", "bib 1408 chip time", "watch died at mile 9, how did i do", "where did i come in the V50 women", "did i break two hours? name's Tom Reid", "results"]
  marshal: ["id like to marshal", "not a runner but happy to hand out medals", "our scout troop could staff a drinks table", "need any helpers on the day? im free", "give me a hi vis and a corner to stand on"]
  start: ["when does the gun go", "is it a 9am off?"]
  route: ["how much elevation", "where does the course go", "flat enough for a pb?"]
  cutoff: ["ill take about 3.5 hrs, will the finish still be open", "is there a sweeper for slow people"]
  headphones: ["can i wear airpods", "ok to listen to music while racing"]
  bags: ["somewhere to leave my hoodie and keys?", "gear check?"]
  closures: ["will i be able to drive down quay street that morning", "when do the roads reopen"]
  other_request: ["enter me in the London marathon ballot", "write me a training plan", "I want to transfer to a different running club", "find my blood test results", "we'd like a pitch for our coffee van", "send a replacement medal, mine snapped"]
  other_question: ["what are the best running shoes", "how many runners were there last year", "when was the race first held", "are the t-shirts cotton", "where do the profits go"]
  chat: ["10 miler done this morning, feeling good", "cant walk down stairs today lol", "crowds on the last bridge were incredible", "carb loading is my favourite part", "thank u!", "pasta's boiling over brb"]
answers:
  start: "The race starts at 9am from Castle Green."
  route: "It's one mostly flat riverside loop over three bridges, with a short climb at mile 9."
  cutoff: "The course closes three and a half hours after the start."
  headphones: "Only bone conduction headphones are allowed."
  bags: "There's a free bag drop on Castle Green from 7.30am."
  closures: "Bridge Street, Quay Road and the Embankment are closed from 8am to 1pm."
during:
  enter_race:
    - ["target", "depends, is it flat", "route"]
    - ["target", "im really slow will i get swept up if i take too long", "cutoff"]
    - ["confirm", "can i run it with my airpods in", "headphones"]
    - ["name", "what time does the gun go", "start"]
    - ["confirm", "is there somewhere to leave my hoodie and stuff", "bags"]
    - ["target", "can you look up what i ran last year", "find_result"]
    - ["confirm", "can i also sign up to volunteer as a helper on the day", "marshal"]
    - ["target", "do we get a medal", "other_question"]
    - ["name", "cant believe i agreed to this in the pub", "chat"]
    - ["name", "its for me, [Nadia Rahman](name), aiming for [2 hours](target) ish", "answer"]
    - ["target", "on a good day with a tailwind [1 hour 50](target)", "answer"]
    - ["target", "is [3 hours](target) ok to put? ill be walking bits", "answer"]
    - ["target", "id like [Chris Doyle](name) on there rather than [Christopher Doyle](~name)", "change"]
    - ["confirm", "who am i kidding, [2 hours 15](target) not [2 hours](~target)", "change"]
    - ["confirm", "sign me up before i see sense", "yes"]
    - ["target", "abort, just realised its my sisters wedding that day", "cancel"]
    - ["target", "what do you want my predicted time for", "why"]
    - ["name", "im paying but the runner is [Elena Popa](name)", "answer"]
    - ["target", "10k takes me 55 mins so about [2 hours 5 minutes](target)", "answer"]
    - ["name", "[rob ince](name), aiming for [100 minutes](target)", "answer"]
    - ["target", "put [Samuel Okoye](name) rather than [Sam](~name), for the certificate", "change"]
    - ["done", "that was ambitious, call it [2 hours 20](target)", "change"]
    - ["target", "[3 hours](target), will the course still be open", "answer + cutoff"]
    - ["confirm", "no backing out now", "yes"]
    - ["confirm", "ok if theres a medal, is there", "other_question"]
    - ["target", "hilly?", "route"]
    - ["target", "are there pacers for 1:45", "other_question"]
    - ["name", "my knee just twinged, think ill sit this one out", "cancel"]
    - ["target", "no clue its my first", "skip"]
  transfer_entry:
    - ["email", "she's asking if theres any big hills", "route"]
    - ["confirm", "when should i tell him it kicks off", "start"]
    - ["new_runner", "hmm could i roll it over to next year for myself instead", "defer_entry"]
    - ["new_runner", "a mate from club, [Liam Foy](new_runner), he's on [liam.foy@example.com](email)", "answer"]
    - ["email", "she said to use [runjess@example.net](email)", "answer"]
    - ["email", "[Pete Shaw](~new_runner) backed out so its going to [Amy Shaw](new_runner)", "change"]
    - ["confirm", "dont yet, he hasnt paid me for it", "no"]
    - ["email", "just texting her for it, one min", "unsure"]
    - ["new_runner", "[Gita Shah](new_runner), shes on [gita.s@post.net](email)", "answer"]
    - ["confirm", "[Pete](~new_runner) has bottled it, its going to [Will Garner](new_runner)", "change"]
    - ["email", "[w.garner@mail.com](email) does he get my tshirt size", "answer + other_question"]
  defer_entry:
    - ["bib", "might just walk it, how long do you get to finish", "cutoff"]
    - ["bib", "or wait, id rather give my place to my brother", "transfer_entry"]
    - ["bib", "shin splints are the absolute worst", "chat"]
    - ["bib", "pack came yesterday, number on it is [1482](bib)", "answer"]
    - ["confirm", "thats my wifes bib, mine is [1483](bib)", "change"]
    - ["confirm", "gutted but yeah, physios orders", "yes"]
    - ["bib", "wife is 640, mine's [641](bib)", "answer"]
    - ["confirm", "yes, and id like to marshal instead this year", "yes + marshal"]
    - ["bib", "is there a fee for deferring", "other_question"]
  find_result:
    - ["bib", "can you send me my finish line photos too", "other_request"]
    - ["confirm", "how many people finished overall", "other_question"]
    - ["bib", "still pinned to my vest, [736](bib)", "answer"]
    - ["confirm", "had it upside down lol, [901](bib) not [106](~bib)", "change"]
    - ["confirm", "thats someone elses number", "no"]
  marshal:
    - ["phone", "ill be driving in, what streets are shut", "closures"]
    - ["phone", "whatsapp's best, [07700 900557](phone)", "answer"]
    - ["phone", "can i miss that bit out", "skip"]
    - ["phone", "whats my mobile needed for", "why"]
openings:
  enter_race: ["entry for [kev molloy](name), [1hr 50](target)", "did 2h10 last year, hoping for [2 hours](target) this time, sign up [Asha Verma](name)", "turning 40 in may and stupidly promised id run it", "So my sister Jo bet me fifty quid at Christmas that I couldn't and I've got as far as nine miles without being sick so I suppose I'd better actually enter, it's [Danny Price](name) and I'd guess [two and a half hours](target)"]
  transfer_entry: ["im Claire Hood, injured, give my place to [ben tran](new_runner) [bentran@mail.com](email)", "can my mate run instead of me"]
  defer_entry: ["baby due 2 weeks before race day, roll bib [1482](bib) to next year", "stress fracture, defer pls [377](bib)"]
  find_result: ["my watch said 1:47 whats the official time for [2091](bib)"]
  marshal: ["not running but 2 of us can help on the day, [07700 900183](phone)", "I would like be volunteer for water station"]
following:
  - ["is there a cut off", "cutoff", "i can manage that, enter me, [lou carter](name)", "enter_race"]
  - ["can i wear airpods", "headphones", "the bone ones?", "headphones"]
  - ["is it flat", "route", "mile 9 is just cruel", "chat"]
