title: Once Around skips empty circles and a full hand in the middle of the round
cites:
  - richese.once-around.order: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 2, atreides: 5, guild: 11, richese: 17}
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: offer}
branches:
  counterclockwise:
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - emperor bid: 1
    - expect:
        public: {prompt.factions: [guild]}
    - guild pass
    - richese pass
    - expect:
        emperor: {hand-size: 2}
  clockwise:
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - expect:
        public: {queue: {done: [], current: guild, waiting: [emperor, richese]}}
