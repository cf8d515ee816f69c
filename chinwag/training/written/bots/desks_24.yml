name: Pellam Calibration Laboratory
tasks:
  book_calibration:
    description: book instruments in for calibration
    examples: ["book a calibration", "my gauge needs calibrating", "send in an instrument for cal"]
    slots:
      instrument: {type: choice, values: [torque wrench, balance, pipette, thermometer, pressure gauge, micrometer], ask: "What instrument?"}
      quantity: {type: number, ask: "How many?"}
      day: {type: date, ask: "When will it arrive?"}
      accredited: {type: bool, ask: "Accredited certificate needed?"}
  book_repair:
    description: repair a damaged instrument
    examples: ["repair my instrument", "my balance is broken", "can you fix a gauge"]
    slots:
      fault: {type: text, ask: "What is the fault?"}
  job_status:
    description: check on an instrument that is with us
    examples: ["is my instrument ready", "job status", "has it shipped back"]
    slots:
      job: {type: pattern, regex: 'P\d{5}', ask: "Job number?"}
  certificate_copy:
    description: resend a calibration certificate
    examples: ["copy of my certificate", "lost the cal cert", "resend certificate"]
    slots:
      serial: {type: text, ask: "Serial number?"}
  stop_reminders:
    description: stop recall reminders for an instrument
    examples: ["stop reminders", "remove an instrument from recall", "we no longer have this item"]
faq:
  - {ask: ["how often should I calibrate", "recommended interval"], answer: interval}
  - {ask: ["are you accredited", "is it traceable"], answer: accreditation}
  - {ask: ["how should I pack it"], answer: packing}
  - {ask: ["what is your normal lead time"], answer: leadtime}
messages:
  book_calibration: ["need 6 torque wrenches calibrated", "our micrometers are due their annual", "can you fit in a dozen pipettes next week", "Hi, the stickers on our thermometers run out at the end of the month. I'd like to get them in to you.", "recal", "pressure gauge, accredited, arriving monday", "calibraton booking"]
  book_repair: ["got a balance for repair", "dropped the micrometer and the spindle's seized", "wrench doesn't click any more", "Hello, the display on our bench scale has died completely. Could your workshop sort it?", "pipette leaks from the seal", "gauge glass is smashed and the needle's bent"]
  job_status: ["P30418 status", "you've had our scales two weeks, any news", "are my gauges on their way back", "Hi, production keeps asking me about the wrenches we sent on the 5th. Are they done?", "ready to collect yet?", "eta on our kit"]
  certificate_copy: ["resend the cert for serial 88213", "auditor's here and I can't find last year's paperwork", "duplicate certificate pls", "Hello, the instrument came back fine but the results sheet got binned with the box. Could you email a PDF?", "need all our 2023 certs again", "cal report copy"]
  stop_reminders: ["stop the reminder emails", "we scrapped that gauge, quit telling us it's due", "take serial 5521 off your recall list", "Hi, that balance was sold with our old site. No need to keep nudging us about it.", "unsubscribe from due notices"]
  interval: ["is once a year enough for a torque wrench", "how long between cals do you advise", "6 or 12 months for pipettes?"]
  accreditation: ["are you UKAS", "NIST traceable?", "do you hold 17025"]
  packing: ["is bubble wrap enough for a balance", "should they be shipped in their cases"]
  leadtime: ["typical turnaround?", "how many days do jobs usually take"]
  other_request: ["repair our forklift", "send me a copy of my fire safety certificate from the council", "book our van's MOT", "remind me to call my dentist", "sell me a lathe", "arrange work experience for my son"]
  other_question: ["who decided how long a metre is", "what torque for my wheel nuts", "what's a second hand micrometer worth", "how many people work there", "is there a cafe near you"]
  chat: ["sailed through our audit, no findings", "still use my grandad's old calipers", "funny that the kilogram used to be a lump of metal in Paris", "your driver's always cheerful", "nearly friday", "off fishing at the weekend"]
answers:
  interval: "We recommend every 12 months for most instruments, or every six with heavy use."
  accreditation: "We're accredited to ISO 17025, and all results are traceable to national standards."
  packing: "Use its case inside a strong box with 5 cm of padding all round. Wind torque wrenches down to their lowest setting."
  leadtime: "Calibration normally takes five working days from arrival, and repairs about ten."
