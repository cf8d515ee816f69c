name: Cinder Lane Allotment Society
tasks:
  join_list:
    description: join the waiting list for a plot
    examples: ["I want an allotment", "join the waiting list", "apply for a plot"]
    slots:
      name: {type: name, ask: "Name?"}
      size: {type: choice, values: [half, full], ask: "Half or full plot?"}
  check_position:
    description: check your place on the waiting list
    examples: ["where am I on the list", "check my position", "any news on my application"]
    slots:
      email: {type: email, ask: "Email you applied with?"}
  pay_rent:
    description: pay plot rent
    examples: ["pay my rent", "pay for my plot", "renew for this year"]
    slots:
      plot: {type: number, ask: "Plot number?"}
  give_up_plot:
    description: end a tenancy
    examples: ["give up my plot", "end my tenancy", "I don't want my allotment any more"]
    slots:
      plot: {type: number, ask: "Plot number?"}
  order_manure:
    description: order from the bulk manure delivery
    examples: ["order manure", "I want a load of muck", "five bags of manure"]
    slots:
      bags: {type: number, ask: "How many bags?"}
faq:
  - {ask: [can I have a bonfire], answer: bonfires}
  - {ask: [can I put up a shed, greenhouse rules], answer: structures}
  - {ask: [can I keep chickens, are bees allowed], answer: livestock}
  - {ask: [how much is the rent], answer: rent}
  - {ask: [is there water on site, can I use a hose], answer: water}
messages:
  join_list: ["please add me to the waiting list", "live in a flat and dying for somewhere to grow veg", "any plots going? id take a half", "Hello, we walk past your gates every day and have finally decided to go for it. Could you put our names down?", "alotment application", "id like a patch of my own"]
  check_position: ["what number am i on the list now", "put my name down in 2022, am i getting close", "how many people still ahead of me", "Applied last spring and have heard nothing. Have I moved up at all?", "my place in the queue?"]
  pay_rent: ["paying rent for plot 23", "had the annual invoice, want to get it settled", "here's my £48 for the year", "sorry im late with the money for 7b, can i do it now", "keeping my plot another year, take my payment"]
  give_up_plot: ["im giving up my plot", "my hip cant take the digging, let someone else have 31", "We're moving to Devon in March so will be handing the key back.", "notice to quit", "no time for it since the baby, i wont be carrying on"]
  order_manure: ["6 bags of manure please", "put me down for some of the horse stuff when the farmer comes", "beds need feeding, can i get a trailer of well rotted", "muck for plot 12", "is it too late to get in on the dung delivery? want 4"]
  bonfires: ["ok to burn my prunings", "which months are fires permitted"]
  structures: ["how big can a polytunnel be", "do sheds need permission", "is a glasshouse allowed"]
  livestock: ["could i have a few hens on my plot", "whats the rule on hives"]
  rent: ["whats a half plot cost a year", "yearly charge?"]
  water: ["are there taps", "sprinklers allowed or cans only?"]
  other_request: ["I want a burial plot", "put me on the council housing waiting list", "order me some seed potatoes", "I need to pay the rent on my garage", "can someone mow my lawn at home", "send me the AGM minutes"]
  other_question: ["whats eating my cabbages", "how many plots are there", "is manure bad for carrots", "who's the chairman now", "is there a toilet"]
  chat: ["slugs had every last lettuce", "drowning in courgettes here", "first new potatoes of the year tonight, bliss", "robin followed me round all morning while i dug", "ey up", "off to the dentist, wish me luck"]
answers:
  bonfires: "Bonfires are allowed from November to March, after 4pm, for dry plant waste only."
  structures: "You may have one shed and one greenhouse, each up to 8 by 6 feet."
  livestock: "Up to six hens are allowed, but no cockerels. Bees need the committee's approval."
  rent: "Rent is £34 a year for a half plot and £62 for a full one."
  water: "There are taps on every path from April to October. Hand-held hoses are fine, sprinklers aren't."
