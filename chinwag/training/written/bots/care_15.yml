name: Marram Denture Studio
tasks:
  new_dentures:
    description: book a consultation for new dentures
    examples: ["I need new dentures", "book a denture consultation", "get false teeth made", "I want a partial denture"]
    slots:
      kind: {type: choice, values: [full, partial, implant], ask: "Full, partial or implant dentures?"}
      worn_before: {type: bool, ask: "Have you worn dentures before?"}
      patient: {type: name, ask: "What name is it?"}
      day: {type: date, ask: "Which day suits you?"}
  reline:
    description: have loose or rubbing dentures refitted
    examples: ["my dentures are loose", "book a reline", "my denture rubs"]
    slots:
      denture_age: {type: duration, ask: "How long have you had them?"}
      day: {type: date, ask: "Which day can you come?"}
      time: {type: time, ask: "What time?"}
  repair:
    description: mend a broken denture
    examples: ["my denture is broken", "denture repair", "a tooth came off my denture"]
    slots:
      plate: {type: choice, values: [upper, lower], ask: "Upper or lower?"}
      pieces: {type: number, ask: "How many pieces is it in?"}
      glued: {type: bool, ask: "Have you put any glue on it?"}
      drop_off: {type: time, ask: "What time will you drop it in?"}
  job_status:
    description: check whether work is ready to collect
    examples: ["are my dentures ready", "check my repair", "status of ticket M482"]
    slots:
      ticket: {type: pattern, regex: 'M\d{3}', ask: "What's the number on your ticket?"}
faq:
  - {ask: ["how much are dentures", "what does a repair cost"], answer: prices}
  - {ask: ["how long do they take to make", "do you do same-day repairs"], answer: timescale}
  - {ask: ["how do I clean dentures"], answer: cleaning}
  - {ask: ["should I sleep in my dentures"], answer: night}
  - {ask: ["do you visit care homes", "do you do home visits"], answer: visits}
  - {ask: ["do I need to see a dentist first"], answer: dentist_first}
messages:
  new_dentures: ["having my last six out in march and dont want to be gummy", "mums teeth went missing in hospital, she needs another set", "I've had the same pair since 1998 and they're worn flat and yellow. I think it's time to start afresh.", "new dentchers", "got a gap at the front, want something that clips in", "consult for a top set friday"]
  reline: ["they drop down when i laugh", "getting through a tube of fixative a week", "I lost two stone after my operation and now my teeth rattle about. There's nothing wrong with them otherwise.", "bottom plate is giving me ulcers", "relign pls", "seeds keep getting underneath, can you make them snug again"]
  repair: ["dropped them in the sink and theyve gone clean in two", "front tooth came away in a toffee", "Help, the dog got Dad's teeth off the bedside table and he has a funeral on Thursday. Can you put them back together?", "craked plate", "metal clip has snapped off", "theres a split starting down the middle"]
  job_status: ["left mine with you at 9, can i fetch them yet", "M317 done?", "It's been three weeks since my last try-in and nobody has rung. I'm rather tired of soup.", "any news on my teeth", "has the technican finished", "is mr bhatt's plate back from the workshop"]
  prices: ["rough figure for top and bottom", "whats a reline cost", "are the flexible ones dearer"]
  timescale: ["how many weeks from impressions to finished", "how long would i be without them for a mend", "usual turnaround"]
  cleaning: ["is ordinary toothpaste ok on them", "best way to shift tea stains", "can i use bleach"]
  night: ["in or out at bedtime", "is it bad to wear them 24 hours"]
  visits: ["mother is housebound, do you travel", "can someone come out to Seaview Lodge"]
  dentist_first: ["do i need referring", "im not registered anywhere, can i come direct"]
  other_request: ["i need a tooth pulled", "mend my glasses", "make me vampire fangs for halloween", "reline my curtains", "order a new number plate", "book a scale and polish"]
  other_question: ["were george washingtons teeth really wooden", "do you buy old gold crowns", "how many sets do you make a year", "what does marram mean", "which bus goes to the pier"]
  chat: ["ate an apple for the first time in ten years", "grandson thinks its magic when i take them out", "my nan kept hers in a pint glass", "wish id looked after the real ones", "blowy on the seafront today"]
answers:
  prices: "Partials start at £420, flexible ones at £560 and full sets at £1,100. Relines are £110 and repairs from £55."
  timescale: "New dentures take about five weeks. Repairs left by 11am are usually ready the same day."
  cleaning: "Brush daily with a soft brush and denture cleaner. Avoid toothpaste, bleach and hot water."
  night: "It's best to take them out at night and keep them in water."
  visits: "We visit private homes and care homes within ten miles on Wednesdays."
  dentist_first: "Come straight to us if you have no natural teeth or implants. Otherwise a dentist must see you first."
