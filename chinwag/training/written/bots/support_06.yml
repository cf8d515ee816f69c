name: Fenwick Motor Cover
tasks:
  report_accident:
    description: Open a claim after a collision.
    examples: ["I've had an accident", "report a crash", "someone hit my car"]
    slots:
      day: {type: date, ask: "When did it happen?"}
      drivable: {type: bool, ask: "Can the car be driven?"}
  report_theft:
    description: Open a claim for theft.
    examples: ["my car was stolen", "report a theft", "my car was broken into"]
  glass_claim:
    description: Arrange a glass repair.
    examples: ["chipped windscreen", "book a glass repair", "I need a new windshield"]
    slots:
      pane: {type: choice, values: [windscreen, side window, rear window], ask: "Which glass?"}
      day: {type: date, ask: "Which day should the fitter come?"}
  claim_progress:
    description: Look up an open claim.
    examples: ["claim status", "any update on my claim", "when will my claim be paid"]
    slots:
      ref: {type: pattern, regex: 'CL\d{6}', ask: "What is the claim reference?"}
  add_driver:
    description: Add a named driver for the rest of the policy.
    examples: ["add a named driver", "put my wife on the policy", "add someone permanently"]
  temp_driver:
    description: Cover another driver for a few days.
    examples: ["add a temporary driver", "cover a friend for the weekend", "short term driver cover"]
    slots:
      driver: {type: name, ask: "Who will be driving?"}
      length: {type: duration, ask: "For how long?"}
  remove_driver:
    description: Take a driver off.
    examples: ["remove a driver", "take my son off the policy", "delete named driver"]
  change_car:
    description: Move the policy to another car.
    examples: ["I've changed my car", "update my vehicle", "swap the car on my policy"]
    slots:
      fuel: {type: choice, values: [petrol, diesel, electric], ask: "What does it run on?"}
      value: {type: money, ask: "What is it worth?"}
  renew_policy:
    description: Renew for another year.
    examples: ["renew my policy", "accept my renewal", "I want another year"]
  stop_renewal:
    description: Let the policy end on its expiry date.
    examples: ["turn off auto renewal", "don't renew", "let my policy lapse"]
  cancel_policy:
    description: End the policy early.
    examples: ["cancel my policy now", "end my insurance today", "cancel mid term"]
  get_document:
    description: Send a policy document.
    examples: ["send my certificate", "I need proof of no claims", "copy of my schedule"]
    slots:
      document: {type: choice, values: [certificate, no claims proof, schedule], ask: "Which document?"}
faq:
  - {ask: ["what is the excess", "how much is the deductible"], answer: excess}
  - {ask: ["do I get a courtesy car"], answer: courtesy}
  - {ask: ["is there an admin fee", "do you charge for changes"], answer: fees}
  - {ask: ["will a claim affect my no claims bonus"], answer: bonus}
