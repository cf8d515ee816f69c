name: Marlow Thread
tasks:
  start_return:
    description: Send an item back for a refund.
    examples: ["I would like to return an item", "Send me a return label", "I want my money back for this dress", "Start a return"]
    slots:
      order: {type: pattern, regex: 'MT-\d{6}', ask: "What is the order number?"}
      reason: {type: text, ask: "Why is it coming back?"}
  exchange:
    description: Swap an item for another size or colour.
    examples: ["Exchange for a different size", "Can I swap the colour", "I need a bigger one instead"]
    slots:
      size: {type: choice, values: [XS, S, M, L, XL], ask: "Which size?"}
  refund_status:
    description: Check on a refund for something already returned.
    examples: ["Where is my refund", "Have you received my return", "I have not been refunded yet"]
  track_parcel:
    description: Track an order.
    examples: ["Where is my order", "Track my parcel", "Has it shipped"]
    slots:
      order: {type: pattern, regex: 'MT-\d{6}', ask: "What is the order number?"}
  restock_alert:
    description: Get an email when an item is back.
    examples: ["Tell me when it is back in stock", "Notify me about a sold out item", "Restock alert"]
    slots:
      item: {type: text, ask: "Which item?"}
      email: {type: email, ask: "Your email address?"}
faq:
  - {ask: ["How do your sizes run", "Size guide"], answer: sizing}
  - {ask: ["How long do I have to return things", "What is the returns window"], answer: window}
  - {ask: ["Do you ship abroad", "International delivery"], answer: abroad}
  - {ask: ["How do I wash it", "Care instructions"], answer: washing}
  - {ask: ["Can I pay in instalments"], answer: instalments}
messages:
  start_return: ["need to return a skirt", "the jumpsuit looks awful on me, id like to send it back and get refunded", "return label pls MT-204418", "Hi, I bought two dresses for a christening and I'm only keeping one. How do I get the other back to you?", "not for me, dont want a replacement just the money", "retrun"]
  exchange: ["swap these for a medium please", "love the coat but cant do the buttons up, next size up?", "could i have the navy instead of the green you sent", "The pants came today and they're swimming on me. Same pair in a small would be perfect.", "exchange", "got a 12 need a 14"]
  refund_status: ["still waiting on my refund", "posted the boots back 2 weeks ago and nothing in my bank", "did my return reach you", "Royal Mail says you signed for it on the 3rd. When do I see my £68?", "refund update?", "you emailed that i was credited but my card shows zilch"]
  track_parcel: ["wheres my parcel", "MT-771903 shipped yet?", "ordered a top last monday and no sign of it", "I need the dress for Saturday and the courier link hasn't moved in days. Any idea where it's got to?", "tracking no pls", "is my stuff coming today"]
  restock_alert: ["let me know when the linen shirt is back in stock", "gutted the red cardi is gone in my size, ping me if you get more", "waitlist for the trench", "email ana@example.com when u have the wide leg jeans again", "I keep refreshing the page and it's always sold out. Could you just give me a shout when it's available?", "back in stock alert"]
  sizing: ["do your jeans come up small", "whats a UK 10 in US", "what bust measurement is a large"]
  window: ["is it 14 or 30 days for returns", "whats the deadline for sending things back in general"]
  abroad: ["do u post to australia", "can people in Canada order", "deliver to the EU?"]
  washing: ["can the wool jumper go in the machine", "is the silk dry clean only", "ok to tumble dry?"]
  instalments: ["klarna?", "is there a way to split the cost over 3 months"]
  other_request: ["can you take up the hem on my dress", "exchange my euros for pounds", "i want to stock your clothes in my boutique", "design me a one-off ball gown in my size", "delete my account", "id love to model for you"]
  other_question: ["what happens to clothes after they're returned", "which country are the dresses made in", "are your parcel bags plastic free", "do you have a physical store", "who founded the company"]
  chat: ["got so many compliments on the green dress", "wardrobe is bursting and i still have nothing to wear", "cant believe low rise is back", "sweater weather at last", "my cat is asleep on the keyboard", "nearly the weekend"]
answers:
  sizing: "Our clothes run true to size with a relaxed fit. S is a UK 10, M a 12 and L a 14."
  window: "You have 30 days from delivery to return or exchange anything unworn."
  abroad: "We ship to the EU, the US, Canada and Australia for a flat £12."
  washing: "Wash at 30 on a gentle cycle and dry flat. Knitwear should be washed by hand."
  instalments: "Yes, orders over £50 can be split into three interest-free payments at checkout."
