name: Farthing Travel
tasks:
  holiday_quote:
    description: get a quote for a new holiday
    examples: ["I want to book a holiday", "quote for a week in Spain", "find me a package deal", "looking for a city break"]
    slots:
      destination: {type: text, ask: "Where would you like to go?"}
      depart: {type: date, ask: "Leaving when?"}
      budget: {type: money, ask: "What's your budget?"}
  pay_balance:
    description: pay towards a booked holiday
    examples: ["pay my balance", "make a payment", "pay the rest of my holiday"]
    slots:
      ref: {type: pattern, regex: 'FT\d{6}', ask: "Booking reference?"}
      amount: {type: money, ask: "How much?"}
  fix_name:
    description: correct a passenger name
    examples: ["change a name on my booking", "my name is spelled wrong", "update passenger name"]
    slots:
      name: {type: name, ask: "What should it be?"}
  add_luggage:
    description: add hold luggage
    examples: ["add a bag", "I need extra luggage", "add a suitcase to my flight"]
    slots:
      bags: {type: number, ask: "How many bags?"}
  cancel_holiday:
    description: cancel a booked holiday
    examples: ["cancel my holiday", "we can't go anymore", "cancel the trip"]
    slots:
      ref: {type: pattern, regex: 'FT\d{6}', ask: "Booking reference?"}
  send_documents:
    description: send travel documents
    examples: ["send my itinerary", "I need my tickets", "email my travel documents"]
faq:
  - {ask: [are you ATOL protected, is my money safe], answer: protection}
  - {ask: [do I need a visa, passport rules], answer: entry}
  - {ask: [what is the baggage allowance], answer: allowance}
  - {ask: [when is the balance due], answer: due}
messages:
  holiday_quote: ["quote for 10 nights in crete please", "need some sun in feb, anywhere hot, about 900 each", "Hello, it's our silver anniversary next year and we've always dreamed of Japan. Could you put something together?", "2ad 2ch orlando easter", "any cheap all inclusives going next week?", "honeymoon ideas n prices"]
  pay_balance: ["want to pay off my balance", "FT204981 £400 today", "just been paid so id like to clear whats left on tenerife", "can i put another hundred towards our cruise", "final instalment, card ready"]
  fix_name: ["name is spelt wrong on the booking", "ticket says Steven but his passport says Stephen", "got married since we booked and my surname's different now", "you've put me down as Jonse, its Jones", "typo in my daughters name"]
  add_luggage: ["add one more bag please", "no way am i fitting it all in a carry on, put a case on for me", "extra 20kg for the way home", "We went hand luggage only and now regret it. Can we buy two for the hold?", "another checked bag"]
  cancel_holiday: ["i need to cancel our holiday", "we've split up so the maldives isnt happening", "Doctor says I'm not fit to fly. Sadly we'll have to call the whole thing off.", "FT771203 cancel", "pull us out of the rome trip"]
  send_documents: ["please send my itinerary", "we fly in 3 days and ive had no paperwork", "cant find the hotel voucher or e-tickets, resend?", "travel docs", "could i have the flight confirmation as a pdf"]
  protection: ["what happens to our money if you go bust", "r u abta and atol bonded"]
  entry: ["do brits need a visa for turkey", "passport has 4 months left, is that enough for spain"]
  allowance: ["how many kilos can my case be", "what size cabin bag is included"]
  due: ["whats the deadline for paying the rest", "how many weeks before we go do you need the full amount"]
  other_request: ["quote for my car insurance", "I want to pay my council tax", "change 300 pounds into euros", "I want to buy a new suitcase, samsonite if poss", "can you feed my cat while we're away", "my son wants to do work experience with you"]
  other_question: ["how many holidays do you sell a year", "do travel agents get free trips", "which brand of luggage lasts longest", "are you open on saturdays", "does Maureen still work there"]
  chat: ["12 sleeps till portugal!", "came back redder than a lobster", "the hotel you picked was perfect", "i always pack way too much", "good afternoon", "kettle's on"]
answers:
  protection: "All our flight packages are ATOL protected, so your money is safe if a supplier fails."
  entry: "Rules vary by country, so we send a visa checklist with every booking. Aim for six months left on your passport."
  allowance: "Each traveller gets one 10kg cabin bag, and hold bags can weigh up to 23kg."
  due: "The balance is due ten weeks before departure."
