name: Burl and Chisel Signs
tasks:
  order_sign:
    description: order a hand carved sign
    examples: ["order a sign", "i want a custom sign", "can you carve a house sign", "make me a name plaque"]
    slots:
      wood: {type: choice, values: ["oak", "cedar", "walnut"], ask: "Which wood?"}
      size: {type: choice, values: ["small", "medium", "large"], ask: "Small (12 in), medium (24 in) or large (36 in)?"}
      wording: {type: text, ask: "What should it say?"}
      hooks: {type: bool, ask: "Add hanging hardware?"}
  order_status:
    description: look up an order
    examples: ["where is my order", "has my sign shipped", "order status"]
    slots:
      order: {type: pattern, regex: 'S\d{4}', ask: "Order number?"}
faq:
  - {ask: ["how much are signs", "pricing"], answer: pricing}
  - {ask: ["what is your lead time"], answer: leadtime}
  - {ask: ["can it go outside", "are they weatherproof"], answer: outdoors}
  - {ask: ["where do you ship", "shipping cost"], answer: shipping}
  - {ask: ["do I see a proof first"], answer: proof}
messages:
  order_sign: ["looking to get a sign made", "we finally named the cabin and theres nothing on the gate", "mail carrier can never tell which house is ours", "24 inch walnut that says The Hendersons", "custom plaque", "Hey! My folks hit 40 years in June and I'd love something carved with their names. Can you do that?", "id like to comission a sign", "could u make one for my horse's stall"]
  order_status: ["any news on S2210", "paid five weeks ago and the porch is still bare", "is mine done yet", "tracking", "never got a shipping email", "Hi, ordered a cedar one for my brother last month, just checking where it's at", "wheres my sighn"]
  pricing: ["what do they run", "cost of a big one?", "need a ballpark on price"]
  leadtime: ["how backed up are you right now", "typical turnaround", "how many weeks do you usually need"]
  outdoors: ["will it hold up in minnesota winters", "worried about rain", "ok in full sun?"]
  shipping: ["do you send to canada", "is delivery free", "postage to oregon"]
  proof: ["do i get to approve the design", "id want to see a mockup before any cutting", "is there a preview"]
  other_request: ["i want a neon sign", "carve me a chainsaw bear", "order some oak planks", "cancel my order and refund me", "sign me up for a carving class", "build me a dining table", "come take down my walnut tree", "donate something to our raffle", "print 200 business cards"]
  other_question: ["what chisels do you use", "do i need a permit for a yard sign", "where does your lumber come from", "whats the biggest sign youve carved", "are you at the county fair this year", "do you have instagram", "are you hiring", "who taught you"]
  chat: ["love the smell of fresh sawdust", "my grandpa whittled ducks", "the sign you did for the bakery is gorgeous", "i nearly lost a thumb in shop class", "nobody makes things by hand anymore", "snowing again here", "go packers", "long day at work"]
answers:
  pricing: "Small signs are $60, medium $110 and large $190."
  leadtime: "New orders take about four weeks."
  outdoors: "Every sign gets three coats of marine varnish and can stay out all year."
  shipping: "We ship to the US for $12 and Canada for $28."
  proof: "You approve a drawing by email before carving starts."
