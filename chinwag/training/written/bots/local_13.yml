name: Neighbor Wheels Senior Rides
tasks:
  request_ride:
    description: request a volunteer ride
    examples: ["I need a ride", "schedule a ride to the doctor", "can someone drive me Tuesday", "book a driver"]
    slots:
      purpose: {type: choice, values: ["medical", "groceries", "worship", "social"], ask: "What is the trip for?"}
      day: {type: date, ask: "What day?"}
      time: {type: time, ask: "What pickup time?"}
      note: {type: text, ask: "Any note for the driver?"}
  volunteer:
    description: sign up to volunteer
    examples: ["I want to volunteer", "become a driver", "how can I help out"]
    slots:
      role: {type: choice, values: ["driver", "dispatcher", "fundraiser"], ask: "Which role interests you?"}
      name: {type: name, ask: "Your name?"}
      check: {type: bool, ask: "Do you agree to a background check?"}
faq:
  - {ask: ["do rides cost anything", "what is the fare"], answer: fare}
  - {ask: ["who is eligible to ride"], answer: eligible}
  - {ask: ["how far do you go", "service area"], answer: range}
  - {ask: ["are volunteers reimbursed for gas"], answer: mileage}
  - {ask: ["can someone ride with me"], answer: companion}
messages:
  request_ride: ["need a ride to the clinic thursday", "i have dialysis monday and no way to get there", "gave up my license and the fridge is about empty", "anybody available at 9 tomorrow to take me to church", "ride pls", "Good afternoon, this is Edith. My son usually takes me to the eye doctor but he is out of town, so I am hoping one of your nice people can.", "can i get a lift to walmart"]
  volunteer: ["id like to be a volunteer", "just retired with a good car and too much free time", "my mornings are empty and i want to give back", "need any more hands?", "volenteer signup", "Hi, you drove my dad for years and I'd like to return the favor.", "i could answer phones for you a day a week"]
  fare: ["is it free", "how much do i owe per trip", "worried about what it costs"]
  eligible: ["how old do you have to be", "would a 58 year old qualify", "rider requirements"]
  range: ["do you leave the county", "is there a distance limit", "not sure you cover millbrook"]
  mileage: ["do drivers get gas money", "mileage rate?", "wondering if fuel is paid back"]
  companion: ["can my aide come too", "is there room for my husband", "ok to bring a friend along"]
  other_request: ["i need driving lessons", "ship my car to florida", "make me a doctors appointment", "cancel my ride for friday", "send someone to mow my lawn", "i want to donate my old buick", "sign me up for meal delivery", "help me with my medicare paperwork"]
  other_question: ["how many rides did you give last year", "how do i renew my drivers license", "whats the best car for seniors", "is the doctor's office closed for the holiday", "who funds you", "when did the program start", "whats the forecast tomorrow"]
  chat: ["i drove a school bus for 30 years", "harold was such a gentleman last trip", "i do miss my oldsmobile", "people drive so fast nowadays", "my great granddaughter was born sunday", "the cardinals are at the feeder", "made a big pot of soup"]
answers:
  fare: "Rides are free, and drivers don't take tips."
  eligible: "County residents aged 60 or over, or any adult with a disability."
  range: "We go anywhere within 30 miles of Fairmont."
  mileage: "Volunteers can claim 40 cents a mile."
  companion: "One companion may ride along at no charge."
