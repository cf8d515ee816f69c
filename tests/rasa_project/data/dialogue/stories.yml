version: "3.1"
stories:
  - story: a fault
    steps:
      - intent: report_fault
      - action: utter_offer_repair
      - checkpoint: offered
  - story: the offer is taken
    steps:
      - checkpoint: offered
      - intent: affirm
      - action: utter_mechanic
  - story: the offer is turned down
    steps:
      - checkpoint: offered
      - intent: deny
      - action: utter_ride_safely
  - story: still in the workshop
    steps:
      - intent: track
      - action: action_track
      - slot_was_set: [whereabouts: workshop]
      - action: utter_in_workshop
  - story: ready to collect
    steps:
      - intent: track
      - action: action_track
      - slot_was_set: [whereabouts: ready]
      - action: utter_ready
