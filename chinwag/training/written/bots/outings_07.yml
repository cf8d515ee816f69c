name: Pine Hollow Campground
tasks:
  reserve_site:
    description: Reserve a tent or RV site.
    examples: ["I'd like to reserve a campsite.", "Do you have a site this weekend?", "Book an RV spot.", "Tent site for two nights."]
    slots:
      kind: {type: choice, values: [tent, RV, trailer], ask: "Tent, RV or trailer?"}
      arrival: {type: date, ask: "When do you arrive?"}
      nights: {type: number, ask: "How many nights?"}
  extend_stay:
    description: Add nights to a current stay.
    examples: ["Extend my stay.", "Can we stay another night?", "Add two nights."]
    slots:
      site: {type: number, ask: "Which site are you on?"}
      nights: {type: number, ask: "How many more nights?"}
  order_firewood:
    description: Have firewood brought to a site.
    examples: ["Order firewood.", "I need two bundles of wood.", "Deliver firewood to my site."]
    slots:
      bundles: {type: number, ask: "How many bundles?"}
      site: {type: number, ask: "Which site?"}
  report_fault:
    description: Report something broken on the grounds.
    examples: ["Something is broken.", "The shower isn't working.", "No power at my site.", "Report a maintenance problem."]
    slots:
      problem: {type: text, ask: "What's wrong, and where?"}
faq:
  - {ask: ["Are campfires allowed?", "Is there a burn ban?"], answer: fires}
  - {ask: ["When are quiet hours?"], answer: quiet}
  - {ask: ["What time is check-out?", "What time is check-in?"], answer: times}
  - {ask: ["Can I bring my dog?"], answer: dogs}
  - {ask: ["Do you have wifi?", "What's the wifi password?"], answer: wifi}
  - {ask: ["Are there bears?", "How should I store food?"], answer: bears}
messages:
  reserve_site: ["want to reserve a site for july 4th weekend", "32ft fifth wheel, aug 3-7, full hookups", "got room for a little tent tonight?", "Hi, we're over from England doing a road trip. We'd love a pitch for our campervan on the 9th and 10th.", "resevation please", "me and the kids wanna come camp labor day"]
  extend_stay: ["can we extend our stay by a night", "were on 14 and not ready to go home, ok to keep it till tuesday?", "site 22, 2 more nights", "Truck's in the shop until Friday so we can't pull out tomorrow as planned. Keep us where we are please.", "tack on sunday too", "staying longer"]
  order_firewood: ["3 bundles of firewood to site 8", "we're down to our last log, can you run some over", "wood pls", "could someone drop off kindling and logs before dark", "kids want smores and we have nothing to burn, we're on 31", "need more fire wood"]
  report_fault: ["showers in the north block arent working", "our hookup keeps tripping", "water gushing out of the spigot by 17", "Morning. Just so you know, the second toilet in the ladies is blocked and starting to overflow.", "picnic table's busted", "light out in the bathhouse"]
  fires: ["are we ok to have a fire this week or is it too dry", "any restrictions on open flames"]
  quiet: ["what time does music have to be off", "is there a noise curfew", "quiet hrs?"]
  times: ["when do we have to be out by", "how early can we pull in"]
  dogs: ["pet friendly?", "is our lab welcome"]
  wifi: ["any internet up there", "wifi code"]
  bears: ["do we need a bear canister", "is it safe to leave the cooler out overnight with the wildlife"]
  other_request: ["reserve a canoe for the afternoon", "order a pizza to site 12", "extend my fishing license", "can you repair the transmission on my RV", "mail me a brochure", "I'd like to apply as a seasonal host"]
  other_question: ["how many sites are there in total", "what kind of trees are those around the tent area", "is the campground for sale?", "how deep is the lake", "where's the nearest pharmacy"]
  chat: ["the stars last night were unreal", "took us an hour to get the tent up lol", "nothing beats coffee outdoors", "been camping since I was five", "howdy", "my team lost again"]
answers:
  fires: "Campfires are allowed in the steel rings until 11pm. There is no burn ban right now."
  quiet: "Quiet hours are 10pm to 7am, generators included."
  times: "Check-in is from 2pm and check-out is by 11am."
  dogs: "Up to two dogs per site are welcome on a six-foot leash."
  wifi: "There's free wifi near the camp store. The password is on your site tag."
  bears: "Black bears do pass through, so keep food and trash in your site's steel locker."
