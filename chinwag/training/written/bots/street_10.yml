name: Cardamom House
tasks:
  reserve_table:
    description: book a table
    examples: ["book a table", "table for four tonight", "make a reservation"]
    slots:
      people: {type: number, ask: "For how many?"}
      day: {type: date, ask: "Which evening?"}
      time: {type: time, ask: "What time?"}
      seating: {type: choice, values: [window, booth, terrace], ask: "Where would you like to sit?"}
  amend_table:
    description: change a table booking
    examples: ["change my booking", "move our table", "add people to my reservation"]
    slots:
      surname: {type: name, ask: "What name is the table in?"}
      time: {type: time, ask: "What time should it be for now?"}
  takeaway:
    description: order food to take away
    examples: ["order a takeaway", "I'd like a curry delivered", "order for collection", "one lamb bhuna please"]
    slots:
      dish: {type: choice, values: [korma, bhuna, biryani, dal], ask: "Which dish?"}
      heat: {type: choice, values: [mild, medium, hot], ask: "How spicy?"}
      deliver: {type: bool, ask: "Do you want it delivered?"}
      phone: {type: phone, ask: "Contact number?"}
faq:
  - {ask: ["is your meat halal"], answer: halal}
  - {ask: ["allergy information", "do your dishes contain nuts"], answer: allergens}
  - {ask: ["can we bring our own wine", "corkage", "are you licensed"], answer: byob}
  - {ask: ["when are you open"], answer: hours}
  - {ask: ["how long does delivery take", "delivery charge"], answer: delivery}
  - {ask: ["do you have high chairs", "are children welcome"], answer: children}
messages:
  reserve_table: ["table for 2 sat at 8", "can u squeeze six of us in later", "its dad's 70th friday and he's set on eating at yours", "ten of us from the office fancy a sit down curry on the 19th", "Hi there, we're seeing a film at nine and hoped to eat with you first. Anything about 7?", "resevation pls", "got room for us tonite"]
  amend_table: ["need to change our reservation", "we booked for 4 but theres 6 of us now", "babysitter cant come till 8 and our table's at half 7", "could you nudge us back half an hour, name's kaur", "two have dropped out of tomorrows party", "make our booking earlier"]
  takeaway: ["can i order for collection", "2 kormas 1 pilau 1 garlic naan", "on the sofa, cant be bothered to cook, gagging for a curry", "fridge is empty and we're not leaving the house in this", "Evening! Just off a long shift. Could you have a biryani boxed up for me to grab on the way past?", "takeout", "send a bhuna round to 8 park view"]
  halal: ["halal?", "my in laws only eat halal so need to check", "is the chicken hmc certified"]
  allergens: ["any peanuts in the sauces", "son's allergic to dairy, need to know whats safe"]
  byob: ["is it byo", "was hoping to bring a few beers", "do u serve alcohol"]
  hours: ["open mondays?", "when does the kitchen shut"]
  delivery: ["is delivery free", "whats the usual wait on deliveries"]
  children: ["ok to bring a baby", "we'd have a toddler and a pram with us"]
  other_request: ["book me onto a cookery class", "i want to buy one of your old tables", "order us a cab home", "change the review i left you", "can i have a job washing up", "donate a raffle prize to our school"]
  other_question: ["what part of india is the chef from", "what does bhuna actually mean", "how many tables have you got", "is there a cash machine near you", "whats your hygiene rating"]
  chat: ["still thinking about that naan", "tried making dal at home, disaster", "my mate ate a phaal and cried", "we went to kerala in 2019, food was unreal", "nights are drawing in", "just passed my driving test!"]
answers:
  halal: "All our meat is certified halal."
  allergens: "The korma contains nuts and cream. Our other mains are made without nuts or dairy."
  byob: "We don't sell alcohol, but bring your own. There's no corkage."
  hours: "We're open 5 to 11 every evening except Monday."
  delivery: "Delivery is £2.50 and takes about 45 minutes."
  children: "Children are very welcome and we have high chairs."
