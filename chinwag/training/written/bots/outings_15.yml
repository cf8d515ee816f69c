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
  launch:
    - ["date", "which radio channel is the yard on", "vhf"]
    - ["boat", "i should square up my storage bill first", "pay_bill"]
    - ["confirm", "can you have somebody wax the hull", "other_request"]
    - ["boat", "[Reel Therapy](boat), the one under the green tarp", "answer"]
    - ["confirm", "push it to [may 9](date), the prop isnt back from the shop", "change"]
  pump_out:
    - ["slip", "whats gas running a gallon today", "fuel"]
    - ["slip", "also my buddy's sailing in and i need to reserve him a berth", "guest_slip"]
    - ["slip", "we're way down the end on [C14](slip), tanks about full", "answer"]
    - ["confirm", "they moved us, its [D7](slip) not [B7](~slip)", "change"]
    - ["confirm", "sooner the better, its getting ripe", "yes"]
  pay_bill:
    - ["amount", "statement says [$1,240](amount) so ill clear the lot", "answer"]
    - ["amount", "let me talk to the dockmaster himself", "person"]
    - ["amount", "come again? missed that", "repeat"]
