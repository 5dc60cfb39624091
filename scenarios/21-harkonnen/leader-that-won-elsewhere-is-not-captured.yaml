title: A leader that won elsewhere is safe from capture, unless it won by a traitor
cites:
  - harkonnen.capture: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas, kulon], emperor: [cheap-hero]}
    traitors: {emperor: [dr-wellington-yueh]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: caid}
  - atreides plan: {leader: dr-wellington-yueh}
branches:
  an ordinary win:
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: cheap-hero}
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture:
      refused: harkonnen.capture
    - expect:
        emperor: {leaders: [caid]}
  a win by traitor:
    - emperor call-traitor
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: cheap-hero}
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [caid]}
