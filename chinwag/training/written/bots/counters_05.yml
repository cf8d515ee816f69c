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
  track_order:
    - ["order", "receipt says [DY41077](order)", "answer"]
    - ["confirm", "no the other order, [DY41290](order)", "change"]
    - ["order", "you do deliver to france dont you", "abroad"]
    - ["order", "i need two more balls of cotton as well", "buy_yarn"]
    - ["order", "dont worry thats the doorbell now", "cancel"]
    - ["order", "is there a real person there", "person"]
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
  custom_dye:
    - ["skeins", "what does it cost", "dye_price"]
    - ["needed", "do you charge a lot for that", "dye_price"]
    - ["skeins", "how much is the ordinary off the shelf merino", "yarn_price"]
    - ["skeins", "theres [12](skeins) of us so one each", "answer"]
    - ["needed", "by [1 october](needed) or i wont finish in time", "answer"]
    - ["confirm", "could it be [20 september](needed) instead", "change"]
    - ["needed", "pass on that for now", "skip"]
    - ["needed", "do your hands end up stained", "other_question"]
