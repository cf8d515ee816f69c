name: Clover Hill Animal Sanctuary
tasks:
  sponsor_animal:
    description: sponsor one of our animals
    examples: ["sponsor an animal", "I'd like to sponsor a donkey", "set up a sponsorship", "sponsorship as a gift"]
    slots:
      animal: {type: choice, values: ["donkey", "pig", "goat", "chicken"], ask: "Which animal would you like to sponsor?"}
      amount: {type: money, ask: "How much each month?"}
      dedication: {type: text, ask: "What message should go on the certificate?"}
      newsletter: {type: bool, ask: "Want our newsletter?"}
faq:
  - {ask: ["what do sponsors get", "what's in the pack"], answer: pack}
  - {ask: ["can I visit", "visiting hours"], answer: visiting}
  - {ask: ["is it tax deductible", "are you a 501c3"], answer: tax}
  - {ask: ["what is the minimum amount"], answer: minimum}
  - {ask: ["how is the money spent"], answer: spending}
messages:
  sponsor_animal: ["i want to sponsor a pig", "my niece is goat obsessed and id love one supported in her name", "fell for your old gray donkey and i have ten bucks a month to spare", "sponsership", "can i chip in monthly for one of the hens", "Hi! Saw the video of Waffles learning to walk again and cried. I'd like to help pay for his keep.", "sign me up as a sponsor", "our class has voted to back one of your animals this year"]
  pack: ["does a sponsor receive anything in the mail", "is a photo included", "curious about the perks", "whats in the welcome kit"]
  visiting: ["open to the public?", "kids want to come see the animals", "what days can we stop by"]
  tax: ["can i write it off", "my accountant needs to know your nonprofit status", "do gifts count for the irs"]
  minimum: ["whats the least i can give", "is $3 too little", "lowest monthly level"]
  spending: ["how much goes to overhead", "what do donations pay for", "id like to know where the cash ends up"]
  other_request: ["will you sponsor our little league team", "i want to buy a goat", "take in my rooster, neighbors are complaining", "stop my existing sponsorship", "rent a donkey for our nativity", "i need a vet for my dog", "sign me up to volunteer", "come get the raccoon out of my attic", "id like to adopt a kitten", "reserve the barn for a birthday party"]
  other_question: ["how long do donkeys live", "what can pigs not eat", "how many sponsors do you have", "do you sell the eggs", "why do goats have weird pupils", "how many acres is the farm", "who founded it", "do you have any paid jobs", "where do the animals come from"]
  chat: ["donkeys have the kindest eyes", "a goat ate my map once", "pigs are smarter than my brother", "grew up on a farm in iowa", "your videos make my day", "its so humid today", "stuck in line at the dmv", "i just made banana bread", "my dog is snoring next to me"]
answers:
  pack: "Sponsors get a certificate, a photo and two updates a year."
  visiting: "We're open to visitors on weekends from 11 to 4."
  tax: "We're a 501(c)(3), so gifts are deductible. Receipts go out in January."
  minimum: "Sponsorship starts at $5 a month."
  spending: "Ninety cents of each dollar pays for feed, bedding and vet care."
