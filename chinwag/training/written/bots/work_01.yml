name: Harbrook Catering Wholesale
tasks:
  place_order:
    description: order stock for a kitchen
    examples: ["I want to place an order", "order some flour", "can I get 4 cases of chips", "new order for Tuesday"]
    slots:
      product: {type: choice, values: [oil, flour, chips, cheese, coffee], ask: "Which product?"}
      cases: {type: number, ask: "How many cases?"}
      day: {type: date, ask: "Which day should we deliver?"}
  track_delivery:
    description: find out where a delivery is
    examples: ["where is my order", "track my delivery", "what time is the van coming"]
    slots:
      order_no: {type: pattern, regex: 'HB\d{5}', ask: "What's the order number?"}
  report_problem:
    description: report faulty or missing goods in a delivery
    examples: ["problem with my delivery", "items were missing", "goods arrived damaged", "I got the wrong product"]
    slots:
      issue: {type: choice, values: [missing, damaged, expired, wrong item], ask: "What was the problem?"}
      replace: {type: bool, ask: "Do you want a replacement sent?"}
  pay_invoice:
    description: pay an invoice
    examples: ["pay my invoice", "I want to make a payment", "settle my account"]
    slots:
      amount: {type: money, ask: "How much are you paying?"}
      email: {type: email, ask: "Where shall I send the payment link?"}
faq:
  - {ask: ["is there a minimum order", "minimum spend"], answer: minimum}
  - {ask: ["what is the order cut-off", "how late can I order for next day"], answer: cutoff}
  - {ask: ["do you charge for delivery", "delivery cost"], answer: carriage}
  - {ask: ["where can I find allergen information"], answer: allergens}
  - {ask: ["what payment methods do you take", "do you accept cards"], answer: methods}
messages:
  place_order: ["need to put an order in", "6 cases of fries for friday pls", "we're down to our last drum of fryer oil", "Morning, it's Sal from the Anchor. Big wedding in on Saturday so we'll be wanting a lot more cheese than usual sent over", "could you drop some coffee beans round thurs?", "restock", "flour bin's nearly empty and ive got 200 pizzas to make this weekend"]
  track_delivery: ["wheres my delivery", "HB20417 eta?", "lunch service starts in an hour and still no van", "is your driver anywhere near us yet", "chef's been stood at the back door since 7 and nobodys come", "has our stuff left the warehouse"]
  report_problem: ["two cases missing from todays drop", "the mozzarella you brought is green and furry", "one of the oil drums has leaked all over everything else on the trolley", "hi, just unpacked and we asked for decaf but this is all regular. can someone sort it", "short delivery", "frys showed up totally thawed"]
  pay_invoice: ["id like to pay our invoice", "got a red reminder from you saying we owe 412", "can i clear the balance now", "pay bill", "just realised last months statement is still sat here unpaid, oops", "send me a link and ill square up the £260"]
  minimum: ["whats the min order", "only a tiny cafe here, not sure we'd spend enough for you to bother", "how little can i buy at once"]
  cutoff: ["whats the latest i can order for tomorrow", "next day deadline", "when do orders close each night"]
  carriage: ["is delivery free", "how much do u add on for shipping", "boss wants to know about delivery fees"]
  allergens: ["need the allergen sheets for your products", "where do i see which lines contain nuts", "inspector is asking for allergy info on our ingredients"]
  methods: ["do you take amex", "is bank transfer ok with you guys", "ways to pay"]
  other_request: ["order me a taxi to the restaurant", "can you deliver our meals to customers for us", "i need to report my gas oven broken, send an engineer", "can you pay my staff their wages this week", "design us a new menu", "change the business name on our account"]
  other_question: ["which farm does your cheese come from", "are your delivery vans electric", "how long does fryer oil last once its in use", "are you hiring pickers", "who owns the company"]
  chat: ["we did 300 covers last night, im wrecked", "your driver Mick is a lovely bloke", "customers cant get enough of those skin on chips", "nothing beats the smell of bread at 5am", "chucking it down here", "my daughter passed her driving test"]
answers:
  minimum: "The minimum order is £75 before VAT."
  cutoff: "Order by 10pm for delivery the next morning."
  carriage: "Delivery is free over £150, otherwise £8."
  allergens: "Every product page has an allergen sheet to download."
  methods: "We take Visa, Mastercard, bank transfer and Direct Debit, but not Amex."
