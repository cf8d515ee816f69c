# Model-written messages to task bots, with each value marked as [words](slot).
- task: raise an IT ticket
  slots: {reporter: "Who am I speaking to?", device: "Which device is it?", asset_tag: "What's the asset tag on the sticker?", priority: "How urgent is it?", problem: "What's going wrong?"}
  free: [problem]
  requests: ["need to log something with IT", "can i raise a ticket pls", "hello, is this tech support", "my [laptop](device) is playing up", "[high](priority) priority ticket for the [printer](device), tag [PR-0442](asset_tag)", "[nkechi obi](reporter) here, got a problem with my [docking station](device)", "open a ticket: [outlook freezes whenever i attach a pdf](problem)", "this is [Gareth Pugh](reporter), [desktop](device) [DT8817](asset_tag) needs looking at, its [urgent](priority)", "[monitor](device) issue - [goes black every 10 minutes or so](problem)", "could someone check asset [204981](asset_tag), only [low](priority) priority", "log a fault on behalf of [shreya](reporter) plz"]
  answers:
    reporter: ["[dmitri](reporter)", "it's [Amara Diallo](reporter) from payroll", "[kev](reporter), and it's the [scanner](device)", "youre speaking to [hye-jin moon](reporter)", "[Paul O'Rourke](reporter)"]
    device: ["[ipad](device)", "the [thinkpad](device) they gave me", "my [work phone](device), tag is [MB-310](asset_tag)"]
    asset_tag: ["[LT-55821](asset_tag)", "sticker says [a00937](asset_tag) i think", "[IT 7741](asset_tag) and mark it [critical](priority)"]
    priority: ["[medium](priority)", "pretty [urgent](priority) tbh", "id say [low](priority), ive got a spare"]
    problem: ["[won't turn on](problem)", "[since the update on tuesday the vpn drops after 5 mins](problem)", "[error 0x80070005 when i open the folder martin shared](problem)", "basically [i spilt tea on it and half the keys are dead](problem)", "[no sound in teams calls. works fine in zoom](problem)"]
  corrections: ["bump it up to [high](priority)", "sorry its the [tablet](device) not the [laptop](~device)", "misread the tag, [LT-55827](asset_tag)", "call me [Bex](reporter)", "change the description to [battery dies within 20 minutes](problem)", "yes but drop it from [critical](~priority) to [medium](priority)", "no, [PR-0442](~asset_tag) is the other one, mine is [PR-0424](asset_tag)", "its [Stefan](reporter) with an f, not [Stephen](~reporter)", "it isn't really [urgent](~priority)"]
  questions: ["how long do low priority tickets usually take?", "is the helpdesk open after 6", "do you lend out laptops in the meantime"]
  chat: ["computers have always hated me", "my first pc ran windows 95", "colin says turning it off and on fixes everything lol"]

- task: request access to a system
  slots: {user: "Who needs the access?", system: "Which system?", role: "What level of access?", approver: "Who is approving it?", expires: "When should it expire?"}
  requests: ["i need to put in an access request", "how about getting me some permissions", "new access req", "can [yusuf demir](user) get [read only](role) on [salesforce](system)", "need [jira](system) until [end of march](expires)", "[Helen Marsh](approver) said to get [tunde](user) set up on [SAP](system)", "grant [admin](role) rights to [mei chen](user), approved by [rob feeney](approver)", "our intern [lucia](user) cant get into [confluence](system), needs adding", "[editor](role) access to [tableau](system) for [Anders Holm](user) thru [8/31](expires)", "requesting [github](system) acess, [farida](approver) will sign off", "give [jbaptiste](user) a login please"]
  answers:
    user: ["[oksana](user)", "it's for [Devon Whitaker](user)", "me, [arjun nair](user)", "[femi](user) needs it and [claudia](approver) is approving", "the new starter, [roisin mcardle](user)"]
    system: ["[workday](system)", "the [finance shared drive](system)", "[aws console](system), just as a [viewer](role)"]
    role: ["[read/write](role)", "[contributor](role) should be enough", "make her an [owner](role) till [friday](expires)"]
    approver: ["[Ingrid Sather](approver)", "my manager [kwame](approver)", "[dr haddad](approver) has ok'd it", "send it to [bill tran](approver) for sign off", "[marisol](approver), and the access is for [ewan](user)"]
    expires: ["[31 december](expires)", "contract ends [june 14th](expires) so then", "cut it off [next monday](expires)"]
  corrections: ["not [admin](~role), just [viewer](role)", "[kwame](~approver) is away so use [Noor Siddiqui](approver)", "i meant [bitbucket](system)", "extend that to [30 september](expires)", "no the access is for [piotr](user), [gwen](approver) is the approver", "swap [jira](~system) for [asana](system)", "yes but her name is spelt [Katarzyna](user)", "anything but [owner](~role)", "expiry should be [9/15](expires) rather than [8/31](~expires)"]
  questions: ["whats the difference between editor and contributor", "can contractors get salesforce?", "does the approver get an email"]
  chat: ["i have about 40 passwords at this point", "jira is the bane of my life", "we had cake for the new starters on monday"]

- task: request leave
  slots: {employee: "What's your name?", leave_type: "What kind of leave?", start_date: "First day off?", end_date: "And the last day?", cover: "Who is covering for you?"}
  requests: ["i want to book some time off", "leave request", "hiya need to put some days in", "off from [3 june](start_date) to [14 june](end_date) please", "[PTO](leave_type) [dec 23](start_date)-[jan 2](end_date)", "can i take [unpaid](leave_type) leave starting [monday](start_date)", "it's [zainab yusufu](employee), i need to be off until [thursday](end_date), [craig](cover) will cover", "book [annual](leave_type) leave for [Tomasz Wrona](employee)", "[ines](cover) agreed to cover so id like [the 8th](start_date) through [the 12th](end_date) as [vacation](leave_type)", "my wife's due soon, need to sort [paternity](leave_type) leave", "away till [20/8](end_date), starting [11/8](start_date), can u log it"]
  answers:
    employee: ["[Hollie Baines](employee)", "[siddharth](employee)", "name's [joao pereira](employee)", "im [thandi](employee) and [mick](cover) is covering", "[Nguyen Van Minh](employee), warehouse team"]
    leave_type: ["[sick](leave_type)", "put it down as [compassionate](leave_type)", "[study](leave_type) leave, from [wed](start_date)"]
    start_date: ["[tomorrow](start_date)", "i'd be off from [april 7](start_date)", "[mon 5th](start_date) until [fri 9th](end_date)"]
    end_date: ["[the 21st](end_date)", "last one would be [next friday](end_date)", "up to and including [2 nov](end_date), [bea](cover) has my inbox"]
    cover: ["[leopold](cover)", "[Aisha Karimi](cover) said she would", "ive handed over to [duncan](cover)", "probably [xiao ling](cover)", "[marco b](cover) until i finish on [the 30th](end_date)"]
  corrections: ["start on [tuesday](start_date) instead", "make the last day [17 june](end_date) not [14 june](~end_date)", "its [parental](leave_type), not [annual](~leave_type)", "[craig](~cover) cant do it any more, [yolanda](cover) can", "shift it all, [the 15th](start_date) to [the 19th](end_date)", "yep but my surname's changed, [Hollie Adeyemi](employee)", "move the start from [dec 23](~start_date) to [dec 20](start_date)", "take [duncan](~cover) off as cover", "oh wait i need till [wednesday](end_date)"]
  questions: ["can i carry 5 days over to next year?", "do bank holidays count against my allowance", "how much notice do you need for unpaid leave"]
  chat: ["havent had a break since february", "jackie just got back from crete, so tanned", "i always get ill the first day of a holiday"]

