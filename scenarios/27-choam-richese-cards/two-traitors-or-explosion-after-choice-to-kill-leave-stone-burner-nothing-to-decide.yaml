title: Two traitors, or an explosion after the choice to kill, leave Stone Burner nothing to decide
cites:
  - stone-burner.traitor-first
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [kulon], harkonnen: [lasgun, shield]}
    traitors: {emperor: [umman-kudu], harkonnen: [caid]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid, weapon: stone-burner}
branches:
  two traitors:
    - harkonnen plan: {leader: umman-kudu}
    - emperor stone-burner: ignore
    - emperor call-traitor
    - harkonnen call-traitor
    - expect:
        public: {battle.winner: none, board.carthag: {emperor: 0, harkonnen: 0}}
        emperor: {hand: [kulon], dead-leaders: [caid]}
        harkonnen: {spice: 10}
  one traitor:
    - harkonnen plan: {leader: umman-kudu}
    - emperor stone-burner: kill
    - emperor call-traitor
    - expect:
        public: {battle.winner: emperor, board.carthag: {emperor: 3, harkonnen: 0}}
        emperor: {dead-leaders: [], spice: 7}
  an explosion:
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun, defense: shield}
    - emperor stone-burner: kill
    - expect:
        public: {battle.winner: none, board.carthag: {emperor: 0, harkonnen: 0}}
        harkonnen: {spice: 10}
