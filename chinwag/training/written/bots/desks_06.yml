name: Coldbrook Water District
tasks:
  report_leak:
    description: report a leak or burst main
    examples: ["report a leak", "there is a burst pipe", "water running down the street"]
    slots:
      place: {type: text, ask: "Where is it?"}
  report_quality:
    description: report discolored or bad tasting water
    examples: ["my water is brown", "the water smells", "water tastes strange"]
    slots:
      symptom: {type: choice, values: [color, smell, taste], ask: "What have you noticed?"}
  submit_reading:
    description: give a meter reading
    examples: ["submit a meter reading", "here is my reading", "my meter says 1234"]
    slots:
      reading: {type: number, ask: "What does the meter show?"}
  pay_bill:
    description: pay a water bill
    examples: ["pay my bill", "make a payment", "I want to pay my balance"]
    slots:
      account: {type: pattern, regex: '\d{8}', ask: "Account number?"}
      amount: {type: money, ask: "How much?"}
  payment_plan:
    description: spread an overdue bill
    examples: ["set up a payment plan", "I can't afford my bill", "pay in installments"]
    slots:
      monthly: {type: money, ask: "What can you manage each month?"}
  moving_home:
    description: start or stop service for a move
    examples: ["I'm moving house", "start service at my new address", "stop service"]
    slots:
      day: {type: date, ask: "Moving date?"}
      address: {type: text, ask: "Which address?"}
faq:
  - {ask: ["where is my meter", "how do I find the meter"], answer: meter}
  - {ask: ["is the water hard", "water hardness"], answer: hardness}
  - {ask: ["are there watering restrictions", "is there a hosepipe ban"], answer: restrictions}
messages:
  report_leak: ["leak on Mill Road", "it's bubbling up through the sidewalk outside no 40", "burst main!!", "Hi, I walk the dog past the chapel and the verge has been flooded for days with no rain. Think one of your pipes has gone.", "hydrant on 5th is gushing", "theres a fountain coming out the road"]
  report_quality: ["tap water's gone brown", "smells like rotten eggs when I run the faucet", "black specks in my glass", "Hello, our tea has tasted of metal since Sunday. Next door have noticed it too.", "cloudy water", "why is my bath orange"]
  submit_reading: ["meter reading 04812", "you asked for the numbers off the dial, it's 2291", "want to give you my reading", "Hi, the last bill was an estimate. I've been out with a torch and have the real figure for you.", "meter read", "latest is 771 cubic metres"]
  pay_bill: ["pay water bill", "$64.20 on account 30418827", "can I settle up by card now", "Just found your reminder under a pile of post, sorry! I'll clear the lot today.", "paymnet", "take what I owe off my visa"]
  payment_plan: ["need a payment plan", "lost my job and there's no way I can find $400 at once", "could I do 25 a month till it's cleared", "instalments?", "Hi, we've fallen behind since my husband got ill. Can the arrears be spread out?", "split this bill over a few months pls"]
  moving_home: ["we're moving on the 30th", "just got the keys to 8 Orchard Way, need the water in my name", "sold the house so close the account", "new tenant here", "Hello, our lease ends Friday and we're leaving the state. Please take us off this address.", "transfer service to my new apartment"]
  meter: ["cant find my meter", "is the meter usually inside or out by the curb", "where do you lot hide the meter"]
  hardness: ["hard or soft water here?", "what hardness setting for my dishwasher", "how many ppm calcium carbonate"]
  restrictions: ["am I allowed to run sprinklers", "is the hose ban still on", "which days can I water the lawn"]
  other_request: ["I want to pay my gas bill", "report a streetlight out", "find me a removal van for the move", "deliver six cases of sparkling water", "sell me a fishing permit", "arrange a tour for my scout troop"]
  other_question: ["how much water should I drink a day", "who manufactures your meters", "can you swim in the reservoir", "who's on the board of directors", "any apprenticeships going"]
  chat: ["best tasting tap water I've had anywhere", "reservoir looked stunning this morning", "my grandad worked at the pumping station", "your crew last week were lovely lads", "tomatoes are finally ripening", "long day today"]
answers:
  meter: "Your meter is usually under a small metal lid near the curb, or in the basement where the pipe comes in."
  hardness: "Our water is moderately hard, about 140 mg per liter, so some limescale is normal."
  restrictions: "From June to September, sprinklers and hoses may be used only before 9am and after 7pm."
