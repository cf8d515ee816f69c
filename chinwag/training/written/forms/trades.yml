# Model-written messages to task bots, with each value marked as [words](slot).
- task: book a car into the garage
  slots: {reg: "What's the registration?", job: "What work does it need?", drop_day: "Which day will you bring it in?", collect_day: "And when do you need it back?", customer: "Can I take your name?", symptoms: "Anything the mechanic should look into?"}
  free: [symptoms]
  requests: ["need to get the car booked in", "hiya any chance you can fit my van in its been one thing after another", "garage appointment pls", "[mot](job) on [tuesday](~drop_day) no wait [wednesday](drop_day) im working", "its [gethin prosser](customer) again, [CV17 HNK](reg) is due a [full service](job) i think", "can i leave it with you [monday](drop_day) and get it back [thursday](collect_day) do you have a courtesy car", "want an [oil change](job) how much is that these days", "[new brake pads](job) for [yd64 kpo](reg) dropping off [tomorrow](drop_day) name's [farrukh](customer)", "could someone look at my car, [theres a knocking from the back left whenever i go over 40](symptoms)", "need it back by [friday](collect_day) we're off to cornwall, just the [clutch](job)", "hey this is [Dolores Quintana](customer) i need a [tire rotation](job) sorry to message so late"]
  answers:
    reg: ["[LM19 TZD](reg)", "hang on let me look out the window its [bk12 wfa](~reg) no [bk12 wfe](reg)", "plate is [7XKD492](reg) and its just for a [smog check](job)"]
    job: ["[cambelt](job)", "an [interim service](job) i guess, does that include wipers?", "[wheel alignment](job) and i can come [saturday](drop_day)"]
    drop_day: ["[the 14th](drop_day)", "[thurs](drop_day) if the thing starts lol", "in on [3 june](drop_day) out on [5 june](collect_day)"]
    collect_day: ["[friday](collect_day)", "no rush [next monday](collect_day) is fine ive got the wifes car", "[the 9th](~collect_day) er [the 8th](collect_day) even"]
    customer: ["[okonjo](customer)", "yeah its [bartek zielinski](customer) i should be on your system", "[Maureen Tibbs](customer), do i pay on the day?", "[hamid](customer) and the reg is [SN68 RRU](reg)", "put [mr castellanos](customer) its my dads car"]
    symptoms: ["[engine light came on sunday and went off again](symptoms)", "[pulls left when braking](symptoms)", "yeah [smells of petrol for 5 mins after a cold start](symptoms)", "[dave changed the battery in march and its flat again already](symptoms)", "[aircon only blows warm and the fan rattles on 3](symptoms)"]
  corrections: ["sorry not the [mot](~job) thats not till may i meant [service](job)", "reg is wrong its [FP21 OLA](reg) you have [FP12 OLA](~reg)", "yes but ill bring it [monday](drop_day) instead the kids are off", "cant collect [thursday](~collect_day) can you hang on to it till [saturday](collect_day)", "its [Geoff](customer) with a g not [Jeff](~customer)", "oh and tell the mechanic [the locking wheel nut is in the glovebox](symptoms)", "add a [coolant flush](job) too while its there", "forget the [tracking](~job) cant afford it this month", "move drop off from [the 2nd](~drop_day) to [the 6th](drop_day) and pickup to [the 7th](collect_day)"]
  questions: ["do you work on hybrids", "if it fails the mot is the retest free?", "is there somewhere to wait or do i have to walk into town"]
  chat: ["this car has done 180000 miles and outlived two marriages", "my uncle ray swore by volvos", "those potholes on the bypass are something else"]

- task: find headphones
  slots: {brand: "Any brand in mind?", style: "In-ear, on-ear or over-ear?", colour: "What colour?", max_price: "What's the most you'd spend?", feature: "Any feature you can't do without?"}
  requests: ["looking for headphones", "left mine on the train again what have you got", "help me pick some cans i know nothing", "[black](colour) [over ear](style) ones under [£150](max_price)", "anything except [sony](~brand) the last pair snapped", "got any [bose](brand) with [noise cancelling](feature) my neighbour has taken up drums", "[earbuds](style) for like [40](~max_price) no ok [60](max_price) tops", "need something [waterproof](feature) and not [white](~colour) they get filthy", "do you have [sennheiser](brand) or [akg](brand) im not fussed which", "my daughter wants [pink](colour) [jbl](brand) [on-ear](style) and im not going past [$50](max_price)", "[wireless](feature) pls i keep catching the cable on door handles"]
  answers:
    brand: ["[audio technica](brand)", "[anker](brand) maybe? are they any good", "not [beats](~brand) thats all i ask"]
    style: ["[over-ear](style)", "[in ear](~style) ones always fall out so [on ear](style)", "[in-ear](style) and [grey](colour) if poss"]
    colour: ["[silver](colour)", "[blue](~colour) actually no [green](colour) everything i own is that", "anything but [gold](~colour)"]
    max_price: ["[80 quid](max_price)", "i paid 200 last time never again, [$90](max_price)", "up to [120](max_price) if theyve got a [mic](feature)"]
    feature: ["[bluetooth](feature)", "[long battery life](feature) i fly a lot", "has to be [foldable](feature) and ideally [philips](brand)"]
  corrections: ["not [red](~colour)", "ugh no [skullcandy](~brand) please", "can go up to [£200](max_price) just got paid", "show me [jabra](brand) instead of [shure](~brand)", "dont actually need [anc](~feature) come to think of it", "those look huge, [earbuds](style) rather than [over ear](~style)", "yes but in [navy](colour)", "[100](~max_price) was optimistic make it [70](max_price)", "neither [apple](~brand) nor [samsung](~brand) i want [marshall](brand)"]
  questions: ["can i return them once theyve been in my ears", "is the sony warranty 1 year or 2", "what does impedance even mean"]
  chat: ["my cat chewed through 3 pairs last year", "i mostly listen to podcasts about shipwrecks", "still miss my old walkman"]

- task: book a bike repair
  slots: {bike_type: "What sort of bike is it?", repair: "What needs doing?", bring_in: "What time will you bring it in?", ready_by: "What time do you need it ready?", name: "Whose name goes on the ticket?", mobile: "Which number shall we text?"}
  requests: ["my bikes broken", "can you fix a bicycle its making a horrible noise and i need it for work", "want a workshop slot", "got a [puncture](repair) on my [brompton](bike_type) can i wheel it round at [9](bring_in)", "[gear indexing](repair) pls ill drop it at [8](~bring_in) no [8.30](bring_in) and need it for [5](ready_by)", "[sanne de wit](name) here my [cargo bike](bike_type) needs a [brake bleed](repair)", "do you touch [ebikes](bike_type)? want to book mine in", "[new chain](repair) and text me on [07700 900412](mobile) when its done i never pick up", "if i come at [noon](bring_in) could it be done by [4pm](ready_by) ive got the school run", "hit a kerb like an idiot need a [wheel true](repair) im [kwabena](name)", "[tune up](repair) for a [road bike](bike_type) its been in the shed since 2020"]
  answers:
    bike_type: ["[hybrid](bike_type)", "a [mountain bike](bike_type) i think? its got fat tyres", "[bmx](bike_type) my sons, needs [new grips](repair)"]
    repair: ["[bottom bracket](repair)", "[brake cables](repair) and probably a [new tyre](repair) as well", "just a [safety check](repair) is that the 25 quid one"]
    bring_in: ["[10am](bring_in)", "about [half 7](bring_in) are you open then", "[11](bring_in) and id be back for it at [3](ready_by)"]
    ready_by: ["[6pm](ready_by)", "[5:15](~ready_by) sorry [4:45](ready_by) forgot about the train", "any time before [two](ready_by) really"]
    name: ["[ilse](name)", "stick [tariq mansoor](name) on it", "[Joao Peixoto](name) [07700 900873](mobile)", "its [fenella](name) you did my forks last year", "[rob](~name) well [robin achterberg](name) you probably have loads of those"]
    mobile: ["[07700 900155](mobile)", "use [503-555-0142](mobile) the other ones dead", "[07700900618](mobile) thats my work phone so nothing rude"]
  corrections: ["running late itll be [10.30](bring_in) not [10](~bring_in)", "its a [gravel bike](bike_type) apparently my mate just told me", "leave the [mudguards](~repair) ill do those myself", "do the [headset](repair) too", "yep but need it by [1pm](ready_by) now", "wrong number soz [07700 900264](mobile)", "[Yusra](name) is the name, [Yura](~name) was autocorrect", "change ready time from [3](~ready_by) to [5.30](ready_by) no hurry after all", "no no [inner tube](repair) not [tyre](~repair)"]
  questions: ["can i bring my own parts", "how much is a puncture roughly", "do you do the cycle to work thing"]
  chat: ["did 60 miles on sunday and cant sit down", "a goose chased me down the towpath", "my mate lars has 7 bikes and no sofa"]

