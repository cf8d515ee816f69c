name: Quickening Midwife and Scan Clinic
tasks:
  book_scan:
    description: book a private pregnancy scan
    examples: ["book a scan", "I want an ultrasound", "book a gender scan", "early pregnancy scan"]
    slots:
      scan: {type: choice, values: [early, gender, growth, 4d], ask: "Which scan would you like?"}
      weeks: {type: number, ask: "How many weeks pregnant are you?"}
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
  scan_pictures:
    description: get copies of pictures from a past scan
    examples: ["send my scan pictures", "I need copies of my scan", "resend the scan video"]
    slots:
      booking: {type: pattern, regex: 'QK\d{4}', ask: "What's your booking number?"}
      send_to: {type: email, ask: "Which email shall we use?"}
  join_class:
    description: sign up for antenatal classes
    examples: ["book antenatal classes", "join a birth class", "sign up for the parent course"]
    slots:
      parent: {type: name, ask: "Your name?"}
      due: {type: date, ask: "When is the baby due?"}
      partner: {type: bool, ask: "Is a birth partner coming too?"}
  feeding_help:
    description: book feeding support with a midwife
    examples: ["I need help breastfeeding", "book feeding support", "see a lactation consultant"]
    slots:
      baby_age: {type: duration, ask: "How old is your baby?"}
      place: {type: choice, values: [home, clinic, video], ask: "At home, at the clinic or by video?"}
faq:
  - {ask: ["how much is a scan", "what do classes cost"], answer: prices}
  - {ask: ["do I need a full bladder", "how do I prepare for a scan"], answer: bladder}
  - {ask: ["how many guests can I bring", "can children come"], answer: guests}
  - {ask: ["is ultrasound safe"], answer: safety}
  - {ask: ["what if you can't get a clear view", "do you offer a free rescan"], answer: rescan}
  - {ask: ["does this replace my hospital appointments"], answer: hospital}
messages:
  book_scan: ["cant wait till 20 weeks to know if its pink or blue", "8 wks and id just love to see a heartbeat", "Hello, my mum is over from Poland until the 10th and I'd love her to see the baby moving on the screen", "ultrasond sat morning", "4d at 28 weeks pls", "want to check how big hes getting", "any slots for a peek at bump this week"]
  scan_pictures: ["download link ran out before i saved them", "came in sunday and the photos never arrived", "The printout has faded on the fridge and it's the only one we have. Do you still have the originals?", "pics for QK3381", "phone got nicked with the heartbeat clip on it", "can i get the imgaes again for my mother in law"]
  join_class: ["first baby and we havent a clue about labour", "space on the march course?", "I'm due in July and would like to learn about breathing and pain relief, and meet some other mums", "antinatal for 2", "my husband has never changed a nappy, we need lessons before it arrives", "put us down for the tuesday evening birth prep"]
  feeding_help: ["she wont latch and im in tears", "every feed is agony", "He's nine days old, keeps slipping off the breast and makes a clicking noise. Could someone watch a feed?", "lactaton appt asap", "worried im not making enough milk", "back at work soon and baby refuses the bottle"]
  prices: ["cost of the gender one", "whats the course fee per couple", "how much for a midwife to come out"]
  bladder: ["should i drink loads beforehand", "am i allowed a wee before"]
  guests: ["room for both grandmas?", "ok to bring my toddler", "how many people fit in"]
  safety: ["can too many scans harm the baby", "is there any radiation"]
  rescan: ["what happens if its legs are crossed", "do we pay again if shes facing the wrong way"]
  hospital: ["do i still go to my nhs one", "can i skip the 12 week if i have yours"]
  other_request: ["scan this document for me", "book a newborn photoshoot", "sign me up for a spin class", "register the birth", "order confetti cannons for the reveal", "i need someone to feed my cat"]
  other_question: ["whats the most popular name this year", "how long are elephants pregnant", "have you ever spotted quadruplets", "best car seat?", "how do you train as a sonographer"]
  chat: ["app says its the size of an aubergine", "havent seen my feet in weeks", "the scan looked exactly like his grandad", "craving pickled onions again", "we painted the spare room yellow"]
answers:
  prices: "Scans are £65 to £120, the course is £160 a couple and feeding support is £70."
  bladder: "For an early scan, drink a pint of water an hour before. Later scans need no preparation."
  guests: "You can bring up to four guests, and children are welcome."
  safety: "Ultrasound uses sound waves, not X-rays, and has no known risks. We keep scans short."
  rescan: "If baby's position stops us seeing, we'll scan you again for free."
  hospital: "No. Please keep all your hospital appointments, and ring your maternity unit with any worries."
