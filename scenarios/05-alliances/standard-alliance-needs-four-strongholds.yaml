title: With the standard limit named outright, two allies do not win with three strongholds but do with four
cites:
  - victory.alliance: rulebook p11
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  alliances: {members: 2, strongholds: 4}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - until: {turn: 3, phase: shipment, faction: atreides}
  - expect:
      public: {winners: []}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: game-over
  - expect:
      public: {turn: 3, winners: [atreides, harkonnen]}
