name: Aldwick College Library
tasks:
  search_catalogue:
    description: search the shelves for a title or topic
    examples: ["do you have this book", "search the catalogue", "find books on economics", "is Middlemarch in stock"]
    slots:
      topic: {type: text, ask: "What title or subject?"}
      format: {type: choice, values: [print, ebook, audio], ask: "Which format?"}
  renew:
    description: renew loans
    examples: ["renew my books", "extend my loan", "can I keep it longer"]
    slots:
      card: {type: pattern, regex: 'S\d{7}', ask: "Your student number?"}
      everything: {type: bool, ask: "Renew everything on your account?"}
  study_room:
    description: book a study room
    examples: ["book a study room", "reserve a group room", "need a room for tomorrow"]
    slots:
      kind: {type: choice, values: [solo, group, media], ask: "What kind of room?"}
      day: {type: date, ask: "Which day?"}
      at: {type: time, ask: "What time?"}
  pay_fine:
    description: pay library charges
    examples: ["pay my fine", "clear my charges", "I owe the library money"]
    slots:
      amount: {type: money, ask: "How much would you like to pay?"}
  interlibrary:
    description: get an item from another library
    examples: ["interlibrary loan", "get a book from another library", "request an article you don't hold"]
faq:
  - {ask: ["opening hours", "when do you close"], answer: hours}
  - {ask: ["how much are fines", "what is the late fee"], answer: fines}
  - {ask: ["how many books can I borrow", "how long is a loan"], answer: allowance}
  - {ask: ["how do I print", "printing cost"], answer: printing}
  - {ask: ["can I eat in the library"], answer: food}
  - {ask: ["where do I return books"], answer: returns}
messages:
  search_catalogue: ["have u got grays anatomy", "essay on the cold war due and i havent got a single source", "books on machine learning", "lecturer told us all to read Orientalism by next week", "any copies of campbell biology on the shelf?", "hi im looking for anything by bell hooks, ideally something i can read online"]
  renew: ["renew pls", "books are due tomorrow and im only on chapter 2", "can i hang on to the stats textbook another week", "im at my parents till the 20th and my loans run out on the 12th", "extend due date", "need more time w/ the ones ive got out"]
  study_room: ["book a group room for friday", "five of us have a presentation to rehearse and nowhere to do it", "any pods free at 4?", "got an online interview tmrw and my flat is way too noisy", "study room", "hey could we get one of the glass rooms on level 2 monday morning, its for our project"]
  pay_fine: ["want to pay my fine", "account's blocked cos i owe £6", "can i settle up my late fees here", "registry says i cant graduate with a library debt outstanding", "pay charges", "take the 3.50 i owe off my card"]
  interlibrary: ["need an inter library loan", "the only copy of the book i need is at Durham", "can you borrow something from the british library for me", "you dont subscribe to the journal and this one paper is key to my thesis", "ILL request", "could u get a thesis sent over from another uni"]
  hours: ["open on sunday?", "what time do u shut tonight"]
  fines: ["whats the charge per day if its late", "overdue rates", "curious what being a week late would cost"]
  allowance: ["max number of books at once?", "whats the standard loan period"]
  printing: ["how much is colour printing", "no idea how the printers work here", "can i print from my laptop"]
  food: ["is coffee allowed inside", "snack rules"]
  returns: ["is there a drop box", "finished with these books, dunno where they go"]
  other_request: ["renew my railcard", "i need a room in halls for next year", "pay my parking fine to the council", "will you buy my old textbooks off me", "write my essay", "change my seminar group"]
  other_question: ["whats the oldest book you own", "what does the fine money get spent on", "who designed the study rooms", "when is graduation", "does the campus gym have a pool"]
  chat: ["just finished the best novel", "i basically live in this library now", "love the smell of old books", "someone is snoring in the silent zone lol", "my bus was so late today", "pizza for tea tonight"]
answers:
  hours: "We're open 8am to midnight every day in term."
  fines: "Late items cost 20p a day, up to £10 each."
  allowance: "You can borrow 15 items at a time, for three weeks each."
  printing: "Send from any device to CampusPrint and tap your card. It's 5p a page, or 20p in colour."
  food: "Cold snacks and drinks with lids are fine, but no hot food."
  returns: "Use the kiosks in the foyer or the drop box by the main door."
