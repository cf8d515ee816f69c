name: Otter Weir Brewery
tasks:
  order_cans:
    description: order cases of beer
    examples: ["order beer", "buy a case", "I want two cases of stout"]
    slots:
      beer: {type: choice, values: [pale ale, stout, lager, bitter], ask: "Which beer?"}
      cases: {type: number, ask: "How many cases?"}
      adult: {type: bool, ask: "Will someone over 18 be in to sign?"}
  track_delivery:
    description: track a beer delivery
    examples: ["track my delivery", "where is my order", "check OW6612"]
    slots:
      order: {type: pattern, regex: 'OW\d{4}', ask: "Order number?"}
  report_bad_beer:
    description: report faulty or damaged beer
    examples: ["problem with my beer", "cans arrived damaged", "report a bad batch"]
    slots:
      fault: {type: choice, values: [flat, sour, leaking], ask: "What's up with it?"}
      batch: {type: pattern, regex: 'B\d{3}', ask: "What's the batch code?"}
  event_kegs:
    description: order kegs and a tap for an event
    examples: ["order a keg", "kegs for a party", "hire a keg and tap"]
    slots:
      kegs: {type: number, ask: "How many kegs?"}
      day: {type: date, ask: "Which day?"}
      setup: {type: time, ask: "What time can we set up?"}
faq:
  - {ask: ["how much is a case", "can prices"], answer: case_price}
  - {ask: ["how much is a keg", "keg and tap hire cost"], answer: keg_price}
  - {ask: ["how strong are your beers"], answer: strength}
  - {ask: ["is your beer vegan", "is it gluten free"], answer: dietary}
  - {ask: ["when is the taproom open"], answer: taproom}
messages:
  order_cans: ["id like some beer", "case of lager please", "got any stout", "12 cans of pale", "beer fridge is down to one lonely tin", "had your bitter at a pub on holiday and need it in my house", "fathers day is looming and he only drinks yours", "Rugby's on all next weekend and I'd rather not be stuck with supermarket stuff"]
  track_delivery: ["wheres my beer", "OW1904 eta", "has my case gone out", "is it coming today", "stayed in all day to sign and nobody came", "cleared a shelf for it a week ago and its still empty", "got a text saying out for delivery, that was yesterday", "starting to think the courier has drunk it"]
  report_bad_beer: ["my beer is flat", "two cans burst", "this tastes off", "dodgy batch", "you could put this pale on your chips", "box was dripping when the driver handed it over", "cracked one open, no hiss no head nothing", "I've drunk your stout for years and this lot is not right, had to tip it down the sink"]
  event_kegs: ["can i get a keg", "2 kegs for saturday", "id like a barrel and pump", "need draught for a wedding", "eighty thirsty people coming to my 40th and cans wont cut it", "fancy pulling our own pints at the street party", "marquee has a bar in it with nothing to pour", "Our rowing club regatta is in June and we'd like something local on tap for the day"]
  case_price: ["whats a dozen cans cost", "price of a box of stout", "how dear is the canned lager"]
  keg_price: ["what does a barrel go for", "cost of draught for a party", "keg rates"]
  strength: ["abv on the pale?", "which is your weakest"]
  dietary: ["do you use isinglass", "anything a coeliac can drink"]
  taproom: ["is your bar open sunday", "what hours can we drop in for a pint"]
  other_request: ["get me a taxi from the pub", "my kitchen tap is leaking send someone", "sponsor our darts team", "sell me some hops for homebrew", "order a case for my phone"]
  other_question: ["best hangover cure?", "are there really otters at the weir", "what does ipa stand for", "how many pubs are left in england"]
  chat: ["my homebrew exploded in the airing cupboard", "nothing beats a pint after mowing", "the otter on the can looks like my uncle", "long old week"]
answers:
  case_price: "A case of 12 cans is £32, or £36 for stout."
  keg_price: "A 50 pint keg is £140, including the tap and cooler."
  strength: "Bitter is 3.8%, lager 4.4%, pale ale 4.8% and stout 5.5%."
  dietary: "All our beers are vegan. Only the lager is gluten free."
  taproom: "The taproom opens Friday to Sunday, noon to 10pm."