messages:
  report_accident: ["van went into the back of me at the lights", "just reversed into a bollard", "need to claim for a fender bender", "Hello, we're all fine, but I'd like to report that I hit a deer last night."]
  report_theft: ["came out this morning and the drive is empty", "car nicked", "somebody's had the catalytic converter off it", "want to claim, they broke in and took the stereo"]
  glass_claim: ["stone flew up on the m6 and left a chip", "windshield repair", "crack's creeping right across the front glass", "can u send the windscreen people thursday"]
  claim_progress: ["CL204918 whats happening", "assessor came two weeks ago and its been silence since", "chasing my payout", "garage says theyre still waiting on your approval"]
  add_driver: ["my partner's moved in and will be using the car from now on", "add named driver", "daughter passed her test and we'll be sharing it for good", "stick my husband on for the rest of the year"]
  temp_driver: ["brother's borrowing it saturday and sunday", "temp cover for a mate", "can my dad be insured on it just for 5 days", "my cousin's doing half the driving on next week's trip"]
  remove_driver: ["we've split up and she wont be driving it again", "take dave off", "son's got his own car now so doesnt need to be on mine", "remove the second driver pls"]
  change_car: ["picking up a golf on friday, trading the fiesta in", "new reg", "switch my cover over to the new motor", "policy still shows the corsa but i drive a kia now"]
  renew_policy: ["got your renewal letter and im happy with the price", "renew", "runs out on the 30th and id like to stay with you", "same again for next year please"]
  stop_renewal: ["found cheaper for next year, ill see this one out though", "stop auto renew", "dont roll it over when it expires in may", "im going elsewhere once the year's up"]
  cancel_policy: ["sold the car and not getting another", "cancel as of today", "emigrating next week with 7 months left on the policy", "want out now, not at renewal"]
  get_document: ["new insurer wants evidence of my ncb", "email my certificate", "work needs to see paperwork showing im insured", "can i have another copy of the schedule"]
  excess: ["how much of a claim do i pay myself", "standard excess amount"]
  courtesy: ["do you lend a car during repairs", "wondering if a loaner is included"]
  fees: ["what do you charge for amendments", "admin fees?"]
  bonus: ["do glass claims count against ncb", "how many years bonus does a claim lose you"]
  other_request: ["renew my driving licence", "insure my house", "book an mot", "cancel my road tax", "find me a driver for the airport", "pay my parking fine"]
  other_question: ["which cars get stolen most", "how many claims do you handle a year", "do you sell dashcams", "who underwrites you", "have you got an office in york"]
  chat: ["30 years driving and never a scratch", "potholes round here are like craters", "just washed the car so itll rain", "nobody indicates any more", "grandkids are over later", "lovely sunset tonight"]
answers:
  excess: "The excess is £250, or £75 for glass."
  courtesy: "You get a small courtesy car while our garage repairs yours."
  fees: "Policy changes carry a £15 admin fee. Documents are free."
  bonus: "A fault claim takes two years off your bonus. Glass claims don't affect it."
