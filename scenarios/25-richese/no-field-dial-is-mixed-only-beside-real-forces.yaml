title: A No-Field's dial is in question only beside real forces, and only a lone 0 fights with nothing
cites:
  - richese.no-field.battle: revised-2.3 p34
  - richese.no-field.zero-fights
start:
  game: basic
  factions: {richese: 8, harkonnen: 11}
steps:
  - until: {phase: shipment, faction: richese}
branches:
  a 3 alone:
    - richese ship: {no-field: 3, to: carthag}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: carthag, against: harkonnen}
    - harkonnen plan: {leader: captain-iakin-nefud}
    - richese plan: {leader: ein-calimar, dial: 1}
      applies: [richese.no-field.battle]
      without: [no-field-mixed-dial, richese.no-field.zero-fights]
    - expect:
        public: {battle.winner: richese, board.carthag.richese: 2}
  a 0 alone:
    - richese ship: {no-field: 0, to: carthag}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: carthag, against: harkonnen}
    - harkonnen plan: {leader: captain-iakin-nefud}
    - richese plan: {leader: ein-calimar}
      applies: [richese.no-field.zero-fights]
      without: [no-field-mixed-dial]
    - expect:
        public: {battle.winner: richese, board.carthag: {richese: 0, harkonnen: 0}}
  a 3 beside two real forces:
    - richese ship: {forces: 2, to: habbanya-sietch}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: habbanya-sietch, against: harkonnen}
    - harkonnen plan: {leader: captain-iakin-nefud}
    - richese plan: {leader: ein-calimar, dial: 4}
      applies: [richese.no-field.battle, no-field-mixed-dial]
      without: [richese.no-field.zero-fights]
    - expect:
        public: {battle.winner: richese, board.habbanya-sietch.richese: 1}  # 2 + 3 - 4
