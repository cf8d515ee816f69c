name: Fell and Fold Knitwear
tasks:
  check_stock:
    description: find an item in your size and colour
    examples: ["do you have this in a medium", "I'm looking for a jumper", "is the cardigan in stock", "show me scarves", "what colours are there"]
    slots:
      garment: {type: choice, values: [jumper, cardigan, scarf, hat, socks], ask: "What are you after?"}
      colour: {type: choice, values: [green, blue, red, grey, cream], ask: "Which colour?"}
      size: {type: choice, values: [small, medium, large], ask: "Which size?"}
  track_order:
    description: track a parcel
    examples: ["where is my order", "track my parcel", "has it been sent"]
    slots:
      order: {type: pattern, regex: 'FF\d{5}', ask: "Order number?"}
  return_item:
    description: send something back
    examples: ["I want to return this", "start a return", "refund please", "it doesn't fit"]
    slots:
      reason: {type: choice, values: [too big, too small, faulty, unwanted], ask: "What's the reason?"}
      worn: {type: bool, ask: "Has it been worn?"}
      email: {type: email, ask: "Where shall we email the label?"}
  gift_card:
    description: buy a gift card
    examples: ["buy a gift card", "I want a voucher", "send a £50 gift card"]
    slots:
      amount: {type: money, ask: "For how much?"}
      recipient: {type: name, ask: "Who is it for?"}
      send_on: {type: date, ask: "When shall we send it?"}
faq:
  - {ask: ["how do I wash it", "care instructions"], answer: washing}
  - {ask: ["how much is postage", "how long is delivery"], answer: postage}
  - {ask: ["size guide", "do your sizes run small"], answer: sizing}
  - {ask: ["what wool do you use", "is it itchy"], answer: wool}
  - {ask: ["do gift cards expire"], answer: expiry}
messages:
  check_stock: ["do you have it in green", "navy cardi, large", "moths have eaten every jumper i own", "any bobble hats left", "oh and a matching scarf", "off to iceland in january and ive nothing warm to wear", "hiya, saw a cream cable knit in your window last week and cant stop thinking about it. still got one?", "socks"]
  track_order: ["ordered ten days ago and still nothing", "FF20931 where is it", "tracking pls", "says delivered but theres nothing on my step", "has my cardigan shipped yet"]
  return_item: ["the sleeves come down past my fingers", "need to send a hat back", "opened the parcel and theres a hole in the elbow", "returns label please", "colour looks awful on me, id like my money back"]
  gift_card: ["£40 voucher", "its my sisters birthday and id rather she picked her own", "do u do e-gift cards, id like one", "leaving present for a colleague, we've collected 60 quid for her to spend with you", "gift token for my dad pls"]
  washing: ["can it go in the machine", "terrified of shrinking it", "tumble dry ok?"]
  postage: ["is shipping free", "how quick do you normally deliver"]
  sizing: ["what chest is a medium", "never know how your sizes come up"]
  wool: ["is it merino", "my skin reacts to scratchy yarn"]
  expiry: ["how long is a voucher valid", "had a gift card two years, hope its not run out"]
  other_request: ["can you teach me to knit", "i want to sell you my fleeces", "return my library books", "track down a vintage knitting pattern for me", "delete my account", "id like to model for you"]
  other_question: ["how long does one jumper take to knit", "who designed your gift cards", "are the sheep friendly", "is there a cafe near the shop", "when were you founded"]
  chat: ["wore my jumper up helvellyn and was toasty", "gran knitted all our school cardigans", "the cat has claimed my scarf", "finally sweater weather", "just put the tea on", "my team lost again"]
answers:
  washing: "Hand wash cool or use a wool cycle, then dry flat. Never tumble dry."
  postage: "Postage is £4, or free over £80, and takes two to three working days."
  sizing: "Small fits a 36 inch chest, medium 40 and large 44. Our fit is roomy."
  wool: "Everything is pure merino lambswool, soft enough to wear next to the skin."
  expiry: "Gift cards are valid for three years."
