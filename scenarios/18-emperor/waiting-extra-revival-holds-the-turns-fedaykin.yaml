title: While the revival of a Fedaykin waits, the Emperor may add regular forces but no second Fedaykin
cites:
  - game.declared-action
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, atreides: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: {regular: 3, elite: 2}, to: polar-sink}
  - fremen move: {forces: {regular: 3, elite: 2}, from: polar-sink, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 1}, to: cielago-north@2}  # 10 - 2 = 8 spice, and the storm takes it
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: arrakeen, against: atreides}
  - fremen plan: {leader: jamis}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: revival, faction: fremen}
  - emperor revive-ally: {elite: 1}
  - until: {prompt: cancel-emperor-revival}
  - emperor revive-ally: {regular: 1, elite: 1}
    refused: game.declared-action
  - emperor revive-ally: 2
  - fremen done
  - expect:
      fremen: {tanks: {regular: 1, elite: 1}}
      emperor: {spice: 2}  # 8 - 3 x 2
