title: A Guild with no reserves may promise a shipment that it can make from the map, and is held to it
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {atreides: [truthtrance]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: polar-sink}  # Guild 5 + 8 = 13 spice
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 15, to: tueks-sietch}  # 13 - 8 = 5 spice
branches:
  it may answer yes:
    - until: {turn: 2, phase: shipment, faction: guild}
    - atreides truthtrance: {ask: guild, whether: {will-ship-to: carthag}}
    - guild answer: yes
    - guild ship: {forces: 2, from: tueks-sietch, to: carthag}
    - expect:
        public: {board.carthag.guild: 2}
  an earlier yes does not lapse:
    - until: {turn: 2, phase: revival}
    - atreides truthtrance: {ask: guild, whether: {will-ship-to: carthag}}
    - guild answer: yes
    - until: {phase: shipment, faction: guild}
    - guild done:
      refused: card.truthtrance.binding
