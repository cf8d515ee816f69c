name: Lantern Picturehouse
tasks:
  find_film:
    description: see what films are showing
    examples: ["what's on", "what films are showing tonight", "any comedies this week", "show me the listings"]
    slots:
      genre: {type: choice, values: [horror, comedy, family, action, documentary, romance], ask: "What sort of film?"}
      day: {type: date, ask: "Which day?"}
  buy_tickets:
    description: buy tickets for a screening
    examples: ["I want to buy tickets", "two tickets for the 7pm", "book seats"]
    slots:
      film: {type: text, ask: "Which film?"}
      seat: {type: choice, values: [standard, sofa, wheelchair], ask: "What type of seat?"}
      tickets: {type: number, ask: "How many tickets?"}
      showing: {type: time, ask: "Which showing?"}
  order_snacks:
    description: pre-order snacks
    examples: ["order snacks", "add popcorn", "can I get food brought to my seat"]
    slots:
      snack: {type: choice, values: [popcorn, nachos, ice cream, sweets], ask: "Which snack?"}
  refund_tickets:
    description: cancel a booking for a refund
    examples: ["cancel my tickets", "I need a refund", "we can't come any more"]
    slots:
      ref: {type: pattern, regex: 'LP\d{4}', ask: "Booking reference?"}
faq:
  - {ask: ["how much are tickets", "ticket prices", "is there a student discount"], answer: prices}
  - {ask: ["where can I park"], answer: parking}
  - {ask: ["how long are the adverts", "when does the film actually start"], answer: trailers}
  - {ask: ["do you check ID", "age ratings"], answer: ages}
messages:
  find_film: ["anything scary on?", "whats showing sat", "kids are climbing the walls and its raining all weekend", "got a date friday and no idea what to take her to see", "documentaries?", "hi there, we fancy a laugh tomorrow night, have you got something light", "wot films u got", "something with explosions"]
  buy_tickets: ["2 for Night Harbour at 8", "a sofa for the late showing of Paper Moons", "need to book seats", "three of us are set on seeing Red Valley tonight and havent got tickets yet", "one adult two kids, Otter Island, 2pm", "promised my son the 4.30 Robot Summer and i havent booked", "tix pls"]
  order_snacks: ["oh and a large popcorn", "nachos x2", "we're coming straight from work so we'll be hungry during the film", "can i preorder some pick n mix", "kids will riot if theres nothing to munch", "choc ice for row F please"]
  refund_tickets: ["babysitter has bailed so we wont make tonight", "refund LP4471", "i booked twice by accident", "pls cancel my seats for sunday", "whole house has flu, any chance of our money back"]
  prices: ["how much for an adult", "do oaps get in cheaper", "wondering what a ticket costs nowadays"]
  parking: ["we'll be driving and need somewhere for the car", "car park?"]
  trailers: ["how many mins of ads before it starts", "id like to time it so i miss the trailers"]
  ages: ["can my 13 yr old get into a 15 with me", "i look young, should i bring id"]
  other_request: ["can you screen the short film i made", "i need train tickets to leeds", "cancel my netflix", "sell me the poster in the foyer when the run ends", "i left my scarf there, can you look", "take me off your mailing list"]
  other_question: ["who won best film at the oscars", "what projector do you use", "how many calories in popcorn", "when was the cinema built", "are you hiring"]
  chat: ["cried my eyes out at that one last week", "the book is always better", "my first ever film was at your place in 1984", "sequels are ruining hollywood", "just had my hair cut", "what a long day"]
answers:
  prices: "Standard seats are £9 and sofas £13 a head. Children, students and seniors get £2 off."
  parking: "Use the Mill Street car park behind us, free after 6pm."
  trailers: "Adverts and trailers run for about 15 minutes after the listed time."
  ages: "We ask for photo ID for 15 and 18 films. Under-12s need an adult for a 12A."
