name: Larkfield Hearing Centre
tasks:
  hearing_test:
    description: Book a hearing test
    examples: ["Book a hearing test", "I want my hearing checked", "I think I have hearing loss"]
    slots:
      name: {type: name, ask: "Who is the test for?"}
      day: {type: date, ask: "Which day would suit?"}
  wax_removal:
    description: Book ear wax removal
    examples: ["Ear wax removal", "My ears are blocked with wax", "Book microsuction"]
    slots:
      ears: {type: choice, values: [left, right, both], ask: "Which ear?"}
  aid_repair:
    description: Have a hearing aid repaired or adjusted
    examples: ["My hearing aid is not working", "Repair my hearing aid", "My aids need adjusting"]
    slots:
      fault: {type: text, ask: "What is it doing?"}
  order_supplies:
    description: Order batteries, domes or filters
    examples: ["Order batteries", "I need more domes", "Send me wax guards"]
    slots:
      item: {type: choice, values: [batteries, domes, wax guards], ask: "Which item?"}
      packs: {type: number, ask: "How many packs?"}
  custom_plugs:
    description: Get custom ear plugs made
    examples: ["I want custom ear plugs", "Moulded hearing protection", "Swim plugs"]
faq:
  - {ask: ["How much are hearing aids", "Hearing aid prices"], answer: aidprices}
  - {ask: ["Is the hearing test free"], answer: freetest}
  - {ask: ["Should I use olive oil first", "Do I need drops before wax removal"], answer: drops}
  - {ask: ["Is there a trial period", "Can I return hearing aids"], answer: trial}
  - {ask: ["How do I get to you", "Address"], answer: directions}
messages:
  hearing_test: ["hearing test please", "wife says i have the telly far too loud", "Good afternoon. I find I can't follow conversation in restaurants any more and would like to know how bad it is.", "audiogram for my dad, tuesday if you have it", "everyone seems to mumble these days, better get checked", "hearng check"]
  wax_removal: ["need my ears syringed", "gp says its wax but they dont do it any more", "microsuction both ears friday", "pushed a cotton bud in and now its all bunged up, can you clear it", "earwax", "any slots to get my left ear cleaned out?"]
  aid_repair: ["left aid has gone dead", "it whistles every time i chew", "wore them in the shower by accident and now just crackling", "new battery in and still no sound", "everything is too tinny since the fitting, can you tweak them", "trod on my hearing aid"]
  order_supplies: ["4 packs of 312 batteries", "run out of the little rubber tips", "more wax filters pls", "could you pop some of the orange tab ones in the post, im on my last battery", "need domes, medium"]
  custom_plugs: ["id like custom earplugs made", "im a drummer and want proper moulded protection", "my son has grommets and needs something to keep water out at swimming", "husband snores and the foam ones fall out, can you make some to fit me", "ear impressions for shooting plugs"]
  aidprices: ["what does a pair of aids cost", "how dear are the invisible ones", "cheapest hearing aid you do?"]
  freetest: ["is there a charge for the test", "do i pay anything for a hearing check"]
  drops: ["how many days of oil before the appointment", "am i meant to soften the wax beforehand"]
  trial: ["can you try aids out before committing", "if i dont get on with them is it money back"]
  directions: ["where are you exactly", "how do i find you from the bus station"]
  other_request: ["book an eye test", "id like a leg wax", "repair my bluetooth speaker", "order a battery for my car", "can you pierce my ears", "i need a sign language interpreter for court"]
  other_question: ["can dogs get hearing aids", "how many bones are in the ear", "which country are your batteries made in", "is Mr Dunn back from his holiday", "do you have any saturday jobs"]
  chat: ["heard the birds this morning for the first time in years", "too many rock concerts in my youth i expect", "my grandson calls them my bionic ears", "never knew the fridge was so noisy", "been at the allotment all day", "bit nippy out"]
answers:
  aidprices: "Hearing aids cost from £895 to £3,400 a pair, including fitting and aftercare."
  freetest: "Hearing tests are free for adults, with no obligation to buy."
  drops: "Please use olive oil drops twice a day for three to five days before wax removal."
  trial: "All hearing aids come with a 60-day trial and a full refund if you return them."
  directions: "We're at 18 Larkfield Road, next to the library. The number 7 bus stops outside."
