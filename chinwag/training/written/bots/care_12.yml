name: Three Rivers Blood Bank
tasks:
  book_donation:
    description: book an appointment to donate
    examples: ["I want to give blood", "book a donation", "donate platelets", "make a donor appointment"]
    slots:
      kind: {type: choice, values: [whole blood, platelets, plasma], ask: "What would you like to give?"}
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
      first_time: {type: bool, ask: "Is this your first donation?"}
  move_donation:
    description: move a donation appointment
    examples: ["reschedule my donation", "change my appointment", "move my slot"]
    slots:
      donor_id: {type: pattern, regex: 'D\d{7}', ask: "What's your donor ID?"}
      new_day: {type: date, ask: "Which day instead?"}
  host_drive:
    description: host a blood drive
    examples: ["host a blood drive", "bring the bloodmobile to us", "organize a drive at work"]
    slots:
      donors: {type: number, ask: "How many donors do you expect?"}
      day: {type: date, ask: "What date do you have in mind?"}
      contact: {type: email, ask: "What's the organizer's email?"}
  report_unwell:
    description: report feeling unwell after donating
    examples: ["I feel ill after donating", "report a reaction", "I got sick after giving blood"]
    slots:
      donor: {type: name, ask: "Your name, so a nurse can call?"}
      donated_on: {type: date, ask: "When did you donate?"}
      fainted: {type: bool, ask: "Did you faint?"}
faq:
  - {ask: ["who can donate", "age and weight limits"], answer: eligibility}
  - {ask: ["can I donate after a tattoo", "can I give after a piercing"], answer: tattoo}
  - {ask: ["how often can I donate"], answer: interval}
  - {ask: ["how should I prepare", "should I eat first"], answer: prepare}
  - {ask: ["how long does it take"], answer: visit_length}
  - {ask: ["do donors get paid"], answer: paid}
messages:
  book_donation: ["heard on the radio youre short of O neg, thats me", "got a pint going spare saturday", "My dad needed six transfusions last year and I'd like to pay it back. When can I come in?", "platlets tues 9am", "your text says im eligible again so sign me up", "any open chairs this afternoon", "ready to roll up my sleeve"]
  move_donation: ["im down for thursday but ive got a cold, can we do the week after", "resched D4410982", "Sorry, I booked for the 8th and forgot I'm on call. I still want to come, just on another day.", "cant make tomorow, push it back", "double booked myself, need a different date", "could i come earlier in the week than what i have"]
  host_drive: ["our church has a big hall and plenty of willing arms", "can your bus come to our campus in april", "I'm in HR at a plant with 300 staff and we'd like people to be able to donate on site", "blood drvie for my eagle scout project", "want to set up an event in memory of a coworker, maybe 40 donors", "would you send a team out to the firehouse"]
  report_unwell: ["gave this morning and the room keeps spinning", "my arm is purple from elbow to wrist", "You said to tell you if I came down with anything. I donated Monday and now have a fever.", "passed out in the parking lot after", "fingers tingeling since the needle", "been queasy ever since i left your place"]
  eligibility: ["is 72 too old", "i weigh 108, is that enough", "can a 16 year old give"]
  tattoo: ["got inked in june, does that rule me out", "wait time after a nose stud?"]
  interval: ["how many weeks between pints", "max times a year for platelets", "whats the gap before im allowed again"]
  prepare: ["empty stomach or not", "anything i should do the night before", "should i drink extra water"]
  visit_length: ["can it be done in a lunch hour", "how long am i hooked up for plasma"]
  paid: ["is there money in it", "do u compensate"]
  other_request: ["book a blood test for my cholesterol", "i want to donate a couch", "open a bank account", "put me on the organ register", "mail me a bigger t shirt", "reschedule my driving lesson"]
  other_question: ["whats the rarest blood type", "do dogs have blood banks", "why do mosquitoes love me", "who bakes your cookies", "how much is a plasma tv"]
  chat: ["just got my five gallon pin", "im only in it for the juice box", "my kids call you the vampires", "B positive is my type and my motto", "gorgeous day out"]
answers:
  eligibility: "You must be 17 or older, at least 110 pounds and feeling well. There's no upper age limit."
  tattoo: "We ask you to wait three months after a tattoo or piercing."
  interval: "Whole blood every 56 days, plasma every 28, and platelets weekly up to 24 times a year."
  prepare: "Sleep well, eat a good meal, drink extra water and bring photo ID."
  visit_length: "Allow an hour for whole blood, 90 minutes for plasma and up to three hours for platelets."
  paid: "All our donors are unpaid volunteers."
