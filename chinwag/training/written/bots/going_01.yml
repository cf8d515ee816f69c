name: Larkfield Airport Parking
tasks:
  book_parking:
    description: book airport parking
    examples: ["book parking", "I need a space for a week", "reserve parking for my trip", "can I park from Friday"]
    slots:
      service: {type: choice, values: ["park and ride", "meet and greet", "undercover"], ask: "Which kind of parking?"}
      arrive: {type: date, ask: "What day are you dropping the car off?"}
      nights: {type: number, ask: "How many nights?"}
      reg: {type: pattern, regex: "[A-Za-z]{2}[0-9]{2} ?[A-Za-z]{3}", ask: "What's the registration?"}
  change_dates:
    description: move a booking to other dates
    examples: ["change my dates", "move my booking", "extend my parking"]
    slots:
      ref: {type: pattern, regex: "LK[0-9]{5}", ask: "Booking reference?"}
      new_date: {type: date, ask: "What's the new date?"}
  cancel_parking:
    description: cancel a booking
    examples: ["cancel my booking", "I don't need the space", "cancel parking please"]
    slots:
      ref: {type: pattern, regex: "LK[0-9]{5}", ask: "Booking reference?"}
  request_pickup:
    description: call the shuttle to the terminal
    examples: ["send the shuttle", "we have landed", "pick us up from the terminal"]
    slots:
      terminal: {type: choice, values: ["north", "south"], ask: "Which terminal?"}
      people: {type: number, ask: "How many of you?"}
  report_damage:
    description: report damage to a car
    examples: ["my car was damaged", "report a scratch", "make a damage claim"]
    slots:
      part: {type: choice, values: ["bodywork", "glass", "wheels"], ask: "What's damaged?"}
      photos: {type: bool, ask: "Have you got photos?"}
faq:
  - {ask: ["how much is parking", "prices"], answer: price}
  - {ask: ["is the car park secure", "do you have CCTV"], answer: security}
  - {ask: ["do I leave my keys"], answer: keys}
  - {ask: ["how far is the airport", "how long is the transfer"], answer: transfer}
  - {ask: ["is there a height limit", "will a tall vehicle fit"], answer: height}
messages:
  book_parking: ["need to reserve a space 3rd to 10th june", "flying to malaga saturday and ive nowhere to leave the car", "meet and greet, 7 nights from the 12th", "got any room over easter?", "our lift to the airport fell through so we'll be driving ourselves", "parkng for a fortnight pls"]
  change_dates: ["can i move LK40122 to the 9th", "airline has put our return back two days", "I booked for May but it should have been June", "need to keep it with you a few extra nights", "Hi there, we're loving Crete and have decided to stay on. The car's only paid up to Tuesday"]
  cancel_parking: ["cancel LK88301", "holidays off so the car wont be coming", "my son's driving us now, space no longer needed", "pls take my booking off the system and refund it", "cancelation"]
  request_pickup: ["just landed, got our bags", "4 of us stood outside south arrivals freezing", "can the minibus come and get us", "shuttle to north terminal pls", "through customs and ready when you are"]
  report_damage: ["theres a dent in my door that wasnt there when i left it", "I want to claim for a scratched bumper", "got the car back with the wing mirror hanging off", "one of your drivers has kerbed my alloys", "damage report"]
  price: ["whats a week cost", "daily rate?", "after a rough idea of your charges"]
  security: ["is anyone watching the cars overnight", "bit nervous about it getting nicked", "cameras on site?"]
  keys: ["can i take my keys with me", "not keen on handing the fob over"]
  transfer: ["how many mins from you to departures", "are you close to the terminal"]
  height: ["we've a roof box on, worried about the barrier", "max headroom?"]
  other_request: ["book me an airport hotel for friday", "change my flight to the 9th", "cancel my lounge pass", "can you pick us up from our house", "I'd like to apply for a driving job", "order me 300 euros"]
  other_question: ["does the car park have electric chargers", "how long are the queues at airport security", "is the shuttle bus diesel or electric", "who owns the company", "whats the weather in faro"]
  chat: ["airport parking always makes me feel the holiday has begun", "your driver last year was a right laugh", "i once lost my car in a multistorey for an hour", "4am flights should be illegal", "just had a lovely bacon roll", "my team won last night"]
answers:
  price: "Park and ride is £8 a night, undercover £11, and meet and greet £14."
  security: "The site is fenced, covered by CCTV and patrolled all night."
  keys: "You keep your keys, except with meet and greet, where they go in our safe."
  transfer: "We're two miles from both terminals, about seven minutes on the free shuttle."
  height: "The barrier is 2.4 metres, and the undercover deck is 2 metres."
