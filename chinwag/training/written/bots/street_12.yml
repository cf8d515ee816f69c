name: Northgate Opticians
tasks:
  eye_test:
    description: book a sight test
    examples: ["book an eye test", "I need my eyes checked", "sight test appointment"]
    slots:
      day: {type: date, ask: "Which day?"}
      part: {type: choice, values: [morning, afternoon, evening], ask: "What part of the day?"}
      wears: {type: bool, ask: "Do you wear glasses now?"}
  cancel_test:
    description: cancel a sight test
    examples: ["cancel my eye test", "I can't attend", "cancel appointment"]
  order_lenses:
    description: reorder contact lenses
    examples: ["order contact lenses", "I need more contacts", "reorder my lenses"]
    slots:
      kind: {type: choice, values: [dailies, fortnightlies, monthlies], ask: "Which kind?"}
      boxes: {type: number, ask: "How many boxes?"}
  track_glasses:
    description: check on a glasses order
    examples: ["are my glasses ready", "track my order", "have my new specs arrived"]
    slots:
      order: {type: pattern, regex: 'G\d{4}', ask: "Order number, please?"}
  fix_glasses:
    description: book a repair
    examples: ["my glasses are broken", "repair my frames", "glasses need adjusting"]
    slots:
      damage: {type: choice, values: [arm, lens, nose pad, bent frame], ask: "Which part is damaged?"}
      day: {type: date, ask: "When can you drop them in?"}
faq:
  - {ask: ["how much is an eye test", "who gets a free NHS test"], answer: testcost}
  - {ask: ["how long does an eye test take"], answer: testlength}
  - {ask: ["do you charge for repairs"], answer: repaircost}
  - {ask: ["do you post orders", "postage"], answer: postage}
  - {ask: ["opening hours", "open Saturday?"], answer: hours}
messages:
  eye_test: ["eye test pls", "cant read the menu without holding it at arms length", "teacher says my son's squinting at the board", "had your reminder card, anything next week?", "Hello, it must be three years since I was last seen and road signs are getting fuzzy. Could I come in?", "site test saturday"]
  cancel_test: ["cancel mondays test please", "had my eyes done at work so the one i booked is surplus", "mum's gone into hospital and wont be at her 11.15", "take me off the list for friday", "not coming tmrw, dont rebook"]
  order_lenses: ["more contacts please", "just opened my last pair of dailies", "same again on the acuvues", "off on holiday in 2 weeks and lenses wont last", "can i get 3 boxes of my usual"]
  track_glasses: ["r my specs in yet", "G5520", "chose frames a fortnight ago and heard nothing", "you said ten days for the varifocals and its been fifteen", "any sign of my prescription sunnies"]
  fix_glasses: ["can you mend my glasses", "sat on my specs", "tiny screw's come out and theyre held on with tape", "they slide down my nose all day, could someone tighten them", "toddler snapped the side off my readers"]
  testcost: ["is it free for over 60s", "whats the charge for a sight test"]
  testlength: ["how much time should i allow for a test", "wondering if an exam fits in a lunch hour"]
  repaircost: ["are adjustments free", "what do you normally charge to mend frames"]
  postage: ["can things be sent to my house", "whats p&p"]
  hours: ["what time do u shut", "checking youre open over lunch"]
  other_request: ["book a hearing test", "can you repair my watch", "order me a camera lens", "i want laser eye surgery", "countersign my passport photo", "update my surname on your system"]
  other_question: ["do carrots really help your eyes", "where are your frames made", "can you swim in contacts", "is mr lowe retired now", "is there a step at the door"]
  chat: ["spent ten minutes looking for glasses that were on my head", "everyone says i look clever in these", "that puff of air makes me jump every time", "whole family's blind as bats", "town's heaving today", "lovely bit of sun"]
answers:
  testcost: "A test is £28, or free on the NHS for under 16s and over 60s."
  testlength: "Allow about 30 minutes."
  repaircost: "Adjustments, screws and pads are free. Other parts start at £15."
  postage: "We post glasses and lenses free, and they arrive in two or three days."
  hours: "We're open 9 to 5.30 Monday to Saturday, and until 8 on Thursday."
