name: Last and Awl Shoe Repairs
tasks:
  new_repair:
    description: send in shoes or a bag for repair
    examples: ["repair my shoes", "new heels", "resole my boots", "fix a bag strap", "my shoes need mending"]
    slots:
      item: {type: choice, values: [shoes, boots, bag, belt], ask: "What's the item?"}
      work: {type: text, ask: "What needs doing?"}
      by_post: {type: bool, ask: "Posting it to us?"}
  check_ticket:
    description: see if a repair is finished
    examples: ["are my shoes ready", "check my ticket", "is my repair done"]
    slots:
      ticket: {type: number, ask: "Number on your ticket?"}
faq:
  - {ask: ["how much are heels", "resole price", "price list"], answer: prices}
  - {ask: ["how long do repairs take"], answer: leadtime}
  - {ask: ["opening times", "are you open Saturday"], answer: hours}
  - {ask: ["I lost my ticket", "can I collect without a ticket"], answer: noticket}
  - {ask: ["where is the shop"], answer: location}
  - {ask: ["do you take card"], answer: cards}
  - {ask: ["how do I look after leather", "what polish should I use"], answer: care}
  - {ask: ["are repairs guaranteed"], answer: guarantee}
messages:
  new_repair: ["boots need resoling", "theres a hole in my brogues and my sock gets wet", "heel snapped off on the way to work", "Hello, I've had these walking boots for fifteen years and can't bear to bin them. The stitching has gone along one side, could you save them?", "reheel 2 pairs", "handle is coming away from my handbag", "sole flapping like a mouth lol can u glue it", "puppy chewed the back of my loafers"]
  check_ticket: ["are my boots ready", "ticket 318", "left some black oxfords last tuesday, done?", "im in town this afternoon, worth popping in for my bag yet?", "you said friday for the resole, is that still on", "any news on my shoes", "have you posted mine back yet", "redy to collect?"]
  prices: ["what do you charge for leather soles", "how much for stiletto tips", "rough cost of a reheel"]
  leadtime: ["whats the usual wait for a resole", "do you do heels while you wait", "how many days does it normally take"]
  hours: ["what time do you shut", "open sundays?", "do you close for lunch"]
  noticket: ["the little pink slip went through the wash, does that matter", "cant find my stub, will you still hand them over", "lost ticket"]
  location: ["whereabouts are you", "are you the one in the indoor market", "address pls"]
  cards: ["is it cash only", "contactless ok?", "do u do apple pay"]
  care: ["how do i stop leather cracking", "wax or cream for brown shoes", "best way to waterproof boots at home"]
  guarantee: ["if a new sole comes off do you redo it free", "any warranty on the work"]
  other_request: ["i want to buy a pair of running shoes", "repair my laptop", "check my lottery ticket", "my horse needs new shoes", "engrave a trophy for our darts team", "hold a parcel for me till 5"]
  other_question: ["whats a uk 8 in european shoe sizes", "why are shoe menders called cobblers", "how old is that stitching machine in the window", "do you take on apprentices", "is the market car park free"]
  chat: ["these boots have been up three mountains", "nobody mends anything these days", "i love the smell of your shop", "my wife owns sixty pairs of shoes", "missed my train again", "having fish and chips tonight"]
answers:
  prices: "Heels are from £12, half soles from £32 and a full resole from £65. Bag and belt repairs start at £8."
  leadtime: "Heels take a day or two, and resoles and bag repairs about a week."
  hours: "We're open 8.30 to 5.30 on weekdays and 9 to 1 on Saturdays."
  noticket: "You can collect without a ticket if you bring ID and can describe the item."
  location: "We're at 6 Cordwainer Row, just behind the covered market."
  cards: "We take all cards and contactless, with no minimum spend."
  care: "Brush off dirt, condition monthly and use a wax polish. Let wet leather dry away from heat."
  guarantee: "Our stitching and bonding are guaranteed for six months, apart from normal wear."
