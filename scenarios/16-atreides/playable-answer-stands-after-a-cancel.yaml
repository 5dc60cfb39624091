title: A cancel that leaves a disclosed leader playable brings no new answer
cites:
  - atreides.prescience: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 2}, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: leader
  - emperor disclose: caid
  - atreides karama: {cancel: sardaukar}
  - expect:
      public: {prompt.name: plan}
  - emperor plan: {leader: burseg}
    refused: [atreides.prescience, battle.unfixed-elements]
