title: Any number of advisors keep out of battle, on sand too, while their fighters fight elsewhere
cites:
  - bene-gesserit.advisors.peaceful: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, harkonnen: 14, atreides: 17}
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  five in a city:
    - bene-gesserit ship: {forces: 4, to: carthag}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: battle
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: hasimir-fenring}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        public: {phase: collection, board.carthag: {bene-gesserit: {advisors: 5}, emperor: 1, harkonnen: 0}}
  on sand:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: basin}
    - bene-gesserit accompany: basin
    - until: mentat
    - expect:
        public: {board.basin: {bene-gesserit: {advisors: 1}, emperor: 1}}
  fighters elsewhere:
    - bene-gesserit ship: {forces: 1, to: arrakeen}
    - until: battle
    - bene-gesserit fight: {in: carthag, against: harkonnen}
      refused: [bene-gesserit.advisors.peaceful, battle.required, battle.aggressor-chooses]
    - bene-gesserit fight: {in: arrakeen, against: atreides}
    - bene-gesserit plan: {leader: alia}
    - atreides plan: {leader: dr-wellington-yueh}
    - expect:
        public: {phase: collection, board.carthag: {bene-gesserit: {advisors: 1}, harkonnen: 10}}
