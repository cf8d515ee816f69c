name: Curlew Hearing Care
tasks:
  hearing_test:
    description: book a hearing test
    examples: ["book a hearing test", "I think I'm losing my hearing", "get my hearing checked"]
    slots:
      client: {type: name, ask: "Who is the test for?"}
      day: {type: date, ask: "Which day?"}
      at_home: {type: bool, ask: "Would you like a home visit?"}
  retune_aids:
    description: have hearing aid settings adjusted
    examples: ["adjust my hearing aids", "my aids are too loud", "book a fine tuning"]
    slots:
      day: {type: date, ask: "Which day can you come in?"}
      time: {type: time, ask: "At what time?"}
  repair_aid:
    description: repair a faulty hearing aid
    examples: ["my hearing aid is broken", "hearing aid repair", "my aid has stopped working"]
    slots:
      side: {type: choice, values: [left, right, both], ask: "Which side?"}
      serial: {type: pattern, regex: 'CH\d{6}', ask: "What's the serial number?"}
      loan: {type: bool, ask: "Do you need a loan aid meanwhile?"}
  order_supplies:
    description: order batteries and other supplies
    examples: ["order batteries", "I need wax guards", "send me some domes"]
    slots:
      item: {type: choice, values: [batteries, domes, wax guards], ask: "What do you need?"}
      packs: {type: number, ask: "How many packs?"}
faq:
  - {ask: ["how much are hearing aids", "is the test free"], answer: prices}
  - {ask: ["can I try them first", "is there a trial period"], answer: trial}
  - {ask: ["what does the warranty cover"], answer: warranty}
  - {ask: ["do they connect to my phone", "do they have Bluetooth"], answer: bluetooth}
  - {ask: ["are hearing aids waterproof"], answer: water}
  - {ask: ["do you look after NHS aids"], answer: nhs}
messages:
  hearing_test: ["wife says i have the telly on too loud", "everyone seems to mumble these days", "Dear Sir or Madam, I find I can no longer follow my grandchildren at the dinner table and think it is time I had my ears assessed.", "hering check for my dad", "30 years on building sites, want to know the damage", "audiogram next tuesday?", "keep missing the doorbell, never had aids"]
  retune_aids: ["they work but cutlery sounds like cymbals", "my own voice booms like im in a barrel", "I've had the new pair a month. Fine at home but hopeless in the pub. Could Anita tweak the programme?", "need them turning up a notch", "everythings a bit tinny, can the setings be changed", "reprogramming thurs at 2"]
  repair_aid: ["left one is completely dead even with a new battery", "trod on it", "wore them in the shower and now just crackling", "The little wire has come away from the part that sits behind Mother's ear. Can it be mended?", "wont charge, no light", "right aid keeps cuting out"]
  order_supplies: ["on my last card of 312s", "4 packs of the orange tab ones", "run out of the little rubber tips", "Would you kindly post me some more of those tiny white filters on the black sticks", "batterys please", "need spare domes before my cruise"]
  prices: ["what would a pair set me back", "any charge for the check", "cheapest model you do"]
  trial: ["what if i dont get on with them", "can they go back after a few weeks"]
  warranty: ["how many years guarantee", "am i covered for accidental damage", "are repairs free in the first year"]
  bluetooth: ["can calls go straight into my ears", "do they pair with an ipad"]
  water: ["ok to wear in the rain?", "could i swim in them"]
  nhs: ["mine came from the hospital, do you deal with those", "do you service health service ones"]
  other_request: ["book an eye test", "order a battery for my car", "retune my freeview box", "i want my ears pierced", "change the date of my court hearing", "stop sending me leaflets"]
  other_question: ["how did beethoven compose when he was deaf", "where can i learn sign language", "which animal hears best", "is the cafe next door any good", "how long has anita worked there"]
  chat: ["heard a blackbird for the first time in years", "my husband's deafness is the selective kind", "i switch them off when the neighbour starts", "my gran had an ear trumpet", "just back from bowls"]
answers:
  prices: "Tests are free. Hearing aids cost from £900 to £3,200 a pair."
  trial: "You have 60 days to try them, with a full refund if they don't suit."
  warranty: "Faults are repaired free for four years. Loss and accidental damage aren't covered."
  bluetooth: "Most of our aids stream calls and sound from phones and tablets."
  water: "They cope with rain and sweat, but take them out to shower or swim."
  nhs: "We can't repair or adjust NHS aids, but our batteries fit them."
