title: With Kull Wahad in the deck a rival of CHOAM must have, and keep, the spice for a bid on a Karama
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama]}
    treachery: [karama, hajr]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides pass
  - until: {prompt: bid, faction: atreides}  # for Hajr, with 10 spice
branches:
  no bid beyond the spice:
    - atreides bid: 11
      refused: choam.worthless.kull-wahad
    - atreides bid: {spice: 11, karama: true}
      refused: choam.worthless.kull-wahad
  the spice must be kept:
    - atreides bid: {spice: 10, karama: true}
    - atreides bribe: {to: emperor, spice: 1}
      refused: choam.worthless.kull-wahad
  the spice pays if the karama is stopped:
    - atreides bid: {spice: 10, karama: true}
    - until: {prompt: kull-wahad}
    - choam kull-wahad
    - expect:
        atreides: {spice: 0, hand: [karama, hajr]}
  the karama pays if it is not:
    - atreides bid: {spice: 10, karama: true}
    - until: revival
    - expect:
        atreides: {spice: 10, hand: [hajr]}
  choam may overbid:
    - atreides pass
    - emperor pass
    - choam bid: 20
    - until: revival
    - expect:
        choam: {spice: 7, hand: [kull-wahad, hajr]}  # 2 + 6 - 1
