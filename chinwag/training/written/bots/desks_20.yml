name: Fellside Community Broadband
tasks:
  no_connection:
    description: internet is completely down
    examples: ["internet is down", "no connection", "I can't get online", "red light on router"]
    slots:
      rebooted: {type: bool, ask: "Have you restarted the router?"}
  slow_speed:
    description: internet works but is slow
    examples: ["internet is slow", "bad speeds", "keeps buffering"]
    slots:
      mbps: {type: number, ask: "What does a speed test show?"}
  get_connected:
    description: order a new connection
    examples: ["sign up for broadband", "I want fibre installed", "new connection"]
    slots:
      address: {type: text, ask: "Address?"}
      phone: {type: phone, ask: "Contact number?"}
  move_visit:
    description: rearrange an engineer visit
    examples: ["change my engineer appointment", "move my install date", "rebook the engineer"]
    slots:
      day: {type: date, ask: "Which day suits?"}
      half: {type: choice, values: [morning, afternoon], ask: "Morning or afternoon?"}
  leave:
    description: end the service
    examples: ["cancel my broadband", "I want to leave", "end my contract"]
    slots:
      last_day: {type: date, ask: "From when?"}
faq:
  - {ask: ["what packages are there", "monthly price"], answer: packages}
  - {ask: ["how long is the contract", "minimum term"], answer: term}
  - {ask: ["can I use my own router"], answer: router}
  - {ask: ["is there a data cap"], answer: cap}
messages:
  no_connection: ["no internet", "LOS light's flashing and nothing loads at all", "been offline since the storm", "Hi, I'm sending this from the top of the hill on my mobile. Everything in the house went dead at nine.", "wifi says connected without internet", "broadbands gone off"]
  slow_speed: ["really slow tonight", "paying for 300 and getting 11", "films keep stopping to load", "Hello, it works but my video calls are like a slideshow. Been that way all week.", "awful lag", "downloads are crawling"]
  get_connected: ["I'd like to sign up", "can you hook up High Garth Farm", "neighbours rave about you, count us in", "Hi, we're fed up with our current provider and saw your van in the village. We'd like to join.", "new customer", "want fiber run to my house"]
  move_visit: ["need to change my install date", "won't be home when your guy comes tuesday", "could the engineer do the afternoon instead", "Sorry, a hospital appointment has come through for the same morning as your visit. Is Friday possible?", "rearrange technician", "any earlier date than the one you gave me?"]
  leave: ["cancel my service", "we're emigrating so switch it off on the 31st", "giving my 30 days notice", "Hello, Mum has gone into a care home and the cottage is empty. Please close the account.", "going with someone else, bye", "disconnect us for good"]
  packages: ["how much is the gigabit one", "what plans do you do", "cheapest deal per month?"]
  term: ["is it 12 or 24 months", "are customers tied in", "do you do rolling contracts"]
  router: ["will my mesh kit work in place of your box", "do I have to use the supplied hub"]
  cap: ["is it truly unlimited", "any download allowance", "fair use limit?"]
  other_request: ["speed up my old laptop for me", "cancel my TV licence", "send an engineer for my boiler", "connect my barn to mains water", "sell me a mobile sim", "put an advert in your newsletter"]
  other_question: ["how do undersea cables get laid", "what's worth streaming at the moment", "how do I train as a fibre engineer", "is the pass open after the snow", "who started the company"]
  chat: ["so much better than the old dial up", "your installer even wiped his boots", "can finally video call the grandkids", "whole village turned out to dig that trench", "sheep got in the garden again", "lovely sunset tonight"]
answers:
  packages: "It's £26 a month for 100 Mbps, £34 for 500 Mbps and £42 for a gigabit."
  term: "The minimum term is 12 months, then it rolls on with 30 days' notice."
  router: "You can use your own router. Plug it into the fibre box and set it to DHCP."
  cap: "There's no data cap and we never slow you down for heavy use."
