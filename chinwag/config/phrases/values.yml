# Why a value was not accepted. Each `_hint` says what its type expects. {words} are the user's,
# and {limit} is the slot's min or max, or for `_order`, the value of the slot that it follows.

number_hint: I need a number there, such as 4.
number_whole: I need a whole number there.
number_huge: That number is too long for me.
number_min: Sorry, it has to be at least {limit}.
number_max: Sorry, the most I can do is {limit}.
number_order: Sorry, it can't be less than {limit}.

money_hint: I need an amount there, such as 20 or 12.50.
money_whole: I need a whole amount there.
money_currency: Sorry, I can only take amounts in {currency}.
money_min: Sorry, it has to be at least {limit}.
money_max: Sorry, the most I can do is {limit}.
money_order: Sorry, it can't be less than {limit}.

date_hint: I couldn't work out which day you mean.
date_vague: I need to know which day exactly.
date_impossible: I can't find {words} in the calendar.
date_ambiguous: "{words} can be read two ways, so please name the month."
date_weekday: "{day} is a {weekday}, so I'm not sure which you mean."
date_past: That day has already passed.
date_future: That day hasn't come yet.
date_min: Sorry, the earliest I can do is {limit}.
date_max: Sorry, the latest I can do is {limit}.
date_order: Sorry, it can't be before {limit}.

time_hint: I couldn't work out what time you mean.
time_impossible: I can't find {words} on the clock.
time_past: "{time} has already passed today."
time_between: Sorry, it has to be between {min} and {max}.
time_min: Sorry, the earliest I can do is {limit}.
time_max: Sorry, the latest I can do is {limit}.
time_same: Sorry, it has to be after {limit}.
time_order: Sorry, it can't be before {limit}.

duration_hint: I need a length of time there, such as 45 minutes.
duration_unit: I need the unit too, such as minutes, hours or days.
duration_min: Sorry, it has to be at least {limit}.
duration_max: Sorry, the most I can do is {limit}.
duration_order: Sorry, it can't be shorter than {limit}.

email_hint: I need an email address there, such as sam@example.com.
email_ending: The address {words} needs an ending, such as .com.

phone_hint: I need a phone number there, with its area code.
phone_short: That's too short for a phone number.
phone_long: That's too long for a phone number.

pattern_hint: That doesn't look like the right format.
pattern_mismatch: “{words}” doesn't look like the right format.
