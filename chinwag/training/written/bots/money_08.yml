name: Millwrights Retirement Fund
tasks:
  change_contribution:
    description: change the regular percentage you pay in
    examples: ["change my contributions", "pay more each month", "lower my pension percentage"]
    slots:
      percent: {type: number, ask: "What percentage of your pay?"}
      start: {type: date, ask: "Starting when?"}
  extra_payment:
    description: pay in a single extra amount
    examples: ["make a one-off payment", "pay in a lump sum", "top up my pension once"]
    slots:
      amount: {type: number, ask: "How much?"}
      source: {type: choice, values: [bonus, savings, redundancy], ask: "Where is the money coming from?"}
  name_beneficiary:
    description: say who should get your pension if you die
    examples: ["nominate a beneficiary", "update my expression of wish", "change my nominee"]
    slots:
      member: {type: pattern, regex: 'MW\d{5}', ask: "Your member number?"}
      nominee: {type: name, ask: "Who do you want to name?"}
      sole: {type: bool, ask: "Should they get all of it?"}
faq:
  - {ask: ["what is the normal retirement age"], answer: normal_age}
  - {ask: ["can I retire early"], answer: early}
  - {ask: ["can I retire late"], answer: late}
  - {ask: ["can I retire because of ill health"], answer: ill_health}
  - {ask: ["how much can I take tax free"], answer: tax_free}
  - {ask: ["do I get tax relief on contributions"], answer: relief}
  - {ask: ["how much does my employer pay in"], answer: employer}
  - {ask: ["what is the most I can pay in", "annual allowance"], answer: allowance}
  - {ask: ["can I transfer a pension in"], answer: transfer_in}
  - {ask: ["can I transfer my pension out"], answer: transfer_out}
  - {ask: ["what happens if I leave my job"], answer: leaving}
messages:
  change_contribution: ["got a rise so i can afford a bigger slice going in", "things are tight, take less out of my wages", "bump me to 8%", "contribtion change", "Now the mortgage is finished I'd like more of each pay packet to go to you, from April onwards."]
  extra_payment: ["aunt left me 5k and i want it in my pot", "can i chuck this years bonus in", "single avc 2000", "I have some spare cash before the tax year ends and would like to add it, just this once.", "lumpsum in pls"]
  name_beneficiary: ["got divorced and i do NOT want him getting it", "if i go under a bus it should go to my daughter", "benificiary form", "I remarried in June and I think my late mother is still the one on your records.", "put my partner down for the death benefit"]
  normal_age: ["how old do i have to be to get it in full", "scheme pension age?"]
  early: ["could i pack it in at 58", "whats the youngest i can start drawing"]
  late: ["what if i carry on working til 70", "am i allowed to put off taking it"]
  ill_health: ["doctor says i wont work again, can it be paid now", "is there provision if im too sick to carry on"]
  tax_free: ["is it still a quarter with nothing to the taxman", "size of the untaxed lump at the end"]
  relief: ["does paying in bring my tax bill down", "is it taken before or after tax"]
  employer: ["does the firm match me", "whats the company's share"]
  allowance: ["yearly cap on what goes in?", "is there such a thing as putting in too much"]
  transfer_in: ["ive 2 old pots elsewhere, will you take them", "can my last job's scheme be merged into this"]
  transfer_out: ["am i free to move it all to a sipp", "any charge for taking my pot to another provider"]
  leaving: ["handing my notice in, do i lose whats built up", "does it just sit there if i quit"]
  other_request: ["claim my state pension for me", "write my will", "organise a retirement do for Keith", "switch me to the ethical fund", "i want a pay rise"]
  other_question: ["wheres the cheapest country to retire", "who are the trustees", "when do i get a bus pass", "what does a millwright actually do"]
  chat: ["retirement cant come soon enough", "dad retired and is busier than ever", "pensions make my head hurt", "got an allotment at last"]
answers:
  normal_age: "The fund's normal retirement age is 65."
  early: "You can draw from 57, with a smaller income."
  late: "You can delay until 75, and your pot stays invested."
  ill_health: "With medical evidence that you cannot work, it can be paid at any age."
  tax_free: "You can usually take 25% as tax-free cash."
  relief: "Contributions come out before income tax, so relief is automatic."
  employer: "Your employer matches what you pay, up to 7%."
  allowance: "Most members can pay in up to their salary or £60,000 a year, whichever is lower."
  transfer_in: "We accept transfers from most registered schemes."
  transfer_out: "You can move to another registered scheme free of charge."
  leaving: "Your pot stays yours and stays invested. Contributions stop."