- task: find a film at the video club
  slots: {genre: "What kind of film?", actor: "Anyone you'd like to see in it?", decade: "From which decade?", max_runtime: "How long at most?", language: "In which language?"}
  requests: ["need something to watch", "weve been scrolling for an hour just find us a movie", "recommend me a film", "a [comedy](genre) from the [80s](decade) nothing over [2 hours](max_runtime)", "i hate [horror](~genre) but otherwise open to whatever", "anything with [tilda swinton](actor) shes brilliant", "[korean](language) [thriller](genre) pls subtitles are fine", "a [western](~genre) no wait my wife wont watch that, a [musical](genre)", "something under [90 mins](max_runtime) im up at 5 and no [adam sandler](~actor)", "got any [seventies](decade) [sci fi](genre) in [russian](language) or is that too niche", "find me a [denzel washington](actor) [crime](genre) one the kids are away"]
  answers:
    genre: ["[romcom](genre)", "[documentary](genre) or [animation](genre) i cant cope with plot tonight", "anything as long as its not [war](~genre)"]
    actor: ["[michelle yeoh](actor)", "whats his name [bill pullman](~actor) no [bill paxton](actor)", "[Shah Rukh Khan](actor) obviously, in [hindi](language)", "cant stand [hugh grant](~actor)", "ooh [viola davis](actor) has she done anything funny"]
    decade: ["[90s](decade)", "the [1950s](decade) its for my gran", "[2010s](decade) i guess and make it [action](genre)"]
    max_runtime: ["[100 minutes](max_runtime)", "[an hour and a half](max_runtime) or ill nod off", "[3 hrs](~max_runtime) hm no [2 hrs](max_runtime) its a school night"]
    language: ["[english](language)", "[spanish](language) im meant to be learning it", "not [french](~language) we did that last week, [italian](language)"]
  corrections: ["no [slashers](~genre) i said", "sick of [superhero](~genre) stuff give me a [mystery](genre)", "anyone but [tom cruise](~actor)", "older than that, try the [60s](decade)", "[gong li](actor) rather than [zhang ziyi](~actor)", "ok up to [150 min](max_runtime) then if thats all there is", "nothing from the [2000s](~decade) seen them all", "yes but [japanese](language) not [english](~language)", "im really not a [fantasy](~genre) person and [romance](~genre) is out too"]
  questions: ["how many nights can i keep it", "do the horror ones need id", "are these dvd or blu ray"]
  chat: ["my cousin was an extra in gladiator", "we burnt the popcorn", "i cried for 2 days after the last one"]

- task: leave a service wash at the launderette
  slots: {bags: "How many bags?", duvets: "How many duvets?", wash_temp: "What temperature?", ready_day: "Which day do you want it back?", label_name: "What name shall I write on the bags?", care_note: "Any washing instructions?"}
  free: [care_note]
  requests: ["service wash please", "our machine has died and im drowning in washing", "do wash and fold for me?", "[3](~bags) no wait [4](bags) bags i just found the gym stuff", "[two](bags) bags and [one](duvets) duvet back by [friday](ready_day) if you can", "hi im [noor haddad](label_name) got [2](duvets) duvets the dog was sick dont ask", "wash [a](bags) bag at [30](wash_temp) pls", "need my laundry done for [tomorrow](ready_day) is that extra", "[5](bags) sacks of towels on a [hot](wash_temp) wash its for [Bellamy](label_name) at the b&b", "dropping some washing in, [dont tumble the 2 wool jumpers](care_note)", "[1](duvets) comforter [cold](wash_temp) pickup [sat](ready_day) thx"]
  answers:
    bags: ["[2](bags)", "[three](bags) but theyre the big ikea ones does that matter", "[6](bags) and [2](duvets) quilts sorry its been a month"]
    duvets: ["[1](duvets)", "[2](~duvets) oh and the cot one so [3](duvets)", "just [one](duvets) its feather, do it at [40](wash_temp)"]
    wash_temp: ["[60](wash_temp)", "[40 degrees](wash_temp) i suppose whats normal", "[warm](wash_temp) and ill fetch it [monday](ready_day)"]
    ready_day: ["[weds](ready_day)", "[today](ready_day) ideally im on my last socks", "[thursday](~ready_day) no im away, [sunday](ready_day)"]
    label_name: ["[tuilagi](label_name)", "write [oksana b](label_name) theres two of us in the building", "[Desmond Achebe](label_name) and its [4](bags) bags", "just [mei](label_name) is fine", "under [lindqvist](label_name) good luck fitting that on"]
    care_note: ["[non bio only my son has eczema](care_note)", "[no softener](care_note)", "yes [the red shirt runs, it ruined 3 pillowcases on monday](care_note)", "[check the pockets, alfie leaves crayons in them](care_note)", "[hang the work trousers and fold everything else](care_note) cheers"]
  corrections: ["oh god not [60](~wash_temp) itll all shrink, [30](wash_temp)", "its [5](bags) bags now my flatmate added hers", "only [1](duvets) duvet not [2](~duvets)", "could i have it [tuesday](ready_day) instead", "label should say [Ngata](label_name)", "add a note that [the blue bag is baby clothes keep it separate](care_note)", "any day but [saturday](~ready_day)", "yes except its [2](bags) bags and [3](duvets) duvets you got them backwards", "scrap the bit about [extra starch](~care_note)"]
  questions: ["do you charge by weight", "will a king size duvet fit your machines", "does it still take coins"]
  chat: ["i own 11 odd socks", "the repair man said tuesday and never came", "love the smell in a launderette"]

- task: search the used car forecourt
  slots: {make: "Which make?", body: "What body style?", paint: "Any colour preference?", price_min: "Lowest price to show?", price_max: "And the highest?", gearbox: "Manual or automatic?"}
  requests: ["what cars have you got in", "mine failed its test so im car shopping apparently", "browse used cars", "[automatic](gearbox) [hatchback](body) between [4000](price_min) and [7000](price_max)", "any [toyota](make) under [8k](price_max) my mechanic says they never die", "an [estate](body) for the dogs, not [black](~paint) it shows the hair", "[ford](~make) no sorry [honda](make) i always mix them up", "looking at [$10,000](price_min) to [$15,000](price_max) for a [pickup](body) do you finance", "whatever you have thats not a [vauxhall](~make)", "[blue](paint) [skoda](make) [manual](gearbox) if such a thing exists", "first car for my lad max [£2500](price_max) and definitely no [convertibles](~body)"]
  answers:
    make: ["[mazda](make)", "[kia](make) or [hyundai](make) theyre the same underneath arent they", "never buying a [renault](~make) again so anything else"]
    body: ["[suv](body)", "a [saloon](~body) hmm no the pram wont fit, [people carrier](body)", "[sedan](body) in [silver](paint)"]
    paint: ["[dark green](paint)", "dont care so long as it isnt [yellow](~paint)", "[white](paint) is that cheaper to insure"]
    price_min: ["[3000](price_min)", "start at [2k](price_min) below that its all scrap", "from [five grand](price_min) up to about [nine grand](price_max)"]
    price_max: ["[£12,000](price_max)", "[6500](~price_max) well [6000](price_max) i need some left for tax", "cant go over [$9500](price_max) and it has to be [auto](gearbox)"]
    gearbox: ["[manual](gearbox)", "[automatic](gearbox) my left knee is shot", "cant drive [stick](~gearbox)"]
  corrections: ["no [bmws](~make) thanks", "not [red](~paint) i get pulled over enough", "raise the top end from [7000](~price_max) to [8500](price_max)", "drop the minimum to [1500](price_min) lets see", "[coupe](~body) was a midlife crisis show me [hatchbacks](body)", "include [subaru](make) as well", "wife says [automatic](gearbox) not [manual](~gearbox)", "[grey](~paint) is so boring got anything [orange](paint)", "take out all the [fiat](~make) ones and cap it at [5k](price_max)"]
  questions: ["would you take a 2011 corsa in part exchange", "can i test drive on a sunday", "do they come with any warranty"]
  chat: ["my first car cost 300 quid and had moss in it", "we called the old one brenda", "passed my test on the 4th go"]

- task: order coffee ahead
  slots: {drink: "What are you having?", cup_size: "What size?", milk: "Which milk?", qty: "How many?", cup_name: "Name for the cup?", pickup_at: "When will you be here?"}
  requests: ["coffee. please", "can i order ahead the queue was out the door yesterday", "morning need caffeine", "[large](cup_size) [oat](milk) [latte](drink) for [zainab](cup_name)", "[flat whites](drink) for [3](~qty) no wait [4](qty) the boss wants one", "[2](qty) [americanos](drink) ill be there at [8:10](pickup_at) if the bus turns up", "lemme get a [small](cup_size) [cold brew](drink) is it still on offer", "its [anselm](cup_name) usual [cortado](drink) pls", "[cappucino](drink) with [soy](~milk) actually [almond](milk)", "can you have a [mocha](drink) waiting at [quarter to 9](pickup_at) im so late", "[three](qty) [medium](cup_size) [hot chocolates](drink) kids are freezing"]
  answers:
    drink: ["[double espresso](drink)", "umm [chai latte](drink) is it very sweet", "[macchiato](~drink) no a [piccolo](drink) with [whole](milk) milk"]
    cup_size: ["[regular](cup_size)", "[large](cup_size) the baby was up 4 times", "[12oz](cup_size) and make it [two](qty)"]
    milk: ["[skimmed](milk)", "[coconut](milk) if youve not run out again", "not [dairy](~milk), [oat](milk) is good"]
    qty: ["[1](qty)", "me jo and the new guy so [3](qty)", "[five](qty) do you have a tray"]
    cup_name: ["[Siobhan](cup_name)", "[xavi](cup_name) with an x", "just put [dee](cup_name) nobody can spell the rest", "[thandeka](cup_name), there at [7.50](pickup_at)", "my colleague is fetching it so [ruairi](cup_name)"]
    pickup_at: ["[9am](pickup_at)", "[in ten minutes](pickup_at) just parking", "[11](~pickup_at) ugh meeting, [11.30](pickup_at)"]
  corrections: ["wait make it a [long black](drink)", "[small](cup_size) not [large](~cup_size) ive got the shakes already", "swap the [semi](~milk) for [lactose free](milk)", "someone else just piped up so [6](qty)", "lol its [Marc](cup_name) not [Bark](~cup_name)", "train delayed push it to [8.40](pickup_at)", "yes but no [almond](~milk) im allergic", "cancel the [matcha](~drink) ill have [filter](drink) and just [1](qty)", "call me [bex](cup_name)"]
  questions: ["is oat milk 50p extra", "do i get money off for my own cup", "where are the beans from this week"]
  chat: ["this is my third one today oops", "mondays should be illegal", "tell nico his latte art swan looked like a duck"]

