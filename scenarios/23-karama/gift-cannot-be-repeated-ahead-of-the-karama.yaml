title: The Emperor cannot give again while the Karama against a gift waits for Semuta Drug's window
cites:
  - karama.cancel.emperor-gift: faq-2020 p7
start:
  game: basic
  factions: {guild: 8, emperor: 11, richese: 14}
  deal:
    hands: {richese: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: emperor
  - emperor ally: guild
  - until: {phase: shipment, faction: guild}
  - emperor give: 5
  - richese karama: {cancel: emperor-gift}
  - until: {prompt: semuta-drug}
  - emperor give: 5
    refused: karama.cancel.emperor-gift
