name: Corvus House Facilities
tasks:
  report_fault:
    description: report a fault in the building
    examples: ["report a fault", "a light is out", "something isn't working", "maintenance request"]
    slots:
      floor: {type: choice, values: [basement, ground, first, top], ask: "Which floor?"}
      hazard: {type: bool, ask: "Could it hurt anyone?"}
  request_clean:
    description: send a cleaner to a spill or mess
    examples: ["send a cleaner", "report a spill", "this area needs cleaning"]
    slots:
      room: {type: pattern, regex: '[BGFT]\d{2}', ask: "What's the nearest room number?"}
  book_room:
    description: book a meeting room
    examples: ["book a meeting room", "I need a room at 2", "reserve the boardroom"]
    slots:
      day: {type: date, ask: "Which day?"}
      start: {type: time, ask: "From what time?"}
      length: {type: duration, ask: "For how long?"}
  replace_pass:
    description: order a replacement door pass
    examples: ["replace my pass", "I lost my badge", "new door card"]
    slots:
      holder: {type: name, ask: "What name goes on the pass?"}
      new_photo: {type: bool, ask: "Do you want a new photo taken?"}
faq:
  - {ask: ["how much are meeting rooms", "room hire rate"], answer: room_price}
  - {ask: ["how much is a new pass", "lost badge fee"], answer: pass_price}
  - {ask: ["how soon are faults fixed"], answer: fault_wait}
  - {ask: ["when is the fire alarm tested"], answer: alarm}
  - {ask: ["when is the building open", "can I get in at weekends"], answer: hours}
messages:
  report_fault: ["log a fault", "need maintenance", "got something broken to report", "raise a repair ticket", "send the handyman pls", "kettle's dead", "blind is stuck halfway", "hand dryer just hums", "we're all sat in our coats up here", "every time the lift gets to 1 the doors open and shut about six times"]
  request_clean: ["cleaner to F12 please", "need a mop up", "cleanup needed", "soup all over the stairs", "bins are overflowing by the printers", "whoever had the boardroom last left pizza trodden into the carpet"]
  book_room: ["room for tomorrow 10am", "meeting room pls", "reserve a room for an hour", "six clients coming thursday and nowhere to sit them", "ive an appraisal to do and cant really have it at my desk", "we're interviewing on the 8th, need somewhere with a door"]
  replace_pass: ["new pass please", "replacement badge", "order an access card", "left my lanyard on the train", "my card's snapped in half", "reception have had to buzz me in all week, no idea where my fob went"]
  room_price: ["boardroom cost per hour", "do tenants pay for meeting rooms", "room rates?"]
  pass_price: ["whats the charge for losing a card", "are replacement badges free"]
  fault_wait: ["typical response time for maintenance", "how long do repairs tend to take here"]
  alarm: ["what day is the bell test", "is the alarm test weekly"]
  hours: ["what time do the doors lock", "building open sunday?"]
  other_request: ["book me a hotel room in Leeds", "order sandwiches for ten", "reset my email password", "get me a parking space", "send this parcel by courier"]
  other_question: ["who rents the top floor", "how old is the building", "whats the cleaner's name", "is there a gym nearby"]
  chat: ["that meeting could have been an email", "i look like a convict on my badge", "new lobby plants are nice", "nearly friday"]
answers:
  room_price: "Meeting rooms are £18 an hour, added to your company's monthly bill."
  pass_price: "A replacement pass is £10."
  fault_wait: "Hazards are attended within an hour, other faults within three working days."
  alarm: "The alarm is tested on Wednesdays at 10am."
  hours: "The building is open 6am to 10pm every day."
