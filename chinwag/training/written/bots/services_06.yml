name: Northgate Lock and Key
tasks:
  lockout:
    description: customer is locked out
    examples: ["locked out", "I can't get into my house", "keys locked in car"]
    slots:
      where: {type: text, ask: "Where are you?"}
      kind: {type: choice, values: [home, car, business], ask: "Home, car or business?"}
      phone: {type: phone, ask: "Cell number?"}
  change_locks:
    description: replace or rekey locks
    examples: ["change my locks", "rekey the house", "install a new deadbolt"]
    slots:
      doors: {type: number, ask: "How many doors?"}
      day: {type: date, ask: "What day?"}
  copy_keys:
    description: order duplicate keys
    examples: ["copy a key", "I need spare keys", "get keys cut"]
    slots:
      count: {type: number, ask: "How many copies?"}
faq:
  - {ask: ["do I need ID", "proof of address"], answer: identification}
  - {ask: ["are you licensed", "are you insured"], answer: licensed}
  - {ask: ["do you take cards", "payment methods"], answer: payment}
  - {ask: ["shop hours"], answer: hours}
  - {ask: ["is there a night surcharge", "do weekends cost more"], answer: surcharge}
  - {ask: ["will you damage my door"], answer: damage}
messages:
  lockout: ["im locked out of my apartment", "door slammed behind me and im on the porch in my socks", "keys are on the seat and the car locked itself", "LOCKED OUT", "Hi, I just got back from the airport and my keys are nowhere. I'm sitting outside 22 Birch St with my luggage.", "key snapped and i cant get in", "cant open up my shop, staff all stood on the pavement", "lockd out pls hurry 555-0142"]
  change_locks: ["need the locks changed", "just closed on a house and who knows who has keys", "my ex moved out and i dont want his key to work anymore", "rekey 3 doors monday", "can you put a better lock on the back door", "tenant left without returning keys, need new cylinders before the 1st", "new deadbolt", "we were burgled last month and want all the locks upgraded"]
  copy_keys: ["need 2 copies of my house key", "dog walker needs her own key", "dupes", "can u cut me a spare for the mailbox", "We have four new staff starting and only one key to the office. Could you make some more?", "extra set for my mom please", "key cutting"]
  identification: ["what id does the locksmith need to see", "how do i prove i live there", "is a utility bill enough as proof"]
  licensed: ["are you guys bonded and insured", "whats your license number", "are you a certified locksmith"]
  payment: ["cash only?", "do u take venmo", "is amex ok"]
  hours: ["what time does the store close", "is the counter open saturday", "when do you open"]
  surcharge: ["is it extra after midnight", "do you charge more on sundays", "out of hours fee?"]
  damage: ["do you have to drill it or can it be opened without wrecking anything", "does picking leave marks on the door"]
  other_request: ["im locked out of my email, reset the password", "change my oil", "make a copy of this contract for me", "install a new dishwasher", "tow my car to the dealer", "can you donate a prize for our raffle"]
  other_question: ["who invented the yale lock", "what metal are keys made of", "how many locksmiths work there", "is the deli next door still in business", "what does your logo mean"]
  chat: ["found my old keys in the fridge of all places", "my keyring weighs about a pound", "been watching lockpicking videos, weirdly relaxing", "your guy last night was a lifesaver", "go bears", "looks like snow later"]
answers:
  identification: "We need photo ID and something linking you to the property or vehicle. If it's locked inside, show us once we're in."
  licensed: "We're state licensed, bonded and insured for up to $2 million."
  payment: "We take all major cards, Apple Pay and cash when the job is done."
  hours: "The shop is open 8 to 6 on weekdays and 9 to 2 on Saturdays. Lockout service runs around the clock."
  surcharge: "There's a $45 surcharge between 8 pm and 7 am, and on weekends and holidays."
  damage: "We open nearly every lock without leaving a mark, and always ask before drilling."
