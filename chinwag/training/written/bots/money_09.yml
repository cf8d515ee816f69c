name: Emberline Gas & Electric Billing
tasks:
  give_reading:
    description: submit a meter reading
    examples: ["submit a reading", "here is my meter reading", "update my meter"]
    slots:
      fuel: {type: choice, values: [gas, electricity], ask: "Which meter?"}
      reading: {type: number, ask: "What does it show?"}
  move_payment_day:
    description: change the day of the monthly direct debit
    examples: ["change my payment date", "move my direct debit day", "pay on a different day each month"]
    slots:
      account: {type: pattern, regex: 'E\d{7}', ask: "Your account number?"}
      when: {type: choice, values: [start, middle, end], ask: "Start, middle or end of the month?"}
  more_time:
    description: get longer to pay one bill
    examples: ["I need more time to pay", "payment extension", "I can't pay this bill yet"]
    slots:
      pay_by: {type: date, ask: "When can you pay?"}
      part: {type: bool, ask: "Can you pay some of it today?"}
  refund_credit:
    description: refund credit on the account
    examples: ["refund my credit", "I have overpaid", "pay back my balance"]
    slots:
      account: {type: pattern, regex: 'E\d{7}', ask: "Your account number?"}
      amount: {type: number, ask: "How much would you like back?"}
faq:
  - {ask: ["what is the standing charge"], answer: standing}
  - {ask: ["what are your unit rates", "price per kWh"], answer: units}
  - {ask: ["why is my bill estimated"], answer: estimated}
  - {ask: ["is there a late fee", "will I be cut off"], answer: late}
  - {ask: ["how do I read my meter"], answer: how_read}
messages:
  give_reading: ["elec 40218", "just been under the stairs with a torch, got the numbers for you", "you texted asking for this months figures", "meter reeding", "Good morning. The dial outside says 7731, which is a good deal less than you guessed.", "want to log my gas before prices go up"]
  move_payment_day: ["new job pays on the 28th so the 1st doesnt work anymore", "you always take it two days before my wages", "dd date swap", "Could the monthly collection go out mid month from now on? Everything else leaves at once.", "shift my debit to later permanently"]
  more_time: ["bills due friday and i just havent got it", "can you hold off til the 19th, only this once", "hours got cut, gonna be late this month", "extention on bill", "I've had a funeral to pay for and need a couple of weeks' grace on the winter one."]
  refund_credit: ["youre sitting on 340 quid of mine", "im way in the black, can i have some of it", "credit refnd", "We were away all summer and the payments have piled up. I'd rather that was in my bank.", "paid the same bill twice, send one back"]
  standing: ["why am i charged on days i use nothing", "daily fixed fee?", "whats the 53p a day line"]
  units: ["how much is a kilowatt hour", "what do you charge for each unit of gas"]
  estimated: ["theres an E next to the figure, meaning?", "how come you guess my usage"]
  late: ["what happens to people who miss the due date", "do you add a penalty for overdue bills", "would you disconnect over one missed payment"]
  how_read: ["do i include the red digits", "which button makes the numbers come up"]
  other_request: ["move my meter to the garage", "service my boiler", "pay my water bill", "give me a tarot reading", "add my lodger's name to the account"]
  other_question: ["are air fryers really cheaper", "where does your gas come from", "whats a good credit score", "who invented the electric meter"]
  chat: ["theres a huge spider living on my meter", "wearing three jumpers as we speak", "no energy at all today", "teenagers and light switches eh"]
answers:
  standing: "It is a fixed daily cost for your connection: 53p for electricity and 31p for gas."
  units: "Electricity is 25p per kWh and gas is 6p."
  estimated: "We estimate when we have had no reading that month. A real reading corrects the bill."
  late: "We add £10 after 28 days. We will not disconnect you over one late bill."
  how_read: "Read left to right and ignore red digits. On a smart meter, press 9."