during:
  order_cans:
    - ["cases", "how much is it", "case_price"]
    - ["adult", "whats that going for these days", "case_price"]
    - ["cases", "what would a keg cost instead", "keg_price"]
    - ["cases", "what percent is it", "strength"]
    - ["adult", "couple from my last box were vinegar, wanted to tell you", "report_bad_beer"]
    - ["beer", "the black one like guinness", "= stout"]
    - ["beer", "hoppy citrusy one", "= pale ale"]
    - ["beer", "whatevers closest to a pilsner", "= lager"]
    - ["beer", "cider", "= none"]
    - ["beer", "[bitter](beer), [2](cases) boxes", "answer"]
    - ["cases", "just the [one](cases) im being good", "answer"]
    - ["confirm", "[stout](beer) not [bitter](~beer), its getting wintry", "change"]
    - ["adult", "im 54 and i work from home", "yes"]
    - ["adult", "house is empty all day", "no"]
    - ["adult", "why does that matter", "why"]
    - ["cases", "dry january lasted four days", "chat"]
    - ["beer", "wife likes lager but its my card so [stout](beer)", "answer"]
    - ["cases", "theres 8 of us so [4](cases)", "answer"]
    - ["beer", "[bitter](beer), [two](cases) cases", "answer"]
    - ["adult", "im 52 and i work from home", "yes"]
    - ["adult", "house is empty all day", "no"]
    - ["confirm", "just realised there wont be anyone [over 18](~adult) in", "change"]
    - ["adult", "double it, [6](cases) cases", "change"]
    - ["beer", "[lager](beer), thats the gluten free one yeah?", "answer + dietary"]
    - ["beer", "the black one", "= stout"]
    - ["cases", "can i mix 6 and 6 in a case", "other_question"]
    - ["cases", "meant to be doing dry january, better not", "cancel"]
    - ["beer", "surprise me", "pick"]
  track_delivery:
    - ["order", "email has [OW8350](order)", "answer"]
    - ["confirm", "misread it, [OW8530](order)", "change"]
    - ["order", "whens the taproom open, might just come down", "taproom"]
    - ["order", "stick another case of lager on order too", "order_cans"]
    - ["order", "never mind vans just pulled up", "cancel"]
  report_bad_beer:
    - ["fault", "not a bubble in it", "= flat"]
    - ["fault", "tastes like vinegar", "= sour"]
    - ["fault", "seeping out round the seam", "= leaking"]
    - ["fault", "labels on upside down", "= none"]
    - ["batch", "bottom of the can says [B217](batch)", "answer"]
    - ["confirm", "its [B271](batch) not [B217](~batch), needed my glasses", "change"]
    - ["batch", "binned the cans, can we skip this", "skip"]
    - ["batch", "put the head brewer on", "person"]
    - ["fault", "[sour](fault). is it going to make me ill", "answer + other_question"]
    - ["batch", "do you want the other 7 cans back", "other_question"]
  event_kegs:
    - ["kegs", "how much is it", "keg_price"]
    - ["confirm", "what am i paying for that", "keg_price"]
    - ["day", "bride is vegan, can she drink it", "dietary"]
    - ["kegs", "reckon [3](kegs), for [9 august](day)", "answer"]
    - ["setup", "we get the keys at [2pm](setup)", "answer"]
    - ["confirm", "come at [4pm](setup) instead, theres yoga in the hall till then", "change"]
    - ["setup", "hang on ill ring the venue", "unsure"]
    - ["day", "is it meant to rain that weekend", "other_question"]
    - ["confirm", "book us a band while youre at it", "other_request"]
    - ["confirm", "grand, lock it in", "yes"]
    - ["setup", "doors open at 7 so [5](setup)", "answer"]
    - ["kegs", "[2](kegs) for [the 30th](day), come at [midday](setup)", "answer"]
    - ["done", "venue wont let you in till [3.30](setup), can you alter it", "change"]
    - ["confirm", "deal if you refund any we dont open. do you?", "other_question"]
    - ["kegs", "tap included?", "keg_price"]
    - ["confirm", "aye, and some cans for the house", "yes + order_cans"]
openings:
  order_cans: ["[2](cases) cases [stout](beer), [over 18](adult) in to sign", "dads 65 on sunday, send [one](cases) case of [bitter](beer)", "had the lager last time, want to try the [pale](beer), [3](cases) cases", "fridge is empty send beer"]
  event_kegs: ["[3](kegs) kegs [sat 6 july](day) setup [2pm](setup)", "120 guests, reckon [4](kegs) kegs, wedding is [17 august](day)", "The cricket club has finally won something for the first time since 1987 and the chairman has got carried away and promised free beer to the whole village, so we'd best have [five](kegs) kegs on [Friday](day), you could set up from [four](setup)"]
  report_bad_beer: ["5 out of 12 cans were [flat](fault), batch [B417](batch)", "box arrived [leeking](fault) all over my porch", "Something is not right with the taste of this beer, I want to report"]
  track_delivery: ["ordered on the 1st and still thirsty, [OW6630](order)"]
following:
  - ["whats your weakest", "strength", "a case of [bitter](beer) then", "order_cans"]
  - ["how much for a case", "case_price", "stout the same?", "case_price"]
  - ["when's the taproom open", "taproom", "thats my weekend gone", "chat"]
