name: Samphire House B&B
tasks:
  book_room:
    description: book a room
    examples: ["book a room", "I'd like to stay", "do you have a vacancy", "make a reservation"]
    slots:
      room: {type: choice, values: [single, double, twin, family], ask: "What kind of room?"}
      arrive: {type: date, ask: "When do you arrive?"}
      nights: {type: number, ask: "How many nights?"}
  cancel_stay:
    description: cancel a stay
    examples: ["cancel my booking", "cancel our room", "I want to cancel my stay"]
    slots:
      ref: {type: pattern, regex: 'SH\d{4}', ask: "What's the booking reference?"}
  check_booking:
    description: check that a booking is confirmed
    examples: ["is my booking confirmed", "check my reservation", "look up my stay"]
    slots:
      guest: {type: name, ask: "What name is it under?"}
  station_pickup:
    description: arrange a lift from the station
    examples: ["book a station pickup", "can you collect us from the train", "I need a lift from the station"]
    slots:
      day: {type: date, ask: "Which day do you need the lift?"}
      train: {type: time, ask: "When does your train get in?"}
      big_bags: {type: bool, ask: "Do you have large luggage?"}
faq:
  - {ask: ["how much is a room", "price per night"], answer: room_price}
  - {ask: ["how much is the station pickup", "do you charge for lifts"], answer: pickup_price}
  - {ask: ["what time is check in", "when is check out"], answer: checkin}
  - {ask: ["what is your cancellation policy", "is the deposit refundable"], answer: refunds}
  - {ask: ["do you allow dogs"], answer: dogs}
  - {ask: ["what is for breakfast", "breakfast times"], answer: breakfast}
messages:
  book_room: ["double for 2 nights from friday", "room on the 14th please", "single tonight?", "twin, 3 nights, 6 june", "we're at a wedding in the village and have nowhere to sleep", "walking the coast path and i reckon my legs will give out about where you are", "Hello, we came to you years ago on honeymoon and our tenth anniversary is coming round in May", "missed the last ferry, bit stuck for a bed"]
  cancel_stay: ["cancel SH4410", "cancel saturday night", "pls cancle our 2 nights in may", "take us off for the 20th", "cant make it after all", "mum's gone into hospital so we wont be travelling", "you may as well let our room go to someone else", "the wedding's been called off so theres no reason to come down now"]
  check_booking: ["do you have us down for the 9th", "confirm my booking for friday", "is it 2 nights or 3 i booked", "check reservation for Lacey", "paid the deposit and never had an email", "website froze at the end so i dont know if it went through", "my wife swears she reserved with you but we cant find a thing", "would hate to drive five hours and find you're not expecting us"]
  station_pickup: ["pickup friday at 3.20", "lift from the station for 2", "collect me off the 18:05 please", "station transfer on the 9th", "we're coming by rail and its a long way up your hill with cases", "no car, and i hear there are never taxis when the train gets in", "dad cant manage the walk from the platform to yours", "last bus will have gone by the time my train arrives, help"]
  room_price: ["nightly rate for a double", "whats your tariff in august", "is it dearer to stay at weekends"]
  pickup_price: ["is the station run free", "fare from the train to yours?", "what do you ask for fetching guests"]
  checkin: ["earliest we can get into the room", "when do we have to be out by", "is arriving at 9pm too late"]
  refunds: ["do people get their money back if they drop out", "how late can you cancel for free"]
  dogs: ["pet friendly?", "we never go anywhere without our spaniel, is that a problem"]
  breakfast: ["do you do a veggie fry up", "when do you stop serving in the morning"]
  other_request: ["book a table at the Ship for 7", "cancel my train ticket", "send up more towels", "check if the 4.15 is running late", "post back the charger i left", "id like to buy a gift voucher"]
  other_question: ["how old is the house", "when is high tide saturday", "is the station haunted", "how much would a b&b like yours sell for", "where can we see seals"]
  chat: ["best nights sleep ive had in ages", "i do love a train journey", "still thinking about that marmalade", "sea air always knocks me out", "chucking it down in Leeds"]
answers:
  room_price: "Singles are £65 a night, doubles and twins £95, and the family room £130."
  pickup_price: "A lift from the station is £8 for up to four people."
  checkin: "Check in is from 3pm to 10pm. Check out is by 10.30am."
  refunds: "Your deposit is refunded if you cancel at least seven days ahead."
  dogs: "Dogs are welcome in the two ground floor rooms."
  breakfast: "Cooked and continental breakfasts, with vegetarian choices, are served from 7.30 to 9.30."
