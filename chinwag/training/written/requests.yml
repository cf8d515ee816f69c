# Model-written messages in many domains: requests, answers to a bot's question, and mere chat.
- domain: bakery
  requests: ["need a birthday cake for saturday", "any sourdough left", "how much are a dozen cupcakes", "what time do you open", "is my order ready", "you spelled her name wrong on the cake", "2 baguettes for pickup", "do you do eggless", "scrap my croissant order", "hiya so my sister's getting married and we're after something with tiers"]
  exchanges: [["What flavour?", "lemon drizzle"], ["How many should it serve?", "20 ish"], ["What should it say on top?", "happy 60th dad"], ["Collection on Friday?", "no sat"], ["Name for the order?", "priya"], ["Any allergies?", "just nuts"]]
  chat: ["nothing beats the smell of fresh bread", "my nan made the best scones", "i got really into sourdough in lockdown", "carrot cake is overrated imo", "bakers must be knackered all the time", "just ate three doughnuts no regrets"]
- domain: vet
  requests: ["dog's been sick all night", "book my cat in for jabs", "how much to spay a rabbit", "open sundays?", "more flea stuff please", "are bella's bloods back", "puppy microchip", "he's limping and won't let me near his paw", "move tomorrow's appt", "need to register a new kitten"]
  exchanges: [["What's your pet's name?", "biscuit"], ["What kind of animal?", "guinea pig"], ["How old is she?", "nearly 9"], ["Is he eating?", "not really"], ["So that's for Max?", "no the other one, milo"], ["Roughly what weight?", "12kg"]]
  chat: ["my cat thinks she owns the house", "wanted to be a vet when i was little", "dogs are better than people", "he's snoring on my feet rn", "we had a tortoise growing up", "spaniels have the daftest ears"]
- domain: bank
  requests: ["balance", "lost my card", "send 50 to mum", "there's a charge here i don't recognise", "has my pay gone in", "what's your savings rate", "freeze my account now", "atm ate my card", "need statements for the last 3 months", "card got declined and i know there's money in there"]
  exchanges: [["Which account?", "checking"], ["How much?", "£250"], ["Last four digits of the card?", "4417"], ["Who are you paying?", "my landlord"], ["Send 500?", "no 50!"], ["Sort code?", "20-41-63"]]
  chat: ["money doesn't grow on trees eh", "i never carry cash these days", "my grandad kept his savings in a biscuit tin", "payday is the best feeling", "bankers get paid way too much", "i used to work as a teller"]
- domain: IT help desk
  requests: ["locked out", "vpn keeps dropping", "reset my password", "printer on 3 is jammed again", "need access to the finance drive", "any update on my ticket", "laptop won't turn on", "install photoshop pls", "is email down for everyone", "clicked a dodgy link and now i'm worried"]
  exchanges: [["What's your username?", "jpatel2"], ["Asset tag?", "lt-00482"], ["Have you restarted it?", "yeah twice"], ["What does the error say?", "access denied"], ["Is that on Windows?", "no mac"], ["How urgent is it?", "can't work at all"]]
  chat: ["i miss windows xp", "you it people have the patience of saints", "my first computer had floppy disks", "mechanical keyboards are so satisfying", "my son's learning to code", "turning it off and on is basically my life philosophy"]
- domain: lab equipment
  requests: ["book the confocal for 2 hrs", "centrifuge is making a grinding noise", "is the hplc free", "out of pipette tips", "minus 80 is alarming", "when was the balance last calibrated", "quote for a fume hood", "need training on the sem", "release my slot, cells died", "hourly rate for the mass spec?"]
  exchanges: [["Which instrument?", "plate reader"], ["Grant code?", "bb-7731-x"], ["Which room?", "b2.14"], ["For how long?", "90 mins"], ["Are the samples hazardous?", "nope"], ["Ten boxes?", "sorry meant 100"]]
  chat: ["phd life is mostly moving tiny bits of water around", "finally got a beautiful western", "microscopes are amazing when you think about it", "my old pi never wore a lab coat", "our paper got accepted!", "i find pipetting weirdly relaxing"]
- domain: dentist
  requests: ["tooth is killing me", "checkup pls", "filling fell out", "taking nhs patients?", "whitening cost", "when's my next appointment", "can't make thursday", "kid chipped his front tooth", "need a cleaning", "how late are you open"]
  exchanges: [["Date of birth?", "14/03/1988"], ["Which tooth?", "back left bottom"], ["Been here before?", "years ago"], ["Which dentist do you see?", "dr okafor"], ["Is 9am okay?", "after lunch is better"], ["How long has it hurt?", "since the weekend"]]
  chat: ["dentists have always scared me", "had braces for four years as a teen", "tooth fairy pays a fiver now apparently", "everyone lies about flossing", "proud to say i've never had a filling", "hollywood teeth look so fake"]
- domain: parcel tracking
  requests: ["where's my parcel", "track jd0048213", "says delivered but nothing here", "leave it with next door", "box turned up crushed", "redeliver friday", "how much to send 2kg to spain", "been stuck at the depot for a week", "eta on my package", "i was in all day and got a missed you card"]
  exchanges: [["Tracking number?", "1z84x0392"], ["Postcode?", "ls6 2ab"], ["Where should we leave it?", "behind the bins"], ["Who sent it?", "some ebay seller"], ["Number 42?", "24 not 42"], ["Will someone be in?", "yep all day"]]
  chat: ["our postie is lovely", "getting a parcel feels like christmas", "the cat always prefers the box", "did a summer as a courier once", "nobody writes letters any more", "i could pop bubble wrap for hours"]
- domain: gym
  requests: ["put me in for spin tonight", "how much a month", "cancel membership", "fob's not working", "pool hours", "wanna get a pt", "freeze my plan while i'm away", "is it busy right now", "you billed me twice", "guest pass for my mate"]
  exchanges: [["Member number?", "883021"], ["Which class?", "hot yoga"], ["Which branch?", "downtown"], ["Why are you leaving?", "moving house"], ["The 6pm session?", "no 6am"], ["Monthly or annual?", "monthly"]]
  chat: ["leg day destroyed me lol", "hit a new pb yesterday", "burpees were invented by the devil", "i always feel better after a swim", "january crowd never lasts", "my brother's obsessed with protein"]
- domain: library
  requests: ["renew my books", "got the new richard osman?", "what do i owe", "reserve a study room", "can't find my library card", "when's this due back", "open on the bank holiday?", "ebook won't download", "put a hold on dune", "how do i join"]
  exchanges: [["Which title?", "the secret history"], ["Author?", "atwood i think"], ["Card number?", "2900 1184 77"], ["Print or audio?", "audio"], ["Renew all three?", "just the cookbook"], ["Pickup branch?", "central"]]
  chat: ["love the smell of old books", "stayed up all night finishing a thriller", "the book's always better than the film", "practically lived in the library as a kid", "my to read pile is ridiculous", "librarians are unsung heroes"]
- domain: insurance
  requests: ["need to make a claim", "someone rear ended me", "quote for contents", "am i covered abroad", "add my daughter to the policy", "why's my premium gone up", "what's my deductible", "claim status", "send me my certificate", "storm took half the fence down"]
  exchanges: [["Policy number?", "hx-2209914"], ["When did it happen?", "last tues"], ["Was anyone hurt?", "no thank god"], ["What happened?", "he reversed into me at the lights"], ["Estimated value?", "about 800"], ["Starting on the 1st?", "make it the 15th"]]
  chat: ["twenty years and never claimed, touch wood", "nobody reads the small print", "my uncle sold insurance door to door", "those meerkat ads crack me up", "heard some footballers insure their legs", "better safe than sorry i always say"]
