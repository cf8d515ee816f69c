name: Harlow Mill Museum
tasks:
  admission:
    description: Purchase general admission tickets
    examples: ["Buy tickets", "Two adults for Saturday", "I want to visit tomorrow", "Book admission"]
    slots:
      date: {type: date, ask: "What day is your visit?"}
      visitors: {type: number, ask: "How many visitors?"}
  school_visit:
    description: Arrange a school field trip
    examples: ["Book a school visit", "Field trip for my class", "Bring 30 students"]
    slots:
      school: {type: text, ask: "Which school?"}
      students: {type: number, ask: "How many students?"}
      date: {type: date, ask: "Preferred date?"}
  offer_object:
    description: Offer an object to the collection
    examples: ["Donate an item", "I have an old object for the museum", "Offer something to the collection"]
    slots:
      object: {type: text, ask: "Please describe it."}
      email: {type: email, ask: "Where can the curator reach you?"}
  archive_search:
    description: Request a search of the mill records
    examples: ["Search the archives", "Research request", "Look up a mill worker"]
    slots:
      subject: {type: text, ask: "Who or what should we look for?"}
faq:
  - {ask: [What are your hours, Are you open Mondays], answer: hours}
  - {ask: [How much is admission, Are there discounts], answer: prices}
  - {ask: [Can I take photos], answer: photography}
  - {ask: [What exhibitions are on, Current exhibits], answer: exhibits}
  - {ask: [Is the museum accessible, Is there an elevator], answer: accessibility}
  - {ask: [When do the looms run, Demonstration times], answer: demos}
  - {ask: [Is there a cafe], answer: cafe}
messages:
  admission: ["3 tickets for sunday", "me and my folks would like to come look round friday, can you book us in", "1 senior 1 adult 11am tomorrow", "In town for the weekend and it's supposed to rain. Any entry slots left Saturday for a couple?", "entry passes pls", "reserve for family of four"]
  school_visit: ["id like to book a school visit", "I teach 4th grade and we're covering the industrial revolution. Could we bring everyone in March?", "58 year 5s plus 8 staff, any thursday", "feild trip", "do you have a morning free for two classes next term?", "want to get my history pupils over to you"]
  offer_object: ["id like to donate an item", "found a box of wooden bobbins in the attic, would you want them", "We're clearing my aunt's house and there's a 1920s mill uniform. Seems a shame to throw it away when you could have it.", "old sewing machine, free to the museum", "got some original wage tokens you can keep for display"]
  archive_search: ["can you search your archives for me", "my great grandmother was a spinner there around 1905, anything on her?", "doing my family tree, need payroll entries for Kowalski", "I'm writing a thesis on the 1912 strike. Could someone dig out the company letters from that year?", "records lookup"]
  hours: ["how late are you open", "closed thanksgiving?", "what time do doors open"]
  prices: ["is it free to get in", "student rate?", "what do kids cost"]
  photography: ["cameras ok inside?", "is flash allowed"]
  exhibits: ["whats showing at the moment", "is the quilt display still up"]
  accessibility: ["can a wheelchair get to all floors", "lots of stairs? mom uses a walker"]
  demos: ["what time do they switch the machines on", "when can we see weaving in action"]
  cafe: ["anywhere to grab a coffee inside", "do you serve lunch"]
  other_request: ["I want to buy the painting in the lobby", "tell me what my antique clock is worth", "book a school bus for our swim meet", "get me tickets for the aquarium", "we'd like to get married in the courtyard", "return this mug I got in the shop"]
  other_question: ["how many people visit each year", "has anything ever been stolen from the collection", "what degree do you need to be a curator", "can i bring my dog", "who is your director"]
  chat: ["those looms are deafening, no idea how they stood it", "my kids actually enjoyed a museum for once", "I'm such a history nerd", "the guide on tuesday really knew her stuff", "hi there", "leaves are turning early this year"]
answers:
  hours: "We're open Tuesday to Sunday, 10 to 5, and closed on Mondays."
  prices: "Admission is $12 for adults, $9 for seniors and $5 for students. Under 5s are free."
  photography: "Personal photos are welcome, without flash or tripods."
  exhibits: "Now showing are Mill Girls of 1890 and Indigo: A History of Dye."
  accessibility: "All three floors have elevator access, and we lend wheelchairs for free."
  demos: "The looms run at 11, 1 and 3 every day we're open."
  cafe: "The Bobbin Cafe serves coffee, soup and sandwiches until 4."
