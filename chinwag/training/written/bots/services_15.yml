name: Ashdown Chimney Sweeps
tasks:
  sweep:
    description: book a chimney sweep
    examples: ["book a sweep", "my chimney needs sweeping", "clean my wood burner flue", "annual sweep"]
    slots:
      appliance: {type: choice, values: [open fire, stove, range], ask: "Open fire, stove or range?"}
      flues: {type: number, ask: "How many chimneys?"}
      day: {type: date, ask: "Which day?"}
  certificate:
    description: get a copy of a sweeping certificate
    examples: ["send my certificate", "I lost my certificate", "need proof of sweeping"]
    slots:
      email: {type: email, ask: "Email address?"}
  fit_cowl:
    description: fit a cowl, cap or bird guard
    examples: ["fit a cowl", "I need a bird guard", "cap my chimney"]
faq:
  - {ask: ["how much is a sweep", "prices"], answer: price}
  - {ask: ["how often should a chimney be swept"], answer: interval}
  - {ask: ["does it make a mess", "will there be soot everywhere"], answer: mess}
  - {ask: ["what should I do before you come", "can I light the fire the night before"], answer: before}
  - {ask: ["what wood should I burn", "best fuel"], answer: fuel}
  - {ask: ["how long does it take"], answer: duration}
  - {ask: ["where do you cover"], answer: area}
messages:
  sweep: ["chimney needs sweeping please", "Hello, we've just bought a cottage and have no idea when the fireplace was last done. We'd like it cleaned before we light it.", "soot keeps dropping into the grate", "2 flues, one stove one open fire, 14 oct", "its that time of year again, can you come and do the log burner", "sweep pls", "got anything next week to brush out the flue?", "chimeny clean"]
  certificate: ["can you resend the certificate", "insurer wants evidence it was swept last year", "selling the house and the solicitor is asking for the chimney paperwork", "cant find the slip you left in september", "cert copy to ruth@example.com", "letting agent needs something in writing to show you came", "duplicate certificate"]
  fit_cowl: ["need a cowl fitted", "want something on top to stop the jackdaws getting in", "rain comes straight down the pot, can you put a hat on it", "bird guard x2", "the spinny thing blew off in the storm and we need a new one put up", "we never use the bedroom fireplace, could you cap it off", "can u put mesh over the pot to keep pigeons out"]
  price: ["what do you charge", "cost per flue?", "how much for a stove sweep these days"]
  interval: ["is once a year enough", "we only light it at christmas, how regularly does it need doing", "how many times a year for coal"]
  mess: ["we have cream carpets, should i be worried about dust", "is it a dirty job indoors", "do you put sheets down"]
  before: ["does the stove need to be cold when you arrive", "should i clear the ash and the mantelpiece first"]
  fuel: ["is pine ok to burn", "kiln dried or seasoned, which is better", "are smokeless briquettes better than logs"]
  duration: ["how long will you be here", "is it about an hour per chimney?"]
  area: ["do you come out to Uckfield", "which villages do you do"]
  other_request: ["sweep the leaves off my drive", "i need a copy of my birth certificate", "fit a tv aerial for me", "deliver a load of logs", "would you appear at our wedding for good luck", "can you mend my fence"]
  other_question: ["did children really go up chimneys", "why are sweeps supposed to be lucky", "what are your brushes made of", "are you related to the Ashdowns at the farm", "are you VAT registered"]
  chat: ["nothing like a real fire on a cold night", "fire's drawing beautifully now", "the kids loved seeing the brush pop out the top", "we watched mary poppins yesterday", "i've a cake in the oven", "nights are getting dark early"]
answers:
  price: "A sweep is £65 including the certificate, and £45 for each extra flue at the same house."
  interval: "At least once a year, and twice if you burn wood most days."
  mess: "We sheet the floor, seal the opening and use a filtered vacuum, so no soot gets into the room."
  before: "Don't light the fire for 24 hours beforehand. Please empty the grate and clear the hearth and mantelpiece."
  fuel: "Burn seasoned or kiln-dried hardwood under 20% moisture, never painted or treated timber."
  duration: "Allow about 45 minutes for each chimney."
  area: "We cover Crowborough, Uckfield, East Grinstead and the Ashdown Forest villages."