during:
  start_return:
    - ["order", "ive had it 3 weeks, am i too late", "window"]
    - ["confirm", "whens the deadline for getting it in the post", "window"]
    - ["order", "also i sent a coat back last month and still no money", "refund_status"]
    - ["reason", "hmm could i just swap it for the next size rather than a refund", "exchange"]
    - ["order", "what happens to the clothes people send back", "other_question"]
    - ["order", "everything looks better on the model doesnt it", "chat"]
    - ["order", "its [MT-204817](order), and [the zip broke first time i wore it](reason)", "answer"]
    - ["reason", "lovely dress but [the colour washes me out](reason) sadly", "answer"]
    - ["order", "would it be [MT-551092](order)? thats whats on the packing slip", "answer"]
    - ["reason", "oops wrong order, its [MT-330186](order)", "change"]
    - ["confirm", "can you put [seam is coming apart](reason) rather than [too big](~reason)", "change"]
    - ["reason", "id rather not go into it", "skip"]
    - ["order", "dont worry about it my sister says she'll have it off me", "cancel"]
    - ["confirm", "yep its just sat in the bag otherwise", "yes"]
    - ["order", "ive two, MT-300112 im keeping, its [MT-300457](order) thats going back", "answer"]
    - ["reason", "fit is fine, [its just see through in daylight](reason)", "answer"]
    - ["order", "[MT-774120](order), [zip sticks](reason)", "answer"]
    - ["reason", "hold on i read you the wrong email, order is [MT-774210](order)", "change"]
    - ["confirm", "less [too long](~reason), more that [the hem is wonky](reason)", "change"]
    - ["confirm", "yes and can you see where my other order has got to", "yes + track_parcel"]
    - ["confirm", "get it gone", "yes"]
    - ["confirm", "ok if the return postage is free. is it", "other_question"]
    - ["reason", "you know what its growing on me, ill hang on to it", "cancel"]
    - ["order", "can it go back if the tags are off", "other_question"]
    - ["reason", "id rather not say", "skip"]
  exchange:
    - ["size", "do they come up small", "sizing"]
    - ["size", "im normally a 12, whats that in yours", "sizing"]
    - ["confirm", "can it go in the machine or is it hand wash", "washing"]
    - ["confirm", "could the new one be posted to france", "abroad"]
    - ["size", "medium", "= M"]
    - ["size", "the very smallest you do", "= XS"]
    - ["size", "extra large pls", "= XL"]
    - ["size", "a large should do it", "= L"]
    - ["size", "just the regular small", "= S"]
    - ["size", "4XL", "= none"]
    - ["size", "kids age 7-8", "= none"]
    - ["size", "couldnt do the buttons up so lets try [L](size)", "answer"]
    - ["size", "have you got it in [XS](size)? im swimming in this one", "answer"]
    - ["confirm", "go [XL](size) not [L](~size), i like them baggy", "change"]
    - ["size", "wheres my other parcel got to btw", "track_parcel"]
    - ["size", "too many mince pies over christmas i think", "chat"]
    - ["size", "which ones do you do it in, list them for me", "list"]
    - ["confirm", "nope thats the same one ive already got", "no"]
    - ["size", "S pinched under the arms so [M](size)", "answer"]
    - ["size", "[L](size), thats a 14 right?", "answer + sizing"]
    - ["done", "mum reckons [XS](~size) will be tight, go up to [S](size)", "change"]
    - ["size", "biggest you do", "= XL"]
    - ["size", "true to size?", "sizing"]
    - ["confirm", "hmm that isnt the size i meant", "no"]
  track_parcel:
    - ["order", "hang on.. yep [MT-778203](order), need it for a wedding so bit anxious", "answer"]
    - ["confirm", "read you the old one sorry, [MT-778230](order)", "change"]
    - ["order", "do you even deliver outside the uk", "abroad"]
    - ["order", "and can you ping me when the green cardi is back in", "restock_alert"]
    - ["order", "delete my account while youre at it", "other_request"]
    - ["order", "is there an actual human there", "person"]
  restock_alert:
    - ["item", "been stalking the [navy linen jumpsuit](item) for weeks, im [bea@example.com](email)", "answer"]
    - ["email", "send it to [r.nolan@example.net](email) so my husband doesnt see", "answer"]
    - ["email", "i meant the [rust cord skirt](item), not the [cord trousers](~item)", "change"]
    - ["email", "when its back can i split it over a few payments", "instalments"]
    - ["confirm", "is it ok to tumble dry", "washing"]
    - ["email", "who designs your prints", "other_question"]
    - ["confirm", "please, i dont want to miss it again", "yes"]
    - ["item", "[navy fisherman jumper](item) and use [tom.h@post.net](email)", "answer"]
    - ["email", "[ayesha9@mail.com](email) will it still be the sale price", "answer + other_question"]
    - ["item", "do you ever do the trousers in a 34 leg", "other_question"]
openings:
  start_return: ["return [MT-402817](order) [seam split first wear](reason)", "bought it for a wedding on the 12th but [the colour is nothing like the photo](reason), want my money back", "ordered 3 tops keeping 2, how do i send the other back", "I do hate to be a nuisance as I have had some lovely things from you, but the cardigan my daughter chose for my 70th [itches dreadfully round the neck](reason) and I'd like to return it, the note says [MT-118254](order)"]
  exchange: ["the M swamps me can i swap for an [S](size)", "im usually XL everywhere else but need to exchange this for [L](size)"]
  restock_alert: ["ping me when the [green cord pinafore](item) is back [immy.w@mail.com](email)", "my friend Priya has the [linen wrap dress](item) and its sold out, pls notify when it comes"]
  track_parcel: ["[MT-550963](order) said 3 days its been 8", "parcel is not yet received kindly check"]
  refund_status: ["posted the jeans back on the 4th and still no £58"]
following:
  - ["what is a 12 in your sizes", "sizing", "ah then i need to swap mine for the [M](size)", "exchange"]
  - ["do you post to france", "abroad", "australia?", "abroad"]
  - ["can the jumper go in the machine", "washing", "wish id asked that yesterday", "chat"]
