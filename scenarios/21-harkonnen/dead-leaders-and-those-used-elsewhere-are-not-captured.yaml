title: A leader who is dead, or who fought in another territory this turn, cannot be captured
cites:
  - harkonnen.capture: rulebook p17
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {emperor: [kulon], atreides: [crysknife], harkonnen: [chaumas]}
steps:
  - until: {phase: shipment, faction: emperor}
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
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
branches:
  the last leader fought elsewhere:
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: caid}
    - atreides plan: {leader: thufir-hawat}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {dial: 0}
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture:
      refused: harkonnen.capture
    - expect:
        emperor: {leaders: [caid]}
  the last leader has just died:
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - harkonnen capture:
      refused: harkonnen.capture
  the last leader fought here:
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [caid]}
