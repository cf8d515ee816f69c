name: Harlow Finch Architects IT Desk
tasks:
  reset_password:
    description: reset a staff password
    examples: ["reset my password", "I forgot my password", "I'm locked out of my account", "password expired"]
    slots:
      work_email: {type: email, ask: "What is your work email?"}
  report_fault:
    description: report broken computer equipment
    examples: ["my laptop is broken", "the monitor doesn't work", "report a hardware problem"]
    slots:
      device: {type: choice, values: [laptop, monitor, keyboard, mouse, dock, plotter], ask: "Which device?"}
      problem: {type: text, ask: "What is it doing?"}
  request_software:
    description: ask for a program to be installed
    examples: ["I need some software", "install Revit for me", "can I get a Photoshop licence"]
    slots:
      program: {type: text, ask: "Which program?"}
  borrow_equipment:
    description: borrow kit from the loan pool
    examples: ["borrow a laptop", "I need a loan projector", "can I take a tablet on Friday"]
    slots:
      item: {type: choice, values: [laptop, tablet, projector, camera], ask: "What would you like to borrow?"}
      day: {type: date, ask: "From when?"}
      length: {type: duration, ask: "For how long?"}
  ticket_status:
    description: check on an existing ticket
    examples: ["check my ticket", "any update on my ticket", "status of IT-2041"]
    slots:
      ticket: {type: pattern, regex: 'IT-\d{4}', ask: "Ticket number?"}
faq:
  - {ask: ["what is the guest wifi", "wifi for visitors"], answer: wifi}
  - {ask: ["how do I use the VPN", "connect from home"], answer: vpn}
  - {ask: ["what are the password rules", "how long must a password be"], answer: rules}
  - {ask: ["when is the IT desk open"], answer: hours}
messages:
  reset_password: ["need a pasword reset pls", "locked out", "Morning, just back from three weeks in Portugal and I cannot for the life of me remember my login. Help?", "it says too many failed attempts, contact your administrator", "can u give me a temp password, j.okoro@harlowfinch.example", "windows won't accept what I type to sign in and I'm sure it's right"]
  report_fault: ["my laptop won't turn on", "second screen keeps flickering green", "knocked a latte over the keyboard and now half the letters are dead", "plotter jammed", "Hi, the dock on my desk has stopped charging anything. Tried another cable, same thing.", "is someone able to look at my machine? fan sounds like a jet engine"]
  request_software: ["please install SketchUp", "need a rhino licence", "The client sends everything as InDesign files and I've got nothing that opens them", "could you put bluebeam on my pc", "autocad install", "any spare Enscape seats? I'd like one for the competition renders"]
  borrow_equipment: ["can I borrow a laptop for the day", "projector, thursday, 2 days", "got a spare ipad I could take to site tmrw?", "loaner pls", "Hey, I've left my computer on the kitchen table like an idiot. Is there one I can use until five?", "want to sign out the camera for a survey next week"]
  ticket_status: ["update on IT-3317?", "I logged something on monday and have heard nothing", "has anyone picked up my ticket yet", "chasing the job I raised last week", "IT-1180", "where am i in the queue with that request I already sent"]
  wifi: ["guest wifi password?", "client in reception wants to get online, which network", "whats the code for the visitor wireless"]
  vpn: ["vpn instructions", "how do I reach the project drive when I'm wfh", "what's the way to get on the office network remotely"]
  rules: ["does my password need a symbol in it", "minimum number of characters?", "am I allowed to reuse an old password"]
  hours: ["what time do you lot finish", "anyone on the desk saturdays?", "IT opening times"]
  other_request: ["reset the building alarm for me", "can I borrow the pool car on Friday", "please install a shelf above my desk", "I want to report a colleague for bullying", "book me next Tuesday off", "order sandwiches for twelve"]
  other_question: ["how much does the firm spend on software a year", "which laptop would you recommend for my daughter", "how many tickets do you close a week", "when is payday", "who's leading the library project"]
  chat: ["this new monitor is gorgeous", "I remember when drawings came on floppy disks", "my dad uses the same password for everything lol", "computers, eh", "chucking it down outside", "someone's brought in doughnuts"]
answers:
  wifi: "Visitors join HF-Guest. The passphrase changes weekly and is on the card at reception."
  vpn: "To connect from home, open GlobalProtect, enter vpn.harlowfinch.example and sign in with your work login."
  rules: "Passwords need at least 14 characters, with a number and a symbol. You can't reuse your last five."
  hours: "The IT desk is staffed 8 to 6, Monday to Friday."
