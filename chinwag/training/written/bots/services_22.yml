name: Highbough Tree Care
tasks:
  get_quote:
    description: site visit and quote for tree, hedge or stump work
    examples: ["quote for tree removal", "I need a tree pruned", "cut my hedge", "grind a stump"]
    slots:
      job: {type: choice, values: [felling, pruning, hedge, stump], ask: "What sort of work?"}
      postcode: {type: text, ask: "Postcode?"}
      phone: {type: phone, ask: "Phone number?"}
  storm_damage:
    description: urgent help with a fallen or dangerous tree
    examples: ["a tree has fallen", "emergency tree work", "dangerous branch hanging"]
    slots:
      address: {type: text, ask: "Where is it?"}
      blocking: {type: bool, ask: "Is it blocking a road or touching a building?"}
  accept_quote:
    description: accept a quote and pick a date
    examples: ["accept my quote", "we'd like to go ahead", "book in the quoted work"]
    slots:
      ref: {type: pattern, regex: 'Q\d{4}', ask: "Quote reference?"}
      day: {type: date, ask: "Preferred date?"}
  order_logs:
    description: order firewood or woodchip
    examples: ["order logs", "I want some woodchip", "firewood delivery"]
    slots:
      product: {type: choice, values: [logs, woodchip], ask: "Logs or woodchip?"}
      bags: {type: number, ask: "How many bulk bags?"}
faq:
  - {ask: ["do I need permission", "tree preservation order", "conservation area"], answer: permission}
  - {ask: ["are you insured"], answer: insured}
  - {ask: ["do you take the waste away"], answer: waste}
  - {ask: ["when is nesting season", "best time of year to prune"], answer: season}
  - {ask: ["are quotes free"], answer: freequote}
messages:
  get_quote: ["can i get a quote to take down a conifer", "oak is blocking all our light and wants thinning", "Hi, the leylandii along the back has got to about 20 foot and the neighbours are muttering. Could you come and give us a price?", "stump grinding", "what would it cost to pollard two willows, GL5", "old apple tree needs a good haircut", "need an estimate for trimming 3 maples"]
  storm_damage: ["tree down across our drive cant get out", "huge limb has split and is dangling over the kids bedroom", "URGENT beech has come through the garage roof", "its leaning way more since last nights wind and the roots are lifting, please come now", "fallen tree", "half an ash just landed on my car"]
  accept_quote: ["we'd like to accept Q2087", "price you sent is fine, when can you start", "had three quotes and we're going with you", "yes please to the work Ben priced last week", "go ahead with the sycamore as quoted", "thats a deal at 650, put us in the diary"]
  order_logs: ["2 bags of logs pls", "woodstore is nearly empty, can you drop a load off", "need mulch for the allotment paths", "firewood", "can i have a cubic metre of seasoned hardwood saturday", "ill take some chippings next time the truck is full"]
  permission: ["does the council have to approve felling", "how do i know if theres a TPO on it", "are there rules about cutting trees in a conservation area"]
  insured: ["do you have public liability", "if you drop a branch on my greenhouse are you covered"]
  waste: ["do you clear up all the branches after", "will i be left with a pile of brash"]
  season: ["which month is best for cutting back a cherry", "can hedges be cut while birds are nesting"]
  freequote: ["do you charge to come and look", "is the estimate no obligation and free"]
  other_request: ["quote for a new patio", "my tv aerial has fallen off, come and put it back", "order a christmas tree with lights", "research my family tree", "lend me a chainsaw for the weekend", "can you clean my windows"]
  other_question: ["whats the oldest tree in britain", "why do leaves go red in autumn", "what make of chainsaw do you lot use", "how did you get into this line of work", "are you on instagram"]
  chat: ["my dad planted that oak the year i was born", "garden is so much brighter now", "you wouldnt get me up that high on a rope", "theres a woodpecker in the birch this morning", "just back from portugal", "roast in the oven, feet up"]
answers:
  permission: "You need council consent if the tree has a preservation order or is in a conservation area. We check and apply for you."
  insured: "We carry £10 million public liability insurance and can show you the certificate."
  waste: "We chip and remove all waste as part of the price, or cut it into logs if you'd like to keep it."
  season: "Birds nest from March to August, so we check before cutting. Most trees are best pruned in late autumn or winter."
  freequote: "Site visits and quotes are free, with no obligation."
