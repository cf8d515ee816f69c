name: Bluebell Dry Cleaners
tasks:
  schedulePickup:
    description: Collect clothes for cleaning
    examples: ["Schedule a pickup", "Collect my dry cleaning", "I have shirts to be cleaned", "Pick up my laundry"]
    slots:
      address: {type: text, ask: "Pickup address?"}
      day: {type: date, ask: "Which day?"}
      items: {type: number, ask: "About how many items?"}
  orderStatus:
    description: See whether an order is ready
    examples: ["Is my order ready", "Where are my clothes", "Check my ticket"]
    slots:
      ticket: {type: pattern, regex: '\d{6}', ask: "Ticket number?"}
  bookAlteration:
    description: Book an alteration or mend
    examples: ["Hem my pants", "I need a dress altered", "Replace a zipper"]
    slots:
      garment: {type: text, ask: "What is the garment?"}
  reportProblem:
    description: Report a damaged or missing item
    examples: ["My shirt came back damaged", "An item is missing", "The stain is still there", "I have a complaint"]
    slots:
      ticket: {type: pattern, regex: '\d{6}', ask: "Ticket number?"}
      details: {type: text, ask: "What happened?"}
faq:
  - {ask: ["How much to clean a suit", "Price list"], answer: prices}
  - {ask: ["Is pickup free", "Delivery charge"], answer: delivery}
  - {ask: ["What chemicals do you use", "Is it eco friendly"], answer: solvents}
  - {ask: ["How long do you keep uncollected items"], answer: uncollected}
  - {ask: ["What are your hours"], answer: hours}
messages:
  schedulePickup: ["can you pick up tomorrow", "got a bag of work shirts by the door whenever your driver's round", "2 suits and a coat, 9 Elm Court, thursday", "Hi, I spilled red wine down my best dress and I can't get to the shop. Could somebody come and fetch it?", "collection pls", "laundry mountain here, send the van", "need my duvet collected and cleaned"]
  orderStatus: ["is my suit ready", "482113", "dropped off a coat saturday, done yet?", "dont want a wasted trip, are my things back", "any update on the dress you're hemming for me", "when will my order be finished"]
  bookAlteration: ["trousers are 2 inches too long", "zip's gone on my jacket", "lost some weight and need three skirts taken in", "need a bridesmaid dress altered by june", "hemming", "can ur tailor patch a torn coat lining"]
  reportProblem: ["my sweater came back two sizes smaller", "gave you 5 shirts and only got 4", "theres an iron burn on my blouse that wasnt there before", "this isnt my jacket, youve given me someone elses", "paid for stain removal and the mark is still there, not happy", "buttons smashed on order 551204"]
  prices: ["what do u charge per shirt", "cost for cleaning a wool coat?", "how much are curtains"]
  delivery: ["do i pay extra for the van", "is there a fee for bringing it back to my house"]
  solvents: ["do you use perc", "is your process non toxic", "how green is the stuff you clean with"]
  uncollected: ["if i dont collect for 3 months will you still have it", "what happens to clothes nobody claims"]
  hours: ["open sunday?", "what time do you close", "how early can i get in the shop"]
  other_request: ["pick up my kids from school", "can you clean my oven", "i want to rent a suit for prom", "replace the battery in my watch", "I'd like to buy the business", "put our poster in your window please"]
  other_question: ["why is it called dry cleaning", "what color shirt goes with a navy suit", "where do you buy your hangers", "whats the name of the lady on the counter", "is there an atm near you"]
  chat: ["i absolutely hate ironing", "wore the suit to the interview and got the job", "nothing beats a crisp clean shirt", "my toddler treats me as a napkin", "traffic was mad this morning", "happy friday"]
answers:
  prices: "Shirts are $4, pants $8, dresses from $14 and a two-piece suit is $18."
  delivery: "Pickup and delivery are free on orders over $30, otherwise $5."
  solvents: "We use a biodegradable silicone solvent and wet cleaning, and never perc."
  uncollected: "We hold finished items for 90 days, then donate them after two reminders."
  hours: "We're open 7 to 7 on weekdays and 8 to 4 on Saturdays."
