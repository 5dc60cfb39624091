title: The free force follows every shipment, after their own turn, with no spice and nothing on the map
cites:
  - bene-gesserit.spiritual-advisor: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {prompt: bid, faction: bene-gesserit}
  - bene-gesserit bid: 5
  - until: {phase: shipment, faction: bene-gesserit}
  # The second storm kills their one force.
  - bene-gesserit move: {forces: 1, from: polar-sink, to: cielago-north@2}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - expect:
      bene-gesserit: {spice: 0, board.cielago-north.bene-gesserit: 0}
branches:
  three times in a turn:
    - emperor ship: {forces: 1, to: basin}
    - bene-gesserit accompany: polar-sink
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 5, to: arrakeen}
    - bene-gesserit accompany: polar-sink
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: pasty-mesa@8}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 3, reserves: 16, spice: 0}
  a shipment halved by Karama:
    - emperor karama: {ship: emperor}
    - emperor ship: {forces: 2, to: habbanya-sietch}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 1}
  a shipment to the Polar Sink:
    - emperor ship: {forces: 1, to: basin}
    - bene-gesserit accompany: polar-sink  # a fighter for the next one to join
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: polar-sink}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink: {bene-gesserit: 2, atreides: 2}}
  after one was declined:
    - emperor ship: {forces: 1, to: basin}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 1}
