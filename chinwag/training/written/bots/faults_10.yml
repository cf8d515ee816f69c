name: Kestrel Park Warehouse Support
tasks:
  report_fault:
    description: report faulty equipment or damage to the building
    examples: ["report a fault", "the conveyor has stopped", "equipment is broken", "call maintenance"]
    slots:
      zone: {type: choice, values: [goods in, picking, packing, dispatch], ask: "Which zone?"}
      stopped: {type: bool, ask: "Has work had to stop?"}
  damaged_stock:
    description: record damaged stock
    examples: ["report damaged stock", "write off broken goods", "a pallet is damaged"]
    slots:
      sku: {type: pattern, regex: 'K\d{5}', ask: "What's the product code?"}
      cases: {type: number, ask: "How many cases?"}
  book_dock:
    description: book a loading dock for a lorry
    examples: ["book a dock", "I need a delivery slot", "reserve a loading bay"]
    slots:
      day: {type: date, ask: "Which day?"}
      arrive: {type: time, ask: "Arriving at what time?"}
      length: {type: duration, ask: "How long will it need?"}
  delivery_proof:
    description: get a signed proof of delivery
    examples: ["proof of delivery", "send me the POD", "copy of a delivery note"]
    slots:
      consignment: {type: pattern, regex: 'CN\d{6}', ask: "What's the consignment number?"}
      send_to: {type: email, ask: "Who should I email it to?"}
faq:
  - {ask: ["how long does maintenance take to come"], answer: repair_wait}
  - {ask: ["how long does a proof of delivery take"], answer: pod_wait}
  - {ask: ["where does damaged stock go"], answer: quarantine}
  - {ask: ["what must visiting drivers wear", "PPE rules"], answer: ppe}
  - {ask: ["when is the yard open"], answer: hours}
messages:
  report_fault: ["need a fitter", "breakdown to log", "maintenance to packing pls", "kit fault", "repair request", "shutter's stuck", "scanner gun wont read", "reach truck is dripping oil", "shrink wrapper keeps snapping the film", "somebody's clipped the racking in aisle 14 and the upright has a kink in it"]
  damaged_stock: ["log damages", "write off 4 cases", "stock breakage K20417", "forks went through the olive oil", "bottom layer of cereal is soaked", "took the wrap off and half the jars are in bits"]
  book_dock: ["dock slot tuesday", "book in a lorry", "bay for 6am please", "ive 26 pallets coming from Felixstowe tomorrow", "haulier's asking when he can tip", "a forty foot container lands thursday and isnt on the board"]
  delivery_proof: ["POD for CN448120", "signed delivery note pls", "need a pod copy", "customer swears it never arrived", "they wont pay the invoice till they see a signature", "accounts have no paperwork for last friday's Leeds drop"]
  repair_wait: ["fitters' response time", "how quick do breakdowns get attended", "usual wait for an engineer on nights"]
  pod_wait: ["pod turnaround", "how soon are signed notes available"]
  quarantine: ["wheres the damages cage", "do crushed boxes go in the skip"]
  ppe: ["do hauliers need hi vis", "are trainers ok in the yard"]
  hours: ["gatehouse hours", "do you take lorries on sundays"]
  other_request: ["book my forklift refresher", "put me down for overtime", "order more pallet wrap", "start a stock count in aisle 3", "print new shelf labels"]
  other_question: ["how many pallets does this place hold", "whos the fastest picker", "are we getting robots", "is the M6 clear"]
  chat: ["that driver reversed in first go, beautiful", "peak season's going to finish me", "theres a pigeon living in dispatch", "brew time"]
answers:
  repair_wait: "A fitter comes within 20 minutes if work has stopped, otherwise by the end of the shift."
  pod_wait: "Proofs of delivery are emailed within one working day."
  quarantine: "Put it in the red cage by dock 1. Don't throw it away."
  ppe: "Everyone in the yard needs hi-vis and safety boots."
  hours: "The yard is open 5am to 10pm, Monday to Saturday."
