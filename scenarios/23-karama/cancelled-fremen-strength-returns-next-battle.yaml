title: Cancelled Fedaykin and free support are back in the next battle of the turn
cites:
  - karama.cancel.fedaykin: faq-2020 p7
  - karama.cancel.free-support
start:
  game: advanced
  factions: {fremen: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 7, elite: 3}}
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: {elite: 3}, from: sietch-tabr, to: hagga-basin@12}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: hagga-basin@12}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: hagga-basin@12}
  - until: battle
  - fremen fight: {in: hagga-basin, against: harkonnen}
branches:
  Fedaykin:
    - emperor karama: {cancel: fedaykin}
    - fremen plan: {leader: otheym, dial: 2}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        fremen: {tanks: {elite: 2}}
    - fremen fight: {in: hagga-basin, against: emperor}
    - fremen plan: {leader: otheym, dial: 2}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        fremen: {battle.winner: fremen, tanks: {elite: 3}, spice: 3}
  free support:
    - emperor karama: {cancel: free-support}
    - fremen plan: {leader: otheym, dial: 2, spice: 1}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        fremen: {tanks: {elite: 1}, spice: 2}
    - fremen fight: {in: hagga-basin, against: emperor}
    - fremen plan: {leader: otheym, dial: 4}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        fremen: {battle.winner: fremen, tanks: {elite: 3}, spice: 2}
  support is paid in defeat:
    - emperor karama: {cancel: free-support}
    - fremen plan: {leader: jamis, dial: 2, spice: 1}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        fremen: {battle.winner: harkonnen, spice: 2}
