version: "3.1"
intents: [greet, thank, affirm, deny, ask_route, ask_price, join, report_fault, track, pay,
  remind, never_mind, time_is_up, ask_human, ask_map, ask_branch]
entities: [town, tag, part, PERSON, time, amount-of-money, duration, distance, email]
slots:
  origin:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: town, role: origin}]
  destination:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: town, role: destination}]
  tag:
    type: any
    mappings: [{type: from_entity, entity: tag}]
  parts:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: part}]
  member:
    type: bool
    mappings: [{type: from_intent, intent: join, value: true}]
  whereabouts:
    type: categorical
    values: [workshop, ready]
    mappings: [{type: custom}]
responses:
  utter_greet:
    - text: Welcome to Spokes.
    - text: Welcome back to Spokes.
      condition: [{type: slot, name: member, value: true}]
  utter_welcome:
    - text: Any time.
    - text: My pleasure.
  utter_route: [text: "From {origin} to {destination}, take the towpath."]
  utter_price: [text: It's 20 a day.]
  utter_member_price: [text: It's 15 a day for you.]
  utter_joined: [text: You're a member now.]
  utter_offer_repair:
    - text: Shall I send a mechanic?
      buttons:
        - {title: Send one, payload: /affirm}
        - {title: Leave it, payload: /deny}
  utter_mechanic: [text: A mechanic is on the way.]
  utter_ride_safely: [text: Ride safely.]
  utter_in_workshop: [text: "{tag} is in the workshop."]
  utter_ready: [text: "{tag} is ready."]
  utter_paid: [text: Paid in full.]
  utter_time_is_up: [text: "Time to bring {tag} back."]
  utter_map:
    - text: Ask for a map at the desk.
    - text: Here is the map.
      channel: rest
      image: https://spokes.example/map.png
      custom: {pin: "{destination}"}
    - channel: slack
      custom:
        text: "Map for {tag}"
        blocks:
          - type: section
            text: {type: mrkdwn, text: "<https://spokes.example|*Map*> for {tag}"}
          - type: actions
            elements:
              - {type: button, text: {type: plain_text, text: Price}, value: /ask_price}
              - type: static_select
                options: [{text: {type: plain_text, text: Join}, value: /join}]
              - type: datepicker
      attachment:
        title: Towpaths
        callback_id: more
        actions: [{type: button, name: more, text: Hello, value: /greet}]
    - channel: telegram
      custom:
        text: "<b>Map</b> for {tag}"
        parse_mode: HTML
        latitude: 50.8
        longitude: -4.5
        reply_markup: {inline_keyboard: [[{text: Price, callback_data: /ask_price}]]}
      attachment: https://spokes.example/towpaths.pdf
  utter_ask_rephrase: [text: Could you put that another way?]
  utter_default: [text: I only know about bikes.]
  utter_restart: [text: A clean slate.]
actions: [action_track, action_pay, action_remind, action_never_mind, action_hand_over,
  action_branch]
session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
