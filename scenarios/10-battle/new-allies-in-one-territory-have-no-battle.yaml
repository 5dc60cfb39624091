title: Allies who still share a territory have no battle there, though the storm no longer parts them
cites:
  - alliance.no-battle: rulebook p12
from: ../openings/new-allies-share-pasty-mesa-basic.yaml
steps:
  - until: battle
  - until: collection
    applies: [alliance.no-battle]
    without: [battle.required, battle.storm-separated, battle.in-storm]
  - expect:
      public: {board.pasty-mesa: {emperor: 2, atreides: 3}}
