name: Harrowmere Bank Cards
tasks:
  lost_card:
    description: report a lost or stolen card
    examples: ["I lost my card", "my card was stolen", "report a missing card", "can't find my debit card"]
    slots:
      card: {type: choice, values: [debit, credit, business], ask: "Which card is it?"}
      last_seen: {type: date, ask: "When did you last have it?"}
  card_not_arrived:
    description: chase a card that has not come in the post
    examples: ["my card hasn't arrived", "where is my new card", "still waiting for my card"]
    slots:
      ordered: {type: date, ask: "When was it ordered?"}
      moved: {type: bool, ask: "Have you moved house lately?"}
  card_declined:
    description: find out why a card payment was refused
    examples: ["my card was declined", "payment refused", "why was my card rejected"]
    slots:
      place: {type: choice, values: [shop, online, cash machine], ask: "Where were you using it?"}
      amount: {type: money, ask: "How much was it for?"}
  damaged_card:
    description: replace a broken card
    examples: ["my card is damaged", "replace my broken card", "the chip is scratched"]
  found_card:
    description: unblock a card that has turned up again
    examples: ["I found my card", "unfreeze my card", "take the block off my card"]
  pin_reminder:
    description: send a PIN reminder
    examples: ["I forgot my PIN", "send me my PIN", "PIN reminder"]
  unknown_payment:
    description: report a payment you did not make
    examples: ["I don't recognise a payment", "report fraud", "someone used my card", "this transaction isn't mine"]
    slots:
      amount: {type: money, ask: "How much was taken?"}
      day: {type: date, ask: "What date is on it?"}
      phone: {type: phone, ask: "What number can the fraud team ring?"}
faq:
  - {ask: ["is there a fee for a replacement card", "what does a new card cost"], answer: card_fee}
  - {ask: ["what is the daily cash limit", "how much can I withdraw"], answer: cash_limit}
  - {ask: ["what are the charges abroad", "foreign transaction fee"], answer: abroad}
  - {ask: ["how long do fraud refunds take"], answer: refund_time}
messages:
  lost_card: ["left my wallet on the 42 bus and the depot hasnt got it", "lost card", "Hi, my handbag was snatched outside the station. Everything was in it, please stop the cards", "think ive lost my credit card, had it saturday", "turned the house upside down and no sign of my visa"]
  card_not_arrived: ["you said 5 days, its been 3 weeks and nothing in the post", "new card not arrived", "has my replacement actually been sent?", "my wife got her card for the joint account ages ago but mine never came", "chasing the debit card i ordered on the 4th"]
  card_declined: ["stood at the till with a full trolley and it says not authorised", "declined??", "theres 600 quid in there so why wont the payment go thru", "card got rejected for £45 online", "Morning. The petrol station wouldn't take my card even though the PIN was right, very embarrassing."]
  damaged_card: ["dog chewed my debit card", "its snapped clean in half", "can u send another card, this ones peeling and cracked", "damged card", "went through the tumble dryer and now its shaped like a crisp"]
  found_card: ["panic over, it was down the side of the sofa", "unblock card pls", "I froze it last night but the pub has just handed it back", "found the card i reported lost, can i have it switched back on", "the missing card has turned up in my other coat"]
  pin_reminder: ["mind's gone blank on my four digits", "forgot pin", "ive been tapping for so long i dont know the number for the keypad any more", "could you post my PIN out again", "whats my pin"]
  unknown_payment: ["theres £89 gone to a shop in Leeds and ive never been to Leeds", "fraud on my account", "Hello, I've got my card right here but three charges appeared overnight. None were me.", "dont recognise a transaction from tuesday", "somebody is buying games with my details"]
  card_fee: ["do u charge for replacing cards", "hoping a replacement doesnt cost anything"]
  cash_limit: ["max i can get out of an atm in a day?", "daily withdrawal limit"]
  abroad: ["will i be stung for paying in euros", "need to know the fees for using it in Turkey"]
  refund_time: ["how quickly do fraud victims normally get their money back", "timescale for scam refunds"]
  other_request: ["ive lost my chequebook, send a new one", "order me a card reader for my market stall", "raise my credit card limit to 5000", "appeal my declined mortgage application", "open an ISA for me", "book me in with a financial adviser"]
  other_question: ["are your cards made of recycled plastic", "whats the interest rate on the credit card", "how old do you have to be for a debit card", "is there parking at the Ripon branch", "are you hiring"]
  chat: ["i hardly ever carry cash these days", "the new green cards look smart", "my gran still pays for everything by cheque", "been banking with you since I was 16", "chucking it down here", "just got in from a night shift"]
answers:
  card_fee: "Replacement cards are free. Next-day courier delivery is £8."
  cash_limit: "You can take out up to £400 a day at cash machines."
  abroad: "We charge 2.5% on anything in a foreign currency."
  refund_time: "Fraud refunds usually reach your account within two working days."
