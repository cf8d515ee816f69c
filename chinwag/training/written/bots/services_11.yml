name: Redfern Pest Control
tasks:
  book_treatment:
    description: book a visit for a new pest problem
    examples: ["I have mice", "get rid of a wasp nest", "need an exterminator", "book a bed bug treatment", "there are ants in my kitchen", "pest problem"]
    slots:
      pest: {type: choice, values: [mice, rats, wasps, ants, roaches, bed bugs, fleas, other], ask: "What pest?"}
      zip: {type: pattern, regex: '\d{5}', ask: "ZIP code?"}
      day: {type: date, ask: "What day works?"}
  request_retreat:
    description: free return visit when a treatment did not work
    examples: ["the pests came back", "treatment didn't work", "I need a re-treatment"]
    slots:
      treated: {type: date, ask: "When did we treat?"}
  join_plan:
    description: sign up for the quarterly prevention plan
    examples: ["sign up for the plan", "I want quarterly service", "start a prevention contract"]
    slots:
      email: {type: email, ask: "Your email?"}
  cancel_plan:
    description: end the quarterly plan
    examples: ["cancel my plan", "stop my quarterly service", "end my contract"]
    slots:
      reason: {type: text, ask: "May we ask why?"}
faq:
  - {ask: ["is it safe for pets", "is the spray safe for kids"], answer: safety}
  - {ask: ["how do I prepare", "what to do before treatment"], answer: prep}
  - {ask: ["are your trucks unmarked", "is it discreet"], answer: discreet}
  - {ask: ["what does the plan cover"], answer: coverage}
  - {ask: ["do you kill bees"], answer: bees}
messages:
  book_treatment: ["we've got rats", "something is scratching in the attic at night and there's droppings", "wasps going in and out of the shed roof, can u come sat", "Hi, I keep waking up with bites in a row and found little brown bugs in the mattress seam. Freaking out a bit.", "roaches", "exterminator needed 30318", "cat brought fleas in and now the carpet is hopping"]
  request_retreat: ["the ants are back", "you sprayed two weeks ago and im still seeing roaches", "whatever your guy put down, the mice are laughing at it", "nest is still active after tuesdays visit", "need you to come redo it, still getting bitten", "retreatment pls"]
  join_plan: ["sign me up for quarterly", "id like someone out every few months so we never get them in the first place", "enroll in protection plan", "opening a cafe and need an ongoing pest contract", "my neighbor has your year round thing and i want it too", "put us on a regular schedule"]
  cancel_plan: ["cancel my plan please", "we sold the house so stop the visits and billing", "dont renew me", "Money's tight and we haven't seen a bug in a year. I'd like to end the subscription.", "switching companies, close my account", "want out of the contract"]
  safety: ["will the bait hurt my dog", "im pregnant, are the chemicals ok", "is it toxic to fish"]
  prep: ["do i need to empty the cupboards first", "anything i should do before the tech arrives", "should we bag up bedding beforehand"]
  discreet: ["will the neighbors be able to tell who you are", "does the van have a big logo on it"]
  coverage: ["are termites included in the quarterly plan", "which pests come under the plan", "what do members get"]
  bees: ["whats your policy on honeybees", "do bumblebees get destroyed or relocated"]
  other_request: ["get rid of my old couch", "book a treatment for my lawn, its all weeds", "cancel my phone plan", "i want to buy a pet rat", "send me a copy of your W-9", "can you clean my gutters"]
  other_question: ["how long do mice live", "why do wasps even exist", "how do you become an exterminator", "are you family owned", "who did your website"]
  chat: ["first night without scratching in the walls, bliss", "my cat is the worst mouser on earth", "watched a documentary on ants, clever little things", "ratatouille hits different now", "its 95 degrees out", "just got back from my sisters"]
answers:
  safety: "Our treatments are safe for kids and pets once dry, in about two hours. Bait goes in locked stations."
  prep: "Put food away, clear under the sinks and move furniture a foot from the walls. For bed bugs, hot-wash and bag the bedding."
  discreet: "Our trucks are unmarked and our technicians wear plain uniforms."
  coverage: "The plan covers ants, roaches, spiders, wasps, mice and rats, with four visits a year and free callbacks."
  bees: "We don't kill bees. We'll put you in touch with a local beekeeper who relocates them."
