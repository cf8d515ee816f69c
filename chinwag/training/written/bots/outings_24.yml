name: Riverside Community Choir
tasks:
  join_choir:
    description: come along as a new singer
    examples: ["join the choir", "I want to sing with you", "come to a trial rehearsal"]
    slots:
      name: {type: name, ask: "What's your name?"}
      voice: {type: choice, values: [soprano, alto, tenor, bass, not sure], ask: "Which voice part?"}
  hire_choir:
    description: book the choir to sing at an event
    examples: ["hire the choir", "sing at our wedding", "book you for an event", "we need carol singers"]
    slots:
      occasion: {type: text, ask: "What's the occasion?"}
      date: {type: date, ask: "When is it?"}
      email: {type: email, ask: "Your email?"}
  get_music:
    description: get sheet music or practice tracks
    examples: ["send me the sheet music", "I need the alto part", "practice tracks"]
    slots:
      piece: {type: text, ask: "Which piece?"}
faq:
  - {ask: [when are rehearsals, what night do you meet], answer: rehearsals}
  - {ask: [where do you rehearse], answer: venue}
  - {ask: [is there an audition, do I have to read music, do I need experience], answer: standard}
  - {ask: [how much does it cost to be a member], answer: subs}
  - {ask: [what kind of music do you sing], answer: repertoire}
  - {ask: [when is your next concert], answer: concerts}
  - {ask: [what do we wear for concerts], answer: uniform}
messages:
  join_choir: ["id love to join", "only ever sung in the shower but im ready to try it with other people", "room for another bass?", "Hello, I'm new to the area and was in a chorus back in Chicago. May I come along next week and give it a go?", "new member", "me n my sister wanna sign up", "put me down for a taster night"]
  hire_choir: ["can we hire the choir for our wedding", "our care home residents would love a visit and a few songs", "need about 20 voices for the lights switch on, 28 nov", "My father's funeral is on the 6th and he loved Welsh hymns. Would some of you be able to perform?", "are you free to do a set at our fete?", "gig enquiry", "want a flash mob for my proposal"]
  get_music: ["can you send the sheet music for this term", "spilt tea all over my copy of the Rutter, need another", "tenor mp3 for africa pls", "I missed the handouts on Tuesday. Could I have the new song to learn at home?", "lyrics n score", "need a recording of my line to practise in the car", "pdf of the sop 2 part"]
  rehearsals: ["what time is practice", "is it still tuesdays", "which evening do you get together"]
  venue: ["which church hall is it", "whats the address for practices"]
  standard: ["would i have to sing on my own to get in", "does it matter that i cant sight read", "do you have to be any good"]
  subs: ["whats the fee per term", "is it free to take part"]
  repertoire: ["is it all classical", "do you do pop and show tunes", "what sort of songs"]
  concerts: ["when can we next hear you perform", "date of the christmas show?"]
  uniform: ["is it all black on the night", "dress code for performing?"]
  other_request: ["I want to hire a piano", "sign me up for guitar lessons", "can you write the music for my advert", "book a string quartet for our wedding", "remove me from the whatsapp group", "please move the car blocking my drive"]
  other_question: ["how many singers are in the choir", "where did your conductor train", "has the choir ever been on tv", "whats good for a sore throat", "are you a registered charity"]
  chat: ["had that harmony stuck in my head all week", "goosebumps at the concert, honestly", "singing is cheaper than therapy", "the basses were on fire last night", "bye for now", "just put the bins out"]
answers:
  rehearsals: "We rehearse on Tuesdays from 7.30 to 9.15pm in term time."
  venue: "We meet in St Anne's church hall on Ferry Lane."
  standard: "There's no audition, and you don't need experience or to read music."
  subs: "Membership is £35 a term, and your first two rehearsals are free."
  repertoire: "We sing a mix of pop, folk, show tunes and a little classical."
  concerts: "Our next concert is on 14 December at 7pm in the Corn Exchange."
  uniform: "For concerts we wear all black with a teal scarf or tie."
