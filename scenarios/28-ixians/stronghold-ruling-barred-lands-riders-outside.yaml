title: Under barred the Fremen ride to the sector outside the stronghold, and move in afterwards
cites:
  - mobile-stronghold.worm-ride
start:
  game: [basic, advanced]
  factions: {fremen: 8, ixians: 11}
  rulings: {mobile-stronghold-worm-ride: barred}
  deal:
    spice: [the-great-flat, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: pasty-mesa@6
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - until: {turn: 2, prompt: nexus}
  - until: {prompt: ride}
  - fremen ride: {forces: 3, from: the-great-flat, to: hidden-mobile-stronghold}
    refused: mobile-stronghold.worm-ride
  - fremen ride: {forces: 3, from: the-great-flat, to: pasty-mesa@6}
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 3, from: pasty-mesa@6, to: hidden-mobile-stronghold}
  - expect:
      public: {board.hidden-mobile-stronghold.fremen: 3}