during:
  lockout:
    - ["phone", "my wallets inside, do i gotta prove i live here", "identification"]
    - ["confirm", "hes not gonna have to bust it open is he", "damage"]
    - ["where", "is it extra since its 2am", "surcharge"]
    - ["phone", "can i tap my phone to pay the guy", "payment"]
    - ["confirm", "after this i want the whole place rekeyed, can we set that up", "change_locks"]
    - ["phone", "also i need to order some spares so this never happens again", "copy_keys"]
    - ["kind", "of course it starts raining now", "chat"]
    - ["where", "is there a coffee place open near there i could wait in", "other_question"]
    - ["kind", "my apartment", "= home"]
    - ["kind", "its a honda civic", "= car"]
    - ["kind", "the nail salon i run, customers are lining up outside", "= business"]
    - ["kind", "f150, fob is sitting on the seat", "= car"]
    - ["kind", "the condo where i live", "= home"]
    - ["kind", "its a gym locker", "= none"]
    - ["kind", "a gun safe", "= none"]
    - ["where", "stuck in the [kroger lot on 5th](where) staring at my [car](kind) like an idiot", "answer"]
    - ["phone", "borrowing my neighbors, its [614-555-0142](phone)", "answer"]
    - ["where", "can he find [880 Birchwood Dr](where)? its the one with the blue porch", "answer"]
    - ["kind", "oops its [219 Elm St](where), i typed [291 Elm St](~where)", "change"]
    - ["confirm", "have him call [614-555-0177](phone) cause this ones at 2%", "change"]
    - ["confirm", "send him im freezing", "yes"]
    - ["phone", "oh wow my roommate just pulled up, dont need you anymore", "cancel"]
    - ["where", "I live on Oak but right now im at [the gym on 8th ave](where)", "answer"]
    - ["phone", "mines at 2% so call my neighbor [206-555-0187](phone)", "answer"]
    - ["where", "[77 lakeview dr](where), its my [home](kind), [253 555 0140](phone)", "answer"]
    - ["phone", "typo, its [148 Birch](where) not [418 Birch](~where)", "change"]
    - ["kind", "[car](kind). my license is inside it is that a problem", "answer + identification"]
    - ["confirm", "please, im freezing out here", "yes"]
    - ["confirm", "only if he can be here in 20 min, can he?", "other_question"]
    - ["kind", "its my pickup truck", "= car"]
    - ["phone", "oh wait the super just showed up with a spare, we're good", "cancel"]
    - ["where", "more at this hour?", "surcharge"]
    - ["done", "so somebody is on the way right", "status"]
  change_locks:
    - ["day", "would a sunday run me more", "surcharge"]
    - ["doors", "are your guys bonded and all that", "licensed"]
    - ["confirm", "will the tech want to see a deed or my license", "identification"]
    - ["day", "crap the door just shut behind me with my keys in there, need someone to let me in", "lockout"]
    - ["day", "and i need a few duplicates of my mailbox key", "copy_keys"]
    - ["doors", "who knows how many people the last owner gave keys to", "chat"]
    - ["day", "come install a security camera over my driveway too", "other_request"]
    - ["doors", "front, back and the garage so [3](doors)", "answer"]
    - ["day", "we close on the house soon so is [friday](day) doable", "answer"]
    - ["doors", "just the [two](doors) and id love it done [tomorrow](day), ex still has a key", "answer"]
    - ["day", "forgot the basement, thats [4](doors) not [3](~doors)", "change"]
    - ["confirm", "any way to do [wednesday](day) instead? boss wont give me [monday](~day) off", "change"]
    - ["confirm", "nah thats not what i asked for", "no"]
    - ["doors", "lemme walk around and count", "unsure"]
    - ["day", "what have you got written down so far", "status"]
    - ["day", "tenant's out Friday, so [Monday](day)", "answer"]
    - ["doors", "[three](doors), and [thursday](day) if you have it", "answer"]
    - ["confirm", "forgot the garage side door, that makes [4](doors)", "change"]
    - ["done", "[wednesday](~day) fell through on my end, slide it to [the 22nd](day)", "change"]
    - ["confirm", "yup and I'll want some spare keys cut", "yes + copy_keys"]
    - ["doors", "[2](doors) can they both use the same key", "answer + other_question"]
    - ["day", "do you take checks from an HOA", "other_question"]
  copy_keys:
    - ["count", "til when can i swing by and grab them today", "hours"]
    - ["confirm", "is it cash only", "payment"]
    - ["count", "thinking about it id also like a new deadbolt put on the front door", "change_locks"]
    - ["count", "whats the best brand of bike lock", "other_question"]
    - ["count", "kids keep losing them so better do [five](count)", "answer"]
    - ["count", "could i get [2](count), theyre for the dog walkers", "answer"]
    - ["confirm", "make it [6](count), grandma wants her own", "change"]
    - ["confirm", "sure thing cut em", "yes"]
    - ["count", "gotta run, later", "bye"]
    - ["count", "does it matter that its stamped do not duplicate", "other_question"]
    - ["confirm", "I wouldn't, that count looks off", "no"]
openings:
  lockout: ["locked out [car](kind) [walmart lot on 5th](where) [206-555-0131](phone)", "Can't get into my [home](kind), I'm at [418 Birch Street](where), cell is [425-555-0119](phone)", "been standing outside 45 minutes with 2 kids and the keys are on the kitchen counter", "keys are in my car which my husband took to work so I cant open my [business](kind), im at [the bakery on pine and 3rd](where)", "ok so dumbest thing ever I got out to scrape the windshield with the engine running and the dog stepped on the button and now hes just sitting in the [car](kind) looking at me, were at [the shell station off exit 12](where) please hurry"]
  change_locks: ["closing on the house the 15th, want [3](doors) doors rekeyed on [the 16th](day)", "roommate moved out tuesday and still has a key, need new locks", "rekey [2](doors) doors [sat](day)", "Our building has 12 units but only [four](doors) doors need the locks replaced."]
  copy_keys: ["down to 1 key, cut me [5](count) more", "i need make duplicate of my key"]
following:
  - ["are you bonded", "licensed", "alright, I need [two](doors) doors rekeyed [friday](day)", "change_locks"]
  - ["what time does the shop close", "hours", "saturdays too?", "hours"]
  - ["will you wreck the door", "damage", "phew, landlord would kill me", "chat"]
