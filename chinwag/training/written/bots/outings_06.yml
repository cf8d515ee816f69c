name: Amber Cabs
tasks:
  book_cab:
    description: order a cab
    examples: ["book a taxi", "I need a cab", "pick me up at 6", "taxi to the station", "send a car"]
    slots:
      pickup: {type: text, ask: "Where from?"}
      destination: {type: text, ask: "Where to?"}
      time: {type: time, ask: "What time?"}
  track_cab:
    description: find out where a booked cab is
    examples: ["where is my taxi", "my cab is late", "how far away is the driver"]
    slots:
      phone: {type: phone, ask: "Number you booked with?"}
  cancel_cab:
    description: cancel a cab
    examples: ["cancel my taxi", "don't need the cab", "cancel the pickup"]
  get_quote:
    description: price a journey
    examples: ["how much to the airport", "get a quote", "what's the fare to town"]
    slots:
      pickup: {type: text, ask: "From?"}
      destination: {type: text, ask: "To?"}
  get_receipt:
    description: send a receipt for a trip
    examples: ["I need a receipt", "email my receipt", "invoice for my trip"]
    slots:
      date: {type: date, ask: "When was the trip?"}
      email: {type: email, ask: "Email?"}
  complain:
    description: complain about a driver
    examples: ["I want to complain", "the driver was rude", "report a driver"]
    slots:
      details: {type: text, ask: "What happened?"}
faq:
  - {ask: [do you take cards, ways to pay], answer: payment}
  - {ask: [do you have child seats], answer: childseats}
messages:
  book_cab: ["taxi from the red lion to mill lane pls", "missed the last bus, can someone come get me", "14 Ash Grove to the hospital, 7.45 tomorrow", "Hiya, we've a flight at six on Sunday so we'd need collecting about half three. Two of us and two cases.", "cab asap", "got anyone free right now?", "need a ride home"]
  track_cab: ["wheres my cab", "booked for 8 and its ten past", "eta?", "stood outside in the rain, is he nearly here", "has the car for Thompson set off yet", "still waiting mate"]
  cancel_cab: ["cancel my 5pm taxi", "got a lift now so dont send anyone", "meeting's been called off, scrap tomorrow's car", "canx", "sorry, we've decided to walk. tell the driver not to bother"]
  get_quote: ["how much to gatwick", "roughly what would it set me back from the uni to the retail park", "would 20 quid cover getting to Harborne?", "Just pricing things up for now. What do you charge for six people to the racecourse?", "fare estimate", "qoute for town and back"]
  get_receipt: ["receipt for last night please", "work wont reimburse me without proof of the fare", "need something for my expenses, tuesdays airport run", "vat invoice", "driver's printer was out of paper, can you email what i paid"]
  complain: ["id like to make a complaint", "your guy was texting the whole way and ran a red", "car 41 swore at my mother. Not acceptable.", "he took us the long way on purpose and then got shirty about it", "who do i tell about a driver who nearly killed us"]
  payment: ["is it cash only", "apple pay ok?", "can i tap my card in the car"]
  childseats: ["do your cars have a booster", "do i have to bring the baby's car seat", "got isofix seats for toddlers?"]
  other_request: ["book me a driving lesson", "I need a quote for taxi insurance", "cancel my uber account", "track my amazon parcel", "i want to apply to drive for you", "can you sponsor our netball team"]
  other_question: ["how many cabs do you have", "how much do your drivers earn", "are any of your taxis electric?", "when did the firm start", "whats a good curry place round here"]
  chat: ["our driver had us in stitches, lovely man", "traffic's mental on the ring road today", "my uncle drove a black cab for 30 years", "always end up telling cabbies my life story", "night night", "im so full"]
answers:
  payment: "Every cab takes cash, cards and phone payments, with no surcharge."
  childseats: "We have baby seats and boosters at no extra cost. Please give us an hour's notice."
