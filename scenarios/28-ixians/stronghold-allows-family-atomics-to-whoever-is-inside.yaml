title: A rival plays Family Atomics from inside the stronghold at the Shield Wall, but not on the strength of the Ixians there
cites:
  - mobile-stronghold.atomics-condition
start:
  game: [basic, advanced]
  factions: {emperor: 8, ixians: 11}
  deal:
    hands: {emperor: [family-atomics]}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: shield-wall@8
branches:
  it has taken the stronghold:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: shield-wall@8}
    - emperor move: {forces: 1, from: shield-wall@8, to: hidden-mobile-stronghold}
    - until: battle
    - emperor fight: {in: hidden-mobile-stronghold, against: ixians}
    - emperor plan: {leader: hasimir-fenring}
    - ixians plan: {leader: cammar-pilru}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed, board.hidden-mobile-stronghold.emperor: 1}
  it has not:
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics:
      refused: [card.family-atomics.condition, mobile-stronghold.atomics-condition]
