name: Middle C Piano Services
tasks:
  tune:
    description: book a piano tuning
    examples: ["tune my piano", "book a tuning", "piano is out of tune"]
    slots:
      piano: {type: choice, values: [upright, grand], ask: "Upright or grand?"}
      day: {type: date, ask: "Which day?"}
  repair:
    description: fix a mechanical fault
    examples: ["a key is stuck", "piano repair", "broken string", "the pedal doesn't work"]
    slots:
      fault: {type: text, ask: "What's wrong?"}
  move_piano:
    description: transport a piano
    examples: ["move my piano", "piano transport", "I need piano movers"]
    slots:
      origin: {type: text, ask: "From where?"}
      destination: {type: text, ask: "To where?"}
      stairs: {type: bool, ask: "Any stairs?"}
      day: {type: date, ask: "When?"}
  appraise:
    description: value a piano
    examples: ["what is my piano worth", "get a valuation", "appraise a piano"]
    slots:
      maker: {type: text, ask: "Who is the maker?"}
  move_appointment:
    description: change the date of a booked visit
    examples: ["move my appointment", "reschedule the tuner", "change my booking"]
    slots:
      day: {type: date, ask: "New date?"}
faq:
  - {ask: ["how much is a tuning"], answer: price}
  - {ask: ["how often should a piano be tuned"], answer: often}
  - {ask: ["where should I put my piano", "is a radiator bad for a piano"], answer: placement}
  - {ask: ["do you work on digital pianos"], answer: digital}
messages:
  tune: ["need my piano tuned", "our upright sounds like a wild west saloon", "Hi, my daughter has grade 5 next month and her teacher says the piano is really flat. Could you come one afternoon?", "tuning, baby grand, may 9", "church needs it at concert pitch for saturdays recital", "piano tunning pls"]
  repair: ["f sharp goes down and doesnt come back up", "sustain pedal has gone floppy", "loud twang from inside and now one note is dead", "two keytops have come off, can you glue them", "sticky keys", "need a hammer repaired"]
  move_piano: ["need a piano moved across town", "inherited grans upright and have to get it from leeds to york", "can your guys get a grand up to the second floor", "we move house on the 22nd and the removal firm wont touch the piano", "bought one on ebay, need it picked up and brought here", "piano movers"]
  appraise: ["whats a 1920s bechstein worth", "insurance company wants a figure in writing for our steinway", "valuation please", "thinking of selling my yamaha u1 and no clue what to ask", "theres an old piano in the house we bought, is it junk or valuable"]
  move_appointment: ["can i move tuesdays appointment", "ill be out when the tuner is due, could he do friday instead", "reschedule pls", "we've all got flu, can the visit be put back a week", "need to shift my 10am tuning to after lunch"]
  price: ["what do you charge to tune an upright", "tuning cost?", "whats your standard fee for tuning"]
  often: ["is once a year enough for tuning", "how long should you leave between tunings"]
  placement: ["is a conservatory a bad spot for it", "ok to keep it on underfloor heating?", "does it need to be against an inside wall"]
  digital: ["do you deal with electric keyboards", "is it acoustic only or clavinovas too"]
  other_request: ["tune my car engine", "i want piano lessons for my son", "move my sofa and two beds", "appraise my diamond ring", "find me a singer for a party", "send me the sheet music for let it be"]
  other_question: ["why does a piano have 88 keys", "does the tuner have perfect pitch", "whats the hardest piano piece ever", "are you a one man business", "do you have a newsletter"]
  chat: ["finally got through clair de lune without a mistake", "the cat walks on the keys at 3am", "wish id never given up lessons as a kid", "it sounds glorious since you came", "off to walk the dog", "cant believe its october already"]
answers:
  price: "A tuning is £75 for an upright and £85 for a grand, plus £30 if it needs a pitch raise."
  often: "Every six months is ideal, and at least once a year. Let a piano settle for three weeks after a move."
  placement: "Put it against an inside wall, away from radiators, underfloor heating and direct sun."
  digital: "We only work on acoustic pianos. For digital ones, contact the maker's service centre."
