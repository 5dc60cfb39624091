title: Each of the nine phases follows the one before it, and the next turn starts again with the storm
cites:
  - game.phase-order: rulebook p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
steps:
  - until: storm
  - expect:
      public: {turn: 1, prompt.name: phase-start}
  - atreides dial: 0
  - emperor dial: 0
  - expect:
      public: {phase: spice-blow, prompt.name: phase-start}
  - until: charity
  - atreides done
  - emperor done
  - expect:
      public: {turn: 1, phase: bidding, prompt.name: phase-start}
  - atreides pass
  - emperor pass
  - expect:
      public: {phase: revival, prompt.name: phase-start}
  - atreides done
  - emperor done
  - expect:
      public: {phase: shipment, prompt.name: phase-start}
  - atreides done
  - emperor done
  - expect:
      public: {phase: battle, prompt.name: phase-start}
  - until: collection
  - expect:
      public: {turn: 1, prompt.name: phase-start}
  - until: mentat
  - expect:
      public: {turn: 1, prompt.name: phase-start}
  - until: storm
  - expect:
      public: {turn: 2, prompt.name: phase-start}
