title: A worthless card in the weapon slot kills nobody, whatever the other side has for a defense
cites:
  - card.worthless: revised-2.3 p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [shield], harkonnen: [baliset, jubba-cloak]}
    treachery: [kulon, la-la-la, any, trip-to-gamont]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  Baliset against nothing:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: beast-rabban, weapon: baliset}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4, discards.treachery: baliset, discards.size: 1}
        atreides: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
  Baliset against a Shield:
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - harkonnen plan: {leader: beast-rabban, weapon: baliset}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4, discards.treachery: baliset, discards.size: 1}
        atreides: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
  Jubba Cloak against nothing:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: beast-rabban, weapon: jubba-cloak}
    - expect:
        public:
          battle.winner: atreides
          board.carthag.atreides: 4
          discards.treachery: jubba-cloak
          discards.size: 1
        atreides: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
  Jubba Cloak against a Shield:
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - harkonnen plan: {leader: beast-rabban, weapon: jubba-cloak}
    - expect:
        public:
          battle.winner: atreides
          board.carthag.atreides: 4
          discards.treachery: jubba-cloak
          discards.size: 1
        atreides: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
  Kulon against nothing:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: beast-rabban, weapon: kulon}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4, discards.treachery: kulon, discards.size: 1}
        atreides: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
  Kulon against a Shield:
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - harkonnen plan: {leader: beast-rabban, weapon: kulon}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4, discards.treachery: kulon, discards.size: 1}
        atreides: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
  La La La against nothing:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: beast-rabban, weapon: la-la-la}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4, discards.treachery: la-la-la, discards.size: 1}
        atreides: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
  La La La against a Shield:
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - harkonnen plan: {leader: beast-rabban, weapon: la-la-la}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4, discards.treachery: la-la-la, discards.size: 1}
        atreides: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
  Trip to Gamont against nothing:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: beast-rabban, weapon: trip-to-gamont}
    - expect:
        public:
          battle.winner: atreides
          board.carthag.atreides: 4
          discards.treachery: trip-to-gamont
          discards.size: 1
        atreides: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
  Trip to Gamont against a Shield:
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - harkonnen plan: {leader: beast-rabban, weapon: trip-to-gamont}
    - expect:
        public:
          battle.winner: atreides
          board.carthag.atreides: 4
          discards.treachery: trip-to-gamont
          discards.size: 1
        atreides: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