during:
  place_order:
    - [ "cases", "is there a least amount i have to get", "minimum"]
    - ["day", "am i too late for the morning run, when's the deadline", "cutoff"]
    - ["confirm", "hang on do you charge to bring it", "carriage"]
    - ["product", "how do i check whats got gluten in", "allergens"]
    - ["confirm", "can i put it on a credit card", "methods"]
    - ["day", "oh and todays van still hasnt shown, where is he", "track_delivery"]
    - ["cases", "before i forget i need to pay last months bill", "pay_invoice"]
    - ["cases", "how many calories are in a portion of those", "other_question"]
    - ["day", "kitchen's like a sauna today", "chat"]
    - ["product", "the strong white stuff we make the dough with", "= flour"]
    - ["product", "mature cheddar, grated", "= cheese"]
    - ["product", "espresso beans", "= coffee"]
    - ["product", "chicken thighs", "= none"]
    - ["cases", "better make it [8](cases), bank holiday coming", "answer"]
    - ["day", "could you do [weds](day)? someones in early then", "answer"]
    - ["product", "just [oil](product) this time, [3](cases) of em for [monday](day)", "answer"]
    - ["confirm", "[10](cases) not [8](~cases), just had a coach party book", "change"]
    - ["day", "sorry i meant [chips](product), we've loads of [flour](~product)", "change"]
    - ["confirm", "can it come [friday](day)? we're shut [thursday](~day)", "change"]
    - ["confirm", "yep whack it on the van", "yes"]
    - ["cases", "hold on let me go look in the store room", "unsure"]
    - ["product", "what can i pick from", "list"]
    - ["product", "ok for flour, its [oil](product) we need", "answer"]
    - ["cases", "freezer only holds 10 so [8](cases)", "answer"]
    - ["day", "shut mondays so [tuesday](day)", "answer"]
    - ["product", "[cheese](product) x[2](cases) for [thurs](day)", "answer"]
    - ["product", "fries, the skinny frozen ones", "= chips"]
    - ["day", "big booking just came in, whack it up to [12](cases)", "change"]
    - ["done", "nobody's in [wednesday](~day), drop it [thursday](day)", "change"]
    - ["confirm", "yes chef. is delivery free on that", "yes + carriage"]
    - ["confirm", "ok if hes here before 10, will he be?", "other_question"]
    - ["day", "too late for the morning?", "cutoff"]
    - ["cases", "how many kilos in 1 case", "other_question"]
    - ["cases", "found a stack behind the door, stand down", "cancel"]
  track_delivery:
    - ["order_no", "do i get billed for the drop off btw", "carriage"]
    - ["order_no", "also want to get some more coffee ordered for next week", "place_order"]
    - ["order_no", "the email says [HB33920](order_no) if thats the one", "answer"]
    - ["order_no", "think its [HB10488](order_no), chef's writing is awful", "answer"]
    - ["confirm", "oops thats last weeks, use [HB33975](order_no)", "change"]
    - ["order_no", "never mind hes just pulled up outside", "cancel"]
    - ["order_no", "how many vans have you got on the road", "other_question"]
    - ["order_no", "boss placed it, i havent got that", "skip"]
  report_problem:
    - ["replace", "does it list allergens anywhere for the one you sent", "allergens"]
    - ["issue", "the use by was last tuesday", "= expired"]
    - ["issue", "boxes crushed and the bags have split", "= damaged"]
    - ["issue", "driver was rude to my kp", "= none"]
    - ["issue", "its [missing](issue), i went through the cage twice", "answer"]
    - ["replace", "dont bother, i already ran to the cash and carry", "no"]
    - ["replace", "please, cant do the weekend without it", "yes"]
    - ["replace", "could you take our old freezer to the tip as well", "other_request"]
    - ["confirm", "id rather speak to our rep about this", "person"]
    - ["issue", "[missing](issue), and yes send a [replacement](replace)", "answer"]
    - ["replace", "cant do service without it", "yes"]
    - ["replace", "just credit the account", "no"]
    - ["confirm", "been to the cash and carry so kill the [replacement](~replace)", "change"]
    - ["confirm", "right, and i need to put an order in", "yes + place_order"]
  pay_invoice:
    - ["amount", "will it take american express", "methods"]
    - ["email", "whats the smallest order you'll do, for future ref", "minimum"]
    - ["amount", "wait, half the cheese this morning was mouldy, need to report that", "report_problem"]
    - ["amount", "i can manage [£300](amount) today, rest after the weekend", "answer"]
    - ["email", "send it to my wife she does the books, [jo@anchorinn.example](email)", "answer"]
    - ["confirm", "make that [£350](amount), tills were better than i thought", "change"]
    - ["email", "january is always dead in this trade", "chat"]
    - ["amount", "[£340](amount), do you take amex", "answer + methods"]
    - ["amount", "can we go to 60 day terms", "other_question"]
openings:
  place_order: ["[6](cases) cases [chips](product) [tmrw](day)", "got 120 covers saturday, need [4](cases) [oil](product) by [friday](day)", "Please arrange [ten](cases) cases of [flour](product) for delivery on [Monday](day).", "last order was 8 but just [3](cases) of [cheese](product) this week", "chef forgot to order again and ive just been down the dry store and theres half a bag left and weve got a conference in all week who drink it like water so [5](cases) cases of [coffee](product) [tuesday](day) please"]
  track_delivery: ["due by 9, we open at 12, where is [HB-40921](order_no)"]
  report_problem: ["2 of the 6 drums were [damaged](issue), need a [replacement](replace)", "cheese came today dated the 3rd, its [expired](issue). dont send a [replacement](~replace)", "problem with this mornings drop"]
  pay_invoice: ["owe 1,200, paying [£700](amount) now, link to [accounts@thefox.example](email)", "want to settle up for march"]
following:
  - ["whats the cutoff", "cutoff", "just in time, [3](cases) [flour](product) [tomorrow](day)", "place_order"]
  - ["do you take visa", "methods", "amex?", "methods"]
  - ["is there a minimum order", "minimum", "we never spend less than that anyway", "chat"]
