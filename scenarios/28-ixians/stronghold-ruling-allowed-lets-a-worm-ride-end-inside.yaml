title: Under allowed a Fremen worm ride may end inside the stronghold, where a battle follows
cites:
  - mobile-stronghold.worm-ride
start:
  game: [basic, advanced]
  factions: {fremen: 8, ixians: 11}
  rulings: {mobile-stronghold-worm-ride: allowed}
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
  - expect:
      public: {board.hidden-mobile-stronghold.fremen: 3, board.pasty-mesa.fremen: 0}
  - until: battle
  - fremen fight: {in: hidden-mobile-stronghold, against: ixians}
  - expect:
      public: {battle.in: hidden-mobile-stronghold}
