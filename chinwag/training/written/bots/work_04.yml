name: Quarry House Facilities Desk
tasks:
  log_fault:
    description: log a building fault
    examples: ["report a fault", "the light is broken", "there's a leak", "heating not working", "something needs fixing"]
    slots:
      trade: {type: choice, values: [plumbing, electrical, heating, lift], ask: "What sort of fault is it?"}
      floor: {type: number, ask: "Which floor?"}
      danger: {type: bool, ask: "Is anyone at risk?"}
  chase_job:
    description: check on a job already logged
    examples: ["status of my ticket", "any update on the repair", "chase a job"]
    slots:
      job: {type: pattern, regex: 'FM-\d{4}', ask: "What's the job number?"}
  book_room:
    description: book a meeting room
    examples: ["book a meeting room", "I need a room at 2", "reserve the boardroom"]
    slots:
      day: {type: date, ask: "Which day?"}
      start: {type: time, ask: "From what time?"}
      length: {type: duration, ask: "For how long?"}
      people: {type: number, ask: "How many people?"}
  replace_pass:
    description: replace a door pass
    examples: ["I lost my pass", "need a new badge", "replace my access card"]
    slots:
      holder: {type: name, ask: "Whose pass is it?"}
      reason: {type: choice, values: [lost, stolen, broken], ask: "What happened to it?"}
faq:
  - {ask: ["what are the building hours", "can I get in at weekends"], answer: hours}
  - {ask: ["where can visitors park", "is there parking"], answer: parking}
  - {ask: ["how long do repairs take", "response times"], answer: response}
  - {ask: ["how much are meeting rooms"], answer: roomcost}
  - {ask: ["is there a fee for a new pass"], answer: passfee}
  - {ask: ["when is the fire alarm test"], answer: alarm}
messages:
  log_fault: ["want to report a broken light", "water is dripping through the ceiling onto the printer", "everyone on 3 is sat in their coats, radiators stone cold", "can u send someone to unblock the gents", "Morning! Not sure who to tell but the lift doors keep opening and shutting on their own. Bit spooky", "dead sockets", "a/c is making a horrible grinding noise"]
  chase_job: ["update on FM-2291?", "logged the tap ten days ago and not heard a peep", "has anyone been assigned to my ticket", "you said an engineer would be here monday for the blinds, its wednesday", "chasing a repair", "is the job i raised closed or still open"]
  book_room: ["need a meeting room tomorrow 10 till 12", "six clients coming thursday and nowhere to put them", "boardroom free at 3?", "ive got interviews all friday and our office is open plan", "conf room for 8 pls", "hiya could we grab somewhere private for an hour this afternoon, team catch up"]
  replace_pass: ["lost my badge", "my fob went through the wash and the barrier wont read it", "bag got nicked last night with my door card in it", "can i get another keycard made", "new pass", "dog chewed my swipe card to bits"]
  hours: ["is the building open saturday", "what time do you lock up", "wondering how early the doors open"]
  parking: ["where do guests leave their cars", "visitor parking", "is there a garage on site"]
  response: ["how quick do you normally fix things", "whats your SLA for repairs"]
  roomcost: ["do tenants pay for the meeting rooms", "boardroom hourly rate", "manager wants to know what rooms cost"]
  passfee: ["do you charge for replacement badges", "how much is a spare fob"]
  alarm: ["what day do they test the sirens", "weekly alarm test time"]
  other_request: ["book me a hotel room in Manchester", "fix my excel formula", "i need a new bus pass", "i want to report a colleague for bullying", "we'd like to lease another floor", "get sandwiches sent up for 12"]
  other_question: ["who are the meeting rooms named after", "what make are the lifts", "how much does the building spend on heating", "are dogs allowed in", "wheres the nearest pharmacy"]
  chat: ["new lobby plants look great", "my pass photo makes me look like a convict", "took the stairs to the 9th, never again", "office is so quiet on fridays", "off to Spain next week", "what a game last night"]
answers:
  hours: "The building is open 6am to 10pm on weekdays and 8am to 4pm at weekends."
  parking: "There are eight visitor bays behind the building, off Mason Lane."
  response: "We attend urgent faults in two hours and others within three working days."
  roomcost: "Rooms are £15 an hour and the boardroom £30, billed to your company."
  passfee: "A replacement pass costs £10."
  alarm: "The alarm is tested every Wednesday at 10am for about a minute."
