name: Cormorant Point Marina
tasks:
  guest_slip:
    description: reserve a transient slip
    examples: ["reserve a slip", "need a berth for tonight", "visitor mooring for two nights"]
    slots:
      boat_length: {type: number, ask: "Length overall in feet?"}
      arrival: {type: date, ask: "Arriving when?"}
      nights: {type: number, ask: "How many nights?"}
  haul_out:
    description: lift a boat out of the water
    examples: ["schedule a haul out", "lift my boat out", "pull my boat for the winter"]
    slots:
      boat: {type: text, ask: "Boat name?"}
      date: {type: date, ask: "What date?"}
  launch:
    description: put a stored boat back in the water
    examples: ["schedule a launch", "put my boat back in", "spring launch"]
    slots:
      boat: {type: text, ask: "Boat name?"}
      date: {type: date, ask: "What date?"}
  pump_out:
    description: empty a holding tank
    examples: ["request a pump out", "empty my holding tank", "send the pump out boat"]
    slots:
      slip: {type: pattern, regex: '[A-F]\d{1,2}', ask: "Which slip?"}
  pay_bill:
    description: pay a marina bill
    examples: ["pay my bill", "pay slip fees", "settle my account"]
    slots:
      amount: {type: money, ask: "Amount?"}
faq:
  - {ask: [what VHF channel do you monitor], answer: vhf}
  - {ask: [depth at low tide, max draft], answer: depth}
  - {ask: [do you sell fuel, fuel dock hours, diesel price], answer: fuel}
  - {ask: [are there showers, is there laundry], answer: facilities}
messages:
  guest_slip: ["need a slip for saturday night", "38ft sloop, eta 1700, 2 nights", "anywhere we can tie up till the front passes?", "Hello, we're cruising up the coast and would like to stop with you midweek. Have you space for a catamaran?", "overnight dockage", "visitors berth pls"]
  haul_out: ["schedule a haul out for october", "need her on the hard to do the bottom paint", "clipped a rock, want the travelift to get her up so i can see the keel", "Season's over for us. Please take Osprey out of the water any time after the 15th.", "crane out", "can you get my boat ashore next week"]
  launch: ["launch my boat april 12", "antifoul's dry, she's ready to splash", "want Wanderer off the stands and floating by memorial day", "She's been in your yard since November and I'm itching to sail. Can you drop her in Friday?", "relaunch pls"]
  pump_out: ["pump out at C14 please", "head's backing up, tank is full", "can the honey boat swing by today", "black water needs emptying before we leave", "pumpout"]
  pay_bill: ["id like to pay my bill", "got the invoice for winter storage, card ok?", "$1,250 for this quarter", "think im overdue on mooring fees, lets fix that", "square up what i owe"]
  vhf: ["what channel do i hail you on", "are you on 16 or 68", "radio ch?"]
  depth: ["we draw 7 feet, will we get in", "how much water in the entrance at low springs"]
  fuel: ["got gas there?", "whats diesel per gallon", "how late can i fill up"]
  facilities: ["anywhere to wash clothes", "hot showers ashore?", "do you have a dryer"]
  other_request: ["I want to rent a jet ski", "sell my boat for me", "order a new bilge pump", "haul my old car to the junkyard", "reserve a table at the oyster bar", "teach me to sail"]
  other_question: ["whose is the big blue boat on the end", "how many slips does the marina have", "what's a good name for a boat", "are the stripers biting", "is there a grocery store in walking distance"]
  chat: ["20 knots on the beam all the way home, glorious", "a boat is a hole in the water you throw money into", "there was a seal on B dock this morning", "spent all weekend varnishing", "ahoy", "my daughter just got into college"]
answers:
  vhf: "Hail us on channel 16 and we'll switch you to 68."
  depth: "There is 9 feet in the channel and 7 feet at the slips at mean low water."
  fuel: "The fuel dock sells gas and diesel from 7 to 6 daily. Diesel is $4.35 a gallon."
  facilities: "Showers and a coin laundry are behind the dock office, open around the clock."
