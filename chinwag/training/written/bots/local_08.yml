name: Second Sitting Furniture Charity
tasks:
  donate_item:
    description: arrange collection of donated furniture
    examples: ["I want to donate a sofa", "can you collect some furniture", "book a collection", "I have a bed to give away"]
    slots:
      item: {type: choice, values: ["sofa", "bed", "table", "wardrobe", "appliance"], ask: "What are you donating?"}
      day: {type: date, ask: "When can we collect?"}
      ground_floor: {type: bool, ask: "Is it on the ground floor?"}
  search_stock:
    description: search what is for sale
    examples: ["do you have any tables", "what sofas are in stock", "I'm looking for a wardrobe"]
    slots:
      item: {type: choice, values: ["sofa", "bed", "table", "wardrobe", "appliance"], ask: "What are you looking for?"}
      budget: {type: money, ask: "What's the most you want to spend?"}
faq:
  - {ask: ["is collection free"], answer: free}
  - {ask: ["does it need a fire label", "what condition must it be in"], answer: condition}
  - {ask: ["do you deliver", "delivery charge"], answer: delivery}
  - {ask: ["when is the shop open"], answer: open}
  - {ask: ["where does the money go", "who do you help"], answer: cause}
messages:
  donate_item: ["got a table to donate", "new suite arrives friday and the old one's too good for the tip", "clearing mums bungalow and theres a perfectly good wardrobe going spare", "can your van come tuesday for a divan", "donation pickup", "Hello, we're downsizing and would love our dining set to go to somebody who needs it. Could you fetch it?", "want a free fridge? works fine", "pls colect my settee"]
  search_stock: ["any double beds in", "just got a flat and ive nothing to sit on", "our washer's died and we cant afford new", "wardrobes under 50 quid", "whats in at the mo table wise", "Hi, my son's off to uni and needs a cheap fridge. Have you anything like that?", "after a 2 seater"]
  free: ["do you charge to pick up", "any fee for the van taking stuff away", "assuming collection costs nothing"]
  condition: ["does it matter if the fire tag's been cut off", "are a few scratches acceptable", "how good does stuff have to be"]
  delivery: ["can purchases be brought to the house", "no car so id need things dropping off", "how much is delivery"]
  open: ["open sundays?", "what time do you close", "shop hours"]
  cause: ["what does the charity actually do", "who benefits from sales", "like to know what im supporting"]
  other_request: ["i want to donate blood", "collect my garden waste", "can you reupholster my sofa", "book a table for two tonight", "id like to volunteer", "move my furniture to my new house", "set up a monthly direct debit", "refund the lamp i bought", "come and assemble my flat pack"]
  other_question: ["how do i get a ring mark off a table", "how many sofas do you get a year", "is my dresser an antique", "who makes the best beds", "whats your charity number", "is there a customer toilet", "who's the manager", "have you got other branches"]
  chat: ["they dont make furniture like they used to", "half my house came from you lot", "decluttering feels so good", "your drivers were lovely last time", "i fell asleep on the sofa again", "dark so early now", "just had a cracking bacon roll", "school hols are nearly over"]
answers:
  free: "Collection is free anywhere in the borough."
  condition: "Items must be clean and working; light wear is fine. Upholstery needs its fire label."
  delivery: "We deliver purchases locally for £15."
  open: "Tuesday to Saturday, 9.30 to 4.30."
  cause: "Profits furnish homes for people leaving homelessness."
