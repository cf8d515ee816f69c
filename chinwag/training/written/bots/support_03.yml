name: Marlow Thread
tasks:
  track_order:
    description: Look up where an order is
    examples: ["where is my order", "track my parcel", "has my order shipped"]
    slots:
      order: {type: pattern, regex: 'MT\d{5}', ask: "What's the order number?"}
  cancel_order:
    description: Cancel an order before dispatch
    examples: ["cancel my order", "I ordered by mistake", "stop my order"]
  redirect_order:
    description: Fix the delivery address on an order
    examples: ["change delivery address", "wrong address on my order", "send it somewhere else"]
  return_item:
    description: Send back something unwanted
    examples: ["I want to return this", "start a return", "I need a returns label"]
    slots:
      order: {type: pattern, regex: 'MT\d{5}', ask: "Which order is it from?"}
      method: {type: choice, values: [post office, locker, home collection], ask: "How will you send it?"}
  exchange_size:
    description: Swap for a different size
    examples: ["exchange for another size", "I need a bigger size", "swap for a small"]
    slots:
      size: {type: choice, values: [small, medium, large], ask: "Which size instead?"}
      tags: {type: bool, ask: "Are the tags still on?"}
  faulty_item:
    description: Report a damaged garment
    examples: ["my item is faulty", "it arrived damaged", "the zip is broken"]
    slots:
      remedy: {type: choice, values: [refund, replacement, store credit], ask: "How should we put it right?"}
      arrived: {type: date, ask: "When did it arrive?"}
  wrong_item:
    description: Report that we sent the wrong thing
    examples: ["you sent the wrong item", "this isn't what I ordered", "wrong colour sent"]
  chase_refund:
    description: Check on the refund for a return already sent
    examples: ["where is my refund", "did you get my return", "refund status"]
  check_stock:
    description: Search stock
    examples: ["is this in stock", "do you have jeans in black", "check availability"]
    slots:
      garment: {type: choice, values: [coat, jeans, dress, jumper], ask: "What are you after?"}
      budget: {type: money, ask: "Top price?"}
  promo_problem:
    description: Fix a discount code
    examples: ["my code doesn't work", "discount not applied", "voucher rejected"]
faq:
  - {ask: ["how long do I have to return things", "returns window"], answer: window}
  - {ask: ["are returns free", "do I pay return postage"], answer: postage}
  - {ask: ["how long is delivery", "shipping times"], answer: shipping}
  - {ask: ["how do your sizes run", "size guide"], answer: sizing}
messages:
  track_order: ["ordered 9 days ago and not a peep", "MT48213 any news?", "tracking's been stuck on label created since monday", "where's my stuff"]
  cancel_order: ["clicked pay twice and now have two identical orders", "cancel MT10923", "pls dont ship what i bought an hour ago, changed my mind", "Hi, I got carried away last night. If it hasn't left yet can you call the whole thing off?"]
  redirect_order: ["just noticed its going to my ex's flat", "change the shipping address", "autofill put my old zip code on the order", "can the parcel go to my mums instead"]
  return_item: ["dress came, it just doesnt suit me", "return label pls", "bought three tops to try and im only keeping one", "id like to send these back for my money"]
  exchange_size: ["love the jacket but cant do it up, need the next one up", "size swap", "the large drowns me, medium would be perfect", "can i trade these for the same pair in a smaller waist"]
  faulty_item: ["seam split the first time i sat down", "theres a hole in the sleeve straight out the bag", "faulty zip", "I'd like to complain, two buttons were hanging off when it came"]
  wrong_item: ["ordered a navy jumper, opened the bag and its pink leggings", "wrong item sent", "packing slip has somebody elses name and these arent my clothes", "you've mixed my order up, can i have what i actually paid for"]
  chase_refund: ["posted it back 3 weeks ago and my bank shows nothing", "refund update?", "royal mail says you signed for my return on the 2nd", "still waiting on the £45 for the boots i sent back, can you check"]
  check_stock: ["got any wool coats under 100", "is the green midi in stock", "wedding next month and nothing to wear, thinking a long dress", "after some black skinny jeans"]
  promo_problem: ["WELCOME10 says invalid", "checkout still shows full price after i put the voucher in", "promo code wont work", "can u get my birthday discount to go thru, it keeps erroring"]
  window: ["is it 14 or 30 days for returns", "whats the time limit on sending things back"]
  postage: ["who pays the postage on returns", "wondering if theres a returns fee"]
  shipping: ["how quick do you normally deliver", "typical shipping time to scotland"]
  sizing: ["do your things come up small", "need the measurements for a medium"]
  other_request: ["can you take up the hem on my trousers", "exchange some euros for me", "i want to stock your range in my boutique", "cancel my gym membership", "send me your press kit", "id like to model for you"]
  other_question: ["what happens to returned clothes, landfill?", "is your delivery fleet electric", "who makes your zips", "when's the next sale", "do you pay a living wage"]
  chat: ["got so many compliments on that scarf", "my wardrobe is bursting", "cant believe flares are back", "finally jumper weather", "just had a lovely cuppa", "my train's packed today"]
answers:
  window: "You have 30 days from delivery to return or exchange."
  postage: "Returns and exchanges are free, whichever way you send them."
  shipping: "Parcels take 2 to 4 working days from dispatch."
  sizing: "We run true to size. Small fits a 36 inch chest, medium 39 and large 42."
