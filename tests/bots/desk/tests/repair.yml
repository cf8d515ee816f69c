# What every task does with nothing written by its author.
dialogues:
  - name: corrections at the confirmation
    now: &monday 2027-01-04T09:00
    turns:
      - user: train from york to london, 2 adults and 1 child
        expect: {acts: confirm}
      - user: yes but 3 adults
        expect: {slots: {adults: 3, children: 1}, actions: [], says: 3 instead of 2}
      - user: no, the destination is wrong
        expect: {slots: {destination: London}, says: Where to?}
      - user: leeds
        expect: {slots: {origin: York, destination: Leeds}}
      - user: actually make it 2
        expect: {says: adults or children, slots: {adults: 3, children: 1}}
      - user: children
        expect: {slots: {adults: 3, children: 2}}
      - user: go ahead
        expect: {actions: record}

  - name: a validator looks again when a slot that it reads changes
    now: *monday
    turns:
      - user: train from york to london, 2 adults and 7 children
        expect: {says: three children, slots: {children: null}}
      - user: "5"
        expect: {acts: confirm}
      - user: sorry, just 1 adult
        expect: {says: three children, slots: {adults: 1, children: null}}

  - name: changing and cancelling what is finished
    now: *monday
    turns:
      - user: train from york to london, 2 adults and 0 children
      - user: "yes"
      - user: can you make that 3 adults
        expect: {acts: confirm, actions: []}
      - user: no leave it
        expect: {task: null, says: stands, actions: []}
      - user: actually please change it to 3 adults
      - user: "yes"
        expect: {actions: record, slots: {adults: 3}}
      - user: cancel my train
        expect: {acts: confirm, actions: []}
      - user: yes cancel it
        expect: {actions: withdraw, says: is cancelled}

  - name: saying so where that cannot be done
    now: *monday
    turns:
      - user: a pizza with ham, and pears
      - user: "yes"
      - user: make it a large
        expect: {says: "can't change", actions: [], task: null}
      - user: cancel the order
        expect: {says: ["can't cancel", still stands], actions: []}

  - name: questions about the form itself
    now: *monday
    turns:
      - user: report a problem
      - user: Ada Okoye
      - user: the printer jams
      - user: why do you need that?
        expect: {says: [We send updates there, email address]}
      - user: skip
        expect: {says: I do need, slots: {email: null}}
      - user: what can you do?
        expect: {says: [order a pizza, email address]}
      - user: sorry, say that again?
        expect: {says: email address}
      - user: can I talk to a real person
        expect: {says: [01632 960222, email address]}
      - user: what have I told you so far?
        expect: {says: [Ada Okoye, the printer jams]}
      - user: ada@example
        expect: {says: ending}
      - user: ada@example.com
      - user: it can wait
        expect: {slots: {urgent: false}, acts: confirm}
      - user: actually it is urgent
        expect: {slots: {urgent: true}, says: What number}
      - user: "01632 960 444"
        expect: {slots: {phone: "01632960444"}}
      - user: "yes"
      - user: I need a haircut
        expect: {slots: {customer: Ada Okoye}, says: Which day?}

  - name: questions in the middle of a task
    now: *monday
    turns:
      - user: I need a train
      - user: what time do you close?
        expect: {task: train, says: [9 to 5, Where from?]}
      - user: is there somewhere to park?
        expect: {says: [behind the building, "visiting.md, Parking", Where from?]}
      - user: can you renew my passport
        expect: {acts: out_of_scope, task: train}
      - user: york. when are you open?
        expect: {slots: {origin: York}, says: [9 to 5, Where to?]}

  - name: choices from an action
    now: *monday
    turns:
      - user: I need a haircut, my name is Ada
      - user: sunday
        expect: {says: [nothing is available, Which day?]}
      - user: friday
        expect: {says: 10:00 or 14:30}
      - user: "11am"
        expect: {says: isn't available, slots: {time: null}}
      - user: half past two
        expect: {slots: {time: "14:30"}, acts: confirm}
      - user: make it saturday
        expect: {says: ["14:30 isn't available", "09:00"], slots: {day: 2027-01-09, time: null}}

  - name: searching
    now: *monday
    turns:
      - user: somewhere to eat
        expect: {says: Which area?}
      - user: north
        expect: {says: [4, What kind of food?]}
      - user: thai
        expect: {says: Lotus Barge}
      - user: another one
        expect: {says: Green Ladle}
      - user: what's its phone number?
        expect: {says: 01632 960304}
      - user: what's the margin?
        expect: {never_says: "%"}
      - user: anything in the south?
        expect: {acts: no_match, says: area or cuisine}
      - user: north then, any cuisine
        expect: {slots: {area: north, cuisine: dontcare}}
      - user: what are the options?
        expect: {says: [Casa Orlo, Lotus Barge]}
      - user: the second
        expect: {says: Lotus Barge}
      - user: something under £13
        expect: {says: Green Ladle}

  - name: the author's examples come before small talk
    now: *monday
    turns:
      - user: tell me a joke
        expect: {says: leave the jokes}

  - name: out of scope
    now: *monday
    turns:
      - user: I need to renew my passport
        expect: {task: null, acts: out_of_scope}
      - user: cancel my pizza
        expect: {task: null, says: can't do that here}

  - name: a refused value is asked for again at once
    now: *monday
    turns:
      - user: I need a train for 15 adults
        expect: {says: How many adults?}
      - user: ok 9
        expect: {slots: {adults: 9}, says: Where from?}

  - name: any word can be a name
    now: *monday
    turns:
      - user: I need a haircut on friday
      - user: Toast
        expect: {slots: {customer: Toast}}

  - name: no to an optional slot, along with the request
    now: *monday
    turns:
      - user: reserve a meeting room on friday from 2pm to 4pm, no setup
        expect: {acts: confirm}

  - name: asking whether it is cancelled
    now: *monday
    turns:
      - user: train from york to london, 2 adults and 1 child
      - user: yes
      - user: cancel it
      - user: yes
      - user: so is it cancelled?
        expect: {acts: status, says: is cancelled}

  - name: a question about the business is not one about the bot's life
    now: *monday
    turns:
      - user: I need a train
      - user: do you deliver?
        expect: {acts: out_of_scope, says: Where from?}

  - name: giving up one task for another
    now: 2027-01-04T09:00
    turns:
      - user: I'd like a pizza
      - user: forget the pizza, I need a haircut on friday
        expect: {task: haircut, slots: {day: 2027-01-08}, says: dropped}

  - name: thanks that approve
    now: 2027-01-04T09:00
    turns:
      - user: train from york to london, 2 adults and 1 child
      - user: thanks
        expect: {actions: []}
      - user: lovely, thanks
        expect: {actions: [record]}

  - name: a choice spelt by ear, and then taken out
    turns:
      - user: a pizza with ham and pepperes
        expect: {slots: {toppings: [ham, peppers]}}
      - user: actually take the ham off
        expect: {slots: {toppings: [peppers]}}
