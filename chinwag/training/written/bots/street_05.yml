name: Maple Court Dental
tasks:
  new_appointment:
    description: Schedule a visit
    examples: ["Schedule a cleaning", "I need to see the dentist", "Make an appointment", "I have a toothache"]
    slots:
      reason: {type: choice, values: [cleaning, pain, broken tooth, whitening], ask: "What is the visit for?"}
      patient: {type: name, ask: "Patient's name?"}
      day: {type: date, ask: "Which day works?"}
  reschedule:
    description: Reschedule a visit
    examples: ["Reschedule my appointment", "Move my cleaning", "I need a different time"]
    slots:
      day: {type: date, ask: "What day would be better?"}
      time: {type: time, ask: "And what time?"}
  update_insurance:
    description: Update the insurance on file
    examples: ["Update my insurance", "I have a new dental plan", "Change my member ID"]
    slots:
      member_id: {type: pattern, regex: '[A-Z]\d{6}', ask: "What is the member ID?"}
      holder: {type: bool, ask: "Are you the policyholder?"}
  send_records:
    description: Send out dental records
    examples: ["Send my x-rays", "I need a copy of my records", "Transfer my file to another dentist"]
    slots:
      what: {type: choice, values: [x-rays, full chart, billing history], ask: "Which records?"}
      email: {type: email, ask: "What email should they go to?"}
faq:
  - {ask: ["What insurance do you accept?", "Are you in network?"], answer: networks}
  - {ask: ["How much is a visit without insurance?", "Cash prices"], answer: cost}
  - {ask: ["Do you offer sedation?", "Do you have laughing gas?"], answer: sedation}
  - {ask: ["Office hours"], answer: hours}
  - {ask: ["Do you see children?"], answer: kids}
  - {ask: ["How long do records take?", "Is there a fee for records?"], answer: release}
messages:
  new_appointment: ["id like to get a cleaning scheduled", "bit a popcorn kernel and half my molar came off", "jaw's been throbbing all night", "any openings monday", "Hi, embarrassed to say it's been about four years. I should probably get in and have things looked at.", "checkup"]
  reschedule: ["need to resched thursday", "i have jury duty the morning im supposed to come in", "can u bump my 9am to the afternoon", "my son's appt lands right on his field trip", "push mine back a week?", "something came up, is there another slot i could trade for"]
  update_insurance: ["need to give you my new insurance", "switched jobs so the plan you have for me is dead", "im on my wifes cigna as of the 1st", "new card came, id is K482910", "you keep billing my old carrier, pls put the current one on file"]
  send_records: ["can u email my xrays", "the oral surgeon says he has none of my images from you", "We moved to Tucson last month. The new office is asking for everything you have on me.", "copy of my chart", "forward my bitewings to dr patel"]
  networks: ["do u take delta", "trying to find out if you accept medicaid"]
  cost: ["whats a cleaning out of pocket", "uninsured and wondering about pricing"]
  sedation: ["can you knock me out for it", "hoping nitrous is an option there"]
  hours: ["r u open fridays", "when does the office close"]
  kids: ["is 3 too young for your practice", "wife wants to know if you treat toddlers"]
  release: ["do you charge for copies of files", "whats the usual wait on a records transfer"]
  other_request: ["schedule an eye exam", "i want to buy life insurance from you", "send a note to my boss saying i was there", "update my mailing address", "refill my amoxicillin", "i want to pay my balance"]
  other_question: ["where did the dentist go to school", "are x-rays safe when pregnant", "which toothpaste is best", "is there an elevator", "does anyone there speak korean"]
  chat: ["flossed every day this month, very proud", "tooth fairy pays five bucks now apparently", "my grandma had all her teeth at 94", "love the fish tank in your lobby", "snowing again ugh", "just got back from vegas"]
answers:
  networks: "We're in network with Delta, Cigna and Aetna. We don't take Medicaid."
  cost: "Without insurance a cleaning is $130, a problem exam $85 and whitening $350."
  sedation: "We offer nitrous oxide and oral sedation."
  hours: "We're open 8 to 5 Monday through Thursday and 8 to 1 Friday."
  kids: "We see children from age one."
  release: "Records are free and go out within three business days."
