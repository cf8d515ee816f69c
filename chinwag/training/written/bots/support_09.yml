name: Bramble Pet Insurance
tasks:
  get_quote:
    description: price a new policy
    examples: ["get a quote", "insure my dog", "how much to cover my cat"]
    slots:
      species: {type: choice, values: [dog, cat, rabbit], ask: "What kind of pet?"}
      age: {type: number, ask: "How old, in years?"}
      neutered: {type: bool, ask: "Are they neutered?"}
  new_claim:
    description: claim for treatment already given
    examples: ["make a claim", "claim a vet bill", "get reimbursed for treatment"]
    slots:
      cause: {type: choice, values: [injury, illness, dental], ask: "What was the treatment for?"}
      amount: {type: money, ask: "How much was the bill?"}
      day: {type: date, ask: "When was the visit?"}
  preapprove:
    description: approve planned treatment in advance
    examples: ["pre-authorise an operation", "approve treatment before it happens", "my vet needs pre-approval"]
    slots:
      day: {type: date, ask: "When is it planned for?"}
      phone: {type: phone, ask: "What's the vet's number?"}
  track_claim:
    description: check a submitted claim
    examples: ["track my claim", "has my claim been paid", "claim update"]
    slots:
      ref: {type: pattern, regex: 'BP\d{5}', ask: "Claim number?"}
  appeal_claim:
    description: challenge a claim decision
    examples: ["appeal a decision", "my claim was rejected", "you paid too little"]
  send_paperwork:
    description: add documents to an open claim
    examples: ["upload vet notes", "add an invoice to my claim", "send medical history"]
  change_cover:
    description: change the level of cover
    examples: ["upgrade my cover", "change cover level", "reduce my cover"]
    slots:
      level: {type: choice, values: [accident only, standard, lifetime], ask: "Which level?"}
  pet_died:
    description: close a policy after a death
    examples: ["my pet has died", "my dog passed away", "report a bereavement"]
  end_policy:
    description: cancel for any other reason
    examples: ["cancel my policy", "stop my insurance", "I'm switching insurer"]
faq:
  - {ask: ["what's the excess"], answer: excess}
  - {ask: ["do you cover pre-existing conditions"], answer: existing}
  - {ask: ["how long do claims take"], answer: turnaround}
  - {ask: ["can you pay the vet directly"], answer: direct}
  - {ask: ["is there a waiting period", "when does cover start"], answer: waiting}
messages:
  get_quote: ["bringing a cockapoo pup home saturday and shes not insured", "quote pls", "what would it be a month for a 4 yr old tabby", "just adopted a bunny, no cover yet"]
  new_claim: ["milo ate a sock and im £900 down", "start a claim", "paid the emergency vet last night, how do i get it back", "she had stitches tuesday and ive got the invoice here"]
  preapprove: ["vet wont book the cruciate op til you say yes", "pre auth", "he needs an mri next week, can you ok it first", "surgery's planned for the 20th and the clinic wants your go ahead"]
  track_claim: ["BP30412 any news", "sent the claim in a month ago and heard nowt", "wheres my payout", "my claim has said in review for ages"]
  appeal_claim: ["you turned it down as pre existing and it absolutely wasnt", "appeal", "bill was 800 and you only paid 210, thats not right", "I'd like the refusal looked at again please, my vet disagrees with it."]
  send_paperwork: ["you asked for her clinical history and ive now got it", "upload docs", "forgot to attach the itemised bill to my claim", "where do i send the xray report you wanted"]
  change_cover: ["the 2k limit feels too low now hes older", "upgrade to lifetime", "can i drop to a more basic level", "im on accident only and thats not enough any more"]
  pet_died: ["we had to have bella put to sleep on monday", "my cat died", "Sadly we lost Alfie at the weekend. Please close his policy.", "she crossed the rainbow bridge yesterday"]
  end_policy: ["rehomed the dog so hes not mine now", "cancel insurance", "ive taken out cover with someone else", "id rather just save the money myself, stop the policy"]
  excess: ["how much is the deductible", "wondering what share of a bill is mine"]
  existing: ["are old conditions included", "would arthritis from before joining be covered"]
  turnaround: ["typical time to settle a claim?", "how fast do you usually pay"]
  direct: ["do you settle with the surgery or with me", "my vet asked if you do direct payment"]
  waiting: ["does cover kick in straight away", "waiting period length"]
  other_request: ["book my dog in at the vet", "quote for travel insurance", "track my cat's gps collar", "claim my lottery prize", "find me a dog walker", "order flea tablets"]
  other_question: ["which dog breed lives longest", "whats the oddest claim youve had", "is my vet any good", "do you donate to shelters", "where's your head office"]
  chat: ["my lab would eat the sofa if we let him", "cat's asleep on my keyboard", "she's 12 today and still acts like a puppy", "he sulks for days after the vet", "traffic was mad this morning", "just put the tea on"]
answers:
  excess: "You pay the first £99 per condition each year."
  existing: "We don't cover conditions seen in the two years before joining or upgrading."
  turnaround: "Claims and approvals are usually decided in five working days."
  direct: "We can pay you or pay your vet directly."
  waiting: "New or upgraded cover starts after 2 days for accidents and 14 for illness."
