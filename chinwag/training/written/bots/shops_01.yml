name: Larkspur Lane Flowers
tasks:
  order_flowers:
    description: order a bouquet
    examples: ["I want to order flowers", "send a bouquet", "can I get some roses delivered", "order a birthday bouquet"]
    slots:
      style: {type: choice, values: [roses, lilies, seasonal], ask: "Which flowers?"}
      budget: {type: money, ask: "How much would you like to spend?"}
      day: {type: date, ask: "For which day?"}
  change_card:
    description: change the message on the card
    examples: ["change the card message", "edit my gift note", "I want different words on the card"]
    slots:
      wording: {type: text, ask: "What should it say?"}
  track_delivery:
    description: check on a delivery
    examples: ["where are my flowers", "has my order been delivered", "track my bouquet"]
    slots:
      order: {type: pattern, regex: 'LL\d{4}', ask: "Order number?"}
  report_problem:
    description: report damaged or wrong flowers
    examples: ["my flowers arrived dead", "the bouquet is damaged", "you sent the wrong flowers"]
  wedding_consult:
    description: book a wedding consultation
    examples: ["book a wedding consultation", "I need wedding flowers", "appointment about bridal bouquets"]
    slots:
      day: {type: date, ask: "When is the wedding?"}
      phone: {type: phone, ask: "Best number for you?"}
faq:
  - {ask: ["when are you open", "shop hours"], answer: hours}
  - {ask: ["how much is delivery"], answer: fee}
  - {ask: ["how do I look after cut flowers", "how to make flowers last"], answer: care}
  - {ask: ["are your flowers safe for pets", "which flowers are toxic to cats"], answer: pets}
messages:
  order_flowers: ["id like to send a bouquet to my aunt", "dozen red roses, friday, about £50", "Hi there, my colleague has just had a baby and we've had a whip round. Could you make up something bright and drop it at hers tomorrow?", "forgot our anniversary. help. anything pink", "could you do a bunch of tulips for 4pm?", "ordr flowrs", "need something sympathetic for a neighbour who lost her husband, whites maybe"]
  change_card: ["can I change what the card says", "i spelled her name wrong on the note, its Katharine with an a", "pls add love from Dad to the bottom of the message", "Oops, I wrote happy 60th and she's only turning 59. Can you fix it before it goes out?", "take my name off the tag, want it to be anonymous", "reword gift msg"]
  track_delivery: ["have the flowers been delivered yet", "LL4821 status", "mum hasnt rung to say thanks so im wondering if they got there", "is your driver on the way? she leaves the office at 5", "eta on my roses", "paid for a morning drop and its 2pm, still nothing"]
  report_problem: ["bouquet turned up damaged", "half the stems were snapped when she opened the box", "I paid for peonies and got carnations", "Hello, sorry to moan but the arrangement from yesterday is already brown and slimy. Not what I expect for £65.", "wilted on arrival", "vase was in bits, water everywhere"]
  wedding_consult: ["can we book a chat about wedding flowers", "getting married next june and need a florist!", "Just got engaged and we have no clue what we want. Could we come in and go through ideas for the church and the tables?", "bridal consult", "my fiance and i wanna meet about centerpieces and boutonnieres", "any appointments saturday to plan the flowers for our big day?"]
  hours: ["what time do you shut", "open sundays?", "is the shop open on the bank holiday"]
  fee: ["whats the delivery charge", "do i pay extra to have them brought to the door", "is drop off free"]
  care: ["should I trim the stems before they go in water", "tips to keep them fresh longer?", "how often do i change the vase water"]
  pets: ["are lilies bad for cats", "my puppy chews everything, is eucalyptus poisonous"]
  other_request: ["book me a wedding photographer", "change the bank card saved on my account", "can you come and prune my roses", "track my amazon parcel", "I'd like to apply for the saturday job", "take me off your mailing list"]
  other_question: ["are your flowers grown in the UK", "what do yellow roses symbolise", "is your delivery van electric", "is there parking outside", "who owns the shop now"]
  chat: ["peonies always remind me of my gran", "your window looked gorgeous this morning", "my sister caught the bouquet at a wedding last week lol", "the daffodils are out all over the park", "what a miserable wet day", "just sat down with a cuppa"]
answers:
  hours: "We're open 8.30 to 5.30 Monday to Saturday, and closed on Sundays."
  fee: "Local delivery is £5.95, or free when you spend over £60."
  care: "Trim the stems at an angle, change the water every two days and keep them away from radiators."
  pets: "Lilies are very poisonous to cats, and tulips can upset dogs too. Roses and sunflowers are safe choices."
