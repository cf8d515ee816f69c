name: Paper Heron Sewing Patterns
tasks:
  resend_download:
    description: send the download link for a bought PDF pattern again
    examples: ["resend my download", "my link expired", "I didn't get my pattern", "I lost the PDF"]
    slots:
      email: {type: email, ask: "Which email did you buy with?"}
  report_error:
    description: report a mistake in a pattern
    examples: ["there is a mistake in the pattern", "the pieces don't match", "typo in the instructions"]
    slots:
      pattern: {type: text, ask: "Which pattern?"}
      page: {type: number, ask: "Which page?"}
faq:
  - {ask: ["how do I print the pattern", "printer settings", "can I print at a copy shop", "A4 or letter"], answer: printing}
  - {ask: ["can I sell what I make", "commercial use"], answer: licence}
  - {ask: ["are seam allowances included"], answer: seams}
  - {ask: ["which size should I make", "size chart", "I'm between sizes"], answer: sizing}
  - {ask: ["are they beginner friendly", "skill level"], answer: level}
  - {ask: ["how much fabric do I need", "yardage"], answer: fabric}
  - {ask: ["do you sell paper patterns", "is it digital only"], answer: paper}
  - {ask: ["do you give refunds"], answer: refunds}
messages:
  resend_download: ["can you resend my pattern", "paid an hour ago and my inbox is empty, checked spam", "My laptop died and took all my files with it. I bought the Marsh dress last spring, could I have it again?", "link says 404", "download limit reached??", "new link to bea@example.com pls", "bought it on my phone and no clue where the file went", "wheres my pdf"]
  report_error: ["found a mistake in the trouser pattern", "step 9 mentions piece H but there is no piece H", "I've measured three times and the size 14 sleeve notch is an inch off from the armhole. The other sizes are fine, so I think it's a drafting slip.", "errata for you", "front and back yoke labels are swapped", "pg 6 says 5/8 inch = 2.5cm, that cant be right", "cutting list leaves out the collar stand, thought youd want to know"]
  printing: ["actual size or fit to page?", "is there an A0 version for the print shop", "what scale do i set so the test square is right", "will it work on US letter"]
  licence: ["am i allowed to put finished bags on etsy", "ok to make these for a craft fair stall", "can a small business use your designs for garments to sell"]
  seams: ["do i need to add SA", "is the 1.5cm already on the pieces", "do i cut on the line or leave extra for seams"]
  sizing: ["bust says 12 hips say 16, which do i cut", "where are the body measurements", "what size for a 38 inch chest"]
  level: ["ive only ever made a cushion, will i cope", "how hard is the jacket", "ok for a total newbie?", "do you need lots of experience"]
  fabric: ["is 2 metres enough for the wrap dress", "how many yards of 45 inch", "how much linen should i buy"]
  paper: ["do i get anything in the post or just a file", "is there a tissue version in an envelope", "pdf only?"]
  refunds: ["whats your policy on money back for digital items", "are sales final"]
  other_request: ["sew the dress for me", "my sewing machine shows an error, can you repair it", "draft me a custom pattern from this photo", "send me three metres of denim", "come and speak at our guild", "delete my data"]
  other_question: ["what software do you draft patterns in", "which sewing machine brand is best", "when is your next pattern coming out", "why the heron", "what country are you in"]
  chat: ["sewed a sleeve on inside out twice tonight", "my fabric stash is out of control", "wore my first handmade top to work!", "husband used my good shears on cardboard", "the baby finally napped", "storm knocked our fence down"]
answers:
  printing: "Print at 100% on A4 or letter and check the test square. An A0 file for copy shops is included."
  licence: "You may sell up to 50 handmade items a year from each pattern if you credit Paper Heron."
  seams: "Yes, a 1.5cm (5/8 inch) seam allowance is included on every piece."
  sizing: "Go by the body measurements on page 2. If you're between sizes, pick by bust and grade out at the hip."
  level: "Most patterns suit a confident beginner, and each has a difficulty rating and illustrated steps."
  fabric: "Fabric amounts are on page 3 of each pattern. Tops take about 1.5m and dresses about 3m."
  paper: "Our patterns are PDF downloads only. We don't sell printed copies."
  refunds: "We can't refund downloads, unless you bought the same pattern twice or the file is faulty."
