name: Second Basket Animal Rescue
tasks:
  adopt:
    description: apply to adopt an animal
    examples: ["I want to adopt a dog", "apply to adopt", "I'm interested in one of your cats", "adoption form"]
    slots:
      animal: {type: choice, values: [dog, cat, rabbit], ask: "What kind of animal?"}
      garden: {type: bool, ask: "Do you have a garden?"}
      email: {type: email, ask: "Your email?"}
  foster:
    description: offer a temporary home
    examples: ["I want to foster", "become a foster carer", "I can look after an animal short term"]
    slots:
      length: {type: duration, ask: "How long could you have one for?"}
  surrender:
    description: give up your own pet for rehoming
    examples: ["I need to rehome my dog", "I can't keep my cat", "surrender a pet"]
    slots:
      reason: {type: text, ask: "Can you tell us why?"}
      phone: {type: phone, ask: "Your number?"}
  report_stray:
    description: report a stray or abandoned animal
    examples: ["I found a stray", "report an abandoned animal", "there's a dog loose in the street"]
    slots:
      place: {type: text, ask: "Where is it?"}
  donate:
    description: give money
    examples: ["make a donation", "give £10", "sponsor a kennel"]
    slots:
      amount: {type: money, ask: "How much?"}
faq:
  - {ask: [how much is the adoption fee], answer: fee}
  - {ask: [visiting hours, when are you open], answer: hours}
  - {ask: [are the animals vaccinated, are they neutered and chipped], answer: vetcare}
messages:
  adopt: ["we'd like to adopt a kitten", "saw Biscuit on your page and im in love, can he be ours", "Hello, we lost our old collie last spring and the house is too quiet. We're ready to give another dog a forever home.", "looking to take on a pair of bunnies permanently", "adoptoin application", "is the tabby still available? id like to have her"]
  foster: ["interested in fostering", "cant commit for life but could take a dog for a few weeks at a time", "spare room free till june if any mum and kittens need it", "temp home offer", "I work from home and could care for one until you find it a family"]
  surrender: ["need to rehome my cat", "new landlord says no pets and i have nowhere for max to go", "This is breaking my heart but our son is badly allergic. Could you take our two rabbits?", "cant cope with my puppy anymore", "giving up my dog", "im going into a care home and my cat needs new owners"]
  report_stray: ["found a stray cat", "box of kittens dumped behind the co-op", "skinny lurcher no collar wandering round the park since morning", "Neighbours moved out a week ago and left their cat behind. It's crying on the step.", "someones tied a dog to the railings and gone", "loose dog A38 layby"]
  donate: ["id like to donate £25", "fiver a month for the animals", "my daughter sold cakes and wants you to have the money", "can i put something toward the vet bills", "donation"]
  fee: ["what do you charge to adopt a cat", "are rescue dogs free or is there a cost", "adoption price?"]
  hours: ["open sunday?", "what times can the public come in", "when do u close"]
  vetcare: ["do they come with their jabs done", "are the cats already spayed", "microchipped before they leave?"]
  other_request: ["can you board my dog while I'm on holiday", "I want to adopt a child", "book my cat in for grooming", "I want to report a fake facebook page using your name", "take me off your mailing list", "can someone give a talk at our school"]
  other_question: ["how many dogs got adopted last year", "what food is best for an old cat", "why does my dog eat grass", "who founded the charity", "which bus goes past you"]
  chat: ["Luna has claimed the whole sofa since we got her from you", "black cats are so underrated", "my dog snores louder than my husband", "that puppy video made my day", "hiya", "nearly the weekend"]
answers:
  fee: "Adoption is £180 for a dog, £90 for a cat and £40 for a rabbit."
  hours: "Visitors are welcome 11 to 4 every day except Wednesday."
  vetcare: "Every animal is vaccinated, neutered and microchipped before it leaves us."
