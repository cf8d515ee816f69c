dialogues:
  - name: ordinary booking
    now: 2027-01-04T09:00
    turns:
      - user: hi, id like a slot on one of the scopes
        expect: {task: book_scope}
      - user: the confocal
        expect: {slots: {instrument: confocal}}
      - user: Wednesday
        expect: {slots: {day: 2027-01-06}}
      - user: 2pm
        expect: {slots: {start: "14:00"}}
      - user: "3"
        expect: {slots: {length: 180}}
      - user: G40718
        expect: {slots: {grant: G40718}}
      - user: "yes"
        expect: {task: null, actions: [book_scope], arguments: {instrument: confocal, day: 2027-01-06, start: "14:00", length: 180, grant: G40718}}
  - name: ordinary training
    now: 2027-01-04T09:00
    turns:
      - user: I've just started my PhD and need to be shown how to work the microscopes
        expect: {task: request_training}
      - user: light sheet
        expect: {slots: {instrument: light sheet}}
      - user: no never
        expect: {slots: {experience: false}}
      - user: Ximena Aldous
        expect: {slots: {trainee: Ximena Aldous}}
      - user: x.aldous@example.org
        expect: {slots: {email: x.aldous@example.org}}
      - user: yes send it
        expect: {task: null, actions: [request_training], arguments: {instrument: light sheet, experience: false, trainee: Ximena Aldous}}
  - name: ordinary fault
    now: 2027-01-04T09:00
    turns:
      - user: one of your machines is playing up
        expect: {task: report_fault}
      - user: widefield
        expect: {slots: {instrument: widefield}}
      - user: stage won't move in Y and makes a grinding noise
        expect: {slots: {problem: "stage won't move in Y and makes a grinding noise"}}
      - user: Tobiah Renk
        expect: {slots: {reporter: Tobiah Renk}}
      - user: please
        expect: {task: null, actions: [report_fault], arguments: {instrument: widefield, reporter: Tobiah Renk}}
  - name: ordinary sample prep
    now: 2027-01-04T09:00
    turns:
      - user: could a technician prep some tissue for me
        expect: {task: sample_prep}
      - user: staining
        expect: {slots: {service: staining}}
      - user: twelve
        expect: {slots: {samples: 12}}
      - user: by the 15th if poss
        expect: {slots: {needed_by: 2027-01-15}}
      - user: okoro.lab@example.org
        expect: {slots: {email: okoro.lab@example.org}}
      - user: looks good
        expect: {task: null, actions: [submit_samples], arguments: {service: staining, samples: 12, needed_by: 2027-01-15}}
  - name: ordinary questions
    now: 2027-01-04T09:00
    turns:
      - user: which room are you in
        expect: {task: null, says: B14}
      - user: how do i copy my files off afterwards
        expect: {task: null, says: imaging server}
      - user: do we need to credit the facility in our manuscript
        expect: {task: null, says: acknowledgements}
  - name: ordinary booking with some values
    now: 2027-01-04T09:00
    turns:
      - user: Could you put me down for the TEM on Friday?
        expect: {task: book_scope, slots: {instrument: TEM, day: 2027-01-08}}
      - user: from 9.30
        expect: {slots: {start: "09:30"}}
      - user: an hour and a half should do
        expect: {slots: {length: 90}}
      - user: charge it to G22051
        expect: {slots: {grant: G22051}}
      - user: Yes, thank you
        expect: {task: null, actions: [book_scope], arguments: {instrument: TEM, start: "09:30", length: 90}}
  - name: ordinary coating
    now: 2027-01-04T09:00
    turns:
      - user: ive got 8 stubs that need gold coating
        expect: {task: sample_prep, slots: {service: coating, samples: 8}}
      - user: thursday
        expect: {slots: {needed_by: 2027-01-07}}
      - user: use lwenna@example.org
        expect: {slots: {email: lwenna@example.org}}
      - user: sure
        expect: {task: null, actions: [submit_samples], arguments: {service: coating, samples: 8, needed_by: 2027-01-07}}
  - name: all at once and corrected
    now: 2027-01-04T09:00
    turns:
      - user: confocl tmrw 10am for 2 hrs, grant g31877
        expect: {task: book_scope, slots: {instrument: confocal, day: 2027-01-05, start: "10:00", length: 120, grant: G31877}, actions: []}
      - user: argh lab meeting. start at 1 instead
        expect: {slots: {start: "13:00", length: 120}, actions: []}
      - user: and better make it 3 hours
        expect: {slots: {start: "13:00", length: 180}, actions: []}
      - user: ye
        expect: {task: null, actions: [book_scope], arguments: {day: 2027-01-05, start: "13:00", length: 180}}
  - name: questions in the middle
    now: 2027-01-04T09:00
    turns:
      - user: want to grab the lightsheet on the 13th
        expect: {task: book_scope, slots: {instrument: light sheet, day: 2027-01-13}}
      - user: my embryos are alive, is that allowed in there
        expect: {task: book_scope, says: containment level 2}
      - user: cool. 11am, 4 hours
        expect: {slots: {start: "11:00", length: 240}}
      - user: why do u need a code
        expect: {task: book_scope, says: recharged to your grant}
      - user: one sec let me find it
        expect: {task: book_scope, slots: {grant: null}}
      - user: G90346
        expect: {slots: {grant: G90346}}
      - user: do it
        expect: {task: null, actions: [book_scope], arguments: {instrument: light sheet, length: 240, grant: G90346}}
  - name: change of task
    now: 2027-01-04T09:00
    turns:
      - user: need some SEM time
        expect: {task: book_scope, slots: {instrument: SEM}}
      - user: hmm forget the booking, i should get trained on the SEM first
        expect: {task: request_training, slots: {instrument: SEM}}
      - user: a bit, at my old uni
        expect: {slots: {experience: true}}
      - user: Anselm Kyte, akyte@example.org
        expect: {slots: {trainee: Anselm Kyte, email: akyte@example.org}}
      - user: yep
        expect: {task: null, actions: [request_training], arguments: {instrument: SEM, experience: true, trainee: Anselm Kyte}}
  - name: giving up
    now: 2027-01-04T09:00
    turns:
      - user: can i have the tem thursday
        expect: {task: book_scope, slots: {instrument: TEM, day: 2027-01-07}}
      - user: whats the hourly charge these days
        expect: {task: book_scope, says: "£55"}
      - user: yikes my PI will never go for that, never mind
        expect: {task: null, actions: []}
  - name: not offered
    now: 2027-01-04T09:00
    turns:
      - user: can you sequence some DNA for me
        expect: {task: null, actions: []}
      - user: ok i need to order more pipette tips too
        expect: {task: null, actions: []}
      - user: wrong place then lol. what time do you shut anyway
        expect: {task: null, says: 8 to 8}
  - name: fault on the wrong machine
    now: 2027-01-04T09:00
    turns:
      - user: SEM isnt workign
        expect: {task: report_fault, slots: {instrument: SEM}}
      - user: vacuum never reaches pressure, error 41 on screen
        expect: {slots: {problem: "vacuum never reaches pressure, error 41 on screen"}}
      - user: this is mirela stroud
        expect: {slots: {reporter: Mirela Stroud}}
      - user: sorry i meant the TEM not the SEM
        expect: {slots: {instrument: TEM}, actions: []}
      - user: yes log it
        expect: {task: null, actions: [report_fault], arguments: {instrument: TEM, reporter: Mirela Stroud}}
  - name: samples with chat and corrections
    now: 2027-01-04T09:00
    turns:
      - user: 6 resin blocks to be sectioned by friday pls
        expect: {task: sample_prep, slots: {service: sectioning, samples: 6, needed_by: 2027-01-08}}
      - user: hope you had a nice christmas btw
        expect: {task: sample_prep, slots: {samples: 6, needed_by: 2027-01-08}}
      - user: d.halloway@example.org
        expect: {slots: {email: d.halloway@example.org}}
      - user: the number's wrong
        expect: {task: sample_prep, actions: []}
      - user: 9, found some more
        expect: {slots: {samples: 9}, actions: []}
      - user: spot on
        expect: {task: null, actions: [submit_samples], arguments: {service: sectioning, samples: 9, needed_by: 2027-01-08}}