during:
  report_fault:
    - ["stopped", "how long will it be", "repair_wait"]
    - ["confirm", "whats the wait for that", "repair_wait"]
    - ["stopped", "it crushed a few cases when it went, need to write those off", "damaged_stock"]
    - ["zone", "where the deliveries get unloaded", "= goods in"]
    - ["zone", "on the benches where we box up", "= packing"]
    - ["zone", "outbound", "= dispatch"]
    - ["zone", "canteen", "= none"]
    - ["zone", "far end of [picking](zone)", "answer"]
    - ["confirm", "its [packing](zone) not [picking](~zone)", "change"]
    - ["stopped", "eight of us stood about", "yes"]
    - ["stopped", "we're using the other line", "no"]
    - ["zone", "scratch that, someone had leant on the stop button", "cancel"]
    - ["stopped", "get me the shift manager", "person"]
    - ["zone", "[dispatch](zone), whole line [stopped](stopped)", "answer"]
    - ["confirm", "we've got it going by hand so not [stopped](~stopped) any more", "change"]
    - ["stopped", "12 blokes stood about doing nothing", "yes"]
    - ["stopped", "we're working round it", "no"]
    - ["zone", "where the inbound lorries get unloaded", "= goods in"]
    - ["confirm", "yeah and it wrecked some stock i need to record", "yes + damaged_stock"]
  damaged_stock:
    - ["cases", "where do i put it", "quarantine"]
    - ["sku", "the pump truck's lost a wheel as well", "report_fault"]
    - ["sku", "[K77310](sku), [12](cases) cases", "answer"]
    - ["confirm", "only [9](cases), three were ok inside", "change"]
    - ["cases", "still digging through, hold on", "unsure"]
    - ["cases", "whole aisle smells of pickle now", "chat"]
    - ["sku", "label's mush, can we miss that out", "skip"]
    - ["cases", "checked 20 and [6](cases) are wet", "answer"]
    - ["sku", "bay 12, code [k90331](sku)", "answer"]
    - ["cases", "[three](cases), where do i put them", "answer + quarantine"]
    - ["cases", "can staff take the dented ones home", "other_question"]
  book_dock:
    - ["arrive", "how early do the gates open", "hours"]
    - ["confirm", "does the driver need steel toecaps", "ppe"]
    - ["day", "[monday](day) around [7am](arrive)", "answer"]
    - ["length", "its all handball so [3 hours](length)", "answer"]
    - ["confirm", "ferry's late, make it [2pm](arrive)", "change"]
    - ["confirm", "actually leave the slot where it is", "keep"]
    - ["length", "can you get two agency lads in for it", "other_request"]
    - ["arrive", "leaves the depot at 5 so with you [7.30](arrive)", "answer"]
    - ["day", "[monday](day) [1pm](arrive) for [45 min](length)", "answer"]
    - ["length", "haulier just rang, its slipped to [thursday](day)", "change"]
    - ["done", "its all handball so [an hour](~length) wont touch it, [3 hours](length)", "change"]
    - ["arrive", "[9](arrive). what gear does the driver need on", "answer + ppe"]
    - ["arrive", "earliest you can take him?", "hours"]
    - ["confirm", "ok providing a double decker fits, will it", "other_question"]
    - ["day", "can the driver sleep in the yard saturday night", "other_question"]
    - ["day", "load's been pulled so no need now", "cancel"]
  delivery_proof:
    - ["send_to", "how long will it take", "pod_wait"]
    - ["consignment", "is that a same day thing", "pod_wait"]
    - ["send_to", "i also need a bay for their return load", "book_dock"]
    - ["consignment", "manifest has [CN902215](consignment)", "answer"]
    - ["send_to", "send to [ledger@brayfoods.example](send_to)", "answer"]
    - ["consignment", "do many customers try this on", "other_question"]
    - ["confirm", "yep fire it over", "yes"]
    - ["consignment", "you what?", "repeat"]
openings:
  book_dock: ["artic with 26 pallets coming [weds](day) at [6am](arrive)", "dock [tmrw](day) [14:00](arrive) [2hrs](length)", "load leaves Poland on 3rd, at your place [5th](day), I need ramp", "Morning, our usual driver's off with his back so it's an agency lad who doesn't know the site and will be slow, he should be with you [Friday](day) about [half ten](arrive) and I'd allow him [three hours](length) on the bay"]
  report_fault: ["belt's jammed in [packing](zone) and [work has stopped](stopped)", "im in dispatch but its the [goods in](zone) shutter thats stuck", "2 lights out over [picking](zone), not [stopped](~stopped) us"]
  damaged_stock: ["pallet of 48 tipped, [7](cases) cases crushed, [K20874](sku)", "forks went through some boxes need to log it"]
  delivery_proof: ["POD for [CN448120](consignment) to [accounts@halden.co.uk](send_to)", "customer swears nothing came on the 14th, need the signed note"]
following:
  - ["how long for a POD", "pod_wait", "go on then [CN902215](consignment)", "delivery_proof"]
  - ["what hours is the yard open", "hours", "sunday?", "hours"]
  - ["what do drivers need to wear", "ppe", "do you lend out boots", "other_question"]
