title: A mirrored Lasgun kills through a Snooper
cites:
  - mirror-weapon.copies
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {harkonnen: [lasgun, snooper]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: burseg, weapon: mirror-weapon}
  - harkonnen plan: {leader: feyd-rautha, weapon: lasgun, defense: snooper}
  - expect:
      public: {battle.winner: emperor}
      emperor: {dead-leaders: [burseg]}
      harkonnen: {dead-leaders: [feyd-rautha]}
