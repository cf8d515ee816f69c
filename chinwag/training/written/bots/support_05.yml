name: Emberfall Online
tasks:
  recover_account:
    description: get back into a lost account
    examples: ["can't log in", "recover account", "lost my authenticator", "forgot password"]
  appeal_ban:
    description: appeal a ban or mute
    examples: ["appeal my ban", "unban me", "I was suspended unfairly"]
    slots:
      tag: {type: pattern, regex: '[A-Za-z]+#\d{4}', ask: "Player tag?"}
      day: {type: date, ask: "When were you banned?"}
  report_player:
    description: report another player
    examples: ["report a player", "someone is cheating", "report abuse"]
    slots:
      offence: {type: choice, values: [cheating, harassment, scamming], ask: "What did they do?"}
      proof: {type: bool, ask: "Got a clip or screenshot?"}
  report_bug:
    description: report something broken in the game world
    examples: ["found a bug", "quest is broken", "report a glitch"]
  crash_help:
    description: game crashes or won't start
    examples: ["game crashes", "won't launch", "freezes on loading"]
    slots:
      platform: {type: choice, values: [pc, playstation, xbox], ask: "Which platform?"}
  missing_purchase:
    description: paid for something that never appeared
    examples: ["didn't get my gems", "purchase missing", "paid but nothing arrived"]
    slots:
      amount: {type: money, ask: "How much did you pay?"}
      day: {type: date, ask: "When?"}
  refund_purchase:
    description: refund an unwanted purchase
    examples: ["refund a skin", "bought by accident", "want my money back"]
  restore_item:
    description: restore deleted gear or characters
    examples: ["restore my item", "deleted my character", "sold my sword by mistake"]
  move_server:
    description: transfer a character to another region
    examples: ["server transfer", "move my character", "change region"]
    slots:
      region: {type: choice, values: [europe, america, asia], ask: "To which region?"}
      day: {type: date, ask: "Which day should we move you?"}
faq:
  - {ask: ["how long do tickets take", "when will a moderator reply"], answer: wait}
  - {ask: ["what does a transfer cost", "what do I keep when I transfer"], answer: transfers}
  - {ask: ["are reports anonymous"], answer: anonymous}
  - {ask: ["system requirements", "how much disk space"], answer: specs}
messages:
  recover_account: ["new phone so my 2fa codes are gone", "locked out", "havent played since 2021 and dont remember any of my login", "yo can u get me back in my acc, pw doesnt work"]
  appeal_ban: ["woke up to a perma and ive never cheated in my life", "unban pls", "7 day mute for saying gg, seriously", "Hi, I'd like someone to take a second look at my suspension, I think anticheat flagged my mouse software."]
  report_player: ["guy in my last match was headshotting thru walls", "report someone", "this dude keeps whispering slurs at me", "ban xXGrimXx he took my gold and ran"]
  report_bug: ["the ferryman npc is stuck in a wall so i cant hand in", "bug report", "fell through the map by the north bridge", "pls tell the devs the frost boss resets at 1hp"]
  crash_help: ["black screen then straight back to desktop", "wont launch since patch", "my whole console locks up on the title screen", "help, crashing every 10 mins"]
  missing_purchase: ["card got charged, gem balance still 0", "wheres my battle pass i paid for it", "bought the dragon mount an hour ago and its not in my stable", "gems not recieved"]
  refund_purchase: ["my 8 year old spent £60 on loot crates", "refund skin", "misclicked and bought the wrong bundle, dont want it", "can i get my cash back on the expansion, never played it"]
  restore_item: ["dismantled my legendary bow like an idiot", "undelete character", "little brother deleted my lvl 70 mage", "can a gm give back the helm i vendored"]
  move_server: ["all my mates are on EU and im stuck on NA", "realm transfer", "moved to tokyo and my character's still on the european server", "put my paladin on the US shard"]
  wait: ["whats the usual ticket response time", "how fast do mods get back to people"]
  transfers: ["how much are server transfers", "does gold carry over in a transfer"]
  anonymous: ["do people find out who reported them", "bit worried reports show my name"]
  specs: ["min specs", "will it run on 8gb ram"]
  other_request: ["unban me from reddit", "move my minecraft world to a new host", "refund my gaming chair", "nerf rogues", "add me to your creator programme", "do my maths homework"]
  other_question: ["how many players are online on average", "who voices the dragon quest guy", "what's the best sword for a paladin", "is there a sequel coming", "can i buy the soundtrack"]
  chat: ["finally beat the ash king!!", "new zone is so pretty", "my guild raided til 4am lol", "healers never get any credit", "eating cereal for dinner", "exams are over woo"]
answers:
  wait: "Staff review tickets, reports and appeals within 48 hours."
  transfers: "A transfer costs 800 gems. You keep your gear and gold but leave your guild."
  anonymous: "Players are never told who reported them."
  specs: "You need 8GB of RAM, a GTX 1060 or better and 70GB of space."
