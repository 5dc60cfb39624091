title: Factions with only a starred force in a territory must fight there, and the loser's goes to the tanks
cites:
  - battle.required: rulebook p10
  - battle.loser-forces: rulebook p11
start:
  game: advanced
  factions: [emperor, fremen]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 1}, to: plastic-basin@12}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: {elite: 1}, to: plastic-basin@14}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: plastic-basin, against: fremen}
branches:
  the emperor wins:
    - emperor plan: {leader: hasimir-fenring}
    - fremen plan: {leader: jamis}
    - expect:
        public: {board.plastic-basin: {emperor: {elite: 1}, fremen: 0}, factions.fremen.tanks: {elite: 1}}
  the fremen win:
    - emperor plan: {leader: bashar}
    - fremen plan: {leader: stilgar}
    - expect:
        public: {board.plastic-basin: {emperor: 0, fremen: {elite: 1}}, factions.emperor.tanks: {elite: 1}}
