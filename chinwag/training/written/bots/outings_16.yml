name: Runway Park and Ride
tasks:
  parking.book:
    description: book airport parking
    examples: ["book parking", "I need a space for a week", "park my car from the 3rd to the 10th", "reserve a space"]
    slots:
      drop_off: {type: date, ask: "Drop-off date?"}
      collect: {type: date, ask: "Return date?"}
      plate: {type: text, ask: "Registration?"}
  parking.extend:
    description: keep the car there longer
    examples: ["extend my parking", "I'm coming back later", "add a day"]
    slots:
      collect: {type: date, ask: "New return date?"}
  parking.change_vehicle:
    description: change the car on a booking
    examples: ["change my registration", "I'm bringing a different car", "update number plate"]
    slots:
      plate: {type: text, ask: "New registration?"}
  parking.cancel:
    description: cancel a booking
    examples: ["cancel my parking", "cancel booking", "I don't need the space"]
    slots:
      ref: {type: pattern, regex: 'RP\d{6}', ask: "Reference?"}
  shuttle.call:
    description: call the shuttle to the terminal
    examples: ["send the shuttle", "we have landed", "pick us up from the terminal"]
    slots:
      terminal: {type: choice, values: [North, South], ask: "Which terminal?"}
  car.wash:
    description: add a valet while parked
    examples: ["add a car wash", "valet my car", "clean my car while I'm away"]
    slots:
      level: {type: choice, values: [outside, full], ask: "Outside only or full valet?"}
  car.jump_start:
    description: help with a flat battery
    examples: ["my car won't start", "flat battery", "I need a jump start"]
    slots:
      row: {type: text, ask: "Which row are you in?"}
faq:
  - {ask: [is the car park secure, do you have CCTV], answer: security}
  - {ask: [do I keep my keys], answer: keys}
  - {ask: [how long does the shuttle take], answer: transfer}
  - {ask: [height limit], answer: height}
messages:
  parking.book: ["book parking 5th to 12th june", "flying to malaga monday and need somewhere to leave the car", "any spaces over christmas?", "Hi, first time using you. We're away a fortnight from 2 August in a Ford Kuga.", "long stay, 4 nights, from tmrw"]
  parking.extend: ["extend my parking by 2 days", "stranded in lisbon by the strike, wont get to the car till thursday", "staying on another week, can you hang on to it", "booked till the 9th, now need till the 11th", "extra night pls"]
  parking.change_vehicle: ["need to change the reg on my booking", "coming in the wife's golf instead", "mines in the garage so ill be in a courtesy car", "typed my license plate wrong, should be KX19 TTE", "sold the audi since i booked, got a kia now"]
  parking.cancel: ["cancel RP440192", "getting a lift to the airport now so wont be parking", "holiday company went under, we arent coming", "pls cancel n refund", "drop my reservation for next week"]
  shuttle.call: ["just landed, send the bus please", "got our bags, at south stop 4", "were outside arrivals come get us", "Back from Rome and through customs, three of us waiting for a ride to the car.", "minibus to north pls"]
  car.wash: ["add a full valet please", "its filthy, could you give it a scrub while were gone", "would love to come home to it hoovered and shiny", "detail the interior during my stay", "carwash"]
  car.jump_start: ["car wont start row F", "turning the key and just getting clicks", "left the lights on for two weeks, dead as a dodo", "anyone got jumper cables", "need a boost"]
  security: ["is it fenced and patrolled", "how safe will my car be overnight"]
  keys: ["do i have to hand my keys over", "can the fob come with me on holiday"]
  transfer: ["how many mins from you to departures", "is it a long bus ride to the terminal"]
  height: ["will a van with a roof box get under the barrier", "max headroom?"]
  other_request: ["cancel my flight", "book the airport lounge", "I want to rent a car in Spain", "can you MOT my car while I'm away", "send me a driver job application", "delete my marketing data"]
  other_question: ["how many cars fit on your site", "what make are the shuttle buses", "has the flight from Dublin landed", "whats duty free like there", "are you family run"]
  chat: ["shuttle driver was a legend", "i never remember where i parked lol", "4am flights should be illegal", "car felt so weird to drive after 3 weeks", "ok cool", "craving a proper cup of tea"]
answers:
  security: "The site is fenced, floodlit and patrolled, with CCTV running day and night."
  keys: "You park the car yourself and keep your keys, unless you book a full valet."
  transfer: "The shuttle takes about 8 minutes to either terminal and runs every 15 minutes."
  height: "The entrance barrier is 2.2 metres high."
