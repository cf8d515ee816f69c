name: Pixel Mend
tasks:
  start_repair:
    description: Open a repair ticket for a phone or tablet
    examples: ["fix my phone", "cracked screen", "I need a new battery", "book a repair", "my tablet won't charge"]
    slots:
      device: {type: text, ask: "Make and model?"}
      fault: {type: choice, values: [screen, battery, charging port, water damage, other], ask: "What's wrong with it?"}
  repair_status:
    description: Check on a repair
    examples: ["is my phone ready", "repair status", "track my repair"]
    slots:
      ticket: {type: pattern, regex: 'PM-\d{5}', ask: "Ticket number?"}
  warranty_claim:
    description: Report a problem with a repair we did
    examples: ["the repair didn't work", "warranty claim", "the screen you fitted is faulty"]
    slots:
      ticket: {type: pattern, regex: 'PM-\d{5}', ask: "Original ticket number?"}
      issue: {type: text, ask: "What's it doing?"}
  sell_device:
    description: Sell us a used device
    examples: ["sell my phone", "trade in", "what will you give me for my iPad"]
    slots:
      device: {type: text, ask: "Which model?"}
      working: {type: bool, ask: "Does it power on?"}
faq:
  - {ask: ["how long do repairs take", "is it same day"], answer: turnaround}
  - {ask: ["will I lose my data", "should I back up"], answer: data}
  - {ask: ["do you use original parts"], answer: parts}
  - {ask: ["how long is the warranty"], answer: warranty}
  - {ask: ["where are you", "store address"], answer: address}
  - {ask: ["do you need my passcode"], answer: passcode}
messages:
  start_repair: ["dropped my iphone 13 and the glass is in bits", "battery dies by lunchtime, can u swap it", "phone went in the toilet", "need a repair on a galaxy s21", "Hey, my kid stood on the iPad and half the display is black. Could I bring it by this afternoon?", "only charges if i hold the cable at an angle", "screen replacment"]
  repair_status: ["PM-40218 any news", "is it done yet", "left my pixel with you monday and havent heard a thing", "can i come get my phone or are you still working on it", "status pls", "did the part for my tablet show up"]
  warranty_claim: ["screen you put on last week is lifting at the corner", "got it back yesterday and now the front camera doesnt work", "want to claim under warranty PM-39902", "paid you guys for a new battery and its worse than the old one", "same fault is back 10 days after you fixed it", "ghost touches ever since your repair"]
  sell_device: ["wanna sell my old samsung", "got three iphones sitting in a drawer, want to buy them?", "trade-in", "just upgraded, how much cash for a 12 mini 128gb", "make me an offer on an ipad air, mint condition"]
  turnaround: ["how long does a screen usually take", "do you do them while you wait", "whats typical turnaround"]
  data: ["will my photos get wiped", "do i have to do a backup first"]
  parts: ["are the screens genuine apple", "oem or aftermarket?"]
  warranty: ["how many months are repairs guaranteed for", "what warranty do you give"]
  address: ["wheres the shop", "which end of the mall are u"]
  passcode: ["do i have to give the tech my pin", "can you work on it without knowing my unlock code"]
  other_request: ["fix my washing machine", "track my amazon parcel", "i want to sell my car", "top up my phone with 10 dollars credit", "print some documents for me", "sign me up for a soldering class"]
  other_question: ["when does the next iphone come out", "which network has the best signal here", "what do you do with the dead batteries", "are you a franchise", "is there a restroom in the store"]
  chat: ["my old nokia survived everything", "a day without a phone was kind of peaceful tbh", "phones are way too big these days", "looks brand new, you guys are wizards", "pizza for dinner tonight", "long week man"]
answers:
  turnaround: "Screens and batteries usually take under two hours. Water damage takes three to five days."
  data: "Repairs don't normally touch your data, but please back up first if you can."
  parts: "We fit original parts where the maker supplies them, and tell you first if we'd use an aftermarket one."
  warranty: "Repairs are covered for 12 months, parts and labour, except for new drops or spills."
  address: "We're at 27 Market Street, opposite the bus station."
  passcode: "You don't have to give us your passcode. We can test the device with you when you collect."
