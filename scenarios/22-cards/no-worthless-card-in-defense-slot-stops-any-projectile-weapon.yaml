title: No worthless card in the defense slot stops any projectile weapon
cites:
  - card.projectile-weapons
  - card.worthless: revised-2.3 p10
  - battle.weapon-kills
start:
  game: [basic, advanced]
  factions: {atreides: 5, harkonnen: 8, emperor: 11, guild: 14, fremen: 17}
  deal:
    hands: {atreides: [crysknife], harkonnen: [baliset, jubba-cloak]}
    treachery: [maula-pistol, slip-tip, stunner, kulon, la-la-la, trip-to-gamont]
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
  Crysknife against Baliset:
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, defense: baliset}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Crysknife against Jubba Cloak:
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, defense: jubba-cloak}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Crysknife against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Crysknife against La La La:
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, defense: la-la-la}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Crysknife against Trip to Gamont:
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, defense: trip-to-gamont}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Maula Pistol against Baliset:
    - atreides plan: {leader: duncan-idaho, weapon: maula-pistol}
    - harkonnen plan: {leader: feyd-rautha, defense: baliset}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Maula Pistol against Jubba Cloak:
    - atreides plan: {leader: duncan-idaho, weapon: maula-pistol}
    - harkonnen plan: {leader: feyd-rautha, defense: jubba-cloak}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Maula Pistol against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: maula-pistol}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Maula Pistol against La La La:
    - atreides plan: {leader: duncan-idaho, weapon: maula-pistol}
    - harkonnen plan: {leader: feyd-rautha, defense: la-la-la}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Maula Pistol against Trip to Gamont:
    - atreides plan: {leader: duncan-idaho, weapon: maula-pistol}
    - harkonnen plan: {leader: feyd-rautha, defense: trip-to-gamont}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Slip Tip against Baliset:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - harkonnen plan: {leader: feyd-rautha, defense: baliset}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Slip Tip against Jubba Cloak:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - harkonnen plan: {leader: feyd-rautha, defense: jubba-cloak}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Slip Tip against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Slip Tip against La La La:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - harkonnen plan: {leader: feyd-rautha, defense: la-la-la}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Slip Tip against Trip to Gamont:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - harkonnen plan: {leader: feyd-rautha, defense: trip-to-gamont}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Stunner against Baliset:
    - atreides plan: {leader: duncan-idaho, weapon: stunner}
    - harkonnen plan: {leader: feyd-rautha, defense: baliset}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Stunner against Jubba Cloak:
    - atreides plan: {leader: duncan-idaho, weapon: stunner}
    - harkonnen plan: {leader: feyd-rautha, defense: jubba-cloak}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Stunner against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: stunner}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Stunner against La La La:
    - atreides plan: {leader: duncan-idaho, weapon: stunner}
    - harkonnen plan: {leader: feyd-rautha, defense: la-la-la}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Stunner against Trip to Gamont:
    - atreides plan: {leader: duncan-idaho, weapon: stunner}
    - harkonnen plan: {leader: feyd-rautha, defense: trip-to-gamont}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
