title: Richese is paid one sum by its ally, whom a third ally helps
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, richese: 14, emperor: 17}
  alliances: {members: 3, strongholds: 4}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - atreides ally: richese
  - harkonnen ally: richese
  - richese ally: atreides
  - atreides permit: {spice: 10}
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - richese pass
  - atreides pass
  - emperor pass
  - harkonnen bid: 12
  - until: revival
  - expect:
      public: {turn: 2}