during:
  find_film:
    - [genre, "ghosts, zombies, that kind of thing", "= horror"]
    - [genre, "something thatll make us laugh", "= comedy"]
    - [genre, "car chases and punch ups", "= action"]
    - [genre, "westerns", "= none"]
    - [genre, "what categories are there", "list"]
    - [day, "is it any cheaper for students", "prices"]
    - [day, "hes only 14, will they let him in", "ages"]
    - [genre, "wife wants [romance](genre) so thats that, [friday](day) ideally", "answer"]
    - [day, "im on lates till [thursday](day) so then", "answer"]
    - [day, "not [horror](~genre) on reflection, i wont sleep. [comedy](genre)", "change"]
    - [confirm, "what about [sunday](day) instead", "change"]
    - [day, "just give me two seats for Night Harbour", "buy_tickets"]
    - [genre, "i havent been to the pictures in years", "chat"]
    - [day, "who picks your programme", "other_question"]
    - ["genre", "[documentary](genre) on [sunday](day)", "answer"]
    - ["day", "actually too tired for [action](~genre), [romance](genre)", "change"]
    - ["genre", "something to scare us witless", "= horror"]
    - ["day", "[tonight](day) and wheres best to park", "answer + parking"]
  buy_tickets:
    - [seat, "one of the big comfy couches", "= sofa"]
    - [seat, "a private box", "= none"]
    - [seat, "whats the difference in cost", "prices"]
    - [showing, "is that when it really starts or is it ads first", "trailers"]
    - [confirm, "anywhere to leave the car round there", "parking"]
    - [tickets, "will we need to prove how old we are", "ages"]
    - [confirm, "if we're ten mins late do we miss the beginning", "trailers"]
    - [confirm, "oh and some nachos", "order_snacks"]
    - [film, "dunno, what else is on this week", "find_film"]
    - [film, "everyone at work is on about [Red Valley](film) so that", "answer"]
    - [tickets, "just the [2](tickets) of us, [standard](seat) is fine", "answer"]
    - [showing, "is the [8.15](showing) still going?", "answer"]
    - [confirm, "[four](tickets) not [three](~tickets), my brothers tagging along", "change"]
    - [confirm, "we wont be out of dinner in time, can we do the [9pm](showing)", "change"]
    - [confirm, "grab them before they go", "yes"]
    - [showing, "leave it, shes seen it already apparently", "cancel"]
    - [tickets, "one sec checking the group chat", "unsure"]
    - [confirm, "can you ring us a cab for after", "other_request"]
    - [seat, "the trailer looked brilliant", "chat"]
    - [showing, "where was it filmed", "other_question"]
    - ["tickets", "5 of us but Jas has hers so [4](tickets)", "answer"]
    - ["showing", "5.30 is too tight after work, the [8.15](showing)", "answer"]
    - ["seat", "sofas wreck my back so [standard](seat)", "answer"]
    - ["film", "[inside out 2](film), [3](tickets) for the [4pm](showing)", "answer"]
    - ["showing", "go on treat ourselves, upgrade to [sofa](seat)", "change"]
    - ["done", "my date's bailed. just [1](tickets) now", "change"]
    - ["confirm", "yes and popcorn too pls", "yes + order_snacks"]
    - ["showing", "[9pm](showing), how long do the ads go on", "answer + trailers"]
    - ["confirm", "take my money", "yes"]
    - ["confirm", "yes if its the subtitled one, is it", "other_question"]
    - ["seat", "sofa dearer?", "prices"]
    - ["tickets", "do carers get in free", "other_question"]
    - ["seat", "meh we'll wait till its on netflix", "cancel"]
  order_snacks:
    - [snack, "tortilla chips with the cheese on", "= nachos"]
    - [snack, "cant watch a film without [popcorn](snack) can you", "answer"]
    - [confirm, "she wants [ice cream](snack) now rather than [sweets](~snack)", "change"]
    - [snack, "also i need to cancel my tuesday seats", "refund_tickets"]
    - [confirm, "better not, im meant to be dieting", "no"]
    - ["snack", "can i bring my own sweets in", "other_question"]
    - ["snack", "whats on offer", "list"]
  refund_tickets:
    - [ref, "found the email, its [LP2093](ref)", "answer"]
    - [ref, "says [LP7715](ref) on my phone, that it?", "answer"]
    - [ref, "why do you need that", "why"]
    - [confirm, "afraid so, no way we can get there", "yes"]
    - [confirm, "for next time, is the car park free", "parking"]
    - [ref, "what does a kids ticket normally cost", "prices"]
    - ["confirm", "hold it, we might make it after all so dont", "no"]
openings:
  buy_tickets: ["[2](tickets) [sofa](seat) seats [wicked](film) [7.45](showing)", "my daughters 6 and wants to see [paddington in peru](film), [3](tickets) tickets", "saw Dune twice already, get me [one](tickets) for [the brutalist](film)", "I require [one](tickets) [wheelchair](seat) space for [Conclave](film) at [2.30](showing), if you please.", "we've finally got a babysitter for the first time in 8 months and have to be home by 11 or she charges double so can we have [two](tickets) for [gladiator 2](film) at [6.15](showing), on a [sofa](seat) because we will probably fall asleep"]
  find_film: ["he likes horror but i get to pick, any [comedy](genre) on [friday](day)", "kids break up on the 19th, what [family](genre) films are on [the 21st](day)", "owt good on"]
  order_snacks: ["have [nachos](snack) waiting for us pls"]
  refund_tickets: ["bought 4 for tonight and cant go, [LP8820](ref)", "booked the wrong cinema like an idiot, money back?"]
following:
  - ["how much are sofa seats", "prices", "ok [2](tickets) [sofas](seat) for [nosferatu](film)", "buy_tickets"]
  - ["how much is a ticket", "prices", "students?", "prices"]
  - ["do you ask for id", "ages", "im 34 id be flattered", "chat"]