during:
  new_dentures:
    - ["kind", "havent a tooth left in my head", "= full"]
    - ["kind", "only to fill three gaps", "= partial"]
    - ["kind", "the sort that click onto screws in your jaw", "= implant"]
    - ["kind", "veneers", "= none"]
    - ["kind", "what would each set me back", "prices"]
    - ["day", "wedding is in june, how long does the making take", "timescale"]
    - ["patient", "does my own dentist have to be involved", "dentist_first"]
    - ["day", "she cant leave the nursing home, do you go out", "visits"]
    - ["worn_before", "forty years, man and boy", "yes"]
    - ["worn_before", "all new to me", "no"]
    - ["worn_before", "maybe just get my present ones fitting better instead", "reline"]
    - ["patient", "Mrs [Olive Tranter](patient), and [tuesday](day) for preference", "answer"]
    - ["confirm", "it should say [partial](kind) not [full](~kind), im keeping four", "change"]
    - ["day", "i want to look like george clooney after", "chat"]
    - ["confirm", "all in order, carry on", "yes"]
    - ["patient", "I'm Sue, the carer, but it is for [Harold Binns](patient)", "answer"]
    - ["worn_before", "twenty years I've had a plate in, love", "yes"]
    - ["kind", "just something to fill the three gaps, I've still got the rest", "= partial"]
    - ["kind", "[full](kind) ones, name of [iris dunn](patient)", "answer"]
    - ["confirm", "you've put [Bins](~patient), it has two Ns, [Binns](patient)", "change"]
    - ["day", "[the 9th](day) and how many weeks till I get them", "answer + timescale"]
    - ["confirm", "Fine, provided the consultation itself is free. Is it?", "other_question"]
    - ["day", "on reflection I shall soldier on without for now", "cancel"]
  reline:
    - ["denture_age", "must be [6 years](denture_age) now", "answer"]
    - ["day", "[thursday](day) after lunch club, say [2.30](time)", "answer"]
    - ["time", "my lift can only do [friday](day), so not [thursday](~day)", "change"]
    - ["denture_age", "what difference does that make", "why"]
    - ["denture_age", "couldnt tell you, go on to the next", "skip"]
    - ["time", "ought i to be taking them out when i go to bed", "night"]
    - ["day", "oh blast ive just dropped it and its cracked", "repair"]
    - ["confirm", "no, the day can stay as it is", "keep"]
    - ["time", "what are they actually made from", "other_question"]
    - ["denture_age", "im 78 and ive had them about [4 years](denture_age)", "answer"]
    - ["day", "[wednesday](day), [quarter past ten](time) if thats free", "answer"]
    - ["time", "bus doesnt get in till 11 so [11.30](time)", "answer"]
    - ["confirm", "and that'll set me back?", "prices"]
    - ["done", "drat, chiropodist comes that day. shift it to [Friday](day) would you", "change"]
    - ["confirm", "That will do nicely. My husband's snapped his and needs it mending too", "yes + repair"]
  repair:
    - ["plate", "the one that covers the roof of my mouth", "= upper"]
    - ["plate", "bottom set", "= lower"]
    - ["pieces", "[2](pieces), and its the [upper](plate)", "answer"]
    - ["glued", "had a go with superglue im afraid", "yes"]
    - ["glued", "havent touched it", "no"]
    - ["drop_off", "son can run it over at [8.45](drop_off)", "answer"]
    - ["drop_off", "found another bit on the floor so [3](pieces)", "change"]
    - ["drop_off", "would i have it back by teatime", "timescale"]
    - ["pieces", "theyre past saving really, id better have a fresh set made", "new_dentures"]
    - ["confirm", "and are my wifes ready, she left them monday", "job_status"]
    - ["glued", "dont trouble, ill wear my spares", "cancel"]
    - ["confirm", "could you solder my watch strap at the same time", "other_request"]
    - ["glued", "wouldn't dare, not touched it. i'll be in at [ten](drop_off)", "no + answer"]
    - ["glued", "haven't got any in the house", "no"]
    - ["drop_off", "hang on found another bit under the sink so its [4](pieces) pieces", "change"]
    - ["pieces", "do you lend a spare set in the meantime", "other_question"]
    - ["drop_off", "is it quieter at 9 or at 12", "other_question"]
  job_status:
    - ["ticket", "pink slip says [M906](ticket)", "answer"]
    - ["confirm", "had it upside down, [M609](ticket) not [M906](~ticket)", "change"]
    - ["ticket", "half a mo its in my other coat", "unsure"]
    - ["ticket", "what should i scrub them with once theyre home", "cleaning"]
    - ["ticket", "is there somebody in the workshop i can speak to", "person"]
    - ["ticket", "it went through the wash in my trousers", "skip"]
openings:
  new_dentures: ["My mother is 91 and has lost her bottom set in hospital. Could she be seen on [Thursday](day)?", "[partial](kind), [margaret oyelaran](patient), [12 june](day) pls", "Dr Whitlock sent me to ask about getting [implant](kind) dentures made", "Good morning. I had the last of my teeth out in February and have been living on soup ever since, and my daughter says enough is enough, so I should like to see somebody about a [full](kind) set, [next Monday](day) if you can", "its [colin prewitt](patient) i want to see about some false teeth"]
  reline: ["had these [six years](denture_age) and they slop about, can i come [friday](day) [2pm](time)", "plate's been rubbing my gum raw since sunday", "wedding on the 28th and my teeth keep slipping!! can you refit them [tomorrow](day)"]
  repair: ["dog got my [top](plate) denture its in [3](pieces) bits will bring at [9.30](drop_off)", "The upper is fine but [lower](plate) one is cracked after falling in basin"]
  job_status: ["left them with you at 10 this morning, ticket [M418](ticket), done yet?"]
following:
  - ["do you come out to care homes", "visits", "and to an ordinary bungalow?", "visits"]
  - ["what does a repair cost", "prices", "right, my [lower](plate) has split in [2](pieces), book it in", "repair"]
  - ["what should I clean them with", "cleaning", "oh dear I've been doing it wrong for years", "chat"]
