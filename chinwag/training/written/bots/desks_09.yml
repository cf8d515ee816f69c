name: Cannon Yard Facilities
tasks:
  book_room:
    description: book a meeting room
    examples: ["book a room", "need a meeting room", "reserve the boardroom"]
    slots:
      people: {type: number, ask: "How many people?"}
      day: {type: date, ask: "Which day?"}
      start: {type: time, ask: "From what time?"}
  release_room:
    description: cancel a room booking
    examples: ["cancel my room", "don't need the meeting room", "release booking"]
    slots:
      day: {type: date, ask: "Which day was it?"}
  building_repair:
    description: report a problem with the building
    examples: ["something needs fixing", "light is out", "toilet blocked", "heating not working"]
    slots:
      floor: {type: number, ask: "Which floor?"}
      problem: {type: text, ask: "What's wrong?"}
  register_visitor:
    description: tell reception about a guest
    examples: ["register a visitor", "I have a guest coming", "visitor pass"]
    slots:
      guest: {type: name, ask: "Guest's name?"}
      arriving: {type: time, ask: "Arriving when?"}
  replace_badge:
    description: replace a staff door badge
    examples: ["lost my badge", "new access card", "my pass doesn't work"]
faq:
  - {ask: ["where do visitors park", "guest parking"], answer: parking}
  - {ask: ["when is the fire alarm test"], answer: alarm}
  - {ask: ["are there showers"], answer: showers}
  - {ask: ["can I bring my dog", "pet policy"], answer: pets}
messages:
  book_room: ["room for 6 tomorrow at 10", "can I have the boardroom friday", "need somewhere private to do interviews all afternoon", "anything free at 3 with a screen?", "Hi, the whole sales team is in on the 14th for planning. We'll want a space that seats twenty.", "conf room pls", "grab me a pod for a call"]
  release_room: ["cancel my 2pm room", "meeting's gone to Zoom so someone else can have the boardroom", "free up our slot on thurs", "Hiya, the workshop's been called off. Take my name off Oak for the 9th.", "unbook room 4", "won't be using the space I reserved after all"]
  building_repair: ["light flickering over my desk", "gents on 2 is flooding", "its freezing up here, radiators stone cold", "Hello, there's a brown patch on the kitchen ceiling and it's started to drip. We've put a bowl under it.", "elevator out of order", "door handle came off in my hand lol", "AC in the boardroom is rattling, can someone look"]
  register_visitor: ["visitor tomorrow at 11", "Priya Nair arriving 9:30 to see me", "can you let the front desk know the auditors are coming", "add a name to the guest list", "Morning, I've got a candidate in for interview after lunch. She'll need signing in.", "expecting two clients monday"]
  replace_badge: ["I've lost my pass", "turnstile just beeps red at my card", "fob went through the wash", "Hi, I think my lanyard fell off on the bus. Can you print me another ID?", "new badge", "snapped my keycard in half"]
  parking: ["where can my client leave her car", "is there visitor parking", "do guests pay for the garage"]
  alarm: ["what day do they test the sirens", "is the weekly alarm test at 10 or 11"]
  showers: ["anywhere to wash after cycling in?", "which floor has the showers"]
  pets: ["dogs allowed?", "is it ok to have a puppy in the office", "rules on animals in the building"]
  other_request: ["book me a hotel room in Leeds", "cancel my train tickets", "fix my Outlook", "renew my passport", "approve my expenses", "send a courier to our printers"]
  other_question: ["who painted the picture in the boardroom", "how many visitors does the building get a year", "is the old fire station next door for sale", "what's the rent on a whole floor", "where's good for sushi nearby"]
  chat: ["the plants in the lobby look great", "my badge photo makes me look like a convict", "view from the 5th floor never gets old", "office is so quiet on fridays", "ran a 10k at the weekend", "hayfever's awful today"]
answers:
  parking: "Visitors can use bays 1 to 6 in the rear yard, off Foundry Street. Reception gives out permits."
  alarm: "The fire alarm is tested on Wednesdays at 10am for about a minute."
  showers: "There are four showers in the basement, next to the bike store."
  pets: "Well-behaved dogs are welcome on a lead, except in the kitchens. No other pets."
