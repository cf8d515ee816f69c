name: Signal Hill Phones
tasks:
  repair:
    description: book a phone repair
    examples: ["fix my phone", "cracked screen", "need a new battery", "book a repair"]
    slots:
      problem: {type: choice, values: [screen, battery, charging port, water damage], ask: "What's wrong with it?"}
      day: {type: date, ask: "When can you bring it in?"}
      backed_up: {type: bool, ask: "Is it backed up?"}
  ticket_lookup:
    description: look up a repair ticket
    examples: ["is my phone ready", "check repair status", "look up my ticket"]
    slots:
      ticket: {type: pattern, regex: 'T\d{4}', ask: "Ticket number?"}
  search_phones:
    description: search phones for sale
    examples: ["what phones do you have", "looking for a used iPhone", "any phones under $200"]
    slots:
      brand: {type: choice, values: [apple, samsung, google, motorola], ask: "Which brand?"}
      budget: {type: money, ask: "What's your budget?"}
  sell_phone:
    description: get an offer for your phone
    examples: ["sell my phone", "trade in", "what will you give me for my old phone"]
    slots:
      model: {type: text, ask: "What model?"}
      condition: {type: choice, values: [like new, worn, broken], ask: "What shape is it in?"}
  refill:
    description: add money to a prepaid line
    examples: ["refill my plan", "add minutes", "top up my phone"]
    slots:
      number: {type: phone, ask: "Which number?"}
      amount: {type: money, ask: "How much?"}
faq:
  - {ask: ["how long do repairs take", "same day?"], answer: turnaround}
  - {ask: ["repair prices", "how much is a screen"], answer: prices}
  - {ask: ["is there a warranty"], answer: warranty}
  - {ask: ["will I lose my data", "is my data safe"], answer: privacy}
  - {ask: ["store hours"], answer: hours}
messages:
  repair: ["can u fix an iphone 13", "dropped it on the driveway and the glass is a spiderweb", "goes from 80% to dead in an hour", "it went thru the wash", "Hi, my mom's phone only charges if she holds the cord at an angle. Could I bring it by Tuesday?", "screen replacment"]
  ticket_lookup: ["T3381 done yet?", "left my pixel with you saturday and havent gotten a call", "any news on mine", "the guy said itd be ready by 3 and its 4:30", "can i come pick up my galaxy"]
  search_phones: ["got any refurb iphones", "my kid starts middle school and doesnt have a phone yet", "lost mine at the lake so im in the market", "cheapest android in stock", "show me what u have around 300"]
  sell_phone: ["wanna sell my s21", "upgraded and the old one's just sitting in a drawer", "i have two iphones i dont need and im short on cash", "make me an offer on a pixel 7", "tradein quote"]
  refill: ["put $30 on my line", "im out of data", "got a text that my prepaid balance is zero", "reload", "need more minutes on grandmas phone"]
  turnaround: ["are fixes usually done while u wait", "need to know how long people are typically without their phone"]
  prices: ["what do batteries go for installed", "just shopping around for repair rates"]
  warranty: ["do used phones come guaranteed", "how long is your work covered"]
  privacy: ["do techs look at my pics", "worried a repair wipes everything"]
  hours: ["open rn?", "what time u close sat"]
  other_request: ["can you fix my microwave", "i want to sell my xbox", "refill my printer ink", "port my number to verizon", "i need to send a fax", "hire me for the summer"]
  other_question: ["when does the next iphone come out", "which carrier has the best signal here", "what happens to dead batteries you take out", "is there a bus stop nearby", "are you a franchise"]
  chat: ["i miss my blackberry", "my screen time was 9 hours yesterday yikes", "phones are too big now", "grandpa just discovered emojis", "its so hot out", "lunch was amazing"]
answers:
  turnaround: "Most repairs take about an hour. Water damage takes two days."
  prices: "Screens start at $89, batteries at $49 and ports at $59."
  warranty: "Repairs and used phones carry a 90 day warranty."
  privacy: "Repairs don't erase your data, and we never open your apps or photos."
  hours: "We're open 10 to 7, Monday through Saturday."