during:
  holiday_quote:
    - ["depart", "would we need visas for there", "entry"]
    - ["budget", "what happens to our money if you go bust", "protection"]
    - ["budget", "how long would i get to pay it off", "due"]
    - ["confirm", "my passport's only got 4 months on it, does that matter", "entry"]
    - ["depart", "oh and can you email the tickets for the trip ive already got booked", "send_documents"]
    - ["depart", "is it rainy season over there", "other_question"]
    - ["destination", "god i need some sun", "chat"]
    - ["destination", "we fancy [crete](destination), flying [12 august](depart), got about [£2500](budget) to play with", "answer"]
    - ["depart", "kids break up the day before so [july 23rd](depart)", "answer"]
    - ["budget", "is [£900](budget) realistic? thats all ive saved", "answer"]
    - ["budget", "try [portugal](destination) instead, he says [turkey](~destination) is too hot", "change"]
    - ["confirm", "we can stretch to [£3000](budget) now nan's chipping in", "change"]
    - ["confirm", "go for it, no harm seeing the price", "yes"]
    - ["budget", "shelve it, boiler's just died so no holiday for us", "cancel"]
    - ["destination", "he wants vegas but we're going to [sicily](destination)", "answer"]
    - ["depart", "schools break up on the 22nd so [24 july](depart)", "answer"]
    - ["destination", "[new york](destination), [5 dec](depart), about [3k](budget)", "answer"]
    - ["budget", "kids have mutinied, [florida](destination) in place of [norway](~destination)", "change"]
    - ["done", "bonus came through, you can stretch to [£2800](budget)", "change"]
    - ["budget", "[£2000](budget). are you atol covered", "answer + protection"]
    - ["confirm", "im practically packed already", "yes"]
    - ["confirm", "yes as long as a quote doesnt commit me, does it", "other_question"]
    - ["depart", "do i need jabs for thailand", "other_question"]
    - ["budget", "car's just failed its mot so there goes that idea", "cancel"]
  pay_balance:
    - ["amount", "whens the deadline for the rest", "due"]
    - ["confirm", "this is all atol covered right", "protection"]
    - ["amount", "need to stick another suitcase on as well", "add_luggage"]
    - ["ref", "can you sort me some euros too", "other_request"]
    - ["ref", "its [FT204817](ref) and i want to knock [£400](amount) off it", "answer"]
    - ["amount", "just been paid so i can do [650 quid](amount)", "answer"]
    - ["amount", "thats last years ref sorry, this one is [FT918253](ref)", "change"]
    - ["confirm", "dont take it yet, wages havent cleared", "no"]
    - ["ref", "bear with me scrolling through my emails", "unsure"]
    - ["ref", "[FT617728](ref), [£450](amount)", "answer"]
    - ["amount", "rest due by when?", "due"]
    - ["confirm", "yes and stick a suitcase on the booking", "yes + add_luggage"]
    - ["done", "has that payment gone in ok", "status"]
  fix_name:
    - ["name", "is there a fee for correcting it", "other_question"]
    - ["confirm", "and id like to pay off whats left owing", "pay_balance"]
    - ["name", "passport has her as [Siobhan Kelly](name) so it needs to match that", "answer"]
    - ["confirm", "one n, [Ana Ribeiro](name) not [Anna Ribeiro](~name)", "change"]
    - ["name", "can a real travel agent take over please", "person"]
    - ["name", "one moment while I fetch the passport", "unsure"]
  add_luggage:
    - ["bags", "how heavy can each one be", "allowance"]
    - ["confirm", "what do we already get included luggage wise", "allowance"]
    - ["bags", "my wife packs like we're emigrating", "chat"]
    - ["bags", "reckon we'll squeeze it all into [2](bags)", "answer"]
    - ["confirm", "can that be [3](bags)? forgot about all the baby stuff", "change"]
    - ["bags", "we took 3 last time and never opened one, so [2](bags)", "answer"]
    - ["confirm", "wife has seen my packing. [3](bags)", "change"]
    - ["bags", "[one](bags), how heavy can it be", "answer + allowance"]
    - ["bags", "do golf clubs count as 1 bag", "other_question"]
  cancel_holiday:
    - ["ref", "its only cos of money, when do i have to have paid it all by", "due"]
    - ["confirm", "could you price up something cheaper for october afterwards", "holiday_quote"]
    - ["ref", "top of the invoice it says [FT550362](ref)", "answer"]
    - ["confirm", "sadly yes, dad's too poorly to leave", "yes"]
    - ["ref", "stop, my leave just got approved so dont touch it", "cancel"]
    - ["confirm", "i cant bring myself to do it", "no"]
openings:
  holiday_quote: ["did tenerife last year, fancy [crete](destination) around [10 june](depart)", "[lisbon](destination) [3 oct](depart) [£900](budget) max", "our 30th anniversary is 14 feb, want to fly to [the maldives](destination) on [the 11th](depart)", "Kindly quote for [Switzerland](destination) package departing [20 May](depart), budget [4000 pounds](budget)", "it has rained every single day for a month and I've just had my appraisal and I need something to look forward to or I'll scream, [anywhere hot with a pool](destination), I can scrape together [£1200](budget)"]
  pay_balance: ["1800 left to pay, ill do [£600](amount) today on [FT204519](ref)"]
  fix_name: ["ticket says Katie but passport is [katherine doyle](name)", "you've spelt my husbands surname wrong"]
  add_luggage: ["4 of us going and need [2](bags) hold cases adding"]
  cancel_holiday: ["we've split up so rome on the 8th isnt happening. [ft880342](ref)"]
  send_documents: ["fly in 5 days and havent had any tickets"]
following:
  - ["when do i have to pay the rest", "due", "thats next week! take [£700](amount) now", "pay_balance"]
  - ["whats the cabin bag limit", "allowance", "hold?", "allowance"]
  - ["is my money protected", "protection", "once bitten with thomas cook you see", "chat"]
