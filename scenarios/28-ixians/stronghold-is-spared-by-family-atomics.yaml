title: Family Atomics kills the forces on the Shield Wall and spares the stronghold that points at it
cites:
  - mobile-stronghold.explosions
  - card.family-atomics.blast: revised-2.3 p37
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    hands: {emperor: [family-atomics]}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: shield-wall@8
  - until: {phase: shipment, faction: ixians}
  - ixians move: {forces: 2, from: hidden-mobile-stronghold, to: shield-wall@8}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@8}
  - until: {turn: 2, prompt: storm-cards}
  - emperor family-atomics
  - expect:
      public:
        shield-wall: destroyed
        mobile-stronghold: shield-wall@8
        board.hidden-mobile-stronghold.ixians: {regular: 1, elite: 3}
        factions.ixians.tanks: 2
