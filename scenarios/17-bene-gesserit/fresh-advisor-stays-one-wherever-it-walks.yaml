title: The bar on fighting goes with the advisor that accompanied a shipment, and binds no other
cites:
  - bene-gesserit.advisors.fresh: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, bene-gesserit: 14, atreides: 17}
  deal:
    hands: {bene-gesserit: [hajr]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
branches:
  it cannot fight at its second move either:
    - emperor ship: {forces: 1, to: rim-wall-west}
    - bene-gesserit accompany: rim-wall-west
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: basin}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: basin}
    - bene-gesserit hajr
    - bene-gesserit move: {forces: 1, from: basin, to: rim-wall-west, as: fighters}
      refused: bene-gesserit.advisors.fresh
  the older advisor beside it walks on and fights:
    - emperor ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: arrakeen
    - emperor move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: basin}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - bene-gesserit hajr
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: basin, as: fighters}
    - expect:
        public: {board.basin.bene-gesserit: 1, board.arrakeen.bene-gesserit: {advisors: 1}}
  one of two walks away and the other is still bound:
    - emperor ship: {forces: 2, to: rim-wall-west}
    - bene-gesserit accompany: rim-wall-west
    - emperor move: {forces: 1, from: rim-wall-west, to: basin}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 2, to: rim-wall-west}
    - bene-gesserit accompany: rim-wall-west
    - harkonnen move: {forces: 1, from: rim-wall-west, to: hole-in-the-rock}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: basin}
    - bene-gesserit hajr
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: hole-in-the-rock, as: fighters}
      refused: bene-gesserit.advisors.fresh
