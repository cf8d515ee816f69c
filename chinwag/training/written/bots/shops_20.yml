name: Meeple Hollow Games
tasks:
  hold_game:
    description: check stock and hold a game
    examples: ["is Catan in stock", "hold a game for me", "do you have booster boxes"]
    slots:
      game: {type: text, ask: "Which game?"}
  reserve_table:
    description: reserve a play table
    examples: ["reserve a table", "book a table for gaming", "we want to play in store"]
    slots:
      day: {type: date, ask: "Day?"}
      time: {type: time, ask: "Time?"}
      players: {type: number, ask: "Players?"}
      length: {type: duration, ask: "How long?"}
  enter_tournament:
    description: register for a tournament
    examples: ["sign up for the tournament", "register for Friday draft", "enter the Pokemon league"]
    slots:
      name: {type: name, ask: "Player name?"}
  drop_tournament:
    description: withdraw from a tournament
    examples: ["drop me from the tournament", "cancel my entry", "I can't make the draft"]
  sell_cards:
    description: sell trading cards to the store
    examples: ["sell my cards", "trade in singles", "will you buy my collection"]
    slots:
      credit: {type: bool, ask: "Is store credit OK?"}
faq:
  - {ask: ["how much is a table", "is it free to play"], answer: fee}
  - {ask: ["can I bring food", "snack policy"], answer: food}
  - {ask: ["are kids welcome", "age limit"], answer: kids}
  - {ask: ["what are the prizes", "prize support"], answer: prizes}
messages:
  hold_game: ["is wingspan in stock", "got any copies of azul", "My nephew's asked for Ticket to Ride and his birthday is tomorrow. If you have one could you keep it by the till?", "stash a box of the new set for me til payday", "gloomhaven?", "lookin to buy the dnd players handbook, u have it", "set aside one carcassonne pls"]
  reserve_table: ["table for 4 on saturday", "thurs 6pm, 5 players, 3 hrs", "Our DM's apartment is being painted so the campaign is homeless this week. Got room for six on Wednesday?", "any space to play tonight?", "need a 6x4 for a friendly warhammer game sunday", "book tabel"]
  enter_tournament: ["sign me up for friday draft", "any seats left in the prerelease? i want in", "My son has been practising for months and feels ready to compete. Can you add Theo Grant to Sunday's Pokemon cup?", "register for modern", "count me in for the catan championship", "put my name on the bracket"]
  drop_tournament: ["pls drop me from saturdays tournament", "got put on shift, give my draft seat to someone else", "I registered for the prerelease but my car just died. I'll have to pull out, sorry.", "withdraw", "take Theo off the league list hes got chickenpox", "gotta bail on the commander event i signed up for"]
  sell_cards: ["i want to sell some magic cards", "pulled a charizard, what'll you give me", "Found my old binders at my parents' place, mostly 1999 to 2003. Would you be interested in taking them off my hands?", "2000 bulk commons for credit?", "quitting yugioh, cashing out my decks", "singles trade in"]
  fee: ["do you charge to sit and play", "is it per hour or per person for tables", "cover charge?"]
  food: ["ok to get pizza delivered while we play", "are outside drinks allowed", "can we eat at the tables"]
  kids: ["is 8 too young to come", "do under 16s need an adult", "family friendly?"]
  prizes: ["what does first place get", "is the payout packs or credit", "do you win anything for top 8"]
  other_request: ["sell me a dining table", "sign me up for a tennis tournament", "publish the board game i invented", "fix my game console", "charge my phone behind the counter for me", "i want to apply for the manager job"]
  other_question: ["how does the robber work in catan", "whats the oldest board game in the world", "how are trading cards printed", "what time do you close", "is there bike parking"]
  chat: ["rolled three nat 1s in a row last night", "monopoly is banned in our house", "finally painted my whole army", "my wife beat me again, obviously", "exams are over!", "its freezing out"]
answers:
  fee: "Tables are $5 a player for the day, including use of our game library."
  food: "Outside snacks and drinks with lids are fine, but nothing greasy near the library games."
  kids: "All ages are welcome. Under 13s need an adult with them."
  prizes: "Everyone gets a promo card, and the top four split booster packs and store credit."
