title: A defender's poison weapon is stopped by a Snooper and by nothing else
cites:
  - card.poison-weapons
  - card.shield
  - card.snooper
  - card.worthless: revised-2.3 p10
  - battle.weapon-kills
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, emperor: 14, guild: 17}
  deal:
    hands: {atreides: [chaumas], harkonnen: [shield, snooper]}
    treachery: [chaumurky, ellaca-drug, gom-jabbar, kulon, baliset]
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
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 4, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
branches:
  Chaumas against Snooper:
    - atreides plan: {leader: duncan-idaho, weapon: chaumas}
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: []}
  Chaumas against Shield:
    - atreides plan: {leader: duncan-idaho, weapon: chaumas}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Chaumas against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: chaumas}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Chaumas against an empty slot:
    - atreides plan: {leader: duncan-idaho, weapon: chaumas}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Chaumurky against Snooper:
    - atreides plan: {leader: duncan-idaho, weapon: chaumurky}
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: []}
  Chaumurky against Shield:
    - atreides plan: {leader: duncan-idaho, weapon: chaumurky}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Chaumurky against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: chaumurky}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Chaumurky against an empty slot:
    - atreides plan: {leader: duncan-idaho, weapon: chaumurky}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Ellaca Drug against Snooper:
    - atreides plan: {leader: duncan-idaho, weapon: ellaca-drug}
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: []}
  Ellaca Drug against Shield:
    - atreides plan: {leader: duncan-idaho, weapon: ellaca-drug}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Ellaca Drug against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: ellaca-drug}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Ellaca Drug against an empty slot:
    - atreides plan: {leader: duncan-idaho, weapon: ellaca-drug}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Gom Jabbar against Snooper:
    - atreides plan: {leader: duncan-idaho, weapon: gom-jabbar}
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: []}
  Gom Jabbar against Shield:
    - atreides plan: {leader: duncan-idaho, weapon: gom-jabbar}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Gom Jabbar against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: gom-jabbar}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Gom Jabbar against an empty slot:
    - atreides plan: {leader: duncan-idaho, weapon: gom-jabbar}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
