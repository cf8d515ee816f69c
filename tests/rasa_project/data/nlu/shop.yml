version: "3.1"
nlu:
  - intent: greet
    examples: |
      - hello
      - hi there
      - good morning
      - hey
  - intent: thank
    examples: |
      - thanks
      - thank you
      - cheers for that
      - much appreciated
  - intent: affirm
    examples: |
      - yes
      - yes please
      - sure
      - go ahead
  - intent: deny
    examples: |
      - no
      - no thanks
      - nope
      - I'd rather not
  - intent: ask_route
    examples: |
      - how do I cycle from [Ashby]{"entity": "town", "role": "origin"} to [Bude]{"entity": "town", "role": "destination"}
      - route from [Corby]{"entity": "town", "role": "origin"} to [Derby]{"entity": "town", "role": "destination"}
      - what's the way to [Ashby]{"entity": "town", "role": "destination"} from [Ely]{"entity": "town", "role": "origin"}
      - directions to [Frome]{"entity": "town", "role": "destination"} from [Bude]{"entity": "town", "role": "origin"}
      - I'm riding from [Derby]{"entity": "town", "role": "origin"} to [Ely]{"entity": "town", "role": "destination"}
      - best way from [Frome]{"entity": "town", "role": "origin"} to [Corby]{"entity": "town", "role": "destination"}
      - how do I get to [Goole]{"entity": "town", "role": "destination"}
      - plan a route to [Hythe]{"entity": "town", "role": "destination"} from [Goole]{"entity": "town", "role": "origin"}
  - intent: report_fault
    examples: |
      - my [chain](part) is broken
      - the [brakes](part) have stopped working
      - something is wrong with the [saddle](part)
      - my bike is damaged
  - intent: track
    examples: |
      - where is [SP-1001](tag)
      - is [SP-2040](tag) fixed yet
      - status of repair [SP-7733](tag)
  - intent: hire
    examples: |
      - I want to hire a bike
      - can I rent a [tandem](bike)
      - I'd like to hire a [racer](bike)
      - book me an [e-bike](bike:electric)
      - rent a bicycle
  - intent: inform
    examples: |
      - a [tandem](bike)
      - the [racer](bike) please
      - [electric](bike)
      - make it a [racer](bike)
      - actually a [tandem](bike)
      - 2
      - three of us
      - 5 people
      - actually make it 6
  - synonym: tandem
    examples: |
      - two-seater
      - bicycle made for two
  - regex: tag
    examples: |
      - SP-\d{4}
  - lookup: part
    examples: |
      - chain
      - brakes
      - saddle
      - derailleur
      - bottom bracket
