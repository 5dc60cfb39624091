title: An executed captive lies face down, so it is not among the leaders that revival first opens for
cites:
  - harkonnen.capture.execute.second-death
  - harkonnen.capture.execute: rulebook p17
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas]}
    blind: [bashar]
steps:
  - until: {turn: 1, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - harkonnen capture
  - harkonnen captive: kill
  - until: {turn: 3, phase: revival, faction: emperor}
  - emperor revive: {leader: bashar}
    refused: [revival.leader-dead-again, harkonnen.capture.execute]
  - emperor revive: {leader: caid}
  - expect:
      emperor: {leaders: [caid], spice: 3}
