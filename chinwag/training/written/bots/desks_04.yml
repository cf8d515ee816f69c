name: Westmere Sequencing Core
tasks:
  submit_samples:
    description: Register new samples for sequencing.
    examples: ["Submit samples", "I have DNA to sequence", "Start a new sequencing order", "Register a plate"]
    slots:
      service: {type: choice, values: [Sanger, RNA-seq, whole genome, amplicon], ask: "Which service?"}
      count: {type: number, ask: "How many samples?"}
      grant: {type: pattern, regex: 'G\d{6}', ask: "Grant code?"}
  run_status:
    description: Check progress of submitted samples.
    examples: ["Is my run finished", "Check my order", "Where are my results"]
    slots:
      order: {type: pattern, regex: 'SQ\d{4}', ask: "Order number?"}
  request_rerun:
    description: Ask for failed samples to be run again.
    examples: ["Rerun my samples", "My reads failed", "Please repeat the run"]
    slots:
      order: {type: pattern, regex: 'SQ\d{4}', ask: "Order number?"}
      issue: {type: text, ask: "What was wrong with the data?"}
  book_instrument:
    description: Reserve a self-service instrument.
    examples: ["Book the qPCR machine", "Reserve an instrument", "I need the Bioanalyzer tomorrow"]
    slots:
      instrument: {type: choice, values: [qPCR, Bioanalyzer, Qubit, sonicator], ask: "Which instrument?"}
      day: {type: date, ask: "Which day?"}
      start: {type: time, ask: "Start time?"}
      length: {type: duration, ask: "For how long?"}
faq:
  - {ask: ["How much DNA do you need", "Sample requirements", "Minimum concentration"], answer: input}
  - {ask: ["What is the usual turnaround", "How long does sequencing take"], answer: turnaround}
  - {ask: ["What are your rates", "Cost per sample"], answer: rates}
  - {ask: ["How long do you keep data"], answer: retention}
  - {ask: ["Where do I drop off samples", "Where is the core"], answer: location}
  - {ask: ["How do I cite the facility", "Acknowledgement wording"], answer: citation}
messages:
  submit_samples: ["want to submit 12 samples", "48 RNA-seq, grant G204418", "got some plasmids that need reading", "Hi, I've finally finished my zebrafish extractions. Can you take 24 of them for whole genome?", "new sanger order", "can you fit a plate of amplicons on the next flow cell"]
  run_status: ["has my run finished yet", "SQ4471 any news", "dropped tubes off last tues and still no fastqs", "Hello, my PI is breathing down my neck before lab meeting. Have ours gone on the machine?", "eta on my data?", "did my libraries get through QC"]
  request_rerun: ["please rerun SQ3902", "traces came back all Ns, can you have another go", "redo wells A3 to A8", "Hi, we got a tenth of the promised depth on that last batch. Could they go through again?", "resequence pls", "the reverse reads are garbage, needs repeating"]
  book_instrument: ["book qpcr for monday", "sonicator, 2pm tomorrow, 1 hour", "is the bioanalyser free this afternoon? I'd like it", "put me down for the Qubit at 9", "Hey, our own real-time machine has died. Could I have a couple of hours on yours Thursday?", "need an instrument slot"]
  input: ["is 10 ng/ul enough", "what volume should be in each tube", "what RIN do you accept"]
  turnaround: ["typically how many weeks for RNA-seq", "is sanger normally next day", "general lead times?"]
  rates: ["price per lane?", "what do you charge external users", "how much is a genome these days"]
  retention: ["when do files get wiped from your server", "do you store raw reads forever"]
  location: ["which floor are you on", "where's the drop-off freezer", "what room do I bring tubes to"]
  citation: ["what should we put about you in the paper", "is there standard text for the acknowledgments"]
  other_request: ["submit my manuscript to the journal", "book the seminar room for 3pm", "rerun last month's payroll, my stipend was short", "order some free samples of pipette tips", "get me a parking permit", "proofread my thesis intro"]
  other_question: ["who invented nanopore sequencing", "how much did the sequencer cost to buy", "how much DNA do we share with bananas", "are you hiring technicians", "when's the department retreat"]
  chat: ["my PCR worked first time for once", "pipetted 384 wells by hand and my thumb is gone", "that last dataset was beautiful", "amazing how far genomics has come", "off to the pub", "the geese on campus are vicious"]
answers:
  input: "We need at least 500 ng per sample, at 20 ng/ul or more, in water or low TE."
  turnaround: "Sanger takes two working days. Other services take three to four weeks."
  rates: "Per sample, Sanger is $5, amplicon $30, RNA-seq $160 and whole genome $450. Instruments are $12 an hour."
  retention: "We keep your data for six months after delivery, then delete it."
  location: "We're in room B14 of the Hartley Building. Leave samples in the freezer by the door."
  citation: "Please write: Sequencing was performed by the Westmere Sequencing Core."