during:
  repair:
    - ["day", "how long will u need it for", "turnaround"]
    - ["day", "how much we talkin", "prices"]
    - ["backed_up", "wait am i gonna lose my photos", "privacy"]
    - ["confirm", "what if it dies again in a month", "warranty"]
    - ["day", "might just replace it, what used ones do you have", "search_phones"]
    - ["backed_up", "are the parts genuine", "other_question"]
    - ["day", "third one this year, im such a klutz", "chat"]
    - ["problem", "front glass is shattered", "= screen"]
    - ["problem", "took a swim in the toilet", "= water damage"]
    - ["problem", "the hole where the cable goes is all loose", "= charging port"]
    - ["problem", "rear camera wont focus", "= none"]
    - ["day", "could swing by [tmrw](day) on my break", "answer"]
    - ["problem", "pretty sure its the [battery](problem), free [saturday](day)", "answer"]
    - ["confirm", "[friday](day) instead? they changed my shift", "change"]
    - ["backed_up", "its all in icloud", "yes"]
    - ["backed_up", "never got around to it", "no"]
    - ["day", "oh wait i have applecare, disregard", "cancel"]
    - ["day", "working doubles thru friday so [saturday](day)", "answer"]
    - ["problem", "battery's ok its the [screen](problem)", "answer"]
    - ["problem", "[battery](problem), can come [monday](day), all [backed up](backed_up)", "answer"]
    - ["confirm", "turns out icloud was full so its not [backed up](~backed_up)", "change"]
    - ["done", "my ride bailed, gotta do [wednesday](day)", "change"]
    - ["backed_up", "no. am i gonna lose my pics", "no + privacy"]
    - ["backed_up", "everything syncs to the cloud every night", "yes"]
    - ["backed_up", "i wouldnt even know how", "no"]
    - ["confirm", "ok if you use genuine parts. do you", "other_question"]
    - ["day", "is it a while u wait thing?", "turnaround"]
    - ["problem", "cable keeps falling out of the hole at the bottom", "= charging port"]
  ticket_lookup:
    - ["ticket", "how long do they normally take", "turnaround"]
    - ["confirm", "r u there til 7", "hours"]
    - ["ticket", "also throw 20 bucks on my prepaid", "refill"]
    - ["ticket", "stub says [T9042](ticket)", "answer"]
    - ["confirm", "my bad [T9024](ticket)", "change"]
    - ["ticket", "lemme dig out the receipt", "unsure"]
  search_phones:
    - ["budget", "are they guaranteed at all", "warranty"]
    - ["budget", "would you buy my old one off me too", "sell_phone"]
    - ["brand", "which takes better night pics", "other_question"]
    - ["brand", "gotta be an iphone", "= apple"]
    - ["brand", "nokia", "= none"]
    - ["budget", "cant go over [$250](budget), rent's due", "answer"]
    - ["brand", "always had [samsung](brand), like [300 bucks](budget) max", "answer"]
    - ["confirm", "try [google](brand) rather than [motorola](~brand)", "change"]
    - ["brand", "what brands r there", "list"]
    - ["budget", "was hoping 150 but i can stretch to [$200](budget)", "answer"]
    - ["brand", "[motorola](brand), do they come with a warranty", "answer + warranty"]
    - ["budget", "can i buy a longer warranty, like 2 years", "other_question"]
    - ["brand", "whichever you'd get yourself", "pick"]
  sell_phone:
    - ["confirm", "nobody there goes through my texts right", "privacy"]
    - ["model", "this thing got me through college", "chat"]
    - ["condition", "mint, not a scratch", "= like new"]
    - ["model", "its an [iphone 12 mini](model), a little [worn](condition)", "answer"]
    - ["condition", "checked settings its a [galaxy s22](model) not the [s21](~model)", "change"]
    - ["confirm", "sure see what its worth", "yes"]
    - ["model", "[pixel 6a](model), kinda [worn](condition)", "answer"]
    - ["condition", "my bad the box says [iphone 11 pro](model)", "change"]
    - ["condition", "think ill hang onto it as a spare", "cancel"]
  refill:
    - ["amount", "u guys open sunday btw", "hours"]
    - ["confirm", "and is the phone i dropped off yesterday fixed", "ticket_lookup"]
    - ["amount", "can you pay my electric bill too", "other_request"]
    - ["number", "my sons line, [312-555-0177](number)", "answer"]
    - ["amount", "[$25](amount) should hold him", "answer"]
    - ["confirm", "bump it to [$40](amount)", "change"]
    - ["amount", "messed up, start over", "restart"]
    - ["confirm", "yessir. also wanna sell my old phone", "yes + sell_phone"]
    - ["amount", "how much data does $30 get me", "other_question"]
openings:
  repair: ["yall did the screen in march now the [battery](problem) is shot", "[charging port](problem) [tmrw](day) its [backed up](backed_up)", "i leave on a trip the 14th, can i get my [screen](problem) done [the 12th](day), havent [backed it up](~backed_up)", "so my toddler decided my phone needed a bath and I did the rice thing for 2 days like everyone says and now it just buzzes, pretty sure its [water damage](problem), I'm off work [Thursday](day) and could swing by"]
  search_phones: ["paid 900 for my last one never again, any [samsung](brand) under [$250](budget)", "done with apple, what [google](brand) phones u got"]
  sell_phone: ["how much for my [iphone 12 mini 128gb](model), its [like new](condition)", "my son Marcus left his [galaxy s20](model) here and says i can sell it"]
  refill: ["balance is 2 bucks, load [$25](amount) on [415-555-0142](number)", "please do recharge of [40 dollars](amount) for my mother's line"]
  ticket_lookup: ["they said 45 min and its been 3 hours. [T5096](ticket)"]
following:
  - ["how much is a new screen", "prices", "bet, ill bring it [friday](day) for the [screen](problem)", "repair"]
  - ["how long does a fix take", "turnaround", "even if it got wet?", "turnaround"]
  - ["do you look through my stuff", "privacy", "its 90% cat photos anyway lol", "chat"]
