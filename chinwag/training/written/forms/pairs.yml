# Model-written messages to task bots, with each value marked as [words](slot).
- task: buy a coach ticket
  slots: {origin: "Where are you leaving from?", destination: "Where are you going?", out_day: "What day do you travel out?", return_day: "And when are you coming back?", passenger: "Who is travelling?"}
  free: []
  requests: ["coach ticket", "need a bus", "Hello, could I buy a return on one of your coaches?", "[york](origin) to [leeds](destination)", "to [bristol](destination) from [swansea](origin) [friday](out_day)", "[hull](origin) [derby](destination) out [mon](out_day) back [thurs](return_day)", "I'm stuck in [Milton Keynes](origin) and have to be in [Norwich](destination) by [tomorrow](out_day).", "back [sunday](return_day) going [saturday](out_day)", "Can you get my mum, [Ilse Brandvold](passenger), down to [Truro](destination)? She'd get on at [Reading](origin).", "[glasgow](destination) return from [carlisle](origin)", "it's [femi adeyinka](passenger), i'm away from [3 may](out_day) until [9 may](return_day) and need seats both ways"]
  answers:
    origin: ["[preston](origin)", "[luton](origin) to [bath](destination)", "I'm heading to [Dundee](destination), starting in [Perth](origin)."]
    destination: ["[newcastle upon tyne](destination)", "[exeter](destination) from [poole](origin)", "well i live in [stoke](origin) and the wedding's in [bangor](destination)"]
    out_day: ["[wednesday](out_day)", "[12th](out_day) back [15th](return_day)", "I have to be home on [Tuesday](return_day), so let's leave [Sunday](out_day)."]
    return_day: ["[june 2](return_day)", "home [fri](return_day) out [weds](out_day)", "I'll come back on [the 28th](return_day), thanks."]
    passenger: ["[rhodri](passenger)", "[anjali menon](passenger)", "It's for my nephew, [Kacper Wrona](passenger).", "me [dee fontaine](passenger) from [crewe](origin)", "ticket should say [Hamid Rostami](passenger), and he's back [monday](return_day)"]
  corrections: ["no from [selby](origin)", "to [bradford](destination) not [leeds](~destination)", "other way round [leeds](origin) to [york](destination)", "back [saturday](return_day) instead", "Yes, but I'm leaving on [Thursday](out_day) rather than [Friday](~out_day).", "not from [hull](~origin) from [goole](origin)", "change the return from [the 15th](~return_day) to [the 17th](return_day), please", "sorry, the passenger is [Odalys Reyes](passenger)", "same start but end in [plymouth](destination)"]
  questions: ["toilet on board", "Does the London to Oxford coach have wifi?", "how many bags can i take?"]
  chat: ["leeds was lovely last year", "My grandad drove buses for 31 years.", "long week"]

- task: book a minicab
  slots: {pickup: "Where shall we pick you up?", dropoff: "Where to?", pax: "How many passengers?", bags: "How many bags?", time: "What time?", driver_note: "Any message for the driver?"}
  free: [driver_note]
  requests: ["cab please", "taxi", "Hi, can you send a car round?", "[14 elm road](pickup) to [heathrow](dropoff)", "[3](pax) people [2](bags) bags", "to [the infirmary](dropoff) from [kings arms](pickup) at [9](time)", "There are [four](pax) of us at the [Hilton](pickup), and we're trying to get to [Terminal 2](dropoff).", "[2](pax) at [6](time) from [euston](pickup)", "Could you drop me at [88 Canal Street](dropoff)? I'm outside [the library](pickup) with [one](bags) suitcase.", "[5](bags) cases [2](pax) ppl [4.30am](time)", "need collecting at [quarter to eight](time), going to [st marys school](dropoff)"]
  answers:
    pickup: ["[6 orchard close](pickup)", "[asda](pickup) going [mill lane](dropoff)", "We want [Victoria station](dropoff), and we're waiting at [the Odeon](pickup)."]
    dropoff: ["[gatwick north](dropoff)", "[town hall](dropoff) from [21 birch ave](pickup)", "Just take me to [40 Quarry Hill](dropoff), please."]
    pax: ["[3](pax)", "[2](pax) with [4](bags) bags", "only [one](bags) holdall, but there are [six](pax) of us"]
    bags: ["[two](bags)", "[1](bags) bag [3](pax) riders", "We've got [5](bags) between the [4](pax) of us."]
    time: ["[7pm](time)", "[11](time) for [2](pax) people", "About [half past ten](time) would be ideal."]
    driver_note: ["[dont beep](driver_note)", "[gate code 4471](driver_note)", "[We're the 2nd house past the Shell garage, blue door.](driver_note)", "tell him [i'm on crutches so need 5 minutes](driver_note)", "[ask for marge at reception](driver_note)"]
  corrections: ["pickup is [16 elm road](pickup)", "drop at [stansted](dropoff) not [heathrow](~dropoff)", "[3](bags) bags not [2](~bags)", "Actually there'll be [5](pax) of us, same luggage.", "no im at [the crown](pickup)", "Don't come to [the Hilton](~pickup), we've walked to [Pier 4](pickup).", "[9.15](time) instead", "Change the driver's note to [call when you're outside](driver_note).", "yes but [2](pax) people [3](bags) bags"]
  questions: ["take card", "Is it a fixed fare to the airport?", "would 7 people fit in one car?"]
  chat: ["traffic is mad today", "I left my hat in a cab in 2016.", "my neighbour stan used to drive nights"]

- task: move money between accounts
  slots: {from_account: "Which account should it come from?", to_account: "Which account is it going to?", amount: "How much?", when: "When should it go?", reference: "What reference would you like?"}
  free: [reference]
  requests: ["transfer", "move some money", "I'd like to shift funds between my accounts, please.", "[savings](from_account) to [checking](to_account)", "[200](amount) into [isa](to_account) from [current](from_account)", "Top up my [joint account](to_account) with [£75](amount) out of the [rainy day pot](from_account).", "[50](amount) [current](from_account) to [visa](to_account) [today](when)", "pay off the [credit card](to_account) using my [savings](from_account)", "Take [$1,200](amount) out of [brokerage](from_account) on [Friday](when) and put it in [checking](to_account).", "from [business](from_account) [900](amount)", "my [bills account](to_account) is short, can [holiday fund](from_account) cover [forty quid](amount)?"]
  answers:
    from_account: ["[current](from_account)", "[joint](from_account) into [savings](to_account)", "It's going to the [mortgage](to_account), so use the [offset saver](from_account)."]
    to_account: ["[college fund](to_account)", "to [4410](to_account) from [9027](from_account)", "I want it to land in my [everyday account](to_account)."]
    amount: ["[35.50](amount)", "[300](amount) out of [savings](from_account)", "Let's do [two hundred dollars](amount), into the [roth ira](to_account)."]
    when: ["[now](when)", "[1st](when) to [isa](to_account)", "Hold it until [next Monday](when), please."]
    reference: ["[rent](reference)", "[march bills](reference)", "Put [Half of Gwen's 40th present](reference) on it.", "[paying back the 60 i took from savings](reference)", "just write [car tax 2025](reference)"]
  corrections: ["from [joint](from_account) not [current](~from_account)", "no into [savings](to_account)", "You've got them backwards: [checking](from_account) pays, [savings](to_account) receives.", "[250](amount) not [200](~amount)", "don't touch the [isa](~from_account), take it from [premium saver](from_account)", "Change the receiving account from [Visa](~to_account) to [Amex](to_account).", "yes but [tomorrow](when)", "make the reference [boiler repair](reference)", "not to [business](~to_account) to [personal](to_account)"]
  questions: ["any fee", "Is there a daily limit above £5,000?", "does savings pay more interest than the isa?"]
  chat: ["roll on payday", "I opened my first account when I was 12.", "everything costs so much"]

- task: quote a family flight
  slots: {adt: "How many adults?", chd: "How many children?", inf: "How many infants under two?", dep_city: "Flying from?", arr_city: "Flying to?", surname: "What's the family name?"}
  free: []
  requests: ["flights", "price up a family trip", "We're hoping to fly somewhere with the kids.", "[2](adt) adults [3](chd) kids", "[1](inf) baby [2](adt) adults [dublin](dep_city) to [faro](arr_city)", "[lax](dep_city) [jfk](arr_city)", "How much to [Lagos](arr_city) out of [Atlanta](dep_city) for [three](chd) children and [one](adt) parent?", "[2](chd) kids [1](inf) infant [2](adt) grownups", "We're the [Castellanos](surname) family, flying into [Lima](arr_city) from [Madrid](dep_city).", "[boston](dep_city)-[denver](arr_city) [4](adt) adults", "visiting gran in [karachi](arr_city) with [two](inf) lap babies, [manchester](dep_city) is our nearest airport"]
  answers:
    adt: ["[2](adt)", "[3](adt) and [1](chd) child", "There are [4](chd) kids and just [two](adt) of us to mind them."]
    chd: ["[three](chd)", "[2](chd) plus [1](inf) baby", "[One](inf) is still an infant, the other [two](chd) are at school."]
    inf: ["[0](inf)", "[1](inf) and [2](chd) older kids", "We have [one](inf) newborn coming along."]
    dep_city: ["[san jose](dep_city)", "[oslo](dep_city) to [nice](arr_city)", "We need to reach [Cebu](arr_city) and we'd set off from [Perth](dep_city)."]
    arr_city: ["[tenerife](arr_city)", "[rome](arr_city) from [cork](dep_city)", "Landing in [Kuala Lumpur](arr_city), ideally."]
    surname: ["[nakagawa](surname)", "[o'driscoll](surname)", "We're all called [Mbeki-Lowe](surname).", "[haddad](surname) [2](adt) adults [2](chd) children", "it's [de la Torre](surname) on the passports"]
  corrections: ["[2](chd) kids not [3](~chd)", "no [3](adt) adults", "add [1](inf) infant", "Sorry, that's [1](adt) adult and [2](chd) children, not the other way round.", "into [porto](arr_city) instead", "Can we depart [Shannon](dep_city) instead of [Dublin](~dep_city)?", "yes, but drop the adults from [4](~adt) to [3](adt)", "spelt [nakagava](surname)", "anywhere but [newark](~arr_city) for landing"]
  questions: ["do babies fly free", "Can a 14 year old travel alone?", "is a stroller counted as luggage?"]
  chat: ["kids are so excited", "Last time we sat in Frankfurt for 9 hours.", "i hate takeoff"]

