name: Gasworks Lane Allotment Society
tasks:
  join_waitlist:
    description: go on the waiting list for a plot
    examples: ["I want an allotment", "add me to the waiting list", "apply for a plot", "can I get a plot", "put my name down"]
    slots:
      plot: {type: choice, values: ["full", "half", "raised bed"], ask: "What size of plot?"}
      site: {type: choice, values: ["riverside", "hilltop", "railway"], ask: "Which of our three sites?"}
      resident: {type: bool, ask: "Do you live in the parish?"}
      phone: {type: phone, ask: "A phone number, please?"}
faq:
  - {ask: ["how long is the wait"], answer: wait}
  - {ask: ["what is the rent", "how much per year"], answer: rent}
  - {ask: ["can I put up a shed", "are greenhouses allowed"], answer: sheds}
  - {ask: ["is there water on site"], answer: water}
  - {ask: ["can I keep hens or bees"], answer: livestock}
  - {ask: ["are bonfires allowed"], answer: bonfires}
  - {ask: ["how big is a plot"], answer: dimensions}
messages:
  join_waitlist: ["please add me to the list", "we live in a flat and ive nowhere to grow veg", "just retired and itching for a patch of ground", "allotmant application", "got a half plot going for me?", "Hello, I walk past your gates every day and have finally decided to take the plunge. Where do I sign?", "id like one at riverside, 07700 900331", "register my interest"]
  wait: ["how many years do people usually wait", "is the queue long", "heard it takes ages to get one"]
  rent: ["annual cost?", "what do plotholders pay", "need to know the yearly charge"]
  sheds: ["would a polytunnel be ok", "rules on structures", "husband wants to know about sheds"]
  water: ["are there taps", "do you have to lug your own water", "mains supply?"]
  livestock: ["chickens permitted?", "id be hoping to have a hive", "can you have animals on a plot"]
  bonfires: ["ok to burn prunings", "when can we have fires", "incinerator bin rules"]
  dimensions: ["how many square metres is a half", "plot measurements", "whats ten rods in feet"]
  other_request: ["i want to give up my plot", "put me on the council housing waiting list", "i need a burial plot", "can someone come dig my back garden", "order a trailer of manure", "ive lost my gate key, send another", "enter my marrow in the show", "complain about my neighbour's weeds", "email me the agm minutes", "deliver a veg box weekly"]
  other_question: ["when should i plant garlic", "how do i stop slugs", "what's the soil like", "how old are the allotments", "who's on the committee", "is there a loo", "do you get much theft", "do you sell seeds", "which bus goes past"]
  chat: ["nothing like a home grown tomato", "my grandad grew prize leeks", "drowning in courgettes this year", "the sunflowers by your fence are huge", "we needed that rain", "monty don is my hero", "knee's playing up again", "off to bingo in a bit", "just had the car mot'd"]
answers:
  wait: "About two years for a full plot, one for a half and a few months for a raised bed."
  rent: "£60 a year for a full plot, £35 for a half and £15 for a raised bed."
  sheds: "One shed and one greenhouse or tunnel are allowed, each up to 8 by 6 feet."
  water: "There are mains taps on each path from March to November."
  livestock: "Up to six hens are allowed; bees need the committee's consent."
  bonfires: "Only from November to February, after 4pm."
  dimensions: "A full plot is 250 square metres, a half 125 and a raised bed 6."