during:
  adopt:
    - ["animal", "how much do you charge to take one home", "fee"]
    - ["garden", "will he have had his jabs", "vetcare"]
    - ["email", "when can we pop in and meet them", "hours"]
    - ["confirm", "do i have to pay anything for her", "fee"]
    - ["email", "do they come already spayed", "vetcare"]
    - ["garden", "maybe i should sign up as a temporary carer first instead", "foster"]
    - ["garden", "are any of them good with toddlers", "other_question"]
    - ["animal", "house is so quiet these days", "chat"]
    - ["animal", "a kitten ideally", "= cat"]
    - ["animal", "we'd love a staffy or a lurcher", "= dog"]
    - ["animal", "daughter's desperate for a bunny", "= rabbit"]
    - ["animal", "an old moggy to sit on my lap", "= cat"]
    - ["animal", "something that barks and likes walkies", "= dog"]
    - ["animal", "pair of guinea pigs", "= none"]
    - ["animal", "after a parrot", "= none"]
    - ["animal", "always been a [dog](animal) family so one of those, im on [kim.b@example.com](email)", "answer"]
    - ["email", "send the forms to [joel88@example.net](email) and ill do them tonight", "answer"]
    - ["garden", "can i switch to a [rabbit](animal)? partners allergic to [cat](~animal) hair", "change"]
    - ["confirm", "that inbox is full, better use [n.shah@example.org](email)", "change"]
    - ["garden", "big lawn out the back, all fenced", "yes"]
    - ["garden", "third floor flat im afraid", "no"]
    - ["animal", "which sorts do you rehome", "list"]
    - ["garden", "whats that got to do with anything", "why"]
    - ["animal", "kids want a dog but we're getting a [rabbit](animal)", "answer"]
    - ["animal", "a [cat](animal), my email's [jojo@aol.com](email)", "answer"]
    - ["animal", "guinea pigs", "= none"]
    - ["garden", "half an acre, all fenced", "yes"]
    - ["garden", "fourth floor flat im afraid", "no"]
    - ["confirm", "its really only a balcony so dont put [garden](~garden)", "change"]
    - ["garden", "we have. do they come chipped", "yes + vetcare"]
    - ["confirm", "yes but can we bring him back if it doesnt work out?", "other_question"]
    - ["email", "and the cost for a dog?", "fee"]
    - ["confirm", "please do, and id like to give a little something too", "yes + donate"]
  foster:
    - ["length", "if i fall in love whats it cost to keep them", "fee"]
    - ["length", "are they chipped in case one gets out", "vetcare"]
    - ["confirm", "id like to give a few quid as well", "donate"]
    - ["length", "im working from home for the next [3 months](length) so that long", "answer"]
    - ["length", "is [two weeks](length) any use to you?", "answer"]
    - ["confirm", "only [a month](length) sorry not [two months](~length), forgot we're away", "change"]
    - ["length", "have to drop this, landlord just said no animals", "cancel"]
    - ["length", "we go away in 2 months so [six weeks](length)", "answer"]
    - ["length", "who pays the vet bills when fostering", "other_question"]
    - ["done", "could manage [3 months](length) at a push, put that", "change"]
  surrender:
    - ["phone", "what times are you open for bringing him in", "hours"]
    - ["reason", "can you recommend me a dog trainer and book them", "other_request"]
    - ["reason", "hate doing this but [we're being evicted](reason), im on [07700 900385](phone)", "answer"]
    - ["confirm", "ring my daughter on [07700 900912](phone) instead, ill only cry", "change"]
    - ["confirm", "it breaks my heart but yes its best for her", "yes"]
    - ["reason", "id prefer not to go into that", "skip"]
    - ["reason", "[im going into a care home](reason), ring [01632 960775](phone)", "answer"]
    - ["phone", "i cant do it. im keeping her", "cancel"]
    - ["reason", "I'd find this easier with a real person", "person"]
  report_stray:
    - ["confirm", "separate thing but i need to give up my own cat, cant keep her", "surrender"]
    - ["place", "poor thing, some people are just heartless", "chat"]
    - ["place", "he's cowering [behind the bins at the co-op on york road](place), been there ages", "answer"]
    - ["confirm", "she's moved, now [in the churchyard](place)", "change"]
    - ["place", "was by the school, now its [in the cemetery car park](place)", "answer"]
    - ["place", "should i try to feed it", "other_question"]
  donate:
    - ["amount", "oh and i want to apply to take on that beagle from your facebook", "adopt"]
    - ["amount", "can you claim gift aid on it", "other_question"]
    - ["amount", "our bake sale made [£65](amount) so all of that", "answer"]
    - ["confirm", "one zero too many! [£20](amount) not [£200](~amount)", "change"]
    - ["amount", "[£15](amount), when can we come and see them", "answer + hours"]
openings:
  adopt: ["adopt [dog](animal), have [garden](garden), [mel.ray@gmail.com](email)", "we already have a dog and would love a [cat](animal) to join him", "I lost my old girl in March after sixteen years and swore never again but the house is so quiet and I keep looking at your page, so I think I'm ready for another [cat](animal), though I've no [garden](~garden)", "daughter turns 9 soon and is desperate for a [bunny](animal)"]
  foster: ["off work for 6 months, could take one in for [8 weeks](length)", "cant commit forever but happy to foster"]
  surrender: ["I have to rehome my spaniel, [the landlord won't allow pets](reason). [07700 900233](phone)", "[baby is allergic](reason) so we cant keep our 2 cats"]
  report_stray: ["skinny dog tied up [behind the co-op on station rd](place) since 7am", "I live on Park Ave but the abandoned kittens are [under the canal bridge](place)"]
  donate: ["gave 10 last time, make it [£25](amount) today"]
following:
  - ["when can we visit", "hours", "wednesdays?", "hours"]
  - ["how much to adopt", "fee", "ok we'd like to apply for a [dog](animal)", "adopt"]
  - ["are they neutered", "vetcare", "you lot do such good work", "chat"]
