name: Wexcombe Student Halls
tasks:
  report_fault:
    description: report something broken in your room or flat
    examples: ["report a fault", "my heater is broken", "I need maintenance"]
    slots:
      room: {type: pattern, regex: '[NSEW]\d{3}', ask: "What's your room number?"}
      enter: {type: bool, ask: "May we come in if you're out?"}
  replace_key:
    description: replace a lost key
    examples: ["I lost my key", "replacement key", "order a new fob"]
    slots:
      key: {type: choice, values: [bedroom, postbox, bike shed], ask: "Which key?"}
      collect: {type: time, ask: "What time will you collect it?"}
  borrow_item:
    description: borrow household things from reception
    examples: ["borrow a vacuum", "can I borrow something", "loan an iron", "I need a camp bed"]
    slots:
      item: {type: choice, values: [vacuum, iron, camp bed, trolley], ask: "What do you need?"}
      day: {type: date, ask: "For which day?"}
  residence_letter:
    description: get a letter proving you live in halls
    examples: ["proof of address", "residence letter", "letter saying I live here"]
    slots:
      student: {type: name, ask: "Your full name?"}
      send_to: {type: email, ask: "Which email?"}
faq:
  - {ask: ["how much is a new key", "lost key charge"], answer: key_price}
  - {ask: ["does it cost to borrow things from reception"], answer: loan_price}
  - {ask: ["how long do repairs take"], answer: repair_wait}
  - {ask: ["how long does a residence letter take"], answer: letter_wait}
  - {ask: ["can I have overnight guests"], answer: guests}
messages:
  report_fault: ["maintenance pls", "repair in N214", "smth broken in my flat", "submit a fault", "need a thing fixed", "hob's dead", "shower wont drain", "bed slats collapsed", "my key's fine but the lock just spins", "so the freezer door doesnt close and its now basically one solid block of ice"]
  replace_key: ["new key pls", "replace my fob", "need another postbox key", "my keys are somewhere in the river", "got home from the club with empty pockets", "pretty sure my keyring's still at my parents in Aberdeen and they cant find it"]
  borrow_item: ["hoover please", "lend me an iron", "trolley for saturday", "interview tomorrow and my shirt's a crumpled mess", "my mate's staying and has nothing to sleep on", "ive got nine boxes to get from the car to the third floor"]
  residence_letter: ["address letter please", "proof of residance", "need confirmation of my address", "bank wont open an account without something showing where i live", "the GP wants evidence im in their area", "council dont believe i moved into halls"]
  key_price: ["fine for losing a fob?", "what do replacement keys cost"]
  loan_price: ["is the hoover free to use", "any deposit on camp beds"]
  repair_wait: ["how slow is maintenance usually", "average time to get stuff fixed"]
  letter_wait: ["turnaround on address letters", "are proof letters same day"]
  guests: ["is my girlfriend allowed to sleep over", "max nights for visitors"]
  other_request: ["i want to change rooms", "lend me twenty quid", "get me an essay extension", "tell my flatmate to wash up", "pay my rent late"]
  other_question: ["how do you iron a shirt", "which block is the party one", "is my parcel here", "cheapest takeaway round here?"]
  chat: ["first time ive hoovered since september lol", "my flatmates are actually great", "living on noodles", "9am lectures should be illegal"]
answers:
  key_price: "A bedroom key is £20. Other keys are £6."
  loan_price: "Borrowing is free. Leave your student card at reception."
  repair_wait: "Urgent faults are fixed within a day, others within five days."
  letter_wait: "Letters are emailed within two working days."
  guests: "One guest may stay for up to three nights. Please sign them in."
