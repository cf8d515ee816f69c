# Model-written responses that GPT-2 learns, by task and act.
# [Brackets] go when a wish in them was not made. "slot slot | text" needs those wishes.
# The first line that applies is used. For `inform`, the second line is for a follow-on sentence.
restaurant:
  narrow: ["pricerange | I know {count} {pricerange}[ {food}] places[ in the {area}].",
           "There are {count}[ {food}] places[ in the {area}]."]
  opener: There's plenty of choice.
  offer: ["food pricerange | {name} is {pricerange} and in the {area}.",
          "food | For {food}, try {name}. It's {pricerange} and in the {area}.",
          "How about {name}? It's a {pricerange} {food} place in the {area}."]
  questions:
    food: What kind of food do you fancy?
    area: Which part of town suits you?
    pricerange: Any price range?
    bookpeople: How many people is the table for?
    bookday: Which day would you like?
    booktime: What time shall I put down?
hotel:
  narrow: ["type | I found {count} that fit.", "stars | I found {count} that fit.",
           "parking | I found {count} that fit.", "internet | I found {count} that fit.",
           "There are {count}[ {pricerange}] places to stay[ in the {area}]."]
  opener: There's a good choice.
  offer: ["parking internet | {name} is a {pricerange} {type} in the {area}, with {parking} and {internet}.",
          "parking | {name} is a {pricerange} {type} in the {area}, with {parking}.",
          "internet | {name} is a {pricerange} {type} in the {area}, with {internet}.",
          "How about {name}? It's a {pricerange} {type} in the {area}, with {stars} stars."]
  questions:
    area: Which part of town suits you?
    pricerange: Any price range?
    bookpeople: How many people will be staying?
    bookday: Which day do you arrive?
    bookstay: How many nights will you stay?
attraction:
  narrow: ["type | I know {count} of those[ in the {area}].", "There are {count} things to see in the {area}."]
  opener: There's plenty to choose from.
  offer: ["type | You could try {name}, a {type} in the {area}.", "How about {name}? It's a {type} in the {area}."]
  questions:
    type: What sort of thing do you enjoy?
    area: Which part of town suits you?
train:
  narrow: ["There are {count} trains from {departure} to {destination} on {day}."]
  offer: ["arriveby | {trainid} gets into {destination} at {arriveby}, leaving {departure} at {leaveat}.",
          "{trainid} leaves {departure} at {leaveat} and gets into {destination} at {arriveby}."]
  questions:
    destination: Where are you going?
    departure: Which station are you leaving from?
    day: Which day are you travelling?
    leaveat: When would you like to leave?
    bookpeople: How many tickets do you need?
taxi:
  questions:
    departure: Where should the taxi pick you up?
    destination: Where are you going?
    leaveat: When would you like to leave?
inform:
  address: ["You'll find {name} at {address}.", "The address is {address}."]
  postcode: ["The postcode for {name} is {postcode}.", "The postcode is {postcode}."]
  phone: ["You can ring {name} on {phone}.", "The phone number is {phone}."]
  openhours: ["{name} is open {openhours}.", "It's open {openhours}."]
  entrancefee: ["Entry to {name} is {entrancefee}.", "Entry is {entrancefee}."]
  food: ["{name} serves {food} food.", "It serves {food} food."]
  area: ["{name} is in the {area}.", "It's in the {area}."]
  pricerange: ["{name} is {pricerange}.", "It's {pricerange}."]
  type: ["{name} is a {type}.", "It's a {type}."]
  stars: ["{name} has {stars} stars.", "It has {stars} stars."]
  parking: ["{name} has {parking}.", "It has {parking}."]
  internet: ["{name} has {internet}.", "It has {internet}."]
  price: ["The price for {name} is {price}.", "The price is {price}."]
  duration: ["{name} takes {duration}.", "It takes {duration}."]
  leaveat: ["{name} leaves at {leaveat}.", "It leaves at {leaveat}."]
  arriveby: ["{name} arrives at {arriveby}.", "It arrives at {arriveby}."]
  trainid: ["The train is {trainid}.", "The train is {trainid}."]
