version: "3.1"
intents: [hire, hire_today, inform, plan_trip]
entities: [bike, number]
forms:
  hire_form:
    ignored_intents: [faq]
    required_slots: [bike, riders, helmets, note]
  trip_form:
    required_slots: [origin, destination]
slots:
  bike:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: bike}]
  riders:
    type: any
    mappings:
      - type: from_entity
        entity: number
        conditions: [{active_loop: hire_form, requested_slot: riders}]
  battery:
    type: any
    mappings: [{type: custom}]
  helmets:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions: &helmets [{active_loop: hire_form, requested_slot: helmets}]
      - {type: from_intent, intent: deny, value: false, conditions: *helmets}
  note:
    type: any
    mappings:
      - type: from_text
        conditions: [{active_loop: hire_form, requested_slot: note}]
  urgent:
    type: any
    mappings: [{type: from_trigger_intent, intent: hire_today, value: true}]
  shouted:
    type: any
    mappings: [{type: custom, action: action_hear_shouting, intent: inform}]
responses:
  utter_ask_bike: [text: Which bike?]
  utter_ask_riders: [text: How many?]
  utter_ask_hire_form_riders: [text: How many riders?]
  utter_ask_battery: [text: Which battery?]
  utter_ask_helmets: [text: Do you need helmets?]
  utter_ask_note: [text: Any note for the shop?]
  utter_ask_origin: [text: Where from?]
  utter_ask_destination: [text: Where to?]
  utter_hired: [text: "Booked: {bike} for {riders}."]
actions: [validate_hire_form, action_hear_shouting]
