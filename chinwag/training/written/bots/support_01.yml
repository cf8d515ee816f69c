name: Larkwave Music
tasks:
  reset_password:
    description: reset a forgotten password
    examples: ["I forgot my password", "reset password", "send me a reset link"]
    slots:
      email: {type: email, ask: "Which email is on the account?"}
  change_email:
    description: change the account's email address
    examples: ["change my email", "update my email address", "I have a new email"]
    slots:
      new_email: {type: email, ask: "What's the new address?"}
  report_hacked:
    description: report someone else using the account
    examples: ["my account was hacked", "someone is using my account", "I see a login that isn't mine"]
  change_plan:
    description: move to another plan
    examples: ["change my plan", "upgrade to family", "switch to the student plan", "downgrade"]
    slots:
      plan: {type: choice, values: [solo, duo, family, student], ask: "Which plan would you like?"}
      start: {type: date, ask: "Starting when?"}
  end_subscription:
    description: stop paying for premium
    examples: ["cancel my subscription", "stop premium", "I don't want to renew"]
    slots:
      reason: {type: choice, values: [too expensive, not using it, switching service], ask: "Why are you leaving?"}
      keep_playlists: {type: bool, ask: "Keep your playlists on a free account?"}
  delete_account:
    description: erase the account and its data
    examples: ["delete my account", "erase my data", "remove my profile permanently"]
  refund_charge:
    description: refund a wrong charge
    examples: ["I want a refund", "I was charged twice", "refund my last payment"]
    slots:
      amount: {type: money, ask: "How much was the charge?"}
      day: {type: date, ask: "When was it taken?"}
  update_card:
    description: change the payment card
    examples: ["update my card", "change payment method", "my card expired"]
  playback_problem:
    description: report music not playing properly
    examples: ["songs won't play", "the music keeps stopping", "playback error"]
    slots:
      device: {type: choice, values: [phone, computer, speaker, car], ask: "What are you listening on?"}
      since: {type: date, ask: "When did it start?"}
  restore_playlist:
    description: bring back a deleted playlist
    examples: ["restore my playlist", "I deleted a playlist", "recover playlists"]
faq:
  - {ask: ["how much are the plans", "prices"], answer: prices}
  - {ask: ["how long do refunds take", "when does a refund arrive"], answer: refundtime}
  - {ask: ["can I listen offline", "do downloads work without internet"], answer: offline}
  - {ask: ["who qualifies as a student", "what student proof do you need"], answer: eligibility}
messages:
  reset_password: ["cant for the life of me remember what i set as my password", "new pw pls", "it says incorrect password and ive tried all my usual ones", "Hi, got logged out after an update and the password's gone clean out of my head. Could you send one of those links?"]
  change_email: ["the account is under my work address and i leave that job friday", "update email", "can you put jo.finch@example.com on there instead of the old one", "theres a typo in the email i signed up with, gmial not gmail"]
  report_hacked: ["my history is full of russian rap ive never played", "think ive been hacked", "got an alert about a sign in from Brazil. I live in Leeds", "some stranger is in my account making playlists, kick them out"]
  change_plan: ["upgrade me to duo", "kids all want their own profiles now and im only on solo", "just started uni and im still paying the full rate", "could i drop down from family to the one person one?"]
  end_subscription: ["cancel premium", "i barely listen anymore so its not worth paying every month", "dont bill me again, ill go back to the ads version", "Morning. I've decided this month will be my last as a paying member."]
  delete_account: ["wipe everything you hold on me", "delete acount for good", "i dont want my profile to exist at all, not even as a free one", "GDPR erasure request"]
  refund_charge: ["two lots of 10.99 came out on monday", "money back please", "i cancelled in march and you still took april", "can you reverse yesterdays payment, it shouldnt have gone through"]
  update_card: ["bank sent me a new visa, the old one's dead", "change card details", "can it come off my amex from now on", "lost my wallet so the card you have is frozen"]
  playback_problem: ["every track cuts out after ten seconds", "songs wont play on my laptop", "i hit play and the bar moves but its just silence", "constant buffering, sort it out pls"]
  restore_playlist: ["my toddler got hold of my phone and now my running mix is gone", "undelete playlist", "any way to get back a list i binned last week?", "6 years of wedding dj sets, vanished from my library"]
  prices: ["whats duo cost a month", "price list"]
  refundtime: ["how many days do refunds usually need", "wondering how quick refunds reach the bank"]
  offline: ["will it work on a plane", "curious about listening with no signal"]
  eligibility: ["do part time courses count for the student rate", "is a college id enough proof"]
  other_request: ["cancel my concert tickets", "reset the password on my wifi router", "delete a rude review someone left on my band's facebook", "make me a playlist for a 40th", "i want to upload my own album", "book me a cab"]
  other_question: ["how much do artists get per stream", "whats the max number of songs in a playlist", "any plans to add audiobooks", "are you hiring", "who owns larkwave"]
  chat: ["had the same song on repeat all week", "vinyl still sounds better imo", "my year in review was 90% nursery rhymes lol", "saw my fave band live last night", "its chucking it down here", "long day"]