during:
  report_fault:
    - ["enter", "how long does it take", "repair_wait"]
    - ["confirm", "is that gonna be ages", "repair_wait"]
    - ["enter", "can i get the hoover too, theres plaster everywhere", "borrow_item"]
    - ["room", "[E310](room), end of the corridor", "answer"]
    - ["confirm", "typo, [E301](room) not [E310](~room)", "change"]
    - ["enter", "go for it, excuse the mess", "yes"]
    - ["enter", "id rather be there", "no"]
    - ["room", "nvm flatmate sorted it", "cancel"]
    - ["enter", "can i talk to the warden", "person"]
    - ["room", "moved out of S110, im in [S305](room) now", "answer"]
    - ["room", "[w122](room) and feel free to [let yourselves in](enter)", "answer"]
    - ["confirm", "actually its a tip in there so dont [come in while im out](~enter)", "change"]
    - ["enter", "be my guest just mind the laundry", "yes"]
    - ["enter", "id rather be there", "no"]
    - ["enter", "yeah. how long till its fixed", "yes + repair_wait"]
    - ["confirm", "ok as long as it doesnt come out my deposit, does it", "other_question"]
    - ["room", "wait i hit it and its working, ignore me", "cancel"]
  replace_key:
    - ["key", "how much is it", "key_price"]
    - ["confirm", "do i get charged for that", "key_price"]
    - ["key", "the tiny one for my mail", "= postbox"]
    - ["key", "for where the cycles are kept", "= bike shed"]
    - ["key", "my car", "= none"]
    - ["key", "[bedroom](key), can come at [4pm](collect)", "answer"]
    - ["confirm", "seminar runs late so [5.30](collect)", "change"]
    - ["collect", "wait lemme check my timetable", "unsure"]
    - ["collect", "id lose my head if it wasnt attached", "chat"]
    - ["collect", "seminar til 2 so [2.15](collect)", "answer"]
    - ["key", "[bike shed](key), ill grab it at [5](collect)", "answer"]
    - ["done", "shift's overrunning, more like [7pm](collect)", "change"]
    - ["collect", "whats the damage for that?", "key_price"]
    - ["key", "the little one for my mail", "= postbox"]
    - ["key", "can i get a spare cut for my girlfriend", "other_question"]
  borrow_item:
    - ["day", "how much is it", "loan_price"]
    - ["confirm", "is that free", "loan_price"]
    - ["day", "how many nights is he allowed to stay", "guests"]
    - ["item", "something to get creases out", "= iron"]
    - ["item", "the henry", "= vacuum"]
    - ["item", "thing on wheels for moving boxes", "= trolley"]
    - ["item", "an air fryer", "= none"]
    - ["item", "[camp bed](item) for [friday](day)", "answer"]
    - ["confirm", "hes coming [saturday](day) now", "change"]
    - ["confirm", "could someone just clean my room for me", "other_request"]
    - ["day", "interview's friday so [thursday](day)", "answer"]
    - ["day", "lol not [trolley](~item) i meant [iron](item)", "change"]
    - ["item", "[camp bed](item), how many nights can a friend stay", "answer + guests"]
    - ["item", "wot have u got", "list"]
  residence_letter:
    - ["send_to", "how long does it take", "letter_wait"]
    - ["student", "will i have that by friday", "letter_wait"]
    - ["send_to", "oh also my desk lamp flickers", "report_fault"]
    - ["student", "[Mei Lin Tan](student)", "answer"]
    - ["send_to", "uni one is best [mlt41@wexcombe.example](send_to)", "answer"]
    - ["student", "why, dont you have it already", "why"]
    - ["send_to", "which bank is best for students", "other_question"]
    - ["confirm", "yep, also my shower's broken", "yes + report_fault"]
    - ["send_to", "does the letter have an official stamp", "other_question"]
openings:
  report_fault: ["radiator dead in [N214](room), u can [come in if im out](enter)", "been 3 days with no light in my bathroom", "my window is not closing, room [E107](room), please do not [enter without me](~enter)"]
  replace_key: ["still got my bedroom key but lost the [postbox](key) one, can get it at [4](collect)", "so i went out last night and somewhere between the union and the kebab shop my [bedroom](key) key left my life, i slept on my flatmates floor, ive got labs till 1 but could come down at [1.30](collect)"]
  borrow_item: ["inspection's on the 10th, need the [vacuum](item) on [the 9th](day)", "my brother Sam is staying, got a [camp bed](item) for [saturday](day)?", "[trolley](item) [tmrw](day) pls"]
  residence_letter: ["bank wants proof of address, [yuki tanaka](student) [yt482@wexcombe.ac.uk](send_to)", "gp appt on the 4th and they need something saying i live here", "Sir I am [adaeze nwosu](student), I need residence letter for my visa"]
following:
  - ["do i pay to borrow stuff", "loan_price", "sick, [iron](item) for [today](day) then", "borrow_item"]
  - ["how much is a room key", "key_price", "bike shed one?", "key_price"]
  - ["can my boyfriend stay over", "guests", "3 nights is all i can stand him anyway", "chat"]
