title: Under printed-price Richese's part of the Guild's fare goes to the bank, and Richese's own token still has the ally's half price
cites:
  - richese.alliance.no-field-price
start:
  game: advanced
  factions: {richese: 8, guild: 11, emperor: 14}
  rulings: {no-field-ally-discount: printed-price}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: richese
  - richese ally: guild
  - until: {phase: shipment, faction: richese}  # Richese has 5 spice, and the Guild 6
branches:
  richese pays:
    - richese done
    - richese permit: {no-field: 5, spice: 2}
    - guild ship: {no-field: 5, to: old-gap@10, ally: 2}
    - expect:
        guild: {spice: 6, board.old-gap.guild: 5}
        richese: {spice: 3}
  there is no half price to cancel:
    - richese done
    - richese permit: {no-field: 5}
    - guild ship: {no-field: 5, to: old-gap@10}
    - emperor karama: {cancel: half-price}
      refused: [karama.cancel, karama.cancel.half-price]
  its own token:
    - richese ship: {no-field: 5, to: old-gap@10}
    - expect:
        richese: {spice: 4}