- domain: garage
  requests: ["mot due", "brakes are squealing", "oil change price", "is my car done yet", "two new tyres fitted today if poss", "check engine light came on", "won't start just clicks", "book a full service", "do you have loaner cars", "what time do you shut"]
  exchanges: [["Registration?", "yk19 tfo"], ["Make and model?", "honda civic"], ["Mileage?", "84k"], ["Can you drive it?", "just about"], ["Front tyres?", "no the rears"], ["When can you drop it off?", "first thing mon"]]
  chat: ["my first car was a rusty fiesta", "cars all look the same now", "dad could fix anything with a spanner", "always dreamed of a mustang", "we call our van gerald", "love a long drive with the music up"]
- domain: pharmacy
  requests: ["refill my inhaler", "is my prescription ready", "flu jab", "got any hayfever tablets in", "you gave me the wrong strength", "open late tonight?", "can you deliver mum's meds", "transfer my rx here", "how much is a prepayment certificate", "down to my last two pills"]
  exchanges: [["Which medicine?", "metformin"], ["What strength?", "500mg"], ["Patient's name?", "alan whitmore"], ["Any allergies?", "penicillin"], ["Collecting in person?", "my son will"], ["One month's supply?", "two actually"]]
  chat: ["drug names are impossible to pronounce", "gran swore by honey and lemon", "my niece is studying pharmacy", "banana medicine was the taste of childhood", "not had a cold all winter", "amazing anyone can read doctors' handwriting"]
- domain: phone plan
  requests: ["how much data have i got left", "no signal since this morning", "upgrade", "bill's way higher than usual", "top up a tenner", "pac code pls", "roaming charges in mexico", "phone got nicked block the sim", "when does my contract end", "want something cheaper"]
  exchanges: [["Which number?", "07700 900412"], ["How much data do you need?", "unlimited"], ["Which handset?", "pixel 8"], ["SIM or eSIM?", "esim"], ["Keep your number?", "yes def"], ["24 months?", "no 12"]]
  chat: ["i'm on my phone way too much", "old nokias were indestructible", "nobody rings anyone these days", "mum's just discovered emojis", "still know my childhood landline by heart", "folding phones seem like a gimmick"]
- domain: HR leave
  requests: ["book next friday off", "how many days have i got left", "off sick today", "has my pto been approved", "paternity leave policy", "cancel my august holiday", "can i carry days over", "my leave balance looks wrong", "half day tmrw", "got called for jury duty so need some time"]
  exchanges: [["First day off?", "3rd june"], ["Last day?", "the 14th"], ["What type of leave?", "unpaid"], ["Who's your manager?", "tom nguyen"], ["Employee ID?", "e10442"], ["That's five days?", "four, monday's a holiday"]]
  chat: ["this week has dragged", "had a lush week off doing nothing", "four day weeks are the future", "my team are a good bunch", "europeans get so much vacation", "ten years here, time flies"]
- domain: florist
  requests: ["dozen red roses for tomorrow", "need funeral flowers", "same day delivery?", "bouquet arrived half dead", "peonies in stock?", "forgot our anniversary help", "how much are buttonholes", "have mum's flowers gone out", "change the message on my card", "something bright under 30 quid"]
  exchanges: [["Who are they for?", "my aunt jean"], ["Card message?", "thinking of you, love sam x"], ["Budget?", "$60 tops"], ["Delivery address?", "8 mill lane"], ["Add a vase?", "nah"], ["Pink tulips?", "yellow instead"]]
  chat: ["sunflowers always cheer me up", "my daffs are out already", "he bought me flowers on our first date", "lilies remind me of my gran", "being a florist must be a lovely job", "caught the bouquet at a wedding once"]
- domain: council
  requests: ["bin wasn't collected", "massive pothole on our road", "pay council tax", "parking permit renewal", "when's recycling day", "streetlight's out", "someone's dumped a mattress in the alley", "tip opening times", "need a sofa taken away", "where's my planning application at"]
  exchanges: [["Which street?", "albert road"], ["Which bin?", "the green one"], ["Account reference?", "55019283"], ["Where exactly?", "outside the school gates"], ["Is it blocking the road?", "partly"], ["Still at flat 2?", "no 2b"]]
  chat: ["the park looks lovely this year", "lived in this town all my life", "my neighbour's running for councillor", "kids love waving at the bin men", "local politics is such a soap opera", "the old town hall is a gorgeous building"]
- domain: online shop returns
  requests: ["want to send these back", "where's my refund", "wrong size", "return label pls", "you sent the wrong thing", "swap for a medium", "how long do i have to return stuff", "zip broke first time i wore it", "are returns free", "ordered two by accident"]
  exchanges: [["Order number?", "#774120"], ["Which item?", "the blue jumper"], ["Reason for the return?", "looks nothing like the pic"], ["Refund or exchange?", "money back"], ["Email on the order?", "kat.b@example.com"], ["Tags still on?", "yes"]]
  chat: ["i shop way too much at 2am", "got so many compliments on that dress", "kinda miss the high street", "black friday is all hype", "my husband owns one pair of jeans", "retail therapy is real"]
- domain: plumber
  requests: ["water coming through the ceiling", "toilet won't flush", "no hot water", "call out fee?", "need a tap fitted", "sink's blocked", "boiler service", "is the guy still coming today", "quote for a new shower", "radiators stone cold upstairs but fine downstairs"]
  exchanges: [["Where's the leak?", "under the kitchen sink"], ["Is the water off?", "yeah just did it"], ["Boiler make?", "worcester"], ["Best number for you?", "555 0142"], ["Morning visit?", "afternoon pls"], ["Own or rent?", "renting"]]
  chat: ["should've learned a trade", "nothing like a hot bath", "mario never seems to do any plumbing", "romans had running water, mad", "my cousin's a plumber and he's loaded", "i do my best thinking in the shower"]
- domain: flights
  requests: ["flight to lisbon friday", "is ba283 on time", "add a checked bag", "missed my connection", "check me in", "aisle seat pls", "my case never came out", "cheapest to nyc in march", "name's wrong on the ticket", "carry on size limit"]
  exchanges: [["Flying from?", "manchester"], ["Booking code?", "xk4p9q"], ["One way or return?", "round trip"], ["How many passengers?", "2 adults and a baby"], ["Portland, Maine?", "no oregon"], ["Which cabin?", "economy"]]
  chat: ["still amazes me planes stay up", "i secretly love airline food", "people who clap on landing lol", "saw the alps from the window once", "my dad was a pilot", "airport pints hit different"]
- domain: pizza delivery
  requests: ["large pepperoni", "where's my pizza it's been an hour", "any deals on", "you forgot the garlic bread", "do you deliver to oakwood", "same as last time", "add a coke to my order", "still open?", "turned up stone cold", "starving, 2 margheritas and wings asap"]
  exchanges: [["What size?", "medium"], ["Which crust?", "stuffed"], ["Extra toppings?", "mushrooms n olives"], ["Cash or card?", "card"], ["Any voucher code?", "save20"], ["So one veggie?", "make it two"]]
  chat: ["pineapple on pizza is fine, fight me", "cold pizza is the best breakfast", "had the most unreal slice in naples", "delivered pizzas all through college", "deep dish is basically a pie", "my kid only eats the crusts"]
