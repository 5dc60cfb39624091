title: The Fremen's ally must support its forces with spice
cites:
  - fremen.free-support: rulebook p16
  - battle.advanced.dial: rulebook p13
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, harkonnen: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: hagga-basin@12}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: hagga-basin@12}
  - until: battle
  - fremen fight: {in: hagga-basin, against: harkonnen}
  - fremen plan: {leader: jamis, dial: 2}
  - harkonnen plan: {leader: beast-rabban}
  - expect:
      fremen: {battle.winner: fremen, tanks: 2, spice: 3}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid, dial: 2}
    refused: battle.advanced.dial
