name: Aldous and Wren Funeral Directors
tasks:
  arrange_funeral:
    description: begin arrangements after a death
    examples: ["I need to arrange a funeral", "someone has died", "my father has passed away"]
    slots:
      deceased: {type: name, ask: "What was their name?"}
      phone: {type: phone, ask: "What number may we call you on?"}
  prepaid_plan:
    description: set up a funeral plan in advance
    examples: ["I want a prepaid plan", "plan my own funeral", "pay for a funeral in advance"]
    slots:
      kind: {type: choice, values: [burial, cremation, undecided], ask: "Burial or cremation?"}
  chapel_visit:
    description: book a visit to the chapel of rest
    examples: ["book a viewing", "visit the chapel of rest", "can I come and see my mother"]
    slots:
      day: {type: date, ask: "Which day?"}
      people: {type: number, ask: "How many will be coming?"}
  order_flowers:
    description: order a floral tribute
    examples: ["order flowers", "send a wreath", "I would like a coffin spray"]
    slots:
      deceased: {type: name, ask: "Whose funeral is it for?"}
      budget: {type: money, ask: "How much would you like to spend?"}
  collect_ashes:
    description: arrange to collect ashes
    examples: ["collect the ashes", "pick up my husband's ashes", "arrange ashes collection"]
    slots:
      day: {type: date, ask: "When would you like to come?"}
faq:
  - {ask: ["how much does a funeral cost", "price list"], answer: costs}
  - {ask: ["how do I register a death", "where do I get a death certificate"], answer: registering}
  - {ask: ["is there help with funeral costs", "government funeral payment"], answer: support}
  - {ask: ["do you do green funerals", "woodland burial"], answer: green}
  - {ask: ["where can I scatter ashes"], answer: scattering}
messages:
  arrange_funeral: ["my mum died this morning", "we need to organise a funeral for my uncle", "Hello, we lost Dad at the hospice last night. They said to choose an undertaker and we'd like it to be you.", "the nurse has been and confirmed it, can you come and take him into your care", "cremation for my late sister, Jean Moss", "my wife passed on sunday and i dont know where to start"]
  prepaid_plan: ["id like to take out a funeral plan", "im 78, fit as a fiddle, but want it all paid so the kids dont have to", "pre-need", "my husband and I want to get our wishes down and start paying monthly", "want to sort my own send off ahead of time"]
  chapel_visit: ["can we book a viewing for thursday", "id like to sit with dad for a while before the funeral", "my brother flies in tomorrow and wants to say goodbye to her in person", "chapel of rest, 3 of us, 2pm", "could i come and see nan one last time"]
  order_flowers: ["wreath for Mr Hale's funeral please", "we'd like GRANDAD spelled out in white chrysanths", "something with yellow roses for the top of the coffin, about £120", "floral tribute", "cant attend on friday but want to send lilies"]
  collect_ashes: ["id like to collect mums ashes", "you rang to say he's back from the crematorium, can i come monday", "i think im ready to bring her urn home now", "picking up cremains for Walter Pike", "youve been keeping my aunts ashes since may, i can fetch them this week"]
  costs: ["what do you charge for a simple cremation", "roughly how much is a burial", "prices please"]
  registering: ["how many days do we have to register it", "what do i take to the registrar", "who issues the death certificate"]
  support: ["im on universal credit, is there any financial help", "are there grants for families who cant afford it"]
  green: ["do you offer natural burials", "are there eco friendly options"]
  scattering: ["is it legal to scatter at the beach", "do you need permission to spread ashes in a park"]
  other_request: ["order flowers for my wedding", "book a viewing of the flat for rent on mill street", "i want a prepaid sim card", "can you collect an old wardrobe", "i need someone to do the probate", "id like to apply to be a driver"]
  other_question: ["why do people wear black to funerals", "what make is your hearse", "how old is the chapel building", "is there still a Mr Wren at the firm", "do you advertise in the parish magazine"]
  chat: ["it was a beautiful service, he would have loved it", "a year today since we lost her", "yours cant be an easy job", "dad always joked he'd be late for his own funeral", "the rain has stopped at last", "just had my sister round for tea"]
answers:
  costs: "A direct cremation is £1,395, and an attended funeral starts at £3,200. We always give a written estimate first."
  registering: "Register the death at the local register office within five days. They issue the death certificates, and we can help you book."
  support: "If you receive certain benefits you may qualify for a Funeral Expenses Payment, and we can help you apply."
  green: "We arrange natural burials at Wrenfield Wood, with willow, wool or cardboard coffins."
  scattering: "Ashes can be scattered at sea, in our garden of remembrance, or on private land with the owner's permission."
