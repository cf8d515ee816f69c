name: Hearthside Home Care
tasks:
  arrange_assessment:
    description: arrange a first care assessment for a new client
    examples: ["I need care for my mother", "arrange an assessment", "we would like to start home care", "looking for a carer"]
    slots:
      client: {type: name, ask: "Who is the care for?"}
      phone: {type: phone, ask: "What number can we reach you on?"}
  change_visits:
    description: change the time, length or number of regular visits
    examples: ["change the visit time", "add an evening call", "we need more hours"]
    slots:
      client: {type: name, ask: "Which client?"}
      change: {type: text, ask: "What should change?"}
  pause_care:
    description: suspend visits for a while
    examples: ["pause the visits", "Dad is in hospital so no visits", "suspend care for a week"]
    slots:
      start: {type: date, ask: "From when?"}
      length: {type: duration, ask: "For roughly how long?"}
  report_missed_visit:
    description: report a carer who is late or did not come
    examples: ["the carer has not arrived", "missed visit", "our carer is late"]
    slots:
      client: {type: name, ask: "Who was the visit for?"}
      due: {type: time, ask: "When was it due?"}
  apply_for_job:
    description: apply to work as a carer
    examples: ["I want to work for you", "apply for a job", "any carer vacancies"]
    slots:
      name: {type: name, ask: "Your name?"}
      drives: {type: bool, ask: "Do you drive?"}
faq:
  - {ask: ["how much does care cost", "hourly rate"], answer: cost}
  - {ask: ["will the council pay", "is there help with funding"], answer: funding}
  - {ask: ["are carers background checked", "are your staff vetted"], answer: vetting}
  - {ask: ["can carers give medication"], answer: medication}
messages:
  arrange_assessment: ["looking for care for my dad", "Hello, my mum is 88 and isn't managing washing and dressing any more. We've never had help before and I don't know where to begin.", "can someone come out and assess my aunt", "im getting unsteady and think its time i had somebody popping in", "new client enquiry", "nan lives alone and needs a hand with meals, want to get something set up"]
  change_visits: ["can the morning call be 9 instead of 7.30", "mum needs a lunchtime visit as well now", "half an hour isnt enough, can we make them 45 mins", "he's doing better so we'd like to drop to three days a week", "increase hours for Edith Cole", "bedtime call is too early, she hates being put to bed at 7"]
  pause_care: ["please pause mums visits", "dad was admitted last night so dont send anyone till hes home", "We're taking Gran to the seaside 3rd to 10th, she won't need the girls that week", "put care on hold 2 wks", "my daughter is staying over christmas so i can do without until january"]
  report_missed_visit: ["carer hasnt turned up", "its gone 10 and mum is still in bed waiting", "nobody came last night!!", "no show for Mr Patel, was due at 8", "checked the door camera and no one has been to dad today", "where is sandra she shouldve been here an hour ago"]
  apply_for_job: ["id like to apply to be a carer", "I have 5 yrs experience in a nursing home and my own car, are you taking people on", "where do i send my cv", "vacancies", "student nurse here looking for weekend shifts"]
  cost: ["what do you charge an hour", "is it dearer on bank holidays", "rough weekly price for two calls a day?"]
  funding: ["can social services contribute", "is there any government money towards this", "does the local authority fund any of it"]
  vetting: ["do they all have a DBS", "how do you screen the people you send"]
  medication: ["are your staff allowed to give tablets", "can they do eye drops and pills"]
  other_request: ["i need a babysitter for my toddler", "arrange a tax assessment for me", "change mums hospital appointment", "pause dads newspaper delivery", "can you fit a stairlift", "help me write a will"]
  other_question: ["what colour uniform do the carers wear", "what are visiting hours at the general hospital", "which care home in town is best", "who founded the agency", "do you have a facebook page"]
  chat: ["mum really enjoys her chats with Grace", "dad turns 90 on sunday", "carers dont get nearly enough credit", "getting old is no fun i tell you", "the daffodils are out", "just been watching the snooker"]
answers:
  cost: "Care is £28 an hour on weekdays and £32 at weekends, with half-hour calls at £18."
  funding: "The council may pay some or all after a financial assessment. We can also help you claim Attendance Allowance."
  vetting: "Every carer has an enhanced DBS check and two references before their first visit."
  medication: "Our trained carers can prompt or give prescribed medication, and they record every dose."
