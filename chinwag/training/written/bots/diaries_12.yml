name: Little Platypus Swim Tutors
tasks:
  book_swim:
    description: book a private swimming lesson
    examples: ["book a swimming lesson", "I want to learn to swim", "lessons for my child"]
    slots:
      level: {type: choice, values: [beginner, intermediate, advanced], ask: "What level is the swimmer?"}
      day: {type: date, ask: "Which day?"}
      start: {type: time, ask: "What time suits?"}
  cancel_swim:
    description: cancel a swimming lesson
    examples: ["cancel a lesson", "cancel my swim", "take us out of this week's lesson"]
    slots:
      swimmer: {type: name, ask: "What's the swimmer's name?"}
      day: {type: date, ask: "Which day's lesson?"}
  next_lesson:
    description: look up when your next lesson is
    examples: ["when is my next lesson", "check my booking", "what time are we booked"]
    slots:
      card: {type: pattern, regex: 'LP\d{4}', ask: "What's the number on your swim card?"}
  video_review:
    description: add an underwater video review of your stroke
    examples: ["add video analysis", "film my stroke", "I'd like a video review"]
    slots:
      stroke: {type: choice, values: [freestyle, backstroke, breaststroke, butterfly], ask: "Which stroke shall we film?"}
      commentary: {type: bool, ask: "Do you want the coach's commentary on the video?"}
      send_to: {type: email, ask: "Where should we send the video?"}
faq:
  - {ask: ["how much are lessons", "lesson fees"], answer: lesson_price}
  - {ask: ["how much is video analysis"], answer: video_price}
  - {ask: ["is the pool heated", "how deep is the pool"], answer: pool}
  - {ask: ["what do we need to bring"], answer: kit}
  - {ask: ["can parents watch", "do I have to get in too"], answer: parents}
  - {ask: ["do you offer make up lessons", "what if we miss one"], answer: missed}
messages:
  book_swim: ["lesson saturday 9am", "beginner swim on the 5th", "30 min lesson tues arvo", "swiming lesson for a 6 year old", "we've just moved to a house with a pool and my youngest sinks like a stone", "im 52 and have never been out of my depth, time that changed", "school carnival is coming and he cant finish a lap", "signed up for a triathlon and then remembered about the water part"]
  cancel_swim: ["cancel saturday", "cancel Mia's 4pm", "no lesson for us on the 5th", "please cancel tomorrow 9.30", "hes got an ear infection and the doctor says keep it dry", "wont make it this week after all", "car's died so tell Bec not to wait for us", "she'll be on school camp when her swim is on"]
  next_lesson: ["are we 4 or 4.30 today", "next lesson for LP1846", "what time saturday", "am i booked on the 12th?", "wrote it on an envelope and the envelope's gone in the recycling", "im doing the swim run for once and my wife didnt tell me when", "totally lost track of our slot since the holidays", "got a feeling we're due in this week but couldnt tell you the day"]
  video_review: ["video review on saturday", "film my freestyle at the 6am", "1 stroke analysis please", "add filming to the 12th", "coach keeps saying my elbow drops but i need to see it for myself", "id love to know what my legs are actually doing under there", "she learns best from watching herself back", "mate got slow mo footage from you and now i want mine"]
  lesson_price: ["whats a half hour with a teacher cost", "rates for one on one", "do adults pay more for lessons"]
  video_price: ["is the filming extra", "cost of the underwater camera thing", "stroke review fee"]
  pool: ["water temp?", "can you touch the bottom all the way along"]
  kit: ["are caps compulsory", "do you supply goggles"]
  parents: ["is there somewhere for mums to sit", "am i expected in the water with him"]
  missed: ["do you lose the lesson if youre sick", "whats the go with catch up classes"]
  other_request: ["come and clean my pool", "book a surf lesson saturday", "cancel my gym", "video my wedding", "order 2 pairs of flippers", "check the pH in my spa"]
  other_question: ["whats the 100m freestyle record", "why does chlorine turn hair green", "how much to put in a backyard pool", "are there sharks at the main beach", "is a platypus a mammal"]
  chat: ["she put her face in for the first time!", "i swim like a brick", "whole car smells of wet towel", "he always sleeps well after a lesson", "39 degrees here today"]
answers:
  lesson_price: "A private half hour lesson is $48 at any age."
  video_price: "A video review is $30 per stroke, with or without commentary."
  pool: "The pool is kept at 32 degrees and is 0.9 to 1.4 metres deep."
  kit: "Bring swimmers, a towel and goggles. We supply caps and floats."
  parents: "Parents can watch from the poolside seats, and get in with under threes."
  missed: "Tell us two hours ahead and you get a make up lesson to use that term."
