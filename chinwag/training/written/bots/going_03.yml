name: Saltmarsh Holiday Cottages
tasks:
  search_cottages:
    description: search for available cottages
    examples: ["find a cottage", "what is available in July", "show me cottages for 6", "looking for somewhere by the sea"]
    slots:
      setting: {type: choice, values: ["coast", "countryside", "town"], ask: "What sort of setting?"}
      start: {type: date, ask: "Arriving when?"}
      guests: {type: number, ask: "How many guests?"}
      budget: {type: money, ask: "What's your budget?"}
  pay_balance:
    description: pay what is left on a booking
    examples: ["pay my balance", "make the final payment", "I want to pay the rest"]
    slots:
      ref: {type: pattern, regex: "SM[0-9]{4}", ask: "Your booking number?"}
      amount: {type: money, ask: "How much are you paying?"}
  report_fault:
    description: report a problem in the cottage
    examples: ["something is broken", "the heating is not working", "report a problem at the cottage"]
    slots:
      kind: {type: choice, values: ["heating", "plumbing", "electrics", "cleaning"], ask: "What kind of problem?"}
      enter: {type: bool, ask: "May we come in while you're out?"}
  move_stay:
    description: move a stay to a different week
    examples: ["change our week", "move my holiday", "can we come on different dates"]
    slots:
      ref: {type: pattern, regex: "SM[0-9]{4}", ask: "Your booking number?"}
      start: {type: date, ask: "New arrival date?"}
faq:
  - {ask: ["what time is check in", "when is check out"], answer: checkin}
  - {ask: ["are dogs allowed", "pet policy"], answer: dogs}
  - {ask: ["is there wifi"], answer: wifi}
  - {ask: ["are towels and bedding included"], answer: linen}
  - {ask: ["how much is the deposit", "what do I pay up front"], answer: deposit}
  - {ask: ["is there a fee to change dates"], answer: changefee}
messages:
  search_cottages: ["anything sleeping 8 for new year?", "we've a week off in may and nowhere to go yet", "cottage near a beach under 900", "Hello, it's our anniversary in October and we fancy a few nights somewhere remote. What have you got?", "availability half term", "whole family wants to get away together for dads 70th"]
  pay_balance: ["want to settle up for august", "had an email saying 480 is still outstanding", "pay remainder SM2214", "our second instalment is due today", "can i clear what we owe"]
  report_fault: ["no hot water at heron cottage", "just arrived and the beds havent been changed", "the oven trips everything when we turn it on", "could someone come and look at the loo, wont flush", "need to report a leak"]
  move_stay: ["can we swap to the week after", "my leave got moved and now it clashes with our stay", "postpone SM1180 till sept", "we've booked the same week as my sons exams, oops", "rebook our dates pls"]
  checkin: ["how early can we get the keys", "what time do we have to be out"]
  dogs: ["can the whippet come", "we never holiday without our two labs"]
  wifi: ["kids are asking about internet", "is the broadband good enough for zoom"]
  linen: ["do we bring our own sheets", "unsure whether to pack towels"]
  deposit: ["how much down to secure a place", "what percent is the deposit"]
  changefee: ["do you charge people for switching weeks", "amendment fee?"]
  other_request: ["I'd like to list my cottage with you", "find me a cottage to buy", "can i pay my council tax here", "move our table at the crab shack to 8", "post me a gift voucher", "take me off the mailing list"]
  other_question: ["are any of the cottages haunted", "is the heating oil or gas in your places", "who owns the cottages", "whens high tide saturday", "is there a market on wednesdays"]
  chat: ["we stayed in a thatched one as kids, magic", "nothing beats a log fire on holiday", "saw seals from the garden this morning", "ive eaten my weight in fudge this week", "my sisters just had twins", "long old day at work"]
answers:
  checkin: "Cottages are ready from 4pm, and we ask you to leave by 10am."
  dogs: "Up to two dogs are welcome at £25 each per stay."
  wifi: "Every cottage has free wifi at about 40 Mbps."
  linen: "Bedding and bath towels are included. Bring your own beach towels."
  deposit: "The deposit is 25%, with the rest due six weeks before arrival."
  changefee: "Changing dates costs £30, plus any difference in rent."
