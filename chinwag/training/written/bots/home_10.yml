name: Greenacre Lawn and Yard
tasks:
  book_job:
    description: book a one-off yard job
    examples: ["book yard work", "I need my hedges trimmed", "schedule a leaf cleanup", "one time mow"]
    slots:
      job: {type: choice, values: [mowing, hedge trimming, leaf cleanup, aeration, weeding], ask: "What do you need done?"}
      day: {type: date, ask: "What day?"}
      gate: {type: bool, ask: "Is there a locked gate?"}
  start_plan:
    description: sign up for regular mowing
    examples: ["sign up for weekly mowing", "start a lawn plan", "I want regular service"]
    slots:
      area: {type: choice, values: [front, back, both], ask: "Front yard, back yard or both?"}
      start: {type: date, ask: "Starting when?"}
      phone: {type: phone, ask: "Best phone number?"}
  skip_visit:
    description: skip one regular visit
    examples: ["skip this week", "don't mow on Friday", "skip my next cut"]
    slots:
      day: {type: date, ask: "Which visit should we skip?"}
  report_damage:
    description: report damage by our crew
    examples: ["your crew broke something", "report damage", "the mower hit my fence"]
    slots:
      item: {type: choice, values: [sprinkler, fence, window, plants], ask: "What was damaged?"}
      when: {type: date, ask: "When did it happen?"}
faq:
  - {ask: ["what are your prices", "how much is a mow", "cost"], answer: prices}
  - {ask: ["what if it rains"], answer: rain}
  - {ask: ["do you take the clippings", "do you haul away debris"], answer: debris}
  - {ask: ["is there a contract", "am I locked in"], answer: contract}
  - {ask: ["are you insured"], answer: insured}
messages:
  book_job: ["can i get my hedges done next week", "the maples dropped everything and i cant see the driveway", "got back from a month away and the grass is up to my knees, just this once", "aeration saturday?", "Hi! We're hosting a graduation party on the 10th and the flower beds are all weeds. Can you fit us in?", "bushes have swallowed the mailbox", "one off cut pls"]
  start_plan: ["sign me up for weekly cuts", "had a hip replaced and wont be pushing a mower all season", "my son did the lawn every week but hes left for college", "can yall just come every tuesday from now on", "recurring mowing", "want the same ongoing deal my neighbor has with you"]
  skip_visit: ["skip us this thursday", "grass hasnt grown an inch since you were last here, not worth cutting this week", "theres going to be a bounce house on the lawn on our usual day", "pass on the next one, back to normal after", "no mow this wk", "can the guys sit this friday out, we just reseeded"]
  report_damage: ["your guys broke a sprinkler head", "theres a rock sized hole in my patio door since the crew came", "my hostas got weed whacked to the ground yesterday", "damage claim", "Not happy. Came home after your visit to two pickets snapped off and tire marks next to them.", "somebody on ur team backed the trailer into my gate"]
  prices: ["ballpark for a quarter acre?", "shopping around on rates", "what do hedges run"]
  rain: ["do you work in wet weather", "wondering how rainouts are handled", "what happens on storm days"]
  debris: ["do you bag or leave the grass", "hoping the branches leave with you", "is haul away included"]
  contract: ["any minimum commitment", "i hate being tied into annual agreements"]
  insured: ["do you carry liability coverage", "hoa needs to know youre licensed and insured"]
  other_request: ["can you fix my lawn mower", "build me a new fence", "i need a skip for some rubble", "book a gutter cleaning", "plow my driveway", "update the card on file"]
  other_question: ["what brand of mowers do you run", "whats the best grass seed for shade", "why do mushrooms grow in lawns", "do you hire high schoolers", "do you sponsor little league"]
  chat: ["love the smell of fresh cut grass", "those stripes look like a ballpark", "neighbor is so jealous of my lawn", "saw three deer in the yard this morning", "just got back from the dentist", "hope yall had a good fourth"]
answers:
  prices: "Mowing starts at $45 a visit, hedges at $80 and leaf cleanup at $150."
  rain: "If it rains we come the next dry day and text you first."
  debris: "We bag and haul all clippings and branches at no charge."
  contract: "There's no contract. Stop any time with 48 hours' notice."
  insured: "We're licensed and carry $1 million in liability insurance."
