name: Nether Aldwick Memorial Hall
tasks:
  hire_hall:
    description: hire a room at the hall
    examples: ["book the hall", "hire a room", "I need a venue for a party", "is the hall free"]
    slots:
      space: {type: choice, values: [main hall, committee room, kitchen], ask: "Which space do you want?"}
      day: {type: date, ask: "What date?"}
      length: {type: duration, ask: "For how long?"}
      alcohol: {type: bool, ask: "Will alcohol be served?"}
  change_date:
    description: move a hall booking to another date
    examples: ["change the date of my booking", "move our hire", "postpone my event"]
    slots:
      hirer: {type: name, ask: "Who is the hirer?"}
      new_date: {type: date, ask: "What's the new date?"}
  check_payment:
    description: check whether an invoice has been paid
    examples: ["did you get my payment", "check my invoice", "do I owe anything"]
    slots:
      invoice: {type: pattern, regex: 'NA\d{3}', ask: "What's the invoice number?"}
  hire_crockery:
    description: add crockery and cutlery to a booking
    examples: ["hire crockery", "add plates and cups", "we need cutlery"]
    slots:
      settings: {type: number, ask: "How many place settings?"}
      day: {type: date, ask: "For which date?"}
faq:
  - {ask: ["how much is the hall", "room hire rates"], answer: hall_price}
  - {ask: ["how much is crockery hire"], answer: crockery_price}
  - {ask: ["how many people does it hold", "capacity"], answer: capacity}
  - {ask: ["how do I get the key"], answer: keys}
  - {ask: ["what time must music stop", "how late can we stay"], answer: curfew}
  - {ask: ["are bouncy castles allowed"], answer: inflatables}
messages:
  hire_hall: ["main hall 14 march 2 to 5", "committee room tuesday 7pm", "hall for 3 hours on sunday", "party for 40 on the 22nd", "ive rashly invited the whole of reception class and we live in a two bed", "Our quilting circle has outgrown Margaret's front room", "need somewhere for tea and sandwiches after dads funeral", "thinking of starting a pilates class in the village, just lack a floor"]
  change_date: ["move the 14th to the 21st", "can we have sunday instead", "shift our booking back 2 weeks", "postpone fridays quiz to 9 may", "birthday boy has chickenpox so we'll have to try again when the spots go", "the band cant do the night we reserved", "we appear to have clashed with the church fete, and they were first", "our speaker has muddled her diary and is now coming the week after"]
  check_payment: ["is NA218 paid", "did my £45 arrive", "payment sent monday, received?", "balance owing for the 14th", "had a reminder from your treasurer but im sure i settled up", "popped a cheque through the door and it hasnt been cashed", "Ive just taken over the WI accounts and cant tell if we're square with you", "did the transfer but may have got the sort code wrong"]
  hire_crockery: ["60 place settings please", "cups and saucers for 30 on sunday", "plates for the 22nd", "add crokery x 45", "got fifty coming to our supper and i own six forks", "really dont want to serve the wake on paper plates", "caterer says she brings the food but nothing to eat it off", "could that locked cupboard of green china be opened for our do"]
  hall_price: ["hourly charge for the small room", "do villagers get a cheaper rate", "what would a saturday evening in the hall cost"]
  crockery_price: ["are the plates extra", "charge for using the china?", "whats cutlery per head"]
  capacity: ["would 90 fit sitting down", "max numbers?"]
  keys: ["who lets us in", "will someone be there to unlock"]
  curfew: ["can a disco go on til 1", "whats chucking out time"]
  inflatables: ["is the ceiling high enough for an inflatable", "any rule against bouncy castles"]
  other_request: ["book a magician for the 22nd", "put my advert in the parish magazine", "pay my council tax", "report a pothole outside the hall", "bake a cake for 40", "move the bus stop"]
  other_question: ["who is the hall a memorial to", "who won the quiz last week", "what games are good for 5 year olds", "how much are houses in the village", "when do the bins go"]
  chat: ["had my own wedding do there in 1988", "new curtains look smart", "the panto was a hoot", "i always end up doing the washing up", "daffodils are out on the green"]
answers:
  hall_price: "The main hall is £15 an hour, and the committee room or kitchen £8. Residents get 20% off."
  crockery_price: "Crockery and cutlery are 40p a place setting."
  capacity: "The main hall holds 100 seated or 140 standing. The committee room holds 16."
  keys: "The key is in a safe by the porch. We send the code the day before."
  curfew: "Music must stop at 11pm and the hall be empty by midnight."
  inflatables: "Inflatables up to 3.5 metres tall are allowed if the supplier is insured."
