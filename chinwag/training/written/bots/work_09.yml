name: Marlow Finch Business Law
tasks:
  consultation:
    description: schedule a first meeting with an attorney
    examples: ["schedule a consultation", "I need legal advice", "meet with an attorney", "make an appointment"]
    slots:
      area: {type: choice, values: [employment, lease, trademark, debt], ask: "What is the matter about?"}
      day: {type: date, ask: "What day works for you?"}
      phone: {type: phone, ask: "Best number to reach you?"}
  reschedule:
    description: move an existing appointment
    examples: ["reschedule my appointment", "move my meeting", "change my consultation time"]
    slots:
      day: {type: date, ask: "What new day?"}
      at: {type: time, ask: "What time?"}
  matter_status:
    description: get an update on an open matter
    examples: ["status of my case", "any news on my matter", "update on my file"]
    slots:
      matter: {type: pattern, regex: 'MF-\d{4}', ask: "What is the matter number?"}
  form_company:
    description: register a new business entity
    examples: ["form an LLC", "incorporate my business", "register a new company"]
    slots:
      entity: {type: choice, values: [llc, corporation, nonprofit], ask: "What type of entity?"}
      owners: {type: number, ask: "How many owners or founders?"}
      rush: {type: bool, ask: "Do you want expedited filing?"}
faq:
  - {ask: ["what are your fees", "hourly rate", "is the first consultation free"], answer: fees}
  - {ask: ["is this confidential"], answer: confidential}
  - {ask: ["where is your office", "where do I park"], answer: office}
  - {ask: ["what documents should I bring"], answer: documents}
  - {ask: ["how long does it take to form a company"], answer: timeline}
  - {ask: ["do you do video meetings", "can we meet on Zoom"], answer: video}
messages:
  consultation: ["id like to set up a consult", "a former employee is threatening to sue us", "our landlord just doubled the rent on the shop mid-lease", "does anyone have time thursday to talk through a contract dispute?", "need a lawyer", "Good morning. A competitor has started using a logo nearly identical to ours and I'd like to sit down with someone about it.", "client owes us 40k and has stopped answering"]
  reschedule: ["need to reschedule with ms finch", "my flight got moved and i land after our 2pm meeting", "can we push tomorrows appt to next week", "im double booked for the slot you gave me", "different time pls for my consult", "any chance of coming in earlier than we arranged"]
  matter_status: ["any update on MF-2210", "its been three weeks since you sent the demand letter and ive heard nothing", "has the other side responded yet", "where are we with my case", "file update", "still in the dark about the trademark you filed for us"]
  form_company: ["want to form an llc", "my side hustle has taken off and its still all in my personal name", "help us incorporate in delaware", "two friends and i are launching a brewery and theres no legal entity yet", "s corp setup", "can you do the paperwork to register a charity"]
  fees: ["what do u charge an hour", "worried about what a lawyer will cost", "is the first meeting free"]
  confidential: ["does what i say stay between us", "wouldnt want my business partner finding out i contacted you"]
  office: ["whats your address", "is there parking at your building", "directions"]
  documents: ["what paperwork do you need to see at the meeting", "not sure what to bring along"]
  timeline: ["how many days does an llc take to go through", "typical incorporation turnaround"]
  video: ["can it be done over teams", "do you see clients remotely", "hoping virtual meetings are an option"]
  other_request: ["schedule me a doctors appointment", "register a domain name for my company", "reschedule my jury duty", "design a logo for my new llc", "lend me 20k", "put me on your newsletter"]
  other_question: ["which law school did mr marlow go to", "whats the biggest case you ever won", "how many companies get formed in the US each year", "are you hiring paralegals", "know a good lunch spot downtown"]
  chat: ["been binge watching suits lol", "my mom always wanted me to be a lawyer", "ten years in business this week!", "legalese makes my eyes glaze over", "gorgeous fall day out", "my team lost again"]
answers:
  fees: "The first 30 minutes are free, then $280 an hour. Formations are a flat $650."
  confidential: "Yes. What you tell us stays within the firm, even if you don't hire us."
  office: "We're at 410 Alder Street, Suite 6, with free parking underneath."
  documents: "Bring photo ID and any contracts, letters or emails about the matter."
  timeline: "Formation takes about ten business days, or two if expedited."
  video: "Any meeting can be held on Zoom or Teams."