- domain: smart home
  requests: ["lights off", "heating to 21", "is the back door locked", "dim the lounge a bit", "doorbell cam's offline", "it's freezing in here", "close the blinds", "did i leave the garage open", "start the hoover", "pair my new bulb"]
  exchanges: [["Which room?", "kids' bedroom"], ["What temperature?", "68"], ["How bright?", "half"], ["All of the lights?", "just the lamp"], ["What should I call it?", "porch plug"], ["Every day?", "weekdays only"]]
  chat: ["feels like living in the future", "we named the robot vacuum kevin", "dad guarded the thermostat with his life", "a wifi fridge seems pointless to me", "i love a cosy night in", "my gran says please to her speaker"]
- domain: alarms and reminders
  requests: ["wake me at 6", "remind me to ring mum", "timer 10 mins", "snooze", "what alarms have i got on", "delete the dentist reminder", "alarm didn't go off", "don't let me forget the bins tonight", "how long left on the pasta", "nudge me every hour to drink water"]
  exchanges: [["For what time?", "quarter past 7"], ["What's the reminder?", "pay rent"], ["AM or PM?", "pm"], ["Should it repeat?", "every tuesday"], ["Set for 6:15?", "6:50"], ["Which sound?", "birds"]]
  chat: ["i am not a morning person", "woke up before my alarm, feeling smug", "memory like a sieve, me", "sunday lie ins are sacred", "my toddler is my alarm clock", "where has this year gone"]
- domain: hair salon
  requests: ["need a trim", "balayage price", "is jo in saturday", "running 10 late", "colour's gone orange", "skin fade today?", "do you take walk ins", "push my appointment back a week", "roots desperately need doing", "gift voucher for my sister"]
  exchanges: [["Which stylist?", "whoever's free"], ["How long is your hair?", "shoulder length"], ["Had a patch test?", "not yet"], ["Cut and colour?", "just the cut"], ["Your name?", "it's niamh"], ["What time suits?", "4ish"]]
  chat: ["can't believe mullets are back", "had a perm in the 80s", "the head massage is the best bit", "having a great hair day", "i'm embracing the grey", "mum used to cut ours with a bowl"]
- domain: doctor's surgery
  requests: ["need to see a gp", "had this cough 3 weeks now", "test results", "sick note for work", "any appointments today", "register as a new patient", "chase my referral", "baby's due her jabs", "when do the phones open", "can a doctor ring me back"]
  exchanges: [["What's it about?", "rash on my arm"], ["Date of birth?", "2 nov 71"], ["Phone or in person?", "phone's fine"], ["Is it for you?", "no my son"], ["Any fever?", "a bit last night"], ["Surname?", "o'connell"]]
  chat: ["nurses deserve a pay rise", "i'm hooked on medical dramas", "feeling loads better these days", "our old family doctor did house calls", "an apple a day and all that", "my daughter got into med school"]
- domain: energy supplier
  requests: ["submit meter reading", "power's out", "why is my bill so high", "switch me to a fixed tariff", "moving out on the 30th", "smart meter display is blank", "lower my direct debit", "what's the unit rate", "i'm in credit and want it back", "can't afford this month's payment"]
  exchanges: [["What's the reading?", "04821"], ["Gas or electric?", "both"], ["Account number?", "a-93f1c2"], ["Are the neighbours affected?", "whole street"], ["120 a month?", "more like 90"], ["Move-in date?", "sept 1"]]
  chat: ["wind turbines are quite pretty i think", "we played cards by candlelight as kids", "my mate won't shut up about his solar panels", "jumper weather at last", "fusion's always 20 years away", "been such a mild winter"]
- domain: broadband
  requests: ["internet's down", "wifi is crawling", "can i get fibre", "router flashing red", "when's the engineer coming", "outage in my area?", "what packages do you do", "need a booster for upstairs", "i want to leave", "every video call freezes and i work from home"]
  exchanges: [["What colour is the light?", "orange"], ["Wired or wireless?", "wifi"], ["Zip code?", "60614"], ["When did it start?", "bout an hour ago"], ["Did that fix it?", "no still dead"], ["The 100 meg plan?", "the 500 one"]]
  chat: ["i can still hear the dial up noise", "neighbour's wifi name is hilarious", "did a week offline and loved it", "the internet was more fun in 2005", "kids will never know the pain of msn", "wild that it all runs on undersea cables"]
- domain: cinema
  requests: ["what's on tonight", "2 tickets for the 8pm", "how much for kids", "tickets never came through", "any subtitled showings", "left my scarf in screen 4", "swap our seats", "refund, we can't go", "how long's the new bond", "imax times sat"]
  exchanges: [["Which film?", "the pixar one"], ["How many seats?", "four"], ["Where do you want to sit?", "near the back"], ["3D?", "no normal"], ["Email for the tickets?", "dan77@example.org"], ["The 7:30 showing?", "the later one"]]
  chat: ["cried my eyes out at that ending", "too many sequels these days", "sweet and salty mixed is elite", "first film i saw was jurassic park", "trailers are half the fun", "i always fall asleep in films"]
- domain: letting agent
  requests: ["any 2 beds under 1200", "want to view the flat on king st", "mould in the bathroom", "when do i get my deposit back", "giving my notice", "copy of my lease", "is that studio still going", "rent's going to be late", "can i add a roommate", "did my references clear"]
  exchanges: [["Which area?", "near the uni"], ["Maximum rent?", "950 pcm"], ["Furnished?", "ideally"], ["Any pets?", "one small dog"], ["Moving in May?", "june now"], ["Which property?", "14c park view"]]
  chat: ["i browse mansions online for fun", "my first flat was a shoebox", "house prices are bonkers", "finally feels like home here", "always fancied a cottage by the sea", "best flatmate i ever had was a chef"]
- domain: school office
  requests: ["ella's off sick today", "term dates", "top up lunch money", "he's lost his blazer", "book parents evening", "can't log in to the parent app", "what time does the trip get back", "any spaces in after school club", "grandma's picking up today", "need an enrollment form"]
  exchanges: [["Child's name?", "oscar reid"], ["Which class?", "4b"], ["Reason for absence?", "tummy bug"], ["Back tomorrow?", "hopefully"], ["With Mr Hill?", "no mrs hall"], ["How much to add?", "15"]]
  chat: ["they grow up so fast", "the nativity was adorable", "i was rubbish at maths", "teachers are saints honestly", "still think about school custard", "she adores her new teacher"]
- domain: optician
  requests: ["eye test", "sat on my glasses", "reorder contacts", "are my specs in yet", "how much for varifocals", "everything's blurry with the new pair", "email me my prescription", "open saturday?", "do you do prescription sunglasses", "when am i due a checkup"]
  exchanges: [["When was your last test?", "2 yrs ago maybe"], ["Dailies or monthlies?", "dailies"], ["Which eye?", "left"], ["Minus 2.5?", "minus 2.25"], ["Add anti-glare?", "go on then"], ["Which frames?", "the tortoiseshell ones"]]
  chat: ["people say glasses make me look clever", "spent ages hunting for my specs and they were on my head", "that air puff always makes me jump", "the carrots thing is a myth apparently", "whole family's short sighted", "elton john has the best frames"]
- domain: streaming service
  requests: ["cancel my sub", "keeps buffering", "forgot my login", "how much without ads", "someone else is using my account", "add a kids profile", "update my card", "subtitles are out of sync", "when's my next payment", "have you got the office"]
  exchanges: [["Which device?", "samsung tv"], ["Account email?", "mo.ali@example.net"], ["Error code?", "ui-113"], ["Which plan?", "family"], ["Profile name?", "little monsters"], ["Cancel right now?", "end of the month"]]
  chat: ["binged the whole season in a day", "that finale was a letdown", "i miss blockbuster", "i spend longer choosing than watching", "nature docs are my comfort tv", "on my fifth rewatch of friends"]