during:
  order_sign:
    - ["wood", "the acorn tree", "= oak"]
    - ["wood", "that reddish fragrant stuff that keeps moths away", "= cedar"]
    - ["wood", "the dark chocolate brown one", "= walnut"]
    - ["size", "littlest you do", "= small"]
    - ["size", "the in between one", "= medium"]
    - ["size", "three footer", "= large"]
    - ["size", "go big, gotta read it from the road", "= large"]
    - ["wood", "bamboo", "= none"]
    - ["wood", "slate please", "= none"]
    - ["wood", "knotty pine", "= none"]
    - ["size", "a twenty foot billboard", "= none"]
    - ["size", "whats the price difference", "pricing"]
    - ["wood", "will it survive being out in the weather", "outdoors"]
    - ["wording", "do i get to check it before you carve", "proof"]
    - ["hooks", "how long til its ready", "leadtime"]
    - ["confirm", "what do you charge to mail it", "shipping"]
    - ["confirm", "wait how much is this", "pricing"]
    - ["size", "btw did my last order ship", "order_status"]
    - ["hooks", "can you check on S1904 while im here", "order_status"]
    - ["hooks", "how much does it weigh", "other_question"]
    - ["wood", "do you work alone", "other_question"]
    - ["confirm", "come out and paint my fence to match", "other_request"]
    - ["size", "throw in a cutting board too", "other_request"]
    - ["hooks", "my mom is gonna cry when she sees this", "chat"]
    - ["wood", "we spent every summer at that lake", "chat"]
    - ["wording", "[Gone Fishing](wording)", "answer"]
    - ["wording", "have it read [The Okafors, est. 2019](wording) please", "answer"]
    - ["wording", "can you fit [No Shoes No Problem](wording)? family joke", "answer"]
    - ["wood", "[cedar](wood) to match the deck, [medium](size) i think", "answer"]
    - ["size", "door's narrow so [small](size)", "answer"]
    - ["wood", "[oak](wood), with [Heron Cottage](wording) on it", "answer"]
    - ["hooks", "make it [Loon Lodge](wording), not [Loon Landing](~wording)", "change"]
    - ["confirm", "could we go [walnut](wood)? wife hates [oak](~wood)", "change"]
    - ["hooks", "just measured, need the [large](size)", "change"]
    - ["hooks", "might as well, ive got nothing to hang it with", "yes"]
    - ["hooks", "its just gonna sit on a shelf", "no"]
    - ["confirm", "start carving!", "yes"]
    - ["confirm", "nope, something's off there", "no"]
    - ["wording", "ugh forget the order, my sister already bought them one", "cancel"]
    - ["confirm", "gonna pass on the whole thing, money's tight", "cancel"]
    - ["wood", "what do you have to pick from", "list"]
    - ["size", "the gate's only 30 inches wide so [medium](size)", "answer"]
    - ["wood", "walnut's too dark, [oak](wood)", "answer"]
    - ["wording", "last name's Miller but it should just say [Home at Last](wording)", "answer"]
    - ["wood", "[walnut](wood), [large](size)", "answer"]
    - ["size", "[small](size), and have it say [Nana's Kitchen](wording)", "answer"]
    - ["size", "the three foot one", "= large"]
    - ["wood", "cherry", "= none"]
    - ["hooks", "I'll need some way to put it up", "yes"]
    - ["hooks", "its going to sit on the mantel", "no"]
    - ["confirm", "pull the [hardware](~hooks), I have chain already", "change"]
    - ["hooks", "ditch the apostrophe, it should be [The Parkers](wording)", "change"]
    - ["done", "measured the wall and [large](~size) won't fit, [medium](size)", "change"]
    - ["hooks", "yes. will it hold up in snow", "yes + outdoors"]
    - ["wording", "[Bee Happy Farm](wording) - do i get to see it before you carve", "answer + proof"]
    - ["confirm", "looks great, and check on my earlier order", "yes + order_status"]
    - ["confirm", "OK if you can paint the letters gold. Can you?", "other_question"]
    - ["wording", "how many letters fit on a small", "other_question"]
    - ["confirm", "and to Canada?", "shipping"]
    - ["wording", "we can't agree on a name so I'll pass for now", "cancel"]
  order_status:
    - ["order", "receipt has [S3381](order) on it", "answer"]
    - ["order", "pretty sure its [S0476](order)", "answer"]
    - ["confirm", "thats last years, this one is [S3902](order)", "change"]
    - ["order", "how long do they normally take", "leadtime"]
    - ["order", "is it ok to leave out all winter once it comes", "outdoors"]
    - ["order", "i wanna order a second one too", "order_sign"]
    - ["confirm", "also need one made for the barn", "order_sign"]
    - ["order", "nvm ups is at the door", "cancel"]
    - ["order", "gotta run, later", "bye"]
    - ["order", "can i still get a refund after approving the drawing", "other_question"]
openings:
  order_sign: ["[cedar](wood) [medium](size) [The Hendersons](wording) w/ [hooks](hooks)", "Our door is oak so I'd like [walnut](wood) for contrast, saying [Welcome Friends](wording)", "dad turns 70 in june, want a [large](size) sign that says [papa's workshop](wording)", "[small](size) [oak](wood) one reading [gone fishin](wording), no [hardware](~hooks)", "We finally bought the little place on the lake we've been renting for 14 summers and my wife has named it, so I'd like to surprise her with a [cedar](wood) sign that says [Loon's Rest](wording) to go over the porch", "got a small one from you in 2020, now I need a [large](size)", "need a sign for my 2 horses stalls", "can u carve [42 Alder Way](wording) for me"]
  order_status: ["ordered 5 weeks ago, [S2081](order), any news", "wedding is on the 9th, has [s4476](order) shipped", "hows my sign coming along"]
following:
  - ["how much is a small", "pricing", "and the big one", "pricing"]
  - ["how long does it take", "leadtime", "just in time. [medium](size) in [oak](wood) please", "order_sign"]
  - ["can it go outdoors", "outdoors", "good, our winters are brutal", "chat"]