during:
  book_swim:
    - ["day", "how much does it cost", "lesson_price"]
    - ["confirm", "what do i pay for that", "lesson_price"]
    - ["start", "she hates the cold, is the water warm", "pool"]
    - ["level", "can i stay where he can see me", "parents"]
    - ["confirm", "could you film me while im in as well", "video_review"]
    - ["level", "wont let go of the side", "= beginner"]
    - ["level", "can do a lap but its messy", "= intermediate"]
    - ["level", "races at state level", "= advanced"]
    - ["level", "level 2 of the car park", "= none"]
    - ["level", "[beginner](level), [saturday](day) if you can", "answer"]
    - ["start", "straight from school so [3.45](start)", "answer"]
    - ["confirm", "[9.30](start) not [9](~start), we're never on time", "change"]
    - ["day", "bit nervous to be honest", "chat"]
    - ["start", "dont worry about it, hes refusing", "cancel"]
    - ["level", "her brother is advanced but she's a [beginner](level)", "answer"]
    - ["start", "school's out at 3 so [3.45](start)", "answer"]
    - ["day", "[sunday](day) at [nine](start) if poss", "answer"]
    - ["level", "never been in a pool in his life", "= beginner"]
    - ["start", "oops netball's on [Monday](~day), swing it to [Tuesday](day)", "change"]
    - ["confirm", "beauty, book it. do we need our own goggles", "yes + kit"]
    - ["confirm", "sounds ok as long as its a female teacher, is it?", "other_question"]
    - ["day", "is the pool salt or chlorine", "other_question"]
    - ["done", "can we nudge that half an hour to [4.30](start)", "change"]
    - ["day", "might wait till the weather warms up actually", "cancel"]
  cancel_swim:
    - ["day", "can she do a catch up another time", "missed"]
    - ["confirm", "whens the one after that", "next_lesson"]
    - ["swimmer", "[Archie Nguyen](swimmer), [tomorrow](day)", "answer"]
    - ["day", "only [this thursday](day)", "answer"]
    - ["confirm", "wrong kid, [Ruby Nguyen](swimmer) not [Archie Nguyen](~swimmer)", "change"]
    - ["confirm", "hes perked up, leave us in", "keep"]
    - ["confirm", "yeah thats the one", "yes"]
    - ["swimmer", "can you write him a sick note for school", "other_request"]
    - ["swimmer", "[priya nair](swimmer), the one [tomorrow](day)", "answer"]
    - ["day", "we'll be there the 8th, its [the 15th](day) we're away", "answer"]
    - ["confirm", "yes please, and do we get to make it up", "yes + missed"]
  next_lesson:
    - ["card", "what am i meant to pack for her", "kit"]
    - ["card", "her brother wants to start too, can you fit him in", "book_swim"]
    - ["card", "found it, [LP3370](card)", "answer"]
    - ["confirm", "sorry its [LP3870](card), its worn off a bit", "change"]
    - ["card", "digging through the swim bag, hang on", "unsure"]
    - ["card", "can i just talk to reception", "person"]
    - ["card", "what do you need that for", "why"]
  video_review:
    - ["stroke", "how much does it cost", "video_price"]
    - ["commentary", "is that dearer", "video_price"]
    - ["stroke", "front crawl", "= freestyle"]
    - ["stroke", "the frog kick one", "= breaststroke"]
    - ["stroke", "doggy paddle", "= none"]
    - ["send_to", "[tess.h@example.net](send_to) thanks", "answer"]
    - ["confirm", "do my [backstroke](stroke) instead, its worse", "change"]
    - ["commentary", "go on, be brutal", "yes"]
    - ["commentary", "just the raw footage", "no"]
    - ["send_to", "why do you need an address", "why"]
    - ["stroke", "which one burns the most calories", "other_question"]
    - ["commentary", "I'd have no clue what I was looking at without it", "yes"]
    - ["commentary", "just the raw footage is plenty", "no"]
    - ["commentary", "dearer with?", "video_price"]
    - ["confirm", "ditch the [commentary](~commentary), my own coach will look", "change"]
    - ["commentary", "yeah, and its [mei.l@outlook.com](send_to)", "yes + answer"]
    - ["stroke", "can you film two kids in the one session", "other_question"]
openings:
  book_swim: ["my son turns 6 on saturday and still cant swim, lesson [tuesday](day) arvo?", "[intermediate](level) [thurs](day) [4:15](start)", "Could I have an [advanced](level) lesson on [3 March](day) at [7am](start) please", "we came twice last january and want to start lessons up again", "so im 52 and never learnt because of a scare at the beach as a kid but the grandkids keep asking me to get in so id like a [beginner](level) lesson maybe [friday](day)"]
  cancel_swim: ["[ollie tran](swimmer) has had an ear infection since monday, wont make [wednesday](day)", "Hi it's Bec, need to scrub [Matilda](swimmer)'s lesson"]
  next_lesson: ["forgot when we're in next, card [LP2290](card)"]
  video_review: ["film my [fly](stroke), with [commentary](commentary), send to [jt.swims@fastmail.com](send_to)", "freestyle's ok but I want underwater footage of my [backstroke](stroke)", "video of my [breastroke](stroke) pls, no [commentary](~commentary) needed"]
following:
  - ["what's a lesson cost", "lesson_price", "same for adults?", "lesson_price"]
  - ["is the water warm", "pool", "great put us down for [saturday](day) [10am](start)", "book_swim"]
  - ["can I stay and watch", "parents", "she'd howl if I left haha", "chat"]
