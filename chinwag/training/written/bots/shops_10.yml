name: Ashby Goldsmiths
tasks:
  book_repair:
    description: Arrange a jewellery repair
    examples: ["I need a repair", "My chain is broken", "A stone has fallen out", "Can you fix a clasp"]
    slots:
      piece: {type: text, ask: "What is the piece?"}
      day: {type: date, ask: "When can you bring it in?"}
  resize_ring:
    description: Have a ring resized
    examples: ["Resize my ring", "My ring is too big", "Make a ring larger"]
    slots:
      direction: {type: choice, values: [larger, smaller], ask: "Larger or smaller?"}
  job_status:
    description: Check on work left with us
    examples: ["Is my repair ready", "Can I collect my ring yet", "Check on my job"]
    slots:
      ticket: {type: pattern, regex: 'J\d{4}', ask: "What is the ticket number?"}
  valuation:
    description: Book a valuation
    examples: ["Book a valuation", "What is my necklace worth", "I need an insurance appraisal"]
    slots:
      items: {type: number, ask: "How many pieces?"}
  commission:
    description: Commission a bespoke piece
    examples: ["I want a custom ring", "Design a piece for me", "Bespoke jewellery appointment"]
    slots:
      budget: {type: money, ask: "Do you have a budget in mind?"}
      name: {type: name, ask: "Your name?"}
faq:
  - {ask: ["How do I find my ring size", "How to measure a finger"], answer: measuring}
  - {ask: ["How do I clean my jewellery"], answer: cleaning}
  - {ask: ["Are your diamonds conflict free", "Where do your stones come from"], answer: provenance}
  - {ask: ["Do you offer finance", "Can I pay monthly"], answer: finance}
messages:
  book_repair: ["can you repair a bracelet", "baby yanked my necklace and it snapped", "one of the claws is bent and the sapphire wobbles", "Good morning. The pin has come away from my mother's brooch and I'd love to wear it again. May I bring it in Tuesday?", "earring post broke off", "pearls all over the floor, need restringing", "solder job"]
  resize_ring: ["need a ring resized", "lost weight and my wedding band keeps sliding off", "She said yes! But it won't go past her knuckle, can you help?", "take it from an N to an L", "ring too tight", "can u size my class ring up to a 10"]
  job_status: ["is my necklace ready yet", "J2207 done?", "Left a locket with you a fortnight ago and I haven't heard a thing. How's it coming along?", "any news on the ring you're resizing for me", "im in town today, has the workshop finished with my bangle", "ready for pickup?"]
  valuation: ["id like a ring valued", "insurers want a written figure for my watch and two rings", "Inherited a box of bits from my great aunt and have no idea if it's treasure or tat. Could somebody put a price on it?", "appraisal", "need 5 pieces assessed for probate", "how much would my diamond studs fetch, can you take a look"]
  commission: ["want a custom engagement ring made", "i have a sketch of a pendant, could you make it", "I've looked everywhere and nothing feels like her. I'd like to create something from scratch, around £3000.", "bespoke cufflinks", "melt down nans gold into something new for me?", "one of a kind matching bands for us pls"]
  measuring: ["how can i work out her size without her knowing", "does the string round the finger trick work", "no idea what ring size i am, how do you tell"]
  cleaning: ["best way to get tarnish off silver at home", "is toothpaste safe on gold", "what should i soak my ring in to get the sparkle back"]
  provenance: ["are the gems ethically mined", "no blood diamonds right?", "can you trace which country a stone is from"]
  finance: ["0% credit available?", "is there a way to spread the cost", "do you do payment plans"]
  other_request: ["fix my ring doorbell", "i need my house valued", "resize this photo for me", "repair the chain on my bike", "id like my ears pierced", "please consider me for an apprenticeship"]
  other_question: ["which hand does an engagement ring go on", "what is the birthstone for march", "how long does it take to train as a goldsmith", "are you open on mondays", "where can i park"]
  chat: ["25 years married and ive never taken my ring off", "saw the crown jewels last week, wow", "ive always been more of a silver person", "cant stop staring at my new earrings", "train is late again", "lovely crisp morning"]
answers:
  measuring: "Pop in and we'll measure your finger for free, or we can post you a plastic sizer."
  cleaning: "Use warm water, a drop of washing-up liquid and a soft toothbrush. Pearls and opals only need a damp cloth."
  provenance: "Our diamonds are certified conflict free from Canada and Botswana, and our coloured stones are traceable to the mine."
  finance: "Anything over £500 can be spread over 12 months, interest free."
