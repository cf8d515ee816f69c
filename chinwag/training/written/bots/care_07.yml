name: Truebite Orthodontics
tasks:
  book_consult:
    description: book a consultation about straightening teeth
    examples: ["book a consultation", "I want braces", "I'm interested in aligners", "straighten my teeth"]
    slots:
      patient: {type: name, ask: "Who is it for?"}
      age: {type: number, ask: "How old is the patient?"}
      day: {type: date, ask: "Which day works?"}
  book_adjustment:
    description: book a routine brace adjustment
    examples: ["book an adjustment", "my braces need tightening", "routine brace check"]
    slots:
      day: {type: date, ask: "What day?"}
      time: {type: time, ask: "What time?"}
  repair_brace:
    description: get a broken brace repaired
    examples: ["my brace is broken", "a bracket came off", "I need a brace repair"]
    slots:
      part: {type: choice, values: [bracket, wire, band], ask: "Which part is the trouble?"}
      painful: {type: bool, ask: "Is it hurting?"}
      time: {type: time, ask: "What time can you get here?"}
  replace_retainer:
    description: order a replacement retainer
    examples: ["I lost my retainer", "order a new retainer", "replacement retainer"]
    slots:
      chart: {type: pattern, regex: 'TB-\d{4}', ask: "What's your chart number?"}
      arch: {type: choice, values: [upper, lower, both], ask: "Upper, lower or both?"}
faq:
  - {ask: ["how much do braces cost", "do you have payment plans"], answer: cost}
  - {ask: ["how long does treatment take"], answer: treatment_time}
  - {ask: ["what can I eat with braces", "foods to avoid"], answer: food}
  - {ask: ["how do I clean my retainer", "how do I brush with braces"], answer: cleaning}
  - {ask: ["can I play sports with braces"], answer: sports}
messages:
  book_consult: ["my daughters front teeth are coming in on top of each other", "ive hated my gap for 30 years and im finally doing something", "Our dentist says Eli has a crossbite and should be seen by a specialist. He's 11. When could you take a look?", "invisaline consult", "getting married next fall, want to fix my crooked smile", "new patient, overbite, free monday"]
  book_adjustment: ["its been six weeks so shes due", "need my next wire change", "tightning appt after school thurs", "Hi, we had to miss Noah's regular visit because of a field trip. Nothing's wrong, he just needs the usual.", "time for my progress check and new colors", "put me in for the every other month thing on the 12th"]
  repair_brace: ["something metal is stabbing my cheek", "bit a pretzel and one of the squares is sliding around", "wire poped out", "My son took an elbow at recess. His teeth seem fine but part of the brace is dangling.", "ring on my back tooth came loose", "can u glue a bit back on today"]
  replace_retainer: ["it went in the trash with her lunch tray", "the puppy chewed my night time plastic thing", "retianer cracked in half", "I finished with you two years ago and I've left my retainers in a hotel in Denver. Can you make more?", "spare set for TB-2210", "sat on my top retainer"]
  cost: ["ballpark for clear aligners", "can we spread it monthly", "whats the full price for metal"]
  treatment_time: ["how many months do people wear them", "is it usually over in a year", "typical time start to finish"]
  food: ["is popcorn banned", "can he chew gum", "what snacks are safe with brackets"]
  cleaning: ["retainer smells, what do i soak it in", "how are you supposed to floss round all this"]
  sports: ["does she need a special mouthguard for hockey", "is wrestling ok with them on"]
  other_request: ["i need a cavity filled", "order me a knee brace", "make an adjustment to my bill", "whiten my teeth", "write a school excuse for yesterday", "pull my wisdom tooth"]
  other_question: ["did the egyptians have braces", "will i set off airport scanners", "what is a lawyers retainer", "did the doctor have braces as a kid", "whats the wifi password in the lobby"]
  chat: ["she hasnt stopped smiling since they came off", "i had headgear in the 80s, still not over it", "his brother calls him metal mouth", "picture day tomorrow lol", "our team made the playoffs"]
answers:
  cost: "Braces start at $4,200 and aligners at $4,800, payable over 24 months with no interest."
  treatment_time: "Most treatment takes 12 to 24 months."
  food: "Avoid hard or sticky food such as popcorn, nuts, gum and caramel."
  cleaning: "Brush after meals and use a floss threader. Clean retainers with cool water and mild soap."
  sports: "Sports are fine. Wear an orthodontic mouthguard for anything with contact."
