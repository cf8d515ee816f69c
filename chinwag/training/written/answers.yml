# Model-written answers to a bot's open, yes-or-no and name questions.
open:
  - ask: "What seems to be the problem?"
    answers: ["it won't start", "not working since monday", "leak", "theres a grinding noise and then it just stops halfway through", "no power at all",
      "same thing again, the door wont lock", "not sure really, it was fine last night and this morning there's a red light flashing 3 times and nothing else"]
  - ask: "Please describe the issue with your computer."
    answers: ["blue screen", "keeps restarting every 10 mins", "cant print", "outlook asks for my password over and over", "it says no bootable device??",
      "spilled coffee on the keybord and now half the keys dont work", "the update is stuck at 99% and the cancel button does nothing"]
  - ask: "What error message do you see?"
    answers: ["access denied", "something went wrong, please try again", "0x80070005", "it just says operation cancelled by user", "404 not found",
      "wrong username or password", "somthing about a certificate being expired, contact your help desk"]
  - ask: "What have you tried so far?"
    answers: ["turned it off and on again", "restart", "cleared the cache, no change", "new batteries and a different cable", "nothing except unplugging it",
      "followed the help page but got stuck on step 4", "raj from IT reinstalled it on tuesday and it worked for about an hour"]
  - ask: "What symptoms are you having?"
    answers: ["headache", "sore throat and a temp of 38.5", "cant stop coughing", "dizzy when i stand up, no pain though", "rash on both arms since friday",
      "stomach cramps and diarhea for 3 days", "my lower back has gone again and the ibuprofen doesnt help, its worse in the mornings and when i sit for long"]
  - ask: "What's wrong with your pet?"
    answers: ["limping", "she's not eating", "he wont stop scratching his ears", "threw up twice last night", "found a lump on her belly, maybe 2cm",
      "i think he swallowed a sock?", "bella hasnt been herself since the weekend, drinking loads and hiding under the bed which she never does"]
  - ask: "What is the appointment for?"
    answers: ["checkup", "follow up on my blood results", "i want to change my pill", "help to quit smoking", "my knee again", "6 week baby check",
      "dr patel said to come back in a month if it was no better and it isnt"]
  - ask: "Please list any allergies."
    answers: ["no nuts please", "penicillin", "shellfish and kiwi", "latex, gives me hives", "my son cant have egg or sesame", "just hayfever",
      "one of us is coeliac, properly, so no shared fryer please and thanks"]
  - ask: "What dietary requirements should the kitchen know about?"
    answers: ["vegan", "2 veggie 1 gluten free", "no pork no alcohol", "halal please", "skip the cheese on mine", "lactose intolerent",
      "my wife is pregnant so nothing raw, and grandad needs soft food if thats doable?"]
  - ask: "What message would you like on the cake?"
    answers: ["Happy 40th Dave", "thanks for everything", "Goodbye and good luck!", "she said YES", "Mia is 5", "oh no not 21 again",
      "Sorry you're leaving, traitor"]
  - ask: "What should the gift card say?"
    answers: ["love you mum x", "Thank you for all your help this year, from Class 3B", "get well soon", "i was wrong. forgive me?", "congrats!!",
      "Never change. Love, Tom and Priya", "dont open until the 25th, we miss you loads and will see you in march, hugs from all of us"]
  - ask: "What would you like engraved?"
    answers: ["J & M 14.06.2019", "always", "Never stop exploring", "worlds best grandpa", "No regrets", "if lost please call my mom", "Employee of the Year 2024"]
  - ask: "What text do you want printed on the shirts?"
    answers: ["STAFF", "Can't Stop Won't Stop", "kevs stag do 2025", "Here to help", "are we there yet?", "never skip leg day",
      "Riverside Runners with a big 10 under it"]
  - ask: "Any special requests for your stay?"
    answers: ["high floor", "a cot for the baby please", "not next to the lift", "no feather pillows", "could we check in around 11?",
      "dont bother changing the towels every day", "its our 10th anniversary so anything with a view would be lovely, last time we got the car park"]
  - ask: "Any notes for the restaurant?"
    answers: ["window table", "need 2 highchairs", "we might be 10 mins late", "its a birthday but no singing please", "room for a wheelchair thanks",
      "can we bring our own wine?", "we have theater tickets for 8 so need to be out the door by 7:15"]
  - ask: "Any instructions for the driver?"
    answers: ["leave it in the porch", "dont ring the bell, baby asleep", "buzzer 12", "if no answer try number 43", "its the blue door opposite the bus stop",
      "gate code 4471", "satnav takes you the wrong way, go past the church and its the second track on the left"]
  - ask: "What's the delivery address?"
    answers: ["14 Mill Lane, Otley LS21 3AB", "2200 w lake st apt 5c minneapolis", "flat 2, 88 hope street glasgow", "PO Box 317, Bend OR 97709",
      "the old forge, church end", "no 6 station rd", "c/o Anna Weiss, 3rd floor, Unit 9 Exchange Quay, Salford M5 3EQ"]
  - ask: "Where should we pick you up?"
    answers: ["terminal 2 arrivals", "outside the red lion", "corner of 5th and main", "the bus stop by tesco", "kings cross", "45 orchard ave, round the back",
      "st marys hospital, not the main entrance, the one by outpatients"]
  - ask: "Why are you returning the item?"
    answers: ["wrong size", "changed my mind", "arrived broken", "its nothing like the photo", "ordered 1 got 2", "faulty",
      "i tried to cancel but it had already shipped and i dont need it any more"]
  - ask: "Could you tell us why you're cancelling?"
    answers: ["too expensive", "moving house", "i never use it", "my flight got cancelled", "found it cheaper elsewhere sorry", "booked the wrong day",
      "you changed the class times and i cant get there for 5 with work and the kids"]
  - ask: "Why do you need to move the booking?"
    answers: ["work", "got covid", "no childcare on thursday", "my shifts changed again", "train strike", "clashes with a funeral",
      "totally forgot we're away that week, my fault"]
  - ask: "What is your complaint about?"
    answers: ["rude staff", "waited 50 minutes and nobody came to help", "you got my order wrong AGAIN", "overcharged", "the marketing calls wont stop",
      "was promised a call back on the 3rd, still nothing", "i asked to cancel in january and youve taken three more payments since, how is that allowed?"]
  - ask: "How was your visit?"
    answers: ["great thanks", "ok", "not bad, bit noisy", "awful, never again", "jess on reception was a huge help", "no complaints at all",
      "food was lovely but it took forever to get the bill and we nearly missed our train"]
  - ask: "What could we do better?"
    answers: ["parking", "open on sundays", "stop sending so many emails", "dont change a thing", "more veggie options maybe?", "answer the phone",
      "let people skip the queue if theyve already paid online, seems daft to wait twice"]
  - ask: "Why did you give that score?"
    answers: ["quick and easy", "nobody gets a 10", "took 3 tries to get it fixed", "friendly", "couldnt have asked for more, thanks to marco",
      "it was fine, just pricey", "the guy was nice enough but he brought the wrong part and i lost a whole days pay"]
  - ask: "Write a few words for your review."
    answers: ["Brilliant", "would buy again", "does what it says", "stopped working after 2 weeks. avoid", "skip the starter and save room for pudding",
      "5 stars, no fuss no mess", "Was skeptical at first but my 7 year old hasnt put it down since christmas"]
  - ask: "What would you like to ask the team?"
    answers: ["do you ship to ireland?", "is there a fee if i cancel", "can i change the colour after ordering", "how long is the waiting list", "bulk pricing",
      "who do i talk to about an invoice from may", "just wondering if someone could help my dad set it up, hes 84 and not great with tech"]
  - ask: "What message should I pass on?"
    answers: ["call me back", "tell her the 3pm is off", "running late, start without me", "just say thanks from olu", "the keys are with next door",
      "yes to the quote, go ahead with option 2", "let mr harris know ive signed the forms but page 4 has the wrong date on it"]
  - ask: "Give the ticket a short title."
    answers: ["VPN down", "Cannot cancel print job", "password reset", "Help link broken on homepage", "new starter laptop", "No sound in room 4",
      "wifi dropping again"]
  - ask: "What should the meeting be called?"
    answers: ["standup", "Q3 budget review", "1:1 with sam", "Change advisory board", "go / no go", "skip level catchup", "Start, Stop, Continue retro"]
  - ask: "What's the title of the book?"
    answers: ["The Help", "1984", "never let me go", "no country for old men", "Goodbye to Berlin", "are you my mother?", "the very hungry catapillar"]
  - ask: "What is the title of your talk?"
    answers: ["Stop Writing Flaky Tests", "climate change and coastal towns", "What went wrong?", "Bees", "how to say no", "10 lessons from 10 years in nursing",
      "Starting Over: rebuilding a family farm after the 2019 floods"]
  - ask: "Why do you need access?"
    answers: ["audit", "just joined finance", "covering for lena til the 20th", "cant run the month end reports without it", "role change",
      "to help out on the support rota", "had it before but it disapeared when my account was migrated"]
  - ask: "How can we reproduce the bug?"
    answers: ["click save twice", "log in, go to settings, hit cancel", "refresh", "upload anything over 5mb", "only happens on safari, not chrome",
      "press skip on the intro then go back", "add 2 items to the cart, change the quantity to 0 and the total goes negative"]
  - ask: "What's the reason for the absence?"
    answers: ["flu", "dentist at 10", "she was sick in the night", "chicken pox, back monday hopefully", "family wedding", "hes not well",
      "the school bus didnt stop and i have no car today so theres no way of getting him in"]
  - ask: "What should the teacher know about your child?"
    answers: ["shy", "needs help with reading", "he doesnt cope well with change", "inhaler is in her bag", "goes by alfie not alfred",
      "nana collects on wednesdays", "she wont ask if shes stuck so please check on her, and she needs to sit near the front to hear"]
  - ask: "Why are you asking for an extension?"
    answers: ["illness", "laptop died", "3 deadlines in the same week", "my grandmother passed away on sunday", "i had the wrong date written down",
      "still no ethics approval", "my supervisor told me to change topic in week 8 so i basically had to start again"]
  - ask: "What would you like to cover in the lesson?"
    answers: ["fractions", "parallel parking", "past tense again please", "help with my personal statement", "chapter 6, we can skip 5",
      "emergency stop and roundabouts",
      "i keep getting the moles questions wrong and the exam is on the 12th"]
  - ask: "What's the reason for your leave?"
    answers: ["vacation", "jury duty", "moving on the 14th", "minor surgery, nothing serious", "have 4 days to use up", "personal",
      "going to help my sister out after the baby comes"]
  - ask: "What was the expense for?"
    answers: ["taxi", "lunch with 2 clients", "hotel in leeds tues night", "flight change fee", "printer ink and stamps", "thank you gifts for the volunteers",
      "had to buy a second ticket because the 7.40 was cancelled"]
  - ask: "Why are you disputing this transaction?"
    answers: ["wasnt me", "charged twice", "goods never arrived", "wrong amount, should be 18.50 not 185", "i cancelled the free trial in time", "fraud",
      "the atm made the noise but no money came out and its still taken $200 off my balance"]
  - ask: "What reference should go on the payment?"
    answers: ["rent", "INV-20931", "thanks for dinner", "june fees", "skip hire", "flat 4 deposit", "happy bday from auntie jo"]
  - ask: "What is the loan for?"
    answers: ["car", "new kitchen", "paying off 2 credit cards", "to help my daughter with college", "wedding next august", "career change, its for a course",
      "the roof needs doing before winter and insurance said no"]
  - ask: "Tell us what happened."
    answers: ["got rear ended at a stop sign", "burglary", "pipe burst while we were away", "dropped my phone in the bath",
      "a tree came down on the fence, no one hurt",
      "slipped on the stairs about 2pm", "i was reversing out and didnt see the post, bumper is cracked and the back light has gone"]
  - ask: "Describe the item you lost."
    answers: ["umbrella", "black wallet, no cash in it", "iphone 13 in a green case", "keys, 3 on a ring with a little fox", "kids coat age 6 says ellie inside",
      "small red purse with some change", "grey backpack with a change of clothes and my glasses, think i left it under the seat"]
  - ask: "What would you like to report to the council?"
    answers: ["pothole", "bins missed again", "streetlight out for 3 weeks", "someone dumped a matress in the alley", "the stop sign has been knocked over",
      "theres a skip blocking the pavement", "drain outside number 20 floods every time it rains and the kids have to walk in the road"]
  - ask: "Where exactly is the problem?"
    answers: ["basement", "under the kitchen sink", "2nd floor mens toilets", "right by the no entry sign", "between the school and the bus stop", "changing room 3",
      "northbound side about 50 yards past the gas station"]
  - ask: "Why are you appealing the parking fine?"
    answers: ["i had a permit", "machine was broken", "no signs anywhere", "typed the wrong reg by one letter", "sold the car on 2 may", "breakdown",
      "i only stopped for 2 minutes to help my mother to the door, she has a blue badge"]
  - ask: "Describe the noise you're hearing."
    answers: ["barking", "loud music til 3am", "drilling non stop", "sort of a low hum?", "an alarm that nobody turns off",
      "banging, mostly friday and saturday nights",
      "upstairs again, sounds like theyre dragging furniture about and i havent slept properly in a week"]
  - ask: "What items need collecting?"
    answers: ["sofa", "2 mattresses and a bed frame", "old fridge, not working", "about 10 bags of garden waste", "a wardrobe with no doors",
      "whatever wouldnt fit in the skip", "washing machine, its in the cellar so ill need help getting it up the steps"]
  - ask: "What's the plumbing problem?"
    answers: ["blocked toilet", "no hot water", "faucet wont stop dripping", "the stop cock is seized", "boiler shows F22", "2 radiators cold at the top",
      "water coming thru the ceiling whenever anyone has a shower, started saturday"]
  - ask: "What work would you like a quote for?"
    answers: ["rewire", "paint 3 bedrooms and the hall", "change the locks front and back", "new fence about 20m", "gutters, just cleaning not replacing",
      "can a patio be laid over concrete? if so that", "last builder quit halfway through the extension so i need someone to finish the roof and plaster"]
  - ask: "What's the car doing?"
    answers: ["overheating", "squeals when i stop", "wont change into 3rd", "just clicks, no crank", "engine light is on again", "pulls left and shakes over 60",
      "starts ok from cold but cuts out at the lights after ten minutes or so"]
  - ask: "How can the engineer get in?"
    answers: ["knock", "key safe, 1958", "ill be home after 2", "side gate isnt locked", "ask for denise at the help desk", "bell doesnt work so phone me",
      "neighbour at 17 has a spare but shes not in on fridays"]
  - ask: "Anything the cleaner should know?"
    answers: ["skip the spare room", "no bleach", "please change the beds", "dont let the cat out", "oven needs doing this time thanks",
      "hoover is under the stairs",
      "my husband works nights so leave upstairs until after 12"]
  - ask: "Describe the sample you're sending."
    answers: ["soil", "12 serum tubes on dry ice", "well water, not filtered", "mouse liver in formalin", "white powder approx 5g no label",
      "batch 7 again, second draw",
      "bit of ceiling tile from a 1960s garage, might be asbestos?"]
  - ask: "What went wrong with the instrument?"
    answers: ["drift", "centrifuge wont stop spinning", "failed calibration twice", "no signal on channel 2", "freezer is at -62 instead of -80",
      "autosampler skips every other vial", "run aborted overnight and now it wont restart, pressure reads zero even after a column change"]
  - ask: "Any handling notes for the lab?"
    answers: ["fragile", "do not freeze", "keep at 4C and out of the light", "skip tube 9, its contaminated", "run in triplicate pls",
      "add stop solution after 15 min",
      "labels on A3 and A4 are the wrong way round, sorry, go by the sheet"]
  - ask: "Which medicines do you take?"
    answers: ["metformin", "ramipril 5mg once a day", "just vitamins", "was on sertraline but had to stop", "blue inhaler when i need it",
      "tylenol, nothing on prescription",
      "a little white one for cholesterol, ator something? they changed it in april"]
  - ask: "Tell us about the trouble with your teeth."
    answers: ["toothache", "filling fell out", "gums wont stop bleeding", "chipped a front one, no pain", "crown is loose again",
      "cant chew on the left since sunday",
      "wisdom tooth i think? whole jaw is throbbing and painkillers only help for an hour"]
  - ask: "How would you like your hair done?"
    answers: ["trim", "number 2 on the sides", "same again as last time", "total change, thinking a bob", "roots only, skip the blow dry", "layers but no bangs",
      "tried to go blonde at home and it went very wrong, its sort of orange"]
  - ask: "What should the sitter know about your dog?"
    answers: ["friendly", "no chicken, it upsets his stomach", "pulls on the lead", "2 scoops at 7 and again at 5", "not good with men in hats",
      "she needs help getting in the car", "he'll bark when you arrive but will stop if you ignore him, treats are on top of the fridge"]
  - ask: "What are your fitness goals?"
    answers: ["strength", "lose 20 lbs by june", "run 5k without stopping", "get back into it after my op", "tone up, not bulk",
      "stop getting out of breath on the stairs",
      "honestly just to stick at it, i always quit after about 3 weeks"]
  - ask: "What's the occasion?"
    answers: ["birthday", "mums 70th", "leaving do", "just a thank you for the team", "no reason, just fancied it", "baby shower",
      "our son passed his bar exam on the third go"]
  - ask: "What access needs do you have?"
    answers: ["wheelchair", "no stairs", "hearing loop if theres one", "ill need help with my bags", "bringing a guide dog", "large print please",
      "cant stand for more than 5 minutes so a seat near the exit would be good"]
  - ask: "How would you like to customise your order?"
    answers: ["no onions", "extra spicy", "sauce on the side thanks", "change the fries to salad", "skip the ice", "oat milk 2 shots",
      "half pepperoni half plain and well done pls"]
  - ask: "What are you looking for today?"
    answers: ["boots", "a present for a 9 year old", "self help books", "baby changing table", "something waterproof under £80, not black", "a door stop",
      "that plastic bit that goes on the end of a curtain rail, dont know what its called"]
  - ask: "How did you hear about us?"
    answers: ["google", "my friend hannah", "poster at the bus stop", "instagram i think?", "used you back in 2018", "walked past",
      "the vet recommended you when our old groomer quit"]
  - ask: "Why would you like to volunteer?"
    answers: ["to help", "retired in may and im bored", "want to give something back", "need 40 hours for school", "experience", "fancied a change",
      "you looked after my dad at the end and this is my way of saying thanks"]
  - ask: "What is your job title?"
    answers: ["nurse", "help desk analyst", "change manager", "year 4 teacher", "self employed plasterer", "not working at the moment",
      "Senior VP, Customer Service"]
  - ask: "Briefly, what do you need legal advice on?"
    answers: ["divorce", "making a will", "landlord wont return my deposit", "name change", "can i cancel a contract i signed last week?", "no fault eviction",
      "neighbor put his fence up 2 feet on our side and says the survey is wrong"]
  - ask: "What should the reminder say?"
    answers: ["cancel netflix", "bins", "call mom at 6", "change the water filter", "stop at the pharmacy", "dont forget passports!!",
      "try the bank again on monday"]
  - ask: "What should your out-of-office message say?"
    answers: ["back on the 9th", "away", "On leave, for help contact Nadia", "no access to email until tuesday", "gone fishing, bye", "I dont work fridays",
      "Thanks for your message. I'm at a conference this week, please send it again after 3 June."]
  - ask: "What needs correcting on your record?"
    answers: ["surname", "wrong date of birth", "its Katherine with a K not a C", "change mrs to ms", "i no longer live at elm road", "phone should end 882",
      "you still have my ex down as emergency contact, please remove him and put my sister"]
  - ask: "Any notes for the florist?"
    answers: ["no lilies, she has a cat", "yellow", "skip the ribbon", "same again as in february thanks", "can you do peonies this early?", "12 roses not red",
      "its for a funeral on friday so white and green, change anything thats out of season"]
