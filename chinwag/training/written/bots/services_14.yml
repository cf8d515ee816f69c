name: Linden Street Pharmacy
tasks:
  refill_rx:
    description: Refill a prescription
    examples: ["Refill my prescription", "I need a refill", "Reorder my medication"]
    slots:
      rx: {type: pattern, regex: '\d{7}', ask: "What is the Rx number?"}
      dob: {type: date, ask: "Patient's date of birth?"}
  rx_status:
    description: Check whether a prescription is ready
    examples: ["Is my prescription ready", "Check prescription status", "Did my doctor send it over"]
    slots:
      patient: {type: name, ask: "Patient name?"}
  transfer_rx:
    description: Transfer prescriptions from another pharmacy
    examples: ["Transfer my prescription", "Switch to your pharmacy", "Move my meds here"]
    slots:
      pharmacy: {type: text, ask: "Which pharmacy has them now?"}
      phone: {type: phone, ask: "Their phone number?"}
  book_vaccine:
    description: Schedule a vaccine
    examples: ["Book a flu shot", "Schedule a vaccine", "I need a covid booster"]
    slots:
      vaccine: {type: choice, values: [flu, covid, shingles, tetanus], ask: "Which vaccine?"}
      day: {type: date, ask: "What day?"}
  request_delivery:
    description: Have a filled prescription delivered
    examples: ["Deliver my prescription", "Send my meds to my house", "Set up delivery"]
    slots:
      address: {type: text, ask: "Delivery address?"}
faq:
  - {ask: ["Pharmacy hours"], answer: hours}
  - {ask: ["What insurance do you take", "Do you accept Medicare"], answer: insurance}
  - {ask: ["How do I dispose of old medicine", "Drug take back"], answer: disposal}
  - {ask: ["Can someone else pick up for me"], answer: proxy}
  - {ask: ["How much is delivery"], answer: deliveryfee}
messages:
  refill_rx: ["refill 4471902", "almost out of my blood pressure pills", "need another inhaler", "Good morning, I take the last of my metformin on Sunday. Could you make up another month for me?", "refil pls", "same birth control as last time, 3 more packs"]
  rx_status: ["is my script ready", "dr lee said she sent antibiotics an hour ago, did you get it", "anything waiting for Maria Gomez?", "i put in a refill monday, has it been filled", "dont want to drive over if my meds arent done yet"]
  transfer_rx: ["transfer my prescriptions from walgreens", "sick of the lines at the big chain, want you to handle my meds from now on", "my old drugstore is closing, can you pull my stuff over", "rx transfer", "new in town and my refills are still at a pharmacy in Ohio"]
  book_vaccine: ["flu shot friday?", "just turned 50 and doc says get the shingles one", "covid jab for me and my husband", "my new job needs me to have a tdap, when can i come in", "vacine appt"]
  request_delivery: ["please deliver my prescription", "got the text that its ready but im stuck in bed, can you bring it", "no car this week, have the driver drop my pills at 8 Fern Ave", "mail it to me instead", "home delivery for moms meds pls"]
  hours: ["how late are you open", "open on thanksgiving?", "does the counter close for lunch"]
  insurance: ["do u take blue cross", "is medicaid accepted"]
  disposal: ["what do i do with expired pills", "is there a drop box for leftover meds"]
  proxy: ["is my son allowed to collect mine", "does it have to be me who picks it up"]
  deliveryfee: ["is delivery free", "whats the charge for having things brought out"]
  other_request: ["refill my printer cartridges", "transfer 200 dollars to my savings", "deliver some flowers to my wife", "book me in with a dermatologist", "i need passport photos taken", "id like to apply for the cashier job"]
  other_question: ["why are pill bottles orange", "who invented the flu shot", "where did the pharmacist go to college", "do you sell stamps", "which bus stops near you"]
  chat: ["barely felt that shot yesterday", "i take so many pills i rattle", "half my office is out with the flu", "nice to have a pharmacist who knows my name", "my tomatoes are finally ripe", "grandkids are visiting next week"]
answers:
  hours: "We're open 8 am to 8 pm on weekdays, 9 to 5 on Saturday and 10 to 2 on Sunday."
  insurance: "We take most major plans, including Medicare Part D, Medicaid, Aetna, Cigna and Blue Cross."
  disposal: "Drop unused medicine in the green take-back bin by the counter. Please, no needles."
  proxy: "Anyone can pick up for you with your name and date of birth. They need photo ID for controlled medicines."
  deliveryfee: "Delivery is $4 within five miles, and free for customers over 65."
