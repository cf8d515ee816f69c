name: North Window Portrait Studio
tasks:
  book_shoot:
    description: book a photo session
    examples: ["book a photo shoot", "I need headshots", "schedule family pictures", "make an appointment"]
    slots:
      style: {type: choice, values: [family, newborn, headshot, graduation], ask: "What kind of session?"}
      day: {type: date, ask: "What day works?"}
      start: {type: time, ask: "What time?"}
  reschedule_shoot:
    description: reschedule a photo session
    examples: ["reschedule my session", "move our shoot", "change my appointment"]
    slots:
      client: {type: name, ask: "What name is the session under?"}
      new_day: {type: date, ask: "What day would be better?"}
  gallery_status:
    description: check whether edited photos are ready
    examples: ["are my photos ready", "gallery status", "check on our pictures"]
    slots:
      code: {type: pattern, regex: 'NW\d{4}', ask: "What's your session code?"}
  add_makeup:
    description: add a hair and makeup artist to a session
    examples: ["add hair and makeup", "I want a makeup artist", "book styling before my shoot"]
    slots:
      people: {type: number, ask: "Hair and makeup for how many?"}
      sensitive: {type: bool, ask: "Does anyone have sensitive skin?"}
      send_to: {type: email, ask: "What email should the artist use?"}
faq:
  - {ask: ["how much is a session", "photo shoot prices"], answer: session_price}
  - {ask: ["how much is hair and makeup"], answer: makeup_price}
  - {ask: ["what should we wear", "can I change outfits"], answer: outfits}
  - {ask: ["can we bring our pet"], answer: pets}
  - {ask: ["can I print the photos myself", "do I get digital files"], answer: files}
  - {ask: ["how many times can I reschedule"], answer: policy}
messages:
  book_shoot: ["headshots monday at 10", "family shoot for 5 on the 11th", "newborn session next friday", "grad pics may 20 pls", "my linkedin picture is cropped from a wedding in 2014", "all the kids are home at once for the first time in years and grandma wants proof", "she's nine days old and already changing so fast, i want to capture it", "got the cap and gown for one more week and only blurry selfies to show"]
  reschedule_shoot: ["move my shoot to the 18th", "friday instead of monday please", "reschedule our 10am", "push our session out 2 weeks", "toddler just gave herself bangs, we need some time for them to grow", "woke up with a black eye, not the look i wanted tomorrow", "baby still hasnt arrived so our date is going to be too soon", "cant do our day after all, dad's flight gets in the morning after"]
  gallery_status: ["NW7731 ready?", "photos from the 3rd done yet", "will my gallery be up by friday", "status on my 5 headshots", "i keep refreshing my inbox for that link", "we came in three weeks ago and my mom asks every single day", "holiday cards go to the printer soon and i still have nothing to put on them", "cant wait to see if you got one where he's smiling, any news"]
  add_makeup: ["makeup for 2 on saturday", "add hair styling to my 10am", "glam for 1 please", "hair and make up on the 11th", "im useless with eyeliner and dont want it to show in the pictures", "coming to you straight off a night shift, somebody will need to fix my face", "would love mom to be pampered a bit before she goes in front of the camera", "my frizz is going to need a professional before you shoot"]
  session_price: ["headshot rates", "whats the sitting fee", "what do family portraits go for"]
  makeup_price: ["is the stylist included", "glam cost per person", "what does your makeup artist charge"]
  outfits: ["do stripes photograph badly", "how many looks can i bring"]
  pets: ["dogs allowed in the picture?", "our cat is part of the family, can he be in it"]
  files: ["do we get the high res jpegs", "am i allowed to make my own copies"]
  policy: ["is there a limit on date changes", "whats the rule on moving sessions"]
  other_request: ["fix my camera lens", "photoshop my ex out of this", "book a haircut tuesday", "develop 3 rolls of film", "check on my passport application", "make up a bedtime story"]
  other_question: ["canon or nikon", "which phone takes the best photos", "why do i look different in mirrors", "how much do models make", "whats the best drugstore mascara"]
  chat: ["i blink in every photo", "last years portrait is over the fireplace", "my husband smiles like a hostage", "they grow up so fast", "first snow here today"]
answers:
  session_price: "Headshots and graduation sessions are $140. Family and newborn sessions are $260."
  makeup_price: "Hair and makeup is $75 a person."
  outfits: "Plain colors work best. Bring up to three outfits."
  pets: "Pets are welcome on a leash or in a carrier."
  files: "You get full size digital files and may print them anywhere."
  policy: "You can reschedule twice, with at least a day's notice."
