name: Harcourt Vale Homes
tasks:
  search_homes:
    description: search our listings
    examples: ["show me houses for sale", "I'm looking for a flat", "what do you have under 300k", "search properties"]
    slots:
      kind: {type: choice, values: [flat, terrace, detached, bungalow], ask: "What type of property?"}
      area: {type: choice, values: [town centre, riverside, villages], ask: "Which area?"}
      beds: {type: number, ask: "How many bedrooms?"}
      budget: {type: money, ask: "What's your budget?"}
  book_viewing:
    description: arrange a viewing
    examples: ["book a viewing", "can I see the house on Elm Road", "I'd like to view a property"]
    slots:
      address: {type: text, ask: "Which property?"}
      day: {type: date, ask: "Which day?"}
      at: {type: time, ask: "What time?"}
  get_valuation:
    description: have your home valued
    examples: ["value my house", "I want to sell", "book a valuation"]
    slots:
      owner: {type: name, ask: "Your name?"}
      phone: {type: phone, ask: "Best number for you?"}
  make_offer:
    description: put in an offer
    examples: ["make an offer", "I want to offer 250000", "put in a bid"]
    slots:
      amount: {type: money, ask: "How much are you offering?"}
      chain: {type: bool, ask: "Do you have a property to sell?"}
faq:
  - {ask: ["what are your fees", "how much commission do you take"], answer: fees}
  - {ask: ["where is your office"], answer: office}
  - {ask: ["how long does buying take", "time from offer to completion"], answer: timescale}
  - {ask: ["do I need a mortgage in principle", "what documents do I need"], answer: documents}
messages:
  search_homes: ["3 bed semi", "any bungalows?", "baby number two is on the way and weve outgrown our flat", "something by the river with a garden, 400 tops", "whats on the market at the mo", "starting a job at the hospital in june and have nowhere to live", "hi, first time buyers here, been saving for years. what would 220k get us", "oh and flats too"]
  book_viewing: ["can we look round 14 orchard close saturday", "viewing pls", "the photos of the mill cottage are lovely but i need to see it in the flesh", "any chance of getting inside the one on park lane tmrw", "my husband hasnt seen the quay street flat yet and hes free friday", "id like a second viewing"]
  get_valuation: ["whats my place worth", "kids have left and we're thinking of putting this place on the market", "valuaton", "inherited mums bungalow and no clue what it would fetch", "could someone come and price up our terrace"]
  make_offer: ["we'll go to 285 for orchard close", "saw it yesterday and we've decided its the one, we want it", "id like to submit an offer", "tell the vendor 310k cash", "we've done our sums and can stretch to the asking price on mill lane"]
  fees: ["what percent do you charge sellers", "comparing agents on commission", "any fees for buyers?"]
  office: ["whereabouts is the branch", "want to pop in but cant find you"]
  timescale: ["how many weeks till you get keys usually", "no idea how long a purchase drags on for"]
  documents: ["what paperwork should i have ready", "do u need proof of funds"]
  other_request: ["value my car", "find me a holiday cottage for next week", "book a house clearance", "put a bid on an ebay sofa for me", "write my will", "send a plumber round"]
  other_question: ["will house prices drop next year", "whats the dearest house you ever sold", "who takes your property photos", "are you taking on trainees", "whens the next council election"]
  chat: ["my parents paid nine grand for their first house", "moving is so stressful isnt it", "i watch far too many property shows", "next door have painted theirs bright pink", "just back from the dentist", "lovely and sunny for once"]
answers:
  fees: "Sellers pay 1.2% plus VAT on completion. Valuations are free and buyers pay us nothing."
  office: "We're at 8 Market Place, next to the chemist."
  timescale: "Most purchases take 12 to 16 weeks from an accepted offer."
  documents: "You need nothing to view. To offer, we need photo ID and proof of funds or a mortgage in principle."
