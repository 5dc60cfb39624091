title: In Basic a Karama against one Ixian advantage leaves those that they use after it
cites:
  - ixians.karama.bidding: ix-tleilaxu p12
  - ixians.karama.movement: ix-tleilaxu p12
  - ixians.karama.cyborgs: ix-tleilaxu p12
  - ixians.karama.suboids: ix-tleilaxu p12
  - ixians.cyborgs.collection: ix-tleilaxu p9
  - ixians.suboids.replace-cyborgs
start:
  game: basic
  factions: {ixians: 8, emperor: 11}
  deal:
    hands: {ixians: [kulon], emperor: [karama]}
    spice: [the-great-flat]  # 10
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: wind-pass@15
branches:
  the look:
    - until: bidding
    - emperor karama: {cancel: ixian-bidding}
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: {regular: 2, elite: 2}, to: the-great-flat}  # 10 - 8 = 2 spice
    - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: polar-sink}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: the-great-flat}
    - until: {prompt: fight}
    - ixians fight: {in: the-great-flat, against: emperor}
    - ixians plan: {leader: ctair-pilru, dial: 4}
    - emperor plan: {leader: bashar}
    - ixians replace-cyborgs: 2
    - until: mentat
    - expect: {ixians: {spice: 8, board.the-great-flat.ixians: {elite: 2}}}  # 2 + 6
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [polar-sink]}
    - expect: {public: {mobile-stronghold: polar-sink}}
  the move:
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: {regular: 2, elite: 2}, to: the-great-flat}  # 10 - 8 = 2 spice
    - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: polar-sink}
    - emperor karama: {cancel: ixian-movement}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: the-great-flat}
    - until: {prompt: fight}
    - ixians fight: {in: the-great-flat, against: emperor}
    - ixians plan: {leader: ctair-pilru, dial: 4}
    - emperor plan: {leader: bashar}
    - ixians replace-cyborgs: 2
    - until: mentat
    - expect: {ixians: {spice: 8, board.the-great-flat.ixians: {elite: 2}}}  # 2 + 6
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [polar-sink]}
    - expect: {public: {mobile-stronghold: polar-sink}}
  the Cyborgs' strength:
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: {regular: 2, elite: 2}, to: the-great-flat}  # 10 - 8 = 2 spice
    - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: polar-sink}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: the-great-flat}
    - until: {prompt: fight}
    - ixians fight: {in: the-great-flat, against: emperor}
    - emperor karama: {cancel: ixian-cyborgs}
    - ixians plan: {leader: ctair-pilru, dial: 2}
    - emperor plan: {leader: bashar}
    - ixians take-losses: {the-great-flat: {elite: 2}}
    - ixians replace-cyborgs: 2
    - until: mentat
    - expect: {ixians: {spice: 8, board.the-great-flat.ixians: {elite: 2}}}  # 2 + 6
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [polar-sink]}
    - expect: {public: {mobile-stronghold: polar-sink}}
  the exchange:
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: {regular: 2, elite: 2}, to: the-great-flat}  # 10 - 8 = 2 spice
    - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: polar-sink}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: the-great-flat}
    - until: {prompt: fight}
    - ixians fight: {in: the-great-flat, against: emperor}
    - ixians plan: {leader: ctair-pilru, dial: 4}
    - emperor plan: {leader: bashar}
    - ixians replace-cyborgs: 2
    - emperor karama: {cancel: ixian-suboids}
    - until: mentat
    - expect: {ixians: {spice: 6, board.the-great-flat.ixians: 2}}  # 2 + 4
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [polar-sink]}
    - expect: {public: {mobile-stronghold: polar-sink}}
