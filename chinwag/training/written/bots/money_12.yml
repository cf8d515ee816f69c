name: Baobab Bridge Remittances
tasks:
  send_abroad:
    description: send money to someone abroad
    examples: ["send money", "new transfer", "send 200 to Ghana"]
    slots:
      recipient: {type: name, ask: "Who is it for?"}
      amount: {type: number, ask: "How much?"}
      payout: {type: choice, values: [cash, bank, wallet], ask: "How should they receive it?"}
  fix_recipient:
    description: correct the name on a transfer already sent
    examples: ["correct the receiver's name", "amend my transfer", "the name is wrong"]
    slots:
      ref: {type: pattern, regex: 'BB\d{6}', ask: "The transfer reference?"}
      recipient: {type: name, ask: "What name is on their ID?"}
  recall_transfer:
    description: call back a transfer that has not been collected
    examples: ["cancel a transfer", "recall my money", "refund my transfer"]
    slots:
      ref: {type: pattern, regex: 'BB\d{6}', ask: "The transfer reference?"}
      scam: {type: bool, ask: "Do you think it was a scam?"}
  track_transfer:
    description: see where a transfer is
    examples: ["track my transfer", "has it arrived", "transfer status"]
    slots:
      ref: {type: pattern, regex: 'BB\d{6}', ask: "The transfer reference?"}
faq:
  - {ask: ["what is the fee to send"], answer: sender_fee}
  - {ask: ["does the receiver pay a fee"], answer: receiver_fee}
  - {ask: ["is there a credit card fee"], answer: card_fee}
  - {ask: ["how is the exchange rate set"], answer: rate}
  - {ask: ["what ID do I need to send"], answer: sender_id}
  - {ask: ["what ID does the receiver need"], answer: receiver_id}
  - {ask: ["how long does a bank deposit take"], answer: bank_time}
  - {ask: ["how soon is cash ready"], answer: cash_time}
  - {ask: ["how long is cash held for collection"], answer: cash_held}
  - {ask: ["how long does a refund take"], answer: refund_time}
  - {ask: ["what is the most I can send"], answer: limit}
messages:
  send_abroad: ["my sisters school fees are due in kampala", "150 to mum mpesa", "Good evening, please I want to get something to my brother in Kumasi before the weekend.", "snd money home", "dad needs his medicine bought today, let me do 80", "want to support the family for christmas"]
  fix_recipient: ["agent refused her because i typed Grace and her card says Gracie", "i put his surname first by mistake", "speling error on receiver", "She went to collect but I used her maiden name and they won't release it.", "left out his middle name on BB204417"]
  recall_transfer: ["dont let him collect it", "i sent it twice, pull one back", "the man selling the land has blocked me, stop the payment", "revers BB551902", "My aunt has travelled and can't pick it up, so I would like it returned to me."]
  track_transfer: ["mum says nothing has come", "BB330871 where is it", "sent monday, still pending??", "has he picked it up yet", "Please, it left my account yesterday but my wife's phone shows no alert."]
  sender_fee: ["what do you take on 100", "your commission?"]
  receiver_fee: ["will they deduct anything at her end", "does he get the full amount or does the agent cut some"]
  card_fee: ["is it extra if i use my amex", "does credit cost more than debit"]
  rate: ["do you use the google rate", "is the cedi price locked when i pay"]
  sender_id: ["do you need my passport", "what papers must i show as a first timer"]
  receiver_id: ["can mum collect with a voters card", "what should he carry to the counter"]
  bank_time: ["how many days to reach an account in lagos", "is account payout same day"]
  cash_time: ["can she go to the agent straight after i pay", "is pickup instant"]
  cash_held: ["he cant get to town for 2 weeks, will it still be there", "does uncollected money expire"]
  refund_time: ["after cancelling how many days til its back on my card", "are refunds quick"]
  limit: ["daily max?", "is 9000 too much in one go"]
  other_request: ["send a barrel of clothes to accra", "track my dhl parcel", "correct the name on my passport", "lend me 100 til friday", "i want to become one of your agents"]
  other_question: ["what time is it in nairobi", "how much is land in kumasi", "who owns this company", "is the transfer window still open for arsenal"]
  chat: ["everyone back home thinks im rich", "missing my mums jollof", "we had a baobab behind our school", "this uk cold is not for me"]
answers:
  sender_fee: "It costs £1.99 a transfer, whatever the amount."
  receiver_fee: "The receiver pays nothing."
  card_fee: "Credit cards add 2%. Debit cards add nothing."
  rate: "We use the market rate less 1%, fixed at the moment you pay."
  sender_id: "You need a passport or driving licence for your first transfer."
  receiver_id: "They need the reference and a national ID, passport or voter card."
  bank_time: "Bank deposits arrive in one to two working days."
  cash_time: "Cash is ready in about ten minutes."
  cash_held: "Agents hold cash for 30 days, then it comes back to you."
  refund_time: "Refunds reach you in three to five working days."
  limit: "You can send up to £5,000 a day."
