title: Exactly the five strongholds take a shipment at 1 spice a force
cites:
  - board.strongholds
  - board.territory-kinds: rulebook p4
start:
  game: [basic, advanced]
  factions: {emperor: 8, bene-gesserit: 11}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  Arrakeen:
    - emperor ship: {forces: 3, to: arrakeen}
    - expect:
        emperor: {spice: 7}
  Carthag:
    - emperor ship: {forces: 3, to: carthag}
    - expect:
        emperor: {spice: 7}
  Sietch Tabr:
    - emperor ship: {forces: 3, to: sietch-tabr}
    - expect:
        emperor: {spice: 7}
  Habbanya Sietch:
    - emperor ship: {forces: 3, to: habbanya-sietch}
    - expect:
        emperor: {spice: 7}
  Tuek's Sietch:
    - emperor ship: {forces: 3, to: tueks-sietch}
    - expect:
        emperor: {spice: 7}
  rock:
    - emperor ship: {forces: 3, to: rim-wall-west}
    - expect:
        emperor: {spice: 4}
  sand:
    - emperor ship: {forces: 3, to: imperial-basin@10}
    - expect:
        emperor: {spice: 4}
  the Polar Sink:
    - emperor ship: {forces: 3, to: polar-sink}
    - expect:
        emperor: {spice: 4}
