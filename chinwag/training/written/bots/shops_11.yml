name: Inkwell Tees
tasks:
  getQuote:
    description: quote for a new custom apparel job
    examples: ["get a quote", "how much for 50 shirts", "price for custom hoodies", "I need shirts printed"]
    slots:
      garment: {type: choice, values: [t-shirt, hoodie, polo, tote], ask: "Which garment?"}
      quantity: {type: number, ask: "How many?"}
      needed: {type: date, ask: "Needed by?"}
      email: {type: email, ask: "Where do we send the quote?"}
  approveProof:
    description: approve the mockup
    examples: ["approve my proof", "the mockup looks good", "go ahead and print"]
  reviseProof:
    description: ask for changes to the mockup
    examples: ["change my proof", "the mockup needs edits", "make the logo bigger"]
    slots:
      changes: {type: text, ask: "What should change?"}
  reorder:
    description: repeat a past job
    examples: ["reorder", "same as last time", "print more of my old design"]
    slots:
      quantity: {type: number, ask: "How many this time?"}
faq:
  - {ask: ["what file format do you need", "artwork requirements"], answer: files}
  - {ask: ["is there a minimum order"], answer: minimum}
  - {ask: ["how long does printing take", "turnaround time"], answer: turnaround}
  - {ask: ["screen print or DTG", "what print methods do you use"], answer: methods}
  - {ask: ["will the print fade", "how to wash printed shirts"], answer: durability}
messages:
  getQuote: ["quote for 30 hoodies pls", "120 tees, 2 color front, by may 3", "Hey! We've got a family reunion in July and want everyone matching, about 45 of us. What would that run?", "stag do tops with the grooms face on, 12 lads, whats the damage", "estimate", "my new cafe needs staff polos with our logo", "ballpark on 200 totes?"]
  approveProof: ["proof approved", "looks perfect, run it", "Showed the mockup to the whole committee and everyone's happy. You have our green light.", "no changes, good to go", "signing off on v2", "where do i ok the artwork you sent? its spot on", "aproved, send to press"]
  reviseProof: ["need a change to the proof", "theres a typo on the back, should be Wildcats", "can the text sit a bit higher than in the preview", "Thanks for the mockup, but the blue is way darker than our brand color. Could we see it lighter?", "dont print yet! year is wrong", "not feeling that font, try another", "logo smaller pls"]
  reorder: ["id like to reorder our shirts", "25 more of the ones you did in march", "We sold out of the band tees in one night. Can you do another batch exactly the same?", "repeat job 8841", "hired 4 new people, need the usual uniform for them", "same again pls"]
  files: ["is a png ok", "do you need vector art", "what dpi should my image be"]
  minimum: ["whats the fewest i can order", "moq?", "do you do just one shirt or is there a lower limit"]
  turnaround: ["typical lead time?", "how many days does production usually take", "how fast are you guys normally"]
  methods: ["is it vinyl or actual ink", "do you use silkscreen", "whats the difference between dtg and screen"]
  durability: ["does the design crack after a few washes", "should they be washed inside out", "will the ink survive a dryer"]
  other_request: ["print 500 business cards", "proofread my essay", "get me a quote for car insurance", "dry clean my work shirts", "send over your W-9", "i want an internship"]
  other_question: ["are the shirts made in sweatshops", "whats the funniest thing youve printed", "how much did your printing press cost", "where are you based", "are you on instagram"]
  chat: ["i own way too many black t shirts", "still wearing a tour tee from 1998", "team looked so sharp in their hoodies saturday", "tried tie dye once, total disaster", "need more coffee", "we won our league!"]
answers:
  files: "Send vector art as AI, EPS or PDF, or a 300 dpi PNG at full print size."
  minimum: "The minimum is 12 pieces for screen printing. There's none for DTG."
  turnaround: "Jobs ship seven to ten business days after you approve the proof."
  methods: "We screen print larger runs and use DTG for small runs and photos."
  durability: "Prints last 50 washes or more. Wash cold, inside out, and tumble dry low."