- task: claim an expense
  slots: {amount: "How much was it?", merchant: "Who did you pay?", spent_on: "What's the date on the receipt?", category: "Which category?", purpose: "What was it for?"}
  free: [purpose]
  requests: ["i have a receipt to claim", "need to do my expenses ugh", "want to get reimbursed for something", "expense [£42.80](amount) at [pret](merchant) [yesterday](spent_on)", "claim for an [uber](merchant), [$23](amount)", "put [189 euros](amount) through under [accommodation](category)", "i paid [Staples](merchant) [61.99](amount) on [march 4](spent_on) out of my own pocket, [office supplies](category)", "new [travel](category) claim please", "[fifteen quid](amount) to claim back, reason: [parking while visiting the leeds site](purpose)", "got a [premier inn](merchant) bill from [last thursday](spent_on) to submit", "can i get [$310](amount) back for [dinner with 4 people from the acme account](purpose)"]
  answers:
    amount: ["[18.50](amount)", "came to [$74.12](amount) with the tip", "[£96](amount), paid on [the 2nd](spent_on)"]
    merchant: ["[trainline](merchant)", "it was [Olive Garden](merchant)", "some place called [the copper kettle](merchant)", "[delta](merchant), [$412](amount)", "receipt says [J Patel & Sons](merchant)"]
    spent_on: ["[12/05/2025](spent_on)", "its dated [oct 9](spent_on)", "[monday](spent_on), at [costa](merchant)"]
    category: ["[meals](category)", "i guess [training](category)", "file it under [client entertainment](category)"]
    purpose: ["[team lunch](purpose)", "[taxi to the airport for the 6am flight to munich](purpose)", "it was for [a charger because mine died before tuesdays demo](purpose)", "[2 nights at the sales conference, angela asked me to go](purpose)", "[printing 200 flyers for the careers fair](purpose)"]
  corrections: ["oops [£48.20](amount) not [£42.80](~amount)", "it was [lyft](merchant) actually", "the date's wrong, should be [march 5](spent_on)", "move it from [meals](~category) to [travel](category)", "set the reason to [coffee with 2 interview candidates](purpose)", "yes but with tax its [$80.05](amount)", "not [premier inn](~merchant), we stayed at [travelodge](merchant)", "dont put it under [training](~category)", "no it wasnt [yesterday](~spent_on) it was [saturday](spent_on)"]
  questions: ["do i need a receipt for things under £10?", "when does it get paid back", "is uber allowed or only normal taxis"]
  chat: ["my wallet is 90% receipts", "that hotel had the worst breakfast", "graham once tried to claim a kayak"]

- task: reserve a meeting room
  slots: {room: "Which room would you like?", date: "What date?", startTime: "Starting when?", endTime: "Until when?", headcount: "How many people?", title: "What shall I call the meeting?"}
  requests: ["need a room", "can you find me somewhere for a meeting", "id like to reserve a conference room please", "book [everest](room) [tomorrow](date) [2](startTime)-[3pm](endTime)", "room for [8](headcount) on [thursday](date)", "is the [boardroom](room) free from [10](startTime) till [noon](endTime)? grab it if so", "set up a room for [Q3 planning](title), [12](headcount) attending", "[six](headcount) of us need somewhere at [half 9](startTime)", "reserve [4B](room) on [may 19](date) and call it [design crit](title)", "i need a space [today](date) until [5](endTime)", "between [13:00](startTime) and [14:30](endTime) [friday](date), meeting room for [3](headcount) ppl"]
  answers:
    room: ["[turing](room)", "[the fishbowl](room) if its going", "we usually have [Maple](room)", "room [2.14](room) for [5](headcount) people", "[ada lovelace](room) pls, from [11](startTime)"]
    date: ["[wednesday](date)", "on [the 23rd](date)", "[next tues](date) at [4pm](startTime)"]
    startTime: ["[9:30](startTime)", "kick off at [ten](startTime)", "[3](startTime) to [4](endTime)"]
    endTime: ["[11am](endTime)", "should be done by [quarter past four](endTime)", "[6](endTime), and there's [7](headcount) of us"]
    headcount: ["[4](headcount)", "about [twenty](headcount) give or take", "just [2](headcount), and only till [1pm](endTime)"]
    title: ["[weekly sync](title)", "call it [Budget Review 2026](title)", "[1:1 with naomi](title)", "just put [interviews](title)", "[monday standup](title) is fine as a name"]
  corrections: ["can we run to [3:30](endTime) instead", "push the start back from [10](~startTime) to [10.30](startTime)", "we're [9](headcount) now not [8](~headcount)", "any room except [everest](~room)", "rename it [launch retro](title)", "ok but [friday](date), [thursday](~date) is no good", "switch to [Cedar](room)", "no i said [2](startTime) till [4](endTime)", "finish at [1](endTime) rather than [noon](~endTime)"]
  questions: ["does the boardroom have a screen?", "which rooms fit more than 15", "can we bring food in"]
  chat: ["this could have been an email", "had 7 meetings yesterday, 7!", "whoever named the rooms likes mountains"]

- task: book time on a lab instrument
  slots: {instrument: "Which instrument?", day: "Which day?", slot_start: "What time do you want to start?", duration: "For how long?", pi: "Whose group are you in?", grant_code: "Which grant should be charged?"}
  requests: ["i need some instrument time", "can i book a slot in the core facility", "want to reserve equipment", "[confocal](instrument) [tomorrow](day) at [9](slot_start) for [3 hours](duration)", "put me on the [NMR](instrument) [friday](day)", "[90 min](duration) on the [flow cytometer](instrument), charge [BB-20417](grant_code)", "im in the [Rosenthal](pi) lab and need the [mass spec](instrument)", "any chance of a [2pm](slot_start) session on [the 16th](day)", "book [SEM](instrument) for [half a day](duration), PI is [prof iyer](pi), grant [R01GM1234](grant_code)", "need the [ultracentrifuge](instrument) from [18:00](slot_start)", "a [two hour](duration) booking for [kowalczyk](pi)'s group please"]
  answers:
    instrument: ["[plate reader](instrument)", "the [Zeiss 880](instrument) ideally", "[hplc](instrument) for [4h](duration)"]
    day: ["[monday](day)", "my cells are ready [12 feb](day) so then", "[today](day) from [3.30](slot_start)"]
    slot_start: ["[8am](slot_start)", "i can be there by [eleven](slot_start)", "[1](slot_start), for [2 hrs](duration)"]
    duration: ["[45 minutes](duration)", "[an hour](duration) should do it", "i'll need it [6 hours](duration) starting [10am](slot_start)"]
    pi: ["[tanaka](pi)", "i work with [Dr Mbeki](pi)", "the [castellanos](pi) group", "[Ruth Lindqvist](pi), bill it to [ERC-8841](grant_code)", "my supervisor is [omar el-sayed](pi)"]
    grant_code: ["[WT-220915](grant_code)", "use [nsf 2145](grant_code) please", "[G4471](grant_code), thats [abernathy](pi)'s"]
  corrections: ["make it [4 hours](duration), [3 hours](~duration) wont be enough", "[TEM](instrument) not [SEM](~instrument) sorry", "[BB-20417](~grant_code) has run out, charge [BB-23050](grant_code)", "could i start at [10:15](slot_start)", "not [friday](~day), i'm teaching", "yes but ive moved to the [Petrakis](pi) lab", "change to [thurs](day) at [noon](slot_start)", "cut it down to [30 mins](duration)", "instead of [9](~slot_start) do [7](slot_start)"]
  questions: ["do i need training before using the confocal?", "whats the hourly rate", "is it cheaper after 6pm"]
  chat: ["reviewer 2 wants more images of course", "year five of the phd and counting", "that microscope is older than me"]

