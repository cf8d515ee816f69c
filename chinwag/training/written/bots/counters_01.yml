name: Saffron Gate Takeaway
tasks:
  order_food:
    description: order a takeaway meal
    examples: ["place an order", "order a takeaway", "I want to order food", "two kormas for delivery"]
    slots:
      dish: {type: choice, values: [korma, madras, biryani, dal], ask: "Which dish?"}
      portions: {type: number, ask: "How many portions?"}
      delivered: {type: bool, ask: "Do you want it delivered?"}
  track_order:
    description: see where an order is
    examples: ["where is my order", "track my delivery", "check order SG204"]
    slots:
      order: {type: pattern, regex: 'SG\d{3}', ask: "What's the order number?"}
  report_problem:
    description: report a problem with a meal
    examples: ["my order was wrong", "make a complaint", "something is missing"]
    slots:
      problem: {type: choice, values: [cold, missing item, spilled], ask: "What went wrong?"}
      customer: {type: name, ask: "What name was it under?"}
  party_trays:
    description: order party trays for a crowd
    examples: ["order party trays", "food for a party", "catering for 30"]
    slots:
      guests: {type: number, ask: "How many guests?"}
      day: {type: date, ask: "Which day?"}
      ready: {type: time, ask: "Ready for what time?"}
faq:
  - {ask: ["how much is a curry", "menu prices"], answer: meal_price}
  - {ask: ["how much are party trays", "catering price per head"], answer: tray_price}
  - {ask: ["is your meat halal"], answer: halal}
  - {ask: ["do you use nuts", "allergy information"], answer: allergens}
  - {ask: ["when are you open"], answer: hours}
messages:
  order_food: ["id like a curry", "one madras please", "can i get a biryani", "dal and rice x2", "just got in from a double shift and theres no way im cooking", "three hungry teenagers here all chanting korma", "burnt the dinner. can you rescue us", "Evening, we've a film starting at eight and could murder something hot with a naan to go with it"]
  track_order: ["wheres my curry", "has it left yet", "eta on SG318", "is my food ready", "plates have been warming for 50 mins now", "you said half seven and its gone eight", "ive been at the window for ages, no sign of a moped", "wondering if ive time to bath the kids before your driver knocks"]
  report_problem: ["my food is cold", "you forgot the naan", "wrong curry", "i want to complain", "opened the bag and its swimming in sauce", "paid for four mains and im counting three tubs", "my wife is vegetarian and theres lamb in her dal", "had to microwave the whole lot after it came, not what you expect for forty quid"]
  party_trays: ["id like party trays", "curry for 40 please", "can you do a buffet", "big tray of biryani", "dads turning 70 and the whole family is descending on us", "ive been put in charge of feeding the cricket club on presentation night", "Hello, our office marks Diwali next month and there will be about sixty mouths to feed", "hired a hall for the engagement but it has no kitchen"]
  meal_price: ["whats a korma cost", "how much are mains", "would a tenner cover one curry"]
  tray_price: ["buffet cost per person", "what do the big trays go for", "rough price to feed a party"]
  halal: ["halal?", "is the chicken ok for muslims"]
  allergens: ["any cashews in the korma", "my son carries an epipen for peanuts, is your kitchen safe"]
  hours: ["open tonight?", "what time do you shut", "do you do mondays"]
  other_request: ["book a table for two", "send me your madras recipe", "track my amazon parcel", "find me a dj for the party", "i want a job as a driver"]
  other_question: ["where was biryani invented", "how do i get turmeric out of a shirt", "why is saffron so dear", "whats the chef called"]
  chat: ["cold curry for breakfast is underrated", "i ate a vindaloo once and saw through time", "we went to kerala for our honeymoon", "chucking it down out there"]
answers:
  meal_price: "Curries are £9.50 with rice. Biryani is £11."
  tray_price: "Party trays are £8 a head, for 15 people or more."
  halal: "All our meat is certified halal."
  allergens: "Korma contains cashews, and peanuts are used in our kitchen. We can't rule out traces."
  hours: "Tuesday to Sunday, 5pm to 11pm."
