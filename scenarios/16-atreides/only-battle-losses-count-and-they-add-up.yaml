title: Losses to storm and worm do not count, and battle losses add up over the turns despite revival
cites:
  - atreides.kwisatz-haderach.activation: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11}
  deal:
    spice: [old-gap, red-chasm, shai-hulud]
    storm: [1]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: meridian@2}
  - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
  - until: {turn: 2, prompt: nexus}
  - until: {phase: shipment, faction: atreides}
  - expect:
      atreides: {tanks: 5, battle-losses: 0}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      atreides: {tanks: 9, battle-losses: 4, kwisatz-haderach: inactive}
  - until: {turn: 3, phase: revival, faction: atreides}
  - atreides revive: {forces: 2}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      atreides: {battle-losses: 7, kwisatz-haderach: active}
