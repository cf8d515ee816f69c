name: Harlow and Finch Removals
tasks:
  get_quote:
    description: get a quote for a move
    examples: ["I need a removals quote", "how much to move house", "quote for a 2 bed flat", "price up my move"]
    slots:
      property: {type: choice, values: [studio, flat, house, office], ask: "What are you moving out of?"}
      bedrooms: {type: number, ask: "How many bedrooms?"}
      move_date: {type: date, ask: "When are you moving?"}
      packing: {type: bool, ask: "Would you like us to pack for you?"}
  change_date:
    description: move a booked removal to another day
    examples: ["change my moving date", "postpone my move", "can we move on a different day"]
    slots:
      booking: {type: pattern, regex: "HF\\d{4}", ask: "What's your booking reference?"}
      new_date: {type: date, ask: "What's the new date?"}
  cancel_move:
    description: cancel a booked removal
    examples: ["cancel my move", "cancel the booking", "we don't need the van any more"]
    slots:
      booking: {type: pattern, regex: "HF\\d{4}", ask: "Which booking is it?"}
  order_boxes:
    description: order packing materials
    examples: ["order boxes", "I need packing materials", "send me some bubble wrap"]
    slots:
      item: {type: choice, values: [standard boxes, wardrobe boxes, bubble wrap, tape], ask: "What do you need?"}
      quantity: {type: number, ask: "How many?"}
  track_van:
    description: find out where the crew is
    examples: ["where is the van", "when will the crew arrive", "track my removal"]
faq:
  - {ask: ["are my things insured", "what if something gets broken"], answer: insurance}
  - {ask: ["do I pay a deposit", "when do I pay"], answer: deposit}
  - {ask: ["what is your cancellation policy", "is there a fee to change or cancel"], answer: fees}
  - {ask: ["do you take furniture apart"], answer: dismantling}
  - {ask: ["how much are boxes", "packing material prices"], answer: boxprices}
messages:
  get_quote: ["could i get a quote for moving pls", "weve just exchanged on a place in Derby and have a 3 bed semi full of stuff", "lease ends on the 30th and i cant shift all this on my own", "what would you charge for a studio, about 5 miles", "estimate", "Morning! My mother is downsizing to a bungalow in June. Could you give us a rough figure?"]
  change_date: ["need to change the date of our move", "solicitor just rang, completion has slipped a week", "HF2291 can we do the 19th instead", "we're booked with you for friday but now dont get keys til monday", "bring my booking forward", "reshedule"]
  cancel_move: ["please cancel HF7730", "buyer pulled out so we're staying put for good", "work are providing their own movers so we wont be needing you", "call the whole thing off", "take us out of the diary, doing it ourselves"]
  order_boxes: ["can i order 20 more boxes", "run out of tape and only done the kitchen", "got nothing to wrap the china in", "bubblewrap", "could you drop round a few of them tall cartons with the rail"]
  track_van: ["wheres the lorry", "its gone half nine and nobody has turned up", "we're sat on the floor of the new house with no sign of our furniture", "eta on the lads?", "are they far off, need to know whether to move the car"]
  insurance: ["am i covered if the tv gets dropped", "wife is nervous about cover for the antiques", "whats your insurance limit"]
  deposit: ["how much do you want up front", "is it pay on the day or before"]
  fees: ["how much notice do you need to avoid a cancellation charge", "just curious about penalties if dates ever shift"]
  dismantling: ["will the crew dismantle beds", "not sure if unscrewing the wardrobes is our job or yours"]
  boxprices: ["what do you charge per box", "price list for tape and wrap"]
  other_request: ["i want to hire a van and drive it myself", "can you move my broadband to the new address", "cancel my post redirection", "quote for an end of tenancy clean", "id like to apply for a porter job", "send me a vat receipt for last year"]
  other_question: ["are your vans electric", "are the boxes made from recycled card", "whats the busiest month for moving", "is it normal to tip the crew", "who owns the company"]
  chat: ["never knew we owned so many mugs", "fourth move in five years, im a pro now", "the cat has claimed one of the boxes", "going to miss this old house", "happy friday", "barely slept last night"]
answers:
  insurance: "Everything we carry is insured up to £40,000, with a £100 excess."
  deposit: "We take a 20% deposit when you book. The rest is due the day before the move."
  fees: "Changes and cancellations are free with seven days' notice. After that we keep the deposit."
  dismantling: "The crew will take beds and wardrobes apart and rebuild them at no extra cost."
  boxprices: "Standard boxes are £2.50, wardrobe boxes £9, bubble wrap £12 a roll and tape £2."
