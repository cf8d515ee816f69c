name: Otter Bend Boat Rentals
tasks:
  rent_boat:
    description: reserve a boat
    examples: ["rent a kayak", "reserve a canoe", "I want a boat for Saturday", "paddleboard rental", "book a pontoon"]
    slots:
      craft: {type: choice, values: ["kayak", "canoe", "paddleboard", "pontoon"], ask: "What kind of boat?"}
      date: {type: date, ask: "What day?"}
      length: {type: duration, ask: "How long do you want it?"}
      experienced: {type: bool, ask: "Have you been on the water before?"}
  join_tour:
    description: sign up for a guided tour
    examples: ["book a guided tour", "sign up for the sunset paddle", "join a trip with a guide"]
    slots:
      tour: {type: choice, values: ["sunset", "wildlife", "fishing"], ask: "Which tour?"}
      people: {type: number, ask: "How many people?"}
  move_reservation:
    description: change the day or time of a reservation
    examples: ["move my reservation", "change my time", "reschedule our boats"]
    slots:
      date: {type: date, ask: "Which day instead?"}
      time: {type: time, ask: "What time?"}
  cancel_reservation:
    description: cancel a reservation
    examples: ["cancel my reservation", "cancel our kayaks", "we aren't coming"]
    slots:
      name: {type: name, ask: "What name is it under?"}
  takeout_ride:
    description: send the van to a take-out point
    examples: ["we need the shuttle back", "pick us up at the take-out", "send the van"]
    slots:
      spot: {type: text, ask: "Where did you land?"}
      people: {type: number, ask: "How many people?"}
faq:
  - {ask: ["rental rates", "how much are tours"], answer: rates}
  - {ask: ["are life jackets included"], answer: lifejackets}
  - {ask: ["what should I bring", "what to wear"], answer: bring}
  - {ask: ["do I need a boating license"], answer: license}
  - {ask: ["what is your cancellation policy", "is there a fee to reschedule"], answer: policy}
messages:
  rent_boat: ["2 kayaks sunday morning", "at the lake all week with three bored kids and no boat", "any sups open this afternoon", "always wanted to take a canoe out, just me and my dad", "pontoon july 4th", "hey we'd like to grab something to paddle for a couple hrs"]
  join_tour: ["room on fridays sunset trip?", "id love to see the eagles but wouldnt go out without a guide", "put 4 of us on the wildlife tour", "my boy wants to catch a bass and we need somebody who knows the spots", "guided paddle signup"]
  move_reservation: ["can we do 2pm instead of 10", "we're booked saturday but now the in laws dont get here til sunday", "bump our canoes to next week", "got a soccer game right when our rental starts, later that day is open though", "reschedual"]
  cancel_reservation: ["cancel the pontoon under Alvarez", "threw my back out, no paddling for me this year, wont be there saturday", "vacation fell through so we dont need the boats", "drop our reservation pls", "take us off tomorrows list"]
  takeout_ride: ["we're at miller bridge with the boats out of the water", "done paddling, come get us", "made it to the end and our car is 8 miles upstream", "van to the lower ramp please", "need a lift back to the shop"]
  rates: ["hourly price on a kayak", "whats a half day on the pontoon run", "pricing"]
  lifejackets: ["do you have vests for toddlers", "not sure if we need our own pfds"]
  bring: ["are flip flops ok", "no clue what to pack for this"]
  license: ["can anybody drive the pontoon or do you need a cert", "i dont have a boater card, hope thats ok"]
  policy: ["how much notice do you need for a refund", "wondering about your cancellation rules"]
  other_request: ["i want to buy a used kayak", "can you repair my outboard", "rent me a cabin on the lake", "book a winery tour", "get me a fishing license", "send a summer job application"]
  other_question: ["what are your canoes made of", "how deep is the lake", "where are your guides from", "whats a good burger place nearby", "who owns the big house on the point"]
  chat: ["arms are jello after yesterday", "saw a heron grab a fish right by us", "flipped a canoe at camp once, never lived it down", "lake is like glass today", "happy fourth yall", "im making ribs tonight"]
answers:
  rates: "Kayaks and paddleboards are $18 an hour, canoes $22 and the pontoon $75. Tours are $45 a person, and the van ride is free."
  lifejackets: "Life jackets are included, from infant to 3XL."
  bring: "Bring water, sunscreen, strap-on shoes and a dry change of clothes."
  license: "No license is needed. Pontoon drivers must be 21 and take our ten minute briefing."
  policy: "Cancel or reschedule free up to 24 hours ahead. After that we keep half."
