title: Under the ruling interrupt Kulon and Ornithopter stay with the paused turn, and do not help the holder
cites:
  - juice-of-sapho.started-turn-protected
start:
  game: [basic, advanced]
  factions: {choam: 8, richese: 11, emperor: 14}
  rulings: {sapho-other-started-turn: interrupt}
  deal:
    hands: {choam: [kulon], richese: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
branches:
  kulon:
    - choam ship: {forces: 2, to: polar-sink}
    - choam kulon
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - emperor ship: {forces: 1, to: polar-sink}
    - emperor move: {forces: 1, from: polar-sink, to: carthag}
      refused: movement.on-foot
    - emperor done
    - choam move: {forces: 1, from: polar-sink, to: carthag}
    - expect:
        public: {board.carthag.choam: 1}
  the second of two groups:
    - choam ship: {forces: 2, to: polar-sink}
    - choam ornithopter: two-groups
    - choam move: {forces: 1, from: polar-sink, to: arsunt@11}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - emperor done
    - choam move: {forces: 1, from: arsunt, to: carthag}
      refused: ornithopter.two-groups
    - choam move: {forces: 1, from: polar-sink, to: arsunt@11}
    - expect:
        public: {board.arsunt.choam: 2}
