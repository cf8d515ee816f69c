name: Second Verse Community Choir
tasks:
  buy_tickets:
    description: reserve concert tickets
    examples: ["buy tickets", "two tickets for the concert", "reserve seats"]
    slots:
      show: {type: choice, values: ["matinee", "evening"], ask: "Matinee or evening?"}
      seats: {type: number, ask: "How many seats?"}
      aisle: {type: bool, ask: "Do you need an aisle seat?"}
  join_choir:
    description: join as a singer
    examples: ["I want to join the choir", "sign up to sing", "are you taking new singers"]
    slots:
      voice: {type: choice, values: ["soprano", "alto", "tenor", "bass"], ask: "What voice part are you?"}
      email: {type: email, ask: "Your email?"}
  hire_choir:
    description: ask the choir to sing at an event
    examples: ["hire the choir", "can you sing at our wedding", "book you for an event"]
    slots:
      date: {type: date, ask: "When is the event?"}
      details: {type: text, ask: "Tell us a little about it."}
faq:
  - {ask: ["how much are tickets"], answer: ticketprice}
  - {ask: ["when and where are rehearsals", "what night do you practice"], answer: rehearsals}
  - {ask: ["is there an audition", "do I have to read music"], answer: audition}
  - {ask: ["what do you charge to perform"], answer: hirefee}
  - {ask: ["how long is the concert"], answer: runtime}
messages:
  buy_tickets: ["3 for the saturday night show", "my wife has a solo in the spring concert and i dont have a seat yet", "saw the poster and mom would love to be in the audience", "any seats left?", "tix", "Hi, we came last December and loved it. Could you hold four for us this time?"]
  join_choir: ["id love to sing with you", "havent sung since college and i really miss it", "new in town, alto, no choir", "room for another tenor?", "wanna jion", "Hello, my friend Carol is a member and keeps telling me to come along, so put me on the roster!"]
  hire_choir: ["could you perform at our company party", "getting married in may and we have no music for the ceremony", "our nursing home residents havent had carolers in years", "are you free june 8 to sing at a memorial", "choir for hire?", "want to book yall for the anthem at our home opener"]
  ticketprice: ["whats admission", "do kids pay full price", "ticket cost"]
  rehearsals: ["which evening do you meet", "need the practice schedule", "where do you rehearse"]
  audition: ["do you make people try out", "cant read a note, is that a problem"]
  hirefee: ["your rate for weddings?", "need a figure for a performance for our budget"]
  runtime: ["what time does the show let out", "is there an intermission", "sitter wants to know how long it runs"]
  other_request: ["get me taylor swift tickets", "i want private singing lessons", "hire a dj for my party", "refund my tickets", "rent out your risers to us", "put my ad in your program", "send me a cd", "i want to join a softball team"]
  other_question: ["how many singers are in the choir", "whats good for a sore throat", "who wrote the piece you closed with", "has the choir ever toured", "where did your director study", "any good restaurants nearby", "are you on youtube"]
  chat: ["that last concert gave me chills", "i mostly sing in the shower", "had hallelujah stuck in my head all week", "my mother was a church organist", "just shoveled the driveway", "pizza night here", "my allergies are awful today"]
answers:
  ticketprice: "Tickets are $15, or $8 for under-18s."
  rehearsals: "Tuesdays from 7 to 9pm at the Grange Hall."
  audition: "There's no audition and you don't need to read music."
  hirefee: "We ask $300 for up to 45 minutes of singing."
  runtime: "About 100 minutes, including an intermission."
