title: Under at-once the Emperor may repeat a gift that a Karama has stopped
cites:
  - karama.cancel.emperor-gift: faq-2020 p7
start:
  game: basic
  factions: {guild: 8, emperor: 11, harkonnen: 14, atreides: 17}
  rulings: {cancelled-gift-duration: at-once}
  deal:
    hands: {harkonnen: [karama, kulon]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: emperor
  - emperor ally: guild
  - until: {phase: shipment, faction: guild}
  - emperor give: 5
  - harkonnen karama: {cancel: emperor-gift}
  - emperor give: 4
  - expect:
      guild: {spice: 9}
      emperor: {spice: 6}
