name: Stitchfield Workwear
tasks:
  order_uniform:
    description: order branded workwear
    examples: ["order uniforms", "I want 20 polos with our logo", "buy hi-vis vests", "reorder staff clothing"]
    slots:
      garment: {type: choice, values: [polo, fleece, hi-vis, apron], ask: "Which garment?"}
      qty: {type: number, ask: "How many?"}
      logo: {type: bool, ask: "With your logo?"}
      needed: {type: date, ask: "When do you need them?"}
  check_stock:
    description: see if an item is in stock
    examples: ["is this in stock", "do you have navy fleeces in XL", "check availability"]
    slots:
      item: {type: text, ask: "Which item?"}
      size: {type: choice, values: [small, medium, large], ask: "What size?"}
  exchange:
    description: send items back for a swap
    examples: ["exchange an item", "these don't fit", "return for another size"]
    slots:
      order: {type: pattern, regex: 'SW\d{5}', ask: "Order number?"}
      count: {type: number, ask: "How many are coming back?"}
  order_progress:
    description: check on an order
    examples: ["where's my order", "has my order shipped", "track order"]
faq:
  - {ask: ["how much is embroidery", "logo setup cost"], answer: logocost}
  - {ask: ["what is your lead time", "how long do orders take"], answer: leadtime}
  - {ask: ["what file format for the logo"], answer: artwork}
  - {ask: ["do you give bulk discounts", "price breaks"], answer: bulk}
  - {ask: ["washing instructions", "can I tumble dry them"], answer: washing}
  - {ask: ["is there a size chart"], answer: sizing}
messages:
  order_uniform: ["like to order 15 polos", "four new lads start monday and ive nothing to put them in", "our aprons are all stained and falling apart after 3 years", "Hi, we're doing a trade show in May and want the team looking smart. Ten fleeces with the badge on please", "same again as last order", "can u kit out my crew"]
  check_stock: ["got any black aprons in stock", "are the orange bomber jackets back in yet", "website shows sold out on the green polo but that was last week", "stock check", "how many medium fleeces have u got on the shelf", "cant tell from the site whether the 3XL vests are available"]
  exchange: ["need to exchange two shirts", "the fleeces came and big Steve cant get his zipped up", "can i swap these for the next size down", "trousers you sent are about four inches too long on everyone", "size swap", "hello, i ordered mens by mistake rather than ladies fit. still bagged, can we send back and switch"]
  order_progress: ["wheres order SW20931", "paid three weeks ago and still no box", "have our hoodies been dispatched yet", "we open saturday and the uniforms we ordered arent here", "tracking no pls", "are ours off the embroidery machine yet"]
  logocost: ["whats it cost to stitch a logo on", "is there a set up fee for branding", "embroidery prices"]
  leadtime: ["whats your usual turnaround", "how far ahead do people need to order"]
  artwork: ["is a jpeg ok for the logo", "designer is asking what file type you want", "vector or png?"]
  bulk: ["cheaper if we get 100?", "hoping theres a volume discount"]
  washing: ["can they go in at 60", "dryer safe?", "care instructions"]
  sizing: ["what chest is a large", "need your measurements guide"]
  other_request: ["order me some business cards", "can you take in my wedding dress", "exchange my dollars for pounds", "collect and launder our overalls every week", "delete my account", "sponsor our under 11s"]
  other_question: ["what country are the polos made in", "how many embroidery machines have you got", "why is hi vis always yellow or orange", "are you open bank holidays", "do you take work experience kids"]
  chat: ["team look dead smart in the new gear", "i wear my work fleece even on days off", "got mistaken for staff in a supermarket in my polo lol", "orange really isnt my colour", "traffic was awful", "having a curry tonight"]
answers:
  logocost: "Embroidery is £3.50 a garment, plus a one-off £20 setup."
  leadtime: "Plain items take three working days and branded ones ten."
  artwork: "Vector PDF or SVG is best. A large PNG or JPEG also works."
  bulk: "You get 10% off 25 or more items and 20% off 100 or more."
  washing: "Wash inside out at 40 degrees and tumble dry on low."
  sizing: "Small fits a 36 inch chest, medium 40 and large 44. The full chart is on each product page."
