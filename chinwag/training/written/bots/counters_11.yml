name: Wag and Whisker Direct
tasks:
  order_food:
    description: order bags of pet food
    examples: ["order pet food", "buy dog food", "I need a bag of kibble"]
    slots:
      animal: {type: choice, values: [dog, cat, rabbit], ask: "Which animal is it for?"}
      bags: {type: number, ask: "How many bags?"}
      monthly: {type: bool, ask: "Repeat it every month?"}
  track_parcel:
    description: track a parcel
    examples: ["track my parcel", "where is my order", "delivery status of WW48213"]
    slots:
      order: {type: pattern, regex: 'WW\d{5}', ask: "Your order number?"}
  report_problem:
    description: report a problem with a delivered order
    examples: ["problem with my order", "I got the wrong item", "the bag is damaged"]
    slots:
      problem: {type: choice, values: [split bag, expired, wrong product], ask: "What's the problem?"}
      email: {type: email, ask: "Which email is the order under?"}
  bespoke_kennel:
    description: order a made to measure kennel
    examples: ["order a kennel", "custom dog house", "build a kennel to size"]
    slots:
      width: {type: number, ask: "How many feet wide?"}
      insulated: {type: bool, ask: "Do you want it insulated?"}
      fitting: {type: date, ask: "Which day suits for fitting?"}
faq:
  - {ask: ["how much is a bag of food", "pet food prices"], answer: food_price}
  - {ask: ["how much is a kennel", "kennel prices"], answer: kennel_price}
  - {ask: ["what is in your food", "is it grain free"], answer: ingredients}
  - {ask: ["how long does delivery take"], answer: shipping}
  - {ask: ["do kennels have a guarantee"], answer: guarantee}
messages:
  order_food: ["id like some cat food", "2 bags of kibble", "got any rabbit pellets", "dog biscuits pls", "scoop just hit the bottom of the tub", "the cat is staring at an empty bowl and then at me", "we collect our puppy on the 8th and theres nothing in for him to eat", "Hi, about three breakfasts left for the labrador and he will not take it well"]
  track_parcel: ["wheres my kibble", "WW90317 tracking", "has it been sent", "is my parcel due today", "been feeding him rice and chicken waiting for your courier", "app says delivered but theres nothing in the porch", "its 15 kilos so i need to know when to have my son here to lift it", "ordered sunday and not a peep since"]
  report_problem: ["bag came ripped", "this food is out of date", "you sent the wrong one", "my order is damaged", "theres a trail of biscuits from the van to my door", "i own a rabbit. this is for cats", "best before on this was last february", "Opened the carton and it's senior formula, she's fourteen weeks old"]
  bespoke_kennel: ["id like a kennel", "can i get a dog house made", "one large kennel please", "need a 6ft kenel", "our great dane doesnt fit in anything the shops sell", "got an awkward corner by the shed and two collies who need shelter", "his old wooden one has rotted through and he wont sleep indoors", "We're taking on a working spaniel and want proper quarters built for her in the yard"]
  food_price: ["whats the cat food cost", "kibble price", "how dear are the pellets"]
  kennel_price: ["cost of a made to measure dog house", "what do kennels start at", "could i get a kennel for 300"]
  ingredients: ["any wheat in the kibble", "whats the meat content"]
  shipping: ["do u do next day", "how many days does post usually take"]
  guarantee: ["is the dog house under warranty", "am i covered if a kennel roof leaks"]
  other_request: ["board my dog for a week", "book a vet appointment", "track down my lost cat", "find me a dog walker", "order me a hot dog"]
  other_question: ["why do cats knead", "how long do rabbits live", "whats a good name for a beagle", "do you have pets in the warehouse"]
  chat: ["she prefers the box to anything in it", "my dog eats better than i do", "he snores louder than my husband", "just back from a very muddy walk"]
answers:
  food_price: "A bag is £34 for dogs, £22 for cats and £12 for rabbits."
  kennel_price: "Kennels are £85 per foot of width, fitted. Insulation adds £70."
  ingredients: "Dog and cat foods are 60% chicken and grain free. Rabbit pellets are timothy hay."
  shipping: "Food arrives in two working days. Kennels take three weeks."
  guarantee: "Kennels are guaranteed for five years against rot and leaks."
