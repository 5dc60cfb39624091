title: The Lasgun kills through any worthless card, and sets off no explosion
cites:
  - card.lasgun
  - card.worthless: revised-2.3 p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [lasgun], harkonnen: [baliset, jubba-cloak]}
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
  - atreides plan: {leader: duncan-idaho, weapon: lasgun}
branches:
  Baliset:
    - harkonnen plan: {leader: feyd-rautha, defense: baliset}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Jubba Cloak:
    - harkonnen plan: {leader: feyd-rautha, defense: jubba-cloak}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Kulon:
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  La La La:
    - harkonnen plan: {leader: feyd-rautha, defense: la-la-la}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Trip to Gamont:
    - harkonnen plan: {leader: feyd-rautha, defense: trip-to-gamont}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 4}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
