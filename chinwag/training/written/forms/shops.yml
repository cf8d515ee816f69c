# Model-written messages to task bots, with each value marked as [words](slot).
- task: order a takeaway pizza
  slots: {size: "What size?", toppings: "Which toppings would you like?", qty: "How many pizzas?", address: "Where are we delivering to?", customer: "Name for the order?", driver_note: "Any instructions for the driver?"}
  free: [driver_note]
  requests: ["can i order a pizza", "starving, need food delivered", "hiya are you taking orders? want to put one in", "[2](qty) [large](size) with [pepperoni](toppings) pls", "one with [ham](toppings), [pineapple](toppings) and [jalapenos](toppings), no [onions](~toppings)", "send [three](qty) pizzas to [41 Cobden Road](address)", "its [dario](customer), i'll have a [medium](size) [mushroom](toppings)", "lemme get a [14 inch](size) pie w [sausage](toppings) and [green peppers](toppings)", "pizza for [Nkechi](customer) at [flat 6, 12 marine parade](address)", "we've got the football on so [5](qty) pizzas should do it", "[small](size) pizza please and tell the driver [the buzzer is broken so knock loudly](driver_note)"]
  answers:
    size: ["[large](size)", "just a [small](size), it's only me", "[medium](size) and [2](qty) of them"]
    toppings: ["[olives](toppings) [anchovies](toppings) [capers](toppings)", "put [chicken](toppings) and [sweetcorn](toppings) on it but hold the [tomato](~toppings)", "[bacon](toppings), on an [extra large](size)"]
    qty: ["[1](qty)", "reckon we can manage [four](qty)", "[2](qty), both with [spinach](toppings)"]
    address: ["[220 W 9th St apt 4B](address)", "we're at [7 larch close, leeds](address)", "[93 station rd](address), ask for [femi](customer)"]
    customer: ["[joss](customer)", "[Anneke Brouwer](customer)", "stick it under [mcallister](customer)", "name's [tariq](customer) and im at [18 holly lane](address)", "[yuna](customer) thanks"]
    driver_note: ["[leave it on the porch](driver_note)", "[gate code 4471 then second door on the left](driver_note)", "[baby asleep, text dont ring](driver_note)", "tell him [we're round the back behind the chip shop](driver_note)", "[if no answer try maureen at number 9](driver_note)"]
  corrections: ["add [mushrooms](toppings) too", "take the [olives](~toppings) off", "swap [ham](~toppings) for [salami](toppings)", "make that [3](qty)", "yes but [large](size) not [medium](~size)", "oops thats my old place, send it to [5 quarry bank](address)", "call me [Bex](customer)", "change the note to [meet me in the lobby](driver_note)", "anything but [anchovies](~toppings)"]
  questions: ["how many slices in a large?", "is the pepperoni halal", "do you deliver after 11?"]
  chat: ["pineapple on pizza starts wars in this house", "had the best one of my life in naples", "my mate gaz once ate 3 on his own"]

- task: send flowers
  slots: {flowers: "Which flowers?", recipient: "Who are they for?", sender: "And who are they from?", deliver_on: "What day should they arrive?", budget: "How much would you like to spend?", card_message: "What shall we write on the card?"}
  free: [card_message]
  requests: ["i want to send some flowers", "need a bouquet, i'm in the doghouse", "Hello, could you help me order an arrangement?", "[tulips](flowers) for [marguerite](recipient) on [friday](deliver_on)", "send [Ines Carvalho](recipient) some [red roses](flowers) from [Duncan](sender)", "something around [£40](budget) to arrive [tomorrow](deliver_on)", "this is [halima](sender), i'd like [peonies](flowers) sent to my sister [zahra](recipient)", "got [60 bucks](budget) for a bouquet, no [lilies](~flowers) she has a cat", "[sunflowers](flowers) with a card saying [get well soon you old goat](card_message)", "flowers from [the Lindqvists](sender) to [mrs abara](recipient), [june 3rd](deliver_on), up to [$75](budget)", "can u do a bunch of [freesias](flowers) and [stocks](flowers)"]
  answers:
    flowers: ["[orchids](flowers)", "she's always loved [sweet peas](flowers)", "[white roses](flowers), about [50 quid](budget) worth"]
    recipient: ["[Oksana](recipient)", "my nan, [edith pargeter](recipient)", "they're going to [dr. ramaswamy](recipient)", "for [lupe](recipient), from [andres](sender)", "[mei ling](recipient) and she needs them by [monday](deliver_on)"]
    sender: ["[callum](sender)", "sign it [Auntie Bisi](sender)", "from me, [piotr](sender)", "[noor haddad](sender) is me, [salma](recipient) is the one getting them", "just put [Wes](sender)"]
    deliver_on: ["[14 feb](deliver_on)", "her birthday is [next tuesday](deliver_on) so then", "[saturday](deliver_on), and keep it under [£35](budget)"]
    budget: ["[45](budget)", "no more than [thirty pounds](budget)", "[$100](budget) if it's all [dahlias](flowers)"]
    card_message: ["[Happy 80th Mum, love from all of us](card_message)", "[sorry about tuesday](card_message)", "write [25 years and i'd do it all again](card_message)", "[congrats on baby Theo! can't wait to meet him x](card_message)", "it should say [thinking of you](card_message) please"]
  corrections: ["not [roses](~flowers), [ranunculus](flowers)", "it's spelt [Katharine](recipient), the one receiving them", "they're from [Idris](sender) not [Idriss](~sender)", "she's away [friday](~deliver_on) so do [thursday](deliver_on)", "bump it up to [£55](budget)", "make the card say [miss you already](card_message)", "yes but without [carnations](~flowers)", "no, to [ottilie](recipient) from [bram](sender)", "throw in some [eucalyptus](flowers) as well"]
  questions: ["are peonies in season?", "do you deliver on sundays", "does it come with a vase?"]
  chat: ["i kill every plant i own", "my gran grew roses for 40 years", "hay fever is awful this week"]

- task: return an online purchase
  slots: {order_no: "What's the order number?", item: "Which item are you sending back?", bought_on: "When did you buy it?", refund_to: "How would you like the refund?", reason: "Why are you returning it?"}
  free: [reason]
  requests: ["i need to return something", "want my money back", "this isnt what i expected at all, sending it back", "return for order [A-558201](order_no)", "i bought a [denim jacket](item) on [march 4](bought_on) and want to send it back", "returning the [kettle](item) because [it leaks from the handle](reason)", "order [77310942](order_no), the [yoga mat](item), refund as [store credit](refund_to)", "got some [wireless earbuds](item) [last monday](bought_on), id like the money back on my [card](refund_to)", "pls refund [ZX9921](order_no) to [paypal](refund_to)", "the [bedside lamp](item) and the [rug](item) both need to go back", "hi, ordered [yesterday](bought_on) under [GB-40417](order_no) and want to return it"]
  answers:
    order_no: ["[112-9983410](order_no)", "email says [ORD66120](order_no)", "[w8841c](order_no), placed on [the 9th](bought_on)"]
    item: ["[hiking boots](item)", "the [Nimbus travel pillow](item)", "only the [blender](item), im keeping the rest", "its a [wool scarf](item) from order [50023](order_no)", "that [phone stand](item) thing"]
    bought_on: ["[12/11](bought_on)", "think it was [two weeks ago](bought_on)", "[jan 20th](bought_on), and i'd take a [voucher](refund_to)"]
    refund_to: ["[gift card](refund_to)", "back to my [debit card](refund_to) please", "[bank transfer](refund_to), not [store credit](~refund_to)"]
    reason: ["[too small](reason)", "[ordered 1 and you sent 2](reason)", "[it was for a party on saturday and turned up monday](reason)", "well [the colour is nothing like the photo](reason)", "[my husband raj already bought the same one](reason)"]
  corrections: ["sorry the number is [A-558210](order_no)", "not the [rug](~item), the [cushion](item)", "add the [belt](item) too", "it was [the 6th](bought_on) actually that i got it", "switch from [paypal](~refund_to) to [original payment method](refund_to)", "put the reason as [arrived with a cracked lid](reason)", "i'll keep the [kettle](~item) after all", "no [77310942](~order_no) is a different order, this is [77311005](order_no)", "yep but [cash](refund_to) if you can"]
  questions: ["do i have 30 days or 14?", "who pays the postage", "how long do paypal refunds take?"]
  chat: ["i really must stop shopping at 2am", "the cat has moved into the box", "our postman derek must hate me"]

