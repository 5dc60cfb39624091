title: A cancelled half price doubles a fare to open ground or across the map, and leaves the Guild its transport
cites:
  - karama.cancel.half-price: faq-2020 p7
  - karama.cancel.revise-action: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: guild}
branches:
  to sand:
    - guild ship: {forces: 3, to: basin}  # the full price, 6, is beyond its 5 spice
    - emperor karama: {cancel: half-price}
    - guild ship: {forces: 2, to: basin}
    - expect:
        guild: {spice: 1, board.basin.guild: 2}
  a cross-shipment:
    - guild ship: {forces: 4, from: tueks-sietch, to: basin}  # the full price is 8
    - emperor karama: {cancel: half-price}
    - guild ship: {forces: 4, from: tueks-sietch, to: habbanya-sietch}
    - expect:
        guild: {spice: 1, board.habbanya-sietch.guild: 4}
  a cross-shipment in place of the first:
    - guild ship: {forces: 6, to: habbanya-sietch}  # the full price is 6
    - emperor karama: {cancel: half-price}
    - guild ship: {forces: 3, from: tueks-sietch, to: carthag}
    - expect:
        guild: {spice: 2, board.carthag.guild: 3}
