name: Saffron Yard Restaurant
tasks:
  reservation.new:
    description: reserve a table
    examples: ["book a table", "table for two tonight", "make a reservation", "do you have space on Friday"]
    slots:
      people: {type: number, ask: "How many?"}
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
      name: {type: name, ask: "Name?"}
  reservation.change:
    description: change a reservation
    examples: ["change my booking", "move our table to later", "add a person to my reservation"]
    slots:
      change: {type: text, ask: "What needs changing?"}
  reservation.cancel:
    description: cancel a reservation
    examples: ["cancel my booking", "cancel our table", "we can't come"]
  voucher.buy:
    description: buy a gift voucher
    examples: ["buy a gift voucher", "I want a gift card", "voucher for 50"]
    slots:
      value: {type: money, ask: "For how much?"}
      email: {type: email, ask: "Where shall we send it?"}
  lost_property:
    description: report something left behind
    examples: ["I left my coat", "lost property", "did you find a phone"]
    slots:
      item: {type: text, ask: "What did you lose?"}
faq:
  - {ask: ["can I bring my own wine", "corkage"], answer: corkage}
  - {ask: ["is there a dress code"], answer: dress}
  - {ask: ["where can I park"], answer: parking}
  - {ask: ["is it wheelchair accessible", "step free access"], answer: access}
  - {ask: ["is service included", "service charge"], answer: service}
  - {ask: ["how long are vouchers valid"], answer: expiry}
messages:
  reservation.new: ["can i book a table for saturday", "4 ppl 7.30 thurs, Nguyen", "Good afternoon, it's our tenth anniversary on the 18th and we'd love to spend it with you. Somewhere quiet around eight?", "anything tonight?", "could you fit six of us in for sunday lunch", "resy for 2"]
  reservation.change: ["need to change my reservation", "we're 5 now not 4", "The babysitter can't get here until seven. Could our 6:30 become 8?", "shift friday's table to saturday", "two have dropped out but the rest of us are still coming", "amend bookng"]
  reservation.cancel: ["cancel my table for tonight", "sorry, all got a bug, wont be there", "Our trip has been called off so we won't be in town on the 12th. Please let someone else have it.", "scrap the 8pm under Hughes", "cancel res", "date stood me up in advance lol, dont need the table"]
  voucher.buy: ["id like to buy a voucher", "£75 gift card to mo@example.com", "My parents adore your place and I never know what to get them. Can I pay for a meal for them to use whenever they like?", "gift certificate pls", "want to get a colleague some credit with you as a leaving present"]
  lost_property: ["i think i left my scarf last night", "anyone hand in a set of car keys?", "We were at the window table on Sunday and my little girl's toy rabbit never made it home. Could you have a look?", "forgot umbrella", "pretty sure my credit card is still in your bill folder", "glasses missing since lunch at yours"]
  corkage: ["byob?", "whats the charge to open a bottle we bring"]
  dress: ["are trainers ok", "do men need a jacket", "how smart is it"]
  parking: ["do you have a car park", "valet or street?"]
  access: ["mum uses a walker, any stairs?", "is there a ramp and a disabled loo"]
  service: ["is the tip added automatically", "do you put 12.5% on the bill"]
  expiry: ["do gift cards run out", "is a voucher from last christmas still good"]
  other_request: ["book us a hotel room for after dinner", "cancel my taxi", "deliver two curries to my house", "id like to buy one of your tables, the round oak one", "pass my CV to the chef", "can my jazz trio audition for you"]
  other_question: ["how many tables do you have in total", "has the chef written a book", "where did you get your plates", "what was the building before", "whats your hygiene rating"]
  chat: ["that lamb was the best thing ive eaten all year", "we had our first date at yours", "still full from last night", "tried making your dal at home, not even close", "the tube is packed", "got a promotion today"]
answers:
  corkage: "You're welcome to bring your own wine. Corkage is £15 a bottle."
  dress: "Smart casual is perfect. Jeans and trainers are fine."
  parking: "The Castle Street car park is two minutes away and free after 6pm."
  access: "The entrance, dining room and accessible toilet are all step free."
  service: "We add an optional 12.5% service charge, and it all goes to the team."
  expiry: "Vouchers are valid for 12 months from the day you buy them."
