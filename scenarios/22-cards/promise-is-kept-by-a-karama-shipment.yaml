title: A shipment may be promised by a faction that can pay for it only with its Karama
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {atreides: [karama], emperor: [truthtrance]}
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 9  # 1 spice is left
  - until: {phase: shipment, faction: atreides}
  - emperor truthtrance: {ask: atreides, whether: {will-ship-to: polar-sink}}
  - atreides answer: yes
  - atreides karama: {ship: atreides}
  - atreides ship: {forces: 1, to: polar-sink}
  - expect:
      atreides: {spice: 0, board.polar-sink.atreides: 1}
