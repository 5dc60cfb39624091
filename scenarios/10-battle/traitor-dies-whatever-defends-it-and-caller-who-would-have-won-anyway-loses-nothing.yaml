title: A traitor dies whatever defends it, and a caller who would have won anyway loses nothing
cites:
  - battle.traitor.wins: rulebook p11
  - battle.traitor.no-losses: rulebook p11
  - battle.traitor.bounty: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [cheap-hero], harkonnen: [shield, snooper]}
    traitors: {atreides: [umman-kudu]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  the traitor has a Shield:
    - atreides plan: {leader: thufir-hawat, dial: 2}
    - harkonnen plan: {leader: umman-kudu, defense: shield}
    - atreides call-traitor
    - expect:
        public: {board.carthag.atreides: 4}
        atreides: {tanks: 0, spice: 11}
        harkonnen: {dead-leaders: [umman-kudu], spice: 10}
  the traitor has a Snooper:
    - atreides plan: {leader: thufir-hawat, dial: 2}
    - harkonnen plan: {leader: umman-kudu, dial: 5, defense: snooper}
    - atreides call-traitor
    - expect:
        public: {board.carthag.atreides: 4}
        atreides: {spice: 11}
        harkonnen: {dead-leaders: [umman-kudu]}
  the caller has a Cheap Hero:
    - atreides plan: {leader: cheap-hero, dial: 2}
    - harkonnen plan: {leader: umman-kudu, dial: 5}
    - atreides call-traitor
    - expect:
        public: {board.carthag.atreides: 4}
        atreides: {spice: 11, hand: [cheap-hero]}
        harkonnen: {dead-leaders: [umman-kudu]}
  the call is not made:
    - atreides plan: {leader: thufir-hawat, dial: 1}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        public: {battle.winner: atreides}
        atreides: {spice: 10}
        harkonnen: {dead-leaders: [], factions.atreides.traitors: hidden}
