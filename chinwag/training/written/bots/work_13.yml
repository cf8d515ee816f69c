name: Ironleaf Records and Shredding
tasks:
  shred_pickup:
    description: schedule a shredding pickup
    examples: ["schedule shredding", "pick up documents to destroy", "I have boxes to shred"]
    slots:
      material: {type: choice, values: [paper, hard drives, uniforms], ask: "What are we destroying?"}
      boxes: {type: number, ask: "About how many boxes?"}
      day: {type: date, ask: "What day?"}
      witness: {type: bool, ask: "Do you want to watch it being done?"}
  retrieve_box:
    description: get something back from storage
    examples: ["retrieve a box", "I need a file from storage", "send back box BX1042", "pull a record"]
    slots:
      box: {type: pattern, regex: 'BX\d{4}', ask: "What's the box barcode?"}
      how: {type: choice, values: [scan, courier, collect], ask: "How do you want to get it?"}
  store_boxes:
    description: send records into storage
    examples: ["store some boxes", "archive our files", "send records offsite"]
    slots:
      boxes: {type: number, ask: "How many boxes?"}
      keep_for: {type: duration, ask: "How long should we hold them?"}
  missed_pickup:
    description: report that the truck did not come
    examples: ["you missed our pickup", "driver never came", "report a no-show"]
faq:
  - {ask: ["what does it cost", "price per box", "storage rates"], answer: cost}
  - {ask: ["do I need to remove staples", "can binders go in"], answer: staples}
  - {ask: ["do I get a certificate of destruction"], answer: certificate}
  - {ask: ["how secure is your warehouse", "are your staff background checked"], answer: security}
  - {ask: ["is the paper recycled"], answer: recycling}
  - {ask: ["what areas do you serve"], answer: area}
messages:
  shred_pickup: ["need to schedule a shred", "weve got 20 years of expired patient charts that legally have to be destroyed", "can the shred truck swing by friday?", "the confidential waste bin is stuffed to the lid", "Hi, we just replaced all our PCs and have a crate of old drives. Want them ground up please", "purge job, 30 boxes"]
  retrieve_box: ["need box BX2217 back", "auditor wants the 2019 invoices and theyre all at your place", "can u dig out the Henderson file for us", "a case just reopened and the paperwork is in your warehouse", "file retreival", "send over one of our archived cartons today pls"]
  store_boxes: ["want to put 40 boxes in storage", "file room is bursting and we have to keep it all seven more years", "could you hold our closed cases offsite", "we're moving to a smaller office with no space for records we cant throw out", "new archive deposit", "got another dozen cartons for you to look after"]
  missed_pickup: ["you missed us yesterday", "waited in all morning and no truck", "boxes were meant to go tuesday and theyre still in the hallway", "driver no show", "your guy skipped our building again, second time", "i want to complain, nobody came for the booked collection"]
  cost: ["how much per box", "office manager wants your pricing", "whats monthly storage run"]
  staples: ["are paperclips ok", "dreading taking out all the staples", "can ring binders go thru"]
  certificate: ["do you give proof it was destroyed", "compliance will want something in writing after the shred"]
  security: ["is the facility guarded", "are your drivers vetted", "partners are nervous about who can access stored files"]
  recycling: ["does it end up in landfill", "what happens to the shreds after"]
  area: ["do you come out to Dayton", "service area"]
  other_request: ["sell me a desktop shredder", "retrieve my deleted emails", "can i store my boat with you over winter", "pick up our old couch", "update the card you bill", "notarize a deed for me"]
  other_question: ["how many boxes are in your warehouse altogether", "how loud is the shred truck", "who invented the paper shredder", "are you a franchise", "do you need drivers"]
  chat: ["so much for the paperless office", "found a memo from 1987 in the file room today", "watching stuff get shredded is weirdly satisfying", "three paper cuts already this morning", "its my birthday", "hot one out there"]
answers:
  cost: "Shredding is $9 a box, storage 60 cents a box a month and retrieval $15."
  staples: "Staples, clips and binders can all stay in."
  certificate: "We email a certificate of destruction the same day."
  security: "The warehouse is guarded around the clock and all staff are background checked."
  recycling: "All shredded paper is pulped and recycled into tissue."
  area: "We serve everywhere within 80 miles of Columbus."