during:
  hold_game:
    - ["game", "played [wingspan](game) at a friends and now i need my own", "answer"]
    - ["game", "any chance you got [ticket to ride europe](game)?", "answer"]
    - ["confirm", "[codenames duet](game) sorry, we already have [codenames](~game)", "change"]
    - ["confirm", "can i book a table to play it there too", "reserve_table"]
    - ["confirm", "who did the artwork on it", "other_question"]
    - ["confirm", "yep ill grab it after work", "yes"]
    - ["game", "nm my roommate just bought it", "cancel"]
    - ["confirm", "yes and put me in the tournament", "yes + enter_tournament"]
    - ["game", "how many days will you hold it", "other_question"]
  reserve_table:
    - ["length", "do you charge by the hour", "fee"]
    - ["players", "is it priced per person", "fee"]
    - ["time", "ok if we bring a pizza in", "food"]
    - ["players", "one of them is 8, is that alright", "kids"]
    - ["confirm", "wait what do i owe for this", "fee"]
    - ["length", "are our own drinks allowed", "food"]
    - ["time", "also sign me up for the friday draft", "enter_tournament"]
    - ["players", "oh and can you set aside a copy of azul", "hold_game"]
    - ["length", "do you have wifi", "other_question"]
    - ["day", "scheduling dnd is the real final boss", "chat"]
    - ["day", "everyones free [sunday](day) for once, [1pm](time), [5](players) of us", "answer"]
    - ["time", "could we do [7ish](time)? people gotta eat first", "answer"]
    - ["players", "counting the dm its [six](players)", "answer"]
    - ["length", "its twilight imperium so [8 hours](length) lol", "answer"]
    - ["length", "[4](players) now, jake bailed", "change"]
    - ["players", "can we start at [6](time) instead, [5](~time) is tight with traffic", "change"]
    - ["confirm", "[saturday](day) not [friday](~day) my bad", "change"]
    - ["confirm", "we'll need [3 hours](length), two of them are new", "change"]
    - ["confirm", "lock it in before someone flakes", "yes"]
    - ["players", "hang on counting heads in the discord", "unsure"]
    - ["length", "ive messed this up, start again", "restart"]
    - ["players", "6 in the chat but [4](players) will actually show", "answer"]
    - ["time", "class gets out at 3 so [4](time)", "answer"]
    - ["length", "box says 90 min but were slow, [3 hours](length)", "answer"]
    - ["day", "[saturday](day) [noon](time), [5](players) ppl", "answer"]
    - ["time", "[6:30](time) for [2 hours](length)", "answer"]
    - ["length", "plus one, my gf is in, so [6](players)", "change"]
    - ["done", "group revolted, they want [sunday](day)", "change"]
    - ["confirm", "bet. can we bring chips", "yes + food"]
    - ["confirm", "ok if its not next to the tournament tables, is it?", "other_question"]
    - ["players", "[3](players), ones only 10 is that ok", "answer + kids"]
    - ["players", "is it per person?", "fee"]
    - ["day", "everyone flaked lol nvm", "cancel"]
    - ["length", "does the library have gloomhaven", "other_question"]
  enter_tournament:
    - ["name", "what do you get if you win", "prizes"]
    - ["name", "hes only 10, is he old enough", "kids"]
    - ["confirm", "does anyone below first place get packs", "prizes"]
    - ["name", "its for my kid, [Owen Park](name), his first one", "answer"]
    - ["name", "everyone there knows me as [Big Raj](name)", "answer"]
    - ["confirm", "put [Katherine Liu](name) not [Kat](~name) so it matches my player id", "change"]
    - ["name", "and pull me out of tomorrows league, cant make that one", "drop_tournament"]
    - ["confirm", "ive also got a binder of rares i wanna sell", "sell_cards"]
    - ["name", "gonna get absolutely stomped but whatever", "chat"]
    - ["name", "hold up texting him to see if hes in", "unsure"]
  sell_cards:
    - ["credit", "id only spend it with you anyway so sure", "yes"]
    - ["credit", "needs to be cash, rents due", "no"]
    - ["credit", "can i eat my lunch in there while you sort them", "food"]
    - ["credit", "could you paint my warhammer army for me", "other_request"]
    - ["credit", "say that again?", "repeat"]
    - ["credit", "id only spend it here anyway", "yes"]
    - ["credit", "need actual cash for rent", "no"]
    - ["confirm", "changed my mind on [store credit](~credit), cash pls", "change"]
    - ["done", "ty youre a legend", "thanks"]
openings:
  hold_game: ["got [wingspan](game)? hold one for me", "we own Catan already, set aside [ticket to ride europe](game) if its in"]
  reserve_table: ["table [fri](day) [6pm](time) [5](players) players [4 hrs](length)", "my kid turns 12 on the 8th, want a table [the 10th](day) for [6](players)", "Hello, I would like one table on [Sunday](day) at [1pm](time) for [three](players) persons.", "ok so our DM's apartment flooded and we're 40 sessions into this campaign and about to fight the actual lich so we cant skip, any chance of a table [thursday](day) at [7](time) for like [3 hours](length)", "came 2 weeks ago with 8 people, just [4](players) this time, table pls"]
  enter_tournament: ["sign up [eli vance](name) for the tourney", "this is Joanne, entering my son [tyler brooks](name) in the Pokemon tournament"]
  drop_tournament: ["got called into work, pull me from the bracket"]
  sell_cards: ["selling about 300 magic cards, [store credit](credit) is fine"]
following:
  - ["what do you win", "prizes", "nice, enter [kai nakamura](name)", "enter_tournament"]
  - ["are kids allowed", "kids", "a 9 year old on his own?", "kids"]
  - ["how much are tables", "fee", "cheaper than the movies", "chat"]