during:
  book_treatment:
    - ["day", "is that stuff gonna hurt my cat", "safety"]
    - ["confirm", "do i need to empty the cabinets beforehand", "prep"]
    - ["zip", "the van doesnt have a giant bug on it does it, nosy neighbors", "discreet"]
    - ["pest", "if they turn out to be honeybees would you still spray them", "bees"]
    - ["confirm", "can the baby be in the house after", "safety"]
    - ["day", "id like to get on that quarterly thing too", "join_plan"]
    - ["zip", "wait you guys treated this last month and theyre back, i want the free redo", "request_retreat"]
    - ["day", "i havent slept in three nights its so gross", "chat"]
    - ["zip", "do they carry diseases", "other_question"]
    - ["pest", "yellowjackets under the eaves", "= wasps"]
    - ["pest", "cockroach problem in the kitchen, the german kind", "= roaches"]
    - ["pest", "flat little brown things in the mattress seams biting us at night", "= bed bugs"]
    - ["pest", "tiny jumping biters the dog brought in", "= fleas"]
    - ["pest", "huge sewer rodents with long bald tails", "= rats"]
    - ["pest", "little black guys marching in a line to the sugar bowl", "= ants"]
    - ["pest", "raccoon in the attic", "= other"]
    - ["pest", "saw two [mice](pest) run behind the stove, were in [30318](zip)", "answer"]
    - ["day", "can somebody get here [tomorrow](day)? in laws are visiting", "answer"]
    - ["zip", "just outside of town, [30062](zip), and im around all day [friday](day)", "answer"]
    - ["zip", "husband says theyre [rats](pest) not [mice](~pest)", "change"]
    - ["day", "gave you my work zip, the house is [30307](zip)", "change"]
    - ["confirm", "lets do [saturday](day) so i can take the dogs out", "change"]
    - ["confirm", "god yes get rid of them", "yes"]
    - ["day", "never mind, landlord says its his job to book it", "cancel"]
    - ["pest", "ants are gone, now its [fleas](pest)", "answer"]
    - ["zip", "my billing is 75201 but the house is in [75043](zip)", "answer"]
    - ["day", "tenants move in friday so [wednesday](day)", "answer"]
    - ["pest", "[mice](pest), in [44107](zip)", "answer"]
    - ["zip", "[97211](zip) and [monday](day) works", "answer"]
    - ["day", "just caught one and googled it, theyre [bed bugs](pest) not [fleas](~pest)", "change"]
    - ["done", "got called in to work, need to trade that for [saturday](day)", "change"]
    - ["day", "[tuesday](day). is it safe around my cats", "answer + safety"]
    - ["confirm", "yes and put me on the quarterly plan", "yes + join_plan"]
    - ["zip", "[10025](zip), the van doesnt say pest control on it right", "answer + discreet"]
    - ["confirm", "cant come soon enough", "yes"]
    - ["confirm", "ok but only if the traps are humane, are they", "other_question"]
    - ["day", "do mice carry diseases", "other_question"]
    - ["done", "anything to do beforehand?", "prep"]
    - ["pest", "yellowjackets", "= wasps"]
    - ["zip", "landlord says he's sending his own guy so nvm", "cancel"]
  request_retreat:
    - ["treated", "anything i should do to get the place ready this time", "prep"]
    - ["confirm", "can he come in a plain vehicle", "discreet"]
    - ["treated", "honestly im done, end my contract with you", "cancel_plan"]
    - ["treated", "persistent little suckers arent they", "chat"]
    - ["treated", "sticker on the bait box says [may 14](treated)", "answer"]
    - ["treated", "your guy was only here [last tuesday](treated) and theyre already back", "answer"]
    - ["confirm", "invoice shows [june 2](treated), i was off with [june 9](~treated)", "change"]
    - ["treated", "let me hunt down the paperwork", "unsure"]
    - ["confirm", "found the invoice, you were here [the 6th](treated) actually", "change"]
  join_plan:
    - ["email", "what do i actually get with it", "coverage"]
    - ["confirm", "are termites included in that", "coverage"]
    - ["email", "first though i need someone out for a wasp nest on the porch", "book_treatment"]
    - ["email", "do you have a veterans discount", "other_question"]
    - ["email", "wife handles the bills so [dana.k@example.com](email)", "answer"]
    - ["confirm", "can you put [kowalskis@example.net](email) on it instead, we both read that", "change"]
    - ["confirm", "not yet, i wanna run it by my wife", "no"]
    - ["email", "whats that going to be used for", "why"]
    - ["email", "how much is the plan per quarter", "other_question"]
  cancel_plan:
    - ["reason", "mail me a termite inspection letter for the buyers", "other_request"]
    - ["reason", "nothing you did, [were moving out of state](reason)", "answer"]
    - ["reason", "to be honest [its gotten too expensive](reason) for us", "answer"]
    - ["confirm", "im sure, shut it down", "yes"]
    - ["reason", "id prefer not to say", "skip"]
    - ["confirm", "eh, summer's coming, i guess ill stay on it", "no"]
    - ["reason", "rather not say", "skip"]
openings:
  book_treatment: ["[roaches](pest) [60614](zip) [tmrw](day)", "thought it was mice but the droppings are huge, its [rats](pest)", "party's on the 14th and theres [wasps](pest) all over the deck, come [the 12th](day)?", "We are having [bed bugs](pest) in apartment 12, zip [08817](zip), please come [Saturday](day)", "I keep a very clean house, I want that understood, but ever since the lot next door got dug up there has been a line of [ants](pest) marching across my counter like they pay the mortgage, I'm in [30327](zip) and home on [Thursday](day)", "something's scratching in the walls at 3am"]
  request_retreat: ["you sprayed [june 2](treated) and by the 9th they were back", "paid 240 bucks [last tuesday](treated) and still seeing them"]
  join_plan: ["sign me up for the quarterly thing [kdavis@comcast.net](email)"]
  cancel_plan: ["end my plan, [we sold the house](reason)", "had the plan 3 yrs but [its gotten too expensive](reason) so im out"]
following:
  - ["whats in the plan", "coverage", "ok im in, [t.nguyen@gmail.com](email)", "join_plan"]
  - ["is it ok for dogs", "safety", "and a baby?", "safety"]
  - ["do you kill bees", "bees", "good for you, we need those little guys", "chat"]