closed:
  - {ask: "Do you need parking?", "yes": ["we do", "please", "one space would be great", "yeah im driving"],
     "no": ["no need", "coming by train", "we dont", "ill walk"]}
  - {ask: "Is it urgent?", "yes": ["very", "it really cant wait", "pretty urgent", "afraid so"],
     "no": ["it can wait", "not really", "whenever you get a chance", "no rush"]}
  - {ask: "Gift wrap?", "yes": ["please", "go on then", "ooh that'd be nice", "wrap it"], "no": ["don't bother", "ill do it myself", "nah", "just as it is"]}
  - {ask: "Have you been before?", "yes": ["a few times", "i have", "last summer", "im a regular"], "no": ["first time", "never", "i havent", "im new here"]}
  - {ask: "Would you like breakfast included?", "yes": ["definitely", "add it on", "we would", "sounds good"],
     "no": ["room only", "we'll eat out", "ill pass", "not for us"]}
  - {ask: "Have you tried restarting it?", "yes": ["twice", "first thing i did", "already done that", "yep no change"],
     "no": ["not yet", "didnt think of that", "havent", "no i was scared to"]}
  - {ask: "Is anyone else affected?", "yes": ["the whole team", "everyone here", "a couple of others", "sam has it too"],
     "no": ["just me", "dont think so", "everyone else is fine", "nobody"]}
  - {ask: "Is your pet vaccinated?", "yes": ["all up to date", "she is", "had his jabs in march", "fully"],
     "no": ["he isnt", "never had any", "not yet shes too young", "sadly not"]}
  - {ask: "Has she been eating normally?", "yes": ["like a horse", "she has", "same as ever", "appetite is fine"],
     "no": ["barely", "wont touch her food", "not since tuesday", "she hasnt"]}
  - {ask: "Do you have insurance?", "yes": ["i do", "through work", "with aetna", "fully covered"], "no": ["paying myself", "it lapsed", "i dont", "uninsured"]}
  - {ask: "Are you in pain?", "yes": ["a lot", "agony", "a bit yeah", "i am"], "no": ["not at all", "feels fine", "doesnt hurt", "none"]}
  - {ask: "Do you smoke?", "yes": ["10 a day", "socially", "i do unfortunately", "guilty"], "no": ["never have", "quit years ago", "non smoker", "god no"]}
  - {ask: "Are you registered with us?", "yes": ["for years", "i am", "should be", "signed up last week"],
     "no": ["not yet", "im with another practice", "dont believe so", "never got round to it"]}
  - {ask: "Do you need an interpreter?", "yes": ["that would help", "polish please", "my mother will", "we do"],
     "no": ["i can manage", "english is fine", "not necessary", "we're ok thanks"]}
  - {ask: "Would you like a text reminder?", "yes": ["please do", "good idea", "id forget otherwise", "sure"],
     "no": ["ill remember", "dont text me", "its in my diary", "im good"]}
  - {ask: "Do you have the receipt?", "yes": ["right here", "got it", "its in my email", "i kept it"],
     "no": ["lost it", "threw it out", "never got one", "afraid not"]}
  - {ask: "Has the item been opened?", "yes": ["it has", "only to try it on", "i opened it", "yup"],
     "no": ["still sealed", "untouched", "it hasnt", "never took it out of the box"]}
  - {ask: "Is it under warranty?", "yes": ["til next june", "it is", "still covered", "i believe so"],
     "no": ["ran out last month", "expired", "not any more", "its way too old"]}
  - {ask: "Can we leave it with a neighbour?", "yes": ["thats fine", "no problem", "of course", "either side is ok"],
     "no": ["id rather you didnt", "please dont", "only to me", "absolutely not"]}
  - {ask: "Do you want express delivery?", "yes": ["quicker the better", "i do", "ill pay the extra", "yes pls"],
     "no": ["standard is fine", "not in a hurry", "not at that price", "regular will do"]}
  - {ask: "Join our mailing list?", "yes": ["sign me up", "why not", "ok", "count me in"],
     "no": ["i get enough emails", "not interested", "maybe another time", "leave me off it"]}
  - {ask: "Do you still have the card?", "yes": ["its in my wallet", "i do", "holding it now", "still got it"],
     "no": ["its gone", "it was stolen", "the machine ate it", "cant find it"]}
  - {ask: "Did you make this payment?", "yes": ["that was me", "i did", "oh yeah thats mine", "correct"],
     "no": ["wasnt me", "never seen it before", "certainly not", "i didnt"]}
  - {ask: "Is it a joint account?", "yes": ["with my wife", "it is", "both our names", "thats right"], "no": ["just mine", "sole", "it isnt", "only me on it"]}
  - {ask: "Do you own the property?", "yes": ["we own it", "bought it in 2015", "im the owner", "i do"],
     "no": ["renting", "im a tenant", "its my landlords", "i wish"]}
  - {ask: "Have you reported this before?", "yes": ["three times now", "last week", "i have and nothing happened", "repeatedly"],
     "no": ["only just noticed", "this is the first time", "not until now", "i have not"]}
  - {ask: "Is it blocking the road?", "yes": ["completely", "cars cant get past", "one lane of it", "it is"],
     "no": ["road is clear", "its on the verge", "not quite", "traffic can get by fine"]}
  - {ask: "Was anyone hurt?", "yes": ["my passenger was", "cuts and bruises", "i was", "sadly yes"],
     "no": ["everyone's fine", "thankfully not", "not a scratch", "no one"]}
  - {ask: "Will someone be home?", "yes": ["all day", "ill be in", "my partner will", "should be"],
     "no": ["we're all at work", "house will be empty", "doubt it", "nobody will"]}
  - {ask: "Have you turned the water off?", "yes": ["at the mains", "done", "straight away", "its off"],
     "no": ["cant find the valve", "still running", "dont know how", "not yet"]}
  - {ask: "Is the car drivable?", "yes": ["just about", "drives fine", "it is", "i can get it to you"],
     "no": ["it wont move", "needs a tow", "not a chance", "totally dead"]}
  - {ask: "Do you need a courtesy car?", "yes": ["if you have one", "id be stuck without it", "i will", "that would be handy"],
     "no": ["ive got a lift", "ill get the bus", "wont be needing one", "can do without"]}
  - {ask: "Will your child need a school lunch?", "yes": ["she will", "every day please", "he'll have one", "uh huh"],
     "no": ["packed lunch", "he brings his own", "she wont", "not this term"]}
  - {ask: "May we take photos at the event?", "yes": ["go ahead", "fine by me", "i dont mind", "feel free"],
     "no": ["prefer not", "not of my kids", "im not comfortable with that", "i dont consent"]}
  - {ask: "Are you a student?", "yes": ["second year", "i am", "full time", "doing my masters"], "no": ["graduated already", "im staff", "not for 20 years", "nope"]}
  - {ask: "Are you over 18?", "yes": ["well over", "im 34", "last time i checked", "i am"], "no": ["im 16", "not til october", "underage", "im not"]}
  - {ask: "Is the sample hazardous?", "yes": ["highly", "its corrosive", "treat it as such", "it is"],
     "no": ["harmless", "perfectly safe", "its only saline", "not in the slightest"]}
  - {ask: "Have you done the safety training?", "yes": ["passed it in january", "all done", "i have", "got the certificate"],
     "no": ["still need to", "its booked for next week", "missed it", "never heard of it"]}
  - {ask: "Have you fasted since midnight?", "yes": ["only had water", "i have", "havent eaten a thing", "yes and im starving"],
     "no": ["oops i had toast", "forgot", "just had breakfast", "i didnt"]}
  - {ask: "Are you bringing any pets?", "yes": ["one small dog", "we are", "just the cat", "our lab is coming"],
     "no": ["dont have any", "not this trip", "leaving him at home", "none"]}
  - {ask: "Do you need step-free access?", "yes": ["i use a wheelchair", "its essential", "we do", "cant do stairs so please"],
     "no": ["stairs are fine", "not needed", "we dont", "all good without"]}
  - {ask: "Is a table outside okay?", "yes": ["perfect", "even better", "that works", "dont see why not"],
     "no": ["too cold", "inside please", "wed rather not", "that wont work"]}
  - {ask: "Do you need a high chair?", "yes": ["one please", "that'd be great", "we will", "for the baby yeah"],
     "no": ["all adults", "shes outgrown them", "we'll bring our own", "dont worry about it"]}
  - {ask: "Has your manager approved this?", "yes": ["she signed it off", "he has", "approved yesterday", "got the ok this morning"],
     "no": ["havent asked", "still waiting", "he turned it down", "not as yet"]}
  - {ask: "Did that fix it?", "yes": ["sorted", "working now thanks", "that did the trick", "it did!"],
     "no": ["still broken", "same error", "made it worse", "didnt help"]}
  - {ask: "Would you recommend us?", "yes": ["absolutely", "already have", "100%", "in a heartbeat"],
     "no": ["not after this", "unlikely", "i wouldnt", "probably not"]}
  - {ask: "Can we leave a voicemail?", "yes": ["you can", "by all means", "thats ok", "no worries go for it"],
     "no": ["better not", "dont, its a shared phone", "you cant", "rather you just rang back"]}
  - {ask: "Is the billing address the same?", "yes": ["same", "identical", "it is", "use that one"],
     "no": ["different", "bill goes to head office", "its not", "ive got another one for that"]}
  - {ask: "Do you want it assembled?", "yes": ["god yes", "if you could", "please im useless at diy", "i would"],
     "no": ["i can build it", "leave it boxed", "thanks but ill manage", "skip that"]}
  - {ask: "Are your dates flexible?", "yes": ["totally", "give or take a few days", "they are", "any week suits"],
     "no": ["fixed", "has to be those days", "unfortunately not", "set in stone"]}
