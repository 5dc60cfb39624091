title: A Poison Tooth left in the hand cannot be used, and it is no defense
cites:
  - poison-tooth.effect
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [poison-tooth]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, defense: poison-tooth}
    refused: battle.card-slots
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - emperor poison-tooth:
    refused: poison-tooth.effect
  - expect:
      emperor: {hand: [poison-tooth]}
