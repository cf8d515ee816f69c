name: Harrow and Finch Butchers
tasks:
  order_meat:
    description: order meat for collection
    examples: ["order some meat", "I want 2 steaks", "can you put aside a leg of lamb", "I need sausages for Saturday", "place an order"]
    slots:
      items: {type: text, ask: "What would you like?"}
      day: {type: date, ask: "Collecting when?"}
      name: {type: name, ask: "What name?"}
  move_collection:
    description: change the collection day or time
    examples: ["change my collection day", "can I pick up later", "move my pickup"]
    slots:
      day: {type: date, ask: "Which day instead?"}
  cancel_order:
    description: cancel an order
    examples: ["cancel my order", "I don't need the meat now", "please cancel the turkey"]
    slots:
      name: {type: name, ask: "What name is it under?"}
  book_class:
    description: book a butchery class
    examples: ["book a butchery class", "sign up for sausage making", "I want to do the course"]
    slots:
      people: {type: number, ask: "How many places?"}
faq:
  - {ask: ["where does your meat come from", "is it local", "is it free range"], answer: sourcing}
  - {ask: ["is your meat halal"], answer: halal}
  - {ask: ["how long do I cook a joint", "roasting times"], answer: cooking}
  - {ask: ["can I freeze it", "how long does it keep"], answer: storage}
  - {ask: ["opening times"], answer: hours}
messages:
  order_meat: ["id like to order a chicken for friday", "2kg brisket and 12 chipolatas sat, name of Okafor", "Morning! Got the in-laws coming Sunday so I'm after a nice rib of beef, enough for eight. Could you sort that?", "save us four pork chops mate", "any chance of a couple of ribeyes for tonight?", "3 lbs ground chuck pls", "need burgers n wings for a bbq, 20 ppl", "reserve xmas goose"]
  move_collection: ["can i collect on saturday instead", "stuck at work, wont make it before you close. ok to grab the lamb tomorrow?", "push my pickup to 4", "dinner's been brought forward so I need to fetch the joint a day earlier than I said", "diffrent collection day pls", "down for the 23rd but the 24th suits better"]
  cancel_order: ["need to cancel my order, Patel", "bbq's rained off so scrap the burgers", "We've all come down with flu and nobody is coming for lunch now. Sorry, we won't be wanting the pork at all.", "cancel", "forget the duck i asked for, going out instead", "take my name off the turkey list, we're abroad this year after all"]
  book_class: ["two places on the sausage class please", "id love to learn how to break down a whole lamb", "any spaces left on the knife skills evening?", "My husband's always wanted a go behind the block. Can I put him down for your next workshop?", "butchery lesson", "sign me up for the bacon curing thing"]
  sourcing: ["which farms do you use", "are the pigs outdoor reared", "is the beef from round here"]
  halal: ["halal?", "is the chicken slaughtered the islamic way", "do you have halal certification"]
  cooking: ["how long in the oven for 2kg of topside", "what temp for pork shoulder", "minutes per pound for medium rare lamb?"]
  storage: ["bought mince monday, will it last till thurs in the fridge", "are the sausages ok to go in the freezer", "how many months is steak good frozen"]
  hours: ["you open mondays", "how early can i come in on a saturday"]
  other_request: ["order me a taxi to the shop", "can you sharpen my kitchen knives", "book a table for a steak dinner", "cancel my newsletter emails", "would you sponsor our under 9s football team", "send me a copy of last month's receipt"]
  other_question: ["how many calories in a sausage", "is your meat wrapping recyclable", "what qualifications do your butchers have", "do you take amex", "is there a step at the door"]
  chat: ["that crackling on sunday was unreal", "my grandad was a butcher in Leeds", "daughter has gone vegetarian, more bacon for me", "nothing beats a steak on charcoal", "traffic is mad today", "did not sleep a wink"]
answers:
  sourcing: "All our meat is free range and comes from five farms within thirty miles of the shop."
  halal: "Our meat isn't halal certified, and we prepare pork on the same counters."
  cooking: "At 180C allow 20 minutes per 500g plus 20 for beef or lamb, and 35 minutes per 500g for pork. Rest it before carving."
  storage: "Fresh meat keeps three days in the fridge, or six months if you freeze it on the day you collect."
  hours: "We're open 7.30 to 5 Tuesday to Friday, and 7 to 2 on Saturday."
