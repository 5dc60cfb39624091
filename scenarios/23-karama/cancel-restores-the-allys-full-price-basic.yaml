title: The half price of the Guild's ally can be cancelled, and the Guild's own remains (Basic)
cites:
  - karama.cancel.half-price: faq-2020 p7
start:
  game: basic
  factions: {emperor: 8, guild: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [karama]}
    spice: [red-chasm, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: guild
  - guild ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 12, to: sietch-tabr}  # the full price is beyond his 10 spice
  - harkonnen karama: {cancel: half-price}
  - emperor ship: {forces: 4, to: sietch-tabr}
  - expect:
      emperor: {spice: 6}
      guild: {spice: 9}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 4, to: polar-sink}
  - expect:
      guild: {spice: 5}
