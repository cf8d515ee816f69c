name: Muddy Boots Greengrocer
tasks:
  order_box:
    description: order a box of produce for home
    examples: ["order a veg box", "buy fruit and veg", "I want a box delivered"]
    slots:
      box: {type: choice, values: [veg, fruit, salad], ask: "Which box?"}
      day: {type: date, ask: "Which day shall we bring it?"}
      doorstep: {type: bool, ask: "Can we leave it on the doorstep?"}
  wheres_driver:
    description: find out when a delivery will arrive
    examples: ["where is my box", "track delivery", "when will order MB310 arrive"]
    slots:
      order: {type: pattern, regex: 'MB\d{3}', ask: "What's your order number?"}
  report_produce:
    description: report poor produce
    examples: ["report bad produce", "my fruit was damaged", "problem with my box"]
    slots:
      state: {type: choice, values: [bruised, rotten, unripe], ask: "What was wrong with it?"}
      items: {type: number, ask: "How many items were affected?"}
  bulk_sacks:
    description: order produce by the sack
    examples: ["bulk order", "buy wholesale", "order sacks of potatoes"]
    slots:
      crop: {type: choice, values: [potatoes, onions, carrots, apples], ask: "Sacks of what?"}
      sacks: {type: number, ask: "How many sacks?"}
      buyer: {type: name, ask: "Who is it for?"}
faq:
  - {ask: ["how much is a box", "veg box prices"], answer: box_price}
  - {ask: ["how much is a sack", "wholesale prices"], answer: sack_price}
  - {ask: ["is it organic", "do you use pesticides"], answer: organic}
  - {ask: ["where is your produce grown"], answer: origin}
  - {ask: ["do you take the empty boxes back"], answer: empties}
messages:
  order_box: ["id like some veg", "fruit box please", "can i get a salad box", "one veg box for tues", "nothing green has entered this house in a fortnight", "ive had my hip done and cant get down to you for my weekly bits", "kids have emptied the fruit bowl again", "Hello, my neighbour gets a lovely crate from you on Thursdays and I've been getting jealous"]
  wheres_driver: ["wheres my veg", "is the van near", "MB552 eta", "has my box gone out", "hes normally been by ten and the step is bare", "dinner depends on those leeks turning up", "got to nip to the dentist, am i going to miss him", "next door got theirs two hours ago"]
  report_produce: ["my pears are bruised", "strawberries were mouldy", "bad tomatoes", "the plums arent ripe", "picked up the cucumber and my thumb went through it", "you could play cricket with these peaches", "something at the bottom of the crate has turned to soup", "Looks as though the apples were dropped down a stairwell before they got to us"]
  bulk_sacks: ["sack of spuds please", "id like 50kg of onions", "can i buy carrots in bulk", "5 sacks of aples", "scout camp next month, 90 kids, baked potatoes every night", "borrowed a cider press and have nothing like enough to put in it", "our soup kitchen gets through far more than your little boxes hold", "ive taken on a burger stall and will be frying onions by the hundredweight"]
  box_price: ["whats the fruit box cost", "price of a weekly crate", "is the salad one under 15 quid"]
  sack_price: ["25kg of spuds costs what", "trade rates?", "what do you charge for onions in bulk"]
  organic: ["is your stuff sprayed", "soil association certified?"]
  origin: ["is it all local", "i try to avoid anything flown in, which farms do you use"]
  empties: ["what do i do with the old crates", "got a tower of your cardboard in the porch, want it?"]
  other_request: ["dig over my veg patch", "sell me some wellies", "order moving boxes", "plan my meals for the week", "repair my apple watch"]
  other_question: ["is a tomato a fruit", "when should i plant onions", "how do you cook kohlrabi", "do carrots really help your eyes"]
  chat: ["had a carrot last week with two legs", "slugs got all my lettuces this year", "sprouts are misunderstood", "clocks go back soon"]
answers:
  box_price: "Veg boxes are £16, fruit £14 and salad £11, delivered."
  sack_price: "A 25kg sack is £15 for potatoes, onions or carrots and £28 for apples."
  organic: "Everything we sell is certified organic."
  origin: "Most comes from four farms in the county. Nothing is flown in."
  empties: "Leave empty boxes out and the driver will take them."
