title: A projectile weapon and a Shield work the same whatever else the two plans hold
cites:
  - card.projectile-weapons
  - card.shield
  - card.cheap-hero: rulebook p10
  - battle.weapon-kills
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, emperor: 14, guild: 17}
  deal:
    hands: {harkonnen: [maula-pistol, shield], atreides: [shield]}
    treachery: [slip-tip, kulon, cheap-hero, snooper, cheap-hero]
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
  both sides are armed and guarded:
    - harkonnen plan: {leader: umman-kudu, weapon: maula-pistol, defense: shield}
    - atreides plan: {leader: thufir-hawat, weapon: slip-tip, defense: shield}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: [], spice: 7}
  only the killer is guarded:
    - harkonnen plan: {leader: umman-kudu, weapon: maula-pistol, defense: shield}
    - atreides plan: {leader: thufir-hawat, weapon: slip-tip}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: [thufir-hawat]}
  the killer has the other defense:
    - harkonnen plan: {leader: feyd-rautha, weapon: maula-pistol, defense: snooper}
    - atreides plan: {leader: dr-wellington-yueh, weapon: slip-tip, defense: shield}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  the victim has a worthless card for a weapon:
    - harkonnen plan: {leader: umman-kudu, weapon: maula-pistol}
    - atreides plan: {leader: thufir-hawat, weapon: kulon}
    - expect:
        public: {battle.winner: harkonnen}
        atreides: {dead-leaders: [thufir-hawat]}
        harkonnen: {dead-leaders: []}
  the defense stands beside a worthless card:
    - harkonnen plan: {leader: umman-kudu, weapon: maula-pistol}
    - atreides plan: {leader: thufir-hawat, weapon: kulon, defense: shield}
    - expect:
        public: {battle.winner: atreides}
        atreides: {dead-leaders: []}
  a Cheap Hero wields the weapon:
    - harkonnen plan: {leader: cheap-hero, weapon: maula-pistol}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {battle.winner: harkonnen}
        atreides: {dead-leaders: [thufir-hawat]}
  a Cheap Hero's weapon is stopped:
    - harkonnen plan: {leader: cheap-hero, weapon: maula-pistol}
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - expect:
        public: {battle.winner: atreides}
        atreides: {dead-leaders: []}
  a Cheap Hero kills as it falls:
    - harkonnen plan: {leader: feyd-rautha, weapon: maula-pistol}
    - atreides plan: {leader: cheap-hero, dial: 1, weapon: slip-tip}
    - expect:  # 7 + 6 for Feyd-Rautha
        public: {battle.winner: atreides}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: [], spice: 13}
