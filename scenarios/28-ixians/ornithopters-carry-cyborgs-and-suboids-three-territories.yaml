title: With ornithopters Cyborgs and Suboids alike move three territories, and no Karama shortens that
cites:
  - ixians.cyborgs.movement: ix-tleilaxu p9
  - movement.ornithopters: rulebook p9
notes: From Arrakeen, the Polar Sink is two territories away, Wind Pass three and False Wall West four.
start:
  game: [basic, advanced]
  factions: {ixians: 8, guild: 11}
  deal:
    hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 2, elite: 2}, to: arrakeen}
branches:
  Suboids:
    - ixians move: {forces: 2, from: arrakeen, to: wind-pass@16}
    - expect: {public: {board.wind-pass.ixians: 2}}
  Cyborgs:
    - ixians move: {forces: {elite: 2}, from: arrakeen, to: wind-pass@16}
    - expect: {public: {board.wind-pass.ixians: {elite: 2}}}
  Cyborgs do not add a fourth:
    - ixians move: {forces: {elite: 2}, from: arrakeen, to: false-wall-west@16}
      refused: [ixians.cyborgs.movement, movement.ornithopters]
  a flight of two cannot be cancelled:
    - ixians move: {forces: {elite: 2}, from: arrakeen, to: polar-sink}
    - guild karama: {cancel: ixian-movement}
      refused: [ixians.karama.movement, karama.cancel]
    - expect: {public: {board.polar-sink.ixians: {elite: 2}}}
