name: Foundry Street Fitness
tasks:
  join:
    description: start a membership
    examples: ["I want to join", "sign me up", "become a member"]
    slots:
      plan: {type: choice, values: [individual, family, student], ask: "Which plan?"}
      start: {type: date, ask: "When do you want to start?"}
      email: {type: email, ask: "Your email?"}
  reserve_class:
    description: reserve a class spot
    examples: ["book a class", "sign me up for yoga", "reserve a spot in spin"]
    slots:
      workout: {type: choice, values: [yoga, spin, boxing, zumba], ask: "Which class?"}
      day: {type: date, ask: "What day?"}
  freeze:
    description: pause a membership
    examples: ["freeze my membership", "pause my account", "put my membership on hold"]
    slots:
      length: {type: duration, ask: "For how long?"}
      medical: {type: bool, ask: "Is it for a medical reason?"}
  end_membership:
    description: end a membership for good
    examples: ["cancel my membership", "I want to quit", "close my account"]
    slots:
      member_no: {type: pattern, regex: '\d{6}', ask: "Member number?"}
  report_equipment:
    description: report broken equipment
    examples: ["a machine is broken", "treadmill not working", "report equipment"]
    slots:
      machine: {type: choice, values: [treadmill, rower, bike, weights], ask: "Which equipment?"}
faq:
  - {ask: ["how much is membership", "monthly dues", "are classes included"], answer: dues}
  - {ask: ["hours"], answer: hours}
  - {ask: ["is there a contract", "how much notice to cancel"], answer: contract}
  - {ask: ["do you have childcare"], answer: childcare}
  - {ask: ["do you have showers", "locker rooms"], answer: showers}
messages:
  join: ["wanna get a membership", "just moved in across the street and i dont have a gym yet", "doc says i need to start working out and your place is closest", "ready to enroll me and my wife", "Hey! Did the trial last week and loved it. Let's make it official.", "new member signup"]
  reserve_class: ["put me in tmrws yoga", "any bikes left for the 6am?", "my friends are all doing zumba thursday and im not on the list yet", "boxing sat", "im dying to try the tuesday cycle class", "save me a mat tonite"]
  freeze: ["can i pause for 2 months", "having knee surgery, wont be able to train til march", "ill be overseas all summer but back in september", "stop my dues for a bit, not quitting tho", "membership hold"]
  end_membership: ["cancel my membership pls", "im moving to oregon for good", "i never go and im done paying for it", "terminate my acct", "joined another gym so im finished with this one"]
  report_equipment: ["treadmill 4 is busted", "cable on the lat pulldown is fraying", "rower by the window has a dead screen", "heads up the bench wobbles real bad", "someone should look at the bike with the loose pedal"]
  dues: ["whats it per month", "comparing gym prices, need yours"]
  hours: ["open at 5am?", "when do u close sundays"]
  contract: ["am i locked in for a year", "hoping its month to month"]
  childcare: ["anyone there to watch my toddler", "id need a kids room while i lift"]
  showers: ["can i rinse off there before work", "curious about lockers"]
  other_request: ["book a massage", "sign my kid up for swim lessons", "can you fix my treadmill at home", "i want to buy your old dumbbells", "change the card you have on file", "write me a meal plan"]
  other_question: ["whos teaching yoga these days", "how many members do you have", "what brand are the treadmills", "is creatine safe", "is there parking"]
  chat: ["hit 225 on bench today!!", "cant feel my legs after yesterday", "burpees were invented by the devil", "my sister ran a marathon", "its gorgeous out", "mondays am i right"]
answers:
  dues: "Individual is $39 a month, family $79 and student $25. Classes are included."
  hours: "We're open 5am to 11pm weekdays and 7 to 8 on weekends."
  contract: "It's month to month with no cancellation fee. We need 14 days' notice."
  childcare: "The kids' room is staffed from 8 to noon every day."
  showers: "Both locker rooms have showers, towels and day lockers."
