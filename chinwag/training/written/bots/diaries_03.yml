name: Coot and Grebe Boat Hire
tasks:
  hire_boat:
    description: hire a boat
    examples: ["hire a boat", "book a rowing boat", "I want to rent a canoe", "reserve a motor boat"]
    slots:
      boat: {type: choice, values: [rowing boat, canoe, motor boat, pedalo], ask: "Which kind of boat?"}
      day: {type: date, ask: "Which day?"}
      length: {type: duration, ask: "How long do you want the boat for?"}
  move_hire:
    description: move a boat hire to another day or time
    examples: ["change my booking", "move our boat to another day", "reschedule my hire"]
    slots:
      ticket: {type: pattern, regex: 'CG\d{3}', ask: "What's your ticket number?"}
      new_day: {type: date, ask: "What's the new day?"}
      new_time: {type: time, ask: "And what time?"}
  check_deposit:
    description: check whether a damage deposit has been returned
    examples: ["where is my deposit", "has my deposit been refunded", "deposit status"]
    slots:
      ticket: {type: pattern, regex: 'CG\d{3}', ask: "What's the number on your ticket?"}
  add_hamper:
    description: add a picnic hamper to a hire
    examples: ["order a picnic", "add a hamper", "I'd like lunch on the boat"]
    slots:
      people: {type: number, ask: "A hamper for how many?"}
      vegetarian: {type: bool, ask: "Should it be vegetarian?"}
faq:
  - {ask: ["how much is boat hire", "price per hour"], answer: boat_price}
  - {ask: ["how much is a hamper", "picnic prices"], answer: hamper_price}
  - {ask: ["do you provide life jackets"], answer: jackets}
  - {ask: ["do I need a licence", "do I need experience"], answer: experience}
  - {ask: ["what happens if it rains", "bad weather policy"], answer: weather}
  - {ask: ["where can I park"], answer: parking}
messages:
  hire_boat: ["canoe saturday for 2 hours", "motor boat on the 3rd", "pedalo at 11 pls", "boat for 4 tomorrow", "its a scorcher and the kids are begging to get on the water", "fancy pottering up to the lock and back under our own steam", "Grandad used to row for his college and we thought for his birthday he might like to get the oars out again", "got visitors over and theyve only ever seen the river from the bank"]
  move_hire: ["move CG204 to sunday", "2pm instead of 10", "swap our canoe to the 18th", "change saturdays boat to next week", "theres no way we'll get to you by our slot, later would work", "half our lot are now working that day but everyones free the day after", "forecast looks grim for ours, monday looks nicer", "i clicked june when i meant july"]
  check_deposit: ["deposit for CG771?", "is my £50 back yet", "deposit from last sunday please", "check depost refund", "brought the boat back without a scratch and im still fifty quid down", "the hold is still showing on my card", "your lad said the money would bounce back in a few days, that was a fortnight ago", "been through my statement twice and theres nothing from you"]
  add_hamper: ["hamper for 4 please", "picnic for 2 on saturday", "add lunch for six", "1 veggie hamper", "we'll be out over lunchtime and i cant face making sandwiches", "the kids will be starving by the second bridge", "saw another boat with one of your wicker baskets and got jealous", "be nice to have something to eat waiting on board"]
  boat_price: ["canoe rates", "whats a motor boat for half a day cost", "are pedalos cheaper than rowing boats"]
  hamper_price: ["what do you charge a head for the food", "cost of the picnic basket", "is lunch pricey"]
  jackets: ["got buoyancy aids for toddlers?", "should we bring our own life vests"]
  experience: ["never steered anything in my life, does that matter", "ok for beginners?", "any permit needed for the motor ones"]
  weather: ["do you still go out in a storm", "whats the rule when the rivers too high"]
  parking: ["is there a car park", "where do we leave the van"]
  other_request: ["i want to sell you my old canoe", "hire 2 bikes for saturday", "move my narrowboat to a new mooring", "get me a fishing permit", "repair my outboard", "deposit this cheque"]
  other_question: ["how deep is the river", "who won the boat race", "what do swans eat", "how much is a yacht to buy", "are there otters round here"]
  chat: ["arms are killing me from all that rowing", "a duck nicked my sandwich last time", "ahoy there captain", "we saw a kingfisher!", "just finished a week of nights"]
answers:
  boat_price: "Pedalos, canoes and rowing boats are £16 an hour. Motor boats are £35."
  hamper_price: "Hampers are £13 a head."
  jackets: "Life jackets in all sizes are included."
  experience: "You need no licence or experience. We show you the ropes first."
  weather: "We run in light rain. In storms or high water we offer another day or a refund."
  parking: "There's free parking behind the boathouse."
