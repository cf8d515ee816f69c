name: Town of Pinebrook Sanitation
tasks:
  missed_pickup:
    description: Report a missed pickup
    examples: ["missed pickup", "my trash was not collected", "the truck skipped my house"]
    slots:
      stream: {type: choice, values: ["trash", "recycling", "yard waste"], ask: "Which collection was missed?"}
      account: {type: pattern, regex: '\d{6}', ask: "What is your six-digit account number?"}
      on_time: {type: bool, ask: "Was it at the curb by 7am?"}
  replace_cart:
    description: Request a replacement cart
    examples: ["I need a new cart", "my bin is broken", "replace my garbage can"]
    slots:
      problem: {type: choice, values: ["damaged", "stolen", "too small"], ask: "What's wrong with the current cart?"}
      day: {type: date, ask: "What day should we drop it off?"}
  pay_bill:
    description: Pay a sanitation bill
    examples: ["pay my bill", "make a payment", "I want to pay my trash bill"]
    slots:
      amount: {type: money, ask: "How much would you like to pay?"}
      method: {type: choice, values: ["card", "bank account"], ask: "Pay by card or bank account?"}
faq:
  - {ask: ["do you collect on holidays", "holiday schedule"], answer: holidays}
  - {ask: ["what can I recycle"], answer: recyclables}
  - {ask: ["how much is a replacement cart"], answer: cartfee}
  - {ask: ["is there a late fee"], answer: latefee}
messages:
  missed_pickup: ["you missed my recycling", "whole street got emptied except us", "its 6pm and my can is still full at the curb", "truck never came", "Hi, I put the leaf bags out Monday night like always and they're still there. Can someone swing back?", "garbage wasnt piked up"]
  replace_cart: ["need a replacement bin", "lid snapped clean off", "came home and our can has vanished", "with the new baby everything wont fit in the cart anymore", "new toter pls", "could you bring another can friday, mine's split"]
  pay_bill: ["id like to pay", "got a past due notice for $54", "settle my balance", "put 40 on my account by visa", "looks like i still owe you for last quarter", "bill pay"]
  holidays: ["is there pickup on labor day", "wondering about thanksgiving week", "trucks running july 4th?"]
  recyclables: ["do pizza boxes go in the blue one", "which plastics do you accept", "not sure about glass jars"]
  cartfee: ["do you charge for new bins", "price of a new can", "are replacement carts free"]
  latefee: ["whats the penalty for paying late", "is there a grace period on bills"]
  other_request: ["pay my parking ticket", "i need to rent a dumpster", "my school bus pickup was missed", "replace my water meter", "plow my street", "close my account, im moving", "get a dog license", "send somebody to trim the tree on my curb"]
  other_question: ["how many garbage trucks does the town own", "what do drivers get paid", "who manufactures the carts", "when will the landfill be full", "what time does the library open", "when is the election", "is it ok to tip the crew"]
  chat: ["my toddler waves at the truck every week", "raccoons are geniuses i swear", "your crew works so hard in this heat", "we've been trying to waste less this year", "leaves are beautiful right now", "just got home from vacation", "tgif"]
answers:
  holidays: "There's no collection on federal holidays; pickups run one day late that week."
  recyclables: "Paper, clean cardboard, cans, glass and plastics 1, 2 and 5."
  cartfee: "Damaged carts are replaced free. A stolen or larger one is $35."
  latefee: "A $10 fee applies 15 days after the due date."
