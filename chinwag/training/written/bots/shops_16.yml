name: Second Signal Phones
tasks:
  buy_phone:
    description: buy a refurbished phone
    examples: ["buy a phone", "I want a refurbished iPhone", "looking for a cheap Android", "order a Pixel"]
    slots:
      model: {type: text, ask: "Which model?"}
      budget: {type: money, ask: "Budget?"}
  trade_in:
    description: sell us an old phone
    examples: ["sell my phone", "trade in quote", "what is my old phone worth"]
    slots:
      model: {type: text, ask: "Which model?"}
      working: {type: bool, ask: "Does it turn on?"}
  payout_status:
    description: check payment for a phone sent to us
    examples: ["where is my trade in payment", "did you get the phone I sent", "when do I get paid"]
    slots:
      ref: {type: pattern, regex: 'TR\d{6}', ask: "Trade-in reference?"}
  warranty_claim:
    description: report a fault on a phone bought from us
    examples: ["my phone is faulty", "make a warranty claim", "the phone you sold me stopped working"]
    slots:
      imei: {type: pattern, regex: '\d{15}', ask: "IMEI?"}
      fault: {type: text, ask: "What is it doing?"}
  track_order:
    description: track a purchase
    examples: ["track my order", "when will my phone arrive", "has it been dispatched"]
faq:
  - {ask: ["are the phones unlocked", "will it work on my network"], answer: unlocked}
  - {ask: ["what do the grades mean", "grade A vs grade B"], answer: grades}
  - {ask: ["how long is the warranty", "what does the warranty cover"], answer: cover}
  - {ask: ["what happens to my data", "do you wipe phones"], answer: data}
  - {ask: ["is a charger included", "what's in the box"], answer: included}
messages:
  buy_phone: ["want to buy an iphone 13", "galaxy s22 128gb black, ill take one", "My daughter starts secondary school and needs her first mobile. Have you something decent under £150?", "dropped mine in a lake, need a replacement cheap", "got any pixel 7s?", "purchase handset"]
  trade_in: ["id like to sell my samsung", "iphone 11 64gb cracked back, how much will you give me", "Just upgraded and the old one's sitting in a drawer. Be nice to turn it into some cash.", "part ex", "3 old mobiles to get rid of, make me an offer", "do u want my oneplus 9? works fine"]
  payout_status: ["still no trade in payment", "TR448120 any update", "mailed you my old iphone 10 days ago, wheres my money", "You accepted my handset at £140 last week. Nothing has hit my account yet.", "have you finished inspecting the one i sent in", "payout?"]
  warranty_claim: ["need to claim on the warranty", "bought it off you in march and now it wont charge", "green line down the screen, only had it 3 weeks", "The phone you sent keeps restarting by itself and nobody can hear me on calls. Can you sort it out?", "dead on arrival", "battery on my refurb goes 100 to 0 in an hour"]
  track_order: ["where's my order", "bought a pixel monday, nothing in the post yet", "tracking link pls", "I paid for next day and I've been waiting in since eight. Is the courier actually coming?", "shipped yet??", "whens my new phone getting here"]
  unlocked: ["will any sim work", "are they tied to a carrier", "ok on verizon?"]
  grades: ["how scuffed is fair condition", "whats pristine vs good", "grade c meaning"]
  cover: ["is it a 12 month guarantee", "does the warranty include accidental damage in general"]
  data: ["could the next owner see my photos", "are traded phones securely erased"]
  included: ["do they come with a cable", "do i get earphones and a plug with it"]
  other_request: ["track my stolen phone", "top up my phone credit", "trade in my car", "port my number to a new network", "make me an affiliate", "change my account password"]
  other_question: ["do phones cause headaches", "when is the next iphone coming out", "how many phones do you refurbish a year", "are you a registered charity", "where's your head office"]
  chat: ["i miss my old nokia", "screen time was 7 hours yesterday yikes", "phones are too big for pockets now", "my nan has discovered emojis", "off to the dentist, wish me luck", "lunch was great"]
answers:
  unlocked: "Every phone is unlocked and works with any network's SIM."
  grades: "Grade A looks new, B has light scratches and C has visible wear. All are fully tested."
  cover: "You get 12 months' cover for hardware and battery faults. Drops and water damage aren't covered."
  data: "We securely erase every phone the day it arrives, so back yours up before sending it."
  included: "Each phone comes with a charging cable and SIM tool, but no wall plug."
