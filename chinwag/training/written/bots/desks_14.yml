name: Oakhaven Pension Scheme Member Desk
tasks:
  retirement_quote:
    description: request an estimate of retirement benefits
    examples: ["I would like a retirement quote", "What will my pension be", "Send me a pension forecast"]
    slots:
      age: {type: number, ask: "At what age would you retire?"}
      member: {type: pattern, regex: 'OP\d{6}', ask: "Your member number?"}
  change_contribution:
    description: change how much is paid in
    examples: ["Change my contributions", "I want to pay more in", "Reduce my contribution rate"]
    slots:
      percent: {type: number, ask: "What percentage?"}
  nominate_beneficiary:
    description: say who receives death benefits
    examples: ["Update my beneficiary", "Change my nomination", "Expression of wish form"]
    slots:
      person: {type: name, ask: "Whom would you like to nominate?"}
  transfer_in:
    description: bring in a pension from elsewhere
    examples: ["Transfer in a pension", "Combine my pensions", "Move my old pension here"]
    slots:
      provider: {type: text, ask: "Who is it with?"}
      value: {type: money, ask: "Roughly how much?"}
  report_death:
    description: notify us that a member has died
    examples: ["Report a death", "A member has died", "My husband has passed away"]
    slots:
      member_name: {type: name, ask: "We are sorry. What was their name?"}
      phone: {type: phone, ask: "Where can we call you?"}
faq:
  - {ask: ["What is the earliest I can retire", "Minimum pension age"], answer: age}
  - {ask: ["How much does my employer contribute"], answer: employer}
  - {ask: ["What day are pensions paid"], answer: paydate}
  - {ask: ["What are the charges", "Management fees"], answer: charges}
messages:
  retirement_quote: ["retirement estimate please", "how much a month would I get if I stopped at 62", "OP448120, figures for age 65", "Good afternoon, my wife and I are working out whether I can afford to finish next spring. Could you run the numbers?", "projection", "what am i on track to end up with"]
  change_contribution: ["increase my contributions to 8%", "money's tight, can less come out of my wages for a while", "had a raise so want to put a bit more away", "drop me to the minimum", "Hello, I've just cleared the mortgage. I'd like to double what goes in each month.", "contribtion change"]
  nominate_beneficiary: ["change my beneficiary", "if I die I want it all to go to my daughter", "take my ex off as the person who inherits", "Hi, we've just had a second baby. I'd like both children named to receive it should anything happen to me.", "nominate Carl Whitby", "add my partner as nominee"]
  transfer_in: ["want to transfer a pension in", "got about 18k from a previous job, can you take it", "consolidate my pots", "Hello, I have three little plans dotted about and can't keep track. I'd like them all under your roof.", "roll over my old workplace plan to you"]
  report_death: ["I need to report a death", "my father passed on the 3rd, he had a pension with you", "bereavement", "Hello, I'm the executor for the late Mrs Irene Cobb. I believe you're still paying her monthly.", "we lost mum last week and I was told to let you know", "member deceased"]
  age: ["can people draw it at 55", "how old do you have to be to start taking it", "youngest retirement age?"]
  employer: ["what's the company match", "what percent does work put in"]
  paydate: ["does it land on the 1st or the 28th", "when's the December payment", "pension pay dates"]
  charges: ["what cut do you take each year", "is there an annual fee"]
  other_request: ["give me a quote for car insurance", "organise my retirement party", "transfer me to the Bristol office", "nominate my colleague for employee of the month", "draw up my will", "get me a senior bus pass"]
  other_question: ["where's the nicest place to retire in Spain", "how does the French state pension work", "how much does my employer make in profit", "who chairs the trustees", "is there a lift at your office"]
  chat: ["only 200 working days to go, not that I'm counting", "retirement suits me, never been busier", "wish I'd started saving in my twenties", "enjoyed the members' newsletter", "the roses are marvellous this year", "grandchildren are coming on Sunday"]
answers:
  age: "You can take your pension from 55, rising to 57 in April 2028."
  employer: "Your employer pays 6% of your salary, and matches anything you pay above that up to 10%."
  paydate: "Pensions are paid on the 1st of each month, or the working day before."
  charges: "The annual management charge is 0.4% of your pot. There are no other fees."
