name: Gritstone Climbing Centre
tasks:
  book_taster:
    description: book a beginner taster session
    examples: ["book a taster", "I want to try climbing", "beginner session on Saturday", "sign me up for an intro class"]
    slots:
      day: {type: date, ask: "Which day?"}
      people: {type: number, ask: "How many climbers?"}
  book_party:
    description: book a children's climbing party
    examples: ["book a birthday party", "kids party for 10", "I want a climbing party for my son"]
    slots:
      day: {type: date, ask: "What date is the party?"}
      children: {type: number, ask: "How many children?"}
      phone: {type: phone, ask: "Best number to call?"}
  freeze_membership:
    description: pause a membership for a while
    examples: ["freeze my membership", "pause my membership for a month", "put my account on hold"]
    slots:
      length: {type: duration, ask: "For how long?"}
  cancel_membership:
    description: end a membership
    examples: ["cancel my membership", "I want to leave", "stop my direct debit", "end my monthly pass"]
    slots:
      email: {type: email, ask: "Which email is on the account?"}
faq:
  - {ask: [when are you open, opening hours], answer: hours}
  - {ask: [how much is a day pass, entry prices], answer: prices}
  - {ask: [do you hire out shoes, can I rent a harness], answer: kit}
  - {ask: [what is the minimum age], answer: age}
  - {ask: [when do you reset the routes, how often are there new problems], answer: resets}
messages:
  book_taster: ["can i book a taster for sunday", "never been on a wall in my life but id love a go with someone showing me", "2 adults, total newbies, sat 14th", "Hi there! My girlfriend and I watched the Olympics and got inspired. Have you got space for two first timers this week?", "intro sesh pls", "any begginer slots tomorow evening?"]
  book_party: ["id like to book a party for my daughter", "Finn turns 9 in March and wants to bring his mates climbing, can we get a date in", "12 kids, june 8, bday", "birthday booking", "could you fit in a birthday group of eight-year-olds on the 20th?", "my twins want their celebration at yours this year"]
  freeze_membership: ["please freeze my membership till may", "popped a pulley, out for 8 weeks. can you stop charging me till im back", "Hello, work is sending me to Denver for the summer. I want to stay a member but skip those three months.", "suspend acct temporarily", "can i take a break from payments just for january", "need to puase my pass"]
  cancel_membership: ["cancel membership please", "moving away for good so wont need my pass any more", "I haven't been in since Easter and I'm still paying. Close it down please.", "i quit, take me off the monthly plan", "make this months payment my last one", "terminate my contract"]
  hours: ["what time do u shut tonight", "open bank holiday monday?", "how early can I get in on weekdays"]
  prices: ["whats it cost to just drop in", "day pass price", "how much for one adult, single visit?"]
  kit: ["dont own climbing shoes, do you have some there", "harness rental?", "do i need to bring my own gear"]
  age: ["is 4 too young", "how old do kids have to be to climb"]
  resets: ["when's the cave getting new holds", "how often do the boulders change", "any fresh routes going up this week?"]
  other_request: ["cancel the chalk bag I ordered online", "book me a sports massage", "I want to upgrade my membership to include yoga", "can you resole my climbing shoes", "send me a job application form", "please delete the photo of me on your instagram"]
  other_question: ["how high is the lead wall", "how many members do you have", "what qualifications do your route setters have?", "is there parking", "does the cafe do oat milk"]
  chat: ["finally sent the purple in the corner!!", "my forearms are absolutely cooked", "my brother used to climb in Yosemite", "that slab is pure evil lol", "morning all", "its chucking it down out here"]
answers:
  hours: "We're open 10am to 10pm on weekdays and 9am to 7pm at weekends."
  prices: "A day pass is £12.50 for adults and £8 for under 16s. Tasters are £20 each and parties £16 a child."
  kit: "Shoes are £3.50 to hire and harnesses £2.50. Both are included in tasters and parties."
  age: "Children can climb from age 5, and under 14s need an adult with them."
  resets: "We reset one bouldering section every Tuesday and the roped walls every eight weeks."
