name: Larch Ridge Ski School
tasks:
  group_lesson:
    description: Join an adult group lesson
    examples: ["Book a group lesson", "Join an adult class", "Beginner group on Monday"]
    slots:
      sport: {type: choice, values: [ski, snowboard], ask: "Ski or snowboard?"}
      date: {type: date, ask: "Which day?"}
  private_lesson:
    description: Book a private instructor
    examples: ["Book a private lesson", "I want my own instructor", "One on one coaching"]
    slots:
      date: {type: date, ask: "Which day?"}
      length: {type: duration, ask: "For how long?"}
  kids_camp:
    description: Enroll a child in all-day snow camp
    examples: ["Enroll my child in ski camp", "Kids camp for a week", "Sign my daughter up for snow camp"]
    slots:
      child: {type: name, ask: "Child's name?"}
      age: {type: number, ask: "Age?"}
  rent_gear:
    description: Reserve rental equipment
    examples: ["Rent skis", "I need boots and poles", "Snowboard rental for 3 days", "Reserve equipment"]
    slots:
      height: {type: number, ask: "Your height in cm?"}
      helmet: {type: bool, ask: "Add a helmet?"}
  cancel_lesson:
    description: Cancel a lesson
    examples: ["Cancel my lesson", "I can't make my class", "Cancel tomorrow's instructor"]
faq:
  - {ask: [Where do lessons meet], answer: meeting}
  - {ask: [Is a lift ticket included, Do I need a lift pass], answer: liftpass}
  - {ask: [Snow report, How are conditions], answer: snow}
  - {ask: [What should I wear], answer: clothing}
messages:
  group_lesson: ["group lesson saturday please", "im 35, never skied, happy to be lumped in with other learners", "any room in the adult intermediate class tmrw?", "Hi, I'm coming on my own and would like to learn to board alongside other people. Could I join a bunch on Tuesday?", "2 adults, shared class, feb 10"]
  private_lesson: ["private lesson for 2 hours friday", "want someone all to myself to fix my moguls", "1:1 pls", "I lost my nerve after a fall and don't want an audience. Is there an instructor who could take just me?", "can i get Marco solo for the morning", "individual tution sunday"]
  kids_camp: ["ski camp for my son please", "can you take our 5 and 7 year olds all day while we hit the slopes", "Mia, age 6, mon-fri", "any spots in the childrens program presidents week?", "want to put the little one in the full day club"]
  rent_gear: ["need to rent skis and boots", "airline lost my board, need one for the week", "180cm, size 10, 3 days, with helmet", "We don't own any equipment. Can you set aside two sets for Saturday?", "ski hire", "got powder skis i could take out tomorrow?"]
  cancel_lesson: ["cancel my 10am lesson", "blew out my knee, wont be needing the instructor", "pass is closed and we cant get up there, call off our class", "take me out of thursday's group", "cancle lesson pls"]
  meeting: ["where do i find my instructor", "is the meet point top or bottom of the gondola", "where do we go at the start"]
  liftpass: ["does the price cover the chairlift", "do i buy a pass separately"]
  snow: ["much fresh overnight?", "is it icy up top", "whats the base depth"]
  clothing: ["are jeans a bad idea on the slope", "how many layers will i need", "what do i dress in"]
  other_request: ["I want to rent a chalet", "cancel my hotel", "book a water ski lesson in july", "can you wax my own skis", "plow my driveway", "get us a ride from the airport"]
  other_question: ["where do your instructors go in summer", "how long has the ski school been going", "who makes the best skis in your opinion", "how high is the summit", "wheres good for fondue"]
  chat: ["did my first blue run without falling!", "my thighs are on fire", "the kids are already faster than me", "spent more time on my butt than on the board", "hey hey", "this hot chocolate is amazing"]
answers:
  meeting: "All lessons meet at the orange flags by the base lodge, 15 minutes before the start."
  liftpass: "Lift tickets aren't included, except for kids camp. The beginner carpet is free."
  snow: "We have a 48 inch base with 6 inches of fresh snow, and all lifts are running."
  clothing: "Wear a waterproof jacket and pants, warm layers, gloves and goggles."
