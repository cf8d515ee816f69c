name: Ivory Wren Bridal
tasks:
  book_try_on:
    description: Book a first appointment to try on gowns
    examples: ["Book a bridal appointment", "I'd like to try on dresses", "I'm looking for a wedding dress"]
    slots:
      day: {type: date, ask: "Which day would suit?"}
      name: {type: name, ask: "The bride's name?"}
      budget: {type: money, ask: "Your budget?"}
  book_alterations:
    description: Book an alterations fitting
    examples: ["Book alterations", "My dress needs taking in", "I need the hem shortened", "See the seamstress"]
    slots:
      wedding: {type: date, ask: "When is the wedding?"}
  reschedule:
    description: Move an appointment
    examples: ["Move my appointment", "Reschedule my fitting", "Can I come another day"]
    slots:
      day: {type: date, ask: "Which day instead?"}
      time: {type: time, ask: "What time?"}
  cancel_appointment:
    description: Cancel an appointment
    examples: ["Cancel my appointment", "I won't be coming", "Cancel my fitting"]
  gown_status:
    description: Check whether an ordered gown has arrived
    examples: ["Has my dress arrived", "Check on my gown order", "When will my dress be in"]
    slots:
      name: {type: name, ask: "What name is it under?"}
faq:
  - {ask: ["How many guests can I bring", "Can my friends come"], answer: guests}
  - {ask: ["How much are your dresses", "Price range"], answer: prices}
  - {ask: ["What sizes do you carry", "Do you have plus sizes"], answer: sizes}
  - {ask: ["What should I bring to my appointment", "What should I wear"], answer: prepare}
  - {ask: ["Can I take photos"], answer: photos}
messages:
  book_try_on: ["id love to come and try some dresses on", "engaged!!! need a dress!!! when can i come", "Hello, my daughter is marrying next September and hasn't started looking. Have you anything on Saturday the 9th?", "first appt pls", "saw the lace a-line on your insta and i have to see it on me", "Priya Shah, march 3, browsing gowns around 1500"]
  book_alterations: ["need to book in for alterations", "the bodice gapes and the straps keep slipping", "I've got my shoes now and the skirt is a good two inches too long. When could someone pin it?", "can you add a bustle", "im 4 months pregnant and the zip wont close, can it be let out", "seamstress appt"]
  reschedule: ["can i move my appointment to sunday", "mom's flight changed, could we do 3pm rather than 11", "I've woken up with a horrible cold and don't want to sneeze on the silk. Could we push tomorrow to next week?", "rebook fitting for a later date", "double booked myself on the 6th, any other day?", "resched"]
  cancel_appointment: ["please cancel saturdays appointment", "found my dress somewhere else so you can give my slot away", "The wedding is off, I'm afraid. Please take me out of the diary.", "not coming thurs, no need to rebook", "cancel appt", "we eloped lol so scratch my visit"]
  gown_status: ["is my dress in yet", "ordered in january and was told june, any word?", "I'm getting a bit twitchy with ten weeks to go. Has the designer shipped it?", "gown eta, name is Bennett", "just checking my order's still on schedule", "did it come in??"]
  guests: ["is 5 bridesmaids too many to bring", "can my mum and nan sit in", "limit on entourage?"]
  prices: ["what do gowns start at", "whats the average spend", "are they all over 2k"]
  sizes: ["im a 24, will there be samples that fit", "do you stock petite", "how big does your range go"]
  prepare: ["do i need a strapless bra on the day i visit", "should i come with heels"]
  photos: ["are pics allowed", "ok if my sister snaps me in each one"]
  other_request: ["book my bridal hair and makeup", "cancel my wedding venue", "i want to sell you my old wedding dress", "the groom needs to hire a suit", "write my vows", "unsubscribe me from texts"]
  other_question: ["why do brides wear white", "how many dresses do you sell a year", "do i have to change my name after the wedding", "is there parking nearby", "are you hiring stylists"]
  chat: ["100 days to go!", "my mum cried when she saw me in the veil", "binge watching say yes to the dress", "he proposed on a beach in cornwall", "work is dragging today", "just adopted a kitten"]
answers:
  guests: "You're welcome to bring up to four guests."
  prices: "Gowns run from £900 to £3,200, and most are around £1,600."
  sizes: "We have samples in UK 6 to 28 and can order up to a 34."
  prepare: "Wear nude underwear and a strapless bra, and bring shoes of about your wedding heel height. Please skip the fake tan."
  photos: "Yes, take as many photos and videos as you like."