- task: order sandwiches from the deli
  slots: {filling: "Which filling?", bread: "On what bread?", extras: "Any extras?", how_many: "How many of those?", order_for: "Who's the order for?", kitchen_note: "Anything to tell the kitchen?"}
  free: [kitchen_note]
  requests: ["id like to order a sandwich", "starving are you still doing lunch", "sarnie order for the office coming up", "[tuna mayo](filling) on [granary](bread) no [cucumber](~extras)", "[2](~how_many) sorry [3](how_many) [pastrami](filling) on [rye](bread)", "can i get a [meatball](filling) [sub](bread) with [jalapenos](extras) are they really hot", "[egg and cress](filling) for [winifred](order_for) ill send the lad down", "hey its [amadou](order_for) from the print shop [four](how_many) [blt](filling) please", "a [falafel](filling) [wrap](bread) and [please use a clean knife its a sesame allergy](kitchen_note)", "something on [sourdough](bread) havent decided what", "[ham](~filling) no im being good [grilled veg](filling) with [pesto](extras)"]
  answers:
    filling: ["[coronation chicken](filling)", "[cheese and pickle](filling) boring i know", "[salt beef](filling) in a [bagel](bread) if theres any left"]
    bread: ["[ciabatta](bread)", "[white](~bread) no go on [wholemeal](bread)", "[baguette](bread) is it todays"]
    extras: ["[avocado](extras)", "[mustard](extras) and [gherkins](extras) but hold the [onion](~extras) ive got an interview", "chuck some [bacon](extras) in and do [2](how_many) of them"]
    how_many: ["[one](how_many)", "theres 5 of us but only [4](how_many) sandwiches pat brought soup", "[6](how_many) under [kaczmarek](order_for)"]
    order_for: ["[leilani](order_for)", "for me, [cormac doyle](order_for)", "[Hyun-woo](order_for) do i just come to the side door", "say its for [mrs adeyemi](order_for) upstairs", "[pia](~order_for) actually shes busy put [gustavo](order_for)"]
    kitchen_note: ["[cut into 4 its for a toddler](kitchen_note)", "[toast it but not as much as friday](kitchen_note)", "um [sauce in a pot on the side](kitchen_note)", "[wrap them separately and write ken on one](kitchen_note)", "[go easy on the butter](kitchen_note) ta"]
  corrections: ["without [tomato](~extras) it goes soggy", "add [coleslaw](extras) too", "change the [turkey](~filling) to [roast beef](filling)", "anything but [focaccia](~bread)", "make that [5](how_many), i miscounted", "yeah but its for [Esme](order_for) not [Esther](~order_for)", "tell the kitchen [crusts off please](kitchen_note)", "i hate [olives](~extras) can i have [peppers](extras)", "oops shes coeliac so [gluten free](bread) instead of the [roll](~bread)"]
  questions: ["is the chicken halal", "whats in the meal deal", "do you deliver if its over 20 quid"]
  chat: ["left my packed lunch on the roof of the car", "a seagull had my last one", "had the same lunch for 9 years once"]

- task: find a bottle at the wine merchant
  slots: {wine_style: "Red, white, rosé or sparkling?", grape: "Any grape you like?", country: "From which country?", ceiling: "How much per bottle at most?", pairing: "What are you eating with it?"}
  requests: ["help me choose a wine", "going to the in laws and cant turn up empty handed", "whats good at the moment", "a [red](wine_style) to go with [lamb](pairing) under [£15](ceiling)", "[white](wine_style) but for the love of god not [chardonnay](~grape)", "any [malbec](grape) from [chile](~country) i mean [argentina](country)", "[sparkling](wine_style) for about [20](ceiling) max she got the job!!", "were having [thai curry](pairing) what works with that", "something [portuguese](country) we just got back and im pining", "[pinot noir](grape) no more than [$30](~ceiling) eh [$35](ceiling) its a birthday", "dont like [rose](~wine_style) and nothing [australian](~country) surprise me"]
  answers:
    wine_style: ["[rosé](wine_style)", "[red](~wine_style) gives me a headache so [white](wine_style)", "[fizz](wine_style), [spanish](country) if its cheaper"]
    grape: ["[riesling](grape)", "[shiraz](grape) is that the same as the other one", "anything other than [merlot](~grape)"]
    country: ["[italy](country)", "[new zealand](country) or [south africa](country) either", "[france](country) i suppose but keep it below [18 euros](ceiling)"]
    ceiling: ["[£12](ceiling)", "[a tenner](ceiling) they wont know the difference", "say [25](ceiling) does that include the case discount"]
    pairing: ["[steak](pairing)", "[salmon](~pairing) no hang on he's doing [risotto](pairing)", "just [cheese](pairing) and i fancy a [tempranillo](grape)"]
  corrections: ["not [red](~wine_style)", "im so over [sauvignon blanc](~grape)", "too dear, [£9](ceiling) at most", "try [greece](country) instead of [germany](~country)", "menu changed its [roast chicken](pairing) now", "yes but leave out anything from [the US](~country)", "[chenin](grape) would do as well", "no [gamay](~grape) no [zinfandel](~grape) had bad nights on both", "forget the [$20](~ceiling) limit lets say [$45](ceiling)"]
  questions: ["are any of them vegan", "how long does red keep once its open", "do you lend glasses for parties"]
  chat: ["i pick by the label usually", "did dry january for 6 days", "my father in law clive sniffs the cork and everything"]

- task: arrange a tutor
  slots: {subject: "Which subject?", level: "At what level?", pupil: "What's the student's name?", parent: "And your own name?", lesson_length: "How long should lessons be?", goals: "What do they need most help with?"}
  free: [goals]
  requests: ["looking for a tutor", "parents evening did not go well we need help", "do you have anyone free for private lessons", "[gcse](level) [maths](subject) for my son [idris](pupil)", "im [carmen villalobos](parent) and my daughter [lucia](pupil) is failing [chemistry](subject)", "[physics](~subject) sorry no [biology](subject) shes shouting from upstairs, [a level](level)", "[45 minute](lesson_length) [piano theory](subject) lessons is that long enough to be useful", "[8th grade](level) [algebra](subject) [an hour](lesson_length) each time", "[Tendai](pupil) needs a tutor, [he knows it all at home then freezes in tests](goals)", "hello [mrs kowalczyk](parent) here the school gave me your number", "want [german](subject) for a total [beginner](level) we move in august"]
  answers:
    subject: ["[english lit](subject)", "[history](subject) mainly, do you do two at once", "[statistics](subject) at [undergrad](level) level"]
    level: ["[year 6](level)", "shes in [year 9](~level) no [year 10](level) now god time flies", "[AP](level) and its [calculus](subject)"]
    pupil: ["[aarav](pupil)", "her name's [Freya Moncrieff](pupil) shes a bit shy", "[kenji](pupil), im his dad [osamu](parent)", "[benedict](~pupil) but he only answers to [ned](pupil)", "its for my stepdaughter [amaia](pupil)"]
    parent: ["[Halima Warsi](parent)", "oh me? [graham](parent)", "[ioana petrescu](parent) and the boy is [matei](pupil)", "im [lorna](parent) the grandmother im the one paying", "[dr venkataraman](parent) will it be you i deal with"]
    lesson_length: ["[1 hour](lesson_length)", "[30 mins](lesson_length) he cant sit longer", "[2 hours](~lesson_length) hmm thats pricey [90 minutes](lesson_length)"]
    goals: ["[fractions and long division](goals)", "[got a 4 in the mock and needs a 6 by june](goals)", "honestly [just confidence, mr hale told her she was slow](goals)", "[essay structure, she runs out of time on paper 2](goals)", "[missed 7 weeks with glandular fever and never caught up](goals)"]
  corrections: ["its [french](subject) not [spanish](~subject) he dropped that", "no [Anouk](pupil) is the child, im [Margaux](parent)", "can we do [50 min](lesson_length) rather than [an hour](~lesson_length)", "sorry [higher](level) not [foundation](~level)", "add [geography](subject) too might as well", "put down that [she wants to practise speaking before the oral on the 12th](goals)", "you spelt him wrong its [Zayn](pupil) not [Zane](~pupil)", "yes but use my married name [odunsi](parent)", "wrong twin! [milo](pupil), and hes [ks3](level)"]
  questions: ["are your tutors background checked", "is maths online or at the house", "is the first lesson free"]
  chat: ["they do division completely differently now", "i got a D in 1994 and turned out fine", "homework ends in tears and theyre mine"]

- task: book a trial day at the kennels
  slots: {dog: "What's your dog called?", breed: "What breed?", owner: "And who's the owner?", trial_date: "Which date for the trial?", vet_phone: "What's your vet's number?", quirks: "Anything we should know about them?"}
  free: [quirks]
  requests: ["can my dog come for a taster day", "never left him anywhere before and im nervous can we try it first", "trial session please", "[biscuit](dog) the [beagle](breed) for [next tuesday](trial_date)", "im [annika rehn](owner) id like [otto](dog) to try a day before we go away", "trial on [the 5th](~trial_date) no thats the dentist [the 6th](trial_date)", "have you room for a [great dane](breed) on [friday](trial_date) hes soft as butter", "booking a try out for [Pickle](dog), [she screams if you touch her back feet](quirks)", "[cockapoo](breed) called [waffles](dog) owner [devika nair](owner) vets on [01632 960221](vet_phone)", "its [lamar](owner) we spoke at the gate about a trial day", "could [Sir Reginald](dog) come [tomorrow](trial_date) yes thats really his name"]
  answers:
    dog: ["[nala](dog)", "hes [bruno](dog) when he feels like listening", "[Mochi](dog) shes a [shiba](breed)", "[poppy](~dog) no sorry thats my daughter the dog is [pepper](dog)", "we call him [mr beans](dog)"]
    breed: ["[border collie](breed)", "rescue said [lurcher](breed) but who knows", "[staffy cross](breed) is that a problem"]
    owner: ["[Paolo Ferrante](owner)", "me, [shauna](owner)", "[eun-ji park](owner) and hes [tofu](dog)", "technically my mum [bernadette](owner)", "surname [abubakar](owner) do you need id"]
    trial_date: ["[12 march](trial_date)", "[monday](trial_date) would be good the builders are in", "[sat](~trial_date) oh you dont do weekends ok [thursday](trial_date)"]
    vet_phone: ["[01632 960774](vet_phone)", "its on the fridge one sec [0113 496 0382](vet_phone)", "[(415) 555-0167](vet_phone) ask for the nurse and its under [whitlock](owner)"]
    quirks: ["[scared of men in hats](quirks)", "[can clear a 5 foot fence, did it twice on sunday](quirks)", "well [he has half a tablet at 12 hidden in cheese](quirks)", "[fine with big dogs but hates our neighbours pug stanley](quirks)", "[eats socks](quirks) sorry"]
  corrections: ["its [Luna](dog) not [Lunar](~dog)", "youve got us swapped, im [casper](owner) the dog is [henry](dog)", "can we shift from [wednesday](~trial_date) to [the 20th](trial_date)", "hes a [whippet](breed) not a [greyhound](~breed)", "we changed vets its [01632 960059](vet_phone) now", "oh also note [she guards her bowl so feed her alone](quirks)", "yes but put my partner [ximena](owner) as owner", "not [friday](~trial_date) hes at the groomer", "bringing [ziggy](dog) instead of [bowie](~dog) hes the calmer one"]
  questions: ["does he need the kennel cough jab first", "will you send photos", "do you take puppies under 6 months"]
  chat: ["he has more followers than me", "our old lab jasper lived to 15", "i think ill miss her more than she misses me"]

