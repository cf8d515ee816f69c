name: Wendle Valley Steam Railway
tasks:
  day_tickets:
    description: Buy ordinary tickets to ride the line
    examples: ["Buy train tickets", "Family day rover", "Two returns for Sunday", "I would like to ride the steam train"]
    slots:
      date: {type: date, ask: "On which date will you travel?"}
      passengers: {type: number, ask: "How many in your party?"}
  dining_train:
    description: Reserve a table on the dining train
    examples: ["Book the dining train", "Afternoon tea for two", "Reserve a table for Sunday lunch"]
    slots:
      meal: {type: choice, values: [lunch, afternoon tea, dinner], ask: "Which meal?"}
      diners: {type: number, ask: "How many diners?"}
      dietary: {type: text, ask: "Any dietary needs?"}
  santa_special:
    description: Book the Christmas trains
    examples: ["Book the Santa Special", "Christmas train tickets", "See Santa on the train"]
    slots:
      children: {type: number, ask: "How many children?"}
  footplate_course:
    description: Book a driving experience
    examples: ["Book a footplate experience", "I want to drive a steam engine", "Driver for a day"]
    slots:
      driver: {type: name, ask: "Who will be driving?"}
faq:
  - {ask: [Timetable, What time are the trains], answer: timetable}
  - {ask: [Which locomotive is running, Is it steam or diesel], answer: roster}
  - {ask: [How long is the line, How long does the journey take], answer: length}
  - {ask: [Can you take wheelchairs], answer: wheelchairs}
  - {ask: [May I bring a bicycle], answer: bicycles}
  - {ask: [Is there a car park], answer: parking}
messages:
  day_tickets: ["2 adult returns for saturday pls", "want to take my grandson up and down the line in half term", "rover x4, 12 aug", "Good morning. We're holidaying nearby and would enjoy a simple trip there and back tomorrow. May we have three seats?", "tikets", "hop on hop off pass for today"]
  dining_train: ["book afternoon tea for 4", "id like to treat my wife to the five course meal in the pullman", "any tables left on mothers day?", "dinner, 2, one veggie, 21st", "Mum loves scones and old trains so we thought we'd combine the two. Can you seat us in May?", "roast on the rails please"]
  santa_special: ["santa special for 2 kids 2 adults", "the little ones want to meet father christmas on board", "anything left on xmas eve with the elves?", "Hi, we do the one with the presents and mince pies every December. Ready to book again!", "sanat train", "festive ride w/ st nick, three children"]
  footplate_course: ["footplate experience for my dad", "always dreamed of being at the controls of a loco, sign me up", "can i pay to shovel coal and work the regulator", "My husband is 70 in June and has wanted to be an engine driver since he was six. I'd like to make it happen.", "driving course dates? want to book one", "be the engineer for a day"]
  timetable: ["when's the first departure", "last train back?", "do trains go on wednesdays in october"]
  roster: ["is the black five out this weekend", "what engine's pulling on sunday", "will it be a diesel tomorrow"]
  length: ["how many miles end to end", "how long's the round trip"]
  wheelchairs: ["is there a ramp into the carriages", "will a mobility scooter fit on board"]
  bicycles: ["room for bikes in the guards van?", "can we cycle one way and bring them back on the train"]
  parking: ["where do we leave the car", "parking at the station?"]
  other_request: ["buy a train ticket to London Euston", "book my driving test", "can you send santa to my house", "renew my senior railcard", "I'd like to donate my late father's model collection", "please cut the trees behind my garden"]
  other_question: ["how much coal does an engine burn in a day", "why did the line close in the 60s", "has the train been in any films", "do you have baby changing", "are you a registered charity"]
  chat: ["nothing like the smell of steam and hot oil", "my grandfather was a signalman", "we can hear the whistle from our kitchen", "toddler waved at every single cow from the carriage", "good day to you", "my tomatoes have finally ripened"]
answers:
  timetable: "Trains leave Wendle at 10.30, 12.30 and 2.45 from Wednesday to Sunday."
  roster: "All this month's trains are steam hauled by our Black Five, Lady Wendle."
  length: "The line is nine miles long, and the round trip takes an hour and a half."
  wheelchairs: "Every train has a ramp and a carriage with four wheelchair spaces."
  bicycles: "Bicycles travel free in the guard's van."
  parking: "There is a free car park at Wendle station."
