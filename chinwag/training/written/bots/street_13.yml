name: Town Square Pharmacy
tasks:
  refill_rx:
    description: refill a prescription
    examples: ["refill my prescription", "I need a refill", "refill rx 1234567"]
    slots:
      rx: {type: pattern, regex: '\d{7}', ask: "What's the Rx number?"}
      handoff: {type: choice, values: [counter, drive-thru, delivery], ask: "How do you want to get it?"}
  rx_status:
    description: check whether a prescription is ready
    examples: ["is my prescription ready", "did my doctor send it", "prescription status"]
    slots:
      patient: {type: name, ask: "Patient name?"}
  transfer_rx:
    description: move prescriptions here
    examples: ["transfer my prescription", "switch to your pharmacy", "move my meds here"]
    slots:
      old_store: {type: text, ask: "Which pharmacy has it now?"}
      everything: {type: bool, ask: "Move all of your prescriptions?"}
  book_vaccine:
    description: schedule a vaccine
    examples: ["schedule a flu shot", "vaccine appointment", "I need a booster"]
    slots:
      vaccine: {type: choice, values: [flu, covid, shingles, tetanus], ask: "Which vaccine?"}
      day: {type: date, ask: "What day?"}
      time: {type: time, ask: "What time?"}
  check_stock:
    description: search over the counter stock
    examples: ["do you have Tylenol in stock", "do you carry thermometers", "looking for allergy medicine"]
    slots:
      product: {type: text, ask: "Which product?"}
  pay_account:
    description: pay a house account
    examples: ["pay my account", "make a payment", "pay my balance"]
    slots:
      amount: {type: money, ask: "How much?"}
faq:
  - {ask: ["pharmacy hours", "when do you close"], answer: hours}
  - {ask: ["do you take my insurance", "are vaccines covered"], answer: insurance}
  - {ask: ["do you deliver", "is delivery free"], answer: delivery}
  - {ask: ["how do I dispose of old medication"], answer: disposal}
  - {ask: ["how long does a transfer take", "how long to fill a prescription"], answer: wait}
messages:
  refill_rx: ["refill 6620418", "only 3 of my blood pressure pills left", "my inhaler's on its last puffs", "can u do another month of my metformin", "Hi, leaving on a cruise Sunday and my thyroid bottle won't last. Please fill it again."]
  rx_status: ["is my script ready", "urgent care said they sent something over an hour ago", "havent gotten the text for my antibiotics yet", "anything waiting under delgado", "did dr kims order come thru"]
  transfer_rx: ["want to transfer from cvs", "my old drugstore closed and my meds are still on file there", "just moved to town, prescriptions are all back in ohio", "fed up with walgreens, can u take over my scripts", "switch pharmacies"]
  book_vaccine: ["flu shot tmrw?", "turned 50 and doc says im due for shingrix", "my new job requires a tdap and i havent had one", "any slots for the covid booster", "get me and my wife in for our shots"]
  check_stock: ["got any childrens motrin", "been to three stores and nobody has pedialyte", "u sell knee braces", "we're out of bandaids and gauze at home", "pregnancy tests in stock?"]
  pay_account: ["want to pay off my tab", "statement came and says i owe 62.40", "put $50 toward moms account", "my house charge is past due", "bill pay"]
  hours: ["open on thanksgiving?", "til when tonight"]
  insurance: ["do u accept medicare part d", "not sure you're in network with humana"]
  delivery: ["do you guys bring meds to the house", "whats the fee for home drop off"]
  disposal: ["where can i toss expired pills", "got a bag of dad's old meds to get rid of"]
  wait: ["whats the typical wait for a fill", "do transfers usually take days"]
  other_request: ["refill my propane tank", "transfer money to my son in texas", "schedule my dog's rabies shot", "book me an mri", "print my vacation photos", "i need a key copied"]
  other_question: ["can i drink on amoxicillin", "why did my pills change color", "who makes your flu vaccine", "is there a public restroom", "how long have you been on the square"]
  chat: ["i take so many pills i rattle", "whole office has that cold", "didnt even feel the needle last time", "my aunt was a pharmacist", "parade was fun this year", "tomatoes are finally coming in"]
answers:
  hours: "We're open 9 to 7 weekdays and 9 to 2 Saturday. We close Sundays and holidays."
  insurance: "We take Medicare, Medicaid and most plans. Vaccines usually have no copay."
  delivery: "Delivery is free in town on weekday afternoons."
  disposal: "Put unused medicine in the green bin by the counter."
  wait: "Fills take about 20 minutes and transfers one business day."
