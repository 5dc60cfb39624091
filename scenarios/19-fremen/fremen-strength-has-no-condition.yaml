title: Fedaykin count double and Fremen fight in full as aggressors, on any ground and with no spice
cites:
  - fremen.fedaykin: rulebook p16
  - fremen.free-support: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, harkonnen: 14, atreides: 17}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 7, elite: 3}}
  - until: {phase: shipment, faction: fremen}
  - fremen bribe: {to: emperor, spice: 3}
branches:
  on sand:
    - fremen move: {forces: {regular: 1, elite: 3}, from: sietch-tabr, to: hagga-basin@12}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: hagga-basin@12}
    - until: battle
    - fremen fight: {in: hagga-basin, against: harkonnen}
    - fremen plan: {leader: jamis, dial: 8}
      refused: [battle.advanced.dial, fremen.fedaykin]
    - fremen plan: {leader: jamis, dial: 4}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        fremen: {battle.winner: fremen, tanks: {elite: 2}, spice: 0}
  in a city:
    - fremen ship: {forces: 5, to: tsimpo@11}
    - fremen move: {forces: 5, from: tsimpo@11, to: carthag}
    - until: battle
    - fremen fight: {in: carthag, against: harkonnen}
    - fremen plan: {leader: jamis, dial: 4}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        fremen: {battle.winner: fremen, tanks: 4}
  against Sardaukar on rock:
    - fremen move: {forces: {elite: 2}, from: sietch-tabr, to: plastic-basin@14}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 1}, to: plastic-basin@14}
    - until: battle
    - fremen fight: {in: plastic-basin, against: emperor}
    - fremen plan: {leader: jamis, dial: 4}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        fremen: {battle.winner: fremen, tanks: {elite: 2}}
  in two battles of a turn:
    - fremen move: {forces: {regular: 2, elite: 3}, from: sietch-tabr, to: hagga-basin@12}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: hagga-basin@12}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: hagga-basin@12}
    - until: battle
    - fremen fight: {in: hagga-basin, against: harkonnen}
    - fremen plan: {leader: jamis, dial: 4}
    - harkonnen plan: {leader: feyd-rautha}
    - fremen fight: {in: hagga-basin, against: emperor}
    - fremen plan: {leader: jamis, dial: 4}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        fremen: {battle.winner: fremen, tanks: {regular: 2, elite: 3}}