- task: buy a gift card
  slots: {amount: "How much should be on it?", to_name: "Who is it for?", to_email: "What email should it go to?", from_name: "Who shall we say it's from?", send_date: "When should we send it?", greeting: "Add a personal message?"}
  free: [greeting]
  requests: ["gift card please", "id like to get a voucher for someone", "forgot a birthday, need an e-gift fast", "[£25](amount) voucher for [saoirse](to_name)", "email a [$50](amount) card to [kmensah@example.com](to_email) [today](send_date)", "[Hiroshi](from_name) here, want to treat [Beatriz](to_name) to a gift card", "gift card to [olu](to_name) from [grandpa joe](from_name), [twenty dollars](amount), send [dec 24](send_date)", "can i schedule a voucher for [next friday](send_date)", "put [100 euros](amount) on a card with the message [spend it on something silly](greeting)", "my coworker [Thandeka](to_name) is leaving, her email is [thandi@example.com](to_email), want to send a card", "a [15 quid](amount) one from [mr pruitt](from_name)"]
  answers:
    amount: ["[30](amount)", "lets say [seventy five dollars](amount)", "[£10](amount), going out [tomorrow](send_date)"]
    to_name: ["[Mateus](to_name)", "my niece [poppy](to_name)", "[arjun nair](to_name), [arjun.n@example.com](to_email)", "its for [coach delgado](to_name)", "[Freya](to_name), and i'm [Sunniva](from_name)"]
    to_email: ["[jb1990@example.com](to_email)", "use his work one [r.osei@example.com](to_email)", "[lulu@example.com](to_email) on [may 2](send_date)"]
    from_name: ["[uncle kostas](from_name)", "say its from [Marisol](from_name)", "[dev and anita](from_name)", "me, [gwen](from_name), make it [£40](amount)", "[Jun-ho](from_name) is fine"]
    send_date: ["[today](send_date)", "hold it until [the 18th](send_date)", "[sunday](send_date) to [pia@example.com](to_email)"]
    greeting: ["[happy 21st!!](greeting)", "[thanks for feeding Biscuit all through august](greeting)", "yes put [you earned this](greeting)", "[dont spend all 50 at once lol](greeting)", "[Merry Christmas, see you on the 27th](greeting)"]
  corrections: ["go [£50](amount) rather than [£25](~amount)", "typo, [k.mensah@example.com](to_email)", "its for [Elin](to_name) not [Ellen](~to_name)", "have it come from [nonna](from_name) instead", "move it from [dec 24](~send_date) to [dec 25](send_date)", "change the message to [with love and no strings](greeting)", "wrong way round, [isaac](from_name) is sending and [rivka](to_name) is receiving", "dont use [old.addr@example.com](~to_email)", "ok but only [$20](amount)"]
  questions: ["do they expire after 12 months?", "can it be used in store as well", "is £5 the minimum?"]
  chat: ["he's impossible to buy for", "found one from 2017 in a coat pocket", "my aunt vera thinks vouchers are lazy"]

- task: get clothes altered
  slots: {garment: "What's the garment?", drop_off: "When will you bring it in?", needed_by: "When do you need it back?", client_name: "Your name?", work: "What needs doing?"}
  free: [work]
  requests: ["need some alterations done", "looking for a tailor", "lost weight and nothing fits, can you sort it", "i've got a [bridesmaid dress](garment) that needs altering by [july 12](needed_by)", "dropping off [trousers](garment) [monday](drop_off), need them [thursday](needed_by)", "[suit jacket](garment), [shorten the sleeves by an inch](work)", "hello my name is [Farouk Aziz](client_name) and i have a [sherwani](garment) for you", "i need my [tux](garment) back by [the 20th](needed_by), can bring it [the 15th](drop_off)", "could you [replace the zip](work) on my [parka](garment)", "[imogen](client_name) again, coming by [tomorrow](drop_off) with more mending", "[jeans](garment) and a [skirt](garment) to be altered"]
  answers:
    garment: ["[blazer](garment)", "a pair of [chinos](garment)", "my mums old [wedding gown](garment), for [september](needed_by)"]
    drop_off: ["[wednesday](drop_off)", "i can swing by [this saturday](drop_off)", "[the 3rd](drop_off) and collect [the 10th](needed_by)"]
    needed_by: ["[friday](needed_by)", "i fly out so [aug 8](needed_by) at the latest", "by [next tues](needed_by) if i bring it [today](drop_off)"]
    client_name: ["[Szabo](client_name)", "[chidi eze](client_name)", "ticket can go under [Rosalind](client_name)", "im [teo](client_name), the one with the [kilt](garment)", "it's [Ms Fairweather](client_name)"]
    work: ["[hem](work)", "[take the waist in 2 inches and taper the legs](work)", "[lining ripped at my cousin's do on sunday, needs patching](work)", "just [sew 3 buttons back on](work)", "[same as what Olga did last time, bit shorter](work)"]
  corrections: ["its a [waistcoat](garment) sorry not a [jacket](~garment)", "can't get there [monday](~drop_off), i'll bring it [tuesday](drop_off)", "i actually need it back [wednesday](needed_by)", "theres a [shirt](garment) too", "forget the [skirt](~garment)", "surname is [Przybylski](client_name)", "change the job to [let the seams out at the hips](work)", "yes but in on [the 4th](drop_off) and out on [the 9th](needed_by)", "no the deadline moved from [july 12](~needed_by) to [july 5](needed_by)"]
  questions: ["do you work with leather?", "how much is it to hem jeans", "should i bring the shoes i'll wear?"]
  chat: ["i can't even thread a needle", "last wore it in 2015", "my grandad was a cutter on savile row"]

- task: book a hair appointment
  slots: {service: "What are you having done?", stylist: "Which stylist?", date: "What day suits?", time: "What time?", name: "And your name?"}
  requests: ["need a haircut", "id like to book in please", "my hair is a disaster, appointment asap", "[balayage](service) with [Simone](stylist) on [saturday](date)", "its [keisha](name), can [marco](stylist) fit me in at [4](time)", "[skin fade](service) [tomorrow](date) [10:30](time)", "book [Aurelie Petit](name) in for a [blow dry](service)", "want my [roots](service) done [next thurs](date), anyone but [dana](~stylist)", "after a [cut](service) and [highlights](service) around [2pm](time)", "i usually see [yusuf](stylist), put me down with him [the 22nd](date)", "hey im [bronwyn](name) and i want a [perm](service)"]
  answers:
    service: ["[trim](service)", "thinking [box braids](service) this time", "[full head colour](service) with [nia](stylist)"]
    stylist: ["[Paolo](stylist)", "[jade](stylist) if she's in", "i had [Minh](stylist) before and he was great", "[shay](stylist), at [11](time)", "not [carl](~stylist). [esme](stylist) please"]
    date: ["[tues](date)", "im off work on [the 7th](date)", "[friday](date) at [half five](time)"]
    time: ["[9am](time)", "could do [quarter past three](time)", "[noon](time), under [vikram](name)"]
    name: ["[Tamsin Okoro](name)", "[lars](name)", "you should have me as [de la Cruz](name)", "[ayesha](name), seeing [rhys](stylist)", "oh sorry its [Connie](name)"]
  corrections: ["can i have [luca](stylist) do it instead of [marco](~stylist)", "push it to [5:15](time)", "[sunday](date), [saturday](~date)'s no good now", "add a [beard trim](service)", "skip the [blow dry](~service)", "my name's [Jon](name) not [John](~name)", "yes but [1pm](time) on [weds](date)", "i said [toner](service)", "[10](~time) is too early, [11.30](time)?"]
  questions: ["does simone still work there?", "do i need a patch test 48 hours before", "is there parking"]
  chat: ["i cut my own fringe in lockdown, never again", "my sister lola went platinum", "going grey at 29 lol"]