during:
  no_connection:
    - ["rebooted", "have i used up my data or something, is there a limit", "cap"]
    - ["confirm", "ive a spare netgear, am i allowed to plug that in instead", "router"]
    - ["confirm", "also the engineers due thursday and i need a different day", "move_visit"]
    - ["rebooted", "thats it ive had enough, i want to end my contract", "leave"]
    - ["rebooted", "kids are climbing the walls without it", "chat"]
    - ["rebooted", "pulled the plug twice, still red", "yes"]
    - ["rebooted", "cant reach it, its up in the loft", "no"]
    - ["rebooted", "oh its just come back on, never mind", "cancel"]
    - ["rebooted", "id like a human being please", "person"]
    - ["rebooted", "off and on three times now", "yes"]
    - ["rebooted", "didnt like to touch it", "no"]
    - ["confirm", "tell a lie, it was the telly I did, router's not been [restarted](~rebooted)", "change"]
    - ["rebooted", "yes obviously. put me through to someone", "yes + person"]
    - ["rebooted", "is the whole village off", "other_question"]
    - ["rebooted", "oh its just come back, as you were", "cancel"]
  slow_speed:
    - ["mbps", "do you throttle after so many gb", "cap"]
    - ["confirm", "what would the faster one cost me", "packages"]
    - ["mbps", "now its gone off completely, no internet at all", "no_connection"]
    - ["confirm", "does rain affect fibre", "other_question"]
    - ["mbps", "a measly [4](mbps) and im stood right by the box", "answer"]
    - ["mbps", "bounces about but roughly [12](mbps)", "answer"]
    - ["confirm", "that was the upload, download is [7](mbps)", "change"]
    - ["mbps", "hang on its still running", "unsure"]
    - ["mbps", "was 90 last week, now [14](mbps)", "answer"]
    - ["mbps", "[31](mbps). are you throttling me for downloading a lot", "answer + cap"]
    - ["mbps", "how do i do one of those", "help"]
  get_connected:
    - ["address", "how much is it a month", "packages"]
    - ["phone", "how long would i be tied in", "term"]
    - ["phone", "do i have to use your box or can i keep mine", "router"]
    - ["confirm", "its unlimited right?", "cap"]
    - ["phone", "will you have to dig up the drive", "other_question"]
    - ["confirm", "can you put up a tv aerial while youre here", "other_request"]
    - ["address", "been waiting years for fibre up this valley", "chat"]
    - ["address", "we're the last house up the track, [High Ghyll Farm](address)", "answer"]
    - ["phone", "mobiles dont work here so [01632 960382](phone)", "answer"]
    - ["address", "[3 Beck Cottages](address) and you can get me on [07700 900614](phone)", "answer"]
    - ["phone", "its [5 Beck Cottages](address) sorry, finger slipped", "change"]
    - ["confirm", "put my wifes number [07700 900127](phone), shes home more", "change"]
    - ["confirm", "sign us up, cant come soon enough", "yes"]
    - ["address", "[the old forge, caldbeck](address), ring [016974 70221](phone)", "answer"]
    - ["phone", "no landline yet so [07700 900652](phone)", "answer"]
    - ["phone", "gave you next door by mistake, we're [8 Fell View](address)", "change"]
    - ["confirm", "yes so long as you dont dig up the drive, will you?", "other_question"]
    - ["confirm", "tied in?", "term"]
    - ["address", "is there a cheaper rate for pensioners", "other_question"]
  move_visit:
    - ["half", "before lunch", "= morning"]
    - ["half", "any time after 1", "= afternoon"]
    - ["half", "first thing", "= morning"]
    - ["half", "pm", "= afternoon"]
    - ["half", "once ive had my lunch, 2 or 3ish", "= afternoon"]
    - ["half", "evening, after 8", "= none"]
    - ["half", "overnight", "= none"]
    - ["day", "remind me what the minimum term is once its in", "term"]
    - ["confirm", "my mum next door wants signing up as well", "get_connected"]
    - ["day", "could he come [next wednesday](day) [morning](half)?", "answer"]
    - ["half", "[afternoon](half) is better, ive got the school run", "answer"]
    - ["half", "forgot im at the mart [tuesday](~day), make it [friday](day)", "change"]
    - ["confirm", "can that be [morning](half) instead", "change"]
    - ["half", "what slots do you do", "list"]
    - ["day", "mart's on wednesday so [friday](day)", "answer"]
    - ["day", "[monday](day) [morning](half)", "answer"]
    - ["half", "any time after lunch", "= afternoon"]
    - ["done", "flip that to the [afternoon](half) sorry", "change"]
    - ["confirm", "grand. can you send my last bill over too", "yes + other_request"]
  leave:
    - ["last_day", "hang on am i still in contract, how long is it", "term"]
    - ["last_day", "house sale completes [30 april](last_day) so then", "answer"]
openings:
  no_connection: ["nothing since 7am, red light, already [rebooted](rebooted)", "internet dead on all 3 laptops, havent [restarted](~rebooted) anything yet"]
  slow_speed: ["paying for 500 and getting [22](mbps)", "It does work, I'll give it that, but my grandson came on Sunday and said it was like the dark ages and he did one of those tests on his telephone and it said [9](mbps), and the iPlayer keeps stopping", "everything buffers after 6pm"]
  get_connected: ["new line pls [high garth farm, mungrisdale](address) [07700 900418](phone)", "BT contract ends 1 May, want your fibre at [3 Beck Cottages](address)"]
  move_visit: ["engineer's down for tuesday morning, need [thursday](day) [afternoon](half)", "cant be in for the engineer"]
  leave: ["house sale completes on the 12th, cut us off [the 14th](last_day)", "been with you 4 years but im moving abroad so close it down"]
following:
  - ["what speeds do you do", "packages", "ill have that at [5 Lonning Foot](address)", "get_connected"]
  - ["how long's the contract", "term", "and after the year?", "term"]
  - ["any download limit", "cap", "just as well with 3 teenagers", "chat"]