during:
  search_cottages:
    - ["guests", "are they ok with a puppy", "dogs"]
    - ["setting", "do the remote ones get internet", "wifi"]
    - ["budget", "how much of it would you want straight away", "deposit"]
    - ["start", "what time could we get in on the day", "checkin"]
    - ["budget", "does that cover sheets and stuff", "linen"]
    - ["start", "before i forget i still owe you for easter, can i pay that", "pay_balance"]
    - ["guests", "are smokers allowed", "other_question"]
    - ["setting", "been dreaming about this break since january", "chat"]
    - ["setting", "want to hear the waves from bed", "= coast"]
    - ["setting", "fields, sheep, no neighbours", "= countryside"]
    - ["setting", "a ski resort", "= none"]
    - ["guests", "[6](guests) of us if my brother behaves, from [july 12](start)", "answer"]
    - ["budget", "cant really go over [£850](budget)", "answer"]
    - ["start", "is [the 3rd of may](start) too soon?", "answer"]
    - ["setting", "[town](setting) i think as neither of us drives", "answer"]
    - ["budget", "nans coming so thats [7](guests) now", "change"]
    - ["confirm", "try [countryside](setting) rather than [coast](~setting)", "change"]
    - ["budget", "id rather not say, next question", "skip"]
    - ["start", "leave it, hubbys gone and booked spain", "cancel"]
    - ["guests", "was 8 but a couple pulled out so [6](guests)", "answer"]
    - ["start", "kids break up on the 18th so [the 20th](start)", "answer"]
    - ["setting", "[town](setting), [3](guests) of us, up to [£650](budget)", "answer"]
    - ["budget", "oh and grandma's coming so thats [5](guests) now", "change"]
    - ["done", "could stretch to [£1100](budget) if that helps", "change"]
    - ["guests", "[4](guests), can the labrador come", "answer + dogs"]
    - ["setting", "want to hear the waves from bed", "= coast"]
    - ["budget", "do any have a hot tub for under 700", "other_question"]
    - ["start", "we'll have a think over christmas and try you again", "cancel"]
  pay_balance:
    - ["amount", "what share does the deposit normally cover", "deposit"]
    - ["confirm", "and when do we have to be gone on the last morning", "checkin"]
    - ["ref", "we also need to push the stay back a week", "move_stay"]
    - ["amount", "can you book us a seal boat trip too", "other_request"]
    - ["amount", "ill do [£300](amount) now as its payday", "answer"]
    - ["ref", "got it here, [SM4471](ref)", "answer"]
    - ["confirm", "could you take [£450](amount) instead, may as well clear it", "change"]
    - ["confirm", "put it through before i spend it", "yes"]
    - ["amount", "total was 940 less the deposit so [£705](amount)", "answer"]
    - ["confirm", "ok so long as theres no credit card fee. is there?", "other_question"]
    - ["confirm", "yes take it. what time can we get in", "yes + checkin"]
  report_fault:
    - ["kind", "radiators are stone cold", "= heating"]
    - ["kind", "sink wont drain and the tap drips", "= plumbing"]
    - ["kind", "hairs in the bath, crumbs everywhere, not been hoovered", "= cleaning"]
    - ["kind", "the gate's come off its hinges", "= none"]
    - ["enter", "is your handyman local", "other_question"]
    - ["enter", "view is gorgeous mind you", "chat"]
    - ["enter", "apart from this we love it, show me whats free next june", "search_cottages"]
    - ["kind", "its the [electrics](kind), half the sockets are dead", "answer"]
    - ["confirm", "put it down as [plumbing](kind), its a pipe not the [heating](~kind)", "change"]
    - ["enter", "help yourselves we're at the beach all day", "yes"]
    - ["enter", "rather you waited, the dog goes mad at strangers", "no"]
    - ["enter", "help yourselves, were at the beach all day", "yes"]
    - ["enter", "id prefer one of us to be there", "no"]
    - ["confirm", "actually dont [come in while we're out](~enter), the dog's loose", "change"]
    - ["kind", "[plumbing](kind). will we get anything off for this", "answer + other_question"]
    - ["enter", "can i just speak to the caretaker", "person"]
  move_stay:
    - ["start", "do i get charged for doing this", "changefee"]
    - ["confirm", "is there an admin fee on top", "changefee"]
    - ["start", "also the shower in the one we're in now has packed up", "report_fault"]
    - ["ref", "its [SM3902](ref) and we'd like [14 sept](start) if its going", "answer"]
    - ["confirm", "oops thats term time, [26 october](start) please", "change"]
    - ["start", "let me look at the calendar a mo", "unsure"]
    - ["confirm", "say those details again?", "repeat"]
    - ["ref", "[SM7718](ref) and wed come [3 oct](start)", "answer"]
    - ["start", "does that cost?", "changefee"]
    - ["start", "is september cheaper than august", "other_question"]
openings:
  search_cottages: ["[coast](setting) [12 aug](start) [4](guests) ppl max [£900](budget)", "Looking for somewhere in the [countryside](setting) for [six](guests) of us arriving [23 December](start)", "its our 40th anniversary on 9 may, want a cottage from [7 may](start), just the [2](guests) of us", "paid £1200 last year which was too steep, what have you got for [£800](budget)", "we've 2 dogs and fancy a week away somewhere", "Every year we say we'll go abroad and every year somebody's passport has run out, so here we are again, there's me and Alan and the three grandchildren making [five](guests), and it has to be on the [coast](setting) or they'll be bored stiff"]
  pay_balance: ["put £200 down in jan, want to pay the other [£600](amount) now, [SM4471](ref)"]
  report_fault: ["no [heating](kind) since we arrived, fine to [come in while were out](enter)", "something's wrong in the cottage and we have a baby with us, pls send someone"]
  move_stay: ["[SM2093](ref) school term changed, need to arrive [26 july](start) instead", "my operation is now 4 june so we must shift our week"]
following:
  - ["can we bring dogs", "dogs", "brill, find us something on the [coast](setting) for [3](guests)", "search_cottages"]
  - ["what time is check in", "checkin", "and out?", "checkin"]
  - ["is there internet", "wifi", "the teenagers will be relieved", "chat"]