during:
  guest_slip:
    - ["boat_length", "we draw 6 ft, will we get in at low water", "depth"]
    - ["confirm", "what do i hail you on when we're close", "vhf"]
    - ["nights", "crew stinks, anywhere to wash up ashore", "facilities"]
    - ["arrival", "can we top off the diesel while we're there", "fuel"]
    - ["nights", "got washers and dryers?", "facilities"]
    - ["confirm", "we'll need the holding tank emptied too", "pump_out"]
    - ["nights", "does it have 50 amp shore power", "other_question"]
    - ["arrival", "been beating into the wind all the way up the coast", "chat"]
    - ["boat_length", "she's [38](boat_length) with the bowsprit, should be in [thursday](arrival) for [3](nights) nights", "answer"]
    - ["arrival", "if the weather holds, [tomorrow](arrival)", "answer"]
    - ["nights", "can you spare it for [5](nights)? waiting out this front", "answer"]
    - ["arrival", "forgot the swim platform, call it [44](boat_length) not [41](~boat_length)", "change"]
    - ["confirm", "we're making slow time, can it be [saturday](arrival) instead", "change"]
    - ["confirm", "roger that, hold it for us", "yes"]
    - ["nights", "belay that, we're gonna anchor out instead", "cancel"]
    - ["boat_length", "shes sold as a 34 but [37](boat_length) with the bowsprit", "answer"]
    - ["nights", "regatta is 2 days, so [3](nights) nights", "answer"]
    - ["boat_length", "[29](boat_length), in on [saturday](arrival) for [one](nights) night", "answer"]
    - ["nights", "belay [friday](~arrival), we wont make it till [sunday](arrival)", "change"]
    - ["done", "crew likes the look of the town, stretch it to [5](nights) nights", "change"]
    - ["arrival", "[tomorrow](arrival). what channel do i hail you on", "answer + vhf"]
    - ["confirm", "affirmative, we'll need a pump out as well", "yes + pump_out"]
    - ["confirm", "see you at the dock", "yes"]
    - ["confirm", "good if theres 50 amp power at the slip, is there?", "other_question"]
    - ["nights", "laundry?", "facilities"]
    - ["arrival", "what time is low tide on the 14th", "other_question"]
    - ["arrival", "wind's dropped, think we'll just anchor out", "cancel"]
  haul_out:
    - ["date", "enough water for my keel to get over to the lift?", "depth"]
    - ["date", "want to fill the tanks before storage, when are the pumps open", "fuel"]
    - ["confirm", "might as well get her spring splash scheduled too", "launch"]
    - ["date", "am i allowed to do my own bottom paint in the yard", "other_question"]
    - ["boat", "always sad when the season ends", "chat"]
    - ["boat", "its the blue sloop, [Second Wind](boat), hoping for [october 20](date)", "answer"]
    - ["date", "surveyor's coming so it needs to be [next wednesday](date)", "answer"]
    - ["date", "we renamed her, she's [Osprey](boat) now not [Miss Behavin](~boat)", "change"]
    - ["confirm", "negative, want to get one more weekend out of her", "no"]
    - ["date", "stand by, checking the tide tables", "unsure"]
    - ["date", "surveyor comes the 9th so [the 8th](date)", "answer"]
    - ["boat", "[knot guilty](boat), [monday](date) if the lift is free", "answer"]
    - ["confirm", "autocorrect got me, she's [Merganser](boat) not [Merchandiser](~boat)", "change"]
    - ["date", "[nov 4](date) do you pressure wash the hull too", "answer + other_question"]
    - ["date", "can your lift handle 18 tons", "other_question"]
  launch:
    - ["date", "which radio channel is the yard on", "vhf"]
    - ["boat", "i should square up my storage bill first", "pay_bill"]
    - ["confirm", "can you have somebody wax the hull", "other_request"]
    - ["boat", "[Reel Therapy](boat), the one under the green tarp", "answer"]
    - ["confirm", "push it to [may 9](date), the prop isnt back from the shop", "change"]
    - ["confirm", "that's somebody else's boat you've got there", "no"]
    - ["date", "take me back a step", "back"]
  pump_out:
    - ["slip", "whats gas running a gallon today", "fuel"]
    - ["slip", "also my buddy's sailing in and i need to reserve him a berth", "guest_slip"]
    - ["slip", "we're way down the end on [C14](slip), tanks about full", "answer"]
    - ["confirm", "they moved us, its [D7](slip) not [B7](~slip)", "change"]
    - ["confirm", "sooner the better, its getting ripe", "yes"]
    - ["slip", "gimme a sec ill look at the piling", "unsure"]
  pay_bill:
    - ["amount", "statement says [$1,240](amount) so ill clear the lot", "answer"]
    - ["amount", "let me talk to the dockmaster himself", "person"]
    - ["amount", "come again? missed that", "repeat"]
openings:
  guest_slip: ["transient [38](boat_length)ft [fri](arrival) [2](nights) nts", "We're a [44](boat_length) foot ketch arriving [June 12](arrival) and would like [three](nights) nights", "draw 5 feet, beam 12, [36](boat_length) overall, got a slip for me?", "leaving annapolis tuesday should reach you [thursday](arrival) need dockage", "Well we were planning to push straight through but the forecast has 30 knots on the nose and the admiral has informed me she wants a hot shower and a restaurant, so could you fit us in [tonight](arrival) for [2](nights) nights", "4 aboard, looking for somewhere to tie up overnight"]
  haul_out: ["insurance wants her out by nov 1, haul [second wind](boat) on [oct 27](date)", "[Osprey](boat) needs lifting, prop is fouled"]
  launch: ["bottom paint gets done the 3rd, splash [reel therapy](boat) on [the 6th](date)"]
  pump_out: ["holding tank full on [C14](slip)"]
  pay_bill: ["I owe 860, putting [$400](amount) on it today"]
following:
  - ["how much water at the slips", "depth", "plenty. [40](boat_length) footer, [2](nights) nights please", "guest_slip"]
  - ["do you have diesel", "fuel", "till what time", "fuel"]
  - ["got showers", "facilities", "after nine days out we need em", "chat"]
