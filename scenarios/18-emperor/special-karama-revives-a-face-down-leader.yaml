title: The special Karama revives a leader that lies face down, whether it died twice or was executed
cites:
  - emperor.special-karama: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {emperor: [karama], harkonnen: [chaumas]}
    treachery: [tleilaxu-ghola]
    blind: [caid]
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - harkonnen pass
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}  # 10 - 1 - 1 = 8 spice
  - until: {prompt: fight}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
branches:
  executed:
    - harkonnen capture
    - harkonnen captive: kill
    - until: {turn: 2, phase: revival, faction: emperor}
    - expect:
        emperor: {face-down-leaders: [caid]}
    - emperor special-karama: {leader: caid}
    - expect:
        emperor: {spice: 8, dead-leaders: [bashar], face-down-leaders: []}
  dead twice:
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor tleilaxu-ghola: {leader: bashar}
    - emperor ship: {forces: 1, to: carthag}
    - until: {prompt: fight}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - until: {turn: 3, phase: revival, faction: emperor}
    - expect:
        emperor: {face-down-leaders: [bashar]}
    - emperor special-karama: {leader: bashar}
    - expect:
        emperor: {spice: 7, dead-leaders: []}
