name: Willow Lane Vets
tasks:
  book_appointment:
    description: book a pet in to see the vet
    examples: ["book an appointment", "my dog needs to see a vet", "can I bring my cat in", "book a vaccination", "my pet is unwell"]
    slots:
      animal: {type: choice, values: [dog, cat, rabbit, bird], ask: "What kind of animal?"}
      pet_name: {type: name, ask: "What's your pet called?"}
      day: {type: date, ask: "Which day suits?"}
      seen_before: {type: bool, ask: "Have we seen them before?"}
  move_appointment:
    description: move an existing appointment
    examples: ["change my appointment", "I need to reschedule", "can we come a different day"]
    slots:
      day: {type: date, ask: "Which day instead?"}
      time: {type: time, ask: "What time?"}
  repeat_medicine:
    description: order a repeat prescription
    examples: ["repeat prescription", "I need more tablets for my dog", "order flea treatment"]
    slots:
      medicine: {type: choice, values: [flea treatment, wormer, pain relief, insulin], ask: "Which medicine?"}
      weight: {type: number, ask: "What do they weigh, in kilos?"}
  pay_bill:
    description: pay an invoice
    examples: ["pay my bill", "I want to settle my account", "make a payment"]
    slots:
      invoice: {type: pattern, regex: 'V\d{5}', ask: "What's the invoice number?"}
      amount: {type: money, ask: "How much would you like to pay?"}
faq:
  - {ask: ["opening times", "are you open at weekends"], answer: hours}
  - {ask: ["how much is a consultation", "what are your fees"], answer: fees}
  - {ask: ["do you accept pet insurance", "can you claim direct from my insurer"], answer: insurance}
  - {ask: ["is there parking"], answer: parking}
  - {ask: ["how long do prescriptions take", "how much notice for a repeat"], answer: notice}
messages:
  book_appointment: ["appointment for my cat please", "bella's been limping since her walk yesterday", "he keeps shaking his head and his ear stinks", "anything free weds for a puppy's jabs?", "Morning, sorry to bother you. I've found a lump on our spaniel's side and would feel better if someone had a look.", "booster due", "can u fit a rabbit in tmrw"]
  move_appointment: ["need to rearrange monty's appt", "we're down for 3 on tuesday but ive been put on shift", "could we do next week instead of this", "cat's gone out and wont come in, no way we'll make our 10.20", "swap fri to mon pls", "reshedule"]
  repeat_medicine: ["repeat for alfie please", "down to the last two of her thyroid pills", "metacam bottle's nearly empty", "can i get another 3 months of the spot on", "Hiya, we're away from the 12th and the kennels want enough of his meds for the fortnight. Could you put some up?", "more wormer"]
  pay_bill: ["id like to pay invoice V20418", "had a letter saying £86 is outstanding", "i walked out without paying this morning, so sorry", "can i clear whats owing on poppys op", "settle up"]
  hours: ["open sat?", "what time do you shut tonight", "not sure if you're open bank holiday"]
  fees: ["whats it cost just to be seen", "after a rough price for a check up"]
  insurance: ["we're with petplan, do you deal with them", "hoping you can bill the insurers directly"]
  parking: ["anywhere to leave the car", "husband wants to know about parking"]
  notice: ["how far ahead should i ask for meds", "whats the turnaround on repeats"]
  other_request: ["book my dog in for a haircut", "can you board my cat for a week", "i need a repeat of my own inhaler", "change the address on his microchip", "my daughter would like to do work experience with you", "please put up a poster for our fete"]
  other_question: ["which vet is on today", "what dog food do you recommend", "how long do rabbits live", "are you part of a chain", "is there a loo"]
  chat: ["our cat has slept in the sink all day", "he turned 12 yesterday and had a sausage", "i wanted to be a vet when i was little", "next door have got a gorgeous new puppy", "chucking it down here", "just made a cuppa"]
answers:
  hours: "We're open 8 to 6.30 on weekdays and 9 to 1 on Saturdays."
  fees: "A consultation is £46 and a booster is £58."
  insurance: "We work with all the main insurers and can claim direct for bills over £200."
  parking: "There are eight free spaces behind the surgery."
  notice: "Repeat prescriptions are ready to collect in two working days."
