title: A winning defender chooses its losses by sector and by kind
cites:
  - battle.advanced.winner-losses: rulebook p13
  - battle.one-side
start:
  game: advanced
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: pasty-mesa@8}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 3, elite: 2}, to: pasty-mesa@5}
  - emperor move: {forces: {regular: 2, elite: 1}, from: pasty-mesa@5, to: pasty-mesa@6}
  - until: {prompt: fight}
  - atreides fight: {in: pasty-mesa, against: emperor}
  - atreides plan: {leader: dr-wellington-yueh}
  - emperor plan: {leader: caid, dial: 1}
branches:
  a Sardaukar:
    - emperor take-losses: {pasty-mesa@6: {elite: 1}}
    - expect:
        public: {board.pasty-mesa@6.emperor: 2, board.pasty-mesa@5.emperor: {regular: 1, elite: 1}}
        emperor: {tanks: {elite: 1}}
  one force from each sector:
    - emperor take-losses: {pasty-mesa@5: 1, pasty-mesa@6: 1}
    - expect:
        public: {board.pasty-mesa@6.emperor: {regular: 1, elite: 1}, board.pasty-mesa@5.emperor: {elite: 1}}
        emperor: {tanks: 2}
  too few:
    - emperor take-losses: {pasty-mesa@5: 1}
      refused: battle.advanced.winner-losses
  too many:
    - emperor take-losses: {pasty-mesa@5: {regular: 1, elite: 1}}
      refused: battle.advanced.winner-losses
  forces that are not in that sector:
    - emperor take-losses: {pasty-mesa@5: 2}
      refused: battle.advanced.winner-losses