during:
  hire_boat:
    - ["length", "how much is that an hour", "boat_price"]
    - ["day", "is it expensive", "boat_price"]
    - ["boat", "none of us have done this before, is that ok", "experience"]
    - ["confirm", "youngest cant swim, have you a vest her size", "jackets"]
    - ["length", "stick a picnic on as well", "add_hamper"]
    - ["boat", "one with an engine, im not doing any work", "= motor boat"]
    - ["boat", "the sort you do with your feet", "= pedalo"]
    - ["boat", "good old fashioned oars", "= rowing boat"]
    - ["boat", "jet ski", "= none"]
    - ["boat", "[canoe](boat) for [2 hours](length)", "answer"]
    - ["day", "[this sunday](day) while the sun lasts", "answer"]
    - ["length", "[90 mins](length) is all my back will take", "answer"]
    - ["confirm", "[3 hours](length) not [2 hours](~length), we want to reach the pub", "change"]
    - ["day", "i shall be wearing a silly hat", "chat"]
    - ["length", "scrap it, kids want the cinema now", "cancel"]
    - ["boat", "kids want the pedalo but im paying so [motor boat](boat)", "answer"]
    - ["length", "one hour flew by last time, [3 hours](length)", "answer"]
    - ["boat", "[pedalo](boat) for [an hour](length) on [weds](day)", "answer"]
    - ["length", "ive been outvoted, [canoe](boat) rather than [rowing boat](~boat)", "change"]
    - ["done", "forecast is grim for [saturday](~day), lets have [sunday](day)", "change"]
    - ["day", "[monday](day). got life jackets for toddlers?", "answer + jackets"]
    - ["confirm", "lovely yes and we'll have a hamper with it", "yes + add_hamper"]
    - ["confirm", "anchors aweigh", "yes"]
    - ["confirm", "yes if the dog can come aboard, can she?", "other_question"]
    - ["day", "and if its chucking it down?", "weather"]
    - ["boat", "does the motor boat seat 7", "other_question"]
    - ["day", "nobody can agree, we'll give it a miss", "cancel"]
    - ["boat", "one with an engine", "= motor boat"]
  move_hire:
    - ["new_day", "what if its pouring that day too", "weather"]
    - ["new_time", "somewhere to put the car at yours?", "parking"]
    - ["ticket", "[CG418](ticket), over to [monday](new_day) please", "answer"]
    - ["new_time", "about [half 2](new_time)", "answer"]
    - ["confirm", "[3pm](new_time) would be safer", "change"]
    - ["new_time", "oops not [monday](~new_day), [tuesday](new_day)", "change"]
    - ["new_day", "you know what, we'll go with the original", "keep"]
    - ["new_day", "waiting on the group chat", "unsure"]
    - ["confirm", "that'll do nicely", "yes"]
    - ["new_time", "lunch is booked for 1 so [half 2](new_time)", "answer"]
    - ["ticket", "[CG530](ticket), moving to [the 21st](new_day) at [noon](new_time)", "answer"]
    - ["ticket", "hang on its in my other coat", "unsure"]
  check_deposit:
    - ["ticket", "we want a canoe again on the 25th too", "hire_boat"]
    - ["ticket", "bit soggy but i can make out [CG652](ticket)", "answer"]
    - ["confirm", "last digit's a 7, [CG657](ticket)", "change"]
    - ["ticket", "what do you need the ticket for", "why"]
    - ["ticket", "get me a human, ive waited long enough", "person"]
    - ["ticket", "has anyone ever actually sunk one", "other_question"]
  add_hamper:
    - ["people", "how much is that each", "hamper_price"]
    - ["vegetarian", "is it expensive", "hamper_price"]
    - ["confirm", "also can our boat be an hour later than we booked", "move_hire"]
    - ["people", "[five](people) counting gran", "answer"]
    - ["vegetarian", "make it for [6](people), one more's coming", "change"]
    - ["vegetarian", "none of us eat meat", "yes"]
    - ["vegetarian", "he'd mutiny without a pork pie", "no"]
    - ["confirm", "can you hire us a violinist", "other_request"]
    - ["vegetarian", "my lot would riot without ham", "no"]
    - ["confirm", "needn't be [vegetarian](~vegetarian) now, Jess has dropped out", "change"]
    - ["vegetarian", "yes and up it to [5](people)", "yes + change"]
    - ["people", "is there any wine in the hamper", "other_question"]
openings:
  hire_boat: ["[canoe](boat) [sat](day) [2hrs](length)", "Might we have a [rowing boat](boat) on [Sunday](day) for [an hour and a half](length)?", "daughter turns 9 on the 14th, wed like a [pedalo](boat) on [the 16th](day)", "tipped the canoe over last year lol so [motor boat](boat) this time", "4 adults and a spaniel wanting to get out on the water", "my parents are visiting from pune for three weeks and we have done all the museums already and father keeps saying he was a champion rower in college so let us see, one [rowing boat](boat) for [tomorrow](day) please"]
  move_hire: ["[CG214](ticket) shift to [friday](new_day) [3pm](new_time)", "were down for 10 but the train gets in at 10.40, can we come at [11.30](new_time) instead"]
  add_hamper: ["theres 6 on the boat but add a hamper for just [4](people), [veggie](vegetarian)", "can we tack a picnic on to our booking"]
  check_deposit: ["brought the boat back on the 2nd, wheres my deposit? [CG087](ticket)"]
following:
  - ["do you need to know how to drive one", "experience", "then a [motor boat](boat) for [2 hours](length) please", "hire_boat"]
  - ["how much is a pedalo", "boat_price", "motor ones?", "boat_price"]
  - ["is there a car park", "parking", "free parking, theres a rarity", "chat"]
