title: A former ally has no share in the Fremen victory, and no favours (Basic)
cites:
  - fremen.ally.victory: rulebook p16
  - fremen.ally.revival: rulebook p16
  - fremen.ally.worm-protection: rulebook p16
start:
  game: basic
  factions: {fremen: 8, emperor: 11}  # no Guild, whose own victory a ruling may put first
  turns: 4
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud, old-gap, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: sihaya-ridge}
  - until: {turn: 3, prompt: nexus}
  - expect:
      public: {board.sihaya-ridge.emperor: 2}
branches:
  the alliance lasts:
    - until: {phase: shipment, faction: emperor}
    - emperor move: {forces: 2, from: sihaya-ridge, to: basin}
    - until: {turn: 4, prompt: nexus}
    - until: game-over
    - expect:
        public: {winners: [fremen, emperor], victory: fremen}
  it is broken:
    - emperor break-alliance
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: old-gap@10}
    - until: {turn: 4, prompt: nexus}
    - expect:
        public: {board.old-gap.emperor: 0}
    - until: {phase: revival, faction: emperor}
    - expect:
        emperor: {spice: 10}
    - emperor revive: {forces: 2}
    - expect:
        emperor: {spice: 8}
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
  it lasts through a second worm:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: old-gap@9}
    - until: {turn: 4, prompt: nexus}
    - expect:
        public: {board.old-gap.emperor: 2, factions.emperor.tanks: 0}
  the Fremen withdraw protection from the second worm:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: old-gap@9}
    - fremen permit: {worm-protection: false}
    - until: {turn: 4, prompt: nexus}
    - expect:
        public: {board.old-gap.emperor: 0}
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 2}
    - expect:
        emperor: {tanks: 0, spice: 6}