- task: submit samples for analysis
  slots: {sample_type: "What kind of samples are they?", n_samples: "How many samples?", replicates: "How many replicates of each?", assay: "Which analysis?", results_email: "Where should the results go?", handling: "Any handling instructions?"}
  free: [handling]
  requests: ["got some samples to send in", "sample submission please", "hi id like to get something tested", "[24](n_samples) [soil](sample_type) samples for [heavy metals](assay)", "submitting [plasma](sample_type), [12](n_samples) tubes, [3](replicates) replicates each", "can you run [sanger sequencing](assay) and send results to [lab4@example.com](results_email)", "i have [six](n_samples) vials to drop off", "[2](replicates) reps each of [40](n_samples) [leaf tissue](sample_type) samples, [ICP-MS](assay)", "need my [well water](sample_type) checked for [nitrates](assay)", "sending [serum](sample_type) over, note [must stay on dry ice](handling)", "[qPCR](assay) on [96](n_samples) pls, report to [t.akande@example.com](results_email)"]
  answers:
    sample_type: ["[saliva](sample_type)", "theyre all [purified DNA](sample_type)", "[river sediment](sample_type), [9](n_samples) jars"]
    n_samples: ["[16](n_samples)", "we ended up with [thirty two](n_samples)", "[10](n_samples) with [4](replicates) repeats apiece"]
    replicates: ["[3](replicates)", "just [one](replicates) is fine", "[2](replicates) for each of the [18](n_samples)"]
    assay: ["[elisa](assay)", "we want [16S sequencing](assay) done", "[total protein](assay), email it to [bench2@example.com](results_email)"]
    results_email: ["[m.varga@example.com](results_email)", "send them to [soilgroup@example.com](results_email) thanks", "mine, [chidi88@example.com](results_email)"]
    handling: ["[keep at -80](handling)", "[tubes 3 and 7 are low volume so do those first](handling)", "[light sensitive, leave the foil on](handling)", "yes, [save any leftovers, pilar will collect on friday](handling)", "[dont vortex!! thaw on ice for 20 min](handling)"]
  corrections: ["one broke so [23](n_samples) not [24](~n_samples)", "go up to [5](replicates) replicates", "add [pH](assay) too", "its [serum](sample_type) rather than [plasma](~sample_type)", "the handling note should say [store at 4C and do not freeze](handling)", "use [core.results@example.com](results_email), nobody reads [lab4@example.com](~results_email)", "skip the [nitrates](~assay)", "no, [8](n_samples) samples and [2](replicates) reps", "yes but [3](~replicates) replicates is overkill, do [2](replicates)"]
  questions: ["whats the turnaround on elisa?", "is 50 microlitres enough", "do you send the tubes back"]
  chat: ["spent all sunday labelling these", "fieldwork was so muddy this year", "our freezer is called gerald"]

- task: transfer money
  slots: {from_account: "Which account is it coming from?", payee: "Who are you paying?", amount: "How much?", send_on: "When should it go?", reference: "What reference should they see?"}
  free: [reference]
  requests: ["i need to pay someone", "make a transfer", "can u send some money for me", "send [£50](amount) to [imran](payee)", "pay [Greenleaf Lettings](payee) [925](amount) from my [current](from_account) account on [the 1st](send_on)", "i owe [chiara](payee) [twenty bucks](amount)", "wire [$1,200](amount) out of [savings](from_account) [tomorrow](send_on)", "[30 quid](amount) to [baz](payee) ref [curry night](reference)", "transfer to [Esther Mwangi](payee) please", "use the [joint](from_account) account to pay [dr levin](payee) [today](send_on)", "set up a payment of [75.50](amount) with the reference [invoice 2291](reference)"]
  answers:
    from_account: ["[checking](from_account)", "take it out of the [business](from_account) one", "from [savings](from_account), [£200](amount)"]
    payee: ["[rafael](payee)", "my sister [Anjali Rao](payee)", "its going to [hartley plumbing ltd](payee)", "[mrs okonkwo](payee), [£35](amount)", "pay [sven](payee) on [friday](send_on)"]
    amount: ["[250](amount)", "lets do [a hundred dollars](amount)", "[€60](amount) from [checking](from_account)"]
    send_on: ["[today](send_on)", "wait til [the 28th](send_on), thats payday", "schedule it for [1 july](send_on)"]
    reference: ["[rent](reference)", "[happy 18th love auntie jo](reference)", "put [flat 6 march bills](reference)", "[my half of saturdays tickets](reference)", "just write [thanks for the lift](reference) on it"]
  corrections: ["whoa [£15](amount) not [£50](~amount)", "take it from [joint](from_account) instead of [savings](~from_account)", "wrong person, i meant [Irfan](payee)", "change the ref to [deposit for 2 nights](reference)", "yes but hold it until [monday](send_on)", "not to [chiara](~payee), send it to [matteo](payee)", "round it up to [80](amount)", "dont use [checking](~from_account)", "bring it forward from [the 1st](~send_on) to [tomorrow](send_on)"]
  questions: ["is there a fee for sending over £1000?", "do transfers go through on sundays", "whats the daily limit"]
  chat: ["money goes so fast these days", "my nan kept hers in a biscuit tin", "leon never pays anyone back"]

- task: pay off a credit card
  slots: {card_last4: "What are the last four digits of the card?", cardholder: "Whose name is on the card?", payment: "How much do you want to pay?", source: "Which account should I take it from?", pay_date: "On what date?"}
  requests: ["pay my credit card", "i wanna make a card payment", "my statement came, better pay it", "put [$300](payment) on the card ending [4417](card_last4)", "pay the [full balance](payment) from [checking](source)", "[minimum](payment) payment on [the 15th](pay_date) please", "card [0092](card_last4), [£120](payment), [today](pay_date), out of my [current account](source)", "this is [Walter Brandt](cardholder) i'd like to pay my bill", "need to pay off my wife's card, [leila nasser](cardholder), ends in [7730](card_last4)", "can i schedule [500](payment) for [friday](pay_date)", "clear some of my card using [savings](source)"]
  answers:
    card_last4: ["[8821](card_last4)", "it ends [3056](card_last4)", "[1999](card_last4) and i want to pay [250](payment)"]
    cardholder: ["[MR A J FENWICK](cardholder)", "[soo-ah lim](cardholder)", "mine, [Camille Roux](cardholder)", "it says [d mensah](cardholder) on the front", "[hector ruiz](cardholder), card [6604](card_last4)"]
    payment: ["[1500](payment)", "just the [minimum](payment) this month", "[£85](payment) on [the 3rd](pay_date)"]
    source: ["[everyday saver](source)", "my [joint checking](source) pls", "[bills account](source), do it [tomorrow](pay_date)"]
    pay_date: ["[nov 12](pay_date)", "[today](pay_date) if poss", "leave it till [the 25th](pay_date)"]
  corrections: ["wrong card, its [4471](card_last4)", "i can only afford [$200](payment) actually", "not the [minimum](~payment), the [statement balance](payment)", "use [savings](source), theres nothing in [checking](~source)", "[the 15th](~pay_date) is too late, do [the 10th](pay_date)", "the name is [Walther](cardholder) not [Walter](~cardholder)", "yes except it should be the [2208](card_last4) card not [0092](~card_last4)", "up it from [500](~payment) to [650](payment)", "sorry, [thursday](pay_date)"]
  questions: ["what happens if im 2 days late?", "does paying the minimum hurt my score", "how long till it shows on the card"]
  chat: ["christmas did some damage", "got my first card at 19, big mistake", "my dad only ever used cash"]

- task: make a home insurance claim
  slots: {policy_no: "What's your policy number?", policyholder: "Who is the policyholder?", incident_date: "When did it happen?", est_value: "Roughly what is the loss worth?", what_happened: "Tell me what happened."}
  free: [what_happened]
  requests: ["i need to make a claim", "want to claim on my home insurance", "hi something's happened at the house and i think im covered", "claim on policy [HM-4402918](policy_no)", "[Bernadette Quill](policyholder) here, need to report damage from [last night](incident_date)", "new claim: [a pipe burst and the kitchen ceiling came down](what_happened)", "looking to claim about [£2,000](est_value) for something that happened on [6 jan](incident_date)", "policy [88213307](policy_no), [kofi asante](policyholder), incident [sunday](incident_date), around [$900](est_value)", "im claiming for my mother [rosa delgado](policyholder)", "[yesterday](incident_date) [someone broke into the shed and took both bikes](what_happened), can i claim", "start a [5k](est_value) claim under [hx77120](policy_no)"]
  answers:
    policy_no: ["[HC 300 4471](policy_no)", "the letter says [P-9018824](policy_no)", "[55017762](policy_no) in the name of [sato](policyholder)"]
    policyholder: ["[Neville Ashworth](policyholder)", "[fatou](policyholder)", "thats my partner, [jens vogel](policyholder)", "i am, [Mrs Gill](policyholder)", "should be under [de la Cruz](policyholder), policy [HM-11873](policy_no)"]
    incident_date: ["[14th october](incident_date)", "we think [saturday](incident_date), we were away", "[3 days ago](incident_date), maybe [£400](est_value) of damage"]
    est_value: ["[$3500](est_value)", "builder reckons [twelve hundred pounds](est_value)", "no idea, [600](est_value) ish?"]
    what_happened: ["[storm took the fence down](what_happened)", "[my 4 year old threw a toy at the tv](what_happened)", "well [the washing machine leaked for about 2 hours and the floor has warped](what_happened)", "[next door's tree fell on the garage. terry saw it go at 7am](what_happened)", "[chip pan fire, nobody hurt but smoke everywhere](what_happened)"]
  corrections: ["it was the [5th](incident_date) not the [6th](~incident_date)", "got a quote, its more like [£2,750](est_value)", "policy number ends different, [HM-4402981](policy_no)", "put [Abena Asante](policyholder) as the holder, not [kofi](~policyholder)", "can the description say [2 bikes and a mower stolen from a locked shed](what_happened)", "yes but [$900](~est_value) is too low, say [$1400](est_value)", "[hx77120](~policy_no) is my old policy", "no it happened [monday](incident_date)", "surname is [Quille](policyholder), with an e"]
  questions: ["will my premium go up?", "is the excess still £250", "do you need photos"]
  chat: ["never claimed once in 22 years", "its been one of those weeks", "the cat slept through the whole thing"]