- domain: dry cleaner
  requests: ["suit cleaned by friday", "is my coat ready", "red wine on a silk dress, can you sort it", "price per shirt", "trousers need taking up", "lost my ticket", "do you collect", "my jumper came back shrunk", "closing time today", "king size duvet wash"]
  exchanges: [["Ticket number?", "0391"], ["How many items?", "5 shirts 1 jacket"], ["What fabric?", "wool i think"], ["What's the stain?", "curry"], ["Express service?", "no rush"], ["On hangers?", "folded pls"]]
  chat: ["fresh sheets are the best", "haven't ironed since 2019", "i'm a magnet for spills", "still fit in my wedding suit", "laundry symbols look like hieroglyphics", "launderettes are oddly peaceful"]
- domain: car hire
  requests: ["need a van saturday", "weekly rate for an automatic", "extend my rental", "got a flat in your car", "add a second driver", "can i drop off at the airport", "deposit's not come back", "child seat available?", "minimum age to rent", "something big enough for 7 of us"]
  exchanges: [["Pickup location?", "denver airport"], ["How many days?", "ten"], ["Driver's age?", "27"], ["Extra cover?", "no ta"], ["Manual okay?", "has to be auto"], ["Agreement number?", "ra-660218"]]
  chat: ["we drove route 66 for our honeymoon", "driving on the other side is so weird", "convertibles are wasted in this country", "road trip snacks are the best part", "i felt so powerful driving a van", "my wife does all the navigating"]
- domain: cleaning service
  requests: ["need a cleaner weekly", "end of tenancy quote", "nobody showed up today", "skip next week", "hourly rate?", "add the oven this time", "can i have maria again", "bathroom got missed", "do you bring your own stuff", "in laws coming sunday and the place is a tip, help"]
  exchanges: [["How many bedrooms?", "3"], ["How often?", "every other week"], ["How do we get in?", "key's with the neighbour"], ["Any pets?", "two cats"], ["Two hours?", "better say three"], ["Which day?", "weds"]]
  chat: ["tidy house tidy mind", "i always clean before the cleaner comes", "carpet cleaning videos are so satisfying", "decluttered the loft and feel amazing", "my mum hoovered every single day", "life's too short for dusting"]
- domain: garden centre
  requests: ["3 bags of compost delivered", "got any olive trees", "mower i bought won't start", "turf price per metre", "easter opening hours", "put aside a christmas tree for me", "when's my shed coming", "points on my loyalty card", "need something for slugs", "return a cracked pot"]
  exchanges: [["Sun or shade?", "mostly shade"], ["How big is the area?", "5 by 8"], ["Delivery or collection?", "i'll collect"], ["Got the receipt?", "somewhere yeah"], ["The 40 litre bags?", "60"], ["Which variety?", "bramley"]]
  chat: ["my tomatoes went mad this year", "gardening is my therapy", "there's a robin that follows me about", "i talk to my houseplants", "love the smell of cut grass", "grandad grew prize leeks"]
- domain: concert tickets
  requests: ["2 for coldplay", "when does presale start", "qr code won't load", "transfer my ticket to a friend", "gig got cancelled, refund?", "any standing left", "what time are doors", "need accessible seats", "resell my spare", "paid but got no email"]
  exchanges: [["Which date?", "the sunday"], ["Seated or standing?", "standing"], ["Presale code?", "fan2025"], ["Who's it going to?", "lee@example.com"], ["The Leeds show?", "no glasgow"], ["Price limit?", "80 each"]]
  chat: ["best gig of my life was prince", "too old for mosh pits now", "their early stuff was better", "everyone just films on their phones", "still buzzing from last night", "i kept every stub since 98"]
- domain: accountant
  requests: ["need my tax return doing", "when's the vat due", "what do you charge sole traders", "got a scary letter from the irs", "resend last year's accounts", "has my rebate come through", "add someone to payroll", "set up a call with raj", "your invoice is wrong", "just gone freelance and need setting up"]
  exchanges: [["Which tax year?", "23/24"], ["Company name?", "bluefin design ltd"], ["Rough turnover?", "65k"], ["VAT registered?", "not yet"], ["Self-employed only?", "no i've a day job too"], ["Client reference?", "bf-019"]]
  chat: ["death and taxes eh", "i do love a good spreadsheet", "filed early for once, so proud", "being my own boss is the best", "my dad kept receipts in a shoebox", "accountants are funnier than people think"]
- domain: bike shop
  requests: ["puncture, can you do it today", "gears keep slipping", "service cost", "bike ready yet?", "got any kids helmets", "test ride an ebike", "do you do cycle to work", "need a 700c tube", "what time you open till", "back wheel's buckled after a pothole"]
  exchanges: [["What sort of bike?", "hybrid"], ["How tall are you?", "5'9"], ["Front or rear?", "rear"], ["Job number?", "w2281"], ["Replace the chain too?", "if it needs it"], ["In black?", "the green one"]]
  chat: ["did 60 miles on sunday", "lycra suits nobody", "amsterdam is cycling heaven", "my girl just learned to ride", "glued to the tour every july", "downhill makes it all worth it"]
- domain: removals
  requests: ["quote for a 2 bed move", "need a man and van", "where's the truck", "you scratched my table", "completion date's changed", "do you sell boxes", "storage prices", "can you shift a piano", "add packing to my booking", "moving cross country next month and haven't sorted anything"]
  exchanges: [["Moving from?", "bristol"], ["And to?", "just outside cardiff"], ["Which floor?", "third, no lift"], ["How many boxes?", "30 or so"], ["Still the 12th?", "19th now"], ["Anything fragile?", "big mirror and a fish tank"]]
  chat: ["moved nine times in ten years", "found my old diaries while packing", "gonna miss this street", "amazing how much junk you collect", "first night takeaway on the floor is tradition", "new neighbours seem nice"]
- domain: nursery
  requests: ["any places for a 1 year old", "daily fees", "gonna be late for pickup", "extra day this week?", "can we come look round", "where are we on the waitlist", "funded hours missing off the invoice", "closed over christmas?", "update her allergy info", "he came home in someone else's coat"]
  exchanges: [["How old is your child?", "18 months"], ["Which days?", "mon tue thu"], ["Who's collecting?", "her uncle ben"], ["Start date?", "after easter"], ["Full days?", "mornings only"], ["Dietary needs?", "no dairy"]]
  chat: ["she said her first word yesterday", "toddlers are tiny drunk people", "fridge is covered in finger paintings", "i know every bluey episode by heart", "cried more than he did on day one", "wish i got nap time"]
- domain: driving school
  requests: ["want to start lessons", "block of 10 price", "instructor hasn't turned up", "move my lesson", "do you teach automatic", "how many hours have i got left", "need the car for my test", "female instructor available?", "intensive course dates", "can i switch instructors"]
  exchanges: [["Driven before?", "couple times with my dad"], ["Passed your theory?", "yep in jan"], ["Pickup point?", "outside college"], ["Test date?", "22 oct"], ["One hour?", "do a double"], ["Full name?", "aisha rahman"]]
  chat: ["passed first time!!", "took my mum five goes", "parallel parking is a dark art", "stalled on a roundabout once, mortifying", "instructors must have nerves of steel", "cars will drive themselves soon anyway"]