during:
  parking.book:
    - ["drop_off", "will it be safe there, its brand new", "security"]
    - ["plate", "got a roof box on, will it clear the barrier", "height"]
    - ["confirm", "how long's the bus ride to departures", "transfer"]
    - ["collect", "do i have to hand the keys over", "keys"]
    - ["confirm", "could you give it a clean while im gone too", "car.wash"]
    - ["plate", "can i plug it in to charge while its there", "other_question"]
    - ["collect", "first holiday in four years this", "chat"]
    - ["drop_off", "flying out [3 june](drop_off) at silly oclock and home [10 june](collect)", "answer"]
    - ["plate", "taking the wifes, its [KM19 XRT](plate)", "answer"]
    - ["plate", "its a night flight so we land [the 15th](collect) not [the 14th](~collect)", "change"]
    - ["confirm", "can i drop it [thursday](drop_off) instead, staying at the hotel the night before", "change"]
    - ["confirm", "all correct, one less thing to worry about", "yes"]
    - ["plate", "dont need it now, son's offered to drive us", "cancel"]
    - ["collect", "take off on the 20th but land [the 21st](collect)", "answer"]
    - ["plate", "mine's in the garage so the wife's, [LC19 VVE](plate)", "answer"]
    - ["drop_off", "[monday](drop_off) till [the 30th](collect)", "answer"]
    - ["collect", "[12 aug](collect), reg [pn66 hrd](plate)", "answer"]
    - ["plate", "going a day early as it happens, [the 4th](drop_off)", "change"]
    - ["plate", "[BV22 TYU](plate), its got a roof box, whats the barrier height", "answer + height"]
    - ["confirm", "yep, and give it a wash while its there", "yes + car.wash"]
    - ["confirm", "fine if i can cancel for free, can i", "other_question"]
    - ["drop_off", "have you got ev chargers", "other_question"]
    - ["collect", "might just get the train tbh, leave it", "cancel"]
    - ["confirm", "bang on", "yes"]
  parking.extend:
    - ["collect", "is someone keeping an eye on it overnight", "security"]
    - ["confirm", "can you rebook my flight as well", "other_request"]
    - ["collect", "bloody air traffic strikes eh", "chat"]
    - ["collect", "airline cant get us home till [monday](collect)", "answer"]
    - ["confirm", "theyve moved us again, [wednesday](collect) now", "change"]
    - ["collect", "flights back on so leave my dates as they were", "keep"]
    - ["done", "airline's moved us AGAIN, [sunday](collect)", "change"]
    - ["collect", "whats each extra day cost", "other_question"]
  parking.change_vehicle:
    - ["plate", "its a high top camper, how tall can you take", "height"]
    - ["confirm", "we're also staying away longer so need extra days on it", "parking.extend"]
    - ["plate", "mines in the garage, courtesy car is [YD72 HLC](plate)", "answer"]
    - ["confirm", "thats a G not a C, [YD72 HLG](plate)", "change"]
  parking.cancel:
    - ["ref", "or could i just put a different car on it so my brother can use it", "parking.change_vehicle"]
    - ["ref", "the text you sent has [RP403971](ref) on it", "answer"]
    - ["confirm", "erm no, trip might be back on", "no"]
    - ["confirm", "god no thats my other trip", "no"]
    - ["ref", "hang on its in my inbox somewhere", "unsure"]
  shuttle.call:
    - ["terminal", "how many mins back to the car park on it", "transfer"]
    - ["terminal", "is there room on the bus for a double buggy", "other_question"]
    - ["terminal", "the northern one", "= North"]
    - ["terminal", "boarding pass just says S", "= South"]
    - ["terminal", "we're at the cargo centre", "= none"]
    - ["terminal", "just got our bags and we're outside [south](terminal)", "answer"]
    - ["confirm", "oops sign says [north](terminal), we're not at [south](~terminal)", "change"]
    - ["terminal", "what are the terminals called", "list"]
    - ["terminal", "[north](terminal), how often do they run", "answer + transfer"]
    - ["confirm", "sign here says [South](terminal), so ignore [North](~terminal)", "change"]
  car.wash:
    - ["level", "would you need my keys for that", "keys"]
    - ["level", "just the bodywork", "= outside"]
    - ["level", "the works, seats hoovered and everything", "= full"]
    - ["level", "exterior will do", "= outside"]
    - ["level", "can you do a respray", "= none"]
    - ["level", "kids have trashed it so better be the [full](level)", "answer"]
    - ["confirm", "go on, treat the old girl", "yes"]
    - ["level", "inside and out, the works", "= full"]
    - ["confirm", "so keys with you or me?", "keys"]
  car.jump_start:
    - ["row", "think someones been at it, have you got cameras here", "security"]
    - ["confirm", "my wife's still at arrivals can you send the bus for her", "shuttle.call"]
    - ["row", "im by the fence in [row K](row) with the bonnet up", "answer"]
    - ["row", "wait a sec ill go find a sign", "unsure"]
    - ["row", "thought it was D but its [F](row)", "answer"]
openings:
  parking.book: ["[3 june](drop_off) to [17 june](collect) [WR18 KZT](plate)", "flight's 6am on the 9th so dropping the car [the 8th](drop_off), back [the 15th](collect)", "Hello, our son was going to run us to the airport but he's now working, so we shall need to leave the Volvo, [EA64 NBD](plate), with you from [Saturday](drop_off) until [the 22nd](collect)"]
  parking.extend: ["meant to be back tuesday, now its [friday](collect), can the car stay", "flight cancelled stuck in malaga need more days"]
  parking.change_vehicle: ["booked with FD12 OLP but bringing [gy70 xsa](plate)"]
  parking.cancel: ["paid £64 for [RP448120](ref), not going now"]
  shuttle.call: ["landed 40 mins ago, [south](terminal), wheres the bus", "flew out of south but we're at [North](terminal) now, pick us up"]
  car.wash: ["can you give it a [full](level) valet while im away"]
  car.jump_start: ["2 weeks parked and its dead as a dodo, [row k](row)"]
following:
  - ["is it safe there", "security", "overnight too?", "security"]
  - ["how long's the bus ride", "transfer", "ok book me in from [friday](drop_off)", "parking.book"]
  - ["do i hand my keys over", "keys", "good i hate people moving my seat", "chat"]
