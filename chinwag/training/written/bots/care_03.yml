name: Copper Comb Hair
tasks:
  book_cut:
    description: book a haircut
    examples: ["book a haircut", "I need a trim", "can I get a cut on Saturday"]
    slots:
      cut: {type: choice, values: [trim, restyle, fringe, clipper cut], ask: "What sort of cut?"}
      day: {type: date, ask: "What day?"}
      time: {type: time, ask: "And what time?"}
  book_colour:
    description: book a colour appointment
    examples: ["I want my hair coloured", "book highlights", "get my roots done", "colour appointment"]
    slots:
      service: {type: choice, values: [roots, highlights, full head], ask: "Which colour service?"}
      day: {type: date, ask: "What day?"}
      tested: {type: bool, ask: "Have you had a patch test with us in the last six months?"}
  cancel_booking:
    description: cancel an appointment
    examples: ["cancel my appointment", "I can't come", "take me out of the diary"]
    slots:
      client: {type: name, ask: "What name is the booking in?"}
  buy_voucher:
    description: buy a gift voucher
    examples: ["buy a voucher", "I'd like a gift card", "voucher for my mum"]
    slots:
      amount: {type: money, ask: "For how much?"}
      email: {type: email, ask: "Where shall we email it?"}
faq:
  - {ask: ["how much is a haircut", "cut prices"], answer: cutprice}
  - {ask: ["how much is colour", "price of highlights"], answer: colourprice}
  - {ask: ["how long does a cut take"], answer: cuttime}
  - {ask: ["how long does colour take"], answer: colourtime}
  - {ask: ["is there a cancellation fee", "cancellation policy"], answer: latefee}
  - {ask: ["how long are vouchers valid"], answer: expiry}
  - {ask: ["what is a patch test", "do I need a skin test"], answer: patch}
messages:
  book_cut: ["can i book a haircut for fri", "cant see out from under my fringe", "split ends are out of control", "short back n sides 2moro?", "Hiya, got an interview Monday and I look like a sheepdog, any chance of a tidy up"]
  book_colour: ["id like highlights booked in", "greys are coming through something awful", "box dye has turned me orange", "balayage next week?", "fancy going red for autumn when can you do me"]
  cancel_booking: ["pls cancel my 3 o clock", "come down with flu so i wont be there tomorrow", "give my saturday slot to someone else", "im booked with Jo but ive moved away now", "need to call off my colour appt"]
  buy_voucher: ["can i buy a gift voucher", "its my sisters birthday, she loves your salon and i havent got her anything", "£50 gift card pls", "want to treat my nan to a hairdo as a present she can use whenever", "stuck for a secret santa gift and shes one of your regulars"]
  cutprice: ["what do u charge for a cut and blow dry", "gents trim cost"]
  colourprice: ["how much for half head foils", "tint prices", "trying to budget for getting my roots done"]
  cuttime: ["is a haircut doable in 45 mins", "how long should i allow for a trim"]
  colourtime: ["how many hours do highlights take", "wondering if a tint takes all afternoon"]
  latefee: ["do you charge for no shows", "how much notice do you need for cancellations"]
  expiry: ["do gift cards run out", "found a voucher from last march, hoping its still good"]
  patch: ["is the allergy test compulsory", "how does the skin test work"]
  other_request: ["book my poodle a trim", "i want my nails coloured", "cancel your marketing texts", "id like to buy a pair of straighteners", "i want to rent a chair from you", "post me the scarf i left"]
  other_question: ["how much are extensions", "how long does a perm last", "what brand of colour do you use", "is there step free access", "whos the owner"]
  chat: ["had so many compliments on my bob", "i cut my own fringe in lockdown never again", "my mum was a hairdresser", "this humidity makes everyone frizzy", "nearly the weekend", "my train is so packed"]
answers:
  cutprice: "Cuts are £42 with a blow dry, clipper cuts £18 and fringes £6."
  colourprice: "Roots are £52, a full head £70 and highlights from £88."
  cuttime: "Allow 45 minutes for a cut."
  colourtime: "Colour takes two to three hours."
  latefee: "Cancelling is free up to 48 hours before. After that we charge half."
  expiry: "Vouchers are valid for 12 months."
  patch: "We dab a little dye behind your ear at least 48 hours before colour. It's required, and you can just walk in."
