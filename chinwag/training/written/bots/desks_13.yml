name: Tri-Ridge Electric Cooperative
tasks:
  report_outage:
    description: report loss of power
    examples: ["my power is out", "report an outage", "no electricity", "power cut"]
    slots:
      address: {type: text, ask: "Service address?"}
      neighbors: {type: bool, ask: "Are your neighbors out too?"}
  restoration_time:
    description: find out when power will return
    examples: ["when will power be back", "outage update", "estimated restoration time"]
    slots:
      zip: {type: pattern, regex: '\d{5}', ask: "ZIP code?"}
  tree_trimming:
    description: have trees cut back from lines
    examples: ["tree touching the power line", "request tree trimming", "branches near the wires"]
    slots:
      address: {type: text, ask: "Where is the tree?"}
  question_bill:
    description: have a high bill reviewed
    examples: ["my bill is too high", "I think my bill is wrong", "review my bill"]
    slots:
      amount: {type: money, ask: "How much was it?"}
  setup_autopay:
    description: enroll in automatic payments
    examples: ["set up autopay", "pay automatically", "start a direct debit"]
    slots:
      method: {type: choice, values: [bank, card], ask: "Bank or card?"}
faq:
  - {ask: ["what is the rate per kWh", "electricity prices"], answer: rates}
  - {ask: ["when is off peak", "peak hours"], answer: offpeak}
  - {ask: ["do you offer rebates"], answer: rebates}
  - {ask: ["do you buy back solar", "net metering"], answer: solar}
  - {ask: ["what are capital credits"], answer: credits}
messages:
  report_outage: ["power's out at 212 Creek Rd", "heard a bang and everything went dark", "no lights, breakers all look fine", "blackout", "Hi, we just got home and nothing in the house will turn on. The farm across the road is dark too.", "lost electric just now"]
  restoration_time: ["when's the power coming back", "already reported it, how much longer", "eta for 37821?", "Hello, your text said 4pm and it's now 7. Is there a new estimate?", "will we be back on by bedtime", "how are the crews getting on with the Elk Valley outage"]
  tree_trimming: ["need a tree trimmed off the line", "oak limb is resting on the cable to my house", "can yall cut back the pines by the pole", "Hi, every time the wind blows our maple rubs on your wires. Could a crew prune it before winter?", "overgrown branches", "ivy and saplings growing right up into the overheads"]
  question_bill: ["why is my bill so high", "$412?? it's normally 130", "we were away all month and got charged more than ever", "Hello, I've gone through my statement and the usage can't be right. Would someone check it?", "billing mistake", "no way i used that much"]
  setup_autopay: ["sign me up for autopay", "just take it out of my checking every month", "I keep forgetting the due date, can it pay itself", "direct debit pls", "Hi, I'll be overseas for six months. I'd like the bills to go on my card without me doing anything.", "recurring payments"]
  rates: ["how many cents a kilowatt hour", "current residential tariff?", "what's the unit price"]
  offpeak: ["what time of night is cheapest to run the dryer", "are weekends off peak"]
  rebates: ["any money back for a heat pump", "incentives for EV chargers?"]
  solar: ["what do you pay for power my panels export", "is net metering available"]
  credits: ["what does capital credit mean", "how does the member profit share work"]
  other_request: ["report an internet outage", "come trim my hedge, it's nowhere near any lines", "send an electrician to fit a ceiling fan", "dispute my hospital bill", "sponsor our little league team", "deliver some propane"]
  other_question: ["what was the longest outage you ever had", "what wood are the poles made from", "which electric car is best", "how do I become a lineman", "when's the annual meeting"]
  chat: ["your linemen are heroes", "kids still talk about playing cards by candlelight last winter", "my grandpa remembered when the valley first got electric", "we finally switched every bulb to LED", "deer in the yard again", "made chili tonight"]
answers:
  rates: "Power is 13.2 cents per kWh at peak and 8.1 cents off peak, plus a $22 monthly service charge."
  offpeak: "Off peak is 9pm to 7am on weekdays, and all weekend."
  rebates: "We offer $500 back on heat pumps, $200 on water heaters and $50 on smart thermostats."
  solar: "We buy your surplus solar power at 7 cents per kWh and take it off your bill."
  credits: "Capital credits are your share of the co-op's margins. We return them on your December bill."
