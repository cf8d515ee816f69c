name: Burrow Hosting
tasks:
  site_down:
    description: customer's website is unreachable
    examples: ["my site is down", "website not loading", "getting a 503"]
    slots:
      domain: {type: pattern, regex: '[a-z0-9-]+\.[a-z.]+', ask: "Which domain?"}
  register_domain:
    description: buy a new domain
    examples: ["register a domain", "buy a domain name", "I want a new .com"]
    slots:
      domain: {type: text, ask: "Which name?"}
  renew_domain:
    description: extend an existing domain
    examples: ["renew my domain", "my domain is expiring", "extend registration"]
    slots:
      years: {type: number, ask: "How many years?"}
  transfer_domain:
    description: move a domain to or from another registrar
    examples: ["transfer my domain", "I need my auth code", "move domain to you"]
    slots:
      direction: {type: choice, values: [in, out], ask: "In or out?"}
  restore_backup:
    description: restore site from a backup
    examples: ["restore a backup", "roll back my site", "I deleted my files"]
    slots:
      day: {type: date, ask: "Back to which day?"}
      database: {type: bool, ask: "Database too?"}
  create_mailbox:
    description: add an email account
    examples: ["create a mailbox", "add an email address", "new email account"]
    slots:
      address: {type: email, ask: "What address?"}
faq:
  - {ask: ["what are your nameservers"], answer: nameservers}
  - {ask: ["how often do you back up", "how long are backups kept"], answer: backups}
  - {ask: ["is SSL included", "do I get https"], answer: ssl}
  - {ask: ["IMAP settings", "what is the SMTP server"], answer: mailsettings}
messages:
  site_down: ["site's down", "customers say the shop page just spins and times out", "502 bad gateway on everything", "Hi, we launched a sale an hour ago and now nobody can reach us. Losing orders here!", "my blog is offline, whats going on"]
  register_domain: ["id like to register a domain", "can I grab mossandfern.example if nobody has it", "starting a bakery and need a web address for it", "new domain", "Hey, we're rebranding next month. I want to snap up the name before someone else does."]
  renew_domain: ["renew domain 2 years", "got an email saying my .org runs out friday, I want to keep it", "dont let my web address lapse", "domain renewel", "Hello, our name expired yesterday while I was away. Can I pay for another year?"]
  transfer_domain: ["transfer a domain in", "EPP code please", "my name's registered elsewhere and I want it with you", "Hi, our agency is taking over and uses another registrar. Please release the domain to them.", "switching registrars"]
  restore_backup: ["restore yesterday's backup", "plugin update wrecked the layout, put it back how it was monday", "oops dropped the wrong table", "rollback pls", "Hi, my intern wiped the uploads folder. Can you recover it from last night's copy?"]
  create_mailbox: ["add a mailbox", "set up sales@mossandfern.example", "new starter needs her own inbox", "can I have an info@ as well", "Hello, we all share one email at the moment and it's chaos. I'd like a separate one made for accounts."]
  nameservers: ["ns records?", "what do I put for ns1 and ns2", "which nameservers should I point to"]
  backups: ["are backups nightly", "how far back do your snapshots go"]
  ssl: ["do certificates cost extra", "does the padlock come with the basic plan"]
  mailsettings: ["what port for outgoing mail", "outlook is asking for the incoming server name", "imap details"]
  other_request: ["design a new website for me", "renew my antivirus subscription", "register my company for VAT", "restore my iPhone photos", "write some blog posts for us", "run our social media ads"]
  other_question: ["what's the most expensive domain ever sold", "is my site's colour scheme any good", "what's the best time to send a marketing email", "are you hiring", "do you use renewable power"]
  chat: ["my site had its busiest day ever", "I own 14 domains and use one, ha", "built my first web page in 1998", "the new control panel is slick", "off camping this weekend", "my coffee's gone cold again"]
answers:
  nameservers: "Our nameservers are ns1.burrow.example and ns2.burrow.example."
  backups: "We back up every site nightly at 2am and keep each backup for 30 days."
  ssl: "Every domain gets a free SSL certificate for https, renewed automatically."
  mailsettings: "Use mail.burrow.example for both IMAP (port 993) and SMTP (port 587), with your full address as the username."
