title: Neither an alliance nor having no force on the map changes a faction's place in storm order
cites:
  - storm.order: rulebook p7
  - storm.first-player: rulebook p7
start:
  game: basic
  factions: {emperor: 5, atreides: 8, guild: 14, harkonnen: 17}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: guild
  - guild ally: emperor
  - until: {turn: 3, prompt: dial}
  - expect:
      public: {order: [emperor, atreides, guild, harkonnen]}
  - emperor dial: 3
  - harkonnen dial: 3
  - expect:
      public: {order: [guild, harkonnen, emperor, atreides]}
  - until: {turn: 4, prompt: dial}
  - emperor dial: 3
  - harkonnen dial: 3
  - expect:
      public: {order: [harkonnen, emperor, atreides, guild]}
  - until: {turn: 5, prompt: dial}
  - emperor dial: 1
  - harkonnen dial: 2
  - expect:
      public: {storm: 18, order: [emperor, atreides, guild, harkonnen]}