during:
  buy_phone:
    - ["budget", "will it take my giffgaff sim", "unlocked"]
    - ["budget", "how scuffed is a B compared to an A", "grades"]
    - ["confirm", "does it come with a plug and lead", "included"]
    - ["confirm", "how long am i protected if it packs in", "cover"]
    - ["model", "are any of them tied to a network", "unlocked"]
    - ["budget", "what would you give me for my old one", "trade_in"]
    - ["budget", "is the camera any good at night", "other_question"]
    - ["budget", "mad what new ones cost these days", "chat"]
    - ["model", "its my sons first phone so an [iphone 11](model) is plenty, under [£180](budget)", "answer"]
    - ["budget", "could i get one for [250 quid](budget)?", "answer"]
    - ["model", "small hands so im after the [13 mini](model)", "answer"]
    - ["budget", "[pixel 7](model) sorry, not the [pixel 6](~model)", "change"]
    - ["confirm", "i can stretch to [£320](budget) if it gets me a nicer one", "change"]
    - ["confirm", "do it, mines held together with tape", "yes"]
    - ["budget", "dont worry work are giving me one apparently", "cancel"]
    - ["budget", "seen them for 400 new, id pay [£250](budget)", "answer"]
    - ["model", "[galaxy a54](model), about [180 quid](budget)", "answer"]
    - ["budget", "go one up, [iphone 14](model) in place of the [13](~model)", "change"]
    - ["model", "[pixel 6a](model), will it work on giffgaff", "answer + unlocked"]
    - ["confirm", "yes if battery health is over 90, is it?", "other_question"]
    - ["confirm", "with charger?", "included"]
    - ["budget", "can i pay with klarna", "other_question"]
    - ["budget", "gonna limp on with this one a bit longer", "cancel"]
    - ["confirm", "deal. and ill sell you my old one", "yes + trade_in"]
  trade_in:
    - ["working", "all my photos are on it, do they get erased", "data"]
    - ["confirm", "could anyone get into my banking apps after i send it", "data"]
    - ["model", "found a [galaxy s20](model) in the drawer doing nothing", "answer"]
    - ["model", "would you take an [iphone xr](model)?", "answer"]
    - ["working", "just checked the box its a [12 pro](model) not a plain [12](~model)", "change"]
    - ["working", "dead as a dodo since it went in the bath", "no"]
    - ["working", "im typing on it right now", "yes"]
    - ["working", "hang on ill plug it in and see", "unsure"]
    - ["working", "also i sent you one 2 weeks ago and havent been paid", "payout_status"]
    - ["working", "remember when batteries lasted a week", "chat"]
    - ["model", "box says 12 but its a [12 mini](model)", "answer"]
    - ["working", "im typing on it right now", "yes"]
    - ["working", "black screen whatever i press", "no"]
    - ["confirm", "just tried it and it doesnt [power on](~working) anymore", "change"]
    - ["working", "it does. will you wipe my photos", "yes + data"]
    - ["working", "do you pay less for a cracked back", "other_question"]
  payout_status:
    - ["ref", "label says [TR448120](ref), posted it last monday", "answer"]
    - ["confirm", "last two are swapped, [TR448102](ref)", "change"]
    - ["ref", "has it been wiped by the way, do you do that", "data"]
    - ["ref", "and has the one i bought been dispatched", "track_order"]
    - ["ref", "im done with bots get me a real person", "person"]
    - ["ref", "top up my pay as you go with a tenner", "other_request"]
    - ["ref", "sent two, the unpaid one is [TR660931](ref)", "answer"]
    - ["ref", "deleted the email", "skip"]
  warranty_claim:
    - ["imei", "its 10 months old, is that still in time", "cover"]
    - ["fault", "does a cracked screen count under it", "cover"]
    - ["imei", "ok got it off the box [356938035643809](imei), [it keeps restarting itself](fault)", "answer"]
    - ["fault", "ever since tuesday [nobody can hear me on calls](fault), driving me nuts", "answer"]
    - ["fault", "gave you my wifes by mistake, mines [490154203237518](imei)", "change"]
    - ["confirm", "can you put [wont charge at all](fault) instead of [charges slowly](~fault), its got worse", "change"]
    - ["imei", "whys that number necessary", "why"]
    - ["imei", "meanwhile i need to buy a cheap spare off you", "buy_phone"]
    - ["imei", "which country are your technicians based in", "other_question"]
    - ["confirm", "not like that no, you've mixed it up", "no"]
    - ["imei", "oh its fine now, a restart sorted it, drop the claim", "cancel"]
    - ["imei", "[490154203237518](imei), [it keeps restarting](fault)", "answer"]
    - ["done", "to be accurate its [the front camera thats blurry](fault), back one is ok", "change"]
    - ["imei", "sorry i dont know what that means", "help"]
openings:
  buy_phone: ["[iphone 13](model) under [£300](budget)", "had a galaxy s9 for 5 years, want a [pixel 7](model)", "My granddaughter starts big school on the 4th and her mum says she may have a phone so long as it's not a new one, she's been on about an [iPhone SE](model) and I can stretch to [£150](budget)"]
  trade_in: ["selling [samsung s21](model), [turns on](working) fine", "just got the 15 so what'll you give me for my [iphone 11](model)", "[oneplus 8](model) wont [turn on](~working) do u still buy it"]
  payout_status: ["quoted £95, posted on the 3rd, still no money. [TR118402](ref)"]
  warranty_claim: ["bought it off you 4 months ago and [the battery dies by lunchtime](fault)", "[no sound on calls](fault) imei [356938035643809](imei)"]
  track_order: ["ordered monday wheres my phone", "my purchase is not yet arrived, please check"]
following:
  - ["whats grade A", "grades", "and C?", "grades"]
  - ["how long is the warranty", "cover", "still in it then, [my screen flickers](fault)", "warranty_claim"]
  - ["do they come with a plug", "included", "got a drawer full anyway", "chat"]
