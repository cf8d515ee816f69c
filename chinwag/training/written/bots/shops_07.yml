name: Cellar Nineteen
tasks:
  buy_wine:
    description: order bottles or a case
    examples: ["order a case of wine", "I want six bottles of rioja", "buy some champagne"]
    slots:
      wine: {type: text, ask: "Which wine?"}
      bottles: {type: number, ask: "How many bottles?"}
  book_tasting:
    description: book a tasting
    examples: ["book a tasting", "tickets for the wine evening", "can we come to a tasting"]
    slots:
      day: {type: date, ask: "Which date?"}
      people: {type: number, ask: "How many of you?"}
  hire_glasses:
    description: borrow glasses for a party
    examples: ["hire glasses", "I need wine glasses for a party", "borrow some flutes"]
    slots:
      count: {type: number, ask: "How many?"}
      day: {type: date, ask: "When for?"}
  faulty_bottle:
    description: report a corked or broken bottle
    examples: ["my wine is corked", "a bottle arrived broken", "this wine tastes off"]
faq:
  - {ask: ["what wine goes with my meal", "food pairing", "what should I serve with fish"], answer: pairing}
  - {ask: ["is there a case discount", "do I save if I buy 12"], answer: discount}
  - {ask: ["do I need ID", "age check"], answer: age}
  - {ask: ["are your wines vegan"], answer: vegan}
  - {ask: ["hours", "when do you close"], answer: hours}
messages:
  buy_wine: ["a case of the house red please", "12 x picpoul 6 x malbec", "Evening! We've finished that lovely Sancerre you sold us at Easter. Could you send another half dozen?", "need fizz for saturday, 3 bottles", "put a magnum of something from bordeaux on my tab, ill collect", "can i get two of the tawny port?", "running low on rosé, top me up with a box"]
  book_tasting: ["book 2 for the next tasting", "any seats left for the italian night?", "It's my wife's 40th and she'd love an evening trying different wines with someone explaining them. There'd be six of us.", "tastng on the 12th x4", "wanna do the sip and learn thing friday", "put us down for the burgundy masterclass"]
  hire_glasses: ["can i hire 40 glasses", "60 flutes for june 8", "having fifty people round and we own about seven glasses", "glass loan", "We're doing a toast in the village hall and there's nothing to drink out of. Could you lend us some?", "do you have stemware we could rent this weekend?"]
  faulty_bottle: ["think this bottle is corked", "the chablis smells like wet cardboard", "box was dripping and one of the reds is smashed", "Opened the Barolo I got from you last night and it was pure vinegar. Rather embarrassing in front of guests.", "prosecco was totally flat", "cork had leaked and the wine's gone brown"]
  pairing: ["whats good with lamb", "red or white for a mushroom risotto?", "best match for thai curry", "which grape works with blue cheese"]
  discount: ["is it cheaper by the dozen", "anything off for buying in quantity", "do mixed cases get the 10%"]
  age: ["will the driver ask for proof of age", "im 19, do i have to bring my passport", "do you card people"]
  vegan: ["is the wine fined with animal products", "suitable for vegans?"]
  hours: ["open till when tonight", "are you trading on new years day", "sunday times?"]
  other_request: ["i need new reading glasses", "hire a bartender for my party", "book us a vineyard holiday in france", "will you buy my dad's old wine collection", "sign for a parcel for me, im next door", "put our concert poster in your window"]
  other_question: ["why does red wine give me a headache", "how many units are in a bottle", "can corks be recycled", "why are you called nineteen", "is there a cash machine near you"]
  chat: ["bit of a sore head after last night", "we toured the Douro in the spring, stunning", "i can never taste the blackcurrant people go on about", "its wine o clock somewhere", "kids are finally in bed", "new neighbours seem nice"]
answers:
  pairing: "Try a crisp white with fish, pinot noir with chicken or duck, and rioja or malbec with red meat."
  discount: "You get 5% off any six bottles and 12% off twelve, mixed however you like."
  age: "You must be 18 or over, and we ask for photo ID if you look under 25."
  vegan: "About two thirds of our wines are vegan. They have a green V on the shelf label."
  hours: "We're open 11 to 8 Tuesday to Saturday, and 12 to 4 on Sunday."