during:
  tune:
    - ["piano", "does the price depend on which it is", "price"]
    - ["confirm", "how much do i give him on the day", "price"]
    - ["day", "how regularly should i be having this done", "often"]
    - ["piano", "do you do electric ones as well", "digital"]
    - ["day", "its right by the radiator, is that why it drifts", "placement"]
    - ["day", "one of the keys is sticking too, can i book that to be fixed", "repair"]
    - ["confirm", "id also love to get it valued for the insurance", "appraise"]
    - ["day", "sounds like a wild west saloon at the moment", "chat"]
    - ["piano", "the tall kind that stands flat against the wall", "= upright"]
    - ["piano", "big three legged one with the lid that props open", "= grand"]
    - ["piano", "a little spinet", "= upright"]
    - ["piano", "nine foot steinway model d in the concert hall", "= grand"]
    - ["piano", "yamaha u3, the vertical sort", "= upright"]
    - ["piano", "its a harpsichord", "= none"]
    - ["piano", "church pipe organ", "= none"]
    - ["piano", "an old [upright](piano) we inherited, and [friday](day) is good for us", "answer"]
    - ["day", "daughter has grade 5 coming up, could he do [the 7th](day)?", "answer"]
    - ["day", "dont know why i said [grand](~piano), its an [upright](piano)", "change"]
    - ["confirm", "[wednesday](day) would be quieter, builders are drilling [monday](~day)", "change"]
    - ["confirm", "splendid, put us down", "yes"]
    - ["day", "withdraw that, her teacher has lined up her own tuner", "cancel"]
    - ["day", "builders are in until Wednesday so [Thursday](day)", "answer"]
    - ["piano", "[upright](piano) and [next monday](day) suits", "answer"]
    - ["piano", "the tall sort that stands against the wall", "= upright"]
    - ["piano", "is a grand more?", "price"]
    - ["confirm", "Yes do. There's a broken hammer that wants fixing as well", "yes + repair"]
    - ["day", "do i need to be home while he tunes", "other_question"]
    - ["done", "scrub [tuesday](~day), [the 20th](day) is better for us", "change"]
    - ["day", "nobody plays it anyway, let's not", "cancel"]
  repair:
    - ["fault", "its a clavinova, is that something you can look at", "digital"]
    - ["confirm", "what would it be to tune it while hes there", "price"]
    - ["fault", "oh and the tuner is down for tuesday, i need to shift that", "move_appointment"]
    - ["fault", "toddler got at it and now [the sustain pedal does nothing](fault)", "answer"]
    - ["confirm", "its [the f above middle c that buzzes](fault), not [the g](~fault)", "change"]
    - ["fault", "two secs ill go and play it to check", "unsure"]
    - ["fault", "[buzzing on the low notes](fault). is next to a radiator bad for it", "answer + placement"]
  move_piano:
    - ["destination", "would the conservatory be a bad spot for it", "placement"]
    - ["day", "once its there how many times a year will it want tuning", "often"]
    - ["confirm", "best book a tuning for after it arrives too", "tune"]
    - ["stairs", "weighs an absolute ton that thing", "chat"]
    - ["origin", "take our sofa in the same van", "other_request"]
    - ["origin", "its at my late aunts, [8 Vicarage Rd, Ely](origin), going to [31 Mill St, Cambridge](destination)", "answer"]
    - ["destination", "were donating it to [St Lukes school hall](destination)", "answer"]
    - ["day", "we complete on [the 24th](day) so it has to be then", "answer"]
    - ["stairs", "deliver it to [my sons place in Newmarket](destination) instead, weve no room", "change"]
    - ["stairs", "bungalow to bungalow, all on the flat", "no"]
    - ["stairs", "two flights and no lift im afraid", "yes"]
    - ["day", "run me through what ive told you so far", "status"]
    - ["origin", "I live in Bath but the piano's at [a storage unit in Frome](origin)", "answer"]
    - ["day", "we complete on the 6th, so [the 7th](day)", "answer"]
    - ["origin", "[ilkley](origin), going to [skipton](destination)", "answer"]
    - ["stairs", "bungalow both ends", "no"]
    - ["stairs", "we're on the third floor and there's no lift", "yes"]
    - ["stairs", "none, and [friday](day) please", "no + answer"]
    - ["confirm", "forget the [stairs](~stairs), its going in the front room now", "change"]
    - ["day", "sorry the delivery end should read [Ripon](destination)", "change"]
    - ["confirm", "ok provided you're insured if it gets dropped?", "other_question"]
    - ["destination", "what does a move cost per mile", "other_question"]
  appraise:
    - ["maker", "is it legal to sell one with ivory keys", "other_question"]
    - ["maker", "gold lettering under the lid says [Bechstein](maker)", "answer"]
    - ["confirm", "wiped the dust off and its [Bluthner](maker)", "change"]
    - ["maker", "the lettering's worn off, cant tell", "skip"]
  move_appointment:
    - ["day", "know any good teachers for adult beginners", "other_question"]
    - ["day", "weve got visitors that week, how about [the 16th](day)", "answer"]
    - ["day", "no matter, the date we had is fine so dont alter it", "keep"]
openings:
  tune: ["last tuned in 2019, its an [upright](piano), [thursday](day) any good", "daughter's grade 5 is on the 14th so the piano needs tuning [the 10th](day)", "we have 2 pianos but only the [grand](piano) wants tuning"]
  repair: ["[the sustain pedal squeaks and doesnt come back up](fault)", "You tuned it on Monday and now [three keys are sticking](fault)"]
  move_piano: ["piano move [leeds](origin) > [harrogate](destination) [sat](day) no [stairs](~stairs)", "Need a piano taken from [14 Mill Road](origin) to [St Mary's School](destination) on [2 April](day)", "My aunt passed away in January and left me her piano, which is lovely but the house is being sold, so it has to get from [her cottage in Otley](origin) to [my flat in York](destination) and I'm afraid there are [stairs](stairs)"]
  appraise: ["thinking of buying a Yamaha, what would my old [bechstein](maker) fetch", "inherited a piano is it worth anything"]
  move_appointment: ["tuner's due tuesday but im out, [friday](day) instead?"]
following:
  - ["how often should it be tuned", "often", "oops its been 5 years. come [wednesday](day)?", "tune"]
  - ["do you fix keyboards", "digital", "not even a clavinova?", "digital"]
  - ["best spot for a piano", "placement", "that rules out our whole lounge lol", "chat"]