during:
  log_fault:
    - ["floor", "how soon will someone come", "response"]
    - ["confirm", "roughly how long do these take to get sorted", "response"]
    - ["floor", "also whats happening with the one i logged last week", "chase_job"]
    - ["trade", "toilet wont stop flushing and its overflowing", "= plumbing"]
    - ["trade", "the breaker trips whenever we plug anything in", "= electrical"]
    - ["trade", "elevator's stuck between two and three", "= lift"]
    - ["trade", "we've got mice", "= none"]
    - ["floor", "up on [5](floor), by the kitchenette", "answer"]
    - ["trade", "[heating](trade) i guess, whole of level [2](floor) is freezing", "answer"]
    - ["danger", "sorry its floor [4](floor) not [5](~floor), we only just moved", "change"]
    - ["danger", "well theres bare wires hanging where people walk", "yes"]
    - ["danger", "nah just annoying", "no"]
    - ["floor", "how old is this building anyway", "other_question"]
    - ["trade", "what are the categories", "list"]
    - ["trade", "gents loo is overflowing", "= plumbing"]
    - ["floor", "its dripping onto 3 but the leak is on [4](floor)", "answer"]
    - ["danger", "someone's going to break their neck on it", "yes"]
    - ["danger", "just a nuisance really", "no"]
    - ["confirm", "we've coned it off so drop the [at risk](~danger) bit", "change"]
    - ["danger", "no. when will someone come", "no + response"]
    - ["floor", "oh the engineer's just walked in, never mind", "cancel"]
  chase_job:
    - ["job", "whats the normal turnaround meant to be", "response"]
    - ["job", "oh and a new one, the hand dryer has just packed in", "log_fault"]
    - ["job", "got it here somewhere.. [FM-3807](job)", "answer"]
    - ["confirm", "no thats the door one, i want [FM-3870](job)", "change"]
    - ["job", "ignore me, the engineer just walked in", "cancel"]
    - ["job", "old buildings eh, always something", "chat"]
    - ["job", "whoever logged it didnt give me one", "skip"]
  book_room:
    - ["length", "is it charged by the hour", "roomcost"]
    - ["start", "how late does the place stay open", "hours"]
    - ["people", "theyre all driving, anywhere for the cars?", "parking"]
    - ["day", "dont want the siren test going off mid pitch, when is that", "alarm"]
    - ["people", "before i forget my badge has snapped, need another", "replace_pass"]
    - ["day", "[thursday](day) from [10](start) if theres anything", "answer"]
    - ["length", "they do go on a bit so say [2 hours](length)", "answer"]
    - ["people", "[seven](people) counting me", "answer"]
    - ["start", "any chance of [9.30](start)? for [45 mins](length)", "answer"]
    - ["confirm", "we're [9](people) now, legal invited themselves", "change"]
    - ["people", "could we start at [11](start) instead, their train gets in late", "change"]
    - ["confirm", "perfect lock it in", "yes"]
    - ["confirm", "can you find someone to take the minutes", "other_request"]
    - ["length", "who painted the picture in the boardroom", "other_question"]
    - ["start", "ive muddled this, can we begin again", "restart"]
    - ["people", "12 invited, 4 dialling in, so [8](people)", "answer"]
    - ["day", "[friday](day) at [9](start) for [an hour](length)", "answer"]
    - ["people", "shunt the start back to [11](start) would you", "change"]
    - ["people", "[5](people), where can the visitors park", "answer + parking"]
    - ["confirm", "fine provided it has a screen, does it?", "other_question"]
    - ["length", "can we get sandwiches brought in for 12", "other_question"]
    - ["done", "agenda's grown, we'll want [2 hours](length)", "change"]
    - ["confirm", "yes. also my pass has stopped working", "yes + replace_pass"]
  replace_pass:
    - ["reason", "will i have to pay for it", "passfee"]
    - ["confirm", "wait how much", "passfee"]
    - ["holder", "i also need a room for 4 this afternoon", "book_room"]
    - ["reason", "some guy pickpocketed me on the tube", "= stolen"]
    - ["reason", "sat on it and it cracked in half", "= broken"]
    - ["reason", "nothing, i got married and changed my surname", "= none"]
    - ["holder", "its for our intern, [Maya Lindqvist](holder)", "answer"]
    - ["confirm", "spelling is [Maia Lindqvist](holder), my bad", "change"]
    - ["holder", "id forget my head if it wasnt screwed on", "chat"]
    - ["reason", "what do you need to know that for", "why"]
    - ["holder", "I'm asking for my manager, [Ruth Adler](holder)", "answer"]
    - ["holder", "[chen wei](holder), it got [stolen](reason)", "answer"]
    - ["confirm", "chargeable?", "passfee"]
    - ["reason", "does the old one get deactivated", "other_question"]
openings:
  log_fault: ["[electrical](trade), floor [3](floor), sparking socket, people [at risk](danger)", "I sit on 5 but the [heating](trade) is off on [2](floor)", "[lift](trade) has been out 4 days, nobody in [danger](~danger) just annoying"]
  chase_job: ["reported on the 3rd and still dripping. [FM-2207](job)"]
  book_room: ["room [thurs](day) [10](start) [90 mins](length) [6](people) ppl", "client lands at 1 so I need a room from [2.30](start) [tomorrow](day)", "Morning, we've got the auditors in and they've said they can't work in the open plan because of the phones, which is fair, so could I have somewhere for [four](people) on [Monday](day) for [three hours](length)", "any meeting rooms free"]
  replace_pass: ["[lost](reason) my pass on the 38 bus, [amir haddad](holder)", "This is Carol in HR, [nick stavros](holder) has a [broken](reason) pass", "need a new door card"]
following:
  - ["when does the building open", "hours", "weekends?", "hours"]
  - ["how much is a room", "roomcost", "ok one for [weds](day) at [3](start)", "book_room"]
  - ["when's the alarm test", "alarm", "always mid call naturally", "chat"]