- task: order printing
  slots: {product: "What are we printing?", copies: "How many copies?", pages: "How many pages in each?", finish: "Which finish?", company: "What company is this for?", proof_email: "Where do we send the proof?"}
  requests: ["i have a print job", "need some stuff printed", "Good morning, we'd like to place a printing order.", "[500](copies) [flyers](product) in [gloss](finish)", "[40](copies) copies of a [16](pages) page [booklet](product)", "[business cards](product) for [Harlow & Finch](company)", "[menus](product), [4](pages) pages, [laminated](finish), x[60](copies)", "im from [bluebird dental](company), we need [leaflets](product), proof to [ops@example.com](proof_email)", "my [thesis](product) is [212](pages) pages and i need [three](copies) printed", "reorder for [Kite Street Brewing](company), [1,000](copies) this time", "[matte](finish) [posters](product) pls"]
  answers:
    product: ["[brochures](product)", "its an [order of service](product)", "[catalogues](product), [250](copies) of them"]
    copies: ["[75](copies)", "about [two hundred](copies) should cover it", "[30](copies) at [8](pages) pages each"]
    pages: ["[24](pages)", "comes to [twelve](pages) with the cover", "[48](pages) pages and [10](copies) copies"]
    finish: ["[silk](finish)", "go with [uncoated](finish)", "[satin](finish), and proof to [art@example.com](proof_email)"]
    company: ["[Novak Logistics](company)", "[the little oak nursery](company)", "bill it to [ZENTRA GmbH](company)", "we're called [paws up](company), [hello@example.com](proof_email)", "i work for [Adeyemi Partners LLP](company)"]
    proof_email: ["[design@example.com](proof_email)", "to me at [s.koval@example.com](proof_email)", "[print@example.com](proof_email) and do [150](copies) copies"]
  corrections: ["up the run from [500](~copies) to [750](copies)", "its [20](pages) pages now, we added a section", "not [gloss](~finish), too shiny", "[postcards](product) instead of [flyers](~product)", "we rebranded, its [Northlight Studio](company)", "send the proof to [boss@example.com](proof_email) rather", "no no [32](pages) pages, [100](copies) copies", "yes but [soft touch](finish)", "company should be [Tidewell](company) not [Tidwell](~company)"]
  questions: ["is 3mm bleed enough?", "whats the difference between silk and matte", "can you take a word file?"]
  chat: ["our office printer has jammed 4 times today", "love the smell of fresh ink", "graham in sales wanted comic sans"]

- task: schedule a furniture delivery
  slots: {piece: "Which piece is being delivered?", delivery_day: "What day?", earliest: "What's the earliest we can come?", latest: "And the latest?", postcode: "What's the postcode?", access: "Anything we should know about access?"}
  free: [access]
  requests: ["need to arrange my delivery", "got a text saying my furniture is ready, want to pick a slot", "book delivery", "bring the [corner sofa](piece) on [thursday](delivery_day)", "im home [monday](delivery_day) between [9](earliest) and [1](latest) for the delivery", "[wardrobe](piece) to [BS7 8QT](postcode)", "my [Malmo dining table](piece) can come any time after [2pm](earliest)", "deliver [oct 6](delivery_day) before [noon](latest) please, zip [60614](postcode)", "[bunk bed](piece) delivery, heads up [we're on the 4th floor with no lift](access)", "[8am](earliest)-[11am](latest) [tomorrow](delivery_day) for the [mattress](piece)", "waiting on a [desk](piece) and a [bookcase](piece), lets set it up"]
  answers:
    piece: ["[armchair](piece)", "the [Ashby sideboard](piece)", "we bought a [king size bed](piece)", "[recliner](piece), going to [n16 0ap](postcode)", "a [chest of drawers](piece) i think, my wife ordered it"]
    delivery_day: ["[sat](delivery_day)", "we get the keys on [the 19th](delivery_day) so that day", "[friday](delivery_day) from [10](earliest) till [4](latest)"]
    earliest: ["[7:30](earliest)", "not before [ten](earliest)", "[1pm](earliest), and gone by [5](latest)"]
    latest: ["[6pm](latest)", "i leave for the school run at [2.45](latest)", "up to [8](latest), starting from [3](earliest)"]
    postcode: ["[EH6 4RD](postcode)", "zip is [30307](postcode)", "[m20 2wl](postcode), [wednesday](delivery_day) ideally"]
    access: ["[narrow stairs](access)", "[front door is only 74cm so use the patio](access)", "[no parking on the street before 10 on weekdays](access)", "just that [the concierge abdul has to unlock the service elevator](access)", "[steep drive, 2 big dogs](access)"]
  corrections: ["make the earliest [11](earliest)", "can stay in till [3](latest) now instead of [1](~latest)", "any day but [thursday](~delivery_day)", "postcode's wrong its [BS7 9QT](postcode)", "the [footstool](piece) should be on there too", "update the access note to [lift is fixed, use bay 2](access)", "no, [12](earliest) to [6](latest)", "fine but [tuesday](delivery_day) not [monday](~delivery_day)", "its the [sofa bed](piece) not the [loveseat](~piece)"]
  questions: ["will they take my old sofa away?", "do they assemble it", "is saturday more expensive?"]
  chat: ["been sitting on the floor for 6 weeks", "flat pack nearly ended my marriage", "the dog will claim it by sunday"]

- task: order event catering
  slots: {guests: "How many guests in total?", veggie_count: "How many are vegetarian?", menu: "Which menu?", event_date: "When is the event?", venue: "Where is it being held?", dietary_notes: "Any allergies or special requirements?"}
  free: [dietary_notes]
  requests: ["we need a caterer", "looking to get food in for a party", "hi there, organising a work thing and got landed with the catering", "[hot buffet](menu) for [80](guests) on [may 17](event_date)", "[45](guests) people, [10](veggie_count) of them veggie", "can you cater at [St Brendan's Hall](venue) [next saturday](event_date)", "[taco bar](menu) for [a hundred](guests) at [riverside pavilion](venue)", "we have [6](veggie_count) vegetarians out of [30](guests) and want the [bbq](menu)", "[canapes](menu) for a launch on [3 nov](event_date)", "lunch for [12](guests), note that [one is severely allergic to sesame](dietary_notes)", "reception at [the old granary](venue), [120](guests) guests, [15](veggie_count) vegetarian, [june 28th](event_date)"]
  answers:
    guests: ["[65](guests)", "we've had [fifty two](guests) rsvps", "[90](guests) incl [20](veggie_count) veggies"]
    veggie_count: ["[8](veggie_count)", "only [two](veggie_count) that i know of", "[11](veggie_count) of the [70](guests)"]
    menu: ["[afternoon tea](menu)", "the [mezze spread](menu) looked good", "[sandwich platters](menu) for [25](guests)"]
    event_date: ["[april 9](event_date)", "its on [new years eve](event_date)", "[the 30th](event_date) at [Elks Lodge](venue)"]
    venue: ["[Thornbury Golf Club](venue)", "[maple room](venue)", "we've hired [the scout hut](venue)", "over at [Casa Azul](venue) on [sunday](event_date)", "it'll be in [westgate community centre](venue)"]
    dietary_notes: ["[no pork](dietary_notes)", "[3 coeliacs and 1 nut allergy](dietary_notes)", "[uncle sami is diabetic so something without sugar for him](dietary_notes)", "yeah [all the meat has to be kosher](dietary_notes)", "[some are fasting until 7 so keep theirs warm](dietary_notes)"]
  corrections: ["numbers dropped from [80](~guests) to [68](guests)", "its [14](veggie_count) vegetarians now", "scrap the [bbq](~menu), [hog roast](menu)", "postponed to [may 24](event_date)", "we've moved to [Linden Barn](venue)", "for allergies put [no shellfish anywhere near the food](dietary_notes)", "yes but [9](veggie_count) veggie not [6](~veggie_count)", "not at [the scout hut](~venue) anymore", "sorry meant [55](guests) total with [5](veggie_count) meat free"]
  questions: ["is there a minimum of 20 heads?", "do you bring plates and staff", "whats in the hot buffet?"]
  chat: ["my mother in law has opinions about everything", "last year we ran out of food by 8", "i only go to weddings for the cake"]

