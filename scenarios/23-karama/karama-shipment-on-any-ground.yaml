title: A Karama halves a shipment to any ground, without the Guild too, and only for the faction named
cites:
  - karama.shipment: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
  deal:
    hands: {atreides: [karama]}
branches:
  one force:
    - until: {phase: shipment, faction: emperor}
    - atreides karama: {ship: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - expect:
        emperor: {spice: 9}
        atreides: {spice: 10}
  the Polar Sink:
    - until: {phase: shipment, faction: atreides}
    - atreides karama: {ship: atreides}
    - atreides ship: {forces: 3, to: polar-sink}
    - expect:
        atreides: {spice: 7}
  rock, with the free force:
    - until: {phase: shipment, faction: atreides}
    - atreides karama: {ship: atreides}
    - atreides ship: {forces: 5, to: pasty-mesa@8}
    - bene-gesserit accompany: polar-sink
    - expect:
        atreides: {spice: 5, board.polar-sink.bene-gesserit: 2}
  the Bene Gesserit:
    - until: {phase: shipment, faction: bene-gesserit}
    - atreides karama: {ship: bene-gesserit}
    - bene-gesserit ship: {forces: 9, to: habbanya-sietch}
    - expect:
        bene-gesserit: {spice: 0, board.habbanya-sietch.bene-gesserit: 9}
  left unused:
    - until: {phase: shipment, faction: emperor}
    - atreides karama: {ship: emperor}
    - emperor done
    - atreides ship: {forces: 4, to: habbanya-sietch}
    - expect:
        atreides: {spice: 6}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: sietch-tabr}
    - expect:
        emperor: {spice: 6}
