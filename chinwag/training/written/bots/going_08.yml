name: Maple Falls Parking Office
tasks:
  pay_citation:
    description: Pay a parking citation
    examples: ["pay my parking ticket", "pay a citation", "I want to pay a fine"]
    slots:
      citation: {type: pattern, regex: "P[0-9]{6}", ask: "What is the citation number?"}
      method: {type: choice, values: ["card", "bank transfer", "check"], ask: "How will you pay?"}
  contest_citation:
    description: Contest a parking citation
    examples: ["appeal a ticket", "dispute my citation", "this ticket is wrong"]
    slots:
      citation: {type: pattern, regex: "P[0-9]{6}", ask: "What is the citation number?"}
      grounds: {type: choice, values: ["signage", "already paid", "emergency", "not my vehicle"], ask: "On what grounds?"}
      evidence: {type: bool, ask: "Do you have evidence to attach?"}
  get_permit:
    description: Apply for a parking permit
    examples: ["apply for a permit", "I need a resident permit", "get a visitor pass"]
    slots:
      kind: {type: choice, values: ["resident", "visitor", "contractor"], ask: "Which permit?"}
      street: {type: text, ask: "Which street?"}
      start: {type: date, ask: "Starting when?"}
  find_towed:
    description: Look up a towed vehicle
    examples: ["was my car towed", "find my towed car", "impound lookup"]
    slots:
      plate: {type: pattern, regex: "[A-Za-z]{3} ?[0-9]{4}", ask: "License plate?"}
  broken_meter:
    description: Report a broken meter
    examples: ["meter is broken", "report a pay station", "meter not working"]
    slots:
      meter: {type: number, ask: "What number is on the meter?"}
  report_vehicle:
    description: Report an illegally parked vehicle
    examples: ["report illegal parking", "a car is blocking my driveway", "abandoned vehicle"]
    slots:
      street: {type: text, ask: "Where is it?"}
faq:
  - {ask: ["when are meters enforced", "is parking free on Sunday"], answer: enforcement}
  - {ask: ["how much is a permit"], answer: permitcost}
  - {ask: ["how long do I have to pay a ticket", "is there a late fee"], answer: deadline}
  - {ask: ["where is your office", "office hours"], answer: office}
messages:
  pay_citation: ["need to pay P204417", "overstayed the meter, my bad, i owe you 25 bucks", "take care of a fine", "got a ticket fair and square and have my visa right here", "lemme settle this citation"]
  contest_citation: ["i had 20 minutes left and still got written up", "want to fight this ticket", "got a notice for a car i sold in march", "no way im paying this, the sign was behind a tree", "apeal"]
  get_permit: ["just moved onto elm and its all permit only", "my mom is staying two weeks and has nowhere legal to park", "resident sticker please", "can i get a pass for my roofing crew", "sign me up for a zone permit"]
  find_towed: ["came out of the diner and my car is gone", "do you have a gray civic in impound", "neighbor says a wrecker hauled my truck off", "check if ABC 4471 got towed", "where did you take my car"]
  broken_meter: ["machine ate my quarters", "screen on meter 212 is blank", "somebody should fix the kiosk on 3rd", "coin slot jammed", "reporting a busted meter"]
  report_vehicle: ["theres a pickup across my driveway and i cant get out", "same van has sat here 6 weeks on flat tires", "come ticket this guy at the hydrant", "suv parked on the sidewalk on oak", "want to report a car in the bike lane"]
  enforcement: ["do i have to feed the meter after 6", "not sure if holidays are free", "meter hours"]
  permitcost: ["whats a resident sticker run per year", "visitor pass price"]
  deadline: ["when does a fine go up", "worried about penalties if i wait til payday"]
  office: ["what time does your window close", "need your street address"]
  other_request: ["pay my speeding ticket", "i need a building permit for a deck", "my water meter is leaking, send someone", "appeal my property tax", "get a dog license", "fix the pothole on 5th"]
  other_question: ["where does the ticket money go", "how many meters does the city have", "do parking officers have quotas", "when is trash day", "whos the mayor now"]
  chat: ["got a spot right out front today, miracle", "i still cant parallel park", "meters were a nickel when i was a kid", "downtown is packed with cars tonight", "leaves are real pretty this year", "my kid made varsity"]
answers:
  enforcement: "Meters run 8am to 6pm, Monday to Saturday. Sundays and holidays are free."
  permitcost: "Resident permits are $40 a year, visitor passes $2 a day and contractor permits $25 a week."
  deadline: "You have 21 days before a $15 late fee. The clock stops during an appeal."
  office: "We're at 12 Court Street, weekdays 8:30 to 4:30."
