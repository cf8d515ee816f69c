# What authored.py times: an invented resort's bot, and what its guests say.
bot:
  name: Larkfield Resort
  timezone: Europe/London
  tasks:
    table:
      description: book a table
      examples:
        - I'd like to book a table
        - can we get a table for [4](people) on [Friday](day)
        - reserve a table at [7pm](time)
        - is there a table free [tomorrow](day)
        - we need a table for dinner
        - table for [two](people) please
        - could you hold us a table for lunch
        - put a table aside under [Jo Marsh](guest)
      slots:
        people: &people {type: number, min: 1, max: 20, ask: "For how many people?"}
        day: &day {type: date, ask: "Which day?"}
        time: &time {type: time, ask: "At what time?"}
        guest: &guest {type: name, label: name, ask: "What name is it under?"}
      confirm: "A table for {people}, {day} at {time}, under {guest}. Shall I book it?"
      action: book
      reply: &done "That's arranged."
    taxi:
      description: order a taxi
      examples:
        - I need a taxi
        - can you call me a taxi to the [airport](destination)
        - order a taxi for [6am](time)
        - get us a taxi on [Monday](day)
        - please arrange a taxi to the [station](destination)
        - is it possible to have a taxi pick me up
        - taxi for [3](people) people
        - we'd like a taxi into town
      slots:
        destination: {type: choice, values: [airport, station, harbour, old town], ask: "Where to?"}
        day: *day
        time: *time
        people: *people
      confirm: "A taxi to the {destination}, {day} at {time}, for {people}. Shall I order it?"
      action: book
      reply: *done
    massage:
      description: book a massage
      examples:
        - I'd love a massage
        - book a [deep tissue](style) massage
        - can I have a massage on [Saturday](day)
        - any massage appointments at [3pm](time)
        - my back aches and I could use a massage
        - fit me in for a [Swedish](style) massage
        - I want to treat my wife to a massage
        - schedule a massage at the spa
      slots:
        style: {type: choice, values: [Swedish, deep tissue, hot stone], ask: "Which kind?"}
        day: *day
        time: *time
        notes: &notes {type: text, ask: "What should we know beforehand?"}
      confirm: "A {style} massage, {day} at {time}. Shall I book it?"
      action: book
      reply: *done
    bike:
      description: hire a bike
      examples:
        - I want to hire a bike
        - can I rent a [mountain](model) bike
        - do you have a bike for [tomorrow](day)
        - we'd like to take a bike out for [3](hours) hours
        - bike rental please
        - could I borrow an [electric](model) bike
        - reserve me a bike for [Sunday](day)
        - I fancy a bike ride
      slots:
        model: {type: choice, values: [road, mountain, electric, tandem], ask: "Which type of bike?"}
        day: *day
        hours: &hours {type: number, min: 1, max: 10, ask: "For how many hours?"}
        guest: *guest
      confirm: "One {model} bike, {day} for {hours} hours, under {guest}. Shall I reserve it?"
      action: book
      reply: *done
    bouquet:
      description: send a bouquet
      examples:
        - I'd like to send a bouquet
        - order a bouquet of [roses](flowers)
        - can you get a bouquet delivered on [Thursday](day)
        - a bouquet for about [£30](budget)
        - I want to surprise her with a bouquet
        - please put a bouquet of [tulips](flowers) in our suite
        - buy a bouquet for my mother
        - we need a bouquet for an anniversary
      slots:
        flowers: {type: choice, values: [roses, tulips, lilies, peonies], ask: "Which flowers?"}
        budget: {type: money, currency: £, ask: "How much would you like to spend?"}
        day: *day
        message: &message {type: text, ask: "What should the message say?"}
      confirm: "A bouquet of {flowers} for {budget}, {day}. Shall I order it?"
      action: book
      reply: *done
    cake:
      description: order a cake
      examples:
        - I want to order a cake
        - can you bake a [chocolate](flavour) cake
        - we need a birthday cake for [Wednesday](day)
        - a cake for [10](people) people
        - could the kitchen make us a cake
        - I'd like a [lemon](flavour) cake
        - get a cake ready for a party
        - please arrange a celebration cake
      slots:
        flavour: {type: choice, values: [chocolate, lemon, carrot, vanilla], ask: "Which flavour?"}
        people: *people
        day: *day
        message: *message
      confirm: "A {flavour} cake for {people}, {day}. Shall I order it?"
      action: book
      reply: *done
    fault:
      description: report a fault
      examples:
        - I need to report a fault
        - there's a fault with the [shower](item)
        - the [heating](item) has a fault
        - can someone fix a fault in room [204](room)
        - something is broken, some kind of fault
        - who do I tell about a fault
        - please send someone to look at a fault
        - our [television](item) has developed a fault
      slots:
        item: {type: choice, values: [shower, heating, television, door], ask: "What is at fault?"}
        room: &room {type: pattern, regex: '\d{3}', ask: "What's your room number?"}
        problem: {type: text, ask: "What is wrong with it?"}
      confirm: "The {item} in room {room}. Shall I send someone?"
      action: book
      reply: *done
    babysitter:
      description: book a babysitter
      examples:
        - we need a babysitter
        - can you find us a babysitter for [Friday](day)
        - book a babysitter from [8pm](time)
        - is a babysitter available for [4](hours) hours
        - I'd like a babysitter to watch the kids
        - babysitter for [tomorrow](day) please
        - could a babysitter come to our room
        - arrange a babysitter while we go out
      slots:
        day: *day
        time: *time
        hours: *hours
        phone: &phone {type: phone, ask: "What number can we ring you on?"}
      confirm: "A babysitter, {day} at {time} for {hours} hours, ringing {phone}. Shall I book it?"
      action: book
      reply: *done
    tour:
      description: join a tour
      examples:
        - I'd like to join a tour
        - sign us up for the [castle](sight) tour
        - are there places on a tour on [Tuesday](day)
        - book a guided tour for [5](people)
        - we want to go on the [vineyard](sight) tour
        - can I get tickets for a tour
        - put me down for a sightseeing tour
        - any tour going [tomorrow](day)
      slots:
        sight: {type: choice, values: [castle, vineyard, caves, lighthouse], ask: "Which tour?"}
        day: *day
        people: *people
        email: {type: email, ask: "Which email address shall I send the tickets to?"}
      confirm: "The {sight} tour, {day}, for {people}, with tickets to {email}. Shall I book it?"
      action: book
      reply: *done
    breakfast:
      description: order breakfast
      examples:
        - can I have breakfast in my room
        - order a [continental](menu) breakfast
        - bring breakfast up at [8am](time)
        - breakfast for room [310](room) please
        - we'd like breakfast in bed
        - send up a [vegan](menu) breakfast
        - I want breakfast delivered
        - room service for breakfast
      slots:
        menu: {type: choice, values: [continental, cooked, vegan], ask: "Which breakfast?"}
        time: *time
        room: *room
      confirm: "A {menu} breakfast at {time}, to room {room}. Shall I order it?"
      action: book
      reply: *done
  faq:
    - ask: [what is the wifi password, how do I get online, is there internet, do you have wifi]
      answer: Join Larkfield Guest. It needs no password.
    - ask: [when is checkout, what time do we have to leave, how late can I check out]
      answer: Checkout is at 11.
    - ask: [where can I park, is there a car park, do you charge for parking]
      answer: The car park is behind the lodge, and is free.
    - ask: [can I pay by card, how do I pay, does it go on my bill]
      answer: Everything goes on your bill, which you can pay by card.
    - ask: [when is the pool open, is there a swimming pool, what are the pool hours]
      answer: The pool is open from 7 to 9.