during:
  hearing_test:
    - ["name", "is there anything to pay for it", "freetest"]
    - ["day", "if it turns out i need aids what do they go for", "aidprices"]
    - ["confirm", "which bus do i get to reach you", "directions"]
    - ["day", "could he try some for a while before committing", "trial"]
    - ["confirm", "and its definitely no charge?", "freetest"]
    - ["day", "i play in a band so id like some moulded plugs made too", "custom_plugs"]
    - ["name", "the wife says i have the telly on far too loud", "chat"]
    - ["day", "is there any cure for tinnitus", "other_question"]
    - ["name", "my father [Harold Finch](name), i can bring him on [wednesday](day)", "answer"]
    - ["day", "would [the 23rd](day) be convenient, my daughter can drive me then", "answer"]
    - ["name", "its for myself, [Maureen Tait](name), been putting it off for ages", "answer"]
    - ["day", "beg pardon its [Finch](name) not [Flinch](~name), fat fingers", "change"]
    - ["confirm", "could it be [monday](day), i have bowls on [tuesday](~day)", "change"]
    - ["confirm", "that will do nicely", "yes"]
    - ["day", "dont go any further, he flatly refuses to come", "cancel"]
    - ["name", "I'm the carer, Joy. It's for [Mrs Ida Bell](name)", "answer"]
    - ["day", "I have the chiropodist Monday, so [Wednesday](day)", "answer"]
    - ["name", "myself, [raj pillai](name), [tomorrow](day)", "answer"]
    - ["day", "It is [Stephen](name) with a ph, you have [Steven](~name)", "change"]
    - ["done", "My lift has fallen through. Might it be [the 18th](day)?", "change"]
    - ["confirm", "Yes thank you. Which bus do I take?", "yes + directions"]
    - ["confirm", "Very well, provided my daughter can sit in. May she?", "other_question"]
    - ["day", "nothing to pay?", "freetest"]
    - ["confirm", "That will do nicely", "yes"]
    - ["day", "I daresay I can manage as I am for now", "cancel"]
  wax_removal:
    - ["ears", "should i be putting oil in beforehand", "drops"]
    - ["confirm", "how many days do i need to soften it for", "drops"]
    - ["confirm", "id like my hearing checked as well, can you book that", "hearing_test"]
    - ["ears", "feels like im underwater", "chat"]
    - ["ears", "the pair of them", "= both"]
    - ["ears", "each side is as bad as the other", "= both"]
    - ["ears", "the same side as my heart and wedding ring", "= left"]
    - ["ears", "mainly the [right](ears), went dull after swimming", "answer"]
    - ["confirm", "may as well do [both](ears) since im coming in", "change"]
    - ["confirm", "no ill give the oil another week first", "no"]
    - ["ears", "the pair of them", "= both"]
    - ["ears", "[right](ears). should i be putting oil in", "answer + drops"]
    - ["ears", "how much is it for 2 ears", "other_question"]
    - ["confirm", "thats the good ear youve got there", "no"]
  aid_repair:
    - ["fault", "how much would a new pair be if its past mending", "aidprices"]
    - ["fault", "only had them a month, can i still hand them back for a refund", "trial"]
    - ["confirm", "im out of batteries too, can i order some", "order_supplies"]
    - ["fault", "ring my gp and get my records sent over", "other_request"]
    - ["fault", "well [it whistles whenever i chew](fault), most embarrassing", "answer"]
    - ["fault", "wore it in the shower by mistake and now [theres no sound at all](fault)", "answer"]
    - ["confirm", "its more that [it cuts in and out](fault) than [crackling](~fault)", "change"]
    - ["fault", "im no good with this typing, is there a human i can talk to", "person"]
    - ["fault", "put a new battery in sunday and still [no sound at all](fault)", "answer"]
    - ["confirm", "yes and i need some more domes", "yes + order_supplies"]
    - ["fault", "Pardon? Say it again please", "repeat"]
  order_supplies:
    - ["packs", "where is it i come to collect them", "directions"]
    - ["packs", "my left aid has packed up as well and needs looking at", "aid_repair"]
    - ["item", "can i wear my aids through airport security", "other_question"]
    - ["item", "the size 312 button cells", "= batteries"]
    - ["item", "soft rubber tips that go on the end", "= domes"]
    - ["item", "them tiny white filters, cerustop", "= wax guards"]
    - ["item", "a new charger", "= none"]
    - ["item", "one of those drying boxes", "= none"]
    - ["item", "running low on [domes](item), [2](packs) packs should see me through", "answer"]
    - ["packs", "i get through them so fast, better say [six](packs)", "answer"]
    - ["packs", "silly me its [wax guards](item) im short of, ive plenty of [batteries](~item)", "change"]
    - ["confirm", "please do dear, im on my last one", "yes"]
    - ["item", "what is there to order", "list"]
    - ["packs", "one moment while i see how many are in the cupboard", "unsure"]
    - ["item", "[domes](item), [three](packs) packets", "answer"]
    - ["confirm", "silly me its [wax guards](item) im out of, ive heaps of [domes](~item)", "change"]
    - ["packs", "how long does a pack of 6 last", "other_question"]
openings:
  hearing_test: ["My wife Brenda says I need my hearing tested. [Harold Finch](name), [Tuesday](day) if possible.", "test for [anita desai](name) [the 9th](day)", "last tested in march 2021, im 77 now, due another", "Good afternoon, I am writing because my father has the television so loud that the neighbours have remarked on it, and he insists we all mumble, so I should like a test for him, [Leonard Oakes](name), on [Friday](day) when I can drive him"]
  wax_removal: ["right one is fine, [left](ears) is full of wax", "[both](ears) ears bunged up, need syringing before i fly on the 20th"]
  aid_repair: ["my aid [whistles whenever i chew](fault)", "only had them 8 months and [the right one keeps cutting out](fault)"]
  order_supplies: ["size 312 [batteries](item), [4](packs) packs", "[wax gaurds](item) x[2](packs)"]
  custom_plugs: ["i drum in 2 bands, want moulded plugs"]
following:
  - ["is the test free", "freetest", "then put [mavis cole](name) down for [thursday](day)", "hearing_test"]
  - ["what do aids cost", "aidprices", "and if i dont get on with them?", "trial"]
  - ["where are you", "directions", "I used to work at that library", "chat"]
