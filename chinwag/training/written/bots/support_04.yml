name: Porchlight Devices
tasks:
  setup_device:
    description: set up a new device
    examples: ["set up my doorbell", "add a new camera", "help with first time setup"]
    slots:
      product: {type: choice, values: [doorbell, camera, chime], ask: "Which product?"}
  offline_device:
    description: device has lost its connection
    examples: ["my camera is offline", "won't connect to wifi", "keeps disconnecting"]
    slots:
      light: {type: choice, values: [red, blue, green], ask: "What colour is the status light?"}
      rebooted: {type: bool, ask: "Have you restarted the router?"}
  no_alerts:
    description: notifications not arriving
    examples: ["I'm not getting notifications", "no alerts on my phone", "alerts stopped"]
  too_many_alerts:
    description: cut down false motion alerts
    examples: ["too many notifications", "reduce motion sensitivity", "false alerts"]
  warranty_claim:
    description: replace broken hardware
    examples: ["warranty claim", "my device is broken", "replace a faulty unit"]
    slots:
      fault: {type: choice, values: [no power, water damage, cracked], ask: "What's wrong with it?"}
      bought: {type: date, ask: "When did you buy it?"}
  track_replacement:
    description: look up an existing warranty case
    examples: ["where is my replacement", "warranty claim status", "check my RMA"]
    slots:
      rma: {type: pattern, regex: 'RMA\d{4}', ask: "Your RMA number?"}
  share_access:
    description: add a household member
    examples: ["add a user", "share my camera", "give my partner access"]
    slots:
      email: {type: email, ask: "What's their email?"}
  transfer_owner:
    description: hand a device to a new owner
    examples: ["transfer ownership", "I sold my camera", "device is registered to someone else"]
  book_installer:
    description: book a fitting visit
    examples: ["book an installer", "send someone to fit it", "professional installation"]
    slots:
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
  find_clip:
    description: recover a recording
    examples: ["find a recording", "recover a deleted video", "I need footage from yesterday"]
faq:
  - {ask: ["how long is the warranty", "what does the warranty cover"], answer: guarantee}
  - {ask: ["how much is installation", "how long does fitting take"], answer: fitting}
  - {ask: ["does it work on 5GHz", "wifi requirements"], answer: bands}
  - {ask: ["how many users can I have", "what can shared users see"], answer: users}
messages:
  setup_device: ["just unboxed it and no clue where to begin", "setup help", "walk me through pairing my new chime with the app", "got one for my birthday, its charged, now what"]
  offline_device: ["changed broadband and the garden cam has been greyed out since", "doorbell offline", "drops off the network every night about 2", "can u help get it back online"]
  no_alerts: ["postman rang twice and my phone never made a sound", "no notifications", "it records fine but doesnt tell me anyones there", "pls fix my push alerts, none since the ios update"]
  too_many_alerts: ["phone buzzes every time a bus goes past", "turn the sensitivity down", "84 pings last night, all moths", "how do i stop it going off for next doors cat"]
  warranty_claim: ["button fell off after four months", "claim on warranty", "wont charge, wont switch on, its a brick", "Hello, the lens has split by itself and I'd like a new unit please."]
  track_replacement: ["RMA4471", "you approved a new one 2 weeks ago and ive had nothing", "has my replacment shipped", "sent the dead camera in on the 5th, heard zilch since"]
  share_access: ["husband wants to see the door on his phone as well", "add user", "invite my daughter so she can check on things too", "our house sitter hasnt got a login for the cameras"]
  transfer_owner: ["bought a house and the bell's still tied to the last people", "change owner", "selling mine on ebay, need it released to the buyer", "secondhand cam says it belongs to another account"]
  book_installer: ["im 82 and cant be going up ladders to fit this", "anyone free to mount it friday?", "book instal", "dont own a drill and the wiring scares me"]
  find_clip: ["car got keyed sunday night and police want the video", "recover clip", "i deleted the wrong recording", "can you dig out footage from about 3pm yesterday"]
  guarantee: ["is the warranty one year or two", "wondering what your guarantee includes"]
  fitting: ["what do your fitters charge", "is an install an all day job"]
  bands: ["2.4 or 5ghz?", "what internet speed do they need"]
  users: ["is there a limit on shared users", "can guest users delete videos"]
  other_request: ["send someone to fit a cat flap", "repair my canon camera", "set up my printer", "add my partner to my parking permit", "id like to become a reseller", "sponsor our under 9s team"]
  other_question: ["does the doorbell come in brass", "is it legal to point a camera at the street", "are your installers employees or contractors", "where are you based", "any black friday deals coming"]
  chat: ["caught a fox on camera last night, gorgeous thing", "my dog barks at doorbells on the telly", "the delivery guy waves at it now", "never realised how bald i am from above", "freezing out today", "just back from spain"]
answers:
  guarantee: "Two years, covering faults and weather damage but not theft."
  fitting: "Fitting is £59 a device and takes about an hour."
  bands: "Our devices need 2.4GHz wifi with 2Mbps upload. 5GHz isn't supported."
  users: "Up to six shared users, free. They can watch video but not delete it."
