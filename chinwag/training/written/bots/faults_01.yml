name: Alder Vale Housing Association
tasks:
  report_repair:
    description: report something broken in your home
    examples: ["report a repair", "something is broken", "my tap is leaking", "I need a repair"]
    slots:
      room: {type: choice, values: [kitchen, bathroom, bedroom, hall], ask: "Which room is it in?"}
      visit: {type: date, ask: "Which day can we call?"}
      pets: {type: bool, ask: "Are there pets in the home?"}
  chase_repair:
    description: check on a repair already reported
    examples: ["check my repair", "repair status", "any news on job AV20418"]
    slots:
      job: {type: pattern, regex: 'AV\d{5}', ask: "What's the job number?"}
  book_guest_flat:
    description: book the guest flat for visitors
    examples: ["book the guest flat", "I need a room for a visitor", "reserve the guest room"]
    slots:
      arrive: {type: date, ask: "When do they arrive?"}
      nights: {type: number, ask: "How many nights?"}
  tenancy_copy:
    description: get a copy of your tenancy agreement
    examples: ["copy of my tenancy agreement", "send my tenancy papers", "I need my lease"]
    slots:
      tenant: {type: name, ask: "Whose name is the tenancy in?"}
      send_to: {type: email, ask: "Which email shall we use?"}
faq:
  - {ask: ["how much is the guest flat", "guest room price"], answer: guest_price}
  - {ask: ["do I pay for repairs", "what does a repair cost"], answer: repair_price}
  - {ask: ["how long do repairs take"], answer: repair_wait}
  - {ask: ["can I decorate", "am I allowed to paint"], answer: decorating}
  - {ask: ["when is the office open"], answer: hours}
messages:
  report_repair: ["log a repair", "need something fixing", "repair please", "want to report a fault", "can you send a plumber", "extractor fan's packed in", "toilet wont flush", "bedroom radiator is stone cold", "the banister came away in my hand", "Morning, there's a brown patch spreading on the ceiling and I've had to put a bucket under it"]
  chase_repair: ["update on AV31877", "chasing my repair", "track a job", "your joiner never turned up", "told you about the window three weeks ago and nothing", "the man said he'd be back with a part, that was in may"]
  book_guest_flat: ["guest flat for saturday", "visitor room booking", "guest suite 2 nights pls", "my son's over from Canada and I've only the one bed", "mum's coming to stay and she cant manage the sofa", "got family down at easter and nowhere to put them"]
  tenancy_copy: ["tenancy agreement please", "email me my contract", "copy of tenacy", "cant find the papers I signed when I moved in", "benefits office wants proof that I rent from you", "my lease got shredded by mistake"]
  guest_price: ["guest flat nightly rate", "what do visitors pay to stay over", "is the guest room free of charge"]
  repair_price: ["is there a call out fee", "do tenants get billed when you fix things"]
  repair_wait: ["usual wait for a tradesman", "how quick do you normally fix stuff"]
  decorating: ["can i wallpaper the lounge", "do i need permission to put shelves up"]
  hours: ["office open saturdays?", "what time do you shut"]
  other_request: ["i want to swap to a bigger flat", "pay my rent", "add my partner to the tenancy", "put me on the garage waiting list", "stop next door playing drums"]
  other_question: ["how many homes do you own", "who's moving in to number 12", "when was this block built", "is the rent going up in april"]
  chat: ["my late husband could fix anything", "twenty years in this flat come june", "the roses out front look lovely", "grandkids have worn me out"]
answers:
  guest_price: "The guest flat is £22 a night, bedding included."
  repair_price: "Repairs are free unless the damage was deliberate."
  repair_wait: "Urgent repairs are done within a day and others within 15 working days."
  decorating: "You may paint, paper and put up shelves without asking."
  hours: "The office is open 9 to 5, Monday to Friday."
