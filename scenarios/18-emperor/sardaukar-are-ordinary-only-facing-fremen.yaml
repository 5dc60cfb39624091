title: Sardaukar are ordinary only in the battle against the Fremen, whoever attacks
cites:
  - emperor.sardaukar.against-fremen: rulebook p19
  - emperor.sardaukar: rulebook p19
  - fremen.fedaykin: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, harkonnen: 14}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: {regular: 2, elite: 1}, to: hagga-basin@12}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 4}, to: hagga-basin@12}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: hagga-basin@12}
  - until: battle
  - fremen fight: {in: hagga-basin, against: emperor}
branches:
  as defenders:
    - fremen plan: {leader: jamis}
    - emperor plan: {leader: caid, dial: 2.5}
      refused: [emperor.sardaukar.against-fremen, battle.advanced.dial]
    - emperor plan: {leader: caid, dial: 1}
    - expect:
        emperor: {battle.winner: emperor, tanks: {elite: 2}}
  the Fedaykin stay double:
    - fremen plan: {leader: jamis, dial: 4}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        public: {battle.winner: fremen, board.hagga-basin.fremen: 0}
  double again in the next battle:
    - fremen plan: {leader: jamis}
    - emperor plan: {leader: caid}
    - emperor fight: {in: hagga-basin, against: harkonnen}
    - emperor plan: {leader: caid, dial: 2}
    - harkonnen plan: {leader: beast-rabban}
    - expect:
        emperor: {battle.winner: emperor, tanks: {elite: 2}}