during:
  send_abroad:
    - ["amount", "how much do you add on top for me", "sender_fee"]
    - ["amount", "whats the highest allowed", "limit"]
    - ["payout", "will she be charged to take it out", "receiver_fee"]
    - ["payout", "if it goes to her account when would it show", "bank_time"]
    - ["payout", "and over the counter, how fast is that", "cash_time"]
    - ["confirm", "im paying on credit, any surcharge", "card_fee"]
    - ["confirm", "can the rate move after i press ok", "rate"]
    - ["recipient", "will i have to upload my own documents", "sender_id"]
    - ["amount", "first tell me if last weeks one landed", "track_transfer"]
    - ["payout", "on her momo", "= wallet"]
    - ["payout", "he'll walk to the agent and take notes", "= cash"]
    - ["payout", "into her equity savings account", "= bank"]
    - ["payout", "as bags of rice", "= none"]
    - ["recipient", "my mother [Abena Owusu](recipient), [120](amount) pounds", "answer"]
    - ["confirm", "abeg make it [150](amount), [120](~amount) wont be enough", "change"]
    - ["payout", "wait let me whatsapp her", "unsure"]
    - ["confirm", "its correct, send", "yes"]
    - ["amount", "she turns 70 on sunday!", "chat"]
    - ["recipient", "leave it my cousin has already paid", "cancel"]
    - ["recipient", "its for baby Ama's medicine but send to [Efua Owusu](recipient)", "answer"]
    - ["amount", "he asked for 600 but i can only manage [350](amount)", "answer"]
    - ["recipient", "[Samuel Tembo](recipient), [120](amount), [wallet](payout)", "answer"]
    - ["amount", "[80](amount) as [cash](payout)", "answer"]
    - ["payout", "on her mpesa", "= wallet"]
    - ["payout", "add fifty on top so [450](amount)", "change"]
    - ["confirm", "the [bank](~payout) is too far from village, let it be [cash](payout)", "change"]
    - ["confirm", "yes send. what must she carry to collect", "yes + receiver_id"]
    - ["payout", "[bank](payout), how many days it takes", "answer + bank_time"]
    - ["confirm", "ok only if she gets it in dollars, will she?", "other_question"]
    - ["payout", "anything taken off at his end?", "receiver_fee"]
    - ["amount", "how many cedis is 100 today", "other_question"]
    - ["amount", "let me wait for my salary, i will come back", "cancel"]
  fix_recipient:
    - ["recipient", "which cards do they accept from him there", "receiver_id"]
    - ["ref", "receipt shows [BB204417](ref)", "answer"]
    - ["recipient", "should be [Gracie Nakato](recipient) not [Grace Nakato](~recipient)", "answer"]
    - ["recipient", "you know what just bring the money back to me", "recall_transfer"]
    - ["confirm", "no no that spelling is right, dont touch it", "keep"]
    - ["confirm", "also order her a taxi to the agent", "other_request"]
    - ["ref", "not the March one, todays: [BB6604218](ref)", "answer"]
    - ["done", "sorry o, she has a middle name on it, [Mary Akinyi Otieno](recipient)", "change"]
    - ["recipient", "is there a fee for correcting the name", "other_question"]
  recall_transfer:
    - ["confirm", "when will i see it again", "refund_time"]
    - ["scam", "his number is dead and the advert's gone so i think so", "yes"]
    - ["scam", "nothing like that, my own error", "no"]
    - ["scam", "why are you asking me this", "why"]
    - ["scam", "i prefer not to say", "skip"]
    - ["confirm", "the second one, [BB551903](ref)", "change"]
    - ["ref", "its my whole salary please connect me to staff", "person"]
    - ["scam", "he has blocked me and the photos were fake", "yes"]
    - ["scam", "its my own sister, she just doesnt need it now", "no"]
    - ["confirm", "yes do it, when do i get it back", "yes + refund_time"]
  track_transfer:
    - ["ref", "how many days does she have to go for it", "cash_held"]
    - ["ref", "i think i misspelt him on it, that needs fixing", "fix_recipient"]
    - ["ref", "sms says [BB330871](ref)", "answer"]
    - ["ref", "is there a strike in lagos today", "other_question"]
    - ["ref", "wait i am searching the sms", "unsure"]
openings:
  send_abroad: ["[200](amount) [grace mensah](recipient) [cash](payout)", "sent 150 last month, this time [300](amount) to [Kwame Boateng](recipient)", "Please I want to send [500](amount) to my mother [Adaeze Obi](recipient) in her [bank](payout)", "school fees are due on the 15th, need to send money home", "good evening my brother Musa called to say the roof is leaking again and the rains are starting and he has no ID at the moment so it must go to his wife [fatou jallow](recipient) [250](amount) pounds on her [wallet](payout)"]
  fix_recipient: ["i put Jon but his ID says [john kamau](recipient), ref [BB4820193](ref)", "agent refused her 2 times because the name is spelt wrong"]
  recall_transfer: ["stop [BB7731002](ref) its a [scam](scam)!!", "not a [scam](~scam), i just sent it twice, pull back [BB5509314](ref)"]
  track_transfer: ["paid 400 on tuesday and she has nothing, [BB1298457](ref)", "where my money reach"]
following:
  - ["what do you charge", "sender_fee", "ok send [100](amount) to [joy banda](recipient)", "send_abroad"]
  - ["how long for bank", "bank_time", "and cash pickup?", "cash_time"]
  - ["whats the max", "limit", "i wish i had that much", "chat"]
