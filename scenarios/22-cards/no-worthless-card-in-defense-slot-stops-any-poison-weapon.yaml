title: No worthless card in the defense slot stops any poison weapon
cites:
  - card.poison-weapons
  - card.worthless: revised-2.3 p10
  - battle.weapon-kills
start:
  game: [basic, advanced]
  factions: {atreides: 5, harkonnen: 8, emperor: 11, guild: 14, fremen: 17}
  deal:
    hands: {atreides: [chaumas], harkonnen: [baliset, jubba-cloak]}
    treachery: [chaumurky, ellaca-drug, gom-jabbar, kulon, la-la-la, trip-to-gamont]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen pass
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  Chaumas against Baliset:
    - atreides plan: {leader: duncan-idaho, weapon: chaumas}
    - harkonnen plan: {leader: feyd-rautha, defense: baliset}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Chaumas against Jubba Cloak:
    - atreides plan: {leader: duncan-idaho, weapon: chaumas}
    - harkonnen plan: {leader: feyd-rautha, defense: jubba-cloak}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Chaumas against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: chaumas}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Chaumas against La La La:
    - atreides plan: {leader: duncan-idaho, weapon: chaumas}
    - harkonnen plan: {leader: feyd-rautha, defense: la-la-la}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Chaumas against Trip to Gamont:
    - atreides plan: {leader: duncan-idaho, weapon: chaumas}
    - harkonnen plan: {leader: feyd-rautha, defense: trip-to-gamont}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Chaumurky against Baliset:
    - atreides plan: {leader: duncan-idaho, weapon: chaumurky}
    - harkonnen plan: {leader: feyd-rautha, defense: baliset}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Chaumurky against Jubba Cloak:
    - atreides plan: {leader: duncan-idaho, weapon: chaumurky}
    - harkonnen plan: {leader: feyd-rautha, defense: jubba-cloak}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Chaumurky against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: chaumurky}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Chaumurky against La La La:
    - atreides plan: {leader: duncan-idaho, weapon: chaumurky}
    - harkonnen plan: {leader: feyd-rautha, defense: la-la-la}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Chaumurky against Trip to Gamont:
    - atreides plan: {leader: duncan-idaho, weapon: chaumurky}
    - harkonnen plan: {leader: feyd-rautha, defense: trip-to-gamont}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Ellaca Drug against Baliset:
    - atreides plan: {leader: duncan-idaho, weapon: ellaca-drug}
    - harkonnen plan: {leader: feyd-rautha, defense: baliset}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Ellaca Drug against Jubba Cloak:
    - atreides plan: {leader: duncan-idaho, weapon: ellaca-drug}
    - harkonnen plan: {leader: feyd-rautha, defense: jubba-cloak}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Ellaca Drug against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: ellaca-drug}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Ellaca Drug against La La La:
    - atreides plan: {leader: duncan-idaho, weapon: ellaca-drug}
    - harkonnen plan: {leader: feyd-rautha, defense: la-la-la}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Ellaca Drug against Trip to Gamont:
    - atreides plan: {leader: duncan-idaho, weapon: ellaca-drug}
    - harkonnen plan: {leader: feyd-rautha, defense: trip-to-gamont}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Gom Jabbar against Baliset:
    - atreides plan: {leader: duncan-idaho, weapon: gom-jabbar}
    - harkonnen plan: {leader: feyd-rautha, defense: baliset}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Gom Jabbar against Jubba Cloak:
    - atreides plan: {leader: duncan-idaho, weapon: gom-jabbar}
    - harkonnen plan: {leader: feyd-rautha, defense: jubba-cloak}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Gom Jabbar against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: gom-jabbar}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Gom Jabbar against La La La:
    - atreides plan: {leader: duncan-idaho, weapon: gom-jabbar}
    - harkonnen plan: {leader: feyd-rautha, defense: la-la-la}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Gom Jabbar against Trip to Gamont:
    - atreides plan: {leader: duncan-idaho, weapon: gom-jabbar}
    - harkonnen plan: {leader: feyd-rautha, defense: trip-to-gamont}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
