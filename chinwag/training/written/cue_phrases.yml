# Model-written phrasings of things people say in the middle of any task.
"yes": ["yep", "y", "ok", "go on then", "sounds good", "do it", "why not", "no problem go ahead", "yes thanks", "perfect",
  "👍", "yes", "yeah", "yes please", "yup", "ya", "sure", "sure thing", "okay", "k",
  "okey dokey", "alright", "alright then", "aye", "absolutely", "definitely", "of course", "please do", "go ahead", "go for it",
  "book it", "book it please", "yeah book it", "lock it in", "let's do it", "let's go", "make it happen", "confirm", "confirmed", "i confirm",
  "that's right", "correct", "all correct", "that's fine", "fine by me", "works for me", "that works", "that'll do nicely", "looks good", "looks right to me",
  "all good go ahead", "spot on", "lovely, yes", "brilliant, do that", "great, book away", "awesome do it", "hell yeah", "you bet", "for sure", "yessir",
  "yeah go on", "yes pls", "ok pls", "if you would", "yes if you don't mind", "that would be great", "that'd be lovely", "i'd like that", "by all means", "crack on",
  "fire away", "send it", "put it through", "get it booked", "sign me up", "count me in", "deal", "we'll take it", "i'll take it", "proceed",
  "yeah no that's perfect, book it", "can't see why not", "no changes, go ahead", "no objections", "don't wait, just book it", "i said yes", "yes yes yes", "yes!!", "👌", "✅",
  "ok 👍", "uh huh", "righto", "yeah cheers", "sweet, go ahead", "checked with my wife and it's a yes", "oh go on, might as well", "yeah quick before it goes", "exactly what i wanted, please book", "ok thank you go ahead"]
"no": ["nah", "n", "not yet", "no thanks", "don't book it", "that's wrong", "yeah no", "ok no", "please don't", "no",
  "nope", "naw", "no thank you", "no ta", "nah you're alright", "nah i'm good", "no way", "absolutely not", "definitely not", "god no",
  "hell no", "no no no", "nooo", "👎", "❌", "negative", "not now", "not right now", "not just yet thanks", "not at the moment",
  "don't", "do not book", "don't do that", "don't confirm it", "don't go ahead", "no don't put it through", "i'd rather not", "rather you didn't", "better not", "best not",
  "i don't think so", "afraid not", "sorry no", "um no", "actually no", "wait no", "on second thoughts no", "i'll pass", "hard pass", "thanks but no thanks",
  "that's not right", "incorrect", "no that's not what i said", "you've got it wrong", "wrong details", "no there's a mistake", "that isn't what i asked for", "not quite right", "that won't work", "no good",
  "not ok", "no need", "no need to book", "i was only asking, don't book", "just looking thanks", "no i'll book it myself", "hold off on booking", "i never said yes", "sounds nice but no", "wife says no"]
unsure: ["hmm", "maybe", "let me think", "hang on", "i need to ask my wife", "not sure", "yes maybe", "probably", "what if i say yes", "ok wait",
  "i'll say yes later", "only if it's free to cancel", "umm", "er", "hmmm ok let me see", "perhaps", "possibly", "might do", "hold on", "wait",
  "just a sec", "gimme a minute", "bear with", "brb", "🤔", "thinking", "i'm torn", "can't make my mind up", "on the fence", "yes and no",
  "yes but wait", "yeah hang on", "ok let me check first", "sure, once i've heard back from the others", "let me check my diary", "gotta check my calendar", "need to run it by my boss", "waiting on my mate to text back", "i'll get back to you", "can i sleep on it",
  "depends", "it depends on the others", "yes if my husband agrees", "ok as long as there's no deposit", "only if i can change it after", "leaning towards yes", "probably not but let me check", "tempting", "i'm not saying no", "that's not a yes",
  "do i have to decide now", "what happens if i say no", "should i", "is saying ok binding", "almost ready", "good question", "well...", "i want to but i'm not certain", "looks ok i think, let me reread it", "ask me again in a bit"]
