name: Dropstitch Yarns Online
tasks:
  buy_yarn:
    description: order balls of yarn
    examples: ["buy yarn", "order wool", "I want six balls of merino"]
    slots:
      fibre: {type: choice, values: [merino, cotton, alpaca, acrylic], ask: "Which yarn?"}
      balls: {type: number, ask: "How many balls?"}
      email: {type: email, ask: "Email for the payment link?"}
  track_order:
    description: track an order
    examples: ["track my order", "where is my parcel", "has DY30412 shipped"]
    slots:
      order: {type: pattern, regex: 'DY\d{5}', ask: "What's the order number?"}
  report_fault:
    description: report faulty or wrong yarn
    examples: ["my yarn is faulty", "you sent the wrong thing", "problem with my order"]
    slots:
      fault: {type: choice, values: [knots, wrong colour, underweight], ask: "What's wrong with it?"}
      replace: {type: bool, ask: "Would you like a replacement?"}
  custom_dye:
    description: have a batch dyed to your own colour
    examples: ["custom dye order", "dye yarn to match", "I want a bespoke colour"]
    slots:
      skeins: {type: number, ask: "How many skeins?"}
      needed: {type: date, ask: "When do you need them?"}
faq:
  - {ask: ["how much is a ball of yarn", "yarn prices"], answer: yarn_price}
  - {ask: ["how much is custom dyeing", "price of a bespoke colour"], answer: dye_price}
  - {ask: ["can I machine wash it", "washing instructions"], answer: washing}
  - {ask: ["do you ship abroad"], answer: abroad}
  - {ask: ["what is your returns policy"], answer: returns}
messages:
  buy_yarn: ["id like some wool", "got any alpaca", "4 balls of cotton pls", "can i have the merino dk", "ive run out with half a sleeve to go", "grandchild due in march and my needles are empty", "pattern calls for 500g of something soft and my stash has nothing", "Hello, I've just learned to crochet and have used up the bit that came with the kit"]
  track_order: ["wheres my wool", "posted yet?", "DY88120 status", "tracking number please", "knitalong starts saturday and i still have nothing to cast on", "its been nine days and the letterbox hasnt rattled", "courier page has said label created since monday", "going away thursday and worried the parcel will land after ive left"]
  report_fault: ["this yarn is full of knots", "wrong shade sent", "the balls are underweight", "got a bad skein", "i picked sage and this is practically lime", "had to stop and rejoin five times in one ball", "band says 100g, my kitchen scales say 78", "Knitted the whole back and there's a stripe where the second ball starts, though they're meant to be the same lot"]
  custom_dye: ["can you dye some for me", "id like my own colourway", "custom shade please", "20 skeins dyed to order", "none of your blues is quite the blue of my bridesmaids dresses", "our club wants scarves in the exact team claret", "if i sent a photo of a sunset could you turn it into wool", "the shade i started this blanket in was discontinued, hoping you can recreate it"]
  yarn_price: ["whats the merino cost", "cheapest ball you do", "alpaca price"]
  dye_price: ["what do you charge to colour match", "cost per hand dyed skein", "is a one off shade expensive"]
  washing: ["will it shrink at 40", "hand wash only?"]
  abroad: ["do u post to ireland", "im in canada, is that a problem"]
  returns: ["are unused balls returnable", "how long do i get to send things back"]
  other_request: ["knit me a jumper", "book me in to get my hair dyed", "come and shear my alpacas", "fix my sewing machine", "delete my review"]
  other_question: ["what does ssk mean in a pattern", "how much wool does one sheep make", "is crochet easier than knitting", "who picks your shade names"]
  chat: ["buying yarn and using it are separate hobbies", "cat has made off with another ball", "my nan could knit in the dark", "first frost this morning"]
answers:
  yarn_price: "Acrylic is £3 a ball, cotton £4, merino £6.50 and alpaca £8."
  dye_price: "Custom dyeing is £19 a skein plus £15 to match the colour."
  washing: "Cotton and acrylic go in the machine at 30. Wash merino and alpaca by hand."
  abroad: "We ship to Europe, the US and Canada."
  returns: "Unused balls can come back within 60 days. Custom colours can't be returned."