during:
  setup_device:
    - ["product", "the thing visitors press at the front", "= doorbell"]
    - ["product", "little plug in box that goes ding dong in the hall", "= chime"]
    - ["product", "a smart thermostat", "= none"]
    - ["product", "its the [camera](product), going over the garage", "answer"]
    - ["confirm", "will it go on my 5ghz network", "bands"]
    - ["confirm", "this is beyond me, can i book a person to come and fit it", "book_installer"]
    - ["product", "im hopeless with gadgets", "chat"]
    - ["product", "the one visitors press", "= doorbell"]
    - ["product", "[camera](product). will it go on 5ghz", "answer + bands"]
  offline_device:
    - ["light", "sort of crimson", "= red"]
    - ["light", "plain white", "= none"]
    - ["light", "flashing [blue](light) every couple of secs", "answer"]
    - ["rebooted", "unplugged it twice already", "yes"]
    - ["rebooted", "not yet, wife's on a work call", "no"]
    - ["rebooted", "looked again, its [green](light) not [blue](~light)", "change"]
    - ["rebooted", "how fast does my wifi have to be for it", "bands"]
    - ["light", "hang on ill go outside and look", "unsure"]
    - ["light", "oh its come back by itself, leave it", "cancel"]
    - ["light", "flashed blue for a sec but stays [red](light)", "answer"]
    - ["light", "[green](light), and i did [restart the router](rebooted)", "answer"]
    - ["rebooted", "pulled the plug on it twice", "yes"]
    - ["rebooted", "cant, my partner is on a work call", "no"]
    - ["confirm", "it was the doorbell i reset, i havent [restarted the router](~rebooted)", "change"]
    - ["light", "oh its popped back online, as you were", "cancel"]
  warranty_claim:
    - ["fault", "stone dead even after charging all night", "= no power"]
    - ["fault", "rain got in and its sloshing about", "= water damage"]
    - ["bought", "how long is it covered for", "guarantee"]
    - ["fault", "does weather count under it", "guarantee"]
    - ["bought", "receipt has [12 march](bought) on it", "answer"]
    - ["confirm", "that was the other one, this was bought [2 april](bought)", "change"]
    - ["bought", "what do you do with the broken ones", "other_question"]
    - ["confirm", "i also need the video from just before it died", "find_clip"]
    - ["bought", "broke last week, bought it [8 january](bought)", "answer"]
    - ["fault", "[cracked](fault), got it [nov 20](bought)", "answer"]
    - ["bought", "looking closer its [water damage](fault), the [cracked](~fault) bit was a cobweb", "change"]
    - ["confirm", "yes and ill need someone to fit the new one", "yes + book_installer"]
    - ["fault", "does the warranty count if it was from ebay", "other_question"]
  track_replacement:
    - ["rma", "think this is it? [RMA4471](rma)", "answer"]
    - ["confirm", "swapped two numbers, [RMA4417](rma)", "change"]
    - ["confirm", "how many years cover does the new one get", "guarantee"]
    - ["rma", "can i speak with an actual agent", "person"]
    - ["rma", "whats an RMA", "help"]
  share_access:
    - ["email", "send it to [tom.h@example.com](email), thats my son", "answer"]
    - ["email", "will he be able to wipe recordings", "users"]
    - ["confirm", "how many more can i add after her", "users"]
    - ["email", "while im here it pings me for every leaf that moves", "too_many_alerts"]
    - ["confirm", "fire away, he's sat waiting for it", "yes"]
    - ["confirm", "yep. can he delete videos", "yes + users"]
    - ["email", "can i limit her to just 1 camera", "other_question"]
  book_installer:
    - ["day", "[wednesday](day) about [10am](time) if theyve got a gap", "answer"]
    - ["time", "would [half 2](time) work?", "answer"]
    - ["day", "im home all day [friday](day) so then", "answer"]
    - ["time", "cant do [friday](~day) after all, [monday](day)?", "change"]
    - ["confirm", "push it to [4pm](time), got the dentist", "change"]
    - ["day", "whats the damage for that", "fitting"]
    - ["time", "how long will he be here", "fitting"]
    - ["time", "get him to clear my gutters while hes up there", "other_request"]
    - ["confirm", "is he ok with big dogs", "other_question"]
    - ["day", "ooh and add my wife to the app", "share_access"]
    - ["day", "half our street has these now", "chat"]
    - ["time", "what have you got down so far", "status"]
    - ["time", "i leave at 2 so [11.30](time)", "answer"]
    - ["day", "whats it cost?", "fitting"]
    - ["confirm", "ok if he can drill into stone, can he?", "other_question"]
    - ["done", "thats clashing with the boiler man, shunt to [3pm](time)", "change"]
openings:
  setup_device: ["already have the doorbell, just unboxed the [chime](product), how do i add it"]
  offline_device: ["offline since 3am, [red](light) light, already [restarted the router](rebooted)", "it was green yesterday now its [blue](light) and wont connect"]
  warranty_claim: ["[no power](fault), bought [march 3](bought), want it replaced", "It was fitted in June but purchased on [12 May](bought), and the lens is now [cracked](fault).", "so we had that sideways rain all weekend and now theres actual droplets inside the lens and its meant to be an outdoor camera for heavens sake, [water damage](fault), i only got it on [the 2nd of april](bought) and i want a new one"]
  book_installer: ["fitter [thurs](day) [10am](time)", "parcel arrives monday so can someone install it [wednesday](day)"]
  share_access: ["add my wife [nina.p@example.com](email)"]
  too_many_alerts: ["47 pings today and every one was a bus"]
  track_replacement: ["sent it back on the 9th, [RMA-55120](rma), wheres the new one"]
following:
  - ["how much is fitting", "fitting", "go on then, [saturday](day) at [9](time)", "book_installer"]
  - ["how long is the warranty", "guarantee", "what if its stolen?", "guarantee"]
  - ["how many people can i add", "users", "not giving my mother in law one", "chat"]