during:
  search_homes:
    - [kind, "an apartment", "= flat"]
    - [kind, "all on one level, no stairs, own garden", "= bungalow"]
    - [kind, "a house with no shared walls", "= detached"]
    - [area, "out in the sticks", "= villages"]
    - [area, "right by the high street and shops", "= town centre"]
    - [kind, "a houseboat", "= none"]
    - [area, "edinburgh", "= none"]
    - [budget, "do i have to allow for paying you as well", "fees"]
    - [confirm, "if we found one how soon could we be moved in", "timescale"]
    - [beds, "need [3](beds) as i work from home, up to [£350,000](budget)", "answer"]
    - [budget, "bank says [275k](budget) and not a penny more", "answer"]
    - [area, "anything going [riverside](area)? we row", "answer"]
    - [budget, "make that [4](beds) bedrooms, mother in law is moving in", "change"]
    - [confirm, "could you try [terrace](kind) instead of [detached](~kind)", "change"]
    - [budget, "depends what ours is worth, can you come and value it", "get_valuation"]
    - [area, "which areas do you cover", "list"]
    - [beds, "we've got so much stuff its embarrassing", "chat"]
    - [area, "whats the crime rate like", "other_question"]
    - [confirm, "wipe that and begin again", "restart"]
    - ["kind", "cant do stairs since my hip so [bungalow](kind)", "answer"]
    - ["budget", "bank would lend 400 but [£350k](budget) tops", "answer"]
    - ["kind", "[terrace](kind), [town center](area), [3](beds) beds", "answer"]
    - ["area", "somewhere rural, out of town", "= villages"]
    - ["budget", "need an office so up that to [4](beds) bedrooms", "change"]
    - ["area", "does riverside flood", "other_question"]
    - ["kind", "think we'll stay put and extend actually", "cancel"]
  book_viewing:
    - [day, "do i have to bring anything", "documents"]
    - [at, "is there a charge for this", "fees"]
    - [confirm, "wheres your branch in case we meet there", "office"]
    - [address, "the one with the blue door, [22 Quay Street](address)", "answer"]
    - [day, "would [saturday](day) about [10](at) work", "answer"]
    - [confirm, "push it to [5.30](at), cant get away before", "change"]
    - [at, "[monday](day)s better than [friday](~day) come to think of it", "change"]
    - [confirm, "got any other 2 beds while im at it", "search_homes"]
    - [day, "you know what i dont need to see it, just put in a bid", "make_offer"]
    - [at, "never mind, just seen it backs onto the motorway", "cancel"]
    - [confirm, "perfect, its in the diary", "yes"]
    - [day, "who lived there before", "other_question"]
    - ["at", "school run at 3 so [1.30](at)", "answer"]
    - ["address", "[8 Fern Close](address), [friday](day) at [5](at)", "answer"]
    - ["done", "partner cant get away, any chance of [sunday](day) in its place", "change"]
    - ["day", "do i need a mortgage sorted for that?", "documents"]
    - ["confirm", "yes and we need ours valuing", "yes + get_valuation"]
  get_valuation:
    - [owner, "is it free?", "fees"]
    - [phone, "id sooner drop in, where are you", "office"]
    - [owner, "its [Graham Tull](owner), mobiles [07700 900412](phone)", "answer"]
    - [phone, "try [07700 900876](phone), landline never gets answered", "answer"]
    - [phone, "why dyou want my number", "why"]
    - [confirm, "and get someone to mow the lawn first", "other_request"]
    - [phone, "thirty years we've been in this house", "chat"]
    - ["phone", "[01632 960554](phone), is it free", "answer + fees"]
    - ["phone", "id rather not give that out", "skip"]
  make_offer:
    - [amount, "will you want to see bank statements", "documents"]
    - [confirm, "how long does it all take if they accept", "timescale"]
    - [amount, "lets start cheeky at [£262,000](amount)", "answer"]
    - [confirm, "go [£268,000](amount), dont want to lose it", "change"]
    - [chain, "we're renting so nothing to shift", "no"]
    - [chain, "ours went on the market last week", "yes"]
    - [amount, "can we have another look round it first, saturday maybe", "book_viewing"]
    - ["chain", "ours went on the market last week", "yes"]
    - ["chain", "first time buyers", "no"]
    - ["confirm", "our sale completed today so no [property to sell](~chain) any more", "change"]
    - ["confirm", "put it to them. how long till we'd get keys", "yes + timescale"]
    - ["confirm", "yes if they take it off the market, will they?", "other_question"]
    - ["amount", "how much stamp duty on 300k", "other_question"]
openings:
  search_homes: ["[2](beds) bed [flat](kind) [riverside](area) [250k](budget)", "we're in a 2 bed terrace now, want [4](beds) bedrooms, [detached](kind)", "Seeking a [bungalow](kind) in the [villages](area), [three](beds) bedrooms, up to [£425,000](budget).", "got 30k deposit so looking up to [£210,000](budget), [town centre](area)", "so the twins are 13 and cant share any longer without bloodshed and my mother may be coming to live with us god help me so we need [5](beds) bedrooms and can stretch to [£600k](budget) what have you got"]
  book_viewing: ["view [14 mill street](address) [sat](day) [11](at)", "saw 3 Weir Court on tuesday, now id like to see [the old bakery](address)"]
  get_valuation: ["[colin frayne](owner) here, bought in 2009, whats it worth now? [07700 900246](phone)", "you sold next door for Mrs Ames, can you value ours"]
  make_offer: ["its on at 325, we'll offer [£310,000](amount), no [property to sell](~chain)", "we have [a house to sell](chain) but want to put an offer in"]
following:
  - ["what do you charge to sell", "fees", "ok come and value it, im [sian rees](owner)", "get_valuation"]
  - ["whats your commission", "fees", "and for buyers?", "fees"]
  - ["how long does buying take", "timescale", "so much for being in by christmas", "chat"]