during:
  reserve_site:
    - ["arrival", "how early can we pull in", "times"]
    - ["nights", "ok if our lab comes along?", "dogs"]
    - ["confirm", "i gotta work a bit while there, any internet", "wifi"]
    - ["kind", "is it safe in a tent or do bears come thru", "bears"]
    - ["confirm", "oh and have some wood dropped at the site for us", "order_firewood"]
    - ["nights", "do you need a permit to fish the lake", "other_question"]
    - ["arrival", "kids have never seen real stars before", "chat"]
    - ["kind", "we've got a 28ft winnebago", "= RV"]
    - ["kind", "towing an airstream", "= trailer"]
    - ["kind", "just a little nylon dome we stake down", "= tent"]
    - ["kind", "class c motorhome", "= RV"]
    - ["kind", "fifth wheel behind the pickup", "= trailer"]
    - ["kind", "a log cabin please", "= none"]
    - ["kind", "we wanted a yurt", "= none"]
    - ["kind", "old school, [tent](kind), rolling in [friday](arrival) for [2](nights) nights", "answer"]
    - ["arrival", "got anything for [july 3rd](arrival)? long shot i know", "answer"]
    - ["nights", "[four](nights) is about all my back can take", "answer"]
    - ["nights", "we're borrowing dads [RV](kind) now so not the [tent](~kind)", "change"]
    - ["confirm", "could we show up [saturday](arrival) instead, cant get off work", "change"]
    - ["confirm", "lock it in, we're stoked", "yes"]
    - ["nights", "eh forget the trip, forecast is all thunderstorms", "cancel"]
    - ["arrival", "leave home thursday, get to you [friday](arrival)", "answer"]
    - ["nights", "have 7 days off but only [3](nights) with you", "answer"]
    - ["kind", "[trailer](kind), [aug 2](arrival), [four](nights) nights", "answer"]
    - ["nights", "wife vetoed the [tent](~kind), were renting an [RV](kind)", "change"]
    - ["done", "shave a night off, so [2](nights)", "change"]
    - ["arrival", "[saturday](arrival). dogs ok? we have two", "answer + dogs"]
    - ["confirm", "marshmallows are already packed", "yes"]
    - ["confirm", "yes if it has full hookups, does it", "other_question"]
    - ["kind", "a motorhome", "= RV"]
    - ["arrival", "earliest we can pull in?", "times"]
    - ["nights", "can we put 2 tents on one site", "other_question"]
    - ["arrival", "forecast looks awful, we'll sit this weekend out", "cancel"]
  extend_stay:
    - ["nights", "if we dont when do we have to be out by", "times"]
    - ["site", "also the spigot by us is busted and needs looking at", "report_fault"]
    - ["nights", "is there a senior discount on it", "other_question"]
    - ["site", "post says [23](site), and we'd love [2](nights) more nights", "answer"]
    - ["nights", "just [1](nights), gotta be back for school", "answer"]
    - ["nights", "whoops we're on [32](site) not [23](~site)", "change"]
    - ["confirm", "nope, husband just said he has to work", "no"]
    - ["site", "one sec walking over to read the marker", "unsure"]
    - ["site", "started on 8 but got moved to [21](site)", "answer"]
    - ["site", "[33](site), for [one](nights) more night", "answer"]
    - ["confirm", "yes and send over some firewood", "yes + order_firewood"]
    - ["confirm", "thats our neighbors site not ours", "no"]
  order_firewood:
    - ["bundles", "wait are we even allowed to burn right now", "fires"]
    - ["site", "how late can we sit around it making noise", "quiet"]
    - ["confirm", "ok to leave the smores stuff out overnight or does it need locking up", "bears"]
    - ["site", "and can we tack another night onto our stay", "extend_stay"]
    - ["bundles", "man it gets chilly once the sun drops", "chat"]
    - ["bundles", "[3](bundles) oughta do it, we're over on [17](site)", "answer"]
    - ["site", "the one by the creek, number [41](site)", "answer"]
    - ["site", "make that [5](bundles) bundles, neighbors are joining us", "change"]
    - ["confirm", "sure thing, bring it on over", "yes"]
    - ["site", "what have you got down for me so far", "status"]
    - ["confirm", "was reading the post upside down, were [6](site) not [9](~site)", "change"]
    - ["bundles", "[2](bundles), how late can the fire go", "answer + fires"]
    - ["bundles", "does it come with kindling", "other_question"]
    - ["site", "lemme go look at the marker", "unsure"]
  report_fault:
    - ["problem", "whats the password to get online so i can send a pic", "wifi"]
    - ["confirm", "while i have you i wanna grab a site for labor day", "reserve_site"]
    - ["problem", "can someone bring us a bag of ice", "other_request"]
    - ["problem", "so yeah [the toilet in the north bathhouse wont flush](problem), figured you should know", "answer"]
    - ["confirm", "correction, its [the dryer in the laundry shed](problem) not [the washer](~problem)", "change"]
    - ["problem", "can i speak to the camp host directly", "person"]
openings:
  reserve_site: ["[tent](kind) [fri](arrival) [2](nights) nights", "We have a 32 foot [RV](kind) and would like [five](nights) nights starting [July 8](arrival).", "2 adults 3 kids looking to camp [memorial day](arrival)", "sold the RV, got a little [trailer](kind) now, need a spot for [4](nights) nights", "I promised my son we'd go camping before he turns ten and that's on the 30th and I've put it off all summer because frankly I like beds, so we need a [tent](kind) site on [the 23rd](arrival), just [one](nights) night"]
  extend_stay: ["site [14](site) been here 3 nights want [2](nights) more", "dont wanna leave tomorrow can we stay on"]
  order_firewood: ["[3](bundles) bundles to [27](site) pls", "burned through 4 last night, bring [six](bundles) more bundles"]
  report_fault: ["fyi [no hot water in the north shower block](problem)", "[the spigot by site 9 is gushing](problem) somebody should come look"]
following:
  - ["can we have a fire", "fires", "sweet, [2](bundles) bundles to site [11](site)", "order_firewood"]
  - ["when is quiet time", "quiet", "generator too?", "quiet"]
  - ["any bears around", "bears", "not telling my wife that", "chat"]
