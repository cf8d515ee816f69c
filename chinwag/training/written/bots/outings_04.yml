name: Heron Links Golf Club
tasks:
  tee_time:
    description: reserve a tee time
    examples: ["book a tee time", "18 holes on Sunday", "tee time for four", "I want to play tomorrow"]
    slots:
      day: {type: date, ask: "Day?"}
      time: {type: time, ask: "Time?"}
      players: {type: number, ask: "Players?"}
  cancel_tee_time:
    description: give up a tee time
    examples: ["cancel my tee time", "we can't play", "cancel our round"]
    slots:
      name: {type: name, ask: "Name on the booking?"}
  lesson:
    description: book a lesson with the pro
    examples: ["book a lesson", "I need coaching", "session with the pro"]
    slots:
      focus: {type: choice, values: [driving, irons, short game, putting], ask: "What do you want to work on?"}
  submit_score:
    description: hand in a score for handicap
    examples: ["submit my score", "enter a card", "I shot 85 put it on my handicap"]
    slots:
      gross: {type: number, ask: "Gross score?"}
      tees: {type: choice, values: [white, yellow, red], ask: "Which tees?"}
  pay_subs:
    description: pay the annual subscription
    examples: ["pay my subs", "renew my membership", "pay annual dues"]
    slots:
      member_no: {type: pattern, regex: '\d{4}', ask: "Member number?"}
faq:
  - {ask: [dress code, what can I wear], answer: dress}
  - {ask: [green fees, how much is a round], answer: fees}
  - {ask: [do you have buggies, cart rental], answer: buggies}
  - {ask: [is the course open, course conditions, are you on temporary greens], answer: conditions}
messages:
  tee_time: ["tee time saturday morning please", "fourball, 12th, around 9", "anything free for a quick nine after work?", "Afternoon. My brother-in-law is over from Ohio and we fancy a round. Could you get two of us out on Thursday?", "squeeze a single in at twilight", "wanna play 18 tmrw"]
  cancel_tee_time: ["please cancel my tee time for friday", "done my back in so take us off the sheet for 8.40", "the lads have all dropped out, release our slot", "wont be making our round tomorrow sorry", "scrub the 10:10 under Patel"]
  lesson: ["can i book a lesson next week", "slicing everything off the tee, need someone to look at my swing", "half an hour with the pro on putting", "My wife has never held a club and would like to be taught properly. Is anyone free Monday?", "tuition", "cant get out of bunkers, teach me"]
  submit_score: ["submitting a score from today", "91 gross off the yellows, pls record", "forgot to put my card in the box, can i give it you here", "need to post yesterday's round for my index", "log a 78 for me"]
  pay_subs: ["want to pay my subs", "got the renewal letter, ready to settle up", "member 2281, dues for next year", "my membership runs out on the 31st and I'd like another year", "treasurer says i owe the yearly fee, can i do it by card"]
  dress: ["are jeans ok", "do shirts need a collar", "shorts allowed on the course?"]
  fees: ["what do visitors pay at the weekend", "price for 9 holes", "how much r green fees"]
  buggies: ["are there carts? my knee wont do 18", "how much is a buggy"]
  conditions: ["is it waterlogged after last night", "frost delay this morning?", "are the main greens in play"]
  other_request: ["book a table for sunday lunch", "cancel my order for the new driver", "I want to pay my bar tab", "can I book a tennis lesson", "one of your balls smashed my greenhouse and I want compensating", "regrip my irons please"]
  other_question: ["whats the course record", "who designed the course?", "did your pro ever play on tour", "is there wifi in the clubhouse", "do you have ev chargers"]
  chat: ["lost six balls in that pond, what a game", "did not move off the sofa for the whole Masters", "greens were rolling beautifully on sunday", "my dad got a hole in one here in 1987", "evening", "grandkids have worn me out"]
answers:
  dress: "Collared shirts and golf shoes, please. Tailored shorts are fine, denim is not."
  fees: "Eighteen holes are £42 on weekdays and £55 at weekends."
  buggies: "Buggies are £28 a round from the pro shop, and trolleys £5."
  conditions: "All 18 holes are open on main greens. We inspect the course at 6.30 every morning."
