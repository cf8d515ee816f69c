name: Runout Groove Records
tasks:
  buy_album:
    description: buy this month's featured album
    examples: ["buy a record", "order the album", "I want the album of the month"]
    slots:
      format: {type: choice, values: [vinyl, cd, cassette], ask: "Which format?"}
      gift: {type: bool, ask: "Shall we gift wrap it?"}
      email: {type: email, ask: "Your email?"}
  track_order:
    description: track an order
    examples: ["track my order", "has my record shipped", "where is RG20455"]
    slots:
      order: {type: pattern, regex: 'RG\d{5}', ask: "What's the order number?"}
  report_damage:
    description: report a damaged record
    examples: ["my record is damaged", "faulty disc", "report a problem"]
    slots:
      damage: {type: choice, values: [warped, scratched, torn sleeve], ask: "What's the damage?"}
      received: {type: date, ask: "When did it arrive?"}
  custom_pressing:
    description: order a run of records of your own music
    examples: ["press my album", "custom vinyl pressing", "make records for my band"]
    slots:
      copies: {type: number, ask: "How many copies?"}
      runtime: {type: duration, ask: "How long is the music?"}
      release: {type: date, ask: "When is the release?"}
faq:
  - {ask: ["how much is the album", "record prices"], answer: album_price}
  - {ask: ["how much is a custom pressing", "cost to press records"], answer: pressing_price}
  - {ask: ["is a download code included"], answer: download}
  - {ask: ["how do you pack records"], answer: packing}
  - {ask: ["do you ship overseas"], answer: overseas}
messages:
  buy_album: ["id like the new lp", "got it on cd", "one cassette please", "can i have this months record", "been streaming your featured one nonstop, time i owned it", "my girlfriend has a new turntable and nothing to put on it", "that blue swirl edition on your homepage belongs on my shelf", "Heard two tracks from your monthly pick on the radio and my wallet is already out"]
  track_order: ["wheres my lp", "shipped yet", "RG71802 update pls", "when will my cd come", "everyone on the forum has their copy but me", "its his birthday saturday and ive nothing to hand over so far", "tracking link hasnt budged from the depot in a week", "paid on the 2nd, been stalking the postie since"]
  report_damage: ["my record skips", "lp is warped", "the cover is ripped", "cd wont play", "i could serve crisps in this thing", "track three says the same four words forever", "postman folded it to get it through the door", "Took it out of the shrinkwrap and the tonearm goes up and down like a boat"]
  custom_pressing: ["id like my ep pressed", "300 copies of our single please", "can you put my songs on vinyl", "need a pressing run", "we tour in spring and the merch table is just t shirts", "masters are back and we want something people can hold", "our choir recorded a concert and all the members want it as a proper lp", "ive started a tiny label and the first release needs manufacturing"]
  album_price: ["whats the lp cost", "cd price?", "is the tape cheaper than the vinyl"]
  pressing_price: ["what would 200 of our own lp cost", "per unit rate for a short run", "can a skint band afford your pressing"]
  download: ["do i get mp3s too", "comes with digital?"]
  packing: ["do you use stiff mailers", "how well protected is it in the post"]
  overseas: ["post to japan?", "i live in norway, can you send that far"]
  other_request: ["play some jazz", "get me gig tickets", "send my medical records", "repair my turntable", "write a press release for my band", "value my dads old 78s"]
  other_question: ["does vinyl really sound better", "whats the best selling album ever", "why 33 rpm", "who does your artwork"]
  chat: ["my first single was by abba", "never thought tapes would come back", "shelves are bowing under my collection", "cant sleep again"]
answers:
  album_price: "This month's album is £26 on vinyl, £11 on CD and £8 on cassette."
  pressing_price: "Pressings are £9 a copy with sleeves, for 100 or more."
  download: "Every format comes with a download code."
  packing: "Records travel in rigid mailers with corner guards."
  overseas: "We ship worldwide, tracked."
