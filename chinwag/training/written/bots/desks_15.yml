name: Larkin County Vital Records
tasks:
  order_certificate:
    description: order a certified copy of a record
    examples: ["order a birth certificate", "I need a death certificate", "copy of my marriage certificate", "get a certified copy"]
    slots:
      kind: {type: choice, values: [birth, death, marriage], ask: "Which kind?"}
      person: {type: name, ask: "Name on the record?"}
      copies: {type: number, ask: "How many copies?"}
  track_order:
    description: check on a certificate already ordered
    examples: ["where is my certificate", "track my order", "has it been mailed"]
    slots:
      order: {type: pattern, regex: 'VR\d{5}', ask: "Order number?"}
  correct_record:
    description: fix an error on a record
    examples: ["correct a certificate", "there is a mistake on my record", "amend a birth record"]
    slots:
      error: {type: text, ask: "What is wrong?"}
  marriage_license:
    description: book a marriage license appointment
    examples: ["apply for a marriage license", "we want to get married", "marriage license appointment"]
    slots:
      day: {type: date, ask: "Which day?"}
      at: {type: time, ask: "What time?"}
faq:
  - {ask: ["how much is a certificate", "fees"], answer: fees}
  - {ask: ["what ID do I need", "accepted identification"], answer: identification}
  - {ask: ["who can request a record"], answer: entitled}
  - {ask: ["how long is a marriage license valid"], answer: validity}
  - {ask: ["office hours"], answer: hours}
  - {ask: ["where are you located", "address"], answer: address}
messages:
  order_certificate: ["need a copy of my birth certificate", "3 death certs for Harold Meeks", "passport office wants proof I was born here and mine's lost", "Hi, we married at the courthouse in 1996. Social Security is asking for the official paper and we can't find it.", "birth cert", "can you mail me my son's long form", "replacement certifcate, old one got wet"]
  track_order: ["status of VR20817", "paid three weeks ago and nothing's come", "has my birth certificate shipped yet", "Hello, I sent my form and check on the 2nd. Just wondering how far along it is.", "tracking number?", "still waiting on the copies i ordered"]
  correct_record: ["need to amend my birth certificate", "you've got my mother's maiden name spelled wrong", "it says June 12 but she was born on the 21st", "Hi, Dad's death certificate arrived and lists him as single. He was married for 40 years.", "typo on record", "can the middle name be fixed, should be Anne with an e"]
  marriage_license: ["marriage license appt please", "getting hitched in June and need the legal paperwork", "can my fiance and I come in friday at 10 for our licence", "Hello! We just got engaged and the pastor says we have to see you before the wedding. When can you fit us in?", "wedding license", "we're eloping next week, got any openings?"]
  fees: ["what's the cost per copy", "are extra copies cheaper", "price list"]
  identification: ["is an expired drivers license ok as ID", "what do I bring to prove who I am"]
  entitled: ["are grandchildren allowed to get someone's records", "do you have to be next of kin", "can just anybody request a birth record"]
  validity: ["does the license expire if we don't marry right away", "how many days is a wedding license good for"]
  hours: ["open over lunch?", "what time do you close friday"]
  address: ["are you in the old courthouse", "how do I find your office"]
  other_request: ["renew my driver's license", "order a gift certificate", "correct my property tax bill", "book us a wedding photographer", "I need a building permit", "file a small claims case"]
  other_question: ["what was the most popular baby name last year", "how many marriages end in divorce", "what's my birthstone", "when's the county fair", "who is the sheriff"]
  chat: ["turns out my great grandma had eleven kids", "forty years married this week", "the handwriting in those old ledgers is beautiful", "the clerk was so kind last time", "hot one today", "traffic downtown was nuts"]
answers:
  fees: "A certified copy is $22, and each extra copy in the same order is $8. A marriage license is $60."
  identification: "You need a current driver's license, state ID, passport or military ID."
  entitled: "The person named, their spouse, parent, child, sibling or legal representative can request a record."
  validity: "A marriage license is good for 60 days from the day it's issued."
  hours: "We're open 8.30 to 4.30, Monday to Friday."
  address: "We're at 200 Court Street, Room 104, in Larkin."
