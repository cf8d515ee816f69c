name: Alder Lane Primary School Office
tasks:
  report_absence:
    description: tell us a child is off today
    examples: ["my child is sick", "report an absence", "my son won't be in today"]
    slots:
      child: {type: name, ask: "Child's name?"}
      reason: {type: text, ask: "What's the reason?"}
  pay_dinners:
    description: top up dinner money
    examples: ["pay dinner money", "top up lunch account", "pay for school meals"]
    slots:
      child: {type: name, ask: "Child's name?"}
      amount: {type: money, ask: "How much?"}
  change_pickup:
    description: someone different is collecting
    examples: ["someone else is picking up", "change who collects my child", "grandma is collecting today"]
    slots:
      adult: {type: name, ask: "Who is collecting?"}
      phone: {type: phone, ask: "Their number?"}
  book_club:
    description: book breakfast or after school club
    examples: ["book breakfast club", "I need after school club", "club place for Tuesday"]
    slots:
      club: {type: choice, values: [breakfast, after school], ask: "Which club?"}
      day: {type: date, ask: "Which day?"}
  meet_teacher:
    description: arrange a meeting with the class teacher
    examples: ["I want to see the teacher", "book a parent meeting", "appointment with the class teacher"]
faq:
  - {ask: ["term dates", "when are the holidays"], answer: terms}
  - {ask: ["what is the uniform", "where do I buy uniform"], answer: uniform}
  - {ask: ["what's for lunch", "dinner menu"], answer: menu}
  - {ask: ["what time does school start", "what time is pickup"], answer: times}
messages:
  report_absence: ["my daughter is off sick today", "Theo Marsh yr 2 chickenpox", "keeping amira home, she's got a temperature", "Good morning, we were up all night with Josh's earache. He's finally asleep so I won't be bringing him.", "absence", "twins both have the bug, not in"]
  pay_dinners: ["top up dinner money £20", "got a text saying we owe for lunches, can I settle it", "put a tenner on Ellie's meals", "lunch money", "Hi, Sam says his cafeteria balance ran out yesterday. I'd like to add enough for the month.", "need to pay for hot diners"]
  change_pickup: ["her uncle is picking up today", "stuck at work, my neighbour Jo Patel will get him", "it'll be dad at the gate not me", "Hello, Mia's going home with Ruby's mum for a playdate. Just so you know to let her go.", "different person collecting", "nan's fetching the boys, 07700 900412"]
  book_club: ["breakfast club weds please", "any room in after school tomorrow?", "I'm working till 5.30 on Thursday, can you keep Leo on till then", "need wraparound care next monday", "Hi, my shifts have changed and I start at 8 now. Could Ava have an early morning place with toast on Friday?", "aftercare spot pls"]
  meet_teacher: ["can I book a meeting with Mrs Dale", "would like ten mins with his teacher about his reading", "parent teacher conference", "Hi, I'm a bit worried about how Noor is settling in. Could I sit down with whoever takes her class?", "is mr evans free for a chat one day this week"]
  terms: ["when do they break up for easter", "first day back in september?", "which week is half term"]
  uniform: ["are black trainers allowed", "who sells the jumpers with the logo", "what colour is the PE kit"]
  menu: ["is it fish fingers friday", "what's the veggie option this week", "what are they serving tomorrow"]
  times: ["when do the gates open", "do they come out at 3 or quarter past", "when's the morning bell"]
  other_request: ["book a table for dinner tonight", "I want to pay for the zoo trip", "send a taxi to pick me up from the station", "get my son a GP appointment", "I'd like to hire the hall for a party", "sign me up as a governor"]
  other_question: ["how much do teachers earn", "who's the caterer at the high school", "which football club is best round here for under 8s", "how old is the building", "what did the last inspection say"]
  chat: ["she absolutely adores her teacher", "the nativity had me in tears", "he came home covered in paint and so happy", "school dinners were all lumpy custard in my day", "roadworks everywhere this morning", "we've got a new puppy"]
answers:
  terms: "This term ends on 28 March and the children are back on 14 April. Half term is 17 to 21 February."
  uniform: "Uniform is a green jumper, white polo and grey trousers or skirt. Buy it at Schoolkit on Mill Street."
  menu: "Lunch this week is pasta, curry, roast chicken, pizza and fish on Friday, with a veggie option daily."
  times: "School starts at 8.50 and pickup is at 3.15."
