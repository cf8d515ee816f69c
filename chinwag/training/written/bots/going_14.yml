name: Meadowgate Doorstep Deliveries
tasks:
  start_round:
    description: start a regular milk delivery
    examples: ["start milk deliveries", "sign up", "I'd like a milkman", "set up a regular order"]
    slots:
      milk: {type: choice, values: ["whole", "semi", "skimmed", "oat"], ask: "Which milk?"}
      pints: {type: number, ask: "How many pints each time?"}
      address: {type: text, ask: "What's the address?"}
  one_off:
    description: add something to the next delivery
    examples: ["add eggs to my next delivery", "extra item tomorrow", "can I have some bread too"]
    slots:
      product: {type: choice, values: ["eggs", "bread", "juice", "butter"], ask: "What shall we add?"}
      day: {type: date, ask: "For which day?"}
  pause:
    description: pause deliveries for a while
    examples: ["pause my deliveries", "holiday stop", "no milk next week"]
    slots:
      from: {type: date, ask: "From when?"}
      length: {type: duration, ask: "For how long?"}
  missed:
    description: report a missing delivery
    examples: ["my milk didn't come", "missing delivery", "order was short"]
    slots:
      day: {type: date, ask: "Which day was it?"}
      redeliver: {type: bool, ask: "Shall we bring it out today?"}
  close_account:
    description: stop deliveries for good
    examples: ["close my account", "stop deliveries permanently", "cancel my milk for good"]
    slots:
      last: {type: date, ask: "When should the last one be?"}
  pay_bill:
    description: pay the bill
    examples: ["pay my bill", "pay the milkman", "clear my account"]
    slots:
      amount: {type: money, ask: "How much would you like to pay?"}
faq:
  - {ask: ["what days do you deliver", "what time does it arrive"], answer: schedule}
  - {ask: ["how much is a pint", "prices"], answer: prices}
  - {ask: ["what do I do with empties"], answer: bottles}
  - {ask: ["what is the cut-off for changes"], answer: cutoff}
messages:
  start_round: ["id like 2 pints of semi three times a week", "just moved in and saw your float doing next door, we'd love the same", "sick of lugging plastic bottles home from the supermarket", "can you put number 12 on your round", "new customer"]
  one_off: ["pop half a dozen eggs in with fridays", "grandkids are stopping over and ive no orange juice for the morning", "add a loaf just this once", "baking tomorrow and im out of butter", "xtra eggs pls"]
  pause: ["we're in portugal 3rd to the 17th", "hold the milk for a fortnight", "going into hospital for a week so house will be empty", "skip monday and wednesday please", "hols stop"]
  missed: ["nothing on the step this morning", "ordered 3 pints, only 1 here", "milkman forgot us", "kids had dry cereal cos you never came", "want to report wednesdays not turning up"]
  close_account: ["we're emigrating at the end of the month", "take us off the round permanently", "mum has passed away and her milk is still coming", "shut my acount", "decided to go back to the supermarket for good"]
  pay_bill: ["id like to pay for march", "note in the bottle says i owe 18.40", "im two weeks behind with your money", "square up", "can i pay what i owe by card now"]
  schedule: ["how early does he come", "which mornings are you out", "hoping deliveries are before 7 as a rule"]
  prices: ["whats oat milk cost", "is there a delivery charge"]
  bottles: ["do i rinse the bottles", "ive a stack of empties and no idea what to do with them"]
  cutoff: ["how late can i alter an order", "whens the deadline for next morning"]
  other_request: ["start delivering my newspaper", "pause my broadband", "can our class visit the dairy to see the milking", "id like to pay my gas bill", "lend us the float for the carnival", "send me a pancake recipe"]
  other_question: ["what breed are the cows", "how fast does a milk float go", "whats our milkman called", "are you on instagram", "is it bin day tomorrow"]
  chat: ["love the clink of bottles in the morning", "tastes better out of glass", "blue tits used to peck the tops when i was small", "my uncle had a milk round in the 70s", "frosty one today", "grandson passed his driving test"]
answers:
  schedule: "We deliver Monday, Wednesday and Friday, before 7am."
  prices: "Milk is 95p a pint and oat £1.40. Eggs, bread, juice and butter are £2 each, and delivery is free."
  bottles: "Rinse them and leave them on the step, and we'll take them next time."
  cutoff: "Changes made by 9pm count for the next morning."
