name: Dapple Creek Stables
tasks:
  trail_ride:
    description: book a guided trail ride
    examples: ["book a trail ride", "ride for two on Sunday", "we want to go on a hack", "sunset ride"]
    slots:
      date: {type: date, ask: "What day?"}
      riders: {type: number, ask: "How many riders?"}
  riding_lesson:
    description: book a riding lesson
    examples: ["book a lesson", "I want to learn to ride", "jumping lesson for my daughter"]
    slots:
      level: {type: choice, values: [beginner, intermediate, advanced], ask: "What level?"}
      date: {type: date, ask: "What day?"}
  board_horse:
    description: apply to board your own horse
    examples: ["board my horse", "I need a stall", "do you have livery space"]
    slots:
      kind: {type: choice, values: [stall, pasture], ask: "Stall or pasture?"}
      phone: {type: phone, ask: "Your number?"}
  move_booking:
    description: reschedule a ride or lesson
    examples: ["reschedule my ride", "move my lesson", "change to a different day"]
    slots:
      date: {type: date, ask: "New day?"}
faq:
  - {ask: [is there a weight limit], answer: weight}
  - {ask: [what should I wear, do you provide helmets], answer: attire}
  - {ask: [minimum age, how old do riders have to be], answer: age}
  - {ask: [do you ride in the rain], answer: rain}
  - {ask: [can we feed the horses, can I bring treats], answer: treats}
messages:
  trail_ride: ["trail ride for 4 on saturday", "we'd love to see the hills on horseback while we're in town", "any room on tomorrow's 2 hour trek?", "Hi, it's our anniversary and my wife has always wanted to ride through the woods at dusk. Could you take us out on the 19th?", "hack out sun am x2", "pony trekking pls"]
  riding_lesson: ["id like to book a lesson", "havent sat on a horse in 20 years and need teaching from scratch", "my 9 yr old wants to learn to canter", "is an instructor free thursday for dressage?", "half hr in the arena, beginner, weds", "ridding lessons"]
  board_horse: ["looking to board my gelding", "our barn is closing and my mare needs somewhere to live by june", "any stalls open?", "I've just bought my first pony and have no land. Could he stay with you full time?", "full livery wanted", "need pasture for a retired quarter horse"]
  move_booking: ["need to reschedule our ride", "Emma has a school play tuesday, can her lesson be wednesday this week", "could we come at 3 rather than 11", "Our flight got changed so we won't be there for the day we booked. Is the day after possible?", "bump me to next weekend", "swap my slot"]
  weight: ["im 240 lbs, is that a problem", "max rider weight?", "is 17 stone too heavy"]
  attire: ["are sneakers ok", "do i need my own hat", "shorts or long pants"]
  age: ["is a 3 year old too little", "whats the youngest you take"]
  rain: ["does it still go ahead if its wet", "what if theres a downpour"]
  treats: ["ok to bring carrots", "can the kids give the ponies apples"]
  other_request: ["I want to buy a horse", "can you board my dog for a week", "I need a ride to the airport", "move my hay from the farm to my house", "put 20 on the favorite in the derby", "can I shoot senior portraits by your barn"]
  other_question: ["how many horses do you have", "what breed is the big grey horse", "can you hike the trail on foot", "do you take venmo", "how long have you owned the place"]
  chat: ["so saddle sore today", "Pepper is the sweetest pony ever", "i was a total horse girl growing up", "love the smell of a tack room", "mornin", "my truck finally hit 200k miles"]
answers:
  weight: "For our horses' sake, riders must weigh 230 pounds or less."
  attire: "Wear long pants and closed shoes with a small heel. We provide helmets for free."
  age: "Lessons start at age 5 and trail rides at age 8."
  rain: "We ride in light rain and reschedule for free if there are storms."
  treats: "Carrots and apples are welcome. Just check with a wrangler before feeding."