# Each is one task, seen through to its yes. A turn is `kind: message`.
dialogues:
  - - opener: Hi, could I get a table for six on Saturday?
    - bare answer: 7:30pm
    - correction: sorry, there'll be 7 of us
    - side question: is there anywhere to park?
    - sentence: put it under Priya Nair
    - "yes": yes please
  - - opener: we want to reserve a table
    - sentence: there will be three of us
    - bare answer: tomorrow
    - sentence: around 1pm would be ideal
    - bare answer: Tom Okafor
    - correction: actually can you make it 2pm
    - "yes": "yes"
  - - opener: I need a taxi to the airport on Thursday
    - sentence: we have to leave at 5:45am
    - side question: can I pay for that by card?
    - bare answer: "2"
    - correction: no, Friday not Thursday
    - "yes": yep, that's right
  - - opener: could you sort out a taxi for us
    - bare answer: the harbour
    - sentence: we're going on Wednesday
    - bare answer: 10am
    - sentence: it's for four people
    - "yes": go ahead
  - - opener: I'd like a hot stone massage on Tuesday
    - bare answer: 4pm
    - free text: I hurt my left shoulder skiing, so go gently there
    - correction: could we do 5pm instead
    - "yes": perfect, thanks
  - - opener: do you have any slots for a massage
    - sentence: I think I'll go for the Swedish
    - side question: what time does the pool open?
    - bare answer: 12 January
    - sentence: 11am works for me
    - free text: I'm allergic to almond oil
    - "yes": "yes"
  - - opener: can I hire an electric bike for 4 hours
    - bare answer: Sunday
    - correction: make that 5 hours
    - sentence: my name is Hannah Weiss
    - "yes": sure
  - - opener: looking to rent a bike while we're here
    - bare answer: tandem
    - sentence: we were thinking of this Friday
    - side question: how do I get on the wifi
    - bare answer: three
    - bare answer: Diego Alvarez
    - "yes": yes, book it
  - - opener: I want a bouquet of peonies sent up on Saturday
    - sentence: no more than £45
    - free text: Happy tenth anniversary, with all my love
    - correction: change the flowers to lilies
    - "yes": that's correct
  - - opener: can I order a bouquet for my partner
    - bare answer: roses
    - bare answer: £60
    - side question: will it go on my bill?
    - sentence: it has to arrive on the 14th of February
    - free text: Thank you for putting up with me
    - "yes": ok
  - - opener: we'd like a carrot cake for 12 people
    - sentence: the party is on January 20th
    - free text: Many happy returns Grandad
    - correction: oh wait, it's 14 people now
    - "yes": yes please
  - - opener: is it possible to get a cake made
    - sentence: vanilla would be lovely
    - bare answer: eight
    - bare answer: Thursday
    - free text: Well done Maya, we are so proud
    - "yes": sounds good
  - - opener: I'm reporting a fault with the shower in room 118
    - free text: it only runs cold and the head drips all night
    - side question: by the way, when do we need to check out?
    - "yes": yes, send someone
  - - opener: we've got a fault that needs looking at
    - sentence: it's the door
    - bare answer: "427"
    - free text: the lock sticks and the key card flashes red
    - correction: sorry, I meant room 472
    - "yes": please do
  - - opener: could we have a babysitter on Saturday from 7pm
    - sentence: we'll be out for about 4 hours
    - bare answer: 07700 900123
    - correction: actually from 6:30pm
    - "yes": yeah
  - - opener: I'm after a babysitter for our two year old
    - bare answer: Wednesday
    - bare answer: 8pm
    - side question: do you have a pool?
    - bare answer: "3"
    - sentence: you can reach me on 07700 900456
    - "yes": all correct
  - - opener: book the lighthouse tour for 2 on Friday
    - sentence: send them to ines.costa@example.com
    - correction: can we switch to the caves
    - "yes": "yes"
  - - opener: we're interested in doing a tour
    - sentence: the vineyard one sounds nice
    - bare answer: next Tuesday
    - sentence: we are a group of five
    - side question: is the parking free
    - bare answer: b.lund@example.org
    - "yes": great, go for it
  - - opener: a cooked breakfast to room 215 please
    - bare answer: 8:15am
    - correction: make it vegan instead
    - "yes": yes thanks
  - - opener: can you bring us some breakfast
    - bare answer: continental
    - sentence: could it come at 9am
    - side question: is there free internet here?
    - sentence: we're in room 306
    - "yes": that's right

