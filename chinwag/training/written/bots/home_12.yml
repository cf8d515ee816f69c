name: Pennock Electricals
tasks:
  find_appliance:
    description: search appliances in stock
    examples: ["I need a new washing machine", "show me fridges", "what cookers do you have"]
    slots:
      product: {type: choice, values: [washing machine, fridge, cooker, vacuum, tumble dryer], ask: "What are you looking for?"}
      colour: {type: choice, values: [white, black, silver], ask: "Which colour?"}
      budget: {type: money, ask: "What's your budget?"}
  track_delivery:
    description: track an order
    examples: ["track my order", "where is my delivery", "when is it arriving"]
    slots:
      order: {type: pattern, regex: "PE\\d{6}", ask: "Order number?"}
  move_delivery:
    description: change a delivery date
    examples: ["change delivery date", "rearrange my delivery", "deliver another day"]
    slots:
      order: {type: pattern, regex: "PE\\d{6}", ask: "Order number?"}
      day: {type: date, ask: "Which day instead?"}
  return_item:
    description: return an appliance
    examples: ["return an item", "I want a refund", "send it back"]
    slots:
      why: {type: choice, values: [damaged, faulty, wrong size, unwanted], ask: "Why are you returning it?"}
      boxed: {type: bool, ask: "Do you still have the packaging?"}
      day: {type: date, ask: "When can we collect?"}
  register_warranty:
    description: register a warranty
    examples: ["register my warranty", "activate guarantee", "register my appliance"]
    slots:
      bought: {type: date, ask: "When did you buy it?"}
      email: {type: email, ask: "Your email?"}
  request_invoice:
    description: get a copy of a receipt
    examples: ["copy of my receipt", "send me an invoice", "proof of purchase"]
faq:
  - {ask: ["do you install", "will you connect it"], answer: installation}
  - {ask: ["do you take the old one away"], answer: recycling}
  - {ask: ["can I pay monthly", "do you offer finance"], answer: finance}
  - {ask: ["how long do refunds take"], answer: refundtime}
messages:
  find_appliance: ["looking for a new fridge freezer", "our washer has died after 14 years and its not worth mending", "moving into a place with an empty gap where the cooker should be", "cordless hoovers under 200?", "got any heat pump dryers in"]
  track_delivery: ["wheres PE204418", "slot was 8 to 12 and its now half one", "paid for a freezer last week and not had a single text", "how many stops away is the driver", "order status"]
  move_delivery: ["need to change my delivery day", "youre bringing the oven tuesday but nobody will be in", "kitchen fitters are behind so im not ready for thursdays drop off", "can u bring it saturday instead", "push PE771203 back a week"]
  return_item: ["i want to return this dryer", "unwrapped the fridge and theres a massive dent in the door", "the dishwasher you sent is 2cm too wide for the gap", "Hi, I bought a vacuum on Monday and honestly I hate it. Could you take it back?", "money back pls"]
  register_warranty: ["register my new cooker", "sticker on the door says i have 28 days to activate the 5 year cover", "bought it last week and havent signed up for the guarantee yet", "warranty registration", "can you log my washer for the free cover"]
  request_invoice: ["can u resend my receipt", "insurer wants proof i bought the freezer and ive lost it", "accountant is chasing me for the paperwork on that oven", "vat invoice", "need something showing what i paid"]
  installation: ["do your drivers plumb things in", "im useless at diy so hoping fitting is offered", "how much to wire in a cooker"]
  recycling: ["whats the charge for taking away an old fridge", "curious about old appliance disposal"]
  finance: ["any interest free credit", "hoping you let people spread the cost"]
  refundtime: ["how many days for refunds to hit the bank", "typical refund turnaround"]
  other_request: ["find me a fridge magnet with my name on", "track my amazon parcel", "register my car for the congestion charge", "come and rewire my house", "take me off the mailing list", "i want to open a trade account"]
  other_question: ["what temperature should a fridge be", "are your delivery drivers employees or agency", "whats your most returned brand", "is there parking at the shop", "do you price match"]
  chat: ["never thought id be excited about a hoover", "new washer plays a little tune, kids love it", "my nan bought her twin tub from your shop", "baked my first loaf in the new oven", "roll on the weekend", "got a stinking cold"]
answers:
  installation: "We plumb in washers for £25 and connect cookers for £80."
  recycling: "We'll take your old appliance for recycling for £15."
  finance: "Orders over £300 can be spread over 12 months, interest free."
  refundtime: "Refunds reach your account within five working days of collection."
