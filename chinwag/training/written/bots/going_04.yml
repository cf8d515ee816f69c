name: Kestrel Couriers
tasks:
  send_package:
    description: schedule a pickup
    examples: ["send a package", "schedule a pickup", "I need a courier", "ship a box"]
    slots:
      size: {type: choice, values: ["envelope", "box", "pallet"], ask: "What size is it?"}
      speed: {type: choice, values: ["same day", "overnight", "economy"], ask: "How fast?"}
      address: {type: text, ask: "Where is it going?"}
      ready: {type: time, ask: "When will it be ready?"}
  track:
    description: track a shipment
    examples: ["track my package", "where is my delivery", "shipment status"]
    slots:
      number: {type: pattern, regex: "KC[0-9]{6}", ask: "Tracking number?"}
  redeliver:
    description: arrange another delivery attempt
    examples: ["I missed my delivery", "redeliver my package", "deliver on another day"]
    slots:
      number: {type: pattern, regex: "KC[0-9]{6}", ask: "Tracking number?"}
      day: {type: date, ask: "Which day?"}
      porch: {type: bool, ask: "OK to leave it on the porch?"}
  fix_address:
    description: correct the delivery address
    examples: ["change the delivery address", "wrong address", "send it somewhere else"]
    slots:
      address: {type: text, ask: "What's the right address?"}
  damage_claim:
    description: claim for a damaged shipment
    examples: ["my package arrived broken", "file a claim", "item damaged in transit"]
    slots:
      value: {type: money, ask: "What was it worth?"}
      email: {type: email, ask: "Where should we send the form?"}
faq:
  - {ask: ["shipping rates", "how much to send a package"], answer: rates}
  - {ask: ["what can't I ship", "prohibited items"], answer: banned}
  - {ask: ["are shipments insured"], answer: insurance}
  - {ask: ["what are your delivery hours", "how late do you deliver"], answer: hours}
messages:
  send_package: ["need a pickup at our office today", "i have signed contracts that have to be at the courthouse by 4", "two boxes to dayton overnight", "got a guy who can run something across town?", "my daughter left her laptop here and she's back at college", "courier asap"]
  track: ["KC204918", "was supposed to come monday and still nothing", "any update on my shipment", "is it on the truck yet", "Hey, my client says the samples never showed. They left here Tuesday.", "wheres my stuf"]
  redeliver: ["found one of your tags on my door", "was in the shower when your driver knocked", "can yall try again friday", "redelivery", "nobody was home yesterday, please bring it back"]
  fix_address: ["its going to my old apartment", "i typed 41 instead of 14 on the label", "reroute it to my work please", "update the address on my shipment", "sender used the wrong zip"]
  damage_claim: ["box was crushed and the lamp is in pieces", "i want compensation for my cracked monitor", "everything inside is soaked through", "start a damage claim", "looks like a forklift went through it"]
  rates: ["whats overnight run pricewise", "price list", "trying to get a feel for what you charge"]
  banned: ["am i allowed to ship wine", "not sure lithium batteries are permitted", "anything you refuse to carry?"]
  insurance: ["how much coverage comes standard", "boss wants to know about insurance on shipments"]
  hours: ["do drivers go out sundays", "whats the latest you guys deliver"]
  other_request: ["deliver me a pepperoni pizza", "change the address on my drivers license", "i need to file a claim on my car insurance", "sell me a roll of packing tape", "sign me up as a bike messenger", "can you notarize something"]
  other_question: ["how many packages do you move a day", "do drivers accept tips", "are your delivery vans hybrids", "are you family owned", "who designed your logo"]
  chat: ["my dog thinks your driver is his best friend", "i order way too much online", "the cat likes the box more than the gift", "was a bike messenger in my twenties", "go bengals", "coffee hasnt kicked in yet"]
answers:
  rates: "Economy starts at $9, overnight at $18 and same day at $29. Redelivery and address changes are free."
  banned: "We can't carry alcohol, firearms, loose lithium batteries, cash or live animals."
  insurance: "Every shipment is covered up to $200, and more cover is $1 per $100."
  hours: "Drivers are out 8am to 8pm, Monday through Saturday."
