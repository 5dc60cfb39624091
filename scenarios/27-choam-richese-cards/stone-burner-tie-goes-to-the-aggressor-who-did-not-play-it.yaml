title: A tie of undialed forces goes to the aggressor though the defender played Stone Burner, and a Shield saves neither leader
cites:
  - stone-burner.undialed-wins
  - stone-burner.choice
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, richese: 14}
  deal:
    hands: {atreides: [shield]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: old-gap@10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 8, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
branches:
  kill:
    - atreides plan: {leader: dr-wellington-yueh, defense: shield}
    - emperor plan: {leader: hasimir-fenring, weapon: stone-burner}
    - emperor stone-burner: kill
    - expect:
        public: {battle.winner: atreides, factions.atreides.dead-leaders: [dr-wellington-yueh]}  # 8 against 8
  ignore:
    - atreides plan: {leader: dr-wellington-yueh, defense: shield}
    - emperor plan: {leader: hasimir-fenring, weapon: stone-burner}
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: atreides, factions.atreides.dead-leaders: []}  # 8 against 8