- task: submit a meter reading
  slots: {account: "What's your account number?", day_reading: "What's the day reading?", night_reading: "And the night reading?", read_on: "When did you take them?", postcode: "What's the postcode?"}
  requests: ["meter reading", "id like to give you my readings", "you emailed asking me to read the meter", "day [45210](day_reading) night [18876](night_reading)", "readings for account [A-77310942](account)", "took my readings [this morning](read_on), the day one is [09934](day_reading)", "[22871](night_reading) on night rate and [60412](day_reading) on day, acct [5520183](account)", "just moved in at [LS6 2QT](postcode) and want to send opening readings", "as of [1 april](read_on) its [31007](day_reading) peak, [12550](night_reading) off peak, postcode [cf24 4ab](postcode)", "submit [7781](night_reading) as my night reading", "acc no [900 412 77](account), [EH7 5JA](postcode), got new numbers for you"]
  answers:
    account: ["[61200458](account)", "top of the bill says [E-3391-07](account)", "[7745012](account), postcode [n16 8jh](postcode)"]
    day_reading: ["[52318](day_reading)", "looks like [04471](day_reading)", "[38820](day_reading) and [15093](night_reading) for night"]
    night_reading: ["[20116](night_reading)", "that one shows [8843](night_reading) kwh", "[11702](night_reading), read it [yesterday](read_on)"]
    read_on: ["[today](read_on)", "took a photo on [sunday](read_on)", "[30/9](read_on) i believe"]
    postcode: ["[BS3 1QP](postcode)", "we're at [m20 6rd](postcode)", "[TR11 3XY](postcode) and the account is [4408126](account)"]
  corrections: ["day should be [45270](day_reading), the 7 looked like a 1", "got them backwards, night is [45210](night_reading) and day is [18876](day_reading)", "night [22817](night_reading) not [22871](~night_reading)", "actually i read it on [friday](read_on)", "[LS6 2QT](~postcode) is wrong its [LS6 2QY](postcode)", "ignore [5520183](~account), thats the gas account", "yes but the account is [A-77310924](account)", "change the day figure from [31007](~day_reading) to [31070](day_reading)", "they were from [tuesday](read_on) not [today](~read_on)"]
  questions: ["do i include the red digits?", "does the night rate start at 11 or midnight", "can i get a smart meter"]
  chat: ["had to move 6 boxes to get at it", "theres a massive spider in that cupboard", "bills were half this in 2019"]

- task: report a street problem to the council
  slots: {issue_type: "What kind of problem is it?", street: "Where is it?", first_seen: "When did you first notice it?", resident_name: "Can I take your name?", details: "Any details that would help the crew?"}
  free: [details]
  requests: ["i want to report something on my road", "report a problem", "who do i tell about the state of our street, id like it logged", "theres a [pothole](issue_type) on [marlowe road](street)", "[fly tipping](issue_type) behind [14 Canal Street](street) since [saturday](first_seen)", "reporting a [broken streetlight](issue_type)", "My name is [Edith Crane](resident_name) and I wish to report [graffiti](issue_type) on [Station Approach](street).", "can you send someone to [elm grove](street)", "spotted a [blocked drain](issue_type) [this morning](first_seen), [water is right across both lanes](details)", "[hamza](resident_name) again, [abandoned car](issue_type) on [w 5th ave](street), been there since [june](first_seen)", "[victoria park lane](street) - [fallen tree](issue_type)"]
  answers:
    issue_type: ["[dog fouling](issue_type)", "its a [loose paving slab](issue_type)", "[litter](issue_type), all down [queens parade](street)"]
    street: ["[Albert Terrace](street)", "outside [92 high st](street)", "on [george street](street), saw it [monday](first_seen)"]
    first_seen: ["[last week](first_seen)", "its been like it since [christmas](first_seen)", "only [yesterday](first_seen) when i walked the dog"]
    resident_name: ["[winston](resident_name)", "sure, [Parveen Akhtar](resident_name)", "[mr dobrev](resident_name)", "yes its [niamh tierney](resident_name)", "[Lars](resident_name), and its on [mill lane](street) btw"]
    details: ["[next to the bus stop](details)", "[about 2 feet wide, a cyclist came off on tuesday](details)", "[3 mattresses and a fridge](details)", "tell them [its lamp post 17, opposite st marys school](details)", "[come before 8 or the cars will be parked over it](details)"]
  corrections: ["its [marlowe close](street) not [marlowe road](~street)", "more of a [sinkhole](issue_type) really", "thinking about it i saw it [thursday](first_seen)", "put my husband's name, [Arthur Crane](resident_name)", "update the details to [now 2 holes, one by the zebra crossing](details)", "theres [broken glass](issue_type) as well", "no not [graffiti](~issue_type), [fly posting](issue_type)", "leave [hamza](~resident_name) off the report", "yes, only its [41 Canal Street](street)"]
  questions: ["how long do potholes take to get fixed?", "can i report anonymously", "has anyone else complained about mill road"]
  chat: ["lived round here 31 years", "it was lovely when the market was on", "maureen next door notices everything"]

- task: reserve a library book
  slots: {book_title: "Which title?", author: "Who wrote it?", format: "Which format would you like?", branch: "Which branch will you collect from?", card_number: "What's your library card number?"}
  requests: ["can i reserve a book", "id like to place a hold", "after something you dont have on the shelf, can you get it in", "reserve [piranesi](book_title) for me", "[Half of a Yellow Sun](book_title) by [chimamanda adichie](author), pick up at [central](branch)", "put a hold on the new [richard osman](author) in [large print](format)", "i want the [audiobook](format) of [born a crime](book_title)", "card [2100458833](card_number), requesting [1984](book_title)", "could you send [toni morrison](author)'s [beloved](book_title) to [northfield](branch), [paperback](format) if poss", "hold for collection at [kings heath](branch) library pls", "looking to borrow [the thursday murder club](book_title)"]
  answers:
    book_title: ["[dune](book_title)", "its called [A Man Called Ove](book_title)", "[jane eyre](book_title)", "[things fall apart](book_title), the [achebe](author) one", "i think [where the crawdads sing](book_title), as an [ebook](format)"]
    author: ["[murakami](author)", "[Ursula K. Le Guin](author)", "its by [elif shafak](author)", "someone called [n k jemisin](author) i think", "[zadie smith](author) wrote it, [hardback](format) please"]
    format: ["[hardcover](format)", "[large print](format), my eyes arent great", "[paperback](format) and ill get it from [eastside](branch)"]
    branch: ["[Oak Park](branch)", "[headingley](branch) is nearest", "the [riverside](branch) one, card is [B0047712](card_number)"]
    card_number: ["[29001004417](card_number)", "hang on... [LB 553 902](card_number)", "use my son's, [2100977104](card_number)"]
  corrections: ["sorry i meant [dune messiah](book_title)", "collect from [moseley](branch) instead of [central](~branch)", "anything but [ebook](~format)", "add [small things like these](book_title) too", "its [emily bronte](author) not [charlotte bronte](~author)", "yes but on card [2100458838](card_number)", "forget [1984](~book_title), get me [animal farm](book_title)", "swap the [audiobook](~format) for a [paperback](format)", "[northfield](~branch) is shut that week so [selly oak](branch)"]
  questions: ["how long do you keep holds for?", "can i have more than 10 out at once", "is central open sundays"]
  chat: ["read 52 books last year", "never could get on with dickens", "our book club is mostly wine"]

