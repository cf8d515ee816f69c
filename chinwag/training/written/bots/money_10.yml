name: Wexcombe Borough Council Tax
tasks:
  moving_in:
    description: register at a home in the borough
    examples: ["I have moved in", "register for council tax", "set up a new account"]
    slots:
      resident: {type: name, ask: "Whose name goes on the bill?"}
      day: {type: date, ask: "When did you move in?"}
      tenure: {type: choice, values: [owner, tenant], ask: "Are you the owner or a tenant?"}
      alone: {type: bool, ask: "Are you the only adult there?"}
  moving_out:
    description: close the account when leaving a home
    examples: ["I am moving out", "close my account", "get a final bill"]
    slots:
      account: {type: pattern, regex: 'CT\d{6}', ask: "Your account reference?"}
      day: {type: date, ask: "What is your last day there?"}
      send_to: {type: email, ask: "Where should the final bill go?"}
  change_instalments:
    description: change how the bill is spread
    examples: ["change my instalments", "pay over 12 months", "switch payment schedule"]
    slots:
      plan: {type: choice, values: [weekly, monthly, yearly], ask: "How often do you want to pay?"}
faq:
  - {ask: ["is there a single person discount"], answer: single}
  - {ask: ["do students pay"], answer: students}
  - {ask: ["is there a disability reduction"], answer: disability}
  - {ask: ["is there a discount for carers"], answer: carers}
  - {ask: ["is there help on a low income"], answer: low_income}
  - {ask: ["do I pay on an empty property"], answer: empty}
  - {ask: ["do I pay on a second home"], answer: second_home}
  - {ask: ["how are bands decided"], answer: band_how}
  - {ask: ["can I challenge my band"], answer: band_appeal}
  - {ask: ["how much is each band"], answer: band_cost}
messages:
  moving_in: ["got the keys to 4 Alma Terrace on saturday", "new to the area, letting agent said to tell you", "letters keep coming for The Occupier and thats me now", "regster new address", "We completed on our first house last week and I'd like to get the bill in our names.", "been here 2 months and youve never billed me"]
  moving_out: ["tenancy ends on the 30th and im off to leeds", "sold up, stop charging me", "emigrating next month, need to settle and finish", "moveing away", "I gave the keys back in May but the flat still seems to be in my name.", "leaving the borough friday"]
  change_instalments: ["can i do smaller amounts more often", "id rather get the whole year done in one go", "i get paid fridays so monthly is awkward", "spread it diffrently pls", "Could the payments be evened out so February and March aren't blank?"]
  single: ["is it cheaper if you live by yourself", "wife moved out, its only me now, any money off?", "25% off thing"]
  students: ["we're all at uni, are we exempt", "does a full time phd count"]
  disability: ["we adapted a room for my wheelchair, does that lower it", "anything off for a disabled child"]
  carers: ["i look after my dad 40 hrs a week, am i counted", "does a live in helper get disregarded"]
  low_income: ["on universal credit, is there any support", "is it reduced if you hardly earn anything"]
  empty: ["house is gutted and nobody lives there, still due?", "whats charged between tenants when its bare"]
  second_home: ["we only use the cottage at weekends, whats the rule", "holiday flat premium?"]
  band_how: ["what makes a house a C or a D", "is the letter based on size or value"]
  band_appeal: ["next door is identical and a band lower, can that be looked at", "who do i argue with about being in E"]
  band_cost: ["band d per year?", "what does a B pay"]
  other_request: ["my bin wasnt emptied", "book me a removal van", "tax my car", "register me to vote", "i need a band for a wedding"]
  other_question: ["who is my councillor", "whats the income tax threshold", "are house prices going up here", "when does the tip shut"]
  chat: ["death and taxes eh", "never moving house again, so many boxes", "the council flowerbeds look smashing", "new neighbours brought round a cake"]
answers:
  single: "If you are the only adult in the home you get 25% off."
  students: "Homes where everyone is a full-time student are exempt."
  disability: "A home adapted for a disabled resident is charged one band lower."
  carers: "Live-in carers giving 35 hours a week may be left out when we count adults."
  low_income: "Council Tax Support can cover up to 80%, depending on income and savings."
  empty: "Empty, unfurnished homes are free for one month, then charged in full."
  second_home: "Furnished second homes pay double the standard charge."
  band_how: "Bands are based on what the home would have sold for in April 1991."
  band_appeal: "You can ask the Valuation Office for a free review. Keep paying meanwhile."
  band_cost: "Charges run from £1,400 in band A to £4,200 in H. Band B is £1,633 and D £2,100."
