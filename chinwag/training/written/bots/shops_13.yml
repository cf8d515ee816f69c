name: Bramble Pet Supplies
tasks:
  order_supplies:
    description: one-off order of food or litter
    examples: ["order dog food", "I need cat litter", "buy a bag of kibble", "send some hay"]
    slots:
      product: {type: text, ask: "Which product?"}
      qty: {type: number, ask: "How many?"}
  setup_autoship:
    description: set up a repeating order
    examples: ["set up autoship", "send this every month", "make it a repeat order"]
    slots:
      every: {type: duration, ask: "How often?"}
  engrave_tag:
    description: order an engraved ID tag
    examples: ["order a name tag", "engrave a dog tag", "I need an ID disc"]
    slots:
      pet: {type: name, ask: "Pet's name?"}
      phone: {type: phone, ask: "Number for the tag?"}
      shape: {type: choice, values: [round, bone, heart], ask: "Shape?"}
  points_balance:
    description: check loyalty points
    examples: ["check my points", "loyalty balance", "how many points do I have"]
    slots:
      email: {type: email, ask: "Account email?"}
faq:
  - {ask: ["how do I switch my pet's food", "changing food safely"], answer: switching}
  - {ask: ["can I bring my dog in", "are pets allowed in the store"], answer: visiting}
  - {ask: ["do you sell animals", "do you have puppies for sale"], answer: animals}
  - {ask: ["is delivery free", "shipping cost"], answer: shipping}
  - {ask: ["how does the loyalty scheme work", "how do I earn points"], answer: scheme}
messages:
  order_supplies: ["need to order some cat food", "2 x 12kg salmon kibble", "Scraped the bottom of the bag this morning and he's giving me the look. Can you get one sack of the senior lamb out to us?", "clumping litter x3 just this once", "can i get timothy hay and rabbit pellets?", "out of fish flakes, send a tub", "box of puppy pouches pls"]
  setup_autoship: ["put my dog food on autoship", "same litter every 4 weeks pls", "I always forget until we've run out. Could it just come by itself on a schedule?", "subscription", "make the kibble a standing order", "can the hay turn up fortnightly without me asking", "recuring delivery"]
  engrave_tag: ["id like a tag engraved", "bone shape, MILO, 07700 900412", "We pick up our rescue on Sunday and she needs something on her collar with our number. Can you make one?", "cat lost her disc again, need another", "collar tag", "the writing's worn off his little medal, can u do a new one"]
  points_balance: ["whats my points balance", "have i got enough on my card for the £5 reward yet", "I've been shopping with you for years and never looked. How much have I racked up?", "my points?", "look up rewards total for sam@example.com", "did saturdays points go on my account"]
  switching: ["should i mix old and new kibble at first", "how slowly do i move him from puppy to adult food", "how to change brands without upsetting her tummy"]
  visiting: ["ok if my lab comes in with me", "is the shop dog friendly", "do i have to leave him tied up outside"]
  animals: ["got any hamsters", "can you buy kittens there", "do you keep live fish for sale"]
  shipping: ["whats the postage", "how much do i spend to get it delivered for nothing", "extra charge for delivering heavy bags?"]
  scheme: ["how many points per pound spent", "explain the rewards program"]
  other_request: ["book my dog in for a haircut", "can you feed my cat while im away", "get my puppy microchipped", "engrave a trophy for our darts team", "share my lost parrot poster", "close my account"]
  other_question: ["why does my dog eat grass", "which cat food is your best seller", "how long do guinea pigs live", "what time do you close", "any jobs going"]
  chat: ["my cat prefers the box to the toy", "Biscuit turned 12 today", "dog rolled in something unspeakable this morning", "he inhales his dinner in ten seconds flat", "so tired today", "just got back from spain"]
answers:
  switching: "Mix the new food in gradually over seven to ten days, starting with a quarter of the bowl."
  visiting: "Pets are very welcome in the shop on a lead or in a carrier."
  animals: "We don't sell animals, but we host a rescue adoption day on the first Saturday of each month."
  shipping: "Delivery is £3.95, or free over £35 and on all autoship orders."
  scheme: "You earn a point for every £1 spent, and 100 points gets you £5 off."
