name: Juniper Park Racquet Center
tasks:
  reserve_court:
    description: reserve a court
    examples: ["book a court", "reserve a tennis court", "I want to play pickleball", "any courts free"]
    slots:
      sport: {type: choice, values: [tennis, pickleball, squash, badminton], ask: "Which sport?"}
      day: {type: date, ask: "What day?"}
      start: {type: time, ask: "What start time?"}
  cancel_court:
    description: cancel a court reservation
    examples: ["cancel my court", "cancel a reservation", "release my slot"]
    slots:
      player: {type: name, ask: "Whose name is it under?"}
      day: {type: date, ask: "What day is the reservation?"}
  check_waitlist:
    description: check your place on a court waitlist
    examples: ["where am I on the waitlist", "waitlist status", "did I get off the waitlist"]
    slots:
      member: {type: pattern, regex: 'JP\d{4}', ask: "What's your member number?"}
  ball_machine:
    description: add the ball machine to a reservation
    examples: ["rent the ball machine", "add a ball machine", "I want the ball feeder"]
    slots:
      length: {type: duration, ask: "How long do you want the machine?"}
      demo: {type: bool, ask: "Do you need to be shown how it works?"}
faq:
  - {ask: ["how much is a court", "court fees"], answer: court_price}
  - {ask: ["how much is the ball machine"], answer: machine_price}
  - {ask: ["do I have to be a member", "can guests play"], answer: guests}
  - {ask: ["what shoes do I need", "dress code"], answer: shoes}
  - {ask: ["are the courts indoors", "do you have lights"], answer: indoors}
  - {ask: ["what is the no show policy"], answer: no_show}
messages:
  reserve_court: ["tennis tuesday 6pm", "squash at 7 tomorrow", "pickelball for 4 saturday", "court on the 15th please", "my brother in law thinks he can beat me and id like to settle it", "we've got a foursome together and nowhere to play", "park nets are all taken down for winter so we're hoping to hit at yours", "Just dug my old racquet out of the closet and talked a coworker into a game after work"]
  cancel_court: ["cancel my 6pm", "cancel court 3 tomorrow", "drop saturdays squash", "cancel the 15th thx", "my partner bailed on me", "tweaked my knee, wont be playing this week", "stuck at the office, somebody else can have our hour", "cant make it tonight after all"]
  check_waitlist: ["waitlist spot for JP3308", "am i still 3rd in line", "did i get saturday 9am off the list", "wait list for tuesday, any movement", "put my name down in case someone dropped out and havent heard", "you were full so i went on standby, should i pack my bag or not", "feels like ive been in the queue for that evening slot forever", "my doubles group keeps asking whether our turn has come up"]
  ball_machine: ["ball machine for 30 min", "add the machine to my 6pm", "ball launcher tuesday pls", "1 hour with the feeder", "ive got the court but nobody to hit with", "need about 300 balls fired at my backhand", "coach says drill volleys on my own, you have that robot thing right? i want it", "tired of feeding myself out of a basket when i come in"]
  court_price: ["hourly rate for pickleball", "what does squash cost", "are mornings cheaper to play"]
  machine_price: ["fee for the ball launcher", "is the feeder free with a court", "machine rental rate"]
  guests: ["open to the public?", "my friend hasnt joined, is she allowed on"]
  shoes: ["are running sneakers ok", "do we have to wear white"]
  indoors: ["is there a roof", "possible to play after dark?"]
  no_show: ["what happens if people just dont turn up", "is there a penalty for canceling late"]
  other_request: ["restring my racquet by friday", "get me 2 tickets to the US open", "reschedule my court date for a speeding ticket", "cancel my membership", "the vending machine ate my dollar", "sign my kid up for summer camp"]
  other_question: ["why is it called pickleball", "how does a tiebreak work", "how much does it cost to build a court", "who's the best player at the club", "whats good for tennis elbow"]
  chat: ["won 6-2 yesterday!", "my serve is a disgrace", "everyone i know is into pickleball now", "that final went on for five hours", "need more coffee"]
answers:
  court_price: "Tennis is $28 an hour and other courts $18. It's $5 less before noon."
  machine_price: "The ball machine is $10 per half hour, balls included."
  guests: "Anyone can play. Members can reserve further ahead."
  shoes: "Wear any sports clothes, with non-marking court shoes."
  indoors: "All courts are indoors and lit until 10pm."
  no_show: "No shows and cancellations within four hours pay the full fee."
