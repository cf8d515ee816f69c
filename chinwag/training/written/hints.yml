# Model-written. Small talk that implies a search value, and requests that point back to it.
restaurant:
  food:
    italian: ["I could live on lasagne", "we had the best meals in Rome", "risotto, no contest", "pizza", "spaghetti carbonara", "my nonna used to roll her own gnocchi every Sunday", "I've been craving a big bowl of pasta all week", "just got back from Tuscany and I miss the food already", "I love Italian cooking", "tiramisu is my weakness", "we ate our way round Naples on our honeymoon", "I tried making ravioli last night and it fell apart", "nothing beats a proper margherita", "Italy, mostly for the food"]
    indian: ["I'd kill for a good curry", "chicken tikka masala", "biryani, always", "we spent a month in Kerala and ate like kings", "my neighbour makes amazing samosas", "I can't stop thinking about garlic naan", "the street food in Mumbai was unreal", "Indian is my favourite", "dal and rice is my comfort food", "lamb rogan josh", "my dad orders a vindaloo every Friday and regrets it", "I've been learning to make paneer", "had a dosa as long as my arm in Chennai", "I miss the food from my trip to India"]
    chinese: ["dim sum", "I could eat crispy duck pancakes every day", "we lived in Shanghai for two years", "sweet and sour pork", "my friend's mum taught me to fold wontons", "I'm craving chow mein", "the hotpot in Chengdu nearly blew my head off", "we always had a Chinese on Saturdays", "egg fried rice, probably", "I still dream about the dumplings in Beijing", "kung pao chicken is the best thing ever invented", "I love anything with Sichuan pepper", "char siu buns remind me of Hong Kong", "I ate so well travelling round China"]
    british: ["a Sunday roast", "nothing beats bangers and mash", "my gran made the best shepherd's pie", "toad in the hole", "I'm a sucker for Yorkshire puddings and gravy", "I really fancy a full English", "good old British cooking for me", "scones with jam and clotted cream, heaven", "steak and kidney pudding", "when I lived abroad I missed crumble and custard", "we had beef Wellington for my birthday", "I grew up on Lancashire hotpot", "afternoon tea is my favourite meal", "been thinking about cottage pie all morning"]
    french: ["coq au vin", "we ate so well in Paris", "I tried snails and actually loved them", "duck confit, easily", "I'd do anything for a crème brûlée", "my aunt in Lyon is an incredible cook", "I adore French food", "I spent all Sunday making boeuf bourguignon", "crêpes", "every summer we drive to Provence and just eat", "I keep thinking about that cassoulet", "my cheese soufflé finally rose", "give me a baguette and some camembert and I'm happy", "France has the best cooking in the world"]
    thai: ["pad thai", "green curry is my go-to", "the night markets in Bangkok were amazing", "tom yum soup", "I did a cookery class in Chiang Mai", "I'm craving mango sticky rice", "I love Thai flavours", "massaman, every time", "we ate papaya salad on the beach in Phuket", "anything with lemongrass, coconut milk and chilli", "I lived on street food in Thailand", "my flatmate makes a fierce tom kha", "can't stop thinking about pad see ew", "drunken noodles got me through university"]
    japanese: ["sushi", "I could eat ramen every day", "the food in Tokyo blew my mind", "chicken katsu", "I've been craving sashimi", "we had a tiny ten course dinner in Kyoto", "Japanese food is the best", "I make miso soup most mornings", "tempura and udon", "my daughter is obsessed with bento boxes", "I still think about the okonomiyaki in Osaka", "I'm saving up to eat my way round Japan", "gyoza are my weakness", "had teriyaki salmon last night, so good"]
    mexican: ["tacos", "I could murder a burrito", "we ate amazing things in Oaxaca", "enchiladas, obviously", "I make a mean guacamole", "Friday is fajita night at our house", "I love Mexican food", "been craving nachos all day", "a cheese quesadilla", "the street stalls in Mexico City were the highlight", "my friend's grandmother makes tamales at Christmas", "I put chipotle and salsa on everything", "we just got back from Cancun", "I had mole once and never forgot it"]
    spanish: ["tapas", "I'd love a big pan of paella", "we ate so late and so well in Barcelona", "patatas bravas", "I put chorizo in everything", "my year in Seville ruined me for other food", "Spanish food makes me happy", "gazpacho on a hot day is perfect", "jamón and manchego", "I miss the little bars in Madrid", "we went to San Sebastián just for the pintxos", "I'm craving croquetas", "we go to Spain every year and I always overeat", "sangria and lots of little plates, that's my ideal night"]
    turkish: ["a shish kebab", "the breakfasts in Istanbul were enormous", "I've been craving lahmacun", "pide, fresh from the oven", "my barber got me into Adana kebabs", "I love a Turkish grill", "we ate gözleme every day in Antalya", "kofte", "pistachio baklava is my downfall", "I make menemen at weekends", "just back from Turkey and still full", "my mother-in-law in Izmir makes wonderful börek", "I dream about iskender", "a proper doner is a beautiful thing"]
    greek: ["moussaka", "I could eat souvlaki forever", "we found the loveliest taverna in Crete", "gyros, no question", "I put feta and olives on everything", "I miss the food in Athens", "Greek is my favourite", "my yiayia made spanakopita every week", "tzatziki and warm pitta", "we had slow cooked kleftiko in Corfu", "I'm craving saganaki", "island hopping in Greece was one long lunch", "dinner at sunset in Santorini was unforgettable", "I baked a pastitsio at the weekend"]
    korean: ["bibimbap", "I put kimchi on everything", "the food in Seoul was incredible", "bulgogi, hands down", "I've been craving tteokbokki", "I love Korean barbecue", "all these K-dramas are making me hungry", "gochujang is my new obsession", "japchae", "I taught English in Busan and miss the meals", "my roommate used to make kimbap for us", "grilled galbi and a bottle of soju, perfect", "I ate so much in South Korea", "a bubbling jjigae cures anything"]
    vietnamese: ["pho", "I could really go for a banh mi", "we ate on tiny stools in Hanoi", "summer rolls", "bun cha is the best lunch I ever had", "I love how fresh Vietnamese food is", "I backpacked round Vietnam and never had a bad meal", "a bowl of pho fixes everything", "the street food in Saigon was something else", "banh xeo, definitely", "we did a cooking class in Hoi An", "my colleague brought in rice paper rolls", "I miss the noodle soups in Da Nang", "I keep thinking about bun bo hue"]
    lebanese: ["falafel", "I could live on hummus and flatbread", "we ate wonderfully in Beirut", "chicken shawarma", "my friend's mum makes the best tabbouleh", "I love a Lebanese spread", "I'm craving baba ganoush", "kibbeh, for sure", "I sprinkle za'atar on everything", "fattoush is the only salad I get excited about", "my grandfather came from Lebanon and cooked all the time", "warm manakish for breakfast is the dream", "I'm mad about Middle Eastern mezze", "shish tawook with loads of toum"]
    american: ["a cheeseburger", "I'm craving barbecue ribs", "we ate at diners all along Route 66", "buffalo wings", "the brisket in Texas was out of this world", "I love big American portions", "mac and cheese is my comfort food", "hot dogs and milkshakes", "I miss the delis in New York", "a stack of pancakes with bacon and maple syrup, yes please", "I could demolish a burger and fries", "we had fried chicken and waffles in Nashville", "I put on a stone in the States", "pulled pork and cornbread make me so happy"]
    seafood: ["oysters", "I could eat mussels by the bucket", "we had lobster straight off the boat", "grilled prawns", "I love really fresh fish", "my grandad used to dress crabs on the quay", "seafood, any kind", "scallops are my favourite treat", "fish and chips", "being by the sea makes me want calamari", "I had the most beautiful sea bass last week", "I'm mad about shellfish", "I always order the catch of the day", "we used to eat cockles and whelks as kids"]
    vegetarian: ["I don't eat meat", "I gave up meat and fish last year", "tofu, mostly", "my partner is vegetarian", "I'm trying to eat more plant based meals", "a nut roast", "I love anything with lentils and vegetables", "we're doing a meat free month", "veggie burgers", "my daughter won't eat animals", "I've been veggie since I was twelve", "I made a lovely cauliflower steak yesterday", "I'm happiest with a big bowl of greens and grains", "I haven't touched meat in a decade"]
    gastropub: ["pub grub", "a pie and a pint", "I love a long lunch in a country pub", "nothing beats real ale and good food by a log fire", "a ploughman's", "we found a brilliant gastropub last weekend", "our local does amazing scotch eggs", "I like posh pub food", "every good walk should end with a pub dinner", "gammon and a pint", "I'm craving triple cooked chips and a craft beer", "my uncle ran an inn with a wonderful kitchen", "I like eating somewhere with beams and beer on tap", "Sunday lunch at the pub is my happy place"]
  refer:
    - "know a restaurant like that?"
    - "where can I get some of that?"
    - "is there anywhere here that does it?"
    - "now I'm hungry, find me a place for that"
    - "can you find a restaurant that serves that kind of food?"
    - "I'd like to eat that tonight"
    - "anywhere in town do that sort of thing?"
    - "let's have that for dinner, where should we go?"
    - "find me somewhere that cooks it"
    - "does Quillmouth have a place for that?"
    - "any restaurants with that cuisine?"
    - "ok I need some now, where do I go"
    - "could you recommend somewhere to eat that?"
    - "I want a restaurant that does what I was talking about"
    - "somewhere that serves the food I mentioned, please"
    - "where could I eat like that round here?"
    - "got any places that do those?"
    - "actually, can I get that nearby?"
    - "look up a restaurant along those lines"
    - "speaking of which, who serves it here?"
    - "I'd love to have that again, any suggestions?"
    - "find a restaurant they'd like, given what I said"
    - "is there anywhere that does that in the {area}?"
    - "find me a {pricerange} place for it"
    - "any {pricerange} restaurants like that?"
    - "where can I eat that in the {area}?"
    - "I'd like that kind of food, somewhere {pricerange} in the {area}"
    - "does anyone in the {area} of town serve it?"
    - "can I get some in the {area}?"
    - "somewhere {pricerange} that does that, please"
    - "know a {pricerange} spot in the {area} for that?"
    - "let's eat that tonight, in the {area} if possible"
    - "I'm after that cuisine in the {pricerange} price range"
    - "what's in the {area} for that sort of food?"
    - "find a restaurant like that in the {area}, {pricerange} ideally"
    - "is there anything {pricerange} serving those?"
    - "we're staying in the {area}, anywhere do that for dinner?"
    - "now I want some, got anywhere {pricerange}?"
    - "a place in the {area} with the food I mentioned"
    - "show me {pricerange} restaurants that cook that way"
    - "could you find that for lunch in the {area}?"
    - "same kind of food, {pricerange}, in the {area}"
    - "any chance of eating that somewhere {pricerange}?"
    - "speaking of that, is there a restaurant for it in the {area}?"
    - "I fancy that now, {pricerange} and in the {area} please"
  dishes:
    italian: ["pizza", "pasta", "lasagne", "risotto", "spaghetti", "gnocchi", "carbonara"]
    indian: ["curry", "biryani", "tikka masala", "dosa", "samosas", "tandoori chicken"]
    chinese: ["dim sum", "chow mein", "crispy duck", "dumplings", "sweet and sour pork", "egg fried rice"]
    british: ["a Sunday roast", "bangers and mash", "shepherd's pie", "a full English", "afternoon tea"]
    french: ["coq au vin", "crêpes", "steak frites", "duck confit", "snails"]
    thai: ["pad thai", "green curry", "tom yum", "massaman curry"]
    japanese: ["sushi", "ramen", "sashimi", "katsu", "tempura", "udon"]
    mexican: ["tacos", "burritos", "enchiladas", "fajitas", "nachos", "quesadillas"]
    spanish: ["tapas", "paella", "patatas bravas", "croquetas"]
    turkish: ["kebabs", "pide", "lahmacun", "kofte", "baklava"]
    greek: ["moussaka", "souvlaki", "gyros", "spanakopita", "kleftiko"]
    korean: ["bibimbap", "kimchi", "bulgogi", "tteokbokki"]
    vietnamese: ["pho", "banh mi", "summer rolls", "bun cha"]
    lebanese: ["falafel", "shawarma", "hummus", "tabbouleh", "mezze"]
    american: ["burgers", "ribs", "hot dogs", "buffalo wings", "fried chicken", "mac and cheese"]
    seafood: ["oysters", "lobster", "mussels", "crab", "fresh fish", "fish and chips", "scallops"]
    vegetarian: ["tofu", "a veggie burger", "nut roast", "something meat free"]
    gastropub: ["pub grub", "a pie and a pint", "a ploughman's", "a pub lunch"]
