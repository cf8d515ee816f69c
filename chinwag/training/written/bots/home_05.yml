name: Larkhill Garden Centre
tasks:
  search_plants:
    description: search plants in stock
    examples: ["do you have lavender", "looking for a plant", "what shrubs are in stock", "find me a climber"]
    slots:
      kind: {type: choice, values: [tree, shrub, climber, herb, bulb], ask: "What sort of plant?"}
      light: {type: choice, values: [sun, shade], ask: "Will it be in sun or shade?"}
      budget: {type: money, ask: "What's the most you'd spend?"}
  order_bulk:
    description: order compost, bark, gravel or topsoil
    examples: ["order compost", "deliver some topsoil", "I need bags of bark"]
    slots:
      material: {type: choice, values: [compost, bark, gravel, topsoil], ask: "Which material?"}
      bags: {type: number, ask: "How many bags?"}
      day: {type: date, ask: "Which day for delivery?"}
      leave: {type: bool, ask: "Can we leave it if you're out?"}
  track_order:
    description: track a delivery
    examples: ["where is my order", "track delivery", "has my order been sent"]
    slots:
      order_no: {type: pattern, regex: "LG\\d{5}", ask: "Order number?"}
  claim_plant:
    description: claim for a plant that has died
    examples: ["my plant died", "claim on the plant guarantee", "replace a dead plant"]
    slots:
      plant: {type: text, ask: "Which plant was it?"}
      bought: {type: date, ask: "When did you buy it?"}
faq:
  - {ask: ["opening hours", "when do you close"], answer: hours}
  - {ask: ["how much is delivery", "is delivery free"], answer: delivery}
  - {ask: ["is your compost peat free"], answer: peat}
  - {ask: ["how long is the plant guarantee", "are plants guaranteed"], answer: guarantee}
  - {ask: ["are dogs allowed"], answer: dogs}
  - {ask: ["is there a cafe", "do you serve food"], answer: cafe}
messages:
  search_plants: ["have you got any hydrangeas in", "ive got a bare north facing fence crying out for something", "new extension overlooks us and theres nothing growing there to screen it", "acers?", "Hello, it's my parents' ruby wedding and I thought a red rose would be nice. Anything under £30?", "after some tulips for pots"]
  order_bulk: ["10 bags of compost for saturday pls", "just built three raised beds and theyre sat empty", "the drive has worn down to mud where the stones used to be", "can u bring a load of bark round", "topsoil order", "need enough mulch for two long borders"]
  track_order: ["wheres LG20931", "stayed in all day yesterday and no van", "ordered an apple tree a fortnight ago, not heard a thing", "is my stuff coming today", "delivery update", "Hi, sorry to chase, but has the gravel left you yet?"]
  claim_plant: ["the clematis i bought from you has died", "that olive you sold me in april is now a brown stick", "id like a replacement for a dead camellia", "none of the hedging from you ever came into leaf", "guarantee claim", "ur bay tree snuffed it after 3 weeks, can i get my money back"]
  hours: ["open bank holiday monday?", "what time do the gates shut", "sunday times"]
  delivery: ["whats the minimum spend for free delivery", "wondering about the charge for bringing things out"]
  peat: ["any peat in your multipurpose", "im trying to avoid peat"]
  guarantee: ["how many years are trees covered for", "does your guarantee include bedding plants"]
  dogs: ["ok to bring the whippet", "hoping the puppy can come in too"]
  cafe: ["can we get lunch there", "nan will want to know about tea and cake"]
  other_request: ["can someone come and plant my hedge", "order a bridal bouquet", "take away a dead oak in my field", "i want to drop off my compost bin for recycling", "book santas grotto", "replace my lost loyalty card"]
  other_question: ["when should i prune wisteria", "can eggshells go on a compost heap", "are lilies poisonous to cats", "do you lend wheelchairs", "which bus stops nearest"]
  chat: ["my sweet peas have gone mad this year", "first snowdrops are up!", "spent all day weeding, back is killing me", "could watch the bees on the lavender for hours", "its my birthday tomorrow", "hope youre keeping well"]
answers:
  hours: "We're open 9 to 6 Monday to Saturday, and 10 to 4 on Sundays and bank holidays."
  delivery: "Delivery is £7.50, or free on orders over £75."
  peat: "All our compost is peat free."
  guarantee: "Hardy plants are guaranteed for three years. Bedding and houseplants aren't covered."
  dogs: "Dogs on leads are welcome throughout."
  cafe: "The Potting Shed cafe serves breakfast, lunch and cakes until 4."
