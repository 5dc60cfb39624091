title: Under the ruling winner-may-keep the winner keeps Stone Burner, Mirror Weapon and Portable Snooper, and the loser does not
cites:
  - richese-cards.discarded-after-battle
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, richese: 14}
  rulings: {richese-battle-cards-retention: winner-may-keep}
  deal:
    hands: {emperor: [shield], guild: [artillery-strike]}
steps:
  - until: bidding
  - richese cache-auction: first
branches:
  a mirror that copied artillery strike:
    - richese offer: {card: mirror-weapon, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 6, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: hasimir-fenring, dial: 1, weapon: mirror-weapon}
    - guild plan: {leader: guild-rep, weapon: artillery-strike}
    - expect:
        emperor: {battle.winner: emperor, hand: [shield, mirror-weapon]}
  a snooper added late:
    - richese offer: {card: portable-snooper, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 6, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: hasimir-fenring}
    - guild plan: {leader: guild-rep}
    - emperor portable-snooper
    - expect:
        emperor: {battle.winner: emperor, hand: [shield, portable-snooper]}
  a stone burner:
    - richese offer: {card: stone-burner, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 6, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: hasimir-fenring, weapon: stone-burner}
    - guild plan: {leader: guild-rep}
    - emperor stone-burner: ignore
    - expect:
        emperor: {battle.winner: emperor, hand: [shield, stone-burner]}
  the winner may still discard:
    - richese offer: {card: portable-snooper, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 6, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: hasimir-fenring, defense: portable-snooper}
    - guild plan: {leader: guild-rep}
    - emperor discard: [portable-snooper]
    - expect:
        emperor: {battle.winner: emperor, hand: [shield]}
  the loser:
    - richese offer: {card: stone-burner, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: hasimir-fenring, weapon: stone-burner}
    - guild plan: {leader: guild-rep}
    - emperor stone-burner: ignore
    - expect:
        emperor: {battle.winner: guild, hand: [shield]}