during:
  report_leak:
    - ["place", "might be coming from the meter, where would that be", "meter"]
    - ["place", "right [outside 42 Birch Road](place), its bubbling up thru the sidewalk", "answer"]
    - ["confirm", "got the street wrong its [Elm Court](place) not [Elm Drive](~place)", "change"]
    - ["place", "such a waste of water", "chat"]
    - ["place", "oh never mind your crew just pulled up", "cancel"]
    - ["confirm", "and whats coming out of my tap has gone all rusty too", "report_quality"]
    - ["confirm", "id hurry, its nearly at my garage", "yes"]
  report_quality:
    - ["symptom", "its coming out brown", "= color"]
    - ["symptom", "stinks of rotten eggs", "= smell"]
    - ["symptom", "really metallic when you drink it", "= taste"]
    - ["symptom", "bath looks like weak tea", "= color"]
    - ["symptom", "strong whiff of bleach off it", "= smell"]
    - ["symptom", "the pressure is really low", "= none"]
    - ["symptom", "pipes keep banging", "= none"]
    - ["symptom", "is it just hard round here?", "hardness"]
    - ["confirm", "kettle furs up too, is there a lot of lime in it", "hardness"]
    - ["confirm", "can you drop off some bottled water", "other_request"]
    - ["symptom", "mainly the [taste](symptom), even the dog wont touch it", "answer"]
    - ["confirm", "put [smell](symptom) rather than [color](~symptom), its run clear now", "change"]
    - ["symptom", "do you folks sell water softeners", "other_question"]
    - ["symptom", "huh its running clear now so dont bother", "cancel"]
  submit_reading:
    - ["reading", "where do i even find it", "meter"]
    - ["reading", "is it indoors or out by the street", "meter"]
    - ["confirm", "been running the sprinkler loads, is that even allowed right now", "restrictions"]
    - ["reading", "theres water gushing out the pipe next to it, need to report that", "report_leak"]
    - ["reading", "bit muddy but looks like [4827](reading)", "answer"]
    - ["confirm", "read it wrong, [3196](reading) not [3916](~reading)", "change"]
    - ["reading", "one sec grabbing a flashlight", "unsure"]
    - ["reading", "so many spiders down here", "chat"]
    - ["reading", "serial is 88213, the dial itself says [2067](reading)", "answer"]
    - ["reading", "and where would i find it?", "meter"]
    - ["reading", "is 300 gallons a day normal for two people", "other_question"]
  pay_bill:
    - ["amount", "i cant cover all this, can i spread it over a few months", "payment_plan"]
    - ["account", "quick one, is the hose ban still on", "restrictions"]
    - ["amount", "do you take amex", "other_question"]
    - ["account", "top of the bill says [40318876](account) and i want to pay [$86.40](amount)", "answer"]
    - ["amount", "would [$50](amount) be ok for now", "answer"]
    - ["confirm", "bump it to [$120](amount) so its all cleared", "change"]
    - ["confirm", "dont, my wife might have paid it already", "no"]
    - ["confirm", "read that back again?", "repeat"]
    - ["amount", "i sent 40 last week so the other [$55](amount)", "answer"]
    - ["account", "[77120934](account) and put [$120](amount) on it", "answer"]
    - ["confirm", "fat fingers, thats [$91](amount) not [$19](~amount)", "change"]
    - ["confirm", "yep. also i got a meter reading for you", "yes + submit_reading"]
    - ["confirm", "ok but only if theres no card fee. is there?", "other_question"]
    - ["account", "the dog ate the bill, literally, so I don't have it", "skip"]
    - ["done", "so did that go thru or not", "status"]
  payment_plan:
    - ["monthly", "my hours got cut so [$35](monthly) is about my limit", "answer"]
    - ["monthly", "is there interest on it", "other_question"]
    - ["confirm", "i can live with that", "yes"]
    - ["monthly", "id sooner talk to a real person about this", "person"]
    - ["monthly", "[$35](monthly) tops, will you charge interest on it", "answer + other_question"]
    - ["confirm", "I can live with that", "yes"]
    - ["confirm", "that doesn't look like what I told you", "no"]
  moving_home:
    - ["address", "will i need a softener at the new place", "hardness"]
    - ["day", "we're laying turf there, any limits on when we can water it", "restrictions"]
    - ["confirm", "i should give you the number off my meter too", "submit_reading"]
    - ["day", "we get the keys [may 9th](day), its [18 Quarry Lane](address)", "answer"]
    - ["address", "the little blue house, [7 Foster Ave](address)", "answer"]
    - ["address", "closing slipped, can you make the date [june 2](day)", "change"]
    - ["day", "lease ends the 31st but we're out on [the 27th](day)", "answer"]
    - ["day", "[august 3](day), its [19 Birch Lane](address)", "answer"]
    - ["address", "wait the movers just bumped us to [saturday](day)", "change"]
    - ["done", "I gave you my old unit by mistake. Should read [62 Harbor Rd unit 9](address)", "change"]
    - ["address", "[705 Oak Terrace](address). is the water hard over there", "answer + hardness"]
openings:
  pay_bill: ["bill says $142.60 but I'm only paying [$80](amount) today", "pay acct [40718823](account) [$63.15](amount)", "My late husband Walter always handled this and I have a bill dated May 2 that I need to pay."]
  moving_home: ["we close on the 12th but dont move in till [the 19th](day), need water on at [88 Alder Ct](address)", "stop service [311 w pine st apt 4](address) [june 30](day)", "hi there so after 22 years we finally sold the house and we're heading down to be near our daughter in Tucson, the movers come [next friday](day) so I guess you need to shut things off at [1450 Ridgeview Drive](address)"]
  report_leak: ["water gushing out of the road [corner of 5th and maple by the gas station](place)", "theres been a puddle bubbling up for 3 days [in front of lincoln elementary](place)"]
  submit_reading: ["last time it was 4471 now meter is showing [4519](reading)"]
  payment_plan: ["im $600 behind, could do [$50](monthly) a month if you let me"]
  report_quality: ["color is fine but the tap water has a weird [smell](symptom) since sunday"]
following:
  - ["where's the meter at", "meter", "found it under the lid, says [8842](reading)", "submit_reading"]
  - ["can i run my sprinkler", "restrictions", "same for a hose?", "restrictions"]
  - ["how hard is the water", "hardness", "well that explains my kettle", "chat"]
