title: Under the ruling pause-and-resume a holder's started turn resumes last
cites:
  - juice-of-sapho.own-turn-suspended
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  rulings: {sapho-own-started-turn: pause-and-resume}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - expect:
      public: {queue: {done: [], current: richese, waiting: [atreides, emperor]}}
  - richese done
  - atreides done
  - emperor move: {forces: 1, from: carthag, to: polar-sink}
  - expect:
      public: {board.polar-sink.emperor: 1}
