name: Old Tannery Community Workshop
tasks:
  report_fault:
    description: report a broken machine, tool or fitting
    examples: ["report a fault", "a machine is broken", "the bandsaw isn't working"]
    slots:
      area: {type: choice, values: [woodshop, metalshop, textiles, electronics], ask: "Which area is it in?"}
      tagged: {type: bool, ask: "Have you hung a red tag on it?"}
  borrow_tool:
    description: take a tool home on loan
    examples: ["borrow a tool", "can I take a drill home", "tool loan", "hire a sander"]
    slots:
      tool: {type: choice, values: [drill, sander, jigsaw, ladder], ask: "Which tool?"}
      collect: {type: date, ask: "Which day will you pick it up?"}
  extend_loan:
    description: keep a borrowed tool for longer
    examples: ["extend my loan", "keep the tool longer", "renew a loan"]
    slots:
      loan: {type: pattern, regex: 'OT\d{3}', ask: "What's the loan number?"}
      extra_days: {type: number, ask: "How many more days?"}
  book_laser:
    description: book the laser cutter
    examples: ["book the laser cutter", "laser slot", "I want to laser cut something"]
    slots:
      day: {type: date, ask: "Which day?"}
      start: {type: time, ask: "What time?"}
      length: {type: duration, ask: "How long for?"}
faq:
  - {ask: ["how much is a tool loan", "tool hire prices"], answer: loan_price}
  - {ask: ["how much is the laser cutter"], answer: laser_price}
  - {ask: ["do I pay if I break something"], answer: breakages}
  - {ask: ["what can the laser cut", "allowed materials"], answer: materials}
  - {ask: ["when are you open"], answer: hours}
messages:
  report_fault: ["reporting a breakage", "machine fault", "something needs mending", "log broken equipment", "lathe wont start", "overlocker keeps jamming", "the big vice has stripped its thread", "soldering iron's stone cold", "switched on the dust extractor and it coughed everything back out at me", "got a fault for you"]
  borrow_tool: ["drill loan please", "lend me a ladder", "jigsaw for saturday", "got shelves to put up and nothing to make holes with", "cant reach my gutters", "im stripping a table at home and doing it by hand is killing me"]
  extend_loan: ["renew OT214", "3 more days please", "extend the sander", "your drill's due back today and im only half done", "rain's held me up so ive still got the ladder", "wont be able to return it till after the weekend"]
  book_laser: ["laser tomorrow at 6", "reserve the lazer", "an hour on the laser pls", "ive got 40 coasters to engrave", "my acrylic's arrived and the svg is ready to go", "promised my sister etched plywood place names for her wedding"]
  loan_price: ["daily rate for a drill", "is borrowing tools free for members", "ladder hire cost"]
  laser_price: ["laser cost per hour", "what do you charge for engraving time"]
  breakages: ["are members liable for damage", "who pays for snapped blades"]
  materials: ["is pvc ok in the laser", "does the cutter do leather"]
  hours: ["open sundays?", "how late can i stay"]
  other_request: ["build me a bookcase", "sign me up for the welding course", "i want to donate my dad's chisels", "cancel my membership", "sell me a sheet of ply"]
  other_question: ["whats the best glue for oak", "was this really a tannery", "which drill should i buy", "how many members have you got"]
  chat: ["love the smell of sawdust", "measured once and cut twice lol", "finished my first stool today", "lasers are just cool"]
answers:
  loan_price: "Tools are £3 a day, including any extra days."
  laser_price: "The laser cutter is £12 an hour."
  breakages: "Honest accidents cost you nothing. Just tell us."
  materials: "Plywood, acrylic, card and veg-tanned leather are fine. Never PVC."
  hours: "We're open 10am to 9pm, Tuesday to Sunday."
