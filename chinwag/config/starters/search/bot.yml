# A plant shop that searches its catalogue, a CSV file.
name: Pot and Trowel

tasks:
  find_plant:
    description: find a house plant  # completes "I can ..."
    examples:  # a few ways to ask for it; the bot learns the others
      - I'm looking for a plant
      - what have you got for a shady room
      - a small plant under £15
      - can you recommend a house plant
      - do you sell ferns
    table: plants.csv  # CSV, JSON or SQLite; its `name` column names each row
    slots:  # one named after a column narrows the search; a choice takes its values from there
      light:
        type: choice
        optional: true
        ask: Is the spot sunny or shady?
        synonyms: {sunny: [bright, sun], shady: [dark, shade, low light]}
      size:
        type: choice
        optional: true
        ask: Small, medium or large?
        synonyms: {small: [little, tiny], large: [big, tall]}
      # With no `ask`, these two are filled only if the user brings them up.
      price: {type: money, currency: £, match: at_most, optional: true}
      name: {type: choice, optional: true}
    offer: "The {name} is a {size} plant for a {light} spot, at {price}."
    details:  # answers to questions about the plant on offer, by column
      price: "The {name} costs {price}."
      watering: "Water the {name} {watering}."
