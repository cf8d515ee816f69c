name: Tri-County Appliance Repair
tasks:
  schedule_repair:
    description: Schedule a technician visit
    examples: ["Schedule a repair", "My washer is broken", "I need a technician", "Can you fix my fridge", "Book a service call"]
    slots:
      appliance: {type: choice, values: [washer, dryer, refrigerator, dishwasher, oven], ask: "Which appliance?"}
      day: {type: date, ask: "What day works?"}
      time: {type: time, ask: "What time?"}
      warranty: {type: bool, ask: "Is it under the manufacturer's warranty?"}
  ticket_status:
    description: Look up an open repair ticket
    examples: ["Check my repair status", "Has my part come in", "Look up my ticket"]
    slots:
      ticket: {type: pattern, regex: "T-\\d{4}", ask: "What's the ticket number?"}
  find_part:
    description: Search parts in stock
    examples: ["Do you have this part", "I need a replacement filter", "Search parts", "Is a drive belt in stock"]
    slots:
      part: {type: choice, values: [belt, filter, door seal, heating element, pump], ask: "Which part?"}
      brand: {type: text, ask: "What brand is the appliance?"}
  cancel_visit:
    description: Cancel a technician visit
    examples: ["Cancel my appointment", "Cancel the service call", "I don't need the tech anymore"]
    slots:
      phone: {type: phone, ask: "What phone number is it booked under?"}
faq:
  - {ask: ["How much is a service call", "What is the diagnostic fee", "Rates"], answer: fee}
  - {ask: ["Do you guarantee repairs", "Is the work warrantied"], answer: guarantee}
  - {ask: ["What areas do you serve"], answer: area}
  - {ask: ["Can I return a part"], answer: returns}
  - {ask: ["Do I need to be home"], answer: access}
messages:
  schedule_repair: ["need someone to fix my dryer", "milk is warm and the ice cream is soup", "theres two inches of gray water sitting in the bottom of the dishwasher", "Hi there, we've got 14 coming for Thanksgiving and the oven won't get past 200. Anybody free tomorrow?", "washer repair friday 10am", "maytag sounds like a jet engine on spin", "got a tech available this week?"]
  ticket_status: ["status on T-4471", "tech ordered a control board ten days ago and i havent heard a peep", "any news on my fridge job", "still waiting on the follow up from last weeks visit", "T-9016", "did the motor yall ordered for me show up yet"]
  find_part: ["do you carry whirlpool door gaskets", "fixing it myself and im one drain pump short", "ive got the dryer apart, belt's snapped, all im missing is a new one", "lg water filter", "looking for a bake element for a GE range", "got any spare pumps on the shelf"]
  cancel_visit: ["cancel tomorrows appt", "turned out it was just unplugged so thursdays visit is pointless lol", "we bought a new one so your guy doesnt have to come", "take me off the schedule", "pls call off the tech", "landlord is sending his own person instead of the one i booked with you"]
  fee: ["whats it run just to have someone look", "hourly rate?", "husband wants to know the trip charge"]
  guarantee: ["how long do you stand behind your work", "if a fix doesnt hold do i pay again"]
  area: ["do yall come out to Millbrook", "not sure if we're too far out for you"]
  returns: ["whats the policy if a part doesnt fit", "are opened parts refundable"]
  access: ["does somebody have to be there for the tech", "is a lockbox ok if im at work"]
  other_request: ["can you repair my iphone screen", "i need brake parts for a civic", "cancel my best buy protection plan", "id like to sell you my old washer", "send me a W-9", "put me through to whoever buys your advertising"]
  other_question: ["which fridge brand lasts longest", "are your technicians union", "how much electricity does a dryer use", "are you hiring", "how long have you been in business"]
  chat: ["my grandmas freezer ran for 40 years", "they dont build em like they used to", "Luis was super nice last time", "laundry never ends with three boys", "go bills", "hot one today"]
answers:
  fee: "A service call is $89, credited toward the repair. Labor is $70 an hour after that."
  guarantee: "Our parts and labor are guaranteed for 12 months."
  area: "We cover Dale, Mercer and Polk counties, up to 35 miles from the shop."
  returns: "Uninstalled parts can be returned within 30 days for a full refund."
  access: "Someone 18 or older must be home for the whole visit."
