title: The Bene Gesserit are advisors inside the stronghold, and yield to intruders there, though it points at the Polar Sink
cites:
  - mobile-stronghold.territory
  - mobile-stronghold.advisors
start:
  game: advanced
  factions: {ixians: 8, bene-gesserit: 11}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: polar-sink
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
  - bene-gesserit accompany: hidden-mobile-stronghold
  - expect:
      public: {board.hidden-mobile-stronghold.bene-gesserit: {advisors: 1}}
  - until: {turn: 2, phase: revival}
  - bene-gesserit become-fighters: hidden-mobile-stronghold
  - until: {phase: shipment, faction: ixians}
  - expect:
      public: {board.hidden-mobile-stronghold.bene-gesserit: 1}
  - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
  - bene-gesserit become-advisors
  - expect:
      public: {board.hidden-mobile-stronghold.bene-gesserit: {advisors: 1}}
