title: Executing a captive of strength 1, the leader just beaten, pays 2 spice from the bank, on the last turn too
cites:
  - harkonnen.capture.execute: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, atreides: 11, guild: 14}
  turns: 1
  deal:
    blind: [dr-wellington-yueh]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 4, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen capture
  - harkonnen captive: kill
  - expect:
      harkonnen: {spice: 12}
      atreides: {spice: 10, dead-leaders: [dr-wellington-yueh]}