during:
  missed_pickup:
    - ["stream", "regular household garbage", "= trash"]
    - ["stream", "the one with bottles and cardboard", "= recycling"]
    - ["stream", "leaves and grass clippings", "= yard waste"]
    - ["stream", "my amazon return", "= none"]
    - ["account", "wait do you even run on presidents day", "holidays"]
    - ["on_time", "is styrofoam allowed in it", "recyclables"]
    - ["on_time", "also the wheel came off so i need a new cart", "replace_cart"]
    - ["confirm", "let me take care of my bill too", "pay_bill"]
    - ["account", "is there a new driver on our route", "other_question"]
    - ["confirm", "have them power wash my driveway", "other_request"]
    - ["account", "the crows are having a party out there", "chat"]
    - ["account", "statement says [408215](account)", "answer"]
    - ["stream", "they took the [trash](~stream) but left the [recycling](stream)", "answer"]
    - ["on_time", "flipped two digits, [408251](account)", "change"]
    - ["confirm", "it was [yard waste](stream), my bad", "change"]
    - ["on_time", "rolled it out the night before", "yes"]
    - ["on_time", "overslept, more like 8:30", "no"]
    - ["account", "oh here they come now, disregard", "cancel"]
    - ["account", "why do you need my account", "why"]
    - ["stream", "trash went fine, its the [recycling](stream)", "answer"]
    - ["account", "zip is 07058, account is [339120](account)", "answer"]
    - ["stream", "[yard waste](stream), account [608415](account)", "answer"]
    - ["stream", "leaves and grass clippings", "= yard waste"]
    - ["on_time", "put it out the night before", "yes"]
    - ["on_time", "more like 7:40", "no"]
    - ["confirm", "my son fessed up, it was not [at the curb by 7](~on_time)", "change"]
    - ["on_time", "flipped two digits, its [339210](account)", "change"]
    - ["confirm", "yes and the wheel is busted so I need a new cart", "yes + replace_cart"]
    - ["account", "was it because of Memorial Day?", "holidays"]
    - ["account", "oh here comes the truck, disregard", "cancel"]
  replace_cart:
    - ["problem", "huge crack down the side", "= damaged"]
    - ["problem", "somebody walked off with it", "= stolen"]
    - ["problem", "family of six, it overflows every week", "= too small"]
    - ["problem", "your truck's arm crushed it", "= damaged"]
    - ["problem", "i just hate the color", "= none"]
    - ["problem", "it smells funny", "= none"]
    - ["day", "am i getting charged for this", "cartfee"]
    - ["confirm", "is it free?", "cartfee"]
    - ["day", "are the crews working over christmas", "holidays"]
    - ["day", "and nobody emptied it yesterday either", "missed_pickup"]
    - ["confirm", "what do you do with the old ones", "other_question"]
    - ["day", "can you fix my mailbox as well", "other_request"]
    - ["day", "that old can outlasted two cars", "chat"]
    - ["day", "can they come [monday](day)? im home then", "answer"]
    - ["problem", "got [stolen](problem), id love one by [friday](day)", "answer"]
    - ["confirm", "we're away [monday](~day), do [wednesday](day)", "change"]
    - ["confirm", "works for me", "yes"]
    - ["day", "found it in the neighbors yard so forget it", "cancel"]
    - ["day", "out of town til the 9th so [the 10th](day)", "answer"]
    - ["problem", "[damaged](problem), does that cost me", "answer + cartfee"]
    - ["confirm", "fine if they haul off the old one, do they?", "other_question"]
    - ["done", "on second thought have it come [Wednesday](day)", "change"]
    - ["problem", "how many gallons is the bigger one", "other_question"]
  pay_bill:
    - ["method", "my visa", "= card"]
    - ["method", "ach from checking", "= bank account"]
    - ["method", "amex", "= card"]
    - ["method", "bitcoin", "= none"]
    - ["method", "in cash", "= none"]
    - ["amount", "is there a penalty, im a week behind", "latefee"]
    - ["confirm", "what do you tack on if its overdue", "latefee"]
    - ["method", "before i forget, the truck skipped us tuesday", "missed_pickup"]
    - ["amount", "ill do [$60](amount) now and the rest later", "answer"]
    - ["amount", "[54.50](amount) by [card](method)", "answer"]
    - ["method", "use the [bank account](method), lost my wallet", "answer"]
    - ["confirm", "can we make it [$45](amount)", "change"]
    - ["confirm", "run it", "yes"]
    - ["confirm", "no thats not the right amount", "no"]
    - ["method", "wife says she paid it already, abort", "cancel"]
    - ["amount", "get me a human", "person"]
    - ["amount", "[$75](amount) by [card](method)", "answer"]
    - ["confirm", "yep. is there a penalty if its late", "yes + latefee"]
    - ["method", "can you waive the $10 just this once", "other_question"]
    - ["amount", "start this over", "restart"]
openings:
  missed_pickup: ["[trash](stream) missed acct [402918](account) was [at the curb by 7](on_time)", "you got the recycling but left 6 bags of [yard waste](stream)", "My [recycling](stream) was not collected. Account [771204](account). I admit it wasn't [at the curb by 7am](~on_time).", "truck skipped number 48 again", "I dragged that thing down the driveway in the sleet and I'm 79 years old and it is still sitting there full while everybody else on the street got theirs emptied, it's the [trash](stream), my account is [150633](account)"]
  replace_cart: ["cart got [stolen](problem) monday, bring a new one [friday](day)", "family of 6 now and the cart is [too small](problem)", "lid [damaged](problem) new cart [tmrw](day) pls"]
  pay_bill: ["bill is $84, paying [$50](amount) from my [bank account](method)", "[$62.40](amount) on my [card](method)", "was due on the 1st, let me pay it now"]
following:
  - ["what's a new cart cost", "cartfee", "mine's [damaged](problem) so send one [thursday](day)", "replace_cart"]
  - ["can I recycle glass", "recyclables", "number 5 tubs?", "recyclables"]
  - ["do you pick up on thanksgiving", "holidays", "the guys deserve a day off", "chat"]
