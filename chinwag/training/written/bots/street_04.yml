name: Parting Ways Hair
tasks:
  book:
    description: book a hair appointment
    examples: ["book a haircut", "I'd like an appointment", "can I get my colour done", "any availability Saturday"]
    slots:
      service: {type: choice, values: [cut, colour, blow dry, perm], ask: "What are you having done?"}
      day: {type: date, ask: "What day?"}
      time: {type: time, ask: "What time?"}
      new_client: {type: bool, ask: "Is it your first visit?"}
  cancel_booking:
    description: cancel an appointment
    examples: ["cancel my appointment", "I can't come", "please cancel my booking"]
    slots:
      client: {type: name, ask: "What name is it under?"}
  running_late:
    description: tell us you're late
    examples: ["I'm running late", "I'll be 10 minutes late", "stuck in traffic"]
    slots:
      delay: {type: duration, ask: "How late will you be?"}
  buy_voucher:
    description: buy a gift voucher
    examples: ["buy a gift voucher", "I want a gift card", "voucher for my mum"]
    slots:
      amount: {type: money, ask: "For how much?"}
      format: {type: choice, values: [printed, digital], ask: "Printed or digital?"}
      email: {type: email, ask: "Where shall we send the receipt?"}
faq:
  - {ask: ["price list", "how much is a cut"], answer: prices}
  - {ask: ["do I need a patch test"], answer: patch}
  - {ask: ["what is your cancellation policy", "is there a fee for cancelling"], answer: policy}
  - {ask: ["where are you", "address"], answer: location}
  - {ask: ["how long are vouchers valid"], answer: expiry}
messages:
  book: ["can i book a cut and finish", "my roots are an absolute state", "cant see out from under my fringe", "got owt thurs after 4?", "Hello! I'm a bridesmaid on the 14th and would love someone to make me look presentable that morning.", "trim pls", "blowdry fri 11am"]
  cancel_booking: ["need to cancel tomoz", "ive tested positive for covid and im meant to be in at 2", "give my saturday slot to someone else", "we'll be abroad on the day im booked in, only just realised", "pls take me out of the book for weds", "cancle appt"]
  running_late: ["gonna be 15 late sorry!!", "bus is crawling and im due with you at half past", "still circling for a space, be there asap", "tell jade im on my way, just a bit behind", "meeting overran, only leaving now for my 3 oclock"]
  buy_voucher: ["can i get a £40 voucher", "its my sister's 30th, she comes to you and i havent got her a present", "gift card", "id like to treat my nan to a hairdo and have something to put in her card", "got one of your regulars in secret santa and need a gift"]
  prices: ["how much r highlights", "whats a gents cut these days", "after an idea of your charges"]
  patch: ["do u have to do a skin test first", "wondering about the allergy test for dye"]
  policy: ["how much notice do you need for cancellations", "do no shows get charged"]
  location: ["whereabouts on the high st are you", "need your postcode for the satnav"]
  expiry: ["do gift cards run out", "got a voucher last xmas, not sure its still in date"]
  other_request: ["book me in for gel nails", "i want to buy a pair of straighteners", "can i book a spray tan", "cancel the newsletter please", "id like to rent a chair", "could you look for an earring i dropped there"]
  other_question: ["what brand of colour do you use", "does sophie still work there", "how often should i wash curly hair", "is there wifi", "can i bring my dog"]
  chat: ["had so many compliments on my bob", "i had a mullet in 1987", "this humidity makes everyone frizzy", "my mum went grey at 25", "cant believe its nearly october", "anyway strictly was good last night"]
answers:
  prices: "A cut is £42, a blow dry £25, and colour or a perm from £70."
  patch: "Colour needs a quick skin test at least 48 hours before."
  policy: "Cancelling is free with 24 hours' notice. After that we charge half."
  location: "We're at 31 High Street, next to the library."
  expiry: "Vouchers last twelve months."