- task: book a phone repair
  slots: {model: "Which phone is it?", fault: "What's wrong with it?", branch: "Which branch will you use?", slot_time: "What time can you come in?", alt_phone: "A number we can reach you on meanwhile?"}
  free: [fault]
  requests: ["my phone needs fixing", "book a repair", "ugh can somebody look at my mobile", "[iphone 13](model), [screen is smashed](fault)", "repair for a [Pixel 7a](model) at your [croydon](branch) shop", "can i bring my [galaxy s22](model) in at [3pm](slot_time)", "need a repair, [it won't charge unless i hold the cable](fault)", "[oneplus nord](model) repair, [union square](branch) store, [12:15](slot_time), call [212-555-0148](alt_phone)", "sort my phone out pls, reach me on [07700 900412](alt_phone)", "im near [Kings Heath](branch), could drop a phone in about [ten](slot_time)", "my sons [moto g](model) needs a look"]
  answers:
    model: ["[iPhone SE](model)", "[redmi note 12](model)", "its a [samsung a54](model) i believe", "an old [nokia 3310](model) dont laugh", "[xperia 5](model), ill take it to [reading](branch)"]
    fault: ["[battery](fault)", "[dropped it in the bath on tuesday and now no sound](fault)", "[goes from 40% to dead in 5 minutes](fault)", "basically [the back camera is all blurry](fault)", "[green line down the display since my kid milo threw it](fault)"]
    branch: ["[camden](branch)", "the one in [Oakbrook Mall](branch)", "[high street](branch) at [4.30](slot_time)"]
    slot_time: ["[11](slot_time)", "on my lunch, say [1:10](slot_time)", "[5pm](slot_time) and ring [0161 496 0732](alt_phone) when its done"]
    alt_phone: ["[07700900855](alt_phone)", "use my wife's, [(415) 555-0173](alt_phone)", "[555-0119](alt_phone), see you at [2](slot_time)"]
  corrections: ["its the [13 pro](model) not the [13](~model)", "[sutton](branch) is closer than [croydon](~branch) actually, go there", "running late, [3:45](slot_time)", "wrong number, [07700 900421](alt_phone)", "put the problem down as [touch not working in the top corner](fault)", "dont call [555-0119](~alt_phone)", "yes but at the [downtown](branch) branch", "change [11](~slot_time) to [half twelve](slot_time)", "just checked the box and its a [pixel 6](model)"]
  questions: ["will i lose my photos?", "do you use genuine parts on an iphone 12", "is there a warranty on repairs"]
  chat: ["third one i've broken this year", "the rice trick is a myth apparently", "honestly 2 days without it has been peaceful"]

- task: change a coffee subscription
  slots: {current_plan: "Which plan are you on now?", new_plan: "Which plan do you want?", frequency: "How often should it ship?", starts: "When should the change start?", login_email: "What email is on the account?"}
  requests: ["change my subscription", "i want a different plan", "we're drowning in coffee, need to adjust things", "move me from [Taster](current_plan) to [Connoisseur](new_plan)", "upgrade to [family](new_plan) from [march 1](starts)", "im on [basic](current_plan) and want to switch", "id like [office](new_plan) instead of my [duo](current_plan) plan, shipped [weekly](frequency)", "account [beans@example.com](login_email), send it [every 2 weeks](frequency)", "downgrade to [solo](new_plan) starting [next month](starts), email [h.ito@example.com](login_email)", "currently have [roasters choice](current_plan), want [decaf club](new_plan) [monthly](frequency) as of [the 15th](starts)", "can my deliveries go [fortnightly](frequency)"]
  answers:
    current_plan: ["[standard](current_plan)", "pretty sure i pay for [Explorer](current_plan)", "[mini](current_plan) but i want [maxi](new_plan)"]
    new_plan: ["[premium](new_plan)", "lets try [single origin](new_plan)", "[espresso lover](new_plan), [every month](frequency)"]
    frequency: ["[weekly](frequency)", "[every six weeks](frequency) is plenty", "[twice a month](frequency) beginning [monday](starts)"]
    starts: ["[today](starts)", "after my holiday so [sept 2](starts)", "[1st jan](starts), im [cafe.au@example.com](login_email)"]
    login_email: ["[wren@example.com](login_email)", "i signed up with [t_bakker@example.com](login_email)", "[mo88@example.com](login_email), on the [starter](current_plan) plan"]
  corrections: ["no im currently on [plus](current_plan)", "go to [duo](new_plan) rather than [family](~new_plan)", "[monthly](frequency) not [weekly](~frequency)", "dont start it till [april](starts)", "try [wren.h@example.com](login_email) instead", "backwards! i have [gold](current_plan) and want [silver](new_plan)", "yes but from [the 20th](starts)", "on second thought not [premium](~new_plan)", "my existing one is [classic](current_plan), not [basic](~current_plan)"]
  questions: ["how many bags come with premium?", "is there a fee for switching", "where are the beans from?"]
  chat: ["on my 4th cup already", "my flatmate enzo only drinks instant", "mondays would be impossible otherwise"]

- task: order a celebration cake
  slots: {flavour: "What flavour?", servings: "How many should it serve?", collect_on: "Which day will you collect?", ordered_by: "Whose name is the order in?", inscription: "What should we pipe on top?"}
  free: [inscription]
  requests: ["id like to order a cake", "birthday cake needed!", "hello lovely people, i'm after something for a christening", "[red velvet](flavour) for [20](servings) people", "a [lemon](flavour) cake for [saturday](collect_on), name of [Whitlock](ordered_by)", "cake that says [Happy 6th Birthday Amara](inscription)", "[chocolate fudge](flavour), serves [12](servings), picking up [the 11th](collect_on)", "[gulsen](ordered_by) here, need a cake to feed [thirty](servings)", "any flavour except [coffee](~flavour), for [tomorrow](collect_on)", "can u make a [carrot](flavour) cake with [good luck pete](inscription) on it for [fri](collect_on)", "sheet cake for [50](servings) under [Ortega](ordered_by)"]
  answers:
    flavour: ["[vanilla](flavour)", "he's mad about [salted caramel](flavour)", "[black forest](flavour) for [16](servings)"]
    servings: ["[10](servings)", "enough for [two dozen](servings)", "[8](servings) and ill get it [sunday](collect_on)"]
    collect_on: ["[thurs](collect_on)", "party's the day after so [august 14](collect_on)", "[the 2nd](collect_on), name is [babak](ordered_by)"]
    ordered_by: ["[Nadia Petrenko](ordered_by)", "[o'rourke](ordered_by)", "mine, [shreya](ordered_by)", "use my husbands, [Kwabena](ordered_by), he's collecting [monday](collect_on)", "under [tran](ordered_by) thx"]
    inscription: ["[40 and fabulous](inscription)", "[Welcome home Dad](inscription)", "just [Ana & Luis 12.06.25](inscription)", "pipe [sorry you're leaving, traitor](inscription) on it", "[finally friday](inscription)"]
  corrections: ["she's changed her mind, [strawberry](flavour)", "needs to serve [25](servings) not [20](~servings)", "collect [friday](collect_on) instead of [saturday](~collect_on)", "the order name is [Whitelock](ordered_by)", "change the writing to [Happy 7th Birthday Amara](inscription)", "no [coconut](~flavour) please", "add a layer of [pistachio](flavour) too", "yes but put it under [renske](ordered_by), not [babak](~ordered_by)", "smaller, [6](servings) portions"]
  questions: ["does the carrot cake have nuts?", "will it keep for 3 days", "do you sell candles?"]
  chat: ["cant believe she's 6 already", "my baking could be used as bricks", "we watch bake off every tuesday"]

- task: book a dog grooming
  slots: {pet_name: "What's your dog called?", breed: "What breed?", owner: "And your name?", package: "Which treatment?", appt_day: "Which day?", handling: "Anything the groomer should know?"}
  free: [handling]
  requests: ["dog needs a groom", "he rolled in something awful, help", "want to book my pup in", "[full groom](package) for [Waffles](pet_name) on [tuesday](appt_day)", "i have a [cockapoo](breed) called [mabel](pet_name) who needs doing", "this is [Sanjay Mehra](owner), booking for [Rocket](pet_name)", "[nail clip](package) for a [pug](breed) [tomorrow](appt_day)", "[pickle](pet_name) is due a [bath and brush](package), owner [lindgren](owner)", "got room for a [golden retriever](breed) [this weekend](appt_day)?", "im [carys](owner), my [husky](breed) [Loki](pet_name) needs a [deshed](package)", "book [sir barksalot](pet_name) in, warning [he hates the dryer](handling)"]
  answers:
    pet_name: ["[Noodle](pet_name)", "her name is [duchess](pet_name)", "[kevin](pet_name), yes really", "[Mochi](pet_name), she's a [shiba](breed)", "he's [bruno](pet_name) and i'm [alejandra](owner)"]
    breed: ["[border terrier](breed)", "mostly [labrador](breed) we think", "[toy poodle](breed), wants a [teddy cut](package)"]
    owner: ["[Fiona Achterberg](owner)", "[malik](owner)", "i'm [ruta](owner), [Ziggy](pet_name)'s mum", "last name [Yamamoto](owner)", "[desmond](owner), for [friday](appt_day)"]
    package: ["[hand strip](package)", "only a [wash](package) this time", "[puppy intro](package) on [the 5th](appt_day)"]
    appt_day: ["[monday](appt_day)", "hoping for [june 10](appt_day)", "[weds](appt_day), with [teeth cleaning](package)"]
    handling: ["[nervous of men](handling)", "[she's 13 and has a sore back left hip](handling)", "[had his jabs on monday so go gently round the neck](handling)", "only that [he'll do anything for cheese](handling)", "[nipped tracy last time, might need a muzzle](handling)"]
  corrections: ["the dog is [Otis](pet_name), i'm [Hamish](owner)", "its [maple](pet_name) not [mabel](~pet_name)", "she's a [cavapoo](breed) actually", "add [ear cleaning](package)", "without the [nail clip](~package)", "swap [tuesday](~appt_day) for [thursday](appt_day)", "call me [Jo](owner)", "add a note that [he's allergic to oatmeal shampoo](handling)", "yes but im bringing [Pepper](pet_name) instead of [Rocket](~pet_name)"]
  questions: ["do you charge more for a newfoundland?", "can i stay and watch", "does it take over 2 hours?"]
  chat: ["his haircuts cost more than mine", "we had a spaniel called monty growing up", "there is fur in everything i own"]