during:
  book_appointment:
    - ["day", "how much will it be", "fees"]
    - ["day", "are you there on a saturday at all", "hours"]
    - ["confirm", "can i park close, he cant walk far", "parking"]
    - ["seen_before", "will you take our animal friends policy", "insurance"]
    - ["day", "oh and she's nearly out of her tablets too", "repeat_medicine"]
    - ["confirm", "think i still owe you from last time, can i pay that", "pay_bill"]
    - ["confirm", "will it be a lady vet", "other_question"]
    - ["pet_name", "he always knows when we're coming to you lol", "chat"]
    - ["animal", "cockapoo", "= dog"]
    - ["animal", "she's a budgie", "= bird"]
    - ["animal", "our little lop eared bunny", "= rabbit"]
    - ["animal", "bearded dragon", "= none"]
    - ["pet_name", "[Biscuit](pet_name), the kids chose it", "answer"]
    - ["day", "any chance of [tomorrow](day)? dont want to leave it", "answer"]
    - ["animal", "an elderly [cat](animal) called [Mabel](pet_name)", "answer"]
    - ["confirm", "its [Milo](pet_name) not [Mino](~pet_name), fat thumbs", "change"]
    - ["seen_before", "sorry can we say [friday](day), no car till then", "change"]
    - ["seen_before", "we only moved here last month so first time", "no"]
    - ["seen_before", "been coming since he was 8 weeks", "yes"]
    - ["day", "dont worry, he's perked right up so we'll leave it", "cancel"]
    - ["pet_name", "im Sarah, he's [Gizmo](pet_name)", "answer"]
    - ["day", "we go away saturday so [thursday](day)", "answer"]
    - ["animal", "[dog](animal) called [tilly](pet_name), [tuesday](day) ideally", "answer"]
    - ["confirm", "thinking about it that was her brother, she's not [been seen before](~seen_before)", "change"]
    - ["seen_before", "he's practically got a loyalty card", "yes"]
    - ["seen_before", "we only moved here last month", "no"]
    - ["seen_before", "no. is there somewhere to park", "no + parking"]
    - ["confirm", "yes and i need more flea stuff", "yes + repeat_medicine"]
    - ["confirm", "ok if we can wait in the car, he hates other dogs. can we", "other_question"]
    - ["day", "how much just to be seen?", "fees"]
    - ["animal", "tortoise", "= none"]
    - ["day", "limp's miraculously gone now he's seen the lead, we'll skip it", "cancel"]
  move_appointment:
    - ["time", "when do you close that day", "hours"]
    - ["confirm", "and can my other dog have a slot too, he's got a sore eye", "book_appointment"]
    - ["day", "could you email his records to my old vet as well", "other_request"]
    - ["day", "im off [monday](day) so then, [10ish](time) ideally", "answer"]
    - ["time", "after school run, say [9.30](time)", "answer"]
    - ["confirm", "would [4pm](time) work rather than [2](~time)", "change"]
    - ["day", "hmm leave it where it was, ill manage", "keep"]
    - ["done", "that lands on the school run, [4.15](time) would be easier", "change"]
  repeat_medicine:
    - ["confirm", "when will it be ready", "notice"]
    - ["weight", "does it take long to get made up", "notice"]
    - ["medicine", "also need to shift thursdays check up", "move_appointment"]
    - ["confirm", "can it be crushed into food", "other_question"]
    - ["weight", "getting pills down her is a two man job", "chat"]
    - ["medicine", "the injections for his diabetes", "= insulin"]
    - ["medicine", "the stuff that stops her hips hurting", "= pain relief"]
    - ["medicine", "eye drops", "= none"]
    - ["weight", "he was [14](weight) last time, bit of a porker", "answer"]
    - ["medicine", "just the [wormer](medicine) this time ta", "answer"]
    - ["confirm", "just weighed her and shes [6](weight) not [5](~weight)", "change"]
    - ["weight", "what do you need that for", "why"]
    - ["weight", "was 32 but the diet's worked, [28](weight)", "answer"]
    - ["medicine", "[flea treatment](medicine), he's [4.5](weight) kilos", "answer"]
    - ["weight", "sorry wrong box, its the [insulin](medicine) we're out of", "change"]
    - ["weight", "[9](weight). when can i collect", "answer + notice"]
    - ["weight", "is 7kg too heavy for a cat", "other_question"]
    - ["weight", "hang on ill stand on the scales with her", "unsure"]
  pay_bill:
    - ["amount", "cant you get it straight off my insurer", "insurance"]
    - ["amount", "whats your normal charge for a consult anyway", "fees"]
    - ["amount", "can do [£50](amount) now, rest on payday", "answer"]
    - ["confirm", "make it [£80](amount), may as well", "change"]
    - ["confirm", "go on then, get it over with", "yes"]
    - ["invoice", "hang on its in my bag somewhere", "unsure"]
    - ["amount", "which pet insurer would you recommend", "other_question"]
openings:
  book_appointment: ["[cat](animal) [mochi](pet_name) [fri](day) [been before](seen_before)", "you see our dog Rufus but this is for the new [rabbit](animal), [clover](pet_name), not [been before](~seen_before)", "[Bertie](pet_name) is 11 and has a lump, can he be seen [monday](day)", "my [dog](animal) is scratching ear since 5 days, need doctor", "It's probably nothing and I feel silly, but [Captain](pet_name), he's our [bird](animal), normally whistles the Archers theme all day long and he's not made a peep since the weekend, could I bring him [tomorrow](day)"]
  move_appointment: ["we're in on weds at 9, can it be [thursday](day) at [5.30](time)", "cat has vanished under the shed, need to rebook"]
  repeat_medicine: ["3 more months of [wormer](medicine) pls she's [14](weight) kg", "running low on his [pain releif](medicine)"]
  pay_bill: ["bill was 310, insurance covered most, paying [£85](amount) on [V20476](invoice)", "I should like to settle up for Tuesday's operation."]
following:
  - ["are you open saturday", "hours", "good, can you see my [cat](animal) [saturday](day)", "book_appointment"]
  - ["how much is a consult", "fees", "booster?", "fees"]
  - ["do you deal with insurers", "insurance", "best tenner a month i ever spent", "chat"]
