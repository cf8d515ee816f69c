name: Willow Reach Rowing Club
tasks:
  join_club:
    description: become a member
    examples: ["I want to join", "sign me up as a member", "membership application", "become a member"]
    slots:
      membership: {type: choice, values: ["junior", "student", "adult", "social"], ask: "Which membership?"}
      name: {type: name, ask: "What's the new member's name?"}
      swim: {type: bool, ask: "Can they swim 50 metres?"}
      email: {type: email, ask: "And an email address?"}
faq:
  - {ask: ["how much is membership", "fees"], answer: fees}
  - {ask: ["when do you train", "session times"], answer: training}
  - {ask: ["what should I wear", "what kit do I need"], answer: kit}
  - {ask: ["where is the boathouse", "how do I find you"], answer: where}
  - {ask: ["do I need experience"], answer: beginners}
  - {ask: ["are there showers", "changing rooms"], answer: showers}
messages:
  join_club: ["id like to join the club", "just moved here and im a rower without a club", "my 14 year old is desperate to get into a crew", "new member", "how about putting me on the books for this season", "Hi there, did your taster day in June and haven't stopped thinking about it. Ready to make it official!", "adult membership for Tom Reilly please", "wanna sign up"]
  fees: ["what are the subs", "is it expensive", "yearly cost for a student", "trying to budget for membership"]
  training: ["what mornings are you on the water", "any evening outings?", "need the weekly timetable"]
  kit: ["are trainers ok in the boat", "do i have to buy lycra", "no idea what clothes to bring"]
  where: ["postcode?", "which side of the river are you", "satnav cant find the boathouse"]
  beginners: ["are total novices ok", "does it matter if ive never held an oar", "do you teach from scratch"]
  showers: ["can i wash before work", "somewhere to get changed?", "hoping theres hot water after"]
  other_request: ["cancel my membership", "sign our crew up for the regatta", "i want to hire a rowing boat for an hour", "add me to the coaches whatsapp", "book the clubhouse for my 40th", "can you repair my rowing machine", "i need a mooring for my narrowboat", "order a club hoodie", "renew my fishing licence", "update my bank details"]
  other_question: ["how many members do you have", "who won the head race", "how much does an eight cost to build", "is the river clean", "when was the club founded", "are dogs allowed on the balcony", "whats the difference between sculling and sweep", "who's the captain", "does the bar do food"]
  chat: ["watched the boat race, what a finish", "river was like glass this morning", "my hands are covered in blisters", "saw a kingfisher by the weir", "your crews look so graceful from the bridge", "mondays eh", "ive just burnt my toast", "grandad always said rowers are mad", "its my birthday tomorrow"]
answers:
  fees: "Adults pay £360 a year, students £180, juniors £150 and social members £40."
  training: "Saturdays and Sundays at 8am, and Wednesdays at 6pm."
  kit: "Close-fitting sports layers, socks and a spare dry set. Nothing special to buy."
  where: "We're at the end of Ferry Lane, on the north bank."
  beginners: "No experience needed; new members get six weeks of coaching."
  showers: "There are changing rooms with hot showers upstairs."
