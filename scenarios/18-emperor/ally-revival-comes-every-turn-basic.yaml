title: The Emperor revives three more for a penniless ally on every turn (Basic)
cites:
  - emperor.ally.revival: rulebook p19
start:
  game: basic
  factions: {atreides: 8, emperor: 11, harkonnen: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 10
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 5, to: cielago-north@2}
  - atreides move: {forces: 10, from: arrakeen, to: cielago-north@2}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 2}
  - emperor revive-ally: 3
  # 10 + 10 - 2 - 6.
  - expect:
      atreides: {spice: 0, tanks: 10, reserves: 10}
      emperor: {spice: 12}
  - until: {turn: 3, phase: revival, faction: atreides}
  - emperor revive-ally: 3
  - atreides revive: {forces: 2}
  - expect:
      atreides: {spice: 0, tanks: 5, reserves: 15}
      emperor: {spice: 6}
