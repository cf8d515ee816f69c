name: Cedar Basin Water
tasks:
  report_leak:
    description: report escaping clean water
    examples: ["report a leak", "water main break", "water is leaking in the street"]
    slots:
      where: {type: choice, values: [road, sidewalk, yard], ask: "Where is the water coming up?"}
      hazard: {type: bool, ask: "Is it a danger to anyone?"}
  no_water:
    description: report a total outage
    examples: ["I have no water", "water is out", "report an outage"]
    slots:
      since: {type: time, ask: "What time did it stop?"}
      phone: {type: phone, ask: "Best number for updates?"}
  low_pressure:
    description: report weak flow
    examples: ["low water pressure", "weak flow", "pressure has dropped"]
  water_quality:
    description: report odd water
    examples: ["my water is discolored", "water tastes strange", "test my water"]
    slots:
      issue: {type: choice, values: [color, smell, taste], ask: "What's off about it?"}
  sewer_backup:
    description: report a sewer problem
    examples: ["sewer backup", "blocked sewer", "manhole overflowing"]
  leak_credit:
    description: reduce a bill after a repaired leak
    examples: ["leak adjustment", "credit for a leak", "my bill is high because of a leak I fixed"]
    slots:
      fixed: {type: date, ask: "When was it repaired?"}
      bill: {type: money, ask: "How much was the bill?"}
  more_time:
    description: extend a bill's due date
    examples: ["payment extension", "I need more time to pay", "push back my due date"]
  reconnect:
    description: restore service after a shutoff for nonpayment
    examples: ["reconnect my service", "I was shut off", "turn my water back on, I paid"]
  book_shutoff:
    description: schedule a temporary shutoff for plumbing work
    examples: ["schedule a shutoff", "turn off water at the curb", "temporary shutoff for repairs"]
    slots:
      day: {type: date, ask: "What day?"}
      time: {type: time, ask: "What time?"}
  move_visit:
    description: reschedule a technician
    examples: ["reschedule my appointment", "change my technician visit", "move my appointment"]
faq:
  - {ask: ["do you charge for a visit", "service call fee"], answer: callout}
  - {ask: ["which pipes am I responsible for"], answer: pipes}
  - {ask: ["how fast do crews respond"], answer: response}
  - {ask: ["do I have to be home for a visit"], answer: presence}
messages:
  report_leak: ["theres a fountain coming out of the road on 5th", "burst main", "sidewalk outside ours has been streaming for days and it hasnt rained", "wanna report a hydrant gushing"]
  no_water: ["turned the tap on and nothing, not a drop", "outage on maple ave", "whole street's dry since 6am", "hi our supply just stopped, neighbors too, can you send someone"]
  low_pressure: ["shower's barely a dribble", "low presure", "takes five minutes to fill the kettle lately", "can someone check why our flow is half what it was"]
  water_quality: ["its coming out the color of tea", "water tastes metallic", "glass of tap water reeks of bleach", "could you come sample ours, its all cloudy"]
  sewer_backup: ["sewage is coming up thru the basement drain", "blocked sewer line", "toilet paper and worse spilling out the manhole", "need a crew, wastewater backing up in all our houses"]
  leak_credit: ["pipe burst under the house, its fixed now but the bill is $700", "leak allowance", "can you knock something off for the running toilet we repaired", "plumber sorted the leak and said you forgive the lost water"]
  more_time: ["bill's due friday and i dont get paid til the 15th", "extension pls", "can i pay a couple weeks late", "gonna be short this month until my check clears"]
  reconnect: ["you cut us off and ive now paid in full", "reconnection", "theres a lock on my meter for nonpayment, balance is cleared", "settled the arrears this morning, when can you switch us back on"]
  book_shutoff: ["plumber's replacing our main valve tuesday and needs the street side off", "curb stop shutoff", "can you kill the supply for a few hours on the 9th", "we're repiping next week and cant isolate it ourselves"]
  move_visit: ["your guy's due thursday but ill be out of town", "reschedule", "could the tech come in the afternoon instead", "something's come up and tomorrows appointment wont work"]
  callout: ["is there a fee when you send someone", "service call cost"]
  pipes: ["who owns the line between the meter and the house", "not sure where your pipes end and mine start"]
  response: ["whats your usual response time", "how quickly do crews get out normally"]
  presence: ["does an adult need to be in for visits", "can techs do their thing if nobody's home"]
  other_request: ["my roof is leaking, send a roofer", "reconnect my internet", "deliver a water cooler to my office", "pressure wash my driveway", "report a pothole", "book a school tour"]
  other_question: ["can you fish in the reservoir", "how old is the water tower", "how much water should i drink a day", "when's trash pickup", "who sits on your board"]
  chat: ["our tap water beats bottled any day", "reservoir looked full when we drove past", "my teenager takes 40 minute showers", "got a rain barrel this spring", "go tigers", "hot one today"]
answers:
  callout: "Visits for faults and water tests are free. A scheduled shutoff is $35."
  pipes: "We look after pipes up to the meter. From the meter to the house is yours."
  response: "Crews attend emergencies within two hours and other reports within two days."
  presence: "You only need to be home for water tests and reconnections."