during:
  arrange_funeral:
    - ["phone", "im sorry to ask but how much is this likely to be", "costs"]
    - ["deceased", "do i have to go to the registrar before any of this", "registering"]
    - ["confirm", "im on universal credit, is there any help towards it", "support"]
    - ["phone", "she wanted a wicker coffin under the trees, is that something you do", "green"]
    - ["confirm", "how do i get copies of the certificate for the bank", "registering"]
    - ["phone", "i would like to book a time to come and sit with him", "chapel_visit"]
    - ["deceased", "it still doesnt feel real", "chat"]
    - ["phone", "what happens to his pension now", "other_question"]
    - ["deceased", "my dad, [Ronald Peake](deceased), he went peacefully this morning", "answer"]
    - ["phone", "could you ring my brother on [07700 900629](phone), i cant face calls", "answer"]
    - ["phone", "please put [Elizabeth Garner](deceased), [Betty](~deceased) was only her nickname", "change"]
    - ["confirm", "ill be at mums house so [01632 960382](phone) is better", "change"]
    - ["confirm", "yes i think thats what we need to do", "yes"]
    - ["deceased", "i cant do this by message, may i talk to someone", "person"]
    - ["deceased", "everyone called him Jack but he was [John Edward Marsh](deceased)", "answer"]
    - ["deceased", "[Kamala Devi](deceased). please ring me on [07700 900461](phone)", "answer"]
    - ["phone", "forgive me, it's [Anne Cleary](deceased), with an e", "change"]
    - ["phone", "[01632 960382](phone). do i have to register it first, how is that done", "answer + registering"]
    - ["deceased", "i cant do this by typing, is someone there", "person"]
    - ["phone", "sorry give me a moment", "unsure"]
    - ["confirm", "I'd be grateful if you would", "yes"]
  prepaid_plan:
    - ["kind", "whats the price difference between the two", "costs"]
    - ["kind", "is there an eco friendly way of doing it", "green"]
    - ["confirm", "would the family be allowed to sprinkle me off the coast", "scattering"]
    - ["confirm", "while im on, my late wifes ashes are still with you and id like to fetch them", "collect_ashes"]
    - ["kind", "not planning on going anywhere just yet mind", "chat"]
    - ["kind", "in the ground next to my husband", "= burial"]
    - ["kind", "the crem, then an urn", "= cremation"]
    - ["kind", "i havent made my mind up, put me down as open to either", "= undecided"]
    - ["kind", "we have a family grave at st marys so there", "= burial"]
    - ["kind", "just turn me to ashes, no fuss", "= cremation"]
    - ["kind", "cryonic freezing", "= none"]
    - ["kind", "that human composting they do in america", "= none"]
    - ["kind", "[cremation](kind) i think, its simpler for the children", "answer"]
    - ["confirm", "talked to my wife and its [burial](kind) rather than [cremation](~kind)", "change"]
    - ["confirm", "not today, i want my son to look over it", "no"]
    - ["kind", "please abandon this, ive found i already have a plan with the co-op", "cancel"]
    - ["kind", "havent made my mind up between the two", "= undecided"]
    - ["confirm", "Yes, provided the price is frozen. Is it?", "other_question"]
    - ["kind", "roughly what sort of money?", "costs"]
    - ["kind", "I find I'm not ready to think about this yet, another time", "cancel"]
  chapel_visit:
    - ["people", "we also need to order a spray for the coffin", "order_flowers"]
    - ["day", "will she be wearing the dress we brought in", "other_question"]
    - ["day", "my sister flies in [thursday](day) so then, there'll be [3](people) of us", "answer"]
    - ["people", "only me and my aunt so [two](people)", "answer"]
    - ["people", "might we come [saturday](day) instead, my son cant get away [friday](~day)", "change"]
    - ["people", "give me a moment to ask the family", "unsure"]
    - ["people", "there are 5 of us but my brother cant face it so [4](people)", "answer"]
    - ["day", "[monday](day), just the [two](people) of us", "answer"]
    - ["done", "my aunt would like to come too, so we shall be [3](people)", "change"]
    - ["confirm", "yes, and we need to order flowers", "yes + order_flowers"]
    - ["people", "is 9 too young to come and see her", "other_question"]
  order_flowers:
    - ["budget", "all this has made me want to set up a plan for my own funeral", "prepaid_plan"]
    - ["budget", "please put a notice in the local paper for us", "other_request"]
    - ["deceased", "for my old neighbour [Iris Cole](deceased), around [£50](budget)", "answer"]
    - ["budget", "would [£80](budget) get something nice? she loved roses", "answer"]
    - ["confirm", "the cousins want to contribute so [£150](budget) now", "change"]
    - ["confirm", "that sounds lovely, please do", "yes"]
    - ["confirm", "my sister is going halves so raise it to [£120](budget)", "change"]
    - ["confirm", "that isn't his name", "no"]
  collect_ashes:
    - ["day", "do we need permission to spread them on the moors", "scattering"]
    - ["day", "i think i could face it on [monday](day), my daughter will be with me", "answer"]
    - ["day", "sorry my heads all over the place, what was the question", "repeat"]
    - ["day", "his birthday is the 20th so [the 19th](day). are we allowed to scatter them at sea", "answer + scattering"]
    - ["day", "could they be divided into 3", "other_question"]
openings:
  arrange_funeral: ["My husband [Arthur Penrose](deceased) died this morning. My number is [01632 960774](phone).", "this is Helen, mum passed at 4am, her name is [joyce whitaker](deceased)", "dad died and i dont know what to do", "You looked after my father Stanley in 2016 and were so kind, and I'm sorry to say I need you again, the home rang last night and it was very peaceful, she was ninety-four, it's my mother, [Vera Holt](deceased), and I am on [07700 900218](phone)"]
  prepaid_plan: ["I'm 78 and want it all paid for so the children needn't worry. [Cremation](kind).", "my wife had a burial but id like to plan ahead for a [cremation](kind) myself"]
  chapel_visit: ["funeral is friday, could [3](people) of us come and see him on [wednesday](day)", "chapel of rest [tomorrow](day) [2](people) people"]
  order_flowers: ["wreath for [len bishop](deceased) about [£80](budget)", "12 of us at work have collected [£150](budget) for flowers for [Maria Costa](deceased)"]
  collect_ashes: ["the service was on the 4th and i think im ready to bring her home, [saturday](day) perhaps"]
following:
  - ["do you do woodland burials", "green", "I'd like to set up a plan for a [burial](kind) then", "prepaid_plan"]
  - ["where can ashes go", "scattering", "on a friend's farm?", "scattering"]
  - ["can you get a willow coffin", "green", "she always loved willows", "chat"]
