title: A traitor card works a second time in the same phase, and after both sides have called
cites:
  - battle.traitor.reusable
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [tleilaxu-ghola]}
    traitors: {atreides: [umman-kudu], harkonnen: [thufir-hawat]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: habbanya-sietch}
  - atreides move: {forces: 2, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: habbanya-sietch}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen plan: {leader: umman-kudu}
branches:
  after a lone call:
    - harkonnen call-traitor
    - atreides tleilaxu-ghola: {leader: thufir-hawat}
    - atreides fight: {in: habbanya-sietch, against: harkonnen}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: captain-iakin-nefud}
    - harkonnen call-traitor
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {spice: 18}
        atreides: {dead-leaders: [thufir-hawat]}
  after two calls:
    - atreides call-traitor
    - harkonnen call-traitor
    - atreides tleilaxu-ghola: {leader: thufir-hawat}
    - atreides fight: {in: habbanya-sietch, against: harkonnen}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: captain-iakin-nefud}
    - harkonnen call-traitor
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {spice: 13}
        atreides: {traitors: [umman-kudu]}
