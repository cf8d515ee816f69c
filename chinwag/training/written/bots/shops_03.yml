name: Third Street Pizza
tasks:
  new_order:
    description: Order pizza
    examples: ["order a pizza", "large pepperoni please", "I want delivery", "order for pickup"]
    slots:
      pizza: {type: choice, values: [cheese, pepperoni, veggie, supreme], ask: "Which pizza?"}
      size: {type: choice, values: [small, medium, large], ask: "Size?"}
      delivery: {type: bool, ask: "Delivered?"}
      phone: {type: phone, ask: "Phone number?"}
  edit_order:
    description: Change an order already placed
    examples: ["change my order", "add something to my order", "switch a topping"]
    slots:
      change: {type: text, ask: "What should we change?"}
  order_status:
    description: Check order status
    examples: ["where is my pizza", "is my order ready", "order status"]
  cancel_order:
    description: Cancel an order
    examples: ["cancel order", "I don't want it anymore", "cancel my pizza"]
  complaint:
    description: Wrong, missing or cold food
    examples: ["my order is wrong", "something is missing", "the pizza was cold", "I want a refund"]
    slots:
      issue: {type: text, ask: "What happened?"}
faq:
  - {ask: ["do you have gluten free crust", "gluten free options"], answer: gluten}
  - {ask: ["how far do you deliver", "delivery area"], answer: area}
  - {ask: ["any deals", "specials", "do you have coupons"], answer: deals}
  - {ask: ["how late are you open"], answer: hours}
messages:
  new_order: ["can i order a medium cheese", "2 lg supreme, pickup, 555-0142", "yo lemme get a pie w sausage and peppers", "Hey, we've got six starving kids here after soccer and nothing in the fridge. Three big plain ones ought to do it.", "peperoni", "fancy a margherita and some garlic bread, can you bring it round?", "one veggie to go"]
  edit_order: ["can you add a coke to my order", "just ordered, forgot to say no onions", "actually make that a large instead of the medium", "If it's not in the oven yet, could you swap the mushrooms for olives? My wife just told me she hates them.", "tack some wings onto the one i just placed", "chnage order to thin crust"]
  order_status: ["wheres my food", "its been 55 mins", "has the driver left yet", "Ordered at 7 under Marcus and I'm out in the lot. Is it done?", "eta?", "how much longer, we're dying here"]
  cancel_order: ["please cancel the order i just made", "nvm dont make it, we're going out", "ordered from the wrong town by accident, kill it", "Got called in to work so nobody will be home. Call the whole thing off please.", "cancle", "my kid placed that order without asking, we dont want any of it"]
  complaint: ["pizza showed up cold", "paid for breadsticks, no breadsticks in the bag", "this has ham on it and i asked for veggie", "Just opened the box and all the cheese has slid to one side and the bottom is black. I'd like my money back.", "theres a hair in it", "we got somebody elses food"]
  gluten: ["gf base?", "my son is celiac, is there a crust he can eat", "is any of your dough wheat free"]
  area: ["do you come out to Maple Heights", "im 6 miles away is that too far", "what zip codes do u cover"]
  deals: ["any promos tonight", "is 2 for 1 tuesday still a thing", "got a discount code?"]
  hours: ["still open?", "what time do you close fridays", "you guys there at midnight"]
  other_request: ["i want to be a delivery driver for you", "can i order a pizza oven like yours for my yard", "cancel my netflix", "change the email on my account", "reserve a table for 10 on saturday", "donate a prize to our school raffle please"]
  other_question: ["are the pizza boxes compostable", "do the drivers keep all their tips", "how hot does your pizza oven get", "do you have wifi", "are you a franchise"]
  chat: ["pineapple belongs on pizza and i will die on this hill", "cold pizza is the best breakfast", "had a slice in naples once, changed my life", "you guys made my kid's night last week", "what a game that was", "ugh mondays"]
answers:
  gluten: "We do a gluten free crust in small for $2 extra. It's baked in the same oven as the others."
  area: "We deliver anywhere within four miles of Third Street."
  deals: "Two mediums are $19.99 every day, and pickup orders are 20% off on Tuesdays."
  hours: "We're open from 11am to 11pm, and until 1am on Friday and Saturday."