during:
  refill_rx:
    - ["handoff", "do you charge to bring it", "delivery"]
    - ["confirm", "how long will that take", "wait"]
    - ["handoff", "can i give you my expired ones to throw out", "disposal"]
    - ["confirm", "oh and sign me up for a flu shot", "book_vaccine"]
    - ["handoff", "should i be taking it with food", "other_question"]
    - ["rx", "they print these labels so dang tiny", "chat"]
    - ["handoff", "ill pull up to the window, baby's asleep in back", "= drive-thru"]
    - ["handoff", "have somebody bring it to the house", "= delivery"]
    - ["handoff", "ill walk in and get it", "= counter"]
    - ["handoff", "amazon locker", "= none"]
    - ["rx", "bottle says [4471902](rx), ill use the [drive-thru](handoff)", "answer"]
    - ["handoff", "wrong bottle! its [4471955](rx)", "change"]
    - ["confirm", "can it be [delivery](handoff), car wont start", "change"]
    - ["rx", "oh never mind found a full one in my purse", "cancel"]
    - ["rx", "[9914026](rx), ill use the [drive-thru](handoff)", "answer"]
    - ["handoff", "drive thru's always backed up so [counter](handoff)", "answer"]
    - ["done", "truck wont start, switch me to [delivery](handoff)", "change"]
    - ["handoff", "have somebody run it out to the house", "= delivery"]
    - ["confirm", "yes ma'am and I need to pay on my account", "yes + pay_account"]
    - ["rx", "hold your horses I'm getting the bottle", "unsure"]
  rx_status:
    - ["patient", "what time do you close", "hours"]
    - ["confirm", "do you have cough drops on the shelf too", "check_stock"]
    - ["patient", "my daughter, [Ava Lindgren](patient)", "answer"]
    - ["confirm", "might be under [Ava Moss](patient), her dads name", "change"]
    - ["patient", "just let me talk to the pharmacist", "person"]
  transfer_rx:
    - ["everything", "is it a slow process", "wait"]
    - ["old_store", "first do you take blue cross", "insurance"]
    - ["confirm", "can u also find me a new primary doctor", "other_request"]
    - ["old_store", "theyre at [rite aid on 3rd](old_store), awful place", "answer"]
    - ["confirm", "its [the costco in dayton](old_store) not [rite aid](~old_store)", "change"]
    - ["everything", "the whole kit and caboodle", "yes"]
    - ["everything", "only the statin for now", "no"]
    - ["old_store", "[CVS downtown](old_store), move [all of them](everything)", "answer"]
    - ["everything", "lock stock and barrel", "yes"]
    - ["everything", "only the thyroid one", "no"]
    - ["confirm", "on second thought not [all my prescriptions](~everything), the mail order ones stay put", "change"]
    - ["everything", "yes. how long's that take", "yes + wait"]
    - ["old_store", "do i have to tell the old place myself", "other_question"]
  book_vaccine:
    - ["day", "will my plan cover it", "insurance"]
    - ["day", "u there weekends?", "hours"]
    - ["time", "i need my lisinopril refilled while im there", "refill_rx"]
    - ["confirm", "will my arm be sore", "other_question"]
    - ["time", "im such a baby about needles", "chat"]
    - ["vaccine", "the pfizer or moderna one", "= covid"]
    - ["vaccine", "the lockjaw one, for rusty nails", "= tetanus"]
    - ["vaccine", "yellow fever", "= none"]
    - ["day", "[friday](day) so i can sleep it off, say [4pm](time)", "answer"]
    - ["time", "can u do [noon](time)", "answer"]
    - ["vaccine", "second dose of [shingles](vaccine) for me", "answer"]
    - ["confirm", "[5:30](time) pls, cant leave work by [4](~time)", "change"]
    - ["confirm", "might as well", "yes"]
    - ["vaccine", "which do you offer", "list"]
    - ["time", "chores are done by 9 so [9:30](time)", "answer"]
    - ["vaccine", "had flu already, [shingles](vaccine)", "answer"]
    - ["time", "whoa not [thursday](~day), i meant [wednesday](day)", "change"]
    - ["confirm", "sure if you can do my wife at the same time, can you?", "other_question"]
    - ["day", "any copay?", "insurance"]
    - ["day", "got a cold coming on, I'd best put it off", "cancel"]
  check_stock:
    - ["product", "do you guys do home delivery btw", "delivery"]
    - ["product", "the [saline nasal spray](product), any brand", "answer"]
    - ["product", "[claritin](product), does it make you drowsy", "answer + other_question"]
  pay_account:
    - ["amount", "and is my wifes prescription done yet", "rx_status"]
    - ["amount", "lets knock out [$45](amount) of it", "answer"]
    - ["amount", "gimme a min to check my bank", "unsure"]
    - ["amount", "is there interest after 30 days", "other_question"]
openings:
  refill_rx: ["[5821907](rx) refill [drive thru](handoff)", "doc upped me to 2 a day so im out early, refill [3047718](rx) for [delivery](handoff)"]
  rx_status: ["Nurse Becky said she'd phone it in, anything for [earl jessup](patient)?"]
  transfer_rx: ["bring [all my prescriptions](everything) over from [walmart in fairview](old_store)", "I was with Miller's for 22 years until he retired and they sent everything to [the Kroger on the bypass](old_store) without so much as asking, and I can't abide the parking there, so I'd like my heart pill moved to you, not [all of them](~everything) just yet"]
  book_vaccine: ["[covid](vaccine) [fri](day) [10:15](time)", "grandbaby is due nov 8 so I want my [flu](vaccine) shot [next Tuesday](day) at [2](time)", "im 61 what do i do to get a shot scheduled"]
  check_stock: ["my 3 yr old is burning up do you have [childrens tylenol](product)", "yall carry [compression socks](product)"]
  pay_account: ["statement says 112, ill pay [$60](amount) now"]
following:
  - ["do you deliver", "delivery", "good, refill [2276150](rx) by [delivery](handoff)", "refill_rx"]
  - ["what are your weekday hours", "hours", "on labor day?", "hours"]
  - ["how long for a fill", "wait", "just time for pie across the square", "chat"]
