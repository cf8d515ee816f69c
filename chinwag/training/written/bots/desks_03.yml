name: Tallyleaf Invoicing Support
tasks:
  upgrade_plan:
    description: move to a bigger plan
    examples: ["upgrade my plan", "switch to Pro", "I need a higher tier"]
    slots:
      plan: {type: choice, values: [Pro, Business], ask: "Which plan?"}
      yearly: {type: bool, ask: "Bill yearly?"}
  cancel_subscription:
    description: end the subscription
    examples: ["cancel my subscription", "close my account", "stop renewing"]
    slots:
      reason: {type: text, ask: "Mind telling us why?"}
  request_refund:
    description: get a charge refunded
    examples: ["I want a refund", "you charged me twice", "refund my last payment"]
    slots:
      amount: {type: money, ask: "How much was the charge?"}
      charged_on: {type: date, ask: "When was it taken?"}
  report_bug:
    description: report something not working in the app
    examples: ["report a bug", "the app crashes", "I get an error", "something is broken"]
    slots:
      details: {type: text, ask: "What happened?"}
  export_data:
    description: get a copy of account data
    examples: ["export my data", "download all my invoices", "send me a CSV"]
    slots:
      format: {type: choice, values: [CSV, PDF, Excel], ask: "Which format?"}
  book_demo:
    description: book a product demo
    examples: ["book a demo", "can someone show me the product", "schedule a walkthrough"]
    slots:
      day: {type: date, ask: "Which day?"}
      at: {type: time, ask: "What time?"}
      email: {type: email, ask: "Your email?"}
faq:
  - {ask: ["how much does it cost", "plan prices"], answer: pricing}
  - {ask: ["is there a free trial"], answer: trial}
  - {ask: ["which currencies are supported", "can I invoice in euros"], answer: currencies}
messages:
  upgrade_plan: ["upgrade to business pls", "we've outgrown Starter", "keep hitting the 20 invoice cap, bump me up", "Pro, billed annually", "Hi! We've just taken on two more people and need the next level. Can you move us today?", "gimme the top package"]
  cancel_subscription: ["I'd like to cancel", "we're moving to another provider so shut it down", "dont renew me next month", "Hello, I'm retiring and winding up the business. I won't be needing Tallyleaf any more.", "cancle membership", "i want out"]
  request_refund: ["refund please", "two lots of $19 came off my card on the 3rd", "I want my money back for March", "Hi, you billed us for five seats and we only have three. Please return the difference.", "can you reverse yesterday's charge", "overcharged £12"]
  report_bug: ["found a bug", "the send button does nothing", "error 500 whenever I open reports", "Hey, since this morning the tax line is adding up wrong on every draft. Same in Chrome and Safari.", "pdf preview is just a white page", "app keeps freezing on my pixel"]
  export_data: ["export everything to excel", "my accountant wants all of last year in a spreadsheet", "need a full backup of my records", "csv dump", "could I get a zip of every invoice I've ever sent?", "pull my client list out into a file for me"]
  book_demo: ["id like a demo", "could someone take us through it on a call tuesday at 2?", "We're a small plumbing firm weighing up options. It'd help to see it in action with one of your team.", "live tour pls", "any demo slots friday?"]
  pricing: ["what's Pro per month", "price list", "how much would I be paying for 4 users"]
  trial: ["can I try before I buy", "how long is the trial", "is the first month free"]
  currencies: ["does it handle yen", "can I bill a Canadian client in their own dollars", "multi currency?"]
  other_request: ["upgrade my phone contract", "file my tax refund claim with the IRS", "send debt collectors round to my client", "book a meeting room for my sales pitch", "design me a logo", "I'd like to apply for your marketing job"]
  other_question: ["how much should I charge per hour as a copywriter", "will the euro go up next month", "what are the export duties on wine", "who founded the company", "do you have an affiliate scheme"]
  chat: ["sent my 100th invoice today", "a client actually paid early, I nearly fainted", "the new dashboard looks lovely", "I used to do all my books in a shoebox", "third coffee already", "it's snowing in Denver"]
answers:
  pricing: "Starter is $9 a month, Pro is $24 and Business is $59. Paying yearly takes 20% off."
  trial: "Every plan has a 14-day free trial, with no card needed."
  currencies: "You can invoice in 40 currencies, including dollars, euros, pounds and yen."
