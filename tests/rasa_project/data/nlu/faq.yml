version: "3.1"
nlu:
  - intent: faq/hours
    examples: |
      - when are you open
      - what are your opening hours
      - what time do you close
  - intent: faq/deposit
    examples: |
      - do I have to leave a deposit
      - how big is the deposit
      - is the deposit refundable
responses:
  utter_faq/hours: [text: We're open from 8 to 6.]
  utter_faq/deposit: [text: The deposit is 50.]