during:
  order_meat:
    - ["day", "will it last in the fridge till sunday", "storage"]
    - ["name", "how long does that want in the oven", "cooking"]
    - ["day", "what farm is it off", "sourcing"]
    - ["confirm", "wait one of my guests is muslim, is it slaughtered the islamic way", "halal"]
    - ["day", "how early do you open", "hours"]
    - ["confirm", "if we dont eat it all can the rest go in the freezer", "storage"]
    - ["name", "what temp do i roast it at btw", "cooking"]
    - ["name", "oh and i want to put my husband on that sausage course", "book_class"]
    - ["day", "that reminds me, the goose i ordered last week needs cancelling", "cancel_order"]
    - ["day", "are your pies made with suet", "other_question"]
    - ["name", "cant beat a proper sunday roast can you", "chat"]
    - ["day", "supermarket bacon is all water these days", "chat"]
    - ["items", "got the inlaws coming so [a rib of beef for six](items), id grab it [saturday](day)", "answer"]
    - ["items", "could you do me [2 kilo of shin, diced](items)?", "answer"]
    - ["day", "im passing [thurs](day) anyway for the dentist", "answer"]
    - ["name", "stick it under [Pritchard](name), the wifes picking up", "answer"]
    - ["items", "just [8 lamb chops](items) ta, names [Colin](name) and ill be in [tomorrow](day)", "answer"]
    - ["name", "better make it [12 sausages](items) not [6 sausages](~items), kids are home", "change"]
    - ["confirm", "can i come [friday](day)? working [saturday](~day) now", "change"]
    - ["confirm", "its [Clarke](name) with an e", "change"]
    - ["confirm", "spot on, get the knife out", "yes"]
    - ["day", "dont bother, bbqs been rained off", "cancel"]
    - ["items", "hang on let me find the recipe", "unsure"]
    - ["items", "not the mince i usually get, [a kilo of braising steak](items)", "answer"]
    - ["day", "dinner's on the 15th so [the 14th](day)", "answer"]
    - ["name", "my wife Sue will collect but put it under [Brannigan](name)", "answer"]
    - ["items", "[8 chicken thighs](items) for [weds](day)", "answer"]
    - ["day", "[tomorrow](day), under [patel](name)", "answer"]
    - ["name", "second thoughts on the [pork belly](~items), give me [a shoulder of lamb](items)", "change"]
    - ["done", "car's in the garage that day, ill come [friday](day)", "change"]
    - ["items", "[a 2kg pork loin](items), how long in the oven", "answer + cooking"]
    - ["confirm", "champion. and book me on the class", "yes + book_class"]
    - ["confirm", "mouth's watering already, put it through", "yes"]
    - ["confirm", "yes if you'll bone and roll it, will you", "other_question"]
    - ["items", "are the sausages gluten free", "other_question"]
    - ["day", "ok to freeze?", "storage"]
    - ["day", "just heard they've gone vegetarian so thats that", "cancel"]
  move_collection:
    - ["day", "cars off the road so not before [wednesday](day) realistically", "answer"]
    - ["day", "would [the 23rd](day) be a pain?", "answer"]
    - ["day", "are you shut mondays", "hours"]
    - ["day", "can i also order a dozen burgers", "order_meat"]
    - ["confirm", "[tuesday](day) is better, forgot im on lates", "change"]
    - ["day", "you know what leave it on the day it was", "keep"]
    - ["confirm", "thats not what i asked for so no", "no"]
    - ["day", "[saturday](day), what time do you close then", "answer + hours"]
    - ["done", "so when am i picking up now", "status"]
  cancel_order:
    - ["name", "my mum rang it in so probably [Doreen Walsh](name)", "answer"]
    - ["name", "rather than cancel could i just shift the pickup to another day", "move_collection"]
    - ["name", "can you print me a vat receipt for last month", "other_request"]
    - ["confirm", "afraid so, we've all come down with flu", "yes"]
    - ["name", "can i have a word with one of the butchers", "person"]
    - ["confirm", "wait, I do still want that meat", "no"]
    - ["name", "couldnt tell you which name my husband gave", "skip"]
  book_class:
    - ["people", "me and my two brothers so [3](people), its a birthday thing", "answer"]
    - ["people", "are the pigs we'd be using outdoor reared", "sourcing"]
    - ["people", "how long will the stuff we take home stay good", "storage"]
    - ["people", "do we need to bring our own aprons", "other_question"]
    - ["confirm", "dad wants in too so [4](people)", "change"]
    - ["people", "ive been watching way too many butchery videos lol", "chat"]
    - ["confirm", "room for [five](people) instead of [two](~people)?", "change"]
    - ["confirm", "brother in law wants in, [4](people) now", "change"]
    - ["people", "can a 15 year old do the class", "other_question"]
openings:
  order_meat: ["[2kg topside](items) [sat](day) name [holloway](name)", "got 9 coming on sunday so need [a big leg of lamb](items) to pick up [friday](day)", "Good morning, [Mrs Prentice](name) here. [Six pork sausages and half a pound of streaky](items) for [Tuesday](day), please.", "the ribeyes last week were unreal, can i get [4 lamb shanks](items) this time", "right so I've foolishly told the in-laws I'm doing Christmas this year and I have never cooked anything bigger than a chicken, I'm told I want [a 5kg bronze turkey](items), I'd fetch it on [the 23rd](day), name's [Rob Ashworth](name)", "bbq this weekend need to order a load of stuff"]
  move_collection: ["meant to collect thursday, can it wait til [saturday](day)"]
  cancel_order: ["Pete took my order on the phone but we're ill so cancel it, under [nkemelu](name)"]
  book_class: ["butchery course for dads 65th, [2](people) places", "[three](people) of us want to learn sausage making", "fancy having a go at one of your classes"]
following:
  - ["is it free range", "sourcing", "good, ill have [a whole chicken](items) for [saturday](day)", "order_meat"]
  - ["how long do i roast beef", "cooking", "lamb the same?", "cooking"]
  - ["will it keep", "storage", "never lasts that long in our house", "chat"]