during:
  submit_samples:
    - ["service", "transcriptome, we want differential expression", "= RNA-seq"]
    - ["service", "wgs at 30x", "= whole genome"]
    - ["service", "plain old capillary reads to check a plasmid", "= Sanger"]
    - ["service", "ChIP-seq", "= none"]
    - ["count", "how concentrated do they need to be", "input"]
    - ["grant", "whats this going to set the lab back", "rates"]
    - ["confirm", "and how many weeks does that usually take", "turnaround"]
    - ["confirm", "where do i bring the tubes", "location"]
    - ["count", "oh i should reserve the qubit as well", "book_instrument"]
    - ["grant", "while im here has my last batch come off yet", "run_status"]
    - ["count", "these extractions took me all week", "chat"]
    - ["service", "its 16S so [amplicon](service), [96](count) of them", "answer"]
    - ["count", "lost a couple in the prep so we're down to [22](count)", "answer"]
    - ["grant", "my PI says stick it on [G482913](grant)", "answer"]
    - ["grant", "make it [26](count) not [24](~count), forgot the controls", "change"]
    - ["confirm", "can you charge [G771204](grant) instead? that other one's run dry", "change"]
    - ["grant", "gimme a min its on a postit somewhere", "unsure"]
    - ["confirm", "all correct, plate's sealed and ready", "yes"]
    - ["count", "extracted 20, [17](count) passed QC", "answer"]
    - ["grant", "G118200 ran out, charge [G731045](grant)", "answer"]
    - ["service", "[amplicon](service), [96](count) of them", "answer"]
    - ["service", "transcriptome, for differential expression", "= RNA-seq"]
    - ["grant", "PI wants two controls added so [26](count) total", "change"]
    - ["count", "[10](count). where do I bring them", "answer + location"]
    - ["confirm", "Fine, provided it's paired-end 150. Is it?", "other_question"]
    - ["confirm", "ETA on that?", "turnaround"]
    - ["count", "any discount over 96 samples", "other_question"]
    - ["grant", "need to ask our lab manager, hold on", "unsure"]
    - ["confirm", "lgtm. also need an hour on the sonicator", "yes + book_instrument"]
  run_status:
    - ["order", "its from last spring, how long do you hang on to the files", "retention"]
    - ["order", "we're writing it up, how should we credit you", "citation"]
    - ["order", "ive also got a fresh plate to register", "submit_samples"]
    - ["order", "think its [SQ4417](order), went in under my postdocs name", "answer"]
    - ["order", "which aligner do you guys use", "other_question"]
    - ["order", "nvm the results email just landed", "cancel"]
  request_rerun:
    - ["issue", "maybe i sent too little, whats the minimum", "input"]
    - ["order", "whats the normal wait on sequencing at the mo", "turnaround"]
    - ["issue", "so i opened them and [the traces are all noise after 200 bases](issue)", "answer"]
    - ["order", "[SQ2093](order) and the trouble is [half the wells gave no reads](issue)", "answer"]
    - ["issue", "gave you the wrong order, its [SQ2039](order)", "change"]
    - ["confirm", "could you write my methods section for me", "other_request"]
    - ["confirm", "better not, my supervisor wants to see the traces first", "no"]
    - ["issue", "can i talk this over with an actual technician", "person"]
    - ["issue", "reviewer 2 is going to love this", "chat"]
    - ["issue", "oh wait i was opening the wrong files, no need", "cancel"]
    - ["confirm", "transposed the digits, it's [SQ4521](order)", "change"]
    - ["confirm", "that's someone else's order", "no"]
  book_instrument:
    - ["instrument", "the real time cycler for my taqman plate", "= qPCR"]
    - ["instrument", "the covaris, need to shear some dna", "= sonicator"]
    - ["instrument", "the ultracentrifuge", "= none"]
    - ["instrument", "which machines can i book", "list"]
    - ["length", "whats the hourly charge on it", "rates"]
    - ["day", "also two of my samples from monday failed and need repeating", "request_rerun"]
    - ["start", "do i need training before i use it", "other_question"]
    - ["day", "is [tomorrow](day) at [10am](start) doable?", "answer"]
    - ["length", "two plates back to back so call it [3 hours](length)", "answer"]
    - ["length", "lab meeting's at [11](~start), can i start at [1pm](start)", "change"]
    - ["confirm", "meant the [Bioanalyzer](instrument) sorry, not the [Qubit](~instrument)", "change"]
    - ["confirm", "lock it in before someone else nabs it", "yes"]
    - ["length", "run is 90 min plus setup so [2 hours](length)", "answer"]
    - ["day", "[friday](day) from [9](start) for [45 min](length)", "answer"]
    - ["start", "[10am](start), whats the hourly charge", "answer + rates"]
    - ["instrument", "do I need training before using the Bioanalyzer", "other_question"]
    - ["done", "cells aren't ready, slide that to [Thursday](day)", "change"]
    - ["confirm", "works for me", "yes"]
openings:
  submit_samples: ["[24](count) [rnaseq](service) [G204817](grant)", "We did amplicon last time, now I have [8](count) isolates for [whole genome](service)", "paper's due on the 30th, need [sanger](service) on [6](count) plasmids", "Hello, I am new postdoc in the Feldman lab and my colleague who normally does this is on leave, we have 3 conditions with replicates so in total [twelve](count) samples for [RNA-seq](service) and I am told to use [G550192](grant)"]
  run_status: ["dropped off 48 tubes on the 2nd, where's [SQ3391](order) at", "any sign of my reads"]
  request_rerun: ["[SQ1208](order) came back with [mixed peaks after 200 bp](issue), pls redo", "[read depth is way too low](issue), can you run them again"]
  book_instrument: ["[qpcr](instrument) [tues](day) [2pm](start) [3h](length)", "lab meeting's till 11, can I get the [Bioanalyzer](instrument) at [11:30](start) [tomorrow](day)", "our qubit died need to use your [qubit](instrument)"]
following:
  - ["what do you charge", "rates", "WGS?", "rates"]
  - ["how much input dna", "input", "ok we have enough, register [4](count) for [whole genome](service)", "submit_samples"]
  - ["how long is data kept", "retention", "yikes I should download mine", "chat"]
