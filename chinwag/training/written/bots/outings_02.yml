name: Skerry Sound Ferries
tasks:
  book_crossing:
    description: Book a ferry crossing
    examples: ["Book a crossing", "I need a ferry ticket", "Return for a car and two adults", "Get me on the Friday boat", "One way to the island"]
    slots:
      date: {type: date, ask: "What date are you sailing?"}
      travelling_as: {type: choice, values: [foot, bicycle, car, van], ask: "On foot or with a vehicle?"}
      passengers: {type: number, ask: "How many passengers?"}
  change_sailing:
    description: Move a booking to another sailing
    examples: ["Change my sailing", "Move my booking to a later ferry", "I need to travel on a different day"]
    slots:
      ref: {type: pattern, regex: 'SK\d{5}', ask: "Booking reference?"}
      date: {type: date, ask: "New date?"}
  cancel_crossing:
    description: Cancel a booking
    examples: ["Cancel my crossing", "I no longer need my ticket", "Cancel and refund my booking"]
    slots:
      ref: {type: pattern, regex: 'SK\d{5}', ask: "Booking reference?"}
  sailing_status:
    description: Check whether a sailing is running on time
    examples: ["Is the ferry running", "Any delays today", "Is the 3pm cancelled", "Service status"]
  report_lost_item:
    description: Report something left on board
    examples: ["I left my bag on the ferry", "Lost property", "I lost something on board"]
    slots:
      item: {type: text, ask: "What did you lose?"}
      phone: {type: phone, ask: "Your phone number?"}
faq:
  - {ask: [How long is the crossing], answer: duration}
  - {ask: [Are dogs allowed, Can I bring a pet], answer: pets}
  - {ask: [When does check-in close, How early should I arrive], answer: checkin}
  - {ask: [Is there food on board], answer: food}
messages:
  book_crossing: ["want to book a crossing for next tues", "2 adults 1 car out 5th back 9th", "any room for a transit van on the first boat monday?", "Hello, we've rented a cottage on the island for half term. Need to get four of us and the Volvo over there.", "tickets pls", "round trip for one, walking on, tomorrow"]
  change_sailing: ["can i change to the later sailing", "stuck behind a tractor, wont make the 10.15, put us on the next one", "SK20417 swap sat for sun", "we're enjoying it so much we'd like to push our return back two days", "booked the wrong date by mistake, meant the 12th", "reschedule"]
  cancel_crossing: ["cancel SK88120", "trip's off, we won't be sailing at all", "Hi, my husband has gone into hospital so we're staying home. Please take us off Thursday's boat and refund the card.", "pls cancle my ferry", "dont need the car space anymore, give it to someone else"]
  sailing_status: ["is the ferry running this afternoon", "blowing a hoolie here, are you still going out?", "has the 8.30 been cancelled", "been on the pier 20 mins and no sign of the boat", "delays?", "is the noon one on time"]
  report_lost_item: ["left my coat on the ferry yesterday", "my son's teddy is still in the upstairs lounge I think, we got off at 2", "anyone hand in a set of keys?", "got to the hotel and no wallet. last had it on deck", "missing ipad, grey case, 9am boat"]
  duration: ["how many minutes to get across", "is it a long trip over?", "journey time"]
  pets: ["ok to bring our spaniel?", "does the cat have to stay in the car", "r dogs allowed on deck"]
  checkin: ["how long before departure do cars need to be there", "whats the latest i can turn up"]
  food: ["can you get a bacon roll on the boat", "is there a cafe onboard", "will we be able to buy lunch during the trip"]
  other_request: ["book me a hotel on the island", "cancel my train to the port", "change my newsletter email address", "I need a ticket for the island music festival", "we'd like to advertise in your magazine", "send me an application for the deckhand job"]
  other_question: ["how old is the ferry", "is the island bus running today", "do you ever see dolphins on the crossing?", "who owns the company", "is there a cash machine in the village"]
  chat: ["smooth as glass out there this morning", "my grandad was a skipper on this route", "i always go a bit green on boats haha", "gorgeous sunset from the top deck last night", "cheers pal", "just having my tea"]
answers:
  duration: "The crossing takes 55 minutes in normal weather."
  pets: "Pets travel free, on a lead on deck or in the aft lounge."
  checkin: "Check-in closes 30 minutes before sailing for vehicles and 15 minutes before for foot passengers."
  food: "The galley serves hot rolls, soup and drinks on every sailing."
