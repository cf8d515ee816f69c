name: Blue Comal Taco Truck
tasks:
  order_ahead:
    description: order food to pick up at the window
    examples: ["order tacos", "3 al pastor please", "order ahead", "I want a burrito", "pickup order"]
    slots:
      food: {type: text, ask: "What are you having?"}
      time: {type: time, ask: "Pickup time?"}
      name: {type: name, ask: "Name?"}
  book_truck:
    description: hire the truck for an event
    examples: ["book the truck", "can you come to my party", "hire you for an event"]
    slots:
      day: {type: date, ask: "What date?"}
      guests: {type: number, ask: "How many people?"}
  get_receipt:
    description: email a receipt
    examples: ["send my receipt", "I need a receipt", "email proof of payment"]
    slots:
      email: {type: email, ask: "Email?"}
faq:
  - {ask: ["where is the truck today", "where are you parked", "weekly locations"], answer: location}
  - {ask: ["menu", "what do you serve"], answer: menu}
  - {ask: ["anything vegetarian", "vegan options"], answer: veggie}
  - {ask: ["how spicy is it"], answer: spice}
  - {ask: ["do you take cards", "cash only"], answer: payment}
  - {ask: ["are you open in the rain"], answer: weather}
  - {ask: ["is there seating"], answer: seating}
messages:
  order_ahead: ["can i order 4 tacos", "2 carnitas 1 asada no onion, 12:30, Dee", "I only get twenty minutes for lunch and your line is always huge. Could you have a chicken burrito waiting at one?", "lemme get the birria", "quesadila and a horchata pls", "walking over now, start me an elote", "five fish to go", "chips n guac for pickup in 10?"]
  book_truck: ["wed like to book the truck for a wedding", "june 22, 120 guests, our backyard", "I'm on the PTA and we're planning a fall carnival. Any chance you'd come set up in the school lot?", "private hire", "how much to have you outside our office for staff appreciation day", "u free oct 5 for a block party?", "want tacos served on site at my sons graduation"]
  get_receipt: ["can you send me a receipt", "need something to show accounting for tuesdays lunch", "I paid $46 at the window yesterday and the printer was out of paper. Could you email it?", "reciept pls", "lost my slip and i have to expense it", "itemized copy of what i paid to lee@example.com"]
  location: ["where u at", "are you downtown today", "which corner on thursdays", "cant find the truck, did you move"]
  menu: ["what fillings do you have", "can i see a list of the food", "whats cookin today"]
  veggie: ["anything without meat", "my gf is plant based, can she eat there", "is there lard in the beans or are they vegetarian"]
  spice: ["will the red salsa blow my head off", "is the pastor mild enough for a kid", "how hot is hot"]
  payment: ["venmo ok?", "do i need to hit an atm first", "tap to pay?"]
  weather: ["do you still go out when its storming", "does snow shut you down"]
  seating: ["anywhere to sit and eat", "do you put out tables"]
  other_request: ["i need to rent a truck to move a couch", "send me your salsa recipe", "call me a tow truck", "book me a party bus", "let me interview you for my podcast", "id like a job on the grill"]
  other_question: ["how much does a food truck cost to buy", "who painted the truck", "who invented the burrito", "what does comal mean", "are you on tiktok"]
  chat: ["taco tuesday is my religion", "got salsa all down my work shirt, worth it", "my abuela made tortillas every morning", "still dreaming about last week's birria", "this meeting could have been an email", "go dodgers"]
answers:
  location: "We're at 5th and Alameda on weekdays and at the Riverside farmers market on weekends."
  menu: "Tacos, burritos and quesadillas with al pastor, carne asada, chicken or mushroom, plus elote and aguas frescas."
  veggie: "The mushroom and black bean fillings are vegetarian, and vegan without cheese and crema."
  spice: "The fillings are mild. Green salsa is medium and the red is very hot, and both come on the side."
  payment: "We take cash, cards and tap to pay."
  weather: "We're out rain or shine and only close for lightning or high wind."
  seating: "We set out three picnic tables under an awning, first come, first served."