during:
  track_order:
    - ["order", "email says [MT48213](order) if thats the one you mean", "answer"]
    - ["order", "how many days does it usually take", "shipping"]
    - ["confirm", "last digit's wrong, its [MT48218](order)", "change"]
    - ["order", "never mind, doorbell just went and its here", "cancel"]
    - ["order", "oh no it has my old house on it, can you change where its going", "redirect_order"]
    - ["order", "been watching the window like a dog all week", "chat"]
    - ["order", "deleted the email so no idea", "skip"]
  return_item:
    - ["method", "one of those inpost box things at the petrol station", "= locker"]
    - ["method", "can someone pick it up from my house", "= home collection"]
    - ["method", "ill hand it in at your warehouse myself", "= none"]
    - ["method", "do any of them cost anything", "postage"]
    - ["order", "its been 3 weeks, am i too late", "window"]
    - ["order", "its [MT20077](order) and ill drop it at the [post office](method) on my lunch", "answer"]
    - ["method", "[locker](method) is easiest, i work odd hours", "answer"]
    - ["confirm", "could it be [home collection](method)? done my ankle in", "change"]
    - ["confirm", "when does it need to be back by", "window"]
    - ["confirm", "also never got the money for the last thing i sent back", "chase_refund"]
    - ["confirm", "hold off, my sister might want it", "no"]
    - ["order", "bear with, digging through my inbox", "unsure"]
    - ["order", "not the one from may, [MT58804](order)", "answer"]
    - ["method", "post office has shut down so [locker](method)", "answer"]
    - ["order", "[MT30017](order), ill take it to the [post office](method)", "answer"]
    - ["done", "wont fit in a [locker](~method), better do [home collection](method)", "change"]
    - ["method", "any of them cost?", "postage"]
    - ["confirm", "yes. also my discount code wont work", "yes + promo_problem"]
    - ["method", "tried it with a belt and i kind of love it now, keeping it", "cancel"]
    - ["method", "can someone fetch it from my house", "= home collection"]
  exchange_size:
    - ["size", "the biggest of the three", "= large"]
    - ["size", "petite xxs", "= none"]
    - ["size", "what chest does each one fit", "sizing"]
    - ["size", "reckon a [medium](size) would do it", "answer"]
    - ["tags", "havent cut anything off, only tried it on", "yes"]
    - ["tags", "snipped them already, sorry", "no"]
    - ["tags", "wait go [large](size) not [medium](~size), i like it baggy", "change"]
    - ["confirm", "am i paying to post this one back", "postage"]
    - ["confirm", "how long will the new one be in the mail", "shipping"]
    - ["size", "does it shrink in the dryer", "other_question"]
    - ["size", "[large](size), [tags](tags) are on", "answer"]
    - ["confirm", "ah my daughter's pulled the [tags](~tags) off, so thats wrong", "change"]
    - ["tags", "its not even been out the bag", "yes"]
    - ["tags", "they went in the bin on day one", "no"]
    - ["tags", "yep. how long have i got to send it", "yes + window"]
    - ["confirm", "go ahead only if its the same green, is it", "other_question"]
    - ["size", "does the medium shrink in the wash", "other_question"]
  faulty_item:
    - ["remedy", "just put the money back on my card", "= refund"]
    - ["remedy", "send me another one without a hole", "= replacement"]
    - ["arrived", "came [yesterday](arrived) but i only just opened it", "answer"]
    - ["remedy", "is [store credit](remedy) ok? ill only spend it with you anyway", "answer"]
    - ["confirm", "it was [monday](arrived) it came, not [tuesday](~arrived)", "change"]
    - ["remedy", "what can i pick from", "list"]
    - ["arrived", "and the other thing in the bag is a shirt i never ordered", "wrong_item"]
    - ["remedy", "which factory made this", "other_question"]
    - ["arrived", "only opened it today but it came [monday](arrived)", "answer"]
    - ["arrived", "on second thoughts [store credit](remedy) suits me better than a [refund](~remedy)", "change"]
    - ["remedy", "[replacement](remedy) pls, how many days does shipping take", "answer + shipping"]
  check_stock:
    - ["garment", "a warm [coat](garment), nothing over [£120](budget)", "answer"]
    - ["budget", "could stretch to [60 quid](budget) after payday", "answer"]
    - ["budget", "show me [jeans](garment) instead, got enough tops", "change"]
    - ["budget", "are they generous or on the snug side", "sizing"]
    - ["garment", "before i forget my discount code got rejected earlier", "promo_problem"]
    - ["garment", "sign me up for your paper catalogue", "other_request"]
    - ["budget", "i really have no self control with clothes", "chat"]
    - ["budget", "rather leave that blank", "skip"]
    - ["budget", "do you ship coats to ireland", "other_question"]
openings:
  return_item: ["ordered 3 dresses keeping 1, rest going back by [locker](method), [MT40921](order)", "return [mt11873](order) [home collection](method)"]
  exchange_size: ["the medium swamps me, need a [small](size), [tags](tags) still on", "got it for my 40th and its too tight, cut the [tags](~tags) off already, can i swap for [large](size)"]
  faulty_item: ["ordered on the 2nd, came [the 6th](arrived) with a split seam, want a [refund](remedy)", "I was so looking forward to wearing this to my niece's christening and when I took it out of the bag [yesterday](arrived) there was a hole you could put your thumb through, I do still love it so a [replacement](remedy) if you have one"]
  check_stock: ["my last one cost 200, any [coats](garment) under [£90](budget)", "got a jumper already need [jeans](garment) to go with it"]
  track_order: ["9 days and counting. [MT76230](order). where is it"]
  chase_refund: ["posted it back on the 11th and still no £54"]
  redirect_order: ["autofill put my ex's address on the order help"]
following:
  - ["how do your sizes come up", "sizing", "then i need to swap mine for a [medium](size)", "exchange_size"]
  - ["do i pay for returns", "postage", "exchanges too?", "postage"]
  - ["how long does delivery take", "shipping", "well its been 8 days, [MT62045](order)", "track_order"]
