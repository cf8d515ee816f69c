name: Drovers Gate Farm and Equine Vets
tasks:
  sick_animal:
    description: call a vet out to a sick or injured animal
    examples: ["I need a vet out", "my horse is ill", "call-out for a sick cow", "injured animal"]
    slots:
      species: {type: choice, values: [horse, cattle, sheep, pig], ask: "What kind of animal?"}
      standing: {type: bool, ask: "Is the animal on its feet?"}
      owner: {type: name, ask: "Who should the vet ask for?"}
  routine_visit:
    description: book a routine visit for vaccinations, teeth or scanning
    examples: ["book a routine visit", "horse vaccinations are due", "book pregnancy scanning"]
    slots:
      head: {type: number, ask: "How many animals?"}
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time will they be in?"}
  tb_test:
    description: book a TB test for cattle
    examples: ["book a TB test", "our herd test is due", "pre-movement test"]
    slots:
      holding: {type: pattern, regex: '\d{2}/\d{3}/\d{4}', ask: "What's your holding number?"}
      head: {type: number, ask: "How many to test?"}
      day: {type: date, ask: "Which day for the first visit?"}
  order_wormer:
    description: order wormer for collection
    examples: ["order wormer", "I need sheep drench", "worming paste for my horse"]
    slots:
      doses: {type: number, ask: "How many doses?"}
      collect: {type: date, ask: "When will you collect?"}
faq:
  - {ask: ["what is the call-out fee", "how much is a visit"], answer: visit_fee}
  - {ask: ["do you work nights and weekends"], answer: nights}
  - {ask: ["do you treat cats and dogs", "do you see small pets"], answer: pets}
  - {ask: ["how do I pay", "can I pay monthly"], answer: payment}
  - {ask: ["how far do you travel"], answer: area}
messages:
  sick_animal: ["mare keeps rolling and kicking at her belly", "heifer been pushing 2 hrs and only one foot showing", "ewe down wont get up", "Found the old gelding tangled in the fence this morning, there's a deep cut above the hock and he won't put weight on it", "sow off her food n burning hot", "calf scouring bad can somone come", "pony hopping lame"]
  routine_visit: ["flu and tet boosters for 3 ponies", "bull came out in july, time we found out whos in calf", "his teeth want rasping, no rush", "Hello, a few of us at Brook Livery would like to get all the yearly jabs done in one go, ideally the 15th", "anual mot for the cob", "scan 140 ewes sometime january"]
  tb_test: ["ministry letter says our window closes end of may", "selling 12 stores and they need to be clear before they move", "tb tets", "We had a reactor in spring and the sixty day one is coming round again. Can you get us in the diary?", "whole herd skin test, 85 head", "need the jab and read doing before market"]
  order_wormer: ["egg count came back high so i need something for the lambs", "2 tubes of the tapeworm paste pls", "drench drum is empty", "Could you leave enough on the counter to dose forty hoggs, I'll be passing on Friday", "wromer for the shetland", "out of pour on for worms"]
  visit_fee: ["what do you charge just to turn up", "is mileage extra", "cheaper if the yard shares a visit?"]
  nights: ["anyone on call over christmas", "if one starts lambing at 3am is there cover", "24hr?"]
  pets: ["would you look at the collie too", "do you do rabbits"]
  payment: ["bank transfer ok", "when does the account need settling", "does the vet carry a card machine"]
  area: ["do you come as far as Kirkby", "we're over the top of the moor, is that too far out"]
  other_request: ["book the farrier for me", "order 20 bales of haylage", "sell my tups at the mart", "book my trailer test", "send someone to fix the quad", "find me a sharer for my horse"]
  other_question: ["what are lambs fetching this week", "do cows really lie down before rain", "whats the biggest bull youve handled", "can my daughter shadow a vet", "who won the county show"]
  chat: ["first lambs out on the grass today", "that horse eats better than i do", "mud up to my knees here", "been watching all creatures great and small again", "got the last of the hay in"]
answers:
  visit_fee: "A visit is £42 including mileage, or £80 out of hours. Yards can split the fee."
  nights: "A vet is on call day and night, all year. In an emergency, ring the surgery line."
  pets: "We only treat farm animals and horses."
  payment: "Pay by card at the visit, or by transfer within 30 days of your monthly statement."
  area: "We travel up to 30 miles, including Kirkby and the moor farms."
