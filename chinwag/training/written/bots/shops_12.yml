name: Oakmere Furniture
tasks:
  book_delivery:
    description: choose a delivery date for a purchase
    examples: ["book my delivery", "arrange delivery of my sofa", "choose a delivery slot"]
    slots:
      order: {type: pattern, regex: 'OF\d{5}', ask: "Order number?"}
      day: {type: date, ask: "Which day?"}
  move_delivery:
    description: move a booked delivery
    examples: ["change my delivery date", "reschedule delivery", "I won't be in that day"]
    slots:
      day: {type: date, ask: "Which day instead?"}
  report_damage:
    description: report damage or missing parts
    examples: ["my table is damaged", "parts are missing", "the sofa has a fault"]
    slots:
      details: {type: text, ask: "What is wrong?"}
  order_swatches:
    description: get free fabric samples
    examples: ["order swatches", "send fabric samples", "can I get a leather sample"]
    slots:
      address: {type: text, ask: "Where shall we post them?"}
  pay_balance:
    description: pay the rest of an order
    examples: ["pay my balance", "pay what I owe", "make the final payment"]
    slots:
      amount: {type: money, ask: "How much?"}
  cancel_order:
    description: cancel a purchase
    examples: ["cancel my order", "I no longer want the bed", "cancel the sofa"]
faq:
  - {ask: ["do you assemble furniture", "is assembly included"], answer: assembly}
  - {ask: ["do you take away old furniture"], answer: removal}
  - {ask: ["how long is the guarantee", "warranty"], answer: guarantee}
  - {ask: ["where is the showroom"], answer: showroom}
messages:
  book_delivery: ["id like to arrange delivery", "got a text that my wardrobe is in and i should pick a day", "OF20931, any morning next week is fine for bringing it", "Hello, I hear our dining set has reached your warehouse. We haven't got a date yet, could you come Friday?", "delivery slot", "ready for the bed now, lets get a drop off in the diary"]
  move_delivery: ["need to reschedule my delivery", "tuesday's no good anymore, can the van come thurs", "The carpet fitters have let us down so the room won't be ready. Could you push the sofa back a week?", "swap my am slot for pm", "booked for the 9th but ill be at a funeral", "can you bring it sooner than the date we agreed"]
  report_damage: ["table came damaged", "big scratch right across the top of the dresser", "only 3 legs in the box", "We've had the couch two months and a spring is already poking through. Really disappointed.", "drawer front split", "no bolts with the bed frame"]
  order_swatches: ["could you send some fabric samples", "want to see the green velvet against my walls before i commit, can you post a bit", "swatchs", "It's so hard to judge colours on a screen. Any way of getting little squares of the greys?", "mail me the tan and the oxblood leather to feel"]
  pay_balance: ["want to pay off the balance", "paid the deposit in jan, ready to do the rest", "£640 outstanding, can i put it on my card", "Your email says the remainder is due before dispatch. I'd like to take care of that today.", "settle up"]
  cancel_order: ["please cancel order OF11872", "measured again and it wont fit, dont make it", "Our house purchase has fallen through, so we won't be needing any of it. Sorry.", "found it cheaper elsewhere, im pulling out", "changed my mind about the armchair, scrap it"]
  assembly: ["does it come flat pack or do your guys build it", "will i have to put the bed together myself", "do the crew set it up"]
  removal: ["will the drivers take my old couch when they come", "is mattress disposal offered"]
  guarantee: ["how many years are frames covered for", "do your sofas come with a warranty"]
  showroom: ["where can i go to sit on them", "store address?", "directions to you please"]
  other_request: ["move my piano to my new house", "book a table for two tonight", "reupholster my grandma's antique chair", "order ten metres of curtain lining", "stop sending catalogues", "i want to talk to your marketing manager"]
  other_question: ["is the oak sustainably sourced", "whats your best selling sofa", "how much do your delivery drivers earn", "is it a family business", "do you do gift cards"]
  chat: ["dog has claimed the new armchair", "fell asleep on the sofa again", "flat pack nearly ended my marriage once", "our kitchen table is older than i am", "blowing a gale out there", "its my birthday tomorrow"]
answers:
  assembly: "Our two-person crew assembles everything in the room you choose, at no extra charge."
  removal: "We can take your old piece away for recycling for £40 an item."
  guarantee: "Frames are guaranteed for 15 years, and fabric, cushions and mechanisms for two."
  showroom: "The showroom is at Unit 4, Mill Lane Retail Park, Northwich."
