name: Second Spark Tech
tasks:
  search_stock:
    description: search refurbished stock
    examples: ["what phones do you have", "looking for a laptop", "any tablets under 200"]
    slots:
      kind: {type: choice, values: [phone, laptop, tablet], ask: "What sort of device?"}
      budget: {type: money, ask: "What's your budget?"}
  stock_alert:
    description: email me when a sold out model is back
    examples: ["notify me when it's back", "restock alert", "join the waiting list"]
    slots:
      email: {type: email, ask: "Which email should we alert?"}
  sell_device:
    description: get a trade-in offer
    examples: ["sell my phone", "trade in a laptop", "what's my device worth"]
    slots:
      condition: {type: choice, values: [like new, worn, broken], ask: "What condition is it in?"}
      unlocked: {type: bool, ask: "Is it unlocked?"}
  chase_payout:
    description: check payment for a trade-in
    examples: ["where's my trade-in money", "trade-in status", "have you received my old phone"]
  reject_offer:
    description: refuse a revised offer and get the device back
    examples: ["reject the new offer", "send my phone back", "I don't accept the lower price"]
  send_back:
    description: return a purchase for a refund
    examples: ["return my order", "changed my mind", "send it back for a refund"]
  book_repair:
    description: repair something we sold
    examples: ["book a repair", "my phone is faulty", "fix it under warranty"]
    slots:
      part: {type: choice, values: [screen, battery, charging port], ask: "Which part is playing up?"}
      day: {type: date, ask: "When should the courier collect?"}
  repair_progress:
    description: look up a repair
    examples: ["repair status", "is my repair done", "when will I get it back from repair"]
    slots:
      job: {type: pattern, regex: 'R-\d{4}', ask: "Job number?"}
faq:
  - {ask: ["what warranty do you give", "are repairs free"], answer: warranty}
  - {ask: ["do you wipe data", "should I back up first"], answer: data}
  - {ask: ["how long do repairs take"], answer: repairtime}
  - {ask: ["can I pay in instalments", "do you do finance"], answer: finance}
  - {ask: ["how do you pay for trade-ins"], answer: paid}
messages:
  search_stock: ["son starts college and has nothing to type essays on", "got any iphone 13s", "cheap android", "mum needs something with a big screen for video calls, about 150"]
  stock_alert: ["ping me when the pixel 7 comes back in", "restock notification", "the one i want is sold out and id hate to miss the next batch", "i keep checking daily for the green mini to reappear, an email would be easier"]
  sell_device: ["got a drawer full of old iphones doing nothing", "how much for my galaxy s21", "trade in", "just upgraded so my macbook's going spare"]
  chase_payout: ["posted you my ipad 10 days ago and no cash yet", "trade in payment?", "you said £140 was on its way but my bank says otherwise", "when do i get paid for the phone i sent"]
  reject_offer: ["quoted 200 and now its 85, no chance", "decline revised offer", "at that price id rather keep it, post it back", "you regraded my trade in and im not selling for that"]
  send_back: ["laptop works fine but its too heavy for me, dont want it", "return for refund", "bought it as a gift and she already has one", "can i get my money back, only had it 4 days"]
  book_repair: ["phone i got from you dies at 40 percent", "need a repair", "green line has appeared down the display", "can you fix the tablet you sold me, it wont take a charge"]
  repair_progress: ["R-5521", "your workshop's had my laptop a fortnight", "is it fixed yet", "courier took it for mending monday and ive had no word"]
  warranty: ["how long are things guaranteed", "warranty length on refurbs"]
  data: ["do traded phones get erased", "nervous about whether you wipe photos off old devices"]
  repairtime: ["usual turnaround on repairs?", "how many days does a screen job normally take"]
  finance: ["do u take klarna", "wondering about paying monthly"]
  paid: ["are trade ins paid by bank transfer or voucher", "what payout methods are there for sellers"]
  other_request: ["repair my washing machine", "sell my car", "top up my phone credit", "find my lost phone", "teach me excel", "id like work experience with you"]
  other_question: ["where do your laptops come from", "when's the next iphone launching", "are your repair staff in the uk", "do you have a shop i can visit", "are you a b corp"]
  chat: ["my old nokia lasted a week on one charge", "phones are too big these days", "love that this keeps stuff out of landfill", "my screen time report is shameful", "just been for a run", "roll on summer"]
answers:
  warranty: "Everything has a 12 month warranty, with free repairs and collection in that time."
  data: "We wipe every device sent in for trade-in or repair, so back up first."
  repairtime: "Repairs take about five working days, door to door."
  finance: "You can split orders over £100 into three payments with Klarna."
  paid: "Trade-ins are paid by bank transfer two days after inspection."
