title: The storm of turn 2 has killed five Cyborgs and three Suboids, and the Ixians are about to revive with 6 spice
cites:
  - storm.kills-forces: rulebook p7
start:
  game: [basic, advanced]
  factions: {ixians: 8, guild: 11}
  deal:
    hands: {ixians: [tleilaxu-ghola]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {elite: 2}, to: cielago-north@2}
  - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: cielago-north@2}
  - until: {turn: 2, phase: revival, faction: ixians}
  - expect:
      ixians: {tanks: {regular: 3, elite: 5}, reserves: {regular: 10, elite: 2}, spice: 6}
