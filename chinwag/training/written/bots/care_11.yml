name: Half Moon Nails and Brows
tasks:
  book_nails:
    description: book a new set of nails or a manicure
    examples: ["book a manicure", "I want my nails done", "new set of acrylics", "gel nails appointment"]
    slots:
      finish: {type: choice, values: [gel, acrylic, regular polish], ask: "Gel, acrylic or regular polish?"}
      removal: {type: bool, ask: "Is there an old set to take off?"}
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
  fix_nail:
    description: get a broken or chipped nail repaired
    examples: ["fix a broken nail", "my gel has chipped", "nail repair"]
    slots:
      count: {type: number, ask: "How many nails?"}
      done_on: {type: date, ask: "When were they done?"}
  book_brows:
    description: book a brow treatment
    examples: ["book my eyebrows", "brow wax", "I want a brow tint"]
    slots:
      treatment: {type: choice, values: [wax, thread, tint], ask: "Wax, thread or tint?"}
      client: {type: name, ask: "What name shall I put?"}
      day: {type: date, ask: "For which day?"}
  pamper_party:
    description: book the salon for a group
    examples: ["book a pamper party", "group booking", "nails for a hen party"]
    slots:
      guests: {type: number, ask: "How many of you?"}
      day: {type: date, ask: "What's the date?"}
      length: {type: duration, ask: "How long would you like the salon?"}
      contact: {type: email, ask: "Where shall we send the details?"}
faq:
  - {ask: ["price list", "how much is a full set"], answer: prices}
  - {ask: ["do I need a patch test"], answer: patch_test}
  - {ask: ["how long does gel last", "how often do I need infills"], answer: lasting}
  - {ask: ["do you take a deposit", "is the deposit refundable"], answer: deposit}
  - {ask: ["how do you clean your tools"], answer: hygiene}
  - {ask: ["is there a minimum age"], answer: min_age}
messages:
  book_nails: ["my hands are a disgrace and ive got an interview friday", "full set sat 11am?", "Hiya, I think my boyfriend's going to propose on holiday so I need to be ready for the ring photo", "manicuer pls", "fancy long almond ones in dark red", "these have grown right out, time for a fresh lot", "any gaps today for shellac"]
  fix_nail: ["caught my thumb in the car door and the tip's snapped", "had them done tuesday and two are lifting already", "one pinged off", "Hi, the rest of the set is perfect but there's a crack across my index finger that keeps snagging my hair", "chiped pinky can u patch it", "lost a nail opening a can, just need the one redoing"]
  book_brows: ["ive got two caterpillars above my eyes", "threading tomorrow lunchtime", "mine are so fair you cant see them, want them darker", "I had a go with the tweezers and now one's higher than the other. Can somebody rescue them?", "eybrow tidy", "monobrow is back, help"]
  pamper_party: ["bride plus 6 bridesmaids the day before the wedding", "can we take over the whole place for my 40th", "I'm organising a treat for our office, about nine of us, manis and a bit of fizz", "hen do 14 june", "girls night for 8 at yours?", "baby shower, everyone getting pamperd together"]
  prices: ["how much r gels", "what do you charge for threading", "is soak off extra"]
  patch_test: ["do you have to try the dye on my skin first", "allergy test before tinting?"]
  lasting: ["will they survive a 2 week holiday", "how many weeks do you get out of acrylics", "how soon till they need redoing"]
  deposit: ["anything to pay upfront", "do i get the booking fee back if im ill"]
  hygiene: ["are the files new for each person", "got an infection at another place, do you sterilise"]
  min_age: ["would you do a 13 year old", "how old for extensions"]
  other_request: ["book me a cut and blow dry", "i need a box of 2 inch nails", "fix my cracked phone screen", "can i get a spray tan", "order a cake for the party", "take my photo off your instagram"]
  other_question: ["why do fingernails grow faster than toenails", "who names the polish colours", "can i rent a desk from you", "wheres your pink sofa from", "whats the world record for longest nails"]
  chat: ["cant stop looking at my hands", "the 90s have a lot to answer for brow wise", "typing with these is an olympic sport", "lady on the till complimented them today", "so ready for the weekend"]
answers:
  prices: "Polish is £20, gel £32 and acrylics £42. Removal is £8. Brow treatments are £12 each."
  patch_test: "You need a patch test at least 48 hours before a tint. Just drop in."
  lasting: "Gel lasts two to three weeks. Acrylics need infills about every three."
  deposit: "We take £10 a person, refunded if you give us a day's notice."
  hygiene: "Metal tools are sterilised after every client and files are single use."
  min_age: "Regular polish is for any age. Everything else is 16 and over."
