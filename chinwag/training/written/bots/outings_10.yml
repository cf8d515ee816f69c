name: Keyhole Escape Rooms
tasks:
  bookGame:
    description: Book an escape room
    examples: ["Book a room", "We want to play on Saturday", "Reserve the heist room", "Game for 4 people", "Any slots tonight", "Make a booking"]
    slots:
      room: {type: choice, values: [Heist, Submarine, Tomb], ask: "Pick your room!"}
      date: {type: date, ask: "What day?"}
      time: {type: time, ask: "What time?"}
      players: {type: number, ask: "How many players?"}
  moveGame:
    description: Reschedule a game
    examples: ["Reschedule my game", "Move our booking", "Change our time"]
    slots:
      date: {type: date, ask: "What's the new date?"}
  addPlayers:
    description: Add people to an existing booking
    examples: ["Add a player", "One more person is coming", "Increase our group size"]
    slots:
      extra: {type: number, ask: "How many extra?"}
  buyVoucher:
    description: Buy a gift voucher
    examples: ["Buy a gift voucher", "I want a gift card", "Give a game as a present"]
    slots:
      value: {type: money, ask: "What value?"}
  getPhoto:
    description: Send the team photo
    examples: ["Send our team photo", "Where is our picture", "Get my photo"]
    slots:
      email: {type: email, ask: "Where should we send it?"}
faq:
  - {ask: [Is it scary, Are there jump scares], answer: scary}
  - {ask: [Are we really locked in, Can I leave during the game], answer: locked}
  - {ask: [Which room is easiest, How hard are the rooms], answer: difficulty}
  - {ask: [How long are vouchers valid], answer: expiry}
messages:
  bookGame: ["id like to book a room for friday", "submarine, 5 ppl, 7pm on the 3rd", "got anything this afternoon for two?", "Hey! Our office wants to do something other than the pub for once. Six of us would like to come next Wednesday.", "wanna have a crack at the tomb", "new bookign"]
  moveGame: ["need to reschedule saturday's game", "half the team has flu, can we come the week after instead", "push our 6pm to 8?", "Just realised our slot clashes with my sister's graduation. Any other day that week would do.", "different date pls, already booked"]
  addPlayers: ["add 2 players to my booking", "booked for four but we're now six", "my cousin wants to tag along tonight, can you put her on", "plus one", "Dave's decided he's coming after all so bump us up to 5"]
  buyVoucher: ["gift voucher please", "my brother loves puzzles, want to get him a game for xmas that he can use whenever", "$60 gift certificate", "need a leaving present for a coworker, can i buy credit for her", "giftcard"]
  getPhoto: ["can you send our team photo", "the host took a pic of us with the props, never got it", "want that snap from last night for insta", "we were the Sherlock Homies, sunday 3pm, could we have our group shot", "foto pls"]
  scary: ["will anything leap out at us", "is the tomb creepy? my niece gets nightmares", "any horror stuff in it"]
  locked: ["im claustrophobic, can i get out if i need to", "is the door actually locked", "what if someone needs the loo halfway"]
  difficulty: ["which one's best for total beginners", "whats your toughest room", "is heist harder than submarine"]
  expiry: ["do gift cards run out", "got a voucher last christmas, how long have i got to use it"]
  other_request: ["book a hotel room for after", "im locked out of my flat can you send someone", "I want to buy one of your props", "can you take my passport photo", "id like to open a franchise", "unsubscribe me from the emails"]
  other_question: ["who builds your rooms", "whats the fastest anyone has escaped", "are you opening a new room next year?", "is there parking nearby", "are you hiring"]
  chat: ["got out with 12 seconds left!!!", "still kicking myself over that padlock", "my husband is useless at riddles", "we've done 30 rooms around the country now", "yo", "lol fair enough"]
answers:
  scary: "There are no actors or jump scares. Tomb is dim and a little spooky, that's all."
  locked: "The door is never really locked, and you can step out at any time."
  difficulty: "Heist is the easiest, Tomb is in the middle, and only one team in four beats Submarine."
  expiry: "Vouchers are valid for 12 months from purchase."
