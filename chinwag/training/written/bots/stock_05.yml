name: Route 9 Auto Sales
tasks:
  browse_cars:
    description: search the lot
    examples: ["what cars do you have", "looking for a used SUV", "show me trucks under 20k"]
    slots:
      body: {type: choice, values: [sedan, SUV, pickup, minivan, convertible], ask: "What body style?"}
      fuel: {type: choice, values: [gas, hybrid, electric], ask: "Gas, hybrid or electric?"}
      color: {type: choice, values: [black, white, silver, red, green], ask: "Any color?"}
      budget: {type: money, ask: "Top price?"}
  test_drive:
    description: schedule a test drive
    examples: ["schedule a test drive", "can I drive it", "I want to try the Civic"]
    slots:
      day: {type: date, ask: "What day?"}
      at: {type: time, ask: "What time?"}
      licensed: {type: bool, ask: "Do you have a valid license?"}
  trade_in:
    description: get a trade-in quote
    examples: ["trade in my car", "what will you give me for my truck", "trade-in value"]
    slots:
      vehicle: {type: text, ask: "Year, make and model?"}
      miles: {type: number, ask: "How many miles?"}
  check_delivery:
    description: check whether a purchased car is ready
    examples: ["is my car ready", "status of my purchase", "when can I pick up the car I bought"]
    slots:
      deal: {type: pattern, regex: 'D-\d{4}', ask: "Deal number?"}
faq:
  - {ask: ["do you offer financing", "can I pay monthly", "bad credit"], answer: financing}
  - {ask: ["is there a warranty"], answer: warranty}
  - {ask: ["hours", "are you open Sunday"], answer: hours}
  - {ask: ["any dealer fees", "what's added to the sticker price"], answer: fees}
messages:
  browse_cars: ["do you have it in green", "tacoma or ranger", "twins on the way and we wont all fit in the coupe", "any hybrids under 15", "whats on the lot right now", "my daughter just got her license and has nothing to drive", "hey there, transmission blew on mine so im after something cheap and reliable for the commute", "awd wagon"]
  test_drive: ["can i take the rav4 for a spin saturday", "test drive tmrw 4pm", "not buying that mustang till ive felt how it handles", "id like to get behind the wheel of the silver accord", "my wife hasnt driven the odyssey yet and shes off friday"]
  trade_in: ["got a 2014 altima with 120k i want rid of", "whats my jeep worth to you", "trade in quote", "my old f150 is just sitting in the driveway, figure it could go toward the next one", "would u take a corolla in trade"]
  check_delivery: ["signed the papers monday and havent heard a thing", "D-3318 ready yet?", "any update on the camry i bought", "you said my truck would be detailed and good to go by today", "when do i get my keys"]
  financing: ["my credit score is pretty rough", "payment plans?", "whats your apr"]
  warranty: ["what if it breaks down a month after i buy", "wondering what coverage the cars come with"]
  hours: ["how late r u open", "yall there on sundays"]
  fees: ["is there a doc fee", "last place hit me with hidden charges on top of the sticker"]
  other_request: ["i need to rent a car for the weekend", "schedule my driving test", "trade in my iphone", "tow my truck off the highway", "sponsor our little league team", "fight this parking ticket for me"]
  other_question: ["how many cars do you sell a year", "whats the speed limit on route 9", "who invented the pickup truck", "is the diner next door any good", "are you family owned"]
  chat: ["my first car was a rusty old buick", "gas prices are killing me", "they dont build trucks like they used to", "drove to maine and back last weekend", "go bills", "shoveled snow all morning"]
answers:
  financing: "We finance from 6.9% APR over 24 to 72 months and consider all credit."
  warranty: "Every vehicle has a 90-day, 3,000-mile powertrain warranty."
  hours: "We're open 9 to 7 Monday to Saturday and closed Sunday."
  fees: "We add a $175 documentation fee, plus tax and title. Nothing else."