during:
  search_catalogue:
    - ["format", "how long would i get to keep it", "allowance"]
    - ["confirm", "are you still open if i walk over at 9", "hours"]
    - ["format", "oh and the ones i already have need extending", "renew"]
    - ["confirm", "theres another one only Leeds has, can you get it sent from them", "interlibrary"]
    - ["format", "a real one with pages i can hold", "= print"]
    - ["format", "something for my kindle", "= ebook"]
    - ["format", "want to listen to it on the bus", "= audio"]
    - ["format", "microfilm", "= none"]
    - ["topic", "its for an essay on [coastal erosion](topic)", "answer"]
    - ["topic", "think its called [The Selfish Gene](topic), [ebook](format) if poss", "answer"]
    - ["confirm", "try [river flooding](topic) instead, tutor changed the question", "change"]
    - ["topic", "this reading list is endless", "chat"]
    - ["format", "whats the most borrowed book ever here", "other_question"]
    - ["format", "which ones are there", "list"]
    - ["topic", "last term was piaget, now its [attachment theory](topic)", "answer"]
    - ["topic", "[organic chemistry](topic) in [print](format)", "answer"]
    - ["format", "something i can listen to on the bus", "= audio"]
    - ["format", "can i print a whole ebook or is that copyright", "other_question"]
  renew:
    - ["card", "one's already late, whats that per day", "fines"]
    - ["everything", "where do i drop the ones im done with", "returns"]
    - ["card", "also wanna pay off what i owe", "pay_fine"]
    - ["card", "card's a bit worn but looks like [S2204871](card)", "answer"]
    - ["confirm", "last digit's wrong, its [S2204877](card)", "change"]
    - ["everything", "may as well do the lot", "yes"]
    - ["everything", "only the chemistry one, rest are going back", "no"]
    - ["card", "can you get me an extension on my coursework too", "other_request"]
    - ["confirm", "not [everything](~everything) actually, im bringing two back", "change"]
    - ["everything", "just the stats textbook", "no"]
    - ["everything", "yep the lot. how many am i allowed out at once", "yes + allowance"]
    - ["card", "left my lanyard at home and dont know it by heart", "skip"]
  study_room:
    - ["at", "can we bring sandwiches in there", "food"]
    - ["confirm", "we'll need handouts, how much a page", "printing"]
    - ["at", "how early do you open", "hours"]
    - ["kind", "one for just me on my own", "= solo"]
    - ["kind", "big table, theres six of us", "= group"]
    - ["kind", "a chemistry lab", "= none"]
    - ["day", "everyones free [tuesday](day) apparently", "answer"]
    - ["at", "lecture ends just before so [2ish](at)?", "answer"]
    - ["kind", "the [media](kind) one, [saturday](day) at [10am](at)", "answer"]
    - ["confirm", "can we do [5](at) not [2](~at), jess has work", "change"]
    - ["at", "ugh make it [wednesday](day), they changed their minds", "change"]
    - ["day", "dw we're just gonna meet at mine", "cancel"]
    - ["day", "group projects are the worst", "chat"]
    - ["at", "wait im asking the group chat", "unsure"]
    - ["at", "lecture ends at 1 so [quarter past 1](at)", "answer"]
    - ["kind", "the others bailed on the group so [solo](kind)", "answer"]
    - ["kind", "[media](kind) one, [thurs](day) at [10](at)", "answer"]
    - ["at", "wait no [tuesday](~day) is my placement, [friday](day)", "change"]
    - ["done", "no way im up by then lol, make that [noon](at)", "change"]
    - ["day", "[sunday](day). ok to bring snacks?", "answer + food"]
    - ["confirm", "lock it in", "yes"]
    - ["confirm", "yeah provided its got a whiteboard, has it", "other_question"]
    - ["at", "til how late?", "hours"]
    - ["day", "dw we'll just use the canteen", "cancel"]
  pay_fine:
    - ["amount", "how is it worked out, is it daily", "fines"]
    - ["confirm", "how many am i allowed out at a time", "allowance"]
    - ["amount", "also do you have anything on roman britain", "search_catalogue"]
    - ["amount", "only got [£4](amount) till my loan comes in", "answer"]
    - ["amount", "the whole [£7.60](amount), get it over with", "answer"]
    - ["confirm", "do [£5](amount) rather than [£7.60](~amount), need bus fare", "change"]
    - ["confirm", "go on then, my own fault", "yes"]
    - ["amount", "do professors get fined too", "other_question"]
    - ["confirm", "can i talk to an actual librarian", "person"]
    - ["confirm", "yes and then renew my books", "yes + renew"]
    - ["amount", "can i still graduate if i owe £10", "other_question"]
openings:
  study_room: ["exam's on the 19th so need a [solo](kind) room [the 18th](day) from [9](at)", "[group](kind) room [weds](day) [2pm](at)", "theres 5 of us and we need somewhere to rehearse a presentation", "Respected sir, I request one [media](kind) room on [Monday](day) at [11.30](at) for recording purpose", "my flatmates have started a band, i wish i was joking, and ive got 6000 words due and havent had a quiet hour all week so please tell me theres a room free [tomorrow](day) at like [4](at)"]
  search_catalogue: ["dr patel told us to read [the spirit level](topic), got it as an [ebook](format)?", "anything on [coastal erosion in norfolk](topic)"]
  renew: ["got 7 books due on the 3rd, renew [everything](everything) pls [S2048817](card)", "need longer with one of my loans, not [all of them](~everything)"]
  pay_fine: ["owe 8.40 but can only clear [£5](amount) today"]
  interlibrary: ["leeds uni has the thesis i need and you dont, can you get it sent"]
following:
  - ["how much are late fines", "fines", "ouch ok let me pay [£3.60](amount)", "pay_fine"]
  - ["whats printing cost", "printing", "n colour?", "printing"]
  - ["when do you close", "hours", "basically gonna be living there this month", "chat"]
