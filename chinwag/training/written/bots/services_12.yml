name: Oakmere Veterinary Surgery
tasks:
  sick_pet:
    description: appointment for an ill or injured animal
    examples: ["my dog is unwell", "my cat is limping", "I need to see a vet", "my pet is being sick"]
    slots:
      pet: {type: name, ask: "What's your pet's name?"}
      symptoms: {type: text, ask: "What have you noticed?"}
  vaccination:
    description: book vaccinations
    examples: ["book a booster", "puppy vaccinations", "my cat's jabs are due"]
    slots:
      species: {type: choice, values: [dog, cat, rabbit], ask: "What kind of animal?"}
      day: {type: date, ask: "Which day?"}
  neutering:
    description: book a spay or castration
    examples: ["book neutering", "get my cat spayed", "castrate my dog"]
    slots:
      age: {type: duration, ask: "How old are they?"}
  repeat_medication:
    description: order repeat medication
    examples: ["repeat prescription", "order more tablets", "I need flea and worm treatment"]
    slots:
      pet: {type: name, ask: "For which pet?"}
      medicine: {type: text, ask: "Which medicine?"}
  inpatient_update:
    description: ask after an animal that is staying with us
    examples: ["how is my dog doing", "is my cat out of surgery", "update on my pet"]
  update_details:
    description: change owner contact details
    examples: ["change my address", "update my phone number", "my details have changed"]
faq:
  - {ask: ["consultation fee", "how much to see a vet"], answer: fee}
  - {ask: ["who covers nights", "out of hours number"], answer: nights}
  - {ask: ["can my pet eat before an operation"], answer: fasting}
  - {ask: ["do you treat exotic pets", "do you see reptiles"], answer: exotics}
messages:
  sick_pet: ["bella hasnt eaten for two days and just lies there", "dog keeps being sick", "found a lump on my cats side, anything today?", "Hi, our spaniel is shaking his head constantly and his ear smells awful. Can he be seen?", "poorly rabbit", "hes cut his paw on glass"]
  vaccination: ["booster due for milo", "new puppy needs her first shots", "kennels wont take him unless his jabs are up to date, can we come friday", "rabies vax", "got a reminder about her yearly injection"]
  neutering: ["want to get my kitten spayed", "time for rex to have the snip", "we dont want any more litters, can you book her in", "get my dog fixed", "nuetering for 2 male rabbits"]
  repeat_medication: ["more apoquel for ted please", "only 3 of her thyroid pills left", "wormer and flea stuff", "can you have another bottle of metacam ready for saturday", "refill his insulin"]
  inpatient_update: ["hows luna doing", "dropped alfie off for his op at 8, is he awake yet", "did she have a comfortable night with you", "sorry to pester, just worried. any news on the tabby you kept in?", "did the spay go ok this morning"]
  update_details: ["weve moved house", "new mobile is 07700 900455", "youre still writing to my old email", "got married so my surname on the account needs changing", "update address"]
  fee: ["how much is a consult", "what do you charge just for the appointment"]
  nights: ["who do we ring if something happens at 3am", "is there a vet on call when youre shut"]
  fasting: ["is he allowed breakfast before surgery", "what time do i take her food away the night before the op"]
  exotics: ["do your vets know about bearded dragons", "are parrots something you deal with"]
  other_request: ["book my flu jab, for me not the dog", "i need a dog walker on tuesdays", "order a new dog bed", "id like to adopt a cat", "can you sponsor our fun run", "book a taxi to the station"]
  other_question: ["what breed of dog is best for a flat", "why do cats purr", "how many years is vet school", "whats being built next door to you", "do you have a customer toilet"]
  chat: ["he looks so daft in his cone", "my cat slept on my face all night", "poppy turned 12 today", "she actually gets excited when we pull into your car park", "rain again, typical", "ive started learning italian"]
answers:
  fee: "A consultation is £46, and a recheck for the same problem is £32. Medicines are extra."
  nights: "From 7pm to 8am, Valley Emergency Vets cover for us on 01632 960900."
  fasting: "Dogs and cats should have no food after 10pm the night before, but water is fine. Never fast a rabbit."
  exotics: "We see small furries and pet birds, and our exotics vet sees reptiles on Wednesdays."