during:
  report_absence:
    - ["reason", "when do they break up, might not be worth sending her back", "terms"]
    - ["confirm", "if hes better tomorrow what time does he need to be in by", "times"]
    - ["reason", "oh and i need to put some money on her lunches", "pay_dinners"]
    - ["confirm", "id also like a sit down with his teacher sometime", "meet_teacher"]
    - ["reason", "is anyone else in the class off with it", "other_question"]
    - ["child", "what a night we've had", "chat"]
    - ["child", "its [Alfie Dunn](child) in year 2, hes got [chickenpox](reason)", "answer"]
    - ["reason", "poor thing has [a temperature and a cough](reason) so im keeping her home", "answer"]
    - ["reason", "sorry its [Ruby](child) whos off not [Ella](~child), got my twins muddled", "change"]
    - ["confirm", "could you send some homework for him", "other_request"]
    - ["reason", "scrap that shes perked up and wants to come in", "cancel"]
    - ["confirm", "please do, hes going nowhere today", "yes"]
    - ["child", "there's two Olivias, mine's [Olivia Grant](child)", "answer"]
    - ["child", "[yusuf ali](child), hes got [chickenpox](reason)", "answer"]
    - ["reason", "does he have to stay off 48 hours", "other_question"]
    - ["reason", "shes perked up so im bringing her in after all", "cancel"]
    - ["confirm", "yes and can i top up her dinners", "yes + pay_dinners"]
    - ["confirm", "thats not my child", "no"]
  pay_dinners:
    - ["amount", "what are they having this week", "menu"]
    - ["child", "is there a veggie option on it", "menu"]
    - ["amount", "when does this term finish so i can work it out", "terms"]
    - ["amount", "while im on, her brother is poorly and wont be in", "report_absence"]
    - ["amount", "stick [£20](amount) on, should see him through", "answer"]
    - ["child", "for my youngest [Zara Iqbal](child), can i do [£15](amount)?", "answer"]
    - ["confirm", "can i drop it to [£10](amount), dont get paid til friday", "change"]
    - ["confirm", "not just now, theres nothing on that card", "no"]
    - ["amount", "hold on checking my bank", "unsure"]
    - ["amount", "did 10 last time, [£30](amount) now", "answer"]
    - ["child", "[nia roberts](child) [15 quid](amount)", "answer"]
    - ["amount", "[£12](amount). what are they having this week", "answer + menu"]
    - ["confirm", "bit tight this month, halve it to [£10](amount)", "change"]
    - ["amount", "how much is each dinner", "other_question"]
  change_pickup:
    - ["phone", "what time should i tell her to be at the gate", "times"]
    - ["confirm", "she wants to get him a new jumper on the way, which shop sells them", "uniform"]
    - ["phone", "does he need to show id", "other_question"]
    - ["adult", "im stuck at work so my neighbour [Carol Price](adult) is getting them", "answer"]
    - ["phone", "best to try his mobile [07700 900412](phone) he never answers the landline", "answer"]
    - ["phone", "change of plan its [Uncle Raj](adult) coming, [Jean](~adult) has the dentist", "change"]
    - ["confirm", "thats her old number, use [07700 900875](phone)", "change"]
    - ["phone", "why do you need a number for her", "why"]
    - ["adult", "was going to be Nan but its [Steve Hobbs](adult)", "answer"]
    - ["phone", "he cant now, itll be [Karen Hobbs](adult)", "change"]
    - ["phone", "[07700 900871](phone), what time should she be there", "answer + times"]
    - ["phone", "hang on ill find it in my contacts", "unsure"]
    - ["confirm", "spot on thank you", "yes"]
  book_club:
    - ["club", "the morning one", "= breakfast"]
    - ["club", "the one that runs til 6, i dont finish work till half 5", "= after school"]
    - ["club", "early drop off with the toast and cereal", "= breakfast"]
    - ["club", "when lessons end for the day", "= after school"]
    - ["club", "brekkie", "= breakfast"]
    - ["club", "chess", "= none"]
    - ["club", "the summer holiday camp", "= none"]
    - ["day", "which week is half term again", "terms"]
    - ["confirm", "remind me what colour polo theyre meant to wear", "uniform"]
    - ["day", "also his grandad is fetching him today not me", "change_pickup"]
    - ["day", "she loves it there, never wants to come home", "chat"]
    - ["day", "any space [thursday](day)? ive got a meeting i cant move", "answer"]
    - ["club", "need [breakfast](club) for [monday](day) as im on earlies", "answer"]
    - ["confirm", "could it be [weds](day) rather than [tues](~day), shifts got swapped", "change"]
    - ["confirm", "lovely get her name down", "yes"]
    - ["club", "what clubs are there", "list"]
    - ["club", "the early one before lessons", "= breakfast"]
    - ["confirm", "yes if it runs till 6, does it?", "other_question"]
    - ["done", "shifts changed, need [wednesday](day) in its place", "change"]
    - ["day", "half term's when again?", "terms"]
openings:
  report_absence: ["[alfie dunne](child) off today [temperature](reason)", "Hello this is Mrs Kaur, [Simran](child) in year 3 has [an ear infection](reason) and is staying home", "sorry its so late ive been up since 3 with her and only just got the other two out the door but [maisie](child) wont be in as shes [been sick all night](reason)", "Jack's in as normal but [Ruby](child) isn't coming"]
  pay_dinners: ["text says im 4.60 behind, put [£20](amount) on for [leo](child)", "need to top up dinners"]
  change_pickup: ["im stuck till 5 so [pauline webb](adult) is getting him, [07700 900514](phone)", "Today not me, my neighbour will take my daughter from school"]
  book_club: ["[brekfast](club) club [thurs](day)", "he does breakfast club already, can i add [after school](club) on [tuesday](day)"]
  meet_teacher: ["missed parents evening on the 6th, can i see Mr Lyle"]
following:
  - ["what time does school start", "times", "and finish?", "times"]
  - ["whats the uniform", "uniform", "hes on his third jumper already", "chat"]
  - ["when do they go back", "terms", "ok book [breakfast](club) club for [14 April](day)", "book_club"]
