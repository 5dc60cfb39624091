title: A used Poison Tooth kills its own leader against a Cheap Hero or a Shield, and the winner is paid for all the dead
cites:
  - poison-tooth.effect
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [poison-tooth], harkonnen: [cheap-hero, shield]}
    treachery: [cheap-hero]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: last
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}  # 10 - 1 - 2 = 7 spice
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  against a cheap hero:
    - emperor plan: {leader: caid, weapon: poison-tooth, dial: 1}
    - harkonnen plan: {leader: cheap-hero}
    - emperor poison-tooth
    - expect:
        emperor: {battle.winner: emperor, spice: 10, dead-leaders: [caid], factions.harkonnen.dead-leaders: []}
  with a cheap hero:
    - emperor plan: {leader: cheap-hero, weapon: poison-tooth, dial: 1}
    - harkonnen plan: {leader: feyd-rautha}
    - emperor poison-tooth
    - expect:
        emperor: {battle.winner: emperor, spice: 13, dead-leaders: [], factions.harkonnen.dead-leaders: [feyd-rautha]}
  against a shield:
    - emperor plan: {leader: caid, weapon: poison-tooth, dial: 1}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - emperor poison-tooth
    - expect:
        emperor: {battle.winner: emperor, spice: 16, dead-leaders: [caid], factions.harkonnen.dead-leaders: [feyd-rautha]}