- task: make a formal complaint
  slots: {customer: "What's your full name?", department: "Which department is it about?", staff_member: "Who did you deal with?", contact_phone: "What number can we call you on?", complaint: "What went wrong?"}
  free: [complaint]
  requests: ["i want to complain", "I wish to make a formal complaint.", "not happy at all and i want it on record", "complaint about [billing](department)", "i need to report how [darren](staff_member) in [collections](department) spoke to me", "this is [Olga Marchenko](customer) and i have a complaint, ring me on [07700 900412](contact_phone)", "complaint: [i was on hold for 55 minutes and then cut off](complaint)", "[tyrone banks](customer), [202-555-0147](contact_phone), want to complain about [shelley](staff_member) from [customer care](department)", "your [housing](department) team have been useless, log a complaint", "raising a grievance against [Mr Pocock](staff_member)", "im [adaeze](customer) and my complaint is [nobody has answered my 3 letters](complaint)"]
  answers:
    customer: ["[Gloria Stamatis](customer)", "[bilal chaudhry](customer)", "its [jean-luc moreau](customer), for the third time", "[Ana Kovac](customer), on [07700 900871](contact_phone)", "i'm [reggie oduya](customer), he was called [scott](staff_member)"]
    department: ["[accounts](department)", "whoever runs the [front desk](department)", "[repairs](department), a guy named [vince](staff_member)"]
    staff_member: ["[tracey](staff_member)", "her badge said [Monique](staff_member)", "[alan whitlock](staff_member) i believe", "i spoke to [jaspreet](staff_member) in [refunds](department)", "the supervisor, [Ms Hallorann](staff_member)"]
    contact_phone: ["[01632 960233](contact_phone)", "my cell is [(415) 555-0162](contact_phone)", "[07700900554](contact_phone), ask for [desmond](customer)"]
    complaint: ["[charged twice](complaint)", "[took friday off for an engineer who never turned up](complaint)", "[i was promised £60 back in may and im still waiting](complaint)", "what went wrong is [she laughed at me in front of other customers](complaint)", "[you lost my documents, then told me to ring 4 different numbers](complaint)"]
  corrections: ["his name was [darryl](staff_member) not [darren](~staff_member)", "its really about [sales](department)", "dont ring [07700 900412](~contact_phone), use [01632 960871](contact_phone)", "it's [Ms Marchenko](customer) to you", "reword it to [two missed appointments and no apology](complaint)", "add [keith](staff_member) as well he was just as bad", "leave [shelley](~staff_member) out of it, she tried", "no, [payments](department), not [billing](~department)", "correct apart from the number, [202-555-0174](contact_phone)"]
  questions: ["will i hear back within 14 days?", "does a manager actually read these", "how do i reach the ombudsman"]
  chat: ["im not normally one to moan", "service isnt what it was in the 80s", "my friend sandra worked in a call centre"]

- task: leave feedback on a training course
  slots: {course: "Which course did you attend?", trainer: "Who ran it?", content_score: "Out of 10, how was the content?", trainer_score: "And the trainer, out of 10?", comments: "Any comments?"}
  free: [comments]
  requests: ["id like to give feedback", "was told to fill in the course survey", "can i rate a session i went to", "feedback for [excel basics](course)", "[9](trainer_score) out of 10 for [miriam](trainer), she ran [first aid](course)", "did [Managing Conflict](course), content [6](content_score) trainer [8](trainer_score)", "want to review [tobias](trainer)'s class", "giving the material a [4](content_score), [slides were years out of date](comments)", "[fire safety](course) with [Ade Bankole](trainer): [7](content_score) for content, [10](trainer_score) for him", "just finished [intro to python](course) and have thoughts", "pls pass on this comment: [best course ive done in 12 years here](comments)"]
  answers:
    course: ["[gdpr refresher](course)", "the [Presenting with Confidence](course) one", "[manual handling](course) with [stu](trainer)", "i was on [leadership 101](course)", "[Agile Foundations](course), id give the content [8](content_score)"]
    trainer: ["[svetlana](trainer)", "a chap called [Rhodri](trainer)", "[dr amin](trainer) took it", "[keiko mori](trainer), easily a [9](trainer_score)", "think her name was [paloma](trainer)"]
    content_score: ["[7](content_score)", "a solid [eight](content_score)", "[5](content_score)/10 but the trainer gets [9](trainer_score)"]
    trainer_score: ["[10](trainer_score)", "hmm maybe a [six](trainer_score)", "[3](trainer_score) for him, [7](content_score) for the material"]
    comments: ["[too long](comments)", "[should be 2 half days instead of one full friday](comments)", "only that [the room was freezing](comments)", "[loved the role play, me and dan used it the next day](comments)", "[more exercises pls, 80 slides is a lot](comments)"]
  corrections: ["that was harsh, make content a [6](content_score)", "trainer score [9](trainer_score) not [8](~trainer_score)", "it was [advanced excel](course), not [excel basics](~course)", "[tobias](~trainer) was off sick, [Wanjiru](trainer) stood in", "replace my comment with [useful but rushed after 3pm](comments)", "other way round, [8](content_score) content and [6](trainer_score) trainer", "yes but she spells it [Myriam](trainer)", "knock the content from [7](~content_score) down to [5](content_score)", "sorry the course was [fire warden](course)"]
  questions: ["will miriam see who wrote this?", "is 10 the best or the worst", "do we get a certificate"]
  chat: ["havent sat in a classroom since 1998", "i mainly went for the biscuits", "nice to get away from my desk on a wednesday"]

- task: register an office visitor
  slots: {visitor: "What's the visitor's name?", company: "Which company are they from?", host: "Who are they here to see?", visit_date: "Which day are they coming?", eta: "What time do they arrive?"}
  requests: ["i've got a guest coming in", "need a visitor pass", "pre register someone at reception", "[Henrik Dahl](visitor) from [nordvik](company) is coming [tuesday](visit_date)", "visitor for [sunita](host) at [10am](eta)", "[carla mendes](visitor) is meeting [joel](host) [tomorrow](visit_date) at [2](eta)", "someone from [Deloitte](company) is due on [the 9th](visit_date), can you add them", "im [wes](host) and im expecting [mr fujimoto](visitor)", "badge for [abdi warsame](visitor) pls", "[Patrice Lambert](host) is hosting [gita](visitor) of [blue finch media](company)", "guest arriving [today](visit_date) around [half three](eta)"]
  answers:
    visitor: ["[Ngozi Eze](visitor)", "[callum](visitor)", "she's called [astrid berglund](visitor)", "[raul ortega](visitor), he's with [siemens](company)", "its [Prof Zhou](visitor), to see [hattie](host)"]
    company: ["[kpmg](company)", "they work for [Harbour & Stone](company)", "[otis lifts](company), getting here at [8](eta)", "a startup, [loopwise](company)", "hes from [the carbon trust](company)"]
    host: ["[malik](host)", "me, [Josie Trent](host)", "theyre seeing [vikram](host) in legal", "[eun-ji park](host) on [thursday](visit_date)", "call [barnaby](host) when they get here"]
    visit_date: ["[friday](visit_date)", "theyre in on [march 18](visit_date)", "[next monday](visit_date), [9.15](eta)"]
    eta: ["[11:30](eta)", "train gets in early so [8ish](eta)", "about [4pm](eta), and [lorna](host) will come down"]
  corrections: ["theyre sending [Freja Lund](visitor) instead of [Henrik](~visitor)", "host is [tariq](host) now, [sunita](~host) is off", "running late, [10:45](eta)", "moved from [tuesday](~visit_date) to [wednesday](visit_date)", "not [Deloitte](~company), [PwC](company)", "add [simone achterberg](visitor) too", "no no, [joel](visitor) is the guest and [carla](host) works here", "yes but [3](eta) rather than [2](~eta)", "the firm's actually [bluefinch studios](company)"]
  questions: ["do visitors need photo id?", "is reception staffed before 8", "is there guest wifi"]
  chat: ["better tidy my desk then", "the new lobby looks like a hotel", "last guest got stuck in the lift for 20 minutes"]

