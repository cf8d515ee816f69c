name: Lantern Row Translations
tasks:
  translate_document:
    description: order a written translation
    examples: ["translate a document", "I need a contract in German", "order a translation", "translate our manual", "put this into Spanish"]
    slots:
      language: {type: choice, values: [french, german, spanish, japanese], ask: "Into which language?"}
      words: {type: number, ask: "Roughly how many words?"}
      due: {type: date, ask: "When do you need it?"}
      certified: {type: bool, ask: "Does it need certifying?"}
  book_interpreter:
    description: book a spoken interpreter
    examples: ["book an interpreter", "I need someone to interpret at a meeting", "interpreter for a call"]
    slots:
      mode: {type: choice, values: [in person, video, phone], ask: "How will the interpreter join?"}
      day: {type: date, ask: "Which day?"}
      start: {type: time, ask: "Starting when?"}
      length: {type: duration, ask: "For how long?"}
  project_status:
    description: look up a translation project
    examples: ["is my translation ready", "project status", "check job LR2041"]
    slots:
      project: {type: pattern, regex: 'LR\d{4}', ask: "What's the project number?"}
faq:
  - {ask: ["what are your rates", "price per word", "how much is an interpreter"], answer: rates}
  - {ask: ["how long does a translation take"], answer: turnaround}
  - {ask: ["do you use machine translation", "are your translators native speakers"], answer: humans}
  - {ask: ["will you sign an NDA", "is my document confidential"], answer: nda}
  - {ask: ["what file types do you accept"], answer: files}
  - {ask: ["which languages do you cover"], answer: languages}
messages:
  translate_document: ["need a contract translated", "we launch in Madrid next month and the whole brochure is still in english", "3000 words into french by friday", "Hello, I'm a researcher running a survey in Osaka. Could you do the consent form and questionnaire in Japanese for me", "german customs wont accept our safety sheets in english", "translaton order", "could you turn round a two page letter into spanish?", "our staff handbook needs a french version"]
  book_interpreter: ["book an interpreter for tuesday", "delegation from Tokyo visits thursday and none of us speak a word", "anyone free to interpret on a zoom at 3?", "ive got a disciplinary hearing with a worker who only speaks spanish", "interpretor needed", "hi there, we're touring a supplier's factory in Lyon on the 9th. want someone alongside us to relay the conversation", "live translator for a 1hr call tmrw", "need somebody to sit in on a negotiation and do german both ways"]
  project_status: ["is LR3320 done", "sent you our manual last week and havent seen anything back", "how far along is our translation", "the french version was promised for noon and my inbox is empty", "job update pls", "has the proofreader finished with ours yet", "eta on the contract you're working on"]
  rates: ["how much per 1000 words", "procurement want your rate card", "interpreter hourly cost"]
  turnaround: ["how many words can you do a day", "usual delivery times", "how fast are you normally"]
  humans: ["is it just google translate", "we got burned by AI output before, hoping you use real people", "native speakers?"]
  nda: ["can you sign our confidentiality agreement", "legal are twitchy about who sees the text"]
  files: ["do u take indesign", "is a scanned pdf ok", "accepted formats"]
  languages: ["do you do korean", "list of languages", "curious whether polish is one you offer"]
  other_request: ["book me some spanish lessons", "translate this python script into java", "interpret my dream for me", "check the status of my french visa", "print 500 flyers", "change our billing address"]
  other_question: ["whats the hardest language to learn", "how do i become an interpreter", "whats the longest book youve translated", "do you have an office dog", "when did you start the company"]
  chat: ["my school french is long gone", "saw a menu abroad offering fried wallpaper lol", "german has a word for everything", "interpreters must have amazing brains", "just got off a red eye", "garden's looking great this year"]
answers:
  rates: "Translation is 14p a word and interpreting £60 an hour. Certification adds £25."
  turnaround: "Allow one working day for every 2,000 words, plus one for proofreading."
  humans: "All work is done by human native speakers and checked by a second linguist."
  nda: "Everything is confidential and we're happy to sign your NDA."
  files: "We accept Word, Excel, PowerPoint, InDesign and PDF, including scans."
  languages: "We work between English and French, German, Spanish and Japanese."
