title: The Fremen name their storm losses place by place, and how Fedaykin count matters only where some are caught
cites:
  - fremen.storm-losses: rulebook p16
start:
  game: advanced
  factions: {atreides: 17, fremen: 2}
  deal:
    storm: [1]
steps:
  - until: storm
  - atreides dial: 13
  - fremen dial: 0  # sector 14
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: {regular: 4, elite: 2}, to: the-great-flat}
  - fremen move: {forces: 2, from: the-great-flat, to: funeral-plain}
  - until: {turn: 2, prompt: storm-losses}
branches:
  the ordinary group first:
    - fremen take-losses: {funeral-plain: 1}
      without: [fremen-storm-loss-choice]
    - until: storm
    - expect:
        public: {prompt: {name: storm-losses, factions: [fremen]}, board.funeral-plain.fremen: 1}
  the mixed group first:
    - fremen take-losses: {the-great-flat: {elite: 2}}
      applies: [fremen-storm-loss-choice]
    - expect:
        public: {board.the-great-flat.fremen: 2, board.funeral-plain.fremen: 1}
  the window closes after the last:
    - fremen take-losses: {funeral-plain: 1}
    - fremen take-losses: {the-great-flat: {regular: 1, elite: 1}}
    - until: storm
    - expect:
        public: {prompt.name: cancel-storm-foresight, factions.fremen.tanks: {regular: 2, elite: 1}}