- task: reserve motel rooms
  slots: {nights: "How many nights?", guests: "How many guests?", rooms: "How many rooms?", arrival: "What day do you arrive?", guest_name: "Name for the reservation?", special_requests: "Any special requests?"}
  free: [special_requests]
  requests: ["need a room", "vacancies", "Good evening, I'd like to reserve somewhere to stay.", "[2](rooms) rooms [3](nights) nights", "[4](guests) people [1](nights) night [2](rooms) rooms", "[3](nights) nights for [2](guests) from [friday](arrival)", "There are [six](guests) of us, so probably [three](rooms) rooms, for [two](nights) nights.", "[1](rooms) room for [3](guests) [tonight](arrival)", "This is [Wendell Pruitt](guest_name). I need [5](nights) nights starting [August 9](arrival).", "[2](guests) ppl [7](nights) nts", "could [5](guests) adults squeeze into [2](rooms) doubles on [the 20th](arrival)?"]
  answers:
    nights: ["[4](nights)", "[2](nights) for [3](guests) people", "We'd want [two](rooms) rooms and keep them for [six](nights)."]
    guests: ["[five](guests)", "[4](guests) in [2](rooms) rooms", "It's [3](nights) nights and we're a party of [8](guests)."]
    rooms: ["[1](rooms)", "[2](rooms) for [4](nights) nights", "With [seven](guests) of us we'd better take [four](rooms)."]
    arrival: ["[sat](arrival)", "[oct 3](arrival) [2](nights) nights", "We roll in on [Thursday](arrival)."]
    guest_name: ["[thandeka](guest_name)", "[luis barragan](guest_name)", "Put it under [Dr. Feldstein](guest_name).", "[yoon](guest_name) [3](rooms) rooms", "I'm [Marit Sandnes](guest_name) and there'll be [2](guests) of us"]
    special_requests: ["[ground floor](special_requests)", "[2 extra pillows](special_requests)", "[We won't get in until 1am, so please hold the key.](special_requests)", "[not room 12, it was noisy last june](special_requests)", "we'd love [parking for a 30 foot trailer](special_requests)"]
  corrections: ["[4](nights) nights not [3](~nights)", "just [1](rooms) room", "no [3](guests) guests [2](nights) nights", "My sister dropped out, so we're [5](guests) people now instead of [6](~guests).", "Same number of rooms, but cut the stay to [one](nights) night.", "not [2](~rooms) rooms [3](rooms)", "arriving [sunday](arrival) sorry", "Yes, and change my request to [a room away from the ice machine](special_requests).", "use my wife's name, [Corazon Abad](guest_name)"]
  questions: ["pool open", "Is it cheaper if you stay 7 nights?", "do you allow dogs in the rooms?"]
  chat: ["been driving 11 hours", "We honeymooned near there, you know.", "so tired"]

- task: order a made to measure blind
  slots: {width: "How wide?", height: "And what's the drop?", qty: "How many blinds?", colour: "Which colour?", range_name: "Which range is it from?"}
  free: []
  requests: ["roller blind", "order blinds", "I've measured my windows and I'm ready to order.", "[120](width) wide [160](height) high", "[90](width) x [140](height) [grey](colour)", "drop [180](height) width [75](width)", "I'd like [two](qty) of the [Marlowe](range_name) blinds, [48 inches](height) long and [36 inches](width) across.", "[3](qty) at [60](width) by [100](height)", "The window is [1.4m](height) tall but only [55cm](width) wide. Anything in [sage](colour)?", "w [800](width) h [1250](height) qty [4](qty)", "do me a [navy](colour) [nightfall plus](range_name) with a [200 cm](height) drop"]
  answers:
    width: ["[110cm](width)", "[85](width) and [130](height) drop", "Top to bottom it's [150](height), side to side it's [95](width)."]
    height: ["[175](height)", "[140](height) by [70](width) wide", "It needs to hang down [62 in](height)."]
    qty: ["[2](qty)", "[5](qty) all [45](width) wide", "Just [one](qty), in [cream](colour)."]
    colour: ["[white](colour)", "[charcoal](colour) [100](width) x [210](height)", "I think [duck egg blue](colour) would suit."]
    range_name: ["[linea](range_name)", "[coastal stripe](range_name)", "It's called [Hampton Weave](range_name) on your site.", "[aria](range_name) in [ochre](colour)", "the [Thermalux](range_name) one, [3](qty) of them"]
  corrections: ["width [125](width)", "[165](height) high not [160](~height)", "I mixed them up! It's [140](width) wide and [90](height) long.", "drop should be [185](height)", "Change the width from [75](~width) to [78](width), the height is fine.", "only [2](qty)", "anything but [grey](~colour)", "yes, but [Solstice](range_name) rather than [Marlowe](~range_name)", "not [60](~width) across [66](width)"]
  questions: ["cm or inches", "Do I take 1cm off for the recess?", "are the cords child safe?"]
  chat: ["sun wakes me at 5", "The cat destroyed the last one.", "nothing in this house is square"]

- task: order team shoes
  slots: {quantity: "How many pairs?", size: "What size?", model: "Which shoe?", club: "Which club are they for?", print_text: "What should we print on the heel?"}
  free: [print_text]
  requests: ["team shoes", "bulk order trainers", "Hi, I look after the kit for our squad and we need footwear.", "[6](quantity) size [9](size)", "size [7](size) x [12](quantity)", "[4](quantity) in a [10](size) [gel rocket](model)", "Could I get [eight](quantity) pairs of [Copa Mundial](model) in an [eight](size)?", "[42](size) eu [5](quantity) pairs", "Ordering for [Redhill Harriers](club): the size is [6.5](size) and we need [3](quantity).", "[2](quantity) pairs of [11](size)s", "have you got [ten](quantity) of the [pegasus](model) for [oakwood juniors](club)?"]
  answers:
    quantity: ["[9](quantity)", "[7](quantity) in size [5](size)", "They're all a [12](size), and I need [four](quantity) pairs."]
    size: ["[8](size)", "[10](size) and make it [6](quantity) pairs", "[Three](quantity) pairs, all in [UK 4](size), please."]
    model: ["[tiempo](model)", "[speedcross](model) size [9](size)", "We liked the [Wave Rider](model).", "[predator league](model) x [14](quantity)", "same as last season, the [Court Lite](model)"]
    club: ["[dynamo peckham](club)", "[st brendans gaa](club)", "We play as the [Tulsa Comets](club).", "[ashby netball](club) [11](quantity) pairs", "it's for [Kowloon Dragons](club), size [43](size)"]
    print_text: ["[est 1987](print_text)", "[never walk alone](print_text)", "Please print [Under 15 Champions](print_text).", "[For Coach Benny, 10 seasons strong](print_text)", "[run like its friday](print_text)"]
  corrections: ["size [10](size) not [9](~size)", "[8](quantity) pairs", "no [9](quantity) of size [6](size)", "Keep the size, but go from [12](~quantity) pairs to [15](quantity).", "They run small, so swap the [7](~size)s for [8](size)s.", "[vaporfly](model) instead", "The club is [Redhill Striders](club), not [Harriers](~club).", "have the print say [one more lap](print_text)", "yes but [5](quantity) pairs not [4](~quantity)"]
  questions: ["half sizes available", "What's a US 9 in European?", "any discount over 20 pairs?"]
  chat: ["we lost 4 nil", "My son's feet grow every month.", "pitch was a swamp"]

- task: register a dog at the vet
  slots: {owner: "What's your name?", pet: "What's your dog called?", age: "How old is the dog?", weight: "How much does it weigh?", history: "Any medical history we should know?"}
  free: [history]
  requests: ["register my dog", "new patient", "We've just moved here and need a vet.", "dog [biscuit](pet) owner [carla](owner)", "[4 yrs](age) [18 kilo](weight) dog", "im [dmitri](owner) hes [otto](pet)", "[Molly](pet) needs signing up. I'm her owner, [Grace Amankwah](owner).", "[32kg](weight) aged [9](age)", "Hello, [Pilar Ybarra](owner) here with [Churro](pet), who's [six](age) and weighs [14 lbs](weight).", "[sam](owner) registering [max](pet)", "can you add [juno](pet) to your books, she's about [11 kilos](weight) and just turned [2](age)"]
  answers:
    owner: ["[neve](owner)", "[tariq aziz](owner) dog is [bolt](pet)", "The dog's [Henry](pet) and I'm [Beatrix Olander](owner).", "[mrs quigley](owner)", "You can call me [Jun](owner)."]
    pet: ["[waffles](pet)", "[george](pet) and im [lottie](owner)", "She answers to [Lady Pickle](pet).", "[koda](pet) [3](age) [25kg](weight)", "My name's [Emeka](owner), his is [Frank](pet)."]
    age: ["[7](age)", "[5](age) and weighs [20](weight)", "He's [8 kg](weight) at [ten months](age)."]
    weight: ["[27](weight)", "[12](weight) and shes [12 years](age) old too", "Roughly [sixty pounds](weight) last time we checked."]
    history: ["[itchy ears](history)", "[hip op in 2021](history)", "[He lost 3 kg last winter and Dr Moss put him on steroids.](history)", "[had 2 fits as a pup, nothing since](history)", "only that [she's allergic to chicken](history)"]
  corrections: ["no im [max](owner) the dog is [sam](pet)", "hes [5](age) not [4](~age)", "weight [19](weight)", "The dog is [Mollie](pet), not [Molly](~pet).", "Yes, but put my husband [Anselm](owner) down as the owner.", "sorry [9 kilos](weight) [3 years](age) old", "I just weighed her and it's [13 kg](weight) rather than [11](~weight).", "change the history to [neutered in april, mild asthma](history)", "call me [dima](owner)"]
  questions: ["open sundays", "Is 30 kg heavy for a labrador?", "do you do payment plans?"]
  chat: ["he ate a sock again", "My first dog, Rex, lived to 16.", "muddy walk today"]

