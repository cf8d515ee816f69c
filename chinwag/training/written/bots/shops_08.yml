name: Dalton Corner Hardware
tasks:
  stock_check:
    description: see if an item is in stock
    examples: ["do you have this in stock", "do you carry wood screws", "check stock", "looking for a hose"]
    slots:
      item: {type: text, ask: "What item?"}
  rent_tool:
    description: rent a tool
    examples: ["rent a tool", "I need to rent a pressure washer", "reserve a sander for the weekend"]
    slots:
      tool: {type: choice, values: [pressure washer, sander, tiller, carpet cleaner], ask: "Which tool?"}
      day: {type: date, ask: "Starting when?"}
      length: {type: duration, ask: "How long?"}
  extend_rental:
    description: keep a rented tool longer
    examples: ["extend my rental", "keep it another day", "I need the tool longer"]
    slots:
      extra: {type: duration, ask: "How much longer?"}
  mix_paint:
    description: order custom mixed paint
    examples: ["mix some paint", "match a color", "I need a gallon tinted"]
    slots:
      color: {type: text, ask: "What color?"}
      finish: {type: choice, values: [flat, eggshell, satin, gloss], ask: "Finish?"}
  pay_account:
    description: pay a contractor account
    examples: ["pay my account", "pay an invoice", "make a payment"]
    slots:
      amount: {type: money, ask: "How much?"}
faq:
  - {ask: ["do you cut keys", "key copies"], answer: keys}
  - {ask: ["is there a rental deposit"], answer: deposit}
  - {ask: ["where can I get rid of old paint", "paint recycling"], answer: disposal}
  - {ask: ["store hours"], answer: hours}
messages:
  stock_check: ["do you carry furnace filters", "got any 3/4 inch pvc elbows", "Before I drive all the way over, is there ice melt on the shelf? Everywhere else is sold out.", "wd40?", "after some rawlplugs and a 6mm masonry bit, have you any", "u sell mouse traps", "how many bags of quikrete do you have left"]
  rent_tool: ["want to rent a tiller saturday", "carpet cleaner, tomorrow, 1 day", "My deck is filthy and I don't want to buy a machine for one job. Could I take one of yours for the afternoon?", "is the floor sander free to hire next tues?", "tool hire", "need to borrow a post hole digger for 2 days"]
  extend_rental: ["can i extend the sander rental", "not done yet, ok if i hang onto it til monday", "It rained all day so I never even started the washer. I'm meant to bring it back at five but could use two more days.", "add 24 hrs to my hire", "job's running over, need your tiller thru the weekend too", "one more day pls"]
  mix_paint: ["can you mix me a gallon of sage green", "2 quarts satin, code 7029", "i have a chip off my wall and need the exact same shade", "Redoing the nursery and my wife wants it the same yellow as a blanket we have. Can you make that up?", "colour match", "tint 5 gal of exterior to light gray"]
  pay_account: ["id like to pay invoice 3310", "put $400 toward the Reyes Roofing account", "got your statement, lets settle up", "Sorry, just noticed we're a month overdue with you. Can I clear the balance by card now?", "pay bill", "wanna square away my tab"]
  keys: ["can you guys duplicate a house key", "is there a key machine in the store", "key cutting?"]
  deposit: ["do i have to put money down to rent", "how big is the hold on my card for hire tools", "is the deposit refundable"]
  disposal: ["what do i do with half empty cans of latex", "do you take leftover paint", "can old gloss go in the trash"]
  hours: ["how early do you open", "open july 4th?", "closing time today"]
  other_request: ["send someone to paint my kitchen", "i need to rent an apartment", "pay my water bill", "come build an extension on my house", "stop mailing me flyers", "can our scout troop sell cookies out front"]
  other_question: ["do i need a permit to build a deck", "how long does paint take to dry", "what do you pay your cashiers", "can i bring my dog in", "how old is the building"]
  chat: ["hit my thumb with the hammer again", "finally finished the fence, looks great", "got more paint on me than the wall", "every project takes three trips to the hardware store", "hot one today", "grandkids are visiting this week"]
answers:
  keys: "We cut house and padlock keys while you wait, from $2.99 each."
  deposit: "Rentals need a $75 hold on a card, released when the tool comes back."
  disposal: "Drop up to five cans of old paint at our back counter and we'll recycle them free."
  hours: "We're open 7 to 7 Monday to Saturday, and 9 to 4 on Sunday."
