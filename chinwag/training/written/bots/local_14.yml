name: Waypoint Travel Health Clinic
tasks:
  book_jab:
    description: book a vaccination
    examples: ["book a vaccination", "I need travel jabs", "yellow fever vaccine appointment"]
    slots:
      region: {type: choice, values: ["Africa", "Asia", "South America"], ask: "Where are you travelling?"}
      people: {type: number, ask: "How many people?"}
      date: {type: date, ask: "When would you like to come in?"}
      pregnant: {type: bool, ask: "Is anyone pregnant?"}
  get_records:
    description: get a copy of your vaccination record
    examples: ["send my vaccination record", "I lost my certificate", "copy of my records"]
    slots:
      name: {type: name, ask: "Full name?"}
      format: {type: choice, values: ["email", "post", "collect"], ask: "How would you like to receive it?"}
faq:
  - {ask: ["vaccine prices", "how much are the jabs"], answer: prices}
  - {ask: ["how far ahead of travel should I come"], answer: timing}
  - {ask: ["are there side effects"], answer: effects}
  - {ask: ["what should I bring"], answer: bring}
  - {ask: ["is there a charge for copies of records"], answer: copyfee}
messages:
  book_jab: ["need to book my travel vaccines", "off to kenya in six weeks and ive had nothing", "work's sending me to brazil and my typhoid has run out", "any appts saturday for 2", "rabies shots", "Hi, our daughter is backpacking round Vietnam this summer and we'd like her protected. Can you see her?", "vacination booking pls", "can the nurse fit me in this week"]
  get_records: ["can i have a copy of my jab history", "my yellow card went through the wash", "embassy wants proof of what you gave me and i cant find it", "duplicate certificate", "Hello, I came in 2021 and my new GP has no trace of it. Could you send me the details?", "need my imunisation record", "what did i have last time, can you send a list"]
  prices: ["cost of hep a", "what do you charge for yellow fever", "price list please"]
  timing: ["how many weeks before flying is best", "is a fortnight before departure too late", "ideal time to get them done"]
  effects: ["will i feel rough after", "bit worried about reactions", "do they make your arm sore"]
  bring: ["do you need to see id", "anything i should have with me", "wondering what paperwork to take along"]
  copyfee: ["are duplicates free", "fee for a replacement certificate?", "what do you charge for a records printout"]
  other_request: ["book my dog's vaccinations", "book me a flight to bangkok", "i need a copy of my birth certificate", "sort my visa for india", "i want travel insurance", "cancel tomorrow's appointment", "can i get botox", "delete my records"]
  other_question: ["who invented the yellow fever vaccine", "whats the best month to travel to peru", "how are the vaccines stored", "what plugs do they use in ghana", "do you sell mosquito nets", "are you recruiting nurses", "is there a lift"]
  chat: ["cant wait to see elephants", "mosquitoes absolutely love me", "your nurse was so gentle last time", "first proper holiday in five years", "i always overpack", "my phone's on 3%", "what a grey day"]
answers:
  prices: "Vaccines are £35 to £85 a dose; yellow fever is £75."
  timing: "Come six to eight weeks before you travel, though late is better than never."
  effects: "A sore arm or mild fever for a day or two is common."
  bring: "Bring photo ID, your itinerary and any past vaccine records."
  copyfee: "Emailed records are free; a paper copy is £15."
