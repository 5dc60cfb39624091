title: Stronghold income is paid to the Fremen and the Bene Gesserit, and not shared with an ally
cites:
  - collection.stronghold-income: rulebook p13
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11, emperor: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 1, to: polar-sink}
  - fremen move: {forces: 1, from: polar-sink, to: arrakeen}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: tueks-sietch}
  - until: mentat
  - expect:
      fremen: {spice: 5}
      emperor: {spice: 10}
      bene-gesserit: {spice: 5}