during:
  sweep:
    - ["flues", "is it per chimney that you charge", "price"]
    - ["confirm", "what'll that come to", "price"]
    - ["day", "how long will he be here for", "duration"]
    - ["confirm", "ive got cream carpets, should i be worried", "mess"]
    - ["day", "ok to have it lit the evening before?", "before"]
    - ["appliance", "do you get out as far as uckfield", "area"]
    - ["flues", "we only use it at christmas, does it need doing every year", "interval"]
    - ["day", "jackdaws keep getting in, id like a guard put on top too", "fit_cowl"]
    - ["flues", "oh and the insurers want last years certificate, can you resend it", "certificate"]
    - ["confirm", "can i also get the spare one capped off, rains coming down it", "fit_cowl"]
    - ["day", "cant beat a real fire when its cold out", "chat"]
    - ["flues", "is it true its lucky to have a sweep at a wedding", "other_question"]
    - ["day", "clear my gutters while youve got the ladder out", "other_request"]
    - ["appliance", "its a log burner", "= stove"]
    - ["appliance", "an old aga in the kitchen", "= range"]
    - ["appliance", "just a victorian grate and hearth, no doors on it", "= open fire"]
    - ["appliance", "rayburn, we cook on it", "= range"]
    - ["appliance", "little cast iron multifuel thing with a glass door", "= stove"]
    - ["appliance", "pizza oven in the garden", "= none"]
    - ["appliance", "its a gas combi boiler", "= none"]
    - ["appliance", "we had a [stove](appliance) put in last winter, just the [one](flues) flue", "answer"]
    - ["flues", "lounge and dining room so thats [2](flues)", "answer"]
    - ["day", "could he manage [thursday](day)? want it done before the cold snap", "answer"]
    - ["flues", "[three](flues) all told, and someones in on [monday](day)", "answer"]
    - ["appliance", "[open fire](appliance), its smoking into the room so [tomorrow](day) if you can", "answer"]
    - ["day", "were away til then so [14 october](day)", "answer"]
    - ["flues", "wife says it counts as a [range](appliance) not a [stove](~appliance)", "change"]
    - ["day", "only [1](flues) needs doing, the other is bricked up", "change"]
    - ["confirm", "can he do [friday](day)? decorators are in [tuesday](~day)", "change"]
    - ["confirm", "forgot the one in the annexe, [3](flues) rather than [2](~flues)", "change"]
    - ["confirm", "smashing, see him then", "yes"]
    - ["confirm", "no dont book that, its not right", "no"]
    - ["day", "call it off, letting agent has already arranged one apparently", "cancel"]
    - ["appliance", "what were the three options", "list"]
    - ["day", "just a tick, calendars in the kitchen", "unsure"]
    - ["flues", "three pots on the roof but one's bricked up so [2](flues)", "answer"]
    - ["day", "carpet's being laid friday so [wednesday](day), before it", "answer"]
    - ["appliance", "next door has the range, ours is an [open fire](appliance)", "answer"]
    - ["appliance", "[stove](appliance), only the [one](flues), [monday](day) suits", "answer"]
    - ["flues", "[3](flues) and can it be [the 11th](day)", "answer"]
    - ["day", "oh count the bedroom one too, so [2](flues)", "change"]
    - ["confirm", "my husband says its properly called a [range](appliance), not a [stove](~appliance)", "change"]
    - ["done", "clean forgot I'm at the hospital, could he come [Friday](day) instead", "change"]
    - ["day", "[saturday](day). anything i should do beforehand", "answer + before"]
    - ["confirm", "yes and we could do with a bird guard fitting", "yes + fit_cowl"]
    - ["flues", "[1](flues), do you need to go on the roof", "answer + other_question"]
    - ["confirm", "ill have the kettle on", "yes"]
    - ["confirm", "youve got that muddled", "no"]
    - ["confirm", "All right, provided he's insured for thatch. Is he?", "other_question"]
    - ["flues", "is there a pensioner discount on the £65", "other_question"]
    - ["day", "do you sell logs as well", "other_question"]
    - ["flues", "second one cheaper?", "price"]
    - ["day", "we hardly light it, it can wait till next year", "cancel"]
    - ["appliance", "its a log burner", "= stove"]
  certificate:
    - ["email", "while i have you is pine alright to burn", "fuel"]
    - ["confirm", "how soon after the last sweep is the next one due", "interval"]
    - ["email", "must be due again so book me in for a sweep too", "sweep"]
    - ["email", "selling a house is nothing but paperwork", "chat"]
    - ["email", "is a carbon monoxide alarm a legal requirement", "other_question"]
    - ["email", "straight to my solicitor please, [conveyancing@example.com](email)", "answer"]
    - ["email", "would [t.ashworth@example.org](email) be ok, its my sons as i dont have one", "answer"]
    - ["confirm", "missed a dot, its [m.bell@example.com](email) not [mbell@example.com](~email)", "change"]
    - ["confirm", "if you would, they need it today", "yes"]
    - ["email", "dont trouble yourself, its turned up in the drawer", "cancel"]
    - ["email", "I don't have a computer I'm afraid", "skip"]
openings:
  sweep: ["[stove](appliance) [1](flues) flue [thurs](day)", "I should be grateful if you could sweep [two](flues) chimneys, both [open fires](appliance), on [14 October](day).", "house has 4 chimneys but we only use [2](flues), can you do those", "last swept feb 2022 so well overdue", "ripped out the open fire and put a [stove](appliance) in, needs its first sweep", "family arrive on the 23rd so need it swept on [the 19th](day)", "we lit it for the first time since moving in and the whole room filled with smoke and the alarm went and the cat hasnt forgiven us, its an old [range](appliance) in the kitchen, could somebody come and sweep it [next tuesday](day)", "chimley sweep [tomorow](day)?"]
  certificate: ["insurers want proof of the sweep you did on 5 sept, [h.marsh@mail.com](email)", "mislaid the bit of paper your man left"]
  fit_cowl: ["3 jackdaws down it this year, can you put something on top"]
following:
  - ["do you come to uckfield", "area", "good, [one](flues) [open fire](appliance) to sweep then", "sweep"]
  - ["how often does it need doing", "interval", "even if its lit every night?", "interval"]
  - ["will there be soot everywhere", "mess", "just as well, the carpets cream", "chat"]
