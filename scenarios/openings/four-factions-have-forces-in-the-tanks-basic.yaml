title: The second storm sends forces of four factions to the tanks (Basic)
notes: Ends as the spice blow of turn 2 begins. Hands and spice cards are left open.
cites:
  - storm.kills-forces: rulebook p7
start:
  game: basic
  factions: {atreides: 11, harkonnen: 14, emperor: 17, guild: 2}
steps:
  - until: storm
  - emperor dial: 7
  - guild dial: 0  # 1 + 7 = 8
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 3
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 7, from: arrakeen, to: old-gap@9}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 5, from: carthag, to: hole-in-the-rock}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - emperor move: {forces: 4, from: arrakeen, to: basin}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 4, to: arrakeen}
  - guild move: {forces: 4, from: arrakeen, to: sihaya-ridge}
  - until: {turn: 2, phase: spice-blow}
  # The Emperor has 10 + 3 - 4 and the Guild 5 + 4 - 2.
  - expect:
      public: {storm: 10, order: [atreides, harkonnen, emperor, guild]}
      atreides: {tanks: 7, reserves: 10, spice: 10}
      harkonnen: {tanks: 5, reserves: 10, spice: 7}
      emperor: {tanks: 4, reserves: 16, spice: 9}
      guild: {tanks: 4, reserves: 11, spice: 7}
