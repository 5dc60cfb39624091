title: On foot a group with a Cyborg moves two territories, and Suboids alone move one
cites:
  - ixians.cyborgs.movement: ix-tleilaxu p9
notes: From Habbanya Sietch, Habbanya Ridge Flat is one territory away, False Wall West two and Wind Pass three.
start:
  game: [basic, advanced]
  factions: {ixians: 8, guild: 11}
  deal:
    hands: {ixians: [hajr]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 5, elite: 2}, to: habbanya-sietch}
branches:
  a Cyborg alone:
    - ixians move: {forces: {elite: 1}, from: habbanya-sietch, to: false-wall-west@17}
    - expect: {public: {board.false-wall-west.ixians: {elite: 1}}}
  one Cyborg takes five Suboids along:
    - ixians move: {forces: {regular: 5, elite: 1}, from: habbanya-sietch, to: false-wall-west@17}
    - expect: {public: {board.false-wall-west.ixians: {regular: 5, elite: 1}}}
  two Cyborgs do not go three:
    - ixians move: {forces: {elite: 2}, from: habbanya-sietch, to: wind-pass@17}
      refused: ixians.cyborgs.movement
  Suboids go one:
    - ixians move: {forces: 5, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    - expect: {public: {board.habbanya-ridge-flat.ixians: 5}}
  Cyborgs that stay behind give no help:
    - ixians move: {forces: 5, from: habbanya-sietch, to: false-wall-west@17}
      refused: ixians.cyborgs.movement
  the move of Hajr has the range of its own group:
    - ixians move: {forces: {regular: 2, elite: 1}, from: habbanya-sietch, to: false-wall-west@17}
    - ixians hajr
    - ixians move: {forces: 2, from: false-wall-west@17, to: polar-sink}
      refused: ixians.cyborgs.movement
    - ixians move: {forces: {regular: 2, elite: 1}, from: false-wall-west@17, to: polar-sink}
    - expect: {public: {board.polar-sink.ixians: {regular: 2, elite: 1}}}