- task: reserve a meeting room
  slots: {start_time: "When does it start?", end_time: "When does it finish?", headcount: "How many people?", date: "Which day?", room: "Which room?", purpose: "What's the meeting about?"}
  free: [purpose]
  requests: ["meeting room", "book a space", "Is there somewhere I could reserve for a team catch-up?", "[2](start_time) to [4](end_time) [tuesday](date)", "[9](start_time)-[11](end_time) for [6](headcount)", "til [5](end_time) from [3](start_time)", "We need to be done by [noon](end_time), so could we have [Willow](room) from [10:30](start_time)?", "[8](headcount) at [1](start_time) [tomorrow](date)", "I'd like the [Turing](room) room between [2pm](start_time) and [3.30pm](end_time) on [Monday](date).", "[boardroom](room) until [6](end_time)", "room for [twelve](headcount), wrapping up at [four](end_time), kicking off at [two](start_time)"]
  answers:
    start_time: ["[10](start_time)", "[11](start_time) till [1](end_time)", "It ends at [3](end_time), so start us at [1:45](start_time)."]
    end_time: ["[4.30](end_time)", "[12](end_time) starting [9](start_time)", "We should be out by [half five](end_time)."]
    headcount: ["[7](headcount)", "[5](headcount) from [2](start_time) to [3](end_time)", "I'm expecting [fifteen](headcount) or so."]
    date: ["[thursday](date)", "[fri](date) [8](start_time) thru [10](end_time)", "It's on [14 November](date)."]
    room: ["[everest](room)", "[the fishbowl](room)", "We usually take [Ada Lovelace](room).", "[b12](room) til [2](end_time)", "whichever, say [Maple](room), there's only [3](headcount) of us"]
    purpose: ["[q3 budget](purpose)", "[1 to 1 with noor](purpose)", "It's about [the launch slipping from May to July](purpose).", "[Interviewing 4 candidates for the design job](purpose)", "[sprint retro](purpose)"]
  corrections: ["end at [5](end_time)", "start [9.30](start_time) not [9](~start_time)", "Push the finish from [4](~end_time) to [4:45](end_time).", "Move the start from [2](~start_time) to [3](start_time) and leave the end alone.", "no [10](start_time) to [12](end_time)", "[9](headcount) people now", "any room but [willow](~room)", "Yes, but the topic is now [planning for Friday's audit](purpose).", "[weds](date) not [tues](~date)"]
  questions: ["got a projector", "Is the building open after 7?", "who do i ask about coffee?"]
  chat: ["could have been an email", "I had 6 calls back to back yesterday.", "Gavin always runs over."]

- task: book a holiday cottage
  slots: {check_in: "When do you check in?", check_out: "When do you check out?", property: "Which cottage?", people: "How many people?", dogs: "How many dogs?"}
  free: []
  requests: ["cottage break", "want to rent a cottage", "We fancy some time in the country. Can I book here?", "in [fri](check_in) out [mon](check_out)", "[4 july](check_in) - [11 july](check_out) [4](people) people", "out [19th](check_out) in [16th](check_in)", "We'd leave on [2 January](check_out), having arrived on [28 December](check_in). Is [Foxglove Barn](property) free?", "[2](dogs) dogs [5](people) humans", "I'd like [The Old Dairy](property) from [Saturday](check_in) until [Wednesday](check_out) for [six](people).", "[gull rock](property) til [sunday](check_out)", "[two](people) of us and [three](dogs) spaniels, turning up [tomorrow](check_in)"]
  answers:
    check_in: ["[march 6](check_in)", "[5th](check_in) to [9th](check_out)", "We go home on [Friday](check_out) and get there on [Monday](check_in)."]
    check_out: ["[the 23rd](check_out)", "[tue](check_out) arriving [sat](check_in)", "We'll hand the keys back on [30 August](check_out)."]
    property: ["[bramble end](property)", "[ty gwyn](property)", "The one called [Shepherd's Rest](property).", "[mill house](property) [3/4](check_in) to [7/4](check_out)", "we loved [Larkrise](property) last time, so that one for [4](people)"]
    people: ["[6](people)", "[3](people) plus [1](dogs) dog", "Apart from the [two](dogs) dogs there are [eight](people) of us."]
    dogs: ["[1](dogs)", "[2](dogs) and [2](people) owners", "We're bringing [three](dogs), all well behaved."]
  corrections: ["checkout [tuesday](check_out)", "in on [17th](check_in) not [16th](~check_in)", "Can we stay on until [the 13th](check_out) instead of [the 11th](~check_out)?", "no arrive [thurs](check_in) leave [sun](check_out)", "Bring check-in forward from [Saturday](~check_in) to [Friday](check_in).", "[1](dogs) dog not [2](~dogs)", "yes but [7](people) people", "Not [Gull Rock](~property), I meant [Puffin Loft](property).", "we can't leave [monday](~check_out), it'd have to be [sunday](check_out)"]
  questions: ["towels included", "Is checkout always at 10?", "how far's the nearest pub?"]
  chat: ["need a holiday so bad", "It rained all 7 days in Wales last year.", "our collie loves the sea"]

- task: sign up for a library card
  slots: {first_name: "What's your first name?", last_name: "And your last name?", dob: "Date of birth?", email: "What's your email?", branch: "Which branch will you use?"}
  free: []
  requests: ["library card", "join library", "How do you do, I'd like to become a member.", "card for [amara](first_name) [nwosu](last_name)", "surname [james](last_name) first name [elliot](first_name)", "[kowalczyk](last_name), [beata](first_name) [4/6/1991](dob)", "My family name is [Zhou](last_name) and my given name is [Xinyi](first_name). I'd like to join at [Eastgate](branch).", "first [morgan](first_name) last [taylor](last_name)", "Hi, I'm [Rafael](first_name) [dos Santos](last_name), [rafa.ds@example.com](email), and I'd like a card.", "new member [ingrid](first_name) [central](branch) branch", "sign my daughter up, she's a [Papadakis](last_name) like me, first name [Eleni](first_name), born [2 May 2015](dob)"]
  answers:
    first_name: ["[yusuf](first_name)", "[mary jane](first_name) surname [holt](last_name)", "It's [Siobhan](first_name), and [Keane](last_name) is my last name.", "[tuan](first_name) [pham](last_name)", "[Lewis](last_name) is the surname, [Carter](first_name) comes first."]
    last_name: ["[abernathy](last_name)", "[singh](last_name) first name [harleen](first_name)", "That would be [van Wyk](last_name).", "[bond](last_name), [tessa](first_name) [bond](last_name)", "I'm [Noam](first_name) and the last name's [Ben-Ari](last_name)."]
    dob: ["[12/03/1978](dob)", "[9 sept 2001](dob) last name [ito](last_name)", "I was born on [January 30th, 1964](dob)."]
    email: ["[bookworm7@example.com](email)", "[k.osei@example.com](email) first name [kofi](first_name)", "Send things to [hilde_m@example.com](email), please."]
    branch: ["[northfield](branch)", "[park road](branch) surname [duarte](last_name)", "[Riverside](branch) is closest to work."]
  corrections: ["first name [elliott](first_name)", "surname [nwosu-clark](last_name) not [nwosu](~last_name)", "Wrong way round: [Taylor](first_name) is my first name and [Morgan](last_name) is my last.", "no [zhou](last_name) is the surname", "I got married, so change the last name from [Holt](~last_name) to [Ferreira](last_name).", "call me [bea](first_name)", "Yes, but I was born [6/4/1991](dob).", "email is [rds88@example.com](email)", "not [ingrid](~first_name) [inger](first_name)"]
  questions: ["is it free", "Can I borrow more than 10 books?", "do middle names go on the card?"]
  chat: ["just finished middlemarch", "Agatha Christie got me through lockdown.", "love that old book smell"]

- task: send flowers
  slots: {sender: "Who are they from?", recipient: "Who are they for?", bouquet: "Which bouquet?", deliver_on: "When should they arrive?", card_message: "What shall the card say?"}
  free: [card_message]
  requests: ["send flowers", "bouquet delivery", "I've forgotten an anniversary and need help fast.", "from [joel](sender) to [mina](recipient)", "to [aunt bev](recipient) from [cass](sender) [friday](deliver_on)", "[roses](bouquet) for [oksana](recipient)", "[Ravi](sender) here. I'd like [Meera Pillai](recipient) to get some [tulips](bouquet) [tomorrow](deliver_on).", "for [nana](recipient) love [theo](sender)", "Please send [Mrs Adeleke](recipient) the [Spring Meadow](bouquet) on behalf of [Class 4B](sender).", "[lilies](bouquet) [monday](deliver_on) from [gus](sender)", "my boss [Henrik](sender) wants [Paloma Ruiz](recipient) sent something nice"]
  answers:
    sender: ["[fergus](sender)", "[lina](sender) to [baba](recipient)", "Sign them from [the Okonjos](sender).", "me [wes](sender)", "[Chiara](recipient) should know they came from [Matteo](sender)."]
    recipient: ["[dolores whitby](recipient)", "[aiko](recipient) from [ben](sender)", "They're going to my teacher, [Mr Szabo](recipient).", "im [kit](sender) theyre for [roisin](recipient)", "[Farah](recipient), and she needs them by [Saturday](deliver_on)."]
    bouquet: ["[sunflowers](bouquet)", "[peonies](bouquet) for [edie](recipient)", "The [Autumn Glow](bouquet) looks lovely."]
    deliver_on: ["[feb 14](deliver_on)", "[thurs](deliver_on) from [idris](sender)", "Her birthday is [the 8th](deliver_on), so then."]
    card_message: ["[get well soon](card_message)", "[happy 60th mum](card_message)", "Write [Sorry about Tuesday, dinner is on me](card_message).", "[From Paris to Perth, 25 years and counting!](card_message)", "[thanks for looking after bruno](card_message)"]
  corrections: ["to [nina](recipient) not [mina](~recipient)", "from [joel and pip](sender)", "No, [Cass](recipient) is getting them. [Bev](sender) is sending.", "not from [henrik](~sender) from [the sales team](sender)", "Send them to [Lucinda](recipient) instead, still from me.", "no [lilies](~bouquet) she has a cat", "yes but [sunday](deliver_on)", "Change the card to [miss you, see you in June](card_message).", "the sender should read [Theodore](sender), not [Theo](~sender)"]
  questions: ["vase included", "Can they be sent anonymously?", "do you deliver before 9?"]
  chat: ["hay fever is awful", "My gran Iris grew dahlias.", "hope she forgives me"]

