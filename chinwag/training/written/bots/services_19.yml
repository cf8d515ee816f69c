name: Little Acorn Day Nursery
tasks:
  book_tour:
    description: visit the nursery
    examples: ["book a tour", "can we look around", "arrange a visit"]
    slots:
      day: {type: date, ask: "Which day?"}
      phone: {type: phone, ask: "Your number?"}
  join_waitlist:
    description: apply for a place
    examples: ["join the waiting list", "apply for a place", "enrol my child"]
    slots:
      child: {type: name, ask: "Child's name?"}
      born: {type: date, ask: "Date of birth or due date?"}
      days: {type: number, ask: "How many days a week?"}
  report_absence:
    description: tell us a child will be off
    examples: ["my child is off sick", "report an absence", "she won't be in today"]
    slots:
      child: {type: name, ask: "Which child?"}
      reason: {type: choice, values: [illness, holiday, appointment, other], ask: "Reason?"}
  extra_session:
    description: add a one-off session
    examples: ["book an extra day", "add a session", "can he come on Friday as well"]
    slots:
      day: {type: date, ask: "Which day?"}
  different_collector:
    description: tell us someone else is collecting
    examples: ["someone else is picking up", "grandma will collect today", "add a person to the pickup list"]
    slots:
      person: {type: name, ask: "Who is collecting?"}
  running_late:
    description: tell us you will be late to collect
    examples: ["I'll be late for pickup", "running late", "late collection"]
    slots:
      eta: {type: time, ask: "When will you get here?"}
faq:
  - {ask: ["what are your fees", "daily rate"], answer: fees}
  - {ask: ["how long must they stay off after illness", "sickness policy"], answer: exclusion}
  - {ask: ["are meals provided", "what do the children eat"], answer: meals}
  - {ask: ["what should I pack"], answer: bag}
messages:
  book_tour: ["id like to book a tour", "we're comparing a few nurseries and would love to see yours in person", "could my partner and i pop in tues to see the baby room", "show round", "any chance of a nosey round before we decide"]
  join_waitlist: ["put us on the waiting list pls", "back to work in september and need 3 days a week for my son", "baby due in march, want to get her name down early", "enrollment for a 2 year old", "We loved the visit and would like a place for Isla."]
  report_absence: ["noah wont be in today", "ava was up all night with a temp so keeping her home", "chickenpox :( hes off all week", "we're in cornwall 5th to 9th so dont expect the twins", "off sick - Zara, toddler room"]
  extra_session: ["extra day this thursday?", "ive been called into work on my day off, can you have leo", "she normally does mornings, could she stay the afternoon too on the 8th", "childminder let us down, any room for him tomorrow as a one off", "ad hoc session friday"]
  different_collector: ["my mum is picking up today", "it'll be uncle Raj at the door not me", "please let our neighbour Sue Barnes take ella home", "add the new au pair to who can collect", "grandad's doing hometime"]
  running_late: ["running 15 mins late sorry", "train is stuck outside the station, wont get to you till 6.20", "motorway at a standstill, tell max mummy's coming", "meeting overran, leaving now, so sorry", "gonna be late for pick up"]
  fees: ["how much is a full day", "monthly cost for under 2s?"]
  exclusion: ["is it 48 hours after a tummy bug", "whats your rule on conjunctivitis"]
  meals: ["do you do a hot lunch", "whats on the menu usually"]
  bag: ["do we need to send nappies and spare clothes", "what goes in his backpack"]
  other_request: ["book a tour of the castle", "enrol my dog in daycare", "tell my boss im off sick", "can you pick up my shopping", "id like to hire your hall for a party", "i want to order six rose bushes"]
  other_question: ["at what age do children start talking", "which primary school is best round here", "who painted the mural in the baby room", "is the manager on linkedin", "are the roadworks outside finishing soon"]
  chat: ["he sang wheels on the bus the entire way home", "her painting is on our fridge now", "still finding glitter everywhere", "they grow up so fast", "i need more coffee", "new series of bake off starts tonight"]
answers:
  fees: "A full day is £68 and a half day £39, including meals. Extra sessions are charged at the same rates."
  exclusion: "Children must stay home for 48 hours after sickness or diarrhoea, and until any fever or chickenpox blisters have cleared."
  meals: "Breakfast, a hot lunch, tea and snacks are cooked here each day, and we cater for allergies."
  bag: "Please pack two changes of clothes, nappies, a coat, wellies and any comforter, all named."
