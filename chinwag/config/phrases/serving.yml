# What a served bot says about the staff, and about messages that it cannot take.
handoff: >-
  I'm passing this chat to the staff, and they'll answer here. If you'd rather not wait, say “back
  to the bot”.
staff_joined: A member of staff has joined this chat.
staff_says: "{speaker}: {text}"
staff_name: Staff
staff_away: Nobody from the staff is here right now, so this is the bot again.
hand_back: You're back with the bot.
too_fast: That's more messages than I can keep up with, so I've skipped some. Please wait a moment.
text_only: Sorry, I can only read text here.
old_button: That button is no longer in use. Please use the latest ones, or type your answer.
trouble: Sorry, something went wrong on my side. Please try that again.
not_in_public: >-
  That takes a secret, and others can read this chat. Please ask me to {description} in a direct
  message.