during:
  trail_ride:
    - ["riders", "my husbands about 250, is he too heavy", "weight"]
    - ["riders", "is a 7 year old big enough to go", "age"]
    - ["date", "what happens if its drizzling", "rain"]
    - ["confirm", "are sneakers ok for it", "attire"]
    - ["confirm", "can the kids bring carrots", "treats"]
    - ["date", "id also like to get my daughter a proper lesson", "riding_lesson"]
    - ["riders", "are we supposed to tip the guide", "other_question"]
    - ["date", "havent been on a horse since summer camp", "chat"]
    - ["date", "we're only in town [sunday](date) so then, [3](riders) riders", "answer"]
    - ["riders", "can yall handle [9](riders)? its a bachelorette", "answer"]
    - ["riders", "me and my fiance so [2](riders)", "answer"]
    - ["riders", "[friday](date) works better than [thursday](~date), our flight moved", "change"]
    - ["confirm", "grandma's gonna sit it out, so [4](riders)", "change"]
    - ["confirm", "heck yeah saddle em up", "yes"]
    - ["riders", "we'll pass, my son just told me he's terrified of horses", "cancel"]
    - ["riders", "4 of us but grandma's only watching so [3](riders)", "answer"]
    - ["date", "we get in friday late so [saturday](date)", "answer"]
    - ["date", "[the 18th](date), [two](riders) riders", "answer"]
    - ["confirm", "my brother chickened out, down to [4](riders)", "change"]
    - ["done", "rodeo is [sunday](~date), so lets ride [monday](date)", "change"]
    - ["riders", "[3](riders), youngest is 8 is that old enough", "answer + age"]
    - ["confirm", "saddle em up", "yes"]
    - ["confirm", "sure as long as theres no galloping. is there?", "other_question"]
    - ["riders", "can my 4 year old share my saddle", "other_question"]
    - ["date", "helmets provided?", "attire"]
    - ["date", "my back's acting up, we better pass", "cancel"]
  riding_lesson:
    - ["level", "how young do you start them", "age"]
    - ["date", "do i need to buy a helmet first", "attire"]
    - ["date", "oh and the ride i already booked needs moving to another day", "move_booking"]
    - ["confirm", "im buying a mare soon, can i apply to keep her with you", "board_horse"]
    - ["level", "is it english or western", "other_question"]
    - ["level", "never sat on one in my life", "= beginner"]
    - ["level", "ive competed at grand prix for years", "= advanced"]
    - ["level", "somewhere in the middle, can trot and canter ok", "= intermediate"]
    - ["level", "the instructor certification course", "= none"]
    - ["level", "shes done two years so id say [intermediate](level), [saturday](date) if you can", "answer"]
    - ["date", "im off [wednesday](date), does that suit?", "answer"]
    - ["date", "i oversold myself, [beginner](level) not [intermediate](~level)", "change"]
    - ["level", "what levels do you teach", "list"]
    - ["level", "[advanced](level), and [friday](date) works", "answer"]
    - ["level", "never sat on one in my life", "= beginner"]
    - ["date", "I oversold myself, put [beginner](level)", "change"]
    - ["confirm", "yes and book us a trail ride too", "yes + trail_ride"]
  board_horse:
    - ["phone", "is it ok to give the other horses apples when i visit", "treats"]
    - ["phone", "can you schedule the farrier for him", "other_request"]
    - ["kind", "he's a total diva, eats better than i do", "chat"]
    - ["kind", "out in the field with the herd 24/7", "= pasture"]
    - ["kind", "his own box in the barn", "= stall"]
    - ["kind", "a spot to park my horse trailer", "= none"]
    - ["kind", "he's getting old so a [stall](kind), call me at [555-310-0162](phone)", "answer"]
    - ["phone", "cell is [555-310-0119](phone), leave a message if im at work", "answer"]
    - ["phone", "could she do [pasture](kind) instead? vet wants her moving around", "change"]
    - ["confirm", "no, i wanna tour the place first", "no"]
    - ["phone", "hold your horses, new number, gotta look it up", "unsure"]
    - ["kind", "she kicks the walls in a stall so [pasture](kind)", "answer"]
    - ["kind", "[stall](kind). is hay included", "answer + other_question"]
    - ["phone", "how many times a day do you feed", "other_question"]
    - ["phone", "what will you be calling about", "why"]
  move_booking:
    - ["date", "only moving it cause of the forecast, do you still go out when its wet", "rain"]
    - ["confirm", "and sign two of us up for the sunset trail too", "trail_ride"]
    - ["date", "cast comes off soon so [june 12](date) should be fine", "answer"]
    - ["confirm", "ugh dentist that day, [the 13th](date) please", "change"]
    - ["confirm", "thatd be great, sorry for the hassle", "yes"]
    - ["date", "we can make the original day so dont change a thing", "keep"]
    - ["confirm", "that day's no good either", "no"]
openings:
  trail_ride: ["trail ride [sat](date) [4](riders) ppl", "there's 6 in our group but only [three](riders) want to ride the trail, [Sunday](date) if possible", "our anniversary is the 9th, want a trail ride on [the 11th](date) for [2](riders)", "We're driving through from Ohio and my girls have watched every horse movie ever made and never touched an actual horse, and I promised, so could you take [five](riders) of us out on the trail [tomorrow](date)"]
  riding_lesson: ["my 9 year old wants a [beginner](level) lesson on [june 3](date)", "rode advanced 20 years ago, probably [intermediate](level) now, lesson [thurs](date)?", "I like to learn how to ride the horse"]
  board_horse: ["boarding, [stall](kind), [406-555-0118](phone)", "moving to the area with a 14 year old gelding who needs somewhere to live", "Do you have [pasture](kind) board for my mare? Call me at [406 555 0153](phone)."]
  move_booking: ["cant do monday, switch our ride to [wednesday](date)"]
following:
  - ["how old for lessons", "age", "great, a [beginner](level) lesson [saturday](date) please", "riding_lesson"]
  - ["can we bring carrots", "treats", "apples?", "treats"]
  - ["whats the weight limit", "weight", "skipping the pancakes that morning then", "chat"]