during:
  bookGame:
    - ["room", "which is best for total noobs", "difficulty"]
    - ["date", "does anything jump out at you in that one", "scary"]
    - ["players", "my mates claustrophobic can she get out if she needs to", "locked"]
    - ["confirm", "is that one really tough", "difficulty"]
    - ["time", "will it give my 9 yr old nightmares", "scary"]
    - ["date", "btw we never got our team pic from last time can u send it", "getPhoto"]
    - ["players", "can we bring drinks in with us", "other_question"]
    - ["time", "we're gonna be so bad at this lmao", "chat"]
    - ["room", "the bank robbery one", "= Heist"]
    - ["room", "underwater one with the torpedoes", "= Submarine"]
    - ["room", "the egyptian mummy thing", "= Tomb"]
    - ["room", "where you crack the vault and nick the diamonds", "= Heist"]
    - ["room", "pharaohs burial chamber", "= Tomb"]
    - ["room", "the zombie lab", "= none"]
    - ["room", "wizard school pls", "= none"]
    - ["room", "we've done the others so [submarine](room), [saturday](date) at [4pm](time) ideally", "answer"]
    - ["time", "is [7.30](time) free? we're eating first", "answer"]
    - ["players", "whole office is coming so [8](players)", "answer"]
    - ["date", "his birthday's [the 22nd](date) so gotta be then", "answer"]
    - ["time", "ive been outvoted, [tomb](room) not [heist](~room)", "change"]
    - ["players", "can we go later, like [8pm](time)? traffic will be grim", "change"]
    - ["confirm", "bring it on", "yes"]
    - ["room", "what themes are there to choose from", "list"]
    - ["players", "nvm they all want to go bowling", "cancel"]
    - ["room", "im claustrophobic so not the submarine lol. [heist](room)", "answer"]
    - ["players", "7 coming but nan's just holding coats so [6](players)", "answer"]
    - ["time", "film finishes at 6 so [6.30](time)", "answer"]
    - ["room", "[tomb](room), [4](players) of us, [sunday](date)", "answer"]
    - ["date", "[the 27th](date) at [2](time)", "answer"]
    - ["players", "group chat has spoken, [Submarine](room) over [Tomb](~room)", "change"]
    - ["done", "dave's always late, shunt it to [8](time)", "change"]
    - ["room", "[tomb](room). nothing jumps out at you does it", "answer + scary"]
    - ["confirm", "yep and ill take a gift voucher too", "yes + buyVoucher"]
    - ["confirm", "bring it on", "yes"]
    - ["confirm", "good to go if a wheelchair fits in that room, does it?", "other_question"]
    - ["room", "whats the record time on submarine", "other_question"]
    - ["room", "best for first timers?", "difficulty"]
    - ["room", "the egyptian mummy one", "= Tomb"]
    - ["room", "surprise us", "pick"]
    - ["date", "nobody's replying to me so ill shelve it", "cancel"]
  moveGame:
    - ["date", "we paid with a gift card, how long before those run out", "expiry"]
    - ["confirm", "also my cousin's joining so stick another person on the booking", "addPlayers"]
    - ["date", "everyone can do [next friday](date) apparently, miracle", "answer"]
    - ["confirm", "argh [the 16th](date) not [the 15th](~date), looked at the wrong month", "change"]
    - ["confirm", "no hang fire, two of them havent replied", "no"]
    - ["date", "just keep our original slot after all", "keep"]
  addPlayers:
    - ["extra", "one's pregnant, can she nip to the loo mid game", "locked"]
    - ["extra", "we need to move the game to a different day too", "moveGame"]
    - ["extra", "organising this lot is like herding cats", "chat"]
    - ["extra", "my sister and her fella, so [2](extra)", "answer"]
    - ["confirm", "only [1](extra) extra now, other one flaked", "change"]
    - ["confirm", "and another one's crawled out the woodwork, [3](extra) extra", "change"]
    - ["extra", "is 9 too many for one room", "other_question"]
  buyVoucher:
    - ["value", "how long would they have to use it", "expiry"]
    - ["confirm", "will it still be good next summer", "expiry"]
    - ["value", "does it come in a box or just a code", "other_question"]
    - ["value", "we all chipped in and got to [£80](value)", "answer"]
    - ["confirm", "could you up it to [£60](value)? [£40](~value) looks a bit stingy", "change"]
    - ["confirm", "perfect, he'll love that", "yes"]
    - ["value", "umm still deciding how generous im feeling", "unsure"]
    - ["value", "[£40](value), how long has she got to use it", "answer + expiry"]
    - ["confirm", "thats not the amount i meant", "no"]
  getPhoto:
    - ["email", "we loved it, wanna get another game booked in", "bookGame"]
    - ["email", "can you photoshop my ex out of it", "other_request"]
    - ["email", "to me at [bex.t@example.com](email) and ill forward it round", "answer"]
openings:
  bookGame: ["did heist in march, want the [tomb](room) next, [sat](date)", "[sub](room) [fri](date) [7pm](time) [5](players) ppl", "my son's turning 13 and wants an escape room with his mates, [6](players) in total", "Team outing for [eight](players) members on [20 December](date) at [4.30](time), please book", "ok so its my best friends hen do and dinner isnt till 8 and I need to keep everyone out of the pub for at least a bit, so could we do [Heist](room) at [5](time) on [the 14th](date), pretty please", "we escaped with 2 mins left last time and want another go"]
  moveGame: ["booked for the 8th but half of us have flu, can we come [the 15th](date)"]
  addPlayers: ["we're down as 4 but [2](extra) more wanna join"]
  buyVoucher: ["voucher for my brothers 21st, [£75](value)", "need a present for someone who loves puzzles, do gift card"]
  getPhoto: ["we played at 3 on sunday, send the pic to [nat.fox@icloud.com](email)"]
following:
  - ["which is the hardest", "difficulty", "challenge accepted, [submarine](room) for [4](players)", "bookGame"]
  - ["is it scary", "scary", "not even tomb?", "scary"]
  - ["do you actually lock us in", "locked", "shame, was hoping to leave my husband in there", "chat"]