during:
  appeal_ban:
    - ["tag", "im [Vexa#2291](tag), got hit with it [sunday](day)", "answer"]
    - ["day", "email came [yesterday](day) while i was at work", "answer"]
    - ["day", "thats my alt, banned one is [Vexor#1180](tag)", "change"]
    - ["confirm", "how long til i hear", "wait"]
    - ["tag", "why dyou need my tag", "why"]
    - ["confirm", "send it, ive nothing to hide", "yes"]
    - ["day", "do you make your own anticheat", "other_question"]
    - ["tag", "my alt is Moth#1101, banned one is [Ashen#7730](tag)", "answer"]
    - ["day", "only saw it today but email is dated [monday](day)", "answer"]
    - ["tag", "[Kiri#0924](tag), happened [the 11th](day)", "answer"]
    - ["confirm", "ya. how long til someone looks", "yes + wait"]
    - ["day", "does my sub keep charging while im banned", "other_question"]
  report_player:
    - ["offence", "blatant aimbot", "= cheating"]
    - ["offence", "follows me round calling me names every night", "= harassment"]
    - ["offence", "promised a mount for 5k gold then logged off with it", "= scamming"]
    - ["offence", "he was just afk all match", "= none"]
    - ["offence", "id call it [harassment](offence), been going on weeks", "answer"]
    - ["proof", "recorded the whole thing", "yes"]
    - ["proof", "happened too fast to grab one", "no"]
    - ["proof", "will he know it was me", "anonymous"]
    - ["confirm", "my name stays out of it right?", "anonymous"]
    - ["confirm", "put it as [scamming](offence) rather than [cheating](~offence)", "change"]
    - ["proof", "when will someone look at it", "wait"]
    - ["proof", "also i got muted for answering back and want that overturned", "appeal_ban"]
    - ["offence", "flying thru walls and one shotting everyone", "= cheating"]
    - ["proof", "recorded the whole thing", "yes"]
    - ["proof", "happened too fast", "no"]
    - ["confirm", "file is corrupted rip, so no [clip](~proof)", "change"]
    - ["proof", "will he know it was me?", "anonymous"]
    - ["offence", "meh he left, cba", "cancel"]
  crash_help:
    - ["platform", "ps5", "= playstation"]
    - ["platform", "nintendo switch", "= none"]
    - ["platform", "on [pc](platform), built it myself last yr", "answer"]
    - ["confirm", "how much ram is it meant to need", "specs"]
    - ["platform", "and my login isnt working either, forgot the password", "recover_account"]
    - ["confirm", "just build me a better computer lol, seriously can you order one", "other_request"]
    - ["platform", "switch", "= none"]
  missing_purchase:
    - ["amount", "the [$19.99](amount) pack, got it [this morning](day)", "answer"]
    - ["day", "mustve been [friday](day) cos thats payday", "answer"]
    - ["confirm", "receipt says [$24.99](amount), my bad", "change"]
    - ["amount", "nvm relogged and theyre there", "cancel"]
    - ["confirm", "is this gonna sit in a queue for days", "wait"]
    - ["day", "oh and i trashed my epic boots by accident, can i get em back", "restore_item"]
    - ["amount", "i spend way too much on this game", "chat"]
    - ["amount", "pack was 9.99 but with tax [$10.81](amount)", "answer"]
    - ["amount", "[$5](amount), [last night](day)", "answer"]
    - ["day", "checked paypal, it was [$24.99](amount) my b", "change"]
    - ["confirm", "yep also wanna refund a skin", "yes + refund_purchase"]
  move_server:
    - ["region", "wherever the london and frankfurt players are", "= europe"]
    - ["region", "does it cost anything", "transfers"]
    - ["day", "do i lose my stuff", "transfers"]
    - ["confirm", "will i still be in my guild after", "transfers"]
    - ["region", "[asia](region) pls, my ping's awful here", "answer"]
    - ["day", "can it be [thursday](day)? after raid night", "answer"]
    - ["confirm", "do [saturday](day), one last run with the lads first", "change"]
    - ["region", "which one has the most roleplayers", "other_question"]
    - ["region", "what r the options", "list"]
    - ["day", "gonna miss this lot tbh", "chat"]
    - ["day", "btw the bank door in oakhollow is glitched, wont open", "report_bug"]
    - ["confirm", "start over from the top", "restart"]
    - ["region", "[asia](region), do i keep my gear", "answer + transfers"]
    - ["done", "raid is that night, bump to [sunday](day)", "change"]
    - ["confirm", "ok but only if i keep my name, do i?", "other_question"]
    - ["region", "whats the ping like to europe", "other_question"]
openings:
  appeal_ban: ["banned [friday](day) for nothing, [Vex#4412](tag)", "been playing since 2019 and got banned [yesterday](day), wtf", "my ban runs till the 30th, it started [the 2nd](day) and i want to appeal"]
  report_player: ["guy is [cheating](offence), got a [clip](proof)", "reporting [harrassment](offence), no [screenshot](~proof) tho", "so this dude says hell trade me his mount for 5000 gold and i go first like an idiot and he just logs off and now hes in town doing it to other ppl, straight up [scamming](offence), i have [screenshots](proof)"]
  crash_help: ["runs fine on my pc but crashes on [xbox](platform)"]
  missing_purchase: ["paid [$19.99](amount) [tues](day) for 2000 gems, got nothing", "My son, aged 12, bought a pack for [£8](amount) on [Sunday](day) and it has not appeared."]
  move_server: ["im on america, move me to [europe](region) [saturday](day)"]
  recover_account: ["havent logged in for 3 yrs and the email is dead, want my acct back"]
following:
  - ["how much is a transfer", "transfers", "k send me to [america](region)", "move_server"]
  - ["how long do tickets take", "wait", "appeals too?", "wait"]
  - ["what are the specs", "specs", "my potato is gonna cry", "chat"]
