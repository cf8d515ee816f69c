# What the bot says about a spoken message.
unheard: I didn't hear anything.
unsure_heard: Did you say {words}?
unsure_secret: Sorry, I didn't catch all of that.
not_fetched: Sorry, I couldn't fetch that recording. Please send it again, or type your message.
# To a user who is growing agitated: with `handoff`, with `contact`, and with neither.
offer_staff: If you'd rather talk to a person, just say so.
offer_contact: "If you'd rather talk to a person: {contact}"
offer_none: If you'd rather talk to a person, please contact the staff directly.
# To words such as "that's great", when the voice is flat and when it is delighted.
sounds_flat: |-
  You sound a little flat about it. Is everything all right?
  You don't sound very cheered by it. Is something getting you down?
sounds_glad: |-
  You sound delighted, and that's lovely to hear!
  I can hear how pleased you are. Wonderful!
