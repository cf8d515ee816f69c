name: Shiftwren Scheduling Software
tasks:
  reset_login:
    description: get back into an account
    examples: ["reset my password", "can't log in", "account locked"]
    slots:
      email: {type: email, ask: "What email do you sign in with?"}
  report_bug:
    description: report something broken in the product
    examples: ["report a bug", "the app crashes", "something isn't working", "I get an error"]
    slots:
      platform: {type: choice, values: [ios, android, web], ask: "Where are you seeing it?"}
      everyone: {type: bool, ask: "Is it affecting the whole team?"}
  change_plan:
    description: change plan or seat count
    examples: ["upgrade my plan", "add more seats", "downgrade", "switch to the pro plan"]
    slots:
      plan: {type: choice, values: [starter, pro, enterprise], ask: "Which plan?"}
      seats: {type: number, ask: "How many seats?"}
  book_demo:
    description: book a demo call
    examples: ["book a demo", "can someone show me the product", "schedule a sales call"]
    slots:
      who: {type: name, ask: "Who is the demo for?"}
      day: {type: date, ask: "What day works?"}
      at: {type: time, ask: "What time?"}
  close_account:
    description: end the subscription
    examples: ["cancel my subscription", "close our account", "stop billing us"]
faq:
  - {ask: ["how much does it cost", "pricing", "price per user"], answer: pricing}
  - {ask: ["is there a free trial"], answer: trial}
  - {ask: ["what do you integrate with", "does it work with QuickBooks"], answer: integrations}
  - {ask: ["where is our data stored", "is my data secure"], answer: privacy}
  - {ask: ["when is support available", "support hours"], answer: support}
messages:
  reset_login: ["forgot my pasword", "it says too many attempts and now im shut out", "been on leave 3 months and no clue what i set it to, cant sign in", "new password pls", "keeps telling me my credentials are incorrect", "how do i get back into my account"]
  report_bug: ["found a bug", "every shift is showing twice on the calendar", "hit publish and the screen just goes white", "Hey, since yesterday's update the clock-in button does nothing on my phone. Tried reinstalling, same thing.", "error 500 on timesheets", "overtime totals r adding up wrong"]
  change_plan: ["upgrade us to pro", "we just hired 8 people and there's no licenses left for them", "can we drop to the cheaper tier", "paying for 40 users and only 22 still work here", "more seats", "bump us up to enterprise w/ 120 users"]
  book_demo: ["id like a demo", "could one of your team walk us through it thursday?", "my director wants to see it in action before we sign anything", "hi! i run three care homes and we're still on spreadsheets. would love a screen share sometime next week", "product tour call", "none of us have seen it working yet and we're all free tuesday at 2"]
  close_account: ["cancel our subscription", "we've sold the restaurant so wont be using this anymore", "we've moved over to a competitor for good", "shut it all down and dont charge me again", "terminate contract", "how do i quit this service, we're done"]
  pricing: ["whats it per head per month", "finance are asking about the cost", "how much is pro"]
  trial: ["can we try it free first", "trial length", "hoping to test it a couple weeks without paying"]
  integrations: ["does it sync to xero", "we use gusto for payroll, wondering if they connect", "which apps does it plug into"]
  privacy: ["are your servers in the EU", "our IT guy is worried about encryption", "who can see our staff data"]
  support: ["anyone on the helpdesk weekends?", "what time does support finish"]
  other_request: ["reset my wifi router", "cover my shift on saturday for me", "cancel my gym membership", "upgrade my laptop to windows 11", "send us some branded mugs", "write a job ad for a barista"]
  other_question: ["what language is the app written in", "whats the legal break on a 10 hour shift", "how many customers are on your biggest plan", "are you publicly traded", "do you have internships"]
  chat: ["used to spend all sunday doing the rota on paper", "staff really like the new colors in the app", "night shifts are brutal man", "everybody wants christmas off as usual", "my cat is sitting on the keyboard", "lovely sunshine here in Denver"]
answers:
  pricing: "Starter is $2 a seat a month, Pro $4 and Enterprise $7."
  trial: "Every plan is free for the first 21 days, with no card needed."
  integrations: "We connect to QuickBooks, Xero, Gusto and Google Calendar."
  privacy: "Data is encrypted and held in Ohio or Dublin. Only your admins can see staff records."
  support: "The support team works 7am to 7pm Eastern, Monday to Saturday."