during:
  tee_time:
    - ["day", "whats the damage for a visitor at the weekend", "fees"]
    - ["players", "dad cant walk 18, got anything he can ride round in", "buggies"]
    - ["time", "is it even playable after all that rain", "conditions"]
    - ["confirm", "will i get away with shorts", "dress"]
    - ["players", "how much does that come to a head", "fees"]
    - ["time", "while im here i need to hand in yesterdays card", "submit_score"]
    - ["confirm", "does the clubhouse do bacon rolls", "other_question"]
    - ["day", "still having nightmares about that pond on the 7th", "chat"]
    - ["day", "got a pass from the missus for [saturday](day), [8am](time) if its going", "answer"]
    - ["time", "anything around [half 2](time)? working the morning", "answer"]
    - ["players", "usual crowd so [4](players)", "answer"]
    - ["players", "can we push it to [10:30](time), daves never up for [8](~time)", "change"]
    - ["confirm", "[sunday](day) sorry, not [saturday](~day), thats the medal", "change"]
    - ["confirm", "lovely stick us on the sheet", "yes"]
    - ["time", "dont bother, lads have booked somewhere else", "cancel"]
    - ["day", "medal is on saturday so [sunday](day)", "answer"]
    - ["players", "was 4 but one cried off, [3](players)", "answer"]
    - ["day", "[weds](day), [10ish](time), [2](players) of us", "answer"]
    - ["players", "too early that, knock it back to [11.20](time)", "change"]
    - ["done", "Bill's joining so we're up to [four](players)", "change"]
    - ["confirm", "yes. can we get a buggy", "yes + buggies"]
    - ["confirm", "fine provided theres no society out ahead of us, is there?", "other_question"]
    - ["time", "[7.50](time), are you on main greens", "answer + conditions"]
    - ["day", "dearer at the weekend?", "fees"]
    - ["time", "just seen the forecast, ill give it a miss", "cancel"]
    - ["confirm", "see you on the first tee", "yes"]
    - ["players", "how much for just 9 holes", "other_question"]
  cancel_tee_time:
    - ["name", "before i bin it, are you still on winter greens", "conditions"]
    - ["confirm", "and can i get a new slot to play next week", "tee_time"]
    - ["name", "my brother booked so it'll be under [Alan Prentice](name)", "answer"]
    - ["confirm", "oh its in [Sue Hartley](name)'s name, not mine", "change"]
    - ["confirm", "afraid so, my back's gone again", "yes"]
    - ["confirm", "thats somebody elses slot", "no"]
  lesson:
    - ["focus", "are jeans alright for it", "dress"]
    - ["confirm", "oh and my membership's due, can i settle that", "pay_subs"]
    - ["focus", "does the pro use trackman", "other_question"]
    - ["focus", "i keep slicing the big stick off the tee", "= driving"]
    - ["focus", "cant hole anything from four feet", "= putting"]
    - ["focus", "chipping and pitching mainly", "= short game"]
    - ["focus", "my 5, 6 and 7 from the fairway, keep thinning them", "= irons"]
    - ["focus", "fitness and flexibility", "= none"]
    - ["focus", "id say [putting](focus), its costing me 6 shots a round", "answer"]
    - ["confirm", "could we do [irons](focus) rather than [driving](~focus), thats the bigger mess", "change"]
    - ["focus", "what areas does he cover", "list"]
    - ["focus", "chipping and bunkers", "= short game"]
    - ["focus", "how much is an hour with the pro", "other_question"]
  submit_score:
    - ["gross", "clearly i need the pro, can you book me in with him", "lesson"]
    - ["gross", "wind was brutal on the back nine", "chat"]
    - ["tees", "the scarlet markers", "= red"]
    - ["tees", "played off the blues", "= none"]
    - ["gross", "scraped round in [91](gross) off the [yellow](tees) tees, dont laugh", "answer"]
    - ["tees", "it was a comp so [white](tees)", "answer"]
    - ["tees", "added it up wrong, [88](gross) not [87](~gross)", "change"]
    - ["confirm", "not yet, my marker hasnt signed it", "no"]
    - ["gross", "hold on still totting it up", "unsure"]
    - ["gross", "44 out 41 back, [85](gross)", "answer"]
    - ["gross", "[93](gross) from the [reds](tees)", "answer"]
    - ["confirm", "forgot a penalty on the 12th, [86](gross)", "change"]
    - ["confirm", "correct, and after that round i need a lesson", "yes + lesson"]
  pay_subs:
    - ["member_no", "what do members pay to hire a cart these days", "buggies"]
    - ["confirm", "do i still have to wear a collar out there this season", "dress"]
    - ["member_no", "can you get my clubs regripped as well", "other_request"]
    - ["member_no", "bag tag says [2074](member_no) if thats the one", "answer"]
    - ["member_no", "put me through to the club secretary would you", "person"]
    - ["member_no", "its on my bag tag, give me a minute", "unsure"]
openings:
  tee_time: ["[sat](day) [8.10](time) [4](players) players", "we played sunday and loved it, [3](players) of us again on [thursday](day)?", "Good morning. A tee time for [two](players) on [the 11th](day) at around [9.30](time), if you would.", "off 14 handicap, just me so [1](players), [tomorrow](day) if theres a slot", "brother in law is over from Canada till the 20th and he thinks hes Rory McIlroy so id like to take him down a peg, have you anything [friday](day) about [2pm](time), be [four](players) with the lads"]
  cancel_tee_time: ["[alan prentice](name), scrub my 7.40", "Geoff has done his back so cancel ours, booked under [mistry](name)"]
  lesson: ["driving is fine but my [putting](focus) is shocking, need the pro"]
  submit_score: ["[87](gross) off the [yellows](tees)", "card to hand in, nett 71 gross [89](gross), [white](tees) tees"]
  pay_subs: ["renewal letter says £860, paying it now, member [H2041](member_no)"]
following:
  - ["what are the green fees", "fees", "ok [2](players) of us [monday](day) at [1](time)", "tee_time"]
  - ["whats the dress code", "dress", "shorts?", "dress"]
  - ["is the course open", "conditions", "amazing after all that rain", "chat"]
