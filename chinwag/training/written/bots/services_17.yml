name: Quiet Harbor Counseling
tasks:
  request_intake:
    description: Request a first appointment with a counselor
    examples: ["I'd like to start therapy", "I want to talk to a counselor", "Book a first session", "We need couples counseling"]
    slots:
      kind: {type: choice, values: [individual, couples, teen], ask: "Is this individual, couples or teen counseling?"}
      name: {type: name, ask: "What name should we use?"}
      phone: {type: phone, ask: "What number is okay to call?"}
  reschedule_session:
    description: Move a scheduled session
    examples: ["Reschedule my session", "I need a different time this week", "Move my appointment"]
    slots:
      day: {type: date, ask: "What day would work?"}
  switch_counselor:
    description: Ask for a different counselor
    examples: ["I want to change therapists", "Can I see someone else", "Switch my counselor"]
    slots:
      preference: {type: text, ask: "Anything you'd like in a new counselor?"}
  join_group:
    description: Sign up for a support group
    examples: ["Join a support group", "Sign up for the grief group", "Register for the anxiety workshop"]
    slots:
      group: {type: choice, values: [grief, anxiety, new parents], ask: "Which group?"}
  pay_balance:
    description: Pay an outstanding balance
    examples: ["Pay my balance", "I want to pay for my session", "Pay my copay"]
    slots:
      amount: {type: money, ask: "How much would you like to pay?"}
faq:
  - {ask: ["Is it confidential?", "Who sees my notes?"], answer: privacy}
  - {ask: ["How much is a session?", "Do you have a sliding scale?"], answer: fees}
  - {ask: ["Do you offer online sessions?", "Telehealth"], answer: online}
  - {ask: ["What qualifications do your counselors have?"], answer: credentials}
messages:
  request_intake: ["id like to start seeing a therapist", "Hi. I've been anxious for months and my sister says I should talk to somebody one to one. I've never done this before.", "my wife and i keep having the same fight and we want help", "new client", "my 15 year old is struggling since the divorce, could someone see him", "burnt out and ready to try counselling, any openings?"]
  reschedule_session: ["need to reschedule wednesday", "shift got changed, could Dana do 6 instead of 4", "can we bump this weeks session to next", "im traveling on my usual day, is monday possible", "move my 11am", "same therapist just a later time on friday pls"]
  switch_counselor: ["id like a different therapist", "Mark is nice but we're just not clicking", "i think id be more comfortable with a woman than who i have now", "this is awkward but can i be reassigned", "four sessions in and it isnt a good fit, who else could i work with"]
  join_group: ["sign me up for the grief group", "saw the flyer for the tuesday new moms circle, id like a spot", "id like to sit with other people who have lost a partner", "room for one more in the anxiety workshop?", "group signup"]
  pay_balance: ["pay my bill", "statement says i owe 120, lets take care of that", "card got declined last session, want to run it again", "copay payment", "im two sessions behind and want to square up"]
  privacy: ["would my employer ever find out", "does what i say stay in the room", "do you tell parents what teens talk about"]
  fees: ["what do you charge", "are there reduced rates for low income", "cost for couples?"]
  online: ["do you do zoom", "is it in person only", "are video appointments a thing there"]
  credentials: ["are your therapists licensed", "what training do they have"]
  other_request: ["book me a massage therapy session", "i need legal counsel for an eviction", "switch my electricity provider", "sign me up for a spin class", "can you prescribe me sleeping pills", "id like to interview your director for my podcast"]
  other_question: ["do therapists have their own therapists", "what was freud's first book", "who painted the picture in the counseling room", "is there bike parking", "when was the practice founded"]
  chat: ["that breathing thing actually worked on the plane", "ive been journaling every morning", "your waiting room is so calm", "glad people talk about mental health more now", "baked bread for the first time", "the leaves are gorgeous right now"]
answers:
  privacy: "Sessions and notes are confidential and seen only by your counselor, unless someone is at serious risk or a court requires them."
  fees: "Individual sessions are $120 and couples sessions $150. Our sliding scale starts at $50."
  online: "All our counselors offer secure video sessions anywhere in the state."
  credentials: "Every counselor has a master's degree or higher and a state license as an LPC, LCSW or LMFT."
