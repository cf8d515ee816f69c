name: Thornfield Mutual Home Insurance
tasks:
  new_claim:
    description: start a claim
    examples: ["make a claim", "my house has been damaged", "I've been burgled", "file a new claim"]
    slots:
      cause: {type: choice, values: [water, fire, theft, storm, accident], ask: "What caused it?"}
      when: {type: date, ask: "When did it happen?"}
  claim_progress:
    description: check an open claim
    examples: ["check my claim", "claim status", "when will my claim be paid"]
    slots:
      claim: {type: pattern, regex: 'CL\d{6}', ask: "Claim number?"}
  add_valuable:
    description: add an item to the policy
    examples: ["add an item to my policy", "insure my ring", "add my bike"]
    slots:
      item: {type: text, ask: "What is it?"}
      value: {type: money, ask: "What is it worth?"}
  send_documents:
    description: resend policy documents
    examples: ["send my policy documents", "I need proof of insurance", "copy of my schedule"]
    slots:
      email: {type: email, ask: "Which email?"}
  renew_policy:
    description: renew for another year
    examples: ["renew my policy", "my insurance is due", "accept my renewal"]
faq:
  - {ask: ["what is an excess", "how does the deductible work"], answer: excess}
  - {ask: ["will claiming raise my premium", "no claims discount"], answer: premium}
  - {ask: ["how long can the house be empty"], answer: unoccupied}
  - {ask: ["can I pay monthly"], answer: monthly}
messages:
  new_claim: ["need to put in a claim", "pipe burst and the kitchen ceiling's on the floor", "we were broken into last night", "Hi, the wind took half our roof tiles off on Sunday. What do I do to get this started?", "toddler threw a toy through the tv", "fire damage, 4 March", "tree came down on the garage"]
  claim_progress: ["CL302918 update", "assessor came two weeks ago and then silence", "has my payout been approved", "Hello, I sent all the photos and receipts you asked for. Has a decision been made?", "chasing my claim", "where r we with the flood case i opened"]
  add_valuable: ["add a watch to my cover", "just got engaged, ring's worth £3,200", "bought an e-bike and want it protected", "Hi, I've inherited a painting from my aunt. Can it be listed on our contents?", "specify a new laptop", "put my cello on the policy"]
  send_documents: ["email me my policy", "mortgage lender wants evidence we're insured", "declarations page pls", "Hello, I've turned the house upside down and can't find the paperwork you posted. Could I have another set?", "resend certificate", "need the schedule as a pdf"]
  renew_policy: ["I'd like to renew", "cover ends on the 18th, keep it going", "same again for next year please", "Hi, got your letter with the new price. That's fine, go ahead.", "renewel"]
  excess: ["what does voluntary excess mean", "is the deductible taken off the payout", "who pays the first bit of a claim"]
  premium: ["does the price go up after a claim", "would I lose my no claims bonus"]
  unoccupied: ["are we still covered if we're away 3 months", "rules on vacant homes?", "max days with nobody living there"]
  monthly: ["do you do instalments", "does it have to be paid all at once"]
  other_request: ["claim my flight delay compensation", "renew my road tax", "come and value my antiques for auction", "send me the deeds to my house", "find me a cleaner", "I want to open a savings account"]
  other_question: ["what's my house worth now", "what's the strangest claim you've had", "which burglar alarm brand is best", "do you sponsor the rugby club", "any jobs in your call centre"]
  chat: ["thirty years and never had to claim", "the new kitchen looks better than before the flood", "insurance small print sends me to sleep", "your assessor was a real gent", "painting the spare room yellow", "dog's snoring next to me"]
answers:
  excess: "The excess is the part of each claim you pay yourself. It's £150 as standard and £350 for water damage."
  premium: "A claim usually raises your next premium and takes two years off your no claims discount."
  unoccupied: "Your home can be empty for up to 60 days in a row with full cover."
  monthly: "You can pay in 12 monthly instalments by direct debit at no extra cost."
