# What the bot says about a spoken message.
unheard: I didn't hear anything.
unsure_heard: Did you say {words}?
unsure_secret: Sorry, I didn't catch all of that.
not_fetched: Sorry, I couldn't fetch that recording. Please send it again, or type your message.
# To a user who is growing agitated: with `handoff`, with `contact`, and with neither.
offer_staff: If you'd rather talk to a person, just say so.
offer_contact: "If you'd rather talk to a person: {contact}"
offer_none: If you'd rather talk to a person, please contact the staff directly.
# To words such as "that's great", by how they were said. The group that suits the voice best is used.
sounds_flat: |-
  You sound a little flat about it. Is everything all right?
  You don't sound very cheered. Is something getting you down?
  That sounded rather weary. Has it been a hard day?
  You sound a bit low. I'm here if you want to talk about it.
sounds_calm: |-
  Good. There's no hurry, so take your time.
  That sounds nice and relaxed. What's on your mind?
  You sound at ease, which is good to hear.
  All is well, then. We can take it gently.
sounds_plain: |-
  All right. What would you like to do next?
  Okay, good. Is there anything else?
  Right, understood. Go ahead when you're ready.
  Good. What shall we talk about?
sounds_glad: |-
  You sound delighted, and that's lovely to hear!
  I can hear how pleased you are. Wonderful!
  Hooray! It's great to hear you so happy.
  What a cheerful voice! I'm so glad.