during:
  join:
    - ["plan", "what do they each cost", "dues"]
    - ["confirm", "can i get out of it whenever", "contract"]
    - ["start", "is there somewhere to change and clean up", "showers"]
    - ["email", "also grab me a spot in saturday spin", "reserve_class"]
    - ["start", "is there a sauna", "other_question"]
    - ["start", "new year new me lol", "chat"]
    - ["plan", "me my husband and both teens", "= family"]
    - ["plan", "im a sophomore at state so the college one", "= student"]
    - ["plan", "corporate", "= none"]
    - ["start", "[monday](start) before i chicken out", "answer"]
    - ["email", "its [tj.moore@example.com](email) all lowercase", "answer"]
    - ["plan", "[individual](plan), starting [today](start) if possible", "answer"]
    - ["email", "switch that to [family](plan), wife wants in", "change"]
    - ["confirm", "can it begin [june 1](start) instead? payday", "change"]
    - ["confirm", "lets gooo", "yes"]
    - ["email", "eh too pricey for me, ill pass", "cancel"]
    - ["plan", "graduated last year so [individual](plan)", "answer"]
    - ["start", "get paid the 15th, so [the 16th](start)", "answer"]
    - ["plan", "[family](plan), from [today](start)", "answer"]
    - ["start", "[june 1](start), email is [d.osei@gmail.com](email)", "answer"]
    - ["plan", "me, my husband and our two kids", "= family"]
    - ["email", "oh i still have my college id, put me on [student](plan)", "change"]
    - ["confirm", "locked in?", "contract"]
    - ["confirm", "im in if theres a pool, is there", "other_question"]
    - ["email", "gonna shop around a little more first", "cancel"]
    - ["confirm", "lets go. and get me into a class", "yes + reserve_class"]
  reserve_class:
    - ["confirm", "is that extra or part of what i pay", "dues"]
    - ["day", "can someone watch my son during it", "childcare"]
    - ["confirm", "can i shower after", "showers"]
    - ["day", "oh fyi the stair machine is making a horrible noise", "report_equipment"]
    - ["day", "what shoes should i wear", "other_question"]
    - ["workout", "the indoor cycling one", "= spin"]
    - ["workout", "that latin dance thing", "= zumba"]
    - ["workout", "water aerobics", "= none"]
    - ["day", "is [thurs](day) doable", "answer"]
    - ["workout", "[boxing](workout), i need to hit something", "answer"]
    - ["confirm", "too sore for [spin](~workout), do [yoga](workout)", "change"]
    - ["workout", "which ones do u have", "list"]
    - ["day", "[wednesday](day), can someone watch my toddler", "answer + childcare"]
    - ["workout", "do i need my own gloves for boxing", "other_question"]
    - ["done", "legs are toast, trade [spin](~workout) for [yoga](workout)", "change"]
  freeze:
    - ["length", "remind me what im paying monthly", "dues"]
    - ["length", "honestly just close my account for good", "end_membership"]
    - ["medical", "i'm gonna miss leg day so much", "chat"]
    - ["length", "pt says [six weeks](length) minimum", "answer"]
    - ["confirm", "go [3 months](length) to be safe", "change"]
    - ["medical", "tore my acl so", "yes"]
    - ["medical", "just traveling for work", "no"]
    - ["medical", "why does that matter", "why"]
    - ["length", "cast is on 4 weeks so say [2 months](length)", "answer"]
    - ["medical", "tore my acl", "yes"]
    - ["medical", "just swamped at work", "no"]
    - ["confirm", "shouldnt say [medical](~medical), its a vacation", "change"]
    - ["length", "do i pay anything while its frozen", "other_question"]
  end_membership:
    - ["confirm", "is there a penalty", "contract"]
    - ["confirm", "hmm could i pause it til fall instead", "freeze"]
    - ["member_no", "mail me the shoes i left there too", "other_request"]
    - ["member_no", "keytag has [204816](member_no) on it", "answer"]
    - ["confirm", "thats my wifes, mine is [204817](member_no)", "change"]
    - ["member_no", "[773015](member_no). is there a fee for leaving", "answer + contract"]
    - ["member_no", "its on my keytag hold on", "unsure"]
  report_equipment:
    - ["machine", "btw what time do u lock up tonight", "hours"]
    - ["machine", "the concept2 erg", "= rower"]
    - ["machine", "second [treadmill](machine) from the door, belt slips", "answer"]
    - ["confirm", "gotta run, later", "bye"]
openings:
  join: ["[student](plan) plan, start [monday](start), [kai.w@osu.edu](email)", "my other gym ends on the 31st so sign me up from [the 1st](start)", "I turned 50 in April and my doctor gave me the talk, and my wife and the boys said they'd come too if I actually did it, so I guess the [family](plan) plan, starting [next Saturday](start) before I chicken out"]
  reserve_class: ["[spin](workout) [tmrw](day)", "did yoga tuesday, wanna try [boxing](workout) [friday](day)"]
  freeze: ["pause me [2 months](length), its [medical](medical)", "member for 3 yrs, traveling so need a hold for [six weeks](length), nothing [medical](~medical)"]
  end_membership: ["havent been since february, close [204981](member_no) for good", "im done paying 39 a month, how do i quit"]
  report_equipment: ["the [rower](machine) next to the bikes has a snapped strap", "[tredmill](machine) 4 keeps stopping"]
following:
  - ["hours?", "hours", "sat?", "hours"]
  - ["how much is it", "dues", "ok [individual](plan) starting [tomorrow](start)", "join"]
  - ["are there showers", "showers", "my coworkers thank you", "chat"]