during:
  refill_rx:
    - ["dob", "can my daughter grab it for me", "proxy"]
    - ["confirm", "how late can i come get it", "hours"]
    - ["rx", "i just switched to cigna will that still go through", "insurance"]
    - ["rx", "what do i do with the expired ones i still have", "disposal"]
    - ["confirm", "i want it brought to the house, can we set that up", "request_delivery"]
    - ["dob", "oh and put me down for a flu shot", "book_vaccine"]
    - ["rx", "they print these labels so darn tiny", "chat"]
    - ["dob", "is it ok to have a beer on these", "other_question"]
    - ["rx", "bottle says [6620418](rx) and my birthday is [march 9 1961](dob)", "answer"]
    - ["dob", "its for my son, he was born [7/22/2014](dob)", "answer"]
    - ["dob", "grabbed the wrong bottle, its [6620977](rx)", "change"]
    - ["confirm", "birthday should be [april 3 1955](dob), i gave you mine instead of his", "change"]
    - ["confirm", "yes im on my last pill", "yes"]
    - ["rx", "hold on need my readers", "unsure"]
    - ["dob", "its for my son, mine is 1985, his is [april 2 2015](dob)", "answer"]
    - ["rx", "old bottle says 3301182 but the new one is [3309457](rx)", "answer"]
    - ["rx", "[6620148](rx) and birthday is [11/30/1954](dob)", "answer"]
    - ["dob", "flipped two digits, its [6620184](rx)", "change"]
    - ["confirm", "yes and can you have it delivered", "yes + request_delivery"]
    - ["confirm", "fill er up", "yes"]
    - ["confirm", "ok but only if its the same brand as before, is it?", "other_question"]
    - ["dob", "why does that matter", "why"]
  rx_status:
    - ["patient", "does my neighbor need anything to collect it on my behalf", "proxy"]
    - ["patient", "my blood pressure pills need reordering too", "refill_rx"]
    - ["patient", "my husband [Walter Nguyen](patient), urgent care sent it like an hour ago", "answer"]
    - ["confirm", "try [Robert Haines](patient), [Bob Haines](~patient) wont be in your system", "change"]
    - ["patient", "just let me talk to the pharmacist", "person"]
  transfer_rx:
    - ["pharmacy", "before i move everything are you in network for medicare", "insurance"]
    - ["phone", "waited 50 minutes in their line yesterday, never again", "chat"]
    - ["pharmacy", "theyre at the [walgreens on Route 9](pharmacy), label says [518-555-0163](phone)", "answer"]
    - ["phone", "google has them as [518-555-0119](phone) if thats right", "answer"]
    - ["phone", "sorry its [the cvs on Main](pharmacy), i left [rite aid](~pharmacy) last year", "change"]
    - ["phone", "no clue what it is, can we move on without it", "skip"]
    - ["pharmacy", "[Walgreens on Main](pharmacy), theyre at [773-555-0121](phone)", "answer"]
    - ["confirm", "my mistake, [Rite Aid](~pharmacy) closed, theyre at [Costco](pharmacy) now", "change"]
    - ["phone", "[708 555 0139](phone). you take cigna right", "answer + insurance"]
    - ["phone", "no idea what their number is", "skip"]
    - ["pharmacy", "will my 3 remaining refills carry over", "other_question"]
  book_vaccine:
    - ["day", "are you guys open sundays", "hours"]
    - ["day", "also did my antibiotics get filled yet", "rx_status"]
    - ["confirm", "will my arm be sore after", "other_question"]
    - ["vaccine", "the yearly influenza one", "= flu"]
    - ["vaccine", "shingrix second dose", "= shingles"]
    - ["vaccine", "stepped on a rusty nail so the one for that", "= tetanus"]
    - ["vaccine", "the new coronavirus booster", "= covid"]
    - ["vaccine", "lockjaw shot, been over ten years", "= tetanus"]
    - ["vaccine", "yellow fever", "= none"]
    - ["vaccine", "hep b for nursing school", "= none"]
    - ["vaccine", "doc says at my age i should get [shingles](vaccine), could i come [thursday](day)?", "answer"]
    - ["day", "[friday](day) so i have the weekend to feel crummy", "answer"]
    - ["day", "make it [covid](vaccine), already got [flu](~vaccine) at work", "change"]
    - ["confirm", "better not, ive come down with a fever", "no"]
    - ["day", "oh disregard, my doctor can give it at my physical", "cancel"]
    - ["day", "flying the 20th so [the 12th](day) gives me time", "answer"]
    - ["done", "cant get off work [monday](~day), lets do [saturday](day)", "change"]
    - ["vaccine", "[shingles](vaccine), is that one dose or two", "answer + other_question"]
    - ["day", "is the covid one pfizer or moderna", "other_question"]
    - ["day", "I'll just get it at my doctor's next visit", "cancel"]
  request_delivery:
    - ["address", "is there a charge for that", "deliveryfee"]
    - ["confirm", "do seniors get it free", "deliveryfee"]
    - ["address", "print the photos i uploaded while youre at it", "other_request"]
    - ["address", "staying at my sisters after surgery, [73 Alder Ct apt 2](address)", "answer"]
    - ["confirm", "that'd be a lifesaver, i cant drive right now", "yes"]
    - ["address", "free if im 72?", "deliveryfee"]
    - ["confirm", "that's my old place", "no"]
openings:
  refill_rx: ["refill [4408216](rx) dob [3/14/1961](dob)", "last filled august 2, need more of [7719305](rx), born [June 9 1978](dob)", "got 2 days of my inhaler left can u refill"]
  rx_status: ["I'm his daughter Kim, checking if [walter brandt](patient)'s pills are ready", "dropped it off at 10, done yet? [tanya reed](patient)"]
  transfer_rx: ["move my scripts from [cvs on elm](pharmacy) [312-555-0164](phone)", "We moved here in April to be near the grandkids and I have been driving 35 miles back every month like a fool because I hate paperwork, but enough is enough, please get my prescriptions from [Hartley Drug in Millbrook](pharmacy)"]
  book_vaccine: ["had my flu shot in september, now need [covid](vaccine), [thursday](day) if possible", "stepped on a nail yesterday, [tetnus](vaccine) shot [today](day)?"]
  request_delivery: ["cant drive for 6 weeks, bring my meds to [220 linden st apt 4b](address)", "Kindly send the medicines at my home"]
following:
  - ["whats delivery cost", "deliveryfee", "ok send it to [15 Corbin Ave](address)", "request_delivery"]
  - ["how late are you open", "hours", "sunday?", "hours"]
  - ["can my neighbor pick up", "proxy", "she's a saint, that woman", "chat"]
