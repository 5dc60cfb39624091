title: Weather Control sets this turn's distance to anything from 0 to 10
cites:
  - card.weather-control
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [weather-control]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: red-chasm}
  - until: {turn: 2, prompt: storm-cards}
branches:
  ten:
    - emperor weather-control: 11
      refused: card.weather-control
    - emperor weather-control: 10
    - expect:
        emperor: {storm: 11, hand: [], discards.treachery: weather-control, board.red-chasm.emperor: 0}
  zero:
    - emperor weather-control: 0
    - expect:
        emperor: {storm: 1, hand: [], board.red-chasm.emperor: 1}
  without the card:
    - guild weather-control: 3
      refused: [card.weather-control, card.discard-after-use]