during:
  resend_download:
    - ["email", "once ive got it do i pick fit to page or actual size", "printing"]
    - ["email", "cant you just post me a tissue version", "paper"]
    - ["confirm", "how many metres will i need for it", "fabric"]
    - ["email", "if it still wont open can i have my money back", "refunds"]
    - ["confirm", "am i allowed to make these for my etsy", "licence"]
    - ["confirm", "ive only ever sewn a cushion, will i cope", "level"]
    - ["email", "also i think theres a misprint in the other one i bought", "report_error"]
    - ["confirm", "oh and the trouser pattern has two pieces labelled the same, wanted to flag it", "report_error"]
    - ["email", "what sewing machine do you use yourself", "other_question"]
    - ["email", "my stash is taking over the spare room", "chat"]
    - ["email", "paid by paypal so itll be [m.fairley@example.com](email)", "answer"]
    - ["email", "could you try [stitchwitch@example.net](email)? laptop died and took everything with it", "answer"]
    - ["email", "it was a gift from my sister, she used [carys.j@example.org](email)", "answer"]
    - ["confirm", "no wait i was still on [annab@example.com](email) back then", "change"]
    - ["confirm", "theres a dot in it, [jo.reed@example.com](email) not [joreed@example.com](~email)", "change"]
    - ["confirm", "yes please, fabrics washed and waiting", "yes"]
    - ["confirm", "no i cant get into that inbox", "no"]
    - ["email", "ah its in my junk folder, dont worry", "cancel"]
    - ["email", "hmm ive got three, give me a mo to check", "unsure"]
    - ["email", "why does it matter which one", "why"]
    - ["email", "i use gmail now but back then it was [ro.king@post.net](email)", "answer"]
    - ["email", "paypal is my husbands but the order was [tess@mail.com](email)", "answer"]
    - ["confirm", "fat fingers, its [anya.v@mail.com](email) not [anya.b@mail.com](~email)", "change"]
    - ["email", "[jmoss@mail.com](email) and what scale do i print at", "answer + printing"]
    - ["confirm", "yes and i spotted a mistake in it too", "yes + report_error"]
    - ["confirm", "ping it over", "yes"]
    - ["confirm", "ok if its the updated version, is it?", "other_question"]
    - ["email", "oh there it is in my junk folder, as you were", "cancel"]
    - ["email", "copy shop file in there too?", "printing"]
    - ["email", "could be any of three, i honestly dont remember", "skip"]
    - ["email", "is there a projector file", "other_question"]
  report_error:
    - ["page", "or am i meant to add the 5/8 myself", "seams"]
    - ["page", "my bust is a 12 and hips a 16, which do i cut", "sizing"]
    - ["pattern", "could it be my printer scaling, what should it be set to", "printing"]
    - ["confirm", "is the allowance already built in to the pieces", "seams"]
    - ["page", "i cant look it up, my links expired, can you send a new one", "resend_download"]
    - ["confirm", "and i never got the pdf for the skirt i bought yesterday", "resend_download"]
    - ["page", "are you going to bring out any menswear", "other_question"]
    - ["page", "me and my seam ripper are very close these days", "chat"]
    - ["confirm", "add me to your pattern tester list too", "other_request"]
    - ["pattern", "its the [marsh wrap dress](pattern), notches dont line up on page [14](page)", "answer"]
    - ["page", "the bit with the collar diagram, [9](page) i think", "answer"]
    - ["pattern", "im halfway through the [egret blouse](pattern) and got stuck", "answer"]
    - ["page", "would it be [22](page)? the corner got cut off my printout", "answer"]
    - ["pattern", "page [6](page) of the [reed trousers](pattern), my whole class spotted it", "answer"]
    - ["page", "sorry its the [willow jacket](pattern), im making two things at once", "change"]
    - ["confirm", "page [17](page) not [11](~page), didnt have my glasses on", "change"]
    - ["confirm", "can you put the [tern shorts](pattern) rather than the [tern skirt](~pattern)", "change"]
    - ["confirm", "do, might save someone else ruining good linen", "yes"]
    - ["page", "oh im an idiot i had it upside down, nothing to report", "cancel"]
    - ["page", "can we skip that, ive not got it in front of me", "skip"]
    - ["pattern", "can i chat to the designer directly", "person"]
    - ["page", "its step 14, on page [9](page)", "answer"]
    - ["pattern", "[Avocet Dress](pattern), page [6](page)", "answer"]
    - ["pattern", "page [11](page) of the [dunlin dungarees](pattern)", "answer"]
    - ["page", "muddled my birds, its the [Curlew Coat](pattern)", "change"]
    - ["done", "two sheets were stuck together, its really page [8](page)", "change"]
    - ["pattern", "[reed cami](pattern). are seam allowances on the pieces already", "answer + seams"]
    - ["confirm", "thats a different pattern to the one i said", "no"]
    - ["page", "will you pay for the 2m of linen i wasted", "other_question"]
    - ["page", "let me scroll and find it", "unsure"]
openings:
  resend_download: ["link expired, resend to [maud.sews@mail.com](email)", "bought 3 patterns in 2022 and my laptop has died with all of them on", "paid 20 mins ago and no pdf?? [kirsty.l@post.net](email)", "My granddaughter Ellie ordered it for me but with my address, [b.thorne@mail.com](email), and I cannot find the download", "i buy the pattern but file is not come"]
  report_error: ["typo [wren blouse](pattern) p[7](page)", "size 14 notches dont match on the [Marsh Trousers](pattern), page [12](page)", "made the Egret skirt no problem but the [tern jacket](pattern) has a mistake in it", "I have unpicked this collar four times and was about to give up sewing altogether when my friend pointed out that step 9 on page [5](page) of the [Plover Shirt](pattern) has the diagram back to front, so I thought you ought to know", "page [3](page) says cut 2 but it should be cut 4", "theres an error in one of your patterns"]
following:
  - ["do you post paper copies", "paper", "then send my pdf link again to [gwen@mail.com](email)", "resend_download"]
  - ["how much fabric for a top", "fabric", "a dress?", "fabric"]
  - ["can i sell things i make", "licence", "id be lucky to finish five a year", "chat"]