during:
  new_order:
    - ["size", "can that be made ok for a celiac", "gluten"]
    - ["delivery", "depends, do you come out as far as the airport", "area"]
    - ["size", "is it cheaper if i get two", "deals"]
    - ["delivery", "what time do yall close tonight", "hours"]
    - ["confirm", "wait any promo codes i can use on this", "deals"]
    - ["pizza", "do any of them come on a wheat free base", "gluten"]
    - ["phone", "im like 6 miles out is that too far", "area"]
    - ["pizza", "first off wheres the one i ordered an hour ago", "order_status"]
    - ["size", "btw last nights came stone cold and i want my money back", "complaint"]
    - ["phone", "how many calories in a slice", "other_question"]
    - ["size", "is your oven wood fired", "other_question"]
    - ["size", "man i could eat a horse rn", "chat"]
    - ["phone", "pineapple people are crazy lol", "chat"]
    - ["pizza", "just a plain margherita", "= cheese"]
    - ["pizza", "the works, everything on it", "= supreme"]
    - ["pizza", "peppers mushrooms onions all that, no meat", "= veggie"]
    - ["size", "biggest you got", "= large"]
    - ["size", "the little personal one", "= small"]
    - ["pizza", "hawaiian", "= none"]
    - ["pizza", "bbq chicken for me", "= none"]
    - ["pizza", "kids will only eat [pepperoni](pizza) so that, a [large](size)", "answer"]
    - ["size", "theres only two of us so [medium](size) should do it", "answer"]
    - ["phone", "use my roommates, [415 555 0142](phone), mines dead", "answer"]
    - ["pizza", "could i get a [small](size) [veggie](pizza)? cell is [312-555-0177](phone)", "answer"]
    - ["size", "eh go [large](size) ill have the rest for breakfast", "answer"]
    - ["phone", "bump it to [large](size), more people showed up", "change"]
    - ["confirm", "can we do [cheese](pizza) not [supreme](~pizza)? she hates olives", "change"]
    - ["confirm", "number ends wrong its [206 555 0119](phone)", "change"]
    - ["delivery", "wait [veggie](pizza), forgot my sister quit meat", "change"]
    - ["delivery", "nah ill swing by on my way home", "no"]
    - ["delivery", "please, ive had a few beers so not driving", "yes"]
    - ["phone", "nvm my wife already started cooking", "cancel"]
    - ["pizza", "what kinds are there", "list"]
    - ["size", "large was way too much last time, [medium](size)", "answer"]
    - ["pizza", "she doesnt eat pepperoni so [veggie](pizza)", "answer"]
    - ["phone", "im in apt 12, cell is [555-644-0281](phone)", "answer"]
    - ["pizza", "[supreme](pizza) [lg](size) [delivered](delivery)", "answer"]
    - ["size", "[small](size) n my number is [555 902 3318](phone)", "answer"]
    - ["confirm", "86 the [delivery](~delivery) ill swing by", "change"]
    - ["phone", "more ppl showed up, upsize to [large](size)", "change"]
    - ["delivery", "yeah. how far out do you go", "yes + area"]
    - ["size", "[medium](size), any specials going", "answer + deals"]
    - ["confirm", "yep and i wanna complain about last weeks order", "yes + complaint"]
    - ["delivery", "im in pajamas and not moving", "yes"]
    - ["delivery", "ill grab it on my way home", "no"]
    - ["confirm", "ok only if the driver can break a 50, can he", "other_question"]
    - ["pizza", "is the cheese one made with vegan cheese", "other_question"]
    - ["size", "how many slices in a large", "other_question"]
    - ["size", "comes in gf?", "gluten"]
    - ["pizza", "eh we got leftovers, some other night", "cancel"]
    - ["pizza", "the one with everything on it", "= supreme"]
  edit_order:
    - ["change", "could you [leave off the onions](change)? they give me heartburn", "answer"]
    - ["change", "so my buddy just got here, pls [add a side of wings](change)", "answer"]
    - ["confirm", "i meant [extra mushrooms](change) not [extra olives](~change)", "change"]
    - ["change", "honestly just cancel the whole pizza order, we're heading out", "cancel_order"]
    - ["confirm", "any specials on today before i lock it in", "deals"]
    - ["confirm", "do it before it hits the oven", "yes"]
    - ["change", "eh its fine how it was, dont touch it", "keep"]
    - ["done", "no no not [extra onions](~change), [extra sauce](change)", "change"]
  complaint:
    - ["issue", "well i opened the box and [the whole bottom was burnt black](issue), not cool", "answer"]
    - ["issue", "get me the manager", "person"]
    - ["confirm", "and i need to order a fresh pie for the kids", "new_order"]
    - ["confirm", "how much longer are you guys open", "hours"]
    - ["confirm", "also send me a job application for my son", "other_request"]
    - ["issue", "get me the manager", "person"]
openings:
  new_order: ["theres 4 of us so a [large](size) [supreme](pizza)", "[med](size) [pep](pizza) [delivery](delivery) [555-0177](phone)", "had the veggie friday, gimme a [cheese](pizza) this time", "One [small](size) [veggie](pizza) pizza please, no [delivery](~delivery), I come myself. Number is [312 555 0190](phone)", "ok so the game starts at 8 and I was supposed to cook but the oven has decided it is retired and everybody's looking at me, so I need a [large](size) [pepperoni](pizza) [delivered](delivery) before there's a mutiny", "my kid's turning 10 and wants pizza"]
  edit_order: ["ordered 5 min ago can u [leave off the olives](change)"]
  complaint: ["paid 24 bucks and [it showed up ice cold with the cheese stuck to the lid](issue)", "[got mushroom instead of sausage](issue) AGAIN"]
  order_status: ["you said 7:15. its 7:50"]
  cancel_order: ["roommate already ordered from somewhere else so kill mine"]
following:
  - ["got any deals", "deals", "aight a [medium](size) [cheese](pizza) to start", "new_order"]
  - ["how late r u open", "hours", "on saturday tho", "hours"]
  - ["do you do gluten free", "gluten", "my stomach will be thrilled", "chat"]
