name: Hollybank Plant Nursery
tasks:
  reserve_plants:
    description: check for plants and put them by
    examples: ["reserve some plants", "do you have lavender", "put a tree aside for me", "I'm looking for a climbing rose"]
    slots:
      plant: {type: text, ask: "Which plant?"}
      qty: {type: number, ask: "How many?"}
  bulk_delivery:
    description: order compost, bark or topsoil for delivery
    examples: ["order compost", "deliver a bulk bag of topsoil", "I need bark chippings"]
    slots:
      material: {type: choice, values: [compost, topsoil, bark, gravel], ask: "Which material?"}
      day: {type: date, ask: "Which day?"}
  replace_plant:
    description: claim for a plant of ours that died
    examples: ["my plant died", "claim on the plant guarantee", "I want a replacement for a dead shrub"]
    slots:
      bought: {type: date, ask: "When did you buy it?"}
      receipt: {type: bool, ask: "Do you have the receipt?"}
  design_visit:
    description: book a planting design visit
    examples: ["book a garden design visit", "help me plan my border", "can a designer come out"]
    slots:
      phone: {type: phone, ask: "Your number?"}
faq:
  - {ask: ["how often should I water", "watering advice"], answer: watering}
  - {ask: ["is your compost peat free"], answer: peat}
  - {ask: ["do you take back plastic pots", "pot recycling"], answer: pots}
  - {ask: ["is there a cafe"], answer: cafe}
  - {ask: ["when are you open", "winter hours"], answer: hours}
  - {ask: ["how do I stop slugs", "pest advice", "greenfly"], answer: pests}
messages:
  reserve_plants: ["can you reserve 6 lavender for me", "any japanese maples in?", "Hello, I saw a lovely magnolia by your entrance on Sunday and regret leaving it. Could you stick a sold label on it for me?", "40 bare root beech, collecting sat", "tomato seedlings?", "after a bramley apple on dwarf stock", "keep me back two trays of pansys"]
  bulk_delivery: ["id like to order topsoil", "2 tonne bags of bark friday", "Just built three raised beds and they're sitting empty. Can you drop off enough to fill them?", "need a load of mulch dumped on the driveway", "gravel delivery", "could you bring ten sacks of multipurpose next week?"]
  replace_plant: ["the rose i bought from you has died", "cherry tree from last autumn never came into leaf, want to claim", "I planted five of your box in April and three are brown sticks. I've still got the receipt, will you swap them?", "dead clematis, new one pls", "ur hydrangea snuffed it within a fortnight", "guarantee claim"]
  design_visit: ["want to book the garden designer", "new build, just a rectangle of mud, need someone to come and tell us what to put where", "We've inherited an overgrown yard and have no vision at all. Could one of you walk round it with us and draw something up?", "planting plan", "is your design person free for a home visit in may?", "front garden needs a rethink, id like a consultation"]
  watering: ["does a new tree need a drink every day", "morning or evening for the hose?", "how much water do baskets want in a heatwave"]
  peat: ["any peat in your mixes", "do you grow without peat"]
  pots: ["ive got a shed full of empty black pots, can you use them", "where do i drop old plant trays for recycling"]
  cafe: ["can we get a cuppa there", "do you do lunches", "tea room?"]
  hours: ["open easter sunday?", "what time do the gates shut"]
  pests: ["something is eating my hostas, what do i do", "best way to get rid of aphids", "how do you deal with vine weevil"]
  other_request: ["i need a nursery place for my 2 year old", "come and cut down a dead tree in my neighbour's garden", "book someone to mow my lawn weekly", "design me a new kitchen", "can i park my caravan in your field", "send a vat invoice for last year"]
  other_question: ["whats the oldest tree on your site", "why do plants have latin names", "do you exhibit plants at chelsea", "does the 42 bus stop near you", "do you accept amex"]
  chat: ["first tomato of the year today!", "been weeding all morning and my back knows it", "a robin follows me round when i dig", "the wisteria has never looked better", "watching the cricket", "my son passed his driving test"]
answers:
  watering: "Give new plants a good soak twice a week for their first summer. Pots may need it daily in hot weather."
  peat: "Yes, all our compost is peat free, made from bark, coir and green waste."
  pots: "We take back clean plastic pots of any colour. Leave them in the crate by the gate."
  cafe: "The Potting Shed cafe does coffee, cake and light lunches from 10 to 3.30."
  hours: "We're open 9 to 5 every day, and 10 to 4 from November to February."
  pests: "Use wool pellets or copper tape for slugs, and soapy water for greenfly."
