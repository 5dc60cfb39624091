title: Storm order has no say between two Truthtrances of one faction
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11}
  deal:
    hands: {harkonnen: [truthtrance, truthtrance]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen truthtrance: {ask: emperor, whether: {spice-at-least: 1}}
  - harkonnen truthtrance: {ask: emperor, whether: {spice-at-least: 2}}
  - emperor answer: yes
    without: [card.truthtrance.priority]
  - emperor answer: yes
  - expect:
      harkonnen: {hand: []}