during:
  reset_login:
    - ["email", "is what i give you kept encrypted", "privacy"]
    - ["confirm", "if this fails how late are your people around", "support"]
    - ["email", "oh also we need five more licenses", "change_plan"]
    - ["email", "pretty sure i used the work one, [dana@pinecafe.example](email)", "answer"]
    - ["confirm", "wait its [d.ruiz@pinecafe.example](email), they renamed us all", "change"]
    - ["email", "nvm it just came back to me, im in", "cancel"]
    - ["email", "i swear i have 200 passwords these days", "chat"]
    - ["email", "im lost, how does this work", "help"]
  report_bug:
    - ["confirm", "does anybody work on these on a sunday", "support"]
    - ["everyone", "is it even meant to talk to google calendar", "integrations"]
    - ["platform", "separate thing, my assistant manager's forgotten her password", "reset_login"]
    - ["everyone", "ive had enough, end our subscription", "close_account"]
    - ["platform", "on my iphone", "= ios"]
    - ["platform", "samsung galaxy", "= android"]
    - ["platform", "in chrome on the office pc", "= web"]
    - ["platform", "on my garmin watch", "= none"]
    - ["platform", "only on [android](platform) as far as i can tell", "answer"]
    - ["confirm", "its the [web](platform) one, i said [ios](~platform) by mistake", "change"]
    - ["everyone", "just me, the others are fine", "no"]
    - ["everyone", "all 30 of them have been texting me about it", "yes"]
    - ["everyone", "how many developers do you have", "other_question"]
    - ["platform", "get me a human", "person"]
    - ["everyone", "the others are all fine", "no"]
    - ["confirm", "correction its not the [whole team](~everyone), two of them got in", "change"]
    - ["everyone", "yes all of us. what hours is support around", "yes + support"]
  change_plan:
    - ["plan", "what do they each run per month", "pricing"]
    - ["confirm", "do we get a few weeks of it free to test", "trial"]
    - ["seats", "how much is each extra one", "pricing"]
    - ["plan", "could someone show me the features on a call first", "book_demo"]
    - ["plan", "the most basic cheapest one", "= starter"]
    - ["plan", "top tier, the one for big corporations", "= enterprise"]
    - ["plan", "the lifetime deal", "= none"]
    - ["seats", "with the summer hires we'll be at [45](seats)", "answer"]
    - ["plan", "lets go [pro](plan) for [18](seats) of us", "answer"]
    - ["confirm", "can you do [50](seats)? forgot the kitchen crew", "change"]
    - ["seats", "eh just leave our plan how it is", "keep"]
    - ["seats", "can you build us a website too", "other_request"]
    - ["seats", "22 now plus summer hires so [30](seats)", "answer"]
    - ["plan", "[starter](plan) with [12](seats)", "answer"]
    - ["confirm", "good to go assuming it's prorated. is it?", "other_question"]
    - ["seats", "per head thats what?", "pricing"]
    - ["plan", "the cheapest", "= starter"]
    - ["seats", "do part timers count as a full seat", "other_question"]
    - ["confirm", "yes, also I need to report a glitch", "yes + report_bug"]
  book_demo:
    - ["day", "will it hook up to our quickbooks", "integrations"]
    - ["who", "can we have a play for free afterwards", "trial"]
    - ["who", "itll be my boss [Priya Nair](who) joining", "answer"]
    - ["day", "hows [next wednesday](day) around [11](at)?", "answer"]
    - ["at", "after the lunch rush so [3pm](at)", "answer"]
    - ["who", "put me down, [Tom Okafor](who), im free [friday](day)", "answer"]
    - ["confirm", "[monday](day) pls, [friday](~day) just got eaten by inventory", "change"]
    - ["at", "it should be under [Lena Fisk](who), shes taken over the project", "change"]
    - ["confirm", "sounds good, send the invite", "yes"]
    - ["day", "where did the company name come from", "other_question"]
    - ["at", "scheduling people is like herding cats", "chat"]
    - ["at", "what have you got down so far", "status"]
    - ["who", "I'm Beth, just the assistant, it's for [Raj Kapoor](who)", "answer"]
    - ["at", "lunch rush ends at 2 so [2:30](at)", "answer"]
    - ["who", "[sam ortiz](who), [monday](day) at [9](at)", "answer"]
    - ["at", "scratch [tuesday](~day) thats inventory, [thursday](day)", "change"]
    - ["done", "[Greg](~who) is out, [Alicia Moore](who) will take the call", "change"]
    - ["day", "[the 12th](day). does it hook into gusto", "answer + integrations"]
    - ["confirm", "put it on the calendar", "yes"]
    - ["day", "is the demo longer than 30 minutes", "other_question"]
    - ["day", "we're slammed, let's shelve this", "cancel"]
openings:
  book_demo: ["demo for [carla mendes](who) [weds](day) [3pm](at)", "Your rep Tyler said to set up a demo. It's for [Denise Park](who), [Friday](day) at [10](at).", "we open a 2nd location on june 1 and want to see the product before then", "so I run three coffee shops and the schedule currently lives on a whiteboard that somebody keeps leaning on, and my sister swears by you guys, so could someone walk me through it [tomorrow](day), names [mike russo](who)"]
  change_plan: ["paying for 40 seats only using [28](seats), cut it down", "[pro](plan) [55](seats) seats", "starter isnt cutting it, move us up to [enterprize](plan)"]
  report_bug: ["shifts vanishing on [android](platform) for the [whole team](everyone)", "web is ok but the [ios](platform) app crashes on clock in, its not [everyone](~everyone) only me"]
  reset_login: ["tried 5 times and now its locked me out, [nina@harborgrill.com](email)"]
  close_account: ["we sold the restaurant on the 1st so wont be needing this anymore"]
following:
  - ["how much is pro", "pricing", "ok switch us to [pro](plan), [18](seats) seats", "change_plan"]
  - ["do you work with quickbooks", "integrations", "xero?", "integrations"]
  - ["where do you keep our data", "privacy", "huh, I grew up in Ohio", "chat"]