during:
  book_job:
    - ["job", "the boxwoods need a haircut", "= hedge trimming"]
    - ["job", "that thing where you pull plugs out of the soil", "= aeration"]
    - ["job", "get the dandelions and thistles out of the beds", "= weeding"]
    - ["job", "stump grinding", "= none"]
    - ["day", "how much we talking", "prices"]
    - ["day", "and if its pouring that day?", "rain"]
    - ["gate", "do you take it all with you after", "debris"]
    - ["confirm", "i wont be left with a pile right", "debris"]
    - ["day", "inlaws are coming so could you do [thursday](day)", "answer"]
    - ["job", "just [mowing](job), [tomorrow](day) if theres any way", "answer"]
    - ["gate", "make that [leaf cleanup](job), the [mowing](~job) can wait", "change"]
    - ["confirm", "is [wednesday](day) open instead? roofers are here [thursday](~day)", "change"]
    - ["gate", "theres a padlock, ill text the combo", "yes"]
    - ["gate", "its all open, walk right in", "no"]
    - ["day", "come to think of it sign me up for every week", "start_plan"]
    - ["gate", "are the blowers gas or battery", "other_question"]
    - ["day", "its a jungle out there lol", "chat"]
    - ["day", "nah forget it, kid next door will do it for 20", "cancel"]
    - ["job", "what all can i pick from", "list"]
    - ["job", "I mow it myself, just the [weeding](job)", "answer"]
    - ["day", "sprinklers run Wednesday so [Thursday](day)", "answer"]
    - ["job", "[airation](job), [saturday](day)", "answer"]
    - ["job", "the bushes along the drive need cutting back", "= hedge trimming"]
    - ["gate", "theres a padlock on the side one", "yes"]
    - ["gate", "its wide open, no fence at all", "no"]
    - ["confirm", "took the padlock off so no [locked gate](~gate) now", "change"]
    - ["gate", "pool guy is here [Monday](~day), go with [Wednesday](day)", "change"]
    - ["confirm", "yep. do you haul it all off", "yes + debris"]
    - ["confirm", "fine as long as I dont have to be home, do I?", "other_question"]
    - ["day", "and if it's storming?", "rain"]
    - ["day", "my grandson wants the 20 bucks so I'll pass", "cancel"]
  start_plan:
    - ["area", "the whole property, all the way around", "= both"]
    - ["area", "the vacant lot across town", "= none"]
    - ["area", "only the [front](area), dogs have wrecked the rest", "answer"]
    - ["start", "how about [april 7](start), should be growing by then", "answer"]
    - ["phone", "[555-013-6620](phone) but text, i never pick up", "answer"]
    - ["start", "can i quit whenever", "contract"]
    - ["confirm", "this doesnt tie me in for the year does it", "contract"]
    - ["area", "whats it per visit", "prices"]
    - ["phone", "wife says do [both](area)", "change"]
    - ["confirm", "gave you the landline, use [555-018-0954](phone)", "change"]
    - ["start", "id also like a one time hedge trim", "book_job"]
    - ["phone", "could you clean the pool while youre here", "other_request"]
    - ["confirm", "sounds like a plan, lets roll", "yes"]
    - ["phone", "remind me what ive picked so far", "status"]
    - ["start", "sod goes in the 4th so start [the 25th](start)", "answer"]
    - ["area", "[back](area), beginning [next week monday](start)", "answer"]
    - ["phone", "[555-016-3019](phone). am I locked in", "answer + contract"]
    - ["done", "wife says do [both](area) while you're at it", "change"]
    - ["area", "is there a senior discount", "other_question"]
  skip_visit:
    - ["day", "the one on [the 12th](day), we have a tent up", "answer"]
    - ["day", "[this friday](day) pls its all brown anyway", "answer"]
    - ["day", "do you still come if it storms", "rain"]
    - ["confirm", "looked at the wrong row, [the 19th](day)", "change"]
    - ["confirm", "also your guy cracked my window last time", "report_damage"]
    - ["day", "driest summer i can remember", "chat"]
    - ["day", "do I still get billed for a skipped week", "other_question"]
  report_damage:
    - ["item", "one of the pop up irrigation heads", "= sprinkler"]
    - ["when", "mustve been [tuesday](when), thats when they came", "answer"]
    - ["when", "you have coverage for this kind of thing right", "insured"]
    - ["item", "is it always the same crew", "other_question"]
    - ["confirm", "and skip next weeks mow", "skip_visit"]
    - ["when", "i want to speak with the owner", "person"]
    - ["when", "couldn't tell you, we were away", "skip"]
    - ["confirm", "correct, and skip my next visit", "yes + skip_visit"]
openings:
  book_job: ["[mowing](job) [fri](day) no [locked gate](~gate)", "you did aeration last fall, now I need [leaf cleanup](job)", "graduation party is the 17th so [hedge trimming](job) on [the 15th](day)", "I'd like [weeding](job) done [Tuesday](day). There is a [locked gate](gate).", "so we were gone 5 weeks and the kid next door was supposed to keep up with it and obviously didnt and now the HOA sent a letter giving us 10 days so I need it [mowed](job) like [tomorrow](day)"]
  start_plan: ["regular mowing [front](area) only from [may 1](start), [555-012-7788](phone)", "I'm 80 and done pushing a mower. sign me up for [both](area) yards"]
  skip_visit: ["came the 2nd and its barely grown, skip [the 9th](day)"]
  report_damage: ["just noticed today your guy ran over a [sprinkler](item) on [monday](when)", "3 of my [plants](item) got weed whacked", "your crew broke something in my yard"]
following:
  - ["how much for leaves", "prices", "ok [leaf cleanup](job) on [the 8th](day)", "book_job"]
  - ["what's mowing cost", "prices", "hedges?", "prices"]
  - ["are you insured", "insured", "last guy sure wasn't", "chat"]
