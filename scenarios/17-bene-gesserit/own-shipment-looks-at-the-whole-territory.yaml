title: Their own shipment becomes advisors beside advisors in any sector, and fighters anywhere else
cites:
  - bene-gesserit.advisors.own-shipment: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, fremen: 14}
steps:
  - until: forces
  - fremen place: {false-wall-south@4: 10}
  - bene-gesserit place: {false-wall-south@4: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: basin}
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  another sector:
    - bene-gesserit ship: {forces: 2, to: false-wall-south@5}
    - expect:
        bene-gesserit: {board.false-wall-south@5.bene-gesserit: {advisors: 2}, spice: 1}
  a rival's sand:
    - bene-gesserit ship: {forces: 2, to: basin}
    - expect:
        bene-gesserit: {board.basin.bene-gesserit: 2}
  the Polar Sink:
    - bene-gesserit ship: {forces: 2, to: polar-sink}
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 2}