during:
  site_down:
    - ["domain", "could be dns, what should the ns records point at", "nameservers"]
    - ["confirm", "i think the last update broke it, roll me back to a backup", "restore_backup"]
    - ["domain", "of course it dies on launch day", "chat"]
    - ["domain", "its my shop [willowcandles.example](domain), been blank since breakfast", "answer"]
    - ["confirm", "typo, [jbplumbing.example](domain) not [jbplumming.example](~domain)", "change"]
    - ["domain", "oh its loading now, mustve been my wifi", "cancel"]
    - ["confirm", "quick as you can, im losing orders", "yes"]
    - ["domain", "is there an engineer i can actually talk to", "person"]
    - ["domain", "get me an engineer not a bot", "person"]
  register_domain:
    - ["domain", "does it come with the padlock thing", "ssl"]
    - ["confirm", "do i pay extra for a cert on it", "ssl"]
    - ["confirm", "ill want an email account on it too", "create_mailbox"]
    - ["domain", "can you design me a logo", "other_request"]
    - ["domain", "all the good names are taken these days", "chat"]
    - ["domain", "is [bakedbybea.example](domain) going? thats the one i want", "answer"]
    - ["confirm", "wife prefers [beasbakes.example](domain), can we go with that", "change"]
    - ["domain", "still deciding gimme a mo", "unsure"]
    - ["domain", "[pawprints.example](domain), does it come with https", "answer + ssl"]
  renew_domain:
    - ["years", "is https still included if i do", "ssl"]
    - ["years", "do you hide my details on whois", "other_question"]
    - ["confirm", "btw my other site is throwing a 503", "site_down"]
    - ["years", "i always forget so do [5](years) and be done with it", "answer"]
    - ["years", "can i just do [1](years) for now", "answer"]
    - ["confirm", "bit pricey, knock it down to [2](years)", "change"]
    - ["years", "did 1 last time and nearly lost it, [5](years)", "answer"]
    - ["done", "boss will only sign off [3](years), not [5](~years)", "change"]
    - ["years", "is 10 years any cheaper", "other_question"]
    - ["confirm", "yep and i need another mailbox", "yes + create_mailbox"]
  transfer_domain:
    - ["direction", "from godaddy over to you", "= in"]
    - ["direction", "im leaving you for cloudflare", "= out"]
    - ["direction", "bringing it to burrow", "= in"]
    - ["direction", "away to another registrar", "= out"]
    - ["direction", "i want you guys to take it over from my current lot", "= in"]
    - ["direction", "just between two of my own burrow accounts", "= none"]
    - ["direction", "neither, to another customer of yours", "= none"]
    - ["confirm", "which name servers do i put once its moved", "nameservers"]
    - ["direction", "will the site go offline during the move", "other_question"]
    - ["direction", "[out](direction) im afraid, my agency wants everything in one place", "answer"]
    - ["confirm", "got that backwards, [in](direction) not [out](~direction)", "change"]
    - ["direction", "im leaving you for another provider", "= out"]
  restore_backup:
    - ["day", "how far back do they go", "backups"]
    - ["database", "are they taken every night?", "backups"]
    - ["database", "oh and my domain runs out next week, need to extend it", "renew_domain"]
    - ["day", "it was fine [last friday](day) before i touched the theme", "answer"]
    - ["day", "could you go to [yesterday](day)? i wiped the uploads folder this morning", "answer"]
    - ["database", "go back to [sunday](day), [monday](~day) was already broken", "change"]
    - ["database", "files only, id lose this weeks orders otherwise", "no"]
    - ["database", "the whole lot, the tables are trashed as well", "yes"]
    - ["day", "got hacked friday so [wednesday](day) to be safe", "answer"]
    - ["day", "[yesterday](day), with the [database](database)", "answer"]
    - ["day", "[3 march](day) but no [db](~database)", "answer"]
    - ["database", "id lose this weeks orders, so files only", "no"]
    - ["database", "the whole shebang", "yes"]
    - ["confirm", "wait exclude the [database](~database)", "change"]
    - ["database", "go one further back actually, [the 7th](day)", "change"]
    - ["confirm", "yes but will the site be offline while it runs? tell me that first", "other_question"]
    - ["day", "how far back do they go?", "backups"]
    - ["day", "think i can fix it by hand, stand down", "cancel"]
  create_mailbox:
    - ["address", "what do i type into outlook to hook it up", "mailsettings"]
    - ["confirm", "whats the outgoing port for it", "mailsettings"]
    - ["address", "new starter so [kim@willowcandles.example](address) pls", "answer"]
    - ["address", "youve been a big help btw, cheers", "thanks"]
    - ["address", "info@ is taken so [hello@clayworks.example](address)", "answer"]
    - ["address", "[sales@clayworks.example](address) whats the imap port", "answer + mailsettings"]
    - ["address", "how many GB does a mailbox hold", "other_question"]
openings:
  site_down: ["[fernbakery.example](domain) giving 502 for the last 20 mins", "my other site is fine but [clayworks.example](domain) wont load", "customers saying website no open, please urgent"]
  register_domain: ["already own mossandco.example, want to grab [mossandcompany.example](domain) too", "buy [tinkerbikes.example](domain)"]
  renew_domain: ["domain expires in 9 days, add [2](years) years"]
  transfer_domain: ["been with another registrar 6 yrs, want to transfer [in](direction) to you"]
  restore_backup: ["rollback [tues](day) incl [db](database)", "plugin update on the 12th wrecked it, restore [the 11th](day), dont touch the [database](~database)", "So my nephew said he would just tidy up the menu and now the whole shop is in Portuguese and the photos are gone and he has stopped answering his phone, can you put it all back how it was on [Sunday](day), [database](database) and everything"]
  create_mailbox: ["new starter on monday needs [priya@fernbakery.example](address) setting up"]
following:
  - ["do you keep backups", "backups", "thank god, put it back to [last monday](day)", "restore_backup"]
  - ["imap server?", "mailsettings", "and outgoing", "mailsettings"]
  - ["do i pay for ssl", "ssl", "old host charged me 60 a year for that", "chat"]
