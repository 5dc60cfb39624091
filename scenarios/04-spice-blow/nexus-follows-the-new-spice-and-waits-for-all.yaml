title: The Nexus opens once the new spice is down, and lasts until every faction is done
cites:
  - spice-blow.nexus: rulebook p8
start:
  game: basic
  factions: {atreides: 8, emperor: 11, guild: 14}
  deal:
    spice: [old-gap, shai-hulud, red-chasm, hagga-basin]
steps:
  - until: {turn: 2, prompt: nexus}
  - expect:
      public:
        phase: spice-blow
        prompt.factions: [atreides, emperor, guild]
        board.red-chasm.spice: 8
        queue: none
  - guild done
  - atreides done
  - expect:
      public: {prompt: {name: nexus, factions: [emperor]}}
  - emperor done
  - expect:
      public: {phase: charity}
  - until: {turn: 3, phase: charity}
  - expect:
      public: {board.hagga-basin.spice: 6}  # no worm, so no Nexus stood in the way
