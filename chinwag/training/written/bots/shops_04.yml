name: The Quiet Page
tasks:
  get_book:
    description: check for a title and reserve it or order it in
    examples: ["do you have this book", "reserve a copy", "can you order a book for me", "I'm looking for a title"]
    slots:
      title: {type: text, ask: "Which title?"}
      format: {type: choice, values: [paperback, hardback], ask: "Paperback or hardback?"}
  recommend:
    description: suggest something to read
    examples: ["recommend a book", "what should I read next", "I need a suggestion for a gift"]
    slots:
      likes: {type: text, ask: "What does the reader enjoy?"}
  sell_books:
    description: offer us second-hand books
    examples: ["I want to sell some books", "will you buy my old books", "trade in books"]
    slots:
      count: {type: number, ask: "Roughly how many?"}
      email: {type: email, ask: "Your email?"}
  event_tickets:
    description: book seats at an author event
    examples: ["book tickets for the author talk", "I want to come to the signing", "reserve a seat at the reading"]
    slots:
      seats: {type: number, ask: "How many seats?"}
faq:
  - {ask: ["do you take book tokens", "can I pay with a book token"], answer: tokens}
  - {ask: ["what is your returns policy"], answer: returns}
  - {ask: ["where are you", "address"], answer: address}
  - {ask: ["do you gift wrap"], answer: wrapping}
  - {ask: ["when does the book club meet", "how does the book club work"], answer: club}
  - {ask: ["student discount"], answer: students}
messages:
  get_book: ["have you got Middlemarch in paperback", "pls hold a copy of Dune for me", "isbn 9780141439518", "Hello, my son needs Of Mice and Men for school by Monday and the library's copy is out. Can you get hold of one?", "the new Richard Osman, hardback, ill pick it up sat", "order in a book", "any copies of the gruffalo on the shelf?"]
  recommend: ["can you suggest a good thriller", "just finished wolf hall and feel bereft, what now", "something for a 9 year old who loves sharks?", "Off to Greece for a fortnight and I have no idea what to take. Nothing too heavy, funny if possible.", "reccomendations", "dad only reads ww2 stuff, ideas for his bday"]
  sell_books: ["i have some books to sell", "clearing my late uncle's house, about 400 hardbacks, interested?", "what would you give me for a full set of Discworld", "We're downsizing and the shelves have to go. Could I bring in three boxes for cash or credit?", "got old textbooks i wanna offload", "i own a first edition you might like to buy"]
  event_tickets: ["2 tickets for thursdays talk", "any room left at the poetry night?", "put me on the list for the launch on the 14th", "Saw the poster about the crime writer visiting next month. My sister and I would love to be there!", "signing tix", "save me a chair for the author q&a"]
  tokens: ["got a national book token for xmas, can i spend it with you", "are paper tokens still accepted"]
  returns: ["how many days do you allow for bringing a book back", "do refunds need a receipt", "whats the rule on exchanges"]
  address: ["how do i find you from the station", "what street is the shop on", "postcode?"]
  wrapping: ["is gift wrapping something you offer", "do you do nice paper and ribbon for presents"]
  club: ["what night is the reading group", "is book club monthly or weekly"]
  students: ["any money off with a uni card", "do undergrads get 10%"]
  other_request: ["can you publish my book", "renew my library books", "book me train tickets to the Hay festival", "i need the spine on an old bible repaired", "print a boarding pass for me", "I'd like to do work experience with you"]
  other_question: ["how many books do you have in the whole shop", "how much of a book's price goes to the author", "why have books got so expensive", "are dogs allowed in", "is there a loo"]
  chat: ["stayed up till 3 finishing my book", "my to-read pile is taller than me", "the film was nowhere near as good as the novel", "love the smell of old paperbacks", "its finally sunny", "on the bus, bored"]
answers:
  tokens: "Yes, we take National Book Tokens, both the cards and the old paper ones."
  returns: "Bring unread books back within 28 days with the receipt for a refund or exchange."
  address: "We're at 12 Chapel Walk, just behind the corn exchange."
  wrapping: "We gift wrap any book for free, in brown paper and ribbon."
  club: "Book club meets on the first Wednesday of the month at 7pm. It's free and anyone can come."
  students: "Students get 10% off with a valid student card."
