name: Tidy Nest Cleaning
tasks:
  start_regular:
    description: set up a recurring house clean
    examples: ["I want a weekly cleaner", "set up regular cleaning", "cleaner every two weeks"]
    slots:
      frequency: {type: choice, values: [weekly, fortnightly, monthly], ask: "How often?"}
      hours: {type: duration, ask: "How long each time?"}
  one_off_clean:
    description: book a single deep or move-out clean
    examples: ["book a deep clean", "end of tenancy clean", "one time cleaning"]
    slots:
      bedrooms: {type: number, ask: "How many bedrooms?"}
      day: {type: date, ask: "Which day?"}
  skip_clean:
    description: skip one visit and keep the rest
    examples: ["skip this week", "no clean next Tuesday", "miss one visit"]
    slots:
      day: {type: date, ask: "Which visit?"}
  stop_service:
    description: stop regular cleaning for good
    examples: ["cancel my cleaning service", "stop all visits", "I want to give notice"]
  complain:
    description: complain about a clean
    examples: ["I'm not happy with the clean", "the cleaner broke something", "make a complaint"]
    slots:
      what: {type: text, ask: "What went wrong?"}
  update_access:
    description: tell us how to get in
    examples: ["the door code has changed", "update entry instructions", "the key is in a new place"]
    slots:
      note: {type: text, ask: "How should the cleaner get in?"}
faq:
  - {ask: ["do you bring supplies", "do I need to provide products"], answer: supplies}
  - {ask: ["what is your hourly rate"], answer: rate}
  - {ask: ["do I need to be home"], answer: presence}
messages:
  start_regular: ["looking for a weekly cleaner", "we both work full time and cant keep on top of the house, want someone ongoing", "3 hrs every other friday", "biweekly maid service", "Hi, our lady of ten years has retired. Could you send someone on Mondays from now on?"]
  one_off_clean: ["deep clean for a 2 bed flat", "handing the keys back on the 30th and want my deposit back", "builders have left dust on everything, need a one time blitz", "spring clean", "inlaws land saturday and the place is a tip, just the once, can u help", "move out clean june 1"]
  skip_clean: ["skip this thursday pls", "we're away next week so no need, back to normal after", "kids have a bug, tell ana not to come today, see her next time", "cancel just the 12th", "give tomorrow a miss, decorators are in"]
  stop_service: ["want to cancel the service altogether", "we're emigrating so march will be our last month", "cant afford a cleaner any more sorry", "consider this my notice", "please dont send anyone again, we'll do it ourselves from now on"]
  complain: ["really unhappy with todays clean", "bathroom wasnt even touched", "paid for 3 hours and she left after 2", "came home to a smashed vase and no note", "bleach mark on my carpet after your visit", "complaint"]
  update_access: ["new door code, need to give it to you", "key will be with the neighbour at no 6 from now on", "tell the cleaner to use the side gate", "weve put in a lockbox by the porch", "front buzzer is broken so she'll have to get the concierge to let her up"]
  supplies: ["do they bring their own hoover", "should i buy bleach and cloths", "are products included"]
  rate: ["how much per hour", "what are your prices"]
  presence: ["is it ok if im at work while they clean", "does someone have to be in"]
  other_request: ["deep clean my car", "i need a weekly gardener", "order a skip for the driveway", "i want to complain to the council about the bins", "can you feed my cat while im away", "send me a job application form"]
  other_question: ["whats the best robot vacuum", "does vinegar really clean windows", "how many cleaners do you employ", "where is your head office", "do you have an app"]
  chat: ["love coming home on cleaning day", "i always tidy before the cleaner comes haha", "the dog sheds enough to knit a second dog", "house smells amazing", "stuck in a boring meeting", "nearly the weekend"]
answers:
  supplies: "We bring all products and cloths. We just need the use of your vacuum and mop."
  rate: "Regular cleans are £19 an hour and one-off cleans are £24 an hour, with a two-hour minimum."
  presence: "You don't need to be in. Most customers leave us a key or a door code."
