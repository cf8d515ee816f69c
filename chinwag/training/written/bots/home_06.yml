name: Little Wrens Day Nursery
tasks:
  report_absence:
    description: tell us your child won't be in
    examples: ["my child is off sick", "report an absence", "she won't be in today"]
    slots:
      child: {type: name, ask: "What's your child's name?"}
      reason: {type: choice, values: [illness, holiday, appointment], ask: "What's the reason?"}
      back: {type: date, ask: "When do you expect them back?"}
  extra_session:
    description: book an extra session
    examples: ["book an extra day", "can I add a session", "extra afternoon please", "any space on Friday"]
    slots:
      day: {type: date, ask: "Which day?"}
      session: {type: choice, values: [morning, afternoon, full day], ask: "Which session?"}
      lunch: {type: bool, ask: "Will they need lunch?"}
  book_tour:
    description: arrange a look round
    examples: ["book a visit", "can we look round", "arrange a tour"]
    slots:
      day: {type: date, ask: "Which day would you like to come?"}
      time: {type: time, ask: "What time?"}
  change_collector:
    description: tell us someone else is collecting
    examples: ["someone else is picking up", "grandma is collecting today", "change who collects"]
    slots:
      collector: {type: name, ask: "Who is collecting?"}
      relation: {type: choice, values: [grandparent, aunt or uncle, friend, childminder], ask: "Who are they to your child?"}
  running_late:
    description: tell us you'll be late for pick-up
    examples: ["I'm running late", "I'll be late collecting", "late pick up"]
    slots:
      delay: {type: duration, ask: "How late will you be?"}
faq:
  - {ask: ["what are your fees", "how much is a session"], answer: fees}
  - {ask: ["how long must they stay off after being sick", "sickness policy"], answer: exclusion}
  - {ask: ["is there a late collection charge"], answer: latefee}
  - {ask: ["do you take funded hours", "do you accept the 30 hours"], answer: funding}
  - {ask: ["what do the children eat", "do you cater for allergies"], answer: meals}
messages:
  report_absence: ["Theo wont be in today", "isla was up all night throwing up", "hes covered in spots, pretty sure its chickenpox", "Hi all, we're off to Cornwall next week so please don't expect Maya. Back on the 12th!", "keeping her home", "off poorly"]
  extra_session: ["can i add thursday this week", "work's called me in on my day off and ive no one to have Ollie", "my mum normally has her fridays but shes away this week", "could u squeeze him in tmrw pm", "additional session"]
  book_tour: ["we'd like to come and look round", "im back at work in march and we havent seen inside your place yet", "just moved here with a 2 year old and we're visiting nurseries at the moment", "any showrounds tuesday at 10?", "viewing"]
  change_collector: ["my sister is picking up Noah tonight", "itll be grandad at the door today not me", "can you let Priya Shah take her home", "our neighbour's fetching the twins, you havent met her", "different person collecting"]
  running_late: ["gonna be 15 mins late sorry", "m6 is at a standstill, no way ill be there for six", "train cancelled, next one gets in after you close", "meeting overran, on my way now!!", "can you hang on to him a bit longer im stuck"]
  fees: ["whats your day rate", "price list for under 2s", "trying to budget and need your prices"]
  exclusion: ["is it 48 hours after a tummy bug", "whats the rule on conjunctivitis"]
  latefee: ["what do you charge parents who collect after 6", "husband reckons theres a fine for lateness"]
  funding: ["can we use the government free hours", "15 hrs funding accepted?"]
  meals: ["can you do dairy free", "curious what a typical lunch looks like"]
  other_request: ["book one of your staff to babysit saturday night", "im a staff member, i need to book annual leave", "can you pick up my older son from school", "order extra copies of the class photo", "send me last years tax statement", "i want to give notice on our place"]
  other_question: ["when was your last ofsted visit", "do they nap in the afternoon session", "are you collecting for the food bank this year", "whats the staff ratio", "is there a uniform"]
  chat: ["she sang wind the bobbin up the whole way home", "still finding glitter from last week", "he adores Miss Kay", "cant believe how fast theyre growing", "lovely sunshine today", "i need a very large coffee"]
answers:
  fees: "A morning or afternoon is £38 and a full day is £68."
  exclusion: "Children stay home for 48 hours after sickness or diarrhoea, and until chickenpox has scabbed. Conjunctivitis needs no time off."
  latefee: "We charge £10 for every 15 minutes after 6pm."
  funding: "We accept 15 and 30 funded hours for regular sessions, but not for extras."
  meals: "Our cook makes a hot lunch daily, such as fish pie or dhal, and caters for all allergies."