during:
  consultation:
    - ["day", "am i paying for this first one", "fees"]
    - ["area", "before i say, this stays private right", "confidential"]
    - ["day", "do i have to come in or can it be online", "video"]
    - ["confirm", "anything i should have with me", "documents"]
    - ["phone", "also hows my other case coming along", "matter_status"]
    - ["day", "we need a second company registered too", "form_company"]
    - ["area", "i fired someone and she says it was discrimination", "= employment"]
    - ["area", "our landlord and the rental agreement on the storefront", "= lease"]
    - ["area", "somebody's ripping off our brand name", "= trademark"]
    - ["area", "my divorce", "= none"]
    - ["day", "store's closed [monday](day) so thats easiest", "answer"]
    - ["phone", "use my cell [415 555 0142](phone), im never at the desk", "answer"]
    - ["area", "its a [debt](area) thing, could i come [friday](day)?", "answer"]
    - ["confirm", "call [415 555 0177](phone) instead, that phone's dying", "change"]
    - ["phone", "[tuesday](day) is better than [monday](~day), got a delivery coming", "change"]
    - ["phone", "what do you want my number for", "why"]
    - ["day", "havent slept right since this started", "chat"]
    - ["phone", "hold everything, they just paid up. no need", "cancel"]
    - ["day", "has she ever argued at the supreme court", "other_question"]
    - ["area", "the lease is sorted, this one is [trademark](area)", "answer"]
    - ["day", "hearing is on the 19th so [the 12th](day)", "answer"]
    - ["area", "[debt](area), [tomorrow](day), cell is [555-011-6094](phone)", "answer"]
    - ["area", "a guy I fired is threatening to sue", "= employment"]
    - ["phone", "[555-018-4410](phone). what should I bring", "answer + documents"]
    - ["confirm", "swap in my cell [555-015-0377](phone), nobody answers the office", "change"]
    - ["confirm", "That works provided you dont also represent my landlord. Do you?", "other_question"]
    - ["day", "over zoom ok?", "video"]
    - ["day", "they just paid up so I may not need you after all", "cancel"]
    - ["confirm", "Confirmed. I also need to register a new company.", "yes + form_company"]
  reschedule:
    - ["at", "remind me where you guys are", "office"]
    - ["day", "would zoom be an option", "video"]
    - ["at", "and my brother needs his own first appointment about a lease", "consultation"]
    - ["day", "im back in town [the 18th](day)", "answer"]
    - ["at", "is [4:30](at) too late?", "answer"]
    - ["confirm", "shoot, [3pm](at) not [4:30](~at), daycare pickup", "change"]
    - ["confirm", "much better, do it", "yes"]
    - ["day", "eh ill make the old time work, dont touch it", "keep"]
    - ["confirm", "can you get me an uber for then", "other_request"]
    - ["day", "[the 22nd](day) at [9:30](at)", "answer"]
    - ["done", "shoot, nudge that to [11](at)", "change"]
  matter_status:
    - ["matter", "whats the hourly rate on this again", "fees"]
    - ["matter", "oh i also have to move wednesdays meeting", "reschedule"]
    - ["matter", "your letter has [MF-3094](matter) in the corner", "answer"]
    - ["confirm", "thats the closed one sorry, [MF-3188](matter)", "change"]
    - ["matter", "just put me through to the paralegal", "person"]
    - ["matter", "just have a paralegal talk to me", "person"]
  form_company:
    - ["rush", "how long is it normally", "timeline"]
    - ["confirm", "whats the total gonna be", "fees"]
    - ["entity", "a 501c3 for our animal rescue", "= nonprofit"]
    - ["entity", "an inc with stock we can sell to investors", "= corporation"]
    - ["entity", "a family trust", "= none"]
    - ["owners", "me and my two sisters so [3](owners)", "answer"]
    - ["entity", "accountant said go [llc](entity), theres [two](owners) of us", "answer"]
    - ["rush", "make that [4](owners) owners, dad's buying in", "change"]
    - ["rush", "we're not opening till spring so regular is fine", "no"]
    - ["rush", "definitely, bank needs it this week", "yes"]
    - ["owners", "kinda exciting being my own boss", "chat"]
    - ["owners", "how many attorneys work at your firm", "other_question"]
    - ["owners", "5 employees but only [2](owners) own it", "answer"]
    - ["rush", "we needed it yesterday", "yes"]
    - ["rush", "regular speed is fine by us", "no"]
    - ["confirm", "take [expedited filing](~rush) off, the investor pushed the date", "change"]
    - ["confirm", "yes, how long until its official", "yes + timeline"]
    - ["entity", "is an llc better for taxes", "other_question"]
    - ["owners", "can one of the 3 owners live overseas", "other_question"]
openings:
  consultation: ["[trademark](area) consult [thurs](day) [555-013-7720](phone)", "our [lease](area) expires June 30 and I need to see an attorney, [Monday](day) if possible", "Requesting a meeting on an [employment](area) matter on [April 8](day). My direct line is [555-016-2048](phone).", "have 14 staff and got served papers Friday, need to talk to a lawyer", "so we did a big catering job back in January and they loved it and then the invoice just sat there and now they dont pick up and my accountant says its a [debt](area) thing and I should come see you, I could do [Wednesday](day)"]
  reschedule: ["I'm on for Tuesday at 10, need [Friday](day) at [2](at) instead", "stuck in Chicago, have to move my appt"]
  matter_status: ["Ms. Finch said 2 weeks, any movement on [MF-20417](matter)"]
  form_company: ["[llc](entity) [2](owners) owners [expedited](rush)", "[three](owners) founders and 8 volunteers, want to register a [nonprofit](entity)", "been a sole prop 6 years, time to set up a [corporation](entity), no [rush](~rush)"]
following:
  - ["what do you charge to form a company", "fees", "ok lets do an [llc](entity), [one](owners) owner", "form_company"]
  - ["how long does formation take", "timeline", "and rushed?", "timeline"]
  - ["is this confidential", "confidential", "thats a load off my mind", "chat"]
