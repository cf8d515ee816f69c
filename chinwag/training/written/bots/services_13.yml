name: Paper Moth Tattoo
tasks:
  new_tattoo:
    description: request a tattoo
    examples: ["i want a tattoo", "book a tattoo consult", "i have a design idea", "book a flash piece"]
    slots:
      idea: {type: text, ask: "what's the idea?"}
      placement: {type: text, ask: "where on the body?"}
      budget: {type: money, ask: "rough budget?"}
  touch_up:
    description: touch up a tattoo we did
    examples: ["book a touch up", "my tattoo healed patchy", "some ink fell out"]
    slots:
      artist: {type: choice, values: [Ren, Dani, Cole], ask: "who did it?"}
  piercing:
    description: book a piercing
    examples: ["book a piercing", "get my ears pierced", "i want my nose done"]
    slots:
      day: {type: date, ask: "what day?"}
  pay_deposit:
    description: pay a booking deposit
    examples: ["pay my deposit", "send the deposit link", "put money down"]
    slots:
      amount: {type: money, ask: "how much were you asked for?"}
      email: {type: email, ask: "email for the receipt?"}
faq:
  - {ask: ["age limit", "how old do i have to be"], answer: age}
  - {ask: ["aftercare", "how do i look after my tattoo", "can i swim after"], answer: aftercare}
  - {ask: ["is the deposit refundable"], answer: refunds}
  - {ask: ["does it hurt", "most painful spot"], answer: pain}
  - {ask: ["hourly rate", "shop minimum"], answer: rates}
  - {ask: ["can i bring a friend"], answer: guests}
  - {ask: ["are needles sterile", "hygiene"], answer: hygiene}
messages:
  new_tattoo: ["wanna get a tattoo", "fine line fern on my forearm, about 4 inches, budget 200", "Hey! My grandpa passed last year and I'd love his handwriting on my wrist. Does Dani have space in May?", "first tat, lets do this", "id like to claim that snake from rens flash sheet", "looking to start a sleeve", "me and my sister want matching stars"]
  touch_up: ["need a touchup", "the rose cole did has a few gaps now its healed", "one of the lines you did has faded, can it be gone over", "got it with you in jan and the red didnt really hold", "can ren redo the light bits on my ankle piece"]
  piercing: ["septum", "can i get my helix done saturday", "want a second hole in each lobe", "ive finally worked up the nerve for a belly bar, any slots this week", "book nose peircing", "id like a stud put through my eyebrow"]
  pay_deposit: ["ready to pay the deposit", "dani said send 50 to hold the date", "payment link for my booking fee pls", "got paid today so i can lock in my slot with the down payment", "depsoit for june 3rd"]
  age: ["do you tattoo 17 year olds if a parent signs", "is it 18+", "minimum age for piercings?"]
  aftercare: ["when do i take the wrap off", "what cream should go on it", "how long till i can go in a pool"]
  refunds: ["if i back out do i get my deposit back", "do you keep the deposit if someone cancels"]
  pain: ["how bad are ribs", "is it really painful"]
  rates: ["what do your artists charge an hour", "whats ur minimum", "day rate?"]
  guests: ["can my bf sit in with me", "am i allowed someone for moral support"]
  hygiene: ["is everything single use", "how do you clean your equipment"]
  other_request: ["i want a tattoo lasered off", "can you touch up my wedding photos", "design a logo for my bakery", "book a lash lift", "look at my portfolio, i want an apprenticeship", "ship me one of your hoodies"]
  other_question: ["what does a swallow tattoo symbolize", "are tattoos frowned on in japan", "which tattoo machine brand does cole use", "why paper moth", "any good lunch places near u"]
  chat: ["my mom finally saw it and she loves it lol", "that tiger on your insta is insane", "tattoos really are addictive", "my grandad had an anchor from the navy", "just woke up", "gig last night was so loud"]
answers:
  age: "you have to be 18 with photo id for any tattoo. piercings are 16+, or 12+ for lobes with a parent."
  aftercare: "wash it gently twice a day and use a thin layer of unscented balm. no swimming or sun for three weeks."
  refunds: "deposits aren't refundable, but we'll move yours once with 72 hours' notice."
  pain: "it stings, but most people manage fine. ribs, feet and spine are the sorest, outer arms the easiest."
  rates: "we charge $140 an hour with an $80 shop minimum."
  guests: "one adult friend is welcome to sit with you."
  hygiene: "needles are single use and opened in front of you, and everything else is autoclaved or disposable."
