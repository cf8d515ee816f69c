name: Furrow Soil Testing Lab
tasks:
  order_kit:
    description: send a sampling kit
    examples: ["order a test kit", "I want my soil tested", "send me sample bags", "I need a soil kit"]
    slots:
      use: {type: choice, values: [garden, lawn, pasture, crops], ask: "What is the land used for?"}
      kits: {type: number, ask: "How many?"}
  check_results:
    description: see whether results are ready
    examples: ["are my results ready", "did you get my sample", "check my test"]
    slots:
      sample: {type: pattern, regex: 'S\d{5}', ask: "Sample number?"}
  explain_report:
    description: book a call with the agronomist about a report
    examples: ["explain my results", "I don't understand my report", "talk to an agronomist"]
    slots:
      phone: {type: phone, ask: "Best number?"}
      at: {type: time, ask: "Best time?"}
faq:
  - {ask: ["how do I take a sample", "how deep should I dig"], answer: method}
  - {ask: ["how much is a test", "prices"], answer: prices}
  - {ask: ["what do you test for", "do you test for lead"], answer: analytes}
  - {ask: ["how long do results take"], answer: turnaround}
  - {ask: ["where do I send samples", "mailing address"], answer: address}
  - {ask: ["what is the best time of year to test"], answer: season}
  - {ask: ["are you accredited"], answer: accreditation}
  - {ask: ["can I send wet soil", "should I dry the sample"], answer: drying}
messages:
  order_kit: ["like to order a soil kit", "4 kits for pasture", "nothing grows in my veg patch and I want to get it analysed", "Howdy, we just bought ten acres and have no clue what the ground's like. Could you mail what we need to get started?", "sample boxes pls", "can i get my lawn's dirt checked", "need two more of those bags and forms"]
  check_results: ["results for S40921?", "posted mine a fortnight ago, heard nothing", "did my box turn up", "Hi, the lime spreader is booked for Friday. Is our analysis done yet?", "report ready?", "any word on the Hadley farm samples", "has mine been procesed"]
  explain_report: ["can someone explain my report", "got the printout and it's all greek to me", "mine says CEC 7 and P index 1, need somebody to talk me through it", "Hello, thanks for the results. Could your adviser ring after 4 to go over what I should actually spread?", "agronomist callback", "help me make sense of these numbers", "confused by the chart you sent"]
  method: ["how many cores per field", "do I go down 4 inches or 6", "right way to collect the soil?"]
  prices: ["what's the basic panel cost", "is it cheaper for ten or more"]
  analytes: ["does it cover heavy metals", "is organic matter included", "which nutrients do you measure"]
  turnaround: ["what's the usual wait", "how many days does the lab normally need"]
  address: ["what do I write on the parcel", "lab's postal address?"]
  season: ["spring or fall better for sampling", "is january a bad month to test"]
  accreditation: ["are you ISO 17025", "is the lab state certified"]
  drying: ["it's pretty muddy, is that ok to post", "does it need airing out first"]
  other_request: ["order a ton of topsoil", "send me a covid test kit", "explain my blood results", "come and dig over my garden", "identify this beetle for me", "I want to rent a tiller"]
  other_question: ["how deep should fence posts go", "best time of year to prune apples?", "how much is farmland an acre round here", "will it frost tonight", "do you take interns"]
  chat: ["limed last year like you said and the grass shot up", "never seen so many worms", "our clay is like concrete, you have to laugh", "love the smell of earth after rain", "lambing starts next week", "my knees aren't what they were"]
answers:
  method: "Take ten cores about six inches deep from across the area, mix them and send two cups."
  prices: "A standard test is $24 per sample, kit included. Heavy metals add $30."
  analytes: "We test pH, organic matter, phosphorus, potassium, calcium and magnesium. Lead and other heavy metals are optional."
  turnaround: "Results take five to seven working days from when the sample arrives."
  address: "Mail samples to Furrow Lab, 88 Granary Road, Ames, IA 50010."
  season: "Fall is best, but any time the ground isn't frozen will do."
  accreditation: "We're accredited to ISO 17025 and audited every year."
  drying: "Air dry the soil overnight on paper before sending it. Don't send it wet or use an oven."
