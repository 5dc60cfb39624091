title: With no Guild in the game nobody ships from the map, not even from the Polar Sink
cites:
  - shipment.one-way: rulebook p9
start:
  game: [basic, advanced]
  factions: {fremen: 8, harkonnen: 11, bene-gesserit: 14}
branches:
  the Fremen:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, from: sietch-tabr, to: reserves}
      refused: shipment.one-way
    - fremen ship: {forces: 1, from: sietch-tabr, to: the-great-flat}
      refused: shipment.one-way
  the Harkonnen:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, from: carthag, to: reserves}
      refused: shipment.one-way
    - harkonnen ship: {forces: 1, from: carthag, to: habbanya-sietch}
      refused: shipment.one-way
  the Polar Sink:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, from: polar-sink, to: reserves}
      refused: shipment.one-way
    - bene-gesserit ship: {forces: 1, from: polar-sink, to: habbanya-sietch}
      refused: shipment.one-way
