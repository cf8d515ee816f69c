name: Meadowside Lido
tasks:
  book_swim:
    description: book a swim session
    examples: ["book a swim", "lane at 7am", "family swim tickets"]
    slots:
      session: {type: choice, values: [lanes, family, moonlight], ask: "which session?"}
      day: {type: date, ask: "what day?"}
      swimmers: {type: number, ask: "how many?"}
  enrol_lessons:
    description: sign up for swimming lessons
    examples: ["swimming lessons", "enrol my child", "learn to swim"]
    slots:
      age: {type: number, ask: "how old is the swimmer?"}
  season_ticket:
    description: buy a season ticket
    examples: ["buy a season ticket", "get a summer pass", "unlimited swim pass"]
    slots:
      name: {type: name, ask: "name for the pass?"}
      email: {type: email, ask: "email?"}
faq:
  - {ask: [water temperature, is it heated], answer: temperature}
  - {ask: [pool length, how deep is it], answer: size}
  - {ask: [lockers], answer: lockers}
  - {ask: [do you close in bad weather, open in rain], answer: weather}
  - {ask: [can kids swim alone, adult to child ratio], answer: supervision}
  - {ask: [are wetsuits allowed, what swimwear is ok], answer: swimwear}
  - {ask: [can we bring a picnic], answer: picnics}
  - {ask: [single swim price, how much is entry], answer: prices}
messages:
  book_swim: ["book me a swim tomorrow at 8", "2 adults 2 kids sat afternoon", "any space in the fast lane before work thurs?", "It's meant to be 30 degrees on Sunday and the children are climbing the walls. Can you get us in for a splash?", "fancy a dip tonight, put me down", "moonlight x3", "want to do some laps at noon"]
  enrol_lessons: ["lessons for my 6 year old please", "im 52 and never learnt, would like to finally", "my son still needs armbands and i want someone to teach him", "any places in stage 2?", "Hi, my front crawl is hopeless and I've entered a triathlon. Could I join an adult class?", "swiming classes sign up"]
  season_ticket: ["id like a season ticket", "im here every day so id rather pay once for the whole summer", "may to sept pass for Ruth Okafor", "sort me out with the all you can swim card", "seaon pass", "had the full-season one last year, want it again"]
  temperature: ["how cold is it today", "whats the water at", "is the pool warm"]
  size: ["is it 50m", "can you stand up at the deep end", "how many lengths to a mile in your pool"]
  lockers: ["somewhere safe to leave my phone?", "do the lockers need a pound coin"]
  weather: ["do you shut if theres thunder", "still open when its pouring?", "what happens in a storm"]
  supervision: ["can my 12yo come without me", "ok for one grown up to bring three under 8s?"]
  swimwear: ["can i wear neoprene", "are burkinis ok", "board shorts permitted?"]
  picnics: ["allowed to take our own sandwiches in?", "can we eat our own food on the grass"]
  prices: ["how much for one adult", "whats a one-off swim cost", "kids entry price"]
  other_request: ["book me in for a facial", "I need a season ticket for the train", "sign my daughter up for piano lessons", "can you come and clean my swimming pool", "we want to film a music video there", "I left my towel, can you post it to me"]
  other_question: ["when was the pool built", "how much do lifeguards get paid", "is it safe to swim in the river nearby", "is there a bike rack", "who's on the board of trustees"]
  chat: ["40 lengths and i feel like a new woman", "cant feel my toes but so worth it", "steam coming off the water at dawn is magical", "I learned to swim here in 1974", "lovely, thanks", "the cat just knocked my coffee over"]
answers:
  temperature: "The pool is heated to 24°C from May to September."
  size: "It's 50 metres long, and goes from 0.9 to 2.4 metres deep."
  lockers: "There are poolside lockers that take a returnable £1 coin."
  weather: "We stay open in rain and only close for lightning."
  supervision: "Under 8s need an adult in the water, at most two children each. Over 12s may swim alone."
  swimwear: "Wetsuits, rash vests and burkinis are all fine. No street clothes, please."
  picnics: "Picnics are welcome on the lawn, but no glass or barbecues."
  prices: "A swim is £6.50 for adults and £3.80 for children."
