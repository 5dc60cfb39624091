title: A late Portable Snooper stops a mirrored poison, and is kept after a win by traitor
cites:
  - portable-snooper.late
  - mirror-weapon.copies
  - richese-cards.discarded-after-battle
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, richese: 14}
  deal:
    hands: {emperor: [chaumas]}
    traitors: {emperor: [guild-rep]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - guild bid: 1
  - until: {turn: 2, phase: storm}
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: caid, weapon: chaumas}
  - guild plan: {leader: guild-rep, weapon: mirror-weapon}
  - emperor portable-snooper
branches:
  a win by strength:
    - expect:
        emperor: {dead-leaders: [], hand: [chaumas]}
        guild: {dead-leaders: [guild-rep]}
  a win by traitor:
    - emperor call-traitor
    - expect:
        emperor: {hand: [chaumas, portable-snooper]}
