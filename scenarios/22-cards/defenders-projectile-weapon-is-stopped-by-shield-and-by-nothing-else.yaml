title: A defender's projectile weapon is stopped by a Shield and by nothing else
cites:
  - card.projectile-weapons
  - card.shield
  - card.snooper
  - card.worthless: revised-2.3 p10
  - battle.weapon-kills
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, emperor: 14, guild: 17}
  deal:
    hands: {atreides: [crysknife], harkonnen: [shield, snooper]}
    treachery: [maula-pistol, slip-tip, stunner, kulon, baliset]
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
  Crysknife against Shield:
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: []}
  Crysknife against Snooper:
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Crysknife against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Crysknife against an empty slot:
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Maula Pistol against Shield:
    - atreides plan: {leader: duncan-idaho, weapon: maula-pistol}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: []}
  Maula Pistol against Snooper:
    - atreides plan: {leader: duncan-idaho, weapon: maula-pistol}
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Maula Pistol against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: maula-pistol}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Maula Pistol against an empty slot:
    - atreides plan: {leader: duncan-idaho, weapon: maula-pistol}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Slip Tip against Shield:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: []}
  Slip Tip against Snooper:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Slip Tip against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Slip Tip against an empty slot:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Stunner against Shield:
    - atreides plan: {leader: duncan-idaho, weapon: stunner}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: []}
  Stunner against Snooper:
    - atreides plan: {leader: duncan-idaho, weapon: stunner}
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Stunner against Kulon:
    - atreides plan: {leader: duncan-idaho, weapon: stunner}
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  Stunner against an empty slot:
    - atreides plan: {leader: duncan-idaho, weapon: stunner}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