- task: move money between my own accounts on a schedule
  slots: {src: "Move it from which account?", dest: "Into which account?", sum: "How much each time?", frequency: "How often?", first_payment: "When is the first one?"}
  requests: ["set up a regular transfer", "i want to start saving automatically", "standing order between my accounts please", "move [£100](sum) from [current](src) to [savings](dest) [every month](frequency)", "[weekly](frequency) sweep into my [holiday pot](dest)", "top up [joint](dest) out of [checking](src) starting [the 1st](first_payment)", "can i put away [$25](sum) [each week](frequency)", "recurring transfer from my [business](src) account", "into the [isa](dest), [200](sum), [monthly](frequency), from [6 april](first_payment)", "[rainy day fund](src) to [bills](dest), [fifty pounds](sum) a time", "start an auto transfer [next friday](first_payment)"]
  answers:
    src: ["[checking](src)", "out of my [salary](src) account", "[current](src), over to [car fund](dest)"]
    dest: ["[emergency fund](dest)", "it should land in [savings](dest)", "to [college fund](dest) from [joint](src)"]
    sum: ["[£40](sum)", "i can manage [75 dollars](sum)", "[150](sum) [every two weeks](frequency)"]
    frequency: ["[fortnightly](frequency)", "[once a month](frequency) is plenty", "[quarterly](frequency) beginning [jan 1](first_payment)"]
    first_payment: ["[tomorrow](first_payment)", "begin on [the 26th](first_payment)", "[1st may](first_payment) with [£60](sum)"]
  corrections: ["other way, from [savings](src) into [current](dest)", "send it to the [isa](dest) not the [holiday pot](~dest)", "[£100](~sum) is a stretch, [£70](sum)", "do it [monthly](frequency) instead of [weekly](~frequency)", "dont start until [october](first_payment)", "dont take it from [business](~src), take it from [personal](src)", "yes but [$30](sum)", "first one on [the 3rd](first_payment), not [the 1st](~first_payment)", "change the destination to [wedding](dest)"]
  questions: ["what if theres not enough in the account that day?", "what interest does the isa pay", "can i pause it later"]
  chat: ["ive never been much of a saver", "we're dreaming of japan in 2027", "my cousin raj retired at 45"]

- task: tell the council about a change of address
  slots: {full_name: "What's your name?", old_address: "What's the address you're leaving?", new_address: "And the new one?", move_date: "When do you move?", tax_ref: "What's your council tax reference?"}
  requests: ["im moving house", "change of address", "need to update where i live for council tax", "moving from [8 Birch Close](old_address) to [112 London Road](new_address)", "we move on [2 august](move_date)", "my new address is [flat 3, 27 quay street](new_address)", "[Ifeoma Nwosu](full_name), ref [70044182](tax_ref), leaving [5 the green](old_address) on [friday](move_date)", "hi im [declan moss](full_name) and ive just moved", "now at [19 holly ave](new_address), used to be [4a park view](old_address)", "update account [CT-559031](tax_ref), we got the keys [yesterday](move_date)", "i no longer live at [63 nelson st](old_address)"]
  answers:
    full_name: ["[Marta Zielinska](full_name)", "[hussein ali](full_name)", "bills come to [Mr T Okoro](full_name)", "im [lindiwe dube](full_name), ref [81120934](tax_ref)", "[fergus mcleod](full_name) thanks"]
    old_address: ["[22 Abbey Road](old_address)", "we've been at [rose cottage, church lane](old_address)", "[7 kiln way](old_address), going to [90 forest drive](new_address)"]
    new_address: ["[15 Waverley Gardens](new_address)", "it'll be [apt 12, 300 dock road](new_address)", "[2 swan court](new_address) as of [the 30th](move_date)"]
    move_date: ["[17/11](move_date)", "van's booked for [saturday](move_date)", "already did, on [3rd march](move_date)"]
    tax_ref: ["[60917735](tax_ref)", "found it, [ct 204 881](tax_ref)", "[5510287X](tax_ref) under [bianchi](full_name)"]
  corrections: ["new place is [121 London Road](new_address) not [112 London Road](~new_address)", "completion slipped to [9 august](move_date)", "the old one was [8 Beech Close](old_address) sorry", "youve swapped them, im leaving [4a park view](old_address) for [19 holly ave](new_address)", "ref should be [70044128](tax_ref)", "add my partner [Soren Bak](full_name) too", "not [friday](~move_date) anymore, [monday](move_date)", "yes but its [Moss-Reilly](full_name) not [moss](~full_name)", "[2 swan court](~new_address) fell through"]
  questions: ["do i still get the 25% discount?", "will my direct debit carry over", "what band is quay street"]
  chat: ["third move in 4 years", "how do we own so many mugs", "ill miss old bert next door"]

- task: apply for a resident parking permit
  slots: {reg: "What's the registration?", vehicle: "What make and model?", zone: "Which zone?", term: "How long do you want it for?", keeper: "Who is the registered keeper?"}
  requests: ["i need a parking permit", "apply for residents parking", "keep getting tickets outside my own house, sort me a permit", "permit for [KT19 XRB](reg) in zone [C](zone)", "[12 month](term) permit please", "just bought a [ford fiesta](vehicle) and need a permit for [6 months](term)", "[Graham Tull](keeper), [honda jazz](vehicle), [yd68 pwn](reg), zone [W2](zone)", "can i get one for the [harbourside](zone) zone", "permit for my daughter [amelie fontaine](keeper)'s [mini](vehicle)", "plate [7ABC219](reg), [a year](term)", "its [rukhsana](keeper), after a zone [f](zone) pass"]
  answers:
    reg: ["[LB21 OKD](reg)", "number plate is [sn15fgh](reg)", "[MA70 ZTE](reg), its a [kia niro](vehicle)"]
    vehicle: ["[vw golf](vehicle)", "an old [Toyota Corolla](vehicle)", "[transit van](vehicle) reg [bv12 hjk](reg)"]
    zone: ["[B](zone)", "sign outside says [R7](zone)", "[old town](zone), for [3 months](term)"]
    term: ["[six months](term)", "may as well do [2 years](term)", "only [4 weeks](term), in zone [D](zone)"]
    keeper: ["[Emeka Udo](keeper)", "[saskia](keeper)", "logbook has [william j harte](keeper)", "my employer, [Brightway Care Ltd](keeper)", "me - [tuan pham](keeper)"]
  corrections: ["typo, [KT19 XRD](reg)", "zone [G](zone) not [C](~zone)", "go for [12 months](term) instead of [6 months](~term)", "its a [focus](vehicle) not a [fiesta](~vehicle)", "keeper is actually my wife [Noreen Tull](keeper)", "yes but add zone [E](zone) as well", "ive sold the [mini](~vehicle), its for a [nissan leaf](vehicle), [EK22 VVA](reg)", "shorten it to [one month](term)", "take [yd68 pwn](~reg) off"]
  questions: ["how much is a second car?", "does zone C include the seafront", "are electric cars free"]
  chat: ["drove round for 25 minutes last night", "passed my test on the fourth go", "we call the car doris"]

- task: order a copy of a birth certificate
  slots: {name_on_cert: "Whose certificate is it?", dob: "What's their date of birth?", birthplace: "Where were they born?", applicant: "And your own name?", copies: "How many copies?"}
  requests: ["lost my birth certificate, need another", "order a birth certificate", "hello can i get a replacement cert", "[2](copies) copies of the birth certificate for [Isla Rennie](name_on_cert)", "need a cert, born [4 may 1988](dob) in [leicester](birthplace)", "im [grace achieng](applicant), ordering for my son [baraka](name_on_cert)", "certificate for [Thomas Edward Pell](name_on_cert) b. [12/02/1931](dob), [Hull](birthplace), [one](copies) copy", "can i have [three](copies) certified copies", "my gran [ivy lockwood](name_on_cert) was born in [whitby](birthplace), id like her record", "[Mateo Vargas](applicant) here, requesting a birth record from [Fresno](birthplace)", "birth cert pls, dob [09-17-2001](dob)"]
  answers:
    name_on_cert: ["[Zara Hussain](name_on_cert)", "my daughter's, [elodie marie king](name_on_cert)", "[kenji watanabe](name_on_cert), born [1 jan 1975](dob)", "it would be under [mary o'dowd](name_on_cert)", "[obinna](name_on_cert), im his dad [chuka](applicant)"]
    dob: ["[23/07/1994](dob)", "she was born [march 3rd 2019](dob)", "[8 oct 62](dob) in [swansea](birthplace)"]
    birthplace: ["[Croydon](birthplace)", "at [st james hospital](birthplace)", "[dayton ohio](birthplace), and i need [2](copies)"]
    applicant: ["[Renata Sousa](applicant)", "[phil](applicant)", "mine is [yasmin haidari](applicant)", "i'm [Colm Devlin](applicant), the grandson", "[dr lena fischer](applicant), just [1](copies) copy thanks"]
    copies: ["[1](copies)", "better get [four](copies)", "[2](copies), both for [ayaan](name_on_cert)"]
  corrections: ["wrong year, [4 may 1989](dob)", "[3](copies) copies rather than [2](~copies)", "born in [loughborough](birthplace) not [leicester](~birthplace)", "use her maiden name [ivy stainton](name_on_cert)", "no, im [Pauline Pell](applicant), the certificate is for [Thomas](name_on_cert)", "its [Ayla](name_on_cert) not [Isla](~name_on_cert)", "yes but put the order in the name of [luz vargas](applicant)", "not [12/02/1931](~dob), [02/12/1931](dob)", "only need [one](copies) after all"]
  questions: ["do your records go back to 1900?", "is the short version ok for a passport", "how much per copy"]
  chat: ["been doing the family tree since lockdown", "apparently it snowed the day i was born", "we have five johns in our family"]

