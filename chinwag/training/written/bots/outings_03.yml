name: Eastbank Food Pantry
tasks:
  request_food:
    description: ask for a box of groceries
    examples: ["I need food", "request a food box", "can I get groceries this week", "my family needs help with food"]
    slots:
      household: {type: number, ask: "How many people live with you?"}
      delivery: {type: bool, ask: "Do you need it delivered?"}
      phone: {type: phone, ask: "What number can we reach you on?"}
  donate_food:
    description: arrange to give food
    examples: ["I want to donate food", "I have cans to give", "schedule a food drop off"]
    slots:
      items: {type: text, ask: "What do you have?"}
      day: {type: date, ask: "Which day works?"}
  donate_money:
    description: give money
    examples: ["donate $20", "I want to give money", "set up a monthly gift"]
    slots:
      amount: {type: money, ask: "How much would you like to give?"}
      monthly: {type: bool, ask: "Make it monthly?"}
  volunteer:
    description: sign up to volunteer
    examples: ["I want to volunteer", "sign up for a shift", "can I help out"]
    slots:
      name: {type: name, ask: "Your name?"}
      email: {type: email, ask: "Your email?"}
faq:
  - {ask: [who qualifies, is there an income limit, do I need a referral], answer: eligibility}
  - {ask: [where are you, address], answer: location}
  - {ask: [what items do you need most], answer: wishlist}
  - {ask: [are donations tax deductible, what is your tax ID], answer: tax}
  - {ask: [when are you open], answer: hours}
messages:
  request_food: ["i need a food box please", "fridge is empty and i dont get paid till the 30th", "Hi, I've never had to do this before. I got laid off and there's nothing in the house for the kids' dinner.", "family of 5, need delivery, no car", "havent eaten since sunday", "any chance of a parcel tomorrow? we're really struggling", "need grocerys"]
  donate_food: ["id like to donate some food", "cleared out mom's cupboards, 3 bags of pasta and soup for you", "our bakery has 40 spare loaves, want them?", "school harvest collection is boxed up, can we bring it friday", "got way too many zucchini, they're yours", "tins to give away"]
  donate_money: ["I'd like to donate $50", "put me down for ten bucks a month", "can i chip in by card", "We raised 340 dollars at the office raffle and want to send it your way.", "cash gift", "wanna make a financial contribution in memory of my dad"]
  volunteer: ["id love to volunteer", "just retired and have tuesdays free if you need a pair of hands", "i can drive deliveries for you on weekends", "need 20 service hours for school, could i do them with you", "voluntering", "got any packing shifts open saturday?"]
  eligibility: ["do you have to be on benefits to use the pantry", "whats the income cutoff", "are students eligible?"]
  location: ["what street are you on", "how do i find the building", "addy?"]
  wishlist: ["what are you short of right now", "which things are most useful to you, rice or cereal or what"]
  tax: ["can I write my gift off on my taxes", "whats your EIN", "are you a 501c3"]
  hours: ["open saturdays?", "what time do the doors close today"]
  other_request: ["I want to donate a sofa", "i need help paying my rent", "sign me up to give blood", "I need catering for my wedding", "can you find me a lawyer", "I'm a reporter and would like to interview your director"]
  other_question: ["how many families do you feed a year", "how many volunteers do you have?", "what share of donations goes on salaries", "are you part of a church", "who designed your logo"]
  chat: ["grocery prices are just insane these days", "your volunteers were so kind last week", "made a great chili out of those beans", "my grandma ran a soup kitchen in the 60s", "god bless", "cold one today huh"]
answers:
  eligibility: "Anyone living in Eastbank County can get food. There is no income limit and no referral needed."
  location: "We're at 418 Canal Street, behind the library."
  wishlist: "We most need peanut butter, canned tuna, rice, cereal and diapers."
  tax: "We're a 501(c)(3), so gifts are tax deductible. Our tax ID is printed on every receipt."
  hours: "We're open Tuesday to Friday 10 to 6 and Saturday 9 to 1."
