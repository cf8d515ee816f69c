name: Blackcap Chimney Sweep
tasks:
  book_sweep:
    description: book a chimney sweep
    examples: ["book a sweep", "my chimney needs sweeping", "can you clean my flue", "I'd like an appointment"]
    slots:
      appliance: {type: choice, values: ["open fire", "wood stove", "gas fire", "range cooker"], ask: "What is the chimney serving?"}
      day: {type: date, ask: "What day?"}
      pets: {type: bool, ask: "Any pets in the house?"}
  cancel_visit:
    description: cancel a booked visit
    examples: ["cancel my sweep", "I need to cancel my appointment", "call off the visit"]
    slots:
      ref: {type: pattern, regex: 'BC\d{4}', ask: "What's your booking reference?"}
faq:
  - {ask: ["what does a sweep cost", "how much"], answer: cost}
  - {ask: ["will it make a mess", "is it dusty"], answer: mess}
  - {ask: ["do I get a certificate", "proof for my insurance"], answer: certificate}
  - {ask: ["how do I prepare", "can I light the fire beforehand"], answer: prepare}
  - {ask: ["is there a cancellation fee"], answer: fee}
messages:
  book_sweep: ["need the chimney swept", "soot keeps dropping into the grate", "we've just moved in and no idea when the flue was last done", "got anything next weds for a log burner", "anual sweep pls", "Morning! Want to get the fire going before the family come for Christmas, could you pop round and put the brushes up?", "fire isnt drawing like it used to", "can you fit us in this month"]
  cancel_visit: ["please cancel friday's sweep", "we wont be needing you on the 9th after all", "landlord's already had it done so our booking is pointless", "BC2291 cancel", "take me out of your diary", "house sale fell through so theres no chimney for you to do on monday", "cancle appt"]
  cost: ["price for two chimneys?", "what are you charging this year", "need a rough figure for a sweep"]
  mess: ["worried about my cream carpet", "does soot get everywhere", "do you put sheets down"]
  certificate: ["insurer wants paperwork", "do you issue a cert", "will i have something in writing to show it was swept"]
  prepare: ["anything i should do before you arrive", "does the stove have to be cold", "should i empty the ash first"]
  fee: ["do you charge if people cancel", "cancellation policy", "how much notice to avoid being charged"]
  other_request: ["can you clean my gutters", "my chimney needs repointing", "sweep the leaves off my drive", "cancel my gas supply", "I want a wood stove installed", "deliver a load of logs", "would you appear at our wedding for luck", "fix my tv aerial", "book a boiler service"]
  other_question: ["whats the best wood to burn", "are we in a smoke control zone", "is soot good for the garden", "how long have you been sweeping", "do you sell fire guards", "what van do you drive", "any jobs going", "how tall does a chimney have to be"]
  chat: ["love a real fire on a cold night", "my great grandad was a sweep", "kids think you're off mary poppins", "we toasted marshmallows last night", "first frost this morning", "the dog hogs the hearth all winter", "what a match that was", "im on my third coffee"]
answers:
  cost: "£65 for the first chimney and £45 for each extra one."
  mess: "No mess: I sheet up, seal the opening and use an industrial vacuum."
  certificate: "You get a sweeping certificate on the day, accepted by insurers."
  prepare: "No fires for 24 hours before, and please clear the ash and the mantelpiece."
  fee: "Cancelling is free with 24 hours' notice, otherwise £20."
