title: Hajr gives one more move under the usual rules, with the same group or another
cites:
  - card.hajr: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
  deal:
    hands: {guild: [hajr]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@5}
  - guild hajr
branches:
  the same group:
    - guild move: {forces: 2, from: pasty-mesa@5, to: imperial-basin@9}
      refused: movement.on-foot
    - guild move: {forces: 2, from: pasty-mesa@5, to: shield-wall@8}
    - expect:
        guild: {board.shield-wall.guild: 2, hand: [], discards.treachery: hajr}
    - guild move: {forces: 2, from: shield-wall@8, to: gara-kulon}
      refused: [movement.one-group, card.hajr]
  another group:
    - guild move: {forces: 3, from: tueks-sietch, to: false-wall-south@5}
    - expect:
        public: {board: {pasty-mesa.guild: 2, false-wall-south.guild: 3}}
  unused, it is gone next turn:
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild move: {forces: 2, from: pasty-mesa@5, to: shield-wall@8}
    - guild move: {forces: 2, from: shield-wall@8, to: gara-kulon}
      refused: movement.one-group