during:
  get_quote:
    - ["species", "shes a springer spaniel", "= dog"]
    - ["species", "maine coon", "= cat"]
    - ["species", "bearded dragon", "= none"]
    - ["species", "a [rabbit](species), just turned [2](age)", "answer"]
    - ["age", "rescue reckoned about [5](age)", "answer"]
    - ["neutered", "had the snip last spring", "yes"]
    - ["neutered", "still got all his bits", "no"]
    - ["confirm", "checked her card and shes [6](age) not [5](~age)", "change"]
    - ["age", "he already has a dodgy hip, would that be included", "existing"]
    - ["confirm", "how soon would it kick in", "waiting"]
    - ["neutered", "why does that matter", "why"]
    - ["age", "shes snoring next to me as i type", "chat"]
    - ["neutered", "what food is best for that breed", "other_question"]
    - ["age", "[4](age), she'll be 5 at christmas", "answer"]
    - ["species", "[dog](species), [two](age) years old", "answer"]
    - ["species", "she's a cockapoo", "= dog"]
    - ["neutered", "had the snip last spring", "yes"]
    - ["neutered", "we're hoping to breed from her", "no"]
    - ["confirm", "was thinking of his brother, this one isnt [neutered](~neutered)", "change"]
    - ["neutered", "yes. does cover start straight away", "yes + waiting"]
    - ["age", "do you stop insuring them at 10", "other_question"]
  new_claim:
    - ["cause", "sliced his paw on some glass", "= injury"]
    - ["cause", "three rotten teeth out", "= dental"]
    - ["cause", "just a groom and nail trim", "= none"]
    - ["amount", "came to [£342](amount) all in, that was [monday](day)", "answer"]
    - ["day", "rushed her in [yesterday](day)", "answer"]
    - ["day", "forgot the meds, total is [£388](amount)", "change"]
    - ["confirm", "visit was [thursday](day), i paid on [friday](~day)", "change"]
    - ["amount", "how much of it do i have to cover", "excess"]
    - ["confirm", "when will i get the money", "turnaround"]
    - ["confirm", "can it go straight to the surgery", "direct"]
    - ["amount", "hang on finding the invoice", "unsure"]
    - ["day", "he also has an op coming up that needs your approval", "preapprove"]
    - ["cause", "he looks ridiculous in the cone", "chat"]
    - ["amount", "they quoted 300 but it ended up [£455](amount)", "answer"]
    - ["day", "paid on the 8th, seen on [the 6th](day)", "answer"]
    - ["cause", "[illness](cause), [£89](amount), [yesterday](day)", "answer"]
    - ["day", "missed the tablets off, total's really [£214](amount)", "change"]
    - ["confirm", "straight to the vet or to me?", "direct"]
    - ["confirm", "yes, and ive got an invoice to add to my other claim", "yes + send_paperwork"]
    - ["amount", "its under the excess so no point really", "cancel"]
    - ["confirm", "ok but will it push up my renewal?", "other_question"]
  preapprove:
    - ["day", "theyve pencilled in [the 20th](day)", "answer"]
    - ["phone", "reception is [01632 960418](phone), ask for the nurse", "answer"]
    - ["confirm", "can you put [the 22nd](day)? surgeon's moved it", "change"]
    - ["phone", "will you pay them or do i front it", "direct"]
    - ["day", "how quick do you decide", "turnaround"]
    - ["phone", "book us a pet taxi there too", "other_request"]
    - ["day", "vet just rang, he doesnt need it after all", "cancel"]
    - ["confirm", "and whats happened to the claim i put in last month", "track_claim"]
    - ["phone", "[01632 960441](phone) how soon will you decide", "answer + turnaround"]
    - ["done", "surgeon's brought it forward to [monday](day)", "change"]
  track_claim:
    - ["ref", "your text said [BP30412](ref)", "answer"]
    - ["ref", "i want to contest the one you declined as well", "appeal_claim"]
    - ["confirm", "thats the right one, go on", "yes"]
    - ["ref", "sorry what did you need?", "repeat"]
    - ["ref", "I don't understand what I'm meant to type", "help"]
  change_cover:
    - ["level", "the one that keeps paying year after year for as long as she lives", "= lifetime"]
    - ["level", "think [standard](level) is all we can manage", "answer"]
    - ["confirm", "go [lifetime](level) after all, better safe", "change"]
    - ["confirm", "does the extra apply immediately", "waiting"]
    - ["level", "would her eczema from last year come under it", "existing"]
    - ["level", "did you win any awards for these", "other_question"]
    - ["level", "can i get a price for our new kitten too", "get_quote"]
    - ["level", "does lifetime include vaccinations", "other_question"]
openings:
  get_quote: ["quote [cat](species) [3](age) [neutered](neutered)", "had him 2 years but hes [6](age), how much to insure a [dog](species)", "Our cat is already with you. What would it be for a [rabbit](species), aged [one](age), not [neutered](~neutered)?"]
  new_claim: ["[dental](cause) [£412](amount) [3 sept](day) claim pls", "Biscuit, who is 9 and should know better, went through a barbed wire fence on Saturday and we got him to the vet on [Sunday](day) for the [injury](cause) and it came to [£638.50](amount) which I'd like to claim back"]
  preapprove: ["scan was on the 2nd, op is booked for [the 19th](day), can you ok it beforehand"]
  track_claim: ["sent in a £260 bill 2 weeks ago, [BP70342](ref), any news"]
  appeal_claim: ["you turned down milos claim and thats just wrong"]
  send_paperwork: ["vet's finally given me the history you asked for, where do i send it"]
  change_cover: ["on standard atm, move us up to [lifetime](level)"]
  pet_died: ["We had to say goodbye to Tess on Friday. She was 14."]
following:
  - ["whats the excess", "excess", "every year?", "excess"]
  - ["are old conditions covered", "existing", "shes never been ill. price for a [cat](species) aged [2](age)", "get_quote"]
  - ["how long do claims take", "turnaround", "quicker than my last lot", "chat"]