during:
  book_jab:
    - ["region", "safari in tanzania", "= Africa"]
    - ["region", "thailand then cambodia", "= Asia"]
    - ["region", "doing the inca trail", "= South America"]
    - ["region", "lagos, visiting family", "= Africa"]
    - ["region", "mumbai for a wedding", "= Asia"]
    - ["region", "rio for carnival", "= South America"]
    - ["region", "norway", "= none"]
    - ["region", "sydney australia", "= none"]
    - ["region", "canada", "= none"]
    - ["people", "how much is it each", "prices"]
    - ["date", "how long before we fly should it be", "timing"]
    - ["date", "will it knock me out the next day", "effects"]
    - ["confirm", "do i need my passport with me", "bring"]
    - ["pregnant", "do people get ill off it", "effects"]
    - ["confirm", "whats the bill likely to be", "prices"]
    - ["people", "can you also send me my old record", "get_records"]
    - ["date", "oh and my husband's lost his certificate, he needs another", "get_records"]
    - ["date", "is the tap water safe out there", "other_question"]
    - ["people", "how long have you been open", "other_question"]
    - ["confirm", "can you do my passport photos too", "other_request"]
    - ["date", "change some money into dollars for me", "other_request"]
    - ["people", "been saving for this trip for years", "chat"]
    - ["date", "not a fan of needles me", "chat"]
    - ["region", "all over [asia](region), [two](people) of us", "answer"]
    - ["people", "with the kids thats [5](people)", "answer"]
    - ["date", "could you do [next friday](date)? inset day", "answer"]
    - ["date", "get paid on [the 28th](date) so that day", "answer"]
    - ["pregnant", "make it [3](people), my brother's tagging along", "change"]
    - ["confirm", "it's [south america](region), i clicked [africa](~region) by mistake", "change"]
    - ["confirm", "is [monday](date) possible instead", "change"]
    - ["pregnant", "my wife's 14 weeks along", "yes"]
    - ["pregnant", "we're both in our seventies love", "no"]
    - ["pregnant", "god i hope not, no", "no"]
    - ["confirm", "spot on", "yes"]
    - ["date", "trip's just been called off so dont worry", "cancel"]
    - ["people", "gp does them free apparently, ill leave it", "cancel"]
    - ["region", "whats the reason for asking", "why"]
    - ["people", "5 travelling but only [3](people) need jabs", "answer"]
    - ["date", "we leave on the 30th so [the 2nd](date) if possible", "answer"]
    - ["region", "[south america](region), [two](people) of us, [weds](date)", "answer"]
    - ["region", "kenya and tanzania", "= Africa"]
    - ["pregnant", "I'm 14 weeks along", "yes"]
    - ["pregnant", "at our age, hardly", "no"]
    - ["confirm", "hit the wrong thing, nobody's [pregnant](~pregnant)", "change"]
    - ["date", "my brother's coming along now, that makes [4](people)", "change"]
    - ["pregnant", "no. anything we need to bring", "no + bring"]
    - ["confirm", "yes please and I need my old records too", "yes + get_records"]
    - ["confirm", "fine if you can give me malaria tablets at the same visit, can you?", "other_question"]
    - ["people", "can a 2 year old have yellow fever vaccine", "other_question"]
    - ["confirm", "will i feel rough after?", "effects"]
    - ["date", "trip's looking doubtful so lets leave it", "cancel"]
    - ["pregnant", "bit personal, why do you ask", "why"]
    - ["done", "can't get the day off, try [the 9th](date)", "change"]
  get_records:
    - ["format", "pdf to my inbox", "= email"]
    - ["format", "stick it in an envelope to my house", "= post"]
    - ["format", "ill pop in and pick it up", "= collect"]
    - ["format", "fax", "= none"]
    - ["format", "over whatsapp", "= none"]
    - ["format", "does it cost anything", "copyfee"]
    - ["name", "is there a fee for this", "copyfee"]
    - ["confirm", "and whats a booster cost these days", "prices"]
    - ["format", "i should book in for a booster as well", "book_jab"]
    - ["name", "also need an appointment for my son's jabs", "book_jab"]
    - ["format", "it'll be in a safe place somewhere, always is", "chat"]
    - ["name", "[Hana Suzuki](name), and [email](format) is fine", "answer"]
    - ["format", "has to be the original so [post](format)", "answer"]
    - ["confirm", "i was [Hana Mori](name) back then", "change"]
    - ["confirm", "ill [collect](format), dont trust the [post](~format)", "change"]
    - ["confirm", "please, soon as you can", "yes"]
    - ["confirm", "no thats someone else", "no"]
    - ["format", "ha found it in my passport, no need", "cancel"]
    - ["name", "sorry what was the question", "repeat"]
    - ["name", "I go by Liz but it's [Elizabeth Achebe](name)", "answer"]
    - ["name", "[marek kowal](name), by [post](format)", "answer"]
    - ["format", "[collect](format), is there a fee", "answer + copyfee"]
    - ["format", "will border control accept an email copy", "other_question"]
openings:
  book_jab: ["[asia](region) [2](people) people [sat](date)", "flying to [Africa](region) on 20 November, can I get my jabs on [1 October](date)", "[4](people) of us going to [south america](region), wife is [pregnant](pregnant)", "did Asia in 2019, this time its [africa](region), need whatever shots", "my son is 19 and off on his gap year and needs vaccinating", "Good afternoon, we are going for my niece's marriage and after that some touring in [Asia](region), we are [three](people) persons and nobody is [pregnant](~pregnant), kindly give appointment for [coming Friday](date) as I am having leave that day", "yellow fever jab [tomorow](date)?"]
  get_records: ["[owen pritchard](name), can you [email](format) my vaccine history", "Nurse Adams jabbed me in 2021 and i've lost the card. [bianca rossi](name)", "embassy wants proof of my jabs, i can [collect](format)", "need copy of my vaccinations"]
following:
  - ["how much are vaccines", "prices", "yellow fever?", "prices"]
  - ["how early should i come", "timing", "oops we go in 3 weeks, got anything [monday](date)", "book_jab"]
  - ["any side effects", "effects", "im such a baby with needles", "chat"]
