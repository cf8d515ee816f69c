name: Rowan and Reed Care at Home
tasks:
  start_care:
    description: arrange regular care visits for a new client
    examples: ["arrange home care", "my mother needs a carer", "book a care assessment", "set up daily visits"]
    slots:
      client: {type: name, ask: "Who is the care for?"}
      need: {type: choice, values: [personal care, meals, housework, company], ask: "What do they most need help with?"}
      visits: {type: number, ask: "How many visits a week?"}
      lives_alone: {type: bool, ask: "Do they live alone?"}
  respite_cover:
    description: book short-term cover while a family carer is away
    examples: ["book respite care", "I need a break from caring", "cover while I'm on holiday"]
    slots:
      start: {type: date, ask: "From when?"}
      length: {type: duration, ask: "For how long?"}
      overnight: {type: bool, ask: "Should the carer stay overnight?"}
  carer_missing:
    description: report that a carer has not arrived
    examples: ["the carer hasn't arrived", "missed visit", "our carer is late"]
    slots:
      client_ref: {type: pattern, regex: 'RR\d{3}', ask: "What's the client number on the care folder?"}
      due: {type: time, ask: "When were they due?"}
  cancel_visit:
    description: cancel a single visit
    examples: ["cancel a visit", "no carer needed tomorrow", "skip Friday's call"]
    slots:
      client: {type: name, ask: "Whose visit is it?"}
      day: {type: date, ask: "On which day?"}
faq:
  - {ask: ["what is your hourly rate", "how much is care"], answer: rates}
  - {ask: ["will the council pay", "do you accept direct payments"], answer: council}
  - {ask: ["are your carers checked", "what training do carers have"], answer: vetting}
  - {ask: ["will it be the same carer each time"], answer: continuity}
  - {ask: ["can carers give medication"], answer: medication}
messages:
  start_care: ["dad isnt washing or eating properly and i live 200 miles away", "looking for someone to get mum up every morning", "I am 88 and finding the bath and the cooking rather beyond me now. My doctor suggested I get in touch.", "carer 2x a day ongoing", "ward wont discharge nan till theres help in place at home", "home halp for my aunt", "we cant keep doing it all ourselves, need someone coming in long term"]
  respite_cover: ["im having my hip done and theres nobody to see to my wife for a fortnight", "respit 1 week from 3 aug", "I've looked after Mum for four years without a night off and my son's wedding is in Spain. Could someone step in?", "need a stand in for me just for the weekend", "im worn out, can someone take over for a few days", "temporary carer while we're abroad"]
  carer_missing: ["its ten past nine and mum's still in bed waiting", "nobody came at teatime", "wheres Blessing? she's normally here by now", "I've checked the doorbell camera and no one has been to Dad's all morning. He won't have had breakfast.", "no show RR418", "carrer not turned up again"]
  cancel_visit: ["we're taking dad out sunday so dont send anyone", "she's at the eye clinic on the 7th, house will be empty", "cancle tomorrows lunch call", "I'm staying over on Thursday and can put Mum to bed myself, so give the girls the night off", "no need to come xmas day", "take saturday off the rota just this once"]
  rates: ["price of a half hour call", "do weekends cost more", "whats a sleep in night come to"]
  council: ["can social services money be used with you", "she has a personal budget, do you take that"]
  vetting: ["all dbs cleared?", "how do i know the people you send are trustworthy", "do staff know about dementia"]
  continuity: ["he gets upset by new faces, how many different people would come", "do you get a regular lady"]
  medication: ["are they allowed to do his tablets", "can staff put eye drops in"]
  other_request: ["find mum a care home", "fit a stairlift", "cancel dads newspaper", "i want to apply for a job as a carer", "my parcel hasnt arrived", "set up power of attorney"]
  other_question: ["how old is your oldest client", "whats a good present for a 90 year old", "who are rowan and reed", "why are the uniforms purple", "is the day centre bingo still going"]
  chat: ["dad beat his carer at dominoes and wont shut up about it", "mum was a district nurse herself", "she turns 95 on sunday", "his roses have come out beautifully", "nights are drawing in"]
answers:
  rates: "Care is £29 an hour or £18 a half hour, every day of the week. A sleep-in night is £140."
  council: "We accept council funding, direct payments and personal budgets."
  vetting: "Every carer has an enhanced DBS check and is trained in first aid, safe moving and dementia."
  continuity: "Each client has a regular team of no more than three carers."
  medication: "Trained carers can give prescribed tablets, creams and drops listed in the care plan."
