name: Harwood Biosciences Lab Support
tasks:
  report_fault:
    description: report faulty lab equipment or fittings
    examples: ["report a fault", "the centrifuge is broken", "equipment not working"]
    slots:
      lab: {type: pattern, regex: 'L\d{3}', ask: "Which lab number?"}
      samples_at_risk: {type: bool, ask: "Are any samples at risk?"}
  calibrate_pipettes:
    description: send pipettes for calibration
    examples: ["calibrate my pipettes", "pipette service", "book a calibration"]
    slots:
      count: {type: number, ask: "How many pipettes?"}
      drop_off: {type: date, ask: "When will you drop them off?"}
  book_microscope:
    description: book time on a shared microscope
    examples: ["book a microscope", "I need the confocal", "reserve imaging time", "microscope slot"]
    slots:
      scope: {type: choice, values: [confocal, electron, widefield], ask: "Which microscope?"}
      day: {type: date, ask: "Which day?"}
      length: {type: duration, ask: "How long a session?"}
  safety_sheet:
    description: get a chemical's safety data sheet
    examples: ["send a safety data sheet", "I need an SDS", "hazard sheet for a chemical"]
    slots:
      stock_code: {type: pattern, regex: 'CH\d{4}', ask: "What's the stock code on the bottle?"}
      send_to: {type: email, ask: "Where shall I send it?"}
faq:
  - {ask: ["how much is microscope time", "imaging rates"], answer: scope_price}
  - {ask: ["how much is calibration", "price per pipette"], answer: calibration_price}
  - {ask: ["how long does calibration take"], answer: calibration_wait}
  - {ask: ["how long do repairs take"], answer: repair_wait}
  - {ask: ["do I need training for the microscopes"], answer: training}
messages:
  report_fault: ["log a breakdown", "faulty kit in L204", "need a technician to repair something", "fault report", "something's broken in our lab", "minus 80 is beeping", "vortex is dead", "no suction on the fume hood", "ice machine's making puddles", "Came in to find the incubator at 29 degrees when it's set to 37, and it isn't climbing"]
  calibrate_pipettes: ["pipette calibration please", "6 pipettes to service", "recalibrate my gilsons", "my p200 is dispensing 185", "the due date stickers on our multichannels ran out in march", "weighed water from the p1000 ten times and it's short on every one"]
  book_microscope: ["confocal on friday", "book 2 hours imaging", "EM slot pls", "my slides are stained and ready to look at", "reviewer 2 wants sharper pictures of the mitochondria", "ive got live cells that need a z stack tomorrow"]
  safety_sheet: ["SDS for CH1180", "msds please", "email me a chemical data sheet", "doing a risk assessment and have no paperwork for acrylamide", "the phenol arrived without its hazard info", "inspector noticed xylene's missing from our safety folder"]
  scope_price: ["confocal hourly charge", "what do i put in the grant for microscopy costs", "EM fees"]
  calibration_price: ["cost to service a pipette", "is calibration charged to the group"]
  calibration_wait: ["pipette turnaround", "how many days are pipettes away for"]
  repair_wait: ["how fast do you get to broken equipment", "typical downtime after a breakdown"]
  training: ["can first years use the confocal unsupervised", "is there an induction for imaging"]
  other_request: ["order more pipette tips", "analyse my images for me", "collect our solvent waste", "book a seminar room", "proofread my abstract"]
  other_question: ["who invented the microscope", "why did my western come out blank", "how much did the new sequencer cost", "which journal should i try"]
  chat: ["my thumb aches from pipetting", "cells are behaving for once", "paper got accepted!!", "i basically live in this lab"]
answers:
  scope_price: "Widefield is £8 an hour, confocal £25 and electron £45."
  calibration_price: "Calibration is £16 a pipette, charged to your group."
  calibration_wait: "Pipettes are back in four working days."
  repair_wait: "We come at once if samples are at risk. Most other repairs take a week."
  training: "Everyone needs a one-hour induction before using a microscope alone."
