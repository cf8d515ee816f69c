# What the task runtime says. Any phrase may also name the bot's {name} and {abilities}, and those
# about a task, its {task} and {description}. A part in [brackets] goes if its value is missing.

greeting: Hello! I'm a bot for {name}. I can {abilities}.
help: I can {abilities}. Just tell me what you need in your own words.
help_in_task: I can {abilities}. You can correct me, start over or cancel at any point.
person: I'm a bot and can't bring a person into this chat, sorry. Please contact the staff directly.
out_of_scope: Sorry, I can't help with that.
what_i_can_do: I can {abilities}.
no_answer: Sorry, I don't know that.
which_task: Would you like me to {options}?
maybe_task: Sorry, I'm not sure that I can help with that. Would you like me to {options}?
suggest: Would you like me to {description}?
not_suggested: No problem.
which_question: answer “{question}”
resume: "Back to your request: {question}"
guessed_task: I can {description}.
two_tasks: First I'll {description}, and then I can {later}.
next_task: You also wanted me to {description}. {question}
expired: Too much time has passed, so I've dropped your unfinished request. I can {abilities}.
dropped_as_stale: Too much time has passed, so I've dropped your earlier request.
source: "{answer}\n(From {source})"
noted_chat: Noted.
welcome: You're welcome!
idle: All right. I'm here if you need anything else.
bye: Goodbye, and take care!
yes_button: "Yes"
no_button: "No"
skip_button: Skip

# Asking
ask: Could you tell me the {label}?
ask_bool: "{label}: yes or no?"
hunch: Is it {thing}?
hunch_wish: "{thing}?"
choices: You can have {choices}.
some_choices: Among others, you can have {choices}.
no_choices: There's no fixed list.
range: I have no list, but the limits are[ from {least}][ up to {most}].
why: I need that to {description}.
why_optional: That one is optional, so you can say “skip”.
why_confirm: I check the details with you before I do anything.
pardon: Sorry, I didn't catch that.
stuck: If this isn't what you wanted, say “cancel”.
unwilling: I can't go on without that, and this hasn't gone through yet.
got_it: Got it[ ({details})].
no_rush: No rush.
nothing: none
anything: any

# Values that cannot be used
choice_hint: Sorry, I didn't catch which one.
choice_unknown: Sorry, I don't have “{words}”.[ You can have {choices}.]
choice_which: Do you mean {choices}?
bool_hint: I need a yes or a no there.
name_hint: I need a name there.
text_hint: Go ahead and type it.
text_or_cancel: To stop, say “cancel”. To use those words as your answer, send them again.
one_only: "I can only take one. Which should it be: {choices}?"
needed: I do need that one, I'm afraid.
not_needed: The {label} doesn't apply here, so I've left it out.
refused: "{reason}"
invalid: Sorry, I can't accept that one.
unchecked: Sorry, I can't check that right now.
unavailable: Sorry, {value} isn't available.
none_available: Sorry, nothing is available for that.
closed: "{row} is open {hours}, so {time} won't work."
not_in_plans: I don't have that from your {task} plans.
kept: I've kept {value}.

# Corrections
changed: OK, {changes}.
change_from: "{value} instead of {old}"
change_of: "{label} {value} instead of {old}"
change_said: "{value}"
change_to: "{label}: {value}"
change_dropped: not {old}
change_what: "What would you like to change: {labels}?"
which_slot: "Which should be {words}: {labels}?"
revise: Of course.
nothing_changed: I haven't changed anything.
unchanged: OK, I've left it as it was.
skipped: OK.
removed: OK, no {label}.
back: OK, going back.
at_the_start: This is the first question.
restart: OK, let's start over.

# Searching
found: I found {count} that fit.
all_rows: There's {rows}. Which would you like?
some_rows: "Here are {shown} of the {count}: {rows}. Which would you like?"
best_already: That's already the best of those that match your wishes.
no_more: That's all I have that fits. What could you be flexible about?
no_match: Sorry, nothing fits all of that ({wishes}).
at_least: "{label} at least {value}"
at_most: "{label} up to {value}"
relax: Could you be flexible about the {labels}?
relax_any: What could you do without?
no_row: I don't have “{words}” on my list.
no_value: Sorry, I have nothing for “{words}”. I do have {choices}.
detail: "{row}, {label}: {value}."
no_detail: I don't have that detail for {row}.[ You could ring them on {phone}.]
passed_over: No problem. Tell me if you'd like a different one.

# Finishing
go_ahead: Shall I go ahead?
plain_yes: I need a plain yes before I go ahead, or tell me what to change.
declined: All right, I haven't gone ahead. Tell me what to change, or say “cancel”.
wait: No rush, I haven't gone ahead yet. Tell me when you're ready.
done: That's done.
noted: Thank you.[ {details}.]
failed: Sorry, something went wrong and I can't confirm that. I've kept your details.
action_failed: Sorry, something went wrong, and I couldn't finish that.
unknown_outcome: >-
  Sorry, I got no answer in time, so I can't tell whether that went through. I won't send it twice.
  Please check with the staff.
in_doubt: "I can't tell whether an earlier request went through[ ({details})], so please check."
cancel_in_doubt: "I can't tell whether the cancellation went through[ ({details})], so please check."
try_again: Shall I try again?
receipt: "{receipt}"
not_done: This one hasn't gone through yet.[ So far I have {details}.]
nothing_done: Nothing has gone through in this chat yet.
left_undone: Your request wasn't finished, so it hasn't gone through.

# Cancelling and changing
cancelled: All right, I've dropped that request.
earlier_stands: What went through earlier still stands.
nothing_to_cancel: There's nothing to cancel in this chat.
not_from_here: Sorry, I can't do that here, so whatever you've arranged still stands.[ {contact}]
nothing_more_to_cancel: There's nothing more here that I can cancel.
nothing_to_change: There's nothing in this chat that I can change. I can {abilities}.
cannot_cancel: "Sorry, I can't cancel that once it has gone through. It still stands: {receipt}"
cannot_change: "Sorry, I can't change that once it has gone through. It still stands: {receipt}"
second_booking: I can't change a booking once it's made, so this would be a second one.
in_addition: This would be as well as the one you already have.
confirm_change: "[{details}. ]Shall I change it to that?"
confirm_cancel: "[{details}. ]Shall I cancel that?"
cancel_or_keep: Say “yes” to cancel it, or “no” to keep it.
new_request: That would be a new request.
confirm_new: "[{details}. ]Shall I go ahead?"
done_change: I've changed it.[ {details}.]
done_cancel: I've cancelled it.
left_as_it_was: "OK, it stands as it was: {receipt}"
