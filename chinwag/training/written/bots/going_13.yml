name: Barleyfield Festival
tasks:
  tickets:
    description: buy festival tickets
    examples: ["buy tickets", "2 weekend tickets", "i want to come to the festival"]
    slots:
      tier: {type: choice, values: ["day", "weekend", "vip"], ask: "Which ticket?"}
      qty: {type: number, ask: "How many?"}
      camping: {type: bool, ask: "Camping too?"}
  transfer:
    description: pass a ticket to someone else
    examples: ["transfer my ticket", "give my ticket to a friend", "change the name on a ticket"]
    slots:
      to: {type: name, ask: "Who's it going to?"}
      email: {type: email, ask: "Their email?"}
  topup:
    description: add credit to a wristband
    examples: ["top up wristband", "add credit", "put money on my band"]
    slots:
      amount: {type: money, ask: "How much?"}
  shuttle:
    description: book the shuttle bus
    examples: ["book the shuttle", "bus seat to the site", "shuttle from the station"]
    slots:
      from: {type: choice, values: ["station", "airport", "town centre"], ask: "From where?"}
      time: {type: time, ask: "What time?"}
faq:
  - {ask: ["who is playing", "lineup"], answer: lineup}
  - {ask: ["can i bring alcohol", "can i bring my own food and drink"], answer: byo}
  - {ask: ["are kids allowed", "age limit"], answer: ages}
  - {ask: ["when do gates open"], answer: gates}
  - {ask: ["can i leave and come back"], answer: reentry}
  - {ask: ["ticket prices", "how much is the shuttle"], answer: prices}
  - {ask: ["what happens to unspent credit"], answer: leftover}
  - {ask: ["are there lockers", "phone charging"], answer: lockers}
messages:
  tickets: ["3 for the saturday pls", "all my mates are going and im the only one without a ticket", "any weekenders left??", "finally got the time off so count me in", "vip x2", "hiya want to get my girlfriend a pass for her birthday"]
  transfer: ["cant go, my sisters having mine", "sold my ticket to a guy at work and its still got my name on", "put my spare in jess's name", "how do i sign my pass over to a mate", "name swap"]
  topup: ["stick 30 on my band", "wristband just got declined at the bar", "down to 2 quid credit and im starving", "load more money pls", "topup"]
  shuttle: ["2 seats on the bus from the station fri", "train gets in at 1 and ive no way of reaching the site", "none of us drive and the farm's miles from town", "save me a spot on the shuttle", "can i get on the 3pm festival bus"]
  lineup: ["whos headlining", "dying to know the bands"]
  byo: ["can we take cans in", "wondering if a picnic is allowed"]
  ages: ["is it ok for a 15 year old", "is it over 18s only"]
  gates: ["what time can we get in friday", "gate times"]
  reentry: ["if i nip to the car will they let me back", "pass outs?"]
  prices: ["how much is a weekend one", "whats vip cost"]
  leftover: ["do i get back whatever i dont spend", "dont want to lose money left on the band afterwards"]
  lockers: ["anywhere to stash valuables", "my battery wont last three days, hoping theres charging"]
  other_request: ["get me glastonbury tickets", "top up my phone", "book me a train to the festival", "my band wants a slot next year", "i want to run a falafel stall", "send me a press pack"]
  other_question: ["how many tickets do you sell each year", "are the wristbands recyclable", "who started the festival", "will it rain that weekend", "what does the farmer grow there"]
  chat: ["still got last years wristband on", "wellies are packed", "lost my voice singing last night", "best weekend of the year hands down", "exams finally done", "my cat just fell off the sofa"]
answers:
  lineup: "The Paper Herons, Mara Voss and Tin Orchard headline, with forty more acts on three stages."
  byo: "Food is fine anywhere. Your own alcohol is for the campsite only, and no glass."
  ages: "All ages are welcome. Under 18s need an adult and under 12s go free."
  gates: "Gates open at noon on Friday and 10am on Saturday and Sunday."
  reentry: "You can come and go as you like with your wristband on."
  prices: "Day tickets are £45, weekend £110 and VIP £190. Camping is £20 and the shuttle £5."
  leftover: "Unspent credit goes back to your card within ten days."
  lockers: "Lockers with a charging point are £6 a day by the main gate."
