name: Low Tide Records
tasks:
  find_record:
    description: look for a record and hold it
    examples: ["do you have this album", "looking for a record", "hold an LP for me"]
    slots:
      title: {type: text, ask: "Artist and title?"}
  preorder:
    description: preorder an upcoming release
    examples: ["preorder an album", "reserve a new release before it's out", "put me down for the upcoming reissue"]
    slots:
      title: {type: text, ask: "Which release?"}
      email: {type: email, ask: "Email?"}
  sell_records:
    description: sell or trade records
    examples: ["sell my records", "trade in vinyl", "I have a collection to sell"]
    slots:
      count: {type: number, ask: "About how many?"}
faq:
  - {ask: ["how do you grade records", "what does VG+ mean"], answer: grading}
  - {ask: ["how do I clean vinyl"], answer: cleaning}
  - {ask: ["can I listen before buying", "listening station"], answer: listening}
  - {ask: ["how does record store day work", "RSD rules"], answer: rsd}
  - {ask: ["hours"], answer: hours}
  - {ask: ["where's the shop", "directions"], answer: location}
  - {ask: ["how do you pack mail orders", "will it be safe in the post"], answer: packing}
  - {ask: ["do you take cards", "payment methods"], answer: payment}
messages:
  find_record: ["do you have rumours on vinyl", "any coltrane in the racks rn", "Been hunting an original press of Unknown Pleasures for years. Don't suppose you've got one?", "keep that bowie in the window behind the counter for me til 5", "kind of blue lp?", "after the purple rain 12 inch", "my dad lost his copy of harvest in a flood and i want to replace it"]
  preorder: ["can i preorder the new big thief", "they just announced a box set for november, i want one", "The album doesn't drop until the 21st but I know the red vinyl will go fast. Can I pay now and get it on the day?", "pre order", "bagsy a copy of next months radiohead repress", "want my name on one when the anniversary edition comes out", "advance order for fridays release pls"]
  sell_records: ["want to sell some lps", "300 soul 45s in my loft, you buying?", "We're emigrating and I can't ship the collection. Mostly 70s prog, well looked after, would you make an offer?", "swap my doubles for store credit?", "cash for vinyl", "how much would u give me for a mono sgt pepper", "ex left a crate of punk albums and said i can flog them"]
  grading: ["whats the difference between NM and EX", "how scratched is something marked G", "do you play test or just eyeball for condition"]
  cleaning: ["best way to get dust out of the grooves", "is rubbing alcohol ok on lps", "can i wash a record in the sink"]
  listening: ["is there a deck where i can try stuff", "can i give a used one a spin in the shop first", "do you have headphones for previewing"]
  rsd: ["is it one per person on rsd", "how does the queue work for record store day"]
  hours: ["open tuesdays?", "when do u shut", "how late can i come dig tonight"]
  location: ["which end of the high st are you", "address pls"]
  packing: ["do you use proper stiff mailers", "is the disc shipped outside the sleeve to stop seam splits", "how well protected are they in transit"]
  payment: ["cash only?", "apple pay ok"]
  other_request: ["i want to record an album", "fix my record player", "press 200 copies of my band's ep", "get me presale tickets for the tour", "can i shoot a fashion thing in your shop", "remove me from the email list"]
  other_question: ["does vinyl really sound better than cd", "whats the priciest record youve ever sold", "why are LPs 33 rpm", "is the shop wheelchair accessible", "do you need weekend staff"]
  chat: ["side two of abbey road is perfect", "just alphabetised the whole collection", "saw them live in 94, ears still ringing", "my teenager thinks she discovered fleetwood mac", "raining again ofc", "making pasta tonight"]
answers:
  grading: "We use the Goldmine scale. NM is near perfect, VG+ has light marks but plays well, and VG has some surface noise."
  cleaning: "Use a carbon fibre brush before each play, and distilled water with a microfibre cloth for grime."
  listening: "There are two decks by the window where you can play any used record."
  rsd: "We open at 8 on Record Store Day. It's first come, first served, one copy each and no holds."
  hours: "We're open 11 to 7 Tuesday to Saturday, and 12 to 5 on Sunday."
  location: "We're at 31 Harbour Road, opposite the lifeboat station."
  packing: "Records go in stiff LP mailers with corner padding, and the disc is packed outside its sleeve."
  payment: "We take cash, all major cards, Apple Pay and Google Pay."