during:
  reset_password:
    - ["work_email", "will the new one need a symbol in it", "rules"]
    - ["confirm", "can i just reuse my old one after", "rules"]
    - ["confirm", "how many characters does it have to be this time", "rules"]
    - ["work_email", "oh and i need sketchup putting on my machine", "request_software"]
    - ["work_email", "should be [priya.n@harlowfinch.example](work_email), not that i can get into it lol", "answer"]
    - ["confirm", "missed the dot, its [tom.reed@harlowfinch.example](work_email)", "change"]
    - ["work_email", "oh wait im in, caps lock was on. ignore me", "cancel"]
    - ["work_email", "this always happens after a holiday", "chat"]
    - ["confirm", "please, ive got a deadline at noon and cant do a thing", "yes"]
    - ["confirm", "yep. how long does the new one have to be", "yes + rules"]
    - ["work_email", "how often do passwords expire", "other_question"]
  report_fault:
    - ["device", "my thinkpad", "= laptop"]
    - ["device", "the big second screen on my desk", "= monitor"]
    - ["device", "the machine that prints the A0 drawings", "= plotter"]
    - ["device", "its my headset", "= none"]
    - ["problem", "are you lot there till 6 if i bring it down", "hours"]
    - ["problem", "while i think of it any news on the ticket i raised last week", "ticket_status"]
    - ["problem", "can i get a loaner to use in the meantime", "borrow_equipment"]
    - ["problem", "is it still under warranty?", "other_question"]
    - ["device", "the [dock](device) i think, it [drops both screens every few mins](problem)", "answer"]
    - ["problem", "well since this morning it [flickers then goes black](problem), no idea why", "answer"]
    - ["problem", "sorry its the [mouse](device) thats playing up, [keyboard](~device) is fine", "change"]
    - ["confirm", "dont log it yet i want to try another cable first", "no"]
    - ["problem", "technology hates me today", "chat"]
    - ["device", "thought it was the mouse but its the [keyboard](device)", "answer"]
    - ["device", "[laptop](device), [fan screaming and it shuts down](problem)", "answer"]
    - ["device", "the big printer for drawings", "= plotter"]
    - ["problem", "swapped cables and the culprit is actually the [dock](device)", "change"]
    - ["confirm", "yes and can i borrow one in the meantime", "yes + borrow_equipment"]
    - ["problem", "turned it off and on and its behaving, never mind", "cancel"]
    - ["confirm", "thats not whats happening at all", "no"]
  request_software:
    - ["program", "how would i get on the office network from my house to use it", "vpn"]
    - ["program", "any chance of [Enscape](program)? client wants a walkthrough", "answer"]
    - ["program", "the rest of my team use [Rhino 8](program) so that", "answer"]
    - ["confirm", "could it be [InDesign](program) rather than [Illustrator](~program), its for a brochure", "change"]
    - ["program", "can you order me a standing desk", "other_request"]
    - ["program", "hang on let me ask what its called", "unsure"]
    - ["program", "[rhino 8](program). also how do i get on from home", "answer + vpn"]
    - ["program", "do we have any spare sketchup licences", "other_question"]
  borrow_equipment:
    - ["item", "an ipad for marking up on site", "= tablet"]
    - ["item", "the dslr, i need photos of the facade", "= camera"]
    - ["item", "a laser measure", "= none"]
    - ["item", "whats in the pool to pick from", "list"]
    - ["day", "whats the earliest youre open for me to grab it", "hours"]
    - ["length", "its for a client, which network do they join while theyre here", "wifi"]
    - ["confirm", "how do i get the vpn going on it", "vpn"]
    - ["length", "who pays if i drop it", "other_question"]
    - ["day", "could i have it from [weds](day)? only for [two days](length)", "answer"]
    - ["length", "survey's a big one so prob [a week](length)", "answer"]
    - ["length", "pitch got moved, ill need it from [monday](day) not [friday](~day)", "change"]
    - ["confirm", "can i stretch that to [5 days](length)", "change"]
    - ["confirm", "looks right, put it aside for me", "yes"]
    - ["day", "presentation is weds so from [tuesday](day)", "answer"]
    - ["length", "survey is 2 days, with travel [4 days](length)", "answer"]
    - ["item", "[camera](item), [friday](day), just [a day](length)", "answer"]
    - ["confirm", "client has a screen so trade the [projector](~item) for a [tablet](item)", "change"]
    - ["done", "trip got extended, ill hang on to it [2 weeks](length)", "change"]
    - ["confirm", "fine if it comes with an hdmi lead, does it?", "other_question"]
    - ["day", "anyone on the desk at 8?", "hours"]
    - ["confirm", "stick my name on it", "yes"]
  ticket_status:
    - ["ticket", "whats the visitor wifi code btw", "wifi"]
    - ["ticket", "also ive forgotten my windows password again", "reset_password"]
    - ["ticket", "the auto reply says [IT-3308](ticket) if that helps", "answer"]
    - ["ticket", "can i just speak to one of the techs", "person"]
    - ["ticket", "can i just talk to one of the IT guys", "person"]
openings:
  reset_password: ["locked out after 3 tries, [m.osei@harlowfinch.example](work_email)"]
  report_fault: ["[plotter](device) [banding on every A1 print](problem)", "laptop is fine but the [dock](device) [keeps dropping both screens](problem)", "Priya had this last week, now my [monitor](device) [goes black every few minutes](problem)"]
  request_software: ["ive got Revit already, need [enscape](program) installing", "can i get [bluebeam](program) on my machine"]
  borrow_equipment: ["[projector](item) [thurs](day) [2 days](length)", "planning committee is on the 18th, need a [tablet](item) from [the 16th](day)", "May I borrow the [camera](item) from [Monday](day) for [one week](length)?", "so im off to the site in Leeds and my own one weighs about as much as a paving slab and the battery lasts 40 mins so is there a loan [laptop](item) i could take [tomorrow](day) for [three days](length)"]
  ticket_status: ["raised [IT-2291](ticket) 8 days ago, any news"]
following:
  - ["what are the password rules", "rules", "right reset mine, [l.park@harlowfinch.example](work_email)", "reset_password"]
  - ["when is the desk staffed", "hours", "saturday?", "hours"]
  - ["whats the guest wifi", "wifi", "why does it change so often, drives me mad", "chat"]
