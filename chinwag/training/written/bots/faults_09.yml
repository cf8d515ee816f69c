name: St Osyth Hospital Staff Services
tasks:
  report_fault:
    description: report a fault in a staff area
    examples: ["report a fault", "something in the staff room is broken", "the shower isn't working"]
    slots:
      area: {type: choice, values: [staff room, changing room, office, residence], ask: "Where is it?"}
      reporter: {type: name, ask: "Who is reporting it?"}
  order_uniform:
    description: order new uniform
    examples: ["order uniform", "I need new scrubs", "replace my tunic"]
    slots:
      size: {type: choice, values: [small, medium, large], ask: "Which size?"}
      sets: {type: number, ask: "How many sets?"}
  book_bed:
    description: book an overnight rest room
    examples: ["book an on-call room", "I need a bed for the night", "reserve a rest room"]
    slots:
      night: {type: date, ask: "Which night?"}
      arrive: {type: time, ask: "What time will you want the key?"}
  parking_permit:
    description: apply for a staff parking permit
    examples: ["apply for a parking permit", "I need a car park pass", "staff permit"]
    slots:
      plate: {type: pattern, regex: '[A-Z]{2}\d{2} ?[A-Z]{3}', ask: "What's your registration?"}
      nights: {type: bool, ask: "Do you work nights?"}
faq:
  - {ask: ["how much is a parking permit"], answer: permit_price}
  - {ask: ["how much is an on-call room"], answer: bed_price}
  - {ask: ["how long does uniform take to arrive"], answer: uniform_wait}
  - {ask: ["how long is the wait for a permit"], answer: permit_wait}
  - {ask: ["do you wash uniforms", "is there a laundry"], answer: laundry}
messages:
  report_fault: ["estates job please", "need a repair", "logging a fault", "report broken equipment", "can you get something fixed", "microwave's sparking", "toaster trips the fuse", "my locker door's jammed", "fridge is warm", "the vending machine has swallowed everyone's money since sunday and given out nothing"]
  order_uniform: ["new scrubs please", "2 tunics medium", "unifrom order", "my trousers have gone at the knee", "pen leaked all down my only decent top", "back from maternity and none of my work things fit"]
  book_bed: ["on call room tonight", "bed for thursday pls", "book a sleep room", "i finish at midnight and im back on at 7", "wont be safe to drive home after this shift", "trains are on strike so im stranded here friday night"]
  parking_permit: ["parking permit please", "car pass application", "permit for KD19 XRT", "im spending a fortune in the visitors car park", "just passed my test so ill be driving in", "they've axed my bus and ill have to bring the car from now on"]
  permit_price: ["monthly staff parking cost", "what comes out of wages for a permit"]
  bed_price: ["are the sleep rooms free", "charge for staying overnight?"]
  uniform_wait: ["delivery time on scrubs", "how many weeks for tunics"]
  permit_wait: ["is there a waiting list for parking", "permit processing time"]
  laundry: ["where do dirty scrubs go", "do i have to wash my own tunics"]
  other_request: ["find a bed for my patient", "cancel my parking fine", "swap my shift on sunday", "book my flu jab", "send a porter to ward 6"]
  other_question: ["why are the scrubs green", "how many beds has the hospital got", "when are visiting hours", "whos the chief exec now"]
  chat: ["19000 steps this shift", "a patient left us chocolates", "scrubs are basically pyjamas", "i could sleep for a week"]
answers:
  permit_price: "A permit is £21 a month, taken from your pay."
  bed_price: "Rest rooms are free when you're on call, otherwise £15 a night."
  uniform_wait: "Uniform arrives in about two weeks."
  permit_wait: "Permits take about six weeks, or one week for night staff."
  laundry: "Put uniform in the blue bags in any changing room and we'll wash it."
