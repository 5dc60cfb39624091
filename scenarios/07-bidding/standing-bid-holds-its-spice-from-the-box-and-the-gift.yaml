title: The spice of a standing bid can pay neither for the Nullentropy Box nor for the Emperor's gift
cites:
  - bidding.bid-limit: rulebook p8
start:
  game: basic
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [shield], atreides: [truthtrance]}
    spice: [broken-land, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {prompt: bid, faction: emperor}
  - atreides truthtrance: {ask: emperor, whether: {spice-at-least: 9}}
  - emperor answer: yes
  - emperor bid: 8  # of his 9 spice
  - emperor nullentropy-box:
    refused: bidding.bid-limit
  - emperor give: 2
    refused: bidding.bid-limit
  - emperor give: 1
  - expect:
      emperor: {spice: 8}
