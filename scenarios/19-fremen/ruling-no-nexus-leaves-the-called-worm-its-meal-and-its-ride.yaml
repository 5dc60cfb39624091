title: Under no-nexus a called worm devours and can be ridden, but brings no Nexus, and may be called on turn 1
cites:
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  rulings: {fremen-karama-worm: no-nexus}
  deal:
    hands: {fremen: [karama]}
    spice: [red-chasm, hagga-basin, old-gap, sihaya-ridge]
steps:
  - until: spice-blow
branches:
  on turn 1:
    - fremen special-karama: {worm: basin}
    - fremen ally: emperor
      refused: alliance.only-at-nexus
    - expect:
        fremen: {hand: []}
  it devours:
    - until: {turn: 2, phase: spice-blow}
    - fremen special-karama: {worm: hagga-basin}
    - fremen ally: emperor
      refused: alliance.only-at-nexus
    - expect:
        public: {board.hagga-basin.spice: 0}
  it can be ridden:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: funeral-plain}
    - until: {turn: 2, phase: spice-blow}
    - fremen special-karama: {worm: funeral-plain}
    - fremen ride: {forces: 3, from: funeral-plain, to: carthag}
    - expect:
        public: {phase: charity, board.carthag.fremen: 3}
