name: Thyme Crate
tasks:
  skip_week:
    description: skip one delivery
    examples: ["skip next week", "skip a box", "no box this week please"]
    slots:
      day: {type: date, ask: "Which delivery should we skip?"}
  pause_plan:
    description: pause boxes for several weeks
    examples: ["pause my subscription", "put my boxes on hold", "take a break for two months"]
    slots:
      length: {type: duration, ask: "For how long?"}
  close_plan:
    description: end the subscription
    examples: ["cancel my subscription", "stop my boxes for good", "end my membership"]
  restart_plan:
    description: start deliveries again
    examples: ["reactivate my account", "resume deliveries", "unpause"]
  move_delivery:
    description: have a box on another day
    examples: ["change my delivery day", "move my box to Friday", "deliver on a different day"]
    slots:
      day: {type: date, ask: "Which day suits?"}
      window: {type: choice, values: [morning, afternoon, evening], ask: "What part of the day?"}
  track_box:
    description: find today's box
    examples: ["where is my box", "track my delivery", "my box is late"]
  missing_ingredient:
    description: report something left out
    examples: ["an ingredient is missing", "no chicken in my box", "you left something out"]
    slots:
      item: {type: text, ask: "What was missing?"}
  bad_ingredient:
    description: report spoiled or damaged food
    examples: ["the food is off", "an ingredient was damaged", "report poor quality"]
    slots:
      kind: {type: choice, values: [meat, fish, vegetables, dairy], ask: "What kind of food was it?"}
      photo: {type: bool, ask: "Do you have a photo?"}
  swap_recipe:
    description: change the meals in a box
    examples: ["swap a recipe", "change my meals", "pick a different dish"]
  change_size:
    description: change the number of portions
    examples: ["change box size", "I need more portions", "make it a box for two"]
    slots:
      people: {type: number, ask: "For how many people?"}
      meals: {type: number, ask: "How many meals a week?"}
  change_address:
    description: deliver somewhere else
    examples: ["change my address", "I've moved", "send boxes to a new address"]
faq:
  - {ask: ["when is the cutoff for changes", "deadline to edit a box"], answer: cutoff}
  - {ask: ["how much is a box", "what does delivery cost"], answer: cost}
  - {ask: ["do I need to be home", "how long does it stay cold"], answer: unattended}
  - {ask: ["how do credits work", "do credits expire"], answer: credits}
messages:
  skip_week: ["we're away next week, just the one week", "skip the 14th", "fridge is still full so dont need this coming one", "can u miss out one box then carry on as normal"]
  pause_plan: ["im working abroad for three months, back in the autumn", "pause pls", "kitchen's being ripped out and we wont have a cooker for 6 weeks", "Hello, could you freeze things until the new year? We do want to come back."]
  close_plan: ["cancel my membership", "we've gone with another company and wont be back", "im done with these boxes, permanently", "how do i quit"]
  restart_plan: ["back from travelling and ready to cook again", "resume my boxes", "stopped last year and i really miss them", "switch my deliveries back on would ya"]
  move_delivery: ["tuesdays dont work now im in the office", "move box to sat", "could it come a day later?", "nobody's in thursday but we're home all friday"]
  track_box: ["its 7pm and nothing on the doorstep", "wheres my box", "text said delivered but i cant see it anywhere", "eta on the driver?"]
  missing_ingredient: ["card says coconut milk, bag has no coconut milk", "missing garlic", "Halfway through the tacos and there aren't any tortillas!", "you forgot the rice again, please log it"]
  bad_ingredient: ["the salmon stinks", "yogurt burst all over everything", "want to report mouldy peppers", "hi, chicken was warm and the pack all puffed up, can i get something back for it"]
  swap_recipe: ["just seen next weeks has risotto and my husband hates it", "swap meals", "can i have the burgers instead of the curry", "dont fancy any of the dishes you picked for me"]
  change_size: ["my mum's moved in so theres 3 of us eating now", "bigger box please", "go from 4 portions down to 2", "way too much food since the kids left home"]
  change_address: ["we get the keys to the new house on the 1st", "update address", "youve got number 41 and we're 14", "can they go to my office from now on"]
  cutoff: ["how late can i make changes", "not sure when orders lock"]
  cost: ["whats it work out at per portion", "is shipping extra"]
  unattended: ["will it be ok on the porch a few hours", "does someone have to sign for it"]
  credits: ["does my credit come off automatically", "wondering if account credit runs out"]
  other_request: ["i need to hire a skip", "send me some empty boxes for moving house", "publish my nan's recipe on your menu", "track my amazon parcel", "cater my wedding", "id like to apply as a driver"]
  other_question: ["can the box liners be recycled", "where is your chicken farmed", "who writes the recipes", "do you have a physical store", "how long have you been trading"]
  chat: ["that katsu last night was unreal", "never knew i liked fennel", "the cat has moved into the empty box", "i always cry chopping onions", "nearly the weekend", "watching the football atm"]
answers:
  cutoff: "You can make changes until noon, four days before delivery."
  cost: "Meals are £5.25 a portion, plus £3.99 delivery on any day."
  unattended: "No need to be in. The ice packs keep food cold for 12 hours."
  credits: "Credit comes off your next box automatically and lasts a year."
