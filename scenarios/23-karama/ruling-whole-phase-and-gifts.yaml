title: Under whole-phase a Karama on the Emperor's gift bars every gift until the phase ends
cites:
  - karama.cancel: faq-2020 p7
  - karama.cancel.emperor-gift: faq-2020 p7
start:
  game: basic
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  rulings: {karama-duration: whole-phase}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {phase: shipment, faction: harkonnen}
  - emperor give: 4
  - guild karama: {cancel: emperor-gift}
  - emperor give: 2
    refused: karama.cancel
  - until: battle
  - emperor give: 2
  - skip: cancel-emperor-gift
  - expect:
      emperor: {spice: 8}
      harkonnen: {spice: 12}
