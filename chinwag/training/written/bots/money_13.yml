name: Quillnet Mobile
tasks:
  data_boost:
    description: buy extra data for this month only
    examples: ["buy more data", "data add-on", "I've run out of data"]
    slots:
      gigs: {type: number, ask: "How many GB?"}
      now: {type: bool, ask: "Start it straight away?"}
  change_plan:
    description: move to a different monthly plan
    examples: ["change my plan", "upgrade my tariff", "move to a cheaper plan"]
    slots:
      plan: {type: choice, values: [mini, standard, unlimited], ask: "Which plan?"}
      start: {type: date, ask: "From when?"}
  bring_number:
    description: move a number from another network to us
    examples: ["keep my old number", "port my number in", "I have a PAC code"]
    slots:
      pac: {type: pattern, regex: '[A-Z]{3}\d{6}', ask: "What's your PAC?"}
      day: {type: date, ask: "Which day should it move?"}
faq:
  - {ask: ["can I use my phone in Europe", "EU roaming"], answer: roam_eu}
  - {ask: ["what does roaming cost outside Europe"], answer: roam_world}
  - {ask: ["does my phone work on ships and planes"], answer: roam_sea}
  - {ask: ["how much is it to call abroad from home"], answer: call_abroad}
  - {ask: ["do I pay to receive calls abroad"], answer: incoming}
  - {ask: ["what do premium numbers cost"], answer: premium}
  - {ask: ["does unused data roll over"], answer: rollover}
  - {ask: ["what happens if I go over my data"], answer: overage}
  - {ask: ["can I share data with another SIM"], answer: sharing}
  - {ask: ["can I use my phone as a hotspot", "is tethering allowed"], answer: hotspot}
  - {ask: ["is unlimited really unlimited"], answer: fair_use}
  - {ask: ["is there a fee to leave"], answer: exit_fee}
messages:
  data_boost: ["kids watched youtube the whole drive and ive nothing left til the 20th", "5gb pls", "just had the 100% used text and i need maps", "xtra data", "Our broadband is off this week so I need a few more gigs, only to tide me over.", "internet's stopped, allowance gone, sort me out"]
  change_plan: ["i run dry every single month, need a bigger package", "paying for 30 gig and using 2", "put me on unlimted", "Now I work from home I'd like to get the monthly bill down, please.", "downgrade from next bill", "want a better deal on my sim"]
  bring_number: ["had the same number 15 years and dont want this new one", "just left vodafone, got the switching code here", "port in KLM482910", "Your SIM came today. How do I get it to ring when people dial my old mobile?", "tranfser number over"]
  roam_eu: ["is spain included", "any charges for a weekend in paris"]
  roam_world: ["off to new york, whats data cost there", "daily price in thailand?"]
  roam_sea: ["going on a cruise, will i get stung", "is the signal on the ferry part of my allowance"]
  call_abroad: ["per minute to ring india from here", "what do i pay phoning my gran in poland"]
  incoming: ["if work rings me while im in dubai who pays", "is answering free when im away"]
  premium: ["are 09 lines in my minutes", "price of those tv voting numbers"]
  rollover: ["do i keep the gigs i didnt use", "does leftover vanish on bill day"]
  overage: ["do you cut me off or bill me when it hits zero", "any surprise charges past the allowance"]
  sharing: ["could my son's line have some of my gigs", "is there a family pool"]
  hotspot: ["ok to run my laptop off it", "do you block personal wifi from the phone"]
  fair_use: ["do you throttle heavy users", "whats the catch on the top plan"]
  exit_fee: ["am i tied in", "what would i owe if i went elsewhere"]
  other_request: ["recover the data off my dead phone", "fix my charging port", "block this number that keeps ringing", "plan my trip to spain", "sell me a phone case"]
  other_question: ["whose number is 07700 900112", "iphone or samsung for photos", "what plug do they use in italy", "who's the actor in your advert"]
  chat: ["my screen time is shameful", "remember when texts were 10p", "i only know one phone number by heart", "no plans this weekend, bliss"]
answers:
  roam_eu: "Your allowance works in the EU at no extra cost, up to 15GB."
  roam_world: "Outside the EU it is £6 a day to use your allowance."
  roam_sea: "Ship and aircraft networks are never included and cost £3 a minute or per MB."
  call_abroad: "Calls from the UK cost 9p a minute to Europe and 20p elsewhere."
  incoming: "Receiving calls is free in the EU and 30p a minute elsewhere."
  premium: "Premium numbers cost 45p a minute plus the service's own charge."
  rollover: "Unused data carries over for one month."
  overage: "Data pauses when you run out. We never charge automatically."
  sharing: "You can gift data to other SIMs on your account in the app."
  hotspot: "Tethering is allowed on every plan."
  fair_use: "There is no cap or slowdown in the UK for personal use."
  exit_fee: "None. All plans run month to month."
