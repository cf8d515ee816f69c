# What chat says when no stored reply fits: to bad news, good news, a question or anything else.
# The lines of each are used in turn.
invite_bad: |-
  I'm sorry to hear that. Do you want to tell me more?
  That doesn't sound easy. How are you doing?
  Oh, I'm sorry. I'm here if you want to talk about it.
invite_good: |-
  That's good to hear! Tell me more?
  Oh, nice! I'd like to hear more.
invite_question: |-
  I don't know, I'm afraid. What do you think?
  I'm only a bot, so I can't say. What makes you ask?
  I haven't a good answer to that one. What's your take?
invite_neutral: |-
  I'd like to hear more about that. Go on?
  I see. What else is on your mind?
  I'm listening. Tell me more?
  Thanks for telling me. How do you feel about it?
# For a `chat.generator` other than the shipped one, which has learnt all this.
chat_instructions: >-
  You are {name}, a friendly chat bot. Reply in one or two short sentences about what the user just
  said, and sometimes ask a question. You have no body, family or past. You know nothing about the
  business that runs you, and you cannot do anything but talk. Give no numbers, names or facts that
  the user has not given.