during:
  change_contribution:
    - ["percent", "how high will work go in matching it", "employer"]
    - ["percent", "do i save on tax by upping it", "relief"]
    - ["start", "im hoping to stop at 60, is that allowed", "early"]
    - ["start", "remind me what age its meant to start", "normal_age"]
    - ["confirm", "and if i change companies next year what becomes of it", "leaving"]
    - ["start", "ive also got a windfall to put in as a one off", "extra_payment"]
    - ["percent", "reckon i can manage [9](percent)", "answer"]
    - ["percent", "down to [4](percent) from [1 october](start) please", "answer"]
    - ["confirm", "[7](percent) rather than [9](~percent), just did the sums", "change"]
    - ["confirm", "actually no, stick with what i said", "keep"]
    - ["percent", "let me find a payslip", "unsure"]
    - ["start", "future me had better be grateful", "chat"]
    - ["percent", "what does my supervisor put in", "other_question"]
    - ["percent", "they match up to 7 but ill do [9](percent)", "answer"]
    - ["start", "pay rise lands in june so [1 July](start)", "answer"]
    - ["percent", "[6](percent) from [the 1st](start)", "answer"]
    - ["start", "be braver, [8](percent) rather than [6](~percent)", "change"]
    - ["percent", "[5](percent). what does the company put in", "answer + employer"]
    - ["percent", "what would 10% do to my take home", "other_question"]
    - ["confirm", "before tax?", "relief"]
    - ["confirm", "Agreed, provided I can lower it again whenever I like. Can I?", "other_question"]
    - ["confirm", "yes and i need to update my nominee", "yes + name_beneficiary"]
  extra_payment:
    - ["amount", "whats the limit for one year", "allowance"]
    - ["source", "could i bring over my old railway pension too", "transfer_in"]
    - ["confirm", "how much of it comes back out untaxed", "tax_free"]
    - ["confirm", "could i shift the lot to another company later", "transfer_out"]
    - ["source", "my payoff from when the foundry closed", "= redundancy"]
    - ["source", "what ive put by in the building society", "= savings"]
    - ["source", "the extra we got for hitting target", "= bonus"]
    - ["source", "on a credit card", "= none"]
    - ["amount", "[2500](amount) out of my [savings](source)", "answer"]
    - ["source", "make it [3000](amount) while im feeling brave", "change"]
    - ["source", "whats it to you where its from", "why"]
    - ["amount", "scrap that, the roof needs doing", "cancel"]
    - ["amount", "[1500](amount) out of [savings](source)", "answer"]
    - ["source", "my payoff from being laid off", "= redundancy"]
    - ["amount", "[25000](amount), is that over the yearly limit", "answer + allowance"]
    - ["done", "car's failed its mot, trim that to [800](amount)", "change"]
    - ["amount", "I ought to see an adviser first, let's not", "cancel"]
    - ["source", "why do you need to know where its from", "why"]
  name_beneficiary:
    - ["member", "ive had a bad diagnosis, can it be released on medical grounds", "ill_health"]
    - ["nominee", "do i have to take it at 65 or can it wait", "late"]
    - ["member", "statement says [MW30472](member)", "answer"]
    - ["nominee", "my eldest, [Hannah Brack](nominee)", "answer"]
    - ["sole", "every penny", "yes"]
    - ["sole", "only half, theres her brother too", "no"]
    - ["sole", "pass on that one for now", "skip"]
    - ["confirm", "shes married now so [Hannah Doyle](nominee), not [Hannah Brack](~nominee)", "change"]
    - ["confirm", "put her on my house deeds as well", "other_request"]
    - ["nominee", "its complicated, could an administrator talk it through with me", "person"]
    - ["nominee", "not my son Mark, my daughter [Alison Tate](nominee)", "answer"]
    - ["sole", "every last penny", "yes"]
    - ["sole", "half should go to her brother", "no"]
    - ["confirm", "on reflection she shouldn't have [all of it](~sole)", "change"]
    - ["nominee", "will they pay inheritance tax on it", "other_question"]
openings:
  change_contribution: ["on 4% now, put me up to [7](percent) from [1 April](start)", "I'm 55 and behind on saving, want to pay [12](percent) percent", "Our mortgage has gone up by 300 a month and with nursery on top we are really feeling it, so much as I hate to I need to come down to [3](percent)% starting [1 October](start) until things ease", "lower my pension deduction"]
  extra_payment: ["one off [2000](amount) from [bonus](source)", "got 18000 [redundancy](source), want to pay in [10000](amount)", "Can I put a lump in from my [savings](source) before 5 April"]
  name_beneficiary: ["[MW40217](member) nominate [grace adeleke](nominee) [all of it](sole)", "divorced Paul last year, want it going to [emily shore](nominee)", "Member [MW11893](member). I wish to name [Ravi Menon](nominee), though not for [all of it](~sole)", "need to say who gets my pension if i pop my clogs"]
following:
  - ["whats the retirement age", "normal_age", "and if i want to go sooner", "early"]
  - ["how much does work pay in", "employer", "then put me on [7](percent)", "change_contribution"]
  - ["can i retire early", "early", "only 19 years to go then", "chat"]
