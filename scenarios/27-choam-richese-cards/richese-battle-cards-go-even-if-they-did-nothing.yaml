title: A winner discards a Mirror Weapon that copied nothing, a Portable Snooper that stopped nothing and a Stone Burner that killed nobody
cites:
  - richese-cards.discarded-after-battle
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, richese: 14}
  deal:
    hands: {emperor: [shield], guild: [kulon]}
branches:
  a mirror against no weapon:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: mirror-weapon, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 6, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: hasimir-fenring, weapon: mirror-weapon}
    - guild plan: {leader: guild-rep}
    - expect:
        emperor: {battle.winner: emperor, hand: [shield], factions.guild.dead-leaders: []}
  a mirror against a worthless card:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: mirror-weapon, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 6, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: hasimir-fenring, weapon: mirror-weapon}
    - guild plan: {leader: guild-rep, weapon: kulon}
    - expect:
        emperor: {battle.winner: emperor, hand: [shield], factions.guild.dead-leaders: []}
  a snooper in the plan:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: portable-snooper, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 6, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: hasimir-fenring, defense: portable-snooper}
    - guild plan: {leader: guild-rep}
    - expect:
        emperor: {battle.winner: emperor, hand: [shield], factions.guild.dead-leaders: []}
  a snooper added late:
    - until: bidding
    - richese cache-auction: first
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
        emperor: {battle.winner: emperor, hand: [shield], factions.guild.dead-leaders: []}
  a stone burner:
    - until: bidding
    - richese cache-auction: first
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
        emperor: {battle.winner: emperor, hand: [shield], factions.guild.dead-leaders: []}
