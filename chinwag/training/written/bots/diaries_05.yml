name: Boiler Room Nine Studios
tasks:
  book_rehearsal:
    description: book a rehearsal room
    examples: ["book a rehearsal room", "we need a practice space", "reserve a room for my band"]
    slots:
      day: {type: date, ask: "What day?"}
      start: {type: time, ask: "Starting what time?"}
      length: {type: duration, ask: "How long do you need the room?"}
  cancel_rehearsal:
    description: cancel a rehearsal
    examples: ["cancel our rehearsal", "cancel my room", "drop our booking"]
    slots:
      booked_by: {type: name, ask: "Who made the booking?"}
      day: {type: date, ask: "What day was it for?"}
  mix_status:
    description: check on the mix of a recording
    examples: ["is our mix ready", "check on my recording", "mix status"]
    slots:
      session: {type: pattern, regex: 'BR\d{4}', ask: "What's the session number?"}
  rent_gear:
    description: rent gear for a rehearsal
    examples: ["rent an amp", "add a drum kit", "I need to borrow gear"]
    slots:
      item: {type: choice, values: [drum kit, guitar amp, bass amp, keyboard], ask: "What gear do you need?"}
      day: {type: date, ask: "For what day?"}
      set_up: {type: bool, ask: "Want it set up before you arrive?"}
faq:
  - {ask: ["how much is a room", "hourly rehearsal rate"], answer: room_price}
  - {ask: ["how much is gear rental", "what does an amp cost to rent"], answer: gear_price}
  - {ask: ["how late are you open", "opening hours"], answer: hours}
  - {ask: ["where do we load in", "is there an elevator"], answer: load_in}
  - {ask: ["what is the cancellation policy"], answer: late_cancel}
  - {ask: ["can we bring food and drink"], answer: drinks}
messages:
  book_rehearsal: ["room thursday 7 to 10", "3 hours on sunday", "practice slot tonight at 8?", "rehersal for 5 on the 21st", "got a gig in two weeks and we havent played together since march", "neighbors called the cops on our garage again", "new singer needs to learn the whole set and my apartment is way too small", "looking for someplace we can be loud for an evening"]
  cancel_rehearsal: ["cancel thursday", "cancel our 7pm", "scratch the room on the 21st", "pls remove tomorrows 2 hr slot", "drummer broke his wrist so thats that", "not gonna make it tonight sorry", "band split up lol. you can have our tuesday back", "three of us have the flu, no point coming in"]
  mix_status: ["BR1180 done yet?", "mix from the 4th ready?", "eta on our 3 tracks", "status of saturdays recording", "we tracked with Jules a month ago and havent heard a note", "label keeps asking me for the single and ive got nothing to send", "release is friday and im getting nervous about those files", "dying to hear how the EP is turning out"]
  rent_gear: ["bass amp for thursday", "drum kit on the 21st please", "add 1 keyboard", "guitar amp for our 7pm", "im coming by subway and cant haul my stack", "our drummer's showing up with just sticks", "blew a tube last night so ive got nothing to plug into at practice", "keys player's Nord is in the shop and we're in with you sunday"]
  room_price: ["whats 3 hours of practice run", "room rates", "is daytime rehearsal any cheaper"]
  gear_price: ["backline prices?", "do you charge for the house kit", "whats the fee to use your keyboard"]
  hours: ["open past midnight?", "what time do you unlock on sundays"]
  load_in: ["any stairs? my cab weighs a ton", "where does the van pull up"]
  late_cancel: ["do bands get charged for bailing same day", "how much notice do you need for dropping a slot"]
  drinks: ["is beer allowed in the rooms", "ok to get pizza delivered"]
  other_request: ["book us a gig on friday", "find us a bass player", "cancel my spotify", "fix the frets on my strat", "i want to rent a studio apartment", "print 50 band shirts"]
  other_question: ["anyone famous recorded there", "whats the best amp for metal", "how do i get on playlists", "how much do session drummers earn", "whats a good band name"]
  chat: ["ears still ringing from last practice", "our drummer is late to everything", "that room has a killer sound", "wrote a chorus in the shower today", "so much traffic on the bridge"]
answers:
  room_price: "Rooms are $18 an hour before 5pm and $26 after, with a PA."
  gear_price: "Amps and keyboards are $8 a session. A drum kit is $15."
  hours: "We're open 10am to 1am every day."
  load_in: "Use the alley dock. A freight elevator goes to all rooms."
  late_cancel: "Canceling is free up to 48 hours ahead. After that you pay half."
  drinks: "Food and canned drinks are fine. No glass, please."