- domain: charity donations
  requests: ["want to give 20", "stop my monthly donation", "need a tax receipt", "can you pick up a wardrobe", "sign me up to volunteer", "stop sending me letters", "donation page crashed", "where's my nearest drop off", "add gift aid", "did my payment reach you"]
  exchanges: [["One-off or monthly?", "just the once"], ["Which appeal?", "the flood one"], ["In memory of anyone?", "my dad, peter"], ["Show your name?", "keep it anonymous"], ["100 dollars?", "10 sorry"], ["When are you free?", "weekends"]]
  chat: ["you lot do great work", "ran a marathon for charity once, never again", "got my best coat in a thrift store", "people are kinder than you think", "volunteering got me through a rough year", "our bake sale raised loads"]
- domain: print shop
  requests: ["500 business cards", "a1 poster price", "flyers ready yet?", "colours came out all wrong", "bind my thesis by 4", "file won't upload", "do you print t shirts", "reorder the last lot", "send me a proof", "turnaround on wedding invites"]
  exchanges: [["Matte or gloss?", "matte"], ["How many copies?", "250"], ["Double sided?", "yes both"], ["A4?", "no a5"], ["Which file?", "menu_final_v3.pdf"], ["Needed by?", "thurs noon"]]
  chat: ["comic sans gets too much hate", "i'm a sucker for nice paper", "warm photocopies smell great", "we made a zine at uni", "so much for the paperless office", "photos look better printed"]
- domain: locksmith
  requests: ["locked myself out", "key snapped in the door", "change all the locks", "how much to cut a key", "how far away is he", "you 24 hr?", "patio door won't lock", "fit a key safe", "got broken into need the door secured", "receipt for my landlord pls"]
  exchanges: [["What's the address?", "61 harbour st apt 4"], ["What kind of door?", "upvc"], ["Got ID with you?", "it's inside lol"], ["How many keys?", "three"], ["Front door?", "no the back"], ["Number to call?", "07700 900871"]]
  chat: ["nobody locked their doors when i was young", "lockpicking videos are addictive", "got a drawer full of mystery keys", "my keyring weighs a ton", "we smashed that escape room", "old iron keys are beautiful"]
- domain: electronics repair
  requests: ["cracked my screen", "battery swap cost", "dropped it in the loo", "is my laptop fixed", "ps5 won't read discs", "can you get my photos off a dead phone", "is it still under warranty", "same fault's back again", "do i need an appointment", "charger only works if i hold it at an angle"]
  exchanges: [["Which model?", "iphone 13 mini"], ["Serial number?", "f2lx90kq"], ["Does it power on?", "sometimes"], ["Is it backed up?", "no idea"], ["Go ahead at 89?", "yeah fine"], ["Posting it in?", "no i'll bring it"]]
  chat: ["they don't build things like they used to", "my game boy still works", "took a radio apart when i was seven", "people with no phone case are so brave", "the rice trick is a myth i heard", "i like fixing stuff more than buying new"]
- domain: water company
  requests: ["no water since 7", "tap's running brown", "want a meter fitted", "leak in the pavement outside", "set up a direct debit", "moving out on the 30th", "how much do i owe", "did you get my meter reading", "when's my next bill due"]
  exchanges: [["Is it the whole house?", "yep"], ["Meter reading?", "00842"], ["Account number?", "7731 0092"], ["When did it start?", "i first noticed it when i went to fill the kettle this morning"], ["Shall I send an engineer tomorrow?", "yes please that would be a relief, i'm home all day anyway"], ["Paper or email bills?", "email's better for me, i only ever lose the paper ones"]]
  chat: ["i never drink enough water", "tea tastes different up north", "love a long bath", "we had a well on the farm"]
- domain: passport office
  requests: ["renew my passport", "lost passport", "need one for the baby", "fast track cost", "photo keeps getting rejected", "change to my married name", "has my application been approved", "when will mine be posted", "did my old one reach you"]
  exchanges: [["Adult or child?", "child"], ["Reference?", "pex 448 201"], ["Expiry date?", "last march"], ["When do you travel?", "we fly out on the 9th so i'm getting a bit nervous"], ["Would you like the one week service?", "go on then, i'd rather pay than lie awake worrying"], ["Where were you born?", "i was born in cardiff though we left when i was tiny"]]
  chat: ["i look like a convict in photos", "miss getting stamps", "my gran never left the country", "new ones are a nice colour"]
- domain: toy shop
  requests: ["got any lego castles", "present for a 6 year old", "do you gift wrap", "robot's missing a wheel", "hold one for me til 5", "wooden puzzles price", "has my preorder come in", "how many points are on my card", "was my order sent yet"]
  exchanges: [["Budget?", "25ish"], ["Collect or deliver?", "collect"], ["Batteries too?", "yes"], ["How about the dinosaur set?", "yeah that one sounds good, my son will love it"], ["What is she into?", "she's mad about horses and anything that glitters"], ["How old is the child?", "he'll be four next week, can't quite believe it"]]
  chat: ["still got my old teddy", "stepping on lego is agony", "kids have so much stuff now", "i always wanted a scalextric"]
- domain: butcher
  requests: ["order a turkey", "2lb of mince for pickup", "any lamb shanks", "is your chicken halal", "bbq pack price", "add sausages to my order", "what time is my collection", "did i pay a deposit", "what weight did i order"]
  exchanges: [["Bone in?", "boneless"], ["How thick?", "an inch"], ["Name?", "hargreaves"], ["How many are you feeding?", "there'll be eight of us if my brother turns up"], ["Would brisket do instead?", "oh that'd be lovely, i can leave it in the slow cooker"], ["What sort of cut?", "i'm after something lean that cooks quickly"]]
  chat: ["dad always burnt the sausages", "my sister's gone veggie", "crackling is the best bit", "grandad was a butcher"]
- domain: supermarket delivery
  requests: ["need a slot tomorrow", "add milk to my shop", "eggs came smashed", "no substitutions pls", "driver's late", "voucher won't apply", "what time's my delivery", "can i still edit my basket", "why was i charged more than my total"]
  exchanges: [["Which day?", "weds"], ["Bags?", "no ta"], ["Which item was missing?", "the nappies"], ["Is oat milk okay instead?", "that's fine by me, the kids won't know the difference"], ["Morning or evening?", "evening suits us better as i'm not back from work till six"], ["What kind of meals?", "i'm in the mood for something light"]]
  chat: ["never shop hungry", "i always get the wonky trolley", "cheese costs a fortune now", "i like the middle aisle"]
- domain: furniture shop
  requests: ["after a corner sofa", "wardrobe came with no screws", "do you assemble", "fabric samples pls", "oak desk in stock?", "push my delivery back a week", "when is my bed coming", "what's left on my finance", "which colour did i order"]
  exchanges: [["Size?", "king"], ["Which floor?", "third"], ["Order ref?", "fs-20817"], ["Which fabric?", "i think the grey velvet, it'll hide the dog hair"], ["Shall we take the old one away?", "yes please, it's been falling apart for years"], ["Firm or soft?", "we both like it on the firm side to be honest"]]
  chat: ["flat pack tests any marriage", "fell asleep on the sofa again", "mum still has her 70s sideboard", "i rearrange the lounge monthly"]
- domain: electrician
  requests: ["fuse keeps tripping", "need extra sockets", "rewire quote", "fit an ev charger", "landlord safety cert", "bathroom fan's stopped", "what time is my electrician due", "has my invoice been paid", "is my quote still valid"]
  exchanges: [["How many sockets?", "4"], ["House or flat?", "flat"], ["Postcode?", "m20 4wx"], ["Which room?", "it's the back bedroom, the one we use as an office"], ["Can we come Tuesday?", "tuesday's great, my wife will be in to open up"], ["How old is the wiring?", "no one's touched it since we moved in thirty years ago"]]
  chat: ["i'm hopeless at diy", "power cuts were fun as a kid", "my nephew's a sparky", "love a warm bulb"]
