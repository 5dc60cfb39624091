title: The stronghold counts toward victory for whoever occupies it, and for nobody when it is empty
cites:
  - mobile-stronghold.stronghold: ix-tleilaxu p9
  - victory.solo: rulebook p11
start:
  game: [basic, advanced]
  factions: {ixians: 8, atreides: 11, emperor: 14}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: imperial-basin@11
  - until: {phase: shipment, faction: ixians}
branches:
  the Ixians hold it and two others:
    - ixians ship: {forces: 1, to: habbanya-sietch}
    - ixians move: {forces: {regular: 2, elite: 3}, from: hidden-mobile-stronghold, to: carthag}
    - until: game-over
    - expect:
        public: {turn: 1, winners: [ixians], victory: strongholds}
  they have left it empty:
    - ixians ship: {forces: 1, to: habbanya-sietch}
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: carthag}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {winners: []}
  the Atreides walk in and hold two others:
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: tsimpo@11}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - atreides move: {forces: 1, from: arrakeen, to: hidden-mobile-stronghold}
    - until: game-over
    - expect:
        public: {turn: 1, winners: [atreides], victory: strongholds}
  the Atreides only stand outside:
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: tsimpo@11}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@11}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {winners: []}
