title: The Bene Gesserit may decline one free force and take the next, while the Guild is paid without asking
cites:
  - game.optional-advantages
start:
  game: basic
  factions: {atreides: 8, emperor: 11, bene-gesserit: 14, guild: 17}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: arrakeen}
  - atreides done
  - expect:
      public: {board.polar-sink.bene-gesserit: 1, factions.bene-gesserit.reserves: 19}
      guild: {spice: 7}  # 5 + 2
  - emperor ship: {forces: 1, to: carthag}
  - bene-gesserit accompany: polar-sink
  - expect:
      public: {board.polar-sink.bene-gesserit: 2, factions.bene-gesserit.reserves: 18}
      guild: {spice: 8}