during:
  getQuote:
    - ["quantity", "whats the fewest i can get away with", "minimum"]
    - ["needed", "how fast can you knock them out", "turnaround"]
    - ["email", "ive only got the logo as a jpeg is that ok", "files"]
    - ["garment", "is it silkscreened or like a digital print", "methods"]
    - ["confirm", "its not gonna crack after 3 washes is it", "durability"]
    - ["email", "oh and the mockup for our other job is good to print", "approveProof"]
    - ["quantity", "wait can you just rerun the design we did last spring", "reorder"]
    - ["needed", "also the proof you sent yesterday needs some edits", "reviseProof"]
    - ["quantity", "what country are the blanks made in", "other_question"]
    - ["needed", "somehow i always end up being the merch guy", "chat"]
    - ["garment", "just basic short sleeve crew necks", "= t-shirt"]
    - ["garment", "the pullover sweatshirts w the drawstring and kangaroo pocket", "= hoodie"]
    - ["garment", "collared golf ones with the 3 buttons", "= polo"]
    - ["garment", "canvas shopping bags", "= tote"]
    - ["garment", "tees", "= t-shirt"]
    - ["garment", "trucker hats", "= none"]
    - ["garment", "we wanted aprons", "= none"]
    - ["garment", "its for a ski trip so [hoodie](garment), [24](quantity) of them by [jan 10](needed)", "answer"]
    - ["quantity", "plus spares lets call it [75](quantity)", "answer"]
    - ["needed", "is [next friday](needed) doable? thats when the fun run is", "answer"]
    - ["email", "shoot it to [treasurer@example.org](email) she holds the purse strings", "answer"]
    - ["quantity", "like [200](quantity) for a conference, im at [max@example.com](email)", "answer"]
    - ["needed", "boss says [polo](garment) not [t-shirt](~garment), wants us to look smart", "change"]
    - ["email", "can you price [120](quantity) instead, more signups came in", "change"]
    - ["confirm", "event moved up so [may 3](needed), not [may 17](~needed)", "change"]
    - ["confirm", "send it over, committee meets tonight", "yes"]
    - ["email", "scratch all this the tournament got called off", "cancel"]
    - ["garment", "what can you print on", "list"]
    - ["email", "read me back what ive told you so far", "status"]
    - ["quantity", "22 players plus 3 coaches so [25](quantity)", "answer"]
    - ["needed", "show's the 9th so [the 6th](needed) latest", "answer"]
    - ["garment", "[totes](garment), [300](quantity), by [march 12](needed)", "answer"]
    - ["quantity", "[48](quantity) and send it to [amy@brewhaus.co](email)", "answer"]
    - ["email", "itll be freezing by then, price [hoodies](garment) rather than [t-shirts](~garment)", "change"]
    - ["done", "more signups came in, requote at [120](quantity)", "change"]
    - ["needed", "[friday](needed). what format do you want the art in", "answer + files"]
    - ["confirm", "yes and reorder our old design too", "yes + reorder"]
    - ["confirm", "sure if i can mix sizes, can i", "other_question"]
    - ["quantity", "fewest you'll do?", "minimum"]
    - ["garment", "do the hoodies shrink", "other_question"]
    - ["garment", "the collared golf kind", "= polo"]
    - ["garment", "beanies", "= none"]
    - ["email", "committee just cut the swag budget so never mind", "cancel"]
  reviseProof:
    - ["changes", "looks great but could you [move the logo up an inch](changes)?", "answer"]
    - ["changes", "coach noticed a typo so [spell it Wildcats with one d](changes) pls", "answer"]
    - ["confirm", "sorry [make the text white](changes), [make the text gold](~changes) got vetoed", "change"]
    - ["changes", "if i send new art what resolution does it have to be", "files"]
    - ["confirm", "how many days till theyre done after this", "turnaround"]
    - ["confirm", "nah you misunderstood me", "no"]
    - ["changes", "sec, waiting on our designer to text back", "unsure"]
    - ["confirm", "not [center it](~changes), i meant [move it to the left chest](changes)", "change"]
    - ["changes", "[fix the year to 2025](changes), and how long til they ship after", "answer + turnaround"]
  reorder:
    - ["quantity", "sold out in one gig so [100](quantity) this round", "answer"]
    - ["confirm", "drop it to [40](quantity), budgets tighter than i thought", "change"]
    - ["quantity", "do i have to hit a certain number", "minimum"]
    - ["confirm", "can these go in the dryer", "durability"]
    - ["quantity", "separately i need a price on some new staff hoodies", "getQuote"]
    - ["quantity", "how many people work in your shop", "other_question"]
    - ["quantity", "i need your w9 sent to our accounts dept", "other_request"]
    - ["quantity", "saw a total stranger wearing one of ours at the airport lol", "chat"]
    - ["confirm", "fire up the press", "yes"]
    - ["quantity", "75 was too many last time, [50](quantity)", "answer"]
    - ["quantity", "is there a price break at 100", "other_question"]
  approveProof:
    - ["confirm", "fire up the press", "yes"]
    - ["confirm", "ack i just spotted a typo, dont", "no"]
openings:
  getQuote: ["[60](quantity) [hoodies](garment) by [oct 3](needed) [coach.b@westhigh.org](email)", "our 5k is on may 18, need [250](quantity) [tshirts](garment) by [may 14](needed)", "got polos from you in 2022, now want a price on [totes](garment)", "Please share quotation for [40](quantity) nos. [polo](garment) with company logo, required by [25th](needed)", "So I got volunteered to do shirts for the family reunion, we have 9 branches and every one has an opinion, anyway it's looking like [85](quantity) [t-shirts](garment) and I need them in hand by [July 1](needed)", "we have 2 logos and want merch, whats it gonna cost"]
  reviseProof: ["on the mockup [make the logo bigger and lose the tagline](changes)", "showed Dana the proof and we need to [switch the ink to navy](changes)"]
  reorder: ["sold all 100, run [150](quantity) more of the same", "same shirts as last spring again pls"]
  approveProof: ["version 3 is the one, print it"]
following:
  - ["is there a minimum", "minimum", "cool quote me [12](quantity) [polos](garment)", "getQuote"]
  - ["what files do you take", "files", "png ok?", "files"]
  - ["will it fade", "durability", "our last guy's peeled in a week smh", "chat"]
