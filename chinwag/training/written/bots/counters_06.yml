name: Inkwell Corner Print
tasks:
  order_prints:
    description: order flyers, cards or posters
    examples: ["order printing", "print some flyers", "I need business cards"]
    slots:
      product: {type: choice, values: [flyers, business cards, posters], ask: "What are we printing?"}
      copies: {type: number, ask: "How many copies?"}
      both_sides: {type: bool, ask: "Printed on both sides?"}
  job_status:
    description: check on a print job
    examples: ["is my printing ready", "job status", "check job J7310"]
    slots:
      job: {type: pattern, regex: 'J\d{4}', ask: "What's the job number?"}
  report_misprint:
    description: report a badly printed job
    examples: ["report a misprint", "my prints are wrong", "bad print quality"]
    slots:
      defect: {type: choice, values: [blurry, colour, trimming], ask: "What kind of fault is it?"}
      email: {type: email, ask: "Where can we email you?"}
  order_banner:
    description: order a large outdoor banner
    examples: ["order a banner", "large format printing", "I need a vinyl sign"]
    slots:
      metres: {type: number, ask: "How many metres wide?"}
      due: {type: date, ask: "When do you need it?"}
faq:
  - {ask: ["how much are flyers", "price of cards and posters"], answer: print_price}
  - {ask: ["how much is a banner", "vinyl price per metre"], answer: banner_price}
  - {ask: ["what file format do you need", "artwork requirements"], answer: artwork}
  - {ask: ["how long does printing take"], answer: turnaround}
  - {ask: ["do you use recycled paper"], answer: recycled}
messages:
  order_prints: ["id like some leaflets", "500 flyers please", "can you print a poster", "buisness cards x100", "handed out my last card at a trade show yesterday", "starting a window cleaning round and want something to put through doors", "our panto needs advertising on every noticeboard in town", "Hi, I've been promoted and everything in my wallet still has the old job title on"]
  job_status: ["are my flyers done", "J2281 ready?", "can i collect yet", "is the banner finished", "approved the proof tuesday and its gone quiet", "im in town this afternoon, would it be a wasted trip to call in for mine", "volunteers turn up at 5 to deliver them and ive not had your text", "boss keeps asking what happened to the cards we paid for"]
  report_misprint: ["my posters are blurry", "the colours are wrong", "cards are cut wonky", "these came out bad", "last digit of my phone number has been sliced off all 500", "our logo is red, or it was until you printed it", "you need to squint to read any of it and the proof was pin sharp", "Opened the box at the venue and everyone in the photo looks seasick"]
  order_banner: ["id like a banner", "3m banner pls", "can i get a big pvc sign", "one baner with eyelets", "want drivers on the bypass to see we've opened", "got twenty feet of school railings and a fair to shout about", "my brothers back from deployment and i want welcome home across the whole house", "scaffolding goes up next week, seems a waste not to hang our name off it"]
  print_price: ["cost of 1000 leaflets", "what do business cards run to", "a2 poster price"]
  banner_price: ["what do big outdoor signs cost", "banner rates", "is a 4m vinyl over a hundred quid"]
  artwork: ["is a jpeg ok", "do i need to add bleed"]
  turnaround: ["do you do same day", "whats the usual wait"]
  recycled: ["any eco stock", "we're a green charity so where the paper comes from matters"]
  other_request: ["fix my home printer", "3d print a bracket for me", "remove the cookie banner from my website", "cancel my credit card", "deliver the leaflets door to door for me"]
  other_question: ["why is printer ink so dear", "do flyers even work these days", "who invented the printing press", "got any jobs going"]
  chat: ["love the smell of fresh print", "my grandad was a typesetter", "comic sans gets too much hate", "roadworks everywhere today"]
answers:
  print_price: "Flyers are £12 per 100, business cards £18 per 100 and posters £4 each."
  banner_price: "Banners are £24 a metre, hemmed with eyelets."
  artwork: "Send a PDF or JPEG at 300dpi with 3mm bleed."
  turnaround: "Paper jobs take two working days and banners four."
  recycled: "All our standard paper is 100% recycled."