during:
  new_claim:
    - ["cause", "pipe burst in the loft and came through the ceiling", "= water"]
    - ["cause", "we got burgled", "= theft"]
    - ["cause", "chip pan went up in flames", "= fire"]
    - ["cause", "gale ripped the tiles off", "= storm"]
    - ["cause", "toddler knocked the telly over, didnt mean to", "= accident"]
    - ["cause", "subsidence", "= none"]
    - ["cause", "dry rot", "= none"]
    - ["when", "how much of it do i have to pay myself", "excess"]
    - ["confirm", "will this put my price up next year", "premium"]
    - ["cause", "do i lose my no claims over this", "premium"]
    - ["when", "we were away 5 weeks, how long is it allowed to be empty", "unoccupied"]
    - ["confirm", "can you resend my policy schedule as well", "send_documents"]
    - ["when", "which builders do you use", "other_question"]
    - ["when", "we'd only just decorated too", "chat"]
    - ["cause", "what can i choose from", "list"]
    - ["cause", "it was the [storm](cause) on [sunday](when), fence is flat", "answer"]
    - ["when", "mustve been [last friday](when), we found it when we got home", "answer"]
    - ["when", "put it as [water](cause) rather than [accident](~cause), plumber says a joint failed", "change"]
    - ["confirm", "it was [the 3rd](when) not [the 4th](~when), just checked my photos", "change"]
    - ["when", "forget it, its cheaper to fix it myself", "cancel"]
    - ["confirm", "thats what happened, get it started", "yes"]
    - ["when", "only spotted it today but it was [the 14th](when)", "answer"]
    - ["cause", "no fire thank god, just [water](cause)", "answer"]
    - ["cause", "[accident](cause), [yesterday](when), kid threw a remote at the telly", "answer"]
    - ["cause", "someone broke in and took the laptops", "= theft"]
    - ["when", "[saturday](when). is this going to put my price up", "answer + premium"]
    - ["confirm", "I've muddled my days, it was [Monday](when)", "change"]
    - ["confirm", "yes but first, can I use my own plumber?", "other_question"]
    - ["confirm", "and my share is?", "excess"]
    - ["when", "hardly worth claiming is it, ill pay for it myself", "cancel"]
    - ["when", "will you pay for a hotel while its drying out", "other_question"]
    - ["confirm", "that's the long and short of it", "yes"]
  claim_progress:
    - ["claim", "does the excess just come off the payout", "excess"]
    - ["confirm", "my policy is due too, id like to renew", "renew_policy"]
    - ["claim", "book us a hotel for tonight", "other_request"]
    - ["claim", "letter says [CL204877](claim), not heard a peep since", "answer"]
    - ["claim", "can you look up [CL918350](claim)? its the kitchen one", "answer"]
    - ["confirm", "thats the old claim, i want [CL918530](claim)", "change"]
    - ["claim", "just get my claims handler on the phone", "person"]
    - ["claim", "ive given this 3 times already, get me a human", "person"]
  add_valuable:
    - ["value", "can i spread the cost over the year", "monthly"]
    - ["confirm", "whats the deductible if i ever claim on it", "excess"]
    - ["value", "oh and hows my claim from march getting on", "claim_progress"]
    - ["value", "do you know a good valuer", "other_question"]
    - ["item", "still cant believe she said yes", "chat"]
    - ["item", "just bought [an engagement ring](item), set me back [£2,800](value)", "answer"]
    - ["value", "jeweller reckons about [£4,000](value)", "answer"]
    - ["item", "my sons started lessons so [a cello](item)", "answer"]
    - ["confirm", "can you up it to [£3,200](value), found the valuation", "change"]
    - ["value", "let me dig out the receipt", "unsure"]
    - ["confirm", "hold off, it might be going back to the shop", "no"]
    - ["value", "was 900 new, about [£600](value) now", "answer"]
    - ["item", "[a cello](item) worth [five thousand pounds](value)", "answer"]
    - ["value", "ignore the [necklace](~item), its the [bracelet](item) that needs adding", "change"]
    - ["confirm", "yep, then email me the updated policy", "yes + send_documents"]
    - ["value", "do things over £1000 need a valuation certificate", "other_question"]
  send_documents:
    - ["email", "off to australia for 2 months, is the house covered with nobody in it", "unoccupied"]
    - ["confirm", "do you do direct debit each month rather than a lump", "monthly"]
    - ["email", "i need my new bike putting on there first", "add_valuable"]
    - ["email", "can they go straight to my solicitor, [post@hartlaw.example](email)", "answer"]
    - ["confirm", "send to [d.marsh@example.org](email) instead so i can print them at work", "change"]
    - ["confirm", "ta yeah, lender needs them today", "yes"]
    - ["done", "that inbox is dead, try [alan.frost@icloud.com](email)", "change"]
    - ["confirm", "never seen that address in my life", "no"]
  renew_policy:
    - ["confirm", "Please do. May I split it over the year?", "yes + monthly"]
openings:
  new_claim: ["got home sunday to find a [theft](cause), cctv shows it was [friday](when)", "[storm](cause) took 9 tiles off [last night](when) need to claim", "I've been with you since 1998 and never claimed but on [Tuesday](when) the pipe under the bath went while we were at my sister's and now there's [water](cause) all through the kitchen ceiling and I don't know where to start", "claim. [fire](cause). [3 nov](when)"]
  claim_progress: ["assessor came on the 5th and not a word since. [CL204981](claim)"]
  add_valuable: ["paid 2k for [my engagement ring](item) but its valued at [£3,400](value), pls add", "want cover for [a carbon road bike](item)", "add [omega watch](item) [£4200](value)"]
  send_documents: ["mortgage lender wants my schedule by friday, send it to [p.nkosi@gmail.com](email)", "cant find my policy paperwork anywhere"]
  renew_policy: ["Cover ends 31 March and I wish to carry on for another year"]
following:
  - ["whats my excess", "excess", "even for a leak?", "excess"]
  - ["can i pay by direct debit monthly", "monthly", "fine lets do another year", "renew_policy"]
  - ["how long can we leave the house empty", "unoccupied", "we're off to see the grandchildren in Perth", "chat"]
