name: Muddy Gate Kennels
tasks:
  book_boarding:
    description: book a dog in to stay
    examples: ["book a kennel", "I need boarding for my dog", "can my dog stay with you", "reserve a place"]
    slots:
      size: {type: choice, values: [small, medium, large], ask: "What size is your dog?"}
      drop_off: {type: date, ask: "Which day will you drop off?"}
      nights: {type: number, ask: "For how many nights?"}
      medication: {type: bool, ask: "Is your dog on any medication?"}
  cancel_boarding:
    description: cancel a kennel booking
    examples: ["cancel my booking", "cancel the kennel", "my dog doesn't need to stay"]
    slots:
      booking: {type: pattern, regex: 'MG\d{4}', ask: "What's the booking number?"}
  dog_update:
    description: get news of a dog who is staying with us
    examples: ["how is my dog", "update on my dog", "is she settling in"]
    slots:
      owner: {type: name, ask: "What's the owner's name?"}
  add_bath:
    description: add a bath and brush before going home
    examples: ["add a bath", "wash my dog before pickup", "book a going home groom"]
    slots:
      day: {type: date, ask: "Which day shall we do the bath?"}
      ready_by: {type: time, ask: "Ready by what time?"}
faq:
  - {ask: ["how much is boarding", "price per night"], answer: boarding_price}
  - {ask: ["how much is a bath", "grooming prices"], answer: bath_price}
  - {ask: ["what vaccinations are needed"], answer: jabs}
  - {ask: ["how often are dogs walked", "do they get exercise"], answer: walks}
  - {ask: ["what are your opening hours", "when can I collect"], answer: hours}
  - {ask: ["do I get a refund if I cancel"], answer: refund}
messages:
  book_boarding: ["kennel for 7 nights from 2 aug", "1 dog friday to monday", "space for a lab on the 10th?", "bording this weekend please", "we're off to Portugal and cant take Biscuit", "my sister was going to have him while im away and shes just pulled out", "Having my hip done next month and there will be nobody at home to see to the dog", "builders are taking the back wall off and its no place for a puppy for a few days"]
  cancel_boarding: ["cancel MG3052", "cancel the 10th to the 14th", "dont need friday night now", "cancel Pip's 5 nights", "holiday's off so he'll be home with us", "turns out the cottage takes dogs so shes coming along", "neighbour has offered to have him, give his spot to someone else", "we wont be bringing her after all"]
  dog_update: ["hows Rolo today", "did Bess eat this morning", "news on the beagle in kennel 6", "update on Max, in since monday", "sat by the pool and cant stop worrying about him", "she was howling when we drove off and i feel awful", "kids wont go to sleep until they know Teddy's alright", "its his first time away from us and ive heard nothing"]
  add_bath: ["bath for Rolo on sunday", "wash and brush before 4pm", "groom on the 14th pls", "shampoo her friday", "he came home ponging last time and id rather he didnt", "we're collecting in a brand new car and i know what your field is like", "her coat will be one big knot by the end of the week", "would love to get him back smelling of something other than fox"]
  boarding_price: ["nightly rate for a big dog", "what would a fortnight's stay cost", "kennel fees?"]
  bath_price: ["whats a wash cost", "is the shampoo and brush included or extra", "charge for a groom"]
  jabs: ["is kennel cough compulsory", "his booster is overdue, does that matter"]
  walks: ["are they shut in all day", "how many outings do they get"]
  hours: ["open sundays?", "latest time for pick up", "when does the gate open in the morning"]
  refund: ["whats the cancellation policy", "are deposits returned if plans change"]
  other_request: ["book my dog in at the vet", "i want to adopt a puppy", "cancel my pet insurance", "fit a new bath for me", "teach him not to pull on the lead", "order 2 sacks of kibble"]
  other_question: ["why does my dog eat grass", "whats the best breed for a flat", "how much is a cockapoo puppy", "whats the biggest dog youve had", "do dogs dream"]
  chat: ["he has a better holiday than we do", "she hid under the bed when she saw the suitcase", "our old collie loved a bath", "dogs are better than people", "airport is heaving"]
answers:
  boarding_price: "Boarding is £22 a night for small dogs, £25 for medium and £28 for large."
  bath_price: "A bath and brush is £18."
  jabs: "Dogs need up to date boosters and a kennel cough vaccine."
  walks: "Every dog has two walks a day and an hour in the paddock."
  hours: "We're open for drop off and collection from 8am to 6pm every day."
  refund: "We refund in full with 14 days' notice."
