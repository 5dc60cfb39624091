title: Advisors die in any sector of an explosion or a worm
cites:
  - bene-gesserit.advisors.vulnerable: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, bene-gesserit: 14}
  deal:
    hands: {harkonnen: [lasgun, shield]}
    spice: [hagga-basin, red-chasm, shai-hulud]
steps:
  - until: forces
  - bene-gesserit place: {hagga-basin@12: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: hagga-basin@13}
  - bene-gesserit become-advisors
  - bene-gesserit accompany: hagga-basin@13
branches:
  explosion:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: hagga-basin@12}
    - until: battle
    - emperor fight: {in: hagga-basin, against: harkonnen}
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - expect:
        bene-gesserit: {board.hagga-basin.bene-gesserit: 0, tanks: 2}
  worm:
    - until: {turn: 2, prompt: nexus}
    - expect:
        bene-gesserit: {board.hagga-basin.bene-gesserit: 0, tanks: 2}