during:
  get_quote:
    - ["postcode", "does it cost anything for you to come and look", "freequote"]
    - ["job", "do i have to ask the council first", "permission"]
    - ["phone", "would you clear all the branches after", "waste"]
    - ["job", "is now the wrong time of year with the birds", "season"]
    - ["confirm", "no fee if i dont go ahead with it?", "freequote"]
    - ["phone", "id like a load of firewood delivering too", "order_logs"]
    - ["postcode", "blimey a limb has just crashed onto the conservatory, need someone urgently", "storm_damage"]
    - ["postcode", "it was only knee high when we moved in", "chat"]
    - ["phone", "how can you tell if its ash dieback", "other_question"]
    - ["job", "want the whole sycamore taken down", "= felling"]
    - ["job", "crown thinned and a few branches taken back", "= pruning"]
    - ["job", "the long run of privet along the front wants a trim", "= hedge"]
    - ["job", "grinding out whats left in the ground from an old cherry", "= stump"]
    - ["job", "laying a patio", "= none"]
    - ["job", "bit of [pruning](job) on two apple trees, were at [GL6 7QT](postcode)", "answer"]
    - ["phone", "evenings are best, [07700 900736](phone)", "answer"]
    - ["postcode", "satnav gets lost but its [HR2 8LN](postcode), ring [01632 960245](phone) if you cant find us", "answer"]
    - ["postcode", "quote for [felling](job) instead, [pruning](~job) wont save it", "change"]
    - ["confirm", "thats my old postcode, should be [GL5 2RA](postcode)", "change"]
    - ["job", "what kinds of job are on the list", "list"]
    - ["phone", "scrub it, turns out the tree is on next doors side", "cancel"]
    - ["job", "dont want it felled, only [pruning](job)", "answer"]
    - ["postcode", "i live in SW4 but the tree's at mums, [GU8 5NE](postcode)", "answer"]
    - ["job", "[hedge](job), [BN7 1XR](postcode), ring [07700 900356](phone)", "answer"]
    - ["phone", "wife's overruled me, [felling](job) not [pruning](~job)", "change"]
    - ["job", "take the whole tree down", "= felling"]
    - ["phone", "nothing to pay for the visit?", "freequote"]
    - ["postcode", "[RH20 2DS](postcode). its a conservation area, does that matter", "answer + permission"]
    - ["phone", "my brother says hell have a go with his chainsaw so leave it", "cancel"]
  storm_damage:
    - ["confirm", "are you covered if it drops on the neighbours car while youre shifting it", "insured"]
    - ["address", "its got a tpo on it, are you allowed to touch it", "permission"]
    - ["blocking", "that wind last night was something else", "chat"]
    - ["address", "send a roofer round too", "other_request"]
    - ["address", "right outside [Yew Cottage, Pound Lane](address), you cant miss it", "answer"]
    - ["blocking", "its at [22 Church Rd](address) sorry, not [22 Church St](~address)", "change"]
    - ["blocking", "its leaning on the garage roof", "yes"]
    - ["blocking", "just lying in the middle of the lawn, clear of everything", "no"]
    - ["address", "i need to speak to an actual person right now", "person"]
    - ["address", "[18 Beacon Rd](address) and its [touching a building](blocking)", "answer"]
    - ["blocking", "its come through the garage roof", "yes"]
    - ["blocking", "just lying in the middle of the lawn", "no"]
    - ["confirm", "farmer's dragged it aside so its not [blocking the road](~blocking) any more", "change"]
    - ["blocking", "will my house insurance pay for this", "other_question"]
  accept_quote:
    - ["day", "will i be left with a big pile to get rid of", "waste"]
    - ["confirm", "you do have public liability yeah", "insured"]
    - ["day", "could you come and price the beech out the back as well", "get_quote"]
    - ["ref", "email says [Q3184](ref) and wed like it done on [the 12th](day)", "answer"]
    - ["day", "is [next thursday](day) too soon? neighbours are away then", "answer"]
    - ["day", "use [Q3190](ref), thats the revised one", "change"]
    - ["confirm", "happy with that, get the lads booked", "yes"]
    - ["ref", "hang fire, searching my inbox", "unsure"]
    - ["day", "scaffold comes down on the 10th so [the 13th](day)", "answer"]
    - ["confirm", "agreed if i can pay after the job, can i?", "other_question"]
    - ["confirm", "yes and i'll have some firewood too", "yes + order_logs"]
    - ["ref", "hold on its on the fridge", "unsure"]
  order_logs:
    - ["bags", "also we want to say yes to that quote you sent last week", "accept_quote"]
    - ["bags", "what are the measurements of a bulk bag", "other_question"]
    - ["product", "split firewood for the burner", "= logs"]
    - ["product", "bag of coal", "= none"]
    - ["product", "[woodchip](product) for the allotment paths, [3](bags) bags should do", "answer"]
    - ["bags", "only room for [one](bags) on the drive", "answer"]
    - ["confirm", "can you make it [2](bags), meant to be a hard winter", "change"]
    - ["done", "shed wont take [4](~bags), trim it to [2](bags)", "change"]
    - ["bags", "[1](bags), are they seasoned", "answer + other_question"]
    - ["product", "are the logs cut to 10 inches", "other_question"]
openings:
  get_quote: ["[stump](job) quote [gu27 3ab](postcode) [07700 900729](phone)", "Could you quote for [pruning](job) two old apples? We are at [RH12 4QT](postcode), telephone [01632 960455](phone).", "you did our hedge in 2021, now its a dead ash that needs [felling](job)", "Next door have been on at us for 3 years about the light and to be fair the thing is now taller than the house and my husband is not going up a ladder again after last time, so could somebody come and price the [hedge](job), we're [TN6 2LP](postcode)"]
  storm_damage: ["oak down at [5 mill lane](address) its [blocking the road](blocking)", "huge limb hanging off since 3am behind [the old rectory, church st](address), not [blocking](~blocking) anything yet", "tree is falling down help please"]
  accept_quote: ["happy with the £640 on [Q3318](ref), can you do [the 16th](day)", "quote dated 2 may, we'd like to go ahead"]
  order_logs: ["had 1 bag last winter and ran out, [3](bags) bags of [logs](product) pls", "[woodchip](product) x [2](bags)"]
following:
  - ["do you charge to quote", "freequote", "come and look at my [stump](job) then", "get_quote"]
  - ["do you clear up after", "waste", "could i keep it as logs?", "waste"]
  - ["when do birds nest", "season", "we've a robin in ours every year", "chat"]
