name: Little Marden Village Hall
tasks:
  hire_hall:
    description: hire the hall
    examples: ["hire the hall", "is the hall free on the 10th", "book the small room", "I need a venue for a party"]
    slots:
      date: {type: date, ask: "Which date?"}
      start: {type: time, ask: "From what time?"}
      length: {type: duration, ask: "For how long?"}
  cancel_hire:
    description: cancel a hire
    examples: ["cancel my booking", "we don't need the hall now", "cancel next week's hire"]
    slots:
      date: {type: date, ask: "Which date was it?"}
  door_code:
    description: get the key safe code
    examples: ["what's the door code", "I need the key", "how do I get in"]
    slots:
      hirer: {type: name, ask: "Whose name is the hire in?"}
  return_deposit:
    description: ask for the deposit back
    examples: ["return my deposit", "I want my deposit back", "refund the damage deposit"]
  report_damage:
    description: report damage or a fault
    examples: ["report damage", "we broke something", "the heating isn't working"]
    slots:
      what: {type: text, ask: "What's the problem?"}
faq:
  - {ask: [how many people does it hold, capacity], answer: capacity}
  - {ask: [hire rates, how much per hour], answer: rates}
  - {ask: [is there a kitchen], answer: kitchen}
  - {ask: [can we serve alcohol, is the hall licensed], answer: alcohol}
  - {ask: [how much is the deposit], answer: deposit}
messages:
  hire_hall: ["id like to hire the hall on 3 may", "looking for somewhere to run pilates on monday evenings", "sat 2-5pm, christening do", "Hello, I'm organising my parents' golden wedding and they had their reception with you. Could we have it on 9th September?", "anything free friday for a committee meeting?", "room booking"]
  cancel_hire: ["please cancel my booking on the 7th", "quiz night's off, not enough teams, so you can free up the date", "we've found somewhere bigger, take us out of the diary", "no yoga next tues so wont need the room", "cancelation for Hughes"]
  door_code: ["door code please", "stood outside with 30 balloons and its all locked", "whats the number for the key box", "We're in at ten tomorrow and nobody has told us how to open up.", "keysafe combo?"]
  return_deposit: ["can i have my deposit back", "party was 3 weeks ago and im still waiting on my £50", "left it spotless, please send back the bond", "youre still holding our security money from june", "deposit refund"]
  report_damage: ["need to report some damage", "really sorry, a football went through the side window", "tap in the gents wont turn off", "radiators stone cold this morning", "One of the trestle tables collapsed during the jumble sale. The leg has snapped right off.", "roof dripping on the stage"]
  capacity: ["would 90 guests fit", "max numbers seated?"]
  rates: ["what do you charge for an afternoon", "hourly price", "is it cheaper for villagers"]
  kitchen: ["is there an oven and fridge we can use", "any facilities for making teas"]
  alcohol: ["ok to bring our own wine", "do we need a licence to sell beer"]
  deposit: ["what size deposit do you take", "how big is the damage bond"]
  other_request: ["I want to hire a DJ", "cancel my parish magazine", "report a pothole on church lane", "can you cut me a key for my shed", "put my lost cat poster on your facebook", "id like to stand for the committee"]
  other_question: ["when was the hall built", "who is the hall named after", "who painted the mural in the small room", "does the village have a pub", "when's bin day"]
  chat: ["the new curtains look smashing", "had my own 5th birthday in that hall", "ceilidh was a riot, my feet still hurt", "what a turnout for the flower show", "hello dear", "foggy on the top road"]
answers:
  capacity: "The main hall holds 120 standing or 80 seated, and the small room holds 25."
  rates: "The main hall is £14 an hour and the small room £8."
  kitchen: "The kitchen has an oven, fridge, urn and crockery, all included in the hire."
  alcohol: "You can serve your own drinks, but selling alcohol needs a temporary event notice."
  deposit: "The damage deposit is £75, returned within a week of your hire."
