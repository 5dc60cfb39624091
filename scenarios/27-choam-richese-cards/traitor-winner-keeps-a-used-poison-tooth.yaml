title: A side that wins by a traitor keeps its leader and a Poison Tooth that it used
cites:
  - poison-tooth.discard: faq-2020 p1
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    hands: {emperor: [poison-tooth]}
    traitors: {emperor: [thufir-hawat]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, weapon: poison-tooth}
  - atreides plan: {leader: thufir-hawat}
  - emperor poison-tooth
  - emperor call-traitor
  - expect:
      emperor: {hand: [poison-tooth], dead-leaders: [], spice: 13}  # 10 - 2 + 5
