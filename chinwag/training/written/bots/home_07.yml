name: Marlow Street Lettings
tasks:
  search_rentals:
    description: search homes to rent
    examples: ["show me flats to rent", "looking for a 2 bed", "what do you have under 1000", "find a house"]
    slots:
      type: {type: choice, values: [room, flat, house, bungalow], ask: "What type of home?"}
      beds: {type: number, ask: "How many bedrooms?"}
      max_rent: {type: money, ask: "Maximum monthly rent?"}
      furnished: {type: bool, ask: "Do you need it furnished?"}
  book_viewing:
    description: book a viewing
    examples: ["book a viewing", "I'd like to see a property", "can I view the flat"]
    slots:
      address: {type: text, ask: "Which property?"}
      day: {type: date, ask: "Which day?"}
      format: {type: choice, values: [in person, video], ask: "In person or by video?"}
  cancel_viewing:
    description: cancel a viewing
    examples: ["cancel my viewing", "I don't want to view any more", "call off the viewing"]
    slots:
      name: {type: name, ask: "What name is it under?"}
  application_status:
    description: check a tenancy application
    examples: ["check my application", "have my references come back", "application status"]
    slots:
      ref: {type: pattern, regex: "AP\\d{4}", ask: "What's your application reference?"}
  give_notice:
    description: end a tenancy
    examples: ["give notice", "end my tenancy", "I want to move out"]
    slots:
      last_day: {type: date, ask: "What will your last day be?"}
      reason: {type: choice, values: [buying, relocating, cost, space], ask: "Why are you leaving?"}
faq:
  - {ask: ["how much is the deposit", "what do I pay up front"], answer: deposit}
  - {ask: ["do you allow pets"], answer: pets}
  - {ask: ["what documents do I need", "what ID do you need"], answer: documents}
  - {ask: ["what is the notice period"], answer: notice}
  - {ask: ["are bills included"], answer: bills}
messages:
  search_rentals: ["any 2 bed flats going", "starting at the hospital in september and have nowhere to live yet", "landlord's selling up, theres four of us and we can stretch to 1400", "rooms near the uni", "Hi, my dad can't manage stairs now. Is there anything on one level on your books?", "wot u got under 800"]
  book_viewing: ["can i view 14 Orchard Row", "saw the one on Canal St on rightmove and im free all saturday to see it", "the attic flat looks perfect but id want to see it first", "any chance of a look inside the cottage thurs", "viewing pls"]
  cancel_viewing: ["cancel my 3pm viewing", "signed for somewhere else so wont be at tomorrows appointment", "im meant to meet your agent at Elm Road but ive gone off the area", "scrub saturdays look round", "tell Jo not to bother showing me the studio"]
  application_status: ["any news on AP3302", "sent my payslips over a week ago and its gone quiet", "did we get the flat??", "still dont know if i passed the credit check", "referencing update"]
  give_notice: ["id like to hand in my notice", "we've bought a house so will be out of your flat in may", "job's moving me to Leeds so i cant stay on at number 8", "not renewing", "Hello, we've loved it here but it's time to go. Please take this as our month."]
  deposit: ["how many weeks rent is the deposit", "need to know what to save for move in costs", "is there a holding fee"]
  pets: ["are your landlords ok with cats", "we come with a labrador, hope thats allowed"]
  documents: ["what paperwork do applicants need", "is a driving licence enough for id"]
  notice: ["how far ahead do tenants have to tell you theyre leaving", "is it one months notice or two"]
  bills: ["does rent cover gas and electric", "flatmate is asking about whether council tax is on top"]
  other_request: ["i want to buy a 3 bed house", "book a valuation to sell my flat", "cancel my contents insurance", "check the status of my mortgage application", "my boilers broken send someone", "locked out, need a spare key"]
  other_question: ["are rents going to fall next year", "how many viewings does a flat usually get", "what commission do you charge landlords", "which primary school is best round there", "do you have a branch in York"]
  chat: ["flat hunting is a full time job", "my first bedsit was 40 quid a week", "saw a listing elsewhere with a shower in the kitchen lol", "the view from our balcony is gorgeous tonight", "on the bus, bored", "merry christmas to the team"]
answers:
  deposit: "One week's rent holds a home. The deposit is five weeks' rent, paid with your first month."
  pets: "Most of our landlords accept cats and dogs if you ask in writing."
  documents: "To apply you need a passport, three payslips and proof of address. Bring photo ID to viewings."
  notice: "Tenants need to give one month's notice."
  bills: "Bills are included for rooms only. Elsewhere you pay utilities and council tax yourself."