during:
  request_ride:
    - ["purpose", "seeing my cardiologist", "= medical"]
    - ["purpose", "need milk and eggs from kroger", "= groceries"]
    - ["purpose", "sunday mass", "= worship"]
    - ["purpose", "bridge with the girls", "= social"]
    - ["purpose", "bloodwork", "= medical"]
    - ["purpose", "friday prayers at the mosque", "= worship"]
    - ["purpose", "jury duty", "= none"]
    - ["purpose", "commuting to my job", "= none"]
    - ["day", "what will i owe for it", "fare"]
    - ["time", "is it alright if my sister comes", "companion"]
    - ["day", "its 25 miles off, is that too far", "range"]
    - ["purpose", "im only 61 do i even qualify", "eligible"]
    - ["confirm", "should i bring money", "fare"]
    - ["time", "my grandson wants to sign up as a driver by the way", "volunteer"]
    - ["confirm", "id also like to help out on your phones", "volunteer"]
    - ["time", "what color is the car", "other_question"]
    - ["day", "could you have my prescription refilled", "other_request"]
    - ["time", "i do hate being a bother", "chat"]
    - ["day", "they want me in on [the 16th](day), pickup about [8:30](time)", "answer"]
    - ["time", "would [1 pm](time) be too much trouble?", "answer"]
    - ["purpose", "[groceries](purpose), [tomorrow](day) if anyone's free", "answer"]
    - ["note", "[knock loudly, I don't hear the bell](note)", "answer"]
    - ["note", "tell them [I have a folding walker for the trunk](note)", "answer"]
    - ["note", "just [please come around to the back door](note), thanks", "answer"]
    - ["time", "oh dear its [thursday](day), not [tuesday](~day)", "change"]
    - ["confirm", "can we say [8](time), i like to be early", "change"]
    - ["confirm", "have the note say [I will be waiting in the lobby](note)", "change"]
    - ["confirm", "that would be wonderful dear", "yes"]
    - ["confirm", "no, you have it wrong", "no"]
    - ["time", "my daughter can take me after all so never mind", "cancel"]
    - ["note", "forget the ride, the office just called and postponed", "cancel"]
    - ["note", "nothing to add", "skip"]
    - ["time", "the doctor is at 2 so come at [1:15](time)", "answer"]
    - ["day", "my check comes on the 3rd so [the 4th](day)", "answer"]
    - ["purpose", "[groceries](purpose), [monday](day) about [9](time)", "answer"]
    - ["note", "Oh my, I read the calendar wrong, it is [Tuesday](day)", "change"]
    - ["done", "the clinic called and moved me up, better come at [8:30](time)", "change"]
    - ["time", "[11](time). May my sister come along?", "answer + companion"]
    - ["purpose", "its for my dialysis", "= medical"]
    - ["note", "can't think of a thing", "skip"]
    - ["confirm", "I'll be on the porch with my hat on", "yes"]
    - ["confirm", "That's fine if he will wait and bring me home. Will he?", "other_question"]
    - ["day", "and what do I owe?", "fare"]
    - ["note", "could I have Harold again like last time", "other_question"]
    - ["day", "My neighbor has just offered, so I won't trouble you", "cancel"]
  volunteer:
    - ["role", "behind the wheel", "= driver"]
    - ["role", "taking calls and matching up rides", "= dispatcher"]
    - ["role", "bake sales, asking businesses for donations", "= fundraiser"]
    - ["role", "mechanic", "= none"]
    - ["role", "web designer", "= none"]
    - ["name", "would my gas be covered", "mileage"]
    - ["check", "how far out would the trips go", "range"]
    - ["confirm", "do i get anything back for the miles", "mileage"]
    - ["name", "also my mom needs a ride wednesday", "request_ride"]
    - ["role", "first can i set up a trip to the dentist for myself", "request_ride"]
    - ["check", "how many volunteers are there", "other_question"]
    - ["name", "write me a reference for college", "other_request"]
    - ["name", "retirement is duller than i expected", "chat"]
    - ["name", "im [Dale Kowalski](name), pleased to meet you", "answer"]
    - ["role", "[dispatcher](role) since i dont own a car", "answer"]
    - ["check", "put [driver](role) instead, id like to get out more", "change"]
    - ["confirm", "legal name is [Dale Kowalsky](name) with a y", "change"]
    - ["check", "ive got nothing to hide", "yes"]
    - ["check", "im not comfortable with that", "no"]
    - ["check", "you know what, i dont have the time, withdraw me", "cancel"]
    - ["role", "is there a real person i can talk to", "person"]
    - ["role", "did fundraising for 10 years and im done with it, [driver](role)", "answer"]
    - ["role", "[fundraiser](role), name's [Lou Petrakis](name)", "answer"]
    - ["check", "I'm not comfortable with people digging into my past", "no"]
    - ["confirm", "I take back the ok on the [background check](~check)", "change"]
    - ["check", "sure. do you cover gas", "yes + mileage"]
    - ["confirm", "yes and my aunt needs a ride too", "yes + request_ride"]
    - ["role", "does my car need 4 doors", "other_question"]
openings:
  request_ride: ["ride [weds](day) [9:15](time) [medical](purpose)", "I would like a ride for [groceries](purpose) on [Friday](day) at [ten](time). [I use a folding walker](note).", "service starts at 11 so pick me up at [10:20](time) [sunday](day), for [worship](purpose)", "I am 84 and gave up my license in June and I need to get somewhere", "Hello dear, my daughter used to take me but she's moved to Tucson for her husband's job, and I do hate to miss my card game because we've been playing since 1979, it's just a [social](purpose) thing, on [Thursday](day), and [the driver should knock loudly](note)", "mom had surgery on the 2nd and needs a lift to her follow up on [the 16th](day)", "need a ride [tomorrow](day), [use the side door the ramp is there](note)"]
  volunteer: ["[walt jennings](name), want to be a [driver](role), fine with a [background check](check)", "you drove my dad Frank for 3 years and id like to give back, im [carrie boone](name)", "I don't drive but I could be a [dispatcher](role)", "just retired, got time, need any help?"]
following:
  - ["am I old enough at 67", "eligible", "Then I'd like a ride on [Saturday](day) for [groceries](purpose)", "request_ride"]
  - ["is there a fare", "fare", "not even a tip?", "fare"]
  - ["how far will you take me", "range", "farther than I've been all year", "chat"]
