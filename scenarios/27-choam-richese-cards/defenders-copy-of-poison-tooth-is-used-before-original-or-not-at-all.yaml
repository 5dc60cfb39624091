title: A defender's copy of a Poison Tooth is used before the original, or not at all
cites:
  - mirror-weapon.copy-first
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, richese: 14}
  deal:
    hands: {harkonnen: [poison-tooth, snooper]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: emperor}
  - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth, defense: snooper}
  - emperor plan: {leader: caid, weapon: mirror-weapon}
branches:
  the copy alone:
    - emperor poison-tooth
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha], hand: [poison-tooth, snooper]}
        emperor: {dead-leaders: [caid]}
        public: {battle.winner: harkonnen}
  too late after the original:
    - harkonnen poison-tooth
    - emperor poison-tooth:
      refused: mirror-weapon.copy-first