during:
  reserve_court:
    - ["start", "whats it cost", "court_price"]
    - ["confirm", "is that per person or for all of us, and how much", "court_price"]
    - ["day", "does rain matter or are you covered", "indoors"]
    - ["start", "neither of us belong to the club, problem?", "guests"]
    - ["confirm", "throw in the ball machine too", "ball_machine"]
    - ["sport", "the one with shuttlecocks", "= badminton"]
    - ["sport", "paddles and the plastic ball with holes", "= pickleball"]
    - ["sport", "little rubber ball against the wall", "= squash"]
    - ["sport", "basketball", "= none"]
    - ["sport", "[tennis](sport) [thursday](day) at [6](start)", "answer"]
    - ["start", "[7:15am](start), before work", "answer"]
    - ["confirm", "[8pm](start) instead of [7pm](~start)", "change"]
    - ["start", "sorry [sunday](day), he's away [saturday](~day)", "change"]
    - ["day", "loser buys dinner so this is serious", "chat"]
    - ["day", "checking with my partner", "unsure"]
    - ["day", "league is Wednesday so [Tuesday](day) for practice", "answer"]
    - ["start", "off work at 5, [6:15](start)", "answer"]
    - ["sport", "[squash](sport) [monday](day) [8pm](start)", "answer"]
    - ["day", "[the 16th](day) at [7am](start)", "answer"]
    - ["sport", "the one with the birdie", "= badminton"]
    - ["start", "got outvoted, [pickleball](sport) over [tennis](~sport)", "change"]
    - ["done", "partner cant get there til [7:30](start), slide it", "change"]
    - ["confirm", "yep and add the ball machine", "yes + ball_machine"]
    - ["confirm", "sure if you rent racquets, do you?", "other_question"]
    - ["start", "cheaper in the morning?", "court_price"]
    - ["day", "[saturday](day). are running shoes ok", "answer + shoes"]
    - ["day", "knee's acting up, I better sit this week out", "cancel"]
    - ["sport", "can we fit 6 people on one court", "other_question"]
  cancel_court:
    - ["day", "do i get penalized this close to it", "no_show"]
    - ["confirm", "and grab me one friday at 5", "reserve_court"]
    - ["player", "[Denise Kwan](player), its [tomorrow](day)", "answer"]
    - ["day", "this coming [monday](day)", "answer"]
    - ["confirm", "might be under [Ray Kwan](player) actually", "change"]
    - ["confirm", "stop, found someone to play, im keeping it", "keep"]
    - ["confirm", "yup free it up", "yes"]
    - ["player", "can you book me a physical therapist", "other_request"]
    - ["player", "my wife Jill plays but it's under [Sam Becker](player)", "answer"]
    - ["confirm", "yes, will I still get charged", "yes + no_show"]
  check_waitlist:
    - ["member", "if i get the court whats it cost", "court_price"]
    - ["member", "key fob says [JP6021](member)", "answer"]
    - ["confirm", "thats my husbands, mine is [JP6022](member)", "change"]
    - ["member", "why cant you just use my name", "why"]
    - ["member", "front desk please", "person"]
    - ["member", "how much is a membership", "other_question"]
    - ["member", "gimme a sec its in my gym bag", "unsure"]
  ball_machine:
    - ["length", "whats it cost", "machine_price"]
    - ["demo", "how much does that add", "machine_price"]
    - ["demo", "are black soles allowed", "shoes"]
    - ["length", "[45 minutes](length) and ill be dead", "answer"]
    - ["confirm", "bump it to [an hour](length)", "change"]
    - ["demo", "never touched one so probably", "yes"]
    - ["demo", "used it plenty", "no"]
    - ["length", "who invented those things", "other_question"]
    - ["length", "forget it my buddy can come now", "cancel"]
    - ["demo", "I wouldnt know which end the balls go in", "yes"]
    - ["demo", "used it a dozen times", "no"]
    - ["confirm", "skip the [demo](~demo), my buddy knows how", "change"]
openings:
  reserve_court: ["[pickleball](sport) [sat](day) [9am](start)", "played tennis Monday, want to try [squash](sport) on [Thursday](day)", "4 of us for [badminton](sport), [tomorrow](day) at [7pm](start)", "Might I reserve a [tennis](sport) court for [June 3](day) at [10:30](start)?", "so my doctor says I need to move more and my neighbor whos 71 keeps bugging me to play with her and I finally caved so we need a [pickle ball](sport) court [Friday](day), she has bridge at 2 so say [noon](start)"]
  cancel_court: ["[dana whitlock](player), drop my [sunday](day) court", "Rick pulled his hamstring so cancel [tuesday](day), its under [luis ortega](player)"]
  check_waitlist: ["was 3rd on the list last week, where am i now, [M20418](member)"]
  ball_machine: ["have the court 2 hours, want the ball machine for [45 min](length)", "ball machine [1 hr](length), need someone to [show me how](demo)", "can i add that ball launcher thing to my booking"]
following:
  - ["do i need to be a member", "guests", "sweet, [tennis](sport) [tomorrow](day) at [4](start)", "reserve_court"]
  - ["what's a court cost", "court_price", "and the machine?", "machine_price"]
  - ["are the courts inside", "indoors", "good cause its pouring", "chat"]