during:
  book_donation:
    - ["kind", "just the regular pint", "= whole blood"]
    - ["kind", "the clotting cells cancer patients need", "= platelets"]
    - ["kind", "the yellow liquid part", "= plasma"]
    - ["kind", "bone marrow", "= none"]
    - ["time", "how much of my day should i block off", "visit_length"]
    - ["day", "i last gave five weeks ago, is that too soon", "interval"]
    - ["first_time", "i had my ears done last month, does that matter", "tattoo"]
    - ["confirm", "do i have breakfast before or not", "prepare"]
    - ["day", "wait i already have a slot, i only need to shift it", "move_donation"]
    - ["kind", "[plasma](kind) this time, [monday](day) if you can", "answer"]
    - ["time", "right after my shift, [3:15](time)", "answer"]
    - ["confirm", "[noon](time) rather than [10](~time) please", "change"]
    - ["first_time", "total newbie", "yes"]
    - ["first_time", "been coming since college", "no"]
    - ["time", "i always have to look at the ceiling for the needle", "chat"]
    - ["day", "sorry ive chickened out", "cancel"]
    - ["confirm", "count me in", "yes"]
    - ["kind", "did plasma last time, [platelets](kind) now", "answer"]
    - ["time", "lunch ends at 1 so [12:15](time)", "answer"]
    - ["kind", "[whole blood](kind) [tomorrow](day) at [4](time)", "answer"]
    - ["kind", "just the regular pint", "= whole blood"]
    - ["first_time", "never done it before, kinda nervous", "yes"]
    - ["first_time", "I've got the five gallon pin", "no"]
    - ["confirm", "uncheck [first time](~first_time), I gave once in college", "change"]
    - ["first_time", "back up, [3pm](time) works way better than [noon](~time)", "change"]
    - ["confirm", "Yes. Should I eat beforehand?", "yes + prepare"]
    - ["confirm", "okay, assuming my blood pressure pills arent an issue?", "other_question"]
    - ["day", "[the 20th](day), how long will I be there", "answer + visit_length"]
    - ["day", "can I donate after a flu shot", "other_question"]
    - ["time", "I'm losing my nerve, maybe some other month", "cancel"]
    - ["day", "even with new ink from last week?", "tattoo"]
  move_donation:
    - ["donor_id", "card in my wallet says [D2087741](donor_id)", "answer"]
    - ["new_day", "anything but [friday](~new_day), lets say [the 19th](new_day)", "answer"]
    - ["confirm", "sorry, [the 20th](new_day)", "change"]
    - ["donor_id", "one sec its in the app somewhere", "unsure"]
    - ["new_day", "also my arm is still swollen and sore from last time", "report_unwell"]
    - ["new_day", "my office wants to have your bus over sometime too", "host_drive"]
    - ["confirm", "no, stay with the date i just picked", "keep"]
    - ["donor_id", "which hospital got my last bag", "other_question"]
    - ["donor_id", "card's in my other purse", "skip"]
    - ["done", "ugh that's my kid's recital, try [the 27th](new_day)", "change"]
  host_drive:
    - ["donors", "[35](donors) on the signup sheet so far", "answer"]
    - ["day", "gym is free [march 12](day)", "answer"]
    - ["contact", "thats me, [coach.bell@example.org](contact)", "answer"]
    - ["contact", "bump it to [50](donors), the teachers want in", "change"]
    - ["donors", "its a high school, how old do they have to be", "eligibility"]
    - ["day", "people keep asking if they get cash for it", "paid"]
    - ["confirm", "id like to give myself this week as well", "book_donation"]
    - ["confirm", "can you line up a taco truck for it", "other_request"]
    - ["donors", "next question, ill get you that later", "skip"]
    - ["donors", "[60](donors) or so, on [May 9](day)", "answer"]
    - ["donors", "do you bring the bus for only 25 people", "other_question"]
    - ["confirm", "looks good, and book me a donation of my own", "yes + book_donation"]
  report_unwell:
    - ["donor", "[Renee Castillo](donor), i was in [yesterday](donated_on)", "answer"]
    - ["fainted", "woke up on the kitchen floor", "yes"]
    - ["fainted", "woozy but stayed upright", "no"]
    - ["confirm", "it was [today](donated_on), not [yesterday](~donated_on), my heads foggy", "change"]
    - ["donated_on", "can i get a nurse right now please", "person"]
    - ["donated_on", "why do you need the date", "why"]
    - ["donated_on", "started feeling bad today but I gave [Saturday](donated_on)", "answer"]
openings:
  book_donation: ["last gave on March 2, ready again, how's [Friday](day)", "[platelets](kind) [tues](day) [9am](time)", "turning 17 on the 8th and want to donate [the 10th](day), [first time](first_time)", "I would like to give [plasma](kind) on [Saturday](day) at [11:30](time). Not my [first donation](~first_time).", "my dad needed 6 units after his surgery last fall and I promised myself Id pay it back and then life happened you know how it is but Im off [Thursday](day) so sign me up for [whole blood](kind)"]
  move_donation: ["im down for monday, need [wednesday](new_day) instead, id [D482915](donor_id)"]
  host_drive: ["company of 300, maybe [45](donors) would give, drive on [Oct 14](day), [hr@lumen.example](contact)", "our church did a drive in 2019 and wed like to host again"]
  report_unwell: ["[carla ruiz](donor), gave [yesterday](donated_on), [fainted](fainted) in the parking lot", "this is [ben ostrow](donor) my arm is swollen and im dizzy since donating [monday](donated_on)", "Nurse Patty said to tell you if I felt sick after giving, and I do"]
following:
  - ["how often can I give platelets", "interval", "then book [platelets](kind) for [next Monday](day)", "book_donation"]
  - ["how long does whole blood take", "visit_length", "plasma?", "visit_length"]
  - ["do you pay donors", "paid", "I'm only in it for the cookies anyway", "chat"]
