title: In Basic the free force cannot land beside the shipment, and there are no advisors
cites:
  - bene-gesserit.spiritual-advisor: rulebook p18
start:
  game: basic
  factions: {emperor: 8, bene-gesserit: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@10}
  - bene-gesserit accompany: imperial-basin@10
    refused: [bene-gesserit.spiritual-advisor, bene-gesserit.advisors.accompany, game.mode]
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: polar-sink, to: imperial-basin@10, as: advisors}
    refused: [game.mode, bene-gesserit.advisors.move-to-occupied, bene-gesserit.advisors.one-kind]
