name: Tumble Barn Play Centre
tasks:
  book_play:
    description: book a play session
    examples: ["book soft play", "tickets for tomorrow", "2 kids Saturday morning", "reserve a session"]
    slots:
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
      children: {type: number, ask: "How many children?"}
  book_party:
    description: book a birthday party
    examples: ["book a party", "birthday party for my son", "party availability"]
    slots:
      theme: {type: choice, values: [pirates, princesses, dinosaurs, superheroes, space], ask: "Which theme?"}
      day: {type: date, ask: "What date?"}
      guests: {type: number, ask: "How many guests?"}
      food: {type: bool, ask: "Would you like party food?"}
  move_booking:
    description: move a booking
    examples: ["move my booking", "change the date", "swap to another session"]
    slots:
      ref: {type: pattern, regex: "TB\\d{4}", ask: "Booking reference?"}
      day: {type: date, ask: "New date?"}
  lost_property:
    description: look for something left behind
    examples: ["lost property", "we left a coat", "did you find a shoe"]
    slots:
      item: {type: choice, values: [clothing, shoes, toy, phone, bottle], ask: "What did you lose?"}
      day: {type: date, ask: "When were you here?"}
faq:
  - {ask: ["how much is entry", "do adults pay"], answer: entry}
  - {ask: ["how much are parties", "party prices"], answer: partyprice}
  - {ask: ["is there an age limit", "what ages is it for"], answer: ages}
  - {ask: ["do we need socks"], answer: socks}
  - {ask: ["how long is a session"], answer: length}
  - {ask: ["is there parking"], answer: parking}
  - {ask: ["can we bring our own food", "can I bring a cake"], answer: ownfood}
messages:
  book_play: ["book 2 kids for 10am tomorrow", "its raining and these two are climbing the walls", "inset day friday and ive three boys with energy to burn", "any space this aft?", "Hiya, I've got my granddaughter on Wednesday and thought we'd come to you for a run around. Just the one child.", "play tickets"]
  book_party: ["want to book a birthday party", "Evie turns 5 on march 8th and wants her whole class there", "twins birthday is next month and i cant face 20 kids in my house", "have u got the party room free on the 14th", "dino party 12 kids", "bday do for my lad"]
  move_booking: ["can i move TB3320 to sunday", "we're booked at 2 but shes just fallen asleep, later would work", "ive gone and booked the wrong saturday", "half the guests cant make the date we reserved so it has to shift", "rebook for next wk", "swap our slot"]
  lost_property: ["did anyone hand in a red coat", "got home and he's only wearing one trainer", "bunny didnt come back with us yesterday and nobody is sleeping", "think my phone is at the bottom of your ball pit", "lost and found", "left a frozen water bottle on table 6"]
  entry: ["whats it cost for a 3 yr old", "are grown ups free", "admission prices"]
  partyprice: ["whats the per head for birthdays", "trying to compare party costs"]
  ages: ["is 11 too old", "not sure its suitable for a crawler"]
  socks: ["are bare feet allowed", "sock rules"]
  length: ["how long do they get to play", "is there a time limit"]
  parking: ["where do i leave the car", "dad is fretting about parking"]
  ownfood: ["are packed lunches ok", "hoping homemade cake is allowed"]
  other_request: ["hire a bouncy castle for a party at my house", "book me tickets for the panto", "can you make a birthday cake for my husband", "i want to donate a bag of toys", "id like a saturday job", "send a raffle prize for our school fair"]
  other_question: ["how often is the ball pit cleaned", "whats your most popular party theme", "who built your play frame", "is there wifi", "do you have baby changing"]
  chat: ["they both conked out in the car after, result", "i got stuck in the rollers last time lol", "he still talks about that big slide", "kids have a better social life than me", "is it bedtime yet haha", "just done the big shop"]
answers:
  entry: "Entry is £7.50 a child. Adults and under-ones are free."
  partyprice: "Parties are £12 a child, or £16 with food, for at least ten children."
  ages: "We're for children up to 10, with a separate area for under-twos."
  socks: "Everyone must wear socks. We sell them for £2."
  length: "Play sessions last 90 minutes and parties two hours."
  parking: "There's a free car park with 40 spaces behind the barn."
  ownfood: "Only baby food and birthday cakes can be brought in."
