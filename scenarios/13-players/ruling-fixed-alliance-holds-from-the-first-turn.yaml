title: Under fixed-alliance factions that alternate round the map are allies on turn 1, in whatever order the start names them
cites:
  - players.two-double-factions: rulebook p6
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 14, emperor: 11, guild: 17}
  modules: [double-factions]
  turns: 1
  rulings: {two-player-double-factions: fixed-alliance}
steps:
  - until: traitors
  - expect:
      public: {factions.harkonnen.ally: atreides, factions.emperor.ally: guild}
  - until: {phase: shipment, faction: harkonnen}
branches:
  no bribe within a pair:
    - harkonnen bribe: {to: atreides, spice: 1}
      refused: bribes.who
  alliance abilities:
    - emperor give: 2
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: sietch-tabr}
    - expect:
        emperor: {spice: 6}
        guild: {spice: 9}
  a shipment to the partner that stays:
    - harkonnen ship: {forces: 2, to: arrakeen}
    - harkonnen done
    - expect:
        harkonnen: {tanks: 2}
  three strongholds are too few, and the Guild's partner shares its victory:
    - harkonnen ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {winners: [guild, emperor], victory: guild}