- task: find plants at the nursery
  slots: {plant_kind: "What sort of plant?", flower_colour: "What colour flowers?", light: "Sun or shade?", max_height: "How tall can it get?", budget: "Top price per plant?"}
  requests: ["i need some plants", "theres a bare patch by the shed and its depressing me", "show me whats in stock for the garden", "a [climber](plant_kind) for [shade](light) with [white](flower_colour) flowers", "[shrubs](plant_kind) no taller than [1m](max_height) or next door will moan", "anything [purple](flower_colour) under [£8](budget) do bees like those", "[roses](~plant_kind) no theyre too much work [hydrangeas](plant_kind)", "something for [full sun](light) just not [yellow](~flower_colour)", "[perennials](plant_kind) up to [2 ft](~max_height) well [3 ft](max_height) and [$12](budget) each max", "ive got [a fiver](budget) and a windy balcony", "no [conifers](~plant_kind) but i want something for [part shade](light)"]
  answers:
    plant_kind: ["[ferns](plant_kind)", "[bulbs](plant_kind) is it too late to put them in", "a [small tree](plant_kind) with [pink](flower_colour) blossom"]
    flower_colour: ["[blue](flower_colour)", "[orange](flower_colour) or [deep red](flower_colour) something loud", "i loathe [peach](~flower_colour)"]
    light: ["[shade](light)", "[sun](~light) well no the garage blocks it so [partial shade](light)", "[sunny](light) all day, nothing above [50cm](max_height) though"]
    max_height: ["[2 metres](max_height)", "the fence is 6 foot so [5 foot](max_height)", "[knee high](max_height) ish"]
    budget: ["[£10](budget)", "[15](budget) since ill probably kill it", "not over [$25](budget) and [grasses](plant_kind) ideally"]
  corrections: ["not [pink](~flower_colour) ive got loads", "no [lilies](~plant_kind) theyre poisonous to the cat", "smaller, [40cm](max_height) max", "i was wrong its [deep shade](light) not [morning sun](~light)", "[herbs](plant_kind) too while im here", "id stretch to [£30](budget) for a big one", "[cream](flower_colour) over [lilac](~flower_colour) i think", "anything except [bamboo](~plant_kind) took me 3 years to dig out", "bring it down from [20](~budget) to [14](budget) and skip the [red](~flower_colour) ones"]
  questions: ["is your compost peat free", "do slugs go for hostas", "whats the difference between annual and perennial"]
  chat: ["the squirrels dug up 40 tulips", "my nan iris could grow anything", "rained all week so no watering at least"]

- task: book a photographer
  slots: {shoot_type: "What kind of shoot?", shoot_date: "What's the date?", starts: "Starting when?", ends: "Until when?", venue: "Where will it be?", client: "Who am I booking this for?"}
  requests: ["id like to book a shoot", "saw your stuff on insta love it are you taking bookings", "we need a photographer ours pulled out", "[wedding](shoot_type) on [14 september](shoot_date) at [Hollin Barn](venue)", "[headshots](shoot_type) from [10](starts) till [11](~ends) no better say [12](ends) theres nine of us", "hi im [rosalind achterop](client) after a [newborn](shoot_type) session shes 6 days old", "are you free [saturday](shoot_date) [2pm](starts)-[5pm](ends) if so ill take it", "[family portraits](shoot_type) in [victoria park](venue) what happens if it rains", "this is [Emeka Nwosu](client), [graduation](shoot_type) pics on [july 9th](~shoot_date) sorry [10th](shoot_date)", "need someone at [the town hall](venue) for [3.30](starts) its only a small do", "[product photos](shoot_type) for my candles nothing fancy"]
  answers:
    shoot_type: ["[engagement](shoot_type)", "a [christening](shoot_type) do you do churches", "[maternity](shoot_type), has to be [this sunday](shoot_date) or itll be too late lol"]
    shoot_date: ["[22 may](shoot_date)", "[oct 3](shoot_date) assuming the venue confirms", "[friday](shoot_date) from [4](starts)"]
    starts: ["[1pm](starts)", "ceremony is at 2 so come for [1.15](starts)", "[six](starts) through to [ten](ends)"]
    ends: ["[9pm](ends)", "[midnight](~ends) actually nobody wants photos by then, [10.30](ends)", "wrap by [4](ends) the kids will be feral"]
    venue: ["[your studio](venue)", "at ours [18 Larch Close](venue) excuse the mess", "[brighton beach](venue) at [7am](starts) before the crowds"]
    client: ["[marisol](client)", "me, [tobias engel](client)", "[Anh Pham](client) and is there a deposit", "book it as [fitzgerald](client), its a [50th birthday](shoot_type)", "names [kalinda](client) my sister used you"]
  corrections: ["start at [11](starts) not [noon](~starts)", "could you stay on til [8](ends)", "venue flooded!! its now [the Mill House](venue)", "not [the 16th](~shoot_date) the [17th](shoot_date) i was looking at last years calendar", "its more of a [couples shoot](shoot_type) than an [elopement](~shoot_type)", "invoice name should be [Nakagawa](client)", "yes but [3](starts) to [6](ends) the light is better", "anywhere but [the studio](~venue) he hates posing", "[Kirsten](client) not [Kristen](~client) everyone does it"]
  questions: ["how many edited pictures do we get", "do you bring a second shooter to weddings", "can you photoshop out an ex"]
  chat: ["i blink in literally every photo", "uncle phil did ours in 2004 and cut off all the heads", "havent had a haircut yet"]

- task: hire a skip
  slots: {skip_size: "What size of skip?", waste: "What's going in it?", site_address: "Where is it going?", deliver_on: "Delivery date?", remove_on: "And when shall we take it away?", hirer: "Name of the person hiring?"}
  requests: ["need a skip", "clearing out my late aunts place and theres so much stuff", "how do i rent a dumpster from you", "[6 yard](skip_size) for [rubble](waste) on [monday](deliver_on)", "a [mini](~skip_size) no who am i kidding a [maxi](skip_size)", "skip to [42 Tanfield Road](site_address) from [friday](deliver_on) to [tuesday](remove_on) its a narrow street mind", "[dermot keane](hirer) here another [8 yarder](skip_size) please", "got a load of [garden waste](waste) can you drop one [tomorrow](deliver_on) do i need to be in", "[20 yd](skip_size) for [roofing shingles](waste) at [915 Alder Ave](site_address) name [Brandt](hirer)", "want one on [the 3rd](deliver_on) gone by [the 10th](~remove_on) make that [the 9th](remove_on)", "ripping the kitchen out so [old units](waste) and [tiles](waste)"]
  answers:
    skip_size: ["[4 yard](skip_size)", "[midi](skip_size) would a sofa go in that", "the [builders](skip_size) one, its all [soil](waste)"]
    waste: ["[household junk](waste)", "[bricks](waste) and some [timber](waste) no [plasterboard](~waste) i know youre funny about that", "[carpet](waste) mostly it stinks"]
    site_address: ["[7 Quarry Lane](site_address)", "[16 mill st](~site_address) sorry [61 mill st](site_address) fat thumbs", "on the drive at [Rose Cottage, Church End](site_address) on [thursday](deliver_on)"]
    deliver_on: ["[wednesday](deliver_on)", "[2nd april](deliver_on) early as you like", "bring it [sat](deliver_on) fetch it [mon](remove_on) before the neighbours fill it"]
    remove_on: ["[the 18th](remove_on)", "[next friday](remove_on) can i ring if its full sooner", "should be done by [sunday](~remove_on) ha no, [wednesday](remove_on)"]
    hirer: ["[gurpreet sandhu](hirer)", "thats me [Col Hendry](hirer)", "[vasquez](hirer), site is [3 Orchard Way](site_address)", "use the landlords name [mr tsang](hirer)", "[aoife](hirer) but my husband will be the one there"]
  corrections: ["go up to a [12 yard](skip_size) ive just seen the loft", "not [monday](~deliver_on) the scaffolders are there, [tuesday](deliver_on)", "can we keep it till [the 25th](remove_on) rather than [the 21st](~remove_on)", "theres a [mattress](waste) as well", "[9 Elm Grove](~site_address) is my billing address it goes to [2 Canal Side](site_address)", "hirer is [Stanislaw Wrobel](hirer) im just the labourer", "no [concrete](~waste) after all", "yeah but the [6](skip_size) not the [8](~skip_size)", "all a week later so drop [the 11th](deliver_on) collect [the 15th](remove_on)"]
  questions: ["do i need a permit if its on the road", "are fridges allowed", "how high can i pile it"]
  chat: ["found a newspaper from 1973 under the lino", "my back is in bits", "derek next door has already asked if he can put a few things in"]

