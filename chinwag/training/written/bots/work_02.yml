name: Tolland Pallet Freight
tasks:
  book_collection:
    description: Book a pallet pickup
    examples: ["book a collection", "I need a pallet picked up", "send 2 pallets to Leeds", "arrange a pickup tomorrow"]
    slots:
      pallets: {type: number, ask: "How many pallets?"}
      service: {type: choice, values: [same day, next day, economy], ask: "Which service?"}
      day: {type: date, ask: "What day should we collect?"}
      forklift: {type: bool, ask: "Is there a forklift on site?"}
  move_collection:
    description: Move a booked pickup
    examples: ["change my collection date", "reschedule the pickup", "move my booking"]
    slots:
      new_day: {type: date, ask: "Which day instead?"}
      ready: {type: time, ask: "What time will it be ready?"}
  cancel_collection:
    description: Cancel a booked pickup
    examples: ["cancel my collection", "call off the pickup", "we don't need the truck"]
  track:
    description: Track a consignment
    examples: ["track my pallet", "where is my shipment", "has it been delivered"]
    slots:
      ref: {type: pattern, regex: 'TP\d{6}', ask: "Consignment number?"}
  claim:
    description: Claim for freight harmed in transit
    examples: ["make a claim", "my goods were damaged", "I want compensation"]
    slots:
      harm: {type: choice, values: [crushed, wet, stolen], ask: "What happened to the goods?"}
      value: {type: money, ask: "What were they worth?"}
faq:
  - {ask: ["how much per pallet", "what are your rates"], answer: rates}
  - {ask: ["maximum pallet weight", "what size can a pallet be"], answer: limits}
  - {ask: ["how should I wrap a pallet", "packing rules"], answer: packing}
  - {ask: ["do you carry dangerous goods"], answer: hazmat}
messages:
  book_collection: ["need a collection booking for 3 pallets", "got two skids of tile sat on the dock that need to be in Bristol", "any trucks free friday?", "Hi there, we've just landed a big order from a garden centre. Four pallets, could you fetch them monday", "pallet pickup", "a customer in Hull has just bought a tonne of our compost and we've no way of getting it there"]
  move_collection: ["can we reschedule tomorrows pickup", "production's behind, the load you're coming for won't be ready till thursday", "push our slot back a couple days", "we're booked for monday but i forgot the warehouse is shut, tuesday we're open", "bring the collection forward pls", "diffrent day for the pickup"]
  cancel_collection: ["cancel the pickup please", "buyer has pulled out so theres nothing for your driver to get any more", "stand the wagon down, not needed", "customer came and fetched the pallets themselves, we'd booked you for 3pm", "scrap fridays booking altogether", "cancelation"]
  track: ["track TP448120", "my customer says nothing has turned up", "wheres our freight got to", "did the glasgow one get signed for?", "pallet left us on monday and its gone quiet since", "eta on consignment"]
  claim: ["need to put a claim in", "someone's put a fork straight through our cartons", "load arrived soaked and the whole lot is unsellable", "who's paying for the 40 bottles your lot smashed", "hello, our client sent photos and the shrink wrap was cut with six laptops gone. we want reimbursing", "damage claim"]
  rates: ["how much to send a pallet", "price list", "trying to get a feel for what you charge"]
  limits: ["whats the max weight", "ours is 2.3m tall, not sure thats allowed", "how big can a skid be"]
  packing: ["does it have to be shrink wrapped", "never packed a pallet before, tips needed", "straps or film, what do you require"]
  hazmat: ["do u take lithium batteries", "are flammables allowed", "ADR goods"]
  other_request: ["i want to buy 50 empty pallets", "book me on a forklift course", "can you move my piano upstairs", "cancel my van insurance", "store our stock for six months", "send me a copy of your last invoice"]
  other_question: ["what wood are pallets made of", "how many trucks do you run", "what do your collection drivers earn", "do you sponsor local teams", "when was the firm founded"]
  chat: ["M6 was a car park this morning", "my dad drove lorries for 30 years", "made a coffee table out of an old pallet at the weekend", "warehouse has never been this tidy", "nearly friday", "just had the best bacon roll"]
answers:
  rates: "Economy is £48 a pallet, next day £65 and same day from £140."
  limits: "Up to 1,000 kg and 2.2 m high on a standard base."
  packing: "Strap the goods down and film wrap them, with nothing overhanging."
  hazmat: "We don't carry dangerous goods, including fuels, gases and lithium batteries."
