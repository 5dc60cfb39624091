title: Forces inside the stronghold allow Family Atomics while it points at the Shield Wall, and not from next door
cites:
  - mobile-stronghold.atomics-condition
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    hands: {ixians: [family-atomics]}
branches:
  at one sector of the Wall:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: shield-wall@8
    - until: {turn: 2, prompt: storm-cards}
    - ixians family-atomics
    - expect:
        public: {shield-wall: destroyed, board.hidden-mobile-stronghold.ixians: {regular: 3, elite: 3}}
  brought to the other in the same phase:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: imperial-basin@9
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [shield-wall@9]}
    - until: {prompt: storm-cards}
    - ixians family-atomics
    - expect:
        public: {shield-wall: destroyed}
  not at a territory that borders the Wall:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: pasty-mesa@8
    - until: {turn: 2, prompt: storm-cards}
    - ixians family-atomics:
      refused: mobile-stronghold.atomics-condition
  though a force that steps out there will do:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: pasty-mesa@8
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: 1, from: hidden-mobile-stronghold, to: pasty-mesa@8}
    - until: {turn: 2, prompt: storm-cards}
    - ixians family-atomics
    - expect:
        public: {shield-wall: destroyed}
  not once it has left the Wall:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: shield-wall@8
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [pasty-mesa@8]}
    - until: {prompt: storm-cards}
    - ixians family-atomics:
      refused: mobile-stronghold.atomics-condition
  not with nobody inside:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: shield-wall@8
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: carthag}
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: polar-sink}
    - until: {turn: 2, prompt: storm-cards}
    - ixians family-atomics:
      refused: [card.family-atomics.condition, mobile-stronghold.atomics-condition]
