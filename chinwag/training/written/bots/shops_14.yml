name: Juniper Table Catering
tasks:
  request_catering:
    description: Enquire about catering a new event
    examples: ["I need a caterer", "Can you cater my party", "Quote for a wedding buffet", "Lunch for an office event", "Are you free on my date"]
    slots:
      day: {type: date, ask: "When is the event?"}
      guests: {type: number, ask: "How many guests?"}
      style: {type: choice, values: [buffet, plated, canapes], ask: "What style?"}
      budget: {type: money, ask: "Budget?"}
  update_headcount:
    description: Change guest numbers on a booking
    examples: ["Change the guest count", "We have more people coming", "Final numbers"]
    slots:
      guests: {type: number, ask: "What is the new total?"}
  add_dietary:
    description: Record a guest's allergy or diet on a booking
    examples: ["One guest has a nut allergy", "Add dietary requirements", "Make two meals vegan"]
    slots:
      needs: {type: text, ask: "Who needs what?"}
  book_tasting:
    description: Book a menu tasting
    examples: ["Book a tasting", "Can we try the food", "Sample the menu"]
    slots:
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
  pay_deposit:
    description: Pay the deposit
    examples: ["Pay my deposit", "Send a payment link", "I want to pay to secure the date"]
faq:
  - {ask: ["Do you provide servers", "Are staff included"], answer: staff}
  - {ask: ["Do you bring plates and cutlery", "Are linens included"], answer: tableware}
  - {ask: ["What is the cancellation policy", "Is the deposit refundable"], answer: terms}
  - {ask: ["Can we keep leftovers"], answer: leftovers}
messages:
  request_catering: ["looking for a caterer for a 50th", "80 ppl, sept 14, buffet, $3k", "Hello, my father's funeral is next Thursday and we expect about forty back at the house. Could you do sandwiches and tea?", "need to feed a conference for 2 days", "are you available dec 12 for our holiday party?", "catering quote", "canapes for a gallery opening, can u"]
  update_headcount: ["guest count is now 95", "six have dropped out for saturday", "My cousins have decided they're flying in after all. That takes us from 60 to 64.", "rsvps are in, 112 total", "can you squeeze in 3 more mouths on our booking", "numbers gone down"]
  add_dietary: ["one of our guests is allergic to shellfish, pls note", "just found out the best man is coeliac", "table 4 needs 2 veggie and 1 dairy free", "About Friday's lunch: our new director doesn't eat pork. Can you make sure her plate is OK?", "no sesame for my niece, she carries an epipen", "allergy update for our booking"]
  book_tasting: ["wed like to book a tasting", "can we come try the short rib before deciding", "We're torn between the two menus and my mom wants a say. Could the three of us come and eat a bit of each?", "tasting tues 6pm?", "wanna sample stuff first", "any evenings free for a trial of the dishes"]
  pay_deposit: ["ready to pay the deposit", "where do i send the 25%", "We've signed the contract and want to put the money down today. Can you take a card?", "deposit link pls", "let me get that $500 retainer over to you", "need to make the first payment to lock it in"]
  staff: ["do waiters come with it", "does your team stay and serve or just drop off", "is there anyone to pass trays round"]
  tableware: ["do we need our own crockery", "are napkins and tablecloths part of the package", "real silverware or disposable?"]
  terms: ["hypothetically if we called it off would we lose our money", "how much notice do you need for a cancellation", "whats the refund policy"]
  leftovers: ["what happens to food that doesnt get eaten", "can guests take doggy bags"]
  other_request: ["book a DJ for my party", "find us a wedding venue for 100 guests", "send out the invitations to my guests", "teach me to cook your menu", "id like to work for you as a chef", "we sell ovens, can i set up a sales call"]
  other_question: ["whats the biggest wedding you've catered", "where did your chef train", "what should guests wear to a cocktail party", "how long have you been in business", "who built your website"]
  chat: ["people are still talking about those crab cakes", "seating plans are going to be the death of me", "i burn toast so i admire you lot", "went to a wedding once where they ran out of food", "happy friday", "my phone is on 2%"]
answers:
  staff: "Servers are included with plated meals. For buffets and canapes they're $35 an hour each."
  tableware: "China, cutlery and glasses are included. Linens are $12 a table."
  terms: "The 25% deposit is refundable up to 30 days before the event, and not after that."
  leftovers: "Yes, we box up anything that's safe to keep and leave it with you."