during:
  report_absence:
    - ["reason", "temp of 39 and a horrible cough", "= illness"]
    - ["reason", "we're in tenerife for the week", "= holiday"]
    - ["reason", "family funeral", "= none"]
    - ["child", "its [Freya Dunn](child) from the toddler room", "answer"]
    - ["back", "fingers crossed [thursday](back) if she perks up", "answer"]
    - ["back", "how long does she have to stay off", "exclusion"]
    - ["confirm", "is it two clear days before hes allowed in", "exclusion"]
    - ["confirm", "put [monday](back), doubt shell be right by [thursday](~back)", "change"]
    - ["back", "sorry its [Alfie](child) thats off not [Freya](~child), no sleep", "change"]
    - ["back", "is there much of it going round", "other_question"]
    - ["back", "poor lamb is watching bluey under a blanket", "chat"]
    - ["confirm", "can i book him an additional day next week too", "extra_session"]
    - ["child", "Noah's coming in, it's just [Evie](child)", "answer"]
    - ["reason", "been throwing up all night", "= illness"]
    - ["back", "seeing the GP tuesday so hopefully [wednesday](back)", "answer"]
    - ["reason", "[appointment](reason), in again [tomorrow](back)", "answer"]
    - ["back", "do we still pay for the days hes off", "other_question"]
    - ["done", "spots still coming, [monday](back) is more realistic", "change"]
  extra_session:
    - ["session", "right through, 8 til 6", "= full day"]
    - ["session", "just from 1 onwards", "= afternoon"]
    - ["session", "overnight", "= none"]
    - ["day", "is [next weds](day) possible? just the [morning](session)", "answer"]
    - ["session", "how much is each", "fees"]
    - ["confirm", "what will that add to my bill", "fees"]
    - ["day", "can it come out of our free hours", "funding"]
    - ["lunch", "what would they be having", "meals"]
    - ["lunch", "ill feed her before we come", "no"]
    - ["lunch", "definitely, eats better for you than me", "yes"]
    - ["lunch", "can it be the [full day](session)? shift got longer", "change"]
    - ["day", "ignore me, his dad can have him after all", "cancel"]
    - ["session", "btw my brother is collecting her tonight", "change_collector"]
    - ["lunch", "he'll be ravenous by then so better had", "yes"]
    - ["lunch", "she'll have eaten at home", "no"]
    - ["confirm", "strike the [lunch](~lunch), nana's feeding her", "change"]
    - ["session", "[morning](session). can my 30 hours go on it", "answer + funding"]
    - ["confirm", "yes provided he's with his usual key worker, will he be?", "other_question"]
    - ["day", "oh grandad says he can have her, panic over", "cancel"]
    - ["confirm", "thats great, also someone different is picking up", "yes + change_collector"]
  book_tour:
    - ["day", "we're both off [friday](day) so maybe [10ish](time)", "answer"]
    - ["time", "after her nap, would [2.30](time) be alright", "answer"]
    - ["day", "before i come, do you do the 30 hours", "funding"]
    - ["time", "is there parking", "other_question"]
    - ["confirm", "could we say [11](time) rather than [10](~time)", "change"]
    - ["day", "let me ask my wife, 2 secs", "unsure"]
    - ["time", "can you post me a prospectus", "other_request"]
    - ["day", "feels like she was only born yesterday", "chat"]
    - ["day", "[tues](day) at [9.30](time)?", "answer"]
    - ["time", "are the children napping at 1", "other_question"]
    - ["time", "whenever's least disruptive, you say", "pick"]
  change_collector:
    - ["relation", "thats his nana, my mum", "= grandparent"]
    - ["collector", "[Joan Pike](collector), shes our [childminder](relation)", "answer"]
    - ["confirm", "plans changed, [Dev](collector) is coming not [Joan](~collector)", "change"]
    - ["relation", "does it matter? why ask", "why"]
    - ["confirm", "oh and he wont be in tomorrow, dentist", "report_absence"]
    - ["confirm", "spot on, she knows the password", "yes"]
    - ["collector", "Dan's away so [Maureen Platt](collector)", "answer"]
    - ["relation", "wait plans changed its [Keith Platt](collector) coming", "change"]
  running_late:
    - ["delay", "satnav reckons another [25 mins](delay)", "answer"]
    - ["delay", "am i going to be charged for this", "latefee"]
    - ["confirm", "how much is the fine", "latefee"]
    - ["delay", "ill send my dad to get her instead, can you put him down", "change_collector"]
    - ["delay", "can i speak to someone in her room", "person"]
    - ["confirm", "will that cost me?", "latefee"]
    - ["delay", "[half an hour](delay) tops. could you give him his inhaler", "answer + other_request"]
openings:
  report_absence: ["[isla](child) off, [illness](reason), back [thurs](back)", "It's Gemma, [Theo Banks](child)'s mum, he won't be in today", "we fly on the 3rd so [aarav shah](child) is on [holiday](reason), returning to you [17 June](back)"]
  extra_session: ["she normally does mondays, any room [wednesday](day) [morning](session) as well", "extra [full day](session) [fri](day) with [lunch](lunch)", "so sorry for the short notice but my mother in law has done her back in and I've got a presentation I really can't miss so is there any way you could take him [tomorrow](day) [afternoon](session), he won't need [lunch](~lunch)"]
  book_tour: ["baby's due in March, could we look round on [the 8th](day) at [10](time)", "i have 2 year old twins and want to see the nursery"]
  change_collector: ["not me tonight, my [friend](relation) [carla mendes](collector) is getting Poppy"]
  running_late: ["5.20 train cancelled, gonna be [25 mins](delay) late", "stuck on the m4 wont make pickup on time"]
following:
  - ["how long off after a tummy bug", "exclusion", "what about conjunctivitis", "exclusion"]
  - ["how much is an afternoon", "fees", "ok can she do [thursday](day) [afternoon](session)", "extra_session"]
  - ["what do they have for lunch", "meals", "eats better than I do", "chat"]