during:
  report_outage:
    - ["neighbors", "any idea when itll be back on", "restoration_time"]
    - ["confirm", "theres branches all over the wires out front that need cutting too", "tree_trimming"]
    - ["address", "thinking of getting panels after this, do you pay for what i send back", "solar"]
    - ["neighbors", "how long will food last in the freezer", "other_question"]
    - ["address", "kids think the candles are great fun", "chat"]
    - ["address", "we're out at [2210 County Road 9](address), went off about an hour ago", "answer"]
    - ["address", "its my moms place, [65 Ridge Loop](address), im messaging for her", "answer"]
    - ["neighbors", "house number is wrong, [118 Cedar St](address) not [181 Cedar St](~address)", "change"]
    - ["neighbors", "whole street is pitch black", "yes"]
    - ["neighbors", "next door has their porch light on, its just us", "no"]
    - ["neighbors", "lemme go look out the window", "unsure"]
    - ["address", "ugh it was my breaker, forget i said anything", "cancel"]
    - ["address", "mail goes to a PO box but the house is [918 Quarry Rd](address)", "answer"]
    - ["address", "[15 dogwood ln](address), [neighbors](neighbors) are dark too", "answer"]
    - ["neighbors", "whole road's pitch black", "yes"]
    - ["neighbors", "I can see their porch light on", "no"]
    - ["neighbors", "cant see another house from here", "skip"]
    - ["confirm", "just walked over, [neighbors](~neighbors) have power so fix that part", "change"]
    - ["neighbors", "fat fingers, its [51 dogwood ln](address)", "change"]
    - ["confirm", "yes and tell me when itll be back", "yes + restoration_time"]
    - ["address", "oh it was just my breaker, sorry to bother you", "cancel"]
    - ["neighbors", "do you reimburse for spoiled food", "other_question"]
  restoration_time:
    - ["zip", "gotta run laundry when its back, what time does the cheap period start", "offpeak"]
    - ["zip", "send someone out with a generator", "other_request"]
    - ["zip", "that wind was something else last night", "chat"]
    - ["zip", "we're just outside town, [59714](zip)", "answer"]
    - ["zip", "can you check [59047](zip)? im at work and dont wanna come home to no heat", "answer"]
    - ["confirm", "thats my office zip, home is [59718](zip)", "change"]
    - ["zip", "im at work in 65801, home is [65590](zip)", "answer"]
  tree_trimming:
    - ["address", "will they haul the branches away after", "other_question"]
    - ["confirm", "with the shade gone we might go solar, do yall do net metering", "solar"]
    - ["confirm", "also last months bill looks way too high", "question_bill"]
    - ["address", "big oak in the back yard at [340 Mill Creek Rd](address)", "answer"]
    - ["confirm", "can you put [342 Mill Creek Rd](address), turns out the trunk is on their side", "change"]
    - ["confirm", "sooner the better, it sparks when its windy", "yes"]
    - ["confirm", "go ahead if its no cost to me. is it?", "other_question"]
    - ["address", "[front yard at 6 Mill Pond Dr](address). also my street light needs a new bulb", "answer + other_request"]
  question_bill:
    - ["amount", "what are you charging a kilowatt hour now", "rates"]
    - ["confirm", "which hours are the expensive ones", "offpeak"]
    - ["amount", "theres a line on it saying capital credit, whats that", "credits"]
    - ["confirm", "would i get money back if i put in a heat pump", "rebates"]
    - ["amount", "[$412](amount)!! and we were gone half the month", "answer"]
    - ["amount", "came to [$288.50](amount) which is double the usual", "answer"]
    - ["confirm", "was looking at the old one, its [$365](amount) not [$305](~amount)", "change"]
    - ["amount", "i want an actual human in billing", "person"]
    - ["amount", "last one was 98, this one [$265.40](amount)", "answer"]
    - ["amount", "[$330](amount). whats the kwh rate now", "answer + rates"]
    - ["amount", "weekends are off peak right?", "offpeak"]
    - ["amount", "I'd like a live person please", "person"]
  setup_autopay:
    - ["method", "straight out of checking", "= bank"]
    - ["method", "my visa", "= card"]
    - ["method", "ach", "= bank"]
    - ["method", "put it on the amex", "= card"]
    - ["method", "ill give you my routing and account number", "= bank"]
    - ["method", "paypal", "= none"]
    - ["method", "bitcoin", "= none"]
    - ["method", "whats the unit price these days so i can budget", "rates"]
    - ["confirm", "do we get our share of the co-op profits back at some point", "credits"]
    - ["method", "whoa the power just went out here, need to report it", "report_outage"]
    - ["method", "[card](method) i think, might as well get the points", "answer"]
    - ["confirm", "could we do [bank](method) instead, the [card](~method) expires next month", "change"]
    - ["method", "what were my options", "list"]
    - ["method", "out of my checking", "= bank"]
    - ["method", "is there a fee for using a card", "other_question"]
    - ["done", "that [card](~method) expires soon, better do [bank](method)", "change"]
openings:
  report_outage: ["no power [4410 county rd 12](address), [neighbors](neighbors) out too", "I'm at my daughter's on Elm but the power's out at my place, [77 Ridge Loop](address)", "We heard a big bang around 4 this morning and everything went dark and I've got a freezer full of venison I'd hate to lose, this is [2 Hollow Creek Road](address), and it doesn't look like the [neighbors](~neighbors) are affected", "lights out again"]
  restoration_time: ["been 6 hours. when's it back on in [65622](zip)"]
  tree_trimming: ["oak limb laying on the line [behind 310 maple st](address)", "yall trimmed in 2021 but the pines are back in the wires"]
  question_bill: ["usually 140 and this month its [$412](amount)??", "we were gone 3 weeks, how is my bill so high"]
  setup_autopay: ["autopay from my [bank](method) pls", "tired of mailing checks, just bill my [card](method) every month"]
following:
  - ["any rebates", "rebates", "water heaters too?", "rebates"]
  - ["what do you charge per kwh", "rates", "then my [$380](amount) bill cant be right, look at it", "question_bill"]
  - ["what are capital credits", "credits", "just in time for christmas", "chat"]
