name: Farthing & Roam Travel Cover
tasks:
  buy_cover:
    description: buy travel insurance for a trip
    examples: ["buy travel insurance", "get a quote", "insure my holiday"]
    slots:
      region: {type: choice, values: [europe, americas, asia, africa], ask: "Where are you going?"}
      leaving: {type: date, ask: "When do you leave?"}
      people: {type: number, ask: "How many travellers?"}
      skiing: {type: bool, ask: "Any winter sports?"}
  extend_cover:
    description: extend a policy you already have
    examples: ["extend my policy", "add more days", "I'm staying longer"]
    slots:
      policy: {type: pattern, regex: 'FR-\d{5}', ask: "What's the policy number?"}
      extra: {type: duration, ask: "How much longer?"}
  baggage_claim:
    description: claim for luggage or belongings
    examples: ["claim for my luggage", "my bag is lost", "baggage claim"]
    slots:
      problem: {type: choice, values: [missing, stolen, damaged], ask: "What happened to it?"}
      value: {type: number, ask: "What was it worth?"}
  delay_claim:
    description: claim for a delayed journey
    examples: ["my flight was delayed", "claim for a delay", "late departure claim"]
    slots:
      day: {type: date, ask: "When were you due to travel?"}
      wait: {type: duration, ask: "How long was the delay?"}
faq:
  - {ask: ["do you cover existing medical conditions"], answer: conditions}
  - {ask: ["is there an age limit"], answer: age}
  - {ask: ["what documents do I need to claim", "do I need receipts"], answer: evidence}
  - {ask: ["how long do claims take"], answer: payout}
  - {ask: ["what is the emergency number"], answer: emergency}
messages:
  buy_cover: ["off to crete on the 14th and havent sorted anything", "2 adults thailand price pls", "the cruise line wont let us board uninsured", "travle insurence", "Hello, we've just booked our honeymoon in Mexico and my mother keeps asking whether we're covered. We are not.", "need a policy for a stag do in prague"]
  extend_cover: ["loving it here so ive moved my flight back a week", "cover runs out friday but im not home til the 20th", "FR-20931 plus 5 days", "extnd pls", "Our daughter's baby is late so we'll be stopping on in Toronto past the end date.", "can you push the finish date out"]
  baggage_claim: ["im in lisbon and my suitcase isnt", "case came round the belt with a wheel off and split open", "someone walked off with my rucksack on the train", "lugage never arrived", "It's been three weeks and the airline has given up looking. All my clothes were in it."]
  delay_claim: ["sat at gate 12 for fourteen hours", "plane left a day late, am i owed something", "ferry held overnight by the storm, want to put in for it", "delayd flight compo", "We were meant to take off at 7am and finally went near midnight, with two toddlers."]
  conditions: ["im diabetic is that a problem", "had a stent in 2019, would you still take me", "do i have to declare asthma"]
  age: ["mum is 84, too old?", "oldest you'll insure"]
  evidence: ["will you want a police report", "what proof should i hang on to", "i binned the boarding pass does that matter"]
  payout: ["how soon do people get their money", "typical wait for a decision"]
  emergency: ["who do i ring if i end up in hospital out there", "24h helpline?"]
  other_request: ["extend my hotel booking", "add a checked bag to my flight", "renew my passport", "insure my e-bike at home", "find me a cheap week in the sun"]
  other_question: ["do i need a visa for vietnam", "which airline loses the most bags", "whats the cabin bag size on ryanair", "is there snow in the alps yet"]
  chat: ["i always pack way too much", "airport pints at 6am are a tradition", "travel really does broaden the waist", "neighbour's feeding the fish"]
answers:
  conditions: "Most conditions can be covered if you declare them before you travel."
  age: "We cover travellers up to 85."
  evidence: "Keep receipts, your booking confirmation and any airline or police report."
  payout: "Most claims are settled within ten working days."
  emergency: "Call +44 20 7946 0321 at any hour."
