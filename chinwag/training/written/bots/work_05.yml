name: Eastmere Imaging Core
tasks:
  reserve_scope:
    description: Reserve time on a microscope.
    examples: ["Reserve a microscope", "Book the confocal", "I need instrument time on Monday"]
    slots:
      scope: {type: choice, values: [confocal, electron, widefield], ask: "Which microscope?"}
      day: {type: date, ask: "Which date?"}
      length: {type: duration, ask: "How long a session?"}
      grant: {type: pattern, regex: 'G\d{5}', ask: "Which grant code?"}
  release_slot:
    description: Give up a reserved session.
    examples: ["Cancel my session", "Release my slot", "Remove my reservation"]
    slots:
      day: {type: date, ask: "Which date was the session?"}
  request_training:
    description: Request instrument training.
    examples: ["I need training", "Sign me up for an induction", "Teach me to use the SEM"]
    slots:
      trainee: {type: name, ask: "Who is to be trained?"}
      level: {type: choice, values: [undergraduate, phd, postdoc, faculty], ask: "What is their position?"}
      used_before: {type: bool, ask: "Any previous microscopy experience?"}
  instrument_fault:
    description: Report an instrument problem.
    examples: ["The microscope is broken", "Report an instrument problem", "Laser won't turn on", "Acquisition software froze"]
faq:
  - {ask: ["What are the hourly rates?", "How much does a session cost?"], answer: rates}
  - {ask: ["How do I get my images?", "How long is data kept?"], answer: data}
  - {ask: ["Can I work after hours?", "Is the core open at night?"], answer: access}
  - {ask: ["What is the cancellation policy?"], answer: latefee}
  - {ask: ["How do I acknowledge the core in a paper?"], answer: credit}
  - {ask: ["Which coverslips should I use?", "How should I mount samples?"], answer: prep}
messages:
  reserve_scope: ["book confocal tues 3 hrs", "my stained slides will be ready thursday and they fade fast", "anything open on the SEM this week?", "Hi all, reviewer 2 wants more z-stacks by the end of the month. Could I get on a scope Friday", "scope time", "ive got 40 sections waiting to be imaged"]
  release_slot: ["cancel my session tomorrow", "cells died so ive nothing to image in my 2pm slot", "someone else can have my friday booking", "im home with flu and im down for the confocal today", "take me off the calendar for monday", "unbook me"]
  request_training: ["need training on the confocal", "just joined the Park lab and have never touched one of these microscopes", "can somebody show my student the ropes on the widefield", "induction pls", "booking system says im not a certified user yet", "hello, I'd like to get signed off to run the SEM on my own. when could a tech teach me"]
  instrument_fault: ["488 laser wont come on", "stage is making a clicking noise and wont move in x", "theres a crack across the 63x objective", "SEM vacuum error", "can a tech come look, camera is giving pure black frames", "scope pc bluescreened mid scan again"]
  rates: ["whats the confocal per hour", "need your prices for a grant budget", "user fees"]
  data: ["where do my files end up", "how long before you wipe the image server", "not sure how to get my tiffs onto my laptop"]
  access: ["can i come in on weekends", "is it 24/7", "wondering about evening access"]
  latefee: ["do you bill no-shows", "how much notice to cancel without a charge"]
  credit: ["what wording do you want in our acknowledgments", "citing the facility", "should we thank the core in the manuscript"]
  prep: ["#1 or #1.5 coverslips?", "what mounting medium do you recommend", "unsure how slides should be prepared"]
  other_request: ["book the ultracentrifuge in biochem for me", "cancel my conference registration", "i want to sell you our old microscope", "sign me up for marathon training", "sequence these plasmids", "proofread my thesis chapter"]
  other_question: ["who invented the confocal", "what did the electron microscope cost to buy", "is the core getting a light sheet next year", "is there a cafe in the building", "who chairs the department now"]
  chat: ["got the most gorgeous mitochondria pics yesterday", "five hours in a dark room, i feel like a mole", "our paper got accepted!!", "pollen looks like alien planets up close", "it's snowing", "i need a nap"]
answers:
  rates: "Widefield is $15 an hour, confocal $35 and electron $60."
  data: "Images go to your lab's folder on the core share and are kept for 60 days."
  access: "Certified users have badge access at all hours, including weekends."
  latefee: "Cancel 24 hours ahead for free. Later cancellations and no-shows pay half."
  credit: "Please write: Imaging was performed at the Eastmere Imaging Core."
  prep: "Use #1.5 coverslips and a hard-set antifade medium, cured overnight."