during:
  report_repair:
    - ["visit", "will i have to pay for it", "repair_price"]
    - ["confirm", "is that going to cost me", "repair_price"]
    - ["pets", "how long does that usually take", "repair_wait"]
    - ["visit", "am i ok to repaint the wall myself after", "decorating"]
    - ["pets", "also whats happened to the gutter job from last month", "chase_repair"]
    - ["room", "right next to the cooker", "= kitchen"]
    - ["room", "where the shower is", "= bathroom"]
    - ["room", "the one my daughter sleeps in", "= bedroom"]
    - ["room", "up in the loft", "= none"]
    - ["visit", "im off work [thursday](visit)", "answer"]
    - ["room", "in the [hall](room), and ill be home [tomorrow](visit)", "answer"]
    - ["confirm", "cant do [monday](~visit) after all, make it [wednesday](visit)", "change"]
    - ["pets", "one very old spaniel", "yes"]
    - ["pets", "just me here", "no"]
    - ["pets", "whats that got to do with it", "why"]
    - ["visit", "dont bother, my brother's just fixed it", "cancel"]
    - ["visit", "its always something with this place haha", "chat"]
    - ["room", "stain shows in the hall but the leak's in the [bathroom](room)", "answer"]
    - ["visit", "dialysis monday so [tuesday](visit)", "answer"]
    - ["room", "[bedroom](room), come [the 16th](visit)", "answer"]
    - ["pets", "just an elderly cat", "yes"]
    - ["pets", "only me here", "no"]
    - ["confirm", "dog's gone to my sons so remove [pets](~pets)", "change"]
    - ["pets", "no. will i be charged for this", "no + repair_price"]
    - ["confirm", "ok but will he ring before he comes?", "other_question"]
    - ["visit", "my nephew reckons he can sort it so leave it", "cancel"]
    - ["pets", "why does that matter", "why"]
    - ["confirm", "yes and what about the job i reported last month", "yes + chase_repair"]
    - ["visit", "can i put laminate down", "other_question"]
  chase_repair:
    - ["job", "how long is it meant to take", "repair_wait"]
    - ["job", "and now the letterbox has dropped off too", "report_repair"]
    - ["job", "the text says [AV40926](job)", "answer"]
    - ["confirm", "misread it, [AV40928](job)", "change"]
    - ["job", "hang on ill find the card he left", "unsure"]
    - ["job", "i want to speak to my housing officer", "person"]
    - ["job", "im sick of this i want my housing officer", "person"]
  book_guest_flat:
    - ["nights", "how much is it", "guest_price"]
    - ["confirm", "what will that come to", "guest_price"]
    - ["arrive", "is the office open late for getting the key", "hours"]
    - ["nights", "can you get them a taxi from the station", "other_request"]
    - ["arrive", "she lands on [the 14th](arrive) and stays [3](nights) nights", "answer"]
    - ["nights", "just the [two](nights)", "answer"]
    - ["confirm", "better say [5](nights), they want to see the coast", "change"]
    - ["confirm", "lovely, go ahead", "yes"]
    - ["arrive", "funeral's on the 7th, they come [the 6th](arrive)", "answer"]
    - ["arrive", "[friday](arrive) for [two](nights) nights", "answer"]
    - ["nights", "[5](nights), is bedding provided", "answer + guest_price"]
    - ["nights", "how many does it sleep", "other_question"]
    - ["done", "theyre stopping longer, [6](nights) nights now", "change"]
    - ["confirm", "per night that's?", "guest_price"]
  tenancy_copy:
    - ["send_to", "while im here the doorbell's dead", "report_repair"]
    - ["tenant", "who lived here before me", "other_question"]
    - ["tenant", "its under [Maureen Oakes](tenant)", "answer"]
    - ["send_to", "use my daughters, [kel.oakes@example.com](send_to)", "answer"]
    - ["confirm", "actually no leave the address as it was", "keep"]
    - ["send_to", "oh it'll be in my maiden name, [Carol Finch](tenant)", "change"]
openings:
  report_repair: ["[kitchen](room) tap leaking, in on [tues](visit), no [pets](~pets)", "you fixed the bathroom in May, now its the [bedroom](room) window", "light in the [hall](room) has been out since the 3rd can someone come [friday](visit)", "I'm 83 and I don't like to make a fuss but the handle has come right off the [bathroom](room) door and I was shut in for twenty minutes, I'm at home on [Thursday](visit), and I should say I do have [pets](pets)", "something is broke in my flat please send man"]
  chase_repair: ["3 weeks and nobodys been. [AV30418](job)"]
  book_guest_flat: ["guest flat [22 dec](arrive) [4](nights) nights", "my 2 sisters are coming for [3](nights) nights, is the guest flat free"]
  tenancy_copy: ["copy of tenancy for [abdi warsame](tenant) to [a.warsame@gmail.com](send_to)", "I'm Lisa, support worker for [derek moss](tenant), he needs his agreement", "universal credit want my tenancy agreement by the 9th"]
following:
  - ["how long do repairs take", "repair_wait", "and if its urgent", "repair_wait"]
  - ["are repairs free", "repair_price", "good, the [kitchen](room) cupboard's hanging off", "report_repair"]
  - ["can i paint", "decorating", "bye bye magnolia", "chat"]
