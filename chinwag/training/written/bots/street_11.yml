name: Blue Hanger Cleaners
tasks:
  schedule_pickup:
    description: have our van collect your cleaning
    examples: ["schedule a pickup", "come get my laundry", "I have clothes to be cleaned"]
    slots:
      service: {type: choice, values: [dry clean, wash and fold, press only], ask: "Which service?"}
      address: {type: text, ask: "What's the address?"}
      day: {type: date, ask: "What day?"}
  order_ready:
    description: see if an order is done
    examples: ["are my clothes ready", "order status", "check my ticket"]
    slots:
      ticket: {type: pattern, regex: '\d{5}', ask: "What's the number on your ticket?"}
  alteration:
    description: book an alteration
    examples: ["hem my pants", "I need something altered", "book a fitting", "replace a zipper"]
    slots:
      work: {type: choice, values: [hem, take in, let out, zipper], ask: "What needs doing?"}
      day: {type: date, ask: "What day can you come in?"}
      rush: {type: bool, ask: "Is it a rush job?"}
  claim:
    description: claim for an item we damaged or lost
    examples: ["you damaged my shirt", "an item is missing", "file a claim"]
    slots:
      worth: {type: money, ask: "What was the item worth?"}
      email: {type: email, ask: "Where can we email you?"}
faq:
  - {ask: ["prices", "how much for a suit", "what do alterations cost"], answer: prices}
  - {ask: ["how long does it take", "do you have same day service"], answer: turnaround}
  - {ask: ["what chemicals do you use", "is it eco friendly"], answer: solvents}
  - {ask: ["hours"], answer: hours}
messages:
  schedule_pickup: ["need a pickup thursday", "washer died and ive got four bags of dirty clothes piling up", "can the van stop by 22 birch", "every dress shirt i own is dirty and i cant get over to you", "Hi! New baby, zero time. Would love someone to come take the laundry off my hands.", "laundry pick up"]
  order_ready: ["is my suit done", "48213 ready?", "left a comforter with you last week, no text yet", "flying out tomorrow and you still have my blazer", "can i come grab my shirts now", "status on the stuff under nguyen"]
  alteration: ["need 2 pairs of slacks hemmed", "lost 30 lbs and my suits hang off me", "prom dress drags on the floor", "could your tailor see me saturday", "zipper split on my parka", "sleeves shortend"]
  claim: ["you guys ruined my blouse", "sweater came back the size of a doll's", "dropped off 6 shirts got 5 back", "theres a scorch mark that was not there before you pressed it", "i want to be reimbursed for the coat you lost"]
  prices: ["whats it per pound", "how much r shirts", "looking for a ballpark on hem costs"]
  turnaround: ["in by 9 out by 5?", "how many days does cleaning usually take"]
  solvents: ["do u use perc", "sensitive skin here so i need to know what you clean with"]
  hours: ["open sunday", "what time do you close up"]
  other_request: ["schedule someone to clean my house", "pick up my old couch", "can you fix the heel on my boot", "i need to rent a tux", "notarize something for me", "i want to buy a gift card"]
  other_question: ["why is it called dry cleaning", "how long has your tailor been sewing", "what do you do with clothes nobody claims", "is the deli next door any good", "are you hiring drivers"]
  chat: ["ironing is my least favorite thing on earth", "found $20 in my coat pocket today", "nothing beats fresh sheets", "my mom sewed all our clothes", "how about those mets", "pollen is brutal this week"]
answers:
  prices: "Suits are $18, shirts $4 and wash and fold $2 a pound. Alterations start at $14, plus $10 for rush."
  turnaround: "Cleaning takes two days, or same day if it's in by 9. Alterations take a week."
  solvents: "We use a perc free solvent and fragrance free detergent."
  hours: "We're open 7 to 7 weekdays and 8 to 4 Saturday."