during:
  sick_animal:
    - ["species", "one of the milkers", "= cattle"]
    - ["species", "my daughters welsh pony", "= horse"]
    - ["species", "texel tup", "= sheep"]
    - ["species", "a gilt, first litter", "= pig"]
    - ["species", "ostrich", "= none"]
    - ["standing", "up but wobbly", "yes"]
    - ["standing", "flat out on her side", "no"]
    - ["standing", "wait ill run and look", "unsure"]
    - ["owner", "im away so ask for [Bethan Rees](owner), shes the groom", "answer"]
    - ["confirm", "[Huw Morgan](owner) will meet them, not [Bethan](~owner)", "change"]
    - ["confirm", "yes quick as you can", "yes"]
    - ["owner", "its nearly midnight, have you even got someone on", "nights"]
    - ["species", "we're 25 mile off, will you come that far", "area"]
    - ["standing", "just put a vet on the line", "person"]
    - ["owner", "stand down, shes calved by herself and both look grand", "cancel"]
    - ["species", "its a heifer", "= cattle"]
    - ["standing", "flat out on her side", "no"]
    - ["standing", "wobbly but walking", "yes"]
    - ["confirm", "she's just gone down, not [standing](~standing) now", "change"]
    - ["owner", "I'll be at mart so [Will Raine](owner)", "answer"]
    - ["standing", "aye. do you come as far as kirkby", "yes + area"]
    - ["owner", "should i give her bute while i wait", "other_question"]
  routine_visit:
    - ["head", "whats the charge for coming out", "visit_fee"]
    - ["time", "could they do the yard cat while theyre here", "pets"]
    - ["day", "hang on one of them has come in with its eye swollen shut, needs seeing now", "sick_animal"]
    - ["confirm", "and i want some paste for worms putting by", "order_wormer"]
    - ["head", "[4](head) counting the foal", "answer"]
    - ["day", "[monday](day), ill have them penned by [8.30](time)", "answer"]
    - ["time", "after milking, say [10am](time)", "answer"]
    - ["confirm", "down to [3](head), ones been sold", "change"]
    - ["time", "catching the grey is a morning's work in itself", "chat"]
    - ["time", "leave the time open for now", "skip"]
    - ["confirm", "ask them to bring a bag of pony nuts", "other_request"]
    - ["head", "had 40 but sold 6 so [34](head)", "answer"]
    - ["time", "milking's done by 9, say [half nine](time)", "answer"]
    - ["head", "[three](head), [thursday](day) at [2](time)", "answer"]
    - ["confirm", "mileage on top?", "visit_fee"]
    - ["confirm", "ok so long as its not the new lad, who's coming?", "other_question"]
    - ["done", "silaging that day, shove it to [the 19th](day)", "change"]
    - ["confirm", "thatll do. put some wormer by for me an all", "yes + order_wormer"]
  tb_test:
    - ["holding", "cph is [08/214/0067](holding)", "answer"]
    - ["head", "[92](head) with the bull", "answer"]
    - ["day", "[tuesday](~day) is mart day so [monday the 6th](day)", "answer"]
    - ["head", "gave you the old farms number, its [08/214/0112](holding)", "change"]
    - ["holding", "what do you want that for", "why"]
    - ["day", "may as well get the heifers scanned too", "routine_visit"]
    - ["head", "how many herds round here are shut down", "other_question"]
    - ["confirm", "no leave the numbers as they are", "keep"]
    - ["holding", "[48/102/0215](holding), [110](head) beasts", "answer"]
    - ["day", "forgot the bull, [111](head)", "change"]
    - ["head", "do calves under 6 weeks need testing", "other_question"]
    - ["holding", "its in the movement book, two ticks", "unsure"]
  order_wormer:
    - ["doses", "enough for [60](doses)", "answer"]
    - ["collect", "wife is in town [tomorrow](collect)", "answer"]
    - ["confirm", "call it [75](doses), forgot the tups", "change"]
    - ["collect", "can i settle up end of the month", "payment"]
    - ["doses", "also got bullocks to be tested before they go off the farm", "tb_test"]
    - ["collect", "wettest back end i can remember", "chat"]
    - ["doses", "[20](doses), can i pay by transfer", "answer + payment"]
    - ["collect", "found a drum in the shed so ill not need it", "cancel"]
openings:
  sick_animal: ["[horse](species) colicking, still [standing](standing), ask for [jess harker](owner)", "cattle are fine but ive a [sheep](species) down and not [on her feet](~standing)", "Ringing for my boss, hes who you want, [tom alderson](owner). one of the [pigs](species) is off its food"]
  routine_visit: ["scanning [180](head) ewes [weds](day) in for [8](time)", "9 on the yard, [4](head) need their teeth doing", "We've a show on the 24th and I've only just looked at the passports and the flu jabs are about to lapse, which is my own fault, so could somebody do the [two](head) ponies on [Monday](day), I can have them in by [ten](time)"]
  tb_test: ["window shuts 30 nov, [65](head) head to test, [08/214/0037](holding)", "had the ministry letter, tb's due again"]
  order_wormer: ["[50](doses) doses of drench, in for it [friday](collect)", "wormed in april, need another [6](doses) doses"]
following:
  - ["whats your call out", "visit_fee", "and at night?", "visit_fee"]
  - ["anyone on at weekends", "nights", "good cos ive a lame [horse](species) needs seeing", "sick_animal"]
  - ["will you see my collie", "pets", "she thinks shes a sheep anyway", "chat"]
