title: The storm keeps advisors out of a stronghold of two factions, though the limit does not
notes: The ruling lets two new allies still share Arrakeen when the storm reaches it.
cites:
  - movement.storm: rulebook p7
start:
  game: advanced
  factions: {emperor: 11, bene-gesserit: 14, atreides: 17}
  rulings: {ally-separation: later-mover}
  deal:
    storm: [2, 2]
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: storm
  - emperor dial: 5
  - atreides dial: 0  # 1 + 5 = 6, then 8 on turn 2 and 10 on turn 3
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: rim-wall-west}
  - bene-gesserit accompany: rim-wall-west
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor move: {forces: 1, from: rim-wall-west, to: arrakeen}
  - until: {turn: 3, phase: shipment, faction: bene-gesserit}
  - expect:
      public: {storm: 10, board.arrakeen: {atreides: 10, emperor: 1}, board.rim-wall-west.bene-gesserit: {advisors: 1}}
  - bene-gesserit move: {forces: 1, from: rim-wall-west, to: arrakeen}
    refused: movement.storm