during:
  report_fault:
    - ["tagged", "it was me that did it, will i be billed", "breakages"]
    - ["confirm", "can i take a sander home to finish off instead", "borrow_tool"]
    - ["area", "over by the sewing machines", "= textiles"]
    - ["area", "where the welders are", "= metalshop"]
    - ["area", "the carpentry side", "= woodshop"]
    - ["area", "out in the car park", "= none"]
    - ["area", "back bench in [electronics](area)", "answer"]
    - ["tagged", "its on the switch", "yes"]
    - ["tagged", "couldnt find any", "no"]
    - ["tagged", "why does that matter", "why"]
    - ["confirm", "is there a volunteer i can talk to", "person"]
    - ["area", "where the sewing machines are", "= textiles"]
    - ["area", "[woodshop](area), and ive put a [tag](tagged) on", "answer"]
    - ["tagged", "its dangling off the power switch", "yes"]
    - ["tagged", "couldnt find any", "no"]
    - ["confirm", "the [red tag](~tagged) i used was actually a yellow one so put no", "change"]
    - ["confirm", "yes. am i going to be billed for it", "yes + breakages"]
  borrow_tool:
    - ["collect", "how much is it", "loan_price"]
    - ["confirm", "whats that going to set me back", "loan_price"]
    - ["collect", "what days are you open", "hours"]
    - ["tool", "something to smooth a door down", "= sander"]
    - ["tool", "for cutting curves in a worktop", "= jigsaw"]
    - ["tool", "cement mixer", "= none"]
    - ["tool", "the [ladder](tool), ill fetch it [saturday](collect)", "answer"]
    - ["confirm", "[jigsaw](tool) actually, ive got a [drill](~tool)", "change"]
    - ["confirm", "could you drop it at my house", "other_request"]
    - ["collect", "forget it, neighbour has one", "cancel"]
    - ["collect", "painting on sunday so ill get it [friday](collect)", "answer"]
    - ["tool", "got a drill, its the [sander](tool) i need", "answer"]
    - ["done", "[jigsaw](tool) is the one i meant, i always call it a [sander](~tool)", "change"]
    - ["collect", "[tuesday](collect), what time do you close", "answer + hours"]
    - ["confirm", "ok if it comes with masonry bits, does it?", "other_question"]
    - ["tool", "neighbour has just lent me his so im good", "cancel"]
  extend_loan:
    - ["extra_days", "does that cost more", "loan_price"]
    - ["loan", "the chuck's gone wobbly by the way", "report_fault"]
    - ["loan", "slip says [OT388](loan)", "answer"]
    - ["extra_days", "another [4](extra_days) would do it", "answer"]
    - ["confirm", "hmm no, stick with what i said", "keep"]
    - ["extra_days", "diy always takes three times as long", "chat"]
    - ["extra_days", "had it 5 already, another [2](extra_days)", "answer"]
    - ["extra_days", "same rate?", "loan_price"]
    - ["loan", "no clue, slip is buried in sawdust", "skip"]
  book_laser:
    - ["length", "how much is it", "laser_price"]
    - ["start", "do i pay for that", "laser_price"]
    - ["day", "will it go through acrylic", "materials"]
    - ["day", "[wednesday](day) at [7pm](start)", "answer"]
    - ["length", "software reckons [40 minutes](length)", "answer"]
    - ["confirm", "give me [2 hours](length) to be safe", "change"]
    - ["start", "umm let me think when i finish work", "unsure"]
    - ["length", "what font looks good on wood", "other_question"]
    - ["day", "[wednesday](day), [6](start), [45 mins](length)", "answer"]
    - ["length", "make the start [7.30](start), wont be out of work by [6](~start)", "change"]
    - ["confirm", "yep and i want to borrow a drill", "yes + borrow_tool"]
    - ["length", "how big is the laser bed", "other_question"]
    - ["day", "do you sell 3mm ply there", "other_question"]
openings:
  report_fault: ["bandsaw blade snapped in the [woodshop](area), [red tag](tagged) is on", "was heading to textiles and saw the lathe in [metalshop](area) is leaking oil", "soldering station 3 is dead, [electronics](area), havent [tagged](~tagged) it"]
  borrow_tool: ["[drill](tool) [sat](collect)", "brought the sander back tuesday, can i have the [jigsaw](tool) [friday](collect)", "scaffolders want £200 so ill do the gutter myself, need the [ladder](tool)"]
  extend_loan: ["[TL-0932](loan) due on the 6th, need [3](extra_days) more days"]
  book_laser: ["laser [thurs](day) [7pm](start) [90 min](length)", "I would like the laser cutter on [12 April](day) from [2](start) for [two hours](length), please.", "40 coasters to cut, book me the laser for [an hour](length)", "i stupidly told my sister id make all her wedding place names and its on the 28th and i havent started so i need the laser [sunday](day) from about [11](start) for [3 hours](length) probably"]
following:
  - ["how much is the laser", "laser_price", "ok [an hour](length) on [saturday](day)", "book_laser"]
  - ["can it cut acrylic", "materials", "pvc?", "materials"]
  - ["do i pay for breakages", "breakages", "just as well, im clumsy", "chat"]