during:
  search_rentals:
    - ["type", "an apartment, ideally high up", "= flat"]
    - ["type", "detached and single storey, no stairs at all", "= bungalow"]
    - ["type", "shop unit", "= none"]
    - ["beds", "[two](beds) would do, one's for an office", "answer"]
    - ["max_rent", "could push to [£1100](max_rent) for the right place", "answer"]
    - ["type", "a [house](type) with [3](beds) beds, no more than [1300](max_rent)", "answer"]
    - ["max_rent", "is that with utilities or without", "bills"]
    - ["max_rent", "how much would i need up front", "deposit"]
    - ["furnished", "will they take a cat", "pets"]
    - ["furnished", "i dont own so much as a spoon", "yes"]
    - ["furnished", "got all our own stuff already", "no"]
    - ["furnished", "drop it to [950](max_rent), just did the sums", "change"]
    - ["confirm", "can you try [3](beds) beds rather than [2](~beds)? baby on the way", "change"]
    - ["beds", "ooh just spotted the Mill Lane one, can i go see it", "book_viewing"]
    - ["max_rent", "prices round here are bonkers", "chat"]
    - ["beds", "whats the crime rate like", "other_question"]
    - ["confirm", "wipe all that and start from the top", "restart"]
    - ["beds", "3 of us but two share so [2](beds)", "answer"]
    - ["max_rent", "i take home 2100 so no more than [£800](max_rent)", "answer"]
    - ["type", "[flat](type), [1](beds) bed, [900](max_rent) tops", "answer"]
    - ["confirm", "just inherited a load of nans stuff so drop [furnished](~furnished)", "change"]
    - ["furnished", "forgot i need an office, [3](beds) bedrooms", "change"]
    - ["furnished", "all i own is a suitcase and a kettle", "yes"]
    - ["furnished", "we've a van full of our own things", "no"]
    - ["furnished", "no. would they take a dog", "no + pets"]
    - ["max_rent", "is that with bills or without?", "bills"]
    - ["type", "houseboat", "= none"]
    - ["beds", "which scheme protects the deposit", "other_question"]
  book_viewing:
    - ["format", "facetime, im abroad", "= video"]
    - ["format", "ill come down and walk round it myself", "= in person"]
    - ["format", "just email me the floorplan as my viewing", "= none"]
    - ["address", "the one with the blue door, [22 Canal Street](address)", "answer"]
    - ["day", "any chance of [sat](day)? i work long hours", "answer"]
    - ["day", "do i need to bring id", "documents"]
    - ["confirm", "are dogs ok at that one", "pets"]
    - ["format", "whats the deposit on it", "deposit"]
    - ["confirm", "make it [video](format), car's packed in", "change"]
    - ["day", "wrong one, i meant [5 Elm Road](address)", "change"]
    - ["day", "what else have you got with a garden", "search_rentals"]
    - ["day", "why did the last people leave", "other_question"]
    - ["format", "dont worry about it, partner hates the photos", "cancel"]
    - ["format", "im in Dubai till june so [video](format)", "answer"]
    - ["address", "[6 priory gardens](address), [thursday](day) by [video](format)", "answer"]
    - ["done", "cant get the time off, any chance of [monday](day) in its place", "change"]
    - ["day", "[the 13th](day), do i need to bring id", "answer + documents"]
    - ["confirm", "yes but only if its still on the market, is it", "other_question"]
    - ["day", "just looked at it on street view and im going off the idea, leave it", "cancel"]
  cancel_viewing:
    - ["name", "should be under my girlfriend, [Amy Chu](name)", "answer"]
    - ["confirm", "please do, dont want to waste anyones time", "yes"]
    - ["name", "and has my application for the other place gone through", "application_status"]
  application_status:
    - ["ref", "think its [AP7719](ref), from the email", "answer"]
    - ["ref", "what paperwork was i meant to send", "documents"]
    - ["ref", "i also need to give notice on my current flat with you", "give_notice"]
    - ["ref", "just opening my inbox bear with", "unsure"]
  give_notice:
    - ["reason", "cant afford it since the increase", "= cost"]
    - ["reason", "the neighbours are a nightmare", "= none"]
    - ["last_day", "we'll be gone by [31 may](last_day), [relocating](reason) for work", "answer"]
    - ["last_day", "how much warning do i have to give", "notice"]
    - ["confirm", "whats the minimum, a month?", "notice"]
    - ["confirm", "[7 june](last_day) is safer than [31 may](~last_day)", "change"]
    - ["last_day", "can you book me a removal van", "other_request"]
    - ["last_day", "lot of happy memories in this place", "chat"]
    - ["reason", "id prefer not to say", "skip"]
    - ["reason", "baby's on the way and we're bursting at the seams", "= space"]
    - ["confirm", "correct. can you also look for a bigger place for us", "yes + search_rentals"]
    - ["last_day", "do the carpets have to be cleaned if we go on the 1st", "other_question"]
openings:
  search_rentals: ["paying 1400 now and its killing us, any [2](beds) bed [flats](type) under [£1100](max_rent)", "[house](type) [3](beds)bed max [1600](max_rent) [unfurnished](~furnished)", "couple with 2 kids and a cat looking for somewhere to rent", "I am student from Nigeria, I search [furnished](furnished) [room](type) until [600 pounds](max_rent)", "Since my hip was done the stairs in this house have become quite the expedition and my daughter insists I move, so I am after a [bungalow](type) with [two](beds) bedrooms, one for her when she visits, at no more than [£950](max_rent)"]
  book_viewing: ["can i see [14b tanner street](address) on [sat](day), [in person](format)", "saw the one on Elm Rd last week, now want to view [the top floor flat on canal walk](address)"]
  cancel_viewing: ["meant to meet Josh at 4 for a viewing, cant come. [amy o'neill](name)"]
  application_status: ["sent 3 payslips on the 6th and heard nothing, [AP3318](ref)"]
  give_notice: ["been here since 2021 but we're [buying](reason), out on [31 august](last_day)", "want to hand in my notice on the flat"]
following:
  - ["how much notice do i give", "notice", "ok take this as notice, last day [30 april](last_day)", "give_notice"]
  - ["are bills included", "bills", "not even for a flat?", "bills"]
  - ["whats the deposit", "deposit", "there goes my holiday", "chat"]
