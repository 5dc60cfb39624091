title: Under the ruling fixed-in-plan the count of either side decides, and binds the winner's losses
cites:
  - stone-burner.undialed-wins
start:
  game: advanced
  factions: {richese: 8, fremen: 11, emperor: 14}
  rulings: {stone-burner-mixed-forces: fixed-in-plan}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 2, elite: 1}, false-wall-south@4: 7}
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - richese bid: 1
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: sietch-tabr}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: sietch-tabr, against: fremen}
branches:
  the fedaykin is dialed:
    - richese plan: {leader: talis-balt, dial: 1, weapon: stone-burner, undialed: 1}
    - fremen plan: {leader: jamis, dial: 2, undialed: 2}
    - richese stone-burner: ignore
    - expect:
        fremen: {battle.winner: fremen, tanks: {elite: 1}}
  two others are dialed:
    - richese plan: {leader: talis-balt, dial: 1, weapon: stone-burner, undialed: 1}
    - fremen plan: {leader: jamis, dial: 2, undialed: 1}
    - richese stone-burner: ignore
    - expect:
        richese: {battle.winner: richese, tanks: 2, board.sietch-tabr.richese: 1}
  the token counts as the forces that it brings:
    - richese plan: {leader: talis-balt, weapon: stone-burner, undialed: 1}
      refused: stone-burner.undialed-wins
    - richese plan: {leader: talis-balt, weapon: stone-burner, undialed: 3}
    - fremen plan: {leader: jamis}
    - richese stone-burner: ignore
    - expect:
        public: {battle.winner: richese}
  a cancelled fedaykin is one force:
    - emperor karama: {cancel: fedaykin}
    - fremen plan: {leader: jamis, dial: 2, undialed: 2}
      refused: stone-burner.undialed-wins
