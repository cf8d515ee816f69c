name: Copper Comb Hair
tasks:
  book_cut:
    description: book a haircut
    examples: ["book a haircut", "i need a trim", "cut and blow dry on saturday", "can i get my hair cut"]
    slots:
      stylist: {type: choice, values: [Mia, Jordan, Priya, anyone], ask: "Who with?"}
      day: {type: date, ask: "What day?"}
      time: {type: time, ask: "What time?"}
  book_colour:
    description: book a colour appointment
    examples: ["book a colour", "i want highlights", "get my roots done", "dye my hair"]
    slots:
      service: {type: choice, values: [roots, full colour, highlights, balayage], ask: "Which colour service?"}
      tested: {type: bool, ask: "Had a patch test with us in the last six months?"}
  change_booking:
    description: move a booking
    examples: ["move my appointment", "change my booking", "can i come at a different time"]
    slots:
      day: {type: date, ask: "When instead?"}
  buy_voucher:
    description: buy a gift voucher
    examples: ["buy a voucher", "i want a gift card", "gift voucher for 50"]
    slots:
      amount: {type: money, ask: "How much for?"}
      email: {type: email, ask: "Email to send it to?"}
faq:
  - {ask: ["opening hours", "when are you open"], answer: hours}
  - {ask: ["how much is a cut", "colour prices"], answer: prices}
  - {ask: ["do i need a patch test", "allergy test"], answer: patchtest}
  - {ask: ["do you take walk ins"], answer: walkins}
  - {ask: ["how long is a voucher valid"], answer: expiry}
messages:
  book_cut: ["haircut pls", "fringe is in my eyes, has mia got ten mins thurs", "Hi lovely! I've finally decided to go for the bob. Anything Saturday morning?", "need my split ends taken off", "trim, jordan, friday 4pm", "my boy looks like a sheepdog, can u fit him in after school", "id like to book a cut and blowdry"]
  book_colour: ["roots need doing badly", "greys are coming through again, any space next week?", "balayage", "wanna go blonde before my hols", "can i book half head of foils with priya", "box dye turned me orange, please can someone sort it", "color appt for the 18th"]
  change_booking: ["need to move my appt", "childcare's fallen through for weds, could i do thursday instead", "can my 2pm be a 4pm", "resched pls", "im booked for highlights on the 6th but ive double booked myself, got another day?", "any chance of bringing my cut forward"]
  buy_voucher: ["can i buy a gift card", "its mums birthday and id like to put 60 quid towards her next hairdo as a present", "gift certificate", "need a £25 voucher emailed to jo@example.com", "after something i can pop in a card so my sister can treat herself at yours"]
  hours: ["open mondays?", "what time do u shut tonight", "which is your late night"]
  prices: ["what do you charge for a mens cut", "how much r highlights", "got a price list?"]
  patchtest: ["is a skin test needed before dye", "how long before colour does the allergy test have to be", "does last years patch test still count"]
  walkins: ["can people just turn up without booking", "is it appointment only"]
  expiry: ["do your gift cards run out", "got a voucher two christmases ago, is it still good"]
  other_request: ["book me in for gel nails", "can you cut a key for me", "i need my wedding shoes dyed", "id like to buy your old salon chairs", "delete my photo from your instagram", "call me a cab for when im done"]
  other_question: ["how fast does hair grow", "is your dye vegan", "which salon did the old colourist move to", "can i bring my dog", "whats the song on your latest reel"]
  chat: ["everyone at work loves my hair", "i had a perm in 1987, never again", "this humidity makes me look like a poodle", "my sister cut her own bangs lol", "off to spain in the morning", "so tired today"]
answers:
  hours: "We're open 9 to 6 Tuesday to Saturday, and until 8 on Thursdays."
  prices: "A cut and finish is £42. Roots are £55, full colour £75, highlights from £90 and balayage from £130."
  patchtest: "You need a patch test with us at least 48 hours before any colour. It's free, takes five minutes and lasts six months."
  walkins: "We take walk-ins for cuts when a chair is free, but booking is safer."
  expiry: "Vouchers are valid for 12 months from the day you buy them."