during:
  join_list:
    - ["size", "whats the difference in price", "rent"]
    - ["size", "would i be allowed a little greenhouse on it", "structures"]
    - ["confirm", "could i have a few hens on there", "livestock"]
    - ["name", "are there taps or do you lug your own", "water"]
    - ["name", "hang on i think i applied years ago, can you see what place im at", "check_position"]
    - ["size", "is the soil clay down there", "other_question"]
    - ["name", "shop tomatoes taste of nothing dont they", "chat"]
    - ["size", "the smaller one, im only a beginner", "= half"]
    - ["size", "biggest you've got", "= full"]
    - ["size", "a whole one", "= full"]
    - ["size", "one thats been split in two is plenty", "= half"]
    - ["size", "the entire ten rods, im retired", "= full"]
    - ["size", "just one raised bed", "= none"]
    - ["size", "a windowbox sized corner in the communal polytunnel", "= none"]
    - ["name", "[Brenda Oakes](name), and a [half](size) would do me nicely", "answer"]
    - ["size", "feeding a big family so it had better be [full](size)", "answer"]
    - ["name", "can it go under my partner, [Dev Mistry](name)? he's the gardener", "answer"]
    - ["size", "spelt that wrong, [Stuart Bell](name) not [Stewart Bell](~name)", "change"]
    - ["confirm", "[half](size) on second thoughts, my knees wont cope with [full](~size)", "change"]
    - ["confirm", "may as well, i know its a long wait", "yes"]
    - ["size", "what sizes do they come in", "list"]
    - ["size", "dont put me down after all, we might be moving house", "cancel"]
    - ["size", "full would kill me, [half](size)", "answer"]
    - ["name", "[Ngozi Eze](name), after a [full](size) one", "answer"]
    - ["name", "[half](size) plot for [dev mistry](name)", "answer"]
    - ["size", "better go under my wifes name actually, [Carol Hume](name)", "change"]
    - ["confirm", "daughter's going to share it so go big, [full](size)", "change"]
    - ["size", "[half](size). could i keep a few hens", "answer + livestock"]
    - ["size", "yearly cost of each?", "rent"]
    - ["size", "the smaller sort", "= half"]
    - ["confirm", "yes if i can turn down the first one offered, can i", "other_question"]
    - ["size", "can i dig a pond on a half plot", "other_question"]
    - ["name", "realistically id never find the time, forget i asked", "cancel"]
  check_position:
    - ["email", "what'll it be a year when i do get one", "rent"]
    - ["confirm", "been doing a beekeeping course, are hives permitted", "livestock"]
    - ["email", "it was so long ago but i think [pat.green@example.com](email)", "answer"]
    - ["confirm", "try [p.green52@example.net](email), the other one is newer than my application", "change"]
    - ["email", "couldnt tell you which one i used", "skip"]
  pay_rent:
    - ["plot", "how much is it this year", "rent"]
    - ["confirm", "and put me down for some muck off the next delivery", "order_manure"]
    - ["plot", "on reflection i want to hand the plot back rather than renew", "give_up_plot"]
    - ["plot", "can you have a word with next door about his brambles", "other_request"]
    - ["plot", "im the one by the gate with the scarecrow, [14](plot)", "answer"]
    - ["confirm", "thats my old one, i moved to [27](plot) in spring", "change"]
    - ["confirm", "aye take it, dont want the treasurer after me", "yes"]
    - ["plot", "used to be 11 but i swapped to [33](plot)", "answer"]
    - ["confirm", "yes and i want some manure", "yes + order_manure"]
  give_up_plot:
    - ["plot", "can i burn all the old prunings before i go", "bonfires"]
    - ["confirm", "who gets it after me", "other_question"]
    - ["plot", "its [9](plot), had it since my dad passed", "answer"]
    - ["confirm", "oh i cant do it, no", "no"]
    - ["plot", "id like to speak to someone on the committee first", "person"]
    - ["confirm", "oh I can't, not with the asparagus just coming good", "no"]
  order_manure:
    - ["bags", "is the water still on so i can hose the barrow down after", "water"]
    - ["confirm", "i still owe this years rent, can i pay that now", "pay_rent"]
    - ["bags", "slugs have had all my lettuces again", "chat"]
    - ["bags", "doing the spud beds so [10](bags) should cover it", "answer"]
    - ["bags", "could you spare [fifteen](bags)? soil's knackered", "answer"]
    - ["confirm", "ive only room to stack [6](bags), not [10](~bags)", "change"]
    - ["bags", "ooh now youre asking, let me work it out", "unsure"]
    - ["bags", "had 12 last year and it was too much, [8](bags)", "answer"]
    - ["done", "next plot wants to go halves so double it, [16](bags)", "change"]
    - ["bags", "[six](bags). when can we start having bonfires", "answer + bonfires"]
    - ["bags", "is it horse or cow", "other_question"]
    - ["confirm", "the rhubarb will thank you, put it in", "yes"]
openings:
  join_list: ["my friend Val has plot 9 and id love one, [half](size) size, [bernie walsh](name)", "waiting list pls [full](size) plot [omar haddad](name)", "I retired in June after 41 years on the buses and my wife says if I reorganise her cupboards once more she's leaving, so I had better have an allotment. [Ted Marlowe](name), and a [half](size) would be plenty at my age", "live in a 3rd floor flat and dying to grow veg"]
  check_position: ["was 23rd in january where am i now? [lucy.amis@gmail.com](email)", "2 years ive been waiting, am i any nearer"]
  pay_rent: ["need to pay my £34 for plot [17](plot)", "rent for no [42](plot), sorry its late"]
  give_up_plot: ["I am 81 and my back has had enough, so I am handing in plot [6](plot)."]
  order_manure: ["plot 28 here, [10](bags) bags of muck please", "put me down for the manure run"]
following:
  - ["whats the rent", "rent", "bargain, put me down for a [half](size), [sian rees](name)", "join_list"]
  - ["can i have a shed", "structures", "greenhouse as well?", "structures"]
  - ["are chickens allowed", "livestock", "no cockerels, the neighbours will be relieved", "chat"]
