title: Advisors cause no battle, outlive the battles of others and leave room for a second faction
cites:
  - bene-gesserit.advisors.peaceful: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, bene-gesserit: 14}
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
branches:
  no battle:
    - until: mentat
    - expect:
        public: {board.carthag: {harkonnen: 10, bene-gesserit: {advisors: 1}}}
  a second faction ships in and fights:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: bene-gesserit}
      refused: [bene-gesserit.advisors.peaceful, battle.required, battle.aggressor-chooses]
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: feyd-rautha}
    - until: mentat
    - expect:
        public: {board.carthag: {emperor: 0, harkonnen: 10, bene-gesserit: {advisors: 1}}}
  a second faction moves in:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: tsimpo@11}
    - emperor move: {forces: 2, from: tsimpo@11, to: carthag}
    - expect:
        public: {board.carthag: {emperor: 2, harkonnen: 10, bene-gesserit: {advisors: 1}}}