during:
  book_cut:
    - ["time", "how late do you go on til", "hours"]
    - ["stylist", "whats the damage for one these days", "prices"]
    - ["day", "could i not just turn up and wait", "walkins"]
    - ["day", "oh and my greys need covering, book me in for that as well", "book_colour"]
    - ["confirm", "while im here i wanna get a gift card for my sister", "buy_voucher"]
    - ["time", "do you have wifi i could work on", "other_question"]
    - ["day", "i look like a sheepdog at the minute", "chat"]
    - ["stylist", "not fussed, whoevers free", "= anyone"]
    - ["stylist", "first available stylist is fine by me", "= anyone"]
    - ["stylist", "with charlotte pls", "= none"]
    - ["stylist", "[priya](stylist) did it lovely last time so her again, [saturday](day) if shes in", "answer"]
    - ["time", "would [4ish](time) work? i finish early", "answer"]
    - ["day", "im off [thurs](day) so then, say [11am](time)", "answer"]
    - ["time", "can i have [jordan](stylist) rather than [mia](~stylist), my friend raves about him", "change"]
    - ["confirm", "push it to [2.30](time), ill never make [1](~time) with the traffic", "change"]
    - ["confirm", "lovely, pop me in", "yes"]
    - ["stylist", "who have you got to pick from", "list"]
    - ["time", "finish work at 4 so [4.45](time)", "answer"]
    - ["stylist", "my mate sees Mia but im a [Priya](stylist) girl", "answer"]
    - ["stylist", "[jordan](stylist) on [the 21st](day) at [2](time)", "answer"]
    - ["time", "hmm [friday](~day)'s no good on second look, [saturday](day)", "change"]
    - ["done", "bus doesnt get in till then, nudge me to [11.15](time)", "change"]
    - ["confirm", "yesss and i wanna book colour too", "yes + book_colour"]
    - ["day", "[thursday](day), how late do you go that night", "answer + hours"]
    - ["confirm", "see you then!", "yes"]
    - ["confirm", "yes if she's good with afro hair, is she?", "other_question"]
    - ["stylist", "is priya more senior than jordan", "other_question"]
    - ["day", "think im gonna grow it out actually", "cancel"]
  book_colour:
    - ["tested", "do i really have to have one, ive never reacted", "patchtest"]
    - ["tested", "how far ahead does that need doing", "patchtest"]
    - ["service", "how much do they each come to", "prices"]
    - ["tested", "i need to shift the trim ive got on friday to another day too", "change_booking"]
    - ["service", "box dye was a huge mistake lol", "chat"]
    - ["service", "just the regrowth along my parting", "= roots"]
    - ["service", "half head of foils", "= highlights"]
    - ["service", "one shade all over, going dark brown top to ends", "= full colour"]
    - ["service", "a perm", "= none"]
    - ["service", "been eyeing up [balayage](service) on insta for months so lets do it", "answer"]
    - ["tested", "switch that to [roots](service), cant stretch to [highlights](~service) this month", "change"]
    - ["tested", "never been to you before so i wont have", "no"]
    - ["tested", "you dabbed some behind my ear three weeks ago", "yes"]
    - ["tested", "ah leave it, my sister says she'll do it at home for nothing", "cancel"]
    - ["service", "[hilights](service), and ive done the [patch test](tested)", "answer"]
    - ["confirm", "just realised that [patch test](~tested) was at a different salon so untick it", "change"]
    - ["tested", "last one was before covid", "no"]
    - ["tested", "no. do i pay for that", "no + patchtest"]
    - ["service", "just the grey coming through at the parting", "= roots"]
    - ["service", "is it safe to have colour at 20 weeks pregnant", "other_question"]
  change_booking:
    - ["day", "are you shut mondays", "hours"]
    - ["day", "my son needs his own haircut booking, can we do that first", "book_cut"]
    - ["day", "work have messed my shifts about so itll have to be [the 21st](day)", "answer"]
    - ["confirm", "ugh [friday](day) sorry, not [saturday](~day)", "change"]
    - ["day", "on reflection keep my slot where it was", "keep"]
    - ["day", "lemme check my rota one sec", "unsure"]
  buy_voucher:
    - ["amount", "how long will she have to spend it", "expiry"]
    - ["email", "does it run out", "expiry"]
    - ["amount", "what brand of shampoo do you use on clients", "other_question"]
    - ["email", "take me off your marketing texts would you", "other_request"]
    - ["amount", "its her 60th so lets say [£60](amount)", "answer"]
    - ["email", "to me not her, its a surprise! [jo.platt@example.com](email)", "answer"]
    - ["amount", "can i do [35 quid](amount) and have it go to [nadia88@example.net](email)", "answer"]
    - ["email", "bump it up to [£80](amount), my brothers chipping in", "change"]
    - ["confirm", "sorry can you read that back again", "repeat"]
    - ["amount", "a cut's 42 so round it up to [£50](amount)", "answer"]
    - ["email", "does it run out?", "expiry"]
openings:
  book_cut: ["had jordan last time but id like to try [priya](stylist), [sat](day) if poss", "trim [mia](stylist) [thurs](day) [6pm](time)", "job interview on the 15th so need a cut on [the 13th](day)", "I should like my hair cut on [Wednesday](day) at [half past ten](time); [anyone](stylist) will do.", "ok dont judge me but i had a go at my own fringe at 1am after two glasses of wine and it has gone extremely wrong, can [Jordan](stylist) rescue me [tomorrow](day), i can get there for [12](time)"]
  book_colour: ["got highlights in feb and now just need my [roots](service) doing", "[balayage](service) pls, had my [patch test](tested) with you last wk", "want to go red all over but not had a [patch test](~tested)"]
  change_booking: ["im in on tuesday but the kids are off, can it be [friday](day)"]
  buy_voucher: ["voucher for my sisters 30th, [£60](amount), send to [kayleigh.b@hotmail.co.uk](email)", "wife comes to you every 6 weeks, want to get her a gift card"]
following:
  - ["how much is balayage", "prices", "eek. just book me for [roots](service)", "book_colour"]
  - ["price of a cut", "prices", "and full colour", "prices"]
  - ["can i just walk in", "walkins", "knowing my luck you'd be rammed", "chat"]
