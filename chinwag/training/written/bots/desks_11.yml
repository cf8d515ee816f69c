name: Kestrel Research Computing
tasks:
  new_account:
    description: get a cluster account
    examples: ["request an account", "I need access to the cluster", "sign up a new user"]
    slots:
      supervisor: {type: name, ask: "Who is the PI?"}
      email: {type: email, ask: "University email?"}
  raise_quota:
    description: get more storage
    examples: ["increase my quota", "need more disk space", "quota exceeded"]
    slots:
      area: {type: choice, values: [home, scratch, project], ask: "Which filesystem?"}
      terabytes: {type: number, ask: "How many TB?"}
  extend_job:
    description: add walltime to a running job
    examples: ["extend my job", "more walltime", "job is about to hit the time limit"]
    slots:
      job_id: {type: pattern, regex: '\d{6}', ask: "Job ID?"}
      extra: {type: duration, ask: "How much longer?"}
  failed_job:
    description: get help with a job that crashed
    examples: ["my job failed", "job crashed", "why was my job killed"]
    slots:
      job_id: {type: pattern, regex: '\d{6}', ask: "Job ID?"}
faq:
  - {ask: ["what is the max walltime", "queue limits"], answer: limits}
  - {ask: ["when is scratch purged", "scratch policy"], answer: purge}
  - {ask: ["which GPUs do you have"], answer: gpus}
  - {ask: ["when is the next maintenance", "planned downtime"], answer: maintenance}
  - {ask: ["is there training", "beginner course"], answer: training}
  - {ask: ["does it cost anything", "price per core hour"], answer: cost}
  - {ask: ["how do I copy files to the cluster"], answer: copying}
messages:
  new_account: ["could I get a cluster account", "just joined Prof Lindqvist's group and need a login", "add my summer student as a user", "Hi, my simulations have outgrown my laptop. I've never used Kestrel and would like to get set up.", "hpc signup", "new postdoc here, no username yet"]
  raise_quota: ["quota increase pls", "home dir is full", "can we have another 5TB on project", "Hello, a big imaging dataset arrives next week. There's nowhere near enough room in our group area.", "more storage", "im at 99% of my disk allowance"]
  extend_job: ["extend 482913 by 12 hours", "my run's 90% done with twenty mins on the clock, help", "can u bump the time limit on my running job", "Hi, I underestimated and there's no checkpointing. Could you let it keep going till Monday?", "walltime extention", "give 551204 one more day"]
  failed_job: ["job 771032 failed", "segfault two seconds after it starts", "exit code 137, no idea why", "Hey, the same script ran fine last week. Now every array task dies with an MPI error.", "OOM killed again", "sbatch run ended with an empty output and status FAILED"]
  limits: ["what's the longest a job is allowed to run", "how many cores can one user have at once", "partition limits?"]
  purge: ["how long do files survive on scratch", "do you auto delete old temp data"]
  gpus: ["any A100s?", "how much vram on the gpu nodes", "what graphics cards are in it"]
  maintenance: ["is there a shutdown planned this month", "next scheduled outage?"]
  training: ["do you run slurm workshops", "any intro classes for linux newbies"]
  cost: ["is it free for phd students", "what should I budget for compute in my grant", "do we get billed for cpu time"]
  copying: ["scp or rsync for uploads?", "best way to get data from my laptop onto it"]
  other_request: ["extend my library loan", "help me find a job in industry", "we need more bench space in the lab", "open a purchasing account with a chemical supplier", "fix the printer on level 3", "write my methods section"]
  other_question: ["which GPU should I buy for gaming", "why's the cluster called Kestrel", "what's the fastest supercomputer in the world", "when's the thesis deadline", "is the cafe open in August"]
  chat: ["a week's work finished in an hour, love this thing", "fortran will outlive us all", "queue's lovely and empty over christmas", "saw the machine room once, so loud", "my paper got accepted!", "cycled in through hail"]
answers:
  limits: "Jobs can run for 72 hours on the standard queue and 14 days on the long queue, with up to 200 jobs each."
  purge: "Scratch files untouched for 60 days are deleted every Sunday night."
  gpus: "We have 32 A100s and 8 H100s, all with 80 GB of memory."
  maintenance: "The next planned downtime is 11 March, from 8am to 6pm."
  training: "We run a half-day beginners' course on the first Wednesday of each month."
  cost: "Accounts and the first 50,000 core hours a year are free, then it's 1p per core hour. Extra storage is £20 per TB a year."
  copying: "Use rsync or scp to transfer.kestrel.example, or Globus for large datasets."