during:
  book_room:
    - ["nights", "what does it cost", "room_price"]
    - ["confirm", "how much does that come to", "room_price"]
    - ["room", "can the whippet come", "dogs"]
    - ["arrive", "how early could we have the key", "checkin"]
    - ["nights", "we'll need fetching from the train too", "station_pickup"]
    - ["room", "two separate beds, its me and my sister", "= twin"]
    - ["room", "only me", "= single"]
    - ["room", "us and the two kids all in together", "= family"]
    - ["room", "a bunk in a dorm", "= none"]
    - ["arrive", "[friday](arrive) for [2](nights) nights", "answer"]
    - ["nights", "think we can stretch to [4](nights)", "answer"]
    - ["confirm", "[twin](room) rather than [double](~room), he kicks", "change"]
    - ["nights", "sorry we get there [the 15th](arrive)", "change"]
    - ["arrive", "not been to the seaside since i was nine", "chat"]
    - ["nights", "never mind, friends are putting us up", "cancel"]
    - ["nights", "would love 7 but can only spare [5](nights)", "answer"]
    - ["room", "were sisters not a couple so [twin](room)", "answer"]
    - ["room", "[double](room), from [the 20th](arrive), [two](nights) nights", "answer"]
    - ["nights", "sorry, looked at the wrong month, arriving [6 june](arrive)", "change"]
    - ["done", "could we tag another on and make it [4](nights) nights", "change"]
    - ["arrive", "[thursday](arrive). can our whippet come", "answer + dogs"]
    - ["confirm", "yes and we'll need collecting from the train", "yes + station_pickup"]
    - ["confirm", "yes provided it has a sea view, does it?", "other_question"]
    - ["room", "two separate beds", "= twin"]
    - ["nights", "is the breakfast bacon local", "other_question"]
    - ["room", "are the singles en suite", "other_question"]
    - ["arrive", "friends have offered their spare room so we wont need it", "cancel"]
  cancel_stay:
    - ["ref", "will i see the deposit again", "refunds"]
    - ["confirm", "could we have a room in october though", "book_room"]
    - ["ref", "think its [SH2861](ref)", "answer"]
    - ["confirm", "typo, [SH2816](ref)", "change"]
    - ["confirm", "wait dont, we've found a way to come", "keep"]
    - ["confirm", "afraid so, let it go", "yes"]
    - ["ref", "scrolling through my emails, bear with", "unsure"]
    - ["ref", "[SH9157](ref) do i get the deposit back", "answer + refunds"]
  check_booking:
    - ["guest", "do you do a cooked one in the morning", "breakfast"]
    - ["guest", "probably my wifes, [Helen Lacey](guest)", "answer"]
    - ["confirm", "try [Helen Burke](guest), she may have used her maiden name", "change"]
    - ["guest", "is the lighthouse open to visitors", "other_question"]
    - ["guest", "can i speak to the landlady", "person"]
    - ["done", "Most kind, that's put my mind at rest", "thanks"]
  station_pickup:
    - ["day", "what does it cost", "pickup_price"]
    - ["confirm", "is that free or do we pay the driver", "pickup_price"]
    - ["train", "and can you make sure our room is in the book", "check_booking"]
    - ["train", "due in [16:42](train) if its on time", "answer"]
    - ["day", "[sunday](day), the [2.10pm](train) one", "answer"]
    - ["big_bags", "we're on the [5.30](train) now not the [4.30](~train)", "change"]
    - ["big_bags", "two huge cases and a pram", "yes"]
    - ["big_bags", "just a rucksack each", "no"]
    - ["big_bags", "havent packed yet, can we skip that", "skip"]
    - ["confirm", "could you reserve us seats on the train", "other_request"]
    - ["train", "change at 2.05, into yours at [2.50](train)", "answer"]
    - ["day", "[sunday](day) on the [11.20](train)", "answer"]
    - ["big_bags", "just a rucksack each", "no"]
    - ["big_bags", "two trunks and a cello", "yes"]
    - ["confirm", "no [large luggage](~big_bags) now, weve sent it ahead", "change"]
    - ["train", "do you charge for this?", "pickup_price"]
openings:
  book_room: ["[twin](room) [fri](arrive) [2](nights) nts", "I should like a [single](room) from [the 3rd of May](arrive) for [four](nights) nights, if you please.", "we had the double in 2022 but theres a baby and a 5 year old now so [family](room) room pls", "wedding is on the 15th, wed come on [the 14th](arrive) and stop [3](nights) nights", "We're walking the coast path in stages, did 60 miles last year and my husband's knee has only just forgiven him, and by our reckoning we get to you on [9 September](arrive), so a [double](room) for [one](nights) night would be lovely", "2 people, have you free room?"]
  cancel_stay: ["[SH4082](ref) cant come, mum went into hospital on tuesday"]
  check_booking: ["booked 3 weeks ago and no email, name is [harriet cole](guest)", "my PA Joanne says she reserved for me, [anil menon](guest), did it go through"]
  station_pickup: ["lift from station [sat](day) [16.42](train) [big luggage](big_bags)", "leaving london at 10 gets in [1.15](train), could you fetch us"]
following:
  - ["how much for a night", "room_price", "[single](room) for [2](nights) nights then", "book_room"]
  - ["when can we arrive", "checkin", "and leave by?", "checkin"]
  - ["do you do a fry up", "breakfast", "diet starts after the holiday then", "chat"]