during:
  book_room:
    - ["start", "dont want the bells going off mid pitch, when do they test them", "alarm"]
    - ["day", "which morning is the siren test so i can avoid it", "alarm"]
    - ["confirm", "where can the clients leave their cars", "parking"]
    - ["people", "ok if my spaniel sits in with us?", "pets"]
    - ["start", "ill need to let reception know ive a guest coming too", "register_visitor"]
    - ["day", "and drop the one i had booked for friday", "release_room"]
    - ["start", "does it have a whiteboard", "other_question"]
    - ["confirm", "can you get sandwiches sent up", "other_request"]
    - ["people", "this couldve been an email tbh", "chat"]
    - ["people", "prob [8](people) if finance show up", "answer"]
    - ["day", "anything going [tomorrow](day) around [2ish](start)?", "answer"]
    - ["start", "they land at lunchtime so lets say [3pm](start)", "answer"]
    - ["start", "its gone up to [12](people), sales want in", "change"]
    - ["confirm", "can we do [thursday](day) not [wednesday](~day), boss is off", "change"]
    - ["confirm", "spot on, grab it", "yes"]
    - ["day", "dont bother we'll just do it on teams", "cancel"]
    - ["start", "sec, looking at everyones calendars", "unsure"]
    - ["people", "[7](people) in the room, 3 more on zoom", "answer"]
    - ["start", "standup ends 9.45 so [10](start)", "answer"]
    - ["people", "[ten](people), [friday](day), [half 1](start)", "answer"]
    - ["start", "headcount just doubled, [14](people)", "change"]
    - ["done", "bump it an hour later, so [4pm](start)", "change"]
    - ["confirm", "yep and i need to put a guest on the list", "yes + register_visitor"]
    - ["confirm", "fine if its got a screen, has it?", "other_question"]
    - ["day", "we'll just grab a coffee somewhere, dont bother", "cancel"]
    - ["confirm", "lock it in", "yes"]
    - ["day", "is the room that seats 20 wheelchair accessible", "other_question"]
  release_room:
    - ["day", "also my pass has stopped opening the doors", "replace_badge"]
    - ["day", "unrelated but can i get a wash here after a run", "showers"]
    - ["day", "the one i had [next tuesday](day), workshop's been binned", "answer"]
    - ["confirm", "no its the [monday](day) one i dont need, im still using [friday](~day)", "change"]
    - ["confirm", "someone else may as well have it so sure", "yes"]
    - ["confirm", "hmm leave the booking as it is after all", "keep"]
    - ["day", "keeping monday, its [tuesday](day) that can go", "answer"]
    - ["confirm", "thats the one i still need!", "no"]
  building_repair:
    - ["problem", "was that ringing just the weekly test? when is it normally", "alarm"]
    - ["floor", "got soaked by it, is there somewhere i can shower", "showers"]
    - ["confirm", "we'll need a meeting room to work from meanwhile", "book_room"]
    - ["confirm", "who's the contractor you use", "other_question"]
    - ["floor", "this building is falling to bits", "chat"]
    - ["floor", "up on [3](floor), [the kitchen tap wont turn off](problem)", "answer"]
    - ["problem", "not urgent but [the blind by my desk is jammed](problem)", "answer"]
    - ["problem", "i said [4](~floor) but its [5](floor), we moved last week", "change"]
    - ["floor", "can i speak to the building manager", "person"]
    - ["floor", "[3](floor), [lights flickering over the printers](problem)", "answer"]
    - ["problem", "[radiator is stone cold](problem). also when do they test the alarm", "answer + alarm"]
    - ["floor", "can you repeat the question", "repeat"]
    - ["problem", "do the showers have towels", "other_question"]
  register_visitor:
    - ["arriving", "shes driving, is there a space for her", "parking"]
    - ["guest", "he usually has his lab with him, are dogs allowed in", "pets"]
    - ["guest", "our auditor, [Helen Oduya](guest), due about [9.30](arriving)", "answer"]
    - ["arriving", "depends on the trains but put [11am](arriving)", "answer"]
    - ["arriving", "theyre sending [Mark Liu](guest) in place of [Sue Barr](~guest)", "change"]
    - ["confirm", "hold fire, she hasnt confirmed shes coming", "no"]
    - ["confirm", "[Ian](~guest) has dropped out and [Meera Shah](guest) is standing in", "change"]
    - ["arriving", "[9.15](arriving), where does she leave her car", "answer + parking"]
    - ["arriving", "ok if he brings his labrador?", "pets"]
    - ["arriving", "let me check the invite", "unsure"]
openings:
  book_room: ["room for [6](people) [tmrw](day) [2pm](start)", "12 invited but only [8](people) coming, need a room [thursday](day)", "board pack is due friday so we need somewhere to meet [weds](day) from [10](start), [4](people) of us", "Kindly book one meeting room for [15](people) members on [3rd July](day) from [11.30](start).", "hi so the client was going to dial in and now apparently theyre coming in person and bringing their boss and we cant exactly sit them in the kitchen so have you got a room for [five](people) on [monday](day)"]
  release_room: ["booked it last tuesday for [the 17th](day), dont need it now"]
  building_repair: ["i sit on 2 but its floor [4](floor), [gents toilet is overflowing](problem)", "[aircon dripping onto the desks](problem) again"]
  register_visitor: ["[nadia farouk](guest) coming at [3](arriving) to see Paul Grant", "got a candidate in for my 11 oclock, can you let reception know"]
  replace_badge: ["left my pass on the 38 bus"]
following:
  - ["is there visitor parking", "parking", "good, [tom reilly](guest) is driving in for [2](arriving), tell reception", "register_visitor"]
  - ["are dogs allowed", "pets", "cats?", "pets"]
  - ["when is the alarm test", "alarm", "right in the middle of my call, typical", "chat"]
