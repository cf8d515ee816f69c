name: Clearbeck Testing Laboratory
tasks:
  submit_samples:
    description: book samples in for analysis
    examples: ["submit samples", "I need some water tested", "book in a soil analysis", "send samples to the lab"]
    slots:
      matrix: {type: choice, values: [water, soil, food, air], ask: "What are the samples of?"}
      count: {type: number, ask: "How many samples?"}
      arriving: {type: date, ask: "When will they reach us?"}
      urgent: {type: bool, ask: "Do you need the express service?"}
  get_results:
    description: look up results by job number
    examples: ["are my results ready", "send my report", "look up job CB-10233"]
    slots:
      job: {type: pattern, regex: 'CB-\d{5}', ask: "Job number?"}
      email: {type: email, ask: "Which email is on the job?"}
  order_containers:
    description: order empty sampling containers
    examples: ["order sample bottles", "send me a sampling kit", "need more jars"]
    slots:
      container: {type: choice, values: [bottles, jars, swabs], ask: "Which containers?"}
      count: {type: number, ask: "How many?"}
  dispute_result:
    description: challenge a result and ask for a retest
    examples: ["I want a retest", "this result looks wrong", "query a figure on my report"]
faq:
  - {ask: ["how long do results take", "turnaround time"], answer: turnaround}
  - {ask: ["how much is a test", "price list"], answer: prices}
  - {ask: ["are you accredited", "do you have ISO 17025"], answer: accreditation}
  - {ask: ["how should I store samples", "do samples need to be cold"], answer: storage}
  - {ask: ["where do I drop off samples", "sample reception hours"], answer: dropoff}
  - {ask: ["how much sample do you need"], answer: quantity}
messages:
  submit_samples: ["want to book in 6 soil samples", "council says our borehole has to be checked before the campsite opens", "can you run legionella on some taps for us this week?", "Afternoon, we've dug ten trial pits on an old petrol station site. Need the lot screening for hydrocarbons", "new analysis job", "supermarket wont list our pate until its had a listeria test"]
  get_results: ["results for CB-20871 pls", "dropped samples off last monday and ive had nothing back", "is our report done yet", "client is breathing down my neck for the numbers on the job you've got", "did our water pass?", "certificate of analysis for last weeks batch"]
  order_containers: ["need 30 more sample bottles", "we've run out of the amber jars", "can you post out some empty pots", "sampling round next week and the kit cupboard is bare", "swabs x50", "hi, could do with a fresh box of sterile containers sending to the depot"]
  dispute_result: ["id like a retest", "lead figure is 100 times higher than every other year, that cant be right", "another lab got totally different numbers off the same split", "please rerun sample 4, i dont believe it", "your report says our distilled blank is full of nitrate", "challenge result"]
  turnaround: ["whats your standard turnaround", "how many days does micro usually take", "planning a programme and need typical lab times"]
  prices: ["cost per sample?", "what do you charge for a soil suite", "need a rough idea of fees"]
  accreditation: ["are you ukas", "auditor wants to know youre a certified lab"]
  storage: ["ok to keep them in the van overnight?", "fridge or freezer", "unsure what temperature to hold samples at"]
  dropoff: ["which door do i bring samples to", "how late can i hand them in"]
  quantity: ["is 100ml enough", "how many grams do you need per test"]
  other_request: ["book me a blood test", "get my a level results", "order bottled water for the office cooler", "deliver two tonnes of topsoil", "come and fix our boiler", "arrange a school visit for year 9"]
  other_question: ["what brand of mass spec do you use", "whats the weirdest sample youve had", "what are the old bottles recycled into", "any graduate vacancies", "who founded the lab"]
  chat: ["been knee deep in a river all morning sampling", "i was hopeless at chemistry in school", "clay on this site sticks to everything", "your reception staff are always so cheery", "roll on the weekend", "just saw a heron"]
answers:
  turnaround: "Standard results take seven working days and express takes two."
  prices: "Water tests start at £38 a sample, food at £45, air at £55 and soil at £60. Express adds half."
  accreditation: "Yes, we're UKAS accredited to ISO 17025."
  storage: "Keep samples dark at 2 to 8 degrees and don't freeze them."
  dropoff: "Sample reception is at the side of Unit 4, Beck Park, 8am to 5pm on weekdays."
  quantity: "We need 500 ml of liquid or 250 g of solid per sample."
