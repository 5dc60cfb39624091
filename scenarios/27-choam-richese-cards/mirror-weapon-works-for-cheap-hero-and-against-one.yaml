title: Mirror Weapon works for a Cheap Hero and against one, and the winner keeps the original
cites:
  - mirror-weapon.copies
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [cheap-hero], harkonnen: [chaumas, cheap-hero]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  for a hero:
    - emperor plan: {leader: cheap-hero, weapon: mirror-weapon}
    - harkonnen plan: {leader: feyd-rautha, dial: 1, weapon: chaumas}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: [feyd-rautha], hand: [chaumas, cheap-hero], spice: 16}
        emperor: {hand: []}
  against a hero:
    - emperor plan: {leader: caid, weapon: mirror-weapon}
    - harkonnen plan: {leader: cheap-hero, dial: 1, weapon: chaumas}
    - expect:
        emperor: {dead-leaders: [caid]}
        harkonnen: {dead-leaders: [], hand: [chaumas]}