during:
  join_club:
    - ["membership", "its for my daughter, she's 13", "= junior"]
    - ["membership", "im in second year at uni", "= student"]
    - ["membership", "im 42, working, want to row properly", "= adult"]
    - ["membership", "wont be getting in a boat, just the bar and the dinners", "= social"]
    - ["membership", "under 16s", "= junior"]
    - ["membership", "the undergrad rate", "= student"]
    - ["membership", "non rowing one", "= social"]
    - ["membership", "regular grown up one", "= adult"]
    - ["membership", "corporate", "= none"]
    - ["membership", "a lifetime one", "= none"]
    - ["membership", "the family bundle", "= none"]
    - ["membership", "platinum vip", "= none"]
    - ["membership", "what do they each cost", "fees"]
    - ["confirm", "so how much will i owe", "fees"]
    - ["name", "which days would it be", "training"]
    - ["email", "do i need to get any special gear", "kit"]
    - ["confirm", "where do i turn up", "where"]
    - ["swim", "is it a problem ive never rowed", "beginners"]
    - ["email", "can you rinse off there after", "showers"]
    - ["swim", "how early are the starts", "training"]
    - ["name", "will leggings do", "kit"]
    - ["swim", "how deep is it along there", "other_question"]
    - ["email", "has anyone from the club been to the olympics", "other_question"]
    - ["membership", "whats the ratio of men to women", "other_question"]
    - ["confirm", "can you reserve me a rack for my kayak too", "other_request"]
    - ["email", "get me two tickets for the summer ball", "other_request"]
    - ["name", "arrange a lift for me from the station", "other_request"]
    - ["email", "im going to ache so much", "chat"]
    - ["name", "just read boys in the boat, brilliant", "chat"]
    - ["swim", "those swans look vicious", "chat"]
    - ["membership", "[student](membership) for now as i dont graduate til july", "answer"]
    - ["membership", "[junior](membership), its for my lad [Owen Platt](name)", "answer"]
    - ["membership", "could i go [social](membership)? knees are shot", "answer"]
    - ["name", "that'd be me, [Priya Nair](name)", "answer"]
    - ["name", "[Greg Holt](name) and you can get me on [gholt@example.com](email)", "answer"]
    - ["email", "use [p.nair@example.org](email), work blocks everything", "answer"]
    - ["email", "is [rowmum@example.net](email) ok, its mine not his", "answer"]
    - ["swim", "she turned 18 last week so [adult](membership) not [junior](~membership)", "change"]
    - ["confirm", "its spelt [Gregg Holt](name)", "change"]
    - ["confirm", "can you send stuff to [priya88@example.com](email) instead", "change"]
    - ["email", "switch me to [student](membership), forgot my course counts", "change"]
    - ["swim", "like a fish", "yes"]
    - ["swim", "used to be a lifeguard", "yes"]
    - ["swim", "sinks like a stone im afraid", "no"]
    - ["swim", "never learnt", "no"]
    - ["confirm", "count me in", "yes"]
    - ["confirm", "not as it stands, theres a mistake", "no"]
    - ["email", "on reflection i cant commit, bin the application", "cancel"]
    - ["swim", "stop there, he now says he wants to do football", "cancel"]
    - ["name", "nah forget joining, too pricey for me", "cancel"]
    - ["email", "rather not give that", "skip"]
    - ["confirm", "can we start from the top", "restart"]
    - ["membership", "graduated in july so [adult](membership) now sadly", "answer"]
    - ["name", "im his mum Karen, the member is [Josh Whitely](name)", "answer"]
    - ["email", "uni one expires soon so [beth.k@mail.com](email)", "answer"]
    - ["membership", "[junior](membership), for [maya singh](name)", "answer"]
    - ["name", "[Luca Ferri](name), [luca.f@posta.it](email)", "answer"]
    - ["confirm", "to be honest he cant [swim](~swim) that far yet, best alter that", "change"]
    - ["email", "my back says [social](membership) rather than [adult](~membership)", "change"]
    - ["done", "theres a dot missing, its [j.hale@mail.com](email)", "change"]
    - ["swim", "yes. what days do you go out", "yes + training"]
    - ["swim", "yep and its [nk22@mail.com](email)", "yes + answer"]
    - ["membership", "[student](membership), is there a gym as well", "answer + other_question"]
    - ["swim", "like a fish", "yes"]
    - ["swim", "sinks like a stone im afraid", "no"]
    - ["confirm", "yes if i can pay the 360 monthly, can i?", "other_question"]
    - ["membership", "is there a family rate for 4", "other_question"]
    - ["name", "where do i park at the boathouse", "other_question"]
    - ["membership", "how much are they each?", "fees"]
    - ["email", "maybe when the weathers warmer, not just now", "cancel"]
    - ["membership", "only want the bar and the parties, not the rowing", "= social"]
    - ["email", "ive made a hash of this can we go from the top", "restart"]
openings:
  join_club: ["[adult](membership) membership [tom ashby](name) [t.ashby@mail.com](email)", "My daughter [Freya Lund](name) is 13 and would like to join as a [junior](membership). She can [swim](swim).", "rowed at uni 20 years ago, fancy getting back in a boat, sign me up", "Coach Dave told me to register here, im [oskar nilsen](name), [student](membership)", "my wife is an adult member, i just want the [social](membership) one, i cant [swim](~swim)", "I walk the dog along the towpath every morning and see you all gliding past at some ungodly hour and I have finally decided, at 58, that if I don't do it now I never will, so please enrol me, [Margaret Oyelaran](name), as an [adult](membership)", "was a junior till last year now at college so [studnet](membership) membership pls", "how do i become member of rowing", "[priyanka rao](name), [student](membership), can [swim 50m](swim), [p.rao@uni.ac.uk](email)", "came to the open day on the 6th and loved it, want in", "put my lad [alfie dunn](name) down to join, use my email [sdunn@post.net](email)"]
following:
  - ["ive never rowed is that ok", "beginners", "right, join me up as an [adult](membership)", "join_club"]
  - ["whats the adult fee", "fees", "juniors?", "fees"]
  - ["when is training", "training", "8am on a sunday, you people are mad", "chat"]
