name: Oakfield Juniors FC
tasks:
  register_player:
    description: register a new child with the club
    examples: ["register my son", "my daughter wants to join", "sign up for the under 9s", "new player"]
    slots:
      child: {type: name, ask: "Child's name?"}
      born: {type: date, ask: "Date of birth?"}
  report_absence:
    description: tell the coach a child will miss a session
    examples: ["my child can't make training", "he will miss the match", "report an absence"]
    slots:
      child: {type: name, ask: "Who's missing it?"}
      day: {type: date, ask: "Which day?"}
  order_kit:
    description: order club kit
    examples: ["order a kit", "need a new shirt", "buy club socks"]
    slots:
      item: {type: choice, values: [shirt, shorts, socks, jacket], ask: "Which item?"}
      size: {type: text, ask: "What size?"}
  pay_fees:
    description: pay subs
    examples: ["pay subs", "pay this month's fees", "I owe match fees"]
    slots:
      amount: {type: money, ask: "How much are you paying?"}
faq:
  - {ask: [when is training, training times], answer: training}
  - {ask: [fixtures, who are we playing, what time is kick off], answer: fixtures}
  - {ask: [how much are subs], answer: cost}
  - {ask: [what boots do they need, are metal studs allowed], answer: boots}
  - {ask: [are coaches DBS checked, who is the welfare officer], answer: safeguarding}
messages:
  register_player: ["id like to register my daughter", "my lad is 7 and football mad, any room in a team?", "Hi, we've just moved here from Boston and Maya played soccer there. She'd love to get on a squad.", "Noah Price, dob 4/3/2016, wants to start", "joining form", "need a keeper for the u12s? mine is looking for a club"]
  report_absence: ["Ellie cant make training tonight", "josh has chickenpox so count him out sat", "we're at a wedding on the 18th, no Archie that day", "Sorry for the short notice, the car won't start. Please let the coach know Zain won't be there.", "twins away next wk", "shes twisted her ankle, sitting this one out"]
  order_kit: ["need to order a new shirt", "he's shot up and the shorts dont fit anymore, next size please", "2 pairs socks, junior large", "can i get one of the rain jackets with the badge on", "away strip age 9-10", "dog chewed her jersey, need a replacement"]
  pay_fees: ["paying octobers subs", "think im two months behind, let me square up", "£25 for Leo", "got your reminder about the money, send me the link and ill do it now", "want to settle the whole season in one go"]
  training: ["what night do the u10s practice", "wat time does training start", "which evenings are sessions"]
  fixtures: ["home or away this sunday?", "ko time for the cup game", "whos the next match against"]
  cost: ["what does it cost per month", "how dear is it for a season", "how much r the fees"]
  boots: ["are blades ok on the 3g", "will normal trainers do or does he need cleats"]
  safeguarding: ["are the adults background checked", "who's your child protection contact"]
  other_request: ["order me an arsenal shirt", "register me for a refereeing course", "I want to pay the parking fine I got at the ground", "tell the school my son is off sick", "my firm would like to be a sponsor", "can we borrow your gazebo"]
  other_question: ["has any of your players gone pro", "why is the kit orange", "who won the league in 2019", "is there a tea van", "how old is the club"]
  chat: ["what a goal from Ava on saturday!", "that kit was more mud than shirt", "froze on the touchline but loved it", "he hasnt stopped talking about that save", "thanks a mil", "stuck in tesco queue"]
answers:
  training: "Training is Wednesdays 6 to 7pm at Oakfield Rec, for all age groups."
  fixtures: "Matches kick off at 10am on Saturdays. This week we're at home to Brook Rovers."
  cost: "Subs are £18 a month, or £14 for a brother or sister."
  boots: "Moulded studs or astro trainers, plus shin pads. Metal studs aren't allowed."
  safeguarding: "All our coaches are DBS checked, and our welfare officer is Jan Whitlock."