during:
  book_delivery:
    - ["day", "will they put it together or is that on me", "assembly"]
    - ["day", "can the lads take the old one when they come", "removal"]
    - ["confirm", "how many years is it covered for", "guarantee"]
    - ["order", "does it come flat packed for me to build", "assembly"]
    - ["confirm", "whats the charge to get rid of my current sofa", "removal"]
    - ["day", "oh i still owe you the rest, can i settle that", "pay_balance"]
    - ["day", "what wood is the frame made of", "other_question"]
    - ["order", "we've been sat on deckchairs for a month", "chat"]
    - ["order", "its [OF48213](order) and im home all day [tuesday](day)", "answer"]
    - ["day", "could you manage [the 18th](day)? carpets go down the day before", "answer"]
    - ["order", "wife says its [OF90377](order), she did the ordering", "answer"]
    - ["day", "that was the lamp order sorry, the beds [OF61504](order)", "change"]
    - ["confirm", "[monday](~day) is no good after all, is [wednesday](day) free", "change"]
    - ["confirm", "brilliant, ill book the day off", "yes"]
    - ["day", "lets not book it now, we still havent got the keys to the house", "cancel"]
    - ["order", "two ticks, digging out the paperwork", "unsure"]
    - ["order", "receipt has till 04 on it and then order [OF-30988](order)", "answer"]
    - ["day", "carpets go down monday so [wednesday](day)", "answer"]
    - ["order", "[OF-51162](order) and [saturday](day) suits", "answer"]
    - ["order", "its [OF-90417](order), any time [the 6th](day)", "answer"]
    - ["day", "misread my own writing, the order is [OF-51762](order)", "change"]
    - ["confirm", "Yes. Will your men take the old settee?", "yes + removal"]
    - ["confirm", "fine as long as they come after 2, will they?", "other_question"]
    - ["day", "do they build it too?", "assembly"]
    - ["order", "the wife has the paperwork and shes out", "skip"]
    - ["confirm", "bring it on, sick of sitting on the floor", "yes"]
  move_delivery:
    - ["day", "decorators running late so [next thursday](day) is safer", "answer"]
    - ["day", "any chance of [saturday](day)", "answer"]
    - ["confirm", "make it [3rd april](day), ive got a hospital appt on the [2nd](~day)", "change"]
    - ["day", "tbh ive gone off it, i want to cancel the purchase and get my money back", "cancel_order"]
    - ["day", "they do still screw the legs on for me right", "assembly"]
    - ["day", "ah stick with the date we had, my neighbour can let them in", "keep"]
    - ["confirm", "no nobody will be home then", "no"]
    - ["day", "not back from spain until the 11th, say [the 13th](day)", "answer"]
    - ["done", "sorry to mess you about, [friday](~day) has gone pear shaped, [monday](day)", "change"]
    - ["day", "actually my neighbour can let them in so no need to move it", "cancel"]
  report_damage:
    - ["details", "unwrapped it last night and [theres a deep scratch across the top](details), gutted", "answer"]
    - ["details", "cant finish it because [four of the bolts are missing](details)", "answer"]
    - ["confirm", "its [the left arm is loose](details) not [the right arm is loose](~details)", "change"]
    - ["details", "ive had it 18 months, is it still under warranty", "guarantee"]
    - ["details", "i want to speak to somebody in charge", "person"]
    - ["confirm", "also i need to change the day the wardrobes coming", "move_delivery"]
    - ["details", "[drawer front is scratched](details), how long am i covered for", "answer + guarantee"]
    - ["details", "does the guarantee pass on if i sell it", "other_question"]
  order_swatches:
    - ["address", "pop them to my work, [14 Canal Street, Leeds LS1 4BR](address), dog eats the post at home", "answer"]
    - ["confirm", "can they go to [7 Orchard Close, Ely](address) instead, im at mums all week", "change"]
    - ["address", "where do i go to see them in person", "showroom"]
    - ["confirm", "whats the postcode for your store, id like to sit on one", "showroom"]
    - ["confirm", "we've been arguing about green vs grey since easter", "chat"]
    - ["confirm", "is the velvet fire retardant", "other_question"]
    - ["confirm", "yes ta, cant tell a thing from the screen", "yes"]
    - ["confirm", "send them to work, [Unit 2 Dane Road, Sale](address), the dog eats the post", "change"]
    - ["confirm", "spot on, and i want to clear whats owing on my bed", "yes + pay_balance"]
  pay_balance:
    - ["amount", "just been paid so ill clear the lot, [£740](amount)", "answer"]
    - ["amount", "is it ok if i do [300 pounds](amount) for now?", "answer"]
    - ["confirm", "[£450](amount) rather than [£540](~amount), fat fingers", "change"]
    - ["amount", "and can you post me a few fabric samples for an armchair", "order_swatches"]
    - ["amount", "stop sending me the catalogue please", "other_request"]
    - ["amount", "does that price include them building it", "assembly"]
    - ["amount", "can i put £300 on one card and the rest on another", "other_question"]
    - ["confirm", "i wouldnt press go on that", "no"]
    - ["amount", "id rather do this with a human being", "person"]
openings:
  book_delivery: ["bought a sofa on the 2nd, order [OF-48213](order), can it come [the 19th](day)", "[OF-77120](order) deliver [fri](day)", "got a text saying my 3 piece suite is in, need to pick a day"]
  move_delivery: ["youre meant to come tuesday but ive a funeral, [thursday](day) instead?", "so the decorator was supposed to be finished by the 10th and of course he isnt and theres dust sheets everywhere and nowhere to put a wardrobe so could we put the delivery back to [the 24th](day)"]
  report_damage: ["table came monday and [one leg is split](details)", "[no bolts in the box for the bed frame](details). not impressed"]
  order_swatches: ["fabric samples to [8 larch close, crewe cw2 6hd](address) pls", "saw a green velvet in your Northwich shop, can you post me some swatches"]
  pay_balance: ["I put down £200 in March and should like to pay the remaining [£649](amount)."]
  cancel_order: ["measured again and it wont go up the stairs, dont want it anymore"]
following:
  - ["will you put it together", "assembly", "great, book [OF-22904](order) in for [tuesday](day)", "book_delivery"]
  - ["how long are frames guaranteed", "guarantee", "the recliner bit too?", "guarantee"]
  - ["where are you", "showroom", "oh by the old cinema, i know it", "chat"]