- domain: pest control
  requests: ["mice in the loft", "wasp nest removal", "think we've got bedbugs", "is the spray safe for cats", "ants are back", "call out fee?", "when's my follow up visit", "is my treatment still guaranteed", "have you got my booking down"]
  exchanges: [["Which pest?", "rats"], ["Any pets?", "one dog"], ["Home or business?", "home"], ["Where have you seen them?", "mostly behind the cooker but one ran across the hall last night"], ["Want the three visit plan?", "yeah let's do that, i just want them gone for good"], ["How long has it been?", "it's been going on about a fortnight now"]]
  chat: ["spiders don't bother me", "had a pet rat at uni", "what are wasps even for", "foxes are quite sweet really"]
- domain: photographer
  requests: ["wedding packages", "need headshots", "newborn shoot price", "can you edit out my ex", "gallery link's broken", "book a family session", "are my photos ready", "how many prints do i get with my package", "what time is our shoot"]
  exchanges: [["Date?", "12 july"], ["Studio or outside?", "outside"], ["How many people?", "5"], ["What style do you like?", "we'd like it natural, neither of us is any good at posing"], ["Add an album?", "oh go on, my mother would never forgive me otherwise"], ["What's the occasion?", "it's for my parents' golden wedding"]]
  chat: ["i blink in every photo", "film cameras are back apparently", "got 9000 pics of the dog", "golden hour is magic"]
- domain: tailor
  requests: ["take up some trousers", "suit needs letting out", "replace a zip cost", "bridesmaid dress too long", "book a fitting", "made to measure shirts?", "is my jacket finished", "when's my second fitting", "do you still have my measurements"]
  exchanges: [["Inside leg?", "31"], ["Ticket number?", "0662"], ["Which colour thread?", "navy"], ["When do you need it?", "the wedding's on the 20th so any time before that is grand"], ["Slim or classic?", "i'd go classic, i like being able to sit down"], ["Shall we press it too?", "that would be great, saves me getting the iron out"]]
  chat: ["can't even thread a needle", "mum made all our clothes", "everything needs pockets", "nobody wears ties now"]
- domain: jeweller
  requests: ["resize a ring", "watch battery", "looking for an engagement ring", "do you engrave", "chain's snapped", "valuation pls", "is my ring back yet", "how much is left on my layaway", "does my warranty cover the clasp"]
  exchanges: [["Ring size?", "m"], ["Gold or silver?", "white gold"], ["Budget?", "about 900"], ["What should it say?", "just our initials and the date, she doesn't like a fuss"], ["How about this sapphire?", "that's the one, it's exactly her colour"], ["Who is it for?", "it's for my goddaughter, she's turning eighteen"]]
  chat: ["i lose one of every earring", "still wear grandad's watch", "diamonds are overrated", "magpie for anything shiny me"]
- domain: self storage
  requests: ["need a unit for 3 months", "gate code not working", "smallest locker price", "24hr access?", "giving notice", "upgrade to a bigger one", "what's my unit number", "when does my rent go out", "am i paid up to june"]
  exchanges: [["Start date?", "1st"], ["Need a padlock?", "got one"], ["Which site?", "ring road"], ["What are you storing?", "mostly boxes plus a sofa we can't bear to part with"], ["Would 50 square feet do?", "that sounds about right, it's only a one bed flat's worth"], ["For how long?", "probably until spring, depends how the building work goes"]]
  chat: ["i'm such a hoarder", "found my school reports in the loft", "decluttering feels great", "those auction shows are staged"]
- domain: music lessons
  requests: ["piano lessons for a beginner", "do you teach drums", "half hour rate", "skip next week", "enter her for grade 3", "hire a cello", "when's my next lesson", "how many lessons have i paid for", "who's my teacher this term"]
  exchanges: [["Instrument?", "violin"], ["Online or in person?", "in person"], ["Student's age?", "11"], ["Played before?", "i did a bit at school but i've forgotten nearly all of it"], ["Would Monday at five work?", "that's perfect, she can come straight from netball"], ["What music do you like?", "i'd love to play some jazz eventually"]]
  chat: ["wish i'd kept up the clarinet", "i only sing in the car", "recorders should be banned", "dad played in a band"]
- domain: language school
  requests: ["beginner spanish course", "ielts prep dates", "evening classes?", "move me up a level", "course fees", "can't get into the portal", "what did i get on my placement test", "is my certificate ready", "which room is my class in"]
  exchanges: [["Language?", "italian"], ["Level?", "b1"], ["Group or private?", "group"], ["Why are you learning?", "my in-laws are polish and i'd like to keep up at dinner"], ["Fancy a trial class?", "yes i'd like that, good to see if it suits me first"], ["How often?", "twice a week is about all i can manage with work"]]
  chat: ["school french never stuck", "german has a word for everything", "my kids are bilingual", "i love accents"]
- domain: dog grooming
  requests: ["full groom for a cockapoo", "just nails", "he's rolled in something, any slots", "puppy trim price", "do you do cats", "cancel friday's groom", "is teddy ready to collect", "what time did i book", "what cut did he have last time"]
  exchanges: [["Breed?", "schnauzer"], ["Dog's name?", "luna"], ["Vaccinated?", "yes"], ["How short?", "take it quite short please, he lives in muddy puddles"], ["Is she nervous?", "she's a bit wary of the dryer but fine otherwise"], ["Add teeth cleaning?", "yeah why not, his breath could strip paint"]]
  chat: ["his haircut costs more than mine", "wet dog smell is the worst", "poodles are so clever", "fur on everything i own"]
- domain: kennels
  requests: ["board two dogs in august", "cattery space at xmas?", "daily rate", "can you give his tablets", "extend her stay", "want to look round first", "is our booking confirmed", "what's my balance", "when's my drop off"]
  exchanges: [["How many days?", "ten"], ["Pet's name?", "rollo"], ["Own food?", "yes"], ["Can they share?", "they'd be happier together, they've never been apart"], ["Add an extra walk?", "yes do, he's got far too much energy"], ["When are you collecting?", "we land sunday so it'll be monday morning"]]
  chat: ["i miss him more than the kids", "cat sulks when we go away", "she steals socks", "always wanted a greyhound"]
- domain: car park
  requests: ["season ticket price", "machine took my money", "appeal a fine", "barrier won't lift", "reserve a bay", "change the reg on my permit", "when does my session run out", "did my payment go through", "is my permit still active"]
  exchanges: [["Location code?", "80412"], ["Reg?", "bd68 kkp"], ["Which level?", "2"], ["How long for?", "better make it three hours, these meetings always overrun"], ["Want a reminder text?", "yes please, i'm forever forgetting"], ["Why are you appealing?", "i did pay, i just typed one letter of the plate wrong"]]
  chat: ["always forget where i parked", "spaces are tiny these days", "my husband reverses in everywhere", "multi storeys smell odd"]
- domain: pension provider
  requests: ["increase my contributions", "transfer an old pension in", "update my beneficiary", "want to take a lump sum", "send a statement", "switch funds", "what's my pot worth", "is my employer paying in", "when can i draw mine"]
  exchanges: [["Plan number?", "p5520187"], ["Percentage?", "6"], ["Date of birth?", "2 feb 66"], ["When do you plan to retire?", "i'm hoping for sixty three if the sums add up"], ["How much risk?", "i'd rather play it safe at my age"], ["Shall I post a forecast?", "that would be helpful, i like to read things on paper"]]
  chat: ["dad's busier since he retired", "i'll get an allotment one day", "where did the years go", "never understood shares"]