during:
  start_round:
    - ["milk", "is the oat dearer", "prices"]
    - ["pints", "how often would it come", "schedule"]
    - ["confirm", "do you take the glass back", "bottles"]
    - ["address", "do i pay extra for you bringing it", "prices"]
    - ["address", "could i add some eggs to the first one", "one_off"]
    - ["milk", "are the cows grass fed", "other_question"]
    - ["pints", "takes me back to my childhood this", "chat"]
    - ["milk", "full fat, blue top", "= whole"]
    - ["milk", "the fat free one", "= skimmed"]
    - ["milk", "green top, the 2 percent", "= semi"]
    - ["milk", "goats", "= none"]
    - ["milk", "[semi](milk) please and [3](pints) should do us", "answer"]
    - ["pints", "two teenagers here so [4](pints)", "answer"]
    - ["address", "we're [9 Orchard Row](address), green door", "answer"]
    - ["address", "could it be [oat](milk) not [semi](~milk), daughters gone vegan", "change"]
    - ["confirm", "drop it to [2](pints), fridge is tiny", "change"]
    - ["confirm", "smashing, sign us up", "yes"]
    - ["address", "dont bother, wife's already done it apparently", "cancel"]
    - ["milk", "doctor's taken me off whole so [skimmed](milk)", "answer"]
    - ["pints", "we get through 9 a week so [3](pints)", "answer"]
    - ["milk", "[semi](milk), [2](pints) pints, [4 kiln yard](address)", "answer"]
    - ["address", "teenagers. better up it to [5](pints)", "change"]
    - ["address", "[28 Beech Grove](address). which mornings do you come", "answer + schedule"]
    - ["confirm", "yes lovely and pop some butter on the first one", "yes + one_off"]
    - ["confirm", "alright so long as he can get into the flats, can he?", "other_question"]
    - ["milk", "is the whole milk organic", "other_question"]
    - ["milk", "full fat", "= whole"]
    - ["pints", "husband says tesco is cheaper so i'll leave it", "cancel"]
  one_off:
    - ["day", "am i too late for the morning", "cutoff"]
    - ["confirm", "how much will that add", "prices"]
    - ["day", "also we're away the week after so hold everything then", "pause"]
    - ["product", "could he post a letter for me on his way", "other_request"]
    - ["product", "a sliced white loaf", "= bread"]
    - ["product", "bottle of OJ", "= juice"]
    - ["product", "sausages", "= none"]
    - ["product", "any chance of [butter](product) on [friday](day)?", "answer"]
    - ["confirm", "[wednesday](day) rather, theyre coming early", "change"]
    - ["product", "what bits do you do", "list"]
    - ["product", "what else do you carry", "list"]
    - ["day", "do i get 10p back on the juice bottles", "other_question"]
  pause:
    - ["from", "how much notice do you need", "cutoff"]
    - ["length", "where do i put the empties before we go", "bottles"]
    - ["length", "let me pay up before we leave too", "pay_bill"]
    - ["length", "cant wait for a bit of sunshine", "chat"]
    - ["from", "we set off [the 9th](from) and we're gone [two weeks](length)", "answer"]
    - ["confirm", "its [three weeks](length) sorry, not [two](~length)", "change"]
    - ["from", "hold on ill look at the tickets", "unsure"]
    - ["length", "cruise is 12 nights so say [two weeks](length)", "answer"]
    - ["from", "[next monday](from) for [a month](length)", "answer"]
    - ["done", "got my dates in a twist we go on [the 15th](from)", "change"]
    - ["from", "too late for tomorrow's?", "cutoff"]
  missed:
    - ["day", "what time is he normally here by", "schedule"]
    - ["redeliver", "had enough tbh, close my account", "close_account"]
    - ["redeliver", "is it a new lad on the round", "other_question"]
    - ["day", "it was [monday](day), i was up at six and nothing", "answer"]
    - ["redeliver", "been to the shop now so theres no point", "no"]
    - ["redeliver", "if you would, im on black tea here", "yes"]
    - ["confirm", "dont trouble [bringing it out](~redeliver) after all, ive been to the shop", "change"]
    - ["redeliver", "well i cant have my tea black", "yes"]
    - ["redeliver", "borrowed some off next door so we'll manage", "no"]
    - ["redeliver", "yes please. what do i do with the empties", "yes + bottles"]
  close_account:
    - ["last", "we hand the keys over [the 30th](last) so then", "answer"]
    - ["confirm", "oh ill miss it too much, keep things as they are", "keep"]
  pay_bill:
    - ["amount", "his note said [£22.80](amount) so that", "answer"]
    - ["confirm", "round it up to [£25](amount) would you", "change"]
openings:
  start_round: ["family of 5, want [4](pints) pints of [semi](milk) each delivery", "[oat](milk) x[2](pints) [17 larch close](address) regular", "Mrs Gill at number 9 recommended you. I'd like [one](pints) pint of [whole](milk) regularly at [11 Orchard Way](address).", "We had a milkman when I was a girl and I do miss the clink of the bottles, and now that I've given up the car the shop is rather a trek, so could you start bringing [skimmed](milk) to [Rose Cottage, Church Lane](address)"]
  pause: ["off to tenerife, no milk from [the 8th](from) for [10 days](length)", "my op is on the 20th so hold deliveries from [the 19th](from)"]
  one_off: ["got plenty of bread but stick some [eggs](product) on [friday](day)"]
  missed: ["monday's came fine but nothing on the step [wednesday](day), can you [bring it today](redeliver)", "no milk AGAIN, kids had dry cereal"]
  close_account: ["moving on the 30th so make [the 27th](last) our last ever"]
  pay_bill: ["owe you 31.20, paying [£20](amount) now"]
following:
  - ["how much is juice", "prices", "add a [juice](product) for [monday](day) then", "one_off"]
  - ["whats a pint cost", "prices", "oat the same?", "prices"]
  - ["when do you deliver", "schedule", "rather you than me at that hour", "chat"]