during:
  stock_check:
    - ["item", "my sinks dripping so i need a [3/8 compression valve](item)", "answer"]
    - ["item", "you guys wouldnt have [cedar shims](item) would you", "answer"]
    - ["confirm", "[deck screws](item) i mean, not [drywall screws](~item)", "change"]
    - ["confirm", "can i get a spare made for my front door while im there", "keys"]
    - ["item", "are you open right now", "hours"]
    - ["confirm", "also need to settle up my contractor bill", "pay_account"]
    - ["item", "not the spray kind, [wood glue](item)", "answer"]
    - ["item", "[padlocks](item), and do you copy keys", "answer + keys"]
  rent_tool:
    - ["day", "do i have to put money down for it", "deposit"]
    - ["confirm", "are you gonna put a hold on my card", "deposit"]
    - ["day", "how early do the doors open", "hours"]
    - ["length", "oh and i need a gallon color matched for the porch", "mix_paint"]
    - ["length", "will it fit in a corolla", "other_question"]
    - ["day", "this house is a money pit i swear", "chat"]
    - ["tool", "the thing that blasts gunk off the driveway with water", "= pressure washer"]
    - ["tool", "something to churn up the dirt for a vegetable bed", "= tiller"]
    - ["tool", "rug doctor", "= carpet cleaner"]
    - ["tool", "a chainsaw", "= none"]
    - ["tool", "redoing the floors so the [sander](tool), [saturday](day) for [2 days](length)", "answer"]
    - ["day", "supposed to be dry [tuesday](day) so lets go with that", "answer"]
    - ["length", "could i have it just [4 hours](length)? its a tiny patio", "answer"]
    - ["length", "can we start [sunday](day), kids got a game [saturday](~day)", "change"]
    - ["confirm", "gimme [3 days](length), i always underestimate", "change"]
    - ["confirm", "sounds good, that yard wont fix itself", "yes"]
    - ["day", "forget it my brother in law has one i can borrow", "cancel"]
    - ["tool", "what all do you rent out", "list"]
    - ["day", "raining till wednesday so [thursday](day)", "answer"]
    - ["tool", "[sander](tool), [monday](day), [three days](length)", "answer"]
    - ["tool", "the thing that churns up garden dirt", "= tiller"]
    - ["length", "start it [Sunday](day) instead, got my kid's game [Saturday](~day)", "change"]
    - ["confirm", "money down?", "deposit"]
    - ["confirm", "ok if it fits in a Corolla, will it", "other_question"]
    - ["length", "whats the daily rate on the sander", "other_question"]
    - ["day", "neighbor says I can borrow his, so I'm all set", "cancel"]
    - ["confirm", "yup. need some paint mixed too", "yes + mix_paint"]
  extend_rental:
    - ["extra", "got rained out so another [two days](extra) oughta do it", "answer"]
    - ["extra", "when do i get my deposit back then", "deposit"]
    - ["extra", "do you have any 80 grit belts on the shelf btw", "stock_check"]
    - ["confirm", "could it be [a week](extra) instead, threw my back out", "change"]
    - ["extra", "eh ill stick with the original return date", "keep"]
    - ["confirm", "no sir thats not what i said", "no"]
    - ["extra", "had it 3 days, need [2 days](extra) more", "answer"]
    - ["done", "who am i kidding, [a week](extra)", "change"]
  mix_paint:
    - ["finish", "matte, zero shine", "= flat"]
    - ["finish", "the shiniest you got, like a mirror", "= gloss"]
    - ["finish", "hammered metallic", "= none"]
    - ["color", "wife picked out [sea salt green](color), in [eggshell](finish) for the hallway", "answer"]
    - ["finish", "sorry [dove gray](color), she changed her mind again", "change"]
    - ["finish", "what do i do with the half empty cans in my garage", "disposal"]
    - ["confirm", "if theres any left over will you recycle it", "disposal"]
    - ["finish", "how long between coats", "other_question"]
    - ["finish", "who knew there were so many kinds of white", "chat"]
    - ["finish", "i gotta rent a power washer too for the siding", "rent_tool"]
    - ["color", "[sage green](color), [flat](finish)", "answer"]
    - ["finish", "you tell me, whatever you think", "pick"]
    - ["confirm", "wife overruled the [gray](~color), its [linen white](color)", "change"]
    - ["finish", "[gloss](finish). can i dump my old cans with you", "answer + disposal"]
    - ["color", "can you match from a chip i bring in", "other_question"]
  pay_account:
    - ["amount", "client finally paid me so put [$850](amount) on it", "answer"]
    - ["amount", "quick q do you duplicate padlock keys", "keys"]
    - ["amount", "need you to write me a credit reference for the bank", "other_request"]
    - ["confirm", "run it, i want this off my plate", "yes"]
    - ["amount", "hold up pulling up my bank app", "unsure"]
    - ["confirm", "run it", "yes"]
    - ["confirm", "whoa that's way off", "no"]
openings:
  stock_check: ["you got [3/4 inch pvc elbows](item)", "bought the hinges saturday, do you have [brass wood screws](item)"]
  rent_tool: ["[tiller](tool) [sat](day) [2 days](length)", "inlaws arrive the 23rd, need a [carpet cleaner](tool) on [the 21st](day)", "Well the deck hasn't been touched in 7 years and my wife says it's turning green, so I guess I need a [pressure washer](tool), maybe [Friday](day), probably just for [one day](length)"]
  extend_rental: ["sander's due back at 5, need it [another day](extra)", "job's taking forever can i hang onto the tiller"]
  mix_paint: ["2 gallons of [hale navy](color) in [satin](finish)", "last time I got gloss, want [eggshell](finish) now, [swiss coffee](color)"]
  pay_account: ["balance is 1,240, putting [$500](amount) on it", "need to settle up the Ruiz Drywall account"]
following:
  - ["what are your hours", "hours", "sundays?", "hours"]
  - ["is there a deposit", "deposit", "fair enough, [pressure washer](tool) for [tomorrow](day)", "rent_tool"]
  - ["do you cut keys", "keys", "do you sharpen mower blades", "other_question"]