during:
  join_waitlist:
    - ["plot", "the biggest youve got", "= full"]
    - ["plot", "50% of a normal one is plenty", "= half"]
    - ["plot", "one of the waist high planters, i use a wheelchair", "= raised bed"]
    - ["plot", "a whole one", "= full"]
    - ["plot", "those wooden boxes up off the ground", "= raised bed"]
    - ["site", "down on the bank by the weir", "= riverside"]
    - ["site", "the one next to the train tracks", "= railway"]
    - ["site", "up high with the views", "= hilltop"]
    - ["site", "behind the station", "= railway"]
    - ["plot", "a five acre field", "= none"]
    - ["plot", "an orchard", "= none"]
    - ["site", "the one by the airport", "= none"]
    - ["site", "cemetery road", "= none"]
    - ["plot", "how big are they", "dimensions"]
    - ["plot", "what would each cost me", "rent"]
    - ["phone", "how long before i hear", "wait"]
    - ["site", "do they all have taps", "water"]
    - ["resident", "could i stick a greenhouse on it", "sheds"]
    - ["confirm", "would a few bantams be ok on there", "livestock"]
    - ["phone", "can you burn rubbish on it", "bonfires"]
    - ["confirm", "are we talking years", "wait"]
    - ["resident", "is it dear", "rent"]
    - ["site", "do you get badgers", "other_question"]
    - ["phone", "whats easiest to grow for a beginner", "other_question"]
    - ["resident", "who owns the land", "other_question"]
    - ["confirm", "can you lend me a rotavator this weekend", "other_request"]
    - ["phone", "order me some seed potatoes", "other_request"]
    - ["site", "find me a gardener for my mum", "other_request"]
    - ["phone", "already dreaming of new potatoes", "chat"]
    - ["site", "i kill every houseplant i own haha", "chat"]
    - ["resident", "price of veg in the shops is shocking", "chat"]
    - ["plot", "best start with a [half](plot) as i work long hours", "answer"]
    - ["plot", "[full](plot) one at [hilltop](site) if im allowed to be picky", "answer"]
    - ["site", "could i say [riverside](site)? can walk there", "answer"]
    - ["site", "not [hilltop](~site) with my hips, [railway](site)", "answer"]
    - ["phone", "evenings are best, [01632 960448](phone)", "answer"]
    - ["phone", "ring the wife on [07700 900872](phone), i never pick up", "answer"]
    - ["plot", "think a [raised bed](plot) would do us", "answer"]
    - ["resident", "a [full](~plot) is too much digging, [half](plot)", "change"]
    - ["phone", "can i swap to [hilltop](site), friend says the other floods", "change"]
    - ["confirm", "last digit's wrong, [01632 960449](phone)", "change"]
    - ["confirm", "[riverside](site) not [railway](~site)", "change"]
    - ["site", "go on make it a [full](plot), my son will help", "change"]
    - ["resident", "born and bred, still on church street", "yes"]
    - ["resident", "we're a mile outside the boundary", "no"]
    - ["resident", "moved away last spring", "no"]
    - ["confirm", "aye stick me on", "yes"]
    - ["confirm", "nah thats not correct", "no"]
    - ["phone", "ill be dead by then, dont bother", "cancel"]
    - ["site", "scrub that, we might be moving house", "cancel"]
    - ["resident", "changed my mind about the whole idea", "cancel"]
    - ["site", "what are they called", "list"]
    - ["phone", "read me back what ive told you", "status"]
    - ["plot", "a full one would kill me, [half](plot)", "answer"]
    - ["site", "my sister is at hilltop but [railway](site) is on my way home", "answer"]
    - ["phone", "in work 9 to 5 so mobile is best [07700 900534](phone)", "answer"]
    - ["plot", "[raised bed](plot) at [riverside](site), and i do [live in the parish](resident)", "answer"]
    - ["site", "[hilltop](site). you can get me on [01632 960218](phone)", "answer"]
    - ["confirm", "just checked the map, were not [in the parish](~resident) after all", "change"]
    - ["phone", "been talked down from the [full](~plot) to a [half](plot)", "change"]
    - ["done", "could you swap me over to [riverside](site), i forgot about that hill", "change"]
    - ["resident", "yes, [07700 900673](phone)", "yes + answer"]
    - ["site", "[railway](site) - can i keep a few chickens there", "answer + livestock"]
    - ["confirm", "thats all right. how long am i likely to be waiting", "yes + wait"]
    - ["resident", "born and bred", "yes"]
    - ["resident", "we're two villages over", "no"]
    - ["confirm", "yes as long as i can turn down the first offer and keep my place, can i?", "other_question"]
    - ["site", "which of the three gets most sun", "other_question"]
    - ["plot", "could two households share a full plot", "other_question"]
    - ["plot", "how big are we talking?", "dimensions"]
    - ["phone", "who am i kidding, i havent the time for it. leave me off", "cancel"]
    - ["site", "the one down by the water", "= riverside"]
    - ["site", "whichever you think, you decide", "pick"]
openings:
  join_waitlist: ["[half](plot) plot [riverside](site) [07700 900412](phone)", "My late father had a full plot with you for 30 years. I'd like to put my name down for a [raised bed](plot).", "we [live in the parish](resident) and would love a [full](plot) plot up at [hilltop](site)", "my mate has one at the railway site and i want in, how do i get on the list", "im 74 and my knees are shot so only a [raised bed](plot) for me, at [railway](site) if you can", "i dont [live in the parish](~resident) but work there, add me for a [half](plot), no is [07700 900268](phone)", "so we moved into a flat in january with no garden and ive been growing tomatoes on the windowsill and theyve taken over the whole kitchen and my partner says its them or him so can i go on your list, [hill top](site) is nearest", "family of 5 looking for somewhere to grow veg, sign us up", "Hello I want rent small land for vegetable, please put me in the queue, [07700 900851](phone)", "riverside floods so [hilltop](site) for me, waiting list pls", "allotmnet waiting list, [ful](plot) size"]
following:
  - ["hows the waiting list looking", "wait", "ill go for the [raised bed](plot) then", "join_waitlist"]
  - ["are hens allowed", "livestock", "bees?", "livestock"]
  - ["what does a half plot cost", "rent", "cheaper than the gym", "chat"]