during:
  book_parking:
    - ["service", "which works out cheapest", "price"]
    - ["confirm", "hang on whats the total", "price"]
    - ["service", "would i have to hand the fob in", "keys"]
    - ["reg", "its brand new, will it be safe there", "security"]
    - ["reg", "its a high top camper, will that get under", "height"]
    - ["arrive", "how long does it take to get across to check in", "transfer"]
    - ["nights", "oh and i found a scrape on it after last time, need to report that", "report_damage"]
    - ["nights", "can you plug it in to charge while im away", "other_request"]
    - ["arrive", "first time abroad in six years, cant wait", "chat"]
    - ["service", "the one where your chap takes it off me at departures", "= meet and greet"]
    - ["service", "somewhere with a roof over it", "= undercover"]
    - ["service", "ill leave it myself and hop on the bus", "= park and ride"]
    - ["service", "annual staff permit", "= none"]
    - ["arrive", "we fly [saturday](arrive) so then, for [10](nights) nights", "answer"]
    - ["nights", "better make it [8](nights) as we land after midnight", "answer"]
    - ["reg", "taking the wifes, [YD19 KLP](reg)", "answer"]
    - ["service", "could we do [meet and greet](service)? got a baby with us", "answer"]
    - ["confirm", "its [14](nights) nights not [7](~nights)", "change"]
    - ["reg", "can i switch to [undercover](service), theyre forecasting hail", "change"]
    - ["confirm", "all looks right to me, get it booked", "yes"]
    - ["service", "what sorts are there", "list"]
    - ["reg", "forget it, neighbours just offered to run us there", "cancel"]
    - ["arrive", "flight's early on the 6th so car comes [the 5th](arrive)", "answer"]
    - ["nights", "8 days so [7](nights) nights", "answer"]
    - ["service", "[undercover](service) from [monday](arrive), [4](nights) nights", "answer"]
    - ["service", "someone takes it off me at the terminal", "= meet and greet"]
    - ["reg", "its a 2018 golf, [BD18 WYN](reg)", "answer"]
    - ["confirm", "taking the wifes car now, [YH70 PLO](reg)", "change"]
    - ["reg", "tack a night on, [8](nights)", "change"]
    - ["confirm", "book it. do i hang on to my keys", "yes + keys"]
    - ["confirm", "yes if theres no charge when the flight's delayed, is there?", "other_question"]
    - ["service", "will a 2.2m van get in?", "height"]
    - ["nights", "can i charge my EV while im away", "other_question"]
    - ["arrive", "son's offered to drive us so no need", "cancel"]
  change_dates:
    - ["new_date", "whats each extra night cost", "price"]
    - ["new_date", "and someone keeps an eye on it that whole time?", "security"]
    - ["new_date", "tbh just cancel the whole booking, we're not flying at all", "cancel_parking"]
    - ["ref", "do you get busy at half term", "other_question"]
    - ["ref", "email says [LK20931](ref), want it moved to [the 18th](new_date)", "answer"]
    - ["new_date", "would [next monday](new_date) be doable", "answer"]
    - ["confirm", "sorry [the 21st](new_date), misread the ticket", "change"]
    - ["ref", "one sec digging through my inbox", "unsure"]
    - ["ref", "[LP30556](ref), to [june 9](new_date)", "answer"]
    - ["ref", "cant find the confirmation anywhere", "skip"]
  cancel_parking:
    - ["confirm", "wait could i just shift it to august instead", "change_dates"]
    - ["ref", "pretty sure its [LK77410](ref)", "answer"]
    - ["confirm", "wrong one! [LK77418](ref) is the one to go", "change"]
    - ["confirm", "better not, the trip might still happen", "no"]
  request_pickup:
    - ["people", "is it a long ride back to the car", "transfer"]
    - ["people", "also want to reserve a space for october while im on", "book_parking"]
    - ["terminal", "is there a loo at your reception", "other_question"]
    - ["people", "that was the bumpiest landing of my life", "chat"]
    - ["terminal", "we're at the cargo building", "= none"]
    - ["people", "[5](people) counting the little one", "answer"]
    - ["confirm", "signs say [south](terminal), we're not at [north](~terminal) after all", "change"]
    - ["people", "[4](people), how long is the ride", "answer + transfer"]
    - ["people", "does the shuttle have a seat for a 2 year old", "other_question"]
  report_damage:
    - ["part", "big crack right across the windscreen", "= glass"]
    - ["part", "dent in the passenger door", "= bodywork"]
    - ["photos", "took a load before i drove off", "yes"]
    - ["part", "id rather speak to a manager about this", "person"]
    - ["photos", "took a load before i drove off", "yes"]
    - ["photos", "phone was flat", "no"]
    - ["done", "the [photos](~photos) didnt save, so mark that as none", "change"]
    - ["confirm", "yes, and cancel my september booking", "yes + cancel_parking"]
openings:
  book_parking: ["[park and ride](service) [3 aug](arrive) [7](nights) nights [KX19 TRV](reg)", "back on the 21st, dropping off [the 14th](arrive), want [meet and greet](service)", "We require [undercover](service) parking from [Friday](arrive) for [ten](nights) nights.", "4 of us off to malaga for [5](nights) nights, need parking", "used your park and ride last year and it was fine but this time weve got my mother and her walking frame and the flight is at 6 in the morning so i think [meet & greet](service), [tuesday](arrive), [14](nights) nights"]
  change_dates: ["airline moved us from the 8th to [the 10th](new_date), ref [LP48213](ref)"]
  cancel_parking: ["holidays off, cancel [LP77014](ref)"]
  request_pickup: ["landed, [south](terminal), [3](people) of us", "flew out of south but were at [north](terminal) now, [2](people) people 5 bags, send the bus"]
  report_damage: ["left it 9 days and came back to scuffed [wheels](part), got [photos](photos)", "theres damage on my car that wasnt there before"]
following:
  - ["how much is park and ride", "price", "ill take [park and ride](service) for [6](nights) nights", "book_parking"]
  - ["whats undercover cost", "price", "meet and greet?", "price"]
  - ["is it secure", "security", "not that anyone would nick mine", "chat"]
