name: Main Street Sub Shop
tasks:
  order_sub:
    description: order sandwiches for pickup
    examples: ["order a sub", "turkey on wheat to go", "I want a sandwich", "lunch order for pickup"]
    slots:
      filling: {type: choice, values: [turkey, italian, tuna, veggie], ask: "Which sub?"}
      size: {type: choice, values: [half, whole], ask: "Half or whole?"}
      toasted: {type: bool, ask: "Toasted?"}
      time: {type: time, ask: "Pickup time?"}
  catering:
    description: order party trays for a group
    examples: ["I need catering", "order party trays", "feed 30 people", "boxed lunches for a meeting"]
    slots:
      guests: {type: number, ask: "How many people?"}
      day: {type: date, ask: "What date?"}
      format: {type: choice, values: [trays, boxed lunches], ask: "Trays or boxed lunches?"}
  points_balance:
    description: look up rewards points
    examples: ["check my points", "rewards balance", "do I have a free sub"]
    slots:
      phone: {type: phone, ask: "Phone number on the account?"}
  refund:
    description: ask for money back
    examples: ["I want a refund", "I was overcharged", "charged twice"]
    slots:
      amount: {type: money, ask: "How much was the charge?"}
      day: {type: date, ask: "What day was it?"}
faq:
  - {ask: ["hours", "when do you open"], answer: hours}
  - {ask: ["how much are subs", "catering prices", "cost per person"], answer: prices}
  - {ask: ["how do rewards work", "do points expire"], answer: rewards}
  - {ask: ["how long do refunds take"], answer: refundtime}
  - {ask: ["how much notice for catering"], answer: notice}
messages:
  order_sub: ["whole italian for 12:30", "skipped breakfast and my break's in 20 min", "lemme get a tuna no onions", "can u have a hoagie ready when i get there", "Hey, left my lunch on the kitchen counter again. Could you make me something with turkey?", "really craving one of your grinders rn"]
  catering: ["need platters for the 15th", "boss put me in charge of lunch for 40", "whole soccer team's coming over saturday and theyll be starving", "can yall do food for a graduation party", "Good morning, we have an all day training next Thursday. Looking to get 25 individual lunches.", "catering order"]
  points_balance: ["how many points do i have", "i must be close to a freebie by now", "lost track of where my rewards are at", "pull up my loyalty acct 555-0134", "pts balance"]
  refund: ["id like my money back", "my bank shows two charges for one sandwich", "paid for a whole and got a half, want the difference", "got billed $48 for an $8 order", "refund pls, order was never made"]
  hours: ["open yet?", "do u do sundays", "wondering how late you're there"]
  prices: ["whats a footlong go for", "need the per head cost for budgeting"]
  rewards: ["how do you earn points", "dont really get the loyalty program"]
  refundtime: ["how many days til refunds hit a card", "curious how fast money usually comes back"]
  notice: ["how far ahead do big orders need to be", "whats the lead time on trays"]
  other_request: ["order a birthday cake", "i need to rent chairs and a tent for my party", "check my airline miles", "refund my parking ticket", "i want to open a franchise", "can i hang a flyer in your window"]
  other_question: ["who bakes your bread", "how much sodium is in the turkey", "whats the biggest party you ever fed", "is there an outlet for my laptop", "whats that song you always play"]
  chat: ["a hot dog is not a sandwich", "we called them heroes growing up", "your pickles are the best", "been eating there since high school", "traffic was wild today", "finally friday"]
answers:
  hours: "We're open 10 to 8 Monday through Saturday."
  prices: "A half is $7 and a whole is $12. Catering is $10 a person for trays or $13 boxed."
  rewards: "You earn a point per dollar and 100 points gets a free sub. Points never expire."
  refundtime: "Refunds reach your card in three to five business days."
  notice: "We need 48 hours for catering."
