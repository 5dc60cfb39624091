title: Sandtrout leaves an alliance that is fixed for the whole game
cites:
  - sandtrout.ends-alliances: ix-tleilaxu p11
start:
  game: basic
  factions: {tleilaxu: 8, atreides: 11, emperor: 14, ixians: 17}
  modules: [double-factions]
  rulings: {two-player-double-factions: fixed-alliance}
  deal:
    spice: [sandtrout]
steps:
  - until: charity
  - expect: {public: {sandtrout: waiting, factions.atreides.ally: ixians}}
