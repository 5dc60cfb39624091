title: Fedaykin are spared and ride, and the second pile's worm is like the first's
cites:
  - fremen.worm-immunity: rulebook p16
  - fremen.worm-ride: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [the-great-flat, funeral-plain, shai-hulud, red-chasm, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: {regular: 4, elite: 3}, to: the-great-flat}
  - fremen move: {forces: {regular: 1, elite: 2}, from: the-great-flat, to: funeral-plain}
  - until: {turn: 2, prompt: nexus}
  - fremen done
  - emperor done
  - fremen ride: {forces: {elite: 1}, from: the-great-flat, to: carthag}
  - fremen done
  - emperor done
  - expect:
      public: {board.funeral-plain.fremen: {regular: 1, elite: 2}, factions.fremen.tanks: 0}
  - fremen ride: {forces: 1, from: the-great-flat, to: arrakeen}
    refused: fremen.worm-ride
  - fremen ride: {forces: {regular: 1, elite: 2}, from: funeral-plain, to: arrakeen}
  - expect:
      public: {board.carthag.fremen: {elite: 1}, board.arrakeen.fremen: {regular: 1, elite: 2}, board.the-great-flat.fremen: 3}