answers:
  prices: "Solo is £10.99 a month, Duo £14.99, Family £17.99 and Student £5.99."
  refundtime: "Refunds reach your card in 3 to 5 working days."
  offline: "Every paid plan lets you download music and play it offline for 30 days."
  eligibility: "Anyone enrolled at a college or university qualifies. A student ID is enough."
during:
  reset_password:
    - ["email", "pretty sure i used [dan.okoro@example.com](email) when i joined", "answer"]
    - ["confirm", "that inbox is my other one, its [dano88@example.org](email)", "change"]
    - ["email", "oh wait it just came back to me, im in. no need", "cancel"]
    - ["email", "also my visa runs out this month, need to give you the new one", "update_card"]
    - ["email", "what do you need that for", "why"]
    - ["confirm", "honestly i have about 200 passwords these days", "chat"]
    - ["email", "could be one of three, no idea", "skip"]
  change_email:
    - ["new_email", "could you use [priya.n@example.net](new_email)? i check that daily", "answer"]
    - ["confirm", "typo sorry, [priya.m@example.net](new_email) not [priya.n@example.net](~new_email)", "change"]
    - ["new_email", "can my followers see it?", "other_question"]
    - ["confirm", "thats the one, spot on", "yes"]
    - ["done", "typo, should end .com, [jules.f@mail.com](new_email)", "change"]
  change_plan:
    - ["plan", "the one for just me and my wife", "= duo"]
    - ["plan", "theres five of us, two adults three kids", "= family"]
    - ["plan", "the business one for playing in shops", "= none"]
    - ["plan", "what do they each come to", "prices"]
    - ["plan", "would an evening course count for the cheap one", "eligibility"]
    - ["confirm", "do i have to send you proof im at uni", "eligibility"]
    - ["start", "does that one still work with no internet", "offline"]
    - ["confirm", "hang on whats that per month", "prices"]
    - ["plan", "[student](plan) i reckon, from [monday](start) as thats when term starts", "answer"]
    - ["start", "any chance of [today](start)?", "answer"]
    - ["confirm", "can we make it [family](plan), my son wants in too", "change"]
    - ["plan", "which ones are there", "list"]
    - ["start", "billed on the 14th so from [the 15th](start)", "answer"]
    - ["plan", "[student](plan) from [today](start)", "answer"]
    - ["plan", "the one for two people", "= duo"]
    - ["start", "kids want in, so [family](plan) over [duo](~plan)", "change"]
    - ["plan", "[student](plan), what proof do you need", "answer + eligibility"]
    - ["confirm", "monthly that's?", "prices"]
    - ["confirm", "ok if we dont have to live at the same address, do we", "other_question"]
    - ["confirm", "yep and i need to put a new card on", "yes + update_card"]
    - ["plan", "how many people can be on family", "other_question"]
  end_subscription:
    - ["reason", "just cant afford it with rent going up", "= too expensive"]
    - ["reason", "havent opened the app since christmas", "= not using it"]
    - ["reason", "i object to your ceo's politics", "= none"]
    - ["reason", "whats the lowest you charge, out of interest", "prices"]
    - ["keep_playlists", "took me years to build those so definitely", "yes"]
    - ["keep_playlists", "nah ive copied them all over already", "no"]
    - ["confirm", "do you have to be paying to play downloads with no signal", "offline"]
    - ["reason", "honestly its [too expensive](reason) for what i get out of it", "answer"]
    - ["keep_playlists", "you know what, erase my whole account and data instead", "delete_account"]
    - ["keep_playlists", "took me years to build those, dont you dare lose them", "yes"]
    - ["keep_playlists", "wipe the lot", "no"]
    - ["confirm", "exported them already so dont [keep playlists](~keep_playlists)", "change"]
    - ["reason", "ah go on ill give it another month", "cancel"]
    - ["keep_playlists", "do you get ads on the free account", "other_question"]
  refund_charge:
    - ["amount", "statement says [£17.99](amount), went out [tuesday](day)", "answer"]
    - ["day", "spotted it this morning but its dated [3rd june](day)", "answer"]
    - ["day", "misread it, [£14.99](amount) not [£17.99](~amount)", "change"]
    - ["confirm", "how soon will i see it back", "refundtime"]
    - ["amount", "is it gonna take weeks to come through", "refundtime"]
    - ["amount", "one sec opening my banking app", "unsure"]
    - ["day", "and theres a device logged in that isnt mine btw", "report_hacked"]
    - ["confirm", "can you write to my bank about the overdraft fee too", "other_request"]
    - ["amount", "should be 5.99, you took [£17.99](amount)", "answer"]
    - ["day", "[yesterday](day), when will i get it back", "answer + refundtime"]
  playback_problem:
    - ["device", "my macbook", "= computer"]
    - ["since", "was fine till [saturday](since) then it all went wrong", "answer"]
    - ["confirm", "its the [speaker](device) thats doing it, the [phone](~device) is ok", "change"]
    - ["device", "what bitrate do you stream at", "other_question"]
    - ["since", "the commute is so dull without tunes", "chat"]
    - ["since", "oh and i deleted my gym playlist by mistake, can i have it back", "restore_playlist"]
    - ["since", "updated on the 3rd, broke on [the 4th](since)", "answer"]
    - ["device", "[speaker](device), since [saturday](since)", "answer"]
openings:
  reset_password: ["tried 5 passwords none work, [ash.b@gmail.com](email)"]
  change_email: ["old one was kt@uni.ac.uk, change it to [katie.n@proton.me](new_email)"]
  report_hacked: ["someone in brazil keeps playing stuff on my account"]
  change_plan: ["on solo now, want [duo](plan) from [the 1st](start)", "theres 5 of us fighting over one login, get me [family](plan)"]
  end_subscription: ["cancel premium, [too expensive](reason), [keep playlists](keep_playlists)", "I signed up 2 years ago for the commute and now I work from home and honestly I'm [not using it](reason) at all, so please stop it, and don't bother [keeping the playlists](~keep_playlists)"]
  refund_charge: ["cancelled on the 2nd and you still took [£10.99](amount) on [the 5th](day)"]
  playback_problem: ["fine on my phone but skips in the [car](device) since [monday](since)", "songs wont load on [computer](device)"]
  restore_playlist: ["my toddler deleted my 400 song running mix"]
following:
  - ["how much is solo", "prices", "family?", "prices"]
  - ["who counts as a student", "eligibility", "thats me, switch me to [student](plan)", "change_plan"]
  - ["can i listen offline", "offline", "lifesaver on the tube", "chat"]
