title: A cancel aimed at CHOAM's special sale is refused under the immunity
cites:
  - karama.immune.victory: revised-2.3 p14
start:
  game: advanced
  factions: {choam: 8, emperor: 11, fremen: 14}
  deal:
    hands: {choam: [karama], fremen: [karama]}
    treachery: [shield]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: revival, faction: choam}
  - choam special-karama: {sell: [shield]}
  - fremen karama: {cancel: choam-treachery}
    refused: karama.immune.victory