during:
  order_food:
    - ["portions", "how much is it", "meal_price"]
    - ["confirm", "whats that going to cost me", "meal_price"]
    - ["delivered", "and the party trays, what are they a head", "tray_price"]
    - ["portions", "has it got nuts in", "allergens"]
    - ["dish", "before that, last weeks came with no rice and i want it logged", "report_problem"]
    - ["dish", "the mild creamy coconut one", "= korma"]
    - ["dish", "lentils for me", "= dal"]
    - ["dish", "hottest youve got", "= madras"]
    - ["dish", "chow mein", "= none"]
    - ["dish", "[biryani](dish) please, [2](portions) of them", "answer"]
    - ["portions", "better do [three](portions), he always nicks mine", "answer"]
    - ["confirm", "swap the [madras](~dish) for [korma](dish), ive lost my nerve", "change"]
    - ["delivered", "please, ive had a couple of beers so cant drive", "yes"]
    - ["delivered", "ill walk round for it", "no"]
    - ["dish", "hang on shouting upstairs to ask", "unsure"]
    - ["portions", "my stomach is actually growling", "chat"]
    - ["confirm", "forget it shes come home with chips", "cancel"]
    - ["portions", "3 adults 2 toddlers so [4](portions)", "answer"]
    - ["dish", "[biryani](dish) x[2](portions)", "answer"]
    - ["dish", "the lentil one", "= dal"]
    - ["delivered", "im in my pyjamas so bring it round", "yes"]
    - ["delivered", "only round the corner, ill walk down", "no"]
    - ["confirm", "scrap [delivery](~delivered) hubby's passing anyway", "change"]
    - ["delivered", "wimping out, [korma](dish) for the [madras](~dish)", "change"]
    - ["dish", "[madras](dish). halal yeah?", "answer + halal"]
    - ["confirm", "yes if it'll be here before 8, will it", "other_question"]
    - ["portions", "rice included?", "meal_price"]
    - ["dish", "is there dairy in the dal", "other_question"]
    - ["portions", "everyone wants pizza now sorry", "cancel"]
    - ["confirm", "yep, also want trays for a do next month", "yes + party_trays"]
  track_order:
    - ["order", "the text says [SG771](order)", "answer"]
    - ["confirm", "oops [SG717](order) not [SG771](~order)", "change"]
    - ["order", "oh hes just been and half of it has leaked", "report_problem"]
    - ["order", "how late are you there till", "hours"]
    - ["order", "are your mopeds electric", "other_question"]
    - ["order", "nobody gave me a number", "skip"]
  report_problem:
    - ["problem", "barely lukewarm", "= cold"]
    - ["problem", "no bhajis anywhere in the bag", "= missing item"]
    - ["problem", "lid came off and it went everywhere", "= spilled"]
    - ["problem", "far too salty", "= none"]
    - ["customer", "my husband rang it in so [Tom Ashby](customer)", "answer"]
    - ["confirm", "sorry it was under [Priya Nair](customer)", "change"]
    - ["customer", "let me speak to the owner", "person"]
    - ["customer", "why does my name matter", "why"]
    - ["customer", "im Jo but my partner ordered, [Dean Marsh](customer)", "answer"]
  party_trays:
    - ["guests", "how much is it", "tray_price"]
    - ["ready", "what does that work out at each", "tray_price"]
    - ["day", "half the guests only eat halal, is that ok", "halal"]
    - ["day", "can i get a korma for tonight as well", "order_food"]
    - ["guests", "[35](guests) have said yes, its on [saturday](day)", "answer"]
    - ["ready", "speeches finish about [7pm](ready) so then", "answer"]
    - ["confirm", "up it to [45](guests), the cousins are coming", "change"]
    - ["ready", "can i leave the time blank for now", "skip"]
    - ["confirm", "could you get some balloons sent too", "other_request"]
    - ["confirm", "spot on, put it through", "yes"]
    - ["ready", "guests come at 7 so [6.15](ready)", "answer"]
    - ["guests", "[25](guests) on [the 14th](day)", "answer"]
    - ["day", "[friday](day), one guest has a nut allergy is that a problem", "answer + allergens"]
    - ["done", "cousins are coming too, take it up to [32](guests)", "change"]
    - ["ready", "do the trays need returning", "other_question"]
openings:
  order_food: ["[2](portions) [madras](dish) [delivered](delivered)", "4 of us but [3](portions) [biriyani](dish) will do", "had the madras last week and nearly died, [korma](dish) this time", "[One](portions) [dal](dish) please, I will come myself so no [delivery](~delivered)"]
  track_order: ["said 40 mins its been 70. [SG214](order)"]
  report_problem: ["food came [cold](problem), name's [hussain](customer)", "driver Ali was lovely but the curry had [spilled](problem) all in the bag. [becky lord](customer)", "not impressed with tonights order"]
  party_trays: ["trays [40](guests) ppl [sat](day) [7pm](ready)", "my 30th on the 8th, party's [the 10th](day), need trays", "Namaste, we are doing a housewarming and my wife was planning to cook but the guest list has gone out of hand, now some [fifty five](guests) people are coming on [Sunday](day), so we would need food ready by [6.30](ready)"]
following:
  - ["when do you open", "hours", "mondays?", "hours"]
  - ["how much are trays", "tray_price", "ok for [20](guests) then", "party_trays"]
  - ["any nuts in the korma", "allergens", "shame its my favourite", "chat"]
