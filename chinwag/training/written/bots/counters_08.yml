name: The Jolly Gurnard Fish Bar
tasks:
  order_supper:
    description: order fish and chips to collect
    examples: ["order fish and chips", "place an order", "food for collection"]
    slots:
      main: {type: choice, values: [cod, haddock, sausage, scampi], ask: "What would you like with your chips?"}
      collect: {type: time, ask: "What time will you collect?"}
      vinegar: {type: bool, ask: "Salt and vinegar?"}
  order_ready:
    description: check whether an order is ready
    examples: ["is my order ready", "how long will my order be", "check my order"]
    slots:
      customer: {type: name, ask: "What name is it under?"}
  complaint:
    description: complain about a meal
    examples: ["make a complaint", "my food was bad", "part of my order is missing"]
    slots:
      trouble: {type: choice, values: [soggy, undercooked, left out], ask: "What was the trouble?"}
      receipt: {type: pattern, regex: 'G\d{4}', ask: "What's the receipt number?"}
  book_van:
    description: book the chip van for an event
    examples: ["book the chip van", "hire your van", "fish and chips at my event"]
    slots:
      day: {type: date, ask: "What date?"}
      heads: {type: number, ask: "How many are eating?"}
      serving: {type: duration, ask: "How long should we serve for?"}
faq:
  - {ask: ["how much is fish and chips", "menu prices"], answer: supper_price}
  - {ask: ["how much is the van", "van hire cost"], answer: van_price}
  - {ask: ["what do you fry in"], answer: oil}
  - {ask: ["do you do gluten free batter"], answer: gluten}
  - {ask: ["do you take cards", "how can I pay"], answer: payment}
messages:
  order_supper: ["cod and chips please", "can i have a battered sausage", "id like scampi", "haddock n chips for 6pm", "its friday and the oven is staying off", "walking back from the beach with a starving child, be with you in twenty", "grandad wants his usual fish supper and ive been sent to sort it", "could smell your fryers from the bus stop and my willpower has gone"]
  order_ready: ["are my chips done", "ready yet?", "order for Bell, how long", "is my fish up", "sat outside with the engine running, do i come in", "dont want to set off too soon and stand about, rang mine through at six", "you said fifteen minutes about half an hour ago", "wife ordered and im fetching, no idea if its wrapped yet"]
  complaint: ["chips were soggy", "no mushy peas in my bag", "fish was raw", "not happy with my order", "you could wring this batter out", "got home, unwrapped it all and theres nothing for my daughter", "cut into the haddock and its still see through and icy", "Been coming twenty years and tonight's was the first that went to the dog"]
  book_van: ["id like the chip van", "can i have the van on 5 july", "need a mobile chippy", "van for a party pls", "want our evening guests eating out of paper cones at the wedding", "ninety lads on site finish the job friday and i promised them a feed", "could you park up at our care home and fry for the residents", "the bonfire committee needs hot food on the field this year"]
  supper_price: ["whats a cod supper cost", "price of scampi", "how dear is haddock now"]
  van_price: ["what do you charge to come to an event", "van price per head", "is there a call out fee for the truck"]
  oil: ["beef dripping or veg oil", "are the chips cooked in animal fat"]
  gluten: ["gf fish?", "wheat makes me ill, is there another batter"]
  payment: ["cash only?", "does apple pay work"]
  other_request: ["book a fishing trip", "i need a van to move a sofa", "fix a chip in my windscreen", "get rid of the seagulls on my roof", "can i have your old oil for my car"]
  other_question: ["whats a gurnard", "why do people eat fish on fridays", "when is high tide", "how many spuds do you get through"]
  chat: ["a gull had my whole sausage last summer", "tasted better out of newspaper", "gravy on chips is a northern thing", "blowing a gale on the front"]
answers:
  supper_price: "With chips, cod or haddock is £10.50, scampi £9 and sausage £6."
  van_price: "The van is £150 to come out, plus £9 a head."
  oil: "We fry everything in rapeseed oil."
  gluten: "Gluten free batter is available daily, from a separate fryer."
  payment: "We take cash, cards and phone payments."