during:
  order_prints:
    - ["copies", "depends how much it is", "print_price"]
    - ["confirm", "whats the damage for that", "print_price"]
    - ["both_sides", "what would a banner cost on top", "banner_price"]
    - ["copies", "i made it in canva, what do i export as", "artwork"]
    - ["confirm", "is the paper recycled", "recycled"]
    - ["both_sides", "we want a huge vinyl one for the gate too", "order_banner"]
    - ["product", "a5 handouts for letterboxes", "= flyers"]
    - ["product", "little wallet ones with my number on", "= business cards"]
    - ["product", "big sheets to pin on walls", "= posters"]
    - ["product", "mugs", "= none"]
    - ["copies", "estate has [750](copies) houses so that many", "answer"]
    - ["product", "[posters](product), just [20](copies)", "answer"]
    - ["confirm", "[1000](copies) not [750](~copies), may as well", "change"]
    - ["both_sides", "theres a map to go on the back so please", "yes"]
    - ["both_sides", "front only", "no"]
    - ["copies", "took me all weekend to pick a font", "chat"]
    - ["copies", "theres 80 houses on the estate so say [100](copies) to have spares", "answer"]
    - ["product", "still got loads of posters, its [flyers](product) were low on", "answer"]
    - ["product", "[posters](product), [15](copies) of em, not [double sided](~both_sides)", "answer"]
    - ["confirm", "scrap the [both sides](~both_sides) bit, backs can stay blank", "change"]
    - ["both_sides", "hang about, bump that up to [750](copies)", "change"]
    - ["both_sides", "yep. is the paper recycled", "yes + recycled"]
    - ["both_sides", "nobody ever turns them over", "no"]
    - ["confirm", "fire up the presses", "yes"]
    - ["confirm", "fine so long as i see a proof first, will i?", "other_question"]
    - ["product", "the little ones you keep in a wallet with your name and number on", "= business cards"]
    - ["copies", "can you do 300 gsm card", "other_question"]
    - ["confirm", "all correct, and we want a banner for the gate too", "yes + order_banner"]
  job_status:
    - ["job", "docket reads [J5096](job)", "answer"]
    - ["confirm", "thats the cards, i meant [J5102](job)", "change"]
    - ["job", "how many days is normal", "turnaround"]
    - ["job", "bear with, its in the van", "unsure"]
    - ["job", "the half i already collected is all smeared by the way", "report_misprint"]
    - ["job", "can i just talk to whoevers on the press", "person"]
    - ["job", "that slip went through the wash im afraid", "skip"]
  report_misprint:
    - ["defect", "all fuzzy and pixelated", "= blurry"]
    - ["defect", "the blue came out purple", "= colour"]
    - ["defect", "edges chopped at an angle", "= trimming"]
    - ["defect", "pages are stuck together", "= none"]
    - ["email", "work one please [dee@brightpanes.example](email)", "answer"]
    - ["confirm", "send to [office@brightpanes.example](email) instead im away", "change"]
    - ["email", "whats the email needed for", "why"]
    - ["email", "ignore me, it was my own file that was wrong", "cancel"]
    - ["defect", "do i need to bring the bad ones back in", "other_question"]
  order_banner:
    - ["metres", "depends how much it is", "banner_price"]
    - ["due", "what do you charge for that", "banner_price"]
    - ["due", "how quick do you usually turn them round", "turnaround"]
    - ["metres", "fence is [5](metres) across, need it [friday](due)", "answer"]
    - ["due", "we open on [the 12th](due)", "answer"]
    - ["due", "measured again, [4](metres) not [5](~metres)", "change"]
    - ["due", "can we come back to the date", "skip"]
    - ["metres", "do i need council permission to hang one", "other_question"]
    - ["confirm", "lend us a ladder too", "other_request"]
    - ["confirm", "scrap that edit, leave the size how it was", "keep"]
    - ["due", "grand opening is saturday so [thursday](due) at the latest", "answer"]
    - ["metres", "[2.5](metres) and id want it for [3 may](due)", "answer"]
    - ["done", "just been out with the tape, its [5](metres) not [6](~metres) sorry", "change"]
    - ["metres", "[4](metres) - will it stand up to strong wind", "answer + other_question"]
    - ["metres", "whats it per metre?", "banner_price"]
    - ["due", "think ill run it past the committee and come back another week", "cancel"]
openings:
  order_prints: ["we handed out 200 last summer and ran dry by lunch so make it [600](copies) [flyers](product) this time", "[biz cards](product) x[250](copies) [double sided](both_sides)", "Kindly print [40](copies) nos. [posters](product), no need of [both sides](~both_sides)", "our choir turns 25 in june and we want something printed for it", "hiya so ive finally gone self employed after 12 years at the council and everyone keeps asking for my details and im writing them on receipts which is embarrassing so i reckon i need [business cards](product), [100](copies) to start"]
  order_banner: ["fence is 10 metres long but the banner only wants to be [4](metres)", "the fete is on 14 july, need a banner in my hands by [the 11th](due)", "outdoor banner [3](metres)m for [fri](due) poss?"]
  report_misprint: ["picked up 500 leaflets tuesday and every one is [blurry](defect). im on [nadia@bloomhouse.co.uk](email)", "Not happy. The [trimming](defect) has taken half our logo off, [r.tate@tateandson.com](email)"]
  job_status: ["any sign of [J4417](job), dropped the files in monday"]
following:
  - ["what do flyers cost", "print_price", "not bad, put me down for [300](copies) [flyers](product)", "order_prints"]
  - ["how quick can you do cards", "turnaround", "and a banner?", "turnaround"]
  - ["what sort of file do i send", "artwork", "my nephew will know what that means lol", "chat"]