during:
  book_shoot:
    - ["day", "what do you charge for it", "session_price"]
    - ["confirm", "wait how much is that", "session_price"]
    - ["start", "should we all dress to match", "outfits"]
    - ["style", "could the labrador be in a few", "pets"]
    - ["confirm", "id like someone to do my face beforehand too", "add_makeup"]
    - ["style", "just me, shoulders up, for the company site", "= headshot"]
    - ["style", "hes two weeks old", "= newborn"]
    - ["style", "she just finished her degree", "= graduation"]
    - ["style", "us, the kids and both grandmas", "= family"]
    - ["style", "drone shots of my house", "= none"]
    - ["day", "[saturday](day) around [10](start)", "answer"]
    - ["start", "after nap so [2:30](start)", "answer"]
    - ["confirm", "can we do [11](start), [10](~start) is tight", "change"]
    - ["day", "i hate having my picture taken haha", "chat"]
    - ["start", "never mind, ill wait til spring", "cancel"]
    - ["start", "baby naps at 1 so [10:30](start)", "answer"]
    - ["day", "haircut is tuesday so [wednesday](day)", "answer"]
    - ["style", "[newborn](style), [the 4th](day) at [11](start)", "answer"]
    - ["start", "grandparents want in, so call it [family](style) instead of [newborn](~style)", "change"]
    - ["done", "forgot soccer, can we slide to [2pm](start)", "change"]
    - ["day", "[sunday](day), can the dog be in it", "answer + pets"]
    - ["confirm", "yes and add the makeup artist", "yes + add_makeup"]
    - ["confirm", "sure, if we can shoot outdoors. can we?", "other_question"]
    - ["style", "cap and gown", "= graduation"]
    - ["style", "how many photos do we get for the $260", "other_question"]
    - ["day", "money's tight, maybe in the spring", "cancel"]
  reschedule_shoot:
    - ["new_day", "we already moved once, is a second time allowed", "policy"]
    - ["client", "also are my headshots from last month edited", "gallery_status"]
    - ["client", "should be [Alicia Romero](client)", "answer"]
    - ["new_day", "how about [october 9](new_day)", "answer"]
    - ["confirm", "ugh [the 9th](~new_day) is soccer, [the 10th](new_day)", "change"]
    - ["new_day", "dont move it, we'll just laugh about it someday", "keep"]
    - ["new_day", "not sure yet, pulling up my calendar", "unsure"]
    - ["confirm", "perfect see you then", "yes"]
    - ["client", "[Monica Reyes](client), to [next saturday](new_day)", "answer"]
    - ["new_day", "were away till the 9th so [the 11th](new_day)", "answer"]
  gallery_status:
    - ["code", "will i be able to download them and print at costco", "files"]
    - ["code", "we want to schedule one for the new baby too", "book_shoot"]
    - ["code", "the card has [NW4468](code)", "answer"]
    - ["confirm", "oops [NW4486](code)", "change"]
    - ["code", "can i message the photographer directly", "person"]
    - ["code", "what lens did you use on us", "other_question"]
    - ["code", "can you edit out my braces", "other_question"]
    - ["code", "never got a code", "skip"]
  add_makeup:
    - ["people", "what do you charge for it", "makeup_price"]
    - ["sensitive", "is that pricey", "makeup_price"]
    - ["people", "[2](people), me and my daughter", "answer"]
    - ["send_to", "use [ali.romero@example.com](send_to)", "answer"]
    - ["confirm", "my sister wants in so [3](people)", "change"]
    - ["sensitive", "i break out from pretty much everything", "yes"]
    - ["sensitive", "never had a problem", "no"]
    - ["send_to", "id rather skip that", "skip"]
    - ["confirm", "can you rent me a dress too", "other_request"]
    - ["sensitive", "my sister breaks out from everything", "yes"]
    - ["sensitive", "we can all wear anything", "no"]
    - ["confirm", "erase the [sensitive skin](~sensitive) note, she's not coming", "change"]
    - ["people", "how much each?", "makeup_price"]
    - ["sensitive", "nope. reach me at [jo.tan@post.net](send_to)", "no + answer"]
openings:
  book_shoot: ["[headshot](style) [thurs](day) [9am](start)", "We'd love a [family](style) session on [November 16](day) at [3](start).", "ceremony is may 10, want [grad](style) photos on [may 8](day)", "you did our newborn pics in 2021, time for [family](style) ones", "My linkedin photo is me at a wedding with someone's arm cropped off my shoulder and a recruiter actually mentioned it, which was humbling, so I need proper [headshots](style), [next Monday](day) if you have anything", "6 of us are in town at once, can we get pictures done"]
  reschedule_shoot: ["[erin walsh](client) here, kid has a black eye, move us from friday to [the 27th](new_day)", "my husband Dev booked but its under [kavya iyer](client), need a different day"]
  gallery_status: ["shoot was 2 weeks ago, pics done? [NW3056](code)"]
  add_makeup: ["add hair n makeup for [2](people), one has [sensitive skin](sensitive), [lacey@mail.com](send_to)", "5 in the photo but only [three](people) want makeup"]
following:
  - ["what do headshots cost", "session_price", "ok one on [friday](day) at [1](start)", "book_shoot"]
  - ["how much is a grad session", "session_price", "newborn?", "session_price"]
  - ["what should i wear", "outfits", "guess the hawaiian shirt stays home", "chat"]
