name: Fernhill Travel
tasks:
  find_holiday:
    description: search package holidays
    examples: ["find me a holiday", "any deals for June", "looking for a week in the sun", "search city breaks"]
    slots:
      type: {type: choice, values: ["beach", "city", "ski", "cruise"], ask: "What kind of holiday?"}
      depart: {type: date, ask: "Leaving around when?"}
      length: {type: duration, ask: "For how long?"}
      budget: {type: money, ask: "Budget per person?"}
  view_booking:
    description: look up a booking by reference
    examples: ["look up my booking", "show my itinerary", "what are my flight times"]
    slots:
      ref: {type: pattern, regex: "FT[0-9]{5}", ask: "What's your reference?"}
  add_extra:
    description: add an extra to a booked holiday
    examples: ["add a bag", "add transfers", "add extras to my holiday"]
    slots:
      extra: {type: choice, values: ["luggage", "transfer", "legroom"], ask: "What shall I add?"}
      both_ways: {type: bool, ask: "Both ways?"}
  correct_name:
    description: correct a passenger name
    examples: ["name is spelled wrong", "change a passenger name", "fix the name on my ticket"]
    slots:
      name: {type: name, ask: "What's the name as on the passport?"}
  cancel_holiday:
    description: cancel a holiday
    examples: ["cancel my holiday", "we can't travel", "cancel the trip"]
    slots:
      ref: {type: pattern, regex: "FT[0-9]{5}", ask: "What's your reference?"}
  book_appointment:
    description: book a visit to the shop
    examples: ["book an appointment", "come in to see an adviser", "arrange a consultation"]
    slots:
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
faq:
  - {ask: ["are you ATOL protected", "is my money safe"], answer: atol}
  - {ask: ["can I pay in instalments"], answer: instalments}
  - {ask: ["how long must my passport be valid"], answer: passport}
  - {ask: ["what are your amendment and cancellation charges", "fees for extras"], answer: fees}
messages:
  find_holiday: ["somewhere hot in feb under 700 each", "ive ten days leave to use up and im sick of rain", "got any cheap ski weeks", "we've never seen rome and we're not getting any younger", "last min deals", "tenerife, 2 adults, early may"]
  view_booking: ["FT20448 details pls", "cant remember what time we fly", "pull up our majorca trip", "mum's asking which hotel we're booked in and ive no idea", "itinerary"]
  add_extra: ["stick another suitcase on for us", "no way is all this fitting in hand luggage", "hes 6ft5 and the seats we've got will cripple him", "can you add the coach from airport to hotel", "extra 20kg pls"]
  correct_name: ["ticket says Jon but hes John", "booked in my maiden name and my passport's in the married one", "typo in my daughters surname needs fixing", "name correction", "youve got my first and last names the wrong way round"]
  cancel_holiday: ["please cancel FT99102", "doctor says i cant fly so thats greece off", "we've split up and neither of us is going", "i want out of the cruise we booked", "call the whole trip off"]
  book_appointment: ["can i pop in saturday and sit down with someone", "id much rather go through it all face to face", "any slots with karen thurs", "im in town tuesday morning with an hour free to see an adviser", "appt please"]
  atol: ["what if the airline goes bust", "got burned by thomas cook so want to know about protection"]
  instalments: ["can we spread the cost", "monthly payment plan?"]
  passport: ["is 4 months left on a passport enough", "confused about the passport expiry rules"]
  fees: ["what do you charge for amendments", "where can i see your cancellation fees"]
  other_request: ["renew my passport for me", "cancel my gym membership while im away", "find me a cat sitter for my holiday", "book an appointment for my jabs", "order me some dollars", "donate a raffle prize to our school"]
  other_question: ["whats the most popular holiday this year", "do your advisers get free trips", "what plugs do they use in turkey", "how long has the shop been there", "are you taking on apprentices"]
  chat: ["tan's fading already", "i always overpack", "lisbon was the best trip we ever did", "airports bring out the worst in my husband", "kettle's on", "just finished a night shift"]
answers:
  atol: "All our packages are ATOL protected, so you're refunded or brought home if a supplier fails."
  instalments: "Pay £60 each now and the rest monthly, interest free."
  passport: "Europe needs three months left after you return, and many other places need six."
  fees: "Name changes are £25 and extras start at £20 each way. Cancelling costs your deposit, or the full price within eight weeks."
