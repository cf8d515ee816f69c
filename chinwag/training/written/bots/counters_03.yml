name: Thyme and Trestle Catering
tasks:
  order_platters:
    description: order lunch platters
    examples: ["order platters", "order an office lunch", "sandwiches for a meeting"]
    slots:
      platter: {type: choice, values: [sandwich, salad, pastry], ask: "Which kind of platter?"}
      people: {type: number, ask: "For how many?"}
      day: {type: date, ask: "Which day?"}
  find_van:
    description: check on a delivery
    examples: ["where is our delivery", "track my order", "status of TT1180"]
    slots:
      booking: {type: pattern, regex: 'TT\d{4}', ask: "What's the booking reference?"}
  report_issue:
    description: report a problem with food we supplied
    examples: ["problem with our order", "the delivery was short", "I have a complaint"]
    slots:
      issue: {type: choice, values: [too little, mislabelled, squashed], ask: "What was wrong?"}
      contact: {type: name, ask: "Who should we get back to?"}
  cater_banquet:
    description: book a sit-down meal for a big occasion
    examples: ["cater my wedding", "book a banquet", "three course dinner for 100"]
    slots:
      day: {type: date, ask: "What's the date?"}
      guests: {type: number, ask: "How many guests?"}
      waiters: {type: bool, ask: "Do you need waiting staff?"}
faq:
  - {ask: ["how much are platters", "office lunch prices"], answer: platter_price}
  - {ask: ["how much is wedding catering", "banquet price per guest"], answer: banquet_price}
  - {ask: ["do you do vegan or gluten free", "special diets"], answer: diets}
  - {ask: ["do you provide plates and cutlery"], answer: crockery}
  - {ask: ["what area do you cover"], answer: area}
messages:
  order_platters: ["id like some sandwiches", "lunch for 12 please", "can we get a salad platter", "pastries for thurs", "board meeting runs through midday and they get ratty unfed", "auditors are in all week and ive nothing to put in front of them", "promised the team something to pick at during the 8am briefing", "Hi, we have a training day on the 3rd and our canteen is shut for a refit"]
  find_van: ["wheres our lunch", "is the van close", "TT4402 update", "are the platters on the way", "we break in ten minutes and the table is bare", "reception say nobody from you has signed in yet", "need to know when to send someone down to the loading bay", "twenty people are looking at me and then at the clock"]
  report_issue: ["we're a platter short", "the labels were wrong", "sandwiches came crushed", "need to complain about today", "food ran out with six people still in the queue", "the ones marked vegan had tuna in", "looks like somebody sat on the box", "I was rather embarrassed in front of our client when we lifted the lids, everything had slid to one end"]
  cater_banquet: ["need a wedding caterer", "id like a sit down meal for 80", "can you do our gala dinner", "wedding breakfast please", "she said yes! weve got a barn and no idea about food", "our lodge is 100 next year and we want it done properly, courses and all", "the caterer for my daughters big day has gone bust", "black tie fundraiser in november, fifteen tables of ten to be fed"]
  platter_price: ["cost of a sandwich tray", "whats a working lunch per head", "pastry platter price?"]
  banquet_price: ["what would three courses set us back", "ballpark cost for weddings", "formal dinner rates"]
  diets: ["can you cope with a coeliac", "any plant based choices"]
  crockery: ["do forks come with it", "we own four mugs and no plates, do you bring any"]
  area: ["do you come out to frome", "how far will you travel"]
  other_request: ["write my wedding speech", "book a meeting room for 12", "rent me a van", "find us a photographer", "send me your food waste for my pigs"]
  other_question: ["who sits at the top table", "how do you grow thyme", "have you cooked for anyone famous", "why is it called a club sandwich"]
  chat: ["i only go to meetings for the food", "always cry at weddings", "i was a waiter one summer, never again", "nearly the weekend"]
answers:
  platter_price: "Platters are £7.50 a person, delivered."
  banquet_price: "Three courses start at £48 a guest. Waiting staff add £6 a guest."
  diets: "Every menu has vegan and gluten free versions."
  crockery: "Platters come with paper plates and forks. Banquets include china and linen."
  area: "We go anywhere within 25 miles of Bath."