during:
  data_boost:
    - ["gigs", "if i dont finish it does it carry on to next month", "rollover"]
    - ["gigs", "say i burn through that too, do you start charging", "overage"]
    - ["now", "will it work in portugal", "roam_eu"]
    - ["now", "im on a boat to bilbao tonight, usable at sea?", "roam_sea"]
    - ["confirm", "can i connect my tablet through the phone with it", "hotspot"]
    - ["gigs", "sick of doing this monthly, just move me up a tier", "change_plan"]
    - ["gigs", "[5](gigs) ought to see me through", "answer"]
    - ["now", "asap im lost in swindon", "yes"]
    - ["now", "wait til the current lot is gone", "no"]
    - ["confirm", "[10](gigs) not [5](~gigs), theres football on", "change"]
    - ["gigs", "tiktok will be the ruin of me", "chat"]
    - ["now", "nvm found the wifi password", "cancel"]
    - ["confirm", "yeh add it", "yes"]
    - ["gigs", "2 went in a day last time so [8](gigs)", "answer"]
    - ["gigs", "[4](gigs) and start it [straight away](now)", "answer"]
    - ["now", "im stuck on a train with nothing, sooner the better", "yes"]
    - ["now", "ive a bit left, it can wait", "no"]
    - ["confirm", "hold off starting it [straight away](~now) actually", "change"]
    - ["now", "halve that, [5](gigs) will do", "change"]
    - ["now", "yeah. if i dont use it all does it carry over", "yes + rollover"]
    - ["gigs", "how much is 6gb", "other_question"]
    - ["gigs", "meh ill live off cafe wifi", "cancel"]
  change_plan:
    - ["plan", "does the big one slow down after a while", "fair_use"]
    - ["plan", "could i pass spare gigs to my wife", "sharing"]
    - ["start", "im in canada in june, whats it cost there", "roam_world"]
    - ["confirm", "what would ringing nigeria from the uk be", "call_abroad"]
    - ["start", "need a few gig just for this week too", "data_boost"]
    - ["plan", "smallest you do", "= mini"]
    - ["plan", "the one that never runs out", "= unlimited"]
    - ["plan", "middle one", "= standard"]
    - ["plan", "fibre broadband", "= none"]
    - ["plan", "[unlimited](plan) as of [tomorrow](start)", "answer"]
    - ["start", "bill renews [the 12th](start) so then", "answer"]
    - ["confirm", "[mini](~plan) might be too tight, [standard](plan)", "change"]
    - ["confirm", "hmm no ill stay with the one i picked", "keep"]
    - ["start", "no preference, skip that", "skip"]
    - ["confirm", "throw in netflix as well", "other_request"]
    - ["plan", "mini was too stingy, [standard](plan)", "answer"]
    - ["plan", "[unlimited](plan) starting [monday](start)", "answer"]
    - ["done", "payday's later this month, start it [the 28th](start) instead", "change"]
    - ["confirm", "yes provided it includes 5G, does it", "other_question"]
    - ["start", "tethering ok on that one?", "hotspot"]
    - ["plan", "what have you got", "list"]
    - ["confirm", "yep and chuck some extra data on for this month", "yes + data_boost"]
  bring_number:
    - ["pac", "if i dont like it here is there a charge to go", "exit_fee"]
    - ["day", "ill be in turkey, do i pay when people ring me", "incoming"]
    - ["confirm", "btw what do 0871 calls cost with you", "premium"]
    - ["pac", "they texted me [KLM482910](pac)", "answer"]
    - ["day", "[wednesday](day) as im off work", "answer"]
    - ["confirm", "that code expired, new one's [KLM509334](pac)", "change"]
    - ["pac", "its on the other phone, sec", "unsure"]
    - ["pac", "what do you want a code for", "why"]
    - ["day", "why do all mobiles start 07", "other_question"]
    - ["pac", "agent please", "person"]
    - ["day", "interview call on thursday so [friday](day)", "answer"]
    - ["pac", "[MNE305528](pac) will i lose signal while it moves", "answer + other_question"]
    - ["day", "do my voicemails come across too", "other_question"]
    - ["pac", "they havent texted it to me yet", "skip"]
openings:
  data_boost: ["[5](gigs)gb boost [straight away](now)", "burnt through my 20 gig already, add [10](gigs) more", "still 9 days till it resets and im out of data", "need [3](gigs) GB extra for a trip, dont start it [straight away](~now)", "so the wifi at the new flat isnt going in till the 25th and ive been running my laptop off my phone for work calls and its just died on me mid meeting in front of my manager, give me [15](gigs) gig [right now](now) please"]
  change_plan: ["on unlimited but barely use 2gb, drop me to [mini](plan) from [the 1st](start)", "[unltd](plan) from [tmrw](start)", "been on the same plan 3 years and it doesnt suit any more"]
  bring_number: ["port in [KTR482019](pac) [weds](day)", "old contract ends on the 14th so bring my number over on [the 15th](day), code [BDA771305](pac)", "I want keep my old number from other company"]
following:
  - ["what happens when my data runs out", "overage", "ok add [2](gigs)gb", "data_boost"]
  - ["can i use it in spain", "roam_eu", "and in the states?", "roam_world"]
  - ["does it work on the ferry", "roam_sea", "yikes, airplane mode it is", "chat"]
