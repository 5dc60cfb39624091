title: Under later-mover, the earlier ally loses what it shipped to its ally, but not another group that moves in beside the ally
cites:
  - alliance.ship-through: faq-2020 p2
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  rulings: {ally-separation: later-mover}
  deal:
    spice: [broken-land, red-chasm, shai-hulud]
    storm: [1]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 2, from: carthag, to: imperial-basin@10}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - emperor move: {forces: 1, from: polar-sink, to: imperial-basin@10}
  - emperor done
  - expect:
      public: {board.carthag.emperor: 0, board.imperial-basin.emperor: 1, factions.emperor.tanks: 2}