during:
  new_tattoo:
    - ["placement", "are ribs as bad as ppl say", "pain"]
    - ["budget", "idk what do you guys charge per hour", "rates"]
    - ["idea", "im 17 is that ok if my mom signs", "age"]
    - ["confirm", "can my bf sit in with me", "guests"]
    - ["budget", "oh and i wanna book getting my septum done", "piercing"]
    - ["placement", "also the moth u did last year has faded in spots, can i get it gone over", "touch_up"]
    - ["placement", "my mum is gonna kill me lmao", "chat"]
    - ["idea", "is your ink vegan", "other_question"]
    - ["idea", "so my nan grew them, i want [a fine line sprig of lavender](idea) on my [inner wrist](placement)", "answer"]
    - ["placement", "would it fit on my [left calf](placement)? needs hiding for work", "answer"]
    - ["budget", "ive saved like [$350](budget) hope thats enough", "answer"]
    - ["idea", "been wanting [a trad style panther](idea) forever, got about [500](budget) to spend", "answer"]
    - ["budget", "put it on the [forearm](placement), chickening out of the [ribs](~placement)", "change"]
    - ["confirm", "can we cap it at [$250](budget), rent just went up", "change"]
    - ["placement", "ooh [a raven](idea) instead of [an owl](~idea)", "change"]
    - ["confirm", "hell yeah lets do it", "yes"]
    - ["budget", "yeah im bailing on this, cant commit to something permanent", "cancel"]
    - ["placement", "work wont allow hands so [upper arm](placement)", "answer"]
    - ["budget", "got 500 but keeping some for tip so [$420](budget)", "answer"]
    - ["idea", "[a little ghost](idea) on my [ankle](placement)", "answer"]
    - ["placement", "[back of the neck](placement), about [250](budget)", "answer"]
    - ["budget", "wimping out of [spine](~placement), lets do [thigh](placement)", "change"]
    - ["confirm", "make the [wolf](~idea) a [fox](idea) actually", "change"]
    - ["placement", "[foot](placement). how bad is that gonna hurt", "answer + pain"]
    - ["confirm", "yesss can my bf come with", "yes + guests"]
    - ["confirm", "ok but do i get to see the design first?", "other_question"]
    - ["budget", "whats the minimum?", "rates"]
    - ["idea", "do you have vegan ink", "other_question"]
    - ["idea", "my mom would kill me, forget i asked", "cancel"]
    - ["confirm", "lets gooo", "yes"]
    - ["budget", "no clue what these things cost so leave it blank", "skip"]
  touch_up:
    - ["confirm", "how long til i can go in the pool again after", "aftercare"]
    - ["artist", "while im here i wanna start a whole new piece on my thigh", "new_tattoo"]
    - ["artist", "still get compliments on it all the time", "chat"]
    - ["artist", "name began with a c, thats all i remember", "= Cole"]
    - ["artist", "signed my card with just an R", "= Ren"]
    - ["artist", "the one whose name starts with a d", "= Dani"]
    - ["artist", "a guest artist called marco", "= none"]
    - ["artist", "it was steph", "= none"]
    - ["artist", "pretty sure it was [cole](artist), we talked about motorbikes the whole time", "answer"]
    - ["confirm", "just checked insta and it was [ren](artist) not [dani](~artist)", "change"]
    - ["artist", "who works there again, ill know it when i see it", "list"]
    - ["artist", "some guest artist from portland", "= none"]
    - ["confirm", "yep and i want a piercing too", "yes + piercing"]
  piercing:
    - ["day", "u use a fresh needle for everyone right", "hygiene"]
    - ["confirm", "out of 10 how much is it gonna sting", "pain"]
    - ["day", "oh i still need to put the money down for my sleeve", "pay_deposit"]
    - ["day", "is there an atm near the studio", "other_question"]
    - ["day", "its my bday [friday](day) so then pls!!", "answer"]
    - ["confirm", "nah im not ready", "no"]
    - ["day", "umm let me see when im off", "unsure"]
    - ["day", "got a swim meet thursday so [friday](day)", "answer"]
    - ["done", "got scheduled at work ugh, [sunday](day) instead", "change"]
    - ["day", "how much for 2 lobes", "other_question"]
  pay_deposit:
    - ["amount", "do i get it back if i cant come", "refunds"]
    - ["confirm", "so if i change my mind this money is just gone?", "refunds"]
    - ["email", "send me one of your shop tshirts in a medium", "other_request"]
    - ["amount", "dani said [$100](amount) in her dm, receipt to [kayx@example.com](email)", "answer"]
    - ["email", "use [moss.j@example.net](email) its the only one i check", "answer"]
    - ["email", "reread the msg, its [$75](amount) not [$50](~amount)", "change"]
    - ["confirm", "take my money", "yes"]
    - ["email", "dont need a receipt, pass on that bit", "skip"]
    - ["confirm", "thats way more than i was told", "no"]
openings:
  new_tattoo: ["[fine line swallow](idea) [inner wrist](placement) [$200](budget)", "already have a rose on my shoulder, want [a snake](idea) on my [calf](placement)", "I am 64 and would like my first tattoo: [my late wife's signature](idea), on the [forearm](placement), around [$300](budget).", "ok so my dog passed in june and i have this ink print of his paw from the vet and ive been going back and forth forever but i think im ready, [his paw print with the name Moose](idea), on my [ribs](placement), i saved like [400](budget)", "other shop quoted 900, i can do [$600](budget) for [a koi half sleeve](idea)"]
  touch_up: ["[dani](artist) did my moth 6 months ago and its patchy", "booked with Ren but [cole](artist) ended up doing it, needs a touch up"]
  piercing: ["turning 18 on the 4th, wanna get pierced [the 5th](day)", "septum [sat](day)?"]
  pay_deposit: ["piece is 450 total, paying the [$100](amount) deposit, [zo.k@example.com](email)", "was told to send a deposit"]
following:
  - ["whats your hourly", "rates", "cool i want [a sprig of lavender](idea) on my [collarbone](placement)", "new_tattoo"]
  - ["how old for a tattoo", "age", "nose ring?", "age"]
  - ["does it hurt", "pain", "im such a baby lol", "chat"]
