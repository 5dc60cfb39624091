title: Under individuals-only a stronghold that two allies share counts for each
cites:
  - victory.default-most-strongholds: rulebook p23
start:
  game: advanced
  factions: {harkonnen: 14, emperor: 17, atreides: 2}
  turns: 2
  rulings: {default-victory-allies: individuals-only, ally-separation: later-mover}
  deal:
    spice: [red-chasm, south-mesa, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@11}
  - emperor move: {forces: 1, from: imperial-basin@11, to: carthag}
  - until: game-over
  - expect:
      public: {board.carthag: {harkonnen: 10, emperor: 1}, winners: [atreides, harkonnen, emperor]}
