name: Furrow Veg Boxes
tasks:
  join:
    description: start getting a box
    examples: ["i want a veg box", "sign up", "start weekly deliveries"]
    slots:
      size: {type: choice, values: [small, medium, family], ask: "Which size?"}
      postcode: {type: pattern, regex: '[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}', ask: "Postcode?"}
  skip_week:
    description: skip a delivery
    examples: ["skip next week", "no box this week", "we are on holiday"]
    slots:
      week: {type: date, ask: "Which week?"}
  set_dislikes:
    description: leave a vegetable out of future boxes
    examples: ["no beetroot please", "swap an item", "add to my dislikes", "don't send cabbage"]
    slots:
      veg: {type: text, ask: "What should we leave out?"}
  add_extras:
    description: add groceries to the next box
    examples: ["add eggs", "add something to my box", "can i have bread as well"]
    slots:
      extra: {type: choice, values: [eggs, milk, bread, honey, fruit], ask: "What shall we add?"}
      qty: {type: number, ask: "How many?"}
  box_problem:
    description: report a missing box or bad produce
    examples: ["my box didn't come", "the veg was rotten", "an item was missing"]
faq:
  - {ask: ["what's in the box this week", "this week's contents"], answer: contents}
  - {ask: ["is it organic", "do you use pesticides"], answer: organic}
  - {ask: ["do i need to be home", "where do you leave it"], answer: doorstep}
  - {ask: ["what do i do with empty boxes"], answer: empties}
messages:
  join: ["id like to sign up for a box", "family size, BS7 8NQ, starting asap", "My neighbour gets your veg and it always looks so good. How do I get on the round?", "become a customer", "trying to ditch the supermarket, count us in for a small one each week", "room for a new household on your tuesday route?"]
  skip_week: ["skip the 14th pls", "away next wk so dont bother", "We've still got most of the last lot in the fridge. Can we miss one and carry on after?", "nothing over half term thanks", "in hospital for a few days, hold this thursdays", "skp a week"]
  set_dislikes: ["no more celery please", "nobody in this house will touch a turnip, leave them out", "can i get carrots whenever it would be fennel", "I've been told to avoid kale with my new tablets. Could you make sure it never goes in ours?", "ban sprouts", "enough with the swede!! anything else instead"]
  add_extras: ["add 6 eggs to this weeks", "could you pop a sourdough in too", "We have visitors at the weekend so I'd like two pints of milk and some apples on top of the usual.", "plus a jar of honey", "chuck in some bananas with my next one", "extra eggs x12"]
  box_problem: ["box never arrived", "tomatoes were furry when i unpacked them", "the list says leeks but there arent any", "Hi, it's 9pm and there's nothing on the step. You've normally been by lunchtime.", "3 eggs smashed", "lettuce was a bag of slime"]
  contents: ["what are we getting on thursday", "meal planning, which veg is coming?", "will there be squash in this weeks"]
  organic: ["are the crops sprayed", "soil association certified?", "is everything grown without chemicals"]
  doorstep: ["what happens if im at work when you come", "does someone have to sign for it", "do i have to wait in"]
  empties: ["do you take the cardboard back", "got a stack of your old crates in the porch, are they reused?", "should i put last weeks box out for the driver"]
  other_request: ["i need to hire a skip next week", "come and dig me a veg patch", "sell me 30 moving boxes", "sign me up for an allotment", "can my class visit the farm", "reset my password"]
  other_question: ["when should i plant my own potatoes", "is beetroot good for blood pressure", "how many boxes do you pack a week", "do you pay the living wage", "how many acres is the farm"]
  chat: ["made a cracking soup out of the parsnips", "got a carrot shaped like a pair of legs", "toddler ate broccoli today, miracle", "slugs have had all my beans", "clocks go back this weekend", "just back from a run"]
answers:
  contents: "This week it's potatoes, carrots, leeks, kale, onions and a squash."
  organic: "Everything is certified organic and grown without synthetic pesticides."
  doorstep: "You needn't be in. We leave the box on your doorstep or in a safe place you choose."
  empties: "Fold them flat and leave them out on delivery day. We collect and reuse them."
