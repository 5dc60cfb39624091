title: Mirror Weapon copies Artillery Strike, is discarded by a winner while the original may be kept, and works for a defender with a Cheap Hero
cites:
  - mirror-weapon.copies
  - richese-cards.discarded-after-battle
start:
  game: basic
  factions: {harkonnen: 8, emperor: 11, richese: 14}
  deal:
    hands: {harkonnen: [artillery-strike, stunner], emperor: [cheap-hero]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}  # 7 spice left
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: emperor}
branches:
  artillery strike:
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
    - emperor plan: {leader: caid, weapon: mirror-weapon, dial: 1}
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: [caid], spice: 7, hand: [cheap-hero]}
        harkonnen: {dead-leaders: [feyd-rautha]}
  a cheap hero:
    - harkonnen plan: {leader: feyd-rautha, weapon: stunner, dial: 1}
    - emperor plan: {leader: cheap-hero, weapon: mirror-weapon}
    - expect:
        harkonnen: {battle.winner: harkonnen, dead-leaders: [feyd-rautha], hand: [artillery-strike, stunner]}