- task: list a flat to let
  slots: {rent: "What's the monthly rent?", deposit: "How much is the deposit?", beds: "How many bedrooms?", baths: "How many bathrooms?", landlord: "What's the landlord's name?", blurb: "How would you describe it?"}
  free: [blurb]
  requests: ["list my flat", "new rental ad", "My tenants are leaving and I want to advertise the place.", "[950](rent) pcm [1100](deposit) deposit", "[2](beds) bed [1](baths) bath", "deposit [800](deposit) rent [700](rent)", "I'm asking [$2,400](rent) a month with [$3,000](deposit) down for a [three](beds) bedroom.", "[2](baths) ba [4](beds) br [1850](rent)/mo", "Tenants would lodge [£1,500](deposit) up front and then pay [£1,250](rent). The owner is [Gideon Marsh](landlord).", "[1](beds) bed at [675](rent)", "it's [sunita rao](landlord), got a place with [two](baths) bathrooms and [three](beds) bedrooms to let"]
  answers:
    rent: ["[1200](rent)", "[880](rent) plus [1000](deposit) dep", "After a [€900](deposit) bond it's [€750](rent) a month."]
    deposit: ["[£600](deposit)", "[1400](deposit) and rent [1300](rent)", "I'll hold [five hundred dollars](deposit) against damage."]
    beds: ["[3](beds)", "[2](beds) and [2](baths) baths", "There's [one](baths) bathroom shared by [four](beds) bedrooms."]
    baths: ["[1](baths)", "[1.5](baths) with [3](beds) beds", "It has [two](baths), counting the en suite."]
    landlord: ["[petrakis](landlord)", "[bluegate lettings](landlord)", "That's me, [Aurelio Conti](landlord).", "[wanjiru](landlord) rent [1050](rent)", "it belongs to my aunt, [Halina Sobol](landlord)"]
    blurb: ["[bright top floor flat](blurb)", "[5 mins from the tube](blurb)", "[Refitted in 2022, with 2 parking spaces and bills around £90.](blurb)", "say [quiet street, big garden, free from March](blurb)", "[cosy and near victoria park](blurb)"]
  corrections: ["rent [975](rent)", "deposit [1000](deposit) not [1100](~deposit)", "You swapped them, [800](rent) is the rent and [700](deposit) the deposit.", "[3](beds) beds not [2](~beds)", "Lower the monthly figure from [£1,250](~rent) to [£1,195](rent).", "yes but [2](baths) bath", "The landlord should be [Marsh Holdings](landlord).", "make the description [sunny corner unit with 3 balconies](blurb)", "same rent but only [500](deposit) upfront"]
  questions: ["whats your commission", "Is the deposit capped at 5 weeks?", "can i add photos later?"]
  chat: ["market is crazy", "My first bedsit was 40 quid a week.", "Spent all Sunday painting."]

- task: update staff contact numbers
  slots: {work_phone: "What's your work number?", mobile: "And your mobile?", home_phone: "Do you have a home number?", employee: "What's your name?", staff_id: "What's your staff ID?"}
  free: []
  requests: ["update my numbers", "new phone", "The directory has the wrong contact details for me.", "work [020 7946 0112](work_phone) mob [07700 900341](mobile)", "cell [555-0142](mobile) office [555-0178](work_phone)", "[0113 496 0220](home_phone) home [0113 496 0871](work_phone) work", "This is [Leopold Achterberg](employee). My desk line is now [0161 496 0455](work_phone) and my mobile is [07700 900918](mobile).", "[e4471](staff_id) new mobile [07700 900026](mobile)", "Use [(212) 555-0190](home_phone) for the house and [(646) 555-0133](mobile) for my cell.", "h [555 0107](home_phone) w [555 0164](work_phone) m [555 0119](mobile)", "i'm [zainab koroma](employee), id [20988](staff_id), and you can get me at the office on [029 2018 0346](work_phone)"]
  answers:
    work_phone: ["[0117 496 0503](work_phone)", "[555-0121](work_phone) cell [555-0186](mobile)", "My mobile's [07700 900457](mobile), but at my desk it's [020 7946 0739](work_phone)."]
    mobile: ["[07700 900662](mobile)", "[415 555 0155](mobile) and work [415 555 0102](work_phone)", "The one in my pocket is [+44 7700 900284](mobile)."]
    home_phone: ["[01632 960415](home_phone)", "[555-0138](home_phone) office is [555-0171](work_phone)", "Yes, the landline at home is [0131 496 0694](home_phone)."]
    employee: ["[bartek](employee)", "[moana tuilagi](employee)", "I'm down as [Cormac Devlin](employee).", "[esi](employee) [k2207](staff_id)", "[Yelena Markova](employee), mobile [07700 900573](mobile)"]
    staff_id: ["[77310](staff_id)", "[hr-0915](staff_id) work [555 0149](work_phone)", "My badge says [A55802](staff_id)."]
  corrections: ["mobile is [07700 900314](mobile)", "work [555-0187](work_phone) not [555-0178](~work_phone)", "No, [555-0142](work_phone) is the office one.", "remove home [555 0107](~home_phone)", "Change my cell from [555-0186](~mobile) to [555-0168](mobile).", "Work's right, but home should be [0113 496 0202](home_phone).", "id [e4417](staff_id) sorry", "Yes, but I go by [Leo Achterberg](employee).", "swap them [555 0164](mobile) mobile [555 0119](work_phone) work"]
  questions: ["who sees these", "Do I need the +44 in front?", "is a home number compulsory?"]
  chat: ["dropped my phone in the bath", "Nobody has rung my desk since 2020.", "Denise in HR is a star."]

- task: order a document translation
  slots: {source_lang: "What language is it in now?", target_lang: "What language do you need?", pages: "How many pages?", copies: "How many certified copies?", due: "When do you need it?", instructions: "Any instructions for the translator?"}
  free: [instructions]
  requests: ["translation", "need something translated", "I have a birth certificate the embassy can't read.", "[french](source_lang) to [english](target_lang)", "into [german](target_lang) from [polish](source_lang) [6](pages) pages", "[12](pages) pages [2](copies) copies", "I need a [Spanish](target_lang) version of a [Korean](source_lang) contract by [Friday](due).", "[en](source_lang) > [ja](target_lang) [monday](due)", "It's written in [Farsi](source_lang), runs to [nine](pages) pages, and the court wants it in [Dutch](target_lang).", "[3](copies) copies in [italian](target_lang)", "could you make [two](copies) stamped copies of a [4](pages) page [brazilian portuguese](source_lang) diploma?"]
  answers:
    source_lang: ["[turkish](source_lang)", "[urdu](source_lang) to [english](target_lang)", "I want [Swedish](target_lang), and the original is [Somali](source_lang)."]
    target_lang: ["[mandarin](target_lang)", "[welsh](target_lang) from [english](source_lang)", "The client only reads [Arabic](target_lang)."]
    pages: ["[20](pages)", "[3](pages) and [5](copies) copies", "I need [one](copies) copy of all [fourteen](pages)."]
    copies: ["[2](copies)", "[4](copies) of the [7](pages) pages", "[Three](copies) should be enough."]
    due: ["[tomorrow](due)", "[10 april](due) in [greek](target_lang)", "My appointment means I need it by [next Wednesday](due)."]
    instructions: ["[keep it formal](instructions)", "[skip page 3](instructions)", "[Leave the Latin terms alone and spell my name as Iwona.](instructions)", "tell them [the stamp on page 2 matters most](instructions)", "[us spelling, dates like 4 May](instructions)"]
  corrections: ["into [danish](target_lang) not [german](~target_lang)", "no [english](source_lang) to [french](target_lang)", "The original is actually [Czech](source_lang), not [Polish](~source_lang).", "[1](copies) copy", "from [catalan](source_lang) sorry", "Switch the target from [Spanish](~target_lang) to [Galician](target_lang).", "yes but its [8](pages) pages not [6](~pages)", "Set the instructions to [match the original layout](instructions).", "I can wait until [the 30th](due), same languages."]
  questions: ["price per word", "Is Japanese dearer than French?", "are your translators sworn?"]
  chat: ["failed german at school", "My grandmother spoke 5 languages.", "so much paperwork"]