during:
  reserve_scope:
    - ["length", "whats it per hour", "rates"]
    - ["day", "would my badge get me in on a sunday", "access"]
    - ["confirm", "if my cells arent ready do i still get charged for dropping it", "latefee"]
    - ["scope", "does coverslip thickness matter for these", "prep"]
    - ["grant", "how do i get the files off afterwards", "data"]
    - ["day", "btw our new rotation student needs an induction", "request_training"]
    - ["scope", "heads up the widefield lamp blew this morning", "instrument_fault"]
    - ["scope", "the SEM", "= electron"]
    - ["scope", "the laser scanning one with the pinhole", "= confocal"]
    - ["scope", "plain old epifluorescence", "= widefield"]
    - ["scope", "atomic force", "= none"]
    - ["day", "staining finishes the night before so [wednesday](day)", "answer"]
    - ["length", "could i hog it for [4 hours](length)? lots of tiles", "answer"]
    - ["grant", "PI says charge it to [G40218](grant)", "answer"]
    - ["scope", "[confocal](scope), [tomorrow](day), [90 min](length) should do", "answer"]
    - ["confirm", "use [G51177](grant), [G40218](~grant) ran out", "change"]
    - ["grant", "would [3 hours](length) be ok instead, i have lab meeting", "change"]
    - ["length", "[widefield](scope) is enough tbh, dont need [confocal](~scope)", "change"]
    - ["confirm", "all correct, book away", "yes"]
    - ["grant", "can i leave that blank for now", "skip"]
    - ["length", "how heavy is that thing", "other_question"]
    - ["day", "these neurons took me six weeks to grow", "chat"]
    - ["grant", "could you order me some antibodies", "other_request"]
    - ["day", "scratch it, just found contamination in every flask", "cancel"]
    - ["day", "staining finishes tuesday so [wednesday](day)", "answer"]
    - ["grant", "G11290 closed out, use [G58834](grant)", "answer"]
    - ["scope", "[electron](scope), [friday](day), [90 min](length)", "answer"]
    - ["scope", "the TEM", "= electron"]
    - ["grant", "z stacks take forever, stretch it to [4 hours](length)", "change"]
    - ["length", "[2 hrs](length). which coverslips do you want", "answer + prep"]
    - ["confirm", "per hour?", "rates"]
    - ["confirm", "yes provided the 63x oil is back on, is it?", "other_question"]
    - ["scope", "does the confocal have a heated stage", "other_question"]
    - ["day", "samples look awful, no point booking", "cancel"]
    - ["done", "clashes with my committee, move to [the 9th](day)", "change"]
    - ["confirm", "yes, and my student needs training", "yes + request_training"]
  release_slot:
    - ["day", "is there a penalty this close to it", "latefee"]
    - ["confirm", "are my old scans still on the server, how long do they stay", "data"]
    - ["day", "and i want a fresh booking on the SEM next month too", "reserve_scope"]
    - ["day", "the one [this friday](day), im away at a conference", "answer"]
    - ["day", "believe it was [march 3rd](day)", "answer"]
    - ["confirm", "not [friday](~day)! the [thursday](day) one", "change"]
    - ["confirm", "hmm dont, i might still get samples in time", "no"]
    - ["day", "one sec checking my calendar", "unsure"]
    - ["day", "[tomorrow](day), will i be charged", "answer + latefee"]
  request_training:
    - ["level", "once trained what does time on them cost", "rates"]
    - ["confirm", "do we have to mention you when we publish", "credit"]
    - ["trainee", "oh and drop my own session tomorrow, cant make it", "release_slot"]
    - ["level", "second year of her doctorate", "= phd"]
    - ["level", "hes an associate professor", "= faculty"]
    - ["level", "high school kid on a summer placement", "= none"]
    - ["trainee", "[Wei Zhang](trainee), our new [postdoc](level)", "answer"]
    - ["trainee", "just me, name's [Aoife Brennan](trainee)", "answer"]
    - ["used_before", "send [Omar Haddad](trainee) instead, [Wei](~trainee) is on fieldwork", "change"]
    - ["used_before", "ran a zeiss for three years at my last place", "yes"]
    - ["used_before", "did the trainer do a phd here", "other_question"]
    - ["level", "the new students look younger every year", "chat"]
    - ["used_before", "sorry what was the question", "repeat"]
    - ["trainee", "I'm certified already, it's for [Ines Duarte](trainee)", "answer"]
    - ["trainee", "[omar said](trainee), hes [faculty](level)", "answer"]
    - ["used_before", "three years on a Zeiss at my last place", "yes"]
    - ["used_before", "never touched one", "no"]
    - ["confirm", "I overstated it, delete the [experience](~used_before)", "change"]
    - ["level", "how many sessions does training take", "other_question"]
    - ["level", "does that make a difference to anything", "why"]
openings:
  reserve_scope: ["[confocal](scope) [thurs](day) [3h](length) [G40218](grant)", "widefield didn't resolve it, need the [electron](scope) scope on [Monday](day)", "have 12 slides, need about [2 hours](length) on the [confocal](scope)", "Reviewer 2 wants the whole of figure 4 redone and the resubmission is due on the 28th, so I am afraid I need the [widefield](scope) on [the 22nd](day) for [six hours](length), charged to [G77103](grant)"]
  release_slot: ["cells died monday so i wont need [wednesday](day)", "give my slot to someone else"]
  request_training: ["training for [wen zhao](trainee), [phd](level), has [experience](used_before)", "This is Prof. Lindgren, please train my [undergrad](level) [marcus bell](trainee), no prior [experience](~used_before)", "im a new [postdoc](level) and need to get certified"]
  instrument_fault: ["488 laser isnt firing", "stage has been drifting since 9am, someone should look"]
following:
  - ["can i come after hours", "access", "sundays too?", "access"]
  - ["hourly rates?", "rates", "[widefield](scope) it is, [tuesday](day)", "reserve_scope"]
  - ["where do my images go", "data", "learned that the hard way last year", "chat"]