during:
  buy_album:
    - ["gift", "how much is it again", "album_price"]
    - ["confirm", "whats the price on that", "album_price"]
    - ["format", "do they all come with the files too", "download"]
    - ["email", "its going to my son in sydney, ok?", "overseas"]
    - ["gift", "also my own band wants some records made", "custom_pressing"]
    - ["format", "the 12 inch", "= vinyl"]
    - ["format", "tape, for my walkman", "= cassette"]
    - ["format", "compact disc", "= cd"]
    - ["format", "minidisc", "= none"]
    - ["format", "[vinyl](format) obviously", "answer"]
    - ["email", "use [noor.spins@example.org](email) cheers", "answer"]
    - ["confirm", "go [cd](format) instead of [vinyl](~format), its for the car", "change"]
    - ["gift", "oh go on, im hopeless with sellotape", "yes"]
    - ["gift", "its only for me", "no"]
    - ["email", "is this so you can spam me or what is it for", "why"]
    - ["gift", "saw them live in a tiny pub years ago", "chat"]
    - ["format", "turntable's bust so [cd](format)", "answer"]
    - ["format", "[vinyl](format), and [wrap it](gift) pls", "answer"]
    - ["confirm", "im keeping it for myself now lol so bin the [wrapping](~gift)", "change"]
    - ["done", "just remembered his car only plays [cassettes](format), swap it over", "change"]
    - ["gift", "no ta. do you post to Australia", "no + overseas"]
    - ["gift", "my own wrapping looks like a crime scene so id appreciate it", "yes"]
    - ["gift", "its only for me", "no"]
    - ["confirm", "yes if its the coloured vinyl, is it", "other_question"]
    - ["format", "mp3s with that?", "download"]
    - ["format", "is the download flac or just 320", "other_question"]
    - ["format", "the big black 12 inch one", "= vinyl"]
  track_order:
    - ["order", "here you go [RG55014](order)", "answer"]
    - ["confirm", "got [RG55014](~order) already, i mean [RG55391](order)", "change"]
    - ["order", "will it be boxed properly, our postie is brutal", "packing"]
    - ["order", "sec, logging in", "unsure"]
    - ["order", "the other one that did come has a gouge in it", "report_damage"]
    - ["order", "human please", "person"]
    - ["order", "gimme a mo, finding the email", "unsure"]
  report_damage:
    - ["damage", "wont lie flat, its like a pringle", "= warped"]
    - ["damage", "big score mark across side b", "= scratched"]
    - ["damage", "jacket has split along the top", "= torn sleeve"]
    - ["damage", "lyric sheet isnt in there", "= none"]
    - ["received", "landed [saturday](received), only played it now", "answer"]
    - ["confirm", "it came [the 6th](received) actually", "change"]
    - ["received", "forget it, was just fluff on my needle", "cancel"]
    - ["received", "id like the cassette as well while im on", "buy_album"]
    - ["confirm", "thats right. and wheres my other order got to", "yes + track_order"]
  custom_pressing:
    - ["copies", "how much is it", "pressing_price"]
    - ["release", "what would that run us", "pressing_price"]
    - ["runtime", "unrelated but whats this months lp selling for", "album_price"]
    - ["copies", "[250](copies), its [38 minutes](runtime) all in", "answer"]
    - ["release", "launch gig is [21 march](release)", "answer"]
    - ["confirm", "drummer says [150](copies) is more realistic", "change"]
    - ["release", "not fixed yet, leave that one", "skip"]
    - ["runtime", "how does the sound get into the groove", "other_question"]
    - ["confirm", "can you get us on the radio too", "other_request"]
    - ["confirm", "sweet, lets do it", "yes"]
    - ["copies", "sold 80 last time so [150](copies) should do", "answer"]
    - ["runtime", "9 tracks, [34 minutes](runtime) in all", "answer"]
    - ["copies", "[500](copies), its [45 mins](runtime) and drops [6 june](release)", "answer"]
    - ["release", "drummer says we're dreaming, knock it down to [100](copies)", "change"]
    - ["copies", "[250](copies). what's that each", "answer + pressing_price"]
    - ["runtime", "does it get quieter if you go over 22 mins a side", "other_question"]
    - ["release", "band's not agreed on it yet so we'll hold off", "cancel"]
openings:
  buy_album: ["got it on cd already but want this months album on [vinyl](format)", "album of the month [cassette](format) [gift wrapped](gift) [jo.kerr@proton.me](email)", "its my dads 60th on the 2nd, can i get the featured album [wrapped](gift)", "I wish to buy the album of this month on [CD](format), without [gift wrap](~gift). My mail: [t.weber@web.de](email)"]
  custom_pressing: ["we're a 4 piece and want [200](copies) copies of our ep pressed", "pressing [300](copies) units [38 min](runtime) out [1 nov](release)", "so me and my brother have been recording in his garage since lockdown and we've finally got [42 minutes](runtime) we're not ashamed of, no label or anything, and we'd love actual records in hand for the launch on [14 March](release)", "tour starts in may and we need our album on wax"]
  report_damage: ["ordered on the 1st, turned up [friday](received) [warped](damage) like a pringle", "side 2 is [scratched](damage) straight out the shrinkwrap"]
  track_order: ["paid 26 quid a fortnight ago, [RG44190](order), any sign"]
following:
  - ["how much is this months record", "album_price", "sold. [cassette](format) for me", "buy_album"]
  - ["do you ship abroad", "overseas", "japan included?", "overseas"]
  - ["how are they packed", "packing", "good, our postie thinks he's a discus thrower", "chat"]