during:
  start_care:
    - ["need", "showering and getting dressed", "= personal care"]
    - ["need", "shes living on biscuits, someone to cook", "= meals"]
    - ["need", "hes just lonely, wants a natter", "= company"]
    - ["need", "hoovering, laundry, changing the bed", "= housework"]
    - ["need", "cutting the hedge", "= none"]
    - ["visits", "depends what each one costs", "rates"]
    - ["visits", "would the local authority chip in", "council"]
    - ["lives_alone", "do you background check them, theyd have a key", "vetting"]
    - ["confirm", "it wont be a different stranger every day will it", "continuity"]
    - ["visits", "to be clear its only while im away for ten days", "respite_cover"]
    - ["client", "my father in law, [Stanley Wojcik](client)", "answer"]
    - ["visits", "lets try [5](visits) and see how she takes to it", "answer"]
    - ["confirm", "my brother thinks [7](visits) rather than [5](~visits)", "change"]
    - ["lives_alone", "ever since dad died", "yes"]
    - ["lives_alone", "her sister's there with her", "no"]
    - ["lives_alone", "why are you asking that", "why"]
    - ["need", "stubborn as a mule he is, always was", "chat"]
    - ["visits", "my sister does 2 days so [5](visits) from you", "answer"]
    - ["need", "she manages meals, its the [housework](need) thats beyond her", "answer"]
    - ["client", "[Harbans Kaur](client), [4](visits) visits, mainly [meals](need)", "answer"]
    - ["confirm", "my nephew has moved in so she isn't [living alone](~lives_alone) now", "change"]
    - ["lives_alone", "talked to my brother and we'd go up to [6](visits) visits", "change"]
    - ["lives_alone", "just him and the budgie", "yes"]
    - ["lives_alone", "yes. would it be the same faces each time", "yes + continuity"]
    - ["need", "washing, dressing, getting to the toilet", "= personal care"]
    - ["confirm", "Yes, provided it is always a lady. Can you promise that?", "other_question"]
    - ["visits", "can the carers drive him to the shops on fridays", "other_question"]
    - ["visits", "she's overheard and is refusing point blank, we'll have to drop it", "cancel"]
  respite_cover:
    - ["start", "i go in on [12 may](start) and ill be laid up [two weeks](length)", "answer"]
    - ["length", "only [4 days](length), i darent leave him longer", "answer"]
    - ["overnight", "theyd have to, she wanders at night", "yes"]
    - ["overnight", "daytime is plenty, my nephew sleeps there", "no"]
    - ["overnight", "come back to that bit", "skip"]
    - ["length", "can they sort his pills morning and night", "medication"]
    - ["confirm", "flights changed, from [the 14th](start) now", "change"]
    - ["confirm", "thats a weight off, go ahead", "yes"]
    - ["start", "can you book my airport parking too", "other_request"]
    - ["length", "no i cant go through with it, leave it", "cancel"]
    - ["length", "im away 5 nights but book [a week](length) so i can recover", "answer"]
    - ["start", "[the 22nd](start) for [a fortnight](length)", "answer"]
    - ["overnight", "he sleeps straight through and our son is here at night", "no"]
    - ["overnight", "how much more is that?", "rates"]
    - ["overnight", "yes please. can they give her her tablets", "yes + medication"]
    - ["start", "does the carer need her own bedroom", "other_question"]
  carer_missing:
    - ["client_ref", "front of the folder says [RR265](client_ref)", "answer"]
    - ["due", "its [9](~due) now and they should have been here [7.45](due)", "answer"]
    - ["due", "misread it, [RR256](client_ref)", "change"]
    - ["client_ref", "just a minute im looking for it", "unsure"]
    - ["due", "i want the on call manager now", "person"]
    - ["confirm", "and dont send anybody friday, shes at mine", "cancel_visit"]
    - ["client_ref", "im not at the house so i cant see the folder", "skip"]
  cancel_visit:
    - ["client", "[Edna Birch](client) at the bungalows, for [sunday](day)", "answer"]
    - ["confirm", "its [monday](day) he's out, not [tuesday](~day)", "change"]
    - ["confirm", "no the date was right, dont touch it", "keep"]
    - ["day", "come to think of it no ones been yet today either", "carer_missing"]
    - ["day", "my uncle needs people coming in now too, can you take him on", "start_care"]
    - ["day", "has Joy had her baby yet", "other_question"]
    - ["done", "I misread the letter, it's [Friday](day) she's out and not [Thursday](~day)", "change"]
    - ["confirm", "thats right. i also need cover for when im away next month", "yes + respite_cover"]
openings:
  start_care: ["I'm Janet and it's for my father [Stanley Booth](client), he's 88 and needs help with [meals](need)", "[edna price](client) [personal care](need) [7](visits) visits pw [lives alone](lives_alone)", "mums had 2 falls this month and we need someone going in regularly", "I live 200 miles away and ring every night and I can tell I'm the only voice she's heard all day, it breaks my heart, she's [on her own](lives_alone) since Dad went and really just wants [company](need), perhaps [three](visits) times a week, her name is [Moira Tait](client)"]
  respite_cover: ["my knee op is on the 14th so need cover for my husband from [the 13th](start) for [3 weeks](length)", "respite [2 aug](start) [10 days](length) incl [overnights](overnight)", "I am going to India and somebody must see to my mother for [one month](length), no [nights](~overnight) required"]
  carer_missing: ["its 9.40 and the [8.30](due) carer hasnt come, [RR214](client_ref)", "nobody's turned up and dad is still in bed"]
  cancel_visit: ["tell Bev not to come to [joan wilkes](client) on [thursday](day), im taking her out", "he's at the hospital [tomorrow](day) so no visit needed"]
following:
  - ["do you take council funding", "council", "good, then id like to set up visits for [alan frith](client)", "start_care"]
  - ["what is your hourly rate", "rates", "weekends dearer?", "rates"]
  - ["are they all checked", "vetting", "you hear such awful stories", "chat"]
