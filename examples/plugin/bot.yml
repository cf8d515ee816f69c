# Install the package beside this file first: its entry points give the names below.
name: Puffalong Running Club

enrichers: {distances: distances}  # key in the context: enricher
router: distances_first
skills: [converter, tasks, faq, small_talk]
store: json_files

tasks:
  join_run:
    description: sign you up for a club run
    examples:
      - sign me up for a run
      - I'd like to join Saturday's run
      - can I come running with you
    slots:
      day: {type: date, ask: "What day will you come?"}
      runner: {type: name, label: name, ask: "What's your name?"}
    confirm: "{runner}, running {day}. Shall I sign you up?"
    action: book
    reply: "You're in. Your reference is {reference}."

faq:
  - ask: [where do you meet, where does the run start]
    answer: We meet at the bandstand, every day at 7.
