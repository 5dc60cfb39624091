title: The Cheap Hero traitor card wins against one faction's hero and then another's, with no losses and no spice
cites:
  - cheap-hero-traitor.call
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, emperor: 14}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {atreides: [cheap-hero], emperor: [cheap-hero]}
    traitors: {harkonnen: [cheap-hero]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 6, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: umman-kudu, dial: 1}
  - atreides plan: {leader: cheap-hero, dial: 5}
  - harkonnen call-traitor
  - expect:
      harkonnen: {spice: 8, tanks: 0}
      atreides: {tanks: 10, hand: [], dead-leaders: []}
      public: {battle: {winner: harkonnen, traitors: [cheap-hero]}}
  - harkonnen fight: {in: carthag, against: emperor}
  - harkonnen plan: {leader: captain-iakin-nefud}
  - emperor plan: {leader: cheap-hero, dial: 3}
  - harkonnen call-traitor
  - expect:
      harkonnen: {spice: 8, tanks: 0, battle.winner: harkonnen}
      emperor: {tanks: 6, hand: [], dead-leaders: []}