during:
  check_stock:
    - [garment, "a pullover", "= jumper"]
    - [garment, "beanie", "= hat"]
    - [colour, "olive or sage, that sort of shade", "= green"]
    - [colour, "charcoal", "= grey"]
    - [garment, "a poncho", "= none"]
    - [colour, "mustard yellow", "= none"]
    - [size, "do they come up big", "sizing"]
    - [colour, "is it scratchy at all", "wool"]
    - [confirm, "would i have to hand wash it", "washing"]
    - [confirm, "how much to post", "postage"]
    - [size, "whats large in inches", "sizing"]
    - [garment, "a [cardigan](garment) for mum, she lives in [blue](colour)", "answer"]
    - [size, "i like it baggy so [large](size)", "answer"]
    - [colour, "is there a [red](colour) one?", "answer"]
    - [confirm, "and in [cream](colour) rather than [grey](~colour)?", "change"]
    - [confirm, "hes lost weight, try [medium](size)", "change"]
    - [size, "oh and a £20 voucher", "gift_card"]
    - [colour, "while im here my last order hasnt come", "track_order"]
    - [colour, "what shades does it come in", "list"]
    - [size, "our house is absolutely baltic", "chat"]
    - [colour, "what dyes do you use", "other_question"]
    - ["colour", "cream would last five minutes with my kids, [grey](colour)", "answer"]
    - ["size", "usually large but yours are roomy so [medium](size)", "answer"]
    - ["garment", "[socks](garment), [red](colour), [large](size)", "answer"]
    - ["size", "ooh no, show me [green](colour) rather than [blue](~colour)", "change"]
    - ["colour", "mustard", "= none"]
    - ["size", "itchy at all?", "wool"]
    - ["colour", "[blue](colour). can it go in the machine", "answer + washing"]
    - ["size", "how long are the sleeves on a medium", "other_question"]
  track_order:
    - [order, "how many days does it usually take", "postage"]
    - [order, "think its [FF48102](order), from the confirmation", "answer"]
    - [order, "ignore me, postmans just knocked", "cancel"]
    - [confirm, "also got those socks in red?", "check_stock"]
    - [order, "hold on finding the email", "unsure"]
  return_item:
    - [reason, "im drowning in it", "= too big"]
    - [reason, "honestly its just [too small](reason), cant get it over my head", "answer"]
    - [email, "send it to [jo.pike@example.com](email), ill print it at work", "answer"]
    - [worn, "tags are still on, never left the bag", "no"]
    - [worn, "once, to a christening", "yes"]
    - [confirm, "use [jpike@example.org](email) instead, other inbox is full", "change"]
    - [worn, "how was i meant to clean it anyway", "washing"]
    - [confirm, "have you got the same thing a size up", "check_stock"]
    - [email, "whats my email for", "why"]
    - [reason, "such a shame, it looked lovely online", "chat"]
    - ["worn", "still in the tissue paper", "no"]
    - ["worn", "had it on all weekend", "yes"]
    - ["confirm", "it hasnt been [worn](~worn) actually, he only held it up", "change"]
    - ["worn", "no, label to [ian.p@post.net](email)", "no + answer"]
    - ["reason", "it drowns me", "= too big"]
    - ["confirm", "yes if the label is prepaid, is it", "other_question"]
    - ["email", "my daughter's nabbed it so it can stay", "cancel"]
  gift_card:
    - [amount, "how long has she got to use it", "expiry"]
    - [send_on, "does it run out", "expiry"]
    - [amount, "lets do [£50](amount), its for [Maureen](recipient)", "answer"]
    - [send_on, "her birthdays [the 12th](send_on) so then", "answer"]
    - [confirm, "up it to [£75](amount), my brothers chipping in", "change"]
    - [send_on, "its spelt [Katharine](recipient) not [Catherine](~recipient)", "change"]
    - [confirm, "she'll love that, send it", "yes"]
    - [confirm, "can you send her flowers too", "other_request"]
    - [recipient, "whats the picture on the front", "other_question"]
    - ["amount", "the jumper she wants is 85 so [£90](amount)", "answer"]
    - ["recipient", "[Noah Fry](recipient), to go on [friday](send_on)", "answer"]
    - ["done", "that looks stingy, top it up to [£40](amount)", "change"]
    - ["confirm", "yes and where has my own order got to", "yes + track_order"]
    - ["send_on", "can i put a message on the card", "other_question"]
openings:
  check_stock: ["[jumper](garment) [green](colour) [large](size)?", "Have you the [cardigan](garment) in [cream](colour), size [small](size)?", "got the red hat last winter, any [scarves](garment) in [grey](colour)", "hes 6ft 2 and lives in jumpers, what have you got in [blue](colour)"]
  track_order: ["[FF40921](order) needed it for the 18th, where is it"]
  return_item: ["return, [too small](reason), not [worn](~worn), label to [c.hale@mail.com](email)", "I was so looking forward to it and I've only [worn](worn) it the once, to my sister's, and by the time we'd had pudding the whole cuff had started unravelling, so I think it must be [faulty](reason) and I'd like to send it back", "ordered 2 sizes to try, sending one back"]
  gift_card: ["[£50](amount) gift card for [aunty jean](recipient) send [24 dec](send_on)", "[rosa lima](recipient) turns 30 on the 9th, send her a gift card on [the 8th](send_on)", "Gift card from me, Graham, to [Judith Parr](recipient) please"]
following:
  - ["how long do gift cards last", "expiry", "ill get a [£25](amount) one for [mum](recipient)", "gift_card"]
  - ["what chest is medium", "sizing", "large?", "sizing"]
  - ["can i tumble dry it", "washing", "learnt that the hard way, it fits the cat now", "chat"]