during:
  day_tickets:
    - ["date", "whens the first one leave", "timetable"]
    - ["passengers", "it will be an actual steamer and not a diesel?", "roster"]
    - ["passengers", "can our bikes go on it, we want to cycle back", "bicycles"]
    - ["confirm", "is there somewhere to put the car at your end", "parking"]
    - ["date", "how long is it there and back", "length"]
    - ["confirm", "oh and id best get the father christmas one booked before it sells out", "santa_special"]
    - ["passengers", "are there toilets on the train", "other_question"]
    - ["date", "that coal smell takes me right back", "chat"]
    - ["date", "we have the grandchildren [on thursday](date) so then, [4](passengers) altogether", "answer"]
    - ["passengers", "just the [two](passengers) of us old codgers", "answer"]
    - ["passengers", "might we do [sunday](date) rather than [saturday](~date), looks drier", "change"]
    - ["confirm", "its [6](passengers) now, neighbours have invited themselves", "change"]
    - ["confirm", "full steam ahead", "yes"]
    - ["passengers", "we'll give it a miss, little one's got a temperature", "cancel"]
    - ["date", "rain forecast saturday so [sunday](date)", "answer"]
    - ["passengers", "2 grownups 2 children, [4](passengers) in all", "answer"]
    - ["date", "[the 16th](date), party of [9](passengers)", "answer"]
    - ["done", "cousins are tagging on, we're now [7](passengers)", "change"]
    - ["confirm", "Yes. What time is the first train?", "yes + timetable"]
    - ["confirm", "yes provided its steam and not a diesel, is it?", "roster"]
    - ["passengers", "[2](passengers), can we bring our bikes", "answer + bicycles"]
    - ["passengers", "do dogs need a ticket", "other_question"]
    - ["date", "perhaps we'll wait for the warmer weather", "cancel"]
    - ["confirm", "full steam ahead", "yes"]
  dining_train:
    - ["diners", "could mother stay in her wheelchair for it", "wheelchairs"]
    - ["meal", "how long are we on board for", "length"]
    - ["dietary", "i also want to get my husband that drive the engine day", "footplate_course"]
    - ["dietary", "do we have to dress up smart", "other_question"]
    - ["confirm", "could you have some flowers waiting on the table", "other_request"]
    - ["meal", "the scones and finger sandwiches one", "= afternoon tea"]
    - ["meal", "the midday sitting", "= lunch"]
    - ["meal", "evening meal please", "= dinner"]
    - ["meal", "the candlelit supper", "= dinner"]
    - ["meal", "cakes and a pot of earl grey", "= afternoon tea"]
    - ["meal", "full english breakfast", "= none"]
    - ["meal", "the gin tasting", "= none"]
    - ["meal", "its our ruby wedding so [dinner](meal) for [2](diners)", "answer"]
    - ["diners", "could you seat [8](diners)? whole family's descending", "answer"]
    - ["dietary", "my sister in law has to have [gluten free](dietary), rest of us eat anything", "answer"]
    - ["diners", "on reflection [lunch](meal), dad nods off before [dinner](~meal)", "change"]
    - ["confirm", "she's [vegan](dietary) now apparently, not just [vegetarian](~dietary)", "change"]
    - ["confirm", "best not until ive checked everyones free", "no"]
    - ["meal", "which sittings do you offer", "list"]
    - ["dietary", "can we jump past this question", "skip"]
    - ["meal", "dinner is too late for mother, so [lunch](meal)", "answer"]
    - ["meal", "[afternoon tea](meal) for [five](diners)", "answer"]
    - ["meal", "the one with scones and little sandwiches", "= afternoon tea"]
    - ["dietary", "we all eat anything", "skip"]
    - ["dietary", "I miscounted, we are [6](diners)", "change"]
    - ["confirm", "shes [vegan](dietary) these days, [vegetarian](~dietary) wont cover it", "change"]
    - ["diners", "room for a wheelchair?", "wheelchairs"]
    - ["confirm", "splendid, and ill book the santa train too", "yes + santa_special"]
  santa_special:
    - ["children", "what times do the trains go", "timetable"]
    - ["confirm", "and i need some normal return tickets for half term", "day_tickets"]
    - ["children", "probably the last year the eldest still believes", "chat"]
    - ["children", "[3](children) very overexcited ones", "answer"]
    - ["children", "my own and my niece, which makes [four](children)", "answer"]
    - ["confirm", "can you do [5](children) kids, cant leave their cousin out", "change"]
    - ["confirm", "has to be done, ive already promised them", "yes"]
    - ["children", "does a 6 month old get a present", "other_question"]
  footplate_course:
    - ["driver", "which engine would he get", "roster"]
    - ["confirm", "can we reserve a table on the restaurant train for after", "dining_train"]
    - ["driver", "its a surprise for my dad, [Graham Tull](driver), he's turning 70", "answer"]
    - ["driver", "hold the line, we're still arguing over who gets to", "unsure"]
    - ["confirm", "thats me, im not the one driving", "no"]
openings:
  day_tickets: ["[4](passengers) tickets [sun](date)", "grandson is 5 and train mad, [three](passengers) of us on [saturday](date)", "We last rode the line in 1987 and should like to come again on [9 August](date), [two](passengers) adults."]
  dining_train: ["[lunch](meal) for [6](diners), [one vegan](dietary)", "our 50th anniversary, [dinner](meal) on the train for [2](diners), [no shellfish](dietary)", "Please reserve [afternoon tea](meal) for [four](diners); [my wife is coeliac](dietary).", "my sister did your lunch one and hasnt stopped going on about it so naturally we have to go one better and do the [dinner](meal), thered be [8](diners) of us if Keith comes which he will"]
  santa_special: ["santa train, [3](children) kids aged 2, 6 and 9", "2 adults and [1](children) child for the christmas special"]
  footplate_course: ["its Linda, want to book the driving day for my husband [barry cole](driver)", "always wanted to drive a steam engine, how do i book"]
following:
  - ["when do trains run", "timetable", "[2](passengers) tickets for [wednesday](date) then", "day_tickets"]
  - ["what times are the trains", "timetable", "any on a monday?", "timetable"]
  - ["which engine is on", "roster", "my dad used to fire those", "chat"]