# Played first and not timed. No message here is in the dialogues.
warm_up:
  - [hello there, a table on Monday for 9, what's the wifi code, 6:10pm, I am Ada Byrne, rather 10 people, confirm]
  - [bake me a cake, I'll have chocolate, "6", 3 March, Good luck in the new job, absolutely]
  - [the weather is grim today]

# The large bot has a copy of each task for each of these words, in place of the task's name.
nouns:
  table: [booth, terrace seat, picnic spot, wine tasting, barbecue, buffet, cabana, bar stool, banquet]
  taxi: [minibus, limousine, shuttle, coach, helicopter, rickshaw, ferry, chauffeur, van]
  massage: [facial, manicure, pedicure, haircut, sauna, mud bath, shave, body scrub, yoga lesson]
  bike: [kayak, canoe, scooter, surfboard, golf buggy, pony, dinghy, jet ski, sledge]
  bouquet: [hamper, wreath, balloon, candle, gift box, teddy bear, postcard, pot plant, garland]
  cake: [pie, tart, trifle, pudding, souffle, pavlova, sorbet, mousse, strudel]
  fault: [leak, stain, noise, smell, draught, crack, blockage, scratch, short circuit]
  babysitter: [nurse, tutor, dog walker, translator, butler, photographer, tailor, trainer, cleaner]
  tour: [hike, cruise, concert, lecture, safari, workshop, treasure hunt, play, quiz]
  breakfast: [lunch, supper, coffee, tea, champagne, soup, pizza, salad, ice cream]

# The bot that searches a generated table.
shop:
  name: Larkfield Furniture
  tasks:
    find:
      description: find some furniture
      examples:
        - I'm looking for furniture
        - do you have any sofas
        - show me a desk under £300
        - I want to buy a green armchair
        - what wardrobes are in stock
        - tell me about the Balomi Tenu
      slots:
        kind: {type: choice, optional: true, ask: "What kind of furniture?"}
        colour: {type: choice, optional: true, ask: "In which colour?"}
        price: {type: money, currency: £, match: at_most, optional: true, ask: "Up to what price?"}
        name: {type: choice, optional: true}
      offer: "The {name} is a {colour} {kind} at {price}."
      details: {weight: "The {name} weighs {weight}."}
      propose: Would you like it?
      confirm: "The {name} at {price}. Shall I order it?"
      action: book
