title: Under Stone Burner a Fedaykin is one token, and the loser pays its support too
cites:
  - stone-burner.undialed-wins
  - stone-burner.losses
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, richese: 14}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {elite: 3}, false-wall-west@17: 7}
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: sietch-tabr}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - fremen plan: {leader: stilgar}
branches:
  three against three:
    - emperor plan: {leader: bashar, dial: 1, spice: 1, weapon: stone-burner}
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: emperor, board.sietch-tabr: {emperor: 3, fremen: 0}}
        emperor: {spice: 4}
  two against three:
    - emperor plan: {leader: bashar, dial: 2, spice: 2, weapon: stone-burner}
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: fremen, board.sietch-tabr.fremen: {elite: 3}}
        emperor: {spice: 3, tanks: 4}
