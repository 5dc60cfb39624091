title: A Karama holds one Ixian move on foot to one territory, and a later Hajr move goes two again
cites:
  - ixians.karama.movement: ix-tleilaxu p12
start:
  game: [basic, advanced]
  factions: {ixians: 8, guild: 11}
  deal:
    hands: {ixians: [hajr], guild: [karama]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 1, elite: 2}, to: habbanya-sietch}
branches:
  the move is withdrawn:
    - ixians move: {forces: {regular: 1, elite: 1}, from: habbanya-sietch, to: false-wall-west@17}
    - guild karama: {cancel: ixian-movement}
    - expect:
        public: {board.habbanya-sietch.ixians: {regular: 1, elite: 2}, prompt: {name: shipment, factions: [ixians]}}
  no other group goes two instead:
    - ixians move: {forces: {regular: 1, elite: 1}, from: habbanya-sietch, to: false-wall-west@17}
    - guild karama: {cancel: ixian-movement}
    - ixians move: {forces: {elite: 3}, from: hidden-mobile-stronghold, to: wind-pass@15}
      refused: ixians.karama.movement
  they may still go one:
    - ixians move: {forces: {regular: 1, elite: 1}, from: habbanya-sietch, to: false-wall-west@17}
    - guild karama: {cancel: ixian-movement}
    - ixians move: {forces: {regular: 1, elite: 1}, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    - expect: {public: {board.habbanya-ridge-flat.ixians: {regular: 1, elite: 1}}}
  the move of Hajr goes two:
    - ixians move: {forces: {elite: 1}, from: habbanya-sietch, to: false-wall-west@17}
    - guild karama: {cancel: ixian-movement}
    - ixians move: {forces: {elite: 1}, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    - ixians hajr
    - ixians move: {forces: {elite: 1}, from: habbanya-ridge-flat@17, to: wind-pass@17}
    - expect: {public: {board.wind-pass.ixians: {elite: 1}}}
  the next turn's move goes two:
    - ixians move: {forces: {elite: 1}, from: habbanya-sietch, to: false-wall-west@17}
    - guild karama: {cancel: ixian-movement}
    - until: {turn: 2, phase: shipment, faction: ixians}
    - ixians move: {forces: {elite: 1}, from: habbanya-sietch, to: false-wall-west@17}
    - expect: {public: {board.false-wall-west.ixians: {elite: 1}}}
  a move of one territory cannot be cancelled:
    - ixians move: {forces: {elite: 1}, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    - guild karama: {cancel: ixian-movement}
      refused: [ixians.karama.movement, karama.cancel]