names: [
  "Will", "May", "April", "Hope", "Bill", "Mark", "Sunny", "Grace", "Max", "Bye", "Stopford", "Noel", "Yesenia", "June", "Rose", "Pat", "Sue", "Rob", "Dawn", "Joy",
  "Faith", "Chase", "Skip", "Summer", "Frank", "Penny", "Guy", "Drew", "Miles", "Nora", "Noor", "Okafor", "Tuesday", "Grant", "Ty", "Hi-Jung", "Noreen",
    "Young", "Early", "Cash",
  "priya", "mohammed", "siobhan", "wei", "olu", "dave", "fatima", "kenji", "ines", "tariq", "Anh", "Bjorn", "Chiara", "Dmitri", "Esi", "Farid", "Gwen",
    "Hamza", "Ivana", "José",
  "kwame", "leila", "mateo", "niamh", "oksana", "pedro", "qiang", "rhys", "sanjay", "thandi", "Uma", "Vikram", "Wanjiru", "Ximena", "Yusuf", "Zoë", "Aroha",
    "Keanu", "Li", "Jo",
  "TJ", "Mary-Kate", "O'Brien", "Nguyen", "Kowalski", "mcdonald", "Mrs Patel", "Dr Osei", "mr jones", "Ms Tanaka",
  "Biscuit", "luna", "Mr Whiskers", "Pickle", "buddy", "Shadow", "Lucky", "peanut", "Bear", "Mochi", "Sir Barksalot", "ziggy", "Pepper", "Trouble", "Noodle",
  "Acme Plumbing", "One Stop Tyres", "Helping Hands Care", "Patel & Sons", "blue door bakery", "Northgate Dental", "Fresh Start Cleaning", "JB Electrical Ltd",
  "Two Rivers LLC", "Rosie's Cafe", "Kim's Nails", "oakfield joinery", "Bright Labs",
  "Reading", "Bath", "leeds", "Nice", "Milton Keynes", "boise", "San Antonio", "Deal", "Wagga Wagga", "Pune", "Stoke-on-Trent", "Kisumu",
  "Will Turner", "May Chen", "April Johnson", "Hope Adeyemi", "Bill Price", "Mark Day", "Sunny Gill", "Grace Kim", "Max Power", "Helen Bye",
  "Alan Stopford", "Noel Byrne", "Yesenia Morales", "June Best", "Rose Wright", "Pat Long", "Sue Good", "Rob Banks", "Dawn French-Hill", "Joy Friday",
  "Luis Cancel", "Tom Helps", "No Min-woo", "Skip Henderson", "Amy March", "Ben Right", "Sunday Okoro", "Carol Weeks", "Minh Do", "Jenny So",
  "john smith", "sarah connolly", "david brown", "emma wilson", "mike o'donnell", "lisa marie carter", "james mcallister", "katie evans", "tyler brooks",
    "deshawn williams",
  "Priya Raman", "Arjun Mehta", "Harpreet Kaur", "Lakshmi Venkataraman", "Imran Qureshi", "Nusrat Jahan", "Dilani Perera", "Bikash Thapa", "rohit sharma",
    "ayesha khan",
  "Zhang Wei", "Liu Yang", "Mei Ling Wong", "Haruto Sato", "Yuki Nakamura", "Park Ji-hoon", "Tran Thi Lan", "Somchai Boonmee", "siti rahayu", "maricel dela cruz",
  "Chinedu Eze", "Abena Mensah", "Thabo Mokoena", "Amina Diallo", "Tendai Moyo", "Selam Tesfaye", "Abdi Warsame", "Njeri Kamau", "funmi balogun", "moussa traore",
  "Omar Al-Farsi", "Layla Haddad", "Youssef El Amrani", "Reza Hosseini", "Shirin Karimi", "Mehmet Yılmaz", "Elif Demir", "Noa Levi", "avi goldberg",
    "ahmed bin salem",
  "María José García", "Carlos Hernández", "João da Silva", "Ana Paula Ferreira", "Diego Quispe", "Valentina Rojas", "Juan Pablo Ortiz", "Camila Souza",
    "rosa mendez", "andre baptiste",
  "Jean-Luc Moreau", "Amélie Dubois", "Jürgen Müller", "Anke van der Berg", "Giulia Romano", "Nikos Papadopoulos", "Søren Nielsen", "Astrid Lindqvist",
    "aino virtanen", "luca de santis",
  "Agnieszka Nowak", "Petr Novák", "Olena Shevchenko", "Sergei Ivanov", "Ioana Popescu", "Zoltán Nagy", "Milica Jovanović", "Aram Petrosyan",
    "nino beridze", "aigerim sadykova",
  "Aoife Ní Bhriain", "Dafydd ap Rhys", "Eilidh MacLeod", "Wiremu Ngata", "Sione Tuilagi", "Leilani Kealoha", "Mary Begay", "Shanice Campbell",
    "craig doyle", "bev hardcastle",
  "Dr Hannah Weiss", "Mr Samuel Boateng", "Mrs Edith Clarke", "Robert King Jr", "J. P. Sullivan", "Olivia Barrington-Smythe", "Prof Anil Gupta",
    "Billy Ray Tucker", "TINA MARSH", "chris st john"]
name_frames: [
  "{}", "it's {}", "my name is {} thanks", "put it under {} please", "sure, {}", "{} here", "its {}", "my name is {}", "my name's {}", "im {}", "I'm {}", "i am {}",
  "this is {}", "name is {}", "the name's {}", "name: {}", "{} please", "{} thanks", "{}, thank you", "{} cheers", "under {}", "it's under {}", "should be under {}",
  "i think its under {}", "booked under {}", "the booking is in the name of {}", "in the name of {}", "try {}", "probably {}", "that would be {}", "that'll be {}",
  "call me {}", "you can call me {}", "just {}", "just put {}", "{} is fine", "{} will do", "i go by {}", "everyone calls me {}", "hi, i'm {}", "hello its {}",
  "hey this is {}", "oh sorry, {}", "yes it's {}", "yeah {}", "ok its {}", "of course, it's {}", "um {}", "erm its {}", "{} speaking", "{} is the name",
    "{}, that's me",
  "put me down as {}", "can you put {}", "make it out to {}", "use {} pls", "my full name is {}", "my nmae is {}", "you should have me as {}", "it's for {}"]