during:
  find_appliance:
    - ["product", "a hoover, dyson or similar", "= vacuum"]
    - ["product", "something to keep milk cold", "= fridge"]
    - ["colour", "stainless steel look", "= silver"]
    - ["colour", "pastel pink", "= none"]
    - ["budget", "ideally under [£400](budget), its been a dear month", "answer"]
    - ["product", "a [cooker](product), [black](colour) if poss, about [500](budget)", "answer"]
    - ["colour", "do you have it in [white](colour)? to match the rest", "answer"]
    - ["budget", "can i spread it", "finance"]
    - ["confirm", "is there a monthly option", "finance"]
    - ["colour", "would you fit it too", "installation"]
    - ["budget", "what happens to my dead one, can you take it", "recycling"]
    - ["budget", "other half wants [silver](colour) not [black](~colour)", "change"]
    - ["confirm", "could stretch to [£550](budget) if that helps", "change"]
    - ["colour", "which make is quietest", "other_question"]
    - ["budget", "they always pack up right before christmas", "chat"]
    - ["colour", "oh and wheres the microwave i ordered", "track_delivery"]
    - ["colour", "which ones are there", "list"]
    - ["colour", "white shows every mark so [black](colour)", "answer"]
    - ["product", "[vacuum](product), [silver](colour), [£150](budget) tops", "answer"]
    - ["budget", "other half says [white](colour), ignore the [silver](~colour)", "change"]
    - ["budget", "[£450](budget), can that be spread monthly", "answer + finance"]
    - ["product", "dishwasher", "= none"]
    - ["colour", "really couldnt care less", "skip"]
    - ["budget", "and the old one, youd cart it off?", "recycling"]
    - ["colour", "do any take a 10kg load", "other_question"]
  track_delivery:
    - ["order", "confirmation says [PE318840](order)", "answer"]
    - ["order", "will they connect it up when they come", "installation"]
    - ["order", "come to think of it can it come friday instead", "move_delivery"]
    - ["order", "no matter, van's just pulled up", "cancel"]
  move_delivery:
    - ["day", "im working from home [wednesday](day) so that", "answer"]
    - ["order", "[PE550172](order), any room on [the 21st](day)?", "answer"]
    - ["confirm", "[thursday](day) sorry, got the dentist [wednesday](~day)", "change"]
    - ["day", "how much for them to cart the old one off", "recycling"]
    - ["confirm", "whats it cost to have them plumb it in", "installation"]
    - ["day", "do they ring before they arrive", "other_question"]
    - ["confirm", "perfect, lock that in", "yes"]
    - ["day", "three weeks without a kitchen, living on toast", "chat"]
    - ["done", "sorry me again, [the 15th](day) is better than [the 14th](~day)", "change"]
    - ["day", "[saturday](day) and will the driver ring ahead", "answer + other_question"]
  return_item:
    - ["why", "side is all bashed in", "= damaged"]
    - ["why", "wont fit under the worktop", "= wrong size"]
    - ["why", "it turned up three weeks late", "= none"]
    - ["day", "someone's in all day [monday](day)", "answer"]
    - ["day", "when do i see the money", "refundtime"]
    - ["confirm", "how quick is it back on my card", "refundtime"]
    - ["boxed", "binmen took it this morning", "no"]
    - ["boxed", "all still in the garage luckily", "yes"]
    - ["boxed", "put [faulty](why) rather than [unwanted](~why), it wont even switch on now", "change"]
    - ["day", "show me what slimmer ones youve got", "find_appliance"]
    - ["boxed", "can you send a joiner to widen the cupboard", "other_request"]
    - ["why", "put me on to a manager", "person"]
    - ["why", "not a scratch on it, its just [faulty](why)", "answer"]
    - ["day", "bins go tuesday and block the lane so [wednesday](day)", "answer"]
    - ["why", "[unwanted](why), still in its [packaging](boxed), any time [friday](day)", "answer"]
    - ["boxed", "the kids made a den out of it, its long gone", "no"]
    - ["boxed", "never even took it out the box", "yes"]
    - ["confirm", "turns out the [packaging](~boxed) got binned, change that", "change"]
    - ["confirm", "yes. when do i see the money", "yes + refundtime"]
    - ["confirm", "alright but will they carry it down 3 flights? otherwise no good", "other_question"]
    - ["day", "oh its started working, we'll keep it", "cancel"]
  register_warranty:
    - ["bought", "it was in the sale, [26 december](bought)", "answer"]
    - ["confirm", "missed a letter, its [hbrandt@example.org](email)", "change"]
    - ["email", "can you send me a copy of the receipt as well", "request_invoice"]
    - ["email", "what are you going to use that for", "why"]
    - ["bought", "can i extend it to 5 years", "other_question"]
openings:
  find_appliance: ["[fridge](product) [silver](colour) under [£400](budget)", "Have you a [white](colour) [tumble dryer](product) for around [250 pounds](budget)?", "our 14 year old [washing machine](product) has died, what have you got", "the fridge is black so want a [cooker](product) to go with it, saw one for 700 but my limit is [£500](budget)"]
  return_item: ["cooker came monday [damaged](why), still got the [packaging](boxed), collect [thursday](day)", "Well I measured twice and my husband measured once and somehow it is still the [wrong size](why) for the gap, it's been sat in the middle of the kitchen for 3 days, and the [box](~boxed) has gone to the tip, can you take it back"]
  move_delivery: ["im at a funeral on the 6th, deliver [PE309144](order) on [the 8th](day) instead"]
  track_delivery: ["slot was 8 till 12 and nobodys come [PE772015](order)"]
  register_warranty: ["arrived 10 march but i bought it [2 march](bought), want to register the guarantee", "warranty reg pls [f.adeyemi@mail.com](email)"]
  request_invoice: ["landlord wants proof i paid 329 for the washer"]
following:
  - ["can i pay in bits", "finance", "ok show me [black](colour) [cookers](product)", "find_appliance"]
  - ["do you plumb washers in", "installation", "cookers as well?", "installation"]
  - ["will you take my old fridge", "recycling", "its older than my son that thing", "chat"]
