name: Slip and Ember Pottery
tasks:
  commission:
    description: ask for a made to order piece
    examples: ["I'd like to commission something", "can you make me a mug", "custom order", "bespoke bowl please"]
    slots:
      piece: {type: choice, values: ["mug", "bowl", "vase", "teapot"], ask: "What would you like made?"}
      idea: {type: text, ask: "Describe how you'd like it to look."}
      email: {type: email, ask: "Where shall I send the sketch?"}
  book_class:
    description: book a pottery class
    examples: ["book a class", "I want to learn pottery", "two places on Saturday's workshop"]
    slots:
      class: {type: choice, values: ["wheel throwing", "hand building", "painting"], ask: "Which class?"}
      people: {type: number, ask: "How many of you?"}
      day: {type: date, ask: "Which date?"}
      first_time: {type: bool, ask: "Is it your first time with clay?"}
faq:
  - {ask: ["is it dishwasher safe", "can it go in the microwave"], answer: care}
  - {ask: ["how much are classes"], answer: classprice}
  - {ask: ["how much is a commission"], answer: pieceprice}
  - {ask: ["how long until pieces are ready", "how long does firing take"], answer: ready}
  - {ask: ["is there a minimum age", "can children come"], answer: age}
messages:
  commission: ["could you make a teapot to order", "smashed my wifes favourite bowl and nowhere sells one like it", "ive got a vase in my head that doesnt exist in any shop", "comission", "one off mug with a fox on for my dad", "Hello! Our friends marry in August and we'd love to give them something made specially by you.", "would you throw me something personalised"]
  book_class: ["id like to book a workshop", "always fancied a go on the wheel", "me and my sister are after something creative to do on saturday", "any spaces the 9th for 3", "potery lesson", "Hi, been bingeing Throw Down and now I need to get my hands in some clay. Can you squeeze me in?", "put me down for hand building"]
  care: ["do your mugs need handwashing", "ok to microwave?", "everything goes in the dishwasher in this house"]
  classprice: ["cost per person for a workshop", "what do lessons cost", "class prices"]
  pieceprice: ["what do you charge for bespoke work", "rough price of a made to order teapot", "custom prices"]
  ready: ["whats the wait for things to come out of the kiln", "how many weeks till a pot's finished", "usual turnaround"]
  age: ["is 7 too young", "do you allow kids", "age limit"]
  other_request: ["fire my own pots in your kiln", "can you make me a silver ring", "book a yoga class", "glue my antique vase back together", "sell me a bag of clay", "cancel my class", "id like to stock your work in my gallery, send trade terms", "tile my bathroom"]
  other_question: ["how hot does the kiln get", "whats the difference between stoneware and porcelain", "where did you learn pottery", "which wheel should i buy for home", "is there parking", "are you doing the christmas market", "can i bring my dog"]
  chat: ["tea tastes better from a handmade mug", "made a wonky ashtray at school once", "that blue glaze on your insta is dreamy", "cant see a wheel without thinking of ghost", "my cupboards are 90% mugs", "train's delayed again", "sunny for once"]
answers:
  care: "Everything is dishwasher and microwave safe."
  classprice: "Classes are £45 a person including clay and firing."
  pieceprice: "Commissions start at £30 for a mug and £95 for a teapot."
  ready: "Drying, glazing and firing take about four weeks."
  age: "Children are welcome from 8, with an adult."