during:
  buy_tickets:
    - ["show", "the afternoon one", "= matinee"]
    - ["show", "the 7:30pm", "= evening"]
    - ["show", "earlier one, i dont drive after dark", "= matinee"]
    - ["show", "the online livestream", "= none"]
    - ["seats", "how much apiece", "ticketprice"]
    - ["show", "how long does it go", "runtime"]
    - ["confirm", "is there a break in the middle", "runtime"]
    - ["aisle", "id kinda like to join as a singer too", "join_choir"]
    - ["confirm", "also could you guys sing at my dads 80th", "hire_choir"]
    - ["seats", "is the hall air conditioned", "other_question"]
    - ["aisle", "have roses sent backstage for my wife", "other_request"]
    - ["seats", "i always tear up at the finale", "chat"]
    - ["seats", "us plus the inlaws so [4](seats)", "answer"]
    - ["show", "can we do [evening](show), [two](seats) seats", "answer"]
    - ["aisle", "[5](seats) now, grandma wants in", "change"]
    - ["confirm", "switch to the [matinee](show), kids wont last the [evening](~show)", "change"]
    - ["aisle", "id better, bad knee", "yes"]
    - ["aisle", "anywhere is fine", "no"]
    - ["seats", "shoot we're out of town that weekend, forget it", "cancel"]
    - ["seats", "family of 6 but only [4](seats) can come", "answer"]
    - ["show", "i dont drive in the evening so [matinee](show)", "answer"]
    - ["show", "[evening](show), [five](seats) of us", "answer"]
    - ["show", "the afternoon one", "= matinee"]
    - ["aisle", "with my walker I'd better", "yes"]
    - ["aisle", "middle of the row suits us fine", "no"]
    - ["confirm", "give the [aisle](~aisle) to somebody who needs it", "change"]
    - ["aisle", "oh my sister's tagging along so [3](seats) seats", "change"]
    - ["aisle", "no thanks. how long does it run", "no + runtime"]
    - ["seats", "less for kids?", "ticketprice"]
    - ["confirm", "sure if theyre refundable, are they", "other_question"]
    - ["seats", "is there a rate for over 65s", "other_question"]
  join_choir:
    - ["voice", "the really high top line", "= soprano"]
    - ["voice", "lower of the two womens parts", "= alto"]
    - ["voice", "way down deep like barry white", "= bass"]
    - ["voice", "higher mens part, think pavarotti", "= tenor"]
    - ["voice", "i play trombone", "= none"]
    - ["voice", "beatboxer", "= none"]
    - ["voice", "will i have to sing alone to get in", "audition"]
    - ["email", "what night is it", "rehearsals"]
    - ["confirm", "where do i show up", "rehearsals"]
    - ["email", "can i grab seats for this weekends concert too", "buy_tickets"]
    - ["email", "whats the average age", "other_question"]
    - ["confirm", "find me a babysitter for tuesdays", "other_request"]
    - ["email", "my kids will be mortified haha", "chat"]
    - ["voice", "was a [soprano](~voice) once but [alto](voice) these days", "answer"]
    - ["email", "easiest is [marcus.b@example.com](email)", "answer"]
    - ["email", "maybe put [bass](voice), my top notes are gone", "change"]
    - ["confirm", "absolutely, cant wait", "yes"]
    - ["email", "im chickening out, take me off", "cancel"]
    - ["voice", "umm let me think", "unsure"]
    - ["voice", "[soprano](voice), reach me at [tiff88@gmail.com](email)", "answer"]
    - ["email", "[gwu@umich.edu](email) and what night do you meet", "answer + rehearsals"]
    - ["voice", "what parts are there", "list"]
    - ["email", "honestly ive got too much on my plate, never mind", "cancel"]
  hire_choir:
    - ["date", "what would you charge us", "hirefee"]
    - ["confirm", "so how much is this gonna be", "hirefee"]
    - ["date", "id like tickets to hear you first", "buy_tickets"]
    - ["date", "do you wear robes", "other_question"]
    - ["date", "can you do the catering too", "other_request"]
    - ["date", "we've got the venue for [september 14](date)", "answer"]
    - ["details", "[outdoor wedding, about 80 guests, three songs during the ceremony](details)", "answer"]
    - ["details", "so its [a surprise retirement party for our principal in the school gym](details)", "answer"]
    - ["confirm", "its moved to [september 21](date)", "change"]
    - ["confirm", "can you put [indoor wedding, 120 guests, two songs](details) instead", "change"]
    - ["confirm", "yup pass it along", "yes"]
    - ["confirm", "no that's not it", "no"]
    - ["details", "never mind, my fiance booked a string quartet", "cancel"]
    - ["date", "appreciate the help", "thanks"]
    - ["date", "rehearsal dinner is june 6, we want you [june 7](date)", "answer"]
    - ["details", "would you need a piano there", "other_question"]
    - ["done", "just heard it got bumped to [the 14th](date)", "change"]
    - ["confirm", "Wonderful, yes. I'd like concert tickets too", "yes + buy_tickets"]
openings:
  buy_tickets: ["[4](seats) [matinee](show) [aisle](aisle)", "my granddaughter is 16 and singing a solo, I need [three](seats) seats for the [evening](show)", "Came to the matinee last spring. [2](seats) tickets for the [evening](show) this time, no need for an [aisle](~aisle)", "any tix left", "Hello, my husband just had his knee replaced on the 4th and can't bend it much, but he insists on coming, so we would like [two](seats) seats on the [aisle](aisle) at the [matinee](show) if that's not a bother"]
  join_choir: ["sang bass for 10 years but really im a [tenor](voice), room for one more?", "joining - [alto](voice) - [renee.k@yahoo.com](email)", "Marcy Dunn told me you take new singers, sign me up"]
  hire_choir: ["could you sing at [a retirement dinner for our principal](details) on [may 30](date)", "we need an answer by friday, want the choir for [the town tree lighting](details) [dec 2](date)", "looking to book you guys for [my parents 50th anniversary](details)"]
following:
  - ["what do you charge for events", "hirefee", "we can swing that. its on [april 12](date)", "hire_choir"]
  - ["how long is the show", "runtime", "with a break?", "runtime"]
  - ["do i have to try out", "audition", "thank goodness, I'd faint", "chat"]
