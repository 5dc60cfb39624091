title: A faction cannot use Weather Control to put the storm on the place it has promised to ship to
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {emperor: [weather-control], harkonnen: [truthtrance]}
steps:
  - until: {turn: 2, phase: storm}
  - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: arrakeen}}
  - emperor answer: yes
  - until: {prompt: storm-cards}
  - emperor weather-control: 9  # from sector 1 to Arrakeen's 10
    refused: card.truthtrance.binding
branches:
  it stops short:
    - emperor weather-control: 8
    - expect:
        public: {storm: 9}
  it passes over:
    - emperor weather-control: 10
    - expect:
        public: {storm: 11}
