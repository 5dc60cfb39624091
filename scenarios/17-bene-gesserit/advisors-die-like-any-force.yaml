title: The storm, Family Atomics and an explosion all kill advisors
cites:
  - bene-gesserit.advisors.vulnerable: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, bene-gesserit: 14}
  deal:
    hands: {emperor: [family-atomics], harkonnen: [lasgun, shield]}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  the storm:
    - emperor ship: {forces: 1, to: meridian@2}
    - bene-gesserit accompany: meridian@2
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.meridian.bene-gesserit: 0, factions.bene-gesserit.tanks: 1}
  Family Atomics:
    - emperor ship: {forces: 1, to: shield-wall@8}
    - bene-gesserit accompany: shield-wall@8
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {board.shield-wall.bene-gesserit: 0, factions.bene-gesserit.tanks: 1}
  an explosion:
    - emperor ship: {forces: 1, to: carthag}
    - bene-gesserit accompany: carthag
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - expect:
        public: {board.carthag.bene-gesserit: 0, factions.bene-gesserit.tanks: 1}