during:
  reservation.new:
    - ["time", "can we bring a bottle weve been saving", "corkage"]
    - ["name", "will he get in wearing trainers", "dress"]
    - ["confirm", "anywhere to leave the car round there", "parking"]
    - ["people", "one of us uses a wheelchair, any steps?", "access"]
    - ["day", "do you add a tip on automatically for a group that size", "service"]
    - ["name", "oh and i think i left my scarf there last time", "lost_property"]
    - ["time", "i want to get a gift card for my parents too", "voucher.buy"]
    - ["time", "what kind of music do you play", "other_question"]
    - ["name", "first night out since the baby", "chat"]
    - ["people", "its mums birthday so [6](people) of us, [saturday](day) about [7.30](time)", "answer"]
    - ["time", "could you do [6ish](time)? got theatre tickets after", "answer"]
    - ["day", "he's only in town [thursday](day) so has to be then", "answer"]
    - ["name", "pop it under [Mehta](name), hes the one paying", "answer"]
    - ["time", "we're [5](people) now, my brothers bringing someone", "change"]
    - ["name", "is [8](time) possible rather than [7](~time), sitter cant come earlier", "change"]
    - ["confirm", "[friday](day) not [saturday](~day) sorry", "change"]
    - ["confirm", "wonderful, see you then", "yes"]
    - ["time", "oh leave it, shes gone and booked somewhere else", "cancel"]
    - ["name", "what have i said so far", "status"]
    - ["people", "8 invited but [7](people) coming", "answer"]
    - ["name", "im Tom but put it under [Sarah Quinn](name)", "answer"]
    - ["people", "[5](people) of us [thursday](day) about [7](time)", "answer"]
    - ["time", "[8.15](time), name of [mistry](name)", "answer"]
    - ["name", "plus one's been dumped, so [3](people) not [4](~people)", "change"]
    - ["done", "train's later than i thought, could we say [9](time)", "change"]
    - ["time", "[6.45](time), can we bring our own bottle", "answer + corkage"]
    - ["confirm", "yes and id like to buy a voucher as well", "yes + voucher.buy"]
    - ["confirm", "we'll come hungry", "yes"]
    - ["confirm", "you've got the wrong night there", "no"]
    - ["confirm", "only if we can have the window table, can we?", "other_question"]
    - ["name", "trainers ok?", "dress"]
    - ["people", "do you have 2 highchairs", "other_question"]
    - ["day", "we'll probably just get a takeaway, dont worry", "cancel"]
    - ["done", "so we're definitely in the book?", "status"]
  reservation.change:
    - ["change", "trains delayed so could we [push it back half an hour](change)", "answer"]
    - ["change", "gran's decided shes coming so [add one more person](change) pls", "answer"]
    - ["confirm", "[move it to sunday](change) i mean, not [move it to monday](~change)", "change"]
    - ["change", "on second thoughts cancel the table completely, we're all ill", "reservation.cancel"]
    - ["confirm", "do i need a jacket and tie", "dress"]
    - ["change", "its ok as it is after all, dont alter anything", "keep"]
    - ["confirm", "no that would make it worse", "no"]
    - ["change", "can i just talk to front of house", "person"]
  voucher.buy:
    - ["value", "how long have they got to use it", "expiry"]
    - ["confirm", "theyre abroad till spring, will it have run out", "expiry"]
    - ["value", "its a wedding present so [£120](value), send to [lou.grant@example.com](email)", "answer"]
    - ["email", "to me please [dev@example.org](email), i want to print it for the card", "answer"]
    - ["email", "can you make it [£80](value), [£50](~value) looks a bit stingy", "change"]
    - ["value", "also id like a table for us next week", "reservation.new"]
    - ["email", "theyre impossible to buy for those two", "chat"]
    - ["value", "has your chef ever been on telly", "other_question"]
    - ["confirm", "go on, thats christmas sorted", "yes"]
    - ["value", "umm let me see what the others are putting in", "unsure"]
    - ["value", "they gave us 50 so better do [£75](value)", "answer"]
    - ["confirm", "dont send it to [mum@post.net](~email) itll spoil it, use [rach@mail.com](email)", "change"]
    - ["value", "[£60](value). how long have they got to use it", "answer + expiry"]
    - ["email", "can a voucher be spent over two visits", "other_question"]
  lost_property:
    - ["item", "pretty sure my [tortoiseshell reading glasses](item) are on the window table", "answer"]
    - ["item", "has anyone handed in a [kids blue raincoat](item)?", "answer"]
    - ["confirm", "its a [grey umbrella](item), the [black umbrella](~item) is here in the hall", "change"]
    - ["confirm", "where can i park while i run in for it", "parking"]
    - ["confirm", "and send me the recipe for that dal", "other_request"]
    - ["item", "panic over it was in the car", "cancel"]
openings:
  reservation.new: ["tbl for [4](people) [fri](day) [8](time) [okafor](name)", "Good afternoon. A table for [two](people) on [Saturday](day) at [7.30](time), in the name of [Pemberton](name).", "its my wifes 50th on tuesday, want to bring her in [wednesday](day)", "theatre starts at 7.45 so could you seat [3](people) at [5.30](time)", "Marco recommended you, id like to book, names [leila haddad](name)", "so theres a group of us from the old ward who meet once a year, used to be fourteen but people move away, anyway were down to [six](people) and its my turn to book so have you anything on [the 19th](day) at [1](time)"]
  reservation.change: ["about tonights booking, [push it back half an hour](change)"]
  reservation.cancel: ["babysitter fell through so we wont make our 8 oclock"]
  voucher.buy: ["voucher for my parents 30th, [£100](value), to [jen.ames@mail.com](email)"]
  lost_property: ["we were on table 9 last night and i left my [grey cashmere scarf](item)", "think my [reading glasses](item) are still at yours"]
following:
  - ["can a wheelchair get in", "access", "lovely, [four](people) for [sunday](day) then", "reservation.new"]
  - ["where do we park", "parking", "free in the evening?", "parking"]
  - ["do staff get the service charge", "service", "as it should be", "chat"]
