title: A mirrored Artillery Strike spares only a Shield, and the dials decide
cites:
  - mirror-weapon.copies
  - artillery-strike.effect
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [shield], harkonnen: [artillery-strike, kulon]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar, dial: 1, weapon: mirror-weapon, defense: shield}
  - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
  - emperor discard: [mirror-weapon]
  - expect:
      public: {battle.winner: emperor}
      emperor: {dead-leaders: [], hand: [shield], spice: 6}
      harkonnen: {dead-leaders: [feyd-rautha]}