during:
  lost_card:
    - ["card", "the one that comes straight out of my current account", "= debit"]
    - ["card", "the one i use for my limited company", "= business"]
    - ["card", "my library card", "= none"]
    - ["card", "will i have to pay for the new one", "card_fee"]
    - ["confirm", "hang on is the replacement free", "card_fee"]
    - ["last_seen", "def had it [saturday](last_seen) cos i bought chips", "answer"]
    - ["card", "its the [credit](card) one, last used it [yesterday](last_seen)", "answer"]
    - ["confirm", "sorry its the [debit](card) not the [credit](~card)", "change"]
    - ["last_seen", "just looked and theres a 70 quid charge that isnt me", "unknown_payment"]
    - ["confirm", "please, before anyone gets hold of it", "yes"]
    - ["last_seen", "hmm let me think back", "unsure"]
    - ["last_seen", "honestly id lose my head if it wasnt screwed on", "chat"]
    - ["last_seen", "noticed today but last used it [thursday](last_seen)", "answer"]
    - ["card", "[business](card) one, had it [yesterday](last_seen)", "answer"]
    - ["last_seen", "wait the [debit](~card) is here in my hand, its the [credit](card) thats missing", "change"]
    - ["confirm", "YES and theres a payment on it i didnt make", "yes + unknown_payment"]
    - ["confirm", "kill it before they spend anything", "yes"]
    - ["confirm", "ok but will my direct debits still go out if you do", "other_question"]
    - ["last_seen", "do i pay for the new one?", "card_fee"]
    - ["card", "the one for my limited company", "= business"]
  card_not_arrived:
    - ["ordered", "i rang up on [3 March](ordered) i believe", "answer"]
    - ["moved", "been in the same house 20 years", "no"]
    - ["confirm", "if you send another do i get charged", "card_fee"]
    - ["ordered", "when it does come, whats it cost to use in spain", "abroad"]
    - ["moved", "oh and i cant remember my pin either", "pin_reminder"]
    - ["confirm", "checked my diary, it was [the 6th](ordered)", "change"]
    - ["moved", "never mind the postman's literally just brought it", "cancel"]
    - ["ordered", "which printer makes your cards", "other_question"]
    - ["confirm", "misread that, i havent [moved](~moved), its next month we go", "change"]
    - ["moved", "same address since 1989", "no"]
    - ["moved", "yes in june. how much is the courier option", "yes + card_fee"]
  card_declined:
    - ["place", "on the airline's website", "= online"]
    - ["place", "hole in the wall", "= cash machine"]
    - ["place", "at the checkout in tesco", "= shop"]
    - ["place", "i was reading it out over the phone", "= none"]
    - ["amount", "is there a cap on what i can draw out a day", "cash_limit"]
    - ["confirm", "whats the most the atm will give me anyway", "cash_limit"]
    - ["amount", "im in france, do you add a fee over here", "abroad"]
    - ["amount", "only [£12.40](amount), thats whats so annoying", "answer"]
    - ["place", "it was [online](place), trainers for [£65](amount)", "answer"]
    - ["confirm", "make that [£72](amount), forgot the postage", "change"]
    - ["amount", "wait the one that failed was in the [shop](place), [online](~place) was fine", "change"]
    - ["place", "also my other card has split down the middle, need a new one", "damaged_card"]
    - ["amount", "can you set me up an overdraft", "other_request"]
    - ["amount", "everything's so dear nowadays", "chat"]
    - ["place", "works in shops, its the [cash machine](place) that spat it out", "answer"]
    - ["amount", "is there a limit on contactless", "other_question"]
    - ["place", "do i need to tell you before i go to turkey on the 5th", "other_question"]
  unknown_payment:
    - ["amount", "they took [£230](amount) on [monday](day) the cheeky sods", "answer"]
    - ["day", "statement has it down as [14 June](day)", "answer"]
    - ["phone", "could they try [07700 900412](phone)? im not home", "answer"]
    - ["confirm", "how long till i get it back", "refund_time"]
    - ["phone", "will the money be back quickly, rent's due", "refund_time"]
    - ["confirm", "can they ring [07700 900655](phone) instead, batterys dying", "change"]
    - ["day", "btw the card you posted me last month never showed up", "card_not_arrived"]
    - ["phone", "do the police get told about this", "other_question"]
    - ["confirm", "thats all correct, get them onto it", "yes"]
    - ["phone", "what do you need my number for", "why"]
    - ["amount", "id rather talk to a human about this", "person"]
    - ["amount", "balance went from 500 to 380 so [£120](amount)", "answer"]
    - ["amount", "[£59](amount) on [monday](day)", "answer"]
    - ["done", "ill be at work so have them use [020 7946 0321](phone) rather than the mobile", "change"]
    - ["phone", "[07700 900146](phone) how long till i get it back", "answer + refund_time"]
    - ["day", "oh hang on its my gym under a funny name, false alarm", "cancel"]
    - ["phone", "i want a human being NOW", "person"]
openings:
  lost_card: ["still got my credit card but the [debit](card) one is gone, had it [saturday](last_seen)", "purse nicked on the 38 bus with my card in"]
  unknown_payment: ["[£249.99](amount) on [3 may](day) not me call [07700 900873](phone)", "the 12.50 at boots is mine but theres [£600](amount) to some crypto site that isnt", "I was going through my statement with a ruler as I always do and there is a sum of [£84](amount) dated [the 17th](day) to a firm I have never heard of, and I was in hospital that entire week, do telephone me on [01632 960218](phone)"]
  card_declined: ["ive got 900 in there and it refused [£35](amount) in a [shop](place), mortifying", "card is not working [online](place) for [120 pounds](amount) kindly check"]
  card_not_arrived: ["old one expires on the 31st, new one was ordered [the 9th](ordered) and no sign", "card ordered [last monday](ordered) not here, i have [moved house](moved) mind"]
  found_card: ["reported it lost tuesday and it was in my other coat, can u switch it back on"]
  pin_reminder: ["mind's gone blank on my 4 digits"]
following:
  - ["is a new card free", "card_fee", "good cos mines snapped in half, send one", "damaged_card"]
  - ["whats the fee for spending euros", "abroad", "dollars too?", "abroad"]
  - ["how much cash can i take out", "cash_limit", "then why was [£200](amount) refused at the [cash machine](place)", "card_declined"]