during:
  shred_pickup:
    - ["boxes", "what do you charge for each", "cost"]
    - ["day", "do we have to pull the clips out first", "staples"]
    - ["witness", "will i get paperwork proving its done", "certificate"]
    - ["confirm", "does it get recycled afterwards", "recycling"]
    - ["day", "we're out in Newark, is that in range", "area"]
    - ["boxes", "theres also some we need to keep, can you archive those", "store_boxes"]
    - ["material", "old tax returns and printouts", "= paper"]
    - ["material", "the disks out of our servers", "= hard drives"]
    - ["material", "guard shirts and jackets with our badge on", "= uniforms"]
    - ["material", "expired medication", "= none"]
    - ["boxes", "eyeballing it id say [25](boxes)", "answer"]
    - ["day", "can you do [next tuesday](day)? dock is free then", "answer"]
    - ["material", "all [paper](material), like [ten](boxes) bankers boxes", "answer"]
    - ["confirm", "found another closet, its [35](boxes)", "change"]
    - ["witness", "[thursday](day) instead of [tuesday](~day) pls, im out", "change"]
    - ["witness", "policy says one of us has to see it", "yes"]
    - ["witness", "i trust you, got better things to do", "no"]
    - ["boxes", "my predecessor kept literally everything", "chat"]
    - ["day", "stop, legal just put a hold on all of it", "cancel"]
    - ["witness", "how often do the blades get sharpened", "other_question"]
    - ["boxes", "4 cabinets, so maybe [16](boxes) boxes", "answer"]
    - ["day", "closed monday, so [tuesday](day)", "answer"]
    - ["material", "[paper](material), [six](boxes) boxes, [friday](day)", "answer"]
    - ["material", "old disks out of our servers", "= hard drives"]
    - ["witness", "compliance says I have to see it", "yes"]
    - ["witness", "I trust you guys", "no"]
    - ["confirm", "nobody's free to [watch](~witness) so strike that", "change"]
    - ["witness", "found another closet, we're at [28](boxes) boxes", "change"]
    - ["witness", "no. do we get a certificate", "no + certificate"]
    - ["boxes", "binders and all?", "staples"]
    - ["confirm", "OK if your guys will carry them up from the basement. Will they?", "other_question"]
    - ["day", "legal just put a hold on everything so we can't", "cancel"]
    - ["confirm", "affirmative, and I have some to put in storage", "yes + store_boxes"]
  retrieve_box:
    - ["how", "is there a fee for pulling it", "cost"]
    - ["confirm", "its sensitive, are the people handling it vetted", "security"]
    - ["box", "also nobody showed for our monday pickup", "missed_pickup"]
    - ["how", "just email me a pdf of it", "= scan"]
    - ["how", "ill drive over and grab it myself", "= collect"]
    - ["how", "read it to me over the phone", "= none"]
    - ["box", "spreadsheet has it as [BX3308](box)", "answer"]
    - ["box", "[BX0761](box), and by [courier](how) since we need originals", "answer"]
    - ["how", "a [scan](how) would do if thats faster", "answer"]
    - ["confirm", "wrong year, i need [BX3309](box)", "change"]
    - ["confirm", "can you [courier](how) it? judge wont accept a [scan](~how)", "change"]
    - ["how", "what are the choices", "list"]
    - ["box", "lemme look it up, one min", "unsure"]
    - ["how", "could you translate it into spanish too", "other_request"]
    - ["box", "BX2210 was the wrong one, I need [BX2201](box)", "answer"]
    - ["how", "how fast is the courier", "other_question"]
    - ["done", "they want originals, [courier](how) rather than [scan](~how)", "change"]
    - ["box", "label sheet's lost, don't have it", "skip"]
  store_boxes:
    - ["keep_for", "whats that per month", "cost"]
    - ["confirm", "how safe is the building theyre kept in", "security"]
    - ["boxes", "oh and i need one of our old ones sent back", "retrieve_box"]
    - ["keep_for", "separately we have a pile of junk files to destroy", "shred_pickup"]
    - ["boxes", "[60](boxes) give or take, for [seven years](keep_for)", "answer"]
    - ["keep_for", "our cpa says [6 years](keep_for) minimum", "answer"]
    - ["confirm", "hold them [10 years](keep_for), rules changed", "change"]
    - ["confirm", "yep get them out of my sight", "yes"]
    - ["boxes", "cant wait to see the carpet again", "chat"]
    - ["keep_for", "whats the oldest thing youve got in there", "other_question"]
    - ["keep_for", "how many did i say so far", "status"]
    - ["boxes", "[30](boxes), hold them [ten years](keep_for)", "answer"]
    - ["keep_for", "[5 years](keep_for). how secure is the place", "answer + security"]
    - ["keep_for", "is the warehouse climate controlled", "other_question"]
openings:
  shred_pickup: ["[paper](material) [20](boxes) boxes [tues](day) no [witness](~witness)", "lease ends the 31st, need [8](boxes) boxes of [hard drives](material) destroyed [the 27th](day)", "got files going back to 2009, about [35](boxes) boxes of [paper](material) to shred", "We rebranded in the spring and legal says we can't have the old logo turning up in thrift stores, so I've got [twelve](boxes) boxes of [uniforms](material) to get rid of and my manager wants to [watch](witness)"]
  retrieve_box: ["[scan](how) of [BX4402](box) asap", "audit on friday, need [BX1187](box) back by [courier](how)", "need one of our boxes out of storage"]
  store_boxes: ["store [50](boxes) boxes for [7 years](keep_for)", "you already hold 200 for us, sending [15](boxes) more"]
  missed_pickup: ["truck was due at 10 and its 3 now"]
following:
  - ["what's shredding cost", "cost", "storage?", "cost"]
  - ["how far out do you go", "area", "we're in range, pick up [10](boxes) boxes to shred [thursday](day)", "shred_pickup"]
  - ["is it recycled", "recycling", "fitting end for our tax returns", "chat"]
