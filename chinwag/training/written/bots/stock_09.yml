name: Thistledown Nursery
tasks:
  find_plants:
    description: browse plants in stock
    examples: ["what plants do you have", "I'm looking for a climber", "plants for shade", "do you stock roses"]
    slots:
      plant: {type: choice, values: [roses, climbers, fruit trees, herbs, houseplants, hedging], ask: "What kind of plant?"}
      light: {type: choice, values: [sun, shade], ask: "Sun or shade?"}
      budget: {type: money, ask: "How much do you want to spend?"}
  order_bags:
    description: order compost, bark, gravel or topsoil
    examples: ["order compost", "I need ten bags of bark", "deliver some topsoil"]
    slots:
      material: {type: choice, values: [compost, bark, gravel, topsoil], ask: "Which material?"}
      bags: {type: number, ask: "How many bags?"}
      day: {type: date, ask: "Which day for delivery?"}
      leave: {type: bool, ask: "Can we leave it if you're out?"}
  move_delivery:
    description: move a delivery to another day
    examples: ["change my delivery day", "rearrange delivery", "can you come a different day"]
    slots:
      ref: {type: pattern, regex: 'TN\d{3}', ask: "Order reference?"}
      day: {type: date, ask: "Which day instead?"}
  dead_plant:
    description: claim for a plant that died
    examples: ["my plant died", "claim a replacement", "the tree I bought is dead"]
    slots:
      bought: {type: date, ask: "When did you buy it?"}
      receipt: {type: bool, ask: "Do you have the receipt?"}
faq:
  - {ask: ["delivery charge", "how far do you deliver"], answer: delivery}
  - {ask: ["is your compost peat free"], answer: peat}
  - {ask: ["are your plants safe for pets", "toxic to cats"], answer: pets}
  - {ask: ["when are you open"], answer: hours}
  - {ask: ["when is the best time to plant", "is it too late to plant"], answer: season}
messages:
  find_plants: ["clematis or honeysuckle", "got any apple trees", "theres a bare north facing fence i cant stand looking at", "new neighbours can see straight into our garden", "do you have that rose in yellow", "oh and some basil", "hello, just moved into my first flat and would love something green i cant kill", "what shrubs are in"]
  order_bags: ["6 bags multipurpose", "just built three raised beds and theyre sitting empty", "bark chippings x10 for friday", "the drive has worn down to mud where the stones used to be", "can i order some top soil", "plus a bag of pea shingle"]
  move_delivery: ["nobody will be home thursday when your van comes", "shift TN482 to next week", "can my compost come monday instead", "drive's being resurfaced the day youre due", "reschedule delivery"]
  dead_plant: ["the acer i got from you in may is now a brown stick", "half the hedge you sold me never came into leaf", "id like a replacement for a dead rose", "ur lavender snuffed it within a month", "claiming on the plant guarantee"]
  delivery: ["whats it cost to have stuff brought out", "we're 15 miles away, not sure if thats in your area"]
  peat: ["i try to avoid peat", "any peat in the multipurpose?"]
  pets: ["kitten chews every leaf so i worry about poison", "how do i tell which are harmful to dogs"]
  hours: ["open sunday?", "what time do the gates shut"]
  season: ["is november ok for planting", "never sure what month things should go in the ground"]
  other_request: ["can you cut down a dead tree for me", "i need a nursery place for my 2 year old", "take away ten bags of rubble", "move my shed to the other end of the garden", "book me in for a haircut", "donate a raffle prize please"]
  other_question: ["whats the oldest tree on your site", "how do you heat the greenhouses", "do you show roses at chelsea", "is there a hosepipe ban", "which bus goes past"]
  chat: ["slugs have had a field day this year", "first tomato of the summer today!", "my mum could grow anything", "spent all sunday weeding", "grandkids are over later", "got a stinking cold"]
answers:
  delivery: "Delivery is £6 within 20 miles, and free over £60."
  peat: "All our compost and soil is peat free."
  pets: "Plants with a paw on the label are safe for pets. Keep cats and dogs away from lilies and yew."
  hours: "We're open 9 to 5, seven days a week."
  season: "Potted plants can go in whenever the ground isn't frozen. Autumn is best for trees and hedges."
