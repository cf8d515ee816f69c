name: Stem and Twine
tasks:
  send_flowers:
    description: order a bouquet
    examples: ["order flowers", "send a bouquet", "I want some roses delivered", "flowers for a birthday"]
    slots:
      occasion: {type: choice, values: [birthday, sympathy, anniversary, new baby], ask: "What's the occasion?"}
      budget: {type: money, ask: "How much would you like to spend?"}
      day: {type: date, ask: "Which day should they arrive?"}
      vase: {type: bool, ask: "Add a vase?"}
  track_flowers:
    description: check a delivery
    examples: ["have my flowers been delivered", "track my order", "where is my bouquet"]
    slots:
      order: {type: pattern, regex: 'F\d{4}', ask: "What's your order number?"}
  wedding_consult:
    description: arrange a wedding consultation
    examples: ["wedding flowers", "book a bridal consultation", "talk about flowers for our wedding"]
    slots:
      style: {type: choice, values: [rustic, classic, modern], ask: "What look are you after?"}
      wedding_day: {type: date, ask: "When is the wedding?"}
      email: {type: email, ask: "Your email?"}
faq:
  - {ask: ["how much is delivery", "where do you deliver"], answer: delivery}
  - {ask: ["what is the cut off for same day"], answer: cutoff}
  - {ask: ["how do I keep flowers fresh", "how long will they last"], answer: care}
  - {ask: ["what if nobody is home"], answer: absent}
  - {ask: ["are consultations free", "how long is a consultation"], answer: consults}
  - {ask: ["are your flowers safe for cats"], answer: pets}
messages:
  send_flowers: ["id like to send some flowers", "forgot our anniversary and im in the doghouse", "my sister had twins this morning and ive not sent a thing", "dozen red roses friday", "Hello, my neighbour's just lost her husband. Could you take something gentle round to her, about £35?", "bouqet for mum", "can you do a bunch of tulips for tomorrow"]
  track_flowers: ["has F2206 gone out yet", "its 4pm and she hasnt mentioned any flowers", "nan's waited in all day and nothing's come", "any idea when the van will get to my order", "did they arrive??", "just checking the roses i paid for got there"]
  wedding_consult: ["can we book a wedding chat", "just got engaged and havent a florist yet", "getting married in may, six bridesmaids and a barn to fill", "Hi! My daughter's big day is next autumn. We'd love to sit down with you and go through ideas.", "bridal", "could we meet about buttonholes and an arch for the ceremony"]
  delivery: ["do you go out to the villages", "whats the delivery fee", "not sure if LN5 is in your patch"]
  cutoff: ["how late can orders go in for same day", "need to know the deadline for todays van"]
  care: ["should i trim the stems", "after tips on making them last"]
  absent: ["do you leave them on the step if shes out", "wondering what the driver does when theres no answer"]
  consults: ["do you charge for the wedding meeting", "how long do bridal consults go on for"]
  pets: ["are lilies bad for cats", "got a kitten so worried about toxic stems"]
  other_request: ["order a wedding cake", "can you come and plant up my garden", "send a singing telegram", "book a wedding photographer", "id like a saturday job", "stop sending me emails"]
  other_question: ["where are your roses grown", "what do yellow flowers symbolise", "how many weddings do you do a year", "can i park outside", "what happened to the bakery next door"]
  chat: ["peonies are my absolute favourite", "my daffs are up already", "i kill every houseplant i touch", "your window looked gorgeous this morning", "off to the dentist, joy", "what a week"]
answers:
  delivery: "Delivery is £6 anywhere within twelve miles."
  cutoff: "Order by 1pm for delivery the same day."
  care: "Trim the stems and change the water every two days, and they should last a week."
  absent: "We try a neighbour or a sheltered spot, and leave a card."
  consults: "Consultations are free and last about 45 minutes."
  pets: "Lilies and tulips are toxic to cats. Any bouquet can be made with pet safe stems."
