name: Fernbank Veterinary Surgery
tasks:
  see_vet:
    description: book a consultation for an unwell pet
    examples: ["my dog is ill", "I need to see a vet", "book a consultation", "can someone look at my cat"]
    slots:
      animal: {type: choice, values: [dog, cat, rabbit, bird], ask: "What kind of animal is it?"}
      day: {type: date, ask: "Which day can you come?"}
      eating: {type: bool, ask: "Are they eating normally?"}
  vaccinate:
    description: book vaccinations
    examples: ["book a booster", "puppy vaccinations", "my cat needs her jabs"]
    slots:
      pet: {type: name, ask: "What's your pet's name?"}
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
  repeat_meds:
    description: order a repeat prescription
    examples: ["repeat prescription", "order more tablets", "I need more flea treatment", "refill my dog's medicine"]
    slots:
      medicine: {type: choice, values: [flea treatment, wormer, painkiller, insulin], ask: "Which medicine?"}
      months: {type: number, ask: "How many months' supply?"}
      post: {type: bool, ask: "Shall we post it to you?"}
faq:
  - {ask: ["how much is a consultation", "cost to see the vet"], answer: consultprice}
  - {ask: ["how much are vaccinations", "booster price"], answer: jabprice}
  - {ask: ["is there a prescription fee"], answer: scriptfee}
  - {ask: ["how long do prescriptions take", "when can I collect medicine"], answer: scripttime}
  - {ask: ["how long is an appointment"], answer: apptlength}
  - {ask: ["do vaccines have side effects"], answer: sideeffects}
  - {ask: ["do you claim directly from insurance", "pet insurance"], answer: insurance}
  - {ask: ["who covers nights", "out of hours number"], answer: nights}
messages:
  see_vet: ["can i get my dog seen by a vet", "Milo has been limping since yesterday", "rabbit is hunched in the corner and wont move much", "hi there, found a lump on our spaniels side last night and id feel better if somebody had a feel of it", "any consults free this afternoon", "cat keeps being sick", "vet appt"]
  vaccinate: ["need to book a booster for my lab", "kennels say his jabs have run out", "we picked up a kitten and she hasnt had any injections yet", "rabies shot friday 10am?", "annual vacs pls", "had the reminder card for Pips yearly shots"]
  repeat_meds: ["repeat prescription for Bella please", "down to her last three thyroid pills", "can i get another bottle of metacam", "the insulin will be gone by the weekend", "more wormer", "same tablets as last time, 3 months worth"]
  consultprice: ["what do you charge just to see the vet", "consult fee", "need to know the price of an examination before payday"]
  jabprice: ["how much r puppy jabs", "cost of a yearly booster", "are kitten vaccines dear"]
  scriptfee: ["do you charge for writing a script", "prescription admin charge"]
  scripttime: ["how many days notice for repeats", "whats the turnaround on medication orders"]
  apptlength: ["how much time do we get with the vet", "are the slots 10 or 15 mins"]
  sideeffects: ["can boosters make them drowsy", "bit worried about reactions to vaccines"]
  insurance: ["can you bill petplan direct", "wondering if insurers pay you or me"]
  nights: ["who do i ring at 3am", "overnight cover", "is anyone on call when youre closed"]
  other_request: ["book my dog in for a haircut", "i need my own travel vaccinations for kenya", "order me a sack of kibble", "can someone look after my cat while im away", "update my address", "id like to adopt a greyhound"]
  other_question: ["how much is spaying", "how long are dogs pregnant for", "which insurance company is cheapest", "do you take work experience students", "is there parking"]
  chat: ["my cat hides the second she sees the carrier", "he's 14 and still thinks hes a puppy", "your nurse was so kind last time", "labradors really will eat anything", "freezing this morning", "just on the bus home"]
answers:
  consultprice: "A consultation is £46. Tests and medicines are extra."
  jabprice: "Boosters are £58 and a first course is £89."
  scriptfee: "There's a £9 fee for each repeat prescription, plus the medicine."
  scripttime: "Repeat prescriptions are ready in two working days."
  apptlength: "Appointments last 15 minutes."
  sideeffects: "Some pets are sleepy for a day after a vaccine. Ring us if you see swelling."
  insurance: "We claim directly from most insurers for bills over £200."
  nights: "From 7pm to 8am ring Valley Emergency Vets on 01632 960700."
