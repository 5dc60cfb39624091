title: Leader revival opens when a second capture takes the last leader of a faction with three dead
cites:
  - revival.leader-captured: rulebook p22
start:
  game: advanced
  factions: {emperor: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [chaumas]}
    blind: [caid, bashar]
steps:
  - until: {turn: 1, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: hasimir-fenring}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - harkonnen capture
  - harkonnen captive: keep
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: burseg}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - harkonnen capture
  - harkonnen captive: keep
  - until: {turn: 4, phase: revival, faction: emperor}
  - emperor revive: {leader: caid}
    refused: revival.leader-eligibility
  - emperor revive: {leader: burseg}
  - expect:
      emperor: {leaders: [burseg], spice: 4}  # 10 - 3 to ship - 3
      harkonnen: {captives: [caid, bashar]}