during:
  translate_document:
    - ["words", "whats it per word", "rates"]
    - ["due", "how long would that much normally take", "turnaround"]
    - ["confirm", "its a real person doing it yeah, not a bot", "humans"]
    - ["words", "its a powerpoint, can you work with that", "files"]
    - ["certified", "this is unpublished research, will it be kept secret", "nda"]
    - ["due", "we'll need someone interpreting at the signing too", "book_interpreter"]
    - ["words", "btw is the one i sent monday finished", "project_status"]
    - ["language", "its for our office in Munich", "= german"]
    - ["language", "whatever they speak in Mexico City", "= spanish"]
    - ["language", "the readers are all in Tokyo", "= japanese"]
    - ["language", "swahili", "= none"]
    - ["words", "counter says [4200](words) with the footnotes", "answer"]
    - ["due", "is [next monday](due) realistic? goes to print after", "answer"]
    - ["language", "[french](language) please, only about [800](words) words", "answer"]
    - ["confirm", "its grown to [5000](words), they added an appendix", "change"]
    - ["due", "sorry [spanish](language), the [french](~language) one's already done", "change"]
    - ["certified", "its going to a court so it has to be", "yes"]
    - ["certified", "only for internal use, dont bother", "no"]
    - ["words", "whoever wrote this loves a long sentence", "chat"]
    - ["due", "drop it, turns out the client reads english fine", "cancel"]
    - ["certified", "can i come back to that one later", "skip"]
    - ["due", "which dictionary do your people like best", "other_question"]
    - ["words", "9 pages, word count says [3120](words)", "answer"]
    - ["due", "it goes to print on the 10th so [the 7th](due)", "answer"]
    - ["language", "[spanish](language), roughly [600](words) words, for [monday](due)", "answer"]
    - ["confirm", "embassy says the [certification](~certified) isnt needed so strip that out", "change"]
    - ["due", "forgot the appendix, more like [5000](words) words", "change"]
    - ["certified", "yes. will you sign a confidentiality agreement", "yes + nda"]
    - ["certified", "the court won't accept it otherwise", "yes"]
    - ["certified", "its only for internal use", "no"]
    - ["certified", "what does that add?", "rates"]
    - ["confirm", "Fine in principle, but will the layout be preserved?", "other_question"]
    - ["words", "do you charge VAT on top of the 14p", "other_question"]
    - ["language", "polish", "= none"]
    - ["words", "[1800](words). its a scanned pdf is that ok", "answer + files"]
  book_interpreter:
    - ["length", "how much an hour is it", "rates"]
    - ["day", "one guest is from brazil, is portuguese something you cover", "languages"]
    - ["confirm", "would they sign a non disclosure first", "nda"]
    - ["start", "also want the agenda translated in writing", "translate_document"]
    - ["mode", "we want them physically in the room with us", "= in person"]
    - ["mode", "on teams with cameras on", "= video"]
    - ["mode", "by text message", "= none"]
    - ["day", "they fly in [the 16th](day) so then", "answer"]
    - ["start", "has to be [8am](start) cos of the time difference", "answer"]
    - ["length", "agenda says [90 minutes](length)", "answer"]
    - ["mode", "over the [phone](mode) is fine, [tomorrow](day) at [11](start)", "answer"]
    - ["confirm", "could we have [3 hours](length)? theyve added a site tour", "change"]
    - ["length", "start at [9](start) not [8](~start), nobody will be awake", "change"]
    - ["confirm", "all good, get them booked in", "yes"]
    - ["day", "ive been practising my bow all week", "chat"]
    - ["confirm", "can you reserve a restaurant for afterwards", "other_request"]
    - ["start", "just checking the invite, hold on", "unsure"]
    - ["start", "its 5pm in tokyo so [9am](start) our time", "answer"]
    - ["mode", "[video](mode), [thursday](day) from [2](start)", "answer"]
    - ["done", "agenda has ballooned, we'll need them [4 hours](length)", "change"]
    - ["confirm", "confirmed. we also have slides that need translating", "yes + translate_document"]
    - ["length", "does the interpreter need a break after 2 hours", "other_question"]
    - ["day", "meeting's looking shaky so lets park this", "cancel"]
    - ["mode", "they would dial into our zoom with camera on", "= video"]
  project_status:
    - ["project", "whats your usual speed on these", "turnaround"]
    - ["project", "ive got a new brochure to go into german as well", "translate_document"]
    - ["project", "subject line has [LR5582](project) in it", "answer"]
    - ["confirm", "not [LR5582](~project), the newer one [LR5610](project)", "change"]
    - ["project", "do your translators work from home", "other_question"]
    - ["project", "put me on to the project manager please", "person"]
openings:
  translate_document: ["12 page contract about [4000](words) words into [german](language)", "[japanese](language) [850](words) wds by [fri](due) [certified](certified)", "visa appointment is on 20 May so I need my diploma in [Spanish](language) by [15 May](due)", "you did our brochure in german last year, now we want [french](language), no [certification](~certified)", "Hello, we are buying a little ruin in the Dordogne, against all advice, and the notaire has asked for a stack of our papers, I'd guess [2500](words) words all told, put into [French](language) and [certified](certified), ideally by [the end of the month](due)"]
  book_interpreter: ["interpreter [video](mode) [tues](day) [9am](start) [90 mins](length)", "client lands monday, need someone [in person](mode) on [wednesday](day) for [3 hours](length)", "Mr Tanaka is visiting with 4 colleagues and none of us speak Japanese, need someone to interpret", "can i get an interpreter over the [phone](mode) at [4](start)"]
  project_status: ["sent you 3 files on the 2nd, any progress? [LR5521](project)", "boss keeps asking is the manual translated yet"]
following:
  - ["what do you charge", "rates", "ok [1200](words) words into [german](language) please", "translate_document"]
  - ["can you take pdfs", "files", "powerpoint?", "files"]
  - ["is it done by AI", "humans", "good, google translate once had me ordering a goat", "chat"]
