title: A promised shipment lapses when a rival's Weather Control puts the storm on its only sector
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [truthtrance, weather-control]}
steps:
  - until: {turn: 2, phase: storm}
  - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: arrakeen}}
  - emperor answer: yes
  - until: {prompt: storm-cards}
branches:
  the storm stops there:
    - harkonnen weather-control: 9  # from sector 1 to Arrakeen's 10
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: polar-sink}
    - expect:
        public: {board.polar-sink.emperor: 1}
  it stops short:
    - harkonnen weather-control: 8
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: polar-sink}
      refused: card.truthtrance.binding
