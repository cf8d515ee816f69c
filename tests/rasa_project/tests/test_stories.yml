stories:
  - story: a broken chain
    steps:
      - {user: "my [chain](part) is broken", intent: report_fault}
      - action: utter_offer_repair
      - {user: yes please, intent: affirm}
      - action: utter_mechanic
  - story: a hire with a question in it
    steps:
      - {user: "can I rent a [tandem](bike)", intent: hire}
      - action: hire_form
      - active_loop: hire_form
      - {user: when are you open, intent: faq/hours}
      - action: utter_faq/hours
      - action: hire_form
      - active_loop: null
      - action: utter_hired
