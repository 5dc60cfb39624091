title: Mirror Weapon is the other weapon that makes Weirding Way a defense, even when it finds nothing to copy
cites:
  - ix-tleilaxu.mirror-weapon
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {emperor: [weirding-way], harkonnen: [crysknife, artillery-strike]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: burseg, weapon: mirror-weapon, defense: weirding-way}
branches:
  against a projectile:
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - expect:
        emperor: {dead-leaders: []}
        harkonnen: {dead-leaders: [feyd-rautha]}
  against no weapon:
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        harkonnen: {battle.winner: harkonnen, dead-leaders: []}
  against artillery strike:
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
    - expect:
        emperor: {dead-leaders: [burseg]}
