title: Fremen reserves and a traitor in the caller's own battle cannot be cancelled
cites:
  - karama.immune.advantages: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, harkonnen: 14}
  deal:
    hands: {emperor: [karama]}
    traitors: {harkonnen: [hasimir-fenring]}
branches:
  Fremen reserves:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: the-great-flat}
    - emperor karama: {cancel: special-shipment}
      refused: karama.immune.advantages
    - emperor karama: {cancel: fremen-movement}
      refused: karama.immune.advantages
    - expect:
        public: {board.the-great-flat.fremen: 3}
  a traitor:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: hasimir-fenring}
    - harkonnen plan: {leader: umman-kudu}
    - harkonnen call-traitor
    - emperor karama: {cancel: ally-traitor}
      refused: karama.immune.advantages
    - expect:
        public: {battle.winner: harkonnen}