during:
  report_accident:
    - ["day", "[last night](day) on the way home from work", "answer"]
    - ["drivable", "front wheel's pointing sideways", "no"]
    - ["drivable", "got it home fine, only the bumper", "yes"]
    - ["drivable", "will you give me something to drive meanwhile", "courtesy"]
    - ["confirm", "is this going to wreck my discount", "bonus"]
    - ["day", "how much will i have to fork out myself", "excess"]
    - ["confirm", "it was [tuesday](day) not [wednesday](~day), head's all over the place", "change"]
    - ["day", "still shaking a bit tbh", "chat"]
    - ["drivable", "id rather talk this through with a real person", "person"]
    - ["day", "only spotted the leak today but the bump was [saturday](day)", "answer"]
    - ["day", "[last friday](day) and it cant be [driven](~drivable)", "answer"]
    - ["drivable", "it left on the back of a lorry", "no"]
    - ["drivable", "got me home alright", "yes"]
    - ["confirm", "garage now says its not [drivable](~drivable), amend that", "change"]
    - ["drivable", "no. do i get something to drive meanwhile", "no + courtesy"]
    - ["confirm", "before i say yes, can i use my own garage?", "other_question"]
  glass_claim:
    - ["pane", "the big one i look through when driving", "= windscreen"]
    - ["pane", "passenger door", "= side window"]
    - ["pane", "the sunroof", "= none"]
    - ["pane", "[rear window](pane), and [monday](day) would suit as im wfh", "answer"]
    - ["day", "could they manage [tomorrow](day)?", "answer"]
    - ["confirm", "make it [friday](day), car's with my wife til then", "change"]
    - ["day", "do i pay anything towards it", "excess"]
    - ["pane", "does this one count against my no claims", "bonus"]
    - ["day", "get them to valet it too", "other_request"]
    - ["pane", "windscreen's fine its the [side window](pane)", "answer"]
    - ["pane", "[windscreen](pane), any time [weds](day)", "answer"]
    - ["done", "car wont be here [monday](~day), send him [tuesday](day)", "change"]
    - ["day", "much to pay my end?", "excess"]
    - ["day", "its only a tiny chip, i wont bother for now", "cancel"]
    - ["pane", "sunroof", "= none"]
  claim_progress:
    - ["ref", "letter has [CL204918](ref) at the top", "answer"]
    - ["ref", "two ticks, its in the glovebox", "unsure"]
    - ["ref", "do i get a loan car while its in the shop", "courtesy"]
    - ["confirm", "also make sure my policy doesnt auto renew", "stop_renewal"]
  temp_driver:
    - ["driver", "my brother in law, [Sam Whitlock](driver), for [3 days](length)", "answer"]
    - ["length", "[a week](length) should cover it", "answer"]
    - ["confirm", "can we do [10 days](length)? hes staying on", "change"]
    - ["length", "its [Anna Reid](driver) driving now, not [Sam](~driver)", "change"]
    - ["driver", "is there an admin charge for this", "fees"]
    - ["length", "come to think of it put him on permanently", "add_driver"]
    - ["driver", "dont bother, shes getting the train", "cancel"]
    - ["driver", "was going to be Mark but its [lucy obrien](driver) now", "answer"]
    - ["length", "ive spelt her wrong, its [Katharine Doyle](driver)", "change"]
    - ["length", "[10 days](length), is he covered in france too", "answer + other_question"]
    - ["length", "does it matter that shes only 19", "other_question"]
  change_car:
    - ["fuel", "its a tesla", "= electric"]
    - ["fuel", "unleaded", "= petrol"]
    - ["fuel", "hydrogen believe it or not", "= none"]
    - ["value", "paid [£8,500](value) so about that", "answer"]
    - ["confirm", "logbook says [diesel](fuel), oops", "change"]
    - ["value", "its a gorgeous shade of green", "chat"]
    - ["value", "do they hold their value well", "other_question"]
    - ["fuel", "and take my ex off while youre at it", "remove_driver"]
    - ["confirm", "yes do that and send me the certificate", "yes + get_document"]
    - ["value", "will the premium drop if its under 5 grand", "other_question"]
  get_document:
    - ["document", "the letter showing ive gone 9 years without an accident", "= no claims proof"]
    - ["document", "do you charge for sending it", "fees"]
    - ["document", "which ones can you do", "list"]
    - ["confirm", "please do, they need it by five", "yes"]
    - ["confirm", "do you print on recycled paper", "other_question"]
    - ["document", "oh ive also got a chip in the windscreen needs fixing", "glass_claim"]
    - ["document", "which ones can you send", "list"]
openings:
  report_accident: ["van went into the back of me [yesterday](day), car's not [drivable](~drivable)", "20 years without a scratch and then i hit a bollard on [tuesday](day). still [drives](drivable) ok", "Sorry if this is jumbled I'm still a bit shaky, I was taking my grandson to swimming [this morning](day) and a lady pulled straight out of the garden centre and we collided, nobody is hurt thank heavens but I suppose I must claim"]
  glass_claim: ["[windscreen](pane) cracked on monday, fitter [thursday](day) pls", "[rear window](pane) smashed, repair [tmrw](day)"]
  temp_driver: ["put [sanjay mehta](driver) on for [5 days](length)", "im having an op on the 3rd so my niece [ellie ward](driver) needs to drive it for [two weeks](length)"]
  change_car: ["sold the diesel, new one is [electric](fuel) worth about [£21,000](value)"]
  stop_renewal: ["policy ends 30 april, just let it lapse then"]
  get_document: ["new insurer wants [no claims proof](document) within 14 days"]
  claim_progress: ["[CL481920](ref) three weeks and not a peep"]
following:
  - ["does glass affect my bonus", "bonus", "good, get someone out to the [windscreen](pane) on [friday](day)", "glass_claim"]
  - ["whats my excess", "excess", "and for glass", "excess"]
  - ["do you charge for changes", "fees", "fifteen quid to press a button", "chat"]