during:
  find_plants:
    - [plant, "something to scramble up a trellis", "= climbers"]
    - [plant, "thyme, mint, parsley", "= herbs"]
    - [plant, "a plum and maybe a pear", "= fruit trees"]
    - [light, "that corner is gloomy all day", "= shade"]
    - [plant, "pond weed", "= none"]
    - [light, "would it hurt the dog if he ate it", "pets"]
    - [budget, "can they go in this time of year", "season"]
    - [confirm, "when can i come and have a look, you open tomorrow?", "hours"]
    - [plant, "we've two cats, is that a problem with any of them", "pets"]
    - [plant, "[roses](plant) for our anniversary, bed gets full [sun](light)", "answer"]
    - [budget, "trying to be good so [£40](budget)", "answer"]
    - [light, "mostly [shade](light) thanks to next doors oak", "answer"]
    - [budget, "show me [hedging](plant) instead, [climbers](~plant) would pull the fence down", "change"]
    - [confirm, "could go to [£70](budget) for something mature", "change"]
    - [confirm, "oh and two bags of compost", "order_bags"]
    - [light, "reminds me, the fig you sold me has died", "dead_plant"]
    - [plant, "what sorts do you grow", "list"]
    - [budget, "i always leave your place with a bootful", "chat"]
    - [light, "whats the latin name", "other_question"]
    - ["light", "front gets sun but this is for the back, so [shade](light)", "answer"]
    - ["plant", "[roses](plant), [sunny](light) spot, [£40](budget) or so", "answer"]
    - ["plant", "something for the bathroom windowsill indoors", "= houseplants"]
    - ["budget", "[20 quid](budget). will they hurt my cat", "answer + pets"]
    - ["light", "do climbers damage brickwork", "other_question"]
    - ["budget", "I'll just have a wander round when I'm next in", "cancel"]
  order_bags:
    - [material, "the little stones for paths", "= gravel"]
    - [material, "cement", "= none"]
    - [bags, "no peat in it is there", "peat"]
    - [day, "do you charge to bring it", "delivery"]
    - [bags, "how much do i need to spend for free drop off", "delivery"]
    - [material, "[bark](material) for under the swing, about [8](bags) bags", "answer"]
    - [day, "could you manage [friday](day)? want it for the weekend", "answer"]
    - [bags, "i always run short so [twelve](bags)", "answer"]
    - [confirm, "measured again, [15](bags) not [12](~bags)", "change"]
    - [leave, "sorry i meant [topsoil](material)", "change"]
    - [leave, "just dump it by the garage", "yes"]
    - [leave, "rather you didnt, things walk round here", "no"]
    - [confirm, "any lavender in?", "find_plants"]
    - [day, "can the driver dig it in for me", "other_request"]
    - [bags, "on second thoughts leave it, allotment has a free heap", "cancel"]
    - [bags, "my back is not going to thank me", "chat"]
    - ["bags", "path is 12 metres so i reckon [20](bags)", "answer"]
    - ["material", "[gravel](material), [six](bags) bags, [friday](day)", "answer"]
    - ["leave", "just dump it on the drive", "yes"]
    - ["confirm", "dont [leave it](~leave) after all, i cant lift them", "change"]
    - ["day", "measured again, up that to [12](bags) bags", "change"]
    - ["day", "is bringing it extra?", "delivery"]
    - ["confirm", "yes if the driver will carry it round the back, will he?", "other_question"]
    - ["bags", "how many litres in a bag", "other_question"]
    - ["confirm", "spot on. now show me some herbs", "yes + find_plants"]
  move_delivery:
    - [ref, "scribbled down [TN905](ref), and [tuesday](day) would suit", "answer"]
    - [confirm, "ugh dentist. [wednesday](day)?", "change"]
    - [day, "oh just keep the day it was", "keep"]
    - [day, "maybe id fetch it, what time do you shut", "hours"]
    - [confirm, "and add 3 bags of gravel", "order_bags"]
    - [ref, "how many vans have you got", "other_question"]
    - ["day", "hospital on thursday so [friday](day)", "answer"]
    - ["done", "sorry to mess you about, [the 11th](day) in the end", "change"]
  dead_plant:
    - [bought, "it was mothers day weekend, [march 10th](bought)", "answer"]
    - [receipt, "long gone in the recycling", "no"]
    - [confirm, "whens the right month to put the new one in", "season"]
    - [bought, "let me look at my bank app", "unsure"]
    - ["receipt", "long gone in the recycling", "no"]
    - ["receipt", "yes i do, what time are you open till", "yes + hours"]
    - ["bought", "let me look at my bank app", "unsure"]
openings:
  find_plants: ["[climbers](plant) [shade](light) under [£25](budget)", "got loads of roses already, what [herbs](plant) do you have for full [sun](light)", "Mum's 70 on Sunday and I'd like to get her a [fruit tree](plant), about [£45](budget)", "We had the old fence down in the storm and now the neighbours can see straight into the kitchen, and I was quoted 900 for a new one which is daft, so I thought [hedging](plant) instead, it's mostly in [shade](light)"]
  order_bags: ["[10](bags) [bark](material) [sat](day), [leave it](leave) if im out", "filling 3 raised beds, need [15](bags) bags [topsoil](material)", "can you deliver some [compst](material)"]
  move_delivery: ["[TN482](ref) is coming monday but i need it [wednesday](day)", "wont be home for my delivery, different day pls"]
  dead_plant: ["acer i bought on [4 April](bought) was dead by the 20th, have the [receipt](receipt)", "£30 clematis is a brown stick. no [receipt](~receipt)"]
following:
  - ["is the compost peat free", "peat", "lovely [5](bags) bags of [compost](material) then", "order_bags"]
  - ["when should i plant", "season", "and hedges?", "season"]
  - ["opening times", "hours", "is there a cafe", "other_question"]
