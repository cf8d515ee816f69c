name: Pickering Arch Garage
tasks:
  book_mot:
    description: book an MOT test
    examples: ["book an MOT", "my car needs its MOT", "MOT appointment"]
    slots:
      vehicle: {type: choice, values: [car, van, motorbike], ask: "What sort of vehicle is it?"}
      day: {type: date, ask: "Which day for the test?"}
      slot: {type: time, ask: "What time?"}
  move_appointment:
    description: move a garage appointment
    examples: ["change my appointment", "move my MOT", "rebook for another day"]
    slots:
      customer: {type: name, ask: "What name is it booked in?"}
      new_day: {type: date, ask: "Which day would suit instead?"}
  job_progress:
    description: check on a vehicle in the workshop
    examples: ["is my car ready", "how is the repair going", "did it pass"]
    slots:
      job: {type: pattern, regex: 'J\d{5}', ask: "What's the job number?"}
  loan_car:
    description: reserve a courtesy car
    examples: ["I need a courtesy car", "reserve a loan car", "can I borrow a car"]
    slots:
      days: {type: number, ask: "How many days do you need the loan car?"}
      automatic: {type: bool, ask: "Does it have to be an automatic?"}
faq:
  - {ask: ["how much is an MOT", "MOT price"], answer: mot_price}
  - {ask: ["how much is a courtesy car", "is the loan car free"], answer: loan_price}
  - {ask: ["how long does an MOT take", "can I wait"], answer: waiting}
  - {ask: ["what happens if it fails"], answer: retest}
  - {ask: ["can I drop off out of hours", "is there a key box"], answer: key_drop}
  - {ask: ["how can I pay", "do you take cards"], answer: payment}
messages:
  book_mot: ["mot friday 9am", "MOT for a van on the 6th", "any test slots tomorrow", "m.o.t monday at 2 please", "certificate runs out next week and id forgotten all about it", "tried to tax the fiesta and the website wont let me til its been tested", "car turns three in april so i gather its that time", "had the government text saying my bike is due"]
  move_appointment: ["move my mot to thursday", "can i come the 12th instead", "change tuesdays 9am to wednesday", "put my booking back 1 week", "cant get it to you that morning after all", "work are sending me to Hull the day you're expecting me", "wife needs the car when its meant to be with you, any other day is fine", "just realised my slot lands on my daughters graduation"]
  job_progress: ["J40218 ready?", "will it be done by 5", "update on the golf from monday", "has my 10am mot passed", "dropped the van in at eight and its gone very quiet", "wondering whether to start walking over to you or not", "you were waiting on a clutch for mine last i heard", "go on then, whats the verdict on the old girl"]
  loan_car: ["courtesy car for 2 days", "loan car on thursday please", "automatic curtesy car for the 6th", "need a spare car from 8am", "how am i meant to get to work while youve got mine", "ive the school run to do and no wheels once i hand you the keys", "no buses out our way so id be stranded til its fixed", "im a carer and cant be without transport even for an afternoon"]
  mot_price: ["whats the test fee", "mot cost for a bike", "do you charge the full 54 quid for an mot"]
  loan_price: ["daily rate on your spare cars", "do customers pay for the runaround", "courtesy car charge?"]
  waiting: ["is there somewhere to sit during the test", "is a test doable in a lunch hour"]
  retest: ["do you do free retests", "how long do you get to fix a failure"]
  key_drop: ["ok to leave it the night before", "where do keys go if youre shut"]
  payment: ["cash only?", "is apple pay ok", "do you accept bank transfer"]
  other_request: ["book my driving test", "i want to sell my car", "renew my road tax", "tow me off the A64", "i need a car loan of 5000", "fix my garage door"]
  other_question: ["what does MOT stand for", "are electric cars worth it", "how much is diesel today", "whats the most reliable van", "what was under the arch before you"]
  chat: ["200 thousand miles and still going", "i know nothing about engines", "mot day is worse than the dentist", "my first car was a metro", "bitter out there this morning"]
answers:
  mot_price: "An MOT is £45 for a car or van and £28 for a motorbike."
  loan_price: "A courtesy car is £12 a day including insurance."
  waiting: "The test takes about 45 minutes and you're welcome to wait in reception."
  retest: "We list what needs fixing and retest free within ten working days."
  key_drop: "Park in the yard any time and post the keys in the box by the shutter."
  payment: "We take cash, cards, phone payments and bank transfer."