- task: arrange a dry cleaning pickup
  slots: {shirts: "How many shirts?", suits: "How many suits?", pickup: "When should we collect?", return_day: "When do you want them back?", addr: "What's the address?"}
  requests: ["dry cleaning pickup pls", "i've a pile of work clothes that need cleaning", "can someone come get my laundry", "[5](shirts) shirts and [2](suits) suits", "collect [monday](pickup) return [wednesday](return_day)", "[one](suits) suit from [88 Pembroke Ave](addr), need it for [friday](return_day)", "pick up [ten](shirts) shirts [tomorrow](pickup)", "im at [3 the maltings](addr), come [tonight](pickup) if poss", "suits x[3](suits), shirts x[7](shirts), out [tues](pickup) back [sat](return_day)", "cleaning collection at [1450 ocean blvd unit 12](addr)", "need [4](shirts) dress shirts done by [the 16th](return_day)"]
  answers:
    shirts: ["[6](shirts)", "i count [nine](shirts)", "[3](shirts), plus [1](suits) suit"]
    suits: ["[2](suits)", "just the [one](suits)", "[4](suits) and also [12](shirts) shirts"]
    pickup: ["[thursday](pickup)", "come by [tomorrow morning](pickup)", "[the 8th](pickup), back on [the 11th](return_day)"]
    return_day: ["[friday](return_day)", "anytime up to [next monday](return_day)", "[sunday](return_day), to [26 fenwick st](addr)"]
    addr: ["[19 Alder Grove](addr)", "my office, [2nd floor, 70 king william st](addr)", "[504 birch ct](addr), collect [today](pickup)"]
  corrections: ["found another so [6](shirts) shirts", "[1](suits) suit not [2](~suits)", "collect on [tuesday](pickup) instead", "i need them back [thursday](return_day), [friday](~return_day) is too late", "its [86 Pembroke Ave](addr) not [88](~addr)", "no, [8](shirts) shirts [3](suits) suits", "nobody's in for pickup [monday](~pickup)", "ok but use [11 canal wharf](addr)", "change shirts from [ten](~shirts) to [eleven](shirts)"]
  questions: ["is it cheaper if i send 5 shirts?", "can you get red wine out", "do they come back on hangers?"]
  chat: ["haven't touched an iron since 2020", "back in the office 3 days a week sadly", "my boss clive wears the same tie daily"]

- task: have jewellery engraved
  slots: {article: "What are we engraving?", font: "Which lettering style?", engraving: "What should it say?", ready_by: "When do you need it?", mobile: "Best number to text when it's done?"}
  free: [engraving]
  requests: ["i want something engraved", "need an inscription put on a present", "hi, got an engraving job for you", "engrave a [signet ring](article) in [script](font)", "[pocket watch](article) with the words [time flies, love Dad](engraving)", "need a [locket](article) done by [valentines day](ready_by)", "put [J + M 2019](engraving) inside my [wedding band](article) in [italic](font)", "[hip flask](article), [block capitals](font), for [the 25th](ready_by), text [07700 900163](mobile)", "could you do a [bracelet](article) before [saturday](ready_by)", "engraving please, my cell is [646-555-0192](mobile)", "some [cufflinks](article) and a [tie clip](article) to be engraved"]
  answers:
    article: ["[pendant](article)", "my grandfathers [fountain pen](article)", "a [bangle](article), in [copperplate](font)"]
    font: ["[gothic](font)", "something like [Times Roman](font)", "[handwritten](font) and by [weds](ready_by) please"]
    engraving: ["[always](engraving)", "[Best Man 14.09.24](engraving)", "i'd like [for Zofia, my north star](engraving)", "[to the moon and back](engraving) is what i want", "[30 years of service, thank you Ken](engraving)"]
    ready_by: ["[dec 20](ready_by)", "no rush, [end of the month](ready_by)", "[monday](ready_by), im on [07700 900774](mobile)"]
    mobile: ["[+44 7700 900238](mobile)", "text me on [303 555 0166](mobile)", "[07700900501](mobile), need it [friday](ready_by) remember"]
  corrections: ["have it read [forever and a day](engraving) instead", "[serif](font) rather than [script](~font)", "its an [anklet](article), i said [bracelet](~article) by mistake", "need it sooner, [the 18th](ready_by)", "my number is [646-555-0129](mobile) sorry", "anything but [gothic](~font)", "do the [keyring](article) as well", "not [always](~engraving), put [still you](engraving)", "yes but for [thursday](ready_by) not [saturday](~ready_by)"]
  questions: ["will 30 characters fit on a ring?", "can you engrave titanium", "is it by hand or laser?"]
  chat: ["im proposing in lisbon, so nervous", "married 12 years and he's lost two rings", "my nan never took hers off"]

- task: reserve a book at the bookshop
  slots: {title: "What's the title?", author: "Who wrote it?", format: "Hardback, paperback or audio?", hold_for: "Who are we holding it for?", num_copies: "How many copies?"}
  requests: ["can you put a book aside for me", "want to order a book in", "looking to reserve a novel", "hold [Middlemarch](title) for [agnes](hold_for)", "i want [the remains of the day](title) by [ishiguro](author)", "[8](num_copies) [paperback](format) copies of [Half of a Yellow Sun](title) for my book club", "reserve the new [Zadie Smith](author) in [hardback](format)", "im [tobias](hold_for), after [ursula le guin](author)'s [a wizard of earthsea](title)", "[two](num_copies) of [Where the Wild Things Are](title) pls", "[dune](title), [audio](format), name [Castellano](hold_for)", "save me anything signed by [colson whitehead](author)"]
  answers:
    title: ["[Beloved](title)", "[one hundred years of solitude](title)", "i think its called [a man called ove](title)", "[Small Things Like These](title) by [claire keegan](author)", "[1984](title), [3](num_copies) copies"]
    author: ["[Murakami](author)", "[arundhati roy](author)", "its by [Olga Tokarczuk](author)", "someone called [pratchett](author)?", "[james baldwin](author), in [paperback](format)"]
    format: ["[hardcover](format)", "[large print](format) if you have it", "[paperback](format) x[2](num_copies)"]
    hold_for: ["[Ngozi](hold_for)", "[ed sorensen](hold_for)", "for my daughter [leilani](hold_for)", "me, [Mr Banerjee](hold_for), just [1](num_copies) copy", "keep it under [fitzgibbon](hold_for)"]
    num_copies: ["[1](num_copies)", "a class set so [28](num_copies)", "[four](num_copies), for [Ilse](hold_for)"]
  corrections: ["wrong one, i meant [Never Let Me Go](title)", "the author is [Anne Bronte](author) not [Emily](~author)", "[hardback](~format) is too heavy, [paperback](format)", "make it [9](num_copies)", "hold it for [wanjiru](hold_for) instead", "add [the hobbit](title) too", "drop [dune](~title)", "yes but [2](num_copies) copies not [3](~num_copies)", "no, [Morrison](author) wrote it, im [Pruett](hold_for)"]
  questions: ["how long will you hold it?", "is wolf hall any good", "do you buy second hand books?"]
  chat: ["i have 40 unread ones at home", "dickens put me off reading at school", "perfect weather for staying in with a book"]