during:
  sick_pet:
    - ["symptoms", "how much is it just to have him looked at", "fee"]
    - ["confirm", "who do i ring if she gets worse at 3am", "nights"]
    - ["pet", "hes a bearded dragon, do you deal with those", "exotics"]
    - ["confirm", "whats the charge for the appointment, moneys tight", "fee"]
    - ["symptoms", "sorry also, how is our other dog, the one you kept in last night", "inpatient_update"]
    - ["symptoms", "hate seeing her like this", "chat"]
    - ["pet", "do you claim direct from petplan", "other_question"]
    - ["pet", "its [Biscuit](pet) again, [hes been sick four times since breakfast](symptoms)", "answer"]
    - ["symptoms", "might be nothing but [shes drinking loads and off her food](symptoms)", "answer"]
    - ["symptoms", "not [Milo](~pet) sorry its his brother [Otis](pet)", "change"]
    - ["confirm", "watching him now and its [limping on the back leg](symptoms), not [the front leg](~symptoms)", "change"]
    - ["confirm", "please, im really worried about him", "yes"]
    - ["symptoms", "can i speak to one of the nurses directly", "person"]
    - ["pet", "I'm Mr Doyle and the cat is [Smudge](pet)", "answer"]
    - ["pet", "[rolo](pet), [diarrhoea for two days](symptoms)", "answer"]
    - ["symptoms", "the limp from june cleared up but now theres [a lump on his neck](symptoms)", "answer"]
    - ["symptoms", "autocorrect!! shes [Nala](pet) not [Nasa](~pet)", "change"]
    - ["confirm", "yes please. what will it cost to be seen", "yes + fee"]
    - ["confirm", "ok but can i wait in the car with him first, he hates other dogs", "other_question"]
    - ["symptoms", "oh hes just wolfed his dinner, i think we'll leave it", "cancel"]
    - ["confirm", "sooner the better, get her in", "yes"]
  vaccination:
    - ["species", "do you see tortoises and things as well", "exotics"]
    - ["day", "if he reacts to it overnight is anyone on call", "nights"]
    - ["day", "we want him booked in for the snip too", "neutering"]
    - ["confirm", "oh we've moved house, need to give you the new address", "update_details"]
    - ["day", "she hides under the bed the second the carrier comes out", "chat"]
    - ["species", "a cockapoo", "= dog"]
    - ["species", "ginger tom", "= cat"]
    - ["species", "my daughters bunny", "= rabbit"]
    - ["species", "9 week old kitten", "= cat"]
    - ["species", "hes a staffy cross", "= dog"]
    - ["species", "ferret", "= none"]
    - ["species", "shes a shetland pony", "= none"]
    - ["species", "our [dog](species), kennels wont take him without it so [monday](day) if poss", "answer"]
    - ["day", "would [the 15th](day) be alright, thats when ive got the car", "answer"]
    - ["day", "hang on its the [rabbit](species) thats due, the [cat](~species) was done in may", "change"]
    - ["confirm", "can we swap to [saturday](day), need my partner to help lift him", "change"]
    - ["species", "which animals can i choose from", "list"]
    - ["species", "a [cat](species), [friday](day) if youve space", "answer"]
    - ["species", "hes a cockapoo", "= dog"]
    - ["day", "puppy class is tuesday so [monday](day)", "answer"]
    - ["done", "car's in the garage that day, shove it to [the 23rd](day)", "change"]
    - ["day", "how much are the rabbit jabs", "other_question"]
    - ["confirm", "thats it and i need to reorder her tablets", "yes + repeat_medication"]
    - ["confirm", "youve got that all wrong", "no"]
  neutering:
    - ["age", "can she have breakfast that morning", "fasting"]
    - ["confirm", "what time do i take his food away the night before", "fasting"]
    - ["age", "his boosters are due too, can i get those in the diary", "vaccination"]
    - ["age", "will it calm him down", "other_question"]
    - ["age", "shes a rescue so were guessing but about [2 years](age)", "answer"]
    - ["age", "just turned [6 months](age) and hes started spraying everywhere", "answer"]
    - ["confirm", "no id like to let her have a season first", "no"]
    - ["age", "ah drop it, the rescue say they'll do it for free", "cancel"]
    - ["age", "[10 months](age), can he have breakfast on the day", "answer + fasting"]
    - ["age", "is 5 months too young for a big breed", "other_question"]
    - ["confirm", "nil by mouth beforehand?", "fasting"]
  repeat_medication:
    - ["medicine", "if she has to be seen first what does the consult cost", "fee"]
    - ["pet", "book him a groom and a bath as well please", "other_request"]
    - ["pet", "[Poppy](pet) is nearly out of her [metacam](medicine)", "answer"]
    - ["medicine", "the itchy skin ones, [apoquel](medicine) i think it says", "answer"]
    - ["confirm", "wrong box, its [vetmedin](medicine) hes low on", "change"]
    - ["confirm", "yeah hes only got two days left", "yes"]
    - ["medicine", "two ticks ill fetch the bottle", "unsure"]
    - ["medicine", "the box is at my daughters, no idea", "skip"]
    - ["confirm", "vet took him off [metacam](~medicine), should say [previcox](medicine)", "change"]
openings:
  sick_pet: ["[bramble](pet) has [been scratching his ear raw](symptoms), can he be seen", "You saw our Tilly on Monday, now it's [Max](pet) who is [coughing and wheezing](symptoms)", "shes 14 and just not herself, need an appt", "sorry to bother you it might be nothing but we were up the woods sunday and ever since [Juno](pet) [keeps licking her front paw and wont put weight on it](symptoms) and my husband says wait but id rather someone looked"]
  vaccination: ["booster ran out 2nd april, can the [cat](species) come in [thurs](day)", "[rabbit](species) jabs [sat](day)", "kennels from the 19th so the [dog](species) needs his injections before then"]
  neutering: ["had her 3 weeks, she is [7 months](age), want her spayed"]
  repeat_medication: ["only 4 tablets left of [pickle](pet)'s [thyronorm](medicine), more please"]
  inpatient_update: ["dropped my spaniel off at 8 for his op, is he awake"]
  update_details: ["new mobile, youve still got my old one"]
following:
  - ["how much to see a vet", "fee", "ok book [teddy](pet) in, [his eye is weeping](symptoms)", "sick_pet"]
  - ["do you see guinea pigs", "exotics", "tortoises?", "exotics"]
  - ["who do i ring at night", "nights", "hopefully ill never need it", "chat"]