during:
  give_reading:
    - ["reading", "theres some after the decimal point do you want those", "how_read"]
    - ["fuel", "why was the last one a guess anyway", "estimated"]
    - ["confirm", "and what's each unit costing me", "units"]
    - ["confirm", "that should put me well ahead, id like the extra back", "refund_credit"]
    - ["fuel", "the one for the lights and sockets", "= electricity"]
    - ["fuel", "the one with the yellow pipe, says cubic metres", "= gas"]
    - ["fuel", "water", "= none"]
    - ["reading", "looks like [40218](reading) if i squint", "answer"]
    - ["fuel", "[gas](fuel), and its on [7731](reading)", "answer"]
    - ["confirm", "[7781](reading) sorry, not [7731](~reading). dusty glass", "change"]
    - ["reading", "oops im at the [electricity](fuel) one not the [gas](~fuel)", "change"]
    - ["reading", "hang on moving the hoover", "unsure"]
    - ["reading", "just banged my head in this cupboard", "chat"]
    - ["reading", "cant find the key to the box, forget it", "cancel"]
    - ["reading", "[5902](reading) and then a red 7", "answer"]
    - ["fuel", "[leccy](fuel), its on [31877](reading)", "answer"]
    - ["confirm", "torch was playing up, the number's really [5962](reading)", "change"]
    - ["reading", "derr im stood at the [gas](fuel) one not the [electric](~fuel)", "change"]
    - ["reading", "red ones too?", "how_read"]
    - ["fuel", "[gas](fuel). what am i paying per unit these days", "answer + units"]
    - ["reading", "hold on ive got to move the hoover to get at it", "unsure"]
    - ["fuel", "will the standing charge go down in april", "other_question"]
  move_payment_day:
    - ["account", "top of the bill says [E4410982](account)", "answer"]
    - ["when", "round about the 15th", "= middle"]
    - ["when", "as late as it can go", "= end"]
    - ["when", "the 1st or 2nd", "= start"]
    - ["when", "every other thursday", "= none"]
    - ["when", "ill also need a few extra days on the one thats due now", "more_time"]
    - ["account", "whats this daily charge on here", "standing"]
    - ["confirm", "[end](when) would be safer come to think of it", "change"]
    - ["confirm", "do the same with my broadband", "other_request"]
    - ["confirm", "much better, do that", "yes"]
    - ["when", "round about the 15th", "= middle"]
    - ["when", "what happens if the 1st is a sunday", "other_question"]
  more_time:
    - ["pay_by", "youre not going to switch us off are you", "late"]
    - ["pay_by", "my money comes through on [the 19th](pay_by)", "answer"]
    - ["part", "could scrape a bit together", "yes"]
    - ["part", "ive got four pounds to my name", "no"]
    - ["part", "id sooner not answer that", "skip"]
    - ["part", "this happens every month, can the debit day be moved for good", "move_payment_day"]
    - ["confirm", "give me til [next friday](pay_by) instead", "change"]
    - ["pay_by", "please can i explain to a human", "person"]
    - ["pay_by", "pension comes on the 14th so [the 15th](pay_by)", "answer"]
    - ["pay_by", "[end of next week](pay_by) and i can put [a bit down today](part)", "answer"]
    - ["done", "card just bounced so scrub the [part payment](~part)", "change"]
    - ["part", "no sorry. will i get fined for being late", "no + late"]
    - ["part", "ive got 3 quid to my name", "no"]
    - ["confirm", "alright but not if it goes on my credit file, does it?", "other_question"]
  refund_credit:
    - ["account", "why do you need that, im logged in", "why"]
    - ["amount", "[200](amount) and leave the rest for winter", "answer"]
    - ["amount", "let me give you todays meter numbers first", "give_reading"]
    - ["amount", "is it meant to be a cold winter", "other_question"]
    - ["confirm", "was going to ask for more but no, that figure stands", "keep"]
    - ["amount", "leave 100 in for winter and give me [180](amount)", "answer"]
    - ["confirm", "yes and i want my direct debit date moved too", "yes + move_payment_day"]
    - ["confirm", "sooner its in my bank the better", "yes"]
    - ["amount", "on reflection I had better let it build up for the cold weather", "cancel"]
openings:
  give_reading: ["you estimated 20450 but the [electric](fuel) actually says [20112](reading)", "[gas](fuel) [7731](reading)", "did the gas one on the 1st, now got the [electricity](fuel) reading for you"]
  move_payment_day: ["DD goes at the start but im paid on the 25th so move it to the [end](when) of the month", "[E4410982](account) direct debit to [middle](when) of month pls"]
  more_time: ["bill's due on the 10th and i cant cover it until [the 24th](pay_by)", "Sorry to be a bother but my hours were cut and then the boiler went and what with the kids shoes I just haven't got it, I can do [some of it today](part) and the rest by [next Friday](pay_by) if that's allowed", "need longer on this bill, [30 march](pay_by), cant pay [any today](~part)"]
  refund_credit: ["im 340 in credit, send me [200](amount) of it back", "refund [150](amount) acct [e9023417](account)", "why are you sitting on my money i want it back"]
following:
  - ["why does my bill say estimated", "estimated", "well the [gas](fuel) is really [4406](reading)", "give_reading"]
  - ["whats the daily charge for electric", "standing", "gas?", "standing"]
  - ["do you charge if i pay late", "late", "in that case give me till [the 29th](pay_by)", "more_time"]