- task: exchange shoes for another size
  slots: {style: "Which shoes are they?", size_have: "What size do you have?", size_want: "What size do you need?", receipt: "What's the receipt number?", store: "Which store will you go to?"}
  requests: ["need to swap some shoes", "these trainers dont fit", "exchange please, got the wrong size", "swap a [7](size_have) for an [8](size_want)", "i bought [Air Max 90](style) in [10](size_have) and need [10.5](size_want)", "exchange on receipt [R-20931](receipt) at [Bluewater](store)", "need a size [39](size_want) in the [chelsea boots](style), mine are [38](size_have)", "my [gazelles](style) pinch, want to change them in [york](store)", "got given size [12](size_have) and they're like boats", "[loafers](style), receipt [884 120](receipt), going from [6](size_have) to [5](size_want)", "can the [fifth avenue](store) store swap mine for a [9 wide](size_want)"]
  answers:
    style: ["[Old Skool](style)", "[doc martens 1460](style)", "the [trail glove](style) ones", "they're [ballet flats](style) in a [4](size_have)", "says [Clifton 9](style) on the box"]
    size_have: ["[9](size_have)", "label says [EU 42](size_have)", "[five](size_have) but i need a [six](size_want)"]
    size_want: ["[11](size_want)", "a [7 and a half](size_want) should do it", "[41](size_want), these are [43](size_have)"]
    receipt: ["[0045-7712](receipt)", "bottom of it says [TX88341](receipt)", "[61209](receipt) and ill go to [cardiff](store)"]
    store: ["[Trafford Centre](store)", "[brooklyn](store) is nearest", "[bath](store), for a size [3](size_want)"]
  corrections: ["actually get me the [8.5](size_want)", "the ones i have are [6](size_have) not [7](~size_have)", "they're [sambas](style) not [gazelles](~style)", "receipt is [R-20913](receipt), misread it", "ill come to [harrogate](store) instead of [york](~store)", "other way, i have [40](size_have) and want [39](size_want)", "yes but i want [10](size_want) rather than [11](~size_want)", "not [Bluewater](~store), too far", "sorry meant the [desert boots](style)"]
  questions: ["do converse run big?", "can i swap if ive worn them once", "whats a uk 8 in american?"]
  chat: ["one of my feet is bigger than the other", "my son's gone up 2 sizes since easter", "blisters for days"]

- task: book a massage
  slots: {treatment: "Which massage?", length: "How long a session?", when: "Which day?", start: "What time?", guest: "Who is the booking for?", health: "Any injuries or conditions?"}
  free: [health]
  requests: ["i'd love a massage", "book spa treatment", "so stressed, get me on a table", "[60 minute](length) [deep tissue](treatment) on [friday](when)", "[hot stone](treatment) for [Valentina](guest) at [3pm](start)", "can i get [half an hour](length) at [half four](start) [today](when)", "im [obinna](guest), want a [sports](treatment) massage", "[swedish](treatment), [90 mins](length), [sunday](when) [11am](start)", "massage [tomorrow](when) please, bear in mind [im 22 weeks pregnant](health)", "treating my mum [Jacinta Reyes](guest) to [an hour](length) of [reflexology](treatment)", "anything at [6:30](start)? id like to book"]
  answers:
    treatment: ["[thai](treatment)", "the [aromatherapy](treatment) sounds nice", "[shiatsu](treatment) for [45 min](length)"]
    length: ["[1 hour](length)", "go on then, the full [two hours](length)", "[30 minutes](length) from [5](start)"]
    when: ["[saturday](when)", "im free on [the 12th](when)", "[next weds](when) around [10](start)"]
    start: ["[2:15](start)", "after work, [7pm](start)", "[midday](start) for [75 minutes](length)"]
    guest: ["[Soo-jin](guest)", "[gareth pugh](guest)", "myself, [Amal](guest)", "my partner [nikolai](guest), on [monday](when)", "book it as [Mrs Dlamini](guest)"]
    health: ["[bad lower back](health)", "[knee op 6 weeks ago, avoid the right leg](health)", "[ran a marathon sunday and my calves are wrecked](health)", "i should mention [i have high blood pressure](health)", "[dr singh said no pressure on my neck](health)"]
  corrections: ["extend it to [90 minutes](length)", "[swedish](treatment) instead, [deep tissue](~treatment) sounds painful", "from [3pm](~start) to [4pm](start) please", "cant do [friday](~when)", "its for [Renata](guest) now, not [Valentina](~guest)", "under health put [frozen left shoulder](health)", "yes but only [45 mins](length) not [an hour](~length)", "sorry i meant [thursday](when) at [6](start)", "tack on an [indian head](treatment) massage too"]
  questions: ["is 30 minutes long enough to be worth it?", "what do i wear", "can i use the sauna after?"]
  chat: ["fell asleep and snored last time", "i sit at a desk 9 hours a day", "my friend bettina swears by you"]

- task: order from the butcher
  slots: {cut: "What would you like?", weight: "What weight?", collection_date: "Which day are you collecting?", surname: "What surname?", prep: "How would you like it prepared?"}
  free: [prep]
  requests: ["want to put a meat order in", "morning, ordering for the holidays", "need a joint for a roast", "[2kg](weight) of [pork belly](cut)", "a [turkey](cut) about [14 lb](weight) for [christmas eve](collection_date)", "[leg of lamb](cut) for [Papadakis](surname), [boned and rolled](prep)", "can i pick up some [brisket](cut) [saturday](collection_date)", "its mrs [hargreaves](surname), [500g](weight) [mince](cut) for [tomorrow](collection_date)", "[oxtail](cut) and [short ribs](cut) pls", "ill take [three pounds](weight) of [chicken thighs](cut) and can you [take the skin off](prep)", "order under [mbeki](surname) for [the 23rd](collection_date)"]
  answers:
    cut: ["[ribeye](cut)", "a nice bit of [topside](cut)", "[goat shoulder](cut), [1.5 kilos](weight)"]
    weight: ["[800g](weight)", "roughly [5 lbs](weight)", "[a kilo](weight), for [friday](collection_date)"]
    collection_date: ["[thursday](collection_date)", "ill be in on [april 18](collection_date)", "[today](collection_date), name's [Doyle](surname)"]
    surname: ["[Kowalczyk](surname)", "[al-rashid](surname)", "its [Featherstone](surname) with an e", "[ng](surname), collecting [monday](collection_date)", "down as [baptiste](surname) please"]
    prep: ["[diced](prep)", "[cut into 4 steaks about an inch thick](prep)", "[score the skin and bag the bones for the dog](prep)", "could you [vac pack it, not cooking till sunday](prep)", "[butterflied how stan does it](prep)"]
  corrections: ["better make it [3kg](weight)", "[goose](cut) instead of [turkey](~cut)", "chuck in some [chipolatas](cut) too", "leave off the [oxtail](~cut)", "[friday](collection_date) not [saturday](~collection_date)", "no its [Hargraves](surname)", "change the prep to [leave it on the bone](prep)", "[14 lb](~weight) wont fit my oven, [10 lb](weight)", "yes but my wife's collecting, she's [Iyer](surname)"]
  questions: ["is 2kg enough for six?", "is the chicken free range", "how long do i cook brisket for?"]
  chat: ["my daughter's gone vegan", "burnt the lot last christmas", "dad shopped with you for 30 years"]

- task: claim a price match
  slots: {product_name: "Which product?", our_price: "What's our price?", their_price: "What price did you find?", competitor: "Which retailer has it?", contact: "What email can we reply to?"}
  requests: ["i want a price match", "found it cheaper somewhere else", "your price promise, id like to claim on it", "[Argos](competitor) has the [ninja air fryer](product_name) for [£129](their_price)", "you charge [$349](our_price) and [best buy](competitor) is [$299](their_price)", "price match on the [Kindle Paperwhite](product_name)", "saw the [dyson v11](product_name) at [380](their_price), yours is [429](our_price)", "match [costco](competitor) please, email me at [deals@example.com](contact)", "paid you [£64.99](our_price) for a [lego bonsai](product_name) and its [£42](their_price) on [amazon](competitor)", "its only [ninety dollars](their_price) down the road, match it", "[sonos era 100](product_name) claim, [p.varga@example.com](contact)"]
  answers:
    product_name: ["[AirPods Pro](product_name)", "[bosch cordless drill](product_name)", "its the [LG C3 tv](product_name)", "a [kitchenaid mixer](product_name), [£399](our_price) with you", "that [instant pot duo](product_name) in your window"]
    our_price: ["[£210](our_price)", "your site shows [79.99](our_price)", "[$55](our_price) vs their [$48](their_price)"]
    their_price: ["[185](their_price)", "they want [sixty quid](their_price)", "[$22.50](their_price) at [Target](competitor)"]
    competitor: ["[Currys](competitor)", "[home depot](competitor)", "a local place called [Mistry Electricals](competitor)", "on the [john lewis](competitor) website for [£95](their_price)", "was in [walmart](competitor) when i saw it"]
    contact: ["[zed@example.com](contact)", "write to [ana.lima@example.com](contact)", "[gq7@example.com](contact), and the shop was [Screwfix](competitor)"]
  corrections: ["they've dropped it again, [£119](their_price)", "yours is [$339](our_price) not [$349](~our_price)", "it was [lowes](competitor), not [home depot](~competitor)", "sorry the [dyson v15](product_name)", "reply to [zed2@example.com](contact) instead", "no, you're [90](our_price) and they're [72](their_price)", "ignore [amazon](~competitor), that was a third party seller", "change their price from [185](~their_price) to [179](their_price)", "yes but its the [kindle oasis](product_name) not the [paperwhite](~product_name)"]
  questions: ["do you match ebay?", "is a screenshot enough proof", "does it count on black friday?"]
  chat: ["everything's so expensive now", "i once drove 20 miles to save a fiver", "my uncle ferdi haggles in supermarkets"]

