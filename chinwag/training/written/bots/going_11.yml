name: Bluebird Party Rentals
tasks:
  reserveRental:
    description: reserve party equipment
    examples: ["rent a tent", "I need tables for a party", "reserve a bounce house", "rentals for my event"]
    slots:
      item: {type: choice, values: ["tent", "tables", "bounce house", "sound system"], ask: "What would you like to rent?"}
      date: {type: date, ask: "When's the event?"}
      guests: {type: number, ask: "How many guests?"}
      setup: {type: bool, ask: "Want our crew to set it up?"}
  reschedule:
    description: move a rental to a new date
    examples: ["reschedule my rental", "change the event date", "move my order"]
    slots:
      order: {type: pattern, regex: "BB[0-9]{4}", ask: "Order number?"}
      date: {type: date, ask: "What's the new date?"}
  requestPickup:
    description: have equipment collected after the event
    examples: ["pick up the equipment", "we're done with the tent", "schedule collection"]
    slots:
      time: {type: time, ask: "What time works?"}
      surface: {type: choice, values: ["driveway", "backyard", "garage"], ask: "Where will it be?"}
  payInvoice:
    description: pay an invoice
    examples: ["pay my invoice", "make a payment", "pay the balance"]
    slots:
      order: {type: pattern, regex: "BB[0-9]{4}", ask: "Order number?"}
      amount: {type: money, ask: "How much?"}
faq:
  - {ask: ["price list", "how much is a tent"], answer: pricing}
  - {ask: ["what if it rains", "bad weather policy"], answer: rain}
  - {ask: ["how far do you deliver", "delivery fee"], answer: area}
  - {ask: ["do we have to clean anything"], answer: cleaning}
  - {ask: ["what if something gets broken"], answer: breakage}
  - {ask: ["how long does setup take"], answer: setuptime}
messages:
  reserveRental: ["need a 20x40 tent june 8", "60 people coming for graduation and we own one folding table", "got a bouncy castle open saturday?", "my son turns 6 next month and has his heart set on a moonwalk", "speaker rental", "hey yall, doing a backyard wedding in the fall and id like to lock in a canopy"]
  reschedule: ["push BB2291 to the following sunday", "the shower got moved to the 20th and you have us down for the 13th", "birthday boy has strep so partys now next weekend", "can we switch our date", "resched pls"]
  requestPickup: ["partys over come get your stuff", "tables are all folded and stacked by the gate", "your tent is still in my yard from saturday", "can the truck swing by for everything tomorrow am", "ready for pickup"]
  payInvoice: ["want to pay BB1840", "got your bill for 375", "i still owe yall for the reunion", "take my card for the rest", "settle up"]
  pricing: ["what do tables go for", "ballpark on bounce house prices", "rate sheet?"]
  rain: ["whats your policy on storms", "nervous about what happens if the weather turns"]
  area: ["do you come out to millbrook", "we're 35 miles from you, not sure thats in range"]
  cleaning: ["are we supposed to wipe stuff down", "can things go back dirty"]
  breakage: ["am i on the hook if a guest breaks a table", "wondering who pays for damage"]
  setuptime: ["how many hours to put a tent up", "is install quick"]
  other_request: ["i need a clown for a party", "rent me a tux", "can you cater tacos for 50", "come pick up my old couch", "id like to work weekends for you", "design my invitations"]
  other_question: ["what brand are your tents", "how many weddings do you do a year", "whats a good party theme for a 9 year old", "are you a franchise", "is the county fair this week"]
  chat: ["the adults bounced more than the kids lol", "party planning is a full time job", "best reunion we ever had", "my mother in law has invited half the state", "hot one today", "just got a new puppy"]
answers:
  pricing: "Tents start at $250, bounce houses $160, sound systems $90 and tables $9 each. Setup is $60."
  rain: "If rain or high wind is forecast you can move your date free until the day before."
  area: "Delivery and pickup are free within 15 miles, then $2 a mile up to 50."
  cleaning: "Just clear off food and decorations. We wash everything."
  breakage: "Normal wear is on us. Anything broken is billed at repair cost."
  setuptime: "A tent takes about 90 minutes to put up or take down, and everything else about 20."
