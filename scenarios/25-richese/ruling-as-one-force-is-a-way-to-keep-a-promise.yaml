title: Under as-one-force the cross-shipment of a token keeps or breaks a promise like any shipment
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {richese: 8, guild: 11, emperor: 14}
  rulings: {no-field-cross-shipment: as-one-force}
  deal:
    hands: {emperor: [truthtrance]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {turn: 2, prompt: nexus}
  - richese ally: guild
  - guild ally: richese
  - until: {phase: shipment, faction: richese}
  - emperor truthtrance: {ask: richese, whether: {will-ship-to: carthag}}
branches:
  it keeps a yes:
    - richese answer: yes
    - richese ship: {no-field: 3, from: habbanya-sietch, to: old-gap@10}
      refused: card.truthtrance.binding
    - richese ship: {no-field: 3, from: habbanya-sietch, to: carthag}
    - richese done
  it breaks a no:
    - richese answer: no
    - richese ship: {no-field: 3, from: habbanya-sietch, to: carthag}
      refused: card.truthtrance.binding