- task: reserve a table at a bistro
  slots: {party_size: "For how many?", time: "What time?", highchairs: "How many high chairs?", day: "Which day?", name: "Name for the table?"}
  free: []
  requests: ["table please", "book dinner", "Hello, are you taking reservations?", "[4](party_size) at [7](time) [friday](day)", "[8](time) for [2](party_size)", "[sat](day) [6](party_size) people [1](highchairs) highchair", "Could you fit [five](party_size) of us in at [six](time)? We'd need [two](highchairs) high chairs.", "[tonight](day) at [9](time) for [3](party_size) [delacroix](name)", "Around [1](time) on [Sunday](day), please, and we're a party of [10](party_size).", "[2](highchairs) highchairs table of [7](party_size)", "it's [ngozi](name), any chance of a [7:30](time) for [eight](party_size)?"]
  answers:
    party_size: ["[6](party_size)", "[5](party_size) at [8](time)", "We'll come at [7](time) and there'll be [nine](party_size) of us."]
    time: ["[7](time)", "[6](time) for [4](party_size)", "The [three](party_size) of us can be there by [eight](time)."]
    highchairs: ["[1](highchairs)", "[2](highchairs) and [6](party_size) of us total", "Just [one](highchairs), for the baby."]
    day: ["[thursday](day)", "[tmrw](day) [2](party_size) at [12](time)", "We were thinking [the 21st](day) at [5](time)."]
    name: ["[lindqvist](name)", "[abdi](name) for [4](party_size)", "Put it under [Marguerite](name), please.", "[joon ho](name) at [8](time)", "The name's [Tremaine Boyd](name)."]
  corrections: ["[5](party_size) people not [4](~party_size)", "at [8](time) not [7](~time)", "no [7](party_size) at [4](time)", "Same time, but we're down to [three](party_size).", "Could you push us back from [6](~time) to [7](time)?", "only [1](highchairs) highchair", "yes but [saturday](day)", "Book it as [Vasquez](name) rather than [Delacroix](~name).", "for [6](party_size) instead"]
  questions: ["vegan options", "Does the kitchen close at 10?", "is there a set menu for groups over 8?"]
  chat: ["starving", "We had our first date there in 2011.", "my friend Odile raves about the mussels"]

- task: exchange currency
  slots: {sell_ccy: "Which currency do you have?", buy_ccy: "Which currency do you want?", amount: "How much are you changing?", collect_day: "When will you collect it?", customer: "Who's collecting?"}
  free: []
  requests: ["travel money", "change cash", "I'm off abroad and need some foreign notes.", "[gbp](sell_ccy) to [eur](buy_ccy)", "[500](amount) [usd](sell_ccy) into [yen](buy_ccy)", "buy [pesos](buy_ccy) with [dollars](sell_ccy)", "I've got [300](amount) in leftover [Swiss francs](sell_ccy) and would like [sterling](buy_ccy) back.", "need [baht](buy_ccy) have [aud](sell_ccy) [friday](collect_day)", "Can I get [rand](buy_ccy) for my [euros](sell_ccy)? The name is [Pieter Joubert](customer).", "sell [cad](sell_ccy) [1200](amount)", "i'll pop in [tomorrow](collect_day) for some [zloty](buy_ccy), paying in [pounds](sell_ccy)"]
  answers:
    sell_ccy: ["[euros](sell_ccy)", "[nok](sell_ccy) to [sek](buy_ccy)", "I'm after [dirhams](buy_ccy) and I'm holding [US dollars](sell_ccy)."]
    buy_ccy: ["[rupees](buy_ccy)", "[lira](buy_ccy) from [gbp](sell_ccy)", "Turn it all into [Korean won](buy_ccy), please."]
    amount: ["[250](amount)", "[800](amount) into [chf](buy_ccy)", "About [two thousand](amount), I think."]
    collect_day: ["[monday](collect_day)", "[sat](collect_day) [eur](sell_ccy) to [huf](buy_ccy)", "I can come by on [the 6th](collect_day)."]
    customer: ["[salma](customer)", "[declan frye](customer)", "My son [Arjun Bhatt](customer) will fetch it.", "[kwabena](customer) [tuesday](collect_day)", "I will, [Liesel Hartmann](customer)."]
  corrections: ["no [eur](sell_ccy) to [gbp](buy_ccy)", "want [yuan](buy_ccy) not [yen](~buy_ccy)", "I'm paying with [Canadian dollars](sell_ccy), not [US dollars](~sell_ccy).", "[600](amount) instead", "from [nzd](sell_ccy) sorry", "Apparently they don't take [euros](~buy_ccy) there, so give me [koruna](buy_ccy).", "yes but collect [thursday](collect_day)", "It'll be [Annika Joubert](customer) picking up.", "change what i'm selling from [cad](~sell_ccy) to [usd](sell_ccy)"]
  questions: ["need id", "Is the euro up against the pound today?", "can i have notes smaller than 50?"]
  chat: ["cant wait for the beach", "I still have a jar of pesetas somewhere.", "3 sleeps to go"]

- task: hire a van one way
  slots: {pickup_depot: "Where will you collect the van?", return_depot: "Where will you leave it?", pickup_time: "What time are you collecting?", return_time: "What time will you drop it off?", driver: "Who's driving?", load: "What are you carrying?"}
  free: [load]
  requests: ["van hire", "one way rental", "I'm moving house and need something bigger than my car.", "collect [croydon](pickup_depot) drop [brighton](return_depot)", "[8](pickup_time) til [6](return_time)", "drop off [tacoma](return_depot) pick up [portland](pickup_depot)", "I'd leave it in [Aberdeen](return_depot) at [7pm](return_time), after getting it from [Stirling](pickup_depot) at [9am](pickup_time).", "[wigan](pickup_depot) [7am](pickup_time) to [telford](return_depot) [3pm](return_time)", "[Malachi Stroud](driver) will be driving, from your [Fresno](pickup_depot) lot to the [Reno](return_depot) one.", "back by [5](return_time) out at [10](pickup_time)", "can i take a van at [noon](pickup_time) and hand it in at [cardiff bay](return_depot)?"]
  answers:
    pickup_depot: ["[slough](pickup_depot)", "[ely](pickup_depot) ending [lincoln](return_depot)", "It finishes up in [Austin](return_depot), but I'd get it in [Waco](pickup_depot)."]
    return_depot: ["[inverness](return_depot)", "[dover](return_depot) by [4](return_time)", "At [Salford Quays](return_depot), if I can start from [Chester](pickup_depot)."]
    pickup_time: ["[8.30](pickup_time)", "[9](pickup_time) back [2](return_time)", "I'll be there for the keys at [seven](pickup_time)."]
    return_time: ["[6pm](return_time)", "[8](return_time) collecting [11](pickup_time)", "If I get it at [1](pickup_time), I can have it back for [9](return_time)."]
    driver: ["[bogdan](driver)", "[keisha lamont](driver)", "My flatmate, [Iker Etxeberria](driver).", "[nils](driver) from [harlow](pickup_depot)", "I am. [Shirin Daneshvar](driver)."]
    load: ["[sofa and 20 boxes](load)", "[band gear](load)", "[A piano my aunt in Lewes left me, about 200 kg.](load)", "mostly [flat pack stuff and 2 bikes](load)", "[everything from a 1 bed flat](load)"]
  corrections: ["drop [hove](return_depot) not [brighton](~return_depot)", "collect at [9](pickup_time)", "return [7](return_time) instead of [6](~return_time)", "Sorry, I'm picking up in [Tacoma](pickup_depot) and returning in [Portland](return_depot).", "Move the collection from [Wigan](~pickup_depot) to [Bolton](pickup_depot).", "yes but back at [4](return_time)", "[Renata Klima](driver) is driving now.", "Change the load to [a fridge and 6 chairs](load).", "not [10](~pickup_time) for pickup [10.45](pickup_time)"]
  questions: ["mileage limit", "Can a 23 year old drive it?", "is the Leeds depot open late?"]
  chat: ["hate moving", "This is my 4th house in 3 years.", "Uncle Ray once reversed into a pond."]

- task: set a thermostat schedule
  slots: {day_temp: "What temperature during the day?", night_temp: "And at night?", on_at: "When should the heating come on?", off_at: "When should it go off?", zone: "Which room or zone?"}
  free: []
  requests: ["heating schedule", "set thermostat", "The house is never warm at the right times.", "[21](day_temp) day [17](night_temp) night", "on [6](on_at) off [10](off_at)", "nights [62](night_temp) days [70](day_temp) [upstairs](zone)", "Keep the [nursery](zone) at [18 degrees](night_temp) overnight and [20 degrees](day_temp) while we're up.", "off at [11](off_at) on at [7](on_at) [lounge](zone)", "Fire it up at [5:45](on_at), hold [19.5](day_temp) through the day, and shut it down at [9pm](off_at).", "daytime [20](day_temp) from [7](on_at) to [22:00](off_at)", "i sleep badly unless the [main bedroom](zone) drops to [15](night_temp)"]
  answers:
    day_temp: ["[20](day_temp)", "[22](day_temp) and [16](night_temp) overnight", "We sleep at [60F](night_temp), but I like [68F](day_temp) when I'm awake."]
    night_temp: ["[16](night_temp)", "[14](night_temp) days [19](day_temp)", "Let it fall to [seventeen](night_temp)."]
    on_at: ["[6.30](on_at)", "[5](on_at) until [9](off_at)", "It goes off at [midnight](off_at), so on again at [eight](on_at)."]
    off_at: ["[11pm](off_at)", "[10](off_at) on at [6](on_at)", "Cut it at [half nine](off_at), please."]
    zone: ["[kitchen](zone)", "[office](zone) [21](day_temp) daytime", "Do the [whole house](zone)."]
  corrections: ["night [18](night_temp)", "day [22](day_temp) not [21](~day_temp)", "off at [10.30](off_at) instead", "No, [17](night_temp) was for the night.", "Have it come on at [6:15](on_at) rather than [7](~on_at).", "Lower the overnight setting from [62](~night_temp) to [59](night_temp).", "not [lounge](~zone) [hallway](zone)", "yes but on [5](on_at)", "Times are fine, but make the days a toasty [23](day_temp)."]
  questions: ["does this do hot water", "Is 18 warm enough for a baby?", "will it remember after a power cut?"]
  chat: ["freezing out", "It was minus 4 on Tuesday.", "dad never let us touch the dial"]