during:
  search_stock:
    - ["kind", "a thinkpad or similar", "= laptop"]
    - ["kind", "ipad type thing", "= tablet"]
    - ["kind", "a smartwatch", "= none"]
    - ["kind", "a [phone](kind) for my daughter, [£150](budget) tops", "answer"]
    - ["budget", "anything decent for [300 quid](budget)?", "answer"]
    - ["budget", "she'd prefer a [tablet](kind) to a [laptop](~kind) apparently", "change"]
    - ["confirm", "go up to [£400](budget), nan's chipping in", "change"]
    - ["budget", "can i spread it", "finance"]
    - ["kind", "are they guaranteed", "warranty"]
    - ["budget", "what would you give me for my old one", "sell_device"]
    - ["budget", "dont have a figure, next question", "skip"]
    - ["kind", "tech moves so fast i cant keep up", "chat"]
    - ["budget", "got 350 but need a case too so [£320](budget)", "answer"]
    - ["kind", "[phone](kind), up to [200](budget)", "answer"]
    - ["budget", "actually for essays a [laptop](kind) makes more sense than a [tablet](~kind)", "change"]
    - ["budget", "[£500](budget), can i split the payments", "answer + finance"]
    - ["kind", "smartwatch", "= none"]
    - ["budget", "do the laptops come with windows 11", "other_question"]
  stock_alert:
    - ["email", "[kit.b@example.com](email) is the one i actually read", "answer"]
    - ["confirm", "use work, [kit@example.org](email), ill see it sooner", "change"]
    - ["email", "why is that model so popular", "other_question"]
    - ["confirm", "can i pay monthly when it does come in", "finance"]
    - ["email", "meanwhile show me what laptops you do have", "search_stock"]
  sell_device:
    - ["condition", "mint, not a mark on it", "= like new"]
    - ["condition", "smashed and wont turn on", "= broken"]
    - ["condition", "id say [worn](condition), few scuffs on the corners", "answer"]
    - ["unlocked", "takes any sim", "yes"]
    - ["unlocked", "still tied to vodafone", "no"]
    - ["confirm", "better put [worn](condition), just spotted a scratch", "change"]
    - ["confirm", "how do i get the money", "paid"]
    - ["unlocked", "what happens to my photos on it", "data"]
    - ["condition", "scratch that, my nephew wants it", "cancel"]
    - ["unlocked", "ring my network and end my contract for me", "other_request"]
    - ["condition", "never got paid for the last one i sent btw", "chase_payout"]
    - ["condition", "what are the choices", "list"]
    - ["condition", "not broken just [worn](condition)", "answer"]
    - ["confirm", "tried my mums sim and it isnt [unlocked](~unlocked) after all", "change"]
    - ["unlocked", "takes any sim you like", "yes"]
    - ["unlocked", "its tied to vodafone", "no"]
    - ["unlocked", "yes. how do i get paid", "yes + paid"]
    - ["confirm", "ok as long as that price is locked in, is it", "other_question"]
    - ["condition", "my nephew wants it so ill give it to him instead", "cancel"]
  book_repair:
    - ["part", "goes from full to flat in an hour", "= battery"]
    - ["part", "the loudspeaker", "= none"]
    - ["part", "the [screen](part), and im in [tomorrow](day) for pickup", "answer"]
    - ["day", "is [friday](day) doable", "answer"]
    - ["day", "im off on [monday](day) so thats best", "answer"]
    - ["confirm", "[tuesday](day) not [monday](~day), shifts changed", "change"]
    - ["day", "how long will i be without it", "repairtime"]
    - ["part", "will it cost me", "warranty"]
    - ["confirm", "am i going to lose whats on it", "data"]
    - ["day", "tbh id rather return it and have a refund", "send_back"]
    - ["confirm", "crack on, sooner the better", "yes"]
    - ["day", "does the courier drive an electric van", "other_question"]
    - ["day", "need it for an exam tuesday so [wednesday](day)", "answer"]
    - ["part", "[charging port](part), pick up [friday](day)", "answer"]
    - ["done", "no ones in that day, get the courier for [the 19th](day)", "change"]
    - ["confirm", "yep and i want a quote for my old tablet", "yes + sell_device"]
    - ["day", "without it how long?", "repairtime"]
    - ["day", "do you lend me a phone in the meantime", "other_question"]
  repair_progress:
    - ["job", "slip says [R-5521](job)", "answer"]
    - ["job", "how long do they normally take", "repairtime"]
    - ["job", "quite peaceful without a phone actually", "chat"]
    - ["job", "just a mo, its on the fridge", "unsure"]
    - ["job", "the email with it is on the phone you've got", "skip"]
openings:
  search_stock: ["new ones are 1200 which is mad, any [laptops](kind) under [£400](budget)", "got a phone already, after a [tablet](kind) for my 7 year old"]
  stock_alert: ["the pixel 8 is sold out, ping [zoe.hart@gmail.com](email) when its back"]
  sell_device: ["trade in iphone 13 [like new](condition) [unlocked](unlocked)", "i want sell my samsung, is [broken](condition) and not [unlocked](~unlocked)"]
  book_repair: ["bought it on 5 jan and the [battery](part) is dying already, collect [thurs](day)?", "I got a laptop from you in the spring and it's been good as gold until this morning when the [screen](part) went all stripy halfway through a call with my boss, I work from home on [Monday](day) so a courier could come then"]
  repair_progress: ["you said 5 days its been 9. [R-4471](job)"]
  chase_payout: ["you got my ipad on the 3rd so wheres my 140 quid"]
  reject_offer: ["quoted 210 and now its 90?? no chance send it back"]
  send_back: ["tablet's too small for me, want a refund"]
following:
  - ["whats the warranty", "warranty", "im inside that, the [screen](part) needs fixing", "book_repair"]
  - ["do you wipe trade ins", "data", "repairs as well?", "data"]
  - ["can i pay in bits", "finance", "klarna knows me too well", "chat"]
