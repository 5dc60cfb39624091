title: A defender's Poison Tooth kills through a Shield or a worthless card, and is discarded win or lose
cites:
  - poison-tooth.effect
  - poison-tooth.discard: faq-2020 p1
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  decks: [base, choam-richese]
  deal:
    hands: {emperor: [shield], harkonnen: [poison-tooth, kulon]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - harkonnen plan: {leader: umman-kudu, dial: 1, weapon: poison-tooth, defense: kulon}
branches:
  it wins:
    - emperor plan: {leader: hasimir-fenring, defense: shield}
    - harkonnen poison-tooth
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: [umman-kudu], hand: [kulon], spice: 17}
        emperor: {dead-leaders: [hasimir-fenring]}
  it loses:
    - emperor plan: {leader: caid, dial: 1, defense: shield}
    - harkonnen poison-tooth
    - expect:
        public: {battle.winner: emperor}
        harkonnen: {dead-leaders: [umman-kudu], hand: []}
        emperor: {dead-leaders: [caid], hand: [shield], spice: 11}
