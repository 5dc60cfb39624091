title: Half price and Guild transport, cancelled for the Guild, still serve its ally that turn and the Guild on the next
cites:
  - karama.cancel.half-price: faq-2020 p7
  - karama.cancel.special-shipment: faq-2020 p7
start:
  game: basic
  factions: {guild: 8, atreides: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: atreides
  - atreides ally: guild
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 3, from: tueks-sietch, to: basin}  # the full price, 6, is beyond its 5 spice
branches:
  half price:
    - emperor karama: {cancel: half-price}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 4, to: carthag}
    - expect:
        atreides: {spice: 8}
    - until: {turn: 3, phase: shipment, faction: guild}
    - guild ship: {forces: 3, to: polar-sink}
    - expect:
        guild: {spice: 4}  # 5 + 2 - 3
  transport:
    - emperor karama: {cancel: special-shipment}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 4, from: arrakeen, to: carthag}
    - expect:
        atreides: {spice: 8}
    - until: {turn: 3, phase: shipment, faction: guild}
    - guild ship: {forces: 3, to: polar-sink}
    - expect:
        guild: {spice: 4}  # 5 + 2 - 3