during:
  new_account:
    - ["supervisor", "does my group get billed for this", "cost"]
    - ["email", "never used slurm, is there an intro session", "training"]
    - ["email", "what cards have you got, i do deep learning", "gpus"]
    - ["confirm", "once im on how do i get my data across", "copying"]
    - ["confirm", "our group also needs more room on project storage", "raise_quota"]
    - ["email", "is matlab installed on it", "other_question"]
    - ["supervisor", "my poor laptop has been running this for 3 days", "chat"]
    - ["supervisor", "im a phd student with [Anita Rao](supervisor) in chemistry", "answer"]
    - ["email", "only got it last week but its [j.moss@kestrel.example](email)", "answer"]
    - ["supervisor", "[Tom Lindqvist](supervisor) holds the grant, and im [wz214@kestrel.example](email)", "answer"]
    - ["email", "put [Grace Obi](supervisor) as PI, [Paul Dent](~supervisor) is only my co-supervisor", "change"]
    - ["confirm", "can you use [r.hale@kestrel.example](email)? the student one expires soon", "change"]
    - ["supervisor", "how come you need my PI", "why"]
    - ["confirm", "thats me, set it up", "yes"]
    - ["supervisor", "day to day its a postdoc, Sam, but the PI is [Ingrid Holm](supervisor)", "answer"]
    - ["supervisor", "[ravi subramanian](supervisor), and im [ak903@uni.ac.uk](email)", "answer"]
    - ["email", "actually the grant is under [Paul Dacre](supervisor), list him", "change"]
    - ["email", "[m.rossi@uni.ac.uk](email). any course for total beginners", "answer + training"]
    - ["supervisor", "can i have 2 PIs on one account", "other_question"]
    - ["email", "havent been issued one yet", "skip"]
  raise_quota:
    - ["area", "the directory i land in when i log in, where my dotfiles are", "= home"]
    - ["area", "the fast temp space that gets wiped", "= scratch"]
    - ["area", "our labs shared group folder", "= project"]
    - ["area", "my own personal dir, the tilde one", "= home"]
    - ["area", "the temporary one for intermediate job files", "= scratch"]
    - ["area", "the tape archive", "= none"]
    - ["area", "my onedrive", "= none"]
    - ["terabytes", "how long can stuff sit on scratch before you wipe it", "purge"]
    - ["terabytes", "is the extra free?", "cost"]
    - ["terabytes", "also ive a run about to time out that needs more hours", "extend_job"]
    - ["confirm", "and can you look at why last nights run crashed", "failed_job"]
    - ["area", "which filesystems are there", "list"]
    - ["area", "its [scratch](area) thats full, another [10](terabytes) TB would do", "answer"]
    - ["terabytes", "is [25](terabytes) cheeky? cryo-em data is huge", "answer"]
    - ["terabytes", "on [project](area) i mean, not [home](~area)", "change"]
    - ["confirm", "redid the sums, [8](terabytes) is plenty", "change"]
    - ["terabytes", "dont worry i deleted some old runs and im under now", "cancel"]
    - ["confirm", "wait no, my PI should ok the spend first", "no"]
    - ["terabytes", "raw data is 3 but intermediates blow up so [10](terabytes)", "answer"]
    - ["area", "[scratch](area), [25](terabytes) TB", "answer"]
    - ["confirm", "wrong fs, [project](area) not [home](~area)", "change"]
    - ["terabytes", "billed?", "cost"]
    - ["area", "[scratch](area) - how long before stuff gets wiped there", "answer + purge"]
    - ["confirm", "ok assuming project is backed up. is it?", "other_question"]
    - ["terabytes", "ill just delete some old runs, ignore me", "cancel"]
    - ["area", "which filesystems are there", "list"]
  extend_job:
    - ["extra", "whats the most its allowed to run", "limits"]
    - ["extra", "is there an outage coming up that it might run into", "maintenance"]
    - ["confirm", "my new student needs a login as well", "new_account"]
    - ["confirm", "bump me to the front of the queue too", "other_request"]
    - ["job_id", "squeue says [482117](job_id), needs about [12 hours](extra) more", "answer"]
    - ["extra", "its 80 percent done so [a day](extra) should cover it", "answer"]
    - ["extra", "pasted the wrong id, its [482171](job_id)", "change"]
    - ["confirm", "go go, it dies in 20 mins", "yes"]
    - ["extra", "eta says 5 hours so [8 hours](extra) for margin", "answer"]
    - ["done", "its slowed right down, need more like [2 days](extra)", "change"]
    - ["confirm", "lgtm", "yes"]
    - ["confirm", "thats not my job id", "no"]
    - ["confirm", "y, also another one crashed overnight", "yes + failed_job"]
  failed_job:
    - ["job_id", "maybe it ran too long, whats the cap on the standard queue", "limits"]
    - ["job_id", "whats the difference between mpi and openmp", "other_question"]
    - ["job_id", "thesis due in a month, great timing", "chat"]
    - ["job_id", "going by the log file name its [390654](job_id)", "answer"]
    - ["job_id", "hang on digging through sacct", "unsure"]
    - ["job_id", "are any of the H100s free right now", "other_question"]
openings:
  new_account: ["new acct pls, PI [helen marsh](supervisor), [jt482@uni.ac.uk](email)", "Dear team, I am Wenjie, first year PhD under Prof. [Adebayo Cole](supervisor), and I require access to the cluster.", "postdoc starting on the 1st, need a login"]
  raise_quota: ["[scratch](area) quota -> [20](terabytes)TB", "home is fine but [project](area) is at 98%, need [8](terabytes) TB", "The sequencing facility has just told us they're sending all 400 genomes at once rather than in batches, which nobody thought to mention, and I have nowhere to put them, so could we get [15](terabytes) terabytes on [project](area) before it lands"]
  extend_job: ["[482913](job_id) +[12h](extra)", "asked for 48 hours and its only 70% done, give [771204](job_id) another [day](extra)", "my job is about to hit walltime help!!"]
  failed_job: ["[305518](job_id) died with exit code 137 after 6 hours", "305100 ran fine but [305101](job_id) segfaults, same script"]
following:
  - ["what does storage cost", "cost", "fine, [5](terabytes) TB on [project](area)", "raise_quota"]
  - ["max walltime?", "limits", "on long?", "limits"]
  - ["when is the downtime", "maintenance", "naturally, the day before my deadline", "chat"]