during:
  order_supplies:
    - ["qty", "how much do i need to spend for free postage", "shipping"]
    - ["qty", "hes on a different brand now, do i mix it in slowly", "switching"]
    - ["confirm", "do i earn anything on this order", "scheme"]
    - ["confirm", "will it upset her tummy if i swap straight over", "switching"]
    - ["qty", "oh he needs a new id disc too, lost his in the woods", "engrave_tag"]
    - ["confirm", "can you check how many points ive built up first", "points_balance"]
    - ["qty", "is there any palm oil in it", "other_question"]
    - ["qty", "that cat eats better than i do", "chat"]
    - ["product", "nearly out of [timothy hay](product) so [3](qty) bags of that", "answer"]
    - ["product", "could i get the [salmon puppy kibble](product)? only thing he'll eat", "answer"]
    - ["qty", "no room in the cupboard so just [one](qty)", "answer"]
    - ["qty", "[wood pellet litter](product) sorry, the [clumping litter](~product) gets everywhere", "change"]
    - ["confirm", "can you up it to [4](qty), we're minding my sisters dog", "change"]
    - ["confirm", "yes quick before he starts on the sofa", "yes"]
    - ["qty", "oh ignore me theres a whole sack in the shed", "cancel"]
    - ["qty", "had 2 last time, [3](qty) now", "answer"]
    - ["product", "not the clumping one, [wood pellet litter](product)", "answer"]
    - ["product", "[timothy hay](product), [5](qty) bags", "answer"]
    - ["qty", "hes 1 now so [adult kibble](product), scrap [puppy kibble](~product)", "change"]
    - ["confirm", "yes and can that come every month", "yes + setup_autoship"]
    - ["confirm", "ok if it gets here by friday, will it?", "other_question"]
    - ["qty", "free postage?", "shipping"]
    - ["product", "[iams kitten](product). how do i move her onto it", "answer + switching"]
    - ["product", "husband just walked in with a bag, never mind", "cancel"]
  setup_autoship:
    - ["every", "a bag lasts her about [5 weeks](every) so that", "answer"]
    - ["every", "can it be every [10 days](every)? three great danes here", "answer"]
    - ["confirm", "[6 weeks](every) is more like it, [4 weeks](~every) and itll pile up", "change"]
    - ["every", "do i pay p&p each time", "shipping"]
    - ["every", "i need a one off box of dental chews as well", "order_supplies"]
    - ["every", "erm let me work out how fast he gets through it", "unsure"]
    - ["confirm", "no thats way too often", "no"]
    - ["confirm", "we'd be drowning in it, thats far too often", "no"]
    - ["every", "you tell me, whatever's normal", "pick"]
  engrave_tag:
    - ["shape", "just a plain circle", "= round"]
    - ["shape", "the one like what dogs chew and bury", "= bone"]
    - ["shape", "the valentines love symbol", "= heart"]
    - ["shape", "like a coin", "= round"]
    - ["shape", "the <3 one", "= heart"]
    - ["shape", "a fish", "= none"]
    - ["shape", "star shaped pls", "= none"]
    - ["pet", "kids named him [Waffles](pet) dont ask, and a [bone](shape) one", "answer"]
    - ["phone", "put my mobile [07700 900558](phone) as im never home", "answer"]
    - ["phone", "its spelt [Maisie](pet) not [Maisy](~pet)", "change"]
    - ["confirm", "could you use [07700 900871](phone)? my husband actually answers his", "change"]
    - ["shape", "can she come in the shop with me to see them", "visiting"]
    - ["shape", "what shapes have you got", "list"]
    - ["phone", "hes a proper little escape artist", "chat"]
    - ["shape", "does it rust if he goes in the sea", "other_question"]
    - ["confirm", "thats her, get engraving", "yes"]
    - ["pet", "I'm Mrs Penn, the dog is [Otto](pet)", "answer"]
    - ["pet", "[Nell](pet), number [07700 900977](phone)", "answer"]
    - ["shape", "a plain circle", "= round"]
    - ["confirm", "he'd be embarrassed by a [heart](~shape), go [bone](shape)", "change"]
    - ["done", "eek its [Millie](pet) with ie, can you catch it", "change"]
    - ["phone", "can you fit 2 numbers on it", "other_question"]
    - ["confirm", "perfect, get engraving", "yes"]
    - ["confirm", "yep, and do i earn points on this", "yes + scheme"]
  points_balance:
    - ["email", "probably signed up with [kat.b@example.com](email), thats my usual", "answer"]
    - ["email", "what are they even worth", "scheme"]
    - ["email", "random but do you have any rabbits for sale", "animals"]
    - ["email", "are dogs ok in store", "visiting"]
    - ["email", "also id like his food to come automatically every month", "setup_autoship"]
    - ["email", "book him in for a nail trim", "other_request"]
    - ["email", "whats my email needed for", "why"]
    - ["email", "do points expire", "other_question"]
openings:
  order_supplies: ["[2](qty) x [catsan 20l](product)", "got 3 cats, need [4](qty) boxes of [felix senior pouches](product)", "He went off the chicken, so please send [one](qty) bag of [Burns lamb and rice](product).", "just opened the cupboard and theres about a cupful left and hes looking at me like ive betrayed him and i cant get to you before the weekend so can you send [two](qty) sacks of [harringtons salmon](product)"]
  setup_autoship: ["a bag lasts 5 weeks so send it automatically every [4 weeks](every)", "sick of running out, can it just come regularly"]
  engrave_tag: ["tag [luna](pet) [07700 900321](phone) [heart](shape)", "You made one for Bertie last year. Now I need a [bone](shape) tag for [Mabel](pet).", "puppy is 9 weeks, needs an id disc, hes called [ziggy](pet)", "[round](shape) tag please with [01632 960418](phone) on for [Sir Biscuit](pet)"]
  points_balance: ["spent £80 last month, how many points have i got, [viv.h@example.com](email)"]
following:
  - ["is delivery free", "shipping", "ok [3](qty) of the [whiskas 12 pack](product)", "order_supplies"]
  - ["can i bring my dog in", "visiting", "a ferret on a lead?", "visiting"]
  - ["do you sell kittens", "animals", "id come home with all of them", "chat"]
