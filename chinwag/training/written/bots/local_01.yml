name: Middle C Piano Care
tasks:
  book_tuning:
    description: book a piano tuning
    examples: ["I need my piano tuned", "book a tuning", "can you tune my piano next week", "piano is out of tune"]
    slots:
      piano: {type: choice, values: ["upright", "grand", "pianola"], ask: "What kind of piano is it?"}
      day: {type: date, ask: "Which day suits you?"}
      phone: {type: phone, ask: "What number can I reach you on?"}
  leave_message:
    description: leave a message for Martin
    examples: ["leave a message", "can you pass something on to Martin", "I have a message for the tuner"]
    slots:
      name: {type: name, ask: "Who is it from?"}
      message: {type: text, ask: "What's the message?"}
faq:
  - {ask: ["how much is a tuning", "prices"], answer: price}
  - {ask: ["how long does a tuning take"], answer: length}
  - {ask: ["which areas do you cover", "how far do you travel"], answer: area}
  - {ask: ["can I pay by card", "how do I pay"], answer: payment}
  - {ask: ["how often should a piano be tuned"], answer: frequency}
messages:
  book_tuning: ["need the piano tuning please", "our old upright sounds like a pub in a western", "daughter's teacher says the whole thing has gone flat", "any chance you're free tues for a baby grand", "tuning", "Hello, we inherited my aunt's piano in the spring and nobody has touched it for years. Would you come and get it sounding right?", "can i book a tuneing", "the top octave is painfully off since the heating went on"]
  leave_message: ["can i leave martin a note", "pls tell him the side gate will be unlocked", "martin left his glasses on our piano stool", "message for the tuner", "Hi, would you let Martin know the recital went beautifully", "he's not picking up and theres something i need passing on", "your man's toolbag is still sat in our hallway"]
  price: ["what do you charge", "ballpark cost for an upright?", "just after your rates"]
  length: ["how long will you be at the house", "is it an all morning job", "wondering how much time to set aside"]
  area: ["do you come out as far as ledbury", "not sure if we're in your patch", "what's your radius"]
  payment: ["cash only?", "do u take bank transfer", "hoping you've got a card reader"]
  frequency: ["is once a year enough", "how long should i leave between tunings", "recommended interval for tuning"]
  other_request: ["can you tune my guitar", "i need my piano moved to the first floor", "book me a piano lesson", "I want to sell you my piano", "need a pianist for a wedding in june", "send me a copy of last year's invoice", "could you french polish the lid", "find me sheet music for clair de lune", "get me a taxi to the station"]
  other_question: ["what's a 1920s bechstein worth", "where did martin train", "are ivory keys legal to sell", "is it bad to keep a piano by a radiator", "do you take on apprentices", "are you insured", "which brand is best for a beginner", "how heavy is a piano"]
  chat: ["my son just passed grade 5", "I've been murdering chopin all week", "the cat sleeps on the piano lid", "wish i'd never given up lessons as a kid", "saw a lad playing boogie woogie at the station, amazing", "chucking it down here", "just got back from portugal", "nothing beats real strings and hammers"]
answers:
  price: "A tuning is £70, or £95 if the pitch needs raising."
  length: "Allow about an hour and a half."
  area: "Anywhere within 25 miles of Hereford."
  payment: "Cash, card or bank transfer on the day."
  frequency: "Every six months is ideal, and at least once a year."