during:
  book_consult:
    - ["day", "what sort of money are we talking overall", "cost"]
    - ["age", "would they be off before prom, how long is it normally", "treatment_time"]
    - ["confirm", "he plays football, would he have to quit", "sports"]
    - ["day", "her big sister is due a tightening too", "book_adjustment"]
    - ["patient", "my stepson, [Mateo Ruiz](patient), hes [13](age)", "answer"]
    - ["age", "dont laugh, [47](age)", "answer"]
    - ["day", "theres no school [friday](day)", "answer"]
    - ["day", "shes [12](age) not [11](~age), birthday was last week", "change"]
    - ["age", "whats age got to do with it", "why"]
    - ["age", "prefer not to say", "skip"]
    - ["patient", "he gets those teeth from his dad", "chat"]
    - ["confirm", "lets not, my ex already booked somewhere else", "cancel"]
    - ["age", "turns 15 in june so [14](age)", "answer"]
    - ["patient", "[eli park](patient), he's [9](age)", "answer"]
    - ["day", "[monday](day). roughly what are we looking at for braces", "answer + cost"]
    - ["age", "is 7 too young for aligners", "other_question"]
    - ["confirm", "aged her a year by accident, she's [12](age)", "change"]
    - ["confirm", "ok as long as you take Delta Dental, do you?", "other_question"]
    - ["day", "let me see what her dad thinks, we'll hold off", "cancel"]
  book_adjustment:
    - ["day", "oh wait she says a piece just snapped off", "repair_brace"]
    - ["time", "is corn on the cob allowed", "food"]
    - ["time", "any tips for getting gunk out from behind the wire", "cleaning"]
    - ["day", "[october 9](day) at [3:40](time) if you have it", "answer"]
    - ["time", "bus gets in at [4](~time) so [4:20](time)", "answer"]
    - ["confirm", "forgot band practice, do [tuesday](day)", "change"]
    - ["confirm", "ignore me, the original time is good", "keep"]
    - ["day", "whats the most popular color kids pick", "other_question"]
    - ["confirm", "works for us", "yes"]
    - ["time", "practice gets out at 3:30 so [4:15](time)", "answer"]
    - ["day", "[wed](day) [8am](time)", "answer"]
    - ["done", "shoot i have a test then, bump it to [friday](day)", "change"]
    - ["confirm", "yep and my sister needs a new retainer", "yes + replace_retainer"]
    - ["time", "can i pick new colors at this visit", "other_question"]
  repair_brace:
    - ["part", "the little square glued on the tooth", "= bracket"]
    - ["part", "long thin piece that runs across", "= wire"]
    - ["part", "metal ring that goes round the molar", "= band"]
    - ["part", "the expander in the roof of his mouth", "= none"]
    - ["painful", "its rubbed her cheek raw", "yes"]
    - ["painful", "just annoying really", "no"]
    - ["painful", "hold on ill ask him", "unsure"]
    - ["time", "can leave work and be there [1:30](time)", "answer"]
    - ["time", "looked again, its the [wire](part), the [bracket](~part) is still on", "change"]
    - ["confirm", "remind me what he shouldnt be eating", "food"]
    - ["part", "i cant describe it, get me a real person", "person"]
    - ["part", "wire's fine, its a [bracket](part)", "answer"]
    - ["part", "the metal ring around my back molar", "= band"]
    - ["painful", "its shredding my cheek", "yes"]
    - ["painful", "can barely feel it", "no"]
    - ["confirm", "got some wax on it so you can take off [painful](~painful)", "change"]
    - ["painful", "yes!! i can get there by [11](time)", "yes + answer"]
    - ["confirm", "so popcorn's out?", "food"]
  replace_retainer:
    - ["arch", "just the top", "= upper"]
    - ["arch", "the whole set is gone", "= both"]
    - ["arch", "bottom teeth", "= lower"]
    - ["chart", "sticker on the case has [TB-0937](chart)", "answer"]
    - ["confirm", "do [both](arch) actually, the other ones going yellow", "change"]
    - ["confirm", "can the new one go in the dishwasher to wash it", "cleaning"]
    - ["chart", "my husband wants his straightened now too, can he come see you", "book_consult"]
    - ["arch", "could you put a gps tracker in it", "other_request"]
    - ["chart", "no clue, my mom has all that", "skip"]
openings:
  book_consult: ["consult for [maya goldberg](patient), [13](age), [thurs](day)", "I had braces at 12 but I'm [34](age) now and they've shifted, can someone take a look", "This is Denise Carter calling about my son [jaylen](patient), his teeth are crowded", "so our dentist has been saying since she was 8 that we should see an orthodontist about the overbite and we kept putting it off and now [Sofia](patient) is [eleven](age) and getting self conscious, do you have anything [next Tuesday](day)"]
  book_adjustment: ["last tightening was march 3, need the next one [april 14](day) at [4](time)", "due for my 6 week adjustment"]
  repair_brace: ["[wire](part) popped out, [hurts](painful) bad, can be there [2:30](time)", "[braket](part) came off at lunch, no [pain](~painful) tho", "picture day is friday and something on my braces just broke"]
  replace_retainer: ["dog ate my [bottom](arch) retainer, chart [TB-4471](chart)", "still have the lower but lost the [upper](arch) retainer"]
following:
  - ["how much are braces", "cost", "and the clear ones?", "cost"]
  - ["how long does it take", "treatment_time", "ok get me in for a consult, im [27](age)", "book_consult"]
  - ["can he still play football", "sports", "he'll be so relieved", "chat"]
