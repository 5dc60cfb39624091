title: CHOAM's special Karama cannot sell a card of its sealed plan, but may sell a second copy
cites:
  - choam.special-karama: choam-richese p4
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {choam: [karama]}
    treachery: [shield, shield, kulon]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: viscount-tull, weapon: kulon, defense: shield}
  - choam special-karama: {sell: [kulon]}
    refused: choam.special-karama
  - choam special-karama: {sell: [shield, shield]}
    refused: choam.special-karama
  - choam special-karama: {sell: [shield]}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      public: {battle.plans.choam: {weapon: kulon, defense: shield}}