- task: report a match result
  slots: {home_team: "Who was at home?", away_team: "Who were the visitors?", home_score: "How many did the home side score?", away_score: "And the away side?", report: "Anything for the match report?"}
  free: [report]
  requests: ["submit result", "got a score", "I refereed this morning and need to log the game.", "[rovers](home_team) [3](home_score) [athletic](away_team) [1](away_score)", "[hawks](away_team) at [bulldogs](home_team)", "home [2](home_score) away [4](away_score)", "[Thornbury Town](away_team) went to [Yate United](home_team) and won, scoring [two](away_score) to the hosts' [one](home_score).", "[red lion](home_team) v [old boys](away_team) [0](home_score)-[5](away_score)", "We're [Inter Hackney](home_team) and we hosted [Sporting Bow](away_team).", "visitors [6](away_score) hosts [6](home_score)", "result for [kelso colts](away_team), away to [duns](home_team), we only managed [1](away_score)"]
  answers:
    home_team: ["[wanderers](home_team)", "[ferndale](home_team) vs [porth](away_team)", "[Vikings](away_team) travelled, so it was [Marlow Saints](home_team).", "[ac morley](home_team) scored [2](home_score)", "It was played at our ground, we're [Lakeside FC](home_team)."]
    away_team: ["[corinthians](away_team)", "[otters](away_team) at [pumas](home_team)", "We had [Real Salford](away_team) over.", "[north end](away_team) got [3](away_score)", "[Tigres](home_team) were hosting [Bayview High](away_team)."]
    home_score: ["[2](home_score)", "[1](home_score) and away [3](away_score)", "The visitors got [four](away_score) and the home lot got [five](home_score)."]
    away_score: ["[nil](away_score)", "[2](away_score) home got [7](home_score)", "They went back with [three](away_score)."]
    report: ["[clean game](report)", "[red card for number 9](report)", "[Kickoff was 20 minutes late and Okoro scored 2 headers.](report)", "put [pitch waterlogged since friday](report)", "[keeper broke a finger, 1 sub used](report)"]
  corrections: ["home got [4](home_score)", "away [2](away_score) not [1](~away_score)", "No, [Athletic](home_team) were at home and [Rovers](away_team) away.", "visitors were [falcons](away_team) not [hawks](~away_team)", "Change the hosts' score from [0](~home_score) to [1](home_score).", "yes but it ended [3](home_score)-[2](away_score)", "The home side's full name is [Red Lion Veterans](home_team).", "Make the report say [abandoned after 80 minutes](report).", "hosts [chirnside](home_team) sorry"]
  questions: ["when does the table update", "Is it still 3 points for a walkover?", "do both captains have to confirm?"]
  chat: ["what a game", "I scored 30 in a season once.", "arsenal were dire last night"]

- task: forward my post
  slots: {old_address: "What's the old address?", new_address: "What's the new one?", start_date: "When should forwarding start?", end_date: "When should it stop?", addressee: "Whose post is it?"}
  free: []
  requests: ["redirect mail", "moving house", "I don't want my letters going to the wrong place.", "[3 ash grove](old_address) to [71 harbour st](new_address)", "new [9 kiln lane](new_address) old [250 high road](old_address)", "[1 june](start_date) to [1 dec](end_date)", "I'm now at [412 Pecan Drive](new_address), but everything still goes to [18 Alder Court](old_address).", "until [march](end_date) starting [monday](start_date)", "Please send anything for [Ottoline Fairfax](addressee) on to [Flat 2, 60 Union Road](new_address) from [5 May](start_date).", "leaving [7 the crescent](old_address) [friday](start_date)", "we swapped [22 dock street](old_address) for [5 hilltop way](new_address), name's [benedikt sauer](addressee)"]
  answers:
    old_address: ["[44 chapel row](old_address)", "[8 fern st](old_address) now [19 bay rd](new_address)", "We're off to [2 Abbey Mews](new_address) after years at [130 Station Road](old_address)."]
    new_address: ["[apt 6b 900 lake ave](new_address)", "[12 rook lane](new_address) was [35 west end](old_address)", "We'll be living at [Rose Cottage, Church Lane](new_address)."]
    start_date: ["[next tuesday](start_date)", "[10 jan](start_date) thru [10 apr](end_date)", "It should run up to [Christmas](end_date), beginning [October 1st](start_date)."]
    end_date: ["[31 august](end_date)", "[nov 15](end_date) from [may 15](start_date)", "Keep it going until [the end of February](end_date)."]
    addressee: ["[imogen](addressee)", "[chidi ezeani](addressee)", "It's my late father's, [Vaclav Novotny](addressee).", "[lupe](addressee) at [27 vine st](old_address) before", "Mine, [Saoirse Tan](addressee)."]
  corrections: ["new is [17 harbour st](new_address)", "old [205 high road](old_address) not [250 high road](~old_address)", "No, I'm leaving [9 Kiln Lane](old_address), not moving to it.", "stop [1 jan](end_date)", "Delay the start from [1 June](~start_date) to [15 June](start_date).", "The sale fell through, so forward to [6 Teal Close](new_address) instead of [5 Hilltop Way](~new_address).", "yes but from [wednesday](start_date)", "The name should be [Benedict Sauer](addressee).", "end [april](end_date) not [march](~end_date)"]
  questions: ["parcels too", "How much is it for 12 months?", "can you forward to Ireland?"]
  chat: ["boxes everywhere", "We lived there for 22 years.", "I'll miss Terry the postman."]

- task: set up a used car alert
  slots: {min_price: "What's your lowest price?", max_price: "And the most you'd pay?", year_from: "Oldest year you'd consider?", year_to: "And the newest?", car_model: "Which car are you after?", must_haves: "Any must-haves?"}
  free: [must_haves]
  requests: ["car alert", "looking for a used car", "Could you tell me when something suitable comes in?", "[3k](min_price) to [6k](max_price)", "[golf](car_model) [2015](year_from)-[2019](year_to)", "max [9000](max_price) min [4000](min_price)", "I want a [Honda Jazz](car_model), no newer than [2020](year_to) and no older than [2014](year_from).", "under [5000](max_price) [2012](year_from) onwards", "Anything between [$8,000](min_price) and [$14,500](max_price), as long as it's a [Tacoma](car_model).", "[2000](min_price) to [2500 quid](max_price) years [2005](year_from) to [2010](year_to)", "i can stretch to [twelve grand](max_price) but don't show me junk below [seven grand](min_price)"]
  answers:
    min_price: ["[1500](min_price)", "[2k](min_price) up to [4k](max_price)", "My ceiling is [£10,000](max_price), so start at [£6,500](min_price)."]
    max_price: ["[7500](max_price)", "[20k](max_price) at least [12k](min_price)", "I can't go over [$9,999](max_price)."]
    year_from: ["[2016](year_from)", "[2011](year_from) thru [2017](year_to)", "Nothing made before [2018](year_from)."]
    year_to: ["[2022](year_to)", "[2021](year_to) back to [2013](year_from)", "They ruined it after [2019](year_to), so stop there."]
    car_model: ["[fiesta](car_model)", "[skoda octavia](car_model) under [8k](max_price)", "I've always wanted a [Mazda MX-5](car_model).", "[prius](car_model) [2017](year_from) or later", "probably a [Kia Sportage](car_model)"]
    must_haves: ["[automatic](must_haves)", "[5 doors and under 60000 miles](must_haves)", "[It has to take 3 child seats across the back.](must_haves)", "i'd need [a tow bar and full history](must_haves)", "[not white, 1 owner if possible](must_haves)"]
  corrections: ["max [7k](max_price)", "min [3500](min_price) not [4000](~min_price)", "Raise the top end from [5000](~max_price) to [5800](max_price).", "oldest [2016](year_from)", "No, [2020](year_to) is the newest I want.", "Go back as far as [2010](year_from) instead of [2012](~year_from).", "[polo](car_model) not [golf](~car_model)", "Change the must-haves to [heated seats and 2 keys](must_haves).", "yes but up to [2023](year_to)"]
  questions: ["do you part exchange", "Are diesels from 2015 still allowed in London?", "how often will you email?"]
  chat: ["old one finally died", "I learned to drive in a 1998 Micra.", "petrol prices eh"]

- task: swap a work shift
  slots: {requester: "What's your name?", cover: "Who's swapping with you?", give_day: "Which day are you giving up?", take_day: "Which day will you work instead?", reason: "What's the reason?"}
  free: [reason]
  requests: ["shift swap", "need to change my rota", "A colleague and I would like to trade days.", "off [tuesday](give_day) on [thursday](take_day)", "[dana](cover) covering [luca](requester)", "work [sun](take_day) instead of [sat](give_day)", "It's [Precious Moyo](requester). [Aled](cover) will do my [Friday](give_day) and I'll do his [Monday](take_day).", "im [hana](requester) swapping with [rob](cover)", "[Santiago](cover) has agreed to stand in for me on [the 14th](give_day).", "take [weds](take_day) drop [mon](give_day)", "i'll pick up [the 9th](take_day) if [marisol](cover) has my [6th](give_day), this is [eoin](requester) btw"]
  answers:
    requester: ["[tobias](requester)", "[nadia](requester) with [col](cover)", "[Ines](cover) is covering, and I'm [Darnell Pope](requester).", "[suki lam](requester)", "You're talking to [Olumide](requester)."]
    cover: ["[fran](cover)", "[jakub](cover) for me [alys](requester)", "[Rekha Nair](cover) said she'd do it.", "[big steve](cover) takes [sunday](give_day)", "I'm [Mateus](requester), and the other person is [Gwil](cover)."]
    give_day: ["[saturday](give_day)", "[fri](give_day) for his [tues](take_day)", "I'll work [the 22nd](take_day) so I can have [the 20th](give_day) off."]
    take_day: ["[monday](take_day)", "[thurs](take_day) and off [weds](give_day)", "I'd come in on [3 March](take_day) to make it up."]
    reason: ["[dentist](reason)", "[no childcare](reason)", "[My sister Ola lands at 6 and I'm collecting her.](reason)", "because [my exam got moved from monday](reason)", "[done 7 days straight](reason)"]
  corrections: ["working [friday](take_day) not [thursday](~take_day)", "off [weds](give_day) sorry", "No, I'm [Dana](requester). [Luca](cover) is the one covering.", "with [shay](cover) not [rob](~cover)", "The day I can't do is [the 15th](give_day), not [the 14th](~give_day).", "[Aled](~cover) backed out, so it's [Mirela](cover) now.", "yes but ill do [tuesday](take_day)", "Put the reason as [hospital appointment at 2](reason).", "my name is spelt [hannah](requester)"]
  questions: ["who approves it", "Do Sundays still pay double?", "can i swap with someone on nights?"]
  chat: ["feet are killing me", "Pauline brought cake in on Monday.", "We did 400 covers last night."]

