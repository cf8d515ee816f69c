name: The Market Cross Hotel
tasks:
  book_room:
    description: reserve a room
    examples: ["I'd like to book a room", "do you have a double for Friday", "check availability", "two nights please"]
    slots:
      room: {type: choice, values: [single, double, twin, family], ask: "Which type of room?"}
      arrive: {type: date, ask: "Arriving when?"}
      nights: {type: number, ask: "How many nights?"}
      breakfast: {type: bool, ask: "Shall I add breakfast?"}
  find_booking:
    description: look up a reservation
    examples: ["check my booking", "resend my confirmation", "look up my reservation"]
    slots:
      ref: {type: pattern, regex: 'MC\d{4}', ask: "What is your reference?"}
  cancel_stay:
    description: cancel a reservation
    examples: ["cancel my room", "we are no longer coming", "cancel reservation"]
    slots:
      guest: {type: name, ask: "In what name?"}
  room_fault:
    description: report a fault in a room
    examples: ["something is broken in my room", "the shower doesn't work", "problem with the heating"]
    slots:
      fault: {type: choice, values: [heating, plumbing, television, lights], ask: "What is the trouble with?"}
      room_no: {type: number, ask: "Your room number?"}
faq:
  - {ask: ["what time is check in", "when is check out"], answer: checkin}
  - {ask: ["when is breakfast", "how much is breakfast"], answer: mealtimes}
  - {ask: ["do you have a car park"], answer: parking}
  - {ask: ["is there wifi", "wifi password"], answer: wifi}
  - {ask: ["what are your room rates"], answer: rates}
  - {ask: ["are bookings refundable", "cancellation terms"], answer: terms}
  - {ask: ["are dogs allowed"], answer: dogs}
messages:
  book_room: ["room for 2 on the 9th pls", "we're at a wedding nearby in june and have nowhere to sleep", "working in town mon to thurs, no digs sorted yet", "any vacancies tonight", "Good afternoon. My wife and I stayed years ago and would love to come back for our anniversary weekend.", "twin 3 nights from sat"]
  find_booking: ["can you check MC2291", "booked last week but no email ever came", "i cant remember which dates i reserved", "have you got us down for friday? name's Holt", "did my reservation go thru"]
  cancel_stay: ["please cancel our stay", "the concert's been called off so we've no reason to come", "dad's in hospital, our trip to you isnt happening", "release the room im holding for the 3rd", "cancel MC8812"]
  room_fault: ["shower in 12 is broken", "radiator's stone cold and we're sat here in coats", "loo wont flush", "could someone come up, telly just says no signal", "theres water dripping through our ceiling"]
  checkin: ["earliest we can get in the room?", "need to know when we have to be out by"]
  mealtimes: ["what times brekkie", "husband's asking how late the fry up is served"]
  parking: ["where do guests park", "we'll have the car so wondering about spaces"]
  wifi: ["whats the internet code", "kids are nagging about wifi"]
  rates: ["how much a night generally", "tariff"]
  terms: ["how late can people cancel without paying", "just want to understand your refund rules"]
  dogs: ["pet friendly?", "hoping labradors are welcome"]
  other_request: ["book a table for dinner", "i want to hire the function room for a wake", "cancel the taxi i ordered from ace cabs", "send a club sandwich up to my room", "wake me at 6 please", "can you post on a charger i left"]
  other_question: ["how old is the hotel", "are any of the rooms haunted", "are the pillows feather", "when is market day", "any good walks nearby"]
  chat: ["slept like a log", "i always nick the little shampoos", "my parents honeymooned at yours", "lovely view of the square from here", "the m6 was murder", "england lost again"]
answers:
  checkin: "Check in is from 3pm and check out is by 11am."
  mealtimes: "Breakfast is served 7 to 10 and costs £14 a head."
  parking: "Guests park free in the yard behind the hotel."
  wifi: "Wifi is free throughout. Choose MarketGuest; no password is needed."
  rates: "Singles are £75, doubles and twins £105 and family rooms £140."
  terms: "You get a full refund up to 48 hours before arrival."
  dogs: "Dogs are welcome in ground floor rooms for £15 a stay."
