title: The Atreides revive two forces free and pay for the third
cites:
  - atreides.start: rulebook p17
  - revival.free: rulebook p9
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 2, prompt: revival}
branches:
  two:
    - atreides revive: {forces: 2}
    - expect:
        atreides: {spice: 10, tanks: 2, reserves: 12}
  three:
    - atreides revive: {forces: 3}
    - expect:
        atreides: {spice: 8, tanks: 1, reserves: 13}
