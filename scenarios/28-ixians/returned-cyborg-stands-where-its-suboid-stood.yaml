title: A Cyborg takes its Suboid's place on the board, from the lowest sector up
cites:
  - ixians.suboids.replace-cyborgs
start:
  game: basic
  factions: {ixians: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: false-wall-east@6}
  - ixians move: {forces: {regular: 1, elite: 2}, from: hidden-mobile-stronghold, to: false-wall-east@8}
  - ixians done
  - emperor ship: {forces: 1, to: false-wall-east@7}
  - until: {prompt: fight}
  - ixians fight: {in: false-wall-east, against: emperor}
  - ixians plan: {leader: ctair-pilru, dial: 4}
  - emperor plan: {leader: bashar}
branches:
  one:
    - ixians replace-cyborgs: 1
    - expect:
        public: {board.false-wall-east@6.ixians: {elite: 1}, board.false-wall-east@8.ixians: 1}
  two:
    - ixians replace-cyborgs: 2
    - expect:
        public: {board.false-wall-east@6.ixians: {elite: 1}, board.false-wall-east@8.ixians: {elite: 1}}
