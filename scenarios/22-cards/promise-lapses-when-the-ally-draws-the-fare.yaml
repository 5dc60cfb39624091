title: A promised shipment lapses when the ally draws the spice that was on offer to it
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {atreides: 8, emperor: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [truthtrance]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: shipment, faction: atreides}
  - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: polar-sink}}
  - emperor answer: yes
  - emperor permit: {spice: 10}
  - atreides ship: {forces: 10, to: sietch-tabr, ally: 10}
  - until: {phase: shipment, faction: emperor}
  - emperor done
  - expect:
      emperor: {spice: 0, board.polar-sink.emperor: 0}
