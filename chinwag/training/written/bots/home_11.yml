name: Night Owl Sitters
tasks:
  book_sitter:
    description: book a babysitter
    examples: ["I need a babysitter", "book a sitter for Saturday", "can someone watch my kids", "find me a sitter"]
    slots:
      day: {type: date, ask: "Which day?"}
      start: {type: time, ask: "From what time?"}
      length: {type: duration, ask: "For how long?"}
      age: {type: choice, values: [baby, toddler, school age], ask: "How old is the youngest?"}
  extend_sit:
    description: keep the sitter for longer
    examples: ["extend my booking", "can the sitter stay longer", "add an hour"]
    slots:
      extra: {type: duration, ask: "How much longer?"}
      taxi: {type: bool, ask: "Shall we add a taxi home for the sitter?"}
  cancel_sit:
    description: cancel a booking
    examples: ["cancel my sitter", "cancel booking", "we don't need a babysitter now"]
    slots:
      ref: {type: pattern, regex: "NO\\d{4}", ask: "What's the booking reference?"}
      reason: {type: choice, values: [illness, event cancelled, other childcare], ask: "May we ask why?"}
  apply_to_sit:
    description: apply to work as a sitter
    examples: ["I want to be a babysitter", "apply for a job", "join as a sitter"]
    slots:
      name: {type: name, ask: "What's your name?"}
      background: {type: choice, values: [teaching, nursing, nannying], ask: "What's your background?"}
      first_aid: {type: bool, ask: "Do you hold a first aid certificate?"}
faq:
  - {ask: ["what is the hourly rate", "how much do you charge"], answer: rates}
  - {ask: ["are sitters background checked", "how do you vet sitters"], answer: vetting}
  - {ask: ["is there a cancellation fee"], answer: cancelfee}
  - {ask: ["is there a minimum booking"], answer: minimum}
  - {ask: ["how do I pay", "do I pay the sitter cash"], answer: paying}
messages:
  book_sitter: ["need a sitter friday 7pm", "got theatre tickets for the 9th and nobody to have the kids", "its our anniversary saturday and grandma just dropped out", "anyone free tonight? 2 boys, 4 and 7", "Hi there, we're at a wedding next month and it's adults only. Could somebody mind our daughter at the hotel?", "childcare tmrw eve", "babysiter pls"]
  extend_sit: ["can Hannah stay an extra hour", "we told the sitter 11 but mains have only just arrived", "missed the last train and your sitter is meant to finish at midnight", "make it til 1am instead of 12", "running over, keep her on pls", "having too much fun to come home yet, is she ok to hang on"]
  cancel_sit: ["cancel NO4471", "party's off so we'll be home saturday after all", "my sister can have them now so your sitter isnt needed", "pls stand Chloe down for tonight", "scrap fridays booking", "whole house has flu, we wont be going out tomorrow as booked"]
  apply_to_sit: ["id like to apply as a sitter", "im a retired teacher with free evenings and could use the income", "paediatric nursing student here, looking for weekend work", "can i get on your books, 5 yrs nannying", "sitter jobs", "where do i send my cv"]
  rates: ["how much an hour for two kids", "prices after midnight", "working out if we can afford you"]
  vetting: ["are they all dbs checked", "husband is twitchy about who these sitters are and how theyre screened", "do you take up references"]
  cancelfee: ["whats your policy on late cancellations", "how much notice to avoid being charged"]
  minimum: ["whats the shortest sit you do", "minimum hours?"]
  paying: ["is it card or cash", "unsure whether the money goes to you or the sitter"]
  other_request: ["need a dog sitter for the weekend", "can someone house sit while we're in greece", "book us a table for saturday night", "extend my parking session", "i want a maths tutor for my son", "delete my data"]
  other_question: ["should i leave dinner for the sitter", "at what age can kids legally babysit", "how many sitters do you have", "do you sell gift cards", "who started the agency"]
  chat: ["the kids havent stopped talking about Meg", "first night out in two years and i yawned by nine", "i used to babysit for 50p an hour", "baby finally slept through!", "the film was rubbish", "freezing out"]
answers:
  rates: "It's £13 an hour for up to three children, and £17 an hour after midnight."
  vetting: "Every sitter has an enhanced DBS check, two references and an interview."
  cancelfee: "Cancelling is free up to 24 hours before. After that it's £20."
  minimum: "The shortest booking is three hours."
  paying: "We charge your saved card the next morning, so there's no need for cash."
