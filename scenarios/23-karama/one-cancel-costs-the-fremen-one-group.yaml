title: Of two Fremen groups that one storm catches, a Karama costs them one whole and the other still loses half
cites:
  - karama.cancel.storm-losses
start:
  game: advanced
  factions: {fremen: 8, guild: 11, emperor: 14}
  deal:
    hands: {guild: [karama]}
    storm: [3]
steps:
  - until: storm
  - fremen dial: 13
  - emperor dial: 0  # 1 + 13 = 14
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 7, to: the-great-flat}
  - fremen move: {forces: 3, from: the-great-flat, to: the-greater-flat}
  - until: {turn: 2, prompt: cancel-storm-losses}
  - guild karama: {cancel: storm-losses}
  - expect:
      public: {board.the-great-flat.fremen: 0, board.the-greater-flat.fremen: 1}
