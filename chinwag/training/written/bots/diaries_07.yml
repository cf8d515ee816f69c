name: Cobble and Crow Walking Tours
tasks:
  book_tour:
    description: book places on a walking tour
    examples: ["book a tour", "tickets for the ghost walk", "I want to join a walk", "reserve places"]
    slots:
      tour: {type: choice, values: [ghost, history, food], ask: "Which tour?"}
      day: {type: date, ask: "Which day?"}
      people: {type: number, ask: "How many of you?"}
  cancel_tickets:
    description: cancel tour tickets
    examples: ["cancel my tickets", "cancel our tour", "I want to give up my places"]
    slots:
      order: {type: pattern, regex: 'CC\d{5}', ask: "What's your order number?"}
  check_running:
    description: check whether a tour is going ahead
    examples: ["is the tour going ahead", "is today's walk on", "has my tour been cancelled"]
    slots:
      day: {type: date, ask: "Which day is your tour?"}
      start: {type: time, ask: "What time does it start?"}
  private_callback:
    description: get a call back about a private guide
    examples: ["call me about a private tour", "I'd like a call about a group", "ring me about hiring a guide"]
    slots:
      caller: {type: name, ask: "Who should we ask for?"}
      call_at: {type: time, ask: "When's a good time to ring?"}
      school: {type: bool, ask: "Is the private tour for a school?"}
faq:
  - {ask: ["how much are tickets", "tour prices"], answer: ticket_price}
  - {ask: ["how much is a private guide", "private tour price"], answer: private_price}
  - {ask: ["where do tours start", "meeting point"], answer: meeting}
  - {ask: ["is it wheelchair accessible", "how far do we walk"], answer: access}
  - {ask: ["is it suitable for children"], answer: children}
  - {ask: ["are tickets refundable"], answer: refunds}
messages:
  book_tour: ["2 for the ghost walk friday", "history tour on the 8th", "4 tickets tomorrow", "food tour sat, 3 adults", "we've one afternoon in town and know nothing about the place", "my girlfriend loves anything spooky and its her birthday", "saw your man in the top hat with a crowd behind him and we'd like to tag along next time", "hoping to eat our way round the old quarter with someone who knows it"]
  cancel_tickets: ["cancel CC20931", "cancel 2 tickets for tonight", "cancel fridays ghost walk pls", "drop our 4 places on the 8th", "we wont be there after all", "turned my ankle on the castle steps so no more walking for me this trip", "our ship isnt stopping at your port any more", "babysitter fell through, count us out"]
  check_running: ["is the 7pm on tonight", "saturday 11am still running?", "tour on the 8th going ahead?", "2 oclock walk on or off", "its blowing a gale and i dont want to trek in for nothing", "we're at the fountain and theres no sign of a guide", "heard the old town is shut for the marathon, where does that leave our walk", "you said it needed six people to run, did you get enough"]
  private_callback: ["call me at 3 about a private tour", "ring back re group of 25", "callback tomorrow, private guide", "phone me after 5 about a school trip", "im organising the office away day and would like to talk it through with someone", "there's forty in our history society and we'd want a guide to ourselves", "Year 6 are doing the plague and I wondered about something tailored, easier by phone", "hen party, dont think you'd want us mixed in with the public"]
  ticket_price: ["whats the ghost walk per person", "student discount on tickets?", "cost for 2 adults and a child"]
  private_price: ["rate for a guide all to ourselves", "what do exclusive group bookings cost", "ballpark for a bespoke walk"]
  meeting: ["where do we find the guide", "which square do you set off from"]
  access: ["lots of steps?", "would mum manage on her scooter", "how many miles is it"]
  children: ["too scary for an 8 year old?", "is there a minimum age"]
  refunds: ["whats your refund policy", "do you give money back if people cant come"]
  other_request: ["book 2 tickets for the castle", "cancel my hotel", "call me a taxi at 7", "get rid of the ghost in my attic", "check if my flight is on time", "i want a job as a guide"]
  other_question: ["do you believe in ghosts", "when was the cathedral built", "who's winning the tour de france", "wheres the nearest cash machine", "why are there so many crows"]
  chat: ["did 20000 steps yesterday", "our guide last year was a scream", "i hated history at school", "such a pretty town", "my phone's on 4 percent"]
answers:
  ticket_price: "Ghost and history tours are £14, or £9 for children and students. The food tour is £38."
  private_price: "A private guide is £160 for up to 25 people."
  meeting: "All tours leave from the fountain in Corn Square."
  access: "Routes are about a mile and a half and step free, with some cobbles."
  children: "All ages are welcome, though we suggest ten and up for the ghost walk."
  refunds: "Tickets are refunded up to 24 hours before the tour."