during:
  start_repair:
    - ["fault", "how long will i be without it", "turnaround"]
    - ["confirm", "my photos wont get wiped will they", "data"]
    - ["fault", "would it be a genuine apple one or a knockoff", "parts"]
    - ["confirm", "do i have to leave it unlocked for you", "passcode"]
    - ["device", "where do i bring it", "address"]
    - ["fault", "tbh id rather flog it to you than get it fixed", "sell_device"]
    - ["device", "oh also is the tablet i left monday done yet", "repair_status"]
    - ["fault", "do you give student discount", "other_question"]
    - ["device", "third one ive broken this year, butterfingers", "chat"]
    - ["fault", "front glass is smashed to bits", "= screen"]
    - ["fault", "goes from 100 to flat in about two hours", "= battery"]
    - ["fault", "it went down the toilet", "= water damage"]
    - ["fault", "the hole the cable goes in is all loose and bent", "= charging port"]
    - ["fault", "took it swimming in my shorts pocket", "= water damage"]
    - ["fault", "lcd has green lines all down it", "= screen"]
    - ["fault", "the volume button has snapped off", "= other"]
    - ["device", "its my daughters [iphone 12 mini](device) and the [screen](fault) is a right mess", "answer"]
    - ["fault", "pretty sure its the [battery](fault), thats what the guy at work reckoned", "answer"]
    - ["device", "box says [galaxy a54](device) if that helps", "answer"]
    - ["fault", "just checked, its a [pixel 7a](device) not a [pixel 7](~device)", "change"]
    - ["confirm", "put [charging port](fault) down instead, tried a wireless pad and the [battery](~fault) is fine", "change"]
    - ["confirm", "do it, i cant live without the thing", "yes"]
    - ["fault", "nvm its covered on my phone insurance so ill go thru them", "cancel"]
    - ["device", "not the pro, the plain [iphone 14](device)", "answer"]
    - ["fault", "battery is fine, its the [charging port](fault)", "answer"]
    - ["device", "[ipad air](device), cracked [screen](fault)", "answer"]
    - ["fault", "dropped it down the loo", "= water damage"]
    - ["fault", "checked the box and its actually a [galaxy a54](device), not [a53](~device)", "change"]
    - ["confirm", "yeah. will i lose my photos", "yes + data"]
    - ["confirm", "ok if its under £80, is it?", "other_question"]
    - ["fault", "[battery](fault), how long will it take", "answer + turnaround"]
    - ["confirm", "genuine ones?", "parts"]
    - ["fault", "think ill just upgrade tbh", "cancel"]
    - ["device", "do you lend out a phone for the 2 hours", "other_question"]
  repair_status:
    - ["ticket", "is it normally done same day", "turnaround"]
    - ["ticket", "ive got a second phone that needs mending, can i book that in", "start_repair"]
    - ["ticket", "feel like ive lost an arm without it", "chat"]
    - ["ticket", "bit smudged but i think its [PM-40218](ticket)", "answer"]
    - ["confirm", "read it wrong, [PM-40278](ticket) is the one", "change"]
    - ["ticket", "gimme a min the slips in the car", "unsure"]
    - ["ticket", "lost the stub", "skip"]
  warranty_claim:
    - ["ticket", "it was done 8 months ago am i still inside the cover", "warranty"]
    - ["issue", "should i save everything to the cloud before i hand it back", "data"]
    - ["ticket", "the receipt has [PM-11934](ticket) on it, basically [touch stopped working along the top](issue)", "answer"]
    - ["issue", "ever since i got it back [it flickers when the brightness is low](issue), driving me mad", "answer"]
    - ["issue", "gave you the wrong stub, use [PM-22057](ticket)", "change"]
    - ["issue", "get me an actual technician to talk to", "person"]
    - ["ticket", "[PM-2871](ticket), [screen is lifting at the corner](issue)", "answer"]
    - ["issue", "ok for the first week then [green lines down the side](issue)", "answer"]
    - ["done", "gave you my sons ticket, mine is [PM-2817](ticket)", "change"]
    - ["issue", "does the 12 months restart after you redo it", "other_question"]
  sell_device:
    - ["confirm", "whereabouts is the shop", "address"]
    - ["device", "before that, the battery you put in my other phone has swollen and i want it sorted under warranty", "warranty_claim"]
    - ["working", "which network has the best signal round here", "other_question"]
    - ["device", "order me in a pink case for my new one", "other_request"]
    - ["device", "would you take an [ipad air 4](device)? its just sat in a drawer", "answer"]
    - ["device", "just upgraded so the old [iphone 13 pro](device) is going spare", "answer"]
    - ["working", "my bad its the [s22 ultra](device), the plain [s22](~device) is my wifes", "change"]
    - ["working", "dead as a dodo", "no"]
    - ["working", "im typing this on it so", "yes"]
    - ["confirm", "can we wipe all that and begin again", "restart"]
    - ["working", "boots up no bother", "yes"]
    - ["working", "dead as a dodo", "no"]
    - ["confirm", "just tried it and it wont [power on](~working) now", "change"]
    - ["confirm", "yep and ive another one that needs repairing", "yes + start_repair"]
openings:
  start_repair: ["[iphone 13](device) [screen](fault) smashed", "you did the screen in jan, now the [battery](fault) is going on my [pixel 7](device)", "My [Samsung Galaxy Tab A8](device) has a faulty [charging port](fault). Could you repair it?", "so my 3 year old decided my [oneplus nord](device) needed a bath and its been in rice for 2 days which i now hear does nothing and it buzzes but thats it so [water damage](fault) i guess can you save it", "texting from my wifes iphone, my [galaxy s21](device) needs fixing"]
  repair_status: ["left it with you at 10, ticket [PM-4418](ticket), ready?"]
  warranty_claim: ["[PM-3920](ticket) you fixed it 3 weeks ago and [the touch has stopped working at the top](issue)", "new battery from you and [it dies at 40 percent](issue), not happy"]
  sell_device: ["selling [iphone 11 64gb](device), [powers on](working)", "just got the 15 so want to sell my [iphone 12 mini](device)", "do u want a [huawei p30](device) that doesnt [power on](~working), looking to sell"]
following:
  - ["how long for a screen", "turnaround", "ok book in my [moto g84](device) for a [screen](fault)", "start_repair"]
  - ["how long does a battery take", "turnaround", "water damage?", "turnaround"]
  - ["do you need my pin", "passcode", "not that im hiding anything lol", "chat"]