during:
  order_certificate:
    - ["kind", "the one that shows where i was born", "= birth"]
    - ["kind", "my dad passed and the bank needs proof", "= death"]
    - ["kind", "from our wedding", "= marriage"]
    - ["kind", "the one for my newborn", "= birth"]
    - ["kind", "showing my aunt is deceased", "= death"]
    - ["kind", "divorce decree", "= none"]
    - ["kind", "property deed", "= none"]
    - ["copies", "are extras cheaper", "fees"]
    - ["confirm", "whats the total gonna be", "fees"]
    - ["person", "its my brothers, am i even allowed to get it", "entitled"]
    - ["confirm", "will a passport do to prove who i am", "identification"]
    - ["copies", "also theres a typo on my sons that needs fixing", "correct_record"]
    - ["person", "oh and the one i ordered last month never came, can you check", "track_order"]
    - ["copies", "does it have a raised seal", "other_question"]
    - ["person", "lost everything in the move, what a mess", "chat"]
    - ["kind", "what kinds do you have", "list"]
    - ["kind", "need a [birth](kind) one for [Luis Ortega](person), its for his passport", "answer"]
    - ["person", "itd be under her maiden name, [Joan Pruitt](person)", "answer"]
    - ["copies", "lawyer said get [5](copies) to be safe", "answer"]
    - ["person", "ugh i meant [marriage](kind) not [birth](~kind)", "change"]
    - ["confirm", "can i up that to [3](copies), insurance wants one too", "change"]
    - ["copies", "its spelled [Katherine Wells](person), with a K", "change"]
    - ["copies", "never mind mom just found the original", "cancel"]
    - ["confirm", "everything checks out, place it", "yes"]
    - ["copies", "2 banks and the insurance so [3](copies)", "answer"]
    - ["person", "she goes by Peggy but the record says [Margaret Ellis](person)", "answer"]
    - ["kind", "[death](kind), [robert j nguyen](person), [five](copies) of them", "answer"]
    - ["copies", "back up, it'd be under her maiden name [Carol Jensen](person)", "change"]
    - ["confirm", "lawyer just texted, double it to [4](copies)", "change"]
    - ["person", "[Eli Brandt](person). hes my brother am i allowed to get it", "answer + entitled"]
    - ["confirm", "yes. theres also a typo on my own record i need fixed", "yes + correct_record"]
    - ["confirm", "Everything appears to be in order.", "yes"]
    - ["confirm", "sure but does it have the raised seal? need to know first", "other_question"]
    - ["copies", "extras cheaper?", "fees"]
    - ["kind", "divorce decree", "= none"]
    - ["copies", "oh hey it was in the safe all along, we're good", "cancel"]
  track_order:
    - ["order", "if i just come get it what time do you close", "hours"]
    - ["order", "i need to order one for my daughter as well", "order_certificate"]
    - ["order", "receipt says [VR20931](order), its been like 3 weeks", "answer"]
    - ["confirm", "oops [VR20913](order) is the right one", "change"]
    - ["order", "hold on its in my email somewhere", "unsure"]
    - ["order", "renew my drivers license for me", "other_request"]
    - ["order", "never got a number from you people", "skip"]
  correct_record:
    - ["error", "where's your office if i bring it in", "address"]
    - ["confirm", "me and my fiance also need an appointment for our license", "marriage_license"]
    - ["error", "only just noticed but [my middle name is missing](error)", "answer"]
    - ["error", "dmv rejected it because [the year says 1987 instead of 1978](error)", "answer"]
    - ["error", "can a clerk call me, like a real one", "person"]
    - ["confirm", "dont submit, i want to double check with my mother", "no"]
  marriage_license:
    - ["day", "how long is it good for once we have it", "validity"]
    - ["at", "what id do we each bring", "identification"]
    - ["confirm", "and where do we go for it", "address"]
    - ["at", "do we need a blood test", "other_question"]
    - ["day", "cant believe its really happening", "chat"]
    - ["day", "we're both off [friday](day), is [10am](at) open?", "answer"]
    - ["at", "has to be on my lunch break so [12.30](at)", "answer"]
    - ["confirm", "he cant get out of work [monday](~day), how about [tuesday](day)", "change"]
    - ["confirm", "perfect we'll be there", "yes"]
    - ["day", "he's deployed till the 5th so [the 7th](day)", "answer"]
    - ["day", "[tuesday](day), [2:15](at) if you have it", "answer"]
    - ["done", "fiancee cant get off that early, slide it to [3:30](at)", "change"]
    - ["at", "[9am](at) what id do we bring", "answer + identification"]
    - ["confirm", "thats not the appointment i asked for", "no"]
    - ["day", "is the license good in another state", "other_question"]
    - ["at", "is the line long around 12", "other_question"]
openings:
  order_certificate: ["I'm Linda Park and I need [3](copies) [death](kind) certificates for my father [Harold Park](person)", "[birth](kind) cert [deshawn miller](person) x[2](copies)", "born there in 1987, need my [birth](kind) certificate for a passport", "please [one](copies) copy of [marriage](kind) record, name is [ana lucia ortega](person)", "Well the DMV turned me away for the second time because of this Real ID business, apparently 51 years of driving counts for nothing, and they want proof of why my name changed so I need the [marriage](kind) certificate for [Doris Whitfield](person)"]
  marriage_license: ["wedding's oct 12, can we come for the license [sept 30](day) at [10](at)", "we get off work at 3 and need an appointment to get our marriage license"]
  correct_record: ["on my daughters certificate [her middle name is spelled Ann instead of Anne](error)", "got the copy on the 8th and [the county of birth is wrong](error)"]
  track_order: ["paid $30 three weeks ago and nothing in the mail, [VR20931](order)", "wheres my certificate"]
following:
  - ["how much per copy", "fees", "alright [2](copies) [birth](kind) certificates for [mia torres](person)", "order_certificate"]
  - ["who is allowed to request one", "entitled", "so a spouse can?", "entitled"]
  - ["where is your office", "address", "is there parking there", "other_question"]
