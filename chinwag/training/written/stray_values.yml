# Model-written values that the concierge's tables lack, so that the model learns to copy them.
food: [ethiopian, polish, german, caribbean, nepalese, persian, brazilian, moroccan, halal, kosher,
  russian, malaysian, peruvian, swedish, cuban, filipino, hawaiian, nigerian, irish, portuguese]
type: [zoo, aquarium, casino, castle, library, market, spa, theme park, arcade, ice rink]
towns: [london, paris, manchester, leeds, york, bristol, new york, edinburgh, oxford, milton keynes]
places: [the station, the train station, the airport, the beach, the harbour, the pier, my office,
  the hospital, home, the town hall, the high street, 12 mill lane, 4 church road, 221 king street,
  the bus stop, the pub, the market square, the ferry terminal, my mum's house, the university,
  the supermarket, 38b park avenue, the town centre, the library, work, station]