during:
  reserve_plants:
    - ["qty", "do they need a lot of water", "watering"]
    - ["qty", "how do i stop the snails having them", "pests"]
    - ["confirm", "can i bring the plastic tubs back once theyre planted", "pots"]
    - ["confirm", "can we get a cuppa there when we collect", "cafe"]
    - ["qty", "ill need a big bag of topsoil delivering too", "bulk_delivery"]
    - ["qty", "what does the latin name mean", "other_question"]
    - ["qty", "i swore i wouldnt buy any more plants this year", "chat"]
    - ["plant", "doing a little hedge so [hidcote lavender](plant), about [14](qty)", "answer"]
    - ["qty", "could you spare [three](qty)? they look better in odd numbers", "answer"]
    - ["qty", "[hellebores](plant) not [hostas](~plant), i always muddle them", "change"]
    - ["confirm", "just measured and i need [9](qty)", "change"]
    - ["confirm", "lovely, pop my name on them", "yes"]
    - ["qty", "dont bother, next door is giving me cuttings", "cancel"]
    - ["qty", "4 pots with 3 in each so [12](qty)", "answer"]
    - ["plant", "slugs had all my hostas so [hardy geraniums](plant) this time", "answer"]
    - ["plant", "[six](qty) of the [purple salvia](plant)", "answer"]
    - ["confirm", "measured again, up that to [10](qty)", "change"]
    - ["qty", "ignore [foxgloves](~plant), the dog eats everything. [snapdragons](plant)", "change"]
    - ["confirm", "yes ta, and i'll need some bark delivering", "yes + bulk_delivery"]
    - ["confirm", "I'd say yes but are they alright in shade?", "other_question"]
    - ["qty", "how often should i feed tomatoes", "other_question"]
  bulk_delivery:
    - ["material", "little stones for the driveway", "= gravel"]
    - ["material", "wood chip mulch for under the swing", "= bark"]
    - ["material", "plain screened earth to level the lawn", "= topsoil"]
    - ["material", "multipurpose potting mix", "= compost"]
    - ["material", "pea shingle", "= gravel"]
    - ["material", "sharp sand", "= none"]
    - ["material", "rolls of turf", "= none"]
    - ["day", "theres no peat in it is there", "peat"]
    - ["material", "filling raised beds so [compost](material), [friday](day) if you can", "answer"]
    - ["day", "my sons here [saturday](day) to do the barrowing so then", "answer"]
    - ["day", "could i switch to [bark](material)? cats will use the [gravel](~material) as a loo", "change"]
    - ["confirm", "[tuesday](day) please, skips blocking the drive [monday](~day)", "change"]
    - ["material", "what do you do in bulk", "list"]
    - ["day", "oh and the acer i got from you has died, can i claim", "replace_plant"]
    - ["day", "my backs aching just thinking about it", "chat"]
    - ["day", "nobody in till wednesday so [thursday](day)", "answer"]
    - ["material", "[gravel](material) on [the 2nd](day)", "answer"]
    - ["done", "skip's blocking the drive that day, push it back to [monday](day)", "change"]
    - ["material", "[compost](material), no peat in it is there", "answer + peat"]
    - ["confirm", "ill get the wheelbarrow ready", "yes"]
    - ["day", "can the lorry get down a lane 8ft wide", "other_question"]
    - ["material", "what sorts have you got", "list"]
    - ["day", "ground's too wet to do anything anyway, maybe in spring", "cancel"]
  replace_plant:
    - ["bought", "it was a mothers day present so [10th march](bought)", "answer"]
    - ["bought", "only [3 weeks ago](bought) and its already a stick", "answer"]
    - ["receipt", "tell a lie it was [2 april](bought), not [2 may](~bought)", "change"]
    - ["receipt", "went in the recycling months ago", "no"]
    - ["receipt", "got it here, i keep them all in a tin", "yes"]
    - ["receipt", "how often should i have been giving it a drink", "watering"]
    - ["bought", "it was covered in aphids, what gets rid of them", "pests"]
    - ["receipt", "hold on ill check my coat pockets", "unsure"]
    - ["receipt", "maybe i need one of your designers to come look at that bed", "design_visit"]
    - ["receipt", "long since recycled im afraid", "no"]
    - ["receipt", "yes got it here. will you take the old plastic pot back too", "yes + pots"]
    - ["done", "and the new one, water it daily or", "watering"]
  design_visit:
    - ["phone", "im usually outside so mobiles best, [07700 900246](phone)", "answer"]
    - ["phone", "are you open on sundays in winter", "hours"]
    - ["phone", "in the meantime can you put a couple of fig trees by for me", "reserve_plants"]
    - ["phone", "have you ever exhibited at chelsea", "other_question"]
    - ["phone", "send someone to mow my lawn every fortnight", "other_request"]
    - ["phone", "what will you use it for", "why"]
    - ["phone", "I would sooner talk to one of your staff", "person"]
openings:
  reserve_plants: ["got a 12 foot border to fill, can you put by [8](qty) [lavender hidcote](plant)", "[box hedging](plant) x[30](qty) hold pls", "bought 3 from you last spring and want [2](qty) more of the [white climbing hydrangea](plant)", "My neighbour Jean has the most glorious thing growing over her shed and I've been admiring it for years, she tells me it is a [clematis montana](plant), so if you have [one](qty) would you keep it for me"]
  bulk_delivery: ["turf's coming on the 18th so i need [topsoil](material) here by [the 16th](day)", "[bark](material) [fri](day) delivery", "had gravel last time, want a load of [compost](material) dropped off"]
  replace_plant: ["acer i got on [3 april](bought) was dead by june, still have the [receipt](receipt)", "rose bought [last saturday](bought) has keeled over, no [receipt](~receipt) it went in the wash"]
  design_visit: ["we're at number 42 and the garden's a blank slate, could a designer come? [07700 900612](phone)", "havent a clue what to plant where, need someone to come look"]
following:
  - ["is the compost peat free", "peat", "good, send me a load of [compost](material) [tuesday](day)", "bulk_delivery"]
  - ["what do i do about slugs", "pests", "and greenfly", "pests"]
  - ["have you got a cafe", "cafe", "are dogs allowed in it", "other_question"]