during:
  send_package:
    - ["speed", "whats the price difference", "rates"]
    - ["confirm", "wait how much am i paying", "rates"]
    - ["size", "theres a bottle of bourbon in it, that allowed?", "banned"]
    - ["address", "am i covered if it goes missing", "insurance"]
    - ["ready", "how late are your guys out", "hours"]
    - ["address", "btw wheres the one i sent monday", "track"]
    - ["ready", "will it be the same driver as last time", "other_question"]
    - ["size", "can you print and bind the documents for me", "other_request"]
    - ["address", "i used about a mile of tape on this thing", "chat"]
    - ["size", "just a few sheets of paper in a manila mailer", "= envelope"]
    - ["size", "shrink wrapped skid, youll need a forklift", "= pallet"]
    - ["size", "a cardboard carton about like a microwave", "= box"]
    - ["speed", "has to be there this afternoon", "= same day"]
    - ["speed", "no rush, slowest cheapest you got", "= economy"]
    - ["size", "40 foot shipping container", "= none"]
    - ["speed", "international sea freight", "= none"]
    - ["size", "one [box](size), and it needs to go [overnight](speed)", "answer"]
    - ["address", "my accountant over at [220 Vine St](address)", "answer"]
    - ["ready", "can he swing by at [2ish](ready)? still packing", "answer"]
    - ["ready", "bump it to [same day](speed), client just called screaming", "change"]
    - ["confirm", "[3:30](ready) not [2](~ready), we'll be at lunch", "change"]
    - ["speed", "what are my options", "list"]
    - ["address", "nah forget it ill drive it over myself", "cancel"]
    - ["ready", "we close at 6, it'll be packed by [4:30](ready)", "answer"]
    - ["size", "[envelope](size), [same day](speed), ready at [10](ready)", "answer"]
    - ["speed", "cheapest you got", "= economy"]
    - ["address", "client just called, step it up to [same day](speed)", "change"]
    - ["size", "[box](size). its wine is that allowed", "answer + banned"]
    - ["confirm", "yes if its guaranteed before 10am, is it", "other_question"]
    - ["size", "whats the weight limit on a box", "other_question"]
    - ["address", "you know what i can just drive it over", "cancel"]
    - ["confirm", "correct. and track another one for me", "yes + track"]
  track:
    - ["number", "could it still come after 6 or are they done by then", "hours"]
    - ["number", "oh no i just saw its addressed to my old place", "fix_address"]
    - ["number", "been at the window all day like a puppy", "chat"]
    - ["number", "the text says [KC551902](number) if that helps", "answer"]
    - ["number", "get me a live human", "person"]
    - ["number", "the seller never sent me one", "skip"]
  redeliver:
    - ["day", "do you charge for the second try", "rates"]
    - ["day", "do they work saturdays", "hours"]
    - ["porch", "the other one you left was smashed btw, i want to claim", "damage_claim"]
    - ["day", "i work from home [thursday](day) so then", "answer"]
    - ["number", "hard to read his writing but [KC100473](number)", "answer"]
    - ["confirm", "any way to do [friday](day) instead? dentist", "change"]
    - ["porch", "stuff gets stolen around here so id rather he didnt", "no"]
    - ["porch", "thats fine its a quiet street", "yes"]
    - ["day", "traveling thru thursday so [friday](day)", "answer"]
    - ["number", "[KC483302](number) for [saturday](day)", "answer"]
    - ["porch", "we've had two stolen from there", "no"]
    - ["porch", "tuck it behind the planter there", "yes"]
    - ["confirm", "rain's coming, kill the [porch](~porch) option", "change"]
    - ["confirm", "any charge?", "rates"]
    - ["porch", "sure. how late do they deliver", "yes + hours"]
    - ["day", "can a neighbor sign for it", "other_question"]
  fix_address:
    - ["address", "i also have something that needs picking up today", "send_package"]
    - ["address", "should be [88 Linden Ave apt 4](address), we moved", "answer"]
    - ["confirm", "typo, [86 Linden Ave](address)", "change"]
    - ["confirm", "thats the one, update it", "yes"]
  damage_claim:
    - ["value", "whats the most its covered for", "insurance"]
    - ["email", "does the driver get in trouble for this", "other_question"]
    - ["value", "paid like [$140](value) for it, send the form to [tess@example.com](email)", "answer"]
    - ["email", "found the receipt, it was [$165](value) not [$140](~value)", "change"]
    - ["value", "hold on lemme find the invoice", "unsure"]
    - ["value", "lists for 400, I paid [$310](value)", "answer"]
    - ["done", "use my work one instead, [t.burke@halcyon.io](email)", "change"]
openings:
  send_package: ["[box](size), [overnight](speed), [410 pine st seattle](address), ready [3pm](ready)", "court closes at 5, need an [envelope](size) run [same day](speed) to [the county clerk on Main](address)", "Hi, our regular freight guy retired and I've got a [pallet](size) of tile that's been sitting here 2 weeks and it needs to get to [88 Canal Road, Dayton](address), no hurry so [economy](speed) is fine", "need a pickup"]
  track: ["supposed to be here on the 4th!! [KC209114](number)"]
  redeliver: ["missed you monday, try [wednesday](day), [KC771650](number), [porch](porch) is fine", "got a sorry we missed you tag, come again but dont leave it on the [porch](~porch)"]
  fix_address: ["label says 12 Oak but it should go to [21 oak lane](address)", "sent it to my old apartment by mistake"]
  damage_claim: ["paid $18 shipping and my [$240](value) lamp arrived in pieces", "crushed parcel, worth [$75](value), form to [nina.v@gmail.com](email)"]
following:
  - ["is it insured", "insurance", "what if its worth 500", "insurance"]
  - ["rates?", "rates", "ok [overnight](speed) for one [envelope](size)", "send_package"]
  - ["when do you deliver", "hours", "alright appreciate it", "thanks"]