during:
  hire_hall:
    - ["length", "what is it by the hour", "hall_price"]
    - ["alcohol", "how much will that be, we do live in the village", "hall_price"]
    - ["space", "how many can you get in the big one", "capacity"]
    - ["length", "when does the dj have to pack up", "curfew"]
    - ["day", "she wants a bouncy castle, is that permitted", "inflatables"]
    - ["confirm", "we'll want your cups and plates as well", "hire_crockery"]
    - ["space", "the big one with the stage", "= main hall"]
    - ["space", "little side room, its only a meeting", "= committee room"]
    - ["space", "just need the ovens and sinks", "= kitchen"]
    - ["space", "the cricket pitch", "= none"]
    - ["day", "[14 march](day) for [4 hours](length)", "answer"]
    - ["length", "[three hours](length) with the clearing up", "answer"]
    - ["confirm", "[main hall](space) please, [committee room](~space) will be a squash", "change"]
    - ["alcohol", "a glass of fizz for the toast", "yes"]
    - ["alcohol", "theyre five, so ribena", "no"]
    - ["alcohol", "can we leave that one blank for now", "skip"]
    - ["day", "cant believe shes turning 80", "chat"]
    - ["day", "the 5th clashes with the fete so [the 12th](day)", "answer"]
    - ["length", "party is 2 hours but with clearing up [3 hours](length)", "answer"]
    - ["space", "[kitchen](space), [sunday](day), [90 mins](length)", "answer"]
    - ["space", "the little one with the big table for meetings", "= committee room"]
    - ["alcohol", "there'll be fizz for the toast", "yes"]
    - ["alcohol", "its squash and biscuits, theyre five", "no"]
    - ["confirm", "cross off the [alcohol](~alcohol), vicar wont have it", "change"]
    - ["length", "numbers have crept up so [main hall](space) in place of the [committee room](~space)", "change"]
    - ["confirm", "Quite right. How do we get in on the day?", "yes + keys"]
    - ["confirm", "yes so long as the heating is on, will it be?", "other_question"]
    - ["alcohol", "do i need a licence to sell wine", "other_question"]
    - ["length", "cheaper if we live in the village?", "hall_price"]
    - ["day", "I think we may just have it in the garden after all", "cancel"]
    - ["confirm", "yes and we'll want plates too", "yes + hire_crockery"]
  change_date:
    - ["confirm", "how do we get in on the day", "keys"]
    - ["new_date", "and did my money reach you", "check_payment"]
    - ["hirer", "me, [Beryl Oakes](hirer), for the garden club", "answer"]
    - ["new_date", "lets try [the 28th](new_date)", "answer"]
    - ["confirm", "[5 april](new_date), sorry, [the 28th](~new_date) is easter", "change"]
    - ["new_date", "oh lets not mess everyone about, same date stands", "keep"]
    - ["new_date", "id have to ask the committee", "unsure"]
    - ["confirm", "could you let all my guests know", "other_request"]
    - ["hirer", "I'm her daughter Sue, the hirer is [Edna Marsh](hirer)", "answer"]
    - ["done", "band cant do that one either, plump for [2 August](new_date)", "change"]
  check_payment:
    - ["invoice", "we'd like the room again in june too", "hire_hall"]
    - ["invoice", "top corner says [NA342](invoice)", "answer"]
    - ["confirm", "had the wrong glasses on, [NA347](invoice)", "change"]
    - ["invoice", "may i speak to the treasurer", "person"]
    - ["invoice", "how is the roof appeal going", "other_question"]
    - ["invoice", "I never kept the invoice", "skip"]
  hire_crockery:
    - ["settings", "how much will that be", "crockery_price"]
    - ["day", "is it included or do we pay on top", "crockery_price"]
    - ["settings", "[55](settings) to be safe, for [saturday](day)", "answer"]
    - ["day", "our lunch is [2 may](day)", "answer"]
    - ["confirm", "down to [48](settings), a few have cried off", "change"]
    - ["day", "dont worry, the chapel are lending theirs", "cancel"]
    - ["confirm", "thats lovely thank you", "yes"]
    - ["settings", "[40](settings) for [the 28th](day)", "answer"]
    - ["settings", "[75](settings). what does that come to each", "answer + crockery_price"]
    - ["day", "do we have to wash all 80 plates ourselves", "other_question"]
openings:
  hire_hall: ["my son is 6 on the 4th, want the [main hall](space) on [the 7th](day)", "[committee rm](space) [tues](day) [2 hrs](length) no [alcohol](~alcohol)", "We should like the [main hall](space) on [21 June](day) for [five hours](length), and [alcohol](alcohol) will be served.", "we had the kitchen last easter, id like to hire a room again", "well its our ruby wedding, 40 years would you believe, and the children say we must do something and the pub is too small for all the cousins so we thought of the [main hall](space) on [14 September](day) for about [4 hours](length)"]
  change_date: ["[joan tibbs](hirer) here, booked for the 9th, can we have [the 16th](new_date)", "Margaret asked me to move the booking, its in the name of [derek lowe](hirer)"]
  check_payment: ["sent £60 on friday for [INV-2041](invoice), has it landed", "did our treasurer ever pay you"]
  hire_crockery: ["52 guests so plates etc for [60](settings), [saturday](day)", "can we add cups and cutlery to our booking"]
following:
  - ["how many does the hall seat", "capacity", "plenty. [main hall](space) for [3 May](day) please", "hire_hall"]
  - ["what does the hall cost", "hall_price", "and the plates?", "crockery_price"]
  - ["when must the music stop", "curfew", "ill be in bed by then anyway", "chat"]
