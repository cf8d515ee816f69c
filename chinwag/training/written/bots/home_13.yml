name: Fernside Allotment Society
tasks:
  join_list:
    description: join the waiting list for a plot
    examples: ["I would like an allotment", "join the waiting list", "apply for a plot"]
    slots:
      size: {type: choice, values: [full plot, half plot, raised bed], ask: "What size would you like?"}
      name: {type: name, ask: "Your name, please?"}
      resident: {type: bool, ask: "Do you live in the parish?"}
  list_position:
    description: check your place on the waiting list
    examples: ["where am I on the list", "check my position", "is my plot ready yet"]
    slots:
      email: {type: email, ask: "Which email did you apply with?"}
  report_issue:
    description: report a problem on the site
    examples: ["report a problem", "the tap is broken", "my shed was broken into", "there are rats on site"]
    slots:
      issue: {type: choice, values: [water, theft, pests, gate], ask: "What is it about?"}
      plot: {type: number, ask: "Nearest plot number?"}
  borrow_tool:
    description: borrow a society machine
    examples: ["borrow the rotavator", "book the strimmer", "can I use the society mower"]
    slots:
      tool: {type: choice, values: [rotavator, strimmer, mower, shredder], ask: "Which machine?"}
      day: {type: date, ask: "Which day?"}
faq:
  - {ask: ["how much is the rent", "what does a plot cost"], answer: rent}
  - {ask: ["how long is the waiting list", "what is the average wait"], answer: wait}
  - {ask: ["are bonfires allowed"], answer: bonfires}
  - {ask: ["can I keep chickens"], answer: hens}
  - {ask: ["is there a charge for the machines", "tool hire prices"], answer: toolcost}
  - {ask: ["can I put up a shed", "rules on greenhouses"], answer: sheds}
messages:
  join_list: ["please add me to the waiting list", "we live in a flat and im desperate to grow my own veg", "just retired and a patch of ground would keep me out of trouble", "any plots going?", "Good morning, I walk past your site every day and have finally decided to put my name down. A half would be plenty.", "allotment application"]
  list_position: ["what number am i now", "put my name down in 2022 and have heard nothing", "i was 14th last spring, no idea where ive got to since", "am i near the top yet", "queue position", "just checking im still on ur list"]
  report_issue: ["need to report a broken tap", "somebody's had the padlock off my shed and my spade has gone", "wasps nest right by the main path", "trough by 31 is overflowing everywhere", "gate wont shut", "Hello, not sure who to tell but I've seen rats round the communal heap three days running."]
  borrow_tool: ["can i book the rotavator sunday", "my grounds like concrete and a fork isnt touching it, needs one of your machines", "nettles on my plot are waist high and my own strimmer has died", "is the shredder free sat?", "mower loan", "lend us the tiller for an hour"]
  rent: ["whats the yearly fee for a half", "wife is asking about the annual cost", "plot prices"]
  wait: ["how many years do people usually wait", "heard the queue is long, roughly how long"]
  bonfires: ["ok to burn prunings?", "unclear on the rules for fires"]
  hens: ["is poultry permitted", "grandkids want to know about keeping hens"]
  toolcost: ["do members pay to use the rotavator", "how much is strimmer hire"]
  sheds: ["whats the max size for a greenhouse", "do polytunnels need permission"]
  other_request: ["i want to buy a burial plot", "can i borrow the hut for a birthday party", "could someone water my beans while im away", "put me on the list for the christmas dinner", "send me the agm minutes", "i want to give up my plot"]
  other_question: ["which plot won best kept last year", "is the tap water safe to drink", "what make is the mower", "when do i plant garlic", "who is the treasurer now"]
  chat: ["drowning in courgettes again", "first new potatoes tonight, heaven", "robin followed me round all morning while i dug", "my grandad had a plot here in the fifties", "off to see my daughter this weekend", "kettle's on"]
answers:
  rent: "A full plot is £64 a year, a half plot £36 and a raised bed £15."
  wait: "The wait is about two years for a plot and six months for a raised bed."
  bonfires: "Small bonfires are allowed after 4pm, from October to March."
  hens: "You may keep up to six hens, but no cockerels."
  toolcost: "Machines are £5 a day for members, including fuel."
  sheds: "Sheds, greenhouses and tunnels up to 8ft by 6ft need no permission."