during:
  book_nails:
    - ["finish", "the one that sets under the lamp", "= gel"]
    - ["finish", "powder and liquid extensions", "= acrylic"]
    - ["finish", "ordinary varnish i can take off at home", "= regular polish"]
    - ["finish", "press ons", "= none"]
    - ["finish", "how many weeks would i get from each", "lasting"]
    - ["removal", "whats that add to the bill", "prices"]
    - ["removal", "still got the remains of my christmas ones on", "yes"]
    - ["removal", "theyre completely bare", "no"]
    - ["day", "payday is [friday](day) so then, [5.30](time) ish", "answer"]
    - ["time", "on my break at [1](time)", "answer"]
    - ["confirm", "go [gel](finish) instead of [acrylic](~finish), work wont allow long ones", "change"]
    - ["time", "can u sort my eyebrows out too", "book_brows"]
    - ["day", "is everything disinfected between people", "hygiene"]
    - ["confirm", "yesss book it", "yes"]
    - ["time", "ive been a biter since primary school", "chat"]
    - ["finish", "acrylic wrecked my nails so [gel](finish)", "answer"]
    - ["time", "finish work at 5 so [5.45](time)", "answer"]
    - ["day", "[sat](day) about [10](time)", "answer"]
    - ["finish", "just normal varnish", "= regular polish"]
    - ["removal", "still got shellac on from last month", "yes"]
    - ["removal", "theyre bare atm", "no"]
    - ["removal", "do u charge for that", "prices"]
    - ["confirm", "picked them off myself last night oops so no [removal](~removal)", "change"]
    - ["time", "been talked into [acrylic](finish), ditch the [gel](~finish)", "change"]
    - ["confirm", "yess and can i get my brows done too", "yes + book_brows"]
    - ["confirm", "ok if you can do chrome, can you?", "other_question"]
    - ["day", "bit skint tbh, ill wait for payday", "cancel"]
  fix_nail:
    - ["count", "[2](count), both on the left hand", "answer"]
    - ["done_on", "was only in [yesterday](done_on)!", "answer"]
    - ["confirm", "ugh [3](count) now, another just went", "change"]
    - ["count", "tbh id rather have a whole new set", "book_nails"]
    - ["done_on", "umm scrolling back through my calendar", "unsure"]
    - ["done_on", "why does it matter when", "why"]
    - ["confirm", "id like a word with the owner about this", "person"]
    - ["count", "[3](count), only had them done [monday](done_on)", "answer"]
    - ["done_on", "it broke today but the set is from [the 2nd](done_on)", "answer"]
  book_brows:
    - ["treatment", "the twisty cotton way", "= thread"]
    - ["treatment", "just dye them", "= tint"]
    - ["treatment", "microblading", "= none"]
    - ["day", "do i have to come in beforehand for the skin test", "patch_test"]
    - ["client", "its for my daughter whos 15, is that allowed", "min_age"]
    - ["client", "[Simran Gill](client), and [thursday](day) if poss", "answer"]
    - ["day", "not [wax](~treatment), it brings me out in bumps. [thread](treatment) please", "change"]
    - ["confirm", "nah leave it how it was", "keep"]
    - ["day", "are thin brows coming back", "other_question"]
    - ["treatment", "[tint](treatment) please, do i need a skin test", "answer + patch_test"]
    - ["done", "shift swap, can i come [tuesday](day) now", "change"]
    - ["treatment", "does threading hurt more than wax", "other_question"]
  pamper_party:
    - ["guests", "[8](guests) including me", "answer"]
    - ["length", "dinner's after so [2 hours](length) tops", "answer"]
    - ["contact", "send it to [chief.bridesmaid@example.net](contact), its a surprise", "answer"]
    - ["confirm", "moved to [21 june](day) and we're [10](guests) now", "change"]
    - ["day", "how much do we put down to hold it", "deposit"]
    - ["length", "could you get us a limo", "other_request"]
    - ["contact", "ill give you that later", "skip"]
    - ["day", "bin it, theyve all voted for karaoke", "cancel"]
    - ["confirm", "perfect. is there a deposit", "yes + deposit"]
    - ["guests", "can the 10 of us bring prosecco", "other_question"]
    - ["length", "havent a clue, you decide", "pick"]
openings:
  book_nails: ["[gel](finish) [fri](day) [4pm](time) with [removal](removal)", "fly out on the 9th so need [acrylics](finish) done [the 7th](day)", "Could I have [regular polish](finish) on [Wednesday](day) at [eleven](time)? There is no [old set](~removal) to come off.", "omg so i got them done somewhere else 5 weeks ago and theyve grown out so bad and ive got my cousins engagement and i cant be in photos like this so i need the [old set off](removal) and new [gels](finish) [thurs](day) if u can"]
  fix_nail: ["had them done [saturday](done_on) and [2](count) have chipped already", "8 are perfect but [two](count) snapped off, can u fix"]
  book_brows: ["[priya nanda](client) brow [threading](treatment) [tmrw](day)", "Chloe did a wax last time, id like a [tint](treatment) now, its [bex](client)"]
  pamper_party: ["my 30th! [7](guests) of us [june 14](day) for [3 hrs](length)", "organising a hen do, can we take over the salon", "bride plus bridesmaids makes [six](guests), pamper party details to [lou.hart@example.com](contact) pls"]
following:
  - ["how much is gel", "prices", "ok [gel](finish) on [monday](day) at [1](time)", "book_nails"]
  - ["how long do gels last", "lasting", "acrylics?", "lasting"]
  - ["do you sterilise your tools", "hygiene", "good, had a bad experience once", "chat"]
