title: The Kwisatz Haderach guards a Cheap Hero from the traitor card
cites:
  - cheap-hero-traitor.call
  - atreides.kwisatz-haderach.loyalty: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {atreides: [cheap-hero]}
    traitors: {harkonnen: [cheap-hero]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
  - atreides plan: {leader: lady-jessica, dial: 3.5}  # seven are lost
  - emperor plan: {leader: bashar}
  - atreides fight: {in: carthag, against: harkonnen}
  - harkonnen plan: {leader: umman-kudu}
branches:
  with it:
    - atreides plan: {leader: cheap-hero, kwisatz-haderach: true}
    - harkonnen call-traitor:
      refused: [cheap-hero-traitor.call, atreides.kwisatz-haderach.loyalty]
    - expect:
        public: {battle.winner: atreides}
  without it:
    - atreides plan: {leader: cheap-hero}
    - harkonnen call-traitor
    - expect:
        public: {battle: {winner: harkonnen, traitors: [cheap-hero]}}
