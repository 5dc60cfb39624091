title: Leader revival opens when the only living leader is a Harkonnen captive
cites:
  - revival.leader-captured: rulebook p22
  - revival.leader-eligibility: rulebook p9
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas]}
steps:
  - until: {turn: 1, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}  # 10 - 2 = 8 spice
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}  # 8 - 2 = 6 spice
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: storm}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
branches:
  Bashar is held:
    - harkonnen capture
    - harkonnen captive: keep
    - until: {turn: 4, phase: revival, faction: emperor}
    - emperor revive: {leader: bashar}
      refused: [revival.leader-eligibility, revival.leader-captured]
    - emperor revive: {leader: caid}
    - expect:
        emperor: {leaders: [caid], spice: 2}
        harkonnen: {captives: [bashar]}
  Bashar is killed as a captive:
    - harkonnen capture
    - harkonnen captive: kill
    - until: {turn: 4, phase: revival, faction: emperor}
    - emperor revive: {leader: bashar}
      refused: harkonnen.capture.execute.second-death
    - emperor revive: {leader: caid}
    - expect:
        emperor: {leaders: [caid], spice: 2}
  Bashar goes free:
    - until: {turn: 4, phase: revival, faction: emperor}
    - emperor revive: {leader: caid}
      refused: revival.leader-eligibility
