name: Crumb and Co Bakery Cafe
tasks:
  reserve_bakes:
    description: order bread or buns to collect
    examples: ["order bread", "reserve a loaf", "put some buns aside"]
    slots:
      bake: {type: choice, values: [sourdough, baguette, cinnamon bun, bagel], ask: "What would you like?"}
      quantity: {type: number, ask: "How many?"}
      pickup: {type: time, ask: "When will you be in?"}
  order_progress:
    description: check on an order already placed
    examples: ["is my order ready", "check my cake order", "status of CC118"]
    slots:
      order: {type: pattern, regex: 'CC\d{3}', ask: "What's the number on your slip?"}
  report_problem:
    description: report a problem with something we baked
    examples: ["report a problem", "my cake was wrong", "complain about my bread"]
    slots:
      problem: {type: choice, values: [burnt, stale, misspelled], ask: "What was wrong?"}
      customer: {type: name, ask: "Your name?"}
  celebration_cake:
    description: order a decorated celebration cake
    examples: ["order a birthday cake", "custom cake", "I need a cake for a party"]
    slots:
      flavour: {type: choice, values: [chocolate, lemon, vanilla], ask: "Which flavour?"}
      day: {type: date, ask: "Which day is it for?"}
      candles: {type: bool, ask: "Do you want candles?"}
faq:
  - {ask: ["how much is a loaf", "bread and bun prices"], answer: bread_price}
  - {ask: ["how much is a birthday cake", "cake prices"], answer: cake_price}
  - {ask: ["do you use nuts or sesame", "allergen information"], answer: allergens}
  - {ask: ["can I freeze it"], answer: freezing}
  - {ask: ["can we eat in", "do you have seating"], answer: seating}
messages:
  reserve_bakes: ["a sourdough please", "got any bagels", "can i have 4 cinnamon buns", "id like a bagette", "youre always sold out by the time i get there, any way round that today", "big pan of soup on and nothing to dunk in it", "its my turn to bring something sticky for the office", "Morning, guests stayed over unexpectedly and I haven't so much as a crust for breakfast"]
  order_progress: ["is my cake done", "CC407 ready?", "are my buns boxed up yet", "can i pick mine up now", "party is at three and ive not heard from you", "left a deposit a fortnight ago, just nervous its all in hand", "my sister is passing yours shortly, would ours be there for her to grab", "wondering if the icing has gone on the dinosaur yet"]
  report_problem: ["my loaf is burnt", "buns were stale", "name on the cake is wrong", "id like to complain", "her name is Niamh. the icing says Neve", "nearly lost a filling on this mornings baguette", "turned it over and the underside is charcoal", "Bought six bagels as fresh today and I'd swear they were Monday's"]
  celebration_cake: ["id like a birthday cake", "chocolate cake for the 9th", "can you make a christening cake", "one unicorn cake pls", "my son turns five soon and is obsessed with diggers", "tried baking one for mums 60th and it sank, over to you", "colleague retires after thirty years and we want something iced with her name on", "Parents' golden wedding is coming up and there ought to be something for them to cut"]
  bread_price: ["whats a sourdough cost", "price of the buns", "bagels are how much each"]
  cake_price: ["what do party cakes start at", "cost for an iced one that feeds 20", "are custom cakes dear"]
  allergens: ["is the kitchen nut free", "sesame brings me out in hives, do you handle it"]
  freezing: ["does your bread freeze ok", "how long would it last in the freezer"]
  seating: ["any tables inside", "is it takeaway only"]
  other_request: ["fix my bread maker", "book a clown for the birthday", "remind me of my wifes birthday", "give me your bun recipe", "i want a saturday job"]
  other_question: ["why wont my starter rise", "what time do bakers get up", "why is a bakers dozen 13", "is bread bad for ducks"]
  chat: ["i killed three starters in lockdown", "whole street smells of cinnamon", "bake off was brutal this week", "cant believe shes five already"]
answers:
  bread_price: "Sourdough is £4.80, baguettes £2.40, cinnamon buns £3 and bagels £1.30."
  cake_price: "Celebration cakes start at £42 and serve 20. Candles are free."
  allergens: "We use nuts, sesame, egg, milk and wheat, and can't rule out traces."
  freezing: "All our bread and cakes freeze well for up to three months."
  seating: "We have eight tables inside. There's no need to book."