during:
  start_regular:
    - ["hours", "depends, what is it per hour", "rate"]
    - ["frequency", "im at work all day does that matter", "presence"]
    - ["confirm", "should i get bleach and stuff in for her", "supplies"]
    - ["confirm", "whats that going to cost each visit", "rate"]
    - ["hours", "think it needs one big deep clean first, can i book that", "one_off_clean"]
    - ["frequency", "three kids and a labrador, its carnage", "chat"]
    - ["hours", "will it be the same person each time", "other_question"]
    - ["frequency", "every other week", "= fortnightly"]
    - ["frequency", "every friday without fail", "= weekly"]
    - ["frequency", "twelve times a year is plenty", "= monthly"]
    - ["frequency", "once every 14 days", "= fortnightly"]
    - ["frequency", "every seven days", "= weekly"]
    - ["frequency", "daily", "= none"]
    - ["frequency", "once a quarter", "= none"]
    - ["frequency", "lets try [fortnightly](frequency) for [3 hours](hours) and see how we go", "answer"]
    - ["hours", "its only a small flat, would [2 hours](hours) do it?", "answer"]
    - ["hours", "go [weekly](frequency), who am i kidding with [monthly](~frequency)", "change"]
    - ["confirm", "can we stretch it to [4 hours](hours) so she gets the bathrooms done", "change"]
    - ["confirm", "cant wait, sign us up", "yes"]
    - ["frequency", "what intervals do you offer", "list"]
    - ["hours", "2 never got it finished so [3 hours](hours)", "answer"]
    - ["frequency", "[weekly](frequency), [2 hours](hours)", "answer"]
    - ["frequency", "every other week", "= fortnightly"]
    - ["hours", "done my sums and [weekly](~frequency) is too dear, [monthly](frequency)", "change"]
    - ["confirm", "yes if its the same person each time, is it?", "other_question"]
    - ["hours", "[4 hours](hours), do i provide the products", "answer + supplies"]
    - ["confirm", "per hour?", "rate"]
    - ["confirm", "lovely, and ill tell you where the key is", "yes + update_access"]
  one_off_clean:
    - ["day", "do they bring their own kit, everything of mine is packed", "supplies"]
    - ["confirm", "have i got to hang around while they do it", "presence"]
    - ["bedrooms", "is the hourly price higher for these", "rate"]
    - ["day", "id also like someone coming every week at the new place", "start_regular"]
    - ["day", "moving house is the worst", "chat"]
    - ["bedrooms", "its a [3](bedrooms) bed semi and we hand the keys back soon so [the 28th](day)", "answer"]
    - ["day", "any hope of [friday](day), inspections the morning after", "answer"]
    - ["day", "say [4](bedrooms), forgot the loft room", "change"]
    - ["confirm", "removals got pushed so [the 30th](day) not [the 27th](~day)", "change"]
    - ["day", "bin that idea, were going to scrub it ourselves to save money", "cancel"]
    - ["bedrooms", "2 bathrooms and [3](bedrooms) bedrooms", "answer"]
    - ["bedrooms", "[one](bedrooms), on [the 18th](day)", "answer"]
    - ["day", "does that include inside the oven", "other_question"]
    - ["day", "[friday](day), must i be there", "answer + presence"]
    - ["confirm", "count the box room too, so [5](bedrooms)", "change"]
    - ["day", "think ill roll my sleeves up and do it myself", "cancel"]
    - ["confirm", "cant come soon enough, book it", "yes"]
  skip_clean:
    - ["day", "or can she still come if were not there", "presence"]
    - ["day", "thinking about it just end the cleans permanently, were cutting back", "stop_service"]
    - ["day", "weve all got covid so not coming [this thursday](day) is probably wise", "answer"]
    - ["day", "the one on [the 11th](day), we'll be in spain", "answer"]
    - ["confirm", "got my weeks muddled, its [the 18th](day) to miss", "change"]
    - ["confirm", "no dont skip it, trips fallen through", "no"]
    - ["day", "keep the 6th, miss [the 13th](day)", "answer"]
    - ["day", "am i charged for a skipped one", "other_question"]
    - ["done", "got my weeks crossed, its [the 20th](day) to miss", "change"]
  complain:
    - ["what", "was i supposed to be providing the sprays", "supplies"]
    - ["confirm", "also the keysafe code is different now, need to give you the new one", "update_access"]
    - ["what", "are your cleaners employed or self employed", "other_question"]
    - ["what", "dont like to moan but [the bathroom wasnt touched and she left early](what)", "answer"]
    - ["what", "i want a manager to deal with this", "person"]
    - ["what", "can a manager ring me", "person"]
  update_access:
    - ["note", "send someone to mow the lawn as well", "other_request"]
    - ["note", "new locks, so from now on [get the key from number 12](note)", "answer"]
    - ["confirm", "thats it exactly, pass it on to her", "yes"]
    - ["note", "wait a sec ill ask my husband where he put it", "unsure"]
  stop_service:
    - ["confirm", "heavens, I didn't mean for good", "no"]
openings:
  start_regular: ["[fortnightly](frequency), [3 hrs](hours) a time, can you take us on", "our last cleaner came weekly but [monthly](frequency) would do us", "I'm back at work after 9 months off with the baby and frankly the place is a tip and we keep rowing about it, so I think we need someone [weekly](frequency) for about [two and a half hours](hours)"]
  one_off_clean: ["keys go back on the 30th, need a [2](bedrooms) bed flat done [the 29th](day)", "deep clean [4](bedrooms) bed [sat](day)", "6 relatives descending on us, need a one off blitz"]
  skip_clean: ["we've all got covid, dont come [thursday](day)"]
  stop_service: ["After 3 years we're moving away so won't need Marta any more"]
  complain: ["paid for 3 hours and [the bathroom wasnt touched](what)", "[your cleaner left the back door unlocked](what)!!"]
  update_access: ["from now on [key is in the lockbox, code 4417](note)"]
following:
  - ["whats your rate", "rate", "and for a one off", "rate"]
  - ["do i have to be in", "presence", "ok [the side door code is 2290](note)", "update_access"]
  - ["do you bring your own stuff", "supplies", "our hoover's seen better days mind", "chat"]