- task: book a bulky waste collection
  slots: {items: "What needs collecting?", qty: "How many pieces in total?", address: "What's the address?", collection_day: "Which day suits?", access_notes: "Where will the crew find it?"}
  free: [access_notes]
  requests: ["i need some big stuff taken away", "bulky waste pickup", "can the council collect old furniture, id like to book", "got a [sofa](items) to get rid of", "collect a [fridge](items) and a [mattress](items) from [31 Tennyson Ave](address)", "[4](qty) items for pickup on [wednesday](collection_day)", "[two](qty) [armchairs](items) at [6 larch way](address), [next thursday](collection_day) ideally", "can u come [monday](collection_day) for a [washing machine](items)", "pickup at [1450 maple dr](address), note for crew [its all down the side alley](access_notes)", "clearing out mums flat, [7](qty) things to go", "old [wardrobe](items) needs taking by [the 20th](collection_day)"]
  answers:
    items: ["[bed frame](items)", "a broken [treadmill](items) and some [carpet](items)", "[3](qty) [dining chairs](items)"]
    qty: ["[5](qty)", "only the [one](qty)", "[6](qty) if you count the [headboard](items)"]
    address: ["[48 Orchard Rise](address)", "im at [flat 9 beacon house](address)", "[203 cowley rd](address), on [friday](collection_day) pls"]
    collection_day: ["[tuesday](collection_day)", "im home on [11 sept](collection_day)", "[tomorrow](collection_day) if you can, its just [2](qty) bits"]
    access_notes: ["[front garden](access_notes)", "[in the garage, knock at number 12 and ask pat for the key](access_notes)", "[by the bins. ill drag it out sunday night](access_notes)", "tell them [back gate code is 4190](access_notes)", "[2nd floor landing, no lift sorry](access_notes)"]
  corrections: ["add a [microwave](items) too", "without the [mattress](~items), someone took it", "thats [5](qty) now instead of [4](~qty)", "any day but [wednesday](~collection_day)", "address is [13 Tennyson Ave](address), not [31 Tennyson Ave](~address)", "change the crew note to [on the drive under a blue tarp](access_notes)", "yes but can it be [saturday](collection_day)", "its a [freezer](items) not a [fridge](~items)", "sorry pick up from [8 larch way](address)"]
  questions: ["do you take paint tins?", "is it the same price for 3 items as for 1", "do i have to be in"]
  chat: ["had that sofa since 2004", "decluttering feels so good", "my husband wont throw anything out"]

- task: order foreign currency
  slots: {currency: "Which currency do you need?", spend: "How much do you want to change?", pickup_branch: "Which branch will you collect from?", ready_by: "When do you need it?", collector: "Who will be collecting?"}
  requests: ["i need travel money", "order some foreign cash", "going abroad, can i get currency from you", "[£400](spend) worth of [euros](currency)", "need [yen](currency) by [friday](ready_by)", "change [$750](spend) into [mexican pesos](currency), pickup at [midtown](pickup_branch)", "can i collect some [thai baht](currency) from [reading](pickup_branch) on [the 14th](ready_by)", "currency order for [Alistair Boyd](collector)", "[swiss francs](currency) for [300 quid](spend), [nadia](collector) will pick up [tomorrow](ready_by)", "id like to exchange [1000](spend)", "holiday money to your [market square](pickup_branch) branch please"]
  answers:
    currency: ["[us dollars](currency)", "its poland so [zloty](currency)", "[AUD](currency), about [£600](spend) worth"]
    spend: ["[£250](spend)", "say [five hundred pounds](spend)", "[$200](spend) into [rupees](currency)"]
    pickup_branch: ["[Camden](pickup_branch)", "the one in [stockport](pickup_branch)", "[union square](pickup_branch) on [monday](ready_by)"]
    ready_by: ["[thursday](ready_by)", "no later than [22 july](ready_by)", "by [the weekend](ready_by), [omari](collector) can fetch it"]
    collector: ["[Beatriz Lobo](collector)", "myself, [jun takeda](collector)", "my son [ollie](collector) will", "[halima](collector)", "[Ray Castellano](collector) at the [bath](pickup_branch) branch"]
  corrections: ["[danish krone](currency) not [euros](~currency), my mistake", "make it [£550](spend)", "switch from [reading](~pickup_branch) to [slough](pickup_branch)", "flight moved, need it [wednesday](ready_by) now", "[nadia](~collector) cant go so [karim](collector) will", "some [dirhams](currency) as well", "yes but [$500](spend) instead of [$750](~spend)", "my id says [Alasdair Boyd](collector)", "[friday](~ready_by) is cutting it fine, [thursday](ready_by)"]
  questions: ["whats todays rate for euros?", "do you buy back leftovers", "can i get small notes"]
  chat: ["still have a jar of pesetas somewhere", "only 9 sleeps to go", "lisbon was gorgeous last spring"]

- task: license a dog
  slots: {dog_name: "What's the dog's name?", breed: "What breed?", dog_age: "How old is the dog?", owner_name: "And the owner's name?", chip_id: "What's the microchip number?"}
  requests: ["i need a dog license", "register my dog with the city", "just adopted, how do i get her licensed? lets do it now", "licence for [biscuit](dog_name) please", "registering a [3 year](dog_age) old [beagle](breed) called [Otto](dog_name)", "im [carmen iglesias](owner_name) and my dog is [pepe](dog_name)", "new [cockapoo](breed) pup, [14 weeks](dog_age)", "dog tag for chip [985112004471820](chip_id)", "[Luna](dog_name), [husky](breed), [5](dog_age), owner [Brett Sandoval](owner_name)", "need to license [mr abara](owner_name)'s [german shepherd](breed)", "[frank](dog_name) needs registering, he belongs to [millie](owner_name)"]
  answers:
    dog_name: ["[waffles](dog_name)", "she's [Maggie](dog_name)", "we named him [sir barksalot](dog_name)", "[kuma](dog_name), hes a [shiba inu](breed)", "[george](dog_name), and im [tess](owner_name)"]
    breed: ["[labrador](breed)", "some sort of [terrier mix](breed)", "[jack russell](breed), about [nine](dog_age)"]
    dog_age: ["[2](dog_age)", "vet thinks [18 months](dog_age)", "[nala](dog_name) just turned [seven](dog_age)"]
    owner_name: ["[Dolores Finch](owner_name)", "[ravi menon](owner_name)", "that would be me, [Hank Dubois](owner_name)", "register her to [sinead](owner_name)", "[akua boateng](owner_name), chip is [977200009981](chip_id)"]
    chip_id: ["[956000012338745](chip_id)", "paperwork has [0A01 7733 42](chip_id)", "its [900164001122](chip_id) for [rocco](dog_name)"]
  corrections: ["hes [4](dog_age) not [3](~dog_age)", "we renamed her, [Pickle](dog_name) instead of [biscuit](~dog_name)", "no [frank](owner_name) is me, the dog is [millie](dog_name)", "[malamute](breed) actually", "last digit's off, [985112004471826](chip_id)", "put [Dana Sandoval](owner_name) as owner rather than [Brett](~owner_name)", "yes but shes not a [beagle](~breed), shes a [foxhound](breed)", "spelt [Peppe](dog_name)", "age should say [16 weeks](dog_age)"]
  questions: ["is it cheaper if hes neutered?", "do cats need one too", "can i have more than 3 dogs at one address"]
  chat: ["had a collie called shep as a kid", "she ate 2 socks this week", "the mailman is not a fan"]