during:
  get_quote:
    - ["property", "victorian end terrace", "= house"]
    - ["property", "third floor apartment, two beds", "= flat"]
    - ["property", "our company premises, twelve desks and a server", "= office"]
    - ["property", "a narrowboat", "= none"]
    - ["bedrooms", "[three](bedrooms) though ones barely a cupboard", "answer"]
    - ["property", "its a [house](property), [4](bedrooms) beds, hoping for [12 june](move_date)", "answer"]
    - ["move_date", "could you manage [the 28th](move_date)? thats when the tenancy ends", "answer"]
    - ["packing", "is it covered if anything gets smashed", "insurance"]
    - ["confirm", "do you need any money up front", "deposit"]
    - ["bedrooms", "do the beds need to be in bits beforehand or do you do that", "dismantling"]
    - ["move_date", "would i be charged if it ends up slipping", "fees"]
    - ["packing", "please, ive got twins and zero time", "yes"]
    - ["packing", "we'll do our own to save a few quid", "no"]
    - ["move_date", "oops forgot the loft room, [5](bedrooms) not [4](~bedrooms)", "change"]
    - ["confirm", "can you base it on [july 3rd](move_date) instead", "change"]
    - ["move_date", "can i get some boxes sent over in the meantime", "order_boxes"]
    - ["bedrooms", "how many blokes do you send", "other_question"]
    - ["move_date", "they say its as stressful as divorce lol", "chat"]
    - ["move_date", "can we leave that blank for now", "skip"]
    - ["bedrooms", "new place has 5 but this one is [3](bedrooms)", "answer"]
    - ["move_date", "lease ends the 31st so [the 30th](move_date)", "answer"]
    - ["property", "[flat](property), [1](bedrooms) bedroom, [sept 6](move_date)", "answer"]
    - ["property", "our company premises, about 12 desks", "= office"]
    - ["packing", "id love not to touch a single box", "yes"]
    - ["packing", "weve done most of it ourselves", "no"]
    - ["confirm", "price it minus the [packing](~packing)", "change"]
    - ["packing", "i suppose the loft room counts, so [4](bedrooms)", "change"]
    - ["confirm", "yes. is everything insured", "yes + insurance"]
    - ["confirm", "ok provided you can manage a piano, can you?", "other_question"]
    - ["move_date", "[saturday](move_date), will they take the beds to bits", "answer + dismantling"]
    - ["move_date", "we might just hire a van ourselves, thanks anyway", "cancel"]
    - ["packing", "can you store things for 2 weeks in between", "other_question"]
  change_date:
    - ["booking", "its [HF3318](booking), and we need [next tuesday](new_date) now", "answer"]
    - ["new_date", "solicitor swears itll be [friday 9th](new_date)", "answer"]
    - ["new_date", "is there a charge for doing this", "fees"]
    - ["confirm", "so when do i pay the balance", "deposit"]
    - ["confirm", "agent just texted, [the 16th](new_date) rather than [the 9th](~new_date)", "change"]
    - ["new_date", "chain has collapsed, cancel the removal altogether", "cancel_move"]
    - ["confirm", "you know what, stick with the original day", "keep"]
    - ["booking", "can you sort a parking permit with the council", "other_request"]
    - ["booking", "[HF-30477](booking), to [3 october](new_date)", "answer"]
    - ["new_date", "any penalty?", "fees"]
    - ["done", "keys now wont be released til [monday](new_date), sorry", "change"]
  cancel_move:
    - ["booking", "email has [HF9024](booking) at the top, that it?", "answer"]
    - ["confirm", "will i lose any money over this", "fees"]
    - ["booking", "could we just postpone it to august instead of cancelling", "change_date"]
    - ["confirm", "wrong one, should be [HF9042](booking)", "change"]
    - ["confirm", "afraid so, no way round it", "yes"]
    - ["booking", "gutted, we loved that house", "chat"]
    - ["booking", "its packed in a box somewhere", "skip"]
  order_boxes:
    - ["item", "the tall ones you hang dresses in", "= wardrobe boxes"]
    - ["item", "that poppy plastic stuff for glasses", "= bubble wrap"]
    - ["item", "mattress covers", "= none"]
    - ["quantity", "how much are they each", "boxprices"]
    - ["item", "whats it all cost", "boxprices"]
    - ["quantity", "reckon [25](quantity) should do it, lot of books", "answer"]
    - ["item", "just [tape](item), say [6](quantity) rolls", "answer"]
    - ["confirm", "bump that to [30](quantity), just opened the shed", "change"]
    - ["quantity", "also can you price up moving my dads flat", "get_quote"]
    - ["quantity", "what are the dimensions", "other_question"]
    - ["item", "what sorts have you got", "list"]
    - ["quantity", "scrap it, the supermarket gave us a load free", "cancel"]
    - ["quantity", "3 wardrobes so [5](quantity) i reckon", "answer"]
    - ["confirm", "yep and can i get a quote for the move itself", "yes + get_quote"]
    - ["quantity", "do you buy back unused boxes", "other_question"]
openings:
  get_quote: ["quote [3](bedrooms) bed [house](property) [28 july](move_date) with [packing](packing)", "leaving a [2](bedrooms) bed [flat](property) for a 4 bed house, how much", "exchanged on the 3rd, moving [the 24th](move_date), need a price", "Please quote for a [studio](property), moving [next Friday](move_date). I shall do without [packing](~packing).", "mum has been in the same [house](property) for 46 years and is finally going into sheltered accommodation and none of us live nearby so wed need you to [pack](packing) as well, its [four](bedrooms) bedrooms and she wants to know what itll cost"]
  change_date: ["solicitors messed up, [HF-20931](booking) needs to go from the 12th to [the 19th](new_date)"]
  cancel_move: ["chain collapsed. cancel [HF-11806](booking)"]
  order_boxes: ["[25](quantity) [standard boxes](item) pls", "filled 30 already and need [6](quantity) [wardrobe boxes](item)", "run out of [bubblewrap](item)"]
  track_van: ["you said 8, its gone 9 and no van"]
following:
  - ["how much is tape", "boxprices", "[4](quantity) rolls of [tape](item) then", "order_boxes"]
  - ["is there a deposit", "deposit", "and the rest when?", "deposit"]
  - ["do you dismantle wardrobes", "dismantling", "thank god, i lost the allen key", "chat"]
