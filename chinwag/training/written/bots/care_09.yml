name: Puddle Ducks Childcare
tasks:
  book_tour:
    description: book a look round the nursery
    examples: ["book a tour", "can we visit the nursery", "arrange a viewing"]
    slots:
      day: {type: date, ask: "Which day would you like to visit?"}
      time: {type: time, ask: "At what time?"}
  join_waitlist:
    description: apply for a regular place
    examples: ["join the waiting list", "apply for a place", "I want to enrol my child"]
    slots:
      room: {type: choice, values: [babies, toddlers, preschool], ask: "Which room?"}
      days_per_week: {type: number, ask: "How many days a week?"}
      start: {type: date, ask: "Starting when?"}
      contact: {type: email, ask: "What's your email?"}
  extra_session:
    description: book a one-off extra session
    examples: ["book an extra session", "can she come an extra day", "add a morning this week"]
    slots:
      child: {type: name, ask: "Your child's name?"}
      day: {type: date, ask: "Which day?"}
      session: {type: choice, values: [morning, afternoon, full day], ask: "Which session?"}
      meal: {type: bool, ask: "Will they need a meal?"}
  late_pickup:
    description: tell us you will be late collecting today
    examples: ["I'm running late", "late pickup today", "I'll be late collecting"]
    slots:
      child: {type: name, ask: "Who are you collecting?"}
      delay: {type: duration, ask: "How late will you be?"}
faq:
  - {ask: ["what are your fees", "cost per day"], answer: fees}
  - {ask: ["do you take funded hours"], answer: funding}
  - {ask: ["when can my child return after illness", "sickness policy"], answer: illness}
  - {ask: ["can you cater for allergies", "what do the children eat"], answer: food}
  - {ask: ["what should I pack"], answer: bag}
  - {ask: ["what are your staff ratios"], answer: ratios}
messages:
  book_tour: ["we'd love a nosey round before deciding", "showround weds 10am?", "Hi, we're comparing three nurseries and my partner would like to see the baby room and meet the staff", "can i pop in and see what its like", "veiwing pls", "want to get a feel for the place while the kids are there"]
  join_waitlist: ["mat leave ends in september and ive got no childcare", "put our name down for 3 days a week", "Our childminder is retiring at Easter so we need somewhere permanent for a two year old", "wating list", "baby's not born yet but ive been told to get in early", "looked round last week and we'd like to sign him up"]
  extra_session: ["grandma's poorly so im stuck for thursday, can you have Ivy", "any room this friday just as a one off", "Work has sprung a training day on me on the 11th, which isn't one of Zain's usual days. Could you squeeze him in?", "xtra afternoon tmrw", "ad hoc day for the twins", "got a funeral monday morning and nobody to mind her"]
  late_pickup: ["stuck on the ring road, wont make 6", "train cancelled!! 25 mins behind", "So sorry, my meeting has overrun and I've only just left. Please tell Alfie mummy's coming.", "gona be late for Mia", "flat tyre, getting there as fast as i can", "can you hang on to him a bit, bus hasnt turned up"]
  fees: ["how much would full time come to", "half day rate?", "any sibling discount"]
  funding: ["can we use the 30 free hours", "do you accept the government code"]
  illness: ["he was sick last night, how long must he stay off", "is she allowed in with chickenpox scabs", "is it 48 hrs for a tummy bug"]
  food: ["shes dairy free, is that a problem", "are lunches cooked on site", "nut free?"]
  bag: ["do we supply nappies", "what does he need to bring each day"]
  ratios: ["how many babies per adult", "how many grown ups are in the toddler room"]
  other_request: ["find me a babysitter for saturday night", "order six lavender plants", "apply for his primary school place", "send me the photos from sports day", "look for a blue mitten in lost property", "book a bouncy castle"]
  other_question: ["when do toddlers stop napping", "whats the song they sing at tidy up time", "which pushchair is best", "do you have real ducks", "any apprenticeships going"]
  chat: ["she came home covered in glitter again", "he calls his teddy after his key worker now", "running on three hours sleep", "they grow up so fast", "the nativity had me in bits"]
answers:
  fees: "A full day is £68 and a half day £38, with 10% off for siblings."
  funding: "We accept 15 and 30 funded hours. Just give the office your code."
  illness: "Keep them home for 48 hours after sickness or diarrhoea, and until chickenpox has scabbed over."
  food: "Meals are cooked here in a nut-free kitchen, and we cater for allergies and special diets."
  bag: "Pack spare clothes, a coat, wellies and any comforter. We provide nappies."
  ratios: "One adult to three babies, four toddlers or eight preschoolers."