during:
  reserve_bakes:
    - ["quantity", "how much is that", "bread_price"]
    - ["confirm", "whats it cost, ill bring the right change", "bread_price"]
    - ["pickup", "and what do your birthday cakes cost", "cake_price"]
    - ["quantity", "if i get extra will they freeze", "freezing"]
    - ["pickup", "is there somewhere to sit and eat it", "seating"]
    - ["pickup", "need to sort a cake for my dads 70th too", "celebration_cake"]
    - ["bake", "a french stick", "= baguette"]
    - ["bake", "the sticky swirly things", "= cinnamon bun"]
    - ["bake", "chewy rings with the hole", "= bagel"]
    - ["bake", "pork pie", "= none"]
    - ["bake", "[sourdough](bake) x [2](quantity)", "answer"]
    - ["pickup", "after swimming, say [10.30](pickup)", "answer"]
    - ["confirm", "[6](quantity) rather than [4](~quantity), ill eat two on the way", "change"]
    - ["quantity", "nothing like it warm with butter", "chat"]
    - ["confirm", "perfect, bag them up", "yes"]
    - ["quantity", "4 kids and 2 adults so [8](quantity) to be safe", "answer"]
    - ["pickup", "my bus gets in at 9 so [9.15](pickup)", "answer"]
    - ["bake", "[bagles](bake) x[10](quantity) for [noon](pickup)", "answer"]
    - ["confirm", "knock that down to [3](quantity), id never get through [5](~quantity)", "change"]
    - ["pickup", "[1pm](pickup). any chance of a table to eat them there", "answer + seating"]
    - ["bake", "the long french stick", "= baguette"]
    - ["quantity", "would 2 loaves fit in one bag", "other_question"]
    - ["confirm", "yep and i need a birthday cake doing too", "yes + celebration_cake"]
  order_progress:
    - ["order", "slip on the fridge says [CC263](order)", "answer"]
    - ["confirm", "thats an 8, so [CC268](order) not [CC263](~order)", "change"]
    - ["order", "save me a baguette as well", "reserve_bakes"]
    - ["order", "mo, its somewhere in my handbag", "unsure"]
    - ["order", "can i have a word with the baker", "person"]
    - ["order", "slip went through the wash im afraid", "skip"]
  report_problem:
    - ["problem", "black all along the bottom", "= burnt"]
    - ["problem", "dry as dust, days old", "= stale"]
    - ["problem", "it says happy brithday", "= misspelled"]
    - ["problem", "too much icing", "= none"]
    - ["customer", "im [Aoife Brennan](customer), in most saturdays", "answer"]
    - ["confirm", "order was in my partners name, [Joel Marsh](customer)", "change"]
    - ["customer", "prefer not to give it", "skip"]
    - ["customer", "you know what, drop it, not worth the fuss", "cancel"]
  celebration_cake:
    - ["day", "how much is that", "cake_price"]
    - ["candles", "dare i ask what it costs", "cake_price"]
    - ["flavour", "one of the kids has a nut allergy, is that an issue", "allergens"]
    - ["flavour", "something sharp and citrusy", "= lemon"]
    - ["flavour", "just the plain classic sponge", "= vanilla"]
    - ["flavour", "red velvet", "= none"]
    - ["flavour", "[chocolate](flavour), for [next sunday](day)", "answer"]
    - ["candles", "shes changed her mind, [lemon](flavour) not [chocolate](~flavour)", "change"]
    - ["candles", "blowing them out is the best bit", "yes"]
    - ["candles", "at his age itd be a fire risk, leave them", "no"]
    - ["day", "whats the oddest cake youve been asked for", "other_question"]
    - ["confirm", "can you hire us a bouncy castle", "other_request"]
    - ["confirm", "no wait, stick with what we had", "keep"]
    - ["flavour", "he cant stand chocolate so [vanilla](flavour)", "answer"]
    - ["flavour", "[lemon](flavour), for [the 3rd](day), with [candles](candles)", "answer"]
    - ["candles", "wouldnt be a birthday without something to blow out", "yes"]
    - ["candles", "got a drawer full of them at home", "no"]
    - ["candles", "are they extra?", "cake_price"]
    - ["confirm", "lose the [candles](~candles), shes touchy about her age", "change"]
    - ["done", "party has been shunted to [saturday](day), can the cake follow", "change"]
    - ["confirm", "ok provided you can write her name on top, can you?", "other_question"]
    - ["day", "[friday](day) and will it be ok in the freezer after", "answer + freezing"]
    - ["day", "how many calories in a slice of the lemon", "other_question"]
    - ["flavour", "you know what, i might have a go at baking it myself", "cancel"]
openings:
  reserve_bakes: ["theres 9 of us in the office, put by [12](quantity) [cinnamon buns](bake)", "[2](quantity) [sourdough](bake) [8.30](pickup)", "came at 11 yesterday and youd sold out!! can you hold some bread for me", "Kindly keep aside [six](quantity) [bagels](bake), I will be coming by [4 pm](pickup) only.", "morning my in laws have decided to descend on us and im doing soup because its all ive got in so i thought [three](quantity) [baguettes](bake) would stretch it and i could get them after the dog walk say [half ten](pickup)"]
  celebration_cake: ["shes 7 on the 14th but the party is [the 16th](day), need a cake", "[choc](flavour) cake [sunday](day) no [candles](~candles)", "we had the vanilla for our anniversary, id like to order a [lemon](flavour) cake this time"]
  report_problem: ["[tom askew](customer) here, the loaf i got this morning is [stale](problem)", "Your girl Amy sold me rolls that were [burnt](problem) underneath. Name is [pauline webb](customer)"]
  order_progress: ["ordered 2 days ago, is it ready yet"]
following:
  - ["what do your buns cost", "bread_price", "save me [4](quantity) [cinnamon buns](bake) then", "reserve_bakes"]
  - ["how much is a loaf", "bread_price", "and a party cake?", "cake_price"]
  - ["can i freeze the bread", "freezing", "handy, i live on my own", "chat"]
