title: Suboids that the storm kept out of the battle are neither dialed nor exchanged
cites:
  - ixians.suboids.replace-limits
  - ixians.dial-basic
start:
  game: basic
  factions: {ixians: 8, emperor: 11}
steps:
  - until: {prompt: dial}
  - ixians dial: 6
  - emperor dial: 0  # sector 7
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 1, elite: 2}, to: false-wall-east@5}
  - ixians move: {forces: {regular: 3, elite: 1}, from: hidden-mobile-stronghold, to: false-wall-east@9}
  - ixians done
  - emperor ship: {forces: 1, to: false-wall-east@5}
  - until: {prompt: fight}
  - ixians fight: {in: false-wall-east@5, against: emperor}
  - ixians plan: {leader: ctair-pilru, dial: 5}
    refused: ixians.dial-basic
  - ixians plan: {leader: ctair-pilru, dial: 4}
  - emperor plan: {leader: bashar}
  - ixians replace-cyborgs: 2
    refused: ixians.suboids.replace-limits
  - ixians replace-cyborgs: 1
  - expect:
      public: {board.false-wall-east@5.ixians: {elite: 1}, board.false-wall-east@9.ixians: {regular: 3, elite: 1}}