- task: hire formalwear
  slots: {outfit: "What would you like to hire?", chest: "Chest size?", waist: "Waist size?", hire_from: "From which date?", hire_until: "Until when?", wearer: "Who's wearing it?"}
  requests: ["need to rent something smart", "ive got a wedding and nothing to wear", "formal hire please", "[tuxedo](outfit) from [friday](hire_from) to [monday](hire_until)", "[morning suit](outfit), [42](chest) chest [34](waist) waist", "my son [Emeka](wearer) needs a [dinner jacket](outfit) for prom", "rental [june 6](hire_from) - [june 9](hire_until) for [lachlan](wearer)", "im a [38R](chest) and want a [navy three piece](outfit)", "need [tails](outfit) until [the 14th](hire_until), picking up [the 10th](hire_from)", "hire for [Gustavo Pires](wearer), waist [36](waist), chest [44](chest)", "something black tie starting [tomorrow](hire_from)"]
  answers:
    outfit: ["[white tux](outfit)", "the [highland outfit](outfit) i reckon", "[tweed suit](outfit) in a [40](chest) chest"]
    chest: ["[46](chest)", "about [102cm](chest)", "[40](chest), and [32](waist) round the middle"]
    waist: ["[30](waist)", "[38 inches](waist) on a good day", "[33](waist) with a [41](chest) chest"]
    hire_from: ["[thursday](hire_from)", "id want it from [sept 19](hire_from)", "[the 1st](hire_from) thru [the 4th](hire_until)"]
    hire_until: ["[tuesday](hire_until)", "can bring it back [oct 2](hire_until)", "till [sunday](hire_until), its for [anselm](wearer)"]
    wearer: ["[Rafiq](wearer)", "me, [cormac byrne](wearer)", "the groom, [Takumi](wearer)", "[big steve](wearer), he's a [50](chest) chest", "its for [jean-luc](wearer)"]
  corrections: ["remeasured, waist is [35](waist)", "chest [44](chest) not [42](~chest)", "keep it till [wednesday](hire_until) instead of [monday](~hire_until)", "start a day earlier, [june 5](hire_from)", "[lounge suit](outfit) rather than [tails](~outfit)", "its [Laurie](wearer) wearing it not [lachlan](~wearer)", "add a [top hat](outfit)", "no, [the 12th](hire_from) to [the 16th](hire_until)", "yes but [34](~waist) will be tight on the waist, [36](waist)"]
  questions: ["are shoes included?", "what if its 1 day late back", "is a tuxedo too much for a daytime do?"]
  chat: ["5 weddings this summer, im broke", "i'll look like james bond or a waiter", "still havent written the speech"]

- task: book a tattoo consultation
  slots: {placement: "Where on the body?", artist: "Which artist?", max_spend: "What's your budget?", dob: "What's your date of birth?", full_name: "Your full name?", idea: "Describe the design you have in mind."}
  free: [idea]
  requests: ["i want a tattoo", "finally ready for my first one, can i book a chat", "consult pls", "[forearm](placement) piece with [Sasha](artist)", "id like [a heron standing in reeds](idea) on my [calf](placement)", "[Marit Eide](full_name), born [04/07/1996](dob), after a consultation", "got [£300](max_spend) saved for something on my [ribs](placement)", "saw [kenji](artist) on insta and want to book, im [dolores quintana](full_name)", "[back](placement) tattoo, [$800](max_spend) tops, with [mads](artist), dob [2 jan 1988](dob)", "can [Ru](artist) do [two swallows and a banner](idea)", "something small for under [100](max_spend)"]
  answers:
    placement: ["[ankle](placement)", "on my [left shoulder](placement)", "[wrist](placement), max [£120](max_spend)"]
    artist: ["[Bodhi](artist)", "[inky pete](artist)", "i love [xiomara](artist)'s linework", "[Tal](artist) or nobody", "[effie](artist), she did my other arm. this ones the [thigh](placement)"]
    max_spend: ["[250](max_spend)", "could stretch to [five hundred dollars](max_spend)", "[€400](max_spend) if its [ozzy](artist)"]
    dob: ["[1999-03-22](dob)", "i was born [august 9th 2001](dob)", "[17.11.85](dob), [Warrick Tane](full_name)"]
    full_name: ["[Ifeoma Nwosu](full_name)", "[sam de vries](full_name)", "legally its [Alexandru Munteanu](full_name)", "[hye-won park](full_name), [6/30/94](dob)", "im [billie rae tucker](full_name)"]
    idea: ["[fine line lavender](idea)", "[the name Rosa with 1948 underneath](idea)", "thinking [3 little stars, one for each kid](idea)", "[cover up of my ex's initials, maybe a moth](idea)", "[wednesday addams holding a black umbrella](idea)"]
  corrections: ["[upper arm](placement) instead of [ribs](~placement), im a wimp", "id rather see [Noa](artist)", "budget's [£350](max_spend) now", "birth year was wrong, [04/07/1997](dob)", "my name is [Maren Eide](full_name) not [Marit](~full_name)", "change the design to [a fox curled up asleep](idea)", "anywhere but the [neck](~placement)", "not [kenji](~artist) if he's booked up, [lior](artist)", "yes but [$600](max_spend) not [$800](~max_spend)"]
  questions: ["does the ankle hurt a lot?", "do you have to be 18", "is the ink vegan?"]
  chat: ["my mum is going to kill me", "my mate jonno has 23 of them", "i faint at flu jabs lol"]

- task: update a loyalty card account
  slots: {card_no: "What's your loyalty card number?", old_name: "What name is on the account now?", new_name: "What should it be changed to?", home_store: "Which store do you use most?", phone: "What's your phone number?"}
  requests: ["need to change the name on my rewards card", "my loyalty details are out of date", "just got married and want to update my account", "change [Lucy Thorne](old_name) to [Lucy Adebayo](new_name)", "card [6340 0912 7781](card_no) needs a name change", "im now [kai moreno](new_name), used to be [kayla moreno](old_name)", "you have me as [Mohamad](old_name) and its spelt wrong", "update member [LC-99014](card_no) to [Dr Ingrid Falk](new_name), phone [07700 900920](phone)", "i shop at [didsbury](home_store), card [448120](card_no), details need updating", "go back to my maiden name [Rossi](new_name) on the points card", "set my store to [Elm Park](home_store) and my number to [718-555-0134](phone)"]
  answers:
    card_no: ["[9826 3001 55](card_no)", "on the back it says [RW70233](card_no)", "[551902](card_no), under [bhatt](old_name)"]
    old_name: ["[Helen Marsh](old_name)", "still says [j. kaminski](old_name)", "it was my late husbands, [Alberto Sousa](old_name)", "[amy cho](old_name) but should be [amy brennan](new_name)", "probably [winters](old_name)"]
    new_name: ["[Zainab Malouf](new_name)", "make it [robin achebe](new_name)", "[Garcia-Holt](new_name) with a hyphen", "[eszter toth](new_name), from [eszter nagy](old_name)", "i go by [Finn Calloway](new_name) now"]
    home_store: ["[Clapham](home_store)", "mostly the [lakeview](home_store) one", "[swindon](home_store), and my mobile is [07700 900317](phone)"]
    phone: ["[020 7946 0551](phone)", "its [512.555.0187](phone)", "[07700 900646](phone), card [300871](card_no)"]
  corrections: ["new name is [Lucie Adebayo](new_name), with ie", "the old one was [Thorn](old_name) not [Thorne](~old_name)", "card ends differently, [6340 0912 7718](card_no)", "[chorlton](home_store) instead of [didsbury](~home_store)", "remove [020 7946 0551](~phone), thats the landline", "no its from [Petrov](old_name) to [Laine](new_name)", "yes but ring [718-555-0143](phone)", "dont change it to [Rossi](~new_name), use [Rossi-Kerr](new_name)", "[448120](~card_no) is the lost card, mine is [448977](card_no)"]
  questions: ["will i keep my points?", "what are 500 points worth", "do you need to see a certificate?"]
  chat: ["so much paperwork after a wedding", "ive had this card since 1998", "sheila on the tills is always lovely"]