- task: dig through the record shop's stock
  slots: {artist: "Which artist?", music_genre: "What sort of music?", format: "Vinyl, CD or cassette?", year_from: "Released from what year?", year_to: "Up to what year?", top_price: "Most you'd pay?"}
  requests: ["what records have you got", "just got a turntable and own precisely nothing", "can i search your stock", "any [nina simone](artist) on [vinyl](format)", "[jazz](music_genre) from [1955](year_from) to [1965](year_to) under [£25](top_price)", "[the cure](~artist) no wait hes got all those, [cocteau twins](artist)", "[cassettes](format) for my ancient car anything but [country](~music_genre)", "after some [dub](music_genre) pre [1980](year_to) is that the back room", "[fela kuti](artist) [lp](format) id go to [$40](top_price) if its clean", "[hip hop](music_genre) since [2015](year_from) but no [drake](~artist)", "present for my dad he likes [prog](music_genre) ive got [20 quid](top_price)"]
  answers:
    artist: ["[kate bush](artist)", "[Os Mutantes](artist) long shot i know", "[miles davis](artist) but only up to [1970](year_to)", "anyone except [coldplay](~artist)", "[blur](artist) or [pulp](artist) whichever you have"]
    music_genre: ["[northern soul](music_genre)", "[techno](~music_genre) well more like [ambient](music_genre)", "cant abide [metal](~music_genre), some [folk](music_genre) on [cd](format) maybe"]
    format: ["[vinyl](format)", "[7 inch](format) its for a jukebox", "not [tape](~format) ive nothing to play it on"]
    year_from: ["[1977](year_from)", "from [91](year_from) when i started uni", "[1968](year_from) thru [1974](year_to)"]
    year_to: ["[1999](year_to)", "stop at [1985](year_to) it all went wrong after", "[2005](~year_to) no [2008](year_to)"]
    top_price: ["[£30](top_price)", "[15](top_price) is postage on top", "[fifty dollars](top_price) but only for [Can](artist)"]
  corrections: ["no [cds](~format)", "i hate [disco](~music_genre) why is it showing me that", "i meant [alice coltrane](artist) not [john coltrane](~artist)", "go back further, from [1960](year_from)", "change the end year from [1990](~year_to) to [1994](year_to)", "yikes ok nothing above [£18](top_price)", "chuck in [bossa nova](music_genre) too", "enough with the [beatles](~artist) already", "yes but [12 inch](format) and less [punk](~music_genre) more [ska](music_genre)"]
  questions: ["what does vg+ mean", "do you buy collections ive got about 200", "can i listen before buying"]
  chat: ["saw prince in 2007 best night of my life", "my ex kept all the good ones", "i file mine by mood"]

- task: order a veg box from the farm shop
  slots: {box: "Which box would you like?", eggs: "How many eggs with it?", leave_out: "Is there one thing you'd like swapped out?", first_delivery: "When should the first one come?", account_name: "What name for the account?", drop_note: "Where should the driver leave it?"}
  free: [drop_note]
  requests: ["id like to start getting a veg box", "trying to eat better and my neighbour gets yours", "sign me up for the farm delivery", "[family](box) box and [12](eggs) eggs from [thursday](first_delivery)", "the [small](~box) no the [medium](box) my sons moved back in", "im [hester blyth](account_name) id like the [roots](box) box is it all your own", "box starting [next week](first_delivery) with [6](~eggs) actually [18](eggs) eggs im baking", "[fruit and veg](box) one and for the swap out put [fennel](leave_out)", "one [large](box) for [Oyelaran](account_name), [leave it behind the green bin](drop_note)", "can i get a box on [the 8th](first_delivery) we're away till then", "[salad](box) box plus [half a dozen](eggs) eggs name of [mirela](account_name) ta"]
  answers:
    box: ["[medium](box)", "the [organic](box) one would that feed 3", "[mini](box) and [6](eggs) eggs its only me"]
    eggs: ["[a dozen](eggs)", "[10](~eggs) oh they come in sixes [12](eggs) then", "[24](eggs) we have teenagers"]
    leave_out: ["[beetroot](leave_out)", "[swede](leave_out) i never know what to do with it", "[celery](leave_out) please and start [friday](first_delivery)"]
    first_delivery: ["[tuesday](first_delivery)", "[1st may](first_delivery) after payday", "[this weds](first_delivery) or have i missed the cutoff"]
    account_name: ["[Pemberton](account_name)", "[sunita rao](account_name) i had one years ago", "do it in my wifes name [ingrid solberg](account_name)", "[jacinta](account_name) and its the [family](box) size", "[macleod](~account_name) sorry [mcleod](account_name) no a"]
    drop_note: ["[in the porch](drop_note)", "[with sheila at number 9 if were out](drop_note)", "er [over the side gate, code is 2580, mind the tortoise](drop_note)", "[anywhere shady, last friday it sat in the sun 6 hours](drop_note)", "[top of the coal bunker so the fox cant get it](drop_note)"]
  corrections: ["downsize to the [small](box) well never get through the [large](~box)", "[6](eggs) eggs not [12](~eggs)", "the swap should be [kale](leave_out), i dont mind [leeks](~leave_out) after all", "hold off until [the 19th](first_delivery)", "its [Anneliese](account_name) all one word", "change the drop spot to [inside the greenhouse](drop_note)", "yes but not [monday](~first_delivery) nobodys home", "make the swap out [turnips](leave_out) and up the eggs to [18](eggs)", "not the [juicing](~box) box i pressed the wrong thing"]
  questions: ["can i pause it for holidays", "are the eggs free range", "do you want the cardboard back"]
  chat: ["grew 1 carrot last year it was the size of a peg", "the kids loved your piglets on saturday", "what even is kohlrabi lol"]

- task: open a web hosting support ticket
  slots: {domain: "Which domain is affected?", service: "Which service is it about?", since: "When did it start?", contact_name: "Who am I speaking to?", reply_to: "Which email should we reply to?", problem: "What's going wrong?"}
  free: [problem]
  requests: ["i need tech support", "HELP everything is broken and my web guy is in bali", "open a ticket pls", "ticket for [bakery.example.com](domain) its been like this since [last night](since)", "[dns](~service) or no i think its the [ssl](service) on [shop.example.org](domain)", "this is [Radoslav Iliev](contact_name) need help with [email](service) reply to [rado@example.com](reply_to) as the work one is dead", "[every page gives a 502 after i updated 3 plugins](problem) can someone look", "[database](service) trouble since [6am](since) is it just me", "hi [temperance](contact_name) here about [choir.example.net](domain) im not technical sorry", "raise one for [ftp](service), [it kicks me out after 30 seconds](problem)", "support request for [example.org](domain) started [monday](~since) no [sunday](since), im on [wk@example.com](reply_to)"]
  answers:
    domain: ["[blog.example.com](domain)", "its [example.com](~domain) sorry [example.net](domain) we have both", "[pottery.example.org](domain) just the [webmail](service) though"]
    service: ["[vps](service)", "[wordpress hosting](service) i think? the 5 a month one", "[backups](service) and its been since [the 1st](since)"]
    since: ["[yesterday](since)", "noticed at [2pm](since) but couldve been earlier", "[friday](since) right after your maintenance funnily enough"]
    contact_name: ["[yevgenia](contact_name)", "youre speaking to [Malik Thornton](contact_name)", "[chiara](contact_name), [chiara.b@example.com](reply_to)", "[wendell](contact_name) i took over from the last treasurer", "its [ji-ho lim](contact_name) how long is the queue"]
    reply_to: ["[ops@example.com](reply_to)", "[nadir@example.con](~reply_to) argh [nadir@example.com](reply_to)", "send it to [hello@example.com](reply_to) we all read that"]
    problem: ["[site shows a blank white page](problem)", "[mail to anna bounces with 550 but everyone else gets it](problem)", "so basically [it says disk 100% full and i only have 12 photos on there](problem)", "[browser says not secure even though i renewed tuesday](problem)", "[cant log in and the reset link never arrives](problem) any ideas"]
  corrections: ["wrong site its [staging.example.com](domain) not [www.example.com](~domain)", "turns out its not [email](~service) its the [control panel](service)", "checked the logs it began [thursday](since)", "dont use [info@example.com](~reply_to) use [petra@example.com](reply_to)", "put [Olumide](contact_name) as the contact im off shift", "update the description to [loads now but takes 40 seconds](problem)", "[forum.example.net](domain) is affected too", "yes except it was [9pm](since) not [9am](~since)", "name's [Stephan](contact_name), not [Steven](~contact_name)"]
  questions: ["is there a status page", "do you support php 8", "do i get credit for downtime"]
  chat: ["my nephew built the site when he was 14", "always happens on a friday doesnt it", "i miss fax machines"]