during:
  see_vet:
    - ["animal", "hes a cockapoo", "= dog"]
    - ["animal", "our old tabby", "= cat"]
    - ["animal", "budgie", "= bird"]
    - ["animal", "a bearded dragon", "= none"]
    - ["day", "what am i looking at cost wise", "consultprice"]
    - ["confirm", "shes covered by petplan, can you bill them", "insurance"]
    - ["day", "who do i call if he gets worse overnight", "nights"]
    - ["day", "[today](day) if at all possible hes really not himself", "answer"]
    - ["animal", "its my daughters [rabbit](animal), we could come [tomorrow](day)", "answer"]
    - ["eating", "hasnt touched his bowl since sunday", "no"]
    - ["eating", "wolfing it down same as ever", "yes"]
    - ["confirm", "could it be [thursday](day)? cant get a lift before then", "change"]
    - ["day", "oops its the [cat](animal) thats poorly, not the [dog](~animal)", "change"]
    - ["confirm", "also were nearly out of his heart tablets", "repeat_meds"]
    - ["day", "our other one is overdue her booster, can i sort that", "vaccinate"]
    - ["eating", "is dr patel still with you", "other_question"]
    - ["day", "they always get ill right before a holiday dont they", "chat"]
    - ["day", "never mind hes coughed it up and seems right as rain", "cancel"]
    - ["day", "it started sunday but i cant get there til [wednesday](day)", "answer"]
    - ["animal", "[cat](animal), off her [food](~eating), [thursday](day) if poss", "answer"]
    - ["confirm", "he's just turned his nose up at chicken so no he isnt [eating](~eating), alter that", "change"]
    - ["eating", "like a horse", "yes"]
    - ["eating", "bowl hasn't been touched since yesterday", "no"]
    - ["eating", "no. can you bill my insurer direct", "no + insurance"]
    - ["animal", "cockapoo", "= dog"]
    - ["day", "can i give him half a paracetamol meanwhile", "other_question"]
    - ["day", "she's just coughed up a hairball and is right as rain, we'll leave it", "cancel"]
  vaccinate:
    - ["day", "how much will that be", "jabprice"]
    - ["confirm", "will it make her feel rough after", "sideeffects"]
    - ["time", "how long will we be there", "apptlength"]
    - ["pet", "price first please", "jabprice"]
    - ["pet", "[Waffles](pet), the kids chose it", "answer"]
    - ["day", "have you got [saturday](day) about [10](time)", "answer"]
    - ["time", "i finish at five so [5.40](time) say", "answer"]
    - ["confirm", "its for [Luna](pet), [Max](~pet) had his already", "change"]
    - ["confirm", "[2pm](time) would be easier with the baby", "change"]
    - ["time", "hes also got a gunky eye that needs looking at", "see_vet"]
    - ["day", "can you sign him up for puppy training", "other_request"]
    - ["time", "shes asleep on my foot as i type", "chat"]
    - ["pet", "what do you need that for", "why"]
    - ["pet", "Ziggy's had his, this is for [Pepper](pet)", "answer"]
    - ["pet", "[otis](pet), [monday](day) at [5](time)", "answer"]
    - ["done", "cant get her in the carrier alone, [6pm](time) when my son's home?", "change"]
    - ["time", "[9.40](time) will it make him poorly after", "answer + sideeffects"]
    - ["confirm", "yes and he needs more wormer too", "yes + repeat_meds"]
    - ["confirm", "ok if that covers kennel cough, does it", "other_question"]
    - ["day", "how soon after the second jab can she go for walks", "other_question"]
  repeat_meds:
    - ["medicine", "the metacam for when his hips hurt", "= painkiller"]
    - ["medicine", "the injections for her diabetes", "= insulin"]
    - ["medicine", "ear drops", "= none"]
    - ["months", "is there a charge on top for this", "scriptfee"]
    - ["post", "when will it be ready", "scripttime"]
    - ["months", "may as well do [3](months), saves me asking again", "answer"]
    - ["medicine", "just the [wormer](medicine), [six](months) months if thats allowed", "answer"]
    - ["months", "can i just get [one](months) for now", "answer"]
    - ["confirm", "drop it to [2](months) months, moneys tight", "change"]
    - ["post", "ill pop in, i drive past anyway", "no"]
    - ["months", "while im here can i book his annual jabs", "vaccinate"]
    - ["post", "do you recycle the empty bottles", "other_question"]
    - ["medicine", "hold on let me find the box", "unsure"]
    - ["months", "can i talk to one of the nurses instead of a bot", "person"]
    - ["months", "had 1 last time and ran out so [3](months)", "answer"]
    - ["post", "brain's gone, i said [wormer](~medicine) but its the [painkiller](medicine)", "change"]
    - ["post", "ready when?", "scripttime"]
    - ["medicine", "hold on ill fetch the packet", "unsure"]
openings:
  see_vet: ["the dog's fine its the [cat](animal) thats limping, can we come [tomorrow](day)", "[rabbit](animal) not [eating](~eating) need appt [today](day)", "our [bird](animal) is plucking her feathers out since the 3rd", "He's a 13 year old [dog](animal) and I know they slow down but he didn't get up for the postman this morning which has never once happened, he's still [eating](eating) mind you, could someone look at him on [Friday](day)"]
  vaccinate: ["[bramble](pet) booster [sat](day) [10.20](time)", "kennels want jabs done before the 20th so can [Luna](pet) come on [the 6th](day)", "Its Mrs Okafor, [milo](pet) is due his injections", "got a 9 week old pup needs first vaccs"]
  repeat_meds: ["only 4 days of [insulin](medicine) left, need [2](months) months worth", "[flea stuff](medicine) [6](months) months [posted](post) pls", "Please repeat [wormer](medicine) for my cat, not by [post](~post), I will come"]
following:
  - ["how much is a booster", "jabprice", "ok book [nala](pet) in for [tuesday](day)", "vaccinate"]
  - ["what do boosters cost", "jabprice", "and a puppy's first lot?", "jabprice"]
  - ["who do i ring at night", "nights", "hope i never need it touch wood", "chat"]