during:
  request_intake:
    - ["name", "my employer cant find out about this right", "privacy"]
    - ["kind", "how much does it run, i dont make a lot", "fees"]
    - ["phone", "could we do it over zoom", "online"]
    - ["confirm", "is the person ill see properly licensed", "credentials"]
    - ["phone", "id also like to sign up for your bereavement group", "join_group"]
    - ["name", "took me months to work up the nerve to do this", "chat"]
    - ["phone", "is there parking at your building", "other_question"]
    - ["kind", "just me on my own", "= individual"]
    - ["kind", "my wife and i together, for our marriage", "= couples"]
    - ["kind", "its for my 15 year old", "= teen"]
    - ["kind", "play therapy for my toddler", "= none"]
    - ["kind", "[couples](kind), we keep having the same fight. im [Marcus Bell](name)", "answer"]
    - ["name", "everyone calls me [Jo Ferris](name) so go with that", "answer"]
    - ["phone", "only my cell please, [503-555-0148](phone), i share the landline", "answer"]
    - ["name", "can we make it [individual](kind)? he wont do [couples](~kind) after all", "change"]
    - ["confirm", "call [503-555-0191](phone) instead, the other ones my work phone", "change"]
    - ["confirm", "ok yes before i talk myself out of it", "yes"]
    - ["phone", "why is a number needed", "why"]
    - ["name", "im going to drop this, a spot just opened with my old therapist", "cancel"]
    - ["kind", "for me and my wife together", "= couples"]
    - ["name", "insurance says Robert but please use [Robin Hayes](name)", "answer"]
    - ["phone", "not the house line, use [555-318-6640](phone)", "answer"]
    - ["kind", "[individual](kind), im [amara eze](name)", "answer"]
    - ["name", "[jon pell](name), [555 902 1175](phone)", "answer"]
    - ["phone", "he won't come, so change [couples](~kind) to [individual](kind)", "change"]
    - ["name", "[Dee Larkin](name). this stays private right", "answer + privacy"]
    - ["confirm", "okay but only if you take Aetna, do you?", "other_question"]
    - ["phone", "I don't think I'm ready for this after all", "cancel"]
    - ["confirm", "video an option?", "online"]
    - ["confirm", "yes, and I'd like to try a group too", "yes + join_group"]
    - ["kind", "can your counselors prescribe medication", "other_question"]
  reschedule_session:
    - ["day", "is video an option if i cant get there", "online"]
    - ["day", "i think i owe for last time too, let me pay that", "pay_balance"]
    - ["day", "truthfully were not clicking and id like a different therapist", "switch_counselor"]
    - ["day", "this week has been a whole circus", "chat"]
    - ["day", "does [next wednesday](day) work? my sitter bailed", "answer"]
    - ["confirm", "[monday](day) sorry, im traveling [thursday](~day)", "change"]
    - ["day", "you know what, leave my session as it is", "keep"]
    - ["day", "im traveling until the 11th, so [the 13th](day)", "answer"]
    - ["done", "sorry, spoke too soon, [Friday](day) is safer", "change"]
    - ["day", "is there a fee for moving it with under 24 hours", "other_question"]
  switch_counselor:
    - ["preference", "who gets to read what i told her", "privacy"]
    - ["preference", "what kind of training do the others have", "credentials"]
    - ["confirm", "write me a letter for an emotional support animal", "other_request"]
    - ["preference", "id feel more at ease with [a woman who works with trauma](preference)", "answer"]
    - ["preference", "do you have [someone who speaks spanish](preference)? its easier for me", "answer"]
    - ["confirm", "no, i should give him one more try", "no"]
    - ["preference", "rather not answer that, next question", "skip"]
    - ["preference", "nothing in particular, anyone is fine", "skip"]
    - ["confirm", "I think that's for the best", "yes"]
  join_group:
    - ["confirm", "does what i say there stay in the room", "privacy"]
    - ["group", "can i get set up with a first one on one appointment too", "request_intake"]
    - ["group", "are there snacks or should i eat first", "other_question"]
    - ["group", "the one for people who lost someone, my dad died in june", "= grief"]
    - ["group", "whichever is for panic attacks and constant worrying", "= anxiety"]
    - ["group", "we just had our first baby so that one", "= new parents"]
    - ["group", "the gambling addiction one", "= none"]
    - ["group", "my doctor thought the [anxiety](group) one might help me", "answer"]
    - ["confirm", "put me in [grief](group) rather than [anxiety](~group), its closer to whats going on", "change"]
    - ["confirm", "[anxiety](group) fits me better than [grief](~group), come to think of it", "change"]
  pay_balance:
    - ["amount", "what is one session again", "fees"]
    - ["amount", "can i do [$40](amount) now and the rest after payday", "answer"]
    - ["confirm", "might as well clear it, [$120](amount)", "change"]
    - ["confirm", "thats fine, run it", "yes"]
    - ["amount", "[$60](amount). do you have a sliding scale", "answer + fees"]
    - ["confirm", "that's more than I said", "no"]
openings:
  request_intake: ["[couples](kind) intake, [renata silva](name), [555-410-2287](phone)", "my daughter is 15 and struggling, looking into [teen](kind) counseling", "Dr. Abrams suggested I reach out. I'm [neil foster](name) and I'd like to start seeing someone", "I've typed this about 4 times and deleted it, we tried couples therapy years ago but I think what I need now is [individual](kind), I'm [Tasha](name) and it's okay to call [555-772-0934](phone)"]
  reschedule_session: ["cant do my tuesday, is [thursday](day) open", "need to move this weeks session"]
  switch_counselor: ["after 6 sessions it isnt clicking. id prefer [a woman who works with trauma](preference)", "can i change to [someone who speaks spanish](preference)"]
  join_group: ["My husband died on March 2 and I think I'm ready for the [grief](group) group", "baby's 7 weeks, id like to join [new parents](group)"]
  pay_balance: ["i owe 360, can do [$120](amount) today"]
following:
  - ["how much is a session", "fees", "for couples?", "fees"]
  - ["do you do video", "online", "then I'd like to start [individual](kind) counseling", "request_intake"]
  - ["is it confidential", "privacy", "that's a weight off", "chat"]