during:
  request_catering:
    - ["style", "does that come with people to serve it", "staff"]
    - ["budget", "would i need to rent plates and forks separately", "tableware"]
    - ["confirm", "what if we have to call it off, do i lose my money", "terms"]
    - ["guests", "if theres too much food do we get to take it home", "leftovers"]
    - ["budget", "are waiters on top of that", "staff"]
    - ["style", "id love to come sample the food first, can we set that up", "book_tasting"]
    - ["guests", "did your chef train in france", "other_question"]
    - ["budget", "my mother in law has opinions about everything", "chat"]
    - ["style", "everyone lines up and helps themselves", "= buffet"]
    - ["style", "proper sit down three courses brought to the table", "= plated"]
    - ["style", "little nibbles passed round on trays", "= canapes"]
    - ["style", "hors doeuvres", "= canapes"]
    - ["style", "self serve, chafing dishes along one wall", "= buffet"]
    - ["style", "a food truck", "= none"]
    - ["style", "individual boxed lunches", "= none"]
    - ["day", "dads turning 70 on [october 12](day), about [45](guests) of us, thinking [buffet](style)", "answer"]
    - ["guests", "if all the cousins show up [110](guests)", "answer"]
    - ["budget", "can it be done for [$3000](budget)? thats all hr signed off", "answer"]
    - ["style", "theres hardly any chairs so [canapes](style), and [$1,800](budget) tops", "answer"]
    - ["budget", "[plated](style) rather than [buffet](~style), lots of elderly guests", "change"]
    - ["style", "venue just moved us to [june 8](day)", "change"]
    - ["confirm", "could you quote for [90](guests) not [70](~guests)", "change"]
    - ["confirm", "looks right to me, send it on", "yes"]
    - ["budget", "id sooner not give a figure", "skip"]
    - ["guests", "oh never mind the hotel says we have to use their kitchen", "cancel"]
    - ["guests", "48 adults and 7 kids so [55](guests)", "answer"]
    - ["style", "did buffet last time and the line was endless, [plated](style)", "answer"]
    - ["day", "[march 22](day), [30](guests) people, [buffet](style)", "answer"]
    - ["budget", "cousins are in after all, [92](guests) heads", "change"]
    - ["confirm", "dad's chipping in so raise it to [$5500](budget)", "change"]
    - ["style", "[canapes](style). do waiters come with that", "answer + staff"]
    - ["confirm", "yes and we'd love a tasting", "yes + book_tasting"]
    - ["confirm", "you had me at hello, send it", "yes"]
    - ["confirm", "looks good but can you do kosher? thats a dealbreaker", "other_question"]
    - ["style", "everyone helps themselves", "= buffet"]
    - ["budget", "linens on top?", "tableware"]
    - ["guests", "is there a minimum, like 20", "other_question"]
    - ["budget", "family's decided on a potluck so we're all set", "cancel"]
    - ["budget", "we havent got a figure in mind", "skip"]
  update_headcount:
    - ["guests", "last rsvps are in and we're at [83](guests)", "answer"]
    - ["confirm", "ugh [85](guests), two more just texted", "change"]
    - ["guests", "will you bring enough napkins and tablecloths for the extras", "tableware"]
    - ["guests", "also one of them is celiac, can you note that", "add_dietary"]
    - ["guests", "why does nobody rsvp on time any more", "chat"]
    - ["guests", "just leave the number as is, theyll even out", "keep"]
    - ["confirm", "nope thats the old count", "no"]
    - ["confirm", "that's the old total", "no"]
  add_dietary:
    - ["needs", "just found out [my niece is allergic to sesame](needs), pretty badly too", "answer"]
    - ["confirm", "its [3 vegan meals](needs) now not [2 vegan meals](~needs)", "change"]
    - ["confirm", "oh and our total has gone up, need to update it", "update_headcount"]
    - ["confirm", "what happens to whatever doesnt get eaten", "leftovers"]
    - ["confirm", "please, dont want anyone ending up in the ER", "yes"]
    - ["needs", "[Priya can't have shellfish](needs). do we get to keep leftovers btw", "answer + leftovers"]
  book_tasting:
    - ["day", "we're both off [wednesday](day), say [2pm](time)?", "answer"]
    - ["time", "could you do [6ish](time), coming straight from work", "answer"]
    - ["day", "my fiance flies back [the 9th](day) so that day", "answer"]
    - ["time", "can i get the link to put the deposit down too", "pay_deposit"]
    - ["day", "if we hate the food is the deposit refundable", "terms"]
    - ["time", "do you supply the glasses on the day", "tableware"]
    - ["time", "is your kitchen near a subway stop", "other_question"]
    - ["day", "could you hire a dj for us", "other_request"]
    - ["time", "hold on im asking her now", "unsure"]
    - ["time", "fiance works till 5 so [6](time)", "answer"]
    - ["day", "[saturday](day) around [noon](time)", "answer"]
    - ["done", "dress fitting clashes, can we hop to [sunday](day)", "change"]
    - ["time", "can 4 of us come to the tasting", "other_question"]
openings:
  request_catering: ["[buffet](style) [80](guests) ppl [june 14](day) [$3000](budget)", "Mom turns 90 on May 2 and we're throwing a party on [May 4](day) for [45](guests), [plated](style)", "invited 120, expecting about [100](guests), need a caterer", "another place quoted $6k, can you do [canapes](style) for [60](guests) at [$4,000](budget)", "I have somehow been put in charge of the office holiday party because I was out sick the day they voted, and I've never organized anything, all I know is it's [December 12](day) and finance gave me [2500 dollars](budget), please feed us", "we are needing food for engagement function"]
  update_headcount: ["we were 70, now [64](guests)"]
  add_dietary: ["note for our booking, [aunt carol is celiac](needs)", "just found out [two groomsmen are vegan and one kid has a peanut allergy](needs)"]
  book_tasting: ["wedding's oct 5, can we come taste on [the 9th of august](day) at [2](time)"]
  pay_deposit: ["ready to put the 25% down"]
following:
  - ["are servers included", "staff", "then [plated](style) for [40](guests) please", "request_catering"]
  - ["do you supply plates", "tableware", "glasses too?", "tableware"]
  - ["what happens to the extra food", "leftovers", "my brothers will see to that", "chat"]