during:
  report_fault:
    - ["samples_at_risk", "how long does it usually take", "repair_wait"]
    - ["confirm", "will that be days or weeks", "repair_wait"]
    - ["lab", "our pipettes are due their check as well", "calibrate_pipettes"]
    - ["lab", "tissue culture, [L118](lab)", "answer"]
    - ["confirm", "it got moved, its in [L120](lab) now not [L118](~lab)", "change"]
    - ["samples_at_risk", "three years of my phd are in there", "yes"]
    - ["samples_at_risk", "we've moved everything next door", "no"]
    - ["lab", "i need to speak to the lab manager now", "person"]
    - ["confirm", "that machine is older than me", "chat"]
    - ["lab", "second floor, [L231](lab)", "answer"]
    - ["samples_at_risk", "three years of cell lines are thawing", "yes"]
    - ["samples_at_risk", "we moved everything to the spare fridge", "no"]
    - ["confirm", "downgrade it, no [samples at risk](~samples_at_risk), its empty", "change"]
    - ["confirm", "yes, how soon will someone come", "yes + repair_wait"]
  calibrate_pipettes:
    - ["count", "how much is it", "calibration_price"]
    - ["confirm", "what does that cost us", "calibration_price"]
    - ["drop_off", "how long does it take", "calibration_wait"]
    - ["count", "is that a long wait", "calibration_wait"]
    - ["drop_off", "oh and the water bath wont heat", "report_fault"]
    - ["count", "[five](count), i can bring them [monday](drop_off)", "answer"]
    - ["confirm", "found another in a drawer so [6](count)", "change"]
    - ["count", "hold on im counting", "unsure"]
    - ["drop_off", "which brand lasts longest", "other_question"]
    - ["count", "we have 14 but must keep some, so [9](count)", "answer"]
    - ["count", "[4](count), [tomorrow](drop_off)", "answer"]
    - ["drop_off", "[friday](drop_off). when do i get them back", "answer + calibration_wait"]
    - ["count", "how much each?", "calibration_price"]
    - ["done", "postdoc just handed me two more, total [11](count)", "change"]
    - ["drop_off", "can we borrow spares for the 4 days", "other_question"]
  book_microscope:
    - ["length", "whats it per hour", "scope_price"]
    - ["confirm", "is that expensive", "scope_price"]
    - ["day", "never used one, does someone have to show me first", "training"]
    - ["scope", "the laser scanning one", "= confocal"]
    - ["scope", "the TEM", "= electron"]
    - ["scope", "atomic force", "= none"]
    - ["scope", "[widefield](scope) for [90 minutes](length)", "answer"]
    - ["day", "cells should be ready [thursday](day)", "answer"]
    - ["confirm", "[friday](day) rather than [thursday](~day)", "change"]
    - ["length", "scrap it, plates are contaminated", "cancel"]
    - ["confirm", "could you mount my slides for me too", "other_request"]
    - ["day", "staining on monday so imaging [tuesday](day)", "answer"]
    - ["scope", "[widefield](scope) for [90 min](length) on [the 5th](day)", "answer"]
    - ["scope", "the TEM", "= electron"]
    - ["length", "PI says [confocal](~scope) is overkill, [widefield](scope)", "change"]
    - ["confirm", "ok if the 405 laser is working again, is it?", "other_question"]
    - ["confirm", "great, and my pipettes need calibrating", "yes + calibrate_pipettes"]
    - ["day", "cultures are contaminated so theres nothing to image, forget it", "cancel"]
    - ["day", "who runs the induction", "other_question"]
  safety_sheet:
    - ["send_to", "also put me down for the confocal", "book_microscope"]
    - ["stock_code", "label has [CH0472](stock_code)", "answer"]
    - ["send_to", "to me at [n.ferreira@example.org](send_to)", "answer"]
    - ["send_to", "what do you want my email for", "why"]
    - ["confirm", "thats the one", "yes"]
    - ["stock_code", "label has worn off", "skip"]
openings:
  report_fault: ["-80 freezer alarming in [L204](lab), [samples at risk](samples_at_risk)", "I'm based in L110 but the leaking tap is in [L118](lab)", "centrifuge 2 is making a horrible noise, no [samples at risk](~samples_at_risk)"]
  calibrate_pipettes: ["[6](count) pipettes, dropping [mon](drop_off)", "stickers expire on the 30th, can i bring [eight](count) P200s for calibration [thursday](drop_off)"]
  book_microscope: ["[confocal](scope) [weds](day) [3h](length)", "have 24 slides, need the [widefield](scope) for [two hours](length)", "Dear support, I would like to reserve the [electron](scope) microscope on [9 March](day) during [4 hours](length).", "reviewer 2 wants better images of course and the resubmission is due on the 15th and my cells wont be ready before the weekend so could i get the [confocal](scope) on [tuesday](day), realistically [5 hours](length)"]
  safety_sheet: ["sds for [CH-40317](stock_code) to [y.tanaka@harwood.example](send_to)", "found an old bottle from 2016, need its safety sheet"]
following:
  - ["how much is the confocal", "scope_price", "fine, [confocal](scope) [friday](day) [1 hour](length)", "book_microscope"]
  - ["how long does pipette calibration take", "calibration_wait", "and the price?", "calibration_price"]
  - ["do i need training", "training", "did mine in first year", "chat"]