during:
  book_swim:
    - ["session", "is it gonna be freezing in there", "temperature"]
    - ["day", "does it still go ahead if its tipping down", "weather"]
    - ["swimmers", "can i manage three under 8s on my own or do i need another grown up", "supervision"]
    - ["confirm", "what does it work out at per person", "prices"]
    - ["swimmers", "ok to bring sarnies for after?", "picnics"]
    - ["confirm", "somewhere to lock my phone up?", "lockers"]
    - ["day", "tbh i come so much i should just get the summer pass, can we do that", "season_ticket"]
    - ["swimmers", "also want to get my youngest signed up to learn", "enrol_lessons"]
    - ["day", "have you got a sauna", "other_question"]
    - ["session", "nothing beats swimming outdoors", "chat"]
    - ["session", "just wanna do some proper lengths", "= lanes"]
    - ["session", "the one for splashing about with the kids", "= family"]
    - ["session", "that after dark one under the stars", "= moonlight"]
    - ["session", "laps, im training for a tri", "= lanes"]
    - ["session", "the late night dip", "= moonlight"]
    - ["session", "aqua aerobics", "= none"]
    - ["session", "the scuba one", "= none"]
    - ["session", "[family](session) pls, [4](swimmers) of us on [sunday](day) before it gets rammed", "answer"]
    - ["day", "meant to be a scorcher [thursday](day) so lets say then", "answer"]
    - ["swimmers", "got space for [7](swimmers)? its a hen do", "answer"]
    - ["session", "been dying to try [moonlight](session) for ages", "answer"]
    - ["day", "swap that to [lanes](session), kids arent coming so no point in [family](~session)", "change"]
    - ["swimmers", "is [tuesday](day) possible instead? just been put on shift", "change"]
    - ["confirm", "one's dropped out with an ear infection, [3](swimmers) now", "change"]
    - ["confirm", "yep towels are already packed", "yes"]
    - ["session", "what are the different ones called", "list"]
    - ["swimmers", "ah leave it, we're doing the beach instead", "cancel"]
    - ["swimmers", "5 of us but gran's only watching so [4](swimmers)", "answer"]
    - ["day", "rain forecast saturday, go for [sunday](day)", "answer"]
    - ["session", "[lane](session) swim, [monday](day), [two](swimmers) people", "answer"]
    - ["session", "the after dark one", "= moonlight"]
    - ["swimmers", "hang about, [family](session) would suit us more than [lanes](~session)", "change"]
    - ["day", "[the 16th](day), what if it chucks it down", "answer + weather"]
    - ["confirm", "sounds good but can i get my money back if were ill?", "other_question"]
    - ["session", "are the lanes packed at 7am", "other_question"]
    - ["confirm", "heated?", "temperature"]
    - ["confirm", "we'll be there with bells on", "yes"]
    - ["done", "ones dropped out, down to [3](swimmers)", "change"]
    - ["day", "kids have decided on the cinema now, sorry", "cancel"]
    - ["confirm", "yep and my youngest wants lessons", "yes + enrol_lessons"]
  enrol_lessons:
    - ["age", "will she be able to touch the bottom, how deep does it go", "size"]
    - ["confirm", "can he wear his wetsuit for them", "swimwear"]
    - ["confirm", "and book me a lane for myself too", "book_swim"]
    - ["age", "do they get badges at the end", "other_question"]
    - ["age", "i never learnt till i was grown and always regretted it", "chat"]
    - ["age", "she's just gone [6](age) but tall for it", "answer"]
    - ["age", "its for me, embarrassingly, and im [47](age)", "answer"]
    - ["confirm", "he's [8](age) not [7](~age), had his birthday last week duh", "change"]
    - ["confirm", "not for now, shes having a meltdown about it", "no"]
    - ["age", "[4](age), 5 in november", "answer"]
    - ["age", "how much is a block of lessons", "other_question"]
    - ["confirm", "youve got that wrong", "no"]
  season_ticket:
    - ["name", "whats a one off swim, trying to see if its worth it", "prices"]
    - ["email", "can i reserve a spot for tomorrow mornings swim as well", "book_swim"]
    - ["confirm", "can you post me one of those lido hoodies", "other_request"]
    - ["name", "its a present for my wife so [Helen Marsh](name)", "answer"]
    - ["email", "ping it to [dipper@example.com](email), thats the one on my phone", "answer"]
    - ["email", "should say [Katherine Doyle](name) with a k, not [Catherine Doyle](~name)", "change"]
    - ["confirm", "do it, it'll make me go more", "yes"]
    - ["email", "why dyou want my email for a pool pass", "why"]
    - ["name", "sorry what was the question", "repeat"]
    - ["name", "[idris kamara](name), [idris.k@gmail.com](email)", "answer"]
    - ["email", "[lou@pobox.com](email) - am i allowed a wetsuit", "answer + swimwear"]
    - ["confirm", "[Steven](~name) is spelt [Stephen](name)", "change"]
    - ["email", "go back a step", "back"]
openings:
  book_swim: ["[lanes](session) [tmrw](day) [1](swimmers)", "its my 40th on friday, [moonlight](session) swim for [6](swimmers) on [saturday](day)?", "kids are 5 and 9, want the [family](session) session [sunday](day)", "came on bank holiday and couldnt get in so booking ahead this time", "hiya so its meant to be 29 degrees and the paddling pool has a hole in and everyones climbing the walls, could the [four](swimmers) of us come to the [family](session) swim [today](day)", "[2](swimmers) of us for a dip [weds](day)"]
  enrol_lessons: ["my eldest is 12 and swims fine but the [7](age) year old needs lessons", "I am [58](age) and want finally to learn swimming"]
  season_ticket: ["season pass [fiona mcallister](name) [fmca@hotmail.co.uk](email)", "Rob here, buying a season ticket as a present for [amy chu](name)", "i swim 4 times a week so may as well get the pass"]
following:
  - ["how much to swim", "prices", "ok [3](swimmers) for [friday](day)", "book_swim"]
  - ["can we bring food", "picnics", "bottle of wine?", "picnics"]
  - ["how warm is it", "temperature", "brr", "chat"]
