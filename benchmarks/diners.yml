# What the form bot's users say. Each (a|b) is a choice, so few sentences come twice.
request:
  - "(hi, |hello, |good evening, |hey |hi there, ||)(I'd like to|I want to|can I|could we|we'd love to|I need to|I was hoping to) (book|reserve|get) a table( for dinner| for lunch| for a meal| somewhere nice|)( please|, thanks||)"
  - "(hi, |hello, |good evening, |hey |hi there, ||)(can you|could you|would you) (book|reserve|find|get) (us|me) a table for {people}( people|)( please|, thanks||)"
  - "(hi, |hello, |good evening, |hey |hi there, ||)(I'm looking for|we're after|I'd like|we need) a table at a (good|nice|decent|cosy) {cuisine} (restaurant|place)( please|, thanks||)"
  - "(hi, |hello, |good evening, |hey |hi there, ||)(I'd like|we want|can we have|we need) a table for {people} at a (good|nice|decent) {cuisine} (restaurant|place)"
cuisine:
  - "(hmm, |well, |ok, |oh, |||)(we'd like|I fancy|let's have|let's go for|I think we'll have|we're in the mood for|I'd prefer) {cuisine}( food| cooking|)( please|, thanks| if possible||)"
people:
  - "(hmm, |well, |ok, |oh, |||)(I think |I reckon |it looks like ||)(there will be|there are|there'll be) {people} of us( in all| altogether| in total|)"
  - "(hmm, |well, |ok, |oh, |||)(it's for|we need it for|we'll be|we are|put us down for) {people}( people| adults| guests|)( please|, thanks||)"
seating:
  - "(hmm, |well, |ok, |oh, |||)(we'd like|I'd prefer|let's say|we'll take|I think|we'd go for) {seating}( seating| seats|)( please|, thanks| if possible||)"
guest:
  - "(it's|my name is|put it under|the name is|book it under|I'm) {guest}( please|, thanks||)"
notes:
  - "(my (wife|husband|sister|brother|mum|dad|friend|boss|son|daughter|partner|aunt)) (is allergic to|can't eat|has to avoid|doesn't eat) (nuts|shellfish|gluten|dairy|eggs|sesame|pork|mushrooms|soya|celery)"
  - "(my (wife|husband|sister|brother|mum|dad|friend|boss|son|daughter|partner|aunt)) (uses a wheelchair|is hard of hearing|is vegan|is on crutches|has a birthday|is retiring), so (please look after us|bear that in mind|do tell the staff|let the waiter know)"
"yes":
  - "(yes|yeah|yep|ok|sure), (go ahead|that's right|please do|that's perfect|sounds good|that's correct|all good)( thanks|, thank you|, cheers||)"
correction:
  - "(actually|sorry,|oh wait,|hang on,|oops,) (make it|make that|change it to|it should be|can we make it) {people}( people| guests|)( please| instead||)"
  - "(actually|sorry,|oh wait,|hang on,|oops,) (make it|change it to|we'd rather have|let's have) {cuisine}( food|)( please| instead||)"
# One for each of the bot's FAQs, in order.
side question:
  - "(by the way, |quick question, |before I answer, |sorry, |oh and |)(how late|until when|what hours) (are they open|do they serve|is the kitchen open)( usually| these days|)?"
  - "(by the way, |quick question, |before I answer, |sorry, |oh and |)(is there|do they have|will there be) (any parking|a car park|somewhere to park)( nearby| close by|)?"
  - "(by the way, |quick question, |before I answer, |sorry, |oh and |)(can|may|could) (I|we) (bring|take) (a|the|our) (dog|puppy)( along| with us|)?"
  - "(by the way, |quick question, |before I answer, |sorry, |oh and |)(can|could|may) (I|we) pay (by card|in cash|with Amex|by contactless)( there| on the day|)?"
  - "(by the way, |quick question, |before I answer, |sorry, |oh and |)(is there|do they have|will there be) (a|any) (strict |formal |)dress code( there| at all|)?"
names: "(Amara|Ben|Carla|Dev|Elena|Farid|Grace|Hugo|Imogen|Jonas|Keiko|Liam|Maya|Nikhil|Olga|Pedro|Rosa|Samir|Tessa|Victor|Wendy|Yusuf|Zoe|Alice|Tom|Nadia|Oscar|Priya|Ruth|Simon) (Okafor|Hughes|Moreno|Patel|Petrova|Haddad|Lin|Martin|Clarke|Berg|Sato|Doyle|Cohen|Rao|Nowak|Silva|Marino|Aziz|Vance|Popescu|Adams|Demir|Fraser|Murray|Jensen|Evans|Walsh|Kaur|Bishop|Lambert)"