during:
  book_collection:
    - ["service", "whats the difference in price", "rates"]
    - ["pallets", "depends, how heavy can each one be", "limits"]
    - ["day", "do i need to strap it or is cling film enough", "packing"]
    - ["confirm", "theres some propane bottles in it, is that ok", "hazmat"]
    - ["confirm", "what's that come to", "rates"]
    - ["day", "while im here has last weeks one to Derby arrived", "track"]
    - ["forklift", "will the driver be the same guy as last time", "other_question"]
    - ["pallets", "been a mad week in dispatch", "chat"]
    - ["service", "cheapest you've got, no rush at all", "= economy"]
    - ["service", "overnight", "= next day"]
    - ["service", "it has to get there within hours of you loading it", "= same day"]
    - ["service", "air freight", "= none"]
    - ["pallets", "managed to squeeze it onto [3](pallets)", "answer"]
    - ["day", "is [tuesday](day) doable? [economy](service) is fine", "answer"]
    - ["pallets", "[two](pallets) and theyll be wrapped by [tomorrow](day)", "answer"]
    - ["confirm", "its [4](pallets) now, they added to the order", "change"]
    - ["forklift", "can we go [next day](service) rather than [economy](~service), client is nagging", "change"]
    - ["forklift", "only a pump truck im afraid", "no"]
    - ["forklift", "got two and a lad to drive them", "yes"]
    - ["day", "forget it, our own van is going that way", "cancel"]
    - ["forklift", "why does that matter", "why"]
    - ["pallets", "order's for 10 but only [7](pallets) are ready", "answer"]
    - ["service", "same day is too dear, [next day](service)", "answer"]
    - ["pallets", "[5](pallets), [economy](service), [friday](day)", "answer"]
    - ["forklift", "its just me and a pump truck", "no"]
    - ["forklift", "got two, we'll load him in five minutes", "yes"]
    - ["confirm", "[forklift](~forklift) has just died so mark us as without", "change"]
    - ["day", "weve restacked, its down to [2](pallets)", "change"]
    - ["forklift", "yes. whats the max weight per pallet", "yes + limits"]
    - ["confirm", "book it, and track last week's for me", "yes + track"]
    - ["confirm", "ok providing its not an artic, lane's too tight. what do you send?", "other_question"]
    - ["service", "slowest and cheapest", "= economy"]
    - ["service", "how much each way of doing it?", "rates"]
    - ["day", "customer says theyll fetch it themselves so scrub that", "cancel"]
    - ["pallets", "do you supply the empty pallets", "other_question"]
  move_collection:
    - ["new_day", "we're restacking it, how tall can it go", "limits"]
    - ["ready", "how do you want it wrapped", "packing"]
    - ["new_day", "also got a separate new load for Cardiff to book in", "book_collection"]
    - ["new_day", "[the 14th](new_day) would be safer, parts are late", "answer"]
    - ["ready", "should be done by [half 2](ready) if the line behaves", "answer"]
    - ["confirm", "[4pm](ready) would be better than [2](~ready), lads are on break", "change"]
    - ["confirm", "that works, go for it", "yes"]
    - ["new_day", "you know what, leave it on the day it was", "keep"]
    - ["ready", "can you find me a temp to work in the warehouse", "other_request"]
    - ["ready", "line finishes at 11, wrapped by [12.30](ready)", "answer"]
    - ["new_day", "[the 23rd](new_day), ready for [9](ready)", "answer"]
    - ["done", "production's slipped again, [4pm](ready) now", "change"]
  track:
    - ["ref", "random q, would you ever carry paint thinners", "hazmat"]
    - ["ref", "oh and call off the pickup we have on friday, order fell through", "cancel_collection"]
    - ["ref", "label stub has [TP902113](ref) on it", "answer"]
    - ["confirm", "typo sorry, [TP902131](ref)", "change"]
    - ["ref", "do your drivers sleep in their cabs", "other_question"]
  claim:
    - ["harm", "what are your packing requirements anyway", "packing"]
    - ["value", "also need tomorrows collection shifting to next week", "move_collection"]
    - ["harm", "rain got in and the cartons are sodden", "= wet"]
    - ["harm", "something heavy was stacked on top, flat as a pancake", "= crushed"]
    - ["harm", "they caught fire", "= none"]
    - ["value", "cost us about [£1,200](value) before vat", "answer"]
    - ["harm", "[stolen](harm) by the look of it, [800 quid](value) of drills", "answer"]
    - ["confirm", "found the invoice, it was [£1,340](value) not [£1,200](~value)", "change"]
    - ["value", "never a dull day in shipping eh", "chat"]
    - ["value", "gimme a sec, asking accounts", "unsure"]
    - ["value", "[£950](value) and how long do claims take", "answer + other_question"]
    - ["harm", "do you need photos of all 3", "other_question"]
    - ["value", "put me through to the depot manager", "person"]
openings:
  book_collection: ["[4](pallets) plts [economy](service) collect [tues](day) [forklift](forklift) on site", "Please arrange [next day](service) collection of [two](pallets) pallets on [the 9th](day). We have no [forklift](~forklift).", "96 boxes on [3](pallets) pallets need shifting", "customer needs it by friday so pick up [wednesday](day)", "our usual haulier has let us down for the third time this month and ive got a buyer in Leeds ringing me every ten minutes and [6](pallets) pallets of tiles sat in the yard getting rained on, can you do [same day](service)"]
  move_collection: ["goods wont be ready monday, come [thursday](new_day) from [2pm](ready)"]
  cancel_collection: ["order's been pulled, stand the lorry down for the 14th"]
  track: ["[TP604417](ref) left us 3 days ago where is it", "consignee is saying not received, pls trace"]
  claim: ["2 of 5 pallets turned up [crushed](harm), [£1,800](value) of stock", "paid you £65 to deliver it and it arrived [wet](harm) through, im claiming [£420](value)"]
following:
  - ["price per pallet", "rates", "[3](pallets) on [economy](service) then", "book_collection"]
  - ["can you take gas bottles", "hazmat", "lithium batteries?", "hazmat"]
  - ["how do i wrap it", "packing", "our Kev uses a whole roll per pallet anyway", "chat"]