during:
  book_crossing:
    - ["date", "how long does it take to get over", "duration"]
    - ["passengers", "is the spaniel ok to come too", "pets"]
    - ["confirm", "how far ahead do we need to be at the pier", "checkin"]
    - ["passengers", "can we get breakfast on it", "food"]
    - ["date", "hang on are the boats even going today in this wind", "sailing_status"]
    - ["confirm", "oh also i left my jacket on board last trip, can i report that", "report_lost_item"]
    - ["travelling_as", "is there an ev charger on the island", "other_question"]
    - ["date", "not been across since i was a wee boy", "chat"]
    - ["travelling_as", "just walking on, no vehicle", "= foot"]
    - ["travelling_as", "we'll be in the fiesta", "= car"]
    - ["travelling_as", "bringing the works transit", "= van"]
    - ["travelling_as", "got my pushbike with me", "= bicycle"]
    - ["travelling_as", "little toyota hatchback", "= car"]
    - ["travelling_as", "its a 52 seater coach", "= none"]
    - ["travelling_as", "tractor and trailer", "= none"]
    - ["date", "cottage is ours from [saturday](date) so then, [4](passengers) of us in the [car](travelling_as)", "answer"]
    - ["passengers", "[three](passengers) counting granny", "answer"]
    - ["travelling_as", "would there be room for a [van](travelling_as)? got a sofa to deliver", "answer"]
    - ["passengers", "oh we're leaving the [car](~travelling_as) behind now, going on [foot](travelling_as)", "change"]
    - ["confirm", "should be [5](passengers) not [4](~passengers), forgot to count myself", "change"]
    - ["confirm", "aye get it booked before it fills up", "yes"]
    - ["travelling_as", "what kinds of vehicle can i pick from", "list"]
    - ["date", "hotel's from the 10th but we'll sail [the 9th](date) and camp", "answer"]
    - ["passengers", "2 grown ups 3 kids so [5](passengers)", "answer"]
    - ["travelling_as", "car failed its mot so its the [van](travelling_as)", "answer"]
    - ["date", "[tomorrow](date), [foot](travelling_as), [4](passengers) of us", "answer"]
    - ["passengers", "sod it we'll leave the [car](~travelling_as) and go by [bicycle](travelling_as)", "change"]
    - ["confirm", "one's dropped out, down to [3](passengers)", "change"]
    - ["passengers", "[two](passengers). can we get a bite on the boat", "answer + food"]
    - ["confirm", "yes. and i left a hat on board last week", "yes + report_lost_item"]
    - ["confirm", "that'll do nicely", "yes"]
    - ["confirm", "aye if i can stay in the car during the crossing, can i", "other_question"]
    - ["travelling_as", "can i charge an electric car on board", "other_question"]
    - ["confirm", "be there by when?", "checkin"]
    - ["travelling_as", "just walking on", "= foot"]
    - ["date", "feeling seasick just thinking about it, ill give it a miss", "cancel"]
  change_sailing:
    - ["date", "whats the latest i can roll up for the new one", "checkin"]
    - ["date", "remind me how long we're at sea for", "duration"]
    - ["ref", "you know what just refund the whole booking, we cant go any day", "cancel_crossing"]
    - ["confirm", "can you order us a taxi for the other side", "other_request"]
    - ["ref", "email says [SK40918](ref), hoping to go [monday](date) now", "answer"]
    - ["date", "is [the 19th](date) doable? funeral's been put back", "answer"]
    - ["date", "gave you the wrong ref its [SK22750](ref)", "change"]
    - ["confirm", "could it be [thursday](date) rather than [wednesday](~date), forecast's awful", "change"]
    - ["date", "leave it on the day it was, we'll manage", "keep"]
    - ["ref", "[SK31562](ref) over to [sunday](date)", "answer"]
    - ["done", "sorry to mess you about, [tuesday](date) suits better still", "change"]
    - ["date", "is the sea usually rough in november", "other_question"]
  cancel_crossing:
    - ["ref", "only cancelling cos of the cat, are animals allowed on?", "pets"]
    - ["ref", "could i shift it to a later sailing instead of losing it", "change_sailing"]
    - ["ref", "found it in my spam, [SK77103](ref)", "answer"]
    - ["confirm", "nope hold off, the wife says we might still go", "no"]
    - ["ref", "two ticks its in the glovebox", "unsure"]
    - ["confirm", "whoa thats the wrong booking", "no"]
    - ["ref", "my wife booked it and I haven't the reference", "skip"]
  report_lost_item:
    - ["phone", "if i come over to fetch it is there anywhere on the boat to get lunch", "food"]
    - ["phone", "how long do you hang on to lost stuff", "other_question"]
    - ["item", "id lose my head if it wasnt screwed on", "chat"]
    - ["item", "my daughters [blue rucksack](item), she's in bits about it", "answer"]
    - ["phone", "signal's rubbish here so landline [01632 960274](phone)", "answer"]
    - ["phone", "he now tells me its a [grey fleece](item) not a [black coat](~item)", "change"]
    - ["confirm", "thats everything right, send it to the crew", "yes"]
    - ["phone", "oh ignore me it was under the car seat all along", "cancel"]
    - ["item", "[reading glasses in a red case](item), has anyone handed them in", "answer + other_question"]
openings:
  book_crossing: ["[van](travelling_as) + [2](passengers) [fri](date)", "half marathon's on the 7th so crossing [the 6th](date), on [foot](travelling_as)", "[3](passengers) adults with 5 suitcases in a [car](travelling_as), need tickets", "Hello, we are [two](passengers) with [bicycles](travelling_as) and wish to take the ship on [18 August](date)", "my sister moved over to the island 4 years ago and I've been promising to visit ever since and she's stopped believing me, so I'm just going to book it before I find another excuse, [next saturday](date), [one](passengers) passenger with the [car](travelling_as)"]
  change_sailing: ["[SK20938](ref) is for the 3rd, we need [the 5th](date)", "wee one's got chickenpox can we go a different day"]
  cancel_crossing: ["trip on the 22nd is off, cancel [sk77410](ref)"]
  report_lost_item: ["left [a green barbour jacket](item) on the 2.15 boat, im on [07700 900482](phone)", "my son Finn is in bits, [his toy rabbit](item) is still on the ferry"]
  sailing_status: ["fog's thick here is the 4 oclock going"]
following:
  - ["can the dog come", "pets", "brill, [2](passengers) on [foot](travelling_as) for [saturday](date)", "book_crossing"]
  - ["when does check in shut for foot passengers", "checkin", "with a van?", "checkin"]
  - ["how long is the trip", "duration", "just enough for a nap", "chat"]