during:
  join_list:
    - ["size", "the whole ten rods, im keen", "= full plot"]
    - ["size", "one of the waist high planters, i cant kneel", "= raised bed"]
    - ["size", "a couple of acres for a pony", "= none"]
    - ["size", "what do they cost", "rent"]
    - ["confirm", "and how much a year is that", "rent"]
    - ["name", "how long am i likely to be waiting", "wait"]
    - ["resident", "could i have a few chickens on it", "hens"]
    - ["name", "would i be able to put a greenhouse up", "sheds"]
    - ["size", "a [half plot](size) is probably all i can cope with", "answer"]
    - ["name", "put it under my wife, [Margaret Ellis](name)", "answer"]
    - ["size", "could i go for a [full plot](size)? names [Tom Adeyemi](name)", "answer"]
    - ["resident", "born and bred", "yes"]
    - ["resident", "we're just over the boundary im afraid", "no"]
    - ["resident", "being realistic, [half plot](size) not [full plot](~size)", "change"]
    - ["confirm", "its spelt [Margaret Elliss](name), two s", "change"]
    - ["name", "is the soil clay", "other_question"]
    - ["name", "nothing beats a home grown tomato", "chat"]
    - ["name", "i may have applied before, can you see where i am on the list", "list_position"]
    - ["resident", "why do you ask", "why"]
    - ["size", "a full one would kill me, [half](size)", "answer"]
    - ["size", "[raised bed](size), for [olive nakamura](name)", "answer"]
    - ["resident", "born and bred, on Church Row", "yes"]
    - ["resident", "next village over", "no"]
    - ["confirm", "checked the map and we're not in [the parish](~resident) after all", "change"]
    - ["name", "be ambitious, put [full plot](size) where I said [half](~size)", "change"]
    - ["resident", "we do. how long are we likely to wait", "yes + wait"]
    - ["confirm", "and per year that's?", "rent"]
    - ["confirm", "yes as long as I can share it with a friend, can I?", "other_question"]
    - ["size", "can i keep bees on a half plot", "other_question"]
    - ["name", "two years is too long for me, I shan't bother", "cancel"]
  list_position:
    - ["email", "most likely [r.kaur@example.com](email), my old one", "answer"]
    - ["email", "whats typical, wait wise", "wait"]
    - ["confirm", "try [rkaur77@example.com](email) instead", "change"]
    - ["email", "my brother wants adding to the list too", "join_list"]
    - ["email", "oh gosh let me think", "unsure"]
    - ["email", "couldnt tell you, ive had a few", "skip"]
  report_issue:
    - ["issue", "someone's nicked my wheelbarrow", "= theft"]
    - ["issue", "rats, big ones", "= pests"]
    - ["issue", "a fallen tree", "= none"]
    - ["plot", "its right opposite mine so [27](plot)", "answer"]
    - ["issue", "the [water](issue) again, down by [40](plot)", "answer"]
    - ["confirm", "closer to [29](plot) than [27](~plot) now i look", "change"]
    - ["plot", "by the way are we allowed fires this month", "bonfires"]
    - ["confirm", "while ive got you can i have the mower on sunday", "borrow_tool"]
    - ["plot", "is there cctv on site", "other_question"]
    - ["confirm", "do, before it gets any worse", "yes"]
    - ["plot", "ignore this, Stan says hes already told you", "cancel"]
    - ["issue", "rats all over the compost bays", "= pests"]
    - ["plot", "2 taps are off, worst is by [18](plot)", "answer"]
    - ["confirm", "thats it. can i have the mower sometime too", "yes + borrow_tool"]
  borrow_tool:
    - ["tool", "the one that churns up the soil", "= rotavator"]
    - ["day", "is it free?", "toolcost"]
    - ["confirm", "do i pay for the petrol", "toolcost"]
    - ["day", "[saturday](day) looks dry so lets go for that", "answer"]
    - ["tool", "any chance of the [shredder](tool) [tomorrow](day)", "answer"]
    - ["day", "sorry i want the [strimmer](tool), [mower](~tool) would never get through it", "change"]
    - ["day", "also the top gate lock is jammed", "report_issue"]
    - ["day", "can you order me a trailer of manure", "other_request"]
    - ["day", "bindweed will outlive us all", "chat"]
    - ["tool", "which machines have we got", "list"]
    - ["day", "ground'll be too wet friday so [sunday](day)", "answer"]
    - ["tool", "[shredder](tool) for [the 3rd](day)", "answer"]
    - ["tool", "[mower](tool), do i bring my own petrol", "answer + toolcost"]
    - ["done", "grass is too long for the [mower](~tool), better be the [strimmer](tool)", "change"]
    - ["day", "will the rotavator fit in a hatchback", "other_question"]
openings:
  join_list: ["[half plot](size), [tariq aziz](name), [resident](resident)", "At 76 a full plot is beyond me but I'd like to go down for a [raised bed](size)", "my dad Ron Tibbs had plot 9 for years, id like my own. [kerry tibbs](name)", "We moved last autumn to a place with only a yard and I do miss growing things, we're just outside so don't [live in the parish](~resident), but could you put [Helen Marr](name) down for a [full plot](size)"]
  list_position: ["was 14th in january, where am i now? [gus.p@gmail.com](email)", "applied 18 months ago and heard nowt"]
  report_issue: ["im on 22 but the [water](issue) is leaking by [31](plot)", "[gate](issue) wont lock again", "[theft](issue) plot [7](plot), 3 spades gone"]
  borrow_tool: ["[rotovator](tool) [sat](day)?", "inspection's on the 15th so I'd better have the [strimmer](tool) on [the 12th](day)"]
following:
  - ["can i have chickens", "hens", "and a cockerel?", "hens"]
  - ["whats the rent", "rent", "bargain, put me down for a [half plot](size)", "join_list"]
  - ["can i have a bonfire", "bonfires", "someone should tell plot 12 that", "chat"]
