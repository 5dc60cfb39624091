title: Fedaykin are worth two in the dial and in losses, and no Fremen force needs spice
cites:
  - fremen.fedaykin: rulebook p16
  - fremen.free-support: rulebook p16
start:
  game: advanced
  factions: {harkonnen: 8, fremen: 11}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 3, elite: 2}, false-wall-west@17: 5}
  - expect:
      fremen: {reserves: {regular: 9, elite: 1}}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: sietch-tabr}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: sietch-tabr, against: fremen}
branches:
  the whole strength:
    - harkonnen plan: {leader: feyd-rautha, dial: 2}  # 8
    - fremen plan: {leader: jamis, dial: 8}
      refused: [battle.advanced.dial, fremen.fedaykin]
    - fremen plan: {leader: jamis, dial: 7}  # 3 + 2 x 2 + 2 = 9
    - expect:
        public: {battle.winner: fremen, board.sietch-tabr.fremen: 0}
        fremen: {spice: 3, tanks: {regular: 3, elite: 2}}
  two Fedaykin pay for a dial of four:
    - harkonnen plan: {leader: umman-kudu, dial: 0}
    - fremen plan: {leader: jamis, dial: 4}
    - fremen take-losses: {sietch-tabr: {regular: 3, elite: 1}}
      refused: [battle.advanced.winner-losses, fremen.fedaykin]
    - fremen take-losses: {sietch-tabr: {elite: 2}}
    - expect:
        public: {board.sietch-tabr.fremen: 3}
        fremen: {spice: 3, tanks: {elite: 2}}
  their enemy still needs spice:
    - harkonnen plan: {leader: feyd-rautha, dial: 2.5}
      refused: [battle.advanced.dial, battle.advanced.strength]