during:
  arrange_assessment:
    - ["phone", "what sort of money are we talking per week", "cost"]
    - ["client", "shes only on a state pension, can she get any help paying", "funding"]
    - ["confirm", "how do i know the people you send are trustworthy, are they police checked", "vetting"]
    - ["phone", "would they be able to do her tablets", "medication"]
    - ["client", "its been a really hard few months for all of us", "chat"]
    - ["phone", "whats your cqc rating", "other_question"]
    - ["confirm", "separately id quite like to be a carer with you myself, can i put my name in", "apply_for_job"]
    - ["client", "my mum, [Doreen Ashby](client), shes 87 and not managing the stairs. im on [07700 900551](phone)", "answer"]
    - ["phone", "ring me not dad as he wont hear it, [01632 960774](phone)", "answer"]
    - ["phone", "her proper name is [Margaret Lowe](client), [Peggy](~client) is just what we call her", "change"]
    - ["confirm", "please, the sooner the better for her", "yes"]
    - ["phone", "sorry ill have to drop this, dads just said he wont have strangers in", "cancel"]
    - ["client", "im the niece, Carol. its for [Vera Sims](client)", "answer"]
    - ["client", "[george amos](client), my number is [01632 960271](phone)", "answer"]
    - ["phone", "dont ring hers, she wont hear it. [07700 900853](phone)", "answer"]
    - ["confirm", "yes please. would the council help with the cost", "yes + funding"]
    - ["confirm", "alright, so long as it would be the same carer each day. would it?", "other_question"]
    - ["phone", "hes digging his heels in so we'd best leave it for now", "cancel"]
    - ["client", "dearer on sundays?", "cost"]
  change_visits:
    - ["change", "how much more would an extra half hour be", "cost"]
    - ["confirm", "will social services cover the additional time", "funding"]
    - ["change", "hes on eye drops now, are the girls allowed to put those in", "medication"]
    - ["change", "hold on mums just rung, nobody turned up this morning", "report_missed_visit"]
    - ["client", "its for [Stanley Birch](client), we need [a bedtime call added](change) since his fall", "answer"]
    - ["change", "could you [make the morning visit an hour later](change)? shes never up", "answer"]
    - ["change", "wrong parent sorry, its [Jean Birch](client) whose calls need altering", "change"]
    - ["change", "bear with me im asking my sister what we agreed", "unsure"]
    - ["change", "[make the lunch call an hour](change), and can they do her tablets", "answer + medication"]
    - ["confirm", "i meant [drop the saturday call](change), she still needs [sunday](~change)", "change"]
    - ["change", "can carers take her to the shops", "other_question"]
  pause_care:
    - ["length", "my neighbour needs a carer too, can you set up an assessment for him", "arrange_assessment"]
    - ["start", "when shes back we want the lunch call made longer, can i sort that now", "change_visits"]
    - ["length", "she does love her chats with the carers bless her", "chat"]
    - ["start", "she goes in for her hip on [monday](start) and they reckon [ten days](length)", "answer"]
    - ["length", "hard to say but put [3 weeks](length), hes staying at my brothers", "answer"]
    - ["length", "hospital just moved it, so from [the 16th](start) not [the 14th](~start)", "change"]
    - ["confirm", "can we make it [a fortnight](length)? [a week](~length) wont be enough", "change"]
    - ["length", "holiday is a week but say [9 days](length) with travelling", "answer"]
    - ["start", "[friday](start) for [a month](length)", "answer"]
    - ["done", "respite place came up sooner, from [wednesday](start)", "change"]
    - ["start", "do we still pay during the 2 weeks", "other_question"]
  report_missed_visit:
    - ["due", "if you send a stand in will they have had a dbs", "vetting"]
    - ["client", "get someone to fit a key safe at the house please", "other_request"]
    - ["due", "shouldve been here at [8am](due) and hes still in his pyjamas", "answer"]
    - ["confirm", "looked at the rota again and it was [7.30](due)", "change"]
    - ["client", "i need the on call manager, a real person", "person"]
    - ["confirm", "yes and i want to change her visit times", "yes + change_visits"]
    - ["due", "i want to speak to the manager", "person"]
  apply_for_job:
    - ["drives", "will you be running a criminal record check on me", "vetting"]
    - ["name", "is a uniform provided", "other_question"]
    - ["name", "hiya im [Blessing Adeyemi](name), done 4 yrs in a nursing home", "answer"]
    - ["drives", "still on my provisional unfortunately", "no"]
    - ["drives", "full licence and my own little fiesta", "yes"]
    - ["drives", "how come you ask that", "why"]
    - ["drives", "got my own little fiesta", "yes"]
    - ["drives", "i go everywhere by bus", "no"]
    - ["confirm", "only got a provisional so really i dont [drive](~drives)", "change"]
    - ["confirm", "sounds good, send it in", "yes"]
openings:
  arrange_assessment: ["need care for my mum [edith crane](client), ring me on [07700 900412](phone)", "I am Susan Bright, enquiring about help at home for my father, [Walter Bright](client), who is 91.", "dad came out of hospital on the 4th and we thought wed cope between us but my brother lives 2 hours away and im working and he had another fall on sunday so i think someone needs to come and assess him, hes [ron tate](client)"]
  change_visits: ["[peggy marsh](client) - [move the morning call to 9](change)", "Carer Bev suggested we [add a bedtime visit](change) for [Mr Okafor](client)"]
  pause_care: ["pause from [monday](start) [2 weeks](length)", "op is on the 12th, she goes in [the 11th](start) so stop visits for [ten days](length)"]
  report_missed_visit: ["its 10.15 and nobody has been to [alf dunn](client), due at [8.30](due)", "no carer again!! 2nd time this week"]
  apply_for_job: ["[blessing eze](name), 3 yrs experience, i [drive](drives), any jobs", "i would like work as carer but i dont [drive](~drives)"]
following:
  - ["what does care cost", "cost", "ok could someone assess [doris webb](client)", "arrange_assessment"]
  - ["how much per hour", "cost", "half an hour?", "cost"]
  - ["are carers checked", "vetting", "you hear such stories", "chat"]
