version: "3.1"
rules:
  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet
  - rule: thanks
    steps:
      - intent: thank
      - action: utter_welcome
  - rule: questions
    steps:
      - intent: faq
      - action: utter_faq
  - rule: routes
    steps:
      - intent: ask_route
      - action: utter_route
  - rule: maps
    steps:
      - intent: ask_map
      - action: utter_map
  - rule: join
    steps:
      - intent: join
      - action: utter_joined
  - rule: the price
    steps:
      - intent: ask_price
      - action: utter_price
  - rule: the price for members
    condition:
      - slot_was_set: [member: true]
    steps:
      - intent: ask_price
      - action: utter_member_price
  - rule: pay
    steps:
      - intent: pay
      - action: action_pay
      - action: utter_paid
  - rule: remind
    steps:
      - intent: remind
      - action: action_remind
  - rule: do not remind
    steps:
      - intent: never_mind
      - action: action_never_mind
  - rule: the reminder
    steps:
      - intent: time_is_up
      - action: utter_time_is_up
  - rule: hand over
    steps:
      - intent: ask_human
      - action: action_hand_over
  - rule: the branch
    steps:
      - intent: ask_branch
      - action: action_branch
  - rule: unsure
    steps:
      - intent: nlu_fallback
      - action: action_two_stage_fallback
      - active_loop: action_two_stage_fallback
  - rule: start a hire
    steps:
      - or: [intent: hire, intent: hire_today]
      - action: hire_form
      - active_loop: hire_form
  - rule: finish a hire
    condition:
      - active_loop: hire_form
    steps:
      - action: hire_form
      - active_loop: null
      - action: utter_hired
  - rule: plan a trip
    steps:
      - intent: plan_trip
      - action: trip_form
      - active_loop: trip_form