during:
  commission:
    - ["piece", "big cup for my morning coffee", "= mug"]
    - ["piece", "something to stand tulips in", "= vase"]
    - ["piece", "deep round dish for ramen", "= bowl"]
    - ["piece", "thing with a spout and lid for brewing earl grey", "= teapot"]
    - ["piece", "a bathroom sink", "= none"]
    - ["piece", "chess set", "= none"]
    - ["piece", "a bust of my grandfather", "= none"]
    - ["idea", "roughly what would it cost", "pieceprice"]
    - ["email", "will it survive the dishwasher", "care"]
    - ["confirm", "how long will it take", "ready"]
    - ["email", "is this going to be pricey", "pieceprice"]
    - ["email", "id like to book onto a class as well", "book_class"]
    - ["piece", "ooh could i come to a workshop and make it myself instead", "book_class"]
    - ["email", "do you sign the bottom", "other_question"]
    - ["confirm", "can you send some flowers along with it", "other_request"]
    - ["email", "he's impossible to buy for", "chat"]
    - ["idea", "[deep green and speckled, with a chunky handle](idea)", "answer"]
    - ["idea", "im picturing [sea colours fading into bare clay at the base](idea)", "answer"]
    - ["idea", "could you do [plain white with a little bee on the side](idea)?", "answer"]
    - ["piece", "a [vase](piece), [tall and thin in matt black](idea)", "answer"]
    - ["email", "its a surprise so use my work one [lena@example.org](email)", "answer"]
    - ["email", "hmm [bowl](piece) rather than [vase](~piece), she'd use it more", "change"]
    - ["confirm", "change the look to [mustard yellow with white dots](idea)", "change"]
    - ["confirm", "email's [lena.k@example.org](email), missed a bit", "change"]
    - ["confirm", "sounds gorgeous, please do", "yes"]
    - ["confirm", "no you've misunderstood", "no"]
    - ["idea", "ah leave it, i need it for tomorrow so ill buy off the shelf", "cancel"]
    - ["idea", "give me a min to find the picture", "unsure"]
    - ["piece", "he has a dozen mugs so a [bowl](piece)", "answer"]
    - ["piece", "[teapot](piece), [round and speckled like an egg](idea)", "answer"]
    - ["piece", "something to stand tulips in", "= vase"]
    - ["idea", "[matt black with gold initials](idea). how long would it take", "answer + ready"]
    - ["email", "thinking about it, [mustard yellow](idea) rather than [navy](~idea)", "change"]
    - ["idea", "can it go in the dishwasher?", "care"]
    - ["idea", "im no good at this, surprise me", "pick"]
    - ["confirm", "lovely, and id like to book a class too", "yes + book_class"]
    - ["email", "can you post it to canada", "other_question"]
  book_class:
    - ["class", "the spinny one", "= wheel throwing"]
    - ["class", "pinch pots and coils", "= hand building"]
    - ["class", "decorating ready made plates with brushes", "= painting"]
    - ["class", "like patrick swayze in ghost", "= wheel throwing"]
    - ["class", "glass blowing", "= none"]
    - ["class", "macrame", "= none"]
    - ["people", "how much each", "classprice"]
    - ["people", "would my 9 year old be allowed", "age"]
    - ["day", "when would we get our pots back", "ready"]
    - ["confirm", "can you microwave what you make", "care"]
    - ["first_time", "whats it come to per head", "classprice"]
    - ["day", "separately could you make a teapot for my mum", "commission"]
    - ["confirm", "i want to order a bespoke piece too", "commission"]
    - ["first_time", "does clay ruin acrylic nails", "other_question"]
    - ["day", "get us a table at the pub after", "other_request"]
    - ["people", "i havent an artistic bone in my body", "chat"]
    - ["people", "[4](people) of us, on [saturday](day) hopefully", "answer"]
    - ["day", "is [march 3rd](day) free? its her birthday", "answer"]
    - ["class", "lets be brave, [wheel throwing](class) for [two](people)", "answer"]
    - ["first_time", "one's dropped out so [3](people)", "change"]
    - ["confirm", "could we do [sunday](day), [saturday](~day) clashes with swimming", "change"]
    - ["first_time", "never touched the stuff", "yes"]
    - ["first_time", "did two terms of evening classes", "no"]
    - ["confirm", "book us in!", "yes"]
    - ["day", "nobody can agree on a date so im giving up", "cancel"]
    - ["class", "which ones do you run", "list"]
    - ["people", "6 invited, [4](people) confirmed", "answer"]
    - ["day", "working saturday so [sunday](day)", "answer"]
    - ["class", "[painting](class) for [3](people) on [the 21st](day)", "answer"]
    - ["first_time", "not touched anything but play doh", "yes"]
    - ["first_time", "i did two years of evening classes", "no"]
    - ["confirm", "untick [first time](~first_time), apparently we all did it at school", "change"]
    - ["done", "one's dropped out, we're [2](people) now", "change"]
    - ["confirm", "yes, whats it cost each", "yes + classprice"]
    - ["confirm", "ok if i can do it with long nails, can i?", "other_question"]
    - ["people", "would we get a private room for 8", "other_question"]
    - ["day", "cant get everyone to agree so shelve it", "cancel"]
openings:
  commission: ["[mug](piece), [dark green with a fox on it](idea), [h.lowe@example.com](email)", "bought a bowl off you in 2020, would love a [teapot](piece) made", "Could you make a [vase](piece), [tall and narrow in a pale blue glaze](idea)? It's for our 25th anniversary.", "my nan had this [bowl](piece) she made every christmas pudding in and i dropped it and i havent told mum so i wondered if you could make one [cream with two brown stripes round the rim](idea) before anyone notices", "want something made specially for my colleague Jan who retires on the 30th"]
  book_class: ["[wheel](class) [2](people) ppl [sat](day) [first time](first_time)", "daughter is 10, [hand building](class) for the [two](people) of us please", "birthday is on the 6th but we'd come [the 9th](day), [5](people) for [painting](class)", "Not my [first time](~first_time), I'd like [wheel throwing](class) on [Thursday](day).", "did painting with you in march, fancy trying another class", "any room in a class [tmrw](day), just [1](people)"]
following:
  - ["how much is a class", "classprice", "book [2](people) for [wheel throwing](class)", "book_class"]
  - ["what do classes cost", "classprice", "and having a mug made?", "pieceprice"]
  - ["when will my pot be ready", "ready", "good things take time eh", "chat"]