attraction:
  type:
    museum: ["I'm a real history buff", "fossils and dinosaurs", "I could look at old artefacts for hours", "my son is obsessed with ancient Egypt", "I read every label on every exhibit", "Roman coins, mostly", "we spent a whole day in the British Museum", "I love learning how people used to live"]
    gallery: ["I love looking at paintings", "modern art", "Monet is my favourite", "I studied fine art years ago", "we saw a wonderful sculpture show last month", "watercolours and portraits", "I could stand in front of a Turner all day", "I never miss a photography exhibition"]
    park: ["I love a picnic on the grass", "walking the dog", "I need some trees and fresh air", "flowers and gardens", "the kids just want swings and somewhere to run", "feeding the ducks is my favourite thing", "I like reading on a bench under an oak", "I really miss green spaces"]
    theatre: ["I adore Shakespeare", "musicals", "we saw a brilliant play last month", "I used to act in amateur dramatics", "nothing beats live drama on stage", "the pantomime every Christmas", "I love the hush when the curtain goes up", "we try to catch a West End show every year"]
    cinema: ["I'm a huge film fan", "movies and popcorn", "I haven't seen the new Bond yet", "some things need the big screen", "horror films", "we used to go to the pictures every Saturday", "I even love the trailers", "I try to see all the Oscar nominees"]
    nightclub: ["I love dancing till dawn", "techno", "we partied all week in Ibiza", "give me a good DJ and I'm happy", "I haven't had a big night out in ages", "clubbing with friends", "the girls want to hit a dance floor", "I miss my raving days"]
    college: ["I love wandering round old universities", "quads and cloisters", "my daughter is choosing where to study", "I miss my student days", "we toured the campuses at Oxford last year", "I used to be a lecturer", "academic life fascinates me", "my son keeps dragging us to open days"]
    architecture: ["I love old buildings", "Gothic cathedrals", "I photograph church spires wherever I go", "castles, mostly", "I nearly trained as an architect", "vaulted ceilings take my breath away", "I can't walk past a Georgian facade without stopping", "I have a thing for towers and lighthouses"]
    boat: ["I love being out on the water", "sailing", "we took a lovely river cruise last summer", "my dad had a little dinghy", "the ferry ride is always my favourite bit", "punting and rowing", "I'd love to see the coast from the sea", "I'm happiest on deck with the wind in my hair"]
    swimming pool: ["I do forty lengths every morning", "swimming", "the kids love water slides", "I'm working on my front crawl", "I've packed my goggles", "aqua aerobics", "I miss the lido back home", "my youngest has just come out of armbands"]
    concert hall: ["I love hearing a full orchestra", "classical music", "Beethoven gives me goosebumps", "I played the cello for years", "we go to the Proms every summer", "live music", "I heard a wonderful piano recital recently", "nothing moves me like a big choir"]
    sports: ["I play tennis twice a week", "football", "I get restless without a workout", "we've just taken up badminton", "rock climbing", "I'm very competitive on a squash court", "my kids are mad about cricket", "I like to keep fit on holiday"]
    entertainment: ["I love arcade games", "crazy golf", "we go tenpin bowling every month", "the kids adore funfairs", "I'm unbeatable on the dodgems", "escape rooms", "I spent my childhood on the penny slots", "we had such a laugh at laser tag"]
    beach: ["I love sand between my toes", "sunbathing", "the kids want to build sandcastles", "I collect seashells", "we've brought our buckets and spades", "rock pooling", "I could lie by the waves all day", "a deckchair and a paddle in the sea is all I need"]
  refer:
    - "is there anywhere for that here?"
    - "where can I do that in town?"
    - "know a place like that?"
    - "find me somewhere I'd enjoy, then"
    - "any attractions along those lines?"
    - "does Quillmouth have anything like that?"
    - "I'd like to do that today, where should I go?"
    - "can you suggest somewhere to visit for that?"
    - "what's there for someone who's into that?"
    - "somewhere to go that fits what I said?"
    - "speaking of which, is there one nearby?"
    - "let's do that this afternoon, any ideas?"
    - "got anything of that sort to visit?"
    - "where would I go for that kind of thing?"
    - "find an attraction to match"
    - "I'm in the mood for that now, where's good?"
    - "is there somewhere I can take them for that?"
    - "recommend an outing based on that"
    - "anything like that in the {area}?"
    - "where can I do that in the {area}?"
    - "is there a place for it in the {area} of town?"
    - "find me that sort of attraction in the {area}"
    - "we're in the {area}, anywhere to go for that?"
    - "what does the {area} have along those lines?"
    - "I'd love to visit somewhere like that in the {area}"
    - "any of those in the {area}?"
    - "something to do in the {area} that suits that, please"
    - "can I find that kind of thing in the {area}?"
    - "somewhere in the {area} for what I mentioned"
    - "ok, where in the {area} would I go to enjoy that?"