- task: record a baby's check-up
  slots: {baby: "What's the baby's name?", parent: "And the parent's name?", age_weeks: "How many weeks old?", weight: "What's the weight?", length: "And the length?", concerns: "Any concerns?"}
  free: [concerns]
  requests: ["log a weigh in", "baby check", "We've just had the measurements done and I'd like to record them.", "[6 weeks](age_weeks) [4.8 kilo](weight) baby", "mum [leila](parent) baby [zayd](baby)", "length [58](length) weight [5.2](weight)", "[Posy](baby) is [twelve weeks](age_weeks) now and came in at [13 lb](weight). I'm her dad, [Anders](parent).", "[54cm](length) [4.1kg](weight) week [3](age_weeks)", "This is [Adaeze Obi](parent), with an update on [Kamsi](baby), who measured [24 inches](length).", "[remy](baby) son of [colette](parent)", "she weighs [7](weight) now, at [20 weeks](age_weeks), and she's [65](length) long"]
  answers:
    baby: ["[arlo](baby)", "[mei](baby) mum is [shu fen](parent)", "We named him [Tiago](baby).", "[wren](baby) [9 wks](age_weeks)", "I'm [Bronagh](parent) and the little one is [Fia](baby)."]
    parent: ["[yasmin](parent)", "[piotr](parent) dad of [zosia](baby)", "[Ezra](baby)'s mother is [Talia Rosen](parent).", "[marcus oyelaran](parent)", "That's me, [Anh Dao](parent)."]
    age_weeks: ["[8](age_weeks)", "[10](age_weeks) weighing [6](weight)", "He's [5.5 kg](weight) and turned [seven weeks](age_weeks) today."]
    weight: ["[9lb 4oz](weight)", "[6.3](weight) length [61](length)", "At [16 weeks](age_weeks) she's up to [6800 g](weight)."]
    length: ["[57](length)", "[60](length) and weighs [5.9](weight)", "They stretched him out to [22 in](length)."]
    concerns: ["[cradle cap](concerns)", "[wakes every 2 hours](concerns)", "[She only took 60 ml on Sunday and seems sleepy.](concerns)", "just that [his brother Ivo has chickenpox](concerns)", "[rash since the 8 week jabs](concerns)"]
  corrections: ["[7 weeks](age_weeks) not [6](~age_weeks)", "weight [5.4](weight)", "No, [Leila](baby) is the baby and [Zayd](parent) is her father.", "length [59](length) not [58](~length)", "I misread the scale, it's [4.3kg](weight) rather than [4.1kg](~weight).", "baby is [posie](baby)", "Yes, but list [Solveig](parent) as the parent.", "Change my concern to [spits up after most feeds](concerns).", "The weight's right but he's [56 cm](length) long."]
  questions: ["next jabs when", "Is 4 kg small for a month old?", "can i see the growth chart?"]
  chat: ["no sleep again", "I was a 10 pound baby myself.", "she smiled at grandpa joe"]

- task: get a parcel quote
  slots: {len: "How long is the box?", wid: "How wide?", hgt: "How tall?", from_zip: "What postcode is it leaving from?", to_zip: "What postcode is it going to?", contents: "What's inside?"}
  free: [contents]
  requests: ["parcel quote", "ship a box", "What would it cost me to post something bulky?", "[40](len) x [30](wid) x [20](hgt)", "[10001](from_zip) to [94110](to_zip)", "to [m4 5jd](to_zip) from [bs3 1qp](from_zip)", "It stands [90 cm](hgt) tall, [35 cm](wid) wide and [50 cm](len) long, and it's bound for [EH6 4AA](to_zip).", "h [12](hgt) w [18](wid) l [24](len)", "I'm in [60614](from_zip) and my buyer is in [33139](to_zip).", "[120](len) long [15](hgt) high from [ls6 2ue](from_zip)", "need a price for delivery to [2026](to_zip), collected at [3056](from_zip), about [two feet](wid) across"]
  answers:
    len: ["[45](len)", "[60](len) by [40](wid) by [25](hgt)", "It's [10 in](wid) wide and [32 in](len) end to end."]
    wid: ["[28cm](wid)", "[30](wid) and [55](hgt) tall", "The length is [70](len), and the width's [22](wid)."]
    hgt: ["[16](hgt)", "[8](hgt) high [14](len) long", "It comes up to about [half a metre](hgt)."]
    from_zip: ["[ne2 1ab](from_zip)", "[78704](from_zip) going [02139](to_zip)", "It's headed for [CF11 9LJ](to_zip), and I'm at [OX4 1HR](from_zip)."]
    to_zip: ["[97214](to_zip)", "[g12 8qq](to_zip) from [n16 0as](from_zip)", "She lives in [55408](to_zip)."]
    contents: ["[books](contents)", "[2 lamps and a rug](contents)", "[A 27 inch monitor I'm returning to Dell.](contents)", "it's [6 jars of homemade jam](contents)", "[xmas presents for noah](contents)"]
  corrections: ["height [25](hgt)", "[35](wid) wide not [30](~wid)", "Sorry, it's going to [10001](to_zip) and coming from [94110](from_zip).", "to [m4 6jd](to_zip)", "I found a shorter box, so change the length from [120](~len) to [100](len).", "not from [60614](~from_zip) from [60647](from_zip)", "Yes, but [18](hgt) is the height and [12](wid) the width.", "List the contents as [3 framed prints](contents).", "Only the destination is wrong, it should be [EH7 5BB](to_zip)."]
  questions: ["is it tracked", "Do you take anything over 30 kg?", "can i send batteries?"]
  chat: ["out of bubble wrap", "I sold 14 things online this month.", "The last courier left it in a hedge."]

- task: request a song dedication
  slots: {song: "Which song?", artist: "Who's it by?", caller: "Who's asking?", dedicated_to: "Who's it for?", slot_time: "When should we play it?"}
  free: []
  requests: ["song request", "play something for me", "I'd love to get a dedication on the show.", "[jolene](song) by [dolly parton](artist)", "[adele](artist) [hello](song)", "for [maz](dedicated_to) from [tunde](caller)", "This is [Lorna](caller). Could [Hamish](dedicated_to) hear [Caledonia](song) at [5](slot_time)?", "[queen](artist) for [ziggy](dedicated_to) at [8am](slot_time)", "Please play [Toto](artist)'s [Africa](song) from [Bilal](caller) to [Noreen](dedicated_to).", "[valerie](song) for [philippa](dedicated_to)", "my wife [consuelo](dedicated_to) adores the [nina simone](artist) version of [feeling good](song)"]
  answers:
    song: ["[wonderwall](song)", "[dreams](song) [fleetwood mac](artist)", "That [Bill Withers](artist) one, [Lean on Me](song).", "[rhiannon](song) for [carys](dedicated_to)", "It's called [Dancing in the Dark](song)."]
    artist: ["[burna boy](artist)", "[prince](artist) [purple rain](song)", "I think it's [The Cranberries](artist).", "[yesterday](song) is by [the beatles](artist)", "[Shakira](artist) sings it, and it's for [Ximena](dedicated_to)."]
    caller: ["[denzel](caller)", "[ffion](caller) for [taid](dedicated_to)", "Say it's from [Gurpreet](caller).", "[mo](caller) to [stella](dedicated_to)", "[Agnes](dedicated_to) will know me as [Bunny](caller)."]
    dedicated_to: ["[kenji](dedicated_to)", "[rosa](dedicated_to) from [ilya](caller)", "It goes out to [the night crew](dedicated_to).", "im [baz](caller) its for [trish](dedicated_to)", "My best mate [Tevita](dedicated_to), around [noon](slot_time)."]
    slot_time: ["[7.15](slot_time)", "[6](slot_time) for [orla](dedicated_to)", "She's in the car at [half past four](slot_time)."]
  corrections: ["for [maxine](dedicated_to) not [maz](~dedicated_to)", "from [babatunde](caller)", "No, [Hamish](caller) is me and [Lorna](dedicated_to) is who it's for.", "[skyfall](song) instead", "I want the [Amy Winehouse](artist) one, not [The Zutons](~artist).", "anyone but [queen](~artist)", "Same singer, but swap [Jolene](~song) for [9 to 5](song).", "yes but at [9](slot_time)", "call me [billy](caller) on air"]
  questions: ["can i listen back", "Why do you never play any Bowie?", "who's presenting on Saturday?"]
  chat: ["great show", "I saw Blur live in 1995.", "cant sing to save my life"]

- task: apply for a sofa payment plan
  slots: {price: "What's the total price?", down_payment: "How much can you put down?", monthly: "How much a month?", product: "Which sofa is it?", applicant: "Who's applying?"}
  free: []
  requests: ["finance", "pay in instalments", "Can I spread the cost of a sofa?", "[1200](price) total [200](down_payment) down", "[100](down_payment) now [50](monthly) a month", "deposit [300](down_payment) price [1899](price) [harlow corner](product)", "I could manage [£40](monthly) monthly on the [£950](price) [Dorset](product) if I pay [£150](down_payment) today.", "[75](monthly) pm on [1500](price)", "I'm [Rosalind Achebe](applicant), and I'd like to put [$500](down_payment) towards a couch that costs [$2,300](price).", "[kivik](product) [799](price) with [80](down_payment) upfront", "the tag says [two grand](price) and i can do [a hundred](monthly) each payday"]
  answers:
    price: ["[1450](price)", "[999](price) with [99](down_payment) deposit", "Before my [£250](down_payment) deposit it comes to [£1,700](price)."]
    down_payment: ["[120](down_payment)", "[400](down_payment) then [60](monthly) monthly", "Of the [$1,100](price), I have [$275](down_payment) ready."]
    monthly: ["[45](monthly)", "[90](monthly) after [350](down_payment) down", "No more than [sixty pounds](monthly)."]
    product: ["[oslo](product)", "[chesterfield grand](product)", "The green one, I think it's the [Bellamy](product).", "[cloud](product) at [2100](price)", "It's the [Juniper sleeper](product), with [200](down_payment) down."]
    applicant: ["[stavros](applicant)", "[naledi khumalo](applicant)", "It'll be in my partner's name, [Jens Overgaard](applicant).", "[itzel](applicant) [55](monthly) a month", "I am, [Clifford Yeo](applicant)."]
  corrections: ["[250](down_payment) down not [200](~down_payment)", "price is [1799](price)", "No, [100](monthly) is the monthly and [50](down_payment) is the deposit.", "[65](monthly) a month instead", "It's gone in the sale, from [£950](~price) to [£820](price).", "Cut the deposit from [$500](~down_payment) to [$350](down_payment), and keep the rest.", "[ektorp](product) not [kivik](~product)", "Yes, but the applicant is [Chinwe Achebe](applicant).", "cant do [75](~monthly) monthly make it [70](monthly)"]
  questions: ["credit check needed", "Is it 0% for the first year?", "can i settle early?"]
  chat: ["springs have gone on ours", "We paid 50 quid for our first settee.", "The dog will claim it anyway."]