during:
  send_flowers:
    - ["budget", "is delivery on top of that", "delivery"]
    - ["day", "have i missed the deadline for today", "cutoff"]
    - ["confirm", "what happens if shes at work", "absent"]
    - ["vase", "how long do they keep", "care"]
    - ["confirm", "shes got two cats, will they be ok", "pets"]
    - ["budget", "by the way did the ones i sent my aunt turn up", "track_flowers"]
    - ["confirm", "also im getting married next year, can we set up a meeting", "wedding_consult"]
    - ["vase", "is the wrapping recyclable", "other_question"]
    - ["vase", "can your driver pick up a pizza for her on the way", "other_request"]
    - ["day", "she cries every time bless her", "chat"]
    - ["occasion", "shes turning 80", "= birthday"]
    - ["occasion", "her dad passed away", "= sympathy"]
    - ["occasion", "25 years married on sunday", "= anniversary"]
    - ["occasion", "passed her driving test", "= none"]
    - ["budget", "would [£40](budget) get something decent", "answer"]
    - ["day", "has to be [thursday](day), she's away after", "answer"]
    - ["occasion", "[new baby](occasion)! about [30 quid](budget)", "answer"]
    - ["day", "go up to [£55](budget), dont want to look tight", "change"]
    - ["confirm", "can they go [friday](day) not [thursday](~day)", "change"]
    - ["vase", "shes got cupboards full of them", "no"]
    - ["vase", "good idea, he wont own one", "yes"]
    - ["day", "oh my brother's already sent some, leave it", "cancel"]
    - ["confirm", "read me back what youve got", "status"]
    - ["budget", "35 is a bit mean for 25 years so [£70](budget)", "answer"]
    - ["day", "shes away till tuesday so [wednesday](day)", "answer"]
    - ["occasion", "[birthday](occasion), [£45](budget), for [saturday](day)", "answer"]
    - ["vase", "shes got a cupboard full of them", "no"]
    - ["vase", "hes a student, theyd end up in a pint glass otherwise", "yes"]
    - ["confirm", "lose the [vase](~vase)", "change"]
    - ["vase", "ive been shamed into spending more, [£60](budget)", "change"]
    - ["vase", "yes. she has a cat, can you keep it safe for him", "yes + pets"]
    - ["occasion", "her dad has just died", "= sympathy"]
    - ["confirm", "ok if they get there before 10am, will they?", "other_question"]
    - ["day", "and if shes out?", "absent"]
    - ["budget", "would £30 get me peonies", "other_question"]
    - ["day", "ill take her chocolates instead i think", "cancel"]
  track_flowers:
    - ["order", "would he leave them if no one answered", "absent"]
    - ["order", "you do cover out that far dont you", "delivery"]
    - ["confirm", "i want to order another lot for my mother in law", "send_flowers"]
    - ["order", "email has [F7719](order) in the subject", "answer"]
    - ["order", "is it this, [F3052](order)?", "answer"]
    - ["confirm", "oops that was mothers day, try [F3390](order)", "change"]
    - ["order", "oh shes just sent a pic of them, no need", "cancel"]
  wedding_consult:
    - ["style", "is it free to come and talk", "consults"]
    - ["confirm", "how long should we allow for it", "consults"]
    - ["email", "meanwhile can i get a bunch sent to my maid of honour", "send_flowers"]
    - ["wedding_day", "have you worked at elmley hall before", "other_question"]
    - ["email", "still cant stop staring at the ring", "chat"]
    - ["style", "jam jars, hessian, just picked from a meadow", "= rustic"]
    - ["style", "traditional and timeless", "= classic"]
    - ["style", "full on gothic halloween", "= none"]
    - ["wedding_day", "we finally settled on [14 june](wedding_day)", "answer"]
    - ["email", "weve a joint one, [samandali@example.com](email)", "answer"]
    - ["style", "quite [modern](style) i think, its in a gallery", "answer"]
    - ["email", "[21 june](wedding_day) i mean, venue moved us", "change"]
    - ["confirm", "he says [classic](style) rather than [rustic](~style)", "change"]
    - ["confirm", "eek please do", "yes"]
    - ["style", "what sort of looks can i pick from", "list"]
    - ["wedding_day", "registry office is the 2nd but the real do is [4 may](wedding_day)", "answer"]
    - ["style", "[classic](style), its on [21 june](wedding_day)", "answer"]
    - ["done", "venue double booked us, wedding's now [28 june](wedding_day)", "change"]
    - ["email", "[bea.w@post.net](email), do you charge for the chat", "answer + consults"]
    - ["confirm", "yes and id like to send my mum a bouquet", "yes + send_flowers"]
    - ["style", "do you hire out arches", "other_question"]
    - ["style", "what looks do you offer", "list"]
openings:
  send_flowers: ["[bday](occasion) bouquet [£40](budget) [fri](day) no [vase](~vase)", "I would like [sympathy](occasion) flowers sent on [Monday](day), about [fifty pounds](budget), in a [vase](vase).", "our [anniversary](occasion) was yesterday and i forgot, need flowers [today](day)", "nan is 90 on the 12th, flowers to arrive [the 11th](day) please", "spent 30 last time and it looked a bit thin, do me a [£55](budget) bunch", "My colleague has finally had her little boy after 2 days of labour poor thing and we did a whip round the office and even Geoff put in, so we've [£65](budget) for some [new baby](occasion) flowers to get there [tomorrow](day)"]
  track_flowers: ["[F2287](order) its gone 4 and she hasnt said anything", "did my flowers reach or not"]
  wedding_consult: ["wedding [6 sept](wedding_day) [rustic](style) [em.and.jo@mail.com](email)", "got engaged on valentines day, marrying [18 october](wedding_day), can we talk flowers", "youre doing my sisters in classic but for my wedding i want [modern](style)"]
following:
  - ["can i still get them there today", "cutoff", "quick then, [£35](budget) [birthday](occasion) bunch", "send_flowers"]
  - ["are lilies ok with cats", "pets", "tulips?", "pets"]
  - ["how do i make them last", "care", "i can kill a cactus so we'll see", "chat"]