during:
  admission:
    - ["date", "which days are you closed", "hours"]
    - ["visitors", "is it cheaper for seniors", "prices"]
    - ["visitors", "grandpa cant do stairs, will he get around ok", "accessibility"]
    - ["confirm", "can we grab lunch there", "cafe"]
    - ["date", "anything special showing right now", "exhibits"]
    - ["confirm", "also could you check your records for my great grandma, she worked there", "archive_search"]
    - ["visitors", "is there a gift shop", "other_question"]
    - ["date", "driven past for years and never been inside", "chat"]
    - ["date", "in laws are in town [saturday](date) so [5](visitors) of us then", "answer"]
    - ["visitors", "just [1](visitors), nobody else in my house likes history", "answer"]
    - ["date", "is it too late to get in [today](date)?", "answer"]
    - ["visitors", "shoot theres a soccer game [saturday](~date), go with [sunday](date)", "change"]
    - ["confirm", "my teenager is refusing so only [3](visitors)", "change"]
    - ["confirm", "looks right, ring it up", "yes"]
    - ["visitors", "never mind, turns out the library lends free passes", "cancel"]
    - ["date", "we drive up Friday so [Saturday](date)", "answer"]
    - ["visitors", "2 adults and 3 kids, [5](visitors) total", "answer"]
    - ["date", "[tomorrow](date), [6](visitors) people", "answer"]
    - ["confirm", "grandpa's tagging along, bump it to [7](visitors)", "change"]
    - ["confirm", "Yes. Can we borrow a wheelchair?", "yes + accessibility"]
    - ["confirm", "ok if they're refundable, are they?", "other_question"]
    - ["visitors", "less for seniors?", "prices"]
    - ["date", "kids voted for the water park, sorry", "cancel"]
    - ["visitors", "[2](visitors), what time do the looms go", "answer + demos"]
    - ["confirm", "ring them up", "yes"]
  school_visit:
    - ["date", "what times can the kids see the machines going", "demos"]
    - ["students", "what do you charge per child", "prices"]
    - ["confirm", "are they allowed to take pictures for their projects", "photography"]
    - ["date", "i want regular tickets for my own family this weekend too", "admission"]
    - ["students", "can you charter the bus for us", "other_request"]
    - ["school", "i teach history at [Lincoln Middle School](school), we'd bring [54](students) kids", "answer"]
    - ["students", "both classes together comes to [48](students)", "answer"]
    - ["date", "might [april 16](date) be open? its right after testing", "answer"]
    - ["date", "can you change the headcount to [52](students), more permission slips came in", "change"]
    - ["confirm", "not just yet, principal has to sign off", "no"]
    - ["date", "one moment pulling up the district calendar", "unsure"]
    - ["students", "class of 31 but [28](students) have permission slips", "answer"]
    - ["school", "[Kennedy Middle](school), [90](students) students", "answer"]
    - ["date", "I undercounted, [54](students) are coming", "change"]
    - ["done", "state testing got put on that day, we need [March 19](date)", "change"]
    - ["date", "is there parking for 2 buses", "other_question"]
  offer_object:
    - ["email", "what hours is someone there if i bring it by", "hours"]
    - ["confirm", "and id like to arrange a trip for my 4th graders", "school_visit"]
    - ["email", "any idea what its worth", "other_question"]
    - ["object", "we were clearing the attic and found [a wooden shuttle stamped 1902](object)", "answer"]
    - ["email", "mom says its [a payroll ledger](object), not [a diary](~object)", "change"]
    - ["confirm", "please do, it belongs in a museum", "yes"]
    - ["email", "why is an email necessary for this", "why"]
    - ["email", "can you tell me what it's worth", "other_question"]
    - ["email", "I don't have email", "skip"]
    - ["confirm", "that's right, and could you look her up in the mill records", "yes + archive_search"]
  archive_search:
    - ["confirm", "i also have his old work apron id like to give the collection", "offer_object"]
    - ["subject", "this family tree stuff is so addictive", "chat"]
    - ["subject", "trying to track down [Agnes Kowalski](subject), family story is she was a weaver", "answer"]
    - ["confirm", "look under [Agnes Nowak](subject) instead, she wasnt married yet", "change"]
    - ["subject", "could i talk with the archivist in person instead of a bot", "person"]
    - ["confirm", "that isn't who I meant", "no"]
    - ["subject", "not sure what sort of thing to put here", "help"]
openings:
  admission: ["[4](visitors) tix [saturday](date)", "my son is 9 and loves machines, [3](visitors) tickets for [Sunday](date) please", "We came in 2018 and would like to return on [May 12](date), [two](visitors) of us.", "in town til the 15th, want tickets for [the 13th](date)"]
  school_visit: ["[lincoln elementary](school) [48](students) kids [oct 7](date)", "I teach 5th grade at [St. Anne's Academy](school) and would like to bring [26](students) students on [April 22](date).", "field trip for [60](students) students plus 6 chaperones"]
  offer_object: ["we were clearing out my grandmothers attic after she passed in March and found [a wooden shuttle stamped Harlow 1902](object) and nobody in the family has room and it seems wrong to toss it so if you want it write me at [p.lavoie@example.com](email)", "would you like [my great aunt's mill pay book](object)"]
  archive_search: ["this is Ann Roy, can you search the records for [delia marchand](subject)", "looking for anything in your archives on [the 1912 strike](subject)"]
following:
  - ["how much to get in", "prices", "ok [3](visitors) for [Thursday](date)", "admission"]
  - ["what are your hours", "hours", "mondays?", "hours"]
  - ["is there a cafe", "cafe", "Bobbin, that's cute", "chat"]