during:
  report_fault:
    - ["hazard", "how long till it gets looked at", "fault_wait"]
    - ["confirm", "is that normally a same day thing", "fault_wait"]
    - ["hazard", "someones dropped a yoghurt here too, needs wiping up", "request_clean"]
    - ["floor", "street level, by reception", "= ground"]
    - ["floor", "right up under the roof", "= top"]
    - ["floor", "downstairs below ground with the boilers", "= basement"]
    - ["floor", "its in the building across the road", "= none"]
    - ["floor", "[first](floor), far end", "answer"]
    - ["confirm", "sorry [ground](floor) not [first](~floor)", "change"]
    - ["hazard", "theres bare wire showing", "yes"]
    - ["hazard", "only annoying", "no"]
    - ["floor", "ignore me it wasnt plugged in", "cancel"]
    - ["floor", "noticed it coming down from top but its on [first](floor)", "answer"]
    - ["floor", "[ground](floor) and its a real [hazard](hazard)", "answer"]
    - ["hazard", "theres bare wires at head height", "yes"]
    - ["hazard", "no. when will it get fixed", "no + fault_wait"]
    - ["floor", "down below street level by the bike store", "= basement"]
    - ["confirm", "yes and we need a cleaner for the mess it made", "yes + request_clean"]
    - ["floor", "where do we assemble if the fire alarm goes", "other_question"]
  request_clean:
    - ["room", "the tap in there wont turn off either", "report_fault"]
    - ["room", "just outside [G07](room)", "answer"]
    - ["confirm", "its closer to [G09](room) really", "change"]
    - ["room", "let me go and look at the door", "unsure"]
    - ["room", "some people were raised in a barn", "chat"]
    - ["room", "im in G02 but the spill's by [G11](room)", "answer"]
    - ["room", "no numbers on any of the doors here", "skip"]
  book_room:
    - ["length", "what does it cost", "room_price"]
    - ["confirm", "do we get charged for that", "room_price"]
    - ["start", "dont want to clash with the fire bell, whens the test", "alarm"]
    - ["day", "can we even get in on a saturday", "hours"]
    - ["confirm", "can you lay on coffee and pastries", "other_request"]
    - ["day", "[friday](day) from [half 9](start)", "answer"]
    - ["start", "they get here at [2pm](start)", "answer"]
    - ["length", "[45 minutes](length) should cover it", "answer"]
    - ["confirm", "push it to [3pm](start), their train's late", "change"]
    - ["confirm", "no no keep the time i gave you", "keep"]
    - ["start", "clients come at 11 so [10.45](start) to set up", "answer"]
    - ["day", "[monday](day), [3pm](start), [an hour](length)", "answer"]
    - ["length", "half the team are off that day, flip it to [wednesday](day)", "change"]
    - ["done", "he always overruns, pad it out to [2 hours](length)", "change"]
    - ["length", "do we get billed for it?", "room_price"]
    - ["start", "[7am](start) - is the building even open then", "answer + hours"]
    - ["confirm", "fine if theres a screen in there, is there", "other_question"]
    - ["day", "we'll just do it on teams", "cancel"]
  replace_pass:
    - ["holder", "how much is it", "pass_price"]
    - ["new_photo", "is there a fee for that", "pass_price"]
    - ["new_photo", "also need a room for monday", "book_room"]
    - ["holder", "[Tobias Wren](holder), same as before", "answer"]
    - ["new_photo", "god yes the old one's awful", "yes"]
    - ["new_photo", "use the one on file", "no"]
    - ["new_photo", "ill decide later", "skip"]
    - ["holder", "how many of these go missing a year", "other_question"]
    - ["confirm", "is there a human on the desk i can talk to", "person"]
    - ["confirm", "actually spare me the [new photo](~new_photo), bad hair week", "change"]
    - ["new_photo", "the old mugshot is fine", "no"]
    - ["holder", "if the old pass turns up do i get the £10 back", "other_question"]
openings:
  book_room: ["8 of us need a room [tuesday](day) at [2](start)", "mtg room [thu](day) [10am](start) [90 mins](length)", "board papers go out on the 5th, the meeting itself is [the 12th](day) so need a room then", "Hi, sorry, our auditors have just announced they're descending on us [tomorrow](day) and I've nowhere to put them as our own office is full of boxes, they'll be here from [9.30](start) and I'd guess [six hours](length)"]
  report_fault: ["i sit on first but the leak is in the [basement](floor)", "ceiling tile hanging off on the [top](floor) floor, [could hurt someone](hazard)", "tap dripping in [ground](floor) floor gents, not [dangerous](~hazard)"]
  replace_pass: ["lost my pass, [simon achebe](holder), want a [new photo](new_photo) too", "Maria on reception said ask here, need a new door card for [wei zhang](holder)"]
  request_clean: ["someones dropped 2 litres of milk outside [F14](room)", "bin's exploded in the kitchen its grim"]
following:
  - ["what do rooms cost", "room_price", "ok [2 hours](length) on [friday](day) please", "book_room"]
  - ["when's the building open", "hours", "weekends also?", "hours"]
  - ["when do you test the alarm", "alarm", "right in the middle of my standup, naturally", "chat"]