- task: find a coat in the vintage shop
  slots: {garment: "What sort of coat or jacket?", size: "What size?", shade: "Which colour?", fabric: "Any fabric you prefer?", label: "Any label?", spend: "What's your limit?"}
  requests: ["im after a coat", "its freezing and i own one hoodie", "any nice jackets come in lately", "[camel](shade) [trench](garment) size [12](size)", "[leather](fabric) [biker jacket](garment) in [medium](~size) no [large](size) i want a jumper under it", "got any [barbour](label) below [£70](spend) dont mind a few holes", "something [wool](fabric) but not [black](~shade) i look like an undertaker", "[xl](size) [parka](garment) [$60](spend) max do they run small", "no [fur](~fabric) please but something dramatic in [emerald](shade)", "[levis](label) [denim](fabric) in a [small](size) for my girlfriend shes 5 foot 2", "a [blazer](~garment) or no actually an [overcoat](garment) its for a funeral"]
  answers:
    garment: ["[peacoat](garment)", "a [bomber](garment) like in top gun", "anything but a [puffer](~garment), [duffle](garment) maybe"]
    size: ["[14](size)", "i was a [38](~size) but lets be honest [42](size)", "[M](size) and in [burgundy](shade)"]
    shade: ["[mustard](shade)", "[navy](shade) or [charcoal](shade) its for work", "[beige](~shade) washes me out"]
    fabric: ["[tweed](fabric)", "[suede](fabric) is that stupid in manchester", "[corduroy](fabric), nothing [polyester](~fabric)"]
    label: ["[aquascutum](label)", "[carhartt](label) if its under [80](spend)", "dont care just not [burberry](~label)"]
    spend: ["[£45](spend)", "[100](~spend) no rent is due, [65](spend)", "about [ninety dollars](spend) can you haggle here"]
  corrections: ["not [brown](~shade)", "[mohair](~fabric) makes me itch", "size [10](size) rather than [8](~size)", "lose the [capes](~garment) im not a wizard", "id pay [£120](spend) for the right one", "[pendleton](label) instead of [woolrich](~label)", "yes but do you have it in [olive](shade)", "everything except [ralph lauren](~label) and no [white](~shade)", "scratch [velvet](~fabric) lets see [cashmere](fabric) in [L](size)"]
  questions: ["is everything cleaned first", "is a 1970s size 12 the same as now", "can you hold things"]
  chat: ["mum threw out all her 60s stuff im still bitter", "moths got my last one", "found a bus ticket in a pocket once from leeds"]

- task: ask the agency for temp staff
  slots: {role: "What role are you filling?", headcount: "How many people?", hourly_rate: "What's the hourly rate?", start_date: "When do they start?", company: "Which company is it for?", hiring_manager: "And your name, please?"}
  requests: ["we need some temps", "half my team is off sick can you send anyone", "got a vacancy to give you", "[3](~headcount) no wait [5](headcount) [warehouse pickers](role) from [monday](start_date)", "[beatriz salgado](hiring_manager) at [Northgate Dental](company) we need a [receptionist](role) ours has eloped", "[two](headcount) [line cooks](role) paying [$22](hourly_rate) is that competitive", "looking for a [bookkeeper](role) to start [1 feb](start_date) could go perm", "its [Harlow Freight](company) again more [forklift drivers](role) pls", "can you find me [10](headcount) [stewards](role) for [saturday](start_date) at [£13.50](hourly_rate) sorry for the short notice", "hi my names [ashok](hiring_manager) never used an agency before need [one](headcount) person", "[cleaners](role) at [12](~hourly_rate) sorry [12.60](hourly_rate) an hour"]
  answers:
    role: ["[data entry clerk](role)", "[bar staff](role) who can actually pull a pint", "[labourers](role), [4](headcount) of them"]
    headcount: ["[2](headcount)", "we need 6 but one never shows so send [7](headcount)", "[three](headcount) starting [tomorrow](start_date) is that doable"]
    hourly_rate: ["[£14](hourly_rate)", "[18 dollars](hourly_rate) does your fee go on top", "[15](~hourly_rate) hang on its nights so [17.25](hourly_rate)"]
    start_date: ["[next wednesday](start_date)", "[the 4th](start_date) once the stock lands", "[june 16](start_date) on [£16](hourly_rate)"]
    company: ["[Tilley & Daughters](company)", "we're [blue heron catering](company) on the industrial estate", "[kestrel labs](company) and im [noemi](hiring_manager)", "[Apex Tiles](~company) well we trade as [Tile Barn](company) now", "its for [st annes care home](company)"]
    hiring_manager: ["[Folake Bankole](hiring_manager)", "[duncan](hiring_manager) im the ops manager for my sins", "[ren takeda](hiring_manager) from [Moss Print](company)", "ask for [mrs galloway](hiring_manager) at the gate", "[piet](hiring_manager), are you the one i spoke to before"]
  corrections: ["finance only signed off [2](headcount) not [4](~headcount)", "bump the rate to [£15.20](hourly_rate) or nobody will come", "[kitchen porters](role) i meant, not [chefs](~role)", "start has slipped from [the 7th](~start_date) to [the 14th](start_date)", "bill it to [Redfern Holdings](company) instead", "im away so make the contact [salma idrissi](hiring_manager)", "yes and we need [packers](role) too", "[$19](hourly_rate) not [$91](~hourly_rate) good grief", "cant do [friday](~start_date) theres nobody to train them"]
  questions: ["do you check right to work", "whats the fee if we keep someone after 12 weeks", "do they bring their own boots"]
  chat: ["last temp we had is now my boss", "december is always carnage here", "kevin retired after 31 years and nobody knows the passwords"]

- task: join the rowing club
  slots: {member_name: "What's your full name?", dob: "Date of birth?", membership: "Which membership?", kin_name: "Who's your emergency contact?", kin_phone: "And their number?", experience: "Tell us about any rowing you've done."}
  free: [experience]
  requests: ["how do i join", "i see you lot on the river every morning and want in", "membership form please", "id like a [student](membership) membership im [tamsin rowe](member_name)", "[social](~membership) no go on [full](membership) membership i might as well", "sign me up [Lukas Brenner](member_name) born [4/7/1988](dob) am i too old", "want to join, [did 2 years at uni mostly in the bow seat](experience)", "[adaeze](member_name) here joining as a [novice](membership), emergency contact is my sister [chioma](kin_name) on [07700 900731](kin_phone)", "joining the [masters](membership) doctor says i need a hobby", "hello my name is [farid rahimi](member_name) a friend said to message", "[junior](membership) membership pls my birthday is [9 jan 2010](dob) mum says its ok"]
  answers:
    member_name: ["[Isla Drummond](member_name)", "[kit](~member_name) oh full name [christopher amankwah](member_name)", "im [valentina rossi](member_name) [12.03.95](dob)", "[bao nguyen](member_name) surname last", "its [Torvald Eide](member_name) norwegian before you ask"]
    dob: ["[17 august 1979](dob)", "[2/11/2024](~dob) lol no [2/11/1984](dob)", "[march 5 2001](dob) does that get me the [under 25](membership) one ill have that"]
    membership: ["[off peak](membership)", "[family](membership) can i pay monthly", "not [racing](~membership) just [recreational](membership)"]
    kin_name: ["[moira](kin_name)", "my husband [Andile](kin_name) not that he ever answers", "[jesper holm](kin_name) [07700 900346](kin_phone)", "put my flatmate [roxy](kin_name) my parents are abroad", "[gareth](~kin_name) no we broke up, [nia](kin_name)"]
    kin_phone: ["[07700 900982](kin_phone)", "hers is [617-555-0119](kin_phone) i think", "[01632 960448](kin_phone) landline ask for [aunt zofia](kin_name)"]
    experience: ["[only the machine at the gym](experience)", "[coxed at school in 2006 and sank once](experience)", "well [i did your taster with helen last sunday](experience)", "[sculled for 10 years then had kids](experience)", "[lots of kayaking but never going backwards](experience) does that count"]
  corrections: ["its [Catriona](member_name) not [Katrina](~member_name)", "i did it the american way, birthday is [6 april 1992](dob)", "switch me from [full](~membership) to [weekend](membership)", "use [dimitri](kin_name) as the contact instead of [eleni](~kin_name)", "his new number is [07700 900507](kin_phone)", "under experience put [one summer of coastal rowing in 2019](experience)", "no im [saoirse](member_name), [padraig](kin_name) is my dad", "yes but not [07700 900220](~kin_phone) thats my own", "year is off its [1/9/73](dob) not [1/9/78](~dob)"]
  questions: ["do i have to be able to swim", "do you really go out at 6am", "is there a bar"]
  chat: ["watched the boat race and got ideas", "my grandad wilf had an oar on his wall", "that river looks freezing"]

- task: find a board game at the games cafe
  slots: {game_type: "What type of game?", players: "How many players?", youngest: "How old is the youngest?", max_time: "Longest you'd want to play?", theme: "Any theme you fancy?"}
  requests: ["find us a game", "theres like 500 boxes here and we're overwhelmed", "what should we play", "something [co-op](game_type) for [3](~players) no wait [4](players) dan's just turned up", "[party](game_type) game for [8](players) under [30 mins](max_time)", "we're [five](players) and the youngest is [7](youngest) is there anything that wont bore the adults", "anything with [pirates](theme) my kid is obsessed", "no [trivia](~game_type) my brother always wins and gloats", "[2](players) player [strategy](game_type) not [zombies](~theme) its a first date", "weve got [an hour](max_time) before our train", "[space](~theme) or hmm no [detective](theme) stuff ok for a [10](youngest) year old"]
  answers:
    game_type: ["[deck builder](game_type)", "[word](game_type) games or [drawing](game_type) nothing with a thick rulebook", "i hate [bluffing](~game_type) i go bright red"]
    players: ["[6](players)", "7 of us but nan just watches so [six](players)", "[4](players) and the little one is [5](youngest)"]
    youngest: ["[9](youngest)", "shes [11](~youngest) oh no [12](youngest) as of tuesday", "[eight](youngest) but hes sharp does it need reading"]
    max_time: ["[45 minutes](max_time)", "[2 hrs](max_time) when do you shut", "[20 min](max_time) tops and make it a [dice](game_type) one"]
    theme: ["[trains](theme)", "[animals](theme) or something cosy", "whatever just not [war](~theme)"]
  corrections: ["no [horror](~theme) the kids wont sleep", "down to [3](players) now one went home", "not [cards](~game_type) we want [tile laying](game_type)", "shorter, like [15 mins](max_time)", "forgot the cousin, youngest is [6](youngest) not [10](~youngest)", "bored of [dragons](~theme) and [vikings](~theme)", "yes but for [5](players) people", "[90 minutes](max_time) is fine actually ignore the [half hour](~max_time)", "anything other than [roll and move](~game_type), [farming](theme) sounds fun"]
  questions: ["will someone teach us the rules", "is it 5 pounds each or per table", "can we buy it after"]
  chat: ["monopoly is banned in our house since 2016", "jess flipped the table last time", "these nachos are unreal"]