during:
  order_food:
    - ["bags", "how much does it cost", "food_price"]
    - ["monthly", "what would that be each time", "food_price"]
    - ["bags", "hes got a touchy tummy, whats it made of", "ingredients"]
    - ["confirm", "how soon does it normally come", "shipping"]
    - ["monthly", "last bag was torn open when it came, can i report that", "report_problem"]
    - ["animal", "a cockapoo", "= dog"]
    - ["animal", "our old tabby", "= cat"]
    - ["animal", "two lop eared bunnies", "= rabbit"]
    - ["animal", "tortoise", "= none"]
    - ["animal", "the [cat](animal), [3](bags) bags", "answer"]
    - ["bags", "only got room for [2](bags)", "answer"]
    - ["confirm", "just [1](bags) not [2](~bags), in case she hates it", "change"]
    - ["monthly", "may as well, i always forget", "yes"]
    - ["monthly", "one off for now", "no"]
    - ["bags", "hes sat on my foot as i type", "chat"]
    - ["bags", "he gets through 1 a fortnight so [2](bags)", "answer"]
    - ["animal", "dog's stocked up, this is for the [rabbit](animal)", "answer"]
    - ["animal", "[cat](animal), [3](bags) bags, [every month](monthly)", "answer"]
    - ["confirm", "unset the [monthly](~monthly) thing till i know she likes it", "change"]
    - ["monthly", "nowhere to store them, cut it to [1](bags) bag", "change"]
    - ["monthly", "saves me remembering", "yes"]
    - ["monthly", "no. when will it get here", "no + shipping"]
    - ["confirm", "yes and can you track my last order too", "yes + track_parcel"]
    - ["bags", "grain free is it?", "ingredients"]
    - ["bags", "how many kilos in a bag", "other_question"]
    - ["animal", "ferret", "= none"]
  track_parcel:
    - ["order", "its [WW27760](order) i believe", "answer"]
    - ["confirm", "last bit is wrong, [WW27706](order)", "change"]
    - ["order", "better order a spare bag too", "order_food"]
    - ["order", "hold on puppy has the paperwork", "unsure"]
    - ["order", "all good, it was in the greenhouse, stop looking", "cancel"]
    - ["order", "no idea, my daughter ordered it", "skip"]
  report_problem:
    - ["problem", "seam burst and its all loose in the box", "= split bag"]
    - ["problem", "use by was two months ago", "= expired"]
    - ["problem", "asked for pellets, got cat litter", "= wrong product"]
    - ["problem", "she just wont eat it", "= none"]
    - ["email", "probably [bex.and.bruno@example.com](email)", "answer"]
    - ["confirm", "no its under [r.hale@example.net](email), my old one", "change"]
    - ["email", "why are you asking for that", "why"]
    - ["email", "i want customer services not a robot", "person"]
  bespoke_kennel:
    - ["width", "how much does it cost", "kennel_price"]
    - ["insulated", "whats that do to the price", "kennel_price"]
    - ["fitting", "how much is your dog food while i think of it", "food_price"]
    - ["confirm", "and if it rots in a year?", "guarantee"]
    - ["width", "gap is [5](width) feet near enough", "answer"]
    - ["fitting", "im off work on [the 19th](fitting)", "answer"]
    - ["confirm", "go up to [6](width), hes still growing", "change"]
    - ["insulated", "we're up on the moors so it needs to be", "yes"]
    - ["fitting", "ill give you a date later, carry on", "skip"]
    - ["width", "do dogs feel the cold like we do", "other_question"]
    - ["fitting", "could your fitter mend my fence too", "other_request"]
    - ["width", "the gap is 6 feet so [5](width) to leave room", "answer"]
    - ["width", "[4](width), fitted on [the 18th](fitting)", "answer"]
    - ["done", "patio's not being laid til after that, hold off to [the 30th](fitting)", "change"]
    - ["insulated", "she's a husky she'd roast", "no"]
    - ["insulated", "yes. is it guaranteed against rot", "yes + guarantee"]
    - ["confirm", "fine if the wood treatment is safe to chew, is it", "other_question"]
    - ["width", "is 4ft enough for a labrador", "other_question"]
    - ["fitting", "husband reckons he can build one himself so never mind", "cancel"]
openings:
  order_food: ["got 3 cats, need [2](bags) bags of the [cat](animal) food", "[dog](animal) food x[4](bags) [monthly](monthly)", "[One](bags) bag for [rabbit](animal) please, only this time, not [every month](~monthly)", "last lot came on the 1st and he's scoffed it already, need more"]
  bespoke_kennel: ["his old kennel is 3ft and too small, want one [5](width) ft wide", "kennel [4](width)ft [insulated](insulated) fit [12 oct](fitting)", "We've taken on a rescue mastiff who flatly refuses to sleep indoors, apparently he was a yard dog, and with winter coming I can't sleep for worrying so I'd like a kennel built, [six](width) feet and [insulated](insulated), we're home [next Friday](fitting)"]
  track_parcel: ["ordered 2 bags on the 9th, [WW60318](order), cat is giving me looks", "wheres my parcel"]
  report_problem: ["kibble all over the porch, [split bag](problem). [m.doherty@gmail.com](email)", "this food is [expired](problem), date on it says 4 jan"]
following:
  - ["how much is the dog food", "food_price", "ok [two](bags) of the [dog](animal) one", "order_food"]
  - ["how long is delivery on food", "shipping", "kennels?", "shipping"]
  - ["whats in the cat food", "ingredients", "eats better than i do", "chat"]