during:
  join_choir:
    - ["voice", "you wont make me sing on my own to get in will you", "standard"]
    - ["name", "which evening is it", "rehearsals"]
    - ["confirm", "where do i turn up to", "venue"]
    - ["voice", "do i pay anything to be in it", "subs"]
    - ["name", "is it all hymns or do you do modern stuff", "repertoire"]
    - ["confirm", "would i need a special outfit for performing", "uniform"]
    - ["confirm", "can you send me the practice tracks so i can swot up", "get_music"]
    - ["voice", "also id love to book you lot for my dads 90th", "hire_choir"]
    - ["voice", "do people go to the pub after", "other_question"]
    - ["name", "so far my only audience has been the shower", "chat"]
    - ["voice", "the really high ladies part", "= soprano"]
    - ["voice", "deep as they come, think barry white", "= bass"]
    - ["voice", "the lower of the womens lines", "= alto"]
    - ["voice", "higher mens part, like pavarotti", "= tenor"]
    - ["voice", "havent the foggiest what i am", "= not sure"]
    - ["voice", "beatboxing", "= none"]
    - ["voice", "piano accompanist", "= none"]
    - ["name", "im [Ruth Adeyemi](name), sang [alto](voice) at school a million years ago", "answer"]
    - ["voice", "need another [tenor](voice)? thats what i usually do", "answer"]
    - ["name", "[Colin Reed](name), my wife's making me get a hobby", "answer"]
    - ["voice", "i go by [Liz Barker](name), only my mother says [Elizabeth Barker](~name)", "change"]
    - ["confirm", "cant hit the top notes any more so [alto](voice) rather than [soprano](~voice)", "change"]
    - ["confirm", "why not, you only live once", "yes"]
    - ["voice", "which sections are there", "list"]
    - ["voice", "ah ill have to leave it, just been moved onto evening shifts", "cancel"]
    - ["voice", "wife's the alto, I'm [tenor](voice)", "answer"]
    - ["name", "[bev sandhu](name), [soprano](voice)", "answer"]
    - ["voice", "the really deep one", "= bass"]
    - ["name", "[Lucia Ferraro](name). I cannot read music, is problem?", "answer + standard"]
    - ["confirm", "who am I kidding, I'm no [soprano](~voice). [alto](voice)", "change"]
    - ["confirm", "count me in", "yes"]
    - ["voice", "are you short of tenors", "other_question"]
    - ["confirm", "first time free?", "subs"]
    - ["voice", "losing my nerve a bit, perhaps next year", "cancel"]
    - ["confirm", "yes! could i have the music beforehand too", "yes + get_music"]
  hire_choir:
    - ["date", "what sort of songs would you do", "repertoire"]
    - ["email", "are you performing anywhere soon so we can hear you first", "concerts"]
    - ["confirm", "quite fancy singing with you myself, can i come to a trial", "join_choir"]
    - ["date", "would you need us to provide a piano", "other_question"]
    - ["email", "could you find us a photographer as well", "other_request"]
    - ["occasion", "saw you at the lights switch on and welled up", "chat"]
    - ["occasion", "its for [my daughters wedding](occasion) on [18 july](date), she has no idea", "answer"]
    - ["date", "would you be around on [december 6th](date)?", "answer"]
    - ["email", "best go through our office, [events@example.org](email)", "answer"]
    - ["email", "venue messed up, its [the 25th](date) not [the 18th](~date)", "change"]
    - ["confirm", "can you write to [m.hale@example.com](email) instead? she reads the joint one and its a surprise", "change"]
    - ["confirm", "no i need to ask the vicar first", "no"]
    - ["date", "just a tick, ill check the invitation", "unsure"]
    - ["date", "invites go out 1 May, the do itself is [12 July](date)", "answer"]
    - ["occasion", "[a memorial service](occasion) on [the 18th](date)", "answer"]
    - ["email", "work one blocks everything so use [r.tully@proton.me](email)", "answer"]
    - ["email", "venue's just bumped us to [the 19th](date) sorry", "change"]
    - ["confirm", "All correct, but I'd need to know your fee for weddings first", "other_question"]
    - ["date", "how many of you would turn up", "other_question"]
    - ["confirm", "that isn't right I'm afraid", "no"]
    - ["occasion", "[office christmas lunch](occasion), what sort of stuff do you sing", "answer + repertoire"]
  get_music:
    - ["piece", "whens the concert, how long have i got to learn it", "concerts"]
    - ["confirm", "and can i hire the choir for our works christmas do", "hire_choir"]
    - ["piece", "i keep getting lost in [bridge over troubled water](piece) so that one", "answer"]
    - ["piece", "have you got [the rutter](piece)? dog ate my copy", "answer"]
    - ["confirm", "muddled them up, i need [ave verum](piece) not [ave maria](~piece)", "change"]
    - ["confirm", "please, ill practise in the car", "yes"]
    - ["piece", "sorry could you ask that again", "repeat"]
    - ["done", "wrong one, my fault, it's [Shenandoah](piece) I'm after", "change"]
    - ["piece", "could I just speak to the musical director", "person"]
openings:
  join_choir: ["my neighbour Pat Lowe sings with you and said to come along, I'm [gillian marsh](name)", "was a soprano at school, more of an [alto](voice) these days. can i join", "[kwame boateng](name) [bass](voice) wanna join", "moved here 2 months ago and would love to start singing again"]
  hire_choir: ["[wedding](occasion) [9 aug](date) [hannah.b@gmail.com](email) are you free to sing", "Dad turns 80 on 3 March, would you sing at [his birthday party](occasion) on [7 March](date)?", "I help run the residents' committee at Elm Court and we heard you at the Corn Exchange last December and thought you were marvellous, so we wondered about having you for [our summer garden party](occasion) on [21 June](date), I'm at [jfrith@btinternet.com](email)", "need singers for [a shop opening](occasion)"]
  get_music: ["missed tuesday, can i get the dots for [bridge over troubled water](piece)", "got Hallelujah already, need the practice track for [Skye Boat Song](piece)", "lost my folder, need sheet music"]
following:
  - ["when do you rehearse", "rehearsals", "whereabouts?", "venue"]
  - ["do I have to audition", "standard", "in that case sign me up, [ed novak](name)", "join_choir"]
  - ["what's the concert dress", "uniform", "teal is very much my colour", "chat"]