during:
  book_rehearsal:
    - ["length", "whats that gonna run us", "room_price"]
    - ["start", "is it cheaper in the afternoon", "room_price"]
    - ["start", "when do you kick people out", "hours"]
    - ["confirm", "cool if we bring a six pack", "drinks"]
    - ["length", "we'll need your drums too", "rent_gear"]
    - ["day", "[wednesday](day) [7pm](start) for [3 hours](length)", "answer"]
    - ["start", "everyone's off work by 6 so [6:30](start)", "answer"]
    - ["length", "[two hours](length) oughta do it", "answer"]
    - ["confirm", "[8](start) not [7](~start), singer's got a shift", "change"]
    - ["length", "wait make it [friday](day)", "change"]
    - ["day", "texting the guys now hold up", "unsure"]
    - ["start", "we are so rusty its not funny", "chat"]
    - ["confirm", "lock it in", "yes"]
    - ["start", "bassist works till 6 so [6:45](start)", "answer"]
    - ["length", "set's 40 min but we want [2 hours](length)", "answer"]
    - ["day", "[tues](day), [noon](start), [90 min](length)", "answer"]
    - ["length", "group chat says [wednesday](day) now smh", "change"]
    - ["start", "cheaper daytime?", "room_price"]
    - ["length", "[3 hours](length). can we bring cans in", "answer + drinks"]
    - ["confirm", "down if the room has AC, does it", "other_question"]
    - ["confirm", "yup and we need an amp", "yes + rent_gear"]
    - ["done", "tack on an hour so [4 hours](length) total", "change"]
    - ["day", "cant get everyone to agree, ill hit you up another time", "cancel"]
  cancel_rehearsal:
    - ["day", "are we gonna get dinged for short notice", "late_cancel"]
    - ["confirm", "and get us a room next monday", "book_rehearsal"]
    - ["booked_by", "our bassist, [Luis Ortega](booked_by)", "answer"]
    - ["day", "the one [tomorrow](day)", "answer"]
    - ["confirm", "its [the 22nd](day) we're dropping, not [the 15th](~day)", "change"]
    - ["confirm", "no wait found a sub, we still want the room", "keep"]
    - ["booked_by", "why does it matter who", "why"]
    - ["day", "keep the 5th, drop [the 12th](day)", "answer"]
    - ["booked_by", "[lou tanaka](booked_by), for [saturday](day)", "answer"]
  mix_status:
    - ["session", "also we cant do tonights practice, take it off", "cancel_rehearsal"]
    - ["session", "invoice has [BR2094](session) on top", "answer"]
    - ["confirm", "thats the demo, the album is [BR2133](session)", "change"]
    - ["session", "just let me talk to the engineer", "person"]
    - ["session", "do you think vinyl really sounds better", "other_question"]
    - ["confirm", "can you upload it to bandcamp for us", "other_request"]
    - ["session", "our manager has it, i dont", "skip"]
  rent_gear:
    - ["day", "whats that gonna run me", "gear_price"]
    - ["set_up", "do you charge for it", "gear_price"]
    - ["set_up", "which door do we bring our own stuff through", "load_in"]
    - ["item", "something to plug my telecaster into", "= guitar amp"]
    - ["item", "kick snare toms, the works", "= drum kit"]
    - ["item", "anything with 88 weighted keys", "= keyboard"]
    - ["item", "a trombone", "= none"]
    - ["item", "[bass amp](item) for [sunday](day)", "answer"]
    - ["confirm", "i said [guitar amp](~item) but meant [bass amp](item)", "change"]
    - ["set_up", "that'd save us twenty minutes, please", "yes"]
    - ["set_up", "im picky, ill do it myself", "no"]
    - ["day", "nvm borrowing my cousins", "cancel"]
    - ["item", "a tuba", "= none"]
    - ["set_up", "we wanna walk in and play", "yes"]
    - ["set_up", "im picky, ill do it myself", "no"]
    - ["confirm", "axe the [setup](~set_up) we'll handle it", "change"]
    - ["set_up", "yeah. where do we unload", "yes + load_in"]
    - ["day", "does the kit come with cymbals", "other_question"]
    - ["item", "can we leave gear there overnight", "other_question"]
openings:
  book_rehearsal: ["room [thurs](day) [7pm](start) [3 hrs](length)", "got a gig on the 19th need to practice [the 17th](day)", "5 piece band looking for [two hours](length) [sunday](day)", "hey so our drummer's landlord finally snapped and we can't use the basement anymore and we've got a whole set to learn, any chance of a room [tomorrow](day) from [8](start) for like [4 hours](length)"]
  cancel_rehearsal: ["singer lost her voice, cancel [friday](day), under [dev malik](booked_by)", "its Trey, [joanna cruz](booked_by) booked us a room and we cant make it"]
  mix_status: ["tracked 4 songs on the 2nd, hows the mix, [BR5520](session)", "mix done yet??"]
  rent_gear: ["[bass amp](item) [sat](day) [set up](set_up) pls", "bringing my own guitar amp but need a [drum kit](item)", "[keybord](item) for [monday](day), no [setup](~set_up) needed"]
following:
  - ["how much for an amp", "gear_price", "drums?", "gear_price"]
  - ["how late are you open", "hours", "sick, [friday](day) at [10pm](start)", "book_rehearsal"]
  - ["where do we load in", "load_in", "my back thanks you", "chat"]