- task: book driving lessons
  slots: {learner: "What's the learner's name?", transmission: "Manual or automatic?", lessons: "How many lessons?", pick_up: "Where shall we pick you up?", drop_off: "And where should the lesson end?", first_lesson: "When would you like the first one?"}
  requests: ["i want to learn to drive", "im 34 and its getting embarrassing can i get lessons", "any instructors free", "[10](lessons) lessons in an [automatic](transmission) starting [next monday](first_lesson)", "block of [5](~lessons) no [6](lessons) whichever gets the discount", "hi im [jamal whitaker](learner) can you get me from [the college](pick_up) and drop me at [8 Birch Rd](drop_off)", "[manual](transmission) lessons pls ive failed twice so be warned", "just [one](lessons) on [saturday](first_lesson) to see if i hate it", "booking for myself, [Ottilie Marsh](learner), pickup [hove station](pick_up) on [the 12th](first_lesson)", "lesson that ends at [the hospital](drop_off) i start my shift after is that allowed", "[stick shift](~transmission) actually no [auto](transmission) lifes too short, names [deshawn](learner)"]
  answers:
    learner: ["[mahnoor](learner)", "its me [Rhys Bevan](learner)", "[elodie fournier](learner) do you need my provisional number", "[sam](~learner) well [samira kassab](learner) on the licence", "[tomasz](learner) and i want [manual](transmission)"]
    transmission: ["[automatic](transmission)", "[manual](transmission) dad says i have to", "[auto](transmission), [8](lessons) lessons to begin with"]
    lessons: ["[12](lessons)", "[twenty](lessons) is that about average", "[3](~lessons) no [4](lessons) my test is in 2 weeks"]
    pick_up: ["[27 Fern Street](pick_up)", "outside [the big tesco](pick_up) theres no parking at mine", "from [school](pick_up) then back to [5 Dover Place](drop_off)"]
    drop_off: ["[the library](drop_off)", "[work](~drop_off) no i'll be a wreck, [14 Kiln Row](drop_off)", "near [central bus station](drop_off) if its not out your way"]
    first_lesson: ["[thursday](first_lesson)", "[3rd of march](first_lesson) thats my 17th birthday", "[tomorrow](first_lesson) from [the leisure centre](pick_up) before i lose my nerve"]
  corrections: ["get me at [the gym](pick_up) not [home](~pick_up)", "drop off should be [90 Albion St](drop_off)", "can only afford [6](lessons) not [10](~lessons)", "no [manual](~transmission) i said [automatic](transmission)", "[tuesday](~first_lesson) clashes can we say [friday](first_lesson)", "its spelt [Niamh](learner)", "other way round, start at [the office](pick_up) finish at [the nursery](drop_off)", "yep but begin [the 22nd](first_lesson)", "not the [high street](~pick_up) people i know will see"]
  questions: ["whats your pass rate", "can i have a female instructor", "are lessons 1 hour or 2"]
  chat: ["mum took me out once and we didnt speak for 3 days", "roundabouts haunt my dreams", "my mate callum passed first time somehow"]

- task: find a rug
  slots: {rug_size: "What size?", main_colour: "Main colour?", pattern: "Plain or patterned?", material: "Which material?", price_cap: "What's the most you want to pay?"}
  requests: ["show me rugs", "need to cover a stain before the landlord comes", "shopping for a rug no clue where to start", "[160x230](rug_size) in [terracotta](main_colour) under [£200](price_cap)", "a [jute](material) [runner](rug_size) for the hall does it shed", "[grey](~main_colour) no everything we have is that, [teal](main_colour)", "[8x10](rug_size) [wool](material) [persian](pattern) and i cant go over [$600](price_cap)", "anything but [cream](~main_colour) we have 2 toddlers and a spaniel", "something [striped](pattern) for [80](~price_cap) ok [100](price_cap) at a push", "[large](rug_size) and not [floral](~pattern) thats all i know", "do you have [cotton](material) ones in [sage green](main_colour) i want to be able to wash it"]
  answers:
    rug_size: ["[120 by 170](rug_size)", "[5x7](~rug_size) wait i measured wrong [6x9](rug_size)", "[small](rug_size) its for beside the bed, [pink](main_colour) maybe"]
    main_colour: ["[rust](main_colour)", "[dark blue](main_colour) would that go with a tan sofa", "not [red](~main_colour) or [orange](~main_colour)"]
    pattern: ["[plain](pattern)", "[geometric](pattern) hides the crumbs", "[checked](pattern) in [black and white](main_colour)"]
    material: ["[sisal](material)", "[wool](material) i cant bear [acrylic](~material)", "[silk](~material) ha no, [polypropylene](material)"]
    price_cap: ["[£150](price_cap)", "told my partner 200 so [250](price_cap)", "[300 euros](price_cap) incl delivery hopefully"]
  corrections: ["those are hideous no [animal print](~pattern)", "bigger, [200x300](rug_size)", "i dont want [purple](~main_colour)", "avoid [viscose](~material) it marks if you look at it", "limit is [£120](price_cap) not [£1200](~price_cap)!!", "[ochre](main_colour) could work too", "[moroccan](pattern) in place of [abstract](~pattern)", "yes but [medium](rug_size) and in [hemp](material)", "gone off [mint](~main_colour) try [ivory](main_colour)"]
  questions: ["do i need underlay", "is wool ok with underfloor heating", "can i try it at home for a few days"]
  chat: ["the robot hoover ate the last ones tassels", "we moved in 2 years ago and still have boxes", "my friend yasmin brought one back from fez"]

- task: book a piano tuning
  slots: {piano: "Upright or grand?", last_tuned: "When was it last tuned?", visit_day: "Which day suits for the visit?", postcode: "What's the postcode?", surname: "What's the surname?", faults: "Any sticking keys or other trouble?"}
  free: [faults]
  requests: ["piano needs tuning", "inherited a piano and it sounds like a haunted pub", "can the tuner come out", "[upright](piano) last done in [2018](last_tuned) could you come [friday](visit_day)", "tuning on [monday](~visit_day) no [tuesday](visit_day) im in [BS7 8QT](postcode)", "its mrs [Ashworth](surname) with the [baby grand](piano) again", "do you cover [ng9 2fl](postcode)? if so id like a tuning", "book a tune pls, [the f above middle c stays down](faults)", "name is [delacroix](surname) zip [60614](postcode) we have a [spinet](piano) and a recital looming", "not been tuned since [last easter](last_tuned) sorry i know thats bad", "could you do our [grand](piano) on [the 11th](visit_day) the concerts on the 12th"]
  answers:
    piano: ["[upright](piano)", "a [grand](~piano) well a [baby grand](piano)", "[console](piano) i think, it was tuned [2 years ago](last_tuned)"]
    last_tuned: ["[2021](last_tuned)", "sticker inside says [march 1998](last_tuned) is that terrible", "[january](last_tuned) and id like you [next thursday](visit_day)"]
    visit_day: ["[wednesday](visit_day)", "[the 23rd](visit_day) the house will be quiet then", "[fri](~visit_day) oh thats the cleaner, [sat](visit_day)"]
    postcode: ["[EH10 4BR](postcode)", "[ox4 1hd](postcode) satnav takes you to the wrong end", "[97212](postcode), last name [Yamamoto](surname)"]
    surname: ["[Feldstein](surname)", "its [o'rourke](surname) with the apostrophe", "[mbeki](surname) m for mother", "[chaudhry](surname) at [LE2 3AD](postcode)", "was [price](~surname) last time you came its [laurent](surname) now"]
    faults: ["[2 dead keys at the top](faults)", "[right pedal squeaks](faults)", "yes [oscar posted coins in it on sunday and now it buzzes](faults)", "[the bottom octave is muddy since we moved it by the radiator](faults)", "[one hammer hits twice](faults) is that expensive"]
  corrections: ["come [the 15th](visit_day) instead of [the 13th](~visit_day)", "found the receipt it was [2016](last_tuned) not [2019](~last_tuned)", "postcode ends differently its [SE22 9LP](postcode)", "its an [upright](piano) dont know why i said [grand](~piano)", "[Schmitt](surname) not [Schmidt](~surname)", "also mention [the lid hinge is loose](faults)", "never [mondays](~visit_day) i teach", "fine but its at my mothers, [YO24 1AB](postcode), name [hargreaves](surname)", "ignore the [sticky b flat](~faults) it was jam"]
  questions: ["how long does it take", "should a grand be done every 6 months", "do we need to be silent"]
  chat: ["i got to grade 3 and gave up", "the cat sleeps on it", "it came from my great aunt vera in 1961"]

