title: Whoever holds the stronghold, at the door of whichever sietch, the Fremen keep their special victory
cites:
  - fremen.special-victory: rulebook p16
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11, fremen: 14}
  turns: 1
branches:
  the Ixians, beside Habbanya Sietch:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: habbanya-ridge-flat@17
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
  the Emperor, beside Tuek's Sietch:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: pasty-mesa@5
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: false-wall-south@5}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - emperor move: {forces: 1, from: pasty-mesa@5, to: hidden-mobile-stronghold}
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