during:
  report_fault:
    - ["area", "where we eat our lunch", "= staff room"]
    - ["area", "by the lockers and showers", "= changing room"]
    - ["area", "the nurses' flats", "= residence"]
    - ["area", "theatre 2", "= none"]
    - ["area", "ward clerk's [office](area), im [Bev Tansey](reporter)", "answer"]
    - ["reporter", "put [Joseph Mwangi](reporter)", "answer"]
    - ["reporter", "why do you need a name", "why"]
    - ["confirm", "i ripped my tunic on it so ill need another", "order_uniform"]
    - ["reporter", "this ward runs on toast", "chat"]
    - ["confirm", "id rather talk to someone in estates", "person"]
    - ["area", "not my office, over in the [residence](area)", "answer"]
    - ["area", "[office](area), and its [arun pillai](reporter)", "answer"]
    - ["area", "where we have our tea breaks", "= staff room"]
    - ["reporter", "can it not be anonymous, why dyou need that", "why"]
    - ["reporter", "oh someone's already logged it apparently", "cancel"]
  order_uniform:
    - ["sets", "how long does it take", "uniform_wait"]
    - ["confirm", "when would that turn up", "uniform_wait"]
    - ["sets", "do they get washed here or at home", "laundry"]
    - ["size", "the middle one", "= medium"]
    - ["size", "biggest youve got", "= large"]
    - ["size", "navy", "= none"]
    - ["size", "[small](size), [3](sets) sets", "answer"]
    - ["confirm", "go [large](size), the [medium](~size) shrinks", "change"]
    - ["sets", "who designed these", "other_question"]
    - ["sets", "i do 4 shifts a week so [5](sets)", "answer"]
    - ["sets", "these come up tiny, go [large](size) in place of [medium](~size)", "change"]
    - ["size", "[small](size), when will it come", "answer + uniform_wait"]
    - ["size", "is medium about a 14", "other_question"]
    - ["confirm", "yes ta. need a parking permit and all", "yes + parking_permit"]
  book_bed:
    - ["night", "how much is it", "bed_price"]
    - ["confirm", "do i pay for that", "bed_price"]
    - ["arrive", "the lamp in room 4 was dead last time and still is", "report_fault"]
    - ["night", "[tomorrow](night), from about [11pm](arrive)", "answer"]
    - ["confirm", "list's overrunning, say [1am](arrive)", "change"]
    - ["arrive", "sec, being bleeped", "unsure"]
    - ["arrive", "no need now, ive got a lift", "cancel"]
    - ["confirm", "can someone ring to wake me at 6", "other_request"]
    - ["arrive", "handover's at 8 so [8.45](arrive)", "answer"]
    - ["night", "[the 19th](night), key at [11pm](arrive)", "answer"]
    - ["confirm", "free if im on call?", "bed_price"]
    - ["confirm", "ok if its got its own shower, has it", "other_question"]
    - ["done", "rota's been swapped, im [wednesday](night) now", "change"]
  parking_permit:
    - ["plate", "how much is it", "permit_price"]
    - ["nights", "whats that a month", "permit_price"]
    - ["confirm", "how long does it take", "permit_wait"]
    - ["plate", "is there a long wait for it", "permit_wait"]
    - ["plate", "red fiesta [YN68 LPC](plate)", "answer"]
    - ["nights", "one week in three", "yes"]
    - ["nights", "days only", "no"]
    - ["plate", "havent got the car yet, skip that", "skip"]
    - ["nights", "permanent vampire shift", "yes"]
    - ["nights", "strictly 9 to 5 me", "no"]
    - ["confirm", "i came off [nights](~nights) last month so untick that", "change"]
    - ["nights", "i do yes, does that speed it up", "yes + permit_wait"]
    - ["plate", "can one permit cover 2 cars", "other_question"]
openings:
  report_fault: ["shower in the [changing room](area) cold for 4 days. [nkechi obi](reporter)", "Sister Doyle asked me to report the broken fridge in the [staff room](area), I'm [sam whitley](reporter)", "light keeps flickering can someone fix"]
  order_uniform: ["scrubs [medium](size) x[3](sets)", "my 2 sets are too tight now, need [large](size)", "i start on the 6th and have no uniform"]
  book_bed: ["finishing at 10 [tonight](night), need a room, key about [10.30](arrive)", "Hi I am new registrar in paeds and I live nearly two hours away and last time I almost fell asleep on the motorway so I would like to have rest room on [Thursday](night), I can take key at [9pm](arrive)", "oncall room [sat](night) pls"]
  parking_permit: ["permit for [KP19 XRT](plate), i do [nights](nights)", "had 3 tickets this month, need a permit. not on [nights](~nights)"]
following:
  - ["how much is parking", "permit_price", "ok apply for [BD68 LMO](plate)", "parking_permit"]
  - ["how long for a permit", "permit_wait", "six weeks lol classic nhs", "chat"]
  - ["do you launder scrubs", "laundry", "which bags again", "laundry"]
