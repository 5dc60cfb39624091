title: A stronghold shared under the storm counts for neither when the most strongholds decide
cites:
  - victory.contested: faq-2020 p1
  - victory.default-most-strongholds: rulebook p23
start:
  game: advanced
  factions: {harkonnen: 14, emperor: 17, atreides: 2}
  turns: 3
  rulings: {ally-separation: later-mover}
  deal:
    storm: [2, 2]
    spice: [red-chasm, south-mesa, shai-hulud, cielago-north, cielago-south, shai-hulud]
steps:
  - until: storm
  - emperor dial: 6
  - atreides dial: 0  # 1 + 6 = 7, then 9 on turn 2 and 11 on turn 3
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@11}
  - emperor move: {forces: 1, from: imperial-basin@11, to: carthag}
  - until: {turn: 3, prompt: nexus}
  - emperor break-alliance
  - until: game-over
  - expect:
      public: {board.carthag.harkonnen: 10, board.carthag.emperor: 1, winners: [atreides], victory: default}