during:
  book_boarding:
    - ["nights", "whats it per night", "boarding_price"]
    - ["medication", "what would that cost me", "boarding_price"]
    - ["medication", "which injections does she have to have had", "jabs"]
    - ["drop_off", "how early are you open", "hours"]
    - ["confirm", "give him a wash on the last day too", "add_bath"]
    - ["size", "hes a great dane", "= large"]
    - ["size", "chihuahua, fits in a handbag", "= small"]
    - ["size", "neither big nor little really", "= medium"]
    - ["size", "its a rabbit", "= none"]
    - ["drop_off", "[2nd august](drop_off), [7](nights) nights", "answer"]
    - ["nights", "better say [10](nights), we land late", "answer"]
    - ["confirm", "bringing him [thursday](drop_off) now not [friday](~drop_off)", "change"]
    - ["medication", "half a tablet every morning for her heart", "yes"]
    - ["medication", "fit as a fiddle", "no"]
    - ["medication", "ill tell you that bit at drop off", "skip"]
    - ["nights", "hes staring at me like he knows", "chat"]
    - ["nights", "away 6 days but make it [7](nights) as we land late", "answer"]
    - ["drop_off", "wedding's saturday so [friday](drop_off)", "answer"]
    - ["size", "[medium](size), from [the 21st](drop_off), [3](nights) nights", "answer"]
    - ["size", "hes a great dane", "= large"]
    - ["medication", "half a tablet with her breakfast", "yes"]
    - ["medication", "fit as a fiddle", "no"]
    - ["confirm", "course will be finished by then so cross out [medication](~medication)", "change"]
    - ["medication", "ferry's changed, we need [9](nights) nights", "change"]
    - ["medication", "none. does he need kennel cough", "no + jabs"]
    - ["confirm", "yes and give him a bath before he comes home", "yes + add_bath"]
    - ["confirm", "OK, only if she gets a kennel to herself. Does she?", "other_question"]
    - ["nights", "is it cheaper for 2 dogs sharing", "other_question"]
    - ["drop_off", "my sister's just offered to have him, so no worries", "cancel"]
    - ["drop_off", "can i bring her own bed", "other_question"]
  cancel_boarding:
    - ["confirm", "do i get back what ive paid", "refund"]
    - ["booking", "we'll need a week in october instead", "book_boarding"]
    - ["booking", "card you gave me says [MG7120](booking)", "answer"]
    - ["confirm", "no [MG7120](~booking) is christmas, i mean [MG7044](booking)", "change"]
    - ["confirm", "hang on to the kennel actually, i dont trust the neighbour", "keep"]
    - ["booking", "its in the car somewhere, one sec", "unsure"]
    - ["booking", "can you cancel our flights as well", "other_request"]
    - ["booking", "[MG7120](booking), will i get my money back", "answer + refund"]
  dog_update:
    - ["owner", "do they get out for a run each day", "walks"]
    - ["owner", "[Priya Nair](owner), hes the scruffy terrier", "answer"]
    - ["confirm", "my partner signed him in so its [Tom Eastwood](owner)", "change"]
    - ["owner", "can i talk to one of the kennel hands", "person"]
    - ["owner", "do dogs know how long youve been gone", "other_question"]
    - ["owner", "im the daughter, owner is [Frank Ibbotson](owner)", "answer"]
  add_bath:
    - ["day", "what would that cost me", "bath_price"]
    - ["ready_by", "is it a lot extra", "bath_price"]
    - ["ready_by", "when do you shut", "hours"]
    - ["confirm", "hows she been getting on by the way", "dog_update"]
    - ["day", "[sunday](day), we'll be there about [3](ready_by)", "answer"]
    - ["ready_by", "[noon](ready_by) if he'll be dry by then", "answer"]
    - ["confirm", "flights delayed, [5pm](ready_by) is fine", "change"]
    - ["ready_by", "dont bother, ill hose him down at home", "cancel"]
    - ["confirm", "yes and good luck", "yes"]
    - ["day", "[saturday](day), by [half ten](ready_by)", "answer"]
    - ["confirm", "how much on top?", "bath_price"]
    - ["done", "we'll be back sooner, have him dry by [9](ready_by)", "change"]
    - ["done", "is that on the system now", "status"]
openings:
  book_boarding: ["[large](size) dog, [3 aug](drop_off), [7](nights) nights, no [meds](~medication)", "we fly on the 16th so he'd come to you [the 15th](drop_off) for [ten](nights) nights", "Can you have my 11 year old terrier? She's [small](size) and on [medication](medication)", "I've finally got a date for my hip and there's nobody to have Bertie as my son's in a flat, he's a [medium](size) sort of dog and no trouble, it would be from [Monday](drop_off) for about [five](nights) nights", "he stayed with you at easter, need to book him in again"]
  cancel_boarding: ["trip's off, scrap [MG3306](booking)"]
  dog_update: ["hows Luna doing? its [claire dempsey](owner)", "left max with you 3 days ago is he eating. under [patel](owner)"]
  add_bath: ["collecting at 4 so could he be bathed by [3](ready_by) on [sunday](day)", "bath [fri](day) ready [11am](ready_by)", "she stinks, give her a wash before home time"]
following:
  - ["price per night", "boarding_price", "and for a big one", "boarding_price"]
  - ["do they get walked", "walks", "more than he gets at home", "chat"]
  - ["when can i drop off", "hours", "good, [thursday](drop_off) for [2](nights) nights", "book_boarding"]
