title: The Emperor's special Karama needs no spice, serves at any point of Revival, and is used once
cites:
  - emperor.special-karama: rulebook p14
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {emperor: [karama], harkonnen: [crysknife]}
    treachery: [karama]
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 9, to: carthag}
  - until: battle
  - harkonnen fight: {in: carthag, against: emperor}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - emperor plan: {leader: hasimir-fenring}
  - until: {turn: 2, phase: revival, faction: emperor}
branches:
  two forces with no spice:
    - emperor special-karama: {forces: 2}
    - expect:
        emperor: {spice: 0, tanks: 7, reserves: {regular: 8, elite: 5}, dead-leaders: [hasimir-fenring]}
  a leader with no spice, beside the free force:
    - emperor special-karama: {leader: hasimir-fenring}
    - emperor revive: {forces: 1}
    - expect:
        emperor: {spice: 0, tanks: 8, dead-leaders: []}
  not twice:
    - emperor special-karama: {forces: 1}
    - emperor special-karama: {forces: 1}
      refused: karama.special
    - until: {turn: 3, phase: revival, faction: emperor}
    - emperor special-karama: {leader: hasimir-fenring}
      refused: karama.special
  after the Emperor's own turn:
    - emperor done
    - emperor special-karama: {forces: 3}
    - expect:
        emperor: {tanks: 6}
  after the free force:
    - emperor revive: {forces: 1}
    - emperor special-karama: {forces: 3}
    - expect:
        emperor: {tanks: 5, spice: 0}