during:
  rent_boat:
    - ["length", "whats it per hour", "rates"]
    - ["confirm", "vests come with it right", "lifejackets"]
    - ["experienced", "do i need some kinda permit to drive it", "license"]
    - ["date", "can i back out if something comes up", "policy"]
    - ["experienced", "maybe sign us up for a guided one instead", "join_tour"]
    - ["date", "are there snakes out there", "other_question"]
    - ["length", "can you pack us a picnic lunch", "other_request"]
    - ["date", "my wife bets ill fall in", "chat"]
    - ["craft", "the kind you stand up on", "= paddleboard"]
    - ["craft", "the flat party barge with a motor", "= pontoon"]
    - ["craft", "one seater with the double ended paddle", "= kayak"]
    - ["craft", "jet ski", "= none"]
    - ["craft", "a [canoe](craft) so the dog fits, [tomorrow](date)", "answer"]
    - ["length", "would [90 minutes](length) be ok? kids tire fast", "answer"]
    - ["date", "only day im off is [sunday](date)", "answer"]
    - ["experienced", "lets do [3 hours](length), [2](~length) seems short", "change"]
    - ["confirm", "can i swap to a [kayak](craft), my balance is awful", "change"]
    - ["experienced", "grew up on boats", "yes"]
    - ["experienced", "total first timers", "no"]
    - ["length", "forget it my buddy has one we can borrow", "cancel"]
    - ["experienced", "where are we at with this booking", "status"]
    - ["length", "1 hour flew by last time, [half a day](length)", "answer"]
    - ["date", "rain thursday so lets say [friday](date)", "answer"]
    - ["craft", "[canoe](craft) for [90 min](length) on [july 5](date)", "answer"]
    - ["confirm", "who am i kidding, take off [experienced](~experienced)", "change"]
    - ["length", "outvoted by the kids, [pontoon](craft) instead of the [kayak](~craft)", "change"]
    - ["experienced", "nope. you got life vests for toddlers?", "no + lifejackets"]
    - ["experienced", "grew up on a lake", "yes"]
    - ["experienced", "does a bathtub count lol, total newbie", "no"]
    - ["confirm", "sounds good as long as the dog can ride along, can he", "other_question"]
    - ["length", "whats it run hourly?", "rates"]
    - ["craft", "the kind you stand up on", "= paddleboard"]
    - ["date", "forecast looks nasty all week, we'll pass", "cancel"]
  join_tour:
    - ["people", "how much a head", "rates"]
    - ["confirm", "what do we wear for it", "bring"]
    - ["people", "we also have canoes friday that i need to push to saturday", "move_reservation"]
    - ["tour", "the evening one when the sky goes orange", "= sunset"]
    - ["tour", "where you go looking for otters and eagles", "= wildlife"]
    - ["tour", "whitewater rafting", "= none"]
    - ["tour", "[fishing](tour) for sure, [3](people) of us", "answer"]
    - ["confirm", "[4](people) now, grandpa wants in", "change"]
    - ["tour", "which ones do you run", "list"]
    - ["tour", "[wildlife](tour), party of [five](people)", "answer"]
    - ["confirm", "you bet. id also like to rent a kayak", "yes + rent_boat"]
    - ["people", "do i need a fishing license for that", "other_question"]
    - ["people", "[3](people) and what should we pack", "answer + bring"]
  move_reservation:
    - ["date", "does switching cost anything", "policy"]
    - ["time", "ugh nothing works, just cancel the reservation altogether", "cancel_reservation"]
    - ["time", "is it windier in the afternoon", "other_question"]
    - ["date", "could you do [monday](date) at [10ish](time)", "answer"]
    - ["time", "after lunch, say [1:30](time)", "answer"]
    - ["confirm", "meant [tuesday](date) not [monday](~date)", "change"]
    - ["done", "ope, church runs late. nudge it to [1pm](time)", "change"]
    - ["time", "is the river calmer at 8am", "other_question"]
  cancel_reservation:
    - ["confirm", "do i get my money back", "policy"]
    - ["name", "my husband made it, [Greg Lindqvist](name)", "answer"]
    - ["confirm", "afraid so, we're all sick", "yes"]
  takeout_ride:
    - ["people", "is the ride free", "rates"]
    - ["people", "that was awesome, reserve us boats for tomorrow too", "rent_boat"]
    - ["spot", "we are so sunburnt lol", "chat"]
    - ["spot", "sitting on the bank at [Cooper's Landing](spot), [5](people) of us", "answer"]
    - ["confirm", "sign says [Miller Bridge](spot), i had it wrong", "change"]
    - ["spot", "one sec let me look for a sign", "unsure"]
    - ["people", "started with 7 but two walked back, so [5](people)", "answer"]
    - ["done", "is the van actually on its way", "status"]
openings:
  rent_boat: ["did the canoe last july, wanna try a [paddleboard](craft) [sunday](date)", "[kayak](craft) [sat](date) [3 hrs](length) [experienced](experienced)", "dad turns 70 on the 9th, we'd like the [pontoon](craft) on [the 11th](date) for [four hours](length)", "hey so we're staying at the campground down the road and the kids have been begging all week, full disclosure we have never [been on the water](~experienced) in our lives, but could we get a [canoe](craft) [tomorrow](date) for like [2 hours](length)"]
  join_tour: ["[sunset](tour) tour for [2](people), its our 25th anniversary", "theres 6 in our cabin but just [4](people) want the [fishing](tour) trip"]
  move_reservation: ["we're down for friday at 9 but need [saturday](date) at [11](time)"]
  cancel_reservation: ["my wife Jen got sick so cancel ours, its under [doug haller](name)"]
  takeout_ride: ["[3](people) of us and 2 canoes at [the gravel bar below miller bridge](spot) come get us", "pulled out at [the old mill ramp](spot) need the van", "done paddling, arms r noodles, pickup pls"]
following:
  - ["how much are kayaks", "rates", "cool one [kayak](craft) for [2 hours](length) [today](date)", "rent_boat"]
  - ["do i need a license", "license", "not even for the pontoon?", "license"]
  - ["whats your cancellation policy", "policy", "then cancel mine, [rita gomez](name)", "cancel_reservation"]