during:
  register_player:
    - ["child", "how much is it a month", "cost"]
    - ["born", "what night would she be practising", "training"]
    - ["confirm", "have the adults all been police checked", "safeguarding"]
    - ["born", "does he need studs or will trainers do", "boots"]
    - ["confirm", "he'll need a strip too can i order that", "order_kit"]
    - ["born", "is there a girls only team", "other_question"]
    - ["child", "he's smashed two fence panels already this year", "chat"]
    - ["child", "its my stepson [Kai Morgan](child), born [3 march 2017](born)", "answer"]
    - ["born", "she's a summer baby, [19 august 2016](born)", "answer"]
    - ["born", "put him as [Alfie Stone](child), nobody calls him [Alfred Stone](~child)", "change"]
    - ["confirm", "gave you his brothers birthday! its [9 may 2018](born)", "change"]
    - ["confirm", "please, she cant wait to start", "yes"]
    - ["born", "what do you use his birthday for", "why"]
    - ["child", "im Dan Price and she's [Evie Price](child)", "answer"]
    - ["born", "he turns 9 next week, [17 May 2016](born)", "answer"]
    - ["child", "[Arjun Mehta](child), [2nd Jan 2018](born)", "answer"]
    - ["confirm", "spelling's off, shes [Sofia](child) with an f", "change"]
    - ["confirm", "all correct. what does he need on his feet", "yes + boots"]
    - ["confirm", "happy with that if he can be in the same team as his mate, can he?", "other_question"]
    - ["born", "why dyou need that", "why"]
    - ["child", "he's just announced he prefers rugby so leave it", "cancel"]
    - ["confirm", "thats my boy, sign him up", "yes"]
  report_absence:
    - ["day", "who've they got this weekend anyway", "fixtures"]
    - ["day", "which evening is practice again", "training"]
    - ["confirm", "while i remember i owe you last months money, can i pay it", "pay_fees"]
    - ["day", "can you arrange a lift for him to the next away game", "other_request"]
    - ["child", "[Maisie Cole](child), she's got chickenpox so wont be there [saturday](day)", "answer"]
    - ["day", "its parents evening so he cant do [wednesday](day)", "answer"]
    - ["day", "sorry wrong twin, its [Leo](child) thats off not [Max](~child)", "change"]
    - ["day", "scratch that he's perked up and wants to go", "cancel"]
    - ["child", "[ollie](child), this [wednesday](day)", "answer"]
    - ["day", "we fly back sunday so its [saturday](day) he misses", "answer"]
    - ["day", "muddled my twins, [Ruby](child) is the poorly one, [Grace](~child) is fine", "change"]
    - ["done", "thanks, id better pay his subs while im here", "thanks + pay_fees"]
    - ["day", "do we get money back for missing 3 weeks", "other_question"]
  order_kit:
    - ["size", "while im kitting him out are metal ones banned on his boots", "boots"]
    - ["confirm", "whens the next match, hoping it comes before then", "fixtures"]
    - ["size", "oh and tell coach she wont be at the next session", "report_absence"]
    - ["size", "can you get names printed on the back", "other_question"]
    - ["size", "swear he grows an inch a week", "chat"]
    - ["item", "the top with the badge and number on", "= shirt"]
    - ["item", "a waterproof coat for the sidelines", "= jacket"]
    - ["item", "the long things that pull up over his shinpads", "= socks"]
    - ["item", "new home jersey", "= shirt"]
    - ["item", "the bottoms, above the knee ones", "= shorts"]
    - ["item", "goalie gloves", "= none"]
    - ["item", "a bobble hat", "= none"]
    - ["item", "he's ripped his [shorts](item) so those, in [age 9-10](size)", "answer"]
    - ["size", "do you do a [youth large](size)? want some growing room", "answer"]
    - ["size", "hang on its [socks](item) she needs, found the [shirt](~item) in the wash", "change"]
    - ["confirm", "no wait til ive measured him", "no"]
    - ["item", "what bits of kit do you sell", "list"]
    - ["item", "the zip up thing for when it rains", "= jacket"]
    - ["size", "[age 11](size) and remind me what time training is", "answer + training"]
    - ["done", "oops its [shorts](item) hes lost, the [shirt](~item) turned up", "change"]
    - ["size", "do the shirts come up small", "other_question"]
    - ["confirm", "thats not what i asked for at all", "no"]
  pay_fees:
    - ["amount", "remind me what its meant to be", "cost"]
    - ["confirm", "his little sister wants to join as well, can i sign her up", "register_player"]
    - ["amount", "im two months behind so [£36](amount), sorry", "answer"]
    - ["amount", "can i do [a tenner](amount) for now and the rest payday?", "answer"]
    - ["confirm", "make it [£32](amount), that covers both kids", "change"]
    - ["confirm", "take it now before i spend it", "yes"]
    - ["amount", "just a mo, asking his dad what he already paid", "unsure"]
    - ["amount", "less for the second child?", "cost"]
openings:
  register_player: ["his brother Alfie already plays, want to sign up [noah birch](child) too", "register [Isla Kemp](child) dob [4/6/2017](born)", "we moved here in august and my lad is 8, can he join", "Hello, my daughter she is loving football and in our old town she played two years and now she asks every day so I want to put her in the club, her name is [Zofia Nowak](child) born [12 March 2016](born)"]
  report_absence: ["[freddie](child) was there weds but wont be on [saturday](day)", "Its Karen, [Maisie Holt](child)'s mum, she's off [tomorrow](day) with a bad ankle", "[jayden](child) out [sat](day) sick"]
  order_kit: ["hes outgrown the age 7-8, need a [shirt](item) in [9-10](size)", "[socks](item) [junior large](size) pls"]
  pay_fees: ["owe for 2 months, paying [£36](amount) now", "keep getting reminders about subs, let me settle up"]
following:
  - ["how much is it a month", "cost", "right ill pay [£18](amount) now", "pay_fees"]
  - ["when do they train", "training", "and games?", "fixtures"]
  - ["are the coaches vetted", "safeguarding", "cant be too careful these days", "chat"]
