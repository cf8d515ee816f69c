name: Nestling Baby Hire
tasks:
  hire_item:
    description: hire baby equipment
    examples: ["hire a cot", "I need to rent a pushchair", "do you have a car seat available", "rent baby gear", "book a breast pump"]
    slots:
      item: {type: choice, values: [cot, pushchair, car seat, high chair, breast pump], ask: "What would you like to hire?"}
      start: {type: date, ask: "From when?"}
      length: {type: duration, ask: "For how long?"}
      deliver: {type: bool, ask: "Would you like it delivered?"}
  extend_hire:
    description: keep an item for longer
    examples: ["extend my hire", "keep it another week", "renew my rental"]
    slots:
      ref: {type: pattern, regex: "N\\d{5}", ask: "What's your hire number?"}
      extra: {type: duration, ask: "How much longer?"}
  arrange_return:
    description: have an item collected
    examples: ["arrange collection", "I've finished with the cot", "return my hire"]
    slots:
      day: {type: date, ask: "Which day shall we collect?"}
      spot: {type: choice, values: [home, hotel, airport], ask: "Where from?"}
  report_fault:
    description: report a problem with a hired item
    examples: ["the pushchair is broken", "report a fault", "a part is missing"]
    slots:
      fault: {type: choice, values: [broken, missing part, dirty], ask: "What's wrong with it?"}
      phone: {type: phone, ask: "What number can we ring you on?"}
faq:
  - {ask: ["what are your prices", "how much per week"], answer: prices}
  - {ask: ["how do you clean the equipment", "is it sterilised"], answer: cleaning}
  - {ask: ["is there a deposit", "when do I get my deposit back"], answer: deposit}
  - {ask: ["do you charge for delivery or collection"], answer: transport}
  - {ask: ["what if we damage something", "is accidental damage covered"], answer: damage}
messages:
  hire_item: ["id like to hire a travel cot", "grandson is staying for a fortnight and has nowhere to sleep", "flying in on the 4th with a one year old and couldnt bring the stroller", "car seat, 3 days, from friday", "Hello, my midwife suggested a hospital grade pump and said you rent them. Is one available this week?", "highchair?", "got any double buggies free at easter"]
  extend_hire: ["can we keep the cot another month", "flight home's been pushed to tuesday and the pram is due back sunday", "pump goes back tomorrow but im nowhere near done with it", "N20418 two more weeks pls", "renew", "we arent ready to part with the crib yet, ok to hang on to it?"]
  arrange_return: ["please collect the high chair", "shes outgrown the crib and its just sitting in the hall", "visitors have gone so your stuff is all packed up by the door", "can u grab the stroller from our hotel monday", "pickup", "how about you take the pump back thursday, all done with it"]
  report_fault: ["the buggy you sent is broken", "one wheel keeps dropping off the pram", "opened the cot bag and theres no mattress in it", "pump lights up but theres zero suction", "Hi, the high chair arrived this morning with old food all over the straps. Not impressed.", "faulty buckle"]
  prices: ["whats the weekly rate on a cot", "working out if hiring is cheaper than buying, need your rates", "price list"]
  cleaning: ["is everything washed between families", "bit squeamish about hygiene with shared gear", "what do you disinfect with"]
  deposit: ["how much do you hold on my card", "is the security deposit refundable"]
  transport: ["is drop off free", "wondering about the collection fee"]
  damage: ["would we pay if the airline scratched it", "toddler is a wrecking ball so keen to know about damage cover"]
  other_request: ["i need to hire a car", "want to sell you our old pushchair", "can i hire a nanny for the week", "fix the wheel on my own bugaboo, bought it elsewhere", "book an antenatal class", "send me some leaflets for my clinic"]
  other_question: ["what age can babies go in a forward facing seat", "do buses here let pushchairs on", "what do you do with cots once theyre retired", "do you franchise", "any family friendly pubs nearby"]
  chat: ["how does someone so small need so much stuff", "she slept seven hours in that crib, miracle", "took me 20 mins to work out folding my first pram lol", "first tooth came through today", "on my third coffee", "the sea looks lovely this morning"]
answers:
  prices: "Cots and high chairs are £18 a week, pushchairs and car seats £28, and pumps £15."
  cleaning: "Everything is steam cleaned and sterilised between hires, and fabrics are washed at 60 degrees."
  deposit: "We hold £50 on your card and release it within three days of return."
  transport: "Delivery and collection are £6 each way within 15 miles."
  damage: "Scuffs and faults cost you nothing. Accidental damage is capped at £40."
