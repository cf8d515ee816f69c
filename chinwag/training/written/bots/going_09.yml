name: Hollow Oak Campsite
tasks:
  book_pitch:
    description: book a pitch
    examples: ["book a pitch", "any space this weekend", "we want to camp for 3 nights", "reserve a caravan pitch"]
    slots:
      unit: {type: choice, values: ["tent", "caravan", "campervan"], ask: "What are you bringing?"}
      arrival: {type: date, ask: "When do you arrive?"}
      nights: {type: number, ask: "How many nights?"}
      hookup: {type: bool, ask: "Electric hook-up?"}
  cancel_pitch:
    description: cancel a stay
    examples: ["cancel our pitch", "we can't come", "cancel my stay"]
    slots:
      surname: {type: name, ask: "What name is it under?"}
  order_supplies:
    description: have supplies brought to the pitch
    examples: ["order firewood", "bring ice to my pitch", "I need a gas bottle"]
    slots:
      item: {type: choice, values: ["firewood", "ice", "gas", "breakfast box"], ask: "What do you need?"}
      pitch: {type: number, ask: "Which pitch are you on?"}
  late_arrival:
    description: tell the warden you will arrive late
    examples: ["we will be late", "late arrival", "arriving after reception shuts"]
    slots:
      eta: {type: time, ask: "When do you expect to get here?"}
      surname: {type: name, ask: "What name is it under?"}
faq:
  - {ask: ["how much per night", "pitch prices"], answer: prices}
  - {ask: ["are campfires allowed", "can we have a bbq"], answer: fires}
  - {ask: ["do you have showers", "toilet facilities"], answer: showers}
  - {ask: ["dogs?"], answer: dogs}
  - {ask: ["quiet hours"], answer: quiet}
  - {ask: ["what is your refund policy"], answer: refunds}
  - {ask: ["is there wifi or phone signal"], answer: signal}
messages:
  book_pitch: ["room for a small tent fri and sat?", "just bought a caravan and we're itching to try it over the bank holiday", "2 nights from 14 aug with electric", "walking the coast path and ill be at your end tuesday with a tent and nowhere to put it", "pitch pls", "Hi! We came last summer and would love to come back the first week of July"]
  cancel_pitch: ["need to cancel next weekend, name's Doyle", "little one has chickenpox so our trip is off", "give our pitch to someone else", "vans been written off, we wont be coming", "pulling out of our booking sorry"]
  order_supplies: ["2 bags of logs to pitch 14", "gas has run out halfway through tea", "could someone drop some ice round", "we're down to our last log over on 9", "brekkie box for the morning pls"]
  late_arrival: ["m5 is at a standstill, satnav says half ten", "wont be with you till after dark", "pls hold our pitch, running 3 hrs behind", "only just left work and we're due with you tonight", "late check in tonight"]
  prices: ["nightly rate for 2 adults?", "what do you charge for a tourer"]
  fires: ["ok to bring our own fire pit", "kids are hoping fires are allowed"]
  showers: ["are the showers coin operated", "wife wants to know about the loos"]
  dogs: ["is the site dog friendly", "wondering if the terrier is welcome"]
  quiet: ["what time does music have to be off", "is there a noise curfew"]
  refunds: ["how much notice do people need to give for money back", "cancellation terms"]
  signal: ["teenagers panicking about reception", "any 4g there"]
  other_request: ["book a football pitch for thursday", "can you store my caravan over winter", "order us a chinese", "id like to sell you my old tent", "sign me up for surf lessons", "send me a job application form"]
  other_question: ["how many pitches are there in total", "what tree does your firewood come from", "whats the best make of tent", "is the farm organic", "when is the village fete"]
  chat: ["stars were unreal last night", "took us two hours and one row to get the tent up", "everything tastes better outdoors", "woke up to a sheep staring at me", "im 50 next week", "cricket's going badly"]
answers:
  prices: "Tents are £18 a night, caravans and campervans £24, and hook-up is £5 more."
  fires: "Fires and barbecues are fine if they're raised off the grass."
  showers: "There are free hot showers and toilets, open all night."
  dogs: "Dogs stay free and must be on a lead."
  quiet: "Quiet hours are 10.30pm to 7am."
  refunds: "You get a full refund with seven days' notice, and half after that."
  signal: "There's wifi by reception and patchy 4G on the top field."