during:
  group_lesson:
    - ["date", "does that cover the lifts too", "liftpass"]
    - ["confirm", "where do i go when i get there", "meeting"]
    - ["sport", "is it icy up there right now", "snow"]
    - ["date", "can i get away with jeans and a hoodie", "clothing"]
    - ["confirm", "i dont own any equipment so i need to reserve that too", "rent_gear"]
    - ["date", "how many people are in a class", "other_question"]
    - ["date", "fully expecting to spend the day on my butt", "chat"]
    - ["sport", "two planks and poles for me", "= ski"]
    - ["sport", "the one where you stand sideways", "= snowboard"]
    - ["sport", "boarding", "= snowboard"]
    - ["sport", "alpine, wanna go from snowplough to parallel", "= ski"]
    - ["sport", "both feet strapped to one deck like shaun white", "= snowboard"]
    - ["sport", "ice skating", "= none"]
    - ["sport", "snowshoeing is more my speed", "= none"]
    - ["sport", "i used to skate so [snowboard](sport), [monday](date) if theres space", "answer"]
    - ["date", "we drive up the night before so [saturday](date) works", "answer"]
    - ["date", "friends all say [ski](sport) is easier so put that, not [snowboard](~sport)", "change"]
    - ["confirm", "yup before i lose my nerve", "yes"]
    - ["sport", "whats on offer to learn", "list"]
    - ["date", "how much is a lift ticket on sundays", "other_question"]
    - ["date", "eh my buddy says he'll just teach me", "cancel"]
    - ["sport", "the one where both feet are on one plank", "= snowboard"]
  private_lesson:
    - ["length", "would i have to buy a pass on top of that", "liftpass"]
    - ["date", "any fresh powder this week", "snow"]
    - ["confirm", "where will the instructor be waiting", "meeting"]
    - ["length", "oh and i need to drop the group class i booked earlier", "cancel_lesson"]
    - ["date", "need somewhere for my daughter too, can i enroll her in the camp", "kids_camp"]
    - ["confirm", "can you get us a dinner table at the lodge after", "other_request"]
    - ["date", "is anyone free [tomorrow](date) for like [2 hours](length)?", "answer"]
    - ["length", "my legs will give out after [90 minutes](length)", "answer"]
    - ["length", "storm's coming [tuesday](~date), can we do [thursday](date)", "change"]
    - ["confirm", "cut it to [1 hour](length), gotta beat the traffic home", "change"]
    - ["length", "gonna have to bail, just tweaked my knee", "cancel"]
    - ["length", "an hour wasnt enough last time so [3 hours](length)", "answer"]
    - ["done", "storm's rolling in [friday](~date), bump it to [sunday](date)", "change"]
    - ["date", "[jan 15](date), where do i find the instructor", "answer + meeting"]
    - ["length", "lifts on top of that?", "liftpass"]
  kids_camp:
    - ["age", "what should i dress him in for it", "clothing"]
    - ["confirm", "while shes there id like an instructor to myself", "private_lesson"]
    - ["age", "do they get fed lunch", "other_question"]
    - ["child", "they pick it up so much faster than us", "chat"]
    - ["child", "thats my son [Eli Brandt](child), he's [7](age) and fearless", "answer"]
    - ["age", "she'll be [9](age) by the time we come", "answer"]
    - ["age", "wrong kid! its [Nora Diaz](child) going, not [Sofia Diaz](~child)", "change"]
    - ["age", "why does it matter how old she is", "why"]
    - ["age", "turns 9 in june so [8](age)", "answer"]
    - ["child", "[Sofia Reyes](child), [6](age) yrs", "answer"]
    - ["age", "oops i gave you my own name. hes [Caleb](child)", "change"]
    - ["confirm", "yup and i need to rent gear for myself", "yes + rent_gear"]
    - ["confirm", "sure, if they get lunch. do they?", "other_question"]
    - ["age", "would a 4 year old go on the chairlift", "other_question"]
  rent_gear:
    - ["helmet", "what else am i supposed to wear up there", "clothing"]
    - ["height", "doctor measured me at [178](height) last month", "answer"]
    - ["height", "pretty short, like [155](height) on a good day", "answer"]
    - ["helmet", "converted it wrong, im [183](height) not [173](~height)", "change"]
    - ["helmet", "definitely, i fall a lot", "yes"]
    - ["helmet", "brought my own thanks", "no"]
    - ["height", "uhh hold up i only know it in feet, converting", "unsure"]
    - ["height", "boot size 44, height [183](height)", "answer"]
    - ["height", "[170](height) and throw in a [helmet](helmet)", "answer"]
    - ["confirm", "lose the [helmet](~helmet), found mine in the trunk", "change"]
    - ["helmet", "I'm rather attached to my skull", "yes"]
    - ["helmet", "brought my own lid", "no"]
    - ["helmet", "nah. hows the snow up there", "no + snow"]
    - ["height", "no clue in centimeters sorry", "skip"]
openings:
  group_lesson: ["ive skied for 10 years but wanna try a [snowboard](sport) class [saturday](date)", "we get in on the 26th, put me in the adult [ski](sport) group on [the 27th](date)"]
  private_lesson: ["private instructor [feb 8](date) [2 hrs](length)", "had Marco for 3 hours last winter and would love another one on one", "Okay so I'm 58 and took a bad spill a couple of seasons back and honestly the thought of a group watching me makes me queasy, could I get somebody just to myself [Monday](date) for maybe [90 minutes](length)"]
  kids_camp: ["sign up [maddie kowalski](child) for snow camp shes [7](age)", "my oldest Tyler is too big for it but [owen](child) is [5](age) and wants to do camp", "need somewhere on the hill for my kid all day while we ski"]
  rent_gear: ["rentals, [178](height)cm, plus [helmet](helmet)", "I need to rent equipment, I am 70 kg and [165](height) cm, [helmet](~helmet) I have already"]
  cancel_lesson: ["tweaked my knee yesterday so my 10am lesson aint happening"]
following:
  - ["does camp include a lift pass", "liftpass", "sweet, enroll [jonah](child) hes [10](age)", "kids_camp"]
  - ["where do we meet", "meeting", "how early tho", "meeting"]
  - ["hows the snow", "snow", "duuude powder day", "chat"]
