title: A leader used in the same territory, or elsewhere on an earlier turn, can be captured
cites:
  - harkonnen.capture: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    blind: [hasimir-fenring]
branches:
  earlier in the same territory:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: rim-wall-west}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: rim-wall-west}
    - until: battle
    - emperor fight: {in: rim-wall-west, against: atreides}
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: dr-wellington-yueh}
    - emperor fight: {in: rim-wall-west, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [hasimir-fenring]}
  elsewhere last turn:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: battle
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: thufir-hawat, dial: 1.5}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: battle
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [hasimir-fenring]}