during:
  moving_in:
    - ["alone", "would it be less if i was", "single"]
    - ["alone", "my flatmate's at college full time, does she have to pay", "students"]
    - ["alone", "theres a lady who lives in to nurse mum, is there an allowance for her", "carers"]
    - ["day", "it stood vacant for a bit first, is that chargeable", "empty"]
    - ["confirm", "so whats the yearly figure for a C", "band_cost"]
    - ["tenure", "we've put in a lift and wet room for my son, any reduction", "disability"]
    - ["day", "i need to shut down the old flat's account too", "moving_out"]
    - ["tenure", "i rent it off a housing association", "= tenant"]
    - ["tenure", "bought it, well the bank did", "= owner"]
    - ["tenure", "just cat sitting", "= none"]
    - ["resident", "put [Tomasz Wren](resident), here since [3 march](day)", "answer"]
    - ["alone", "just me and a six year old", "yes"]
    - ["alone", "my boyfriend's here too", "no"]
    - ["tenure", "how is that relevant", "why"]
    - ["confirm", "[5 march](day) really, [3 march](~day) was only when we signed", "change"]
    - ["day", "still havent found the kettle", "chat"]
    - ["confirm", "and send a recycling box", "other_request"]
    - ["resident", "landlord is Mr Singh but the bill's mine, [Abbie Ford](resident)", "answer"]
    - ["day", "tenancy says the 1st, actually got in on [the 6th](day)", "answer"]
    - ["resident", "[Piotr Lis](resident), [owner](tenure), since [2 march](day)", "answer"]
    - ["confirm", "my lad turned 18 last week so im not the [only adult](~alone) am i, fix that", "change"]
    - ["alone", "checked the van receipt, it was really [the 14th](day)", "change"]
    - ["alone", "just me and a toddler", "yes"]
    - ["alone", "my partner's here as well", "no"]
    - ["alone", "yes. do i get money off for that", "yes + single"]
    - ["tenure", "i rent it off the housing association", "= tenant"]
    - ["confirm", "ok but will it be backdated? tell me that first", "other_question"]
    - ["day", "what band is 14 Mill Road in", "other_question"]
    - ["alone", "and if we're all at uni full time?", "students"]
  moving_out:
    - ["day", "if we kept it furnished for holidays what would we owe", "second_home"]
    - ["account", "always thought the band was too high, can that be contested", "band_appeal"]
    - ["send_to", "the new place is in wexcombe as well so sign me up there", "moving_in"]
    - ["account", "found it, [CT771204](account)", "answer"]
    - ["day", "van's booked for [the 30th](day)", "answer"]
    - ["send_to", "[m.ferris@example.org](send_to) is the one i check", "answer"]
    - ["confirm", "buyers want [august 8](day) now", "change"]
    - ["account", "its in a box somewhere, bear with", "unsure"]
    - ["account", "can we do that bit last", "skip"]
    - ["day", "chain's collapsed, we're going nowhere. stop this", "cancel"]
    - ["send_to", "is leeds council any good", "other_question"]
    - ["day", "removals come on the 20th but we sleep there til [the 21st](day)", "answer"]
    - ["account", "[ct771830](account), out on [friday](day)", "answer"]
    - ["done", "chain's slipped a week so it's [the 27th](day) now", "change"]
    - ["day", "[the 30th](day). do i pay while it stands empty", "answer + empty"]
    - ["confirm", "yes and register me at the new address too", "yes + moving_in"]
    - ["send_to", "buyer's just pulled out, so we're going nowhere", "cancel"]
    - ["account", "its all packed in a box somewhere sorry", "skip"]
  change_instalments:
    - ["plan", "im on minimum wage, is there a scheme to cut it", "low_income"]
    - ["plan", "how did you work out im a D in the first place", "band_how"]
    - ["plan", "the whole lot upfront", "= yearly"]
    - ["plan", "a bit each friday", "= weekly"]
    - ["plan", "whenever i feel like it", "= none"]
    - ["confirm", "[monthly](plan) suits better than [weekly](~plan) on reflection", "change"]
    - ["confirm", "no dont swap it again, thats fine as it stands", "keep"]
    - ["plan", "is there an officer i can speak with", "person"]
    - ["plan", "is there a discount for paying the year up front", "other_question"]
openings:
  moving_in: ["[nadia karim](resident) moved in [3 feb](day) [tenant](tenure) [only adult](alone)", "completed on the 1st but didnt move in til [the 9th](day), im the [owner](tenure)", "keep getting bills for a Mr Dobbs who lived here before, need it in my name, [craig lister](resident)", "I am new in Wexcombe since [last Monday](day), [tenant](tenure), with my wife so not [alone](~alone). How I register?", "After 34 years of marriage I find myself in a small flat on my own and dealing with all the things Gerald used to do, so forgive me, I am [Rosemary Vane](resident), I arrived on [12 May](day) and I am the [only adult](alone) here", "just moved here with 2 kids need to set up council tax"]
  moving_out: ["leaving [28 june](day) [CT402917](account) final bill to [p.shaw@gmail.com](send_to)", "new place starts on the 1st, last day here is [the 4th](day), close my account", "emigrating, how do i stop the council tax"]
  change_instalments: ["paying monthly but i get paid every friday so [weekly](plan) would be easier", "cant do 175 in one hit can it be spread different"]
following:
  - ["how much is band d", "band_cost", "oof. can i go [weekly](plan) then", "change_instalments"]
  - ["how much is band b", "band_cost", "and A?", "band_cost"]
  - ["how do you decide the bands", "band_how", "mine seems too high, can i fight it", "band_appeal"]
