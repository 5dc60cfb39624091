title: In the Shipment phase a faction cannot promise a shipment that it cannot pay for
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [truthtrance]}
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 9  # 1 spice is left
  - until: {phase: shipment, faction: atreides}
branches:
  one force to the Polar Sink costs 2:
    - atreides truthtrance: {ask: harkonnen, whether: {will-ship-to: polar-sink}}
    - harkonnen answer: yes
      refused: card.truthtrance
    - harkonnen answer: no
  one force to a stronghold costs 1:
    - atreides truthtrance: {ask: harkonnen, whether: {will-ship-to: carthag}}
    - harkonnen answer: yes
    - expect:
        public: {truthtrance.answer: yes}