- domain: mortgage broker
  requests: ["want to remortgage", "first time buyer help", "best 5 year fix", "need an agreement in principle", "make an overpayment", "book an adviser call", "when does my fix end", "has my offer been issued", "what rate am i on"]
  exchanges: [["Property value?", "280k"], ["Deposit?", "30000"], ["Term?", "25 yrs"], ["Buying alone?", "no it's me and my partner, we've been saving for ages"], ["Fixed or tracker?", "we'd prefer fixed so we know where we stand each month"], ["Shall I start the application?", "yes let's get going before someone else grabs the place"]]
  chat: ["i browse house listings for fun", "parents paid 12 grand for theirs", "dream of a big kitchen", "renting got old fast"]
- domain: solicitor
  requests: ["need a will done", "conveyancing quote", "certify a document", "boundary dispute advice", "power of attorney cost", "get ms reid to send the draft", "are my searches back", "what's my bill so far", "have we exchanged yet"]
  exchanges: [["Matter reference?", "rd/4471"], ["Buying or selling?", "both"], ["Surname?", "osei"], ["What is it about?", "it's about my late aunt's house and who gets what"], ["Would a video call suit?", "that'd suit me fine, saves me coming into town"], ["Single or mirror wills?", "we'd like one each, leaving everything to the girls"]]
  chat: ["love a courtroom drama", "legal speak is another language", "nearly studied law", "those wigs look itchy"]
- domain: university admissions
  requests: ["entry requirements for nursing", "defer a year", "clearing places?", "open day booking", "upload my transcript", "change course", "have i got an offer", "did my reference arrive", "when is my interview"]
  exchanges: [["Applicant ID?", "2290417"], ["Full or part time?", "part"], ["Which year?", "next sept"], ["Which subject?", "i'm leaning towards history, it's the one i always enjoyed"], ["Want a prospectus?", "yes please, my mum wants a look too"], ["What grades do you have?", "i got two bs and a c, which was better than i expected"]]
  chat: ["lived on noodles as a student", "met my wife at freshers", "still have exam dreams", "first in my family to go"]
- domain: recruitment agency
  requests: ["any warehouse shifts", "register my cv", "timesheet won't submit", "looking for admin work", "can't do tomorrow's shift", "send my p45", "when do i get paid", "any feedback from my interview", "where am i working monday"]
  exchanges: [["Temp or perm?", "perm"], ["Do you drive?", "yes"], ["Notice period?", "a month"], ["What kind of role?", "i'd like something with people, i'm sick of spreadsheets"], ["Shall I put you forward?", "yes definitely, that sounds right up my street"], ["Salary?", "i'm hoping for around thirty but there's wiggle room"]]
  chat: ["first job was a paper round", "interviews make me sweat", "wanted to be an astronaut", "mondays eh"]
- domain: newspaper subscription
  requests: ["paper didn't come", "pause while we're away", "go digital only", "student rate?", "gift subscription", "can't log in to the crossword", "when does mine renew", "what am i paying a month", "which address have you got for me"]
  exchanges: [["Subscriber number?", "661204"], ["Restart when?", "the 18th"], ["Which edition?", "saturday"], ["Daily or weekends?", "just weekends, i never get time to read in the week"], ["Would half price tempt you to stay?", "oh all right then, i would miss the puzzles"], ["Who is the gift for?", "it's for my father in law, he reads it cover to cover"]]
  chat: ["i read the back page first", "cryptics baffle me", "chips tasted better in newspaper", "had a letter printed once"]
- domain: meal kits
  requests: ["skip next week's box", "swap a recipe", "chicken was missing", "go down to 2 people", "veggie plan price", "ice packs had melted", "what's in my next box", "has my box shipped", "do i have any credit"]
  exchanges: [["Meals per week?", "3"], ["Delivery day?", "sun"], ["Allergies?", "sesame"], ["What do you fancy this week?", "something warming, we've had enough salad for a while"], ["How about the katsu curry?", "ooh yes put that in, everyone wolfed it last time"], ["How spicy?", "keep it mild please, the little one eats with us"]]
  chat: ["i can burn water", "garlic makes everything better", "hate washing up", "cooking relaxes me"]
- domain: wine merchant
  requests: ["mixed case of reds", "fizz for 60 guests", "bottle was corked", "any alcohol free", "glass hire", "join the wine club", "when's my next case due", "what did i order last time", "has my refund been done"]
  exchanges: [["Red or white?", "white"], ["How many bottles?", "12"], ["Over 18?", "yes"], ["What style?", "i usually go for something dry and not too oaky"], ["Try the rioja?", "sounds good to me, we're having lamb so that should work"], ["Price per bottle?", "i'd like to stay around a tenner if i can"]]
  chat: ["i pick by the label", "can never taste the blackcurrant", "dad made awful elderberry wine", "one glass and i'm asleep"]
- domain: appliance repair
  requests: ["washer won't drain", "oven's not heating", "fridge is buzzing", "error e24 on dishwasher", "need a door seal", "dryer repair cost", "has my part arrived", "what's my engineer slot", "is my machine still covered"]
  exchanges: [["Brand?", "bosch"], ["How old?", "5 yrs"], ["Built in?", "freestanding"], ["What is it doing?", "it fills up fine and then just sits there humming"], ["Is Thursday okay?", "thursday would be brilliant, the laundry's piling up"], ["Repair or replace?", "i'd rather fix it if it's not silly money"]]
  chat: ["where do the socks go", "nan's freezer lasted 40 years", "air fryers are a cult", "i quite like ironing"]
- domain: window cleaner
  requests: ["quote for a 3 bed", "do gutters too?", "skip us this month", "you missed the back", "add the conservatory", "start a regular round", "when are you next at mine", "do i owe for last time", "did my transfer arrive"]
  exchanges: [["How many windows?", "about 10"], ["House number?", "57"], ["Inside too?", "outside only"], ["How often?", "every couple of months is plenty for us"], ["Can we get round the back?", "yes i'll leave the side gate unbolted for you"], ["Do the frames as well?", "please do, they've gone a bit green"]]
  chat: ["always rains after they're done", "no head for heights me", "dog's nose prints everywhere", "love a sunny room"]
- domain: spa
  requests: ["book a massage", "facial prices", "couples package", "gift voucher pls", "pregnancy safe treatments?", "move my pedicure", "what time's my treatment", "is my voucher still valid", "what's included in my booking"]
  exchanges: [["60 or 90 minutes?", "60"], ["Therapist preference?", "none"], ["Name?", "joanne"], ["What pressure?", "fairly firm please, my shoulders are like concrete"], ["Add the hot stones?", "ooh yes, i may as well treat myself"], ["What are you hoping for?", "i just want something relaxing after a mad month"]]
  chat: ["i always nod off", "saunas are too hot for me", "lavender reminds me of gran", "could live in a robe"]
- domain: physio
  requests: ["book an assessment", "do i need a referral", "sports injury appt", "resend my exercises", "session price", "cancel monday", "how many sessions have i got left", "did my insurer approve it", "who am i booked with"]
  exchanges: [["Which side?", "left"], ["Pain out of ten?", "4"], ["Insured?", "self pay"], ["How did it happen?", "i tweaked it playing five a side like an idiot"], ["Same time next week?", "yes that works nicely, i can come on my lunch break"], ["Is it improving?", "it's a lot better thanks, only stairs bother me now"]]
  chat: ["my posture is shocking", "everything clicks after 40", "foam rollers are torture", "yoga's growing on me"]
