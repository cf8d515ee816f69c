name: Kestrel Gate Motor Insurance
tasks:
  add_driver:
    description: add a driver for the rest of the policy
    examples: ["add a named driver", "put my wife on the policy", "add someone permanently"]
    slots:
      driver: {type: name, ask: "Who are we adding?"}
      licence: {type: choice, values: [full, provisional, international], ask: "What licence do they hold?"}
      points: {type: bool, ask: "Do they have any penalty points?"}
  temporary_driver:
    description: cover another driver for a short time
    examples: ["add a temporary driver", "cover a friend for the weekend", "short term cover"]
    slots:
      driver: {type: name, ask: "Who will be driving?"}
      start: {type: date, ask: "From when?"}
      length: {type: duration, ask: "For how long?"}
  report_damage:
    description: start a claim for damage to the car
    examples: ["make a claim", "I had an accident", "my car is damaged"]
    slots:
      policy: {type: pattern, regex: 'KG\d{6}', ask: "Your policy number?"}
      cause: {type: choice, values: [collision, vandalism, weather], ask: "What caused it?"}
      day: {type: date, ask: "When did it happen?"}
faq:
  - {ask: ["what is the excess on a claim"], answer: excess}
  - {ask: ["what is the windscreen excess", "is glass covered"], answer: glass}
  - {ask: ["will a claim affect my no claims bonus"], answer: bonus_loss}
  - {ask: ["can I bring my no claims bonus from another insurer"], answer: bonus_transfer}
  - {ask: ["can I drive other cars"], answer: other_cars}
  - {ask: ["can I drive abroad", "European cover"], answer: abroad}
  - {ask: ["can I drive for work", "business use"], answer: business}
  - {ask: ["is there a fee to change my policy"], answer: change_fee}
  - {ask: ["is there a fee to cancel"], answer: cancel_fee}
  - {ask: ["do I get a courtesy car"], answer: courtesy}
messages:
  add_driver: ["daughter passed her test and we'll be sharing the fiesta from now on", "partner's moved in, he needs to be on my insurance", "add 2nd drivr", "Since my eye operation my husband does all the driving and I've realised he isn't listed.", "want our nanny covered year round"]
  temporary_driver: ["brother's borrowing the car til sunday", "we're splitting the drive to cornwall, need my mate insured just for that", "temp cover 3 days", "Hi, my son is home from uni for one week and would like the use of the car while he's here.", "can my neighbour be put on for tomorrow only"]
  report_damage: ["someone went into the back of me at the lights", "came out and its been keyed all down one side", "reversed into a bollard :(", "had an acident", "A branch came down in the night and the bonnet is caved in. Nobody hurt thankfully."]
  excess: ["how much of a repair bill comes out of my pocket", "whats my deductible for a prang"]
  glass: ["are stone chips free to fix", "what do i pay towards a new front screen"]
  bonus_loss: ["would one bump wipe out my 9 years", "does my discount drop if i claim"]
  bonus_transfer: ["ive 6 clean years with another firm, do they count", "do you honour ncb earned elsewhere"]
  other_cars: ["am i insured in my dads volvo", "does my policy follow me if i borrow a motor"]
  abroad: ["taking the ferry to france, still covered?", "valid in spain?"]
  business: ["is visiting clients ok on this policy", "am i insured doing pizza deliveries"]
  change_fee: ["do you charge admin for amendments", "cost of altering details mid year"]
  cancel_fee: ["what would it cost to leave before renewal", "any penalty for ending it early"]
  courtesy: ["what do i drive while mine's in the garage", "loan vehicle included?"]
  other_request: ["take my ex off the policy", "book my driving test", "i need a driver to the airport", "quote me for house insurance", "appeal this parking fine"]
  other_question: ["which cars get stolen most", "when is my mot due", "whats the speed limit in france", "do red cars crash more"]
  chat: ["my wife says im a terrible back seat driver", "the old girl just ticked over 100k miles", "love the bird on your logo", "traffic was lovely for once"]
answers:
  excess: "You pay the first £250 of a damage claim."
  glass: "Chip repairs are free. A replacement windscreen has a £75 excess."
  bonus_loss: "An at-fault claim takes two years off your bonus unless it is protected."
  bonus_transfer: "We accept a bonus from another insurer with proof under two years old."
  other_cars: "Policyholders over 25 have third party cover in other cars, with the owner's permission."
  abroad: "You are covered in the EU for up to 60 days a year."
  business: "Commuting and client visits are covered. Deliveries and taxi work are not."
  change_fee: "Each change costs £15 plus any difference in premium."
  cancel_fee: "Cancelling is free in the first 14 days and £45 after that."
  courtesy: "You get a small car for as long as yours is with our approved repairer."
