title: After a Karama stops the Emperor's gift for a battle, the same gift cannot follow at once
cites:
  - karama.cancel.emperor-gift: faq-2020 p7
start:
  game: advanced
  factions: {guild: 8, emperor: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [karama, kulon]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: emperor
  - emperor ally: guild
  - until: {turn: 2, phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: tueks-sietch}
  - until: {phase: battle, faction: guild}
  - guild fight: {in: tueks-sietch, against: harkonnen}
  - emperor give: 5
  - harkonnen karama: {cancel: emperor-gift}
  - emperor give: 5
    refused: karama.cancel.emperor-gift
