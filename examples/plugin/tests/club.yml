dialogues:
  - name: a conversion in the middle of a task
    now: &monday 2027-01-04T09:00
    turns:
      - user: can i join the run on saturday
        expect: {task: join_run, slots: {day: 2027-01-09}}
      - user: whats 10km in miles
        expect: {says: [6.2 miles, your name], acts: convert}
      - user: Sam
      - user: yes
        expect: {actions: book}

  - name: a distance in passing
    now: *monday
    turns:
      - user: i managed 3 miles yesterday
        expect: {mode: task, says: 4.8 km}
