name: Brick Corner Pizza
tasks:
  order_pizza:
    description: order a pizza
    examples: ["I want to order a pizza", "place an order", "large pepperoni for delivery", "can I get a pizza to go"]
    slots:
      pizza: {type: choice, values: [cheese, pepperoni, veggie, hawaiian], ask: "Which pizza?"}
      size: {type: choice, values: [small, medium, large], ask: "What size?"}
      method: {type: choice, values: [pickup, delivery], ask: "Pickup or delivery?"}
      time: {type: time, ask: "What time do you want it?"}
  track_order:
    description: check where an order is
    examples: ["where is my order", "track my pizza", "is my order ready"]
    slots:
      order_no: {type: pattern, regex: '\d{4}', ask: "What's the order number?"}
  cancel_order:
    description: cancel an order
    examples: ["cancel my order", "I don't want the pizza anymore", "please cancel order 1234"]
    slots:
      order_no: {type: pattern, regex: '\d{4}', ask: "Which order number?"}
  report_problem:
    description: report a problem with food that arrived
    examples: ["my order is wrong", "the pizza was cold", "something is missing", "I have a complaint"]
    slots:
      issue: {type: choice, values: [cold, burnt, wrong item, missing item], ask: "What went wrong?"}
      phone: {type: phone, ask: "What number can the manager call?"}
      remake: {type: bool, ask: "Want us to remake it?"}
faq:
  - {ask: ["what are your hours", "when do you close"], answer: hours}
  - {ask: ["how much is a pizza", "prices"], answer: prices}
  - {ask: ["how far do you deliver", "delivery area"], answer: area}
  - {ask: ["do you have gluten free crust"], answer: gluten}
  - {ask: ["what payment do you take", "can I pay cash"], answer: payment}
messages:
  order_pizza: ["id like to order two pizzas", "med hawaiian pickup 6:15", "five hungry kids here and nothing in the fridge", "can yall send over a large cheese", "Hey there! Game starts at 7 and nobody wants to cook. Hook us up with a pepperoni?", "carryout order", "im starving and craving a big greasy pie"]
  track_order: ["wheres my pizza at", "its been 70 minutes and nobody has knocked", "eta on 4471?", "has the driver left yet", "ordered at 5:30, still sitting here with empty plates", "should i head over now or is mine still in the oven"]
  cancel_order: ["cancel 8820 pls", "we just got called out, nobody's gonna be home to eat what i ordered", "dont make it, changed my mind", "my 6 year old put that order in by accident", "need to call off the pizza i orderd 5 min ago"]
  report_problem: ["you sent the wrong pizza", "opened the box and its basically charcoal", "paid for 3, driver handed me 2", "theres sausage all over my veggie", "Hi, we order every Friday and usually love it. Tonight it showed up ice cold and I'd like something done.", "complaint"]
  hours: ["yall still open", "how late on saturdays", "wondering if ur open at lunch"]
  prices: ["whats a large run", "trying to figure out what two mediums would cost"]
  area: ["do ur drivers go out to millbrook", "we're 7 miles out, not sure if thats in range"]
  gluten: ["gf crust?", "my daughter has celiac and cant do regular dough"]
  payment: ["u take apple pay", "all i have is a fifty dollar bill, hope thats ok"]
  other_request: ["i want to order one of your t shirts", "cancel my subscription to your promo texts", "book a pizza making party for my son", "track down the jacket i left in your booth", "id like to apply to be a cook", "send me your w-9"]
  other_question: ["how many calories in a slice", "how much do your drivers make", "is your oven wood fired", "is there a restroom for customers", "who owns the place now"]
  chat: ["pineapple on pizza is great and i will die on this hill", "had deep dish in chicago last month, overrated", "my grandpa used to toss dough in brooklyn", "leftover pizza is the best breakfast", "man what a long day", "go bills"]
answers:
  hours: "We're open 11am to 11pm, and until 1am Friday and Saturday."
  prices: "A small is $10, a medium $14 and a large $18."
  area: "We deliver within five miles of the shop."
  gluten: "We have a gluten free crust in small and medium, made on its own pan."
  payment: "We take cash, all major cards and Apple Pay."