during:
  buy_wine:
    - ["bottles", "does it get cheaper if i take a dozen", "discount"]
    - ["bottles", "would that go with lamb", "pairing"]
    - ["confirm", "is that one made without animal stuff, my daughters strict", "vegan"]
    - ["confirm", "will i have to show my driving licence to get it", "age"]
    - ["wine", "what would you drink with a thai curry", "pairing"]
    - ["bottles", "what time are you there till tonight", "hours"]
    - ["bottles", "oh ill need to borrow some glasses as well", "hire_glasses"]
    - ["wine", "before i do, the last one i had off you smelt of wet cardboard", "faulty_bottle"]
    - ["bottles", "how many years could i cellar it for", "other_question"]
    - ["bottles", "so much for dry january", "chat"]
    - ["wine", "we had a gorgeous [albarino](wine) on holiday so [6](bottles) of that", "answer"]
    - ["wine", "any chance of the [2018 barolo](wine)?", "answer"]
    - ["bottles", "racks nearly full so only [three](bottles)", "answer"]
    - ["bottles", "better say [18](bottles), my family drink like fish", "answer"]
    - ["bottles", "[cava](wine) rather than [champagne](~wine), just seen my bank balance", "change"]
    - ["confirm", "can you round it up to [12](bottles)", "change"]
    - ["confirm", "why not, its been a long week", "yes"]
    - ["bottles", "leave it, turns out the venue wont let us bring our own", "cancel"]
    - ["wine", "hold on im trying to find the photo of the label", "unsure"]
    - ["wine", "malbec was too heavy, the [fleurie](wine) this time", "answer"]
    - ["bottles", "rack only holds 10 so [8](bottles)", "answer"]
    - ["wine", "[house prosecco](wine), [18](bottles) bottles", "answer"]
    - ["confirm", "oh round it up to [12](bottles)", "change"]
    - ["bottles", "not the [sancerre](~wine) come to think, the [pouilly fume](wine)", "change"]
    - ["bottles", "any cheaper by the dozen?", "discount"]
    - ["confirm", "yes and can i borrow some glasses", "yes + hire_glasses"]
    - ["confirm", "wrap it up", "yes"]
    - ["confirm", "only if its the 2019, is it?", "other_question"]
    - ["wine", "you choose, i trust you", "pick"]
    - ["bottles", "just seen my bank balance, another time", "cancel"]
  book_tasting:
    - ["people", "my sons 19 but looks 12, should he bring his passport", "age"]
    - ["day", "are the ones you pour ok for vegans", "vegan"]
    - ["day", "do you open sundays", "hours"]
    - ["people", "i also want to buy a case of malbec", "buy_wine"]
    - ["people", "is there parking nearby", "other_question"]
    - ["day", "i cant tell merlot from ribena if im honest", "chat"]
    - ["day", "our anniversary is [the 16th](day) so then, just the [2](people) of us", "answer"]
    - ["people", "could you squeeze in [seven](people)? its a hen do", "answer"]
    - ["day", "babysitter can only do [next friday](day)", "answer"]
    - ["people", "hang on [thursday](~day) is parents evening, [saturday](day)?", "change"]
    - ["confirm", "we're down to [5](people), one's just found out shes pregnant", "change"]
    - ["confirm", "no that doesnt look right to me", "no"]
    - ["people", "what have you got down so far", "status"]
    - ["people", "7 asked, one's pregnant, so [6](people)", "answer"]
    - ["day", "[thursday](day) for [4](people)", "answer"]
    - ["done", "Gill cant do [the 10th](~day), shuffle us to [the 17th](day)", "change"]
    - ["people", "[3](people). will my 19 year old need id", "answer + age"]
    - ["day", "is there cheese at the tasting", "other_question"]
  hire_glasses:
    - ["count", "people always lose theirs so say [60](count), for [new years eve](day)", "answer"]
    - ["day", "partys on [9 march](day) so need them for then", "answer"]
    - ["day", "[40](~count) wont be enough, [55](count)", "change"]
    - ["confirm", "could i have them [friday](day) so i can set up early", "change"]
    - ["count", "if i get the fizz from you by the case is there money off", "discount"]
    - ["day", "also fancy coming to one of your wine evenings, can you put me down", "book_tasting"]
    - ["count", "can you find me a barman for the night", "other_request"]
    - ["confirm", "perfect, saves us drinking out of mugs", "yes"]
    - ["day", "call it off, my neighbours lending me hers", "cancel"]
    - ["count", "[48](count), do they have to come back washed", "answer + other_question"]
    - ["day", "what do you charge if 2 get smashed", "other_question"]
    - ["confirm", "those numbers are off", "no"]
    - ["done", "so theyre put by for me?", "status"]
openings:
  buy_wine: ["[6](bottles) x [picpoul](wine)", "had 2 of the [rioja reserva](wine) last week and want [12](bottles) more", "10 coming for dinner so [four](bottles) bottles of [chablis](wine) please", "We had it on holiday in a little place by the harbour and I've been boring everyone about it since, and my neighbour says you actually stock it, it's the [Santorini Assyrtiko](wine), I'd take [three](bottles) bottles", "need to order some wine for my bosses 60th"]
  book_tasting: ["tasting [fri 14th](day) [5](people) ppl", "her birthday's the 2nd but could [six](people) of us do a tasting on [the 7th](day)", "we like to come for try the wines"]
  hire_glasses: ["40 guests so id better borrow [60](count) glasses for [saturday](day)", "glass hire [100](count) [new years eve](day)"]
  faulty_bottle: ["£28 and it smells like wet dog"]
following:
  - ["what goes with lamb", "pairing", "[2](bottles) bottles of [malbec](wine) then", "buy_wine"]
  - ["what should i serve with duck", "pairing", "and fish?", "pairing"]
  - ["do you have vegan wine", "vegan", "never knew wine could be anything else", "chat"]