- domain: swimming lessons
  requests: ["lessons for my 5 year old", "adult beginner class", "join the waiting list", "change to saturdays", "term price", "book a catch up", "what stage is my daughter in", "where are we on the list", "have i paid for this term"]
  exchanges: [["Child's name?", "arlo"], ["Age?", "7"], ["Which pool?", "northside"], ["Can she swim at all?", "she can doggy paddle but hates getting her face wet"], ["There's a space at ten, want it?", "yes we'll grab that, his cousin's in the same class"], ["Group or one to one?", "i think one to one, i'm a bit self conscious"]]
  chat: ["chlorine smell takes me back", "learnt in the sea", "still got my 25m badge", "wild swimmers are mad"]
- domain: football club tickets
  requests: ["2 for saturday", "renew season ticket", "wheelchair spaces?", "e-ticket won't load", "resell my seat", "junior membership", "which seat is mine", "how many loyalty points have i got", "did i get one in the ballot"]
  exchanges: [["Which match?", "the derby"], ["Supporter number?", "104488"], ["Concessions?", "one senior"], ["Which stand?", "the family end please, it's my lad's first game"], ["Row F okay?", "that'll do nicely, dad can't manage many steps"], ["Add a programme?", "yeah chuck one in, i've kept them all since i was ten"]]
  chat: ["supported them since birth", "half time pies are the best", "var ruined it", "i was a decent keeper once"]
- domain: game support
  requests: ["account got hacked", "refund a skin", "stuck on loading screen", "appeal my ban", "code won't redeem", "set up parental controls", "where are the coins i bought", "when does my pass expire", "is my save backed up"]
  exchanges: [["Platform?", "xbox"], ["Gamertag?", "frogking88"], ["Which server?", "eu west"], ["When does it crash?", "it goes every time i open the map, really annoying"], ["Would store credit do?", "yeah that's fine, i'd only spend it on here anyway"], ["Tried reinstalling?", "i did that last night and it made no difference"]]
  chat: ["my kid beats me at everything", "miss couch co-op", "tetris is perfect", "my backlog is endless"]
- domain: web hosting
  requests: ["site's down", "renew my domain", "ssl error", "need more mailboxes", "restore yesterday's backup", "move my site over", "when does my plan expire", "how much storage am i using", "is auto renew on for my account"]
  exchanges: [["Domain?", "pottery.example"], ["Which plan?", "basic"], ["Support pin?", "5093"], ["What is the site for?", "it's just a little shop for my ceramics"], ["Upgrade to the next tier?", "okay let's do it, we've been getting a lot more visitors"], ["Changed anything recently?", "i updated a plugin and it all went white"]]
  chat: ["my first site had a hit counter", "i own six unused domains", "the old internet was more fun", "cookie popups ugh"]
- domain: coworking space
  requests: ["hot desk tomorrow", "meeting room for 6", "day pass cost", "door app's not working", "want a locker", "sign in a guest", "how many credits do i have", "which room did i book", "when does my membership end"]
  exchanges: [["From when?", "2pm"], ["Need a screen?", "yes"], ["Company?", "finch design"], ["Where would you like to sit?", "somewhere quiet if poss, i've got a deadline"], ["Is the small room okay?", "that's plenty, there's only three of us"], ["How many days a week?", "probably two, just to get out of the house"]]
  chat: ["working in pyjamas got old", "i run on coffee", "open plan is so loud", "freelancing is feast or famine"]
- domain: tool hire
  requests: ["hire a mini digger", "carpet cleaner for the weekend", "sander day rate", "mixer won't start", "keep it 2 more days", "collect the scaffold tower", "when's mine due back", "has my deposit been returned", "what's on my account"]
  exchanges: [["Petrol or electric?", "electric"], ["Trade account?", "no"], ["Delivery?", "i'll collect"], ["What is the job?", "we're pulling up the old patio and laying a lawn"], ["Want the damage waiver?", "i'd better, knowing my luck"], ["How long do you need it?", "a weekend should do it if my mate helps"]]
  chat: ["can't beat a tidy shed", "measure twice cut once", "pressure washing is so satisfying", "neighbour never returned my drill"]
- domain: skip hire
  requests: ["need a skip friday", "6 yard price", "can i put plasterboard in", "it's full come get it", "do i need a permit", "swap for an empty one", "what time's my skip arriving", "has my permit come through", "how long have i got it for"]
  exchanges: [["Size?", "midi"], ["Road or drive?", "drive"], ["Postcode?", "ng5 1pp"], ["What is going in?", "the old kitchen mainly and a bit of garden rubbish"], ["Would the bigger one be safer?", "yeah go bigger, there's always more than you think"], ["Morning drop okay?", "morning's ideal, i'll shift the car first thing"]]
  chat: ["found a lovely chair in a skip", "renovating never ends", "dust gets everywhere", "love a good clear out"]
- domain: tattoo studio
  requests: ["small wrist tattoo price", "any walk ins", "cover up consult", "nose piercing", "need a touch up", "reschedule my sitting", "is my design ready", "did you get my deposit", "how long is my session"]
  exchanges: [["Placement?", "forearm"], ["Colour or black?", "black"], ["Which artist?", "jade"], ["What design?", "i'd like a little swallow like the one my grandad had"], ["Happy with the sketch?", "i love it, that's even better than i pictured"], ["Is it your first?", "yes and i'm a bit nervous to be honest"]]
  chat: ["mum still doesn't know about mine", "they're addictive apparently", "my mate's has a typo", "sleeves look amazing"]
- domain: party supplies
  requests: ["bouncy castle hire", "30 helium balloons", "need a marquee", "pirate costume age 8", "chair hire price", "add a bubble machine", "what time's my setup", "is my date confirmed", "how much have i left to pay"]
  exchanges: [["How many guests?", "24"], ["Indoors?", "garden"], ["Date?", "5 may"], ["What theme?", "she's set her heart on mermaids this year"], ["Add party bags?", "yes please, that's one less thing for me to do"], ["Which colours?", "we were thinking navy and gold to match the cake"]]
  chat: ["i hate surprise parties", "pass the parcel got vicious", "glitter never leaves", "best bit is the leftovers"]
- domain: home security
  requests: ["alarm install quote", "sensor keeps beeping", "add a doorbell camera", "reset my keypad code", "book the annual service", "app says offline", "is my system being monitored", "when's my contract up", "who are my keyholders"]
  exchanges: [["How many doors?", "3"], ["Panel model?", "hx40"], ["Customer number?", "338120"], ["Any pets?", "we've got two cats who climb on everything"], ["Want cloud recording?", "yes i think so, we're away quite a lot"], ["Where should the camera go?", "over the garage would be best so it sees the drive"]]
  chat: ["doorbell cam mostly films foxes", "our dog would lick a burglar", "i triple check the door", "nice quiet street ours"]
- domain: shoe repair
  requests: ["reheel some boots", "resole price", "stretch these shoes", "bag strap's come off", "same day?", "dye them black", "are my brogues done", "what do i owe on my ticket", "how long will you hold mine"]
  exchanges: [["Ticket?", "219"], ["How many pairs?", "two"], ["Brown or black?", "brown"], ["Leather or rubber?", "rubber i think, i walk to work in all weathers"], ["Polish them as well?", "yes go on, they could do with some love"], ["When do you need them?", "no great rush, any time next week is fine"]]
  chat: ["had these boots 15 years", "can't walk in heels", "dad shined his every sunday", "i live in trainers"]