during:
  donate_item:
    - ["item", "three seater settee", "= sofa"]
    - ["item", "kingsize divan with headboard", "= bed"]
    - ["item", "a hotpoint washer", "= appliance"]
    - ["item", "ikea pax with hanging rails", "= wardrobe"]
    - ["item", "pine thing we eat dinner at, seats six round it", "= table"]
    - ["item", "a mountain bike", "= none"]
    - ["item", "four boxes of books", "= none"]
    - ["day", "will this cost me anything", "free"]
    - ["ground_floor", "its a bit faded on one side is that ok", "condition"]
    - ["confirm", "who ends up benefiting", "cause"]
    - ["day", "what hours are you there if i brought it myself", "open"]
    - ["confirm", "do they check for the safety tag", "condition"]
    - ["day", "have you got any smaller ones for sale to replace it", "search_stock"]
    - ["confirm", "im also on the hunt for a cheap freezer", "search_stock"]
    - ["ground_floor", "how tall is your van", "other_question"]
    - ["day", "could the lads lay my new carpet while theyre here", "other_request"]
    - ["day", "ill be sad to see it go, had it since our wedding", "chat"]
    - ["item", "a [wardrobe](item), and it needs to be gone by the weekend so [thursday](day)", "answer"]
    - ["day", "any chance of [tomorrow](day)?", "answer"]
    - ["day", "someone's in all day [on the 22nd](day)", "answer"]
    - ["item", "keeping the [bed](~item) so only the [table](item)", "answer"]
    - ["ground_floor", "better say [friday](day), new one's been delayed", "change"]
    - ["confirm", "its the [sofa](item) going, not the [table](~item)", "change"]
    - ["confirm", "can you come [the 25th](day) instead as im at a funeral", "change"]
    - ["ground_floor", "its a bungalow", "yes"]
    - ["ground_floor", "up three flights sorry", "no"]
    - ["ground_floor", "its in the loft", "no"]
    - ["confirm", "send the van", "yes"]
    - ["day", "oh my niece wants it now so never mind", "cancel"]
    - ["ground_floor", "just sold it on marketplace, scrap this", "cancel"]
    - ["day", "hang on ill ask my other half", "unsure"]
    - ["day", "hand the keys back friday so [wednesday](day) at the latest", "answer"]
    - ["item", "sofa went on facebook, its just the [table](item) left", "answer"]
    - ["item", "[bed](item), [monday](day), its on the [ground floor](ground_floor)", "answer"]
    - ["confirm", "couldnt get it down the stairs so its not [ground floor](~ground_floor) after all", "change"]
    - ["done", "ive double booked myself, could the van do [the 18th](day)", "change"]
    - ["ground_floor", "yes. do you charge to pick up", "yes + free"]
    - ["confirm", "thats fine and id like to see what beds you have for sale", "yes + search_stock"]
    - ["ground_floor", "we live in a bungalow", "yes"]
    - ["ground_floor", "three flights up and no lift sorry", "no"]
    - ["confirm", "ok if the men will dismantle it, will they", "other_question"]
    - ["day", "can i gift aid a sofa", "other_question"]
    - ["day", "few scuffs ok?", "condition"]
    - ["day", "ah my nephew's just claimed it", "cancel"]
    - ["item", "a tumble dryer", "= appliance"]
    - ["item", "upright piano", "= none"]
  search_stock:
    - ["item", "a couch", "= sofa"]
    - ["item", "something to sleep on", "= bed"]
    - ["item", "somewhere to hang my clothes", "= wardrobe"]
    - ["item", "fridge freezer", "= appliance"]
    - ["item", "curtains", "= none"]
    - ["item", "a lawn gnome", "= none"]
    - ["budget", "could you get it to my flat", "delivery"]
    - ["item", "when can i come and browse", "open"]
    - ["budget", "is dropping it round extra", "delivery"]
    - ["budget", "and can you take my old one as a donation", "donate_item"]
    - ["item", "first ive got a bed to give you", "donate_item"]
    - ["budget", "do things come with a warranty", "other_question"]
    - ["budget", "help me fill in my housing benefit form", "other_request"]
    - ["budget", "i do love a good rummage", "chat"]
    - ["budget", "cant go over [£60](budget) til payday", "answer"]
    - ["item", "a [table](item), [forty quid](budget) tops", "answer"]
    - ["budget", "would [£100](budget) get me anything", "answer"]
    - ["budget", "look for a [bed](item) instead, thats more urgent", "change"]
    - ["confirm", "could stretch to [£85](budget)", "change"]
    - ["confirm", "go on have a look", "yes"]
    - ["budget", "stop looking, neighbour's giving me hers", "cancel"]
    - ["budget", "id prefer to leave that blank", "skip"]
    - ["budget", "got 100 but need some for food so [£60](budget)", "answer"]
    - ["item", "[wardrobe](item) up to [£45](budget)", "answer"]
    - ["budget", "hang on a [bed](item) is more urgent than the [sofa](~item)", "change"]
    - ["budget", "[£120](budget) and can you bring it to me", "answer + delivery"]
    - ["item", "do the appliances come with a guarantee", "other_question"]
openings:
  donate_item: ["new one's coming on the 12th so can you take our old [sofa](item) on [the 11th](day)", "[wardrobe](item) to donate [tues](day) [ground floor](ground_floor)", "keeping the table but the [bed](item) can go to you", "I have one [table](item) for giving, you can come [Saturday](day), we are not on [ground floor](~ground_floor)", "We lost Mum in February and I'm only now facing the house, there's a lovely oak [wardrobe](item) she had for 50 years and I can't bear the thought of it in a skip, I'll be there on [the 24th](day) and we've got it [downstairs](ground_floor) already", "paid 700 for it 2 years ago, hardly used, yours if you can fetch it", "clearing out my flat got stuff for u"]
  search_stock: ["got a bed sorted now need a [sofa](item) under [£80](budget)", "any [tables](item) that seat 6, [50 quid](budget) max", "cheap [appliances](item)?", "just got keys to a council flat and ive got nothing, whats in the shop"]
following:
  - ["do i pay for collection", "free", "great come get my [sofa](item) [thursday](day)", "donate_item"]
  - ["when's the shop open", "open", "mondays no?", "open"]
  - ["who do the profits help", "cause", "what a lovely thing to do", "chat"]