during:
  new_appointment:
    - ["day", "how much is it if im paying myself", "cost"]
    - ["confirm", "can i get the gas for it, im a wimp", "sedation"]
    - ["patient", "hes only four is that ok", "kids"]
    - ["day", "what days are you open", "hours"]
    - ["confirm", "oh also my coverage changed, need to give u the new info", "update_insurance"]
    - ["day", "and my daughters visit on the 9th has to move", "reschedule"]
    - ["day", "can i eat beforehand", "other_question"]
    - ["patient", "i blame all the halloween candy", "chat"]
    - ["reason", "the usual six month scrape and polish", "= cleaning"]
    - ["reason", "back left one aches like crazy", "= pain"]
    - ["reason", "want them bleached for my wedding", "= whitening"]
    - ["reason", "chipped the front one on a bottle", "= broken tooth"]
    - ["reason", "invisalign consult", "= none"]
    - ["patient", "its for my dad, [Walter Reyes](patient)", "answer"]
    - ["day", "got anything [tuesday](day)?", "answer"]
    - ["reason", "just a [cleaning](reason), [next monday](day) if u can", "answer"]
    - ["day", "thats [Kristin Bell](patient), i spelled it wrong", "change"]
    - ["confirm", "[thursday](day) would be better than [tuesday](~day)", "change"]
    - ["confirm", "works for me", "yes"]
    - ["day", "never mind i found a place that can see me today", "cancel"]
    - ["reason", "no pain, just overdue for a [cleaning](reason)", "answer"]
    - ["patient", "I'm Dana, but it's for my mother [Lois Grant](patient)", "answer"]
    - ["reason", "[whitening](reason), for [bree salas](patient), [monday](day)", "answer"]
    - ["day", "just looked in the mirror and its a [broken tooth](reason), put that instead", "change"]
    - ["day", "[wednesday](day). im a wimp, do you have laughing gas", "answer + sedation"]
    - ["confirm", "ok as long as its with Dr. Amin, is it?", "other_question"]
    - ["reason", "braces", "= none"]
    - ["day", "out of pocket that'd be?", "cost"]
    - ["day", "it's eased off, I'll hold off for now", "cancel"]
    - ["patient", "can i split the $350 into payments", "other_question"]
  reschedule:
    - ["time", "how late do you go", "hours"]
    - ["confirm", "can you also shoot my xrays over to my orthodontist", "send_records"]
    - ["time", "could you call me an uber for it too", "other_request"]
    - ["day", "work is just bananas lately", "chat"]
    - ["day", "[the 18th](day) is wide open for me", "answer"]
    - ["time", "lunch break so like [12:15](time)", "answer"]
    - ["confirm", "hm can it be [3:30](time), forgot about carpool", "change"]
    - ["time", "eh just stick with my original", "keep"]
    - ["time", "drop off is at 8 so [8:45](time)", "answer"]
    - ["day", "[the 14th](day) at [3](time)", "answer"]
    - ["done", "jury duty, ugh. try [the 21st](day)", "change"]
    - ["confirm", "yes, also my insurance changed", "yes + update_insurance"]
  update_insurance:
    - ["member_id", "its aetna, you take that right", "networks"]
    - ["confirm", "are you guys even in network with them", "networks"]
    - ["holder", "whats my deductible on it", "other_question"]
    - ["confirm", "then i wanna get a checkup on the books", "new_appointment"]
    - ["member_id", "front of the card has [D771204](member_id)", "answer"]
    - ["holder", "oops last digit, [D771209](member_id)", "change"]
    - ["holder", "its through my husbands work, im just a dependent", "no"]
    - ["holder", "yep my own plan thru the union", "yes"]
    - ["member_id", "hold on wallet's in the car", "unsure"]
    - ["holder", "its through my dad's work", "no"]
    - ["holder", "my name's the one on the policy", "yes"]
    - ["confirm", "oops im not the [policyholder](~holder), my wife is", "change"]
    - ["member_id", "how much of my annual max is left", "other_question"]
  send_records:
    - ["email", "is it free?", "release"]
    - ["confirm", "how soon will they get them", "release"]
    - ["what", "the pictures you took of my teeth with the lead apron on", "= x-rays"]
    - ["what", "the plaster molds", "= none"]
    - ["email", "straight to them please, [front@example.org](email)", "answer"]
    - ["what", "[billing history](what), its for my taxes", "answer"]
    - ["confirm", "they want the [full chart](what) not just [x-rays](~what)", "change"]
    - ["email", "can i talk to the front desk", "person"]
    - ["email", "[m.ortega@mail.com](email) and how soon will they go", "answer + release"]
    - ["what", "what can i choose from", "list"]
openings:
  new_appointment: ["[cleaning](reason) [jamal wright](patient) [thurs](day)", "My son [Ethan Cho](patient), he's 8, has a [broken tooth](reason). Can you see him [today](day)?", "wedding on june 20 so want [whitening](reason) on [june 10](day)", "havent seen a dentist in 5 years and its time", "I've been chewing on one side since Thanksgiving hoping it would go away and last night the [pain](reason) woke me at 3 and my wife said call them or sleep in the garage, so this is [gary lindqvist](patient), [tomorrow](day) if you've got it"]
  reschedule: ["cant make tuesday at 9, how about [friday](day) at [11](time)", "need to move my appt"]
  update_insurance: ["new job new plan, id [D482017](member_id), im the [policyholder](holder)", "switched to my husband's insurance jan 1 so I'm not the [policyholder](~holder), ID is [C903551](member_id)"]
  send_records: ["Dr. Feld the oral surgeon wants my [xrays](what), [office@feldoms.com](email)", "moving out of state pls send my [full chart](what)"]
following:
  - ["do you see toddlers", "kids", "great, a [cleaning](reason) for [mia torres](patient)", "new_appointment"]
  - ["in network with delta?", "networks", "and medicaid", "networks"]
  - ["can you knock me out a bit", "sedation", "I faint at the sound of the drill", "chat"]
