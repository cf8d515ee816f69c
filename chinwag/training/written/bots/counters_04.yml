name: Pellam's Cheese and Provisions
tasks:
  buy_cheese:
    description: order cheese cut to weight
    examples: ["order cheese", "buy some cheddar", "I want 500 grams of brie"]
    slots:
      cheese: {type: choice, values: [cheddar, stilton, brie, feta], ask: "Which cheese?"}
      grams: {type: number, ask: "How many grams?"}
      post: {type: bool, ask: "Shall we post it?"}
  track_parcel:
    description: track a posted order
    examples: ["track my parcel", "has my order been sent", "where is order PC5120"]
    slots:
      order: {type: pattern, regex: 'PC\d{4}', ask: "Your order number?"}
  report_spoiled:
    description: report something that arrived in poor condition
    examples: ["my cheese is bad", "report a problem", "order arrived damaged"]
    slots:
      fault: {type: choice, values: [mouldy, warm, broken jar], ask: "What's the matter with it?"}
      arrived: {type: date, ask: "When did you get it?"}
  cheese_tower:
    description: order a celebration tower of whole cheeses
    examples: ["order a cheese tower", "cheese wedding cake", "whole cheeses for a party"]
    slots:
      tiers: {type: number, ask: "How many tiers?"}
      day: {type: date, ask: "When is the occasion?"}
      customer: {type: name, ask: "Name for the order?"}
faq:
  - {ask: ["how much is your cheese", "price per 100g"], answer: cheese_price}
  - {ask: ["how much is a cheese tower", "tower prices"], answer: tower_price}
  - {ask: ["is your cheese pasteurised"], answer: pasteurised}
  - {ask: ["how should I store cheese", "how long does cheese keep"], answer: storing}
  - {ask: ["where is the shop", "can I park nearby"], answer: location}
messages:
  buy_cheese: ["got any stilton", "some brie please", "id like a wedge of chedder", "200g feta", "ive a bottle of port and nothing to go with it", "making a greek salad tonight and im missing the main bit", "we finished that crumbly one you sold us and my husband is pining", "In-laws are coming Sunday and the crackers are looking rather lonely, could you cut me something"]
  track_parcel: ["wheres my cheese", "has it shipped", "tracking for PC7731", "is my box coming today", "dont want it sat on the step in this heat so when do i need to be in", "sent dad some stilton for his birthday and hes not mentioned it", "money went out monday and the postman keeps walking past", "had a dispatch email three days ago, then silence"]
  report_spoiled: ["the brie is off", "my cheddar has mould", "chutney came smashed", "box arrived warm", "pretty sure feta isnt meant to be furry", "ice packs were just water and everything was sweating", "unwrapped it and the ammonia made my eyes run", "theres glass and pickle all through the straw"]
  cheese_tower: ["id like a cheese tower", "3 tier please", "can i get a cake made of cheese wheels", "one wedding stack", "neither of us likes sponge but we want something to cut at the reception", "saw a photo of truckles piled up with figs on and now i must have one", "mums 80th needs a centrepiece and shes savoury through and through", "after a showstopper for our ruby anniversary, big rounds at the bottom small on top"]
  cheese_price: ["whats stilton a kilo", "brie cost?", "is the cheddar pricey"]
  tower_price: ["what do the wedding stacks cost", "price per tier", "would 150 quid cover a tower"]
  pasteurised: ["is any of it raw milk", "midwife said to check if the milk is heat treated"]
  storing: ["fridge or larder?", "will a cut piece last two weeks"]
  location: ["whats your address", "how do i find you", "any parking"]
  other_request: ["give me a cheesecake recipe", "get me tickets for the tower of london", "someone to treat the mould in my bathroom", "id like to sell you my goats milk", "post a letter for me"]
  other_question: ["does cheese really give you nightmares", "why has swiss got holes", "do mice actually like it", "who was pellam"]
  chat: ["i could never go vegan, id miss brie", "your window looked lovely at christmas", "we drove through cheddar gorge once", "knees are playing up today"]
answers:
  cheese_price: "Cheddar and feta are £2.40 per 100g. Stilton and brie are £3."
  tower_price: "Towers are £55 a tier, with fruit to decorate."
  pasteurised: "Our brie is made with raw milk. The rest are pasteurised."
  storing: "Keep it in its waxed paper in the fridge. Soft cheese lasts a week, hard cheese three."
  location: "We're at 9 Sheep Street, opposite the market car park."
