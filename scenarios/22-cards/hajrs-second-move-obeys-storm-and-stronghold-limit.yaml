title: Hajr's second move obeys the storm and the stronghold limit, costs nothing and brings no shipment
cites:
  - card.hajr: faq-2020 p8
  - movement.storm: rulebook p7
  - movement.stronghold-limit: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {atreides: [hajr]}
steps:
  - until: storm
  - emperor dial: 7
  - harkonnen dial: 0
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: imperial-basin@10}
  - atreides hajr
branches:
  the storm:
    - atreides move: {forces: 2, from: imperial-basin@10, to: shield-wall@8}
      refused: movement.storm
  a full stronghold:
    - atreides move: {forces: 2, from: imperial-basin@10, to: carthag}
      refused: movement.stronghold-limit
  no shipment between the moves:
    - atreides ship: {forces: 1, to: arrakeen}
      refused: shipment.turn-order
  a second flight:
    - atreides move: {forces: 2, from: imperial-basin@10, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.atreides: 2}
        atreides: {spice: 10, hand: []}
  a second group from the same city:
    - atreides move: {forces: 8, from: arrakeen, to: harg-pass@4}
    - expect:
        public: {board.harg-pass.atreides: 8, board.arrakeen.atreides: 0}
  nobody else gains a move:
    - atreides done
    - harkonnen move: {forces: 1, from: carthag, to: tsimpo@11}
    - harkonnen move: {forces: 1, from: carthag, to: arsunt@11}
      refused: movement.one-group