during:
  report_leak:
    - ["where", "middle of the street where the cars go", "= road"]
    - ["where", "on my front lawn", "= yard"]
    - ["where", "the pavement, where people walk", "= sidewalk"]
    - ["where", "inside the subway station", "= none"]
    - ["where", "bubbling out the [sidewalk](where) by the bus stop", "answer"]
    - ["hazard", "its icing over and cars are skidding", "yes"]
    - ["hazard", "only a puddle really", "no"]
    - ["confirm", "more the [road](where) than the [sidewalk](~where) now i look", "change"]
    - ["hazard", "if its on my side of the meter is that on me", "pipes"]
    - ["confirm", "how soon will they get here", "response"]
    - ["hazard", "the ducks are loving it", "chat"]
    - ["where", "oh your truck just pulled up, forget it", "cancel"]
    - ["where", "runs down to the road but starts in the [yard](where)", "answer"]
    - ["where", "[sidewalk](where), and its a [hazard](hazard), all iced over", "answer"]
    - ["confirm", "neighbor put cones out so not a [danger](~hazard) now", "change"]
    - ["hazard", "a kid already wiped out on his bike", "yes"]
    - ["hazard", "just a trickle, wouldn't bother an ant", "no"]
    - ["hazard", "no. how soon can a crew come", "no + response"]
    - ["where", "out in the street where cars drive", "= road"]
    - ["confirm", "yes and my pressure's been weak too", "yes + low_pressure"]
  no_water:
    - ["since", "around [6am](since), i was mid shower", "answer"]
    - ["phone", "use my cell [555-010-4477](phone)", "answer"]
    - ["phone", "wife says it was more like [5:30](since)", "change"]
    - ["confirm", "text [555-010-9921](phone) instead, mines nearly dead", "change"]
    - ["phone", "how long before someone comes out", "response"]
    - ["phone", "id rather not give that", "skip"]
    - ["since", "also theres water pouring out the road at the corner", "report_leak"]
    - ["confirm", "book us a hotel for tonight", "other_request"]
    - ["since", "noticed at noon but wife says it quit around [10](since)", "answer"]
    - ["phone", "come to think it was earlier, more like [6am](since)", "change"]
    - ["phone", "should we boil it when it comes back on", "other_question"]
  water_quality:
    - ["issue", "its rusty brown", "= color"]
    - ["issue", "stinks like rotten eggs", "= smell"]
    - ["issue", "it feels slippery on my skin", "= none"]
    - ["issue", "mostly the [taste](issue), kinda like pennies", "answer"]
    - ["confirm", "is the test free", "callout"]
    - ["confirm", "do i need to be in for it", "presence"]
    - ["issue", "what filter jug do you recommend", "other_question"]
    - ["issue", "and the flow upstairs has got really weak", "low_pressure"]
  leak_credit:
    - ["fixed", "plumber came [june 4](fixed), bill was [$612](bill)", "answer"]
    - ["bill", "a whopping [$480](bill)", "answer"]
    - ["confirm", "its [$408](bill), i flipped the digits", "change"]
    - ["fixed", "was that pipe even mine to fix", "pipes"]
    - ["bill", "lemme go find it", "unsure"]
    - ["confirm", "can i get a later due date too", "more_time"]
    - ["bill", "nearly fainted when i opened it", "chat"]
    - ["confirm", "please, every bit helps", "yes"]
    - ["bill", "do you sell insurance for the pipe on my side", "other_question"]
    - ["fixed", "not following, what am i supposed to put", "help"]
  book_shutoff:
    - ["day", "[tuesday](day) at [8am](time), before the plumber starts", "answer"]
    - ["time", "could they do [9ish](time)?", "answer"]
    - ["time", "he just texted, its [wednesday](day) now", "change"]
    - ["day", "whats it cost", "callout"]
    - ["time", "can they do it while im at work", "presence"]
    - ["confirm", "am i getting billed for this", "callout"]
    - ["day", "whats a fair hourly rate for a plumber", "other_question"]
    - ["day", "i also need to shift the meter check i have booked", "move_visit"]
    - ["time", "is there a live person i can talk to", "person"]
    - ["day", "new heater gets delivered the 8th, install is [the 10th](day)", "answer"]
    - ["day", "[friday](day) at [7am](time)", "answer"]
    - ["done", "contractor flaked, he's saying [monday](day) now", "change"]
    - ["time", "is there a fee?", "callout"]
    - ["confirm", "ok but will the neighbors lose water too? need to know first", "other_question"]
    - ["time", "[10](time), do i need to be there", "answer + presence"]
    - ["day", "plumber found our own valve so we dont need you", "cancel"]
openings:
  report_leak: ["my yard's dry but water is bubbling out of the [sidewalk](where)", "geyser in the [road](where), its [dangerous](hazard) cars are swerving"]
  no_water: ["showered fine at 6 but nothing from the taps since [7:30](since), text [555-410-2287](phone)", "3 kids and not a drop of water in this house"]
  book_shutoff: ["plumber comes at 9 on [tuesday](day) so shut it off at [8:30](time)", "temp shutoff [june 4](day) [1pm](time)"]
  leak_credit: ["bill's usually 60, this one was [$412](bill), pipe got fixed [march 3](fixed)", "So it turns out the toilet in our basement that nobody uses had been running for about two months and we only found out when the bill came for [$288](bill), my son-in-law replaced the valve [last Saturday](fixed), is there anything you can take off"]
  water_quality: ["water is having bad [taste](issue) since 2 days"]
  reconnect: ["paid the 190 i owed turn my water back on"]
  sewer_backup: ["stuff coming UP the shower drain omg"]
following:
  - ["do you charge to shut off the water", "callout", "fine, do it [thursday](day) at [9](time)", "book_shutoff"]
  - ["do i need to be home", "presence", "for a water test?", "presence"]
  - ["whose pipe is it past the meter", "pipes", "figures, just my luck", "chat"]
