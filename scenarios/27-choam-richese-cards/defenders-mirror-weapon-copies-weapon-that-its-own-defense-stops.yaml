title: A defender's Mirror Weapon copies a weapon that its own defense stops, and is discarded even if idle
cites:
  - mirror-weapon.copies
  - richese-cards.discarded-after-battle
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, richese: 14}
  deal:
    hands: {harkonnen: [stunner, kulon], emperor: [shield]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: emperor}
  - emperor plan: {leader: hasimir-fenring, weapon: mirror-weapon, defense: shield}
branches:
  a projectile:
    - harkonnen plan: {leader: beast-rabban, weapon: stunner}
    - expect:
        public: {battle.winner: emperor}
        harkonnen: {dead-leaders: [beast-rabban]}
        emperor: {dead-leaders: [], hand: [shield], spice: 10}
  a worthless defense:
    - harkonnen plan: {leader: beast-rabban, weapon: stunner, defense: kulon}
    - expect:
        harkonnen: {dead-leaders: [beast-rabban]}
  a weapon left in hand:
    - harkonnen plan: {leader: beast-rabban}
    - expect:
        public: {battle.winner: emperor}
        harkonnen: {dead-leaders: []}
        emperor: {hand: [shield], spice: 6}