during:
  book_room:
    - ["nights", "whats that per night", "rates"]
    - ["breakfast", "how much extra is it", "mealtimes"]
    - ["breakfast", "what time's it served till", "mealtimes"]
    - ["confirm", "do i get my money back if plans change", "terms"]
    - ["room", "can the whippet come", "dogs"]
    - ["arrive", "what time could we get the keys", "checkin"]
    - ["arrive", "wait my wife may have booked already, can you look", "find_booking"]
    - ["confirm", "and i need to cancel the one i had for april", "cancel_stay"]
    - ["nights", "has it got a bath", "other_question"]
    - ["confirm", "can you get us theatre tickets too", "other_request"]
    - ["nights", "not had a break in two years", "chat"]
    - ["room", "two separate beds, im with my brother", "= twin"]
    - ["room", "only me", "= single"]
    - ["room", "one big bed for the pair of us", "= double"]
    - ["room", "penthouse suite", "= none"]
    - ["arrive", "driving up [friday](arrive) and stopping [two](nights) nights", "answer"]
    - ["nights", "just the [one](nights), passing through", "answer"]
    - ["room", "is a [family](room) one possible? got both kids", "answer"]
    - ["breakfast", "make it [3](nights) nights, might as well", "change"]
    - ["confirm", "we arrive [12 may](arrive) not [11 may](~arrive)", "change"]
    - ["breakfast", "cant start the day without it", "yes"]
    - ["breakfast", "we'll be gone by six so dont bother", "no"]
    - ["nights", "scrap it, my cousin says we can stay at hers", "cancel"]
    - ["arrive", "bear with, checking the invite", "unsure"]
    - ["nights", "conference is 3 days but [2](nights) nights will do", "answer"]
    - ["arrive", "we land on the 8th and reach you [the 9th](arrive)", "answer"]
    - ["room", "[single](room), [thursday](arrive), [one](nights) night", "answer"]
    - ["room", "two separate beds", "= twin"]
    - ["breakfast", "wouldnt miss a fry up", "yes"]
    - ["breakfast", "we'll be gone by six", "no"]
    - ["breakfast", "how much more?", "mealtimes"]
    - ["confirm", "strike [breakfast](~breakfast), work wont pay for it", "change"]
    - ["nights", "he snores, so [twin](room) in place of [double](~room)", "change"]
    - ["breakfast", "yes please. anywhere to put the car?", "yes + parking"]
    - ["confirm", "Very well, provided it's not above the bar. Is it?", "other_question"]
    - ["room", "can you put a cot in the double", "other_question"]
    - ["arrive", "might just do it as a day trip, dont worry", "cancel"]
    - ["done", "we'll stop an extra night, [3](nights) in all", "change"]
    - ["confirm", "yes and cancel the old booking", "yes + cancel_stay"]
    - ["nights", "is there a lift to the 2nd floor", "other_question"]
  find_booking:
    - ["ref", "is there somewhere for the car when we come", "parking"]
    - ["confirm", "id like a second room for my mother too", "book_room"]
    - ["ref", "ive scribbled [MC4107](ref) on the calendar", "answer"]
    - ["confirm", "cant read my own writing, its [MC4101](ref)", "change"]
    - ["confirm", "thanks ever so", "thanks"]
    - ["ref", "one moment, finding my glasses", "unsure"]
  cancel_stay:
    - ["confirm", "will i lose what ive paid", "terms"]
    - ["guest", "gutted, we were so looking forward to it", "chat"]
    - ["guest", "my partner did it so [Owen Pryce](guest)", "answer"]
    - ["guest", "[Mrs Adeyemi](guest), sorry for messing you about", "answer"]
    - ["confirm", "hang on it was under [Carys Pryce](guest)", "change"]
    - ["confirm", "sadly we must", "yes"]
    - ["guest", "[Helen Yoo](guest). do i get it all back", "answer + terms"]
  room_fault:
    - ["room_no", "while ive got you how do i get online", "wifi"]
    - ["confirm", "also want to reserve a room for when im back next month", "book_room"]
    - ["room_no", "is the hotel full tonight, sounds busy", "other_question"]
    - ["fault", "sink wont drain", "= plumbing"]
    - ["fault", "both bedside bulbs have gone", "= lights"]
    - ["fault", "the window latch", "= none"]
    - ["room_no", "we're in [14](room_no), top of the stairs", "answer"]
    - ["fault", "its the [heating](fault) in [6](room_no), baltic in here", "answer"]
    - ["confirm", "sorry [16](room_no), [14](~room_no) is my sister", "change"]
    - ["fault", "id rather speak to the duty manager", "person"]
    - ["fault", "[lights](fault), we're in [23](room_no)", "answer"]
    - ["room_no", "floor 2, room [27](room_no)", "answer"]
openings:
  book_room: ["[double](room) [12 oct](arrive) [2](nights) nts inc [breakfast](breakfast)", "wedding's on the 21st so we'd arrive [the 20th](arrive), [twin](room) please", "2 adults 2 kids, [family](room) room for [3](nights) nights", "I stayed with you in 1987 with my late wife and should very much like to see the town again, so I wonder whether you have a [single](room) from [Monday](arrive) for [four](nights) nights, I shan't need [breakfast](~breakfast)", "got a room [tonight](arrive)?"]
  find_booking: ["booked back on 3 jan, can you check [MC7712](ref)"]
  cancel_stay: ["This is Paula, PA to [martin oakes](guest), he no longer needs his room", "cant come, cancel [lindqvist](guest)"]
  room_fault: ["[tv](fault) dead rm [14](room_no)", "you moved us from 6 to [11](room_no) and the [heating](fault) is off here too", "something wrong in my room can you send someone up"]
following:
  - ["when's check in", "checkin", "and out?", "checkin"]
  - ["do you take dogs", "dogs", "super, a [double](room) for [friday](arrive) then", "book_room"]
  - ["is there wifi", "wifi", "the kids will survive then", "chat"]