during:
  book_repair:
    - ["day", "its gone really dull, what can i use on it at home", "cleaning"]
    - ["day", "where would the replacement stone be sourced from", "provenance"]
    - ["confirm", "if its dear can i spread the cost", "finance"]
    - ["day", "id like it valued for the insurance too", "valuation"]
    - ["day", "my gran wore it every day for fifty years", "chat"]
    - ["piece", "its my [gold rope chain](piece), the baby yanked it, could drop in [monday](day)", "answer"]
    - ["day", "would [thursday](day) suit? im in town for a haircut", "answer"]
    - ["day", "sorry its the [bracelet](piece) thats broken not the [necklace](~piece)", "change"]
    - ["confirm", "can we say [saturday](day), cant get out of work [wednesday](~day)", "change"]
    - ["confirm", "please, i feel naked without it", "yes"]
    - ["day", "no need now, hubby has just bent it back with pliers", "cancel"]
    - ["piece", "the watch is fine its [the charm bracelet](piece)", "answer"]
    - ["day", "on nights till tuesday so [wednesday](day)", "answer"]
    - ["piece", "[a pearl necklace](piece), i can come [saturday](day)", "answer"]
    - ["done", "train strike that day, ill have to say [monday](day)", "change"]
    - ["confirm", "Yes. I also have some things I'd like valued.", "yes + valuation"]
    - ["confirm", "ok as long as its done on site and not sent away, is it", "other_question"]
    - ["piece", "[opal brooch](piece). whats the safe way to clean it", "answer + cleaning"]
    - ["day", "managed to bend it back myself so no need", "cancel"]
  resize_ring:
    - ["direction", "it keeps sliding off when my hands are cold", "= smaller"]
    - ["direction", "cant get it over my knuckle any more", "= larger"]
    - ["direction", "needs taking down a couple of sizes", "= smaller"]
    - ["direction", "its so tight my finger goes purple", "= larger"]
    - ["direction", "bigger", "= larger"]
    - ["direction", "shinier", "= none"]
    - ["direction", "rose gold coloured", "= none"]
    - ["direction", "how do i work out what size i am", "measuring"]
    - ["confirm", "can i check my finger with a bit of string or something", "measuring"]
    - ["direction", "lost two stone this year so [smaller](direction)", "answer"]
    - ["confirm", "i said [smaller](~direction) didnt i, meant [larger](direction)", "change"]
    - ["direction", "also are the earrings i left with you done yet", "job_status"]
    - ["direction", "will the hallmark still show afterwards", "other_question"]
    - ["confirm", "no thats the wrong way round", "no"]
    - ["direction", "it keeps sliding off in the cold", "= smaller"]
    - ["direction", "[larger](direction), how do i find out what size i am", "answer + measuring"]
    - ["confirm", "that would make it worse", "no"]
  job_status:
    - ["ticket", "its been through the wash but looks like [J4471](ticket)", "answer"]
    - ["ticket", "is it this [J0938](ticket) on the pink slip?", "answer"]
    - ["ticket", "bear with me its in my other handbag", "unsure"]
    - ["ticket", "oh and the clasp on my locket has gone, that needs fixing", "book_repair"]
    - ["ticket", "how do i keep it sparkly once ive got it back", "cleaning"]
    - ["ticket", "could i talk to the goldsmith herself", "person"]
  valuation:
    - ["items", "auntie left me a whole box but only [5](items) look like anything", "answer"]
    - ["confirm", "[6](items), just remembered the brooch", "change"]
    - ["items", "feel like im on antiques roadshow", "chat"]
    - ["items", "how long has the shop been in the family", "other_question"]
    - ["items", "i also want something designed from scratch for my wife", "commission"]
    - ["confirm", "go for it, the insurers keep nagging", "yes"]
    - ["confirm", "found another in the sock drawer, so [7](items)", "change"]
    - ["items", "whats 9 carat gold worth a gram", "other_question"]
  commission:
    - ["budget", "is there a pay monthly option on that", "finance"]
    - ["name", "she'll want to know theyre not blood diamonds, are they?", "provenance"]
    - ["budget", "its a surprise, how do i get her size without her knowing", "measuring"]
    - ["budget", "ive put by about [£2,500](budget), im [Tom Hadley](name) by the way", "answer"]
    - ["name", "[Anjali Rao](name), but dont ring the house its a secret", "answer"]
    - ["name", "could we push it to [£3000](budget)? bonus just came through", "change"]
    - ["budget", "prefer to leave that one blank for now", "skip"]
    - ["name", "can you book me in to get my ears pierced", "other_request"]
    - ["budget", "was quoted 5k elsewhere, id like to stay at [£3,000](budget)", "answer"]
    - ["budget", "[1500](budget) and its [Dan Mercer](name)", "answer"]
    - ["name", "sod it she's worth it, raise it to [£2500](budget)", "change"]
    - ["budget", "in instalments maybe?", "finance"]
    - ["budget", "are lab grown diamonds cheaper", "other_question"]
    - ["confirm", "i cant wait to see it, lets get started", "yes"]
    - ["budget", "honestly havent got a figure", "skip"]
openings:
  book_repair: ["clasp has gone on [my nans gold locket](piece), can drop it in [thursday](day)", "anniversary is on the 28th and [her sapphire earring](piece) is bent, could bring it [the 20th](day)", "[silver chain](piece) snapped, in [tmrw](day)?", "I was pulling up bindweed without gloves, which my late husband always told me not to do, and when I came in I saw a claw had lifted on [my diamond engagement ring](piece) and the stone is rattling, I come into town on [Wednesday](day)"]
  resize_ring: ["you made it larger in 2019 but ive lost weight and need it [smaller](direction)", "ring wont go past my knuckle"]
  job_status: ["left 2 bracelets on the 7th, [J3056](ticket), done yet?"]
  valuation: ["mum left me 12 bits but only [5](items) need valuing for the insurance"]
  commission: ["want a ring made for my girlfriend Aisha, about [£2000](budget), im [tariq aziz](name)", "bespoke pendant [£600](budget) [elena rossi](name)", "can you design something one off for our 40th"]
following:
  - ["can i pay monthly", "finance", "then id like something made for around [£1200](budget)", "commission"]
  - ["how do i clean a gold ring", "cleaning", "pearls too?", "cleaning"]
  - ["are your diamonds ethical", "provenance", "she'll be glad, she's very into all that", "chat"]
