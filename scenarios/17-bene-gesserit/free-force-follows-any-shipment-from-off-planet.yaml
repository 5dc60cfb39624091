title: The free force follows a shipment wherever it lands and however it is paid, the ally's and the Guild's included
cites:
  - bene-gesserit.spiritual-advisor: rulebook p18
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, bene-gesserit: 14, atreides: 17}
  turns: 2
  deal:
    hands: {emperor: [karama]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {turn: 2, prompt: nexus}
  - bene-gesserit ally: atreides
  - atreides ally: bene-gesserit
  - until: {phase: shipment, faction: emperor}
branches:
  into the Polar Sink:
    - emperor ship: {forces: 1, to: polar-sink}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 2, reserves: 18}
  onto rock:
    - emperor ship: {forces: 1, to: pasty-mesa@7}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 2, reserves: 18}
  at the Karama rate:
    - emperor karama: {ship: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 2, reserves: 18}
  when the Bene Gesserit have no spice:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 5, to: habbanya-sietch}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 2, reserves: 13, spice: 0}  # 19 - 5 - 1
  by the Guild:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: carthag}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 2, reserves: 18}
  by their ally, to its own forces, after their own turn:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 2, reserves: 18}
  after their own shipment:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: carthag}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 2, reserves: 17}
