"""A `language` other than English, in a Rasa project and in `bot.yml`."""

RASA = {
    "config.yml": "language: es",
    "domain.yml": """
entities: [ciudad]
slots:
  ciudad: {type: any, mappings: [{type: from_entity, entity: ciudad}]}
responses:
  utter_tiempo: [text: "Sol en {ciudad}."]
  utter_precio: [text: Son 20 euros.]
""",
    "data/todo.yml": """
nlu:
  - intent: tiempo
    examples: |
      - qué tiempo hace en [Madrid](ciudad)
      - va a llover en [Sevilla](ciudad)
      - dime el pronóstico para [Bilbao](ciudad)
      - hace frío en [León](ciudad)
  - intent: precio
    examples: |
      - cuánto cuesta
      - qué precio tiene
      - es muy caro
rules:
  - {rule: tiempo, steps: [intent: tiempo, action: utter_tiempo]}
  - {rule: precio, steps: [intent: precio, action: utter_precio]}
""",
}
NATIVE = """
name: Werkstatt
language: de
chat: {built_in_replies: false}
tasks:
  reparatur:
    examples: [mein Fahrrad ist kaputt, ich brauche eine Reparatur, die Bremse geht nicht]
    reply: Bringen Sie es vorbei.
  preis:
    examples: [was kostet das, wie teuer ist es, nennen Sie mir den Preis]
    reply: 20 Euro.
"""


def test_a_rasa_project_understands_spanish_that_no_example_has(load, tmp_path):
    (tmp_path / "bot" / "data").mkdir(parents=True)
    for name, text in RASA.items():
        (tmp_path / "bot" / name).write_text(text, "utf-8")
    say = load(tmp_path / "bot")
    assert say("habrá tormenta en Valencia").reply == "Sol en Valencia."
    assert say("¿tengo que pagar mucho dinero?").reply == "Son 20 euros."


def test_a_bot_understands_german_that_no_example_has(load, tmp_path):
    (tmp_path / "bot.yml").write_text(NATIVE, "utf-8")
    say = load(tmp_path)
    assert say("mein Rad ist defekt").reply == "Bringen Sie es vorbei."
    assert say("wie viel muss ich bezahlen").reply == "20 Euro."