during:
  book_tour:
    - ["day", "before i trek over, what do you charge", "fees"]
    - ["time", "how many kids does each person look after", "ratios"]
    - ["confirm", "can we get our name down now in case it fills up", "join_waitlist"]
    - ["day", "we're both off [next thursday](day)", "answer"]
    - ["time", "he naps at [12](~time) so [10.30](time) is safer", "answer"]
    - ["confirm", "[2pm](time) instead? midwife moved my appointment", "change"]
    - ["confirm", "lovely, see you there", "yes"]
    - ["day", "let me just ask my other half", "unsure"]
    - ["time", "was the building a chapel once", "other_question"]
    - ["time", "[2.30](time) and is there anywhere to leave a buggy", "answer + other_question"]
    - ["confirm", "its going on the fridge calendar as we speak", "yes"]
    - ["day", "are the children napping around 1pm", "other_question"]
  join_waitlist:
    - ["room", "she'll only be seven months", "= babies"]
    - ["room", "hes four, starts reception next year", "= preschool"]
    - ["room", "just turned two and into everything", "= toddlers"]
    - ["room", "after school club for a nine year old", "= none"]
    - ["days_per_week", "depends, do the free hours count with you", "funding"]
    - ["start", "id like to see inside first really", "book_tour"]
    - ["days_per_week", "[3](days_per_week) to begin with, from [6 january](start)", "answer"]
    - ["contact", "best is [hana.and.tom@example.com](contact)", "answer"]
    - ["contact", "boss said no to part time so [5](days_per_week) days not [3](~days_per_week)", "change"]
    - ["start", "dreading going back to work tbh", "chat"]
    - ["contact", "what will you use my email for", "why"]
    - ["start", "can i fill that in another time", "skip"]
    - ["days_per_week", "i work 4 but grandma covers one so [3](days_per_week)", "answer"]
    - ["room", "[babies](room) and it would be [two](days_per_week) days from [april](start)", "answer"]
    - ["contact", "hang on i miscounted, [5](days_per_week) days is what we need", "change"]
    - ["confirm", "Correct. We should also like to come and look round", "yes + book_tour"]
    - ["start", "do the fees go up in september", "other_question"]
    - ["start", "think we'll stick with the childminder for now tbh", "cancel"]
  extra_session:
    - ["session", "just till lunch", "= morning"]
    - ["session", "8 right through to 6", "= full day"]
    - ["session", "overnight", "= none"]
    - ["child", "[Ivy Chen](child) in ducklings", "answer"]
    - ["day", "[friday](day), only the [afternoon](session)", "answer"]
    - ["meal", "he'll be starving so yeah", "yes"]
    - ["meal", "ill feed her before we come", "no"]
    - ["meal", "can the cook do egg free", "food"]
    - ["day", "he threw up sunday, when's he allowed back", "illness"]
    - ["confirm", "anything i should put in her rucksack", "bag"]
    - ["confirm", "need the [full day](session) after all", "change"]
    - ["session", "oh my sister can have him, forget i asked", "cancel"]
    - ["confirm", "no no keep it on the day i said", "keep"]
    - ["child", "not Ella this time, her brother [Max](child)", "answer"]
    - ["day", "my interview got moved from monday so [wednesday](day)", "answer"]
    - ["child", "[zainab](child), just the [morning](session) on [the 9th](day)", "answer"]
    - ["confirm", "knock the [meal](~meal) off, he'll have a packed lunch", "change"]
    - ["done", "argh my shift swapped. [afternoon](session) rather than [morning](~session) pls", "change"]
    - ["meal", "yes please. can you cope with a dairy allergy", "yes + food"]
    - ["meal", "she'll have eaten at her nans already", "no"]
    - ["session", "from drop off right through to closing", "= full day"]
    - ["session", "and what does each come to?", "fees"]
    - ["confirm", "fine so long as its Becky looking after him, is it?", "other_question"]
  late_pickup:
    - ["child", "[Alfie Dunn](child), ill be about [20 minutes](delay)", "answer"]
    - ["delay", "satnav says [half an hour](delay)", "answer"]
    - ["confirm", "its moving now, more like [10 mins](delay)", "change"]
    - ["delay", "could you also take her on wednesday just this once", "extra_session"]
    - ["delay", "can you order me a taxi from the station", "other_request"]
    - ["child", "i need to speak to whoever is in the room", "person"]
    - ["delay", "can i just speak to someone in the office", "person"]
openings:
  extra_session: ["[poppy](child) normally does mon and tues but could she come [friday](day) [morning](session) as a one off", "[Arjun](child) [14 nov](day) [full day](session) with [lunch](meal)", "My childminder Karen is off sick so I need an extra session for [Theo](child)", "so sorry to ask but work have just dropped a training thing on me and my mum who usually helps is in spain till the 28th, is there any way you could squeeze [Isla Grant](child) in [tomorrow](day) for the [afternoon](session), she wont need a [meal](~meal)"]
  join_waitlist: ["baby is due 3 march, we'd like a place from [January](start)", "Kindly add us to the waiting list for [toddlers](room), [3](days_per_week) days weekly from [1st September](start). Mail id is [meena.r@gmail.com](contact)", "ive got 2 kids and the youngest needs a regular place, shes 18 months"]
  book_tour: ["we moved here on the 2nd and would love a look round, [thurs](day) at [10](time)?", "can me n my partner come see the place"]
  late_pickup: ["stuck on the m6 gonna be [25 mins](delay) late for [alfie](child)", "the 5.10 train is cancelled, wont make pickup on time"]
following:
  - ["how much is a half day", "fees", "ok put [noah](child) in for [tuesday](day) [afternoon](session) as an extra", "extra_session"]
  - ["when can she come back after a tummy bug", "illness", "what about chickenpox", "illness"]
  - ["what do i need to pack", "bag", "ha he'd sleep in his wellies if i let him", "chat"]