during:
  hire_hall:
    - ["length", "depends what it is an hour", "rates"]
    - ["date", "would 90 fit in there", "capacity"]
    - ["start", "is there an oven to warm the sausage rolls", "kitchen"]
    - ["confirm", "we're ok to have prosecco and beers yeah?", "alcohol"]
    - ["confirm", "how much do you hold against breakages", "deposit"]
    - ["start", "whats it going to set me back", "rates"]
    - ["length", "that reminds me i never had my deposit back from easter, can you return it", "return_deposit"]
    - ["start", "is the ceiling high enough for a bouncy castle", "other_question"]
    - ["confirm", "could you put our poster in the parish newsletter", "other_request"]
    - ["date", "had my own wedding do there donkeys years ago", "chat"]
    - ["date", "mums 80th is [6 september](date), thinking [2pm](start) for [4 hours](length)", "answer"]
    - ["start", "could we get in at [10ish](start) to do the balloons?", "answer"]
    - ["length", "with clearing up i suppose [three hours](length)", "answer"]
    - ["date", "the band can only do [the 27th](date) so it'll have to be that", "answer"]
    - ["length", "magician cant come till later so start at [3pm](start) not [1pm](~start)", "change"]
    - ["confirm", "can we have [5 hours](length), dont want to be rushing", "change"]
    - ["start", "oh that clashes with the fete, [sunday](date) instead", "change"]
    - ["confirm", "smashing, pop it in the diary", "yes"]
    - ["start", "not to worry, the pub's offered us their back room", "cancel"]
    - ["length", "what details have i given you up to now", "status"]
    - ["start", "guests come at 3 so from [2](start) to set up", "answer"]
    - ["length", "class is 45 mins but book [an hour](length) for clearing away", "answer"]
    - ["date", "the 5th clashes with the fete so [the 12th](date)", "answer"]
    - ["date", "[next sunday](date), [11am](start), [4 hours](length)", "answer"]
    - ["start", "[6.30](start) for [three hours](length)", "answer"]
    - ["length", "vicar cant do [the 8th](~date), shift it to [the 15th](date)", "change"]
    - ["confirm", "well never be tidied up in that, allow [5 hours](length)", "change"]
    - ["done", "magician's now coming earlier, could we get in at [1](start)", "change"]
    - ["length", "[2 hours](length). can we use the oven", "answer + kitchen"]
    - ["confirm", "yes, and what's the code for the key", "yes + door_code"]
    - ["date", "[20 june](date) is there a projector", "answer + other_question"]
    - ["confirm", "pop it in the diary", "yes"]
    - ["confirm", "Yes, so long as a bouncy castle is allowed. Is it?", "other_question"]
    - ["length", "per hour its what?", "rates"]
    - ["start", "do we have to be out by 11", "other_question"]
    - ["length", "are there 10 trestle tables", "other_question"]
    - ["date", "we may just do it in the garden, dont hold anything", "cancel"]
  cancel_hire:
    - ["date", "what was the deposit again, i forget how much i paid", "deposit"]
    - ["confirm", "then id like to book it for a day in the spring", "hire_hall"]
    - ["date", "how much notice are you meant to give", "other_question"]
    - ["date", "it was the yoga on [next monday](date), teacher's off sick", "answer"]
    - ["confirm", "not [the 8th](~date)! its [the 18th](date) we dont need", "change"]
    - ["confirm", "better not, committee hasnt agreed it yet", "no"]
    - ["date", "hang about ill find the bit of paper", "unsure"]
    - ["confirm", "thats the one we want to keep!", "no"]
  door_code:
    - ["hirer", "once we're in is there a kettle and fridge", "kitchen"]
    - ["hirer", "also need to report the porch light's smashed", "report_damage"]
    - ["hirer", "stood on the step with 40 cupcakes here lol", "chat"]
    - ["hirer", "our treasurer did it so probably [Maureen Webb](hirer)", "answer"]
    - ["hirer", "thatll be me, [Ian Frost](hirer), from the bowls club", "answer"]
    - ["confirm", "tell a lie its under my maiden name [Jo Harker](hirer)", "change"]
    - ["hirer", "could be any of the committee, i dont know", "skip"]
  report_damage:
    - ["what", "we were a bit packed in, whats the max allowed in there", "capacity"]
    - ["confirm", "and i need the keysafe number for tonight", "door_code"]
    - ["what", "bit embarrassing but [a football went through the side window](what)", "answer"]
    - ["confirm", "yes pass it on before someone gets hurt", "yes"]
    - ["what", "easier if i explain to a human", "person"]
    - ["what", "Is there a caretaker I might speak to?", "person"]
openings:
  hire_hall: ["hall [sat 9 nov](date) [2pm](start) [3 hrs](length)", "Poppy is 6 on the 11th, can we have the hall on [the 13th](date) from [10](start) for [two hours](length)", "expecting about 50 for a quiz, is the hall free [friday](date)", "The Horticultural Society has always met in Mrs Dale's conservatory but we now number twenty-three and there was an incident with a fern, so we should like to take the hall on [4 March](date) at [7.30pm](start) for [90 minutes](length)", "we hired it last easter and want it again"]
  cancel_hire: ["keep the 3rd but we wont need the hall on [the 17th](date)"]
  door_code: ["stood outside with 20 brownies and no key code, booked under [jill farrow](hirer)", "Pat said youd give me the number for the key box, hire is in my name [sunil desai](hirer)"]
  return_deposit: ["party was 2 weeks ago still waiting on my £75"]
  report_damage: ["just so you know [the ladies loo wont stop flushing](what)", "sorry, [one of the kids put a ball through the kitchen window](what)"]
following:
  - ["would 70 fit sitting down", "capacity", "good, we'll have it on [2 december](date) from [5](start)", "hire_hall"]
  - ["whats the main hall cost", "rates", "little room?", "rates"]
  - ["can we bring wine", "alcohol", "the WI will be delighted", "chat"]