during:
  order_supper:
    - ["collect", "whats that come to", "supper_price"]
    - ["vinegar", "how much is it now", "supper_price"]
    - ["confirm", "ive no cash on me is that alright", "payment"]
    - ["collect", "its not done in lard is it", "oil"]
    - ["vinegar", "want to get your van for my retirement do as well", "book_van"]
    - ["main", "a banger", "= sausage"]
    - ["main", "them little breaded prawn things", "= scampi"]
    - ["main", "steak pie", "= none"]
    - ["main", "[haddock](main), ill be down at [6.15](collect)", "answer"]
    - ["collect", "finish work at five so [5:20](collect)", "answer"]
    - ["vinegar", "make it [cod](main) not [haddock](~main)", "change"]
    - ["vinegar", "drown them", "yes"]
    - ["vinegar", "leave them plain ta", "no"]
    - ["main", "erm give us a minute", "unsure"]
    - ["collect", "been thinking about this since breakfast", "chat"]
    - ["confirm", "scrap it, hes already got the pasta on", "cancel"]
    - ["collect", "finish at 5 so call it [twenty past five](collect)", "answer"]
    - ["main", "[haddock](main), down for [7](collect)", "answer"]
    - ["main", "steak pie", "= none"]
    - ["vinegar", "drown em", "yes"]
    - ["vinegar", "I'll do my own at home", "no"]
    - ["confirm", "whoa who said [vinegar](~vinegar), leave that off", "change"]
    - ["collect", "she's changed her mind, [scampi](main) over [cod](~main)", "change"]
    - ["vinegar", "aye. ok to pay on my phone", "yes + payment"]
    - ["confirm", "go on then, but is the fish boneless?", "other_question"]
    - ["main", "beef dripping or veg?", "oil"]
    - ["main", "how much are mushy peas", "other_question"]
    - ["collect", "ah she's already put the oven on, ignore me", "cancel"]
  order_ready:
    - ["customer", "should be down as [Kev Dunn](customer)", "answer"]
    - ["confirm", "try [Lisa Dunn](customer), she was the one who rang", "change"]
    - ["customer", "can i tap my card when i get there", "payment"]
    - ["customer", "i want to order a scampi too", "order_supper"]
    - ["customer", "what do you need a name for", "why"]
  complaint:
    - ["trouble", "limp and wet right through", "= soggy"]
    - ["trouble", "still raw in the middle", "= undercooked"]
    - ["trouble", "the peas never made it into the bag", "= left out"]
    - ["trouble", "lad on the till was rude", "= none"]
    - ["receipt", "under the grease it says [G4418](receipt)", "answer"]
    - ["confirm", "[G4413](receipt) sorry, not [G4418](~receipt)", "change"]
    - ["receipt", "it went out with the wrappers, next question", "skip"]
    - ["receipt", "get me the boss", "person"]
    - ["trouble", "cooked fine but the sausage was [left out](trouble)", "answer"]
    - ["receipt", "went in the bin with the wrappers", "skip"]
  book_van:
    - ["heads", "how much is it", "van_price"]
    - ["confirm", "whats that come to", "van_price"]
    - ["serving", "whats cod and chips in the shop, for comparison", "supper_price"]
    - ["heads", "two guests are coeliac, can you batter theirs differently", "gluten"]
    - ["day", "[5 november](day), roughly [120](heads) people", "answer"]
    - ["serving", "[2 hours](serving) ought to clear the queue", "answer"]
    - ["confirm", "numbers are down to [95](heads)", "change"]
    - ["day", "how old is the van, it looks vintage", "other_question"]
    - ["serving", "can you get hold of some fireworks for us", "other_request"]
    - ["confirm", "champion, see you there", "yes"]
    - ["heads", "100 coming but 10 are babies so [90](heads)", "answer"]
    - ["day", "[3rd aug](day), [60](heads) guests, [ninety minutes](serving)", "answer"]
    - ["serving", "[an hour](serving). two are coeliac, can you do their batter", "answer + gluten"]
    - ["done", "numbers have crept up to [75](heads)", "change"]
    - ["serving", "does the van need to plug in", "other_question"]
    - ["confirm", "champion. and ill have a fish supper for tonight", "yes + order_supper"]
openings:
  order_supper: ["[cod](main) n chips [6.15](collect) [s&v](vinegar)", "footy kicks off at 8 so [haddock](main) and chips for [7.30](collect)", "[Scampi](main) and chips at [five](collect) please, without the [vinegar](~vinegar)", "had the cod last friday, fancy a [sausage](main) supper tonight"]
  order_ready: ["its [baz](customer), rang 20 mins ago, is it done", "picking up for my mum [linda shaw](customer) is hers ready yet"]
  complaint: ["paid £21 for [soggy](trouble) chips. receipt [G4418](receipt)", "We've come to you every Friday for eleven years and I've never had cause to say a word but last night my husband cut into his fish and it was [undercooked](trouble), quite see-through in the middle"]
  book_van: ["van [12 july](day) [80](heads) ppl [2 hrs](serving)", "dads 65th, want the chip van for about [40](heads)", "can you bring the van to a wedding"]
following:
  - ["how much is cod and chips", "supper_price", "sausage?", "supper_price"]
  - ["whats the van cost", "van_price", "thats doable, [50](heads) of us on [6 sept](day)", "book_van"]
  - ["do you do gf", "gluten", "youve made my week", "chat"]
