title: A battle between two other factions does not end the bar on a gift to the Emperor's ally
cites:
  - karama.cancel.emperor-gift: faq-2020 p7
start:
  game: basic
  factions: {harkonnen: 8, emperor: 11, guild: 14, atreides: 17}
  deal:
    hands: {harkonnen: [karama, kulon]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: emperor
  - emperor ally: guild
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: tueks-sietch}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {phase: battle, faction: harkonnen}
  - emperor give: 5
  - harkonnen karama: {cancel: emperor-gift}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: umman-kudu}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - emperor give: 5
    refused: karama.cancel.emperor-gift
