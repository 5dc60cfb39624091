title: After the blast the Shield Wall, Rim Wall West and Tuek's Sietch still shelter, while the Imperial Basin does not
cites:
  - card.family-atomics.blast: revised-2.3 p37
  - card.family-atomics.exposure: rulebook p22
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14}
  deal:
    hands: {emperor: [family-atomics], guild: [weather-control]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: imperial-basin@9}
  - emperor move: {forces: 1, from: imperial-basin, to: rim-wall-west}
  - until: {turn: 2, prompt: storm-cards}
  - emperor family-atomics
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: shield-wall@8}
  - until: {turn: 3, prompt: storm-cards}
  - guild weather-control: 10
  - expect:
      public: {board.shield-wall.emperor: 1, board.rim-wall-west.emperor: 1, board.tueks-sietch.guild: 5, board.imperial-basin.emperor: 0}
