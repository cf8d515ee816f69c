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
  request_clean:
    - ["room", "the tap in there wont turn off either", "report_fault"]
    - ["room", "just outside [G07](room)", "answer"]
    - ["confirm", "its closer to [G09](room) really", "change"]
    - ["room", "let me go and look at the door", "unsure"]
    - ["room", "some people were raised in a barn", "chat"]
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