during:
  book_cab:
    - ["time", "ive got no cash on me is that ok", "payment"]
    - ["destination", "will it have something for a 2 year old to sit in", "childseats"]
    - ["confirm", "can i tap my phone in the car", "payment"]
    - ["pickup", "do i need to bring my own booster", "childseats"]
    - ["time", "hang on price it up for me first", "get_quote"]
    - ["confirm", "oh and i need last weeks ride invoiced for expenses", "get_receipt"]
    - ["time", "will the driver take a dog", "other_question"]
    - ["destination", "its absolutely chucking it down out here", "chat"]
    - ["pickup", "im stood outside [the red lion](pickup) and need to get to [14 elm grove](destination)", "answer"]
    - ["destination", "got an appointment at [the royal infirmary](destination) so there pls", "answer"]
    - ["time", "can he be here for [6.15am](time)? cant miss this train", "answer"]
    - ["time", "get me from [tesco](pickup) instead, im walking that way", "change"]
    - ["confirm", "[7:45](time) not [7:15](~time), im nowhere near ready", "change"]
    - ["confirm", "yeah send him im freezing", "yes"]
    - ["time", "its alright my neighbours giving me a lift now", "cancel"]
    - ["time", "table's at 8 so [half seven](time)", "answer"]
    - ["pickup", "im not at home im at [tesco on bridge st](pickup)", "answer"]
    - ["pickup", "[9 hazel grove](pickup) going [leisure centre](destination) at [5](time)", "answer"]
    - ["destination", "[coach station](destination) pick up [6.45am](time)", "answer"]
    - ["confirm", "were walking on a bit so get us from [the chip shop](pickup) instead", "change"]
    - ["time", "oops not [terminal 1](~destination), flight goes from [terminal 2](destination)", "change"]
    - ["done", "running behind, push him back to [9.20](time)", "change"]
    - ["time", "[2pm](time) and have you got a booster for a 4 year old", "answer + childseats"]
    - ["confirm", "yh. card ok?", "yes + payment"]
    - ["confirm", "Correct. I also need a receipt for last week's journey.", "yes + get_receipt"]
    - ["confirm", "ill get my coat on", "yes"]
    - ["confirm", "thats nothing like what i asked for", "no"]
    - ["confirm", "sounds ok but will 4 suitcases fit?", "other_question"]
    - ["destination", "can we split the fare over 3 cards", "other_question"]
    - ["time", "is it quieter after 10", "other_question"]
    - ["destination", "oh theres a bus coming, ill hop on that", "cancel"]
    - ["time", "contactless?", "payment"]
  track_cab:
    - ["phone", "does the one thats coming take amex", "payment"]
    - ["phone", "do your cars carry baby seats btw", "childseats"]
    - ["phone", "just call the taxi off, ive waited long enough", "cancel_cab"]
    - ["phone", "booked it off my husbands phone, [07700 900731](phone)", "answer"]
    - ["confirm", "last digits wrong, its [07700 900264](phone)", "change"]
    - ["phone", "get me an actual dispatcher", "person"]
    - ["phone", "no idea, the hotel rang for me", "skip"]
  get_quote:
    - ["destination", "is there a fee on top for paying by card", "payment"]
    - ["pickup", "would a kiddie seat be extra", "childseats"]
    - ["destination", "are you taking on drivers at the moment", "other_question"]
    - ["pickup", "buses round here are a joke these days", "chat"]
    - ["pickup", "say from [mill lane](pickup) out to [gatwick](destination), roughly", "answer"]
    - ["destination", "we're off to a wedding at [hazel court hotel](destination)", "answer"]
    - ["destination", "sorry id be starting at [the uni](pickup) not [the station](~pickup)", "change"]
    - ["destination", "wipe all that and go from the top", "restart"]
  get_receipt:
    - ["email", "for next time can i use the company visa", "payment"]
    - ["date", "i also want to report the driver, he was texting the whole way", "complain"]
    - ["date", "it was [last tuesday](date), fire it over to [accounts@example.com](email)", "answer"]
    - ["email", "checked my diary, ride was on [the 4th](date) not [the 5th](~date)", "change"]
    - ["confirm", "that'll do, finance are chasing me", "yes"]
    - ["date", "flew out on the 4th, the cab was coming home on [the 9th](date)", "answer"]
  complain:
    - ["details", "can you take me off your marketing texts too", "other_request"]
    - ["details", "well basically [he went through a red light and swore at me](details)", "answer"]
    - ["confirm", "nah dont send it, i dont want him sacked", "no"]
    - ["details", "give me a minute to think how to word it", "unsure"]
    - ["details", "id sooner tell a manager than a machine", "person"]
openings:
  book_cab: ["[kings arms](pickup) to [14 alder close](destination) [11.15](time)", "my train leaves at 7:40 so cab at [7](time) from [22 Marsh Lane](pickup) to [the station](destination) please", "3 of us stuck outside [the odeon](pickup) can you send someone", "Good morning, my son usually takes me but he has done his back in and I have the eye clinic at eleven and they say I mustn't drive after the drops, so could a car fetch me from [Rowan Court](pickup) at [quarter past ten](time) for [the General Hospital](destination)", "used you on saturday, need another car for tonight"]
  get_quote: ["other firm wants £38 from [town centre](pickup) to [the airport](destination) what would you charge"]
  get_receipt: ["expenses are due friday, need the receipt for [last monday](date) sent to [p.rao@finlow.com](email)"]
  complain: ["want to complain, [your driver was texting the whole way down the bypass](details)", "[he shouted at my mum for being slow getting in](details). shes 83. disgraceful driver"]
  track_cab: ["booked for 8 its now 8.20 where is he, [07700 900315](phone)"]
  cancel_cab: ["got a lift so dont send the 6 oclock"]
following:
  - ["do you do baby seats", "childseats", "great, [3pm](time) from [the maternity unit](pickup) then", "book_cab"]
  - ["can i pay cash", "payment", "what about apple pay", "payment"]
  - ["is there a card fee", "payment", "makes a nice change", "chat"]