during:
  book_tuning:
    - ["piano", "the tall sort that stands flat against the wall", "= upright"]
    - ["piano", "big wing shaped thing, three legs, lid props open", "= grand"]
    - ["piano", "it plays itself off paper rolls", "= pianola"]
    - ["piano", "yamaha u1", "= upright"]
    - ["piano", "9ft concert steinway", "= grand"]
    - ["piano", "one of them old player ones, keys go down on their own", "= pianola"]
    - ["piano", "a vertical", "= upright"]
    - ["piano", "its a casio keyboard", "= none"]
    - ["piano", "harpsichord", "= none"]
    - ["piano", "a church organ really", "= none"]
    - ["piano", "hang on whats this going to set me back", "price"]
    - ["day", "how long would you need, ive got the school run", "length"]
    - ["phone", "we're out past kington is that too far", "area"]
    - ["confirm", "will i need cash in the house", "payment"]
    - ["day", "and how soon would it want doing again", "frequency"]
    - ["confirm", "how much was it", "price"]
    - ["phone", "oh and can you pass a note on to martin for me", "leave_message"]
    - ["day", "first id like to leave him a message", "leave_message"]
    - ["day", "would he know how old it is from the serial number", "other_question"]
    - ["confirm", "is he allergic to cats", "other_question"]
    - ["phone", "could you also shift it into the dining room", "other_request"]
    - ["day", "sell me a new stool while youre at it", "other_request"]
    - ["day", "my gran used to play hymns on it", "chat"]
    - ["phone", "the neighbours are going to be so relieved lol", "chat"]
    - ["piano", "just an [upright](piano), and [friday](day) is best as im off", "answer"]
    - ["day", "could he manage [the 14th](day)?", "answer"]
    - ["day", "not [monday](~day), im in london, so [wednesday](day)", "answer"]
    - ["phone", "landline's dead so use [07700 900214](phone)", "answer"]
    - ["phone", "sorry its a [grand](piano) not an [upright](~piano), husband's just corrected me", "change"]
    - ["confirm", "can we do [thursday](day)? forgot the plumber's coming", "change"]
    - ["confirm", "number should be [07700 900241](phone)", "change"]
    - ["confirm", "lovely, put it in the diary", "yes"]
    - ["confirm", "all looks right to me", "yes"]
    - ["confirm", "nope thats not right", "no"]
    - ["day", "forget it, we've decided to give the thing away", "cancel"]
    - ["phone", "dont bother, her teacher knows someone", "cancel"]
    - ["day", "let me go look at the calendar", "unsure"]
    - ["piano", "what types are there", "list"]
    - ["piano", "wish it was a grand but its an [upright](piano)", "answer"]
    - ["day", "concert's saturday so [friday](day)", "answer"]
    - ["phone", "we're at number 16, phone is [01432 960872](phone)", "answer"]
    - ["piano", "[grand](piano), and [the 8th](day) would be ideal", "answer"]
    - ["phone", "oh the decorators are in that day, can we say [tuesday](day)", "change"]
    - ["done", "i never hear the landline, better put [07700 900450](phone)", "change"]
    - ["day", "[thursday](day). how long will you be here", "answer + length"]
    - ["confirm", "Yes, and may I leave Martin a message as well", "yes + leave_message"]
    - ["confirm", "I'll have the kettle on", "yes"]
    - ["confirm", "that's not what I put", "no"]
    - ["confirm", "ok if he can fix a sticky key while he's here, can he", "other_question"]
    - ["day", "is it bad to keep it next to a radiator", "other_question"]
    - ["piano", "what would a 1970s yamaha be worth", "other_question"]
    - ["phone", "card alright?", "payment"]
    - ["piano", "the sort that plays itself off paper rolls", "= pianola"]
    - ["day", "he's just announced he's giving up lessons so there's no point", "cancel"]
  leave_message:
    - ["name", "its [Joan Pryce](name) from the chapel", "answer"]
    - ["message", "just tell him [the key is with the lady at number 6](message)", "answer"]
    - ["message", "[you left your tuning fork here, its on the hall table](message)", "answer"]
    - ["message", "could you say [the concert has been put back to May](message)?", "answer"]
    - ["confirm", "put it from [Alun](name), he wont know [Joan](~name)", "change"]
    - ["confirm", "make it say [the key is under the blue pot](message)", "change"]
    - ["name", "while im here what does he charge these days", "price"]
    - ["name", "does he still cover ross", "area"]
    - ["name", "might as well just book the tuning instead", "book_tuning"]
    - ["confirm", "also need to get our piano in for a tune", "book_tuning"]
    - ["confirm", "yep send it over to him", "yes"]
    - ["confirm", "no, youve got that muddled", "no"]
    - ["message", "never mind he's ringing me now", "cancel"]
    - ["name", "[Carys Bevan](name), say [the pedal is squeaking again](message)", "answer"]
    - ["confirm", "he'll know me better as [Mrs Whitcombe](name) so put that", "change"]
    - ["message", "[please ring me about the school pianos](message). how far out does he travel btw", "answer + area"]
    - ["message", "cant i just talk to him", "person"]
openings:
  book_tuning: ["her grade 5 is on the 20th so could you tune our [upright](piano) on [the 16th](day)", "[grand](piano) tuning [thurs](day) [07700 900327](phone)", "It is a 1926 [pianola](piano), last tuned in 2009, and sounds it.", "Hello, I have [upright](piano) piano, is possible tuning on [Monday](day)? My number [07700 900781](phone)", "We inherited my aunt's [baby grand](piano) and it took four men and a good deal of language to get it in, and since the move it sounds like a saloon in a western, I'm home all day [Wednesday](day) and the number is [01432 960115](phone)", "you came in march but 3 notes have gone sour already, needs doing again", "piano sounds awful can u come"]
  leave_message: ["tell Martin [he left his tuning fork here](message), its [pam ellery](name)", "message from [rev thomas](name): [the church will be locked, key is at the vicarage](message)", "Anne Lloyd gave me his name, id like to leave him a note. im [joe banks](name)", "can u pass on that [the cheque is in the post](message)"]
following:
  - ["how often should it be tuned", "frequency", "oh dear ours is well overdue, come [friday](day)?", "book_tuning"]
  - ["what do you charge", "price", "and if the pitch has dropped?", "price"]
  - ["how long does it take", "length", "the cat will hate every minute", "chat"]