cancel: ["never mind", "forget it", "stop", "start over", "cancel that", "cancel my booking", "cancel", "nvm", "nevermind then", "forget the whole thing",
  "scrap that", "scrap it all", "scratch the whole thing", "abort", "quit", "reset", "restart", "start again", "can we start from scratch", "clear everything",
  "drop it", "just leave it", "bin it", "sack it off", "call it off", "call the whole thing off", "don't bother", "oh forget i asked", "i give up", "this is taking too long, forget it",
  "stop stop stop", "please stop this", "get me out of this", "i don't want to do this anymore", "changed my mind, don't need any of it", "we're not going anymore", "plans fell through", "trip's off", "it's all off sorry", "don't need it after all",
  "cancel it please", "pls cancel", "cancel everything", "cancel the reservation", "i need to cancel", "i'd like to cancel what i booked", "can you cancel that for me", "undo that booking", "unbook it", "delete my reservation",
  "remove the booking", "take my name off it", "we can't make it so cancel", "something's come up, have to cancel", "booked by mistake, get rid of it", "void that", "kill it", "ugh just cancel", "actually ditch the booking", "wipe that and begin again"]
another: ["anything else?", "not that one", "next", "been there already", "another", "another one", "something else", "something different please", "what else", "what else you got",
  "any others", "got any more", "next one", "next option pls", "skip", "skip that one", "try again", "try another", "different one", "give me a different one",
  "show me another", "is there an alternative", "any alternatives", "is that the only one", "anything but that", "anywhere else", "somewhere else", "nah what else is there", "no, another", "don't like that one",
  "don't fancy that", "not keen on that one", "not feeling it, next", "meh, anything better", "hate that one", "had a bad experience with them", "tried it, didn't like it", "used them last time, want a change", "heard bad things, got another?", "my wife won't like that one",
  "that one's not for me", "keep looking", "keep going, not that", "find me a different option", "can you suggest another", "how about a different one", "other than that one?", "apart from that", "swap it for another", "is there a plan b",
  "one more suggestion", "hit me with another", "what's the next best", "owt else", "there must be something else", "not them again", "ew no, next", "i'd prefer a different one", "same sort of thing but not that one", "ok and what's another option"]
list: ["what are they", "which ones", "show me all", "what do you have", "what are my choices", "options?", "list", "list them", "list them all please", "show me",
  "show all", "show me the options", "let's see them", "let me see the list", "can i see them all", "give me the list", "gimme the options", "what's available", "what have you got", "whatcha got",
  "what's on offer", "what is there", "name them", "names please", "what are they called", "such as?", "like what", "tell me which ones", "run through them", "go on then what are they",
  "give me a rundown", "give me a few to choose from", "can i get a shortlist", "what can i choose from", "i'd like to compare them", "just show me everything", "full list pls", "all the results", "what came up", "what did you find",
  "which ones match", "lay them out for me", "read them out", "i want to see what there is before i pick", "what are the possibilities"]
any: ["don't mind", "whatever", "any", "no preference", "dunno", "not fussed", "don't care", "i don't mind really", "doesn't matter", "it doesn't matter to me",
  "anything", "anything's fine", "any is fine", "any will do", "anything goes", "either", "either is fine", "either way", "whichever", "whatever's going",
  "whatever works", "not bothered", "ain't bothered", "not picky", "not fussy", "i'm easy", "we're flexible", "open to anything", "all the same to me", "makes no difference",
  "makes no odds", "no pref", "idc", "idk any", "no idea, any", "couldn't care less", "not important", "that's not an issue", "nothing in particular", "not particularly",
  "no strong feelings", "literally any", "any of them", "all fine", "happy with whatever", "🤷", "skip that question", "leave that open", "hadn't thought about it, doesn't matter", "no not really, anything"]
pick: ["you choose", "which do you recommend", "surprise me", "just pick one", "you pick", "you decide", "up to you", "your call", "dealer's choice", "pick for me",
  "choose one for me please", "recommend one", "any recommendations", "what do you suggest", "suggest one", "what would you go for", "which would you pick", "what's your favourite", "your top pick", "which is best",
  "just give me the best one", "whichever you think is best", "i trust you", "i'll leave it to you", "use your judgment", "random one", "pick at random", "lucky dip", "flip a coin", "i can't decide, you do it",
  "too many, just choose", "just give me one", "you tell me", "what do you reckon", "go with your favorite"]