during:
  book_mot:
    - ["day", "how much is it these days", "mot_price"]
    - ["confirm", "what do you charge for that", "mot_price"]
    - ["slot", "can i hang about while its done", "waiting"]
    - ["confirm", "and if it doesnt get through?", "retest"]
    - ["slot", "ill want something to drive meanwhile", "loan_car"]
    - ["vehicle", "ford transit", "= van"]
    - ["vehicle", "just a little hatchback", "= car"]
    - ["vehicle", "two wheels, 600cc", "= motorbike"]
    - ["vehicle", "52 seat coach", "= none"]
    - ["day", "runs out the 9th so [the 7th](day)", "answer"]
    - ["vehicle", "[van](vehicle), [friday](day) at [8.30](slot)", "answer"]
    - ["confirm", "[10](slot) rather than [9](~slot) if you can", "change"]
    - ["slot", "oh ignore me its not due til next year", "cancel"]
    - ["day", "shes held together by rust and hope", "chat"]
    - ["vehicle", "sold the van, its a [car](vehicle) now", "answer"]
    - ["slot", "school run is at 3 so [11](slot) is safer", "answer"]
    - ["vehicle", "[van](vehicle), [monday](day) [8.30](slot) if poss", "answer"]
    - ["slot", "sorry i was looking at the wrong week, [the 23rd](day) is the day", "change"]
    - ["confirm", "aye. and ill be wanting a courtesy car", "yes + loan_car"]
    - ["day", "[thursday](day) pls and how long will i be sat there", "answer + waiting"]
    - ["confirm", "bang on", "yes"]
    - ["confirm", "yes provided you can test an import, can you?", "other_question"]
    - ["day", "will a chipped windscreen fail it", "other_question"]
    - ["vehicle", "two wheels, a honda 125", "= motorbike"]
    - ["day", "might just scrap the thing instead, leave it", "cancel"]
  move_appointment:
    - ["new_day", "could i leave it with you before you open", "key_drop"]
    - ["customer", "is the wifes polo finished while im on", "job_progress"]
    - ["customer", "[Gareth Pryce](customer)", "answer"]
    - ["new_day", "im off [next wednesday](new_day) so then", "answer"]
    - ["confirm", "no not [wednesday](~new_day), [friday](new_day)", "change"]
    - ["new_day", "leave it where it is, my son can bring it", "keep"]
    - ["new_day", "dunno til i see my shifts", "unsure"]
    - ["confirm", "spot on ta", "yes"]
    - ["done", "ugh [monday](~new_day) is the bank holiday, shove it to [tuesday](new_day)", "change"]
    - ["customer", "[Denise Platt](customer). can i leave the keys before you open", "answer + key_drop"]
  job_progress:
    - ["job", "can i put it on a card when i collect", "payment"]
    - ["job", "the van needs testing next month too, book that in", "book_mot"]
    - ["job", "tag says [J51877](job)", "answer"]
    - ["confirm", "fat fingers, [J51887](job)", "change"]
    - ["job", "put Mick on would you", "person"]
    - ["job", "what do you drive yourself", "other_question"]
    - ["job", "two secs its in the glovebox of the other car", "unsure"]
  loan_car:
    - ["days", "how much is it", "loan_price"]
    - ["automatic", "do you charge for that or is it thrown in", "loan_price"]
    - ["days", "[3](days) should cover it", "answer"]
    - ["automatic", "only [2](days) days actually, not [3](~days)", "change"]
    - ["automatic", "never learned gears so it does", "yes"]
    - ["automatic", "ill drive anything", "no"]
    - ["automatic", "pass, next question", "skip"]
    - ["confirm", "can you sort my parking fine too", "other_request"]
    - ["days", "he reckoned 2 but say [4](days) to be safe", "answer"]
    - ["days", "[five](days) and it has to be [automatic](automatic)", "answer"]
    - ["confirm", "forget the [automatic](~automatic) bit, wife's not driving it after all", "change"]
    - ["automatic", "been driving manuals for 40 years", "no"]
    - ["days", "whats it per day?", "loan_price"]
    - ["automatic", "can my son drive it, he's 19", "other_question"]
openings:
  book_mot: ["certificate expires 18 june so id like the [van](vehicle) tested on [the 11th](day)", "mot [motorbike](vehicle) [sat](day) [9am](slot)", "Good morning. Might I bring the [car](vehicle) for its MOT on [Tuesday](day) at [a quarter past two](slot)?", "its a 2014 fiesta with 90k on it and needs its test", "right so i got pulled over last night and turns out the mot lapsed and i had no idea cos the reminder went to my old flat, i need the [car](vehicle) for work so can you get it in [tomorrow](day) any chance"]
  move_appointment: ["its [gary nuttall](customer), cant do the wednesday im booked for, can we say [friday](new_day)", "spoke to Steve on monday about shifting my appointment, name is [mrs anand](customer)"]
  loan_car: ["mine's in with you for 5 days but i only need a loaner for [3](days)", "courtesy car [2](days) days must be [auto](automatic)"]
  job_progress: ["dropped it off at 8 and heard nowt, job [J40217](job)", "is my clutch done yet or what"]
following:
  - ["what do you charge for an mot", "mot_price", "cheaper than kwik fit. get my [van](vehicle) in [friday](day)", "book_mot"]
  - ["how much is the test for a car", "mot_price", "bike same?", "mot_price"]
  - ["what if it fails", "retest", "fingers crossed the old girl scrapes through", "chat"]