during:
  submit_samples:
    - ["urgent", "how long is it without", "turnaround"]
    - ["count", "whats each one cost", "prices"]
    - ["arriving", "do they need chilling till then", "storage"]
    - ["confirm", "where do i take them when i get there", "dropoff"]
    - ["count", "how much do you need in each", "quantity"]
    - ["arriving", "ill need some empty jars sending as well", "order_containers"]
    - ["count", "oh is last weeks report out yet", "get_results"]
    - ["matrix", "from the kitchen taps and a well", "= water"]
    - ["matrix", "dirt dug out of a building plot", "= soil"]
    - ["matrix", "sausage rolls and pork pies", "= food"]
    - ["matrix", "engine oil", "= none"]
    - ["count", "[12](count) including the blank", "answer"]
    - ["arriving", "courier reckons [thursday](arriving)", "answer"]
    - ["matrix", "all [soil](matrix), [eight](count) tubs, ill run them over [tomorrow](arriving)", "answer"]
    - ["confirm", "[11](count) now, one smashed in the van", "change"]
    - ["urgent", "theyll be with you [friday](arriving) not [thursday](~arriving), rained off", "change"]
    - ["urgent", "got diggers stood idle so the faster the better", "yes"]
    - ["urgent", "its only routine monitoring, standard will do", "no"]
    - ["count", "my boots are still full of mud", "chat"]
    - ["arriving", "call it off, client's shelved the project", "cancel"]
    - ["confirm", "do your chemists work in shifts", "other_question"]
    - ["count", "took 10 but one smashed so [9](count)", "answer"]
    - ["arriving", "posting monday, should land [tuesday](arriving)", "answer"]
    - ["matrix", "[water](matrix), [five](count) of them, dropping in [today](arriving)", "answer"]
    - ["matrix", "earth dug from the allotment", "= soil"]
    - ["urgent", "client is breathing down my neck so we'd better", "yes"]
    - ["urgent", "there's no rush on these", "no"]
    - ["urgent", "much of a surcharge?", "prices"]
    - ["confirm", "knock the [express](~urgent) off, budget wont stretch", "change"]
    - ["urgent", "just recounted, its [14](count) samples", "change"]
    - ["arriving", "[Friday](arriving). Should I refrigerate them till then?", "answer + storage"]
    - ["confirm", "all good, and we need more empty bottles", "yes + order_containers"]
    - ["confirm", "Fine if the soil suite includes asbestos. Does it?", "other_question"]
    - ["count", "do you return the samples afterwards", "other_question"]
    - ["arriving", "site visit's been called off so park this", "cancel"]
  get_results:
    - ["job", "how many days are they supposed to take", "turnaround"]
    - ["confirm", "are you a ukas lab, the regulator will ask", "accreditation"]
    - ["email", "also the pH on the previous report is clearly off, want it redone", "dispute_result"]
    - ["job", "receipt says [CB-30419](job) i think", "answer"]
    - ["email", "probably the shared one, [site@dunmoor.example](email)", "answer"]
    - ["job", "[CB-11872](job), booked under [ali@fernfoods.example](email)", "answer"]
    - ["email", "wait its [CB-30491](job), swapped two digits", "change"]
    - ["confirm", "try [labs@dunmoor.example](email), the other one's dead", "change"]
    - ["job", "fingers crossed, been nervous all week", "chat"]
    - ["email", "could you fill in my planning application with them", "other_request"]
    - ["job", "can i speak to the analyst", "person"]
    - ["email", "whys that needed", "why"]
    - ["email", "mine's new, the job is under [h.kaur@envirotec.com](email)", "answer"]
    - ["job", "[CB-31009](job), email [ops@dalewater.org](email)", "answer"]
    - ["job", "my colleague has the paperwork and shes off", "skip"]
  order_containers:
    - ["count", "how full do they have to be", "quantity"]
    - ["confirm", "once filled can i freeze them", "storage"]
    - ["count", "ive also got 5 waters ready now to book in for testing", "submit_samples"]
    - ["container", "the cotton bud things for wiping worktops", "= swabs"]
    - ["container", "wide glass pots with screw lids, like for jam", "= jars"]
    - ["container", "gas sampling bags", "= none"]
    - ["count", "[40](count) should see us through the month", "answer"]
    - ["container", "could i get [bottles](container), say [20](count)?", "answer"]
    - ["confirm", "[jars](container) sorry, not [bottles](~container)", "change"]
    - ["confirm", "thats the ticket, send em", "yes"]
    - ["count", "which factory makes them", "other_question"]
    - ["count", "wipe all that and start from the top", "restart"]
    - ["done", "double that would you, [48](count)", "change"]
    - ["container", "are the bottles sterile", "other_question"]
    - ["count", "[20](count) and can you resend last months invoice", "answer + other_request"]
openings:
  submit_samples: ["[12](count) x [soil](matrix), eta [weds](arriving), [express](urgent)", "Collected [6](count) [water](matrix) samples on Monday, courier will get them to you [Thursday](arriving)", "we have 3 sites and want to send in [air](matrix) samples from each", "Dear team, we are having an audit on 30 May and the inspector has pointed out that our ready meals were never tested, so I am sending [eight](count) [food](matrix) samples which should reach by [tomorrow](arriving), no need of [express](~urgent)", "need some borehole samples booked in"]
  get_results: ["sent 4 jars on the 2nd, anything back on [CB-20417](job)?", "results [CB-88123](job) [lab@northfarm.co.uk](email)"]
  order_containers: ["only 2 left, send [40](count) more [bottles](container)", "got plenty of jars but we're out of [swabs](container)"]
  dispute_result: ["no way is the lead 48 when it was 3 last month. run it again", "I do not accept the findings in Tuesday's report"]
following:
  - ["how long for results", "turnaround", "and express?", "turnaround"]
  - ["how much liquid do you need", "quantity", "right send me [6](count) [bottles](container)", "order_containers"]
  - ["are you UKAS", "accreditation", "thats what our auditor wanted to hear", "chat"]