during:
  request_food:
    - ["household", "i work part time, do i still qualify for it", "eligibility"]
    - ["delivery", "depends, whereabouts are you guys", "location"]
    - ["delivery", "if i pick it up how late are you there", "hours"]
    - ["phone", "do i need a letter from my caseworker for this", "eligibility"]
    - ["confirm", "id like to give back too, can i sign up for a shift", "volunteer"]
    - ["household", "do the boxes have gluten free stuff", "other_question"]
    - ["phone", "can you help me fill out my medicaid form", "other_request"]
    - ["household", "groceries have gotten so crazy expensive", "chat"]
    - ["household", "its [5](household) now that my sister moved in with her kids", "answer"]
    - ["phone", "mines shut off so use my neighbors, [555-201-0147](phone)", "answer"]
    - ["delivery", "wait i said [3](~household) but its [4](household), my son is back home", "change"]
    - ["confirm", "can you put [555-201-0188](phone) instead? i cant pick up at work", "change"]
    - ["delivery", "that would be a huge help, i dont drive", "yes"]
    - ["delivery", "i can walk over and grab it myself", "no"]
    - ["household", "how come you have to know who lives here", "why"]
    - ["household", "was 6 til my son moved out, [5](household) now", "answer"]
    - ["phone", "mine got shut off so use my neighbors [555-340-9918](phone)", "answer"]
    - ["household", "[two](household), and we need it [delivered](delivery)", "answer"]
    - ["confirm", "got a ride after all so nix the [delivery](~delivery)", "change"]
    - ["phone", "forgot to count the baby thats [4](household)", "change"]
    - ["delivery", "no i can come. whats the address", "no + location"]
    - ["delivery", "im on oxygen and cant leave the house", "yes"]
    - ["confirm", "ok but first is there pork in it, we cant have that", "other_question"]
    - ["household", "will getting a box affect my food stamps", "other_question"]
    - ["phone", "who needs that and what for", "why"]
  donate_food:
    - ["items", "what are yall short on", "wishlist"]
    - ["day", "where do i bring it", "location"]
    - ["day", "is anybody there saturdays", "hours"]
    - ["day", "id also like to chip in some cash", "donate_money"]
    - ["items", "cleaned out moms cupboards and theres [two boxes of canned soup](items), could swing by [friday](day)", "answer"]
    - ["day", "would [next tuesday](day) be ok? thats when i have the truck", "answer"]
    - ["day", "my bad its [pasta](items) not [rice](~items)", "change"]
    - ["day", "ugh never mind just checked and its all expired", "cancel"]
    - ["day", "we move out on the 30th so [the 28th](day)", "answer"]
    - ["items", "[rice and about 20 jars of peanut butter](items). what hours are you there", "answer + hours"]
    - ["items", "do you take cans that expired in 2023", "other_question"]
    - ["day", "my neighbor just took it all off my hands, sorry", "cancel"]
  donate_money:
    - ["amount", "can i write this off", "tax"]
    - ["confirm", "got a trunk full of cans too, can we set up a drop off", "donate_food"]
    - ["monthly", "how much of it goes to admin costs", "other_question"]
    - ["amount", "just got my bonus so lets do [$150](amount)", "answer"]
    - ["amount", "its not much but i can spare [ten bucks](amount)", "answer"]
    - ["monthly", "oops extra zero, [$50](amount) not [$500](~amount)", "change"]
    - ["monthly", "just this once, moneys a little unpredictable", "no"]
    - ["amount", "hmm lemme look at my balance first", "unsure"]
    - ["amount", "[$100](amount) as a [monthly](monthly) thing", "answer"]
    - ["monthly", "just the once for now", "no"]
    - ["done", "yikes extra zero. [$25](amount), not [$250](~amount)", "change"]
    - ["confirm", "yes and id love to volunteer as well", "yes + volunteer"]
    - ["amount", "deductible right?", "tax"]
  volunteer:
    - ["email", "honestly im struggling too, could i get a box of groceries for us", "request_food"]
    - ["name", "retired in may and im already bored stiff", "chat"]
    - ["name", "im [Denise Okafor](name), and [denise.o@example.com](email) is the best way to get me", "answer"]
    - ["email", "i only ever check [rgarza@example.org](email) so go with that", "answer"]
    - ["email", "autocorrect got me, its [Marla Finch](name) not [Maria Finch](~name)", "change"]
    - ["email", "id rather leave that one blank", "skip"]
    - ["email", "wipe all that and begin from the top", "restart"]
openings:
  request_food: ["lost my job on the 3rd and theres [4](household) of us, need groceries", "food box [5](household) ppl [delivery](delivery) [555-201-7743](phone)", "I am 82 and my cupboards are about bare. Could a box be [delivered](delivery)?", "never done this before and kind of embarrassed but my check doesnt come till the 15th and the car ate the grocery money, its [3](household) people here, no need to [deliver](~delivery) i can walk over, my cell is [555 880 1296](phone)"]
  donate_food: ["church drive ended sunday, we have [six cases of canned soup](items) to bring [wednesday](day)", "got [a bunch of zucchini and tomatoes from the garden](items) if u want em"]
  donate_money: ["gave 20 last year, want to do [$50](amount) this time, not [monthly](~monthly)", "[$15](amount) [every month](monthly) donation"]
  volunteer: ["my coworker Dana helps there and i want in. [luis ferrer](name) [lferrer@outlook.com](email)", "need 30 service hours for school can i help out", "im [joyce tan](name), retired, happy to stack shelves"]
following:
  - ["do i qualify", "eligibility", "oh thank god. need a box for [6](household)", "request_food"]
  - ["what do you need most", "wishlist", "i can bring [diapers and cereal](items) [saturday](day)", "donate_food"]
  - ["when r u open", "hours", "not mondays?", "hours"]