during:
  get_book:
    - ["format", "can you do it up in nice paper, its a present", "wrapping"]
    - ["confirm", "if hes already got it can i bring it back", "returns"]
    - ["format", "do i get anything off with my uni card", "students"]
    - ["confirm", "can i put the token from my gran towards it", "tokens"]
    - ["format", "whereabouts do i come to get it", "address"]
    - ["format", "oh and i want seats for that poet on thursday", "event_tickets"]
    - ["confirm", "also ive got boxes of old novels, would you buy them", "sell_books"]
    - ["format", "is that the new translation or the old one", "other_question"]
    - ["format", "my to read pile is already taller than me", "chat"]
    - ["format", "softcover", "= paperback"]
    - ["format", "the proper clothbound one with a dust jacket", "= hardback"]
    - ["format", "the cheap bendy kind, its for the beach", "= paperback"]
    - ["format", "hardcover plz", "= hardback"]
    - ["format", "mass market is fine", "= paperback"]
    - ["format", "kindle", "= none"]
    - ["format", "id like the audiobook", "= none"]
    - ["title", "my friend wont shut up about [piranesi](title) so that, in [paperback](format)", "answer"]
    - ["title", "dont suppose youve got [the remains of the day](title)?", "answer"]
    - ["format", "its for her 60th so [hardback](format) i reckon", "answer"]
    - ["format", "sorry its [bring up the bodies](title) i need, ive read [wolf hall](~title)", "change"]
    - ["confirm", "could it be [paperback](format)? [hardback](~format) is too heavy for the train", "change"]
    - ["confirm", "go on then, twist my arm", "yes"]
    - ["format", "scrap it, just found a copy on my own shelf", "cancel"]
    - ["title", "one sec i wrote it down somewhere", "unsure"]
    - ["title", "ive read the first two, its [the mirror and the light](title) i want", "answer"]
    - ["format", "hardbacks hurt my wrists so [paperback](format)", "answer"]
    - ["title", "[middlemarch](title), [hardback](format) if poss", "answer"]
    - ["format", "the cheaper floppy kind", "= paperback"]
    - ["format", "muddling my Brontes, i mean [jane eyre](title)", "change"]
    - ["done", "as its a gift lets go posh, [hardback](format)", "change"]
    - ["confirm", "yes and could you wrap it", "yes + wrapping"]
    - ["confirm", "ok if its the edition without the film cover, is it?", "other_question"]
    - ["format", "any cheaper with a uni card?", "students"]
    - ["title", "my sister says i can have her copy so no worries", "cancel"]
    - ["confirm", "pop my name on it", "yes"]
  recommend:
    - ["likes", "its for my dad and he only ever reads [naval history and spy stuff](likes)", "answer"]
    - ["likes", "lately ive been hooked on [cosy murder mysteries](likes) cos i cant do gore", "answer"]
    - ["confirm", "more [sci fi](likes) than [fantasy](~likes) come to think of it", "change"]
    - ["likes", "what night is your reading group", "club"]
    - ["likes", "wait i know the exact one i want now, can you reserve it for me", "get_book"]
    - ["likes", "she hates romance but loves [polar exploration](likes)", "answer"]
    - ["likes", "honestly no idea what he reads", "skip"]
  sell_books:
    - ["count", "clearing out mums house, must be [200](count) or so", "answer"]
    - ["email", "best is [h.okafor@example.com](email), i never check the work one", "answer"]
    - ["email", "found another box so its nearer [80](count)", "change"]
    - ["count", "which street are you on for dropping them off", "address"]
    - ["email", "how come you need that", "why"]
    - ["count", "feels like giving away old friends tbh", "chat"]
    - ["email", "could you stick a poster for our choir in your window", "other_request"]
    - ["confirm", "no hold fire, some of those details are off", "no"]
    - ["count", "[80](count)ish, im on [tess.m@example.com](email)", "answer"]
    - ["confirm", "found another box so nearer [110](count)", "change"]
    - ["email", "what would you pay for a 1960s penguin", "other_question"]
  event_tickets:
    - ["seats", "any chance of [4](seats)? bringing the girls from work", "answer"]
    - ["confirm", "just [2](seats) now, not [3](~seats), priya cant get a sitter", "change"]
    - ["seats", "are they cheaper for students", "students"]
    - ["confirm", "can these be paid for in book tokens", "tokens"]
    - ["seats", "will it be filmed", "other_question"]
    - ["seats", "while ive got you, what should i read on holiday", "recommend"]
    - ["confirm", "wouldnt miss it, book us in", "yes"]
    - ["seats", "sorry what was the question", "repeat"]
    - ["seats", "[4](seats). where exactly is the shop", "answer + address"]
    - ["confirm", "yep and can you order a book in for me", "yes + get_book"]
    - ["seats", "what is the book club reading in march", "other_question"]
    - ["confirm", "thats too many seats", "no"]
openings:
  get_book: ["[wolf hall](title) [paperback](format)", "loved Circe, have you got [the song of achilles](title)", "I should like [The Remains of the Day](title) in [hardback](format), please, for a 90th birthday.", "my book group is doing [small things like these](title) on the 12th and ive left it late as usual and the library has 30 people waiting so could you put one by, [paperback](format) if theres such a thing"]
  recommend: ["need something for my nephew, 11, into [dragons and anything gory](likes)", "i like [slow scandi crime](likes), what next", "stuck for a present for my boss Helen, ideas?"]
  sell_books: ["had 400, kept the best, about [150](count) to sell, [g.orme@example.com](email)", "clearing dads house, do you want [60](count) odd books"]
  event_tickets: ["[2](seats) seats for the author talk on the 19th", "4 of us wanted to come to the reading but only [three](seats) can, pls book"]
following:
  - ["do you take book tokens", "tokens", "good, ill have [piranesi](title) in [paperback](format)", "get_book"]
  - ["are book tokens ok", "tokens", "paper ones from years ago?", "tokens"]
  - ["when's book club", "club", "might pluck up the courage one day", "chat"]