during:
  find_holiday:
    - ["budget", "could i pay it off bit by bit", "instalments"]
    - ["confirm", "are we covered if the firm folds", "atol"]
    - ["depart", "my passport runs out in november, does that matter", "passport"]
    - ["length", "are these all atol", "atol"]
    - ["budget", "this is hard by text, can i book a time to come in", "book_appointment"]
    - ["depart", "is the sea warm in october", "other_question"]
    - ["type", "god i need a break", "chat"]
    - ["type", "sand, sunlounger, paddle in the sea", "= beach"]
    - ["type", "hitting the slopes in the alps", "= ski"]
    - ["type", "on a big ship, new port every day", "= cruise"]
    - ["type", "safari", "= none"]
    - ["type", "a [city](type) one, only [3 nights](length) cos of the dog", "answer"]
    - ["budget", "is [£600](budget) realistic?", "answer"]
    - ["depart", "schools break up [july 22](depart) so then", "answer"]
    - ["budget", "make it [10 days](length), [a week](~length) is never enough", "change"]
    - ["confirm", "could stretch to [£900](budget), just got my bonus", "change"]
    - ["budget", "pass on that one", "skip"]
    - ["length", "leave it, boilers just died so no holiday for us", "cancel"]
    - ["depart", "kids break up on 19 July so [22 July](depart)", "answer"]
    - ["budget", "spent 1500 last time, never again. [£800](budget)", "answer"]
    - ["length", "ive 12 days leave but only want [a week](length) away", "answer"]
    - ["type", "[beach](type), [two weeks](length), [650 quid](budget) tops", "answer"]
    - ["type", "an african safari", "= none"]
    - ["budget", "husband's just vetoed [skiing](~type), we're on [city](type) now", "change"]
    - ["budget", "[£1100](budget) can we spread that monthly", "answer + instalments"]
    - ["depart", "is it cheaper in September", "other_question"]
    - ["length", "think we'd best see how the boiler bill turns out first, leave it", "cancel"]
  view_booking:
    - ["ref", "how many months do we need on our passports", "passport"]
    - ["ref", "oh and we need another case adding", "add_extra"]
    - ["ref", "nine sleeps to go!", "chat"]
    - ["ref", "top of the letter has [FT31876](ref)", "answer"]
  add_extra:
    - ["both_ways", "how much is it each way", "fees"]
    - ["both_ways", "just spotted my surname is misspelt on here", "correct_name"]
    - ["extra", "what films do they show on the plane", "other_question"]
    - ["extra", "one more 23kg case in the hold", "= luggage"]
    - ["extra", "a ride from the airport to our hotel", "= transfer"]
    - ["extra", "champagne in the room", "= none"]
    - ["extra", "[legroom](extra) please, dodgy knee", "answer"]
    - ["both_ways", "on second thoughts the [transfer](extra) not the [luggage](~extra)", "change"]
    - ["both_ways", "only coming home, for the souvenirs", "no"]
    - ["both_ways", "there and back please", "yes"]
    - ["both_ways", "well the case has to come home too", "yes"]
    - ["both_ways", "only going out", "no"]
    - ["confirm", "dont need it [both ways](~both_ways) come to think of it", "change"]
    - ["extra", "whats the damage for those?", "fees"]
    - ["confirm", "go for it, and one of the surnames needs correcting", "yes + correct_name"]
  correct_name:
    - ["name", "is there a charge for this", "fees"]
    - ["name", "can you fill in my visa form too", "other_request"]
    - ["name", "should read [Siobhan Kearney](name)", "answer"]
    - ["confirm", "no e, [Siobhan Kearny](name)", "change"]
    - ["name", "wait ill fetch it from upstairs", "unsure"]
    - ["name", "[Zofia Wrobel](name). Also how many months must be left on passport?", "answer + passport"]
    - ["name", "do i need a visa for turkey with this passport", "other_question"]
  cancel_holiday:
    - ["confirm", "how much would we lose", "fees"]
    - ["ref", "can you show me whats booked on it first", "view_booking"]
    - ["ref", "its the cyprus one, [FT60215](ref)", "answer"]
    - ["confirm", "gutted but do it", "yes"]
    - ["confirm", "cant face losing it, leave the booking as it is", "keep"]
    - ["confirm", "yes if my travel insurance will cover it, will it?", "other_question"]
    - ["ref", "bear with, searching my emails", "unsure"]
  book_appointment:
    - ["time", "would i have to pay for the holiday all in one go", "instalments"]
    - ["day", "could you fit us in [saturday](day) about [11](time)", "answer"]
    - ["confirm", "[2pm](time) instead? forgot about swimming", "change"]
    - ["day", "[Monday](day), say [half two](time)", "answer"]
    - ["done", "sorry that clashes with school run, [1pm](time) would be safer", "change"]
openings:
  find_holiday: ["[ski](type) [14 feb](depart) [1 week](length) [£900](budget) pp", "We did a cruise last year and hated it. Something by the [beach](type) for [ten days](length) please", "wife is 60 on 2 May, want to whisk her off on a [city](type) break on [the 5th of May](depart) for [3 nights](length)", "not had a proper holiday for 4 years what have you got", "Hello, my sister and I have both just retired and we always said we'd see the fjords before our knees gave out, so we're thinking a [cruise](type), about [a fortnight](length), and no more than [£2,000](budget) each"]
  view_booking: ["paid 120 deposit on tuesday, can you pull up [FT40921](ref)"]
  add_extra: ["im 6ft5, need extra [legroom](extra) [both ways](both_ways)"]
  correct_name: ["ticket says Kate but passport is [katherine o'dowd](name)", "pls fix passenger name to [mohammed al-hassan](name)"]
  cancel_holiday: ["we've split up so [FT77310](ref) isnt happening"]
  book_appointment: ["can i pop in and see someone [sat](day) [11ish](time)"]
following:
  - ["is my money protected", "atol", "good, we got stung when Thomas Cook went", "chat"]
  - ["can i pay bit by bit", "instalments", "with interest?", "instalments"]
  - ["what do you charge for extras", "fees", "ok stick a [transfer](extra) on", "add_extra"]