during:
  book_sitter:
    - ["age", "shes only 10 weeks", "= baby"]
    - ["age", "deep in the terrible twos", "= toddler"]
    - ["age", "hes nine, in year 4", "= school age"]
    - ["age", "its for my 88 year old mother", "= none"]
    - ["day", "[saturday](day), tables booked so from [7](start) would be ideal", "answer"]
    - ["start", "could she get here for [6.45](start)? gives us time to do bedtime", "answer"]
    - ["length", "dinner and a film so [4 hours](length) ish", "answer"]
    - ["length", "whats the least i can book", "minimum"]
    - ["start", "how much is it btw", "rates"]
    - ["age", "theyre police checked yeah?", "vetting"]
    - ["confirm", "do i need to get cash out", "paying"]
    - ["confirm", "what if we have to pull out last minute, is there a charge", "cancelfee"]
    - ["length", "sorry its [friday](day) not [saturday](~day), misread the invite", "change"]
    - ["confirm", "can we start at [7.30](start), he's working late", "change"]
    - ["age", "better make it [5 hours](length) with the drive", "change"]
    - ["start", "oh and cancel the one i have on the 20th", "cancel_sit"]
    - ["age", "do they help with homework", "other_question"]
    - ["length", "cant remember the last time i wore heels", "chat"]
    - ["day", "leave it, my mums just said yes", "cancel"]
    - ["start", "hmm let me check the tickets", "unsure"]
    - ["day", "im a teacher myself, id like to apply to sit for you too", "apply_to_sit"]
    - ["start", "kids go down at 7.30 so from [7](start)", "answer"]
    - ["length", "film's 2 hours but with dinner say [4 hours](length)", "answer"]
    - ["day", "[thursday](day) from [6](start) for [3 hours](length)", "answer"]
    - ["length", "restaurant moved us, start at [8](start) instead", "change"]
    - ["done", "ive got my weekends crossed, its [the 28th](day) not [the 21st](~day)", "change"]
    - ["age", "[baby](age). are they all police checked", "answer + vetting"]
    - ["age", "shes in year 4", "= school age"]
    - ["confirm", "ok so long as shes fine with dogs, is she?", "other_question"]
    - ["length", "could it be just the one hour?", "minimum"]
    - ["start", "are we meant to leave her dinner", "other_question"]
    - ["day", "were too knackered to go out anyway, forget we asked", "cancel"]
  extend_sit:
    - ["extra", "another [90 mins](extra) should cover it, speeches are dragging", "answer"]
    - ["extra", "would [an hour](extra) be cheeky", "answer"]
    - ["extra", "does it go up after 12", "rates"]
    - ["confirm", "does that just go on my card", "paying"]
    - ["taxi", "of course, dont want her walking at that hour", "yes"]
    - ["taxi", "she came in her own car", "no"]
    - ["taxi", "[2 hours](extra) rather than [one](~extra), queue for cabs is huge", "change"]
    - ["taxi", "can you order a pizza to the house for her", "other_request"]
    - ["confirm", "id like to book a sitter for next friday as well", "book_sitter"]
    - ["extra", "the band is brilliant", "chat"]
    - ["confirm", "on second thoughts leave the finish time as it was", "keep"]
    - ["extra", "only 20 mins away but traffic's awful so [an hour](extra)", "answer"]
    - ["taxi", "she came in her own car", "no"]
    - ["taxi", "cant have her walking at that hour", "yes"]
    - ["confirm", "ditch the [taxi](~taxi), Rob will run her home", "change"]
    - ["taxi", "yes, does the rate go up after 12", "yes + rates"]
  cancel_sit:
    - ["reason", "little one's got a raging fever", "= illness"]
    - ["reason", "granny is having them instead", "= other childcare"]
    - ["reason", "just cant afford it this month", "= none"]
    - ["ref", "its [NO8852](ref), down to [illness](reason) im afraid", "answer"]
    - ["confirm", "will it cost me", "cancelfee"]
    - ["reason", "hang on thats next weeks, i mean [NO8825](ref)", "change"]
    - ["reason", "can i make a fresh booking for the 30th while im here", "book_sitter"]
    - ["reason", "rather not go into it", "skip"]
    - ["reason", "prefer not to go into it", "skip"]
    - ["confirm", "yes cancel, then i want to book for another night", "yes + book_sitter"]
  apply_to_sit:
    - ["name", "im [Rebecca Oyelaran](name), ten years in [teaching](background)", "answer"]
    - ["background", "mainly [nannying](background), two families in london", "answer"]
    - ["first_aid", "renewed it in january", "yes"]
    - ["background", "what checks will you run on me", "vetting"]
    - ["first_aid", "do sitters get holiday pay", "other_question"]
    - ["name", "[Hana Sato](name), my background is [nursing](background)", "answer"]
    - ["first_aid", "how much of the £13 does the sitter get", "other_question"]
openings:
  book_sitter: ["sitter [sat](day) [7pm](start) [4 hrs](length) [toddler](age)", "show starts at 8 so we'd need someone from [6.30](start) on [friday](day) for [five hours](length)", "anniversary is the 10th but were going out on [the 12th](day), need a babysitter", "3 kids, youngest is a [baby](age), anyone free [tomorrow](day)", "We have not been out together since before Theo was born and my mother was meant to have him but she's gone and booked a cruise, so is there any chance of somebody on [the 21st](day) from [seven](start), he's a [toddler](age) but he sleeps well honestly"]
  extend_sit: ["said wed be back at 11 but trains are off, can she stay another [hour and a half](extra)", "extra [45 min](extra) pls and a [taxi](taxi) for her"]
  cancel_sit: ["[NO5528](ref) need to call it off, [event cancelled](reason)"]
  apply_to_sit: ["im [chloe barnes](name), 6 years [nannying](background), have [first aid](first_aid), looking for evening work", "my friend Aoife sits for you and id like to join too, im [grace mwangi](name)", "you have job for babysitter?"]
following:
  - ["whats the shortest booking", "minimum", "[three hours](length) on [sunday](day) then", "book_sitter"]
  - ["how much an hour", "rates", "same for three kids?", "rates"]
  - ["do i pay her in cash", "paying", "saves the awkward bit at the door", "chat"]