during:
  schedule_pickup:
    - ["day", "when would i get it back", "turnaround"]
    - ["service", "which is cheapest", "prices"]
    - ["confirm", "is the stuff you use toxic", "solvents"]
    - ["address", "r u open saturdays", "hours"]
    - ["day", "also have some jeans that need shortening", "alteration"]
    - ["confirm", "oh is the coat i brought monday finished", "order_ready"]
    - ["confirm", "am i supposed to tip the driver", "other_question"]
    - ["address", "no idea how 2 kids make this much laundry", "chat"]
    - ["service", "regular laundry, socks towels and such", "= wash and fold"]
    - ["service", "theyre already washed just need ironing", "= press only"]
    - ["service", "rug shampoo", "= none"]
    - ["address", "[410 Alder St apt 3](address), buzzer is broke so knock", "answer"]
    - ["day", "i work from home [friday](day) so then", "answer"]
    - ["service", "tag says [dry clean](service), can u come [tomorrow](day)", "answer"]
    - ["day", "come to my office instead, [9 Commerce Plaza](address)", "change"]
    - ["confirm", "nobody home [friday](~day) turns out, [monday](day)?", "change"]
    - ["confirm", "perfect bag will be on the porch", "yes"]
    - ["day", "forget it the washer started working", "cancel"]
    - ["address", "you have my old place on Pine, im at [640 Ash Ave](address) now", "answer"]
    - ["day", "traveling thru wednesday so [thursday](day)", "answer"]
    - ["service", "[dry clean](service), [19 Hill Rd](address), [saturday](day)", "answer"]
    - ["service", "theyre clean, just need ironing", "= press only"]
    - ["day", "label says no water, so switch me to [dry clean](service)", "change"]
    - ["done", "doorman's off that day, swing by [tuesday](day)", "change"]
    - ["confirm", "yep. when do I get it back", "yes + turnaround"]
    - ["confirm", "ok as long as I can leave the bag on the porch, can I?", "other_question"]
    - ["service", "[wash and fold](service), is the detergent scented", "answer + solvents"]
    - ["address", "I'll be driving past you anyway so skip the van", "cancel"]
  order_ready:
    - ["ticket", "how late can i come by", "hours"]
    - ["ticket", "btw last order came back with a rip in my skirt", "claim"]
    - ["ticket", "its kinda smudged but [70256](ticket)", "answer"]
    - ["confirm", "thats an 8, [70258](ticket)", "change"]
    - ["ticket", "lost the ticket, can we go on without it", "skip"]
    - ["ticket", "think it's in the pants you have lol", "skip"]
  alteration:
    - ["rush", "how much more is that", "prices"]
    - ["rush", "how long is it otherwise", "turnaround"]
    - ["day", "whats something like that cost", "prices"]
    - ["day", "is there a changing room", "other_question"]
    - ["confirm", "can you dye my shoes to match", "other_request"]
    - ["day", "wore this to my own graduation believe it or not", "chat"]
    - ["work", "legs are about two inches too long", "= hem"]
    - ["work", "waist is too tight since the holidays", "= let out"]
    - ["work", "way too baggy, needs to be slimmer", "= take in"]
    - ["work", "monogramming", "= none"]
    - ["day", "how about [the 6th](day)", "answer"]
    - ["work", "new [zipper](work), old one lost its teeth", "answer"]
    - ["rush", "make it [wednesday](day), dentist on the other day", "change"]
    - ["rush", "wedding is in two days so very much", "yes"]
    - ["rush", "take your time, dont need it til spring", "no"]
    - ["day", "event's Saturday so I'll come [Monday](day)", "answer"]
    - ["work", "[let out](work) the waist, I can stop by [tomorrow](day)", "answer"]
    - ["rush", "I need it in 48 hours", "yes"]
    - ["rush", "whenever you get to it", "no"]
    - ["rush", "how much more is that?", "prices"]
    - ["confirm", "party got postponed, drop the [rush](~rush)", "change"]
    - ["confirm", "good, and schedule a pickup for my shirts", "yes + schedule_pickup"]
    - ["work", "can you hem leather", "other_question"]
  claim:
    - ["worth", "what kind of chemicals are you even using", "solvents"]
    - ["email", "and send the van for my other bag tuesday", "schedule_pickup"]
    - ["worth", "paid [$140](worth) and wore it twice", "answer"]
    - ["email", "work one is best [lchen@example.com](email)", "answer"]
    - ["confirm", "found the receipt it was [$165](worth)", "change"]
    - ["worth", "i want to speak with the owner", "person"]
    - ["email", "what do you want that for", "why"]
    - ["worth", "do you pay full value on something 3 years old", "other_question"]
openings:
  schedule_pickup: ["[wash and fold](service) [212 grove st](address) [tmrw](day)", "wedding's on the 20th, pick up my suits for [dry cleaning](service) [Monday](day)", "Please collect from [88 Lakeview Drive, Apt 4](address) on [Thursday](day), [press only](service).", "our washer broke 9 days ago and the repair guy keeps not coming and theres a mountain in the hallway and my kid went to school in swim trunks so please send the van for [wash n fold](service) to [31 birch ct](address)"]
  order_ready: ["dropped off 5 shirts tuesday, ticket [B4471](ticket), done yet?"]
  alteration: ["[hem](work) pants [fri](day) [rush](rush)", "lost 20 lbs, need you to [take in](work) a suit, can come [the 6th](day)", "you hemmed this dress in June and now the [zipper](work) broke, no [rush](~rush)"]
  claim: ["paid you $18 to clean a [$240](worth) jacket and you scorched it", "you lost my coat. it cost [$400](worth). [r.feld@example.com](email)", "my silk blouse came back ruined"]
following:
  - ["how much for shirts", "prices", "ok come get mine [friday](day), [press only](service)", "schedule_pickup"]
  - ["how long for cleaning", "turnaround", "a hem?", "turnaround"]
  - ["what solvent do you use", "solvents", "good, my skin hates everything", "chat"]