- task: rent a self storage unit
  slots: {unit_size: "What size unit?", move_in: "When are you moving in?", move_out: "And when do you expect to leave?", cover_value: "How much should we insure the contents for?", renter: "Whose name goes on the agreement?"}
  requests: ["i need storage", "house sale went through and the new one didnt so help", "got any units free", "[50 sq ft](unit_size) from [1 june](move_in) to [30 september](move_out)", "a [locker](~unit_size) no thats too small a [10x10](unit_size)", "im [Zoltan Varga](renter) need a unit from [saturday](move_in) is there a trolley", "storing my uni stuff until [october](move_out) worth maybe [£800](cover_value)", "[large](unit_size) unit insured for [10k](cover_value) in the name of [abernathy](renter)", "can i move in [today](move_in) the van is literally outside", "in on [the 4th](~move_in) sorry [the 5th](move_in) out on [the 28th](move_out)", "[keisha](renter) here i rang about the [75 square foot](unit_size) one"]
  answers:
    unit_size: ["[25 sq ft](unit_size)", "[medium](unit_size) would a 2 bed flat fit", "[5x10](unit_size) starting [friday](move_in)"]
    move_in: ["[monday](move_in)", "[aug 15](move_in) if the solicitors pull their finger out", "[the 2nd](move_in) till [christmas](move_out)"]
    move_out: ["[end of march](move_out)", "[may](~move_out) no builders always overrun say [july](move_out)", "[10 jan](move_out) can i extend later"]
    cover_value: ["[£2000](cover_value)", "its mostly junk so [500](cover_value)", "[$3,000](~cover_value) oh wait the guitars, [$7,500](cover_value)"]
    renter: ["[Ines Carvalho](renter)", "mine, [hugh pellow](renter)", "[mustafa demir](renter) can my brother have a key too", "[lindiwe](renter) and insure it for [1500](cover_value)", "better be [alaric finch](renter) its his card"]
  corrections: ["need the [100 sq ft](unit_size) not the [50](~unit_size) forgot the garage", "bring move in forward to [wednesday](move_in)", "well be out by [nov 1](move_out) rather than [dec 1](~move_out)", "up the cover from [1000](~cover_value) to [4000](cover_value)", "take [bronwen](~renter) off and put [cerys](renter)", "ok but dates are now [6 feb](move_in) to [6 may](move_out)", "the [small](~unit_size) wont do", "sorry i meant [£600](cover_value) one zero too many", "its [Juarez](renter) with a z"]
  questions: ["can i get in at night", "is the first month really £1", "does it get damp"]
  chat: ["how do two people own 14 chairs", "third move in 2 years", "my partner leo wont throw anything away"]

- task: enter a team in the pub quiz league
  slots: {team_name: "What's the team called?", captain: "Who's the captain? That's you, I assume.", team_size: "How many are playing?", guests: "How many just coming to watch?", quiz_night: "Which night?"}
  requests: ["we want to enter the quiz", "is it too late to get a team in we're rubbish but keen", "quiz sign up", "[Les Quizerables](team_name), [5](team_size) of us, [tuesday](quiz_night)", "team of [4](~team_size) no wait [6](team_size) the twins are in", "im [orla finnegan](captain) entering [the wrong answers](team_name) again", "[four](team_size) playing and [2](guests) watching do they have to pay", "put us down for [thursday](~quiz_night) i mean [sunday](quiz_night)", "its [naveen](captain), [3](team_size) players plus [1](guests) spectator on [the 19th](quiz_night)", "register [Tequila Mockingbird](team_name) unless someones nicked it", "can we get in [tonight](quiz_night) captain is me [big stu](captain)"]
  answers:
    team_name: ["[Agatha Quiztie](team_name)", "we're [no eye deer](team_name) dont judge", "[Table 9](team_name) and theres [5](team_size) of us", "[the smartinis](~team_name) no ive been outvoted its [norfolk and chance](team_name)", "call us [Here For The Chips](team_name)"]
    captain: ["[wanjiru](captain)", "yep me, [Alasdair Gow](captain)", "[francesca](captain) apparently, nobody else would", "[hakan](captain) of [mind the gap](team_name)", "im [dot pruitt](captain) does the captain have to do anything"]
    team_size: ["[6](team_size)", "[five](team_size) if raj gets a babysitter", "[4](team_size) on the team and [3](guests) hangers on"]
    guests: ["[2](guests)", "just [one](guests) my mum she promises not to whisper", "[3](~guests) er [4](guests) will there be chairs"]
    quiz_night: ["[monday](quiz_night)", "[next weds](quiz_night) is that the music one", "cant do [fridays](~quiz_night) so [thursday](quiz_night)"]
  corrections: ["rename us [Quizzly Bears](team_name)", "we're [5](team_size) now not [6](~team_size) one defected", "make [lucinda](captain) captain instead of [barnaby](~captain)", "[2](guests) more like for the watchers", "not [the 12th](~quiz_night) its the football, [the 26th](quiz_night)", "yes but its [3](team_size) playing [5](guests) watching", "HR says we cant be [the layoffs](~team_name) so [Spreadsheet Heroes](team_name)", "call me [mags](captain)", "any night except [sunday](~quiz_night)"]
  questions: ["whats the prize", "is 7 too many for a team", "is there a picture round"]
  chat: ["we lost by 1 point on capital cities", "trevor thinks he knows about sport", "i only come for the crisps"]

- task: find a guitar in the music shop
  slots: {guitar_type: "Acoustic, electric, bass or classical?", maker: "Any maker?", finish: "What finish?", handed: "Left or right handed?", at_least: "From what price?", at_most: "Up to what price?"}
  requests: ["im looking for a guitar", "turning 50 and its this or a motorbike", "what guitars are in", "[left handed](handed) [acoustic](guitar_type) under [£300](at_most) i know theres never any", "[fender](maker) in [sunburst](finish) between [500](at_least) and [900](at_most)", "an [electric](~guitar_type) no he says [bass](guitar_type) now, kids eh", "anything except [gibson](~maker) i like having a mortgage", "[yamaha](maker) [classical](guitar_type) for school is that what teachers want", "something decent so [$400](at_least) and up but not [black](~finish)", "max [200](~at_most) well [250](at_most) with a case", "got a [natural](finish) [12 string](guitar_type) by any chance"]
  answers:
    guitar_type: ["[electric](guitar_type)", "[acoustic](guitar_type) the walls are thin", "[semi hollow](guitar_type) maybe an [epiphone](maker)"]
    maker: ["[ibanez](maker)", "[martin](maker) or [taylor](maker) whats the difference", "had a [squier](~maker) never again"]
    finish: ["[cherry red](finish)", "[white](~finish) no [butterscotch](finish) like springsteens", "nothing [sparkly](~finish)"]
    handed: ["[right](handed)", "im a [lefty](handed) sadly", "writes with his left but plays [right handed](handed), up to [£180](at_most)"]
    at_least: ["[100](at_least)", "over [£150](at_least) i dont want a toy", "[300](at_least)-[600](at_most) ish"]
    at_most: ["[$750](at_most)", "[a grand](at_most) dont tell my wife", "[450](at_most) does that get me a [gretsch](maker)? show me those"]
  corrections: ["not [blue](~finish)", "no more [jackson](~maker) im not in a metal band", "oops [left](handed) not [right](~handed)", "raise the floor to [£350](at_least)", "top price [500](at_most) instead of [800](~at_most)", "[nylon string](guitar_type) rather than [steel string](~guitar_type) my fingers hurt", "show [prs](maker) as well", "i really dislike [relic](~finish) ones, [gloss black](finish) please", "yes but no [basses](~guitar_type) and keep it [200](at_least) to [400](at_most)"]
  questions: ["do they come set up", "are the mexican fenders any good", "can i pay over 10 months"]
  chat: ["i know 3 chords and one is wrong", "our band split up before the first gig", "my teacher mr okoro had a lovely old one"]

- task: report a lockout to the locksmith
  slots: {callout_address: "What's the address?", lock: "Which lock is it?", arrive_by: "By what time do you need us?", caller: "Who's calling?", callback: "Best number to reach you?", situation: "What happened?"}
  free: [situation]
  requests: ["im locked out", "need a locksmith quick its raining and im in slippers", "can someone come and get me into my house", "locked out of [33 Sefton Park Road](callout_address) its the [front door](lock)", "[key snapped and half of it is still in there](situation) can you come by [6](arrive_by)", "this is [marguerite](caller) on [07700 900688](callback) my neighbours phone, cant get in", "[back door](~lock) sorry [patio door](lock) wont open how much is a callout", "need someone before [3](~arrive_by) no [2.30](arrive_by) i have to get the kids", "[Ezekiel Boateng](caller) [flat 4 Maple Court](callout_address) [yale](lock) lock 4% battery pls hurry", "cant get the [garage](lock) open ring me on [312-555-0188](callback)", "hi im [suki](caller) and [the wind slammed it while i was doing the bins](situation)"]
  answers:
    callout_address: ["[12 Wharf Street](callout_address)", "[48 grange ave](~callout_address) no thats my old one [6 Holly Mews](callout_address)", "[220 Pine St apt 3B](callout_address) ill be on the steps, im [tyrese](caller)"]
    lock: ["[deadbolt](lock)", "the [mortice](lock) i think its called, big old key", "[side gate padlock](lock) and i need it done by [noon](arrive_by)"]
    arrive_by: ["[8pm](arrive_by)", "[half ten](arrive_by) is it dearer after that", "[5](~arrive_by) actually [4](arrive_by) theres a casserole in the oven"]
    caller: ["[anton reyes](caller)", "its [Philippa](caller) im the tenant", "[wei ling](caller) [07700 900039](callback)", "[mr szabo](caller) my id is inside obviously", "[jorge](caller) you came in march too, embarrassing"]
    callback: ["[07700 900574](callback)", "try [0161 496 0725](callback) thats the shop downstairs", "[07700 900811](~callback) no [900118](callback) at the end"]
    situation: ["[left my keys on the inside](situation)", "[bag got stolen on the 38 bus with everything in it](situation)", "so [its been stiff since monday and now it just spins](situation)", "[my 2 year old pushed the latch and ellie has the spare in spain](situation)", "[dropped them down a drain](situation) yes really"]
  corrections: ["its [21 Vine Road](callout_address) not [12 Vine Road](~callout_address)", "do the [top lock](lock) too while youre here", "found a cafe so [7](arrive_by) is fine now", "phones dying use [07700 900293](callback)", "ask for [Ludmila](caller) not [Ivan](~caller) hes gone to work", "change what happened to [key turns but the handle wont lift](situation)", "not the [communal door](~lock) my own [flat door](lock)", "[9](~arrive_by) is too late", "yes but my name is [Aurelio](caller) and come by [1pm](arrive_by)"]
  questions: ["will you have to drill it", "do you take card my wallets inside", "is it more after 10pm"]
  chat: ["the cat is watching me through the window", "second time since june", "glenda over the road has brought me a tea"]
