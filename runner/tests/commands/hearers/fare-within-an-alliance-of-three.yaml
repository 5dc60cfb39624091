title: The Guild is paid one sum by its ally, whom a third ally helps
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14, emperor: 17}
  alliances: {members: 3, strongholds: 4}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - atreides ally: guild
  - emperor ally: guild
  - guild ally: atreides
  - atreides permit: {spice: 10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 12, to: the-great-flat}
  - until: {phase: collection}
  - expect:
      public: {turn: 2}
