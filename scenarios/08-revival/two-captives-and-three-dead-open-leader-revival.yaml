title: Leader revival opens for a faction with three dead leaders and two in Harkonnen hands
cites:
  - revival.leader-captured: rulebook p22
start:
  game: advanced
  factions: {emperor: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [chaumas]}
    blind: [burseg, caid]
steps:
  - until: {turn: 1, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: hasimir-fenring}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - harkonnen capture
  - harkonnen captive: keep
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - harkonnen capture
  - harkonnen captive: keep
  - until: {turn: 3, phase: revival, faction: emperor}
  - emperor revive: {leader: hasimir-fenring}
    refused: revival.leader-eligibility
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 4, phase: revival, faction: emperor}
  - emperor revive: {leader: hasimir-fenring}
  - expect:
      emperor: {leaders: [hasimir-fenring], spice: 1}  # 10 - 3 to ship - 6
      harkonnen: {captives: [burseg, caid]}
