title: With only the Harkonnen beside them nobody chooses a traitor, and the Face Dancers come from the cards that are left
notes: The draw is left open, so it takes the alphabetically first cards of the deck. The Harkonnen hold the four before those.
cites:
  - tleilaxu.no-traitors
  - face-dancers.draw
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, harkonnen: 11}
  deal:
    traitors: {harkonnen: [beast-rabban, blin, captain-iakin-nefud, cheap-hero]}
    face-dancers: [any, any, any]
steps:
  - expect:
      tleilaxu: {turn: 1, phase: storm, traitors: [], face-dancers: [feyd-rautha, hidar-fen-ajidica, master-zaaf]}
      harkonnen: {traitors: [beast-rabban, blin, captain-iakin-nefud, cheap-hero]}