during:
  hearing_test:
    - ["client", "will this cost me anything", "prices"]
    - ["confirm", "if i end up buying some can i return them", "trial"]
    - ["day", "do the modern ones link up to a mobile", "bluetooth"]
    - ["client", "myself, [Gordon Leith](client)", "answer"]
    - ["day", "my daughter can bring me on [wednesday](day)", "answer"]
    - ["at_home", "that would help, i dont drive any more", "yes"]
    - ["at_home", "ill come to you, gets me out", "no"]
    - ["confirm", "make it [the 23rd](day), i have the chiropodist [wednesday](~day)", "change"]
    - ["client", "what is my name needed for", "why"]
    - ["day", "i blame all those status quo concerts", "chat"]
    - ["at_home", "he refuses point blank so we'd best drop it", "cancel"]
    - ["confirm", "That is quite correct, thank you", "yes"]
    - ["client", "not me, my husband, [Derek Lowe](client)", "answer"]
    - ["client", "[Amina Yusuf](client), on [the 9th](day), with a [home visit](at_home) please", "answer"]
    - ["at_home", "she hasnt been out the house since easter so youd have to", "yes"]
    - ["confirm", "my son can run me in after all so strike the [home visit](~at_home)", "change"]
    - ["day", "is there anything to pay for it?", "prices"]
    - ["confirm", "That's fine so long as they can clear wax as well. Can they?", "other_question"]
    - ["day", "I expect I'll manage as I am, don't trouble", "cancel"]
  retune_aids:
    - ["day", "theyre hospital issue, is that alright", "nhs"]
    - ["time", "now one of them has gone silent altogether", "repair_aid"]
    - ["day", "my wife wants her hearing looked at too", "hearing_test"]
    - ["day", "[monday](day) is market day so im in town, about [11](time)", "answer"]
    - ["time", "bus pass starts at [9.30](~time) so [quarter past ten](time)", "answer"]
    - ["confirm", "could we say [2pm](time)", "change"]
    - ["confirm", "on reflection leave the time alone", "keep"]
    - ["day", "bear with me, calendar is in the kitchen", "unsure"]
    - ["time", "what country are they made in", "other_question"]
    - ["time", "bus pass doesnt start till 9.30 so [half ten](time)", "answer"]
    - ["done", "Oh dear, [Tuesday](~day) is my bowls. [Friday](day) instead please", "change"]
    - ["day", "[monday](day), can they be linked to my mobile", "answer + bluetooth"]
    - ["time", "Pardon? Say that again dear", "repeat"]
  repair_aid:
    - ["side", "the pair of them", "= both"]
    - ["side", "one with the red dot, R", "= right"]
    - ["side", "not the right, the other", "= left"]
    - ["side", "its the remote control", "= none"]
    - ["serial", "with the magnifier i make it [CH604418](serial)", "answer"]
    - ["serial", "far too small to read, can we miss that out", "skip"]
    - ["loan", "im lost without it so please", "yes"]
    - ["loan", "ive got my old pair to tide me over", "no"]
    - ["loan", "beg pardon its the [left](side) not the [right](~side)", "change"]
    - ["serial", "bought them two years ago, still under guarantee?", "warranty"]
    - ["confirm", "are they not meant to get wet then", "water"]
    - ["confirm", "i could do with more filters too", "order_supplies"]
    - ["side", "I would prefer to deal with a human being", "person"]
    - ["side", "[right](side), number is [CH771530](serial)", "answer"]
    - ["loan", "ive an old spare i can get by with", "no"]
    - ["serial", "muddled myself, its the [left](side) not the [right](~side)", "change"]
    - ["loan", "yes please. is the repair under guarantee", "yes + warranty"]
    - ["serial", "print is far too small for me to read", "skip"]
    - ["loan", "will the repair take more than a week", "other_question"]
  order_supplies:
    - ["item", "size 13, the little silver buttons that power it", "= batteries"]
    - ["item", "soft mushroom bits that go in your ear", "= domes"]
    - ["item", "the filters that stop it clogging", "= wax guards"]
    - ["item", "a carrying case", "= none"]
    - ["item", "[domes](item), [2](packs) packets", "answer"]
    - ["packs", "[6](packs) should see me to christmas", "answer"]
    - ["confirm", "only [3](packs), found some in the drawer", "change"]
    - ["packs", "id also like the volume brought down a touch by the audiologist", "retune_aids"]
    - ["packs", "pop a book of stamps in with them", "other_request"]
    - ["packs", "2 didnt last the month so [5](packs)", "answer"]
    - ["confirm", "yes and book me a hearing test while youre there", "yes + hearing_test"]
    - ["item", "do the domes come in 8mm", "other_question"]
openings:
  hearing_test: ["test for [ivy marsh](client) [thurs](day) [home visit](at_home)", "I'm Susan, ringing for my father [Ronald Keane](client) who is 88 and needs his hearing checked", "My wife says I have the television on at 42 and the neighbours can follow the plot, which I dispute, but for the sake of peace I'd better have a test, [Albert Finch](client) is the name, [Monday](day) would do and I shan't need a [home visit](~at_home)", "last had my ears tested 6 years ago, think theyre worse"]
  retune_aids: ["fitted on the 4th and everything sounds tinny, can i come [wednesday](day) at [2](time) for a tweak", "aids too loud in restaurants pls adjust"]
  repair_aid: ["[left](side) aid dead [CH204816](serial) need a [loan](loan)", "The left is fine but the [right](side) one has stopped altogether", "dog chewed [both](side) of them, can they be mended"]
  order_supplies: ["down to my last 2 [batteries](item), send [six](packs) packs", "[wax gaurds](item) x[3](packs)"]
following:
  - ["do your batteries fit nhs aids", "nhs", "then [four](packs) packs of [batteries](item) please", "order_supplies"]
  - ["can i wear them in the rain", "water", "and in the baths, swimming?", "water"]
  - ["what do aids cost", "prices", "my first car was less than that", "chat"]