during:
  schedulePickup:
    - ["address", "do you charge for coming to get it", "delivery"]
    - ["items", "whats it run per shirt", "prices"]
    - ["confirm", "my skins real sensitive, what do you clean them with", "solvents"]
    - ["day", "is the drop off back to me extra", "delivery"]
    - ["items", "one pair of slacks needs taking up, can i book that too", "bookAlteration"]
    - ["day", "speaking of, is last weeks batch finished", "orderStatus"]
    - ["items", "the pile has been staring at me for weeks", "chat"]
    - ["day", "can you get red wine out of suede", "other_question"]
    - ["address", "ill be at the office so [400 Pine St suite 12](address), [thursday](day) is best", "answer"]
    - ["day", "could the driver come [monday](day)? got about [8](items) things", "answer"]
    - ["items", "couple suits and a bunch of shirts, call it [12](items)", "answer"]
    - ["address", "we just moved so its now [57 Laurel Ave](address)", "answer"]
    - ["items", "can you grab them [wednesday](day), nobodys home [tuesday](~day)", "change"]
    - ["confirm", "found more in the hamper so [15](items) not [10](~items)", "change"]
    - ["day", "wait send him to [9 Canal Rd](address), ill be at my moms", "change"]
    - ["confirm", "sounds good, bag will be on the porch", "yes"]
    - ["day", "eh forget the pickup, im driving past you anyway", "cancel"]
    - ["items", "why do you need a count", "why"]
    - ["items", "3 dresses and 5 shirts so [8](items)", "answer"]
    - ["address", "not home, come to my office at [200 Market St](address)", "answer"]
    - ["address", "[74 birch ct](address), [friday](day), about [ten](items) things", "answer"]
    - ["items", "[wednesday](~day)'s no good after all, [thursday](day)", "change"]
    - ["day", "[saturday](day). you dont use perc right", "answer + solvents"]
    - ["confirm", "do i pay for the trip?", "delivery"]
    - ["confirm", "sure, if I'd have them back by Friday. Would I?", "other_question"]
    - ["items", "how much for a king comforter", "other_question"]
    - ["day", "eh I pass you on my commute, I'll just bring it", "cancel"]
    - ["done", "found more in the hamper, call it [12](items)", "change"]
    - ["confirm", "yes and i have a skirt that needs hemming", "yes + bookAlteration"]
    - ["confirm", "you got it", "yes"]
  orderStatus:
    - ["ticket", "its been there since spring, you wont have tossed it right", "uncollected"]
    - ["ticket", "what time do you close tonight", "hours"]
    - ["confirm", "im away for a month, will you hang on to it that long", "uncollected"]
    - ["ticket", "also the blouse i got back friday has a burn mark, i wanna report that", "reportProblem"]
    - ["ticket", "pink slip says [482913](ticket), need it for an interview", "answer"]
    - ["confirm", "thats an old stub, look up [483377](ticket)", "change"]
    - ["confirm", "uh huh thats the one", "yes"]
    - ["ticket", "sec, digging through my purse", "unsure"]
    - ["ticket", "[918330](ticket), how late are you open", "answer + hours"]
    - ["ticket", "pretty sure its in the pocket of the coat you have", "skip"]
  bookAlteration:
    - ["garment", "can i bring it by on a sunday or are you closed", "hours"]
    - ["confirm", "how much to have it cleaned while its there", "prices"]
    - ["garment", "i also have a load of dry cleaning for your driver to collect", "schedulePickup"]
    - ["garment", "lost twenty pounds and nothing fits anymore haha", "chat"]
    - ["garment", "do you guys rent tuxedos", "other_question"]
    - ["garment", "its a [bridesmaid dress](garment) and i keep tripping over it", "answer"]
    - ["confirm", "do the [wool coat](garment) instead, the [blazer](~garment) can wait", "change"]
    - ["garment", "jacket's fine, just the [vest](garment)", "answer"]
    - ["confirm", "it's more of a [gown](garment) than a [skirt](~garment)", "change"]
    - ["garment", "do i need to come in for a fitting", "other_question"]
  reportProblem:
    - ["details", "delete my saved card from your system", "other_request"]
    - ["ticket", "its [771204](ticket) and [my silk tie never came back](details)", "answer"]
    - ["details", "so i open the bag and [two buttons are cracked on the jacket](details), not impressed", "answer"]
    - ["confirm", "no you've got it all mixed up", "no"]
    - ["details", "put the owner on, im not explaining this to a bot", "person"]
    - ["ticket", "[665021](ticket), [two buttons are cracked](details)", "answer"]
    - ["confirm", "you've misunderstood me completely", "no"]
    - ["details", "i want the owner", "person"]
openings:
  schedulePickup: ["pickup [55 w 9th apt 4c](address) [thurs](day) [7](items) pcs", "interview on the 12th, can you grab [2](items) suits [tomorrow](day)", "Hello, I've been putting off the winter coats since about March and now my closet smells like a thrift store, there's maybe [six](items) things in all, I'm at [1820 Linden Avenue](address) and home all day [Monday](day)", "used you at my old place on Grove St, now at [9 harbor way](address), need a pickup"]
  orderStatus: ["dropped 5 shirts tuesday, [402918](ticket), done?", "is my stuff ready"]
  bookAlteration: ["lost 20 lbs, need my [tuxedo pants](garment) taken in", "zipper busted on a [leather jacket](garment)"]
  reportProblem: ["[my silk blouse came back with a scorch mark](details). ticket [771204](ticket)", "[one of my shirts is missing](details)", "I am very unhappy with order [310557](ticket)"]
following:
  - ["how much for a suit", "prices", "just pants?", "prices"]
  - ["is pickup free", "delivery", "great come [tuesday](day)", "schedulePickup"]
  - ["how long do you hold things", "uncollected", "whew thought my coat was a goner", "chat"]