during:
  browse_cars:
    - [body, "something with a bed for hauling lumber", "= pickup"]
    - [body, "a ragtop", "= convertible"]
    - [body, "sliding doors, seats seven, like a sienna", "= minivan"]
    - [fuel, "battery only, tesla type", "= electric"]
    - [fuel, "plain old unleaded", "= gas"]
    - [fuel, "diesel", "= none"]
    - [color, "purple", "= none"]
    - [budget, "can i spread it over a few years", "financing"]
    - [budget, "is that out the door or do you add stuff", "fees"]
    - [confirm, "are they covered if something goes wrong", "warranty"]
    - [body, "probably an [SUV](body), [hybrid](fuel) if you have one", "answer"]
    - [budget, "wife will kill me if i go over [$18,000](budget)", "answer"]
    - [color, "got anything in [red](color)?", "answer"]
    - [confirm, "do you have it in [green](color)", "change"]
    - [budget, "scratch the [sedan](~body), i need a [pickup](body) for work", "change"]
    - [confirm, "bump it to [$22,000](budget), got my tax refund", "change"]
    - [budget, "oh and what would you give me for my kia", "trade_in"]
    - [color, "dont care, next question", "skip"]
    - [body, "what styles you got", "list"]
    - [fuel, "my brother in law never shuts up about his car", "chat"]
    - [color, "which color gets pulled over most", "other_question"]
    - ["color", "anything but white, say [silver](color)", "answer"]
    - ["budget", "approved for 28 but keep it to [$24,000](budget)", "answer"]
    - ["body", "[SUV](body), [gas](fuel), [green](color) if you have it", "answer"]
    - ["body", "something with a bed for hauling lumber", "= pickup"]
    - ["color", "nowhere to plug in so scratch [electric](~fuel), [hybrid](fuel)", "change"]
    - ["color", "couldnt care less", "skip"]
    - ["budget", "[18k](budget). do you finance bad credit", "answer + financing"]
    - ["budget", "anything tacked on top?", "fees"]
    - ["fuel", "what mileage do the hybrids get", "other_question"]
    - ["body", "I'll squeeze another year out of mine I guess", "cancel"]
  test_drive:
    - [at, "when do you guys close", "hours"]
    - [day, "anybody there sunday?", "hours"]
    - [confirm, "if i like it do you do loans", "financing"]
    - [day, "im off [thursday](day) so then, like [2pm](at)", "answer"]
    - [at, "could we say [5:30](at)? coming from work", "answer"]
    - [confirm, "[saturday](day) not [friday](~day), kid has a game", "change"]
    - [licensed, "had it twenty years, clean too", "yes"]
    - [licensed, "it expired in march", "no"]
    - [at, "any other trucks in stock", "browse_cars"]
    - [day, "forget it, bought one off my neighbor", "cancel"]
    - [confirm, "set up my insurance too", "other_request"]
    - ["at", "off at 4, be there [4:45](at)", "answer"]
    - ["day", "[friday](day) at [2](at)", "answer"]
    - ["licensed", "had one since 1985", "yes"]
    - ["licensed", "its suspended til june", "no"]
    - ["confirm", "just looked and it expired, so no [valid license](~licensed)", "change"]
    - ["done", "kids game ran over, push me to [5:30](at)", "change"]
    - ["confirm", "yep and I want a number on my trade", "yes + trade_in"]
    - ["confirm", "ok if I can take it to my mechanic, can I?", "other_question"]
  trade_in:
    - [miles, "any paperwork charge on the deal", "fees"]
    - [vehicle, "its a [2016 Subaru Outback](vehicle), about [88000](miles) on it", "answer"]
    - [miles, "just rolled over [140000](miles) but runs great", "answer"]
    - [confirm, "went out and looked, its [91500](miles)", "change"]
    - [confirm, "hit me with the number", "yes"]
    - [confirm, "also wanna take that cx-5 round the block tomorrow", "test_drive"]
    - [miles, "gonna miss the old girl", "chat"]
    - [vehicle, "where do the old ones end up", "other_question"]
    - ["miles", "do you take trades I still owe 6k on", "other_question"]
    - ["confirm", "right. how late are you open", "yes + hours"]
  check_delivery:
    - [deal, "top of the contract says [D-5520](deal)", "answer"]
    - [deal, "remind me how long its guaranteed for", "warranty"]
    - [deal, "just put a salesman on", "person"]
    - [confirm, "btw my son wants a cheap hatchback, got any", "browse_cars"]
openings:
  browse_cars: ["[black](color) [suv](body) [hybrid](fuel) under [30k](budget)", "driving a red sedan now, want a [pickup](body)", "3rd baby on the way, need a [minivan](body), max [$22,000](budget)", "I am looking for an [electric](fuel) [sedan](body) in [white](color), no more than [$35,000](budget).", "just retired after 38 years and my wife says either get a hobby or get out of the house so Im thinking a [convertible](body), [red](color) naturally, and dont tell her but Id go to [40 grand](budget)"]
  test_drive: ["test drive [sat](day) [11am](at) got my [license](licensed)", "lease is up on the 30th, can I test drive something [tuesday](day)"]
  trade_in: ["[2016 honda accord](vehicle) [98000](miles) miles whats it worth", "bought it at 40k miles, now at [112,000](miles), want to trade my [2014 ford escape](vehicle)", "what would you give me on a trade"]
  check_delivery: ["signed with Rick on Monday, deal [D-40817](deal), can I pick it up"]
following:
  - ["do you finance", "financing", "ok show me [pickups](body) under [25k](budget)", "browse_cars"]
  - ["what are your hours", "hours", "sunday?", "hours"]
  - ["any dealer fees", "fees", "thats what they all say", "chat"]