- task: order a print job from the reprographics desk
  slots: {doc: "What's the document called?", pages: "How many pages is it?", num_copies: "How many copies?", finish: "How should it be finished?", due: "When do you need it by?", instructions: "Any special instructions?"}
  free: [instructions]
  requests: ["need some printing done", "can i send a job to the print room", "hi repro, got one for you", "[50](num_copies) copies of the [staff handbook](doc)", "[12](pages) pages, [200](num_copies) copies, [stapled](finish)", "print [Annual Report 2025](doc) by [thursday](due)", "i need [thirty](num_copies) [spiral bound](finish) sets of a [64](pages) page doc for [monday](due)", "could you get [fire exit map](doc) printed and [laminated](finish)", "rush job for [3pm](due), [15](num_copies) of them", "run off [board_pack_v3.pdf](doc), note: [confidential, dont leave it on the counter](instructions)", "got a [120](pages) page thesis to print"]
  answers:
    doc: ["[welcome pack](doc)", "the file is [menu-final.docx](doc)", "its titled [Year 9 Mock Paper](doc)", "[price list](doc), [2](pages) pages", "[Safety at Sea](doc) x [40](num_copies)"]
    pages: ["[8](pages)", "[twenty six](pages) including the cover", "[4](pages), and i want [100](num_copies) of it"]
    num_copies: ["[75](num_copies)", "do [a dozen](num_copies)", "[300](num_copies), [folded](finish)"]
    finish: ["[hole punched](finish)", "just [stapled](finish) is fine", "[comb bound](finish) and ready for [wed](due)"]
    due: ["[friday](due)", "before [10am](due) if possible", "no rush, [the 28th](due)"]
    instructions: ["[double sided](instructions)", "[page 1 in colour and the rest black and white](instructions)", "[split into bundles of 25 and give them to denise](instructions)", "yeah [use the cream paper like last tuesday](instructions)", "[dont shrink to fit, the margins matter](instructions)"]
  corrections: ["[60](num_copies) copies, [50](~num_copies) wont be enough", "its grown to [14](pages) pages", "not [stapled](~finish), [glued](finish)", "use [board_pack_v4.pdf](doc) instead of [board_pack_v3.pdf](~doc)", "deadline's now [tomorrow](due)", "make the instructions [A5 with a card cover](instructions)", "no its [200](pages) pages and [12](num_copies) copies", "yes and [laminated](finish) too", "can it be [tuesday](due) rather than [thursday](~due)"]
  questions: ["can you do A2?", "does it get cheaper over 500 copies", "is the paper recycled"]
  chat: ["so much for the paperless office", "our floor's printer jammed 3 times today", "love the smell of fresh copies"]

- task: report lost property
  slots: {item: "What did you lose?", boarded_at: "Where did you get on?", got_off_at: "Where did you get off?", when_lost: "Which day was it?", email: "What email can we reach you on?", description: "Can you describe it?"}
  free: [description]
  requests: ["i left something on the train", "lost property please", "help ive lost something", "left my [umbrella](item) on the train [yesterday](when_lost)", "lost a [rucksack](item) between [york](boarded_at) and [durham](got_off_at)", "got off at [clapham junction](got_off_at) without my [phone](item)", "was on the [brighton](boarded_at) to [victoria](got_off_at) service [saturday](when_lost) and my [wallet](item) is gone", "if anyone hands in some [keys](item) email [j.arkwright@example.com](email)", "missing [coat](item), [long green wool one with a torn pocket](description)", "forgot something on my way to [penn station](got_off_at) from [newark](boarded_at)", "need to report a loss from [12 june](when_lost)"]
  answers:
    item: ["[glasses](item)", "my daughters [teddy](item)", "a [violin](item), on [friday](when_lost)"]
    boarded_at: ["[Crewe](boarded_at)", "i joined at [milton keynes](boarded_at)", "[oxford](boarded_at), going to [banbury](got_off_at)"]
    got_off_at: ["[leeds](got_off_at)", "stayed on till [Glasgow Central](got_off_at)", "at [ely](got_off_at), having come from [norwich](boarded_at)"]
    when_lost: ["[today](when_lost)", "mustve been [last tuesday](when_lost)", "[the 4th](when_lost), heading into [bristol](got_off_at)"]
    email: ["[suki.t@example.com](email)", "best one is [moyo1990@example.com](email)", "try [p_lindgren@example.com](email) i check it most"]
    description: ["[black leather](description)", "[blue case with a sticker that says oscar](description)", "its [silver, about 13 inches, dent in one corner](description)", "[has 2 bank cards and a photo of paris inside](description)", "[small, brown, one ear missing, very loved](description)"]
  corrections: ["i got on at [darlington](boarded_at) not [york](~boarded_at)", "my [headphones](item) are missing too", "it was [sunday](when_lost) come to think of it", "no i got off at [east croydon](got_off_at), before [victoria](~got_off_at)", "email is [jo.arkwright@example.com](email) sorry", "change the description to [navy not green, size 12, gold buttons](description)", "found the [keys](~item), still no [wallet](item)", "wrong way round, from [durham](boarded_at) to [york](got_off_at)", "yes but not [yesterday](~when_lost), [monday](when_lost)"]
  questions: ["do you keep things longer than 30 days?", "is there a fee to collect", "is the office at euston open weekends"]
  chat: ["id lose my head if it wasnt screwed on", "my mate gus once left a tuba on a bus", "id been up since 5 that day"]

- task: swap a work shift
  slots: {requester: "Who's asking for the swap?", swap_with: "Who are you swapping with?", give_up: "Which day are you giving up?", take_on: "Which day will you work instead?", reason: "What's the reason?"}
  free: [reason]
  requests: ["need to swap a shift", "can i change my rota", "shift trade request pls", "swap my [saturday](give_up) for [tuesday](take_on)", "[jamal](swap_with) says he'll trade with me", "its [priscilla](requester), giving [the 14th](give_up) to [anton](swap_with) and taking his [16th](take_on)", "cant work [friday](give_up) because [my son has a hospital appointment](reason)", "ill do [lupe](swap_with)'s [sunday](take_on) if she does my [thursday](give_up)", "[Kieran Oakes](requester) here, after a swap", "put me on [monday](take_on) instead of [wednesday](give_up)", "need someone else on [dec 24](give_up), [bronwyn](swap_with) offered"]
  answers:
    requester: ["[tamsin](requester)", "me, [Idris Bello](requester)", "[yuki](requester) from nights", "this is [alejandra](requester), swapping with [moe](swap_with)", "[Connor Walsh](requester) and its about my [sunday](give_up)"]
    swap_with: ["[deepa](swap_with)", "ive agreed it with [Marek Novak](swap_with)", "[shanice](swap_with) is up for it", "with [old tony](swap_with)", "[hana](swap_with), im taking her [friday](take_on)"]
    give_up: ["[thursday](give_up)", "i need rid of [9 may](give_up)", "[tomorrow](give_up), and id work [sat](take_on)"]
    take_on: ["[the 22nd](take_on)", "happy to come in [next wednesday](take_on)", "[tues](take_on) in exchange for [mon](give_up)"]
    reason: ["[childcare](reason)", "[my cousin bella is getting married on the saturday](reason)", "because [ive got my driving test at 10](reason)", "[would be 7 days in a row otherwise](reason)", "[car's in the garage and theres no bus that early](reason)"]
  corrections: ["[jamal](~swap_with) backed out, its [efua](swap_with) now", "im giving up [sunday](give_up) not [saturday](~give_up)", "id work [the 17th](take_on) rather than the [16th](~take_on)", "im on the rota as [Cilla](requester)", "for the reason just say [family commitment](reason)", "backwards! off [monday](give_up), working [wednesday](take_on)", "yes but i cant take [tuesday](~take_on)", "no im [lupe](requester), the other person is [gil](swap_with)", "make the day i cover [friday](take_on)"]
  questions: ["do i still get sunday rate?", "does a swap need 48 hours notice", "who signs these off"]
  chat: ["nights are killing me", "rosie makes the best tea on earlies", "did 11000 steps last shift"]