during:
  order_uniform:
    - ["logo", "how much extra is that", "logocost"]
    - ["qty", "does it get cheaper the more i have", "bulk"]
    - ["needed", "how long do you normally need", "leadtime"]
    - ["logo", "ive only got it as a png, will that do", "artwork"]
    - ["confirm", "will they survive a hot wash", "washing"]
    - ["qty", "oh and has the lot i ordered last week gone out", "order_progress"]
    - ["needed", "also two from the last batch are too tight, need swapping", "exchange"]
    - ["garment", "the bright yellow reflective things for site", "= hi-vis"]
    - ["garment", "short sleeve shirts with a collar and three buttons", "= polo"]
    - ["garment", "pinnies for the kitchen", "= apron"]
    - ["garment", "steel toe boots", "= none"]
    - ["qty", "two each so thats [24](qty)", "answer"]
    - ["needed", "can you manage [the 10th](needed)? expo is the day after", "answer"]
    - ["garment", "[fleece](garment) i reckon, [a dozen](qty), its getting cold", "answer"]
    - ["confirm", "up it to [30](qty), want some spares", "change"]
    - ["logo", "go [polo](garment) not [fleece](~garment), theyll roast otherwise", "change"]
    - ["confirm", "could we have them by [the 3rd](needed) instead, launch moved", "change"]
    - ["logo", "plain is fine theyre only for temps", "no"]
    - ["logo", "left chest same as always", "yes"]
    - ["qty", "my lot go through clothes like toddlers", "chat"]
    - ["needed", "could you signwrite the van to match", "other_request"]
    - ["qty", "bin it, boss says we're rebranding next month", "cancel"]
    - ["garment", "what are my options", "list"]
    - ["qty", "14 on the books plus spares, call it [20](qty)", "answer"]
    - ["needed", "new starters begin the 3rd so [the 1st](needed)", "answer"]
    - ["garment", "[fleece](garment), [15](qty) of them, with [logo](logo)", "answer"]
    - ["logo", "plain will do, were rebranding soon", "no"]
    - ["logo", "thats the whole point of them", "yes"]
    - ["confirm", "pull the [logo](~logo), cant wait ten days", "change"]
    - ["needed", "nudge the quantity to [25](qty)", "change"]
    - ["logo", "yes. will a png do", "yes + artwork"]
    - ["confirm", "approved, and hows our last order coming along", "yes + order_progress"]
    - ["confirm", "fine provided we can pay on 30 day terms, can we?", "other_question"]
    - ["logo", "much more for that?", "logocost"]
    - ["garment", "the bright yellow vests", "= hi-vis"]
    - ["qty", "can i get 1 sample first", "other_question"]
    - ["qty", "boss has frozen spending so itll have to wait", "cancel"]
  check_stock:
    - ["size", "what do they measure round the chest", "sizing"]
    - ["confirm", "and whats the wait on orders at the mo", "leadtime"]
    - ["size", "while im on, put me an order in for 10 aprons", "order_uniform"]
    - ["size", "the littlest, shes tiny", "= small"]
    - ["size", "the middle one", "= medium"]
    - ["size", "kids age 5", "= none"]
    - ["item", "after the [navy softshell](item) if you still do it", "answer"]
    - ["item", "them [grey cargo trousers](item) in a [large](size)", "answer"]
    - ["size", "hes usually a [medium](size) i think", "answer"]
    - ["confirm", "check [large](size) instead, he likes it baggy", "change"]
    - ["item", "how big is your warehouse", "other_question"]
    - ["size", "hang on ill shout and ask him", "unsure"]
    - ["item", "[grey cargo trousers](item) in [medium](size)", "answer"]
    - ["size", "[small](size), what chest is that", "answer + sizing"]
    - ["size", "do you do a ladies cut", "other_question"]
  exchange:
    - ["count", "is there a chart so i get it right this time", "sizing"]
    - ["order", "what temp are they meant to be washed at", "washing"]
    - ["count", "have you got the red ones in stock at the moment btw", "check_stock"]
    - ["order", "delivery note has [SW44810](order), its [3](count) of them", "answer"]
    - ["count", "just the [two](count), the rest fit great", "answer"]
    - ["confirm", "[4](count) not [3](~count), another one's just moaned", "change"]
    - ["confirm", "spot on, crack on", "yes"]
    - ["count", "we've all put on a bit since christmas", "chat"]
    - ["confirm", "what do you do with the ones people send back", "other_question"]
    - ["order", "havent got it, can we move on without", "skip"]
    - ["count", "6 were wrong but were keeping one so [5](count)", "answer"]
    - ["done", "another's turned up in the van, thats [7](count) coming back", "change"]
    - ["order", "accounts have the paperwork, not me", "skip"]
openings:
  order_uniform: ["[30](qty) [polos](garment) [logo](logo) by [the 20th](needed)", "Please supply [twelve](qty) [aprons](garment), without [logo](~logo), for [next Friday](needed).", "9 staff, two each, so [18](qty) [fleeces](garment)", "trade show is 14 may so need [polos](garment) here by [10 may](needed)", "had an inspector on site this morning and half the lads were in football shirts and he was not amused, hes coming back in a fortnight, so i need [25](qty) [hi vis](garment) with our [logo](logo) on by [monday week](needed)", "opening a 2nd cafe and need uniforms"]
  check_stock: ["got the [navy softshell](item) in [large](size)?", "medium was snug on him, is the [black chef jacket](item) in stock in [large](size)"]
  exchange: ["[SW30418](order) ordered 20, [4](count) need swapping", "some shirts is wrong size we want change"]
  order_progress: ["ordered 3 weeks ago and my team are still in their own clothes"]
following:
  - ["any discount for quantity", "bulk", "make it [25](qty) [aprons](garment) then", "order_uniform"]
  - ["how long for plain ones", "leadtime", "with logo?", "leadtime"]
  - ["how do we wash them", "washing", "my lot will boil them regardless", "chat"]