during:
  book_sweep:
    - ["appliance", "log burner", "= wood stove"]
    - ["appliance", "an aga", "= range cooker"]
    - ["appliance", "just a victorian grate we chuck coal on, no doors", "= open fire"]
    - ["appliance", "fake coals, runs off the mains same as the boiler, has a pilot light", "= gas fire"]
    - ["appliance", "the old rayburn in the kitchen", "= range cooker"]
    - ["appliance", "cast iron box with a glass door that we feed logs", "= wood stove"]
    - ["appliance", "inglenook with a basket", "= open fire"]
    - ["appliance", "an oil boiler", "= none"]
    - ["appliance", "blacksmiths forge", "= none"]
    - ["appliance", "its the tumble dryer vent", "= none"]
    - ["day", "whats the damage moneywise", "cost"]
    - ["pets", "we've just decorated, will it be filthy", "mess"]
    - ["confirm", "and i get a bit of paper for the insurers?", "certificate"]
    - ["day", "ok to have it lit the night before?", "prepare"]
    - ["confirm", "would i be charged if i had to pull out", "fee"]
    - ["appliance", "is it dearer for two", "cost"]
    - ["pets", "do i need to move my ornaments", "prepare"]
    - ["day", "oh i need to cancel the one booked at mums too", "cancel_visit"]
    - ["appliance", "first can you call off my existing appointment BC1180", "cancel_visit"]
    - ["day", "do jackdaws come back to the same nest", "other_question"]
    - ["pets", "what are the brushes made from", "other_question"]
    - ["confirm", "replace a couple of roof tiles while youre up there", "other_request"]
    - ["day", "can you bring me a sack of kindling", "other_request"]
    - ["day", "cant believe its nearly winter again", "chat"]
    - ["pets", "santa will be pleased anyway", "chat"]
    - ["appliance", "its an [open fire](appliance) in the front room, [tuesday](day) ideally", "answer"]
    - ["day", "im working from home [next thursday](day) so then", "answer"]
    - ["day", "would [3 november](day) be doable?", "answer"]
    - ["appliance", "had the [gas fire](~appliance) ripped out, its a [wood stove](appliance) now", "answer"]
    - ["pets", "make that [saturday](day), ive got the dentist", "change"]
    - ["confirm", "its the [range cooker](appliance) that needs doing not the [open fire](~appliance)", "change"]
    - ["confirm", "could it be [the 20th](day) rather than [the 18th](~day)", "change"]
    - ["pets", "two spaniels and a grumpy cat", "yes"]
    - ["pets", "not since the old lab died", "no"]
    - ["pets", "just us humans", "no"]
    - ["confirm", "grand, see you then", "yes"]
    - ["day", "leave it, we're having it bricked up", "cancel"]
    - ["confirm", "ah scrap it, wife's already got someone coming", "cancel"]
    - ["pets", "why does that matter", "why"]
    - ["appliance", "the gas fire is never used, its the [open fire](appliance)", "answer"]
    - ["day", "guests arrive saturday so [thursday](day)", "answer"]
    - ["appliance", "[stove](appliance), on [the 3rd](day)", "answer"]
    - ["day", "[wednesday](day), and we've no [pets](~pets)", "answer"]
    - ["appliance", "its an old Rayburn", "= range cooker"]
    - ["appliance", "outdoor pizza oven", "= none"]
    - ["pets", "two cats and a very nosy spaniel", "yes"]
    - ["pets", "only the husband", "no"]
    - ["confirm", "rub out the [pets](~pets), theyll be in kennels", "change"]
    - ["pets", "hold on [monday](~day) is the bank holiday, [tuesday](day)", "change"]
    - ["done", "could we bring it forward to [the 10th](day)", "change"]
    - ["confirm", "yes. anything i should do beforehand", "yes + prepare"]
    - ["day", "[friday](day), do i get a bit of paper for the insurers", "answer + certificate"]
    - ["confirm", "go ahead if you can fit a cowl at the same time, can you?", "other_question"]
    - ["day", "and for a second chimney?", "cost"]
    - ["day", "can i light it the same evening", "other_question"]
    - ["day", "we may not use it this winter so ill not bother", "cancel"]
  cancel_visit:
    - ["ref", "the text says [BC4417](ref)", "answer"]
    - ["ref", "is it [BC0932](ref)? thats on the card you left", "answer"]
    - ["confirm", "oops its [BC4471](ref), fat fingers", "change"]
    - ["ref", "am i going to get stung for this", "fee"]
    - ["confirm", "is it free this late on", "fee"]
    - ["confirm", "then i want to book a fresh sweep for december", "book_sweep"]
    - ["ref", "also the holiday cottage chimney needs doing", "book_sweep"]
    - ["confirm", "afraid so, we'll be away", "yes"]
    - ["confirm", "no thats the wrong booking", "no"]
    - ["ref", "digging through my emails, one sec", "unsure"]
    - ["ref", "can i speak to the sweep himself", "person"]
    - ["ref", "old one was BC-1002, the current is [BC-1560](ref)", "answer"]
    - ["confirm", "yes, and ill book a fresh date now", "yes + book_sweep"]
    - ["ref", "do you remove birds nests in may", "other_question"]
openings:
  book_sweep: ["[wood stove](appliance) [tues](day) no [pets](~pets)", "last swept in november 2022, can you do [the 14th](day)", "We have an [open fire](appliance) and two [pets](pets). Would [Friday](day) be convenient?", "took the gas fire out and put in a [woodstove](appliance), needs a sweep", "insurance renews on the 30th and they want the chimney done, [monday](day) any good", "we bought the cottage in the summer and have no idea when it was last done and on sunday a load of twigs and soot came down so before we light the [range cooker](appliance) could you come [thursday](day), we have [pets](pets) btw", "house is 1890s, 3 storeys, [open fire](appliance) needs sweeping", "chimbley needs doing [tomoz](day) if poss"]
  cancel_visit: ["cancel [BC-2194](ref) pls", "youre due on the 8th but ive got builders in, call it off, ref [BC-3307](ref)", "Sorry, my husband had already booked another sweep so we won't need you"]
following:
  - ["how much is a sweep", "cost", "thats fine, [open fire](appliance), [saturday](day)", "book_sweep"]
  - ["is there a fee to cancel", "fee", "even same day?", "fee"]
  - ["is it messy", "mess", "phew, cream carpets", "chat"]