during:
  order_pizza:
    - ["size", "whats the difference in cost", "prices"]
    - ["confirm", "wait how much is that", "prices"]
    - ["method", "do you even come out past the highway", "area"]
    - ["pizza", "can any of those be made without wheat", "gluten"]
    - ["time", "how late are you there", "hours"]
    - ["confirm", "can i just hand the guy cash", "payment"]
    - ["pizza", "before that, the one u sent last night was raw in the middle", "report_problem"]
    - ["size", "hold up my wife says she already ordered, can u see where that one is", "track_order"]
    - ["size", "how many slices is that cut into", "other_question"]
    - ["pizza", "man i can practically smell it already", "chat"]
    - ["pizza", "the ham and pineapple one", "= hawaiian"]
    - ["pizza", "just peppers onions mushrooms that kinda thing", "= veggie"]
    - ["size", "biggest you got", "= large"]
    - ["method", "ill swing by and grab it", "= pickup"]
    - ["pizza", "buffalo chicken", "= none"]
    - ["pizza", "kids only eat [cheese](pizza) so that, a [medium](size)", "answer"]
    - ["time", "could you do [6:45](time)? practice runs late", "answer"]
    - ["method", "gotta be [delivery](method), ive had a couple beers", "answer"]
    - ["size", "its just me so [small](size) is plenty", "answer"]
    - ["time", "make that a [large](size) not a [medium](~size), my brothers coming", "change"]
    - ["confirm", "can we push it to [8pm](time)", "change"]
    - ["confirm", "oops no [pepperoni](~pizza), she quit meat. [veggie](pizza)", "change"]
    - ["confirm", "fire it up", "yes"]
    - ["time", "forget it, roommate just walked in with tacos", "cancel"]
    - ["pizza", "what kinds are there", "list"]
    - ["size", "one sec asking everybody", "unsure"]
    - ["time", "i get off at 5 so [5:20](time)", "answer"]
    - ["method", "car's in the shop so no pickup, [delivery](method)", "answer"]
    - ["pizza", "[small](size) [cheese](pizza) for [pickup](method)", "answer"]
    - ["time", "been overruled on the pineapple. [veggie](pizza) not [hawaiian](~pizza)", "change"]
    - ["done", "practice ran long, hold it til [8:15](time)", "change"]
    - ["method", "[delivery](method), u take apple pay?", "answer + payment"]
    - ["confirm", "yup. oh and cancel my earlier order", "yes + cancel_order"]
    - ["confirm", "sure if you can cut it in squares, can you", "other_question"]
    - ["size", "what do they run?", "prices"]
    - ["size", "how many inches is the medium", "other_question"]
    - ["pizza", "ham and pineapple", "= hawaiian"]
    - ["size", "kids just voted for tacos sorry", "cancel"]
    - ["method", "do the drivers get to keep the tips", "other_question"]
  track_order:
    - ["order_no", "im over in oak park, thats inside your zone right", "area"]
    - ["order_no", "you know what just cancel the whole order, we cant wait", "cancel_order"]
    - ["order_no", "what kind of car does he drive", "other_question"]
    - ["order_no", "the text says [5528](order_no) i think thats it", "answer"]
    - ["order_no", "uhh [1907](order_no), my husband placed it", "answer"]
    - ["confirm", "typo sorry its [5582](order_no)", "change"]
    - ["order_no", "total was 28.50, number is [3094](order_no)", "answer"]
    - ["order_no", "never got a confirmation text so idk", "skip"]
  cancel_order:
    - ["confirm", "will u be open tomorrow tho", "hours"]
    - ["order_no", "and then i wanna put in a new one for a hawaiian", "order_pizza"]
    - ["order_no", "its [3310](order_no), sorry for the hassle", "answer"]
    - ["confirm", "wait dont, turns out we're staying in after all", "no"]
  report_problem:
    - ["remake", "do you have a celiac safe crust you could use", "gluten"]
    - ["phone", "also take me off your flyer mailing list", "other_request"]
    - ["phone", "dog's thrilled at least lol", "chat"]
    - ["issue", "the whole bottom is black", "= burnt"]
    - ["issue", "driver was rude", "= none"]
    - ["phone", "try my cell [716-555-0142](phone) im up late", "answer"]
    - ["confirm", "use [716-555-0188](phone) instead, mine's about to die", "change"]
    - ["remake", "nah we already ate cereal", "no"]
    - ["issue", "get me a real human", "person"]
    - ["issue", "[missing item](issue), call me at [555 727 4410](phone)", "answer"]
    - ["confirm", "we ate it anyway so forget the [remake](~remake)", "change"]
    - ["remake", "well we still havent had dinner", "yes"]
    - ["remake", "kids are already in bed, too late for that", "no"]
    - ["remake", "yes. how late are you open", "yes + hours"]
openings:
  order_pizza: ["[lg](size) [hawaiian](pizza) [pickup](method) [6:45](time)", "kickoff's at 8 so i want a [pepperoni](pizza) here by [7:30](time)", "feeding 3 teenagers, one [large](size) [cheese](pizza) for [delivery](method)", "Hello I want please [medium](size) [veggie](pizza), for [pickup](method) at [1 pm](time)", "been moving boxes since 7 this morning and I can't find a single pot or pan and my wife is about to leave me for the first man holding food so send a [large](size) [pepperoni](pizza), [delivered](method), like [6](time) if you can", "got the hawaiian last week, wanna order something different"]
  track_order: ["order [5521](order_no) its been 50 minutes", "ordered at 6:10 where is my food"]
  cancel_order: ["accidentally ordered 2, cancel [8807](order_no)"]
  report_problem: ["pizza came [burnt](issue), want it [remade](remake), [555-318-0064](phone)", "your driver Mike was nice but the pie was [cold](issue). dont bother [remaking](~remake) it"]
following:
  - ["how much is a medium", "prices", "k gimme a [medium](size) [pepperoni](pizza)", "order_pizza"]
  - ["got gluten free?", "gluten", "in large?", "gluten"]
  - ["when do you close", "hours", "yall are lifesavers on a friday", "chat"]
