title: Under the ruling restart-auction a rival of CHOAM may bid beyond its spice with the box's cards too
cites:
  - kull-wahad.no-overbid
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, choam: 11, emperor: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  rulings: {kull-wahad-overbid: restart-auction}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama]}
    treachery: [hajr]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 11
  - choam pass
  - emperor pass
branches:
  the karama pays:
    - expect:
        atreides: {spice: 10, hand: [hajr]}
  the card is auctioned again:
    - choam kull-wahad
    - expect:
        atreides: {spice: 10, auction.card: hajr, prompt: {name: bid, factions: [atreides]}}