- task: order a custom picture frame
  slots: {width: "How wide is the picture?", height: "And how tall?", moulding: "Which frame material?", glazing: "What kind of glass?", cust: "What name for the ticket?"}
  requests: ["i need something framed", "custom frame order", "got a print thats been in a tube for years, time to frame it", "frame [40cm](width) wide by [60cm](height) tall", "[oak](moulding) frame with [non reflective](glazing) glass", "poster is [36 inches](height) high and [24](width) across, want [black metal](moulding)", "[Thaddeus](cust) here, after a [walnut](moulding) frame", "[30](width) x [20](height) in [gilt](moulding) with [museum](glazing) glass", "frame for a photo [8in](width) wide, name [okonkwo](cust)", "need one with [acrylic](glazing), its for a kids room", "anything but [pine](~moulding), [500mm](height) tall"]
  answers:
    width: ["[45cm](width)", "i make it [18 inches](width)", "[70](width) and [50](height) high"]
    height: ["[297mm](height)", "just about [two feet](height)", "[90cm](height) tall, [30cm](width) wide"]
    moulding: ["[ash](moulding)", "maybe [brushed aluminium](moulding)", "[bamboo](moulding) with [plain](glazing) glass"]
    glazing: ["[standard](glazing)", "it gets sun so [UV](glazing)", "[perspex](glazing), ticket under [moss](cust)"]
    cust: ["[Yevgenia](cust)", "[paulo ribeiro](cust)", "write [Hutchins](cust) on it", "im [sefa](cust) and id like [maple](moulding)", "that'll be [Anjali K](cust)"]
  corrections: ["width is [42cm](width) sorry", "its [65](height) tall not [60](~height)", "mixed them up, [20](width) wide [30](height) high", "[cherry](moulding) in place of [oak](~moulding)", "[museum](~glazing) is too pricey, [clear](glazing) is fine", "call me [Tad](cust)", "no [gilt](~moulding)", "yes but change the width from [24](~width) to [25](width)", "its for [nomvula](cust) not [moss](~cust)"]
  questions: ["is oak dearer than pine?", "can you frame a football shirt", "does it take more than 2 weeks?"]
  chat: ["my daughter painted it when she was 5", "we bought it on honeymoon in kyoto", "nothing in my house hangs straight"]

- task: order groceries for click and collect
  slots: {items: "What do you need?", collect_time: "What time will you collect?", spend_cap: "Is there a spending limit?", collector: "Who's picking it up?", car_reg: "What's the car's registration?", substitutions: "What should we do if something's out of stock?"}
  free: [substitutions]
  requests: ["click and collect order", "need to do a food shop", "fridge is empty, curbside pickup pls", "[milk](items), [eggs](items) and [sourdough](items) for [5pm](collect_time)", "[Bartek](collector) will fetch some [nappies](items) at [6](collect_time)", "grocery pickup, keep it under [$80](spend_cap)", "i need [basmati rice](items) [tinned tomatoes](items) [coriander](items)", "collecting at [10:45](collect_time) in [YD19 KLM](car_reg)", "im [shanice](collector), want [oat milk](items), [£20](spend_cap) max, there at [noon](collect_time)", "get me [cat litter](items) and if its out [any clumping brand is fine](substitutions)", "order for pickup by [Mr Haile](collector), plate [7ABC219](car_reg)"]
  answers:
    items: ["[bananas](items)", "we're out of [butter](items), [bin bags](items) and [washing up liquid](items)", "[pasta](items) and [pesto](items), ill be there at [4](collect_time)"]
    collect_time: ["[8am](collect_time)", "on my way home, about [5:40](collect_time)", "[half six](collect_time), [rohan](collector) is coming"]
    spend_cap: ["[£60](spend_cap)", "dont go over [forty dollars](spend_cap)", "[35](spend_cap), and add [apples](items)"]
    collector: ["[Meera](collector)", "my neighbour [walt](collector)", "[giulia ferraro](collector) in [LK70 XPT](car_reg)", "itll be me, [Tunde](collector)", "sending [astrid](collector) at [3](collect_time)"]
    car_reg: ["[BN68 RZO](car_reg)", "plate is [hjt 4402](car_reg)", "[wv21 aae](car_reg), driver's [Cyrus](collector)"]
    substitutions: ["[just leave it out](substitutions)", "[own brand is ok if its within 50p](substitutions)", "[ring me first, nina cant have dairy](substitutions)", "id say [pick the nearest thing but nothing spicy](substitutions)", "[anything dated after friday will do](substitutions)"]
  corrections: ["oh and [toilet roll](items)", "take off the [eggs](~items), found some", "[rye bread](items) instead of [sourdough](~items)", "[7pm](collect_time) not [5pm](~collect_time)", "raise the limit to [$95](spend_cap)", "[Bartek](~collector) cant make it so [ola](collector) will", "taking the other car, [SJ17 UVW](car_reg)", "for subs put [no swaps at all, just refund](substitutions)", "yes but without the [coriander](~items)"]
  questions: ["is collection free over £40?", "where do i park", "do you charge for bags?"]
  chat: ["teenagers eat like horses", "remember when bread was 50p", "never shop hungry, as my aunt bea says"]

- task: order personalised team shirts
  slots: {team: "What's the team called?", adult_qty: "How many adult shirts?", kids_qty: "How many kids' shirts?", colour: "What colour?", promo: "Do you have a promo code?", back_text: "What goes on the back?"}
  free: [back_text]
  requests: ["we need team shirts", "custom tees for a group pls", "Hi, I've been put in charge of kit this season and need to order", "[15](adult_qty) adult and [8](kids_qty) kids shirts in [red](colour)", "shirts for [Northside Otters](team)", "[navy](colour) tops for [the quizzly bears](team), code [TEAM10](promo)", "[twenty](kids_qty) youth jerseys and [3](adult_qty) for the coaches", "tees with [running for Maggie](back_text) on the back", "we're [real sociable](team), need [11](adult_qty) mens in [sky blue](colour)", "want to use [SPRING25](promo) on a shirt order", "[Hilltop Harriers](team) reorder, [6](kids_qty) junior, [4](adult_qty) senior, [yellow](colour)"]
  answers:
    team: ["[Dockside Dynamos](team)", "[les flamants](team)", "we go by [Not Fast Just Furious](team)", "[st anne's netball](team), we play in [purple](colour)", "its [FC Kibera](team)"]
    adult_qty: ["[12](adult_qty)", "there's [seven](adult_qty) grown ups", "[9](adult_qty) and [14](kids_qty) for the children"]
    kids_qty: ["[5](kids_qty)", "[eighteen](kids_qty) little ones", "[10](kids_qty), plus [2](adult_qty) adult"]
    colour: ["[black](colour)", "as close to [forest green](colour) as you can", "[orange](colour), and my code is [KIT5](promo)"]
    promo: ["[WELCOME15](promo)", "yeah try [club2025](promo)", "[BULK20](promo), for [30](adult_qty) adults"]
    back_text: ["[champions 2024](back_text)", "[Sponsored by Gill's Garage](back_text)", "print [sunday league legends](back_text)", "[5 miles 0 regrets](back_text)", "we want [in memory of coach ray](back_text) across the shoulders"]
  corrections: ["[16](adult_qty) adults now, someone joined", "kids should be [6](kids_qty) not [8](~kids_qty)", "[maroon](colour) instead of [red](~colour)", "any colour but [white](~colour)", "team is [Northside Otters U12](team)", "[TEAM10](~promo) expired, use [TEAM15](promo)", "change the back to [never knowingly onside](back_text)", "yes but [4](kids_qty) child and [13](adult_qty) adult", "we're not [real sociable](~team) anymore, we're [inter the pub](team)"]
  questions: ["is there a minimum of 10?", "will the print survive a tumble dryer", "does white go see through?"]
  chat: ["we lost 9 nil on saturday", "our keeper baz is 54", "at least we'll look the part"]