during:
  eye_test:
    - ["day", "do i have to pay, im 67", "testcost"]
    - ["part", "how long will i be in there", "testlength"]
    - ["confirm", "hang on whats it cost", "testcost"]
    - ["day", "do you do a late night", "hours"]
    - ["wears", "that reminds me my spare pair needs mending", "fix_glasses"]
    - ["confirm", "and please cancel my husbands test on the 4th", "cancel_test"]
    - ["confirm", "can i drive afterwards", "other_question"]
    - ["day", "getting old is no fun", "chat"]
    - ["part", "first thing, before work", "= morning"]
    - ["part", "just after lunch", "= afternoon"]
    - ["day", "is [thursday](day) [evening](part) any good", "answer"]
    - ["part", "[morning](part) as i nod off later on", "answer"]
    - ["day", "half term so [the 27th](day)", "answer"]
    - ["wears", "sorry [afternoon](part) not [morning](~part), plumber's coming", "change"]
    - ["confirm", "could it be [saturday](day) so my daughter can bring me", "change"]
    - ["wears", "since i was six", "yes"]
    - ["wears", "never needed them till now", "no"]
    - ["part", "dont bother, just seen im not due till next year", "cancel"]
    - ["day", "im on nights till weds so [friday](day)", "answer"]
    - ["part", "mornings are chaos, [afternoon](part)", "answer"]
    - ["day", "[the 6th](day) in the [morning](part)", "answer"]
    - ["part", "after work, sevenish", "= evening"]
    - ["wears", "blind as a bat without them", "yes"]
    - ["wears", "never owned a pair", "no"]
    - ["confirm", "you can untick [glasses](~wears), theyre only sunglasses", "change"]
    - ["wears", "flip it to [monday](day), forgot im away [saturday](~day)", "change"]
    - ["confirm", "yes. how long does it take", "yes + testlength"]
    - ["confirm", "ok but will i be able to drive afterwards?", "other_question"]
    - ["day", "free for pensioners?", "testcost"]
    - ["day", "ill leave it till after christmas i think", "cancel"]
  order_lenses:
    - ["boxes", "can you send them or must i collect", "postage"]
    - ["confirm", "is shipping extra", "postage"]
    - ["boxes", "think im overdue a sight test too, can i book", "eye_test"]
    - ["boxes", "can the blister packs be recycled", "other_question"]
    - ["kind", "the ones you bin every night", "= dailies"]
    - ["kind", "i change them every two weeks", "= fortnightlies"]
    - ["kind", "rigid gas permeable", "= none"]
    - ["boxes", "[4](boxes) should see me to christmas", "answer"]
    - ["kind", "im on [monthlies](kind), [two](boxes) boxes ta", "answer"]
    - ["confirm", "only [2](boxes), found some in the cupboard", "change"]
    - ["confirm", "yep bung it through", "yes"]
    - ["kind", "ill go and look at the box", "unsure"]
    - ["boxes", "had 4 last time, [6](boxes) now as im travelling", "answer"]
    - ["kind", "[fortnightlies](kind), [two](boxes) boxes", "answer"]
    - ["done", "halve that, [2](boxes) is enough", "change"]
    - ["boxes", "[1](boxes), can you post it", "answer + postage"]
    - ["kind", "can i swim in dailies", "other_question"]
  track_glasses:
    - ["order", "could they be posted when done", "postage"]
    - ["confirm", "im low on contacts as well, can i order some", "order_lenses"]
    - ["order", "could you ring the dvla for me", "other_request"]
    - ["order", "receipt's got [G1184](order) at the top", "answer"]
    - ["confirm", "[G1134](order) rather, cant see without them ha", "change"]
    - ["order", "sorry what was the question", "repeat"]
    - ["order", "binned the receipt sorry", "skip"]
  fix_glasses:
    - ["day", "will it cost anything", "repaircost"]
    - ["day", "when are you open till", "hours"]
    - ["day", "the puppy looks very sorry for himself", "chat"]
    - ["damage", "the long bit that goes over your ear", "= arm"]
    - ["damage", "big crack right across the left glass", "= lens"]
    - ["damage", "the case wont shut", "= none"]
    - ["day", "im in town [tomorrow](day) anyway", "answer"]
    - ["damage", "a [nose pad](damage) fell off, digging in something awful", "answer"]
    - ["confirm", "i can get there [today](day) after all", "change"]
    - ["confirm", "cheers youve been a help", "thanks"]
    - ["confirm", "thats right and book me a sight test too", "yes + eye_test"]
    - ["day", "can you lend me a pair while theyre in", "other_question"]
openings:
  eye_test: ["eye test [sat](day) [morning](part), i wear [glasses](wears)", "your reminder came monday, can i get tested [thursday](day) [evening](part)", "I am 61 and have never worn [glasses](~wears). Could I have a sight test on [the 14th](day), in the [afternoon](part)?", "keep getting headaches by the afternoon, think i need my eyes checked", "so i failed to read a number plate on my driving lesson which was mortifying and my actual test is on the 28th so i really need my eyes doing before that, [tuesday](day) [morning](part) ideally"]
  order_lenses: ["down to my last 5, [3](boxes) boxes of [dailies](kind) pls", "[monthlys](kind) x[2](boxes)"]
  fix_glasses: ["sat on them sunday, [arm](damage) snapped, can pop in [tomorrow](day)", "[nose pad](damage) has come off me specs"]
  track_glasses: ["was told 10 days and its been 16, where are my varifocals"]
  cancel_test: ["got covid so wont be at my eye test"]
following:
  - ["are you open late", "hours", "eye test [thursday](day) [evening](part) then please", "eye_test"]
  - ["how much is a test", "testcost", "and mending a frame?", "repaircost"]
  - ["do you post lenses", "postage", "saves me the parking", "chat"]