during:
  pay_citation:
    - ["citation", "how many days till it goes up", "deadline"]
    - ["method", "where are you located if i come in person", "office"]
    - ["confirm", "you know what, i want to fight it instead", "contest_citation"]
    - ["method", "does this put points on my license", "other_question"]
    - ["citation", "most expensive coffee run of my life", "chat"]
    - ["method", "amex", "= card"]
    - ["method", "ach straight from my savings", "= bank transfer"]
    - ["method", "bitcoin", "= none"]
    - ["citation", "its soggy but looks like [P330918](citation), ill use a [card](method)", "answer"]
    - ["method", "is a [check](method) alright? im old school", "answer"]
    - ["confirm", "do [bank transfer](method) instead, the [card](~method) is maxed", "change"]
    - ["confirm", "run it, i want this over with", "yes"]
    - ["citation", "hang on its out in the car", "unsure"]
    - ["citation", "paid MF-200113 already, this ones [MF-200786](citation)", "answer"]
    - ["citation", "[MF-615502](citation), ill mail a [check](method)", "answer"]
    - ["method", "visa", "= card"]
    - ["method", "can I pay the $60 in installments", "other_question"]
    - ["confirm", "go ahead, then I need a permit so this stops happening", "yes + get_permit"]
  contest_citation:
    - ["evidence", "will late fees pile up while i wait", "deadline"]
    - ["grounds", "what time do meters stop anyway", "enforcement"]
    - ["evidence", "eh not worth the hassle, let me just pay it", "pay_citation"]
    - ["grounds", "nothing was posted anywhere on that block", "= signage"]
    - ["grounds", "was rushing my wife into the ER", "= emergency"]
    - ["grounds", "the officer was rude", "= none"]
    - ["citation", "top corner says [P118204](citation)", "answer"]
    - ["grounds", "gave you my old ticket, this one is [P118977](citation)", "change"]
    - ["evidence", "got a timestamped photo", "yes"]
    - ["evidence", "just my word unfortunately", "no"]
    - ["grounds", "what reasons can i pick from", "list"]
    - ["grounds", "[signage](grounds), it was behind a tree. does the late fee kick in while I wait", "answer + deadline"]
    - ["evidence", "took pictures of the whole block", "yes"]
    - ["evidence", "its just my word", "no"]
    - ["confirm", "turns out I deleted the photo so no [evidence](~evidence)", "change"]
    - ["confirm", "okay, but could the fine go up if I lose?", "other_question"]
    - ["grounds", "ugh this isnt worth my time", "cancel"]
  get_permit:
    - ["kind", "what do they each cost", "permitcost"]
    - ["confirm", "is it free?", "permitcost"]
    - ["start", "how late is your counter open", "office"]
    - ["street", "also some guy is blocking my garage right now", "report_vehicle"]
    - ["start", "can you register me to vote at this address too", "other_request"]
    - ["street", "loving the new neighborhood so far", "chat"]
    - ["kind", "im a plumber doing a job there all week", "= contractor"]
    - ["kind", "[resident](kind), we just bought on [Birch Lane](street)", "answer"]
    - ["start", "could it kick in [monday](start)? thats when she lands", "answer"]
    - ["start", "its [Birch Court](street) not [Birch Lane](~street) sorry", "change"]
    - ["confirm", "push it to [the 15th](start), movers are delayed", "change"]
    - ["street", "never mind landlord says i get a garage spot", "cancel"]
    - ["street", "moving off Elm onto [Harper Street](street)", "answer"]
    - ["start", "job was supposed to start the 3rd, now its [the 10th](start)", "answer"]
    - ["kind", "[contractor](kind) for [mill road](street), [tomorrow](start)", "answer"]
    - ["start", "my bad, she doesnt live here, so [visitor](kind) rather than [resident](~kind)", "change"]
    - ["done", "can that kick in [Friday](start) instead", "change"]
    - ["kind", "how much do they run?", "permitcost"]
    - ["confirm", "Yes. Where's your office?", "yes + office"]
    - ["street", "does one permit cover 2 cars", "other_question"]
  find_towed:
    - ["plate", "are you guys open saturday if i need to come down", "office"]
    - ["plate", "which tow company do you use", "other_question"]
    - ["plate", "blue corolla, [HJK 2291](plate)", "answer"]
    - ["confirm", "flipped two digits, [HJK 2219](plate)", "change"]
  broken_meter:
    - ["meter", "do they even need paying on a sunday", "enforcement"]
    - ["meter", "sticker on the pole says [417](meter)", "answer"]
    - ["meter", "cant see one, skip that", "skip"]
    - ["meter", "numbers scratched off", "skip"]
  report_vehicle:
    - ["street", "and i need a guest pass for my sister", "get_permit"]
    - ["street", "right in front of [52 Grant Ave](street), been there since dawn", "answer"]
openings:
  pay_citation: ["pay [MF-882014](citation) by [card](method)", "got a $45 ticket on the 6th, want to get it over with"]
  contest_citation: ["fight [MF-330971](citation) [already paid](grounds) have [evidence](evidence)", "I wish to contest citation [MF-104458](citation). It is [not my vehicle](grounds); I sold it in March.", "my wife went into labor and I left the car right in front of the hospital doors and came out 9 hours later to a ticket which seems pretty heartless, it was an [emergency](grounds) and I want it thrown out"]
  get_permit: ["[resident](kind) permit [oak st](street) from [june 1](start)", "old permit ran out on the 31st, need a new one for [linden avenue](street) starting [monday](start)", "I'm a resident, need a [visitor](kind) pass for my mom"]
  find_towed: ["parked at 8 came back at 10 and my car is GONE, [7KLM204](plate)"]
  broken_meter: ["meter [418](meter) ate 6 quarters"]
  report_vehicle: ["pickup has been blocking the hydrant at [3rd and walnut](street) for 2 days"]
following:
  - ["how much is a visitor pass", "permitcost", "ok one [visitor](kind) pass starting [saturday](start)", "get_permit"]
  - ["when do meters run", "enforcement", "july 4th?", "enforcement"]
  - ["how long do I have to pay", "deadline", "what a racket", "chat"]