during:
  buy_cheese:
    - ["grams", "how much is it", "cheese_price"]
    - ["post", "whats that cost by the way", "cheese_price"]
    - ["grams", "will it keep till next weekend", "storing"]
    - ["confirm", "its not unpasteurised is it", "pasteurised"]
    - ["post", "whereabouts are you if i came in", "location"]
    - ["grams", "im also after one of those tiered ones for a christening", "cheese_tower"]
    - ["cheese", "the blue", "= stilton"]
    - ["cheese", "soft runny french one", "= brie"]
    - ["cheese", "that salty greek stuff", "= feta"]
    - ["cheese", "manchego", "= none"]
    - ["cheese", "[cheddar](cheese), say [400](grams) grams", "answer"]
    - ["grams", "[250](grams) should do, its only me", "answer"]
    - ["confirm", "go on make it [600](grams)", "change"]
    - ["post", "youll have to, i live in aberdeen", "yes"]
    - ["post", "ill pop in on my lunch", "no"]
    - ["grams", "my doctor would not approve of this", "chat"]
    - ["grams", "200 wasnt enough last time so [350](grams)", "answer"]
    - ["cheese", "wife hates stilton, so [cheddar](cheese)", "answer"]
    - ["cheese", "[brie](cheese), [150](grams) grams", "answer"]
    - ["cheese", "the blue veiny one", "= stilton"]
    - ["post", "im 200 miles away so youd better", "yes"]
    - ["post", "ill be passing the shop anyway", "no"]
    - ["confirm", "save the stamp, dont [post](~post) it", "change"]
    - ["post", "be a devil and call it [600](grams)", "change"]
    - ["confirm", "yes. how do i keep it", "yes + storing"]
    - ["confirm", "ok so long as its vegetarian rennet, is it?", "other_question"]
    - ["post", "how much is the postage", "other_question"]
    - ["grams", "just found a block at the back of the fridge, so dont worry", "cancel"]
  track_parcel:
    - ["order", "think its [PC2946](order)", "answer"]
    - ["confirm", "fat fingers, [PC2964](order) not [PC2946](~order)", "change"]
    - ["order", "leave it, neighbour had it all along", "cancel"]
    - ["order", "one sec searching my emails", "unsure"]
    - ["order", "found it behind the bin and its melted", "report_spoiled"]
    - ["order", "deleted the email im afraid", "skip"]
  report_spoiled:
    - ["fault", "green fuzz all down one side", "= mouldy"]
    - ["fault", "not chilled in the slightest", "= warm"]
    - ["fault", "the pickle pot is in pieces", "= broken jar"]
    - ["fault", "just a bit bland", "= none"]
    - ["arrived", "came [friday](arrived) and it was [mouldy](fault) already", "answer"]
    - ["confirm", "tell a lie it was [thursday](arrived)", "change"]
    - ["arrived", "what difference does the day make", "why"]
    - ["arrived", "id sooner talk to someone on the counter", "person"]
    - ["arrived", "opened it today but it came [friday](arrived)", "answer"]
    - ["confirm", "correct, and id like to order some fresh", "yes + buy_cheese"]
  cheese_tower:
    - ["tiers", "how much is it", "tower_price"]
    - ["confirm", "and what will that set me back", "tower_price"]
    - ["day", "whats your ordinary cheddar per 100g", "cheese_price"]
    - ["tiers", "[four](tiers) would look best i think", "answer"]
    - ["day", "party is [2 may](day), name of [Orla Finch](customer)", "answer"]
    - ["customer", "drop it to [3](tiers), [4](~tiers) is too much", "change"]
    - ["tiers", "whats the tallest youve ever built", "other_question"]
    - ["confirm", "can you order the champagne for me too", "other_request"]
    - ["confirm", "no dont change a thing after all", "keep"]
    - ["tiers", "[five](tiers), for [the 21st](day)", "answer"]
    - ["tiers", "whats that per layer?", "tower_price"]
    - ["done", "guest list got slashed, [2](tiers) tiers will do", "change"]
    - ["customer", "[Ruth Ellery](customer). whereabouts are you", "answer + location"]
    - ["day", "would 3 tiers feed 60", "other_question"]
openings:
  buy_cheese: ["[250](grams)g [stilton](cheese) [posted](post)", "having 8 for dinner, [400](grams) grams of [brie](cheese) please", "I had your cheddar at Christmas. May I try [300](grams) grams of the [feta](cheese), and no need to [post](~post) it.", "my dad moved to scotland and moans that he cant get anything decent up there and its his birthday on the 12th so i thought id [post](post) him a lump of [chedder](cheese), [500](grams)g or so"]
  track_parcel: ["ordered on the 3rd, [PC-40218](order), still no sign"]
  report_spoiled: ["box came [yesterday](arrived) and everything was [warm](fault)", "use by says 30th but its [mouldy](fault), only got it [tuesday](arrived)"]
  cheese_tower: ["[3](tiers) tier tower [aug 9](day) [hollis](customer)", "90 guests, thinking [four](tiers) tiers of cheese instead of a cake", "[meg sandhu](customer) here, after one of your wedding cheese stacks", "you did a tower for my sister Anna, id like one for [2 May](day)"]
following:
  - ["how much is feta", "cheese_price", "[200](grams)g of [feta](cheese) then", "buy_cheese"]
  - ["is the cheddar pasteurised", "pasteurised", "the brie too?", "pasteurised"]
  - ["where are you", "location", "must have walked past a hundred times", "chat"]