during:
  order_ahead:
    - ["time", "wait where are yall parked today", "location"]
    - ["food", "what do you guys have", "menu"]
    - ["time", "is that gonna burn my mouth off", "spice"]
    - ["name", "can i use apple pay at the window", "payment"]
    - ["time", "its pouring, you still out there?", "weather"]
    - ["confirm", "anywhere to sit and eat it", "seating"]
    - ["food", "got anything without meat for my gf", "veggie"]
    - ["name", "oh and can you email me the receipt from tuesday", "get_receipt"]
    - ["time", "also i wanna hire you guys for my graduation party", "book_truck"]
    - ["time", "how much sodium is in that", "other_question"]
    - ["name", "been thinking about these since breakfast", "chat"]
    - ["food", "skipped breakfast so [4 al pastor and an elote](food), be there at [12:15](time)", "answer"]
    - ["time", "could you have it ready by [1](time)? only get a half hour", "answer"]
    - ["name", "put [Dre](name), my coworkers grabbing it for me", "answer"]
    - ["food", "lemme get [a chicken burrito no beans](food) for [Marisol](name)", "answer"]
    - ["time", "class gets out late so like [2:45](time)", "answer"]
    - ["name", "push it to [1:30](time), meeting ran over", "change"]
    - ["confirm", "can i do [3 asada tacos](food) instead of [the quesadilla](~food)", "change"]
    - ["confirm", "its [Shawn](name) not [Sean](~name)", "change"]
    - ["confirm", "heck yeah im starving", "yes"]
    - ["time", "ah forget it boss just bought everyone pizza", "cancel"]
    - ["food", "one sec asking the office what they want", "unsure"]
    - ["time", "class ends at 12 so [12:20](time)", "answer"]
    - ["name", "last time it was under Mike, use [Miguel](name)", "answer"]
    - ["food", "[2 chicken tacos](food) at [1](time) for [sam](name)", "answer"]
    - ["name", "scratch the [burrito](~food), do [a quesadilla](food)", "change"]
    - ["food", "[al pastor burrito](food), is it real spicy", "answer + spice"]
    - ["time", "[11:45](time) where are you parked today", "answer + location"]
    - ["confirm", "yeah if the tortillas are corn, are they", "other_question"]
    - ["confirm", "card ok?", "payment"]
    - ["food", "how much is a burrito", "other_question"]
    - ["time", "ugh got pulled into a call, forget lunch", "cancel"]
    - ["done", "running behind, more like [1:30](time)", "change"]
    - ["confirm", "si, and email me the receipt", "yes + get_receipt"]
    - ["confirm", "fire it up", "yes"]
  book_truck:
    - ["guests", "a bunch of them are vegan, can you feed them", "veggie"]
    - ["day", "do you still show up if it rains", "weather"]
    - ["guests", "is it mild enough for little kids", "spice"]
    - ["guests", "btw i want to order some tacos for lunch right now", "order_ahead"]
    - ["day", "how loud is your generator", "other_question"]
    - ["guests", "our block party gets pretty wild lol", "chat"]
    - ["day", "quince is on [april 20](day) and we're expecting [130](guests)", "answer"]
    - ["guests", "is [35](guests) too few? its just our street", "answer"]
    - ["guests", "sorry [sunday](day), park was booked [saturday](~day)", "change"]
    - ["confirm", "better plan for [80](guests), word got around", "change"]
    - ["confirm", "no dont lock that in, its not right", "no"]
    - ["guests", "what date did i give you again", "status"]
    - ["guests", "200 invited, expecting [150](guests)", "answer"]
    - ["day", "[oct 12](day), around [60](guests) people", "answer"]
    - ["guests", "is there a minimum for events", "other_question"]
    - ["confirm", "venue switched us to [the 19th](day)", "change"]
    - ["guests", "gotta check the rsvps brb", "unsure"]
  get_receipt:
    - ["email", "its for expenses so [j.ortega@example.com](email) the work one", "answer"]
    - ["email", "can it go to [billing@example.org](email)?", "answer"]
    - ["confirm", "missed a letter, [kellyann@example.com](email)", "change"]
    - ["email", "and let me put in a pickup order while im here", "order_ahead"]
    - ["email", "mail me one of your t shirts", "other_request"]
    - ["confirm", "yup accounting is on my case", "yes"]
    - ["email", "all good found the paper one in my pocket, no need", "cancel"]
    - ["confirm", "you butchered the address", "no"]
    - ["email", "can we start from the top", "restart"]
openings:
  order_ahead: ["[3 al pastor tacos](food) [12:30](time) [marco](name)", "break starts at 1, can i get [a chicken burrito](food) for [1:10](time)", "had the asada yesterday, today [2 mushroom quesadillas](food). its [jen](name)", "Hi it's Carl but put it under [denise](name) since she's picking up, [an elote and a burrito](food)", "ok so i skipped breakfast and ive been in meetings all morning and i can literally see your truck from my window, please have [four carne asada tacos](food) ready at [noon](time) for [Priya](name)", "wanna order ahead"]
  book_truck: ["truck for [june 8](day), [75](guests) ppl", "my daughter's turning 15, need the truck for [120](guests) guests", "do you do block parties, ours is [saturday](day)"]
  get_receipt: ["spent $43 tuesday, need a receipt to [l.ortiz@acme.com](email)", "need proof of lunch for my expenses"]
following:
  - ["where are you today", "location", "and saturday?", "location"]
  - ["anything vegetarian", "veggie", "nice, [3 black bean tacos](food) please", "order_ahead"]
  - ["how hot is the salsa", "spice", "challenge accepted", "chat"]
