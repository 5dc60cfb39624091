title: Two other factions close each of the five strongholds to a shipment and to a move
cites:
  - shipment.stronghold-limit: rulebook p9
  - movement.stronghold-limit: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {emperor: 5, bene-gesserit: 8, harkonnen: 11, atreides: 14}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  Tuek's Sietch:
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: tueks-sietch}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: tueks-sietch}
      refused: shipment.stronghold-limit
    - harkonnen ship: {forces: 1, to: pasty-mesa@5}
    - harkonnen move: {forces: 1, from: pasty-mesa@5, to: tueks-sietch}
      refused: movement.stronghold-limit
  Arrakeen:
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: arrakeen}
      refused: shipment.stronghold-limit
    - harkonnen ship: {forces: 1, to: imperial-basin@10}
    - harkonnen move: {forces: 1, from: imperial-basin@10, to: arrakeen}
      refused: movement.stronghold-limit
  Carthag:
    - emperor ship: {forces: 1, to: carthag}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
      refused: shipment.stronghold-limit
    - atreides ship: {forces: 1, to: imperial-basin@11}
    - atreides move: {forces: 1, from: imperial-basin@11, to: carthag}
      refused: movement.stronghold-limit
  Sietch Tabr:
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: sietch-tabr}
      refused: shipment.stronghold-limit
    - harkonnen ship: {forces: 1, to: plastic-basin@14}
    - harkonnen move: {forces: 1, from: plastic-basin@14, to: sietch-tabr}
      refused: movement.stronghold-limit
  Habbanya Sietch:
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: habbanya-sietch}
      refused: shipment.stronghold-limit
    - harkonnen ship: {forces: 1, to: habbanya-ridge-flat@17}
    - harkonnen move: {forces: 1, from: habbanya-ridge-flat@17, to: habbanya-sietch}
      refused: movement.stronghold-limit