during:
  buy_yarn:
    - ["balls", "what does it cost", "yarn_price"]
    - ["email", "how much is that a ball", "yarn_price"]
    - ["balls", "if i overbuy can the spares go back", "returns"]
    - ["confirm", "its for a baby, does it survive the washer", "washing"]
    - ["email", "still waiting on my last parcel btw, where is it", "track_order"]
    - ["fibre", "the cheap synthetic", "= acrylic"]
    - ["fibre", "proper sheeps wool", "= merino"]
    - ["fibre", "the plant one, its for dishcloths", "= cotton"]
    - ["fibre", "silk", "= none"]
    - ["fibre", "[alpaca](fibre) and ill need [7](balls)", "answer"]
    - ["email", "its [purl.jean@example.com](email) dear", "answer"]
    - ["confirm", "[8](balls) to be safe instead of [7](~balls)", "change"]
    - ["balls", "hold on let me find the pattern", "unsure"]
    - ["email", "why do you want my email", "why"]
    - ["balls", "my husband thinks i have enough wool already ha", "chat"]
    - ["confirm", "lovely, send the link", "yes"]
    - ["fibre", "alpaca makes me itch so [cotton](fibre)", "answer"]
    - ["balls", "size 16 needs 9 so [10](balls) to be safe", "answer"]
    - ["fibre", "[acrylic](fibre), [6](balls) balls", "answer"]
    - ["fibre", "the sheeps wool one", "= merino"]
    - ["email", "forgot the hood, tot it up to [13](balls)", "change"]
    - ["confirm", "yes. can it go in the machine", "yes + washing"]
    - ["confirm", "ok if theyre all the same dye lot, are they?", "other_question"]
    - ["balls", "[4](balls), do you post to ireland", "answer + abroad"]
    - ["balls", "how many metres on a 50g ball", "other_question"]
    - ["fibre", "i really must use up my stash first, sorry", "cancel"]
  track_order:
    - ["order", "receipt says [DY41077](order)", "answer"]
    - ["confirm", "no the other order, [DY41290](order)", "change"]
    - ["order", "you do deliver to france dont you", "abroad"]
    - ["order", "i need two more balls of cotton as well", "buy_yarn"]
    - ["order", "dont worry thats the doorbell now", "cancel"]
    - ["order", "is there a real person there", "person"]
    - ["order", "hang on its on my other phone", "unsure"]
  report_fault:
    - ["fault", "tied together every few yards", "= knots"]
    - ["fault", "ordered navy, got pink", "= wrong colour"]
    - ["fault", "each one is 20 grams light", "= underweight"]
    - ["fault", "smells of smoke", "= none"]
    - ["fault", "its [knots](fault), dozens of them", "answer"]
    - ["replace", "id better, cant finish without it", "yes"]
    - ["replace", "ive gone off the whole project so dont", "no"]
    - ["confirm", "put [underweight](fault) rather than [knots](~fault), thats the bigger issue", "change"]
    - ["replace", "can you unpick my cardigan if i post it", "other_request"]
    - ["fault", "label says 100g, scales say 82", "= underweight"]
    - ["replace", "well i cant finish the cardigan without one", "yes"]
    - ["replace", "id sooner have my money", "no"]
    - ["confirm", "dont send a [replacement](~replace), ive worked round it", "change"]
    - ["confirm", "yes and id like to order some cotton", "yes + buy_yarn"]
  custom_dye:
    - ["skeins", "what does it cost", "dye_price"]
    - ["needed", "do you charge a lot for that", "dye_price"]
    - ["skeins", "how much is the ordinary off the shelf merino", "yarn_price"]
    - ["skeins", "theres [12](skeins) of us so one each", "answer"]
    - ["needed", "by [1 october](needed) or i wont finish in time", "answer"]
    - ["confirm", "could it be [20 september](needed) instead", "change"]
    - ["needed", "pass on that for now", "skip"]
    - ["needed", "do your hands end up stained", "other_question"]
    - ["needed", "craft fair is the 20th so [the 10th](needed)", "answer"]
    - ["skeins", "[five](skeins) by [next friday](needed)", "answer"]
    - ["done", "could you squeeze it up to [8](skeins)", "change"]
    - ["skeins", "whats that each?", "dye_price"]
openings:
  buy_yarn: ["[8](balls) [merino](fibre) [jan.k@example.com](email)", "pattern says 10 balls but ive got 3 so [7](balls) of the [cotton](fibre)", "I should like [twelve](balls) balls of [alpaca](fibre). Kindly send the link to [e.whitby@example.com](email).", "baby due in march, need some [acrylic](fibre) for a blanket", "so i started a jumper for my husband in 2021 and found it in a bag last week and of course ive run out halfway up the second sleeve so i need [2](balls) more [marino](fibre) before i lose the will again"]
  track_order: ["ordered 6 balls on the 4th, [DS-30912](order), where are they"]
  report_fault: ["5 [knots](fault) in one ball, id like a [replacement](replace)", "ordered sage got lime, [wrong colour](fault), dont want a [replacement](~replace)"]
  custom_dye: ["[15](skeins) skeins custom dyed by [june 2](needed)", "wedding is 9 august so id need my own shade dyed by [1 may](needed)", "can you dye some to match my curtains"]
following:
  - ["how much is alpaca", "yarn_price", "oh go on, [3](balls) [alpaca](fibre)", "buy_yarn"]
  - ["can i return spare balls", "returns", "dyed to order ones?", "returns"]
  - ["is merino machine washable", "washing", "learnt that the hard way", "chat"]
