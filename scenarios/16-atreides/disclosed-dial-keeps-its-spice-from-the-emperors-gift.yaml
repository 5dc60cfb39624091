title: The Emperor cannot give his ally spice that his disclosed dial needs
cites:
  - atreides.prescience: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 6, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}  # 10 - 6 = 4 spice
  - atreides prescience: dial
  - emperor disclose: 4.5  # needs 3 spice
  - emperor give: 2
    refused: atreides.prescience
  - emperor give: 1
  - expect:
      emperor: {spice: 3}
      atreides: {battle.plans.emperor.dial: 4.5}
