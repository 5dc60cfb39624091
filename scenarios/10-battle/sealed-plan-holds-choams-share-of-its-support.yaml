title: CHOAM cannot spend what its ally's sealed plan draws on it, and pays that even after withdrawing its offer
cites:
  - battle.advanced.spice-in-plan: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, choam: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: choam
  - choam ally: emperor
  - choam permit: {spice: 3}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}  # CHOAM has 2 + 6 + 6 = 14 spice
  - emperor plan: {leader: bashar, dial: 4, spice: 4, ally: 2}
  - choam bribe: {to: harkonnen, spice: 13}
    refused: battle.advanced.spice-in-plan
  - choam bribe: {to: harkonnen, spice: 12}
  - choam permit: {spice: 0}
  - harkonnen plan: {leader: umman-kudu}
  - expect:  # it pays 2, and gets half of the Emperor's 2
      emperor: {spice: 4, battle.winner: emperor}
      choam: {spice: 1}