during:
  add_driver:
    - ["driver", "is there an admin charge for doing this", "change_fee"]
    - ["licence", "could she use it to get round her customers", "business"]
    - ["points", "i had years built up with my last lot, can those be moved here", "bonus_transfer"]
    - ["confirm", "if it gets too dear what do you charge to walk away", "cancel_fee"]
    - ["licence", "my uncle needs covering too but only over easter", "temporary_driver"]
    - ["licence", "still on L plates", "= provisional"]
    - ["licence", "passed here twenty years ago", "= full"]
    - ["licence", "she only has a forklift ticket", "= none"]
    - ["driver", "my stepson [Callum Reid](driver), hes got a [provisional](licence)", "answer"]
    - ["points", "three for speeding im afraid", "yes"]
    - ["points", "clean as a whistle", "no"]
    - ["points", "ill have to shout up and ask him", "unsure"]
    - ["confirm", "its [full](licence) now, not [provisional](~licence)", "change"]
    - ["points", "teaching him has aged me ten years", "chat"]
    - ["licence", "had a provisional till march, its [full](licence) now", "answer"]
    - ["driver", "[tomasz wrona](driver), [full](licence) licence, has [points](points) im afraid", "answer"]
    - ["points", "clean as a whistle", "no"]
    - ["points", "got caught doing 38 in a 30 last year and took the three", "yes"]
    - ["confirm", "her [points](~points) have expired apparently so take those off", "change"]
    - ["points", "none. is there an admin charge for this", "no + change_fee"]
    - ["licence", "shes still on L plates", "= provisional"]
    - ["confirm", "ok unless it puts the premium up more than £200, does it?", "other_question"]
  temporary_driver:
    - ["length", "we might cross into belgium, is that ok", "abroad"]
    - ["start", "and would i be legal in her car meanwhile", "other_cars"]
    - ["length", "thinking about it i want her on there for good", "add_driver"]
    - ["driver", "friend from work, [Nisha Rao](driver)", "answer"]
    - ["start", "she gets the keys [saturday](start) and has it [5 days](length)", "answer"]
    - ["confirm", "stretch it to [2 weeks](length) to be safe", "change"]
    - ["confirm", "no ignore me, the dates were right as they are", "keep"]
    - ["start", "dont bother shes hiring a van", "cancel"]
    - ["confirm", "and pay the toll bridge for us", "other_request"]
    - ["length", "shes here 3 weeks but only driving for [10 days](length)", "answer"]
    - ["driver", "[Dan Whitlock](driver) from [friday](start) for [48 hours](length)", "answer"]
    - ["length", "bring the start forward to [tomorrow](start)", "change"]
    - ["done", "hes staying on, make it [2 weeks](length)", "change"]
    - ["start", "[1 august](start), and is the car covered in spain", "answer + abroad"]
    - ["start", "will he build up his own no claims", "other_question"]
    - ["start", "he says hell just get the train so no need", "cancel"]
  report_damage:
    - ["policy", "how much will i have to chip in", "excess"]
    - ["cause", "if its only the windscreen do i pay less", "glass"]
    - ["confirm", "wait does this knock my discount", "bonus_loss"]
    - ["day", "will you lend me something for the school run", "courtesy"]
    - ["cause", "hailstones like golf balls", "= weather"]
    - ["cause", "kids kicked the mirrors off", "= vandalism"]
    - ["cause", "a van pulled out and we hit", "= collision"]
    - ["cause", "mice ate the wiring", "= none"]
    - ["policy", "certificate has [KG408117](policy) on it", "answer"]
    - ["confirm", "it was [yesterday](day) not [today](~day), im all over the place", "change"]
    - ["policy", "im shaking, can i just talk to somebody", "person"]
    - ["day", "do the police usually catch these people", "other_question"]
    - ["day", "found it on sunday but the storm was [friday](day)", "answer"]
    - ["confirm", "yes submit it, and i need my daughter adding to the policy", "yes + add_driver"]
    - ["cause", "first bit's on me is it? how much", "excess"]
    - ["policy", "are the 2 child seats replaced as well", "other_question"]
    - ["policy", "sorry what was it you wanted", "repeat"]
openings:
  add_driver: ["add [zara hussain](driver) permanently, [provisional](licence), no [points](~points)", "My son [Callum Reid](driver) turned 17 on Friday and needs to go on the policy for good", "Please add my wife [Anjali Nair](driver) for the remaining policy term, she is having [international](licence) licence", "ive got 3 points myself but want my partner put on as a named driver"]
  temporary_driver: ["temp cover [joe platt](driver) [sat](start) [3 days](length)", "brother lands on the 10th, needs to drive mine from [the 11th](start) for [a week](length)", "We're driving up to Skye for Fiona's wedding and it's eleven hours and I simply can't do it all myself with my hip, so my friend [Moira Bell](driver) has offered to share, it would only be for [four days](length)", "can someone borrow my car for a bit and be insured"]
  report_damage: ["[KG402183](policy) [vandalism](cause) [last night](day)", "only bought it in june and had a [collision](cause) on [monday](day)", "some little sod has keyed both doors, need to claim"]
following:
  - ["is there a charge to alter the policy", "change_fee", "fine, cover [amy cho](driver) for [two days](length)", "temporary_driver"]
  - ["am i covered for commuting", "business", "uber eats?", "business"]
  - ["does a chip cost me anything", "glass", "first free thing ive had off an insurer", "chat"]
