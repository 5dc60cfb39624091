title: Fremen with no spice fight at full strength, Fedaykin double, when they defend on sand as when they hold a sietch
cites:
  - fremen.free-support: rulebook p16
  - fremen.fedaykin: rulebook p16
start:
  game: advanced
  factions: {harkonnen: 8, fremen: 11, guild: 14}
  turns: 1
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 9, elite: 1}}
  - until: storm
  - fremen bribe: {to: guild, spice: 3}
  - until: {phase: shipment, faction: harkonnen}
branches:
  on sand:
    - harkonnen move: {forces: 1, from: carthag, to: tsimpo@12}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: {regular: 1, elite: 2}, to: tsimpo@12}
    - until: {prompt: fight}
    - harkonnen fight: {in: tsimpo, against: fremen}
    - harkonnen plan: {leader: feyd-rautha, dial: 0.5}
    - fremen plan: {leader: jamis, dial: 5}
    - expect:
        fremen: {battle.winner: fremen, tanks: {regular: 1, elite: 2}}
  in Sietch Tabr:
    - harkonnen ship: {forces: 1, to: sietch-tabr}
    - until: {prompt: fight}
    - harkonnen fight: {in: sietch-tabr, against: fremen}
    - harkonnen plan: {leader: feyd-rautha}
    - fremen plan: {leader: jamis, dial: 11}
    - expect:
        fremen: {battle.winner: fremen, tanks: {regular: 9, elite: 1}}
