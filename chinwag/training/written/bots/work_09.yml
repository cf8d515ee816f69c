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
  matter_status:
    - ["matter", "whats the hourly rate on this again", "fees"]
    - ["matter", "oh i also have to move wednesdays meeting", "reschedule"]
    - ["matter", "your letter has [MF-3094](matter) in the corner", "answer"]
    - ["confirm", "thats the closed one sorry, [MF-3188](matter)", "change"]
    - ["matter", "just put me through to the paralegal", "person"]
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
