title: An explosion takes the spice in a sector where nobody stands, and all the Fremen who only watch
cites:
  - card.lasgun.explosion-territory: rulebook p22
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, fremen: 14}
  deal:
    hands: {emperor: [lasgun], harkonnen: [shield]}
    spice: [hagga-basin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: hagga-basin@12}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: hagga-basin@12}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: hagga-basin@12}
  - until: {prompt: fight}
  - emperor fight: {in: hagga-basin, against: harkonnen}
  - emperor plan: {leader: caid, weapon: lasgun}
  - harkonnen plan: {leader: feyd-rautha, defense: shield}
  - expect:
      fremen: {board.hagga-basin: {spice: 0, fremen: 0}, tanks: 4}
