title: A defender calls the Cheap Hero traitor whichever leader a weapon would have killed, and again on a later turn
cites:
  - cheap-hero-traitor.call
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, emperor: 14}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {harkonnen: [cheap-hero, chaumas], atreides: [crysknife], emperor: [cheap-hero]}
    traitors: {atreides: [cheap-hero]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
branches:
  the hero would have been killed:
    - harkonnen plan: {leader: cheap-hero, dial: 2}
    - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
    - atreides call-traitor
    - expect:
        atreides: {battle: {winner: atreides, traitors: [cheap-hero]}, spice: 10, tanks: 0}
  the caller's leader would have been:
    - harkonnen plan: {leader: cheap-hero, dial: 2, weapon: chaumas}
    - atreides plan: {leader: dr-wellington-yueh}
    - atreides call-traitor
    - expect:
        atreides: {battle.winner: atreides, dead-leaders: [], spice: 10, tanks: 0}
  on a later turn:
    - harkonnen plan: {leader: cheap-hero}
    - atreides plan: {leader: dr-wellington-yueh}
    - atreides call-traitor
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: arrakeen}
    - until: {prompt: fight}
    - fight: {in: arrakeen, between: [atreides, emperor]}
    - emperor plan: {leader: cheap-hero, dial: 2}
    - atreides plan: {leader: dr-wellington-yueh}
    - atreides call-traitor
    - expect:
        public: {battle: {winner: atreides, traitors: [cheap-hero]}, board.arrakeen.atreides: 10}
