title: A traitor that the Harkonnen reveal for their ally leaves CHOAM no share
cites:
  - choam.forces.traitor: revised-2.3 p27
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, harkonnen: 14, choam: 17}
  deal:
    traitors: {harkonnen: [duncan-idaho]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, dial: 2, spice: 2}
  - atreides plan: {leader: duncan-idaho, dial: 4, spice: 4}
  - harkonnen call-traitor
  - expect:
      choam: {spice: 18}
      public: {battle.winner: emperor}