during:
  book_tour:
    - ["people", "how much is it each", "ticket_price"]
    - ["day", "is that cheaper for students", "ticket_price"]
    - ["people", "would a six year old be alright on it", "children"]
    - ["confirm", "where do we go on the night", "meeting"]
    - ["day", "could someone also ring me about a private one for work", "private_callback"]
    - ["tour", "the creepy one after dark", "= ghost"]
    - ["tour", "whichever has the cheese tasting", "= food"]
    - ["tour", "romans and kings and all that", "= history"]
    - ["tour", "open top bus", "= none"]
    - ["tour", "[ghost](tour), [saturday](day), [4](people) of us", "answer"]
    - ["people", "me and the inlaws so [three](people)", "answer"]
    - ["confirm", "[5](people) now not [4](~people)", "change"]
    - ["people", "switch to the [food](tour) one, ive been outvoted", "change"]
    - ["day", "glad i packed flat shoes", "chat"]
    - ["confirm", "and get us a table somewhere after", "other_request"]
    - ["people", "6 in the group but grandad's sitting it out so [5](people)", "answer"]
    - ["tour", "kids are too little for ghosts so [history](tour)", "answer"]
    - ["tour", "[ghost](tour), [thursday](day), [8](people) of us", "answer"]
    - ["people", "hmm we have theatre tickets that night, [sunday](day) rather", "change"]
    - ["done", "my sister's tagging along so that's [3](people)", "change"]
    - ["day", "[the 12th](day), where do we meet", "answer + meeting"]
    - ["confirm", "walking boots at the ready", "yes"]
    - ["confirm", "yes if theres veggie options, are there", "other_question"]
    - ["people", "students pay less?", "ticket_price"]
    - ["tour", "is the history one offered in spanish", "other_question"]
    - ["tour", "the one where you eat your way round", "= food"]
    - ["day", "my feet are done in, think we'll do the bus instead", "cancel"]
  cancel_tickets:
    - ["order", "do we get the money back", "refunds"]
    - ["order", "if its rained off anyway i neednt bother, is it still on", "check_running"]
    - ["order", "its [CC48105](order) on the email", "answer"]
    - ["confirm", "wrong order sorry, [CC48150](order)", "change"]
    - ["confirm", "no dont, she says she'll hobble round", "keep"]
    - ["confirm", "yes sadly", "yes"]
    - ["order", "is there an actual person there", "person"]
    - ["confirm", "yes and then book us on the food one", "yes + book_tour"]
  check_running:
    - ["start", "can you get a wheelchair round the route", "access"]
    - ["start", "my brother wants to come, can i buy 1 more place", "book_tour"]
    - ["day", "[today](day) at [7pm](start)", "answer"]
    - ["start", "ticket says [10.30](start)", "answer"]
    - ["confirm", "ours is [sunday](day) not [saturday](~day)", "change"]
    - ["start", "hmm cant remember", "unsure"]
    - ["day", "does it ever snow here", "other_question"]
    - ["start", "lemme dig the ticket out", "unsure"]
  private_callback:
    - ["call_at", "roughly how much is it", "private_price"]
    - ["school", "what would that cost for 20 of us", "private_price"]
    - ["caller", "ask for [Moira Dunleavy](caller), about [4](call_at)", "answer"]
    - ["call_at", "im teaching til 3 so [3.30](call_at)", "answer"]
    - ["confirm", "ring [Sam Achebe](caller) instead, hes got the budget", "change"]
    - ["school", "its my year 5 class", "yes"]
    - ["school", "we're all pensioners", "no"]
    - ["school", "what difference does that make", "why"]
    - ["call_at", "forget the call, boss has picked bowling", "cancel"]
    - ["call_at", "teaching till 3 so [3.20](call_at)", "answer"]
    - ["caller", "[Gwen Parry](caller), about [noon](call_at)", "answer"]
    - ["confirm", "its scouts actually so not a [school](~school) as such", "change"]
    - ["school", "its a stag do mate", "no"]
    - ["school", "yes. one pupil uses a wheelchair, is the route ok", "yes + access"]
    - ["call_at", "do you tip the guide on top of the £160", "other_question"]
openings:
  book_tour: ["did the history one in 2019, want the [ghost](tour) walk this time, [fri](day)", "[food](tour) tour [sat](day) x[4](people)", "we're in town from the 3rd to the 6th, [two](people) for a tour on [the 5th](day) please", "Good day, we are [3](people) persons from Brazil and want the [history](tour) walk [tomorrow](day)", "My husband claims he doesn't believe in any of it and yet he slept with the landing light on after the last one we did in York, so naturally I want to take him on your [ghost](tour) tour, [31 October](day), just the [2](people) of us"]
  cancel_tickets: ["cant use our 5 tickets, [CC20874](order)"]
  check_running: ["its been chucking it down since 2, is the [7.30](start) on [tonight](day)", "tour still happening?"]
  private_callback: ["30 year 6 kids on a [school](school) trip, want our own guide, ring [mr hadley](caller) at [3.45](call_at)", "private tour for my boss Nigel's leaving do, call me, [sunita](caller)", "own guide for a WI outing so not a [school](~school), phone at [11](call_at)"]
following:
  - ["is the ghost walk ok for a 12 year old", "children", "great [3](people) for the [ghost](tour) one [saturday](day)", "book_tour"]
  - ["how much is the ghost tour", "ticket_price", "and the foodie one", "ticket_price"]
  - ["can i get a refund", "refunds", "then cancel [CC91450](order) pls", "cancel_tickets"]