during:
  order_flowers:
    - ["budget", "is it extra to have them dropped round", "fee"]
    - ["style", "shes got two cats, would any of those hurt them", "pets"]
    - ["day", "what time do you shut on a saturday", "hours"]
    - ["confirm", "anything she should do so they dont droop", "care"]
    - ["confirm", "hang on whats the courier charge on top", "fee"]
    - ["budget", "our puppy chews everything, are they poisonous?", "pets"]
    - ["day", "oh and the ones i sent mum on monday, have they got there yet", "track_delivery"]
    - ["style", "before that, last weeks bunch turned up with half the heads snapped off", "report_problem"]
    - ["budget", "also im getting married next year, can i come and talk to someone about that", "wedding_consult"]
    - ["style", "are they grown in this country or flown in", "other_question"]
    - ["budget", "my nan used to have a flower stall on the market you know", "chat"]
    - ["style", "a dozen red ones, the classic valentines kind with thorns", "= roses"]
    - ["style", "stargazers pls", "= lilies"]
    - ["style", "whatevers in bloom this time of year", "= seasonal"]
    - ["style", "those big white trumpet ones with the pollen that stains", "= lilies"]
    - ["style", "david austins if youve got em", "= roses"]
    - ["style", "an orchid", "= none"]
    - ["style", "was after some proteas", "= none"]
    - ["style", "she had [roses](style) at our wedding so got to be those, about [£45](budget) worth", "answer"]
    - ["budget", "would [30 quid](budget) get me something decent? bit skint this month", "answer"]
    - ["day", "her birthdays [friday](day) so then ideally", "answer"]
    - ["budget", "office whip round came to [£62](budget) and she leaves [tomorrow](day)", "answer"]
    - ["confirm", "could they go [saturday](day)? shes away [friday](~day) turns out", "change"]
    - ["day", "make it [£50](budget), my brothers chipping in", "change"]
    - ["budget", "not [lilies](~style) sorry they make her sneeze, [seasonal](style)", "change"]
    - ["confirm", "lovely, she'll be made up with that", "yes"]
    - ["confirm", "hmm no ive got something wrong there", "no"]
    - ["day", "forget it my sisters already sent some from both of us", "cancel"]
    - ["style", "what have i got to pick from", "list"]
    - ["budget", "collection raised 62 but spend [£55](budget)", "answer"]
    - ["day", "she's in hospital till monday so [tuesday](day)", "answer"]
    - ["style", "[seasonal](style), [thirty pounds](budget), [thurs](day)", "answer"]
    - ["style", "whatever's at its best this time of year", "= seasonal"]
    - ["budget", "just remembered her cat, no [lilies](~style), [roses](style)", "change"]
    - ["style", "[roses](style), are they ok round dogs", "answer + pets"]
    - ["budget", "is delivery on top of that?", "fee"]
    - ["confirm", "yes if they'll arrive before noon, will they?", "other_question"]
    - ["budget", "how many stems do you get for 30", "other_question"]
    - ["day", "think ill get her chocolates actually", "cancel"]
    - ["done", "she's out [friday](~day), send them [thursday](day)", "change"]
    - ["confirm", "gorgeous, do that", "yes"]
    - ["confirm", "yes, and chase up my other order", "yes + track_delivery"]
  change_card:
    - ["wording", "just put [get well soon you daft sod, love jen](wording) thatll make him laugh", "answer"]
    - ["confirm", "can it be [love from all of us](wording) rather than [love from dad](~wording)", "change"]
    - ["wording", "gimme a minute im rubbish at these", "unsure"]
    - ["confirm", "while im here i need a second bouquet sending to my aunt", "order_flowers"]
    - ["confirm", "less soppy, just [Best wishes, Rob](wording)", "change"]
    - ["confirm", "that reads all wrong", "no"]
  track_delivery:
    - ["order", "think its [LL4082](order), the emails tiny on my phone", "answer"]
    - ["order", "is it the [LL7719](order) thing at the top?", "answer"]
    - ["order", "once they turn up how do i keep them going longer", "care"]
    - ["order", "is the shop open now", "hours"]
    - ["order", "can you take me off your mailing list", "other_request"]
    - ["order", "the confirmation never came through", "skip"]
  wedding_consult:
    - ["day", "we've finally got the barn for [14 june](day), im on [07700 900314](phone)", "answer"]
    - ["phone", "sorry the weddings [21st august](day), the [20th](~day) is the rehearsal", "change"]
    - ["phone", "what days are you lot in", "hours"]
    - ["phone", "do you take on apprentices at all", "other_question"]
    - ["day", "never knew getting married was this much admin", "chat"]
    - ["phone", "what do you want my number for", "why"]
    - ["confirm", "please do, its the last thing on my list", "yes"]
    - ["day", "registry bit is the 5th but the big day is [7 June](day)", "answer"]
    - ["day", "[11 october](day), im on [07700 900456](phone)", "answer"]
    - ["phone", "[07700 900133](phone), are you open saturdays", "answer + hours"]
    - ["phone", "can you get peonies in october", "other_question"]
openings:
  order_flowers: ["[roses](style) [£40](budget) [fri](day)", "mums 80 on sunday so [lilies](style) for [saturday](day) please", "sent roses last time, something [seasonal](style) now, around [35 quid](budget)", "I have done something very stupid and forgotten our anniversary, which was on the 3rd, so I need the most apologetic [roses](style) you can manage for [tomorrow](day) and I'll go to [£75](budget)"]
  change_card: ["card should say [Get well soon Auntie Pam](wording)", "i put love Dave, change it to [from all of us at no 12](wording)"]
  track_delivery: ["she leaves work at 4, where is [LL6031](order)"]
  report_problem: ["£50 and half the heads have dropped off"]
  wedding_consult: ["got engaged on 14 feb! wedding is [20 september](day), can we talk flowers", "wedding [3 may](day) call me [07700 900287](phone)", "need bridal flowers and 6 buttonholes, who do i talk to"]
following:
  - ["are lilies safe for cats", "pets", "tulips?", "pets"]
  - ["how much is delivery", "fee", "ill spend [£65](budget) then, [roses](style)", "order_flowers"]
  - ["how do i make them last", "care", "i usually kill them in a day", "chat"]
