# These dialogues share one set of holds, which starts empty.
dialogues:
  - name: a search and a hold
    now: &monday 2027-01-04T09:00
    turns:
      - user: got any road bikes under 800 quid
        expect: {task: find_bike, slots: {kind: road, price: 800}, says: Whippet}
      - user: anything else?
        expect: {says: Tailwind}
      - user: how heavy is it
        expect: {says: 10 kg}
      - user: ok ill take it
        expect: {says: your name}
      - user: Sam
      - user: 01632 960121
        expect: {says: [Tailwind, £749, Shall I hold it], actions: []}
      - user: yes
        expect:
          actions: reserve_bike
          arguments: {name: Tailwind, price: 749}
          says: [H1001, Saturday 9 January]

  - name: the last one is already held
    now: *monday
    turns:
      - user: can you put the tailwind aside for me
        expect: {task: find_bike, says: Tailwind}
      - user: yes
      - user: Jo
      - user: 01632 960122
      - user: yes
        expect: {says: spoken for}

  - name: narrowing down, and a hold that is cancelled
    now: *monday
    turns:
      - user: i want a new bike
        expect: {says: What kind}
      - user: mountian
        expect: {slots: {kind: mountain}}
      - user: im tall so large
        expect: {slots: {size: large}, says: Scree}
      - user: yeah reserve it
      - user: Alex
      - user: 01632 960123
      - user: yes
        expect: {actions: reserve_bike}
      - user: sorry, cancel that
        expect: {says: Shall I cancel, actions: []}
      - user: yes
        expect: {actions: release_bike}

  - name: a ceiling that nothing fits
    now: *monday
    turns:
      - user: ebike, max £500
        expect: {slots: {kind: electric, price: 500}, says: nothing fits}
      - user: fine, 1500
        expect: {slots: {price: 1500}, says: Glowworm}
      - user: can i test ride it?
        expect: {says: photo ID}

  - name: ruling out
    now: *monday
    turns:
      - user: a medium bike but not electric, under £1500
        expect: {slots: {size: medium, kind: null, price: 1500}}
      - user: road
        expect: {says: Tailwind}
