title: The aggressor wins a tie whatever the two totals are made of
cites:
  - battle.tie
  - battle.total
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [cheap-hero], harkonnen: [cheap-hero, chaumas]}
    treachery: [crysknife]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  two Cheap Heroes and no dial:
    - atreides plan: {leader: cheap-hero}
    - harkonnen plan: {leader: cheap-hero}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4, board.carthag.harkonnen: 0}
  two dead leaders and no dial:
    - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4, board.carthag.harkonnen: 0}
  the aggressor's leader is dead:
    - atreides plan: {leader: thufir-hawat, dial: 2}
    - harkonnen plan: {leader: captain-iakin-nefud, weapon: chaumas}
    - expect:
        public: {battle.winner: atreides, board.carthag.harkonnen: 0}
        atreides: {dead-leaders: [thufir-hawat]}
  the defender's leader is dead:
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, dial: 2}
    - expect:
        public: {battle.winner: atreides, board.carthag.harkonnen: 0}
  a Cheap Hero against a leader:
    - atreides plan: {leader: cheap-hero, dial: 1}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        public: {battle.winner: atreides, board.carthag.harkonnen: 0}
  a leader against a Cheap Hero:
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen plan: {leader: cheap-hero, dial: 1}
    - expect:
        public: {battle.winner: atreides, board.carthag.harkonnen: 0}
  the defender has the stronger leader:
    - atreides plan: {leader: duncan-idaho, dial: 2}
    - harkonnen plan: {leader: beast-rabban}
    - expect:
        public: {battle.winner: atreides, board.carthag.harkonnen: 0}
  the defender dials more:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu, dial: 4}
    - expect:
        public: {battle.winner: atreides, board.carthag.harkonnen: 0}