during:
  book_pitch:
    - ["hookup", "how much extra is that", "prices"]
    - ["nights", "whats it a night", "prices"]
    - ["confirm", "if it pours and we bail do we get it back", "refunds"]
    - ["unit", "can the beagle come too", "dogs"]
    - ["hookup", "will i be able to get online there", "signal"]
    - ["arrival", "is there somewhere to get a hot wash", "showers"]
    - ["confirm", "id like to order some logs as well", "order_supplies"]
    - ["arrival", "oh and cancel the june one we made", "cancel_pitch"]
    - ["nights", "are the midges bad", "other_question"]
    - ["arrival", "kids have never slept outdoors before", "chat"]
    - ["unit", "4 man vango dome", "= tent"]
    - ["unit", "our old vw with the pop top", "= campervan"]
    - ["unit", "towing a swift tourer", "= caravan"]
    - ["unit", "just a hammock", "= none"]
    - ["arrival", "driving down [friday](arrival) for [3](nights) nights", "answer"]
    - ["nights", "could we squeeze in [five](nights)?", "answer"]
    - ["unit", "sold the [caravan](~unit) so its a [tent](unit) this year", "answer"]
    - ["hookup", "only [2](nights) nights, hes got work monday", "change"]
    - ["confirm", "can we come [thursday](arrival) instead to beat the traffic", "change"]
    - ["hookup", "got to run the coolbox somehow", "yes"]
    - ["hookup", "we've got solar so we're sorted", "no"]
    - ["nights", "just seen the forecast, forget i asked", "cancel"]
    - ["confirm", "can we begin again ive got it all wrong", "restart"]
    - ["arrival", "ferry is on the 3rd so with you [the 4th](arrival)", "answer"]
    - ["nights", "off work for 10 days but [5](nights) with you", "answer"]
    - ["unit", "[camper](unit), [saturday](arrival), [one](nights) night", "answer"]
    - ["unit", "a converted transit that we sleep in", "= campervan"]
    - ["hookup", "got a fridge to run", "yes"]
    - ["hookup", "we're all solar", "no"]
    - ["hookup", "costs more?", "prices"]
    - ["confirm", "unplug us lol, dont need the [hook-up](~hookup)", "change"]
    - ["done", "stretch it to [6](nights) nights would you", "change"]
    - ["confirm", "book it. is the dog welcome", "yes + dogs"]
    - ["confirm", "ok but is the pitch level? need to know first", "other_question"]
    - ["nights", "is there a minimum of 2 nights on bank holidays", "other_question"]
    - ["arrival", "other half wants a hotel so thats that", "cancel"]
  cancel_pitch:
    - ["confirm", "do i lose what i paid", "refunds"]
    - ["surname", "and could i book for september instead", "book_pitch"]
    - ["surname", "itll be under my partner, [Okafor](surname)", "answer"]
    - ["confirm", "oh it was in my name, [Bell](surname)", "change"]
    - ["confirm", "sadly so, no way we can get there", "yes"]
  order_supplies:
    - ["pitch", "we are allowed to light one on our pitch right", "fires"]
    - ["pitch", "can you send someone to put our awning up", "other_request"]
    - ["item", "cracking sunset from up here", "chat"]
    - ["item", "logs and kindling", "= firewood"]
    - ["item", "a calor refill for the stove", "= gas"]
    - ["item", "loo roll", "= none"]
    - ["pitch", "we're on [23](pitch), by the big hedge", "answer"]
    - ["item", "bag of [ice](item) to [7](pitch) please, beers are warm", "answer"]
    - ["confirm", "[32](pitch) not [23](~pitch), fat thumbs", "change"]
    - ["item", "what can you bring over", "list"]
    - ["pitch", "[23](pitch), next to the big blue tent on 24", "answer"]
    - ["item", "[gas](item) to number [8](pitch)", "answer"]
    - ["pitch", "forget the [ice](~item), its [firewood](item) we're short of", "change"]
    - ["confirm", "yes ta, what time do we have to pipe down", "yes + quiet"]
    - ["item", "whats on offer", "list"]
  late_arrival:
    - ["eta", "what time do we have to start keeping the noise down", "quiet"]
    - ["surname", "put us down for a breakfast box too, we've no food", "order_supplies"]
    - ["surname", "will the chippy in the village still be open", "other_question"]
    - ["eta", "with luck about [10.45](eta)", "answer"]
    - ["surname", "[Pritchard](surname), the ones with the red van", "answer"]
    - ["surname", "more like [11.30](eta) now, another jam", "change"]
    - ["eta", "hang on checking google maps", "unsure"]
    - ["eta", "[11pm](eta), will the showers still be open", "answer + showers"]
    - ["surname", "are there hairdryers in the shower block", "other_question"]
openings:
  book_pitch: ["[tent](unit) [fri](arrival) [2](nights) nights no [hookup](~hookup)", "2 adults 3 kids and a [caravan](unit), [4](nights) nights from [the 12th](arrival)", "stayed with you last july in a tent, got a [campervan](unit) now and want to come back", "Hello, we come from Holland with [caravan](unit) on [8 August](arrival) for [seven](nights) nights, we need [electric](hookup).", "schools break up on the 22nd and ive rashly promised the kids camping even though i havent put the thing up since about 2015 so have you a [tent](unit) pitch from [the 24th](arrival) just [3](nights) nights in case we hate it"]
  cancel_pitch: ["forecast is dire, cancel us, name is [o'brien](surname)"]
  order_supplies: ["2 bags of [ice](item) to pitch [17](pitch) pls", "we were on 5 but moved to [11](pitch), can we get some [firewood](item)"]
  late_arrival: ["said 6 but its more like [9.30](eta) now, [patel](surname)", "stuck behind a crash on the A30, gonna be late", "Mr and Mrs [Ashworth](surname) will not reach you until [10pm](eta)."]
following:
  - ["can we have a fire", "fires", "ace, bring [firewood](item) to [14](pitch)", "order_supplies"]
  - ["how much for a tent", "prices", "caravan?", "prices"]
  - ["is there wifi", "signal", "the teenagers will be thrilled", "chat"]