during:
  new_repair:
    - ["work", "roughly what am i looking at cost wise", "prices"]
    - ["by_post", "how quick can you turn them round", "leadtime"]
    - ["by_post", "depends, where abouts are you", "location"]
    - ["confirm", "if it comes unstuck again will you redo it", "guarantee"]
    - ["work", "what should i be rubbing on them to stop the cracking", "care"]
    - ["confirm", "can i pay contactless", "cards"]
    - ["item", "oh are the ones i left last week finished by the way", "check_ticket"]
    - ["by_post", "can you look up how my wifes repair is coming along too", "check_ticket"]
    - ["work", "had them twenty years, cant bear to chuck them", "chat"]
    - ["item", "how long have you been in the trade", "other_question"]
    - ["by_post", "engrave a tag for my dog as well", "other_request"]
    - ["item", "pair of brogues", "= shoes"]
    - ["item", "my knee high doc martens", "= boots"]
    - ["item", "a leather satchel", "= bag"]
    - ["item", "the strap with a buckle that holds my trousers up", "= belt"]
    - ["item", "stilettos", "= shoes"]
    - ["item", "a biker jacket", "= none"]
    - ["item", "its a horse saddle", "= none"]
    - ["item", "my walking [boots](item), [the sole is peeling off at the toe](work)", "answer"]
    - ["work", "could you [put new heels on](work)? worn right down to the nail", "answer"]
    - ["item", "its a [bag](item) my gran left me so go gently", "answer"]
    - ["work", "lost a bit of weight so [two extra holes punching](work)", "answer"]
    - ["item", "best [shoes](item) for a wedding, they want [a full resole](work)", "answer"]
    - ["work", "well theyre [boots](item) really not [shoes](~item), they go over the ankle", "change"]
    - ["by_post", "make it [soles and heels](work), no point doing [just heels](~work)", "change"]
    - ["confirm", "can you [replace the zip](work) instead, looked again and its past stitching", "change"]
    - ["by_post", "ill drop them in, im only up the road", "no"]
    - ["by_post", "have to, i live in aberdeen", "yes"]
    - ["work", "sod it ill buy a new pair, forget i asked", "cancel"]
    - ["item", "what sort of things can i pick here", "list"]
    - ["item", "the shoes can wait, just the [boots](item)", "answer"]
    - ["work", "heels are fine, its [the toe thats split open](work)", "answer"]
    - ["item", "a [bag](item), [lining is torn](work)", "answer"]
    - ["work", "[half soles](work) and ill [post](by_post) them monday", "answer"]
    - ["confirm", "never mind the [post](~by_post), I'm in town Friday anyway", "change"]
    - ["by_post", "strictly speaking they're [boots](item), i shouldnt have said [shoes](~item)", "change"]
    - ["done", "had another look and it wants [a full resole](work), not just [heels](~work)", "change"]
    - ["by_post", "no ill come in. whereabouts are you", "no + location"]
    - ["work", "[new buckle](work), is your work guaranteed", "answer + guarantee"]
    - ["confirm", "lovely yes. and could you see if my other pair is finished", "yes + check_ticket"]
    - ["by_post", "im 200 miles away so royal mail it is", "yes"]
    - ["by_post", "I work two doors down from you", "no"]
    - ["confirm", "happy with that if you can match oxblood, can you", "other_question"]
    - ["work", "whats the best way to get red wine out of suede", "other_question"]
    - ["by_post", "who pays the return postage on boots", "other_question"]
    - ["confirm", "ready by when, roughly?", "leadtime"]
    - ["work", "probably cheaper to buy new ones, ill leave it", "cancel"]
    - ["item", "leather jacket", "= none"]
  check_ticket:
    - ["ticket", "it went through the wash, can i still get them back", "noticket"]
    - ["confirm", "what time do you shut saturday", "hours"]
    - ["ticket", "how many days does it usually take", "leadtime"]
    - ["ticket", "ive got another pair wants heeling, can i book those in", "new_repair"]
    - ["confirm", "and i need to send you a handbag with a snapped strap", "new_repair"]
    - ["ticket", "been going to the office in trainers all week lol", "chat"]
    - ["ticket", "do you sell shoe trees", "other_question"]
    - ["ticket", "little green stub says [417](ticket), brown loafers", "answer"]
    - ["ticket", "is it the red number at the top? [2086](ticket)", "answer"]
    - ["ticket", "hubby dropped them off and he says its [933](ticket)", "answer"]
    - ["confirm", "had it upside down, [908](ticket) not [806](~ticket)", "change"]
    - ["confirm", "try [1152](ticket), that other one was from the dry cleaners", "change"]
    - ["confirm", "aye have a look for us", "yes"]
    - ["ticket", "its in one of these coat pockets, bear with", "unsure"]
    - ["ticket", "sorry what did you ask", "repeat"]
    - ["ticket", "it says 14/3 at the top then number [562](ticket)", "answer"]
    - ["ticket", "say again sorry", "repeat"]
openings:
  new_repair: ["you did my boots in january, now ive a [bag](item) with [a busted zip](work)", "[shoes](item) [new heels](work) [by post](by_post)", "I have a pair of [boots](item) which want [resoling](work), and as I live in Orkney I shall be [posting](by_post) them.", "lost 2 stone so my [belt](item) needs [three more holes punching](work)", "these were my dads brogues, he bought them in 1974 and wore them to every wedding and funeral going, anyway ive inherited the [shoes](item) and [the sole is flapping off the left one](work) and id hate to bin them", "[handbag](item), [strap stitching has come away](work), wont be [posting](~by_post) ill walk it in", "got a wedding on the 21st and something of mine needs mending before then", "[heel snapped clean off](work) on a drain, can u fix"]
  check_ticket: ["left 2 pairs on the 5th, ticket [418](ticket), ready?", "man said come thursday and paid 32 already, is it finished my repair", "tkt [1207](ticket) done?"]
following:
  - ["how much is a resole", "prices", "fair enough, ive got [boots](item) that need [resoling](work)", "new_repair"]
  - ["what time do you shut", "hours", "sats too?", "hours"]
  - ["ive lost my ticket", "noticket", "id lose my head if it wasnt screwed on", "chat"]