during:
  skip_week:
    - ["day", "the one due [next tuesday](day), we're at my sisters", "answer"]
    - ["day", "whats the latest i can tell you", "cutoff"]
    - ["confirm", "got my dates muddled, [the 21st](day) not [the 14th](~day)", "change"]
    - ["confirm", "will my credit still be good afterwards", "credits"]
    - ["day", "forget it, trip's been called off", "cancel"]
    - ["day", "thinking about it id rather end the subscription altogether", "close_plan"]
  pause_plan:
    - ["length", "builders reckon [six weeks](length) so go with that", "answer"]
    - ["length", "could i do [2 months](length)?", "answer"]
    - ["confirm", "better say [8 weeks](length), they always overrun", "change"]
    - ["length", "will you still email me the menus meanwhile", "other_question"]
    - ["confirm", "go for it, flights are booked", "yes"]
    - ["length", "gonna be living on toast lol", "chat"]
    - ["length", "can the ice packs go in the recycling", "other_question"]
  move_delivery:
    - ["window", "first thing, before the school run", "= morning"]
    - ["window", "after 7pm when im back from work", "= evening"]
    - ["window", "3am, middle of the night", "= none"]
    - ["day", "is it dearer on a weekend", "cost"]
    - ["window", "does it matter if im out", "unattended"]
    - ["day", "[friday](day) [afternoon](window) would be ace as i finish early", "answer"]
    - ["window", "sorry [saturday](day) rather than [friday](~day)", "change"]
    - ["confirm", "and itll keep cold outside til i get in?", "unattended"]
    - ["day", "when do i have to decide by", "cutoff"]
    - ["confirm", "oh we've moved too, need to give you the new address", "change_address"]
    - ["window", "say that again?", "repeat"]
    - ["day", "in the office tues and weds so [thursday](day)", "answer"]
    - ["day", "[saturday](day) [morning](window)", "answer"]
    - ["done", "forgot about parents evening, [afternoon](window) is safer", "change"]
    - ["window", "[morning](window). does someone have to be in", "answer + unattended"]
    - ["window", "after 6 once im home from work", "= evening"]
    - ["day", "sunday cost more?", "cost"]
    - ["day", "neighbour says she'll take it in so leave things as they are", "cancel"]
  missing_ingredient:
    - ["item", "tipped the whole bag out and theres no [feta](item)", "answer"]
    - ["confirm", "it was the [lime](item) sorry, found the [lemon](~item)", "change"]
    - ["confirm", "if i get credit how do i spend it", "credits"]
    - ["item", "plus the spinach that did come is all slimy", "bad_ingredient"]
    - ["item", "get me a human", "person"]
    - ["item", "hang on let me go and check the recipe card", "unsure"]
  bad_ingredient:
    - ["kind", "the pork chops", "= meat"]
    - ["kind", "both cod fillets", "= fish"]
    - ["kind", "courgettes and a carrot, gone to mush", "= vegetables"]
    - ["kind", "the naan bread", "= none"]
    - ["kind", "it was the [dairy](kind) stuff, whole lot had curdled", "answer"]
    - ["photo", "it went straight in the bin before i thought to", "no"]
    - ["photo", "took three before chucking it", "yes"]
    - ["confirm", "order me a pizza then since ive no dinner", "other_request"]
    - ["photo", "which farm supplies you anyway", "other_question"]
    - ["kind", "meat was fine it was the [dairy](kind)", "answer"]
    - ["confirm", "seems i deleted the [photo](~photo), so take that off", "change"]
    - ["photo", "took three, they're disgusting", "yes"]
    - ["photo", "it went in the outside bin before i thought to", "no"]
    - ["photo", "yes i have. how does the credit work", "yes + credits"]
  change_size:
    - ["people", "there'll be [4](people) of us, and [3](meals) dinners is plenty", "answer"]
    - ["meals", "lets try [five](meals) and see how we get on", "answer"]
    - ["confirm", "can you do [3](people) people, daughter's off to college", "change"]
    - ["confirm", "what would that set me back", "cost"]
    - ["people", "how much is each extra one", "cost"]
    - ["meals", "hmm let me ask the wife", "unsure"]
    - ["people", "teenage boys eat like horses", "chat"]
    - ["meals", "btw todays still hasnt shown up", "track_box"]
    - ["meals", "5 was too many, we kept binning them. [3](meals)", "answer"]
    - ["people", "[four](people) of us, [4](meals) nights", "answer"]
    - ["meals", "the toddler hardly counts so really its [2](people) people", "change"]
    - ["confirm", "yep and i wanna swap out the tofu recipe", "yes + swap_recipe"]
    - ["confirm", "ok so long as i keep my 20% discount, do i", "other_question"]
    - ["people", "how many calories is one portion", "other_question"]
openings:
  move_delivery: ["box normally comes monday but can i have it [weds](day) [evening](window)", "dentist in the morning so bring this weeks in the [afternoon](window) on [friday](day)"]
  change_size: ["we're on 4 portions but eldest has gone to uni so [3](people) people now", "[2](people) ppl [5](meals) meals from now on"]
  bad_ingredient: ["use by says the 19th but the [fish](kind) stinks, got a [photo](photo)", "I opened the box all ready to make the risotto for my in-laws, who already think I can't cook, and the [veg](kind) was liquid in the bag, I threw it straight out so there's no [photo](~photo) before you ask"]
  missing_ingredient: ["no [coconut milk](item) in the curry bag", "got 2 lots of rice and zero [halloumi](item)"]
  skip_week: ["back on the 16th so skip the box on [the 12th](day)"]
  pause_plan: ["kitchen's being ripped out, stop boxes for [6 weeks](length)"]
  track_box: ["its gone 5 and no sign of dinner"]
following:
  - ["whens the deadline for changes", "cutoff", "just in time then, skip [the 26th](day)", "skip_week"]
  - ["how do credits work", "credits", "do they expire", "credits"]
  - ["how much per portion", "cost", "still beats my deliveroo habit", "chat"]
