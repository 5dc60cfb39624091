title: A dial disclosed in the battle of the Atreides' ally holds its spice until that battle is over
cites:
  - atreides.prescience: rulebook p17
  - atreides.ally.prescience: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 6, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}  # 10 - 6 = 4 spice
  - atreides prescience: dial
  - emperor disclose: 4  # needs 2 spice
  - harkonnen plan: {leader: feyd-rautha, dial: 1}
  - emperor bribe: {to: atreides, spice: 3}
    refused: atreides.prescience
  - emperor plan: {leader: bashar, dial: 4, spice: 2}
  - until: mentat
  - emperor bribe: {to: atreides, spice: 2}
  - expect:
      public: {factions.atreides.bribes: 2}