during:
  reserve_table:
    - ["time", "whats the latest you serve", "hours"]
    - ["people", "ones a baby, have you a chair for her", "children"]
    - ["confirm", "can we bring a bottle", "byob"]
    - ["day", "just checking its all halal", "halal"]
    - ["confirm", "and can i get some food to take away for tonight", "takeaway"]
    - ["day", "oh hang on we've already got a table, i only need the time altering", "amend_table"]
    - ["seating", "is there live music", "other_question"]
    - ["time", "not seen this lot since uni", "chat"]
    - ["seating", "outside if its dry", "= terrace"]
    - ["seating", "somewhere we can look out at the street", "= window"]
    - ["seating", "up at the bar", "= none"]
    - ["people", "me the wife and her parents so [4](people)", "answer"]
    - ["day", "[saturday](day), [half seven](time) if youve got it", "answer"]
    - ["time", "would [8ish](time) be ok", "answer"]
    - ["seating", "a [booth](seating) is easier with grandads hearing", "answer"]
    - ["time", "[5](people) now, jo's tagging along", "change"]
    - ["confirm", "[sunday](day) not [saturday](~day) sorry", "change"]
    - ["confirm", "spot on", "yes"]
    - ["time", "ah theyve voted for chinese, never mind", "cancel"]
    - ["people", "just counting heads 2 secs", "unsure"]
    - ["people", "4 adults 2 kids so [6](people)", "answer"]
    - ["time", "babysitter comes at 7 so [7.30](time)", "answer"]
    - ["people", "[three](people), [sunday](day) at [6](time)", "answer"]
    - ["seating", "another couple's joining, that takes us to [8](people)", "change"]
    - ["done", "forecast's turned, get us off the [terrace](~seating) and into a [booth](seating)", "change"]
    - ["time", "[8.15](time). can we bring a bottle", "answer + byob"]
    - ["confirm", "yes if we can bring a birthday cake, can we", "other_question"]
    - ["seating", "outside in the fresh air", "= terrace"]
    - ["day", "are you fully booked for diwali usually", "other_question"]
    - ["day", "cant get everyone to agree so ill leave it for now", "cancel"]
  amend_table:
    - ["time", "when do you start serving", "hours"]
    - ["confirm", "is there a charge for opening our own fizz", "byob"]
    - ["confirm", "i need a separate table next thursday as well", "reserve_table"]
    - ["time", "could you pick up some balloons for us", "other_request"]
    - ["surname", "i put it under [Gallagher](surname) i think", "answer"]
    - ["time", "trains delayed so [9pm](time)", "answer"]
    - ["confirm", "could we say [8.45](time) instead", "change"]
    - ["time", "oh we'll make it after all, dont alter anything", "keep"]
  takeaway:
    - ["heat", "has that got nuts in", "allergens"]
    - ["deliver", "how much extra is that", "delivery"]
    - ["confirm", "how long till it gets here roughly", "delivery"]
    - ["phone", "while im on can you save us a table for new years eve", "reserve_table"]
    - ["confirm", "are the tubs microwave safe", "other_question"]
    - ["dish", "my stomach is rumbling so loud", "chat"]
    - ["dish", "the lentil one", "= dal"]
    - ["heat", "blow my head off", "= hot"]
    - ["heat", "barely any chilli, its for the kids", "= mild"]
    - ["dish", "fish and chips", "= none"]
    - ["dish", "go on ill have a [biryani](dish), [medium](heat)", "answer"]
    - ["phone", "ring [07700 900412](phone), doorbell's bust", "answer"]
    - ["deliver", "swap the [korma](~dish) for a [bhuna](dish)", "change"]
    - ["confirm", "better do it [mild](heat), heartburn", "change"]
    - ["deliver", "ill walk down, need the air", "no"]
    - ["deliver", "please, im in my pyjamas", "yes"]
    - ["dish", "what is there", "list"]
    - ["heat", "hot nearly finished me off last time, [medium](heat)", "answer"]
    - ["dish", "[korma](dish), [mild](heat), [delivered](deliver)", "answer"]
    - ["confirm", "i need the walk, take off the [delivery](~deliver)", "change"]
    - ["deliver", "ive had two glasses of wine so im not driving anywhere", "yes"]
    - ["deliver", "im passing your door anyway", "no"]
    - ["deliver", "how long would that be?", "delivery"]
    - ["dish", "[bhuna](dish), meat is halal no?", "answer + halal"]
    - ["confirm", "yes and book us a table for the weekend", "yes + reserve_table"]
    - ["dish", "is the dal gluten free", "other_question"]
    - ["dish", "whatever the chef's proudest of", "pick"]
openings:
  reserve_table: ["table [6](people) [sat](day) [8pm](time) [booth](seating)", "dads 70th is on the 9th but we'll celebrate [the 11th](day), [10](people) of us", "film ends at 7.15 so table for [two](people) at [7.45](time)", "We sat on the terrace last time and froze. A [window](seating) table on [Friday](day), please.", "my parents are meeting her parents for the first time and I'm sweating already so I need somewhere with good food to fill the silences, [six](people) people, [Thursday](day), [7](time) o clock"]
  amend_table: ["booked 7 under [fernandes](surname), running late can we do [8](time)", "Raj took our booking, its in the name [o'brien](surname), need to change the time"]
  takeaway: ["[biryani](dish) [hot](heat) [delivered](deliver) [07700 900158](phone)", "had the korma tuesday, [bhuna](dish) tonight pls, no [delivery](~deliver) ill walk up", "one [daal](dish) parcel please, make it [medium](heat)", "cba cooking send curry"]
following:
  - ["has the biryani got nuts", "allergens", "great one [biryani](dish) to take away, [mild](heat)", "takeaway"]
  - ["what time do you open", "hours", "mondays as well?", "hours"]
  - ["got high chairs", "children", "apologies in advance for the rice on the floor", "chat"]