during:
  book_cut:
    - ["cut", "just half an inch off the ends", "= trim"]
    - ["cut", "something totally different, chop it all into a new shape", "= restyle"]
    - ["cut", "only my bangs", "= fringe"]
    - ["cut", "hot towel shave", "= none"]
    - ["day", "how much is it these days", "cutprice"]
    - ["time", "how long does it take", "cuttime"]
    - ["confirm", "and what do i pay on the day", "cutprice"]
    - ["day", "any room [saturday](day)? got a party that night", "answer"]
    - ["time", "lunch is at [1](time) so then", "answer"]
    - ["cut", "a [restyle](cut) i reckon, [thurs](day) at [6pm](time) if youre there", "answer"]
    - ["confirm", "can u do [half 4](time) rather than [4](~time)", "change"]
    - ["time", "ive chickened out of the [restyle](~cut), just a [trim](cut)", "change"]
    - ["confirm", "lovely, pop it in the book", "yes"]
    - ["day", "i want my roots doing some time too", "book_colour"]
    - ["time", "do you do coffee while i wait", "other_question"]
    - ["day", "it grows so fast in summer", "chat"]
    - ["time", "can we start from the top", "restart"]
    - ["day", "i work mon to weds so [thursday](day)", "answer"]
    - ["time", "school pickup is at 3 so no later than [1.30](time)", "answer"]
    - ["cut", "just the [fringe](cut), [tomorrow](day) at [5](time) if theres a gap", "answer"]
    - ["confirm", "ah ive messed up, [11](~time) is my physio. [midday](time)", "change"]
    - ["time", "im chickening out of the [restyle](~cut), [trim](cut) only", "change"]
    - ["confirm", "lovely yes. how long will i be in the chair", "yes + cuttime"]
    - ["confirm", "fine so long as its Gemma cutting, is it?", "other_question"]
    - ["cut", "number 2 all over with the buzzers", "= clipper cut"]
    - ["done", "cheers, and i want to get a gift voucher for my niece", "thanks + buy_voucher"]
    - ["day", "think ill let it grow a bit longer actually", "cancel"]
  book_colour:
    - ["service", "just the regrowth along my parting", "= roots"]
    - ["service", "foils, a few blonde streaks", "= highlights"]
    - ["service", "keratin smoothing", "= none"]
    - ["day", "whats the damage gonna be", "colourprice"]
    - ["day", "will i be there ages? got school pickup", "colourtime"]
    - ["tested", "whats that involve", "patch"]
    - ["tested", "never been to you before", "no"]
    - ["tested", "Jo did one on me three weeks ago", "yes"]
    - ["day", "wedding is the 20th so [the 18th](day) would be perfect", "answer"]
    - ["service", "go on then [full head](service), in for a penny", "answer"]
    - ["confirm", "[friday](day) suits better, my shifts got swapped", "change"]
    - ["confirm", "oh and can i get a gift card for my mum", "buy_voucher"]
    - ["day", "my son needs a haircut as well", "book_cut"]
    - ["day", "is your dye vegan", "other_question"]
    - ["day", "leave it, cant really afford it this month", "cancel"]
    - ["service", "had highlights in june and hated them so [full head](service)", "answer"]
    - ["service", "[roots](service) on [the 22nd](day)", "answer"]
    - ["tested", "your girl dabbed some behind my ear three weeks back", "yes"]
    - ["tested", "ive never set foot in your salon", "no"]
    - ["confirm", "i fibbed, havent had the [patch test](~tested), that was my old salon", "change"]
    - ["day", "[wednesday](day), and what will that set me back", "answer + colourprice"]
    - ["service", "is the dye you use ammonia free", "other_question"]
  cancel_booking:
    - ["client", "am i going to get charged", "latefee"]
    - ["confirm", "does it cost me anything", "latefee"]
    - ["client", "my mum booked it so probably [Carol Dunn](client)", "answer"]
    - ["confirm", "its [Katy Reid](client) not [Katie Reed](~client)", "change"]
    - ["client", "id like to send Jo a voucher to say sorry, can i buy one", "buy_voucher"]
    - ["client", "sorry say that again", "repeat"]
  buy_voucher:
    - ["email", "how long has she got to use it", "expiry"]
    - ["amount", "lets say [£60](amount), shes worth it", "answer"]
    - ["email", "send to me at [dee.h@example.com](email) so its a surprise", "answer"]
    - ["confirm", "bump it to [£80](amount), my brothers chipping in", "change"]
    - ["email", "could you send her some flowers too", "other_request"]
    - ["amount", "cant believe shes turning 60", "chat"]
    - ["confirm", "what have you got down so far", "status"]
    - ["amount", "do they run out?", "expiry"]
    - ["amount", "can a £30 voucher be spent on shampoo", "other_question"]
    - ["email", "hang on, digging out her address", "unsure"]
openings:
  book_cut: ["last had it cut on 3rd feb so its a state, anything [friday](day)?", "my sister gets a restyle with you but i only want a [trim](cut)", "[clipper cut](cut) [sat](day) [10am](time)", "Would you have room for a [restyle](cut) on [the 18th](day) at [a quarter past two](time), please?", "hiya so ive been growing it out since the baby and its just a mop now and i keep tying it up and ive got a job interview on the 9th so i think its time for a proper [restyle](cut) maybe [tuesday](day) when mum has him"]
  book_colour: ["wedding is on saturday, need my [roots](service) done [thurs](day)", "[hilights](service) [next monday](day) pls, already had the [patch test](tested)", "im 58 and the greys are winning, book me in for colour"]
  cancel_booking: ["[shauna devlin](client) here cant make my appt, take me off", "Kelly booked it for me but its under [Mrs Adeyemi](client), I need to cancel"]
  buy_voucher: ["mums turning 70, [£50](amount) voucher to [jo.pratt@example.com](email) please"]
following:
  - ["how much is colour", "colourprice", "go on then, [roots](service) this [friday](day)", "book_colour"]
  - ["how long does a cut take", "cuttime", "and if im having it dyed?", "colourtime"]
  - ["is there a charge for cancelling", "latefee", "fair enough i suppose", "chat"]