during:
  find_record:
    - ["confirm", "can i give it a spin before i hand over the money", "listening"]
    - ["confirm", "it says vg plus, whats that mean exactly", "grading"]
    - ["title", "when do you shut today", "hours"]
    - ["confirm", "how do i find you when i come for it", "location"]
    - ["confirm", "is contactless ok when i pick it up", "payment"]
    - ["confirm", "ive also got a crate of old soul 45s i want to flog", "sell_records"]
    - ["title", "oh wait its not out til next month, can i preorder", "preorder"]
    - ["confirm", "which plant was it pressed at", "other_question"]
    - ["confirm", "wore my cassette of this out when i was 15", "chat"]
    - ["title", "been hunting [talk talk spirit of eden](title) for years", "answer"]
    - ["title", "long shot but have you got [blue by joni mitchell](title)?", "answer"]
    - ["title", "its for my dads birthday, [steely dan aja](title), he lost his in a move", "answer"]
    - ["confirm", "make it [tusk](title), she already owns [rumours](~title)", "change"]
    - ["confirm", "could you look for [kid a](title) instead", "change"]
    - ["confirm", "yeah stash it behind the counter for me", "yes"]
    - ["title", "nvm just won one on ebay", "cancel"]
    - ["title", "argh its on the tip of my tongue give me a sec", "unsure"]
    - ["title", "already got Kid A, its [radiohead amnesiac](title) i need", "answer"]
    - ["confirm", "brain fart, i meant [Low](title) not [Lodger](~title)", "change"]
    - ["confirm", "yeah hold it. what time dyou shut", "yes + hours"]
    - ["confirm", "stick it behind the counter for me", "yes"]
    - ["confirm", "only if its an original pressing, is it?", "other_question"]
    - ["title", "[Kind of Blue by Miles Davis](title), could i hear it first", "answer + listening"]
    - ["title", "its on the tip of my tongue give me a minute", "unsure"]
    - ["title", "whereabouts are you again?", "location"]
  preorder:
    - ["email", "if you post it will it turn up with bent corners", "packing"]
    - ["title", "whats the deal on record store day, do i have to queue", "rsd"]
    - ["confirm", "do you take amex for it", "payment"]
    - ["email", "while youre there have you got any used coltrane in", "find_record"]
    - ["email", "are they touring this year dyou know", "other_question"]
    - ["email", "my shelves are literally bowing at this point", "chat"]
    - ["title", "the [new fontaines dc](title) please, email me on [sam.v@example.com](email) when it lands", "answer"]
    - ["email", "is [waxhead@example.net](email) ok? its the only one i look at", "answer"]
    - ["title", "heard theyre doing a [dummy 30th anniversary reissue](title) so that", "answer"]
    - ["email", "sorry the [deluxe box set](title) not the [single lp](~title), treating myself", "change"]
    - ["confirm", "use [nina@example.org](email), [nina@example.com](~email) is dead", "change"]
    - ["confirm", "obviously, itll sell out in minutes", "yes"]
    - ["confirm", "no youve got the wrong album there", "no"]
    - ["email", "you gonna spam me? whats it for", "why"]
    - ["title", "[little simz deluxe](title), email is [dee@post.net](email)", "answer"]
    - ["title", "[the blur reissue](title) and you can reach me on [m.frost@mail.com](email)", "answer"]
    - ["email", "work one blocks shops so [jonno88@mail.com](email)", "answer"]
    - ["email", "switch that to [the picture disc of Lotus](title) actually", "change"]
    - ["email", "do i pay now or on release day", "other_question"]
    - ["email", "im skint this month tbh, leave it", "cancel"]
    - ["confirm", "wrong record mate", "no"]
    - ["done", "so im definitely on the list?", "status"]
  sell_records:
    - ["count", "three milk crates so maybe [150](count)", "answer"]
    - ["count", "would you bother with only [12](count)? theyre good ones", "answer"]
    - ["confirm", "more like [300](count), theres another lot in the loft", "change"]
    - ["count", "theyre filthy, whats the safe way to wash them", "cleaning"]
    - ["count", "how do you decide what condition theyre in", "grading"]
    - ["count", "oh and put me down for that bowie reissue thats coming", "preorder"]
    - ["confirm", "can you check if youve got a copy of marquee moon too", "find_record"]
    - ["count", "i need my turntable fixed, belts gone", "other_request"]
    - ["count", "cant do it, im keeping them, forget i asked", "cancel"]
    - ["count", "put me on to whoever does the buying", "person"]
    - ["count", "3 crates, so roughly [200](count)", "answer"]
    - ["done", "found another box, more like [90](count) now", "change"]
    - ["confirm", "yep, and can you look out a record for me while im at it", "yes + find_record"]
    - ["count", "do you take 78s", "other_question"]
openings:
  find_record: ["got [nick drake pink moon](title)? hold it if so", "bought Rumours off you in may, now im after [Fleetwood Mac Tusk](title)", "dads 60th is coming up and i need you to track down an LP", "My first wife took it when she left in 1988 and I've been meaning to replace it ever since, and now the grandchildren have bought me a turntable, so is there any chance you have [Joni Mitchell's Hejira](title) in the racks"]
  preorder: ["preorder [new wet leg album](title) [kaz@mail.com](email)", "its out on the 17th, put me down for [the Fontaines DC live LP](title)", "i want reserve [bjork box set](title) before is released, my mail [ines.c@correo.es](email)", "can i get my name on something thats not out yet"]
  sell_records: ["own about 900, looking to shift [150](count)", "clearing the loft, [60](count) odd LPs mostly 70s, you buying?", "trade in [12](count) albums"]
following:
  - ["can i play it before i buy", "listening", "nice, put [portishead dummy](title) aside for me", "find_record"]
  - ["what does NM mean", "grading", "and vg+", "grading"]
  - ["where are you", "location", "oh where the bakery used to be", "chat"]