during:
  book:
    - ["day", "how much does that come to", "prices"]
    - ["day", "will i have to pop in before for the dab behind the ear", "patch"]
    - ["confirm", "what if i have to drop out last minute", "policy"]
    - ["new_client", "which end of town are you", "location"]
    - ["confirm", "ooh and can i get a gift card for my niece", "buy_voucher"]
    - ["time", "before i forget my husband wants his friday one cancelling", "cancel_booking"]
    - ["service", "do you reckon short would suit me", "other_question"]
    - ["time", "can you wax my legs while im there", "other_request"]
    - ["day", "i look like a scarecrow honestly", "chat"]
    - ["service", "just a couple of inches off", "= cut"]
    - ["service", "greys need covering", "= colour"]
    - ["service", "permanent curls put in with the rods", "= perm"]
    - ["service", "extensions", "= none"]
    - ["service", "a dreadlock retwist", "= none"]
    - ["day", "[saturday](day) would be fab, about [10](time)?", "answer"]
    - ["time", "i finish at five so [5.30](time)", "answer"]
    - ["service", "only a [blow dry](service), got a do [tomorrow](day)", "answer"]
    - ["time", "ah not [tuesday](~day) i've got the kids, [weds](day)", "change"]
    - ["confirm", "could it be a [colour](service) instead, feeling brave", "change"]
    - ["new_client", "been coming for years love", "no"]
    - ["confirm", "lovely pop me in", "yes"]
    - ["time", "leave it, im skint till payday", "cancel"]
    - ["day", "let me find my rota", "unsure"]
    - ["service", "colour is still ok so just a [cut](service)", "answer"]
    - ["time", "lunch is 12 to 1 so [12.10](time)", "answer"]
    - ["service", "[blowdry](service) [friday](day) at [4](time)", "answer"]
    - ["service", "want to go blonde", "= colour"]
    - ["new_client", "only just moved here", "yes"]
    - ["new_client", "been coming for donkeys years", "no"]
    - ["confirm", "come to think of it i came once in 2019, so not my [first visit](~new_client)", "change"]
    - ["new_client", "can we jiggle it to [2.30](time)", "change"]
    - ["confirm", "yes. whereabouts are you", "yes + location"]
    - ["confirm", "ok if someone there does curly hair, do they?", "other_question"]
    - ["day", "skin test first?", "patch"]
    - ["time", "none of that works really, ill try again next month", "cancel"]
    - ["day", "how long does a perm take", "other_question"]
  cancel_booking:
    - ["confirm", "will i get charged", "policy"]
    - ["client", "can i also get a fresh one in for a perm in december", "book"]
    - ["client", "should be under [Priya Nair](client)", "answer"]
    - ["confirm", "oh its in my maiden name, [Priya Shah](client)", "change"]
    - ["confirm", "afraid so, cant get out of work", "yes"]
    - ["confirm", "yes, and rebook me for another day", "yes + book"]
  running_late:
    - ["delay", "remind me what number on the street you are", "location"]
    - ["delay", "train's just been terminated, you'd better cancel my appointment altogether", "cancel_booking"]
    - ["delay", "is there a quicker road than the bypass", "other_question"]
    - ["delay", "maps reckons [ten minutes](delay)", "answer"]
    - ["delay", "[quarter of an hour](delay) tops, so sorry", "answer"]
    - ["confirm", "more like [25 mins](delay) now", "change"]
    - ["delay", "satnav says 10 but with parking [20 minutes](delay)", "answer"]
    - ["delay", "will i lose my slot if im 30 mins late", "other_question"]
  buy_voucher:
    - ["format", "how long has she got to use it", "expiry"]
    - ["amount", "whats a cut cost so i know itll cover it", "prices"]
    - ["confirm", "does it run out", "expiry"]
    - ["email", "shes going to be chuffed to bits", "chat"]
    - ["format", "a proper paper one i can wrap", "= printed"]
    - ["format", "pdf is fine", "= digital"]
    - ["amount", "lets say [£60](amount), shes worth it", "answer"]
    - ["email", "use [dawn.k@example.com](email) so she doesnt see", "answer"]
    - ["confirm", "my brother's chipping in so [£100](amount) not [£60](~amount)", "change"]
    - ["email", "why dyou need my email", "why"]
    - ["format", "can we start from the top", "restart"]
    - ["amount", "[£50](amount), [printed](format)", "answer"]
    - ["format", "[digital](format), how long has she got to use it", "answer + expiry"]
    - ["done", "that looks stingy, round it up to [£75](amount)", "change"]
    - ["email", "sorry what was that", "repeat"]
openings:
  book: ["[cut](service) [thurs](day) [5.30](time) [first visit](new_client)", "had a colour on the 2nd, only need a [blow dry](service) [saturday](day)", "I should like a [perm](service) on [Wednesday](day) at [ten](time). It is not my [first visit](~new_client).", "christening on the 14th so [color](service) on [the 12th](day) pls", "my usual girl has gone to australia and i tried doing it myself with the kitchen scissors and the less said the better so can someone rescue it with a proper [cut](service) [tomorrow](day), id be a [new client](new_client)"]
  cancel_booking: ["[nicola dray](client), need to cancel my 2pm", "cancelling for my mother [iris bell](client), this is her son Paul"]
  running_late: ["booked for 3, gonna be [15 mins](delay) late sorry", "bus hasnt come, running behind"]
  buy_voucher: ["[£40](amount) voucher [digital](format) [em.ross@example.com](email)", "its my sisters 21st, want a [printed](format) voucher for [£60](amount)"]
following:
  - ["how much is a blow dry", "prices", "lovely, [blow dry](service) [saturday](day) [9am](time)", "book"]
  - ["whats a cut cost", "prices", "perm?", "prices"]
  - ["where are you", "location", "oh i can walk that", "chat"]