during:
  schedule_repair:
    - ["appliance", "the fridge in the garage", "= refrigerator"]
    - ["appliance", "thing that cleans the plates", "= dishwasher"]
    - ["appliance", "its the range, nothing bakes", "= oven"]
    - ["appliance", "window ac unit", "= none"]
    - ["day", "whats this gonna set me back", "fee"]
    - ["confirm", "wait how much just for showing up", "fee"]
    - ["time", "do i gotta be there", "access"]
    - ["day", "can my 16 year old let him in", "access"]
    - ["appliance", "first off do you even come to Polk county", "area"]
    - ["confirm", "and if it breaks again next month?", "guarantee"]
    - ["day", "any shot at [tomorrow](day)? food's going bad", "answer"]
    - ["time", "i get off work late so like [4:30](time)", "answer"]
    - ["appliance", "the [dryer](appliance), and im around [saturday](day) from [9am](time)", "answer"]
    - ["time", "ugh i said [washer](~appliance) but i meant the [dryer](appliance)", "change"]
    - ["confirm", "could we do [2pm](time) instead, i have carpool", "change"]
    - ["warranty", "switch that to [monday](day), we're away [saturday](~day)", "change"]
    - ["warranty", "its eleven years old so that ship has sailed", "no"]
    - ["warranty", "should be, only bought it in the spring", "yes"]
    - ["day", "oh also do you have fridge filters in stock", "find_part"]
    - ["time", "does he wear shoe covers", "other_question"]
    - ["day", "the laundromat is my second home at this point", "chat"]
    - ["time", "nvm it just kicked back on", "cancel"]
    - ["warranty", "what do you have down so far", "status"]
    - ["appliance", "dryer's ok its the [washer](appliance)", "answer"]
    - ["time", "I get home at 3:30 so [4](time)", "answer"]
    - ["day", "[friday](day) at [9](time), still has [warranty](warranty)", "answer"]
    - ["warranty", "that ran out years ago", "no"]
    - ["warranty", "got it two months ago with a year's coverage", "yes"]
    - ["confirm", "found the paperwork, [warranty](~warranty) lapsed in june, fix that", "change"]
    - ["warranty", "back up, [wednesday](day) beats [tuesday](~day) for me", "change"]
    - ["done", "boss moved my shift, need him at [1](time)", "change"]
    - ["time", "[11](time). does somebody have to be there", "answer + access"]
    - ["warranty", "no, so whats the visit cost", "no + fee"]
    - ["confirm", "okay if he calls 30 min ahead. will he?", "other_question"]
    - ["appliance", "microwave", "= none"]
    - ["day", "honestly cheaper to replace it, let's not", "cancel"]
    - ["day", "out as far as Polk?", "area"]
    - ["time", "is the $89 higher on weekends", "other_question"]
  ticket_status:
    - ["ticket", "the pink slip says [T-3382](ticket)", "answer"]
    - ["ticket", "is it this, [T-5107](ticket)? his handwriting is awful", "answer"]
    - ["confirm", "last digit's off, its [T-5101](ticket)", "change"]
    - ["ticket", "how long is the work covered once its done", "guarantee"]
    - ["ticket", "now the stove quit too, need somebody out for that", "schedule_repair"]
    - ["ticket", "lemme dig through my purse", "unsure"]
    - ["ticket", "just get me someone in the shop", "person"]
  find_part:
    - ["part", "rubber gasket that goes round the opening", "= door seal"]
    - ["part", "the coil that glows red", "= heating element"]
    - ["part", "a control knob", "= none"]
    - ["brand", "badge is worn but pretty sure its a [kenmore](brand)", "answer"]
    - ["part", "need a [pump](part) for my [bosch](brand) if you got one", "answer"]
    - ["confirm", "its a [frigidaire](brand) not [kenmore](~brand), just checked inside", "change"]
    - ["brand", "can i bring it back if its the wrong one", "returns"]
    - ["confirm", "refundable?", "returns"]
    - ["brand", "are they genuine or aftermarket", "other_question"]
    - ["part", "btw any update on my open ticket", "ticket_status"]
    - ["brand", "youtube has made me way too confident", "chat"]
    - ["brand", "pass on that one", "skip"]
    - ["part", "[heating element](part) for a [kenmore](brand)", "answer"]
    - ["brand", "bought it at Sears but the badge says [Whirlpool](brand)", "answer"]
    - ["brand", "is a pump hard to put in myself", "other_question"]
  cancel_visit:
    - ["phone", "probably my cell, [555-014-2290](phone)", "answer"]
    - ["confirm", "yep we already replaced the thing", "yes"]
    - ["phone", "can you haul the dead one to the dump for me", "other_request"]
    - ["confirm", "gonna diy it so can you check if you stock the belt", "find_part"]
    - ["confirm", "yes, and check if you stock a part for me", "yes + find_part"]
openings:
  schedule_repair: ["[dryer](appliance) no heat [thurs](day) [10am](time) under [warranty](warranty)", "My [dishwasher](appliance) won't drain. [Monday](day) at [2](time) is best. It's out of [warranty](~warranty).", "you fixed the washer in march, now the [oven](appliance) quit", "12 people coming thursday, need the [oven](appliance) looked at [tuesday](day)", "It started with a little ticking and my husband said it was nothing and then this morning there's water across the whole kitchen and 200 dollars of groceries going warm, so please can somebody look at the [refridgerator](appliance) [today](day)", "machine is 9 years old and making a noise like a helicopter, send a tech"]
  ticket_status: ["[T-4471](ticket) guy said 3 days for the part, its been 10"]
  find_part: ["[belt](part) for a [maytag](brand) in stock?", "already replaced the pump, now i need a [door seal](part), its a [bosch](brand)"]
  cancel_visit: ["was just the breaker lol, dont send anyone at 3. [614-555-0172](phone)", "please cancel technician, we bought new one"]
following:
  - ["whats a service call run", "fee", "alright, [washer](appliance), [tomorrow](day)", "schedule_repair"]
  - ["is the labor guaranteed", "guarantee", "parts too?", "guarantee"]
  - ["can i bring a part back", "returns", "good, I always order the wrong one", "chat"]
