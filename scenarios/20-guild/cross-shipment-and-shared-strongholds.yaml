title: The Guild cross-ships out of a contested stronghold, and into one that it shares
cites:
  - guild.cross-ship: rulebook p19
  - guild.ship-to-reserves: rulebook p19
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, harkonnen: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: tueks-sietch}
  - until: {phase: shipment, faction: guild}
branches:
  out:
    - guild ship: {forces: 5, from: tueks-sietch, to: habbanya-sietch}
    - expect:
        guild: {board.tueks-sietch: {guild: 0, emperor: 1}, spice: 3}
  home:
    - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
    - expect:
        guild: {board.tueks-sietch: {guild: 0, emperor: 1}, spice: 3, reserves: 20}
        emperor: {spice: 9}
  in:
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: pasty-mesa@5, to: tueks-sietch}
    - guild move: {forces: 3, from: pasty-mesa@5, to: tueks-sietch}
    - expect:
        public: {board.tueks-sietch: {guild: 5, emperor: 1}}
