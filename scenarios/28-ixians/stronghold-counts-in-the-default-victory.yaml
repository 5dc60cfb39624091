title: The stronghold counts in the default victory for whoever occupies it
cites:
  - mobile-stronghold.stronghold: ix-tleilaxu p9
  - victory.default-most-strongholds: rulebook p23
start:
  game: [basic, advanced]
  factions: {ixians: 8, atreides: 11, emperor: 14}
  turns: 1
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: imperial-basin@10
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: habbanya-sietch}
branches:
  two to one for the Ixians:
    - until: game-over
    - expect:
        public: {winners: [ixians], victory: default}
  two to one for the Atreides:
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: polar-sink}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: hidden-mobile-stronghold}
    - until: game-over
    - expect:
        public: {winners: [atreides], victory: default}