during:
  search_plants:
    - ["kind", "something to scramble up a trellis", "= climber"]
    - ["kind", "basil, thyme, stuff to cook with", "= herb"]
    - ["light", "south facing, bakes all day", "= sun"]
    - ["kind", "cactus", "= none"]
    - ["budget", "dont really want to go over [£40](budget)", "answer"]
    - ["kind", "a small [tree](kind) i think, its for a corner in [shade](light)", "answer"]
    - ["budget", "thinking about it that bed gets [sun](light) not [shade](~light)", "change"]
    - ["confirm", "could you look up to [£60](budget)? treat myself", "change"]
    - ["budget", "am i covered if it dies", "guarantee"]
    - ["confirm", "what time are you there til today", "hours"]
    - ["light", "can the dog come when i pop in", "dogs"]
    - ["budget", "anywhere to get a coffee while im there", "cafe"]
    - ["light", "ill want some compost delivered as well", "order_bulk"]
    - ["budget", "do you grow them on site", "other_question"]
    - ["light", "my mother could grow anything, i didnt get the gene", "chat"]
    - ["kind", "what are my options", "list"]
    - ["budget", "ive a 20 voucher and would go to [£50](budget)", "answer"]
    - ["kind", "[herbs](kind) for a [sunny](light) step, [a tenner](budget)", "answer"]
    - ["kind", "daffs and tulips, that sort of thing", "= bulb"]
    - ["budget", "thinking about it that corner is [shade](light) rather than [sun](~light)", "change"]
    - ["light", "will a climber grow in a pot", "other_question"]
    - ["kind", "what have you got", "list"]
  order_bulk:
    - ["material", "pea shingle, the little stones", "= gravel"]
    - ["material", "wood chippings for under the swing", "= bark"]
    - ["material", "sharp sand", "= none"]
    - ["bags", "lets say [12](bags), always use more than i think", "answer"]
    - ["day", "could it come [friday](day)? want to crack on with it", "answer"]
    - ["material", "[topsoil](material), [eight](bags) of them, [tuesday](day) ideally", "answer"]
    - ["day", "is it extra to have it brought", "delivery"]
    - ["confirm", "does that qualify for free?", "delivery"]
    - ["bags", "theres no peat in it is there", "peat"]
    - ["day", "just measured, [15](bags) not [12](~bags)", "change"]
    - ["confirm", "[monday](day) would be better, son's here to lift", "change"]
    - ["leave", "just dump it on the drive thats fine", "yes"]
    - ["leave", "rather you didnt, things walk round here", "no"]
    - ["bags", "how heavy is one", "other_question"]
    - ["day", "could the driver mow my lawn while hes here", "other_request"]
    - ["leave", "oh and my last order still hasnt come, where is it", "track_order"]
    - ["bags", "leave it, neighbour has a spare tonne going", "cancel"]
    - ["bags", "used 5 last year and ran short so [7](bags)", "answer"]
    - ["material", "[bark](material), [a dozen](bags), [monday](day)", "answer"]
    - ["leave", "by the side gate will do", "yes"]
    - ["leave", "I'd rather be there for it", "no"]
    - ["confirm", "we share a drive so best not [leave it](~leave) come to think", "change"]
    - ["material", "[compost](material), no peat in it is there", "answer + peat"]
    - ["confirm", "carriage on top?", "delivery"]
    - ["confirm", "Yes, if the lorry can get down a single track lane. Can it?", "other_question"]
    - ["day", "ill chuck a few in the boot myself at the weekend, dont worry", "cancel"]
    - ["done", "[Friday](~day)'s gone pear shaped, [Saturday](day)?", "change"]
    - ["confirm", "all correct. ive also a dead shrub to claim for", "yes + claim_plant"]
  track_order:
    - ["order_no", "found it, [LG44810](order_no)", "answer"]
    - ["order_no", "also the rose i got from you last month has died", "claim_plant"]
    - ["order_no", "ive got to dash, bye", "bye"]
  claim_plant:
    - ["plant", "it was a [japanese maple](plant), lovely til it wasnt", "answer"]
    - ["bought", "receipt says [9 april](bought) if im reading it right", "answer"]
    - ["bought", "how long do i get to claim", "guarantee"]
    - ["plant", "does it apply to houseplants", "guarantee"]
    - ["confirm", "tell a lie it was [2 may](bought)", "change"]
    - ["confirm", "all correct, do your thing", "yes"]
    - ["bought", "have you got any hardier shrubs in stock", "search_plants"]
    - ["bought", "i even used to talk to it", "chat"]
    - ["bought", "why does the date matter", "why"]
    - ["bought", "planted it in June but bought [20 May](bought)", "answer"]
    - ["plant", "[a camellia](plant). how long are they covered", "answer + guarantee"]
    - ["bought", "do I have to dig it up and bring it in", "other_question"]
openings:
  search_plants: ["[shrub](kind), [shade](light), max [£30](budget)", "It's our 25th anniversary and we'd like to plant a [tree](kind), up to [£80](budget)", "the shrubs I got in May did well, any [climbers](kind) for a [sunny](light) wall?"]
  order_bulk: ["[8](bags) x [compost](material) [thurs](day), dont [leave it](~leave) if im out", "turf comes on the 10th so I need [topsoil](material) by [the 8th](day)", "we've finally ripped out the decking after 15 years of slipping on it and my wife wants one of those mediterranean gardens so I suppose I need about [thirty](bags) bags of [gravel](material), you can [leave it](leave) if we're not in"]
  track_order: ["ordered 6 bags last week wheres [LG30982](order_no)", "is my delivery on its way"]
  claim_plant: ["my [magnolia stellata](plant) has died, bought [2 March](bought)", "the rose is thriving but the [olive tree](plant) is stone dead", "something i got from you has keeled over"]
following:
  - ["what time do you shut", "hours", "bank holiday monday?", "hours"]
  - ["can i bring the dog", "dogs", "and can we get lunch", "cafe"]
  - ["delivery cost", "delivery", "fine, [20](bags) bags of [bark](material)", "order_bulk"]