during:
  order_platters:
    - ["people", "whats it per person", "platter_price"]
    - ["confirm", "how much will that be", "platter_price"]
    - ["day", "out of interest what do you charge for a wedding", "banquet_price"]
    - ["people", "one of them cant have gluten", "diets"]
    - ["day", "also todays lot still hasnt turned up", "find_van"]
    - ["platter", "croissants and danishes", "= pastry"]
    - ["platter", "the usual triangles, egg and cress etc", "= sandwich"]
    - ["platter", "something light and leafy", "= salad"]
    - ["platter", "sushi", "= none"]
    - ["people", "[14](people) if the sales lot show, on [wednesday](day)", "answer"]
    - ["day", "workshop is [the 22nd](day)", "answer"]
    - ["confirm", "only [9](people) now not [14](~people)", "change"]
    - ["day", "stop, theyve moved it to zoom", "cancel"]
    - ["people", "let me count the accepts", "unsure"]
    - ["people", "15 invited 3 declined so [12](people)", "answer"]
    - ["platter", "[sarnies](platter) for [9](people), [tomorrow](day)", "answer"]
    - ["day", "two more just replied, bump it to [16](people)", "change"]
    - ["done", "boss is on a health kick, swap [pastry](~platter) for [salad](platter)", "change"]
    - ["day", "[friday](day) and do you come out as far as Frome, its 13 miles from Bath", "answer + area"]
    - ["confirm", "all good. separately we need a formal dinner catering", "yes + cater_banquet"]
    - ["people", "per head thats what?", "platter_price"]
    - ["platter", "is the meat halal", "other_question"]
    - ["platter", "sushi", "= none"]
  find_van:
    - ["booking", "confirmation has [TT6031](booking) at the top", "answer"]
    - ["confirm", "[TT6031](~booking) was last weeks, try [TT6118](booking)", "change"]
    - ["booking", "will the driver have plates with him", "crockery"]
    - ["booking", "i need a human, this is urgent", "person"]
    - ["booking", "can i put in fridays sandwiches while im here", "order_platters"]
    - ["booking", "bear with, digging through my inbox", "unsure"]
  report_issue:
    - ["issue", "nowhere near enough to go round", "= too little"]
    - ["issue", "sticker said cheese and it was ham", "= mislabelled"]
    - ["issue", "flat as pancakes", "= squashed"]
    - ["issue", "driver blocked our gate", "= none"]
    - ["contact", "ask for [Helen Osei](contact) in facilities", "answer"]
    - ["confirm", "shes off tomorrow, put [Raj Mistry](contact)", "change"]
    - ["contact", "can we leave names out and move on", "skip"]
    - ["contact", "Claire ordered but she's on leave so [Tom Adeyemi](contact)", "answer"]
  cater_banquet:
    - ["guests", "whats it per person", "banquet_price"]
    - ["waiters", "is that going to be very dear", "banquet_price"]
    - ["day", "venue is out past wells, too far for you?", "area"]
    - ["day", "weve got the barn for [18 july](day)", "answer"]
    - ["guests", "list stands at [110](guests) after a lot of arguing", "answer"]
    - ["waiters", "sorry its [25 july](day), not [18 july](~day)", "change"]
    - ["waiters", "definitely, i dont want family carrying plates", "yes"]
    - ["waiters", "the venue has its own people", "no"]
    - ["guests", "his mother has opinions about everything", "chat"]
    - ["guests", "do people still do wedding favours", "other_question"]
    - ["confirm", "could you post the invitations for us", "other_request"]
    - ["confirm", "thats us, hold the date", "yes"]
    - ["day", "registry office is the 6th but the meal's on [the 7th](day)", "answer"]
    - ["guests", "[110](guests) and we will want [waiting staff](waiters)", "answer"]
    - ["confirm", "budget's blown, strike the [waiters](~waiters)", "change"]
    - ["waiters", "Yes. Is china provided or must we hire it?", "yes + crockery"]
    - ["waiters", "i'm certainly not carrying 60 plates myself", "yes"]
    - ["waiters", "the venue has its own people", "no"]
    - ["confirm", "Agreed, subject to a tasting. Do you offer those?", "other_question"]
    - ["guests", "do children under 5 need high chairs from us or have you got some", "other_question"]
    - ["day", "we're getting ahead of ourselves, ill come back once theres a venue", "cancel"]
openings:
  order_platters: ["office of 40 but only [18](people) are in on [thursday](day), [sandwich](platter) platters pls", "[pastries](platter) [12](people) ppl [mon](day)", "we had the salad on the 4th and it went down well, need lunch again for [the 25th](day)", "Could you send [salad](platter) platters for [twenty](people) on [9 May](day)? It is for our trustees."]
  cater_banquet: ["mums 80th, sit down dinner for [45](guests) on [14 june](day) with [waiters](waiters)", "we got engaged on new years eve and now need someone to do the wedding meal", "Hiya, I've somehow been landed with the rugby club's annual dinner because Phil who's done it for 15 years has moved to Devon, it's [22 November](day), about [90](guests) sitting down, and the juniors will carry plates so no [waiting staff](~waiters)"]
  find_van: ["was meant to be here at 12 and its 12.40, [TT3058](booking)", "30 hungry people staring at me wheres the food"]
  report_issue: ["half the rolls were [squashed](issue) yesterday, get back to [fiona mcleod](contact)", "our guest Sanjay got ham in a wrap marked veggie, totally [mislabelled](issue). im [beth](contact)"]
following:
  - ["what do platters cost", "platter_price", "ok [sandwiches](platter) for [14](people) on [weds](day)", "order_platters"]
  - ["any vegan options", "diets", "coeliac as well?", "diets"]
  - ["how much for a wedding", "banquet_price", "eloping is looking better by the minute", "chat"]