during:
  book_calibration:
    - ["instrument", "our lab weighing scales", "= balance"]
    - ["instrument", "gilson p200s", "= pipette"]
    - ["instrument", "the clicky thing for tightening bolts to spec", "= torque wrench"]
    - ["instrument", "fridge temperature probe", "= thermometer"]
    - ["instrument", "0 to 10 bar dial off the compressor, reads psi too", "= pressure gauge"]
    - ["instrument", "an oscilloscope", "= none"]
    - ["instrument", "sound level meter", "= none"]
    - ["day", "how long will we be without them", "leadtime"]
    - ["day", "whats the best way to box them up", "packing"]
    - ["quantity", "how often are they supposed to be done", "interval"]
    - ["accredited", "are you 17025?", "accreditation"]
    - ["confirm", "will a jiffy bag do for posting it", "packing"]
    - ["quantity", "ive also got a dropped one that needs fixing", "book_repair"]
    - ["confirm", "oh and is the one we sent last week done yet", "job_status"]
    - ["accredited", "whats the price difference", "other_question"]
    - ["quantity", "audit season, everyone's panicking", "chat"]
    - ["instrument", "what kit do you cover", "list"]
    - ["instrument", "[micrometer](instrument), well [4](quantity) of them", "answer"]
    - ["quantity", "found another in a drawer so thats [7](quantity)", "answer"]
    - ["day", "courier's booked so should be with you [thursday](day)", "answer"]
    - ["day", "ok if i drop them in [monday](day)?", "answer"]
    - ["day", "only [5](quantity) not [6](~quantity), ones still out on a job", "change"]
    - ["confirm", "missed the courier, can you put [friday](day)", "change"]
    - ["quantity", "sorry its a [pressure gauge](instrument), the [thermometer](~instrument) isnt due yet", "change"]
    - ["accredited", "our auditor wont accept anything less", "yes"]
    - ["accredited", "basic cert is fine, its only for internal use", "no"]
    - ["day", "scrap it, boss has decided to buy new ones", "cancel"]
    - ["confirm", "all in order, book them in", "yes"]
    - ["quantity", "we own 20 but only [7](quantity) are due", "answer"]
    - ["day", "ships tuesday so with you [wednesday](day)", "answer"]
    - ["instrument", "[pressure guages](instrument), [2](quantity) off, landing [friday](day)", "answer"]
    - ["quantity", "[six](quantity) and i drop them myself [tomorrow](day)", "answer"]
    - ["accredited", "our auditor wont accept anything less", "yes"]
    - ["accredited", "a basic cert does us, internal use only", "no"]
    - ["confirm", "strike the [accredited certificate](~accredited), purchasing wont sign it off", "change"]
    - ["day", "recount: [9](quantity), i had said [8](~quantity)", "change"]
    - ["confirm", "Approved. How should they be boxed?", "yes + packing"]
    - ["confirm", "go ahead if it comes in under £300, does it?", "other_question"]
    - ["day", "[the 8th](day), how quick do we get them back", "answer + leadtime"]
    - ["instrument", "the thing we weigh samples on", "= balance"]
    - ["quantity", "is there a discount for 10 or more", "other_question"]
    - ["accredited", "are you 17025 yourselves?", "accreditation"]
    - ["done", "courier let us down, now looking like [monday](day)", "change"]
    - ["day", "park this for now, boss wants other quotes", "cancel"]
  book_repair:
    - ["fault", "whats your turnaround like", "leadtime"]
    - ["confirm", "its fragile, how do i wrap it", "packing"]
    - ["confirm", "we've lost the cert for another one too, can you resend", "certificate_copy"]
    - ["fault", "apprentices eh", "chat"]
    - ["fault", "it came off the bench and now [the display wont zero](fault)", "answer"]
    - ["fault", "hard to describe but [the ratchet slips under load](fault)", "answer"]
    - ["confirm", "just tried it again, put [wont power on at all](fault) instead", "change"]
    - ["fault", "easier to tell a technician, can i speak to one", "person"]
    - ["fault", "it was fine till friday, now [needle sticks at 2 bar](fault)", "answer"]
    - ["confirm", "correct, also need a duplicate cert for another unit", "yes + certificate_copy"]
  job_status:
    - ["job", "once its back when's it next due, yearly?", "interval"]
    - ["job", "also quit sending reminders for the old scales, we binned them", "stop_reminders"]
    - ["job", "can you sell me a set of slip gauges", "other_request"]
    - ["job", "your booking email has [P30482](job) on it", "answer"]
    - ["confirm", "[P30842](job), i transposed it", "change"]
    - ["job", "give us a sec to find the paperwork", "unsure"]
    - ["job", "can you supply a loan unit while ours is with you", "other_question"]
  certificate_copy:
    - ["serial", "customer's asking if your certs trace back to national standards", "accreditation"]
    - ["serial", "what does k=2 mean on it", "other_question"]
    - ["serial", "half worn off but i make it [TW-88213](serial)", "answer"]
    - ["serial", "what do you need the serial for", "why"]
openings:
  book_calibration: ["certs expire 30 June, sending you [4](quantity) [torque wrenches](instrument) for cal", "[pipettes](instrument) x[12](quantity) arriving [mon](day) [accredited](accredited)", "You did 6 gauges for us last spring. Now it is [one](quantity) [balance](instrument) to calibrate.", "We wish to submit [three](quantity) [thermometers](instrument) on [14 May](day); no [accredited certificate](~accredited) is required.", "auditor is in on the 21st and half our kit is out of cal, need to book it in", "so our quality manager left and nobody picked up the schedule and ive just found a drawer with [5](quantity) [micrometers](instrument) all overdue, i can get them on a van to reach you [thursday](day) if you can calibrate them"]
  book_repair: ["our scale needs fixing, [display drifts and wont zero](fault)", "bought it in 2019 and now [the ratchet slips under load](fault), can you repair"]
  certificate_copy: ["lost the cert from 12 march, serial is [tw-88231](serial), resend pls"]
  job_status: ["sent 3 items in a fortnight ago, heard nothing"]
  stop_reminders: ["we scrapped that gauge, quit emailing me that its due"]
following:
  - ["how often should pipettes be done", "interval", "ours are overdue then, book in [8](quantity) [pipettes](instrument)", "book_calibration"]
  - ["how long does calibration take", "leadtime", "repairs the same?", "leadtime"]
  - ["are you iso accredited", "accreditation", "that'll keep QA happy", "chat"]