during:
  retirement_quote:
    - ["age", "whats the soonest im allowed to go", "age"]
    - ["age", "is 52 too young to draw it", "age"]
    - ["member", "once it starts what day of the month does it come", "paydate"]
    - ["confirm", "how much do you lot take in fees each year", "charges"]
    - ["member", "ive an old pot from my last job id like to bring across too", "transfer_in"]
    - ["confirm", "and i think i should up what i pay in", "change_contribution"]
    - ["member", "will i be taxed on the lump sum", "other_question"]
    - ["age", "counting the days if im honest", "chat"]
    - ["age", "mortgage ends when im [62](age) so lets try that", "answer"]
    - ["member", "found it on an old statement, [OP448120](member)", "answer"]
    - ["age", "could you run it for [60](age)? my number is [OP301776](member)", "answer"]
    - ["member", "try [65](age) rather than [60](~age), doubt i can afford to go early", "change"]
    - ["confirm", "last two digits are swapped, [OP448102](member)", "change"]
    - ["member", "just a tick, its in the filing cabinet", "unsure"]
    - ["confirm", "do, im curious to see the figure", "yes"]
    - ["age", "state pension kicks in at 67 but id like out at [64](age)", "answer"]
    - ["age", "[58](age) and im member [op771240](member)", "answer"]
    - ["member", "let's be realistic and run it for [66](age)", "change"]
    - ["age", "soonest allowed?", "age"]
    - ["confirm", "Yes please. I should also like to name a beneficiary.", "yes + nominate_beneficiary"]
    - ["member", "the paperwork is all up in the loft, I can't give you it", "skip"]
    - ["age", "how much tax would i pay on a lump sum at 60", "other_question"]
  change_contribution:
    - ["percent", "does work match it", "employer"]
    - ["confirm", "and what does the company put in on top", "employer"]
    - ["confirm", "can i get a forecast of what ill end up with as well", "retirement_quote"]
    - ["percent", "wish id started in my twenties", "chat"]
    - ["percent", "had a rise so i can stretch to [8](percent) percent", "answer"]
    - ["percent", "can i go down to [3](percent) for a bit, nursery fees are brutal", "answer"]
    - ["confirm", "lets say [7](percent) not [9](~percent), need some left for bills", "change"]
    - ["percent", "leave it at whatever it is now", "keep"]
    - ["confirm", "not until ive seen my next payslip", "no"]
    - ["percent", "10 is too steep so [7](percent)", "answer"]
    - ["percent", "[9](percent). what does the company put in", "answer + employer"]
    - ["done", "just seen my payslip, pull that back to [6](percent)", "change"]
    - ["confirm", "future me will be grateful, put it through", "yes"]
    - ["percent", "does my employer keep paying during maternity leave", "other_question"]
    - ["percent", "id better talk it over at home and come back another day", "cancel"]
  nominate_beneficiary:
    - ["person", "can it be a charity", "other_question"]
    - ["confirm", "separate thing, how old do i have to be to touch it", "age"]
    - ["person", "help me write my will", "other_request"]
    - ["person", "id like it all to go to my daughter [Amy Forsyth](person)", "answer"]
    - ["confirm", "shes married now so [Claire Boyd](person), not [Claire Hunt](~person)", "change"]
    - ["confirm", "thats exactly who i want", "yes"]
    - ["confirm", "she's married since so it ought to read [Emma Sandhu](person)", "change"]
    - ["confirm", "you've got hold of the wrong person there", "no"]
  transfer_in:
    - ["provider", "what would you charge me for managing it", "charges"]
    - ["value", "before i forget my ex is still down as beneficiary, need to change that", "nominate_beneficiary"]
    - ["provider", "its sat with [Aviva](provider), about [£18,000](value) last i looked", "answer"]
    - ["value", "not loads, maybe [£6,500](value)", "answer"]
    - ["value", "sorry its [Scottish Widows](provider), [Standard Life](~provider) is my wifes", "change"]
    - ["value", "drop it, my adviser says id lose a guarantee by moving", "cancel"]
    - ["provider", "was Friends Life but its [Aviva](provider) now", "answer"]
    - ["provider", "[legal and general](provider), around [40k](value)", "answer"]
    - ["value", "[£7500](value) or so, what fees do you take", "answer + charges"]
    - ["confirm", "Agreed, provided I don't lose my guaranteed rate. Would I?", "other_question"]
  report_death:
    - ["phone", "what date does his pension normally go in, so i can tell the bank", "paydate"]
    - ["member_name", "it was my dad, [Harold Finch](member_name), he passed last week", "answer"]
    - ["phone", "im staying at mums so [01632 960441](phone) is best", "answer"]
    - ["confirm", "could you ring [07700 900238](phone) instead, ill be out at the funeral directors", "change"]
    - ["member_name", "i cant face typing this, can i speak to someone", "person"]
    - ["phone", "I can't do this by typing, is there someone I can talk to", "person"]
openings:
  retirement_quote: ["I am 57 now and would like to know what I should get if I went at [62](age).", "quote pls age [60](age) [OP204871](member)", "done 31 years with the firm, what would my pension be", "My wife retired in the spring and keeps sending me photographs of herself in garden centres while I sit in meetings, and it has set me wondering about finishing at [63](age) rather than hanging on, my number is [OP558302](member)"]
  change_contribution: ["paying 5% at the mo want to go up to [8](percent)", "mortgage has jumped 300 a month need to pay less in"]
  nominate_beneficiary: ["take my ex Darren off, if i die it should go to [chloe watkins](person)"]
  transfer_in: ["got about [£18,000](value) sat with [scottish widows](provider) from a job i left in 2016, bring it over", "I want to shift my old [nest](provider) pot into this one"]
  report_death: ["This is Susan Hale. My father [Kenneth Hale](member_name) passed away on the 4th. I am on [01632 960441](phone).", "my husband [raj malhotra](member_name) expired last week, he was your member"]
following:
  - ["how much does work pay in", "employer", "in that case put me on [10](percent) percent", "change_contribution"]
  - ["when is the pension paid", "paydate", "and if that falls on a Sunday?", "paydate"]
  - ["whats the earliest i can go", "age", "only 19 years to go then, joy", "chat"]
