title: Nothing ships or moves into or out of the stronghold while its own sector is in the storm
cites:
  - mobile-stronghold.under-storm
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    storm: [2, 2]  # as idle dials do: sector 3, then 5
branches:
  no shipment in:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: cielago-depression@3
    - until: {turn: 2, phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.under-storm
  no move out, even to a clear sector:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: cielago-depression@3
    - until: {turn: 2, phase: shipment, faction: ixians}
    - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: cielago-depression@2}
      refused: mobile-stronghold.under-storm
  no move in, even from a clear sector:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: cielago-depression@3
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: cielago-depression@2}
    - emperor move: {forces: 1, from: cielago-depression@2, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.under-storm
  rock makes no difference:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: false-wall-south@5
    - until: {turn: 3, phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.under-storm
  a storm in another sector of that territory is no bar:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: cielago-depression@2
    - until: {turn: 2, phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - ixians move: {forces: 2, from: hidden-mobile-stronghold, to: cielago-depression@1}
    - expect:
        public: {storm: 3, board.hidden-mobile-stronghold.ixians: {regular: 2, elite: 3}}
  it opens again when the storm has gone:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: cielago-depression@3
    - until: {turn: 3, phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - expect:
        public: {storm: 5, board.hidden-mobile-stronghold.ixians: {regular: 4, elite: 3}}