during:
  hire_item:
    - ["item", "a stroller, light one ideally", "= pushchair"]
    - ["item", "pack n play or anything she can sleep in", "= cot"]
    - ["item", "something to sit him in at mealtimes", "= high chair"]
    - ["item", "stair gate", "= none"]
    - ["start", "they land on [the 12th](start) so then", "answer"]
    - ["length", "could we say [ten days](length)? thats the whole trip", "answer"]
    - ["item", "a [car seat](item) from [friday](start), only for [a week](length)", "answer"]
    - ["length", "how much does it work out at", "prices"]
    - ["start", "its been properly washed right", "cleaning"]
    - ["deliver", "is that extra", "transport"]
    - ["confirm", "do you hold anything on my card", "deposit"]
    - ["length", "what if he wrecks it", "damage"]
    - ["deliver", "that would be a lifesaver, we dont drive", "yes"]
    - ["deliver", "ill swing by and fetch it myself", "no"]
    - ["length", "from [thursday](start) not [friday](~start), theyre coming early", "change"]
    - ["confirm", "can i make it [3 weeks](length)", "change"]
    - ["start", "sorry baby brain, [cot](item) not [pushchair](~item)", "change"]
    - ["start", "what colour is it", "other_question"]
    - ["length", "first grandchild, im beside myself", "chat"]
    - ["deliver", "oh and can you collect the pump we already have", "arrange_return"]
    - ["start", "scrap that the airbnb has one", "cancel"]
    - ["deliver", "ive muddled it all, can we begin again", "restart"]
    - ["start", "c section is on the 6th so from [the 8th](start)", "answer"]
    - ["length", "here for a month but only want it [a fortnight](length)", "answer"]
    - ["item", "[pushchair](item), [friday](start) for [4 days](length)", "answer"]
    - ["confirm", "take [delivery](~deliver) off, grandad's offered to fetch it", "change"]
    - ["length", "baby brain, i typed [cot](~item) and meant [high chair](item)", "change"]
    - ["deliver", "yes pls. do you take a deposit", "yes + deposit"]
    - ["deliver", "we've no car so you'd have to", "yes"]
    - ["deliver", "im only round the corner ill pop in", "no"]
    - ["confirm", "ok as long as it fits isofix, does it", "other_question"]
    - ["deliver", "does that cost more?", "transport"]
    - ["item", "is the cot big enough for a 2 year old", "other_question"]
    - ["start", "oh my sister says she has one we can borrow, sorry", "cancel"]
    - ["item", "something for her to sleep in", "= cot"]
  extend_hire:
    - ["ref", "tag on the handle says [N31907](ref)", "answer"]
    - ["extra", "another [month](extra) should see us through", "answer"]
    - ["extra", "whats each week cost", "prices"]
    - ["confirm", "just [2 weeks](extra), the new one's been dispatched", "change"]
    - ["ref", "by the way the brake on it has stopped working", "report_fault"]
    - ["extra", "id like to add a high chair hire too", "hire_item"]
    - ["confirm", "please, we'd be lost without it", "yes"]
    - ["ref", "2 secs, mid nappy change", "unsure"]
    - ["extra", "builders say 3 days so call it [a week](extra)", "answer"]
    - ["ref", "[n77205](ref) and its for [6 days](extra) more", "answer"]
    - ["confirm", "thats right, oh and one of the wheels has snapped", "yes + report_fault"]
  arrange_return:
    - ["spot", "reception at the premier inn", "= hotel"]
    - ["spot", "terminal 2 departures", "= airport"]
    - ["spot", "the railway station", "= none"]
    - ["day", "we leave [sunday](day), could you get it from the [hotel](spot)", "answer"]
    - ["day", "do i pay for you to come get it", "transport"]
    - ["confirm", "when does my 50 quid come back", "deposit"]
    - ["confirm", "from [home](spot) rather than the [airport](~spot), less faff", "change"]
    - ["day", "on reflection can we keep it one more week", "extend_hire"]
    - ["spot", "can you book us a taxi too", "other_request"]
    - ["day", "quite emotional seeing it go", "chat"]
    - ["done", "we'll have checked out by then actually, meet us at the [airport](spot)", "change"]
    - ["day", "[monday](day) - do i need the original box", "answer + other_question"]
    - ["spot", "which detergent do you use on the covers", "other_question"]
  report_fault:
    - ["fault", "id say [broken](fault), the frame wont lock", "answer"]
    - ["phone", "[07700 900412](phone), but not during nap time", "answer"]
    - ["phone", "will i be charged for this", "damage"]
    - ["phone", "has that model ever been recalled", "other_question"]
    - ["fault", "i need an actual person please", "person"]
    - ["phone", "what do you want my number for", "why"]
openings:
  hire_item: ["baby is 7 months, need a [high chair](item) for [10 days](length)", "[cot](item) [20 dec](start) [2 wks](length) [delivered](deliver)", "we have our own pushchair but want to rent a [car seat](item) from [saturday](start)", "I would like [breast pump](item) from [tomorrow](start) for [one month](length), no need [delivery](~deliver) my husband will come", "Our son and his wife are flying in from Toronto with the new grandson, whom we have not yet met, and it has dawned on us he has nowhere to sleep. They arrive on [the 4th](start) and stop for [three weeks](length), so could we have a [cot](item)?"]
  extend_hire: ["had it 2 weeks already, can we hang on to it another [5 days](extra)", "[N30418](ref) flight cancelled need [one more week](extra)"]
  arrange_return: ["we fly out sunday so can u get the buggy from the [hotel](spot) [saturday](day)", "shes outgrown it come and take it away"]
  report_fault: ["seat came on the 9th and its [dirty](fault), crumbs all in it. ring me [07700 900341](phone)", "not happy with the state of this cot at all"]
following:
  - ["how much for a car seat", "prices", "go on then, from [thursday](start) for [a week](length)", "hire_item"]
  - ["do you hold a deposit", "deposit", "when do i get it back again", "deposit"]
  - ["what if it gets scuffed", "damage", "phew, he's a little wrecking ball", "chat"]