first: ["the first one", "first", "1st", "the first", "first one please", "top one", "the one at the top", "option 1", "number one", "#1", "i'll take the first", "go with the first option", "the one you said first", "first sounds good", "let's try the 1st one"]
second: ["the second one", "second", "2nd", "the second", "second one please", "middle one", "the one in the middle", "option 2", "number two", "#2", "i'll have the second", "go with the second option", "second one down", "second looks good", "let's do the 2nd one"]
third: ["the third one", "third", "3rd", "the last one", "last", "last one please", "bottom one", "the one at the bottom", "option 3", "number three", "#3", "i'll take the third", "go with the final option", "the one you said last", "let's try the 3rd one"]
thanks: ["thanks", "thank you", "ta", "cheers", "thx", "ty", "tysm", "thanks a lot", "thanks so much", "thank you very much",
  "many thanks", "thanks a bunch", "thanks a million", "ta very much", "cheers mate", "cheers for that", "thanks man", "thank u", "thank you kindly", "much appreciated",
  "appreciate it", "i appreciate the help", "much obliged", "nice one", "you're a star", "you're a lifesaver", "legend", "you rock", "that's helpful", "really helpful thank you",
  "thanks for that", "thanks for checking", "thanks for the info", "thanks for looking", "good to know thanks", "ah thanks", "oh thank you", "aw thanks", "🙏", "thanks 😊",
  "very kind of you", "i owe you one", "big help, thanks", "thanks for being patient", "that was quick, thanks"]
bye: ["that's all", "bye", "nothing else thanks", "goodbye", "bye bye", "bye for now", "cya", "see ya", "see you later", "laters",
  "cheerio", "ta ra", "ttyl", "gotta go", "i'm off", "must dash", "take care", "have a good one", "peace out", "👋",
  "that's it", "that's everything", "that'll be all", "that's all i needed thanks", "that's me sorted", "all done", "i'm done", "we're done here", "i'm all set", "all sorted cheers",
  "no that's everything thank you", "nope that's it", "nothing more", "no more questions", "thanks bye", "cheers bye", "ok thanks, goodbye", "great, got all i need", "think that covers it", "thanks for your help, speak soon"]
repeat: ["sorry what?", "say that again", "where were we", "back to the booking", "ok carry on", "what?", "huh", "pardon", "come again", "eh?",
  "repeat that please", "can you repeat the question", "what was the question", "what did you ask", "didn't catch that", "i missed that", "once more pls", "you what", "anyway, where was i", "right, back to it",
  "let's continue", "sorry i'm back, what did you need", "lost my place", "pick up where we left off", "anyway you were saying"]
reference: ["what's my reference", "did that go through", "is it booked", "what did i book", "ref?", "ref number please", "booking reference", "confirmation number?", "what's the confirmation code", "can i have the reference again",
  "i lost my ref", "remind me of my booking", "show my booking", "my reservation details", "what have i got booked", "do i have a booking", "is it confirmed", "so am i booked in", "are we all booked then", "did you book it",
  "have you booked it yet", "did it work", "has it been reserved", "was that successful", "just checking it's definitely booked", "booking status", "check my reservation", "read my booking back to me", "recap what you booked", "what number do i quote",
  "what code do i give them", "do i get a confirmation number", "which one did i end up booking", "when's my booking for again", "not sure it saved, is my booking there"]
unknown_detail: ["dogs allowed?", "wheelchair access?", "is it any good?", "dress code?", "gluten free menu?", "which platform?", "is breakfast included?", "can i bring my cat", "is it kid friendly", "do they have high chairs",
  "is there a lift", "got an elevator?", "step free?", "baby changing?", "are there toilets", "is there air con", "is it noisy", "is it clean", "does it get busy", "what are the reviews like",
  "what's the vibe", "is it romantic", "is it safe round there", "nice view?", "outdoor seating?", "can you smoke", "is there a bar", "can we bring our own wine", "vegan options?", "is it halal",
  "can they handle a nut allergy", "what's on the menu", "are the portions big", "do they do takeaway", "live music?", "do they show the football", "is there a pool", "gym?", "does it have a spa", "do they do room service",
  "is there a kettle", "hairdryer in the room?", "are the beds comfy", "can they put a cot in", "bath or shower", "laundry service?", "can i leave my bags there", "luggage limit?", "can i take my bike", "are there plug sockets",
  "is there a quiet coach", "is there a buffet car", "can i get a window seat", "is it usually delayed", "do i have to change anywhere", "is there first class", "how's the legroom", "do they take amex", "cash only?", "do they accept railcards",
  "is tipping expected", "what's their cancellation policy", "do they have a loyalty scheme", "who owns it", "how old is the building", "do the staff speak spanish", "any photos?", "what's their instagram", "is there an age limit", "would they do a birthday cake"]