during:
  order_sub:
    - ["size", "how much is each", "prices"]
    - ["time", "when do yall close", "hours"]
    - ["confirm", "does this earn me points", "rewards"]
    - ["confirm", "wait see if i have enough for a free one", "points_balance"]
    - ["time", "oh and i need to set up food for 20 next week", "catering"]
    - ["toasted", "what kind of mayo do u use", "other_question"]
    - ["filling", "i could eat a horse", "chat"]
    - ["filling", "the one with salami and capicola", "= italian"]
    - ["filling", "no meat no fish", "= veggie"]
    - ["size", "the full footlong", "= whole"]
    - ["size", "little 6 inch", "= half"]
    - ["filling", "meatball parm", "= none"]
    - ["filling", "feeling like [tuna](filling) today, just a [half](size)", "answer"]
    - ["time", "class gets out at noon so [12:10](time)", "answer"]
    - ["size", "[whole](size), ill save some for later", "answer"]
    - ["toasted", "scratch the [tuna](~filling), [turkey](filling). coworkers will complain", "change"]
    - ["confirm", "can i get it at [1](time) instead", "change"]
    - ["toasted", "nice and crispy please", "yes"]
    - ["toasted", "cold is how i like it", "no"]
    - ["time", "nvm someone brought pizza to the office", "cancel"]
    - ["size", "a whole is too much for me, [half](size)", "answer"]
    - ["filling", "[tuna](filling), [whole](size), be there [12:40](time)", "answer"]
    - ["filling", "the one with no meat or fish", "= veggie"]
    - ["toasted", "nice and crunchy please", "yes"]
    - ["toasted", "i like it cold", "no"]
    - ["confirm", "hold the [toasting](~toasted), itll get soggy in the car", "change"]
    - ["time", "upgrade me to a [whole](size) im hungrier than i thought", "change"]
    - ["toasted", "yup and ill grab it at [six](time)", "yes + answer"]
    - ["filling", "how many calories in the italian", "other_question"]
    - ["size", "price difference?", "prices"]
    - ["time", "coworker just showed up with pizza so im good", "cancel"]
    - ["confirm", "perfect. check my points while youre at it", "yes + points_balance"]
  catering:
    - ["day", "how far out do you need to know", "notice"]
    - ["format", "is there a price difference", "prices"]
    - ["guests", "whats it come to a head", "prices"]
    - ["confirm", "and make me a turkey sub for right now", "order_sub"]
    - ["day", "could you book us a dj too", "other_request"]
    - ["guests", "no idea how i got stuck planning this", "chat"]
    - ["format", "everyone gets their own, individually packed", "= boxed lunches"]
    - ["format", "hot taco bar", "= none"]
    - ["guests", "rsvps are at [35](guests), its on [the 22nd](day)", "answer"]
    - ["day", "would [next friday](day) work", "answer"]
    - ["format", "[trays](format) so folks can graze", "answer"]
    - ["confirm", "[42](guests) now, accounting is coming", "change"]
    - ["confirm", "lock it in", "yes"]
    - ["guests", "hold on checking the signup sheet", "unsure"]
    - ["guests", "invited 50 but [32](guests) said yes", "answer"]
    - ["guests", "[20](guests), for [next friday](day)", "answer"]
    - ["confirm", "Looks good, assuming you deliver. Do you?", "other_question"]
    - ["done", "three more just rsvpd, so [23](guests)", "change"]
    - ["format", "do catering orders come with drinks", "other_question"]
  points_balance:
    - ["phone", "do they ever expire", "rewards"]
    - ["phone", "also u double charged me tuesday and i want it back", "refund"]
    - ["phone", "probably my old cell [503-555-0161](phone)", "answer"]
    - ["confirm", "try my wifes instead [503-555-0108](phone)", "change"]
    - ["phone", "why do u need my number", "why"]
    - ["phone", "huh? what was that", "repeat"]
  refund:
    - ["confirm", "when will i see it", "refundtime"]
    - ["day", "who was working the register", "other_question"]
    - ["amount", "[$23.80](amount) and it was [yesterday](day)", "answer"]
    - ["confirm", "app says [monday](day), not [yesterday](~day)", "change"]
    - ["amount", "is there a manager i can talk to", "person"]
    - ["amount", "should have been 12 but it rang up [$19](amount)", "answer"]
    - ["day", "[monday](day). when do i see the money", "answer + refundtime"]
openings:
  order_sub: ["[whole](size) [italian](filling) [toasted](toasted) [12:15](time)", "had the tuna yesterday, gonna go [turkey](filling) today", "can i get a [half](size) [veggie](filling) not [toasted](~toasted) for [1](time)", "meeting ends at 11:30, want a sub ready for [noon](time)", "starving. need a sandwich"]
  catering: ["[boxed lunches](format) for [35](guests) on [oct 9](day)", "my son's turning 10, need party food for [18](guests) kids [saturday](day)", "Hi there, I somehow got put in charge of lunch for our church volunteer day, last year we had 60 show up but this time it's closer to [45](guests), and I think [trays](format) would be easiest"]
  points_balance: ["been in like 9 times, how many points on [555-214-9080](phone)"]
  refund: ["you charged me [$24](amount) on [tuesday](day) for 2 subs i never got", "ordered turkey got tuna. money back please"]
following:
  - ["how do points work", "rewards", "do they expire", "rewards"]
  - ["how far ahead for catering", "notice", "ok [thursday](day) then, [25](guests) people", "catering"]
  - ["when are you open", "hours", "are you hiring", "other_question"]