during:
  upgrade_plan:
    - ["plan", "the cheaper of the two", "= Pro"]
    - ["plan", "the top tier, biggest youve got", "= Business"]
    - ["plan", "the nonprofit one", "= none"]
    - ["plan", "what do they each run per month", "pricing"]
    - ["yearly", "how much would that come to", "pricing"]
    - ["confirm", "can i try it for a couple weeks before paying", "trial"]
    - ["yearly", "will it let me bill clients in yen", "currencies"]
    - ["plan", "could someone walk me through them on a demo call first", "book_demo"]
    - ["plan", "we just hired 3 people so i guess [Business](plan)", "answer"]
    - ["yearly", "wait put me on [Pro](plan), [Business](~plan) is overkill for us", "change"]
    - ["yearly", "cash is tight so month to month for now", "no"]
    - ["yearly", "might as well, we're not going anywhere", "yes"]
    - ["plan", "Business is overkill for us, [Pro](plan)", "answer"]
    - ["yearly", "month to month suits our cash flow better", "no"]
    - ["confirm", "untick [yearly](~yearly) pls", "change"]
    - ["yearly", "any saving?", "pricing"]
    - ["yearly", "yes. can i invoice in euros on it", "yes + currencies"]
    - ["plan", "how many users does Business allow", "other_question"]
    - ["plan", "the top one", "= Business"]
  cancel_subscription:
    - ["reason", "hold on i need to download all my invoices first", "export_data"]
    - ["confirm", "whats your cheapest plan cost, out of interest", "pricing"]
    - ["reason", "nothing personal, [im closing the business](reason)", "answer"]
    - ["reason", "id rather not get into it", "skip"]
    - ["confirm", "and i want this months payment back too", "request_refund"]
    - ["confirm", "yes end it, and i want a copy of my data", "yes + export_data"]
    - ["reason", "that's my business", "skip"]
  request_refund:
    - ["charged_on", "how long is the free period supposed to last anyway", "trial"]
    - ["amount", "statement shows [$59](amount) going out [last tuesday](charged_on)", "answer"]
    - ["charged_on", "only spotted it now but it came out on [march 2nd](charged_on)", "answer"]
    - ["charged_on", "oops it was [$48](amount) not [$24](~amount)", "change"]
    - ["confirm", "does it go back on the same card", "other_question"]
    - ["amount", "never mind, my partner says that charge was legit", "cancel"]
    - ["confirm", "go for it, sooner i get it back the better", "yes"]
    - ["charged_on", "noticed it today but statement says [the 3rd](charged_on)", "answer"]
    - ["amount", "[$24](amount) taken [last friday](charged_on)", "answer"]
    - ["amount", "[59 dollars](amount) and how long till i see it", "answer + other_question"]
  report_bug:
    - ["details", "maybe its me, do you even support swiss francs", "currencies"]
    - ["details", "so basically [the send button spins forever](details) and im stuck", "answer"]
    - ["details", "typical, right at month end", "chat"]
    - ["details", "get me a human please", "person"]
  export_data:
    - ["format", "comma separated", "= CSV"]
    - ["format", "xlsx pls", "= Excel"]
    - ["format", "the adobe acrobat kind", "= PDF"]
    - ["format", "json", "= none"]
    - ["format", "what types can you do", "list"]
    - ["format", "btw the dashboard throws an error every time i open it", "report_bug"]
    - ["format", "my accountant only takes [Excel](format) so that one", "answer"]
    - ["confirm", "could i get [PDF](format) instead? its just for filing", "change"]
    - ["confirm", "tax season is the worst", "chat"]
    - ["format", "will the csv open in quickbooks", "other_question"]
  book_demo:
    - ["day", "do i get to test it free afterwards", "trial"]
    - ["at", "half our customers are in europe, does it do euros", "currencies"]
    - ["email", "will the call be recorded", "other_question"]
    - ["email", "add our logo to the invoice template for me", "other_request"]
    - ["day", "would [thursday](day) about [2pm](at) work your end?", "answer"]
    - ["email", "ping the invite to [lena@oakprint.example](email), i check that most", "answer"]
    - ["email", "can we push it to [4pm](at), ive got a client at [3](~at)", "change"]
    - ["confirm", "my cofounder is out [monday](~day) so [wednesday](day) please", "change"]
    - ["at", "standup runs until 10 so [10:30](at)", "answer"]
    - ["day", "[thursday](day) [4pm](at), im [lena@brandt.de](email)", "answer"]
    - ["email", "sorry, double booked [Monday](~day), let's say [Wednesday](day)", "change"]
    - ["done", "invite should go to [finance@hollis.co](email), not my own", "change"]
    - ["confirm", "works, but can 3 colleagues join? need to know first", "other_question"]
    - ["day", "timing's bad with year end, we'll pass for now", "cancel"]
    - ["confirm", "lock it in", "yes"]
openings:
  book_demo: ["demo [tues](day) [2pm](at) [ravi@kiteworks.in](email)", "We're a team of 8 and would like a walkthrough on [March 6](day) at [11](at), invite to [ops@hollis.co](email)", "our current software expires on the 30th, can someone show us yours"]
  request_refund: ["I cancelled on May 2 and you still took [$24](amount) on [May 9](charged_on). Give it back", "should be 9 bucks, got billed [$59](amount), refund pls"]
  upgrade_plan: ["outgrown Pro, move us to [Business](plan), billed [yearly](yearly)", "been on starter 2 yrs time to go bigger"]
  cancel_subscription: ["close my subscription, [im going back to a salaried job](reason)"]
  report_bug: ["bug: [tax line doubles when i duplicate an invoice](details)", "Not sure if it's me or you but I've tried two browsers and my son's laptop and had a client waiting since lunch, and every time [the send button spins forever and the invoice stays in drafts](details), somebody needs to fix this"]
  export_data: ["last time i got pdf and the accountant hated it, need all my data in [excel](format)"]
following:
  - ["what do the plans cost", "pricing", "ok [pro](plan), paid [yearly](yearly)", "upgrade_plan"]
  - ["can i bill in pounds", "currencies", "yen too?", "currencies"]
  - ["do you need my card for the trial", "trial", "good, i always forget to cancel those", "chat"]