during:
  join:
    - ["size", "what would i actually be getting in it this week", "contents"]
    - ["postcode", "im at work all day, does someone have to be in", "doorstep"]
    - ["size", "is any of it sprayed", "organic"]
    - ["confirm", "do you take the cardboard back after", "empties"]
    - ["confirm", "where does it get put if nobody answers", "doorstep"]
    - ["postcode", "oh and please never send me celery", "set_dislikes"]
    - ["size", "are your vans electric", "other_question"]
    - ["postcode", "doctor says i need more greens lol", "chat"]
    - ["size", "the littlest one, i live on my own", "= small"]
    - ["size", "biggest you do, theres six of us", "= family"]
    - ["size", "the in between one", "= medium"]
    - ["size", "a catering pallet", "= none"]
    - ["size", "two adults and we cook most nights so [medium](size), we're at [BS7 8NP](postcode)", "answer"]
    - ["postcode", "bit out in the sticks, [GL54 2HN](postcode), past the church", "answer"]
    - ["size", "could i try the [small](size) and see how i get on?", "answer"]
    - ["postcode", "go [family](size) not [medium](~size), forgot the boys are back from uni", "change"]
    - ["confirm", "thats my old flat sorry, its [BA2 3QT](postcode)", "change"]
    - ["confirm", "lets do it, im sick of supermarket tomatoes", "yes"]
    - ["postcode", "why dyou need to know that", "why"]
    - ["postcode", "oh dont bother, my partner signed us up already", "cancel"]
    - ["size", "family would be too much for 2, [medium](size)", "answer"]
    - ["size", "[small](size) to [n16 0ar](postcode)", "answer"]
    - ["size", "the biggest you do", "= family"]
    - ["postcode", "lets downsize that to [small](size)", "change"]
    - ["postcode", "[GL5 3HF](postcode), im out all day does that matter", "answer + doorstep"]
    - ["confirm", "happy with that if theres no minimum term, is there?", "other_question"]
    - ["size", "whats the medium cost", "other_question"]
    - ["postcode", "ill run it past my partner and come back some other day", "cancel"]
    - ["confirm", "yes and never send me sprouts", "yes + set_dislikes"]
    - ["confirm", "no sprays?", "organic"]
  skip_week:
    - ["week", "we're off to cornwall on [the 12th](week) so that one", "answer"]
    - ["week", "can you miss out [next week](week)? still drowning in carrots", "answer"]
    - ["week", "whats coming in this one, might not want to miss it", "contents"]
    - ["week", "also yesterdays spinach was all slimy", "box_problem"]
    - ["confirm", "got my dates muddled its [19 may](week) not [12 may](~week)", "change"]
    - ["confirm", "no thats the week we're home", "no"]
    - ["week", "let me go look at the calendar", "unsure"]
    - ["week", "want the one on the 2nd, miss out [the 9th](week)", "answer"]
    - ["done", "got my holiday dates wrong, its [16 August](week)", "change"]
    - ["confirm", "thats the one", "yes"]
  set_dislikes:
    - ["veg", "nobody in this house will touch [swede](veg)", "answer"]
    - ["confirm", "[parsnips](veg) sorry, [turnips](~veg) are fine", "change"]
    - ["confirm", "can i get some eggs put in as well", "add_extras"]
    - ["confirm", "ive got a stack of your old boxes in the porch, what do i do with them", "empties"]
    - ["confirm", "god yes, never want to see one again", "yes"]
    - ["veg", "kale's fine its [fennel](veg) we cant stand", "answer"]
    - ["confirm", "thats not the veg i said", "no"]
  add_extras:
    - ["extra", "a sourdough loaf", "= bread"]
    - ["extra", "some apples and pears", "= fruit"]
    - ["extra", "cheddar", "= none"]
    - ["extra", "baking this weekend so [eggs](extra), [2](qty) lots", "answer"]
    - ["qty", "kids get through it like anything so [4](qty)", "answer"]
    - ["qty", "can i swap that to [honey](extra), just found [milk](~extra) in the fridge", "change"]
    - ["qty", "are those organic too", "organic"]
    - ["qty", "what breed are your hens", "other_question"]
    - ["extra", "remind me what extras there are", "list"]
    - ["qty", "oh and we're away end of the month so no box then", "skip_week"]
    - ["extra", "change the bank card on my account please", "other_request"]
    - ["qty", "made a cracking soup out of the last lot", "chat"]
    - ["extra", "[milk](extra) x[4](qty)", "answer"]
    - ["confirm", "swap the [bread](~extra) for [fruit](extra)", "change"]
    - ["qty", "[one](qty). whats coming this week anyway", "answer + contents"]
    - ["qty", "are the eggs in 6s or 12s", "other_question"]
    - ["extra", "some cheddar", "= none"]
openings:
  join: ["sign me up [medium](size) [BS7 8NQ](postcode)", "moving from LS6 2AB to [YO24 1DD](postcode) and want to start a box there", "theres 5 of us so a [family](size) box, how do i start", "My doctor has told me to eat more greens and my neighbour at number 9 swears by you, but I live alone and hate waste so I should like to begin with a [small](size) one, I am at [EX4 6PT](postcode)"]
  skip_week: ["home on the 20th so no box [the 13th](week) pls", "drowning in veg, skip [next week](week)"]
  set_dislikes: ["love the leeks but no more [celeriac](veg) ever", "my son is allergic to [mushrooms](veg) keep them out"]
  add_extras: ["[2](qty) [honey](extra) next box", "baking for 30 people, add [3](qty) lots of [eggs](extra)"]
  box_problem: ["its gone 7 and no sign of my veg"]
following:
  - ["whats in this weeks", "contents", "ugh leave out the [squash](veg)", "set_dislikes"]
  - ["what about the old boxes", "empties", "ive got about ten in the shed", "chat"]
  - ["must i be in", "doorstep", "even round the back?", "doorstep"]
