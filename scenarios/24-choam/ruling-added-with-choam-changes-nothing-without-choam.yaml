title: Under the ruling added-with-choam a game without CHOAM allows an overbid as ever
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
  decks: [base, choam-richese]
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {guild: [karama]}
    treachery: [hajr]
steps:
  - until: {prompt: bid, faction: guild}
  - guild bid: 20
  - emperor pass
  - expect:
      guild: {spice: 5, hand: [hajr]}
