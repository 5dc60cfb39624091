title: The Cheap Hero traitor betrays only the opposing hero when both sides field one
cites:
  - cheap-hero-traitor.call
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, emperor: 14}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {atreides: [cheap-hero], harkonnen: [cheap-hero]}
    traitors: {harkonnen: [cheap-hero]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: cheap-hero, dial: 1}
  - atreides plan: {leader: cheap-hero, dial: 5}
  - harkonnen call-traitor
  - expect:
      harkonnen: {tanks: 0}
      atreides: {tanks: 10}
      public: {battle.winner: harkonnen}