during:
  reserveRental:
    - ["setup", "whats that run", "pricing"]
    - ["setup", "how long would they need", "setuptime"]
    - ["date", "and if its pouring that day?", "rain"]
    - ["guests", "we're way out past the lake, do you go that far", "area"]
    - ["confirm", "say a kid rips it, then what", "breakage"]
    - ["item", "how much are they each", "pricing"]
    - ["date", "oh i still need to pay for the last one", "payInvoice"]
    - ["guests", "does it come in pink", "other_question"]
    - ["setup", "can you bake the cake too", "other_request"]
    - ["guests", "cant believe my baby is graduating", "chat"]
    - ["item", "one of those inflatable jumpy things", "= bounce house"]
    - ["item", "big white canopy for shade", "= tent"]
    - ["item", "speakers and a mic for toasts", "= sound system"]
    - ["item", "porta potties", "= none"]
    - ["item", "a [tent](item) for around [80](guests) people", "answer"]
    - ["date", "is [may 18](date) still open?", "answer"]
    - ["guests", "invited more but figure [45](guests) show", "answer"]
    - ["setup", "up to [60](guests) now, the cousins rsvpd", "change"]
    - ["confirm", "its [sunday](date) not [saturday](~date) my bad", "change"]
    - ["setup", "lord knows we cant do it ourselves", "yes"]
    - ["setup", "ive got three teenage sons for that", "no"]
    - ["item", "what all do you carry", "list"]
    - ["guests", "scratch it, we're doing it at a restaurant", "cancel"]
    - ["guests", "invited 50, [35](guests) said yes", "answer"]
    - ["date", "graduation is friday, party is [sunday](date)", "answer"]
    - ["item", "[bounce house](item) for [june 1](date), about [20](guests) kids", "answer"]
    - ["setup", "I can't even fold a lawn chair, so you'd better", "yes"]
    - ["setup", "my brothers can handle it", "no"]
    - ["confirm", "cut the [setup](~setup), trying to save a few bucks", "change"]
    - ["setup", "the whole street's coming now, more like [70](guests)", "change"]
    - ["setup", "yes. how long do they need to put it up", "yes + setuptime"]
    - ["confirm", "good as long as it can go on concrete, can it?", "other_question"]
    - ["setup", "that an add on cost?", "pricing"]
    - ["item", "cotton candy machine", "= none"]
    - ["guests", "do the tables seat 8", "other_question"]
    - ["date", "we're gonna do it at a restaurant instead, thanks anyhow", "cancel"]
  reschedule:
    - ["date", "what happens if that day gets rained out too", "rain"]
    - ["order", "i also wanna rent a bounce house for a different party", "reserveRental"]
    - ["date", "which month is your busiest", "other_question"]
    - ["order", "pretty sure [BB3307](order), moving to [july 6](date)", "answer"]
    - ["date", "grandma flies in [the 27th](date) so that day", "answer"]
    - ["confirm", "could we say [the 28th](date), her flight changed", "change"]
    - ["date", "gimme a sec texting my sister", "unsure"]
    - ["confirm", "yep and let me pay the invoice now", "yes + payInvoice"]
  requestPickup:
    - ["time", "should i hose it off first", "cleaning"]
    - ["confirm", "is there a charge for coming out, we're 20 miles away", "area"]
    - ["time", "lets reserve the same stuff for labor day too", "reserveRental"]
    - ["surface", "everyone had a blast btw", "chat"]
    - ["surface", "on the lawn behind the house", "= backyard"]
    - ["surface", "inside where we keep the cars, ill leave the roller door up", "= garage"]
    - ["surface", "up on the roof deck", "= none"]
    - ["time", "how about [11am](time), itll all be on the [driveway](surface)", "answer"]
    - ["surface", "dragging it into the [garage](surface) since its drizzling", "answer"]
    - ["confirm", "[1pm](time) is better, forgot about church", "change"]
    - ["confirm", "works for me send the truck", "yes"]
    - ["time", "church gets out at 11 so [12:30](time)", "answer"]
    - ["time", "[9am](time), ill stack it on the [driveway](surface)", "answer"]
    - ["done", "started raining so we dragged it into the [garage](surface)", "change"]
    - ["surface", "[backyard](surface). do we need to wipe stuff down", "answer + cleaning"]
  payInvoice:
    - ["amount", "and i need someone to come collect the tables", "requestPickup"]
    - ["amount", "ill put [$200](amount) on it today", "answer"]
    - ["confirm", "make it [$250](amount) instead of [$200](~amount)", "change"]
    - ["confirm", "sorry what was that again", "repeat"]
    - ["amount", "should i tip the crew 20%", "other_question"]
    - ["order", "hang tight, finding the email", "unsure"]
openings:
  reserveRental: ["[tent](item) [aug 9](date) [60](guests) guests w/ [setup](setup)", "Need [tables](item) for [40](guests) on [Saturday](date), no [setup](~setup), we have teenagers for that", "twins turn 7 on the 3rd, party's [the 5th](date), want a [bouncy house](item)", "rented your tent last july, this year just the [sound system](item)", "So my daughter announced she's getting married in our backyard, which is news to the backyard, and there's going to be about [85](guests) people on [September 20](date) and not one inch of shade, so I guess we need a [tent](item)"]
  reschedule: ["[BB4410](order) storms on the 12th, push to [the 19th](date)", "party is postpone, need to change the date"]
  requestPickup: ["party ended at 2, come get it at [5](time), its all in the [garage](surface)", "your stuff's been on my lawn 3 days"]
  payInvoice: ["invoice is 470, paying [$200](amount) today on [BB7052](order)", "pay [BB1938](order) [$310](amount)"]
following:
  - ["price on a bounce house", "pricing", "sold, one for [july 4](date)", "reserveRental"]
  - ["is delivery free", "area", "at 25 miles?", "area"]
  - ["what if something breaks", "breakage", "you haven't met my nephews", "chat"]