during:
  tickets:
    - ["tier", "whos on this year again", "lineup"]
    - ["camping", "how much more is that", "prices"]
    - ["qty", "does my 8 year old need one", "ages"]
    - ["camping", "can we have our own booze there", "byo"]
    - ["confirm", "does it let me go in and out", "reentry"]
    - ["camping", "we'll need seats on the bus too", "shuttle"]
    - ["qty", "also gotta put the one i already have in my brothers name", "transfer"]
    - ["camping", "is the field on a slope", "other_question"]
    - ["qty", "this'll be my fifth year running", "chat"]
    - ["tier", "friday right through to sunday", "= weekend"]
    - ["tier", "the posh one with the fancy loos and private bar", "= vip"]
    - ["tier", "only coming for the saturday", "= day"]
    - ["tier", "a five year season pass", "= none"]
    - ["tier", "[weekend](tier) obvs, [4](qty) of them", "answer"]
    - ["qty", "can i get [6](qty) in one go?", "answer"]
    - ["qty", "just [one](qty), flying solo", "answer"]
    - ["camping", "[3](qty) not [4](~qty), dan's flaked", "change"]
    - ["confirm", "sod it upgrade us to [vip](tier)", "change"]
    - ["camping", "too old for that, got a hotel", "no"]
    - ["camping", "course, tents already in the boot", "yes"]
    - ["tier", "what kinds can i get", "list"]
    - ["qty", "ah bin it, clashes with a wedding", "cancel"]
    - ["qty", "6 going but 2 already have theirs so [4](qty)", "answer"]
    - ["tier", "[vip](tier), [two](qty) of", "answer"]
    - ["camping", "tents already packed", "yes"]
    - ["camping", "got an airbnb", "no"]
    - ["confirm", "seen the forecast, bin the [camping](~camping)", "change"]
    - ["camping", "sod it upgrade us to [vip](tier)", "change"]
    - ["camping", "yeah can we bring our own booze", "yes + byo"]
    - ["camping", "on top of the ticket?", "prices"]
    - ["confirm", "yes if mara voss is on the saturday, is she", "other_question"]
    - ["tier", "what do you get with vip", "other_question"]
    - ["qty", "cant really afford it this yr tbh", "cancel"]
    - ["confirm", "yesss and we need the bus", "yes + shuttle"]
  transfer:
    - ["to", "shes only 17 is that a problem", "ages"]
    - ["email", "her boyfriend wants to buy one as well", "tickets"]
    - ["email", "gutted to be missing it tbh", "chat"]
    - ["to", "my flatmate [Priya Shah](to), shes [priya@example.com](email)", "answer"]
    - ["email", "he only checks [kez99@example.net](email)", "answer"]
    - ["email", "give it to [Leo Marsh](to) instead, she cant go now either", "change"]
    - ["email", "why dya need that", "why"]
    - ["to", "everyone calls him Mo but put [Mohsin Khan](to)", "answer"]
    - ["email", "lemme text her for it", "unsure"]
  topup:
    - ["amount", "what if i dont use it all", "leftover"]
    - ["confirm", "anywhere i can charge this phone btw", "lockers"]
    - ["amount", "can you get a burger sent to my tent", "other_request"]
    - ["amount", "whack [£40](amount) on, its my round", "answer"]
    - ["confirm", "better be [£25](amount), rents due", "change"]
    - ["confirm", "yeah hurry im at the front of the queue", "yes"]
    - ["amount", "blew 60 yesterday so only [£25](amount)", "answer"]
    - ["amount", "[40 quid](amount), do i get back what i dont spend", "answer + leftover"]
  shuttle:
    - ["time", "whens the earliest theyll let us on site", "gates"]
    - ["time", "oh and load some credit on my band", "topup"]
    - ["from", "is it a double decker", "other_question"]
    - ["from", "where the trains come in", "= station"]
    - ["from", "motorway services", "= none"]
    - ["from", "flying in so the [airport](from), about [2pm](time)", "answer"]
    - ["time", "is there one at [half 12](time)?", "answer"]
    - ["confirm", "we'll get on in the [town centre](from) not the [station](~from), need supplies", "change"]
    - ["time", "sec, checking my train", "unsure"]
    - ["from", "[town centre](from) about [11.30](time)", "answer"]
    - ["from", "where the trains come in", "= station"]
    - ["done", "running late, stick us on the [4pm](time)", "change"]
    - ["time", "when's the last bus back sunday", "other_question"]
openings:
  tickets: ["[4](qty) [weekend](tier) + [camping](camping)", "did vip last year, just [2](qty) [day](tier) tickets this time", "its my 21st!! [vip](tier) for [3](qty), no [camping](~camping)", "ok so there was meant to be 8 of us but people keep flaking and im done waiting for them so can i just get [five](qty) [weekend](tier) tickets before they sell out and yes we want [camping](camping)", "tix still going?"]
  transfer: ["cant go, give mine to [zara iqbal](to) [zara.i@gmail.com](email)", "bought it for Josh but its going to [callum reid](to) now"]
  topup: ["only 3 quid left on my band, add [£30](amount)", "wristband empty help"]
  shuttle: ["train gets in 1.40, bus from the [station](from) at [2](time)", "Hello we arrive from Spain, need shuttle from [airport](from)"]
following:
  - ["when do gates open friday", "gates", "and sat", "gates"]
  - ["who's headlining", "lineup", "omg tin orchard", "chat"]
  - ["how much are tickets", "prices", "[2](qty) [weekend](tier) then", "tickets"]
