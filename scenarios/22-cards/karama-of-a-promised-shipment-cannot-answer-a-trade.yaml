title: CHOAM cannot answer its ally's trade with the Karama that its promised shipment needs
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {choam: [karama], atreides: [shield], harkonnen: [truthtrance]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - choam ally: atreides
  - atreides ally: choam
  - until: {prompt: bid, faction: choam}
  - choam bid: 13  # 2 + 6 + 6 - 13 = 1 spice
  - until: {phase: revival, faction: choam}
  - harkonnen truthtrance: {ask: choam, whether: {will-ship-to: polar-sink}}
  - choam answer: yes
  - until: {phase: revival, prompt: phase-end}
  - atreides trade: shield
  - choam trade: karama
    refused: card.truthtrance.binding