during:
  sponsor_animal:
    - ["animal", "one of the burros", "= donkey"]
    - ["animal", "the oinky one in the mud", "= pig"]
    - ["animal", "a rescued battery hen", "= chicken"]
    - ["animal", "the billy with the beard and horns", "= goat"]
    - ["animal", "long ears, goes hee haw", "= donkey"]
    - ["animal", "that big potbellied hog", "= pig"]
    - ["animal", "the rooster", "= chicken"]
    - ["animal", "a nigerian dwarf nanny or one of her kids", "= goat"]
    - ["animal", "an alpaca", "= none"]
    - ["animal", "snow leopard", "= none"]
    - ["animal", "a dairy cow", "= none"]
    - ["animal", "bunny rabbit please", "= none"]
    - ["amount", "how low can i go", "minimum"]
    - ["amount", "what does it actually go toward", "spending"]
    - ["dedication", "what else comes with it", "pack"]
    - ["newsletter", "can we come meet him", "visiting"]
    - ["confirm", "can i claim this on my taxes", "tax"]
    - ["animal", "do we get a picture of them", "pack"]
    - ["confirm", "are you open saturdays", "visiting"]
    - ["animal", "is there a smallest amount you accept", "minimum"]
    - ["amount", "is this deductible", "tax"]
    - ["amount", "how old is she", "other_question"]
    - ["newsletter", "do they get cold in winter", "other_question"]
    - ["animal", "do they all get along", "other_question"]
    - ["confirm", "also ship me a bag of manure for my roses", "other_request"]
    - ["newsletter", "add a tshirt and a calendar", "other_request"]
    - ["amount", "can you board my horse in august", "other_request"]
    - ["amount", "id take them all home if i could", "chat"]
    - ["newsletter", "she's gonna flip when she opens it", "chat"]
    - ["animal", "yall are doing gods work", "chat"]
    - ["animal", "gotta be a [goat](animal), [$10](amount) a month", "answer"]
    - ["animal", "was thinking [pig](~animal) but the kids say [donkey](animal)", "answer"]
    - ["amount", "i can swing [fifteen dollars](amount)", "answer"]
    - ["amount", "would [$8](amount) be alright? im on a fixed income", "answer"]
    - ["dedication", "[Happy 9th birthday Josie, love Aunt Bea](dedication)", "answer"]
    - ["dedication", "please put [In memory of Walt, who never met a stray he didn't feed](dedication)", "answer"]
    - ["dedication", "how about [Thanks for everything, Coach](dedication)", "answer"]
    - ["dedication", "[Don't ever stop being stubborn](dedication) lol he'll get it", "answer"]
    - ["newsletter", "bump it to [$20](amount), why not", "change"]
    - ["confirm", "she's turning ten! [Happy 10th birthday Josie](dedication)", "change"]
    - ["confirm", "can i do a [chicken](animal) rather than the [goat](~animal)", "change"]
    - ["newsletter", "[$12](amount) not [$21](~amount), typo", "change"]
    - ["newsletter", "always up for more animal pics", "yes"]
    - ["newsletter", "my inbox is a disaster already", "no"]
    - ["newsletter", "id never read it", "no"]
    - ["confirm", "lets do it", "yes"]
    - ["confirm", "uh uh, thats incorrect", "no"]
    - ["amount", "just saw my bank balance, gonna have to drop this", "cancel"]
    - ["dedication", "oh stop the whole thing, my husband already signed up", "cancel"]
    - ["confirm", "call it off, she wants a bike instead", "cancel"]
    - ["dedication", "no message needed", "skip"]
    - ["newsletter", "youve been so helpful thank you", "thanks"]
    - ["animal", "my sister has the goat so ill take a [pig](animal)", "answer"]
    - ["amount", "just cancelled a 16 dollar netflix so [$12](amount)", "answer"]
    - ["dedication", "its for his 40th so put [Still a stubborn old mule, love Kate](dedication)", "answer"]
    - ["animal", "[chicken](animal) for [$7](amount) a month", "answer"]
    - ["amount", "[$30](amount), and skip the [newsletter](~newsletter)", "answer"]
    - ["confirm", "inbox is drowning, unhook me from the [newsletter](~newsletter)", "change"]
    - ["dedication", "ran the numbers and [$20](~amount) is a stretch, drop to [$10](amount)", "change"]
    - ["done", "she just told me her favorite is the [donkey](animal), can you switch", "change"]
    - ["amount", "[$50](amount). can i write that off on my taxes", "answer + tax"]
    - ["newsletter", "sure. when can we come meet him", "yes + visiting"]
    - ["confirm", "yes and id like to volunteer mucking out too", "yes + other_request"]
    - ["newsletter", "id never turn down goat pictures", "yes"]
    - ["newsletter", "I get quite enough mail as it is", "no"]
    - ["confirm", "ok as long as i can stop whenever. can i?", "other_question"]
    - ["animal", "how long do donkeys live", "other_question"]
    - ["amount", "can i bring carrots to feed them on a sunday", "other_question"]
    - ["amount", "lowest i can go?", "minimum"]
    - ["amount", "money's tight, maybe after the holidays", "cancel"]
    - ["animal", "whoever gets picked the least, you decide", "pick"]
    - ["dedication", "doesnt need to say anything", "skip"]
openings:
  sponsor_animal: ["my niece turns 9 on the 14th and id like to sponsor a [goat](animal) for her", "[pig](animal) [$15](amount)/mo no [newsletter](~newsletter)", "I gave $100 at Christmas and would now like to do [$20](amount) a month for a [donkey](animal).", "we have 3 chickens at home but the kids want to sponsor a [pig](animal)", "sponsor a [chicken](animal) at [5 bucks](amount) and have the certificate say [happy retirement cluck cluck](dedication)", "want to sponsor in my moms name, certificate should read [In loving memory of Ruth](dedication)", "[donkey](animal), [ten dollars](amount) monthly, write [for amir from baba](dedication), and i take the [newsletter](newsletter) also", "we came out last Saturday with the grandkids and there was this one old fellow with a bent ear who followed us along the whole fence and I haven't stopped thinking about him, so I'd like to sponsor a [donkey](animal), maybe [$25](amount) a month", "my friend Tasha sponsors 2 goats with you and i wanna do something similar", "can spare [$8](amount) a month for one of ur animals", "sign me up for a [goat](animal) and the [newsletter](newsletter)"]
following:
  - ["whats the least i can give", "minimum", "ok [$5](amount) for a [chicken](animal) then", "sponsor_animal"]
  - ["can we visit", "visiting", "weekdays too or no", "visiting"]
  - ["where does the money go", "spending", "bet those pigs eat a ton", "chat"]