during:
  book_scan:
    - ["scan", "we want to know boy or girl", "= gender"]
    - ["scan", "the one where you see the face moving, all golden", "= 4d"]
    - ["scan", "to estimate his weight", "= growth"]
    - ["scan", "only just got a positive test so the first one", "= early"]
    - ["scan", "an mri", "= none"]
    - ["scan", "what do they each come to", "prices"]
    - ["weeks", "had one last week, its not bad for baby is it", "safety"]
    - ["time", "can my sisters come and watch", "guests"]
    - ["confirm", "do i turn up bursting for the loo", "bladder"]
    - ["day", "and if the little monkey hides?", "rescan"]
    - ["confirm", "so do i still need the one the maternity unit booked", "hospital"]
    - ["day", "could you also dig out the photos from my last visit", "scan_pictures"]
    - ["weeks", "[17](weeks) and a bit", "answer"]
    - ["day", "hes home on leave [saturday](day), [11.30](time) would be perfect", "answer"]
    - ["time", "counted wrong im [18](weeks) not [17](~weeks)", "change"]
    - ["confirm", "eek yes!!", "yes"]
    - ["day", "we've decided to keep it a surprise so dont book", "cancel"]
    - ["time", "getting booted in the ribs as we speak", "chat"]
    - ["weeks", "18 today but [20](weeks) is what the hospital says so go with theirs", "answer"]
    - ["time", "he finishes at 5 so [6.15](time)", "answer"]
    - ["scan", "[growth](scan), im [30](weeks) weeks, [friday](day) if poss", "answer"]
    - ["day", "oh go on upgrade us to the [4d](scan)", "change"]
    - ["done", "mum wants to come and she cant do [tuesday](~day), [thursday](day)?", "change"]
    - ["time", "[10](time). can my toddler and both nans come in", "answer + guests"]
    - ["scan", "want to know if its a boy or girl", "= gender"]
    - ["confirm", "yes if we get to hear the heartbeat, do we?", "other_question"]
    - ["day", "and if baby's legs are crossed?", "rescan"]
    - ["weeks", "is it extra for twins", "other_question"]
    - ["day", "we've decided to keep it a surprise so wont book", "cancel"]
    - ["confirm", "yep and put me on the antenatal course", "yes + join_class"]
  scan_pictures:
    - ["booking", "receipt has [QK7026](booking)", "answer"]
    - ["send_to", "[lena.m@example.com](send_to), the [lena@work.example](~send_to) one blocks videos", "answer"]
    - ["confirm", "send to my partner instead [joel.a@example.net](send_to)", "change"]
    - ["booking", "searching my emails hang on", "unsure"]
    - ["send_to", "id like to come in for another look at her too", "book_scan"]
    - ["confirm", "can you put one on a mug", "other_request"]
  join_class:
    - ["parent", "[Amara Nwosu](parent), due [9 september](due)", "answer"]
    - ["partner", "hes coming whether he likes it or not", "yes"]
    - ["partner", "doing this solo", "no"]
    - ["partner", "rather not answer that yet", "skip"]
    - ["confirm", "they redated me to [2 september](due)", "change"]
    - ["due", "how come you need my due date", "why"]
    - ["due", "how many babies actually arrive on the day", "other_question"]
    - ["confirm", "no dont change anything", "keep"]
    - ["due", "app says the 2nd but the scan said [9 june](due)", "answer"]
    - ["parent", "[Tasha Green](parent), due [21 nov](due)", "answer"]
    - ["partner", "hes coming whether he likes it or not", "yes"]
    - ["partner", "doing this one solo", "no"]
    - ["confirm", "take my [partner](~partner) off, hes been posted abroad", "change"]
    - ["partner", "yes, whats it cost for the two of us", "yes + prices"]
  feeding_help:
    - ["baby_age", "just [5 days](baby_age)", "answer"]
    - ["baby_age", "hes [3 weeks](baby_age), and [video](place) is fine", "answer"]
    - ["place", "had a c section so she'd need to come to me", "= home"]
    - ["place", "we can drive over to you", "= clinic"]
    - ["confirm", "[home](place) not [clinic](~place), cant face the car", "change"]
    - ["confirm", "my pregnant sister wants a spot on your birth course too", "join_class"]
    - ["place", "please can i just talk to a midwife", "person"]
    - ["place", "can the midwife check for tongue tie", "other_question"]
    - ["baby_age", "1 sec shes screaming", "unsure"]
openings:
  book_scan: ["[gender](scan) scan [17](weeks)wks [sat](day) [11am](time)", "I am [28](weeks) weeks and would like the [4D](scan) one on [the 9th](day) please", "had an early scan with you at 8 weeks, now [32](weeks) and want a [growth](scan) one", "reveal party is on the 20th so need a scan by then, [the 16th](day)?", "I know it's probably silly but we lost one last spring and the hospital won't see me until twelve weeks and I'm not sleeping for wondering, I'm only [7](weeks) weeks, could I have an [early](scan) scan [tomorrow](day)"]
  scan_pictures: ["phone got nicked with all 6 scan pics on, booking [QK2290](booking), [hollie.b@mail.com](send_to)"]
  join_class: ["antenatal classes pls, [sophie adair](parent), due [3 march](due), [partner](partner) coming", "my midwife Jan suggested your course, im [nour khalil](parent), no [birth partner](~partner)", "first baby and we know nothing, sign us up for the classes"]
  feeding_help: ["baby is [5 days](baby_age) old wont latch can someone come to my [home](place)", "been up since 2 trying to feed her and it hurts so much, need help"]
following:
  - ["are scans safe", "safety", "ok id like an [early](scan) one on [monday](day)", "book_scan"]
  - ["do i need to drink water first", "bladder", "even for the later ones?", "bladder"]
  - ["can i bring people", "guests", "my mother in law will be thrilled", "chat"]