during:
  book_tour:
    - ["day", "before we come round what do you charge a day", "fees"]
    - ["phone", "do they get a cooked lunch there", "meals"]
    - ["phone", "can we get her name on the list now as well", "join_waitlist"]
    - ["day", "what did ofsted give you", "other_question"]
    - ["day", "were both off [tuesday](day) so then, my mobs [07700 900318](phone)", "answer"]
    - ["phone", "could we come [friday](day) instead, baby has jabs [wednesday](~day)", "change"]
    - ["phone", "were going to pull out, just been offered a childminder place", "cancel"]
    - ["phone", "oh that's her jabs day, [friday](day) is better", "change"]
    - ["confirm", "we're looking forward to it", "yes"]
    - ["phone", "what's the number needed for", "why"]
  join_waitlist:
    - ["days", "how much would three come to", "fees"]
    - ["confirm", "hes dairy free, can your kitchen handle that", "meals"]
    - ["born", "wed like to come and see the place too, can i arrange that", "book_tour"]
    - ["days", "cant believe my mat leave is nearly over", "chat"]
    - ["child", "shes called [Isla Munro](child), born [2 feb 2024](born)", "answer"]
    - ["born", "not here yet! due [19 august](born)", "answer"]
    - ["days", "going back part time so [3](days) should cover it", "answer"]
    - ["confirm", "[4](days) days not [3](~days), nana cant have him any more", "change"]
    - ["days", "give me a second, working out my hours", "unsure"]
    - ["child", "big sister Ivy is with you already, this is [Rowan Tate](child)", "answer"]
    - ["born", "was due on the 20th but arrived [6 March](born)", "answer"]
    - ["child", "[leo marsh](child), [14 july 2023](born), [2](days) days", "answer"]
    - ["confirm", "work said no to part time so it'll have to be [5](days)", "change"]
    - ["days", "[three](days). do you feed them", "answer + meals"]
    - ["days", "at what a day?", "fees"]
    - ["confirm", "yes if applying is free, is it", "other_question"]
    - ["days", "do we still pay on bank holiday mondays", "other_question"]
    - ["born", "done the sums and im better off staying home, so leave it", "cancel"]
  report_absence:
    - ["reason", "he was sick last night, when can he come back", "exclusion"]
    - ["confirm", "is it still the 48 hour rule", "exclusion"]
    - ["confirm", "can i book her in for an additional day next week to make up", "extra_session"]
    - ["child", "none of us got a wink of sleep", "chat"]
    - ["reason", "chickenpox", "= illness"]
    - ["reason", "high temp and throwing up", "= illness"]
    - ["reason", "were off to tenerife for the week", "= holiday"]
    - ["reason", "shes booked in at the dentist for a check up", "= appointment"]
    - ["reason", "long weekend at center parcs", "= holiday"]
    - ["reason", "got his 2 year review with the health visitor", "= appointment"]
    - ["reason", "car wont start so we cant get there", "= other"]
    - ["child", "[Theo Barnes](child) in the toddler room, hes got a hospital [appointment](reason)", "answer"]
    - ["reason", "wrong twin! its [Ava](child) off, [Mia](~child) is coming in", "change"]
    - ["confirm", "yes please let her key worker know", "yes"]
    - ["child", "[Sami](child), we're on [holiday](reason)", "answer"]
    - ["reason", "up all night throwing up", "= illness"]
    - ["reason", "[illness](reason), how long must i keep him off", "answer + exclusion"]
    - ["confirm", "yes and can i add an extra day next week", "yes + extra_session"]
    - ["reason", "is there a bug going round the toddler room", "other_question"]
  extra_session:
    - ["day", "whats it cost for a one off", "fees"]
    - ["confirm", "anything i need to send him in with", "bag"]
    - ["day", "resend last months invoice would you", "other_request"]
    - ["day", "have you room [thursday](day)? been called into work", "answer"]
    - ["confirm", "meetings moved, [monday](day) is the day i need now", "change"]
    - ["confirm", "no its ok her dad can have her", "no"]
  different_collector:
    - ["person", "unrelated but what spares should be in her rucksack", "bag"]
    - ["person", "did he nap today", "other_question"]
    - ["person", "my mother in law [Sue Whitlock](person), short grey hair", "answer"]
    - ["confirm", "change of plan its [Dave Whitlock](person) coming, [Sue](~person) is stuck at work", "change"]
    - ["person", "can i have one of the staff on here please", "person"]
    - ["confirm", "thats the wrong grandparent", "no"]
  running_late:
    - ["eta", "ill never make it, i need to tell you my sister is fetching him instead", "different_collector"]
    - ["eta", "m25 is at a standstill, satnav says [6.20](eta)", "answer"]
    - ["confirm", "please, and tell her mummys on the way", "yes"]
    - ["eta", "ignore all this, trains moving and ill be on time", "cancel"]
    - ["eta", "train gets in at 5.50 so [6](eta)", "answer"]
    - ["done", "traffic's cleared, more like [5.45](eta) now", "change"]
openings:
  join_waitlist: ["[amara bello](child) dob [9 jan 2024](born) [3](days) days", "back at work 1 sept and need [4](days) days for [henry](child), born [2 november](born)", "I know this is ridiculous as I'm only 20 weeks and haven't told my boss but everyone says you have to get in early, we're calling her [Elsie](child), she's due [18 April](born) and we'd want [five](days) days"]
  report_absence: ["Jack's coming as normal but [evie](child) is off, [illness](reason)", "[reuben](child) wont be in, dentist [appt](reason) at 10"]
  book_tour: ["our son is 14 months, could we look round [tuesday](day)? [07700 900269](phone)", "we like to see the nursery before decide"]
  extra_session: ["she does mondays but i need [thursday](day) as well just this week"]
  different_collector: ["its not me or Dan today, [maureen clegg](person) is getting her"]
  running_late: ["meant to be there 5.30, satnav says [6.10](eta)", "bus not come. late sorry"]
following:
  - ["how much is an extra day", "fees", "fine, add [wednesday](day) as a one off", "extra_session"]
  - ["how long off after sickness", "exclusion", "and with a temperature?", "exclusion"]
  - ["what do i send in with her", "bag", "she has more luggage than me", "chat"]