during:
  book_play:
    - ["day", "[tomorrow](day) if theres room, around [10](time)", "answer"]
    - ["time", "after school so would [3.45](time) work", "answer"]
    - ["children", "mine plus a friend so [3](children) altogether", "answer"]
    - ["children", "do i have to pay for myself", "entry"]
    - ["confirm", "how much is that each", "entry"]
    - ["time", "how long do we get", "length"]
    - ["children", "eldest is 10, is he still allowed", "ages"]
    - ["confirm", "do they need socks on", "socks"]
    - ["day", "is it easy to park", "parking"]
    - ["confirm", "[4](children) now, cousin is tagging along", "change"]
    - ["children", "can we do [1pm](time) not [10](~time), forgot swimming", "change"]
    - ["time", "oh and we left a hoodie there last week", "lost_property"]
    - ["time", "is it air conditioned", "other_question"]
    - ["children", "anything to tire them out honestly", "chat"]
    - ["time", "dont worry, suns out so we're off to the park", "cancel"]
    - ["confirm", "id like to book her birthday with you too", "book_party"]
    - ["time", "she naps till 1 so [2](time)", "answer"]
    - ["day", "[weds](day) [9.30](time), [one](children) child", "answer"]
    - ["children", "[2](children), do grown ups need socks", "answer + socks"]
    - ["confirm", "do i pay too?", "entry"]
    - ["time", "is 3pm a quiet session, my son is autistic", "other_question"]
    - ["done", "cousin's tagging along so thats [4](children)", "change"]
    - ["day", "suns come out, we'll do the park", "cancel"]
  book_party:
    - ["theme", "hes obsessed with t rex", "= dinosaurs"]
    - ["theme", "spiderman and batman all the way", "= superheroes"]
    - ["theme", "rockets and planets", "= space"]
    - ["theme", "football", "= none"]
    - ["guests", "invited the class so [22](guests) god help me", "answer"]
    - ["theme", "[pirates](theme) please, on [9 may](day) for about [15](guests)", "answer"]
    - ["guests", "whats it per child", "partyprice"]
    - ["food", "how much extra is it with", "partyprice"]
    - ["food", "can i bring my own cake", "ownfood"]
    - ["food", "theyll be starving so we'd better", "yes"]
    - ["food", "we're all going for pizza after", "no"]
    - ["guests", "shes gone off [princesses](~theme), its [space](theme) now", "change"]
    - ["confirm", "could it be [16 may](day)? her best friend is away", "change"]
    - ["day", "can you book us a magician for the house afterwards", "other_request"]
    - ["guests", "cant believe my baby is nearly six", "chat"]
    - ["theme", "what themes are there", "list"]
    - ["day", "can we also come for a normal play this sunday", "book_play"]
    - ["food", "read me back what we've got", "status"]
    - ["guests", "class of 30 but only inviting [15](guests)", "answer"]
    - ["theme", "[pirates](theme), [9 june](day), [11](guests) kids", "answer"]
    - ["theme", "spiderman and batman and that lot", "= superheroes"]
    - ["food", "they'll riot if theyre not fed", "yes"]
    - ["food", "we're taking them for pizza after", "no"]
    - ["confirm", "take the [food](~food) back off, its over budget", "change"]
    - ["guests", "hes gone off [pirates](~theme) overnight, [dinosaurs](theme) now", "change"]
    - ["food", "yes please, can we bring a cake", "yes + ownfood"]
    - ["confirm", "great as long as we get the place to ourselves, do we?", "other_question"]
    - ["guests", "are party bags included", "other_question"]
  move_booking:
    - ["ref", "[TB6104](ref), and [sunday](day) would be great", "answer"]
    - ["day", "she should be over it by [next thursday](day)", "answer"]
    - ["confirm", "ugh not [sunday](~day), i meant [saturday](day)", "change"]
    - ["confirm", "lovely, that suits us much better", "yes"]
    - ["ref", "baby crying, give me a min", "unsure"]
    - ["day", "swimming on tuesday so [wednesday](day)", "answer"]
    - ["ref", "my ex booked it so i havent got that", "skip"]
    - ["confirm", "yes, and we left a coat last time", "yes + lost_property"]
  lost_property:
    - ["item", "a grey jellycat rabbit, very loved", "= toy"]
    - ["item", "pair of light up trainers", "= shoes"]
    - ["item", "my car keys", "= none"]
    - ["day", "we came for a party [last saturday](day)", "answer"]
    - ["day", "how long do you hold on to stuff", "other_question"]
    - ["confirm", "also need to shift fridays booking to monday", "move_booking"]
openings:
  book_play: ["[sat](day) [10am](time) [3](children) kids", "ive got a 2 year old and a 5 year old, can the [two](children) of them come [tomorrow](day)", "4 mums and [6](children) children for soft play [thursday](day)", "its chucking it down any space [today](day)"]
  book_party: ["[dinosaur](theme) party [18 may](day) [14](guests) kids with [food](food)", "Ella turns 5 on the 2nd, party on [the 6th](day) please, [princess](theme) theme", "We did pirates at home last year and I was still finding glitter at Christmas so never again, he's mad on [space](theme) now, there'd be about [twelve](guests) of them and we won't need [food](~food)"]
  move_booking: ["[TB3391](ref) is for friday, can we do [sunday](day)", "little ones poorly need to come a different day"]
  lost_property: ["left a pair of size 9 [shoes](item) on [monday](day)", "think we left his [toy](item) rabbit with you, he wont sleep"]
following:
  - ["how long is a session", "length", "and parties?", "length"]
  - ["how much to get in", "entry", "ok [2](children) kids [friday](day)", "book_play"]
  - ["do we need socks", "socks", "id better find some without holes", "chat"]