- task: order party food
  slots: {meat_qty: "How many meat meals?", veg_qty: "How many vegetarian?", vegan_qty: "And how many vegan?", company: "Which company is it for?", delivery_time: "What time should it arrive?", allergies: "Any allergies or other notes?"}
  free: [allergies]
  requests: ["catering order", "lunch for the office", "We're having a leaving do and need feeding.", "[10](meat_qty) meat [4](veg_qty) veggie", "[2](vegan_qty) vegan [6](veg_qty) veg [12](meat_qty) meat", "veg [8](veg_qty) meat [15](meat_qty) at [1](delivery_time)", "[Northwind Legal](company) needs [twenty](meat_qty) with meat and [five](vegan_qty) plant based by [12:30](delivery_time).", "vegan x[3](vegan_qty) veggie x[7](veg_qty)", "We have [nine](veg_qty) vegetarians, [one](vegan_qty) vegan and [fourteen](meat_qty) who eat anything.", "[30](meat_qty) meat for [okapi labs](company)", "could you bring [6](vegan_qty) vegan boxes at [6](delivery_time)?"]
  answers:
    meat_qty: ["[18](meat_qty)", "[11](meat_qty) and [3](veg_qty) veggie", "Take off the [4](vegan_qty) vegans and that leaves [16](meat_qty)."]
    veg_qty: ["[5](veg_qty)", "[7](veg_qty) plus [2](vegan_qty) vegan", "It's [25](meat_qty) meat, so [ten](veg_qty) vegetarian."]
    vegan_qty: ["[0](vegan_qty)", "[3](vegan_qty) veggie [9](veg_qty)", "Only [two](vegan_qty) this time."]
    company: ["[brightwell](company)", "[patel and sons](company)", "Invoice [Fjord Analytics](company), please.", "[kestrel media](company) at [noon](delivery_time)", "We're [Studio Nomura](company), with [8](veg_qty) vegetarians."]
    delivery_time: ["[12.15](delivery_time)", "[2](delivery_time) with [20](meat_qty) meat", "Get it here for [one o'clock](delivery_time)."]
    allergies: ["[no nuts](allergies)", "[2 are coeliac](allergies)", "[Sandeep can't have sesame, so label 1 box for him.](allergies)", "just that [the lift is out until thursday](allergies)", "[keep 3 of the meat ones halal](allergies)"]
  corrections: ["[5](veg_qty) veggie not [4](~veg_qty)", "meat [14](meat_qty)", "No, the [6](vegan_qty) are vegan and the [2](veg_qty) are vegetarian.", "add [1](vegan_qty) vegan", "Take the meat down from [20](~meat_qty) to [17](meat_qty).", "yes but at [1.30](delivery_time)", "Bill [Okapi Group](company) instead of [Okapi Labs](~company).", "Change the note to [1 shellfish allergy, severe](allergies).", "not [3](~vegan_qty) vegan [4](vegan_qty) rest is fine"]
  questions: ["plates included", "Is there a minimum of 10?", "what's in the vegan one?"]
  chat: ["hungry already", "Maureen is retiring after 35 years.", "I went veggie for a week once."]

- task: change a phone plan
  slots: {current_plan: "Which plan are you on?", new_plan: "Which plan do you want?", data_gb: "How many gigabytes do you need?", lines: "How many lines?", account_holder: "Who's the account holder?"}
  free: []
  requests: ["change plan", "upgrade", "I think I'm on the wrong tariff.", "[basic](current_plan) to [plus](new_plan)", "want [unlimited](new_plan) on [starter](current_plan) now", "[3](lines) lines [20](data_gb) gig", "Please put me on [Family Max](new_plan). I've had [Solo Saver](current_plan) for years.", "[50](data_gb) gb [2](lines) sims [flex](new_plan)", "It's [Ignatius Bello](account_holder). Take me off [Premium](current_plan) and give me [Essentials](new_plan).", "to [gold](new_plan) from [silver](current_plan)", "we've outgrown [lite](current_plan), there's [four](lines) phones and we burn through [100](data_gb) gigs"]
  answers:
    current_plan: ["[pay as you go](current_plan)", "[bronze](current_plan) going to [gold](new_plan)", "I'd like [Traveller](new_plan), but right now it's [Everyday](current_plan).", "[student](current_plan) [1](lines) line", "My bill says [Connect Plus](current_plan)."]
    new_plan: ["[ultra](new_plan)", "[duo](new_plan) from [solo](current_plan)", "[Go Big](new_plan) sounds better than the [Mini](current_plan) I've got.", "[business pro](new_plan) [6](lines) lines", "Let's try [Evergreen](new_plan)."]
    data_gb: ["[30](data_gb)", "[10](data_gb) on [2](lines) lines", "Across [five](lines) phones we'd want [eighty](data_gb)."]
    lines: ["[4](lines)", "[2](lines) with [15](data_gb) gb", "Just the [one](lines), for me."]
    account_holder: ["[mehmet](account_holder)", "[joanie leblanc](account_holder)", "It's under my mother, [Rukmini Iyer](account_holder).", "[sione](account_holder) on [basic](current_plan)", "That would be [Astrid Nyholm](account_holder)."]
  corrections: ["no [plus](current_plan) to [basic](new_plan)", "want [platinum](new_plan) not [gold](~new_plan)", "I checked, and I'm actually on [Standard](current_plan), not [Starter](~current_plan).", "[4](lines) lines", "Bump the data from [20](~data_gb) to [40](data_gb), same lines.", "[Family Max](~new_plan) is too dear, so move me to [Family Lite](new_plan).", "yes but [25](data_gb) gig", "The holder is [Comfort Bello](account_holder), my wife.", "currently [classic](current_plan) sorry"]
  questions: ["keep my number", "Does Premium include roaming in Spain?", "is there an exit fee?"]
  chat: ["signal is rubbish here", "My first phone was a Nokia 3310.", "teenagers eat data"]

- task: log a mileage claim
  slots: {start_place: "Where did the trip start?", end_place: "Where did it end?", odo_start: "Odometer at the start?", odo_end: "And at the end?", claimant: "Who's claiming?", trip_purpose: "What was the trip for?"}
  free: [trip_purpose]
  requests: ["mileage claim", "log a trip", "I used my own car for work and want to claim it back.", "[head office](start_place) to [swindon](end_place)", "[45210](odo_start) to [45298](odo_end)", "end [8840](odo_end) start [8715](odo_start)", "I got to [Dayton](end_place) with [61,402](odo_end) on the clock, having left [Toledo](start_place) on [61,251](odo_start).", "[kettering](end_place) from [home](start_place) [ruaridh](claimant)", "Claim for [Folasade Ige](claimant), who drove out to [the Corby plant](end_place) from [the warehouse](start_place).", "[depot](start_place) [ipswich](end_place) [12030](odo_start)-[12104](odo_end)", "the dash read [30977](odo_end) when i parked and [30912](odo_start) when i set off"]
  answers:
    start_place: ["[guildford](start_place)", "[the clinic](start_place) to [woking](end_place)", "I ended up in [Tempe](end_place) but began in [Mesa](start_place)."]
    end_place: ["[site b](end_place)", "[hexham](end_place) from [durham](start_place)", "My last stop was [the county courthouse](end_place)."]
    odo_start: ["[22140](odo_start)", "[7300](odo_start) finished [7386](odo_end)", "It says [90,455](odo_end) now and it was [90,310](odo_start) before."]
    odo_end: ["[22219](odo_end)", "[5162](odo_end) up from [5098](odo_start)", "On arrival it showed [118004](odo_end)."]
    claimant: ["[oyelola](claimant)", "[grant mcteague](claimant)", "It's my claim, [Zsofia Balogh](claimant).", "[hiro](claimant) to [akron](end_place)", "Pay it to [Camille Thibodeaux](claimant)."]
    trip_purpose: ["[client visit](trip_purpose)", "[delivering 12 laptops](trip_purpose)", "[Covering for Janet, who was off sick on Monday.](trip_purpose)", "it was for [the 2 day safety course](trip_purpose)", "[meeting the auditors from leeds](trip_purpose)"]
  corrections: ["ended [45289](odo_end)", "start [8751](odo_start) not [8715](~odo_start)", "Other direction: I drove to [head office](end_place) from [Swindon](start_place).", "to [wellingborough](end_place) not [kettering](~end_place)", "Change the final reading from [12104](~odo_end) to [12140](odo_end).", "I didn't leave from [home](~start_place), I left from [the gym](start_place).", "yes but from [lima](start_place)", "Make the purpose [quarterly stock check at 3 shops](trip_purpose).", "claimant is [rory](claimant)"]
  questions: ["whats the rate", "Is it still 45p after 10,000 miles?", "does parking go on this too?"]
  chat: ["roadworks all the way", "This car has done 200,000 miles.", "Got through a whole audiobook on Thursday."]