during:
  order_kit:
    - ["use", "raised beds behind the house, tomatoes and flowers", "= garden"]
    - ["use", "the grass out front that i mow", "= lawn"]
    - ["use", "we graze sheep on it", "= pasture"]
    - ["use", "200 acres of corn and soybeans", "= crops"]
    - ["use", "horse paddock", "= pasture"]
    - ["use", "its a building site", "= none"]
    - ["use", "old gravel quarry", "= none"]
    - ["kits", "what do they cost apiece", "prices"]
    - ["kits", "how far down do i go when i collect it", "method"]
    - ["use", "will it pick up lead", "analytes"]
    - ["confirm", "is now a good time or should i wait til fall", "season"]
    - ["confirm", "grounds soaked, does that matter for sending it", "drying"]
    - ["confirm", "where do i mail it when its filled", "address"]
    - ["kits", "also is the one i sent two weeks ago done", "check_results"]
    - ["use", "id like someone to go over last years report with me too", "explain_report"]
    - ["kits", "whats the best way to get rid of moles", "other_question"]
    - ["kits", "nothing grows here but dandelions", "chat"]
    - ["use", "what categories have you got", "list"]
    - ["use", "mostly [lawn](use), front and back so [2](kits) kits", "answer"]
    - ["kits", "one per field i suppose so [6](kits)", "answer"]
    - ["kits", "would [3](kits) be enough? lets go with that", "answer"]
    - ["kits", "put [pasture](use) not [crops](~use), we're seeding it down this year", "change"]
    - ["confirm", "can i make it [4](kits), neighbor wants one", "change"]
    - ["kits", "dont bother, just found a spare kit in the shed", "cancel"]
    - ["confirm", "sounds good ship em", "yes"]
    - ["kits", "five fields but two were done last fall so [3](kits)", "answer"]
    - ["use", "neighbor grows corn but mine's only [lawn](use)", "answer"]
    - ["use", "[garden](use), and [two](kits) kits, front and back", "answer"]
    - ["kits", "whoops I put [lawn](~use), it's really more of a [garden](use)", "change"]
    - ["done", "forgot the north forty, better up that to [5](kits)", "change"]
    - ["kits", "[4](kits). how deep do I dig", "answer + method"]
    - ["confirm", "sure thing, also are my results from last month in", "yes + check_results"]
    - ["confirm", "stick it in the mail", "yes"]
    - ["confirm", "OK provided return postage is prepaid. Is it?", "other_question"]
    - ["use", "we graze cattle on it", "= pasture"]
    - ["kits", "what do they run apiece?", "prices"]
    - ["kits", "is there a discount if I go over 10", "other_question"]
    - ["use", "eh, I'll let it ride this year", "cancel"]
  check_results:
    - ["sample", "whats the usual wait", "turnaround"]
    - ["confirm", "the county wants to know if your lab is certified", "accreditation"]
    - ["sample", "oh and send me more bags for the back field", "order_kit"]
    - ["confirm", "when theyre in i want a call with the agronomist", "explain_report"]
    - ["sample", "itching to get planting", "chat"]
    - ["sample", "wrote it on my hand, [S40218](sample)", "answer"]
    - ["sample", "stub says [S77130](sample), mailed it a while back", "answer"]
    - ["confirm", "thats last years, this ones [S51964](sample)", "change"]
    - ["sample", "one minute, stubs out in the truck", "unsure"]
    - ["confirm", "thats the one, look it up", "yes"]
    - ["sample", "can you test my well water too or is it only dirt", "other_question"]
    - ["sample", "one sec the stub's out in the truck", "unsure"]
  explain_report:
    - ["phone", "which nutrients does the standard one cover again", "analytes"]
    - ["at", "can you order me a ton of lime", "other_request"]
    - ["at", "do you guys sell seed", "other_question"]
    - ["phone", "im outdoors all day so my cell [515 555 0142](phone), around [noon](at)", "answer"]
    - ["at", "could they ring at [4pm](at)? milking's done by then", "answer"]
    - ["at", "no signal out here, use the house phone [515 555 0177](phone)", "change"]
    - ["confirm", "[9am](~at) is no good after all, [11am](at) please", "change"]
    - ["phone", "whats my number needed for", "why"]
    - ["confirm", "dont book it, i havent got the report in front of me this week", "no"]
    - ["at", "lunch is at noon so [1:15](at) works best", "answer"]
    - ["phone", "[319-555-0108](phone), try around [9am](at)", "answer"]
    - ["confirm", "[319-555-0108](~phone) is the house and I won't be there, use [319-555-0166](phone)", "change"]
    - ["phone", "[712 555 0190](phone) does the call cost anything", "answer + other_question"]
    - ["confirm", "that's not what I told you", "no"]
openings:
  order_kit: ["We farm 340 acres and I'd like [6](kits) sampling kits sent out", "[2](kits) kits [lawn](use) pls", "last tested back in 2019, about time I got another kit", "used to be pasture but its going into [crops](use) next spring, send me [four](kits) kits", "So we bought this old place in March and the previous owner had 3 junk cars parked out back for who knows how long, and now my wife wants a vegetable [garden](use) right there, so I figure we better get [one](kits) of your kits before we eat anything", "i am needing the box for take soil from my [pastures](use)"]
  explain_report: ["report says pH 5.2 and I have no clue what to do, can the agronomist ring me at [4pm](at)", "agronomist callback [515-555-0142](phone) [10:30](at)", "im in the combine till 6 so have somebody call at [7 pm](at) about my numbers its [641 555 0177](phone)"]
  check_results: ["mailed [S20418](sample) 9 days ago, anything yet??", "Could you tell me whether the laboratory has finished with my soil?"]
following:
  - ["do you check for lead", "analytes", "good, send [one](kits) kit for my [garden](use) then", "order_kit"]
  - ["whats a test cost", "prices", "and with the heavy metals?", "prices"]
  - ["ground is soaked can I still mail it", "drying", "ha, I was about to stick it in the oven", "chat"]