during:
  order_box:
    - ["day", "what do you charge for it", "box_price"]
    - ["confirm", "sorry how much was that", "box_price"]
    - ["doorstep", "will he take last weeks crate away", "empties"]
    - ["day", "is it grown without chemicals", "organic"]
    - ["doorstep", "i need a few big sacks of spuds for the school too", "bulk_sacks"]
    - ["box", "the one with pears and berries", "= fruit"]
    - ["box", "roots and greens for cooking", "= veg"]
    - ["box", "lettuce cucumber radishes that sort of thing", "= salad"]
    - ["box", "the meat one", "= none"]
    - ["box", "[fruit](box) one, [thursday](day) if you can", "answer"]
    - ["day", "we're home from [monday](day) so then", "answer"]
    - ["confirm", "[friday](day) suits better than [thursday](~day)", "change"]
    - ["doorstep", "thats fine nobody pinches cabbage", "yes"]
    - ["doorstep", "best not, foxes get into it", "no"]
    - ["day", "this is me being healthy at last", "chat"]
    - ["day", "guests come saturday so [friday](day)", "answer"]
    - ["box", "[veg](box), [tomorrow](day) if you can", "answer"]
    - ["box", "the lettuce and cucumber type one", "= salad"]
    - ["doorstep", "it'd be nicked in five minutes round here", "no"]
    - ["doorstep", "thats where the postman puts everything so feel free", "yes"]
    - ["confirm", "second thoughts, foxes. not the [doorstep](~doorstep)", "change"]
    - ["doorstep", "yes. will he take last weeks box away", "yes + empties"]
    - ["confirm", "delivery included?", "box_price"]
    - ["box", "how many does the veg box feed", "other_question"]
    - ["confirm", "ok as long as theres no beetroot in it, is there?", "other_question"]
    - ["day", "fridge is fuller than i thought, another week maybe", "cancel"]
    - ["done", "could [wednesday](~day) become [thursday](day)", "change"]
  wheres_driver:
    - ["order", "ive written down [MB407](order)", "answer"]
    - ["confirm", "cant read my own writing, its [MB401](order)", "change"]
    - ["order", "just fetching my glasses", "unsure"]
    - ["order", "oh its here, but the berries are all mush", "report_produce"]
    - ["order", "could someone from the shop talk to me", "person"]
    - ["order", "ask the driver to put my bins out", "other_request"]
    - ["order", "never got one", "skip"]
  report_produce:
    - ["state", "black and slimy", "= rotten"]
    - ["state", "green and hard as bullets", "= unripe"]
    - ["state", "covered in brown dents", "= bruised"]
    - ["state", "smaller than i expected", "= none"]
    - ["items", "[5](items) out of the bag", "answer"]
    - ["confirm", "found more underneath so [8](items)", "change"]
    - ["items", "didnt count, can i skip it", "skip"]
    - ["items", "how far has this stuff travelled", "origin"]
    - ["confirm", "oh dont bother, ill make crumble", "cancel"]
    - ["items", "there were 8 pears and [5](items) were bad", "answer"]
    - ["state", "[unripe](state), all [3](items) avocados", "answer"]
    - ["confirm", "correct. and i want to order next weeks box", "yes + order_box"]
  bulk_sacks:
    - ["sacks", "what do you charge for it", "sack_price"]
    - ["buyer", "is that expensive", "sack_price"]
    - ["sacks", "and how much are the little home boxes", "box_price"]
    - ["crop", "spuds", "= potatoes"]
    - ["crop", "bramleys or coxes", "= apples"]
    - ["crop", "turnips", "= none"]
    - ["sacks", "[6](sacks) and put it under [Gwen Parry](buyer)", "answer"]
    - ["buyer", "wait i meant [carrots](crop), weve got [onions](~crop)", "change"]
    - ["sacks", "whats the quickest way to peel that many", "other_question"]
    - ["confirm", "on reflection leave the order as it stood", "keep"]
    - ["buyer", "Tom's collecting but put it under [Ellen Rudge](buyer)", "answer"]
    - ["buyer", "chef now says [6](sacks) sacks, sorry", "change"]
    - ["crop", "[apples](crop), are they local", "answer + origin"]
    - ["sacks", "how long will a 25kg sack keep", "other_question"]
openings:
  order_box: ["[fruit](box) box [fri](day) [doorstep](doorstep) ok", "back from holiday on the 11th, can I have a [veg](box) box on [the 12th](day)", "loved last week's salad box, id like to try the [fruit](box) one", "One [salad](box) box for [Tuesday](day) please, and do not leave it on the [doorstep](~doorstep)"]
  wheres_driver: ["been waiting in since 8, where is [MB274](order)"]
  report_produce: ["[4](items) of the 6 peaches were [bruised](state)", "I don't like to complain as we've been with you three years and it's usually lovely but when I unpacked on Thursday [two](items) of the cucumbers were completely [rotten](state) and had leaked on everything", "not happy with the state of todays tomatoes"]
  bulk_sacks: ["[3](sacks) sacks [onions](crop) for [imran butt](buyer)", "feeding 120 at the bonfire, need [2](sacks) sacks of [spuds](crop)", "sack of [carrots](crop) for the horses, name's [jo tranter](buyer)"]
following:
  - ["how much is a sack of potatoes", "sack_price", "apples?", "sack_price"]
  - ["what do boxes cost", "box_price", "go on then a [salad](box) for [monday](day)", "order_box"]
  - ["is it all organic", "organic", "glad to hear it", "chat"]