during:
  book_taster:
    - ["day", "how late do you stay open in the week", "hours"]
    - ["people", "whats it cost each", "prices"]
    - ["people", "my youngest is only 6, is that old enough for it", "age"]
    - ["confirm", "none of us own the shoes, can we borrow some", "kit"]
    - ["day", "oh and my lad turns 9 soon, need to get his birthday do booked with you too", "book_party"]
    - ["people", "is there a car park or is it on street", "other_question"]
    - ["day", "been watching it on the olympics and it looks mental", "chat"]
    - ["day", "im on earlies all week so it'd have to be [sunday](day)", "answer"]
    - ["people", "there'll be [3](people) of us, roped my housemates in lol", "answer"]
    - ["day", "any chance of squeezing [two](people) of us in [tomoz](day)?", "answer"]
    - ["people", "sorry not [monday](~day), [weds](day). forgot i have spanish", "change"]
    - ["confirm", "jen's bottled it so we're down to [2](people)", "change"]
    - ["confirm", "go on then before i chicken out", "yes"]
    - ["day", "forget it, physio says no climbing till my wrist heals", "cancel"]
    - ["people", "me plus 2 mates so [3](people)", "answer"]
    - ["day", "[friday](day), [four](people) of us", "answer"]
    - ["confirm", "shoes thrown in?", "kit"]
    - ["confirm", "yes if theres no weight limit, is there", "other_question"]
    - ["people", "[2](people), ones 6, is that old enough", "answer + age"]
    - ["day", "just remembered im terrified of heights, maybe not", "cancel"]
    - ["done", "one's bottled it, down to [2](people)", "change"]
    - ["confirm", "sign us up", "yes"]
    - ["day", "how long does the taster last", "other_question"]
  book_party:
    - ["children", "how much is that per kid", "prices"]
    - ["day", "do the kids need their own harnesses for it", "kit"]
    - ["children", "a couple of the cousins are 4, too little?", "age"]
    - ["phone", "can i get myself on one of the beginner sessions as well, fancy a go", "book_taster"]
    - ["confirm", "are we allowed candles on the cake", "other_question"]
    - ["children", "she's been scaling the bookcase since she could walk", "chat"]
    - ["day", "birthday's on a school day so we thought [14 june](day), about [10](children) kids", "answer"]
    - ["children", "[twelve](children) if they all turn up", "answer"]
    - ["phone", "try my mobile [07700 900418](phone) im never home", "answer"]
    - ["phone", "can u make it [11](children) kids not [9](~children), the twins just replied", "change"]
    - ["confirm", "thats my old number, use [07700 900652](phone)", "change"]
    - ["children", "gimme a sec counting the rsvps", "unsure"]
    - ["phone", "what would you need to ring me about", "why"]
    - ["day", "her birthday's the 20th but do [the 22nd](day)", "answer"]
    - ["children", "[12](children), ring me on [07700 900745](phone)", "answer"]
    - ["phone", "forgot to count the birthday boy, [13](children)", "change"]
    - ["children", "[9](children) whats that per head", "answer + prices"]
    - ["children", "is there a room for cake after", "other_question"]
    - ["confirm", "yep, and id like a taster myself", "yes + book_taster"]
    - ["done", "so we're definitely in the diary?", "status"]
  freeze_membership:
    - ["length", "will the problems all have changed by the time im back, how often do you swap them", "resets"]
    - ["length", "thinking about it id rather end the membership for good", "cancel_membership"]
    - ["confirm", "could you also sort me a replacement locker key", "other_request"]
    - ["length", "doc reckons the finger needs [6 weeks](length) so that", "answer"]
    - ["confirm", "better do [3 months](length), the contract abroad got extended", "change"]
    - ["confirm", "please do, no point paying while im in a cast", "yes"]
    - ["length", "physio said 4 weeks but make it [6 weeks](length)", "answer"]
    - ["confirm", "[a month](~length) wont cut it, [two months](length)", "change"]
  cancel_membership:
    - ["email", "what would i pay on the door if i just drop in now and then", "prices"]
    - ["email", "hmm could i just pause it over summer rather than quit", "freeze_membership"]
    - ["email", "pretty sure i signed up with [tom.askew@example.com](email)", "answer"]
    - ["confirm", "no dont, i want to use up this month first", "no"]
    - ["email", "id sooner talk to someone on the front desk about this", "person"]
    - ["confirm", "hmm that isnt my address", "no"]
    - ["email", "no idea which i used", "skip"]
openings:
  book_taster: ["taster [sun](day) x[2](people)", "im 46 and never climbed, can i try it [thursday](day)", "5 of us coming but only [3](people) want a go at the intro session", "My girlfriend has been climbing for 6 years and I'm fed up of holding the bags, so I'd like to secretly learn a bit, just the [one](people) of me, [next Tuesday](day) if there's room"]
  book_party: ["party [15 march](day) [10](children) kids [07700 900362](phone)", "son's 9 on the 4th, climbing party on [the 7th](day)?", "Birthday for [eight](children) children please, on [Saturday](day), my number is [07700 900190](phone)"]
  freeze_membership: ["popped a pulley 2 weeks ago, pause me for [3 months](length)", "off travelling can u put my membership on ice"]
  cancel_membership: ["moving to leeds on the 1st so end my membership, [finn.o@gmail.com](email)", "stop my direct debit i never come"]
following:
  - ["when are you open", "hours", "weekends?", "hours"]
  - ["how much is a taster", "prices", "cool [2](people) for [saturday](day)", "book_taster"]
  - ["when do you reset", "resets", "still havent sent the pink one", "chat"]