during:
  buy_cover:
    - ["people", "grandad's 81, can he go on it", "age"]
    - ["skiing", "my wife has epilepsy, is that included", "conditions"]
    - ["confirm", "what number do we call if it all goes wrong over there", "emergency"]
    - ["leaving", "also never claimed for the case that got smashed last trip, lets do that", "baggage_claim"]
    - ["region", "lisbon then porto", "= europe"]
    - ["region", "safari in kenya", "= africa"]
    - ["region", "backpacking round vietnam", "= asia"]
    - ["region", "antarctica", "= none"]
    - ["leaving", "we go [9 february](leaving), [4](people) of us", "answer"]
    - ["people", "[3](people) counting the baby", "answer"]
    - ["skiing", "bit of snowboarding", "yes"]
    - ["skiing", "wont be leaving the sun lounger", "no"]
    - ["confirm", "[5](people) not [4](~people), her boyfriend's tagging along", "change"]
    - ["leaving", "is the tap water ok there", "other_question"]
    - ["people", "first holiday in six years!!", "chat"]
    - ["confirm", "stop, my bank account comes with it free apparently", "cancel"]
    - ["people", "6 in the villa but im only insuring [2](people)", "answer"]
    - ["region", "[americas](region), from [5 june](leaving), just the [one](people)", "answer"]
    - ["region", "portugal", "= europe"]
    - ["skiing", "we'll be on the slopes every day", "yes"]
    - ["skiing", "sunlounger and a book is my limit", "no"]
    - ["confirm", "knee's gone so lose the [skiing](~skiing)", "change"]
    - ["skiing", "no. i have asthma is that covered", "no + conditions"]
    - ["people", "misread the ticket, we go [the 21st](leaving)", "change"]
    - ["confirm", "OK providing scuba is included, is it?", "other_question"]
    - ["people", "dad's 83, too old?", "age"]
    - ["leaving", "turns out my bank account covers me, so thats that", "cancel"]
    - ["people", "do under 5s go free", "other_question"]
  extend_cover:
    - ["policy", "think its [FR-20931](policy)", "answer"]
    - ["extra", "another [10 days](extra) should do it", "answer"]
    - ["extra", "my friend's flying out to join me and needs her own policy", "buy_cover"]
    - ["policy", "wifi's awful, waiting for the email to load", "unsure"]
    - ["confirm", "go for [3 weeks](extra) rather than [10 days](~extra)", "change"]
    - ["confirm", "tell my boss im not back monday", "other_request"]
    - ["confirm", "thats the one, cheers", "yes"]
    - ["extra", "had 2 weeks, need another [5 days](extra)", "answer"]
    - ["done", "stretch it to [three weeks](extra) actually", "change"]
    - ["policy", "its on my laptop back at the hostel", "skip"]
  baggage_claim:
    - ["problem", "never came off the carousel", "= missing"]
    - ["problem", "snatched by a lad on a scooter", "= stolen"]
    - ["problem", "looks like a truck drove over it", "= damaged"]
    - ["problem", "they charged me for being overweight", "= none"]
    - ["value", "do i have to show what i paid for everything", "evidence"]
    - ["value", "the plane was 13 hrs late as well, i want to claim that", "delay_claim"]
    - ["value", "about [480](value) with the boots", "answer"]
    - ["value", "can we leave the figure for now", "skip"]
    - ["confirm", "forgot the camera, [900](value)", "change"]
    - ["value", "cost 900 new, maybe [500](value) now", "answer"]
    - ["problem", "[stolen](problem), what paperwork do you want", "answer + evidence"]
    - ["confirm", "yes. the flight was late too so i want to claim for that", "yes + delay_claim"]
  delay_claim:
    - ["wait", "when would the cash reach me", "payout"]
    - ["day", "should have gone [last sunday](day), stuck there [16 hours](wait)", "answer"]
    - ["wait", "why does the exact length matter", "why"]
    - ["confirm", "checked and what i told you is right, leave it", "keep"]
    - ["day", "i want an actual claims handler", "person"]
    - ["day", "[the 8th](day), held up [14 hours](wait)", "answer"]
    - ["wait", "how much do you pay per hour of delay", "other_question"]
openings:
  buy_cover: ["[europe](region) [18 jan](leaving) [4](people) pax [skiing](skiing)", "I'm 72 and off to [Asia](region) on [3 March](leaving), need insuring", "back on the 28th, leaving [the 14th](leaving), cover for [two](people) please", "We've just booked a last minute thing to [Africa](region) because my husband's contract ended early and it only dawned on me in the bath that we've no insurance, it's the [three](people) of us and obviously no [winter sports](~skiing)"]
  extend_cover: ["[FR-20931](policy) runs out friday, add [10 days](extra)", "loving it here, staying on longer, need my cover to as well"]
  baggage_claim: ["checked 2 bags and one is [missing](problem), about [600](value) quid of stuff", "camera [stolen](problem) in barcelona", "airline [damaged](problem) my case, £[140](value)"]
  delay_claim: ["2 hour flight left [9 hours](wait) late on [sunday](day)", "stuck at gatwick forever [yesterday](day) can i claim"]
following:
  - ["is there an upper age", "age", "good, cover for [2](people) to [europe](region) then", "buy_cover"]
  - ["emergency number?", "emergency", "even at night?", "emergency"]
  - ["when do claims get paid", "payout", "could do with it before the visa bill lands", "chat"]