during:
  book_try_on:
    - ["day", "can my mum and 3 bridesmaids come too", "guests"]
    - ["budget", "what do they usually go for", "prices"]
    - ["name", "im a 22, will there be anything i can actually get into", "sizes"]
    - ["confirm", "do i need special underwear for it", "prepare"]
    - ["confirm", "is my sister allowed to take pics", "photos"]
    - ["budget", "whats the cheapest one on the rail", "prices"]
    - ["name", "ive also got my mums old gown that needs taking in, can your seamstress see me", "book_alterations"]
    - ["budget", "is the lace handmade", "other_question"]
    - ["day", "still cant believe he actually proposed", "chat"]
    - ["day", "mums down from scotland on [the 11th](day) so then, brides [Erin Doyle](name)", "answer"]
    - ["name", "its for my daughter [Sophie Adeyemi](name), im just organising", "answer"]
    - ["budget", "is [£1200](budget) realistic? the venue ate most of it", "answer"]
    - ["day", "could you fit me in [saturday](day), got about [2 grand](budget) to spend", "answer"]
    - ["budget", "can we do [sunday](day), maid of honour works [saturday](~day)", "change"]
    - ["confirm", "nan's offered to help so [£1800](budget) now", "change"]
    - ["confirm", "eek yes im so excited", "yes"]
    - ["budget", "can i pass on that one", "skip"]
    - ["name", "forget it, we've just decided to elope in jeans", "cancel"]
    - ["day", "my sister flies in on the 3rd so [the 4th](day)", "answer"]
    - ["budget", "whole wedding is 12k, dress [£1400](budget)", "answer"]
    - ["name", "im Beth the bridesmaid, bride is [Lauren Fitch](name)", "answer"]
    - ["day", "[sunday](day), for [aoife byrne](name)", "answer"]
    - ["confirm", "nan's just chipped in so lift it to [£2200](budget)", "change"]
    - ["budget", "oops thats the venue viewing, [the 21st](day) please", "change"]
    - ["day", "[thursday](day). how many people can i bring", "answer + guests"]
    - ["confirm", "eeek i cant wait", "yes"]
    - ["confirm", "yes if you have any with long sleeves, do you", "other_question"]
    - ["budget", "what do they start at?", "prices"]
    - ["budget", "how much are veils", "other_question"]
    - ["budget", "honestly no figure in mind", "skip"]
    - ["day", "mum's offered me hers so i might not need to come after all, leave it", "cancel"]
  book_alterations:
    - ["wedding", "should i bring the shoes along", "prepare"]
    - ["wedding", "cutting it fine, its [5th july](wedding)", "answer"]
    - ["wedding", "big day is [september 14](wedding) and ive dropped a size since ordering", "answer"]
    - ["confirm", "[6th july](wedding) not the [5th](~wedding), youd think id know", "change"]
    - ["wedding", "hang on has my gown even come in yet", "gown_status"]
    - ["wedding", "the seating plan is going to be the death of me", "chat"]
    - ["confirm", "please, i keep tripping on the hem", "yes"]
    - ["wedding", "can you book a makeup artist for me", "other_request"]
    - ["confirm", "yes, and has my gown actually arrived", "yes + gown_status"]
    - ["wedding", "can a size 14 be taken down to a 10", "other_question"]
  reschedule:
    - ["day", "shifts changed so [next tuesday](day), around [11](time) if poss", "answer"]
    - ["time", "would [half 4](time) be too late? school run", "answer"]
    - ["time", "sorry [thursday](day), i was looking at the wrong week", "change"]
    - ["confirm", "could it be [2pm](time) instead of [10am](~time), train gets in late", "change"]
    - ["time", "how many people am i allowed with me", "guests"]
    - ["day", "dont rebook it, just cancel my appointment altogether", "cancel_appointment"]
    - ["day", "ive swapped my shift so the original slot is fine", "keep"]
    - ["confirm", "no i cant make that", "no"]
    - ["time", "bear with, checking the group chat", "unsure"]
    - ["day", "[wednesday](day) at [10.30](time)", "answer"]
    - ["done", "bridesmaid's train is later than i thought, [1pm](time)?", "change"]
    - ["time", "[3](time) and what should i wear", "answer + prepare"]
  gown_status:
    - ["name", "itll be my maiden name, [Hannah Brice](name)", "answer"]
    - ["confirm", "try [Kowalski](name), mum paid for it so its hers on the order", "change"]
    - ["name", "when its in can i film myself in it", "photos"]
    - ["name", "oh i need to move fridays fitting as well", "reschedule"]
    - ["name", "my sister just got engaged too, can she book to try some on", "book_try_on"]
    - ["name", "which factory are they sewn in", "other_question"]
    - ["name", "could i speak to one of the girls in the shop", "person"]
    - ["name", "could i speak to one of the consultants", "person"]
  cancel_appointment:
    - ["confirm", "oh wait i'd never get another saturday, id better come", "no"]
openings:
  book_try_on: ["wedding's 6 june next year, can i come try dresses on [saturday](day)", "try on [14 march](day) [holly dent](name) [£1500](budget)", "This is Patricia, I'm booking a first visit for my daughter [Imogen Shaw](name)", "HE ASKED!!! on a beach in the rain and I said yes obviously and I know it's only been 3 days but I need to put on a big dress immediately, I'm [jess okoro](name), free [Friday](day), and could go to about [£2000](budget)", "I look for wedding dress, have [1200 pounds](budget), can come [Tuesday](day)"]
  book_alterations: ["bought my dress on 2 feb and it needs taking in, big day is [19 july](wedding)", "hem is 3 inches too long need a fitting"]
  reschedule: ["booked for the 8th at 11 but mum cant come, [the 15th](day) at [2](time)?"]
  cancel_appointment: ["found my dress elsewhere so wont be needing thursday"]
  gown_status: ["Claire said 16 weeks and its been 18, is it in? [meera joshi](name)", "any sign of my dress"]
following:
  - ["do you have plus sizes", "sizes", "oh brilliant, book me in to try some [saturday](day)", "book_try_on"]
  - ["can we take pictures", "photos", "video too?", "photos"]
  - ["how many can come with me", "guests", "perfect excuse to leave out his mother", "chat"]
